import type { Snapshot } from '../discover/index.js';
import {
  cached,
  isStorageObject,
  memoized,
  suppliedClaims,
  unresolvedClaims,
  type ClaimRef,
  type Manifest,
} from '../kubernetes/index.js';
import { renderPlain, type Target } from '../render/index.js';
import type { TargetState } from '../rules/index.js';
import { groupPairs } from '../system/index.js';
import { areDeployedTogether, controllersOf } from './dependants.js';
import { targetsNamingClaim, targetsThatMay } from './mentions.js';

export interface RelatedTargets {
  readonly state: TargetState;
  /** The other targets that were rendered for it. */
  readonly others: readonly Target[];
}

interface Storage {
  readonly objects: readonly Manifest[];
  /** For each file, the storage files that some target reads together with it. */
  readonly companions: ReadonlyMap<string, readonly string[]>;
}

const storageOf = memoized(loadStorage);

/** A target's objects, with the claims and storage that the rest of the repository gives it. */
export async function withRelatedTargets(
  snapshot: Snapshot,
  target: Target,
  objects: readonly Manifest[],
): Promise<RelatedTargets> {
  const [wanted, supplied] = [unresolvedClaims(objects), suppliedClaims(objects)];
  const controllers = await controllersOf(snapshot, target, objects);
  if (wanted.length + supplied.length + controllers.length === 0)
    return { state: { objects, neighbours: [], elsewhere: [] }, others: [] };

  const suppliers = await Promise.all(wanted.map((claim) => suppliersOf(snapshot, claim)));
  const sharers = target.deployedBy
    ? await Promise.all([...wanted, ...supplied].map(({ name }) => targetsNamingClaim(snapshot, name)))
    : [];
  const namespaces = new Set([...wanted, ...supplied].map(({ namespace }) => namespace));
  // A release or Kustomization sent to another namespace has no part in these claims.
  const isNear = (other: Target): boolean =>
    other.id !== target.id &&
    (!other.deployedBy || other.namespace === undefined || namespaces.has(other.namespace));
  const related = [...suppliers, ...sharers]
    .flat()
    .filter((other) => isNear(other) && areDeployedTogether(target, other));
  const together = [...new Set([...related, ...controllers])];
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
    for (const reader of (await snapshot.readers([file])).filter(({ deployedBy }) => !deployedBy)) {
      for (const input of await snapshot.inputs(reader)) pairs.push([input, file]);
    }
  }
  return { objects: objects.filter(isStorageObject), companions: groupPairs(pairs) };
}

/** The targets that may declare a claim of one name, by namespace. */
type Suppliers = ReadonlyMap<string | undefined, readonly Target[]>;

const knownIn = memoized<Snapshot, Map<string, Promise<Suppliers>>>(() => new Map());

/** The targets that may declare a claim. Many targets can ask for one name, so each name is sought once. */
export async function suppliersOf(edited: Snapshot, { namespace, name }: ClaimRef): Promise<Target[]> {
  const snapshot = edited.unedited ?? edited;
  const suppliers = await cached(knownIn(snapshot), name, () => findSuppliers(snapshot, name));
  return [...(suppliers.get(namespace) ?? []), ...(suppliers.get(undefined) ?? [])].flatMap(
    ({ id }) => edited.targets.get(id) ?? [],
  );
}

async function findSuppliers(snapshot: Snapshot, name: string): Promise<Suppliers> {
  const pairs = (await targetsThatMay(snapshot, 'declaring', name)).map(async (target) => {
    // A Flux or Argo CD object says where it goes, which avoids needless downloads.
    if (target.deployedBy) return [[target.namespace, target] as const];
    const claims = suppliedClaims((await snapshot.render(target)).objects);
    return [...new Set(claims.map(({ namespace }) => namespace))].map(
      (namespace) => [namespace, target] as const,
    );
  });
  return groupPairs((await Promise.all(pairs)).flat());
}
