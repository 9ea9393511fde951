import {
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
import { forcedLoss, orphanAdvice, RETAIN_FIRST, updateMethod } from '../shared/refused-edits.js';
import { decideSeverity } from '../shared/severity.js';
import { named, sharedProvider } from '../shared/wording.js';
import { forbiddenEdit, otherEdit, type ClaimEdit } from './edits.js';
import { versionLabel } from './version-label.js';

export const claimRejected: Rule = {
  summary: 'The claim cannot be changed in place, or its storage cannot provide it.',
  manual: [
    'A bound claim keeps its class, so the API server refuses this change:',
    { diff: '-storageClassName: gp2\n+storageClassName: gp3' },
    'Leave it as it is, add a claim with another name, and copy the data over:',
    {
      diff: [
        '+---',
        '+apiVersion: v1',
        '+kind: PersistentVolumeClaim',
        '+metadata: { name: data-gp3, namespace: shop }',
        '+spec:',
        '+  storageClassName: gp3',
        '+  accessModes: [ReadWriteOnce]',
        '+  resources: { requests: { storage: 5Gi } }',
      ].join('\n'),
      file: 'app.yaml',
      made: 'instead',
    },
    'Its access modes, volume mode, volume, selector and data source are fixed too, and it cannot shrink. Forcing the edit in Flux or Argo CD deletes the claim.',
    "Nothing in a StatefulSet's claim templates can change, so a version label there fails every upgrade. To change one, first delete the StatefulSet with `--cascade=orphan`, which keeps its pods and claims.",
    severityTable(
      ['error', 'The change makes such an edit, or mounts a ReadWriteMany file system on block storage.'],
      [
        'warning',
        'A new template carries a version label, a forced template leaves the existing claims as they are, or nothing mounts the claim yet.',
      ],
      EXISTING_ROW,
    ),
  ],
  checkObject,
};

const NEW_CLAIM = 'Leave this claim as it is, add one with another name, and copy the data over.';

/** One object on both sides of an update. */
interface Update {
  readonly before: Manifest;
  readonly forced: boolean;
}

function checkObject({ before, after }: ObjectPair, context: RuleContext): Problem[] {
  if (!after || !context.after.owns(after) || after.madeBy) return [];
  const [olds, news] = [before ? declarationsOf(before) : [], declarationsOf(after)];
  if (olds.length + news.length === 0) return [];
  const method = before ? updateMethod(before, after, context) : 'none';
  const update = before && method !== 'none' ? { before, forced: method === 'forced' } : undefined;
  const isKept = (old: Declaration): boolean => news.some(({ name }) => name === old.name);
  const removed = olds.find((old) => !old.ephemeral && !isKept(old) && !isUnknown(old.name));
  const problems = news.flatMap((next) => {
    const old = olds.find(({ name }) => name === next.name);
    const edit = update && !next.ephemeral ? editOf(old, next, removed, context) : undefined;
    return update && edit
      ? editedInPlace(next, edit, update, context)
      : (neverBound(old, next, context) ?? []);
  });
  if (problems.length > 0) return problems;
  if (!update || !removed) return versionLabel(before, after, context);
  const edit = { path: [], summary: 'it is removed' };
  return [editedInPlace({ ...removed, source: after }, edit, update, context)];
}

function editOf(
  old: Declaration | undefined,
  next: Declaration,
  removed: Declaration | undefined,
  context: RuleContext,
): ClaimEdit | undefined {
  const { source, name, body } = next;
  if (!old) {
    const summary = removed ? `it replaces \`${removed.name}\`` : 'it is added';
    return isUnknown(name) ? undefined : { path: [], summary, formerName: removed?.name };
  }
  const liveClass = context.before?.volumes.classFor(source.namespace, name, old.body);
  const options = { liveClass, template: source.kind !== CLAIM_KIND };
  const editFrom = (from: Declaration): ClaimEdit | undefined =>
    forbiddenEdit(from.body, body, options) ?? otherEdit(from, next);
  // The manifest may only be catching up with a claim that was migrated by hand.
  const [live] = withKey(context.change.clusterState, keyOf(source));
  if (live && !options.template && !editFrom({ ...old, body: live.body })) return undefined;
  return editFrom(old);
}

function editedInPlace(
  declaration: Declaration,
  edit: ClaimEdit,
  { before, forced }: Update,
  context: RuleContext,
): Problem {
  const { source, name, path } = declaration;
  const template = source.kind !== CLAIM_KIND;
  const summary = template ? `claim template \`${name}\`: ${edit.summary}` : edit.summary;
  const { trigger } = cause(source, [...path, ...edit.path], summary);
  const loss = forced ? forcedLoss(before) : undefined;
  const whenForced = template
    ? `this applier forces the change by replacing the StatefulSet, ${edit.formerName ? 'whose pods then start on new, empty claims' : 'but the claims that exist stay as they are'}`
    : 'this applier forces the change: it deletes the claim and makes it anew, which deletes the volume and its data unless the reclaim policy is Retain';
  // Other operators have a StatefulSet kind of their own, with rules of their own.
  const certain = !edit.doubt && (!template || ((!forced || !!loss) && !kindOf(source).unknown));
  const refusal = template
    ? 'a live claim template is immutable'
    : 'that cannot change once a claim is bound';
  return {
    severity: certain ? 'error' : 'warning',
    caveat: edit.doubt,
    trigger,
    workload: userOf(declaration, context.after) ?? source,
    claims: [name],
    lead: summary,
    headline: `${named(source)} cannot be changed in place`,
    cause: [
      forced
        ? (loss ?? whenForced)
        : `${refusal}, so the API server ${certain ? 'will' : 'may'} reject the apply`,
    ],
    details: [edit.note],
    subject: trigger,
    remedies: edit.remedies,
    advice: loss ? RETAIN_FIRST : template ? templateAdvice(source, edit) : NEW_CLAIM,
  };
}

/** Making the StatefulSet anew gets past the refusal, but claims are found by their template's name. */
function templateAdvice(statefulSet: Manifest, { formerName }: ClaimEdit): string {
  return formerName
    ? `Keep the name \`${formerName}\`, or the pods get new, empty claims. ${orphanAdvice(statefulSet, 'If you copy the data into those first,')}`
    : orphanAdvice(statefulSet);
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
