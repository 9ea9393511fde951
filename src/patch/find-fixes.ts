import pLimit from 'p-limit';
import type { RangesByFile, Tree } from '../repo/index.js';
import { diffTrees, type FileDiff } from './diff.js';
import type { Evaluator } from './evaluation.js';
import type { Fix, FixResult } from './fix.js';
import { fallbackFor } from './impact.js';
import { locationOf } from './location.js';
import type { Failure, FixRequest, Outcome, Proof } from './proof.js';
import { prove, treatmentOf, type Treatment } from './remedy.js';
import { search } from './search.js';
import { suggestionsFor } from './shared-suggestions.js';
import { suggest } from './suggestion.js';
import { combine, widestAmong } from './together.js';
import { Lab } from './trial.js';
import { asFallback, CLASH_ADVICE, costOf, failureAdvice, unprintableAdvice } from './wording.js';

export interface FixResults {
  /** One for each patient, in their order. */
  readonly results: FixResult[];
  /** `edited` as one diff for `git apply`, without the files whose diff cannot be published. */
  readonly patch: string;
  /** The head with the first fixes of all patients, proven together. */
  readonly edited: Tree;
}

interface Attempt {
  readonly treatment?: Treatment;
  readonly outcome: Outcome;
}

interface Case {
  /** Best first. */
  readonly proven: readonly { readonly treatment: Treatment; readonly proof: Proof }[];
  readonly failure?: Failure;
}

/** Enough to keep the renderers busy, and few enough to bound the trees in memory. */
const PATIENTS_AT_ONCE = 16;

/** Finds and proves file edits for the remedies of each finding, and one-click suggestions where they fit. */
export async function findFixes(
  patients: readonly FixRequest[],
  workbench: Evaluator,
  suggestWithin?: RangesByFile,
): Promise<FixResults> {
  const lab = new Lab(workbench, search);
  const limit = pLimit(PATIENTS_AT_ONCE);
  const attempts = await limit.map(patients, (patient) => attemptRemedies(patient, lab));
  const widest = widestAmong(
    attempts.flat().flatMap(({ outcome }) => (outcome.verdict === 'proven' ? [outcome] : [])),
  );
  const cases = attempts.map((own): Case => ({
    proven: own
      .flatMap(({ treatment, outcome }) => {
        const proof = treatment && widest(treatment.goal, outcome.verdict === 'proven' ? outcome : undefined);
        return proof ? [{ treatment, proof }] : [];
      })
      // Another finding's edit may have supplied the remedy after all.
      .filter(({ treatment }, index) => index === 0 || !treatment.goal.isFallback),
    failure: own.map(({ outcome }) => outcome).find((outcome) => outcome.verdict !== 'proven'),
  }));

  const { tree, clashing } = await combine(
    cases.flatMap(({ proven }) => proven[0]?.proof ?? []),
    lab,
  );
  const offers = await limit.map(
    cases,
    ({ proven: [first] }) =>
      first && suggestWithin && suggest(first.treatment, first.proof, lab, suggestWithin),
  );
  const suggestions = await suggestionsFor(
    offers.filter((offer) => offer !== undefined),
    lab,
  );
  const results = await limit.map(cases, async (each, index): Promise<FixResult> => {
    const offer = offers[index];
    return { ...(await cureOf(each, clashing, lab)), suggestion: offer && suggestions.get(offer) };
  });
  return { results, patch: patchOf(await diffTrees(workbench.head, tree)), edited: tree };
}

async function attemptRemedies(patient: FixRequest, lab: Lab): Promise<Attempt[]> {
  const own = await lab.workbench.judged(patient.target);
  if (!own) return [];
  const attempts = patient.finding.remedies.map(async (remedy): Promise<Attempt> => {
    const treatment = treatmentOf(patient, remedy, own);
    return 'verdict' in treatment
      ? { outcome: treatment }
      : { treatment, outcome: await prove(treatment, lab) };
  });
  const made = await Promise.all(attempts);
  const [first] = made;
  const fallback = fallbackFor(patient.finding, own);
  if (!fallback || !first || first.outcome.verdict === 'proven') return made;
  const treatment = treatmentOf(patient, asFallback(fallback, first.outcome), own);
  if ('verdict' in treatment) return made;
  const lastResort = { ...treatment, goal: { ...treatment.goal, isFallback: true } };
  return [...made, { treatment: lastResort, outcome: await prove(lastResort, lab) }];
}

async function cureOf({ proven, failure }: Case, clashing: ReadonlySet<Proof>, lab: Lab): Promise<FixResult> {
  const [first] = proven;
  if (!first) return { fixes: [], advice: failure && failureAdvice(failure) };
  const fixes: Fix[] = [];
  let advice = clashing.has(first.proof) ? CLASH_ADVICE : undefined;
  for (const { treatment, proof } of proven) {
    const diffs = await diffTrees(lab.workbench.head, proof.tree);
    const unprintable = diffs.find(({ obstacle }) => obstacle !== undefined);
    if (unprintable) {
      if (proof !== first.proof) continue;
      // No other patch is shown either, as it would pass for the one that `fix` applies.
      advice = unprintableAdvice(unprintable);
      break;
    }
    const { remedy } = treatment;
    fixes.push({
      title: remedy.title,
      cost: costOf(remedy, proof),
      patch: patchOf(diffs),
      location: locationOf(diffs),
    });
  }
  return { fixes, advice };
}

function patchOf(diffs: readonly FileDiff[]): string {
  return diffs.map(({ text }) => text).join('');
}
