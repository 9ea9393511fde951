import { certaintyOf, keyOf, type DataPair, type Plan, type Replacement } from '../../kubernetes/index.js';
import { severityTable } from '../manual.js';
import type { Rule } from '../rule.js';
import {
  affected,
  describeClaims,
  destinationOf,
  isCloneOf,
  keepClaim,
  nameToKeep,
  replacementName,
  replacementOf,
  replacementTrigger,
  runsOnce,
  startsEmpty,
} from '../shared/claim-loss.js';
import { eachDataPair, type DataProblem } from '../shared/each.js';
import { isScaledToZero } from '../shared/kept-claim.js';
import { named } from '../shared/wording.js';
import { stepsToNewClaim, TAKE_DATA_ALONG } from '../steps/renamed.js';

export const claimReplaced: Rule = {
  summary: 'The old claim survives, but the workload starts on another one.',
  manual: [
    "A StatefulSet's claims are named after it, so the pod starts on an empty `data-postgres-0`:",
    { diff: ' kind: StatefulSet\n metadata:\n-  name: db\n+  name: postgres' },
    'Keep the name, or restore the data into the new claim:',
    {
      diff: ' volumeClaimTemplates:\n   - spec:\n+      dataSourceRef: { kind: PersistentVolumeClaim, name: data-db-0 }',
    },
    severityTable(
      [
        'error',
        'The other claim is new and empty, as it is when an Argo CD Application gets another destination.',
      ],
      [
        'warning',
        'The other claim may hold data: it was there before, names a volume, or is restored. A finding about a Job is also only a warning.',
      ],
    ),
    'Nothing is reported if the new claim is a clone of the old one.',
  ],
  check: eachDataPair(checkPair),
};

function checkPair(pair: DataPair, plan: Plan): DataProblem | undefined {
  const { declaration, deletion, upgrade } = pair;
  const next = replacementOf(pair);
  if (!next || isCloneOf(pair, next)) return undefined;
  // Where nothing says whether the old claim survives, `claim-deleted` says that the app may lose it.
  if (deletion && certaintyOf(deletion) === 'unknown') return undefined;
  // A claim that nothing declares, in place of a declared one, is for `claim-missing`.
  if (!next.declaration && !next.exists && declaration) return undefined;
  // An edit of a StatefulSet's claim templates is rejected, which `claim-rejected` reports.
  if (next.isInPlace && next.declaration?.path.length && !isRenumbered(pair, next)) return undefined;

  const isEmpty = startsEmpty(pair, next);
  const trigger = replacementTrigger(pair, next);
  const workload = keyOf(next.object) === keyOf(affected(pair)) ? 'it' : `as ${named(next.object)} it`;
  const other = `${isEmpty ? 'the new ' : ''}\`${replacementName(pair, next)}\``;
  const steps = stepsToNewClaim(pair, plan);
  return {
    status: 'set-off',
    // A Job is no app that comes back: it may well want a fresh claim for each run.
    atMost: runsOnce(next) ? 'warning' : 'error',
    doubt: isEmpty ? undefined : 'the other claim may hold the data already',
    headline: `${named(affected(pair))} will start on ${isEmpty ? 'an empty' : 'another'} claim`,
    trigger,
    subject: trigger,
    cause: (data) =>
      next.isOnOtherCluster
        ? [
            `on \`${destinationOf(next.set)}\` it mounts ${other}`,
            `the data stays in ${describeClaims(data)} on \`${destinationOf(pair.set)}\`, where Argo CD leaves the app running`,
          ]
        : [
            `${workload} mounts ${other} in place of ${describeClaims(data)}`,
            `the data stays in the old ${data.length > 1 ? 'claims' : 'claim'}${deletion ? ' until something prunes there' : ''}`,
          ],
    details: [
      upgrade && `the new name comes with ${upgrade}`,
      !declaration && 'the old claim is not declared here, so it is taken to have been made elsewhere',
    ],
    remedies: keepClaim(pair),
    steps,
    advice: isEmpty
      ? `Keep ${nameToKeep(pair, next)}, or ${steps ? TAKE_DATA_ALONG : 'copy the data before the app starts'}.`
      : `Make sure that ${other} holds the data before the app starts, or keep ${nameToKeep(pair, next)}.`,
  };
}

/** A new `ordinals.start` gives a StatefulSet's running pods other claims of the same template. */
function isRenumbered({ user, declaration }: DataPair, { mount }: Replacement): boolean {
  return !!declaration?.path.length && user?.mount.alias === mount.alias && !isScaledToZero(user);
}
