import {
  claimTemplateEdits,
  isStorageObject,
  mountsOf,
  steadyEdits,
  surestEdit,
  templateOf,
  timeToLive,
  type Applier,
  type ImmutableEdit,
  type Manifest,
  type Plan,
  type Refusal,
  type Step,
} from '../../kubernetes/index.js';
import { formatPath, startsWith, valueAt } from '../../yaml/index.js';
import { severityTable } from '../manual.js';
import type { Problem, Rule, Trigger } from '../rule.js';
import { cause, templateChange } from '../shared/differences.js';
import { eachApplied } from '../shared/each.js';
import {
  describeEdit,
  FORCED_LOSS,
  keepLabels,
  MAY_BE_EQUAL,
  refusalTrigger,
  RETAIN_FIRST,
  YIELDS_TO_REINSTALL,
} from '../shared/refused-edits.js';
import { named } from '../shared/wording.js';
import { stepsPastRefusals } from '../steps/refused.js';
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
        "A Job's template, completions and policies, and most of a Pod's spec, its tolerations included.",
        "A Service's `clusterIP`, as when it turns headless.",
        "A Secret's `type`, and the data of a Secret or ConfigMap with `immutable: true`.",
        "A PersistentVolume's source, `volumeMode` and `nodeAffinity`.",
        "A StorageClass's provisioner, parameters, reclaim policy and binding mode.",
        'The fields that an operator is known to refuse, such as a smaller size for a CloudNativePG cluster.',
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
  yieldsTo: [YIELDS_TO_REINSTALL],
  check: eachApplied(checkStep),
};

type Rejection = Omit<Problem, 'workload' | 'claims' | 'subject'> & { readonly trigger: Trigger };

function checkStep(step: Step, plan: Plan): Problem | undefined {
  const { before, after, refusals } = step;
  if (!before || !after) return undefined;
  const selector = refusals.find((refusal) => refusal.type === 'selector');
  const edits = refusals.filter((refusal) => refusal.type === 'field').map(({ edit }) => edit);
  const edit = surestEdit(edits);
  let found: Rejection | undefined;
  const operator = step.isRecreated ? undefined : refusals.find((refusal) => refusal.type === 'operator');
  if (operator) found = refusedByOperator(after, operator);
  else if (selector) found = unselectedPods(before, after, selector.label);
  else if (edit && step.isRecreated) found = forcedEdit(before, after, edit, step);
  else if (edit)
    found = {
      ...refusedEdit(before, after, edit, plan),
      remedies: keepLabels(after, [...edits, ...steadyEdits(claimTemplateEdits(before, after), after)]),
    };
  const claims = mountsOf(after).filter(({ disk }) => !disk);
  return (
    found && { ...found, workload: after, claims: claims.map(({ name }) => name), subject: found.trigger }
  );
}

function refusedByOperator(resource: Manifest, refusal: Refusal): Rejection {
  const trigger = refusalTrigger(refusal, resource);
  return {
    status: 'set-off',
    trigger,
    headline: `${named(resource)} will be rejected`,
    cause: ['its operator refuses this edit of a live resource'],
    advice: `Undo the edit, or restore the data into a new ${resource.kind} with another name. Do not delete this one to get past the refusal: its claims may go with it.`,
  };
}

function describe(manifest: Manifest): string {
  return isStorageObject(manifest) ? `${manifest.kind} \`${manifest.name}\`` : named(manifest);
}

function refusedEdit(before: Manifest, after: Manifest, edit: ImmutableEdit, plan: Plan): Rejection {
  const { change } = plan;
  const isOneOff = change.isAppliedByHand === true && after.kind === 'Job';
  const uncertainty = edit.allowedSince
    ? `Kubernetes allows this edit from ${edit.allowedSince} on`
    : MAY_BE_EQUAL;
  const doubt = edit.uncertain ? uncertainty : doubtAboutLife(before, change.settings.applier);
  const trigger = triggerOf(before, after, edit);
  return {
    variant: 'refused-edit',
    status: 'set-off',
    doubt,
    atMost: doubt && isOneOff ? 'notice' : 'error',
    trigger,
    lead: trigger.summary,
    headline: `${describe(after)} ${doubt ? 'may' : 'will'} be rejected`,
    cause: [
      `a live ${after.kind}'s \`${formatPath(edit.field)}\` is immutable, so the API server refuses this update`,
    ],
    details: [doubt && isOneOff && 'no deployer applies this Job, so it is taken to be run by hand'],
    advice: wayOut(after, edit, change.settings.applier),
    steps: stepsPastRefusals(after, plan),
  };
}

/** Scripts often delete a finished Job or Pod before they apply it again. */
function doubtAboutLife(before: Manifest, applier: Applier): string | undefined {
  if (before.kind !== 'Job' && before.kind !== 'Pod') return undefined;
  if (timeToLive(before) !== undefined)
    return '`ttlSecondsAfterFinished` may have removed the old Job by then';
  return applier.mode === 'unknown'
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
function forcedEdit(
  before: Manifest,
  after: Manifest,
  edit: ImmutableEdit,
  { deletesClaims }: Step,
): Rejection | undefined {
  const trigger = triggerOf(before, after, edit);
  const status = { status: 'set-off', doubt: edit.uncertain ? MAY_BE_EQUAL : undefined, trigger } as const;
  if (deletesClaims) {
    const headline = `${named(after)} will be replaced, and lose its claims`;
    return { ...status, headline, cause: [FORCED_LOSS], advice: RETAIN_FIRST };
  }
  if (after.kind !== 'PersistentVolume') return undefined;
  return {
    ...status,
    atMost: 'warning',
    headline: `${describe(after)} will be deleted to force this change`,
    cause: ['a volume stays Terminating while a claim is bound to it, so the apply cannot finish'],
    advice: wayOut(after, edit),
  };
}

/** The selector is fixed, so the labels that it selects are too. Not even a new object is accepted without them. */
function unselectedPods(before: Manifest, after: Manifest, key: string): Rejection {
  const label = ['spec', 'template', 'metadata', 'labels', key];
  const isLabelEdited = valueAt(before.body, label) !== valueAt(after.body, label);
  return {
    status: 'set-off',
    trigger: cause(after, isLabelEdited ? label : ['spec', 'selector'], `label \`${key}\` changes`).trigger,
    headline: `${named(after)} will be rejected`,
    cause: ["its selector no longer matches its pods' labels, and a live selector is immutable"],
    advice: `Keep \`${key}\` as it was in both the selector and the pod template. Other labels may change.`,
  };
}
