export const id = 838;
export const ids = [838];
export const modules = {

/***/ 6806:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  c: () => (/* binding */ choicesOf)
});

// EXTERNAL MODULE: ./src/yaml/value.ts
var yaml_value = __webpack_require__(6202);
// EXTERNAL MODULE: ./src/yaml/edit/operation.ts
var operation = __webpack_require__(3225);
// EXTERNAL MODULE: ./src/patch/fields.ts
var fields = __webpack_require__(4333);
// EXTERNAL MODULE: ./src/patch/helm/keys.ts
var keys = __webpack_require__(4423);
// EXTERNAL MODULE: ./src/patch/helm/likeness.ts
var likeness = __webpack_require__(4679);
;// CONCATENATED MODULE: ./src/patch/helm/guesses.ts





const MAX_DEPTH = 8;
/**
 * Keys that are named after the field or the value that is wanted, for a chart that reaches them in a way
 * that the survey cannot follow, or only tests them. Keys that the template is seen to read come first.
 */
function guessedChoices({ object, operations }, drafts, values, tried) {
    const field = (0,fields/* fieldOf */._)(operations[0]?.path ?? []);
    if (!operations.every(({ path }) => (0,yaml_value/* startsWith */.w1)(path, field)))
        return [];
    const relative = operations.map((operation) => ({
        ...operation,
        path: operation.path.slice(field.length),
    }));
    const word = relative.flatMap((each) => each.type === 'set' && typeof each.value === 'string' ? each.value : []);
    const single = relative.filter((each) => each.type !== 'set' || each.value !== undefined).length === 1
        ? word[0]
        : undefined;
    const isNamed = (key, name = '') => name !== '' && String(key.at(-1)).toLowerCase().includes(name.toLowerCase());
    const isTried = (key) => tried.flat(2).some(({ path }) => (0,yaml_value/* startsWith */.w1)(path, key));
    const isCandidate = (key) => (isNamed(key, String(field.at(-1))) || isNamed(key, single)) && !isTried(key);
    const read = drafts.flatMap((draft) => draft.read);
    // Where the field is printed from something unknown, a key that is not seen to be read may be it.
    const isObscure = drafts.length === 0 || drafts.some(({ obscure }) => obscure.some((path) => (0,yaml_value/* startsWith */.w1)(path, field)));
    const byLikeness = (keys) => keys.filter(isCandidate).sort((a, b) => (0,likeness/* keyLikeness */.E)(object, b, values) - (0,likeness/* keyLikeness */.E)(object, a, values));
    return (0,keys/* distinct */.d)([...byLikeness(read), ...(isObscure ? byLikeness(keysOf(values, [])) : [])]).flatMap((key) => {
        const value = (0,yaml_value/* valueAt */.fK)(values, key);
        const hasChildren = (0,yaml_value/* isObject */.Gv)(value) || read.some((other) => other.length > key.length && (0,yaml_value/* startsWith */.w1)(other, key));
        const asMapping = relative.map((each) => ({
            ...each,
            path: [...key, ...each.path],
        }));
        if (hasChildren)
            return [[asMapping]];
        if (single === undefined)
            return [];
        if (typeof value === 'boolean' || isNamed(key, single))
            return [[[(0,operation/* set */.hZ)(key, value !== true)]]];
        const isLowerCase = typeof value === 'string' && /^[a-z]/.test(value);
        return [[[(0,operation/* set */.hZ)(key, isLowerCase ? single.toLowerCase() : single)]]];
    });
}
function keysOf(value, at) {
    if (!(0,yaml_value/* isObject */.Gv)(value) || at.length > MAX_DEPTH)
        return [];
    return Object.keys(value).flatMap((name) => [[...at, name], ...keysOf(value[name], [...at, name])]);
}

// EXTERNAL MODULE: ./src/patch/helm/release.ts
var helm_release = __webpack_require__(5114);
// EXTERNAL MODULE: ./src/repo/paths.ts
var paths = __webpack_require__(2711);
// EXTERNAL MODULE: ./src/patch/helm/template/outline.ts
var outline = __webpack_require__(7368);
;// CONCATENATED MODULE: ./src/patch/helm/template/terms.ts


/** Printed for an expression of which nothing is known. */
const UNKNOWN = '\uE002';
const MAX_TERMS = 24;
const MAX_TEXT = 1_000_000;
const MAX_ITEMS = 200;
const MARK = /\uE000(\d+)\uE001/g;
function union(...groups) {
    const filled = groups.filter((group) => group.length > 0);
    if (filled.length <= 1)
        return filled[0] ?? [];
    const identity = (term) => 'key' in term ? term.key.join('\0') : 'text' in term ? `"${term.text}` : term;
    return [...new Map(filled.flat().map((term) => [identity(term), term])).values()].slice(0, MAX_TERMS);
}
function dictionary(entries) {
    return [{ entries: new Map(entries) }];
}
/** Reads and prints terms, against the values of one release. */
class Algebra {
    values;
    /** Every values key that was read, by its steps joined. */
    read = new Map();
    marked = [];
    constructor(values) {
        this.values = values;
    }
    field(terms, name) {
        return union(...terms.map((term) => {
            if (!('key' in term))
                return 'entries' in term ? (term.entries.get(name) ?? []) : [];
            const isIndex = /^\d+$/.test(name) && Array.isArray((0,yaml_value/* valueAt */.fK)(this.values, term.key));
            const key = [...term.key, isIndex ? Number(name) : name];
            this.read.set(key.join('\0'), key);
            return [{ key }];
        }));
    }
    /** What a `range` would visit. */
    items(terms) {
        const names = terms.flatMap((term) => {
            if (!('key' in term))
                return 'entries' in term ? [...term.entries.keys()] : [];
            const value = (0,yaml_value/* valueAt */.fK)(this.values, term.key);
            return (0,yaml_value/* isObject */.Gv)(value) || Array.isArray(value) ? Object.keys(value) : [];
        });
        return [...new Set(names)].slice(0, MAX_ITEMS).map((name) => [name, this.field(terms, name)]);
    }
    /** The strings that these terms are for this release, where a name is needed. */
    strings(terms) {
        return terms.flatMap((term) => {
            if ('text' in term)
                return term.text.replace(MARK, (mark) => this.strings(this.marksIn(mark))[0] ?? '');
            const value = 'key' in term ? (0,yaml_value/* valueAt */.fK)(this.values, term.key) : undefined;
            return typeof value === 'string' ? value : [];
        });
    }
    /** Text, in which all that is not text is one mark. */
    print(terms) {
        if (terms.length === 0)
            return UNKNOWN;
        const others = terms.filter((term) => !('text' in term));
        const mark = others.length > 0 ? `\uE000${this.marked.push(others) - 1}\uE001` : '';
        const texts = terms.flatMap((term) => ('text' in term ? term.text : []));
        return (mark + texts.join(texts.some((text) => text.includes('\n')) ? '\n' : ' ')).slice(0, MAX_TEXT);
    }
    marksIn(text) {
        return [...text.matchAll(MARK)].flatMap(([, index]) => this.marked[Number(index)] ?? []);
    }
    /** Undoes printing, as `fromYaml` does. */
    parse(terms) {
        const root = new Map();
        const whole = [];
        for (const { trail, rest } of (0,outline/* outlineOf */.W)(this.print(terms).split('\n'))) {
            const marks = this.marksIn(rest);
            const name = trail.at(-1);
            if (name === undefined)
                whole.push(marks);
            else {
                const entries = trail.slice(0, -1).reduce(childEntries, root);
                entries.set(name, union(entries.get(name) ?? [], marks.length > 0 || rest === '' ? marks : [{ text: rest }]));
            }
        }
        return union(...whole, root.size > 0 ? [{ entries: root }] : []);
    }
}
function childEntries(parent, name) {
    const terms = parent.get(name) ?? [];
    const found = terms.find((term) => 'entries' in term);
    if (found)
        return found.entries;
    const entries = new Map();
    parent.set(name, [...terms, { entries }]);
    return entries;
}

;// CONCATENATED MODULE: ./src/patch/helm/template/functions.ts

const MAX_INDENT = 40;
/** Their results tell something about their arguments, but hold no part of them. */
const OPAQUE = /^(eq|ne|lt|le|gt|ge|not|empty|has\w*|contains|kind(Is|Of)|type(Is\w*|Of)|len|semver\w*|regexMatch|sha\d+sum|b64\w+|fail|lookup)$/;
const first = ([value = []]) => value;
const last = (args) => args.at(-1) ?? [];
const parse = ([text = []], algebra) => algebra.parse(text);
const list = (items) => dictionary(items.map((item, index) => [String(index), item]));
const lookUp = (start, names, algebra) => names.reduce((terms, name) => union(...algebra.strings(name).map((each) => algebra.field(terms, each))), start);
const indent = ([width = [], text = []], algebra) => {
    const margin = ' '.repeat(Math.min(Math.abs(Number(algebra.strings(width)[0])) || 0, MAX_INDENT));
    return [{ text: margin + algebra.print(text).replaceAll('\n', `\n${margin}`) }];
};
const append = ([items = [], item = []], algebra) => list([...algebra.items(items).map(([, each]) => each), item]);
const index = ([start = [], ...names], algebra) => lookUp(start, names, algebra);
const FUNCTIONS = new Map(Object.entries({
    index,
    get: index,
    dig: (args, algebra) => union(lookUp(args.at(-1) ?? [], args.slice(0, -2), algebra), args.at(-2) ?? []),
    pluck: ([name = [], ...dicts], algebra) => list([lookUp(union(...dicts), [name], algebra)]),
    first: ([items = []], algebra) => algebra.items(items)[0]?.[1] ?? [],
    keys: (dicts, algebra) => list(algebra.items(union(...dicts)).map(([text]) => [{ text }])),
    values: ([dict = []], algebra) => list(algebra.items(dict).map(([, item]) => item)),
    list,
    tuple: list,
    append,
    mustAppend: append,
    dict: (args, algebra) => dictionary(args.flatMap((name, at) => at % 2 === 0 ? [[algebra.strings(name)[0] ?? '', args[at + 1] ?? []]] : [])),
    set: ([dict = [], name = [], value = []], algebra) => {
        const [key = ''] = algebra.strings(name);
        for (const term of dict)
            if ('entries' in term)
                term.entries.set(key, union(term.entries.get(key) ?? [], value));
        return dict;
    },
    // The value that wins comes first, as it is the likelier key.
    default: ([fallback = [], value = []]) => union(value, fallback),
    mergeOverwrite: (args) => union(...args.toReversed()),
    mustMergeOverwrite: (args) => union(...args.toReversed()),
    ternary: (args) => union(...args.slice(0, 2)),
    tpl: first,
    omit: first,
    pick: first,
    unset: first,
    required: last,
    trunc: last,
    replace: last,
    trimPrefix: last,
    trimSuffix: last,
    trimAll: last,
    trim: ([value = []]) => value.map((term) => ('text' in term ? { text: term.text.trim() } : term)),
    fromYaml: parse,
    fromJson: parse,
    fromYamlArray: parse,
    indent,
    nindent: (args, algebra) => [{ text: `\n${algebra.print(indent(args, algebra))}` }],
    print: (args, algebra) => [{ text: args.map((arg) => algebra.print(arg)).join('') }],
    printf: ([format = [], ...args], algebra) => [
        { text: algebra.print(format).replace(/%[sdvq]/g, () => algebra.print(args.shift() ?? [])) },
    ],
}));
/** What a function's result may hold. One that is not listed, such as `toYaml` or `merge`, passes its arguments on. */
function call(name, args, algebra) {
    return OPAQUE.test(name) ? [] : (FUNCTIONS.get(name)?.(args, algebra) ?? union(...args));
}

;// CONCATENATED MODULE: ./src/patch/helm/template/sketch.ts


/** Work, in nodes and hundreds of characters. Large library charts need a small part of this. */
const BUDGET = 2_000_000;
const sketch_MAX_DEPTH = 400;
/**
 * Runs templates without deciding any condition: every branch is printed, and where a value would be printed
 * stands a mark for the keys that it may come from. It only proposes keys; Helm has the last word.
 */
class Sketcher {
    defines;
    algebra;
    work = 0;
    depth = 0;
    running = new Set();
    constructor(defines, algebra) {
        this.defines = defines;
        this.algebra = algebra;
    }
    sketch(body, dot) {
        return this.run(body, { dot, variables: [new Map([['$', dot]])] }, '');
    }
    /** `line` is the unfinished line before these nodes. */
    run(nodes, scope, line) {
        let text = '';
        this.depth++;
        for (const node of nodes) {
            if (this.work > BUDGET || this.depth > sketch_MAX_DEPTH)
                break;
            let printed;
            if (typeof node === 'string')
                printed = node;
            else if ('branches' in node)
                printed = this.block(node.branches, scope, line);
            else
                printed = this.statement(node, scope);
            this.work += 1 + printed.length / 100;
            text += printed;
            line = printed.includes('\n') ? printed.slice(printed.lastIndexOf('\n') + 1) : line + printed;
        }
        this.depth--;
        return text;
    }
    statement({ variables: [name], declares, pipeline }, scope) {
        const value = this.evaluate(pipeline, scope);
        if (name === undefined)
            return this.algebra.print(value);
        const holder = declares ? scope.variables.at(-1) : scope.variables.findLast((each) => each.has(name));
        holder?.set(name, declares ? value : union(value, holder.get(name) ?? []));
        return '';
    }
    block(branches, outer, line) {
        const declared = new Map();
        const variables = [...outer.variables, declared];
        return branches
            .flatMap(({ keyword, variables: names, pipeline, body }) => {
            const value = this.evaluate(pipeline, { ...outer, variables });
            const items = keyword === 'range' ? this.algebra.items(value) : [];
            const turns = items.length > 0 ? items : [['', keyword === 'range' ? [] : value]];
            return turns.map(([text, item]) => {
                const [itemName, keyName] = names.toReversed();
                if (itemName !== undefined)
                    declared.set(itemName, item);
                if (keyName !== undefined)
                    declared.set(keyName, [{ text }]);
                const dot = keyword === 'with' || keyword === 'range' ? item : outer.dot;
                return this.run(body, { dot, variables }, line);
            });
        })
            .filter((text) => text !== '')
            .reduce((all, text) => all + separator(all, text, line) + text, '');
    }
    evaluate(pipeline, scope) {
        let piped = [];
        for (const [head, ...operands] of pipeline) {
            if (!head || this.work > BUDGET)
                return [];
            const args = [...operands.map((operand) => this.operand(operand, scope)), ...piped];
            const result = head.type === 'function' ? this.call(head.name, args) : this.operand(head, scope);
            this.work += result.reduce((sum, term) => sum + ('text' in term ? term.text.length / 100 : 1), 1);
            piped = [result];
        }
        return piped[0] ?? [];
    }
    operand(operand, scope) {
        if (operand.type === 'literal')
            return [{ text: operand.text }];
        if (operand.type === 'function')
            return this.call(operand.name, []);
        const { base, fields } = operand;
        let start = scope.dot;
        if (typeof base !== 'string')
            start = this.evaluate(base, scope);
        else if (base !== '.')
            start = scope.variables.findLast((each) => each.has(base))?.get(base) ?? [];
        return fields.reduce((terms, name) => this.algebra.field(terms, name), start);
    }
    call(name, args) {
        if (name !== 'include' && name !== 'template')
            return call(name, args, this.algebra);
        const [names = [], dot = []] = args;
        return this.algebra.strings(names).flatMap((defined) => {
            const body = this.defines.get(defined);
            if (!body || this.running.has(defined))
                return [];
            this.running.add(defined);
            const text = this.sketch(body, dot);
            this.running.delete(defined);
            return { text };
        });
    }
}
/** A branch shares the line of the one before, or starts that line again, to keep its key and indentation. */
function separator(before, branch, line) {
    if (before === '' || branch.startsWith('\n'))
        return '';
    return /[\n:]/.test(before) ? `\n${line}` : ' ';
}

// EXTERNAL MODULE: ./src/patch/helm/template/actions.ts
var actions = __webpack_require__(6369);
;// CONCATENATED MODULE: ./src/patch/helm/template/syntax.ts

const TOKEN = /"(?:[^"\\]|\\.)*"|`[^`]*`|:=|[=|(,]|\)(?:\.\w+)*|[^\s=|(),:"`]+/g;
const MAX_NESTING = 100;
/** Parses a Go template that Helm has already accepted, so nothing here is an error. */
function parseTemplate(text) {
    const defines = new Map();
    const root = [];
    const open = [];
    let [offset, trims] = [0, false];
    for (const { start, end, code, trimsBefore, trimsAfter } of (0,actions/* actionsOf */.R)(text)) {
        const top = open.at(-1);
        const body = top?.body ?? root;
        const between = trims ? text.slice(offset, start).trimStart() : text.slice(offset, start);
        body.push(trimsBefore ? between.trimEnd() : between);
        [offset, trims] = [end, trimsAfter];
        const tokens = code.match(TOKEN) ?? [];
        const [keyword] = tokens;
        if (keyword === 'end')
            open.pop();
        else if (keyword === 'define' || keyword === 'block') {
            const defined = [];
            defines.set(unquote(tokens[1] ?? ''), defined);
            open.push({ body: defined });
        }
        else if (keyword === 'else' && top) {
            const branch = branchOf(tokens.length > 1 ? tokens.slice(1) : tokens);
            top.branches?.push(branch);
            top.body = branch.body;
        }
        else if (keyword === 'if' || keyword === 'with' || keyword === 'range') {
            const branch = branchOf(tokens);
            const branches = [branch];
            if (open.length < MAX_NESTING)
                body.push({ branches });
            open.push({ body: branch.body, branches });
        }
        else if (keyword !== undefined)
            body.push(statementOf(tokens));
    }
    root.push(trims ? text.slice(offset).trimStart() : text.slice(offset));
    return { body: root, defines };
}
function branchOf([keyword, ...tokens]) {
    return { ...statementOf(tokens), keyword: keyword, body: [] };
}
function statementOf(tokens) {
    const assignment = tokens.slice(0, 4).findIndex((token) => token === ':=' || token === '=');
    const left = tokens.splice(0, assignment + 1);
    return {
        variables: left.filter((token) => token.startsWith('$')),
        declares: left.at(-1) === ':=',
        pipeline: takePipeline(tokens, 0),
    };
}
/** Consumes tokens up to a closing parenthesis, which it leaves. */
function takePipeline(tokens, depth) {
    const commands = [[]];
    while (tokens[0] !== undefined && !tokens[0].startsWith(')') && depth < MAX_NESTING) {
        const token = tokens.shift() ?? '';
        if (token === '|')
            commands.push([]);
        else if (token !== '(')
            commands.at(-1)?.push(operandOf(token));
        else {
            const base = takePipeline(tokens, depth + 1);
            commands.at(-1)?.push({ type: 'chain', base, fields: (tokens.shift() ?? '').split('.').slice(1) });
        }
    }
    return commands;
}
function operandOf(token) {
    if (/^[.$]/.test(token)) {
        const [base, ...fields] = token.split('.');
        return { type: 'chain', base: base || '.', fields: fields.filter(Boolean) };
    }
    const isLiteral = /^["`\d-]|^(true|false)$/.test(token);
    return isLiteral ? { type: 'literal', text: unquote(token) } : { type: 'function', name: token };
}
function unquote(token) {
    if (token.startsWith('`'))
        return token.slice(1, -1);
    if (!token.startsWith('"'))
        return token;
    return token.slice(1, -1).replace(/\\(.)/g, (_, escaped) => (escaped === 'n' ? '\n' : escaped));
}

;// CONCATENATED MODULE: ./src/patch/helm/survey.ts





const MAX_FIELD_DEPTH = 12;
/** The objects of a kind in a release's templates. `hash` is that of the template, if it is known. */
async function draftsOf(release, kind, hash, lab) {
    const { chart, scopes } = release;
    const all = scopes.flatMap((scope) => chart.list((0,paths/* childOf */.GG)(scope.directory, 'templates')).map((file) => ({ scope, file })));
    const defines = new Map();
    for (const { file } of all) {
        if (!(await chart.readText(file)).includes('define'))
            continue;
        for (const [name, body] of (await templateOf(chart, file, lab)).defines) {
            if (!printsAnotherKind(body, kind))
                defines.set(name, body);
        }
    }
    const known = all.filter(({ file }) => chart.hash(file) === hash);
    const drafts = [];
    for (const { scope, file } of known.length > 0 ? known : all) {
        if (known.length === 0 && !mayRender(file, await chart.readText(file), kind))
            continue;
        const algebra = new Algebra(release.values);
        const text = new Sketcher(defines, algebra).sketch((await templateOf(chart, file, lab)).body, contextOf(scope));
        const read = [...algebra.read.values()];
        for (const document of text.split(/^---.*$/m)) {
            const lines = (0,outline/* outlineOf */.W)(document.split('\n'));
            const kinds = lines.filter(({ trail }) => trail.length === 1 && trail[0] === 'kind');
            if (!kinds.some(({ rest }) => rest.includes(kind) || !/^["']?[A-Z]\w+["']?$/.test(rest)))
                continue;
            const uses = lines.flatMap(({ trail, rest }) => usesIn(algebra.marksIn(rest), trail, new Set()));
            const obscure = lines.filter(({ rest }) => rest.includes(UNKNOWN)).map(({ trail }) => trail);
            drafts.push({ file, scope, uses, read, obscure });
        }
    }
    return drafts;
}
function templateOf(chart, file, lab) {
    return lab.once(['template', chart.hash(file)], async () => parseTemplate((await chart.readText(file)).replaceAll('\r\n', '\n')));
}
/** A template that names no kind leaves that to one that it includes. */
function mayRender(file, text, kind) {
    if ((0,paths/* nameOf */.Vb)(file).startsWith('_') || file.endsWith('.txt'))
        return false;
    const kinds = text.match(/^kind:.*/gm) ?? [];
    return kinds.length === 0 || kinds.some((line) => line.includes(kind) || line.includes('{{'));
}
/** A library has a named template for each kind, and running them all would take several times as long. */
function printsAnotherKind(body, kind) {
    const kinds = body.flatMap((node) => (typeof node === 'string' ? (node.match(/^kind: \w+$/gm) ?? []) : []));
    return kinds.length === 1 && !JSON.stringify(body).includes(`kind: ${kind}`);
}
function contextOf({ name, prefix }) {
    return dictionary([
        ['Values', [{ key: prefix }]],
        ['Chart', dictionary([['Name', [{ text: String(prefix.at(-1) ?? name) }]]])],
    ]);
}
function usesIn(terms, field, seen) {
    return terms.flatMap((term) => {
        if ('key' in term)
            return { key: term.key, field };
        if ('text' in term || seen.has(term) || field.length > MAX_FIELD_DEPTH)
            return [];
        seen.add(term);
        return [...term.entries].flatMap(([name, inner]) => usesIn(inner, [...field, name], seen));
    });
}

;// CONCATENATED MODULE: ./src/patch/helm/choices.ts





const MAX_PRINTED = 4;
const MAX_GUESSED = 2;
/** The values keys that are worth a render, the likeliest first. */
async function choicesOf(wish, recipe, { lab, head }) {
    const { kind, origin, body } = wish.object;
    const release = await (0,helm_release/* loadRelease */.U)(recipe, lab);
    const hash = origin && head.hash(origin.file);
    const all = await lab.once(['drafts', recipe, kind, hash], () => draftsOf(release, kind, hash, lab));
    // Where the template is not known, the customary label still tells which subchart it is in.
    const label = ['helm.sh/chart', 'chart'].map((key) => (0,yaml_value/* stringAt */.bX)(body, 'metadata', 'labels', key)).join(' ');
    const chart = /^ ?(\S+?)-v?\d+\./.exec(label)?.[1];
    const ofChart = all.filter(({ scope }) => chart === (scope.prefix.at(-1) ?? scope.name));
    const drafts = ofChart.length > 0 ? ofChart : all;
    const printed = (0,keys/* keyChoices */.c)(wish, drafts, release.values).slice(0, MAX_PRINTED);
    const guessed = guessedChoices(wish, drafts, release.values, printed).slice(0, MAX_GUESSED);
    return { release, choices: (0,keys/* distinct */.d)([...printed, ...guessed]) };
}


/***/ }),

/***/ 4423:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ keyChoices),
/* harmony export */   d: () => (/* binding */ distinct)
/* harmony export */ });
/* harmony import */ var _yaml_edit_edit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2247);
/* harmony import */ var _yaml_edit_operation_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3225);
/* harmony import */ var _yaml_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6202);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4333);
/* harmony import */ var _likeness_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4679);





const MAX_KEYS_PER_FIELD = 4;
/** The values keys that the templates print where the wish points, the likeliest first. */
function keyChoices({ object, operations }, drafts, values) {
    const fields = new Map(operations.map(({ path }) => [(0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldOf */ ._)(path).join('\0'), (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldOf */ ._)(path)]));
    const ranked = drafts.flatMap((draft) => [...fields.values()]
        .map((field) => choicesFor(object, operations.filter(({ path }) => (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .startsWith */ .w1)(path, field)), draft, values))
        .reduce((left, right) => left.flatMap((one) => right.map((other) => joined(one, other))).slice(0, MAX_KEYS_PER_FIELD ** 2)));
    return distinct(ranked.sort((a, b) => b.score - a.score).map(({ variants }) => distinct(variants)));
}
function distinct(items) {
    return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}
function choicesFor(object, operations, draft, values) {
    const needed = operations.filter((operation) => !(0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .sameValue */ .eE)((0,_yaml_edit_edit_js__WEBPACK_IMPORTED_MODULE_0__/* .applyOperations */ .n)(object.body, [operation]), object.body));
    if (needed.length === 0)
        return [{ score: 0, variants: [[]] }];
    const uses = distinct(draft.uses.filter((use) => operations.some(({ path }) => (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .startsWith */ .w1)(path, use.field) || (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .startsWith */ .w1)(use.field, path))));
    return uses
        .filter((use) => needed.some((operation) => carries(use, operation, values)))
        .flatMap((lead) => {
        const variants = variantsOf(object, operations, needed, { lead, uses, values });
        const [field, name] = [(0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldOf */ ._)(lead.field), lead.key.join('.').toLowerCase()];
        const score = (0,_likeness_js__WEBPACK_IMPORTED_MODULE_3__/* .keyLikeness */ .E)(object, lead.key, values, [draft.file, ...draft.scope.prefix.map(String)]) +
            Number(name.includes(String(field.at(-1)).toLowerCase())) +
            Number(name.includes('podlabels')) +
            Number((0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(values, lead.key) !== undefined) / 2 -
            lead.key.length * 0.6;
        return variants.length > 0 ? [{ score, variants }] : [];
    })
        .sort((a, b) => b.score - a.score)
        .slice(0, MAX_KEYS_PER_FIELD);
}
/** Whether the key is printed at or above the operation's field, and can be what it would have to be. */
function carries({ key, field }, { path }, values) {
    if (key.length === 0 || field.length === 0 || !(0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .startsWith */ .w1)(path, field))
        return false;
    const value = (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(values, key);
    if (field.length === path.length)
        return true;
    // Much is printed straight under `spec`; only a mapping that is meant for it can add a field there.
    return (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(value) || (field.length >= (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldOf */ ._)(path).length && (value == null || value === ''));
}
function variantsOf({ body }, operations, needed, { lead, uses, values }) {
    const nearest = uses.toSorted((a, b) => sharedSteps(b.key, lead.key) - sharedSteps(a.key, lead.key));
    const settings = [];
    const removals = [];
    for (const operation of operations) {
        const use = [lead, ...nearest].find((each) => carries(each, operation, values));
        const key = use && [...use.key, ...operation.path.slice(use.field.length)];
        if (operation.type === 'set' && operation.value === undefined) {
            const inside = nearest.filter(({ field }) => (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .startsWith */ .w1)(field, operation.path)).map((each) => each.key);
            removals.push(...(key ? [key] : parentsOf(inside, lead.key)).map((each) => (0,_yaml_edit_operation_js__WEBPACK_IMPORTED_MODULE_4__/* .set */ .hZ)(each, undefined)));
        }
        else if (key && (needed.includes(operation) || use === lead))
            settings.push(...moved(operation, key, values));
        else if (needed.includes(operation))
            return [];
    }
    const isWhole = operations.every(({ path }) => path.length > lead.field.length);
    if (isWhole) {
        // Setting the key may also switch off what the chart prints without it.
        const whole = (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)((0,_yaml_edit_edit_js__WEBPACK_IMPORTED_MODULE_0__/* .applyOperations */ .n)(body, operations), lead.field);
        return [
            [...settings, ...removals],
            ...((0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(body, lead.field) == null ? [] : [[(0,_yaml_edit_operation_js__WEBPACK_IMPORTED_MODULE_4__/* .set */ .hZ)(lead.key, whole)]]),
        ];
    }
    // To a template, 0 is as good as unset.
    const percent = settings.map((each) => each.type === 'set' && each.value === 0 ? (0,_yaml_edit_operation_js__WEBPACK_IMPORTED_MODULE_4__/* .set */ .hZ)(each.path, '0%') : each);
    return [settings, [...settings, ...removals], percent].filter((variant) => variant.length > 0);
}
/** A string of YAML in the object may be a mapping in the values. */
function moved(operation, key, values) {
    const isUnfolded = operation.type === 'embedded' && typeof (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(values, key) !== 'string';
    return isUnfolded ? (0,_yaml_edit_operation_js__WEBPACK_IMPORTED_MODULE_4__/* .under */ .hG)(key, operation.operations) : [{ ...operation, path: key }];
}
/** The mappings that hold these keys, or the keys themselves where that would take the lead's key too. */
function parentsOf(keys, lead) {
    return distinct(keys.map((key) => ((0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .startsWith */ .w1)(lead, key.slice(0, -1)) ? key : key.slice(0, -1))));
}
function sharedSteps(one, other) {
    const first = one.findIndex((step, index) => step !== other[index]);
    return first < 0 ? one.length : first;
}
function joined(one, other) {
    const variants = one.variants.flatMap((left) => other.variants.map((right) => [...left, ...right]));
    return { score: one.score + other.score, variants };
}


/***/ }),

/***/ 4679:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ likeness),
/* harmony export */   E: () => (/* binding */ keyLikeness)
/* harmony export */ });
/* harmony import */ var _yaml_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6202);

/** Words that say what a thing is, not which one. */
const GENERIC = /^(\w*strateg\w*|type|update|rolling|deploy(ments?)?|dpl|controllers?|workloads?|services|apps|components|templates|charts|ya?ml|tpl|spec|main|pod|labels|affinity|\d*)$/;
/** How much the words of a values key, or of a file's path, sound like this object. */
function likeness(object, names) {
    const name = squeezed(object.name);
    const component = squeezed((0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(object.body, 'metadata', 'labels', 'app.kubernetes.io/component') ?? '');
    const words = new Set(names.flatMap((each) => each.split(/(?<=[a-z])(?=[A-Z])|[^A-Za-z0-9]+/)).map(squeezed));
    const wordScores = [...words].map((word) => GENERIC.test(word) ? 0 : name.includes(word) || component.includes(word) ? 2 : -3);
    // Names run from the release to the part, so the end tells the most.
    const ending = Math.max(0, ...names.map(squeezed).map((each) => (name.endsWith(each) ? each.length : 0)));
    return wordScores.reduce((sum, score) => sum + score, ending > 0 ? 2 + ending / 100 : 0);
}
/** The likeness of a key. An item of a list goes by its name, and a part that is switched off comes last. */
function keyLikeness(object, key, values, more = []) {
    const parents = key.map((_, index) => (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(values, key.slice(0, index + 1)));
    const names = key.map((step, index) => typeof step === 'string' ? step : ((0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(parents[index], 'name') ?? ''));
    const isOff = parents.slice(0, -1).some((parent) => (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(parent, ['enabled']) === false);
    return likeness(object, [...names, ...more]) - (isOff ? 20 : 0) - (key.includes('global') ? 1 : 0);
}
function squeezed(text) {
    return text.toLowerCase().replace(/[^a-z0-9]/g, '');
}


/***/ }),

/***/ 5114:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ loadRelease),
/* harmony export */   Zu: () => (/* binding */ merged),
/* harmony export */   aC: () => (/* binding */ valuesIn)
/* harmony export */ });
/* harmony import */ var _render_documents_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8958);
/* harmony import */ var _render_helm_chart_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8938);
/* harmony import */ var _render_helm_layout_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3647);
/* harmony import */ var _render_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6472);
/* harmony import */ var _repo_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2711);
/* harmony import */ var _yaml_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6202);






const MAX_DEPTH = 6;
function loadRelease(recipe, lab) {
    const { head, renderers } = lab.workbench;
    return lab.once(['release', recipe], async () => {
        const chart = await lab.once(['chart', recipe.chart], () => (0,_render_helm_chart_js__WEBPACK_IMPORTED_MODULE_1__/* .loadChart */ .T)(head, recipe.chart, renderers.options));
        const scopes = await Promise.all((await scopesOf(chart, '.', [])).map(async (scope) => ({
            ...scope,
            schema: await schemaOf(scope.directory, chart, recipe.chart, head),
        })));
        const layers = await Promise.all(recipe.values.map(async (layer) => ({ layer, values: await valuesOf(head, layer) })));
        const values = merged([...scopes.map(({ defaults }) => defaults), ...layers.map((each) => each.values)]);
        return { source: recipe.chart, chart, scopes, layers, values };
    });
}
function merged(layers) {
    return layers.reduce(_render_values_js__WEBPACK_IMPORTED_MODULE_3__/* .mergeValues */ .D3, {});
}
async function valuesIn(tree, file) {
    return tree.has(file) ? merged((await (0,_render_documents_js__WEBPACK_IMPORTED_MODULE_0__/* .documentsOf */ .u)(tree, file)).filter(_yaml_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)) : {};
}
/** A local chart is loaded without the files that no render reads, so its schema comes from the repository. */
function schemaOf(directory, chart, source, head) {
    const file = (0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .childOf */ .GG)(directory, 'values.schema.json');
    const isLocal = 'directory' in source && !chart.has(file);
    return isLocal ? valuesIn(head, (0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .childOf */ .GG)(source.directory, file)) : valuesIn(chart, file);
}
async function scopesOf(chart, directory, prefix) {
    const folder = (0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .childOf */ .GG)(directory, 'charts');
    const subcharts = chart
        .list(folder)
        .filter((file) => /^[^/]+\/[^/]+$/.test((0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .relativeTo */ .Mf)(folder, file)) && file.endsWith(`/${_render_helm_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .CHART_FILE */ .G1}`));
    const dependencies = await (0,_render_helm_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .dependenciesOf */ .hk)(chart, directory);
    const scopes = [];
    for (const subchart of prefix.length < MAX_DEPTH ? subcharts.map(_repo_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .parentOf */ .gN) : []) {
        const name = await nameOfChart(chart, subchart);
        const aliases = dependencies
            .filter((dependency) => dependency.name === name)
            .map(({ alias }) => alias ?? name);
        for (const key of aliases.length > 0 ? aliases : [name])
            scopes.push(...(await scopesOf(chart, subchart, [...prefix, key])));
    }
    const defaults = (0,_render_values_js__WEBPACK_IMPORTED_MODULE_3__/* .withValueAt */ .h7)({}, prefix, await valuesIn(chart, (0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .childOf */ .GG)(directory, 'values.yaml')));
    return [...scopes, { directory, prefix, defaults, name: await nameOfChart(chart, directory) }];
}
async function nameOfChart(chart, directory) {
    return (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_5__/* .stringAt */ .bX)(await (0,_render_helm_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .chartMetadata */ ._9)(chart, directory), 'name') ?? '';
}
/** Of a `--set`, only the keys need be right: they tell what it overrides, and what a `range` visits. */
async function valuesOf(tree, layer) {
    if ('file' in layer)
        return valuesIn(tree, layer.file);
    if ('values' in layer)
        return layer.values;
    const assignments = [...layer.set.matchAll(/([A-Za-z_][^=,]*)=(\{[^}]*\}|(?:\\.|[^,])*)/g)];
    return assignments.reduce((values, [, key = '', text = '']) => {
        const value = text === 'true' || text === 'false' ? text === 'true' : text;
        return (0,_render_values_js__WEBPACK_IMPORTED_MODULE_3__/* .withValueAt */ .h7)(values, (0,_render_values_js__WEBPACK_IMPORTED_MODULE_3__/* .parseSetKey */ .FV)(key), value);
    }, {});
}


/***/ }),

/***/ 6369:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ actionsOf),
/* harmony export */   S: () => (/* binding */ blocksAt)
/* harmony export */ });
const OPENERS = /^(if|with|range|define|block)\b/;
function actionsOf(text) {
    const actions = [];
    const inner = /"(?:[^"\\\n]|\\.)*"|`[^`]*`|\/\*[^]*?\*\/|\}\}/g;
    for (let start = text.indexOf('{{'); start >= 0; start = text.indexOf('{{', inner.lastIndex)) {
        inner.lastIndex = start + 2;
        let match = inner.exec(text);
        while (match && match[0] !== '}}')
            match = inner.exec(text);
        if (!match)
            break;
        const body = text.slice(start + 2, match.index);
        const [trimsBefore, trimsAfter] = [/^-\s/.test(body), /\s-$/.test(body)];
        const code = body.slice(Number(trimsBefore), body.length - Number(trimsAfter)).trim();
        actions.push({
            start,
            end: inner.lastIndex,
            code: code.startsWith('/*') ? '' : code,
            trimsBefore,
            trimsAfter,
        });
    }
    return actions;
}
/** The blocks that are open at an offset, outermost first. Each is its opener and the `else`s so far. */
function blocksAt(actions, offset) {
    const open = [];
    for (const action of actions) {
        if (action.start >= offset)
            break;
        if (OPENERS.test(action.code))
            open.push([action]);
        else if (/^else\b/.test(action.code))
            open.at(-1)?.push(action);
        else if (action.code === 'end')
            open.pop();
    }
    return open;
}


/***/ }),

/***/ 7368:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ outlineOf)
/* harmony export */ });
const LINE = /^( *)((?:- +)*)(?:["']?([\w./-]+)["']?:(?!\S))?(.*)$/s;
/** Tells the place of each line by indentation alone, for text that no YAML parser would take. */
function outlineOf(lines) {
    const open = [];
    return lines.flatMap((line, index) => {
        if (/^\s*(#|$)/.test(line))
            return [];
        const [, margin = '', dashes = '', key, rest = ''] = LINE.exec(line) ?? [];
        // A list may stand as far in as its key, so its dash counts for half a column.
        const indent = margin.length + (dashes ? 0.5 : 0);
        // What an action prints may well be misplaced, so a line without a key closes nothing.
        if (key === undefined && !dashes) {
            return {
                index,
                indent,
                rest: rest.trim(),
                trail: open.flatMap((each) => (each.indent < indent ? each.key : [])),
            };
        }
        while ((open.at(-1)?.indent ?? -1) >= indent)
            open.pop();
        if (dashes)
            open.push({ indent, key: '-' });
        if (key !== undefined)
            open.push({ indent: margin.length + dashes.length, key });
        return { index, indent: margin.length, key, rest: rest.trim(), trail: open.map((each) => each.key) };
    });
}


/***/ }),

/***/ 7833:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  T: () => (/* binding */ searchValues)
});

// EXTERNAL MODULE: ./src/yaml/value.ts
var yaml_value = __webpack_require__(6202);
// EXTERNAL MODULE: ./src/patch/proof.ts
var patch_proof = __webpack_require__(5520);
// EXTERNAL MODULE: ./src/yaml/edit/operation.ts
var edit_operation = __webpack_require__(3225);
// EXTERNAL MODULE: ./src/patch/fields.ts
var fields = __webpack_require__(4333);
// EXTERNAL MODULE: ./src/patch/helm/release.ts
var helm_release = __webpack_require__(5114);
;// CONCATENATED MODULE: ./src/patch/helm/pins.ts





/** A patch that touches more files than this is no longer quick to trust. */
const MAX_PINNED = 4;
/**
 * Where shared values have to change, edits that write the old ones into the values files of the safe
 * environments, so that those keep rolling. Test values are left alone.
 */
async function pinsFor(proof, override, own, lab) {
    if (override.some(({ path }) => (0,fields/* upToList */.T)(path).length < path.length))
        return [];
    const pins = [];
    for (const id of new Set((0,patch_proof/* safeCompanions */.nE)(proof).map(({ target }) => target))) {
        const { recipe, lenient } = proof.impact.targets.get(id)?.target ?? {};
        if (id === own || lenient !== undefined || recipe?.type !== 'helm')
            continue;
        const file = recipe.values.findLast((layer) => 'file' in layer)?.file;
        if (file === undefined || proof.edits.some((edit) => edit.file === file))
            continue;
        const { values } = await (0,helm_release/* loadRelease */.U)(recipe, lab);
        pins.push({
            file,
            document: 0,
            operations: override.map(({ path }) => (0,edit_operation/* set */.hZ)(path, (0,yaml_value/* valueAt */.fK)(values, path) ?? null)),
        });
    }
    return pins.length > MAX_PINNED ? [] : pins;
}

// EXTERNAL MODULE: ./src/render/documents.ts
var render_documents = __webpack_require__(8958);
// EXTERNAL MODULE: ./src/repo/paths.ts
var paths = __webpack_require__(2711);
// EXTERNAL MODULE: ./src/patch/kustomize/merge-patch.ts
var merge_patch = __webpack_require__(5901);
// EXTERNAL MODULE: ./src/patch/slot.ts
var patch_slot = __webpack_require__(8088);
// EXTERNAL MODULE: ./src/patch/source.ts
var source = __webpack_require__(1625);
;// CONCATENATED MODULE: ./src/patch/helm/places.ts









/** The values in a target's Flux or Argo CD object, and in its ConfigMaps. */
function slotsOf({ deployer }, trial) {
    return (deployer?.valuesSlots ?? []).map((slot) => ({
        values: (0,yaml_value/* objectAt */.lJ)((0,patch_slot/* slotValue */.Wh)(slot)) ?? {},
        edit: (operations) => (0,patch_slot/* searchSlot */.FS)(slot, operations, trial),
    }));
}
/** Where values can be written, from what is most the target's own to the chart's defaults. */
async function placesOf(slots, release, trial) {
    const defaults = release.scopes.map((scope) => scope.defaults);
    const files = release.layers.flatMap(({ layer, values }) => 'file' in layer ? [{ file: layer.file, values }] : []);
    const without = (own) => (0,helm_release/* merged */.Zu)([
        ...defaults,
        ...[...files, ...slots.toReversed()].filter((other) => other !== own).map(({ values }) => values),
    ]);
    const inSlots = slots.map((own) => ({ ...own, below: without(own) }));
    const inFiles = files.toReversed().map((own) => filePlace(own.file, own.values, without(own), trial));
    const isUsed = ({ values }) => Object.keys(values).length > 0;
    const places = [...inSlots.filter(isUsed), ...inFiles, ...inSlots.filter((place) => !isUsed(place))];
    const { source } = release;
    const chartFile = 'directory' in source ? (0,paths/* childOf */.GG)(source.directory, 'values.yaml') : undefined;
    if (chartFile === undefined)
        return places;
    return [
        ...places,
        filePlace(chartFile, await (0,helm_release/* valuesIn */.aC)(trial.head, chartFile), (0,helm_release/* merged */.Zu)(defaults.slice(0, -1)), trial),
    ];
}
/** Writes an override in each place in turn, as far as the first that sets the key itself: that one beats the rest. */
function* writeOverride(override, places, release) {
    const holds = ({ values }, path) => (0,yaml_value/* valueAt */.fK)(values, path) !== undefined;
    const last = places.findIndex((place) => override.some(({ path }) => holds(place, (0,fields/* upToList */.T)(path))));
    const able = last < 0 ? places : places.slice(0, last + 1);
    // Anywhere else, a list would have to be copied whole.
    const isInList = last >= 0 && override.some(({ path }) => (0,fields/* upToList */.T)(path).length < path.length);
    for (const place of isInList ? able.toReversed() : able) {
        const operations = (0,merge_patch/* mergePatchOperations */.t)(place.values, release.values, override, (path) => (0,yaml_value/* valueAt */.fK)(place.below, path) != null);
        yield place.edit(operations);
    }
}
/** An Argo CD parameter beats all values, so a key that one sets is changed there. */
function editParameters({ deployer }, override, trial) {
    const [values] = deployer?.valuesSlots ?? [];
    if (!values)
        return undefined;
    const slot = {
        target: values.target,
        object: values.object,
        path: [...values.path.slice(0, -1), 'parameters'],
    };
    const names = (0,yaml_value/* listAt */.gT)((0,patch_slot/* slotValue */.Wh)(slot)).map((parameter) => (0,yaml_value/* stringAt */.bX)(parameter, 'name'));
    const indexOf = ({ path }) => names.lastIndexOf((0,yaml_value/* formatPath */.jV)(path));
    if (!override.some((operation) => indexOf(operation) >= 0))
        return undefined;
    const operations = override.flatMap((operation) => {
        if (operation.type !== 'set')
            return [];
        const value = typeof operation.value === 'string' ? operation.value : JSON.stringify(operation.value ?? null);
        if (indexOf(operation) >= 0)
            return [(0,edit_operation/* set */.hZ)([indexOf(operation), 'value'], value)];
        return [{ type: 'append', path: [], item: { name: (0,yaml_value/* formatPath */.jV)(operation.path), value } }];
    });
    return (0,patch_slot/* searchSlot */.FS)(slot, operations, trial);
}
function filePlace(file, values, below, trial) {
    return {
        values,
        below,
        async *edit(operations) {
            const documents = trial.head.has(file) ? await (0,render_documents/* documentsOf */.u)(trial.head, file) : [];
            yield* (0,source/* editDocument */.y)({ file, document: Math.max(0, documents.findLastIndex(yaml_value/* isObject */.Gv)), operations }, trial);
        },
    };
}

;// CONCATENATED MODULE: ./src/patch/helm/schema.ts


/** How many schemas one question may visit, since references can form a cycle. */
const MAX_VISITS = 2000;
/**
 * The override in a form that the charts' `values.schema.json` admits, if there is one. Our renders skip the
 * schema, because Helm follows its references to any file or URL; a real install does not.
 */
function admissibleForm(override, { scopes }) {
    const isAdmitted = (path, value) => scopes.every(({ prefix, schema }) => !(0,yaml_value/* startsWith */.w1)(path, prefix) || new Check(schema).admits(schema, path.slice(prefix.length), value));
    // A schema that was generated from a default of "25%" takes only strings. With one replica, 100% is 1.
    const forms = override.map((operation) => {
        if (operation.type !== 'set' || isAdmitted(operation.path, operation.value))
            return operation;
        const percent = operation.value === 0 ? '0%' : operation.value === 1 ? '100%' : undefined;
        return percent !== undefined && isAdmitted(operation.path, percent)
            ? (0,edit_operation/* set */.hZ)(operation.path, percent)
            : undefined;
    });
    return forms.every((form) => form !== undefined) ? forms : undefined;
}
/** Checks one changed value for type, enumeration, and unknown or required keys. What it cannot follow, it admits. */
class Check {
    root;
    visits = 0;
    constructor(root) {
        this.root = root;
    }
    admits(schema, path, value) {
        if (schema === false)
            return value === undefined;
        if (!(0,yaml_value/* isObject */.Gv)(schema) || ++this.visits > MAX_VISITS)
            return true;
        const reference = (0,yaml_value/* stringAt */.bX)(schema, '$ref');
        const referred = reference?.startsWith('#/') ? [(0,yaml_value/* valueAt */.fK)(this.root, reference.split('/').slice(1))] : [];
        const fits = (other) => this.admits(other, path, value);
        const choices = [(0,yaml_value/* listAt */.gT)(schema, 'anyOf'), (0,yaml_value/* listAt */.gT)(schema, 'oneOf')].filter((choice) => choice.length > 0);
        if (![...referred, ...(0,yaml_value/* listAt */.gT)(schema, 'allOf')].every(fits) ||
            !choices.every((choice) => choice.some(fits)))
            return false;
        const [step, ...rest] = path;
        if (step === undefined) {
            if (value === undefined)
                return true;
            const isListed = !Array.isArray(schema.enum) || schema.enum.some((option) => (0,yaml_value/* sameValue */.eE)(option, value));
            const keys = (0,yaml_value/* isObject */.Gv)(value) ? Object.keys(value) : [];
            return (isListed &&
                hasType(schema, value) &&
                keys.every((key) => this.admits(schema, [key], (0,yaml_value/* valueAt */.fK)(value, [key]))));
        }
        if (typeof step === 'number')
            return this.admits(schema.items, rest, value);
        if (value === undefined && rest.length === 0)
            return !(0,yaml_value/* listAt */.gT)(schema, 'required').includes(step);
        const unlisted = schema.patternProperties ? true : schema.additionalProperties;
        return hasType(schema, {}) && this.admits((0,yaml_value/* valueAt */.fK)(schema, ['properties', step]) ?? unlisted, rest, value);
    }
}
function hasType(schema, value) {
    const types = [(0,yaml_value/* valueAt */.fK)(schema, ['type']) ?? []].flat();
    const own = value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value;
    return types.length === 0 || types.includes(own) || (Number.isInteger(value) && types.includes('integer'));
}

;// CONCATENATED MODULE: ./src/patch/helm/values-search.ts





/** Tries each choice of keys in the release's values. Returns whether one of them is the right one. */
async function* searchValues(choices, target, release, trial, inline = slotsOf(target, trial)) {
    const places = await placesOf(inline, release, trial);
    for (const choice of choices) {
        const stated = target.deployer ? undefined : statedOutside(choice, release);
        if (stated) {
            yield stated;
            return true;
        }
        for (const variant of choice) {
            const override = admissibleForm(variant, release);
            if (!override) {
                yield {
                    verdict: 'unwritable',
                    reason: "the chart's `values.schema.json` refuses the values that are needed",
                };
                continue;
            }
            const parameters = editParameters(target, override, trial);
            const lesson = yield* tryPlaces(parameters ? [parameters] : writeOverride(override, places, release), target.id);
            if (typeof lesson === 'object') {
                const pins = await pinsFor(lesson, override, target.id, trial.lab);
                if (pins.length > 0)
                    yield await trial.carrying(...lesson.goal.carriers).attempt(...lesson.edits, ...pins);
            }
            if (lesson === 'works' || typeof lesson === 'object')
                return true;
            // A template may pass over a 0, so that a live key seems dead.
            if (lesson === 'dead' && !setsZero(override))
                break;
        }
    }
    return false;
}
/** Goes on to the next place only if this one cannot be written, or serves other targets that are safe. */
async function* tryPlaces(places, target) {
    let proof;
    for (const outcomes of places) {
        const verdicts = new Set();
        for await (const outcome of outcomes) {
            yield outcome;
            verdicts.add(outcome.verdict);
            if (outcome.verdict !== 'proven')
                continue;
            if ((0,patch_proof/* safeCompanions */.nE)(outcome).every((companion) => companion.target === target))
                return 'works';
            proof ??= outcome;
        }
        if (proof)
            continue;
        if (verdicts.has('missed') || verdicts.has('harmful'))
            return 'has an effect';
        if (verdicts.has('inert'))
            return 'dead';
    }
    // A key that could be written nowhere is still the key, and no reason to edit the template.
    return proof ?? 'works';
}
function setsZero(override) {
    return override.some((operation) => operation.type === 'set' && operation.value === 0);
}
/** A key that `--set` or the config decides cannot be changed in a values file. */
function statedOutside([override = []], { layers }) {
    const stated = override.find(({ path }) => layers.some(({ layer, values }) => 'set' in layer && (0,yaml_value/* valueAt */.fK)(values, path) !== undefined));
    if (stated?.type !== 'set')
        return undefined;
    return {
        verdict: 'unwritable',
        reason: `\`${(0,yaml_value/* formatPath */.jV)(stated.path)}\` is given with \`set\`, which beats every values file`,
        instead: `Set it to \`${JSON.stringify(stated.value ?? null)}\` there.`,
    };
}


/***/ })

};
