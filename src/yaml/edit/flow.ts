import { isMap, isScalar, isSeq, type YAMLMap, type YAMLSeq } from 'yaml';
import type { Json } from '../value.js';
import { cheapestFirst, gapAt, type Gap, type Placement } from './placement.js';
import type { Source, Splice } from './source.js';
import { flowText } from './style.js';

type Collection = YAMLMap | YAMLSeq;

/** Whether the innermost of these flow collections that has keys, itself or in an item, writes them as JSON does. */
export function isJson(collections: readonly Collection[]): boolean {
  const map = collections
    .flatMap((node): unknown[] => (isSeq(node) && node.flow ? node.items : [node]))
    .findLast((node) => isMap(node) && node.flow === true && node.items.length > 0);
  const key = isMap(map) ? map.items[0]?.key : undefined;
  return isScalar(key) && key.type === 'QUOTE_DOUBLE';
}

/** A value for a flow collection. JSON that is spread over lines stays so. */
export function flowValue(source: Source, node: Collection, value: Json, json: boolean): string {
  const first = source.startOf(node.items[0]);
  const hasItemPerLine = isSeq(node) && source.endOf(node.items[0]) <= source.lineEnd(first);
  if (!json || !source.startsLine(first) || hasItemPerLine) return flowText(value, json);
  const margin = marginAt(source, first);
  const step = margin.slice(marginAt(source, source.startOf(node)).length) || '  ';
  return JSON.stringify(value, null, step).replaceAll('\n', `\n${margin}`);
}

/** The ways to add a key to a flow mapping, or an item to the end of a flow list, best first. */
export function flowInsertions(
  source: Source,
  node: Collection,
  step: string | number,
  value: Json,
  json: boolean,
  placement: Placement,
): Splice[][] {
  const key = typeof step === 'string' ? step : undefined;
  const entry = (key === undefined ? '' : `${flowText(key, json)}: `) + flowValue(source, node, value, json);
  const { items } = node;
  const option = (index: number, offset: number, splices: Splice[]): { splices: Splice[]; gap: Gap } => ({
    splices,
    gap: gapAt(source, items, index, offset, key),
  });
  const inner = (isMap(node) ? node.items : []).map((item, index) => {
    const start = source.startOf(item);
    const separator = source.startsLine(start) ? `\n${marginAt(source, start)}` : ' ';
    return option(index, start, [insertion(start, `${entry},${separator}`)]);
  });
  const last = option(items.length, source.endOf(items.at(-1)), appended(source, node, entry));
  return cheapestFirst([...inner, last], placement).map(({ splices }) => splices);
}

/** Takes an entry and one comma out of a flow collection that has other entries. */
export function flowRemoval(source: Source, node: Collection, entry: unknown): Splice[] {
  const items: readonly unknown[] = node.items;
  const [start, end] = [source.startOf(entry), source.endOf(entry)];
  const comma = /^\s*,[ \t]*/.exec(source.text.slice(end))?.[0] ?? '';
  const rest = source.text.slice(end + comma.length, source.nextLine(end + comma.length));
  const ownsLines = source.startsLine(start) && /^\s*(#.*)?\s*$/.test(rest);
  const index = items.indexOf(entry);
  const previousEnd = source.endOf(items[index - 1]);
  if (!ownsLines) {
    const isLast = index === items.length - 1;
    return [isLast ? removal(previousEnd, end) : removal(start, end + comma.length)];
  }
  const lines = removal(source.lineStart(start), source.nextLine(end + comma.length));
  if (comma) return [lines];
  const previousComma = source.text.indexOf(',', previousEnd);
  return [removal(previousComma, previousComma + 1), lines];
}

function appended(source: Source, node: Collection, entry: string): Splice[] {
  const [start, end] = [source.startOf(node.items.at(-1)), source.endOf(node.items.at(-1))];
  if (!source.startsLine(start)) return [insertion(end, `, ${entry}`)];
  const line = `\n${marginAt(source, start)}${entry}`;
  const rest = source.text.slice(end, source.lineEnd(end));
  if (!/^\s*(,|,?\s*#.*)\s*$/.test(rest)) return [insertion(end, `,${line}`)];
  // A trailing comma or comment stays on its line.
  return rest.trimStart().startsWith(',')
    ? [insertion(source.lineEnd(end), `${line},`)]
    : [insertion(end, ','), insertion(source.lineEnd(end), line)];
}

function marginAt(source: Source, offset: number): string {
  return /^[ \t]*/.exec(source.lineText(offset))?.[0] ?? '';
}

function insertion(at: number, text: string): Splice {
  return { start: at, end: at, text };
}

function removal(start: number, end: number): Splice {
  return { start, end, text: '' };
}
