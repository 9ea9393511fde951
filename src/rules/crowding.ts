import { refOf, type Meeting, type Workload } from '../kubernetes/index.js';
import { replicasAdvice, sharedStorage, sideBySideAdvice } from './advice.js';
import type { Cause } from './cause.js';
import type { Field, RuleFinding } from './finding.js';
import { isReplicated, siblings } from './handover.js';
import { introduction } from './introduction.js';
import type { Review } from './review.js';
import { arrival, fieldChange, scaleUp, startCause } from './starts.js';
import { gravest, reportHang, sharesVolume } from './verdict.js';
import { describeVolumes, describeWait } from './wording.js';

/** What gives one workload several pods at once. */
interface Crowd {
  readonly reason: string;
  readonly subject: Field;
  /** What in this change starts the second pod. `brought` is what makes the hazard new, if it is. */
  setOff(brought: Cause | undefined): Cause | undefined;
  advice(meeting: Meeting): string;
}

/** Pods of one workload that need one claim at the same time. */
export function crowding(workload: Workload, review: Review): RuleFinding | undefined {
  const crowd = crowdOf(workload, review);
  const meetings = crowd && gravest(siblings(workload, review.steady(review.after)));
  if (!crowd || !meetings) return undefined;
  const { before } = review;
  const previous = review.previous(workload);
  const inherited =
    !!before &&
    !!previous &&
    crowdOf(previous, review) !== undefined &&
    sharesVolume(gravest(siblings(previous, review.steady(before))), meetings);
  const brought = inherited ? undefined : introduction(workload, meetings[0].mount, review);
  return reportHang(
    {
      rule: 'claim-contention',
      workload,
      meetings,
      setOff: crowd.setOff(brought),
      brought,
      inherited,
      headline: 'have pods that never start',
      explanation: [
        crowd.reason,
        `the first pod holds ${describeVolumes(meetings)}, so ${describeWait(meetings[0], 'a second pod')}`,
      ],
      subject: crowd.subject,
      remedies: [],
      advice: crowd.advice(meetings[0]),
    },
    review,
  );
}

function crowdOf(workload: Workload, review: Review): Crowd | undefined {
  const { manifest, autoscaler, canary, replicas } = workload;
  const previous = review.previous(workload);
  const start = (): Cause | undefined =>
    (previous && scaleUp(previous, workload)) ?? startCause(workload, review);
  if (workload.controller === 'DaemonSet') {
    return {
      reason: 'it runs a pod on each of its nodes',
      subject: { object: refOf(manifest), path: workload.pod.mounts[0]?.path ?? [] },
      setOff: start,
      advice: ({ volume }) =>
        `Give each node its own storage with a hostPath or ephemeral volume, or ${sharedStorage(volume)}.`,
    };
  }
  if (isReplicated(workload)) {
    return {
      reason: `its ${replicas} replicas mount the same volume`,
      subject: { object: refOf(manifest), path: ['spec', 'replicas'] },
      setOff: start,
      advice: (meeting) => replicasAdvice(meeting, 'Run one replica'),
    };
  }
  if (canary) {
    return {
      reason: `Flagger runs it beside a copy, \`${manifest.name}-primary\`, that mounts the same volume`,
      subject: { object: refOf(canary), path: ['spec', 'targetRef'] },
      setOff: () => start() ?? (previous?.canary ? undefined : arrival(canary)),
      advice: sideBySideAdvice,
    };
  }
  if (!autoscaler || autoscaler.max <= 1) return undefined;
  const altered = (path: readonly (string | number)[]): Cause | undefined =>
    fieldChange(previous?.autoscaler?.manifest, autoscaler.manifest, path);
  return {
    reason: `its ${autoscaler.manifest.kind} may scale it to ${autoscaler.max} replicas`,
    subject: { object: refOf(autoscaler.manifest), path: autoscaler.maxPath },
    setOff: (brought) => altered(autoscaler.maxPath) ?? altered(['spec']) ?? brought,
    advice: (meeting) => replicasAdvice(meeting, 'Cap the autoscaler at one replica'),
  };
}
