// What happens when a pod starts while another pod holds something that it needs.
import { areDisjoint, onlyNode, type PodTerm } from '../objects/selector.js';
import { isUnknown } from '../objects/unknown.js';
import type { Volume, Volumes } from '../storage/index.js';
import type { Mount } from '../workloads/mounts.js';
import { selects, type HostPort, type Pod } from '../workloads/pod.js';
import type { Placement, RunningPod } from './placement.js';

/** Two pods that need the same thing. A union with one member for each `resource` that pods contend for. */
export type Conflict = VolumeConflict;

/** What one pod has that keeps another off its node, or out of its zone. */
export type Exclusion =
  | { readonly type: 'anti-affinity'; readonly topologyKey: string }
  | { readonly type: 'host-port'; readonly port: number };

/** What keeps two pods on different nodes. */
export type Separation = Exclusion | { readonly type: 'node-selection' | 'topology-spread' | 'one-per-node' };

/** How the nodes of two pods are related. With both `together` and `apart`, no node will do. */
interface NodeRelation {
  /** They can only be on the same node. */
  readonly together: boolean;
  readonly apart?: Separation;
  /** Their placement rests on a value that cannot be known. */
  readonly placementUnknown: boolean;
}

interface ConflictBase extends NodeRelation {
  /** It is real without an assumption about the resource, such as a claim's access mode. */
  readonly known: boolean;
  /** If it blocks the pod, it does so wherever the scheduler puts it. */
  readonly certain: boolean;
}

export interface VolumeConflict extends ConflictBase {
  readonly resource: 'volume';
  /**
   * What becomes of the pod that starts.
   * - `multi-attach`: it waits if it lands on another node.
   * - `one-pod`, `one-mount`: the scheduler, or the driver, admits no second pod.
   * - `no-node`: it must share the holder's node, and may not.
   * - `overlap`: it starts, and both use a single-node volume at once.
   */
  readonly outcome: 'multi-attach' | 'one-pod' | 'one-mount' | 'no-node' | 'overlap';
  readonly mount: Mount;
  readonly volume: Volume;
}

export interface ConflictOptions {
  readonly placement: Placement;
  /** No pod of the starting pod's own workload is up. */
  readonly alone?: boolean;
  /** The starting pod replaces the holder, or is another replica of the holder's revision. */
  readonly role?: 'replacement' | 'replica';
  /** The side after a change may know more of the claims than the holder's side. */
  readonly volumes?: Volumes;
}

/** One conflict for each single-node volume that both pods use. An unknown mode counts as ReadWriteOnce. */
export function volumeConflicts(pod: Pod, holder: RunningPod, options: ConflictOptions): VolumeConflict[] {
  const byKey = ({ mounts }: Pod): Map<string, Mount> => new Map(mounts.map((mount) => [mount.key, mount]));
  const held = byKey(holder.pod);
  const common = [...byKey(pod).values()].filter(({ key }) => held.has(key));
  if (common.length === 0) return [];
  const relation = nodeRelation(pod, holder, options);
  if (!relation) return [];
  return common.flatMap((mount) => {
    const volume = (options.volumes ?? options.placement.cluster.volumes).of(mount);
    const outcome = outcomeOf(volume, mount, held.get(mount.key)?.use !== 'none', relation);
    if (!outcome) return [];
    const known = volume.mode !== undefined || outcome === 'no-node';
    const certain = volume.mode !== undefined && (outcome !== 'multi-attach' || relation.apart !== undefined);
    return [{ resource: 'volume', outcome, mount, volume, known, certain, ...relation }];
  });
}

function outcomeOf(
  { mode = 'ReadWriteOnce', storage }: Volume,
  { use }: Mount,
  holderMounts: boolean,
  { together, apart }: NodeRelation,
): VolumeConflict['outcome'] | undefined {
  if (mode === 'ReadWriteOncePod') return 'one-pod';
  if (together && apart) return 'no-node';
  if (mode !== 'ReadWriteOnce' || use === 'none') return undefined;
  if (storage.behaviour === 'attached' && !together) return 'multi-attach';
  if (!holderMounts) return undefined;
  return storage.mountsOnce ? 'one-mount' : 'overlap';
}

/** Undefined if the two pods never run at the same time. */
function nodeRelation(pod: Pod, holder: RunningPod, options: ConflictOptions): NodeRelation | undefined {
  const { placement, alone } = options;
  const { singleNode = false } = placement.cluster.settings;
  // A DaemonSet has one pod on each node, replaces it there, and at once removes those on nodes that it leaves.
  const perNode = holder.workload.kind.perNode ? options.role : undefined;
  if (perNode === 'replica' && (singleNode || onlyNode(pod.nodes) !== undefined)) return undefined;
  if (perNode === 'replacement' && areDisjoint(pod.nodes, holder.pod.nodes)) return undefined;
  const together = perNode === 'replacement' || placement.mustJoin(pod, holder, alone);
  return {
    together,
    apart: perNode === 'replica' ? { type: 'one-per-node' } : separationOf(pod, holder.pod, singleNode),
    placementUnknown: !together && isPlacementUnknown(pod, holder.pod),
  };
}

function isPlacementUnknown(pod: Pod, holder: Pod): boolean {
  const wanted = pod.affinity.flatMap(({ selector }) => selector.map(({ key }) => holder.labels.get(key)));
  const values = [onlyNode(pod.nodes), onlyNode(holder.nodes), ...wanted];
  return pod.placementUnknown || holder.placementUnknown || values.some(isUnknown);
}

/** What keeps two pods off one node, wherever else they may run. */
export function exclusions(pod: Pod, holder: Pod): Exclusion[] {
  const repelling = (one: Pod, other: Pod): PodTerm[] =>
    one.antiAffinity.filter((term) => selects(term, other));
  // The scheduler honours a running pod's anti-affinity as well as the new pod's.
  const terms = [...repelling(pod, holder), ...repelling(holder, pod)];
  const taken = pod.hostPorts.find((port) => holder.hostPorts.some((other) => portsCollide(port, other)));
  return [
    ...terms.map(({ topologyKey }): Exclusion => ({ type: 'anti-affinity', topologyKey })),
    ...(taken ? [{ type: 'host-port', port: taken.port } as const] : []),
  ];
}

function separationOf(pod: Pod, holder: Pod, singleNode: boolean): Separation | undefined {
  const [exclusion] = exclusions(pod, holder);
  if (exclusion) return exclusion;
  if (singleNode) return undefined;
  if (areDisjoint(pod.nodes, holder.nodes)) return { type: 'node-selection' };
  // Skew is counted only over the nodes that the pod may use.
  const spreads = pod.spread.some((term) => selects(term, holder) && selects(term, pod));
  return spreads && onlyNode(pod.nodes) === undefined ? { type: 'topology-spread' } : undefined;
}

function portsCollide(one: HostPort, other: HostPort): boolean {
  const sameAddress = !one.address || !other.address || one.address === other.address;
  return one.port === other.port && one.protocol === other.protocol && sameAddress;
}
