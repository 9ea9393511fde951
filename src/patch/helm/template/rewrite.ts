import { ACTION_MASK, scanActions, type TemplateDocument } from '../../../gotemplate/index.js';
import {
  blockText,
  isObject,
  sameValue,
  startsWith,
  valueAt,
  type Json,
  type OutlineLine,
  type Path,
} from '../../../yaml/index.js';
import type { LineReplacement } from '../../edits/index.js';
import { beyond, contradicts, factsAt, grouped, negated, pipelineOf, type Condition } from './conditions.js';

/** A field as it renders now, and as it should. */
export interface Difference {
  readonly path: Path;
  readonly rendered: Json | undefined;
  readonly wanted: Json | undefined;
}

/**
 * The lines to change so that the template prints a field as wanted where the condition holds.
 * Undefined if the field comes from somewhere that these lines do not show.
 */
export function rewrite(
  document: TemplateDocument,
  difference: Difference,
  condition: Condition,
  /** The lines to look in, the likeliest first: those of the branch that was chosen for the field's parent. */
  within: readonly OutlineLine[] = document.outline,
): LineReplacement[] | undefined {
  const { path, rendered, wanted } = difference;
  if (sameValue(rendered, wanted)) return [];
  const line = printingLine(document, path, rendered, condition, within);
  if (!line) return rendered === undefined ? insertion(document, difference, condition, within) : undefined;
  if (rendered === undefined) return otherBranch(document, line, difference, condition);

  const open = beyond(factsAt(document, line.index), condition);
  if (isObject(rendered) && isObject(wanted) && /^(#|\||$)/.test(line.value)) {
    const under = new Set([line, ...document.linesUnder(line)]);
    const own = within.filter((each) => under.has(each));
    const parts = Object.keys({ ...rendered, ...wanted }).map((key) =>
      rewrite(
        document,
        { path: [...path, key], rendered: rendered[key], wanted: wanted[key] },
        condition,
        own,
      ),
    );
    const onlyGrows = Object.keys(rendered).every((key) => sameValue(rendered[key], wanted[key]));
    // One condition around the whole field reads better than one around each of its keys.
    const addsConditions = parts.some((part) => part?.some(({ lines }) => lines.some(isAction)));
    if (parts.every((part) => part !== undefined) && (open.length === 0 || onlyGrows || !addsConditions))
      return parts.flat();
  }
  const lines = wanted === undefined ? [] : entryLines(document, line.indent, path, wanted);
  if (open.length === 0) return [{ start: line.index, count: document.endOf(line) - line.index, lines }];
  if (wanted === undefined) return wrapped(document, line, negated(pipelineOf(open)), []);
  return wrapped(document, line, pipelineOf(open), [...lines, action(line.indent, 'else')]);
}

/** Of the branches that write a field, the one that prints it now. For a field that is not printed, any. */
function printingLine(
  document: TemplateDocument,
  field: Path,
  rendered: Json | undefined,
  condition: Condition,
  within: readonly OutlineLine[],
): OutlineLine | undefined {
  const lines = within.filter(
    ({ key, path }) => key !== undefined && path.length === field.length && startsWith(path, field),
  );
  if (lines.length < 2 || rendered === undefined) return lines[0];
  const isPrinted = ({ path, value }: OutlineLine): boolean => {
    const printed = valueAt(rendered, path.slice(field.length));
    const text = value.replace(/\s#.*|["']/g, '').trim();
    return (
      text === '' || text.includes(ACTION_MASK) || typeof printed === 'object' || String(printed) === text
    );
  };
  const score = (line: OutlineLine): number =>
    2 * Number(!contradicts(factsAt(document, line.index), condition)) +
    Number([line, ...document.linesUnder(line)].every(isPrinted));
  return lines.toSorted((a, b) => score(b) - score(a))[0];
}

/** The key is there, in a block that is switched off. So the new one goes in that block's `else`. */
function otherBranch(
  document: TemplateDocument,
  line: OutlineLine,
  { path, wanted }: Difference,
  condition: Condition,
): LineReplacement[] | undefined {
  const end = document.endOf(line);
  const [branch, ...others] = document.blocksAt(line.index).at(-1) ?? [];
  if (!branch || wanted === undefined) return undefined;
  if (others.length > 0 || !/^\s*\{\{-?\s*end\b/.test(document.lines[end] ?? '')) return undefined;
  const open = beyond([...factsAt(document, end + 1), negated(branch.source)], condition);
  const head = action(line.indent, open.length === 0 ? 'else' : `else if ${pipelineOf(open)}`);
  return [{ start: end, count: 0, lines: [head, ...entryLines(document, line.indent, path, wanted)] }];
}

/** Puts limits that are always printed under the condition that the type, which a key decides, allows them. */
export function conditionalLimits(document: TemplateDocument, path: Path): LineReplacement[] | undefined {
  const line = document.find(path);
  const type = typeBeside(document, path, document.find([...path.slice(0, -1), 'type']));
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

function isAction(line: string): boolean {
  return line.trimStart().startsWith('{{');
}

/** The expression that prints the `type` next to a strategy's limits. */
function typeBeside(document: TemplateDocument, path: Path, line?: OutlineLine): string | undefined {
  if (path.at(-1) !== 'rollingUpdate' || line?.key !== 'type') return undefined;
  const code = scanActions(document.lines[line.index] ?? '').map((each) => each.code);
  return code.length === 1
    ? grouped(
        code
          .join('')
          .replace(/\|\s*s?quote$/, '')
          .trim(),
      )
    : undefined;
}

function insertion(
  document: TemplateDocument,
  { path, wanted }: Difference,
  condition: Condition,
  within: readonly OutlineLine[],
): LineReplacement[] | undefined {
  const parent = printingLine(document, path.slice(0, -1), undefined, condition, within);
  if (!parent || wanted === undefined) return undefined;
  const children = document.linesUnder(parent).filter((line) => line.path.length === path.length);
  const indent = document.childIndent(parent);
  const known = [...factsAt(document, parent.index), ...condition];
  const depth = document.blocksAt(parent.index).length;
  // A `type` in a branch of its own will do if that branch is taken wherever the condition holds.
  const sibling = children.find(({ key, index }) =>
    document.blocksAt(index).length === depth
      ? key === 'replicas' || key === 'type'
      : key === 'type' && beyond(known, factsAt(document, index)).length === 0,
  );
  const start = sibling ? document.endOf(sibling) : parent.index + 1;

  // Limits are refused beside any other type, which a user of the chart may choose.
  const type = typeBeside(document, path, sibling ?? children.find(({ key }) => key === 'type'));
  const whole = [...(type === undefined ? [] : [`eq ${type} "RollingUpdate"`]), ...condition];
  const open = beyond(factsAt(document, start), whole);
  const lines = entryLines(document, indent, path, wanted);
  const guarded = [action(indent, `if ${pipelineOf(open)}`), ...lines, action(indent, 'end')];
  return [{ start, count: 0, lines: open.length > 0 ? guarded : lines }];
}

function entryLines(document: TemplateDocument, indent: number, path: Path, value: Json): string[] {
  const entry = { [String(path.at(-1))]: value };
  return blockText(entry, indent, { indent: document.indentStep, indentLists: true }).trimEnd().split('\n');
}
