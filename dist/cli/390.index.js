export const id = 390;
export const ids = [390];
export const modules = {

/***/ 23219:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ claimTemplateEdits),
/* harmony export */   c: () => (/* binding */ claimOriginEdits)
/* harmony export */ });
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46202);
/* harmony import */ var _objects_quantity_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1358);
/* harmony import */ var _workloads_mounts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(54983);
/* harmony import */ var _immutable_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80567);
// The edits that the API server refuses in a StatefulSet's claim templates, and in a claim's origin.




/** Every edit inside the claim templates that both StatefulSets have. Nothing in them may change. */
function claimTemplateEdits(before, after) {
    const olds = before.body === after.body ? [] : (0,_workloads_mounts_js__WEBPACK_IMPORTED_MODULE_0__/* .claimTemplatesOf */ .xF)(before);
    return (0,_workloads_mounts_js__WEBPACK_IMPORTED_MODULE_0__/* .claimTemplatesOf */ .xF)(after).flatMap(({ name, path, body }) => {
        const old = olds.find((template) => template.name === name);
        return old ? (0,_immutable_js__WEBPACK_IMPORTED_MODULE_1__/* .editsBetween */ .yx)(storedTemplate(old.body), storedTemplate(body), path) : [];
    });
}
function storedTemplate(body) {
    const spec = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .objectAt */ .lJ)(body, 'spec') ?? {};
    const amounts = (key) => Object.fromEntries(Object.entries((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .objectAt */ .lJ)(spec, 'resources', key) ?? {}).map(([name, amount]) => [
        name,
        (0,_objects_quantity_js__WEBPACK_IMPORTED_MODULE_3__/* .parseQuantity */ .L)(amount) ?? amount,
    ]));
    const resources = { requests: amounts('requests'), limits: amounts('limits') };
    return {
        metadata: (0,_immutable_js__WEBPACK_IMPORTED_MODULE_1__/* .stored */ .su)((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(body, ['metadata'])),
        spec: {
            volumeMode: 'Filesystem',
            ...(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .objectAt */ .lJ)((0,_immutable_js__WEBPACK_IMPORTED_MODULE_1__/* .stored */ .su)({ ...spec, resources })),
            // These two are stored even when empty.
            storageClassName: spec.storageClassName ?? undefined,
            selector: (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(spec.selector) ? ((0,_immutable_js__WEBPACK_IMPORTED_MODULE_1__/* .stored */ .su)(spec.selector) ?? {}) : undefined,
        },
    };
}
/** Edits of what a claim selects or is filled from. */
function claimOriginEdits(old, next) {
    const read = (body, key) => (0,_immutable_js__WEBPACK_IMPORTED_MODULE_1__/* .stored */ .su)((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(body, ['spec', key]));
    const sources = (body) => ['dataSourceRef', 'dataSource'].filter((key) => read(body, key));
    const [had, has] = [sources(old), sources(next)];
    const [oldKey = 'dataSource', key = oldKey] = [had[0], has[0]];
    const isSupported = (body, field) => field === 'dataSourceRef' ||
        ['PersistentVolumeClaim', 'VolumeSnapshot'].some((kind) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(body, ['spec', field, 'kind']) === kind);
    const source = (body, field) => isSupported(body, field) ? read(body, field) : undefined;
    // The API server copies either field into the other, which brings back one that is removed alone.
    const isRestored = had.length === 1 && has.length === 0;
    return [
        ...(0,_immutable_js__WEBPACK_IMPORTED_MODULE_1__/* .editsBetween */ .yx)(read(old, 'selector'), read(next, 'selector'), ['spec', 'selector']),
        ...(isRestored ? [] : (0,_immutable_js__WEBPACK_IMPORTED_MODULE_1__/* .editsBetween */ .yx)(source(old, oldKey), source(next, key), ['spec', key])),
    ];
}


/***/ }),

/***/ 80567:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yq: () => (/* binding */ deletesItsClaims),
/* harmony export */   kz: () => (/* binding */ immutableEdits),
/* harmony export */   su: () => (/* binding */ stored),
/* harmony export */   yx: () => (/* binding */ editsBetween)
/* harmony export */ });
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46202);
/* harmony import */ var _objects_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35132);
/* harmony import */ var _objects_quantity_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1358);
/* harmony import */ var _objects_unknown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83669);
/* harmony import */ var _workloads_pod_defaults_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45529);
// The fields that the API server does not let an update change, compared as it stores them.





const SELECTOR = ['spec', 'selector'];
const TEMPLATE = ['spec', 'template'];
const COMPARISONS = {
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
    '/PersistentVolume': persistentVolume,
    'storage.k8s.io/StorageClass': storageClass,
    'storage.k8s.io/CSIDriver': (old, next) => fields(old, next, ['spec'], { attachRequired: true, volumeLifecycleModes: ['Persistent'] }),
};
/** What the API server refuses in an update from one object to the other. Claims have rules of their own. */
function immutableEdits(before, after) {
    const compare = COMPARISONS[`${(0,_objects_index_js__WEBPACK_IMPORTED_MODULE_0__/* .groupOf */ .F8)(after)}/${after.kind}`];
    if (!compare || before.body === after.body)
        return [];
    // Another group's kind of the same name is another object.
    if (![(0,_objects_index_js__WEBPACK_IMPORTED_MODULE_0__/* .groupOf */ .F8)(after), 'extensions'].includes((0,_objects_index_js__WEBPACK_IMPORTED_MODULE_0__/* .groupOf */ .F8)(before)))
        return [];
    return compare(before.body, after.body).flatMap(([field, live, next]) => editsBetween(live, next, field));
}
/** The leaves at which two values of one immutable field differ. */
function editsBetween(live, next, field) {
    const under = (before, after, path) => {
        const whole = before === undefined ? after : after === undefined ? before : undefined;
        const isBranch = ((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(whole) || Array.isArray(whole)) && Object.keys(whole).length > 0;
        const empty = Array.isArray(whole) ? [] : {};
        const [left, right] = isBranch ? [before ?? empty, after ?? empty] : [before, after];
        return (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .differingPaths */ .Zk)(left, right).flatMap((rest) => {
            if (rest.length > 0)
                return under((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(left, rest), (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(right, rest), [...path, ...rest]);
            const uncertain = (0,_objects_unknown_js__WEBPACK_IMPORTED_MODULE_2__/* .mayBeEqual */ .rd)(before, after) || (0,_objects_unknown_js__WEBPACK_IMPORTED_MODULE_2__/* .holdsUnknown */ .D$)(String(path.at(-1)));
            return [{ field, path, before, after, uncertain }];
        });
    };
    return under(live, next, field);
}
const FREE_FORM_MAPS = new Set('labels annotations matchLabels parameters volumeAttributes options'.split(' '));
/** A value without the nulls, zero values and empty parts that the API server does not store. */
function stored(value, key = '') {
    if (Array.isArray(value))
        return value.length > 0 ? value.map((item) => stored(item) ?? item) : undefined;
    if (!(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value))
        return key === 'apiGroup' && value === '' ? value : value || undefined;
    const entries = Object.entries(value)
        .map(([name, item]) => [name, FREE_FORM_MAPS.has(key) ? (item ?? '') : stored(item, name)])
        .filter(([, item]) => item !== undefined);
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
/** Fields of one parent, each with its default. */
function fields(old, next, parent, defaults) {
    return Object.entries(defaults).map(([key, fallback]) => {
        const path = [...parent, key];
        const read = (body) => {
            const written = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(body, path);
            return written === false ? false : (stored(written, key) ?? fallback ?? undefined);
        };
        return [path, read(old), read(next)];
    });
}
function selector(old, next) {
    // The old API versions took the selector from the template.
    const live = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(old, SELECTOR) ?? { matchLabels: (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(old, [...TEMPLATE, 'metadata', 'labels']) };
    const written = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(next, SELECTOR);
    return written ? [[SELECTOR, stored(live), stored(written)]] : [];
}
/** What may change in a Job that was created suspended. Kubernetes 1.35 can allow resources too. */
const MUTABLE_WHILE_SUSPENDED = [
    ['metadata'],
    ['spec', 'nodeSelector'],
    ['spec', 'affinity', 'nodeAffinity'],
    ['spec', 'tolerations'],
    ['spec', 'schedulingGates'],
];
function job(old, next) {
    const mutable = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(old, ['spec', 'suspend']) === true ? MUTABLE_WHILE_SUSPENDED : [];
    const template = (body) => (0,_workloads_pod_defaults_js__WEBPACK_IMPORTED_MODULE_3__/* .canonicalTemplate */ .Z)(without((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .objectAt */ .lJ)(body, ...TEMPLATE) ?? {}, mutable));
    return [
        [TEMPLATE, template(old), template(next)],
        ...completions((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .objectAt */ .lJ)(old, 'spec') ?? {}, (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .objectAt */ .lJ)(next, 'spec') ?? {}),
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
function withoutConditionStatus([field, live, next]) {
    const read = (value) => value &&
        JSON.parse(JSON.stringify(value), (key, item) => key === 'status' && item === 'True' ? undefined : item);
    return [field, read(live), read(next)];
}
/** `completions` defaults to 1 only while `parallelism` is unset too, and a default stays in the live object. */
function completions(old, next) {
    const count = (value) => (0,_objects_quantity_js__WEBPACK_IMPORTED_MODULE_4__/* .parseCount */ .z)(value) ?? value ?? undefined;
    const [wasSet, isSet] = [old, next].map(({ parallelism }) => count(parallelism) !== undefined);
    const live = count(old.completions) ?? (wasSet ? undefined : 1);
    const kept = count(old.completions) === undefined ? live : undefined;
    const updated = count(next.completions) ?? kept ?? (wasSet && !isSet ? 1 : undefined);
    const isElastic = next.completionMode === 'Indexed' && updated === count(next.parallelism);
    return isElastic ? [] : [[['spec', 'completions'], live, updated]];
}
function pod(old, next) {
    const mutable = ['activeDeadlineSeconds', 'tolerations', 'schedulingGates'].map((key) => ['spec', key]);
    const spec = (body) => {
        const written = { enableServiceLinks: true, ...(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .objectAt */ .lJ)(without(body, mutable), 'spec') };
        // The image may change, and the pull policy stays what the first image made it.
        const withOldImages = (key) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .objectsAt */ .yR)(written, key).map((container, index) => ({
            ...container,
            image: (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(old, ['spec', key, index, 'image']),
        }));
        const containers = {
            containers: withOldImages('containers'),
            initContainers: withOldImages('initContainers'),
        };
        return (0,_workloads_pod_defaults_js__WEBPACK_IMPORTED_MODULE_3__/* .canonicalTemplate */ .Z)({ spec: { ...written, ...containers } }).spec;
    };
    const [had, has] = [(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .listAt */ .gT)(old, 'spec', 'tolerations'), (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .listAt */ .gT)(next, 'spec', 'tolerations')];
    return [
        [['spec'], spec(old), spec(next)],
        // Tolerations may be added, but not removed.
        [['spec', 'tolerations'], had, has.length < had.length ? has : had],
    ];
}
function storageClass(old, next) {
    // `parameters: {}` is stored as none, and then differs from itself in every update.
    const sendsEmpty = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .sameValue */ .eE)(next.parameters, {}) && !(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .sameValue */ .eE)(old, next);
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
const VOLUME_TYPES = 'awsElasticBlockStore azureDisk azureFile cephfs cinder csi fc flexVolume flocker gcePersistentDisk glusterfs hostPath iscsi local nfs photonPersistentDisk portworxVolume quobyte rbd scaleIO storageos vsphereVolume'.split(' ');
const SOURCE_DEFAULTS = {
    azureDisk: { cachingMode: 'ReadWrite', fsType: 'ext4', kind: 'Shared' },
    iscsi: { iscsiInterface: 'default' },
    rbd: { pool: 'rbd', user: 'admin', keyring: '/etc/ceph/keyring' },
    scaleIO: { storageMode: 'ThinProvisioned', fsType: 'xfs' },
};
/** These may be set once. */
const SET_ONCE = [
    ['spec', 'nodeAffinity'],
    ['spec', 'csi', 'controllerExpandSecretRef'],
];
function persistentVolume(old, written) {
    const next = without(written, SET_ONCE.filter((path) => stored((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(old, path)) === undefined));
    const source = (body, type) => {
        const value = stored((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(body, ['spec', type]));
        return (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value) ? { ...SOURCE_DEFAULTS[type], ...value } : value;
    };
    return [
        ...VOLUME_TYPES.map((type) => [['spec', type], source(old, type), source(next, type)]),
        ...fields(old, next, ['spec'], { volumeMode: 'Filesystem', nodeAffinity: null }),
    ];
}
/** A copy without these fields, and without the mappings that held nothing else. */
function without(object, paths) {
    const entries = Object.entries(object).flatMap(([key, value]) => {
        const inside = paths.filter((path) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .startsWith */ .w1)(path, [key])).map((path) => path.slice(1));
        if (inside.some(({ length }) => length === 0))
            return [];
        if (inside.length === 0 || !(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value))
            return [[key, value]];
        const rest = without(value, inside);
        return (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .sameValue */ .eE)(rest, {}) ? [] : [[key, rest]];
    });
    return Object.fromEntries(entries);
}
/** Whether deleting a StatefulSet deletes the claims of its templates. */
function deletesItsClaims({ body }) {
    const policy = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(body, 'spec', 'persistentVolumeClaimRetentionPolicy', 'whenDeleted');
    return policy === 'Delete' && (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .listAt */ .gT)(body, 'spec', 'volumeClaimTemplates').length > 0;
}


/***/ }),

/***/ 52735:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ applyPlanOf)
/* harmony export */ });
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46202);
/* harmony import */ var _objects_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35132);
// How objects reach the cluster: what kubectl, Helm, Flux and Argo CD do with each one.


function applyPlanOf(manifest, applier) {
    if (manifest.madeBy) {
        // An operator updates its operands whole, whenever its resource is applied.
        const { phase, leftAlone } = applyPlanOf(manifest.madeBy.resource, applier);
        return { phase, leftAlone, force: false, alwaysRecreated: false };
    }
    const argoOptions = (0,_objects_index_js__WEBPACK_IMPORTED_MODULE_0__/* .commaList */ .od)((0,_objects_index_js__WEBPACK_IMPORTED_MODULE_0__/* .annotationOf */ .lW)(manifest, 'argocd.argoproj.io/sync-options'));
    const options = readsAnnotationsOf(applier, 'argocd') ? argoOptions : [];
    const flux = (name) => fluxPolicy(manifest, applier, name);
    const mode = options.includes('ServerSideApply=true')
        ? 'server-side'
        : options.includes('ServerSideApply=false')
            ? 'client-side'
            : applier.mode;
    // Argo CD never reads `Replace=false`, and Helm replaces only where it applies client-side.
    const replace = options.includes('Replace=true') ||
        (applier.replace === true && (applier.tool === 'argocd' || mode === 'client-side'));
    // Without Replace, Argo CD's Force fails a server-side sync and recreates nothing.
    const argoForce = options.includes('Force=true') && (replace || mode !== 'server-side');
    const force = argoForce || flux('force') === 'enabled' || applier.force === true;
    const possibleMode = mode === 'unknown' && applier.chart ? 'chart' : mode;
    return {
        phase: phaseOf(manifest, applier),
        leftAlone: ['ignore', 'ifnotpresent'].includes(flux('ssa')) || flux('reconcile') === 'disabled',
        force,
        alwaysRecreated: argoForce && replace,
        serverSide: possibleMode === 'client-side' || force || replace ? undefined : possibleMode,
    };
}
function phaseOf(manifest, applier) {
    const argo = (0,_objects_index_js__WEBPACK_IMPORTED_MODULE_0__/* .commaList */ .od)((0,_objects_index_js__WEBPACK_IMPORTED_MODULE_0__/* .annotationOf */ .lW)(manifest, 'argocd.argoproj.io/hook'));
    const helm = (0,_objects_index_js__WEBPACK_IMPORTED_MODULE_0__/* .commaList */ .od)((0,_objects_index_js__WEBPACK_IMPORTED_MODULE_0__/* .annotationOf */ .lW)(manifest, 'helm.sh/hook'));
    if (argo.length > 0 && (applier.tool === 'argocd' || (helm.length === 0 && applier.tool !== 'flux'))) {
        if (argo.includes('Skip'))
            return 'never';
        if (argo.includes('PostSync') || argo.includes('Sync'))
            return 'after';
        return argo.includes('PreSync') ? 'before' : 'never';
    }
    if (helm.length === 0)
        return 'main';
    // Argo CD cannot tell an install from an upgrade, so it runs install hooks on every sync.
    const events = applier.tool === 'argocd' ? ['upgrade', 'install'] : ['upgrade'];
    if (events.some((event) => helm.includes(`post-${event}`)))
        return 'after';
    return events.some((event) => helm.includes(`pre-${event}`)) ? 'before' : 'never';
}
/** With no applier known, a tool's annotation is the best evidence that the tool is in use. */
function readsAnnotationsOf({ mode, tool }, wanted) {
    return tool === undefined ? mode === 'unknown' : tool === wanted && mode !== 'helm-release';
}
function fluxPolicy(manifest, applier, name) {
    if (!readsAnnotationsOf(applier, 'flux'))
        return '';
    const key = `kustomize.toolkit.fluxcd.io/${name}`;
    const value = (0,_objects_index_js__WEBPACK_IMPORTED_MODULE_0__/* .annotationOf */ .lW)(manifest, key) ?? (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(manifest.body, 'metadata', 'labels', key);
    return value?.toLowerCase() ?? '';
}


/***/ }),

/***/ 31504:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lx: () => (/* binding */ mayBeSame),
/* harmony export */   Op: () => (/* binding */ liveKey),
/* harmony export */   VO: () => (/* binding */ mayShareCluster),
/* harmony export */   Ym: () => (/* binding */ onOneCluster),
/* harmony export */   eB: () => (/* binding */ Transition),
/* harmony export */   v9: () => (/* binding */ holds)
/* harmony export */ });
/* unused harmony export Side */
/* harmony import */ var _objects_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35132);
/* harmony import */ var _objects_lookup_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37921);
/* harmony import */ var _objects_unknown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83669);
// What each applier has put on a cluster, on both sides of a change.



/** A Namespace has none of its own, whatever its target gives it. */
function liveKey(ref) {
    return (0,_objects_index_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(ref.kind === 'Namespace' ? { ...ref, namespace: '' } : ref);
}
const keysOf = (0,_objects_lookup_js__WEBPACK_IMPORTED_MODULE_1__/* .memoized */ .x)((set) => new Set(set.objects.map(liveKey)));
function holds(set, ref) {
    return keysOf(set).has(liveKey(ref));
}
function onOneCluster(one, other) {
    return one.root === other.root && one.destination === other.destination;
}
function mayShareCluster(one, other) {
    const areApart = one.root !== other.root && one.family !== undefined && one.family === other.family;
    return one.destination === other.destination && !areApart;
}
/** The sets of one side, indexed. */
class Side {
    sets;
    byTarget = new Map();
    byCluster = new Map();
    byOwner = new Map();
    byKey = new Map();
    constructor(sets) {
        this.sets = sets;
        for (const set of sets) {
            this.byTarget.set(set.target, set);
            (0,_objects_lookup_js__WEBPACK_IMPORTED_MODULE_1__/* .cached */ .PO)(this.byCluster, clusterKey(set), () => []).push(set);
            (0,_objects_lookup_js__WEBPACK_IMPORTED_MODULE_1__/* .cached */ .PO)(this.byOwner, `${clusterKey(set)} ${set.owner.id}`, () => []).push(set);
            for (const object of set.objects)
                (0,_objects_lookup_js__WEBPACK_IMPORTED_MODULE_1__/* .cached */ .PO)(this.byKey, `${clusterKey(set)} ${liveKey(object)}`, () => []).push({ set, object });
        }
    }
    target(id) {
        return this.byTarget.get(id ?? '');
    }
    /** The sets on the same cluster as one of either side. */
    around(set) {
        return this.byCluster.get(clusterKey(set)) ?? [];
    }
    /** The sets of the same owner. An Application with several sources has several. */
    ownedLike(set) {
        return this.byOwner.get(`${clusterKey(set)} ${set.owner.id}`) ?? [];
    }
    find(near, ref) {
        return this.byKey.get(`${clusterKey(near)} ${liveKey(ref)}`) ?? [];
    }
}
/** Both sides of a change. */
class Transition {
    before;
    after;
    /** The objects that their cluster did not have before. */
    added;
    constructor(before, after) {
        this.before = new Side(before);
        this.after = new Side(after);
        const deployed = after.filter((set) => !set.isUndeployed);
        this.added = deployed.flatMap((set) => set.objects
            .filter((object) => this.before.find(set, object).length === 0)
            .map((object) => ({ set, object })));
    }
    /** What the owner of a base set applies after the change. Its object may have moved to another root. */
    successors = (0,_objects_lookup_js__WEBPACK_IMPORTED_MODULE_1__/* .memoized */ .x)((set) => {
        const same = this.after.ownedLike(set);
        if (same.length > 0 || !('object' in set.owner))
            return same;
        return this.after.sets.filter((other) => !other.isUndeployed &&
            other.owner.id === set.owner.id &&
            mayShareCluster(set, other) &&
            this.before.ownedLike(other).length === 0);
    });
    /** A successor that may hold a base set's object unseen. What failed before the change too did not hold it. */
    unrenderedSuccessor(set) {
        return this.successors(set).find(({ gaps }) => gaps.some((gap) => !set.gaps.includes(gap)));
    }
    /** The folder that has an object after the change, but that nothing deploys. */
    undeployedHolder({ kind, name }) {
        return this.after.sets.find(({ isUndeployed, parent, objects }) => isUndeployed &&
            parent === undefined &&
            objects.some((each) => each.kind === kind && each.name === name));
    }
    /** Who declares an object of a base set after the change. Environments reuse names, so another root must gain it. */
    declarers(set, ref) {
        const near = this.after.find(set, ref);
        if (near.length > 0)
            return near;
        return this.added.filter((other) => other.object.kind === ref.kind &&
            mayShareCluster(set, other.set) &&
            (liveKey(other.object) === liveKey(ref) ||
                (onOneCluster(set, other.set) && mayBeSame(ref, other.object))));
    }
}
/** Whether two names that read differently may be one, since a variable in them cannot be read. */
function mayBeSame(one, other) {
    return ['namespace', 'name'].every((field) => one[field] === other[field] || (0,_objects_unknown_js__WEBPACK_IMPORTED_MODULE_2__/* .mayBeEqual */ .rd)(one[field], other[field]));
}
function clusterKey({ root, destination }) {
    return `${root}\0${destination}`;
}


/***/ }),

/***/ 82956:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ql: () => (/* binding */ Deletions),
/* harmony export */   Ry: () => (/* binding */ protectionFor),
/* harmony export */   hh: () => (/* binding */ certaintyOf)
/* harmony export */ });
/* unused harmony export RETENTION_POLICY */
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46202);
/* harmony import */ var _apply_claim_edits_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(23219);
/* harmony import */ var _apply_immutable_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(80567);
/* harmony import */ var _objects_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35132);
/* harmony import */ var _objects_lookup_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37921);
/* harmony import */ var _objects_quantity_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1358);
/* harmony import */ var _storage_claims_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(74281);
/* harmony import */ var _apply_sets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31504);
/* harmony import */ var _owners_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51998);
// Follows a deletion down the tree of owners: from the object that leaves the manifests to each one that goes with it.









function certaintyOf(deletion) {
    return _owners_js__WEBPACK_IMPORTED_MODULE_0__/* .CERTAINTIES */ .sk.findLast((level) => deletion.some(({ certainty }) => certainty === level)) ?? 'certain';
}
const RETENTION_POLICY = ['spec', 'persistentVolumeClaimRetentionPolicy'];
/** Tells what a change deletes of the base's objects. */
class Deletions {
    change;
    clusterState;
    owners = new Map();
    namespaces = new Map();
    constructor(change, clusterState) {
        this.change = change;
        this.clusterState = clusterState;
    }
    of({ set, object }) {
        return strongest([this.byOwner(set, object), this.ofNamespace(set, object.namespace)]);
    }
    /** Deleting a Namespace deletes all that is in it, however annotated. */
    ofNamespace(near, name) {
        const declared = this.change.before.find(near, { kind: 'Namespace', namespace: '', name });
        return strongest(declared.map(({ set, object }) => once(this.namespaces, object, () => this.byOwner(set, object))));
    }
    /** For the claim that one pod of a StatefulSet has from a template. No applier knows of such a claim. */
    ofTemplateClaim(statefulSet, ordinal) {
        const { set, object } = statefulSet;
        const deletes = (source, when) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(source.body, ...RETENTION_POLICY, when) === 'Delete';
        const removal = deletes(object, 'whenDeleted') ? this.byOwner(set, object) : undefined;
        const next = this.change.declarers(set, object)[0]?.object;
        const edit = next && deletes(next, 'whenScaled') ? scaleDown(object, next, ordinal) : undefined;
        return strongest([
            removal && [...removal, { ...statefulSet, action: 'when-deleted', certainty: 'certain' }],
            edit && [{ ...statefulSet, action: 'when-scaled', certainty: 'certain', edit }],
            this.ofNamespace(set, object.namespace),
        ]);
    }
    /** What ends a set's owner, or makes it start over. */
    ofOwner(set) {
        return once(this.owners, set, () => {
            const { owner } = set;
            if (!('object' in owner) || !(0,_owners_js__WEBPACK_IMPORTED_MODULE_0__/* .cascades */ .GP)(owner))
                return undefined;
            const { object } = owner;
            const parent = this.change.before.target(set.parent);
            const generated = owner.type === 'application' ? owner.generated : undefined;
            const removal = parent && generated?.deletedWithSet !== false ? this.of({ set: parent, object }) : undefined;
            const [next] = this.change.successors(set);
            const edit = next && (0,_owners_js__WEBPACK_IMPORTED_MODULE_0__/* .identityChange */ .F9)(owner, next.owner);
            return strongest([
                edit && [{ set, object, action: 'reinstall', certainty: 'certain', edit }],
                removal,
                generated?.deletedWhenDropped ? this.notGenerated(set, object, next) : undefined,
            ]);
        });
    }
    notGenerated(set, object, next) {
        const isOfSet = ({ owner }) => 'object' in owner && (0,_objects_index_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)(owner.object) === (0,_objects_index_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)(object);
        const made = this.change.after.sets.filter((other) => other.root === set.root && isOfSet(other));
        // The Application may have another destination now, or come from a generator that cannot be expanded.
        const mayRemain = made.some(({ owner }) => owner.id === set.owner.id || (owner.type === 'application' && !owner.generated));
        const parent = this.change.before.target(set.parent);
        if (mayRemain || !parent || this.change.declarers(parent, object).length === 0)
            return undefined;
        return [{ set, object, action: 'not-generated', certainty: next ? 'race' : 'certain', rival: next }];
    }
    byOwner(set, object) {
        // No applier knows of what an operator makes, and whether the operator deletes it is its own affair.
        if (object.madeBy)
            return undefined;
        const ended = (0,_owners_js__WEBPACK_IMPORTED_MODULE_0__/* .isHook */ .IA)(set.owner, object) ? undefined : this.ofOwner(set);
        const cascade = ended && this.step(set, object, 'cascade', 'certain');
        return strongest([cascade && [...ended, cascade], this.onUpgrade(set, object)]);
    }
    /** What an owner that lives on does to an object. */
    onUpgrade(set, object) {
        const successors = this.change.successors(set);
        const [next] = successors;
        // Whoever applied a folder that is gone may have applied the folder above it.
        const { owner } = set;
        if (!next && owner.type !== 'unknown' && !(owner.type === 'helm' && owner.uninstalledWhenRemoved))
            return undefined;
        if (next && (0,_owners_js__WEBPACK_IMPORTED_MODULE_0__/* .identityChange */ .F9)(set.owner, next.owner))
            return undefined;
        const kept = this.change.declarers(set, object).find((other) => successors.includes(other.set));
        if (kept && (0,_owners_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecreatedHook */ .pv)(kept.set.owner, kept.object) && isUpgraded(set, kept.set))
            return [{ set, object, action: 'hook', certainty: 'certain' }];
        if ((0,_owners_js__WEBPACK_IMPORTED_MODULE_0__/* .isHook */ .IA)(set.owner, object) || hasRandomName(object))
            return undefined;
        if (kept && (0,_owners_js__WEBPACK_IMPORTED_MODULE_0__/* .isReplacedOnSync */ .fI)(kept.set.owner, object, kept.object) && isUpgraded(set, kept.set))
            return isOnlyReplaced(object, kept.object)
                ? [{ set, object, action: 'replace', certainty: 'certain' }]
                : undefined;
        // An object that becomes a hook leaves a release's manifest.
        const stays = kept
            ? !(0,_owners_js__WEBPACK_IMPORTED_MODULE_0__/* .isHook */ .IA)(kept.set.owner, kept.object) || kept.set.owner.type === 'application'
            : this.change.unrenderedSuccessor(set) !== undefined ||
                successors.some((other) => (0,_apply_sets_js__WEBPACK_IMPORTED_MODULE_3__/* .holds */ .v9)(other, object));
        if (stays)
            return undefined;
        const isEmptied = successors.every(({ objects }) => objects.length === 0);
        const certainty = (0,_owners_js__WEBPACK_IMPORTED_MODULE_0__/* .pruning */ .cv)(set.owner, next?.owner ?? set.owner, isEmptied);
        const step = certainty && this.step(set, object, 'prune', certainty);
        // By the time that a person prunes, the new owner has long taken it over.
        const isHandedOver = step?.rival && (certainty === 'manual' || set.owner.type === 'unknown');
        return step && !isHandedOver ? [step] : undefined;
    }
    step(set, object, action, given) {
        const protection = (0,_owners_js__WEBPACK_IMPORTED_MODULE_0__/* .protectionOf */ .fA)(set.owner, action, object, this.live(object));
        if (protection === 'kept')
            return undefined;
        const rival = this.change
            .declarers(set, object)
            .find((other) => other.set.owner.id !== set.owner.id || other.set.root !== set.root);
        const isRace = given === 'certain' && rival && (0,_owners_js__WEBPACK_IMPORTED_MODULE_0__/* .takesOver */ .nt)(set.owner, rival.set.owner, rival.object);
        const certainty = protection === 'confirm' ? 'manual' : isRace ? 'race' : given;
        const undeployed = rival ? undefined : this.change.undeployedHolder(object);
        return { set, object, action, certainty, rival: rival?.set, undeployed };
    }
    live(ref) {
        return (0,_objects_lookup_js__WEBPACK_IMPORTED_MODULE_4__/* .withKey */ .iC)(this.clusterState, (0,_apply_sets_js__WEBPACK_IMPORTED_MODULE_3__/* .liveKey */ .Op)(ref))[0];
    }
}
/** Owners often apply their own object, so a question that comes back to itself has no answer. */
function once(known, key, find) {
    return (0,_objects_lookup_js__WEBPACK_IMPORTED_MODULE_4__/* .cached */ .PO)(known, key, () => {
        known.set(key, undefined);
        return find();
    });
}
function strongest(deletions) {
    const rank = (deletion) => _owners_js__WEBPACK_IMPORTED_MODULE_0__/* .CERTAINTIES */ .sk.indexOf(certaintyOf(deletion));
    return deletions.filter((deletion) => deletion !== undefined).sort((a, b) => rank(a) - rank(b))[0];
}
/** Whether claims go with a replaced object that has no immutable edit. Other rules report such an edit. */
function isOnlyReplaced(before, after) {
    if (before.kind === 'StatefulSet')
        return [...(0,_apply_immutable_js__WEBPACK_IMPORTED_MODULE_5__/* .immutableEdits */ .kz)(before, after), ...(0,_apply_claim_edits_js__WEBPACK_IMPORTED_MODULE_6__/* .claimTemplateEdits */ .A)(before, after)].length === 0;
    if (before.kind !== _storage_claims_js__WEBPACK_IMPORTED_MODULE_7__/* .CLAIM_KIND */ .kQ)
        return before.kind === 'Namespace';
    const fixed = ({ body }) => ({ ...(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .objectAt */ .lJ)(body, 'spec'), resources: null });
    return ((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .sameValue */ .eE)(fixed(before), fixed(after)) && ((0,_storage_claims_js__WEBPACK_IMPORTED_MODULE_7__/* .sizeOf */ .$d)(before.body) ?? 0) <= ((0,_storage_claims_js__WEBPACK_IMPORTED_MODULE_7__/* .sizeOf */ .$d)(after.body) ?? Infinity));
}
function hasRandomName({ volatile = [] }) {
    return volatile.some(({ path }) => path.join('.') === 'metadata.name');
}
function isUpgraded(before, after) {
    const bodies = ({ objects }) => objects.map(({ body }) => body);
    return before.objects !== after.objects && !(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .sameValue */ .eE)(bodies(before), bodies(after));
}
/** The edit that takes the pod of this ordinal away. Without a written count, an autoscaler decides. */
function scaleDown(before, after, ordinal) {
    const [replicas, start] = [
        ['spec', 'replicas'],
        ['spec', 'ordinals', 'start'],
    ];
    const count = ({ body }, path) => (0,_objects_quantity_js__WEBPACK_IMPORTED_MODULE_8__/* .parseCount */ .z)((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(body, path));
    const edit = (what, path, fallback) => ({
        what,
        from: String(count(before, path) ?? fallback),
        to: String(count(after, path) ?? fallback),
        path,
    });
    const first = count(after, start) ?? 0;
    if (count(before, replicas) === 0)
        return undefined;
    if (ordinal < first)
        return edit('first ordinal', start, 0);
    if (ordinal < first + (count(after, replicas) ?? Infinity))
        return undefined;
    return first < (count(before, start) ?? 0)
        ? edit('first ordinal', start, 0)
        : edit('replicas', replicas, 1);
}
/** The protection that the deleting owner honours. Undefined if the owner is unknown, or if the base cannot help. */
function protectionFor(deletion) {
    if (deletion[0].action === 'replace')
        return undefined;
    // An object that only changes hands is protected itself, so that nothing below it is uninstalled.
    const handedOver = deletion.find(({ set, rival, action }) => rival && !(0,_owners_js__WEBPACK_IMPORTED_MODULE_0__/* .isRelease */ .MU)(set.owner) && action !== 'not-generated');
    const { set, object, action } = handedOver ?? deletion.at(-1) ?? deletion[0];
    if (action === 'when-deleted')
        return { set, object, path: [...RETENTION_POLICY, 'whenDeleted'], value: 'Retain' };
    const annotation = action === 'prune' || action === 'cascade' ? (0,_owners_js__WEBPACK_IMPORTED_MODULE_0__/* .protectingAnnotation */ .BG)(set.owner, object) : undefined;
    return (annotation && { set, object, path: ['metadata', 'annotations', annotation[0]], value: annotation[1] });
}


/***/ }),

/***/ 51998:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BG: () => (/* binding */ protectingAnnotation),
/* harmony export */   F9: () => (/* binding */ identityChange),
/* harmony export */   GP: () => (/* binding */ cascades),
/* harmony export */   IA: () => (/* binding */ isHook),
/* harmony export */   MU: () => (/* binding */ isRelease),
/* harmony export */   cv: () => (/* binding */ pruning),
/* harmony export */   fA: () => (/* binding */ protectionOf),
/* harmony export */   fI: () => (/* binding */ isReplacedOnSync),
/* harmony export */   nt: () => (/* binding */ takesOver),
/* harmony export */   pv: () => (/* binding */ isRecreatedHook),
/* harmony export */   sk: () => (/* binding */ CERTAINTIES)
/* harmony export */ });
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46202);
/* harmony import */ var _objects_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35132);
/* harmony import */ var _objects_unknown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83669);
// Who deletes the objects that leave the manifests, and which protection each of them honours.



/** Strongest first. `manual` waits for a person, and `unknown` depends on an applier that nothing describes. */
const CERTAINTIES = ['certain', 'race', 'manual', 'unknown'];
const HELM_POLICY = 'helm.sh/resource-policy';
const FLUX_PRUNE = 'kustomize.toolkit.fluxcd.io/prune';
const ARGO_OPTIONS = 'argocd.argoproj.io/sync-options';
function isRelease(owner) {
    return owner.type === 'helm' || owner.type === 'managed-release';
}
/** Whether an owner that lives on deletes what it no longer applies. `isEmptied`: it applies nothing any more. */
function pruning(before, after, isEmptied) {
    const of = (owner) => {
        if (isRelease(owner))
            return 'certain';
        if (owner.type === 'application')
            return owner.automatedPrune && (owner.allowEmpty || !isEmptied) ? 'certain' : 'manual';
        return owner.prune === undefined ? 'unknown' : owner.prune ? 'certain' : undefined;
    };
    const [old, next] = [of(before), of(after)];
    // The owner's new settings and its new manifests reach the cluster in no fixed order.
    return old === next ? old : old === 'certain' || next === 'certain' ? 'race' : next;
}
/** Whether deleting an owner deletes its objects. A suspended Flux object leaves them. */
function cascades(owner) {
    return 'object' in owner && !owner.suspended && (owner.type === 'managed-release' || owner.cascades);
}
/** The first part of a release's identity that changes. Its controller then uninstalls it and installs anew. */
function identityChange(before, after) {
    if (before.type !== 'managed-release' || after.type !== 'managed-release')
        return undefined;
    for (const [what, { value: to, path, changesInPlace }] of Object.entries(after.identity)) {
        const from = changesInPlace ? undefined : before.identity[what]?.value;
        if (from !== undefined && to !== undefined && from !== to && !(0,_objects_unknown_js__WEBPACK_IMPORTED_MODULE_0__/* .mayBeEqual */ .rd)(from, to))
            return { what, from, to, path };
    }
    return undefined;
}
/** What protects an object from its owner. `live` is the cluster's own copy, if it was saved. */
function protectionOf(owner, removal, object, live = object) {
    // An uninstall reads the release's stored manifest, never the cluster, and spares an object with any policy.
    if (isRelease(owner) && removal === 'cascade')
        return (0,_objects_index_js__WEBPACK_IMPORTED_MODULE_1__/* .annotationOf */ .lW)(object, HELM_POLICY) === undefined ? undefined : 'kept';
    const copies = [object, live];
    const isKeptByHelm = copies.some((copy) => (0,_objects_index_js__WEBPACK_IMPORTED_MODULE_1__/* .annotationOf */ .lW)(copy, HELM_POLICY) === 'keep');
    const isKeptByFlux = copies.some((copy) => fluxSetting(copy, 'prune') === 'disabled');
    if (isRelease(owner))
        return isKeptByHelm ? 'kept' : undefined;
    if (owner.type === 'kustomization') {
        // These two stop Flux from applying the object, so from a manifest they never reach the cluster.
        const isIgnored = live !== object &&
            (fluxSetting(live, 'reconcile') === 'disabled' || fluxSetting(live, 'ssa') === 'ignore');
        const isCommon = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .stringAt */ .bX)(owner.object.body, 'spec', 'commonMetadata', 'labels', FLUX_PRUNE) === 'disabled';
        return isKeptByFlux || isIgnored || isCommon ? 'kept' : undefined;
    }
    const option = removal === 'prune' ? 'Prune=' : 'Delete=';
    const value = [...copies.flatMap(syncOptionsOf), ...(owner.type === 'application' ? owner.syncOptions : [])]
        .find((each) => each.startsWith(option))
        ?.slice(option.length);
    // With no applier known, a tool's annotation is the best evidence that the tool is in use.
    if (owner.type === 'unknown' && (isKeptByFlux || isKeptByHelm))
        return 'kept';
    if (value === 'false' || (removal === 'cascade' && isKeptByHelm))
        return 'kept';
    return value === 'confirm' ? 'confirm' : undefined;
}
/** The annotation that keeps an object from this owner. None if the owner is not known. */
function protectingAnnotation(owner, object) {
    if (isRelease(owner))
        return [HELM_POLICY, 'keep'];
    if (owner.type === 'kustomization')
        return [FLUX_PRUNE, 'disabled'];
    const others = syncOptionsOf(object).filter((option) => !/^(Prune|Delete)=/.test(option));
    return owner.type === 'application'
        ? [ARGO_OPTIONS, [...others, 'Prune=false', 'Delete=false'].join(',')]
        : undefined;
}
/** Whether a new owner marks an existing object as its own, which stops the old owner from deleting it. */
function takesOver(old, next, object) {
    // Helm deletes what its manifest lists, whoever owns it by then.
    if (isRelease(old))
        return false;
    if (old.type === 'unknown')
        return true;
    const isSkipped = ['ifnotpresent', 'ignore'].includes(fluxSetting(object, 'ssa')) ||
        fluxSetting(object, 'reconcile') === 'disabled';
    return next.type === old.type && !(next.type === 'kustomization' && isSkipped);
}
/** A hook is no part of a release's manifest, so it is never pruned or uninstalled. */
function isHook(owner, object) {
    const names = isRelease(owner)
        ? ['helm.sh/hook']
        : owner.type === 'application'
            ? ['helm.sh/hook', 'argocd.argoproj.io/hook']
            : [];
    return names.some((name) => (0,_objects_index_js__WEBPACK_IMPORTED_MODULE_1__/* .annotationOf */ .lW)(object, name) !== undefined);
}
/** Whether each upgrade deletes this hook and makes it anew, as it does by default. `keep` does not stop that. */
function isRecreatedHook(owner, object) {
    const list = (name) => ['helm.sh', ...(isRelease(owner) ? [] : ['argocd.argoproj.io'])].flatMap((prefix) => (0,_objects_index_js__WEBPACK_IMPORTED_MODULE_1__/* .commaList */ .od)((0,_objects_index_js__WEBPACK_IMPORTED_MODULE_1__/* .annotationOf */ .lW)(object, `${prefix}/${name}`)));
    const runs = isRelease(owner) ? /-upgrade$/ : /-(upgrade|install)$|^(Pre|Post)?Sync$/;
    const policies = list('hook-delete-policy');
    return (isHook(owner, object) &&
        list('hook').some((event) => runs.test(event)) &&
        (policies.length === 0 || policies.some((policy) => /^before-?hook-?creation$/i.test(policy))));
}
/** With Force and Replace together, Argo CD deletes an object and makes it anew whenever it syncs it. */
function isReplacedOnSync(owner, before, after) {
    if (owner.type !== 'application')
        return false;
    const own = syncOptionsOf(after);
    const isSkipped = owner.syncOptions.includes('ApplyOutOfSyncOnly=true') && (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .sameValue */ .eE)(before.body, after.body);
    // Force is read from the live object too, and never from the Application.
    return (!isSkipped &&
        [...own, ...syncOptionsOf(before)].includes('Force=true') &&
        [...own, ...owner.syncOptions].includes('Replace=true'));
}
function syncOptionsOf(object) {
    return (0,_objects_index_js__WEBPACK_IMPORTED_MODULE_1__/* .commaList */ .od)((0,_objects_index_js__WEBPACK_IMPORTED_MODULE_1__/* .annotationOf */ .lW)(object, ARGO_OPTIONS));
}
function fluxSetting(object, name) {
    const key = `kustomize.toolkit.fluxcd.io/${name}`;
    return ((0,_objects_index_js__WEBPACK_IMPORTED_MODULE_1__/* .annotationOf */ .lW)(object, key) ?? (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .stringAt */ .bX)(object.body, 'metadata', 'labels', key) ?? '').toLowerCase();
}


/***/ }),

/***/ 69096:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ exclusions),
/* harmony export */   k: () => (/* binding */ volumeConflicts)
/* harmony export */ });
/* harmony import */ var _objects_selector_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34498);
/* harmony import */ var _objects_unknown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83669);
/* harmony import */ var _workloads_pod_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22454);
// What happens when a pod starts while another pod holds something that it needs.



/** One conflict for each single-node volume that both pods use. An unknown mode counts as ReadWriteOnce. */
function volumeConflicts(pod, holder, options) {
    const byKey = ({ mounts }) => new Map(mounts.map((mount) => [mount.key, mount]));
    const held = byKey(holder.pod);
    const common = [...byKey(pod).values()].filter(({ key }) => held.has(key));
    if (common.length === 0)
        return [];
    const relation = nodeRelation(pod, holder, options);
    if (!relation)
        return [];
    return common.flatMap((mount) => {
        const volume = (options.volumes ?? options.placement.cluster.volumes).of(mount);
        const outcome = outcomeOf(volume, mount, held.get(mount.key)?.use !== 'none', relation);
        if (!outcome)
            return [];
        const known = volume.mode !== undefined || outcome === 'no-node';
        const certain = volume.mode !== undefined && (outcome !== 'multi-attach' || relation.apart !== undefined);
        return [{ resource: 'volume', outcome, mount, volume, known, certain, ...relation }];
    });
}
function outcomeOf({ mode = 'ReadWriteOnce', storage }, { use }, holderMounts, { together, apart }) {
    if (mode === 'ReadWriteOncePod')
        return 'one-pod';
    if (together && apart)
        return 'no-node';
    if (mode !== 'ReadWriteOnce' || use === 'none')
        return undefined;
    if (storage.behaviour === 'attached' && !together)
        return 'multi-attach';
    if (!holderMounts)
        return undefined;
    return storage.mountsOnce ? 'one-mount' : 'overlap';
}
/** Undefined if the two pods never run at the same time. */
function nodeRelation(pod, holder, options) {
    const { placement, alone } = options;
    const { singleNode = false } = placement.cluster.settings;
    // A DaemonSet has one pod on each node, replaces it there, and at once removes those on nodes that it leaves.
    const perNode = holder.workload.kind.perNode ? options.role : undefined;
    if (perNode === 'replica' && (singleNode || (0,_objects_selector_js__WEBPACK_IMPORTED_MODULE_0__/* .onlyNode */ .xL)(pod.nodes) !== undefined))
        return undefined;
    if (perNode === 'replacement' && (0,_objects_selector_js__WEBPACK_IMPORTED_MODULE_0__/* .areDisjoint */ .hQ)(pod.nodes, holder.pod.nodes))
        return undefined;
    const together = perNode === 'replacement' || placement.mustJoin(pod, holder, alone);
    return {
        together,
        apart: perNode === 'replica' ? { type: 'one-per-node' } : separationOf(pod, holder.pod, singleNode),
        placementUnknown: !together && isPlacementUnknown(pod, holder.pod),
    };
}
function isPlacementUnknown(pod, holder) {
    const wanted = pod.affinity.flatMap(({ selector }) => selector.map(({ key }) => holder.labels.get(key)));
    const values = [(0,_objects_selector_js__WEBPACK_IMPORTED_MODULE_0__/* .onlyNode */ .xL)(pod.nodes), (0,_objects_selector_js__WEBPACK_IMPORTED_MODULE_0__/* .onlyNode */ .xL)(holder.nodes), ...wanted];
    return pod.placementUnknown || holder.placementUnknown || values.some(_objects_unknown_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8);
}
/** What keeps two pods off one node, wherever else they may run. */
function exclusions(pod, holder) {
    const repelling = (one, other) => one.antiAffinity.filter((term) => (0,_workloads_pod_js__WEBPACK_IMPORTED_MODULE_2__/* .selects */ .ko)(term, other));
    // The scheduler honours a running pod's anti-affinity as well as the new pod's.
    const terms = [...repelling(pod, holder), ...repelling(holder, pod)];
    const taken = pod.hostPorts.find((port) => holder.hostPorts.some((other) => portsCollide(port, other)));
    return [
        ...terms.map(({ topologyKey }) => ({ type: 'anti-affinity', topologyKey })),
        ...(taken ? [{ type: 'host-port', port: taken.port }] : []),
    ];
}
function separationOf(pod, holder, singleNode) {
    const [exclusion] = exclusions(pod, holder);
    if (exclusion)
        return exclusion;
    if (singleNode)
        return undefined;
    if ((0,_objects_selector_js__WEBPACK_IMPORTED_MODULE_0__/* .areDisjoint */ .hQ)(pod.nodes, holder.nodes))
        return { type: 'node-selection' };
    // Skew is counted only over the nodes that the pod may use.
    const spreads = pod.spread.some((term) => (0,_workloads_pod_js__WEBPACK_IMPORTED_MODULE_2__/* .selects */ .ko)(term, holder) && (0,_workloads_pod_js__WEBPACK_IMPORTED_MODULE_2__/* .selects */ .ko)(term, pod));
    return spreads && (0,_objects_selector_js__WEBPACK_IMPORTED_MODULE_0__/* .onlyNode */ .xL)(pod.nodes) === undefined ? { type: 'topology-spread' } : undefined;
}
function portsCollide(one, other) {
    const sameAddress = !one.address || !other.address || one.address === other.address;
    return one.port === other.port && one.protocol === other.protocol && sameAddress;
}


/***/ }),

/***/ 97414:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A$: () => (/* binding */ capacityOf),
/* harmony export */   MI: () => (/* binding */ bypassesScheduler),
/* harmony export */   RT: () => (/* binding */ nodeObjects),
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   cw: () => (/* binding */ domainsAmong),
/* harmony export */   vx: () => (/* binding */ nodesIn)
/* harmony export */ });
/* unused harmony export Nodes */
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46202);
/* harmony import */ var _objects_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35132);
/* harmony import */ var _objects_lookup_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37921);
/* harmony import */ var _objects_selector_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34498);
/* harmony import */ var _objects_unknown_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83669);
/* harmony import */ var _resources_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4858);
// The cluster's nodes, and which of them can take a pod.






/** How the labels and annotations of Karpenter, cluster-autoscaler and the managed pools begin. */
const POOL_MARKS = [
    'karpenter.',
    'cluster-autoscaler.kubernetes.io/',
    'k8s.io/cluster-autoscaler',
    'eks.amazonaws.com/nodegroup',
    'eks.amazonaws.com/compute-type',
    'alpha.eksctl.io/nodegroup-name',
    'kops.k8s.io/instancegroup',
    'cloud.google.com/gke-nodepool',
    'kubernetes.azure.com/agentpool',
    'agentpool',
    'doks.digitalocean.com/node-pool',
    'lke.linode.com/pool-id',
    'k8s.scaleway.com/pool',
    'vke.vultr.com/node-pool',
    'hcloud/node-group',
    'oci.oraclecloud.com/node-pool-id',
    'ibm-cloud.kubernetes.io/worker-pool-id',
    'alibabacloud.com/nodepool-id',
    'worker.gardener.cloud/pool',
];
const CORDON = { key: 'node.kubernetes.io/unschedulable', effect: 'NoSchedule' };
/** Taints that come and go while pods run on the node. DaemonSets tolerate most of them without saying so. */
const PASSING_TAINT = /^node\.kubernetes\.io\/|ClusterAutoscaler$|^karpenter\.sh\/disrupt/;
const nodeObjects = (0,_objects_lookup_js__WEBPACK_IMPORTED_MODULE_0__/* .lookupBy */ .gY)((manifest) => manifest.kind === 'Node' && (0,_objects_index_js__WEBPACK_IMPORTED_MODULE_1__/* .groupOf */ .F8)(manifest) === '' ? [''] : []);
class Nodes {
    all;
    choices = new Map();
    labelled = new Map();
    most = new Map();
    /** Empty if the nodes are not known. */
    constructor(all) {
        this.all = all;
    }
    /** Whether every node has the label. It is taken to be so if the nodes are not known. */
    allHave(key) {
        return (0,_objects_lookup_js__WEBPACK_IMPORTED_MODULE_0__/* .cached */ .PO)(this.labelled, key, () => this.all.every(({ labels }) => labels.has(key)));
    }
    /** The most of a device that one node has. */
    mostOf(device) {
        return (0,_objects_lookup_js__WEBPACK_IMPORTED_MODULE_0__/* .cached */ .PO)(this.most, device, () => Math.max(...this.all.map((node) => capacityOf(node, device))));
    }
    /** `sets` holds the nodes that the pod allows, and those that each of its volumes does. */
    choiceFor(template, sets) {
        if (this.all.length === 0)
            return undefined;
        const { spec } = template.body;
        const devices = [...(0,_resources_js__WEBPACK_IMPORTED_MODULE_2__/* .devicesOf */ .Xl)(template)];
        const fields = ['tolerations', 'nodeName', 'runtimeClassName'].map((field) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(spec, [field]));
        return (0,_objects_lookup_js__WEBPACK_IMPORTED_MODULE_0__/* .cached */ .PO)(this.choices, JSON.stringify([sets, devices, fields]), () => {
            const selected = this.all.filter((node) => sets.every((set) => isIn(node, set)));
            const allows = (taint) => tolerates(template, taint);
            const open = selected.filter(({ taints }) => taints.every((taint) => PASSING_TAINT.test((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .stringAt */ .bX)(taint, 'key') ?? '') || allows(taint)));
            const tolerated = open.filter((node) => devices.every(([name, amount]) => capacityOf(node, name) >= amount));
            // A pool that has no node for the pod may be scaled up from nothing.
            const pool = tolerated.length > 0 ? tolerated : this.all;
            return {
                selected,
                tolerated,
                schedulable: tolerated.filter(({ taints }) => taints.every(allows)),
                someLackDevice: tolerated.length < open.length,
                mayGrow: sets.every((set) => !(0,_objects_selector_js__WEBPACK_IMPORTED_MODULE_4__/* .labelValues */ .Vx)(set, _objects_selector_js__WEBPACK_IMPORTED_MODULE_4__/* .HOSTNAME */ .yA)) && pool.some(({ autoscaled }) => autoscaled),
            };
        });
    }
}
const savedNodes = (0,_objects_lookup_js__WEBPACK_IMPORTED_MODULE_0__/* .memoized */ .x)((clusterState) => new Nodes(nodeObjects(clusterState, '').map((node) => readNode(node))));
/** Only the cluster can list its nodes. A Node among the manifests adds labels and taints to the one of its name. */
function nodesIn(clusterState, declared) {
    if (declared.length === 0)
        return savedNodes(clusterState);
    const edits = new Map(declared.map(({ name, body }) => [name, body]));
    return new Nodes(nodeObjects(clusterState, '').map((node) => readNode(node, edits.get(node.name))));
}
function capacityOf({ allocatable }, device) {
    return allocatable ? (allocatable.get(device) ?? 0) : Infinity;
}
/** The values that these nodes have for a label. Undefined if one of them has none. */
function domainsAmong(nodes, key) {
    const values = nodes.flatMap(({ labels }) => labels.get(key) ?? []);
    return values.length === nodes.length ? [...new Set(values)] : undefined;
}
/** Whether every node of the first set is in the second, whatever nodes there are. */
function isWithin(inner, outer) {
    const implies = (term, wanted) => (0,_objects_selector_js__WEBPACK_IMPORTED_MODULE_4__/* .labelValues */ .Vx)([term], wanted.key)?.every((value) => (0,_objects_selector_js__WEBPACK_IMPORTED_MODULE_4__/* .admits */ .t5)(wanted, value)) ??
        term.some((own) => JSON.stringify(own) === JSON.stringify(wanted));
    return inner.every((term) => outer.some((other) => other.every((wanted) => implies(term, wanted))));
}
/** The scheduler never sees a pod that names its node. */
function bypassesScheduler({ body }) {
    return !!(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .stringAt */ .bX)(body, 'spec', 'nodeName');
}
function readNode({ name, body }, edit) {
    const written = [body, edit].flatMap((source) => [...(0,_objects_selector_js__WEBPACK_IMPORTED_MODULE_4__/* .labelsAt */ .dx)(source, 'metadata', 'labels')]);
    const labels = new Map([[_objects_selector_js__WEBPACK_IMPORTED_MODULE_4__/* .HOSTNAME */ .yA, name], ...written]);
    const spec = { ...(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .objectAt */ .lJ)(body, 'spec'), ...(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .objectAt */ .lJ)(edit, 'spec') };
    const taints = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .objectsAt */ .yR)(spec, 'taints').filter(({ effect }) => effect !== 'PreferNoSchedule');
    const status = ['allocatable', 'capacity'].find((field) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .objectAt */ .lJ)(body, 'status', field));
    const marks = [...labels.keys(), ...(0,_objects_selector_js__WEBPACK_IMPORTED_MODULE_4__/* .labelsAt */ .dx)(body, 'metadata', 'annotations').keys()];
    return {
        name,
        labels,
        taints: spec.unschedulable === true ? [...taints, CORDON] : taints,
        allocatable: status === undefined ? undefined : (0,_resources_js__WEBPACK_IMPORTED_MODULE_2__/* .amountsAt */ .lr)(body, 'status', status),
        autoscaled: marks.some((key) => POOL_MARKS.some((mark) => key.startsWith(mark))),
    };
}
function isIn(node, set) {
    return set.some((term) => term.every((requirement) => meets(node, requirement)));
}
/** A value that cannot be known may match. */
function meets({ name, labels }, requirement) {
    const { key, operator, values } = requirement;
    const value = labels.get(key);
    if ([key, ...values].some(_objects_unknown_js__WEBPACK_IMPORTED_MODULE_5__/* .isUnknown */ .t8))
        return true;
    if (operator === 'Gt')
        return Number(value) > Number(values[0]);
    if (operator === 'Lt')
        return Number(value) < Number(values[0]);
    // `nodeName` is read as a hostname, from which a node's name may differ.
    return (0,_objects_selector_js__WEBPACK_IMPORTED_MODULE_4__/* .admits */ .t5)(requirement, value) || (key === _objects_selector_js__WEBPACK_IMPORTED_MODULE_4__/* .HOSTNAME */ .yA && operator === 'In' && values.includes(name));
}
function tolerates(template, taint) {
    const { spec } = template.body;
    if (bypassesScheduler(template) && taint.effect !== 'NoExecute')
        return true;
    if ((0,_objects_unknown_js__WEBPACK_IMPORTED_MODULE_5__/* .holdsUnknown */ .D$)((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(spec, ['tolerations'])))
        return true;
    // Admission adds the tolerations of a RuntimeClass, and on many clusters one for each device.
    const key = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .stringAt */ .bX)(taint, 'key') ?? '';
    if ((0,_resources_js__WEBPACK_IMPORTED_MODULE_2__/* .devicesOf */ .Xl)(template).has(key))
        return true;
    if ((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .stringAt */ .bX)(spec, 'runtimeClassName') && !PASSING_TAINT.test(key))
        return true;
    return (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .objectsAt */ .yR)(spec, 'tolerations').some((toleration) => (!toleration.effect || toleration.effect === taint.effect) &&
        (!toleration.key || toleration.key === key) &&
        (toleration.operator === 'Exists' || (toleration.value ?? '') === (taint.value ?? '')));
}


/***/ }),

/***/ 93556:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ Placement)
/* harmony export */ });
/* harmony import */ var _objects_lookup_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37921);
/* harmony import */ var _objects_selector_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34498);
/* harmony import */ var _storage_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87590);
/* harmony import */ var _workloads_pod_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22454);




/**
 * Works out which pods must share a node: those whose nodes have an alias in common. A follower is a pod
 * with required hostname affinity, its leaders are the pods that it selects, and followers with the same
 * terms form a group.
 */
class Placement {
    cluster;
    transition;
    selectedByGroup = new Map();
    nodeByGroup = new Map();
    nodeByPod = new Map();
    constructor(cluster, transition) {
        this.cluster = cluster;
        this.transition = transition;
    }
    /** Whether a starting pod can only go to the holder's node. `alone`: no pod of its own workload is up. */
    mustJoin(pod, holder, alone = false) {
        const node = (0,_objects_lookup_js__WEBPACK_IMPORTED_MODULE_0__/* .cached */ .PO)(this.nodeByPod, holder.pod, () => this.nodeOf(holder));
        const isThere = (aliases) => [...aliases].some((alias) => node.has(alias));
        return isThere(this.pins(pod)) || (!this.isFirstOfGroup(pod, alone) && isThere(this.followedNode(pod)));
    }
    /** The scheduler lets the first pod of a group that selects itself go anywhere. */
    isFirstOfGroup(pod, alone) {
        return (groupKey(pod) !== undefined &&
            pod.affinity.every((term) => (0,_workloads_pod_js__WEBPACK_IMPORTED_MODULE_1__/* .selects */ .ko)(term, pod)) &&
            this.selected(pod).every(({ workload }) => alone && workload.id === pod.owner));
    }
    nodeOf(running) {
        return new Set([...this.ownAliases(running), ...this.followedNode(running.pod)]);
    }
    /** What ties a pod to one node whatever else runs. */
    pins(pod) {
        if (this.cluster.settings.singleNode)
            return ['the only node'];
        const local = pod.mounts.flatMap((mount) => {
            const volume = this.cluster.volumes.of(mount);
            const node = (0,_objects_selector_js__WEBPACK_IMPORTED_MODULE_2__/* .onlyNode */ .xL)(volume.storage.nodes);
            if (node !== undefined)
                return [`node ${node}`];
            return (0,_storage_index_js__WEBPACK_IMPORTED_MODULE_3__/* .isNodeLocal */ .Iv)(volume) ? [`volume ${mount.key}`] : [];
        });
        const node = (0,_objects_selector_js__WEBPACK_IMPORTED_MODULE_2__/* .onlyNode */ .xL)(pod.nodes);
        return node === undefined ? local : [`node ${node}`, ...local];
    }
    /** The aliases that a running pod gives its node: its pins, its attached volumes, and the pod itself. */
    ownAliases({ workload, pod }) {
        const attached = pod.mounts.filter((mount) => {
            const { storage, mode = 'ReadWriteOnce' } = this.cluster.volumes.of(mount);
            const attaches = storage.behaviour === 'attached' && mode === 'ReadWriteOnce';
            return attaches && this.transition.attached(workload, mount);
        });
        const { kind, replicas, autoscaler } = workload;
        const single = pod.ordinal !== undefined || (!kind.perNode && Math.max(replicas, autoscaler?.max ?? 0) <= 1);
        return [
            ...this.pins(pod),
            ...attached.map(({ key }) => `volume ${key}`),
            ...(single && !this.transition.moves(workload) ? [`pod ${pod.owner} ${pod.ordinal ?? ''}`] : []),
        ];
    }
    /** Where required hostname affinity takes a pod, provided that all its leaders are on one node. */
    followedNode(pod) {
        const key = groupKey(pod);
        if (key === undefined)
            return new Set();
        return (0,_objects_lookup_js__WEBPACK_IMPORTED_MODULE_0__/* .cached */ .PO)(this.nodeByGroup, key, () => {
            // Two groups may follow each other; this entry ends the recursion.
            this.nodeByGroup.set(key, new Set([key]));
            const selected = this.selected(pod);
            const isFollower = (running) => groupKey(running.pod) === key;
            const [first, ...others] = selected.filter((one) => !isFollower(one)).map((one) => this.nodeOf(one));
            const common = [...(first ?? [])].filter((alias) => others.every((node) => node.has(alias)));
            if (first && common.length === 0)
                return new Set();
            return new Set([key, ...common, ...selected.filter(isFollower).flatMap((one) => this.ownAliases(one))]);
        });
    }
    selected(pod) {
        return (0,_objects_lookup_js__WEBPACK_IMPORTED_MODULE_0__/* .cached */ .PO)(this.selectedByGroup, groupKey(pod) ?? '', () => this.cluster.selectedBy(pod.affinity));
    }
}
/** Equal for the followers of one group. Undefined for a pod that is no follower. */
function groupKey({ affinity }) {
    if (!affinity.some(({ topologyKey }) => topologyKey === _objects_selector_js__WEBPACK_IMPORTED_MODULE_2__/* .HOSTNAME */ .yA))
        return undefined;
    const terms = affinity.map((term) => [(0,_objects_lookup_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedBy */ .VW)(term.selector, ({ key }) => key), term.namespaces]);
    return `group ${JSON.stringify(terms)}`;
}


/***/ }),

/***/ 4858:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Xl: () => (/* binding */ devicesOf),
/* harmony export */   aB: () => (/* binding */ leavesUnset),
/* harmony export */   lr: () => (/* binding */ amountsAt),
/* harmony export */   px: () => (/* binding */ podUsage)
/* harmony export */ });
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46202);
/* harmony import */ var _objects_lookup_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37921);
/* harmony import */ var _objects_quantity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1358);
/* harmony import */ var _workloads_kinds_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7980);
// What a pod requests, as the scheduler and quotas count it.




/** An amount that cannot be read counts as 0, so that no finding rests on it. */
function amountsAt(root, ...path) {
    const written = Object.entries((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .objectAt */ .lJ)(root, ...path) ?? {}).filter(([, value]) => value !== null);
    return new Map(written.map(([name, value]) => [name, (0,_objects_quantity_js__WEBPACK_IMPORTED_MODULE_1__/* .parseQuantity */ .L)(value) ?? 0]));
}
/** The pod's requests and limits, once the API server and the LimitRanges have filled in their defaults. */
function podUsage({ body: { spec } }, limitRanges) {
    const total = new Map();
    const peak = new Map();
    const inits = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .objectsAt */ .yR)(spec, 'initContainers');
    // An init container runs alone, but for the sidecars that were started before it.
    for (const container of [...inits, ...(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .objectsAt */ .yR)(spec, 'containers')]) {
        const finishes = inits.includes(container) && container.restartPolicy !== 'Always';
        for (const [name, amount] of containerUsage(container, limitRanges)) {
            const sum = (total.get(name) ?? 0) + amount;
            peak.set(name, Math.max(peak.get(name) ?? 0, sum));
            if (!finishes)
                total.set(name, sum);
        }
    }
    for (const part of ['requests', 'limits']) {
        for (const [name, amount] of amountsAt(spec, 'resources', part))
            peak.set(`${part}.${name}`, amount);
    }
    return peak;
}
/** Whether some container leaves a request or limit unset, which a quota on CPU or memory does not allow. */
function leavesUnset({ body }, name, limitRanges) {
    if (!/^(requests|limits)\.(cpu|memory)$/.test(name))
        return false;
    if ((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(body, ['spec', 'resources']))
        return false;
    return (0,_workloads_kinds_index_js__WEBPACK_IMPORTED_MODULE_2__/* .containersOf */ .Mz)(body.spec).some((container) => {
        // A whole block that cannot be known may set anything.
        const blocks = [[], ['requests'], ['limits']].map((path) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(container, ['resources', ...path]));
        const isRead = blocks.every((block) => typeof block !== 'string');
        return isRead && !containerUsage(container, limitRanges).has(name);
    });
}
/** The extended resources that a pod requests, such as GPUs. */
const devicesOf = (0,_objects_lookup_js__WEBPACK_IMPORTED_MODULE_3__/* .memoized */ .x)((template) => {
    const requests = [...podUsage(template, [])].flatMap(([key, amount]) => {
        const name = key.replace(/^requests\./, '');
        const isExtended = name !== key && name.includes('/') && !name.includes('kubernetes.io/');
        return isExtended && amount >= 1 ? [[name, amount]] : [];
    });
    return new Map(requests);
});
function containerUsage(container, limitRanges) {
    const ranges = limitRanges
        .flatMap(({ body }) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .objectsAt */ .yR)(body, 'spec', 'limits'))
        .filter(({ type }) => type === 'Container');
    const defaults = (...fields) => fields.flatMap((field) => ranges.flatMap((range) => [...amountsAt(range, field)]));
    const own = (part) => amountsAt(container, 'resources', part);
    // The later entry wins.
    const limits = [...defaults('max', 'default'), ...own('limits')];
    const requests = [
        ...defaults('min', 'max', 'default', 'defaultRequest'),
        ...own('limits'),
        ...own('requests'),
    ];
    return new Map([
        ...limits.map(([name, amount]) => [`limits.${name}`, amount]),
        ...requests.map(([name, amount]) => [`requests.${name}`, amount]),
    ]);
}


/***/ }),

/***/ 44241:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $0: () => (/* binding */ ASSUMED_STORAGE),
/* harmony export */   QC: () => (/* binding */ defaultClasses),
/* harmony export */   VO: () => (/* binding */ isStorageObject),
/* harmony export */   _P: () => (/* binding */ isDefaultClass),
/* harmony export */   dX: () => (/* binding */ storageNamed),
/* harmony export */   ic: () => (/* binding */ StorageResolver),
/* harmony export */   t1: () => (/* binding */ storageEssentials)
/* harmony export */ });
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46202);
/* harmony import */ var _objects_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35132);
/* harmony import */ var _objects_lookup_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37921);
/* harmony import */ var _objects_selector_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34498);
/* harmony import */ var _workloads_mounts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(54983);
/* harmony import */ var _drivers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43993);






const ASSUMED_STORAGE = { behaviour: 'attached', assumed: true, nodes: _objects_selector_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY_NODE */ .Um };
const FILE_SHARE = { behaviour: 'shared', nodes: _objects_selector_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY_NODE */ .Um };
/** Volume types that are mounted without being attached. */
const UNATTACHED_TYPES = ['nfs', 'cephfs', 'glusterfs', 'hostPath'];
const DEFAULT_CLASS = ['storageclass.kubernetes.io', 'storageclass.beta.kubernetes.io'];
function isStorageObject({ kind }) {
    return ['PersistentVolume', 'StorageClass', 'CSIDriver'].includes(kind);
}
/** Finds storage objects by `Kind/name`, since they have no namespace. */
const storageNamed = (0,_objects_lookup_js__WEBPACK_IMPORTED_MODULE_1__/* .lookupBy */ .gY)((manifest) => isStorageObject(manifest) ? [`${manifest.kind}/${manifest.name}`] : []);
/** Kubernetes still honours the beta annotation. */
function isDefaultClass(manifest) {
    return (manifest.kind === 'StorageClass' &&
        DEFAULT_CLASS.some((prefix) => (0,_objects_index_js__WEBPACK_IMPORTED_MODULE_2__/* .annotationOf */ .lW)(manifest, `${prefix}/is-default-class`) === 'true'));
}
const defaultClasses = (0,_objects_lookup_js__WEBPACK_IMPORTED_MODULE_1__/* .lookupBy */ .gY)((manifest) => (isDefaultClass(manifest) ? [''] : []));
/** Two descriptions of storage agree if these parts are equal. */
function storageEssentials({ behaviour, mountsOnce, nodes }) {
    return [behaviour, mountsOnce ?? false, (0,_objects_selector_js__WEBPACK_IMPORTED_MODULE_0__/* .onlyNode */ .xL)(nodes)];
}
/** Works out storage behaviour from StorageClasses, PersistentVolumes, CSIDrivers and the settings. */
class StorageResolver {
    sources;
    settings;
    constructor(sources, settings) {
        this.sources = sources;
        this.settings = settings;
    }
    defaultClass() {
        return (0,_objects_lookup_js__WEBPACK_IMPORTED_MODULE_1__/* .findAgreed */ .K5)(this.sources, defaultClasses, '', ({ name }) => name) ?? this.settings.defaultClass;
    }
    /** From the StorageClass object, then the config, then the name. */
    ofClass(name) {
        if (!name)
            return ASSUMED_STORAGE;
        const read = ({ body }) => this.ofProvisioner((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .stringAt */ .bX)(body, 'provisioner') ?? '', body.parameters);
        const described = (0,_objects_lookup_js__WEBPACK_IMPORTED_MODULE_1__/* .findAgreed */ .K5)(this.sources, storageNamed, `StorageClass/${name}`, read, storageEssentials);
        if (described && !described.assumed)
            return described;
        const driver = (0,_drivers_js__WEBPACK_IMPORTED_MODULE_4__/* .driverOfClass */ .EC)(name);
        const { classes = {} } = this.settings;
        const behaviour = Object.hasOwn(classes, name) ? classes[name] : undefined;
        if (!behaviour)
            return described ?? ofDriver(driver);
        return { behaviour, driver: driver?.behaviour === behaviour ? driver : undefined, nodes: _objects_selector_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY_NODE */ .Um };
    }
    ofVolume({ body: { spec } }, ofClass) {
        const nodes = (0,_objects_selector_js__WEBPACK_IMPORTED_MODULE_0__/* .nodesInTerms */ .ML)((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .objectsAt */ .yR)(spec, 'nodeAffinity', 'required', 'nodeSelectorTerms'));
        const has = (type) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .objectAt */ .lJ)(spec, type) !== undefined;
        const inTree = _workloads_mounts_js__WEBPACK_IMPORTED_MODULE_5__/* .IN_TREE_VOLUMES */ .XK.find(({ type }) => has(type));
        const provisioner = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .stringAt */ .bX)(spec, 'csi', 'driver') ?? inTree?.provisioner ?? '';
        // A volume with no node affinity is not local, whatever its class suggests.
        const fallback = ofClass.behaviour === 'node-local' && nodes === _objects_selector_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY_NODE */ .Um ? ASSUMED_STORAGE : ofClass;
        const storage = this.ofProvisioner(provisioner) ?? (UNATTACHED_TYPES.some(has) ? FILE_SHARE : fallback);
        const local = has('local') || (0,_objects_selector_js__WEBPACK_IMPORTED_MODULE_0__/* .onlyNode */ .xL)(nodes) !== undefined || (has('hostPath') && nodes !== _objects_selector_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY_NODE */ .Um);
        // Whether the volume may be mounted twice is a parameter of its class.
        const mountsOnce = storage.mountsOnce && ofClass.mountsOnce;
        return { ...(local ? { behaviour: 'node-local', driver: storage.driver } : storage), mountsOnce, nodes };
    }
    /** A disk that a pod names inline, by its volume type. */
    ofDisk(disk) {
        return ofDriver((0,_drivers_js__WEBPACK_IMPORTED_MODULE_4__/* .driverOfProvisioner */ .a7)(_workloads_mounts_js__WEBPACK_IMPORTED_MODULE_5__/* .IN_TREE_VOLUMES */ .XK.find(({ type }) => type === disk)?.provisioner ?? ''));
    }
    ofProvisioner(name, parameters) {
        const driver = (0,_drivers_js__WEBPACK_IMPORTED_MODULE_4__/* .driverOfProvisioner */ .a7)(name);
        if (driver?.behaviour === 'node-local' || driver?.fences) {
            return {
                ...ofDriver(driver),
                mountsOnce: driver.mountsOnce && (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .stringAt */ .bX)(parameters, 'shared') !== 'yes',
            };
        }
        const read = ({ body }) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(body, ['spec', 'attachRequired']) !== false;
        const attaches = (0,_objects_lookup_js__WEBPACK_IMPORTED_MODULE_1__/* .findAgreed */ .K5)(this.sources, storageNamed, `CSIDriver/${name}`, read);
        if (attaches === undefined)
            return driver && ofDriver(driver);
        return { behaviour: attaches ? 'attached' : 'shared', driver, nodes: _objects_selector_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY_NODE */ .Um };
    }
}
function ofDriver(driver) {
    if (!driver)
        return ASSUMED_STORAGE;
    const { behaviour, mountsOnce, varies } = driver;
    return { behaviour, driver, mountsOnce, assumed: varies, nodes: _objects_selector_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY_NODE */ .Um };
}


/***/ }),

/***/ 43993:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EC: () => (/* binding */ driverOfClass),
/* harmony export */   Xw: () => (/* binding */ STORAGE_BEHAVIOURS),
/* harmony export */   a7: () => (/* binding */ driverOfProvisioner)
/* harmony export */ });
/* unused harmony export DRIVERS */
/** A disk that attaches to one node at a time, a part of one node, or a file share that never attaches. */
const STORAGE_BEHAVIOURS = ['attached', 'node-local', 'shared'];
const disk = { behaviour: 'attached', block: true };
const local = { behaviour: 'node-local' };
/** Well-known storage. The names `standard`, `default` and `local-storage` mean too many things to be listed. */
const DRIVERS = [
    {
        name: 'AWS EBS',
        ...disk,
        provisioners: ['ebs.csi.aws.com', 'ebs.csi.eks.amazonaws.com', 'kubernetes.io/aws-ebs'],
        classes: ['gp2', 'gp3', 'gp2-csi', 'gp3-csi', 'ebs-sc', 'ebs-csi-default-sc', 'kops-csi-1-21'],
        sharedAlternative: 'Amazon EFS (often class `efs-sc`)',
    },
    {
        name: 'GCE Persistent Disk',
        ...disk,
        provisioners: ['pd.csi.storage.gke.io', 'kubernetes.io/gce-pd'],
        classes: ['standard-rwo', 'premium-rwo', 'ssd-csi', 'balanced-csi', 'hyperdisk-balanced'],
        sharedAlternative: 'Filestore (class `standard-rwx`)',
    },
    {
        name: 'Azure Disk',
        ...disk,
        provisioners: ['disk.csi.azure.com', 'kubernetes.io/azure-disk'],
        classes: ['managed', 'managed-csi', 'managed-premium', 'managed-csi-premium'],
        sharedAlternative: 'Azure Files (class `azurefile-csi`)',
    },
    {
        name: 'Cinder',
        ...disk,
        provisioners: ['cinder.csi.openstack.org', 'kubernetes.io/cinder'],
        classes: ['csi-cinder-sc-delete'],
        sharedAlternative: 'OpenStack Manila',
    },
    { name: 'Cinder or GCE Persistent Disk', ...disk, provisioners: [], classes: ['standard-csi'] },
    {
        name: 'DigitalOcean Volumes',
        ...disk,
        provisioners: ['dobs.csi.digitalocean.com'],
        classes: [
            'do-block-storage',
            'do-block-storage-retain',
            'do-block-storage-xfs',
            'do-block-storage-xfs-retain',
        ],
    },
    { name: 'Hetzner Volumes', ...disk, provisioners: ['csi.hetzner.cloud'], classes: ['hcloud-volumes'] },
    {
        name: 'Linode Block Storage',
        ...disk,
        provisioners: ['linodebs.csi.linode.com'],
        classes: ['linode-block-storage', 'linode-block-storage-retain'],
    },
    {
        name: 'Scaleway Block Storage',
        ...disk,
        provisioners: ['csi.scaleway.com'],
        classes: ['scw-bssd', 'sbs-default', 'sbs-5k', 'sbs-15k'],
    },
    {
        name: 'OCI Block Volume',
        ...disk,
        provisioners: ['blockvolume.csi.oraclecloud.com'],
        classes: ['oci-bv', 'oci-bv-encrypted'],
        sharedAlternative: 'OCI File Storage',
    },
    {
        name: 'Ceph RBD',
        ...disk,
        provisioners: ['*rbd.csi.ceph.com'],
        classes: ['rook-ceph-block', 'ceph-block', 'ocs-storagecluster-ceph-rbd'],
        sharedAlternative: 'CephFS (often class `ceph-filesystem` or `rook-cephfs`)',
    },
    {
        name: 'Mayastor',
        ...disk,
        provisioners: ['io.openebs.csi-mayastor'],
        classes: ['mayastor', 'mayastor-2', 'mayastor-3'],
    },
    {
        name: 'CephFS without Rook',
        behaviour: 'attached',
        varies: true,
        provisioners: ['cephfs.csi.ceph.com'],
        classes: [],
        sharedAlternative: 'the same CephFS class',
    },
    {
        name: 'CephFS',
        behaviour: 'attached',
        provisioners: ['*cephfs.csi.ceph.com'],
        classes: ['rook-cephfs', 'ceph-filesystem', 'ocs-storagecluster-cephfs'],
        sharedAlternative: 'the same CephFS class',
    },
    {
        name: 'Longhorn',
        behaviour: 'attached',
        provisioners: ['driver.longhorn.io'],
        classes: ['longhorn'],
        sharedAlternative: 'the same Longhorn class',
    },
    {
        name: 'vSphere',
        behaviour: 'attached',
        provisioners: ['csi.vsphere.vmware.com', 'kubernetes.io/vsphere-volume'],
        classes: ['thin', 'thin-csi'],
        sharedAlternative: 'vSAN file volumes',
    },
    {
        name: 'Portworx',
        behaviour: 'attached',
        fences: true,
        provisioners: ['pxd.portworx.com', 'kubernetes.io/portworx-volume'],
        classes: ['px-csi-db', 'px-csi-replicated'],
        sharedAlternative: 'a Portworx sharedv4 class',
    },
    { name: 'LINSTOR', behaviour: 'attached', provisioners: ['linstor.csi.linbit.com'], classes: [] },
    {
        name: 'democratic-csi local',
        ...local,
        provisioners: [
            'org.democratic-csi.local*',
            'org.democratic-csi.zfs-local*',
            '*local-hostpath',
            '*zfs-local-dataset',
            '*zfs-local-zvol',
        ],
        classes: ['local-hostpath'],
    },
    { name: 'democratic-csi', behaviour: 'attached', provisioners: ['org.democratic-csi.*'], classes: [] },
    {
        name: 'local-path',
        ...local,
        provisioners: ['rancher.io/local-path', '*local-path-provisioner'],
        classes: ['local-path'],
    },
    { name: 'Local volumes', ...local, provisioners: ['kubernetes.io/no-provisioner'], classes: [] },
    {
        name: 'MicroK8s hostpath',
        ...local,
        provisioners: ['microk8s.io/hostpath'],
        classes: ['microk8s-hostpath'],
    },
    { name: 'OpenEBS hostpath', ...local, provisioners: ['openebs.io/local'], classes: ['openebs-hostpath'] },
    {
        name: 'OpenEBS LVM',
        ...local,
        block: true,
        mountsOnce: true,
        provisioners: ['local.csi.openebs.io'],
        classes: ['openebs-lvmsc', 'openebs-lvmpv'],
    },
    {
        name: 'OpenEBS ZFS',
        ...local,
        mountsOnce: true,
        provisioners: ['zfs.csi.openebs.io'],
        classes: ['openebs-zfspv'],
    },
    {
        name: 'TopoLVM',
        ...local,
        block: true,
        provisioners: ['topolvm.io'],
        classes: ['topolvm-provisioner', 'lvms-vg1'],
    },
    { name: 'minikube hostpath', behaviour: 'shared', provisioners: ['k8s.io/minikube-hostpath'], classes: [] },
    { name: 'Amazon EFS', behaviour: 'shared', provisioners: ['efs.csi.aws.com'], classes: ['efs-sc'] },
    {
        name: 'Filestore',
        behaviour: 'shared',
        provisioners: ['filestore.csi.storage.gke.io'],
        classes: ['csi-filestore', 'standard-rwx', 'premium-rwx', 'enterprise-rwx'],
    },
    {
        name: 'Azure Files',
        behaviour: 'shared',
        provisioners: ['file.csi.azure.com', 'kubernetes.io/azure-file'],
        classes: ['azurefile', 'azurefile-csi', 'azurefile-premium', 'azurefile-csi-premium'],
    },
    { name: 'OCI File Storage', behaviour: 'shared', provisioners: ['fss.csi.oraclecloud.com'], classes: [] },
    {
        name: 'NFS',
        behaviour: 'shared',
        provisioners: ['nfs.csi.k8s.io', '*nfs-subdir-external-provisioner', '*nfs-client-provisioner'],
        classes: ['nfs-csi', 'nfs-client'],
    },
    { name: 'SMB', behaviour: 'shared', provisioners: ['smb.csi.k8s.io'], classes: ['smb'] },
];
function driverOfProvisioner(name) {
    const fits = (pattern) => pattern === name ||
        (pattern.startsWith('*') && name.endsWith(pattern.slice(1))) ||
        (pattern.endsWith('*') && name.startsWith(pattern.slice(0, -1)));
    return DRIVERS.find(({ provisioners }) => provisioners.some(fits));
}
function driverOfClass(name) {
    return DRIVERS.find(({ classes }) => classes.includes(name));
}


/***/ }),

/***/ 87590:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iv: () => (/* binding */ isNodeLocal),
/* harmony export */   S9: () => (/* binding */ isMultiNode),
/* harmony export */   cV: () => (/* binding */ Volumes)
/* harmony export */ });
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46202);
/* harmony import */ var _objects_lookup_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37921);
/* harmony import */ var _objects_quantity_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1358);
/* harmony import */ var _objects_selector_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34498);
/* harmony import */ var _behaviour_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44241);
/* harmony import */ var _claims_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74281);
// Storage: from a mount to its claim, its volume and how that volume treats a second pod.






/** Whether pods on any number of nodes may mount it. */
function isMultiNode({ mode }) {
    return mode === 'ReadWriteMany' || mode === 'ReadOnlyMany';
}
/** Whether it keeps its pods on the one node where its data is. */
function isNodeLocal({ storage, mode }) {
    return storage.behaviour === 'node-local' && mode !== 'ReadWriteMany';
}
/** PersistentVolumes by the claim that they are reserved for, else by their class. */
const availableVolumes = (0,_objects_lookup_js__WEBPACK_IMPORTED_MODULE_0__/* .lookupBy */ .gY)(({ kind, body }) => {
    if (kind !== 'PersistentVolume' || (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(body, 'status', 'phase') === 'Released')
        return [];
    const claim = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(body, 'spec', 'claimRef', 'name');
    const namespace = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(body, 'spec', 'claimRef', 'namespace') ?? 'default';
    return [claim ? `claim ${namespace}/${claim}` : `class ${(0,_claims_js__WEBPACK_IMPORTED_MODULE_2__/* .classOf */ .Kl)(body) ?? ''}`];
});
/** Two descriptions of a volume agree if these parts are equal. */
function essentials({ mode, storage }) {
    return [mode, mode === 'ReadWriteOnce' && (0,_behaviour_js__WEBPACK_IMPORTED_MODULE_3__/* .storageEssentials */ .t1)(storage)];
}
/** Follows claims to their volumes and storage. */
class Volumes {
    sources;
    clusterState;
    settings;
    resolved = new Map();
    storage;
    constructor(sources, clusterState, settings) {
        this.sources = sources;
        this.clusterState = clusterState;
        this.settings = settings;
        this.storage = new _behaviour_js__WEBPACK_IMPORTED_MODULE_3__/* .StorageResolver */ .ic(sources, settings);
    }
    of(mount) {
        return (0,_objects_lookup_js__WEBPACK_IMPORTED_MODULE_0__/* .cached */ .PO)(this.resolved, mount.key, () => this.resolve(mount));
    }
    /** The class that a claim has or will get. */
    classFor(namespace, name, body) {
        return (0,_claims_js__WEBPACK_IMPORTED_MODULE_2__/* .classOf */ .Kl)(body) ?? (0,_claims_js__WEBPACK_IMPORTED_MODULE_2__/* .classOf */ .Kl)(this.live(namespace, name)) ?? this.storage.defaultClass();
    }
    /** The volume that a declaration of the claim with this name leads to. */
    declared(name, declaration) {
        const { source, body } = declaration;
        const className = this.classFor(source.namespace, name, body);
        const ofClass = this.storage.ofClass(className);
        const mode = effectiveMode(body);
        const bound = (volume) => ({
            name,
            className,
            declaration,
            // The scheduler goes by the claim for ReadWriteOncePod; the attach controller goes by the volume.
            mode: mode === 'ReadWriteOncePod' ? mode : (effectiveMode(volume.body) ?? mode),
            storage: this.storage.ofVolume(volume, ofClass),
        });
        // A volume of another class is reserved for a claim of the same name in another environment.
        const reserved = (volume) => {
            const classes = new Set([(0,_claims_js__WEBPACK_IMPORTED_MODULE_2__/* .classOf */ .Kl)(body), (0,_claims_js__WEBPACK_IMPORTED_MODULE_2__/* .classOf */ .Kl)(volume.body)].filter(Boolean));
            return classes.size > 1 ? undefined : bound(volume);
        };
        const volumeName = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(body, 'spec', 'volumeName') ||
            (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(this.live(source.namespace, name), 'spec', 'volumeName');
        const found = volumeName
            ? this.find(_behaviour_js__WEBPACK_IMPORTED_MODULE_3__/* .storageNamed */ .dX, `PersistentVolume/${volumeName}`, bound)
            : (this.find(availableVolumes, `claim ${source.namespace}/${name}`, reserved) ??
                this.firstFit(className, (volume) => (satisfies(volume.body, body) ? bound(volume) : undefined)));
        if (found)
            return found;
        const unprovisionable = mode === 'ReadWriteMany' && !volumeName && ofClass.driver?.block && (0,_claims_js__WEBPACK_IMPORTED_MODULE_2__/* .volumeModeOf */ .Lz)(body) === 'Filesystem';
        return { name, mode, className, declaration, storage: ofClass, unprovisionable };
    }
    resolve({ key, name, disk }) {
        if (disk)
            return { name, mode: 'ReadWriteOnce', storage: this.storage.ofDisk(disk) };
        const read = (source) => this.declared(name, (0,_claims_js__WEBPACK_IMPORTED_MODULE_2__/* .declarationIn */ .sD)(source, name));
        for (const objects of this.sources) {
            for (const declaredAs of (0,_claims_js__WEBPACK_IMPORTED_MODULE_2__/* .declarationKeys */ .fY)(key)) {
                const volume = (0,_objects_lookup_js__WEBPACK_IMPORTED_MODULE_0__/* .findAgreed */ .K5)([objects], _claims_js__WEBPACK_IMPORTED_MODULE_2__/* .declarersOf */ .LU, declaredAs, read, essentials);
                if (volume)
                    return { ...volume, mode: volume.mode ?? this.settings.claims?.[key] };
            }
        }
        return { name, mode: this.settings.claims?.[key], storage: _behaviour_js__WEBPACK_IMPORTED_MODULE_3__/* .ASSUMED_STORAGE */ .$0 };
    }
    find(lookup, key, read) {
        return (0,_objects_lookup_js__WEBPACK_IMPORTED_MODULE_0__/* .findAgreed */ .K5)(this.sources, lookup, key, read, essentials);
    }
    firstFit(className, read) {
        if (className === undefined)
            return undefined;
        // Any of several local volumes may be chosen, so the claim has no node of its own.
        return (this.find(availableVolumes, `class ${className}`, read) ??
            this.find(availableVolumes, `class ${className}`, (volume) => onAnyNode(read(volume))));
    }
    live(namespace, name) {
        return (0,_claims_js__WEBPACK_IMPORTED_MODULE_2__/* .declarersOf */ .LU)(this.clusterState, `${namespace}/${name}`)[0]?.body ?? null;
    }
}
function onAnyNode(volume) {
    return volume && { ...volume, storage: { ...volume.storage, nodes: _objects_selector_js__WEBPACK_IMPORTED_MODULE_4__/* .ANY_NODE */ .Um } };
}
function effectiveMode(claimOrVolume) {
    const precedence = ['ReadWriteOncePod', 'ReadWriteMany', 'ReadOnlyMany', 'ReadWriteOnce'];
    return precedence.find((mode) => (0,_claims_js__WEBPACK_IMPORTED_MODULE_2__/* .accessModesOf */ .Cs)(claimOrVolume)?.includes(mode));
}
function satisfies(volume, claim) {
    const capacity = (0,_objects_quantity_js__WEBPACK_IMPORTED_MODULE_5__/* .parseQuantity */ .L)((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(volume, ['spec', 'capacity', 'storage'])) ?? Infinity;
    return (((0,_claims_js__WEBPACK_IMPORTED_MODULE_2__/* .accessModesOf */ .Cs)(claim) ?? []).every((mode) => (0,_claims_js__WEBPACK_IMPORTED_MODULE_2__/* .accessModesOf */ .Cs)(volume)?.includes(mode)) &&
        (0,_claims_js__WEBPACK_IMPORTED_MODULE_2__/* .volumeModeOf */ .Lz)(volume) === (0,_claims_js__WEBPACK_IMPORTED_MODULE_2__/* .volumeModeOf */ .Lz)(claim) &&
        capacity >= ((0,_claims_js__WEBPACK_IMPORTED_MODULE_2__/* .sizeOf */ .$d)(claim) ?? 0) &&
        (0,_objects_selector_js__WEBPACK_IMPORTED_MODULE_4__/* .matches */ .cK)((0,_objects_selector_js__WEBPACK_IMPORTED_MODULE_4__/* .readSelector */ .Id)((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(claim, ['spec', 'selector'])), (0,_objects_selector_js__WEBPACK_IMPORTED_MODULE_4__/* .labelsAt */ .dx)(volume, 'metadata', 'labels')));
}


/***/ }),

/***/ 10633:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F0: () => (/* binding */ readWorkloads),
/* harmony export */   Ps: () => (/* binding */ alreadyHolds),
/* harmony export */   W_: () => (/* binding */ isRunning)
/* harmony export */ });
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46202);
/* harmony import */ var _apply_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52735);
/* harmony import */ var _objects_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35132);
/* harmony import */ var _objects_unknown_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(83669);
/* harmony import */ var _kinds_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7980);
/* harmony import */ var _mounts_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(54983);
/* harmony import */ var _pod_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(22454);
/* harmony import */ var _scaling_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19624);
/* harmony import */ var _strategy_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2824);
// Workloads: the objects that start pods, read into one form whatever their kind.









const RECREATED = {
    order: 'simultaneous',
    reason: 'Force and Replace delete the old pod as the new one starts',
};
/** An object's workload, followed by its lifecycle hooks. Empty if it starts no pods. */
function readWorkloads(manifest, context) {
    const kind = (0,_kinds_index_js__WEBPACK_IMPORTED_MODULE_0__/* .kindOf */ .I)(manifest);
    const reference = kind.templateRef?.(manifest);
    const template = (0,_kinds_index_js__WEBPACK_IMPORTED_MODULE_0__/* .templateOf */ .kW)((reference ? context.find(reference) : undefined) ?? manifest);
    if (!template || !(0,_kinds_index_js__WEBPACK_IMPORTED_MODULE_0__/* .runsOwnPods */ .vx)(manifest))
        return [];
    const apply = (0,_apply_index_js__WEBPACK_IMPORTED_MODULE_1__/* .applyPlanOf */ .H)(manifest, context.settings.applier);
    if (apply.phase === 'never')
        return [];
    const id = (0,_objects_index_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)(manifest);
    const referrers = context.referrers(id);
    const autoscaler = referrers.map(_scaling_js__WEBPACK_IMPORTED_MODULE_3__/* .readAutoscaler */ .Em).find(Boolean);
    const takenOver = referrers.some(_scaling_js__WEBPACK_IMPORTED_MODULE_3__/* .scalesItsSourceDown */ .DF);
    const written = takenOver ? 0 : kind.replicas((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(manifest.body, kind.replicasPath));
    const replicas = (0,_scaling_js__WEBPACK_IMPORTED_MODULE_3__/* .idleReplicas */ .yt)(written ?? 1, autoscaler);
    const pod = (0,_pod_js__WEBPACK_IMPORTED_MODULE_5__/* .readPod */ .Ax)(id, template, context.base ? 'new' : 'old');
    const runs = kind.runs(template.body);
    const strategy = (0,_strategy_js__WEBPACK_IMPORTED_MODULE_6__/* .readStrategy */ .C)(manifest, kind.strategy, replicas);
    const paused = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(manifest.body, ['spec', 'paused']);
    const replaced = (0,_scaling_js__WEBPACK_IMPORTED_MODULE_3__/* .scalesItsSourceDown */ .DF)(manifest) ? (0,_objects_index_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)(template.source) : id;
    const workload = {
        id,
        manifest,
        kind,
        template,
        pod,
        pods: kind.ordinals?.(manifest).map((ordinal) => ordinalPod(pod, template, ordinal)) ?? [pod],
        runs: runs === 'once' && apply.phase !== 'main' ? 'on-deploy' : runs,
        apply,
        replicas,
        replicasUnknown: written === undefined || (0,_objects_unknown_js__WEBPACK_IMPORTED_MODULE_7__/* .isUnknown */ .t8)(paused),
        strategy: apply.alwaysRecreated && strategy.order === 'start-first' ? { ...strategy, ...RECREATED } : strategy,
        paused: paused === true,
        defersRollout: paused === true || kind.defersRollout?.(manifest) === true,
        autoscaler,
        canary: referrers.find((referrer) => referrer.kind === 'Canary'),
        previous: context.base?.workload(id) ?? context.base?.workload(replaced),
    };
    const hooks = kind.hooks?.(manifest).filter(({ volumes }) => volumes.length > 0) ?? [];
    return [workload, ...hooks.map((hook) => hookWorkload(workload, hook, context))];
}
/** Whether it keeps at least one pod running. */
function isRunning(workload) {
    return workload?.runs === 'service' && workload.replicas > 0;
}
/** Whether its pods were running on this volume before the change. */
function alreadyHolds({ previous }, { key }) {
    return isRunning(previous) && previous.pods.some((pod) => (0,_pod_js__WEBPACK_IMPORTED_MODULE_5__/* .hasVolume */ .t2)(pod, key));
}
function ordinalPod(pod, template, ordinal) {
    const labels = new Map(pod.labels)
        .set(_pod_js__WEBPACK_IMPORTED_MODULE_5__/* .POD_NAME_LABEL */ .PU, `${template.source.name}-${ordinal}`)
        .set('apps.kubernetes.io/pod-index', String(ordinal));
    return { ...pod, ordinal, labels, mounts: [...pod.mounts, ...(0,_mounts_js__WEBPACK_IMPORTED_MODULE_8__/* .ordinalMounts */ .mw)(template, ordinal)] };
}
function hookWorkload(parent, hook, { base }) {
    const id = `${parent.id}#${hook.name}`;
    // A hook's pod inherits the node selector, and no other placement.
    const spec = { nodeSelector: (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_4__/* .objectAt */ .lJ)(parent.template.body, 'spec', 'nodeSelector') };
    const pod = {
        ...(0,_pod_js__WEBPACK_IMPORTED_MODULE_5__/* .readPod */ .Ax)(id, { ...parent.template, body: { spec } }, hook.name),
        mounts: parent.pod.mounts.filter(({ alias }) => hook.volumes.includes(alias)),
    };
    const apply = { ...parent.apply, phase: hook.phase };
    return { ...parent, id, pod, pods: [pod], runs: 'on-rollout', apply, hook, previous: base?.workload(id) };
}


/***/ }),

/***/ 45529:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ canonicalTemplate)
/* harmony export */ });
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46202);
/* harmony import */ var _objects_quantity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1358);


const PROBE = {
    initialDelaySeconds: 0,
    timeoutSeconds: 1,
    periodSeconds: 10,
    successThreshold: 1,
    failureThreshold: 3,
};
const CONTAINER = {
    terminationMessagePath: '/dev/termination-log',
    terminationMessagePolicy: 'File',
    stdin: false,
    stdinOnce: false,
    tty: false,
};
const FILES = { defaultMode: 0o644 };
/** What the API server stores for an omitted field of a pod template, by the key of its parent. */
const DEFAULTS = new Map(Object.entries({
    spec: {
        restartPolicy: 'Always',
        dnsPolicy: 'ClusterFirst',
        schedulerName: 'default-scheduler',
        terminationGracePeriodSeconds: 30,
        hostNetwork: false,
        hostPID: false,
        hostIPC: false,
        volumeMode: 'Filesystem',
    },
    containers: CONTAINER,
    initContainers: CONTAINER,
    ports: { protocol: 'TCP', hostPort: 0 },
    livenessProbe: PROBE,
    readinessProbe: PROBE,
    startupProbe: PROBE,
    httpGet: { path: '/', scheme: 'HTTP' },
    fieldRef: { apiVersion: 'v1' },
    resourceFieldRef: { divisor: 0 },
    configMap: FILES,
    secret: FILES,
    projected: FILES,
    downwardAPI: FILES,
    serviceAccountToken: { expirationSeconds: 3600 },
    volumeMounts: { readOnly: false },
    persistentVolumeClaim: { readOnly: false },
    nfs: { readOnly: false },
    awsElasticBlockStore: { readOnly: false, partition: 0 },
    gcePersistentDisk: { readOnly: false, partition: 0 },
}));
/** Optional structures that are stored even when empty, so that adding `{}` starts a rollout. */
const KEPT_WHEN_EMPTY = new Set([
    'spec.affinity',
    'spec.dnsConfig',
    'affinity.nodeAffinity',
    'affinity.podAffinity',
    'affinity.podAntiAffinity',
    'containers.securityContext',
    'containers.lifecycle',
    'initContainers.securityContext',
    'securityContext.capabilities',
    'securityContext.seLinuxOptions',
]);
const FREE_FORM_MAPS = new Set(['labels', 'annotations', 'nodeSelector', 'matchLabels']);
const QUANTITY_MAPS = new Set(['limits', 'requests', 'overhead']);
const QUANTITY_FIELDS = new Set(['sizeLimit', 'divisor']);
/**
 * A pod template without its defaults and empty fields, and with quantities as numbers. Two templates
 * are equal in this form when the API server stores them alike. What remains keeps its path.
 */
function canonicalTemplate(template) {
    // A bare Pod is its own template, so its name and status are left out.
    const { labels, annotations } = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .objectAt */ .lJ)(template, 'metadata') ?? {};
    return canonicalObject({ metadata: { labels, annotations }, spec: template.spec }, 'template');
}
function canonicalObject(object, parent) {
    const defaults = defaultsOf(object, parent);
    const entries = [];
    for (const key of Object.keys(object).sort()) {
        const written = object[key];
        if (written === null || written === undefined)
            continue;
        const isQuantity = QUANTITY_MAPS.has(parent) || QUANTITY_FIELDS.has(key);
        const value = (isQuantity ? (0,_objects_quantity_js__WEBPACK_IMPORTED_MODULE_1__/* .parseQuantity */ .L)(written) : undefined) ?? canonical(written, key);
        const significant = FREE_FORM_MAPS.has(parent) || KEPT_WHEN_EMPTY.has(`${parent}.${key}`);
        if (significant || !(isEmpty(value) || value === defaults[key]))
            entries.push([key, value]);
    }
    const result = Object.fromEntries(entries);
    if (parent !== 'spec')
        return result;
    const { serviceAccount, ...spec } = result;
    return serviceAccount === undefined ? spec : { serviceAccountName: serviceAccount, ...spec };
}
function canonical(value, key) {
    if (Array.isArray(value))
        return value.map((item) => canonical(item, key));
    return (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value) ? canonicalObject(value, key) : value;
}
function defaultsOf(object, parent) {
    const defaults = DEFAULTS.get(parent) ?? {};
    if (defaults !== CONTAINER)
        return defaults;
    const [name = '', digest] = ((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(object, 'image') ?? '').split('@');
    const tag = /:([^:/]+)$/.exec(name)?.[1] ?? (digest === undefined ? 'latest' : '');
    return { ...defaults, imagePullPolicy: tag === 'latest' ? 'Always' : 'IfNotPresent' };
}
function isEmpty(value) {
    return value === '' || (typeof value === 'object' && Object.keys(value ?? {}).length === 0);
}


/***/ }),

/***/ 22454:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ax: () => (/* binding */ readPod),
/* harmony export */   PU: () => (/* binding */ POD_NAME_LABEL),
/* harmony export */   ko: () => (/* binding */ selects),
/* harmony export */   t2: () => (/* binding */ hasVolume)
/* harmony export */ });
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46202);
/* harmony import */ var _objects_quantity_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1358);
/* harmony import */ var _objects_selector_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34498);
/* harmony import */ var _objects_unknown_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83669);
/* harmony import */ var _kinds_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7980);
/* harmony import */ var _mounts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54983);






/** Controllers put these on their pods, with a value that differs for each revision. */
const REVISION_LABELS = ['pod-template-hash', 'rollouts-pod-template-hash', 'controller-revision-hash'];
const POD_NAME_LABEL = 'statefulset.kubernetes.io/pod-name';
/** `revision` stands for the template's hash: pods of different revisions must be given different ones. */
function readPod(owner, template, revision) {
    const { namespace } = template.source;
    const { spec } = template.body;
    const labels = (0,_objects_selector_js__WEBPACK_IMPORTED_MODULE_0__/* .labelsAt */ .dx)(template.body, 'metadata', 'labels');
    for (const key of REVISION_LABELS)
        labels.set(key, `${owner} ${revision}`);
    // The scheduler never sees a pod that names its node.
    const scheduled = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(spec, 'nodeName') ? undefined : spec;
    const read = (terms) => terms.flatMap((term) => (0,_objects_selector_js__WEBPACK_IMPORTED_MODULE_0__/* .readPodTerm */ .gY)(term, namespace, labels));
    return {
        owner,
        namespace,
        labels,
        mounts: (0,_mounts_js__WEBPACK_IMPORTED_MODULE_2__/* .sharedMounts */ .SX)(template),
        nodes: (0,_objects_selector_js__WEBPACK_IMPORTED_MODULE_0__/* .nodesForPod */ .UN)(spec),
        affinity: read((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .objectsAt */ .yR)(scheduled, 'affinity', 'podAffinity', _objects_selector_js__WEBPACK_IMPORTED_MODULE_0__/* .REQUIRED */ .mw)),
        antiAffinity: read((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .objectsAt */ .yR)(scheduled, 'affinity', 'podAntiAffinity', _objects_selector_js__WEBPACK_IMPORTED_MODULE_0__/* .REQUIRED */ .mw)),
        spread: read((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .objectsAt */ .yR)(scheduled, 'topologySpreadConstraints').filter(forbidsSecondPod)),
        hostPorts: hostPortsOf(spec),
        placementUnknown: hasUnknownPlacement(spec),
    };
}
function hasVolume({ mounts }, key) {
    return mounts.some((mount) => mount.key === key);
}
function selects({ selector, namespaces }, pod) {
    return (namespaces?.includes(pod.namespace) ?? true) && (0,_objects_selector_js__WEBPACK_IMPORTED_MODULE_0__/* .matches */ .cK)(selector, pod.labels);
}
function forbidsSecondPod({ maxSkew, topologyKey, whenUnsatisfiable }) {
    return maxSkew === 1 && topologyKey === _objects_selector_js__WEBPACK_IMPORTED_MODULE_0__/* .HOSTNAME */ .yA && whenUnsatisfiable === 'DoNotSchedule';
}
function hostPortsOf(spec) {
    const hostNetwork = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(spec, ['hostNetwork']) === true;
    const sidecars = (0,_kinds_index_js__WEBPACK_IMPORTED_MODULE_3__/* .containersOf */ .Mz)(spec).filter(({ restartPolicy }) => restartPolicy === 'Always');
    return [...(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .objectsAt */ .yR)(spec, 'containers'), ...sidecars]
        .flatMap((container) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .objectsAt */ .yR)(container, 'ports'))
        .flatMap((entry) => {
        const port = (0,_objects_quantity_js__WEBPACK_IMPORTED_MODULE_4__/* .parseCount */ .z)(hostNetwork ? entry.containerPort : entry.hostPort);
        const address = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(entry, 'hostIP')?.replace('0.0.0.0', '') || undefined;
        return port ? [{ port, address, protocol: (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(entry, 'protocol') || 'TCP' }] : [];
    });
}
function hasUnknownPlacement(spec) {
    const blocks = [['nodeSelector'], ['affinity'], ['affinity', 'nodeAffinity'], ['affinity', 'podAffinity']];
    return (blocks.some((path) => (0,_objects_unknown_js__WEBPACK_IMPORTED_MODULE_5__/* .isUnknown */ .t8)((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(spec, path))) ||
        (0,_objects_unknown_js__WEBPACK_IMPORTED_MODULE_5__/* .holdsUnknown */ .D$)((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .listAt */ .gT)(spec, 'affinity', 'podAffinity', _objects_selector_js__WEBPACK_IMPORTED_MODULE_0__/* .REQUIRED */ .mw)));
}


/***/ }),

/***/ 72307:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ reloadedConfigs),
/* harmony export */   M: () => (/* binding */ namesWatchedBy)
/* harmony export */ });
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46202);
/* harmony import */ var _objects_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35132);
/* harmony import */ var _objects_lookup_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37921);
/* harmony import */ var _kinds_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7980);




const RELOADER = 'reloader.stakater.com';
const KINDS = [
    { kind: 'ConfigMap', prefix: 'configmap', field: 'configMap', volumeName: 'name' },
    { kind: 'Secret', prefix: 'secret', field: 'secret', volumeName: 'secretName' },
];
/** What Go's `strconv.ParseBool` reads as true. */
const TRUE = ['true', 'True', 'TRUE', 't', 'T', '1'];
/** Bounds the backtracking of a pattern, which comes from the change. */
const MAX_MATCH_STEPS = 1e7;
/** ConfigMaps and Secrets by `Kind/namespace`. A SealedSecret stands for the Secret that is made of it. */
const configsIn = (0,_objects_lookup_js__WEBPACK_IMPORTED_MODULE_0__/* .lookupBy */ .gY)(({ kind, namespace }) => /^(?:ConfigMap|Secret|SealedSecret)$/.test(kind) ? [`${kind.replace('Sealed', '')}/${namespace}`] : []);
/** The ConfigMaps, Secrets and SealedSecrets whose change makes Stakater's Reloader restart a workload. */
function reloadedConfigs({ manifest, template }, sources) {
    const annotation = (name) => (0,_objects_index_js__WEBPACK_IMPORTED_MODULE_1__/* .annotationOf */ .lW)(manifest, name) ?? (0,_objects_index_js__WEBPACK_IMPORTED_MODULE_1__/* .textAt */ .$6)(template.body, 'metadata', 'annotations', name);
    const searches = annotation(`${RELOADER}/search`) === 'true';
    return KINDS.flatMap((type) => {
        const { kind, prefix } = type;
        const automatic = [RELOADER, `${prefix}.${RELOADER}`].some((domain) => TRUE.includes(annotation(`${domain}/auto`) ?? ''));
        const patterns = (0,_objects_index_js__WEBPACK_IMPORTED_MODULE_1__/* .commaList */ .od)(annotation(`${prefix}.${RELOADER}/reload`));
        if (!automatic && !searches && patterns.length === 0)
            return [];
        const excluded = (0,_objects_index_js__WEBPACK_IMPORTED_MODULE_1__/* .commaList */ .od)(annotation(`${prefix}s.exclude.${RELOADER}/reload`));
        const used = new Set(namesUsed(template.body.spec, type));
        const isWatched = (config) => {
            const { name } = config;
            const isMarked = (mark) => (0,_objects_index_js__WEBPACK_IMPORTED_MODULE_1__/* .textAt */ .$6)(secretOf(config), 'metadata', 'annotations', `${RELOADER}/${mark}`) === 'true';
            const isFound = used.has(name) && (automatic || (searches && isMarked('match')));
            const isListed = patterns.some((pattern) => matchesName(pattern, name));
            return (isFound || isListed) && !excluded.includes(name) && !isMarked('ignore');
        };
        const configs = sources.flatMap((objects) => configsIn(objects, `${kind}/${manifest.namespace}`));
        return (0,_objects_lookup_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedBy */ .VW)(configs.filter(isWatched), _objects_index_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN);
    });
}
function secretOf({ kind, body }) {
    return kind === 'SealedSecret' ? (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .objectAt */ .lJ)(body, 'spec', 'template') : body;
}
/** Reloader reads each name as a regular expression between `^` and `$`. */
function matchesName(pattern, name) {
    if (/^[\w-]*$/.test(pattern))
        return pattern === name;
    const count = (signs) => pattern.match(signs)?.length ?? 0;
    const steps = (name.length + 1) ** count(/[*+{]/g) * 2 ** count(/[?|]/g);
    // A pattern that could take too long counts as matching whatever starts as it does.
    if (steps > MAX_MATCH_STEPS || /\)[*+{]/.test(pattern))
        return name.startsWith(/^[\w-]*(?![*?{])/.exec(pattern)?.[0] ?? '');
    try {
        return new RegExp(`^${pattern}$`).test(name);
    }
    catch {
        return false;
    }
}
/** The names of all that Reloader might watch for an object, for finding them in other targets. */
function namesWatchedBy(manifest) {
    const template = (0,_kinds_index_js__WEBPACK_IMPORTED_MODULE_3__/* .templateOf */ .kW)(manifest)?.body;
    const annotations = Object.entries({
        ...(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .objectAt */ .lJ)(template, 'metadata', 'annotations'),
        ...(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .objectAt */ .lJ)(manifest.body, 'metadata', 'annotations'),
    }).filter(([name]) => name.includes(RELOADER));
    const listed = annotations.flatMap(([name, value]) => name.endsWith('/reload') && typeof value === 'string' ? (0,_objects_index_js__WEBPACK_IMPORTED_MODULE_1__/* .commaList */ .od)(value) : []);
    const used = annotations.length > 0 ? KINDS.flatMap((type) => namesUsed(template?.spec, type)) : [];
    return [...listed, ...used.filter(Boolean)];
}
function namesUsed(spec, { field, volumeName }) {
    return [
        ...(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .objectsAt */ .yR)(spec, 'volumes').flatMap((volume) => [
            (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .stringAt */ .bX)(volume, field, volumeName),
            ...(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .objectsAt */ .yR)(volume, 'projected', 'sources').map((source) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .stringAt */ .bX)(source, field, 'name')),
        ]),
        ...(0,_kinds_index_js__WEBPACK_IMPORTED_MODULE_3__/* .containersOf */ .Mz)(spec).flatMap((container) => [
            ...(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .objectsAt */ .yR)(container, 'envFrom').map((source) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .stringAt */ .bX)(source, `${field}Ref`, 'name')),
            ...(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .objectsAt */ .yR)(container, 'env').map((variable) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .stringAt */ .bX)(variable, 'valueFrom', `${field}KeyRef`, 'name')),
        ]),
    ].filter((name) => name !== undefined);
}


/***/ }),

/***/ 89390:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y0: () => (/* binding */ RULES),
  Iu: () => (/* binding */ RULE_IDS),
  WE: () => (/* binding */ explain)
});

// UNUSED EXPORTS: sectionOf

;// CONCATENATED MODULE: ./src/rules/manual.ts
const WIDTH = 80;
const EXISTING_ROW = ['notice', 'The hazard was there before, and the change does not set it off.'];
const SAVE_CLUSTER_STATE = 'kubectl get pvc,pv,storageclass,csidriver,node,resourcequota,limitrange -A -o yaml';
const IMAGE_BUMP = { diff: '-image: web:1.0\n+image: web:1.1' };
const USE_RECREATE = { diff: ' spec:\n+  strategy:\n+    type: Recreate' };
function severityTable(...rows) {
    return { table: [['Severity', 'When'], ...rows] };
}
function diffText({ diff, file }) {
    return file ? ` # ${file}\n${diff}` : diff;
}
function terminalText(sections) {
    const parts = sections.flatMap(({ title, blocks }) => [
        `${title}\n${'='.repeat(title.length)}`,
        ...blocks.map(blockText),
    ]);
    return `${parts.join('\n\n')}\n`;
}
function blockText(block) {
    if (typeof block === 'string')
        return wrap(block, '', '');
    if ('list' in block)
        return block.list.map((item) => wrap(item, '- ', '  ')).join('\n');
    if ('code' in block)
        return block.code.replace(/^/gm, '    ');
    if ('diff' in block)
        return diffText(block).replace(/^/gm, '    ');
    if ('diagram' in block)
        return block.diagram.map(([from, label, to]) => `    ${from} --${label}--> ${to}`).join('\n');
    // A wide table does not fit a terminal, so each row becomes a heading with its cells below.
    const [[, ...headings] = [], ...rows] = block.table;
    const labelled = (cell, index) => headings.length > 1 ? `${headings[index] ?? ''}: ${cell}` : cell;
    return rows
        .flatMap(([name = '', ...cells]) => [
        wrap(name, '', ''),
        ...cells.map((cell, index) => wrap(labelled(cell, index), '    ', '    ')),
    ])
        .join('\n');
}
function wrap(text, firstIndent, indent) {
    const lines = [];
    let line = '';
    for (const word of text.split(' ')) {
        if (line !== '' && indent.length + line.length + word.length >= WIDTH) {
            lines.push(line);
            line = '';
        }
        line += line === '' ? word : ` ${word}`;
    }
    return firstIndent + [...lines, line].join(`\n${indent}`);
}

// EXTERNAL MODULE: ./src/kubernetes/objects/lookup.ts
var lookup = __webpack_require__(37921);
// EXTERNAL MODULE: ./src/kubernetes/objects/selector.ts
var objects_selector = __webpack_require__(34498);
// EXTERNAL MODULE: ./src/kubernetes/workloads/pod.ts
var workloads_pod = __webpack_require__(22454);
// EXTERNAL MODULE: ./src/kubernetes/workloads/index.ts
var workloads = __webpack_require__(10633);
// EXTERNAL MODULE: ./src/kubernetes/scheduling/nodes.ts
var scheduling_nodes = __webpack_require__(97414);
// EXTERNAL MODULE: ./src/rules/shared/causes.ts
var causes = __webpack_require__(93261);
;// CONCATENATED MODULE: ./src/rules/shared/severity.ts
const NO_BASE = 'the base does not render, so what this change sets off is not known';
const EXISTING = 'that was so before this change, which does not set it off';
/** An error if the hazard is set off and in no doubt, a notice if it only was there before, else a warning. */
function decideSeverity({ change }, status) {
    const { setOffBy, introducedBy, inherited, doubt } = status;
    const errorUnless = (caveat) => ({
        severity: caveat ? 'warning' : 'error',
        caveat,
    });
    const blame = (found) => ({
        trigger: found?.trigger,
        lead: found?.clause,
    });
    if (change.before.type === 'audit')
        return errorUnless(doubt);
    if (change.before.type === 'unknown')
        return errorUnless(NO_BASE);
    if (setOffBy)
        return { ...errorUnless(doubt ?? setOffBy.doubt), ...blame(setOffBy), inherited };
    if (inherited)
        return { severity: 'notice', existing: true, inherited, caveat: EXISTING };
    return { severity: 'warning', caveat: doubt, ...blame(introducedBy) };
}

// EXTERNAL MODULE: ./src/rules/shared/strategy-remedies.ts
var strategy_remedies = __webpack_require__(32221);
// EXTERNAL MODULE: ./src/rules/shared/wording.ts
var wording = __webpack_require__(86653);
;// CONCATENATED MODULE: ./src/rules/shared/first-of-group.ts
// Pods that require each other's node, where the first to start may pick a node that another cannot use.





/** Bounds the work on a very large group. */
const MAX_PEERS = 32;
/** Most clusters have one value for these, so they set no node apart. */
const UNIFORM_LABELS = /^(beta\.)?kubernetes\.io\/(os|arch)$/;
const freshGroups = (0,lookup/* memoized */.x)(() => new Map());
/** The scheduler lets the first pod of a group that selects itself go anywhere. Its peers then have to follow. */
function leavesPeerBehind(workload, context) {
    const { pod, manifest, template } = workload;
    const { after } = context;
    const follows = (one) => one.affinity.some(({ topologyKey }) => topologyKey === objects_selector/* HOSTNAME */.yA) &&
        one.affinity.every((term) => (0,workloads_pod/* selects */.ko)(term, pod));
    const start = (0,workloads/* isRunning */.W_)(workload) && follows(pod) ? (0,causes/* startCause */.mr)(workload, context) : undefined;
    if (!start || pod.placementUnknown)
        return undefined;
    const group = after.selectedBy(pod.affinity);
    const hasNoOldPod = (member) => {
        const { previous, strategy } = member;
        if (!(0,workloads/* isRunning */.W_)(previous))
            return true;
        const wasInGroup = pod.affinity.every((term) => (0,workloads_pod/* selects */.ko)(term, previous.pod));
        const isReplaced = strategy.order !== 'manual' && (0,causes/* startCause */.mr)(member, context) !== undefined;
        return (isReplaced && (!wasInGroup || (strategy.order === 'stop-first' && member.replicas <= previous.replicas)));
    };
    const isLeftOut = (other) => follows(other.pod) &&
        !(0,scheduling_nodes/* isWithin */.UO)(pod.nodes, significant(other.pod.nodes)) &&
        !after.placement.mustJoin({ ...pod, affinity: [] }, other);
    const peer = hasNoOldPod(workload) ? group.slice(0, MAX_PEERS).find(isLeftOut) : undefined;
    const startsAfresh = () => group.every((member) => hasNoOldPod(member.workload));
    if (!peer || !(0,lookup/* cached */.PO)(freshGroups(context), group, startsAfresh))
        return undefined;
    const node = pinOf(peer.workload);
    const name = `\`${peer.workload.manifest.name}\``;
    const cost = `It then runs only on the node of ${name}.`;
    return {
        ...decideSeverity(context, { setOffBy: start, inherited: false }),
        variant: 'first-of-group',
        workload: manifest,
        claims: pod.mounts.filter(({ key }) => (0,workloads_pod/* hasVolume */.t2)(peer.pod, key)).map((mount) => mount.name),
        headline: `${(0,wording/* named */.KT)(manifest)} can keep ${name} from being scheduled`,
        cause: [
            `each requires the other's node, but whichever starts first may go to any node of its own`,
            `if this one picks a node that ${name} may not use, ${name} stays Pending`,
        ],
        subject: { object: template.source, path: [...template.path, 'spec', 'nodeSelector'] },
        remedies: node
            ? [{ kind: 'co-locate', title: `Pin it to \`${node}\``, cost, changes: pinTo(workload, node) }]
            : [],
        advice: node ? undefined : `Give it the node selection of ${name}.`,
    };
}
/** The node that the workload's own manifest names. */
function pinOf({ template }) {
    return (0,objects_selector/* onlyNode */.xL)((0,objects_selector/* nodesForPod */.UN)(template.body.spec));
}
function pinTo({ template }, node) {
    return (0,strategy_remedies/* setField */.x)(template.source, [...template.path, 'spec', 'nodeSelector', objects_selector/* HOSTNAME */.yA], node);
}
function significant(nodes) {
    return nodes.map((term) => term.filter(({ key }) => !UNIFORM_LABELS.test(key)));
}

// EXTERNAL MODULE: ./src/rules/shared/conflicts.ts
var shared_conflicts = __webpack_require__(28414);
// EXTERNAL MODULE: ./src/rules/shared/differences.ts
var differences = __webpack_require__(52645);
;// CONCATENATED MODULE: ./src/rules/shared/hang.ts


function hangProblem(context, hang) {
    const { variant, workload, conflicts, subject, remedies, advice } = hang;
    const [conflict] = conflicts;
    const doubt = conflict.known
        ? (hang.doubt ?? doubtAbout(workload, conflict))
        : 'nothing in the repository settles its access mode';
    const holding = `${hang.holder} holds ${(0,wording/* describeVolumes */.J1)(conflicts)}`;
    return {
        ...decideSeverity(context, { ...hang, doubt }),
        variant,
        workload: workload.manifest,
        claims: conflicts.map(({ mount }) => mount.name),
        headline: `${(0,wording/* named */.KT)(workload.manifest)} ${conflict.certain && !doubt ? 'will' : 'can'} ${hang.headline}`,
        cause: [[hang.reason, holding].filter(Boolean).join(', and '), describeWait(conflict, hang.waiter)],
        details: [hang.note, !doubt && describeOdds(conflict), describeAssumption(conflict)],
        subject,
        remedies,
        advice,
        unknownClaim: conflict.known ? undefined : conflict.mount,
    };
}
function doubtAbout({ kind, manifest, replicasUnknown }, conflict) {
    if (kind.unknown)
        return `how a ${manifest.kind} starts and replaces its pods is not known`;
    if (replicasUnknown)
        return 'how many pods it starts depends on a value that cannot be known here';
    if (conflict.placementUnknown)
        return 'where its pods may run depends on a value that cannot be known here';
    return undefined;
}
/** What becomes of the waiting pod. */
function describeWait({ outcome, apart, volume }, pod) {
    const separation = apart ? describeSeparation(apart) : '';
    const condition = volume.mode === undefined ? 'if that is ReadWriteOnce, ' : '';
    switch (outcome) {
        case 'one-pod':
            return `${pod} cannot be scheduled on any node`;
        case 'one-mount':
            return `${volume.storage.driver?.name ?? 'the driver'} refuses to mount it for ${pod}, even on the same node`;
        case 'no-node':
            return `${pod} stays Pending: it can only run on the same node, which ${separation} rules out`;
        default:
            return apart
                ? `${condition}${pod} waits with "Multi-Attach error", because ${separation} puts it on another node`
                : `${condition}on another node ${pod} waits forever with "Multi-Attach error"`;
    }
}
function describeSeparation(separation) {
    if (separation.type === 'host-port')
        return `host port ${separation.port}`;
    return {
        'anti-affinity': 'required anti-affinity',
        'node-selection': 'node selection',
        'topology-spread': 'a topology spread constraint',
        'one-per-node': 'the DaemonSet',
    }[separation.type];
}
function describeOdds({ certain, volume }) {
    if (certain)
        return 'this hangs every time';
    return volume.mode && 'whether it hangs depends on the node that the scheduler picks';
}
function describeAssumption({ outcome, volume }) {
    if (outcome !== 'multi-attach' || volume.mode === undefined || !volume.storage.assumed)
        return undefined;
    const storage = volume.className ? `class \`${volume.className}\`` : 'its storage';
    return `nothing says how ${storage} behaves, so it is assumed to attach to one node`;
}

;// CONCATENATED MODULE: ./src/rules/claim-contention/between-replicas.ts






/** Pods of one workload that need one claim at the same time. */
function betweenReplicas(workload, context) {
    const { before, after } = context;
    const { previous } = workload;
    const replication = replicationOf(workload, context);
    const conflicts = replication && replicaConflicts(workload, after);
    if (!conflicts)
        return undefined;
    const inBase = before && previous && replicationOf(previous, context) && replicaConflicts(previous, before);
    const inherited = (0,shared_conflicts/* sharesVolume */.R5)(inBase, conflicts);
    const introducedBy = inherited ? undefined : (0,causes/* hazardCause */.qm)(workload, conflicts[0].mount, context);
    return hangProblem(context, {
        variant: 'between-replicas',
        ...replication,
        workload,
        conflicts,
        setOffBy: replication.setOffBy(introducedBy),
        introducedBy,
        inherited,
        headline: 'have pods that never start',
        holder: 'the first pod',
        waiter: 'a second pod',
        advice: replication.advice(conflicts[0].volume),
    });
}
function replicaConflicts(workload, cluster) {
    if (!(0,workloads/* isRunning */.W_)(workload))
        return undefined;
    return (0,shared_conflicts/* blocking */.ub)(cluster.conflicts(workload.pod, { workload, pod: workload.pod }, { role: 'replica' }));
}
function replicationOf(workload, context) {
    const { manifest, kind, autoscaler, canary, replicas, previous } = workload;
    const start = () => (0,causes/* scaleUp */.KS)(workload) ?? (0,causes/* startCause */.mr)(workload, context);
    if (kind.perNode) {
        return {
            reason: 'it runs a pod on each of its nodes',
            subject: { object: manifest, path: workload.pod.mounts[0]?.path ?? [] },
            setOffBy: start,
            advice: (volume) => `Give each node its own storage with a hostPath or ephemeral volume, or ${(0,wording/* moveToSharedStorage */.pO)(volume)}.`,
        };
    }
    if (replicas > 1) {
        return {
            reason: `its ${replicas} replicas mount the same volume`,
            subject: { object: manifest, path: kind.replicasPath },
            setOffBy: start,
            advice: (volume) => replicasAdvice(volume, 'Run one replica'),
        };
    }
    if (canary) {
        return {
            reason: `Flagger runs it beside a copy, \`${manifest.name}-primary\`, that mounts the same volume`,
            subject: { object: canary, path: ['spec', 'targetRef'] },
            setOffBy: () => start() ?? (previous?.canary ? undefined : (0,differences/* objectAdded */.cr)(canary)),
            advice: wording/* bothVersionsAdvice */.NR,
        };
    }
    if (!autoscaler || autoscaler.max <= 1)
        return undefined;
    const changed = (path) => (0,differences/* fieldChange */.X0)(previous?.autoscaler?.manifest, autoscaler.manifest, path);
    return {
        // Until the load rises it has one pod, so what the rollout rules find is a fault of its own.
        variant: 'under-load',
        reason: `its ${autoscaler.manifest.kind} may scale it to ${autoscaler.max} replicas`,
        subject: { object: autoscaler.manifest, path: autoscaler.maxPath },
        setOffBy: (introducedBy) => changed(autoscaler.maxPath) ?? changed(['spec']) ?? introducedBy,
        advice: (volume) => replicasAdvice(volume, 'Cap the autoscaler at one replica'),
    };
}
function replicasAdvice(volume, limit) {
    return (`${limit}; or, if the pods must share these files, ${(0,wording/* moveToSharedStorage */.pO)(volume)}; ` +
        'or, if each can have its own, use a StatefulSet with volumeClaimTemplates. ' +
        'No strategy helps, Recreate included, because the pods need the claim at the same time.');
}

// EXTERNAL MODULE: ./src/kubernetes/scheduling/conflicts.ts
var scheduling_conflicts = __webpack_require__(69096);
;// CONCATENATED MODULE: ./src/rules/claim-contention/blockers.ts
// Which other workload's pod keeps a pod from starting, during the change or after it.



/** For a pod that is started while nothing else changes. */
function blockerOfNextStart(workload, cluster) {
    // Pods that are never replaced start only once, together with the others.
    const startsFirst = (0,workloads/* isRunning */.W_)(workload) && workload.strategy.order === 'manual';
    const alone = startsFirst || workload.strategy.order === 'stop-first';
    const options = { placement: cluster.placement, alone, startsFirst };
    return (0,shared_conflicts/* findBlocker */.g5)(workload, cluster, (starting, holder) => conflictsWith(starting, holder, options));
}
/** For a pod that this change starts. */
function blockerOfThisStart(workload, before, context) {
    const { volumes } = context.after;
    if (workload.apply.phase === 'before' && !(0,workloads/* isRunning */.W_)(workload)) {
        return (0,shared_conflicts/* findBlocker */.g5)(workload, before, ({ pod }, holder) => before.conflicts(pod, holder, { volumes }));
    }
    return ((0,shared_conflicts/* findBlocker */.g5)(workload, context.after, (starting, holder) => withNewPod(starting, holder, context)) ??
        (0,shared_conflicts/* findBlocker */.g5)(workload, before, (starting, holder) => withOldPod(starting, holder, before, context)));
}
/** With a holder as the change leaves it. */
function withNewPod(starting, holder, context) {
    const { workload } = starting;
    const isNew = (one) => !(0,workloads/* isRunning */.W_)(one.previous);
    const rolls = (one) => (0,causes/* rolloutCause */.hA)(one, context) !== undefined;
    const stopsFirst = (one) => one.strategy.order === 'stop-first' && rolls(one);
    const holderStarts = rolls(holder.workload) || isNew(holder.workload);
    // An old pod of ours, even one that is shutting down, draws a follower to the old node, unless
    // the follower waits for its own old pod to stop.
    const holderIsLater = isNew(workload) ? holderStarts : stopsFirst(holder.workload);
    return conflictsWith(starting, holder, {
        placement: (0,shared_conflicts/* placementDuring */.x4)(context.after, !holderStarts, context),
        alone: isNew(workload) || stopsFirst(workload),
        startsFirst: (0,workloads/* isRunning */.W_)(workload) && holderIsLater,
    });
}
/** With a holder's pod that the change leaves running, where the base put it. */
function withOldPod({ workload, pod }, holder, before, context) {
    const { previous } = workload;
    const { volumes } = context.after;
    const successor = context.after.workload(holder.workload.id);
    const replacement = successor?.pods.find(({ ordinal }) => ordinal === holder.pod.ordinal);
    if (!(0,workloads/* isRunning */.W_)(successor) || !replacement)
        return [];
    const conflicts = before.conflicts(pod, holder, { volumes });
    const released = conflicts.filter(({ mount }) => !(0,workloads_pod/* hasVolume */.t2)(replacement, mount.key));
    // A pod with affinity may follow a pod that is new, of which the base knows nothing.
    if (!(0,causes/* rolloutCause */.hA)(successor, context))
        return pod.affinity.length === 0 ? conflicts : released;
    // Two workloads that trade claims each keep the old pod that the other's new pod waits for.
    const bothWait = [workload, successor].every(({ strategy }) => strategy.order === 'start-first');
    if (released.length === 0 || !bothWait || !(0,workloads/* isRunning */.W_)(previous))
        return [];
    const reverse = before.conflicts(successor.pod, { workload: previous, pod: previous.pod }, { volumes });
    return (0,shared_conflicts/* blocking */.ub)(reverse) ? released : [];
}
/** If the pod `startsFirst`, it is enough that the holder follows it to its node. */
function conflictsWith(starting, holder, options) {
    const conflicts = (0,scheduling_conflicts/* volumeConflicts */.k)(starting.pod, holder, options);
    const followed = options.startsFirst && options.placement.mustJoin(holder.pod, starting, true);
    return followed ? conflicts.filter(({ outcome }) => outcome !== 'multi-attach') : conflicts;
}

// EXTERNAL MODULE: ./src/kubernetes/objects/unknown.ts
var unknown = __webpack_require__(83669);
// EXTERNAL MODULE: ./src/yaml/value.ts
var yaml_value = __webpack_require__(46202);
;// CONCATENATED MODULE: ./src/rules/claim-contention/colocation.ts




const GROUP_LABEL = 'rwo-guard/shares-claim';
/** Packing more workloads than this onto one node is no fix. */
const MAX_GROUP_SIZE = 8;
const AFFINITY = ['spec', 'affinity', 'podAffinity', objects_selector/* REQUIRED */.mw];
/** Affinity that keeps a workload on the node where the holder has the volume. */
function colocationRemedies(workload, { holder, conflicts }, context) {
    const fixable = conflicts.every(({ outcome, apart }) => outcome === 'multi-attach' && !apart);
    if (!fixable || !takesAffinity(workload))
        return [];
    const [{ mount }] = conflicts;
    if (!(0,workloads/* isRunning */.W_)(holder.workload))
        return [];
    return workload.runs === 'service'
        ? groupHolders(mount, context)
        : followHolder(workload, holder, mount, context);
}
function takesAffinity({ kind, template, hook }) {
    return !kind.unknown && !hook && !(0,yaml_value/* stringAt */.bX)(template.body, 'spec', 'nodeName');
}
/** A pod that finishes only has to start on the node of the holder. */
function followHolder(task, holder, mount, context) {
    const selectsOnlyHolders = (labels) => labels.size > 0 &&
        context.after
            .selectedBy([{ selector: (0,objects_selector/* equalities */.jn)(labels), namespaces: [task.pod.namespace], topologyKey: objects_selector/* HOSTNAME */.yA }])
            .every(({ pod }) => (0,workloads_pod/* hasVolume */.t2)(pod, mount.key));
    const { manifest, template } = holder.workload;
    const podName = holder.pod.labels.get(workloads_pod/* POD_NAME_LABEL */.PU);
    const labels = [
        (0,objects_selector/* labelsAt */.dx)(manifest.body, 'spec', 'selector', 'matchLabels'),
        new Map(podName === undefined ? [] : [[workloads_pod/* POD_NAME_LABEL */.PU, podName]]),
        (0,objects_selector/* labelsAt */.dx)(template.body, 'metadata', 'labels'),
    ].find(selectsOnlyHolders);
    if (!labels || !task.pod.affinity.every((term) => (0,workloads_pod/* selects */.ko)(term, holder.pod)))
        return [];
    const firstInstall = task.apply.phase === 'before' ? ' That includes a first install, if the hook runs then.' : '';
    const title = `Require the node of \`${manifest.name}\``;
    const cost = `The pod then runs beside \`${manifest.name}\` on the same files, and stays Pending while that has no pod.${firstInstall}`;
    return [{ kind: 'co-locate', title, cost, changes: requireSameNode(task, Object.fromEntries(labels)) }];
}
/** Affinity places only the pod that has it, so every long-running holder carries the label and requires it. */
function groupHolders(mount, context) {
    const holders = context.after.holders(mount.key);
    if (holders.length < 2 || holders.length > MAX_GROUP_SIZE)
        return [];
    const all = holders.map(({ workload }) => workload);
    // Affinity would let another pod start first, on a node that the pinned one cannot use.
    const node = all.map(pinOf).find(Boolean);
    const members = node ? all.filter((member) => pinOf(member) !== node) : all;
    const selectors = all.flatMap(({ template }) => [...(0,objects_selector/* labelsAt */.dx)(template.body, 'spec', 'nodeSelector')]);
    // One pod has to meet all required terms, so ours replaces those that the group has for itself.
    const isInternal = (term) => holders.some(({ pod }) => (0,workloads_pod/* selects */.ko)(term, pod));
    if (!members.every(({ pod }) => pod.affinity.every(isInternal)))
        return [];
    const legalName = mount.name.replace(/[^\w.-]/g, '-').slice(0, 63);
    const value = (0,unknown/* isUnknown */.t8)(mount.name) ? 'yes' : legalName.replace(/(?<![\W_])[\W_]+$/, '');
    const changes = [];
    const costs = new Set();
    for (const member of members) {
        const { template, strategy, manifest } = member;
        // The old pods lack the label, so they have to stop before the new ones start.
        const [release] = strategy.order === 'start-first' ? (0,strategy_remedies/* strategyRemedies */.Cy)(member, context) : [];
        const releases = release !== undefined || ['stop-first', 'simultaneous'].includes(strategy.order);
        const editable = context.after.owns(manifest) && takesAffinity(member) && !member.defersRollout;
        if (!releases || !editable || member.kind.perNode || member.pods.length > 1)
            return [];
        if (release)
            costs.add(`For \`${manifest.name}\` it also changes the strategy. ${release.cost}`);
        const set = (path, text) => (0,strategy_remedies/* setField */.x)(template.source, [...template.path, ...path], text);
        const placement = node
            ? pinTo(member, node)
            : [
                ...set(['metadata', 'labels', GROUP_LABEL], value),
                ...requireSameNode(member, { [GROUP_LABEL]: value }),
                ...[...new Map(selectors)].flatMap(([key, text]) => set(['spec', 'nodeSelector', key], text)),
            ];
        changes.push(...placement, ...(release?.changes ?? []));
    }
    if (node) {
        const names = members.map(({ manifest }) => `\`${manifest.name}\``).join(', ');
        const cost = ['They must then all fit on that node.', ...costs].join(' ');
        return changes.length > 0
            ? [{ kind: 'co-locate', title: `Pin ${names} to \`${node}\` too`, cost, changes }]
            : [];
    }
    const title = 'Keep them on one node with a label that each carries and requires';
    const cost = ['They restart once, and from then on must all fit on that node.', ...costs].join(' ');
    return [{ kind: 'co-locate', title, cost, changes }];
}
function requireSameNode({ template }, matchLabels) {
    const terms = [{ labelSelector: { matchLabels }, topologyKey: objects_selector/* HOSTNAME */.yA }];
    return (0,strategy_remedies/* setField */.x)(template.source, [...template.path, ...AFFINITY], terms);
}

;// CONCATENATED MODULE: ./src/rules/claim-contention/between-workloads.ts








const MID_HOOK = 'Use Recreate and make it a `mid` hook, which runs while no pod holds the volume.';
/** A pod that needs a claim which another workload holds for good. A Job finishes, so it blocks nothing. */
function betweenWorkloads(workload, context) {
    const { manifest, template, hook, runs, previous } = workload;
    const { before, after } = context;
    if (workload.replicas === 0)
        return undefined;
    const later = blockerOfNextStart(workload, after);
    const now = before && blockerOfThisStart(workload, before, context);
    const start = now && (0,causes/* startCause */.mr)(workload, context);
    const blocker = start ? now : (later ?? (runs === 'on-schedule' ? now : undefined));
    if (!blocker)
        return undefined;
    const { holder, conflicts } = blocker;
    const [{ mount }] = conflicts;
    const inBase = before && previous?.replicas ? blockerOfNextStart(previous, before) : undefined;
    const inherited = (0,shared_conflicts/* sharesVolume */.R5)(inBase?.conflicts, conflicts);
    // A Job that the change leaves alone has run already, and never will again.
    if (runs === 'once' && before && !start && !inherited)
        return undefined;
    const introducedBy = inherited
        ? undefined
        : ((0,causes/* hazardCause */.qm)(workload, mount, context) ?? holderChange(holder.workload, mount, context));
    // A schedule fires with no further change. A new holder in another target is blamed there.
    const fires = runs === 'on-schedule' && after.owns(holder.workload.manifest);
    const remedies = colocationRemedies(workload, blocker, context);
    const advice = hook ? MID_HOOK : sharedClaimAdvice(conflicts[0]);
    return hangProblem(context, {
        workload,
        conflicts,
        setOffBy: start ?? (fires ? introducedBy : undefined),
        introducedBy,
        inherited,
        doubt: doubtAboutHolder(holder.workload),
        headline: headline(workload, start !== undefined),
        holder: (0,wording/* named */.KT)(holder.workload.manifest),
        waiter: hook ? `the pod of its \`${hook.name}\` hook` : `a new pod of \`${manifest.name}\``,
        note: follows(holder, workload, after) &&
            `the affinity of \`${holder.workload.manifest.name}\` places only its own pods`,
        subject: hook ? { object: manifest, path: hook.path } : { object: template.source, path: mount.path },
        remedies,
        advice: remedies.length > 0 ? undefined : advice,
    });
}
/** A new holder that locks out a CronJob of another target, which the change does not otherwise touch. */
function blockedCronJob(workload, context) {
    const { before, after } = context;
    if (!before || !(0,workloads/* isRunning */.W_)(workload))
        return undefined;
    const isOthersCronJob = ({ runs, replicas, manifest }) => runs === 'on-schedule' && replicas > 0 && !after.owns(manifest);
    for (const pod of workload.pods) {
        for (const mount of pod.mounts.filter((candidate) => !(0,workloads/* alreadyHolds */.Ps)(workload, candidate))) {
            for (const cronJob of after.users(mount.key).filter(isOthersCronJob)) {
                const conflicts = (0,shared_conflicts/* blocking */.ub)(after.conflicts(cronJob.pod, { workload, pod }));
                if (!conflicts)
                    continue;
                return hangProblem(context, {
                    workload,
                    conflicts,
                    setOffBy: (0,causes/* hazardCause */.qm)(workload, mount, context),
                    inherited: false,
                    headline: `lock out ${(0,wording/* named */.KT)(cronJob.manifest)}`,
                    holder: 'it',
                    waiter: "the CronJob's pod",
                    subject: { object: workload.template.source, path: mount.path },
                    advice: sharedClaimAdvice(conflicts[0]),
                });
            }
        }
    }
    return undefined;
}
function holderChange(holder, mount, context) {
    const { manifest } = holder;
    const found = (0,causes/* hazardCause */.qm)(holder, mount, context);
    if (found?.trigger.path.length === 0)
        return (0,differences/* objectAdded */.cr)(manifest);
    return (found && { ...found, clause: `${manifest.kind} \`${manifest.name}\` changes (${found.trigger.summary})` });
}
/** Whether the holder has affinity to the workload, which users tend to expect to work both ways. */
function follows({ pod }, workload, cluster) {
    const leader = { workload, pod: workload.pod };
    return (0,workloads/* isRunning */.W_)(workload) && pod.affinity.length > 0 && cluster.placement.mustJoin(pod, leader, true);
}
function doubtAboutHolder({ kind, manifest, replicasUnknown, runs }) {
    if (runs === 'once')
        return `${(0,wording/* named */.KT)(manifest)} may finish, or may run for ever`;
    if (!kind.unknown && !replicasUnknown)
        return undefined;
    return `whether ${(0,wording/* named */.KT)(manifest)} keeps a pod running is not known`;
}
function headline({ runs }, starts) {
    if (runs === 'on-schedule')
        return 'hang each time it runs';
    if (starts)
        return 'hang on this change';
    return runs === 'service' || runs === 'on-rollout' ? 'hang on its next rollout' : 'hang when it runs';
}
function sharedClaimAdvice({ volume, outcome }) {
    const opening = outcome === 'multi-attach' ? 'Keep the pods on one node with required pod affinity, give' : 'Give';
    return `${opening} each workload a claim of its own, or ${(0,wording/* moveToSharedStorage */.pO)(volume)}.`;
}

;// CONCATENATED MODULE: ./src/rules/claim-contention/index.ts




const claimContention = {
    summary: 'Several pods need one single-node claim at the same time, whatever the strategy.',
    manual: [
        'This Deployment mounts a ReadWriteOnce claim, so its second replica hangs if it lands on another node.',
        { diff: ' spec:\n-  replicas: 1\n+  replicas: 2' },
        'Give each replica its own claim, with a StatefulSet:',
        {
            diff: [
                '-kind: Deployment',
                '+kind: StatefulSet',
                ' spec:',
                '+  volumeClaimTemplates:',
                '+    - metadata: { name: data }',
                '+      spec:',
                '+        accessModes: [ReadWriteOnce]',
                '+        resources: { requests: { storage: 5Gi } }',
            ].join('\n'),
        },
        'The new claims start empty, so copy the data over. Recreate is no cure. The second pod may also come from an autoscaler, a DaemonSet or Flagger, or from one of these:',
        {
            list: [
                "A Job, CronJob or hook. Give it required pod affinity to the holder's node. Jobs finish, so they do not block each other.",
                'Another workload. Give both a label and have both require it, since affinity in one direction leaves the leader free to move. If one is pinned to a node, pin the other too.',
            ],
        },
        severityTable(['error', 'The change starts the second pod, or alters the schedule or autoscaler that will.'], [
            'warning',
            'The pod can hang when it is next replaced, or waits for a bare Pod that may never finish.',
        ], EXISTING_ROW),
    ],
    // The pod that cannot start has the error. That the holder could be next is the same fault.
    errorHidesWarnings: true,
    checkWorkload(workload, context) {
        if (workload.pods.every(({ mounts }) => mounts.length === 0))
            return [];
        const peer = leavesPeerBehind(workload, context);
        return [
            peer?.claims.length ? peer : undefined,
            betweenReplicas(workload, context),
            betweenWorkloads(workload, context) ?? blockedCronJob(workload, context),
        ].filter((problem) => problem !== undefined);
    },
};

// EXTERNAL MODULE: ./src/kubernetes/pruning/deletion.ts
var pruning_deletion = __webpack_require__(82956);
// EXTERNAL MODULE: ./src/kubernetes/workloads/kinds/index.ts + 7 modules
var kinds = __webpack_require__(7980);
// EXTERNAL MODULE: ./src/kubernetes/objects/index.ts + 1 modules
var objects = __webpack_require__(35132);
// EXTERNAL MODULE: ./src/rules/shared/claim-loss.ts
var claim_loss = __webpack_require__(18529);
;// CONCATENATED MODULE: ./src/rules/claim-deleted/manual.ts

const MANUAL = [
    'The chart stops rendering its claim, so Helm deletes it and reports success:',
    { diff: ' persistence:\n+  existingClaim: shop-data' },
    'First deploy a separate pull request that protects the claim:',
    {
        diff: ' kind: PersistentVolumeClaim\n metadata:\n+  annotations:\n+    helm.sh/resource-policy: keep',
        made: 'first',
    },
    severityTable(['error', 'The deletion is certain or a race, and the app still mounts the claim or gets a new one.'], [
        'warning',
        'The app goes too, takes an `emptyDir` or is restored; the volume is retained; or pruning is manual or unknown (set `prune`).',
    ]),
    'A renamed claim is deleted too. Each owner honours only its own protection:',
    {
        list: [
            'Helm, and a HelmRelease that is removed, renamed or given another chart: the annotation above.',
            'A Flux Kustomization: `kustomize.toolkit.fluxcd.io/prune: disabled`.',
            'Argo CD: `argocd.argoproj.io/sync-options: Prune=false,Delete=false`. `Force=true,Replace=true` deletes a claim on every sync.',
            'A StatefulSet: `Retain` in `persistentVolumeClaimRetentionPolicy`.',
            'A Namespace takes every claim with it, so protect the Namespace.',
        ],
    },
    'If a claim is Terminating now, restart nothing: it lasts only while a pod uses it. Set its volume to Retain:',
    { code: `kubectl patch pv VOLUME -p '{"spec":{"persistentVolumeReclaimPolicy":"Retain"}}'` },
    'Suspend Flux or Argo CD, stop the pod, and free the volume. Only then restore the claim, which binds it again:',
    { code: `kubectl patch pv VOLUME -p '{"spec":{"claimRef":{"uid":null}}}'` },
];

// EXTERNAL MODULE: ./src/kubernetes/storage/claims.ts
var storage_claims = __webpack_require__(74281);
// EXTERNAL MODULE: ./src/kubernetes/pruning/owners.ts
var owners = __webpack_require__(51998);
;// CONCATENATED MODULE: ./src/rules/claim-deleted/wording.ts
// Puts a deletion into words: who deletes, why, how surely, and what stops it.



/** One sentence: who deletes the claims, and the root cause. */
function describeDeletion(deletion, claims, isPlural) {
    const [root] = deletion;
    const last = deletion.at(-1) ?? root;
    const verb = { certain: 'deletes', race: 'can delete', manual: 'would delete', unknown: 'may delete' };
    const byKubernetes = last.object.kind !== storage_claims/* CLAIM_KIND */.kQ;
    const withNamespace = last.object.kind === 'Namespace' && last !== root ? ` with ${nameOf(last.object)}` : '';
    const how = last.action === 'when-deleted' ? ' under `whenDeleted: Delete`' : withNamespace;
    const actor = byKubernetes ? 'Kubernetes' : toolOf(last.set);
    return `${actor} ${verb[(0,pruning_deletion/* certaintyOf */.hh)(deletion)]} ${claims}${how}, because ${rootCause(deletion, isPlural)}`;
}
function rootCause(deletion, isPlural) {
    const [{ set, object, action, rival, undeployed, edit }] = deletion;
    const isClaim = object.kind === storage_claims/* CLAIM_KIND */.kQ;
    const [subject, is] = isClaim ? (isPlural ? ['they', 'are'] : ['it', 'is']) : [nameOf(object), 'is'];
    const heir = heirOf(deletion);
    if (action === 'hook')
        return 'each upgrade deletes a hook and makes it anew';
    if (action === 'replace')
        return `\`Force=true\` with \`Replace=true\` makes ${isClaim ? 'it' : subject} anew on each sync`;
    if (action === 'reinstall')
        return `a new ${edit?.what ?? ''} uninstalls ${subject}`;
    if (action === 'when-scaled')
        return `${subject} loses pods under \`whenScaled: Delete\``;
    if (action === 'not-generated')
        return `${subject} no longer generates ${ownerName(set)}`;
    if (rival && rival.owner.id !== set.owner.id)
        return `${subject} ${is} moved to ${ownerName(rival)}`;
    if (undeployed)
        return `${subject} ${is} moved to \`${undeployed.target}\`, which nothing deploys`;
    if (heir)
        return `${subject} is replaced by ${ownerName(heir)}`;
    return `${subject} ${is} no longer in ${ownerName(set)}`;
}
/** Who applies the objects of an owner that the change removes. */
function heirOf([root, next]) {
    return root.action === 'prune' && next?.action === 'cascade' ? next.rival : undefined;
}
/** The way from the root cause to the claim, where there is more than one link. */
function describeSteps(deletion) {
    if (deletion.length === 1)
        return [];
    return deletion.map(({ set, object, action }) => {
        const what = object.kind === storage_claims/* CLAIM_KIND */.kQ ? 'the claim' : nameOf(object);
        if (action === 'prune')
            return heirOf(deletion) && `${ownerName(set)} prunes ${what}`;
        if (action === 'when-deleted')
            return `${what} has \`whenDeleted: Delete\``;
        if (action !== 'cascade')
            return false;
        return (0,owners/* isRelease */.MU)(set.owner)
            ? `uninstalling ${ownerName(set)} deletes ${what}`
            : `deleting ${ownerName(set)} deletes ${what}`;
    });
}
function describeCertainty(deletion) {
    const certainty = (0,pruning_deletion/* certaintyOf */.hh)(deletion);
    const { set, object, rival } = deletion.find((step) => step.certainty === certainty) ?? deletion[0];
    const what = object.kind === storage_claims/* CLAIM_KIND */.kQ ? 'the claim' : nameOf(object);
    switch (certainty) {
        case 'certain':
            return 'the deletion is certain';
        case 'race':
            return rival
                ? `it is a race: ${what} survives only if ${ownerName(rival)} takes it over first`
                : `it is a race: the change also alters whether ${ownerName(set)} prunes, and either setting may be in force first`;
        case 'manual':
            return `nothing is deleted until someone prunes or confirms it in ${ownerName(set)}`;
        case 'unknown':
            return `nothing says whether the applier of \`${set.target}\` prunes; set \`prune\` in \`.rwo-guard.yaml\` to say so`;
    }
}
function rootTrigger(deletion) {
    const [{ set, object, action, edit, rival, undeployed }] = deletion;
    const gone = action === 'not-generated' && set.owner.type === 'application'
        ? set.owner.generated?.application
        : object;
    const what = gone?.kind === storage_claims/* CLAIM_KIND */.kQ ? 'claim' : `${gone?.kind ?? ''} ${gone?.name ?? ''}`;
    const heir = heirOf(deletion) ??
        deletion.find((step) => action === 'not-generated' && step.action === 'cascade')?.rival;
    const next = heir && ownerRef(heir);
    const isRenamed = next !== undefined && next.kind === gone?.kind && next.name !== gone.name;
    const leaves = isRenamed ? `→ ${next.name}` : (rival ?? undeployed) ? 'moved' : 'removed';
    const stays = action === 'hook' ? 'the claim is a hook' : action === 'replace' && `${what} replaced on sync`;
    const summary = edit ? `${edit.what} ${edit.from} → ${edit.to}` : stays || `${what} ${leaves}`;
    return { object: (0,objects/* refOf */.H8)(object), path: edit?.path ?? [], summary };
}
/** Opens with what to do. */
function cureAdvice(facts, deletion) {
    const [{ set, undeployed }] = deletion;
    const include = undeployed && `If it should still run, have ${ownerName(set)} include \`${undeployed.target}\`.`;
    return [include, protectionAdvice(facts, deletion)].filter(Boolean).join(' ');
}
function protectionAdvice(facts, deletion) {
    const { app, redeclared } = facts;
    const [{ action, object: cause }] = deletion;
    if (action === 'replace')
        return `Remove \`Force=true\` from ${cause.kind === storage_claims/* CLAIM_KIND */.kQ ? 'the claim' : nameOf(cause)}, and \`Replace=true\` from both it and its Application.`;
    if (action === 'when-scaled')
        return 'To keep the data, set `whenScaled: Retain` along with this change.';
    if (action === 'hook')
        return "Remove the claim's hook annotations, or create the claim outside the chart.";
    const next = app.type === 'other-claim' && !app.user.exists ? app.user : undefined;
    // Protecting the old claim does not stop the app from starting empty, so one sentence must say all.
    const keep = next && !(0,claim_loss/* isRestored */.Le)(next) && `Keep ${(0,claim_loss/* nameToKeep */.QM)(facts, next)}`;
    const protection = (0,pruning_deletion/* protectionFor */.Ry)(deletion);
    if (!protection)
        return keep
            ? `${keep}, or go on declaring the old claim until its data has been copied.`
            : 'To keep the data, go on declaring the claim until it has been copied or backed up.';
    const { object, path, value } = protection;
    const setting = `\`${String(path.at(-1))}: ${value}\``;
    const where = object.kind === storage_claims/* CLAIM_KIND */.kQ ? 'the claim' : nameOf(object);
    const first = `first deploy a separate pull request that sets ${setting} on ${where}`;
    if (next && (0,claim_loss/* isCloneOf */.Bn)(facts, next) && deletion.length === 1)
        return `Go on declaring the old claim until the clone is bound. Otherwise ${first}.`;
    if (keep)
        return `${keep}, or protect the old claim and copy its data before the app starts. To protect it, ${first}.`;
    const undo = redeclared ? ' The protection can be removed afterwards.' : '';
    return `To keep the data, ${first}. Then merge this one: protection counts only once it is live.${undo}`;
}
function toolOf({ owner }) {
    if (owner.type === 'managed-release')
        return owner.controller;
    return { unknown: 'pruning', helm: 'Helm', kustomization: 'Flux', application: 'Argo CD' }[owner.type];
}
function ownerRef({ owner }) {
    if (!('object' in owner))
        return undefined;
    return (owner.type === 'application' ? owner.generated?.application : undefined) ?? owner.object;
}
function ownerName(set) {
    const ref = ownerRef(set);
    if (ref)
        return (0,wording/* named */.KT)(ref);
    return set.owner.type === 'helm' ? 'the release' : `\`${set.target}\``;
}
function nameOf(object) {
    return object.kind === 'Namespace' ? `Namespace \`${object.name}\`` : (0,wording/* named */.KT)(object);
}

;// CONCATENATED MODULE: ./src/rules/claim-deleted/index.ts





const claimDeleted = {
    summary: 'The change makes Helm, Flux, Argo CD or a StatefulSet delete a claim.',
    manual: MANUAL,
    checkClaim,
};
function checkClaim(facts) {
    const { deletion, reclaim, app, redeclared } = facts;
    if (!deletion)
        return undefined;
    const isRetained = reclaim.policy === 'Retain';
    const isScaledDown = deletion[0].action === 'when-scaled';
    const isUnwanted = ['gone', 'unused'].includes(app.type)
        ? !redeclared
        : app.type === 'no-claim' && !app.volume;
    if (isRetained && isUnwanted)
        return undefined;
    // A Job's scratch claim is made a hook so that each run gets a new one.
    const user = 'user' in app ? app.user : facts.user;
    if (deletion[0].action === 'hook' && user && runsOnce(user))
        return undefined;
    const { headline, effect, excuse, hangs } = consequenceOf(facts, isScaledDown);
    const isCertain = (0,pruning_deletion/* certaintyOf */.hh)(deletion) === 'certain';
    const keepsData = keepsVolume(facts);
    const isError = !excuse && (0,claim_loss/* isSurelyDeleted */.wN)(facts) && (!keepsData || hangs === true);
    const subject = (0,wording/* named */.KT)((0,claim_loss/* affected */.h2)(facts));
    const trigger = triggerOf(facts, rootTrigger(deletion));
    return {
        severity: isError ? 'error' : 'warning',
        headline: headline
            ? `${subject} ${isCertain ? 'will' : 'can'} ${headline}`
            : `${facts.user ? `${keepsData ? 'A claim' : 'The data'} of ${subject}` : subject} ${isCertain ? 'will' : 'may'} be deleted`,
        trigger,
        subject: 'user' in app ? { object: app.user.object, path: [] } : trigger,
        cause: (claims, isPlural) => [
            describeDeletion(deletion, claims, isPlural),
            describeVolume(facts, isPlural),
        ],
        details: [...describeSteps(deletion), describeCertainty(deletion), effect],
        caveat: excuse ? `this is only a warning: ${excuse}` : undefined,
        advice: cureAdvice(facts, deletion),
    };
}
function keepsVolume({ reclaim }) {
    return reclaim.policy === 'Retain' || (reclaim.isStatic && reclaim.policy === undefined);
}
function consequenceOf(facts, isScaledDown) {
    const { app, redeclared } = facts;
    const restored = 'the new claim is filled from its data source, so only what was written since that copy is lost';
    const lose = keepsVolume(facts) ? 'lose its claim' : 'lose its data';
    const isRecreatedFull = (0,claim_loss/* isRestored */.Le)({ declaration: redeclared });
    const recreated = {
        effect: !isRecreatedFull && 'a claim of the same name is then made anew, and empty',
        excuse: isRecreatedFull && restored,
    };
    switch (app.type) {
        case 'still-mounts':
            if (redeclared)
                return { ...recreated, headline: isRecreatedFull ? 'lose its claim' : lose };
            return {
                headline: 'lose a claim that it still mounts',
                effect: app.restarts
                    ? 'the new pod then waits forever for a claim that is gone'
                    : 'the claim stays Terminating while the pod runs, and is gone at its next restart',
                hangs: app.restarts,
            };
        case 'other-claim': {
            const { user } = app;
            const name = `\`${(0,claim_loss/* replacementName */.Uf)(facts, user)}\``;
            if (!user.exists && (0,claim_loss/* isCloneOf */.Bn)(facts, user))
                return {
                    headline: `${lose} before it is cloned`,
                    effect: `${name} stays Pending, since a claim that is being deleted cannot be cloned`,
                    hangs: true,
                };
            const isEmpty = !user.exists && !(0,claim_loss/* isRestored */.Le)(user) && !facts.nextReclaim?.isStatic && user.declaration;
            return {
                headline: isEmpty ? `${lose} and start empty` : 'lose its old claim',
                effect: `${(0,wording/* named */.KT)(user.object)} gets ${name} in its place${user.declaration || user.exists ? '' : ', which nothing here declares'}`,
                excuse: (user.exists && `${name} is there already, so the data may have been copied`) ||
                    ((0,claim_loss/* isRestored */.Le)(user) && restored) ||
                    (runsOnce(user) && 'a Job often needs its claim for one run only'),
            };
        }
        case 'no-claim':
            return {
                excuse: isScaledDown
                    ? "the StatefulSet's policy asks for it"
                    : `the workload ${app.volume ? `takes a volume of type \`${app.volume}\` in its place` : 'stops mounting it'}, so this is probably meant`,
            };
        case 'unseen': {
            const target = `\`${app.set.target}\``;
            const excuse = app.names
                ? `the values of ${target} still name the claim, but it could not be rendered to see whether it mounts it`
                : `${target} could not be rendered, so whether an app still needs the claim is not known`;
            // Declaring it again says that it is needed, whoever mounts it.
            return redeclared ? recreated : { excuse };
        }
        case 'gone':
            return { excuse: 'the workload goes too, so this is probably meant' };
        case 'unused':
            return redeclared ? recreated : { excuse: 'no workload here mounts the claim' };
    }
}
function runsOnce({ object }) {
    return (0,kinds/* kindOf */.I)(object).runs((0,kinds/* templateOf */.kW)(object)?.body ?? {}) === 'once';
}
/** What only leaves its manifests is better explained by what takes its place. */
function triggerOf(facts, root) {
    const { app, deletion } = facts;
    if (app.type !== 'other-claim' || deletion?.[0].edit)
        return root;
    return { ...root, object: (0,objects/* refOf */.H8)(root.object), summary: (0,claim_loss/* replacementTrigger */.rF)(facts, app.user).summary };
}
function describeVolume({ reclaim: { policy, source, isStatic } }, isPlural) {
    const [volume, is, goes] = isPlural ? ['the volumes', 'are', 'go'] : ['the volume', 'is', 'goes'];
    const by = source && `${source.kind} \`${source.name}\``;
    if (policy === 'Retain')
        return `${volume} ${is} retained by ${by ?? ''}, but must be bound again by hand`;
    if (policy === 'Delete')
        return `${volume} ${is} not retained: ${by ?? ''} has the reclaim policy Delete`;
    return isStatic
        ? `${volume} ${is} not described here, but probably retained, as one made by hand is by default`
        : `${volume} ${goes} too, unless the reclaim policy is Retain; nothing here says so`;
}

;// CONCATENATED MODULE: ./src/rules/claim-missing/index.ts



const claimMissing = {
    summary: 'A pod names a claim that nothing declares, while a declared one falls out of use.',
    manual: [
        'The pod stays Pending:',
        { diff: '-claimName: data\n+claimName: dta' },
        'Correct the name. If the claim is made elsewhere, list it in `.rwo-guard.yaml`:',
        { diff: '+claims:\n+  default/dta: ReadWriteOnce', file: '.rwo-guard.yaml' },
        severityTable(['error', '`cluster-state` lacks the claim too.'], ['warning', 'Otherwise.']),
    ],
    checkClaim: claim_missing_checkClaim,
};
function claim_missing_checkClaim(facts) {
    const { app, declaration, isInUse, isMadeElsewhere } = facts;
    if (app.type !== 'other-claim' || !declaration || isInUse || (0,claim_loss/* isSurelyDeleted */.wN)(facts))
        return undefined;
    const next = app.user;
    if (next.declaration || next.exists || next.mayBeDeclared || isMadeElsewhere)
        return undefined;
    const trigger = (0,claim_loss/* replacementTrigger */.rF)(facts, next);
    const isKnown = isMadeElsewhere === false;
    return {
        severity: isKnown ? 'error' : 'warning',
        headline: `${(0,wording/* named */.KT)(next.object)} mounts a claim that ${isKnown ? 'does not exist' : 'nothing declares'}`,
        trigger,
        subject: trigger,
        cause: (claims) => [
            `it names \`${(0,claim_loss/* nameBeside */.Cw)(facts, next)}\` in place of ${claims}, which nothing mounts any more`,
            isKnown
                ? '`cluster-state` has no such claim either, so the pod stays Pending'
                : 'unless the cluster has that claim, the pod stays Pending',
        ],
        advice: `Correct the name, or declare the claim. If it is made elsewhere, add \`${next.mount.key}\` under \`claims\` in \`.rwo-guard.yaml\`.`,
    };
}

// EXTERNAL MODULE: ./src/kubernetes/apply/index.ts
var apply = __webpack_require__(52735);
// EXTERNAL MODULE: ./src/kubernetes/apply/immutable.ts
var immutable = __webpack_require__(80567);
;// CONCATENATED MODULE: ./src/rules/shared/refused-edits.ts
// What the rules about immutable fields share: how an update is applied, and how to get past a refusal.


/** How the live object becomes the new one. A hook is made anew each time, so it is not updated. */
function updateMethod(before, after, { change }) {
    const [old, next] = [
        (0,apply/* applyPlanOf */.H)(before, change.settings.applier),
        (0,apply/* applyPlanOf */.H)(after, change.settings.applier),
    ];
    if (after.madeBy ?? before.madeBy)
        return 'none';
    if (next.phase !== 'main' || old.phase !== 'main' || next.leftAlone)
        return 'none';
    // Flux and Argo CD read their force annotations from the live object too.
    return next.force || old.force ? 'forced' : 'in-place';
}
/** Without the edits of values that differ on every render anyway. */
function steadyEdits(edits, { volatile = [] }) {
    return edits.filter(({ path, before }) => before === undefined || !volatile.some((field) => (0,yaml_value/* startsWith */.w1)(path, field.path)));
}
const MAY_BE_EQUAL = 'the value cannot be known here, so it may come out the same';
/** The fields whose values are short, and never secret. */
const SHOWN = new Set('serviceName podManagementPolicy completions completionMode provisioner reclaimPolicy volumeBindingMode volumeMode attachRequired'.split(' '));
/** A few words, such as "label `tier` is added". */
function describeEdit({ path, before, after }) {
    const [parent, key] = [path.at(-2), String(path.at(-1))];
    const shown = (value) => typeof value === 'string' ? value : value === undefined ? 'unset' : JSON.stringify(value);
    const move = `${shown(before)} → ${shown(after)}`;
    const verb = before === undefined ? 'is added' : after === undefined ? 'is removed' : undefined;
    if (isLabel(path))
        return `label \`${key}\` ${verb ?? move}`;
    if (parent === 'annotations')
        return `annotation \`${key}\` ${verb ?? 'changes'}`;
    if (path.length <= 2 && parent !== 'parameters' && SHOWN.has(key))
        return `\`${key}\` ${move}`;
    return `\`${(0,yaml_value/* formatPath */.jV)(path.slice(path[0] === 'spec' ? 1 : 0))}\` ${verb ?? 'changes'}`;
}
function isLabel(path) {
    return path.at(-2) === 'labels' || path.at(-2) === 'matchLabels';
}
/**
 * If the edits only add labels, as kustomize's `commonLabels` does: keep those out of the immutable fields.
 * If they only drop labels that the object goes on having, as a move away from `commonLabels` does: keep those in.
 */
function keepLabels(manifest, edits) {
    const own = (0,objects_selector/* labelsAt */.dx)(manifest.body, 'metadata', 'labels');
    const adds = edits.every(({ before }) => before === undefined);
    const drops = edits.every(({ path, before, after }) => after === undefined && own.get(String(path.at(-1))) === before);
    if (!edits.every(({ path }) => isLabel(path)) || !(adds || drops))
        return [];
    const selected = edits.filter(({ path }) => path.includes('matchLabels'));
    const place = selected.length > 0 ? 'selector' : 'template';
    // The selector must go on matching the pods.
    const inPods = (adds ? [] : selected)
        .map(({ path, before }) => ({
        path: ['spec', 'template', 'metadata', 'labels', ...path.slice(-1)],
        before,
    }))
        .filter(({ path }) => (0,yaml_value/* valueAt */.fK)(manifest.body, path) === undefined);
    return [
        {
            kind: 'keep-labels',
            title: adds ? `Keep the new label out of the ${place}` : `Keep the label in the ${place}`,
            cost: `The ${manifest.kind} can then be updated in place.`,
            changes: [...edits, ...inPods].map(({ path, before }) => ({
                object: (0,objects/* refOf */.H8)(manifest),
                path,
                value: before,
            })),
        },
    ];
}
function deleteCommand({ kind, namespace, name }, options = '') {
    const scope = ['StorageClass', 'CSIDriver'].includes(kind) ? '' : ` -n ${namespace}`;
    return `\`kubectl delete ${kind.toLowerCase()} ${name}${scope}${options && ` ${options}`}\``;
}
function orphanAdvice(statefulSet, opening = 'Undo the edit, or') {
    return `${opening} run ${deleteCommand(statefulSet, '--cascade=orphan')} just before the deploy. That keeps its pods and claims, and the new StatefulSet adopts them.`;
}
/** Why a forced replacement of this live StatefulSet loses data, as a clause. */
function forcedLoss(live) {
    return (0,immutable/* deletesItsClaims */.Yq)(live)
        ? 'this applier forces the change by deleting the StatefulSet, and `whenDeleted: Delete` deletes its claims with it'
        : undefined;
}
const RETAIN_FIRST = 'Deploy `persistentVolumeClaimRetentionPolicy.whenDeleted: Retain` first, and make this edit in a later pull request.';

// EXTERNAL MODULE: ./src/kubernetes/apply/claim-edits.ts
var claim_edits = __webpack_require__(23219);
;// CONCATENATED MODULE: ./src/rules/claim-rejected/edits.ts



const DEFAULT_CLASS = 'the default';
const MODES = ['spec', 'accessModes'];
function forbiddenEdit(old, next, { liveClass, template }) {
    const volumeName = (body) => (0,yaml_value/* stringAt */.bX)(body, 'spec', 'volumeName') || undefined;
    const [oldSize, newSize] = [(0,storage_claims/* sizeOf */.$d)(old), (0,storage_claims/* sizeOf */.$d)(next)];
    const resized = oldSize !== undefined && newSize !== undefined && (template ? newSize !== oldSize : newSize < oldSize);
    const size = (body) => (0,yaml_value/* stringAt */.bX)(body, ...storage_claims/* SIZE_PATH */.ar) ?? String((0,storage_claims/* sizeOf */.$d)(body));
    // A claim that is bound by name has its volume's class or none, and may still say which.
    const namesItsClass = !template && (0,storage_claims/* classOf */.Kl)(old) === undefined && volumeName(old) !== undefined;
    const [modePath = MODES] = (0,yaml_value/* differingPaths */.Zk)((0,yaml_value/* valueAt */.fK)(old, MODES), (0,yaml_value/* valueAt */.fK)(next, MODES), MODES);
    return (edit(modePath, 'access modes', (0,storage_claims/* accessModesOf */.Cs)(old)?.join(', '), (0,storage_claims/* accessModesOf */.Cs)(next)?.join(', ')) ??
        (namesItsClass
            ? undefined
            : classEdit((0,storage_claims/* classOf */.Kl)(old), (0,storage_claims/* classOf */.Kl)(next), template ? DEFAULT_CLASS : liveClass)) ??
        edit(['spec', 'volumeMode'], 'volume mode', (0,storage_claims/* volumeModeOf */.Lz)(old), (0,storage_claims/* volumeModeOf */.Lz)(next)) ??
        edit(['spec', 'volumeName'], 'volume', volumeName(old), volumeName(next)) ??
        (resized ? edit(storage_claims/* SIZE_PATH */.ar, 'size', size(old), size(next)) : undefined));
}
/** An edit of any other immutable part: a claim's selector or data source, or anything in a claim template. */
function otherEdit(old, next) {
    if (next.path.length === 0)
        return firstOf(steadyEdits((0,claim_edits/* claimOriginEdits */.c)(old.body, next.body), next.source));
    if (!(0,yaml_value/* sameValue */.eE)([...old.path], [...next.path]))
        return { path: [], summary: 'it moves in the list' };
    const all = steadyEdits((0,claim_edits/* claimTemplateEdits */.A)(old.source, next.source), next.source);
    const own = all
        .filter(({ field }) => (0,yaml_value/* sameValue */.eE)([...field], [...next.path]))
        .map((edit) => ({ ...edit, path: edit.path.slice(next.path.length) }))
        // A size, class or mode that is a variable is taken to be what it was.
        .filter(({ path, uncertain }) => !uncertain || path[0] === 'metadata')
        // A label that also goes into the selector has one cause, which `update-rejected` reports.
        .filter(({ path }) => path[1] !== 'labels' || !editsSelector(old, next));
    const found = firstOf(own);
    return found && { ...found, remedies: keepLabels(next.source, all) };
}
function editsSelector(old, next) {
    return (0,immutable/* immutableEdits */.kz)(old.source, next.source).some(({ field }) => field.includes('selector'));
}
function firstOf(edits) {
    const edit = edits.find(({ uncertain }) => !uncertain) ?? edits[0];
    return (edit && { path: edit.path, summary: describeEdit(edit), doubt: edit.uncertain ? MAY_BE_EQUAL : undefined });
}
function classEdit(old, next, liveClass) {
    if (old === next)
        return undefined;
    const nameOf = (name) => (name === '' ? 'none' : (name ?? DEFAULT_CLASS));
    const found = edit(['spec', 'storageClassName'], 'class', nameOf(old ?? liveClass), nameOf(next));
    if (!found || old !== undefined || liveClass !== undefined)
        return found;
    const note = 'it is assumed that the default class was another one; if not, set `storage.defaultClass` in .rwo-guard.yaml';
    return { ...found, note };
}
function edit(path, field, from, to) {
    if (from === undefined || to === undefined || from === to || (0,unknown/* isUnknown */.t8)(from) || (0,unknown/* isUnknown */.t8)(to))
        return undefined;
    return { path, summary: `${field} ${from} → ${to}` };
}

// EXTERNAL MODULE: ./src/kubernetes/workloads/mounts.ts
var mounts = __webpack_require__(54983);
;// CONCATENATED MODULE: ./src/rules/claim-rejected/version-label.ts
// A claim template that carries the chart's or the app's version is refused as soon as that version changes.






const VERSION_LABELS = ['helm.sh/chart', 'app.kubernetes.io/version'];
/** Older charts write `chart: NAME-1.2.3`. */
const CHART_AND_VERSION = /-v?\d+\.\d/;
function versionLabel(before, after, context) {
    const [found] = changingLabels(after);
    const { force, leftAlone, phase } = (0,apply/* applyPlanOf */.H)(after, context.change.settings.applier);
    if (!found || force || leftAlone || phase !== 'main' || (0,kinds/* kindOf */.I)(after).unknown)
        return [];
    const { template, key, path } = found;
    const introducedBy = (0,differences/* cause */.c1)(after, path, `claim template \`${template}\` has label \`${key}\``);
    const inherited = before !== undefined && changingLabels(before).length > 0;
    const isLive = before !== undefined || !context.before;
    const removal = `Remove \`${key}\` from the claim template, and keep only labels that never change.`;
    return [
        {
            ...decideSeverity(context, { introducedBy, inherited, doubt: 'it applies until that label changes' }),
            lead: undefined,
            workload: after,
            claims: [template],
            headline: `${(0,wording/* named */.KT)(after)} will be rejected on its next version`,
            cause: [
                `claim template \`${template}\` carries \`${key}\`, which changes with each version`,
                'a live claim template is immutable, labels included',
            ],
            subject: introducedBy.trigger,
            advice: isLive ? `${removal} ${orphanAdvice(after, 'If it is live already,')}` : removal,
        },
    ];
}
function changingLabels(manifest) {
    return (0,mounts/* claimTemplatesOf */.xF)(manifest).flatMap(({ name, path: at, body }) => [...(0,objects_selector/* labelsAt */.dx)(body, 'metadata', 'labels')].flatMap(([key, value]) => {
        const path = [...at, 'metadata', 'labels', key];
        const changes = VERSION_LABELS.includes(key) ||
            (key === 'chart' && CHART_AND_VERSION.test(value)) ||
            manifest.volatile?.some((field) => field.cause === 'revision' && (0,yaml_value/* startsWith */.w1)(path, field.path));
        return changes ? [{ template: name, key, path }] : [];
    }));
}

;// CONCATENATED MODULE: ./src/rules/claim-rejected/index.ts








const claimRejected = {
    summary: 'The claim cannot be changed in place, or its storage cannot provide it.',
    manual: [
        'A bound claim keeps its class, so the API server refuses this change:',
        { diff: '-storageClassName: gp2\n+storageClassName: gp3' },
        'Leave it as it is, add a claim with another name, and copy the data over:',
        {
            diff: [
                '+---',
                '+apiVersion: v1',
                '+kind: PersistentVolumeClaim',
                '+metadata: { name: data-gp3, namespace: shop }',
                '+spec:',
                '+  storageClassName: gp3',
                '+  accessModes: [ReadWriteOnce]',
                '+  resources: { requests: { storage: 5Gi } }',
            ].join('\n'),
            file: 'app.yaml',
            made: 'instead',
        },
        'Its access modes, volume mode, volume, selector and data source are fixed too, and it cannot shrink. Forcing the edit in Flux or Argo CD deletes the claim.',
        "Nothing in a StatefulSet's claim templates can change, so a version label there fails every upgrade. To change one, first delete the StatefulSet with `--cascade=orphan`, which keeps its pods and claims.",
        severityTable(['error', 'The change makes such an edit, or mounts a ReadWriteMany file system on block storage.'], [
            'warning',
            'A new template carries a version label, a forced template leaves the existing claims as they are, or nothing mounts the claim yet.',
        ], EXISTING_ROW),
    ],
    checkObject,
};
const NEW_CLAIM = 'Leave this claim as it is, add one with another name, and copy the data over.';
function checkObject({ before, after }, context) {
    if (!after || !context.after.owns(after) || after.madeBy)
        return [];
    const [olds, news] = [before ? (0,storage_claims/* declarationsOf */.RK)(before) : [], (0,storage_claims/* declarationsOf */.RK)(after)];
    if (olds.length + news.length === 0)
        return [];
    const method = before ? updateMethod(before, after, context) : 'none';
    const update = before && method !== 'none' ? { before, forced: method === 'forced' } : undefined;
    const isKept = (old) => news.some(({ name }) => name === old.name);
    const removed = olds.find((old) => !old.ephemeral && !isKept(old) && !(0,unknown/* isUnknown */.t8)(old.name));
    const problems = news.flatMap((next) => {
        const old = olds.find(({ name }) => name === next.name);
        const edit = update && !next.ephemeral ? editOf(old, next, removed, context) : undefined;
        return update && edit
            ? editedInPlace(next, edit, update, context)
            : (neverBound(old, next, context) ?? []);
    });
    if (problems.length > 0)
        return problems;
    if (!update || !removed)
        return versionLabel(before, after, context);
    const edit = { path: [], summary: 'it is removed' };
    return [editedInPlace({ ...removed, source: after }, edit, update, context)];
}
function editOf(old, next, removed, context) {
    const { source, name, body } = next;
    if (!old) {
        const summary = removed ? `it replaces \`${removed.name}\`` : 'it is added';
        return (0,unknown/* isUnknown */.t8)(name) ? undefined : { path: [], summary, formerName: removed?.name };
    }
    const liveClass = context.before?.volumes.classFor(source.namespace, name, old.body);
    const options = { liveClass, template: source.kind !== storage_claims/* CLAIM_KIND */.kQ };
    const editFrom = (from) => forbiddenEdit(from.body, body, options) ?? otherEdit(from, next);
    // The manifest may only be catching up with a claim that was migrated by hand.
    const [live] = (0,lookup/* withKey */.iC)(context.change.clusterState, (0,objects/* keyOf */.TN)(source));
    if (live && !options.template && !editFrom({ ...old, body: live.body }))
        return undefined;
    return editFrom(old);
}
function editedInPlace(declaration, edit, { before, forced }, context) {
    const { source, name, path } = declaration;
    const template = source.kind !== storage_claims/* CLAIM_KIND */.kQ;
    const summary = template ? `claim template \`${name}\`: ${edit.summary}` : edit.summary;
    const { trigger } = (0,differences/* cause */.c1)(source, [...path, ...edit.path], summary);
    const loss = forced ? forcedLoss(before) : undefined;
    const whenForced = template
        ? `this applier forces the change by replacing the StatefulSet, ${edit.formerName ? 'whose pods then start on new, empty claims' : 'but the claims that exist stay as they are'}`
        : 'this applier forces the change: it deletes the claim and makes it anew, which deletes the volume and its data unless the reclaim policy is Retain';
    // Other operators have a StatefulSet kind of their own, with rules of their own.
    const certain = !edit.doubt && (!template || ((!forced || !!loss) && !(0,kinds/* kindOf */.I)(source).unknown));
    const refusal = template
        ? 'a live claim template is immutable'
        : 'that cannot change once a claim is bound';
    return {
        severity: certain ? 'error' : 'warning',
        caveat: edit.doubt,
        trigger,
        workload: userOf(declaration, context.after) ?? source,
        claims: [name],
        lead: summary,
        headline: `${(0,wording/* named */.KT)(source)} cannot be changed in place`,
        cause: [
            forced
                ? (loss ?? whenForced)
                : `${refusal}, so the API server ${certain ? 'will' : 'may'} reject the apply`,
        ],
        details: [edit.note],
        subject: trigger,
        remedies: edit.remedies,
        advice: loss ? RETAIN_FIRST : template ? templateAdvice(source, edit) : NEW_CLAIM,
    };
}
/** Making the StatefulSet anew gets past the refusal, but claims are found by their template's name. */
function templateAdvice(statefulSet, { formerName }) {
    return formerName
        ? `Keep the name \`${formerName}\`, or the pods get new, empty claims. ${orphanAdvice(statefulSet, 'If you copy the data into those first,')}`
        : orphanAdvice(statefulSet);
}
function neverBound(old, next, context) {
    const { source, name } = next;
    const { before, after } = context;
    const volume = after.volumes.declared(name, next);
    if (!volume.unprovisionable)
        return undefined;
    const user = userOf(next, after);
    const introducedBy = (0,differences/* cause */.c1)(source, [...next.path, 'spec', 'accessModes'], `\`${name}\` asks for ReadWriteMany`);
    // A claim that is not edited keeps the volume that it got, even if the default class changes.
    const inherited = !!old && (!next.ephemeral || !!before?.volumes.declared(name, old).unprovisionable);
    const firstUse = before && (!old || !userOf(old, before));
    const setOffBy = user && (!inherited || firstUse) ? introducedBy : undefined;
    const doubt = user ? undefined : 'nothing here mounts it yet';
    return {
        ...decideSeverity(context, { setOffBy, introducedBy, inherited, doubt }),
        // The cause says the same.
        lead: undefined,
        workload: user ?? source,
        claims: [name],
        headline: `claim \`${source.namespace}/${name}\` will never be bound, so a pod that mounts it stays Pending every time`,
        cause: [
            `it asks for a ReadWriteMany file system, which class \`${volume.className ?? ''}\` cannot provide: ${volume.storage.driver?.name ?? 'it'} is block storage`,
        ],
        subject: introducedBy.trigger,
        advice: `${before && !old ? 'Ask' : 'Use a claim with another name, and ask'} for ReadWriteOnce, or for a class on ${(0,wording/* sharedProvider */.Re)(volume)}.`,
    };
}
/** The workload that a finding about a claim is filed under. */
function userOf({ source, name }, cluster) {
    if (source.kind !== storage_claims/* CLAIM_KIND */.kQ)
        return source;
    const users = cluster.users(`${source.namespace}/${name}`).filter(({ replicas }) => replicas > 0);
    return (users.find(({ manifest }) => cluster.owns(manifest)) ?? users[0])?.manifest;
}

;// CONCATENATED MODULE: ./src/rules/claim-replaced/index.ts




const claimReplaced = {
    summary: 'The old claim survives, but the workload starts on a new, empty one.',
    manual: [
        "A StatefulSet's claims are named after it, so the pod starts on an empty `data-postgres-0`:",
        { diff: ' kind: StatefulSet\n metadata:\n-  name: db\n+  name: postgres' },
        'Keep the name, or restore the data into the new claim:',
        {
            diff: ' volumeClaimTemplates:\n   - spec:\n+      dataSourceRef: { kind: PersistentVolumeClaim, name: data-db-0 }',
        },
        severityTable(['error', 'The new claim comes with a new version of a downloaded chart or base.'], ['warning', 'The workload gets a new, empty claim in place of the old one.'], ['notice', 'The old claim is still declared.']),
    ],
    checkClaim: claim_replaced_checkClaim,
};
function claim_replaced_checkClaim(facts) {
    const { app, declaration, redeclared, deletion, upgrade } = facts;
    if (app.type !== 'other-claim' || (0,claim_loss/* isSurelyDeleted */.wN)(facts))
        return undefined;
    const next = app.user;
    if (!next.declaration || next.exists || (0,claim_loss/* isRestored */.Le)(next) || facts.nextReclaim?.isStatic)
        return undefined;
    // An edit of a StatefulSet's claim templates is rejected, which `claim-rejected` reports.
    if (next.isInPlace && next.declaration.path.length > 0)
        return undefined;
    const trigger = (0,claim_loss/* replacementTrigger */.rF)(facts, next);
    const isMigration = redeclared !== undefined && upgrade === undefined;
    return {
        severity: upgrade ? 'error' : isMigration ? 'notice' : 'warning',
        headline: `${(0,wording/* named */.KT)((0,claim_loss/* affected */.h2)(facts))} will start on an empty claim`,
        trigger,
        subject: trigger,
        cause: (claims, isPlural) => [
            `${(0,objects/* keyOf */.TN)(next.object) === (0,objects/* keyOf */.TN)((0,claim_loss/* affected */.h2)(facts)) ? 'it' : `as ${(0,wording/* named */.KT)(next.object)} it`} mounts the new \`${(0,claim_loss/* replacementName */.Uf)(facts, next)}\` in place of ${claims}`,
            `the data stays in the old ${isPlural ? 'claims' : 'claim'}${deletion ? ' until something prunes there' : ''}`,
        ],
        details: [
            upgrade && `the new name comes with ${upgrade}`,
            !declaration && 'the old claim is not declared here, so it is taken to have been made elsewhere',
        ],
        caveat: isMigration ? 'this is only a notice: the old claim is still declared' : undefined,
        harmless: isMigration,
        advice: isMigration
            ? undefined
            : `Keep ${(0,claim_loss/* nameToKeep */.QM)(facts, next)}, or copy the data before the app starts.`,
    };
}

;// CONCATENATED MODULE: ./src/rules/claim-unknown/index.ts

const claimUnknown = {
    summary: 'A pod would hang if this claim is ReadWriteOnce, and nothing says what it is.',
    manual: [
        'This Deployment mounts `uploads`, a claim that was made by hand. If that is ReadWriteOnce, the image bump can hang.',
        IMAGE_BUMP,
        'Name its mode:',
        { diff: '+claims:\n+  shop/uploads: ReadWriteMany', file: '.rwo-guard.yaml' },
        "Or pass the cluster's own answer as `cluster-state`:",
        { code: `${SAVE_CLUSTER_STATE} > cluster-state.yaml` },
        'A mode is also unknown if it is a variable, or if the targets that declare it disagree.',
        severityTable(['warning', 'The change starts or sets up a pod that would hang.'], EXISTING_ROW),
    ],
    oncePerWorkload: true,
    // The other rules take a claim of unknown mode to be ReadWriteOnce, and mark what rests on that.
    takeOver(problem) {
        if (!problem.unknownClaim)
            return undefined;
        const entry = `\`${problem.unknownClaim.key}: ReadWriteOnce\``;
        const advice = `Say what it is under \`claims\` in .rwo-guard.yaml (${entry}, or ReadWriteMany), or pass \`cluster-state\`.`;
        return { ...problem, remedies: [], advice };
    },
};

;// CONCATENATED MODULE: ./src/rules/guides.ts
// The sections of the manual that belong to no single rule.
const TRADE_OFFS = {
    title: 'Choosing a fix',
    blocks: [
        {
            list: [
                'Recreate never runs two writers. Each rollout is an outage, which lasts until a bad release is rolled back. kube-score complains about it, as kube-linter and Kubescape can: exempt the workload there.',
                'Zero surge (`maxSurge: 0`, `maxUnavailable: 1`) suits every applier. With one replica it has the same outage, and the pods overlap while the old one shuts down.',
                'A StatefulSet stops a pod before replacing it. A pod that never becomes ready must be deleted by hand.',
                'ReadWriteMany storage needs no outage, but a copy of the data and an application that tolerates several writers. SQLite does not.',
                'Moving the data to a database or an object store removes the claim.',
            ],
        },
    ],
};
const RUNBOOK = {
    title: 'Freeing a stuck rollout',
    blocks: [
        "Read the waiting pod's events with `kubectl describe pod`. `Multi-Attach error`, `VolumeInUse` or `ReadWriteOncePod access mode already in-use` means that another pod has the volume. If that pod is gone, the volume will follow. Otherwise suspend Flux or Argo CD, and stop every pod that uses the claim:",
        {
            code: [
                'kubectl -n NAMESPACE scale deployment/NAME --replicas=0',
                'kubectl -n NAMESPACE wait --for=delete pod -l SELECTOR --timeout=5m',
                'kubectl -n NAMESPACE scale deployment/NAME --replicas=1',
            ].join('\n'),
        },
        'Deleting only the old pod is unreliable, because its ReplicaSet makes another. Before you force a sync or a replace, set the volume to Retain, or the data goes with the claim:',
        { code: 'kubectl patch pv VOLUME -p \'{"spec":{"persistentVolumeReclaimPolicy":"Retain"}}\'' },
    ],
};
const SUPPRESSING = {
    title: 'Suppressing a finding',
    blocks: [
        'Annotate the workload with the rule and a reason. Use one line for each rule.',
        { code: 'metadata:\n  annotations:\n    rwo-guard/ignore: "rollout-overlap: The app takes a lock."' },
        'Or add an entry under `ignore` in `.rwo-guard.yaml`. `workload`, `claim` and `target` are globs, and `until` is the last day on which the entry holds. An entry that has expired, or that matches nothing, is reported.',
        {
            code: [
                'ignore:',
                '  - rule: claim-rejected',
                '    claim: shop/data',
                '    until: 2027-01-15',
                '    reason: Recreated by hand.',
            ].join('\n'),
        },
    ],
};
const GUIDES = [TRADE_OFFS, RUNBOOK, SUPPRESSING];

;// CONCATENATED MODULE: ./src/rules/shared/dropped-anti-affinity.ts
// Under zero surge the new pod is first turned away while the old one shuts down. If only the old pod's
// anti-affinity did that, the scheduler (seen in 1.34) does not retry when the old pod goes, but minutes later.



const TERMS = ['spec', 'affinity', 'podAntiAffinity', objects_selector/* REQUIRED */.mw];
/** The remedies, with one that avoids that wait ahead of zero surge, and Recreate still first where it was. */
function withPromptRetry(remedies, workload) {
    const { pod, template, previous } = workload;
    const terms = (0,yaml_value/* valueAt */.fK)(previous?.template.body, TERMS);
    if (!previous || !terms || (0,scheduling_conflicts/* exclusions */.G)(pod, previous.pod).length === 0)
        return [...remedies];
    if ((0,scheduling_conflicts/* exclusions */.G)(pod, { ...previous.pod, antiAffinity: [] }).length > 0)
        return [...remedies];
    return remedies.flatMap((remedy) => {
        if (remedy.kind !== 'zero-surge')
            return [remedy];
        const keeping = {
            ...remedy,
            title: `${remedy.title}, and keep the anti-affinity for now`,
            cost: `${remedy.cost} Drop it later, under Recreate.`,
            changes: [...remedy.changes, ...(0,strategy_remedies/* setField */.x)(template.source, [...template.path, ...TERMS], terms)],
        };
        const wait = 'This time the scheduler can take five minutes to notice that an old pod has gone.';
        return [keeping, { ...remedy, cost: `${wait} ${remedy.cost}` }];
    });
}

// EXTERNAL MODULE: ./src/kubernetes/objects/quantity.ts
var quantity = __webpack_require__(1358);
// EXTERNAL MODULE: ./src/kubernetes/workloads/pod-defaults.ts
var pod_defaults = __webpack_require__(45529);
// EXTERNAL MODULE: ./src/kubernetes/scheduling/resources.ts
var resources = __webpack_require__(4858);
;// CONCATENATED MODULE: ./src/kubernetes/scheduling/rivals.ts
// The other workloads whose pods may be in a pod's way on a node.








/** Bounds the work for each thing that very many workloads want. Leaving some out only frees nodes. */
const MAX_RIVALS = 32;
const UNPINNED = '*';
/** Workloads by what they hold on a node, with and without their pin, and by a label that they repel. */
const byHolding = (0,lookup/* lookupBy */.gY)((manifest) => {
    const template = (0,kinds/* templateOf */.kW)(manifest);
    if (!template)
        return [];
    const pod = (0,workloads_pod/* readPod */.Ax)((0,objects/* keyOf */.TN)(manifest), template, '');
    const pin = (0,objects_selector/* onlyNode */.xL)(pod.nodes) ?? UNPINNED;
    const repelled = pod.antiAffinity.flatMap(({ selector }) => {
        const required = selector.find(({ operator }) => operator === 'In');
        return required?.values.map((value) => `repels ${required.key}=${value}`) ?? ['repels'];
    });
    return [...holdings(pod, template).flatMap((held) => [held, `${held} on ${pin}`]), ...repelled];
});
/** A workload's rivals, and theirs in turn, since those decide whether a rival has anywhere else to be. */
const rivalsIn = (0,lookup/* memoized */.x)((cluster) => (0,lookup/* memoized */.x)((workload) => {
    const direct = directRivalsIn(cluster);
    const found = new Set([workload, ...direct(workload)]);
    for (const rival of found) {
        if (found.size > MAX_RIVALS)
            break;
        for (const other of direct(rival))
            if (!mayEvict(workload, other))
                found.add(other);
    }
    return [...found].filter(({ id }) => id !== workload.id);
}));
/** Each keeps pods running, and shares a host port or a device with this one, or may repel it or be repelled. */
const directRivalsIn = (0,lookup/* memoized */.x)((cluster) => (0,lookup/* memoized */.x)((workload) => {
    const { id, pod, template } = workload;
    const hostnames = (0,objects_selector/* labelValues */.Vx)(pod.nodes, objects_selector/* HOSTNAME */.yA);
    const keys = [
        ...holdings(pod, template).flatMap((held) => hostnames?.concat(UNPINNED).map((pin) => `${held} on ${pin}`) ?? [held]),
        ...[...pod.labels].map(([key, value]) => `repels ${key}=${value}`),
        'repels',
    ];
    const found = [
        ...keys.map((key) => cluster.workloadsWith(byHolding, key).slice(0, MAX_RIVALS)),
        ...pod.antiAffinity.map((term) => cluster
            .selectedBy([term])
            .slice(0, MAX_RIVALS)
            .map((selected) => selected.workload)),
    ];
    return [...new Set(found.flat())].filter((other) => other.id !== id && surelyRuns(other) && !mayEvict(workload, other));
}));
/** A pod of a higher priority evicts those that are in its way. */
function mayEvict({ template }, other) {
    return !!priorityOf(template) && priorityOf(template) !== priorityOf(other.template);
}
/** Whether it is known to keep `replicas` pods running. */
function surelyRuns(workload) {
    return (0,workloads/* isRunning */.W_)(workload) && !workload.kind.unknown && !workload.replicasUnknown;
}
function priorityOf({ body }) {
    return (0,yaml_value/* stringAt */.bX)(body, 'spec', 'priorityClassName') || undefined;
}
function holdings({ hostPorts }, template) {
    return [...hostPorts.map(({ port }) => `port ${port}`), ...(0,resources/* devicesOf */.Xl)(template).keys()];
}

;// CONCATENATED MODULE: ./src/kubernetes/scheduling/quota.ts
// Whether a namespace's ResourceQuotas admit some more pods.









const byNamespace = (0,lookup/* lookupBy */.gY)((manifest) => {
    const { kind, namespace } = manifest;
    const isPolicy = (kind === 'ResourceQuota' || kind === 'LimitRange') && (0,objects/* groupOf */.F8)(manifest) === '';
    return isPolicy ? [`${kind} ${namespace}`] : [];
});
const podsByNamespace = (0,lookup/* lookupBy */.gY)((manifest) => ((0,kinds/* templateOf */.kW)(manifest) ? [manifest.namespace] : []));
/** A namespace's quotas and LimitRanges, and what its known workloads use. */
class NamespaceBudget {
    cluster;
    namespace;
    quotas;
    limitRanges;
    usages = new Map();
    totals = new Map();
    constructor(cluster, namespace) {
        this.cluster = cluster;
        this.namespace = namespace;
        this.quotas = this.policies('ResourceQuota');
        this.limitRanges = this.policies('LimitRange');
    }
    /** Its workloads, running or not. */
    workloads() {
        return this.cluster.workloadsWith(podsByNamespace, this.namespace);
    }
    /** The quotas that refuse one of the starting pods while the old ones run. `others` has the other workloads. */
    shortages(starting, old, others = this) {
        const { workload } = starting;
        const quotas = this.quotas.filter((quota) => covers(quota, workload.template, this.limitRanges));
        if (quotas.length === 0)
            return [];
        const usage = usageOf(workload.template, this.limitRanges);
        return quotas.flatMap((quota) => {
            const limits = limitsOf(quota).map((limit) => {
                const current = others.cluster.workload(workload.id);
                const known = others.total(quota, limit.name) - (current ? others.share(quota, limit.name, current) : 0);
                const own = this.podCount(workload, starting.count) * (usage.get(limit.name) ?? 0);
                return { ...limit, known, own, oldEach: old ? this.each(quota, limit.name, old.workload) : 0 };
            });
            const oldCount = old ? this.oldPods(old, limits) : 0;
            return limits.flatMap(({ resource, name, hard, known, own, oldEach }) => {
                if ((0,resources/* leavesUnset */.aB)(workload.template, name, this.limitRanges))
                    return [{ type: 'unset', quota, resource }];
                // A DaemonSet that surges has one node with two pods, whichever revision the others have.
                const kept = workload.kind.perNode && old ? this.surge(workload, own, oldEach) : oldCount * oldEach;
                const unexplained = this.unexplained(quota, resource, name);
                const needed = own + kept + known + unexplained;
                if (own === 0 || !exceeds(needed, hard))
                    return [];
                const restsOnStatus = !exceeds(needed - unexplained, hard);
                return [{ type: 'quota', quota, resource, hard, needed, others: known + unexplained, restsOnStatus }];
            });
        });
    }
    /** A Deployment that is scaled up and changed at once first scales its old pods, as far as the quota allows. */
    oldPods(old, limits) {
        const fitting = limits
            .filter(({ oldEach }) => oldEach > 0)
            .map(({ hard, known, oldEach }) => Math.floor((hard - known) / oldEach + TOLERANCE));
        return Math.min(old.count, Math.max(old.workload.replicas, Math.min(...fitting)));
    }
    /** The most that a surge adds to a DaemonSet's new pods: on the first node or on the last. */
    surge(workload, own, oldEach) {
        const nodes = this.podCount(workload, 1);
        return Math.max(oldEach, nodes * oldEach + own / nodes - own);
    }
    podCount(workload, count) {
        if (!workload.kind.perNode)
            return count;
        return this.cluster.nodesFor({ workload, pod: workload.pod })?.tolerated.length || 1;
    }
    /** What one running pod is charged. It has the defaults of the day on which it was created. */
    each(quota, name, workload) {
        const usage = (0,lookup/* cached */.PO)(this.usages, workload, () => {
            const { base } = this.cluster;
            const old = base?.workload(workload.id);
            const then = base && old ? budgetOf(base, this.namespace).limitRanges : this.limitRanges;
            const runsOn = old &&
                then.length + this.limitRanges.length > 0 &&
                (0,yaml_value/* sameValue */.eE)((0,pod_defaults/* canonicalTemplate */.Z)(old.template.body), (0,pod_defaults/* canonicalTemplate */.Z)(workload.template.body));
            return usageOf(workload.template, runsOn ? then : this.limitRanges);
        });
        return covers(quota, workload.template, this.limitRanges) ? (usage.get(name) ?? 0) : 0;
    }
    share(quota, name, workload) {
        if (!surelyRuns(workload))
            return 0;
        return this.podCount(workload, workload.replicas) * this.each(quota, name, workload);
    }
    total(quota, name) {
        return (0,lookup/* cached */.PO)(this.totals, `${quota.name} ${name}`, () => this.workloads().reduce((sum, workload) => sum + this.share(quota, name, workload), 0));
    }
    /** What the cluster says is used, beyond the workloads that were deployed when it was saved. */
    unexplained(quota, resource, name) {
        const saved = byNamespace(this.cluster.clusterState, `ResourceQuota ${this.namespace}`);
        const status = saved.find((candidate) => candidate.name === quota.name)?.body;
        const used = (0,quantity/* parseQuantity */.L)((0,yaml_value/* valueAt */.fK)(status, ['status', 'used', resource])) ?? 0;
        if (used === 0)
            return 0;
        return Math.max(0, used - budgetOf(this.cluster.base ?? this.cluster, this.namespace).total(quota, name));
    }
    /** A declared object replaces the saved one, and one that the change removes is gone. */
    policies(kind) {
        const { cluster } = this;
        const key = `${kind} ${this.namespace}`;
        const saved = byNamespace(cluster.clusterState, key).filter((policy) => !cluster.find((0,objects/* keyOf */.TN)(policy)) && !cluster.base?.find((0,objects/* keyOf */.TN)(policy)));
        return (0,lookup/* sortedBy */.VW)([...cluster.search(byNamespace, key), ...saved], objects/* keyOf */.TN);
    }
}
const budgets = (0,lookup/* memoized */.x)(() => new Map());
function budgetOf(cluster, namespace) {
    return (0,lookup/* cached */.PO)(budgets(cluster), namespace, () => new NamespaceBudget(cluster, namespace));
}
/** Sums of tenths of a core are not exact in binary. */
const TOLERANCE = 1e-9;
function exceeds(amount, hard) {
    return amount > hard + TOLERANCE * Math.max(1, hard / 1000);
}
function usageOf(template, limitRanges) {
    return new Map([['pods', 1], ...(0,resources/* podUsage */.px)(template, limitRanges)]);
}
/** The limits that can be read. `name` is the one spelling of `resource` that a pod's usage has. */
function limitsOf({ body }) {
    const written = Object.entries((0,yaml_value/* objectAt */.lJ)(body, 'spec', 'hard') ?? {});
    return (0,lookup/* sortedBy */.VW)(written, ([resource]) => resource).flatMap(([resource, value]) => {
        const hard = (0,quantity/* parseQuantity */.L)(value);
        const isRequest = /^(cpu|memory|ephemeral-storage|hugepages-.*)$/.test(resource);
        const name = isRequest ? `requests.${resource}` : resource.replace(/^count\/pods$/, 'pods');
        return hard === undefined ? [] : [{ resource, name, hard }];
    });
}
/** Whether the quota is known to count the pod. A scope that cannot be decided here leaves it out. */
function covers({ body }, template, limitRanges) {
    const scopes = [
        ...(0,yaml_value/* stringsAt */.kp)(body, 'spec', 'scopes').map((key) => ({ key, operator: 'Exists', values: [] })),
        ...(0,yaml_value/* objectsAt */.yR)(body, 'spec', 'scopeSelector', 'matchExpressions').map((expression) => ({
            key: (0,yaml_value/* stringAt */.bX)(expression, 'scopeName') ?? '',
            operator: (0,yaml_value/* stringAt */.bX)(expression, 'operator') ?? '',
            values: (0,yaml_value/* stringsAt */.kp)(expression, 'values'),
        })),
    ];
    if (typeof (0,yaml_value/* valueAt */.fK)(body, ['spec', 'scopes']) === 'string')
        return false;
    return scopes.every((scope) => {
        const hasDeadline = ((0,yaml_value/* valueAt */.fK)(template.body, ['spec', 'activeDeadlineSeconds']) ?? null) !== null;
        const priority = priorityOf(template);
        if (scope.key === 'Terminating')
            return hasDeadline;
        if (scope.key === 'NotTerminating')
            return !hasDeadline;
        // A pod that names no class may get the cluster's default.
        if (scope.key === 'PriorityClass')
            return priority !== undefined && (0,objects_selector/* admits */.t5)(scope, priority);
        const requests = [...(0,resources/* podUsage */.px)(template, limitRanges)].filter(([name]) => /\.(cpu|memory)$/.test(name));
        return scope.key === 'NotBestEffort' && requests.some(([, amount]) => amount > 0);
    });
}

;// CONCATENATED MODULE: ./src/kubernetes/scheduling/assignment.ts
/**
 * Places the running pods and then the starting ones, and moves any pod aside that has somewhere else to go
 * (a bipartite matching). If a starting pod still has no place, it has none in any arrangement: the result
 * is then the running demands that fill its domains. Running pods for which there is no place are left out.
 */
function findCrowding(starting, running, capacityOf) {
    const wanted = running.reduce((sum, { count }) => sum + count, starting.count);
    if (starting.domains.reduce((sum, domain) => sum + capacityOf(domain), 0) >= wanted)
        return undefined;
    const occupants = new Map();
    // A domain that is full stays full, so each demand passes it only once.
    const firstFree = new Map();
    const takeFree = (demand) => {
        for (let index = firstFree.get(demand) ?? 0; index < demand.domains.length; index++) {
            const domain = demand.domains[index] ?? '';
            const there = occupants.get(domain) ?? [];
            firstFree.set(demand, index);
            if (there.length >= capacityOf(domain))
                continue;
            occupants.set(domain, there);
            there.push(demand);
            return true;
        }
        return false;
    };
    const place = (demand, asked) => {
        asked.add(demand);
        if (takeFree(demand))
            return true;
        for (const domain of demand.domains) {
            const there = occupants.get(domain) ?? [];
            const moved = there.findIndex((other) => !asked.has(other) && place(other, asked));
            if (moved < 0)
                continue;
            there[moved] = demand;
            return true;
        }
        return false;
    };
    const placeAll = (demand) => {
        let placed = 0;
        while (placed < demand.count && place(demand, new Set()))
            placed++;
        return placed === demand.count;
    };
    running.forEach(placeAll);
    if (placeAll(starting))
        return undefined;
    const inTheWay = new Set(starting.domains.flatMap((domain) => occupants.get(domain) ?? []));
    return running.filter((demand) => inTheWay.has(demand));
}

;// CONCATENATED MODULE: ./src/kubernetes/scheduling/capacity.ts
// Whether the nodes have room for some pods: which nodes can take them, how many each holds, and who is there.
// Wherever the scheduler has a choice it is taken to choose well, so a shortage holds for every placement.








/** The reasons why one of the starting pods is never scheduled. */
function nodeShortages(start, cluster) {
    const { starting } = start;
    const { perNode } = starting.workload.kind;
    const found = perNode
        ? [onSharedNode(start, cluster), ...devicesOnEachNode(start, cluster), ...inEachDomain(start, cluster)]
        : [
            onSharedNode(start, cluster),
            withoutNode(starting, cluster) ?? apartFromLeaders(starting, cluster),
            ...counted(start, cluster),
        ];
    return found.filter((shortage) => shortage !== undefined);
}
/** Needs no list of nodes: the pod is bound to meet one that it cannot run beside. */
function onSharedNode(start, cluster) {
    const { starting, running } = start;
    const siblings = starting.count > 1 ? [starting] : [];
    for (const other of [...siblings, ...running]) {
        const scarcity = scarcityBetween(starting, other, objects_selector/* HOSTNAME */.yA, cluster);
        if (!scarcity)
            continue;
        const meets = start.mustJoin(other) ||
            runsWherever(other, starting, cluster) ||
            runsWherever(starting, other, cluster);
        if (!meets)
            continue;
        const holders = other === starting ? [] : [other];
        return { type: 'taken', scarcity, topologyKey: objects_selector/* HOSTNAME */.yA, places: 1, holders };
    }
    return undefined;
}
/** Whether the first is a DaemonSet that a pod of the second is sure to meet. */
function runsWherever(daemon, other, cluster) {
    if (!daemon.workload.kind.perNode)
        return false;
    const { perNode } = other.workload.kind;
    // A DaemonSet replaces each pod on its own node.
    if (daemon.pod.owner === other.pod.owner)
        return !(0,objects_selector/* areDisjoint */.hQ)(daemon.pod.nodes, other.pod.nodes);
    const tolerations = ({ workload }) => (0,yaml_value/* objectsAt */.yR)(workload.template.body, 'spec', 'tolerations');
    if (hasUnknownNodes(daemon) || hasUnknownNodes(other))
        return false;
    const [own, others] = [daemon, other].map((group) => cluster.nodesFor(group)?.tolerated);
    if (own && others) {
        const covered = new Set(own);
        const isCovered = (node) => covered.has(node);
        return others.some(isCovered) && (perNode === true || others.every(isCovered));
    }
    const isTolerated = (toleration) => tolerations(daemon).some((one) => (0,yaml_value/* sameValue */.eE)(one, toleration) ||
        (!one.key && one.operator === 'Exists' && (!one.effect || one.effect === toleration.effect)));
    // Two DaemonSets meet on the nodes without a taint.
    const escapes = (0,scheduling_nodes/* bypassesScheduler */.MI)(other.workload.template) || !tolerations(other).every(isTolerated);
    return (0,scheduling_nodes/* isWithin */.UO)(other.pod.nodes, daemon.pod.nodes) && (perNode === true || !escapes);
}
function hasUnknownNodes({ pod, workload }) {
    const fields = ['nodeName', 'nodeSelector', 'affinity', 'tolerations'];
    return (pod.placementUnknown ||
        fields.some((field) => (0,unknown/* holdsUnknown */.D$)((0,yaml_value/* valueAt */.fK)(workload.template.body, ['spec', field]))));
}
function withoutNode(starting, cluster) {
    const choice = cluster.nodesFor(starting);
    if (!choice || choice.schedulable.length > 0)
        return undefined;
    const { selected, tolerated, mayGrow } = choice;
    const devices = [...(0,resources/* devicesOf */.Xl)(starting.workload.template)];
    const equipped = selected.some((node) => devices.every(([name, amount]) => (0,scheduling_nodes/* capacityOf */.A$)(node, name) >= amount));
    if (tolerated.length > 0)
        return { type: 'no-node', reason: 'cordon', mayGrow };
    if (selected.length === 0)
        return { type: 'no-node', reason: 'selector', mayGrow };
    return { type: 'no-node', reason: equipped ? 'taint' : 'device', mayGrow };
}
/** Every pod whose node it requires is on nodes that it may not use, and was before the change. */
function apartFromLeaders(starting, cluster) {
    const { affinity, nodes } = starting.pod;
    const follows = affinity.some(({ topologyKey }) => topologyKey === objects_selector/* HOSTNAME */.yA);
    if (!follows || hasUnknownNodes(starting) || affinity.every((term) => (0,workloads_pod/* selects */.ko)(term, starting.pod)))
        return undefined;
    const leaders = cluster.selectedBy(affinity);
    const isApart = ({ pod }) => (0,objects_selector/* areDisjoint */.hQ)(nodes, pod.nodes);
    return leaders.length > 0 &&
        leaders.every(isApart) &&
        (cluster.base?.selectedBy(affinity) ?? []).every(isApart)
        ? { type: 'no-node', reason: 'affinity' }
        : undefined;
}
function counted(start, cluster) {
    const choice = cluster.nodesFor(start.starting);
    if (choice?.schedulable.length === 0)
        return [];
    return [
        ...(choice ? devicesOn(choice.schedulable, start, cluster) : []),
        ...topologyKeys(start).map((key) => onePerDomain(start, key, cluster)),
    ].map((shortage) => shortage && { ...shortage, mayGrow: choice?.mayGrow });
}
/** A DaemonSet needs a place in every domain that has one of its nodes. It meets its old pods only node by node. */
function inEachDomain(start, cluster) {
    const { starting } = start;
    if (!cluster.nodesFor(starting) || hasUnknownNodes(starting))
        return [];
    const running = start.running.filter(({ pod }) => pod.owner !== starting.pod.owner);
    return topologyKeys(start).map((key) => onePerDomain({ ...start, running }, key, cluster));
}
function topologyKeys({ starting, running }) {
    const terms = [starting, ...running].flatMap(({ pod }) => pod.antiAffinity);
    return [...new Set([objects_selector/* HOSTNAME */.yA, ...terms.map(({ topologyKey }) => topologyKey)])];
}
/** Counts the pods of which no two can share a value of the label. */
function onePerDomain({ starting, running }, key, cluster) {
    const demandOf = (group) => {
        const nodes = cluster.nodesFor(group);
        const domains = nodes ? (0,scheduling_nodes/* domainsAmong */.cw)(nodes.schedulable, key) : (0,objects_selector/* labelValues */.Vx)(group.pod.nodes, key);
        if (!domains?.length)
            return undefined;
        const everywhere = group.workload.kind.perNode && !hasUnknownNodes(group) ? nodes : undefined;
        const pods = everywhere?.schedulable.length ?? group.count;
        // Pods that can run side by side may all be in one domain.
        const sideBySide = everywhere ? domains.length : 1;
        const count = scarcityBetween(group, group, key, cluster) ? pods : sideBySide;
        return { ...group, of: group, domains, count };
    };
    const own = demandOf(starting);
    if (!own)
        return undefined;
    const members = [];
    for (const group of running) {
        const demand = scarcityBetween(starting, group, key, cluster) && demandOf(group);
        if (!demand)
            continue;
        const domains = new Set(demand.domains);
        const keepsApart = (member) => !!scarcityBetween(member, group, key, cluster) || !member.domains.some((domain) => domains.has(domain));
        if (members.every(keepsApart))
            members.push(demand);
    }
    const holders = findCrowding(own, members, () => 1)?.map(({ of }) => of);
    const scarcity = holders && scarcityBetween(starting, holders[0] ?? starting, key, cluster);
    return scarcity && { type: 'taken', scarcity, topologyKey: key, places: own.domains.length, holders };
}
/** Bounds the work where one pod asks for thousands of a resource and another for one. */
const MAX_SHARES = 64;
/** Counts each device in shares of each size that is requested, since a pod's devices cannot span nodes. */
function devicesOn(nodes, { starting, running }, cluster) {
    const byName = new Map(cluster.nodes.all.map((node) => [node.name, node]));
    const names = (list) => list.map(({ name }) => name);
    return [...(0,resources/* devicesOf */.Xl)(starting.workload.template)].flatMap(([name, wanted]) => {
        const request = ({ workload }) => (0,resources/* devicesOf */.Xl)(workload.template).get(name) ?? 0;
        const users = running.filter((group) => request(group) > 0 && !hasUnknownNodes(group));
        const shares = (node, size) => node ? Math.floor((0,scheduling_nodes/* capacityOf */.A$)(node, name) / size) : 0;
        for (const size of new Set([wanted, ...users.map(request)])) {
            if (size > wanted || wanted / size > MAX_SHARES)
                continue;
            const each = (group) => Math.min(Math.floor(request(group) / size), MAX_SHARES);
            const demands = users.flatMap((group) => {
                // A DaemonSet replaces each pod on its own node.
                const own = starting.workload.kind.perNode && group.pod.owner === starting.pod.owner;
                const domains = names(cluster.nodesFor(group)?.schedulable ?? []);
                if (!group.workload.kind.perNode)
                    return [{ group, domains, count: group.count * each(group) }];
                const used = own ? domains.filter((domain) => names(nodes).includes(domain)) : domains;
                return used.map((domain) => ({ group, domains: [domain], count: each(group) }));
            });
            const own = { domains: names(nodes), count: starting.count * each(starting) };
            const crowding = findCrowding(own, demands, (domain) => shares(byName.get(domain), size));
            if (!crowding)
                continue;
            const holders = [...new Set(crowding.map(({ group }) => group))];
            const places = nodes.reduce((sum, node) => sum + shares(node, wanted), 0);
            return [{ type: 'taken', scarcity: { type: 'device', name }, topologyKey: objects_selector/* HOSTNAME */.yA, places, holders }];
        }
        return [];
    });
}
/** A DaemonSet needs room on each of its nodes. The one with the fewest devices decides. */
function devicesOnEachNode(start, cluster) {
    const choice = cluster.nodesFor(start.starting);
    if (!choice || hasUnknownNodes(start.starting))
        return [];
    // A RuntimeClass may add a node selector of its own.
    const hasRuntimeClass = !!(0,yaml_value/* valueAt */.fK)(start.starting.workload.template.body, ['spec', 'runtimeClassName']);
    if (choice.someLackDevice && !hasRuntimeClass)
        return [{ type: 'no-node', reason: 'device' }];
    const nodes = choice.schedulable;
    return [...(0,resources/* devicesOf */.Xl)(start.starting.workload.template).keys()].flatMap((name) => {
        const fewest = nodes.toSorted((left, right) => (0,scheduling_nodes/* capacityOf */.A$)(left, name) - (0,scheduling_nodes/* capacityOf */.A$)(right, name));
        return fewest.length > 0 ? devicesOn(fewest.slice(0, 1), start, cluster) : [];
    });
}
/** What keeps two pods out of one domain of the label. */
function scarcityBetween(one, other, key, { nodes }) {
    const found = (0,scheduling_conflicts/* exclusions */.G)(one.pod, other.pod).find((exclusion) => {
        if (exclusion.type === 'host-port')
            return key === objects_selector/* HOSTNAME */.yA;
        if ((0,scheduling_nodes/* bypassesScheduler */.MI)(one.workload.template))
            return false;
        // Pods that cannot share a zone cannot share a node, unless that node is in no zone.
        return exclusion.topologyKey === key || (key === objects_selector/* HOSTNAME */.yA && nodes.allHave(exclusion.topologyKey));
    });
    if (found || key !== objects_selector/* HOSTNAME */.yA || nodes.all.length === 0)
        return found;
    const theirs = (0,resources/* devicesOf */.Xl)(other.workload.template);
    const [name] = [...(0,resources/* devicesOf */.Xl)(one.workload.template)].find(([device, amount]) => {
        const most = nodes.mostOf(device);
        return theirs.has(device) && most >= amount && amount + (theirs.get(device) ?? 0) > most;
    }) ?? [];
    return name === undefined ? undefined : { type: 'device', name };
}

// EXTERNAL MODULE: ./src/kubernetes/workloads/strategy.ts
var strategy = __webpack_require__(2824);
;// CONCATENATED MODULE: ./src/rules/rollout-blocked/blockage.ts
// Goes through the steps of a rollout, and finds the one at which a new pod has no room.


/** Up to here every step is tried. Beyond, demand changes evenly, so that the last steps decide. */
const FIRST_STEPS = 4;
/** Everything that stops the attempt, what no strategy cures first. */
function blockagesOf(attempt) {
    const { workload, pod, replicas, update, cluster, others, old } = attempt;
    const budget = budgetOf(cluster, pod.namespace);
    const rivals = rivalsIn(others)(workload).map((rival) => groupOf(rival, rival.replicas));
    const shortagesAt = (started, kept) => {
        const starting = { workload, pod, count: started };
        const oldPods = old && kept > 0 ? groupOf(old.workload, kept) : undefined;
        const onNodes = nodeShortages({
            starting,
            running: oldPods ? [oldPods, ...rivals] : rivals,
            mustJoin: (holder) => old && holder === oldPods
                ? old.placement.mustJoin(pod, holder)
                : others.placement.mustJoin(pod, holder),
        }, cluster);
        return [...budget.shortages(starting, oldPods, budgetOf(others, pod.namespace)), ...onNodes];
    };
    const as = (variant) => (shortage) => ({
        variant,
        shortage,
        replicas,
        update,
    });
    return [
        ...shortagesAt(replicas, 0).map(as('no-room')),
        ...(old ? stepsOf(attempt, old.workload) : [])
            .flatMap(([started, kept]) => shortagesAt(started, kept))
            .filter(({ type }) => type === 'taken' || type === 'quota')
            .map(as('old-pods')),
    ];
}
/** The workload's next start, when nothing else changes: at its usual size, and at its autoscaler's maximum. */
function nextAttempts(workload, cluster) {
    const { manifest, kind, replicas, autoscaler, runs } = workload;
    const attempt = {
        workload,
        pod: (0,shared_conflicts/* nextPod */.$g)(workload),
        replicas,
        update: workload.strategy,
        cluster,
        others: cluster,
        old: runs === 'service' ? { workload, placement: cluster.placement } : undefined,
    };
    if (!autoscaler || autoscaler.max <= replicas || workload.apply.alwaysRecreated)
        return [attempt];
    const update = (0,strategy/* readStrategy */.C)(manifest, kind.strategy, autoscaler.max);
    return [attempt, { ...attempt, replicas: autoscaler.max, update }];
}
/** The moments at which a new pod has to start before another old one goes: how many there are of each. */
function stepsOf({ replicas, update }, old) {
    if (update.order !== 'start-first' && update.order !== 'one-by-one')
        return [];
    if (update.keepsAll)
        return [[replicas, Math.min(old.replicas, replicas)]];
    const oneByOne = update.order === 'one-by-one';
    const available = replicas - (oneByOne ? 1 : (update.unavailable ?? 0));
    // A Deployment that is scaled up and changed at once scales its old pods first. A StatefulSet does not.
    const most = oneByOne ? old.replicas : replicas;
    const ready = new Set([...Array(FIRST_STEPS).keys(), available - most, available - 1]);
    return [...ready]
        .filter((count) => count >= 0 && count < available)
        .map((count) => [count + 1, Math.min(most, available - count)]);
}
function groupOf(workload, count) {
    // A StatefulSet's only pod is known by its ordinal, which is how its followers and its volumes find it.
    const [only] = workload.replicas === 1 ? workload.pods : [];
    return { workload, pod: only ?? workload.pod, count };
}

// EXTERNAL MODULE: ./src/kubernetes/storage/index.ts
var storage = __webpack_require__(87590);
;// CONCATENATED MODULE: ./src/rules/rollout-blocked/hazard.ts
// How a blockage relates to the change: whether it is set off, brought or was there before, and how sure it is.






function hazardOf(workload, context) {
    const { before, after } = context;
    const { previous, runs, autoscaler } = workload;
    const found = (attempts, now) => attempts.flatMap((attempt) => blockagesOf(attempt).map((blockage) => ({ ...blockage, attempt, now, inherited: false })));
    // A Job that the change leaves alone has run already.
    const later = runs === 'once' ? [] : found(nextAttempts(workload, after), false);
    const start = (0,causes/* startCause */.mr)(workload, context);
    const all = [...(start ? found([thisAttempt(workload, context)], true) : []), ...later];
    if (all.length === 0)
        return undefined;
    const inBase = before && previous?.replicas ? nextAttempts(previous, before).flatMap(blockagesOf) : [];
    const introduction = before && introductionOf(workload, context);
    const hazards = all.map((hazard) => {
        const inherited = inBase.some((old) => isSame(old, hazard));
        const introducedBy = inherited ? undefined : introduction?.(hazard);
        const doubt = hazard_doubtAbout(hazard, inherited, context) ?? swapOfNodes(hazard, context);
        const status = { ...hazard, inherited, introducedBy, doubt };
        if (hazard.now)
            return { ...status, setOffBy: (hazard.variant === 'no-room' && (0,causes/* scaleUp */.KS)(workload)) || start };
        // A schedule fires, and load rises, with no further change.
        if (runs === 'on-schedule')
            return { ...status, setOffBy: introducedBy };
        if (!autoscaler || !before || hazard.variant !== 'no-room' || hazard.replicas === workload.replicas)
            return status;
        const raised = autoscaler.max > (previous?.autoscaler?.max ?? 0);
        const cause = raised && (0,differences/* fieldChange */.X0)(previous?.autoscaler?.manifest, autoscaler.manifest, autoscaler.maxPath);
        return { ...status, setOffBy: cause || introducedBy };
    });
    const rank = ({ setOffBy, doubt, inherited }) => setOffBy || !before ? Number(doubt !== undefined) : 2 + Number(inherited);
    return hazards.toSorted((left, right) => rank(left) - rank(right))[0];
}
function thisAttempt(workload, context) {
    const { before, after } = context;
    const { pod, replicas, strategy, previous } = workload;
    const replaces = before && previous && (0,causes/* rolloutCause */.hA)(workload, context);
    return {
        workload,
        pod,
        replicas,
        update: strategy,
        cluster: after,
        others: before && workload.apply.phase === 'before' && !(0,workloads/* isRunning */.W_)(workload) ? before : after,
        old: replaces && { workload: previous, placement: (0,shared_conflicts/* placementDuring */.x4)(before, true, context) },
    };
}
/** A rollout that had no room at all in the base is no worse for waiting on its old pods now. */
function isSame(old, next) {
    const what = ({ shortage }) => shortage.type === 'taken' ? shortage.scarcity.type : shortage.type;
    return what(old) === what(next) && (old.variant === 'no-room' || next.variant === 'old-pods');
}
function hazard_doubtAbout({ shortage, attempt: { workload } }, inherited, { before, after }) {
    if (workload.replicasUnknown)
        return 'how many pods it starts depends on a value that cannot be known here';
    const budget = budgetOf(after, workload.pod.namespace);
    if (shortage.type === 'quota') {
        const varies = shortage.restsOnStatus && (workload.autoscaler !== undefined || hasTasks(budget));
        return varies ? 'the use that `cluster-state` shows may include pods that have since gone' : undefined;
    }
    if (shortage.type === 'unset') {
        // Pods that run today without the value got it from somewhere.
        const isSeen = after.find((0,objects/* keyOf */.TN)(shortage.quota)) !== undefined || budget.limitRanges.length > 0;
        return isSeen && !inherited ? undefined : 'a LimitRange that is not known here may set it';
    }
    if (shortage.mayGrow)
        return 'an autoscaler may add a node';
    if (shortage.type === 'no-node') {
        const runsToday = shortage.reason !== 'cordon' && (inherited || !before);
        if (!runsToday)
            return undefined;
        return shortage.reason === 'affinity'
            ? 'if it runs today, it follows a pod that is not known here'
            : 'if it runs today, `cluster-state` is out of date or of another cluster';
    }
    const { scarcity } = shortage;
    const isGuessed = after.settings.singleNode && after.nodes.all.length === 0;
    return isGuessed && scarcity.type === 'anti-affinity' && scarcity.topologyKey !== objects_selector/* HOSTNAME */.yA
        ? `it has no effect unless the node has the label \`${scarcity.topologyKey}\``
        : undefined;
}
/** Another workload that stops a pod in the same change frees a place, and may then take that of our old pod. */
function swapOfNodes({ shortage, variant, now, attempt }, context) {
    const { workload, old } = attempt;
    if (!now || !old || variant !== 'old-pods' || shortage.type !== 'taken')
        return undefined;
    const yielding = shortage.holders.find((holder) => {
        const { id, kind, strategy } = holder.workload;
        const stopsFirst = strategy.order !== 'start-first' || !!strategy.unavailable;
        const { nodes, mounts, affinity } = holder.pod;
        const isTied = affinity.length > 0 || mounts.some((mount) => (0,storage/* isNodeLocal */.Iv)(context.after.volumes.of(mount)));
        const canSwap = !kind.perNode && !isTied && (0,scheduling_nodes/* isWithin */.UO)(old.workload.pod.nodes, nodes);
        return id !== workload.id && stopsFirst && canSwap && (0,causes/* rolloutCause */.hA)(holder.workload, context);
    });
    return yielding && `it may get the place that ${(0,wording/* named */.KT)(yielding.workload.manifest)} frees in this change`;
}
const hasTasks = (0,lookup/* memoized */.x)((budget) => budget.workloads().some(({ runs }) => runs !== 'service'));
/** What in the change could have taken the room away: its own edits first, then those around it. */
function introductionOf(workload, context) {
    const own = (0,causes/* ownChange */.z0)(workload);
    return ({ shortage }) => {
        if (own || shortage.type === 'no-node')
            return own;
        if (shortage.type === 'taken')
            return growthOf(shortage.holders.map((holder) => holder.workload));
        const budget = budgetOf(context.after, workload.pod.namespace);
        return policyChange([shortage.quota, ...budget.limitRanges], context) ?? growthIn(budget);
    };
}
function policyChange(policies, { before, after }) {
    return policies
        .filter((policy) => after.find((0,objects/* keyOf */.TN)(policy)))
        .map((policy) => (0,differences/* fieldChange */.X0)(before?.find((0,objects/* keyOf */.TN)(policy)), policy, ['spec']))
        .find(Boolean);
}
const growthIn = (0,lookup/* memoized */.x)((budget) => growthOf(budget.workloads().filter(workloads/* isRunning */.W_)));
/** The first of these workloads that is new or scaled up, else the first whose pods change. */
function growthOf(workloads) {
    const grown = workloads.find(({ previous, replicas }) => !previous || replicas > previous.replicas);
    for (const workload of grown ? [grown] : workloads) {
        const { manifest, previous, template } = workload;
        if (!previous)
            return (0,differences/* objectAdded */.cr)(manifest);
        const found = (0,causes/* scaleUp */.KS)(workload) ?? (0,differences/* templateChange */.lJ)(previous.template, template);
        const clause = `${manifest.kind} \`${manifest.name}\` changes (${found?.trigger.summary ?? ''})`;
        if (found)
            return { ...found, clause };
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/rules/rollout-blocked/wording.ts


function headlineOf({ attempt: { workload }, variant, now, replicas, doubt }) {
    const subject = `${(0,wording/* named */.KT)(workload.manifest)} ${doubt ? 'can' : 'will'}`;
    if (workload.runs === 'on-schedule')
        return `${subject} hang each time it runs`;
    if (workload.runs !== 'service')
        return `${subject} hang when it runs`;
    if (variant === 'old-pods')
        return `${subject} hang on ${now ? 'this' : 'its next'} rollout`;
    if (replicas > workload.replicas)
        return `${(0,wording/* named */.KT)(workload.manifest)} can be scaled to pods that never start`;
    return `${subject} have a pod that never starts${now ? '' : ' when it is replaced'}`;
}
function causeOf(hazard) {
    const { shortage, variant, replicas, update, attempt } = hazard;
    const { workload } = attempt;
    const scaled = replicas > workload.replicas &&
        `its ${workload.autoscaler?.manifest.kind ?? 'autoscaler'} may scale it to ${replicas} replicas`;
    const opening = variant === 'old-pods' ? update.reason : scaled;
    switch (shortage.type) {
        case 'taken':
            return [opening, describeTaken(shortage, hazard), variant === 'old-pods' && scaled];
        case 'quota':
            return [opening, describeQuota(shortage, hazard), variant === 'old-pods' && scaled];
        case 'unset':
            return [
                `ResourceQuota \`${shortage.quota.name}\` limits \`${shortage.resource}\`, which one of its containers does not set`,
                'the pod is refused with "must specify"',
            ];
        case 'no-node':
            return [describeNoNode(shortage.reason, workload), 'the pod stays Pending'];
    }
}
function describeNoNode(reason, workload) {
    const devices = [...(0,resources/* devicesOf */.Xl)(workload.template)].map(([name, amount]) => `${amount} \`${name}\``);
    return {
        selector: 'no node in `cluster-state` suits its node selection and its volumes',
        device: `${workload.kind.perNode ? 'not each' : 'none'} of its nodes in \`cluster-state\` has ${devices.join(' and ')}`,
        taint: 'each of its nodes in `cluster-state` has a taint that it does not tolerate',
        cordon: 'each of its nodes in `cluster-state` is cordoned or not ready',
        affinity: 'the pods whose node it requires run only on nodes that it may not use',
    }[reason];
}
function describeTaken({ scarcity, places, topologyKey, holders }, hazard) {
    const { workload, old } = hazard.attempt;
    const one = places === 1;
    const domain = topologyKey === objects_selector/* HOSTNAME */.yA ? 'node' : `\`${topologyKey}\` domain`;
    const where = workload.kind.perNode
        ? `its ${domain}`
        : one
            ? `its only ${domain}`
            : `its ${places} ${domain}s`;
    const others = holders.filter((holder) => holder.workload !== old?.workload);
    const names = [
        ...(others.length < holders.length ? [holders[0]?.count === 1 ? 'the old pod' : 'the old pods'] : []),
        ...others.slice(0, 2).map((holder) => (0,wording/* named */.KT)(holder.workload.manifest)),
        ...(others.length > 2 ? [`${others.length - 2} more`] : []),
    ];
    const room = scarcity.type === 'device' ? `its nodes have enough \`${scarcity.name}\` for ${pods(places)}` : '';
    if (names.length === 0 && workload.kind.perNode)
        return `required anti-affinity allows one pod in each ${domain}, so those for its other nodes there stay Pending`;
    if (names.length === 0) {
        const limit = room || `${describeScarcity(scarcity)} allows ${one ? 'one pod on' : 'one pod on each of'} ${where}`;
        return `it wants ${pods(hazard.replicas)}, but ${limit}, so the rest stay Pending`;
    }
    const who = [names.slice(0, -1).join(', '), ...names.slice(-1)].filter(Boolean).join(' and ');
    const plural = names.length > 1 || who === 'the old pods';
    const verb = (singular) => (plural ? singular.slice(0, -1) : singular);
    if (room)
        return `${room}, and ${who} ${verb('leaves')} none for a new one, which stays Pending`;
    return scarcity.type === 'host-port'
        ? `${who} ${verb('holds')} host port ${scarcity.port} on ${where}, so a new pod stays Pending`
        : `${who} ${verb('takes')} up ${where}, so required anti-affinity leaves a new pod Pending`;
}
function describeScarcity(scarcity) {
    return scarcity.type === 'host-port' ? `host port ${scarcity.port}` : 'required anti-affinity';
}
function describeQuota({ quota, resource, hard, needed }, { variant }) {
    const [limit, total] = [hard, needed].map((amount) => formatAmount(resource, amount));
    const when = variant === 'old-pods' ? 'old and new pods bring' : 'its pods bring';
    return `ResourceQuota \`${quota.name}\` allows ${limit ?? ''} \`${resource}\`, and ${when} the namespace to ${total ?? ''}, so a new pod is never created`;
}
function detailsOf({ shortage, variant, doubt }) {
    const others = shortage.type === 'quota' && shortage.others > 0 && shortage;
    return [
        others &&
            `other pods use ${formatAmount(others.resource, others.others)} of it${others.restsOnStatus ? ', by the status in `cluster-state`' : ''}`,
        !doubt && (variant === 'old-pods' ? 'this hangs every time' : 'no strategy helps, Recreate included'),
    ];
}
/** What to do where no change of strategy is offered. */
function adviceOf({ shortage, variant, replicas, attempt: { workload } }) {
    if (shortage.type === 'unset')
        return `Set \`${shortage.resource}\` on each container, or add a LimitRange with a default.`;
    if (shortage.type === 'no-node') {
        return {
            selector: 'Correct its node selection, or label a node for it.',
            device: 'Request fewer devices, or select the nodes that have them.',
            taint: 'Add a toleration, or let it use another node.',
            cordon: 'Uncordon a node before this is deployed, or let it use another one.',
            affinity: 'Give it the node selection of the pods that it follows, or drop the affinity.',
        }[shortage.reason];
    }
    const fewer = replicas > workload.replicas ? "lower the autoscaler's maximum" : 'run fewer replicas';
    const ways = shortage.type === 'quota'
        ? [`Raise \`${shortage.resource}\` in the quota`, !/pods$/.test(shortage.resource) && 'ask for less']
        : [
            !workload.kind.perNode && 'Let it use more nodes',
            {
                'host-port': 'use another host port',
                'anti-affinity': 'make the anti-affinity preferred',
                device: 'free a device',
            }[shortage.scarcity.type],
        ];
    const last = variant === 'old-pods' ? 'stop the old pods first' : replicas > 1 && fewer;
    const all = [...ways, last].filter((way) => way !== false);
    const text = [all.slice(0, -1).join(', '), ...all.slice(-1)].filter(Boolean).join(', or ');
    return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}
function pods(count) {
    return count === 1 ? 'one pod' : `${count} pods`;
}
const BYTE_UNITS = ['Ti', 'Gi', 'Mi', 'Ki'];
function formatAmount(resource, amount) {
    if (/memory|storage|hugepages/.test(resource)) {
        for (const [index, unit] of BYTE_UNITS.entries()) {
            const count = amount / 1024 ** (BYTE_UNITS.length - index);
            if (count >= 1 && (Number.isInteger(count * 4) || unit === 'Mi'))
                return `${Number(count.toFixed(2))}${unit}`;
        }
    }
    return String(Number(amount.toFixed(3)));
}

;// CONCATENATED MODULE: ./src/rules/rollout-blocked/index.ts









const rolloutBlocked = {
    summary: 'A new pod has no room: a host port, anti-affinity, a device or a quota keeps it from starting.',
    manual: [
        'This pod is pinned to one node, where the old pod holds its host port. The image bump never finishes.',
        { diff: '-image: proxy:1.0\n+image: proxy:1.1\n ports:\n   - { containerPort: 80, hostPort: 80 }' },
        'Let an old pod go first:',
        { diff: ' spec:\n+  strategy:\n+    rollingUpdate: { maxSurge: 0, maxUnavailable: 1 }' },
        'The rule counts the places that a pod can take, less those of other workloads and of the old pods that the strategy keeps. It reports only a shortage that no placement avoids. If the replicas do not fit even without the old pods, no strategy helps.',
        {
            list: [
                'A host port, or any port under `hostNetwork`, allows one pod on each node.',
                'Required anti-affinity allows one in each node or zone.',
                'A device, such as `nvidia.com/gpu`, allows as many as the node has.',
                'A ResourceQuota counts the whole namespace, with init containers and LimitRange defaults.',
            ],
        },
        "The manifests prove a shortage of nodes only through listed hostnames or zones, node-local volumes, pod affinity or a DaemonSet; `singleNode` does too. To have the nodes' labels, taints, cordons and devices read, pass this file as `cluster-state`:",
        { code: `${SAVE_CLUSTER_STATE} > cluster-state.yaml` },
        severityTable(['error', 'The change starts a pod that has no room, or alters the schedule or autoscaler that will.'], [
            'warning',
            'The next rollout has no room, or Karpenter, cluster-autoscaler or a managed pool may add the missing node.',
        ], EXISTING_ROW),
    ],
    // The rules about claims name the same pods, and their fixes cure both.
    yieldsTo: [
        { rule: 'strategy-rejected', variant: 'invalid' },
        { rule: 'rollout-deadlock', only: 'old-pods', ifAsSevere: true },
        { rule: 'rollout-deadlock', variant: 'stranded-pod', except: 'over-quota', ifAsSevere: true },
        { rule: 'claim-contention', except: 'over-quota', ifAsSevere: true },
    ],
    checkWorkload(workload, context) {
        const { replicas, kind, hook } = workload;
        const hazard = replicas > 0 && !kind.unknown && !hook ? hazardOf(workload, context) : undefined;
        const peer = leavesPeerBehind(workload, context);
        // With a claim between them, it is `claim-contention`.
        return [
            ...(hazard ? [problemOf(hazard, workload, context)] : []),
            ...(peer?.claims.length === 0 ? [peer] : []),
        ];
    },
};
function problemOf(hazard, workload, context) {
    const { variant, shortage } = hazard;
    const remedies = variant === 'old-pods' ? withPromptRetry(remediesFor(hazard, workload, context), workload) : [];
    const isQuota = shortage.type === 'quota' || shortage.type === 'unset';
    const rivals = shortage.type === 'taken' ? shortage.holders.map((holder) => holder.workload.id) : [];
    return {
        ...decideSeverity(context, hazard),
        variant: variant === 'no-room' && isQuota ? 'over-quota' : variant,
        workload: workload.manifest,
        claims: [],
        contends: isQuota ? [(0,objects/* keyOf */.TN)(shortage.quota)] : rivals.map((id) => [id, workload.id].sort().join()),
        headline: headlineOf(hazard),
        cause: causeOf(hazard),
        details: detailsOf(hazard),
        subject: subjectOf(hazard, workload),
        remedies,
        advice: remedies.length > 0 ? undefined : adviceOf(hazard),
    };
}
function subjectOf({ variant, replicas }, workload) {
    const { manifest, kind, autoscaler, template } = workload;
    if (variant === 'old-pods')
        return { object: manifest, path: kind.strategy.path };
    if (autoscaler && replicas > workload.replicas)
        return { object: autoscaler.manifest, path: autoscaler.maxPath };
    if (replicas > 1)
        return { object: manifest, path: kind.replicasPath };
    return { object: template.source, path: [...template.path, 'spec'] };
}
/** Unlike a volume, a place is freed by any one old pod, so several replicas need no outage. */
function remediesFor({ attempt }, workload, context) {
    const { manifest, kind, strategy } = workload;
    // Pods that cannot run side by side never overlap, so the cost of that is left out.
    const allAtOnce = (0,strategy_remedies/* strategyRemedies */.Cy)(workload, context).map((remedy) => ({
        ...remedy,
        cost: remedy.cost.replace(` ${strategy_remedies/* MAY_OVERLAP */.K5}`, ''),
    }));
    if (attempt.replicas === 1 || !allAtOnce.length || !kind.strategy.fixes(manifest).includes('zero-surge'))
        return allAtOnce;
    const blockages = blockagesOf({ ...attempt, update: { order: strategy.order, unavailable: 1 } });
    if (blockages.length > 0)
        return allAtOnce;
    const oneAtATime = {
        kind: 'zero-surge',
        title: 'Set maxSurge: 0 and maxUnavailable: 1',
        cost: 'Each rollout then runs one pod short.',
        changes: [
            ...(0,strategy_remedies/* setField */.x)(manifest, [...kind.strategy.limitsPath, 'maxSurge'], 0),
            ...(0,strategy_remedies/* setField */.x)(manifest, [...kind.strategy.limitsPath, 'maxUnavailable'], 1),
        ],
    };
    return [oneAtATime, ...allAtOnce.filter((remedy) => remedy.kind === 'recreate')];
}

;// CONCATENATED MODULE: ./src/rules/rollout-deadlock/stranded-pod.ts






const PLACEMENT_FIELDS = [['nodeName'], ['nodeSelector'], ['affinity', 'nodeAffinity']];
/** A pod that is sent away from a volume that cannot follow it. No strategy helps. */
function strandedPod(workload, context) {
    const { manifest, template, kind, previous } = workload;
    const { before, after } = context;
    if (workload.replicas === 0 || after.settings.singleNode)
        return undefined;
    const mounts = workload.pods.flatMap((pod) => pod.mounts);
    const certain = mounts.find((mount) => isOutOfReach(workload, mount, after) || isLeftBehind(workload, mount, context));
    const mount = certain ?? mounts.find((candidate) => isNewlyPinned(workload, candidate, context));
    if (!mount)
        return undefined;
    const moved = previous && placementChange(previous, workload);
    const start = (0,causes/* startCause */.mr)(workload, context);
    const { lead, ...decision } = decideSeverity(context, {
        setOffBy: start && (moved ?? start),
        introducedBy: moved ?? (0,causes/* hazardCause */.qm)(workload, mount, context),
        inherited: !!previous && !!before && isOutOfReach(previous, mount, before),
        doubt: certain && !kind.unknown ? undefined : 'which node has the volume cannot be seen here',
    });
    const volume = (0,wording/* describeVolume */.yH)(after.volumes.of(mount));
    return {
        ...decision,
        variant: 'stranded-pod',
        workload: manifest,
        claims: [mount.name],
        headline: `${(0,wording/* named */.KT)(manifest)} ${certain ? 'will' : 'can'} have a pod that is never scheduled`,
        cause: [
            lead,
            `the volume behind ${volume} cannot leave its node, ${certain ? 'and' : 'so it hangs if'} the pod may not run there`,
        ],
        details: [certain && 'this hangs every time, whatever the strategy'],
        subject: { object: template.source, path: [...template.path, 'spec', 'nodeSelector'] },
        advice: 'Let the pod run on the node that has the volume, or copy the data to a new claim on the other node.',
    };
}
function isOutOfReach({ pod }, mount, cluster) {
    const { nodes } = cluster.volumes.of(mount).storage;
    return nodes.some((term) => term.length > 0) && (0,objects_selector/* areDisjoint */.hQ)(pod.nodes, nodes);
}
/** A node-local volume is where the pods of the base ran. */
function isLeftBehind({ pod }, mount, { before, after }) {
    const holder = (0,storage/* isNodeLocal */.Iv)(after.volumes.of(mount)) ? before?.holders(mount.key)[0] : undefined;
    return holder !== undefined && (0,objects_selector/* areDisjoint */.hQ)(pod.nodes, holder.pod.nodes);
}
/** A first pin, where nothing says which node has the volume. */
function isNewlyPinned({ pod, previous }, mount, { before, after }) {
    const node = (0,objects_selector/* onlyNode */.xL)(pod.nodes);
    const volume = after.volumes.of(mount);
    if (node === undefined || (0,unknown/* isUnknown */.t8)(node) || !(0,storage/* isNodeLocal */.Iv)(volume))
        return false;
    const oldPods = before?.holders(mount.key).map((holder) => holder.pod) ?? [];
    const nodeSets = [volume.storage.nodes, ...oldPods.map(({ nodes }) => nodes), previous?.pod.nodes ?? []];
    return oldPods.length > 0 && nodeSets.every((nodes) => (0,objects_selector/* onlyNode */.xL)(nodes) === undefined);
}
function placementChange(previous, { template }) {
    const [path] = PLACEMENT_FIELDS.flatMap((field) => {
        const at = ['spec', ...field];
        return (0,yaml_value/* differingPaths */.Zk)((0,yaml_value/* valueAt */.fK)(previous.template.body, at), (0,yaml_value/* valueAt */.fK)(template.body, at), at);
    });
    const node = (0,objects_selector/* onlyNode */.xL)(previous.pod.nodes);
    const summary = node ? `it moves off node \`${node}\`` : 'its node selection changes';
    return path && (0,differences/* cause */.c1)(template.source, [...template.path, ...path], summary);
}

;// CONCATENATED MODULE: ./src/rules/rollout-deadlock/index.ts







const rolloutDeadlock = {
    summary: 'The new pod waits for a claim that the old pod holds, and the old pod waits for the new one.',
    manual: [
        'This Deployment has one replica, a ReadWriteOnce claim and the default strategy, so an image bump can hang.',
        IMAGE_BUMP,
        'Stop the old pod first:',
        USE_RECREATE,
        'A ReadWriteOnce volume attaches to one node at a time. A rolling update keeps the old pod whenever `maxUnavailable` is less than the replicas, and the default 25% of one replica is 0. If the new pod lands on the same node the rollout goes through, so this can pass in staging.',
        {
            diagram: [
                ['new pod', 'waits for', 'volume'],
                ['volume', 'is held by', 'old pod'],
                ['old pod', 'stays until ready', 'new pod'],
            ],
        },
        'It hangs every time if the claim is ReadWriteOncePod, the driver refuses a second mount, or the new pod is kept off the old node. A pod sent away from a node-local volume hangs even under Recreate.',
        severityTable(['error', 'The change starts a rollout that can hang.'], ['warning', 'The next rollout can hang, or the verdict rests on something unknown.'], EXISTING_ROW),
        'An Argo Rollout has no Recreate. A plain canary takes zero surge; blue-green and traffic routing need shared storage.',
    ],
    yieldsTo: [
        { rule: 'strategy-rejected', variant: 'invalid', except: 'stranded-pod' },
        { rule: 'claim-contention', variant: 'between-replicas', except: 'stranded-pod' },
    ],
    checkWorkload(workload, context) {
        const problem = strandedPod(workload, context) ?? waitsForOldPod(workload, context);
        return problem ? [problem] : [];
    },
};
function waitsForOldPod(workload, context) {
    if (!(0,shared_conflicts/* keepsOldPod */.pK)(workload))
        return undefined;
    const hazard = (0,shared_conflicts/* rolloutHazard */.cI)(workload, context, (all, of) => ((0,shared_conflicts/* keepsOldPod */.pK)(of) ? (0,shared_conflicts/* blocking */.ub)(all) : undefined));
    if (!hazard)
        return undefined;
    const { manifest, kind, strategy, template } = workload;
    const { conflicts, inBase, setOffBy } = hazard;
    const known = strategy.order !== 'unknown';
    const offered = known ? (0,strategy_remedies/* strategyRemedies */.Cy)(workload, context) : [];
    const remedies = conflicts[0].together ? withPromptRetry(offered, workload) : offered;
    const random = !setOffBy && (0,differences/* volatileUnder */.Zs)(template.source, template.path)?.cause === 'random';
    return hangProblem(context, {
        ...hazard,
        workload,
        inherited: (0,shared_conflicts/* sharesVolume */.R5)(inBase, conflicts),
        doubt: known ? undefined : `this ${manifest.kind} may well stop its old pod first`,
        headline: setOffBy ? 'hang on this rollout' : 'hang on its next rollout',
        reason: strategy.reason,
        holder: 'the old pod',
        waiter: 'the new pod',
        note: random && 'its pod template differs on every render, so it rolls on every deploy',
        subject: { object: manifest, path: kind.strategy.path },
        remedies,
        advice: remedies.length > 0 ? undefined : (0,strategy_remedies/* strategyAdvice */.OK)(workload, conflicts[0].volume),
    });
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./src/rules/rollout-overlap/host-path.ts
// Two writers without a claim: the old and the new pod in one folder of their node.








/** What agents mount to see or serve the node. It holds no data of theirs, or is made to be shared. */
const SYSTEM_FOLDERS = [
    ...['/bin', '/boot', '/dev', '/etc', '/lib', '/lib64', '/proc', '/run', '/sbin', '/sys', '/tmp'],
    ...['bin', 'include', 'lib', 'lib64', 'libexec', 'sbin', 'src', 'local/bin'].map((name) => `/usr/${name}`),
    ...['ca-certificates', 'zoneinfo', 'fonts'].map((name) => `/usr/share/${name}`),
    ...['lock', 'log', 'run', 'tmp'].map((name) => `/var/${name}`),
    ...['calico', 'cni', 'containerd', 'containers', 'docker', 'k0s', 'kubelet', 'rancher'].map((name) => `/var/lib/${name}`),
    '/home/kubernetes',
    '/opt/cni',
    '/var/snap/microk8s',
];
const SYSTEM_PARENTS = ['/', '/usr', '/var', '/var/lib'];
const FOLDER_TYPES = ['', 'Directory', 'DirectoryOrCreate'];
function hostPathOverlap(workload, context) {
    const { manifest, kind, strategy, previous } = workload;
    const { before, after } = context;
    if (!surges(workload) || writtenFolders(workload.template).length === 0)
        return undefined;
    const inNext = (old, placement) => sharedFolder(old, (0,shared_conflicts/* nextPod */.$g)(old), old, placement);
    const rollout = (0,causes/* rolloutCause */.hA)(workload, context);
    const now = before &&
        previous &&
        rollout &&
        sharedFolder(workload, workload.pod, previous, (0,shared_conflicts/* placementDuring */.x4)(before, true, context));
    const folder = now ?? inNext(workload, after.placement);
    if (folder === undefined)
        return undefined;
    const remedies = (0,strategy_remedies/* strategyRemedies */.Cy)(workload, context);
    return {
        ...decideSeverity(context, {
            setOffBy: now ? rollout : undefined,
            introducedBy: before && (0,causes/* ownChange */.z0)(workload),
            inherited: !!before && surges(previous) && inNext(previous, before.placement) !== undefined,
        }),
        severity: now || !before ? 'warning' : 'notice',
        workload: manifest,
        claims: [],
        headline: `${(0,wording/* named */.KT)(manifest)} runs two pods on the node's \`${folder}\` during ${now ? 'this' : 'its next'} rollout`,
        cause: [
            strategy.reason,
            'both write to the same `hostPath`, and two writers can fail on a lock or corrupt a database',
        ],
        subject: { object: manifest, path: kind.strategy.path },
        remedies,
        advice: remedies.length > 0 ? undefined : 'Stop the old pod first, or give each pod a folder of its own.',
    };
}
function surges(workload) {
    return (0,workloads/* isRunning */.W_)(workload) && workload.strategy.order === 'start-first';
}
function sharedFolder(workload, pod, old, placement) {
    const together = workload.kind.perNode
        ? !(0,objects_selector/* areDisjoint */.hQ)(pod.nodes, old.pod.nodes)
        : placement.mustJoin(pod, { workload: old, pod: old.pod });
    if (!together || (0,scheduling_conflicts/* exclusions */.G)(pod, old.pod).length > 0)
        return undefined;
    const held = writtenFolders(old.template);
    return writtenFolders(workload.template).find((folder) => held.includes(folder));
}
function writtenFolders({ body: { spec } }) {
    return (0,yaml_value/* objectsAt */.yR)(spec, 'volumes').flatMap((volume) => {
        const path = (0,yaml_value/* stringAt */.bX)(volume, 'hostPath', 'path');
        if (!path || !FOLDER_TYPES.includes((0,yaml_value/* stringAt */.bX)(volume, 'hostPath', 'type') ?? ''))
            return [];
        return ((0,kinds/* containersOf */.Mz)(spec)
            .flatMap((container) => (0,yaml_value/* objectsAt */.yR)(container, 'volumeMounts'))
            .filter(({ name }) => name === volume.name)
            .filter(({ readOnly }) => readOnly !== true && !(0,unknown/* isUnknown */.t8)(readOnly))
            // `subPathExpr` usually gives each pod its own folder, and propagation serves mounts, not files.
            .filter(({ subPathExpr, mountPropagation }) => !subPathExpr && mountPropagation !== 'Bidirectional')
            .map((mount) => external_node_path_.posix.join(path, (0,yaml_value/* stringAt */.bX)(mount, 'subPath') ?? '', '.'))
            .filter(holdsData));
    });
}
function holdsData(folder) {
    const isSystem = SYSTEM_FOLDERS.some((system) => `${folder}/`.startsWith(`${system}/`));
    return !isSystem && !SYSTEM_PARENTS.includes(folder) && !/\.sock(et)?$/.test(folder);
}

;// CONCATENATED MODULE: ./src/rules/rollout-overlap/index.ts






const rolloutOverlap = {
    summary: 'The old and the new pod write to a single-node claim, or a folder of their node, together.',
    manual: [
        'This Deployment keeps a SQLite file on a `local-path` claim. During the image bump, both versions write to it.',
        IMAGE_BUMP,
        'Stop the old pod first:',
        USE_RECREATE,
        'ReadWriteOnce means one node, not one pod. On one node, or on a file share, nothing makes the new pod wait. An application that locks its files then fails to start, and one that does not may corrupt them.',
        'A writable `hostPath` folder counts too, if both pods must share a node. Sockets, devices, single files and system folders do not.',
        severityTable(['warning', 'The change starts a rollout that keeps the old pod until the new one is ready.'], ['notice', 'The old pod is already shutting down, the pods only read, or no rollout starts yet.']),
    ],
    yieldsTo: [
        { rule: 'strategy-rejected', variant: 'invalid' },
        { rule: 'claim-contention', variant: 'between-replicas' },
        { rule: 'rollout-deadlock', severity: 'error' },
        { rule: 'rollout-blocked', severity: 'error' },
    ],
    checkWorkload,
};
function checkWorkload(workload, context) {
    const { manifest, kind, strategy, canary } = workload;
    const hazard = strategy.order === 'unknown' ? undefined : (0,shared_conflicts/* rolloutHazard */.cI)(workload, context, overlapping);
    if (!hazard)
        return [hostPathOverlap(workload, context) ?? []].flat();
    const { conflicts, inBase, setOffBy } = hazard;
    const lasting = strategy.order === 'start-first' || canary !== undefined;
    const imminent = setOffBy !== undefined || !context.before;
    // A brief overlap is reported only when it is about to happen.
    if (!lasting && !imminent)
        return [];
    const writes = conflicts.some(({ mount }) => mount.use === 'write');
    const remedies = canary
        ? []
        : (0,strategy_remedies/* strategyRemedies */.Cy)(workload, context).filter((fix) => lasting || fix.kind === 'recreate');
    const reason = canary ? 'Flagger runs the new version beside the old' : strategy.reason;
    const problem = {
        ...decideSeverity(context, { ...hazard, inherited: inBase !== undefined }),
        severity: lasting && imminent && writes ? 'warning' : 'notice',
        workload: manifest,
        claims: conflicts.map(({ mount }) => mount.name),
        headline: `${(0,wording/* named */.KT)(manifest)} ${lasting ? 'runs' : 'can briefly run'} two pods on ${(0,wording/* describeVolumes */.J1)(conflicts)} during ${setOffBy ? 'this' : 'its next'} rollout`,
        cause: [
            reason ?? 'the new pod starts while the old one is still shutting down',
            writes
                ? 'the volume does not make the new pod wait, and two writers can fail on a lock or corrupt a database'
                : 'they only read it, so this is harmless',
        ],
        harmless: !writes,
        subject: { object: manifest, path: kind.strategy.path },
        remedies,
        advice: lasting && remedies.length === 0 ? (0,strategy_remedies/* strategyAdvice */.OK)(workload, conflicts[0].volume) : undefined,
    };
    return [problem];
}
function overlapping(conflicts, workload) {
    if ((0,shared_conflicts/* keepsOldPod */.pK)(workload) && (0,shared_conflicts/* blocking */.ub)(conflicts))
        return undefined;
    // A pod that does not wait for the old one may still land beside it.
    const [first, ...rest] = conflicts.filter(({ outcome, apart, together, volume }) => volume.mode !== undefined &&
        ((outcome === 'multi-attach' && apart === undefined) ||
            (outcome === 'overlap' && (together || volume.storage.behaviour === 'shared'))));
    return first && [first, ...rest];
}

;// CONCATENATED MODULE: ./src/rules/strategy-rejected/index.ts







const strategyRejected = {
    summary: 'The API server will refuse the update strategy.',
    manual: [
        'Flux and Helm 4 cannot apply this change to a live Deployment:',
        USE_RECREATE,
        'Every applier takes zero surge, and a later pull request can then switch to Recreate:',
        { diff: ' spec:\n+  strategy:\n+    rollingUpdate: { maxSurge: 0, maxUnavailable: 1 }', made: 'instead' },
        'The API server rejects `type: Recreate` if `rollingUpdate` is also set, and it fills that block in when the manifest has none. Server-side apply cannot remove what it did not write, even with `null`. Flux, Helm 4 and Argo CD with `ServerSideApply=true` apply this way.',
        'Also invalid are both limits at 0, a quoted limit that is no percentage, and an unknown type.',
        severityTable(['error', 'The strategy is invalid, or a server-side applier makes the switch without force.'], [
            'warning',
            'The switch is in a HelmRelease or a chart whose applier is unknown, or the change only adds `rollingUpdate: null`.',
        ], ['notice', 'The switch is in other manifests whose applier is unknown. Set `apply` to settle it.']),
    ],
    checkWorkload(workload, context) {
        if (workload.hook)
            return [];
        const { manifest, strategy, pod } = workload;
        const found = strategy.fault
            ? invalidStrategy(workload, strategy.fault, context)
            : refusedSwitch(workload, context);
        return found ? [{ ...found, workload: manifest, claims: pod.mounts.map(({ name }) => name) }] : [];
    },
};
const CANNOT_REMOVE = 'server-side apply cannot remove the `rollingUpdate` block that the API server filled in';
const FAILS_WITH = 'the apply fails with "spec.strategy.rollingUpdate: Forbidden"';
const REFUSALS = {
    'server-side': ['error', 'will be rejected'],
    'helm-release': ['warning', 'is rejected if Flux installed this release with server-side apply'],
    chart: ['warning', 'is rejected if Helm 4 upgrades it'],
    unknown: ['notice', 'is rejected if it is applied server-side, as by Flux or Helm 4'],
};
const THEN_RECREATE = 'Once that is deployed, a later pull request can switch to Recreate.';
/** Mistakes whose correction we leave to the author, since the result may be a strategy that hangs. */
const CORRECTIONS = {
    'no-such-type': 'Correct the type.',
    'quoted-limit': 'Remove the quotes.',
};
function invalidStrategy(workload, fault, context) {
    const { manifest, kind, previous } = workload;
    const setOffBy = (0,causes/* strategyChange */.kJ)(workload) ??
        (0,causes/* rolloutCause */.hA)(workload, context) ??
        (0,differences/* fieldChange */.X0)(previous?.manifest, manifest, ['spec']);
    const inherited = previous?.strategy.fault !== undefined;
    const path = fault.type === 'no-such-type' ? [...kind.strategy.path, 'type'] : kind.strategy.limitsPath;
    const advice = CORRECTIONS[fault.type];
    return {
        // The API server refuses it whatever the base was.
        ...(context.before ? decideSeverity(context, { setOffBy, inherited }) : { severity: 'error' }),
        variant: 'invalid',
        headline: `${(0,wording/* named */.KT)(manifest)} will be rejected`,
        cause: [`the API server refuses its strategy: ${fault.reason}`],
        subject: { object: manifest, path },
        remedies: advice ? [] : acceptedForms(workload, fault, context).map(asAccepted),
        advice,
    };
}
function acceptedForms(workload, fault, context) {
    const { manifest, kind, pod } = workload;
    if (fault.type === 'invalid-limits') {
        if (!pod.mounts.every((mount) => (0,storage/* isMultiNode */.S9)(context.after.volumes.of(mount))))
            return [(0,strategy_remedies/* zeroSurge */.LS)(workload)];
        const changes = (0,strategy_remedies/* setField */.x)(manifest, [...kind.strategy.limitsPath, 'maxUnavailable'], fault.maxUnavailable);
        const cost = 'That many pods may be down during a rollout.';
        return [{ title: `Set maxUnavailable: ${fault.maxUnavailable}`, cost, changes }];
    }
    const removal = (cost) => removeLimits(workload, 'rollingUpdate', cost);
    if (workload.strategy.type !== 'Recreate')
        return [removal('The type that is set does not use it.')];
    return (0,strategy_remedies/* strategyRemedies */.Cy)(workload, context).map((remedy) => remedy.kind === 'recreate' ? removal(`That leaves Recreate. ${remedy.cost}`) : remedy);
}
/** A switch to Recreate, where the live object has limits that the applier cannot remove. */
function refusedSwitch(workload, context) {
    const { manifest, kind, strategy, apply, pod } = workload;
    const live = workload.previous;
    const mode = apply.leftAlone ? undefined : apply.serverSide;
    if (!live || !mode || !kind.strategy.refusesUnusedLimits || strategy.type !== 'Recreate')
        return undefined;
    const nulled = strategy.limits === null;
    if (live.strategy.type === 'Recreate') {
        const addsNull = nulled && live.strategy.limits !== null;
        return addsNull && mode === 'server-side' ? ineffectiveNull(workload) : undefined;
    }
    // A null takes the block over, and then keeps the limit that the applier never wrote.
    const nullIsTheCause = nulled && (0,strategy_remedies/* writtenLimits */.mo)(live) === 1;
    if (!nullIsTheCause && !(0,strategy_remedies/* recreateRefusal */.q)(workload, context))
        return undefined;
    if (mode === 'unknown' && pod.mounts.length === 0)
        return undefined;
    const [severity, outcome] = REFUSALS[mode];
    const { trigger } = (0,differences/* cause */.c1)(manifest, [...kind.strategy.path, 'type'], 'strategy RollingUpdate → Recreate');
    const remedy = nullIsTheCause
        ? removeLimits(workload, 'rollingUpdate: null', 'With the block left out, server-side apply removes it.')
        : asAccepted((0,strategy_remedies/* zeroSurge */.LS)(workload, THEN_RECREATE));
    return {
        severity,
        trigger,
        headline: `${(0,wording/* named */.KT)(manifest)} ${outcome}`,
        cause: [`it switches to Recreate, but ${CANNOT_REMOVE}`, FAILS_WITH],
        details: [!nullIsTheCause && '`rollingUpdate: null` does not help'],
        subject: trigger,
        remedies: [remedy],
    };
}
/** The usual first attempt at getting a refused switch through. */
function ineffectiveNull(workload) {
    const { manifest, kind } = workload;
    const { trigger } = (0,differences/* cause */.c1)(manifest, kind.strategy.limitsPath, '`rollingUpdate: null` is added');
    return {
        severity: 'warning',
        trigger,
        headline: `${(0,wording/* named */.KT)(manifest)} gains \`rollingUpdate: null\`, which does not lift a refusal of Recreate`,
        cause: [`if the live Deployment is still on RollingUpdate, ${CANNOT_REMOVE}`, FAILS_WITH],
        subject: trigger,
        remedies: [asAccepted((0,strategy_remedies/* zeroSurge */.LS)(workload, THEN_RECREATE))],
    };
}
function removeLimits({ manifest, kind }, text, cost) {
    const changes = (0,strategy_remedies/* setField */.x)(manifest, kind.strategy.limitsPath, undefined);
    return asAccepted({ title: `Remove \`${text}\``, cost, changes });
}
function asAccepted({ title, cost, changes }) {
    return { kind: 'accepted-strategy', title, cost, changes };
}

// EXTERNAL MODULE: ./src/kubernetes/storage/behaviour.ts
var behaviour = __webpack_require__(44241);
;// CONCATENATED MODULE: ./src/rules/update-rejected/ways-out.ts


function wayOut(manifest, { field, path, after }, applier) {
    const deleteFirst = `Undo the edit, or run ${deleteCommand(manifest)} just before the deploy.`;
    switch (manifest.kind) {
        case 'StatefulSet':
            return field.includes('selector')
                ? `${orphanAdvice(manifest)} Give the pods the new selector's labels first, or it cannot.`
                : orphanAdvice(manifest);
        case 'Job':
        case 'Pod':
            return `Give the ${manifest.kind} a new name with each change, or ${runAnew(applier)}.`;
        case 'PersistentVolume':
            return 'Leave this volume as it is, and add a volume and a claim with other names. Set the old volume to `persistentVolumeReclaimPolicy: Retain` before its claim is removed.';
        case 'StorageClass':
            if (path.length === 1 && (0,yaml_value/* isObject */.Gv)(after))
                return 'Remove the empty `parameters`.';
            return `Add a class with another name, or run ${deleteCommand(manifest)} just before the deploy. Existing volumes stay, with their old settings.`;
        case 'CSIDriver':
            return `${deleteFirst} Its volumes stay.`;
        default:
            // Orphaned pods would keep their single-node volumes from the new ones.
            return `${deleteFirst} Its pods stop until then, and its claims stay.`;
    }
}
function runAnew(applier) {
    if (applier?.tool === 'argocd')
        return 'annotate it with `argocd.argoproj.io/sync-options: Force=true,Replace=true`';
    if (applier?.chart)
        return 'annotate it with `helm.sh/hook: post-install,post-upgrade`';
    if (applier?.tool === 'flux')
        return 'annotate it with `kustomize.toolkit.fluxcd.io/force: enabled`';
    return 'delete the old one before each deploy';
}

;// CONCATENATED MODULE: ./src/rules/update-rejected/index.ts







const updateRejected = {
    summary: 'The change edits a field that the API server does not let an update change.',
    manual: [
        "kustomize adds `commonLabels` to selectors too, and a live Deployment's selector is immutable. This change is refused:",
        { diff: '+commonLabels:\n+  team: shop', file: 'kustomization.yaml' },
        'This one leaves the selectors alone:',
        { diff: '+labels:\n+  - pairs: { team: shop }', file: 'kustomization.yaml', made: 'instead' },
        'These fields are compared, after defaulting. The finding gives a way out that keeps the data.',
        {
            list: [
                "A workload's `selector`, and a StatefulSet's `serviceName` and `podManagementPolicy`.",
                "A Job's template, completions and policies, and most of a Pod's spec.",
                "A PersistentVolume's source, `volumeMode` and `nodeAffinity`.",
                "A StorageClass's provisioner, parameters, reclaim policy and binding mode.",
                "A CSIDriver's `attachRequired` and `volumeLifecycleModes`.",
            ],
        },
        "Nothing is reported where the object is made anew: a hook, a Job that expires within an hour, `force` in a Flux Kustomization or `Force=true` in Argo CD. Helm's `--force` and `Replace=true` do not help. The base is taken to be live, so suppress the finding if you replace the object by hand.",
        severityTable(['error', 'The update is refused, or forcing it makes a StatefulSet delete its claims.'], [
            'warning',
            'The Job or Pod may be gone by then, the value is unknown, or forcing deletes a PersistentVolume.',
        ], ['notice', 'The repository uses Flux or Argo CD, and neither applies this Job.']),
    ],
    checkObject: update_rejected_checkObject,
};
/** A finished Job that is removed this soon is gone before the next change arrives. */
const SHORT_LIFE_SECONDS = 3600;
function update_rejected_checkObject(pair, context) {
    const { after } = pair;
    if (!after || !context.before || !context.after.owns(after))
        return [];
    const before = pair.before ?? storageIn(context.before.objects, after);
    const method = before ? updateMethod(before, after, context) : 'none';
    if (!before || method === 'none' || isMadeAnew(before, after))
        return [];
    // The manifest may only be catching up with an object that was replaced by hand.
    const { clusterState } = context.change;
    const live = storageIn(clusterState, after);
    const edits = live && (0,immutable/* immutableEdits */.kz)(live, after).length === 0 ? [] : steadyEdits((0,immutable/* immutableEdits */.kz)(before, after), after);
    const found = unselectedPods(before, after) ??
        (method === 'forced' ? forcedEdit(before, after, edits) : refusedEdit(before, after, edits, context));
    if (!found)
        return [];
    const claims = (0,mounts/* mountsOf */.cS)(after).filter(({ disk }) => !disk);
    return [{ ...found, workload: after, claims: claims.map(({ name }) => name), subject: found.trigger }];
}
/** Storage objects have no namespace, whatever their target's is. */
function storageIn(objects, object) {
    return (0,behaviour/* isStorageObject */.VO)(object) ? (0,behaviour/* storageNamed */.dX)(objects, `${object.kind}/${object.name}`).at(-1) : undefined;
}
function describe(manifest) {
    return (0,behaviour/* isStorageObject */.VO)(manifest) ? `${manifest.kind} \`${manifest.name}\`` : (0,wording/* named */.KT)(manifest);
}
function timeToLive({ body }) {
    return (0,quantity/* parseCount */.z)((0,yaml_value/* valueAt */.fK)(body, ['spec', 'ttlSecondsAfterFinished']));
}
function isMadeAnew(before, { body, volatile = [] }) {
    return ((0,yaml_value/* stringAt */.bX)(body, 'metadata', 'name') === undefined ||
        volatile.some(({ path }) => (0,yaml_value/* startsWith */.w1)(['metadata', 'name'], path)) ||
        (timeToLive(before) ?? Infinity) <= SHORT_LIFE_SECONDS);
}
function refusedEdit(before, after, edits, context) {
    const edit = edits.find(({ uncertain }) => !uncertain) ?? edits[0];
    if (!edit)
        return undefined;
    const caveat = edit.uncertain ? MAY_BE_EQUAL : doubtAboutLife(before, context);
    const field = (0,yaml_value/* formatPath */.jV)(edit.field);
    const trigger = update_rejected_triggerOf(before, after, edit);
    return {
        severity: caveat ? 'warning' : 'error',
        caveat,
        trigger,
        lead: trigger.summary,
        headline: `${describe(after)} ${caveat ? 'may' : 'will'} be rejected`,
        cause: [`a live ${after.kind}'s \`${field}\` is immutable, so the API server refuses this update`],
        remedies: keepLabels(after, [...edits, ...steadyEdits((0,claim_edits/* claimTemplateEdits */.A)(before, after), after)]),
        advice: wayOut(after, edit, context.change.settings.applier),
    };
}
/** Scripts often delete a finished Job or Pod before they apply it again. */
function doubtAboutLife(before, { change }) {
    if (before.kind !== 'Job' && before.kind !== 'Pod')
        return undefined;
    if (timeToLive(before) !== undefined)
        return '`ttlSecondsAfterFinished` may have removed the old Job by then';
    return change.settings.applier.mode === 'unknown'
        ? `its applier is not known, and may delete the old ${before.kind} first`
        : undefined;
}
function update_rejected_triggerOf(before, after, edit) {
    const [old, next] = [(0,kinds/* templateOf */.kW)(before), (0,kinds/* templateOf */.kW)(after)];
    const inTemplate = after.kind === 'Job' && old && next && (0,yaml_value/* startsWith */.w1)(edit.path, next.path);
    const prefix = edit.path.includes('matchLabels') ? 'selector ' : '';
    const found = inTemplate ? (0,differences/* templateChange */.lJ)(old, next) : undefined;
    return (found ?? (0,differences/* cause */.c1)(after, edit.path, prefix + describeEdit(edit))).trigger;
}
/** A forcing applier deletes the object and creates it again, which is harmless unless data goes with it. */
function forcedEdit(before, after, edits) {
    const edit = edits.find(({ uncertain }) => !uncertain) ?? edits[0];
    if (!edit)
        return undefined;
    const caveat = edit.uncertain ? MAY_BE_EQUAL : undefined;
    const trigger = update_rejected_triggerOf(before, after, edit);
    const loss = forcedLoss(before);
    if (loss) {
        const headline = `${(0,wording/* named */.KT)(after)} will be replaced, and lose its claims`;
        return {
            severity: caveat ? 'warning' : 'error',
            caveat,
            trigger,
            headline,
            cause: [loss],
            advice: RETAIN_FIRST,
        };
    }
    if (after.kind !== 'PersistentVolume')
        return undefined;
    return {
        severity: 'warning',
        caveat,
        trigger,
        headline: `${describe(after)} will be deleted to force this change`,
        cause: ['a volume stays Terminating while a claim is bound to it, so the apply cannot finish'],
        advice: wayOut(after, edit),
    };
}
/** The selector is fixed, so the labels that it selects are too. Not even a new object is accepted without them. */
function unselectedPods(before, after) {
    const missing = (manifest) => {
        const selector = manifest.apiVersion === 'apps/v1' ? (0,yaml_value/* valueAt */.fK)(manifest.body, ['spec', 'selector']) : undefined;
        const metadata = (0,yaml_value/* valueAt */.fK)(manifest.body, ['spec', 'template', 'metadata']);
        if ((0,unknown/* holdsUnknown */.D$)([selector ?? null, (0,yaml_value/* valueAt */.fK)(metadata, ['labels']) ?? null]))
            return undefined;
        return (0,objects_selector/* readSelector */.Id)(selector).find((requirement) => !(0,objects_selector/* matches */.cK)([requirement], (0,objects_selector/* labelsAt */.dx)(metadata, 'labels')))
            ?.key;
    };
    const key = before.body === after.body ? undefined : missing(after);
    if (key === undefined || missing(before) !== undefined)
        return undefined;
    const label = ['spec', 'template', 'metadata', 'labels', key];
    const isLabelEdited = (0,yaml_value/* valueAt */.fK)(before.body, label) !== (0,yaml_value/* valueAt */.fK)(after.body, label);
    return {
        severity: 'error',
        trigger: (0,differences/* cause */.c1)(after, isLabelEdited ? label : ['spec', 'selector'], `label \`${key}\` changes`).trigger,
        headline: `${(0,wording/* named */.KT)(after)} will be rejected`,
        cause: ["its selector no longer matches its pods' labels, and a live selector is immutable"],
        advice: `Keep \`${key}\` as it was in both the selector and the pod template. Other labels may change.`,
    };
}

;// CONCATENATED MODULE: ./src/rules/catalog.ts













/** Every rule, under the name of its folder. `explain`, SARIF and docs/rules.md list them in this order. */
const RULES = {
    'rollout-deadlock': rolloutDeadlock,
    'claim-contention': claimContention,
    'rollout-blocked': rolloutBlocked,
    'rollout-overlap': rolloutOverlap,
    'strategy-rejected': strategyRejected,
    'claim-rejected': claimRejected,
    'update-rejected': updateRejected,
    'claim-unknown': claimUnknown,
    'claim-deleted': claimDeleted,
    'claim-replaced': claimReplaced,
    'claim-missing': claimMissing,
};
const RULE_IDS = Object.keys(RULES);
function sectionOf(id) {
    return { title: id, blocks: [RULES[id].summary, ...RULES[id].manual] };
}
/** The text of `rwo-guard explain`: one rule in full, or an overview of all. */
function explain(rule) {
    const overview = {
        title: 'Rules',
        blocks: [
            { table: [['Rule', 'Finds'], ...RULE_IDS.map((id) => [id, RULES[id].summary])] },
            'Run `rwo-guard explain RULE` for the cause and the fixes.',
        ],
    };
    return terminalText([rule ? sectionOf(rule) : overview, ...GUIDES]);
}


/***/ }),

/***/ 52812:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  m: () => (/* binding */ RuleContext),
  U: () => (/* binding */ fileThatRolls)
});

// EXTERNAL MODULE: ./src/kubernetes/objects/index.ts + 1 modules
var objects = __webpack_require__(35132);
// EXTERNAL MODULE: ./src/kubernetes/operators/operands.ts
var operands = __webpack_require__(10690);
// EXTERNAL MODULE: ./src/kubernetes/storage/index.ts
var storage = __webpack_require__(87590);
// EXTERNAL MODULE: ./src/kubernetes/objects/lookup.ts
var objects_lookup = __webpack_require__(37921);
// EXTERNAL MODULE: ./src/kubernetes/objects/selector.ts
var selector = __webpack_require__(34498);
// EXTERNAL MODULE: ./src/kubernetes/workloads/index.ts
var kubernetes_workloads = __webpack_require__(10633);
// EXTERNAL MODULE: ./src/kubernetes/workloads/kinds/index.ts + 7 modules
var kinds = __webpack_require__(7980);
// EXTERNAL MODULE: ./src/kubernetes/workloads/mounts.ts
var mounts = __webpack_require__(54983);
// EXTERNAL MODULE: ./src/kubernetes/workloads/pod.ts
var workloads_pod = __webpack_require__(22454);
// EXTERNAL MODULE: ./src/kubernetes/workloads/scaling.ts
var scaling = __webpack_require__(19624);
// EXTERNAL MODULE: ./src/kubernetes/scheduling/conflicts.ts
var conflicts = __webpack_require__(69096);
// EXTERNAL MODULE: ./src/kubernetes/scheduling/nodes.ts
var scheduling_nodes = __webpack_require__(97414);
// EXTERNAL MODULE: ./src/kubernetes/scheduling/placement.ts
var placement = __webpack_require__(93556);
;// CONCATENATED MODULE: ./src/kubernetes/scheduling/index.ts











const ANY_LABEL = '';
/** Labels that a controller puts on its pods, so that no template shows them. */
const CONTROLLER_LABEL = /hash$|^(statefulset|apps)\.kubernetes\.io\//;
/** A longer list of hostnames would be slow to compare, and is no pin. */
const MAX_LISTED_NODES = 32;
const byVolume = (0,objects_lookup/* lookupBy */.gY)((manifest) => (0,mounts/* mountsOf */.cS)(manifest).map(({ key }) => key));
const byPodLabel = (0,objects_lookup/* lookupBy */.gY)((manifest) => {
    const template = (0,kinds/* templateOf */.kW)(manifest);
    const labels = [...(0,selector/* labelsAt */.dx)(template?.body, 'metadata', 'labels')];
    return template ? [ANY_LABEL, ...labels.map(([key, value]) => `${key}=${value}`)] : [];
});
/** A target's objects on one side of a change, and its neighbours: what is deployed with it, read on demand. */
class ClusterView {
    objects;
    neighbours;
    volumes;
    settings;
    base;
    clusterState;
    /** Where pods are while no change is being applied. */
    placement = new placement/* Placement */.W(this, { attached: () => true, moves: () => false });
    workloadsByObject = new Map();
    workloadsByLookup = new Map();
    possibleHoldersByVolume = new Map();
    selectedByTerms = new Map();
    choiceByPod = new Map();
    knownNodes;
    holdersByVolume = new Map();
    constructor(objects, neighbours, volumes, settings, 
    /** The side before the change, if this is the side after it. */
    base, 
    /** What was saved from the cluster. */
    clusterState = []) {
        this.objects = objects;
        this.neighbours = neighbours;
        this.volumes = volumes;
        this.settings = settings;
        this.base = base;
        this.clusterState = clusterState;
    }
    get nodes() {
        return (this.knownNodes ??= (0,scheduling_nodes/* nodesIn */.vx)(this.clusterState, this.search(scheduling_nodes/* nodeObjects */.RT, '')));
    }
    /** Undefined if the nodes are not known. */
    nodesFor({ workload, pod }) {
        if (this.nodes.all.length === 0)
            return undefined;
        return (0,objects_lookup/* cached */.PO)(this.choiceByPod, pod, () => {
            const volumes = pod.mounts.map((mount) => this.volumes.of(mount).storage.nodes);
            return this.nodes.choiceFor(workload.template, [pod.nodes, ...volumes]);
        });
    }
    /** The target's own workloads. Of two objects with one key, the last is applied. */
    workloads() {
        const own = this.objects.filter((manifest) => this.owns(manifest));
        const workloads = own.flatMap((manifest) => this.workloadsIn(manifest));
        return (0,objects_lookup/* sortedBy */.VW)(workloads, ({ id }) => id);
    }
    workload(id) {
        const manifest = this.find(id.replace(/#\w+$/, ''));
        return manifest && this.workloadsIn(manifest).find((workload) => workload.id === id);
    }
    find(key) {
        return (0,objects_lookup/* withKey */.iC)(this.objects, key).at(-1) ?? (0,objects_lookup/* withKey */.iC)(this.neighbours, key).at(-1);
    }
    /** Whether the object is the target's own, and not a neighbour's. */
    owns(manifest) {
        return (0,objects_lookup/* withKey */.iC)(this.objects, (0,objects/* keyOf */.TN)(manifest)).at(-1) === manifest;
    }
    /** The autoscalers, Canaries and Rollouts that refer to a workload. */
    referrers(key) {
        return (0,objects_lookup/* sortedBy */.VW)(this.search(scaling/* referrersOf */.aH, key), objects/* keyOf */.TN);
    }
    /** The workloads, running or not, that use a volume. */
    users(volumeKey) {
        return this.workloadsWith(byVolume, volumeKey);
    }
    /** The workloads whose pod templates a lookup finds. */
    workloadsWith(lookup, key) {
        const byKey = (0,objects_lookup/* cached */.PO)(this.workloadsByLookup, lookup, () => new Map());
        return (0,objects_lookup/* cached */.PO)(byKey, key, () => this.workloadsAmong(this.search(lookup, key)));
    }
    /** The long-running pods that hold a volume. */
    holders(volumeKey) {
        return (0,objects_lookup/* cached */.PO)(this.holdersByVolume, volumeKey, () => runningPods(this.users(volumeKey)).filter(({ pod }) => (0,workloads_pod/* hasVolume */.t2)(pod, volumeKey)));
    }
    /** The bare Pods that hold a volume and are not restarted. Unlike a Job's, they are not meant to finish. */
    possibleHolders(volumeKey) {
        return (0,objects_lookup/* cached */.PO)(this.possibleHoldersByVolume, volumeKey, () => this.users(volumeKey)
            .filter(({ runs, template }) => runs === 'once' && template.path.length === 0)
            .map((workload) => ({ workload, pod: workload.pod })));
    }
    /** The long-running pods that all the terms select. */
    selectedBy(terms) {
        return (0,objects_lookup/* cached */.PO)(this.selectedByTerms, JSON.stringify(terms), () => {
            // Search by the rarest required label.
            const count = (labels) => labels.reduce((sum, label) => sum + byPodLabel(this.objects, label).length + byPodLabel(this.neighbours, label).length, 0);
            const [labels = [ANY_LABEL]] = terms
                .flatMap(({ selector }) => selector)
                .filter(({ key, operator }) => operator === 'In' && !CONTROLLER_LABEL.test(key))
                .map(({ key, values }) => values.map((value) => `${key}=${value}`))
                .sort((left, right) => count(left) - count(right));
            const found = new Set(labels.flatMap((label) => this.workloadsWith(byPodLabel, label)));
            return runningPods((0,objects_lookup/* sortedBy */.VW)(found, ({ id }) => id)).filter(({ pod }) => terms.every((term) => (0,workloads_pod/* selects */.ko)(term, pod)));
        });
    }
    /** The conflicts of a pod that starts while the holder runs and nothing else changes. */
    conflicts(pod, holder, options = {}) {
        return (0,conflicts/* volumeConflicts */.k)(pod, holder, { ...options, placement: this.placement });
    }
    /** The target's object hides a neighbour with the same key, which may be the very same object. */
    search(lookup, key) {
        const found = new Set([...lookup(this.objects, key), ...lookup(this.neighbours, key)]);
        return [...found].filter((manifest) => this.find((0,objects/* keyOf */.TN)(manifest)) === manifest);
    }
    /** The workloads whose pod templates are written in these objects. */
    workloadsAmong(sources) {
        const manifests = new Set(sources.flatMap((source) => [source, ...this.referrers((0,objects/* keyOf */.TN)(source))]));
        return (0,objects_lookup/* sortedBy */.VW)(manifests, objects/* keyOf */.TN).flatMap((manifest) => this.workloadsIn(manifest));
    }
    workloadsIn(manifest) {
        return (0,objects_lookup/* cached */.PO)(this.workloadsByObject, manifest, () => (0,kubernetes_workloads/* readWorkloads */.F0)(manifest, this).map((workload) => this.onKnownNodes(workload)));
    }
    /** Names the few nodes that a workload's pods can use, so that a selector which only one matches is a pin. */
    onKnownNodes(workload) {
        const { pod, pods, hook } = workload;
        const choice = hook || (0,selector/* onlyNode */.xL)(pod.nodes) ? undefined : this.nodesFor({ workload, pod });
        const isFixed = choice && !choice.mayGrow && !(workload.kind.perNode && choice.someLackDevice);
        const values = isFixed ? ((0,scheduling_nodes/* domainsAmong */.cw)(choice.tolerated, selector/* HOSTNAME */.yA) ?? []) : [];
        if (values.length === 0 || values.length > MAX_LISTED_NODES)
            return workload;
        const nodes = pod.nodes.map((term) => [
            { key: selector/* HOSTNAME */.yA, operator: 'In', values },
            ...term.filter(({ key }) => key !== selector/* HOSTNAME */.yA),
        ]);
        const placed = { ...pod, nodes };
        return { ...workload, pod: placed, pods: pods.map((one) => (one === pod ? placed : { ...one, nodes })) };
    }
}
function runningPods(workloads) {
    return workloads.filter(kubernetes_workloads/* isRunning */.W_).flatMap((workload) => workload.pods.map((pod) => ({ workload, pod })));
}

;// CONCATENATED MODULE: ./src/rules/context.ts

/** The changed file that makes CI roll a workload out. */
function fileThatRolls({ rolledBy, rolledWorkloads }, workload) {
    return rolledWorkloads ? rolledWorkloads.get((0,objects/* keyOf */.TN)(workload)) : rolledBy;
}
/** A change as the rules see it. */
class RuleContext {
    change;
    /** Absent in an audit, and when the base does not render. */
    before;
    after;
    /** The objects that the target has after the change, followed by those that it had only before. */
    pairs;
    constructor(change) {
        this.change = change;
        const { clusterState, settings } = change;
        const view = (state, base) => {
            const objects = (0,operands/* withOperands */.n)(state.objects, settings.kinds);
            const neighbours = (0,operands/* withOperands */.n)(state.neighbours, settings.kinds);
            // A claim that the change stops declaring, but still mounts, is still what the base made it.
            const sources = [objects, neighbours, state.elsewhere, clusterState, base?.objects ?? []];
            const volumes = new storage/* Volumes */.cV(sources, clusterState, settings);
            return new ClusterView(objects, neighbours, volumes, settings, base, clusterState);
        };
        if (change.before.type === 'rendered')
            this.before = view(change.before.state);
        this.after = view(change.after, this.before);
        // What an operator makes is neither applied nor pruned, so it has no pair.
        const applied = [...this.after.objects, ...(this.before?.objects ?? [])].filter(({ madeBy }) => !madeBy);
        const keys = new Set(applied.map(objects/* keyOf */.TN));
        this.pairs = [...keys].map((key) => ({ before: this.before?.find(key), after: this.after.find(key) }));
    }
}


/***/ }),

/***/ 93261:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KS: () => (/* binding */ scaleUp),
/* harmony export */   hA: () => (/* binding */ rolloutCause),
/* harmony export */   kJ: () => (/* binding */ strategyChange),
/* harmony export */   mr: () => (/* binding */ startCause),
/* harmony export */   qm: () => (/* binding */ hazardCause),
/* harmony export */   z0: () => (/* binding */ ownChange)
/* harmony export */ });
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37921);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10633);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(35132);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(22454);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(72307);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(46202);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(52812);
/* harmony import */ var _differences_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52645);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86653);
// What in a change replaces a workload's pods, starts one, or introduces a hazard.





const CONFIG_FIELDS = [['data'], ['binaryData'], ['stringData'], ['spec', 'encryptedData']];
const SEALED_ANEW = 'it may hold the same value, sealed anew';
const rolloutsIn = (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__/* .memoized */ .x)(() => new Map());
/** What makes the change replace a workload's running pods. */
function rolloutCause(workload, context) {
    return (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__/* .cached */ .PO)(rolloutsIn(context), workload, () => {
        const { manifest, template, kind, previous } = workload;
        if (!(0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .isRunning */ .W_)(workload) || !(0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .isRunning */ .W_)(previous) || workload.strategy.order === 'manual')
            return undefined;
        if (workload.paused || workload.apply.leftAlone)
            return undefined;
        const triggerPath = kind.changedImageTrigger?.(previous.manifest, manifest);
        const imageTrigger = triggerPath && (0,_differences_js__WEBPACK_IMPORTED_MODULE_2__/* .cause */ .c1)(manifest, triggerPath, 'its image trigger follows another tag');
        if (workload.defersRollout)
            return imageTrigger ?? rolledByFile(workload, context);
        return (0,_differences_js__WEBPACK_IMPORTED_MODULE_2__/* .mostCertain */ .CK)([
            (0,_differences_js__WEBPACK_IMPORTED_MODULE_2__/* .templateChange */ .lJ)(previous.template, template),
            previous.id === workload.id
                ? undefined
                : (0,_differences_js__WEBPACK_IMPORTED_MODULE_2__/* .cause */ .c1)(manifest, ['spec', 'workloadRef'], `it takes over from ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .named */ .KT)(previous.manifest)}`),
            previous.paused ? (0,_differences_js__WEBPACK_IMPORTED_MODULE_2__/* .cause */ .c1)(manifest, ['spec', 'paused'], 'unpaused', 'it is unpaused') : undefined,
            imageTrigger,
            ...reloaderRestarts(workload, context),
            rolledByFile(workload, context),
            context.change.deployed
                ? (0,_differences_js__WEBPACK_IMPORTED_MODULE_2__/* .volatileChange */ .$N)(template.source, template.path, 'the pod template')
                : undefined,
        ]);
    });
}
/** What makes the change start a pod of this workload, now or on a schedule that it alters. */
function startCause(workload, context) {
    const { manifest, runs, previous } = workload;
    if (!context.before || workload.replicas === 0)
        return undefined;
    if (runs === 'on-rollout') {
        const parent = context.after.workload((0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__/* .keyOf */ .TN)(manifest));
        return parent && (parent.previous ? rolloutCause(parent, context) : workloadAdded(manifest));
    }
    if (!previous)
        return workload.paused ? undefined : workloadAdded(manifest);
    if (runs === 'service')
        return rolloutCause(workload, context) ?? scaleUp(workload);
    return (0,_differences_js__WEBPACK_IMPORTED_MODULE_2__/* .mostCertain */ .CK)([
        scaleUp(workload),
        (0,_differences_js__WEBPACK_IMPORTED_MODULE_2__/* .templateChange */ .lJ)(previous.template, workload.template),
        runs === 'on-schedule' ? (0,_differences_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldChange */ .X0)(previous.manifest, manifest, ['spec', 'schedule']) : undefined,
        rolledByFile(workload, context),
        runs === 'on-deploy' ? hookRun(workload, context) : undefined,
    ]);
}
/** What the change does to a workload, or to a claim that it mounts, that could introduce a hazard. */
function hazardCause(workload, mount, context) {
    const { manifest, template, hook, previous } = workload;
    if (!context.before)
        return undefined;
    if (!previous)
        return hook ? (0,_differences_js__WEBPACK_IMPORTED_MODULE_2__/* .cause */ .c1)(manifest, hook.path, 'the hook is new') : workloadAdded(manifest);
    if (!previous.pods.some((pod) => (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_5__/* .hasVolume */ .t2)(pod, mount.key))) {
        const claim = `\`${mount.name}\``;
        return (0,_differences_js__WEBPACK_IMPORTED_MODULE_2__/* .cause */ .c1)(template.source, mount.path, `${claim} is mounted`, `it now mounts ${claim}`);
    }
    return (scaleUp(workload) ??
        strategyChange(workload) ??
        claimChange(mount, context) ??
        (0,_differences_js__WEBPACK_IMPORTED_MODULE_2__/* .templateChange */ .lJ)(previous.template, template) ??
        leaderRollout(workload, context));
}
/** What the change does to the workload itself that could introduce a hazard. */
function ownChange(workload) {
    const { manifest, template, autoscaler, previous } = workload;
    if (!previous)
        return workloadAdded(manifest);
    return (scaleUp(workload) ??
        strategyChange(workload) ??
        (0,_differences_js__WEBPACK_IMPORTED_MODULE_2__/* .templateChange */ .lJ)(previous.template, template) ??
        (autoscaler && (0,_differences_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldChange */ .X0)(previous.autoscaler?.manifest, autoscaler.manifest, ['spec'])));
}
function scaleUp({ manifest, kind, autoscaler, replicas, runs, previous, }) {
    if (!previous || replicas <= previous.replicas)
        return undefined;
    if (runs !== 'service')
        return (0,_differences_js__WEBPACK_IMPORTED_MODULE_2__/* .cause */ .c1)(manifest, ['spec', 'suspend'], 'resumed', 'it is no longer suspended');
    const move = `${previous.replicas} → ${replicas}`;
    const written = ({ body }) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_6__/* .valueAt */ .fK)(body, kind.replicasPath);
    const [object, path] = autoscaler && (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_6__/* .sameValue */ .eE)(written(previous.manifest), written(manifest))
        ? [autoscaler.manifest, autoscaler.minPath]
        : [manifest, kind.replicasPath];
    const doubt = previous.replicasUnknown ? 'how many replicas ran before cannot be known here' : undefined;
    return (0,_differences_js__WEBPACK_IMPORTED_MODULE_2__/* .cause */ .c1)(object, path, `replicas ${move}`, `it is scaled up (${move})`, doubt);
}
function strategyChange({ manifest, kind, previous }) {
    const changed = previous && (0,_differences_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldChange */ .X0)(previous.manifest, manifest, kind.strategy.path);
    return changed && (0,_differences_js__WEBPACK_IMPORTED_MODULE_2__/* .cause */ .c1)(manifest, changed.trigger.path, 'the strategy changes');
}
/** Worded for a message that has already named the workload. */
function workloadAdded(manifest) {
    return { ...(0,_differences_js__WEBPACK_IMPORTED_MODULE_2__/* .objectAdded */ .cr)(manifest), clause: 'it is new' };
}
function rolledByFile({ manifest, template }, { after, change }) {
    const rolledBy = (0,_context_js__WEBPACK_IMPORTED_MODULE_7__/* .fileThatRolls */ .U)(change, manifest);
    if (rolledBy === undefined || !after.owns(manifest))
        return undefined;
    const file = `\`${rolledBy}\``;
    const path = [...template.path, 'spec', 'containers', 0, 'image'];
    return (0,_differences_js__WEBPACK_IMPORTED_MODULE_2__/* .cause */ .c1)(template.source, path, `${file} changes`, `a file under \`rollsWhen\` changes (${file})`);
}
function reloaderRestarts(workload, { before, after, change }) {
    const configs = (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_8__/* .reloadedConfigs */ .K)(workload, [after.objects, change.after.neighbours]);
    const applied = configs.filter((config) => after.find((0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__/* .keyOf */ .TN)(config)) === config);
    return applied.flatMap((config) => {
        const old = before?.find((0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__/* .keyOf */ .TN)(config));
        const watched = `${config.kind} \`${config.name}\`, which Reloader watches,`;
        const doubt = config.kind === 'SealedSecret' ? SEALED_ANEW : undefined;
        return CONFIG_FIELDS.flatMap((field) => {
            const changed = old && (0,_differences_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldChange */ .X0)(old, config, field);
            return [
                changed && { ...changed, clause: `${watched} changes`, doubt: doubt ?? changed.doubt },
                change.deployed && after.owns(config) ? (0,_differences_js__WEBPACK_IMPORTED_MODULE_2__/* .volatileChange */ .$N)(config, field, watched) : undefined,
            ];
        });
    });
}
/** A Helm or Argo CD hook runs whenever anything in its release is deployed anew. */
function hookRun({ manifest }, context) {
    if (!context.change.deployed)
        return undefined;
    const removes = context.pairs.some(({ after }) => !after);
    const found = releaseChange(context) ?? (removes ? (0,_differences_js__WEBPACK_IMPORTED_MODULE_2__/* .cause */ .c1)(manifest, [], 'an object leaves the release') : undefined);
    return found && { ...found, clause: `the hook runs on every deploy, and ${found.clause}` };
}
const releaseChange = (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__/* .memoized */ .x)((context) => {
    const { before, after } = context;
    const objects = (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedBy */ .VW)(after.objects, _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__/* .keyOf */ .TN).filter((object) => after.owns(object));
    return ((0,_differences_js__WEBPACK_IMPORTED_MODULE_2__/* .mostCertain */ .CK)(after.workloads().map((workload) => rolloutCause(workload, context))) ??
        (0,_differences_js__WEBPACK_IMPORTED_MODULE_2__/* .mostCertain */ .CK)(objects.map((object) => (0,_differences_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldChange */ .X0)(before?.find((0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__/* .keyOf */ .TN)(object)), object, []))));
});
/** A rollout of a workload whose node this one requires. */
function leaderRollout({ pod }, context) {
    for (const { workload } of pod.affinity.length > 0 ? context.after.selectedBy(pod.affinity) : []) {
        const rollout = rolloutCause(workload, context);
        if (rollout)
            return { ...rollout, clause: `\`${workload.manifest.name}\`, whose node it requires, may move` };
    }
    return undefined;
}
function claimChange(mount, { before, after }) {
    const next = after.volumes.of(mount).declaration;
    const old = before?.volumes.of(mount).declaration;
    if (!next || (old && (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__/* .keyOf */ .TN)(old.source) !== (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__/* .keyOf */ .TN)(next.source)))
        return undefined;
    return (0,_differences_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldChange */ .X0)(old?.source, next.source, [...next.path, 'spec']);
}


/***/ }),

/***/ 18529:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bn: () => (/* binding */ isCloneOf),
/* harmony export */   Cw: () => (/* binding */ nameBeside),
/* harmony export */   Le: () => (/* binding */ isRestored),
/* harmony export */   PQ: () => (/* binding */ sizeAndClass),
/* harmony export */   QM: () => (/* binding */ nameToKeep),
/* harmony export */   Uf: () => (/* binding */ replacementName),
/* harmony export */   h2: () => (/* binding */ affected),
/* harmony export */   rF: () => (/* binding */ replacementTrigger),
/* harmony export */   wN: () => (/* binding */ isSurelyDeleted)
/* harmony export */ });
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35132);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74281);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82956);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46202);
// What the rules about lost data share. They judge a whole change, since a claim can outlive its target or go with it.


/** The workload as it runs now, or else the claim itself. */
function affected({ user, app, claim }) {
    const workload = user ?? ('user' in app ? app.user : undefined);
    return workload ? (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__/* .refOf */ .H8)(workload.object) : { kind: _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .CLAIM_KIND */ .kQ, ...claim };
}
/** "5Gi, gp3" */
function sizeAndClass({ declaration, reclaim }) {
    const size = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(declaration?.body, _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .SIZE_PATH */ .ar);
    const className = reclaim.className ?? (declaration && 'default class');
    return [typeof size === 'object' ? undefined : size, className].filter(Boolean).join(', ');
}
function isSurelyDeleted({ deletion }) {
    return deletion !== undefined && ['certain', 'race'].includes((0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__/* .certaintyOf */ .hh)(deletion));
}
function isRestored({ declaration }) {
    return ['dataSourceRef', 'dataSource'].some((field) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .objectAt */ .lJ)(declaration?.body, 'spec', field) !== undefined);
}
/** Whether the new claim is filled from the old one itself, and not from a snapshot or backup of it. */
function isCloneOf({ claim }, { declaration, mount }) {
    return ['dataSourceRef', 'dataSource'].some((field) => {
        const at = (key) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .stringAt */ .bX)(declaration?.body, 'spec', field, key);
        return (at('kind') === _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .CLAIM_KIND */ .kQ &&
            at('name') === claim.name &&
            (at('namespace') ?? mount.namespace) === claim.namespace);
    });
}
/** What the change must leave as it was, for the workload to keep its claim. */
function nameToKeep({ claim, declaration, user }, { mount, object }) {
    if (mount.namespace !== claim.namespace)
        return `the namespace \`${claim.namespace}\``;
    return declaration?.path.length && user && user.object.name !== object.name
        ? `the name \`${user.object.name}\``
        : `the claim \`${claim.name}\``;
}
/** The new claim's name, with its namespace if that changes too. */
function nameBeside({ claim }, { mount }) {
    return mount.namespace === claim.namespace ? mount.name : mount.key;
}
/** A template's claims read alike, whatever their ordinal. */
function replacementName(fate, replacement) {
    const name = nameBeside(fate, replacement);
    return replacement.declaration?.path.length ? name.replace(/(?<!\d)\d+$/, 'N') : name;
}
function replacementTrigger(fate, replacement) {
    const { claim, declaration } = fate;
    const { object, mount } = replacement;
    const old = declaration?.path.length ? claim.name.replace(/(?<!\d)\d+$/, 'N') : claim.name;
    const summary = mount.namespace === claim.namespace
        ? `claim ${old} → ${replacementName(fate, replacement)}`
        : `namespace ${claim.namespace} → ${mount.namespace}`;
    return { object: (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__/* .refOf */ .H8)(object), path: mount.path, summary };
}


/***/ }),

/***/ 28414:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $g: () => (/* binding */ nextPod),
/* harmony export */   R5: () => (/* binding */ sharesVolume),
/* harmony export */   cI: () => (/* binding */ rolloutHazard),
/* harmony export */   g5: () => (/* binding */ findBlocker),
/* harmony export */   pK: () => (/* binding */ keepsOldPod),
/* harmony export */   ub: () => (/* binding */ blocking),
/* harmony export */   x4: () => (/* binding */ placementDuring)
/* harmony export */ });
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37921);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10633);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93556);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22454);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69096);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(87590);
/* harmony import */ var _causes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93261);
// The conflicts that a workload's pods get into: with the pods that they replace, and with other workloads.


/** Bounds the work on a claim with very many users. Each of the others is still judged in its own right. */
const MAX_HOLDERS = 32;
/** Those that block the pod, the most certain first. Claims of unknown mode count only if no other does. */
function blocking(conflicts) {
    const all = conflicts.filter(({ outcome }) => outcome !== 'overlap');
    const chosen = all.some(({ known }) => known) ? all.filter(({ known }) => known) : all;
    const [first, ...rest] = chosen.toSorted((left, right) => Number(right.certain) - Number(left.certain));
    return first && [first, ...rest];
}
function sharesVolume(left, right) {
    return left?.some(({ mount }) => right.some((other) => other.mount.key === mount.key)) ?? false;
}
const placementsOf = (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__/* .memoized */ .x)(() => new Map());
/** Where pods are while the change is applied. With `leadersMove`, a replaced pod may leave its followers. */
function placementDuring(cluster, leadersMove, context) {
    const attached = cluster === context.before ? () => true : _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .alreadyHolds */ .Ps;
    const moves = ({ id }) => {
        const successor = context.after.workload(id);
        return leadersMove && successor !== undefined && (0,_causes_js__WEBPACK_IMPORTED_MODULE_2__/* .rolloutCause */ .hA)(successor, context) !== undefined;
    };
    return (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__/* .cached */ .PO)(placementsOf(cluster), leadersMove, () => new _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__/* .Placement */ .W(cluster, { attached, moves }));
}
/**
 * The conflicts between a workload's new and old pod that `select` keeps: in the rollout that this change
 * starts, which then sets the hazard off, or else in the next one.
 */
function rolloutHazard(workload, context, select) {
    if (!mayOverlap(workload))
        return undefined;
    const { before, after } = context;
    const { previous } = workload;
    const rollout = (0,_causes_js__WEBPACK_IMPORTED_MODULE_2__/* .rolloutCause */ .hA)(workload, context);
    const inNext = (old, placement) => select(withOldPod(nextPod(old), old, { placement }), old);
    const during = before &&
        rollout && { placement: placementDuring(before, true, context), volumes: after.volumes };
    const now = during && previous && select(withOldPod(workload.pod, previous, during), workload);
    // Pods that this change leaves running stay where they are, while a leader that it replaces moves on.
    const conflicts = now ?? inNext(workload, before && !rollout ? placementDuring(after, true, context) : after.placement);
    if (!conflicts)
        return undefined;
    return {
        conflicts,
        inBase: before && previous && mayOverlap(previous) ? inNext(previous, before.placement) : undefined,
        setOffBy: now && rollout,
        introducedBy: (0,_causes_js__WEBPACK_IMPORTED_MODULE_2__/* .hazardCause */ .qm)(workload, conflicts[0].mount, context),
    };
}
/** A pod of the revision after this one, if nothing else about it changes. */
function nextPod({ id, template, pod }) {
    const { labels, affinity, antiAffinity, spread } = (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__/* .readPod */ .Ax)(id, template, 'next');
    return { ...pod, labels, affinity, antiAffinity, spread };
}
function withOldPod(pod, old, options) {
    return (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_5__/* .volumeConflicts */ .k)(pod, { workload: old, pod: old.pod }, { ...options, role: 'replacement' });
}
/** Whether an old pod may still be running when a new one starts. */
function keepsOldPod({ strategy, canary }) {
    return canary !== undefined || ['start-first', 'one-by-one', 'unknown'].includes(strategy.order);
}
function mayOverlap(workload) {
    if (!(0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .isRunning */ .W_)(workload) || workload.pod.mounts.length === 0)
        return false;
    return keepsOldPod(workload) || workload.strategy.order === 'simultaneous';
}
/** The first holder that blocks one of the workload's pods, preferring one that is sure to. */
function findBlocker(workload, cluster, conflictsOf) {
    let unknown;
    for (const pod of workload.pods) {
        for (const mount of pod.mounts) {
            const volume = cluster.volumes.of(mount);
            if ((0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_6__/* .isMultiNode */ .S9)(volume))
                continue;
            const holders = [cluster.holders(mount.key), cluster.possibleHolders(mount.key)];
            for (const holder of holders.flatMap((some) => some.slice(0, MAX_HOLDERS))) {
                // A pod that lists a volume without mounting it has no lasting hold on its attachment.
                const listsOnly = holder.pod.mounts.some(({ key, use }) => key === mount.key && use === 'none');
                if (holder.workload.id === workload.id || (listsOnly && volume.mode !== 'ReadWriteOncePod'))
                    continue;
                const conflicts = blocking(conflictsOf({ workload, pod }, holder));
                if (conflicts?.[0].volume.mode && (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .isRunning */ .W_)(holder.workload))
                    return { holder, conflicts };
                unknown ??= conflicts && { holder, conflicts };
            }
        }
    }
    return unknown;
}


/***/ }),

/***/ 52645:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ volatileChange),
/* harmony export */   CK: () => (/* binding */ mostCertain),
/* harmony export */   X0: () => (/* binding */ fieldChange),
/* harmony export */   Zs: () => (/* binding */ volatileUnder),
/* harmony export */   c1: () => (/* binding */ cause),
/* harmony export */   cr: () => (/* binding */ objectAdded),
/* harmony export */   lJ: () => (/* binding */ templateChange)
/* harmony export */ });
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35132);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45529);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83669);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37921);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46202);
// Finds and describes the field in which two versions of an object differ.


function cause(object, path, summary, clause = summary, doubt) {
    return { trigger: { object: (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__/* .refOf */ .H8)(object), path, summary }, clause, doubt };
}
const MAY_BE_EQUAL = 'the value that changes cannot be known here, so it may come out the same';
const CIPHERTEXT = 'ciphertext can change while the value stays the same';
const LOOKUP = 'the value is random only because `lookup` finds nothing offline, so on a live cluster it may hold steady';
/** The difference that best explains a rollout, with both templates as the API server stores them. */
function templateChange(before, after) {
    const [old, next] = [(0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .canonicalTemplate */ .Z)(before.body), (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .canonicalTemplate */ .Z)(after.body)];
    const paths = realDifferences(old, next, after.source, after.path);
    if (paths.length === 0)
        return undefined;
    // A label or a checksum usually only mirrors a change in the spec.
    const ranked = [...paths.filter(([part]) => part === 'spec'), ...paths.filter(([part]) => part !== 'spec')];
    const fieldChanges = ranked.map((path) => {
        const field = describeField(next, path);
        const clause = `the pod template changes (${field})`;
        const doubt = (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_2__/* .mayBeEqual */ .rd)((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(old, path), (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(next, path)) ? MAY_BE_EQUAL : undefined;
        return cause(after.source, [...after.path, ...path], `${field} changes`, clause, doubt);
    });
    return mostCertain([...imageChanges(old, after), ...fieldChanges]);
}
function objectAdded(manifest) {
    const object = `${manifest.kind} \`${manifest.name}\``;
    return cause(manifest, [], `${object} is new`, `the change adds ${object}`);
}
/** The object's addition, or its first changed field under `path`. */
function fieldChange(before, after, path) {
    if (!before)
        return objectAdded(after);
    if (before === after)
        return undefined;
    const differences = realDifferences((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(before.body, path), (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(after.body, path), after, path);
    const isInDoubt = (at) => [before, after].every(({ body }) => (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_2__/* .isCiphertext */ .zh)((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(body, [...path, ...at])));
    const sorted = (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__/* .sortedBy */ .VW)(differences, (difference) => difference.join('.'));
    const first = sorted.find((at) => !isInDoubt(at)) ?? sorted[0];
    const summary = `${after.kind} \`${after.name}\` changes`;
    return (first && cause(after, [...path, ...first], summary, summary, isInDoubt(first) ? CIPHERTEXT : undefined));
}
/** The first cause that is not in doubt, else the first that is. */
function mostCertain(causes) {
    return causes.find((found) => found && !found.doubt) ?? causes.find(Boolean);
}
/** The leaves at which two parts of an object differ, without those that differ on every render anyway. */
function realDifferences(old, next, source, at) {
    return (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .differingPaths */ .Zk)(old, next)
        .map((path) => firstLeaf((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(next, path) ?? (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(old, path), path))
        .filter((path) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(old, path) === undefined || !isVolatile(source, [...at, ...path]));
}
/** A field under `path` that differs on every render; one that surely does first. */
function volatileUnder({ volatile = [] }, path) {
    const inside = volatile.filter((field) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .startsWith */ .w1)(field.path, path));
    return inside.find(({ cause }) => cause === 'random' || cause === 'revision') ?? inside[0];
}
function volatileChange(source, path, what) {
    const field = volatileUnder(source, path);
    if (!field)
        return undefined;
    const name = describeField((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(source.body, path), field.path.slice(path.length));
    if (field.cause === 'ciphertext')
        return cause(source, field.path, `${name} rests on new ciphertext`, `${what} rests on an encrypted value that changes (${name})`, CIPHERTEXT);
    if (field.cause === 'revision')
        return cause(source, field.path, `${name} follows the revision`, `${what} holds the revision (${name}), so it rolls on every deploy`);
    const clause = `${what} differs on every render (${name}), so it rolls on every deploy`;
    const doubt = field.cause === 'lookup' ? LOOKUP : undefined;
    return cause(source, field.path, `${name} differs on every render`, clause, doubt);
}
function isVolatile({ volatile = [] }, path) {
    return volatile.some((field) => field.cause !== 'ciphertext' && (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .startsWith */ .w1)(path, field.path));
}
function firstLeaf(value, path) {
    if (Array.isArray(value) && value.length > 0)
        return firstLeaf(value[0], [...path, 0]);
    const key = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(value) ? Object.keys(value).sort()[0] : undefined;
    return key === undefined ? path : firstLeaf((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(value, [key]), [...path, key]);
}
function imageChanges(old, after) {
    return ['containers', 'initContainers'].flatMap((list) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .listAt */ .gT)(after.body, 'spec', list).flatMap((container, index) => {
        const oldContainer = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .objectsAt */ .yR)(old, 'spec', list).find(({ name }) => name === (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(container, ['name']));
        const [from, to] = [(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .stringAt */ .bX)(oldContainer, 'image'), (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .stringAt */ .bX)(container, 'image')];
        const path = [...after.path, 'spec', list, index, 'image'];
        if (!from || !to || from === to || isVolatile(after.source, path))
            return [];
        const move = describeImages(from, to);
        const doubt = (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_2__/* .mayBeEqual */ .rd)(from, to) ? MAY_BE_EQUAL : undefined;
        return [cause(after.source, path, `image ${move}`, `the image changes (${move})`, doubt)];
    }));
}
function describeImages(from, to) {
    const repository = (image) => image.replace(/@.*/s, '').replace(/:[^:/]*$/, '');
    const common = repository(from) === repository(to) ? repository(from).length + 1 : 0;
    const short = (image) => (image.slice(common) || 'latest').replace(/(sha256:\w{12})\w+/, '$1…');
    return `${short(from)} → ${short(to)}`;
}
/** Names a field, never its value. */
function describeField(template, path) {
    const [part, group, key] = path;
    if (part === 'metadata' && key !== undefined)
        return `${group === 'labels' ? 'label' : 'annotation'} \`${key}\``;
    const variable = path[3] === 'env' ? (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .stringAt */ .bX)(template, ...path.slice(0, 5), 'name') : undefined;
    const scheduling = path.findIndex((step) => String(step).endsWith('DuringExecution'));
    const shown = path.slice(part === 'spec' && group ? 1 : 0, scheduling < 0 ? undefined : scheduling);
    return variable ? `env \`${variable}\`` : `\`${(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .formatPath */ .jV)(shown)}\``;
}


/***/ }),

/***/ 32221:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cy: () => (/* binding */ strategyRemedies),
/* harmony export */   Di: () => (/* binding */ fallbackRemedy),
/* harmony export */   K5: () => (/* binding */ MAY_OVERLAP),
/* harmony export */   LS: () => (/* binding */ zeroSurge),
/* harmony export */   OK: () => (/* binding */ strategyAdvice),
/* harmony export */   mo: () => (/* binding */ writtenLimits),
/* harmony export */   q: () => (/* binding */ recreateRefusal),
/* harmony export */   x: () => (/* binding */ setField)
/* harmony export */ });
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7980);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2824);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(22454);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(69096);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(35132);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46202);
/* harmony import */ var _conflicts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28414);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86653);
// The edits of a strategy that make a workload release its old pod.




const STOPS_FIRST = 'Each rollout then has a short outage.';
const NOT_SERVER_SIDE = 'Under server-side apply, use zero surge instead. Flux, Helm 4 and Argo CD with ServerSideApply refuse this switch on a live Deployment.';
const NOT_HELM_4 = 'Helm 4 refuses this switch on a live Deployment, so use it only with Helm 3.';
const MAY_OVERLAP = 'If both pods land on one node, they overlap for a moment.';
const RECREATE_LATER = 'Server-side apply refuses a switch to Recreate today, and accepts it in a later pull request once this is deployed.';
/** Those of the kind's fixes that suit the workload and its applier, best first. */
function strategyRemedies(workload, context) {
    const { manifest, kind, strategy } = workload;
    if (strategy.runsBothVersions)
        return [];
    const fixes = kind.strategy.fixes(manifest);
    if (fixes.length < 2)
        return fixes.map((fix) => (fix === 'recreate' ? recreate : zeroSurge)(workload));
    if (needsOldPod(workload, context))
        return [zeroSurge(workload)];
    const refusal = recreateRefusal(workload, context);
    if (refusal === 'unknown')
        return [recreate(workload, NOT_SERVER_SIDE), zeroSurge(workload)];
    // Against a base, the switch gets a warning of its own, so no patch for it could be proven.
    if (refusal === 'chart')
        return [zeroSurge(workload), ...(context.before ? [] : [recreate(workload, NOT_HELM_4)])];
    return [refusal ? zeroSurge(workload, RECREATE_LATER) : recreate(workload)];
}
/** What to do by hand where `strategyRemedies` has nothing. */
function strategyAdvice({ manifest, kind, strategy }, volume) {
    if (strategy.runsBothVersions)
        return (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .bothVersionsAdvice */ .NR)(volume);
    if (strategy.order === 'one-by-one')
        return 'Scale it to 0 for this change, and back up afterwards.';
    const general = `Make sure that it stops the old pod first, or ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .moveToSharedStorage */ .pO)(volume)}.`;
    return kind.strategy.advice?.(manifest) ?? general;
}
/** The applier's mode, if it refuses or may refuse to switch this workload to Recreate. */
function recreateRefusal(workload, context) {
    // With no base, the workload is taken to be live as it stands.
    const live = context.before ? workload.previous : workload;
    if (!live || live.strategy.type === 'Recreate')
        return undefined;
    // An applier can remove the limits only if it wrote some of them; the API server defaulted the rest.
    return writtenLimits(live) > 0 ? undefined : workload.apply.serverSide;
}
function writtenLimits({ strategy: { limits } }) {
    return ['maxSurge', 'maxUnavailable'].filter((key) => ((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(limits, [key]) ?? null) !== null).length;
}
/** Whether only its affinity to its own old pod keeps it beside other holders, which Recreate would undo. */
function needsOldPod(workload, { after }) {
    const isBlocked = (alone) => !!(0,_conflicts_js__WEBPACK_IMPORTED_MODULE_2__/* .findBlocker */ .g5)(workload, after, ({ pod }, holder) => after.conflicts(pod, holder, { alone }));
    return workload.pod.affinity.length > 0 && isBlocked(true) && !isBlocked(false);
}
/**
 * Zero surge, for a workload whose only remedy leaves it on Recreate, in case that cannot be written.
 * Every applier accepts it. There is no reverse: a hang has Recreate among its remedies wherever that is safe.
 */
function fallbackRemedy([only, ...others], manifest) {
    const kind = (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__/* .kindOf */ .I)(manifest);
    if (!only || others.length > 0 || !kind.strategy.fixes(manifest).includes('zero-surge'))
        return undefined;
    const replicas = kind.replicas((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(manifest.body, kind.replicasPath)) ?? 1;
    const strategy = (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__/* .readStrategy */ .C)(manifest, kind.strategy, replicas);
    const onlyRemoves = only.kind === 'accepted-strategy' && only.changes.every(({ value }) => value === undefined);
    const staysRecreate = only.kind === 'recreate' || (onlyRemoves && strategy.type === 'Recreate');
    const template = (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__/* .templateOf */ .kW)(manifest);
    const pod = template && (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_5__/* .readPod */ .Ax)(manifest.name, template, 'old');
    return staysRecreate ? zeroSurge({ manifest, kind, replicas, strategy, pod }) : undefined;
}
function recreate({ manifest, kind }, note = '') {
    const changes = [
        ...setField(manifest, [...kind.strategy.path, 'type'], 'Recreate'),
        ...setField(manifest, [...kind.strategy.path, 'rollingUpdate'], undefined),
    ];
    return { kind: 'recreate', title: 'Use Recreate', cost: `${STOPS_FIRST} ${note}`.trim(), changes };
}
function zeroSurge(workload, note = '') {
    const { manifest, kind, replicas, strategy, pod } = workload;
    const { path, limitsPath, types } = kind.strategy;
    // Every old pod has to go, since any one of them keeps the volume.
    const maxUnavailable = replicas > 1 ? '100%' : 1;
    const leavesRecreate = strategy.type === 'Recreate' && types.includes('Recreate');
    const changes = [
        ...(leavesRecreate ? setField(manifest, [...path, 'type'], types[0]) : []),
        ...setField(manifest, [...limitsPath, 'maxSurge'], 0),
        ...setField(manifest, [...limitsPath, 'maxUnavailable'], maxUnavailable),
    ];
    const title = `Set maxSurge: 0 and maxUnavailable: ${maxUnavailable}`;
    // A host port keeps the new pod off the old one's node until that is gone.
    const overlap = pod && (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_6__/* .exclusions */ .G)(pod, pod).every(({ type }) => type !== 'host-port') && MAY_OVERLAP;
    const cost = kind.perNode ? STOPS_FIRST : [STOPS_FIRST, overlap, note].filter(Boolean).join(' ');
    return { kind: 'zero-surge', title, cost, changes };
}
/** No change if the field already has the value. */
function setField(manifest, path, value) {
    return (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .sameValue */ .eE)((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(manifest.body, path), value) ? [] : [{ object: (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_7__/* .refOf */ .H8)(manifest), path, value }];
}


/***/ })

};
