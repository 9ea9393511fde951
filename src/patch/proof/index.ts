// Decides whether an edit is proven: it does what was asked, removes the finding and changes nothing else.
import type { Manifest, ObjectRef } from '../../kubernetes/index.js';
import type { Remedy } from '../../rules/index.js';
import { formatPath, startsWith, uniqueValues, valueAt, type Path } from '../../yaml/index.js';
import type { FileChange, FileEdit } from '../edits/index.js';
import type { FixRequest } from '../index.js';
import { describeObject, findingsOn, hasChange, isSameFinding, workloadKey, type Impact } from './impact.js';

/** A field that may change, in any object of this kind. */
interface AllowedField {
  readonly kind: string;
  readonly path: Path;
}

/** What an edit is meant to do: make the changes of a remedy, and so remove the finding. */
export interface Goal extends FixRequest {
  readonly remedy: Remedy;
  /** Fields of other objects through which the change is made, such as a HelmRelease's values. */
  readonly indirectFields?: readonly AllowedField[];
  /** The remedy is a fallback, so other workloads that the edit reaches may get theirs too. */
  readonly isFallback?: boolean;
  /** Edits for more objects will follow, so findings do not count yet. */
  readonly isPartial?: boolean;
  /** What a reader must know about the way in which the edit gets there. */
  readonly note?: string;
}

/** A workload that the remedy does not name, and that changes in the same way. */
export interface OtherWorkload {
  readonly target: string;
  readonly workload: ObjectRef;
  /** It has no hazard, so it pays the remedy's cost for nothing. */
  readonly isSafe: boolean;
}

/** Edits that are tried for a goal, and what they do to the files. */
export interface Candidate {
  readonly goal: Goal;
  readonly edits: readonly FileEdit[];
  readonly files: readonly FileChange[];
}

export interface Proof extends Candidate {
  readonly status: 'proven';
  readonly impact: Impact;
  readonly otherWorkloads: readonly OtherWorkload[];
  /** Why a more obvious edit would not do. */
  readonly rejectedBecause?: string;
}

export interface Failure {
  /**
   * - `no-effect`: the edit leaves the object as it is
   * - `wrong-effect`: it changes the object, but not as asked
   * - `side-effect`: it does what is asked and more, or breaks a render
   * - `unwritable`: it cannot be made, so it was never rendered
   */
  readonly status: 'no-effect' | 'wrong-effect' | 'side-effect' | 'unwritable';
  /** A clause that can follow "No patch is proven: ". */
  readonly reason: string;
  /** What a person can do instead. */
  readonly instead?: string;
  /** What the edit did, if it was rendered. */
  readonly impact?: Impact;
}

export type Outcome = Proof | Failure;

export function unwritable(reason: string, instead?: string): Failure {
  return { status: 'unwritable', reason, instead };
}

/** Compares what an edit did with its goal. */
export function judgeEdit({ goal, edits, files }: Candidate, impact: Impact): Outcome {
  const { changes } = goal.remedy;
  const after = impact.targets.get(goal.target);
  const missed = changes.find((change) => !hasChange(after?.objects ?? [], change));
  if (missed) {
    if (after?.rendered === false && !goal.isPartial && impact.regression !== undefined) {
      return { status: 'side-effect', reason: impact.regression, impact };
    }
    const key = workloadKey(goal.target, missed.object);
    const isChanged = impact.changes.some(({ target, object }) => workloadKey(target, object) === key);
    const reason = `none of the edits that were tried ${missed.value === undefined ? 'removes' : 'decides'} \`${formatPath(missed.path)}\``;
    return { status: isChanged ? 'wrong-effect' : 'no-effect', reason, impact };
  }
  const sideEffect = sideEffectOf(impact, [goal]);
  if (sideEffect !== undefined) return { status: 'side-effect', reason: sideEffect, impact };

  const named = new Set(changes.map(({ object }) => workloadKey(goal.target, object)));
  const otherWorkloads: OtherWorkload[] = [];
  for (const { target, object } of impact.changes) {
    const key = workloadKey(target, object);
    if (named.has(key) || goal.indirectFields?.some(({ kind }) => kind === object.kind)) continue;
    const given = impact.improved.get(key) ?? [];
    if (given.some((fix) => fix !== 'remedy') && !(goal.isFallback && given.includes('fallback'))) {
      const reason = `the edit would also change ${describeObject(object)} in \`${target}\`, which needs another fix`;
      return { status: 'side-effect', reason, impact };
    }
    otherWorkloads.push({ target, workload: object, isSafe: given.length === 0 });
  }
  return { status: 'proven', goal, edits, files, impact, otherWorkloads };
}

/** What is wrong, if anything, with an edit that must remove these goals' findings and change only their fields. */
export function sideEffectOf(impact: Impact, goals: readonly Goal[]): string | undefined {
  const complete = goals.filter(({ isPartial }) => !isPartial);
  if (complete.length > 0 && impact.regression !== undefined) return impact.regression;
  const allowedFields = uniqueValues(
    goals.flatMap(({ remedy, indirectFields = [] }) => [
      ...remedy.changes.map(({ object, path }) => ({ kind: object.kind, path })),
      ...indirectFields,
    ]),
  );
  for (const { target, object, paths } of impact.changes) {
    const unexpected = paths.find(
      (path) =>
        !allowedFields.some((allowed) => allowed.kind === object.kind && startsWith(path, allowed.path)) &&
        !spellsOutDefault(impact, target, object, path),
    );
    if (!unexpected) continue;
    const what =
      unexpected.length > 0
        ? `\`${formatPath(unexpected)}\` of ${describeObject(object)}`
        : `whether ${describeObject(object)} exists`;
    return `the edit would also change ${what} in \`${target}\``;
  }
  const unfixed = complete.find(({ target, finding }) => {
    const after = impact.targets.get(target);
    const remaining = after ? findingsOn(after, finding.workload) : [finding];
    return remaining.some((other) => other.severity !== 'notice' && isSameFinding(finding, other));
  });
  return unfixed && 'the finding would remain after the edit';
}

/** A chart may print the default type along with the limits. */
function spellsOutDefault(impact: Impact, target: string, object: Manifest, path: Path): boolean {
  if (formatPath(path) !== 'spec.strategy.type' || valueAt(object.body, path) != null) return false;
  return hasChange(impact.targets.get(target)?.objects ?? [], { object, path, value: 'RollingUpdate' });
}

export function safeWorkloadsChanged({ otherWorkloads }: Proof): OtherWorkload[] {
  return otherWorkloads.filter(({ isSafe }) => isSafe);
}
