import {
  CLAIM_KIND,
  claimTemplateEdits,
  declarationsOf,
  isSituational,
  isUncertainEdit,
  kindOf,
  steadyEdits,
  type ClaimEdit,
  type Declaration,
  type Manifest,
  type Plan,
  type Step,
} from '../../kubernetes/index.js';
import { EXISTING_ROW, severityTable } from '../manual.js';
import type { Problem, Rule } from '../rule.js';
import { cause } from '../shared/differences.js';
import { eachApplied } from '../shared/each.js';
import {
  describeClaimEdit,
  FORCED_LOSS,
  keepLabels,
  MAY_BE_EQUAL,
  orphanAdvice,
  podClaimsOf,
  RETAIN_FIRST,
  YIELDS_TO_REINSTALL,
} from '../shared/refused-edits.js';
import { named } from '../shared/wording.js';
import { stepsPastRefusals } from '../steps/refused.js';
import { faultyClaim, workloadOf, wordsForEdit } from './faults.js';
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
    'Its access modes, volume mode, volume, selector and data source are fixed too, and it cannot shrink. Forcing the edit in Flux or Argo CD deletes the claim. To keep the name and change the class, the mode or the size, follow the steps that the finding gives.',
    "Nothing in a StatefulSet's claim templates can change, so a version label there fails every upgrade. To change one, first delete the StatefulSet with `--cascade=orphan`, which keeps its pods and claims. Those claims stay as they were, so for a new size or class the finding's steps change them too.",
    'A claim can also be refused, or never be bound, for these reasons:',
    {
      list: [
        'It has no size, or it takes its namespace past a storage quota.',
        'It names a volume that lacks its mode, size or class, or that another claim has.',
        'It asks for ReadWriteMany on block storage or on a node-local class.',
        'It grows, and its class forbids expansion, is empty, or only pairs it with a volume made by hand. An unknown class is not reported.',
        "It drops `volumeName`, or Helm's `force` or Argo CD's `Replace=true` sends it without one.",
        '`cluster-state` shows that the live claim is larger. Backing out of a failed expansion is allowed.',
      ],
    },
    severityTable(
      ['error', 'The change makes such an edit, or brings such a claim.'],
      [
        'warning',
        'A new template carries a version label, a forced template leaves the existing claims as they are, nothing mounts the claim yet, or the class may be set up otherwise.',
      ],
      EXISTING_ROW,
    ),
  ],
  yieldsTo: [YIELDS_TO_REINSTALL],
  check: eachApplied(checkStep),
};

const NEW_CLAIM = 'Leave this claim as it is, add one with another name, and copy the data over.';

const MOVE_DATA = 'Undo the edit, or follow the steps, which copy the data to a new volume.';

const ASSUMED_DEFAULT =
  'it is assumed that the default class was another one; if not, set `storage.defaultClass` in .rwo-guard.yaml';

/** What becomes of a refused edit. */
const OUTCOMES = {
  claimRefused: 'that cannot change once a claim is bound, so the API server will reject the apply',
  claimMayBeRefused: 'that cannot change once a claim is bound, so the API server may reject the apply',
  templateRefused: 'a live claim template is immutable, so the API server will reject the apply',
  templateMayBeRefused: 'a live claim template is immutable, so the API server may reject the apply',
  claimForced:
    'this applier forces the change: it deletes the claim and makes it anew, which deletes the volume and its data unless the reclaim policy is Retain',
  templateForced:
    'this applier forces the change by replacing the StatefulSet, but the claims that exist stay as they are',
  renameForced:
    'this applier forces the change by replacing the StatefulSet, whose pods then start on new, empty claims',
  claimsDeleted: FORCED_LOSS,
};

function checkStep(step: Step & { after: Manifest }, plan: Plan): Problem[] {
  const { before, after } = step;
  const refusals = step.refusals.filter((refusal) => refusal.type === 'claim');
  const problems = refusals.map(({ declaration, edit }) => editedInPlace(declaration, edit, step, plan));
  const olds = before ? declarationsOf(before) : [];
  for (const next of declarationsOf(after)) {
    const isRefused = refusals.some(({ declaration }) => declaration.name === next.name);
    const old = olds.find(({ name }) => name === next.name);
    const problem = isRefused ? undefined : faultyClaim(old, next, plan);
    if (problem) problems.push(problem);
  }
  return problems.length > 0 ? problems : versionLabel(before, after, plan);
}

function editedInPlace(declaration: Declaration, edit: ClaimEdit, step: Step, plan: Plan): Problem {
  const { source, name, path } = declaration;
  const isTemplate = source.kind !== CLAIM_KIND;
  const summary = isTemplate
    ? `claim template \`${name}\`: ${describeClaimEdit(edit)}`
    : describeClaimEdit(edit);
  const { trigger } = cause(source, [...path, ...edit.path], summary);
  const situation = isSituational(edit) ? wordsForEdit(edit) : undefined;
  const doubt = situation?.doubt ?? (isUncertainEdit(edit) ? MAY_BE_EQUAL : undefined);
  // Other operators have a StatefulSet kind of their own, with rules of their own.
  const isHarmful =
    !isTemplate ||
    (!kindOf(source).unknown && (!step.isRecreated || step.deletesClaims || edit.kind === 'renamed'));
  const labelEdits =
    step.before && isTemplate && edit.kind === 'field' ? claimTemplateEdits(step.before, source) : [];
  const workload = workloadOf(declaration, plan.after) ?? source;
  const steps = stepsPastRefusals(workload, plan);
  const claimAdvice = steps ? MOVE_DATA : NEW_CLAIM;
  return {
    variant: 'refused-edit',
    status: 'set-off',
    doubt,
    atMost: isHarmful ? 'error' : 'warning',
    trigger,
    workload,
    claims: [name],
    podClaims: podClaimsOf(step.before ?? source, name),
    lead: summary,
    headline: `${named(source)} cannot be changed in place`,
    cause: [
      situation?.cause,
      (!situation || step.isRecreated) && OUTCOMES[outcomeOf(step, edit, isTemplate, isHarmful && !doubt)],
    ],
    details: [edit.kind === 'value' && edit.isDefaultUnknown && ASSUMED_DEFAULT],
    subject: trigger,
    remedies: labelEdits.length > 0 ? keepLabels(source, steadyEdits(labelEdits, source)) : [],
    advice:
      situation?.advice ??
      (isTemplate ? templateAdvice(source, edit, step, steps !== undefined) : claimAdvice),
    steps,
  };
}

function outcomeOf(
  step: Step,
  edit: ClaimEdit,
  isTemplate: boolean,
  isCertain: boolean,
): keyof typeof OUTCOMES {
  if (!step.isRecreated && isTemplate) return isCertain ? 'templateRefused' : 'templateMayBeRefused';
  if (!step.isRecreated) return isCertain ? 'claimRefused' : 'claimMayBeRefused';
  if (!isTemplate) return 'claimForced';
  if (step.deletesClaims) return 'claimsDeleted';
  return edit.kind === 'renamed' ? 'renameForced' : 'templateForced';
}

/** Making the StatefulSet anew gets past the refusal, but claims are found by their template's name. */
function templateAdvice(
  statefulSet: Manifest,
  edit: ClaimEdit,
  { deletesClaims }: Step,
  hasSteps: boolean,
): string {
  if (deletesClaims) return RETAIN_FIRST;
  // Making it anew would leave the claims that exist as they are.
  if (edit.kind === 'value')
    return hasSteps
      ? 'Undo the edit, or follow the steps, which change the existing claims too.'
      : 'Undo the edit, or add a StatefulSet with another name and restore the data into its claims.';
  return edit.kind === 'renamed'
    ? `Keep the name \`${edit.formerName}\`, or the pods get new, empty claims. ${orphanAdvice(statefulSet, 'If you copy the data into those first,')}`
    : orphanAdvice(statefulSet);
}
