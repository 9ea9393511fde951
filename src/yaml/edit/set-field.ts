import { isAlias, isCollection, isMap, isPair, isSeq, visit } from 'yaml';
import { documentsIfValid, readDocuments } from '../read.js';
import { splitLines } from '../text.js';
import {
  differingPaths,
  formatPath,
  isObject,
  listAt,
  sameValue,
  startsWith,
  valueAt,
  type Json,
  type Path,
} from '../value.js';
import { blockInsertions, blockRemoval } from './block.js';
import { flowInsertions, flowRemoval, isJson } from './flow.js';
import { EditError, withValue, type Placement } from './operation.js';
import { aliasOverride, anchorOf, replacements, type NodePosition } from './replace.js';
import { SourceDocument, type Splice } from './source.js';
import { blockText } from './style.js';

/** The fixes of a finding start from the same text, and its syntax tree is most of an edit's cost. */
let latest: SourceDocument | undefined;

/** The value of one document's text. */
export function readDocument(text: string): Json {
  return readDocuments(text)[0] ?? null;
}

/** Sets or removes one field in one document's text, by the first edit whose result reads back as asked. */
export function setField(
  text: string,
  path: Path,
  value: Json | undefined,
  placement: Placement = () => 0,
): string {
  const present = readDocument(text);
  const wanted = withValue(present, path, value) ?? null;
  if (sameValue(present, wanted)) return text;

  const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
  const unendedLine = text.slice(text.lastIndexOf('\n') + 1);
  const ended = unendedLine ? text + lineEnd : text;
  if (present === null && !/^[ \t]*(null|~)/im.test(text))
    return ended + blockText(wanted, 0).replaceAll('\n', lineEnd);

  const source = (latest = latest?.text === ended ? latest : new SourceDocument(ended));
  const positions = positionsAlong(source, path);
  const firstThat = (attempts: Iterable<Splice[]>, isRight: (value: Json) => boolean): string | undefined => {
    for (const splices of attempts) {
      const candidate = unendedLine ? source.spliced(splices).replace(/\r?\n$/, '') : source.spliced(splices);
      const [document, ...more] = documentsIfValid(candidate) ?? [];
      if (document !== undefined && more.length === 0 && isRight(document)) return candidate;
    }
    return undefined;
  };
  // Where the text is anchored, its aliases change with it.
  const isAnchored = positions.some(({ node }) => anchorOf(node) !== '');
  const isThroughAlias = (other: Path): boolean => isAnchored && !startsWith(other, path);
  const lastLine = splitLines(text).length;
  const edited = firstThat(
    candidateSplices(positions, path, wanted, (point) =>
      placement(point.line > lastLine ? { ...point, lineText: unendedLine } : point),
    ),
    (after) =>
      sameValue(valueAt(after, path), valueAt(wanted, path)) &&
      differingPaths(after, wanted).every(isThroughAlias),
  );
  if (edited !== undefined) return edited;

  const own = positions[path.length];
  const expanded = own && firstThat(aliasExpansions(own), (after) => sameValue(after, present));
  if (expanded !== undefined) return setField(expanded, path, value, placement);
  throw new EditError(`\`${formatPath(path)}\` is written in a way that cannot be edited safely`);
}

/**
 * The ways to make one field read as it does in `wanted`, the whole document. The smallest edit comes
 * first and a rewrite of the enclosing collection last.
 */
function* candidateSplices(
  positions: NodePosition[],
  path: Path,
  wanted: Json,
  placement: Placement,
): Generator<Splice[]> {
  const depth = positions.length - 1;
  const [position, outer] = positions.toReversed();
  if (!position) return;
  const [step, own] = [path[depth], valueAt(wanted, path.slice(0, depth))];
  const around = valueAt(wanted, path.slice(0, depth - 1));
  if (step !== undefined) yield* additions(position, step, own, placement);
  const isItemGone = isSeq(outer?.node) && listAt(around).length < outer.node.items.length;
  yield* isItemGone || own === undefined ? removals(position) : replacements(position, own);
  if (outer) yield* replacements(outer, around ?? null);
}

/** Takes an entry out of its collection, with every duplicate of its key, unless nothing would be left. */
function removals({ source, parents, entry }: NodePosition): Splice[][] {
  const parent = parents.at(-1);
  const entries = parent && isPair(entry) ? source.pairsNamed(parent, String(entry.key)) : [entry];
  if (!parent || entries.length === parent.items.length) return [];
  return [entries.flatMap((each) => (parent.flow ? flowRemoval : blockRemoval)(source, parent, each))];
}

/** Writes out the first alias that would lose its anchor if the field's text were removed.  */
function aliasExpansions({ source, entry }: NodePosition): Iterable<Splice[]> {
  const [start, end] = [source.startOf(entry), source.endOf(entry)];
  let found: Iterable<Splice[]> = [];
  visit(source.document, {
    Alias(_, alias, ancestors) {
      const anchored = alias.resolve(source.document);
      const at = source.startOf(anchored);
      if (!anchored || at < start || at >= end || source.startOf(alias) < end) return undefined;
      const holder = ancestors.at(-1);
      const parents = ancestors.filter((node) => isMap(node) || isSeq(node));
      const value = anchored.toJS(source.document, { maxAliasCount: -1 }) as Json;
      found = replacements({ source, parents, entry: isPair(holder) ? holder : alias, node: alias }, value);
      return visit.BREAK;
    },
  });
  return found;
}

/** The root and each value on the way to a field, as far as they are written out in place. */
function positionsAlong(source: SourceDocument, path: Path): NodePosition[] {
  const root = source.document.contents;
  let position: NodePosition = { source, parents: [], entry: root, node: root };
  const positions = [position];
  for (const step of path) {
    const { parents, node } = position;
    if (!isMap(node) && !isSeq(node)) break;
    const entry =
      isSeq(node) && typeof step === 'number' ? node.items[step] : source.pairsNamed(node, step).at(-1);
    if (entry === undefined) break;
    position = { source, parents: [...parents, node], entry, node: isPair(entry) ? entry.value : entry };
    positions.push(position);
  }
  return positions;
}

function additions(
  position: NodePosition,
  step: string | number,
  whole: Json | undefined,
  placement: Placement,
): Splice[][] {
  const { source, parents, node } = position;
  const value = valueAt(whole, [step]);
  if (value === undefined) return [];
  const key = typeof step === 'string' ? step : undefined;
  if (isAlias(node) && key !== undefined && isObject(whole) && Object.keys(whole).length > 1) {
    return [aliasOverride(position, key, value)];
  }
  if (!isCollection(node) || node.items.length === 0 || isSeq(node) !== (key === undefined)) return [];
  const insertions = node.flow
    ? flowInsertions(source, node, key, value, isJson([...parents, node]))
    : blockInsertions(source, node, key, value);
  return insertions
    .reverse()
    .sort((a, b) => placement(a.point) - placement(b.point))
    .map(({ splices }) => splices);
}
