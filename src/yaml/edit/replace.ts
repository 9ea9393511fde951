import {
  isAlias,
  isCollection,
  isNode,
  isPair,
  isScalar,
  type Pair,
  type Scalar,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml';
import type { Json } from '../value.js';
import { flowValue, isJson } from './flow.js';
import type { Source, Splice } from './source.js';
import { blockText, flowText, quotedLike } from './style.js';

/** A value in the syntax tree. */
export interface Spot {
  /** The collections around it, outermost first. */
  readonly parents: readonly (YAMLMap | YAMLSeq)[];
  /** The pair that holds it, or the list item or root that it is. */
  readonly entry: unknown;
}

export function nodeAt({ entry }: Spot): unknown {
  return isPair(entry) ? entry.value : entry;
}

/** The ways to put another value in a spot, best first. Its anchor and its comment stay. */
export function* replacements(source: Source, spot: Spot, value: Json): Generator<Splice[]> {
  const node = nodeAt(spot);
  const parent = spot.parents.at(-1);
  const json = isJson(spot.parents);
  if (isScalar(node) && typeof value === 'string') {
    if (node.type === 'BLOCK_LITERAL') yield [literalLines(source, node, value)];
    const quoted = quotedLike(node, value);
    if (quoted !== undefined) yield inline(source, spot, quoted);
  }
  if (parent?.flow) {
    yield inline(source, spot, flowValue(source, parent, value, json));
    return;
  }
  if (isCollection(node) && node.flow && node.items.length > 0) {
    yield inline(source, spot, flowText(value, isJson([node])));
  }
  if (isPair(spot.entry)) yield inBlock(source, spot.entry, value);
  else {
    const column = source.column(source.startOf(node));
    yield inline(source, spot, blockText(value, column, source.style).trim());
  }
  yield inline(source, spot, flowText(value, true));
}

/** Turns an alias of a mapping into a merge of it, with one key overridden. */
export function aliasOverride(source: Source, spot: Spot, key: string, value: Json): Splice[] {
  const { entry, parents } = spot;
  const node = nodeAt(spot);
  const merge = `<<: *${isAlias(node) ? node.source : ''}`;
  if (parents.at(-1)?.flow || !isPair(entry)) {
    return inline(source, spot, `{${merge}, ${flowText({ [key]: value }, false).slice(1)}`);
  }
  const column = source.column(source.startOf(entry)) + source.style.indent;
  const body = `${' '.repeat(column)}${merge}\n${blockText({ [key]: value }, column, source.style)}`;
  return belowKey(source, entry, '', body);
}

function inline(source: Source, spot: Spot, text: string): Splice[] {
  const node = nodeAt(spot);
  const { entry } = spot;
  if (isPair(entry) && (isEmpty(node) || (isCollection(node) && !node.flow))) {
    return [{ start: source.afterColon(entry), end: source.endOf(entry), text: `${anchorOf(node)} ${text}` }];
  }
  if (isEmpty(node)) return [{ start: source.endOf(node), end: source.endOf(node), text: ` ${text}` }];
  return [{ start: source.startOf(node), end: source.endOf(node), text }];
}

function inBlock(source: Source, pair: Pair, value: Json): Splice[] {
  const column = source.column(source.startOf(pair));
  const [, head = '', body = ''] =
    /^ *k:(.*)\n([^]*)$/.exec(blockText({ k: value }, column, source.style)) ?? [];
  const node = pair.value;
  const isOneLine = source.lineAt(source.endOf(pair)) === source.lineAt(source.afterColon(pair));
  if (body !== '' || !isOneLine || isEmpty(node)) return belowKey(source, pair, head, body);
  return [{ start: source.startOf(node), end: source.endOf(node), text: head.trim() }];
}

/** Rewrites what follows a key: `head` on its line, before any comment, and `body` on the lines below. */
function belowKey(source: Source, pair: Pair, head: string, body: string): Splice[] {
  const [start, end] = [source.afterColon(pair), source.endOf(pair)];
  const lineEnd = source.lineEnd(start);
  const rest = source.text.slice(end <= lineEnd ? end : start, lineEnd);
  const comment = (end <= lineEnd ? /\s+#.*/ : /\s+#[^'"]*$/).exec(rest)?.[0] ?? '';
  return [
    { start, end: source.nextLine(end - 1), text: `${anchorOf(pair.value)}${head}${comment}\n${body}` },
  ];
}

/** Rewrites only the lines of a literal block that differ. */
function literalLines(source: Source, node: Scalar, value: string): Splice {
  const [old, next] = [String(node.value).split('\n'), value.split('\n')];
  let [head, tail] = [0, 0];
  const shortest = Math.min(old.length, next.length);
  while (head < shortest && old[head] === next[head]) head++;
  while (head + tail < shortest && old.at(-1 - tail) === next.at(-1 - tail)) tail++;
  const startOfLine = (index: number): number =>
    old.slice(0, index).reduce((offset) => source.nextLine(offset), source.nextLine(source.startOf(node)));
  const written = old.findIndex((line) => line.trim() !== '');
  const margin = source.lineText(startOfLine(written)).search(/\S/) - (old[written] ?? '').search(/\S/);
  const lines = next.slice(head, next.length - tail);
  return {
    start: startOfLine(head),
    end: startOfLine(old.length - tail),
    text: lines.map((line) => `${line && ' '.repeat(Math.max(0, margin))}${line}\n`).join(''),
  };
}

function isEmpty(node: unknown): boolean {
  return !isNode(node) || node.range?.[0] === node.range?.[1];
}

function anchorOf(node: unknown): string {
  return (isScalar(node) || isCollection(node)) && node.anchor ? ` &${node.anchor}` : '';
}
