import type { DataPair, Plan } from '../../kubernetes/index.js';
import { severityTable } from '../manual.js';
import type { Rule } from '../rule.js';
import {
  describeClaims,
  keepClaim,
  nameBeside,
  replacementOf,
  replacementTrigger,
} from '../shared/claim-loss.js';
import { eachDataPair, eachWorkload, type DataProblem } from '../shared/each.js';
import { named } from '../shared/wording.js';
import { coversNamespace, declareAdvice, MAY_EXIST, missingClaim } from './new-mounts.js';

export const claimMissing: Rule = {
  summary: 'A pod names a claim that is not there, or not yet.',
  manual: [
    'The pod stays Pending:',
    { diff: '-claimName: data\n+claimName: dta' },
    'Correct the name. If the claim is made elsewhere, list it in `.rwo-guard.yaml`:',
    { diff: '+claims:\n+  default/dta: ReadWriteOnce', file: '.rwo-guard.yaml' },
    'A claim that nothing declares is often made by hand, so a new mount is reported only with a sign of a mistake. A claim that an unrendered chart may make is never reported. These are the signs:',
    {
      list: [
        'A declared claim falls out of use, or a new or similarly named one has no user.',
        'An unused claim of that name is declared in another namespace.',
        '`cluster-state` lists claims, but not this one.',
      ],
    },
    'A new claim can also come too late: an Argo CD hook or sync wave, or a Helm hook, runs before it is made, and the deploy waits for that pod.',
    severityTable(
      ['error', '`cluster-state` lacks the claim too, or the change makes it too late.'],
      ['warning', 'No saved state says whether the cluster has the claim.'],
    ),
  ],
  check: (plan) => [...eachDataPair(checkPair)(plan), ...eachWorkload(missingClaim)(plan)],
};

function checkPair(pair: DataPair, { change }: Plan): DataProblem | undefined {
  const { declaration, isInUse } = pair;
  const next = replacementOf(pair);
  if (!next || !declaration || isInUse) return undefined;
  const isListed = change.settings.claims?.[next.mount.key] !== undefined;
  if (next.declaration || next.exists || next.mayBeDeclared || isListed) return undefined;

  const trigger = replacementTrigger(pair, next);
  const isKnown = coversNamespace(next.set.clusterState, next.mount.namespace);
  return {
    status: 'set-off',
    doubt: isKnown ? undefined : MAY_EXIST,
    headline: `${named(next.object)} mounts a claim that ${isKnown ? 'does not exist' : 'nothing declares'}`,
    trigger,
    subject: trigger,
    cause: (data) => [
      `it names \`${nameBeside(pair, next)}\` in place of ${describeClaims(data)}, which nothing mounts any more`,
      isKnown
        ? '`cluster-state` has no such claim either, so the pod stays Pending'
        : 'without that claim, the pod stays Pending',
    ],
    remedies: keepClaim(pair),
    advice: declareAdvice(next.mount),
  };
}
