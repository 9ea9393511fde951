import { findSource } from '../render/index.js';
import { under } from '../yaml/index.js';
import type { DocumentEdit } from './edits.js';
import { isClean } from './proof.js';
import type { Outcomes, Trial, Wish } from './trial.js';

const ALIAS = /[\s[{,]\*[\w-]/;

/** Edits the document in which the object is written. */
export async function* searchSource({ object, operations }: Wish, trial: Trial): Outcomes {
  const source = await findSource(trial.head, object);
  if (!source) return;
  const { file, document, path } = source;
  yield* editDocument({ file, document, operations: under(path, operations) }, trial);
}

/** One edit of anchored text may cure every alias of it, or may spoil them. So it is tried both ways. */
export async function* editDocument(edit: DocumentEdit, trial: Trial): Outcomes {
  const outcome = await trial.attempt(edit);
  yield outcome;
  if (isClean(outcome) || !trial.head.has(edit.file)) return;
  if (!ALIAS.test(await trial.head.readText(edit.file))) return;
  yield await trial.attempt({ ...edit, sparingAliases: true });
}
