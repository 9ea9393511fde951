/** A line of something that will be YAML once it is rendered. */
export interface OutlineLine {
  /** 0-based. */
  readonly index: number;
  readonly indent: number;
  readonly key?: string;
  /** What follows the key, or the whole line if it has none. */
  readonly rest: string;
  /** The keys that lead to `rest`, with a dash for each list on the way. */
  readonly trail: readonly string[];
}

const LINE = /^( *)((?:- +)*)(?:["']?([\w./-]+)["']?:(?!\S))?(.*)$/s;

/** Tells the place of each line by indentation alone, for text that no YAML parser would take. */
export function outlineOf(lines: readonly string[]): OutlineLine[] {
  const open: { indent: number; key: string }[] = [];
  return lines.flatMap((line, index) => {
    if (/^\s*(#|$)/.test(line)) return [];
    const [, margin = '', dashes = '', key, rest = ''] = LINE.exec(line) ?? [];
    // A list may stand as far in as its key, so its dash counts for half a column.
    const indent = margin.length + (dashes ? 0.5 : 0);
    // What an action prints may well be misplaced, so a line without a key closes nothing.
    if (key === undefined && !dashes) {
      return {
        index,
        indent,
        rest: rest.trim(),
        trail: open.flatMap((each) => (each.indent < indent ? each.key : [])),
      };
    }
    while ((open.at(-1)?.indent ?? -1) >= indent) open.pop();
    if (dashes) open.push({ indent, key: '-' });
    if (key !== undefined) open.push({ indent: margin.length + dashes.length, key });
    return { index, indent: margin.length, key, rest: rest.trim(), trail: open.map((each) => each.key) };
  });
}
