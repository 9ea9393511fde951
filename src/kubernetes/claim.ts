import { listAt, objectAt, stringAt, valueAt, type Json, type Path } from '../yaml/index.js';
import { lookupBy } from './lookup.js';
import type { Manifest } from './manifest.js';
import { claimTemplatesOf } from './mounts.js';
import { templateOf } from './pod-template.js';
import { parseQuantity } from './quantity.js';
import { ACCESS_MODES, type AccessMode } from './settings.js';

export const CLAIM_KIND = 'PersistentVolumeClaim';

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

/** By `namespace/name`. A StatefulSet is listed under the stem that its claims share, ending in a dash. */
export const declaring = lookupBy((manifest) =>
  manifest.kind === CLAIM_KIND
    ? [`${manifest.namespace}/${manifest.name}`]
    : claimTemplatesOf(manifest).map(({ name }) => `${manifest.namespace}/${name}-${manifest.name}-`),
);

export function declarationIn(source: Manifest, claim: string): Declaration {
  const stem = claim.replace(/\d+$/, '');
  const template = claimTemplatesOf(source).find(({ name }) => `${name}-${source.name}-` === stem);
  return { source, ...(template ?? { name: claim, path: [], body: source.body }) };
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
