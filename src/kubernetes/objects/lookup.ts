import { keyOf, type Manifest } from './index.js';

/** Remembers a result for as long as its argument lives. Manifests and their lists never change. */
export function memoized<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const results = new WeakMap<Key, Value>();
  return (key) => {
    if (!results.has(key)) results.set(key, compute(key));
    return results.get(key) as Value;
  };
}

/** The entry for a key, which is computed if the cache has none yet. */
export function cached<Key, Value>(cache: Map<Key, Value>, key: Key, compute: () => Value): Value {
  if (!cache.has(key)) cache.set(key, compute());
  return cache.get(key) as Value;
}

export type Lookup = (objects: readonly Manifest[], key: string) => readonly Manifest[];

/** Finds objects by any of their keys. Each list is indexed once, on first use. */
export function lookupBy(keysOf: (manifest: Manifest) => readonly string[]): Lookup {
  const indexOf = memoized((objects: readonly Manifest[]) => {
    const index = new Map<string, Manifest[]>();
    for (const manifest of objects) {
      for (const key of new Set(keysOf(manifest))) cached(index, key, () => []).push(manifest);
    }
    return index;
  });
  return (objects, key) => indexOf(objects).get(key) ?? [];
}

export const withKey = lookupBy((manifest) => [keyOf(manifest)]);

/** Lists of objects to search, the most trusted first. */
export type Sources = readonly (readonly Manifest[])[];

/**
 * Reads the objects that have a key, from the first source in which they all give the same answer.
 * `essentials` picks the part of an answer that has to be the same.
 */
export function findAgreed<Answer>(
  sources: Sources,
  lookup: Lookup,
  key: string,
  read: (manifest: Manifest) => Answer | undefined,
  essentials: (answer: Answer) => unknown = (answer) => answer,
): Answer | undefined {
  for (const objects of sources) {
    const answers = sortedBy(lookup(objects, key), keyOf)
      .map(read)
      .filter((answer) => answer !== undefined);
    if (new Set(answers.map((answer) => JSON.stringify(essentials(answer)))).size === 1) return answers[0];
  }
  return undefined;
}

/** Orders by key, so that no finding depends on the order of documents. */
export function sortedBy<Item>(items: Iterable<Item>, key: (item: Item) => string): Item[] {
  return [...items].sort((left, right) => Number(key(left) > key(right)) - Number(key(left) < key(right)));
}
