import type { RuleId } from './finding.js';

export interface Suppression {
  readonly source: 'annotation' | 'config';
  readonly reason: string;
  readonly rule?: RuleId;
  /** Globs: `namespace/name` for a workload or claim, and a target's id. */
  readonly workload?: string;
  readonly claim?: string;
  readonly target?: string;
  /** The last day on which it holds, as YYYY-MM-DD. */
  readonly until?: string;
}
