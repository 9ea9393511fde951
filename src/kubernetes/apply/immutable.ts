// The fields that the API server does not let an update change, for each kind.
import {
  isObject,
  objectAt,
  objectsAt,
  sameValue,
  startsWith,
  stringAt,
  valueAt,
  type Json,
  type JsonObject,
  type Path,
} from '../../yaml/index.js';
import { groupOf, type Manifest } from '../objects/index.js';
import { parseCount } from '../objects/quantity.js';
import { isCiphertext, isUnknown, unknownValue } from '../objects/unknown.js';
import { canonicalTemplate } from '../workloads/pod-defaults.js';
import { editsBetween, stored, type ImmutableEdit } from './edits.js';

/** An immutable field, with its value in the live object and after the update. */
type FieldValues = readonly [field: Path, live: Json | undefined, next: Json | undefined];
type Compare = (old: JsonObject, next: JsonObject) => FieldValues[];

const SELECTOR: Path = ['spec', 'selector'];
const TEMPLATE: Path = ['spec', 'template'];

const COMPARISONS: Readonly<Record<string, Compare>> = {
  'apps/Deployment': selector,
  'apps/DaemonSet': selector,
  'apps/ReplicaSet': selector,
  // Its claim templates are compared as claims.
  'apps/StatefulSet': (old, next) => [
    ...selector(old, next),
    ...fields(old, next, ['spec'], { serviceName: null, podManagementPolicy: 'OrderedReady' }),
  ],
  'batch/Job': job,
  '/Pod': pod,
  '/Service': service,
  '/Secret': (old, next) => [...fields(old, next, [], { type: 'Opaque' }), ...frozenData(old, next)],
  '/ConfigMap': frozenData,
  '/PersistentVolume': persistentVolume,
  'storage.k8s.io/StorageClass': storageClass,
  'storage.k8s.io/CSIDriver': (old, next) =>
    fields(old, next, ['spec'], { attachRequired: true, volumeLifecycleModes: ['Persistent'] }),
};

/** What the API server refuses in an update from one object to the other. Claims have rules of their own. */
export function immutableEdits(before: Manifest, after: Manifest): ImmutableEdit[] {
  const compare = COMPARISONS[`${groupOf(after)}/${after.kind}`];
  if (!compare || before.body === after.body) return [];
  // Another group's kind of the same name is another object.
  if (![groupOf(after), 'extensions'].includes(groupOf(before))) return [];
  const edits = compare(before.body, after.body).flatMap(([field, live, next]) =>
    editsBetween(live, next, field),
  );
  const isSuspendedJob = after.kind === 'Job' && valueAt(before.body, ['spec', 'suspend']) === true;
  return edits.map((edit) =>
    isSuspendedJob && edit.path[5] === 'resources'
      ? { ...edit, uncertain: true, allowedSince: '1.36' }
      : edit,
  );
}

/** Fields of one parent, each with its default. */
function fields(old: Json, next: Json, parent: Path, defaults: Record<string, Json>): FieldValues[] {
  return Object.entries(defaults).map(([key, fallback]) => {
    const path = [...parent, key];
    const read = (body: Json): Json | undefined => {
      const written = valueAt(body, path);
      return written === false ? false : (stored(written, key) ?? fallback ?? undefined);
    };
    return [path, read(old), read(next)];
  });
}

function selector(old: JsonObject, next: JsonObject): FieldValues[] {
  // The old API versions took the selector from the template.
  const live = valueAt(old, SELECTOR) ?? { matchLabels: valueAt(old, [...TEMPLATE, 'metadata', 'labels']) };
  const written = valueAt(next, SELECTOR);
  return written ? [[SELECTOR, stored(live), stored(written)]] : [];
}

/** What may change in a Job that was created suspended. */
const MUTABLE_WHILE_SUSPENDED: readonly Path[] = [
  ['metadata'],
  ['spec', 'nodeSelector'],
  ['spec', 'affinity', 'nodeAffinity'],
  ['spec', 'tolerations'],
  ['spec', 'schedulingGates'],
];

function job(old: JsonObject, next: JsonObject): FieldValues[] {
  const mutable = valueAt(old, ['spec', 'suspend']) === true ? MUTABLE_WHILE_SUSPENDED : [];
  const template = (body: JsonObject): JsonObject =>
    canonicalTemplate(without(objectAt(body, ...TEMPLATE) ?? {}, mutable));
  return [
    [TEMPLATE, template(old), template(next)],
    ...completions(objectAt(old, 'spec') ?? {}, objectAt(next, 'spec') ?? {}),
    ...fields(old, next, ['spec'], {
      selector: null,
      completionMode: 'NonIndexed',
      podFailurePolicy: null,
      successPolicy: null,
      backoffLimitPerIndex: null,
      managedBy: null,
    }).map(withoutConditionStatus),
  ];
}

/** A pattern of a failure policy matches `status: "True"` unless it says otherwise. */
function withoutConditionStatus([field, live, next]: FieldValues): FieldValues {
  const read = (value: Json | undefined): Json | undefined =>
    value &&
    (JSON.parse(JSON.stringify(value), (key, item: Json) =>
      key === 'status' && item === 'True' ? undefined : item,
    ) as Json);
  return [field, read(live), read(next)];
}

/** `completions` defaults to 1 only while `parallelism` is unset too, and a default stays in the live object. */
function completions(old: JsonObject, next: JsonObject): FieldValues[] {
  const count = (value: Json | undefined): Json | undefined => parseCount(value) ?? value ?? undefined;
  const [wasSet, isSet] = [old, next].map(({ parallelism }) => count(parallelism) !== undefined);
  const live = count(old.completions) ?? (wasSet ? undefined : 1);
  const kept = count(old.completions) === undefined ? live : undefined;
  const updated = count(next.completions) ?? kept ?? (wasSet && !isSet ? 1 : undefined);
  const isElastic = next.completionMode === 'Indexed' && updated === count(next.parallelism);
  return isElastic ? [] : [[['spec', 'completions'], live, updated]];
}

function pod(old: JsonObject, next: JsonObject): FieldValues[] {
  const mutable = ['activeDeadlineSeconds', 'tolerations', 'schedulingGates'].map((key) => ['spec', key]);
  const spec = (body: JsonObject): Json | undefined => {
    const written = { enableServiceLinks: true, ...objectAt(without(body, mutable), 'spec') };
    // The image may change, and the pull policy stays what the first image made it.
    const withOldImages = (key: string): Json[] =>
      objectsAt(written, key).map((container, index) => ({
        ...container,
        image: valueAt(old, ['spec', key, index, 'image']),
      }));
    const containers = {
      containers: withOldImages('containers'),
      initContainers: withOldImages('initContainers'),
    };
    return canonicalTemplate({ spec: { ...written, ...containers } }).spec;
  };
  // Tolerations may be added, and their seconds may change. Nothing else of one may.
  const tolerations = (body: JsonObject): Json[] =>
    objectsAt(body, 'spec', 'tolerations').map((each) => stored({ ...each, tolerationSeconds: null }) ?? {});
  const had = tolerations(old);
  const has = tolerations(next);
  const areKept = had.every((one) => has.some((other) => sameValue(one, other)));
  return [
    [['spec'], spec(old), spec(next)],
    [['spec', 'tolerations'], had, areKept ? had : has],
  ];
}

/** A live Service keeps its address, or stays headless, when the line goes. An ExternalName has neither. */
function service(old: JsonObject, next: JsonObject): FieldValues[] {
  const path = ['spec', 'clusterIP'];
  const live = stringAt(old, ...path) || undefined;
  const written = stringAt(next, ...path) || undefined;
  const isExternal = [old, next].some((body) => stringAt(body, 'spec', 'type') === 'ExternalName');
  // An address that is newly written may be the one that the Service was given.
  const isKnown = live !== undefined || written === 'None';
  return written !== undefined && isKnown && !isExternal ? [[path, live, written]] : [];
}

/** The values may be secret, so each is compared as a whole and stands as a word. */
function frozenData(old: JsonObject, next: JsonObject): FieldValues[] {
  if (old.immutable !== true) return [];
  const dataOf = (body: JsonObject): JsonObject => {
    const plain = Object.entries(objectAt(body, 'stringData') ?? {}).map(
      ([key, value]): [string, Json | undefined] => [
        key,
        typeof value === 'string' && !isUnknown(value) && !isCiphertext(value)
          ? Buffer.from(value).toString('base64')
          : value,
      ],
    );
    return { ...objectAt(body, 'binaryData'), ...objectAt(body, 'data'), ...Object.fromEntries(plain) };
  };
  const edits = editsBetween(dataOf(old), dataOf(next), []).map(
    ({ path: [key = ''], uncertain }): FieldValues => {
      const field =
        ['stringData', 'binaryData'].find((name) => valueAt(next, [name, key]) !== undefined) ?? 'data';
      return [[field, key], 'old', uncertain ? unknownValue('new') : 'new'];
    },
  );
  return [[['immutable'], true, next.immutable ?? false], ...edits];
}

function storageClass(old: JsonObject, next: JsonObject): FieldValues[] {
  // `parameters: {}` is stored as none, and then differs from itself in every update.
  const sendsEmpty = sameValue(next.parameters, {}) && !sameValue(old, next);
  return [
    ...fields(old, next, [], {
      provisioner: null,
      parameters: null,
      reclaimPolicy: 'Delete',
      volumeBindingMode: 'Immediate',
    }),
    [['parameters'], undefined, sendsEmpty ? {} : undefined],
  ];
}

const VOLUME_TYPES =
  'awsElasticBlockStore azureDisk azureFile cephfs cinder csi fc flexVolume flocker gcePersistentDisk glusterfs hostPath iscsi local nfs photonPersistentDisk portworxVolume quobyte rbd scaleIO storageos vsphereVolume'.split(
    ' ',
  );
const SOURCE_DEFAULTS: Readonly<Record<string, JsonObject>> = {
  azureDisk: { cachingMode: 'ReadWrite', fsType: 'ext4', kind: 'Shared' },
  iscsi: { iscsiInterface: 'default' },
  rbd: { pool: 'rbd', user: 'admin', keyring: '/etc/ceph/keyring' },
  scaleIO: { storageMode: 'ThinProvisioned', fsType: 'xfs' },
};
/** These may be set once. */
const SET_ONCE: readonly Path[] = [
  ['spec', 'nodeAffinity'],
  ['spec', 'csi', 'controllerExpandSecretRef'],
];

function persistentVolume(old: JsonObject, written: JsonObject): FieldValues[] {
  const next = without(
    written,
    SET_ONCE.filter((path) => stored(valueAt(old, path)) === undefined),
  );
  const source = (body: JsonObject, type: string): Json | undefined => {
    const value = stored(valueAt(body, ['spec', type]));
    return isObject(value) ? { ...SOURCE_DEFAULTS[type], ...value } : value;
  };
  return [
    ...VOLUME_TYPES.map((type): FieldValues => [['spec', type], source(old, type), source(next, type)]),
    ...fields(old, next, ['spec'], { volumeMode: 'Filesystem', nodeAffinity: null }),
  ];
}

/** A copy without these fields, and without the mappings that held nothing else. */
function without(object: JsonObject, paths: readonly Path[]): JsonObject {
  const entries = Object.entries(object).flatMap(([key, value]): [string, Json | undefined][] => {
    const inside = paths.filter((path) => startsWith(path, [key])).map((path) => path.slice(1));
    if (inside.some(({ length }) => length === 0)) return [];
    if (inside.length === 0 || !isObject(value)) return [[key, value]];
    const rest = without(value, inside);
    return sameValue(rest, {}) ? [] : [[key, rest]];
  });
  return Object.fromEntries(entries);
}
