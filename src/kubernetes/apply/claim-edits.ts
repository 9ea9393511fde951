// The edits that the API server refuses in a StatefulSet's claim templates, and in a claim's origin.
import { isObject, objectAt, valueAt, type Json, type JsonObject } from '../../yaml/index.js';
import type { Manifest } from '../objects/index.js';
import { parseQuantity } from '../objects/quantity.js';
import { claimTemplatesOf } from '../workloads/mounts.js';
import { editsBetween, stored, type ImmutableEdit } from './edits.js';

/** Every edit inside the claim templates that both StatefulSets have. Nothing in them may change. */
export function claimTemplateEdits(before: Manifest, after: Manifest): ImmutableEdit[] {
  const olds = before.body === after.body ? [] : claimTemplatesOf(before);
  return claimTemplatesOf(after).flatMap(({ name, path, body }) => {
    const old = olds.find((template) => template.name === name);
    return old ? editsBetween(storedTemplate(old.body), storedTemplate(body), path) : [];
  });
}

function storedTemplate(body: Json): JsonObject {
  const spec = objectAt(body, 'spec') ?? {};
  const amounts = (key: string): JsonObject =>
    Object.fromEntries(
      Object.entries(objectAt(spec, 'resources', key) ?? {}).map(([name, amount]) => [
        name,
        parseQuantity(amount) ?? amount,
      ]),
    );
  const resources = { requests: amounts('requests'), limits: amounts('limits') };
  return {
    metadata: stored(valueAt(body, ['metadata'])),
    spec: {
      volumeMode: 'Filesystem',
      ...objectAt(stored({ ...spec, resources })),
      // These two are stored even when empty.
      storageClassName: spec.storageClassName ?? undefined,
      selector: isObject(spec.selector) ? (stored(spec.selector) ?? {}) : undefined,
    },
  };
}

/** Edits of what a claim selects or is filled from. */
export function claimOriginEdits(old: Json, next: Json): ImmutableEdit[] {
  const read = (body: Json, key: string): Json | undefined => stored(valueAt(body, ['spec', key]));
  const sources = (body: Json): string[] => ['dataSourceRef', 'dataSource'].filter((key) => read(body, key));
  const [had, has] = [sources(old), sources(next)];
  const [oldKey = 'dataSource', key = oldKey] = [had[0], has[0]];
  const isSupported = (body: Json, field: string): boolean =>
    field === 'dataSourceRef' ||
    ['PersistentVolumeClaim', 'VolumeSnapshot'].some(
      (kind) => valueAt(body, ['spec', field, 'kind']) === kind,
    );
  const source = (body: Json, field: string): Json | undefined =>
    isSupported(body, field) ? read(body, field) : undefined;
  // The API server copies either field into the other, which brings back one that is removed alone.
  const isRestored = had.length === 1 && has.length === 0;
  return [
    ...editsBetween(read(old, 'selector'), read(next, 'selector'), ['spec', 'selector']),
    ...(isRestored ? [] : editsBetween(source(old, oldKey), source(next, key), ['spec', key])),
  ];
}
