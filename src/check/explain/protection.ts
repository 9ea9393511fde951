// The pull request that must come first: protection against deletion counts only once the base has it.

import { groupPairs } from '../../collections/index.js';
import { comparePart } from '../../compare/index.js';
import { keyOf, protectionFor, refOf } from '../../kubernetes/index.js';
import type { Tree } from '../../repo/index.js';
import { claimIdsOf, mountAgain, type Remedy, type RuleFinding } from '../../rules/index.js';
import { evaluate, snapshotOf, tryEdit, type Evaluation } from '../evaluate.js';
import { baseEvaluator, headEvaluator } from './evaluator.js';
import { rootDeletion } from './location.js';

interface Protections {
  /** For each finding that it stops: a diff against the base. */
  readonly patches: ReadonlyMap<RuleFinding, string>;
  /** The base with all of them applied. */
  readonly base: Tree;
}

/** A claim can be deleted in several ways at once: by its owner, and with its Namespace. */
const MAX_ROUNDS = 3;

/** Finds edits of the base after which the change deletes none of a finding's claims. */
export async function protectionsFor(
  evaluation: Evaluation,
  findings: readonly RuleFinding[],
): Promise<Protections> {
  const original = snapshotOf(evaluation.comparison.sides, 'base').tree;
  const patches = new Map<RuleFinding, string>();
  // For each finding, the findings that still report one of its claims.
  let open = new Map(findings.map((finding) => [finding, [finding]]));
  let current = evaluation;
  let base = original;

  for (let round = 0; round < MAX_ROUNDS && open.size > 0; round++) {
    const { findFixes, patchBetween, patchOfEdits } = await import('../../patch/index.js');
    const wanted = new Map([...open].map(([finding, remaining]) => [finding, protectionsAgainst(remaining)]));
    const requests = distinctRequests([...wanted.values()].flat());
    const { results, edited } = await findFixes([...requests.values()], baseEvaluator(current));
    if (edited.changedFrom(base).length === 0) break;
    const fixes = new Map([...requests.keys()].map((key, index) => [key, results[index]]));

    const trial = await tryEdit(current, { side: 'base', tree: edited });
    const deletions = (await trial.findings()).filter((finding) => rootDeletion(finding));
    const byClaim = groupPairs(
      deletions.flatMap((finding) => claimIdsOf(finding).map((id) => [id, finding] as const)),
    );
    open = new Map();
    for (const [finding, own] of wanted) {
      const ownFixes = own.map((request) => fixes.get(requestKey(request)));
      if (own.length === 0 || !trial.concerns(finding) || !ownFixes.every((fix) => fix?.fixes.length))
        continue;
      const remaining = [...new Set(claimIdsOf(finding).flatMap((id) => byClaim.get(id) ?? []))];
      if (remaining.length > 0) open.set(finding, remaining);
      // A later round's edits build on all earlier ones.
      else if (round > 0) patches.set(finding, await patchBetween(original, edited));
      else
        patches.set(
          finding,
          await patchOfEdits(
            original,
            ownFixes.flatMap((fix) => fix?.edits ?? []),
          ),
        );
    }
    base = edited;
    current = { ...current, comparison: { ...current.comparison, sides: trial.sides } };
  }
  return { patches, base: patches.size > 0 ? base : original };
}

/** For each protected finding whose app has let go of its claim: the edit of the head that mounts it again. */
export async function settingsAfter(
  evaluation: Evaluation,
  { patches, base }: Protections,
): Promise<Map<RuleFinding, string | undefined>> {
  const findings = [...patches.keys()].filter((finding) => mountAgain(finding).length > 0);
  if (findings.length === 0) return new Map();
  const { findFixes } = await import('../../patch/index.js');
  const { sides, reached } = await tryEdit(evaluation, { side: 'base', tree: base });
  const ids = new Set([...reached, ...findings.map(({ target }) => target)]);
  const onceProtected = evaluate(await comparePart(evaluation.comparison, sides, ids));
  const requests = findings.map((finding) => ({ ...finding, remedies: mountAgain(finding) }));
  const { results } = await findFixes(requests, headEvaluator(onceProtected));
  return new Map(findings.map((finding, index) => [finding, results[index]?.fixes[0]?.title]));
}

/** As findings about the objects to protect. None if one of the deletions cannot be stopped from the base. */
function protectionsAgainst(findings: readonly RuleFinding[]): RuleFinding[] {
  const requests: RuleFinding[] = [];
  for (const finding of findings) {
    for (const { deletion } of finding.data ?? []) {
      const protection = deletion && protectionFor(deletion);
      if (!protection) return [];
      const { set, object, path, value } = protection;
      const changes = [{ object: refOf(object), path, value }];
      const remedies: Remedy[] = [{ kind: 'protect', title: 'Protect it', cost: '', changes }];
      requests.push({ ...finding, target: set.target, workload: refOf(object), claims: [], remedies });
    }
  }
  return requests;
}

function distinctRequests(requests: readonly RuleFinding[]): Map<string, RuleFinding> {
  return new Map(requests.map((request) => [requestKey(request), request]));
}

function requestKey({ target, workload }: RuleFinding): string {
  return `${target} ${keyOf(workload)}`;
}
