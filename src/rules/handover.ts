import {
  areDisjoint,
  isRunning,
  meet,
  onlyNode,
  readPod,
  type Meeting,
  type Placement,
  type Pod,
  type Workload,
} from '../kubernetes/index.js';
import type { Review } from './review.js';

/** How the new pod meets the old one in the rollout that this change starts. */
export function thisRollout(workload: Workload, review: Review): Meeting[] {
  const previous = review.previous(workload);
  if (!review.before || !previous || !mayOverlap(workload) || !review.rollout(workload)) return [];
  const placement = review.during(review.before, true);
  return succession(workload.pod, previous, placement, review);
}

/** How they meet in the rollout after this change. */
export function nextRollout(workload: Workload, review: Review): Meeting[] {
  if (!mayOverlap(workload)) return [];
  // Pods that this change leaves running stay where they are, while a leader that it replaces moves on.
  const stays = review.before !== undefined && !review.rollout(workload);
  const placement = stays ? review.during(review.after, true) : review.steady(review.after);
  return succession(successorOf(workload), workload, placement);
}

/** How they would have met in the base's next rollout. */
export function formerRollout(workload: Workload, review: Review): Meeting[] {
  const previous = review.previous(workload);
  if (!review.before || !previous || !mayOverlap(previous)) return [];
  return succession(successorOf(previous), previous, review.steady(review.before));
}

/** How two pods of one revision meet. */
export function siblings(workload: Workload, placement: Placement): Meeting[] {
  const { pod, controller } = workload;
  if (!isRunning(workload)) return [];
  if (controller !== 'DaemonSet') return meet(pod, { workload, pod }, placement);
  const oneNode = placement.scene.settings.singleNode === true || onlyNode(pod.nodes) !== undefined;
  return oneNode ? [] : meet(pod, { workload, pod }, placement, { daemons: 'different-nodes' });
}

/** Whether it runs several pods even with no rollout and no autoscaling. */
export function isReplicated({ replicas, controller }: Workload): boolean {
  return replicas > 1 || controller === 'DaemonSet';
}

/** Whether an old pod may still be wanted when a new one starts. */
export function keepsOldPod({ strategy, canary }: Workload): boolean {
  return canary !== undefined || ['hold', 'one-by-one', 'unknown'].includes(strategy.handover);
}

function mayOverlap(workload: Workload): boolean {
  return isRunning(workload) && (keepsOldPod(workload) || workload.strategy.handover === 'brief');
}

function successorOf({ id, template }: Workload): Pod {
  return readPod(id, template, 'next');
}

function succession(pod: Pod, old: Workload, placement: Placement, review?: Review): Meeting[] {
  const holder = { workload: old, pod: old.pod };
  const volumes = review?.after.volumes;
  if (old.controller !== 'DaemonSet') return meet(pod, holder, placement, { volumes });
  // A DaemonSet replaces each pod on its own node, and at once removes those on nodes that it leaves.
  return areDisjoint(pod.nodes, old.pod.nodes)
    ? []
    : meet(pod, holder, placement, { volumes, daemons: 'same-node' });
}
