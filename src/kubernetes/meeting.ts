import type { Mount } from './mounts.js';
import { areDisjoint, onlyNode } from './nodes.js';
import type { Placement } from './placement.js';
import { selects, type Pod, type PodTerm } from './pod.js';
import type { Resident } from './scene.js';
import { isUnknown } from './unknown.js';
import type { Volume, Volumes } from './volumes.js';

/** What happens over one volume when a pod starts while another holds it. */
export interface Meeting {
  /**
   * - `multi-attach`: it waits if it lands on another node.
   * - `one-pod`, `one-mount`: the scheduler, or the driver, admits no second pod.
   * - `no-node`: it must share the holder's node, and may not.
   * - `side-by-side`: both may use a single-node volume at once.
   */
  readonly outcome: 'multi-attach' | 'one-pod' | 'one-mount' | 'no-node' | 'side-by-side';
  readonly mount: Mount;
  readonly volume: Volume;
  /** What keeps the two on different nodes, if anything does. */
  readonly apart?: string;
  /** They can only be on one node. */
  readonly together: boolean;
  /** Their placement rests on a value that cannot be known. */
  readonly vague: boolean;
}

export interface Circumstances {
  /** No pod of the starter's own workload is up. */
  readonly alone?: boolean;
  /** Their controller decides whether they share a node. */
  readonly daemons?: 'same-node' | 'different-nodes';
  /** What is known of the claims, if that is more than the holder's own state knows. */
  readonly volumes?: Volumes;
}

/** A claim whose mode is unknown is treated as ReadWriteOnce; the caller says so. */
export function meet(
  starter: Pod,
  holder: Resident,
  placement: Placement,
  { alone, daemons, volumes = placement.scene.volumes }: Circumstances = {},
): Meeting[] {
  const { settings } = placement.scene;
  const held = new Map(holder.pod.mounts.map((mount) => [mount.key, mount]));
  const common = [...new Map(starter.mounts.map((mount) => [mount.key, mount])).values()].filter(({ key }) =>
    held.has(key),
  );
  if (common.length === 0) return [];
  const together = daemons === 'same-node' || placement.mustJoin(starter, holder, alone);
  const apart =
    daemons === 'different-nodes'
      ? 'the DaemonSet'
      : separator(starter, holder.pod, settings.singleNode ?? false);
  const vague = !together && isVague(starter, holder.pod);
  return common.flatMap((mount) => {
    const volume = volumes.of(mount);
    const bothMount = mount.use !== 'none' && held.get(mount.key)?.use !== 'none';
    const outcome = outcomeOf(volume, mount, { together, apart: apart !== undefined, bothMount });
    return outcome ? [{ outcome, mount, volume, apart, together, vague }] : [];
  });
}

function outcomeOf(
  { mode = 'ReadWriteOnce', storage }: Volume,
  { use }: Mount,
  { together, apart, bothMount }: { together: boolean; apart: boolean; bothMount: boolean },
): Meeting['outcome'] | undefined {
  if (mode === 'ReadWriteOncePod') return 'one-pod';
  if (together && apart) return 'no-node';
  if (mode !== 'ReadWriteOnce' || use === 'none') return undefined;
  if (storage.behaviour === 'attached' && !together) return 'multi-attach';
  if (!bothMount) return undefined;
  return storage.mountsOnce ? 'one-mount' : 'side-by-side';
}

function isVague(starter: Pod, holder: Pod): boolean {
  const wanted = starter.affinity.flatMap(({ selector }) =>
    selector.map(({ key }) => holder.labels.get(key)),
  );
  return (
    starter.vague ||
    holder.vague ||
    [onlyNode(starter.nodes), onlyNode(holder.nodes), ...wanted].some(isUnknown)
  );
}

function separator(starter: Pod, holder: Pod, singleNode: boolean): string | undefined {
  const repels = (terms: readonly PodTerm[], pod: Pod): boolean => terms.some((term) => selects(term, pod));
  // The scheduler honours a running pod's anti-affinity as well as the newcomer's.
  if (repels(starter.antiAffinity, holder) || repels(holder.antiAffinity, starter))
    return 'required anti-affinity';
  const taken = starter.hostPorts.find(({ port, protocol, address }) =>
    holder.hostPorts.some(
      (other) =>
        other.port === port &&
        other.protocol === protocol &&
        (!address || !other.address || other.address === address),
    ),
  );
  if (taken) return `host port ${taken.port}`;
  if (singleNode) return undefined;
  if (areDisjoint(starter.nodes, holder.nodes)) return 'node selection';
  // Skew is counted only over the nodes that the pod may use.
  const spreads = starter.spread.some((term) => selects(term, holder) && selects(term, starter));
  return spreads && onlyNode(starter.nodes) === undefined ? 'a topology spread constraint' : undefined;
}
