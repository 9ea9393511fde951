export const id = 304;
export const ids = [304];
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

/***/ 25499:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pu: () => (/* binding */ templateFailure),
/* harmony export */   UK: () => (/* binding */ dialectWithUnknowns),
/* harmony export */   us: () => (/* binding */ standIn)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _gotemplate_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90508);
/* harmony import */ var _gotemplate_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(94645);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83669);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46472);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27010);
// Go templates in which some values cannot be known, such as those of environment variables.




const words = (text) => new Set(text.split(' '));
/** They hand a stand-in on as it is. */
const KEEPS = words('append cat dict indent kindIs list nindent prepend print printf println quote required squote toJson toRawJson toString toYaml trim tuple');
/** From an unknown text they make another. */
const DERIVES = words('add atoi b64dec b64enc base dir div int int64 lower mul nospace regexFind regexReplaceAll regexReplaceAllLiteral replace sha1sum sha256sum sub substr title trimAll trimPrefix trimSuffix trunc upper');
/** The position of the one argument that they only store or fall back on. */
const STORES = new Map(Object.entries({ set: 2, setValueAtPath: 1, get: 1 }));
/** They give another result on each call. */
const VOLATILE = /^(?:rand[A-Z]\w*|uuidv4|now|htpasswd|bcrypt)$/;
/** Their result depends on the time zone or the network. */
const LOCAL = words('date dateInZone dateModify getHostByName htmlDate unixEpoch');
/** A chart acts on a switch, a count or a version, so a stand-in would not do for one. */
const SETTING = /^(?:true|false|v?\d[\w.+-]*)$/;
/** A stand-in that changes with whatever decides the value. */
function standIn(name, ...inputs) {
    const digest = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha1').update(JSON.stringify(inputs)).digest('hex').slice(0, 6);
    return (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .unknownValue */ .Uo)(`${name}_${digest}`.toUpperCase());
}
function derived(name, inputs) {
    return JSON.stringify(inputs).includes(_render_index_js__WEBPACK_IMPORTED_MODULE_2__/* .RANDOM_VALUE */ .u4) ? _render_index_js__WEBPACK_IMPORTED_MODULE_2__/* .RANDOM_VALUE */ .u4 : standIn(name, ...inputs);
}
function requireKnown(value) {
    if (typeof value === 'string' && (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(value))
        throw new _gotemplate_index_js__WEBPACK_IMPORTED_MODULE_3__/* .TemplateError */ .$w('unsupported', `the value of ${nameIn(value)}`);
}
/** Only the stand-in, as the text around it may be secret. */
function nameIn(text) {
    return /\$\{([^}]{0,100})\}/.exec((0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .spellUnknowns */ .el)(text))?.[1] ?? 'a variable';
}
/** Sprig's functions and a tool's own. No branch is taken on a stand-in: such a template is not evaluated. */
function dialectWithUnknowns(scope, own) {
    const withDefault = (fallback, value) => {
        if (typeof fallback === 'string' && !SETTING.test(fallback))
            return standIn(nameIn(value), value, fallback);
        scope.doWithout(`the value of ${nameIn(value)}`);
        return fallback;
    };
    const functions = (name) => {
        if (VOLATILE.test(name))
            return () => _render_index_js__WEBPACK_IMPORTED_MODULE_2__/* .RANDOM_VALUE */ .u4;
        if (LOCAL.has(name))
            return (...values) => derived(name, values);
        const call = Object.hasOwn(own, name) ? own[name] : (0,_gotemplate_index_js__WEBPACK_IMPORTED_MODULE_4__/* .standardFunction */ .k)(name);
        return (call &&
            ((...values) => {
                const [first, second] = values;
                const unknown = values.findLast((value, at) => (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(value) && (STORES.get(name) !== at || values.length < 3));
                if (typeof unknown !== 'string' || KEEPS.has(name))
                    return call(...values);
                if (name === 'default')
                    return (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(second) ? withDefault(first, unknown) : call(...values);
                if (name === 'ternary' && !(0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(values[2]))
                    return call(...values);
                if (DERIVES.has(name) || /exec$|^fetchSecretValue$/i.test(name))
                    return derived(nameIn(unknown), [name, ...values]);
                requireKnown(unknown);
                return undefined;
            }));
    };
    return { functions, requireKnown, isStrict: true };
}
/** A missing value may be given on the tool's command line, so only bad syntax is surely the input's fault. */
function templateFailure({ kind, message, line }, { file, line: entryLine }) {
    const place = { file, line: entryLine ?? line };
    if (kind === 'syntax')
        return (0,_render_index_js__WEBPACK_IMPORTED_MODULE_5__/* .broken */ .mw)(`a template here has ${message}. Correct it.`, place);
    const cause = kind === 'failed' ? `fails: ${message}` : `depends on ${message}, which rwo-guard cannot evaluate`;
    return (0,_render_index_js__WEBPACK_IMPORTED_MODULE_5__/* .unsupported */ .qO)(`a template here ${cause}. Render it yourself and pass the output to "rwo-guard diff".`, place);
}


/***/ }),

/***/ 39304:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  resolveBundles: () => (/* binding */ resolveBundles)
});

// EXTERNAL MODULE: ./src/render/documents.ts
var documents = __webpack_require__(88958);
// EXTERNAL MODULE: ./src/render/download/address.ts
var address = __webpack_require__(55089);
// EXTERNAL MODULE: ./src/render/helm/layout.ts
var layout = __webpack_require__(77583);
// EXTERNAL MODULE: ./src/render/failure.ts
var failure = __webpack_require__(27010);
// EXTERNAL MODULE: ./src/repo/paths.ts
var repo_paths = __webpack_require__(25092);
// EXTERNAL MODULE: ./src/yaml/value.ts
var value = __webpack_require__(46202);
// EXTERNAL MODULE: ./src/yaml/positions.ts
var positions = __webpack_require__(75035);
// EXTERNAL MODULE: ./src/deployers/declared/file-scope.ts
var file_scope = __webpack_require__(30745);
// EXTERNAL MODULE: ./src/kubernetes/objects/index.ts + 1 modules
var objects = __webpack_require__(35132);
// EXTERNAL MODULE: ./src/render/kustomize/kustomization.ts
var kustomize_kustomization = __webpack_require__(74405);
// EXTERNAL MODULE: ./src/deployers/declared/documents.ts
var declared_documents = __webpack_require__(33082);
;// CONCATENATED MODULE: ./src/deployers/fleet/manifests.ts
// What Fleet does besides Helm: raw manifests with overlays, and a kustomization on top of a chart.






/** A folder with one of these is another bundle or a chart. */
const MARKERS = ['fleet.yaml', 'fleet.yml', 'Chart.yaml'];
/** The fields of a kustomization that read no file. */
const SELF_CONTAINED = new Set('apiVersion commonAnnotations commonLabels images kind labels metadata namePrefix nameSuffix namespace replicas'.split(' '));
/** A file of an overlay replaces the one of its name, or patches it if its name has `_patch`. */
async function manifestsOf({ scope, folder }, overlays) {
    const { tree } = scope;
    const isOwn = (name) => !name.split('/').some((step) => step.startsWith('.')) &&
        !MARKERS.includes((0,repo_paths/* nameOf */.Vb)(name)) &&
        !(0,repo_paths/* ancestorsOf */.Gw)(name).some((above) => above !== '.' && MARKERS.some((marker) => tree.has((0,repo_paths/* childOf */.GG)(folder, (0,repo_paths/* childOf */.GG)(above, marker)))));
    const names = tree
        .list(folder)
        .filter(repo_paths/* isDataFile */.vM)
        .map((file) => (0,repo_paths/* relativeTo */.Mf)(folder, file))
        .filter(isOwn);
    const files = new Map(names.filter((name) => !name.startsWith('overlays/')).map((name) => [name, (0,repo_paths/* childOf */.GG)(folder, name)]));
    const patches = [];
    for (const prefix of overlays.map((overlay) => `overlays/${(0,declared_documents/* textOf */.b6)(overlay)}/`)) {
        for (const name of names.filter((each) => each.startsWith(prefix))) {
            const [own, file] = [name.slice(prefix.length), (0,repo_paths/* childOf */.GG)(folder, name)];
            if ((0,repo_paths/* nameOf */.Vb)(own).includes('_patch.'))
                patches.push({ name: own.replace(/_patch\.(?=[^/]*$)/, '.'), file });
            else
                files.set(own, file);
        }
    }
    const paths = [...files.values()].filter((file) => !(0,kustomize_kustomization/* isKustomizationName */.ZE)(file));
    if (patches.length === 0)
        return { type: 'plain', files: paths };
    const objectsIn = async (file) => scope.use(file) ? (await (0,documents/* documentsOf */.uo)(tree, file)).flatMap((document) => (0,objects/* manifestsIn */.IK)(document)) : [];
    const entries = patches.map(async ({ name, file }) => {
        scope.use(file);
        const [object] = await objectsIn(files.get(name) ?? (0,repo_paths/* childOf */.GG)(folder, name));
        if (!object)
            throw (0,failure/* broken */.mw)(`there is no ${name} with an object to patch. Correct the name.`, { file });
        const { apiVersion, kind } = object;
        const [patch = null] = await (0,documents/* documentsOf */.uo)(tree, file);
        const whole = (0,value/* isObject */.Gv)(patch)
            ? { apiVersion, kind, ...patch, metadata: { name: object.name, ...(0,value/* objectAt */.lJ)(patch, 'metadata') } }
            : patch;
        return { target: { kind, name: object.name }, patch: JSON.stringify(whole) };
    });
    const kustomization = { patches: await Promise.all(entries), resources: [] };
    for (const file of paths)
        if ((await objectsIn(file)).length > 0)
            kustomization.resources.push((0,repo_paths/* relativeTo */.Mf)(folder, file));
    return { type: 'kustomize', directory: folder, kustomization };
}
/** The kustomization that Fleet passes a chart's output through, with its patch files read. */
async function postRenderersOf(scope, directory) {
    const file = (0,repo_paths/* childOf */.GG)(directory, 'kustomization.yaml');
    const { patches, patchesJson6902, patchesStrategicMerge, resources, ...rest } = await (0,documents/* mappingOf */.GS)(scope.tree, file);
    const others = (0,value/* stringsAt */.kp)(resources).some((name) => name !== 'fleet-manifests.yaml')
        ? 'resources'
        : undefined;
    const field = others ?? Object.keys(rest).find((key) => !SELF_CONTAINED.has(key));
    if (field !== undefined)
        throw (0,failure/* unsupported */.qO)(`a kustomization with "${field}" is not applied on top of a chart. Render it yourself and pass the output to "rwo-guard diff".`, { file });
    const listed = [
        ...[...(0,value/* stringsAt */.kp)(patchesStrategicMerge), ...(0,value/* stringsAt */.kp)(patches)].map((text) => text.includes('\n') ? { patch: text } : { path: text }),
        ...(0,value/* objectsAt */.yR)(patches),
        ...(0,value/* objectsAt */.yR)(patchesJson6902),
    ];
    const inline = listed.map(async (entry) => {
        const path = (0,value/* stringAt */.bX)(entry, 'path');
        return path === undefined
            ? entry
            : { ...entry, path: undefined, patch: await scope.text((0,file_scope/* pathFrom */.Iw)(directory, path)) };
    });
    return [{ ...rest, patches: await Promise.all(inline) }];
}

// EXTERNAL MODULE: ./src/render/values.ts
var render_values = __webpack_require__(46472);
// EXTERNAL MODULE: ./src/yaml/read.ts
var read = __webpack_require__(42523);
// EXTERNAL MODULE: ./src/deployers/declared/templates.ts
var templates = __webpack_require__(25499);
;// CONCATENATED MODULE: ./src/deployers/fleet/values.ts
// A bundle's Helm values. Fleet fills `${ }` from each cluster, so those become stand-ins.





const LABEL = 'global.fleet.clusterLabels.';
const ACTION = /\$\{(?:`([^`]{0,1000})`|[^${}]{0,1000})\}/g;
/** What such a template prints is no single value. */
const STRUCTURE = /\$\{-?\s{0,9}(?:if|range|with)\b|\bto(?:Yaml|Json)\b/;
function valuesFilesOf({ folder }, { fields }) {
    return (0,value/* stringsAt */.kp)(fields, 'helm', 'valuesFiles').map((file) => (0,file_scope/* pathFrom */.Iw)(folder, `./${file}`));
}
async function bundleValues(bundle, isTemplated) {
    const { scope, file, options } = bundle;
    const fill = (text) => {
        if (text.startsWith(LABEL))
            return (0,templates/* standIn */.us)('CLUSTER', text);
        if (!isTemplated || !text.includes('${'))
            return text;
        return STRUCTURE.test(text)
            ? (0,templates/* standIn */.us)('CLUSTER', text)
            : text.replace(ACTION, (action, literal) => literal ?? (0,templates/* standIn */.us)('CLUSTER', action));
    };
    const templated = Object.fromEntries(options.flatMap(({ fields }) => Object.entries((isTemplated && (0,value/* objectAt */.lJ)(fields, 'helm', 'templateValues')) || {})));
    // A key of `templateValues` replaces all that the other values say under it.
    const layerOf = (values) => ({
        values: (0,value/* objectAt */.lJ)((0,render_values/* mapStrings */.to)(Object.fromEntries(Object.entries(values).filter(([key]) => !Object.hasOwn(templated, key))), fill)) ?? {},
    });
    const layers = [];
    const places = [];
    for (const each of options) {
        layers.push(layerOf((0,value/* objectAt */.lJ)(each.fields, 'helm', 'values') ?? {}));
        places.unshift({ file, document: 0, path: [...each.path, 'helm', 'values'] });
        for (const path of valuesFilesOf(bundle, each)) {
            const text = await scope.text(path);
            const isPlain = !text.includes('${') && !text.includes(LABEL) && Object.keys(templated).length === 0;
            layers.push(isPlain ? { file: path } : layerOf(await (0,documents/* mappingOf */.GS)(scope.tree, path)));
            places.unshift({ file: path, document: 0, path: [] });
        }
    }
    const filled = Object.entries(templated).map(([key, template]) => {
        const value = STRUCTURE.test((0,declared_documents/* textOf */.b6)(template))
            ? undefined
            : (0,read/* documentsIfValid */.iq)(fill((0,declared_documents/* textOf */.b6)(template)))?.[0];
        if (value === undefined)
            scope.doWithout(`the value that "templateValues" gives ${key}`);
        return { [key]: value };
    });
    if (filled.length > 0)
        layers.push({ values: filled.reduce(render_values/* mergeValues */.D3) });
    // A Secret is taken to hold credentials. A ConfigMap may well hold the strategy or the claim.
    const references = options.flatMap(({ fields }) => (0,value/* objectsAt */.yR)(fields, 'helm', 'valuesFrom'));
    for (const name of references.flatMap((reference) => (0,value/* stringAt */.bX)(reference, 'configMapKeyRef', 'name') ?? []))
        scope.doWithout(`the values in ConfigMap ${name}`);
    return {
        layers,
        places,
        incomplete: references.length > 0 ? 'its "valuesFrom" are kept in the cluster' : undefined,
    };
}

;// CONCATENATED MODULE: ./src/deployers/fleet/bundle.ts






/** Other tools have a fleet.yaml too. One without any of these keys leaves its folder to ordinary discovery. */
const OWN_KEYS = ['helm', 'kustomize', 'yaml', 'namespace', 'defaultNamespace', 'targetCustomizations'];
const MAX_RELEASE_NAME = 53;
async function resolveBundles(tree, files) {
    const read = files.filter((file) => file.endsWith('.yaml') || !tree.has(file.replace(/yml$/, 'yaml')));
    return (await Promise.all(read.map((file) => resolveBundle(new file_scope/* FileScope */.JC(tree), file)))).flat();
}
async function resolveBundle(outer, file) {
    const folder = (0,repo_paths/* parentOf */.gN)(file);
    let text = '';
    let fields;
    try {
        text = await outer.text(file);
        fields = await (0,documents/* mappingOf */.GS)(outer.tree, file);
    }
    catch (error) {
        if (text && !OWN_KEYS.some((key) => `\n${text}`.includes(`\n${key}:`)))
            return [];
        outer.mayRead(folder);
        return [outer.unresolved(error, { root: file, cluster: '', place: { file } }, [])];
    }
    if (fields.kind !== undefined || !OWN_KEYS.some((key) => key in fields))
        return [];
    const customizations = ['targets', 'targetCustomizations'].flatMap((key) => (0,value/* objectsAt */.yR)(fields, key).map((own, index) => ({ fields: own, path: [key, index] })));
    // A cluster gets the first that matches, and an empty selector matches all.
    const last = customizations.findIndex(({ fields: own }) => matchesAll(own));
    const variants = last < 0 ? [...customizations, undefined] : customizations.slice(0, last + 1);
    const deployments = variants.map(async (variant, index) => {
        if (variant?.fields.doNotDeploy === true)
            return [];
        const scope = outer.inner();
        const bundle = { scope, file, folder, options: [{ fields, path: [] }, ...(variant ? [variant] : [])] };
        const isUncertain = !variant && customizations.some(({ fields: own }) => own.doNotDeploy !== true);
        const identity = {
            entry: {
                kind: 'Bundle',
                name: releaseNameOf(bundle),
                body: { keepResources: isSet(bundle, 'keepResources') },
            },
            place: { file, line: (0,positions/* lineOf */.c)(text, 0, variant?.path ?? ['helm']) },
            root: file,
            cluster: variant ? (0,value/* stringAt */.bX)(variant.fields, 'name') || `target${String(index).padStart(3, '0')}` : '',
            namespace: settingOf(bundle, 'namespace') ?? settingOf(bundle, 'defaultNamespace'),
            applier: applierOf(bundle),
            lenient: isUncertain
                ? 'only a cluster that matches none of the targetCustomizations gets this'
                : undefined,
        };
        try {
            return scope.resolved({ ...identity, ...(await contentOf(bundle)) });
        }
        catch (error) {
            scope.mayRead(folder);
            return [scope.unresolved(error, identity, [])];
        }
    });
    return (await Promise.all(deployments)).flat();
}
function matchesAll({ clusterName, clusterGroup, clusterGroupSelector, clusterSelector, }) {
    const isEmpty = (value) => Object.keys(value ?? {}).length === 0;
    const selector = (0,value/* objectAt */.lJ)(clusterSelector);
    return (selector !== undefined &&
        Object.values(selector).every(isEmpty) &&
        !clusterName &&
        !clusterGroup &&
        !clusterGroupSelector);
}
/** The strongest text that is not empty. */
function settingOf({ options }, ...path) {
    return options.map(({ fields }) => (0,address/* versionText */.KA)((0,value/* valueAt */.fK)(fields, path))).findLast(Boolean);
}
function isSet({ options }, ...path) {
    return options.some(({ fields }) => (0,value/* valueAt */.fK)(fields, path) === true);
}
async function contentOf(bundle) {
    const { scope, folder, options } = bundle;
    for (const file of options.flatMap((each) => valuesFilesOf(bundle, each)))
        scope.use(file);
    const directory = (0,file_scope/* pathFrom */.Iw)(folder, settingOf(bundle, 'kustomize', 'dir') ?? '.');
    const isKustomized = scope.use((0,repo_paths/* childOf */.GG)(directory, 'kustomization.yaml'));
    scope.mayRead(directory);
    const chart = chartOf(bundle);
    if (!chart) {
        const overlays = options.flatMap(({ fields }) => (0,value/* listAt */.gT)(fields, 'yaml', 'overlays'));
        return { recipe: isKustomized ? { type: 'kustomize', directory } : await manifestsOf(bundle, overlays) };
    }
    const { layers, places, incomplete } = await bundleValues(bundle, !isSet(bundle, 'helm', 'disablePreProcess'));
    const postRenderers = isKustomized ? await postRenderersOf(scope, directory) : [];
    const recipe = (0,file_scope/* markIncomplete */.IR)({
        type: 'helm',
        chart,
        releaseName: releaseNameOf(bundle),
        values: layers,
        postRenderers,
        incomplete,
    });
    return { recipe, valuesPlaces: places };
}
function chartOf(bundle) {
    const { scope, folder } = bundle;
    const [chart, repository] = [settingOf(bundle, 'helm', 'chart'), settingOf(bundle, 'helm', 'repo')];
    const version = settingOf(bundle, 'helm', 'version') ?? '*';
    if (chart?.startsWith('oci://'))
        return (0,address/* chartInRegistry */.Ti)(chart, version);
    if (repository?.startsWith('oci://') && !chart)
        return (0,address/* chartInRegistry */.Ti)(repository, version);
    if (repository)
        return { repository, name: chart ?? '', version };
    if (chart === undefined)
        return scope.use((0,repo_paths/* childOf */.GG)(folder, layout/* CHART_FILE */.G1)) ? { directory: folder } : undefined;
    if (!/:|\.tgz$|^(?:github|gitlab|bitbucket)\.\w+\//.test(chart))
        return scope.localChart((0,file_scope/* pathFrom */.Iw)(folder, chart));
    throw (0,failure/* unsupported */.qO)(`its chart, ${(0,address/* displayUrl */.Qy)(chart.replace(/^\w+::/, ''))}, is an archive or lies in another repository. Publish it in a chart repository, or commit it unpacked.`);
}
/** Fleet's default also starts with the name of the GitRepo, which is kept in Rancher. */
function releaseNameOf(bundle) {
    const given = settingOf(bundle, 'helm', 'releaseName');
    const name = (0,value/* stringAt */.bX)(bundle.options[0]?.fields, 'name') ?? bundle.folder;
    const words = name
        .toLowerCase()
        .slice(-MAX_RELEASE_NAME)
        .match(/[a-z0-9]+/g) ?? ['bundle'];
    return given ?? words.join('-');
}
/** Fleet with Helm 4 applies server-side unless one of these is set, and older ones never do. */
function applierOf(bundle) {
    const replace = isSet(bundle, 'helm', 'force');
    return replace || isSet(bundle, 'helm', 'takeOwnership')
        ? { mode: 'client-side', replace }
        : { mode: 'unknown', chart: true };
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

/***/ 94645:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ standardFunction),
/* harmony export */   q: () => (/* binding */ loadFunctionsUsedIn)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var js_yaml__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33243);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46202);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(42523);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90508);
// Go's own template functions, and those of Sprig that are pure and in common use.





const text = (value) => (value === undefined || value === null ? '' : (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .toText */ .fE)(value));
const integer = (value) => (Number.isFinite(Number(value)) ? Math.trunc(Number(value)) : 0);
const present = (values) => values.filter((value) => value != null);
function fail(message) {
    throw new _values_js__WEBPACK_IMPORTED_MODULE_3__/* .TemplateError */ .$w('failed', message);
}
function list(value) {
    return Array.isArray(value)
        ? value
        : value == null
            ? []
            : fail('it passes something else where a list belongs');
}
function map(value) {
    return (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(value) ? value : value == null ? {} : fail('it passes something else where a map belongs');
}
/** Unlike an assignment, this is safe for a key such as `__proto__`. */
function put(holder, key, value) {
    return Object.defineProperty(holder, key, {
        value: value ?? null,
        enumerable: true,
        writable: true,
        configurable: true,
    });
}
function onText(change) {
    return (...values) => change(...values.map(text), '', '', '');
}
function order(left, right) {
    if (typeof left === 'number' && typeof right === 'number')
        return left - right;
    return text(left) < text(right) ? -1 : Number(text(left) > text(right));
}
function kindOf(value) {
    if (value === undefined || value === null)
        return 'invalid';
    if (typeof value === 'object')
        return Array.isArray(value) ? 'slice' : 'map';
    if (typeof value === 'number')
        return Number.isInteger(value) ? 'int' : 'float64';
    return typeof value === 'string' ? 'string' : 'bool';
}
function typeOf(value) {
    const types = {
        invalid: '<nil>',
        slice: '[]interface {}',
        map: 'map[string]interface {}',
    };
    return types[kindOf(value)] ?? kindOf(value);
}
const LOGIC = {
    not: _values_js__WEBPACK_IMPORTED_MODULE_3__/* .isEmpty */ .Im,
    empty: _values_js__WEBPACK_IMPORTED_MODULE_3__/* .isEmpty */ .Im,
    eq: (left, ...others) => others.some((other) => (other ?? null) === (left ?? null)),
    ne: (left, right) => (left ?? null) !== (right ?? null),
    lt: (left, right) => order(left, right) < 0,
    le: (left, right) => order(left, right) <= 0,
    gt: (left, right) => order(left, right) > 0,
    ge: (left, right) => order(left, right) >= 0,
    deepEqual: _yaml_index_js__WEBPACK_IMPORTED_MODULE_4__/* .sameValue */ .eE,
    default: (fallback, value) => ((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isEmpty */ .Im)(value) ? fallback : value),
    coalesce: (...values) => values.find((value) => !(0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isEmpty */ .Im)(value)),
    ternary: (yes, no, test) => ((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isEmpty */ .Im)(test) ? no : yes),
    all: (...values) => !values.some(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isEmpty */ .Im),
    any: (...values) => !values.every(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isEmpty */ .Im),
    kindOf,
    kindIs: (kind, value) => kind === kindOf(value),
    typeOf,
    typeIs: (type, value) => type === typeOf(value),
    fail: (message) => fail(`it stops with "${text(message)}"`),
    required: (message, value) => value == null || value === '' ? fail(`it stops with "${(0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .scalarText */ .ws)(message)}"`) : value,
};
function sequence(start, end, step) {
    const length = step === 0 ? 0 : Math.max(0, Math.ceil((end - start) / step));
    (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .limitSize */ .xi)(length);
    return Array.from({ length }, (_, index) => start + index * step);
}
const divisor = (value) => integer(value) || fail('it divides by zero');
const NUMBERS = {
    int: integer,
    int64: integer,
    atoi: integer,
    float64: (value) => Number(value) || 0,
    add: (...values) => values.map(integer).reduce((sum, next) => sum + next, 0),
    add1: (value) => integer(value) + 1,
    sub: (left, right) => integer(left) - integer(right),
    mul: (...values) => values.map(integer).reduce((product, next) => product * next, 1),
    div: (left, right) => Math.trunc(integer(left) / divisor(right)),
    mod: (left, right) => integer(left) % divisor(right),
    max: (...values) => Math.max(...values.map(integer)),
    min: (...values) => Math.min(...values.map(integer)),
    floor: (value) => Math.floor(Number(value) || 0),
    ceil: (value) => Math.ceil(Number(value) || 0),
    until: (end) => sequence(0, integer(end), Math.sign(integer(end))),
    untilStep: (start, end, step) => sequence(integer(start), integer(end), integer(step)),
};
function joined(parts, separator) {
    (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .limitSize */ .xi)(parts.length * separator.length);
    return parts.join(separator);
}
function repeated(count, part) {
    (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .limitSize */ .xi)(integer(count) * Math.max(1, part.length));
    return part.repeat(Math.max(0, integer(count)));
}
function indent(width, lines) {
    const margin = repeated(width, ' ');
    return margin + joined(text(lines).split('\n'), `\n${margin}`);
}
function trimAll(cutset, source) {
    const cut = new Set(cutset);
    let [start, end] = [0, source.length];
    while (start < end && cut.has(source.charAt(start)))
        start++;
    while (start < end && cut.has(source.charAt(end - 1)))
        end--;
    return source.slice(start, end);
}
const digest = (algorithm) => onText((source) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)(algorithm).update(source).digest('hex'));
const TEXT = {
    printf: _values_js__WEBPACK_IMPORTED_MODULE_3__/* .printf */ .SZ,
    // Go puts a space between two operands unless one is a string.
    print: (...values) => values
        .map((value, at) => (at > 0 && typeof value !== 'string' && typeof values[at - 1] !== 'string' ? ' ' : '') +
        (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .toText */ .fE)(value))
        .join(''),
    println: (...values) => `${values.map(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .toText */ .fE).join(' ')}\n`,
    toString: (value) => (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .toText */ .fE)(value),
    cat: (...values) => present(values).map(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .toText */ .fE).join(' '),
    quote: (...values) => present(values)
        .map((value) => JSON.stringify((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .toText */ .fE)(value)))
        .join(' '),
    squote: (...values) => present(values)
        .map((value) => `'${(0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .toText */ .fE)(value)}'`)
        .join(' '),
    indent,
    nindent: (width, lines) => `\n${indent(width, lines)}`,
    repeat: (count, part) => repeated(count, text(part)),
    trunc: (length, source) => integer(length) < 0 ? text(source).slice(integer(length)) : text(source).slice(0, integer(length)),
    substr: (start, end, source) => text(source).slice(Math.max(0, integer(start)), integer(end) < 0 ? undefined : integer(end)),
    lower: onText((source) => source.toLowerCase()),
    upper: onText((source) => source.toUpperCase()),
    title: onText((source) => source.replace(/\b[a-z]/g, (letter) => letter.toUpperCase())),
    nospace: onText((source) => source.replace(/\s/g, '')),
    trim: onText((source) => source.trim()),
    trimAll: onText(trimAll),
    trimPrefix: onText((prefix, source) => (source.startsWith(prefix) ? source.slice(prefix.length) : source)),
    trimSuffix: onText((suffix, source) => source.endsWith(suffix) ? source.slice(0, source.length - suffix.length) : source),
    contains: onText((part, source) => source.includes(part)),
    hasPrefix: onText((prefix, source) => source.startsWith(prefix)),
    hasSuffix: onText((suffix, source) => source.endsWith(suffix)),
    replace: onText((from, to, source) => joined(from === '' ? ['', ...source.split(''), ''] : source.split(from), to)),
    split: onText((separator, source) => Object.fromEntries(source.split(separator).map((part, at) => [`_${at}`, part]))),
    splitList: onText((separator, source) => source.split(separator)),
    join: (separator, items) => joined(present(Array.isArray(items) ? items : [items]).map(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .toText */ .fE), text(separator)),
    base: onText((path) => node_path__WEBPACK_IMPORTED_MODULE_1__.posix.basename(path) || (path ? '/' : '.')),
    dir: onText((path) => node_path__WEBPACK_IMPORTED_MODULE_1__.posix.dirname(`${path}.`)),
    ext: onText((path) => node_path__WEBPACK_IMPORTED_MODULE_1__.posix.extname(`_${node_path__WEBPACK_IMPORTED_MODULE_1__.posix.basename(path)}`)),
    b64enc: onText((source) => Buffer.from(source).toString('base64')),
    b64dec: onText((source) => Buffer.from(source, 'base64').toString()),
    sha1sum: digest('sha1'),
    sha256sum: digest('sha256'),
};
function fromYaml(source) {
    return ((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_5__/* .documentsIfValid */ .iq)(text(source)) ?? fail('it parses text that is not YAML'))[0] ?? null;
}
const ENCODINGS = {
    toJson: (value) => (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .toJson */ .aB)(value).replace(/[<>&]/g, (sign) => `\\u00${sign.charCodeAt(0).toString(16)}`),
    toRawJson: (value) => (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .toJson */ .aB)(value),
    toPrettyJson: (value) => (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .toJson */ .aB)(value, 2),
    toYaml: (value) => (0,js_yaml__WEBPACK_IMPORTED_MODULE_2__/* .dump */ .Bh)(JSON.parse((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .toJson */ .aB)(value)), { lineWidth: -1 }).replace(/\n$/, ''),
    fromJson: fromYaml,
    fromYaml,
    fromYamlArray: fromYaml,
};
/** As in Sprig, the first map is changed. An empty value in it counts as missing. */
function merge(target, source, overwrites) {
    for (const [key, value] of Object.entries(source)) {
        const own = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(target, [key]);
        if ((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(own) && (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(value))
            merge(own, value, overwrites);
        else if (overwrites || (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isEmpty */ .Im)(own))
            put(target, key, value);
    }
    return target;
}
const merging = (overwrites) => (target, ...sources) => sources.reduce((into, source) => merge(into, structuredClone(map(source)), overwrites), map(target));
function without(items, ...unwanted) {
    const keys = new Set(unwanted.map((value) => (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .toJson */ .aB)(value)));
    return list(items).filter((item) => !keys.has((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .toJson */ .aB)(item)));
}
function index(holder, step) {
    const key = (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .scalarText */ .ws)(step);
    if (!Array.isArray(holder))
        return (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(holder, [key]);
    return integer(key) in holder ? holder[integer(key)] : fail('it indexes past the end of a list');
}
const COLLECTIONS = {
    len: (value) => typeof value === 'object' && value !== null ? Object.keys(value).length : Buffer.byteLength(text(value)),
    index: (root, ...steps) => steps.reduce(index, root),
    slice: (items, start, end) => (typeof items === 'string' ? items : list(items)).slice(integer(start), end === undefined ? end : integer(end)),
    list: (...items) => items.map((item) => item ?? null),
    tuple: (...items) => items.map((item) => item ?? null),
    first: (items) => list(items)[0],
    last: (items) => list(items).at(-1),
    rest: (items) => list(items).slice(1),
    initial: (items) => list(items).slice(0, -1),
    append: (items, item) => [...list(items), item ?? null],
    prepend: (items, item) => [item ?? null, ...list(items)],
    concat: (...lists) => lists.flatMap(list),
    reverse: (items) => list(items).toReversed(),
    compact: (items) => list(items).filter((item) => !(0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isEmpty */ .Im)(item)),
    uniq: (items) => [...new Map(list(items).map((item) => [(0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .toJson */ .aB)(item), item])).values()],
    without,
    has: (item, items) => without(items, item).length < list(items).length,
    sortAlpha: (items) => list(items).map(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .toText */ .fE).sort(),
    toStrings: (items) => list(items).map(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .toText */ .fE),
    dict: (...pairs) => pairs.reduce((made, key, at) => at % 2 === 0 ? put(made, (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .scalarText */ .ws)(key), at + 1 < pairs.length ? pairs[at + 1] : '') : made, {}),
    get: (holder, key) => (Object.hasOwn(map(holder), (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .scalarText */ .ws)(key)) ? map(holder)[(0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .scalarText */ .ws)(key)] : ''),
    set: (holder, key, value) => put(map(holder), (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .scalarText */ .ws)(key), value),
    unset: (holder, key) => (Reflect.deleteProperty(map(holder), text(key)), holder),
    hasKey: (holder, key) => Object.hasOwn(map(holder), (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .scalarText */ .ws)(key)),
    dig: (...values) => {
        const found = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(values.at(-1), values.slice(0, -2).map(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .scalarText */ .ws));
        return found === undefined ? values.at(-2) : found;
    },
    keys: (...maps) => maps.flatMap((each) => Object.keys(map(each)).sort()),
    values: (holder) => (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .sortedEntries */ .CA)(map(holder)).map(([, value]) => value ?? null),
    pluck: (key, ...maps) => present(maps.map((each) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(each, [text(key)]))),
    pick: (holder, ...keys) => Object.fromEntries(Object.entries(map(holder)).filter(([key]) => keys.includes(key))),
    omit: (holder, ...keys) => Object.fromEntries(Object.entries(map(holder)).filter(([key]) => !keys.includes(key))),
    merge: merging(false),
    mergeOverwrite: merging(true),
    deepCopy: (value) => structuredClone(value),
};
const FUNCTIONS = new Map(Object.entries({ ...LOGIC, ...NUMBERS, ...TEXT, ...ENCODINGS, ...COLLECTIONS }));
/** Sprig's `mustX` differs from `x` only in how it fails. */
function standardFunction(name) {
    return FUNCTIONS.get(name.replace(/^must([A-Z])/, (_, initial) => initial.toLowerCase()));
}
/** The libraries behind the `regex` functions and `semverCompare` are large, so those exist only after this. */
async function loadFunctionsUsedIn(template) {
    if (!/regex|semverCompare|tpl/i.test(template))
        return;
    const { PATTERN_FUNCTIONS } = await Promise.all(/* import() */[__webpack_require__.e(856), __webpack_require__.e(88), __webpack_require__.e(685)]).then(__webpack_require__.bind(__webpack_require__, 1685));
    for (const [name, call] of Object.entries(PATTERN_FUNCTIONS))
        FUNCTIONS.set(name, call);
}


/***/ }),

/***/ 90508:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $w: () => (/* binding */ TemplateError),
/* harmony export */   CA: () => (/* binding */ sortedEntries),
/* harmony export */   Im: () => (/* binding */ isEmpty),
/* harmony export */   SZ: () => (/* binding */ printf),
/* harmony export */   aB: () => (/* binding */ toJson),
/* harmony export */   fE: () => (/* binding */ toText),
/* harmony export */   ws: () => (/* binding */ scalarText),
/* harmony export */   xi: () => (/* binding */ limitSize),
/* harmony export */   yy: () => (/* binding */ print)
/* harmony export */ });
/* unused harmony export MAX_SIZE */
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
    if (!(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value))
        return String(value);
    const entries = sortedEntries(value).map(([key, item]) => `${key}:${toText(item)}`);
    return `map[${entries.join(' ')}]`;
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
    return toText(format).replace(/%([-0]?)([1-9]\d{0,2})?(?:\.(\d))?(.?)/gs, (whole, ...parts) => {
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
}
function formatted(value, verb, precision) {
    if (verb === 'f' && typeof value === 'number')
        return value.toFixed(Number(precision ?? 6));
    if (precision !== undefined)
        return undefined;
    if (verb === 'q')
        return JSON.stringify(toText(value));
    return /^[sdvt]$/.test(verb) ? toText(value) : undefined;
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
