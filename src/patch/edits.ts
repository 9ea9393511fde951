import type { Tree } from '../repo/index.js';
import {
  decode,
  EditError,
  editYaml,
  encode,
  splitLines,
  type Operation,
  type Placement,
} from '../yaml/index.js';
import { naturalPlacement } from './placement.js';

export interface DocumentEdit {
  readonly file: string;
  readonly document: number;
  readonly operations: readonly Operation[];
  readonly sparingAliases?: boolean;
}

/** For a template, which is not YAML: `lines` take the place of `count` lines of the head, from `start`. */
export interface LinesEdit {
  readonly file: string;
  /** 0-based. */
  readonly start: number;
  readonly count: number;
  readonly lines: readonly string[];
}

export type Edit = DocumentEdit | LinesEdit;

const SOPS_METADATA = /^\s*"?mac"?:\s*"?ENC\[/m;

/** The head with these edits made, each once. Throws an `EditError` that names the file. */
export async function applyEdits(
  head: Tree,
  edits: readonly Edit[],
  placement: Placement = naturalPlacement,
): Promise<Tree> {
  const byFile = new Map<string, Map<string, Edit>>();
  for (const edit of edits) {
    const file = head.realPath(edit.file);
    const distinct = byFile.get(file) ?? new Map<string, Edit>();
    byFile.set(file, distinct.set(JSON.stringify({ ...edit, file }), edit));
  }
  const files = [...byFile].map(async ([file, distinct]) => {
    const { text, encoding } = decode(head.has(file) ? await head.read(file) : Buffer.alloc(0));
    try {
      return [file, encode(editText(text, [...distinct.values()], placement), encoding)] as const;
    } catch (error) {
      throw error instanceof EditError
        ? new EditError(`\`${file}\` cannot be edited: ${error.message}`)
        : error;
    }
  });
  return head.with(await Promise.all(files));
}

function editText(text: string, edits: readonly Edit[], placement: Placement): string {
  if (SOPS_METADATA.test(text)) throw new EditError('it is encrypted with SOPS');
  let edited = replaceLines(
    text,
    edits.filter((edit) => 'lines' in edit),
  );
  for (const edit of edits) {
    if ('lines' in edit) continue;
    edited = editYaml(edited, edit.document, edit.operations, {
      placement,
      sparingAliases: edit.sparingAliases,
    });
  }
  return edited;
}

function replaceLines(text: string, edits: readonly LinesEdit[]): string {
  const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
  const isEnded = text.endsWith('\n');
  const lines = splitLines(isEnded ? text : text + lineEnd);
  let limit = lines.length;
  // From the bottom up, so that the line numbers of the head stay true.
  for (const edit of edits.toSorted((a, b) => b.start - a.start || b.count - a.count)) {
    if (edit.start + edit.count > limit) throw new EditError('two fixes change the same lines');
    lines.splice(edit.start, edit.count, ...edit.lines.map((line) => line + lineEnd));
    limit = edit.start;
  }
  return isEnded ? lines.join('') : lines.join('').slice(0, -lineEnd.length);
}
