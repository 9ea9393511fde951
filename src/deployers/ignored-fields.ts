// Fields that an applier is told to keep as they are live. Editing one in Git changes nothing in the cluster.
import { groupOf, keyOf, labelsAt, matches, type Manifest, type Requirement } from '../kubernetes/index.js';
import { withValueAt, type Target } from '../render/index.js';
import {
  objectAt,
  parsePointer,
  sameValue,
  stringAt,
  stringsAt,
  valueAt,
  type Json,
  type JsonObject,
  type Path,
} from '../yaml/index.js';
import { globTest, GOBWAS } from './globs.js';
import { parseJqPaths, type JqStep } from './jq-path.js';

const MAX_PATTERN = 1024;

interface IgnoredFields {
  selects(object: Manifest): boolean;
  readonly paths: readonly (readonly JqStep[])[];
}

/** Flux tries the whole object in a dry run first, so an edit to these is refused although it is ignored. */
const IMMUTABLE_KINDS = new Set(['PersistentVolumeClaim', 'PersistentVolume', 'StorageClass', 'Job', 'Pod']);
const IMMUTABLE_FIELDS = ['selector', 'volumeClaimTemplates', 'serviceName', 'podManagementPolicy'];

/** A target's objects with the ignored fields as they are in `live`. A new object is created as written, and keeps them from then on. */
export async function withIgnoredFieldsKept(
  { ignoreRules = [], applier }: Target,
  objects: readonly Manifest[],
  live: readonly Manifest[],
): Promise<readonly Manifest[]> {
  if (ignoreRules.length === 0) return objects;
  const isFlux = applier?.tool === 'flux';
  const rules = isFlux ? await Promise.all(ignoreRules.map(fluxRule)) : ignoreRules.map(argoRule);
  const liveBodies = new Map(live.map((object) => [keyOf(object), object.body]));
  return objects.map((object) => {
    if (isFlux && IMMUTABLE_KINDS.has(object.kind)) return object;
    const old = liveBodies.get(keyOf(object)) ?? object.body;
    const paths = rules.flatMap((rule) => (rule.selects(object) ? rule.paths : []));
    const keep = (value: Json | undefined): Json | undefined =>
      paths.reduce((result, steps) => kept(result, old, steps), value);
    const body = objectAt(keep(object.body)) ?? object.body;
    // A field that is kept no longer differs on every deploy.
    const volatile = object.volatile?.filter(
      ({ path }) => valueAt(keep(withValueAt(object.body, path, '\0')), path) === '\0',
    );
    if (sameValue(body, object.body) && volatile?.length === object.volatile?.length) return object;
    return { ...object, body: isFlux ? withRefusedEdits(body, object.body, old) : body, volatile };
  });
}

function withRefusedEdits(body: JsonObject, written: JsonObject, live: JsonObject): JsonObject {
  const meetsDefaultLimits =
    stringAt(written, 'spec', 'strategy', 'type') === 'Recreate' &&
    !objectAt(live, 'spec', 'strategy', 'rollingUpdate');
  return [...IMMUTABLE_FIELDS, ...(meetsDefaultLimits ? ['strategy'] : [])].reduce(
    (result, field) => objectAt(kept(result, written, ['spec', field])) ?? result,
    body,
  );
}

/** `next`, with what `steps` lead to taken from `live`. */
function kept(next: Json | undefined, live: Json | undefined, steps: readonly JqStep[]): Json | undefined {
  const [step, ...rest] = steps;
  if (step === undefined) return live;
  if (typeof step === 'object')
    return Array.isArray(next) ? keptItems(next, Array.isArray(live) ? live : [], step, rest) : next;
  const value = kept(valueAt(next, [step]), valueAt(live, [step]), rest);
  if (value === valueAt(next, [step])) return next;
  if (typeof step === 'number')
    return Array.isArray(next) ? next.toSpliced(step, 1, ...(value === undefined ? [] : [value])) : next;
  const others = Object.entries(objectAt(next) ?? {}).filter(([key]) => key !== step);
  return Object.fromEntries(value === undefined ? others : [...others, [step, value]]);
}

/** Items are paired by name where they have one, as a strategic merge pairs them. */
function keptItems(
  next: readonly Json[],
  live: readonly Json[],
  { where }: Exclude<JqStep, Path[number]>,
  rest: readonly JqStep[],
): Json[] {
  const isChosen = (item: Json): boolean =>
    !where || sameValue(valueAt(item, where.path), where.equals) !== where.negated;
  const counterpart = (item: Json, index: number, list: readonly Json[]): Json | undefined => {
    const name = stringAt(item, 'name');
    return name === undefined ? list[index] : list.find((other) => stringAt(other, 'name') === name);
  };
  const items = next.flatMap((item, index) => {
    const old = counterpart(item, index, live);
    if (!isChosen(item) || (old === undefined && rest.length > 0)) return [item];
    const value = kept(item, old, rest);
    return value === undefined ? [] : [value];
  });
  if (rest.length > 0) return items;
  for (const [index, item] of live.entries())
    if (isChosen(item) && counterpart(item, index, next) === undefined) items.splice(index, 0, item);
  return items;
}

/** `managedFieldsManagers` is left out: which fields those own is known only to the cluster. */
function argoRule(rule: JsonObject): IgnoredFields {
  const [group, kind] = ['group', 'kind'].map((field) => {
    const pattern = stringAt(rule, field) ?? '';
    return pattern.length > MAX_PATTERN ? undefined : globTest(pattern, GOBWAS);
  });
  return {
    selects: (object) =>
      Boolean(group?.(groupOf(object)) && kind?.(object.kind)) &&
      (['name', 'namespace'] as const).every((field) => !rule[field] || rule[field] === object[field]),
    paths: [
      ...pointersAt(rule, 'jsonPointers'),
      ...stringsAt(rule, 'jqPathExpressions').flatMap(parseJqPaths),
    ],
  };
}

async function fluxRule(rule: JsonObject): Promise<IgnoredFields> {
  const target = objectAt(rule, 'target') ?? {};
  const { RE2JS } = await import('re2js');
  const fits = (field: string, value: string): boolean => {
    const pattern = stringAt(target, field);
    try {
      return !pattern || (pattern.length <= MAX_PATTERN && RE2JS.matches(pattern, value));
    } catch {
      return false;
    }
  };
  const has = (field: string, { body }: Manifest, map: string): boolean =>
    matches(parseSelector(stringAt(target, field) ?? ''), labelsAt(body, 'metadata', map));
  return {
    selects: (object) =>
      fits('group', groupOf(object)) &&
      fits('version', object.apiVersion.slice(object.apiVersion.indexOf('/') + 1)) &&
      (['kind', 'name', 'namespace'] as const).every((field) => fits(field, object[field])) &&
      has('labelSelector', object, 'labels') &&
      has('annotationSelector', object, 'annotations'),
    paths: pointersAt(rule, 'paths'),
  };
}

function pointersAt(rule: JsonObject, field: string): Path[] {
  return stringsAt(rule, field)
    .filter((pointer) => pointer.startsWith('/') && pointer.length <= MAX_PATTERN)
    .map(parsePointer);
}

/** Reads `a=b,c!=d,e in (f,g),!h`. */
function parseSelector(text: string): Requirement[] {
  return (text.slice(0, MAX_PATTERN).match(/(?:[^,()]|\([^()]*\))+/g) ?? []).map((clause) => {
    const [key = '', ...words] = clause.match(/[\w./-]+/g) ?? [];
    if (clause.includes('='))
      return { key, operator: clause.includes('!=') ? 'NotIn' : 'In', values: [words[0] ?? ''] };
    if (clause.includes('('))
      return { key, operator: words[0] === 'notin' ? 'NotIn' : 'In', values: words.slice(1) };
    return { key, operator: clause.includes('!') ? 'DoesNotExist' : 'Exists', values: [] };
  });
}
