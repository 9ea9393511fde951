import { meet, type Meeting } from '../kubernetes/meeting.js';
import type { Placement } from '../kubernetes/placement.js';
import type { Pod } from '../kubernetes/pod.js';
import { isRunning, type Resident, type Scene } from '../kubernetes/scene.js';
import type { Workload } from '../kubernetes/workload.js';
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
        const meetings = rival.workload.id === workload.id ? undefined : gravest(meetingsOf(pod, rival));
        if (meetings?.[0].volume.mode) return { rival, meetings };
        unknown ??= meetings && { rival, meetings };
      }
    }
  }
  return unknown;
}
