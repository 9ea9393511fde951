// Pods that require each other's node, where the first to start may pick a node that another cannot use.
import { cached, memoized } from '../../collections/index.js';
import {
  hasVolume,
  HOSTNAME,
  isRunning,
  isSubsetOf,
  nodesForPod,
  onlyNode,
  selects,
  type NodeSet,
  type Plan,
  type RunningPod,
  type Workload,
} from '../../kubernetes/index.js';
import type { FieldChange, Problem } from '../rule.js';
import { startCause } from './causes.js';
import { statusOf } from './status.js';
import { changeTo } from './strategy-remedies.js';
import { named } from './wording.js';

/** Bounds the work on a very large group. */
const MAX_PEERS = 32;
/** Most clusters have one value for these, so they set no node apart. */
const UNIFORM_LABELS = /^(beta\.)?kubernetes\.io\/(os|arch)$/;

const freshGroups = memoized<Plan, Map<readonly RunningPod[], boolean>>(() => new Map());

/** The scheduler lets the first pod of a group that selects itself go anywhere. Its peers then have to follow. */
export function leavesPeerBehind(workload: Workload, plan: Plan): Problem | undefined {
  const { pod, manifest, template } = workload;
  const { after } = plan;
  const follows = (one: RunningPod['pod']): boolean =>
    one.affinity.some(({ topologyKey }) => topologyKey === HOSTNAME) &&
    one.affinity.every((term) => selects(term, pod));
  const start = isRunning(workload) && follows(pod) ? startCause(workload, plan) : undefined;
  if (!start || pod.placementUnknown) return undefined;

  const group = after.selectedBy(pod.affinity);
  const hasNoOldPod = (member: Workload): boolean => {
    const { previous, strategy } = member;
    if (!isRunning(previous)) return true;
    const wasInGroup = pod.affinity.every((term) => selects(term, previous.pod));
    const isReplaced = strategy.order !== 'manual' && startCause(member, plan) !== undefined;
    return (
      isReplaced && (!wasInGroup || (strategy.order === 'stop-first' && member.replicas <= previous.replicas))
    );
  };
  const isLeftOut = (other: RunningPod): boolean =>
    follows(other.pod) &&
    !isSubsetOf(pod.nodes, significant(other.pod.nodes)) &&
    !after.placement.mustJoin({ ...pod, affinity: [] }, other);
  const peer = hasNoOldPod(workload) ? group.slice(0, MAX_PEERS).find(isLeftOut) : undefined;
  const startsAfresh = (): boolean => group.every((member) => hasNoOldPod(member.workload));
  if (!peer || !cached(freshGroups(plan), group, startsAfresh)) return undefined;

  const node = pinOf(peer.workload);
  const name = `\`${peer.workload.manifest.name}\``;
  const cost = `It then runs only on the node of ${name}.`;
  return {
    ...statusOf(plan, manifest, { setOffBy: start, inherited: false }),
    variant: 'first-of-group',
    involves: [peer.workload.manifest],
    workload: manifest,
    claims: pod.mounts.filter(({ key }) => hasVolume(peer.pod, key)).map((mount) => mount.name),
    headline: `${named(manifest)} can keep ${name} from being scheduled`,
    cause: [
      `each requires the other's node, but whichever starts first may go to any node of its own`,
      `if this one picks a node that ${name} may not use, ${name} stays Pending`,
    ],
    subject: { object: template.source, path: [...template.path, 'spec', 'nodeSelector'] },
    remedies: node
      ? [{ kind: 'co-locate', title: `Pin it to \`${node}\``, cost, changes: pinTo(workload, node) }]
      : [],
    advice: node ? undefined : `Give it the node selection of ${name}.`,
  };
}

/** The node that the workload's own manifest names. */
export function pinOf({ template }: Workload): string | undefined {
  return onlyNode(nodesForPod(template.body.spec));
}

export function pinTo({ template }: Workload, node: string): FieldChange[] {
  return changeTo(template.source, [...template.path, 'spec', 'nodeSelector', HOSTNAME], node);
}

function significant(nodes: NodeSet): NodeSet {
  return nodes.map((term) => term.filter(({ key }) => !UNIFORM_LABELS.test(key)));
}
