import type { Hunk, LineRange } from '../repo/index.js';

// `hunks` lead from a file in the merge commit to the same file at the pull request's head.
// They are what the base branch has changed since the pull request left it.

/** For a line that only the base branch has, the one above where it would be. */
export function lineAtHead(hunks: readonly Hunk[], line: number): number {
  const hunk = hunks.findLast(({ beforeStart }) => beforeStart <= line);
  if (!hunk) return line;
  const { beforeStart, afterStart, removed, added } = hunk;
  const offset = line - beforeStart;
  if (offset >= removed.length) return afterStart + added.length + offset - removed.length;
  return Math.max(1, afterStart + Math.min(offset, added.length - 1));
}

/**
 * The parts of a range at the head that read the same in the merge commit, in the latter's lines.
 * Lines that touch a change of the base branch are left out: git would call an edit there a conflict.
 */
export function rangesInMerge(hunks: readonly Hunk[], range: LineRange): LineRange[] {
  const ranges: LineRange[] = [];
  let [from, shift] = [1, 0];
  const keep = (to: number): void => {
    const [start, end] = [Math.max(from, range.start), Math.min(to, range.end)];
    if (start <= end) ranges.push({ start: start + shift, end: end + shift });
  };
  for (const { beforeStart, afterStart, removed, added } of hunks) {
    keep(afterStart - 2);
    from = afterStart + added.length + 1;
    shift = beforeStart + removed.length - afterStart - added.length;
  }
  keep(Infinity);
  return ranges;
}
