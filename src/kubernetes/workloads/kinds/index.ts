// The kinds of workload, with one adapter for each.
import { memoized } from '../../../collections/index.js';
import { isObject, objectAt, objectsAt, type Json, type JsonObject, type Path } from '../../../yaml/index.js';
import { groupOf, type Manifest } from '../../objects/index.js';
import { operatorKindOf } from '../../operators/operator.js';
import { OPERATORS } from '../../operators/table.js';
import { UNKNOWN_UPDATE } from '../strategy.js';
import { KIND_DEFAULTS, type WorkloadKind } from './adapter.js';
import { argoRollout } from './argo-rollout.js';
import { daemonSet } from './daemon-set.js';
import { deploymentConfig } from './deployment-config.js';
import { deployment } from './deployment.js';
import { statefulSet } from './stateful-set.js';
import { barePod, cronJob, job, replicaSet, replicationController } from './without-rollout.js';

export const WORKLOAD_KINDS: readonly WorkloadKind[] = [
  deployment,
  statefulSet,
  daemonSet,
  deploymentConfig,
  argoRollout,
  replicaSet,
  replicationController,
  barePod,
  job,
  cronJob,
];

export interface PodTemplate {
  /** The object that it is written in: not the workload itself under an Argo `workloadRef`. */
  readonly source: Manifest;
  readonly path: Path;
  readonly body: JsonObject;
}

const SEARCH_DEPTH = 6;
/** Helm values may look like a pod template, but the pods come from the chart. */
const CHART_INPUTS = new Set(['values', 'valuesObject']);

/** Any other object. It is a workload if it holds a pod template. */
const UNKNOWN_KIND: WorkloadKind = {
  ...KIND_DEFAULTS,
  name: '',
  groups: [],
  unknown: true,
  templatePath: ({ kind, body }) =>
    kind === 'PodTemplate' ? ['template'] : searchTemplate(body.spec, ['spec']),
  runs: barePod.runs,
  strategy: { ...KIND_DEFAULTS.strategy, read: () => UNKNOWN_UPDATE },
};

export function kindOf(manifest: Manifest): WorkloadKind {
  const sameName = WORKLOAD_KINDS.filter(({ name }) => name === manifest.kind);
  const known = sameName.find(({ groups }) => groups.includes(groupOf(manifest)));
  if (known || !sameName[0]) return known ?? UNKNOWN_KIND;
  // An operator that reuses a kind's name, as OpenKruise does, keeps its fields but has its own controller.
  const { claimTemplatesPath, defersRollout } = sameName[0];
  const { path, advice } = sameName[0].strategy;
  const strategy = { ...UNKNOWN_KIND.strategy, path, advice };
  return { ...UNKNOWN_KIND, claimTemplatesPath, defersRollout, strategy };
}

export const templateOf = memoized((source: Manifest): PodTemplate | undefined => {
  const path = source.operated ? undefined : kindOf(source).templatePath(source);
  const body = path && objectAt(source.body, ...path);
  return path && body && { source, path, body };
});

/** Whether its pods keep running, or run once or on a schedule. */
export function runsOf(manifest: Manifest): ReturnType<WorkloadKind['runs']> {
  return kindOf(manifest).runs(templateOf(manifest)?.body ?? {});
}

export function containersOf(spec: Json | undefined): JsonObject[] {
  return [...objectsAt(spec, 'containers'), ...objectsAt(spec, 'initContainers')];
}

export function holdsPods(manifest: Manifest): boolean {
  // A known kind may keep its template in another object.
  if (!kindOf(manifest).unknown || templateOf(manifest)) return true;
  return operatorKindOf(manifest, OPERATORS)?.workloads !== undefined;
}

/** A PodTemplate runs nothing, and saved cluster output lists what a listed workload has made. */
export function runsOwnPods({ kind, body }: Manifest): boolean {
  const controlled = objectsAt(body, 'metadata', 'ownerReferences').some(
    ({ controller }) => controller === true,
  );
  return kind !== 'PodTemplate' && !(controlled && /^(Pod|Job|Replica.*)$/.test(kind));
}

function searchTemplate(value: Json | undefined, path: Path): Path | undefined {
  if (!isObject(value) || path.length > SEARCH_DEPTH) return undefined;
  if (Array.isArray(objectAt(value, 'spec')?.containers)) return path;
  for (const key of Object.keys(value).sort()) {
    const found = CHART_INPUTS.has(key) ? undefined : searchTemplate(value[key], [...path, key]);
    if (found) return found;
  }
  return undefined;
}
