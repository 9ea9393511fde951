import type { Manifest } from '../../kubernetes/index.js';
import {
  applyOperations,
  blockText,
  valueAt,
  type Json,
  type JsonObject,
  type Operation,
} from '../../yaml/index.js';
import { upToList } from '../fields.js';
import { jsonPatchSteps } from './json-patch.js';
import { mergePatchOperations } from './merge-patch.js';

/**
 * Entries for a `patches` list that do these operations to the object, best first.
 * `names` are what it may be called when the list is applied.
 */
export function newPatches(
  object: Manifest,
  operations: readonly Operation[],
  names: readonly string[],
  siblings: readonly Manifest[],
): JsonObject[] {
  const { apiVersion, kind, namespace, body } = object;
  const hasNamesake = siblings.some(
    (other) => other.kind === kind && other.name === object.name && other.namespace !== namespace,
  );
  return [...new Set(names)].flatMap((name) => {
    // A target's name is a regular expression.
    const target = {
      kind,
      name: name.replace(/[$^*+?()[\]{}|\\]/g, '[$&]'),
      ...(hasNamesake && { namespace }),
    };
    const start = { apiVersion, kind, metadata: { name } };
    const merge = applyOperations(
      start,
      mergePatchOperations(start, body, operations, () => true),
    );
    const forms: Json[] = [merge, jsonPatchSteps(body, operations)];
    return (operations.every((operation) => suitsMerge(body, operation)) ? forms : forms.reverse()).map(
      (patch) => ({
        target,
        patch: blockText(patch, 0),
      }),
    );
  });
}

/** A merge patch reads best, but cannot write a null, and would have to repeat a list that it adds to. */
function suitsMerge(body: Json, operation: Operation): boolean {
  if (operation.type === 'set' && operation.value === null) return false;
  return !Array.isArray(valueAt(body, upToList(operation.path)));
}
