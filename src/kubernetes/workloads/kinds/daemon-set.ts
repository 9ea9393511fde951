import { checkBounds, checkQuotes, parseLimits, startFirst, UNKNOWN_UPDATE } from '../strategy.js';
import { KIND_DEFAULTS, type WorkloadKind } from './adapter.js';

const DEFAULT_LIMITS = [0, 1] as const;

export const daemonSet: WorkloadKind = {
  ...KIND_DEFAULTS,
  name: 'DaemonSet',
  groups: ['apps', 'extensions'],
  perNode: true,
  replicas: () => 1,
  strategy: {
    path: ['spec', 'updateStrategy'],
    limitsPath: ['spec', 'updateStrategy', 'rollingUpdate'],
    types: ['RollingUpdate', 'OnDelete'],
    read({ type, rollingUpdate: limits }) {
      if (type === 'OnDelete') return { order: 'manual' };
      const { surge } = parseLimits(limits, DEFAULT_LIMITS);
      if (!surge) return UNKNOWN_UPDATE;
      return surge.amount > 0 ? startFirst('maxSurge') : { order: 'stop-first' };
    },
    checkLimits(block) {
      const limits = parseLimits(block, DEFAULT_LIMITS);
      const fault = checkQuotes(block) ?? checkBounds(limits);
      if (fault || !limits.surge?.amount || !limits.unavailable?.amount) return fault;
      const reason = 'a DaemonSet with maxSurge needs maxUnavailable: 0';
      return { type: 'invalid-limits', reason, maxUnavailable: 0 };
    },
    fixes: () => ['zero-surge'],
  },
};
