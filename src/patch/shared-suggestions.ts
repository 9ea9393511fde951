import { parseAllDocuments } from 'yaml';
import type { Tree } from '../repo/index.js';
import { groupPairs } from '../system/index.js';
import { EditError } from '../yaml/index.js';
import type { Suggestion } from './fix.js';
import { fit, type Lines, type Offer } from './suggestion.js';
import { holdTogether } from './together.js';
import type { Lab } from './trial.js';
import { costOf, jointWording } from './wording.js';

/** Edits that lie further apart are easier to read, and safe to commit, one by one. */
const MAX_REPLACED_LINES = 40;

/**
 * The suggestion for each offer. GitHub applies only one to a line, and two may each add the same key, so
 * offers for one document and range become a single suggestion where that is proven.
 */
export async function suggestionsFor(offers: readonly Offer[], lab: Lab): Promise<Map<Offer, Suggestion>> {
  const suggestions = new Map<Offer, Suggestion>();
  for (const group of groupPairs(offers.map((offer) => [placeOf(offer), offer] as const)).values()) {
    const joint = await jointLines(group, lab);
    const shared = joint && { ...joint, ...jointWording(group) };
    for (const offer of group) {
      const { lines, remedy, proof } = offer;
      suggestions.set(offer, shared ?? { ...lines, title: remedy.title, cost: costOf(remedy, proof) });
    }
  }
  const kept = await withoutCollisions([...suggestions.values()], lab.workbench.head);
  return new Map([...suggestions].filter(([, suggestion]) => kept.has(suggestion)));
}

/**
 * GitHub can commit suggestions as a batch, so none may share a line with another or add the same key, such
 * as `patches`. Of two that collide, the one that cures more findings stays.
 */
export async function withoutCollisions(
  suggestions: readonly Suggestion[],
  tree: Tree,
): Promise<Set<Suggestion>> {
  const kept = new Set<Suggestion>();
  for (const [file, inFile] of groupPairs(suggestions.map((each) => [each.file, each] as const))) {
    const equals = groupPairs(
      inFile.map((each) => [JSON.stringify([each.start, each.end, each.lines]), each] as const),
    );
    const text = equals.size > 1 ? await tree.readText(file) : '';
    const [batch, tolerated]: [Suggestion[], number] = [[], duplicateKeys(text, [])];
    for (const same of [...equals.values()].sort((left, right) => right.length - left.length)) {
      const [next] = same;
      if (!next || batch.some(({ start, end }) => start <= next.end && next.start <= end)) continue;
      if (batch.length > 0 && duplicateKeys(text, [...batch, next]) > tolerated) continue;
      batch.push(next);
      for (const each of same) kept.add(each);
    }
  }
  return kept;
}

function duplicateKeys(text: string, batch: readonly Suggestion[]): number {
  const lines = text.split(/\r?\n/);
  for (const { start, end, lines: added } of batch.toSorted((left, right) => right.start - left.start))
    lines.splice(start - 1, end - start + 1, ...added);
  return parseAllDocuments(lines.join('\n'), { prettyErrors: false })
    .flatMap(({ errors }) => errors)
    .filter(({ code }) => code === 'DUPLICATE_KEY').length;
}

function placeOf({ lines, range, proof: { edits } }: Offer): string {
  const documents = new Set(edits.flatMap((edit) => ('document' in edit ? edit.document : [])));
  return JSON.stringify([lines.file, range, [...documents]]);
}

async function jointLines(group: readonly Offer[], lab: Lab): Promise<Lines | undefined> {
  const [first] = group;
  if (!first || new Set(group.map(({ lines }) => JSON.stringify(lines))).size === 1) return undefined;
  const proofs = group.map(({ proof }) => proof);
  try {
    const edits = proofs.flatMap((proof) => proof.edits);
    const joint = await fit(lab.workbench.head, edits, new Map([[first.lines.file, [first.range]]]));
    if (!joint || joint.lines.end - joint.lines.start >= MAX_REPLACED_LINES) return undefined;
    return (await holdTogether(proofs, joint.tree, lab)) ? joint.lines : undefined;
  } catch (error) {
    if (error instanceof EditError) return undefined;
    throw error;
  }
}
