import { listAt, objectAt, stringAt, valueAt, type Json, type Path } from '../../yaml/index.js';
import type { Manifest } from '../objects/index.js';
import { lookupBy } from '../objects/lookup.js';
import { parseQuantity } from '../objects/quantity.js';
import { templateOf } from '../workloads/kinds/index.js';
import { claimTemplateMounts, claimTemplatesOf, mountsOf } from '../workloads/mounts.js';

export const CLAIM_KIND = 'PersistentVolumeClaim';
export const ACCESS_MODES = ['ReadWriteOnce', 'ReadWriteOncePod', 'ReadOnlyMany', 'ReadWriteMany'] as const;
export type AccessMode = (typeof ACCESS_MODES)[number];

export interface ClaimRef {
  readonly namespace: string;
  readonly name: string;
}

/** Where a claim is written: a PersistentVolumeClaim, or a template for one inside a workload. */
export interface Declaration {
  readonly source: Manifest;
  /** The name of the claim, the claim template or the ephemeral volume. */
  readonly name: string;
  readonly path: Path;
  readonly body: Json;
  /** Each pod gets a new claim from it. */
  readonly ephemeral?: boolean;
}

export function declarationsOf(source: Manifest): Declaration[] {
  if (source.kind === CLAIM_KIND) return [{ source, name: source.name, path: [], body: source.body }];
  const template = templateOf(source);
  const ephemerals = listAt(template?.body, 'spec', 'volumes').flatMap((volume, index) => {
    const body = objectAt(volume, 'ephemeral', 'volumeClaimTemplate');
    const path = [...(template?.path ?? []), 'spec', 'volumes', index, 'ephemeral', 'volumeClaimTemplate'];
    return body ? [{ source, name: stringAt(volume, 'name') ?? '', path, body, ephemeral: true }] : [];
  });
  return [...claimTemplatesOf(source).map((claim) => ({ source, ...claim })), ...ephemerals];
}

/** Finds what declares a claim, by `namespace/name`. For a claim template, leave out the ordinal: `ns/data-db-`. */
export const declarersOf = lookupBy((manifest) =>
  manifest.kind === CLAIM_KIND
    ? [`${manifest.namespace}/${manifest.name}`]
    : claimTemplatesOf(manifest).map(({ name }) => `${manifest.namespace}/${name}-${manifest.name}-`),
);

/** The keys under which `declarersOf` may have a claim: its own, and that of a claim template. */
export function declarationKeys(key: string): string[] {
  return [...new Set([key, key.replace(/-\d+$/, '-')])];
}

export function declarationIn(source: Manifest, claim: string): Declaration {
  const prefix = claim.replace(/(?<!\d)\d+$/, '');
  const template = claimTemplatesOf(source).find(({ name }) => `${name}-${source.name}-` === prefix);
  return { source, ...(template ?? { name: claim, path: [], body: source.body }) };
}

/** The claims that these objects mount but do not declare. */
export function unresolvedClaims(objects: readonly Manifest[]): ClaimRef[] {
  const declared = (key: string): boolean => declarersOf(objects, key).length > 0;
  const mounts = objects.flatMap(mountsOf).filter(({ disk }) => !disk);
  return distinct(mounts.filter(({ key }) => !declarationKeys(key).some(declared)));
}

/** The claims that these objects declare, those from a StatefulSet's claim templates included. */
export function suppliedClaims(objects: readonly Manifest[]): ClaimRef[] {
  return distinct(
    objects.flatMap((object): ClaimRef[] =>
      object.kind === CLAIM_KIND ? [object] : claimTemplateMounts(object),
    ),
  );
}

function distinct(claims: readonly ClaimRef[]): ClaimRef[] {
  const byKey = new Map(claims.map(({ namespace, name }) => [`${namespace}/${name}`, { namespace, name }]));
  return [...byKey.values()];
}

/** The modes of a claim or a volume; undefined unless all of them are known. */
export function accessModesOf(body: Json): AccessMode[] | undefined {
  const written = listAt(body, 'spec', 'accessModes');
  const modes = ACCESS_MODES.filter((mode) => written.includes(mode));
  return modes.length > 0 && modes.length === new Set(written).size ? modes : undefined;
}

/** Undefined asks for the default class; empty asks for none. */
export function classOf(body: Json): string | undefined {
  return (
    stringAt(body, 'metadata', 'annotations', 'volume.beta.kubernetes.io/storage-class') ??
    stringAt(body, 'spec', 'storageClassName')
  );
}

export function volumeModeOf(body: Json): string {
  return stringAt(body, 'spec', 'volumeMode') ?? 'Filesystem';
}

export const SIZE_PATH: Path = ['spec', 'resources', 'requests', 'storage'];

export function sizeOf(body: Json): number | undefined {
  return parseQuantity(valueAt(body, SIZE_PATH));
}

export const RETENTION_POLICY: Path = ['spec', 'persistentVolumeClaimRetentionPolicy'];

/** Whether a StatefulSet deletes the claims of its templates when it is deleted, or when it is scaled down. */
export function deletesClaims(statefulSet: Manifest, when: 'whenDeleted' | 'whenScaled'): boolean {
  const policy = stringAt(statefulSet.body, ...RETENTION_POLICY, when);
  return policy === 'Delete' && claimTemplatesOf(statefulSet).length > 0;
}
