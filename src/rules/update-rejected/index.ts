import {
  claimTemplateEdits,
  holdsUnknown,
  immutableEdits,
  isStorageObject,
  labelsAt,
  matches,
  mountsOf,
  parseCount,
  readSelector,
  storageNamed,
  templateOf,
  type ImmutableEdit,
  type Manifest,
} from '../../kubernetes/index.js';
import { formatPath, startsWith, stringAt, valueAt } from '../../yaml/index.js';
import type { ObjectPair, RuleContext } from '../context.js';
import { severityTable } from '../manual.js';
import type { Problem, Rule, Trigger } from '../rule.js';
import { cause, templateChange } from '../shared/differences.js';
import {
  describeEdit,
  forcedLoss,
  keepLabels,
  MAY_BE_EQUAL,
  RETAIN_FIRST,
  steadyEdits,
  updateMethod,
} from '../shared/refused-edits.js';
import { named } from '../shared/wording.js';
import { wayOut } from './ways-out.js';

export const updateRejected: Rule = {
  summary: 'The change edits a field that the API server does not let an update change.',
  manual: [
    "kustomize adds `commonLabels` to selectors too, and a live Deployment's selector is immutable. This change is refused:",
    { code: '+commonLabels:\n+  team: shop' },
    'This one labels the same objects, and leaves the selectors alone:',
    { code: '+labels:\n+  - pairs:\n+      team: shop' },
    'Fields are compared after defaulting, so spelling out a default is no edit.',
    {
      table: [
        ['Kind', 'Immutable', 'To change it anyway'],
        [
          'Deployment, DaemonSet, ReplicaSet',
          "`selector`, which must also go on matching the pod's labels",
          'Delete it just before the deploy. Its claims stay.',
        ],
        [
          'StatefulSet',
          '`selector`, `serviceName`, `podManagementPolicy`. For claim templates, see `claim-rejected`.',
          'Delete it with `--cascade=orphan`, which keeps its pods and claims.',
        ],
        [
          'Job',
          '`template`, `selector`, `completions`, `completionMode`, `podFailurePolicy`, `successPolicy`, `backoffLimitPerIndex`, `managedBy`',
          'Give it a new name, make it a hook, or let the applier force it.',
        ],
        ['Pod', 'Its spec, apart from images and added tolerations', 'Delete it, or give it a new name.'],
        [
          'PersistentVolume',
          'Its source, `volumeMode`, and `nodeAffinity` once set',
          'Add a volume and a claim with other names.',
        ],
        [
          'StorageClass',
          '`provisioner`, `parameters`, `reclaimPolicy`, `volumeBindingMode`',
          'Delete it just before the deploy. Its volumes stay as they are.',
        ],
        ['CSIDriver', '`attachRequired`, `volumeLifecycleModes`', 'Delete it just before the deploy.'],
      ],
    },
    "Nothing is reported where the object is made anew: a hook, a Job that `ttlSecondsAfterFinished` removes within an hour, or a forced apply (`force` in a Flux Kustomization, or an object's `Force=true` annotation in Argo CD). Helm's `--force` and Argo CD's `Replace=true` alone only replace an object in place, and are refused too.",
    severityTable(
      [
        'error',
        'The update is refused, or forcing it deletes a StatefulSet whose retention policy deletes its claims.',
      ],
      [
        'warning',
        'The object is a Job or Pod that may be gone by then, since its applier is unknown or it has a time to live. Also when the value is unknown, or when a forced apply deletes a PersistentVolume.',
      ],
    ),
    'The base is taken to be what is live. If you replace the object by hand, or undo an edit that was never applied, suppress the finding with an end date.',
  ],
  checkObject,
};

/** A finished Job that is removed this soon is gone before the next change arrives. */
const SHORT_LIFE_SECONDS = 3600;

function checkObject(pair: ObjectPair, context: RuleContext): Problem[] {
  const { after } = pair;
  if (!after || !context.before || !context.after.owns(after)) return [];
  const before = pair.before ?? storageIn(context.before.objects, after);
  const method = before ? updateMethod(before, after, context) : 'none';
  if (!before || method === 'none' || isMadeAnew(before, after)) return [];
  // The manifest may only be catching up with an object that was replaced by hand.
  const { clusterState } = context.change;
  const live = storageIn(clusterState, after);
  const edits =
    live && immutableEdits(live, after).length === 0 ? [] : steadyEdits(immutableEdits(before, after), after);
  const found =
    unselectedPods(before, after) ??
    (method === 'forced' ? forcedEdit(before, after, edits) : refusedEdit(before, after, edits, context));
  if (!found) return [];
  const claims = mountsOf(after).filter(({ disk }) => !disk);
  return [{ ...found, workload: after, claims: claims.map(({ name }) => name), subject: found.trigger }];
}

type Refusal = Omit<Problem, 'workload' | 'claims' | 'subject'> & { readonly trigger: Trigger };

/** Storage objects have no namespace, whatever their target's is. */
function storageIn(objects: readonly Manifest[], object: Manifest): Manifest | undefined {
  return isStorageObject(object) ? storageNamed(objects, `${object.kind}/${object.name}`).at(-1) : undefined;
}

function describe(manifest: Manifest): string {
  return isStorageObject(manifest) ? `${manifest.kind} \`${manifest.name}\`` : named(manifest);
}

function timeToLive({ body }: Manifest): number | undefined {
  return parseCount(valueAt(body, ['spec', 'ttlSecondsAfterFinished']));
}

function isMadeAnew(before: Manifest, { body, volatile = [] }: Manifest): boolean {
  return (
    stringAt(body, 'metadata', 'name') === undefined ||
    volatile.some(({ path }) => startsWith(['metadata', 'name'], path)) ||
    (timeToLive(before) ?? Infinity) <= SHORT_LIFE_SECONDS
  );
}

function refusedEdit(
  before: Manifest,
  after: Manifest,
  edits: readonly ImmutableEdit[],
  context: RuleContext,
): Refusal | undefined {
  const edit = edits.find(({ uncertain }) => !uncertain) ?? edits[0];
  if (!edit) return undefined;
  const caveat = edit.uncertain ? MAY_BE_EQUAL : doubtAboutLife(before, context);
  const field = formatPath(edit.field);
  const trigger = triggerOf(before, after, edit);
  return {
    severity: caveat ? 'warning' : 'error',
    caveat,
    trigger,
    lead: trigger.summary,
    headline: `${describe(after)} ${caveat ? 'may' : 'will'} be rejected`,
    cause: [`a live ${after.kind}'s \`${field}\` is immutable, so the API server refuses this update`],
    remedies: keepLabels(after, [...edits, ...steadyEdits(claimTemplateEdits(before, after), after)]),
    advice: wayOut(after, edit, context.change.settings.applier),
  };
}

/** Scripts often delete a finished Job or Pod before they apply it again. */
function doubtAboutLife(before: Manifest, { change }: RuleContext): string | undefined {
  if (before.kind !== 'Job' && before.kind !== 'Pod') return undefined;
  if (timeToLive(before) !== undefined)
    return '`ttlSecondsAfterFinished` may have removed the old Job by then';
  return change.settings.applier.mode === 'unknown'
    ? `its applier is not known, and may delete the old ${before.kind} first`
    : undefined;
}

function triggerOf(before: Manifest, after: Manifest, edit: ImmutableEdit): Trigger {
  const [old, next] = [templateOf(before), templateOf(after)];
  const inTemplate = after.kind === 'Job' && old && next && startsWith(edit.path, next.path);
  const prefix = edit.path.includes('matchLabels') ? 'selector ' : '';
  const found = inTemplate ? templateChange(old, next) : undefined;
  return (found ?? cause(after, edit.path, prefix + describeEdit(edit))).trigger;
}

/** A forcing applier deletes the object and creates it again, which is harmless unless data goes with it. */
function forcedEdit(before: Manifest, after: Manifest, edits: readonly ImmutableEdit[]): Refusal | undefined {
  const edit = edits.find(({ uncertain }) => !uncertain) ?? edits[0];
  if (!edit) return undefined;
  const caveat = edit.uncertain ? MAY_BE_EQUAL : undefined;
  const trigger = triggerOf(before, after, edit);
  const loss = forcedLoss(before);
  if (loss) {
    const headline = `${named(after)} will be replaced, and lose its claims`;
    return {
      severity: caveat ? 'warning' : 'error',
      caveat,
      trigger,
      headline,
      cause: [loss],
      advice: RETAIN_FIRST,
    };
  }
  if (after.kind !== 'PersistentVolume') return undefined;
  return {
    severity: 'warning',
    caveat,
    trigger,
    headline: `${describe(after)} will be deleted to force this change`,
    cause: ['a volume stays Terminating while a claim is bound to it, so the apply cannot finish'],
    advice: wayOut(after, edit),
  };
}

/** The selector is fixed, so the labels that it selects are too. Not even a new object is accepted without them. */
function unselectedPods(before: Manifest, after: Manifest): Refusal | undefined {
  const missing = (manifest: Manifest): string | undefined => {
    const selector =
      manifest.apiVersion === 'apps/v1' ? valueAt(manifest.body, ['spec', 'selector']) : undefined;
    const metadata = valueAt(manifest.body, ['spec', 'template', 'metadata']);
    if (holdsUnknown([selector ?? null, valueAt(metadata, ['labels']) ?? null])) return undefined;
    return readSelector(selector).find((requirement) => !matches([requirement], labelsAt(metadata, 'labels')))
      ?.key;
  };
  const key = before.body === after.body ? undefined : missing(after);
  if (key === undefined || missing(before) !== undefined) return undefined;
  const label = ['spec', 'template', 'metadata', 'labels', key];
  const isLabelEdited = valueAt(before.body, label) !== valueAt(after.body, label);
  return {
    severity: 'error',
    trigger: cause(after, isLabelEdited ? label : ['spec', 'selector'], `label \`${key}\` changes`).trigger,
    headline: `${named(after)} will be rejected`,
    cause: ["its selector no longer matches its pods' labels, and a live selector is immutable"],
    advice: `Keep \`${key}\` as it was in both the selector and the pod template. Other labels may change.`,
  };
}
