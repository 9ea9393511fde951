import { named, type Remedy } from '../rules/index.js';
import { uniqueValues } from '../yaml/index.js';
import type { FileDiff } from './edits/diff.js';
import type { Fix } from './types.js';
import { workloadKey } from './proof/impact.js';
import type { Failure, OtherWorkload, Proof } from './proof/index.js';

const MAX_NAMED = 5;
const RELEASE_LABEL = /app\.kubernetes\.io\/instance"?: ?"?\w/;
const RELEASE_NOTE = 'Its labels name a release: make sure that this is the name you deploy under.';

export const CLASH_ADVICE =
  'This patch is proven alone but not together with the others, so it is left out of the combined patch. ' +
  'Apply those first, then check again.';

type Wording = Pick<Fix, 'title' | 'cost'>;

/** The remedy's title and cost, and the other workloads that this edit changes. */
export function wordingOf(proof: Proof): Wording {
  const { edits, rejectedBecause, otherWorkloads } = proof;
  const isInTemplate = rejectedBecause && edits.some((edit) => 'lines' in edit);
  const notes = isInTemplate ? [`It edits the template because otherwise ${rejectedBecause}.`] : [];
  return wording([proof], notes, otherWorkloads, 'also fixes');
}

/** For the edits of several proofs made as one. It reads the same from each of their findings. */
export function jointWording(proofs: readonly Proof[]): Wording {
  const reached: OtherWorkload[] = [
    ...proofs.flatMap(({ otherWorkloads }) => otherWorkloads),
    ...proofs.map(({ goal }) => ({ target: goal.target, workload: goal.finding.workload, isSafe: false })),
  ];
  const distinct = new Map(reached.map((each) => [workloadKey(each.target, each.workload), each]));
  return wording(proofs, [], [...distinct.values()], 'fixes');
}

function wording(
  proofs: readonly Proof[],
  notes: string[],
  workloads: readonly OtherWorkload[],
  verb: string,
): Wording {
  const distinct = (field: keyof Wording): string[] =>
    uniqueValues(proofs.map(({ goal }) => goal.remedy[field]));
  const list = (group: readonly OtherWorkload[]): string => {
    const names = group.slice(0, MAX_NAMED).map(({ target, workload }) => {
      const isHere = proofs.some(({ goal }) => goal.target === target);
      return isHere ? named(workload) : `${named(workload)} in \`${target}\``;
    });
    return names.join(', ') + (group.length > MAX_NAMED ? ` and ${group.length - MAX_NAMED} more` : '');
  };
  const [fixed, safe] = [workloads.filter((each) => !each.isSafe), workloads.filter((each) => each.isSafe)];
  const sentences = [
    ...distinct('cost'),
    ...new Set(proofs.flatMap(({ goal }) => goal.note ?? [])),
    ...notes,
  ];
  if (proofs.some(({ edits }) => RELEASE_LABEL.test(JSON.stringify(edits)))) sentences.push(RELEASE_NOTE);
  if (fixed.length > 0) sentences.push(`The same edit ${verb} ${list(fixed)}.`);
  // A reader is shown only the first sentences, and must learn there who else pays.
  const others = safe.length > 0 ? ` It also changes ${list(safe)}, where there is no such hazard.` : '';
  const cost = sentences.join(' ').replace(/(?<=\.)(?= )|$/, () => others);
  return { title: distinct('title').join('; '), cost };
}

/** The finding's message recommends Recreate, so a fallback says why it is offered instead. */
export function asFallback(remedy: Remedy, { reason }: Failure): Remedy {
  return { ...remedy, cost: `${remedy.cost} No patch for Recreate is proven: ${reason}.` };
}

export function failureAdvice({ reason, instead }: Failure): string {
  return `No patch is proven: ${reason}.${instead === undefined ? '' : ` ${instead}`}`;
}

export function unprintableAdvice({ file, obstacle = '' }: FileDiff): string {
  return `An edit of \`${file}\` is proven, but no patch is shown: ${obstacle}. Only \`rwo-guard fix\`, with this run's options, makes it.`;
}
