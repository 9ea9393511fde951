import { applierFor, isLeftAlone, phaseOf } from '../kubernetes/applier.js';
import { CLAIM_KIND, declarationsOf, type Declaration } from '../kubernetes/claim.js';
import { keyOf, refOf, type Manifest } from '../kubernetes/manifest.js';
import type { Scene } from '../kubernetes/scene.js';
import { sharedStorage } from './advice.js';
import { cause } from './cause.js';
import { forbiddenEdit } from './claim-edits.js';
import type { RuleFinding } from './finding.js';
import type { Review } from './review.js';
import { wayOut, weigh } from './verdict.js';
import { named, sentences } from './wording.js';

const NEW_CLAIM = 'Leave this claim as it is, add one with another name, and copy the data over.';
const NEW_TEMPLATE =
  'Leave the template as it is, or replace the StatefulSet by hand with `kubectl delete --cascade=orphan`, which keeps its pods and claims.';

/** Judges the claims that one object declares. */
export function claimRejected(manifest: Manifest, review: Review): RuleFinding[] {
  const declarations = declarationsOf(manifest);
  if (declarations.length === 0 || !review.after.owns(manifest)) return [];
  const previous = review.before?.find(keyOf(manifest));
  const olds = previous ? declarationsOf(previous) : [];
  return declarations.flatMap((fresh) => {
    const old = olds.find(({ name }) => name === fresh.name);
    return (old && editedInPlace(old, fresh, review)) ?? unobtainable(old, fresh, review) ?? [];
  });
}

function editedInPlace(old: Declaration, fresh: Declaration, review: Review): RuleFinding | undefined {
  const { source, name } = fresh;
  const { applier } = review.change.settings;
  // A hook is made anew each time, and a pod's ephemeral claim with each pod.
  if (fresh.ephemeral || phaseOf(source, applier) !== 'main' || isLeftAlone(source, applier))
    return undefined;
  const template = source.kind !== CLAIM_KIND;
  const liveClass = review.before?.volumes.classFor(source.namespace, name, old.body);
  const edit = forbiddenEdit(old.body, fresh.body, { liveClass, template });
  if (!edit) return undefined;

  const { force = false } = applierFor(source, applier);
  const { trigger } = cause(source, [...fresh.path, ...edit.path], edit.summary);
  const what = template ? `claim template \`${name}\` of ${named(source)}` : named(source);
  const advice = template ? NEW_TEMPLATE : NEW_CLAIM;
  const forced = template
    ? 'this applier forces the change by replacing the StatefulSet, but the claims that exist stay as they are'
    : 'this applier forces the change: it deletes the claim and makes it anew, which deletes the volume and its data unless the reclaim policy is Retain';
  return {
    rule: 'claim-rejected',
    severity: force && template ? 'warning' : 'error',
    existing: false,
    inherited: false,
    workload: refOf(userOf(fresh, review.after) ?? source),
    claims: [name],
    message: sentences(
      `${what} cannot be changed in place (${edit.summary})`,
      force ? forced : 'the API server will reject the apply',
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
  const advice = `Ask for ReadWriteOnce, or ${sharedStorage(volume).replace('copy the data to a new', 'use a')}.`;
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
      wayOut([], advice),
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
