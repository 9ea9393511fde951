import { isObject, objectsAt, type JsonObject } from '../../../yaml/index.js';
import { targetKeyOf } from '../scaling.js';
import {
  checkBounds,
  parseLimits,
  rollingUpdate,
  startFirst,
  UNKNOWN_UPDATE,
  type Update,
} from '../strategy.js';
import { KIND_DEFAULTS, type WorkloadKind } from './adapter.js';

export const argoRollout: WorkloadKind = {
  ...KIND_DEFAULTS,
  name: 'Rollout',
  groups: ['argoproj.io'],
  templateRef: targetKeyOf,
  strategy: {
    path: ['spec', 'strategy'],
    limitsPath: ['spec', 'strategy', 'canary'],
    types: [],
    read({ blueGreen, canary }, replicas) {
      if (isObject(blueGreen)) return { ...bothVersions('blue-green'), keepsAll: true };
      return isObject(canary) ? readCanary(canary, replicas) : UNKNOWN_UPDATE;
    },
    checkLimits: (limits) => checkBounds(parseLimits(limits)),
    fixes: () => ['zero-surge'],
  },
};

function readCanary(canary: JsonObject, replicas: number): Update {
  if (isObject(canary.trafficRouting)) {
    return { ...bothVersions('a canary with traffic routing'), keepsAll: canary.dynamicStableScale !== true };
  }
  const steps = objectsAt(canary, 'steps');
  if (steps.some(({ experiment }) => isObject(experiment)))
    return bothVersions('a canary with an experiment');
  const limits = parseLimits(canary, ['25%', '25%'], 'percent');
  if (steps.some(({ setWeight }) => typeof setWeight === 'number' && setWeight > 0 && setWeight < 100)) {
    const step = 'a canary step with a partial weight';
    const { unavailable = replicas } = rollingUpdate(step, limits, replicas);
    if (replicas > 1) return { ...bothVersions(step), unavailable };
    if (limits.surge?.amount) return startFirst(step);
  }
  return rollingUpdate('the canary', limits, replicas);
}

function bothVersions(setting: string): Update {
  return { ...startFirst(setting), runsBothVersions: true };
}
