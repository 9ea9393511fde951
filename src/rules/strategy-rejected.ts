import {
  applierFor,
  isLeftAlone,
  isRecreate,
  limitsPath,
  refOf,
  strategyFault,
  strategyPath,
  type Manifest,
  type StrategyFault,
  type Workload,
} from '../kubernetes/index.js';
import { valueAt, type Path } from '../yaml/index.js';
import { cause } from './cause.js';
import type { Remedy, RuleFinding, Severity } from './finding.js';
import type { Review } from './review.js';
import { fieldChange } from './starts.js';
import {
  changesTo,
  recreateRefusal,
  strategyRemedies,
  writtenLimits,
  zeroSurge,
} from './strategy-remedies.js';
import { wayOut, weigh, type Verdict } from './verdict.js';
import { named, sentences } from './wording.js';

const TYPE: Path = ['spec', 'strategy', 'type'];
const CANNOT_REMOVE =
  'server-side apply cannot remove the `rollingUpdate` block that the API server filled in, with or without `rollingUpdate: null`, and fails with "spec.strategy.rollingUpdate: Forbidden"';
const REFUSALS: Record<'server-side' | 'helm-release' | 'unknown', [Severity, string]> = {
  'server-side': ['error', 'will be rejected'],
  'helm-release': ['warning', 'is rejected if Flux installed this release with server-side apply'],
  unknown: ['notice', 'is rejected if it is applied server-side, as by Flux or Helm 4'],
};

/** Slips whose correction we leave to the author, since it may turn out to be a strategy that hangs. */
const CORRECTIONS: Partial<Record<StrategyFault['kind'], string>> = {
  type: 'Correct the type.',
  quoted: 'Remove the quotes.',
};
const THEN_RECREATE = 'Once that is deployed, a later pull request can switch to Recreate.';

export function strategyRejected(workload: Workload, review: Review): RuleFinding[] {
  if (workload.hookPath) return [];
  const fault = strategyFault(workload.manifest);
  const finding = fault ? invalid(workload, fault, review) : refusedSwitch(workload, review);
  return finding ? [finding] : [];
}

function invalid(workload: Workload, fault: StrategyFault, review: Review): RuleFinding {
  const { manifest } = workload;
  const previous = review.previous(workload)?.manifest;
  const edit = previous && fieldChange(previous, manifest, strategyPath(manifest));
  const setOff = edit
    ? cause(manifest, edit.trigger.path, 'the strategy changes')
    : (review.rollout(workload) ?? fieldChange(previous, manifest, ['spec']));
  const inherited = previous !== undefined && strategyFault(previous) !== undefined;
  // The API server refuses it whatever the base was.
  const { lead, caveat, ...verdict }: Verdict = review.before
    ? weigh({ setOff, inherited }, review)
    : { severity: 'error', existing: false, inherited: false };
  const remedies = acceptedForms(workload, fault, review);
  const advice = CORRECTIONS[fault.kind];
  const reason = [lead, `the API server refuses its strategy: ${fault.reason}`]
    .filter(Boolean)
    .join(', and ');
  const message = sentences(`${named(manifest)} will be rejected`, reason, caveat, wayOut(remedies, advice));
  return { ...about(workload, fault.path), ...verdict, message, remedies, advice };
}

function acceptedForms(
  workload: Workload,
  { kind, path, maxUnavailable }: StrategyFault,
  review: Review,
): Remedy[] {
  if (CORRECTIONS[kind]) return [];
  if (maxUnavailable !== undefined) {
    const shared = ['ReadWriteMany', 'ReadOnlyMany'];
    if (workload.pod.mounts.some((mount) => !shared.includes(review.after.volumes.of(mount).mode ?? '')))
      return [accepted(zeroSurge(workload))];
    const changes = changesTo(workload.manifest, [[[...path, 'maxUnavailable'], maxUnavailable]]);
    const cost = 'That many pods may be down during a rollout.';
    return [{ kind: 'accepted-strategy', title: `Set maxUnavailable: ${maxUnavailable}`, cost, changes }];
  }
  const removal: Remedy = {
    kind: 'accepted-strategy',
    title: 'Remove `rollingUpdate`',
    cost: 'The type that is set does not use it.',
    changes: changesTo(workload.manifest, [[path, undefined]]),
  };
  if (workload.controller !== 'Deployment') return [removal];
  return strategyRemedies(workload, review).map((remedy) =>
    remedy.kind === 'recreate'
      ? { ...removal, cost: `That leaves Recreate. ${remedy.cost}` }
      : accepted(remedy),
  );
}

function refusedSwitch(workload: Workload, review: Review): RuleFinding | undefined {
  const { manifest, controller, pod } = workload;
  const live = review.previous(workload)?.manifest;
  const { applier } = review.change.settings;
  if (controller !== 'Deployment' || !live || !isRecreate(manifest) || isLeftAlone(manifest, applier))
    return undefined;
  const { mode, force, replace } = applierFor(manifest, applier);
  if (mode === 'client-side' || force || replace) return undefined;
  const nulled = hasNullBlock(manifest);
  if (isRecreate(live))
    return nulled && !hasNullBlock(live) && mode === 'server-side' ? idleNull(workload) : undefined;

  // A null takes the block over, and then keeps the limit that the applier never wrote.
  const nullInTheWay = nulled && writtenLimits(live) === 1;
  if (!nullInTheWay && !recreateRefusal(workload, review)) return undefined;
  if (mode === 'unknown' && pod.mounts.length === 0) return undefined;
  const [severity, outcome] = REFUSALS[mode];
  const remedy = accepted(nullInTheWay ? withoutNull(manifest) : zeroSurge(workload, THEN_RECREATE));
  const { trigger, clause } = cause(
    manifest,
    TYPE,
    'strategy RollingUpdate → Recreate',
    'it switches to Recreate',
  );
  const message = sentences(
    `${named(manifest)} ${outcome}`,
    `${clause}, but ${CANNOT_REMOVE}`,
    wayOut([remedy], undefined),
  );
  return {
    ...about(workload, TYPE),
    severity,
    existing: false,
    inherited: false,
    trigger,
    message,
    remedies: [remedy],
  };
}

/** The usual first attempt at getting a refused switch through. */
function idleNull(workload: Workload): RuleFinding {
  const { manifest } = workload;
  const path = limitsPath(manifest);
  const remedy = accepted(zeroSurge(workload, THEN_RECREATE));
  return {
    ...about(workload, path),
    severity: 'warning',
    existing: false,
    inherited: false,
    trigger: cause(manifest, path, '`rollingUpdate: null` is added').trigger,
    message: sentences(
      `${named(manifest)} gains \`rollingUpdate: null\`, which does not lift a refusal of Recreate`,
      `if the live Deployment is still on RollingUpdate, ${CANNOT_REMOVE}`,
      wayOut([remedy], undefined),
    ),
    remedies: [remedy],
  };
}

function withoutNull(manifest: Manifest): Remedy {
  const cost = 'With the block left out, server-side apply removes it.';
  return {
    kind: 'accepted-strategy',
    title: 'Remove `rollingUpdate: null`',
    cost,
    changes: changesTo(manifest, [[limitsPath(manifest), undefined]]),
  };
}

function about(
  { manifest, pod }: Workload,
  path: Path,
): Pick<RuleFinding, 'rule' | 'workload' | 'claims' | 'subject'> {
  const workload = refOf(manifest);
  const claims = [...new Set(pod.mounts.map(({ name }) => name))].sort();
  return { rule: 'strategy-rejected', workload, claims, subject: { object: workload, path } };
}

function accepted(remedy: Remedy): Remedy {
  return { ...remedy, kind: 'accepted-strategy' };
}

function hasNullBlock(manifest: Manifest): boolean {
  return valueAt(manifest.body, limitsPath(manifest)) === null;
}
