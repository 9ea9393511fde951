import type { LineRange } from '../patch/fix.js';

/**
 * The lines of the new file that GitHub lets us comment on, from the diff that it shows. A range ends
 * at a deleted line too, since a suggestion that spans one is reported not to apply.
 */
export function commentableRanges(patch: string): LineRange[] {
  const ranges: LineRange[] = [];
  let [start, next] = [0, 0];
  const close = (): void => {
    if (next > start) ranges.push({ start, end: next - 1 });
    start = next;
  };
  for (const line of patch.split('\n')) {
    const header = /^@@ -\S+ \+(\d+)/.exec(line);
    if (header || line.startsWith('-')) close();
    if (header) start = next = Number(header[1]);
    else if (line.startsWith(' ') || line.startsWith('+')) next++;
  }
  close();
  return ranges;
}

export function covers(ranges: readonly LineRange[] | undefined, { start, end }: LineRange): boolean {
  return ranges?.some((range) => range.start <= start && end <= range.end) ?? false;
}

export function overlaps(one: LineRange, other: LineRange): boolean {
  return one.start <= other.end && other.start <= one.end;
}
