import type { Snapshot } from '../discover/index.js';
import {
  CLAIM_KIND,
  findObject,
  isStorageObject,
  keyOf,
  mountsOf,
  namesWatchedBy,
  targetKeyOf,
  type Manifest,
} from '../kubernetes/index.js';
import type { Target } from '../render/index.js';
import { sameValue, stringAt } from '../yaml/index.js';
import { targetsThatMay, type Role } from './mentions.js';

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

// Under Flux and Argo CD, a workload's autoscaler, Canary, Rollout or reloaded ConfigMap often lies
// in another target, such as the folder that holds its HelmRelease.

interface Query {
  readonly role: Role;
  readonly name: string;
  readonly namespace: string;
}

export function areDeployedTogether({ deployedBy: one }: Target, { deployedBy: other }: Target): boolean {
  return one !== undefined && one.root === other?.root && one.cluster === other.cluster;
}

/** The targets that may hold what steers or restarts this target's workloads, or the template of its Rollout. */
export function controllersOf(
  snapshot: Snapshot,
  target: Target,
  objects: readonly Manifest[],
): Promise<Target[]> {
  if (!target.deployedBy) return Promise.resolve([]);
  const own = new Set(objects.map(keyOf));
  const queries = objects.flatMap((object): Query[] => {
    const { kind, name, namespace } = object;
    if (kind === 'Rollout' && !own.has(targetKeyOf(object) ?? keyOf(object))) return referredTo(object);
    if (mountsOf(object).length === 0) return [];
    return [
      { role: 'steering', name, namespace },
      ...namesWatchedBy(object).map((watched): Query => ({ role: 'configuring', name: watched, namespace })),
    ];
  });
  return answer(snapshot, target, queries);
}

/** The targets whose workloads may be steered or restarted by an object that the change adds or alters. */
export function followersOf(
  snapshot: Snapshot,
  target: Target,
  before: readonly Manifest[],
  after: readonly Manifest[],
): Promise<Target[]> {
  if (!target.deployedBy) return Promise.resolve([]);
  const queries = after.flatMap((object): Query[] => {
    const { kind, name, namespace } = object;
    const isConfig = kind === 'ConfigMap' || kind === 'Secret';
    const roles: Role[] = isConfig ? ['reloading'] : mountsOf(object).length > 0 ? ['steering'] : [];
    const all = [...referredTo(object), ...roles.map((role) => ({ role, name, namespace }))];
    return all.length > 0 && !sameValue(object.body, findObject(before, object)?.body) ? all : [];
  });
  return answer(snapshot, target, queries);
}

function referredTo(object: Manifest): Query[] {
  const name = targetKeyOf(object)?.split('/').at(-1);
  return name === undefined ? [] : [{ role: 'mounting', name, namespace: object.namespace }];
}

async function answer(snapshot: Snapshot, target: Target, queries: readonly Query[]): Promise<Target[]> {
  const found = queries.map(async ({ role, name, namespace }) =>
    (await targetsThatMay(snapshot, role, name)).filter(
      (other) =>
        other.id !== target.id &&
        areDeployedTogether(target, other) &&
        (other.namespace ?? namespace) === namespace,
    ),
  );
  return [...new Set((await Promise.all(found)).flat())];
}
