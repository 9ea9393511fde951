import { cached } from '../kubernetes/index.js';

/** Collects pairs by their key. `Map.groupBy` needs Node 21. */
export function groupPairs<K, V>(pairs: Iterable<readonly [K, V]>): Map<K, V[]> {
  const groups = new Map<K, V[]>();
  for (const [key, value] of pairs) cached(groups, key, () => []).push(value);
  return groups;
}

export type Group<T> = readonly [T, ...T[]];

/** Items with the same key. Groups come in the order of their first members. */
export function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): Group<T>[] {
  return [...groupPairs(items.map((item) => [keyOf(item), item] as const)).values()] as [T, ...T[]][];
}
