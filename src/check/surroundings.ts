import { remembered } from '../kubernetes/lookup.js';
import type { Manifest } from '../kubernetes/manifest.js';
import { isStorageObject, suppliedClaims, unresolvedClaims } from '../kubernetes/references.js';
import { renderPlain } from '../render/plain/render.js';
import type { Target } from '../render/target.js';
import type { State } from '../rules/change.js';
import { groupPairs } from '../system/group.js';
import { areDeployedTogether, associatesOf } from './associates.js';
import { targetsNamingClaim } from './mentions.js';
import type { Snapshot } from './snapshot.js';
import { suppliersOf } from './suppliers.js';

export interface Surrounded {
  readonly state: State;
  /** The other targets that were rendered for it. */
  readonly others: readonly Target[];
}

interface Storage {
  readonly objects: readonly Manifest[];
  /** For each file, the storage files that some target reads together with it. */
  readonly companions: ReadonlyMap<string, readonly string[]>;
}

const storageOf = remembered(loadStorage);

/** A target's objects, with the claims and storage that the rest of the repository gives it. */
export async function surround(
  snapshot: Snapshot,
  target: Target,
  objects: readonly Manifest[],
): Promise<Surrounded> {
  const [wanted, supplied] = [unresolvedClaims(objects), suppliedClaims(objects)];
  const associates = await associatesOf(snapshot, target, objects);
  if (wanted.length + supplied.length + associates.length === 0)
    return { state: { objects, neighbours: [], elsewhere: [] }, others: [] };

  const suppliers = await Promise.all(wanted.map((claim) => suppliersOf(snapshot, claim)));
  const sharers = target.deployer
    ? await Promise.all([...wanted, ...supplied].map(({ name }) => targetsNamingClaim(snapshot, name)))
    : [];
  const namespaces = new Set([...wanted, ...supplied].map(({ namespace }) => namespace));
  // A release or Kustomization sent to another namespace has no part in these claims.
  const isNear = (other: Target): boolean =>
    other.id !== target.id &&
    (!other.deployer || other.namespace === undefined || namespaces.has(other.namespace));
  const related = [...suppliers, ...sharers]
    .flat()
    .filter((other) => isNear(other) && areDeployedTogether(target, other));
  const together = [...new Set([...related, ...associates])];
  const neighbours = await snapshot.objectsOf(together);

  const stillWanted = unresolvedClaims([...objects, ...neighbours]).length > 0;
  const apart = stillWanted
    ? [...new Set(suppliers.flat())].filter(
        (other) => isNear(other) && !together.includes(other) && !other.lenient,
      )
    : [];
  const claims = (await snapshot.objectsOf(apart)).filter(
    (object) => suppliedClaims([object]).length > 0 || isStorageObject(object),
  );
  const storage = await storageFor(snapshot, target);
  const elsewhere = claims.length > 0 ? [...claims, ...storage] : storage;
  return { state: { objects, neighbours, elsewhere }, others: [...together, ...apart] };
}

/** Storage objects as they are written, except those of an alternative, such as the dev overlay's local volume. */
async function storageFor(edited: Snapshot, target: Target): Promise<readonly Manifest[]> {
  const { objects, companions } = await storageOf(edited.unedited ?? edited);
  if (objects.length === 0) return objects;
  const hidden = new Set((await edited.inputs(target)).flatMap((file) => companions.get(file) ?? []));
  return hidden.size === 0 ? objects : objects.filter(({ origin }) => !hidden.has(origin?.file ?? ''));
}

async function loadStorage(snapshot: Snapshot): Promise<Storage> {
  const files = snapshot.discovery.storageFiles;
  const { objects } = await renderPlain(snapshot.tree, { type: 'plain', files });
  const pairs: [input: string, file: string][] = [];
  for (const file of files) {
    // Under Flux and Argo CD, sharing a component does not make two targets alternatives.
    for (const reader of (await snapshot.readers([file])).filter(({ deployer }) => !deployer)) {
      for (const input of await snapshot.inputs(reader)) pairs.push([input, file]);
    }
  }
  return { objects: objects.filter(isStorageObject), companions: groupPairs(pairs) };
}
