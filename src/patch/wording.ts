import type { Remedy } from '../rules/index.js';
import type { FileDiff } from './diff.js';
import type { Suggestion } from './fix.js';
import { describe, workloadKey } from './impact.js';
import type { Companion, Failure, Proof } from './proof.js';

const MAX_NAMED = 5;
const RELEASE_LABEL = /app\.kubernetes\.io\/instance"?: ?"?\w/;
const RELEASE_NOTE = 'Its labels name a release: make sure that this is the name you deploy under.';

export const CLASH_ADVICE =
  'This patch is proven alone but not together with the others, so it is left out of the combined patch. ' +
  'Apply those first, then check again.';

/** The remedy's cost, and the other workloads that this edit changes. */
export function costOf(
  { cost }: Pick<Remedy, 'cost'>,
  { companions, goal, edits, passedOver }: Pick<Proof, 'companions' | 'goal' | 'edits' | 'passedOver'>,
  cures = 'also changes and cures',
): string {
  const list = (group: readonly Companion[]): string => {
    const names = group.slice(0, MAX_NAMED).map(({ target, workload }) => {
      const isHere = goal.patients.some((patient) => patient.target === target);
      return isHere ? describe(workload) : `${describe(workload)} in \`${target}\``;
    });
    return names.join(', ') + (group.length > MAX_NAMED ? ` and ${group.length - MAX_NAMED} more` : '');
  };
  const [cured, safe] = [companions.filter((each) => !each.safe), companions.filter((each) => each.safe)];
  return [
    cost,
    ...(passedOver && edits.some((edit) => 'lines' in edit)
      ? [`It edits the template because otherwise ${passedOver}.`]
      : []),
    ...(RELEASE_LABEL.test(JSON.stringify(edits)) ? [RELEASE_NOTE] : []),
    ...(cured.length > 0 ? [`The same edit ${cures} ${list(cured)}.`] : []),
    ...(safe.length > 0 ? [`It also changes ${list(safe)}, where there is no such hazard.`] : []),
  ].join(' ');
}

/** For the edits of several proofs made as one. It reads the same from each of their findings. */
export function jointWording(
  parts: readonly { remedy: Remedy; proof: Proof }[],
): Pick<Suggestion, 'title' | 'cost'> {
  const distinct = (field: 'title' | 'cost'): string[] => [
    ...new Set(parts.map(({ remedy }) => remedy[field])),
  ];
  const patients = parts.flatMap(({ proof }) => proof.goal.patients);
  const reached: Companion[] = [
    ...parts.flatMap(({ proof }) => proof.companions),
    ...patients.map(({ target, finding }) => ({ target, workload: finding.workload, safe: false })),
  ];
  const whole = {
    companions: [...new Map(reached.map((each) => [workloadKey(each.target, each.workload), each])).values()],
    goal: { patients, changes: [], carriers: [] },
    edits: parts.flatMap(({ proof }) => proof.edits),
  };
  return {
    title: distinct('title').join('; '),
    cost: costOf({ cost: distinct('cost').join(' ') }, whole, 'cures'),
  };
}

/** The finding's message recommends Recreate, so a fallback says why it stands in. */
export function asFallback(remedy: Remedy, { reason }: Failure): Remedy {
  return { ...remedy, cost: `${remedy.cost} No patch for Recreate is proven: ${reason}.` };
}

export function failureAdvice({ reason, instead }: Failure): string {
  return `No patch is proven: ${reason}.${instead === undefined ? '' : ` ${instead}`}`;
}

export function unprintableAdvice({ file, obstacle = '' }: FileDiff): string {
  return `An edit of \`${file}\` is proven, but no patch is shown: ${obstacle}. Run \`rwo-guard fix\` to make it.`;
}
