import { severityTable } from '../manual.js';
import {
  isSurelyDeleted,
  nameBeside,
  replacementTrigger,
  type ClaimFacts,
  type ClaimProblem,
  type ClaimRule,
} from '../shared/claim-loss.js';
import { named } from '../shared/wording.js';

export const claimMissing: ClaimRule = {
  summary: 'A pod names a claim that nothing declares, while a declared one falls out of use.',
  manual: [
    'The pod stays Pending:',
    { diff: '-claimName: data\n+claimName: dta' },
    'Correct the name. If the claim is made elsewhere, list it in `.rwo-guard.yaml`:',
    { diff: '+claims:\n+  default/dta: ReadWriteOnce', file: '.rwo-guard.yaml' },
    severityTable(['error', '`cluster-state` lacks the claim too.'], ['warning', 'Otherwise.']),
  ],
  checkClaim,
};

function checkClaim(facts: ClaimFacts): ClaimProblem | undefined {
  const { app, declaration, isInUse, isMadeElsewhere } = facts;
  if (app.type !== 'other-claim' || !declaration || isInUse || isSurelyDeleted(facts)) return undefined;
  const next = app.user;
  if (next.declaration || next.exists || next.mayBeDeclared || isMadeElsewhere) return undefined;

  const trigger = replacementTrigger(facts, next);
  const isKnown = isMadeElsewhere === false;
  return {
    severity: isKnown ? 'error' : 'warning',
    headline: `${named(next.object)} mounts a claim that ${isKnown ? 'does not exist' : 'nothing declares'}`,
    trigger,
    subject: trigger,
    cause: (claims) => [
      `it names \`${nameBeside(facts, next)}\` in place of ${claims}, which nothing mounts any more`,
      isKnown
        ? '`cluster-state` has no such claim either, so the pod stays Pending'
        : 'unless the cluster has that claim, the pod stays Pending',
    ],
    advice: `Correct the name, or declare the claim. If it is made elsewhere, add \`${next.mount.key}\` under \`claims\` in \`.rwo-guard.yaml\`.`,
  };
}
