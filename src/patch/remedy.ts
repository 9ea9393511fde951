import { findObject, keyOf, spellUnknowns, type Manifest } from '../kubernetes/index.js';
import type { FieldChange, Remedy } from '../rules/index.js';
import { listAt, sameValue, set, valueAt, type Json, type Operation } from '../yaml/index.js';
import type { JudgedTarget } from './evaluation.js';
import { describe } from './impact.js';
import {
  isClean,
  safeCompanions,
  type Failure,
  type FixRequest,
  type Goal,
  type Outcome,
  type Proof,
} from './proof.js';
import { Trial, type Lab, type Outcomes, type TrialOptions, type Wish } from './trial.js';

/** A remedy for one patient, with the objects that it changes. */
export interface Treatment {
  readonly remedy: Remedy;
  readonly goal: Goal;
  readonly wishes: readonly Wish[];
}

/** The most candidates that are rendered for one object. */
const MAX_RENDERED = 12;

/** Finds the remedy's objects in the patient's target. */
export function treatmentOf(
  patient: FixRequest,
  remedy: Remedy,
  { target, objects }: JudgedTarget,
): Treatment | Failure {
  const wishes: Wish[] = [];
  const changes: Goal['changes'][number][] = [];
  for (const ref of new Map(remedy.changes.map(({ object }) => [keyOf(object), object])).values()) {
    const object = findObject(objects, ref);
    if (!object)
      return {
        verdict: 'unwritable',
        reason: `another target deploys ${describe(ref)}, which must change too`,
      };
    const own = remedy.changes.filter((change) => keyOf(change.object) === keyOf(ref));
    wishes.push({
      target,
      object,
      operations: own.flatMap((change) => operationsFor(object, change)),
    });
    changes.push(...own.map((change) => ({ ...change, target: target.id })));
  }
  return { remedy, wishes, goal: { patients: [patient], changes, carriers: [] } };
}

/** Finds and proves the edits of a treatment, one object after another. */
export async function prove(
  { goal, wishes }: Treatment,
  lab: Lab,
  write?: TrialOptions['write'],
  limit = MAX_RENDERED,
): Promise<Outcome> {
  let outcome: Outcome = { verdict: 'missed', reason: 'the remedy changes no field' };
  let earlier: Proof | undefined;
  for (const [index, wish] of wishes.entries()) {
    const reached = wishes.slice(0, index + 1).map(({ object }) => keyOf(object));
    const changes = goal.changes.filter(({ object }) => reached.includes(keyOf(object)));
    const step = { ...goal, changes, carriers: earlier?.goal.carriers ?? [] };
    const trial = new Trial(lab, step, {
      earlier: earlier?.edits,
      partial: index < wishes.length - 1,
      write,
    });
    // One edit, such as a values key that both read, may already have served this object too.
    const served = earlier && (await trial.attempt());
    outcome = served?.verdict === 'proven' ? served : await best(lab.search(wish, trial), limit);
    if (outcome.verdict !== 'proven') break;
    earlier = outcome;
  }
  return outcome;
}

/** The first clean proof; else the proof that touches the fewest safe workloads; else the most telling failure. */
async function best(outcomes: Outcomes, limit: number): Promise<Outcome> {
  const proofs: Proof[] = [];
  const failures: Failure[] = [];
  let rendered = 0;
  for await (const outcome of outcomes) {
    if (outcome.verdict !== 'proven') failures.push(outcome);
    else {
      const proof = { ...outcome, passedOver: failures.find(({ verdict }) => verdict === 'harmful')?.reason };
      if (isClean(proof)) return proof;
      proofs.push(proof);
    }
    if (outcome.verdict !== 'unwritable' && ++rendered >= limit) break;
  }
  return (
    proofs.sort((a, b) => safeCompanions(a).length - safeCompanions(b).length)[0] ??
    failures.find(({ instead }) => instead !== undefined) ??
    failures.find(({ verdict }) => verdict === 'harmful') ??
    failures.find(({ verdict }) => verdict === 'unwritable') ??
    failures[0] ?? { verdict: 'missed', reason: 'no file of this repository holds the object' }
  );
}

/** A list that only grows is appended to, so that its items stay as they are written. */
function operationsFor({ body }: Manifest, { path, value }: FieldChange): Operation[] {
  const written = value === undefined ? value : (JSON.parse(spellUnknowns(JSON.stringify(value))) as Json);
  const items = listAt(body, ...path);
  if (Array.isArray(value) && Array.isArray(written) && sameValue(items, value.slice(0, items.length))) {
    return written.slice(items.length).map((item) => ({ type: 'append', path, item }));
  }
  if (typeof path.at(-1) === 'number' && written !== undefined && valueAt(body, path) === undefined) {
    return [{ type: 'append', path: path.slice(0, -1), item: written }];
  }
  return [set(path, written)];
}
