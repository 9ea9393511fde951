import type { ObjectRef } from '../kubernetes/index.js';
import type { Json, Path } from '../yaml/index.js';

export const RULE_IDS = [
  'rollout-deadlock',
  'claim-contention',
  'rollout-overlap',
  'strategy-rejected',
  'claim-rejected',
  'claim-unknown',
] as const;
export type RuleId = (typeof RULE_IDS)[number];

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
  readonly kind: 'recreate' | 'zero-surge' | 'accepted-strategy' | 'co-locate';
  readonly title: string;
  /** What it costs, and who must not use it. */
  readonly cost: string;
  readonly changes: readonly FieldChange[];
}

export interface RuleFinding {
  readonly rule: RuleId;
  readonly severity: Severity;
  /** The hazard was there before and this change does not set it off. Always a notice. */
  readonly existing: boolean;
  /** The hazard was there before, whether or not this change sets it off. */
  readonly inherited: boolean;
  readonly workload: ObjectRef;
  readonly claims: readonly string[];
  /** Plain text, with names in backticks: the trigger, the cause and the way out. */
  readonly message: string;
  /** Absent in an audit and for an existing hazard. */
  readonly trigger?: Trigger;
  /** The field to fix. It may be absent from the object. */
  readonly subject: Field;
  /** Best first. */
  readonly remedies: readonly Remedy[];
  /** What to do where the cure is a design choice. */
  readonly advice?: string;
}
