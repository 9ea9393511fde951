// The objects of other targets that one target's verdict needs.
import { cached, filterAsync, memoized } from '../collections/index.js';
import type { Snapshot } from '../discover/index.js';
import {
  CLAIM_KIND,
  classOf,
  declarationsOf,
  holdsPods,
  isDefaultClass,
  isStorageObject,
  keyOf,
  mountsOf,
  namesWatchedBy,
  suppliedClaims,
  templateOf,
  unresolvedClaims,
  type ClaimRef,
  type Manifest,
  type TargetState,
} from '../kubernetes/index.js';
import {
  clusterOf,
  deploymentOf,
  isMachineFault,
  looseFiles,
  renderPlain,
  type RenderError,
  type Target,
} from '../render/index.js';
import { stringAt } from '../yaml/index.js';
import { outsideReferences, referredTo } from './dependants.js';
import { findTargets, type Found } from './find-targets.js';
import { answers, type Query, type Role } from './roles.js';

interface RelatedTargets {
  readonly state: TargetState;
  /** The other targets that have a part in it. */
  readonly others: readonly Target[];
  /** The machine or the network kept a target that may have a part in it from rendering. */
  readonly failures: readonly RenderError[];
  /** Why the others may not be deployed with it. */
  readonly doubt?: string;
}

/**
 * A target's objects, with what the rest of the repository gives them or takes from them.
 * For a target of the head, `earlier` are its objects in the base. For one of the base, `later` are those in the head.
 */
export async function withRelatedTargets(
  snapshot: Snapshot,
  target: Target,
  rendered: readonly Manifest[],
  earlier: readonly Manifest[] = rendered,
  later: readonly Manifest[] = [],
): Promise<RelatedTargets> {
  const objects = snapshot.withOperands(rendered);
  const isOther = ({ id }: Target): boolean => id !== target.id;

  const near = deploymentOf(target)
    ? await neighboursInCluster(snapshot, target, objects)
    : await scalersWithoutDeployer(snapshot, target, objects, newHolders(earlier, rendered));
  const misplaced = deploymentOf(target)
    ? await declarersInOtherNamespaces(snapshot, target, objects, earlier)
    : [];
  const neighbourTargets = [...new Set([...near.targets, ...misplaced])].filter(isOther);
  const neighbours = await snapshot.objectsOf(neighbourTargets);

  // A claim that no neighbour declares may come from anywhere in the repository.
  const wanted = new Set(unresolvedClaims(objects).map(claimKey));
  const unresolved = unresolvedClaims([...objects, ...snapshot.withOperands(neighbours)]);
  const missing = unresolved.filter((claim) => wanted.has(claimKey(claim)));
  const far = await findTargets(snapshot, 'all', queries('declares', missing));
  const declarers = far.targets.filter(
    (each) => isOther(each) && !near.targets.includes(each) && !each.lenient,
  );
  const declared = snapshot
    .withOperands(await snapshot.objectsOf(declarers))
    .filter((object) => suppliedClaims([object]).length > 0 || isStorageObject(object));

  const usesStorage = wanted.size + suppliedClaims(objects).length + neighbours.length > 0;
  const written = usesStorage ? await writtenStorageFor(snapshot, target) : [];
  const claims = [...neighbours, ...declared].filter((object) => wanted.has(claimKey(object)));
  const classes = deploymentOf(target)
    ? unknownClasses([...objects, ...claims], [objects, written], later)
    : [];
  const providers = await findTargets(snapshot, target, queries('provides', classes));
  // Loose files are among the written objects already.
  const drivers = providers.targets.filter((other) => isOther(other) && !looseFiles(other));
  const added = [...declared, ...(await snapshot.objectsOf(drivers)).filter(isStorageObject)];

  const scaler = deploymentOf(target) ? undefined : neighbourTargets[0];
  return {
    // Lookups are cached by array, so `written` is not copied without need.
    state: { objects: rendered, neighbours, elsewhere: added.length > 0 ? [...added, ...written] : written },
    others: [...neighbourTargets, ...declarers, ...drivers],
    failures: await transientFailures(snapshot, [...near.failed, ...far.failed].filter(isOther)),
    doubt: scaler && `nothing says that \`${scaler.id}\` is deployed with it`,
  };
}

function claimKey({ namespace, name }: ClaimRef): string {
  return `${namespace}/${name}`;
}

function queries(role: Role, refs: readonly Omit<Query, 'role'>[]): Query[] {
  return refs.map(({ namespace, name }) => ({ role, namespace, name }));
}

/** Under one root: who shares its claims, scales or restarts its workloads, or has a part in its quota. */
async function neighboursInCluster(
  snapshot: Snapshot,
  target: Target,
  objects: readonly Manifest[],
): Promise<Found> {
  const workloads = objects.filter(holdsPods);
  const holders = workloads.filter(holdsSomething);
  const claims = objects.filter(({ kind }) => kind === CLAIM_KIND);
  const namespaces = new Set([...workloads, ...claims].map(({ namespace }) => namespace));
  const limits = [...namespaces].map((namespace): Query => ({ role: 'limits', namespace }));
  const limiting = await findTargets(snapshot, target, limits);
  const quotas = (await snapshot.objectsOf(limiting.targets)).filter(({ kind }) => kind === 'ResourceQuota');
  const withQuota = quotas.map(({ namespace }) => namespace).filter((name) => namespaces.has(name));
  const { targets, failed } = await findTargets(snapshot, target, [
    ...queries('declares', unresolvedClaims(objects)),
    ...queries('mounts', [...unresolvedClaims(objects), ...suppliedClaims(objects)]),
    ...queries('scales', holders),
    ...holders.flatMap(watchedBy),
    ...limits,
    ...withQuota.map((namespace): Query => ({ role: 'runs', namespace })),
    ...withQuota.map((namespace): Query => ({ role: 'declares', namespace })),
    ...claims
      .flatMap(({ body }) => stringAt(body, 'spec', 'volumeName') || [])
      .map((name): Query => ({ role: 'binds', name })),
  ]);
  // A Rollout can take its pods from a Deployment of another target.
  const rollouts = objects.filter(({ kind }) => kind === 'Rollout');
  const templates = await referredTo(snapshot, target, outsideReferences(rollouts, objects));
  return { targets: [...new Set([...targets, ...templates])], failed };
}

/** For each claim that is newly mounted and not declared in its namespace, who declares one of that name. */
async function declarersInOtherNamespaces(
  snapshot: Snapshot,
  target: Target,
  objects: readonly Manifest[],
  earlier: readonly Manifest[],
): Promise<readonly Target[]> {
  const known = new Set(
    snapshot
      .withOperands(earlier)
      .flatMap(mountsOf)
      .map(({ key }) => key),
  );
  const fresh = unresolvedClaims(objects).filter((claim) => !known.has(claimKey(claim)));
  const undeclared = await filterAsync(
    fresh,
    async (claim) => (await findTargets(snapshot, target, queries('declares', [claim]))).targets.length === 0,
  );
  return (
    await findTargets(
      snapshot,
      target,
      undeclared.map(({ name }) => ({ role: 'declares', name })),
    )
  ).targets;
}

/** What else pods contend for, besides claims. */
const CONTENDED = /"(?:hostPort|hostNetwork|hostPath|podAntiAffinity)"|"[\w.-]{1,64}\/gpu/;

function holdsSomething(workload: Manifest): boolean {
  return mountsOf(workload).length > 0 || CONTENDED.test(JSON.stringify(templateOf(workload)?.body ?? null));
}

function watchedBy(workload: Manifest): Query[] {
  const { namespace } = workload;
  // Reloader also takes a pattern such as `app-.*`, which may match any name.
  return namesWatchedBy(workload).map((name) => ({
    role: 'configures',
    namespace,
    name: /^[a-z0-9.-]+$/.test(name) ? name : undefined,
  }));
}

/** The workloads that are new, or that mount their first claim. */
function newHolders(before: readonly Manifest[], after: readonly Manifest[]): Manifest[] {
  const isHolder = (object: Manifest): boolean => mountsOf(object).length > 0;
  const known = new Set(before.filter(isHolder).map(keyOf));
  return after.filter((object) => isHolder(object) && !known.has(keyOf(object)));
}

/**
 * Without a deployer, an autoscaler is taken to mean the only workload of that name. That is a guess, so it is
 * made only if the change reaches the autoscaler, or if the workload is among `added`.
 */
async function scalersWithoutDeployer(
  snapshot: Snapshot,
  target: Target,
  objects: readonly Manifest[],
  added: readonly Manifest[],
): Promise<Found> {
  if (!objects.some((object) => mountsOf(object).length > 0)) return { targets: [], failed: [] };
  const ofAdded = await findTargets(snapshot, target, queries('scales', added));
  const scalers = [
    ...(await reachedScalers(snapshot.unedited ?? snapshot)),
    ...(await outsideScalers(snapshot, ofAdded.targets)),
  ];
  const targets = new Set<Target>();
  for (const { scaler, workload } of scalers) {
    if (!answers(objects, workload)) continue;
    const namesakes = await findTargets(snapshot, target, [workload]);
    if (namesakes.targets.length === 1) targets.add(snapshot.targets.get(scaler.id) ?? scaler);
  }
  return { targets: [...targets], failed: [] };
}

const reachedScalers = memoized((side: Snapshot) => outsideScalers(side, side.targetsWithIds(side.reached)));

/** The targets without a deployer that scale a workload which they do not hold. */
async function outsideScalers(
  snapshot: Snapshot,
  targets: readonly Target[],
): Promise<{ scaler: Target; workload: Query }[]> {
  const found = targets
    .filter((target) => !deploymentOf(target))
    .map(async (scaler) => {
      const { objects } = await snapshot.render(scaler);
      return outsideReferences(objects, objects).map((workload) => ({ scaler, workload }));
    });
  return (await Promise.all(found)).flat();
}

/** The classes that these objects' claims ask for and that no known object describes. The default has no name. */
function unknownClasses(
  objects: readonly Manifest[],
  known: readonly (readonly Manifest[])[],
  later: readonly Manifest[],
): { name?: string }[] {
  const classesOf = (all: readonly Manifest[]): (string | undefined)[] =>
    all.flatMap(declarationsOf).map(({ body }) => classOf(body));
  const isIn = (all: readonly Manifest[], name: string | undefined): boolean =>
    name === undefined ? all.some(isDefaultClass) : answers(all, { role: 'provides', name });
  const isKnown = (name: string | undefined): boolean => name === '' || known.some((all) => isIn(all, name));
  const unknown = [...new Set(classesOf(objects))].filter((name) => !isKnown(name));
  // If the change adds `storageClassName: fast` to a claim, `fast` may be the default class that it has already.
  if (unknown.includes(undefined)) unknown.push(...classesOf(later).filter((name) => !isKnown(name)));
  return unknown.map((name) => ({ name }));
}

/** Only faults that a new run may cure. A chart that is refused for good would fail every change in its namespace. */
async function transientFailures(snapshot: Snapshot, failed: readonly Target[]): Promise<RenderError[]> {
  const found: RenderError[] = [];
  for (const other of new Set(failed)) {
    for (const failure of (await snapshot.render(other)).failures) {
      if (!isMachineFault(failure) || (failure.fault.kind === 'download' && !failure.fault.transient))
        continue;
      const message = `${other.id} may act on its workloads, and did not render: ${failure.message}`;
      found.push(failure.at(failure.place, message));
    }
  }
  return found;
}

/** Storage objects as they are written, except those of an alternative, such as the dev overlay's local volume. */
async function writtenStorageFor(snapshot: Snapshot, target: Target): Promise<readonly Manifest[]> {
  const { objects, readWith, readers } = await writtenStorage(snapshot.unedited ?? snapshot);
  if (objects.length === 0) return objects;
  const hidden = new Set((await snapshot.inputs(target)).flatMap((file) => readWith.get(file) ?? []));
  const kept = objects.filter(({ kind, origin }) => {
    const file = origin?.file ?? '';
    // Clusters often have the same classes, but production's retained volume keeps none of staging's data.
    const owners = kind === 'PersistentVolume' ? (readers.get(file) ?? []) : [];
    const isOfOtherCluster = owners.length > 0 && owners.every((owner) => areOnTwoClusters(owner, target));
    return !hidden.has(file) && !isOfOtherCluster;
  });
  return kept.length === objects.length ? objects : kept;
}

/** Each Flux root is a cluster, and so is each destination. Several Argo CD roots may share one. */
export function areOnTwoClusters(one: Target, other: Target): boolean {
  const [root, otherRoot] = [deploymentOf(one)?.root, deploymentOf(other)?.root];
  if (root === undefined || otherRoot === undefined) return false;
  const areFlux = one.applier?.tool === 'flux' && other.applier?.tool === 'flux';
  return clusterOf(one) !== clusterOf(other) || (areFlux && root !== otherRoot);
}

/** `readWith` gives, for each file, the storage files that some target reads together with it. */
const writtenStorage = memoized(async (snapshot: Snapshot) => {
  const files = snapshot.discovery.storageFiles;
  const { objects } = await renderPlain(snapshot.tree, { type: 'plain', files });
  const readWith = new Map<string, string[]>();
  const readers = new Map<string, Target[]>();
  for (const file of files) {
    const ofFile = await snapshot.readers([file]);
    readers.set(file, ofFile);
    // Under Flux and Argo CD, sharing a component does not make two targets alternatives.
    for (const reader of ofFile.filter((each) => !deploymentOf(each)))
      for (const input of await snapshot.inputs(reader)) cached(readWith, input, () => []).push(file);
  }
  return { objects: objects.filter(isStorageObject), readWith, readers };
});
