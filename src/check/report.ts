import type { Location } from '../blame/index.js';
import type { Unchecked } from '../compare/index.js';
import type { Acceptance, FAIL_ON } from '../config/index.js';
import type { AccessMode, ObjectRef, StorageBehaviour } from '../kubernetes/index.js';
import type { Fix, Suggestion } from '../patch/index.js';
import type { Instruction, MessageParts, RuleId, Severity } from '../rules/index.js';
import type { Place } from '../system/index.js';
import type { JsonObject } from '../yaml/index.js';

export type { Location, Unchecked };

export interface Finding {
  readonly rule: RuleId;
  readonly severity: Severity;
  /** The hazard was there before and this change does not set it off. */
  readonly existing: boolean;
  /** The hazard was there before, whether or not this change sets it off. */
  readonly inherited: boolean;
  readonly target: string;
  /** A PATH that selects it on the command line. Absent if the head has no such target. */
  readonly path?: string;
  readonly workload: ObjectRef;
  readonly claims: readonly string[];
  /** Complete in itself. */
  readonly message: string;
  /** The same in parts, for a format that folds some. */
  readonly parts: MessageParts;
  /** What sets it off, in a few words. */
  readonly trigger?: string;
  /** The new version of a downloaded chart or base that takes the claims from the workload. */
  readonly upgrade?: string;
  /** The source line whose change sets it off; in an audit, the line to fix. */
  readonly location: Location;
  /** The text of that line, with any value that may be secret masked. */
  readonly excerpt?: string;
  readonly fixes: readonly Fix[];
  readonly suggestion?: Suggestion;
  readonly advice?: string;
  /** How to make the change all the same, in order, where no single patch does that. */
  readonly steps?: readonly Instruction[];
  /** `fixes` is empty because the diff cannot be published, but the `fix` command makes the edit. */
  readonly patchWithheld?: true;
  /** A proven diff against the base, to be merged and deployed before this change. `advice` shows it too. */
  readonly basePatch?: string;
  /** For an error or a warning: the narrowest `ignore` entries that accept it, without their reason. */
  readonly acceptance?: readonly Acceptance[];
}

/** A workload that mounts a claim, and its verdict. */
export interface JudgedWorkload extends Pick<Finding, 'target' | 'workload' | 'claims'> {
  /** One entry for each claim. */
  readonly storage: readonly ClaimStorage[];
  /** As written, or the kind's default. Absent for a kind that has none. */
  readonly strategy?: string;
  readonly findings: readonly (Pick<Finding, 'rule' | 'severity'> & {
    readonly suppressed: boolean;
    /** `Kind/name` of another workload, if the finding is about a claim that both use. */
    readonly reportedOn?: string;
  })[];
  /** Set if it has no findings. */
  readonly safeBecause?: string;
}

export interface ClaimStorage {
  readonly claim: string;
  /** Absent if nothing says. */
  readonly accessMode?: AccessMode;
  readonly class?: string;
  readonly driver?: string;
  readonly behaviour: StorageBehaviour;
  /** Nothing says how the storage behaves. */
  readonly assumed: boolean;
}

/** A setting that seems to be missing. It fails nothing, and causes no comment. */
export interface Hint {
  readonly target: string;
  readonly message: string;
  readonly location?: Place;
}

export interface Suppressed extends Pick<Finding, 'rule' | 'severity' | 'target' | 'workload' | 'claims'> {
  readonly source: 'annotation' | 'config';
  readonly reason: string;
  readonly until?: string;
  /** It is accepted for this change only. */
  readonly once?: boolean;
}

/** A suppression that needs a look. */
export interface SuppressionNote {
  readonly status: 'added' | 'expired' | 'unused' | 'invalid';
  readonly message: string;
  readonly location?: Place;
}

export interface Report {
  readonly schemaVersion: 1;
  readonly mode: 'compare' | 'audit';
  /** Most severe first. */
  readonly findings: readonly Finding[];
  readonly unchecked: readonly Unchecked[];
  readonly suppressed: readonly Suppressed[];
  readonly suppressionNotes: readonly SuppressionNote[];
  readonly workloads: readonly JudgedWorkload[];
  readonly hints: readonly Hint[];
  /** How many targets were found, and how many were judged. A change that no target can read leaves them uncounted. */
  readonly targets: {
    readonly found?: number;
    readonly checked: number;
    /** Targets that only the base has. */
    readonly removed?: number;
  };
  /** The first fix of every error and warning, proven together, as one diff. Empty if there is none. */
  readonly patch: string;
}

/** What `render` shows of one target. */
export interface RenderedTarget {
  readonly target: string;
  /** The namespace of its objects that name none. */
  readonly namespace?: string;
  readonly objects: readonly JsonObject[];
}

export function emptyReport(mode: Report['mode']): Report {
  return {
    schemaVersion: 1,
    mode,
    findings: [],
    unchecked: [],
    suppressed: [],
    suppressionNotes: [],
    workloads: [],
    hints: [],
    targets: { checked: 0 },
    patch: '',
  };
}

export type FailOn = (typeof FAIL_ON)[number];

/** Whether something could not be checked that has to be. */
export function hasFatalEntry({ unchecked }: Pick<Report, 'unchecked'>): boolean {
  return unchecked.some(({ fatal }) => fatal);
}

const FAILING: Record<FailOn, readonly Severity[]> = {
  error: ['error'],
  warning: ['error', 'warning'],
  never: [],
};

/** 0 passed, 1 findings at or above `failOn`, 2 could not check. */
export function exitStatus(report: Report, failOn: FailOn): 0 | 1 | 2 {
  if (hasFatalEntry(report)) return 2;
  return report.findings.some(({ severity }) => FAILING[failOn].includes(severity)) ? 1 : 0;
}
