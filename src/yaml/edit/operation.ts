import { isObject, valueAt, type Json, type Path } from '../value.js';

/** One change to a document. Each is idempotent, so two fixes may ask for the same one. */
export type Operation =
  /** Removes the field if the value is undefined. Missing parents are created. */
  | { readonly type: 'set'; readonly path: Path; readonly value: Json | undefined }
  /** Adds an item to a list that lacks it, or starts the list. */
  | { readonly type: 'append'; readonly path: Path; readonly item: Json }
  /** Edits YAML that the field holds as a string. */
  | {
      readonly type: 'embedded';
      readonly path: Path;
      readonly document: number;
      readonly operations: readonly Operation[];
    };

/** A place between two entries of a collection where a new one can go. */
export interface InsertionPoint {
  /** The key to add; absent for a list item. */
  readonly key?: string;
  readonly previousKey?: string;
  readonly nextKey?: string;
  /** The 1-based line that the new text pushes down. */
  readonly line: number;
  /** That line, or at the very end the last line if it has no line end. */
  readonly lineText: string;
}

/** The cost of an insertion point. The cheapest is used; among equals, the last in the collection. */
export type Placement = (point: InsertionPoint) => number;

export class EditError extends Error {}

export function set(path: Path, value: Json | undefined): Operation {
  return { type: 'set', path, value };
}

export function append(path: Path, item: Json): Operation {
  return { type: 'append', path, item };
}

export function isRemoval(operation: Operation): boolean {
  return operation.type === 'set' && operation.value === undefined;
}

/** The same operations, for a document that holds the original one at `prefix`. */
export function under(prefix: Path, operations: readonly Operation[]): Operation[] {
  return operations.map((operation) => ({ ...operation, path: [...prefix, ...operation.path] }));
}

/** A copy of `root` with one field set or removed. */
export function withValue(root: Json | undefined, path: Path, value: Json | undefined): Json | undefined {
  const [step, ...rest] = path;
  if (step === undefined) return value;
  if (value === undefined && valueAt(root, path) === undefined) return root;
  const child = withValue(valueAt(root, [step]), rest, value);
  if (typeof step === 'number') {
    const items = Array.isArray(root) ? root : [];
    return items.toSpliced(step, 1, ...(child === undefined ? [] : [child]));
  }
  const entries = Object.entries({ ...(isObject(root) ? root : {}), [step]: child });
  return Object.fromEntries(entries.filter(([, entry]) => entry !== undefined));
}
