import { objectAt, stringAt, valueAt, type Path } from '../yaml/index.js';
import { lookupBy } from './lookup.js';
import { annotationOf, groupOf, keyOf, type Manifest } from './manifest.js';
import { parseCount } from './quantity.js';

export interface Autoscaler {
  readonly manifest: Manifest;
  readonly min: number;
  readonly max: number;
  readonly maxPath: Path;
  /** KEDA scales a workload up from 0; a HorizontalPodAutoscaler leaves it there. */
  readonly wakes: boolean;
}

/** The field in which each kind names the workload that it steers, by `group/kind`. */
const TARGET_FIELDS = new Map([
  ['autoscaling/HorizontalPodAutoscaler', 'scaleTargetRef'],
  ['keda.sh/ScaledObject', 'scaleTargetRef'],
  ['flagger.app/Canary', 'targetRef'],
  ['argoproj.io/Rollout', 'workloadRef'],
]);

/** The key of the workload that an autoscaler, a Flagger Canary or an Argo Rollout refers to. */
export function steeredKey(manifest: Manifest): string | undefined {
  const field = TARGET_FIELDS.get(`${groupOf(manifest)}/${manifest.kind}`);
  const target = field === undefined ? undefined : objectAt(manifest.body, 'spec', field);
  const name = stringAt(target, 'name');
  return (
    name && keyOf({ kind: stringAt(target, 'kind') ?? 'Deployment', namespace: manifest.namespace, name })
  );
}

export const steering = lookupBy((manifest) => {
  const key = steeredKey(manifest);
  return key ? [key] : [];
});

export function readAutoscaler(manifest: Manifest): Autoscaler | undefined {
  const wakes = manifest.kind === 'ScaledObject';
  if (!wakes && manifest.kind !== 'HorizontalPodAutoscaler') return undefined;
  const maxPath = ['spec', wakes ? 'maxReplicaCount' : 'maxReplicas'];
  const paused = parseCount(annotationOf(manifest, 'autoscaling.keda.sh/paused-replicas'));
  const min =
    paused ?? parseCount(valueAt(manifest.body, ['spec', wakes ? 'minReplicaCount' : 'minReplicas'])) ?? 1;
  // A maximum that cannot be known counts as the minimum, so that no finding rests on it.
  const max =
    paused ?? parseCount(valueAt(manifest.body, maxPath) ?? (wakes ? 100 : min)) ?? Math.max(min, 1);
  return { manifest, min, max, maxPath, wakes };
}

/** How many pods run when nothing has scaled them up yet. */
export function restingReplicas(written: number, autoscaler: Autoscaler | undefined): number {
  if (!autoscaler || (written === 0 && !autoscaler.wakes)) return written;
  return Math.min(Math.max(written, autoscaler.min, 1), autoscaler.max);
}
