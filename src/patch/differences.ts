import { findObject, keyOf, type Manifest } from '../kubernetes/index.js';
import type { FieldChange } from '../rules/index.js';
import { groupPairs } from '../system/index.js';
import { isObject, startsWith, valueAt, type Json, type Path } from '../yaml/index.js';

export interface ObjectChange {
  /** The object as it was, or as it is if it is new. */
  readonly object: Manifest;
  /** The leaves that differ. An object that comes or goes has the empty path. */
  readonly paths: readonly Path[];
}

const CHECKSUM = /[0-9a-f]{32,}/g;
/** The hash that a kustomize generator, or a chart, puts at the end of a name. */
const NAME_HASH = /-[a-z0-9]{5,}$/;

/** What an edit changed, without fields that differ on every render and hashes over the edited values. */
export function changedObjects(before: readonly Manifest[], after: readonly Manifest[]): ObjectChange[] {
  const { pairs, unpaired } = pairUp(before, after);
  const renames = new Map(
    pairs
      .filter(([old, next]) => old.name.replace(NAME_HASH, '') === next.name.replace(NAME_HASH, ''))
      .map(([old, next]) => [old.name, next.name]),
  );
  const changes = pairs.map(([old, next]) => {
    const volatile = [...(old.volatile ?? []), ...(next.volatile ?? [])];
    const paths = differingLeaves(old.body, next.body).filter((path) => {
      if (volatile.some((field) => startsWith(path, field.path))) return false;
      const [was, is] = [valueAt(old.body, path), valueAt(next.body, path)];
      if (typeof was !== 'string' || typeof is !== 'string') return true;
      return renames.get(was) !== is && !isChecksumChange(path, was, is);
    });
    return { object: old, paths };
  });
  return [
    ...changes.filter(({ paths }) => paths.length > 0),
    ...unpaired.map((object) => ({ object, paths: [[]] })),
  ];
}

/** Whether rendered objects have a field as the change asks. */
export function holds(objects: readonly Manifest[], { object, path, value }: FieldChange): boolean {
  const found = findObject(objects, object);
  return found !== undefined && differingLeaves(valueAt(found.body, path), value).length === 0;
}

/** The leaves at which two values differ to Kubernetes, for which null is no value and, of one replica, 0% is 0 and 100% is 1. */
export function differingLeaves(left: Json | undefined, right: Json | undefined, at: Path = []): Path[] {
  if (normal(left) === normal(right)) return [];
  const steps = [...new Set([...stepsOf(left), ...stepsOf(right)])];
  const areAlike = Array.isArray(left) ? Array.isArray(right) : isObject(left) && isObject(right);
  if (!areAlike && (steps.length === 0 || (left != null && right != null))) return [at];
  return steps.flatMap((step) =>
    differingLeaves(valueAt(left, [step]), valueAt(right, [step]), [...at, step]),
  );
}

function normal(value: Json | undefined): Json {
  return value === '0%' ? 0 : value === '100%' ? 1 : (value ?? null);
}

function stepsOf(value: Json | undefined): Path {
  return Array.isArray(value) ? [...value.keys()] : isObject(value) ? Object.keys(value) : [];
}

function isChecksumChange(path: Path, was: string, is: string): boolean {
  const key = String(path.at(-1));
  if (path.includes('metadata') && /checksum|hash|digest/i.test(key)) return true;
  return key !== 'image' && was.replace(CHECKSUM, '') === is.replace(CHECKSUM, '');
}

/** Pairs objects by identity, and those left over by kind, in order: their names may be hashed or random. */
function pairUp(
  before: readonly Manifest[],
  after: readonly Manifest[],
): { pairs: [Manifest, Manifest][]; unpaired: Manifest[] } {
  const pairs: [Manifest, Manifest][] = [];
  let [olds, nexts] = [before, after];
  const identities: ((object: Manifest) => string)[] = [
    keyOf,
    (object) => keyOf(object).replace(NAME_HASH, ''),
    ({ kind }) => kind,
  ];
  for (const identify of identities) {
    const waiting = groupPairs(nexts.map((next) => [identify(next), next]));
    olds = olds.filter((old) => {
      const next = waiting.get(identify(old))?.shift();
      if (next) pairs.push([old, next]);
      return !next;
    });
    nexts = [...waiting.values()].flat();
  }
  return { pairs, unpaired: [...olds, ...nexts] };
}
