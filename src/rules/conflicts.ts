import {
  isRunning,
  meet,
  type Meeting,
  type Placement,
  type Pod,
  type Resident,
  type Scene,
  type Workload,
} from '../kubernetes/index.js';
import type { Review } from './review.js';
import { gravest, type Blocked } from './verdict.js';

/** Another workload's pod that stands in a starting pod's way. */
export interface Conflict {
  readonly rival: Resident;
  readonly meetings: Blocked;
}

/** Bounds the work on a claim with very many users. Each of the others is still judged in its own right. */
const MOST_RIVALS = 32;

/** What a pod would meet if it were started in a state that is otherwise at rest. */
export function nextStart(workload: Workload, scene: Scene, review: Review): Conflict | undefined {
  const placement = review.steady(scene);
  // Pods that are never replaced meet their rivals only once, when all of them start.
  const staysPut = isRunning(workload) && workload.strategy.handover === 'manual';
  return firstConflict(workload, scene, (pod, rival) =>
    encounter(
      { workload, pod },
      rival,
      placement,
      staysPut || workload.strategy.handover === 'stop-first',
      staysPut,
    ),
  );
}

/** What a pod would meet if this change started it. */
export function thisStart(workload: Workload, before: Scene, review: Review): Conflict | undefined {
  if (workload.phase === 'before' && !isRunning(workload)) {
    const { volumes } = review.after;
    return firstConflict(workload, before, (pod, rival) =>
      meet(pod, rival, review.steady(before), { volumes }),
    );
  }
  return withSuccessors(workload, review) ?? withOldPods(workload, before, review);
}

/** The rivals as the change leaves them. */
function withSuccessors(workload: Workload, review: Review): Conflict | undefined {
  const fresh = !isRunning(review.previous(workload));
  return firstConflict(workload, review.after, (pod, rival) => {
    const replaced = review.rollout(rival.workload) !== undefined;
    const restarts = replaced || !isRunning(review.previous(rival.workload));
    const alone =
      fresh || (workload.strategy.handover === 'stop-first' && review.rollout(workload) !== undefined);
    const placement = review.during(review.after, !restarts);
    // An old pod of ours, even one that is shutting down, draws a follower to the old node, unless
    // the follower waits for its own old pod to stop.
    const comesLater = fresh ? restarts : replaced && rival.workload.strategy.handover === 'stop-first';
    return encounter({ workload, pod }, rival, placement, alone, isRunning(workload) && comesLater);
  });
}

/** The rivals' pods that the change leaves running, where the base put them. */
function withOldPods(workload: Workload, before: Scene, review: Review): Conflict | undefined {
  const previous = review.previous(workload);
  const meetOld = (pod: Pod, old: Resident): Meeting[] =>
    meet(pod, old, review.steady(before), { volumes: review.after.volumes });
  // Two workloads that trade claims each keep the old pod that the other's new pod waits for.
  const waitsForOurs = (successor: Workload): boolean =>
    isRunning(previous) &&
    [workload, successor].every(({ strategy }) => strategy.handover === 'hold') &&
    gravest(meetOld(successor.pod, { workload: previous, pod: previous.pod })) !== undefined;
  return firstConflict(workload, before, (pod, rival) => {
    const successor = review.after.workload(rival.workload.id);
    const heir = successor?.members.find(({ ordinal }) => ordinal === rival.pod.ordinal);
    if (!isRunning(successor) || !heir) return [];
    const givenUp = ({ mount }: Meeting): boolean => !heir.mounts.some(({ key }) => key === mount.key);
    const meetings = meetOld(pod, rival);
    if (review.rollout(successor))
      return meetings.some(givenUp) && waitsForOurs(successor) ? meetings.filter(givenUp) : [];
    // A pod with affinity may follow a pod that is new, of which the base knows nothing.
    return pod.affinity.length === 0 ? meetings : meetings.filter(givenUp);
  });
}

/** Whether only its affinity to its own old pod keeps a workload with its rivals, which Recreate would undo. */
export function needsOldPod(workload: Workload, review: Review): boolean {
  const { after } = review;
  const conflict = (alone: boolean): Conflict | undefined =>
    firstConflict(workload, after, (pod, rival) => meet(pod, rival, review.steady(after), { alone }));
  return workload.pod.affinity.length > 0 && conflict(true) !== undefined && conflict(false) === undefined;
}

/** `leads`: the rival starts no sooner, so it is enough that the rival follows. */
function encounter(
  starter: Resident,
  rival: Resident,
  placement: Placement,
  alone: boolean,
  leads: boolean,
): Meeting[] {
  const meetings = meet(starter.pod, rival, placement, { alone });
  const followed = leads && placement.mustJoin(rival.pod, starter, true);
  return followed ? meetings.filter(({ outcome }) => outcome !== 'multi-attach') : meetings;
}

function firstConflict(
  workload: Workload,
  scene: Scene,
  meetingsOf: (pod: Pod, rival: Resident) => Meeting[],
): Conflict | undefined {
  let unknown: Conflict | undefined;
  for (const pod of workload.members) {
    for (const mount of pod.mounts) {
      const { mode } = scene.volumes.of(mount);
      if (mode === 'ReadWriteMany' || mode === 'ReadOnlyMany') continue;
      for (const rival of scene.holding(mount.key).slice(0, MOST_RIVALS)) {
        if (rival.workload.id === workload.id) continue;
        // A rival that only lists a volume has no lasting hold on its attachment.
        const listsOnly =
          mode !== 'ReadWriteOncePod' &&
          rival.pod.mounts.some(({ key, use }) => key === mount.key && use === 'none');
        const meetings = listsOnly ? undefined : gravest(meetingsOf(pod, rival));
        if (meetings?.[0].volume.mode) return { rival, meetings };
        unknown ??= meetings && { rival, meetings };
      }
    }
  }
  return unknown;
}
