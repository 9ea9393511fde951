export const id = 136;
export const ids = [136];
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

/***/ 5422:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E1: () => (/* binding */ GOBWAS),
/* harmony export */   FX: () => (/* binding */ globTest),
/* harmony export */   Ls: () => (/* binding */ GO_PATH),
/* harmony export */   XJ: () => (/* binding */ PATHSPEC),
/* harmony export */   YH: () => (/* binding */ DOUBLESTAR)
/* harmony export */ });
/* harmony import */ var _glob_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32442);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27010);
// The glob dialects of Flux and Argo CD.


/** gobwas/glob without separators: a directory source's `include` and `exclude`, and `ignoreDifferences`. */
const GOBWAS = { stopsAtSlash: false, doubleStar: false, braces: true, negation: '!' };
/** Go's `path.Match`: the git directory generator, and each step of a `.sourceignore` pattern. */
const GO_PATH = { stopsAtSlash: true, doubleStar: false, braces: false, negation: '^' };
/** bmatcuk/doublestar: values files. */
const DOUBLESTAR = { stopsAtSlash: true, doubleStar: true, braces: true, negation: '!^' };
/** A pathspec of `git ls-files`: the git file generator. */
const PATHSPEC = { stopsAtSlash: false, doubleStar: false, braces: false, negation: '!^' };
function globTest(pattern, dialect) {
    if (pattern.length > _glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_GLOB_LENGTH */ .v7)
        throw (0,_render_index_js__WEBPACK_IMPORTED_MODULE_1__/* .broken */ .mw)(`a pattern has more than ${_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_GLOB_LENGTH */ .v7} characters. Shorten it.`);
    return (0,_glob_index_js__WEBPACK_IMPORTED_MODULE_0__/* .globMatcher */ .fU)(pattern, dialect);
}


/***/ }),

/***/ 98136:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  resolveHelmfiles: () => (/* binding */ resolveHelmfiles)
});

// EXTERNAL MODULE: ./src/collections/index.ts
var collections = __webpack_require__(68401);
// EXTERNAL MODULE: ./src/render/failure.ts
var failure = __webpack_require__(27010);
// EXTERNAL MODULE: ./src/repo/paths.ts
var repo_paths = __webpack_require__(2711);
// EXTERNAL MODULE: ./src/deployers/declared/file-scope.ts
var file_scope = __webpack_require__(30745);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/yaml/value.ts
var yaml_value = __webpack_require__(46202);
;// CONCATENATED MODULE: ./src/deployers/helmfile/merge.ts
// The ways in which helmfile lays one state, or one set of state values, over another.

/** As helmfile merges its structures: what is empty overrides nothing, and an entry of a mapping is replaced whole. */
function mergeSpecs(lower, upper, lists) {
    const merged = Object.entries(upper).flatMap(([key, value]) => {
        const below = (0,yaml_value/* valueAt */.fK)(lower, [key]);
        if (value === undefined || value === null || value === '')
            return [];
        if (Array.isArray(value) && Array.isArray(below))
            return [[key, lists === 'append' || value.length === 0 ? [...below, ...value] : value]];
        return [[key, (0,yaml_value/* isObject */.Gv)(value) && (0,yaml_value/* isObject */.Gv)(below) ? { ...below, ...value } : value]];
    });
    return { ...lower, ...Object.fromEntries(merged) };
}
function withBase(base, spec) {
    const environments = Object.entries((0,yaml_value/* objectAt */.lJ)(spec, 'environments') ?? {}).map(([name, own]) => {
        const [lower, upper] = [(0,yaml_value/* objectAt */.lJ)(base, 'environments', name) ?? {}, (0,yaml_value/* objectAt */.lJ)(own) ?? {}];
        const merged = mergeSpecs(lower, upper, 'append');
        const isFallback = merged.mergeStrategy === 'fallback';
        return [
            name,
            isFallback ? { ...merged, values: [...(0,yaml_value/* listAt */.gT)(upper, 'values'), ...(0,yaml_value/* listAt */.gT)(lower, 'values')] } : merged,
        ];
    });
    return mergeSpecs(base, { ...spec, environments: Object.fromEntries(environments) }, 'append');
}
/** As helmfile lays one set of state values over another: a null overrides nothing, in a mapping or in a list. */
function overlay(lower, upper) {
    const over = (below, value) => {
        if ((0,yaml_value/* isObject */.Gv)(below) && (0,yaml_value/* isObject */.Gv)(value))
            return overlay(below, value);
        if (!Array.isArray(below) || !Array.isArray(value) || !value.includes(null))
            return value ?? below ?? null;
        return Array.from({ length: Math.max(below.length, value.length) }, (_, at) => over(below[at], value[at]));
    };
    return {
        ...lower,
        ...Object.fromEntries(Object.entries(upper).map(([key, value]) => [key, over((0,yaml_value/* valueAt */.fK)(lower, [key]), value)])),
    };
}

;// CONCATENATED MODULE: ./src/deployers/helmfile/environment.ts
// The environment that a helmfile is loaded for, and the state values that it gives to templates.



const DEFAULT_ENVIRONMENT = 'default';
/** What stands for an environment in a target's id. */
function clusterNameOf(environment) {
    return environment === DEFAULT_ENVIRONMENT ? '' : environment;
}
/** Every release of a helmfile asks for these. */
const stateValuesOf = (0,collections/* memoized */.x)(({ defaults, values }) => overlay(defaults, values));
function templateData(environment) {
    const { name, kubeContext = '', values, defaults } = environment;
    const merged = stateValuesOf(environment);
    return {
        Environment: { Name: name, KubeContext: kubeContext, Values: values, Defaults: defaults },
        Namespace: '',
        Values: merged,
        StateValues: merged,
    };
}
const digestOfValues = (0,collections/* memoized */.x)((environment) => (0,external_node_crypto_.createHash)('sha1')
    .update(JSON.stringify(stateValuesOf(environment)))
    .digest('hex'));

// EXTERNAL MODULE: ./src/deployers/helmfile/recognition.ts
var recognition = __webpack_require__(29439);
// EXTERNAL MODULE: ./src/render/values.ts
var render_values = __webpack_require__(46472);
// EXTERNAL MODULE: ./src/render/documents.ts
var documents = __webpack_require__(88958);
;// CONCATENATED MODULE: ./src/deployers/helmfile/reused-values.ts
// With `reuseValues`, Helm lays the new values over all that the release has, the old chart's defaults included.




/** Few helmfiles reuse values, so the tree is resolved only once one asks. */
function releaseFinder(tree, resolve) {
    const keyFor = ({ root, cluster, namespace, entry }) => JSON.stringify([root, cluster, namespace, entry?.name]);
    let byKey;
    return async (identity) => {
        byKey ??= resolve().then((all) => (0,collections/* groupPairs */.vP)(all.map((deployment) => [keyFor(deployment), deployment])));
        const recipe = (await byKey).get(keyFor(identity))?.[0]?.recipe;
        return recipe?.type === 'helm' ? { tree, recipe } : undefined;
    };
}
/** Whether the upgrade may keep a value that a fresh render of the head lacks. */
async function keepsOldValues(base, head) {
    if (chartDefaultsDigest(base) !== chartDefaultsDigest(head))
        return true;
    const setKeys = setKeysOf(head.recipe);
    if (setKeysOf(base.recipe).some((key) => !setKeys.includes(key)))
        return true;
    return losesKey(await mergedValues(base), await mergedValues(head));
}
/** Changes with the chart's own values. */
function chartDefaultsDigest({ tree, recipe: { chart } }) {
    if (!('directory' in chart))
        return JSON.stringify(chart);
    const files = ['values.yaml', 'Chart.lock'].map((name) => (0,repo_paths/* childOf */.GG)(chart.directory, name));
    return [...files, ...tree.list((0,repo_paths/* childOf */.GG)(chart.directory, 'charts'))].map((file) => tree.hash(file)).join();
}
function setKeysOf({ values }) {
    const settings = values.filter((layer) => 'set' in layer).map(({ set }) => set);
    return settings.flatMap((setting) => setting.match(/(?:^|(?<=[^\\],))[^,=]+(?==)/g) ?? []);
}
async function mergedValues({ tree, recipe }) {
    let merged = {};
    for (const layer of recipe.values) {
        if ('file' in layer)
            merged = (0,render_values/* mergeValues */.D3)(merged, await (0,documents/* mappingOf */.GS)(tree, layer.file));
        else if ('values' in layer)
            merged = (0,render_values/* mergeValues */.D3)(merged, layer.values);
    }
    return merged;
}
function losesKey(before, after) {
    return Object.entries(before).some(([key, old]) => {
        const next = after[key];
        return next === undefined || ((0,yaml_value/* isObject */.Gv)(old) && (0,yaml_value/* isObject */.Gv)(next) && losesKey(old, next));
    });
}

// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/deployers/declared/documents.ts
var declared_documents = __webpack_require__(33082);
// EXTERNAL MODULE: ./src/deployers/paths.ts
var paths = __webpack_require__(78281);
;// CONCATENATED MODULE: ./src/deployers/helmfile/missing-files.ts

/** The files of one entry of `values`, `secrets` or `helmfiles`. */
function filesOfEntry(scope, run, path, missingFileHandler) {
    const files = scope.matches(path);
    if (files.length > 0 || allowsMissing(missingFileHandler))
        return files;
    run.lacksInput = true;
    throw (0,file_scope/* missingFile */.Bi)(path);
}
/** helmfile stops at a missing file under `Error`, and under a word that it does not know. */
function allowsMissing(missingFileHandler) {
    return ['Warn', 'Info', 'Debug'].includes((0,declared_documents/* textOf */.b6)(missingFileHandler));
}

// EXTERNAL MODULE: ./src/kubernetes/objects/unknown.ts
var unknown = __webpack_require__(83669);
// EXTERNAL MODULE: ./src/render/download/address.ts
var address = __webpack_require__(55089);
// EXTERNAL MODULE: ./src/render/helm/layout.ts
var layout = __webpack_require__(77583);
// EXTERNAL MODULE: ./src/render/kustomize/kustomization.ts
var kustomization = __webpack_require__(74405);
// EXTERNAL MODULE: ./src/secrets/urls.ts
var urls = __webpack_require__(84243);
;// CONCATENATED MODULE: ./src/deployers/helmfile/chart.ts
// What a release's `chart` names: a folder, or a chart in a repository or registry.





/** helmfile makes a chart of a folder that has none. */
async function releaseChart(release) {
    const { spec, helmfile, context } = release;
    const { scope, folder } = context;
    const chart = (0,declared_documents/* textOf */.b6)(helmfile.spec.chart) || (0,declared_documents/* textOf */.b6)(spec.chart) || (0,declared_documents/* textOf */.b6)(spec.directory);
    const version = (0,declared_documents/* textOf */.b6)(spec.version);
    if (!chart || !(0,declared_documents/* textOf */.b6)(spec.name))
        throw (0,failure/* broken */.mw)('a release needs a name and a chart. Set both.');
    // helmfile lets `version` beat a tag, which Helm alone does not.
    if (chart.startsWith('oci://'))
        return (0,address/* chartInRegistry */.Ti)(version && !chart.includes('@') ? chart.replace(/:[^/:]+$/, '') : chart, version || '*');
    (0,failure/* requireResolved */.Cm)('the chart', chart);
    if (/:\/\/|::|\.tgz$/.test(chart))
        throw (0,failure/* unsupported */.qO)(`its chart, ${(0,urls/* displayUrl */.Q)(chart.replace(/^\w+::/, ''))}, is an archive or lies in another repository. Publish it in a chart repository, or commit it unpacked.`);
    const [alias = '', ...steps] = chart.split('/');
    const repository = (0,yaml_value/* objectsAt */.yR)(helmfile.spec, 'repositories').findLast(({ name }) => (0,declared_documents/* textOf */.b6)(name) === alias);
    const isHere = scope.tree.holds((0,repo_paths/* resolveWithin */.s5)(folder, chart) ?? '\0');
    if (!isHere && steps.length > 0 && !['', '.', '..'].includes(alias)) {
        const name = steps.join('/');
        // Helm may know the name from `helm repo add`.
        if (!repository)
            return { repository: `@${alias}`, name, version: version || '*' };
        const url = (0,declared_documents/* textOf */.b6)(repository.url).replace(/\/$/, '');
        const locked = (await helmfileLockVersion(release, name, url, version)) ?? (version || '*');
        if ((0,declared_documents/* textOf */.b6)(repository.oci) !== 'true' && !url.startsWith('oci://'))
            return { repository: url, name, version: locked };
        return (0,address/* chartInRegistry */.Ti)(`oci://${url.replace(/^oci:\/\//, '')}/${name}`, locked);
    }
    const directory = (0,file_scope/* pathInRepository */.zB)(folder, chart);
    if (!isHere && [spec, helmfile.spec].some((holder) => (0,yaml_value/* listAt */.gT)(holder, 'hooks').length > 0))
        throw (0,failure/* unsupported */.qO)(`${directory} does not exist, and hooks, which may make it, are never run. Commit the chart to have it checked.`);
    if (!scope.tree.hasFolder(directory) || scope.tree.has((0,repo_paths/* childOf */.GG)(directory, layout/* CHART_FILE */.G1)))
        return scope.localChart(directory);
    if ((0,kustomization/* kustomizationFile */.Oi)(scope.tree, directory) !== undefined)
        return { type: 'kustomize', directory };
    return { type: 'plain', files: scope.tree.list(directory).filter(repo_paths/* isDataFile */.vM) };
}
/** The version that `helmfile deps` has written down for a range. */
async function helmfileLockVersion({ helmfile, context: { scope } }, name, url, range) {
    if (/^v?\d+\.\d+\.\d+(?:[-+][\w.+-]*)?$/.test(range))
        return undefined;
    const named = (0,yaml_value/* stringAt */.bX)(helmfile.spec, 'lockFilePath');
    const file = named
        ? (0,file_scope/* pathInRepository */.zB)(helmfile.folder, named)
        : helmfile.file.replace(/(?:\.ya?ml)?(?:\.gotmpl)?$/, '.lock');
    if (!scope.use(file))
        return undefined;
    const versions = (0,yaml_value/* objectsAt */.yR)((0,declared_documents/* documentsIn */.aV)(await scope.text(file), file)[0]?.asWritten, 'dependencies')
        .filter((locked) => locked.name === name.split('/').at(-1) && (0,declared_documents/* textOf */.b6)(locked.repository).includes(url))
        .map(({ version }) => (0,declared_documents/* textOf */.b6)(version));
    if (versions.length < 2)
        return versions[0];
    const { default: semver } = await __webpack_require__.e(/* import() */ 88).then(__webpack_require__.t.bind(__webpack_require__, 62088, 23));
    return versions.find((version) => semver.satisfies(version, range.replaceAll(',', ' '), { loose: true }));
}

// EXTERNAL MODULE: ./src/gotemplate/mask.ts
var mask = __webpack_require__(21058);
// EXTERNAL MODULE: ./src/yaml/positions.ts
var positions = __webpack_require__(75035);
// EXTERNAL MODULE: ./src/yaml/read.ts
var read = __webpack_require__(42523);
// EXTERNAL MODULE: ./src/gotemplate/scan.ts
var scan = __webpack_require__(78703);
;// CONCATENATED MODULE: ./src/deployers/helmfile/older-templates.ts
// Tells the templates that only helmfile 0.x reads from those of today, since no file says which version runs it.


/**
 * Before version 1, helmfile.yaml was a template too. Since then only some fields of a release are, and the
 * rest may be meant for the chart's `tpl`.
 */
function isTemplateFile(file, text) {
    if (!text.includes('{{'))
        return false;
    if (file.endsWith('.gotmpl') || (0,read/* documentsIfValid */.iq)(text) === undefined)
        return true;
    const uncommented = text.replace(/^[ \t]*#.*/gm, '');
    const actions = (0,scan/* scanActions */.P)(uncommented);
    const tokens = actions.flatMap((action) => action.tokens.map((token) => token.text));
    if (tokens.some((token) => /^["`]/.test(token) && token.includes('{{')))
        return true;
    if (tokens.includes('.Release') || /^[ \t-]*(?:values|set)Template:/m.test(text))
        return false;
    // Release templates are filled in for each release, in every version.
    if ((0,scan/* scanActions */.P)(sectionsOf(uncommented, ['templates'])).length === actions.length)
        return false;
    return (tokens.some((token) => /^(?:env|requiredEnv|exec|readFile|\.Environment|\.StateValues)$/.test(token)) ||
        (tokens.includes('.Values') && text.split('\n---\n').some(mixesEnvironments)));
}
/**
 * Before version 1, a part could use the values of the environments and bases that it lists itself. This gives
 * the lines that list them, which must then be loaded first. Empty for a part that does not do that.
 */
function ownEnvironmentsOf(file, part) {
    const isOld = !file.endsWith('.gotmpl') || mixesEnvironments(part);
    if (!isOld || !/\.(?:State)?Values\b/.test(part))
        return '';
    const header = sectionsOf(part, ['environments', 'bases', 'values']);
    return (0,scan/* scanActions */.P)(header).some(({ code }) => /Values\b/.test(code)) ? '' : header;
}
/** Version 1 refuses a part that has both. */
function mixesEnvironments(part) {
    return /^environments:/m.test(part) && /^releases:/m.test(part);
}
/** The lines of some top-level keys. */
function sectionsOf(text, keys) {
    let isInside = false;
    const lines = text.split('\n').filter((line) => {
        if (/^[^\s#-]/.test(line))
            isInside = keys.some((key) => line.startsWith(`${key}:`));
        return isInside;
    });
    return lines.join('\n');
}

;// CONCATENATED MODULE: ./src/deployers/helmfile/entry.ts
// Finds a release where it is written, which a template may have changed beyond recognition.





/** A file's entries by their name as it is written. Those whose name a template prints are under the empty one. */
const entriesByFile = new Map();
async function entryOf(scope, file, name, namespace) {
    const text = await scope.text(file);
    const byName = (0,collections/* cached */.PO)(entriesByFile, `${file} ${scope.tree.hash(file) ?? ''}`, () => (0,collections/* groupPairs */.vP)(entriesIn(file, text).map((entry) => [(0,mask/* holdsMask */.L)(writtenName(entry)) ? '' : writtenName(entry), entry])));
    const candidates = byName.get(name) ?? byName.get('')?.filter((entry) => mayPrint(writtenName(entry), name)) ?? [];
    const inNamespace = candidates.find(({ written }) => (0,declared_documents/* textOf */.b6)(written?.spec.namespace) === namespace);
    return inNamespace ?? candidates[0] ?? { place: { file } };
}
function writtenName({ written }) {
    return (0,declared_documents/* textOf */.b6)(written?.spec.name);
}
function entriesIn(file, source) {
    const isTemplate = isTemplateFile(file, source);
    const text = isTemplate ? (0,mask/* maskActions */.k)(source).text : source;
    const lineAt = (0,positions/* lineFinder */.z)(text);
    return ((0,read/* documentsIfValid */.iq)(text) ?? []).flatMap((content, document) => (0,yaml_value/* listAt */.gT)(content, 'releases').map((release, index) => {
        const path = ['releases', index];
        const written = { at: { file, document, path, isTemplate }, spec: (0,yaml_value/* objectAt */.lJ)(release) ?? {} };
        return { place: { file, line: lineAt(document, path) }, written };
    }));
}
function mayPrint(masked, name) {
    return (0,mask/* holdsMask */.L)(masked) && masked.split(/action-0-\d+-0x/).every((piece) => name.includes(piece));
}

;// CONCATENATED MODULE: ./src/deployers/helmfile/helm-args.ts

const SET_FORMS = new Map([
    ['--set', undefined],
    ['--set-string', 'string'],
    ['--set-json', 'json'],
    ['--set-literal', 'literal'],
]);
/** helmfile splits the entries at spaces. `syncArgs` come before a release's own values, and `args` after them. */
function helmFlags(state, field) {
    const words = (0,yaml_value/* stringsAt */.kp)(state, 'helmDefaults', field).join(' ').split(' ').filter(Boolean);
    const flags = [];
    for (const [index, word] of words.entries()) {
        if (!word.startsWith('-'))
            continue;
        const [name = '', ...attached] = word.split('=');
        const next = words[index + 1] ?? '';
        flags.push({ name, value: attached.length > 0 || next.startsWith('-') ? attached.join('=') : next });
    }
    return flags;
}
/** Whether `args` or `syncArgs` switch one of these flags on. */
function hasHelmFlag(state, ...names) {
    const flags = [...helmFlags(state, 'syncArgs'), ...helmFlags(state, 'args')];
    return flags.some(({ name, value }) => names.includes(name) && value !== 'false');
}
/** Undefined for a flag that is no form of `--set`. */
function setLayerOf({ name, value }) {
    return SET_FORMS.has(name) ? { set: value, as: SET_FORMS.get(name) } : undefined;
}

// EXTERNAL MODULE: ./src/gotemplate/values.ts
var gotemplate_values = __webpack_require__(90508);
;// CONCATENATED MODULE: ./src/deployers/helmfile/needs.ts
// helmfile orders the releases of a file by their `needs`, and deploys none of them if it cannot.





/** Why helmfile cannot order these releases, as a clause. `names` also has those that are switched off. */
function orderFault(releases, names) {
    // Labels that differ let a selector on the command line choose one.
    const twins = (0,collections/* groupBy */.$z)(releases, (release) => `${idOf(release)} ${(0,gotemplate_values/* toJson */.aB)(release.labels)}`);
    const twice = twins.find((group) => group.length > 1);
    if (twice)
        return `the release ${(0,declared_documents/* textOf */.b6)(twice[0].name)} is listed twice`;
    const areNamesKnown = ![...names].some((name) => (0,unknown/* isUnknown */.t8)(name) || name.includes('{{'));
    for (const release of areNamesKnown ? releases : []) {
        const needs = (0,yaml_value/* stringsAt */.kp)(release, 'needs').filter((need) => !(0,unknown/* isUnknown */.t8)(need));
        const missing = needs.find((need) => !names.has(need.slice(need.lastIndexOf('/') + 1)));
        if (missing !== undefined)
            return `${(0,declared_documents/* textOf */.b6)(release.name)} needs ${missing}, which this file does not list`;
    }
    return hasCycle(releases) ? 'some of its releases need one another' : undefined;
}
/** A need is `[[CONTEXT/]NAMESPACE/]NAME`, and takes what it leaves out from the release that has it. */
function idOf({ kubeContext, namespace, name }, need = (0,declared_documents/* textOf */.b6)(name)) {
    const steps = need.split('/');
    return [...[kubeContext, namespace].map(declared_documents/* textOf */.b6).slice(0, Math.max(0, 3 - steps.length)), ...steps].join('/');
}
function hasCycle(releases) {
    const waiting = new Map(releases.map((release) => [idOf(release), new Set()]));
    const neededBy = new Map(releases.map((release) => [idOf(release), new Set()]));
    for (const release of releases) {
        const needs = (0,yaml_value/* stringsAt */.kp)(release, 'needs').map((need) => idOf(release, need));
        for (const need of needs.filter((id) => waiting.has(id))) {
            waiting.get(idOf(release))?.add(need);
            neededBy.get(need)?.add(idOf(release));
        }
    }
    const ordered = [...waiting.keys()].filter((id) => waiting.get(id)?.size === 0);
    for (const id of ordered) {
        for (const next of neededBy.get(id) ?? []) {
            waiting.get(next)?.delete(id);
            if (waiting.get(next)?.size === 0)
                ordered.push(next);
        }
    }
    return ordered.length < waiting.size;
}

// EXTERNAL MODULE: ./src/gotemplate/names.ts
var names = __webpack_require__(64500);
// EXTERNAL MODULE: ./src/gotemplate/functions.ts
var gotemplate_functions = __webpack_require__(94645);
// EXTERNAL MODULE: ./src/gotemplate/evaluate.ts + 1 modules
var evaluate = __webpack_require__(82752);
// EXTERNAL MODULE: ./src/deployers/declared/templates.ts
var templates = __webpack_require__(25499);
;// CONCATENATED MODULE: ./src/deployers/helmfile/template.ts
// helmfile's templates: Sprig, and functions of its own that read files, the environment and secret stores.







const MAX_FILES_READ = 200;
const READS_FILES = /\b(?:readFile|readDir\w*|exec|envExec)\b/;
/** Evaluation cannot wait for a file, so it stops with this and starts again once the file is read. */
class FileNeeded extends Error {
}
async function renderHelmfileText(context, text, place) {
    if (!text.includes('{{'))
        return text;
    const { scope, folder, data } = context;
    const helperFiles = /\b(?:include|template|tpl)\b/.test(text)
        ? helperFilesAmong(folderEntries(scope, folder))
        : [];
    const helpers = await Promise.all(helperFiles.map((name) => scope.text((0,repo_paths/* childOf */.GG)(folder, name))));
    const contents = new Map();
    const functions = functionsFor(context, contents);
    const isDefined = (name) => Object.hasOwn(functions, name) || (0,names/* isSprigFunction */.Sw)(name);
    const dialect = { ...(0,templates/* dialectWithUnknowns */.UK)(scope, functions), helpers, isDefined };
    await (0,gotemplate_functions/* loadFunctionsUsedIn */.q)([text, ...helpers].join());
    while (contents.size <= MAX_FILES_READ) {
        try {
            return (0,evaluate/* renderTemplate */.X)(text, data, dialect);
        }
        catch (error) {
            if (error instanceof FileNeeded) {
                contents.set(error.message, await scope.text(error.message));
                continue;
            }
            if ([text, ...helpers].some((source) => READS_FILES.test(source)))
                scope.mayRead(folder);
            if (!(error instanceof gotemplate_values/* TemplateError */.$w))
                throw error;
            if (error.kind === 'failed')
                context.onFailure?.();
            throw (0,templates/* templateFailure */.Pu)(error, place);
        }
    }
    throw (0,templates/* templateFailure */.Pu)(new gotemplate_values/* TemplateError */.$w('unsupported', `more than ${MAX_FILES_READ} files`), place);
}
/** The names of a folder's files and folders. */
function folderEntries({ tree }, folder) {
    return (0,collections/* cached */.PO)(listingsOf(tree), folder, () => [...new Set(tree.list(folder).map((file) => (0,repo_paths/* relativeTo */.Mf)(folder, file).split('/', 1).join()))].sort());
}
const listingsOf = (0,collections/* memoized */.x)(() => new Map());
const helperFilesAmong = (0,collections/* memoized */.x)((names) => names.filter((name) => /^_.*\.tpl$/.test(name)));
function functionsFor({ scope, folder }, contents) {
    const { tree } = scope;
    const pathOf = (reference) => (0,file_scope/* pathInRepository */.zB)(folder, (0,gotemplate_values/* print */.yy)(reference));
    const entries = (reference) => {
        const path = pathOf(reference);
        return folderEntries(scope, path).map((Name) => ({ Name, IsDir: !tree.has((0,repo_paths/* childOf */.GG)(path, Name)) }));
    };
    const exec = (command, args, input) => {
        const words = [(0,gotemplate_values/* print */.yy)(command), ...(0,yaml_value/* stringsAt */.kp)(args).flatMap((argument) => argument.split(/[\s"';|<]+/))];
        const named = words.flatMap((word) => (0,repo_paths/* resolveWithin */.s5)(folder, word) ?? []).filter((path) => tree.has(path));
        // A script may read any file. Another program is taken to read those that it is given.
        const script = named.find((path, at) => /\.(?:sh|bash|py|rb|[cm]?js)$/.test(path) ||
            (at === 0 && path === (0,repo_paths/* resolveWithin */.s5)(folder, (0,gotemplate_values/* print */.yy)(command))));
        named.forEach((path) => scope.use(path));
        if (script !== undefined)
            throw new gotemplate_values/* TemplateError */.$w('unsupported', `the output of ${script}`);
        return (0,templates/* standIn */.us)('EXEC', command, args, input, named.map((path) => tree.hash(path) ?? ''));
    };
    const variable = (name) => (0,unknown/* unknownValue */.Uo)((0,gotemplate_values/* print */.yy)(name));
    return {
        env: variable,
        requiredEnv: variable,
        expandenv: (text) => (0,gotemplate_values/* print */.yy)(text).replace(/\$(?:\{(\w+)\}|(\w+))/g, (_, braced, bare) => (0,unknown/* unknownValue */.Uo)(braced ?? bare ?? '')),
        exec,
        envExec: (variables, command, args, input) => exec(command, args, [variables ?? null, input ?? null]),
        fetchSecretValue: (reference) => withoutReferences(scope, folder, reference ?? null),
        expandSecretRefs: (values) => withoutReferences(scope, folder, values ?? null),
        isFile: (reference) => scope.use(pathOf(reference)),
        isDir: (reference) => tree.hasFolder(pathOf(reference)),
        readDirEntries: entries,
        readDir: (reference) => entries(reference).flatMap(({ Name, IsDir }) => IsDir ? [] : ((0,repo_paths/* resolveWithin */.s5)('.', `${(0,gotemplate_values/* print */.yy)(reference)}/${Name}`) ?? `${(0,gotemplate_values/* print */.yy)(reference)}/${Name}`)),
        readFile(reference) {
            const path = pathOf(reference);
            if (!scope.use(path))
                throw new gotemplate_values/* TemplateError */.$w('failed', `it reads ${path}, which does not exist`);
            if (!contents.has(path))
                throw new FileNeeded(path);
            return contents.get(path);
        },
        get,
        getOrNil: (path, values) => (0,yaml_value/* valueAt */.fK)(values, keysOfPath(path)) ?? null,
        sprigGet: (values, key) => (0,gotemplate_functions/* standardFunction */.k)('get')?.(values, key),
        toYaml: (value) => `${(0,gotemplate_values/* print */.yy)((0,gotemplate_functions/* standardFunction */.k)('toYaml')?.(value))}\n`,
        fromYaml: (text) => {
            const value = (0,gotemplate_functions/* standardFunction */.k)('fromYaml')?.(text);
            return (0,yaml_value/* isObject */.Gv)(value) ? structuredClone((0,declared_documents/* documentsIn */.aV)((0,gotemplate_values/* print */.yy)(text), folder, true)[0]?.typed) : value;
        },
        setValueAtPath(path, value, values) {
            const keys = (0,gotemplate_values/* print */.yy)(path).split('.');
            const holder = (0,yaml_value/* valueAt */.fK)(values, keys.slice(0, -1));
            if (!(0,yaml_value/* isObject */.Gv)(holder))
                throw new gotemplate_values/* TemplateError */.$w('failed', `it sets ${(0,gotemplate_values/* print */.yy)(path)}, whose parent is not set`);
            (0,gotemplate_functions/* standardFunction */.k)('set')?.(holder, keys.at(-1), value);
            return values;
        },
    };
}
function keysOfPath(path) {
    return path === '' ? [] : (0,gotemplate_values/* scalarText */.ws)(path).split('.');
}
/** `get PATH [DEFAULT] VALUES`. The default stands in for a missing key, but not for a parent that is no map. */
function get(path, ...rest) {
    let value = rest.at(-1);
    for (const key of keysOfPath(path)) {
        if ((0,unknown/* isUnknown */.t8)(value))
            throw new gotemplate_values/* TemplateError */.$w('unsupported', 'a value that cannot be read here');
        if (!(0,yaml_value/* isObject */.Gv)(value))
            throw new gotemplate_values/* TemplateError */.$w('failed', `it uses ${(0,gotemplate_values/* print */.yy)(path)}, whose parent is not a map`);
        value = (0,yaml_value/* valueAt */.fK)(value, [key]);
        if (value === undefined && rest.length > 1)
            return rest[0];
        if (value === undefined)
            throw new gotemplate_values/* TemplateError */.$w('failed', `it uses ${(0,gotemplate_values/* print */.yy)(path)}, which is not set`);
    }
    return value;
}
const REFERENCE = /(?:secret)?ref\+(\w{1,30}):\/\/([^+\s]*)\+?/g;
function holdsReference(text) {
    return text.search(REFERENCE) >= 0;
}
/** A copy with a stand-in for each `ref+` reference to a secret store. */
function withoutReferences(scope, folder, value) {
    return (0,render_values/* mapStrings */.to)(value, (text) => text.replace(REFERENCE, (reference, provider, address) => {
        if (provider === 'echo' && !address.includes('#'))
            return address;
        const file = provider === 'file' ? (0,repo_paths/* resolveWithin */.s5)(folder, address.replace(/[#?].*/, '')) : undefined;
        return (0,templates/* standIn */.us)(provider, reference, file !== undefined && scope.use(file) && scope.tree.hash(file));
    }));
}

;// CONCATENATED MODULE: ./src/deployers/helmfile/release-spec.ts
// A release's fields, once it has inherited from its templates and its own templates are evaluated.







const MAX_INHERITED = 100;
const MAX_PASSES = 6;
const TEMPLATED_FIELDS = [
    'name',
    'chart',
    'namespace',
    'version',
    'installedTemplate',
    'conditionTemplate',
    'labels',
    'needs',
    'valuesTemplate',
    'setTemplate',
];
function withInherited(state, release) {
    let count = 0;
    const inheritsOf = ({ inherit }) => (0,yaml_value/* isObject */.Gv)(inherit) ? [inherit] : (0,yaml_value/* objectsAt */.yR)(inherit);
    const expand = (own, inherits = inheritsOf(own)) => {
        const layers = inherits.map(({ template: name, except }) => {
            const template = (0,yaml_value/* objectAt */.lJ)(state, 'templates', (0,declared_documents/* textOf */.b6)(name));
            if (!template)
                throw (0,failure/* broken */.mw)(`it inherits the template "${(0,declared_documents/* textOf */.b6)(name)}", which is not defined. Add it under templates.`);
            if (++count > MAX_INHERITED)
                throw (0,failure/* broken */.mw)('its templates inherit one another without end. Break the cycle.');
            return Object.fromEntries(Object.entries(expand(template)).filter(([key]) => !(0,yaml_value/* stringsAt */.kp)(except).includes(key)));
        });
        const merged = [...layers, own].reduce((lower, upper) => mergeSpecs(lower, upper, 'append'), {});
        // helmfile's merge takes false for empty, so it does not override an inherited true.
        return layers.some(({ installed }) => installed === true) ? { ...merged, installed: true } : merged;
    };
    const own = inheritsOf(release);
    const defaults = (0,yaml_value/* stringsAt */.kp)([state.defaultInherit ?? null].flat()).filter((name) => !own.some(({ template }) => template === name));
    const spec = expand(release, [...defaults.map((template) => ({ template })), ...own]);
    return { ...spec, labels: { ...(0,yaml_value/* objectAt */.lJ)(spec, 'labels'), ...(0,yaml_value/* objectAt */.lJ)(state, 'commonLabels') } };
}
function releaseContext({ folder, environment, spec: state, run }, scope, spec) {
    const Release = {
        Name: (0,declared_documents/* textOf */.b6)(spec.name),
        Namespace: (0,declared_documents/* textOf */.b6)(state.namespace) || (0,declared_documents/* textOf */.b6)(spec.namespace),
        Chart: (0,declared_documents/* textOf */.b6)(spec.chart),
        ChartVersion: (0,declared_documents/* textOf */.b6)(spec.version),
        KubeContext: (0,declared_documents/* textOf */.b6)(spec.kubeContext) || ((0,yaml_value/* stringAt */.bX)(state, 'helmDefaults', 'kubeContext') ?? ''),
        Labels: labelsOf(spec),
    };
    const data = {
        ...templateData(environment),
        Release,
        Namespace: (0,declared_documents/* textOf */.b6)(state.namespace),
        KubeContext: (0,declared_documents/* textOf */.b6)(state.kubeContext),
        Chart: (0,declared_documents/* textOf */.b6)(state.chart),
    };
    return { scope, folder, data, onFailure: () => (run.lacksInput = true) };
}
/** A field may use another through `.Release`, so all are evaluated until they settle. */
async function withTemplatesEvaluated(helmfile, scope, spec, place) {
    let previous = spec;
    for (let pass = 0; pass < MAX_PASSES; pass++) {
        const context = releaseContext(helmfile, scope, previous);
        const fill = async (value) => {
            if (typeof value === 'string')
                return renderHelmfileText(context, value, place);
            if (Array.isArray(value))
                return Promise.all(value.map(fill));
            if (!(0,yaml_value/* isObject */.Gv)(value))
                return value ?? null;
            const entries = Object.entries(value).map(async ([key, item]) => [await renderHelmfileText(context, key, place), await fill(item)]);
            return Object.fromEntries(await Promise.all(entries));
        };
        const next = { ...spec };
        for (const field of TEMPLATED_FIELDS.filter((key) => (0,gotemplate_values/* toJson */.aB)(spec[key]).includes('{{'))) {
            const filled = await fill(spec[field]);
            next[field] = typeof filled === 'string' ? filled.trim() : filled;
        }
        // Here only paths are templates.
        for (const field of ['values', 'secrets'].filter((key) => key in spec))
            next[field] = await Promise.all((0,yaml_value/* listAt */.gT)(spec, field).map(async (item) => (typeof item === 'string' ? fill(item) : item)));
        if ((0,yaml_value/* sameValue */.eE)(previous, next))
            return next;
        previous = next;
    }
    throw (0,failure/* broken */.mw)('its fields refer to one another without end. Break the cycle.');
}
function labelsOf(spec) {
    return {
        ...(0,yaml_value/* objectAt */.lJ)(spec, 'labels'),
        name: (0,declared_documents/* textOf */.b6)(spec.name),
        namespace: (0,declared_documents/* textOf */.b6)(spec.namespace),
        chart: (0,declared_documents/* textOf */.b6)(spec.chart).split('/').at(-1),
    };
}

// EXTERNAL MODULE: ./src/render/filtered.ts
var filtered = __webpack_require__(66797);
// EXTERNAL MODULE: ./src/deployers/declared/unquoted.ts
var unquoted = __webpack_require__(65353);
// EXTERNAL MODULE: ./src/deployers/secrets.ts
var secrets = __webpack_require__(32288);
;// CONCATENATED MODULE: ./src/deployers/helmfile/release-values.ts
// A release's values, in helmfile's order, and its kustomize patches.









const PATCH_FIELDS = ['strategicMergePatches', 'jsonPatches', 'transformers'];
/** Notes all the files that a release names, before one of them can fail and hide the others. */
async function noteFiles({ spec, context: { scope, folder } }) {
    const references = [
        ...['valuesTemplate', 'values', 'secrets', ...PATCH_FIELDS].flatMap((field) => (0,yaml_value/* stringsAt */.kp)(spec, field)),
        ...['setTemplate', 'set'].flatMap((field) => (0,yaml_value/* objectsAt */.yR)(spec, field).map(({ file }) => (0,declared_documents/* textOf */.b6)(file))),
    ];
    const chart = (0,repo_paths/* resolveWithin */.s5)(folder, (0,declared_documents/* textOf */.b6)(spec.chart));
    if (chart !== undefined && spec.chart)
        scope.mayRead(chart);
    for (const path of references
        .filter(Boolean)
        .flatMap((reference) => (0,repo_paths/* resolveWithin */.s5)(folder, reference) ?? [])) {
        for (const file of scope.matches(path).filter((name) => name.endsWith('.gotmpl')))
            if (READS_FILES.test(await scope.text(file)))
                scope.mayRead((0,repo_paths/* parentOf */.gN)(file));
    }
}
/** The layers come weakest first, and the places strongest first. */
async function releaseValues(release) {
    const { spec, entry, context } = release;
    const { written } = entry;
    const inEntry = (path, form) => written ? [{ ...written.at, path: [...written.at.path, ...path], form }] : [];
    // What a release inherits comes before its own values, so the two lists agree at their ends.
    const ownMappings = (0,yaml_value/* listAt */.gT)(written?.spec, 'values').flatMap((item, index) => ((0,yaml_value/* isObject */.Gv)(item) ? index : []));
    const layers = [];
    const places = [];
    const entries = [...(0,yaml_value/* listAt */.gT)(spec, 'valuesTemplate'), ...(0,yaml_value/* listAt */.gT)(spec, 'values')];
    for (const item of entries.toReversed()) {
        if ((0,yaml_value/* isObject */.Gv)(item)) {
            layers.unshift({ values: (0,unquoted/* asWrittenForHelm */.VV)(withStandIns(release, item)) });
            const index = ownMappings.pop();
            if (index !== undefined)
                places.push(...inEntry(['values', index]));
            continue;
        }
        for (const file of filesNamed(release, item).toReversed()) {
            const text = await context.scope.text(file);
            const isTemplate = file.endsWith('.gotmpl');
            layers.unshift(isTemplate || holdsReference(text)
                ? { values: mergedDocuments(await valuesDocuments(release, file)) }
                : { file });
            places.push({ file, document: 0, path: [], isTemplate });
        }
    }
    const ciphertexts = {};
    for (const item of (0,yaml_value/* listAt */.gT)(spec, 'secrets')) {
        // Secrets are often checked out from elsewhere. A missing file is taken to hold only credentials.
        const documents = (0,yaml_value/* isObject */.Gv)(item) ? [item] : [];
        for (const file of (0,yaml_value/* isObject */.Gv)(item) ? [] : filesNamed(release, item, 'Info')) {
            // The render leaves out what git-crypt keeps, and says so.
            if ((0,filtered/* whyFiltered */.e)(await context.scope.text(file)))
                layers.push({ file });
            else
                documents.push(await secretsIn(release, file));
        }
        layers.push(...documents.map((values) => ({ values: (0,secrets/* withoutCiphertext */.hj)(values) })));
        for (const values of documents)
            Object.assign(ciphertexts, (0,secrets/* ciphertextsIn */.FI)(values));
    }
    const all = [...flagLayers(release, 'syncArgs'), ...layers, ...(await setLayers(release))];
    (0,unquoted/* requireQuoted */.YZ)(all);
    return {
        layers: all,
        ciphertexts,
        places: [...inEntry(['set'], 'set-list'), ...places, ...inEntry(['values'], 'layers')],
    };
}
/** What helmfile does to a chart's output with kustomize. */
async function releasePatches(release) {
    const merges = await patchesUnder(release, 'strategicMergePatches');
    const operations = await patchesUnder(release, 'jsonPatches');
    const transformers = await patchesUnder(release, 'transformers');
    const patches = [
        ...merges.map((patch) => ({ patch: JSON.stringify(patch) })),
        ...operations.map(({ target, patch }) => {
            if (patch === undefined)
                throw (0,failure/* unsupported */.qO)('one of its jsonPatches has no "patch". Write the operations there.');
            return { target, patch: JSON.stringify(patch) };
        }),
    ];
    return [
        ...(patches.length > 0 ? [{ patches }] : []),
        ...(transformers.length > 0 ? [{ transformers: transformers.map((each) => JSON.stringify(each)) }] : []),
    ];
}
/** Each entry is a patch, or names a file of them. */
async function patchesUnder(release, field) {
    const patches = [];
    for (const item of (0,yaml_value/* listAt */.gT)(release.spec, field)) {
        if ((0,yaml_value/* isObject */.Gv)(item))
            patches.push(item);
        else
            for (const file of filesNamed(release, item))
                patches.push(...(await valuesDocuments(release, file)));
    }
    return patches.filter((patch) => Object.keys(patch).length > 0);
}
function filesNamed({ spec, helmfile, context }, item, missingFileHandler) {
    if (typeof item !== 'string')
        throw (0,failure/* broken */.mw)('an entry of its values is neither a path nor a mapping. Correct it.');
    const path = (0,file_scope/* pathInRepository */.zB)(context.folder, (0,declared_documents/* textOf */.b6)(spec.valuesPathPrefix) + item);
    const files = filesOfEntry(context.scope, helmfile.run, path, missingFileHandler ?? spec.missingFileHandler ?? helmfile.spec.missingFileHandler);
    if (files.length > 1)
        throw (0,failure/* broken */.mw)(`${path} matches several files, which helmfile refuses in a release. List each of them.`);
    return files;
}
async function valuesDocuments(release, file) {
    const { context } = release;
    const written = await context.scope.text(file);
    const text = file.endsWith('.gotmpl')
        ? await renderHelmfileText({ ...context, folder: (0,repo_paths/* parentOf */.gN)(file) }, written, { file })
        : written;
    return (0,declared_documents/* helmValuesIn */.Al)(text, file, text !== written).map((values) => withStandIns(release, values));
}
async function secretsIn(release, file) {
    const text = await release.context.scope.text(file);
    if (text.includes('\0') || /^\{\s*"data":\s*"ENC\[/.test(text))
        throw (0,failure/* unsupported */.qO)('this is encrypted whole. Encrypt it as YAML with SOPS, which keeps the keys readable.', { file });
    return mergedDocuments((0,declared_documents/* helmValuesIn */.Al)(text, file, false));
}
function mergedDocuments(documents) {
    return documents.reduce(render_values/* mergeValues */.D3, {});
}
function withStandIns({ context: { scope, folder } }, values) {
    return (0,yaml_value/* objectAt */.lJ)(withoutReferences(scope, folder, values)) ?? {};
}
/** What `helmDefaults` adds to every release's values. */
function flagLayers({ helmfile, context: { scope, folder } }, field) {
    const flags = helmFlags(helmfile.spec, field);
    const layers = [];
    for (const flag of flags) {
        const layer = setLayerOf(flag);
        if (layer)
            layers.push(layer);
        else if (flag.name === '--values' || flag.name === '-f') {
            const files = flag.value.split(',').map((path) => (0,file_scope/* pathInRepository */.zB)(folder, path));
            for (const file of files)
                if (!scope.use(file))
                    throw (0,file_scope/* missingFile */.Bi)(file);
            layers.push(...files.map((file) => ({ file })));
        }
        else if (/^--(?:set-file|post-renderer|version|namespace|no-hooks)$|^-[fn]/.test(flag.name))
            throw (0,failure/* unsupported */.qO)(`"${field}" of helmDefaults has a Helm flag that rwo-guard does not follow, such as --set-file. Use the release's own field for it.`);
    }
    return layers;
}
/** Helm applies `--set-file` after `--set` and `--set-string`, wherever it stands. */
async function setLayers(release) {
    const { spec } = release;
    const plain = [...(0,yaml_value/* objectsAt */.yR)(spec, 'setTemplate'), ...(0,yaml_value/* objectsAt */.yR)(spec, 'set')];
    const strings = (0,yaml_value/* objectsAt */.yR)(spec, 'setString');
    const layers = [];
    for (const item of plain)
        layers.push(...(await setLayer(release, item)));
    for (const item of strings)
        layers.push(...(await setLayer(release, item, 'string')));
    // The value of each entry of `env` is the name of a variable.
    for (const { name, value } of (0,yaml_value/* objectsAt */.yR)(spec, 'env'))
        layers.push(...(await setLayer(release, { name, value: (0,unknown/* unknownValue */.Uo)((0,declared_documents/* textOf */.b6)(value)) })));
    const fromFiles = [...plain, ...strings].filter(({ value, file }) => !(0,declared_documents/* textOf */.b6)(value) && (0,declared_documents/* textOf */.b6)(file));
    const isBeaten = (layer) => 'set' in layer && fromFiles.some(({ name }) => layer.set.startsWith(`${(0,declared_documents/* textOf */.b6)(name)}=`));
    return [...layers, ...flagLayers(release, 'args')].filter((layer) => !isBeaten(layer));
}
async function setLayer(release, item, as) {
    const { scope, folder } = release.context;
    const { name, value, file, values } = withStandIns(release, item);
    const escape = (text) => (0,declared_documents/* textOf */.b6)(text).replace(/[{},]/g, '\\$&');
    if ((0,declared_documents/* textOf */.b6)(value))
        return [{ set: `${escape(name)}=${escape(value)}`, as }];
    if ((0,declared_documents/* textOf */.b6)(file)) {
        const content = await scope.text((0,file_scope/* pathInRepository */.zB)(folder, (0,declared_documents/* textOf */.b6)(file)));
        return [{ values: (0,render_values/* withValueAt */.h7)({}, (0,render_values/* parseSetKey */.FV)((0,declared_documents/* textOf */.b6)(name)), content) }];
    }
    return (0,yaml_value/* listAt */.gT)(values).length > 0
        ? [{ set: `${escape(name)}={${(0,yaml_value/* listAt */.gT)(values).map(escape).join(',')}}`, as }]
        : [];
}

;// CONCATENATED MODULE: ./src/deployers/helmfile/release.ts
// One release of a helmfile: whether it is deployed, and how.













const TRUE = /^(?:true|yes|on|y)$/i;
async function releaseDeployments(helmfile) {
    const listed = (0,yaml_value/* objectsAt */.yR)(helmfile.spec, 'releases');
    const outcomes = [];
    for (const release of listed)
        outcomes.push(await resolveRelease(helmfile, release));
    const deployments = outcomes.flatMap((outcome) => outcome.deployments);
    const specs = outcomes.map(({ spec }) => spec);
    const ordered = outcomes.filter(({ isOrdered }) => isOrdered).map(({ spec }) => spec);
    const fault = orderFault(ordered, new Set(specs.map(({ name }) => (0,declared_documents/* textOf */.b6)(name))));
    if (fault === undefined)
        return deployments;
    // A selector on the command line may avoid the fault, so the releases are still checked.
    const error = (0,failure/* unsupported */.qO)(`${fault}, so helmfile refuses to deploy the whole file. Correct its releases.`);
    const { root, file, environment } = helmfile;
    const whole = { root, cluster: clusterNameOf(environment.name), place: { file }, part: 'order' };
    return [...deployments, helmfile.scope.inner().unresolved(error, whole, [fault])];
}
async function resolveRelease(helmfile, listed) {
    const scope = helmfile.scope.inner();
    const entry = await entryOf(helmfile.scope, (0,declared_documents/* textOf */.b6)(listed.file), (0,declared_documents/* textOf */.b6)(listed.name), (0,declared_documents/* textOf */.b6)(listed.namespace));
    let spec = listed;
    try {
        spec = withInherited(helmfile.spec, listed);
        spec = await withTemplatesEvaluated(helmfile, scope, spec, entry.place).catch((error) => {
            // The files that it names are not known yet.
            scope.mayRead(helmfile.folder);
            throw error;
        });
        if (!isSelected(spec, helmfile.selectors))
            return { spec, deployments: [], isOrdered: false };
        const identity = releaseIdentity(helmfile, spec, entry.place);
        const isSwitchedOff = !isEnabled(spec, helmfile);
        if (isSwitchedOff || !isSwitchedOn(spec.installedTemplate ?? spec.installed ?? true, 'installed')) {
            // These must not be taken for the values of an unknown deployment.
            for (const reference of ['valuesTemplate', 'values'].flatMap((field) => (0,yaml_value/* stringsAt */.kp)(spec, field)))
                scope.matches((0,repo_paths/* resolveWithin */.s5)(helmfile.folder, reference) ?? helmfile.file);
            const empty = { ...identity, recipe: { type: 'plain', files: [] } };
            // helmfile leaves the first alone. It uninstalls the second, which is to apply nothing in its place.
            const deployments = isSwitchedOff
                ? [{ ...empty, isSwitchedOff, files: scope.files }]
                : scope.resolved({ ...empty, isUninstalled: true });
            return { spec, deployments, isOrdered: !isSwitchedOff };
        }
        const release = { spec, helmfile, entry, context: releaseContext(helmfile, scope, spec) };
        const content = await releaseContent(release);
        await noteReusedValues(release, identity, content.recipe);
        return {
            spec,
            deployments: scope.resolved({ ...identity, ...content }),
            isOrdered: true,
        };
    }
    catch (error) {
        const deployed = [{ ...spec, file: undefined }, digestOfValues(helmfile.environment)];
        const failure = scope.unresolved(error, releaseIdentity(helmfile, spec, entry.place), deployed);
        return { spec, deployments: [failure], isOrdered: false };
    }
}
function releaseIdentity({ root, spec: state, environment }, spec, place) {
    const context = (0,declared_documents/* textOf */.b6)(state.kubeContext) || (0,declared_documents/* textOf */.b6)(spec.kubeContext) || (0,yaml_value/* stringAt */.bX)(state, 'helmDefaults', 'kubeContext');
    const names = [
        clusterNameOf(environment.name),
        [environment.kubeContext, environment.name].includes(context) ? '' : context,
    ];
    return {
        entry: { kind: 'Release', name: (0,declared_documents/* textOf */.b6)(spec.name), body: { updateStrategy: spec.updateStrategy } },
        place,
        root,
        cluster: names.filter(Boolean).join('/'),
        namespace: (0,declared_documents/* textOf */.b6)(state.namespace) || (0,declared_documents/* textOf */.b6)(spec.namespace) || undefined,
        applier: releaseApplier(state, spec),
    };
}
/** Unless the helmfile says so, the mode depends on the version of Helm that runs. */
function releaseApplier(state, spec) {
    if (isOptionOn(state, spec, 'force') || hasHelmFlag(state, '--force', '--force-replace'))
        return { mode: 'client-side', replace: true, chart: true };
    const setting = (0,declared_documents/* textOf */.b6)(spec.serverSide ?? (0,yaml_value/* valueAt */.fK)(state, ['helmDefaults', 'serverSide']));
    return {
        mode: setting === 'true' ? 'server-side' : setting === 'false' ? 'client-side' : 'unknown',
        chart: true,
    };
}
/** A switch of the release, or else of `helmDefaults`. */
function isOptionOn(state, spec, option) {
    return TRUE.test((0,declared_documents/* textOf */.b6)(spec[option] ?? (0,yaml_value/* valueAt */.fK)(state, ['helmDefaults', option])));
}
async function releaseContent(release) {
    const { spec, helmfile, context } = release;
    await noteFiles(release);
    const source = await releaseChart(release);
    const postRenderers = await releasePatches(release);
    const program = (0,declared_documents/* textOf */.b6)(spec.postRenderer) || (0,yaml_value/* stringAt */.bX)(helmfile.spec, 'helmDefaults', 'postRenderer');
    if (program)
        throw (0,failure/* unsupported */.qO)('its post-renderer is a program, which is never run. Render it yourself and pass the output to "rwo-guard diff".');
    if ((0,yaml_value/* listAt */.gT)(spec, 'dependencies').length > 0)
        context.scope.doWithout('the charts under its "dependencies"', spec.dependencies);
    if ('type' in source) {
        if (postRenderers.length > 0 || (0,yaml_value/* listAt */.gT)(spec, 'values').length > 0)
            context.scope.doWithout('what helmfile adds to a folder that is no chart', [
                postRenderers,
                spec.values ?? null,
            ]);
        return { recipe: source };
    }
    const { layers, places, ciphertexts } = await releaseValues(release);
    const apiVersions = (0,yaml_value/* stringsAt */.kp)(spec, 'apiVersions');
    const recipe = (0,file_scope/* markIncomplete */.IR)({
        type: 'helm',
        chart: source,
        releaseName: (0,declared_documents/* textOf */.b6)(spec.name),
        values: layers,
        postRenderers,
        kubeVersion: (0,address/* versionText */.KA)(spec.kubeVersion) ?? (0,address/* versionText */.KA)(helmfile.spec.kubeVersion),
        apiVersions: apiVersions.length > 0 ? apiVersions : (0,yaml_value/* stringsAt */.kp)(helmfile.spec, 'apiVersions'),
    });
    const standIns = (0,unknown/* unknownsIn */.Fw)(JSON.stringify(layers)).filter((standIn) => standIn in helmfile.ciphertexts);
    const inherited = standIns.map((standIn) => [standIn, helmfile.ciphertexts[standIn] ?? '']);
    return { recipe, valuesPlaces: places, ciphertexts: { ...Object.fromEntries(inherited), ...ciphertexts } };
}
async function noteReusedValues({ spec, helmfile, context: { scope } }, identity, recipe) {
    const reuses = isOptionOn(helmfile.spec, spec, 'reuseValues') || hasHelmFlag(helmfile.spec, '--reuse-values');
    const base = reuses ? await helmfile.run.inBase?.(identity) : undefined;
    if (base && recipe.type === 'helm' && (await keepsOldValues(base, { tree: scope.tree, recipe })))
        scope.doWithout('the old values that "reuseValues" keeps');
}
function isSwitchedOn(value, field) {
    if ((0,unknown/* isUnknown */.t8)(value))
        throw (0,failure/* unsupported */.qO)(`its "${field}" depends on a value that cannot be read here. Keep that setting in a values file.`);
    if (TRUE.test((0,declared_documents/* textOf */.b6)(value)))
        return true;
    if (/^(?:false|no|off|n|)$/i.test((0,declared_documents/* textOf */.b6)(value)))
        return false;
    throw (0,failure/* broken */.mw)(`its "${field}" is neither true nor false. Correct it.`);
}
function isEnabled({ condition, conditionTemplate }, { environment, run }) {
    if (conditionTemplate != null)
        return isSwitchedOn(conditionTemplate, 'condition');
    const path = (0,declared_documents/* textOf */.b6)(condition).split('.');
    if (/^(?:true|false|)$/i.test((0,declared_documents/* textOf */.b6)(condition)))
        return (0,declared_documents/* textOf */.b6)(condition).toLowerCase() !== 'false';
    if (path.at(-1) !== 'enabled')
        throw (0,failure/* broken */.mw)('its condition must end in ".enabled". Correct it.');
    const holder = (0,yaml_value/* objectAt */.lJ)(stateValuesOf(environment), ...path.slice(0, -1));
    if (holder)
        return (0,unknown/* isUnknown */.t8)(holder.enabled)
            ? isSwitchedOn(holder.enabled ?? null, 'condition')
            : holder.enabled === true;
    run.lacksInput = true;
    throw (0,failure/* unsupported */.qO)(`its condition, ${path.join('.')}, is not set. Set it in the environment's values.`);
}
function isSelected(spec, selectors) {
    const labels = labelsOf(spec);
    const matches = (term) => {
        const [key = '', value] = term.trim().split(/!?=/);
        return ((0,declared_documents/* textOf */.b6)((0,yaml_value/* valueAt */.fK)(labels, [key])) === value) !== term.includes('!=');
    };
    return selectors.length === 0 || selectors.some((selector) => selector.split(',').every(matches));
}

// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js
var schemas = __webpack_require__(94343);
;// CONCATENATED MODULE: ./src/deployers/helmfile/schema.ts
// The keys and types that helmfile 1.7 takes. It refuses a whole file for one that does not fit.




/** Any field may be null. */
function field(what, fits) {
    return schemas/* nullish */.cl6(schemas/* custom */.IeY(fits, what));
}
function listWith(item) {
    return schemas/* nullish */.cl6(schemas/* array */.YOg(item, 'a list'));
}
function mapOf(item) {
    return schemas/* nullish */.cl6(schemas/* record */.g1P(schemas/* string */.YjP(), item, 'a mapping'));
}
/** Takes pairs of a type and the names of the keys that have it. */
function mapping(...groups) {
    const fields = groups.flatMap(([type, keys]) => keys.split(/\s+/).map((key) => [key, type]));
    return schemas/* nullish */.cl6(schemas/* strictObject */.rej(Object.fromEntries(fields), 'a mapping'));
}
/** For a field that takes a single item in place of a list. */
function oneOrMore(item) {
    return schemas/* optional */.lqM(schemas/* pipe */.FsL(schemas/* transform */.pdi((value) => [value].flat()), listWith(item)));
}
function wordFrom(...words) {
    return field(words.join(' or '), (value) => words.some((word) => word === value) || value === '');
}
const anything = schemas/* optional */.lqM(schemas/* unknown */.L5J());
const schema_text = field('a single value', (value) => typeof value !== 'object');
const texts = listWith(schema_text);
const count = field('a number', (value) => typeof value === 'number' || (0,unknown/* isUnknown */.t8)(value));
const flag = field('true or false', (value) => typeof value === 'boolean' ||
    (0,unknown/* isUnknown */.t8)(value) ||
    (typeof value === 'string' && /^(?:y|yes|on|n|no|off)$/i.test(value)));
const schema_layers = listWith(field('a path or a mapping', (value) => typeof value === 'string' || (0,yaml_value/* isObject */.Gv)(value)));
const settings = listWith(mapping([schema_text, 'name value file'], [listWith(anything), 'values']));
const hooks = listWith(mapping([schema_text, 'name command'], [texts, 'events args'], [flag, 'showlogs'], [mapOf(schema_text), 'kubectlApply']));
/** A release may override these of `helmDefaults`. */
const HELM_OPTIONS = [
    [schema_text, 'kubeContext keyring postRenderer cascade serverSide trackMode'],
    [texts, 'postRendererArgs suppressOutputLineRegex'],
    [count, 'waitRetries timeout historyMax deleteTimeout helmStuckGrace'],
    [
        flag,
        `verify enableDNS skipSchemaValidation devel wait waitForJobs recreatePods force atomic rollbackOnFailure
    cleanupOnFail forceConflicts createNamespace skipDeps skipRefresh reuseValues disableValidation
    disableAutoDetectedKubeVersionForDiff disableOpenAPIValidation insecureSkipTLSVerify plainHttp deleteWait
    syncReleaseLabels takeOwnership`,
    ],
];
const MISSING_FILES = [
    [schema_text, 'missingFileHandler'],
    [mapping([flag, 'ignoreMissingGitBranch']), 'missingFileHandlerConfig'],
];
const release = mapping(...HELM_OPTIONS, ...MISSING_FILES, [
    schema_text,
    `name namespace description chart chartPath directory version condition kubeVersion valuesPathPrefix
    forceNamespace verifyTemplate waitTemplate installedTemplate conditionTemplate`,
], [texts, 'needs unitTests apiVersions adopt trackKinds skipKinds'], [count, 'trackTimeout kubedogQPS kubedogBurst'], [
    flag,
    'installed disableValidationOnInstall forceGoGetter suppressDiff trackLogs trackFailedLogs trackFailOnError',
], [schema_layers, 'values valuesTemplate secrets jsonPatches strategicMergePatches transformers'], [settings, 'set setString setTemplate env'], [listWith(anything), 'dependencies trackResources'], [oneOrMore(mapping([schema_text, 'template'], [texts, 'except'])), 'inherit'], [wordFrom('reinstallIfForbidden'), 'updateStrategy'], [mapOf(schema_text), 'labels'], [hooks, 'hooks']);
const environment = mapping(...MISSING_FILES, [schema_layers, 'values'], [texts, 'secrets'], [schema_text, 'kubeContext mergeStrategy']);
const repository = mapping([schema_text, 'name url caFile certFile keyFile username password registryConfig managed keyring'], [flag, 'oci verify passCredentials skipTLSVerify plainHttp']);
const nestedHelmfile = schemas/* pipe */.FsL(schemas/* transform */.pdi((value) => (typeof value === 'string' ? { path: value } : value)), mapping([schema_text, 'path'], [texts, 'selectors inherits'], [flag, 'selectorsInherited'], [schema_layers, 'values']));
const helmfile = mapping(...MISSING_FILES, [schema_text, 'helmBinary kustomizeBinary kubeContext namespace chart kubeVersion lockFilePath'], [texts, 'bases apiVersions'], [schema_layers, 'values'], [mapOf(environment), 'environments'], [
    mapping(...HELM_OPTIONS, [texts, 'args diffArgs syncArgs templateArgs'], [flag, 'skipCRDs']),
    'helmDefaults',
], [listWith(nestedHelmfile), 'helmfiles'], [listWith(repository), 'repositories'], [listWith(release), 'releases'], [mapOf(release), 'templates'], [mapOf(schema_text), 'commonLabels'], [oneOrMore(schema_text), 'defaultInherit'], [hooks, 'hooks'], [anything, 'llm']);
/** Why helmfile refuses a document, if it does. The reason names keys, and never a value. */
function schemaRefusal(document, placeOf) {
    const [issue] = helmfile.safeParse(document).error?.issues ?? [];
    if (!issue)
        return undefined;
    const path = issue.path.filter((step) => typeof step !== 'symbol');
    if (issue.code === 'unrecognized_keys') {
        // A later helmfile may know the key, so the file is not surely at fault.
        const key = [...path, ...issue.keys.slice(0, 1)];
        return (0,failure/* unsupported */.qO)(`helmfile 1.7 has no key ${(0,yaml_value/* formatPath */.jV)(key)}, and refuses the file. Correct or remove the key.`, placeOf(key));
    }
    if ((0,unknown/* isUnknown */.t8)((0,yaml_value/* valueAt */.fK)(document, path)))
        return (0,failure/* unsupported */.qO)(`${(0,yaml_value/* formatPath */.jV)(path)} comes from a program or the environment. Render it yourself and pass the output to "rwo-guard diff".`, placeOf(path));
    return (0,failure/* broken */.mw)(`${(0,yaml_value/* formatPath */.jV)(path)} must be ${issue.message}, or helmfile refuses the file. Correct it.`, placeOf(path));
}

;// CONCATENATED MODULE: ./src/deployers/helmfile/state.ts
// Loads one helmfile for one environment: its parts, its bases and the environment's values.











class StateLoader {
    scope;
    run;
    file;
    overrides;
    ciphertexts = {};
    folder;
    constructor(scope, run, file, 
    /** What the helmfile that includes this one passes to it. */
    overrides = {}) {
        this.scope = scope;
        this.run = run;
        this.file = file;
        this.overrides = overrides;
        this.folder = (0,repo_paths/* parentOf */.gN)(file);
    }
    get initial() {
        return { name: this.run.environment, values: this.overrides, defaults: {} };
    }
    within(scope) {
        return new StateLoader(scope, this.run, this.file, this.overrides);
    }
    load(environment = this.initial) {
        return this.loadFile(this.file, environment, 'helmfile');
    }
    /** Merges state values from files, templates and mappings, as under `environments`. */
    async values(entries, environment, settings = {}) {
        const isFallback = settings.mergeStrategy === 'fallback';
        let merged = {};
        const add = (values) => {
            merged = isFallback ? overlay(values, merged) : (0,render_values/* mergeValues */.D3)(merged, values);
        };
        for (const entry of entries) {
            if ((0,yaml_value/* isObject */.Gv)(entry))
                add(entry);
            else {
                for (const file of filesOfEntry(this.scope, this.run, (0,file_scope/* pathInRepository */.zB)(this.folder, (0,declared_documents/* textOf */.b6)(entry)), settings.missingFileHandler)) {
                    const seen = isFallback
                        ? { ...environment, defaults: overlay(merged, environment.defaults) }
                        : environment;
                    add(await this.valuesFile(file, seen));
                }
            }
        }
        return merged;
    }
    async valuesFile(file, environment) {
        const written = await this.scope.text(file);
        if (file.endsWith('.hcl'))
            throw (0,failure/* unsupported */.qO)('values in HCL are not read. Render it yourself and pass the output to "rwo-guard diff".', { file });
        const text = file.endsWith('.gotmpl')
            ? await renderHelmfileText(this.context(environment, (0,repo_paths/* parentOf */.gN)(file)), written, { file })
            : written;
        const values = (0,declared_documents/* documentsIn */.aV)(text, file, text !== written)[0]?.typed ?? {};
        Object.assign(this.ciphertexts, (0,secrets/* ciphertextsIn */.FI)(values));
        return (0,secrets/* withoutCiphertext */.hj)(values);
    }
    async loadFile(file, inherited, role) {
        const text = (await this.scope.text(file)).replaceAll('\r\n', '\n');
        const isTemplate = isTemplateFile(file, text);
        let state = { spec: {}, environment: inherited };
        let linesAbove = '';
        for (const part of text.split('\n---\n')) {
            // Blank lines keep the line of a fault true.
            const placed = linesAbove + part;
            const rendered = isTemplate ? await this.renderPart(file, placed, state.environment, role) : placed;
            const own = this.specIn(file, rendered, rendered !== placed);
            const { spec, environment } = await this.loadPart(file, own, state.environment, role);
            state = { spec: mergeSpecs(state.spec, spec, 'replace'), environment };
            linesAbove += '\n'.repeat(part.split('\n').length + 1);
        }
        return state;
    }
    async renderPart(file, part, environment, role) {
        const header = ownEnvironmentsOf(file, part);
        if (header === '')
            return renderHelmfileText(this.context(environment), part, { file });
        const rendered = await renderHelmfileText(this.context(environment), header, { file });
        const early = await this.loadPart(file, this.specIn(file, rendered, true), environment, role);
        return renderHelmfileText(this.context(early.environment), part, { file });
    }
    specIn(file, text, isRendered) {
        let spec = {};
        for (const [index, document] of (0,declared_documents/* documentsIn */.aV)(text, file, isRendered).entries()) {
            this.noteEnvironments(document.typed);
            const refusal = schemaRefusal(document.typed, (path) => ({
                file,
                line: isRendered ? undefined : (0,positions/* lineOf */.c)(text, index, path),
            }));
            if (refusal) {
                this.run.lacksInput = true;
                throw refusal;
            }
            spec = mergeSpecs(spec, documentSpec(document, file), 'append');
        }
        return spec;
    }
    async loadPart(file, own, inherited, role) {
        const bases = (0,yaml_value/* stringsAt */.kp)(own, 'bases');
        if (bases.length > 0 && role === 'base')
            throw (0,failure/* broken */.mw)('a base cannot have bases of its own. List them only in the helmfile, and not the helmfile itself.', { file });
        let spec = {};
        for (const base of bases) {
            const loaded = await this.loadFile((0,file_scope/* pathInRepository */.zB)(this.folder, base), inherited, 'base');
            spec = withBase(spec, loaded.spec);
        }
        spec = withBase(spec, own);
        const settings = (0,yaml_value/* objectAt */.lJ)(spec, 'environments', this.run.environment) ?? {};
        const values = await this.values((0,yaml_value/* listAt */.gT)(settings, 'values'), inherited, settings);
        const secrets = await this.values((0,yaml_value/* listAt */.gT)(settings, 'secrets'), inherited, {
            missingFileHandler: settings.missingFileHandler ?? spec.missingFileHandler,
        });
        const environment = {
            name: inherited.name,
            kubeContext: inherited.kubeContext ?? (0,yaml_value/* stringAt */.bX)(settings, 'kubeContext'),
            values: overlay(overlay(inherited.values, (0,render_values/* mergeValues */.D3)(values, secrets)), this.overrides),
            defaults: (0,render_values/* mergeValues */.D3)(inherited.defaults, await this.values((0,yaml_value/* listAt */.gT)(spec, 'values'), inherited)),
        };
        return { spec, environment };
    }
    noteEnvironments(spec) {
        for (const name of Object.keys((0,yaml_value/* objectAt */.lJ)(spec, 'environments') ?? {}))
            this.run.defined.add(name);
    }
    context(environment, folder = this.folder) {
        return {
            scope: this.scope,
            folder,
            data: templateData(environment),
            onFailure: () => (this.run.lacksInput = true),
        };
    }
}
function documentSpec({ typed, asWritten }, file) {
    const withTexts = (release, written) => ({
        ...(0,yaml_value/* objectAt */.lJ)(release),
        ...Object.fromEntries(['name', 'namespace', 'version', 'kubeVersion', 'labels', 'set', 'setString', 'setTemplate'].map((key) => [key, (0,yaml_value/* valueAt */.fK)(written, [key])])),
    });
    const templates = Object.entries((0,yaml_value/* objectAt */.lJ)(typed, 'templates') ?? {});
    const writtenReleases = (0,yaml_value/* objectsAt */.yR)(asWritten, 'releases');
    return {
        ...typed,
        kubeVersion: asWritten.kubeVersion,
        commonLabels: asWritten.commonLabels,
        releases: (0,yaml_value/* objectsAt */.yR)(typed, 'releases').map((release, at) => ({
            ...withTexts(release, writtenReleases[at]),
            file,
        })),
        templates: Object.fromEntries(templates.map(([name, template]) => [
            name,
            withTexts(template, (0,yaml_value/* valueAt */.fK)(asWritten, ['templates', name])),
        ])),
    };
}

;// CONCATENATED MODULE: ./src/deployers/helmfile/walk.ts
// Follows one helmfile through those that it includes, in one environment.













const MAX_DEPTH = 16;
const MAX_LOADS = 5000;
/** What one root deploys in one environment. */
class HelmfileWalk {
    scope;
    root;
    run;
    deployments = [];
    /** The helmfiles, their bases and their environments' values. */
    stateFiles = new Set();
    helmfiles = new Set();
    included = new Set();
    loads = 0;
    constructor(scope, root, run) {
        this.scope = scope;
        this.root = root;
        this.run = run;
    }
    async start() {
        for (const file of this.root.files)
            await this.visit(file, this.scope.inner());
        return this;
    }
    /** Its releases give at most a warning. */
    soften(lenient) {
        this.deployments = this.deployments.map((deployment) => ({ lenient, ...deployment }));
    }
    includes({ files }) {
        return files.some((file) => this.included.has(file));
    }
    /** Whether it reads the file as a base, as values or as text. */
    usesAsPart({ files }) {
        return files.every((file) => this.stateFiles.has(file) && !this.helmfiles.has(file));
    }
    /** Lists a whole file, or a part of it, whenever something changes that `scope` may read. */
    fail(scope, file, error, part) {
        const cluster = clusterNameOf(this.run.environment);
        this.deployments.push(scope.unresolved(error, { root: this.root.name, cluster, place: { file }, part }, []));
    }
    async visit(file, scope, inclusion) {
        // The load that passed the limit has been listed.
        if (this.loads > MAX_LOADS)
            return;
        this.helmfiles.add(file);
        const loader = new StateLoader(scope, this.run, file, inclusion?.overrides);
        let helmfile;
        try {
            helmfile = await this.load(file, scope, loader, inclusion);
        }
        catch (error) {
            for (const path of [...(await pathsAbove(scope, file)), await pathsAround(scope, file)])
                scope.mayRead(path);
            this.included.add(file);
            this.fail(scope, file, error);
        }
        for (const read of scope.files)
            this.stateFiles.add(read);
        if (!helmfile)
            return;
        this.included.add(file);
        const ancestors = [...(inclusion?.ancestors ?? []), { file, overrides: inclusion?.overrides }];
        for (const [index, item] of (0,yaml_value/* listAt */.gT)(helmfile.spec, 'helmfiles').entries()) {
            const entry = (0,yaml_value/* isObject */.Gv)(item) ? item : { path: item };
            await this.include(loader, { parent: helmfile, entry, ancestors }, index);
        }
        for (const deployment of await releaseDeployments(helmfile))
            this.deployments.push(deployment);
    }
    /** Undefined if helmfile passes over the file, as it does one that lacks the environment. */
    async load(file, scope, loader, inclusion) {
        const { parent, entry, overrides, ancestors = [] } = inclusion ?? {};
        if (ancestors.length > MAX_DEPTH || ++this.loads > MAX_LOADS)
            throw (0,failure/* unsupported */.qO)('its helmfiles include one another without end. Break the cycle.');
        const inherits = (0,yaml_value/* stringsAt */.kp)(entry, 'inherits');
        const { spec, environment } = await loader.load(inherits.includes('environments') ? parent?.environment : undefined);
        const names = Object.keys((0,yaml_value/* objectAt */.lJ)(spec, 'environments') ?? {});
        const isDefined = names.length > 0
            ? names.includes(environment.name)
            : overrides !== undefined || inherits.includes('environments');
        if (!isDefined && environment.name !== DEFAULT_ENVIRONMENT)
            return undefined;
        // Helm keeps the repositories that any helmfile of a run adds.
        const inherited = Object.entries(parent?.spec ?? {}).filter(([key]) => key === 'repositories' || (key !== 'environments' && inherits.includes(key)));
        return {
            spec: mergeSpecs(Object.fromEntries(inherited), spec, 'append'),
            environment,
            file,
            folder: (0,repo_paths/* parentOf */.gN)(file),
            root: this.root.name,
            scope,
            run: this.run,
            ciphertexts: loader.ciphertexts,
            selectors: Array.isArray(entry?.selectors) && entry.selectorsInherited !== true
                ? (0,yaml_value/* stringsAt */.kp)(entry, 'selectors')
                : (parent?.selectors ?? []),
        };
    }
    async include(loader, inclusion, index) {
        const { parent, entry } = inclusion;
        const scope = parent.scope.inner();
        const values = (0,yaml_value/* listAt */.gT)(entry, 'values');
        try {
            const overrides = values.length > 0
                ? await loader.within(scope).values(values, { ...loader.initial, values: {} })
                : undefined;
            const path = (0,file_scope/* pathInRepository */.zB)(parent.folder, (0,declared_documents/* textOf */.b6)(entry.path));
            const files = helmfilesAt(parent.scope.inner(), path);
            if (files.length === 0 && !allowsMissing(parent.spec.missingFileHandler))
                throw (0,file_scope/* missingFile */.Bi)(path);
            for (const file of files) {
                // Other values may end the recursion, so only the same values prove a cycle.
                const isCycle = inclusion.ancestors.some((above) => above.file === file && (0,yaml_value/* sameValue */.eE)(above.overrides, overrides));
                if (isCycle)
                    throw (0,failure/* broken */.mw)(`${file} includes itself without end. Take it out of "helmfiles".`);
                await this.visit(file, scope.inner(), { ...inclusion, overrides });
            }
        }
        catch (error) {
            scope.use(parent.file);
            this.fail(scope, parent.file, error, `helmfile ${index + 1}`);
        }
    }
}
function helmfilesAt(scope, path) {
    const isHelmfile = (file) => /\.ya?ml(?:\.gotmpl)?$/.test(file);
    return scope.tree.hasFolder(path)
        ? scope.matches((0,repo_paths/* childOf */.GG)(path, '*')).filter(isHelmfile)
        : scope.matches(path);
}
/** What a helmfile may read in its folder. At a repository's root, most files are the application's own. */
async function pathsAround(scope, file) {
    if ((0,repo_paths/* parentOf */.gN)(file) !== '.')
        return (0,repo_paths/* parentOf */.gN)(file);
    const templates = scope.tree.list().filter((path) => path.endsWith('.gotmpl') || (0,recognition/* isNamedHelmfile */._)(path));
    const texts = await Promise.all([file, ...templates].map((path) => scope.tree.readText(path).catch(() => 'file:')));
    const readsAny = texts.some((text) => READS_FILES.test(text) || /\bfile:/.test(text));
    return readsAny ? '.' : '**/{*.yaml,*.yml,*.gotmpl,*.tpl,*.hcl,*.tgz,helmfile*}';
}
/** The paths outside its folder that a helmfile seems to name. */
async function pathsAbove(scope, file) {
    const text = await scope.text(file).catch((error) => {
        if (error instanceof errors/* UserError */.yo)
            return '';
        throw error;
    });
    const references = text.match(/(?<![\w./-])\.\.\/[\w./*{-]*/g) ?? [];
    return references.flatMap((reference) => (0,repo_paths/* resolveWithin */.s5)((0,repo_paths/* parentOf */.gN)(file), (0,paths/* fixedPart */.sL)(reference)) ?? []);
}

;// CONCATENATED MODULE: ./src/deployers/helmfile/roots.ts
// Finds the helmfiles that one would run, and the environments of each.








const USUAL_NAME = /^helmfile\.ya?ml(?:\.gotmpl)?$/;
const DEPLOYS = /^(?:releases|helmfiles|bases):/m;
/** Stands for any environment, to find the helmfiles that take whichever name they are given. */
const ANY_ENVIRONMENT = 'any-0-environment';
const MAX_ENVIRONMENTS = 200;
async function resolveHelmfiles(tree, files, other) {
    const scope = new file_scope/* FileScope */.JC(tree);
    const base = other?.is === 'base' ? other.tree : undefined;
    const inBase = base &&
        releaseFinder(base, () => resolveHelmfiles(base, files.filter((file) => base.has(file))));
    const all = [];
    const byFile = new Map();
    /** The walks so far that have read a file of this root. */
    const readersOf = ({ files }) => [
        ...new Set(files.flatMap((file) => byFile.get(file) ?? [])),
    ];
    for (const root of await rootsAmong(scope, files)) {
        const readers = readersOf(root);
        const isIncluded = readers.some((walk) => walk.includes(root));
        if ((isIncluded && !isNamed(root)) || readers.some((walk) => walk.usesAsPart(root)))
            continue;
        const walks = await walksOf(scope, root, isIncluded, inBase);
        // Such as a release that was taken out of the helmfile's list, and whose file was kept.
        const above = isNamed(root)
            ? undefined
            : all.find((walk) => isNamed(walk.root) && (0,repo_paths/* isWithin */.UO)(root.name, (0,repo_paths/* parentOf */.gN)(walk.root.name)));
        for (const walk of walks) {
            if (above)
                walk.soften(`${above.root.name} does not include ${root.name}`);
            for (const file of walk.stateFiles)
                (0,collections/* cached */.PO)(byFile, file, () => []).push(walk);
            all.push(walk);
        }
    }
    // An included helmfile counts by itself only in the environments in which nothing includes it.
    const isCovered = (walk) => readersOf(walk.root).some((other) => other.root !== walk.root &&
        !walk.includes(other.root) &&
        (other.usesAsPart(walk.root) ||
            (other.includes(walk.root) &&
                [other.run.environment, DEFAULT_ENVIRONMENT].includes(walk.run.environment))));
    return all.filter((walk) => !isCovered(walk)).flatMap(({ deployments }) => deployments);
}
function isNamed({ files }) {
    return files.some(recognition/* isNamedHelmfile */._);
}
/** Those that are likely to include the others come first. */
async function rootsAmong(scope, files) {
    // A file that cannot be read is taken to deploy, so that it is listed.
    const texts = await Promise.all(files.map((file) => scope.tree.readText(file).catch(() => 'releases:')));
    const deploying = files.filter((file, at) => USUAL_NAME.test((0,repo_paths/* nameOf */.Vb)(file)) || DEPLOYS.test(texts[at] ?? ''));
    const nameFor = (file) => (0,repo_paths/* nameOf */.Vb)((0,repo_paths/* parentOf */.gN)(file)) === 'helmfile.d' ? (0,repo_paths/* parentOf */.gN)(file) : file.replace(/\.gotmpl$/, '');
    const rank = ({ name }) => name.split('/').length * 2 + Number(!/^helmfile\.(?:ya?ml|d)$/.test((0,repo_paths/* nameOf */.Vb)(name)));
    return [...(0,collections/* groupPairs */.vP)(deploying.map((file) => [nameFor(file), file]))]
        .map(([name, own]) => ({ name, files: own }))
        .sort((a, b) => Number(isNamed(b)) - Number(isNamed(a)) || rank(a) - rank(b));
}
/** One walk for each environment. No command lists them, so each walk may turn up more. */
async function walksOf(scope, root, isIncluded, inBase) {
    const defined = new Set();
    const walkIn = (environment, names = defined) => new HelmfileWalk(scope, root, { environment, defined: names, lacksInput: false, inBase }).start();
    const implicit = await walkIn(DEFAULT_ENVIRONMENT);
    const listUnchecked = (reason, part) => {
        // Nothing tells which of the files around it the other environments read.
        const [file = ''] = root.files;
        const around = scope.inner();
        around.mayRead((0,repo_paths/* parentOf */.gN)(file));
        implicit.fail(around, file, (0,failure/* unsupported */.qO)(reason), part);
    };
    const open = defined.has(DEFAULT_ENVIRONMENT) ? await openEnvironments(scope, implicit, walkIn) : undefined;
    for (const name of open?.names ?? [])
        defined.add(name);
    const walks = [];
    for (const name of defined) {
        if (name === DEFAULT_ENVIRONMENT)
            continue;
        if (walks.length < MAX_ENVIRONMENTS)
            walks.push(await walkIn(name));
        else
            listUnchecked(`it has more than ${MAX_ENVIRONMENTS} environments. Split it up.`);
    }
    if (open?.names.length === 0) {
        const reason = 'it takes any name for an environment, so only "default" was checked. List the others under "environments".';
        listUnchecked(reason, 'environments');
    }
    if (walks.length === 0 || (defined.has(DEFAULT_ENVIRONMENT) && !open))
        return [implicit, ...walks];
    // `default` exists without being listed. If helmfile cannot run with it, nobody deploys it.
    if (implicit.run.lacksInput || isIncluded)
        return walks;
    implicit.soften('the helmfile lists its environments, and "default" is not among them');
    return [implicit, ...walks];
}
/** For `{{ .Environment.Name }}` as a key of `environments`: the names for which its values files exist. */
async function openEnvironments(scope, implicit, walkIn) {
    const { tree } = scope;
    const present = [...implicit.stateFiles].filter((file) => tree.has(file));
    const texts = await Promise.all(present.map((file) => tree.readText(file).catch(() => '')));
    if (!texts.some((text) => /^[ \t"']*\{\{[^:\n]*\.Environment\.Name[^:\n]*:/m.test(text)))
        return undefined;
    const probe = await walkIn(ANY_ENVIRONMENT, new Set());
    const paths = [...probe.stateFiles, ...probe.deployments.flatMap(({ files }) => files)];
    const names = [...new Set(paths)].flatMap((path) => {
        const [before = '', after, ...more] = path.split(ANY_ENVIRONMENT);
        if (after === undefined || more.length > 0)
            return [];
        return tree
            .list((0,repo_paths/* parentOf */.gN)(`${before}_`))
            .filter((file) => file.startsWith(before) && file.endsWith(after))
            .map((file) => file.slice(before.length, file.length - after.length))
            .filter((name) => /^[\w-]+$/.test(name) && !implicit.stateFiles.has(before + name + after));
    });
    return { names: [...new Set(names)] };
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

/***/ 82752:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  X: () => (/* binding */ renderTemplate)
});

// EXTERNAL MODULE: ./src/yaml/text.ts + 14 modules
var yaml_text = __webpack_require__(79039);
// EXTERNAL MODULE: ./src/yaml/value.ts
var yaml_value = __webpack_require__(46202);
// EXTERNAL MODULE: ./src/gotemplate/names.ts
var names = __webpack_require__(64500);
;// CONCATENATED MODULE: ./src/gotemplate/changes.ts
// A template may change the maps of its data, which other templates share. Copying the data for each would
// cost its whole size every time, so the maps that do change are put back afterwards.


class Changes {
    originals = new Map();
    /** To be called before each function. It knows those of Sprig and helmfile that change an argument. */
    expect(name, values) {
        if (name === 'set' || name === 'unset')
            this.save(values[0]);
        else if (/^merge(?:Overwrite)?$/.test((0,names/* withoutMust */.UG)(name)))
            this.saveAll(values[0]);
        else if (name === 'setValueAtPath')
            this.saveAll(values.at(-1));
    }
    undo() {
        for (const [map, properties] of this.originals) {
            for (const key of Object.keys(map))
                Reflect.deleteProperty(map, key);
            Object.defineProperties(map, properties);
        }
    }
    save(map) {
        if ((0,yaml_value/* isObject */.Gv)(map) && !this.originals.has(map))
            this.originals.set(map, Object.getOwnPropertyDescriptors(map));
    }
    saveAll(map) {
        if (!(0,yaml_value/* isObject */.Gv)(map))
            return;
        this.save(map);
        for (const value of Object.values(map))
            this.saveAll(value);
    }
}

// EXTERNAL MODULE: ./src/gotemplate/parse.ts
var parse = __webpack_require__(78139);
// EXTERNAL MODULE: ./src/gotemplate/values.ts
var gotemplate_values = __webpack_require__(90508);
;// CONCATENATED MODULE: ./src/gotemplate/evaluate.ts
// Runs a Go template. It can do nothing but call the functions that it is given, and its work is bounded.





/** In steps. A character counts as a small part of one. */
const MAX_WORK = 2_000_000;
const CHARACTERS_PER_STEP = 20;
const PATTERN_WORK = 5000;
const MAX_DEPTH = 200;
/** They look at most one key of a map up, so it may be of any size. */
const LOOKUPS = new Set('dict dig get getOrNil hasKey index kindIs list required set sprigGet'.split(' '));
/** They ask whether an argument is empty, which reads no more than its top. */
const TESTS = new Set('coalesce default empty not ternary'.split(' '));
/** Throws a `TemplateError`, or what a function throws. `data` is left as it is. */
function renderTemplate(text, data, dialect) {
    if (!text.includes('{{'))
        return text;
    const run = new TemplateRun(dialect);
    for (const helper of dialect.helpers ?? [])
        run.parse(helper);
    const template = run.parse(text);
    try {
        return run.render(template.body, data);
    }
    catch (error) {
        if (error instanceof gotemplate_values/* TemplateError */.$w)
            error.line = lineOfStatement(text, template, run.outermost);
        throw error;
    }
    finally {
        run.changes.undo();
    }
}
function lineOfStatement(text, { actions }, statement) {
    const action = statement && actions.find(({ code }) => code.endsWith(statement.source));
    return action && (0,yaml_text/* lineAtOffset */.dk)(text, action.start);
}
class TemplateRun {
    dialect;
    /** The latest statement of the template itself, as opposed to one that it includes. */
    outermost;
    changes = new Changes();
    defines = new Map();
    work = 0;
    depth = 0;
    calls = 0;
    constructor(dialect) {
        this.dialect = dialect;
    }
    parse(text) {
        try {
            const template = (0,parse/* parseTemplate */.QC)(text);
            this.spend(template.actions.length * 5 + text.length / CHARACTERS_PER_STEP);
            (0,names/* checkNames */.LN)(template, this.dialect.isDefined);
            for (const [name, body] of template.defines)
                this.defines.set(name, body);
            return template;
        }
        catch (error) {
            throw error instanceof parse/* TemplateSyntaxError */.Cb ? new gotemplate_values/* TemplateError */.$w('syntax', error.message) : error;
        }
    }
    render(body, data) {
        const output = { text: '' };
        this.calls++;
        this.nodes(body, { dot: data, variables: new Map([['$', data]]), output });
        this.calls--;
        return output.text;
    }
    nodes(nodes, frame) {
        return this.nested(() => {
            for (const node of nodes) {
                const jump = this.node(node, frame);
                if (jump)
                    return jump;
            }
            return undefined;
        });
    }
    node(node, frame) {
        if (typeof node !== 'string' && 'branches' in node)
            return this.block(node, frame);
        if (typeof node !== 'string' && (node.source === 'break' || node.source === 'continue'))
            return node.source;
        const value = typeof node === 'string' ? node : this.statement(node, frame);
        if (typeof node !== 'string' && node.variables.length > 0) {
            evaluate_assign(frame, node, [value]);
            return undefined;
        }
        this.measure(value);
        frame.output.text += (0,gotemplate_values/* print */.yy)(value);
        (0,gotemplate_values/* limitSize */.xi)(frame.output.text.length);
        return undefined;
    }
    block({ branches }, outer) {
        const frame = inner(outer);
        for (const branch of branches) {
            if (branch.keyword === 'else')
                return this.nodes(branch.body, frame);
            const value = this.statement(branch, frame);
            const isTaken = this.isTrue(value);
            if (branch.keyword === 'range') {
                if (!isTaken)
                    continue;
                this.range(branch, value, frame);
                return undefined;
            }
            evaluate_assign(frame, branch, [value]);
            if (isTaken)
                return this.nodes(branch.body, branch.keyword === 'with' ? inner(frame, { dot: value }) : frame);
        }
        return undefined;
    }
    range(branch, over, outer) {
        for (const [key, item] of this.itemsOf(over)) {
            const frame = inner(outer, { dot: item });
            evaluate_assign(frame, branch, branch.variables.length === 2 ? [key, item] : [item]);
            if (this.nodes(branch.body, frame) === 'break')
                return;
        }
    }
    itemsOf(over) {
        if (typeof over === 'number' && Number.isInteger(over)) {
            this.spend(Math.max(0, over));
            return Array.from({ length: over }, (_, index) => [index, index]);
        }
        if (!(0,yaml_value/* isObject */.Gv)(over) && !Array.isArray(over))
            throw new gotemplate_values/* TemplateError */.$w('failed', 'it ranges over something that is neither a list nor a map');
        const items = Array.isArray(over) ? [...over.entries()] : (0,gotemplate_values/* sortedEntries */.CA)(over);
        this.spend(items.length);
        return items;
    }
    statement(statement, frame) {
        if (this.calls === 1)
            this.outermost = statement;
        if (statement.pipeline.length === 0)
            throw new gotemplate_values/* TemplateError */.$w('failed', 'it has an action without a value');
        return this.pipeline(statement.pipeline, frame);
    }
    pipeline(pipeline, frame) {
        return this.nested(() => {
            let piped = [];
            for (const [first, ...operands] of pipeline) {
                if (first?.type === 'function')
                    piped = [this.call(first.name, operands, piped, frame)];
                else if (first && operands.length + piped.length === 0)
                    piped = [this.operand(first, frame)];
                else
                    throw new gotemplate_values/* TemplateError */.$w('unsupported', 'a method, or a value in the place of a function');
            }
            return piped[0];
        });
    }
    operand(operand, frame) {
        this.spend(1);
        if (operand.type === 'literal')
            return operand.isFloat ? (0,gotemplate_values/* asFloat */.Pf)(Number(operand.value)) : operand.value;
        if (operand.type === 'function')
            return this.call(operand.name, [], [], frame);
        const { base, fields } = operand;
        let value = typeof base !== 'string'
            ? this.pipeline(base, frame)
            : base === '.'
                ? frame.dot
                : holderOf(frame, base).get(base);
        for (const field of fields) {
            this.spend(1);
            if (!(0,yaml_value/* isObject */.Gv)(value))
                this.dialect.requireKnown?.(value);
            value = (0,yaml_value/* valueAt */.fK)(value, [field]);
            if (value === undefined && this.dialect.isStrict)
                throw new gotemplate_values/* TemplateError */.$w('failed', `it uses .${fields.join('.')}, which is not set`);
        }
        return value;
    }
    call(name, operands, piped, frame) {
        this.spend(1);
        if (name === 'and' || name === 'or') {
            // They stop at the first operand that decides, so a later one may be unset.
            for (const [index, operand] of operands.entries()) {
                const value = this.operand(operand, frame);
                const isLast = index === operands.length - 1 && piped.length === 0;
                if (isLast || this.isTrue(value) === (name === 'or'))
                    return value;
            }
            return piped[0];
        }
        if (operands.length > 1000)
            throw new gotemplate_values/* TemplateError */.$w('unsupported', 'a very long action');
        const values = [...operands.map((operand) => this.operand(operand, frame)), ...piped];
        if (name === 'template' || name === 'include' || name === 'tpl') {
            const source = (0,gotemplate_values/* scalarText */.ws)(values[0]);
            const body = name === 'tpl' ? this.parse(source).body : this.defines.get(source);
            if (!body)
                throw new gotemplate_values/* TemplateError */.$w('failed', 'it includes a template that is not defined');
            return this.render(body, values[1]);
        }
        const call = this.dialect.functions(name);
        if (!call)
            throw new gotemplate_values/* TemplateError */.$w('unsupported', `"${(0,names/* shownName */.HD)(name)}"`);
        // The error quotes their message, and one that is worked out may hold any value.
        const isWorkedOut = operands[0]?.type !== 'literal' && typeof values[0] !== 'object';
        if (isWorkedOut && (name === 'fail' || name === 'required'))
            values[0] = '…';
        if (LOOKUPS.has(name) || TESTS.has(name)) {
            for (const value of values.filter((each) => TESTS.has(name) || typeof each === 'string'))
                this.spend(sizeAtTop(value));
            this.changes.expect(name, values);
            return call(...values);
        }
        this.measure(values.map((value) => value ?? null));
        if (/regex|semver/i.test(name))
            this.spend(PATTERN_WORK);
        this.changes.expect(name, values);
        const result = call(...values);
        this.measure(result);
        return result;
    }
    isTrue(value) {
        this.spend(sizeAtTop(value));
        this.dialect.requireKnown?.(value);
        return !(0,gotemplate_values/* isEmpty */.Im)(value);
    }
    /** Counts the work of reading all of a value. `set` can make one that holds itself. */
    measure(value) {
        this.spend(1 + (typeof value === 'string' ? value.length / CHARACTERS_PER_STEP : 0));
        if (typeof value !== 'object' || value === null)
            return;
        this.nested(() => {
            for (const [key, item] of Object.entries(value)) {
                this.spend(key.length / CHARACTERS_PER_STEP);
                this.measure(item);
            }
        });
    }
    nested(work) {
        this.spend(1);
        if (++this.depth > MAX_DEPTH)
            throw new gotemplate_values/* TemplateError */.$w('unsupported', 'very deep nesting');
        const result = work();
        this.depth--;
        return result;
    }
    spend(steps) {
        if ((this.work += steps) > MAX_WORK)
            throw new gotemplate_values/* TemplateError */.$w('unsupported', 'a very large value or loop');
    }
}
function sizeAtTop(value) {
    if (typeof value === 'string')
        return value.length / CHARACTERS_PER_STEP;
    return typeof value === 'object' && value !== null ? Object.keys(value).length / 4 : 0;
}
function inner(outer, { dot } = outer) {
    return { dot, variables: new Map(), outer, output: outer.output };
}
function holderOf(frame, variable) {
    for (let at = frame; at; at = at.outer)
        if (at.variables.has(variable))
            return at.variables;
    throw new gotemplate_values/* TemplateError */.$w('failed', `it uses ${(0,names/* shownName */.HD)(variable)}, which is not defined`);
}
function evaluate_assign(frame, { variables, declares }, values) {
    for (const [index, variable] of variables.entries())
        (declares ? frame.variables : holderOf(frame, variable)).set(variable, values[index]);
}


/***/ }),

/***/ 21058:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ holdsMask),
/* harmony export */   k: () => (/* binding */ maskActions)
/* harmony export */ });
/* harmony import */ var _scan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78703);

const MASK = /#?action-0-(\d+)-0x/g;
function holdsMask(text) {
    return text.search(MASK) >= 0;
}
/** Turns each action into a word, and each line that holds only actions into a comment. */
function maskActions(template) {
    const hidden = [];
    const hide = (source) => `action-0-${hidden.push(source) - 1}-0x`;
    const actions = (0,_scan_js__WEBPACK_IMPORTED_MODULE_0__/* .scanActions */ .P)(template);
    const pieces = actions.map(({ start, end }, index) => template.slice(actions[index - 1]?.end ?? 0, start) +
        template.slice(start, end).replace(/[^\r\n]+/g, hide));
    const commented = new Set();
    const text = (pieces.join('') + template.slice(actions.at(-1)?.end ?? 0))
        .split('\n')
        .map((line) => line.replace(MASK, '').trim() === ''
        ? line.replace(/action-0-\d+-0x/, (mask) => (commented.add(`#${mask}`), `#${mask}`))
        : line)
        .join('\n');
    const restore = (edited) => edited.replace(MASK, (mask, index) => (mask.startsWith('#') && !commented.has(mask) ? '#' : '') + (hidden[Number(index)] ?? mask));
    return { text, restore };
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
        if ((keyword === 'break' || keyword === 'continue') && !isInRange(open))
            throw new TemplateSyntaxError(`a "${keyword}" outside a "range"`);
        if (keyword === 'define' && block)
            throw new TemplateSyntaxError('a "define" inside a block');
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
            const last = block.branches.at(-1)?.keyword;
            if (last === 'else' || last === 'define')
                throw new TemplateSyntaxError('an unexpected "else"');
            block.branches.push(next === 'if' || next === 'with' ? branch(next, 2) : branch(keyword, 1));
        }
        else if (keyword === 'end' && block) {
            if (next !== undefined)
                throw new TemplateSyntaxError('an "end" with more after it');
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
function isInRange(open) {
    const keywords = open.map(({ branches }) => branches.at(-1)?.keyword);
    return keywords.lastIndexOf('range') > keywords.lastIndexOf('define');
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
    if (typeof value === 'number' && /^[-+\d_]*[.eE]/.test(text))
        return { type: 'literal', value, isFloat: true };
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
