// Compares two values of an immutable field leaf by leaf, as the API server stores them.
import { differingPaths, isObject, startsWith, valueAt, type Json, type Path } from '../../yaml/index.js';
import type { Manifest } from '../objects/index.js';
import { holdsUnknown, mayBeEqual } from '../objects/unknown.js';

/** One leaf of an object that an update may not change, and does. */
export interface ImmutableEdit {
  /** The immutable field as a whole, such as `spec.selector`. */
  readonly field: Path;
  readonly path: Path;
  readonly before: Json | undefined;
  readonly after: Json | undefined;
  /** A value that cannot be known is involved, so both may come out the same. */
  readonly uncertain: boolean;
  /** It is uncertain because clusters from this version on allow it. */
  readonly allowedSince?: string;
}

/** The leaves at which two values of one immutable field differ. */
export function editsBetween(live: Json | undefined, next: Json | undefined, field: Path): ImmutableEdit[] {
  const under = (before: Json | undefined, after: Json | undefined, path: Path): ImmutableEdit[] => {
    const whole = before === undefined ? after : after === undefined ? before : undefined;
    const isBranch = (isObject(whole) || Array.isArray(whole)) && Object.keys(whole).length > 0;
    const empty = Array.isArray(whole) ? [] : {};
    const [left, right] = isBranch ? [before ?? empty, after ?? empty] : [before, after];
    return differingPaths(left, right).flatMap((rest) => {
      if (rest.length > 0) return under(valueAt(left, rest), valueAt(right, rest), [...path, ...rest]);
      const uncertain = mayBeEqual(before, after) || holdsUnknown(String(path.at(-1)));
      return [{ field, path, before, after, uncertain }];
    });
  };
  return under(live, next, field);
}

/** Without the edits of values that differ on every render anyway. */
export function steadyEdits(edits: readonly ImmutableEdit[], { volatile = [] }: Manifest): ImmutableEdit[] {
  return edits.filter(
    ({ path, before }) => before === undefined || !volatile.some((field) => startsWith(path, field.path)),
  );
}

export function surestEdit(edits: readonly ImmutableEdit[]): ImmutableEdit | undefined {
  return edits.find(({ uncertain }) => !uncertain) ?? edits[0];
}

const FREE_FORM_MAPS = new Set(
  'labels annotations matchLabels parameters volumeAttributes options'.split(' '),
);

/** A value without the nulls, zero values and empty parts that the API server does not store. */
export function stored(value: Json | undefined, key = ''): Json | undefined {
  if (Array.isArray(value)) return value.length > 0 ? value.map((item) => stored(item) ?? item) : undefined;
  if (!isObject(value)) return key === 'apiGroup' && value === '' ? value : value || undefined;
  const entries = Object.entries(value)
    .map(([name, item]) => [name, FREE_FORM_MAPS.has(key) ? (item ?? '') : stored(item, name)] as const)
    .filter(([, item]) => item !== undefined);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
