// How a blockage relates to the change: whether it is set off, brought or was there before, and how sure it is.
import { memoized } from '../../collections/index.js';
import {
  budgetOf,
  HOSTNAME,
  isNodeLocal,
  isRunning,
  isSubsetOf,
  keyOf,
  type Manifest,
  type NamespaceBudget,
  type Plan,
  type Workload,
} from '../../kubernetes/index.js';
import { ownChange, rolloutCause, scaleUp, startCause } from '../shared/causes.js';
import { placementDuring } from '../shared/conflicts.js';
import { fieldChange, objectAdded, templateChange, type Cause } from '../shared/differences.js';
import type { HazardStatus } from '../shared/status.js';
import { named } from '../shared/wording.js';
import { blockagesOf, nextAttempts, type Attempt, type Blockage } from './blockage.js';

export interface Hazard extends Blockage, HazardStatus {
  readonly attempt: Attempt;
  /** It stops the pods that this change starts, and not only later ones. */
  readonly now: boolean;
}

export function hazardOf(workload: Workload, plan: Plan): Hazard | undefined {
  const { before, after } = plan;
  const { previous, runs, autoscaler } = workload;
  const found = (attempts: readonly Attempt[], now: boolean): Hazard[] =>
    attempts.flatMap((attempt) =>
      blockagesOf(attempt).map((blockage) => ({ ...blockage, attempt, now, inherited: false })),
    );
  // A Job that the change leaves alone has run already.
  const later = runs === 'once' ? [] : found(nextAttempts(workload, after), false);
  const start = startCause(workload, plan);
  const all = [...(start ? found([thisAttempt(workload, plan)], true) : []), ...later];
  if (all.length === 0) return undefined;

  const inBase = before && previous?.replicas ? nextAttempts(previous, before).flatMap(blockagesOf) : [];
  const introduction = before && introductionOf(workload, plan);
  const hazards = all.map((hazard): Hazard => {
    const inherited = inBase.some((old) => isSame(old, hazard));
    const introducedBy = inherited ? undefined : introduction?.(hazard);
    const doubt = doubtAbout(hazard, inherited, plan) ?? swapOfNodes(hazard, plan);
    const status = { ...hazard, inherited, introducedBy, doubt };
    if (hazard.now)
      return { ...status, setOffBy: (hazard.variant === 'no-room' && scaleUp(workload)) || start };
    // A schedule fires, and load rises, with no further change.
    if (runs === 'on-schedule') return { ...status, setOffBy: introducedBy };
    if (!autoscaler || !before || hazard.variant !== 'no-room' || hazard.replicas === workload.replicas)
      return status;
    const raised = autoscaler.max > (previous?.autoscaler?.max ?? 0);
    const cause =
      raised && fieldChange(previous?.autoscaler?.manifest, autoscaler.manifest, autoscaler.maxPath);
    return { ...status, setOffBy: cause || introducedBy };
  });
  const rank = ({ setOffBy, doubt, inherited }: Hazard): number =>
    setOffBy || !before ? Number(doubt !== undefined) : 2 + Number(inherited);
  return hazards.toSorted((left, right) => rank(left) - rank(right))[0];
}

function thisAttempt(workload: Workload, plan: Plan): Attempt {
  const { before, after } = plan;
  const { pod, replicas, strategy, previous } = workload;
  const replaces = before && previous && rolloutCause(workload, plan);
  return {
    workload,
    pod,
    replicas,
    update: strategy,
    cluster: after,
    others: before && workload.apply.phase === 'before' && !isRunning(workload) ? before : after,
    old: replaces && { workload: previous, placement: placementDuring(before, true, plan) },
  };
}

/** A rollout that had no room at all in the base is no worse for waiting on its old pods now. */
function isSame(old: Blockage, next: Blockage): boolean {
  const what = ({ shortage }: Blockage): string =>
    shortage.type === 'taken' ? shortage.scarcity.type : shortage.type;
  return what(old) === what(next) && (old.variant === 'no-room' || next.variant === 'old-pods');
}

function doubtAbout(
  { shortage, attempt: { workload } }: Hazard,
  inherited: boolean,
  { before, after }: Plan,
): string | undefined {
  if (workload.replicasUnknown) return 'how many pods it starts depends on a value that cannot be known here';
  const budget = budgetOf(after, workload.pod.namespace);
  if (shortage.type === 'quota') {
    if (shortage.restsOnPeak) return 'the quota is that full only while KEDA has scaled another workload up';
    const varies = shortage.restsOnStatus && (workload.autoscaler !== undefined || hasTasks(budget));
    return varies ? 'the use that `cluster-state` shows may include pods that have since gone' : undefined;
  }
  if (shortage.type === 'unset') {
    // Pods that run today without the value got it from somewhere.
    const isSeen = after.find(keyOf(shortage.quota)) !== undefined || budget.limitRanges.length > 0;
    return isSeen && !inherited ? undefined : 'a LimitRange that is not known here may set it';
  }
  if (shortage.mayGrow) return 'an autoscaler may add a node';
  if (shortage.type === 'no-node') {
    const runsToday = shortage.reason !== 'cordon' && (inherited || !before);
    if (!runsToday) return undefined;
    return shortage.reason === 'affinity'
      ? 'if it runs today, it follows a pod that is not known here'
      : 'if it runs today, `cluster-state` is out of date or of another cluster';
  }
  const { scarcity } = shortage;
  const isGuessed = after.settings.singleNode && after.nodes.all.length === 0;
  return isGuessed && scarcity.type === 'anti-affinity' && scarcity.topologyKey !== HOSTNAME
    ? `it has no effect unless the node has the label \`${scarcity.topologyKey}\``
    : undefined;
}

/** Another workload that stops a pod in the same change frees a place, and may then take that of our old pod. */
function swapOfNodes({ shortage, variant, now, attempt }: Hazard, plan: Plan): string | undefined {
  const { workload, old } = attempt;
  if (!now || !old || variant !== 'old-pods' || shortage.type !== 'taken') return undefined;
  const yielding = shortage.holders.find((holder) => {
    const { id, kind, strategy } = holder.workload;
    const stopsFirst = strategy.order !== 'start-first' || !!strategy.unavailable;
    const { nodes, mounts, affinity } = holder.pod;
    const isTied = affinity.length > 0 || mounts.some((mount) => isNodeLocal(plan.after.volumes.of(mount)));
    const canSwap = !kind.perNode && !isTied && isSubsetOf(old.workload.pod.nodes, nodes);
    return id !== workload.id && stopsFirst && canSwap && rolloutCause(holder.workload, plan);
  });
  return yielding && `it may get the place that ${named(yielding.workload.manifest)} frees in this change`;
}

const hasTasks = memoized((budget: NamespaceBudget) =>
  budget.workloads().some(({ runs }) => runs !== 'service'),
);

/** What in the change could have taken the room away: its own edits first, then those around it. */
function introductionOf(workload: Workload, plan: Plan): (blockage: Blockage) => Cause | undefined {
  const own = ownChange(workload);
  return ({ shortage }) => {
    if (own || shortage.type === 'no-node') return own;
    if (shortage.type === 'taken') return growthOf(shortage.holders.map((holder) => holder.workload));
    const budget = budgetOf(plan.after, workload.pod.namespace);
    return policyChange([shortage.quota, ...budget.limitRanges], plan) ?? growthIn(budget);
  };
}

function policyChange(policies: readonly Manifest[], { before, after }: Plan): Cause | undefined {
  return policies
    .filter((policy) => after.find(keyOf(policy)))
    .map((policy) => fieldChange(before?.find(keyOf(policy)), policy, ['spec']))
    .find(Boolean);
}

const growthIn = memoized((budget: NamespaceBudget) => growthOf(budget.workloads().filter(isRunning)));

/** The first of these workloads that is new or scaled up, else the first whose pods change. */
function growthOf(workloads: readonly Workload[]): Cause | undefined {
  const grown = workloads.find(({ previous, replicas }) => !previous || replicas > previous.replicas);
  for (const workload of grown ? [grown] : workloads) {
    const { manifest, previous, template } = workload;
    if (!previous) return objectAdded(manifest);
    const found = scaleUp(workload) ?? templateChange(previous.template, template);
    const clause = `${manifest.kind} \`${manifest.name}\` changes (${found?.trigger.summary ?? ''})`;
    if (found) return { ...found, clause };
  }
  return undefined;
}
