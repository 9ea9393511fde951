import type { Tree } from '../repo/index.js';
import { groupPairs } from '../system/index.js';
import { EditError } from '../yaml/index.js';
import { applyEdits } from './edits.js';
import { workloadKey } from './impact.js';
import { allowancesOf, harmOf, judge, safeCompanions, type Goal, type Proof } from './proof.js';
import type { Lab } from './trial.js';

/**
 * Gives the function that picks a goal's proof: the one that cures the most workloads without touching
 * more safe ones. So findings that one edit cures get the same patch.
 */
export function widestAmong(proofs: readonly Proof[]): (goal: Goal, own?: Proof) => Proof | undefined {
  const distinct = [...new Map(proofs.map((each) => [each.impact, each])).values()];
  const byWorkload = groupPairs(
    distinct.flatMap((proof) => [...proof.impact.relieved].map((workload) => [workload, proof] as const)),
  );
  return (goal, own) => {
    const offers = goal.patients.flatMap(
      ({ target, finding }) => byWorkload.get(workloadKey(target, finding.workload)) ?? [],
    );
    for (const { impact, edits, tree, goal: theirs } of offers.sort(widestFirst)) {
      if (impact === own?.impact) break;
      const outcome = judge({ ...goal, carriers: theirs.carriers }, edits, tree, impact);
      if (outcome.verdict !== 'proven') continue;
      if (!own || safeCompanions(outcome).length <= safeCompanions(own).length) return outcome;
    }
    return own;
  };
}

/** Makes as many of the fixes as are proven together. `clashing` are the others. */
export async function combine(
  proofs: readonly Proof[],
  lab: Lab,
): Promise<{ tree: Tree; clashing: Set<Proof> }> {
  const clashing = new Set<Proof>();
  let [tree, accepted] = [lab.workbench.head, [] as readonly Proof[]];
  // Clashes are rare, so all are tried at once, and halves only where that fails.
  const add = async (batch: readonly Proof[]): Promise<void> => {
    const joined = await treeIfProven([...accepted, ...batch], lab);
    if (joined) [tree, accepted] = [joined, [...accepted, ...batch]];
    else if (batch.length > 1) {
      await add(batch.slice(0, batch.length >> 1));
      await add(batch.slice(batch.length >> 1));
    } else for (const proof of batch) clashing.add(proof);
  };
  if (proofs.length > 0) await add(proofs.toSorted(widestFirst));
  return { tree, clashing };
}

/** Whether a tree that has the edits of all these proofs cures all their patients, and does no harm. */
export async function holdTogether(proofs: readonly Proof[], tree: Tree, lab: Lab): Promise<boolean> {
  const patients = proofs.flatMap(({ goal }) => goal.patients);
  const allowances = new Map(
    proofs.flatMap(({ goal }) => allowancesOf(goal)).map((each) => [JSON.stringify(each), each]),
  );
  return harmOf(await lab.impactOf(tree), patients, [...allowances.values()]) === undefined;
}

async function treeIfProven(proofs: readonly Proof[], lab: Lab): Promise<Tree | undefined> {
  try {
    const tree = await applyEdits(
      lab.workbench.head,
      proofs.flatMap(({ edits }) => edits),
    );
    return (await holdTogether(proofs, tree, lab)) ? tree : undefined;
  } catch (error) {
    if (error instanceof EditError) return undefined;
    throw error;
  }
}

function widestFirst(a: Proof, b: Proof): number {
  return b.impact.relieved.size - a.impact.relieved.size;
}
