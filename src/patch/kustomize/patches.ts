import {
  append,
  applyOperations,
  blockText,
  formatPointer,
  isRemoval,
  parsePointer,
  set,
  shortestPrefix,
  startsWith,
  stringAt,
  uniqueValues,
  valueAt,
  type Json,
  type JsonObject,
  type Operation,
  type Path,
} from '../../yaml/index.js';
import type { Editable } from '../search/editable.js';
import { untilProven, upToList, type Outcomes, type Trial } from '../search/trial.js';

/**
 * Entries for a `patches` list that do these operations to the object, best first.
 * `names` are what it may be called when the list is applied.
 */
export function newPatches(names: readonly string[], { object, operations, siblings }: Trial): JsonObject[] {
  const { apiVersion, kind, namespace, body } = object;
  const isNameShared = siblings.some(
    (other) => other.kind === kind && other.name === object.name && other.namespace !== namespace,
  );
  return [...new Set(names)].flatMap((name) => {
    // A target's name is a regular expression.
    const target = {
      kind,
      name: name.replace(/[$^*+?()[\]{}|\\]/g, '[$&]'),
      ...(isNameShared && { namespace }),
    };
    const start = { apiVersion, kind, metadata: { name } };
    const merge = mergePatchOperations(start, body, operations, () => true);
    const forms: Json[] = [applyOperations(start, merge), jsonPatchSteps(body, operations)];
    if (!operations.every((operation) => suitsMerge(body, operation))) forms.reverse();
    return forms.map((patch) => ({ target, patch: blockText(patch, 0) }));
  });
}

/** A merge patch reads best, but cannot write a null, and would have to repeat a list that it adds to. */
function suitsMerge(body: Json, operation: Operation): boolean {
  if (operation.type === 'set' && operation.value === null) return false;
  return !Array.isArray(valueAt(body, upToList(operation.path)));
}

/** Whether a strategic-merge or JSON 6902 patch writes this field or a part of it. */
export function patchSets(patch: Json, path: Path): boolean {
  if (!Array.isArray(patch)) return valueAt(patch, path) !== undefined;
  return patch.some((step) => {
    const own = pathOfStep(step);
    return (
      startsWith(own, path) ||
      (startsWith(path, own) && valueAt(step, ['value', ...path.slice(own.length)]) !== undefined)
    );
  });
}

/** Changes an existing patch of either format, so that it makes the wanted edit too. */
export function editPatch(
  { value, edit }: Editable,
  base: Json | undefined,
  { object, operations }: Trial,
): Outcomes {
  const variant = (isInInput: (path: Path) => boolean): Operation[] =>
    Array.isArray(value)
      ? jsonPatchOperations(value, object.body, operations, isInInput)
      : mergePatchOperations(value, object.body, operations, isInInput);
  const isInBase = (path: Path): boolean => valueAt(base, path) != null;
  // Another patch may set or remove what the base does not show.
  return untilProven(uniqueValues([variant(isInBase), variant((path) => !isInBase(path))]), edit);
}

/**
 * What to do to a strategic-merge patch so that it does these operations to the rendered object.
 * A field to remove is set to null if the patch's input has it, and is otherwise only taken out of the patch.
 */
export function mergePatchOperations(
  patch: Json,
  rendered: Json,
  operations: readonly Operation[],
  isInInput: (path: Path) => boolean,
): Operation[] {
  const wanted = applyOperations(rendered, operations);
  return operations.flatMap((operation) => {
    const { path } = operation;
    if (isRemoval(operation)) {
      if (valueAt(rendered, path) == null && valueAt(patch, path) === undefined) return [];
      const replaces = valueAt(patch, [...path.slice(0, -1), '$patch']) === 'replace';
      const isOnlyHere = valueAt(patch, path) !== undefined && (replaces || !isInInput(path));
      return set(path, isOnlyHere ? undefined : null);
    }
    const whole = upToList(path);
    const isPlainSet = operation.type === 'set' && whole.length === path.length;
    return isPlainSet || valueAt(patch, whole) !== undefined ? operation : set(whole, valueAt(wanted, whole));
  });
}

/** The steps of a JSON 6902 patch that does these operations to the rendered object. */
function jsonPatchSteps(rendered: Json, operations: readonly Operation[]): JsonObject[] {
  const wanted = applyOperations(rendered, operations);
  const steps = operations.flatMap((operation): JsonObject[] => {
    const { path } = operation;
    const exists = valueAt(rendered, path) != null;
    if (valueAt(wanted, path) === undefined)
      return exists ? [{ op: 'remove', path: formatPointer(path) }] : [];
    if (operation.type === 'append' && exists)
      return [{ op: 'add', path: formatPointer([...path, '-']), value: operation.item }];
    // "add" needs the parent to exist.
    const added = shortestPrefix(path, (prefix) => valueAt(rendered, prefix) == null);
    return [{ op: exists ? 'replace' : 'add', path: formatPointer(added), value: valueAt(wanted, added) }];
  });
  return uniqueValues(steps);
}

/** What to do to a JSON 6902 patch so that it does these operations too. Steps that set the field are changed. */
function jsonPatchOperations(
  steps: readonly Json[],
  rendered: Json,
  operations: readonly Operation[],
  isInInput: (path: Path) => boolean,
): Operation[] {
  const setting = steps.flatMap((step, index) =>
    valueAt(step, ['value']) === undefined || stringAt(step, 'op') === 'test'
      ? []
      : [{ index, path: pathOfStep(step) }],
  );
  const inPlace: Operation[] = [];
  const needless: number[] = [];
  const rest: Operation[] = [];
  for (const operation of operations) {
    const { path } = operation;
    const removes = isRemoval(operation);
    const holder = setting.findLast(
      (step) => startsWith(path, step.path) && !(removes && step.path.length === path.length),
    );
    const within = removes ? setting.filter((step) => startsWith(step.path, path)) : [];
    needless.push(...within.map(({ index }) => index));
    if (holder)
      inPlace.push({ ...operation, path: [holder.index, 'value', ...path.slice(holder.path.length)] });
    else if (within.length === 0 || isInInput(path)) rest.push(operation);
  }
  return [
    ...inPlace,
    ...jsonPatchSteps(rendered, rest).map((item) => append([], item)),
    ...needless.sort((a, b) => b - a).map((index) => set([index], undefined)),
  ];
}

function pathOfStep(step: Json): Path {
  return parsePointer(stringAt(step, 'path') ?? '');
}
