export const id = 475;
export const ids = [475];
export const modules = {

/***/ 33082:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Al: () => (/* binding */ helmValuesIn),
/* harmony export */   aV: () => (/* binding */ documentsIn),
/* harmony export */   b6: () => (/* binding */ textOf)
/* harmony export */ });
/* harmony import */ var js_yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33243);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83669);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27010);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42523);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(420);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46202);
// Reads the YAML of a tool's own files, and finds their entries.




const integerTag = (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .defineScalarTag */ .Gf)('tag:yaml.org,2002:int', {
    implicit: true,
    identify: () => false,
    resolve: (source) => {
        const value = /^[-+]?(?:0[box])?[\da-f_]+$/i.test(source) ? (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .readDocuments */ .r9)(source)[0] : undefined;
        return typeof value === 'number' ? value : js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .NOT_RESOLVED */ .Hg;
    },
});
const TYPED = js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .CORE_SCHEMA */ .OU.withTags(integerTag, js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .mergeTag */ .LJ);
const AS_WRITTEN = js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .FAILSAFE_SCHEMA */ .uH.withTags(js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .nullCoreTag */ .DX, js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .mergeTag */ .LJ);
const known = new Map();
const MAX_KNOWN = 2000;
/**
 * Reads as Go's yaml.v3 does, which unlike kubectl takes `yes` for a string and lets a key beat a later `<<`.
 * The documents are shared, so never change them. `isRendered` says that the lines are not the file's.
 */
function documentsIn(text, file, isRendered = false) {
    if (known.size > MAX_KNOWN)
        known.clear();
    const documents = known.get(text) ?? reportingFaults(text, file, isRendered, () => read(text));
    known.set(text, documents);
    return documents;
}
function read(text) {
    // It refuses aliases that expand without bound.
    if (text.includes('*'))
        (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .readDocuments */ .r9)(text);
    const { source, events } = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .parse */ .qg)(text);
    const construct = (schema) => {
        try {
            return (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .constructFromEvents */ .fw)(events, { source, schema, json: true }).map(asMapping);
        }
        catch (error) {
            throw error instanceof _yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .YamlError */ .Iz ? error : _yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .YamlError */ .Iz.from(error);
        }
    };
    const asWritten = construct(AS_WRITTEN);
    return construct(TYPED).map((typed, index) => ({ typed, asWritten: asWritten[index] ?? {} }));
}
/** The values that Helm reads from a text. */
function helmValuesIn(text, file, isRendered) {
    return reportingFaults(text, file, isRendered, () => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .readDocuments */ .r9)(text).map(asMapping));
}
function asMapping(document) {
    if (document === null || (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(document))
        return document ?? {};
    throw new _yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .YamlError */ .Iz('it must hold a mapping of keys to values');
}
function reportingFaults(text, file, isRendered, work) {
    try {
        return work();
    }
    catch (error) {
        if (!(error instanceof _yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .YamlError */ .Iz))
            throw error;
        if (!isRendered)
            throw (0,_render_index_js__WEBPACK_IMPORTED_MODULE_4__/* .broken */ .mw)(error.advice, { file, line: error.line });
        if (!(0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_5__/* .holdsUnknown */ .D$)(text))
            throw (0,_render_index_js__WEBPACK_IMPORTED_MODULE_4__/* .broken */ .mw)(`this renders to invalid YAML: ${error.message}. Correct the template.`, { file });
        throw (0,_render_index_js__WEBPACK_IMPORTED_MODULE_4__/* .unsupported */ .qO)('the YAML here comes from a program or the environment. Render it yourself and pass the output to "rwo-guard diff".', { file });
    }
}
/** A scalar as text. Anything else is empty. */
function textOf(value) {
    return typeof value === 'object' ? '' : String(value ?? '');
}


/***/ }),

/***/ 30745:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bi: () => (/* binding */ missingFile),
/* harmony export */   IR: () => (/* binding */ markIncomplete),
/* harmony export */   Iw: () => (/* binding */ pathFrom),
/* harmony export */   JC: () => (/* binding */ FileScope)
/* harmony export */ });
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37921);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(83669);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27010);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77583);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(55089);
/* harmony import */ var _repo_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2711);
/* harmony import */ var _system_index_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(76578);
/* harmony import */ var _deployer_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(19173);
/* harmony import */ var _globs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5422);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78281);
// What the deployers that read files of their own share: a record of what shapes each deployment.







/** Reads a tree for one deployment, and notes what it reads and what it has to assume. */
class FileScope {
    tree;
    outer;
    texts;
    used = new Set();
    patterns = new Set();
    assumptions = new Set();
    /** `outer` is what several deployments share, such as the helmfile that lists them. */
    constructor(tree, outer, texts = outer?.texts ?? new Map()) {
        this.tree = tree;
        this.outer = outer;
        this.texts = texts;
    }
    inner() {
        return new FileScope(this.tree, this);
    }
    /** With the optional files that are missing. */
    get files() {
        return [...new Set([...(this.outer?.files ?? []), ...this.used])];
    }
    /** Notes that a file, or its absence, shapes the deployment. Tells whether it exists. */
    use(file) {
        this.used.add(file);
        const unread = (0,_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .unreadFailure */ .od)(this.tree, file);
        if (unread)
            throw unread;
        return this.tree.has(file);
    }
    /** Notes a folder or glob that counts if the deployment cannot be resolved. */
    mayRead(pattern) {
        this.patterns.add(pattern);
    }
    /** Notes that it is checked without something, such as `the variable TAG`. */
    doWithout(what) {
        this.assumptions.add(what);
    }
    async text(file) {
        if (!this.use(file))
            throw missingFile(file);
        return (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .cached */ .PO)(this.texts, file, () => this.tree.readText(file));
    }
    /** The files that a path or one of Go's globs names. */
    matches(path) {
        if (!/[*?[]/.test(path) || this.tree.has(path))
            return this.use(path) ? [path] : [];
        this.mayRead(path);
        const files = this.tree.list((0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .fixedPart */ .sL)(path)).filter((0,_globs_js__WEBPACK_IMPORTED_MODULE_3__/* .globTest */ .FX)(path, _globs_js__WEBPACK_IMPORTED_MODULE_3__/* .GO_PATH */ .Ls));
        for (const file of files)
            this.use(file);
        return files;
    }
    localChart(directory) {
        this.mayRead(directory);
        const marker = (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_4__/* .childOf */ .GG)(directory, _render_index_js__WEBPACK_IMPORTED_MODULE_5__/* .CHART_FILE */ .G1);
        if (this.tree.has(marker))
            return { directory };
        throw (0,_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .unreadFailure */ .od)(this.tree, marker) ?? missingFile(marker);
    }
    /** The deployment, and beside it an unchecked part if it rests on an assumption. */
    resolved(deployment) {
        const made = { ...deployment, files: this.files };
        const all = this.allAssumptions();
        const missing = (all.length > 3 ? [...all.slice(0, 2), `${all.length - 2} more settings`] : all).join(' and ');
        if (!missing)
            return [made];
        const reason = `${missing} cannot be read here`;
        const error = (0,_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .unsupported */ .qO)(`${reason}, so it can only be checked without that. Keep the setting in a file of this repository.`);
        const { recipe } = deployment;
        const reads = recipe.type === 'helm' ? recipe.values.flatMap((layer) => ('file' in layer ? layer.file : [])) : [];
        return [
            { ...made, lenient: made.lenient ?? reason },
            { ...made, part: 'unknown', recipe: { ...(0,_deployer_js__WEBPACK_IMPORTED_MODULE_6__/* .opaque */ .O)(error, [JSON.stringify(recipe)]), reads } },
        ];
    }
    /** What failed with `error`. It is listed when `deployed` changes, or a file of this scope, though not of the outer. */
    unresolved(error, deployment, deployed) {
        const place = (error instanceof _system_index_js__WEBPACK_IMPORTED_MODULE_7__/* .UserError */ .yo ? error.place : undefined) ?? deployment.place;
        const reads = [...this.used, ...this.patterns];
        const recipe = { ...(0,_deployer_js__WEBPACK_IMPORTED_MODULE_6__/* .opaque */ .O)(error, deployed), place, reads };
        return {
            ...deployment,
            files: this.files,
            recipe: error instanceof _system_index_js__WEBPACK_IMPORTED_MODULE_7__/* .UserError */ .yo ? { ...recipe, reason: error.message } : recipe,
        };
    }
    allAssumptions() {
        return [...new Set([...(this.outer?.allAssumptions() ?? []), ...this.assumptions])];
    }
}
function missingFile(path) {
    return (0,_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .broken */ .mw)(`${path} does not exist in this repository. Correct the path.`);
}
/** A path that a file gives relative to a folder. One outside the repository may exist where the tool runs. */
function pathFrom(folder, reference) {
    (0,_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .requireResolved */ .Cm)('the path', reference);
    if (/:\/\/|::/.test(reference))
        throw (0,_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .unsupported */ .qO)(`it reads ${(0,_render_index_js__WEBPACK_IMPORTED_MODULE_8__/* .displayUrl */ .Qy)(reference.replace(/^\w+::/, ''))}, which is not fetched. Keep a copy in this repository to have it checked.`);
    const path = reference.startsWith('~') ? undefined : (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_4__/* .resolveWithin */ .s5)(folder, reference);
    if (path !== undefined)
        return path;
    throw (0,_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .unsupported */ .qO)(`the path ${(0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_9__/* .spellUnknowns */ .el)(reference)} leaves the repository. Keep that in the repository to have it checked.`);
}
/** Says that the chart is not at fault if it refuses a stand-in. */
function markIncomplete(recipe) {
    const isIncomplete = recipe.values.some((layer) => !('file' in layer) && (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_9__/* .holdsUnknown */ .D$)('set' in layer ? layer.set : layer.values));
    return isIncomplete
        ? { ...recipe, incomplete: 'some of its values are encrypted or known only when it is deployed' }
        : recipe;
}


/***/ }),

/***/ 36856:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   resolveConfig: () => (/* binding */ resolveConfig),
/* harmony export */   resolveHelmChart: () => (/* binding */ resolveHelmChart)
/* harmony export */ });
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35132);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27010);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(74284);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(55089);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(46472);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46202);
/* harmony import */ var _declared_documents_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(33082);
/* harmony import */ var _declared_file_scope_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30745);
/* harmony import */ var _deployer_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19173);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(32288);







async function resolveHelmChart(scope) {
    if ((0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__/* .annotationOf */ .lW)(scope.object, 'helmcharts.helm.cattle.io/unmanaged') !== undefined)
        return [];
    const configs = configsOf(scope);
    if (configs.length < 2)
        return [await deploymentOf(scope, configs)];
    // Each is meant for another cluster.
    return Promise.all(configs.map(async (config) => ({
        ...(await deploymentOf(scope, [config])),
        part: config.object.origin?.file,
    })));
}
function resolveConfig(scope) {
    const isLoose = looseObjects(scope, 'HelmChartConfig').some(({ target }) => target === scope.target);
    if (deployedWith(scope, 'HelmChart') ?? (isLoose && looseObjects(scope, 'HelmChart').length === 1))
        return [];
    const error = (0,_render_index_js__WEBPACK_IMPORTED_MODULE_1__/* .unsupported */ .qO)(`it configures the HelmChart ${scope.object.name}, which is not deployed with it from this repository. If that ships with k3s or RKE2, render its chart with these values and pass the output to "rwo-guard diff".`);
    return [{ recipe: (0,_deployer_js__WEBPACK_IMPORTED_MODULE_2__/* .opaque */ .O)(error, [scope.object.body.spec]) }];
}
/** k3s applies every folder that it is given, so a config may lie in another, unless that could be another chart's. */
function configsOf(scope) {
    const own = deployedWith(scope, 'HelmChartConfig');
    if (own)
        return [own];
    return looseObjects(scope, 'HelmChart').length > 1 ? [] : looseObjects(scope, 'HelmChartConfig');
}
function deployedWith(scope, kind) {
    const found = scope.find({ ...(0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__/* .refOf */ .H8)(scope.object), kind });
    return found && isOwn(found) ? found : undefined;
}
function looseObjects(scope, kind) {
    return scope.loose?.({ ...(0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__/* .refOf */ .H8)(scope.object), kind }).filter(isOwn) ?? [];
}
/** Flux has a HelmChart too. */
function isOwn({ object }) {
    return (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__/* .groupOf */ .F8)(object) === 'helm.cattle.io';
}
async function deploymentOf(scope, configs) {
    const { object } = scope;
    const sources = [{ object, target: scope.target }, ...configs];
    const specs = sources.map((source) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .objectAt */ .lJ)(source.object.body, 'spec') ?? {});
    const [spec = {}] = specs;
    const common = {
        namespace: (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .stringAt */ .bX)(spec, 'targetNamespace') || object.namespace,
        applier: applierOf(specs),
    };
    try {
        const unread = [];
        const values = [...specs.flatMap((each) => layersOf(scope, each, unread)), ...setLayers(spec)];
        const recipe = (0,_declared_file_scope_js__WEBPACK_IMPORTED_MODULE_4__/* .markIncomplete */ .IR)({ type: 'helm', chart: chartOf(spec), releaseName: object.name, values });
        const written = spec.set === undefined ? undefined : await (0,_render_index_js__WEBPACK_IMPORTED_MODULE_5__/* .findSource */ .T)(scope.tree, object);
        return {
            ...common,
            recipe: unread.length > 0
                ? { ...recipe, incomplete: `the values in ${unread.join(' and ')} cannot be read` }
                : recipe,
            valuesFields: sources.toReversed().flatMap(fieldsOf),
            valuesPlaces: written && [{ ...written, path: [...written.path, 'spec', 'set'], form: 'set-mapping' }],
        };
    }
    catch (error) {
        return { ...common, recipe: (0,_deployer_js__WEBPACK_IMPORTED_MODULE_2__/* .opaque */ .O)(error, specs) };
    }
}
function chartOf(spec) {
    const [chart = '', repository, archive] = ['chart', 'repo', 'chartContent'].map((field) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .stringAt */ .bX)(spec, field));
    const version = (0,_render_index_js__WEBPACK_IMPORTED_MODULE_6__/* .versionText */ .KA)(spec.version) ?? '*';
    if (archive)
        return { repository: '', name: 'chartContent', version, archive };
    if (!chart)
        throw (0,_render_index_js__WEBPACK_IMPORTED_MODULE_1__/* .broken */ .mw)('it names no chart. Set spec.chart.');
    if (chart.startsWith('oci://'))
        return (0,_render_index_js__WEBPACK_IMPORTED_MODULE_6__/* .chartInRegistry */ .Ti)(chart, version);
    if (repository && !chart.includes('://'))
        return { repository, name: chart.split('/').at(-1) ?? '', version };
    throw (0,_render_index_js__WEBPACK_IMPORTED_MODULE_1__/* .unsupported */ .qO)(`its chart, ${(0,_render_index_js__WEBPACK_IMPORTED_MODULE_6__/* .displayUrl */ .Qy)(chart)}, is not in a chart repository that it names. Give "repo" and "chart" to have it checked.`);
}
/** Adds the Secrets that it cannot read to `unread`. They are taken to hold credentials. */
function layersOf(scope, spec, unread) {
    const secrets = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .objectsAt */ .yR)(spec, 'valuesSecrets').flatMap((reference) => {
        const ref = {
            kind: 'Secret',
            namespace: scope.object.namespace,
            name: (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .stringAt */ .bX)(reference, 'name') ?? '',
        };
        const label = `Secret ${ref.namespace}/${ref.name}`;
        const source = scope.find(ref);
        const texts = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .stringsAt */ .kp)(reference, 'keys').map((key) => source && (0,_secrets_js__WEBPACK_IMPORTED_MODULE_7__/* .entriesOf */ .Mc)(source.object)?.get(key));
        if (texts.includes(undefined))
            unread.push(label);
        return texts.flatMap((text) => (text === undefined ? [] : [(0,_render_index_js__WEBPACK_IMPORTED_MODULE_8__/* .parseValues */ .Qc)(text, label)]));
    });
    const own = [
        (0,_render_index_js__WEBPACK_IMPORTED_MODULE_8__/* .parseValues */ .Qc)((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .stringAt */ .bX)(spec, 'valuesContent') ?? '', 'valuesContent'),
        (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .objectAt */ .lJ)(spec, 'values') ?? {},
    ];
    return [...own, ...secrets]
        .filter((values) => Object.keys(values).length > 0)
        .map((values) => ({ values }));
}
/** Only numbers, booleans and null keep their type. */
function setLayers(spec) {
    return Object.entries((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .objectAt */ .lJ)(spec, 'set') ?? {})
        .sort(([left], [right]) => (left < right ? -1 : 1))
        .map(([key, value]) => typeof value !== 'string' || /^(?:true|false|null)$/i.test(value)
        ? { set: `${key}=${value === null ? 'null' : (0,_declared_documents_js__WEBPACK_IMPORTED_MODULE_9__/* .textOf */ .b6)(value)}` }
        : { set: `${key}=${value.replace(/(?<!\\),/g, '\\,')}`, as: 'string' });
}
/** Older controllers know only `valuesContent`, so `values` is written only where it is in use. */
function fieldsOf({ object, target }) {
    const content = { target, object, path: ['spec', 'valuesContent'], embedded: true };
    return (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .objectAt */ .lJ)(object.body, 'spec', 'values')
        ? [{ target, object, path: ['spec', 'values'] }, content]
        : [content];
}
/** Left to itself, the mode depends on the controller's version of Helm, and on how the release was installed. */
function applierOf(specs) {
    const setting = specs.map(({ serverSide }) => (0,_declared_documents_js__WEBPACK_IMPORTED_MODULE_9__/* .textOf */ .b6)(serverSide)).findLast(Boolean);
    return {
        mode: setting === 'true' ? 'server-side' : setting === 'false' ? 'client-side' : 'unknown',
        chart: true,
    };
}


/***/ }),

/***/ 32288:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FI: () => (/* binding */ ciphertextsIn),
/* harmony export */   JZ: () => (/* binding */ WHOLE_FILE),
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   O5: () => (/* binding */ inheritedCiphertexts),
/* harmony export */   OE: () => (/* binding */ ciphertextOf),
/* harmony export */   hj: () => (/* binding */ withoutCiphertext)
/* harmony export */ });
/* unused harmony export isEncrypted */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83669);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46472);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46202);




function isEncrypted(text) {
    return text.startsWith('ENC[');
}
/** SOPS keeps a file's keys readable. Ciphertext can change when the value does not, so it is never rendered. */
function withoutCiphertext(values) {
    const encrypted = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(values, 'sops', 'mac') !== undefined;
    const content = Object.fromEntries(Object.entries(values).filter(([key]) => !encrypted || key !== 'sops'));
    const plain = (0,_render_index_js__WEBPACK_IMPORTED_MODULE_2__/* .mapStrings */ .to)(content, (text, path) => isEncrypted(text) ? (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__/* .unknownValue */ .Uo)((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .formatPath */ .jV)(path)) : text);
    return (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(plain) ? plain : {};
}
/** The key in `Ciphertexts` for values files that are encrypted whole, and so have no stand-ins. */
const WHOLE_FILE = '*';
/** The ciphertexts behind the stand-ins that `withoutCiphertext` makes. */
function ciphertextsIn(values) {
    const found = {};
    (0,_render_index_js__WEBPACK_IMPORTED_MODULE_2__/* .mapStrings */ .to)(values, (text, path) => {
        if (isEncrypted(text) && path[0] !== 'sops')
            found[(0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__/* .unknownValue */ .Uo)((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .formatPath */ .jV)(path))] = digestOf(text);
        return text;
    });
    return found;
}
/** The ciphertext of an entry that cannot be read, under `standIn`. None for a value that is kept elsewhere. */
function ciphertextOf(source, key, standIn) {
    const [text] = [['stringData'], ['data'], ['spec', 'encryptedData']].flatMap((path) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(source?.body, ...path, key) ?? []);
    return text === undefined ? {} : { [standIn]: digestOf(text) };
}
/** A target's own ciphertexts, and those of its parent whose stand-ins it was handed. */
function inheritedCiphertexts(parent, { recipe, substitutions, ciphertexts }) {
    const offered = Object.entries(parent.ciphertexts ?? {}).filter(([standIn]) => standIn !== WHOLE_FILE);
    const text = offered.length > 0 ? JSON.stringify([recipe, substitutions]) : '';
    const all = {
        ...Object.fromEntries(offered.filter(([standIn]) => text.includes(standIn))),
        ...ciphertexts,
    };
    return Object.keys(all).length > 0 ? all : undefined;
}
function digestOf(text) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha1').update(text).digest('hex');
}
/** The entries that an object gives its ConfigMap or Secret, if at least their keys are known. */
function entriesOf({ kind, body }) {
    if (kind === 'SealedSecret')
        return hidden(Object.keys((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .objectAt */ .lJ)(body, 'spec', 'encryptedData') ?? {}));
    if (kind === 'ExternalSecret')
        return externalEntries((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .objectAt */ .lJ)(body, 'spec'));
    const read = (field, base64) => Object.entries((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .objectAt */ .lJ)(body, field) ?? {}).map(([key, value]) => {
        const written = typeof value === 'string' ? value : JSON.stringify(value ?? '');
        const text = base64 && !isEncrypted(written) ? Buffer.from(written, 'base64').toString() : written;
        return [key, isEncrypted(text) || isEncryptedFile(text) ? undefined : text];
    });
    return new Map([...read('data', kind === 'Secret'), ...read('stringData', false)]);
}
// SOPS wraps a file that it encrypts whole in JSON.
function isEncryptedFile(text) {
    return /^\{\s*"data":\s*"ENC\[/.test(text);
}
function externalEntries(spec) {
    const template = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .objectAt */ .lJ)(spec, 'target', 'template');
    const templated = Object.keys((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .objectAt */ .lJ)(template, 'data') ?? {});
    if ((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .listAt */ .gT)(template, 'templateFrom').length > 0)
        return undefined;
    if (templated.length > 0 && template?.mergePolicy !== 'Merge')
        return hidden(templated);
    if ((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .listAt */ .gT)(spec, 'dataFrom').length > 0)
        return undefined;
    return hidden([
        ...templated,
        ...(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .objectsAt */ .yR)(spec, 'data').map((entry) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(entry, 'secretKey') ?? ''),
    ]);
}
function hidden(keys) {
    return new Map(keys.map((key) => [key, undefined]));
}


/***/ })

};
