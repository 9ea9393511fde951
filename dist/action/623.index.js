export const id = 623;
export const ids = [623];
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
// What Sprig's functions make of a stand-in. With any function that is not listed, the template is not evaluated.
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
        throw new _gotemplate_index_js__WEBPACK_IMPORTED_MODULE_3__/* .TemplateError */ .$w('unsupported', `the value of ${standInName(value)}`);
}
/** Only the stand-in, as the text around it may be secret. */
function standInName(text) {
    return /\$\{([^}]{0,100})\}/.exec((0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .spellUnknowns */ .el)(text))?.[1] ?? 'a variable';
}
/** Sprig's functions and a tool's own. No branch is taken on a stand-in: such a template is not evaluated. */
function dialectWithUnknowns(scope, own) {
    const withDefault = (fallback, value) => {
        if (typeof fallback === 'string' && !SETTING.test(fallback))
            return standIn(standInName(value), value, fallback);
        scope.doWithout(`the value of ${standInName(value)}`);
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
                    return derived(standInName(unknown), [name, ...values]);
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

/***/ 62623:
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
var repo_paths = __webpack_require__(2711);
// EXTERNAL MODULE: ./src/secrets/urls.ts
var urls = __webpack_require__(84243);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/yaml/positions.ts
var positions = __webpack_require__(75035);
// EXTERNAL MODULE: ./src/yaml/value.ts
var yaml_value = __webpack_require__(46202);
// EXTERNAL MODULE: ./src/deployers/declared/file-scope.ts
var file_scope = __webpack_require__(30745);
// EXTERNAL MODULE: ./src/gotemplate/values.ts
var values = __webpack_require__(90508);
// EXTERNAL MODULE: ./src/deployers/declared/documents.ts
var declared_documents = __webpack_require__(33082);
;// CONCATENATED MODULE: ./src/deployers/fleet/customizations.ts
// Which target customizations each cluster gets. We see no clusters, so each selector stands for those it matches.



/**
 * A customization is no identity: if one is added, removed or renamed, its clusters upgrade the same release.
 * So both sides of a change get a variant for each selector of either side.
 */
function clusterVariants(own, other) {
    const ownList = new Customizations(own);
    const otherList = other ? new Customizations(other.fields) : ownList;
    const pairs = other?.is === 'head'
        ? pairSelections(ownList, otherList).map(({ name, base, head }) => ({ name, here: base, there: head }))
        : pairSelections(otherList, ownList).map(({ name, base, head }) => ({ name, here: head, there: base }));
    return pairs.map(({ name, here, there }) => ({
        name,
        applied: ownList.appliedTo(here),
        possible: ownList.possibleFor(here),
        isUncertain: ownList.leavesOut(here) || otherList.leavesOut(there),
    }));
}
/** Selections are the same if their selectors are, or else if their names are. */
function pairSelections(base, head) {
    const [olds, news] = [base.selections(), head.selections()];
    const isKept = (selection, others) => others.some(({ criteria }) => areEqual(criteria, selection.criteria));
    const gone = new Map(olds.filter((old) => !isKept(old, news)).map(({ name, criteria }) => [name, criteria]));
    const pairs = [];
    for (const selection of news) {
        const { name, criteria } = selection;
        const edited = isKept(selection, olds) ? undefined : gone.get(name);
        if (edited)
            gone.delete(name);
        pairs.push({ name, base: edited ?? criteria, head: criteria });
    }
    for (const [name, criteria] of gone) {
        const isTaken = news.some((selection) => selection.name === name);
        pairs.push({ name: isTaken ? `former-${name}` : name, base: criteria, head: criteria });
    }
    return pairs;
}
class Customizations {
    all;
    mergesAll;
    constructor(bundle) {
        const listed = ['targets', 'targetCustomizations'].flatMap((key) => (0,yaml_value/* objectsAt */.yR)(bundle, key).map((fields, index) => ({ fields, path: [key, index] })));
        this.all = listed.map((options, index) => {
            const name = (0,yaml_value/* stringAt */.bX)(options.fields, 'name') || `target${String(index).padStart(3, '0')}`;
            return { ...options, name, criteria: criteriaOf(options.fields, name) };
        });
        this.mergesAll = bundle.targetCustomizationMode === 'AllMatches';
    }
    /** One for each customization that no earlier one hides, and one for the clusters that match none. */
    selections() {
        const listed = [...this.all, { name: '', criteria: new Map() }];
        const hides = (earlier, later) => this.mergesAll
            ? areEqual(earlier.criteria, later.criteria)
            : isNarrowerOrEqual(later.criteria, earlier.criteria);
        return listed.filter((selection) => listed.find((earlier) => hides(earlier, selection)) === selection);
    }
    appliedTo(clusters) {
        const matching = this.all.filter(({ criteria }) => isNarrowerOrEqual(clusters, criteria));
        return this.mergesAll ? matching : matching.slice(0, 1);
    }
    /** A cluster that matches only one of two selectors belongs to that one's variant, so it does not count here. */
    possibleFor(clusters) {
        const overlaps = ({ criteria, fields }) => fields.doNotDeploy !== true &&
            !isNarrowerOrEqual(clusters, criteria) &&
            !isNarrowerOrEqual(criteria, clusters) &&
            ![...criteria].some(([key, value]) => (clusters.get(key) ?? value) !== value);
        return this.mergesAll ? this.all.filter(overlaps) : [];
    }
    leavesOut(clusters) {
        return (this.appliedTo(clusters).length === 0 && this.all.some(({ fields }) => fields.doNotDeploy !== true));
    }
}
function criteriaOf(fields, name) {
    const criteria = new Map();
    for (const key of ['clusterName', 'clusterGroup'])
        if (fields[key])
            criteria.set(key, (0,declared_documents/* textOf */.b6)(fields[key]));
    for (const key of ['clusterSelector', 'clusterGroupSelector']) {
        for (const [label, value] of Object.entries((0,yaml_value/* objectAt */.lJ)(fields, key, 'matchLabels') ?? {}))
            criteria.set(`${key} ${label}`, (0,declared_documents/* textOf */.b6)(value));
        for (const expression of (0,yaml_value/* objectsAt */.yR)(fields, key, 'matchExpressions'))
            criteria.set(`${key} ${(0,values/* toJson */.aB)(expression)}`, '');
    }
    // Only an empty clusterSelector matches every cluster.
    const matchesAll = (0,yaml_value/* objectAt */.lJ)(fields, 'clusterSelector') && !fields.clusterGroupSelector;
    if (criteria.size === 0 && !matchesAll)
        criteria.set('customization', name);
    return criteria;
}
/** Whether each cluster that matches the first matches the second. */
function isNarrowerOrEqual(narrow, wide) {
    return [...wide].every(([key, value]) => narrow.get(key) === value);
}
function areEqual(one, other) {
    return one.size === other.size && isNarrowerOrEqual(one, other);
}

// EXTERNAL MODULE: ./src/render/renderers.ts + 7 modules
var renderers = __webpack_require__(62758);
// EXTERNAL MODULE: ./src/deployers/globs.ts
var globs = __webpack_require__(5422);
;// CONCATENATED MODULE: ./src/deployers/fleet/ignore.ts
// The files that `.fleetignore` takes out of a bundle. Unlike Git, Fleet matches a pattern against single names.



const IGNORE_FILE = '.fleetignore';
/** Reads the `.fleetignore` of each folder of a bundle. Each one counts for all that lies below it. */
async function ignoreTestOf({ scope, folder }) {
    scope.use((0,repo_paths/* childOf */.GG)(folder, IGNORE_FILE));
    const tests = [];
    for (const file of scope.tree.list(folder).filter((path) => (0,repo_paths/* nameOf */.Vb)(path) === IGNORE_FILE)) {
        const lines = (await scope.text(file)).split('\n').map((line) => line.trimEnd());
        const patterns = lines.filter((line) => line !== '' && !line.startsWith('#'));
        tests.push(...patterns.map((pattern) => fleetPatternTest((0,repo_paths/* parentOf */.gN)(file), pattern)));
    }
    return tests.length === 0 ? undefined : (file) => tests.some((test) => test(file));
}
/** `NAME/*` stands for every folder of that very name. */
function fleetPatternTest(folder, pattern) {
    const matches = (0,globs/* globTest */.FX)(pattern, globs/* GO_PATH */.Ls);
    return (file) => {
        const steps = (0,repo_paths/* isWithin */.UO)(file, folder) ? (0,repo_paths/* relativeTo */.Mf)(folder, file).split('/') : [];
        return pattern.endsWith('/*') ? steps.slice(0, -1).includes(pattern.slice(0, -2)) : steps.some(matches);
    };
}
/** A chart or a kustomization is rendered from all its files, so none of them may be ignored. */
async function requireNoneIgnored({ scope }, recipe, isIgnored) {
    // Fleet reads values files before it leaves anything out.
    const rendered = recipe.type === 'helm' ? { ...recipe, values: [] } : recipe;
    const inputs = await (0,renderers/* rendererOf */.Dq)(rendered).inputs(scope.tree, rendered);
    const file = inputs.find((input) => scope.tree.has(input) && isIgnored(input) && /\.(?:ya?ml|json|tpl|tgz)$/.test(input));
    if (file !== undefined)
        throw (0,failure/* unsupported */.qO)(`${IGNORE_FILE} takes ${file} out of its chart or kustomization, which cannot be rendered without that file here. Delete or move the file instead.`);
}

// EXTERNAL MODULE: ./src/kubernetes/objects/index.ts + 1 modules
var objects = __webpack_require__(35132);
// EXTERNAL MODULE: ./src/render/kustomize/kustomization.ts
var kustomize_kustomization = __webpack_require__(74405);
;// CONCATENATED MODULE: ./src/deployers/fleet/manifests.ts
// What Fleet does besides Helm: raw manifests with overlays, and a kustomization on top of a chart.





/** A folder with one of these is another bundle or a chart. */
const MARKERS = ['fleet.yaml', 'fleet.yml', 'Chart.yaml'];
/** The fields of a kustomization that read no file. */
const SELF_CONTAINED = new Set('apiVersion commonAnnotations commonLabels images kind labels metadata namePrefix nameSuffix namespace replicas'.split(' '));
/** A file of an overlay replaces the one of its name, or patches it if its name has `_patch`. */
async function manifestsOf({ scope, folder }, overlays, isIgnored) {
    const { tree } = scope;
    const isOwn = (name) => !name.split('/').some((step) => step.startsWith('.')) &&
        !MARKERS.includes((0,repo_paths/* nameOf */.Vb)(name)) &&
        !(0,repo_paths/* ancestorsOf */.Gw)(name).some((above) => above !== '.' && MARKERS.some((marker) => tree.has((0,repo_paths/* childOf */.GG)(folder, (0,repo_paths/* childOf */.GG)(above, marker)))));
    const names = tree
        .list(folder)
        .filter((file) => (0,repo_paths/* isDataFile */.vM)(file) && !isIgnored?.(file))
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
        const whole = (0,yaml_value/* isObject */.Gv)(patch)
            ? { apiVersion, kind, ...patch, metadata: { name: object.name, ...(0,yaml_value/* objectAt */.lJ)(patch, 'metadata') } }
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
async function kustomizationOverChart(scope, directory) {
    const file = (0,repo_paths/* childOf */.GG)(directory, 'kustomization.yaml');
    const { patches, patchesJson6902, patchesStrategicMerge, resources, ...rest } = await (0,documents/* mappingOf */.GS)(scope.tree, file);
    const others = (0,yaml_value/* stringsAt */.kp)(resources).some((name) => name !== 'fleet-manifests.yaml')
        ? 'resources'
        : undefined;
    const field = others ?? Object.keys(rest).find((key) => !SELF_CONTAINED.has(key));
    if (field !== undefined)
        throw (0,failure/* unsupported */.qO)(`a kustomization with "${field}" is not applied on top of a chart. Render it yourself and pass the output to "rwo-guard diff".`, { file });
    const listed = [
        ...[...(0,yaml_value/* stringsAt */.kp)(patchesStrategicMerge), ...(0,yaml_value/* stringsAt */.kp)(patches)].map((text) => text.includes('\n') ? { patch: text } : { path: text }),
        ...(0,yaml_value/* objectsAt */.yR)(patches),
        ...(0,yaml_value/* objectsAt */.yR)(patchesJson6902),
    ];
    const inline = listed.map(async (entry) => {
        const path = (0,yaml_value/* stringAt */.bX)(entry, 'path');
        return path === undefined
            ? entry
            : { ...entry, path: undefined, patch: await scope.text((0,file_scope/* pathInRepository */.zB)(directory, path)) };
    });
    return [{ ...rest, patches: await Promise.all(inline) }];
}

// EXTERNAL MODULE: ./src/deployers/schema.ts
var schema = __webpack_require__(49166);
;// CONCATENATED MODULE: ./src/deployers/fleet/options.ts
// The options of a bundle, as Fleet merges them for one cluster.



const structures = {
    helm: schema/* object */.Ik({
        values: schema/* mapping */.pq,
        valuesFiles: schema/* list */.p_(schema/* version */.rE),
        valuesFrom: schema/* list */.p_(schema/* mapping */.pq),
        templateValues: schema/* mapping */.pq,
    }),
    kustomize: schema/* mapping */.pq,
    yaml: schema/* object */.Ik({ overlays: schema/* list */.p_(schema/* version */.rE) }),
};
/** The lists and mappings that are read. Fleet refuses a file that has something else in the place of one. */
const FleetFile = schema/* schema */.wQ({ ...structures, targetCustomizations: schema/* listOf */.c3(structures) });
/** The strongest text that is not empty. */
function settingOf({ options }, ...path) {
    return options.map(({ fields }) => (0,address/* versionText */.KA)((0,yaml_value/* valueAt */.fK)(fields, path))).findLast(Boolean);
}
function isSet({ options }, ...path) {
    return options.some(({ fields }) => (0,yaml_value/* valueAt */.fK)(fields, path) === true);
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
function bundleValuesFiles({ folder }, { fields }) {
    return (0,yaml_value/* stringsAt */.kp)(fields, 'helm', 'valuesFiles').map((file) => (0,file_scope/* pathInRepository */.zB)(folder, `./${file}`));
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
    const templated = Object.fromEntries(options.flatMap(({ fields }) => Object.entries((isTemplated && (0,yaml_value/* objectAt */.lJ)(fields, 'helm', 'templateValues')) || {})));
    // A key of `templateValues` replaces all that the other values say under it.
    const layerOf = (values) => {
        const kept = Object.entries(values).filter(([key]) => !Object.hasOwn(templated, key));
        return { values: (0,yaml_value/* objectAt */.lJ)((0,render_values/* mapStrings */.to)(Object.fromEntries(kept), fill)) ?? {} };
    };
    const layers = [];
    const places = [];
    for (const each of options) {
        layers.push(layerOf((0,yaml_value/* objectAt */.lJ)(each.fields, 'helm', 'values') ?? {}));
        places.unshift({ file, document: 0, path: [...each.path, 'helm', 'values'] });
        // Fleet reads the top level's files only if that names a chart, and not for a Chart.yaml beside fleet.yaml.
        const { chart, repo } = (0,yaml_value/* objectAt */.lJ)(each.fields, 'helm') ?? {};
        if (each.path.length === 0 && !chart && !repo)
            continue;
        for (const path of bundleValuesFiles(bundle, each)) {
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
    const references = options.flatMap(({ fields }) => (0,yaml_value/* objectsAt */.yR)(fields, 'helm', 'valuesFrom'));
    for (const name of references.flatMap((reference) => (0,yaml_value/* stringAt */.bX)(reference, 'configMapKeyRef', 'name') ?? []))
        scope.doWithout(`the values in ConfigMap ${name}`);
    return {
        layers,
        places,
        incomplete: references.length > 0 ? 'its "valuesFrom" are kept in the cluster' : undefined,
    };
}

;// CONCATENATED MODULE: ./src/deployers/fleet/bundle.ts











/** Other tools have a fleet.yaml too. One with any of these keys is Fleet's. */
const OWN_KEYS = ['helm', 'kustomize', 'yaml', 'namespace', 'defaultNamespace', 'targetCustomizations'];
/** So is one that has no keys but these, even an empty one. */
const OTHER_KEYS = new Set(`name labels annotations paused rolloutStrategy resources targetCustomizationMode targets targetRestrictions
  overrideTargets dependsOn imageScans serviceAccount createNamespace forceSyncGeneration diff keepResources
  deleteNamespace ignore correctDrift namespaceLabels namespaceAnnotations deleteCRDResources
  downstreamResources`.split(/\s+/));
const MAX_RELEASE_NAME = 53;
async function resolveBundles(tree, files, other) {
    const read = files.filter((file) => file.endsWith('.yaml') || !tree.has(file.replace(/yml$/, 'yaml')));
    return (await Promise.all(read.map((file) => resolveBundle(new file_scope/* FileScope */.JC(tree), file, other)))).flat();
}
async function resolveBundle(outer, file, other) {
    const folder = (0,repo_paths/* parentOf */.gN)(file);
    const otherFields = other && (await bundleIn(other.tree, file));
    let text = '';
    let fields;
    try {
        text = await outer.text(file);
        fields = await readBundle(outer.tree, file);
    }
    catch (error) {
        const hasOwnKey = [...OWN_KEYS, 'dependsOn'].some((key) => `\n${text}`.includes(`\n${key}:`));
        if (text && !hasOwnKey && !otherFields)
            return [];
        outer.mayRead(folder);
        return [outer.unresolved(error, { root: file, cluster: '', place: { file } }, [])];
    }
    if (!fields)
        return [];
    // Fleet goes on with the old bundle while it cannot read the new one.
    const isKept = other?.is === 'head' && otherFields === null;
    const name = bundleName(outer, folder, fields, otherFields ?? undefined);
    const lineAt = (0,positions/* lineFinder */.z)(text);
    const deployments = [];
    for (const variant of clusterVariants(fields, otherFields ? { fields: otherFields, is: other.is } : undefined)) {
        if (variant.applied.some((options) => options.fields.doNotDeploy === true))
            continue;
        const options = [{ fields, path: [] }, ...variant.applied];
        const bundle = { scope: outer.inner(), file, folder, name, options };
        const line = lineAt(0, variant.applied.at(-1)?.path ?? ['helm']);
        deployments.push(...(await variantDeployments(bundle, variant, line, isKept)));
    }
    return deployments;
}
function isBundle(fields) {
    const keys = Object.keys(fields);
    return (!keys.includes('kind') &&
        (keys.some((key) => OWN_KEYS.includes(key)) || keys.every((key) => OTHER_KEYS.has(key))));
}
/** Undefined for another tool's file. Throws for one that Fleet refuses. */
async function readBundle(tree, file) {
    const fields = await (0,documents/* mappingOf */.GS)(tree, file);
    if (!isBundle(fields))
        return undefined;
    FleetFile.parse({ kind: 'file', name: file, body: fields });
    return fields;
}
/** The other side's bundle, if it has one. Null if its file is broken, which that side reports itself. */
async function bundleIn(tree, file) {
    try {
        return tree.has(file) ? await readBundle(tree, file) : undefined;
    }
    catch (error) {
        if (error instanceof errors/* UserError */.yo)
            return null;
        throw error;
    }
}
/** A change that only spells the default out, as `name: REPO-apps-wiki` does in `apps/wiki`, renames nothing. */
function bundleName(scope, folder, own, other = own) {
    const [name, otherName] = [own, other].map((fields) => (0,yaml_value/* stringAt */.bX)(fields, 'name') || undefined);
    const given = name ?? otherName;
    if ((name && otherName) || !given?.endsWith(`-${dnsName(folder)}`))
        return name;
    scope.doWithout('the name of its GitRepo', name);
    return given;
}
async function variantDeployments(bundle, variant, line, isKept) {
    const { scope, file, folder, name } = bundle;
    const forcedNamespace = settingOf(bundle, 'namespace');
    const identity = {
        entry: {
            kind: 'Bundle',
            name: bundleReleaseName(bundle),
            body: { name, keepResources: isKept || isSet(bundle, 'keepResources') },
        },
        place: { file, line },
        root: file,
        cluster: variant.name,
        namespace: forcedNamespace ?? settingOf(bundle, 'defaultNamespace'),
        forcesNamespace: forcedNamespace !== undefined,
        applier: bundleApplier(bundle),
        lenient: variant.isUncertain
            ? 'only a cluster that matches none of the targetCustomizations gets this'
            : undefined,
    };
    if (variant.possible.length > 0) {
        const others = variant.possible.map((options) => options.fields);
        scope.doWithout('which other targetCustomizations its clusters match', others);
    }
    try {
        const isIgnored = await ignoreTestOf(bundle);
        const content = await bundleContent(bundle, isIgnored);
        if (isIgnored)
            await requireNoneIgnored(bundle, content.recipe, isIgnored);
        return scope.resolved({ ...identity, ...content });
    }
    catch (error) {
        scope.mayRead(folder);
        return [scope.unresolved(error, identity, [])];
    }
}
async function bundleContent(bundle, isIgnored) {
    const { scope, folder, options } = bundle;
    for (const file of options.flatMap((each) => bundleValuesFiles(bundle, each)))
        scope.use(file);
    const directory = (0,file_scope/* pathInRepository */.zB)(folder, settingOf(bundle, 'kustomize', 'dir') ?? '.');
    const isKustomized = scope.use((0,repo_paths/* childOf */.GG)(directory, 'kustomization.yaml'));
    scope.mayRead(directory);
    const chart = bundleChart(bundle);
    if (!chart) {
        const overlays = options.flatMap(({ fields }) => (0,yaml_value/* listAt */.gT)(fields, 'yaml', 'overlays'));
        return {
            recipe: isKustomized
                ? { type: 'kustomize', directory }
                : await manifestsOf(bundle, overlays, isIgnored),
        };
    }
    const { layers, places, incomplete } = await bundleValues(bundle, !isSet(bundle, 'helm', 'disablePreProcess'));
    const postRenderers = isKustomized ? await kustomizationOverChart(scope, directory) : [];
    const recipe = (0,file_scope/* markIncomplete */.IR)({
        type: 'helm',
        chart,
        releaseName: bundleReleaseName(bundle),
        values: layers,
        postRenderers,
        incomplete,
    });
    return { recipe, valuesPlaces: places };
}
function bundleChart(bundle) {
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
        return scope.localChart((0,file_scope/* pathInRepository */.zB)(folder, chart));
    throw (0,failure/* unsupported */.qO)(`its chart, ${(0,urls/* displayUrl */.Q)(chart.replace(/^\w+::/, ''))}, is an archive or lies in another repository. Publish it in a chart repository, or commit it unpacked.`);
}
/** Fleet's default also starts with the name of the GitRepo, which is kept in Rancher. */
function bundleReleaseName(bundle) {
    const name = (bundle.name ?? bundle.folder).slice(-MAX_RELEASE_NAME);
    return settingOf(bundle, 'helm', 'releaseName') ?? (dnsName(name) || 'bundle');
}
function dnsName(text) {
    return (text.toLowerCase().match(/[a-z0-9]+/g) ?? []).join('-');
}
/** An upgrade keeps the method of the install, which depends on Fleet's version and on the options of that time. */
function bundleApplier(bundle) {
    const correctDrift = bundle.options.map(({ fields }) => (0,yaml_value/* objectAt */.lJ)(fields, 'correctDrift')).findLast(Boolean);
    const replace = isSet(bundle, 'helm', 'force') || correctDrift?.force === true;
    return replace ? { mode: 'client-side', replace } : { mode: 'unknown', chart: true };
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


/***/ })

};
