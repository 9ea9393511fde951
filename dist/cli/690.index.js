export const id = 690;
export const ids = [690];
export const modules = {

/***/ 34498:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Id: () => (/* binding */ readSelector),
/* harmony export */   ML: () => (/* binding */ nodesInTerms),
/* harmony export */   UN: () => (/* binding */ nodesForPod),
/* harmony export */   Um: () => (/* binding */ ANY_NODE),
/* harmony export */   Vx: () => (/* binding */ labelValues),
/* harmony export */   cK: () => (/* binding */ matches),
/* harmony export */   dx: () => (/* binding */ labelsAt),
/* harmony export */   gY: () => (/* binding */ readPodTerm),
/* harmony export */   hQ: () => (/* binding */ areDisjoint),
/* harmony export */   jn: () => (/* binding */ equalities),
/* harmony export */   mw: () => (/* binding */ REQUIRED),
/* harmony export */   t5: () => (/* binding */ admits),
/* harmony export */   xL: () => (/* binding */ onlyNode),
/* harmony export */   yA: () => (/* binding */ HOSTNAME)
/* harmony export */ });
/* unused harmony export expressionsAt */
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46202);
/* harmony import */ var _unknown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83669);
// Selectors: of labels, of pods and of nodes.


function labelsAt(root, ...path) {
    return new Map(Object.entries((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .objectAt */ .lJ)(root, ...path) ?? {}).flatMap(([key, value]) => scalarText(value).map((text) => [key, text])));
}
function equalities(labels) {
    return [...labels].map(([key, value]) => ({ key, operator: 'In', values: [value] }));
}
function expressionsAt(root, ...path) {
    return (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .objectsAt */ .yR)(root, ...path).map((expression) => ({
        key: (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(expression, 'key') ?? '',
        operator: (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(expression, 'operator') ?? '',
        values: (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .listAt */ .gT)(expression, 'values').flatMap(scalarText),
    }));
}
function readSelector(selector) {
    return [...equalities(labelsAt(selector, 'matchLabels')), ...expressionsAt(selector, 'matchExpressions')];
}
/** `own` holds the labels of the pod that has the term. */
function readPodTerm(term, namespace, own) {
    if (!(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(term.labelSelector))
        return [];
    const fromOwnLabels = (field, operator) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .stringsAt */ .kp)(term, field).flatMap((key) => {
        const value = own.get(key);
        return value === undefined ? [] : [{ key, operator, values: [value] }];
    });
    const selector = [
        ...readSelector(term.labelSelector),
        ...fromOwnLabels('matchLabelKeys', 'In'),
        ...fromOwnLabels('mismatchLabelKeys', 'NotIn'),
    ];
    const listed = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .stringsAt */ .kp)(term, 'namespaces');
    const namespaces = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(term.namespaceSelector) ? undefined : listed.length > 0 ? listed : [namespace];
    return [{ selector, namespaces, topologyKey: (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(term, 'topologyKey') ?? '' }];
}
function matches(selector, labels) {
    return selector.every((requirement) => admits(requirement, labels.get(requirement.key)));
}
/** Whether a label with this value, or its absence, meets the requirement. */
function admits({ operator, values }, value) {
    switch (operator) {
        case 'In':
            return value !== undefined && values.includes(value);
        case 'NotIn':
            return value === undefined || !values.includes(value);
        case 'DoesNotExist':
            return value === undefined;
        default:
            return value !== undefined;
    }
}
function scalarText(value) {
    return value === undefined || typeof value === 'object' ? [] : [String(value)];
}
const HOSTNAME = 'kubernetes.io/hostname';
const REQUIRED = 'requiredDuringSchedulingIgnoredDuringExecution';
const ANY_NODE = [[]];
/** The nodes that a pod's `nodeName`, `nodeSelector` and required node affinity allow. */
function nodesForPod(spec) {
    const nodeName = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(spec, 'nodeName');
    const always = [
        ...equalities(labelsAt(spec, 'nodeSelector')),
        ...(nodeName ? [{ key: HOSTNAME, operator: 'In', values: [nodeName] }] : []),
    ];
    const terms = nodesInTerms((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .objectsAt */ .yR)(spec, 'affinity', 'nodeAffinity', REQUIRED, 'nodeSelectorTerms'));
    return terms.map((term) => [...always, ...term]);
}
function nodesInTerms(terms) {
    if (terms.length === 0)
        return ANY_NODE;
    return terms.map((term) => [
        ...expressionsAt(term, 'matchExpressions'),
        // The only field is metadata.name, which is the hostname on all but a few clusters.
        ...expressionsAt(term, 'matchFields').map((field) => ({ ...field, key: HOSTNAME })),
    ]);
}
/** The one node in the set, if it names exactly one. */
function onlyNode(nodes) {
    const names = labelValues(nodes, HOSTNAME);
    return names?.length === 1 ? names[0] : undefined;
}
/** The values that the nodes in the set can have for a label, if it lists them. */
function labelValues(nodes, key) {
    const allowed = nodes.map((term) => allowedValues(term, key));
    return allowed.every((values) => values !== undefined) ? [...new Set(allowed.flat())] : undefined;
}
/** Whether no node can be in both sets. */
function areDisjoint(left, right) {
    return left.every((one) => right.every((other) => contradicts([...one, ...other])));
}
function contradicts(term) {
    const known = term.filter(({ values }) => !values.some(_unknown_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8));
    return known.some(({ key }) => allowedValues(known, key)?.length === 0);
}
function allowedValues(term, key) {
    const onKey = term.filter((requirement) => requirement.key === key);
    return onKey
        .find(({ operator }) => operator === 'In')
        ?.values.filter((value) => onKey.every((requirement) => admits(requirement, value)));
}


/***/ }),

/***/ 10690:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ withOperands)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(46202);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(42523);
/* harmony import */ var _objects_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(35132);
/* harmony import */ var _objects_lookup_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37921);
/* harmony import */ var _objects_quantity_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(1358);
/* harmony import */ var _objects_selector_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(34498);
/* harmony import */ var _objects_unknown_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(83669);
/* harmony import */ var _storage_claims_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(74281);
/* harmony import */ var _workloads_kinds_index_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(7980);
/* harmony import */ var _workloads_mounts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(54983);
/* harmony import */ var _operator_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82072);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32650);
// Operands: the workloads and claims that an operator makes of a custom resource.












const NO_KINDS = [];
const TEMPLATE = ['spec', 'template'];
const POD = [...TEMPLATE, 'spec'];
/**
 * The objects, with each resource of a known operator followed by its operands. A user's `kinds` come before
 * the built-in ones. The same arguments give the same list.
 */
function withOperands(objects, kinds = NO_KINDS) {
    return expanderFor(kinds)(objects);
}
const expanderFor = (0,_objects_lookup_js__WEBPACK_IMPORTED_MODULE_1__/* .memoized */ .x)((kinds) => {
    const table = [...kinds, ..._table_js__WEBPACK_IMPORTED_MODULE_2__/* .OPERATORS */ .w];
    const expand = (0,_objects_lookup_js__WEBPACK_IMPORTED_MODULE_1__/* .memoized */ .x)((resource) => {
        const entry = resource.operated ? undefined : (0,_operator_js__WEBPACK_IMPORTED_MODULE_3__/* .entryFor */ .cy)(resource, table);
        return entry ? [{ ...resource, operated: true }, ...operandsOf(resource, entry)] : [resource];
    });
    return (0,_objects_lookup_js__WEBPACK_IMPORTED_MODULE_1__/* .memoized */ .x)((objects) => objects.some((object) => expand(object)[0] !== object) ? objects.flatMap(expand) : objects);
});
function operandsOf(resource, { workloads = [] }) {
    const active = workloads.filter(({ when }) => (0,_operator_js__WEBPACK_IMPORTED_MODULE_3__/* .holds */ .v9)(when, resource.body));
    const operands = active
        .filter((workload) => active.find(({ name }) => name === workload.name) === workload)
        .flatMap((workload) => {
        const made = workloadOf(resource, workload, workloads);
        // Too little is known of its pods to judge anything but their claims.
        const judged = (0,_workloads_mounts_js__WEBPACK_IMPORTED_MODULE_4__/* .mountsOf */ .cS)(made).length > 0 ? [made, ...autoscalerOf(resource, workload, made)] : [];
        return [...judged, ...(workload.claims ?? []).flatMap((claim) => claimOf(resource, claim) ?? [])];
    });
    return [...new Map(operands.map((operand) => [(0,_objects_index_js__WEBPACK_IMPORTED_MODULE_5__/* .keyOf */ .TN)(operand), operand])).values()];
}
function operand(resource, [apiVersion, kind, pattern], spec, fields) {
    const { namespace, origin } = resource;
    const name = pattern.replaceAll('{name}', () => resource.name);
    const volatile = resource.volatile?.flatMap((field) => {
        const source = fields.find(({ from }) => from.some((path) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_6__/* .startsWith */ .w1)(field.path, path)));
        const rest = source?.verbatim ? field.path.slice(source.from[0]?.length) : [];
        return source ? [{ ...field, path: [...source.path, ...rest] }] : [];
    });
    const body = { apiVersion, kind, metadata: { name, namespace }, spec };
    return { apiVersion, kind, namespace, name, body, origin, volatile, madeBy: { resource, fields } };
}
/** Reads fields of a resource, and notes where each one goes in the operand. */
class FieldReader {
    body;
    sources = [];
    constructor(body) {
        this.body = body;
    }
    copy(names, path) {
        const found = (0,_operator_js__WEBPACK_IMPORTED_MODULE_3__/* .firstSet */ .v)(this.body, names);
        const from = found?.path ?? (0,_operator_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsOf */ .wG)(names)[0];
        if (from)
            this.sources.push({ path, from: [from], verbatim: true });
        return found?.value;
    }
    /** A list or a mapping. Ansible operators take these as YAML in a string. */
    structure(names, path) {
        const found = (0,_operator_js__WEBPACK_IMPORTED_MODULE_3__/* .firstSet */ .v)(this.body, names);
        if (typeof found?.value !== 'string' || (0,_objects_unknown_js__WEBPACK_IMPORTED_MODULE_7__/* .isUnknown */ .t8)(found.value))
            return this.copy(names, path);
        this.derive([found.path], path);
        return (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_8__/* .documentsIfValid */ .iq)(found.value)?.[0];
    }
    derive(from, path) {
        this.sources.push({ path, from });
        return from.map((field) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_6__/* .valueAt */ .fK)(this.body, field) ?? null).filter((value) => value !== null);
    }
}
function workloadOf(resource, workload, all) {
    const { kind = 'Deployment', defaultStrategy } = workload;
    const read = new FieldReader(resource.body);
    const strategyKey = kind === 'Deployment' ? 'strategy' : 'updateStrategy';
    const strategy = read.copy(workload.strategy, ['spec', strategyKey]) ?? {};
    const least = (0,_objects_quantity_js__WEBPACK_IMPORTED_MODULE_9__/* .parseCount */ .z)((0,_operator_js__WEBPACK_IMPORTED_MODULE_3__/* .firstSet */ .v)(resource.body, workload.minReplicas)?.value) ?? 0;
    const spec = {
        // A workload that scales to zero has a pod whenever it is in use.
        replicas: least > 1
            ? read.copy(workload.minReplicas, ['spec', 'replicas'])
            : read.copy(workload.replicas, ['spec', 'replicas']),
        [strategyKey]: (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_6__/* .isObject */ .Gv)(strategy) && defaultStrategy ? { type: defaultStrategy, ...strategy } : strategy,
        template: templateOf(resource, workload, read, otherFields(resource.body, workload, all)),
    };
    return operand(resource, ['apps/v1', kind, workload.name], spec, read.sources);
}
function templateOf(resource, workload, read, others) {
    const written = read.copy(workload.template, TEMPLATE);
    const spec = { ...(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_6__/* .objectAt */ .lJ)(written, 'spec') };
    for (const key of ['volumes', 'nodeSelector', 'affinity']) {
        spec[key] = read.structure(workload[key], [...POD, key]) ?? spec[key];
    }
    const volumes = [...(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_6__/* .listAt */ .gT)(spec, 'volumes')];
    for (const claim of workload.claims ?? []) {
        const claimName = claim.mount === 'none' ? undefined : claimNameOf(resource, claim);
        if (!claimName)
            continue;
        read.derive(fieldsOfClaim(claim), [...POD, 'volumes', volumes.length]);
        volumes.push({ name: claimName, persistentVolumeClaim: { claimName, readOnly: claim.mount === 'read' } });
    }
    spec.volumes = volumes;
    spec.containers = withMainContainer(spec, workload, read);
    // A stand-in that changes makes a rollout possible, and anything else makes it certain.
    const stamp = (path, wrap) => {
        const values = read.derive([path], [...POD, (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_6__/* .formatPath */ .jV)(path)]);
        const digest = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify(values, inKeyOrder)).digest('hex');
        if (values.length > 0)
            spec[(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_6__/* .formatPath */ .jV)(path)] = wrap(digest.slice(0, 16));
    };
    for (const path of (0,_operator_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsOf */ .wG)(workload.rolls))
        stamp(path, String);
    for (const path of others)
        stamp(path, _objects_unknown_js__WEBPACK_IMPORTED_MODULE_7__/* .unknownValue */ .Uo);
    // The labels that the operator gives its pods are not known, so neither is what a term selects.
    const terms = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_6__/* .listAt */ .gT)(spec, 'affinity', 'podAffinity', _objects_selector_js__WEBPACK_IMPORTED_MODULE_10__/* .REQUIRED */ .mw);
    if (terms.length > 0) {
        const podAffinity = { [_objects_selector_js__WEBPACK_IMPORTED_MODULE_10__/* .REQUIRED */ .mw]: [...terms, (0,_objects_unknown_js__WEBPACK_IMPORTED_MODULE_7__/* .unknownValue */ .Uo)('LABELS')] };
        spec.affinity = { ...(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_6__/* .objectAt */ .lJ)(spec, 'affinity'), podAffinity };
    }
    return { metadata: (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_6__/* .objectAt */ .lJ)(written, 'metadata'), spec };
}
/** The operator's own container has the image, and mounts each volume that no other container does. */
function withMainContainer(spec, { image }, read) {
    const containers = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_6__/* .objectsAt */ .yR)(spec, 'containers');
    if (image === undefined && containers.length > 0)
        return containers;
    const found = containers.findIndex((container) => !container.image);
    const index = found < 0 ? containers.length : found;
    const parts = read.derive((0,_operator_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsOf */ .wG)(image), [...POD, 'containers', index, 'image']);
    const mounted = (0,_workloads_kinds_index_js__WEBPACK_IMPORTED_MODULE_11__/* .containersOf */ .Mz)(spec).flatMap((container) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_6__/* .objectsAt */ .yR)(container, 'volumeMounts'));
    const unmounted = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_6__/* .objectsAt */ .yR)(spec, 'volumes').filter(({ name }) => !mounted.some((use) => use.name === name));
    const main = {
        ...containers[index],
        name: 'main',
        image: parts.map((part) => (typeof part === 'string' ? part : JSON.stringify(part))).join(':') || 'default',
        volumeMounts: [...(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_6__/* .listAt */ .gT)(containers[index], 'volumeMounts'), ...unmounted.map(({ name }) => ({ name }))],
    };
    return containers.toSpliced(index, 1, main);
}
/** The parts of `spec` that the table says nothing about. The operator may put any of them into the pods. */
function otherFields(body, workload, all) {
    const [own, known] = [fieldsOf(workload), all.flatMap(fieldsOf)];
    const under = (path) => {
        if (known.some((field) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_6__/* .startsWith */ .w1)(path, field)))
            return [];
        const isInside = (field) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_6__/* .startsWith */ .w1)(field, path);
        if (!known.some(isInside))
            return [path];
        // A section such as `spec.worker` is about another workload.
        if (!own.some(isInside))
            return [];
        return Object.keys((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_6__/* .objectAt */ .lJ)(body, ...path) ?? {}).flatMap((key) => under([...path, key]));
    };
    return under(['spec']);
}
function fieldsOf(workload) {
    const { image, replicas, minReplicas, maxReplicas, strategy, template, volumes, rolls } = workload;
    const names = [image, replicas, minReplicas, maxReplicas, strategy, template, volumes, rolls];
    return [
        ...[...names, workload.nodeSelector, workload.affinity, Object.keys(workload.when ?? {})].flatMap(_operator_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsOf */ .wG),
        ...(workload.claims ?? []).flatMap(fieldsOfClaim),
    ];
}
function fieldsOfClaim({ existing, when = {}, spec, storageClass, accessMode }) {
    return [existing, Object.keys(when), spec, storageClass, accessMode].flatMap(_operator_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsOf */ .wG);
}
function inKeyOrder(_, value) {
    return (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_6__/* .isObject */ .Gv)(value) ? Object.entries(value).sort(([left], [right]) => (left < right ? -1 : 1)) : value;
}
function claimNameOf(resource, claim) {
    const existing = (0,_operator_js__WEBPACK_IMPORTED_MODULE_3__/* .holds */ .v9)(claim.when, resource.body) && (0,_operator_js__WEBPACK_IMPORTED_MODULE_3__/* .firstSet */ .v)(resource.body, claim.existing)?.value;
    if (typeof existing !== 'string')
        return claimOf(resource, claim)?.name;
    return existing.includes('://') ? /^pvc:\/\/([^/]+)/.exec(existing)?.[1] : existing;
}
function claimOf(resource, claim) {
    const { name, when, defaultAccessMode } = claim;
    const read = new FieldReader(resource.body);
    const written = read.copy(claim.spec, ['spec']);
    const className = read.copy(claim.storageClass, ['spec', 'storageClassName']);
    const mode = read.copy(claim.accessMode, ['spec', 'accessModes']);
    const isMade = when ? (0,_operator_js__WEBPACK_IMPORTED_MODULE_3__/* .holds */ .v9)(when, resource.body) : (written ?? className ?? mode) !== undefined;
    if (!name || !isMade || (0,_operator_js__WEBPACK_IMPORTED_MODULE_3__/* .firstSet */ .v)(resource.body, claim.existing))
        return undefined;
    const spec = {
        ...(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_6__/* .objectAt */ .lJ)(written),
        accessModes: [mode ?? (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_6__/* .valueAt */ .fK)(written, ['accessModes']) ?? defaultAccessMode ?? 'ReadWriteOnce'].flat(),
        storageClassName: className ?? (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_6__/* .valueAt */ .fK)(written, ['storageClassName']),
    };
    return operand(resource, ['v1', _storage_claims_js__WEBPACK_IMPORTED_MODULE_12__/* .CLAIM_KIND */ .kQ, name], spec, read.sources);
}
function autoscalerOf(resource, workload, { kind, name }) {
    const read = new FieldReader(resource.body);
    const maxReplicas = read.copy(workload.maxReplicas, ['spec', 'maxReplicas']);
    if (!maxReplicas)
        return [];
    const minReplicas = read.copy(workload.minReplicas, ['spec', 'minReplicas']);
    const spec = { scaleTargetRef: { kind, name }, minReplicas, maxReplicas };
    return [operand(resource, ['autoscaling/v2', 'HorizontalPodAutoscaler', name], spec, read.sources)];
}


/***/ }),

/***/ 74281:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $d: () => (/* binding */ sizeOf),
/* harmony export */   AS: () => (/* binding */ suppliedClaims),
/* harmony export */   C: () => (/* binding */ ACCESS_MODES),
/* harmony export */   Cs: () => (/* binding */ accessModesOf),
/* harmony export */   HQ: () => (/* binding */ unresolvedClaims),
/* harmony export */   Kl: () => (/* binding */ classOf),
/* harmony export */   LU: () => (/* binding */ declarersOf),
/* harmony export */   Lz: () => (/* binding */ volumeModeOf),
/* harmony export */   RK: () => (/* binding */ declarationsOf),
/* harmony export */   ar: () => (/* binding */ SIZE_PATH),
/* harmony export */   fY: () => (/* binding */ declarationKeys),
/* harmony export */   kQ: () => (/* binding */ CLAIM_KIND),
/* harmony export */   sD: () => (/* binding */ declarationIn)
/* harmony export */ });
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46202);
/* harmony import */ var _objects_lookup_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37921);
/* harmony import */ var _objects_quantity_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1358);
/* harmony import */ var _workloads_kinds_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7980);
/* harmony import */ var _workloads_mounts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54983);





const CLAIM_KIND = 'PersistentVolumeClaim';
const ACCESS_MODES = ['ReadWriteOnce', 'ReadWriteOncePod', 'ReadOnlyMany', 'ReadWriteMany'];
function declarationsOf(source) {
    if (source.kind === CLAIM_KIND)
        return [{ source, name: source.name, path: [], body: source.body }];
    const template = (0,_workloads_kinds_index_js__WEBPACK_IMPORTED_MODULE_0__/* .templateOf */ .kW)(source);
    const ephemerals = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .listAt */ .gT)(template?.body, 'spec', 'volumes').flatMap((volume, index) => {
        const body = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .objectAt */ .lJ)(volume, 'ephemeral', 'volumeClaimTemplate');
        const path = [...(template?.path ?? []), 'spec', 'volumes', index, 'ephemeral', 'volumeClaimTemplate'];
        return body ? [{ source, name: (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(volume, 'name') ?? '', path, body, ephemeral: true }] : [];
    });
    return [...(0,_workloads_mounts_js__WEBPACK_IMPORTED_MODULE_2__/* .claimTemplatesOf */ .xF)(source).map((claim) => ({ source, ...claim })), ...ephemerals];
}
/** Finds what declares a claim, by `namespace/name`. For a claim template, leave out the ordinal: `ns/data-db-`. */
const declarersOf = (0,_objects_lookup_js__WEBPACK_IMPORTED_MODULE_3__/* .lookupBy */ .gY)((manifest) => manifest.kind === CLAIM_KIND
    ? [`${manifest.namespace}/${manifest.name}`]
    : (0,_workloads_mounts_js__WEBPACK_IMPORTED_MODULE_2__/* .claimTemplatesOf */ .xF)(manifest).map(({ name }) => `${manifest.namespace}/${name}-${manifest.name}-`));
/** The keys under which `declarersOf` may have a claim: its own, and that of a claim template. */
function declarationKeys(key) {
    return [...new Set([key, key.replace(/-\d+$/, '-')])];
}
function declarationIn(source, claim) {
    const prefix = claim.replace(/(?<!\d)\d+$/, '');
    const template = (0,_workloads_mounts_js__WEBPACK_IMPORTED_MODULE_2__/* .claimTemplatesOf */ .xF)(source).find(({ name }) => `${name}-${source.name}-` === prefix);
    return { source, ...(template ?? { name: claim, path: [], body: source.body }) };
}
/** The claims that these objects mount but do not declare. */
function unresolvedClaims(objects) {
    const declared = (key) => declarersOf(objects, key).length > 0;
    const mounts = objects.flatMap(_workloads_mounts_js__WEBPACK_IMPORTED_MODULE_2__/* .mountsOf */ .cS).filter(({ disk }) => !disk);
    return distinct(mounts.filter(({ key }) => !declarationKeys(key).some(declared)));
}
/** The claims that these objects declare, those from a StatefulSet's claim templates included. */
function suppliedClaims(objects) {
    return distinct(objects.flatMap((object) => object.kind === CLAIM_KIND ? [object] : (0,_workloads_mounts_js__WEBPACK_IMPORTED_MODULE_2__/* .claimTemplateMounts */ .jW)(object)));
}
function distinct(claims) {
    const byKey = new Map(claims.map(({ namespace, name }) => [`${namespace}/${name}`, { namespace, name }]));
    return [...byKey.values()];
}
/** The modes of a claim or a volume; undefined unless all of them are known. */
function accessModesOf(body) {
    const written = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .listAt */ .gT)(body, 'spec', 'accessModes');
    const modes = ACCESS_MODES.filter((mode) => written.includes(mode));
    return modes.length > 0 && modes.length === new Set(written).size ? modes : undefined;
}
/** Undefined asks for the default class; empty asks for none. */
function classOf(body) {
    return ((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(body, 'metadata', 'annotations', 'volume.beta.kubernetes.io/storage-class') ??
        (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(body, 'spec', 'storageClassName'));
}
function volumeModeOf(body) {
    return (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(body, 'spec', 'volumeMode') ?? 'Filesystem';
}
const SIZE_PATH = ['spec', 'resources', 'requests', 'storage'];
function sizeOf(body) {
    return (0,_objects_quantity_js__WEBPACK_IMPORTED_MODULE_4__/* .parseQuantity */ .L)((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(body, SIZE_PATH));
}


/***/ }),

/***/ 54983:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SX: () => (/* binding */ sharedMounts),
/* harmony export */   XK: () => (/* binding */ IN_TREE_VOLUMES),
/* harmony export */   cS: () => (/* binding */ mountsOf),
/* harmony export */   jW: () => (/* binding */ claimTemplateMounts),
/* harmony export */   mw: () => (/* binding */ ordinalMounts),
/* harmony export */   xF: () => (/* binding */ claimTemplatesOf)
/* harmony export */ });
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46202);
/* harmony import */ var _objects_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35132);
/* harmony import */ var _kinds_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7980);



/** Volume types with a built-in driver: its provisioner, and for a disk the field that identifies it. */
const IN_TREE_VOLUMES = [
    { type: 'awsElasticBlockStore', provisioner: 'kubernetes.io/aws-ebs', idField: 'volumeID' },
    { type: 'gcePersistentDisk', provisioner: 'kubernetes.io/gce-pd', idField: 'pdName' },
    { type: 'azureDisk', provisioner: 'kubernetes.io/azure-disk', idField: 'diskName' },
    { type: 'azureFile', provisioner: 'kubernetes.io/azure-file' },
    { type: 'cinder', provisioner: 'kubernetes.io/cinder', idField: 'volumeID' },
    { type: 'vsphereVolume', provisioner: 'kubernetes.io/vsphere-volume', idField: 'volumePath' },
    { type: 'portworxVolume', provisioner: 'kubernetes.io/portworx-volume', idField: 'volumeID' },
];
const CLAIM = { type: 'persistentVolumeClaim', idField: 'claimName' };
/** Every claim and inline disk that an object's pods use. */
function mountsOf(manifest) {
    const template = (0,_kinds_index_js__WEBPACK_IMPORTED_MODULE_0__/* .templateOf */ .kW)(manifest);
    return template ? [...sharedMounts(template), ...claimTemplateMounts(manifest)] : [];
}
/** The volumes that all pods of a template share. */
function sharedMounts({ source, path, body }) {
    const { namespace } = source;
    // A StatefulSet's claim template replaces the volume of the same name.
    const replaced = new Set(claimTemplatesOf(source).map(({ name }) => name));
    return (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .listAt */ .gT)(body, 'spec', 'volumes').flatMap((volume, index) => {
        const alias = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(volume, 'name') ?? '';
        if (replaced.has(alias))
            return [];
        for (const { type, idField } of [CLAIM, ...IN_TREE_VOLUMES]) {
            const name = idField && (0,_objects_index_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(volume, type, idField);
            if (!name)
                continue;
            const readOnly = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(volume, [type, 'readOnly']) === true;
            // Any number of nodes may attach a GCE disk for reading.
            if (readOnly && type === 'gcePersistentDisk')
                return [];
            const disk = type === CLAIM.type ? undefined : type;
            const key = disk ? `${disk}:${name}` : `${namespace}/${name}`;
            const at = [...path, 'spec', 'volumes', index, type, idField];
            return [{ key, namespace, name, alias, disk, use: useOf(body.spec, alias, readOnly), path: at }];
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
/** The claims that all of a StatefulSet's pods get from its claim templates. */
function claimTemplateMounts(manifest) {
    const template = (0,_kinds_index_js__WEBPACK_IMPORTED_MODULE_0__/* .templateOf */ .kW)(manifest);
    const ordinals = (0,_kinds_index_js__WEBPACK_IMPORTED_MODULE_0__/* .kindOf */ .I)(manifest).ordinals?.(manifest) ?? [];
    return template ? ordinals.flatMap((ordinal) => ordinalMounts(template, ordinal)) : [];
}
function claimTemplatesOf(manifest) {
    const path = (0,_kinds_index_js__WEBPACK_IMPORTED_MODULE_0__/* .kindOf */ .I)(manifest).claimTemplatesPath;
    if (!path)
        return [];
    return (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .listAt */ .gT)(manifest.body, ...path).flatMap((body, index) => {
        const name = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(body, 'metadata', 'name');
        return name ? [{ name, body, path: [...path, index] }] : [];
    });
}
function useOf(spec, alias, readOnly) {
    const uses = (0,_kinds_index_js__WEBPACK_IMPORTED_MODULE_0__/* .containersOf */ .Mz)(spec)
        .flatMap((container) => ['volumeMounts', 'volumeDevices'].flatMap((key) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .objectsAt */ .yR)(container, key)))
        .filter(({ name }) => name === alias);
    if (uses.length === 0)
        return 'none';
    return readOnly || uses.every((use) => use.readOnly === true) ? 'read' : 'write';
}


/***/ })

};
