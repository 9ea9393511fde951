import {
  listAt,
  objectsAt,
  stringAt,
  valueAt,
  type Json,
  type JsonObject,
  type Path,
} from '../yaml/index.js';
import type { Manifest } from './manifest.js';
import { containersOf, controllerOf, type PodTemplate } from './pod-template.js';
import { parseCount } from './quantity.js';

/** A pod's use of a claim, or of a disk that it names inline. */
export interface Mount {
  /** Equal for every pod that uses the same volume. */
  readonly key: string;
  readonly namespace: string;
  /** The claim's name or the disk's id. */
  readonly name: string;
  /** The volume's name within the pod. */
  readonly alias: string;
  /** The field that holds `name`, in the object that the template is written in. */
  readonly path: Path;
  /** The volume type of an inline disk. */
  readonly disk?: string;
  /** A volume that no container mounts is still attached and scheduled for, but the pod does not wait for it. */
  readonly use: 'write' | 'read' | 'none';
}

/** The field that identifies each kind of inline disk. */
const DISK_IDS = {
  awsElasticBlockStore: 'volumeID',
  gcePersistentDisk: 'pdName',
  azureDisk: 'diskName',
  cinder: 'volumeID',
  vsphereVolume: 'volumePath',
  portworxVolume: 'volumeID',
};

/** More pods of one StatefulSet than this teach us nothing new. */
const MOST_ORDINALS = 100;

/** The volumes that all pods of a template share. */
export function sharedMounts({ source, path, body }: PodTemplate): Mount[] {
  const { namespace } = source;
  // A StatefulSet's claim template replaces the volume of the same name.
  const replaced = new Set(claimTemplatesOf(source).map(({ name }) => name));
  return listAt(body, 'spec', 'volumes').flatMap((volume, index): Mount[] => {
    const alias = stringAt(volume, 'name') ?? '';
    if (replaced.has(alias)) return [];
    for (const [type, field] of [
      ['persistentVolumeClaim', 'claimName'] as const,
      ...Object.entries(DISK_IDS),
    ]) {
      const name = stringAt(volume, type, field);
      if (!name) continue;
      const readOnly = valueAt(volume, [type, 'readOnly']) === true;
      // Any number of nodes may attach a GCE disk for reading.
      if (readOnly && type === 'gcePersistentDisk') return [];
      const disk = type in DISK_IDS ? type : undefined;
      const key = disk ? `${disk}:${name}` : `${namespace}/${name}`;
      const use = useOf(body.spec, alias, readOnly);
      return [
        { key, namespace, name, alias, disk, use, path: [...path, 'spec', 'volumes', index, type, field] },
      ];
    }
    return [];
  });
}

/** The claims that one pod of a StatefulSet has to itself. */
export function ordinalMounts({ source, body }: PodTemplate, ordinal: number): Mount[] {
  const { namespace } = source;
  return claimTemplatesOf(source).map(({ name: alias, path }) => {
    const name = `${alias}-${source.name}-${ordinal}`;
    const use = useOf(body.spec, alias, false);
    return { key: `${namespace}/${name}`, namespace, name, alias, use, path: [...path, 'metadata', 'name'] };
  });
}

export interface ClaimTemplate {
  readonly name: string;
  readonly path: Path;
  readonly body: Json;
}

export function claimTemplatesOf(manifest: Manifest): ClaimTemplate[] {
  if (manifest.kind !== 'StatefulSet') return [];
  return listAt(manifest.body, 'spec', 'volumeClaimTemplates').flatMap((body, index) => {
    const name = stringAt(body, 'metadata', 'name');
    return name ? [{ name, body, path: ['spec', 'volumeClaimTemplates', index] }] : [];
  });
}

/** A StatefulSet's ordinals. The first always counts, since its claims outlive a scale to 0. */
export function ordinalsOf(manifest: Manifest): number[] {
  if (controllerOf(manifest) !== 'StatefulSet') return [];
  const start = parseCount(valueAt(manifest.body, ['spec', 'ordinals', 'start'])) ?? 0;
  const replicas = parseCount(valueAt(manifest.body, ['spec', 'replicas'])) || 1;
  return Array.from({ length: Math.min(replicas, MOST_ORDINALS) }, (_, index) => start + index);
}

function useOf(spec: Json | undefined, alias: string, readOnly: boolean): Mount['use'] {
  const uses = containersOf(spec)
    .flatMap((container): JsonObject[] => [
      ...objectsAt(container, 'volumeMounts'),
      ...objectsAt(container, 'volumeDevices'),
    ])
    .filter(({ name }) => name === alias);
  if (uses.length === 0) return 'none';
  return readOnly || uses.every((use) => use.readOnly === true) ? 'read' : 'write';
}
