import {
  isLeftAlone,
  isPaused,
  isRunning,
  keyOf,
  memoized,
  reloadedFrom,
  sortedBy,
  type Manifest,
  type Workload,
} from '../kubernetes/index.js';
import { listAt, sameValue, valueAt, type Path } from '../yaml/index.js';
import { cause, type Cause } from './cause.js';
import type { Review } from './review.js';
import { steadyDifferences, templateChange, volatileChange } from './template-change.js';
import { named } from './wording.js';

const CONFIG_FIELDS = ['data', 'binaryData', 'stringData'];

/** What makes the change replace a long-running workload's pods. */
export function rolloutCause(workload: Workload, review: Review): Cause | undefined {
  const { manifest, strategy } = workload;
  const previous = review.previous(workload);
  if (!isRunning(workload) || !isRunning(previous) || strategy.handover === 'manual') return undefined;
  if (isPaused(manifest) || isLeftAlone(manifest, review.change.settings.applier)) return undefined;
  if (workload.waits) return imageTriggerChange(previous, workload) ?? rolledByFile(workload, review);
  return surest([
    templateChange(previous.template, workload.template),
    previous.id === workload.id
      ? undefined
      : cause(manifest, ['spec', 'workloadRef'], `it takes over from ${named(previous.manifest)}`),
    isPaused(previous.manifest)
      ? cause(manifest, ['spec', 'paused'], 'unpaused', 'it is unpaused')
      : undefined,
    imageTriggerChange(previous, workload),
    reload(workload, review),
    rolledByFile(workload, review),
    volatileTemplate(workload, review),
  ]);
}

/** What makes the change start a pod of this workload, now or on a schedule that it alters. */
export function startCause(workload: Workload, review: Review): Cause | undefined {
  const { manifest, runs } = workload;
  if (!review.before || workload.replicas === 0) return undefined;
  const previous = review.previous(workload);
  if (runs === 'on-rollout') {
    const parent = review.after.workload(keyOf(manifest));
    return parent && (review.previous(parent) ? review.rollout(parent) : addition(manifest));
  }
  if (!previous) return isPaused(manifest) ? undefined : addition(manifest);
  if (runs === 'service') return review.rollout(workload) ?? scaleUp(previous, workload);
  return surest([
    scaleUp(previous, workload),
    templateChange(previous.template, workload.template),
    runs === 'on-schedule' ? fieldChange(previous.manifest, manifest, ['spec', 'schedule']) : undefined,
    rolledByFile(workload, review),
    runs === 'on-deploy' ? deployment(workload, review) : undefined,
  ]);
}

/** The workload that a finding is about is new. */
export function addition(manifest: Manifest): Cause {
  return { ...arrival(manifest), clause: 'it is new' };
}

/** Some other object is new. */
export function arrival(manifest: Manifest): Cause {
  const object = `${manifest.kind} \`${manifest.name}\``;
  return cause(manifest, [], `${object} is new`, `the change adds ${object}`);
}

export function scaleUp(previous: Workload, workload: Workload): Cause | undefined {
  const { manifest, autoscaler, replicas } = workload;
  if (replicas <= previous.replicas) return undefined;
  if (workload.runs !== 'service')
    return cause(manifest, ['spec', 'suspend'], 'resumed', 'it is no longer suspended');
  const move = `${previous.replicas} → ${replicas}`;
  const path = ['spec', 'replicas'];
  const [object, field] =
    autoscaler && sameValue(valueAt(previous.manifest.body, path), valueAt(manifest.body, path))
      ? [autoscaler.manifest, ['spec', autoscaler.wakes ? 'minReplicaCount' : 'minReplicas']]
      : [manifest, path];
  const doubt = previous.replicasUnknown ? 'how many replicas ran before cannot be known here' : undefined;
  return cause(object, field, `replicas ${move}`, `it is scaled up (${move})`, doubt);
}

/** The object's addition, or its first changed field under `path`. */
export function fieldChange(before: Manifest | undefined, after: Manifest, path: Path): Cause | undefined {
  if (!before) return arrival(after);
  if (before === after) return undefined;
  const differences = steadyDifferences(valueAt(before.body, path), valueAt(after.body, path), after, path);
  const [first] = sortedBy(differences, (difference) => difference.join('.'));
  return first && cause(after, [...path, ...first], `${after.kind} \`${after.name}\` changes`);
}

function surest(causes: readonly (Cause | undefined)[]): Cause | undefined {
  return causes.find((found) => found && !found.doubt) ?? causes.find(Boolean);
}

function rolledByFile(
  { manifest, template }: Workload,
  { after, change: { rolledBy } }: Review,
): Cause | undefined {
  if (rolledBy === undefined || !after.owns(manifest)) return undefined;
  const path = [...template.path, 'spec', 'containers', 0, 'image'];
  return cause(
    template.source,
    path,
    `\`${rolledBy}\` changes`,
    `a file under \`rollsWhen\` changes (\`${rolledBy}\`)`,
  );
}

function volatileTemplate({ template }: Workload, { change }: Review): Cause | undefined {
  return change.deployed ? volatileChange(template.source, template.path, 'the pod template') : undefined;
}

function imageTriggerChange(previous: Workload, { manifest, controller }: Workload): Cause | undefined {
  if (controller !== 'DeploymentConfig') return undefined;
  const tagPath = ['imageChangeParams', 'from', 'name'];
  const oldTags = listAt(previous.manifest.body, 'spec', 'triggers').map((trigger) =>
    valueAt(trigger, tagPath),
  );
  const index = listAt(manifest.body, 'spec', 'triggers').findIndex(
    (trigger) =>
      valueAt(trigger, ['imageChangeParams', 'automatic']) === true &&
      !oldTags.some((tag) => sameValue(tag, valueAt(trigger, tagPath))),
  );
  if (index < 0) return undefined;
  return cause(manifest, ['spec', 'triggers', index, ...tagPath], 'its image trigger follows another tag');
}

function reload(workload: Workload, review: Review): Cause | undefined {
  return surest(
    reloadedFrom(workload, review.after).flatMap((config) => {
      const before = review.before?.find(keyOf(config));
      const watched = `${config.kind} \`${config.name}\`, which Reloader watches,`;
      return CONFIG_FIELDS.flatMap((field) => {
        const changed = before && fieldChange(before, config, [field]);
        return [
          changed && { ...changed, clause: `${watched} changes` },
          review.change.deployed && review.after.owns(config)
            ? volatileChange(config, [field], watched)
            : undefined,
        ];
      });
    }),
  );
}

/** A hook runs whenever anything in its release is deployed anew. */
function deployment({ manifest }: Workload, review: Review): Cause | undefined {
  const { before, after, change } = review;
  if (!before || !change.deployed) return undefined;
  const found =
    releaseChange(review) ??
    (before.objects.some((object) => !after.find(keyOf(object)))
      ? cause(manifest, [], 'an object leaves the release')
      : undefined);
  return found && { ...found, clause: `the hook runs on every deploy, and ${found.clause}` };
}

const releaseChange = memoized((review: Review): Cause | undefined => {
  const { before, after } = review;
  const objects = sortedBy(after.objects, keyOf).filter((object) => after.owns(object));
  return (
    surest(after.workloads().map((workload) => review.rollout(workload))) ??
    surest(objects.map((object) => fieldChange(before?.find(keyOf(object)), object, [])))
  );
});
