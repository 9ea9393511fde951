export const id = 77;
export const ids = [77];
export const modules = {

/***/ 51233:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ renderTemplate)
/* harmony export */ });
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40296);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46202);
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78139);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90508);
// Runs a Go template. It can do nothing but call the functions that it is given, and its work is bounded.



/** In steps. A character counts as a small part of one. */
const MAX_WORK = 2_000_000;
const CHARACTERS_PER_STEP = 20;
const PATTERN_WORK = 5000;
const MAX_DEPTH = 200;
/** They read no more of an argument than its top, so it may be of any size. */
const SHALLOW = new Set('coalesce default dict dig empty get getOrNil hasKey index kindIs list not required set sprigGet ternary'.split(' '));
/** Throws a `TemplateError`, or what a function throws. `data` is left as it is. */
function renderTemplate(text, data, dialect) {
    if (!text.includes('{{'))
        return text;
    const run = new Run(dialect);
    for (const helper of dialect.helpers ?? [])
        run.parse(helper);
    const template = run.parse(text);
    try {
        return run.render(template.body, structuredClone(data));
    }
    catch (error) {
        if (error instanceof _values_js__WEBPACK_IMPORTED_MODULE_0__/* .TemplateError */ .$w)
            error.line = lineOfStatement(text, template, run.outermost);
        throw error;
    }
}
function lineOfStatement(text, { actions }, statement) {
    const action = statement && actions.find(({ code }) => code.endsWith(statement.source));
    return action && (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .lineAtOffset */ .dk)(text, action.start);
}
class Run {
    dialect;
    /** The latest statement of the template itself, as opposed to one that it includes. */
    outermost;
    defines = new Map();
    work = 0;
    depth = 0;
    calls = 0;
    constructor(dialect) {
        this.dialect = dialect;
    }
    parse(text) {
        try {
            const template = (0,_parse_js__WEBPACK_IMPORTED_MODULE_2__/* .parseTemplate */ .QC)(text);
            this.spend(template.actions.length * 5 + text.length / CHARACTERS_PER_STEP);
            for (const [name, body] of template.defines)
                this.defines.set(name, body);
            return template;
        }
        catch (error) {
            throw error instanceof _parse_js__WEBPACK_IMPORTED_MODULE_2__/* .TemplateSyntaxError */ .Cb ? new _values_js__WEBPACK_IMPORTED_MODULE_0__/* .TemplateError */ .$w('syntax', error.message) : error;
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
            assign(frame, node, [value]);
            return undefined;
        }
        this.measure(value);
        frame.output.text += (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .print */ .yy)(value);
        (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .limitSize */ .xi)(frame.output.text.length);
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
            assign(frame, branch, [value]);
            if (isTaken)
                return this.nodes(branch.body, branch.keyword === 'with' ? inner(frame, { dot: value }) : frame);
        }
        return undefined;
    }
    range(branch, over, outer) {
        for (const [key, item] of this.itemsOf(over)) {
            const frame = inner(outer, { dot: item });
            assign(frame, branch, branch.variables.length === 2 ? [key, item] : [item]);
            if (this.nodes(branch.body, frame) === 'break')
                return;
        }
    }
    itemsOf(over) {
        if (typeof over === 'number' && Number.isInteger(over)) {
            this.spend(Math.max(0, over));
            return Array.from({ length: over }, (_, index) => [index, index]);
        }
        if (!(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(over) && !Array.isArray(over))
            throw new _values_js__WEBPACK_IMPORTED_MODULE_0__/* .TemplateError */ .$w('failed', 'it ranges over something that is neither a list nor a map');
        const items = Array.isArray(over) ? [...over.entries()] : (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedEntries */ .CA)(over);
        this.spend(items.length);
        return items;
    }
    statement(statement, frame) {
        if (this.calls === 1)
            this.outermost = statement;
        if (statement.pipeline.length === 0)
            throw new _values_js__WEBPACK_IMPORTED_MODULE_0__/* .TemplateError */ .$w('failed', 'it has an action without a value');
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
                    throw new _values_js__WEBPACK_IMPORTED_MODULE_0__/* .TemplateError */ .$w('unsupported', 'a method, or a value in the place of a function');
            }
            return piped[0];
        });
    }
    operand(operand, frame) {
        this.spend(1);
        if (operand.type === 'literal')
            return operand.value;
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
            if (!(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(value))
                this.dialect.requireKnown?.(value);
            value = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(value, [field]);
            if (value === undefined && this.dialect.isStrict)
                throw new _values_js__WEBPACK_IMPORTED_MODULE_0__/* .TemplateError */ .$w('failed', `it uses .${fields.join('.')}, which is not set`);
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
            throw new _values_js__WEBPACK_IMPORTED_MODULE_0__/* .TemplateError */ .$w('unsupported', 'a very long action');
        const values = [...operands.map((operand) => this.operand(operand, frame)), ...piped];
        if (name === 'template' || name === 'include' || name === 'tpl') {
            const source = (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .scalarText */ .ws)(values[0]);
            const body = name === 'tpl' ? this.parse(source).body : this.defines.get(source);
            if (!body)
                throw new _values_js__WEBPACK_IMPORTED_MODULE_0__/* .TemplateError */ .$w('failed', 'it includes a template that is not defined');
            return this.render(body, values[1]);
        }
        const call = this.dialect.functions(name);
        if (!call)
            throw new _values_js__WEBPACK_IMPORTED_MODULE_0__/* .TemplateError */ .$w('unsupported', `"${name}"`);
        if (SHALLOW.has(name)) {
            for (const value of values)
                this.spend(sizeAtTop(value));
            return call(...values);
        }
        this.measure(values.map((value) => value ?? null));
        if (/regex|semver/i.test(name))
            this.spend(PATTERN_WORK);
        const result = call(...values);
        this.measure(result);
        return result;
    }
    isTrue(value) {
        this.spend(sizeAtTop(value));
        this.dialect.requireKnown?.(value);
        return !(0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isEmpty */ .Im)(value);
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
            throw new _values_js__WEBPACK_IMPORTED_MODULE_0__/* .TemplateError */ .$w('unsupported', 'very deep nesting');
        const result = work();
        this.depth--;
        return result;
    }
    spend(steps) {
        if ((this.work += steps) > MAX_WORK)
            throw new _values_js__WEBPACK_IMPORTED_MODULE_0__/* .TemplateError */ .$w('unsupported', 'a very large value or loop');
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
    throw new _values_js__WEBPACK_IMPORTED_MODULE_0__/* .TemplateError */ .$w('failed', `it uses ${variable}, which is not defined`);
}
function assign(frame, { variables, declares }, values) {
    for (const [index, variable] of variables.entries())
        (declares ? frame.variables : holderOf(frame, variable)).set(variable, values[index]);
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


/***/ })

};
