/** A line that is neither blank nor a comment. */
export interface OutlineLine {
  /** 0-based. */
  readonly index: number;
  readonly indent: number;
  /** The indent, and a half for a list's dash: an item may stand in the column of its list's key. */
  readonly depth: number;
  readonly key?: string;
  /** What follows the key, or the whole line if it has none. */
  readonly value: string;
  /** The keys that lead to `value`, with a dash for each list on the way. */
  readonly path: readonly string[];
}

const LINE = /^([ \t]*)((?:-(?:\s+|$))*)(?:["']?([\w./-]+)["']?:(?!\S))?(.*)/s;

/** Tells the place of each line by indentation alone, for text that no YAML parser would take. */
export function outlineOf(lines: readonly string[]): OutlineLine[] {
  const open: { depth: number; key: string }[] = [];
  return lines.flatMap((line, index) => {
    if (/^\s*(#|$)/.test(line)) return [];
    const [, margin = '', dashes = '', key, value = ''] = LINE.exec(line) ?? [];
    const depth = margin.length + (dashes ? 0.5 : 0);
    // What a template prints may well be misplaced, so a line without a key or a dash closes nothing.
    const isEntry = key !== undefined || dashes !== '';
    while (isEntry && (open.at(-1)?.depth ?? -1) >= depth) open.pop();
    if (dashes) open.push({ depth, key: '-' });
    if (key !== undefined) open.push({ depth: margin.length + dashes.length, key });
    const path = open.flatMap((parent) => (isEntry || parent.depth < depth ? parent.key : []));
    return { index, indent: margin.length, depth, key, value: value.trim(), path };
  });
}
