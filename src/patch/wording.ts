import type { Remedy } from '../rules/finding.js';
import type { FileDiff } from './diff.js';
import { describe } from './impact.js';
import type { Companion, Failure, Proof } from './proof.js';

const MAX_NAMED = 5;
const RELEASE_LABEL = /app\.kubernetes\.io\/instance"?: ?"?\w/;
const RELEASE_NOTE = 'Its labels name a release: make sure that this is the name you deploy under.';

export const CLASH_ADVICE =
  'This patch is proven alone but not together with the others, so it is left out of the combined patch. ' +
  'Apply those first, then check again.';

/** The remedy's cost, and the other workloads that this edit changes. */
export function costOf({ cost }: Remedy, { companions, goal, edits, passedOver }: Proof): string {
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
    ...(cured.length > 0 ? [`The same edit also changes and cures ${list(cured)}.`] : []),
    ...(safe.length > 0 ? [`It also changes ${list(safe)}, where there is no such hazard.`] : []),
  ].join(' ');
}

export function failureAdvice({ reason, instead }: Failure): string {
  return `No patch is proven: ${reason}.${instead === undefined ? '' : ` ${instead}`}`;
}

export function unprintableAdvice({ file, obstacle = '' }: FileDiff): string {
  return `An edit of \`${file}\` is proven, but no patch is shown: ${obstacle}. Run \`rwo-guard fix\` to make it.`;
}
