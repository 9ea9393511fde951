import type { RuleContext } from '../context.js';
import type { SeverityDecision } from '../rule.js';
import type { Cause } from './differences.js';

/** How a hazard relates to the change. */
export interface HazardStatus {
  /** What in the change sets it off, so that applying the change runs into it. */
  readonly setOffBy?: Cause;
  /** What in the change introduces it, if it is new and not yet set off. */
  readonly introducedBy?: Cause;
  /** It was there before the change. */
  readonly inherited: boolean;
  /** Why it may not be real, as a clause. */
  readonly doubt?: string;
}

const NO_BASE = 'the base does not render, so what this change sets off is not known';
const EXISTING = 'that was so before this change, which does not set it off';

/** An error if the hazard is set off and in no doubt, a notice if it only was there before, else a warning. */
export function decideSeverity({ change }: RuleContext, status: HazardStatus): SeverityDecision {
  const { setOffBy, introducedBy, inherited, doubt } = status;
  const errorUnless = (caveat?: string): SeverityDecision => ({
    severity: caveat ? 'warning' : 'error',
    caveat,
  });
  const blame = (found?: Cause): Partial<SeverityDecision> => ({
    trigger: found?.trigger,
    lead: found?.clause,
  });
  if (change.before.type === 'audit') return errorUnless(doubt);
  if (change.before.type === 'unknown') return errorUnless(NO_BASE);
  if (setOffBy) return { ...errorUnless(doubt ?? setOffBy.doubt), ...blame(setOffBy), inherited };
  if (inherited) return { severity: 'notice', existing: true, inherited, caveat: EXISTING };
  return { severity: 'warning', caveat: doubt, ...blame(introducedBy) };
}
