// Operands: the workloads and claims that an operator makes of a custom resource.
import { createHash } from 'node:crypto';
import { memoized } from '../../collections/index.js';
import {
  documentsIfValid,
  formatPath,
  isObject,
  listAt,
  objectAt,
  objectsAt,
  startsWith,
  valueAt,
  type Json,
  type JsonObject,
  type Path,
  withSortedKeys,
} from '../../yaml/index.js';
import { keyOf, type FieldSource, type Manifest } from '../objects/index.js';
import { parseCount, parseQuantity } from '../objects/quantity.js';
import { REQUIRED } from '../objects/selector.js';
import { isUnknown, unknownValue } from '../objects/unknown.js';
import { CLAIM_KIND, SIZE_PATH } from '../storage/claims.js';
import { containersOf } from '../workloads/kinds/index.js';
import { mountsOf } from '../workloads/mounts.js';
import {
  fieldPaths,
  firstSet,
  forEachItem,
  meetsCondition,
  operatorKindOf,
  type FieldCondition,
  type FieldNames,
  type OperatorClaim,
  type OperatorKind,
  type OperatorWorkload,
} from './operator.js';
import { OPERATORS } from './table.js';

const NO_KINDS: readonly OperatorKind[] = [];
const TEMPLATE: Path = ['spec', 'template'];
const POD: Path = [...TEMPLATE, 'spec'];

/**
 * The objects, with each resource of a known operator followed by its operands. A user's `kinds` come before
 * the built-in ones. The same arguments give the same list.
 */
export function withOperands(objects: readonly Manifest[], kinds = NO_KINDS): readonly Manifest[] {
  return expanderFor(kinds)(objects);
}

const expanderFor = memoized((kinds: readonly OperatorKind[]) => {
  const table = [...kinds, ...OPERATORS];
  const expand = memoized((resource: Manifest): Manifest[] => {
    const entry = resource.operated ? undefined : operatorKindOf(resource, table);
    return entry ? expanded(resource, entry) : [resource];
  });
  return memoized((objects: readonly Manifest[]) =>
    objects.some((object) => expand(object)[0] !== object) ? objects.flatMap(expand) : objects,
  );
});

function expanded(resource: Manifest, entry: OperatorKind): Manifest[] {
  const { claims = [], deletesClaims = false, restoresWhen = [] } = entry;
  const holds = (conditions: readonly FieldCondition[]): boolean =>
    conditions.some((each) => meetsCondition(each, resource.body));
  const isOwned = typeof deletesClaims === 'boolean' ? deletesClaims : holds(deletesClaims);
  const isRestored = holds(restoresWhen);

  const own = new Map<string, Manifest>();
  for (const claim of claims) {
    const made = claimOf(resource, claim);
    if (made && claim.name && !own.has(claim.name)) own.set(claim.name, made);
  }
  const ownClaims = [...own].map(([pattern, { name }]) => ({ pattern, name }));
  const operands = [...operandsOf(resource, entry), ...own.values()].map((made) =>
    made.kind === CLAIM_KIND && made.madeBy
      ? { ...made, madeBy: { ...made.madeBy, isOwned, isRestored } }
      : made,
  );
  return [{ ...resource, operated: true, ownClaims }, ...operands];
}

function operandsOf(resource: Manifest, { workloads = [] }: OperatorKind): Manifest[] {
  const all = workloads.map((workload) => withClaimPerItem(workload, resource.body));
  const active = all.filter(({ when }) => meetsCondition(when, resource.body));
  const operands = active
    .filter((workload) => active.find(({ name }) => name === workload.name) === workload)
    .flatMap((workload) => {
      const made = workloadOf(resource, workload, all);
      // Too little is known of its pods to judge anything but their claims.
      const judged = mountsOf(made).length > 0 ? [made, ...autoscalerOf(resource, workload, made)] : [];
      return [
        ...judged,
        ...(workload.claims ?? []).flatMap((claim) => claimOf(resource, claim, workload) ?? []),
      ];
    });
  return [...new Map(operands.map((operand) => [keyOf(operand), operand])).values()];
}

/** An `existing` field with `[*]` names one claim for each item of that list. */
function withClaimPerItem(workload: OperatorWorkload, body: JsonObject): OperatorWorkload {
  const claims = workload.claims?.flatMap((claim) => {
    if (typeof claim.existing !== 'string') return [claim];
    return forEachItem(claim.existing, body).map((existing) => ({ ...claim, existing }));
  });
  return { ...workload, claims };
}

function operand(
  resource: Manifest,
  [apiVersion, kind, pattern]: readonly [string, string, string],
  spec: JsonObject,
  fields: readonly FieldSource[],
): Manifest {
  const { namespace, origin } = resource;
  const name = pattern.replaceAll('{name}', () => resource.name);
  const volatile = resource.volatile?.flatMap((field) => {
    const source = fields.find(({ from }) => from.some((path) => startsWith(field.path, path)));
    const rest = source?.verbatim ? field.path.slice(source.from[0]?.length) : [];
    return source ? [{ ...field, path: [...source.path, ...rest] }] : [];
  });
  const body = { apiVersion, kind, metadata: { name, namespace }, spec };
  return { apiVersion, kind, namespace, name, body, origin, volatile, madeBy: { resource, fields } };
}

/** Reads fields of a resource, and notes where each one goes in the operand. */
class FieldReader {
  readonly sources: FieldSource[] = [];

  constructor(readonly body: JsonObject) {}

  copy(names: FieldNames | undefined, path: Path): Json | undefined {
    const found = firstSet(this.body, names);
    const from = found?.path ?? fieldPaths(names)[0];
    if (from) this.sources.push({ path, from: [from], verbatim: true });
    return found?.value;
  }

  /** A list or a mapping. Ansible operators take these as YAML in a string. */
  structure(names: FieldNames | undefined, path: Path): Json | undefined {
    const found = firstSet(this.body, names);
    if (typeof found?.value !== 'string' || isUnknown(found.value)) return this.copy(names, path);
    this.derive([found.path], path);
    return documentsIfValid(found.value)?.[0];
  }

  derive(from: readonly Path[], path: Path): Json[] {
    this.sources.push({ path, from });
    return from.map((field) => valueAt(this.body, field) ?? null).filter((value) => value !== null);
  }
}

function workloadOf(
  resource: Manifest,
  workload: OperatorWorkload,
  all: readonly OperatorWorkload[],
): Manifest {
  const { kind = 'Deployment', defaultStrategy } = workload;
  const read = new FieldReader(resource.body);
  const strategyKey = kind === 'Deployment' ? 'strategy' : 'updateStrategy';
  const strategy = strategyOf(workload, read, ['spec', strategyKey]);
  const least = parseCount(firstSet(resource.body, workload.minReplicas)?.value) ?? 0;
  const spec = {
    // A workload that scales to zero has a pod whenever it is in use.
    replicas:
      least > 1
        ? read.copy(workload.minReplicas, ['spec', 'replicas'])
        : read.copy(workload.replicas, ['spec', 'replicas']),
    [strategyKey]: isObject(strategy) && defaultStrategy ? { type: defaultStrategy, ...strategy } : strategy,
    paused: isPaused(resource, workload, read) || undefined,
    template: operandTemplate(resource, workload, read, otherFields(resource.body, workload, all)),
  };
  return operand(resource, ['apps/v1', kind, workload.name], spec, read.sources);
}

function strategyOf(workload: OperatorWorkload, read: FieldReader, path: Path): Json {
  const parts = Object.entries({
    type: read.copy(workload.strategyType, [...path, 'type']),
    rollingUpdate: read.copy(workload.rollingUpdate, [...path, 'rollingUpdate']),
  });
  return (
    read.copy(workload.strategy, path) ?? Object.fromEntries(parts.filter(([, value]) => value !== undefined))
  );
}

function isPaused(resource: Manifest, { pausedWhen }: OperatorWorkload, read: FieldReader): boolean {
  if (!pausedWhen) return false;
  read.derive(fieldPaths(Object.keys(pausedWhen)), ['spec', 'paused']);
  return meetsCondition(pausedWhen, resource.body);
}

function operandTemplate(
  resource: Manifest,
  workload: OperatorWorkload,
  read: FieldReader,
  others: readonly Path[],
): JsonObject {
  const written = read.copy(workload.template, TEMPLATE);
  const spec: JsonObject = { ...objectAt(written, 'spec') };
  for (const key of ['volumes', 'nodeSelector', 'affinity'] as const) {
    spec[key] = read.structure(workload[key], [...POD, key]) ?? spec[key];
  }
  const volumes = [...listAt(spec, 'volumes')];
  for (const claim of workload.claims ?? []) {
    const claimName = claim.mount === 'none' ? undefined : claimNameOf(resource, claim);
    if (!claimName || volumes.some((volume) => valueAt(volume, ['name']) === claimName)) continue;
    read.derive(fieldsOfClaim(claim), [...POD, 'volumes', volumes.length]);
    volumes.push({ name: claimName, persistentVolumeClaim: { claimName, readOnly: claim.mount === 'read' } });
  }
  spec.volumes = volumes;
  spec.containers = withMainContainer(spec, workload, read);

  // A stand-in that changes makes a rollout possible, and anything else makes it certain.
  const stamp = (path: Path, wrap: (digest: string) => string): void => {
    const values = read.derive([path], [...POD, formatPath(path)]);
    const digest = createHash('sha256')
      .update(JSON.stringify(withSortedKeys(values)))
      .digest('hex');
    if (values.length > 0) spec[formatPath(path)] = wrap(digest.slice(0, 16));
  };
  for (const path of fieldPaths(workload.rolls)) stamp(path, String);
  for (const path of others) stamp(path, unknownValue);

  // The labels that the operator gives its pods are not known, so neither is what a term selects.
  const terms = listAt(spec, 'affinity', 'podAffinity', REQUIRED);
  if (terms.length > 0) {
    const podAffinity = { [REQUIRED]: [...terms, unknownValue('LABELS')] };
    spec.affinity = { ...objectAt(spec, 'affinity'), podAffinity };
  }
  return { metadata: objectAt(written, 'metadata'), spec };
}

/** The operator's own container has the image, and mounts each volume that no other container does. */
function withMainContainer(spec: JsonObject, { image }: OperatorWorkload, read: FieldReader): Json[] {
  const containers = objectsAt(spec, 'containers');
  if (image === undefined && containers.length > 0) return containers;
  const found = containers.findIndex((container) => !container.image);
  const index = found < 0 ? containers.length : found;
  const parts = read.derive(fieldPaths(image), [...POD, 'containers', index, 'image']);
  const mounted = containersOf(spec).flatMap((container) => objectsAt(container, 'volumeMounts'));
  const unmounted = objectsAt(spec, 'volumes').filter(
    ({ name }) => !mounted.some((use) => use.name === name),
  );
  const main = {
    ...containers[index],
    name: 'main',
    image:
      parts.map((part) => (typeof part === 'string' ? part : JSON.stringify(part))).join(':') || 'default',
    volumeMounts: [...listAt(containers[index], 'volumeMounts'), ...unmounted.map(({ name }) => ({ name }))],
  };
  return containers.toSpliced(index, 1, main);
}

/** The parts of `spec` that the table says nothing about. The operator may put any of them into the pods. */
function otherFields(body: JsonObject, workload: OperatorWorkload, all: readonly OperatorWorkload[]): Path[] {
  const [own, known] = [fieldsOf(workload), all.flatMap(fieldsOf)];
  const under = (path: Path): Path[] => {
    if (known.some((field) => startsWith(path, field))) return [];
    const isInside = (field: Path): boolean => startsWith(field, path);
    if (!known.some(isInside)) return [path];
    // A section such as `spec.worker` is about another workload.
    if (!own.some(isInside)) return [];
    return Object.keys(objectAt(body, ...path) ?? {}).flatMap((key) => under([...path, key]));
  };
  return under(['spec']);
}

function fieldsOf(workload: OperatorWorkload): Path[] {
  const { image, replicas, minReplicas, maxReplicas, strategy, strategyType, rollingUpdate } = workload;
  const { template, volumes, nodeSelector, affinity, rolls, when, pausedWhen, claims = [] } = workload;
  const ofWorkload = [replicas, minReplicas, maxReplicas, strategy, strategyType, rollingUpdate];
  const ofPods = [image, template, volumes, nodeSelector, affinity, rolls];
  const conditions = Object.keys({ ...when, ...pausedWhen });
  return [...[...ofWorkload, ...ofPods, conditions].flatMap(fieldPaths), ...claims.flatMap(fieldsOfClaim)];
}

function fieldsOfClaim({ existing, when = {}, spec, size, storageClass, accessMode }: OperatorClaim): Path[] {
  return [existing, Object.keys(when), spec, size, storageClass, accessMode].flatMap(fieldPaths);
}

function claimNameOf(resource: Manifest, claim: OperatorClaim): string | undefined {
  const existing =
    meetsCondition(claim.when, resource.body) && firstSet(resource.body, claim.existing)?.value;
  if (typeof existing !== 'string') return claimOf(resource, claim)?.name;
  return existing.includes('/') ? /^pvc:\/\/([^/]+)/.exec(existing)?.[1] : existing;
}

function claimOf(resource: Manifest, claim: OperatorClaim, user?: OperatorWorkload): Manifest | undefined {
  const { name, when, defaultAccessMode } = claim;
  const read = new FieldReader(resource.body);
  const written = read.copy(claim.spec, ['spec']);
  const className = read.copy(claim.storageClass, ['spec', 'storageClassName']);
  const mode = read.copy(claim.accessMode, ['spec', 'accessModes']);
  const size = read.copy(claim.size, SIZE_PATH);
  const isMade = when
    ? meetsCondition(when, resource.body)
    : (written ?? className ?? mode ?? size) !== undefined;
  // A size of 0 is how some operators are told to keep nothing.
  if (!name || !isMade || parseQuantity(size) === 0 || firstSet(resource.body, claim.existing))
    return undefined;
  const spec = {
    ...objectAt(written),
    ...(size !== undefined && { resources: { requests: { storage: size } } }),
    accessModes: [mode ?? valueAt(written, ['accessModes']) ?? defaultAccessMode ?? 'ReadWriteOnce'].flat(),
    storageClassName: className ?? valueAt(written, ['storageClassName']),
  };
  const made = operand(resource, ['v1', CLAIM_KIND, name], spec, read.sources);
  const mergesEdits = claim.mergesEdits && user && !isPaused(resource, user, read);
  return { ...made, madeBy: { resource, fields: read.sources, mergesEdits } };
}

function autoscalerOf(resource: Manifest, workload: OperatorWorkload, { kind, name }: Manifest): Manifest[] {
  const read = new FieldReader(resource.body);
  const maxReplicas = read.copy(workload.maxReplicas, ['spec', 'maxReplicas']);
  if (!maxReplicas) return [];
  const minReplicas = read.copy(workload.minReplicas, ['spec', 'minReplicas']);
  const spec = { scaleTargetRef: { kind, name }, minReplicas, maxReplicas };
  return [operand(resource, ['autoscaling/v2', 'HorizontalPodAutoscaler', name], spec, read.sources)];
}
