// The environment that a helmfile is loaded for, and the state values that it gives to templates.
import { createHash } from 'node:crypto';
import { memoized } from '../../collections/index.js';
import type { JsonObject } from '../../yaml/index.js';
import { overlay } from './merge.js';

export const DEFAULT_ENVIRONMENT = 'default';

export interface HelmfileEnvironment {
  readonly name: string;
  readonly kubeContext?: string;
  readonly values: JsonObject;
  /** The top-level `values`, which the environment's own override. */
  readonly defaults: JsonObject;
}

/** What stands for an environment in a target's id. */
export function clusterNameOf(environment: string): string {
  return environment === DEFAULT_ENVIRONMENT ? '' : environment;
}

/** Every release of a helmfile asks for these. */
export const stateValuesOf = memoized(({ defaults, values }: HelmfileEnvironment): JsonObject =>
  overlay(defaults, values),
);

export function templateData(environment: HelmfileEnvironment): JsonObject {
  const { name, kubeContext = '', values, defaults } = environment;
  const merged = stateValuesOf(environment);
  return {
    Environment: { Name: name, KubeContext: kubeContext, Values: values, Defaults: defaults },
    Namespace: '',
    Values: merged,
    StateValues: merged,
  };
}

export const digestOfValues = memoized((environment: HelmfileEnvironment): string =>
  createHash('sha1')
    .update(JSON.stringify(stateValuesOf(environment)))
    .digest('hex'),
);
