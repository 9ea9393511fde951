import pLimit from 'p-limit';
import type { RangesByFile, Tree } from '../repo/index.js';
import type { Remedy } from '../rules/index.js';
import { groupPairs } from '../system/index.js';
import { diffTrees, locationOf, type FileDiff } from './edits/diff.js';
import { applyEdits, ignoreEditError } from './edits/index.js';
import type { Evaluator, Fix, FixRequest, FixResult } from './index.js';
import { misplacedKeyOf } from './misplaced-keys.js';
import { fallbackFor, workloadKey } from './proof/impact.js';
import { judgeEdit, safeWorkloadsChanged, type Goal, type Outcome, type Proof } from './proof/index.js';
import { fixContextFor, prove } from './search/index.js';
import { areProvenTogether, type FixContext } from './search/trial.js';
import { suggestionsFor } from './shared-suggestions.js';
import { suggest } from './suggestion.js';
import { asFallback, CLASH_ADVICE, failureAdvice, unprintableAdvice, wordingOf } from './wording.js';

export interface FixResults {
  /** One for each request, in their order. */
  readonly results: FixResult[];
  /** `edited` as one diff for `git apply`, without the files whose diff cannot be published. */
  readonly patch: string;
  /** The head with the first fixes of all requests, proven together. */
  readonly edited: Tree;
}

/** How the search for one remedy ended. */
interface Attempt {
  readonly goal: Goal;
  readonly outcome: Outcome;
}

/** Enough to keep the renderers busy, and few enough to bound the trees in memory. */
const REQUESTS_AT_ONCE = 16;

/** Finds and proves file edits for the remedies of each finding, and one-click suggestions where they fit. */
export async function findFixes(
  requests: readonly FixRequest[],
  evaluator: Evaluator,
  suggestWithin?: RangesByFile,
): Promise<FixResults> {
  const context = fixContextFor(evaluator);
  const limit = pLimit(REQUESTS_AT_ONCE);
  const attempts = await limit.map(requests, (request) => attemptRemedies(request, context));
  const proofs = widestProofs(attempts);
  const firstProofs = proofs.flatMap((own) => own.slice(0, 1));
  const { tree, clashing } = await combine(firstProofs, context);
  const candidates = await limit.map(
    proofs,
    ([first]) => first && suggestWithin && suggest(first, suggestWithin, context),
  );
  const suggestions = await suggestionsFor(candidates, context);
  const results = await limit.map(proofs, async (own, index): Promise<FixResult> => {
    const { goal, outcome: failure } = attempts[index]?.[0] ?? {};
    const misplacedKey = goal && (await misplacedKeyOf(goal, context));
    if (own.length > 0)
      return {
        ...(await resultOf(own, clashing, context.head)),
        suggestion: suggestions[index],
        misplacedKey,
      };
    return {
      fixes: [],
      misplacedKey,
      advice: failure && failure.status !== 'proven' ? failureAdvice(failure) : undefined,
    };
  });
  return { results, patch: patchOf(await diffTrees(context.head, tree)), edited: tree };
}

/** Searches for each of a finding's remedies, and for its fallback if the first is not proven. */
async function attemptRemedies({ target, finding }: FixRequest, context: FixContext): Promise<Attempt[]> {
  const own = await context.evaluator.judged(target);
  if (!own) return [];
  const attempt = async (remedy: Remedy, isFallback = false): Promise<Attempt> => {
    const goal = { target, finding, remedy, isFallback };
    return { goal, outcome: await prove(goal, context) };
  };
  const attempts = await Promise.all(finding.remedies.map((remedy) => attempt(remedy)));
  const first = attempts[0]?.outcome;
  const fallback = fallbackFor(finding, own);
  if (!fallback || !first || first.status === 'proven') return attempts;
  return [...attempts, await attempt(asFallback(fallback, first), true)];
}

/**
 * Each finding's proofs, best first. A goal takes whichever finding's edit fixes the most workloads without
 * changing more safe ones. So findings that one edit fixes get the same patch.
 */
function widestProofs(attempts: readonly Attempt[][]): Proof[][] {
  const all = attempts.flat().flatMap(({ outcome }) => (outcome.status === 'proven' ? outcome : []));
  const distinct = [...new Map(all.map((proof) => [proof.impact, proof])).values()];
  const byWorkload = groupPairs(
    distinct.flatMap((proof) => [...proof.impact.improved.keys()].map((key) => [key, proof] as const)),
  );
  const widest = ({ goal, outcome }: Attempt): Proof | undefined => {
    const own = outcome.status === 'proven' ? outcome : undefined;
    const candidates = byWorkload.get(workloadKey(goal.target, goal.finding.workload)) ?? [];
    for (const { impact, edits, tree, goal: theirs } of candidates.toSorted(widestFirst)) {
      if (impact === own?.impact) break;
      const other = judgeEdit(
        { ...goal, indirectFields: theirs.indirectFields, note: theirs.note },
        edits,
        tree,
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
): Promise<{ tree: Tree; clashing: Proof[] }> {
  const clashing: Proof[] = [];
  let [tree, accepted] = [context.head, [] as readonly Proof[]];
  // Clashes are rare, so all are tried at once, and halves only where that fails.
  const add = async (batch: readonly Proof[]): Promise<void> => {
    const all = [...accepted, ...batch];
    const edits = all.flatMap((proof) => proof.edits);
    const joined = await applyEdits(context.head, edits).catch(ignoreEditError);
    if (joined && (await areProvenTogether(all, joined, context))) [tree, accepted] = [joined, all];
    else if (batch.length > 1) {
      await add(batch.slice(0, batch.length >> 1));
      await add(batch.slice(batch.length >> 1));
    } else clashing.push(...batch);
  };
  if (proofs.length > 0) await add(proofs.toSorted(widestFirst));
  return { tree, clashing };
}

function widestFirst(a: Proof, b: Proof): number {
  return b.impact.improved.size - a.impact.improved.size;
}

async function resultOf(
  proofs: readonly Proof[],
  clashing: readonly Proof[],
  head: Tree,
): Promise<FixResult> {
  const fixes: Fix[] = [];
  for (const proof of proofs) {
    const diffs = await diffTrees(head, proof.tree);
    const unprintable = diffs.find(({ obstacle }) => obstacle !== undefined);
    // No other patch is shown either, as it would be taken for the one that `fix` applies.
    if (unprintable && proof === proofs[0]) return { fixes, advice: unprintableAdvice(unprintable) };
    if (!unprintable) fixes.push({ ...wordingOf(proof), patch: patchOf(diffs), location: locationOf(diffs) });
  }
  return { fixes, advice: proofs.some((proof) => clashing.includes(proof)) ? CLASH_ADVICE : undefined };
}

function patchOf(diffs: readonly FileDiff[]): string {
  return diffs.map(({ text }) => text).join('');
}
