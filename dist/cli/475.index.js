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
/* harmony import */ var _repo_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25092);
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

/***/ 5422:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E1: () => (/* binding */ GOBWAS),
/* harmony export */   FX: () => (/* binding */ globTest),
/* harmony export */   Ls: () => (/* binding */ GO_PATH),
/* harmony export */   XJ: () => (/* binding */ PATHSPEC),
/* harmony export */   YH: () => (/* binding */ DOUBLESTAR)
/* harmony export */ });
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27010);
// The glob dialects of Flux and Argo CD. No JavaScript library reads them alike, and a match here takes
// at most the pattern's length times the path's, where a regular expression could take for ever.

/** gobwas/glob without separators: a directory source's `include` and `exclude`, and `ignoreDifferences`. */
const GOBWAS = { stopsAtSlash: false, doubleStar: false, braces: true, negation: '!' };
/** Go's `path.Match`: the git directory generator, and each step of a `.sourceignore` pattern. */
const GO_PATH = { stopsAtSlash: true, doubleStar: false, braces: false, negation: '^' };
/** bmatcuk/doublestar: values files. */
const DOUBLESTAR = { stopsAtSlash: true, doubleStar: true, braces: true, negation: '!^' };
/** A pathspec of `git ls-files`: the git file generator. */
const PATHSPEC = { stopsAtSlash: false, doubleStar: false, braces: false, negation: '!^' };
const MAX_LENGTH = 4096;
const MAX_NESTING = 32;
/** Tests whole paths against a glob. A malformed one matches nothing, as in Go. */
function globTest(pattern, dialect) {
    if (pattern.length > MAX_LENGTH)
        throw (0,_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .broken */ .mw)(`a pattern has more than ${MAX_LENGTH} characters. Shorten it.`);
    if (!/[*?[{\\]/.test(pattern))
        return (path) => path === pattern;
    const parts = new Parser(Array.from(pattern), dialect).sequence(0);
    const prefix = /^[^*?[{\\]*/.exec(pattern)?.[0].replace(/\/$/, '') ?? '';
    return (path) => {
        if (!parts || !path.startsWith(prefix))
            return false;
        const characters = Array.from(path);
        return advance(parts, characters, [0]).at(-1) === characters.length;
    };
}
/** The offsets, rising, at which `parts` can end if they begin at one of `starts`. */
function advance(parts, text, starts) {
    let offsets = starts;
    for (const part of parts) {
        if (offsets.length === 0)
            break;
        offsets = step(part, text, offsets);
    }
    return offsets;
}
function step(part, text, offsets) {
    if (part.type === 'one')
        return offsets.filter((at) => at < text.length && part.accepts(text[at] ?? '')).map((at) => at + 1);
    if (part.type === 'choice') {
        const ends = part.choices.flatMap((choice) => advance(choice, text, offsets));
        return [...new Set(ends)].sort((left, right) => left - right);
    }
    const ends = [];
    for (const start of offsets) {
        for (let at = start; at > (ends.at(-1) ?? -1) && at <= text.length; at++) {
            ends.push(at);
            if (part.stopsAtSlash && text[at] === '/')
                break;
        }
    }
    return ends;
}
function literal(expected) {
    return { type: 'one', accepts: (character) => character === expected };
}
/** Each method gives undefined for a malformed pattern. */
class Parser {
    pattern;
    dialect;
    at = 0;
    constructor(pattern, dialect) {
        this.pattern = pattern;
        this.dialect = dialect;
    }
    sequence(depth) {
        const parts = [];
        while (this.at < this.pattern.length && !(depth > 0 && ',}'.includes(this.pattern[this.at] ?? ''))) {
            const part = this.part(depth);
            if (!part)
                return undefined;
            parts.push(part);
        }
        return parts;
    }
    part(depth) {
        if (this.pattern[this.at] === '*')
            return this.stars();
        if (this.take('?'))
            return this.wildcard(() => true);
        if (this.take('['))
            return this.characterClass();
        if (this.dialect.braces && this.take('{'))
            return depth < MAX_NESTING ? this.choice(depth + 1) : undefined;
        const character = this.character();
        return character === undefined ? undefined : literal(character);
    }
    stars() {
        const start = this.at;
        while (this.pattern[this.at] === '*')
            this.at++;
        const isStep = [this.pattern[start - 1], this.pattern[this.at]].every((side = '/') => side === '/');
        if (!this.dialect.doubleStar || !isStep || this.at - start !== 2)
            return { type: 'run', stopsAtSlash: this.dialect.stopsAtSlash };
        const anything = { type: 'run', stopsAtSlash: false };
        return this.take('/') ? { type: 'choice', choices: [[], [anything, literal('/')]] } : anything;
    }
    choice(depth) {
        const choices = [];
        do {
            const parts = this.sequence(depth);
            if (!parts)
                return undefined;
            choices.push(parts);
        } while (this.take(','));
        return this.take('}') ? { type: 'choice', choices } : undefined;
    }
    characterClass() {
        const negated = Array.from(this.dialect.negation).some((mark) => this.take(mark));
        const ranges = [];
        while (ranges.length === 0 || !this.take(']')) {
            const low = this.character();
            const high = this.pattern[this.at + 1] !== ']' && this.take('-') ? this.character() : low;
            if (low === undefined || high === undefined)
                return undefined;
            ranges.push([low, high]);
        }
        return this.wildcard((found) => negated !== ranges.some(([low, high]) => low <= found && found <= high));
    }
    wildcard(accepts) {
        const { stopsAtSlash } = this.dialect;
        return { type: 'one', accepts: (found) => !(stopsAtSlash && found === '/') && accepts(found) };
    }
    character() {
        this.take('\\');
        return this.pattern[this.at++];
    }
    take(expected) {
        if (this.pattern[this.at] !== expected)
            return false;
        this.at++;
        return true;
    }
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


/***/ }),

/***/ 88947:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G0: () => (/* binding */ ACTION_MASK),
/* harmony export */   Sz: () => (/* binding */ lineInTemplate),
/* harmony export */   yt: () => (/* binding */ TemplateDocument)
/* harmony export */ });
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40296);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32117);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46202);
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78139);


/** Stands for each character of an action in a document's outline. */
const ACTION_MASK = '\0';
/** The width that an action gives to `indent` or `nindent`. */
const PRINTED_INDENT = /(\bn?indent\s+)(\d+)/;
/** The lines of one YAML document in a template's source, and the template's blocks around them. */
class TemplateDocument {
    lines;
    offsets;
    blocks;
    outline;
    constructor(
    /** All lines of the file, without line ends. */
    lines, offsets, blocks, 
    /** The document's own lines, without those that hold only actions. */
    outline) {
        this.lines = lines;
        this.offsets = offsets;
        this.blocks = blocks;
        this.outline = outline;
    }
    static allIn(text) {
        const lines = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .splitLines */ .uz)(text);
        let offset = 0;
        const offsets = [0, ...lines.map((line) => (offset += line.length))];
        const { actions, blocks } = (0,_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .parseOrText */ .Gb)(text);
        const outlines = [[]];
        for (const line of (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .outlineOf */ .W)(maskedLines(text, actions))) {
            // Named templates follow one another without a separator.
            const startsAnother = line.path.join() === 'apiVersion' && outlines.at(-1)?.some(({ key }) => key === 'spec');
            if (line.value.startsWith('---') || startsAnother)
                outlines.push([]);
            outlines.at(-1)?.push(line);
        }
        const bare = lines.map((line) => line.replace(/\r?\n$/, ''));
        return outlines.map((outline) => new TemplateDocument(bare, offsets, blocks, outline));
    }
    /** The documents that are of this kind, or whose kind an action prints. */
    static ofKind(text, kind) {
        const isOfKind = ({ path, value }) => path.join() === 'kind' && (value.includes(kind) || value.includes(ACTION_MASK));
        return TemplateDocument.allIn(text).filter(({ outline }) => outline.some(isOfKind));
    }
    /** By how many columns it indents each level. */
    get indentStep() {
        return this.outline.find(({ path }) => path.length === 2)?.indent || 2;
    }
    /** The line of a field's key. */
    find(field) {
        return this.outline.find(({ key, path }) => key !== undefined && path.length === field.length && (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .startsWith */ .w1)(path, field));
    }
    /** The lines below a key that belong to it. */
    linesUnder(parent) {
        const after = this.outline.filter(({ index }) => index > parent.index);
        const end = after.findIndex(({ indent, path }) => indent <= parent.indent && path[parent.path.length] !== '-');
        return end < 0 ? after : after.slice(0, end);
    }
    /** The blocks that are open where a line starts, outermost first. Each is its branches so far. */
    blocksAt(index) {
        const offset = this.offsets[index] ?? Infinity;
        return this.blocks
            .filter(({ branches: [first], end }) => first && first.start < offset && offset <= end)
            .map(({ branches }) => branches.filter(({ start }) => start < offset));
    }
    /** The line after a field, with the actions that print into it and those that close its own blocks. */
    endOf(line) {
        const depth = this.blocksAt(line.index).length;
        let end = (this.linesUnder(line).at(-1) ?? line).index + 1;
        for (; end < this.lines.length; end++) {
            const text = this.lines[end] ?? '';
            const indent = Number(PRINTED_INDENT.exec(text)?.[2] ?? text.search(/\S/));
            const printsInto = /^\s*\{\{/.test(text) && indent > line.indent && this.blocksAt(end + 1).length >= depth;
            if (this.blocksAt(end).length <= depth && !printsInto)
                break;
        }
        return end;
    }
    /** The column of a key's children, whether they are written out or an action prints them. */
    childIndent(parent) {
        const child = this.linesUnder(parent).find(({ path }) => path.length === parent.path.length + 1);
        const printed = PRINTED_INDENT.exec(this.lines.slice(parent.index, this.endOf(parent)).join('\n'));
        return child?.indent ?? Number(printed?.[2] ?? parent.indent + this.indentStep);
    }
    /** A field's lines, moved to another column along with what its actions print. */
    copyOf(line, column) {
        const shift = column - line.indent;
        return this.lines
            .slice(line.index, this.endOf(line))
            .map((text) => text
            .replace(/^ +/, (margin) => ' '.repeat(Math.max(0, margin.length + shift)))
            .replace(PRINTED_INDENT, (_, call, width) => `${call}${Number(width) + shift}`));
    }
}
/** The 1-based line of an object's field in its template, or of the nearest parent that is written out. */
function lineInTemplate(text, kind, field) {
    const documents = TemplateDocument.allIn(text);
    const isKindLine = ({ path, value }) => path.join() === 'kind' && value === kind;
    const document = documents.find(({ outline }) => outline.some(isKindLine)) ??
        documents.find((each) => each.find(field.slice(0, 1)));
    if (!document)
        return 1;
    let line = document.outline.find(isKindLine);
    // Each branch of an `if` may have its own kind and metadata, so the lines after this kind come first.
    const start = line ? document.outline.indexOf(line) : 0;
    let inside = [...document.outline.slice(start), ...document.outline.slice(0, start)];
    // A template may print any number of a list's items, so the first item that has the key stands for all.
    for (const [depth, step] of field.filter((each) => typeof each === 'string').entries()) {
        const found = inside.find(({ key, path }) => key === step && path.filter((each) => each !== '-').length === depth + 1);
        if (!found)
            break;
        [line, inside] = [found, document.linesUnder(found)];
    }
    return (line?.index ?? 0) + 1;
}
/** The lines with their actions masked. One that holds only actions is blank. */
function maskedLines(text, actions) {
    const pieces = actions.map(({ start, end }, index) => text.slice(actions[index - 1]?.end ?? 0, start) + text.slice(start, end).replace(/[^\n]/g, ACTION_MASK));
    const masked = pieces.join('') + text.slice(actions.at(-1)?.end ?? 0);
    return masked.split('\n').map((line) => (/^[\s\0]*$/.test(line) ? '' : line));
}


/***/ }),

/***/ 78139:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cb: () => (/* binding */ TemplateSyntaxError),
/* harmony export */   Gb: () => (/* binding */ parseOrText),
/* harmony export */   QC: () => (/* binding */ parseTemplate)
/* harmony export */ });
/* harmony import */ var _scan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78703);

/** Its message names what is wrong, such as `an unexpected "end"`, and quotes none of the template's strings. */
class TemplateSyntaxError extends Error {
}
/** Bounds the recursion of everything that walks the tree. */
const MAX_NESTING = 100;
const SPACE = ' \t\r\n';
const CONSTANTS = new Map(Object.entries({ true: true, false: false, nil: null }));
const ESCAPES = new Map(Object.entries({ a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' }));
/** Throws a `TemplateSyntaxError`. Unlike Go, it does not ask whether the functions and variables exist. */
function parseTemplate(text) {
    const actions = (0,_scan_js__WEBPACK_IMPORTED_MODULE_0__/* .scanActions */ .P)(text);
    const root = [];
    const defines = new Map();
    const blocks = [];
    const open = [];
    for (const [index, action] of actions.entries()) {
        if (action.isMalformed)
            throw new TemplateSyntaxError('a malformed action');
        const block = open.at(-1);
        const body = block?.branches.at(-1)?.body ?? root;
        body.push(textBetween(text, actions[index - 1], action));
        const [keyword, next] = action.tokens.map((token) => token.text);
        const branch = (type, skipped) => ({
            ...statementOf(action, skipped),
            keyword: type,
            start: action.start,
            body: [],
        });
        const opened = (first) => {
            const made = { branches: [first], end: text.length };
            if (open.push(made) > MAX_NESTING)
                throw new TemplateSyntaxError('very deep nesting');
            blocks.push(made);
            return made;
        };
        if (keyword === 'if' || keyword === 'with' || keyword === 'range')
            body.push(opened(branch(keyword, 1)));
        else if (keyword === 'define' || keyword === 'block') {
            const named = branch('define', 1);
            defines.set(unquote(next ?? ''), named.body);
            opened(named);
            // `block` defines a template and calls it.
            const call = [{ type: 'function', name: 'template' }, ...(named.pipeline[0] ?? [])];
            if (keyword === 'block')
                body.push({ ...statementOf(action, 1), pipeline: [call] });
        }
        else if (keyword === 'else' && block) {
            block.branches.push(next === 'if' || next === 'with' ? branch(next, 2) : branch(keyword, 1));
        }
        else if (keyword === 'end' && block) {
            block.end = action.start;
            open.pop();
        }
        else if (keyword !== undefined)
            body.push(statementOf(action, 0));
    }
    if (open.length > 0)
        throw new TemplateSyntaxError('a block without an "end"');
    root.push(textBetween(text, actions.at(-1), undefined));
    return { body: root, defines, actions, blocks };
}
/** For a file that Helm may never have parsed. If it is not a template, it is all text. */
function parseOrText(text) {
    try {
        return parseTemplate(text);
    }
    catch (error) {
        if (!(error instanceof TemplateSyntaxError))
            throw error;
        return { body: [text], defines: new Map(), actions: [], blocks: [] };
    }
}
/** Go trims fewer characters than JavaScript does. */
function textBetween(text, before, after) {
    let [start, end] = [before?.end ?? 0, after?.start ?? text.length];
    while (before?.trimsAfter && start < end && SPACE.includes(text.charAt(start)))
        start++;
    while (after?.trimsBefore && start < end && SPACE.includes(text.charAt(end - 1)))
        end--;
    return text.slice(start, end);
}
/** What an action says after its first `skipped` tokens. */
function statementOf({ tokens, code }, skipped) {
    const head = tokens.slice(skipped, skipped + 4).map(({ text }) => text);
    const assignment = head.slice(0, head.findIndex((text) => text === ':=' || text === '=') + 1);
    const rest = tokens.slice(skipped + assignment.length).reverse();
    const source = code.slice((rest.at(-1)?.start ?? Infinity) - (tokens[0]?.start ?? 0));
    return {
        variables: assignment.filter((text) => text.startsWith('$')),
        declares: assignment.at(-1) === ':=',
        pipeline: rest.length > 0 ? takePipeline(rest, 0) : [],
        source,
    };
}
/** Pops tokens, which are in reverse order, up to the end or the parenthesis that closes this depth. */
function takePipeline(tokens, depth) {
    if (depth > MAX_NESTING)
        throw new TemplateSyntaxError('very deep nesting');
    const commands = [[]];
    let token = tokens.pop();
    for (; token && token.text !== ')'; token = tokens.pop()) {
        if (token.text === '|')
            commands.push([]);
        else
            commands.at(-1)?.push(takeOperand(token, tokens, depth));
    }
    if (Boolean(token) !== depth > 0)
        throw new TemplateSyntaxError('an unmatched parenthesis');
    // Go passes over a `|` at the end.
    if (commands.length > 1 && commands.at(-1)?.length === 0)
        commands.pop();
    if (commands.some((command) => command.length === 0))
        throw new TemplateSyntaxError('an empty command');
    return commands;
}
function takeOperand({ text }, tokens, depth) {
    if (/^([=,:]|(else|end)$)/.test(text))
        throw new TemplateSyntaxError(`an unexpected "${text}"`);
    const value = literalOf(text);
    if (value !== undefined)
        return { type: 'literal', value };
    const inner = text === '(' ? takePipeline(tokens, depth + 1) : undefined;
    const fields = /^\../.test(text) ? [text.slice(1)] : [];
    while (tokens.at(-1)?.isAttached && tokens.at(-1)?.text.startsWith('.')) {
        fields.push(tokens.pop()?.text.slice(1) ?? '');
    }
    if (inner)
        return { type: 'chain', base: inner, fields };
    if (/^[.$]/.test(text))
        return { type: 'chain', base: text.startsWith('.') ? '.' : text, fields };
    const call = { type: 'function', name: text };
    return fields.length > 0 ? { type: 'chain', base: [[call]], fields } : call;
}
function literalOf(text) {
    if (/^["`]/.test(text))
        return unquote(text);
    if (text.startsWith("'"))
        return unquote(text).codePointAt(0);
    if (!/^[-+]?\.?\d/.test(text))
        return CONSTANTS.get(text);
    const digits = text.replace(/^[-+]|_/g, '').replace(/^0(?=[0-7]+$)/, '0o');
    return text.startsWith('-') ? -Number(digits) : Number(digits);
}
function unquote(text) {
    if (text.startsWith('`'))
        return text.slice(1, -1).replaceAll('\r', '');
    return text.slice(1, -1).replace(/\\(x\w\w|u\w{4}|U\w{8}|[0-7]{3}|.)/g, (escape, name) => {
        if (name.length === 1)
            return ESCAPES.get(name) ?? name;
        const code = /^\d/.test(name) ? parseInt(name, 8) : parseInt(name.slice(1), 16);
        return code <= 0x10ffff ? String.fromCodePoint(code) : escape;
    });
}


/***/ }),

/***/ 78703:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ scanActions)
/* harmony export */ });
const SPACE = /[ \t\r\n]*/y;
const TOKEN = new RegExp([
    /"[^"\\\n]*(?:\\.[^"\\\n]*)*"/,
    /`[^`]*`/,
    /'(?:[^'\\\n]|\\.[\da-fA-F]{0,8})'/u,
    /[-+]?\.?\d(?:[eEpP][-+]|[\w.])*/,
    /[$.\p{L}_][\p{L}\p{Nd}_]*/u,
    /:=|[=|(),]/,
]
    .map(({ source }) => source)
    .join('|'), 'uy');
/** Finds the actions as Go's lexer does: a `}}` in a string or a comment closes nothing. Takes any text. */
function scanActions(text) {
    const actions = [];
    for (let start = text.indexOf('{{'); start >= 0; start = text.indexOf('{{', actions.at(-1)?.end)) {
        actions.push(actionAt(text, start));
    }
    return actions;
}
function actionAt(text, start) {
    // Without the white space, the dash is a minus sign.
    const trimsBefore = /^-[ \t\r\n]/.test(text.slice(start + 2, start + 4));
    let at = start + (trimsBefore ? 4 : 2);
    if (text.startsWith('/*', at))
        at = after(text, '*/', at + 2);
    const codeStart = at;
    const tokens = [];
    for (;;) {
        const space = matchAt(SPACE, text, at);
        at += space.length;
        const token = matchAt(TOKEN, text, at);
        if (token === '')
            break;
        tokens.push({ text: token, start: at, isAttached: space === '' });
        at += token.length;
    }
    const trimsAfter = /^[ \t\r\n]-\}\}/.test(text.slice(at - 1, at + 3));
    const isMalformed = !trimsAfter && !text.startsWith('}}', at);
    const end = after(text, '}}', at);
    const code = text.slice(codeStart, isMalformed ? end : at).trim();
    return { start, end, code, tokens, trimsBefore, trimsAfter, isMalformed };
}
function matchAt(pattern, text, at) {
    pattern.lastIndex = at;
    return pattern.exec(text)?.[0] ?? '';
}
/** The offset after the next `closer`, or else the end of the text. */
function after(text, closer, from) {
    const found = text.indexOf(closer, from);
    return found < 0 ? text.length : found + closer.length;
}


/***/ }),

/***/ 74284:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ findSource),
/* harmony export */   x: () => (/* binding */ locate)
/* harmony export */ });
/* harmony import */ var _gotemplate_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88947);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37921);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35132);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46202);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(75035);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88958);




const writtenIn = (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__/* .memoized */ .x)(() => new Map());
/** The document behind a rendered object, through name prefixes and suffixes. None for a Helm template. */
async function findSource(tree, object) {
    const { origin } = object;
    if (!origin)
        return undefined;
    const { file } = origin;
    if (origin.document !== undefined)
        return { file, document: origin.document, path: origin.path ?? [] };
    const documents = await (0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .documentsOf */ .uo)(tree, file).catch(() => []);
    const ofKind = (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__/* .cached */ .PO)(writtenIn(documents), JSON.stringify([file, object.namespace, object.kind]), () => documents
        .flatMap((body, document) => (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_2__/* .manifestsIn */ .IK)(body, object.namespace, { file, document }))
        .filter(({ kind }) => kind === object.kind));
    const nameScore = ({ name, namespace }) => name.length * 2 + Number(namespace === object.namespace);
    const named = ofKind
        .filter(({ name }) => object.name.includes(name))
        .sort((a, b) => nameScore(b) - nameScore(a));
    const best = named[0] ?? (ofKind.length === 1 ? ofKind[0] : undefined);
    return best?.origin?.document === undefined
        ? undefined
        : { file, document: best.origin.document, path: best.origin.path ?? [] };
}
/** The source line nearest to a field of a rendered object. */
async function locate(tree, object, path) {
    const file = object.origin?.file;
    if (file === undefined || !tree.has(file))
        return undefined;
    if (object.origin?.line !== undefined)
        return { file: tree.realPath(file), line: object.origin.line };
    const textFile = await tree.textFile(file);
    const source = await findSource(tree, object);
    const line = source
        ? textFile.lineOf(source.document, [...source.path, ...path])
        : ((await generatorLine(tree, file, object)) ?? (0,_gotemplate_index_js__WEBPACK_IMPORTED_MODULE_3__/* .lineInTemplate */ .Sz)(textFile.text, object.kind, path));
    return { file: tree.realPath(file), line };
}
async function generatorLine(tree, file, { kind, name }) {
    const list = kind === 'Secret' ? 'secretGenerator' : 'configMapGenerator';
    const [content] = await (0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .documentsOf */ .uo)(tree, file).catch(() => []);
    const index = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_4__/* .objectsAt */ .yR)(content, list).findIndex((generator) => name.includes((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_4__/* .stringAt */ .bX)(generator, 'name') ?? '\0'));
    return index < 0 ? undefined : (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_5__/* .lineOf */ .c)(await tree.readText(file), 0, [list, index]);
}


/***/ }),

/***/ 46472:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D3: () => (/* binding */ mergeValues),
/* harmony export */   FV: () => (/* binding */ parseSetKey),
/* harmony export */   Qc: () => (/* binding */ parseValues),
/* harmony export */   h7: () => (/* binding */ withValueAt),
/* harmony export */   to: () => (/* binding */ mapStrings),
/* harmony export */   u4: () => (/* binding */ RANDOM_VALUE)
/* harmony export */ });
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83669);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46202);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42523);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27010);



/** Stands for a value that a deployer makes anew for each deploy, such as the time in a helmfile's template. */
const RANDOM_VALUE = (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__/* .unknownValue */ .Uo)('RANDOM_VALUE');
/** Helm's own bound on a list index. */
const MAX_INDEX = 65_536;
const MAX_STEPS = 30;
/** Merges as Helm merges values files: maps deeply, and anything else by replacing it. */
function mergeValues(lower, upper) {
    const merged = Object.entries(upper).map(([key, value]) => {
        const below = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(lower, [key]);
        return [key, (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(below) && (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value) ? mergeValues(below, value) : value];
    });
    return { ...lower, ...Object.fromEntries(merged) };
}
/** Reads values that a field holds as text. The error quotes none of it, as it may be secret. */
function parseValues(text, what) {
    const documents = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .documentsIfValid */ .iq)(text);
    const values = documents && (documents.find((document) => document !== null) ?? {});
    if ((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(values))
        return values;
    throw (0,_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .broken */ .mw)(`${what} is not a valid YAML mapping. Correct it.`);
}
/** The steps of a key in Helm's `--set` syntax, such as `pod.labels.app\.io/name` or `env[0].value`. */
function parseSetKey(key) {
    const path = [...key.matchAll(/\[(\d+)\]|((?:\\.|[^.[\\])+)/g)].map(([, index, name = '']) => index === undefined ? name.replace(/\\(.)/g, '$1') : Number(index));
    const tooLarge = path.length > MAX_STEPS || path.some((step) => typeof step === 'number' && step > MAX_INDEX);
    if (typeof path[0] !== 'string' || tooLarge)
        throw (0,_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .broken */ .mw)(`"${key}" is not a key that Helm can set. Correct it.`);
    return path;
}
function withValueAt(root, path, value) {
    const place = (holder, [step, ...rest]) => {
        if (step === undefined)
            return value;
        const child = place((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(holder, [step]), rest);
        if (typeof step === 'string')
            return { ...((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(holder) ? holder : {}), [step]: child };
        const items = Array.isArray(holder) ? holder : [];
        const length = Math.max(items.length, step + 1);
        return Array.from({ length }, (_, index) => (index === step ? child : (items[index] ?? null)));
    };
    const placed = place(root, path);
    return (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(placed) ? placed : root;
}
/** A copy with every string, keys apart, replaced. */
function mapStrings(value, change, path = []) {
    if (typeof value === 'string')
        return change(value, path);
    if (Array.isArray(value))
        return value.map((item, index) => mapStrings(item, change, [...path, index]));
    if (!(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value))
        return value;
    return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, mapStrings(child ?? null, change, [...path, key])]));
}


/***/ })

};
