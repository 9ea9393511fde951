import { objectAt, objectsAt, stringAt, type Json, type JsonObject } from '../../yaml/index.js';
import { withoutEmpty } from '../kustomization-edits.js';

/** The patches of a Kustomization or post-renderer, with the two fields of older API versions. */
export function patchesOf(settings: Json | undefined): JsonObject[] {
  return [
    ...objectsAt(settings, 'patchesStrategicMerge').map((patch) => ({ patch: JSON.stringify(patch) })),
    // Only these two fields: a `path` would make kustomize read a file, and Flux has no such field.
    ...objectsAt(settings, 'patches').map(({ patch, target }) => withoutEmpty({ patch, target })),
    ...objectsAt(settings, 'patchesJson6902').map(({ patch, target }) => ({
      patch: JSON.stringify(patch),
      target,
    })),
  ];
}

const TRANSFORMERS = { labels: 'LabelTransformer', annotations: 'AnnotationsTransformer' };

/** A transformer for the labels or annotations of `commonMetadata`, which reach no pod template. */
export function commonMetadataOf(spec: JsonObject, map: keyof typeof TRANSFORMERS): string[] {
  const entries = objectAt(spec, 'commonMetadata', map);
  if (!entries || Object.keys(entries).length === 0) return [];
  return [
    JSON.stringify({
      apiVersion: 'builtin',
      kind: TRANSFORMERS[map],
      metadata: { name: 'common-metadata' },
      [map]: entries,
      fieldSpecs: [{ path: `metadata/${map}`, create: true }],
    }),
  ];
}

/** Merges field by field, except that a tag or digest replaces both. */
export function mergeImage(entry: JsonObject, { name, newName, newTag, digest }: JsonObject): JsonObject {
  const version = newTag || digest ? { newTag, digest } : {};
  return withoutEmpty({ ...entry, name, ...withoutEmpty({ newName }), ...version });
}

/** The other cluster that an object deploys to, named after where its kubeconfig is kept. */
export function remoteClusterOf(spec: Json | undefined): string | undefined {
  return (
    stringAt(spec, 'kubeConfig', 'secretRef', 'name') ?? stringAt(spec, 'kubeConfig', 'configMapRef', 'name')
  );
}
