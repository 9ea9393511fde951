import {
  applyOperations,
  set,
  startsWith,
  stringAt,
  valueAt,
  type Json,
  type JsonObject,
  type Operation,
  type Path,
} from '../../yaml/index.js';

/** The field that a step of a JSON 6902 patch is about. */
export function pathOfStep(step: Json): Path {
  const keys = (stringAt(step, 'path') ?? '').split('/').slice(1);
  return keys.map((key) =>
    /^\d+$/.test(key) ? Number(key) : key.replaceAll('~1', '/').replaceAll('~0', '~'),
  );
}

/** The steps of a JSON 6902 patch that does these operations to the rendered object. */
export function jsonPatchSteps(rendered: Json, operations: readonly Operation[]): JsonObject[] {
  const wanted = applyOperations(rendered, operations);
  const steps = operations.flatMap((operation): JsonObject[] => {
    const { path } = operation;
    const exists = valueAt(rendered, path) != null;
    if (valueAt(wanted, path) === undefined) return exists ? [{ op: 'remove', path: pointer(path) }] : [];
    if (operation.type === 'append' && exists)
      return [{ op: 'add', path: pointer([...path, '-']), value: operation.item }];
    // "add" needs the parent to exist.
    const missing = path.findIndex((_, index) => valueAt(rendered, path.slice(0, index + 1)) == null);
    const added = missing < 0 ? path : path.slice(0, missing + 1);
    return [{ op: exists ? 'replace' : 'add', path: pointer(added), value: valueAt(wanted, added) }];
  });
  return [...new Map(steps.map((step) => [JSON.stringify(step), step])).values()];
}

/** What to do to a JSON 6902 patch so that it does these operations too. Steps that set the field are changed. */
export function jsonPatchOperations(
  steps: readonly Json[],
  rendered: Json,
  operations: readonly Operation[],
  comesFromBelow: (path: Path) => boolean,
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
    const isRemoval = operation.type === 'set' && operation.value === undefined;
    const holder = setting.findLast(
      (step) => startsWith(path, step.path) && !(isRemoval && step.path.length === path.length),
    );
    const within = isRemoval ? setting.filter((step) => startsWith(step.path, path)) : [];
    needless.push(...within.map(({ index }) => index));
    if (holder)
      inPlace.push({ ...operation, path: [holder.index, 'value', ...path.slice(holder.path.length)] });
    else if (within.length === 0 || comesFromBelow(path)) rest.push(operation);
  }
  return [
    ...inPlace,
    ...jsonPatchSteps(rendered, rest).map((item): Operation => ({ type: 'append', path: [], item })),
    ...needless.sort((a, b) => b - a).map((index) => set([index], undefined)),
  ];
}

function pointer(path: Path): string {
  return path.map((step) => `/${String(step).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');
}
