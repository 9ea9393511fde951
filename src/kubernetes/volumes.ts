import { stringAt, valueAt, type Json } from '../yaml/index.js';
import {
  accessModesOf,
  classOf,
  declarationIn,
  declaring,
  sizeOf,
  volumeModeOf,
  type Declaration,
} from './claim.js';
import { cached, lookupBy } from './lookup.js';
import type { Manifest } from './manifest.js';
import type { Mount } from './mounts.js';
import { parseQuantity } from './quantity.js';
import { labelsAt, matches, readSelector } from './selector.js';
import type { AccessMode, ClusterSettings } from './settings.js';
import { consult, storageNamed, type Sources } from './sources.js';
import {
  ASSUMED_STORAGE,
  defaultClass,
  storageGist,
  storageOfClass,
  storageOfDisk,
  storageOfVolume,
  type Storage,
} from './storage.js';

/** What a mount leads to. */
export interface Volume {
  readonly name: string;
  /** The mode that governs sharing. Absent if nothing says, or if the sources disagree. */
  readonly mode?: AccessMode;
  readonly className?: string;
  readonly storage: Storage;
  readonly declaration?: Declaration;
  /** It asks a block driver for a ReadWriteMany file system, so it is never bound. */
  readonly unobtainable?: boolean;
}

/** PersistentVolumes by the claim that they are reserved for, else by their class. */
const offered = lookupBy(({ kind, body }) => {
  if (kind !== 'PersistentVolume' || stringAt(body, 'status', 'phase') === 'Released') return [];
  const claim = stringAt(body, 'spec', 'claimRef', 'name');
  const namespace = stringAt(body, 'spec', 'claimRef', 'namespace') ?? 'default';
  return [claim ? `claim ${namespace}/${claim}` : `class ${classOf(body) ?? ''}`];
});

const gist = ({ mode, storage }: Volume): unknown => [mode, mode === 'ReadWriteOnce' && storageGist(storage)];

/** Follows claims to their volumes and storage. */
export class Volumes {
  private readonly resolved = new Map<string, Volume>();

  constructor(
    private readonly sources: Sources,
    private readonly clusterState: readonly Manifest[],
    private readonly settings: ClusterSettings,
  ) {}

  of(mount: Mount): Volume {
    return cached(this.resolved, mount.key, () => this.resolve(mount));
  }

  /** The class that a claim has or will get. */
  classFor(namespace: string, name: string, body: Json): string | undefined {
    return classOf(body) ?? classOf(this.live(namespace, name)) ?? defaultClass(this.sources, this.settings);
  }

  declared(name: string, declaration: Declaration): Volume {
    const { source, body } = declaration;
    const className = this.classFor(source.namespace, name, body);
    const ofClass = className ? storageOfClass(className, this.sources, this.settings) : ASSUMED_STORAGE;
    const asked = accessModesOf(body);
    const bound = (volume: Manifest): Volume => ({
      name,
      className,
      declaration,
      // The scheduler goes by the claim for ReadWriteOncePod; the attach controller goes by the volume.
      mode: governingMode(
        asked?.includes('ReadWriteOncePod') ? asked : (accessModesOf(volume.body) ?? asked),
      ),
      storage: storageOfVolume(volume, this.sources, ofClass),
    });
    // A volume of another class is reserved for this claim's namesake in another environment.
    const reserved = (volume: Manifest): Volume | undefined => {
      const classes = new Set([classOf(body), classOf(volume.body)].filter(Boolean));
      return classes.size > 1 ? undefined : bound(volume);
    };
    const volumeName =
      stringAt(body, 'spec', 'volumeName') ||
      stringAt(this.live(source.namespace, name), 'spec', 'volumeName');
    const found = volumeName
      ? consult(this.sources, [storageNamed, `PersistentVolume/${volumeName}`], bound, gist)
      : (consult(this.sources, [offered, `claim ${source.namespace}/${name}`], reserved, gist) ??
        this.firstFit(className, (volume) => (satisfies(volume.body, body) ? bound(volume) : undefined)));
    if (found) return found;
    const mode = governingMode(asked);
    const unobtainable =
      mode === 'ReadWriteMany' && !volumeName && ofClass.driver?.block && volumeModeOf(body) === 'Filesystem';
    return { name, mode, className, declaration, storage: ofClass, unobtainable };
  }

  private resolve({ key, name, disk }: Mount): Volume {
    if (disk) return { name, mode: 'ReadWriteOnce', storage: storageOfDisk(disk) };
    const read = (source: Manifest): Volume => this.declared(name, declarationIn(source, name));
    const stem = /^(.*-)\d+$/.exec(key)?.[1];
    for (const objects of this.sources) {
      const volume =
        consult([objects], [declaring, key], read, gist) ??
        (stem === undefined ? undefined : consult([objects], [declaring, stem], read, gist));
      if (volume) return { ...volume, mode: volume.mode ?? this.settings.claims?.[key] };
    }
    return { name, mode: this.settings.claims?.[key], storage: ASSUMED_STORAGE };
  }

  private firstFit(
    className: string | undefined,
    read: (volume: Manifest) => Volume | undefined,
  ): Volume | undefined {
    if (className === undefined) return undefined;
    // Any of several local volumes may be chosen, so the claim has no node of its own.
    return (
      consult(this.sources, [offered, `class ${className}`], read, gist) ??
      consult(this.sources, [offered, `class ${className}`], (volume) => anywhere(read(volume)), gist)
    );
  }

  private live(namespace: string, name: string): Json {
    return declaring(this.clusterState, `${namespace}/${name}`)[0]?.body ?? null;
  }
}

function anywhere(volume: Volume | undefined): Volume | undefined {
  return volume && { ...volume, storage: { ...volume.storage, nodes: ASSUMED_STORAGE.nodes } };
}

function governingMode(modes: readonly AccessMode[] | undefined): AccessMode | undefined {
  const precedence = ['ReadWriteOncePod', 'ReadWriteMany', 'ReadOnlyMany', 'ReadWriteOnce'] as const;
  return precedence.find((mode) => modes?.includes(mode));
}

function satisfies(volume: Json, claim: Json): boolean {
  const capacity = parseQuantity(valueAt(volume, ['spec', 'capacity', 'storage'])) ?? Infinity;
  return (
    (accessModesOf(claim) ?? []).every((mode) => accessModesOf(volume)?.includes(mode)) &&
    volumeModeOf(volume) === volumeModeOf(claim) &&
    capacity >= (sizeOf(claim) ?? 0) &&
    matches(readSelector(valueAt(claim, ['spec', 'selector'])), labelsAt(volume, 'metadata', 'labels'))
  );
}
