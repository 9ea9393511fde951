import {
  applierFor,
  CLAIM_KIND,
  controllerOf,
  declarationsOf,
  isLeftAlone,
  isUnknown,
  keyOf,
  phaseOf,
  refOf,
  withKey,
  type Declaration,
  type Manifest,
  type Scene,
} from '../kubernetes/index.js';
import { sharedProvider } from './advice.js';
import { cause } from './cause.js';
import { forbiddenEdit, type ClaimEdit } from './claim-edits.js';
import type { RuleFinding } from './finding.js';
import type { Review } from './review.js';
import { weigh } from './verdict.js';
import { named, sentences } from './wording.js';

const NEW_CLAIM = 'Leave this claim as it is, add one with another name, and copy the data over.';
const NEW_TEMPLATE =
  'Leave the template as it is, or replace the StatefulSet by hand with `kubectl delete --cascade=orphan`, which keeps its pods and claims.';

/** Judges the claims that one object declares. */
export function claimRejected(manifest: Manifest, review: Review): RuleFinding[] {
  if (!review.after.owns(manifest)) return [];
  const previous = review.before?.find(keyOf(manifest));
  const [olds, news] = [previous ? declarationsOf(previous) : [], declarationsOf(manifest)];
  const { applier } = review.change.settings;
  // A hook is made anew each time.
  const updated = previous && phaseOf(manifest, applier) === 'main' && !isLeftAlone(manifest, applier);
  const namesake = (among: Declaration[], { name }: Declaration): Declaration | undefined =>
    among.find((other) => other.name === name);
  const edited = news.flatMap((fresh) => {
    const old = namesake(olds, fresh);
    const edit = updated && !fresh.ephemeral ? editOf(old, fresh, review) : undefined;
    return edit ? editedInPlace(fresh, edit, review) : (unobtainable(old, fresh, review) ?? []);
  });
  const removed = olds.find((old) => !old.ephemeral && !namesake(news, old) && !isUnknown(old.name));
  if (!updated || !removed || edited.length > 0) return edited;
  return [editedInPlace({ ...removed, source: manifest }, { path: [], summary: 'it is removed' }, review)];
}

function editOf(
  old: Declaration | undefined,
  { source, name, body }: Declaration,
  review: Review,
): ClaimEdit | undefined {
  if (!old) return isUnknown(name) ? undefined : { path: [], summary: 'it is added' };
  const liveClass = review.before?.volumes.classFor(source.namespace, name, old.body);
  const context = { liveClass, template: source.kind !== CLAIM_KIND };
  // The manifest may only be catching up with a claim that was migrated by hand.
  const [live] = withKey(review.change.clusterState, keyOf(source));
  if (live && !context.template && !forbiddenEdit(live.body, body, context)) return undefined;
  return forbiddenEdit(old.body, body, context);
}

function editedInPlace(declaration: Declaration, edit: ClaimEdit, review: Review): RuleFinding {
  const { source, name, path } = declaration;
  const template = source.kind !== CLAIM_KIND;
  const { force = false } = applierFor(source, review.change.settings.applier);
  const { trigger } = cause(
    source,
    [...path, ...edit.path],
    template ? `claim template \`${name}\`: ${edit.summary}` : edit.summary,
  );
  const advice = template ? NEW_TEMPLATE : NEW_CLAIM;
  const forced = template
    ? 'this applier forces the change by replacing the StatefulSet, but the claims that exist stay as they are'
    : 'this applier forces the change: it deletes the claim and makes it anew, which deletes the volume and its data unless the reclaim policy is Retain';
  // Other operators have a StatefulSet kind of their own, with rules of their own.
  const sure = !template || (!force && controllerOf(source) === 'StatefulSet');
  return {
    rule: 'claim-rejected',
    severity: sure ? 'error' : 'warning',
    existing: false,
    inherited: false,
    workload: refOf(userOf(declaration, review.after) ?? source),
    claims: [name],
    message: sentences(
      `${named(source)} cannot be changed in place (${trigger.summary})`,
      force ? forced : `the API server ${sure ? 'will' : 'may'} reject the apply`,
      edit.note,
      advice,
    ),
    trigger,
    subject: { object: trigger.object, path: trigger.path },
    remedies: [],
    advice,
  };
}

function unobtainable(
  old: Declaration | undefined,
  fresh: Declaration,
  review: Review,
): RuleFinding | undefined {
  const { source, name } = fresh;
  const volume = review.after.volumes.declared(name, fresh);
  if (!volume.unobtainable) return undefined;
  const user = userOf(fresh, review.after);
  const path = [...fresh.path, 'spec', 'accessModes'];
  const brought = cause(source, path, `\`${name}\` asks for ReadWriteMany`);
  // A claim that is not edited keeps the volume that it got, even if the default class changes.
  const inherited =
    old !== undefined &&
    (!fresh.ephemeral || review.before?.volumes.declared(name, old).unobtainable === true);
  const firstUse = !!review.before && !!user && (!old || !userOf(old, review.before));
  const { severity, existing, trigger, caveat } = weigh(
    {
      setOff: user && (!inherited || firstUse) ? brought : undefined,
      brought,
      inherited,
      doubt: user ? undefined : 'nothing here mounts it yet',
    },
    review,
  );
  const isNew = review.before !== undefined && !old;
  const advice = `${isNew ? 'Ask' : 'Use a claim with another name, and ask'} for ReadWriteOnce, or for a class on ${sharedProvider(volume)}.`;
  return {
    rule: 'claim-rejected',
    severity,
    existing,
    inherited,
    workload: refOf(user ?? source),
    claims: [name],
    message: sentences(
      `claim \`${source.namespace}/${name}\` will never be bound, so a pod that mounts it stays Pending every time`,
      `it asks for a ReadWriteMany file system, which class \`${volume.className ?? ''}\` cannot provide: ${volume.storage.driver?.name ?? 'it'} is block storage`,
      caveat,
      advice,
    ),
    trigger,
    subject: { object: refOf(source), path },
    remedies: [],
    advice,
  };
}

/** The workload that a finding about a claim is filed under. */
function userOf({ source, name }: Declaration, scene: Scene): Manifest | undefined {
  if (source.kind !== CLAIM_KIND) return source;
  const users = scene.users(`${source.namespace}/${name}`).filter(({ replicas }) => replicas > 0);
  return (users.find(({ manifest }) => scene.owns(manifest)) ?? users[0])?.manifest;
}
