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
    { diff: '+commonLabels:\n+  team: shop', file: 'kustomization.yaml' },
    'This one leaves the selectors alone:',
    { diff: '+labels:\n+  - pairs: { team: shop }', file: 'kustomization.yaml', made: 'instead' },
    'These fields are compared, after defaulting. The finding gives a way out that keeps the data.',
    {
      list: [
        "A workload's `selector`, and a StatefulSet's `serviceName` and `podManagementPolicy`.",
        "A Job's template, completions and policies, and most of a Pod's spec.",
        "A PersistentVolume's source, `volumeMode` and `nodeAffinity`.",
        "A StorageClass's provisioner, parameters, reclaim policy and binding mode.",
        "A CSIDriver's `attachRequired` and `volumeLifecycleModes`.",
      ],
    },
    "Nothing is reported where the object is made anew: a hook, a Job that expires within an hour, `force` in a Flux Kustomization or `Force=true` in Argo CD. Helm's `--force` and `Replace=true` do not help. The base is taken to be live, so suppress the finding if you replace the object by hand.",
    severityTable(
      ['error', 'The update is refused, or forcing it makes a StatefulSet delete its claims.'],
      [
        'warning',
        'The Job or Pod may be gone by then, the value is unknown, or forcing deletes a PersistentVolume.',
      ],
      ['notice', 'The repository uses Flux or Argo CD, and neither applies this Job.'],
    ),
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
