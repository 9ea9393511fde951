export const id = 43;
export const ids = [43];
export const modules = {

/***/ 16043:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   describeApplication: () => (/* binding */ describeApplication)
/* harmony export */ });
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35132);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46202);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77992);
// Who owns the objects that Argo CD deploys, and when it deletes them.



const ARGO_FINALIZER = 'resources-finalizer.argocd.argoproj.io';
/** Argo CD runs `helm template`, which sees no cluster. It forces only the objects whose annotations ask for it. */
function describeApplication(deployedBy) {
    const { source, sources } = _schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .Application */ .lg.read({ ...deployedBy.object, ...deployedBy.generated }).spec;
    const appliesCrdFolder = [source, ...sources].every((each) => !each?.helm.skipCrds);
    return {
        owner: applicationOwner(deployedBy),
        answersLookup: false,
        onRefusal: 'fail',
        appliesCrdFolder,
        suspension: suspensionOf(deployedBy),
    };
}
/** An annotation outlasts a parent's self-healing, which would switch `automated` on again. */
function suspensionOf({ object, generated }) {
    const { automated } = _schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .Application */ .lg.read({ ...object, ...generated }).spec.syncPolicy;
    if (!automated || automated.enabled === false)
        return undefined;
    const application = { ...(0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .refOf */ .H8)(generated ?? object), apiVersion: object.apiVersion };
    const skip = {
        object: application,
        suspend: { metadata: { annotations: { [_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .SKIP_RECONCILE */ .Xh]: 'true' } } },
        resume: { metadata: { annotations: { [_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .SKIP_RECONCILE */ .Xh]: null, 'argocd.argoproj.io/refresh': 'normal' } } },
    };
    if (!generated)
        return { tool: 'Argo CD', object: application, patches: [skip] };
    // An ApplicationSet removes the annotations that it is not told to preserve.
    const preserved = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .stringsAt */ .kp)(object.body, 'spec', 'preservedFields', 'annotations');
    const preserving = (annotations) => ({ spec: { preservedFields: { annotations } } });
    const isDeclared = preserved.length > 0;
    const preserve = {
        object,
        suspend: preserving([...preserved, _schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .SKIP_RECONCILE */ .Xh]),
        resume: preserving(isDeclared ? preserved : null),
    };
    return {
        tool: 'Argo CD',
        object: application,
        patches: [preserve, skip],
        resetFrom: isDeclared ? object : undefined,
    };
}
function applicationOwner({ object, generated }) {
    const { metadata, spec } = _schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .Application */ .lg.read({ ...object, ...generated });
    const { automated, syncOptions } = spec.syncPolicy;
    const common = {
        type: 'application',
        id: (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(generated ?? object),
        object,
        automatedPrune: automated?.prune === true && automated.enabled !== false,
        allowEmpty: automated?.allowEmpty === true,
        syncOptions,
        clusterName: spec.destination.name === 'in-cluster' ? undefined : spec.destination.name || undefined,
    };
    if (!generated)
        return { ...common, cascades: hasFinalizer(metadata.finalizers) };
    const set = _schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .ApplicationSet */ .Nd.read(object);
    const { finalizers } = metadata;
    const { preserveResourcesOnDeletion, applicationsSync } = set.spec.syncPolicy;
    const deletes = applicationsSync !== 'create-only' && applicationsSync !== 'create-update';
    return {
        ...common,
        cascades: finalizers.length > 0 ? hasFinalizer(finalizers) : preserveResourcesOnDeletion !== true,
        generated: {
            application: generated,
            deletedWhenDropped: deletes,
            deletedWithSet: deletes || !hasFinalizer(set.metadata.finalizers),
        },
    };
}
function hasFinalizer(finalizers) {
    return finalizers.some((name) => name.split('/')[0] === ARGO_FINALIZER);
}


/***/ }),

/***/ 77992:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nd: () => (/* binding */ ApplicationSet),
/* harmony export */   Wj: () => (/* binding */ Generator),
/* harmony export */   Xh: () => (/* binding */ SKIP_RECONCILE),
/* harmony export */   kL: () => (/* binding */ Source),
/* harmony export */   lg: () => (/* binding */ Application),
/* harmony export */   ui: () => (/* binding */ applicationFields)
/* harmony export */ });
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49166);
// The fields of Argo CD's objects that are read.

const { /* anything */ "D8": anything, /* flag */ "Jt": flag, /* list */ "p_": list, /* listOf */ "c3": listOf, /* mapping */ "pq": mapping, /* object */ "Ik": object, /* required */ "mw": required, /* section */ "uW": section, /* text */ "Qq": text, /* version */ "rE": version } = _schema_js__WEBPACK_IMPORTED_MODULE_0__;
const tools = {
    helm: section({
        releaseName: text,
        namespace: text,
        valueFiles: list(text),
        ignoreMissingValueFiles: flag,
        skipCrds: flag,
        values: text,
        valuesObject: mapping,
        parameters: listOf({ name: required, value: anything, forceString: flag }),
        fileParameters: listOf({ name: text, path: text }),
        kubeVersion: version,
        apiVersions: list(text),
    }),
    kustomize: section({
        namePrefix: text,
        nameSuffix: text,
        namespace: text,
        images: list(text),
        replicas: listOf({ name: text, count: anything }),
        commonLabels: mapping,
        labelWithoutSelector: flag,
        labelIncludeTemplates: flag,
        commonAnnotations: mapping,
        commonAnnotationsEnvsubst: flag,
        patches: list(mapping),
        components: list(text),
        ignoreMissingComponents: flag,
    }),
    directory: section({ recurse: flag, include: text, exclude: text, jsonnet: object({ libs: list(text) }) }),
    plugin: object({ name: text, env: list(mapping), parameters: list(mapping) }),
};
const sourceFields = { ...tools, repoURL: text, targetRevision: version, path: text, chart: text, ref: text };
const Source = _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .schema */ .wQ(sourceFields);
const source = object(sourceFields);
const SKIP_RECONCILE = 'argocd.argoproj.io/skip-reconcile';
const metadata = section({
    finalizers: list(text),
    annotations: section({
        [SKIP_RECONCILE]: text,
        'argocd.argoproj.io/manifest-generate-paths': text,
    }),
});
const applicationFields = {
    source,
    sources: list(source),
    sourceHydrator: object({ drySource: source }),
    project: text,
    destination: section({ name: text, server: text, namespace: text }),
    ignoreDifferences: list(mapping),
    syncPolicy: section({
        automated: object({ enabled: flag, prune: flag, allowEmpty: flag }),
        syncOptions: list(text),
    }),
};
const Application = _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .schema */ .wQ({ metadata, spec: section(applicationFields) });
const pathEntries = listOf({ path: text, exclude: flag });
const git = object({
    repoURL: text,
    revision: version,
    directories: pathEntries,
    files: pathEntries,
    pathParamPrefix: text,
    values: mapping,
});
const clusters = object({ selector: mapping, values: mapping, flatList: flag });
const leaves = {
    selector: mapping,
    git,
    clusters,
    list: object({ elements: list(mapping), elementsYaml: text }),
};
const generators = list(_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .lazy */ .RZ(() => object(generatorFields)));
const combined = object({ generators, mergeKeys: list(text) });
const generatorFields = { ...leaves, matrix: combined, merge: combined };
const Generator = _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .schema */ .wQ(generatorFields);
const ApplicationSet = _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .schema */ .wQ({
    metadata,
    spec: section({
        generators,
        goTemplate: flag,
        // It is read as an Application once it is filled.
        template: mapping,
        templatePatch: text,
        syncPolicy: section({ preserveResourcesOnDeletion: flag, applicationsSync: text }),
    }),
});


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
