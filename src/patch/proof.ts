import type { Manifest, ObjectRef } from '../kubernetes/index.js';
import type { Tree } from '../repo/index.js';
import type { FieldChange, RuleFinding } from '../rules/index.js';
import { formatPath, startsWith, valueAt, type Path } from '../yaml/index.js';
import { holds } from './differences.js';
import type { Edit } from './edits.js';
import { describe, isSameFinding, workloadKey, type Impact } from './impact.js';

export interface FixRequest {
  readonly target: string;
  readonly finding: RuleFinding;
}

/** A field that may change, in any object of this kind. */
export interface Allowance {
  readonly kind: string;
  readonly path: Path;
}

/** What an edit is meant to do. */
export interface Goal {
  readonly patients: readonly FixRequest[];
  readonly changes: readonly (FieldChange & { readonly target: string })[];
  /** Fields that carry the change to its target, such as a HelmRelease's values. */
  readonly carriers: readonly Allowance[];
  /** The remedy is a fallback, so other workloads that the edit reaches may get theirs too. */
  readonly isFallback?: boolean;
}

/** A workload that the remedy does not name, and that changes in the same way. */
export interface Companion {
  readonly target: string;
  readonly workload: ObjectRef;
  /** It has no hazard, so it pays the remedy's cost for nothing. */
  readonly safe: boolean;
}

export interface Proof {
  readonly verdict: 'proven';
  readonly goal: Goal;
  readonly edits: readonly Edit[];
  readonly tree: Tree;
  readonly impact: Impact;
  readonly companions: readonly Companion[];
  /** Why a more obvious edit would not do. */
  readonly passedOver?: string;
}

export interface Failure {
  /**
   * - `inert`: the edit leaves the object as it is
   * - `missed`: it changes the object, but not as asked
   * - `harmful`: it does what is asked and more, or breaks a render
   * - `unwritable`: it was never rendered
   */
  readonly verdict: 'inert' | 'missed' | 'harmful' | 'unwritable';
  /** A clause that can follow "No patch is proven: ". */
  readonly reason: string;
  /** What a person can do instead. */
  readonly instead?: string;
}

export type Outcome = Proof | Failure;

/** Holds a rendered edit against its goal. */
export function judge(goal: Goal, edits: readonly Edit[], tree: Tree, impact: Impact): Outcome {
  const missed = goal.changes.find(
    (change) => !holds(impact.targets.get(change.target)?.objects ?? [], change),
  );
  if (missed) {
    if (impact.targets.get(missed.target)?.rendered === false && impact.damage !== undefined) {
      return { verdict: 'harmful', reason: impact.damage };
    }
    const key = workloadKey(missed.target, missed.object);
    const isChanged = impact.changes.some(({ target, object }) => workloadKey(target, object) === key);
    const reason = `none of the edits that were tried ${missed.value === undefined ? 'removes' : 'decides'} \`${formatPath(missed.path)}\``;
    return { verdict: isChanged ? 'missed' : 'inert', reason };
  }
  const harm = harmOf(impact, goal.patients, allowancesOf(goal));
  if (harm !== undefined) return { verdict: 'harmful', reason: harm };

  const named = new Set(goal.changes.map(({ target, object }) => workloadKey(target, object)));
  const companions = impact.changes
    .filter(({ target, object }) => !named.has(workloadKey(target, object)))
    .filter(({ object }) => !goal.carriers.some(({ kind }) => kind === object.kind))
    .map(({ target, object }) => ({
      target,
      workload: object,
      safe: !impact.relieved.has(workloadKey(target, object)),
    }));
  const misfit = companions.find(({ target, workload }) => {
    const key = workloadKey(target, workload);
    return impact.misfits.has(key) && !(goal.isFallback && impact.fallenBack.has(key));
  });
  if (misfit) {
    const reason = `the edit would also change ${describe(misfit.workload)} in \`${misfit.target}\`, which needs another fix`;
    return { verdict: 'harmful', reason };
  }
  return { verdict: 'proven', goal, edits, tree, impact, companions };
}

/** Why an edit that is meant to cure these patients, and to change only these fields, will not do. */
export function harmOf(
  impact: Impact,
  patients: readonly FixRequest[],
  allowances: readonly Allowance[],
): string | undefined {
  if (impact.damage !== undefined) return impact.damage;
  for (const { target, object, paths } of impact.changes) {
    const stray = paths.find(
      (path) =>
        !allowances.some((allowed) => allowed.kind === object.kind && startsWith(path, allowed.path)) &&
        !spellsOutDefault(impact, target, object, path),
    );
    if (!stray) continue;
    const what =
      stray.length > 0
        ? `\`${formatPath(stray)}\` of ${describe(object)}`
        : `whether ${describe(object)} exists`;
    return `the edit would also change ${what} in \`${target}\``;
  }
  const uncured = patients.find(({ target, finding }) => {
    const remaining = impact.targets.get(target)?.findings ?? [finding];
    return remaining.some((other) => other.severity !== 'notice' && isSameFinding(finding, other));
  });
  return uncured && 'the finding would remain after the edit';
}

export function allowancesOf({ changes, carriers }: Goal): Allowance[] {
  return [...changes.map(({ object, path }) => ({ kind: object.kind, path })), ...carriers];
}

/** A chart may print the default type along with the limits. */
function spellsOutDefault(impact: Impact, target: string, object: Manifest, path: Path): boolean {
  if (formatPath(path) !== 'spec.strategy.type' || valueAt(object.body, path) != null) return false;
  return holds(impact.targets.get(target)?.objects ?? [], { object, path, value: 'RollingUpdate' });
}

/** Whether an edit is proven and leaves every safe workload alone. */
export function isClean(outcome: Outcome): boolean {
  return outcome.verdict === 'proven' && safeCompanions(outcome).length === 0;
}

export function safeCompanions({ companions }: Proof): Companion[] {
  return companions.filter(({ safe }) => safe);
}
