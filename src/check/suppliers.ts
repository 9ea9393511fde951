import { remembered, cached } from '../kubernetes/lookup.js';
import { suppliedClaims, type ClaimRef } from '../kubernetes/references.js';
import type { Target } from '../render/target.js';
import { groupPairs } from '../system/group.js';
import { targetsThatMay } from './mentions.js';
import type { Snapshot } from './snapshot.js';

/** The targets that may declare a claim of one name, by namespace. */
type Suppliers = ReadonlyMap<string | undefined, readonly Target[]>;

const knownIn = remembered<Snapshot, Map<string, Promise<Suppliers>>>(() => new Map());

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
    // A Flux or Argo CD object says where it goes, which saves downloading charts in vain.
    if (target.deployer) return [[target.namespace, target] as const];
    const claims = suppliedClaims((await snapshot.render(target)).objects);
    return [...new Set(claims.map(({ namespace }) => namespace))].map(
      (namespace) => [namespace, target] as const,
    );
  });
  return groupPairs((await Promise.all(pairs)).flat());
}
