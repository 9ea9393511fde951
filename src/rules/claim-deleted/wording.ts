// Puts a deletion into words: who deletes, why, how surely, and what stops it.
import {
  certaintyOf,
  CLAIM_KIND,
  isRelease,
  protectionFor,
  refOf,
  type ApplySet,
  type Deletion,
  type ObjectRef,
} from '../../kubernetes/index.js';
import type { Clause, Trigger } from '../rule.js';
import { isCloneOf, isRestored, nameToKeep, type ClaimFacts } from '../shared/claim-loss.js';
import { named } from '../shared/wording.js';

/** One sentence: who deletes the claims, and the root cause. */
export function describeDeletion(deletion: Deletion, claims: string, isPlural: boolean): string {
  const [root] = deletion;
  const last = deletion.at(-1) ?? root;
  const verb = { certain: 'deletes', race: 'can delete', manual: 'would delete', unknown: 'may delete' };
  const byKubernetes = last.object.kind !== CLAIM_KIND;
  const withNamespace =
    last.object.kind === 'Namespace' && last !== root ? ` with ${nameOf(last.object)}` : '';
  const how = last.action === 'when-deleted' ? ' under `whenDeleted: Delete`' : withNamespace;
  const actor = byKubernetes ? 'Kubernetes' : toolOf(last.set);
  return `${actor} ${verb[certaintyOf(deletion)]} ${claims}${how}, because ${rootCause(deletion, isPlural)}`;
}

function rootCause(deletion: Deletion, isPlural: boolean): string {
  const [{ set, object, action, rival, undeployed, edit }] = deletion;
  const isClaim = object.kind === CLAIM_KIND;
  const [subject, is] = isClaim ? (isPlural ? ['they', 'are'] : ['it', 'is']) : [nameOf(object), 'is'];
  const heir = heirOf(deletion);
  if (action === 'hook') return 'each upgrade deletes a hook and makes it anew';
  if (action === 'replace')
    return `\`Force=true\` with \`Replace=true\` makes ${isClaim ? 'it' : subject} anew on each sync`;
  if (action === 'reinstall') return `a new ${edit?.what ?? ''} uninstalls ${subject}`;
  if (action === 'when-scaled') return `${subject} loses pods under \`whenScaled: Delete\``;
  if (action === 'not-generated') return `${subject} no longer generates ${ownerName(set)}`;
  if (rival && rival.owner.id !== set.owner.id) return `${subject} ${is} moved to ${ownerName(rival)}`;
  if (undeployed) return `${subject} ${is} moved to \`${undeployed.target}\`, which nothing deploys`;
  if (heir) return `${subject} is replaced by ${ownerName(heir)}`;
  return `${subject} ${is} no longer in ${ownerName(set)}`;
}

/** Who applies the objects of an owner that the change removes. */
function heirOf([root, next]: Deletion): ApplySet | undefined {
  return root.action === 'prune' && next?.action === 'cascade' ? next.rival : undefined;
}

/** The way from the root cause to the claim, where there is more than one link. */
export function describeSteps(deletion: Deletion): Clause[] {
  if (deletion.length === 1) return [];
  return deletion.map(({ set, object, action }) => {
    const what = object.kind === CLAIM_KIND ? 'the claim' : nameOf(object);
    if (action === 'prune') return heirOf(deletion) && `${ownerName(set)} prunes ${what}`;
    if (action === 'when-deleted') return `${what} has \`whenDeleted: Delete\``;
    if (action !== 'cascade') return false;
    return isRelease(set.owner)
      ? `uninstalling ${ownerName(set)} deletes ${what}`
      : `deleting ${ownerName(set)} deletes ${what}`;
  });
}

export function describeCertainty(deletion: Deletion): string {
  const certainty = certaintyOf(deletion);
  const { set, object, rival } = deletion.find((step) => step.certainty === certainty) ?? deletion[0];
  const what = object.kind === CLAIM_KIND ? 'the claim' : nameOf(object);
  switch (certainty) {
    case 'certain':
      return 'the deletion is certain';
    case 'race':
      return rival
        ? `it is a race: ${what} survives only if ${ownerName(rival)} takes it over first`
        : `it is a race: the change also alters whether ${ownerName(set)} prunes, and either setting may be in force first`;
    case 'manual':
      return `nothing is deleted until someone prunes or confirms it in ${ownerName(set)}`;
    case 'unknown':
      return `nothing says whether the applier of \`${set.target}\` prunes; set \`prune\` in \`.rwo-guard.yaml\` to say so`;
  }
}

export function rootTrigger(deletion: Deletion): Trigger {
  const [{ set, object, action, edit, rival, undeployed }] = deletion;
  const gone =
    action === 'not-generated' && set.owner.type === 'application'
      ? set.owner.generated?.application
      : object;
  const what = gone?.kind === CLAIM_KIND ? 'claim' : `${gone?.kind ?? ''} ${gone?.name ?? ''}`;
  const heir =
    heirOf(deletion) ??
    deletion.find((step) => action === 'not-generated' && step.action === 'cascade')?.rival;
  const next = heir && ownerRef(heir);
  const isRenamed = next !== undefined && next.kind === gone?.kind && next.name !== gone.name;
  const leaves = isRenamed ? `→ ${next.name}` : (rival ?? undeployed) ? 'moved' : 'removed';
  const stays =
    action === 'hook' ? 'the claim is a hook' : action === 'replace' && `${what} replaced on sync`;
  const summary = edit ? `${edit.what} ${edit.from} → ${edit.to}` : stays || `${what} ${leaves}`;
  return { object: refOf(object), path: edit?.path ?? [], summary };
}

/** Opens with what to do. */
export function cureAdvice(facts: ClaimFacts, deletion: Deletion): string {
  const [{ set, undeployed }] = deletion;
  const include =
    undeployed && `If it should still run, have ${ownerName(set)} include \`${undeployed.target}\`.`;
  return [include, protectionAdvice(facts, deletion)].filter(Boolean).join(' ');
}

function protectionAdvice(facts: ClaimFacts, deletion: Deletion): string {
  const { app, redeclared } = facts;
  const [{ action, object: cause }] = deletion;
  if (action === 'replace')
    return `Remove \`Force=true\` from ${cause.kind === CLAIM_KIND ? 'the claim' : nameOf(cause)}, and \`Replace=true\` from both it and its Application.`;
  if (action === 'when-scaled') return 'To keep the data, set `whenScaled: Retain` along with this change.';
  if (action === 'hook') return "Remove the claim's hook annotations, or create the claim outside the chart.";
  const next = app.type === 'other-claim' && !app.user.exists ? app.user : undefined;
  // Protecting the old claim does not stop the app from starting empty, so one sentence must say all.
  const keep = next && !isRestored(next) && `Keep ${nameToKeep(facts, next)}`;
  const protection = protectionFor(deletion);
  if (!protection)
    return keep
      ? `${keep}, or go on declaring the old claim until its data has been copied.`
      : 'To keep the data, go on declaring the claim until it has been copied or backed up.';
  const { object, path, value } = protection;
  const setting = `\`${String(path.at(-1))}: ${value}\``;
  const where = object.kind === CLAIM_KIND ? 'the claim' : nameOf(object);
  const first = `first deploy a separate pull request that sets ${setting} on ${where}`;
  if (next && isCloneOf(facts, next) && deletion.length === 1)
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

function nameOf(object: ObjectRef): string {
  return object.kind === 'Namespace' ? `Namespace \`${object.name}\`` : named(object);
}
