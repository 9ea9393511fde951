import { listAt, objectAt, sameValue, stringAt, stringsAt, valueAt, type Json } from '../../../yaml/index.js';
import { parseCount } from '../../objects/quantity.js';
import { checkBounds, parseLimits, rollingUpdate, UNKNOWN_UPDATE } from '../strategy.js';
import { KIND_DEFAULTS, type WorkloadKind } from './adapter.js';

const TYPE = ['spec', 'strategy', 'type'];
const ROLLING_PARAMS = ['spec', 'strategy', 'rollingParams'];
const TRIGGERS = ['spec', 'triggers'];
/** A `mid` hook is left out, since it runs while there are no pods. */
const HOOKS = ['pre', 'post'];

/** OpenShift's DeploymentConfig. */
export const deploymentConfig: WorkloadKind = {
  ...KIND_DEFAULTS,
  name: 'DeploymentConfig',
  groups: ['', 'apps.openshift.io'],
  replicas: (value) => parseCount(value ?? 0),
  strategy: {
    path: ['spec', 'strategy'],
    limitsPath: ROLLING_PARAMS,
    types: ['Rolling', 'Recreate', 'Custom'],
    read({ type, rollingParams }, replicas) {
      if (type === 'Recreate') return { order: 'stop-first' };
      if (type !== 'Rolling') return UNKNOWN_UPDATE;
      // Unlike in a Deployment, setting one limit above 0 makes the other default to 0.
      const { surge, unavailable } = parseLimits(rollingParams, [0, 0]);
      const defaults = [unavailable?.amount ? 0 : '25%', surge?.amount ? 0 : '25%'] as const;
      return rollingUpdate(type, parseLimits(rollingParams, defaults), replicas);
    },
    checkLimits: (limits) => checkBounds(parseLimits(limits)),
    fixes: ({ body }) => (hasRollingHooks(body) || stringAt(body, ...TYPE) === 'Custom' ? [] : ['recreate']),
    advice: ({ body }) =>
      hasRollingHooks(body)
        ? 'Use Recreate, and move the hooks from `rollingParams` to `recreateParams`. Left where they are, they silently stop running.'
        : undefined,
  },
  defersRollout: ({ body }) =>
    Array.isArray(valueAt(body, TRIGGERS)) &&
    !listAt(body, ...TRIGGERS).some((trigger) => stringAt(trigger, 'type') === 'ConfigChange'),
  changedImageTrigger(before, after) {
    const tagPath = ['imageChangeParams', 'from', 'name'];
    const oldTags = listAt(before.body, ...TRIGGERS).map((trigger) => valueAt(trigger, tagPath));
    const index = listAt(after.body, ...TRIGGERS).findIndex(
      (trigger) =>
        valueAt(trigger, ['imageChangeParams', 'automatic']) === true &&
        !oldTags.some((tag) => sameValue(tag, valueAt(trigger, tagPath))),
    );
    return index < 0 ? undefined : [...TRIGGERS, index, ...tagPath];
  },
  hooks({ body }) {
    const params = stringAt(body, ...TYPE) === 'Recreate' ? 'recreateParams' : 'rollingParams';
    return HOOKS.map((name) => {
      const path = ['spec', 'strategy', params, name];
      const volumes = stringsAt(body, ...path, 'execNewPod', 'volumes');
      return { name, path, volumes, phase: name === 'pre' ? 'before' : 'after' };
    });
  },
};

function hasRollingHooks(body: Json): boolean {
  return HOOKS.some((hook) => objectAt(body, ...ROLLING_PARAMS, hook));
}
