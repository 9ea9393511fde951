import { cached, memoized, sortedBy } from '../../collections/index.js';
import { keyOf, type Manifest, type ObjectRef } from './index.js';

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

/** Of two objects with one identity, the last is applied. */
export function findObject(objects: readonly Manifest[], ref: ObjectRef): Manifest | undefined {
  return withKey(objects, keyOf(ref)).at(-1);
}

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
