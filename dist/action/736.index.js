export const id = 736;
export const ids = [736,216];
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

/***/ 31216:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ pathsMentioned),
/* harmony export */   reading: () => (/* binding */ reading),
/* harmony export */   s: () => (/* binding */ pathPattern)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _glob_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32442);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83669);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62758);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(74405);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(77583);
/* harmony import */ var _repo_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2711);
/* harmony import */ var _repo_index_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(13279);
/* harmony import */ var _globs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5422);
// The files that an object may read although we cannot render it, so that a change to one lists the object.






/** An action of Go's or the Flux Operator's templates, or a variable. */
const PLACEHOLDER = /\{\{[^{}]*\}\}|<<[^<>]*>>|\$\{[^${}]*\}|\$[A-Z]\w*/g;
const ANY_STEPS = '**';
/** For a path of which nothing is known. */
const ANY_MANIFEST = '**/*.{yaml,yml,json,jsonnet,libsonnet,tpl}';
const MAX_PATTERN = 1024;
const MAX_SCANNED = 2000;
/** A glob for a path that may hold placeholders. Undefined if it leaves the repository. */
function pathPattern(folder, reference) {
    const steps = (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .spellUnknowns */ .el)(reference.slice(0, MAX_PATTERN))
        .replace(PLACEHOLDER, '\0')
        .split('/')
        // A placeholder that is a whole step may stand for several.
        .map((step) => (step === '\0' ? ANY_STEPS : step.replace(/\0+/g, '*')));
    const relative = steps.join('/');
    // Where `..` follows an unknown number of folders, any folder may be meant.
    if (relative.startsWith('..') && folder.includes(ANY_STEPS))
        return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(ANY_STEPS, ...steps.filter((step) => step !== '..'));
    const path = reference.startsWith('/')
        ? (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveWithin */ .s5)('.', `.${relative}`)
        : (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveWithin */ .s5)(folder, relative);
    return path?.replace(/\*\*\/(?=\*\*)/g, '');
}
/** The recipe with these paths, and with what the charts and kustomizations at them take from elsewhere. */
async function reading(recipe, tree, paths) {
    const patterns = [...new Set(paths)].filter((path) => path !== undefined);
    if (patterns.length === 0)
        return recipe;
    const tests = patterns.filter((pattern) => pattern !== ANY_STEPS).map(coverageOf);
    const isCovered = (file) => tests.some((covers) => covers(file));
    // Only the folders that the patterns name are searched, since each of a thousand Applications may ask.
    const nearby = new Set(patterns.flatMap((pattern) => filesUnder(tree, (0,_glob_index_js__WEBPACK_IMPORTED_MODULE_3__/* .globBase */ .EI)(pattern))));
    const markers = [...nearby]
        .filter((file) => /^(Chart\.yaml|[kK]ustomization)/.test((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(file)) && isCovered(file))
        .sort();
    const inputs = await Promise.all(markers.map(_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .parentOf */ .gN).map(async (folder) => {
        const own = folderRecipe(tree, folder);
        return own ? (0,_render_index_js__WEBPACK_IMPORTED_MODULE_4__/* .rendererOf */ .Dq)(own).inputs(tree, own) : [];
    }));
    const named = patterns.map((pattern) => (pattern === ANY_STEPS ? ANY_MANIFEST : pattern));
    return { ...recipe, reads: [...new Set([...named, ...inputs.flat().filter((file) => !isCovered(file))])] };
}
function filesUnder(tree, path) {
    return tree.has(path) ? [path] : tree.list(path || '.');
}
function coverageOf(pattern) {
    if (pattern === '.')
        return () => true;
    if (pattern.length > MAX_PATTERN * 2)
        return () => false;
    const [itself, below] = [(0,_globs_js__WEBPACK_IMPORTED_MODULE_5__/* .globTest */ .FX)(pattern, _globs_js__WEBPACK_IMPORTED_MODULE_5__/* .DOUBLESTAR */ .YH), (0,_globs_js__WEBPACK_IMPORTED_MODULE_5__/* .globTest */ .FX)(`${pattern}/**`, _globs_js__WEBPACK_IMPORTED_MODULE_5__/* .DOUBLESTAR */ .YH)];
    return (file) => itself(file) || below(file);
}
function folderRecipe(tree, directory) {
    if ((0,_render_index_js__WEBPACK_IMPORTED_MODULE_6__/* .kustomizationFile */ .Oi)(tree, directory) !== undefined)
        return { type: 'kustomize', directory };
    if (!tree.has((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .childOf */ .GG)(directory, _render_index_js__WEBPACK_IMPORTED_MODULE_7__/* .CHART_FILE */ .G1)))
        return undefined;
    return { type: 'helm', chart: { directory }, releaseName: 'release', values: [] };
}
/** A word is cut at the longest path, since one of many megabytes would overflow the stack. */
const pathLikeWords = (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_8__/* .byContent */ .V)((text) => {
    const words = [...new Set(text.match(/[\w./-]{1,4096}/g))];
    // `..` alone would take in the neighbours of every app.
    return words.filter((word) => /\w/.test(word) && (word.includes('/') || /\.\w+$/.test(word)));
}, []);
/** The existing paths that a program's files name, such as imports, and those that these name in turn. */
async function pathsMentioned(tree, files) {
    const found = new Set();
    const scanned = new Set(files);
    for (const file of scanned) {
        if (/\.md$/i.test(file) || scanned.size > MAX_SCANNED)
            continue;
        for (const word of await pathLikeWords(tree, file)) {
            const path = (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveWithin */ .s5)((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .parentOf */ .gN)(file), word);
            if (path === undefined || found.has(path) || !(tree.has(path) || tree.hasFolder(path)))
                continue;
            if (!files.includes(path))
                found.add(path);
            if (tree.has(path))
                scanned.add(path);
        }
    }
    return [...found];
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

/***/ 80736:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  resolveConfigs: () => (/* binding */ resolveConfigs)
});

// EXTERNAL MODULE: ./src/render/failure.ts
var failure = __webpack_require__(27010);
// EXTERNAL MODULE: ./src/repo/paths.ts
var paths = __webpack_require__(2711);
// EXTERNAL MODULE: ./src/yaml/value.ts
var yaml_value = __webpack_require__(46202);
// EXTERNAL MODULE: ./src/yaml/positions.ts
var positions = __webpack_require__(75035);
// EXTERNAL MODULE: ./src/yaml/edit/operation.ts
var operation = __webpack_require__(13225);
// EXTERNAL MODULE: ./src/deployers/declared/file-scope.ts
var file_scope = __webpack_require__(30745);
// EXTERNAL MODULE: ./src/deployers/declared/documents.ts
var documents = __webpack_require__(33082);
// EXTERNAL MODULE: ./src/deployers/schema.ts
var schema = __webpack_require__(49166);
// EXTERNAL MODULE: ./src/gotemplate/functions.ts
var functions = __webpack_require__(94645);
// EXTERNAL MODULE: ./src/gotemplate/scan.ts
var scan = __webpack_require__(78703);
// EXTERNAL MODULE: ./src/gotemplate/evaluate.ts + 1 modules
var evaluate = __webpack_require__(82752);
// EXTERNAL MODULE: ./src/gotemplate/values.ts
var values = __webpack_require__(90508);
// EXTERNAL MODULE: ./src/kubernetes/objects/unknown.ts
var unknown = __webpack_require__(83669);
// EXTERNAL MODULE: ./src/render/download/address.ts
var address = __webpack_require__(55089);
// EXTERNAL MODULE: ./src/render/documents.ts
var render_documents = __webpack_require__(88958);
// EXTERNAL MODULE: ./src/render/values.ts
var render_values = __webpack_require__(46472);
// EXTERNAL MODULE: ./src/secrets/urls.ts
var urls = __webpack_require__(84243);
// EXTERNAL MODULE: ./src/deployers/declared/templates.ts
var templates = __webpack_require__(25499);
// EXTERNAL MODULE: ./src/deployers/declared/unquoted.ts
var unquoted = __webpack_require__(65353);
// EXTERNAL MODULE: ./src/deployers/reads.ts
var reads = __webpack_require__(31216);
// EXTERNAL MODULE: ./src/deployers/secrets.ts
var secrets = __webpack_require__(32288);
;// CONCATENATED MODULE: ./src/deployers/skaffold/release.ts
// One Helm release of a skaffold config.









async function skaffoldDeployments(scope, release, profile) {
    const { spec, place, isInstalledByHelm } = release;
    const applier = isInstalledByHelm
        ? { mode: 'unknown', chart: true }
        : { mode: 'client-side' };
    const identityOf = (name, namespace) => ({
        entry: { kind: isInstalledByHelm ? 'Release' : 'Chart', name },
        place,
        root: place.file,
        cluster: profile,
        namespace: namespace || undefined,
        applier,
        lenient: isInstalledByHelm ? whyNeverUpgraded(spec) : undefined,
    });
    const reader = new ReleaseReader(scope, release);
    try {
        await (0,functions/* loadFunctionsUsedIn */.q)(JSON.stringify(spec));
        const releaseName = reader.fill(spec.name);
        const chart = reader.chart();
        const recipe = (0,file_scope/* markIncomplete */.IR)({ type: 'helm', chart, releaseName, values: await reader.values() });
        return scope.resolved({
            ...identityOf(releaseName, reader.fill(spec.namespace)),
            recipe,
            valuesPlaces: reader.places(),
        });
    }
    catch (error) {
        for (const pattern of [(0,documents/* textOf */.b6)(spec.chartPath), ...(0,yaml_value/* stringsAt */.kp)(spec, 'valuesFiles')].filter(Boolean))
            for (const folder of [(0,paths/* parentOf */.gN)(place.file), '.'])
                scope.mayRead((0,reads/* pathPattern */.s)(folder, pattern) ?? place.file);
        return [scope.unresolved(error, identityOf((0,documents/* textOf */.b6)(spec.name), (0,documents/* textOf */.b6)(spec.namespace)), [spec])];
    }
}
/** The change then arrives only where the release is installed anew, or upgraded by hand. */
function whyNeverUpgraded({ upgradeOnChange, remoteChart }) {
    if (upgradeOnChange === false)
        return 'skaffold does not upgrade an installed release with `upgradeOnChange: false`';
    if (upgradeOnChange == null && remoteChart)
        return 'skaffold does not upgrade an installed `remoteChart` without `upgradeOnChange: true`';
    return undefined;
}
class ReleaseReader {
    scope;
    release;
    spec;
    constructor(scope, release) {
        this.scope = scope;
        this.release = release;
        this.spec = release.spec;
    }
    /** A template's data are the environment and the tags of the images that skaffold builds. */
    fill(template) {
        const text = (0,documents/* textOf */.b6)(template);
        const names = (0,scan/* scanActions */.P)(text).flatMap(({ tokens }) => tokens.flatMap((token) => /^\.(\w+)$/.exec(token.text)?.[1] ?? []));
        const data = Object.fromEntries(names.map((name) => [name, (0,unknown/* unknownValue */.Uo)(name)]));
        try {
            return (0,evaluate/* renderTemplate */.X)(text, data, (0,templates/* dialectWithUnknowns */.UK)(this.scope, {}));
        }
        catch (error) {
            throw error instanceof values/* TemplateError */.$w ? (0,templates/* templateFailure */.Pu)(error, this.release.place) : error;
        }
    }
    chart() {
        const [local, remote] = [this.fill(this.spec.chartPath), (0,documents/* textOf */.b6)(this.spec.remoteChart)];
        const [repository, version] = [this.fill(this.spec.repo), this.fill(this.spec.version) || '*'];
        if (!local && !remote)
            throw (0,failure/* broken */.mw)('a release names no chart. Set chartPath or remoteChart.');
        if (remote.startsWith('oci://'))
            return (0,address/* chartInRegistry */.Ti)(remote, version);
        if (/:\/\/|\.tgz$/.test(local || remote))
            throw (0,failure/* unsupported */.qO)(`its chart, ${(0,urls/* displayUrl */.Q)(local || remote)}, is an archive. Publish it in a chart repository, or commit it unpacked.`);
        if (local && this.spec.remote !== true)
            return this.scope.localChart(this.path(local));
        const [alias = '', ...steps] = (local || remote).split('/');
        // Helm may know the name from `helm repo add`.
        return repository
            ? { repository, name: steps.at(-1) ?? alias, version }
            : { repository: `@${alias}`, name: steps.join('/'), version };
    }
    async values() {
        const { scope, spec } = this;
        const layers = [];
        const setFiles = new Map(asSetPairs(spec.setFiles));
        // They are passed as values, which `--set` would beat.
        const setBelowFiles = (values) => asSetPairs(values).filter(([key]) => !setFiles.has(key));
        for (const file of this.valuesFiles()) {
            if (!scope.use(file))
                throw (0,file_scope/* missingFile */.Bi)(file);
            layers.push(spec.useHelmSecrets === true
                ? { values: (0,secrets/* withoutCiphertext */.hj)(await (0,render_documents/* mappingOf */.GS)(scope.tree, file)) }
                : { file });
        }
        if ((0,yaml_value/* isObject */.Gv)(spec.overrides))
            layers.push({ values: (0,unquoted/* asWrittenForHelm */.VV)(spec.overrides) });
        layers.push(...setBelowFiles(spec.setValues).map(([key, value]) => ({ set: `${key}=${value}` })), ...setBelowFiles(spec.setValueTemplates).map(([key, value]) => ({
            set: `${this.fill(key)}=${this.fill(value)}`,
        })), 
        // Before skaffold 2, this named the values that take a built image.
        ...asSetPairs(spec.imageStrategy ? {} : spec.artifactOverrides).map(([key, image]) => ({
            set: `${key}=${image}`,
            as: 'string',
        })));
        for (const [key, path] of setFiles)
            layers.push({ values: (0,render_values/* withValueAt */.h7)({}, (0,render_values/* parseSetKey */.FV)(key), await scope.text(this.path(path))) });
        const flags = Object.values((0,yaml_value/* objectAt */.lJ)(this.release.helm, 'flags') ?? {}).flatMap((list) => (0,yaml_value/* stringsAt */.kp)(list));
        if (flags.some((flag) => /^(?:-f|--values|--set|--post-renderer|--reuse-values|--force(?:-replace)?$)/.test(flag)))
            scope.doWithout('what its "flags" pass to Helm', flags);
        const appVersion = (0,yaml_value/* objectAt */.lJ)(spec, 'packaged')?.appVersion;
        if (appVersion)
            scope.doWithout('the appVersion that it is packaged with', appVersion);
        (0,unquoted/* requireQuoted */.YZ)(layers);
        return layers;
    }
    places() {
        const { written } = this.release;
        const own = (field, form) => written ? [{ ...written, path: [...written.path, field], form }] : [];
        const files = this.valuesFiles().map((file) => ({ file, document: 0, path: [] }));
        return [
            ...own('setValueTemplates', 'set-mapping'),
            ...own('setValues', 'set-mapping'),
            ...own('overrides'),
            ...files.toReversed(),
        ];
    }
    valuesFiles() {
        return (0,yaml_value/* stringsAt */.kp)(this.spec, 'valuesFiles').map((file) => this.path(this.fill(file)));
    }
    /** Paths start where skaffold is run: in the file's folder, or with `--filename` at the repository's root. */
    path(reference) {
        const { tree } = this.scope;
        const near = (0,file_scope/* pathInRepository */.zB)((0,paths/* parentOf */.gN)(this.release.place.file), reference);
        const far = (0,paths/* resolveWithin */.s5)('.', reference);
        return !tree.holds(near) && far !== undefined && tree.holds(far) ? far : near;
    }
}
/** Nested values under keys in Helm's `--set` syntax. */
function asSetPairs(value, key = '') {
    if ((0,yaml_value/* isObject */.Gv)(value))
        return (0,values/* sortedEntries */.CA)(value).flatMap(([name, item]) => asSetPairs(item, key ? `${key}.${name}` : name));
    if (Array.isArray(value))
        return value.flatMap((item, index) => asSetPairs(item, `${key}[${index}]`));
    return key ? [[key, (0,values/* toText */.fE)(value)]] : [];
}

;// CONCATENATED MODULE: ./src/deployers/skaffold/config.ts
// Finds the Helm releases of each config in a skaffold file, without a profile and with each one.






const SECTIONS = ['manifests', 'deploy'];
const API_VERSION = /^[ {"']*apiVersion["']?:[ "']*skaffold\//m;
const releases = schema/* listOf */.c3({
    valuesFiles: schema/* list */.p_(schema/* version */.rE),
    overrides: schema/* mapping */.pq,
    setValues: schema/* mapping */.pq,
    setValueTemplates: schema/* mapping */.pq,
    setFiles: schema/* mapping */.pq,
});
const withHelm = schema/* object */.Ik({ helm: schema/* object */.Ik({ releases }) });
const sections = { manifests: withHelm, deploy: withHelm };
/** The lists and mappings that are read. skaffold refuses a file that has something else in the place of one. */
const SkaffoldConfig = schema/* schema */.wQ({
    ...sections,
    profiles: schema/* listOf */.c3({ ...sections, patches: schema/* list */.p_(schema/* mapping */.pq) }),
});
async function resolveConfigs(tree, files) {
    const deployments = [];
    const all = new Set(files);
    for (const file of all) {
        const scope = new file_scope/* FileScope */.JC(tree);
        try {
            const text = await scope.text(file);
            if (!API_VERSION.test(text))
                continue;
            for (const [index, document] of (0,documents/* documentsIn */.aV)(text, file).entries()) {
                SkaffoldConfig.parse({ kind: 'file', name: file, body: document.typed });
                for (const required of requiredBy(tree, file, document.typed))
                    all.add(required);
                deployments.push(...(await configDeployments(scope, file, index, document)));
            }
        }
        catch (error) {
            scope.mayRead((0,paths/* childOf */.GG)((0,paths/* parentOf */.gN)(file), '**/*.{yaml,yml}'));
            deployments.push(scope.unresolved(error, { root: file, cluster: '', place: { file } }, []));
        }
    }
    return deployments;
}
/** The local files under `requires`. Each is resolved by itself, with all its profiles. */
function requiredBy(tree, file, config) {
    return (0,yaml_value/* objectsAt */.yR)(config, 'requires')
        .flatMap(({ path }) => (typeof path === 'string' ? ((0,paths/* resolveWithin */.s5)((0,paths/* parentOf */.gN)(file), path) ?? []) : []))
        .map((path) => (tree.has(path) ? path : (0,paths/* childOf */.GG)(path, 'skaffold.yaml')))
        .filter((path) => tree.has(path));
}
async function configDeployments(scope, file, document, { typed, asWritten }) {
    const lineAt = (0,positions/* lineFinder */.z)(await scope.text(file));
    const deployments = [];
    const profiles = (0,yaml_value/* listAt */.gT)(typed, 'profiles').flatMap((profile, index) => altersReleases(profile) ? [['profiles', index]] : []);
    for (const at of [undefined, ...profiles]) {
        const profile = at && (0,yaml_value/* objectAt */.lJ)(typed, ...at);
        const cluster = (0,documents/* textOf */.b6)(profile?.name);
        try {
            const [config, texts] = at ? [withProfile(typed, at), withProfile(asWritten, at)] : [typed, asWritten];
            // With both sections, the Helm deployer takes the releases and flags of `manifests` in place of its own.
            const section = (0,yaml_value/* objectAt */.lJ)(config, 'manifests', 'helm') ? 'manifests' : 'deploy';
            const own = [section, 'helm', 'releases'];
            const list = at && (0,yaml_value/* objectAt */.lJ)(profile, section, 'helm') ? [...at, ...own] : own;
            for (const [index, spec] of (0,yaml_value/* objectsAt */.yR)(config, ...own).entries()) {
                // A patch may have added the release, or moved it.
                const position = (0,yaml_value/* listAt */.gT)(typed, ...list).findIndex((written, other) => (0,yaml_value/* stringAt */.bX)(written, 'name') === spec.name && (other === index || profile?.patches !== undefined));
                const path = position < 0 ? undefined : [...list, position];
                const release = {
                    spec: { ...spec, version: (0,yaml_value/* valueAt */.fK)(texts, [...own, index, 'version']) },
                    helm: (0,yaml_value/* objectAt */.lJ)(config, section, 'helm') ?? {},
                    // Without a Helm deployer, skaffold renders the chart and kubectl applies it.
                    isInstalledByHelm: (0,yaml_value/* objectAt */.lJ)(config, 'deploy', 'helm') !== undefined,
                    written: path && { file, document, path },
                    place: { file, line: lineAt(document, path ?? at ?? list) },
                };
                deployments.push(...(await skaffoldDeployments(scope.inner(), release, cluster)));
            }
        }
        catch (error) {
            const place = { file, line: lineAt(document, at ?? []) };
            deployments.push(scope.unresolved(error, { root: file, cluster, place }, []));
        }
    }
    return deployments;
}
/** A profile that changes only how images are built deploys what the config does without it. */
function altersReleases(profile) {
    return (SECTIONS.some((section) => (0,yaml_value/* objectAt */.lJ)(profile, section, 'helm')) ||
        (0,yaml_value/* objectsAt */.yR)(profile, 'patches').some(({ path }) => isAboutHelm((0,yaml_value/* parsePointer */.vp)((0,documents/* textOf */.b6)(path)))));
}
function isAboutHelm([section, field = 'helm']) {
    return SECTIONS.some((name) => name === section) && field === 'helm';
}
/** A profile's `helm` replaces the config's whole, and then its patches apply. */
function withProfile(config, at) {
    let result = config;
    for (const section of SECTIONS) {
        const helm = (0,yaml_value/* objectAt */.lJ)(config, ...at, section, 'helm');
        if (helm)
            result = (0,operation/* withValue */.cO)(result, [section, 'helm'], helm) ?? null;
    }
    return (0,yaml_value/* objectsAt */.yR)(config, ...at, 'patches').reduce(patched, result);
}
/** One operation of a JSON patch. skaffold's default is `replace`. */
function patched(config, { op = 'replace', path, from, value = null }) {
    const [target, source] = [(0,yaml_value/* parsePointer */.vp)((0,documents/* textOf */.b6)(path)), (0,yaml_value/* parsePointer */.vp)((0,documents/* textOf */.b6)(from))];
    if (!isAboutHelm(target) || op === 'test')
        return config;
    const moved = op === 'copy' || op === 'move' ? (0,yaml_value/* valueAt */.fK)(config, source) : value;
    const start = op === 'move' ? ((0,operation/* withValue */.cO)(config, source, undefined) ?? null) : config;
    const [parent, step] = [(0,yaml_value/* valueAt */.fK)(start, target.slice(0, -1)), target.at(-1)];
    const isChange = op === 'replace' || op === 'remove';
    if (moved === undefined ||
        (isChange && (0,yaml_value/* valueAt */.fK)(start, target) === undefined) ||
        (parent === undefined && target.some((each) => typeof each === 'number')))
        throw (0,failure/* broken */.mw)(`a patch of its profile names ${(0,documents/* textOf */.b6)(path)}, which does not exist. Correct the path.`);
    if (isChange || !Array.isArray(parent))
        return (0,operation/* withValue */.cO)(start, target, op === 'remove' ? undefined : moved) ?? null;
    const items = parent.toSpliced(typeof step === 'number' ? step : parent.length, 0, moved);
    return (0,operation/* withValue */.cO)(start, target.slice(0, -1), items) ?? null;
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


/***/ })

};
