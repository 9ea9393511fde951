import { keyOf } from '../../kubernetes/index.js';
import { severityTable } from '../manual.js';
import {
  affected,
  isRestored,
  isSurelyDeleted,
  nameToKeep,
  replacementName,
  replacementTrigger,
  type ClaimFacts,
  type ClaimProblem,
  type ClaimRule,
} from '../shared/claim-loss.js';
import { named } from '../shared/wording.js';

export const claimReplaced: ClaimRule = {
  summary: 'The old claim survives, but the workload starts on a new, empty one.',
  manual: [
    "A StatefulSet's claims are named after it, so the pod starts on an empty `data-postgres-0`:",
    { diff: ' kind: StatefulSet\n metadata:\n-  name: db\n+  name: postgres' },
    'Keep the name, or restore the data into the new claim:',
    {
      diff: ' volumeClaimTemplates:\n   - spec:\n+      dataSourceRef: { kind: PersistentVolumeClaim, name: data-db-0 }',
    },
    severityTable(
      ['error', 'The new claim comes with a new version of a downloaded chart or base.'],
      ['warning', 'The workload gets a new, empty claim in place of the old one.'],
      ['notice', 'The old claim is still declared.'],
    ),
  ],
  checkClaim,
};

function checkClaim(facts: ClaimFacts): ClaimProblem | undefined {
  const { app, declaration, redeclared, deletion, upgrade } = facts;
  if (app.type !== 'other-claim' || isSurelyDeleted(facts)) return undefined;
  const next = app.user;
  if (!next.declaration || next.exists || isRestored(next) || facts.nextReclaim?.isStatic) return undefined;
  // An edit of a StatefulSet's claim templates is rejected, which `claim-rejected` reports.
  if (next.isInPlace && next.declaration.path.length > 0) return undefined;

  const trigger = replacementTrigger(facts, next);
  const isMigration = redeclared !== undefined && upgrade === undefined;
  return {
    severity: upgrade ? 'error' : isMigration ? 'notice' : 'warning',
    headline: `${named(affected(facts))} will start on an empty claim`,
    trigger,
    subject: trigger,
    cause: (claims, isPlural) => [
      `${keyOf(next.object) === keyOf(affected(facts)) ? 'it' : `as ${named(next.object)} it`} mounts the new \`${replacementName(facts, next)}\` in place of ${claims}`,
      `the data stays in the old ${isPlural ? 'claims' : 'claim'}${deletion ? ' until something prunes there' : ''}`,
    ],
    details: [
      upgrade && `the new name comes with ${upgrade}`,
      !declaration && 'the old claim is not declared here, so it is taken to have been made elsewhere',
    ],
    caveat: isMigration ? 'this is only a notice: the old claim is still declared' : undefined,
    harmless: isMigration,
    advice: isMigration
      ? undefined
      : `Keep ${nameToKeep(facts, next)}, or copy the data before the app starts.`,
  };
}
