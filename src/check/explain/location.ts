// The line that a finding points at: the changed line that sets it off, or else where its subject is written.

import {
  blame,
  deletedLineIn,
  hunksOf,
  lineAfterChange,
  type Location,
  type Probe,
  type TriggerField,
} from '../../blame/index.js';
import {
  compareTarget,
  deployerLine,
  hasBase,
  targetsOfPair,
  type BothSides,
  type Sides,
} from '../../compare/index.js';
import type { Snapshot } from '../../discover/index.js';
import {
  keyOf,
  textAt,
  withKey,
  type DataPair,
  type DeletionStep,
  type Manifest,
  type ObjectRef,
  type TargetState,
} from '../../kubernetes/index.js';
import { locate, releaseOf, type Target } from '../../render/index.js';
import type { Tree } from '../../repo/index.js';
import { claimIdsOf, refusalTrigger, type RuleFinding } from '../../rules/index.js';
import { sameValue, startsWith, valueAt } from '../../yaml/index.js';
import { tryEdit, type Evaluation, type Trial } from '../evaluate.js';

const NAME = ['metadata', 'name'];

/** The changed line that sets a finding off, if the change has one. `mayRender` allows reverts to be tried. */
export async function changedLineOf(
  evaluation: Evaluation,
  finding: RuleFinding,
  mayRender: boolean,
): Promise<Location | undefined> {
  const { sides } = evaluation.comparison;
  if (!hasBase(sides) || finding.status === 'existing') return undefined;
  const [pair] = finding.data ?? [];
  const evidence = pair ? await claimEvidence(sides, finding, pair) : await fieldEvidence(sides, finding);
  if (!evidence || 'line' in evidence) return evidence;

  const { baseFiles, headFiles, field, valueWith } = evidence;
  const probe: Probe = async (tree) => {
    const trial = await tryEdit(evaluation, { side: 'head', tree });
    return valueWith?.(trial);
  };
  const found = await blame(
    { tree: sides.base.tree, files: baseFiles },
    { tree: sides.head.tree, files: headFiles },
    field,
    mayRender && valueWith ? probe : undefined,
  );
  if (!found) return undefined;
  const location = { file: sides.head.tree.realPath(found.file), line: found.line };
  // A claim is often lost to a line that is deleted, so a comment must go on the base's side.
  if (!pair || found.hunk.added.length > 0) return location;
  return {
    ...location,
    deleted: { line: deletedLineIn(found.hunk, textAt(field.before) ?? ''), wholeFile: false },
  };
}

/** What blame needs to find a finding's line. */
interface Evidence {
  readonly baseFiles: readonly string[];
  readonly headFiles: readonly string[];
  readonly field: TriggerField;
  /** The field's value once a line is reverted. Absent where a render would tell nothing. */
  readonly valueWith?: (trial: Trial) => ReturnType<Probe>;
}

/** For a finding that a field sets off. Gives the line itself where no search is needed. */
async function fieldEvidence(
  sides: BothSides,
  finding: RuleFinding,
): Promise<Evidence | Location | undefined> {
  const { base, head } = sides;
  const target = head.targets.get(finding.target);
  if (!target) return undefined;
  const { baseline, others, failures, update } = await compareTarget(sides, target);
  const { change } = update;
  const { object: ref, path } = finding.trigger ?? finding.subject;
  const object = objectIn(change.after, ref);
  const after = valueAt(object?.body, path);
  const before =
    change.before.type === 'rendered' ? valueAt(objectIn(change.before.state, ref)?.body, path) : undefined;
  const isUnchanged = sameValue(before, after);

  const rolledBy = (change.rolls?.get(keyOf(finding.workload)) ?? [...(change.rolls?.values() ?? [])][0])
    ?.file;
  if (rolledBy !== undefined && isUnchanged && head.tree.has(rolledBy))
    return firstChangedLine(sides, rolledBy);
  const command = await changedCommand(sides, target, baseline.targets[0]);
  if (command) return command;

  const sources = await sourceFilesOf(
    head,
    [target, ...others].map(({ id }) => id),
  );
  // Where nothing of the target changed, the cause is a storage object elsewhere.
  const isTouched = sources.some((file) => head.tree.hash(file) !== base.tree.hash(file));
  const storageFiles = new Set(change.after.elsewhere.flatMap(({ origin }) => origin?.file ?? []));
  const files = { baseFiles: baseline.files, headFiles: isTouched ? sources : [...storageFiles] };
  if (baseline.resumed)
    return { ...files, field: { path: ['suspend'], before: 'suspend', after: undefined } };

  const field = { path, before, after, source: object && (await locate(head.tree, object, path)) };
  const isVolatile = object?.volatile?.some(
    (each) => startsWith(each.path, path) || startsWith(path, each.path),
  );
  if (isVolatile || isUnchanged) return { ...files, field };
  const valueWith: Evidence['valueWith'] = async (trial) => {
    const same = trial.sides.head.targets.get(target.id);
    const reverted = same && (await compareTarget(trial.sides, same));
    if (!reverted || reverted.failures.length > failures.length) return undefined;
    return { value: valueAt(objectIn(reverted.update.change.after, ref)?.body, path) };
  };
  return { ...files, field, valueWith };
}

/** For a finding about a claim's fate, which no one field decides: a revert must make the finding go. */
async function claimEvidence(
  sides: BothSides,
  finding: RuleFinding,
  pair: DataPair,
): Promise<Evidence | Location> {
  const { base, head } = sides;
  const root = rootDeletion(finding);
  const removed = root?.action === 'prune' ? await locate(base.tree, root.object, NAME) : undefined;
  const direct = removed && (await lineAfterChange(removed, base.tree, head.tree));
  if (direct) return direct;

  const baseFiles = await sourceFilesOf(base, targetsOfPair(pair));
  // A target that is gone reads nothing, though the file that lost it, such as an ApplicationSet's, stays.
  const keptFiles = baseFiles.filter((file) => head.tree.has(file));
  const headFiles = [...new Set([...(await sourceFilesOf(head, targetsOfPair(pair))), ...keptFiles])];
  const known = triggerField(finding, pair) ?? claimField(pair, root);
  const field = { ...known, source: await writtenAt(head.tree, finding, pair) };
  const valueWith: Evidence['valueWith'] = async (trial) => {
    if (await trial.breaksRender()) return undefined;
    const isSame = (other: RuleFinding): boolean =>
      other.rule === finding.rule && claimIdsOf(other).some((id) => claimIdsOf(finding).includes(id));
    const persists = !trial.concerns(finding) || (await trial.findings()).some(isSame);
    return { value: persists ? field.after : field.before };
  };
  return { baseFiles, headFiles, field, valueWith };
}

/** The app's own line for what changes. Ten databases that get one bump have ten lines that read alike. */
async function writtenAt(
  tree: Tree,
  { trigger }: RuleFinding,
  { app, claim }: DataPair,
): Promise<Location | undefined> {
  if (!('user' in app)) return undefined;
  const { object } = app.user;
  if (trigger?.values) return locate(tree, object, trigger.path);
  return object.namespace === claim.namespace ? undefined : locate(tree, object, ['metadata', 'namespace']);
}

/** The deletion's root cause, if the finding is about the deletion. */
export function rootDeletion({ rule, data }: RuleFinding): DeletionStep | undefined {
  return rule === 'claim-deleted' ? data?.[0].deletion?.[0] : undefined;
}

/** Where nobody typed the new value, the line that brought it holds a chart's version. */
function triggerField({ trigger }: RuleFinding, { upgrade = '' }: DataPair): TriggerField | undefined {
  if (!trigger?.values) return undefined;
  return {
    path: trigger.path,
    before: trigger.values.before,
    after: `${trigger.values.after} ${upgrade}`.trim(),
  };
}

/** The old and the new text that the guilty line most likely holds. */
function claimField({ claim, set, app }: DataPair, root: DeletionStep | undefined): TriggerField {
  if (root?.refusal) {
    const { after } = root.refusal;
    const { path } = refusalTrigger(root.refusal, after);
    return { path, before: valueAt(root.object.body, path), after: valueAt(after.body, path) };
  }
  if (root?.edit) return { path: root.edit.path, before: root.edit.from, after: root.edit.to };
  if (app.type !== 'other-claim')
    return { path: ['name'], before: root?.object.name ?? claim.name, after: undefined };
  const { mount, isOnOtherCluster } = app.user;
  if (isOnOtherCluster) return { path: ['server'], before: set.destination, after: app.user.set.destination };
  const key = mount.namespace === claim.namespace ? 'name' : 'namespace';
  return { path: [key], before: claim[key], after: mount[key] };
}

/** Where a finding's subject is written. For an object from someone else's chart, the nearest file of the user's. */
export async function writtenLineOf(sides: Sides, finding: RuleFinding): Promise<Location> {
  const { head } = sides;
  const [pair] = finding.data ?? [];
  if (pair && hasBase(sides)) return claimLine(sides, finding, pair);
  const target = head.targets.get(finding.target);
  if (!target) return { file: finding.target, line: 1 };
  const { update } = await compareTarget(sides, target);
  const object = objectIn(update.change.after, finding.subject.object);
  const written =
    (object && (await locate(head.tree, object, finding.subject.path))) ??
    (await deployerLine(head.tree, target));
  return (
    written ?? {
      file: (await head.sources(target)).find((file) => head.tree.has(file)) ?? target.path,
      line: 1,
    }
  );
}

/** No line changes where files only move or go, so this is the claim or its workload, in the head if it has them. */
async function claimLine({ base, head }: BothSides, finding: RuleFinding, pair: DataPair): Promise<Location> {
  const { app, user, redeclared, declaration } = pair;
  const baseFiles = await sourceFilesOf(base, targetsOfPair(pair));
  let location = (await firstLocated(head.tree, [
    redeclared?.source,
    'user' in app ? app.user.object : undefined,
  ])) ??
    (await firstLocated(base.tree, [declaration?.source, rootDeletion(finding)?.object, user?.object])) ?? {
      file: baseFiles[0] ?? pair.set.target,
      line: 1,
    };
  // An object in a file that stays can go with the kustomization that included it.
  const deletedFile = baseFiles.find((file) => base.tree.has(file) && !head.tree.has(file));
  const isUntouched = head.tree.hash(location.file) === base.tree.hash(location.file);
  if (isUntouched && deletedFile !== undefined) location = { file: deletedFile, line: 1 };
  return head.tree.has(location.file)
    ? location
    : { ...location, deleted: { line: location.line, wholeFile: true } };
}

async function firstLocated(
  tree: Tree,
  objects: readonly (Manifest | undefined)[],
): Promise<Location | undefined> {
  for (const object of objects) {
    const location = object && (await locate(tree, object, NAME));
    if (location) return location;
  }
  return undefined;
}

async function sourceFilesOf(snapshot: Snapshot, ids: readonly string[]): Promise<string[]> {
  const targets = ids.map((id) => snapshot.targets.get(id)).filter((target) => target !== undefined);
  const sources = await Promise.all(targets.map((target) => snapshot.sources(target)));
  return [...new Set(sources.flat())];
}

function objectIn({ objects, neighbours, elsewhere }: TargetState, ref: ObjectRef): Manifest | undefined {
  return [objects, neighbours, elsewhere].map((list) => withKey(list, keyOf(ref)).at(-1)).find(Boolean);
}

/** The line of a script that gives a chart other `--set` values than before. */
async function changedCommand(
  { base, head }: BothSides,
  target: Target,
  earlier?: Target,
): Promise<Location | undefined> {
  if (target.source.type !== 'script') return undefined;
  const oldSettings = earlier ? settingsIn(earlier) : [];
  const gained = settingsIn(target).filter((setting) => !oldSettings.includes(setting));
  if (gained.length === 0) return undefined;
  const values = gained.map((setting) => setting.slice(setting.indexOf('=') + 1));
  const { file, line = 1 } = target.source.place;
  for (const { afterStart, added } of await hunksOf(base.tree, file, head.tree, file)) {
    const offset = added.findIndex((text) => values.some((value) => text.includes(value)));
    if (offset >= 0) return { file, line: afterStart + offset };
  }
  return { file, line };
}

function settingsIn(target: Target): string[] {
  return (releaseOf(target)?.values ?? []).flatMap((layer) => ('set' in layer ? layer.set.split(',') : []));
}

async function firstChangedLine({ base, head }: BothSides, file: string): Promise<Location> {
  const [hunk] = await hunksOf(base.tree, file, head.tree, file);
  if (!hunk) return { file, line: 1 };
  return { file, line: hunk.added.length > 0 ? hunk.afterStart : Math.max(1, hunk.afterStart - 1) };
}
