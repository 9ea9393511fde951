import { refOf } from '../kubernetes/manifest.js';
import { meet, type Meeting } from '../kubernetes/meeting.js';
import type { Placement } from '../kubernetes/placement.js';
import type { Pod } from '../kubernetes/pod.js';
import { isRunning, type Resident, type Scene } from '../kubernetes/scene.js';
import type { Workload } from '../kubernetes/workload.js';
import { rivalAdvice } from './advice.js';
import type { Cause } from './cause.js';
import { colocation } from './colocation.js';
import type { RuleFinding } from './finding.js';
import { introduction } from './introduction.js';
import type { Review } from './review.js';
import { startCause } from './starts.js';
import { gravest, reportHang, sharesVolume, type Blocked } from './verdict.js';
import { describeVolumes, describeWait, named } from './wording.js';

interface Conflict {
  readonly rival: Resident;
  readonly meetings: Blocked;
}

/** Bounds the work on a claim with very many users. Each of the others is still judged in its own right. */
const MOST_RIVALS = 32;

/** A pod that needs a claim which another workload holds for good. A Job lets go, so it is no rival. */
export function rivalry(workload: Workload, review: Review): RuleFinding | undefined {
  if (workload.replicas === 0) return undefined;
  const { before, after } = review;
  const next = nextStart(workload, after, review);
  const during = before && thisStart(workload, before, review);
  const start = during && startCause(workload, review);
  const conflict = start ? during : (next ?? (workload.runs === 'on-schedule' ? during : undefined));
  if (!conflict) return undefined;

  const { rival, meetings } = conflict;
  const [{ mount }] = meetings;
  const previous = review.previous(workload);
  const former =
    before && previous && previous.replicas > 0 ? nextStart(previous, before, review) : undefined;
  const inherited = sharesVolume(former?.meetings, meetings);
  // A Job that the change leaves alone has run already, and never will again.
  if (workload.runs === 'once' && before && !start && !inherited) return undefined;
  const brought = inherited
    ? undefined
    : (introduction(workload, mount, review) ?? byRival(conflict, review));
  const remedies = colocation(workload, rival, meetings, review);
  const { hookPath, manifest, template } = workload;
  const waiter = hookPath ? `the pod of its \`${String(hookPath.at(-1))}\` hook` : 'its pod';
  return reportHang(
    {
      rule: 'claim-contention',
      workload,
      meetings,
      setOff: start ?? (workload.runs === 'on-schedule' ? brought : undefined),
      brought,
      inherited,
      doubt: doubtAbout(rival.workload),
      headline: headline(workload, start !== undefined),
      explanation: [
        `${named(rival.workload.manifest)} holds ${describeVolumes(meetings)}, so ${describeWait(meetings[0], waiter)}`,
        follows(rival, workload, review)
          ? 'the affinity of the other workload places only its own pods'
          : undefined,
      ],
      subject: hookPath
        ? { object: refOf(manifest), path: hookPath }
        : { object: refOf(template.source), path: mount.path },
      remedies,
      advice: remedies.length > 0 ? undefined : advise(workload, meetings[0]),
    },
    review,
  );
}

/** What a pod would meet if it were started in a state that is otherwise at rest. */
function nextStart(workload: Workload, scene: Scene, review: Review): Conflict | undefined {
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
function thisStart(workload: Workload, before: Scene, review: Review): Conflict | undefined {
  if (workload.phase === 'before' && !isRunning(workload)) {
    const { volumes } = review.after;
    return firstConflict(workload, before, (pod, rival) =>
      meet(pod, rival, review.steady(before), { volumes }),
    );
  }
  const fresh = !isRunning(review.previous(workload));
  return firstConflict(workload, review.after, (pod, rival) => {
    const restarts =
      !isRunning(review.previous(rival.workload)) || review.rollout(rival.workload) !== undefined;
    const alone =
      fresh || (workload.strategy.handover === 'stop-first' && review.rollout(workload) !== undefined);
    const placement = review.during(review.after, !restarts);
    // An old pod of ours, even one that is shutting down, would draw a follower to the wrong node.
    return encounter({ workload, pod }, rival, placement, alone, isRunning(workload) && fresh && restarts);
  });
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

function byRival({ rival, meetings }: Conflict, review: Review): Cause | undefined {
  const found = introduction(rival.workload, meetings[0].mount, review);
  if (!found || found.trigger.path.length === 0) return found;
  return {
    ...found,
    clause: `${rival.workload.manifest.kind} \`${rival.workload.manifest.name}\` changes (${found.trigger.summary})`,
  };
}

function follows(rival: Resident, workload: Workload, review: Review): boolean {
  return (
    isRunning(workload) &&
    review.steady(review.after).mustJoin(rival.pod, { workload, pod: workload.pod }, true) &&
    rival.pod.affinity.length > 0
  );
}

function doubtAbout({ controller, manifest, replicasUnknown }: Workload): string | undefined {
  return controller === 'other' || replicasUnknown
    ? `whether ${named(manifest)} keeps a pod running is not known`
    : undefined;
}

function headline({ runs }: Workload, starts: boolean): string {
  if (runs === 'on-schedule') return 'hang each time it runs';
  if (starts) return 'hang on this change';
  return runs === 'service' || runs === 'on-rollout' ? 'hang on its next rollout' : 'hang when it runs';
}

function advise({ hookPath }: Workload, meeting: Meeting): string {
  return hookPath
    ? 'Use Recreate and make it a `mid` hook, which runs while no pod holds the volume.'
    : rivalAdvice(meeting);
}
