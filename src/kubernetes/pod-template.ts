import {
  isObject,
  objectAt,
  objectsAt,
  valueAt,
  type Json,
  type JsonObject,
  type Path,
} from '../yaml/index.js';
import { memoized } from './lookup.js';
import { groupOf, type Manifest } from './manifest.js';

const GROUPS = {
  Deployment: ['apps', 'extensions'],
  StatefulSet: ['apps'],
  DaemonSet: ['apps', 'extensions'],
  ReplicaSet: ['apps', 'extensions'],
  ReplicationController: [''],
  Pod: [''],
  Job: ['batch'],
  CronJob: ['batch'],
  DeploymentConfig: ['', 'apps.openshift.io'],
  Rollout: ['argoproj.io'],
} satisfies Record<string, string[]>;

/** The kinds whose controllers we model. Anything else that holds a pod template is `other`. */
export type Controller = keyof typeof GROUPS | 'other';

export interface PodTemplate {
  /** The object that it is written in: not the workload itself under an Argo `workloadRef`. */
  readonly source: Manifest;
  readonly path: Path;
  readonly body: JsonObject;
}

const SEARCH_DEPTH = 6;
/** Helm values may look like a pod template, but the pods come from the chart. */
const CHART_INPUTS = new Set(['values', 'valuesObject']);

export function controllerOf(manifest: Manifest): Controller {
  const kind = manifest.kind as keyof typeof GROUPS;
  const groups: readonly string[] = Object.hasOwn(GROUPS, kind) ? GROUPS[kind] : [];
  return groups.includes(groupOf(manifest)) ? kind : 'other';
}

export const templateOf = memoized((source: Manifest): PodTemplate | undefined => {
  const path = templatePath(source);
  const body = path && objectAt(source.body, ...path);
  return path && body && { source, path, body };
});

export function containersOf(spec: Json | undefined): JsonObject[] {
  return [...objectsAt(spec, 'containers'), ...objectsAt(spec, 'initContainers')];
}

function templatePath(manifest: Manifest): Path | undefined {
  switch (controllerOf(manifest)) {
    case 'Pod':
      return [];
    case 'CronJob':
      return ['spec', 'jobTemplate', 'spec', 'template'];
    case 'other':
      return manifest.kind === 'PodTemplate' ? ['template'] : search(manifest.body.spec, ['spec']);
    default:
      return ['spec', 'template'];
  }
}

function search(value: Json | undefined, path: Path): Path | undefined {
  if (!isObject(value) || path.length > SEARCH_DEPTH) return undefined;
  if (Array.isArray(valueAt(value, ['spec', 'containers']))) return path;
  for (const key of Object.keys(value).sort()) {
    const found = CHART_INPUTS.has(key) ? undefined : search(value[key], [...path, key]);
    if (found) return found;
  }
  return undefined;
}
