import { cached, sortedBy } from './lookup.js';
import type { Mount } from './mounts.js';
import { HOSTNAME, onlyNode } from './nodes.js';
import { selects, type Pod } from './pod.js';
import type { Resident, Scene } from './scene.js';
import type { Workload } from './workload.js';

/** Names for one node: "the node called a", "where this volume is", "where that pod runs". */
type Marks = ReadonlySet<string>;

export interface History {
  /** Whether the workload's pods already have this volume attached to their node. */
  attached(workload: Workload, mount: Mount): boolean;
  /** Whether the workload's pods are being replaced, and so may leave their followers behind. */
  moves(workload: Workload): boolean;
}

const STEADY: History = { attached: () => true, moves: () => false };

/** Works out which pods must share a node: those that have a name for their node in common. */
export class Placement {
  private readonly groups = new Map<string, Resident[]>();
  private readonly groupMarks = new Map<string, Marks>();
  private readonly whereabouts = new Map<Pod, Marks>();

  constructor(
    readonly scene: Scene,
    private readonly history: History = STEADY,
  ) {}

  /** Whether a starting pod can only go to the holder's node. `alone`: no pod of its own workload is up. */
  mustJoin(starter: Pod, holder: Resident, alone = false): boolean {
    const there = this.locate(holder);
    const meets = (marks: Iterable<string>): boolean => [...marks].some((mark) => there.has(mark));
    return meets(this.pins(starter)) || (!this.leadsGroup(starter, alone) && meets(this.followed(starter)));
  }

  /** The scheduler lets the first pod of a group that selects itself go anywhere. */
  private leadsGroup(pod: Pod, alone: boolean): boolean {
    return (
      groupKey(pod) !== undefined &&
      pod.affinity.every((term) => selects(term, pod)) &&
      this.selected(pod).every(({ workload }) => alone && workload.id === pod.owner)
    );
  }

  private locate(resident: Resident): Marks {
    return cached(
      this.whereabouts,
      resident.pod,
      () => new Set([...this.own(resident), ...this.followed(resident.pod)]),
    );
  }

  /** What ties a pod to one node whatever else runs. */
  private pins(pod: Pod): string[] {
    if (this.scene.settings.singleNode) return ['the only node'];
    const local = pod.mounts.flatMap((mount) => {
      const { storage, mode } = this.scene.volumes.of(mount);
      const node = onlyNode(storage.nodes);
      if (node !== undefined) return [`node ${node}`];
      return storage.behaviour === 'node-local' && mode !== 'ReadWriteMany' ? [`volume ${mount.key}`] : [];
    });
    const node = onlyNode(pod.nodes);
    return node === undefined ? local : [`node ${node}`, ...local];
  }

  private own({ workload, pod }: Resident): string[] {
    const attached = pod.mounts.filter((mount) => {
      const { storage, mode = 'ReadWriteOnce' } = this.scene.volumes.of(mount);
      return (
        storage.behaviour === 'attached' && mode === 'ReadWriteOnce' && this.history.attached(workload, mount)
      );
    });
    const single =
      pod.ordinal !== undefined ||
      (workload.controller !== 'DaemonSet' &&
        Math.max(workload.replicas, workload.autoscaler?.max ?? 0) <= 1);
    return [
      ...this.pins(pod),
      ...attached.map(({ key }) => `volume ${key}`),
      ...(single && !this.history.moves(workload) ? [`pod ${pod.owner} ${pod.ordinal ?? ''}`] : []),
    ];
  }

  /** Where required hostname affinity takes a pod, provided that all the pods it selects are on one node. */
  private followed(pod: Pod): Marks {
    const key = groupKey(pod);
    if (key === undefined) return new Set();
    const known = this.groupMarks.get(key);
    if (known) return known;
    // Two groups may follow each other; this entry ends the recursion.
    this.groupMarks.set(key, new Set([key]));
    const selected = this.selected(pod);
    const followers = selected.filter((resident) => groupKey(resident.pod) === key);
    const [first, ...others] = selected
      .filter((resident) => groupKey(resident.pod) !== key)
      .map((leader) => new Set([...this.own(leader), ...this.followed(leader.pod)]));
    const common = [...(first ?? [])].filter((mark) => others.every((marks) => marks.has(mark)));
    const scattered = first !== undefined && common.length === 0;
    const marks = new Set(
      scattered ? [] : [key, ...common, ...followers.flatMap((follower) => this.own(follower))],
    );
    this.groupMarks.set(key, marks);
    return marks;
  }

  private selected(pod: Pod): Resident[] {
    return cached(this.groups, groupKey(pod) ?? '', () => this.scene.selectedBy(pod.affinity));
  }
}

/** Equal for pods that require the company of the same pods on their node. */
function groupKey({ affinity }: Pod): string | undefined {
  if (!affinity.some(({ topologyKey }) => topologyKey === HOSTNAME)) return undefined;
  const terms = affinity.map(({ selector, namespaces }) => [
    sortedBy(selector, ({ key }) => key),
    namespaces,
  ]);
  return `group ${JSON.stringify(terms)}`;
}
