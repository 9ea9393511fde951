// Goes through the steps of a rollout, and finds the one at which a new pod has no room.
import {
  budgetOf,
  nodeShortages,
  readStrategy,
  rivalsIn,
  type ClusterView,
  type NodeShortage,
  type Placement,
  type Pod,
  type PodGroup,
  type QuotaShortage,
  type Update,
  type Workload,
} from '../../kubernetes/index.js';
import { nextPod } from '../shared/conflicts.js';

export interface Blockage {
  /** `old-pods`: there is room once they are gone. `no-room`: there is none even then. */
  readonly variant: 'old-pods' | 'no-room';
  readonly shortage: NodeShortage | QuotaShortage;
  readonly replicas: number;
  readonly update: Update;
}

/** One workload's pods being started, with or without old ones to replace. */
export interface Attempt {
  readonly workload: Workload;
  readonly pod: Pod;
  readonly replicas: number;
  readonly update: Update;
  readonly cluster: ClusterView;
  /** The side whose other workloads run meanwhile. */
  readonly others: ClusterView;
  readonly old?: { readonly workload: Workload; readonly placement: Placement };
}

/** Up to here every step is tried. Beyond, demand changes evenly, so that the last steps decide. */
const FIRST_STEPS = 4;

/** Everything that stops the attempt, what no strategy cures first. */
export function blockagesOf(attempt: Attempt): Blockage[] {
  const { workload, pod, replicas, update, cluster, others, old } = attempt;
  const budget = budgetOf(cluster, pod.namespace);
  const rivals = rivalsIn(others)(workload).map((rival) => podsOf(rival, rival.replicas));
  const shortagesAt = (started: number, kept: number): Blockage['shortage'][] => {
    const starting = { workload, pod, count: started };
    const oldPods = old && kept > 0 ? podsOf(old.workload, kept) : undefined;
    const onNodes = nodeShortages(
      {
        starting,
        running: oldPods ? [oldPods, ...rivals] : rivals,
        mustJoin: (holder) =>
          old && holder === oldPods
            ? old.placement.mustJoin(pod, holder)
            : others.placement.mustJoin(pod, holder),
      },
      cluster,
    );
    return [...budget.shortages(starting, oldPods, budgetOf(others, pod.namespace)), ...onNodes];
  };
  const as = (variant: Blockage['variant']) => (shortage: Blockage['shortage']) => ({
    variant,
    shortage,
    replicas,
    update,
  });
  return [
    ...shortagesAt(replicas, 0).map(as('no-room')),
    ...(old ? stepsOf(attempt, old.workload) : [])
      .flatMap(([started, kept]) => shortagesAt(started, kept))
      .filter(({ type }) => type === 'taken' || type === 'quota')
      .map(as('old-pods')),
  ];
}

/** The workload's next start, when nothing else changes: at its usual size, and at its autoscaler's maximum. */
export function nextAttempts(workload: Workload, cluster: ClusterView): Attempt[] {
  const { manifest, kind, replicas, autoscaler, runs } = workload;
  const attempt = {
    workload,
    pod: nextPod(workload),
    replicas,
    update: workload.strategy,
    cluster,
    others: cluster,
    old: runs === 'service' ? { workload, placement: cluster.placement } : undefined,
  };
  if (!autoscaler || autoscaler.max <= replicas || workload.apply.alwaysRecreated) return [attempt];
  const update = readStrategy(manifest, kind.strategy, autoscaler.max);
  return [attempt, { ...attempt, replicas: autoscaler.max, update }];
}

/** The moments at which a new pod has to start before another old one goes: how many there are of each. */
function stepsOf({ replicas, update }: Attempt, old: Workload): [started: number, kept: number][] {
  if (update.order !== 'start-first' && update.order !== 'one-by-one') return [];
  if (update.keepsAll) return [[replicas, Math.min(old.replicas, replicas)]];
  const oneByOne = update.order === 'one-by-one';
  const available = replicas - (oneByOne ? 1 : (update.unavailable ?? 0));
  // A Deployment that is scaled up and changed at once scales its old pods first. A StatefulSet does not.
  const most = oneByOne ? old.replicas : replicas;
  const ready = new Set([...Array(FIRST_STEPS).keys(), available - most, available - 1]);
  return [...ready]
    .filter((count) => count >= 0 && count < available)
    .map((count) => [count + 1, Math.min(most, available - count)]);
}

function podsOf(workload: Workload, count: number): PodGroup {
  // A StatefulSet's only pod is known by its ordinal, which is how its followers and its volumes find it.
  const [only] = workload.replicas === 1 ? workload.pods : [];
  return { workload, pod: only ?? workload.pod, count };
}
