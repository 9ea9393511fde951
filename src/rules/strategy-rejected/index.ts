import {
  hasKnownPast,
  isMultiNode,
  isReinstalled,
  writtenLimits,
  type Plan,
  type ServerSideMode,
  type StrategyFault,
  type Workload,
} from '../../kubernetes/index.js';
import { severityTable, USE_RECREATE } from '../manual.js';
import type { Problem, Remedy, Rule, Severity } from '../rule.js';
import { rolloutCause, strategyChange } from '../shared/causes.js';
import { cause, fieldChange } from '../shared/differences.js';
import { eachWorkload } from '../shared/each.js';
import { statusOf } from '../shared/status.js';
import { recreateRefusal, changeTo, strategyRemedies, zeroSurge } from '../shared/strategy-remedies.js';
import { named } from '../shared/wording.js';

export const strategyRejected: Rule = {
  summary: 'The API server will refuse the update strategy.',
  manual: [
    'Flux and Helm 4 cannot apply this change to a live Deployment:',
    USE_RECREATE,
    'Every applier takes zero surge, and a later pull request can then switch to Recreate:',
    { diff: ' spec:\n+  strategy:\n+    rollingUpdate: { maxSurge: 0, maxUnavailable: 1 }', made: 'instead' },
    'The API server rejects `type: Recreate` if `rollingUpdate` is also set, and it fills that block in when the manifest has none. Server-side apply cannot remove what it did not write, even with `null`. Flux, Helm 4 and Argo CD with `ServerSideApply=true` apply this way.',
    'Also invalid are both limits at 0, a quoted limit that is no percentage, and an unknown type.',
    severityTable(
      ['error', 'The strategy is invalid, or a server-side applier makes the switch without force.'],
      [
        'warning',
        'The switch is in a HelmRelease or a chart whose applier is unknown, or the change only adds `rollingUpdate: null`.',
      ],
      ['notice', 'The switch is in other manifests whose applier is unknown. Set `apply` to settle it.'],
    ),
  ],
  check: eachWorkload((workload, plan) => {
    if (workload.hook) return undefined;
    const { manifest, strategy, pod } = workload;
    const found = strategy.fault
      ? invalidStrategy(workload, strategy.fault, plan)
      : refusedSwitch(workload, plan);
    return found && { ...found, workload: manifest, claims: pod.mounts.map(({ name }) => name) };
  }),
};

type Rejection = Omit<Problem, 'workload' | 'claims'>;

const CANNOT_REMOVE =
  'server-side apply cannot remove the `rollingUpdate` block that the API server filled in';
const FAILS_WITH = 'the apply fails with "spec.strategy.rollingUpdate: Forbidden"';
const REFUSALS: Record<ServerSideMode, [Severity, string]> = {
  'server-side': ['error', 'will be rejected'],
  'helm-release': ['warning', 'is rejected if Flux installed this release with server-side apply'],
  chart: ['warning', 'is rejected if Helm 4 upgrades it'],
  unknown: ['notice', 'is rejected if it is applied server-side, as by Flux or Helm 4'],
};
const THEN_RECREATE = 'Once that is deployed, a later pull request can switch to Recreate.';
/** Mistakes whose correction we leave to the author, since the result may be a strategy that hangs. */
const CORRECTIONS: Partial<Record<StrategyFault['type'], string>> = {
  'no-such-type': 'Correct the type.',
  'quoted-limit': 'Remove the quotes.',
};

function invalidStrategy(workload: Workload, fault: StrategyFault, plan: Plan): Rejection {
  const { manifest, kind, previous } = workload;
  const setOffBy =
    strategyChange(workload) ??
    rolloutCause(workload, plan) ??
    fieldChange(previous?.manifest, manifest, ['spec']);
  const inherited = previous?.strategy.fault !== undefined;
  const path = fault.type === 'no-such-type' ? [...kind.strategy.path, 'type'] : kind.strategy.limitsPath;
  const advice = CORRECTIONS[fault.type];
  return {
    // The API server refuses it whatever the base was.
    ...(hasKnownPast(plan.change, manifest)
      ? statusOf(plan, manifest, { setOffBy, inherited })
      : { status: 'set-off' }),
    variant: 'invalid-strategy',
    headline: `${named(manifest)} will be rejected`,
    cause: [`the API server refuses its strategy: ${fault.reason}`],
    subject: { object: manifest, path },
    remedies: advice ? [] : acceptedForms(workload, fault, plan).map(asAccepted),
    advice,
  };
}

function acceptedForms(workload: Workload, fault: StrategyFault, plan: Plan): Omit<Remedy, 'kind'>[] {
  const { manifest, kind, pod } = workload;
  if (fault.type === 'invalid-limits') {
    if (!pod.mounts.every((mount) => isMultiNode(plan.after.volumes.of(mount)))) return [zeroSurge(workload)];
    const changes = changeTo(manifest, [...kind.strategy.limitsPath, 'maxUnavailable'], fault.maxUnavailable);
    const cost = 'That many pods may be down during a rollout.';
    return [{ title: `Set maxUnavailable: ${fault.maxUnavailable}`, cost, changes }];
  }
  const removal = (cost: string): Remedy => removeLimits(workload, 'rollingUpdate', cost);
  if (workload.strategy.type !== 'Recreate') return [removal('The type that is set does not use it.')];
  return strategyRemedies(workload, plan).map((remedy) =>
    remedy.kind === 'recreate' ? removal(`That leaves Recreate. ${remedy.cost}`) : remedy,
  );
}

/** A switch to Recreate, where the live object has limits that the applier cannot remove. */
function refusedSwitch(workload: Workload, plan: Plan): Rejection | undefined {
  const { manifest, kind, strategy, apply, pod } = workload;
  const live = isReinstalled(plan, manifest) ? undefined : workload.previous;
  const mode = apply.leftAlone ? undefined : apply.serverSide;
  if (!live || !mode || !kind.strategy.refusesUnusedLimits || strategy.type !== 'Recreate') return undefined;
  const nulled = strategy.limits === null;
  if (live.strategy.type === 'Recreate') {
    const addsNull = nulled && live.strategy.limits !== null;
    return addsNull && mode === 'server-side' ? ineffectiveNull(workload) : undefined;
  }

  // A null takes the block over, and then keeps the limit that the applier never wrote.
  const nullIsTheCause = nulled && writtenLimits(live) === 1;
  if (!nullIsTheCause && !recreateRefusal(workload, plan)) return undefined;
  if (mode === 'unknown' && pod.mounts.length === 0) return undefined;
  const [atMost, outcome] = REFUSALS[mode];
  const { trigger } = cause(manifest, [...kind.strategy.path, 'type'], 'strategy RollingUpdate → Recreate');
  const remedy = nullIsTheCause
    ? removeLimits(workload, 'rollingUpdate: null', 'With the block left out, server-side apply removes it.')
    : asAccepted(zeroSurge(workload, THEN_RECREATE));
  return {
    status: 'set-off',
    atMost,
    trigger,
    headline: `${named(manifest)} ${outcome}`,
    cause: [`it switches to Recreate, but ${CANNOT_REMOVE}`, FAILS_WITH],
    details: [!nullIsTheCause && '`rollingUpdate: null` does not help'],
    subject: trigger,
    remedies: [remedy],
  };
}

/** The usual first attempt at getting a refused switch through. */
function ineffectiveNull(workload: Workload): Rejection {
  const { manifest, kind } = workload;
  const { trigger } = cause(manifest, kind.strategy.limitsPath, '`rollingUpdate: null` is added');
  return {
    status: 'set-off',
    atMost: 'warning',
    trigger,
    headline: `${named(manifest)} gains \`rollingUpdate: null\`, which does not lift a refusal of Recreate`,
    cause: [`if the live Deployment is still on RollingUpdate, ${CANNOT_REMOVE}`, FAILS_WITH],
    subject: trigger,
    remedies: [asAccepted(zeroSurge(workload, THEN_RECREATE))],
  };
}

function removeLimits({ manifest, kind }: Workload, text: string, cost: string): Remedy {
  const changes = changeTo(manifest, kind.strategy.limitsPath, undefined);
  return asAccepted({ title: `Remove \`${text}\``, cost, changes });
}

function asAccepted({ title, cost, changes }: Omit<Remedy, 'kind'>): Remedy {
  return { kind: 'accepted-strategy', title, cost, changes };
}
