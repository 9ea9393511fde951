export const id = 543;
export const ids = [543];
export const modules = {

/***/ 4720:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   listTargets: () => (/* binding */ listTargets)
/* harmony export */ });
/* harmony import */ var _kubernetes_unknown_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2566);
/* harmony import */ var _renderers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1976);
/* harmony import */ var _selection_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7082);
/* harmony import */ var _setup_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8564);
/* harmony import */ var _snapshot_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6246);





/** The targets that an audit would check. */
async function listTargets(request) {
    const setup = await (0,_setup_js__WEBPACK_IMPORTED_MODULE_2__/* .setUp */ .s)(request);
    const snapshot = await _snapshot_js__WEBPACK_IMPORTED_MODULE_3__/* .Snapshot */ .F.of(setup, setup.head, await (0,_renderers_js__WEBPACK_IMPORTED_MODULE_0__/* .renderersFor */ .a)(setup));
    const targets = [...snapshot.targets.values()].filter(await (0,_selection_js__WEBPACK_IMPORTED_MODULE_1__/* .scopeOf */ .Od)(setup, snapshot));
    const listed = targets.map(async (target) => {
        const { id, recipe, reason } = target;
        return {
            target: (0,_kubernetes_unknown_js__WEBPACK_IMPORTED_MODULE_4__/* .spellUnknowns */ .el)(id),
            renderer: recipe.type === 'opaque' ? 'unchecked' : recipe.type,
            reason: (0,_kubernetes_unknown_js__WEBPACK_IMPORTED_MODULE_4__/* .spellUnknowns */ .el)(recipe.type === 'opaque' ? recipe.reason : reason),
            inputs: await snapshot.sources(target),
        };
    });
    return (await Promise.all(listed)).sort((a, b) => a.target.localeCompare(b.target, 'en'));
}


/***/ }),

/***/ 2816:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $d: () => (/* binding */ sizeOf),
/* harmony export */   Cs: () => (/* binding */ accessModesOf),
/* harmony export */   Kl: () => (/* binding */ classOf),
/* harmony export */   Lz: () => (/* binding */ volumeModeOf),
/* harmony export */   RK: () => (/* binding */ declarationsOf),
/* harmony export */   ar: () => (/* binding */ SIZE_PATH),
/* harmony export */   kQ: () => (/* binding */ CLAIM_KIND),
/* harmony export */   mn: () => (/* binding */ declaring),
/* harmony export */   sD: () => (/* binding */ declarationIn)
/* harmony export */ });
/* harmony import */ var _yaml_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6202);
/* harmony import */ var _lookup_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4200);
/* harmony import */ var _mounts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4256);
/* harmony import */ var _pod_template_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(694);
/* harmony import */ var _quantity_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1231);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3411);






const CLAIM_KIND = 'PersistentVolumeClaim';
function declarationsOf(source) {
    if (source.kind === CLAIM_KIND)
        return [{ source, name: source.name, path: [], body: source.body }];
    const template = (0,_pod_template_js__WEBPACK_IMPORTED_MODULE_2__/* .templateOf */ .kW)(source);
    const ephemerals = (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_3__/* .listAt */ .gT)(template?.body, 'spec', 'volumes').flatMap((volume, index) => {
        const body = (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_3__/* .objectAt */ .lJ)(volume, 'ephemeral', 'volumeClaimTemplate');
        const path = [...(template?.path ?? []), 'spec', 'volumes', index, 'ephemeral', 'volumeClaimTemplate'];
        return body ? [{ source, name: (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_3__/* .stringAt */ .bX)(volume, 'name') ?? '', path, body, ephemeral: true }] : [];
    });
    return [...(0,_mounts_js__WEBPACK_IMPORTED_MODULE_1__/* .claimTemplatesOf */ .xF)(source).map((claim) => ({ source, ...claim })), ...ephemerals];
}
/** By `namespace/name`. A StatefulSet is listed under the stem that its claims share, ending in a dash. */
const declaring = (0,_lookup_js__WEBPACK_IMPORTED_MODULE_0__/* .lookupBy */ .gY)((manifest) => manifest.kind === CLAIM_KIND
    ? [`${manifest.namespace}/${manifest.name}`]
    : (0,_mounts_js__WEBPACK_IMPORTED_MODULE_1__/* .claimTemplatesOf */ .xF)(manifest).map(({ name }) => `${manifest.namespace}/${name}-${manifest.name}-`));
function declarationIn(source, claim) {
    const stem = claim.replace(/\d+$/, '');
    const template = (0,_mounts_js__WEBPACK_IMPORTED_MODULE_1__/* .claimTemplatesOf */ .xF)(source).find(({ name }) => `${name}-${source.name}-` === stem);
    return { source, ...(template ?? { name: claim, path: [], body: source.body }) };
}
/** The modes of a claim or a volume; undefined unless all of them are known. */
function accessModesOf(body) {
    const written = (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_3__/* .listAt */ .gT)(body, 'spec', 'accessModes');
    const modes = _settings_js__WEBPACK_IMPORTED_MODULE_4__/* .ACCESS_MODES */ .C.filter((mode) => written.includes(mode));
    return modes.length > 0 && modes.length === new Set(written).size ? modes : undefined;
}
/** Undefined asks for the default class; empty asks for none. */
function classOf(body) {
    return ((0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_3__/* .stringAt */ .bX)(body, 'metadata', 'annotations', 'volume.beta.kubernetes.io/storage-class') ??
        (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_3__/* .stringAt */ .bX)(body, 'spec', 'storageClassName'));
}
function volumeModeOf(body) {
    return (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_3__/* .stringAt */ .bX)(body, 'spec', 'volumeMode') ?? 'Filesystem';
}
const SIZE_PATH = ['spec', 'resources', 'requests', 'storage'];
function sizeOf(body) {
    return (0,_quantity_js__WEBPACK_IMPORTED_MODULE_5__/* .parseQuantity */ .L)((0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(body, SIZE_PATH));
}


/***/ }),

/***/ 4200:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HK: () => (/* binding */ remembered),
/* harmony export */   PO: () => (/* binding */ cached),
/* harmony export */   VW: () => (/* binding */ sortedBy),
/* harmony export */   gY: () => (/* binding */ lookupBy),
/* harmony export */   iC: () => (/* binding */ withKey)
/* harmony export */ });
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9512);

/** Remembers a result for as long as its argument lives. Manifests and their lists never change. */
function remembered(compute) {
    const results = new WeakMap();
    return (key) => {
        if (!results.has(key))
            results.set(key, compute(key));
        return results.get(key);
    };
}
function cached(cache, key, compute) {
    if (!cache.has(key))
        cache.set(key, compute());
    return cache.get(key);
}
/** Finds objects by any of their keys. Each list is indexed once, on first use. */
function lookupBy(keysOf) {
    const indexOf = remembered((objects) => {
        const index = new Map();
        for (const manifest of objects) {
            for (const key of new Set(keysOf(manifest)))
                cached(index, key, () => []).push(manifest);
        }
        return index;
    });
    return (objects, key) => indexOf(objects).get(key) ?? [];
}
const withKey = lookupBy((manifest) => [(0,_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(manifest)]);
/** Orders by key, so that no verdict or message depends on the order of documents. */
function sortedBy(items, key) {
    return [...items].sort((left, right) => Number(key(left) > key(right)) - Number(key(left) < key(right)));
}


/***/ }),

/***/ 4256:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SX: () => (/* binding */ sharedMounts),
/* harmony export */   ku: () => (/* binding */ ordinalsOf),
/* harmony export */   mw: () => (/* binding */ ordinalMounts),
/* harmony export */   xF: () => (/* binding */ claimTemplatesOf)
/* harmony export */ });
/* harmony import */ var _yaml_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6202);
/* harmony import */ var _pod_template_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(694);
/* harmony import */ var _quantity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1231);



/** The field that identifies each kind of inline disk. */
const DISK_IDS = {
    awsElasticBlockStore: 'volumeID',
    gcePersistentDisk: 'pdName',
    azureDisk: 'diskName',
    cinder: 'volumeID',
    vsphereVolume: 'volumePath',
    portworxVolume: 'volumeID',
};
/** More pods of one StatefulSet than this teach us nothing new. */
const MOST_ORDINALS = 100;
/** The volumes that all pods of a template share. */
function sharedMounts({ source, path, body }) {
    const { namespace } = source;
    // A StatefulSet's claim template replaces the volume of the same name.
    const replaced = new Set(claimTemplatesOf(source).map(({ name }) => name));
    return (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_1__/* .listAt */ .gT)(body, 'spec', 'volumes').flatMap((volume, index) => {
        const alias = (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(volume, 'name') ?? '';
        if (replaced.has(alias))
            return [];
        for (const [type, field] of [
            ['persistentVolumeClaim', 'claimName'],
            ...Object.entries(DISK_IDS),
        ]) {
            const name = (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(volume, type, field);
            if (!name)
                continue;
            const readOnly = (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(volume, [type, 'readOnly']) === true;
            // Any number of nodes may attach a GCE disk for reading.
            if (readOnly && type === 'gcePersistentDisk')
                return [];
            const disk = type in DISK_IDS ? type : undefined;
            const key = disk ? `${disk}:${name}` : `${namespace}/${name}`;
            const use = useOf(body.spec, alias, readOnly);
            return [
                { key, namespace, name, alias, disk, use, path: [...path, 'spec', 'volumes', index, type, field] },
            ];
        }
        return [];
    });
}
/** The claims that one pod of a StatefulSet has to itself. */
function ordinalMounts({ source, body }, ordinal) {
    const { namespace } = source;
    return claimTemplatesOf(source).map(({ name: alias, path }) => {
        const name = `${alias}-${source.name}-${ordinal}`;
        const use = useOf(body.spec, alias, false);
        return { key: `${namespace}/${name}`, namespace, name, alias, use, path: [...path, 'metadata', 'name'] };
    });
}
function claimTemplatesOf(manifest) {
    if (manifest.kind !== 'StatefulSet')
        return [];
    return (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_1__/* .listAt */ .gT)(manifest.body, 'spec', 'volumeClaimTemplates').flatMap((body, index) => {
        const name = (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(body, 'metadata', 'name');
        return name ? [{ name, body, path: ['spec', 'volumeClaimTemplates', index] }] : [];
    });
}
/** A StatefulSet's ordinals. The first always counts, since its claims outlive a scale to 0. */
function ordinalsOf(manifest) {
    if ((0,_pod_template_js__WEBPACK_IMPORTED_MODULE_0__/* .controllerOf */ .Oo)(manifest) !== 'StatefulSet')
        return [];
    const start = (0,_quantity_js__WEBPACK_IMPORTED_MODULE_2__/* .parseCount */ .z)((0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(manifest.body, ['spec', 'ordinals', 'start'])) ?? 0;
    const replicas = (0,_quantity_js__WEBPACK_IMPORTED_MODULE_2__/* .parseCount */ .z)((0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(manifest.body, ['spec', 'replicas'])) || 1;
    return Array.from({ length: Math.min(replicas, MOST_ORDINALS) }, (_, index) => start + index);
}
function useOf(spec, alias, readOnly) {
    const uses = (0,_pod_template_js__WEBPACK_IMPORTED_MODULE_0__/* .containersOf */ .Mz)(spec)
        .flatMap((container) => [
        ...(0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_1__/* .objectsAt */ .yR)(container, 'volumeMounts'),
        ...(0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_1__/* .objectsAt */ .yR)(container, 'volumeDevices'),
    ])
        .filter(({ name }) => name === alias);
    if (uses.length === 0)
        return 'none';
    return readOnly || uses.every((use) => use.readOnly === true) ? 'read' : 'write';
}


/***/ }),

/***/ 694:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mz: () => (/* binding */ containersOf),
/* harmony export */   Oo: () => (/* binding */ controllerOf),
/* harmony export */   kW: () => (/* binding */ templateOf)
/* harmony export */ });
/* harmony import */ var _yaml_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6202);
/* harmony import */ var _lookup_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4200);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9512);



const GROUPS = {
    Deployment: ['apps', 'extensions'],
    StatefulSet: ['apps'],
    DaemonSet: ['apps', 'extensions'],
    ReplicaSet: ['apps', 'extensions'],
    ReplicationController: [''],
    Pod: [''],
    Job: ['batch'],
    CronJob: ['batch'],
    DeploymentConfig: ['', 'apps.openshift.io'],
    Rollout: ['argoproj.io'],
};
const SEARCH_DEPTH = 6;
/** Helm values may look like a pod template, but the pods come from the chart. */
const CHART_INPUTS = new Set(['values', 'valuesObject']);
function controllerOf(manifest) {
    const kind = manifest.kind;
    const groups = Object.hasOwn(GROUPS, kind) ? GROUPS[kind] : [];
    return groups.includes((0,_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .groupOf */ .F8)(manifest)) ? kind : 'other';
}
const templateOf = (0,_lookup_js__WEBPACK_IMPORTED_MODULE_0__/* .remembered */ .HK)((source) => {
    const path = templatePath(source);
    const body = path && (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .objectAt */ .lJ)(source.body, ...path);
    return path && body && { source, path, body };
});
function containersOf(spec) {
    return [...(0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .objectsAt */ .yR)(spec, 'containers'), ...(0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .objectsAt */ .yR)(spec, 'initContainers')];
}
function templatePath(manifest) {
    switch (controllerOf(manifest)) {
        case 'Pod':
            return [];
        case 'CronJob':
            return ['spec', 'jobTemplate', 'spec', 'template'];
        case 'other':
            return manifest.kind === 'PodTemplate' ? ['template'] : search(manifest.body.spec, ['spec']);
        default:
            return ['spec', 'template'];
    }
}
function search(value, path) {
    if (!(0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(value) || path.length > SEARCH_DEPTH)
        return undefined;
    if (Array.isArray((0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(value, ['spec', 'containers'])))
        return path;
    for (const key of Object.keys(value).sort()) {
        const found = CHART_INPUTS.has(key) ? undefined : search(value[key], [...path, key]);
        if (found)
            return found;
    }
    return undefined;
}


/***/ }),

/***/ 1231:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ parseQuantity),
/* harmony export */   z: () => (/* binding */ parseCount)
/* harmony export */ });
const QUANTITY = /^([+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?)([KMGTPE]i|[numkMGTPE])?$/;
const DECIMAL_SUFFIXES = 'num kMGTPE';
const BINARY_SUFFIXES = ' KMGTPE';
/** The amount that a resource quantity stands for, so that `0.5` equals `500m`. */
function parseQuantity(value) {
    if (typeof value === 'number')
        return value;
    const [, digits, suffix = ' '] = (typeof value === 'string' && QUANTITY.exec(value.trim())) || [];
    if (digits === undefined)
        return undefined;
    const scale = suffix.endsWith('i')
        ? 1024 ** BINARY_SUFFIXES.indexOf(suffix.charAt(0))
        : 1000 ** (DECIMAL_SUFFIXES.indexOf(suffix) - DECIMAL_SUFFIXES.indexOf(' '));
    return Number((Number(digits) * scale).toPrecision(15));
}
/** A count, also when a template has left it quoted. */
function parseCount(value) {
    const count = typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value;
    return typeof count === 'number' && Number.isInteger(count) && count >= 0 ? count : undefined;
}


/***/ }),

/***/ 5068:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AS: () => (/* binding */ suppliedClaims),
/* harmony export */   H$: () => (/* binding */ holdsPods),
/* harmony export */   HQ: () => (/* binding */ unresolvedClaims),
/* harmony export */   VO: () => (/* reexport safe */ _sources_js__WEBPACK_IMPORTED_MODULE_3__.VO),
/* harmony export */   cS: () => (/* binding */ mountsOf)
/* harmony export */ });
/* harmony import */ var _claim_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2816);
/* harmony import */ var _mounts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4256);
/* harmony import */ var _pod_template_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(694);
/* harmony import */ var _sources_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2058);




function holdsPods(manifest) {
    // An Argo Rollout may keep its template in another object.
    return (0,_pod_template_js__WEBPACK_IMPORTED_MODULE_2__/* .controllerOf */ .Oo)(manifest) !== 'other' || (0,_pod_template_js__WEBPACK_IMPORTED_MODULE_2__/* .templateOf */ .kW)(manifest) !== undefined;
}
/** Every claim and inline disk that an object's pods use. */
function mountsOf(manifest) {
    const template = (0,_pod_template_js__WEBPACK_IMPORTED_MODULE_2__/* .templateOf */ .kW)(manifest);
    return template ? [...(0,_mounts_js__WEBPACK_IMPORTED_MODULE_1__/* .sharedMounts */ .SX)(template), ...templatedMounts(manifest)] : [];
}
/** The claims that these objects mount but do not supply. */
function unresolvedClaims(objects) {
    const supplied = (key) => (0,_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .declaring */ .mn)(objects, key).length > 0;
    return distinct(objects
        .flatMap(mountsOf)
        .filter(({ key, disk }) => !disk && !supplied(key) && !supplied(key.replace(/-\d+$/, '-'))));
}
/** The claims that these objects declare, those from a StatefulSet's claim templates included. */
function suppliedClaims(objects) {
    return distinct(objects.flatMap((manifest) => manifest.kind === _claim_js__WEBPACK_IMPORTED_MODULE_0__/* .CLAIM_KIND */ .kQ ? [manifest] : templatedMounts(manifest)));
}
function templatedMounts(manifest) {
    const template = (0,_pod_template_js__WEBPACK_IMPORTED_MODULE_2__/* .templateOf */ .kW)(manifest);
    return template ? (0,_mounts_js__WEBPACK_IMPORTED_MODULE_1__/* .ordinalsOf */ .ku)(manifest).flatMap((ordinal) => (0,_mounts_js__WEBPACK_IMPORTED_MODULE_1__/* .ordinalMounts */ .mw)(template, ordinal)) : [];
}
function distinct(claims) {
    return [
        ...new Map(claims.map(({ namespace, name }) => [`${namespace}/${name}`, { namespace, name }])).values(),
    ];
}


/***/ }),

/***/ 3411:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ ACCESS_MODES),
/* harmony export */   X: () => (/* binding */ STORAGE_BEHAVIOURS)
/* harmony export */ });
const ACCESS_MODES = ['ReadWriteOnce', 'ReadWriteOncePod', 'ReadOnlyMany', 'ReadWriteMany'];
const STORAGE_BEHAVIOURS = ['attached', 'node-local', 'shared'];


/***/ }),

/***/ 2058:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bt: () => (/* binding */ consult),
/* harmony export */   VO: () => (/* binding */ isStorageObject),
/* harmony export */   dX: () => (/* binding */ storageNamed)
/* harmony export */ });
/* harmony import */ var _lookup_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4200);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9512);


const STORAGE_KINDS = ['PersistentVolume', 'StorageClass', 'CSIDriver'];
function isStorageObject({ kind }) {
    return STORAGE_KINDS.includes(kind);
}
/** Storage objects by `kind/name`: they have no namespace. */
const storageNamed = (0,_lookup_js__WEBPACK_IMPORTED_MODULE_0__/* .lookupBy */ .gY)((manifest) => isStorageObject(manifest) ? [`${manifest.kind}/${manifest.name}`] : []);
/** Reads the matching objects of the first source that has some and whose objects agree. */
function consult(sources, [lookup, key], read, gist = (answer) => answer) {
    for (const objects of sources) {
        const answers = (0,_lookup_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedBy */ .VW)(lookup(objects, key), _manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)
            .map(read)
            .filter((answer) => answer !== undefined);
        if (new Set(answers.map((answer) => JSON.stringify(gist(answer)))).size === 1)
            return answers[0];
    }
    return undefined;
}


/***/ }),

/***/ 1379:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ renderPlain)
/* harmony export */ });
/* harmony import */ var _kubernetes_manifest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9512);
/* harmony import */ var _yaml_read_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5335);
/* harmony import */ var _yaml_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(296);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8958);
/* harmony import */ var _rendering_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2192);





const TEMPLATE_ACTION = /\{\{.*?\}\}|\{%.*?%\}|<%.*?%>|%\{.*?\}/g;
/** One bad file does not hide the objects of the others. */
async function renderPlain(tree, { files }, namespace) {
    const failures = [];
    const read = async (file) => {
        try {
            const documents = await (0,_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .documentsOf */ .u)(tree, file);
            return documents.flatMap((body, document) => (0,_kubernetes_manifest_js__WEBPACK_IMPORTED_MODULE_4__/* .manifestsIn */ .IK)(body, namespace, { file, document }));
        }
        catch (error) {
            const failure = (0,_rendering_js__WEBPACK_IMPORTED_MODULE_3__/* .asFailure */ .h_)(error);
            if (!isTemplate(await tree.readText(file).catch(() => ''), failure.place?.line))
                failures.push(failure);
            return [];
        }
    };
    const objects = (await Promise.all(files.map(read))).flat();
    return { objects, failures };
}
/** Whether text fails to parse because it is some other tool's template, and not because of a slip. */
function isTemplate(text, failingLine) {
    if (text.search(TEMPLATE_ACTION) < 0)
        return false;
    const lines = (0,_yaml_text_js__WEBPACK_IMPORTED_MODULE_1__/* .splitLines */ .uz)(text);
    if (failingLine !== undefined && /^\s*(\{[{%]|<%|%\{)/.test(lines[failingLine - 1] ?? ''))
        return true;
    const filled = lines.map((line) => line.replace(TEMPLATE_ACTION, '').trim() ? line.replace(TEMPLATE_ACTION, 'x') : '\n');
    try {
        (0,_yaml_read_js__WEBPACK_IMPORTED_MODULE_0__/* .readDocuments */ .r9)(filled.join(''));
        return true;
    }
    catch {
        return /^(\{[{%]|<%|%\{)/m.test(text);
    }
}


/***/ })

};
