// The edits of a strategy that make a workload release its old pod.
import {
  exclusions,
  kindOf,
  modeThatRefusesRecreate,
  readPod,
  readStrategy,
  refOf,
  templateOf,
  type Manifest,
  type Plan,
  type ServerSideMode,
  type Volume,
  type Workload,
} from '../../kubernetes/index.js';
import { sameValue, valueAt, type Json, type Path } from '../../yaml/index.js';
import type { FieldChange, Remedy } from '../rule.js';
import { findBlocker } from './conflicts.js';
import { bothVersionsAdvice, moveToSharedStorage } from './wording.js';

const STOPS_FIRST = 'Each rollout then has a short outage.';
const NOT_SERVER_SIDE =
  'Under server-side apply, use zero surge instead. Flux, Helm 4 and Argo CD with ServerSideApply refuse this switch on a live Deployment.';
const NOT_HELM_4 = 'Helm 4 refuses this switch on a live Deployment, so use it only with Helm 3.';
const MAY_OVERLAP = 'If both pods land on one node, they overlap for a moment.';
const RECREATE_LATER =
  'Server-side apply refuses a switch to Recreate today, and accepts it in a later pull request once this is deployed.';

/** Those of the kind's fixes that suit the workload and its applier, best first. */
export function strategyRemedies(workload: Workload, plan: Plan, { canOverlap = true } = {}): Remedy[] {
  const { manifest, kind, strategy } = workload;
  if (strategy.runsBothVersions) return [];
  const noSurge = (note?: string): Remedy =>
    zeroSurge(canOverlap ? workload : { ...workload, pod: undefined }, note);
  const fixes = kind.strategy.fixes(manifest);
  if (fixes.length < 2) return fixes.map((fix) => (fix === 'recreate' ? recreate(workload) : noSurge()));
  if (needsOldPod(workload, plan)) return [noSurge()];

  const refusal = recreateRefusal(workload, plan);
  if (refusal === 'unknown') return [recreate(workload, NOT_SERVER_SIDE), noSurge()];
  // Against a base, the switch gets a warning of its own, so no patch for it could be proven.
  // Where a refusal reinstalls the release, it would cost the data.
  if (refusal === 'chart')
    return plan.before || plan.change.settings.applier.reinstalls
      ? [noSurge()]
      : [noSurge(), recreate(workload, NOT_HELM_4)];
  return [refusal ? noSurge(RECREATE_LATER) : recreate(workload)];
}

/** What to do by hand where `strategyRemedies` has nothing. */
export function strategyAdvice({ manifest, kind, strategy }: Workload, volume: Volume): string {
  if (strategy.runsBothVersions) return bothVersionsAdvice(volume);
  if (strategy.order === 'one-by-one') return 'Scale it to 0 for this change, and back up afterwards.';
  const general = `Make sure that it stops the old pod first, or ${moveToSharedStorage(volume)}.`;
  return kind.strategy.advice?.(manifest) ?? general;
}

/** The applier's mode, if it refuses or may refuse to switch this workload to Recreate. */
export function recreateRefusal(workload: Workload, plan: Plan): ServerSideMode | undefined {
  // With no base, the workload is taken to be live as it stands.
  const live = plan.before ? workload.previous : workload;
  return live && modeThatRefusesRecreate(workload, live);
}

/** Whether only its affinity to its own old pod keeps it beside other holders, which Recreate would undo. */
function needsOldPod(workload: Workload, { after }: Plan): boolean {
  const isBlocked = (alone: boolean): boolean =>
    !!findBlocker(workload, after, ({ pod }, holder) => after.conflicts(pod, holder, { alone }));
  return workload.pod.affinity.length > 0 && isBlocked(true) && !isBlocked(false);
}

/**
 * Zero surge, for a workload whose only remedy leaves it on Recreate, in case that cannot be written.
 * Every applier accepts it. There is no reverse: a hang has Recreate among its remedies wherever that is safe.
 */
export function fallbackRemedy([only, ...others]: readonly Remedy[], manifest: Manifest): Remedy | undefined {
  const kind = kindOf(manifest);
  if (!only || others.length > 0 || !kind.strategy.fixes(manifest).includes('zero-surge')) return undefined;
  const replicas = kind.replicas(valueAt(manifest.body, kind.replicasPath)) ?? 1;
  const strategy = readStrategy(manifest, kind.strategy, replicas);
  const onlyRemoves =
    only.kind === 'accepted-strategy' && only.changes.every(({ value }) => value === undefined);
  const staysRecreate = only.kind === 'recreate' || (onlyRemoves && strategy.type === 'Recreate');
  const template = templateOf(manifest);
  const pod = template && readPod(manifest.name, template, 'old');
  return staysRecreate ? zeroSurge({ manifest, kind, replicas, strategy, pod }) : undefined;
}

function recreate({ manifest, kind }: Workload, note = ''): Remedy {
  const changes = [
    ...changeTo(manifest, [...kind.strategy.path, 'type'], 'Recreate'),
    ...changeTo(manifest, [...kind.strategy.path, 'rollingUpdate'], undefined),
  ];
  return { kind: 'recreate', title: 'Use Recreate', cost: `${STOPS_FIRST} ${note}`.trim(), changes };
}

export function zeroSurge(
  workload: Pick<Workload, 'manifest' | 'kind' | 'replicas' | 'strategy'> & Partial<Pick<Workload, 'pod'>>,
  note = '',
): Remedy {
  const { manifest, kind, replicas, strategy, pod } = workload;
  const { path, limitsPath, types } = kind.strategy;
  // Every old pod has to go, since any one of them keeps the volume.
  const maxUnavailable = replicas > 1 ? '100%' : 1;
  const leavesRecreate = strategy.type === 'Recreate' && types.includes('Recreate');
  const changes = [
    ...(leavesRecreate ? changeTo(manifest, [...path, 'type'], types[0]) : []),
    ...changeTo(manifest, [...limitsPath, 'maxSurge'], 0),
    ...changeTo(manifest, [...limitsPath, 'maxUnavailable'], maxUnavailable),
  ];
  const title = `Set maxSurge: 0 and maxUnavailable: ${maxUnavailable}`;
  // A host port keeps the new pod off the old one's node until that is gone.
  const overlap = pod && exclusions(pod, pod).every(({ type }) => type !== 'host-port') && MAY_OVERLAP;
  const cost = kind.perNode ? STOPS_FIRST : [STOPS_FIRST, overlap, note].filter(Boolean).join(' ');
  return { kind: 'zero-surge', title, cost, changes };
}

/** No change if the field already has the value. */
export function changeTo(manifest: Manifest, path: Path, value: Json | undefined): FieldChange[] {
  return sameValue(valueAt(manifest.body, path), value) ? [] : [{ object: refOf(manifest), path, value }];
}
