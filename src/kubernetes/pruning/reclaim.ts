// What becomes of a volume once its claim is deleted.
import { stringAt, type Json } from '../../yaml/index.js';
import type { Manifest } from '../objects/index.js';
import { findAgreed, lookupBy, type Sources } from '../objects/lookup.js';
import { defaultClasses, storageNamed } from '../storage/behaviour.js';
import { classOf, declarersOf, type ClaimRef } from '../storage/claims.js';

export interface Reclaim {
  readonly className?: string;
  /** Undefined if nothing says. A provisioned volume then has its class's policy, which is Delete by default. */
  readonly policy?: 'Retain' | 'Delete';
  /** The PersistentVolume or StorageClass that says so. */
  readonly source?: Manifest;
  /** The claim binds a volume that was made by hand, and holds whatever that volume holds. */
  readonly isStatic: boolean;
}

const volumesFor = lookupBy(({ kind, body }) => {
  if (kind !== 'PersistentVolume') return [];
  const claim = stringAt(body, 'spec', 'claimRef', 'name');
  const namespace = stringAt(body, 'spec', 'claimRef', 'namespace') ?? 'default';
  return [claim ? `claim ${namespace}/${claim}` : `class ${classOf(body) ?? ''}`];
});

/** `sources` hold the storage objects, the cluster's own first: a volume's policy can be edited there. */
export function reclaimOf(
  { namespace, name }: ClaimRef,
  body: Json | undefined,
  sources: Sources,
  defaultClass?: string,
): Reclaim {
  const live = declarersOf(sources[0] ?? [], `${namespace}/${name}`)[0]?.body ?? null;
  const className =
    classOf(body ?? null) ??
    classOf(live) ??
    findAgreed(sources, defaultClasses, '', (found) => found.name) ??
    defaultClass;
  const written = stringAt(body, 'spec', 'volumeName');
  const volumeName = written || stringAt(live, 'spec', 'volumeName');
  const agreed = (lookup: typeof volumesFor, key: string): Manifest | undefined =>
    findAgreed(sources, lookup, key, (found) => found, policyOf);
  const ofClass = className ? agreed(storageNamed, `StorageClass/${className}`) : undefined;
  const volume = volumeName
    ? agreed(storageNamed, `PersistentVolume/${volumeName}`)
    : (agreed(volumesFor, `claim ${namespace}/${name}`) ??
      (className === undefined ? undefined : agreed(volumesFor, `class ${className}`)));
  // Provisioners name their volumes after the claim's UID.
  const isStatic = written
    ? !written.startsWith('pvc-')
    : className === '' || (volume !== undefined && !volumeName);
  const source = volume ?? (isStatic ? undefined : ofClass);
  return { className, policy: source && policyOf(source), source, isStatic };
}

function policyOf({ kind, body }: Manifest): 'Retain' | 'Delete' {
  const policy =
    kind === 'PersistentVolume'
      ? (stringAt(body, 'spec', 'persistentVolumeReclaimPolicy') ?? 'Retain')
      : stringAt(body, 'reclaimPolicy');
  return policy === 'Retain' ? 'Retain' : 'Delete';
}
