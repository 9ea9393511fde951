import { valueAt } from '../../../yaml/index.js';
import { parseCount } from '../../objects/quantity.js';
import { KIND_DEFAULTS, type WorkloadKind } from './adapter.js';

/** Bounds the work on a large StatefulSet. Further pods are like these. */
const MAX_ORDINALS = 100;

export const statefulSet: WorkloadKind = {
  ...KIND_DEFAULTS,
  name: 'StatefulSet',
  groups: ['apps'],
  claimTemplatesPath: ['spec', 'volumeClaimTemplates'],
  ordinals({ body }) {
    const start = parseCount(valueAt(body, ['spec', 'ordinals', 'start'])) ?? 0;
    // The first pod always counts, since its claims outlive a scale to 0.
    const replicas = parseCount(valueAt(body, ['spec', 'replicas'])) || 1;
    return Array.from({ length: Math.min(replicas, MAX_ORDINALS) }, (_, index) => start + index);
  },
  strategy: {
    path: ['spec', 'updateStrategy'],
    limitsPath: ['spec', 'updateStrategy', 'rollingUpdate'],
    types: ['RollingUpdate', 'OnDelete'],
    read({ type, rollingUpdate: limits }, replicas) {
      const partition = parseCount(valueAt(limits, ['partition'])) ?? 0;
      if (type === 'OnDelete' || (partition > 0 && partition >= replicas)) return { order: 'manual' };
      return replicas > 1
        ? { order: 'one-by-one', reason: 'a StatefulSet replaces one pod at a time while the others run on' }
        : { order: 'stop-first' };
    },
    refusesUnusedLimits: true,
    fixes: () => [],
  },
};
