export const id = 645;
export const ids = [645];
export const modules = {

/***/ 26880:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F3: () => (/* binding */ keyChoicesFor),
/* harmony export */   K0: () => (/* binding */ usagesFor),
/* harmony export */   pz: () => (/* binding */ keyPathsIn)
/* harmony export */ });
/* harmony import */ var _collections_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68401);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46202);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(65202);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(13225);
/* harmony import */ var _image_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41097);
/* harmony import */ var _search_trial_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5615);
/* harmony import */ var _name_match_score_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94451);
/* harmony import */ var _values_usage_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33708);
// Proposes the values keys that may set a field, from a reading of the chart's templates.






const MAX_KEYS_PER_FIELD = 4;
const MAX_PRINTED = 4;
const MAX_GUESSED = 2;
const MAX_DEPTH = 8;
/** The values keys that are worth a render, the likeliest first. */
async function keyChoicesFor(release, trial) {
    const usages = await usagesFor(release, trial);
    const image = (0,_image_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .imageEditOf */ .D)(trial);
    if (image)
        return imageChoices(image, trial, usages, release.values);
    const printed = printedChoices(trial, usages, release.values).slice(0, MAX_PRINTED);
    const guessed = guessedChoices(trial, usages, release.values, printed).slice(0, MAX_GUESSED);
    return (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .uniqueValues */ .CS)([...printed, ...guessed]);
}
/** An image is printed from several keys, so they are found by their values. Those that the template reads come first. */
function imageChoices(edit, trial, usages, values) {
    const read = usages.flatMap((usage) => usage.read);
    const score = ({ path, isWritten }) => Number(isWritten) * 10 +
        Number(read.some((key) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .startsWith */ .w1)(key, path))) * 10 +
        (0,_name_match_score_js__WEBPACK_IMPORTED_MODULE_2__/* .keyMatchScore */ .D)(trial.object, path, values);
    const settings = (0,_image_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .imageSettingsIn */ .I)(values, edit).sort((a, b) => score(b) - score(a));
    const [[rest = []] = []] = edit.others.length > 0 ? printedChoices({ ...trial, operations: edit.others }, usages, values) : [];
    return settings.slice(0, MAX_PRINTED).map(({ operations }) => [[...operations, ...rest]]);
}
/** How the templates that may print the trial's object use the values. */
async function usagesFor(release, trial) {
    const { kind, origin, body } = trial.object;
    const hash = origin && trial.head.hash(origin.file);
    const all = await (0,_values_usage_js__WEBPACK_IMPORTED_MODULE_3__/* .usageOf */ .F)(release, kind, hash, trial);
    // Where the template is not known, the usual label still tells which subchart it is in.
    const label = ['helm.sh/chart', 'chart'].map((key) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(body, 'metadata', 'labels', key)).join(' ');
    const chart = /^ ?(\S+?)-v?\d+\./.exec(label)?.[1];
    const ofChart = all.filter(({ scope }) => chart === scope.name);
    return ofChart.length > 0 ? ofChart : all;
}
/** The values keys that the templates print at the fields to change, the likeliest first. */
function printedChoices({ object, operations }, usages, values) {
    const byField = [...(0,_collections_index_js__WEBPACK_IMPORTED_MODULE_4__/* .groupPairs */ .vP)(operations.map((each) => [(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .formatPath */ .jV)((0,_search_trial_js__WEBPACK_IMPORTED_MODULE_5__/* .fieldOf */ ._F)(each.path)), each])).values()];
    const ranked = usages.flatMap((usage) => byField
        .map((own) => choicesFor(object, own, usage, values))
        .reduce((left, right) => left.flatMap((one) => right.map((other) => joined(one, other))).slice(0, MAX_KEYS_PER_FIELD ** 2)));
    return (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .uniqueValues */ .CS)(ranked.sort((a, b) => b.score - a.score).map(({ variants }) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .uniqueValues */ .CS)(variants)));
}
function choicesFor(object, operations, usage, values) {
    const needed = operations.filter((operation) => !(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .sameValue */ .eE)((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_6__/* .applyOperations */ .n)(object.body, [operation]), object.body));
    if (needed.length === 0)
        return [{ score: 0, variants: [[]] }];
    const printedKeys = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .uniqueValues */ .CS)(usage.printedKeys.filter((printed) => operations.some(({ path }) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .startsWith */ .w1)(path, printed.field) || (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .startsWith */ .w1)(printed.field, path))));
    return printedKeys
        .filter((printed) => needed.some((operation) => canSet(printed, operation, values)))
        .flatMap((lead) => {
        const variants = variantsOf(object, operations, needed, {
            lead,
            printedKeys,
            values,
            tested: usage.tested,
        });
        const [field, name] = [(0,_search_trial_js__WEBPACK_IMPORTED_MODULE_5__/* .fieldOf */ ._F)(lead.field), lead.key.join('.').toLowerCase()];
        const score = (0,_name_match_score_js__WEBPACK_IMPORTED_MODULE_2__/* .keyMatchScore */ .D)(object, lead.key, values, [usage.file, ...usage.scope.prefix.map(String)]) +
            Number(name.includes(String(field.at(-1)).toLowerCase())) +
            Number(name.includes('podlabels')) +
            Number((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(values, lead.key) !== undefined) / 2 -
            lead.key.length * 0.6;
        return variants.length > 0 ? [{ score, variants }] : [];
    })
        .sort((a, b) => b.score - a.score)
        .slice(0, MAX_KEYS_PER_FIELD);
}
/** Whether the key is printed at or above the operation's field, and is of a type that can hold the change. */
function canSet({ key, field }, { path }, values) {
    if (key.length === 0 || field.length === 0 || !(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .startsWith */ .w1)(path, field))
        return false;
    const value = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(values, key);
    if (field.length === path.length)
        return true;
    // Much is printed straight under `spec`; only a mapping that is meant for it can add a field there.
    return (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value) || (field.length >= (0,_search_trial_js__WEBPACK_IMPORTED_MODULE_5__/* .fieldOf */ ._F)(path).length && (value == null || value === ''));
}
/** The overrides that make the operations through the `lead` key, and the keys nearest to it for the rest. */
function variantsOf({ body }, operations, needed, { lead, printedKeys, tested, values, }) {
    const nearest = printedKeys.toSorted((a, b) => sharedSteps(b.key, lead.key) - sharedSteps(a.key, lead.key));
    const settings = [];
    const removals = [];
    for (const operation of operations) {
        const printed = [lead, ...nearest].find((each) => canSet(each, operation, values));
        const key = printed && [...printed.key, ...operation.path.slice(printed.field.length)];
        if ((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_7__/* .isRemoval */ .f)(operation)) {
            const inside = nearest.filter(({ field }) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .startsWith */ .w1)(field, operation.path)).map((each) => each.key);
            removals.push(...(key ? [key] : parentsOf(inside, lead.key)).map((each) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_7__/* .set */ .hZ)(each, undefined)));
        }
        else if (key && (needed.includes(operation) || printed === lead))
            settings.push(...moved(operation, key, values));
        else if (needed.includes(operation))
            return [];
    }
    const isWhole = operations.every(({ path }) => path.length > lead.field.length);
    if (isWhole) {
        // Setting the key may also switch off what the chart prints without it.
        const whole = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_6__/* .applyOperations */ .n)(body, operations), lead.field);
        return [
            [...settings, ...removals],
            ...((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(body, lead.field) == null ? [] : [[(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_7__/* .set */ .hZ)(lead.key, whole)]]),
        ];
    }
    // To a template, 0 is as good as unset.
    const isZero = (each) => each.type === 'set' && each.value === 0;
    const percent = settings.map((each) => (isZero(each) ? (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_7__/* .set */ .hZ)(each.path, '0%') : each));
    const dropsZero = settings.some((each) => isZero(each) && tested.some((key) => key.length === each.path.length && (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .startsWith */ .w1)(key, each.path)));
    const first = dropsZero ? percent : settings;
    return [first, [...first, ...removals], percent].filter((variant) => variant.length > 0);
}
/** A string of YAML in the object may be a mapping in the values. */
function moved(operation, key, values) {
    const isUnfolded = operation.type === 'embedded' && typeof (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(values, key) !== 'string';
    return isUnfolded ? (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_7__/* .under */ .hG)(key, operation.operations) : [{ ...operation, path: key }];
}
/** The mappings that hold these keys, or the keys themselves where that would take the lead's key too. */
function parentsOf(keys, lead) {
    return (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .uniqueValues */ .CS)(keys.map((key) => ((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .startsWith */ .w1)(lead, key.slice(0, -1)) ? key : key.slice(0, -1))));
}
function sharedSteps(one, other) {
    const first = one.findIndex((step, index) => step !== other[index]);
    return first < 0 ? one.length : first;
}
/** Two choices for different fields, as one. */
function joined(one, other) {
    const variants = one.variants.flatMap((left) => other.variants.map((right) => [...left, ...right]));
    return { score: one.score + other.score, variants };
}
/**
 * Keys that are named after the field or the value that is wanted, for a chart that reaches them in a way
 * that the symbolic render cannot follow, or only tests them. Keys that the template is seen to read come first.
 */
function guessedChoices({ object, operations }, usages, values, tried) {
    const field = (0,_search_trial_js__WEBPACK_IMPORTED_MODULE_5__/* .fieldOf */ ._F)(operations[0]?.path ?? []);
    if (!operations.every(({ path }) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .startsWith */ .w1)(path, field)))
        return [];
    const relative = operations.map((each) => ({ ...each, path: each.path.slice(field.length) }));
    // Where the whole change is one string, such as "Recreate", a key may hold just that or be named after it.
    const [only, ...more] = relative.filter((each) => !(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_7__/* .isRemoval */ .f)(each));
    const word = more.length === 0 && only?.type === 'set' && typeof only.value === 'string' ? only.value : undefined;
    const isNamed = (key, name = '') => name !== '' && String(key.at(-1)).toLowerCase().includes(name.toLowerCase());
    const isTried = (key) => tried.flat(2).some(({ path }) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .startsWith */ .w1)(path, key));
    const isCandidate = (key) => (isNamed(key, String(field.at(-1))) || isNamed(key, word)) && !isTried(key);
    const read = usages.flatMap((usage) => usage.read);
    // Where the field is printed from something unknown, a key that is not seen to be read may be it.
    const isUnknown = usages.length === 0 ||
        usages.some(({ unknownFields }) => unknownFields.some((path) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .startsWith */ .w1)(path, field)));
    const byScore = (keys) => keys
        .filter(isCandidate)
        .sort((a, b) => (0,_name_match_score_js__WEBPACK_IMPORTED_MODULE_2__/* .keyMatchScore */ .D)(object, b, values) - (0,_name_match_score_js__WEBPACK_IMPORTED_MODULE_2__/* .keyMatchScore */ .D)(object, a, values));
    const keys = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .uniqueValues */ .CS)([...byScore(read), ...(isUnknown ? byScore(keyPathsIn(values, [])) : [])]);
    return keys.flatMap((key) => {
        const value = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(values, key);
        const hasChildren = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value) || read.some((other) => other.length > key.length && (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .startsWith */ .w1)(other, key));
        if (hasChildren)
            return [[(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_7__/* .under */ .hG)(key, relative)]];
        if (word === undefined)
            return [];
        if (typeof value === 'boolean' || isNamed(key, word))
            return [[[(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_7__/* .set */ .hZ)(key, value !== true)]]];
        const isLowerCase = typeof value === 'string' && /^[a-z]/.test(value);
        return [[[(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_7__/* .set */ .hZ)(key, isLowerCase ? word.toLowerCase() : word)]]];
    });
}
function keyPathsIn(value, at) {
    if (!(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value) || at.length > MAX_DEPTH)
        return [];
    return Object.keys(value).flatMap((name) => [[...at, name], ...keyPathsIn(value[name], [...at, name])]);
}


/***/ }),

/***/ 33708:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F: () => (/* binding */ usageOf)
});

// EXTERNAL MODULE: ./src/gotemplate/parse.ts
var parse = __webpack_require__(78139);
// EXTERNAL MODULE: ./src/repo/paths.ts
var paths = __webpack_require__(2711);
// EXTERNAL MODULE: ./src/yaml/outline.ts
var outline = __webpack_require__(32117);
// EXTERNAL MODULE: ./src/yaml/value.ts
var yaml_value = __webpack_require__(46202);
;// CONCATENATED MODULE: ./src/patch/helm/keys/symbolic-values.ts

/** Printed for an expression of which nothing is known. */
const UNKNOWN = '\uE002';
const MAX_TERMS = 24;
const MAX_TEXT = 1_000_000;
const MAX_ITEMS = 200;
const PLACEHOLDER = /\uE000(\d+)\uE001/g;
function union(...groups) {
    const filled = groups.filter((group) => group.length > 0);
    if (filled.length <= 1)
        return filled[0] ?? [];
    const identity = (term) => 'key' in term ? term.key.join('\0') : 'text' in term ? `"${term.text}` : term;
    return [...new Map(filled.flat().map((term) => [identity(term), term])).values()].slice(0, MAX_TERMS);
}
function keysIn(terms) {
    return terms.flatMap((term) => ('key' in term ? [term.key] : []));
}
function dictionary(entries) {
    return [{ entries: new Map(entries) }];
}
/** Reads and prints terms, against the values of one release. */
class SymbolicValues {
    values;
    /** Every values key that was read, by its steps joined. */
    read = new Map();
    /** The keys that count as unset where they are 0, since a condition or a `default` tests them. */
    tested = new Map();
    printed = [];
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
    test(terms) {
        for (const key of keysIn(terms))
            this.tested.set(key.join('\0'), key);
        return terms;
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
                return term.text.replace(PLACEHOLDER, (one) => this.strings(this.termsIn(one))[0] ?? '');
            const value = 'key' in term ? (0,yaml_value/* valueAt */.fK)(this.values, term.key) : undefined;
            return typeof value === 'string' ? value : [];
        });
    }
    /** The terms as text, with one placeholder for all those that are not text. */
    print(terms) {
        if (terms.length === 0)
            return UNKNOWN;
        const others = terms.filter((term) => !('text' in term));
        const placeholder = others.length > 0 ? `\uE000${this.printed.push(others) - 1}\uE001` : '';
        const texts = terms.flatMap((term) => ('text' in term ? term.text : []));
        const separator = texts.some((text) => text.includes('\n')) ? '\n' : ' ';
        return (placeholder + texts.join(separator)).slice(0, MAX_TEXT);
    }
    /** What the placeholders in a text stand for. */
    termsIn(text) {
        return [...text.matchAll(PLACEHOLDER)].flatMap(([, index]) => this.printed[Number(index)] ?? []);
    }
    /** Undoes printing, as `fromYaml` does. */
    parse(terms) {
        const root = new Map();
        const whole = [];
        for (const { path, value } of (0,outline/* outlineOf */.W)(this.print(terms).split('\n'))) {
            const held = this.termsIn(value);
            const name = path.at(-1);
            if (name === undefined)
                whole.push(held);
            else {
                const entries = path.slice(0, -1).reduce(childEntries, root);
                addEntry(entries, name, held.length > 0 || value === '' ? held : [{ text: value }]);
            }
        }
        return union(...whole, root.size > 0 ? [{ entries: root }] : []);
    }
}
/** Any branch may be the one that runs, so an entry keeps its earlier terms. */
function addEntry(entries, name, terms) {
    entries.set(name, union(entries.get(name) ?? [], terms));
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
const MAX_INDENT = 40;
/** Their results tell something about their arguments, but hold no part of them. */
const OPAQUE = /^(eq|ne|lt|le|gt|ge|not|empty|has\w*|contains|kind(Is|Of)|type(Is\w*|Of)|len|semver\w*|regexMatch|sha\d+sum|b64\w+|fail|lookup)$/;
const first = ([value = []]) => value;
const last = (args) => args.at(-1) ?? [];
const symbolic_values_parse = ([text = []], symbols) => symbols.parse(text);
const list = (items) => dictionary(items.map((item, index) => [String(index), item]));
const lookUp = (start, names, symbols) => names.reduce((terms, name) => union(...symbols.strings(name).map((each) => symbols.field(terms, each))), start);
const indent = ([width = [], text = []], symbols) => {
    const margin = ' '.repeat(Math.min(Math.abs(Number(symbols.strings(width)[0])) || 0, MAX_INDENT));
    return [{ text: margin + symbols.print(text).replaceAll('\n', `\n${margin}`) }];
};
const appendItem = ([items = [], item = []], symbols) => list([...symbols.items(items).map(([, each]) => each), item]);
const index = ([start = [], ...names], symbols) => lookUp(start, names, symbols);
const FUNCTIONS = new Map(Object.entries({
    index,
    get: index,
    dig: (args, symbols) => union(lookUp(args.at(-1) ?? [], args.slice(0, -2), symbols), args.at(-2) ?? []),
    pluck: ([name = [], ...dicts], symbols) => list([lookUp(union(...dicts), [name], symbols)]),
    first: ([items = []], symbols) => symbols.items(items)[0]?.[1] ?? [],
    keys: (dicts, symbols) => list(symbols.items(union(...dicts)).map(([text]) => [{ text }])),
    values: ([dict = []], symbols) => list(symbols.items(dict).map(([, item]) => item)),
    list,
    tuple: list,
    append: appendItem,
    mustAppend: appendItem,
    dict: (args, symbols) => dictionary(args.flatMap((name, at) => at % 2 === 0 ? [[symbols.strings(name)[0] ?? '', args[at + 1] ?? []]] : [])),
    set: ([dict = [], name = [], value = []], symbols) => {
        const [key = ''] = symbols.strings(name);
        for (const term of dict)
            if ('entries' in term)
                addEntry(term.entries, key, value);
        return dict;
    },
    // The value that wins comes first, as it is the likelier key.
    default: ([fallback = [], value = []], symbols) => union(symbols.test(value), fallback),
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
    fromYaml: symbolic_values_parse,
    fromJson: symbolic_values_parse,
    fromYamlArray: symbolic_values_parse,
    indent,
    nindent: (args, symbols) => [{ text: `\n${symbols.print(indent(args, symbols))}` }],
    print: (args, symbols) => [{ text: args.map((arg) => symbols.print(arg)).join('') }],
    printf: ([format = [], ...args], symbols) => [
        { text: symbols.print(format).replace(/%[sdvq]/g, () => symbols.print(args.shift() ?? [])) },
    ],
}));
/** What a function's result may hold. One that is not listed, such as `toYaml` or `merge`, passes its arguments on. */
function call(name, args, symbols) {
    return OPAQUE.test(name) ? [] : (FUNCTIONS.get(name)?.(args, symbols) ?? union(...args));
}

;// CONCATENATED MODULE: ./src/patch/helm/keys/symbolic-renderer.ts

/** Work, in nodes and hundreds of characters. Large library charts need a small part of this. */
const BUDGET = 2_000_000;
const MAX_DEPTH = 400;
/** A longer block decides more than one field. */
const MAX_SWITCH_LENGTH = 400;
/**
 * Runs templates without deciding any condition: every branch is printed, and in place of each value
 * a placeholder for the keys that it may come from. It only proposes keys, which a real render then confirms.
 */
class SymbolicRenderer {
    defines;
    symbols;
    switches = [];
    /** Collects the keys that a condition reads, while one is evaluated. */
    conditionKeys;
    work = 0;
    depth = 0;
    running = new Set();
    constructor(defines, symbols) {
        this.defines = defines;
        this.symbols = symbols;
    }
    render(body, dot) {
        return this.run(body, { dot, variables: [new Map([['$', dot]])] }, '');
    }
    /** `line` is the unfinished line before these nodes. */
    run(nodes, scope, line) {
        let text = '';
        this.depth++;
        for (const node of nodes) {
            if (this.work > BUDGET || this.depth > MAX_DEPTH)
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
            return this.symbols.print(value);
        const holder = declares ? scope.variables.at(-1) : scope.variables.findLast((each) => each.has(name));
        holder?.set(name, declares ? value : union(value, holder.get(name) ?? []));
        return '';
    }
    block(branches, outer, line) {
        const declared = new Map();
        const variables = [...outer.variables, declared];
        const keys = [];
        const printed = branches
            .flatMap(({ keyword, variables: names, pipeline, body }) => {
            const scope = { ...outer, variables };
            const value = keyword === 'range' ? this.evaluate(pipeline, scope) : this.condition(pipeline, scope, keys);
            const items = keyword === 'range' ? this.symbols.items(value) : [];
            const iterations = items.length > 0 ? items : [['', keyword === 'range' ? [] : value]];
            return iterations.map(([text, item]) => {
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
        if (keys.length > 0 && printed !== '' && printed.length <= MAX_SWITCH_LENGTH)
            this.switches.push({ keys, text: printed });
        return printed;
    }
    condition(pipeline, scope, keys) {
        const outer = this.conditionKeys;
        this.conditionKeys = keys;
        const value = this.symbols.test(this.evaluate(pipeline, scope));
        this.conditionKeys = outer;
        return value;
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
            return operand.value === null ? [] : [{ text: String(operand.value) }];
        if (operand.type === 'function')
            return this.call(operand.name, []);
        const { base, fields } = operand;
        let start = scope.dot;
        if (typeof base !== 'string')
            start = this.evaluate(base, scope);
        else if (base !== '.')
            start = scope.variables.findLast((each) => each.has(base))?.get(base) ?? [];
        const value = fields.reduce((terms, name) => this.symbols.field(terms, name), start);
        this.conditionKeys?.push(...keysIn(value));
        return value;
    }
    call(name, args) {
        if (name !== 'include' && name !== 'template')
            return call(name, args, this.symbols);
        const [names = [], dot = []] = args;
        return this.symbols.strings(names).flatMap((defined) => {
            const body = this.defines.get(defined);
            if (!body || this.running.has(defined))
                return [];
            this.running.add(defined);
            const text = this.render(body, dot);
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

;// CONCATENATED MODULE: ./src/patch/helm/keys/values-usage.ts





const MAX_FIELD_DEPTH = 12;
/** One for each object of a kind in a release's templates. `hash` is that of the template, if it is known. */
function usageOf(release, kind, hash, context) {
    return context.once(['usage', release.recipe, kind, hash], () => readUsage(release, kind, hash, context));
}
async function readUsage(release, kind, hash, context) {
    const { chart, scopes } = release;
    const all = scopes.flatMap((scope) => chart.list((0,paths/* childOf */.GG)(scope.directory, 'templates')).map((file) => ({ scope, file })));
    const defines = new Map();
    for (const { file } of all) {
        if (!(await chart.readText(file)).includes('define'))
            continue;
        for (const [name, body] of (await parsedTemplate(chart, file, context)).defines) {
            if (!printsAnotherKind(body, kind))
                defines.set(name, body);
        }
    }
    const known = all.filter(({ file }) => chart.hash(file) === hash);
    const usages = [];
    for (const { scope, file } of known.length > 0 ? known : all) {
        if (known.length === 0 && !mayRender(file, await chart.readText(file), kind))
            continue;
        const symbols = new SymbolicValues(release.values);
        const { body } = await parsedTemplate(chart, file, context);
        const renderer = new SymbolicRenderer(defines, symbols);
        const text = renderer.render(body, contextOf(scope));
        const [read, tested] = [[...symbols.read.values()], [...symbols.tested.values()]];
        for (const document of text.split(/^---.*$/m)) {
            const lines = (0,outline/* outlineOf */.W)(document.split('\n'));
            const kinds = lines.filter(({ path }) => path.length === 1 && path[0] === 'kind');
            if (!kinds.some(({ value }) => value.includes(kind) || !/^["']?[A-Z]\w+["']?$/.test(value)))
                continue;
            const printedKeys = lines.flatMap(({ path, value }) => printedKeysIn(symbols.termsIn(value), path, new Set()));
            const unknownFields = lines.filter(({ value }) => value.includes(UNKNOWN)).map(({ path }) => path);
            usages.push({ file, scope, printedKeys, read, tested, switches: renderer.switches, unknownFields });
        }
    }
    return usages;
}
function parsedTemplate(chart, file, context) {
    return context.once(['template', chart.hash(file)], async () => (0,parse/* parseOrText */.Gb)((await chart.readText(file)).replaceAll('\r\n', '\n')));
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
        ['Chart', dictionary([['Name', [{ text: name }]]])],
    ]);
}
function printedKeysIn(terms, field, seen) {
    return terms.flatMap((term) => {
        if ('key' in term)
            return { key: term.key, field };
        if ('text' in term || seen.has(term) || field.length > MAX_FIELD_DEPTH)
            return [];
        seen.add(term);
        return [...term.entries].flatMap(([name, inner]) => printedKeysIn(inner, [...field, name], seen));
    });
}


/***/ }),

/***/ 94451:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ keyMatchScore),
/* harmony export */   J: () => (/* binding */ nameMatchScore)
/* harmony export */ });
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46202);

/** Words that say what a thing is, not which one. */
const GENERIC = /^(\w*strateg\w*|type|update|rolling|deploy(ments?)?|dpl|controllers?|workloads?|services|apps|components|templates|charts|ya?ml|tpl|spec|main|pod|labels|affinity|\d*)$/;
/** How well the words of a values key, or of a file's path, match this object's name. */
function nameMatchScore(object, names) {
    const name = normalized(object.name);
    const component = normalized((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(object.body, 'metadata', 'labels', 'app.kubernetes.io/component') ?? '');
    const words = new Set(names.flatMap((each) => each.split(/(?<=[a-z])(?=[A-Z])|[^A-Za-z0-9]+/)).map(normalized));
    const wordScores = [...words].map((word) => GENERIC.test(word) ? 0 : name.includes(word) || component.includes(word) ? 2 : -3);
    // A name starts with the release and ends with the component, so its end counts most.
    const ending = Math.max(0, ...names.map(normalized).map((each) => (name.endsWith(each) ? each.length : 0)));
    return wordScores.reduce((sum, score) => sum + score, ending > 0 ? 2 + ending / 100 : 0);
}
/** The score of a key. A list item counts by its `name`, and a key under `enabled: false` comes last. */
function keyMatchScore(object, key, values, more = []) {
    const parents = key.map((_, index) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(values, key.slice(0, index + 1)));
    const names = key.map((step, index) => typeof step === 'string' ? step : ((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(parents[index], 'name') ?? ''));
    const isOff = parents.slice(0, -1).some((parent) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(parent, ['enabled']) === false);
    return nameMatchScore(object, [...names, ...more]) - (isOff ? 20 : 0) - (key.includes('global') ? 1 : 0);
}
function normalized(text) {
    return text.toLowerCase().replace(/[^a-z0-9]/g, '');
}


/***/ }),

/***/ 55114:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ loadRelease),
/* harmony export */   Zu: () => (/* binding */ merged),
/* harmony export */   aC: () => (/* binding */ valuesIn),
/* harmony export */   kS: () => (/* binding */ valuesOfSet)
/* harmony export */ });
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49333);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46472);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88958);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77583);
/* harmony import */ var _repo_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2711);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46202);



const MAX_DEPTH = 6;
function loadRelease(recipe, { evaluator, once }) {
    const { head, renderCache } = evaluator;
    return once(['release', recipe], async () => {
        const chart = await once(['chart', recipe.chart], () => (0,_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .loadChart */ .T)(head, recipe.chart, renderCache.options));
        const scopes = await scopesOf(chart, '.', []);
        const layers = await Promise.all(recipe.values.map(async (layer) => 'file' in layer ? valuesIn(head, layer.file) : 'set' in layer ? valuesOfSet(layer.set) : layer.values));
        const values = merged([...scopes.map(({ defaults }) => defaults), ...layers]);
        return { recipe, chart, scopes, values };
    });
}
function merged(layers) {
    return layers.reduce(_render_index_js__WEBPACK_IMPORTED_MODULE_1__/* .mergeValues */ .D3, {});
}
async function valuesIn(tree, file) {
    return merged((await (0,_render_index_js__WEBPACK_IMPORTED_MODULE_2__/* .readableDocuments */ .lo)(tree, file)).filter(_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv));
}
async function scopesOf(chart, directory, prefix) {
    const nameAt = async (folder) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .stringAt */ .bX)(await (0,_render_index_js__WEBPACK_IMPORTED_MODULE_4__/* .chartMetadata */ ._9)(chart, folder), 'name') ?? '';
    const folder = (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_5__/* .childOf */ .GG)(directory, 'charts');
    const subcharts = chart
        .list(folder)
        .filter((file) => /^[^/]+\/[^/]+$/.test((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_5__/* .relativeTo */ .Mf)(folder, file)) && file.endsWith(`/${_render_index_js__WEBPACK_IMPORTED_MODULE_4__/* .CHART_FILE */ .G1}`));
    const dependencies = await (0,_render_index_js__WEBPACK_IMPORTED_MODULE_4__/* .dependenciesOf */ .hk)(chart, directory);
    const scopes = [];
    for (const subchart of prefix.length < MAX_DEPTH ? subcharts.map(_repo_index_js__WEBPACK_IMPORTED_MODULE_5__/* .parentOf */ .gN) : []) {
        const name = await nameAt(subchart);
        const aliases = dependencies.filter((each) => each.name === name).map(({ alias }) => alias ?? name);
        for (const key of aliases.length > 0 ? aliases : [name])
            scopes.push(...(await scopesOf(chart, subchart, [...prefix, key])));
    }
    const defaults = (0,_render_index_js__WEBPACK_IMPORTED_MODULE_1__/* .withValueAt */ .h7)({}, prefix, await valuesIn(chart, (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_5__/* .childOf */ .GG)(directory, 'values.yaml')));
    return [
        ...scopes,
        { directory, prefix, defaults, name: String(prefix.at(-1) ?? (await nameAt(directory))) },
    ];
}
/** Only the keys need be right: they tell what a `--set` overrides, and what a `range` visits. */
function valuesOfSet(set) {
    const assignments = [...set.matchAll(/(?:^|,)[^=,A-Za-z_]*([A-Za-z_][^=,]*)=(\{[^}]*\}|(?:\\.|[^,])*)/g)];
    return assignments.reduce((values, [, key = '', text = '']) => {
        const value = text === 'true' || text === 'false' ? text === 'true' : text;
        return (0,_render_index_js__WEBPACK_IMPORTED_MODULE_1__/* .withValueAt */ .h7)(values, (0,_render_index_js__WEBPACK_IMPORTED_MODULE_1__/* .parseSetKey */ .FV)(key), value);
    }, {});
}


/***/ })

};
