// What a rule is, and what it reports.
import type { Mount, ObjectRef, Workload } from '../kubernetes/index.js';
import type { Json, Path } from '../yaml/index.js';
import type { ObjectPair, RuleContext } from './context.js';
import type { Block } from './manual.js';

export interface Rule {
  /** One sentence of plain text. */
  readonly summary: string;
  /** Its section in `explain` and docs/rules.md: the cause, the severities and the way out. */
  readonly manual: readonly Block[];
  /** Called for each workload that the target has after the change. */
  readonly checkWorkload?: (workload: Workload, context: RuleContext) => Problem[];
  /** Called for each object that the target has before or after the change. */
  readonly checkObject?: (pair: ObjectPair, context: RuleContext) => Problem[];
  /** Reports another rule's problem under this rule's id, by returning it in a revised form. */
  readonly takeOver?: (problem: Problem) => Problem | undefined;
  /** Its problem is dropped if the same workload has one of these, which is the root cause. */
  readonly yieldsTo?: readonly Precedence[];
  /** A workload gets only its most severe finding, rather than one for each set of claims and field. */
  readonly oncePerWorkload?: boolean;
  /** Its error about a claim hides its warnings about that claim, whichever workloads they are about. */
  readonly errorHidesWarnings?: boolean;
}

/** Matches problems by their rule's id, and by their variant and severity if those are given. */
export interface Precedence {
  readonly rule: string;
  readonly variant?: string;
  readonly severity?: Severity;
  /** A variant of the yielding rule that is reported all the same. */
  readonly except?: string;
  /** The only variant of the yielding rule that yields. */
  readonly only?: string;
  /** It yields only to a problem that is at least as severe. */
  readonly ifAsSevere?: boolean;
}

/** What a rule reports. `judge` makes a finding of it, and joins its clauses into the message. */
export interface Problem extends SeverityDecision {
  /** Tells a rule's problems apart, where `yieldsTo` needs that. */
  readonly variant?: string;
  readonly workload: ObjectRef;
  readonly claims: readonly string[];
  /** What else it shares with other workloads. An error about one of these hides the rule's warnings about it. */
  readonly contends?: readonly string[];
  /** What will happen. Like all clauses it is plain text, with names in backticks. */
  readonly headline: string;
  /** Why it will happen, in at most two short sentences. A comment shows these, and folds `details`. */
  readonly cause: readonly Clause[];
  /** The odds, and what was assumed. */
  readonly details?: readonly Clause[];
  /** The field to fix. It may be absent from the object. */
  readonly subject: Field;
  /** Best first. */
  readonly remedies?: readonly Remedy[];
  /** What to do where the fix is a design choice. */
  readonly advice?: string;
  /** The message asks for no fix. */
  readonly harmless?: boolean;
  /** The claim that it rests on, if nothing says what its access mode is. */
  readonly unknownClaim?: Mount;
}

/** A sentence without its capital and full stop. One that is false or undefined is left out. */
export type Clause = string | false | undefined;

export interface SeverityDecision {
  readonly severity: Severity;
  /** The hazard was there before and this change does not set it off. Always a notice. */
  readonly existing?: boolean;
  /** The hazard was there before, whether or not this change sets it off. */
  readonly inherited?: boolean;
  /** Absent in an audit and for an existing hazard. */
  readonly trigger?: Trigger;
  /** The trigger as a clause, which comes before the cause. */
  readonly lead?: string;
  /** What keeps it from being an error, as a clause. */
  readonly caveat?: string;
}

/** Most severe first. */
export const SEVERITIES = ['error', 'warning', 'notice'] as const;
export type Severity = (typeof SEVERITIES)[number];

/** A field of an object as rendered, before defaulting. An empty path is the whole object. */
export interface Field {
  readonly object: ObjectRef;
  readonly path: Path;
}

/** The field whose change sets a finding off. */
export interface Trigger extends Field {
  /** A few words, such as "image 1.0 → 1.1". Never holds a value that may be secret. */
  readonly summary: string;
}

/** Sets a field to exactly this value, or removes it when the value is undefined. */
export interface FieldChange extends Field {
  readonly value: Json | undefined;
}

export interface Remedy {
  readonly kind: 'recreate' | 'zero-surge' | 'accepted-strategy' | 'co-locate' | 'keep-labels' | 'protect';
  readonly title: string;
  /** What it costs, and who must not use it. */
  readonly cost: string;
  readonly changes: readonly FieldChange[];
}
