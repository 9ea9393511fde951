export const id = 794;
export const ids = [794];
export const modules = {

/***/ 82794:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   describeFluxInstance: () => (/* binding */ describeFluxInstance),
/* harmony export */   describeHelmRelease: () => (/* binding */ describeHelmRelease),
/* harmony export */   describeKustomization: () => (/* binding */ describeKustomization)
/* harmony export */ });
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35132);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12695);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77583);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46202);
/* harmony import */ var _deployer_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19173);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13253);
// Who owns the objects that Flux deploys, and when it deletes them.





const SUSPEND = { suspend: { spec: { suspend: true } }, resume: { spec: { suspend: null } } };
/** A Kustomization removes the fields that kubectl adds to its objects, unless they have this manager. */
const KEPT_BY_FLUX = ['--field-manager=flux-client-side-apply'];
function describeKustomization({ object }, { applier }) {
    const { prune, suspend, deletionPolicy = 'MirrorPrune' } = _schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .Kustomization */ .mn.read(object).spec;
    return {
        owner: {
            type: 'kustomization',
            id: (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(object),
            object,
            suspended: suspend === true,
            prune: prune === true,
            cascades: deletionPolicy === 'MirrorPrune' ? prune === true : deletionPolicy !== 'Orphan',
        },
        answersLookup: false,
        onRefusal: applier?.force ? 'recreate-object' : 'fail',
        suspension: suspensionOf(object, suspend),
    };
}
/** The operator's Kustomization prunes, and is left in place when the instance is deleted. */
function describeFluxInstance({ object }) {
    const { namespace } = object;
    const name = _schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .FluxInstance */ .pm.read(object).spec.sync?.name ?? namespace;
    const kustomization = {
        apiVersion: 'kustomize.toolkit.fluxcd.io/v1',
        kind: 'Kustomization',
        namespace,
        name,
    };
    // The operator would resume its Kustomization.
    const reconcile = (value) => ({
        metadata: { annotations: { 'fluxcd.controlplane.io/reconcile': value } },
    });
    const patches = [
        { object, suspend: reconcile('disabled'), resume: reconcile(null) },
        { object: kustomization, ...SUSPEND },
    ];
    return {
        owner: { type: 'kustomization', id: (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(object), object, prune: true, cascades: false },
        answersLookup: false,
        onRefusal: 'fail',
        suspension: { tool: 'Flux', object, patches, flags: KEPT_BY_FLUX },
    };
}
/** What the repository suspends is not for a migration to resume. */
function suspensionOf(object, suspend) {
    if (suspend)
        return undefined;
    const resetFrom = suspend === false ? object : undefined;
    return { tool: 'Flux', object, patches: [{ object, ...SUSPEND }], flags: KEPT_BY_FLUX, resetFrom };
}
async function describeHelmRelease({ object }, target, tree) {
    const { targetNamespace, storageNamespace, chartRef, upgrade, suspend } = _schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .HelmRelease */ .oi.read(object).spec;
    const deploying = (0,_deployer_js__WEBPACK_IMPORTED_MODULE_2__/* .installedByHelm */ ._)({
        type: 'managed-release',
        id: (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(object),
        object,
        controller: 'Flux',
        suspended: suspend === true,
        identity: {
            'target namespace': { value: targetNamespace || object.namespace, path: ['spec', 'targetNamespace'] },
            'release name': { value: (0,_render_index_js__WEBPACK_IMPORTED_MODULE_3__/* .releaseOf */ .l7)(target)?.releaseName, path: ['spec', 'releaseName'] },
            'storage namespace': {
                value: storageNamespace || object.namespace,
                path: ['spec', 'storageNamespace'],
            },
            'chart name': {
                value: await chartNameOf(tree, target),
                path: chartRef ? ['spec', 'chartRef', 'name'] : ['spec', 'chart', 'spec', 'chart'],
                changesInPlace: upgrade.chartNameChangeStrategy === 'InPlaceUpdate',
            },
        },
    });
    // A failed upgrade is remediated before each retry, and after the last attempt only if that is asked for.
    const { strategy, retries, remediateLastFailure } = upgrade.remediation;
    const remediates = upgrade.strategy.name !== 'RetryOnFailure' && (Boolean(retries) || remediateLastFailure === true);
    const onRefusal = remediates && strategy === 'uninstall' ? 'reinstall-release' : deploying.onRefusal;
    return { ...deploying, onRefusal, suspension: suspensionOf(object, suspend) };
}
/** Flux compares the name in Chart.yaml, not the folder's. */
async function chartNameOf(tree, target) {
    const chart = (0,_render_index_js__WEBPACK_IMPORTED_MODULE_3__/* .releaseOf */ .l7)(target)?.chart;
    if (!chart || 'name' in chart)
        return chart?.name.split('/').at(-1);
    return (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_4__/* .stringAt */ .bX)(await (0,_render_index_js__WEBPACK_IMPORTED_MODULE_5__/* .chartMetadata */ ._9)(tree, chart.directory).catch(() => undefined), 'name');
}


/***/ }),

/***/ 13253:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B7: () => (/* binding */ HelmChart),
/* harmony export */   aC: () => (/* binding */ ArtifactGenerator),
/* harmony export */   kL: () => (/* binding */ Source),
/* harmony export */   mn: () => (/* binding */ Kustomization),
/* harmony export */   oi: () => (/* binding */ HelmRelease),
/* harmony export */   pm: () => (/* binding */ FluxInstance),
/* harmony export */   rm: () => (/* binding */ ResourceSet)
/* harmony export */ });
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49166);
// The fields of Flux's objects that are read.

const { /* flag */ "Jt": flag, /* list */ "p_": list, /* listOf */ "c3": listOf, /* mapping */ "pq": mapping, /* object */ "Ik": object, /* required */ "mw": required, /* section */ "uW": section, /* text */ "Qq": text, /* version */ "rE": version } = _schema_js__WEBPACK_IMPORTED_MODULE_0__;
const reference = { kind: required, name: required, namespace: text };
const edits = {
    patches: listOf({ patch: text, target: mapping }),
    images: listOf({ name: text, newName: text, newTag: _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .anything */ .D8, digest: text }),
    patchesStrategicMerge: list(_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .anything */ .D8),
    patchesJson6902: list(_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .anything */ .D8),
};
const common = {
    suspend: flag,
    targetNamespace: text,
    commonMetadata: section({ labels: mapping, annotations: mapping }),
    kubeConfig: section({ secretRef: object({ name: text }), configMapRef: object({ name: text }) }),
};
const Kustomization = _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .withSpec */ .Yk({
    ...common,
    ...edits,
    sourceRef: object(reference),
    path: text,
    force: flag,
    prune: flag,
    deletionPolicy: _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL('MirrorPrune', 'Delete', 'WaitForTermination', 'Orphan'),
    namePrefix: text,
    nameSuffix: text,
    components: list(text),
    ignoreMissingComponents: flag,
    ignore: list(mapping),
    postBuild: section({ substitute: mapping, substituteFrom: listOf(reference), substituteStrategy: text }),
});
const chart = {
    chart: text,
    version,
    sourceRef: object(reference),
    reconcileStrategy: _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL('ChartVersion', 'Revision'),
    interval: _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .anything */ .D8,
    verify: object({ provider: text, secretRef: mapping }),
    valuesFiles: list(text),
    valuesFile: text,
    ignoreMissingValuesFiles: flag,
};
const HelmChart = _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .withSpec */ .Yk(chart);
const HelmRelease = _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .withSpec */ .Yk({
    ...common,
    chart: section({ spec: object(chart) }),
    chartRef: object(reference),
    interval: _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .anything */ .D8,
    releaseName: text,
    storageNamespace: text,
    // The API server takes anything here, and Flux passes over what is no mapping.
    values: _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .anything */ .D8,
    valuesFrom: listOf({ ...reference, valuesKey: text, targetPath: text, optional: flag, literal: flag }),
    postRenderers: listOf({ kustomize: section(edits) }),
    postRenderStrategy: text,
    install: section({ serverSideApply: flag }),
    upgrade: section({
        serverSideApply: _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL('auto', 'enabled', 'disabled'),
        force: flag,
        disableHooks: flag,
        chartNameChangeStrategy: text,
        strategy: section({ name: text }),
        remediation: section({ strategy: text, retries: _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .anything */ .D8, remediateLastFailure: flag }),
    }),
});
/** A GitRepository, OCIRepository, HelmRepository or Bucket. */
const Source = _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .withSpec */ .Yk({
    url: text,
    ref: section({
        name: text,
        commit: version,
        tag: version,
        semver: version,
        semverFilter: text,
        digest: text,
    }),
    include: list(mapping),
    ignore: text,
    suspend: flag,
});
const copy = object({ from: required, to: required, exclude: list(text), strategy: text });
const ArtifactGenerator = _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .withSpec */ .Yk({
    sources: listOf({ ...reference, alias: text }),
    artifacts: listOf({ name: text, copy: list(copy) }),
});
const FluxInstance = _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .withSpec */ .Yk({
    sync: object({ name: text, kind: text, url: text, ref: text, path: text }),
});
const ResourceSet = _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .withSpec */ .Yk({ resources: list(mapping), resourcesTemplate: text });


/***/ }),

/***/ 49166:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D8: () => (/* binding */ anything),
/* harmony export */   Ik: () => (/* binding */ object),
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   RZ: () => (/* binding */ lazy),
/* harmony export */   Yk: () => (/* binding */ withSpec),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   mw: () => (/* binding */ required),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   pq: () => (/* binding */ mapping),
/* harmony export */   rE: () => (/* binding */ version),
/* harmony export */   uW: () => (/* binding */ section),
/* harmony export */   wQ: () => (/* binding */ schema),
/* harmony export */   yL: () => (/* binding */ oneOf)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94343);
/* harmony import */ var _collections_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68401);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83669);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55089);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(46472);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(27010);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46202);
// The parts of the schemas through which Flux's and Argo CD's objects are read. A field may be left out, be
// null, or hold a variable that cannot be read here. Only a value that the API server would refuse is a fault.
// Import this lazily: most changes meet no such object, and need not load zod.





function isVariable(value) {
    return typeof value === 'string' && (/\$\{?\w|\{\{/.test(value) || (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnknown */ .t8)(value) || (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__/* .isCiphertext */ .zh)(value));
}
function optional(schema) {
    const unlessUnset = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .transform */ .pdi((value) => value === null || isVariable(value) ? undefined : value);
    return zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(unlessUnset, zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(schema)));
}
/** Unlike other fields, text keeps its variables. */
function optionalText(schema) {
    const asText = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .transform */ .pdi((value) => (typeof value === 'string' ? value : (0,_render_index_js__WEBPACK_IMPORTED_MODULE_2__/* .versionText */ .KA)(value)));
    return zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .mee(schema), asText));
}
/** Only for an `object` or a `listOf`, which can be left out if this is missing. */
const required = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP('must be text');
const text = optionalText(required);
/** YAML reads an unquoted `1.2` as a number. */
const version = optionalText(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig()], 'must be text'));
const flag = optional(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY('must be true or false'));
/** A mapping that is passed on as it is, such as a chart's values. */
const mapping = optional(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .custom */ .IeY(_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv, 'must be a mapping'));
const anything = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .custom */ .IeY());
function oneOf(...choices) {
    const isChoice = (value) => isVariable(value) || choices.some((each) => each === value);
    return optionalText(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .custom */ .IeY(isChoice, `must be one of ${choices.join(', ')}`));
}
/** A list, which is empty if it is not set. */
function list(entry) {
    const entries = optional(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(entry, 'must be a list'));
    return zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .prefault */ .SdS(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(entries, zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .transform */ .pdi((found) => (found ?? []).filter((each) => each !== undefined))), []);
}
/** A list of mappings. */
function listOf(shape) {
    return list(object(shape));
}
/** Other fields are kept, since a change to one is still a change. The type hides them, so none is read. */
function fields(shape) {
    return zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3(shape, 'must be a mapping');
}
/** A mapping that is undefined if it is not set. */
function object(shape) {
    return optional(fields(shape));
}
/** A mapping that is empty if it is not set. */
function section(shape) {
    const orEmpty = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .transform */ .pdi((value) => (value === null || isVariable(value) ? {} : value));
    return zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .prefault */ .SdS(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(orEmpty, fields(shape)), {});
}
const lazy = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .lazy */ .RZV;
function schema(shape) {
    return schemaOf(fields(shape));
}
function schemaOf(body) {
    // Both sides of a change, and each walk of a cluster, read the same objects.
    const read = (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_4__/* .memoized */ .x)((object) => {
        const result = body.safeParse(object.body, { jitless: true });
        if (result.success)
            return result.data;
        const faults = result.error.issues.map(({ path, message }) => ({ path: path, message }));
        const rest = faults.reduce((left, { path }) => without(left, path), object.body);
        return { ...read({ ...object, body: rest }), refusal: faults[0] && refusalOf(object, faults[0]) };
    });
    return {
        read,
        parse: (object) => {
            const parsed = read(object);
            if (parsed.refusal)
                throw parsed.refusal;
            return parsed;
        },
    };
}
/** The schema of a kind of which only the spec is read. */
function withSpec(shape) {
    return schemaOf(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ spec: section(shape) }));
}
/** Unsets a field. If a required one is not set, what holds it goes. */
function without(body, path) {
    return (0,_render_index_js__WEBPACK_IMPORTED_MODULE_5__/* .withValueAt */ .h7)(body, ((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(body, path) ?? null) === null ? path.slice(0, -1) : path, null);
}
/** It quotes no value, as one may be secret. */
function refusalOf(object, { path, message }) {
    const named = (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__/* .spellUnknowns */ .el)(`${object.kind} ${object.namespace ? `${object.namespace}/` : ''}${object.name}`);
    const cause = ((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(object.body, path) ?? null) === null ? 'is required' : message;
    return (0,_render_index_js__WEBPACK_IMPORTED_MODULE_6__/* .broken */ .mw)(`${named} is not valid: ${(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .formatPath */ .jV)(path)} ${cause}. Correct that field.`);
}


/***/ }),

/***/ 55089:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KA: () => (/* binding */ versionText),
/* harmony export */   Ti: () => (/* binding */ chartInRegistry),
/* harmony export */   ci: () => (/* binding */ addressOf)
/* harmony export */ });
/** Reads the https, ssh and scp spellings of one repository as equal. */
function addressOf(url) {
    const text = url.trim().toLowerCase();
    const rest = text.replace(/^[a-z+]+:\/\//, '').replace(/^[^/]*@/, '');
    const [host = ''] = rest.split(/[/:]/, 1);
    // Without a scheme, a colon starts the path; with one, the port.
    const separator = text.includes('://') ? /^:(\d+(?=\/))?/ : /^:/;
    const path = rest.slice(host.length).replace(separator, '').split('/').filter(Boolean).join('/');
    return { host, path: path.replace(/\.git$/, '') };
}
/** The chart at `oci://HOST/PATH/NAME`. As in Helm, a `:TAG` or `@DIGEST` after the name is its version. */
function chartInRegistry(url, version) {
    const steps = url.replace(/\/$/, '').split('/');
    const [tagged = '', digest] = steps.at(-1)?.split('@') ?? [];
    const [name = '', tag] = tagged.split(':');
    return {
        repository: steps.slice(0, -1).join('/'),
        name,
        version: digest ?? tag?.replaceAll('_', '+') ?? version,
    };
}
/** A version field as text. Unquoted, `1.2` reads as a number. */
function versionText(value) {
    return typeof value === 'number' || (typeof value === 'string' && value !== '') ? String(value) : undefined;
}


/***/ })

};
