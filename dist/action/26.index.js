export const id = 26;
export const ids = [26];
export const modules = {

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
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(64500);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90508);
// Go's own template functions, and those of Sprig that are pure and in common use.






const text = (value) => (value === undefined || value === null ? '' : (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .toText */ .fE)(value));
const present = (values) => values.filter((value) => value != null);
function fail(message) {
    throw new _values_js__WEBPACK_IMPORTED_MODULE_3__/* .TemplateError */ .$w('failed', message);
}
/** Sprig's versions disagree on text such as "3.7" and "010". Any other text is 0. */
function integer(value) {
    if (typeof value !== 'string')
        return typeof value === 'object' ? 0 : Math.trunc(Number(value ?? 0));
    if (/^[-+]?(?:0|[1-9]\d{0,14})$/.test(value))
        return Number(value);
    if (/^[-+]?(?:[\d_.]+|0[box][\da-f_]+)$/i.test(value))
        throw new _values_js__WEBPACK_IMPORTED_MODULE_3__/* .TemplateError */ .$w('unsupported', 'the conversion of unusual text to an integer');
    return 0;
}
function float(value) {
    if (typeof value === 'object')
        return 0;
    const isNumber = typeof value !== 'string' || /^[-+]?[\d.]+(?:e[-+]?\d+)?$/i.test(value);
    return (isNumber && Number(value)) || 0;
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
    return (...values) => change(...values.map(text));
}
const MIXED_TYPES = 'it compares values of types that cannot be compared';
function order(left, right) {
    if (typeof left === 'number' && typeof right === 'number')
        return left - right;
    if (typeof left !== 'string' || typeof right !== 'string')
        fail(MIXED_TYPES);
    return left < right ? -1 : Number(left > right);
}
function equals(left, right) {
    if (left == null || right == null)
        return left == right;
    if (typeof left !== typeof right || typeof left === 'object')
        fail(MIXED_TYPES);
    return left === right;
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
    eq: (left, ...others) => others.some((other) => equals(left, other)),
    ne: (left, right) => !equals(left, right),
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
    atoi: onText((source) => (/^[-+]?\d+$/.test(source) ? Number(source) : 0)),
    float64: (value) => (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .asFloat */ .Pf)(float(value)),
    add: (...values) => values.map(integer).reduce((sum, next) => sum + next, 0),
    add1: (value) => integer(value) + 1,
    sub: (left, right) => integer(left) - integer(right),
    mul: (...values) => values.map(integer).reduce((product, next) => product * next, 1),
    div: (left, right) => Math.trunc(integer(left) / divisor(right)),
    mod: (left, right) => integer(left) % divisor(right),
    max: (...values) => Math.max(...values.map(integer)),
    min: (...values) => Math.min(...values.map(integer)),
    floor: (value) => (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .asFloat */ .Pf)(Math.floor(float(value))),
    ceil: (value) => (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .asFloat */ .Pf)(Math.ceil(float(value))),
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
/** For bad input, Sprig gives the text of Go's error. */
function fromBase64(source) {
    const compact = source.replace(/[\r\n]/g, '');
    if (compact.length % 4 !== 0 || !/^[A-Za-z\d+/]*={0,2}$/.test(compact))
        throw new _values_js__WEBPACK_IMPORTED_MODULE_3__/* .TemplateError */ .$w('unsupported', 'the decoding of text that is not base64');
    return Buffer.from(compact, 'base64').toString();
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
    b64dec: onText(fromBase64),
    sha1sum: digest('sha1'),
    sha256sum: digest('sha256'),
};
function fromYaml(source) {
    return ((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_5__/* .documentsIfValid */ .iq)(text(source)) ?? fail('it parses text that is not YAML'))[0] ?? null;
}
/** Every number of JSON is a float to Go. */
function fromJson(source) {
    try {
        return JSON.parse(source, (_, value) => typeof value === 'number' ? (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .asFloat */ .Pf)(value) : value);
    }
    catch (error) {
        if (error instanceof _values_js__WEBPACK_IMPORTED_MODULE_3__/* .TemplateError */ .$w)
            throw error;
        throw new _values_js__WEBPACK_IMPORTED_MODULE_3__/* .TemplateError */ .$w('unsupported', 'the parsing of text that is not JSON');
    }
}
const ENCODINGS = {
    toJson: (value) => (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .toJson */ .aB)(value).replace(/[<>&]/g, (sign) => `\\u00${sign.charCodeAt(0).toString(16)}`),
    toRawJson: (value) => (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .toJson */ .aB)(value),
    toPrettyJson: (value) => (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .toJson */ .aB)(value, 2),
    toYaml: (value) => (0,js_yaml__WEBPACK_IMPORTED_MODULE_2__/* .dump */ .Bh)(JSON.parse((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .toJson */ .aB)(value)), { lineWidth: -1 }).replace(/\n$/, ''),
    fromJson: onText(fromJson),
    fromYaml,
    fromYamlArray: fromYaml,
};
/** As in Sprig, the first map is changed. An empty value in it counts as missing, and only overwriting copies a null. */
function merge(target, source, overwrites) {
    for (const [key, value] of Object.entries(source)) {
        const own = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(target, [key]);
        if ((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(own) && (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(value))
            merge(own, value, overwrites);
        else if (overwrites || ((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isEmpty */ .Im)(own) && value !== null))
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
    pluck: (key, ...maps) => maps.map((each) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(each, [text(key)])).filter((value) => value !== undefined),
    pick: (holder, ...keys) => Object.fromEntries(Object.entries(map(holder)).filter(([key]) => keys.includes(key))),
    omit: (holder, ...keys) => Object.fromEntries(Object.entries(map(holder)).filter(([key]) => !keys.includes(key))),
    merge: merging(false),
    mergeOverwrite: merging(true),
    deepCopy: (value) => structuredClone(value),
};
const FUNCTIONS = new Map(Object.entries({ ...LOGIC, ...NUMBERS, ...TEXT, ...ENCODINGS, ...COLLECTIONS }));
function standardFunction(name) {
    const call = FUNCTIONS.get((0,_names_js__WEBPACK_IMPORTED_MODULE_6__/* .withoutMust */ .UG)(name));
    if (!call)
        return undefined;
    return (...values) => {
        (0,_names_js__WEBPACK_IMPORTED_MODULE_6__/* .checkArguments */ .PX)(name, values);
        return call(...values);
    };
}
/** The libraries behind the `regex` functions and `semverCompare` are large, so those exist only after this. */
async function loadFunctionsUsedIn(template) {
    if (!/regex|semverCompare|tpl/i.test(template))
        return;
    const { PATTERN_FUNCTIONS } = await Promise.all(/* import() */[__webpack_require__.e(88), __webpack_require__.e(856), __webpack_require__.e(685)]).then(__webpack_require__.bind(__webpack_require__, 1685));
    for (const [name, call] of Object.entries(PATTERN_FUNCTIONS))
        FUNCTIONS.set(name, call);
}


/***/ }),

/***/ 64500:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HD: () => (/* binding */ shownName),
/* harmony export */   LN: () => (/* binding */ checkNames),
/* harmony export */   PX: () => (/* binding */ checkArguments),
/* harmony export */   Sw: () => (/* binding */ isSprigFunction),
/* harmony export */   UG: () => (/* binding */ withoutMust)
/* harmony export */ });
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46202);
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78139);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90508);
// Which functions and variables exist, and what each function takes. Go refuses a template that gets one wrong.



/**
 * The functions that we evaluate, by their parameters: `s` is a string, `i` an integer, `b` a boolean,
 * `m` a map and `.` anything. The one before a `*` may repeat, or be left out.
 */
const SIGNATURES = {
    '.': `not empty kindOf typeOf int int64 float64 add1 floor ceil toString toJson toRawJson toPrettyJson toYaml len
    first last rest initial reverse compact uniq sortAlpha toStrings deepCopy`,
    '..': 'ne lt le gt ge deepEqual sub div mod append prepend has',
    '.*': 'coalesce all any add print println cat quote squote list tuple concat dict',
    '..*': 'default mul max min index slice without',
    '...*': 'eq',
    '....*': 'dig',
    '..b': 'ternary',
    s: 'fail atoi lower upper title nospace trim base dir ext b64enc b64dec sha1sum sha256sum fromJson fromYaml fromYamlArray',
    's.': 'kindIs typeIs required join',
    's.*': 'printf',
    ss: 'trimAll trimPrefix trimSuffix contains hasPrefix hasSuffix split splitList regexMatch regexFind semverCompare',
    sss: 'replace regexReplaceAll regexReplaceAllLiteral',
    'sm*': 'pluck',
    i: 'until',
    iii: 'untilStep',
    is: 'indent nindent repeat trunc',
    iis: 'substr',
    m: 'values',
    'm*': 'keys',
    'mm*': 'merge mergeOverwrite',
    ms: 'get unset hasKey',
    'ms*': 'pick omit',
    'ms.': 'set',
};
/** The other functions of Go and Sprig, and the words that read as functions. */
const OTHERS = `and or call html js urlquery template include tpl break continue
  abbrev abbrevboth add1f addf adler32sum ago b32dec b32enc bcrypt biggest buildCustomCert camelcase chunk clean
  date dateInZone dateModify date_in_zone date_modify must_date_modify decryptAES derivePassword divf duration
  durationRound encryptAES env expandenv genCA genCAWithKey genPrivateKey genSelfSignedCert
  genSelfSignedCertWithKey genSignedCert genSignedCertWithKey getHostByName hello htmlDate htmlDateInZone
  htpasswd initials isAbs kebabcase maxf minf mulf now osBase osClean osDir osExt osIsAbs plural push randAlpha
  randAlphaNum randAscii randBytes randInt randNumeric regexFindAll regexQuoteMeta regexSplit round semver seq
  sha512sum shuffle snakecase splitn subf swapcase toDate toDecimal trimall typeIsLike unixEpoch untitle urlJoin
  urlParse uuidv4 wrap wrapWith`;
const PARAMETERS = new Map(Object.entries(SIGNATURES).flatMap(([types, names]) => names.split(/\s+/).map((name) => [name, types])));
const NAMES = new Set([...PARAMETERS.keys(), ...OTHERS.split(/\s+/)]);
const TYPES = {
    s: { name: 'a string', fits: (value) => typeof value === 'string' },
    i: { name: 'an integer', fits: Number.isInteger },
    b: { name: 'true or false', fits: (value) => typeof value === 'boolean' },
    m: { name: 'a map', fits: (value) => value == null || (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value) },
};
/** Sprig's `mustX` differs from `x` only in how it fails. */
function withoutMust(name) {
    return name.replace(/^must([A-Z])/, (_, initial) => initial.toLowerCase());
}
function isSprigFunction(name) {
    return NAMES.has(withoutMust(name));
}
/** A name for an error, if it is Sprig's or reads like `readFile` or `$db`. Any other may be a password in braces. */
function shownName(name) {
    return isSprigFunction(name) || /^\$?[a-z]+(?:[A-Z_][a-z]*)*$/.test(name) ? name : '…';
}
function checkArguments(name, values) {
    const signature = PARAMETERS.get(withoutMust(name)) ?? '.*';
    const types = signature.replace('*', '');
    const isCountRight = signature.endsWith('*')
        ? values.length >= types.length - 1
        : values.length === types.length;
    if (!isCountRight)
        throw new _values_js__WEBPACK_IMPORTED_MODULE_1__/* .TemplateError */ .$w('failed', `it calls ${name} with the wrong number of arguments`);
    for (const [index, value] of values.entries()) {
        const type = TYPES[types.charAt(Math.min(index, types.length - 1))];
        if (type && !type.fits(value))
            throw new _values_js__WEBPACK_IMPORTED_MODULE_1__/* .TemplateError */ .$w('failed', `it passes something else to ${name} where ${type.name} belongs`);
    }
}
/** Go looks names up as it parses, so also in a branch that is never taken. */
function checkNames({ body, defines }, isDefined) {
    const declared = new Set(['$']);
    const checkPipeline = (pipeline) => {
        for (const operand of pipeline.flat()) {
            if (operand.type === 'function' && isDefined?.(operand.name) === false)
                throw new _values_js__WEBPACK_IMPORTED_MODULE_1__/* .TemplateError */ .$w('failed', `it calls "${shownName(operand.name)}", which is not a function`);
            if (operand.type !== 'chain' || operand.base === '.')
                continue;
            if (typeof operand.base !== 'string')
                checkPipeline(operand.base);
            else if (!declared.has(operand.base))
                throw new _parse_js__WEBPACK_IMPORTED_MODULE_2__/* .TemplateSyntaxError */ .Cb(`the undefined variable ${shownName(operand.base)}`);
        }
    };
    /** Adds the variables that it brings into scope to `own`. */
    const checkStatement = ({ variables, pipeline }, own) => {
        for (const variable of variables.filter((name) => !declared.has(name))) {
            declared.add(variable);
            own.push(variable);
        }
        checkPipeline(pipeline);
    };
    const inScope = (check) => {
        const own = [];
        check(own);
        for (const variable of own)
            declared.delete(variable);
    };
    const checkNodes = (nodes, own) => {
        for (const node of nodes.filter((each) => typeof each !== 'string')) {
            if (!('branches' in node))
                checkStatement(node, own);
            else
                inScope((inner) => {
                    for (const branch of node.branches) {
                        if (branch.keyword !== 'else' && branch.pipeline.length === 0)
                            throw new _parse_js__WEBPACK_IMPORTED_MODULE_2__/* .TemplateSyntaxError */ .Cb(`"${branch.keyword}" without a value`);
                        checkStatement(branch, inner);
                        checkNodes(branch.body, inner);
                    }
                });
        }
    };
    for (const nodes of [body, ...defines.values()])
        inScope((own) => {
            checkNodes(nodes, own);
        });
}


/***/ }),

/***/ 90508:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $w: () => (/* binding */ TemplateError),
/* harmony export */   CA: () => (/* binding */ sortedEntries),
/* harmony export */   Im: () => (/* binding */ isEmpty),
/* harmony export */   Pf: () => (/* binding */ asFloat),
/* harmony export */   SZ: () => (/* binding */ printf),
/* harmony export */   aB: () => (/* binding */ toJson),
/* harmony export */   aR: () => (/* binding */ printsWithExponent),
/* harmony export */   fE: () => (/* binding */ toText),
/* harmony export */   ws: () => (/* binding */ scalarText),
/* harmony export */   xi: () => (/* binding */ limitSize),
/* harmony export */   yy: () => (/* binding */ print)
/* harmony export */ });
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
    if (typeof value === 'number')
        return numberText(value);
    if (!(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value))
        return String(value);
    const entries = sortedEntries(value).map(([key, item]) => `${key}:${toText(item)}`);
    return `map[${entries.join(' ')}]`;
}
/** Whether Go prints a float of this value in a form such as `1e+06`. */
function printsWithExponent(value) {
    return value !== 0 && (Math.abs(value) >= 1e6 || Math.abs(value) < 1e-4);
}
/** A whole number counts as an integer, so this refuses a whole float that Go would print differently. */
function asFloat(value) {
    if (Number.isInteger(value) && printsWithExponent(value))
        throw new TemplateError('unsupported', 'a float of a million or more');
    return value;
}
function numberText(value) {
    if (Number.isInteger(value) || !printsWithExponent(value))
        return String(value);
    return value.toExponential().replace(/e([-+])(\d)$/, 'e$10$2');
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
    const printed = toText(format).replace(/%([-0]?)([1-9]\d{0,2})?(?:\.(\d))?(.?)/gs, (whole, ...parts) => {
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
    if (next < values.length)
        throw new TemplateError('unsupported', 'a format with too many arguments');
    return printed;
}
/** Undefined also where the verb does not fit the value, since Go then prints the value's type. */
function formatted(value, verb, precision) {
    if (verb === 'f' && typeof value === 'number' && !Number.isInteger(value))
        return value.toFixed(Number(precision ?? 6));
    if (precision !== undefined)
        return undefined;
    if (verb === 'q' && typeof value === 'string')
        return JSON.stringify(value);
    const fits = verb === 'v' ||
        (verb === 's' && typeof value === 'string') ||
        (verb === 'd' && Number.isInteger(value)) ||
        (verb === 't' && typeof value === 'boolean');
    return fits ? toText(value) : undefined;
}


/***/ })

};
