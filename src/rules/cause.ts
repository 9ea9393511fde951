import { refOf, type ObjectRef } from '../kubernetes/index.js';
import type { Path } from '../yaml/index.js';
import type { Trigger } from './finding.js';

/** Something in a change that starts pods or brings a hazard. */
export interface Cause {
  readonly trigger: Trigger;
  /** A clause that opens a sentence, such as "the image changes (1.0 → 1.1)". */
  readonly clause: string;
  /** Why it may not happen at all. Keeps a finding from being an error. */
  readonly doubt?: string;
}

export function cause(
  object: ObjectRef,
  path: Path,
  summary: string,
  clause = summary,
  doubt?: string,
): Cause {
  return { trigger: { object: refOf(object), path, summary }, clause, doubt };
}
