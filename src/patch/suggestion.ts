import type { LineRange, RangesByFile, Tree } from '../repo/index.js';
import type { Remedy } from '../rules/index.js';
import { EditError } from '../yaml/index.js';
import { diffTrees } from './diff.js';
import { applyEdits, type Edit } from './edits.js';
import type { Suggestion } from './fix.js';
import { placementWithin } from './placement.js';
import { isPrivate } from './privacy.js';
import { safeCompanions, type Proof } from './proof.js';
import { prove, type Treatment } from './remedy.js';
import type { Lab } from './trial.js';

export type Lines = Omit<Suggestion, 'title' | 'cost'>;

/** Edits, placed within one range. */
export interface Fitted {
  readonly tree: Tree;
  readonly lines: Lines;
  readonly range: LineRange;
}

/** A proven edit that can be suggested. */
export interface Offer extends Fitted {
  readonly remedy: Remedy;
  readonly proof: Proof;
}

const MAX_RENDERED = 3;
const MAX_RANGES = 20;

/** The fix, or another as good, as one replacement of lines within the given ranges. */
export async function suggest(
  treatment: Treatment,
  fix: Proof,
  lab: Lab,
  ranges: RangesByFile,
): Promise<Offer | undefined> {
  const { remedy } = treatment;
  const { head } = lab.workbench;
  // The same keys in another order are the same document, so the proof holds wherever they are placed.
  const own = await fit(head, fix.edits, ranges);
  if (own) return { ...own, remedy, proof: fix };

  const write = async (edits: readonly Edit[]): Promise<Tree> => {
    const fitted = await fit(head, edits, ranges);
    if (!fitted) throw new EditError('the edit lies outside the changed lines');
    return fitted.tree;
  };
  const proof = await prove(treatment, lab, write, MAX_RENDERED);
  if (proof.verdict !== 'proven' || safeCompanions(proof).length > safeCompanions(fix).length)
    return undefined;
  const other = await fit(head, proof.edits, ranges);
  return other && { ...other, remedy, proof };
}

export async function fit(
  head: Tree,
  edits: readonly Edit[],
  ranges: RangesByFile,
): Promise<Fitted | undefined> {
  const [file, ...others] = new Set(edits.map((edit) => head.realPath(edit.file)));
  if (file === undefined || others.length > 0) return undefined;
  for (const range of ranges.get(file)?.slice(0, MAX_RANGES) ?? []) {
    const tree = await applyEdits(head, edits, placementWithin(range));
    const lines = await linesWithin(head, tree, range);
    if (lines) return { tree, lines, range };
  }
  return undefined;
}

async function linesWithin(head: Tree, edited: Tree, range: LineRange): Promise<Lines | undefined> {
  const [diff] = await diffTrees(head, edited);
  const [first, last] = [diff?.replacements[0], diff?.replacements.at(-1)];
  if (!diff?.isUtf8 || !first || !last) return undefined;
  const body = diff.replacements.flatMap(({ to, added }, index) => [
    ...added,
    ...diff.lines.slice(to, diff.replacements[index + 1]?.from ?? to),
  ]);
  // A suggestion replaces at least one line, so an insertion takes in the line above or below it.
  const spans = [
    { from: first.from, to: last.to },
    { from: first.from - 1, to: last.to },
    { from: first.from, to: last.to + 1 },
  ];
  for (const { from, to } of spans) {
    if (from === to || from + 1 < range.start || to > Math.min(range.end, diff.lines.length)) continue;
    const lines = [...diff.lines.slice(from, first.from), ...body, ...diff.lines.slice(last.to, to)];
    if (
      [...diff.lines.slice(from, to), ...lines].some((line) => isPrivate(line) || line.startsWith('\uFEFF'))
    )
      continue;
    return {
      file: diff.file,
      start: from + 1,
      end: to,
      lines: lines.map((line) => line.replace(/\r?\n$/, '')),
    };
  }
  return undefined;
}
