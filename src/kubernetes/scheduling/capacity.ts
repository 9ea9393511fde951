// Whether the nodes have room for some pods: which nodes can take them, how many each holds, and who is there.
// Wherever the scheduler has a choice it is taken to choose well, so a shortage holds for every placement.
import { objectsAt, sameValue, valueAt, type JsonObject } from '../../yaml/index.js';
import { areDisjoint, HOSTNAME, labelValues } from '../objects/selector.js';
import { holdsUnknown } from '../objects/unknown.js';
import { selects } from '../workloads/pod.js';
import { findCrowding } from './assignment.js';
import { exclusions, type Exclusion } from './conflicts.js';
import type { ClusterView } from './index.js';
import { bypassesScheduler, capacityOf, domainsAmong, isSubsetOf, type ClusterNode } from './nodes.js';
import type { RunningPod } from './placement.js';
import { devicesOf } from './resources.js';

/** Some pods of one revision. For a DaemonSet, one on each of its nodes. */
export interface PodGroup extends RunningPod {
  readonly count: number;
}

/** What only so many pods can have on one node, or in one zone. */
export type Scarcity = Exclusion | { readonly type: 'device'; readonly name: string };

export type NodeShortage = {
  /** An autoscaler may add the node that is missing. */
  readonly mayGrow?: boolean;
} & (
  | {
      readonly type: 'taken';
      readonly scarcity: Scarcity;
      /** The label by which places are counted, and how many of the starting pods they hold when empty. */
      readonly topologyKey: string;
      readonly places: number;
      /** The running pods that have some of these places. */
      readonly holders: readonly PodGroup[];
    }
  | { readonly type: 'no-node'; readonly reason: NoNodeReason }
);

export type NoNodeReason = 'selector' | 'device' | 'taint' | 'cordon' | 'affinity';

/** Pods that start while others run. */
interface Start {
  readonly starting: PodGroup;
  /** Its workload's old pods come first. */
  readonly running: readonly PodGroup[];
  /** Whether the starting pods can only go to the node of these. */
  mustJoin(holder: RunningPod): boolean;
}

/** The reasons why one of the starting pods is never scheduled. */
export function nodeShortages(start: Start, cluster: ClusterView): NodeShortage[] {
  const { starting } = start;
  const { perNode } = starting.workload.kind;
  const found = perNode
    ? [onSharedNode(start, cluster), ...devicesOnEachNode(start, cluster), ...inEachDomain(start, cluster)]
    : [
        onSharedNode(start, cluster),
        withoutNode(starting, cluster) ?? apartFromLeaders(starting, cluster),
        ...counted(start, cluster),
      ];
  return found.filter((shortage) => shortage !== undefined);
}

/** Needs no list of nodes: the pod is bound to meet one that it cannot run beside. */
function onSharedNode(start: Start, cluster: ClusterView): NodeShortage | undefined {
  const { starting, running } = start;
  const siblings = starting.count > 1 ? [starting] : [];
  for (const other of [...siblings, ...running]) {
    const scarcity = scarcityBetween(starting, other, HOSTNAME, cluster);
    if (!scarcity) continue;
    const meets =
      start.mustJoin(other) ||
      runsWherever(other, starting, cluster) ||
      runsWherever(starting, other, cluster);
    if (!meets) continue;
    const holders = other === starting ? [] : [other];
    return { type: 'taken', scarcity, topologyKey: HOSTNAME, places: 1, holders };
  }
  return undefined;
}

/** Whether the first is a DaemonSet that a pod of the second is sure to meet. */
function runsWherever(daemon: PodGroup, other: PodGroup, cluster: ClusterView): boolean {
  if (!daemon.workload.kind.perNode) return false;
  const { perNode } = other.workload.kind;
  // A DaemonSet replaces each pod on its own node.
  if (daemon.pod.owner === other.pod.owner) return !areDisjoint(daemon.pod.nodes, other.pod.nodes);
  const tolerations = ({ workload }: PodGroup): JsonObject[] =>
    objectsAt(workload.template.body, 'spec', 'tolerations');
  if (hasUnknownNodes(daemon) || hasUnknownNodes(other)) return false;
  const [own, others] = [daemon, other].map((group) => cluster.nodesFor(group)?.tolerated);
  if (own && others) {
    const covered = new Set(own);
    const isCovered = (node: ClusterNode): boolean => covered.has(node);
    return others.some(isCovered) && (perNode === true || others.every(isCovered));
  }
  const isTolerated = (toleration: JsonObject): boolean =>
    tolerations(daemon).some(
      (one) =>
        sameValue(one, toleration) ||
        (!one.key && one.operator === 'Exists' && (!one.effect || one.effect === toleration.effect)),
    );
  // Two DaemonSets meet on the nodes without a taint.
  const escapes = bypassesScheduler(other.workload.template) || !tolerations(other).every(isTolerated);
  return isSubsetOf(other.pod.nodes, daemon.pod.nodes) && (perNode === true || !escapes);
}

function hasUnknownNodes({ pod, workload }: PodGroup): boolean {
  const fields = ['nodeName', 'nodeSelector', 'affinity', 'tolerations'];
  return (
    pod.placementUnknown ||
    fields.some((field) => holdsUnknown(valueAt(workload.template.body, ['spec', field])))
  );
}

function withoutNode(starting: PodGroup, cluster: ClusterView): NodeShortage | undefined {
  const choice = cluster.nodesFor(starting);
  if (!choice || choice.schedulable.length > 0) return undefined;
  const { selected, tolerated, mayGrow } = choice;
  const devices = [...devicesOf(starting.workload.template)];
  const equipped = selected.some((node) =>
    devices.every(([name, amount]) => capacityOf(node, name) >= amount),
  );
  if (tolerated.length > 0) return { type: 'no-node', reason: 'cordon', mayGrow };
  if (selected.length === 0) return { type: 'no-node', reason: 'selector', mayGrow };
  return { type: 'no-node', reason: equipped ? 'taint' : 'device', mayGrow };
}

/** Every pod whose node it requires is on nodes that it may not use, and was before the change. */
function apartFromLeaders(starting: PodGroup, cluster: ClusterView): NodeShortage | undefined {
  const { affinity, nodes } = starting.pod;
  const follows = affinity.some(({ topologyKey }) => topologyKey === HOSTNAME);
  if (!follows || hasUnknownNodes(starting) || affinity.every((term) => selects(term, starting.pod)))
    return undefined;
  const leaders = cluster.selectedBy(affinity);
  const isApart = ({ pod }: RunningPod): boolean => areDisjoint(nodes, pod.nodes);
  return leaders.length > 0 &&
    leaders.every(isApart) &&
    (cluster.base?.selectedBy(affinity) ?? []).every(isApart)
    ? { type: 'no-node', reason: 'affinity' }
    : undefined;
}

function counted(start: Start, cluster: ClusterView): (NodeShortage | undefined)[] {
  const choice = cluster.nodesFor(start.starting);
  if (choice?.schedulable.length === 0) return [];
  return [
    ...(choice ? devicesOn(choice.schedulable, start, cluster) : []),
    ...topologyKeys(start).map((key) => onePerDomain(start, key, cluster)),
  ].map((shortage) => shortage && { ...shortage, mayGrow: choice?.mayGrow });
}

/** A DaemonSet needs a place in every domain that has one of its nodes. It meets its old pods only node by node. */
function inEachDomain(start: Start, cluster: ClusterView): (NodeShortage | undefined)[] {
  const { starting } = start;
  if (!cluster.nodesFor(starting) || hasUnknownNodes(starting)) return [];
  const running = start.running.filter(({ pod }) => pod.owner !== starting.pod.owner);
  return topologyKeys(start).map((key) => onePerDomain({ ...start, running }, key, cluster));
}

function topologyKeys({ starting, running }: Start): string[] {
  const terms = [starting, ...running].flatMap(({ pod }) => pod.antiAffinity);
  return [...new Set([HOSTNAME, ...terms.map(({ topologyKey }) => topologyKey)])];
}

/** Counts the pods of which no two can share a value of the label. */
function onePerDomain(
  { starting, running }: Start,
  key: string,
  cluster: ClusterView,
): NodeShortage | undefined {
  const demandOf = (group: PodGroup): (PodGroup & { domains: string[]; of: PodGroup }) | undefined => {
    const nodes = cluster.nodesFor(group);
    const domains = nodes ? domainsAmong(nodes.schedulable, key) : labelValues(group.pod.nodes, key);
    if (!domains?.length) return undefined;
    const everywhere = group.workload.kind.perNode && !hasUnknownNodes(group) ? nodes : undefined;
    const pods = everywhere?.schedulable.length ?? group.count;
    // Pods that can run side by side may all be in one domain.
    const sideBySide = everywhere ? domains.length : 1;
    const count = scarcityBetween(group, group, key, cluster) ? pods : sideBySide;
    return { ...group, of: group, domains, count };
  };
  const own = demandOf(starting);
  if (!own) return undefined;
  const members: (typeof own)[] = [];
  for (const group of running) {
    const demand = scarcityBetween(starting, group, key, cluster) && demandOf(group);
    if (!demand) continue;
    const domains = new Set(demand.domains);
    const keepsApart = (member: typeof own): boolean =>
      !!scarcityBetween(member, group, key, cluster) || !member.domains.some((domain) => domains.has(domain));
    if (members.every(keepsApart)) members.push(demand);
  }
  const holders = findCrowding(own, members, () => 1)?.map(({ of }) => of);
  const scarcity = holders && scarcityBetween(starting, holders[0] ?? starting, key, cluster);
  return scarcity && { type: 'taken', scarcity, topologyKey: key, places: own.domains.length, holders };
}

/** Bounds the work where one pod asks for thousands of a resource and another for one. */
const MAX_SHARES = 64;

/** Counts each device in shares of each size that is requested, since a pod's devices cannot span nodes. */
function devicesOn(
  nodes: readonly ClusterNode[],
  { starting, running }: Start,
  cluster: ClusterView,
): NodeShortage[] {
  const byName = new Map(cluster.nodes.all.map((node) => [node.name, node]));
  const names = (list: readonly ClusterNode[]): string[] => list.map(({ name }) => name);
  return [...devicesOf(starting.workload.template)].flatMap(([name, wanted]): NodeShortage[] => {
    const request = ({ workload }: PodGroup): number => devicesOf(workload.template).get(name) ?? 0;
    const users = running.filter((group) => request(group) > 0 && !hasUnknownNodes(group));
    const shares = (node: ClusterNode | undefined, size: number): number =>
      node ? Math.floor(capacityOf(node, name) / size) : 0;
    for (const size of new Set([wanted, ...users.map(request)])) {
      if (size > wanted || wanted / size > MAX_SHARES) continue;
      const each = (group: PodGroup): number => Math.min(Math.floor(request(group) / size), MAX_SHARES);
      const demands = users.flatMap((group) => {
        // A DaemonSet replaces each pod on its own node.
        const own = starting.workload.kind.perNode && group.pod.owner === starting.pod.owner;
        const domains = names(cluster.nodesFor(group)?.schedulable ?? []);
        if (!group.workload.kind.perNode) return [{ group, domains, count: group.count * each(group) }];
        const used = own ? domains.filter((domain) => names(nodes).includes(domain)) : domains;
        return used.map((domain) => ({ group, domains: [domain], count: each(group) }));
      });
      const own = { domains: names(nodes), count: starting.count * each(starting) };
      const crowding = findCrowding(own, demands, (domain) => shares(byName.get(domain), size));
      if (!crowding) continue;
      const holders = [...new Set(crowding.map(({ group }) => group))];
      const places = nodes.reduce((sum, node) => sum + shares(node, wanted), 0);
      return [{ type: 'taken', scarcity: { type: 'device', name }, topologyKey: HOSTNAME, places, holders }];
    }
    return [];
  });
}

/** A DaemonSet needs room on each of its nodes. The one with the fewest devices decides. */
function devicesOnEachNode(start: Start, cluster: ClusterView): NodeShortage[] {
  const choice = cluster.nodesFor(start.starting);
  if (!choice || hasUnknownNodes(start.starting)) return [];
  // A RuntimeClass may add a node selector of its own.
  const hasRuntimeClass = !!valueAt(start.starting.workload.template.body, ['spec', 'runtimeClassName']);
  if (choice.someLackDevice && !hasRuntimeClass) return [{ type: 'no-node', reason: 'device' }];
  const nodes = choice.schedulable;
  return [...devicesOf(start.starting.workload.template).keys()].flatMap((name) => {
    const fewest = nodes.toSorted((left, right) => capacityOf(left, name) - capacityOf(right, name));
    return fewest.length > 0 ? devicesOn(fewest.slice(0, 1), start, cluster) : [];
  });
}

/** What keeps two pods out of one domain of the label. */
function scarcityBetween(
  one: PodGroup,
  other: PodGroup,
  key: string,
  { nodes }: ClusterView,
): Scarcity | undefined {
  const found = exclusions(one.pod, other.pod).find((exclusion) => {
    if (exclusion.type === 'host-port') return key === HOSTNAME;
    if (bypassesScheduler(one.workload.template)) return false;
    // Pods that cannot share a zone cannot share a node, unless that node is in no zone.
    return exclusion.topologyKey === key || (key === HOSTNAME && nodes.allHave(exclusion.topologyKey));
  });
  if (found || key !== HOSTNAME || nodes.all.length === 0) return found;
  const theirs = devicesOf(other.workload.template);
  const [name] =
    [...devicesOf(one.workload.template)].find(([device, amount]) => {
      const most = nodes.mostOf(device);
      return theirs.has(device) && most >= amount && amount + (theirs.get(device) ?? 0) > most;
    }) ?? [];
  return name === undefined ? undefined : { type: 'device', name };
}
