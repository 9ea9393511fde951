// Each fix is offered as a patch of its own, so each needs its own proof. This tells from one render of many
// edits what each of them does alone, where that is certain.
import { groupPairs } from '../../collections/index.js';
import { findObject, REQUIRED, templateOf, type Manifest } from '../../kubernetes/index.js';
import { findSource, kustomizeGraph, looseFiles, type Target } from '../../render/index.js';
import type { Tree } from '../../repo/index.js';
import { listAt, type Path, type TextFile } from '../../yaml/index.js';
import { workloadKey, type Impact, type TargetChange } from './impact.js';
import type { Candidate, Goal } from './index.js';

/** One set of edits in a batch, and the goals that it is tried for. */
export interface Member extends Omit<Candidate, 'goal'> {
  readonly goals: readonly Goal[];
}

/** What lets kustomize carry a field from one object to another. */
const COPYING_STEPS = ['replacements', 'vars', 'transformers'];

/**
 * The members that cannot affect each other. Each changes the strategy or the image of one workload, or protects
 * one object, in a document of its own. `objects` are their target's.
 */
export function independentAmong(members: readonly Member[], objects: readonly Manifest[]): Member[] {
  const simple = members.filter(
    (member) => member.goals.every(affectsOnlyItsObject) && editedDocument(member) !== undefined,
  );
  const byDocument = groupPairs(simple.map((member) => [editedDocument(member), member]));
  const byClaim = groupPairs(simple.flatMap((member) => claimsOf(member).map((claim) => [claim, member])));
  const sharesDocument = (member: Member): boolean => byDocument.get(editedDocument(member))?.length !== 1;
  const sharesClaim = (member: Member): boolean =>
    claimsOf(member).some((claim) => byClaim.get(claim)?.length !== 1);
  // Where a pod with affinity lands depends on which of the claim's other pods stop first. A pin can undo a rollout.
  const affectsSharers = ({ goals }: Member): boolean =>
    goals.some(
      ({ finding, remedy }) =>
        remedy.kind === 'pin-image' || requiresPods(findObject(objects, finding.workload)),
    );
  return simple.filter(
    (member) => !sharesDocument(member) && !(sharesClaim(member) && affectsSharers(member)),
  );
}

/** Whether it has required pod affinity, or may have: an operator's resource shows no pod template. */
function requiresPods(workload: Manifest | undefined): boolean {
  const template = workload && templateOf(workload);
  return !template || listAt(template.body, 'spec', 'affinity', 'podAffinity', REQUIRED).length > 0;
}

function affectsOnlyItsObject({ remedy, finding, indirectFields }: Goal): boolean {
  const isStrategy = remedy.kind === 'recreate' || remedy.kind === 'zero-surge';
  return (
    (remedy.kind === 'protect' || remedy.kind === 'pin-image' || (isStrategy && finding.claims.length > 0)) &&
    !indirectFields
  );
}

function claimsOf({ goals }: Member): string[] {
  const claims = new Set<string>();
  for (const { finding } of goals) {
    for (const claim of finding.claims) claims.add(`${finding.workload.namespace}/${claim}`);
  }
  return [...claims];
}

/** The YAML document, or object of a List, that a member edits. Undefined unless it makes exactly one edit, to one. */
function editedDocument({ edits, files }: Member): string | undefined {
  const [edit] = edits;
  const [change] = files;
  if (edits.length !== 1 || !edit || !change || !('document' in edit)) return undefined;
  const keys = edit.operations.map(({ path }) =>
    documentKey(change.file, change.before, edit.document, path),
  );
  return new Set(keys).size === 1 ? keys[0] : undefined;
}

/** An object of a List counts as a document of its own, unless an anchor may tie it to the others. */
function documentKey(file: string, text: TextFile, document: number, field: Path): string {
  return JSON.stringify([file, document, text.item(document, field)?.start]);
}

/**
 * Splits the impact of independent members among them: a changed object belongs to the member that edited
 * the document in which it is written. Undefined if that does not explain all that happened.
 */
export async function impactsByDocument(
  members: readonly Member[],
  joint: Impact,
  head: Tree,
): Promise<Map<Member, Impact> | undefined> {
  for (const { target } of joint.targets.values()) {
    if (await mayCopyFields(target, head)) return undefined;
  }
  const causes = await causeOfEachChange(members, joint, head);
  if (!causes) return undefined;

  // A finding that went although its workload did not change may have needed several of the edits.
  if ([...joint.improved.keys()].some((workload) => !causes.has(workload))) return undefined;
  for (const member of members) {
    for (const { target, finding } of member.goals) {
      const cause = causes.get(workloadKey(target, finding.workload));
      if (cause && cause !== member) return undefined;
    }
  }

  const changesByMember = groupPairs(
    joint.changes.map((change) => [causes.get(workloadKey(change.target, change.object)), change]),
  );
  return new Map(members.map((member) => [member, partOf(joint, changesByMember.get(member) ?? [])]));
}

async function mayCopyFields(target: Target, head: Tree): Promise<boolean> {
  const { recipe } = target;
  if (recipe.type !== 'kustomize') return looseFiles(target) === undefined;
  const { kustomizations } = await kustomizeGraph(head, recipe);
  const contents = [recipe.kustomization, ...kustomizations.map(({ content }) => content)];
  return contents.some((content) => COPYING_STEPS.some((step) => listAt(content, step).length > 0));
}

/** By `workloadKey`, the member that changed each object. Undefined if an object is not one that was edited. */
async function causeOfEachChange(
  members: readonly Member[],
  joint: Impact,
  head: Tree,
): Promise<Map<string, Member> | undefined> {
  const byDocument = new Map(members.map((member) => [editedDocument(member), member]));
  const causes = new Map<string, Member>();
  for (const { target, object } of joint.changes) {
    const source = await findSource(head, object);
    if (!source) return undefined;
    const file = head.realPath(source.file);
    const text = await head.textFile(file);
    const member = byDocument.get(documentKey(file, text, source.document, [...source.path, 'spec']));
    if (member?.goals[0]?.finding.workload.kind !== object.kind) return undefined;
    causes.set(workloadKey(target, object), member);
  }
  return causes;
}

/** The part of an impact that is about these changes. */
function partOf(joint: Impact, changes: readonly TargetChange[]): Impact {
  const targets = changes.map(({ target }) => target);
  const workloads = changes.map(({ target, object }) => workloadKey(target, object));
  return { targets: pick(joint.targets, targets), changes, improved: pick(joint.improved, workloads) };
}

function pick<Value>(all: ReadonlyMap<string, Value>, keys: readonly string[]): Map<string, Value> {
  const picked = new Map<string, Value>();
  for (const key of keys) {
    const value = all.get(key);
    if (value !== undefined) picked.set(key, value);
  }
  return picked;
}
