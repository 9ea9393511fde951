import { diffArrays } from 'diff';
import { splitLines } from '../yaml/index.js';
import type { Tree } from './tree.js';

/** Beyond this many differing lines, a file counts as one hunk: the search is quadratic. */
const MAX_EDITS = 2000;

/** Lines of a file, 1-based and inclusive. */
export interface LineRange {
  readonly start: number;
  readonly end: number;
}

export type RangesByFile = ReadonlyMap<string, readonly LineRange[]>;

/** `removed` lines from `beforeStart` were replaced by `added` lines from `afterStart`. Lines count from 1. */
export interface Hunk {
  readonly beforeStart: number;
  readonly afterStart: number;
  /** With their line ends. */
  readonly removed: readonly string[];
  readonly added: readonly string[];
}

/** The changed lines, without context. A change of line ends is no change. */
export function diffLines(before: string, after: string): Hunk[] {
  const [old, next] = [splitLines(before), splitLines(after)];
  const bare = (lines: string[]): string[] => lines.map((line) => line.replace(/\r?\n$/, ''));
  const parts = diffArrays(bare(old), bare(next), { maxEditLength: MAX_EDITS });
  if (!parts) return [{ beforeStart: 1, afterStart: 1, removed: old, added: next }];
  const hunks: Hunk[] = [];
  let [oldAt, nextAt, oldFrom, nextFrom] = [0, 0, 0, 0];
  for (const { added, removed, count } of [...parts, { added: false, removed: false, count: 0 }]) {
    if (!added && !removed && (oldAt > oldFrom || nextAt > nextFrom)) {
      hunks.push({
        beforeStart: oldFrom + 1,
        afterStart: nextFrom + 1,
        removed: old.slice(oldFrom, oldAt),
        added: next.slice(nextFrom, nextAt),
      });
    }
    if (!added) oldAt += count;
    if (!removed) nextAt += count;
    if (!added && !removed) [oldFrom, nextFrom] = [oldAt, nextAt];
  }
  return hunks;
}

/** Which of the files that are `gone` from the base became this file of the head. */
export function formerName(
  file: string,
  head: Tree,
  base: Tree,
  gone: readonly string[],
): string | undefined {
  const identical = gone.find((candidate) => base.hash(candidate) === head.hash(file));
  return identical ?? gone.toSorted((a, b) => pathSimilarity(b, file) - pathSimilarity(a, file))[0];
}

/** How alike two paths are: the number of last segments that they share, plus a fraction for other shared ones. */
function pathSimilarity(one: string, other: string): number {
  const [left, right] = [one, other].map((path) =>
    path
      .split(/[/[\]:]/)
      .filter(Boolean)
      .reverse(),
  ) as [string[], string[]];
  const firstDifference = left.findIndex((segment, index) => segment !== right[index]);
  const shared = left.filter((segment) => right.includes(segment)).length;
  return (firstDifference < 0 ? left.length : firstDifference) + shared / (left.length + right.length + 1);
}
