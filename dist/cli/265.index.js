export const id = 265;
export const ids = [265];
export const modules = {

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

/***/ 9119:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BU: () => (/* binding */ ENVIRONMENT_VALUES),
/* harmony export */   F9: () => (/* binding */ loadedFiles),
/* harmony export */   HR: () => (/* binding */ mayReadFiles),
/* harmony export */   Mw: () => (/* binding */ chartInputs),
/* harmony export */   pF: () => (/* binding */ unreadInChart),
/* harmony export */   um: () => (/* binding */ chartsAmong),
/* harmony export */   yp: () => (/* binding */ extraChartFiles)
/* harmony export */ });
/* harmony import */ var _gotemplate_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78139);
/* harmony import */ var _repo_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25092);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77583);
// Which files of a chart's folder Helm loads, and which of those decide what it prints.



const ALWAYS_READ = /^(Chart\.(yaml|lock)|requirements\.(yaml|lock)|values\.yaml|\.helmignore|(templates|charts|crds)\/.*)$/;
/** One environment's values, by the path from the chart's folder. */
const ENVIRONMENT_VALUES = /^(values[.\-_](?!schema\.)[^/]+|values\/[^/]+|[^/]+[.-]values)\.ya?ml$/;
const SUBCHART_PROSE = /^charts\/[^/]+\/[^/]+\.md$/;
/** By convention, charts keep here what their templates read. */
const DATA_FOLDER = /^files\//;
/** A file that is there for people or for another target, unless a template says otherwise. */
const BESIDE_CHART = /^([^/]*\.(md|gotmpl)|docs\/.*|README[^/]*|LICENSE|values[._-][^/]*|[^/]+[.-]values\.ya?ml|(values|ci|tests)\/.*)$/i;
/**
 * The files that Helm always reads in a chart and in the local charts that it depends on, and what should be
 * there and is not. A template may read others too: see `extraChartFiles`.
 */
async function chartInputs(tree, directory, seen = new Set()) {
    if (seen.has(directory))
        return [];
    seen.add(directory);
    if (!tree.has((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(directory, _layout_js__WEBPACK_IMPORTED_MODULE_1__/* .CHART_FILE */ .G1)))
        return [tree.unreadPathOver(directory) ?? directory];
    const isInput = (name) => DATA_FOLDER.test(name) || (ALWAYS_READ.test(name) && !SUBCHART_PROSE.test(name));
    const files = [
        ...tree.list(directory).filter((path) => isInput((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_0__/* .relativeTo */ .Mf)(directory, path))),
        ...[...tree.unreadPaths.keys()].filter((unread) => (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_0__/* .isWithin */ .UO)(unread, directory)),
    ];
    // The render reports a Chart.yaml that does not parse.
    for (const dependency of await (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .dependenciesOf */ .hk)(tree, directory).catch(() => [])) {
        if (dependency.directory !== undefined)
            files.push(...(await chartInputs(tree, dependency.directory, seen)));
    }
    return files;
}
/** The other files in the charts among a target's inputs. Helm loads them, and `.Files` can read any of them. */
function extraChartFiles(tree, inputs) {
    const charts = chartsAmong(inputs);
    const known = new Set(charts.length > 0 ? inputs : []);
    return [...new Set(charts.flatMap((chart) => tree.list(chart)))].filter((file) => !known.has(file));
}
function chartsAmong(inputs) {
    return inputs.filter((file) => (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(file) === _layout_js__WEBPACK_IMPORTED_MODULE_1__/* .CHART_FILE */ .G1).map(_repo_index_js__WEBPACK_IMPORTED_MODULE_0__/* .parentOf */ .gN);
}
/** All of a chart's folder that Helm may load. Helm applies the patterns of .helmignore that are not applied here. */
async function loadedFiles(tree, directory) {
    const ignoreFile = (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(directory, '.helmignore');
    const files = tree.list(directory);
    if (!tree.has(ignoreFile))
        return files;
    const rules = (await tree.readText(ignoreFile)).split('\n').map((line) => line.trim());
    if (rules.some((rule) => rule.startsWith('!')))
        return files;
    const globs = rules
        .filter((rule) => /^[\w./-]+$/.test(rule) && !/(^|\/)\.{1,2}(\/|$)/.test(rule))
        .map((rule) => `${rule.slice(0, -1).includes('/') ? '' : '**/'}${rule}${rule.endsWith('/') ? '*' : ''}`);
    const isIgnored = (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_0__/* .pathMatcher */ .kZ)(globs);
    return files.filter((file) => ALWAYS_READ.test((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_0__/* .relativeTo */ .Mf)(directory, file)) || !isIgnored((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_0__/* .relativeTo */ .Mf)(directory, file)));
}
/** The submodules and bad links that hide something Helm would read. */
function unreadInChart(tree, directory) {
    return [...tree.unreadPaths.keys()].filter((unread) => (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_0__/* .isWithin */ .UO)(unread, directory) && !BESIDE_CHART.test((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_0__/* .relativeTo */ .Mf)(directory, unread)));
}
/** Whether this text, run as a template, can see the chart's files: by name, or by printing its whole context. */
function mayReadFiles(text) {
    if (text.includes('Files'))
        return true;
    if (!/\bto[A-Z]\w{0,12}\s+[.$](?![\w.])|[\s(][.$]\s*\|/.test(text))
        return false;
    const { body, defines } = (0,_gotemplate_index_js__WEBPACK_IMPORTED_MODULE_2__/* .parseOrText */ .Gb)(text);
    // A named template is mostly called with the whole context, and one that is not must still be allowed for.
    return [body, ...defines.values()].some((nodes) => printsContext(nodes, true));
}
function printsContext(nodes, isDotRoot) {
    const isRoot = (operand) => operand?.type === 'chain' &&
        operand.fields.length === 0 &&
        (operand.base === '$' || (operand.base === '.' && isDotRoot));
    const prints = (pipeline) => pipeline.some(([first, ...rest]) => isRoot(first) ||
        (first?.type === 'function' && /^to[A-Z]/.test(first.name) && rest.some(isRoot)) ||
        [first, ...rest].some((each) => each?.type === 'chain' && typeof each.base !== 'string' && prints(each.base)));
    return nodes.some((node) => {
        if (typeof node === 'string')
            return false;
        if ('pipeline' in node)
            return node.variables.length === 0 && prints(node.pipeline);
        return node.branches.some(({ keyword, body }) => printsContext(body, isDotRoot && keyword !== 'with' && keyword !== 'range'));
    });
}


/***/ }),

/***/ 48636:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MH: () => (/* binding */ helmInputs),
/* harmony export */   to: () => (/* binding */ valuesTexts),
/* harmony export */   w: () => (/* binding */ layersOf)
/* harmony export */ });
/* harmony import */ var _chart_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9119);

async function helmInputs(tree, recipe) {
    const { chart } = recipe;
    const layers = layersOf(recipe);
    const chartFiles = 'directory' in chart ? await (0,_chart_files_js__WEBPACK_IMPORTED_MODULE_0__/* .chartInputs */ .Mw)(tree, chart.directory) : [];
    return [...chartFiles, ...layers.flatMap((layer) => ('file' in layer ? [layer.file] : []))];
}
/** The values that a recipe takes from the tree or holds itself, lowest first. */
function layersOf({ chart, values }) {
    const defaults = 'directory' in chart ? (chart.defaults?.files ?? []) : [];
    return [...defaults.map((file) => ({ file })), ...values];
}
/** Text in which to look for template code. A file that cannot be read is reported by the render. */
function valuesTexts(tree, layers) {
    return Promise.all(layers.map(async (layer) => {
        if ('file' in layer)
            return tree.has(layer.file) ? tree.readText(layer.file).catch(() => '') : '';
        if ('set' in layer)
            return layer.set;
        return JSON.stringify(layer.values, undefined, 1).replaceAll('\\n', '\n').replaceAll('\\"', '"');
    }));
}


/***/ }),

/***/ 20265:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  s: () => (/* binding */ kustomizeGraph)
});

// EXTERNAL MODULE: ./src/repo/paths.ts
var paths = __webpack_require__(25092);
// EXTERNAL MODULE: ./src/yaml/value.ts
var yaml_value = __webpack_require__(46202);
// EXTERNAL MODULE: ./src/render/failure.ts
var failure = __webpack_require__(27010);
// EXTERNAL MODULE: ./src/render/helm/inputs.ts
var inputs = __webpack_require__(48636);
// EXTERNAL MODULE: ./src/render/download/address.ts
var address = __webpack_require__(55089);
// EXTERNAL MODULE: ./src/render/helm/layout.ts
var layout = __webpack_require__(77583);
// EXTERNAL MODULE: ./src/render/kustomize/kustomization.ts
var kustomize_kustomization = __webpack_require__(74405);
;// CONCATENATED MODULE: ./src/render/kustomize/chart-entry.ts






function readChartEntry(tree, from, index) {
    const fields = (0,yaml_value/* objectAt */.lJ)(from.content, 'helmCharts', index) ?? {};
    const valuesFile = (0,yaml_value/* stringAt */.bX)(fields, 'valuesFile');
    const own = valuesFile ? [{ file: pathFrom(from, valuesFile) }] : [];
    const values = (0,yaml_value/* objectAt */.lJ)(fields, 'valuesInline');
    const inline = values ? [{ values }] : [];
    const additional = (0,yaml_value/* stringsAt */.kp)(fields, 'additionalValuesFiles').map((file) => ({
        file: pathFrom(from, file),
    }));
    // By default the inline values win over the file. With "merge" they only fill its gaps.
    const layers = fields.valuesMerge === 'merge'
        ? [...inline, ...own]
        : [...(values && fields.valuesMerge === 'replace' ? [] : own), ...inline];
    const recipe = {
        type: 'helm',
        chart: chartOf(tree, from, fields),
        releaseName: (0,yaml_value/* stringAt */.bX)(fields, 'releaseName') || (0,yaml_value/* stringAt */.bX)(fields, 'nameTemplate') || 'release-name',
        values: [...layers, ...additional],
        inflated: { includeCrds: fields.includeCRDs === true, skipTests: fields.skipTests === true },
        kubeVersion: (0,address/* versionText */.KA)(fields.kubeVersion),
        apiVersions: (0,yaml_value/* stringsAt */.kp)(fields, 'apiVersions'),
    };
    return { from, index, fields, recipe };
}
/** A copy under `chartHome` is used if there is one, as kustomize would. */
function chartOf(tree, from, fields) {
    const [name, repository, version] = [
        (0,yaml_value/* stringAt */.bX)(fields, 'name'),
        (0,yaml_value/* stringAt */.bX)(fields, 'repo'),
        (0,address/* versionText */.KA)(fields.version),
    ];
    if (!name)
        throw (0,failure/* broken */.mw)('this chart has no name. Add one.');
    const home = (0,yaml_value/* stringAt */.bX)(from.content, 'helmGlobals', 'chartHome') || 'charts';
    const folder = `${home}/${repository && version ? `${name}-${version}/` : ''}${name}`;
    if (!repository)
        return { directory: pathFrom(from, folder) };
    const directory = (0,paths/* resolveWithin */.s5)(from.directory, folder);
    return directory !== undefined && tree.has((0,paths/* childOf */.GG)(directory, layout/* CHART_FILE */.G1))
        ? { directory }
        : { repository, name, version: version ?? '*' };
}
function pathFrom({ directory }, reference) {
    if ((0,kustomize_kustomization/* isRemote */.Vx)(reference)) {
        throw (0,failure/* unsupported */.qO)(`${(0,address/* displayUrl */.Qy)(reference)} is a URL, and a chart's values are not fetched. Keep the file in the repository.`);
    }
    const path = (0,paths/* resolveWithin */.s5)(directory, reference);
    if (path !== undefined)
        return path;
    throw (0,failure/* broken */.mw)(`"${reference}" is outside the repository, so it is not read. Move it inside.`);
}

// EXTERNAL MODULE: ./src/yaml/read.ts
var read = __webpack_require__(42523);
// EXTERNAL MODULE: ./src/render/documents.ts
var documents = __webpack_require__(88958);
;// CONCATENATED MODULE: ./src/render/kustomize/ksops.ts
// Stands in for the KSOPS generator, which decrypts files. SOPS leaves kinds, names and keys readable,
// so built-in generators can make the same objects with ciphertext for values.



const NEEDS_HASH = 'kustomize.config.k8s.io/needs-hash';
const BEHAVIOR = 'kustomize.config.k8s.io/behavior';
/** Undefined for another plugin, and where a file may hold more than Secrets and ConfigMaps. */
async function generatorsForKsops(tree, directory, configuration) {
    if (configuration.kind !== 'ksops')
        return undefined;
    const files = (0,yaml_value/* stringsAt */.kp)(configuration, 'files').map(async (value) => {
        const file = (0,paths/* resolveWithin */.s5)(directory, value);
        return file !== undefined && tree.has(file) ? (0,documents/* documentsOf */.uo)(tree, file).catch(() => [{}]) : [{}];
    });
    const generators = [
        ...(await Promise.all(files))
            .flat()
            .filter((document) => document !== null)
            .map((document) => generatorOf(document, { literals: literalsOf(document) })),
        ...(0,yaml_value/* objectsAt */.yR)(configuration, 'secretFrom').map((source) => generatorOf({ ...source, kind: 'Secret' }, { files: ['files', 'binaryFiles', 'envs'].flatMap((key) => (0,yaml_value/* stringsAt */.kp)(source, key)) })),
    ];
    return generators.every((generator) => generator !== undefined) ? generators : undefined;
}
function generatorOf(object, content) {
    const kind = (0,yaml_value/* stringAt */.bX)(object, 'kind');
    const name = (0,yaml_value/* stringAt */.bX)(object, 'metadata', 'name');
    const namespace = (0,yaml_value/* stringAt */.bX)(object, 'metadata', 'namespace');
    if ((kind !== 'Secret' && kind !== 'ConfigMap') || !name)
        return undefined;
    const metadata = JSON.stringify((0,yaml_value/* objectAt */.lJ)(object, 'metadata'));
    // An encrypted annotation may ask for a hash in the name.
    if (metadata.includes('ENC['))
        return undefined;
    const { [NEEDS_HASH]: needsHash, [BEHAVIOR]: behavior = 'create', ...annotations } = (0,yaml_value/* objectAt */.lJ)(object, 'metadata', 'annotations') ?? {};
    return {
        apiVersion: 'builtin',
        kind: `${kind}Generator`,
        metadata: { name, ...(namespace === undefined ? {} : { namespace }) },
        behavior,
        ...content,
        options: {
            disableNameSuffixHash: needsHash !== 'true',
            labels: (0,yaml_value/* objectAt */.lJ)(object, 'metadata', 'labels') ?? {},
            annotations,
        },
    };
}
function literalsOf(object) {
    const entries = ['data', 'binaryData', 'stringData'].flatMap((field) => Object.entries((0,yaml_value/* objectAt */.lJ)(object, field) ?? {}));
    return [...new Map(entries)].map(([key, value]) => `${key}=${JSON.stringify(value)}`);
}

;// CONCATENATED MODULE: ./src/render/kustomize/plugins.ts





const SAFE_BUILTIN = /^((ConfigMap|Secret|IAMPolicy)Generator|(Annotations|Hash|ImageTag|Label|Namespace|Patch|PatchJson6902|PatchStrategicMerge|Prefix|PrefixSuffix|Suffix|Replacement|ReplicaCount|ValueAdd|SortOrder)Transformer)$/;
const MAX_DEPTH = 16;
/** Built into kustomize and starts no program. */
function isSafePlugin(configuration) {
    const annotations = JSON.stringify(configuration.metadata ?? {});
    return (configuration.apiVersion === 'builtin' &&
        SAFE_BUILTIN.test((0,yaml_value/* stringAt */.bX)(configuration, 'kind') ?? '') &&
        !/config\.(kubernetes|k8s)\.io\/function/.test(annotations));
}
/** Reads one entry of `generators`, `transformers` or `validators`. `named` are the files that its programs may read. */
async function readPlugins(tree, directory, value) {
    const { files, configurations } = await readPluginEntry(tree, directory, value);
    if (!configurations)
        return { files, named: [] };
    const named = configurations
        .filter((configuration) => !isSafePlugin(configuration))
        .flatMap((configuration) => stringsIn({ ...configuration, apiVersion: null, kind: null, metadata: null }))
        .flatMap((text) => (0,paths/* resolveWithin */.s5)(directory, text.slice(text.indexOf('=') + 1)) ?? [])
        .flatMap((path) => (tree.has(path) ? [path] : path === directory || path === '.' ? [] : tree.list(path)));
    const replaced = configurations.map(async (configuration) => (await generatorsForKsops(tree, directory, configuration)) ?? [configuration]);
    return { files, named, configurations: (await Promise.all(replaced)).flat() };
}
function stringsIn(value) {
    if (typeof value === 'string')
        return [value];
    return Array.isArray(value) || (0,yaml_value/* isObject */.Gv)(value) ? Object.values(value).flatMap(stringsIn) : [];
}
async function readPluginEntry(tree, directory, value, depth = 0) {
    if ((0,kustomize_kustomization/* isInline */.mO)(value))
        return { files: [], configurations: (0,read/* documentsIfValid */.iq)(value)?.filter(yaml_value/* isObject */.Gv) };
    const path = (0,kustomize_kustomization/* isRemote */.Vx)(value) ? undefined : (0,paths/* resolveWithin */.s5)(directory, value);
    if (path === undefined || depth > MAX_DEPTH)
        return { files: [] };
    if (tree.has(path))
        return { files: [path], configurations: (await (0,documents/* documentsOf */.uo)(tree, path)).filter(yaml_value/* isObject */.Gv) };
    const nested = await (0,kustomize_kustomization/* loadKustomization */.oe)(tree, path);
    if (!nested)
        return { files: [path] };
    // Anything but a plain list could rewrite the configurations after we have looked at them.
    const isPlainList = Object.keys(nested.content).every((key) => ['apiVersion', 'kind', 'metadata', 'resources'].includes(key));
    const files = [nested.file];
    const configurations = [];
    for (const resource of (0,yaml_value/* stringsAt */.kp)(nested.content, 'resources')) {
        const part = await readPluginEntry(tree, (0,paths/* parentOf */.gN)(nested.file), resource, depth + 1);
        files.push(...part.files);
        if (!part.configurations)
            return { files };
        configurations.push(...part.configurations);
    }
    return { files, configurations: isPlainList ? configurations : undefined };
}

;// CONCATENATED MODULE: ./src/render/kustomize/graph.ts







async function kustomizeGraph(tree, recipe) {
    const walk = new Walk(tree);
    const { directory, kustomization: content } = recipe;
    const file = (0,kustomize_kustomization/* kustomizationFile */.Oi)(tree, directory);
    if (content)
        await walk.enter({ directory, content, file: file ?? (0,paths/* childOf */.GG)(directory, 'kustomization.yaml') });
    else if (file !== undefined)
        await walk.enterFolder(directory, file);
    else {
        walk.graph.files.set(tree.unreadPathOver(directory) ?? directory, 'resource');
        walk.graph.failures.push((0,failure/* unreadFailure */.od)(tree, directory) ?? (0,failure/* broken */.mw)(`${directory} holds no kustomization.yaml. Check the path.`));
    }
    return walk.graph;
}
class Walk {
    tree;
    graph = {
        kustomizations: [],
        files: new Map(),
        remotes: [],
        charts: [],
        plugins: [],
        failures: [],
        omissions: [],
        leavesFolder: false,
    };
    constructor(tree) {
        this.tree = tree;
    }
    async enterFolder(directory, file) {
        if (this.graph.files.get(file) === 'kustomization')
            return;
        this.graph.files.set(file, 'kustomization');
        try {
            const kustomization = await (0,kustomize_kustomization/* loadKustomization */.oe)(this.tree, directory);
            if (kustomization)
                await this.enter(kustomization);
        }
        catch (error) {
            this.graph.failures.push((0,failure/* asFailure */.h_)(error));
        }
    }
    async enter(from) {
        this.graph.kustomizations.push(from);
        this.graph.files.set(from.file, 'kustomization');
        for (const key of Object.keys(from.content).filter((name) => (0,kustomize_kustomization/* foldKey */.pU)(name).startsWith('helmchart'))) {
            const message = `"${key}" is not rendered. Write it as "helmCharts".`;
            if (key === 'helmCharts')
                await this.followCharts(from);
            else
                this.graph.failures.push(await (0,kustomize_kustomization/* failureAt */.iY)(this.tree, from, [key], (0,failure/* unsupported */.qO)(message)));
        }
        for (const reference of (0,kustomize_kustomization/* referencesOfKustomization */.dX)(from.content)) {
            const link = { ...reference, from };
            await (link.role === 'plugin' ? this.followPlugin(link) : this.follow(link));
        }
    }
    async followCharts(from) {
        for (const index of (0,yaml_value/* listAt */.gT)(from.content, 'helmCharts').keys()) {
            try {
                const entry = readChartEntry(this.tree, from, index);
                this.graph.charts.push(entry);
                for (const file of await (0,inputs/* helmInputs */.MH)(this.tree, entry.recipe)) {
                    if (!this.graph.files.has(file))
                        this.graph.files.set(file, 'data');
                }
            }
            catch (error) {
                this.graph.failures.push(await (0,kustomize_kustomization/* failureAt */.iY)(this.tree, from, ['helmCharts', index], (0,failure/* asFailure */.h_)(error)));
            }
        }
    }
    async follow(link) {
        const { tree, graph } = this;
        const { value, role, from } = link;
        if ((0,kustomize_kustomization/* isRemote */.Vx)(value))
            return void graph.remotes.push(link);
        const path = (0,paths/* resolveWithin */.s5)(from.directory, value);
        if (path === undefined)
            return this.fail(link, (0,failure/* broken */.mw)(`"${value}" is outside the repository, so it is not read. Move it inside.`));
        if (tree.has(path)) {
            if (graph.files.get(path) !== 'kustomization')
                graph.files.set(path, role);
            graph.leavesFolder ||= !(0,paths/* isWithin */.UO)(path, from.directory);
            return;
        }
        if (role === 'patch' && (0,kustomize_kustomization/* isInline */.mO)(value))
            return;
        const file = role === 'resource' ? (0,kustomize_kustomization/* kustomizationFile */.Oi)(tree, path) : undefined;
        if (file !== undefined)
            return this.enterFolder(path, file);
        graph.files.set(tree.unreadPathOver(path) ?? path, role);
        const unread = (0,failure/* unreadFailure */.od)(tree, path);
        if (unread)
            return this.fail(link, unread);
        const cause = tree.hasFolder(path) ? 'is a folder with no kustomization.yaml' : 'does not exist';
        const name = /\n/.test(value) ? 'this entry' : `"${value}"`;
        return this.fail(link, (0,failure/* broken */.mw)(`${name} ${cause}. Correct the path, or commit the file.`));
    }
    async followPlugin(link) {
        const { files, named, configurations } = await readPlugins(this.tree, link.from.directory, link.value);
        for (const file of named)
            if (!this.graph.files.has(file))
                this.graph.files.set(file, 'data');
        for (const file of files)
            if (!this.graph.files.has(file))
                this.graph.files.set(file, 'plugin');
        const unsafe = configurations?.find((configuration) => !isSafePlugin(configuration));
        if (configurations && !unsafe) {
            this.graph.plugins.push({ ...link, configurations });
            for (const { role, value } of configurations.flatMap(kustomize_kustomization/* referencesOfPlugin */.j7)) {
                if (!(0,kustomize_kustomization/* isRemote */.Vx)(value))
                    await this.follow({ ...link, role, value });
                else
                    await this.fail(link, (0,failure/* unsupported */.qO)('a plugin configuration names a URL, which is not fetched. Keep the file in the repository.'));
            }
            return;
        }
        const what = unsafe
            ? `the ${(0,yaml_value/* stringAt */.bX)(unsafe, 'kind') ?? 'unnamed'} plugin is never run`
            : 'this plugin entry is not a plain list of configurations in the repository';
        const way = 'To check it, render it yourself and pass the output to "rwo-guard diff".';
        // A generator only adds objects, so the rest can be checked without it.
        if (link.path[0] !== 'generators')
            return this.fail(link, (0,failure/* unsupported */.qO)(`${what}. ${way}`));
        this.graph.plugins.push({ ...link, configurations: [] });
        this.graph.omissions.push(await (0,kustomize_kustomization/* failureAt */.iY)(this.tree, link.from, link.path, (0,failure/* unsupported */.qO)(`${what}, so what it generates is left out. ${way}`)));
    }
    async fail({ from, path }, failure) {
        this.graph.failures.push(await (0,kustomize_kustomization/* failureAt */.iY)(this.tree, from, path, failure));
    }
}


/***/ })

};
