export const id = 329;
export const ids = [329];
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

/***/ 31216:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hF: () => (/* binding */ reading),
/* harmony export */   k8: () => (/* binding */ pathsMentioned),
/* harmony export */   s$: () => (/* binding */ pathPattern)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83669);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13468);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(74405);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77583);
/* harmony import */ var _repo_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25092);
/* harmony import */ var _globs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5422);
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
    const markers = tree
        .list()
        .filter((file) => /^(Chart\.yaml|[kK]ustomization)/.test((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(file)) && isCovered(file));
    const inputs = await Promise.all(markers.map(_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .parentOf */ .gN).map(async (folder) => {
        const own = folderRecipe(tree, folder);
        return own ? (0,_render_index_js__WEBPACK_IMPORTED_MODULE_3__/* .rendererOf */ .Dq)(own).inputs(tree, own) : [];
    }));
    const named = patterns.map((pattern) => (pattern === ANY_STEPS ? ANY_MANIFEST : pattern));
    return { ...recipe, reads: [...new Set([...named, ...inputs.flat().filter((file) => !isCovered(file))])] };
}
function coverageOf(pattern) {
    if (pattern === '.')
        return () => true;
    if (pattern.length > MAX_PATTERN * 2)
        return () => false;
    const [itself, below] = [(0,_globs_js__WEBPACK_IMPORTED_MODULE_4__/* .globTest */ .FX)(pattern, _globs_js__WEBPACK_IMPORTED_MODULE_4__/* .DOUBLESTAR */ .YH), (0,_globs_js__WEBPACK_IMPORTED_MODULE_4__/* .globTest */ .FX)(`${pattern}/**`, _globs_js__WEBPACK_IMPORTED_MODULE_4__/* .DOUBLESTAR */ .YH)];
    return (file) => itself(file) || below(file);
}
function folderRecipe(tree, directory) {
    if ((0,_render_index_js__WEBPACK_IMPORTED_MODULE_5__/* .kustomizationFile */ .Oi)(tree, directory) !== undefined)
        return { type: 'kustomize', directory };
    if (!tree.has((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .childOf */ .GG)(directory, _render_index_js__WEBPACK_IMPORTED_MODULE_6__/* .CHART_FILE */ .G1)))
        return undefined;
    return { type: 'helm', chart: { directory }, releaseName: 'release', values: [] };
}
/** The existing paths that a program's files name, such as imports, and those that these name in turn. */
async function pathsMentioned(tree, files) {
    const found = new Set();
    const scanned = new Set(files);
    for (const file of scanned) {
        if (/\.md$/i.test(file) || scanned.size > MAX_SCANNED)
            continue;
        for (const [word] of (await tree.readText(file)).matchAll(/[\w./-]+/g)) {
            const path = word.includes('/') || /\.\w+$/.test(word) ? (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveWithin */ .s5)((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .parentOf */ .gN)(file), word) : undefined;
            // `..` alone would take in the neighbours of every app.
            if (path === undefined ||
                !/\w/.test(word) ||
                found.has(path) ||
                !(tree.has(path) || tree.hasFolder(path)))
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
var paths = __webpack_require__(25092);
// EXTERNAL MODULE: ./src/yaml/value.ts
var yaml_value = __webpack_require__(46202);
// EXTERNAL MODULE: ./src/yaml/positions.ts
var positions = __webpack_require__(75035);
// EXTERNAL MODULE: ./src/yaml/edit/operation.ts
var operation = __webpack_require__(13225);
// EXTERNAL MODULE: ./src/deployers/declared/documents.ts
var documents = __webpack_require__(33082);
// EXTERNAL MODULE: ./src/deployers/declared/file-scope.ts
var file_scope = __webpack_require__(30745);
// EXTERNAL MODULE: ./src/gotemplate/functions.ts
var functions = __webpack_require__(94645);
// EXTERNAL MODULE: ./src/gotemplate/scan.ts
var scan = __webpack_require__(78703);
// EXTERNAL MODULE: ./src/gotemplate/evaluate.ts
var evaluate = __webpack_require__(51233);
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
// EXTERNAL MODULE: ./src/deployers/declared/templates.ts
var templates = __webpack_require__(25499);
// EXTERNAL MODULE: ./src/deployers/reads.ts
var reads = __webpack_require__(31216);
// EXTERNAL MODULE: ./src/deployers/secrets.ts
var secrets = __webpack_require__(32288);
;// CONCATENATED MODULE: ./src/deployers/skaffold/release.ts
// One Helm release of a skaffold config.










async function releaseDeployments(scope, release, profile) {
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
                scope.mayRead((0,reads/* pathPattern */.s$)(folder, pattern) ?? place.file);
        return [scope.unresolved(error, identityOf((0,documents/* textOf */.b6)(spec.name), (0,documents/* textOf */.b6)(spec.namespace)), [spec])];
    }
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
            throw (0,failure/* unsupported */.qO)(`its chart, ${(0,address/* displayUrl */.Qy)(local || remote)}, is an archive. Publish it in a chart repository, or commit it unpacked.`);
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
        const setFiles = new Map(flatten(spec.setFiles));
        // They are passed as values, which `--set` would beat.
        const setBelowFiles = (values) => flatten(values).filter(([key]) => !setFiles.has(key));
        for (const file of this.valuesFiles()) {
            if (!scope.use(file))
                throw (0,file_scope/* missingFile */.Bi)(file);
            layers.push(spec.useHelmSecrets === true
                ? { values: (0,secrets/* withoutCiphertext */.hj)(await (0,render_documents/* mappingOf */.GS)(scope.tree, file)) }
                : { file });
        }
        if ((0,yaml_value/* isObject */.Gv)(spec.overrides))
            layers.push({ values: spec.overrides });
        layers.push(...setBelowFiles(spec.setValues).map(([key, value]) => ({ set: `${key}=${value}` })), ...setBelowFiles(spec.setValueTemplates).map(([key, value]) => ({
            set: `${this.fill(key)}=${this.fill(value)}`,
        })), 
        // Before skaffold 2, this named the values that take a built image.
        ...flatten(spec.imageStrategy ? {} : spec.artifactOverrides).map(([key, image]) => ({
            set: `${key}=${image}`,
            as: 'string',
        })));
        for (const [key, path] of setFiles)
            layers.push({ values: (0,render_values/* withValueAt */.h7)({}, (0,render_values/* parseSetKey */.FV)(key), await scope.text(this.path(path))) });
        const flags = Object.values((0,yaml_value/* objectAt */.lJ)(this.release.helm, 'flags') ?? {}).flatMap((list) => (0,yaml_value/* stringsAt */.kp)(list));
        if (flags.some((flag) => /^(?:-f|--values|--set|--post-renderer)/.test(flag)))
            scope.doWithout('what its "flags" pass to Helm');
        if ((0,yaml_value/* objectAt */.lJ)(spec, 'packaged')?.appVersion)
            scope.doWithout('the appVersion that it is packaged with');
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
        const near = (0,file_scope/* pathFrom */.Iw)((0,paths/* parentOf */.gN)(this.release.place.file), reference);
        const far = (0,paths/* resolveWithin */.s5)('.', reference);
        return !tree.holds(near) && far !== undefined && tree.holds(far) ? far : near;
    }
}
/** Nested values under keys in Helm's `--set` syntax. */
function flatten(value, key = '') {
    if ((0,yaml_value/* isObject */.Gv)(value))
        return (0,values/* sortedEntries */.CA)(value).flatMap(([name, item]) => flatten(item, key ? `${key}.${name}` : name));
    if (Array.isArray(value))
        return value.flatMap((item, index) => flatten(item, `${key}[${index}]`));
    return key ? [[key, (0,values/* toText */.fE)(value)]] : [];
}

;// CONCATENATED MODULE: ./src/deployers/skaffold/config.ts
// Finds the Helm releases of each config in a skaffold file, without a profile and with each one.






const SECTIONS = ['manifests', 'deploy'];
const API_VERSION = /^apiVersion:[ "']*skaffold\//m;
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
    const text = await scope.text(file);
    const deployments = [];
    const profiles = (0,yaml_value/* listAt */.gT)(typed, 'profiles').flatMap((profile, index) => altersReleases(profile) ? [['profiles', index]] : []);
    for (const at of [undefined, ...profiles]) {
        const profile = at && (0,yaml_value/* objectAt */.lJ)(typed, ...at);
        const cluster = (0,documents/* textOf */.b6)(profile?.name);
        try {
            const [config, texts] = at ? [withProfile(typed, at), withProfile(asWritten, at)] : [typed, asWritten];
            for (const section of SECTIONS) {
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
                        place: { file, line: (0,positions/* lineOf */.c)(text, document, path ?? at ?? list) },
                    };
                    deployments.push(...(await releaseDeployments(scope.inner(), release, cluster)));
                }
            }
        }
        catch (error) {
            deployments.push(scope.unresolved(error, { root: file, cluster, place: { file, line: (0,positions/* lineOf */.c)(text, document, at ?? []) } }, []));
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
    return ((0,operation/* withValue */.cO)(start, target.slice(0, -1), parent.toSpliced(typeof step === 'number' ? step : parent.length, 0, moved)) ?? null);
}


/***/ }),

/***/ 13225:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BC: () => (/* binding */ append),
/* harmony export */   F: () => (/* binding */ EditError),
/* harmony export */   cO: () => (/* binding */ withValue),
/* harmony export */   f: () => (/* binding */ isRemoval),
/* harmony export */   hG: () => (/* binding */ under),
/* harmony export */   hZ: () => (/* binding */ set)
/* harmony export */ });
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46202);

class EditError extends Error {
}
function set(path, value) {
    return { type: 'set', path, value };
}
function append(path, item) {
    return { type: 'append', path, item };
}
function isRemoval(operation) {
    return operation.type === 'set' && operation.value === undefined;
}
/** The same operations, for a document that holds the original one at `prefix`. */
function under(prefix, operations) {
    return operations.map((operation) => ({ ...operation, path: [...prefix, ...operation.path] }));
}
/** A copy of `root` with one field set or removed. */
function withValue(root, path, value) {
    const [step, ...rest] = path;
    if (step === undefined)
        return value;
    if (value === undefined && (0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(root, path) === undefined)
        return root;
    const child = withValue((0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(root, [step]), rest, value);
    if (typeof step === 'number') {
        const items = Array.isArray(root) ? root : [];
        return items.toSpliced(step, 1, ...(child === undefined ? [] : [child]));
    }
    const entries = Object.entries({ ...((0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(root) ? root : {}), [step]: child });
    return Object.fromEntries(entries.filter(([, entry]) => entry !== undefined));
}


/***/ }),

/***/ 70370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ pLimit)
});

// UNUSED EXPORTS: limitFunction

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	let rejectOnClear = false;

	if (typeof concurrency === 'object') {
		({concurrency, rejectOnClear = false} = concurrency);
	}

	validateConcurrency(concurrency);

	if (typeof rejectOnClear !== 'boolean') {
		throw new TypeError('Expected `rejectOnClear` to be a boolean');
	}

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		// Process the next queued function if we're under the concurrency limit
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};

	const next = () => {
		activeCount--;
		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		// Execute the function and capture the result promise
		const result = (async () => function_(...arguments_))();

		// Resolve immediately with the promise (don't wait for completion)
		resolve(result);

		// Wait for the function to complete (success or failure)
		// We catch errors here to prevent unhandled rejections,
		// but the original promise rejection is preserved for the caller
		try {
			await result;
		} catch {}

		// Decrement active count and process next queued function
		next();
	};

	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = {reject};

		// Queue the internal resolve function instead of the run function
		// to preserve the asynchronous execution context.
		new Promise(internalResolve => { // eslint-disable-line promise/param-names
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(undefined, function_, resolve, arguments_)); // eslint-disable-line promise/prefer-await-to-then

		// Start processing immediately if we haven't reached the concurrency limit
		if (activeCount < concurrency) {
			resumeNext();
		}
	};

	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				if (!rejectOnClear) {
					queue.clear();
					return;
				}

				const abortError = AbortSignal.abort().reason;

				while (queue.size > 0) {
					queue.dequeue().reject(abortError);
				}
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
		map: {
			async value(iterable, function_) {
				const promises = [];

				try {
					Array.from(iterable, (value, index) => {
						const promise = generator(function_, value, index);
						promises.push(promise);
						return promise;
					});
				} catch (error) {
					// The iterable threw, so `Promise.all` never observes the already scheduled promises. Observe them here to avoid unhandled rejections.
					for (const promise of promises) {
						promise.catch(() => {}); // eslint-disable-line promise/prefer-await-to-then
					}

					throw error;
				}

				return Promise.all(promises);
			},
		},
	});

	return generator;
}

function limitFunction(function_, options) {
	const limit = pLimit(options);

	const limitedFunction = (...arguments_) => limit(() => function_(...arguments_));
	Object.defineProperty(limitedFunction, 'clearQueue', {
		value: limit.clearQueue,
	});

	return limitedFunction;
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}


/***/ })

};
