import { keyOf, strategyPath, type Mount, type Workload } from '../kubernetes/index.js';
import { cause, type Cause } from './cause.js';
import type { Review } from './review.js';
import { addition, fieldChange, scaleUp } from './starts.js';
import { templateChange } from './template-change.js';

/** What the change does to a workload, or to the claim it mounts, that could bring a hazard. */
export function introduction(workload: Workload, mount: Mount, review: Review): Cause | undefined {
  const { manifest, template } = workload;
  const previous = review.previous(workload);
  if (!review.before) return undefined;
  if (!previous)
    return workload.hookPath ? cause(manifest, workload.hookPath, 'the hook is new') : addition(manifest);
  if (!previous.members.some(({ mounts }) => mounts.some(({ key }) => key === mount.key))) {
    return cause(
      template.source,
      mount.path,
      `\`${mount.name}\` is mounted`,
      `it now mounts \`${mount.name}\``,
    );
  }
  const strategy = fieldChange(previous.manifest, manifest, strategyPath(manifest));
  return (
    scaleUp(previous, workload) ??
    (strategy && cause(manifest, strategy.trigger.path, 'the strategy changes')) ??
    claimChange(mount, review) ??
    templateChange(previous.template, template) ??
    leaderRollout(workload, review)
  );
}

function leaderRollout({ pod }: Workload, review: Review): Cause | undefined {
  const leaders = pod.affinity.length > 0 ? review.after.selectedBy(pod.affinity) : [];
  return leaders.flatMap(({ workload: leader }) => {
    const rollout = review.rollout(leader);
    return rollout
      ? [{ ...rollout, clause: `\`${leader.manifest.name}\`, whose node it requires, may move` }]
      : [];
  })[0];
}

function claimChange(mount: Mount, { before, after }: Review): Cause | undefined {
  const fresh = after.volumes.of(mount).declaration;
  const old = before?.volumes.of(mount).declaration;
  if (!fresh || (old && keyOf(old.source) !== keyOf(fresh.source))) return undefined;
  return fieldChange(old?.source, fresh.source, [...fresh.path, 'spec']);
}
