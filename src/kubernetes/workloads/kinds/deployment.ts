import { checkBounds, checkQuotes, parseLimits, rollingUpdate, UNKNOWN_UPDATE } from '../strategy.js';
import { KIND_DEFAULTS, type WorkloadKind } from './adapter.js';

export const deployment: WorkloadKind = {
  ...KIND_DEFAULTS,
  name: 'Deployment',
  groups: ['apps', 'extensions'],
  strategy: {
    ...KIND_DEFAULTS.strategy,
    types: ['RollingUpdate', 'Recreate'],
    read({ type, rollingUpdate: limits }, replicas) {
      if (type === 'Recreate') return { order: 'stop-first' };
      if (type !== 'RollingUpdate' || typeof limits === 'string') return UNKNOWN_UPDATE;
      return rollingUpdate(type, parseLimits(limits), replicas);
    },
    checkLimits: (limits) => checkQuotes(limits) ?? checkBounds(parseLimits(limits)),
    refusesUnusedLimits: true,
    fixes: () => ['recreate', 'zero-surge'],
  },
};
