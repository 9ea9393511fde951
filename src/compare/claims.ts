// Follows claims through the whole change. It starts from the targets that change, and renders others as needed.

import { groupPairs, memoized } from '../collections/index.js';
import type { Setup } from '../config/index.js';
import { Snapshot } from '../discover/index.js';
import {
  ClaimChanges,
  definedBy,
  DEFINITION_KIND,
  Deletions,
  makesClaims,
  reclaimOf,
  Transition,
  type ApplySet,
  type ClaimFate,
  type ClaimRef,
  type DataPair,
  type Declaration,
  type Manifest,
  type Reclaim,
  type Replacement,
  type TargetState,
} from '../kubernetes/index.js';
import { deploymentOf, isKustomizationName, type Target } from '../render/index.js';
import { findTargets, withRelatedTargets } from '../select/index.js';
import { stringAt } from '../yaml/index.js';
import { ApplySets } from './apply-sets.js';
import { targetNamed, type BothSides, type Sides } from './sides.js';
import { settingsOf, type ComparedTarget } from './target.js';
import { downloadedVersions, valuesKeyOf } from './versions.js';

export interface FollowedClaims {
  readonly transition: Transition;
  readonly deletions: Deletions;
  /** Those that the user asked about. */
  readonly pairs: readonly DataPair[];
}

/** `judged` are the targets whose refusals are known. */
export async function followClaims(
  sides: BothSides,
  changed: readonly string[],
  judged: readonly ComparedTarget[],
): Promise<FollowedClaims> {
  const ids = new Set(changed);
  const sets = new ApplySets(sides, judged);
  for (;;) {
    const { before, after } = await sets.load(ids);
    const changes = new ClaimChanges(before, after);
    const fates = changes.fates();

    const atRisk = fates.filter(
      ({ deletion, app }) => deletion !== undefined || app.type === 'other-claim' || app.type === 'no-claim',
    );
    const related = await Promise.all(atRisk.map((fate) => relatedTo(fate, sides)));
    const needed = [...deletedBelow(changes, sides.base), ...related.flat()].filter(({ id }) => !ids.has(id));
    for (const { id } of needed) ids.add(id);
    if (needed.length > 0) continue;

    const { transition, deletions } = changes;
    const asked = fates.filter((fate) => isAskedAbout(fate, sides));
    return {
      transition,
      deletions,
      pairs: await Promise.all(asked.map((fate) => pairOf(fate, transition, sides))),
    };
  }
}

const childrenIn = memoized(({ targets }: Snapshot) =>
  groupPairs([...targets.values()].map((target) => [deploymentOf(target)?.parent, target])),
);

/** The targets whose deployer is deleted, and those that may have objects in a deleted Namespace or of a deleted kind. */
function deletedBelow({ transition, deletions }: ClaimChanges, base: Snapshot): Target[] {
  const deleted: Target[] = [];
  for (const set of transition.before.sets) {
    const isDeleted = (object: Manifest | undefined): boolean => !!object && !!deletions.of({ set, object });
    const children = childrenIn(base).get(set.target) ?? [];
    deleted.push(...children.filter((child) => isDeleted(deploymentOf(child)?.object)));
    for (const { name } of set.objects.filter((object) => object.kind === 'Namespace' && isDeleted(object)))
      deleted.push(...[...base.targets.values()].filter((target) => mayDeployIn(target, set, name)));
    const kinds = set.objects
      .filter((object) => object.kind === DEFINITION_KIND && isDeleted(object))
      .map(definedBy);
    if (kinds.some(({ group, kind }) => makesClaims(group, kind, base.discovery.operators)))
      deleted.push(...[...base.targets.values()].filter((target) => mayDeployIn(target, set)));
  }
  return deleted;
}

function mayDeployIn(target: Target, { root, destination }: ApplySet, namespace?: string): boolean {
  const deployment = deploymentOf(target);
  if (deployment?.root !== root || deployment.cluster !== destination) return false;
  if (namespace === undefined) return true;
  return (target.namespace ?? namespace) === namespace || deployment.object.namespace === namespace;
}

/** The targets that may declare or mount the claim, or the one in its place. */
async function relatedTo(
  { claim, set, app, deletion }: ClaimFate,
  { base, head }: BothSides,
): Promise<Target[]> {
  const target = base.targets.get(set.target);
  const cluster = deploymentOf(target) && target;
  const next = app.type === 'other-claim' ? app.user : undefined;
  // A deleted claim that its workload gives up may be mounted from any folder.
  const isAbandoned = deletion !== undefined && app.type !== 'still-mounts' && !next;
  const found = await Promise.all([
    usersAndDeclarers(base, cluster, claim),
    usersAndDeclarers(head, isAbandoned ? 'all' : cluster, claim),
    next && !next.declaration ? usersAndDeclarers(head, 'all', next.mount) : [],
  ]);
  return found.flat();
}

async function usersAndDeclarers(
  snapshot: Snapshot,
  among: Target | 'all' | undefined,
  { namespace, name }: ClaimRef,
): Promise<Target[]> {
  if (!among) return [];
  const { targets, failed } = await findTargets(snapshot, among, [
    { role: 'declares', namespace, name },
    { role: 'mounts', namespace, name },
  ]);
  return [...targets, ...failed];
}

function isAskedAbout({ set, user, app }: ClaimFate, sides: Sides): boolean {
  const sets = [set, user?.set, 'user' in app ? app.user.set : undefined];
  return sets.some((each) => {
    const target = each && targetNamed(sides, each.target);
    return target !== undefined && sides.isInScope(target);
  });
}

async function pairOf(fate: ClaimFate, transition: Transition, sides: BothSides): Promise<DataPair> {
  const { base, head, setup } = sides;
  const reclaim = await reclaimIn(base, fate.set, fate.claim, fate.declaration, setup);
  const upgrade = await upgradeBehind(fate, transition, sides);
  const pair = { ...fate, reclaim, upgrade, doubt: doubtAbout(fate, transition, sides) };
  if (fate.app.type !== 'other-claim') return pair;

  const next = fate.app.user;
  return {
    ...pair,
    doubt: pair.doubt ?? doubtAboutMove(fate.set, next),
    nextReclaim: await reclaimIn(head, next.set, next.mount, next.declaration, setup),
  };
}

/** A target that is suspended, or that was rendered without some values, proves no loss. */
function doubtAbout(
  { set, deletion }: ClaimFate,
  transition: Transition,
  { base, head }: BothSides,
): string | undefined {
  for (const each of [...(deletion ?? []).map((step) => step.set), set]) {
    const [next] = transition.successors(each);
    const target = next ? head.targets.get(next.target) : base.targets.get(each.target);
    const isSampleUpgrade = next && target?.sample && base.targets.get(each.target)?.sample;
    if (target?.lenient && !isSampleUpgrade) return target.lenient;
  }
  return undefined;
}

/** A cluster has a name and a server, and only Argo CD knows which go together. */
function doubtAboutMove(from: ApplySet, { set, isOnOtherCluster }: Replacement): string | undefined {
  const names = [from, set].map(({ owner }) =>
    owner.type === 'application' ? owner.clusterName : undefined,
  );
  const [name, otherName] = names.filter((each) => each !== undefined);
  if (!isOnOtherCluster || name === undefined || otherName !== undefined) return undefined;
  return `\`${name}\` may be the name of that same cluster`;
}

const surroundings = memoized<ApplySet, { state?: Promise<TargetState> }>(() => ({}));

async function reclaimIn(
  snapshot: Snapshot,
  set: ApplySet,
  claim: ClaimRef,
  declaration: Declaration | undefined,
  setup: Setup,
): Promise<Reclaim> {
  const target = snapshot.targets.get(set.target);
  if (!target) return reclaimOf(claim, declaration?.body, [set.clusterState, set.objects]);
  const known = surroundings(set);
  known.state ??= withRelatedTargets(snapshot, target, set.objects).then(({ state }) => state);
  const { neighbours, elsewhere } = await known.state;
  const sources = [set.clusterState, set.objects, neighbours, elsewhere];
  return reclaimOf(claim, declaration?.body, sources, settingsOf(setup, target).defaultClass);
}

/** The new version of a downloaded chart or base, if that is what drops the claim or changes its workload. */
async function upgradeBehind(
  fate: ClaimFate,
  transition: Transition,
  { base, head }: BothSides,
): Promise<string | undefined> {
  const { app, deletion, declaration, set } = fate;
  const next = 'user' in app ? app.user : undefined;
  const isDropped =
    deletion?.length === 1 && deletion[0].action === 'prune' && deletion[0].object === declaration?.source;
  if (deletion ? !isDropped : !next) return undefined;
  // The repository has the file of a claim that it writes itself.
  const isOwn = (file: string | undefined, { tree }: Snapshot): file is string =>
    file !== undefined && !isKustomizationName(file) && tree.has(file);
  const changed = app.type === 'other-claim' ? app.user.declaration?.source : next?.object;
  const file = changed?.origin?.file;
  if (isOwn(file, head) && base.tree.hash(file) !== head.tree.hash(file)) return undefined;
  if (isDropped && isOwn(declaration.source.origin?.file, base)) return undefined;

  const former = isDropped ? set : (fate.user ?? fate).set;
  const earlier = base.targets.get(former.target);
  const later = head.targets.get(next && !isDropped ? next.set.target : transition.targetAfter(set));
  // Values that are edited along with the version may be the real cause.
  if ((await valuesKeyOf(base.tree, earlier)) !== (await valuesKeyOf(head.tree, later))) return undefined;
  const before = await downloadedVersions(base.tree, earlier);
  const after = await downloadedVersions(head.tree, later);
  const upgraded = [...after].filter(([name, version]) => (before.get(name) ?? version) !== version);
  // Of several subcharts, the workload's own is in its name or in its chart label.
  const { name: workload, body } = next?.object ?? declaration?.source ?? { name: '', body: {} };
  const names = `${workload} ${stringAt(body, 'metadata', 'labels', 'helm.sh/chart') ?? ''}`;
  const own = upgraded.filter(([name]) => names.includes(name));
  const texts = (own.length > 0 ? own : upgraded).map(
    ([name, version]) => `\`${name}\` ${before.get(name)} → ${version}`,
  );
  return texts.join(', ') || undefined;
}
