import { keyOf, type Source } from './source.js';

/** A place between two entries of a collection where a new one can go. */
export interface Gap {
  /** The key to add; absent for a list item. */
  readonly key?: string;
  readonly previousKey?: string;
  readonly nextKey?: string;
  /** The 1-based line that the new text pushes down. */
  readonly line: number;
  /** That line, or at the very end the last line if it has no line end. */
  readonly lineText: string;
}

/** The cost of a gap. The cheapest is used; among equals, the last in the collection. */
export type Placement = (gap: Gap) => number;

/** The gap before an entry, at an offset. */
export function gapAt(
  source: Source,
  entries: readonly unknown[],
  index: number,
  offset: number,
  key?: string,
): Gap {
  const [previousKey, nextKey] = [keyOf(entries[index - 1]), keyOf(entries[index])];
  return { key, previousKey, nextKey, line: source.lineAt(offset), lineText: source.lineText(offset) };
}

export function cheapestFirst<T extends { readonly gap: Gap }>(options: readonly T[], cost: Placement): T[] {
  return options.toReversed().sort((a, b) => cost(a.gap) - cost(b.gap));
}
