import { cached, sortedBy } from '../../collections/index.js';
import { HOSTNAME, onlyNode, type PodTerm } from '../objects/selector.js';
import { isNodeLocal, type Volumes } from '../storage/index.js';
import type { Workload } from '../workloads/index.js';
import type { Mount } from '../workloads/mounts.js';
import { selects, type Pod } from '../workloads/pod.js';

/** A pod of a workload that keeps it running. */
export interface RunningPod {
  readonly workload: Workload;
  readonly pod: Pod;
}

interface Cluster {
  readonly settings: { readonly singleNode?: boolean };
  readonly volumes: Volumes;
  selectedBy(terms: readonly PodTerm[]): RunningPod[];
}

/** Ways to refer to one node: by its name, by a volume that is on it, or by a pod that runs on it. */
type NodeAliases = ReadonlySet<string>;

/** What a change that is being applied means for the pods that run. */
interface PodMovement {
  /** Whether the workload's pods already have this volume attached to their node. */
  attached(workload: Workload, mount: Mount): boolean;
  /** Whether the workload's pods are being replaced, and so may leave their followers on the old node. */
  moves(workload: Workload): boolean;
}

/**
 * Works out which pods must share a node: those whose nodes have an alias in common. A follower is a pod
 * with required hostname affinity, its leaders are the pods that it selects, and followers with the same
 * terms form a group.
 */
export class Placement {
  private readonly selectedByGroup = new Map<string, RunningPod[]>();
  private readonly nodeByGroup = new Map<string, NodeAliases>();
  private readonly nodeByPod = new Map<Pod, NodeAliases>();

  constructor(
    readonly cluster: Cluster,
    private readonly movement: PodMovement,
  ) {}

  /** Whether a starting pod can only go to the holder's node. `alone`: no pod of its own workload is up. */
  mustJoin(pod: Pod, holder: RunningPod, alone = false): boolean {
    const node = cached(this.nodeByPod, holder.pod, () => this.nodeOf(holder));
    const isThere = (aliases: Iterable<string>): boolean => [...aliases].some((alias) => node.has(alias));
    return isThere(this.pins(pod)) || (!this.isFirstOfGroup(pod, alone) && isThere(this.followedNode(pod)));
  }

  /** The scheduler lets the first pod of a group that selects itself go anywhere. */
  private isFirstOfGroup(pod: Pod, alone: boolean): boolean {
    return (
      groupKey(pod) !== undefined &&
      pod.affinity.every((term) => selects(term, pod)) &&
      this.selected(pod).every(({ workload }) => alone && workload.id === pod.owner)
    );
  }

  private nodeOf(running: RunningPod): NodeAliases {
    return new Set([...this.ownAliases(running), ...this.followedNode(running.pod)]);
  }

  /** What ties a pod to one node whatever else runs. */
  private pins(pod: Pod): string[] {
    if (this.cluster.settings.singleNode) return ['the only node'];
    const local = pod.mounts.flatMap((mount) => {
      const volume = this.cluster.volumes.of(mount);
      const node = onlyNode(volume.storage.nodes);
      if (node !== undefined) return [`node ${node}`];
      return isNodeLocal(volume) ? [`volume ${mount.key}`] : [];
    });
    const node = onlyNode(pod.nodes);
    return node === undefined ? local : [`node ${node}`, ...local];
  }

  /** The aliases that a running pod gives its node: its pins, its attached volumes, and the pod itself. */
  private ownAliases({ workload, pod }: RunningPod): string[] {
    const attached = pod.mounts.filter((mount) => {
      const { storage, mode = 'ReadWriteOnce' } = this.cluster.volumes.of(mount);
      const attaches = storage.behaviour === 'attached' && mode === 'ReadWriteOnce';
      return attaches && this.movement.attached(workload, mount);
    });
    const { kind, replicas, autoscaler } = workload;
    const single =
      pod.ordinal !== undefined || (!kind.perNode && Math.max(replicas, autoscaler?.max ?? 0) <= 1);
    return [
      ...this.pins(pod),
      ...attached.map(({ key }) => `volume ${key}`),
      ...(single && !this.movement.moves(workload) ? [`pod ${pod.owner} ${pod.ordinal ?? ''}`] : []),
    ];
  }

  /** Where required hostname affinity takes a pod, provided that all its leaders are on one node. */
  private followedNode(pod: Pod): NodeAliases {
    const key = groupKey(pod);
    if (key === undefined) return new Set();
    return cached(this.nodeByGroup, key, () => {
      // Two groups may follow each other; this entry ends the recursion.
      this.nodeByGroup.set(key, new Set([key]));
      const selected = this.selected(pod);
      const isFollower = (running: RunningPod): boolean => groupKey(running.pod) === key;
      const [first, ...others] = selected.filter((one) => !isFollower(one)).map((one) => this.nodeOf(one));
      const common = [...(first ?? [])].filter((alias) => others.every((node) => node.has(alias)));
      if (first && common.length === 0) return new Set<string>();
      return new Set([key, ...common, ...selected.filter(isFollower).flatMap((one) => this.ownAliases(one))]);
    });
  }

  private selected(pod: Pod): RunningPod[] {
    return cached(this.selectedByGroup, groupKey(pod) ?? '', () => this.cluster.selectedBy(pod.affinity));
  }
}

/** Equal for the followers of one group. Undefined for a pod that is no follower. */
function groupKey({ affinity }: Pod): string | undefined {
  if (!affinity.some(({ topologyKey }) => topologyKey === HOSTNAME)) return undefined;
  const terms = affinity.map((term) => [sortedBy(term.selector, ({ key }) => key), term.namespaces]);
  return `group ${JSON.stringify(terms)}`;
}
