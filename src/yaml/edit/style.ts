import { isCollection, isMap, isScalar, isSeq, stringify, visit, type Document, type Scalar } from 'yaml';
import { isObject, type Json } from '../value.js';

/** How a document is laid out, so that new text looks like the old. */
export interface Style {
  readonly indent: number;
  /** Whether a list's dashes stand further in than its key. */
  readonly indentLists: boolean;
}

const USUAL_STYLE: Style = { indent: 2, indentLists: true };

export function styleOf(document: Document, text: string): Style {
  const column = (offset = 0): number => offset - text.lastIndexOf('\n', offset) - 1;
  let indent: number | undefined;
  let indentLists: boolean | undefined;
  visit(document, {
    Pair(_, { key, value }) {
      if (!isScalar(key) || !isCollection(value) || value.flow) return undefined;
      const step = column(value.range?.[0]) - column(key.range?.[0]);
      if (isMap(value) && step > 0) indent ??= step;
      if (isSeq(value)) indentLists ??= step > 0;
      return indent !== undefined && indentLists !== undefined ? visit.BREAK : undefined;
    },
  });
  return { indent: indent ?? USUAL_STYLE.indent, indentLists: indentLists ?? USUAL_STYLE.indentLists };
}

/** A value as block YAML, each line ended and moved to a column. */
export function blockText(value: Json, column: number, style = USUAL_STYLE): string {
  const text = stringify(value, {
    indent: style.indent,
    indentSeq: style.indentLists,
    lineWidth: 0,
    aliasDuplicateObjects: false,
    // Kubernetes reads `on` and `0644` as YAML 1.1 does.
    compat: 'yaml-1.1',
  });
  return text.replace(/^(?=.)/gm, ' '.repeat(column));
}

/** A value on one line, fit for a flow collection. */
export function flowText(value: Json, json: boolean): string {
  if (Array.isArray(value)) return `[${value.map((item) => flowText(item, json)).join(', ')}]`;
  if (isObject(value)) {
    const pairs = Object.entries(value).flatMap(([key, item]) =>
      item === undefined ? [] : [`${flowText(key, json)}: ${flowText(item, json)}`],
    );
    return `{${pairs.join(', ')}}`;
  }
  const plain = !json && typeof value === 'string' && /^\w[\w./%-]*$/.test(value) && isPlain(value);
  return plain ? value : JSON.stringify(value);
}

/** A string in the quotes of the scalar that it replaces, if that had any. */
export function quotedLike({ type }: Scalar, value: string): string | undefined {
  if (value.includes('\n')) return undefined;
  if (type === 'QUOTE_SINGLE') return `'${value.replaceAll("'", "''")}'`;
  return type === 'QUOTE_DOUBLE' ? JSON.stringify(value) : undefined;
}

function isPlain(text: string): boolean {
  return stringify(text, { compat: 'yaml-1.1' }) === `${text}\n`;
}
