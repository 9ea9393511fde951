import { refOf, strategyFault, strategyPath, type Meeting, type Workload } from '../kubernetes/index.js';
import { sharedStorage, sideBySideAdvice } from './advice.js';
import type { RuleFinding } from './finding.js';
import { formerRollout, isReplicated, keepsOldPod, nextRollout, siblings, thisRollout } from './handover.js';
import { introduction } from './introduction.js';
import type { Review } from './review.js';
import { strandedPod } from './stranded-pod.js';
import { hasRollingHooks, strategyRemedies } from './strategy-remedies.js';
import { volatileUnder } from './template-change.js';
import { gravest, reportHang, sharesVolume } from './verdict.js';
import { describeVolumes, describeWait } from './wording.js';

export function rolloutDeadlock(workload: Workload, review: Review): RuleFinding[] {
  const stranded = strandedPod(workload, review);
  if (stranded) return [stranded];
  if (!keepsOldPod(workload) || isBeyondStrategy(workload, review)) return [];
  const now = gravest(thisRollout(workload, review));
  const meetings = now ?? gravest(nextRollout(workload, review));
  if (!meetings) return [];

  const { manifest, strategy, template } = workload;
  const previous = review.previous(workload);
  const remedies = strategyRemedies(workload, review);
  const random = !now && volatileUnder(template.source, template.path)?.cause === 'random';
  return [
    reportHang(
      {
        rule: 'rollout-deadlock',
        workload,
        meetings,
        setOff: now && review.rollout(workload),
        brought: introduction(workload, meetings[0].mount, review),
        inherited:
          previous !== undefined &&
          keepsOldPod(previous) &&
          sharesVolume(gravest(formerRollout(workload, review)), meetings),
        doubt:
          strategy.handover === 'unknown'
            ? `this ${manifest.kind} may well stop its old pod first`
            : undefined,
        headline: now ? 'hang on this rollout' : 'hang on its next rollout',
        explanation: [
          strategy.reason,
          `the old pod holds ${describeVolumes(meetings)}, so ${describeWait(meetings[0], 'the new pod')}`,
          random ? 'its pod template differs on every render, so it rolls on every deploy' : undefined,
        ],
        subject: { object: refOf(manifest), path: strategyPath(manifest) },
        remedies: strategy.handover === 'unknown' ? [] : remedies,
        advice:
          remedies.length > 0 && strategy.handover !== 'unknown' ? undefined : advise(workload, meetings[0]),
      },
      review,
    ),
  ];
}

/** Another rule names the root cause: the strategy is refused, or no strategy would help. */
export function isBeyondStrategy(workload: Workload, review: Review): boolean {
  if (strategyFault(workload.manifest)) return true;
  const several = isReplicated(workload) || workload.canary !== undefined;
  return several && gravest(siblings(workload, review.steady(review.after))) !== undefined;
}

export function advise({ manifest, strategy }: Workload, meeting: Meeting): string {
  if (strategy.sideBySide) return sideBySideAdvice(meeting);
  if (strategy.handover === 'one-by-one') return 'Scale it to 0 for this change, and back up afterwards.';
  if (hasRollingHooks(manifest)) {
    return 'Use Recreate, and move the hooks from `rollingParams` to `recreateParams`. Left where they are, they silently stop running.';
  }
  return `Make sure that it stops the old pod first, or ${sharedStorage(meeting.volume)}.`;
}
