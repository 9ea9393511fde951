import { isObject, objectAt, objectsAt, stringAt, valueAt, type Json, type Path } from '../yaml/index.js';
import { applierFor } from './applier.js';
import { NONE, parseLimit, QUARTER, resolveLimits, type Limit } from './limits.js';
import type { Manifest } from './manifest.js';
import { controllerOf } from './pod-template.js';
import { parseCount } from './quantity.js';
import type { Applier } from './settings.js';

/**
 * How old pods make way for new ones.
 * - `stop-first`: they are gone before a new one starts.
 * - `brief`: they are told to stop as the new ones start.
 * - `one-by-one`: each is gone before its successor starts, while the others run on.
 * - `hold`: one runs on until a new one is ready.
 * - `manual`: a changed template replaces no pod.
 */
export type Handover = 'stop-first' | 'brief' | 'one-by-one' | 'hold' | 'manual' | 'unknown';

export interface Strategy {
  readonly handover: Handover;
  /** Why an old pod may outlive the start of a new one, as a clause. */
  readonly reason?: string;
  /** No limit would make it release the old pod. */
  readonly sideBySide?: boolean;
}

const UNKNOWN: Strategy = { handover: 'unknown', reason: 'its strategy is not known' };
const KEEPS = 'keeps the old pod until the new one is ready';

export function strategyPath(manifest: Manifest): Path {
  return ['spec', ['StatefulSet', 'DaemonSet'].includes(manifest.kind) ? 'updateStrategy' : 'strategy'];
}

export function readStrategy(manifest: Manifest, replicas: number): Strategy {
  const strategy = valueAt(manifest.body, strategyPath(manifest)) ?? {};
  if (!isObject(strategy)) return UNKNOWN;
  const type = strategy.type || undefined;
  switch (controllerOf(manifest)) {
    case 'Deployment':
      if (type === 'Recreate') return { handover: 'stop-first' };
      return (type ?? 'RollingUpdate') === 'RollingUpdate'
        ? deployment(strategy.rollingUpdate, replicas)
        : UNKNOWN;
    case 'DeploymentConfig':
      if (type === 'Recreate') return { handover: 'stop-first' };
      return (type ?? 'Rolling') === 'Rolling' ? deploymentConfig(strategy.rollingParams, replicas) : UNKNOWN;
    case 'StatefulSet':
      return type === 'OnDelete' ? { handover: 'manual' } : statefulSet(strategy.rollingUpdate, replicas);
    case 'DaemonSet':
      return type === 'OnDelete' ? { handover: 'manual' } : daemonSet(strategy.rollingUpdate);
    case 'Rollout':
      return argoRollout(strategy, replicas);
    case 'other':
      return UNKNOWN;
    default:
      return { handover: 'manual' };
  }
}

export function isRecreate({ body }: Manifest): boolean {
  return stringAt(body, 'spec', 'strategy', 'type') === 'Recreate';
}

/** With Force and Replace together, Argo CD deletes the object and its pods on every sync. */
export function asApplied(strategy: Strategy, manifest: Manifest, applier: Applier): Strategy {
  const { force, replace } = applierFor(manifest, applier);
  if (!force || !replace || strategy.handover !== 'hold' || applier.tool === 'flux') return strategy;
  return { handover: 'brief', reason: 'Force and Replace delete the old pod as the new one starts' };
}

function deployment(block: Json | undefined, replicas: number): Strategy {
  if (typeof block === 'string') return UNKNOWN;
  const limit = (name: string): Limit | undefined => parseLimit(valueAt(block, [name]), QUARTER);
  return rolling('RollingUpdate', limit('maxSurge'), limit('maxUnavailable'), replicas);
}

function deploymentConfig(block: Json | undefined, replicas: number): Strategy {
  // Unlike in a Deployment, setting one limit above 0 makes the other default to 0.
  const limit = (name: string, other: string): Limit | undefined =>
    parseLimit(valueAt(block, [name]), parseLimit(valueAt(block, [other]), NONE)?.amount ? NONE : QUARTER);
  return rolling(
    'Rolling',
    limit('maxSurge', 'maxUnavailable'),
    limit('maxUnavailable', 'maxSurge'),
    replicas,
  );
}

function statefulSet(block: Json | undefined, replicas: number): Strategy {
  const partition = parseCount(valueAt(block, ['partition'])) ?? 0;
  if (partition > 0 && partition >= replicas) return { handover: 'manual' };
  return replicas > 1
    ? { handover: 'one-by-one', reason: 'a StatefulSet replaces one pod at a time while the others run on' }
    : { handover: 'stop-first' };
}

function daemonSet(block: Json | undefined): Strategy {
  const surge = parseLimit(valueAt(block, ['maxSurge']), NONE);
  if (!surge) return UNKNOWN;
  return surge.amount > 0 ? { handover: 'hold', reason: `maxSurge ${KEEPS}` } : { handover: 'stop-first' };
}

function argoRollout(strategy: Json, replicas: number): Strategy {
  const sideBySide = (what: string): Strategy => ({
    handover: 'hold',
    reason: `${what} ${KEEPS}`,
    sideBySide: true,
  });
  if (objectAt(strategy, 'blueGreen')) return sideBySide('blue-green');
  const canary = objectAt(strategy, 'canary');
  if (!canary) return UNKNOWN;
  if (isObject(canary.trafficRouting)) return sideBySide('a canary with traffic routing');
  const steps = objectsAt(canary, 'steps');
  if (steps.some(({ experiment }) => isObject(experiment))) return sideBySide('a canary with an experiment');
  const surge = parseLimit(canary.maxSurge, QUARTER, 'percent');
  const splits = steps.some(
    ({ setWeight }) => typeof setWeight === 'number' && setWeight > 0 && setWeight < 100,
  );
  if (splits && replicas > 1) return sideBySide('a canary step with a partial weight');
  if (splits && surge?.amount)
    return { handover: 'hold', reason: `a canary step with a partial weight ${KEEPS}` };
  return rolling('the canary', surge, parseLimit(canary.maxUnavailable, QUARTER, 'percent'), replicas);
}

function rolling(
  name: string,
  surge: Limit | undefined,
  unavailable: Limit | undefined,
  replicas: number,
): Strategy {
  if (!surge || !unavailable) return UNKNOWN;
  const resolved = resolveLimits(surge, unavailable, replicas).unavailable;
  if (resolved >= replicas) return { handover: 'brief' };
  const count = `${replicas} ${replicas === 1 ? 'replica' : 'replicas'}`;
  const sum = unavailable.percent
    ? `${unavailable.amount}% of ${count} is ${resolved}`
    : `is ${resolved} of ${count}`;
  return { handover: 'hold', reason: `${name} ${KEEPS} (maxUnavailable ${sum})` };
}
