// Looks for the file edits that make a remedy's field changes, in the way that suits each renderer.
import { cached } from '../../collections/index.js';
import { findObject, keyOf, spellUnknowns, type Manifest } from '../../kubernetes/index.js';
import type { Recipe } from '../../render/index.js';
import { named, type FieldChange } from '../../rules/index.js';
import { messageOf, UserError } from '../../system/index.js';
import { append, listAt, sameValue, set, valueAt, type Json, type Operation } from '../../yaml/index.js';
import { changesOf } from '../edits/index.js';
import type { Evaluator } from '../types.js';
import { searchKustomize } from '../kustomize/index.js';
import {
  safeWorkloadsChanged,
  unwritable,
  type Failure,
  type Goal,
  type Outcome,
  type Proof,
} from '../proof/index.js';
import { editableSource } from './editable.js';
import { attempt, impactOf, type FixContext, type Outcomes, type Trial } from './trial.js';

type Search<R extends Recipe> = (trial: Trial, recipe: R) => Outcomes;

const SEARCHES: { readonly [R in Recipe as R['type']]: Search<R> | undefined } = {
  async *plain(trial) {
    yield* (await editableSource(trial))?.edit(trial.operations) ?? [];
  },
  kustomize: searchKustomize,
  // Loaded on demand, as it brings the code that downloads and unpacks charts.
  async *helm(trial, recipe) {
    yield* (await import('../helm/index.js')).searchHelm(trial, recipe);
  },
  // It renders no objects.
  opaque: undefined,
};

/** The most candidates that are rendered for one object. */
const MAX_RENDERED = 12;
/** Charts differ more in how they name a claim than in how they set a field. */
const MORE_FOR_NAMES = 4;

export function fixContextFor(evaluator: Evaluator): FixContext {
  const known = new Map<string, Promise<unknown>>();
  const once = <T>(key: readonly unknown[], work: () => Promise<T>): Promise<T> =>
    cached(known, JSON.stringify(key), work) as Promise<T>;
  const shared = { evaluator, head: evaluator.head, once };
  return { ...shared, search, measure: ({ files }) => impactOf(files, shared) };
}

/** The candidate edits for one object, by the way its target is rendered. */
async function* search(trial: Trial): Outcomes {
  const { recipe } = trial.target;
  const own = SEARCHES[recipe.type] as Search<Recipe> | undefined;
  try {
    if (own) yield* own(trial, recipe);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    yield unwritable(messageOf(error).replace(/\.$/, ''));
  }
}

/** Finds and proves the edits for a goal, for one of its remedy's objects after another. */
export async function prove(
  { target, finding, remedy, isFallback }: Goal,
  context: FixContext,
  write: Trial['write'] = changesOf,
  limit = MAX_RENDERED,
): Promise<Outcome> {
  const judged = await context.evaluator.judged(target);
  if (!judged) return unwritable('its target is not in the head');
  if (remedy.keeps) {
    const { searchClaimName } = await import('../claim-name.js');
    const trial = {
      ...context,
      target: judged.target,
      goal: { target, finding, remedy },
      earlier: [],
      write,
    };
    return best(searchClaimName(trial, remedy.keeps), limit + MORE_FOR_NAMES);
  }

  const steps: { object: Manifest; own: FieldChange[] }[] = [];
  for (const [key, ref] of new Map(remedy.changes.map(({ object }) => [keyOf(object), object]))) {
    const object = findObject(judged.objects, ref);
    if (!object) return unwritable(`another target deploys ${named(ref)}, which must change too`);
    steps.push({ object, own: remedy.changes.filter((change) => keyOf(change.object) === key) });
  }
  const inTarget = { target: judged.target, siblings: judged.objects };
  let proof: Proof | undefined;
  for (const [index, { object, own }] of steps.entries()) {
    const changes = [...(proof?.goal.remedy.changes ?? []), ...own];
    const isPartial = index < steps.length - 1;
    const goal = { ...proof?.goal, target, finding, remedy: { ...remedy, changes }, isFallback, isPartial };
    const operations = own.flatMap((change) => operationsFor(object, change));
    const trial = { ...context, ...inTarget, object, operations, goal, earlier: proof?.edits ?? [], write };
    // One edit, such as a values key that both read, may already have changed this object too.
    const already = proof && (await attempt(trial, []));
    const outcome = already?.status === 'proven' ? already : await best(search(trial), limit);
    if (outcome.status !== 'proven') return outcome;
    proof = outcome;
  }
  return proof ?? { status: 'wrong-effect', reason: 'the remedy changes no field' };
}

/** The first proof that changes no safe workload; else the one that changes fewest; else the most useful failure. */
async function best(outcomes: Outcomes, limit: number): Promise<Outcome> {
  const proofs: Proof[] = [];
  const failures: Failure[] = [];
  const failureOf = (status: Failure['status']): Failure | undefined =>
    failures.find((each) => each.status === status);
  let rendered = 0;
  for await (const outcome of outcomes) {
    if (outcome.status !== 'proven') failures.push(outcome);
    else {
      const proof = { ...outcome, rejectedBecause: failureOf('side-effect')?.reason };
      if (safeWorkloadsChanged(proof).length === 0) return proof;
      proofs.push(proof);
    }
    if (outcome.status !== 'unwritable' && ++rendered >= limit) break;
  }
  return (
    proofs.sort((a, b) => safeWorkloadsChanged(a).length - safeWorkloadsChanged(b).length)[0] ??
    failures.find(({ instead }) => instead !== undefined) ??
    failureOf('side-effect') ??
    failureOf('unwritable') ??
    failures[0] ?? { status: 'wrong-effect', reason: 'no file of this repository holds the object' }
  );
}

/** A list that only grows is appended to, so that its items stay as they are written. */
function operationsFor({ body }: Manifest, { path, value }: FieldChange): Operation[] {
  const written = value === undefined ? value : (JSON.parse(spellUnknowns(JSON.stringify(value))) as Json);
  const items = listAt(body, ...path);
  if (Array.isArray(value) && Array.isArray(written) && sameValue(items, value.slice(0, items.length))) {
    return written.slice(items.length).map((item) => append(path, item));
  }
  if (typeof path.at(-1) === 'number' && written !== undefined && valueAt(body, path) === undefined) {
    return [append(path.slice(0, -1), written)];
  }
  return [set(path, written)];
}
