import { groupPairs } from '../collections/index.js';
import type { RangesByFile, Tree } from '../repo/index.js';
import type { RuleFinding } from '../rules/index.js';
import { diffOf, diffTrees, locationOf, type FileDiff } from './edits/diff.js';
import { changesOf, ignoreEditError, withChanges, type FileChange, type FileEdit } from './edits/index.js';
import { misplacedKeyOf } from './misplaced-keys.js';
import { fallbackFor, workloadKey } from './proof/impact.js';
import { judgeEdit, safeWorkloadsChanged, type Goal, type Outcome, type Proof } from './proof/index.js';
import { inBatches } from './search/batch.js';
import { fixContextFor, prove } from './search/index.js';
import { areProvenTogether, type FixContext } from './search/trial.js';
import { suggestionsFor } from './shared-suggestions.js';
import { suggest } from './suggestion.js';
import type { Evaluator, Fix, FixResult, Suggestion } from './types.js';
import { asFallback, CLASH_ADVICE, failureAdvice, unprintableAdvice, wordingOf } from './wording.js';

export interface FixResults {
  /** One for each finding, in their order. */
  readonly results: FixResult[];
  /** `edited` as one diff for `git apply`, without the fixes whose diff cannot be published. */
  readonly patch: string;
  /** The head with the first fixes of all findings, proven together. */
  readonly edited: Tree;
}

/** How the search for one remedy ended. */
interface RemedyResult {
  readonly goal: Goal;
  readonly outcome: Outcome;
}

/** Finds and proves file edits for the remedies of each finding, and one-click suggestions where they fit. */
export async function findFixes(
  findings: readonly RuleFinding[],
  evaluator: Evaluator,
  suggestWithin?: RangesByFile,
): Promise<FixResults> {
  const context = fixContextFor(evaluator);
  const attempts = await attemptRemedies(findings, context);
  const proofs = widestProofs(attempts);
  const firstProofs = proofs.flatMap((own) => own.slice(0, 1));
  const { files, clashing } = await combine(firstProofs, context);
  const suggestions = suggestWithin && (await suggestionsOf(firstProofs, suggestWithin, context));
  const results: FixResult[] = [];
  for (const [index, own] of proofs.entries()) {
    const { goal, outcome } = attempts[index]?.[0] ?? {};
    const misplacedKey = goal && (await misplacedKeyOf(goal, context));
    // That no setting keeps a claim's name goes without saying. That one would, but does harm, is worth knowing.
    const isWorthSaying = !goal?.remedy.keeps || outcome?.status === 'side-effect';
    const advice =
      outcome && outcome.status !== 'proven' && isWorthSaying ? failureAdvice(outcome) : undefined;
    const result = own[0]
      ? { ...resultOf(own, clashing), edits: own[0].edits, suggestion: suggestions?.get(own[0]) }
      : { fixes: [], advice };
    results.push({ ...result, misplacedKey });
  }
  const patch = await combinedPatch(firstProofs, files, context);
  return { results, patch, edited: withChanges(context.head, files) };
}

/** A fix may edit several files, and a part of it would break the target. So a withheld one is left out whole. */
async function combinedPatch(
  proofs: readonly Proof[],
  files: readonly FileChange[],
  context: FixContext,
): Promise<string> {
  const whole = publishablePatch(files.map(diffOf));
  if (whole !== undefined) return whole;
  const shown = proofs.filter((proof) => publishablePatch(proof.files.map(diffOf)) !== undefined);
  const rest = await combine(shown, context);
  return publishablePatch(rest.files.map(diffOf)) ?? '';
}

function publishablePatch(diffs: readonly FileDiff[]): string | undefined {
  return diffs.some(({ obstacle }) => obstacle !== undefined) ? undefined : patchOf(diffs);
}

/** Searches for each of each finding's remedies, and for its fallback if the first is not proven. */
async function attemptRemedies(
  findings: readonly RuleFinding[],
  context: FixContext,
): Promise<RemedyResult[][]> {
  const attemptAll = async (goals: readonly Goal[][]): Promise<RemedyResult[][]> => {
    // A finding's remedies edit the same field, so they go into different batches.
    const tasks = goals.flatMap((own, request) => own.map((goal, rank) => ({ goal, rank, request })));
    const done = await inBatches(tasks, context, async ({ goal, request }, batched) => {
      return [request, { goal, outcome: await prove(goal, batched) }] as const;
    });
    const byRequest = groupPairs(done);
    return goals.map((_, request) => byRequest.get(request) ?? []);
  };
  const targets = await Promise.all(findings.map(({ target }) => context.evaluator.judged(target)));
  const attempts = await attemptAll(
    findings.map((finding) =>
      finding.remedies.map((remedy) => ({ target: remedy.target ?? finding.target, finding, remedy })),
    ),
  );
  const fallbacks = await attemptAll(
    attempts.map(([first], index) => {
      const judged = targets[index];
      if (!judged || !first || first.outcome.status === 'proven') return [];
      const fallback = fallbackFor(first.goal.finding, judged);
      return fallback
        ? [{ ...first.goal, remedy: asFallback(fallback, first.outcome), isFallback: true }]
        : [];
    }),
  );
  return attempts.map((own, index) => [...own, ...(fallbacks[index] ?? [])]);
}

async function suggestionsOf(
  proofs: readonly Proof[],
  ranges: RangesByFile,
  context: FixContext,
): Promise<Map<Proof, Suggestion | undefined>> {
  const candidates = await inBatches(proofs, context, (proof, batched) => suggest(proof, ranges, batched));
  const suggestions = await suggestionsFor(candidates, context);
  return new Map(proofs.map((proof, index) => [proof, suggestions[index]]));
}

/**
 * Each finding's proofs, best first. A goal takes whichever finding's edit fixes the most workloads without
 * changing more safe ones. So findings that one edit fixes get the same patch.
 */
function widestProofs(attempts: readonly RemedyResult[][]): Proof[][] {
  const all = attempts.flat().flatMap(({ outcome }) => (outcome.status === 'proven' ? outcome : []));
  const distinct = [...new Map(all.map((proof) => [proof.impact, proof])).values()];
  const byWorkload = groupPairs(
    distinct.flatMap((proof) => [...proof.impact.improved.keys()].map((key) => [key, proof] as const)),
  );
  const widest = ({ goal, outcome }: RemedyResult): Proof | undefined => {
    const own = outcome.status === 'proven' ? outcome : undefined;
    if (goal.remedy.keeps) return own;
    const candidates = byWorkload.get(workloadKey(goal.target, goal.finding.workload)) ?? [];
    for (const { impact, edits, files, goal: theirs } of candidates.toSorted(widestFirst)) {
      if (impact === own?.impact) break;
      const other = judgeEdit(
        { goal: { ...goal, indirectFields: theirs.indirectFields, note: theirs.note }, edits, files },
        impact,
      );
      if (other.status !== 'proven') continue;
      if (!own || safeWorkloadsChanged(other).length <= safeWorkloadsChanged(own).length) return other;
    }
    return own;
  };
  // The fallback is dropped if another finding's edit has made a remedy after all.
  return attempts.map((own) =>
    own.flatMap((each) => widest(each) ?? []).filter(({ goal }, index) => index === 0 || !goal.isFallback),
  );
}

/** Makes as many of the fixes as are proven together. `clashing` are the others. */
async function combine(
  proofs: readonly Proof[],
  context: FixContext,
): Promise<{ files: readonly FileChange[]; clashing: Set<Proof> }> {
  const clashing = new Set<Proof>();
  let [files, accepted]: [FileChange[], Proof[]] = [[], []];
  // Clashes are rare, so all are tried at once, and halves only where that fails.
  const add = async (batch: readonly Proof[]): Promise<void> => {
    const all = [...accepted, ...batch];
    const edits = all.flatMap((proof) => proof.edits);
    const joined = await changesOf(context.head, edits).catch(ignoreEditError);
    if (joined && (await areProvenTogether(all, joined, context))) [files, accepted] = [joined, all];
    else if (batch.length > 1) {
      await add(batch.slice(0, batch.length >> 1));
      await add(batch.slice(batch.length >> 1));
    } else for (const proof of batch) clashing.add(proof);
  };
  if (proofs.length > 0) await add(proofs.toSorted(widestFirst));
  return { files, clashing };
}

function widestFirst(a: Proof, b: Proof): number {
  return b.impact.improved.size - a.impact.improved.size;
}

function resultOf(proofs: readonly Proof[], clashing: ReadonlySet<Proof>): FixResult {
  const fixes: Fix[] = [];
  for (const proof of proofs) {
    const diffs = proof.files.map(diffOf);
    const unprintable = diffs.find(({ obstacle }) => obstacle !== undefined);
    // No other patch is shown either, as it would be taken for the one that `fix` applies.
    if (unprintable && proof === proofs[0])
      return { fixes, advice: unprintableAdvice(unprintable), patchWithheld: true };
    if (!unprintable) fixes.push({ ...wordingOf(proof), patch: patchOf(diffs), location: locationOf(diffs) });
  }
  return { fixes, advice: proofs.some((proof) => clashing.has(proof)) ? CLASH_ADVICE : undefined };
}

function patchOf(diffs: readonly FileDiff[]): string {
  return diffs.map(({ text }) => text).join('');
}

/** Empty unless all of it can be published. */
export async function patchBetween(before: Tree, after: Tree): Promise<string> {
  return publishablePatch(await diffTrees(before, after)) ?? '';
}

export async function patchOfEdits(tree: Tree, edits: readonly FileEdit[]): Promise<string> {
  return publishablePatch((await changesOf(tree, edits)).map(diffOf)) ?? '';
}
