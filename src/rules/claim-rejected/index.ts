import {
  applyPlanOf,
  CLAIM_KIND,
  declarationsOf,
  isUnknown,
  keyOf,
  kindOf,
  withKey,
  type ClusterView,
  type Declaration,
  type Manifest,
} from '../../kubernetes/index.js';
import type { ObjectPair, RuleContext } from '../context.js';
import { EXISTING_ROW, severityTable } from '../manual.js';
import type { Problem, Rule } from '../rule.js';
import { cause } from '../shared/differences.js';
import { decideSeverity } from '../shared/severity.js';
import { named, sharedProvider } from '../shared/wording.js';
import { forbiddenEdit, type ClaimEdit } from './edits.js';

export const claimRejected: Rule = {
  summary: 'The claim cannot be changed in place, or its storage cannot provide it.',
  manual: [
    "A bound claim's access modes, class, volume mode and volume are fixed, and it cannot shrink. A StatefulSet's claim templates cannot be changed, added or removed. An applier that forces such an edit (`force` in Flux, `Force=true` in Argo CD) deletes the claim and makes a new one, and the data is lost unless the reclaim policy is Retain.",
    'Block storage such as EBS or Azure Disk cannot provide a ReadWriteMany file system. Such a claim is never bound, and its pods stay Pending.',
    severityTable(
      ['error', 'The change makes such an edit, or mounts a claim that cannot be provided.'],
      [
        'warning',
        'Nothing mounts the claim yet, or a forced edit of a claim template leaves the existing claims as they are.',
      ],
      EXISTING_ROW,
    ),
    'Add a claim with another name and copy the data over. For a migration that you carry out by hand, suppress the finding with an end date.',
  ],
  checkObject,
};

const NEW_CLAIM = 'Leave this claim as it is, add one with another name, and copy the data over.';
const NEW_TEMPLATE =
  'Leave the template as it is, or replace the StatefulSet by hand with `kubectl delete --cascade=orphan`, which keeps its pods and claims.';

function checkObject({ before, after }: ObjectPair, context: RuleContext): Problem[] {
  if (!after || !context.after.owns(after)) return [];
  const [olds, news] = [before ? declarationsOf(before) : [], declarationsOf(after)];
  const apply = applyPlanOf(after, context.change.settings.applier);
  // A hook is made anew each time.
  const updated = before && apply.phase === 'main' && !apply.leftAlone;
  const problems = news.flatMap((next) => {
    const old = olds.find(({ name }) => name === next.name);
    const edit = updated && !next.ephemeral ? editOf(old, next, context) : undefined;
    return edit ? editedInPlace(next, edit, context) : (neverBound(old, next, context) ?? []);
  });
  const isKept = (old: Declaration): boolean => news.some(({ name }) => name === old.name);
  const removed = olds.find((old) => !old.ephemeral && !isKept(old) && !isUnknown(old.name));
  if (!updated || !removed || problems.length > 0) return problems;
  return [editedInPlace({ ...removed, source: after }, { path: [], summary: 'it is removed' }, context)];
}

function editOf(
  old: Declaration | undefined,
  { source, name, body }: Declaration,
  context: RuleContext,
): ClaimEdit | undefined {
  if (!old) return isUnknown(name) ? undefined : { path: [], summary: 'it is added' };
  const liveClass = context.before?.volumes.classFor(source.namespace, name, old.body);
  const options = { liveClass, template: source.kind !== CLAIM_KIND };
  // The manifest may only be catching up with a claim that was migrated by hand.
  const [live] = withKey(context.change.clusterState, keyOf(source));
  if (live && !options.template && !forbiddenEdit(live.body, body, options)) return undefined;
  return forbiddenEdit(old.body, body, options);
}

function editedInPlace(declaration: Declaration, edit: ClaimEdit, context: RuleContext): Problem {
  const { source, name, path } = declaration;
  const template = source.kind !== CLAIM_KIND;
  const { force } = applyPlanOf(source, context.change.settings.applier);
  const summary = template ? `claim template \`${name}\`: ${edit.summary}` : edit.summary;
  const { trigger } = cause(source, [...path, ...edit.path], summary);
  const forced = template
    ? 'this applier forces the change by replacing the StatefulSet, but the claims that exist stay as they are'
    : 'this applier forces the change: it deletes the claim and makes it anew, which deletes the volume and its data unless the reclaim policy is Retain';
  // Other operators have a StatefulSet kind of their own, with rules of their own.
  const certain = !template || (!force && !kindOf(source).unknown);
  return {
    severity: certain ? 'error' : 'warning',
    trigger,
    workload: userOf(declaration, context.after) ?? source,
    claims: [name],
    headline: `${named(source)} cannot be changed in place (${summary})`,
    cause: [force ? forced : `the API server ${certain ? 'will' : 'may'} reject the apply`],
    details: [edit.note],
    subject: trigger,
    advice: template ? NEW_TEMPLATE : NEW_CLAIM,
  };
}

function neverBound(
  old: Declaration | undefined,
  next: Declaration,
  context: RuleContext,
): Problem | undefined {
  const { source, name } = next;
  const { before, after } = context;
  const volume = after.volumes.declared(name, next);
  if (!volume.unprovisionable) return undefined;
  const user = userOf(next, after);
  const introducedBy = cause(
    source,
    [...next.path, 'spec', 'accessModes'],
    `\`${name}\` asks for ReadWriteMany`,
  );
  // A claim that is not edited keeps the volume that it got, even if the default class changes.
  const inherited = !!old && (!next.ephemeral || !!before?.volumes.declared(name, old).unprovisionable);
  const firstUse = before && (!old || !userOf(old, before));
  const setOffBy = user && (!inherited || firstUse) ? introducedBy : undefined;
  const doubt = user ? undefined : 'nothing here mounts it yet';
  return {
    ...decideSeverity(context, { setOffBy, introducedBy, inherited, doubt }),
    // The cause says the same.
    lead: undefined,
    workload: user ?? source,
    claims: [name],
    headline: `claim \`${source.namespace}/${name}\` will never be bound, so a pod that mounts it stays Pending every time`,
    cause: [
      `it asks for a ReadWriteMany file system, which class \`${volume.className ?? ''}\` cannot provide: ${volume.storage.driver?.name ?? 'it'} is block storage`,
    ],
    subject: introducedBy.trigger,
    advice: `${before && !old ? 'Ask' : 'Use a claim with another name, and ask'} for ReadWriteOnce, or for a class on ${sharedProvider(volume)}.`,
  };
}

/** The workload that a finding about a claim is filed under. */
function userOf({ source, name }: Declaration, cluster: ClusterView): Manifest | undefined {
  if (source.kind !== CLAIM_KIND) return source;
  const users = cluster.users(`${source.namespace}/${name}`).filter(({ replicas }) => replicas > 0);
  return (users.find(({ manifest }) => cluster.owns(manifest)) ?? users[0])?.manifest;
}
