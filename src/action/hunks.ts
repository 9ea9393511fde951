import type { LineRange } from '../repo/index.js';

/**
 * The lines of the new file that GitHub lets us comment on, from the diff that it shows. Runs of added
 * lines come first, as the best place for a suggestion, and then each hunk with its context.
 */
export function commentableRanges(patch: string): LineRange[] {
  return [...runsOf(patch, /^\+/), ...runsOf(patch, /^[+ ]/)];
}

/** A run also ends at a deleted line, since a suggestion that spans one is reported not to apply. */
function runsOf(patch: string, wanted: RegExp): LineRange[] {
  const runs: { start: number; end: number }[] = [];
  let run: (typeof runs)[number] | undefined;
  let number = 0;
  for (const line of patch.split('\n')) {
    const header = /^@@ -\S+ \+(\d+)/.exec(line);
    if (header) number = Number(header[1]) - 1;
    else if (/^[+ ]/.test(line)) number++;

    if (!wanted.test(line)) run = undefined;
    else if (run) run.end = number;
    else runs.push((run = { start: number, end: number }));
  }
  return runs;
}

export function covers(ranges: readonly LineRange[] | undefined, { start, end }: LineRange): boolean {
  return ranges?.some((range) => range.start <= start && end <= range.end) ?? false;
}
