import { refOf, type Meeting, type Workload } from '../kubernetes/index.js';
import { unknownClaimAdvice } from './advice.js';
import type { Cause } from './cause.js';
import type { Field, Remedy, RuleFinding, RuleId, Severity } from './finding.js';
import type { Review } from './review.js';
import { describeAssumption, describeOdds, isCertain, named, sentences } from './wording.js';

/** How a hazard stands to the change. */
export interface Standing {
  /** What makes it strike in this change. */
  readonly setOff?: Cause;
  /** What brings it, if it is new and does not strike yet. */
  readonly brought?: Cause;
  readonly inherited: boolean;
  /** Why it may not be real. */
  readonly doubt?: string;
}

export interface Verdict extends Pick<RuleFinding, 'severity' | 'existing' | 'inherited' | 'trigger'> {
  /** What sets it off or brings it, as a clause. */
  readonly lead?: string;
  /** What keeps it from being an error, as a clause. */
  readonly caveat?: string;
}

const NO_BASE = 'the base does not render, so what this change sets off is not known';
const EXISTING = 'that was so before this change, which does not set it off';

export function weigh({ setOff, brought, inherited, doubt }: Standing, { change }: Review): Verdict {
  const grave = (caveat: string | undefined): { severity: Severity; caveat?: string } => ({
    severity: caveat === undefined ? 'error' : 'warning',
    caveat,
  });
  if (change.before.type !== 'rendered') {
    return {
      ...grave(change.before.type === 'unknown' ? NO_BASE : doubt),
      existing: false,
      inherited: false,
    };
  }
  if (setOff) {
    return {
      ...grave(doubt ?? setOff.doubt),
      existing: false,
      inherited,
      trigger: setOff.trigger,
      lead: setOff.clause,
    };
  }
  if (inherited) return { severity: 'notice', existing: true, inherited, caveat: EXISTING };
  return {
    severity: 'warning',
    existing: false,
    inherited,
    trigger: brought?.trigger,
    lead: brought?.clause,
    caveat: doubt,
  };
}

/** A pod that waits for a volume that another pod holds. */
export interface Hang extends Standing {
  readonly rule: RuleId;
  readonly workload: Workload;
  /** As `gravest` gives them. */
  readonly meetings: Blocked;
  /** Follows "can" or "will". */
  readonly headline: string;
  /** Who waits for whom. */
  readonly explanation: readonly (string | undefined)[];
  readonly subject: Field;
  readonly remedies: readonly Remedy[];
  readonly advice?: string;
}

export type Blocked = readonly [Meeting, ...Meeting[]];

/** The meetings that block a pod, the surest first. Claims of unknown mode count only if no other does. */
export function gravest(meetings: readonly Meeting[]): Blocked | undefined {
  const blocking = meetings.filter(({ outcome }) => outcome !== 'side-by-side');
  const known = blocking.filter(isKnown);
  const chosen = known.length > 0 ? known : blocking;
  const [first, ...rest] = [...chosen.filter(isCertain), ...chosen.filter((meeting) => !isCertain(meeting))];
  return first && [first, ...rest];
}

export function sharesVolume(left: Blocked | undefined, right: readonly Meeting[]): boolean {
  return left?.some(({ mount }) => right.some((other) => other.mount.key === mount.key)) ?? false;
}

export function reportHang(hang: Hang, review: Review): RuleFinding {
  const { workload, meetings, subject } = hang;
  const [meeting] = meetings;
  const known = isKnown(meeting);
  const doubt = known
    ? (hang.doubt ?? doubtAbout(workload, meeting))
    : 'nothing in the repository settles its access mode';
  const { lead, caveat, ...verdict } = weigh({ ...hang, doubt }, review);
  const remedies = known ? hang.remedies : [];
  const advice = known ? hang.advice : unknownClaimAdvice(meeting.mount);
  const [first, ...rest] = hang.explanation.filter(Boolean);
  const certain = isCertain(meeting) && doubt === undefined;
  const message = sentences(
    `${named(workload.manifest)} ${certain ? 'will' : 'can'} ${hang.headline}`,
    [lead, first].filter(Boolean).join(', and '),
    ...rest,
    doubt === undefined && describeOdds(meeting),
    describeAssumption(meeting),
    caveat,
    wayOut(remedies, advice),
  );
  return {
    ...verdict,
    rule: known ? hang.rule : 'claim-unknown',
    workload: refOf(workload.manifest),
    claims: claimsOf(meetings),
    message,
    subject,
    remedies,
    advice,
  };
}

export function claimsOf(meetings: readonly Meeting[]): string[] {
  return [...new Set(meetings.map(({ mount }) => mount.name))].sort();
}

/** The first remedy with the first sentence of its cost, else the first sentence of the advice. */
export function wayOut([remedy]: readonly Remedy[], advice: string | undefined): string | undefined {
  const opening = (text: string): string => text.replace(/(?<=\.) [A-Z].*$/s, '');
  if (!remedy) return advice && opening(advice);
  return `${remedy.title}: ${opening(remedy.cost).replace(/^./, (first) => first.toLowerCase())}`;
}

function isKnown({ volume, outcome }: Meeting): boolean {
  return volume.mode !== undefined || outcome === 'no-node';
}

function doubtAbout(
  { controller, manifest, replicasUnknown }: Workload,
  { vague }: Meeting,
): string | undefined {
  if (controller === 'other') return `how a ${manifest.kind} starts and replaces its pods is not known`;
  if (replicasUnknown) return 'how many pods it starts depends on a value that cannot be known here';
  return vague ? 'where its pods may run depends on a value that cannot be known here' : undefined;
}
