import { blockText, isObject, sameValue, type Json, type Path } from '../../../yaml/index.js';
import type { LinesEdit } from '../../edits.js';
import { actionsOf } from './actions.js';
import { grouped } from './guards.js';
import type { Layout } from './layout.js';
import type { OutlineLine } from './outline.js';

export type Rewrite = Omit<LinesEdit, 'file'>;

/** A field as it renders now, and as it should. */
export interface Difference {
  readonly path: Path;
  readonly rendered: Json | undefined;
  readonly wanted: Json | undefined;
}

/**
 * The lines to change so that the template prints a field as wanted, under a condition if one is given.
 * Undefined if the field comes from somewhere that these lines do not show.
 */
export function rewrite(layout: Layout, difference: Difference, guard?: string): Rewrite[] | undefined {
  const { path, rendered, wanted } = difference;
  if (sameValue(rendered, wanted)) return [];
  const line = layout.find(path);
  if (!line) return rendered === undefined ? insertion(layout, difference, guard) : undefined;
  const [start, end] = [line.index, layout.endOf(line)];
  const lines = wanted === undefined ? [] : entryLines(layout, line.indent, path, wanted);
  const margin = ' '.repeat(line.indent);
  if (rendered === undefined) {
    // The key is there, in a block that is switched off. So the new one goes in that block's `else`.
    const isSoleBranch =
      layout.blocksAt(start).at(-1)?.length === 1 && /^\s*\{\{-?\s*end\b/.test(layout.lines[end] ?? '');
    const branch = `${margin}{{- else${guard === undefined ? '' : ` if ${guard}`} }}`;
    return isSoleBranch ? [{ start: end, count: 0, lines: [branch, ...lines] }] : undefined;
  }

  const isMapping = isObject(rendered) && isObject(wanted) && /^(#|\||$)/.test(line.rest);
  const onlyGrows = isMapping && Object.keys(rendered).every((key) => sameValue(rendered[key], wanted[key]));
  if (isMapping && (guard === undefined || onlyGrows)) {
    const parts = Object.keys({ ...rendered, ...wanted }).map((key) =>
      rewrite(layout, { path: [...path, key], rendered: rendered[key], wanted: wanted[key] }, guard),
    );
    if (parts.every((part) => part !== undefined)) return parts.flat();
  }
  if (guard === undefined) return [{ start, count: end - start, lines }];
  return [
    { start, count: 0, lines: [`${margin}{{- if ${guard} }}`, ...lines, `${margin}{{- else }}`] },
    { start: end, count: 0, lines: [`${margin}{{- end }}`] },
  ];
}

/** Puts limits that are always printed under the condition that the type, which a key decides, allows them. */
export function conditionalLimits(layout: Layout, path: Path): Rewrite[] | undefined {
  const [line, type] = [layout.find(path), typeBeside(layout, path)];
  if (!line || type === undefined) return undefined;
  const conditions = layout.blocksAt(line.index).flat();
  if (conditions.some(({ code }) => /RollingUpdate|Recreate/.test(code))) return undefined;
  const margin = ' '.repeat(line.indent);
  return [
    { start: line.index, count: 0, lines: [`${margin}{{- if ne ${type} "Recreate" }}`] },
    { start: layout.endOf(line), count: 0, lines: [`${margin}{{- end }}`] },
  ];
}

/** The expression that prints the `type` next to a strategy's limits. */
function typeBeside(layout: Layout, path: Path): string | undefined {
  const line = path.at(-1) === 'rollingUpdate' ? layout.find([...path.slice(0, -1), 'type']) : undefined;
  const code = line && actionsOf(layout.lines[line.index] ?? '').map((action) => action.code);
  return code?.length === 1 ? grouped(code.join('').replace(/\s*\|\s*s?quote$/, '')) : undefined;
}

function insertion(
  layout: Layout,
  { path, wanted }: Difference,
  guard: string | undefined,
): Rewrite[] | undefined {
  const parent = layout.find(path.slice(0, -1));
  if (!parent || wanted === undefined) return undefined;
  const children = layout.under(parent).filter(({ trail }) => trail.length === path.length);
  const indent = children[0]?.indent ?? printedIndent(layout, parent);
  const depth = layout.blocksAt(parent.index).length;
  const sibling = children.find(
    ({ key, index }) => (key === 'replicas' || key === 'type') && layout.blocksAt(index).length === depth,
  );
  const start = sibling ? layout.endOf(sibling) : parent.index + 1;

  // Limits are refused beside any other type, which a user of the chart may choose.
  const type = typeBeside(layout, path);
  const isRolling = type && `eq ${type} "RollingUpdate"`;
  const condition = isRolling && guard ? `and (${isRolling}) ${grouped(guard)}` : isRolling || guard;
  const lines = entryLines(layout, indent, path, wanted);
  const margin = ' '.repeat(indent);
  return [
    {
      start,
      count: 0,
      lines: condition ? [`${margin}{{- if ${condition} }}`, ...lines, `${margin}{{- end }}`] : lines,
    },
  ];
}

/** How far in an action prints the children of a key that has no others. */
function printedIndent(layout: Layout, parent: OutlineLine): number {
  const text = layout.lines.slice(parent.index, layout.endOf(parent)).join('\n');
  return Number(/\bn?indent\s+(\d+)/.exec(text)?.[1] ?? parent.indent + stepOf(layout));
}

function entryLines(layout: Layout, indent: number, path: Path, value: Json): string[] {
  const entry = { [String(path.at(-1))]: value };
  return blockText(entry, indent, { indent: stepOf(layout), indentLists: true })
    .trimEnd()
    .split('\n');
}

function stepOf({ outline }: Layout): number {
  return outline.find(({ trail }) => trail.length === 2)?.indent || 2;
}
