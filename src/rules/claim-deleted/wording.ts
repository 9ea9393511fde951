// Puts a deletion into words: who deletes, why, how surely, and what stops it.
import {
  certaintyOf,
  CLAIM_KIND,
  DEFINITION_KIND,
  isRelease,
  protectionFor,
  refOf,
  type ApplySet,
  type DataPair,
  type Deletion,
  type ObjectRef,
} from '../../kubernetes/index.js';
import type { Clause, Trigger } from '../rule.js';
import { describeClaims, isCloneOf, isRestored, nameToKeep } from '../shared/claim-loss.js';
import { refusalTrigger } from '../shared/refused-edits.js';
import { named } from '../shared/wording.js';
import { TAKE_DATA_ALONG } from '../steps/renamed.js';

/** The names that a sentence about a deletion's root cause can use. */
interface Names {
  /** The object at the root of the deletion, with its verb: "it is", or "Namespace `shop` is". */
  readonly subjectIs: string;
  readonly subject: string;
  readonly owner: string;
  /** Where the object goes, or what takes its place. */
  readonly next: string;
  /** The object as a trigger names it: "claim", or "Namespace shop". */
  readonly short: string;
  /** The part of the object that is edited. */
  readonly edited: string;
}

/** Each root cause, as the end of "Helm deletes `data`, because…" and as a trigger. */
const ROOT_CAUSES = {
  hook: () => ['each upgrade deletes a hook and makes it anew', 'the claim is a hook'],
  force: ({ subject, short }) => [
    `\`force\` answers a refused edit by deleting ${subject}`,
    `${short} edited`,
  ],
  refused: ({ subject, short }) => [
    `it answers the refused edit of ${subject} by uninstalling the release`,
    `${short} edited`,
  ],
  replace: ({ subject, short }) => [
    `\`Force=true\` with \`Replace=true\` makes ${subject} anew on each sync`,
    `${short} replaced on sync`,
  ],
  reinstall: ({ subject, edited }) => [`a new ${edited} uninstalls ${subject}`, edited],
  scaledDown: ({ subject, edited }) => [`${subject} loses pods under \`whenScaled: Delete\``, edited],
  notGenerated: ({ subject, owner, short }) => [
    `${subject} no longer generates ${owner}`,
    `${short} removed`,
  ],
  moved: ({ subjectIs, next, short }) => [`${subjectIs} moved to ${next}`, `${short} moved`],
  undeployed: ({ subjectIs, next, short }) => [
    `${subjectIs} moved to ${next}, which nothing deploys`,
    `${short} moved`,
  ],
  replaced: ({ subjectIs, next, short }) => [`${subjectIs} replaced by ${next}`, `${short} removed`],
  removed: ({ subjectIs, owner, short }) => [`${subjectIs} no longer in ${owner}`, `${short} removed`],
} satisfies Record<string, (names: Names) => [reason: string, trigger: string]>;

const DELETES = { certain: 'deletes', race: 'can delete', manual: 'would delete', unknown: 'may delete' };

/** One sentence: who deletes the claims, and the root cause. */
export function describeDeletion(deletion: Deletion, data: readonly DataPair[]): string {
  const [root] = deletion;
  const last = deletion.at(-1) ?? root;
  const actor = [CLAIM_KIND, DEFINITION_KIND].includes(last.object.kind) ? toolOf(last.set) : 'Kubernetes';
  let claims = describeClaims(data);
  if (last.action === 'when-deleted') claims += ' under `whenDeleted: Delete`';
  else if (last.action === 'owner-deleted' || (last.object.kind === 'Namespace' && last !== root))
    claims += ` with ${describeObject(last.object)}`;
  const [reason] = wordRootCause(deletion, data.length > 1);
  return `${actor} ${DELETES[certaintyOf(deletion)]} ${claims}, because ${reason}`;
}

function wordRootCause(deletion: Deletion, isPlural = false): [reason: string, trigger: string] {
  const [{ set, object, edit }] = deletion;
  const { id, next = '' } = rootCauseOf(deletion);
  const gone = goneObject(deletion);
  const isClaim = object.kind === CLAIM_KIND;
  const claimIs = isPlural ? 'they are' : 'it is';
  return ROOT_CAUSES[id]({
    subject: isClaim ? 'it' : describeObject(object),
    subjectIs: isClaim ? claimIs : `${describeObject(object)} is`,
    owner: ownerName(set),
    next,
    short: isClaim ? 'claim' : `${gone.kind} ${gone.name}`,
    edited: edit?.what ?? '',
  });
}

function rootCauseOf(deletion: Deletion): { id: keyof typeof ROOT_CAUSES; next?: string } {
  const [{ set, action, otherOwner, undeployed }] = deletion;
  if (
    action === 'hook' ||
    action === 'force' ||
    action === 'refused' ||
    action === 'replace' ||
    action === 'reinstall'
  )
    return { id: action };
  if (action === 'when-scaled') return { id: 'scaledDown' };
  if (action === 'not-generated') return { id: 'notGenerated' };
  if (otherOwner && otherOwner.owner.id !== set.owner.id) return { id: 'moved', next: ownerName(otherOwner) };
  if (undeployed) return { id: 'undeployed', next: `\`${undeployed.target}\`` };
  const successor = successorOf(deletion);
  return successor ? { id: 'replaced', next: ownerName(successor) } : { id: 'removed' };
}

/** The object that the change takes away. For an ApplicationSet that stays, it is the Application. */
function goneObject([{ set, object, action }]: Deletion): ObjectRef {
  return (action === 'not-generated' ? ownerRef(set) : undefined) ?? object;
}

/** Who applies the objects of an owner that the change removes. */
function successorOf([root, ...rest]: Deletion): ApplySet | undefined {
  if (root.action === 'not-generated') return rest.find(({ action }) => action === 'cascade')?.otherOwner;
  return root.action === 'prune' && rest[0]?.action === 'cascade' ? rest[0].otherOwner : undefined;
}

/** The way from the root cause to the claim, where there is more than one link. */
export function describeSteps(deletion: Deletion): Clause[] {
  if (deletion.length === 1) return [];
  return deletion.map(({ set, object, action }) => {
    const what = object.kind === CLAIM_KIND ? 'the claim' : describeObject(object);
    if (action === 'prune') return successorOf(deletion) && `${ownerName(set)} prunes ${what}`;
    if (action === 'when-deleted') return `${what} has \`whenDeleted: Delete\``;
    if (action === 'definition-deleted') return `deleting its definition deletes ${what}`;
    if (action === 'owner-deleted') return `${what} owns its claims`;
    if (action !== 'cascade') return false;
    return isRelease(set.owner)
      ? `uninstalling ${ownerName(set)} deletes ${what}`
      : `deleting ${ownerName(set)} deletes ${what}`;
  });
}

export function describeCertainty(deletion: Deletion): string {
  const certainty = certaintyOf(deletion);
  const { set, object, otherOwner, refusal } =
    deletion.find((step) => step.certainty === certainty) ?? deletion[0];
  const what = object.kind === CLAIM_KIND ? 'the claim' : describeObject(object);
  switch (certainty) {
    case 'certain':
      return 'the deletion is certain';
    case 'race':
      return otherOwner
        ? `it is a race: ${what} survives only if ${ownerName(otherOwner)} takes it over first`
        : `it is a race: the change also alters whether ${ownerName(set)} prunes, and either setting may be in force first`;
    case 'manual':
      return `nothing is deleted until someone prunes or confirms it in ${ownerName(set)}`;
    case 'unknown':
      if (refusal) return `whether the edit of ${what} is refused cannot be known here`;
      return `nothing says whether the applier of \`${set.target}\` prunes; set \`prune\` in \`.rwo-guard.yaml\` to say so`;
  }
}

export function rootTrigger(deletion: Deletion): Trigger {
  const [{ object, edit, refusal }] = deletion;
  if (refusal) return refusalTrigger(refusal, refusal.after);
  const gone = goneObject(deletion);
  const successor = successorOf(deletion);
  const next = successor && ownerRef(successor);
  let [, summary] = wordRootCause(deletion);
  if (edit) summary = `${edit.what} ${edit.from} → ${edit.to}`;
  else if (next?.kind === gone.kind && next.name !== gone.name)
    summary = `${gone.kind} ${gone.name} → ${next.name}`;
  return { object: refOf(object), path: edit?.path ?? [], summary };
}

/** Opens with what to do. */
export function adviceFor(pair: DataPair, deletion: Deletion, canMove = false): string {
  const [{ set, undeployed, action }] = deletion;
  if (action === 'refused')
    return `Undo the edit, or make it by hand first. ${protectionAdvice(pair, deletion, false)}`;
  const include =
    undeployed && `If it should still run, have ${ownerName(set)} include \`${undeployed.target}\`.`;
  return [include, protectionAdvice(pair, deletion, canMove)].filter(Boolean).join(' ');
}

function protectionAdvice(pair: DataPair, deletion: Deletion, canMove: boolean): string {
  const { app, redeclared } = pair;
  const [{ action, object: cause }] = deletion;
  if (action === 'replace')
    return `Remove \`Force=true\` from ${cause.kind === CLAIM_KIND ? 'the claim' : describeObject(cause)}, and \`Replace=true\` from both it and its Application.`;
  if (action === 'force') return `Undo the edit, or take \`force\` off first, so that it is only refused.`;
  if (action === 'when-scaled') return 'To keep the data, set `whenScaled: Retain` along with this change.';
  if (action === 'hook') return "Remove the claim's hook annotations, or create the claim outside the chart.";
  const next = app.type === 'other-claim' && !app.user.exists ? app.user : undefined;
  // Protecting the old claim does not stop the app from starting empty, so one sentence must say all.
  const keep = next && !isRestored(next) && `Keep ${nameToKeep(pair, next)}`;
  if (keep && canMove) return `${keep}, or ${TAKE_DATA_ALONG}.`;
  const protection = protectionFor(deletion);
  if (!protection)
    return keep
      ? `${keep}, or go on declaring the old claim until its data has been copied.`
      : 'To keep the data, go on declaring the claim until it has been copied or backed up.';
  const { object, path, value } = protection;
  const setting = `\`${String(path.at(-1))}: ${value}\``;
  const where = object.kind === CLAIM_KIND ? 'the claim' : describeObject(object);
  const first = `first deploy a separate pull request that sets ${setting} on ${where}`;
  if (next && isCloneOf(pair, next) && deletion.length === 1)
    return `Go on declaring the old claim until the clone is bound. Otherwise ${first}.`;
  if (keep)
    return `${keep}, or protect the old claim and copy its data before the app starts. To protect it, ${first}.`;
  const undo = redeclared ? ' The protection can be removed afterwards.' : '';
  return `To keep the data, ${first}. Then merge this one: protection counts only once it is live.${undo}`;
}

function toolOf({ owner }: ApplySet): string {
  if (owner.type === 'managed-release') return owner.controller;
  return { unknown: 'pruning', helm: 'Helm', kustomization: 'Flux', application: 'Argo CD' }[owner.type];
}

function ownerRef({ owner }: ApplySet): ObjectRef | undefined {
  if (!('object' in owner)) return undefined;
  return (owner.type === 'application' ? owner.generated?.application : undefined) ?? owner.object;
}

function ownerName(set: ApplySet): string {
  const ref = ownerRef(set);
  if (ref) return named(ref);
  return set.owner.type === 'helm' ? 'the release' : `\`${set.target}\``;
}

function describeObject(object: ObjectRef): string {
  return ['Namespace', DEFINITION_KIND].includes(object.kind)
    ? `${object.kind} \`${object.name}\``
    : named(object);
}
