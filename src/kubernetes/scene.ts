import { cached, lookupBy, sortedBy, withKey, type Lookup } from './lookup.js';
import { keyOf, type Manifest } from './manifest.js';
import { templateOf } from './pod-template.js';
import { selects, type Pod, type PodTerm } from './pod.js';
import { mountsOf } from './references.js';
import { steering } from './scaling.js';
import { labelsAt } from './selector.js';
import type { ClusterSettings } from './settings.js';
import type { Volumes } from './volumes.js';
import { readWorkloads, type Workload } from './workload.js';

/** A long-running pod and its workload. */
export interface Resident {
  readonly workload: Workload;
  readonly pod: Pod;
}

const ANY_LABEL = '';

const mounting = lookupBy((manifest) => mountsOf(manifest).map(({ key }) => key));
const labelled = lookupBy((manifest) => {
  const template = templateOf(manifest);
  const labels = [...labelsAt(template?.body, 'metadata', 'labels')];
  return template ? [ANY_LABEL, ...labels.map(([key, value]) => `${key}=${value}`)] : [];
});

/** One state of a target, among what is deployed with it. Neighbours are read only when they matter. */
export class Scene {
  private readonly read = new Map<Manifest, Workload[]>();
  private readonly usersByVolume = new Map<string, Workload[]>();
  private readonly holders = new Map<string, Resident[]>();

  constructor(
    readonly objects: readonly Manifest[],
    private readonly neighbours: readonly Manifest[],
    readonly volumes: Volumes,
    readonly settings: ClusterSettings,
    private readonly revision: string,
  ) {}

  /** The target's own workloads. Of two objects with one key, the last is applied. */
  workloads(): Workload[] {
    const own = this.objects.filter((manifest) => this.owns(manifest));
    return sortedBy(
      own.flatMap((manifest) => this.workloadsIn(manifest)),
      ({ id }) => id,
    );
  }

  workload(id: string): Workload | undefined {
    const manifest = this.find(id.replace(/#\w+$/, ''));
    return manifest && this.workloadsIn(manifest).find((workload) => workload.id === id);
  }

  find(key: string): Manifest | undefined {
    return withKey(this.objects, key).at(-1) ?? withKey(this.neighbours, key).at(-1);
  }

  owns(manifest: Manifest): boolean {
    return withKey(this.objects, keyOf(manifest)).at(-1) === manifest;
  }

  /** The workloads, running or not, that use a volume. */
  users(volumeKey: string): Workload[] {
    return cached(this.usersByVolume, volumeKey, () => this.workloadsAmong(this.search(mounting, volumeKey)));
  }

  /** The CronJobs that use a volume and are not suspended. */
  schedules(volumeKey: string): Workload[] {
    return this.users(volumeKey).filter(({ runs, replicas }) => runs === 'on-schedule' && replicas > 0);
  }

  /** The long-running pods that hold a volume. */
  holding(volumeKey: string): Resident[] {
    return cached(this.holders, volumeKey, () =>
      residentsOf(this.users(volumeKey)).filter(({ pod }) => pod.mounts.some(({ key }) => key === volumeKey)),
    );
  }

  /** The long-running pods that all the terms select. */
  selectedBy(terms: readonly PodTerm[]): Resident[] {
    // Any one wanted label narrows the search, unless only a controller sets it.
    const narrowed = terms
      .flatMap(({ selector }) => selector.filter(({ operator }) => operator === 'In'))
      .map(({ key, values }) => values.flatMap((value) => this.search(labelled, `${key}=${value}`)))
      .filter((found) => found.length > 0)
      .sort((left, right) => left.length - right.length);
    return residentsOf(this.workloadsAmong(narrowed[0] ?? this.search(labelled, ANY_LABEL))).filter(
      ({ pod }) => terms.every((term) => selects(term, pod)),
    );
  }

  /** An object of the target hides its namesake among the neighbours, which may be the very same. */
  private search(lookup: Lookup, key: string): Manifest[] {
    const found = new Set([...lookup(this.objects, key), ...lookup(this.neighbours, key)]);
    return [...found].filter((manifest) => this.find(keyOf(manifest)) === manifest);
  }

  /** The workloads whose pod templates are written in these objects. */
  private workloadsAmong(sources: readonly Manifest[]): Workload[] {
    const manifests = new Set(sources.flatMap((source) => [source, ...this.search(steering, keyOf(source))]));
    return sortedBy(manifests, keyOf).flatMap((manifest) => this.workloadsIn(manifest));
  }

  private workloadsIn(manifest: Manifest): Workload[] {
    return cached(this.read, manifest, () =>
      readWorkloads(manifest, {
        applier: this.settings.applier,
        revision: this.revision,
        find: (key) => this.find(key),
        steering: (key) => sortedBy(this.search(steering, key), keyOf),
      }),
    );
  }
}

export function isRunning(workload: Workload | undefined): workload is Workload {
  return workload?.runs === 'service' && workload.replicas > 0;
}

function residentsOf(workloads: readonly Workload[]): Resident[] {
  return workloads
    .filter(isRunning)
    .flatMap((workload) => workload.members.map((pod) => ({ workload, pod })));
}
