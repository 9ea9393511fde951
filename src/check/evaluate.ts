// Judges and decides a comparison, and the edits that blame and proof try on it. No other file calls either stage.

import { filterAsync } from '../collections/index.js';
import {
  comparePart,
  targetsOfPair,
  withEdit,
  withEditedOwner,
  type Comparison,
  type Edit,
  type Sides,
} from '../compare/index.js';
import type { Setup } from '../config/index.js';
import type { Snapshot } from '../discover/index.js';
import type { Plan } from '../kubernetes/index.js';
import type { Target } from '../render/index.js';
import { decide, isInForce, judge, type Decision, type RuleFinding } from '../rules/index.js';
import { changedTargets } from '../select/index.js';

export interface Evaluation extends Decision {
  readonly comparison: Comparison;
}

export function evaluate(comparison: Comparison): Evaluation {
  return { comparison, ...decisionOn(comparison.plans, comparison.sides.setup) };
}

export function decisionOn(plans: readonly Plan[], { suppressions, today }: Setup): Decision {
  const inForce = suppressions.filter((entry) => isInForce(entry, today));
  return decide(plans.flatMap(judge), inForce);
}

/** The change with one side edited. Only what the edit reaches is rendered, and only when it is asked for. */
export interface Trial {
  readonly sides: Sides;
  /** The ids of the targets on the edited side that the edit changes, adds or takes away. */
  readonly reached: ReadonlySet<string>;
  /** Whether the edit can alter a finding. */
  readonly concerns: (finding: RuleFinding) => boolean;
  /** The findings that it concerns, as they are with the edit. */
  readonly findings: () => Promise<RuleFinding[]>;
  /** Whether a target renders less well with the edit than without. */
  readonly breaksRender: () => Promise<boolean>;
}

export async function tryEdit({ comparison }: Evaluation, edit: Edit): Promise<Trial> {
  const sides = await withEdit(comparison.sides, edit);
  const unedited = snapshotOf(comparison.sides, edit.side);
  const edited = snapshotOf(sides, edit.side);
  const changed = await changedTargets(unedited, edited, edit.tree.changedFrom(unedited.tree));
  const vanished =
    edited.targets === unedited.targets
      ? []
      : [...unedited.targets.values()].filter(({ id }) => !edited.targets.has(id));
  const reached = new Set(
    [...changed, ...vanished, ...withEditedOwner(unedited, edited)].map(({ id }) => id),
  );

  const concerns = ({ target, data }: RuleFinding): boolean =>
    reached.has(target) || (data ?? []).some((pair) => targetsOfPair(pair).some((id) => reached.has(id)));
  const rendersWorse = async (target: Target): Promise<boolean> => {
    // A revert can bring back a target that only the base has.
    const side = unedited.targets.has(target.id) ? unedited : comparison.sides.base;
    const original = side?.targets.get(target.id);
    const known = original && (await side?.render(original));
    return (await edited.render(target)).failures.length > (known?.failures.length ?? 0);
  };
  return {
    sides,
    reached,
    concerns,
    findings: async () =>
      allFindings(evaluate(await comparePart(comparison, sides, reached))).filter(concerns),
    breaksRender: async () => (await filterAsync(changed, rendersWorse)).length > 0,
  };
}

export function snapshotOf({ base, head }: Sides, side: Edit['side']): Snapshot {
  return side === 'base' && base ? base : head;
}

/** With the hazards that a report leaves out, since an edit may fix those too. */
export function allFindings({ findings, unreported }: Decision): RuleFinding[] {
  return [...findings, ...unreported];
}
