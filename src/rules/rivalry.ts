import { isRunning, refOf, type Meeting, type Resident, type Workload } from '../kubernetes/index.js';
import { rivalAdvice } from './advice.js';
import type { Cause } from './cause.js';
import { colocation } from './colocation.js';
import { nextStart, thisStart, type Conflict } from './conflicts.js';
import type { RuleFinding } from './finding.js';
import { introduction } from './introduction.js';
import type { Review } from './review.js';
import { arrival, startCause } from './starts.js';
import { reportHang, sharesVolume } from './verdict.js';
import { describeVolumes, describeWait, named } from './wording.js';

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
  // A schedule fires with no further change. A new holder in another target is blamed there.
  const fires = workload.runs === 'on-schedule' && after.owns(rival.workload.manifest);
  const remedies = colocation(workload, rival, meetings, review);
  const { hookPath, manifest, template } = workload;
  const waiter = hookPath
    ? `the pod of its \`${String(hookPath.at(-1))}\` hook`
    : `a new pod of \`${manifest.name}\``;
  return reportHang(
    {
      rule: 'claim-contention',
      workload,
      meetings,
      setOff: start ?? (fires ? brought : undefined),
      brought,
      inherited,
      doubt: doubtAbout(rival.workload),
      headline: headline(workload, start !== undefined),
      explanation: [
        `${named(rival.workload.manifest)} holds ${describeVolumes(meetings)}, so ${describeWait(meetings[0], waiter)}`,
        follows(rival, workload, review)
          ? `the affinity of \`${rival.workload.manifest.name}\` places only its own pods`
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

function byRival({ rival, meetings }: Conflict, review: Review): Cause | undefined {
  const found = introduction(rival.workload, meetings[0].mount, review);
  if (!found) return undefined;
  if (found.trigger.path.length === 0) return arrival(rival.workload.manifest);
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
