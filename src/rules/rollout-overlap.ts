import { refOf, strategyPath, type Meeting, type Workload } from '../kubernetes/index.js';
import type { RuleFinding } from './finding.js';
import { formerRollout, keepsOldPod, nextRollout, thisRollout } from './handover.js';
import { introduction } from './introduction.js';
import type { Review } from './review.js';
import { advise, isBeyondStrategy } from './rollout-deadlock.js';
import { strategyRemedies } from './strategy-remedies.js';
import { claimsOf, gravest, wayOut, weigh } from './verdict.js';
import { describeVolumes, named, sentences } from './wording.js';

export function rolloutOverlap(workload: Workload, review: Review): RuleFinding[] {
  const { manifest, strategy, canary } = workload;
  if (strategy.handover === 'unknown' || isBeyondStrategy(workload, review)) return [];
  const rollout = review.rollout(workload);
  const now = overlaps(workload, thisRollout(workload, review));
  const meetings = now.length > 0 ? now : overlaps(workload, nextRollout(workload, review));
  const [meeting] = meetings;
  const lasting = strategy.handover === 'hold' || canary !== undefined;
  const strikes = now.length > 0 || !review.before;
  // A passing overlap is worth a word only when it is about to happen.
  if (!meeting || (!lasting && !strikes)) return [];

  const previous = review.previous(workload);
  const { lead, caveat, ...verdict } = weigh(
    {
      setOff: now.length > 0 ? rollout : undefined,
      brought: introduction(workload, meeting.mount, review),
      inherited: previous !== undefined && overlaps(previous, formerRollout(workload, review)).length > 0,
    },
    review,
  );
  const writes = meetings.some(({ mount }) => mount.use === 'write');
  const remedies = canary
    ? []
    : strategyRemedies(workload, review).filter(({ kind }) => lasting || kind === 'recreate');
  const advice = lasting && remedies.length === 0 ? advise(workload, meeting) : undefined;
  const why = canary ? 'Flagger runs the new version beside the old' : strategy.reason;
  return [
    {
      ...verdict,
      severity: lasting && strikes && writes ? 'warning' : 'notice',
      rule: 'rollout-overlap',
      workload: refOf(manifest),
      claims: claimsOf(meetings),
      message: sentences(
        `${named(manifest)} ${lasting ? 'runs' : 'can briefly run'} its old and new pod on ${describeVolumes(meetings)} at once, on ${now.length > 0 ? 'this' : 'its next'} rollout`,
        [lead, why ?? 'the new pod starts while the old one is still shutting down']
          .filter(Boolean)
          .join(', and '),
        writes
          ? 'the volume does not make the new pod wait, and two writers can fail on a lock or corrupt a database'
          : 'they only read it, so this is harmless',
        caveat,
        writes && wayOut(remedies, advice),
      ),
      subject: { object: refOf(manifest), path: strategyPath(manifest) },
      remedies,
      advice,
    },
  ];
}

function overlaps(workload: Workload, meetings: readonly Meeting[]): Meeting[] {
  if (keepsOldPod(workload) && gravest(meetings)) return [];
  // A pod that does not wait for the old one may still land beside it.
  return meetings.filter(
    ({ outcome, apart, together, volume }) =>
      volume.mode !== undefined &&
      ((outcome === 'multi-attach' && apart === undefined) ||
        (outcome === 'side-by-side' && (together || volume.storage.behaviour === 'shared'))),
  );
}
