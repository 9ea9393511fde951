import { isObject, objectAt, valueAt, type JsonObject, type Path } from '../yaml/index.js';
import { NONE, parseLimit, QUARTER } from './limits.js';
import type { Manifest } from './manifest.js';
import { controllerOf } from './pod-template.js';
import { strategyPath } from './strategy.js';
import { isUnknown } from './unknown.js';

/** Why the API server refuses a strategy, whoever applies it. */
export interface StrategyFault {
  readonly kind: 'leftover-block' | 'limits' | 'quoted' | 'type';
  readonly path: Path;
  readonly reason: string;
  /** For faulty limits: the nearest value that is accepted. */
  readonly maxUnavailable?: number | string;
}

const TYPES = new Map([
  ['Deployment', ['RollingUpdate', 'Recreate']],
  ['DeploymentConfig', ['Rolling', 'Recreate', 'Custom']],
  ['StatefulSet', ['RollingUpdate', 'OnDelete']],
  ['DaemonSet', ['RollingUpdate', 'OnDelete']],
]);

/** Where a workload's `maxSurge` and `maxUnavailable` are written. */
export function limitsPath(manifest: Manifest): Path {
  const { kind } = manifest;
  const block =
    kind === 'Rollout' ? 'canary' : kind === 'DeploymentConfig' ? 'rollingParams' : 'rollingUpdate';
  return [...strategyPath(manifest), block];
}

export function strategyFault(manifest: Manifest): StrategyFault | undefined {
  const controller = controllerOf(manifest);
  const typePath = [...strategyPath(manifest), 'type'];
  const types = TYPES.get(controller) ?? [];
  const type = valueAt(manifest.body, typePath) || types[0];
  if (isUnknown(type) || (types.length === 0 && controller !== 'Rollout')) return undefined;
  if (types.length > 0 && typeof type === 'string' && !types.includes(type)) {
    return { kind: 'type', path: typePath, reason: `its type must be one of ${types.join(', ')}` };
  }
  const path = limitsPath(manifest);
  const block = objectAt(manifest.body, ...path);
  if (!isObject(block)) return undefined;
  if (types.length === 0 || type === types[0]) {
    const quoted = [block.maxSurge, block.maxUnavailable].some(
      (limit) => typeof limit === 'string' && /^\d+$/.test(limit),
    );
    if (quoted && ['Deployment', 'DaemonSet'].includes(controller)) {
      return { kind: 'quoted', path, reason: 'a limit in quotes must be a percentage' };
    }
    const fault = controller === 'StatefulSet' ? undefined : limitsFault(block, controller === 'DaemonSet');
    return fault && { kind: 'limits', path, ...fault };
  }
  // A DeploymentConfig and a DaemonSet ignore the block that their type does not use.
  if (typeof type !== 'string' || !['Deployment', 'StatefulSet'].includes(controller)) return undefined;
  return { kind: 'leftover-block', path, reason: `\`rollingUpdate\` may not be set beside type ${type}` };
}

function limitsFault(
  block: JsonObject,
  perNode: boolean,
): Pick<StrategyFault, 'reason' | 'maxUnavailable'> | undefined {
  const surge = parseLimit(block.maxSurge, perNode ? NONE : QUARTER);
  const unavailable = parseLimit(block.maxUnavailable, perNode ? { amount: 1, percent: false } : QUARTER);
  if (!surge || !unavailable) return undefined;
  if (surge.amount === 0 && unavailable.amount === 0) {
    return { reason: 'maxSurge and maxUnavailable may not both be 0', maxUnavailable: 1 };
  }
  if (unavailable.percent && unavailable.amount > 100) {
    return { reason: 'maxUnavailable may not be above 100%', maxUnavailable: '100%' };
  }
  return perNode && surge.amount > 0 && unavailable.amount > 0
    ? { reason: 'a DaemonSet with maxSurge needs maxUnavailable: 0', maxUnavailable: 0 }
    : undefined;
}
