// Decides whether an edit is proven: it does what was asked, removes the finding and changes nothing else.
import {
  holdsPods,
  mountsOf,
  withOperands,
  type ClaimRef,
  type Manifest,
  type ObjectRef,
} from '../../kubernetes/index.js';
import { named, type FieldChange, type Remedy, type RuleFinding } from '../../rules/index.js';
import { formatPath, startsWith, uniqueValues, valueAt, type Path } from '../../yaml/index.js';
import type { FileChange, FileEdit } from '../edits/index.js';
import {
  findingsOn,
  hasChange,
  isSameFinding,
  workloadKey,
  type Impact,
  type TargetChange,
} from './impact.js';
import { followsPinnedImage } from './pinned-image.js';

/** A field that may change, in any object of this kind. */
interface AllowedField {
  readonly kind: string;
  readonly path: Path;
}

/** What an edit is meant to do: make the changes of a remedy, and so remove the finding. */
export interface Goal {
  /** The id of the target to edit. */
  readonly target: string;
  readonly finding: RuleFinding;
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

/** The reasons of a `Failure`. */
const REASONS = {
  notSet: (path: Path) => `none of the edits that were tried decides \`${formatPath(path)}\``,
  notRemoved: (path: Path) => `none of the edits that were tried removes \`${formatPath(path)}\``,
  changesField: ({ object, target }: TargetChange, path: Path) =>
    `the edit would also change \`${formatPath(path)}\` of ${named(object)} in \`${target}\``,
  changesExistence: ({ object, target }: TargetChange) =>
    `the edit would also change whether ${named(object)} exists in \`${target}\``,
  needsAnotherFix: ({ object, target }: TargetChange) =>
    `the edit would also change ${named(object)} in \`${target}\`, which needs another fix`,
  claimNotKept: 'none of the settings that were tried gives the workload its claim back',
  harmfulName: (title: string, harm: string) => `"${title}" would keep the claim, but ${harm}`,
  findingRemains: 'the finding would remain after the edit',
};

/** Compares what an edit did with its goal. */
export function judgeEdit({ goal, edits, files }: Candidate, impact: Impact): Outcome {
  const objects = impact.targets.get(goal.target)?.objects ?? [];
  if (goal.remedy.keeps) return judgeRename({ goal, edits, files }, goal.remedy.keeps.claim, impact);
  const missed = goal.remedy.changes.find((change) => !hasChange(objects, change));
  if (missed) return failureToMake(missed, goal, impact);

  const sideEffect = sideEffectOf(impact, [goal]);
  if (sideEffect !== undefined) return { status: 'side-effect', reason: sideEffect, impact };

  const otherWorkloads: OtherWorkload[] = [];
  for (const change of changesBeyond(goal, impact)) {
    const given = impact.improved.get(workloadKey(change.target, change.object)) ?? [];
    const gotOwnRemedy = given.every((fix) => fix === 'remedy');
    const gotOwnFallback = goal.isFallback && given.includes('fallback');
    if (!gotOwnRemedy && !gotOwnFallback) {
      return { status: 'side-effect', reason: REASONS.needsAnotherFix(change), impact };
    }
    otherWorkloads.push({ target: change.target, workload: change.object, isSafe: given.length === 0 });
  }
  return { status: 'proven', goal, edits, files, impact, otherWorkloads };
}

/** A name reaches many fields, so such an edit is judged by its findings and not by what it changes. */
function judgeRename(candidate: Candidate, { namespace, name }: ClaimRef, impact: Impact): Outcome {
  const { goal } = candidate;
  const objects = impact.targets.get(goal.target)?.objects ?? [];
  // The finding also goes if the edit only makes the workload mount some other claim that exists.
  const isMounted = withOperands(objects)
    .flatMap(mountsOf)
    .some(({ key }) => key === `${namespace}/${name}`);
  if (!isMounted || findingRemains(goal, impact))
    return { status: 'no-effect', reason: REASONS.claimNotKept, impact };
  if (impact.regression === undefined) return { ...candidate, status: 'proven', impact, otherWorkloads: [] };
  return { status: 'side-effect', reason: REASONS.harmfulName(goal.remedy.title, impact.regression), impact };
}

/** Why an edit did not make one of the changes that were asked for. */
function failureToMake(missed: FieldChange, goal: Goal, impact: Impact): Failure {
  const brokeRender = impact.targets.get(goal.target)?.rendered === false;
  if (brokeRender && !goal.isPartial && impact.regression !== undefined) {
    return { status: 'side-effect', reason: impact.regression, impact };
  }
  const key = workloadKey(goal.target, missed.object);
  const isChanged = impact.changes.some(({ target, object }) => workloadKey(target, object) === key);
  const reason = missed.value === undefined ? REASONS.notRemoved(missed.path) : REASONS.notSet(missed.path);
  return { status: isChanged ? 'wrong-effect' : 'no-effect', reason, impact };
}

/** The changes to objects that the remedy neither names nor is made through. */
function changesBeyond(goal: Goal, impact: Impact): TargetChange[] {
  const asked = new Set(goal.remedy.changes.map(({ object }) => workloadKey(goal.target, object)));
  const indirectKinds = new Set(goal.indirectFields?.map(({ kind }) => kind));
  // A backup Job that shares the server's image is meant to keep sharing it.
  const sharesImage = (change: TargetChange): boolean =>
    (change.target === goal.target || !holdsPods(change.object)) &&
    change.paths.every((path) => followsPinnedImage(goal.remedy, change, path, impact));
  return impact.changes.filter(
    (change) =>
      !asked.has(workloadKey(change.target, change.object)) &&
      !indirectKinds.has(change.object.kind) &&
      !sharesImage(change),
  );
}

/** What is wrong, if anything, with an edit that must remove these goals' findings and change only their fields. */
export function sideEffectOf(impact: Impact, goals: readonly Goal[]): string | undefined {
  const complete = goals.filter(({ isPartial }) => !isPartial);
  if (complete.length > 0 && impact.regression !== undefined) return impact.regression;

  const allowed = uniqueValues(goals.flatMap(allowedFields));
  const renames = goals.some(({ remedy }) => remedy.keeps);
  for (const change of renames ? [] : impact.changes) {
    const path = change.paths.find(
      (each) =>
        !isAllowed(change.object, each, allowed) &&
        !spellsOutDefault(change, each, impact) &&
        !goals.some(({ remedy }) => followsPinnedImage(remedy, change, each, impact)),
    );
    if (path) return path.length > 0 ? REASONS.changesField(change, path) : REASONS.changesExistence(change);
  }
  return complete.some((goal) => findingRemains(goal, impact)) ? REASONS.findingRemains : undefined;
}

function allowedFields({ remedy, indirectFields = [] }: Goal): AllowedField[] {
  const direct = remedy.changes.map(({ object, path }) => ({ kind: object.kind, path }));
  return [...direct, ...indirectFields];
}

function isAllowed(object: Manifest, path: Path, allowed: readonly AllowedField[]): boolean {
  return allowed.some((field) => field.kind === object.kind && startsWith(path, field.path));
}

/** A chart that is given `maxSurge` may also print `type: RollingUpdate`, which was the default already. */
function spellsOutDefault({ target, object }: TargetChange, path: Path, impact: Impact): boolean {
  if (formatPath(path) !== 'spec.strategy.type' || valueAt(object.body, path) != null) return false;
  return hasChange(impact.targets.get(target)?.objects ?? [], { object, path, value: 'RollingUpdate' });
}

function findingRemains({ finding }: Goal, impact: Impact): boolean {
  const edited = impact.targets.get(finding.target);
  const remaining = edited ? findingsOn(edited, finding.workload) : [finding];
  return remaining.some((other) => other.severity !== 'notice' && isSameFinding(finding, other));
}

export function safeWorkloadsChanged({ otherWorkloads }: Proof): OtherWorkload[] {
  return otherWorkloads.filter(({ isSafe }) => isSafe);
}
