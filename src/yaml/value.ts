export type Json = null | boolean | number | string | Json[] | JsonObject;
export interface JsonObject {
  [key: string]: Json | undefined;
}

/** Keys and list indexes from a document's root to one field. */
export type Path = readonly (string | number)[];

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function valueAt(root: Json | undefined, path: Path): Json | undefined {
  let value = root;
  for (const step of path) {
    if (typeof step === 'number') value = Array.isArray(value) ? value[step] : undefined;
    else value = isObject(value) && Object.hasOwn(value, step) ? value[step] : undefined;
  }
  return value;
}

export function objectAt(root: Json | undefined, ...path: Path): JsonObject | undefined {
  const value = valueAt(root, path);
  return isObject(value) ? value : undefined;
}

export function stringAt(root: Json | undefined, ...path: Path): string | undefined {
  const value = valueAt(root, path);
  return typeof value === 'string' ? value : undefined;
}

/** The list at the path; anything else reads as an empty list, as null does in Kubernetes. */
export function listAt(root: Json | undefined, ...path: Path): Json[] {
  const value = valueAt(root, path);
  return Array.isArray(value) ? value : [];
}

export function objectsAt(root: Json | undefined, ...path: Path): JsonObject[] {
  return listAt(root, ...path).filter(isObject);
}

export function stringsAt(root: Json | undefined, ...path: Path): string[] {
  return listAt(root, ...path).filter((item) => typeof item === 'string');
}

/** The deepest paths at which two values differ. A key on one side only is reported whole. */
export function differingPaths(left: Json | undefined, right: Json | undefined, at: Path = []): Path[] {
  if (Object.is(left, right)) return [];
  if (Array.isArray(left) && Array.isArray(right)) {
    const length = Math.max(left.length, right.length);
    return Array.from({ length }, (_, index) =>
      differingPaths(left[index], right[index], [...at, index]),
    ).flat();
  }
  if (isObject(left) && isObject(right)) {
    const keys = new Set([...Object.keys(left), ...Object.keys(right)]);
    return [...keys].flatMap((key) =>
      differingPaths(valueAt(left, [key]), valueAt(right, [key]), [...at, key]),
    );
  }
  return [at];
}

export function sameValue(left: Json | undefined, right: Json | undefined): boolean {
  return differingPaths(left, right).length === 0;
}

/** A copy whose JSON text does not depend on the order in which its keys were written. */
export function withSortedKeys(value: Json): Json {
  if (Array.isArray(value)) return value.map(withSortedKeys);
  if (!isObject(value)) return value;
  const keys = Object.keys(value).sort();
  return Object.fromEntries(keys.map((key) => [key, withSortedKeys(value[key] ?? null)]));
}

export function startsWith(path: Path, prefix: Path): boolean {
  return prefix.length <= path.length && prefix.every((step, index) => path[index] === step);
}

export function formatPath(path: Path): string {
  return path
    .map((step, index) => (typeof step === 'number' ? `[${step}]` : index === 0 ? step : `.${step}`))
    .join('');
}

/** The path that a JSON Pointer, such as `/spec/containers/0`, stands for. */
export function parsePointer(pointer: string): Path {
  const steps = pointer.split('/').slice(1);
  return steps.map((step) =>
    /^\d+$/.test(step) ? Number(step) : step.replaceAll('~1', '/').replaceAll('~0', '~'),
  );
}

export function formatPointer(path: Path): string {
  return path.map((step) => `/${String(step).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');
}

/** The shortest start of a path, of at least one step, that passes the test; or else all of it. */
export function shortestPrefix(path: Path, test: (prefix: Path) => boolean): Path {
  return path.map((_, index) => path.slice(0, index + 1)).find(test) ?? path;
}

/** Without those that read the same as JSON as an earlier one. */
export function uniqueValues<T>(items: readonly T[]): T[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}
