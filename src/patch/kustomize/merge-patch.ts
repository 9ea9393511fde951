import { applyOperations, set, valueAt, type Json, type Operation, type Path } from '../../yaml/index.js';
import { upToList } from '../fields.js';

/**
 * What to do to a strategic-merge patch so that it does these operations to the rendered object.
 * A field to remove is nulled if it comes from below the patch, and else only taken out of it.
 */
export function mergePatchOperations(
  patch: Json,
  rendered: Json,
  operations: readonly Operation[],
  comesFromBelow: (path: Path) => boolean,
): Operation[] {
  const wanted = applyOperations(rendered, operations);
  return operations.flatMap((operation) => {
    const { path } = operation;
    if (operation.type === 'set' && operation.value === undefined) {
      if (valueAt(rendered, path) == null && valueAt(patch, path) === undefined) return [];
      const replaces = valueAt(patch, [...path.slice(0, -1), '$patch']) === 'replace';
      const isOnlyHere = valueAt(patch, path) !== undefined && (replaces || !comesFromBelow(path));
      return set(path, isOnlyHere ? undefined : null);
    }
    const whole = upToList(path);
    const isPlainSet = operation.type === 'set' && whole.length === path.length;
    return isPlainSet || valueAt(patch, whole) !== undefined ? operation : set(whole, valueAt(wanted, whole));
  });
}
