import type { FileDiff, Replacement } from './diff.js';
import type { Fix } from './fix.js';

/** Blank lines, comments and a template's actions say nothing about nesting. */
const NO_ENTRY = /^\s*($|#|\{\{)/;

/** The first line that a diff changes; where it only adds, the key under which the new lines go. */
export function locationOf([diff]: readonly FileDiff[]): Fix['location'] {
  const [first] = diff?.replacements ?? [];
  if (!diff || !first) return { file: diff?.file ?? '', line: 1 };
  const added = insertedBy(first, diff.lines);
  const index = added ? parentOf(added, diff.lines, first.to) : first.from;
  return { file: diff.file, line: Math.max(1, Math.min(index + 1, diff.lines.length)) };
}

/** The line before new ones may have to gain a comma or a line end. */
function insertedBy(
  { from, to, added }: Replacement,
  lines: readonly string[],
): readonly string[] | undefined {
  if (from === to) return added;
  const bare = (line = ''): string => line.trimEnd().replace(/,$/, '');
  return to === from + 1 && added.length > 1 && bare(lines[from]) === bare(added[0])
    ? added.slice(1)
    : undefined;
}

/** A top-level key has none, so the start of its document stands in. */
function parentOf(added: readonly string[], lines: readonly string[], at: number): number {
  const depth = Math.min(...added.filter((line) => !NO_ENTRY.test(line)).map(depthOf));
  let start = at;
  for (let index = at - 1; index >= 0; index--) {
    const line = lines[index] ?? '';
    if (line.startsWith('---')) break;
    if (NO_ENTRY.test(line)) continue;
    if (depthOf(line) < depth) return index;
    start = index;
  }
  return start;
}

/** A list's dashes may stand in the column of its key. */
function depthOf(line: string): number {
  return line.search(/\S/) + (/^\s*-\s/.test(line) ? 0.5 : 0);
}
