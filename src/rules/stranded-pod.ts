import {
  areDisjoint,
  isUnknown,
  onlyNode,
  refOf,
  type Mount,
  type Scene,
  type Workload,
} from '../kubernetes/index.js';
import { differingPaths, valueAt } from '../yaml/index.js';
import { cause, type Cause } from './cause.js';
import type { RuleFinding } from './finding.js';
import { introduction } from './introduction.js';
import type { Review } from './review.js';
import { startCause } from './starts.js';
import { weigh } from './verdict.js';
import { describeVolume, named, sentences } from './wording.js';

const ADVICE =
  'Let the pod run on the node that has the volume, or copy the data to a new claim on the other node.';
const PLACEMENT_FIELDS = [['nodeName'], ['nodeSelector'], ['affinity', 'nodeAffinity']];

/** A pod that is sent away from a volume that cannot follow it. No strategy helps. */
export function strandedPod(workload: Workload, review: Review): RuleFinding | undefined {
  if (workload.replicas === 0 || review.change.settings.singleNode) return undefined;
  const mounts = workload.members.flatMap((pod) => pod.mounts);
  const sure = mounts.find(
    (mount) => isOutOfReach(workload, mount, review.after) || isLeftBehind(workload, mount, review),
  );
  const mount = sure ?? mounts.find((candidate) => isNewlyPinned(workload, candidate, review));
  if (!mount) return undefined;

  const previous = review.previous(workload);
  const moved = previous && placementChange(previous, workload);
  const start = startCause(workload, review);
  const { lead, caveat, ...verdict } = weigh(
    {
      setOff: start && (moved ?? start),
      brought: moved ?? introduction(workload, mount, review),
      inherited: !!previous && !!review.before && isOutOfReach(previous, mount, review.before),
      doubt:
        sure && workload.controller !== 'other' ? undefined : 'which node has the volume cannot be seen here',
    },
    review,
  );
  const volume = describeVolume(review.after.volumes.of(mount));
  const { source, path } = workload.template;
  return {
    ...verdict,
    rule: 'rollout-deadlock',
    workload: refOf(workload.manifest),
    claims: [mount.name],
    message: sentences(
      `${named(workload.manifest)} ${sure ? 'will' : 'can'} have a pod that is never scheduled`,
      lead,
      `the volume behind ${volume} cannot leave its node, ${sure ? 'and' : 'so it hangs if'} the pod may not run there`,
      sure && 'this hangs every time, whatever the strategy',
      caveat,
      ADVICE,
    ),
    subject: { object: refOf(source), path: [...path, 'spec', 'nodeSelector'] },
    remedies: [],
    advice: ADVICE,
  };
}

function isOutOfReach({ pod }: Workload, mount: Mount, scene: Scene): boolean {
  const { nodes } = scene.volumes.of(mount).storage;
  return nodes.some((term) => term.length > 0) && areDisjoint(pod.nodes, nodes);
}

/** A node-local volume is where the pods of the base ran. */
function isLeftBehind({ pod }: Workload, mount: Mount, review: Review): boolean {
  const holder = isLocal(mount, review) ? review.before?.holding(mount.key)[0] : undefined;
  return holder !== undefined && areDisjoint(pod.nodes, holder.pod.nodes);
}

function isNewlyPinned(workload: Workload, mount: Mount, review: Review): boolean {
  const node = onlyNode(workload.pod.nodes);
  if (node === undefined || isUnknown(node) || !isLocal(mount, review)) return false;
  const holders = review.before?.holding(mount.key) ?? [];
  const previous = review.previous(workload);
  return (
    holders.length > 0 &&
    onlyNode(review.after.volumes.of(mount).storage.nodes) === undefined &&
    [...holders, ...(previous ? [previous] : [])].every(({ pod }) => onlyNode(pod.nodes) === undefined)
  );
}

function isLocal(mount: Mount, { after }: Review): boolean {
  const { storage, mode } = after.volumes.of(mount);
  return storage.behaviour === 'node-local' && mode !== 'ReadWriteMany';
}

function placementChange(previous: Workload, { template }: Workload): Cause | undefined {
  const [path] = PLACEMENT_FIELDS.flatMap((field) => {
    const at = ['spec', ...field];
    return differingPaths(valueAt(previous.template.body, at), valueAt(template.body, at), at);
  });
  const node = onlyNode(previous.pod.nodes);
  const summary = node ? `it moves off node \`${node}\`` : 'its node selection changes';
  return path && cause(template.source, [...template.path, ...path], summary);
}
