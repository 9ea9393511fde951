export const id = 323;
export const ids = [323];
export const modules = {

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

/***/ 73805:
/***/ ((module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(module, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ HclEvaluator),
/* harmony export */   j: () => (/* binding */ hclText)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _collections_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68401);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83669);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27010);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46202);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57687);
var __webpack_async_dependencies__ = __webpack_handle_async_dependencies__([_syntax_js__WEBPACK_IMPORTED_MODULE_4__]);
_syntax_js__WEBPACK_IMPORTED_MODULE_4__ = (__webpack_async_dependencies__.then ? (await __webpack_async_dependencies__)() : __webpack_async_dependencies__)[0];
// Evaluates HCL as far as its text tells: literals, local values and files. Any other expression is an unknown value.






/** Locals that use each other twice could otherwise grow without bound. */
const MAX_LENGTH = 1_000_000;
const MAX_DEPTH = 20;
const NAMESPACE_NAME = /^(kubernetes_namespace(?:_v1)?\.[\w-]+)\.(?:id|metadata(?:\[0\]|\.0)\.name)$/;
class HclEvaluator {
    module;
    /** The expressions that stand as unknown values. */
    unknowns = new Set();
    /** The files of the local values that were used. */
    files = new Set();
    locals = new Map();
    pending = new Set();
    constructor(module) {
        this.module = module;
    }
    /** `variables` are those of a template file, which sees nothing else. */
    async evaluate(expression, variables) {
        const value = await this.known(expression, variables);
        if (value === undefined)
            return this.unknown(expression.text, variables);
        if (JSON.stringify(value).length > MAX_LENGTH)
            throw (0,_render_index_js__WEBPACK_IMPORTED_MODULE_1__/* .unsupported */ .qO)('one of its values is over a megabyte long');
        return value;
    }
    unknown(text, variables) {
        // In a template, what it stands for lies in the variables.
        const behind = variables ? `${text} ${JSON.stringify(variables)}` : text.replace(/\s+/g, ' ');
        this.unknowns.add(behind);
        // A longer expression may hold a secret, and would be too long for a name.
        const isPlain = /^[\w.]{1,24}$/.test(behind);
        return (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_2__/* .unknownValue */ .Uo)(isPlain ? behind : (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha1').update(behind).digest('hex').slice(0, 8));
    }
    async known(expression, variables) {
        const [first, ...rest] = expression.children;
        if (first?.type === 'variable_expr')
            return this.reference(expression.text, variables);
        // In parentheses.
        if (first?.type === 'expression' && rest.length === 0)
            return this.evaluate(first, variables);
        if (first?.type === 'function_call' && rest.length === 0)
            return this.call(first, variables);
        const inner = rest.length === 0 ? first?.children[0] : undefined;
        switch (inner?.type) {
            case 'numeric_lit':
            case 'unary_operation':
                return /^-?\d/.test(inner.text) ? Number(inner.text) : undefined;
            case 'bool_lit':
                return inner.text === 'true';
            case 'null_lit':
                return null;
            case 'string_lit':
            case 'quoted_template':
            case 'heredoc_template':
                return this.template(inner, variables);
            case 'tuple':
                return this.each(inner.all('expression'), variables);
            case 'object':
                return this.object(inner, variables);
            default:
                return undefined;
        }
    }
    async each(expressions, variables) {
        const values = [];
        for (const expression of expressions)
            values.push(await this.evaluate(expression, variables));
        return values;
    }
    async object(object, variables) {
        const entries = [];
        for (const element of object.all('object_elem')) {
            const [key, value] = element.children;
            if (!key || !value)
                continue;
            const name = /^[\w-]+$/.test(key.text) ? key.text : hclText(await this.evaluate(key, variables));
            entries.push([name, await this.evaluate(value, variables)]);
        }
        return Object.fromEntries(entries);
    }
    /** A variable of the module is never known: the command line or the environment may set it. */
    async reference(text, variables) {
        const namespace = NAMESPACE_NAME.exec(text)?.[1];
        if (namespace)
            return this.named(namespace, (block) => block.blocks('metadata')[0]?.attributes().get('name'));
        if (!/^[\w.-]+$/.test(text))
            return undefined;
        const steps = text.split('.');
        if (variables)
            return (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(variables, steps);
        if (text === 'path.module' || text === 'path.root')
            return '.';
        if (steps[0] !== 'local')
            return undefined;
        const local = await this.named(steps.slice(0, 2).join('.'), (attribute) => attribute.all('expression')[0]);
        return (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(local, steps.slice(2));
    }
    async named(name, expressionIn) {
        const [definition, overriding] = this.module.lookup(name);
        const expression = definition?.source && !overriding ? expressionIn(_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .Syntax */ .w.first(definition.source)) : undefined;
        if (!definition || !expression || this.pending.has(name) || this.pending.size > MAX_DEPTH)
            return undefined;
        this.files.add(definition.file);
        this.pending.add(name);
        const value = await (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_5__/* .cached */ .PO)(this.locals, name, () => this.evaluate(expression));
        this.pending.delete(name);
        return value;
    }
    async call(call, variables) {
        const name = call.children[0]?.text ?? '';
        const args = call.all('function_arguments')[0]?.all('expression') ?? [];
        if (!['file', 'templatefile', 'yamlencode', 'jsonencode'].includes(name))
            return undefined;
        const [first = null, second] = await this.each(args, variables);
        // JSON is YAML too.
        if (name.endsWith('encode'))
            return JSON.stringify(first);
        const text = await this.module.read(hclText(first));
        if (name === 'file')
            return text;
        if (variables || !(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(second))
            return undefined;
        const [heredoc] = _syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .Syntax */ .w.first(`a = <<END_OF_FILE\n${text.replace(/\n?$/, '\n')}END_OF_FILE\n`).all('expression');
        return heredoc && this.known(heredoc, second);
    }
    /** Undefined if it has a condition or a loop. */
    async template(template, variables) {
        if (template.all('template_directive').length > 0)
            return undefined;
        const isQuoted = template.type !== 'heredoc_template';
        const marks = template.children.filter(({ type }) => type !== 'template_literal' && type !== 'heredoc_start');
        const literals = marks.slice(1).map((mark, at) => template.between(marks[at] ?? mark, mark));
        const values = await this.each(marks.flatMap((mark) => mark.all('expression')), variables);
        if (isQuoted && values.length === 1 && literals.join('') === '')
            return values[0];
        const parts = isQuoted
            ? literals.map(unescaped)
            : heredocParts(literals, template.text.startsWith('<<-'));
        return parts.map((part, at) => part.replace(/([$%])\1\{/g, '$1{') + hclText(values[at] ?? '')).join('');
    }
}
function unescaped(literal) {
    const named = { n: '\n', r: '\r', t: '\t' };
    return literal.replace(/\\(?:u([\da-fA-F]{4})|U(000[\da-fA-F]{5})|(.))/g, (_, short, long, other) => other ? (named[other] ?? other) : String.fromCodePoint(parseInt(short ?? long ?? '', 16)));
}
/** Without the line breaks next to the markers, and for `<<-` without the indentation that all lines share. */
function heredocParts(literals, isIndented) {
    const lines = literals.join('\0').split(/\r?\n/).slice(1, -1);
    const indents = lines
        .filter((line) => line.trim() !== '')
        .map((line) => line.length - line.trimStart().length);
    const shared = isIndented ? indents.reduce((least, each) => Math.min(least, each), Infinity) : 0;
    return lines
        .map((line) => `${line.slice(shared)}\n`)
        .join('')
        .split('\0');
}
function hclText(value) {
    if (typeof value !== 'object')
        return String(value);
    throw (0,_render_index_js__WEBPACK_IMPORTED_MODULE_1__/* .unsupported */ .qO)('it has a list, an object or null where text belongs');
}

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } });

/***/ }),

/***/ 59323:
/***/ ((module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(module, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readRelease: () => (/* binding */ readRelease),
/* harmony export */   readReleaseName: () => (/* binding */ readReleaseName)
/* harmony export */ });
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83669);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27010);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(55089);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(46472);
/* harmony import */ var _repo_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2711);
/* harmony import */ var _system_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76578);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(46202);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(42523);
/* harmony import */ var _declared_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30745);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73805);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57687);
var __webpack_async_dependencies__ = __webpack_handle_async_dependencies__([_syntax_js__WEBPACK_IMPORTED_MODULE_3__, _expressions_js__WEBPACK_IMPORTED_MODULE_4__]);
([_syntax_js__WEBPACK_IMPORTED_MODULE_3__, _expressions_js__WEBPACK_IMPORTED_MODULE_4__] = __webpack_async_dependencies__.then ? (await __webpack_async_dependencies__)() : __webpack_async_dependencies__);
// One `helm_release`, as the Helm provider installs it.








/** With any of these, the render would be a guess. */
const NOT_FOLLOWED = [
    'for_each',
    'dynamic',
    'postrender',
    'set_wo',
    'repository_password',
    'repository_key_file',
];
/** Throws if the release cannot be worked out. */
async function readRelease(tree, resource, lookup) {
    if (lookup(resource.name).length > 1)
        throw (0,_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .unsupported */ .qO)('another file overrides it');
    return readerOf(tree, resource, lookup).read();
}
/** Undefined if not even that can be worked out. */
async function readReleaseName(tree, resource, lookup) {
    try {
        return await readerOf(tree, resource, lookup).releaseName();
    }
    catch (error) {
        if (error instanceof _system_index_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo)
            return undefined;
        throw error;
    }
}
function readerOf(tree, { file, source }, lookup) {
    if (source === undefined)
        throw (0,_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .unsupported */ .qO)('it is written in JSON, which is not evaluated');
    return new ResourceReader(new _declared_index_js__WEBPACK_IMPORTED_MODULE_2__/* .FileScope */ .JC(tree), file, _syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .Syntax */ .w.first(source), lookup);
}
class ResourceReader {
    scope;
    file;
    block;
    /** The files that were read, by their text. */
    filesByText = new Map();
    attributes;
    evaluator;
    constructor(scope, file, block, lookup) {
        this.scope = scope;
        this.file = file;
        this.block = block;
        this.attributes = block.attributes();
        this.evaluator = new _expressions_js__WEBPACK_IMPORTED_MODULE_4__/* .HclEvaluator */ .d({ lookup, read: (path) => this.readFile(this.path(path)) });
    }
    async read() {
        const { block, attributes, evaluator, scope } = this;
        const unfollowed = NOT_FOLLOWED.find((name) => attributes.has(name) || block.blocks(name).length > 0);
        if (unfollowed)
            throw (0,_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .unsupported */ .qO)(`its \`${unfollowed}\` is not evaluated`);
        if (await this.value('reuse_values'))
            throw (0,_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .unsupported */ .qO)('it reuses the values of the live release');
        const releaseName = await this.releaseName();
        const count = (await this.value('count')) ?? 1;
        const values = [
            ...(await this.valuesLayers()),
            ...(await this.setLayers('set')),
            ...(await this.setLayers('set_list')),
            ...(await this.setLayers('set_sensitive')),
        ];
        const hooks = (await this.value('disable_webhooks')) === true ? 'disabled' : undefined;
        const valuesFiles = values.filter((layer) => 'file' in layer);
        return {
            releaseName,
            recipe: count === 0
                ? { type: 'plain', files: [] }
                : (0,_declared_index_js__WEBPACK_IMPORTED_MODULE_2__/* .markIncomplete */ .IR)({ type: 'helm', chart: await this.chart(), releaseName, values, hooks }),
            isUninstalled: count === 0,
            namespace: (0,_expressions_js__WEBPACK_IMPORTED_MODULE_4__/* .hclText */ .j)((await this.value('namespace')) ?? 'default'),
            // The provider is built on Helm 3.
            applier: { mode: 'client-side', chart: true, replace: (await this.value('force_update')) === true },
            lenient: count === 0 ? undefined : this.whyNotUpgraded(count),
            valuesPlaces: valuesFiles.map(({ file }) => ({ file, document: 0, path: [] })).toReversed(),
            files: [...new Set([this.file, ...scope.files, ...evaluator.files])],
            unknowns: [...evaluator.unknowns],
        };
    }
    async releaseName() {
        const name = await this.literal('name');
        if (!name)
            throw (0,_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .unsupported */ .qO)('it has no `name`');
        return name;
    }
    async value(name) {
        const expression = this.attributes.get(name);
        return expression ? this.evaluator.evaluate(expression) : null;
    }
    async literal(name) {
        const text = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_4__/* .hclText */ .j)((await this.value(name)) ?? '');
        if ((0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_5__/* .isUnknown */ .t8)(text))
            throw (0,_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .unsupported */ .qO)(`its \`${name}\` is known only when Terraform runs`);
        return text;
    }
    /** A path without `path.module` starts where Terraform is run, which is taken to be the module's folder. */
    path(written) {
        return (0,_declared_index_js__WEBPACK_IMPORTED_MODULE_2__/* .pathInRepository */ .zB)((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_6__/* .parentOf */ .gN)(this.file), written);
    }
    async readFile(file) {
        const text = await this.scope.text(file);
        this.filesByText.set(text, file);
        return text;
    }
    async chart() {
        const name = await this.literal('chart');
        const repository = await this.literal('repository');
        const version = (await this.literal('version')) || '*';
        if (!name)
            throw (0,_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .unsupported */ .qO)('it has no `chart`');
        if (name.startsWith('oci://'))
            return (0,_render_index_js__WEBPACK_IMPORTED_MODULE_7__/* .chartInRegistry */ .Ti)(name, version);
        if (repository.includes('://'))
            return { repository, name, version };
        return this.scope.localChart(this.path(repository ? `${repository}/${name}` : name));
    }
    async valuesLayers() {
        const texts = (await this.value('values')) ?? [];
        if (!Array.isArray(texts))
            throw (0,_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .unsupported */ .qO)('its `values` are known only when Terraform runs');
        return texts.map(_expressions_js__WEBPACK_IMPORTED_MODULE_4__/* .hclText */ .j).map((text) => {
            // As a file, it can take a patch.
            const file = this.filesByText.get(text);
            if (file !== undefined)
                return { file };
            if ((0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_5__/* .isUnknown */ .t8)(text) && !(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_8__/* .isObject */ .Gv)((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_9__/* .documentsIfValid */ .iq)(text)?.[0]))
                throw (0,_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .unsupported */ .qO)('one of its `values` is known only when Terraform runs');
            return { values: (0,_render_index_js__WEBPACK_IMPORTED_MODULE_10__/* .parseValues */ .Qc)(text, 'one of its `values`') };
        });
    }
    /** These are blocks before version 3 of the provider, and lists since. */
    async setLayers(key) {
        const listed = (await this.value(key)) ?? [];
        const entries = Array.isArray(listed) ? [...listed] : [listed];
        for (const block of this.block.blocks(key)) {
            const entry = {};
            for (const [name, expression] of block.attributes())
                entry[name] = await this.evaluator.evaluate(expression);
            entries.push(entry);
        }
        return entries.map((entry) => {
            if (!(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_8__/* .isObject */ .Gv)(entry) || (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_5__/* .holdsUnknown */ .D$)(entry.name))
                throw (0,_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .unsupported */ .qO)(`the keys of its \`${key}\` are known only when Terraform runs`);
            const { name = '', value, type } = entry;
            const text = Array.isArray(value) ? `{${value.map(_expressions_js__WEBPACK_IMPORTED_MODULE_4__/* .hclText */ .j).join()}}` : (0,_expressions_js__WEBPACK_IMPORTED_MODULE_4__/* .hclText */ .j)(value ?? 'null');
            return {
                set: `${(0,_expressions_js__WEBPACK_IMPORTED_MODULE_4__/* .hclText */ .j)(name)}=${text}`,
                as: type === 'string' || type === 'literal' ? type : undefined,
            };
        });
    }
    whyNotUpgraded(count) {
        if (count !== 1)
            return 'its `count` may switch it off';
        const ignored = this.block.blocks('lifecycle')[0]?.attributes().get('ignore_changes')?.text ?? '';
        const isIgnored = /\b(all|values|set\w*|chart|version)\b/.test(ignored);
        return isIgnored ? 'its `ignore_changes` may keep Terraform from upgrading it' : undefined;
    }
}

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } });

/***/ }),

/***/ 57687:
/***/ ((module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(module, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ Syntax)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var web_tree_sitter__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40033);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27010);
// Parses HCL with tree-sitter's grammar.



// ncc copies a file that is named in this way into the bundle.
const RUNTIME = __webpack_require__.ab + "web-tree-sitter.wasm";
const GRAMMAR = __webpack_require__.ab + "tree-sitter-hcl.wasm";
await web_tree_sitter__WEBPACK_IMPORTED_MODULE_1__/* .Parser */ .iX.init({ wasmBinary: await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(RUNTIME) });
const parser = new web_tree_sitter__WEBPACK_IMPORTED_MODULE_1__/* .Parser */ .iX().setLanguage(await web_tree_sitter__WEBPACK_IMPORTED_MODULE_1__/* .Language */ .TM.load(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(GRAMMAR)));
const MAX_NESTING = 500;
/** A piece of parsed text. It is a copy, since the parser's own tree must be freed by hand. */
class Syntax {
    source;
    type;
    /** Without comments and punctuation. */
    children;
    start;
    end;
    constructor(source, node, depth) {
        this.source = source;
        if (depth > MAX_NESTING)
            throw (0,_render_index_js__WEBPACK_IMPORTED_MODULE_2__/* .unsupported */ .qO)('its HCL is nested too deeply');
        this.type = node.type;
        this.start = node.startIndex;
        this.end = node.endIndex;
        this.children = node.namedChildren
            .filter((child) => child.type !== 'comment')
            .map((child) => new Syntax(source, child, depth + 1));
    }
    /** The first block or attribute of a text. */
    static first(source) {
        const tree = parser.parse(source);
        try {
            const root = tree && !tree.rootNode.hasError ? new Syntax(source, tree.rootNode, 0) : undefined;
            const first = root?.all('body')[0]?.children[0];
            if (!first)
                throw (0,_render_index_js__WEBPACK_IMPORTED_MODULE_2__/* .unsupported */ .qO)('its HCL could not be parsed');
            return first;
        }
        finally {
            tree?.delete();
        }
    }
    get text() {
        return this.source.slice(this.start, this.end);
    }
    all(type) {
        return this.children.filter((child) => child.type === type);
    }
    /** The text between two of its children. */
    between(left, right) {
        return this.source.slice(left.end, right.start);
    }
    /** A block's arguments, by name. */
    attributes() {
        const attributes = new Map();
        for (const attribute of this.all('body')[0]?.all('attribute') ?? []) {
            const [name, value] = attribute.children;
            if (name && value)
                attributes.set(name.text, value);
        }
        return attributes;
    }
    blocks(type) {
        return (this.all('body')[0]?.all('block') ?? []).filter((block) => block.children[0]?.text === type);
    }
}

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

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
