import { scanActions, type TemplateDocument } from '../../../gotemplate/index.js';
import {
  blockText,
  isObject,
  sameValue,
  type Json,
  type OutlineLine,
  type Path,
} from '../../../yaml/index.js';
import type { LineReplacement } from '../../edits/index.js';
import { grouped } from './conditions.js';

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
export function rewrite(
  document: TemplateDocument,
  difference: Difference,
  condition?: string,
): LineReplacement[] | undefined {
  const { path, rendered, wanted } = difference;
  if (sameValue(rendered, wanted)) return [];
  const line = document.find(path);
  if (!line) return rendered === undefined ? insertion(document, difference, condition) : undefined;
  const [start, end] = [line.index, document.endOf(line)];
  const lines = wanted === undefined ? [] : entryLines(document, line.indent, path, wanted);
  if (rendered === undefined) {
    // The key is there, in a block that is switched off. So the new one goes in that block's `else`.
    const isSoleBranch =
      document.blocksAt(start).at(-1)?.length === 1 && /^\s*\{\{-?\s*end\b/.test(document.lines[end] ?? '');
    const branch = action(line.indent, condition === undefined ? 'else' : `else if ${condition}`);
    return isSoleBranch ? [{ start: end, count: 0, lines: [branch, ...lines] }] : undefined;
  }

  const isMapping = isObject(rendered) && isObject(wanted) && /^(#|\||$)/.test(line.value);
  const onlyGrows = isMapping && Object.keys(rendered).every((key) => sameValue(rendered[key], wanted[key]));
  if (isMapping && (condition === undefined || onlyGrows)) {
    const parts = Object.keys({ ...rendered, ...wanted }).map((key) =>
      rewrite(document, { path: [...path, key], rendered: rendered[key], wanted: wanted[key] }, condition),
    );
    if (parts.every((part) => part !== undefined)) return parts.flat();
  }
  if (condition === undefined) return [{ start, count: end - start, lines }];
  return wrapped(document, line, condition, [...lines, action(line.indent, 'else')]);
}

/** Puts limits that are always printed under the condition that the type, which a key decides, allows them. */
export function conditionalLimits(document: TemplateDocument, path: Path): LineReplacement[] | undefined {
  const [line, type] = [document.find(path), typeBeside(document, path)];
  if (!line || type === undefined) return undefined;
  const conditions = document.blocksAt(line.index).flat();
  if (conditions.some(({ source }) => /RollingUpdate|Recreate/.test(source))) return undefined;
  return wrapped(document, line, `ne ${type} "Recreate"`, []);
}

/** Puts an `if` around a field, with `first` between the two. */
function wrapped(
  document: TemplateDocument,
  line: OutlineLine,
  condition: string,
  first: string[],
): LineReplacement[] {
  return [
    { start: line.index, count: 0, lines: [action(line.indent, `if ${condition}`), ...first] },
    { start: document.endOf(line), count: 0, lines: [action(line.indent, 'end')] },
  ];
}

function action(indent: number, code: string): string {
  return `${' '.repeat(indent)}{{- ${code} }}`;
}

/** The expression that prints the `type` next to a strategy's limits. */
function typeBeside(document: TemplateDocument, path: Path): string | undefined {
  const line = path.at(-1) === 'rollingUpdate' ? document.find([...path.slice(0, -1), 'type']) : undefined;
  const code = line && scanActions(document.lines[line.index] ?? '').map((each) => each.code);
  return code?.length === 1 ? grouped(code.join('').replace(/(?<!\s)\s*\|\s*s?quote$/, '')) : undefined;
}

function insertion(
  document: TemplateDocument,
  { path, wanted }: Difference,
  condition: string | undefined,
): LineReplacement[] | undefined {
  const parent = document.find(path.slice(0, -1));
  if (!parent || wanted === undefined) return undefined;
  const children = document.linesUnder(parent).filter((line) => line.path.length === path.length);
  const indent = document.childIndent(parent);
  const depth = document.blocksAt(parent.index).length;
  const sibling = children.find(
    ({ key, index }) => (key === 'replicas' || key === 'type') && document.blocksAt(index).length === depth,
  );
  const start = sibling ? document.endOf(sibling) : parent.index + 1;

  // Limits are refused beside any other type, which a user of the chart may choose.
  const type = typeBeside(document, path);
  const isRolling = type && `eq ${type} "RollingUpdate"`;
  const whole = isRolling && condition ? `and (${isRolling}) ${grouped(condition)}` : isRolling || condition;
  const lines = entryLines(document, indent, path, wanted);
  return [
    {
      start,
      count: 0,
      lines: whole ? [action(indent, `if ${whole}`), ...lines, action(indent, 'end')] : lines,
    },
  ];
}

function entryLines(document: TemplateDocument, indent: number, path: Path, value: Json): string[] {
  const entry = { [String(path.at(-1))]: value };
  return blockText(entry, indent, { indent: document.indentStep, indentLists: true }).trimEnd().split('\n');
}
