// Scheduling: which pods run in a cluster, which of them share a node, and which block each other.
import type { Applier } from '../apply/index.js';
import { keyOf, type Manifest } from '../objects/index.js';
import { cached, lookupBy, sortedBy, withKey, type Lookup } from '../objects/lookup.js';
import { labelsAt, type PodTerm } from '../objects/selector.js';
import type { OperatorKind } from '../operators/operator.js';
import type { StorageSettings } from '../storage/behaviour.js';
import type { Volumes } from '../storage/index.js';
import { isRunning, readWorkloads, type Workload } from '../workloads/index.js';
import { templateOf } from '../workloads/kinds/index.js';
import { mountsOf } from '../workloads/mounts.js';
import { hasVolume, selects, type Pod } from '../workloads/pod.js';
import { referrersOf } from '../workloads/scaling.js';
import { volumeConflicts, type ConflictOptions, type VolumeConflict } from './conflicts.js';
import { Placement, type RunningPod } from './placement.js';

/** What the user says about the cluster that the manifests do not. */
export interface ClusterSettings extends StorageSettings {
  readonly applier: Applier;
  readonly singleNode?: boolean;
  readonly kinds?: readonly OperatorKind[];
}

const ANY_LABEL = '';

const byVolume = lookupBy((manifest) => mountsOf(manifest).map(({ key }) => key));
const byPodLabel = lookupBy((manifest) => {
  const template = templateOf(manifest);
  const labels = [...labelsAt(template?.body, 'metadata', 'labels')];
  return template ? [ANY_LABEL, ...labels.map(([key, value]) => `${key}=${value}`)] : [];
});

/** A target's objects on one side of a change, and its neighbours: what is deployed with it, read on demand. */
export class ClusterView {
  /** Where pods are while no change is being applied. */
  readonly placement: Placement = new Placement(this, { attached: () => true, moves: () => false });
  private readonly workloadsByObject = new Map<Manifest, Workload[]>();
  private readonly usersByVolume = new Map<string, Workload[]>();
  private readonly holdersByVolume = new Map<string, RunningPod[]>();

  constructor(
    readonly objects: readonly Manifest[],
    private readonly neighbours: readonly Manifest[],
    readonly volumes: Volumes,
    readonly settings: ClusterSettings,
    /** The side before the change, if this is the side after it. */
    readonly base?: ClusterView,
  ) {}

  /** The target's own workloads. Of two objects with one key, the last is applied. */
  workloads(): Workload[] {
    const own = this.objects.filter((manifest) => this.owns(manifest));
    const workloads = own.flatMap((manifest) => this.workloadsIn(manifest));
    return sortedBy(workloads, ({ id }) => id);
  }

  workload(id: string): Workload | undefined {
    const manifest = this.find(id.replace(/#\w+$/, ''));
    return manifest && this.workloadsIn(manifest).find((workload) => workload.id === id);
  }

  find(key: string): Manifest | undefined {
    return withKey(this.objects, key).at(-1) ?? withKey(this.neighbours, key).at(-1);
  }

  /** Whether the object is the target's own, and not a neighbour's. */
  owns(manifest: Manifest): boolean {
    return withKey(this.objects, keyOf(manifest)).at(-1) === manifest;
  }

  /** The autoscalers, Canaries and Rollouts that refer to a workload. */
  referrers(key: string): Manifest[] {
    return sortedBy(this.search(referrersOf, key), keyOf);
  }

  /** The workloads, running or not, that use a volume. */
  users(volumeKey: string): Workload[] {
    return cached(this.usersByVolume, volumeKey, () => this.workloadsAmong(this.search(byVolume, volumeKey)));
  }

  /** The long-running pods that hold a volume. */
  holders(volumeKey: string): RunningPod[] {
    return cached(this.holdersByVolume, volumeKey, () =>
      runningPods(this.users(volumeKey)).filter(({ pod }) => hasVolume(pod, volumeKey)),
    );
  }

  /** The long-running pods that all the terms select. */
  selectedBy(terms: readonly PodTerm[]): RunningPod[] {
    // Search by the rarest required label. One that no template has may be set by a controller.
    const narrowed = terms
      .flatMap(({ selector }) => selector.filter(({ operator }) => operator === 'In'))
      .map(({ key, values }) => values.flatMap((value) => this.search(byPodLabel, `${key}=${value}`)))
      .filter((found) => found.length > 0)
      .sort((left, right) => left.length - right.length);
    return runningPods(this.workloadsAmong(narrowed[0] ?? this.search(byPodLabel, ANY_LABEL))).filter(
      ({ pod }) => terms.every((term) => selects(term, pod)),
    );
  }

  /** The conflicts of a pod that starts while the holder runs and nothing else changes. */
  conflicts(
    pod: Pod,
    holder: RunningPod,
    options: Omit<ConflictOptions, 'placement'> = {},
  ): VolumeConflict[] {
    return volumeConflicts(pod, holder, { ...options, placement: this.placement });
  }

  /** The target's object hides a neighbour with the same key, which may be the very same object. */
  private search(lookup: Lookup, key: string): Manifest[] {
    const found = new Set([...lookup(this.objects, key), ...lookup(this.neighbours, key)]);
    return [...found].filter((manifest) => this.find(keyOf(manifest)) === manifest);
  }

  /** The workloads whose pod templates are written in these objects. */
  private workloadsAmong(sources: readonly Manifest[]): Workload[] {
    const manifests = new Set(sources.flatMap((source) => [source, ...this.referrers(keyOf(source))]));
    return sortedBy(manifests, keyOf).flatMap((manifest) => this.workloadsIn(manifest));
  }

  private workloadsIn(manifest: Manifest): Workload[] {
    return cached(this.workloadsByObject, manifest, () => readWorkloads(manifest, this));
  }
}

function runningPods(workloads: readonly Workload[]): RunningPod[] {
  return workloads.filter(isRunning).flatMap((workload) => workload.pods.map((pod) => ({ workload, pod })));
}
