import {
  applierFor,
  isRecreate,
  limitsPath,
  refOf,
  strategyPath,
  type Manifest,
  type Workload,
} from '../kubernetes/index.js';
import { objectAt, sameValue, stringAt, valueAt, type Json, type Path } from '../yaml/index.js';
import { needsOldPod } from './conflicts.js';
import type { FieldChange, Remedy } from './finding.js';
import type { Review } from './review.js';

const STOPS_FIRST = 'It stops the old pod first, at the cost of a short outage.';
const NOT_SERVER_SIDE =
  'Server-side apply (Flux, Helm 4, Argo CD with ServerSideApply) refuses this switch on a live Deployment: use zero surge there.';
const ZERO_SURGE =
  "It releases the old pod at once, at the cost of a short outage and a moment's overlap if both land on one node.";
const RECREATE_LATER =
  'Server-side apply refuses a switch to Recreate today, and accepts it in a later pull request once this is deployed.';

/** The changes of strategy that release the old pod and that the applier accepts, best first. */
export function strategyRemedies(workload: Workload, review: Review): Remedy[] {
  const { controller, manifest, strategy } = workload;
  if (strategy.sideBySide) return [];
  switch (controller) {
    case 'Deployment':
      return deploymentRemedies(workload, review);
    case 'DeploymentConfig':
      return hasRollingHooks(manifest) || stringAt(manifest.body, 'spec', 'strategy', 'type') === 'Custom'
        ? []
        : [recreate(manifest)];
    case 'DaemonSet':
    case 'Rollout':
      return [zeroSurge(workload)];
    default:
      return [];
  }
}

/** Hooks under `rollingParams` stop running, with no error, once the type is Recreate. */
export function hasRollingHooks(manifest: Manifest): boolean {
  return ['pre', 'post'].some((hook) => objectAt(manifest.body, 'spec', 'strategy', 'rollingParams', hook));
}

/** Who refuses a switch to Recreate: the applier for sure, perhaps, or nobody. */
export function recreateRefusal(
  workload: Workload,
  review: Review,
): 'server-side' | 'helm-release' | 'unknown' | undefined {
  const { mode, force, replace } = applierFor(workload.manifest, review.change.settings.applier);
  if (mode === 'client-side' || force || replace) return undefined;
  // With no base, the workload is taken to be live as it stands.
  const live = review.before ? review.previous(workload)?.manifest : workload.manifest;
  if (!live || isRecreate(live)) return undefined;
  // An applier can remove the block only if it wrote some of it; the API server defaulted the rest.
  return writtenLimits(live) > 0 ? undefined : mode;
}

export function writtenLimits(manifest: Manifest): number {
  const block = valueAt(manifest.body, limitsPath(manifest));
  return ['maxSurge', 'maxUnavailable'].filter((limit) => (valueAt(block, [limit]) ?? null) !== null).length;
}

function deploymentRemedies(workload: Workload, review: Review): Remedy[] {
  if (needsOldPod(workload, review)) return [zeroSurge(workload)];
  switch (recreateRefusal(workload, review)) {
    case undefined:
      return [recreate(workload.manifest)];
    case 'unknown':
      return [recreate(workload.manifest, NOT_SERVER_SIDE), zeroSurge(workload)];
    default:
      return [zeroSurge(workload, RECREATE_LATER)];
  }
}

function recreate(manifest: Manifest, note = ''): Remedy {
  const changes = changesTo(manifest, [
    [['spec', 'strategy', 'type'], 'Recreate'],
    [['spec', 'strategy', 'rollingUpdate'], undefined],
  ]);
  return { kind: 'recreate', title: 'Use Recreate', cost: `${STOPS_FIRST} ${note}`.trim(), changes };
}

/**
 * Zero surge, for a Deployment whose only remedy leaves it on Recreate, in case that cannot be written.
 * Every applier accepts it. There is no reverse: a hang has Recreate among its remedies wherever that is safe.
 */
export function fallbackRemedy([only, ...others]: readonly Remedy[], manifest: Manifest): Remedy | undefined {
  if (!only || others.length > 0 || manifest.kind !== 'Deployment') return undefined;
  const staysRecreate =
    only.kind === 'accepted-strategy' &&
    isRecreate(manifest) &&
    only.changes.every(({ value }) => value === undefined);
  if (only.kind !== 'recreate' && !staysRecreate) return undefined;
  const replicas = Number(valueAt(manifest.body, ['spec', 'replicas']) ?? 1);
  return zeroSurge({ manifest, controller: 'Deployment', replicas });
}

export function zeroSurge(
  { manifest, controller, replicas }: Pick<Workload, 'manifest' | 'controller' | 'replicas'>,
  note = '',
): Remedy {
  // Every old pod has to go, since any one of them keeps the volume.
  const maxUnavailable = replicas > 1 ? '100%' : 1;
  const typePath = [...strategyPath(manifest), 'type'];
  const retyped = controller === 'Deployment' && isRecreate(manifest);
  const changes = changesTo(manifest, [
    ...(retyped ? [[typePath, 'RollingUpdate'] as const] : []),
    [[...limitsPath(manifest), 'maxSurge'], 0],
    [[...limitsPath(manifest), 'maxUnavailable'], maxUnavailable],
  ]);
  const cost = controller === 'DaemonSet' ? STOPS_FIRST : `${ZERO_SURGE} ${note}`.trim();
  return {
    kind: 'zero-surge',
    title: `Set maxSurge: 0 and maxUnavailable: ${maxUnavailable}`,
    cost,
    changes,
  };
}

/** Leaves out the fields that already have the wanted value. */
export function changesTo(
  manifest: Manifest,
  wanted: readonly (readonly [Path, Json | undefined])[],
): FieldChange[] {
  return wanted
    .filter(([path, value]) => !sameValue(valueAt(manifest.body, path), value))
    .map(([path, value]) => ({ object: refOf(manifest), path, value }));
}
