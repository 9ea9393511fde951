import { isAlias, isCollection, isMap, isNode, isPair, isScalar, isSeq, visit } from 'yaml';
import { isObject, listAt, valueAt, type Json, type Path } from '../value.js';
import { blockInsertions, blockRemoval, itemRemoval } from './block.js';
import { flowInsertions, flowRemoval, isJson } from './flow.js';
import type { Placement } from './placement.js';
import { aliasOverride, nodeAt, replacements, type Spot } from './replace.js';
import type { Source, Splice } from './source.js';

/**
 * The ways to make one field read as it does in `wanted`, the whole document. The smallest edit comes
 * first and a rewrite of the enclosing collection last. The caller checks each.
 */
export function* plans(source: Source, path: Path, wanted: Json, placement: Placement): Generator<Splice[]> {
  const spots = spotsAlong(source, path);
  const wantedAt = (depth: number): Json | undefined => valueAt(wanted, path.slice(0, depth));
  const depth = spots.length - 1;
  const spot = spots[depth];
  if (!spot) return;
  const step = path[depth];
  const value = wantedAt(depth + 1);
  if (step !== undefined && value !== undefined) {
    yield* additions(source, spot, step, value, wantedAt(depth), placement);
  }
  const own = wantedAt(depth);
  const list = spot.parents.at(-1);
  if (isSeq(list) && listAt(wanted, ...path.slice(0, depth - 1)).length < list.items.length) {
    if (list.items.length > 1)
      yield list.flow ? flowRemoval(source, list, spot.entry) : [itemRemoval(source, list, spot.entry)];
  } else yield* own === undefined ? removals(source, spot) : replacements(source, spot, own);
  const outer = spots[depth - 1];
  if (outer) yield* replacements(source, outer, wantedAt(depth - 1) ?? null);
}

/** Writes out the first alias that would dangle if the field's text went. Undefined if there is none. */
export function aliasExpansions(source: Source, path: Path): Iterable<Splice[]> | undefined {
  const spot = spotsAlong(source, path)[path.length];
  if (!spot) return undefined;
  const [start, end] = [source.startOf(spot.entry), source.endOf(spot.entry)];
  let found: Iterable<Splice[]> | undefined;
  visit(source.document, {
    Alias(_, alias, ancestors) {
      const anchored = alias.resolve(source.document);
      const at = source.startOf(anchored);
      if (!anchored || at < start || at >= end || source.startOf(alias) < end) return undefined;
      const holder = ancestors.at(-1);
      const parents = ancestors.filter((node) => isMap(node) || isSeq(node));
      const value = anchored.toJS(source.document, { maxAliasCount: -1 }) as Json;
      found = replacements(source, { parents, entry: isPair(holder) ? holder : alias }, value);
      return visit.BREAK;
    },
  });
  return found;
}

/** Whether the field, or a collection around it, has an anchor. */
export function isAnchored(source: Source, path: Path): boolean {
  return spotsAlong(source, path)
    .map(nodeAt)
    .some((node) => (isScalar(node) || isCollection(node)) && node.anchor !== undefined);
}

/** The root and each value on the way to a field, as far as they are written out in place. */
function spotsAlong(source: Source, path: Path): Spot[] {
  let spot: Spot = { parents: [], entry: source.document.contents };
  const spots = [spot];
  for (const step of path) {
    const node = nodeAt(spot);
    if (!isMap(node) && !isSeq(node)) break;
    const entry =
      isSeq(node) && typeof step === 'number' ? node.items[step] : source.pairsNamed(node, step).at(-1);
    if (entry === undefined) break;
    spot = { parents: [...spot.parents, node], entry };
    spots.push(spot);
  }
  return spots;
}

function additions(
  source: Source,
  spot: Spot,
  step: string | number,
  value: Json,
  whole: Json | undefined,
  placement: Placement,
): Splice[][] {
  const node = nodeAt(spot);
  if (isAlias(node) && typeof step === 'string' && isObject(whole) && Object.keys(whole).length > 1) {
    return [aliasOverride(source, spot, step, value)];
  }
  if (!isCollection(node) || node.items.length === 0 || isSeq(node) !== (typeof step === 'number')) return [];
  return node.flow
    ? flowInsertions(source, node, step, value, isJson([...spot.parents, node]), placement)
    : blockInsertions(source, node, step, value, placement);
}

function removals(source: Source, { parents, entry }: Spot): Splice[][] {
  const map = parents.at(-1);
  if (!isMap(map) || !isPair(entry) || !isNode(entry.key)) return [];
  const duplicates = source.pairsNamed(map, String(entry.key));
  if (duplicates.length === map.items.length) return [];
  return [duplicates.flatMap((pair) => (map.flow ? flowRemoval : blockRemoval)(source, map, pair))];
}
