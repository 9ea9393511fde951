export const id = 807;
export const ids = [807];
export const modules = {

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

/***/ 88947:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G0: () => (/* binding */ ACTION_MASK),
/* harmony export */   Sz: () => (/* binding */ lineInTemplate),
/* harmony export */   yt: () => (/* binding */ TemplateDocument)
/* harmony export */ });
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79039);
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


/***/ }),

/***/ 74284:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ findSource),
/* harmony export */   x: () => (/* binding */ locate)
/* harmony export */ });
/* harmony import */ var _collections_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68401);
/* harmony import */ var _gotemplate_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88947);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35132);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46202);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(75035);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88958);





const writtenIn = (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_0__/* .memoized */ .x)(() => new Map());
/** The document behind a rendered object, through name prefixes and suffixes. None for a Helm template. */
async function findSource(tree, object) {
    const { origin } = object;
    if (!origin)
        return undefined;
    const { file } = origin;
    if (origin.document !== undefined)
        return { file, document: origin.document, path: origin.path ?? [] };
    const documents = await (0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .documentsOf */ .uo)(tree, file).catch(() => []);
    const ofKind = (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_0__/* .cached */ .PO)(writtenIn(documents), JSON.stringify([file, object.namespace, object.kind]), () => documents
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


/***/ })

};
