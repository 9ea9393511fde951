import { lookupBy, sortedBy, type Lookup } from './lookup.js';
import { keyOf, type Manifest } from './manifest.js';

/** Lists of objects that may describe claims and storage, the most trusted first. */
export type Sources = readonly (readonly Manifest[])[];

const STORAGE_KINDS = ['PersistentVolume', 'StorageClass', 'CSIDriver'];

export function isStorageObject({ kind }: Manifest): boolean {
  return STORAGE_KINDS.includes(kind);
}

/** Storage objects by `kind/name`: they have no namespace. */
export const storageNamed = lookupBy((manifest) =>
  isStorageObject(manifest) ? [`${manifest.kind}/${manifest.name}`] : [],
);

/** Reads the matching objects of the first source that has some and whose objects agree. */
export function consult<Answer>(
  sources: Sources,
  [lookup, key]: readonly [Lookup, string],
  read: (manifest: Manifest) => Answer | undefined,
  gist: (answer: Answer) => unknown = (answer) => answer,
): Answer | undefined {
  for (const objects of sources) {
    const answers = sortedBy(lookup(objects, key), keyOf)
      .map(read)
      .filter((answer) => answer !== undefined);
    if (new Set(answers.map((answer) => JSON.stringify(gist(answer)))).size === 1) return answers[0];
  }
  return undefined;
}
