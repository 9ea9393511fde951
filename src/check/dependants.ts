import { CLAIM_KIND } from '../kubernetes/claim.js';
import { findObject, type Manifest } from '../kubernetes/manifest.js';
import { isStorageObject } from '../kubernetes/references.js';
import type { Target } from '../render/target.js';
import { sameValue, stringAt } from '../yaml/value.js';
import { targetsThatMay } from './mentions.js';
import type { Snapshot } from './snapshot.js';

/** The targets that may use a claim or storage object that the change adds, alters or removes. */
export async function dependantsOf(
  head: Snapshot,
  before: readonly Manifest[],
  after: readonly Manifest[],
): Promise<Target[]> {
  const found = await Promise.all(changedStorage(before, after).map((object) => usersOf(head, object)));
  return [...new Set(found.flat())];
}

export function changedStorage(before: readonly Manifest[], after: readonly Manifest[]): Manifest[] {
  const isStorage = (object: Manifest): boolean => object.kind === CLAIM_KIND || isStorageObject(object);
  const [old, current] = [before.filter(isStorage), after.filter(isStorage)];
  return [
    ...current.filter((object) => !sameValue(object.body, findObject(old, object)?.body)),
    ...old.filter((object) => !findObject(current, object)),
  ];
}

async function usersOf(head: Snapshot, { kind, name, body }: Manifest): Promise<Target[]> {
  const isDefault =
    stringAt(body, 'metadata', 'annotations', 'storageclass.kubernetes.io/is-default-class') === 'true';
  if (kind === 'CSIDriver' || isDefault) return targetsThatMay(head, 'mounting', '');
  const claim = stringAt(body, 'spec', 'claimRef', 'name');
  const names = claim === undefined ? [name] : [name, claim];
  return (await Promise.all(names.map((each) => targetsThatMay(head, 'mounting', each)))).flat();
}
