// Finds and describes the field in which two versions of an object differ.
import { sortedBy } from '../../collections/index.js';
import {
  canonicalTemplate,
  isCiphertext,
  mayBeEqual,
  refOf,
  type Manifest,
  type ObjectRef,
  type PodTemplate,
  type VolatileField,
} from '../../kubernetes/index.js';
import { displayUrl } from '../../secrets/index.js';
import {
  differingPaths,
  formatPath,
  isObject,
  listAt,
  objectsAt,
  startsWith,
  stringAt,
  valueAt,
  type Json,
  type JsonObject,
  type Path,
} from '../../yaml/index.js';
import type { Trigger } from '../rule.js';

/** Something in a change that starts pods or introduces a hazard. */
export interface Cause {
  readonly trigger: Trigger;
  /** A clause that opens a sentence, such as "the image changes (1.0 → 1.1)". */
  readonly clause: string;
  /** Why it may not happen at all. Keeps a finding from being an error. */
  readonly doubt?: string;
}

export function cause(
  object: ObjectRef,
  path: Path,
  summary: string,
  clause = summary,
  doubt?: string,
): Cause {
  return { trigger: { object: refOf(object), path, summary }, clause, doubt };
}

const CHANGE_IS_UNKNOWN = 'the value that changes cannot be known here, so it may come out the same';
const CIPHERTEXT = 'ciphertext can change while the value stays the same';
const LOOKUP =
  'the value is random only because `lookup` finds nothing offline, so on a live cluster it may hold steady';

/** The difference that best explains a rollout, with both templates as the API server stores them. */
export function templateChange(before: PodTemplate, after: PodTemplate): Cause | undefined {
  const [old, next] = [canonicalTemplate(before.body), canonicalTemplate(after.body)];
  const paths = realDifferences(old, next, after.source, after.path);
  if (paths.length === 0) return undefined;
  // A label or a checksum usually only mirrors a change in the spec.
  const ranked = [...paths.filter(([part]) => part === 'spec'), ...paths.filter(([part]) => part !== 'spec')];
  const fieldChanges = ranked.map((path) => {
    const field = describeField(next, path);
    const clause = `the pod template changes (${field})`;
    const doubt = mayBeEqual(valueAt(old, path), valueAt(next, path)) ? CHANGE_IS_UNKNOWN : undefined;
    return cause(after.source, [...after.path, ...path], `${field} changes`, clause, doubt);
  });
  return mostCertain([...imageChanges(old, after), ...fieldChanges]);
}

export function objectAdded(manifest: Manifest): Cause {
  const object = `${manifest.kind} \`${manifest.name}\``;
  return cause(manifest, [], `${object} is new`, `the change adds ${object}`);
}

/** The object's addition, or its first changed field under `path`. */
export function fieldChange(before: Manifest | undefined, after: Manifest, path: Path): Cause | undefined {
  if (!before) return objectAdded(after);
  if (before === after) return undefined;
  const differences = realDifferences(valueAt(before.body, path), valueAt(after.body, path), after, path);
  const isInDoubt = (at: Path): boolean =>
    [before, after].every(({ body }) => isCiphertext(valueAt(body, [...path, ...at])));
  const sorted = sortedBy(differences, (difference) => difference.join('.'));
  const first = sorted.find((at) => !isInDoubt(at)) ?? sorted[0];
  const summary = `${after.kind} \`${after.name}\` changes`;
  return (
    first && cause(after, [...path, ...first], summary, summary, isInDoubt(first) ? CIPHERTEXT : undefined)
  );
}

/** The first cause that is not in doubt, else the first that is. */
export function mostCertain(causes: readonly (Cause | undefined)[]): Cause | undefined {
  return causes.find((found) => found && !found.doubt) ?? causes.find(Boolean);
}

/** The leaves at which two parts of an object differ, without those that differ on every render anyway. */
function realDifferences(old: Json | undefined, next: Json | undefined, source: Manifest, at: Path): Path[] {
  return differingPaths(old, next)
    .map((path) => firstLeaf(valueAt(next, path) ?? valueAt(old, path), path))
    .filter((path) => valueAt(old, path) === undefined || !isVolatile(source, [...at, ...path]));
}

/** A field under `path` that differs on every render; one that surely does first. */
export function volatileUnder({ volatile = [] }: Manifest, path: Path): VolatileField | undefined {
  const inside = volatile.filter((field) => startsWith(field.path, path));
  return inside.find(({ cause }) => cause === 'random' || cause === 'revision') ?? inside[0];
}

export function volatileChange(source: Manifest, path: Path, what: string): Cause | undefined {
  const field = volatileUnder(source, path);
  if (!field) return undefined;
  const name = describeField(valueAt(source.body, path), field.path.slice(path.length));
  if (field.cause === 'ciphertext')
    return cause(
      source,
      field.path,
      `${name} rests on new ciphertext`,
      `${what} rests on an encrypted value that changes (${name})`,
      CIPHERTEXT,
    );
  if (field.cause === 'revision')
    return cause(
      source,
      field.path,
      `${name} follows the revision`,
      `${what} holds the revision (${name}), so it rolls on every deploy`,
    );
  const clause = `${what} differs on every render (${name}), so it rolls on every deploy`;
  const doubt = field.cause === 'lookup' ? LOOKUP : undefined;
  return cause(source, field.path, `${name} differs on every render`, clause, doubt);
}

function isVolatile({ volatile = [] }: Manifest, path: Path): boolean {
  return volatile.some((field) => field.cause !== 'ciphertext' && startsWith(path, field.path));
}

function firstLeaf(value: Json | undefined, path: Path): Path {
  if (Array.isArray(value) && value.length > 0) return firstLeaf(value[0], [...path, 0]);
  const key = isObject(value) ? Object.keys(value).sort()[0] : undefined;
  return key === undefined ? path : firstLeaf(valueAt(value, [key]), [...path, key]);
}

function imageChanges(old: JsonObject, after: PodTemplate): Cause[] {
  return ['containers', 'initContainers'].flatMap((list) =>
    listAt(after.body, 'spec', list).flatMap((container, index) => {
      const oldContainer = objectsAt(old, 'spec', list).find(
        ({ name }) => name === valueAt(container, ['name']),
      );
      const [from, to] = [stringAt(oldContainer, 'image'), stringAt(container, 'image')];
      const path = [...after.path, 'spec', list, index, 'image'];
      if (!from || !to || from === to || isVolatile(after.source, path)) return [];
      const move = describeImages(withoutLogin(from), withoutLogin(to));
      const doubt = mayBeEqual(from, to) ? CHANGE_IS_UNKNOWN : undefined;
      return [cause(after.source, path, `image ${move}`, `the image changes (${move})`, doubt)];
    }),
  );
}

/** No valid image has a login, but one may be pasted in with it. */
function withoutLogin(image: string): string {
  return /@[^@/]*\//.test(image) ? displayUrl(image) : image;
}

function describeImages(from: string, to: string): string {
  const repository = (image: string): string => image.replace(/@.*/s, '').replace(/:[^:/]*$/, '');
  const common = repository(from) === repository(to) ? repository(from).length + 1 : 0;
  const short = (image: string): string =>
    (image.slice(common) || 'latest').replace(/(sha256:\w{12})\w+/, '$1…');
  return `${short(from)} → ${short(to)}`;
}

/** Names a field, never its value. */
function describeField(template: Json | undefined, path: Path): string {
  const [part, group, key] = path;
  if (part === 'metadata' && key !== undefined)
    return `${group === 'labels' ? 'label' : 'annotation'} \`${key}\``;
  const variable = path[3] === 'env' ? stringAt(template, ...path.slice(0, 5), 'name') : undefined;
  const scheduling = path.findIndex((step) => String(step).endsWith('DuringExecution'));
  const shown = path.slice(part === 'spec' && group ? 1 : 0, scheduling < 0 ? undefined : scheduling);
  return variable ? `env \`${variable}\`` : `\`${formatPath(shown)}\``;
}
