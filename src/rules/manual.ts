/** A piece of the manual, in a form that both a terminal and Markdown can show. */
export type Block =
  | string
  | { readonly list: readonly string[] }
  | { readonly table: readonly (readonly string[])[] }
  | { readonly code: string }
  | Edit
  /** Arrows: from, label, to. */
  | { readonly diagram: readonly (readonly [string, string, string])[] };

/**
 * A rule's manual opens with two of these: a change that the rule finds, and its fix. The tests make both in
 * `fixtures/manual/RULE/`, and check the repository after each.
 */
export interface Edit {
  /** Lines of YAML that each begin with a space, `+` or `-`. */
  readonly diff: string;
  /** The file that it adds to, if it has only `+` lines. */
  readonly file?: string;
  /** How a fix is made, if not on top of the change: in its place, or in a pull request before it. */
  readonly made?: 'instead' | 'first';
}

export interface Section {
  readonly title: string;
  readonly blocks: readonly Block[];
}

const WIDTH = 80;

export const EXISTING_ROW = ['notice', 'The hazard was there before, and the change does not set it off.'];

export const SAVE_CLUSTER_STATE =
  'kubectl get pvc,pv,storageclass,csidriver,node,resourcequota,limitrange -A -o yaml';

export const IMAGE_BUMP: Block = { diff: '-image: web:1.0\n+image: web:1.1' };
export const USE_RECREATE: Block = { diff: ' spec:\n+  strategy:\n+    type: Recreate' };

export function severityTable(...rows: (readonly string[])[]): Block {
  return { table: [['Severity', 'When'], ...rows] };
}

export function diffText({ diff, file }: Edit): string {
  return file ? ` # ${file}\n${diff}` : diff;
}

export function terminalText(sections: readonly Section[]): string {
  const parts = sections.flatMap(({ title, blocks }) => [
    `${title}\n${'='.repeat(title.length)}`,
    ...blocks.map(terminalBlock),
  ]);
  return `${parts.join('\n\n')}\n`;
}

function terminalBlock(block: Block): string {
  if (typeof block === 'string') return wrap(block, '', '');
  if ('list' in block) return block.list.map((item) => wrap(item, '- ', '  ')).join('\n');
  if ('code' in block) return block.code.replace(/^/gm, '    ');
  if ('diff' in block) return diffText(block).replace(/^/gm, '    ');
  if ('diagram' in block)
    return block.diagram.map(([from, label, to]) => `    ${from} --${label}--> ${to}`).join('\n');
  // A wide table does not fit a terminal, so each row becomes a heading with its cells below.
  const [[, ...headings] = [], ...rows] = block.table;
  const labelled = (cell: string, index: number): string =>
    headings.length > 1 ? `${headings[index] ?? ''}: ${cell}` : cell;
  return rows
    .flatMap(([name = '', ...cells]) => [
      wrap(name, '', ''),
      ...cells.map((cell, index) => wrap(labelled(cell, index), '    ', '    ')),
    ])
    .join('\n');
}

function wrap(text: string, firstIndent: string, indent: string): string {
  const lines: string[] = [];
  let line = '';
  for (const word of text.split(' ')) {
    if (line !== '' && indent.length + line.length + word.length >= WIDTH) {
      lines.push(line);
      line = '';
    }
    line += line === '' ? word : ` ${word}`;
  }
  return firstIndent + [...lines, line].join(`\n${indent}`);
}
