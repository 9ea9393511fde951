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
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(83669);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27010);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42523);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(420);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46202);
/* harmony import */ var _unquoted_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65353);
// Reads the YAML of a tool's own files, and finds their entries.





const integerTag = (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .defineScalarTag */ .Gf)('tag:yaml.org,2002:int', {
    implicit: true,
    identify: () => false,
    resolve: (source) => {
        const value = /^[-+]?(?:0[box])?[\da-f_]+$/i.test(source) ? (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .readDocuments */ .r9)(source)[0] : undefined;
        return typeof value === 'number' ? value : js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .NOT_RESOLVED */ .Hg;
    },
});
const TYPED = js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .FAILSAFE_SCHEMA */ .uH.withTags(_unquoted_js__WEBPACK_IMPORTED_MODULE_2__/* .unquotedTag */ .Gd, js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .nullCoreTag */ .DX, js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .boolCoreTag */ .G7, integerTag, js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .floatCoreTag */ .ok, js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .mergeTag */ .LJ);
const AS_WRITTEN = js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .FAILSAFE_SCHEMA */ .uH.withTags(js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .nullCoreTag */ .DX, js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .mergeTag */ .LJ);
const known = new Map();
const MAX_KNOWN = 2000;
/**
 * Reads as Go's yaml.v3 does, which unlike kubectl takes `yes` for a string, lets a key beat a later `<<`
 * and refuses a key that is written twice. The documents are shared, so never change them.
 * `isRendered` says that a template made the text, so that its lines are not the file's.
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
    const { source, events } = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .parse */ .qg)(text);
    const construct = (schema) => {
        try {
            return (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .constructFromEvents */ .fw)(events, { source, schema }).map(asMapping);
        }
        catch (error) {
            throw error instanceof _yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .YamlError */ .Iz ? error : _yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .YamlError */ .Iz.from(error);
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
    if (document === null || (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(document))
        return document ?? {};
    throw new _yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .YamlError */ .Iz('it must hold a mapping of keys to values');
}
function reportingFaults(text, file, isRendered, work) {
    try {
        return work();
    }
    catch (error) {
        if (!(error instanceof _yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .YamlError */ .Iz))
            throw error;
        if (!isRendered)
            throw (0,_render_index_js__WEBPACK_IMPORTED_MODULE_5__/* .broken */ .mw)(error.advice, { file, line: error.line });
        if (!(0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_6__/* .holdsUnknown */ .D$)(text))
            throw (0,_render_index_js__WEBPACK_IMPORTED_MODULE_5__/* .broken */ .mw)(`this renders to invalid YAML: ${error.message}. Correct the template.`, { file });
        throw (0,_render_index_js__WEBPACK_IMPORTED_MODULE_5__/* .unsupported */ .qO)('the YAML here comes from a program or the environment. Render it yourself and pass the output to "rwo-guard diff".', { file });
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
/* harmony export */   JC: () => (/* binding */ FileScope),
/* harmony export */   zB: () => (/* binding */ pathInRepository)
/* harmony export */ });
/* harmony import */ var _collections_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68401);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(83669);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27010);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77583);
/* harmony import */ var _repo_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2711);
/* harmony import */ var _secrets_index_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(84243);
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
    assumptions = new Map();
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
    /** Notes that it is checked without something, such as `the variable TAG`. It is listed when `setting` changes. */
    doWithout(what, setting) {
        this.assumptions.set(what, setting);
    }
    async text(file) {
        if (!this.use(file))
            throw missingFile(file);
        return (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_1__/* .cached */ .PO)(this.texts, file, () => this.tree.readText(file));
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
        const assumptions = this.allAssumptions();
        const all = [...assumptions.keys()];
        const missing = (all.length > 3 ? [...all.slice(0, 2), `${all.length - 2} more settings`] : all).join(' and ');
        if (!missing)
            return [made];
        const reason = `${missing} cannot be read here`;
        const error = (0,_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .unsupported */ .qO)(`${reason}, so it can only be checked without that. Keep the setting in a file of this repository.`);
        const { recipe } = deployment;
        const reads = recipe.type === 'helm' ? recipe.values.flatMap((layer) => ('file' in layer ? layer.file : [])) : [];
        return [
            { ...made, lenient: made.lenient ?? reason },
            {
                ...made,
                part: 'unknown',
                recipe: { ...(0,_deployer_js__WEBPACK_IMPORTED_MODULE_6__/* .opaque */ .O)(error, [JSON.stringify(recipe), ...assumptions.values()]), reads },
            },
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
        return new Map([...(this.outer?.allAssumptions() ?? []), ...this.assumptions]);
    }
}
function missingFile(path) {
    return (0,_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .broken */ .mw)(`${path} does not exist in this repository. Correct the path.`);
}
/** A path that a file gives relative to a folder. One outside the repository may exist where the tool runs. */
function pathInRepository(folder, reference) {
    (0,_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .requireResolved */ .Cm)('the path', reference);
    if (/:\/\/|::/.test(reference))
        throw (0,_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .unsupported */ .qO)(`it reads ${(0,_secrets_index_js__WEBPACK_IMPORTED_MODULE_8__/* .displayUrl */ .Q)(reference.replace(/^\w+::/, ''))}, which is not fetched. Keep a copy in this repository to have it checked.`);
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

/***/ 65353:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gd: () => (/* binding */ unquotedTag),
/* harmony export */   VV: () => (/* binding */ asWrittenForHelm),
/* harmony export */   YZ: () => (/* binding */ requireQuoted)
/* harmony export */ });
/* harmony import */ var js_yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33243);
/* harmony import */ var _gotemplate_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90508);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83669);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46472);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27010);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46202);
// Go reads `2024-01-02` as a time and `1000000.0` as a float, and prints neither as it is written.
// Our values have no such types, so both travel as stand-ins.





const TIME = /^\d{4}-\d\d?-\d\d?(?:[Tt]\d\d?:\d\d?:\d\d?(?:\.\d+)?(?:Z|[-+]\d\d:\d\d)| \d\d?:\d\d?:\d\d?(?:\.\d+)?)?$/;
const FLOAT = /^[-+]?\d+(?:\.\d*(?:e[-+]?\d+)?|e[-+]?\d+)$/i;
function isLargeWholeFloat(source) {
    return FLOAT.test(source) && Number.isInteger(Number(source)) && (0,_gotemplate_index_js__WEBPACK_IMPORTED_MODULE_1__/* .printsWithExponent */ .aR)(Number(source));
}
const unquotedTag = (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .defineScalarTag */ .Gf)('tag:yaml.org,2002:timestamp', {
    implicit: true,
    identify: () => false,
    resolve: (source) => TIME.test(source) || isLargeWholeFloat(source) ? (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_2__/* .unknownValue */ .Uo)(`unquoted ${source}`) : js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .NOT_RESOLVED */ .Hg,
});
/** Inline values as the tool writes them to a file for Helm. */
function asWrittenForHelm(values) {
    const written = (0,_render_index_js__WEBPACK_IMPORTED_MODULE_3__/* .mapStrings */ .to)(values, (text) => {
        const source = /^\$\{unquoted ([^}]+)\}$/.exec((0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_2__/* .spellUnknowns */ .el)(text))?.[1] ?? '';
        if (isLargeWholeFloat(source))
            return Number(source);
        if (/^\d{4}-\d\d-\d\d$/.test(source))
            return `${source}T00:00:00Z`;
        return /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$/.test(source) ? source : text;
    });
    return (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_4__/* .objectAt */ .lJ)(written) ?? {};
}
/** Throws if such a stand-in, or one that a template made of it, would reach the chart. */
function requireQuoted(layers) {
    if (/\$\{unquoted /i.test((0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_2__/* .spellUnknowns */ .el)(JSON.stringify(layers))))
        throw (0,_render_index_js__WEBPACK_IMPORTED_MODULE_5__/* .unsupported */ .qO)('it uses an unquoted date, or a number such as 1000000.0, which Go prints in a form of its own. Quote that value.');
}


/***/ }),

/***/ 36856:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   resolveConfig: () => (/* binding */ resolveConfig),
/* harmony export */   resolveHelmChart: () => (/* binding */ resolveHelmChart)
/* harmony export */ });
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35132);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27010);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(74284);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(55089);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(46472);
/* harmony import */ var _secrets_index_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(84243);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(46202);
/* harmony import */ var _declared_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30745);
/* harmony import */ var _declared_index_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(33082);
/* harmony import */ var _deployer_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19173);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49166);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(32288);








/** A HelmChartConfig has some of the same fields. */
const HelmChart = _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .withSpec */ .Yk({
    chart: _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq,
    repo: _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq,
    version: _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .version */ .rE,
    chartContent: _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq,
    targetNamespace: _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq,
    valuesContent: _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq,
    values: _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .mapping */ .pq,
    valuesSecrets: _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3({ name: _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq, keys: _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_(_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq) }),
    set: _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .mapping */ .pq,
    serverSide: _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .anything */ .D8,
    failurePolicy: _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq,
});
async function resolveHelmChart(scope) {
    if ((0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .annotationOf */ .lW)(scope.object, 'helmcharts.helm.cattle.io/unmanaged') !== undefined)
        return [];
    const configs = configsOf(scope);
    if (configs.length < 2)
        return [await helmChartDeployment(scope, configs)];
    // Each is meant for another cluster.
    return Promise.all(configs.map(async (config) => ({
        ...(await helmChartDeployment(scope, [config])),
        part: config.object.origin?.file,
    })));
}
function resolveConfig(scope) {
    const isLoose = looseObjects(scope, 'HelmChartConfig').some(({ target }) => target === scope.target);
    if (deployedWith(scope, 'HelmChart') ?? (isLoose && looseObjects(scope, 'HelmChart').length === 1))
        return [];
    const error = (0,_render_index_js__WEBPACK_IMPORTED_MODULE_2__/* .unsupported */ .qO)(`it configures the HelmChart ${scope.object.name}, which is not deployed with it from this repository. If that ships with k3s or RKE2, render its chart with these values and pass the output to "rwo-guard diff".`);
    return [{ recipe: (0,_deployer_js__WEBPACK_IMPORTED_MODULE_3__/* .opaque */ .O)(error, [scope.object.body.spec]) }];
}
/** k3s applies every folder that it is given, so a config may lie in another, unless that could be another chart's. */
function configsOf(scope) {
    const own = deployedWith(scope, 'HelmChartConfig');
    if (own)
        return [own];
    return looseObjects(scope, 'HelmChart').length > 1 ? [] : looseObjects(scope, 'HelmChartConfig');
}
function deployedWith(scope, kind) {
    const found = scope.find({ ...(0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .refOf */ .H8)(scope.object), kind });
    return found && isOwn(found) ? found : undefined;
}
function looseObjects(scope, kind) {
    return scope.loose?.({ ...(0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .refOf */ .H8)(scope.object), kind }).filter(isOwn) ?? [];
}
/** Flux has a HelmChart too. */
function isOwn({ object }) {
    return (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .groupOf */ .F8)(object) === 'helm.cattle.io';
}
async function helmChartDeployment(scope, configs) {
    const { object } = scope;
    const sources = [{ object, target: scope.target }, ...configs];
    const parsed = sources.map((source) => HelmChart.read(source.object));
    const specs = parsed.map((each) => each.spec);
    const { spec } = HelmChart.read(object);
    const common = {
        namespace: spec.targetNamespace || object.namespace,
        applier: helmChartApplier(specs),
    };
    try {
        for (const { refusal } of parsed)
            if (refusal)
                throw refusal;
        const unread = [];
        const values = [...specs.flatMap((each) => specLayers(scope, each, unread)), ...specSetLayers(spec)];
        const recipe = (0,_declared_index_js__WEBPACK_IMPORTED_MODULE_4__/* .markIncomplete */ .IR)({
            type: 'helm',
            chart: helmChartSource(spec),
            releaseName: object.name,
            values,
        });
        const written = spec.set === undefined ? undefined : await (0,_render_index_js__WEBPACK_IMPORTED_MODULE_5__/* .findSource */ .T)(scope.tree, object);
        return {
            ...common,
            recipe: unread.length > 0
                ? { ...recipe, incomplete: `the values in ${unread.join(' and ')} cannot be read` }
                : recipe,
            valuesFields: sources.toReversed().flatMap(valuesFieldsOf),
            valuesPlaces: written && [{ ...written, path: [...written.path, 'spec', 'set'], form: 'set-mapping' }],
        };
    }
    catch (error) {
        const deployed = sources.map((source) => source.object.body.spec);
        return { ...common, recipe: (0,_deployer_js__WEBPACK_IMPORTED_MODULE_3__/* .opaque */ .O)(error, deployed) };
    }
}
function helmChartSource(spec) {
    const { chart, repo: repository, chartContent: archive } = spec;
    const version = spec.version || '*';
    if (archive)
        return { repository: '', name: 'chartContent', version, archive };
    if (!chart)
        throw (0,_render_index_js__WEBPACK_IMPORTED_MODULE_2__/* .broken */ .mw)('it names no chart. Set spec.chart.');
    if (chart.startsWith('oci://'))
        return (0,_render_index_js__WEBPACK_IMPORTED_MODULE_6__/* .chartInRegistry */ .Ti)(chart, version);
    if (repository && !chart.includes('://'))
        return { repository, name: chart.split('/').at(-1) ?? '', version };
    throw (0,_render_index_js__WEBPACK_IMPORTED_MODULE_2__/* .unsupported */ .qO)(`its chart, ${(0,_secrets_index_js__WEBPACK_IMPORTED_MODULE_7__/* .displayUrl */ .Q)(chart)}, is not in a chart repository that it names. Give "repo" and "chart" to have it checked.`);
}
/** Adds the Secrets that it cannot read to `unread`. They are taken to hold credentials. */
function specLayers(scope, spec, unread) {
    const secrets = spec.valuesSecrets.flatMap(({ name = '', keys }) => {
        const ref = { kind: 'Secret', namespace: scope.object.namespace, name };
        const label = `Secret ${ref.namespace}/${ref.name}`;
        const source = scope.find(ref);
        const texts = keys.map((key) => source && (0,_secrets_js__WEBPACK_IMPORTED_MODULE_8__/* .dataEntriesOf */ .GB)(source.object)?.get(key));
        if (texts.includes(undefined))
            unread.push(label);
        return texts.flatMap((text) => (text === undefined ? [] : [(0,_render_index_js__WEBPACK_IMPORTED_MODULE_9__/* .parseValues */ .Qc)(text, label)]));
    });
    const own = [(0,_render_index_js__WEBPACK_IMPORTED_MODULE_9__/* .parseValues */ .Qc)(spec.valuesContent ?? '', 'valuesContent'), spec.values ?? {}];
    return [...own, ...secrets]
        .filter((values) => Object.keys(values).length > 0)
        .map((values) => ({ values }));
}
/** Only numbers, booleans and null keep their type. */
function specSetLayers(spec) {
    return Object.entries(spec.set ?? {})
        .sort(([left], [right]) => (left < right ? -1 : 1))
        .map(([key, value]) => typeof value !== 'string' || /^(?:true|false|null)$/i.test(value)
        ? { set: `${key}=${value === null ? 'null' : (0,_declared_index_js__WEBPACK_IMPORTED_MODULE_10__/* .textOf */ .b6)(value)}` }
        : { set: `${key}=${value.replace(/(?<!\\),/g, '\\,')}`, as: 'string' });
}
/** Older controllers know only `valuesContent`, so `values` is written only where it is in use. */
function valuesFieldsOf({ object, target }) {
    const content = { target, object, path: ['spec', 'valuesContent'], embedded: true };
    return (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_11__/* .objectAt */ .lJ)(object.body, 'spec', 'values')
        ? [{ target, object, path: ['spec', 'values'] }, content]
        : [content];
}
/** Left to itself, the mode depends on the controller's version of Helm, and on how the release was installed. */
function helmChartApplier(specs) {
    const setting = specs.map(({ serverSide }) => (0,_declared_index_js__WEBPACK_IMPORTED_MODULE_10__/* .textOf */ .b6)(serverSide)).findLast(Boolean);
    return {
        mode: setting === 'true' ? 'server-side' : setting === 'false' ? 'client-side' : 'unknown',
        chart: true,
        // The API server gives a HelmChartConfig the default policy too, and that beats the HelmChart's own.
        reinstalls: (specs.at(-1)?.failurePolicy ?? 'reinstall') === 'reinstall',
    };
}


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

/***/ 32288:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FI: () => (/* binding */ ciphertextsIn),
/* harmony export */   GB: () => (/* binding */ dataEntriesOf),
/* harmony export */   JZ: () => (/* binding */ WHOLE_FILE),
/* harmony export */   O5: () => (/* binding */ inheritedCiphertexts),
/* harmony export */   OE: () => (/* binding */ ciphertextOf),
/* harmony export */   hj: () => (/* binding */ withoutCiphertext)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _collections_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68401);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83669);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46472);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46202);





function isEncrypted(text) {
    return text.startsWith('ENC[');
}
const mayHoldCiphertext = (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_1__/* .memoized */ .x)((values) => JSON.stringify(values).includes('"ENC['));
/** SOPS keeps a file's keys readable. Ciphertext can change when the value does not, so it is never rendered. */
function withoutCiphertext(values) {
    const encrypted = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .stringAt */ .bX)(values, 'sops', 'mac') !== undefined;
    const content = Object.fromEntries(Object.entries(values).filter(([key]) => !encrypted || key !== 'sops'));
    if (!mayHoldCiphertext(values))
        return content;
    const plain = (0,_render_index_js__WEBPACK_IMPORTED_MODULE_3__/* .mapStrings */ .to)(content, (text, path) => isEncrypted(text) ? (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__/* .unknownValue */ .Uo)((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .formatPath */ .jV)(path)) : text);
    return (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(plain) ? plain : {};
}
/** The key in `Ciphertexts` for values files that are encrypted whole, and so have no stand-ins. */
const WHOLE_FILE = '*';
/** The ciphertexts behind the stand-ins that `withoutCiphertext` makes. */
function ciphertextsIn(values) {
    const found = {};
    if (!mayHoldCiphertext(values))
        return found;
    (0,_render_index_js__WEBPACK_IMPORTED_MODULE_3__/* .mapStrings */ .to)(values, (text, path) => {
        if (isEncrypted(text) && path[0] !== 'sops')
            found[(0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__/* .unknownValue */ .Uo)((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .formatPath */ .jV)(path))] = digestOf(text);
        return text;
    });
    return found;
}
/** The ciphertext of an entry that cannot be read, under `standIn`. None for a value that is kept elsewhere. */
function ciphertextOf(source, key, standIn) {
    const [text] = [['stringData'], ['data'], ['spec', 'encryptedData']].flatMap((path) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .stringAt */ .bX)(source?.body, ...path, key) ?? []);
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
function dataEntriesOf({ kind, body }) {
    if (kind === 'SealedSecret')
        return hidden(Object.keys((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .objectAt */ .lJ)(body, 'spec', 'encryptedData') ?? {}));
    if (kind === 'ExternalSecret')
        return externalEntries((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .objectAt */ .lJ)(body, 'spec'));
    const read = (field, base64) => Object.entries((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .objectAt */ .lJ)(body, field) ?? {}).map(([key, value]) => {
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
    const template = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .objectAt */ .lJ)(spec, 'target', 'template');
    const templated = Object.keys((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .objectAt */ .lJ)(template, 'data') ?? {});
    if ((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .listAt */ .gT)(template, 'templateFrom').length > 0)
        return undefined;
    if (templated.length > 0 && template?.mergePolicy !== 'Merge')
        return hidden(templated);
    if ((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .listAt */ .gT)(spec, 'dataFrom').length > 0)
        return undefined;
    return hidden([
        ...templated,
        ...(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .objectsAt */ .yR)(spec, 'data').map((entry) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .stringAt */ .bX)(entry, 'secretKey') ?? ''),
    ]);
}
function hidden(keys) {
    return new Map(keys.map((key) => [key, undefined]));
}


/***/ }),

/***/ 90508:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $w: () => (/* binding */ TemplateError),
/* harmony export */   CA: () => (/* binding */ sortedEntries),
/* harmony export */   Im: () => (/* binding */ isEmpty),
/* harmony export */   Pf: () => (/* binding */ asFloat),
/* harmony export */   SZ: () => (/* binding */ printf),
/* harmony export */   aB: () => (/* binding */ toJson),
/* harmony export */   aR: () => (/* binding */ printsWithExponent),
/* harmony export */   fE: () => (/* binding */ toText),
/* harmony export */   ws: () => (/* binding */ scalarText),
/* harmony export */   xi: () => (/* binding */ limitSize),
/* harmony export */   yy: () => (/* binding */ print)
/* harmony export */ });
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46202);
// The values of a running template, and how Go tests and prints them.

class TemplateError extends Error {
    kind;
    /** In the outermost template. */
    line;
    /**
     * `syntax`: the message names what is wrong, such as `an unexpected "end"`.
     * `unsupported`: Go may well run it, and the message names what we cannot evaluate, such as `"genCA"`.
     * `failed`: Go stops too, and the message is a clause that says why.
     */
    constructor(kind, message) {
        super(message);
        this.kind = kind;
    }
}
const MAX_SIZE = 2_000_000;
/** To be called before making a text or list whose size is a product. */
function limitSize(size) {
    if (!(size <= MAX_SIZE))
        throw new TemplateError('unsupported', 'a very large value');
}
function isEmpty(value) {
    return typeof value === 'object' && value !== null ? Object.keys(value).length === 0 : !value;
}
/** As an action prints a value. */
function print(value) {
    return value === undefined || value === null ? '<no value>' : toText(value);
}
/** A key, a name or a message. Nothing has measured these, and a list may be vast or hold itself. */
function scalarText(value) {
    if (typeof value !== 'object' || value === null)
        return String(value ?? '');
    throw new TemplateError('failed', 'it passes a list or map where a string belongs');
}
/** As Go's `%v` does. */
function toText(value) {
    if (value === undefined || value === null)
        return '<nil>';
    if (Array.isArray(value))
        return `[${value.map(toText).join(' ')}]`;
    if (typeof value === 'number')
        return numberText(value);
    if (!(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value))
        return String(value);
    const entries = sortedEntries(value).map(([key, item]) => `${key}:${toText(item)}`);
    return `map[${entries.join(' ')}]`;
}
/** Whether Go prints a float of this value in a form such as `1e+06`. */
function printsWithExponent(value) {
    return value !== 0 && (Math.abs(value) >= 1e6 || Math.abs(value) < 1e-4);
}
/** A whole number counts as an integer, so this refuses a whole float that Go would print differently. */
function asFloat(value) {
    if (Number.isInteger(value) && printsWithExponent(value))
        throw new TemplateError('unsupported', 'a float of a million or more');
    return value;
}
function numberText(value) {
    if (Number.isInteger(value) || !printsWithExponent(value))
        return String(value);
    return value.toExponential().replace(/e([-+])(\d)$/, 'e$10$2');
}
/** Go ranges over a map, and prints one, in the order of its keys. */
function sortedEntries(map) {
    return Object.entries(map).sort(([left], [right]) => (left < right ? -1 : 1));
}
function toJson(value, indent) {
    const sorted = (_, item) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(item) ? Object.fromEntries(sortedEntries(item)) : item;
    return JSON.stringify(value ?? null, sorted, indent);
}
function printf(format, ...values) {
    let next = 0;
    const printed = toText(format).replace(/%([-0]?)([1-9]\d{0,2})?(?:\.(\d))?(.?)/gs, (whole, ...parts) => {
        const [flag, width = '0', precision, verb = ''] = parts;
        if (verb === '%')
            return '%';
        if (next >= values.length)
            return `%!${verb}(MISSING)`;
        const text = formatted(values[next++], verb, precision);
        if (text === undefined)
            throw new TemplateError('unsupported', `the format ${whole}`);
        return flag === '-' ? text.padEnd(Number(width)) : text.padStart(Number(width), flag || ' ');
    });
    if (next < values.length)
        throw new TemplateError('unsupported', 'a format with too many arguments');
    return printed;
}
/** Undefined also where the verb does not fit the value, since Go then prints the value's type. */
function formatted(value, verb, precision) {
    if (verb === 'f' && typeof value === 'number' && !Number.isInteger(value))
        return value.toFixed(Number(precision ?? 6));
    if (precision !== undefined)
        return undefined;
    if (verb === 'q' && typeof value === 'string')
        return JSON.stringify(value);
    const fits = verb === 'v' ||
        (verb === 's' && typeof value === 'string') ||
        (verb === 'd' && Number.isInteger(value)) ||
        (verb === 't' && typeof value === 'boolean');
    return fits ? toText(value) : undefined;
}


/***/ })

};
