import { objectsAt, type Json, type JsonObject } from '../../yaml/value.js';
import { withoutEmpty } from '../gitops/kustomization-edits.js';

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

/** Merges field by field, except that a tag or digest replaces both. */
export function mergeImage(entry: JsonObject, { name, newName, newTag, digest }: JsonObject): JsonObject {
  const version = newTag || digest ? { newTag, digest } : {};
  return withoutEmpty({ ...entry, name, ...withoutEmpty({ newName }), ...version });
}
