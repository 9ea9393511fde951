export const id = 872;
export const ids = [872];
export const modules = {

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

/***/ 1872:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  searchHelm: () => (/* binding */ searchHelm),
  searchHelmCharts: () => (/* binding */ searchHelmCharts)
});

// EXTERNAL MODULE: ./src/kubernetes/objects/lookup.ts
var lookup = __webpack_require__(37921);
// EXTERNAL MODULE: ./src/render/target.ts
var render_target = __webpack_require__(12695);
// EXTERNAL MODULE: ./src/render/kustomize/graph.ts + 3 modules
var graph = __webpack_require__(20265);
// EXTERNAL MODULE: ./src/render/helm/index.ts + 6 modules
var helm = __webpack_require__(881);
// EXTERNAL MODULE: ./src/render/failure.ts
var failure = __webpack_require__(27010);
// EXTERNAL MODULE: ./src/yaml/edit/operation.ts
var edit_operation = __webpack_require__(13225);
// EXTERNAL MODULE: ./src/yaml/value.ts
var yaml_value = __webpack_require__(46202);
// EXTERNAL MODULE: ./src/yaml/edit/style.ts
var style = __webpack_require__(76989);
// EXTERNAL MODULE: ./src/yaml/edit/index.ts + 6 modules
var edit = __webpack_require__(65202);
// EXTERNAL MODULE: ./src/patch/image-settings.ts
var image_settings = __webpack_require__(41097);
// EXTERNAL MODULE: ./src/patch/kustomize/patches.ts
var kustomize_patches = __webpack_require__(10916);
// EXTERNAL MODULE: ./src/patch/proof/differences.ts
var differences = __webpack_require__(16823);
// EXTERNAL MODULE: ./src/patch/proof/index.ts + 1 modules
var patch_proof = __webpack_require__(60362);
// EXTERNAL MODULE: ./src/patch/search/editable.ts
var search_editable = __webpack_require__(28827);
// EXTERNAL MODULE: ./src/patch/search/trial.ts
var search_trial = __webpack_require__(5615);
// EXTERNAL MODULE: ./src/patch/helm/keys/index.ts
var keys = __webpack_require__(26880);
// EXTERNAL MODULE: ./src/patch/helm/name-match-score.ts
var name_match_score = __webpack_require__(94451);
// EXTERNAL MODULE: ./src/patch/helm/release.ts
var helm_release = __webpack_require__(55114);
// EXTERNAL MODULE: ./src/gotemplate/document.ts
var gotemplate_document = __webpack_require__(88947);
// EXTERNAL MODULE: ./src/gotemplate/parse.ts
var parse = __webpack_require__(78139);
// EXTERNAL MODULE: ./src/kubernetes/objects/image.ts
var objects_image = __webpack_require__(36330);
// EXTERNAL MODULE: ./src/repo/paths.ts
var paths = __webpack_require__(2711);
// EXTERNAL MODULE: ./src/yaml/read.ts
var read = __webpack_require__(42523);
// EXTERNAL MODULE: ./src/collections/index.ts
var collections = __webpack_require__(68401);
// EXTERNAL MODULE: ./src/gotemplate/scan.ts
var scan = __webpack_require__(78703);
// EXTERNAL MODULE: ./src/gotemplate/evaluate.ts + 1 modules
var evaluate = __webpack_require__(82752);
// EXTERNAL MODULE: ./src/gotemplate/functions.ts
var functions = __webpack_require__(94645);
// EXTERNAL MODULE: ./src/gotemplate/values.ts
var gotemplate_values = __webpack_require__(90508);
;// CONCATENATED MODULE: ./src/patch/helm/template/conditions.ts



const MAX_DEPTH = 5;
/**
 * The condition under which the template mounts a claim, in terms that hold at `line`.
 * Under it, a change reaches neither other environments nor other iterations of a loop.
 */
function claimCondition(document, line) {
    const mount = document.outline.find(({ key }) => key === 'persistentVolumeClaim') ??
        document.outline.find(({ key }) => key === 'volumes');
    const shared = document.blocksAt(line).length;
    const terms = [];
    for (const block of mount ? document.blocksAt(mount.index).slice(shared) : []) {
        const isElse = block.at(-1)?.keyword === 'else';
        const { keyword, source = '' } = block.at(isElse ? -2 : -1) ?? {};
        terms.push(...termsOf(isElse ? negated(source) : source));
        // From here on, the dot means something else.
        if (keyword !== 'if' && !isElse)
            break;
    }
    // Of `or A B` and `A`, only `A` says anything.
    return [...new Set(terms)].filter((term, index, all) => !implies(all.toSpliced(index, 1), term));
}
/** What is known to hold where a line starts, from the branches that lead to it. */
function factsAt(document, line) {
    return document.blocksAt(line).flatMap((branches) => branches.flatMap(({ keyword, source }, index) => {
        if (keyword !== 'if' && keyword !== 'with')
            return [];
        return termsOf(index === branches.length - 1 ? source : negated(source));
    }));
}
/** A document's lines, with those last that these values are seen to switch off. Branches may read alike. */
function linesByLikelihood(document, values) {
    const known = new Map();
    const isOff = ({ index }) => factsAt(document, index).some((fact) => (0,collections/* cached */.PO)(known, fact, () => isFalse(fact, values)));
    const off = new Set(document.outline.filter(isOff));
    return [...document.outline.filter((line) => !off.has(line)), ...off];
}
/** Only values are known here, so a pipeline that reads anything else may be true. */
function isFalse(pipeline, values) {
    const tokens = (0,scan/* scanActions */.P)(`{{ ${pipeline} }}`)[0]?.tokens ?? [];
    const roots = tokens.filter(({ text }, index) => /^[.$]/.test(text) && !(tokens[index]?.isAttached && /^\.\w|^\)/.test(tokens[index - 1]?.text ?? '')));
    if (roots.some(({ text }) => text !== '.Values' && text !== '$'))
        return false;
    try {
        const data = { Values: values ?? {} };
        return (0,evaluate/* renderTemplate */.X)(`{{ if ${pipeline} }}true{{ end }}`, data, { functions: functions/* standardFunction */.k }) === '';
    }
    catch (error) {
        if (error instanceof gotemplate_values/* TemplateError */.$w)
            return false;
        throw error;
    }
}
/** The part of a condition that these facts leave open. */
function beyond(facts, condition) {
    return condition.filter((term) => !implies(facts, term));
}
function contradicts(facts, condition) {
    return (condition.some((term) => implies(facts, negated(term))) ||
        facts.some((fact) => implies(condition, negated(fact))));
}
function pipelineOf(condition) {
    return condition.length > 1 ? `and ${condition.map(grouped).join(' ')}` : condition.join();
}
function negated(pipeline) {
    const [name, only, ...more] = wordsOf(pipeline);
    if (name === 'not' && only !== undefined && more.length === 0)
        return wordsOf(only).join(' ');
    if ((name === 'eq' || name === 'ne') && only !== undefined && more.length === 1)
        return [name === 'eq' ? 'ne' : 'eq', only, ...more].join(' ');
    return `not ${grouped(wordsOf(pipeline).join(' '))}`;
}
function implies(facts, term) {
    const comparable = (pipeline) => pipeline.replaceAll('$.', '.');
    if (facts.some((fact) => comparable(fact) === comparable(term)))
        return true;
    const [name, ...options] = wordsOf(term);
    return name === 'or' && options.some((option) => termsOf(option).every((each) => implies(facts, each)));
}
/** The operands of an `and`, or else the pipeline itself. */
function termsOf(pipeline) {
    const [name, ...operands] = wordsOf(pipeline);
    return name === 'and' ? operands.flatMap(termsOf) : [[name, ...operands].join(' ')];
}
/** A call's function and arguments, without parentheses around the whole. A chain of commands stays one word. */
function wordsOf(pipeline) {
    const words = [];
    let [depth, isOneGroup] = [0, true];
    for (const { text, isAttached } of (0,scan/* scanActions */.P)(`{{ ${pipeline} }}`)[0]?.tokens ?? []) {
        if (depth === 0)
            isOneGroup &&= text === '(' && words.length === 0;
        if (depth === 0 && !isAttached)
            words.push(text);
        else
            words.push(`${words.pop() ?? ''}${isAttached ? '' : ' '}${text}`);
        depth += Number(text === '(') - Number(text === ')');
    }
    if (isOneGroup && words.length === 1)
        return wordsOf(words.join().slice(1, -1));
    return words.includes('|') ? [words.join(' ')] : words;
}
/** The condition that picks, from the loop around `line`, the iteration that renders the object of this name. */
function iterationCondition(document, line, name, values) {
    const loop = document
        .blocksAt(line)
        .flat()
        .findLast(({ keyword }) => keyword === 'range');
    if (!loop)
        return [];
    const [first, second] = loop.variables;
    const score = (iteration) => iteration.name.length + (name.endsWith(iteration.name) ? 100 : 0);
    const [iteration] = iterationsIn(values, 0)
        .filter((each) => name.includes(each.name))
        .sort((a, b) => score(b) - score(a));
    if (!iteration)
        return [];
    const item = second ?? first;
    const subject = iteration.by === 'key' ? second && first : iteration.by === 'item' ? (item ?? '.') : `${item ?? ''}.name`;
    return subject ? [`eq ${subject} ${JSON.stringify(iteration.name)}`] : [];
}
/** The names by which a loop over any part of the values could tell its iterations apart. */
function iterationsIn(value, depth) {
    if (depth > MAX_DEPTH)
        return [];
    if (Array.isArray(value)) {
        return value.flatMap((item) => {
            if (typeof item === 'string')
                return [{ name: item, by: 'item' }];
            return (0,yaml_value/* isObject */.Gv)(item) && typeof item.name === 'string' ? [{ name: item.name, by: 'name' }] : [];
        });
    }
    if (!(0,yaml_value/* isObject */.Gv)(value))
        return [];
    return Object.entries(value).flatMap(([name, child]) => [
        { name, by: 'key' },
        ...iterationsIn(child, depth + 1),
    ]);
}
function grouped(pipeline) {
    return /\s/.test(pipeline) ? `(${pipeline})` : pipeline;
}

;// CONCATENATED MODULE: ./src/patch/helm/template/rewrite.ts



/**
 * The lines to change so that the template prints a field as wanted where the condition holds.
 * Undefined if the field comes from somewhere that these lines do not show.
 */
function rewrite(document, difference, condition, 
/** The lines to look in, the likeliest first: those of the branch that was chosen for the field's parent. */
within = document.outline) {
    const { path, rendered, wanted } = difference;
    if ((0,yaml_value/* sameValue */.eE)(rendered, wanted))
        return [];
    const line = printingLine(document, path, rendered, condition, within);
    if (!line)
        return rendered === undefined ? insertion(document, difference, condition, within) : undefined;
    if (rendered === undefined)
        return otherBranch(document, line, difference, condition);
    const open = beyond(factsAt(document, line.index), condition);
    if ((0,yaml_value/* isObject */.Gv)(rendered) && (0,yaml_value/* isObject */.Gv)(wanted) && /^(#|\||$)/.test(line.value)) {
        const under = new Set([line, ...document.linesUnder(line)]);
        const own = within.filter((each) => under.has(each));
        const parts = Object.keys({ ...rendered, ...wanted }).map((key) => rewrite(document, { path: [...path, key], rendered: rendered[key], wanted: wanted[key] }, condition, own));
        const onlyGrows = Object.keys(rendered).every((key) => (0,yaml_value/* sameValue */.eE)(rendered[key], wanted[key]));
        // One condition around the whole field reads better than one around each of its keys.
        const addsConditions = parts.some((part) => part?.some(({ lines }) => lines.some(isAction)));
        if (parts.every((part) => part !== undefined) && (open.length === 0 || onlyGrows || !addsConditions))
            return parts.flat();
    }
    const lines = wanted === undefined ? [] : entryLines(document, line.indent, path, wanted);
    if (open.length === 0)
        return [{ start: line.index, count: document.endOf(line) - line.index, lines }];
    if (wanted === undefined)
        return wrapped(document, line, negated(pipelineOf(open)), []);
    return wrapped(document, line, pipelineOf(open), [...lines, action(line.indent, 'else')]);
}
/** Of the branches that write a field, the one that prints it now. For a field that is not printed, any. */
function printingLine(document, field, rendered, condition, within) {
    const lines = within.filter(({ key, path }) => key !== undefined && path.length === field.length && (0,yaml_value/* startsWith */.w1)(path, field));
    if (lines.length < 2 || rendered === undefined)
        return lines[0];
    const isPrinted = ({ path, value }) => {
        const printed = (0,yaml_value/* valueAt */.fK)(rendered, path.slice(field.length));
        const text = value.replace(/\s#.*|["']/g, '').trim();
        return (text === '' || text.includes(gotemplate_document/* ACTION_MASK */.G0) || typeof printed === 'object' || String(printed) === text);
    };
    const score = (line) => 2 * Number(!contradicts(factsAt(document, line.index), condition)) +
        Number([line, ...document.linesUnder(line)].every(isPrinted));
    return lines.toSorted((a, b) => score(b) - score(a))[0];
}
/** The key is there, in a block that is switched off. So the new one goes in that block's `else`. */
function otherBranch(document, line, { path, wanted }, condition) {
    const end = document.endOf(line);
    const [branch, ...others] = document.blocksAt(line.index).at(-1) ?? [];
    if (!branch || wanted === undefined)
        return undefined;
    if (others.length > 0 || !/^\s*\{\{-?\s*end\b/.test(document.lines[end] ?? ''))
        return undefined;
    const open = beyond([...factsAt(document, end + 1), negated(branch.source)], condition);
    const head = action(line.indent, open.length === 0 ? 'else' : `else if ${pipelineOf(open)}`);
    return [{ start: end, count: 0, lines: [head, ...entryLines(document, line.indent, path, wanted)] }];
}
/** Puts limits that are always printed under the condition that the type, which a key decides, allows them. */
function conditionalLimits(document, path) {
    const line = document.find(path);
    const type = typeBeside(document, path, document.find([...path.slice(0, -1), 'type']));
    if (!line || type === undefined)
        return undefined;
    const conditions = document.blocksAt(line.index).flat();
    if (conditions.some(({ source }) => /RollingUpdate|Recreate/.test(source)))
        return undefined;
    return wrapped(document, line, `ne ${type} "Recreate"`, []);
}
/** Puts an `if` around a field, with `first` between the two. */
function wrapped(document, line, condition, first) {
    return [
        { start: line.index, count: 0, lines: [action(line.indent, `if ${condition}`), ...first] },
        { start: document.endOf(line), count: 0, lines: [action(line.indent, 'end')] },
    ];
}
function action(indent, code) {
    return `${' '.repeat(indent)}{{- ${code} }}`;
}
function isAction(line) {
    return line.trimStart().startsWith('{{');
}
/** The expression that prints the `type` next to a strategy's limits. */
function typeBeside(document, path, line) {
    if (path.at(-1) !== 'rollingUpdate' || line?.key !== 'type')
        return undefined;
    const code = (0,scan/* scanActions */.P)(document.lines[line.index] ?? '').map((each) => each.code);
    return code.length === 1
        ? grouped(code
            .join('')
            .replace(/\|\s*s?quote$/, '')
            .trim())
        : undefined;
}
function insertion(document, { path, wanted }, condition, within) {
    const parent = printingLine(document, path.slice(0, -1), undefined, condition, within);
    if (!parent || wanted === undefined)
        return undefined;
    const children = document.linesUnder(parent).filter((line) => line.path.length === path.length);
    const indent = document.childIndent(parent);
    const known = [...factsAt(document, parent.index), ...condition];
    const depth = document.blocksAt(parent.index).length;
    // A `type` in a branch of its own will do if that branch is taken wherever the condition holds.
    const sibling = children.find(({ key, index }) => document.blocksAt(index).length === depth
        ? key === 'replicas' || key === 'type'
        : key === 'type' && beyond(known, factsAt(document, index)).length === 0);
    const start = sibling ? document.endOf(sibling) : parent.index + 1;
    // Limits are refused beside any other type, which a user of the chart may choose.
    const type = typeBeside(document, path, sibling ?? children.find(({ key }) => key === 'type'));
    const whole = [...(type === undefined ? [] : [`eq ${type} "RollingUpdate"`]), ...condition];
    const open = beyond(factsAt(document, start), whole);
    const lines = entryLines(document, indent, path, wanted);
    const guarded = [action(indent, `if ${pipelineOf(open)}`), ...lines, action(indent, 'end')];
    return [{ start, count: 0, lines: open.length > 0 ? guarded : lines }];
}
function entryLines(document, indent, path, value) {
    const entry = { [String(path.at(-1))]: value };
    return (0,style/* blockText */.dK)(entry, indent, { indent: document.indentStep, indentLists: true }).trimEnd().split('\n');
}

;// CONCATENATED MODULE: ./src/patch/helm/template/index.ts
// Edits a chart's template, for a field that no values key sets.










const MAX_DOCUMENTS = 3;
/** Edits the template that prints the object, or the named template that it leaves that to. */
async function* searchTemplates(release, trial) {
    const { object } = trial;
    const image = (0,image_settings/* imageEditOf */.D)(trial);
    if (image) {
        yield* searchImageLines(image, trial);
        return;
    }
    const differences = differencesOf(trial);
    const withSelector = await selectorCopier(trial);
    const tried = new Set();
    async function* search({ file, document }, own, conditions) {
        const lines = linesByLikelihood(document, valuesFor(file, release));
        for (const condition of [...conditions.filter((each) => each.length > 0), []]) {
            const parts = own.map((difference) => rewrite(document, difference, condition, lines));
            if (!parts.every((part) => part !== undefined))
                continue;
            const written = parts.flat().map((part) => ({ ...part, file }));
            // Where a condition already holds, the edit is the same without it.
            if (tried.has(JSON.stringify(written)))
                continue;
            tried.add(JSON.stringify(written));
            const variants = withSelector ? [written.map(withSelector), written] : [written];
            yield* (0,search_trial/* untilProven */.He)(variants, (variant) => [(0,search_trial/* attempt */.CD)(trial, variant)]);
        }
    }
    for (const source of await documentsFor(trial)) {
        const { document } = source;
        const line = document.find(['spec'])?.index ?? 0;
        const mounting = claimCondition(document, line);
        yield* search(source, differences, [
            mounting,
            iterationCondition(document, line, object.name, release.values),
        ]);
        // In a named template, the field stands at the top.
        const atTop = differences.map((each) => ({ ...each, path: each.path.slice(-1) }));
        if (tried.size === 0)
            for (const named of await namedTemplatesFor(document, atTop, trial))
                yield* search(named, atTop, [mounting]);
    }
    if (tried.size > 0)
        return;
    yield (0,patch_proof/* unwritable */.mP)(`no values key decides this field, and \`${object.origin?.file ?? ''}\` does not write it out`, 'Change the named template that prints it.');
}
/** Writes the image where the template spells its tag out, or else in the place of what prints it. */
async function* searchImageLines({ from, to, others }, trial) {
    const { tag: present = from } = (0,objects_image/* parseImage */.z)(from);
    const { tag: wanted = to } = (0,objects_image/* parseImage */.z)(to);
    for (const { file, document } of await documentsFor(trial)) {
        const linesOf = (key) => document.outline.filter((line) => line.key === key);
        const replacing = ({ index }, old, text) => ({
            file,
            start: index,
            count: 1,
            lines: [(document.lines[index] ?? '').replace(old, () => text)],
        });
        const spells = (text) => (line) => document.lines[line.index]?.includes(text);
        const rest = others.flatMap((operation) => {
            const old = (0,yaml_value/* stringAt */.bX)(trial.object.body, ...operation.path);
            if (old === undefined || operation.type !== 'set' || typeof operation.value !== 'string')
                return [];
            const text = operation.value;
            return linesOf(String(operation.path.at(-1)))
                .filter(spells(old))
                .map((line) => replacing(line, old, text));
        });
        const images = linesOf('image');
        const variants = [
            images.filter(spells(from)).map((line) => replacing(line, from, to)),
            images.filter(spells(`:${present}`)).map((line) => replacing(line, `:${present}`, `:${wanted}`)),
            ...images
                .filter(({ value }) => value.includes(gotemplate_document/* ACTION_MASK */.G0))
                .map((line) => [replacing(line, /image:.*/, `image: ${JSON.stringify(to)}`)]),
        ].filter((edits) => edits.length > 0);
        yield* (0,search_trial/* untilProven */.He)(variants, (edits) => [(0,search_trial/* attempt */.CD)(trial, [...edits, ...rest])]);
    }
}
/** The `.Values` of the chart or subchart that holds a file. */
function valuesFor(file, { scopes, values }) {
    return (0,yaml_value/* valueAt */.fK)(values, scopes.find(({ directory }) => `/${file}`.includes(`/${directory}/`))?.prefix ?? []);
}
/** The named templates that a document mentions and that write these fields, each as a document of its own. */
async function namedTemplatesFor(caller, fields, trial) {
    const found = [];
    for (const file of await partialsFor(trial)) {
        const text = await trial.head.readText(file);
        for (const { branches: [first], end, } of (0,parse/* parseOrText */.Gb)(text).blocks) {
            if (first?.keyword !== 'define' || !caller.lines.some((line) => line.includes(first.source)))
                continue;
            // The lines above stay as blank ones, so that its own keep their numbers.
            const above = text.slice(0, first.start).replace(/[^\n]/g, '');
            const [document] = gotemplate_document/* TemplateDocument */.yt.allIn(above + text.slice(first.start, text.indexOf('}}', end) + 2));
            if (document && fields.every(({ path }) => document.find(path)))
                found.push({ file, document });
        }
    }
    return found.slice(0, MAX_DOCUMENTS);
}
async function partialsFor({ target, head, evaluator }) {
    const inputs = await evaluator.renderCache.inputs(head, target);
    return inputs.filter((file) => (0,paths/* nameOf */.Vb)(file).startsWith('_') && head.has(file));
}
/** For a template that prints `rollingUpdate` whatever the type: the edit that leaves it out under Recreate. */
async function conditionalLimitsEdit(trial) {
    const removal = trial.operations.find(edit_operation/* isRemoval */.f);
    if (!removal)
        return undefined;
    const [first] = await documentsFor(trial);
    if (!first)
        return undefined;
    return conditionalLimits(first.document, removal.path)?.map((part) => ({ ...part, file: first.file }));
}
/** The template documents that may print the object, the likeliest first. */
async function documentsFor(trial) {
    const { object, head } = trial;
    const documentsIn = async (file) => gotemplate_document/* TemplateDocument */.yt.ofKind(await head.readText(file), object.kind).map((document) => ({ file, document }));
    let found = object.origin ? await documentsIn(object.origin.file) : [];
    if (found.length === 0)
        found = (await Promise.all((await partialsFor(trial)).map(documentsIn))).flat();
    const score = ({ document }) => (0,name_match_score/* nameMatchScore */.J)(object, document.find(['metadata', 'name'])?.value.split(gotemplate_document/* ACTION_MASK */.G0) ?? []) +
        Number(document.outline.some(({ key }) => key === 'persistentVolumeClaim'));
    return found.sort((a, b) => score(b) - score(a)).slice(0, MAX_DOCUMENTS);
}
/** One for each field. In a template, YAML in a string is lines like any others. */
function differencesOf({ object, operations }) {
    let rendered = object.body;
    const unfolded = operations.flatMap((operation) => {
        if (operation.type !== 'embedded')
            return [operation];
        const inner = (0,read/* documentsIfValid */.iq)((0,yaml_value/* stringAt */.bX)(object.body, ...operation.path) ?? '')?.[operation.document];
        rendered = (0,edit_operation/* withValue */.cO)(rendered, operation.path, inner) ?? null;
        return (0,edit_operation/* under */.hG)(operation.path, operation.operations);
    });
    const wanted = (0,edit/* applyOperations */.n)(rendered, unfolded);
    // A field whose parents are missing too is added with them.
    const added = (path) => (0,yaml_value/* shortestPrefix */.Lk)(path, (prefix) => (0,yaml_value/* valueAt */.fK)(rendered, prefix) === undefined);
    return (0,yaml_value/* uniqueValues */.CS)(unfolded.map(({ path }) => added((0,search_trial/* fieldOf */._F)(path)))).map((path) => ({
        path,
        rendered: (0,yaml_value/* valueAt */.fK)(rendered, path),
        wanted: (0,yaml_value/* valueAt */.fK)(wanted, path),
    }));
}
const SELECTOR = ['spec', 'selector', 'matchLabels'];
/**
 * An affinity term selects another workload by its labels, which often hold the release's name. So this gives
 * the function that puts that workload's own template lines in their place, to suit every release.
 */
async function selectorCopier(trial) {
    const { operations, siblings, head } = trial;
    const [labels] = operations.flatMap((operation) => {
        const wanted = operation.type === 'append' && (0,yaml_value/* valueAt */.fK)(operation.item, ['labelSelector', 'matchLabels']);
        return (0,yaml_value/* isObject */.Gv)(wanted) ? [wanted] : [];
    });
    const owner = labels && siblings.find(({ body }) => (0,yaml_value/* sameValue */.eE)((0,yaml_value/* valueAt */.fK)(body, SELECTOR), labels));
    if (!labels || !owner?.origin)
        return undefined;
    const [document] = gotemplate_document/* TemplateDocument */.yt.ofKind(await head.readText(owner.origin.file), owner.kind);
    const line = document?.find(SELECTOR);
    if (!document || !line)
        return undefined;
    return (edit) => {
        const at = edit.lines.findLastIndex((text) => text.trim() === 'matchLabels:');
        if (at < 0)
            return edit;
        const moved = document.copyOf(line, (edit.lines[at] ?? '').search(/\S/));
        return { ...edit, lines: edit.lines.toSpliced(at, 1 + Object.keys(labels).length, ...moved) };
    };
}

// EXTERNAL MODULE: ./src/gotemplate/mask.ts
var mask = __webpack_require__(21058);
// EXTERNAL MODULE: ./src/kubernetes/objects/unknown.ts
var unknown = __webpack_require__(83669);
// EXTERNAL MODULE: ./src/render/values.ts
var render_values = __webpack_require__(46472);
// EXTERNAL MODULE: ./src/yaml/text.ts + 14 modules
var yaml_text = __webpack_require__(79039);
;// CONCATENATED MODULE: ./src/patch/helm/values/places.ts
// Edits Helm values where a file such as a helmfile holds them: in a template, or in `--set` syntax.







/** The values at each of a target's places, strongest first. */
async function editablePlaces(trial) {
    const places = (0,render_target/* deploymentOf */.PE)(trial.target)?.valuesPlaces ?? [];
    return (await Promise.all(places.map((place) => editablePlace(place, trial)))).flat();
}
async function editablePlace({ file, document, path, isTemplate, form }, trial) {
    const text = await trial.head.readText(file);
    const documents = (0,read/* documentsIfValid */.iq)(isTemplate ? (0,mask/* maskActions */.k)(text).text : text);
    if (!documents)
        return [];
    const value = documents[document] ?? null;
    const whole = isTemplate
        ? editableTemplate(file, text, document, value, trial)
        : (0,search_editable/* editableDocument */.Cs)(file, document, value, trial);
    const part = (0,search_editable/* editablePart */.mA)(whole, path);
    if (form === undefined)
        return [part];
    if (form === 'layers')
        return [
            { file, value: {}, edit: (operations) => part.edit([(0,edit_operation/* append */.BC)([], (0,edit/* applyOperations */.n)({}, operations))]) },
        ];
    return part.value === null ? [] : [editableSet(part, form)];
}
/** The YAML of a template is edited with its actions masked, and the lines that differ are replaced. */
function editableTemplate(file, source, document, value, trial) {
    return {
        file,
        value,
        async *edit(operations) {
            const { text, restore } = (0,mask/* maskActions */.k)(source);
            let edited;
            try {
                if ((0,unknown/* holdsUnknown */.D$)(JSON.stringify(operations)))
                    throw new edit_operation/* EditError */.F('the edit would repeat a value that cannot be read');
                edited = restore((0,edit/* editYaml */.a)(text, document, operations));
            }
            catch (error) {
                if (!(error instanceof edit_operation/* EditError */.F))
                    throw error;
                yield (0,patch_proof/* unwritable */.mP)(`\`${file}\` cannot be edited: ${error.message}`);
                return;
            }
            const [before = [], after = []] = [source, edited].map((each) => (0,yaml_text/* splitLines */.uz)(each).map((line) => line.replace(/\r?\n$/, '')));
            let start = 0;
            while (start < before.length && before[start] === after[start])
                start++;
            let kept = 0;
            while (kept < Math.min(before.length, after.length) - start &&
                before.at(-1 - kept) === after.at(-1 - kept))
                kept++;
            yield await (0,search_trial/* attempt */.CD)(trial, [
                { file, start, count: before.length - start - kept, lines: after.slice(start, after.length - kept) },
            ]);
        },
    };
}
/** These beat all other values, so they are edited if they hold one of the keys, and only then. */
function editableSet(part, form) {
    const assignments = form === 'set-list'
        ? (0,yaml_value/* listAt */.gT)(part.value).map((item, at) => ({
            key: (0,render_values/* parseSetKey */.FV)((0,yaml_value/* stringAt */.bX)(item, 'name') ?? '_'),
            value: (0,yaml_value/* valueAt */.fK)(item, ['value']) ?? null,
            valuePath: [at, 'value'],
            entryPath: [at],
        }))
        : leavesOf(part.value).map(([at, value]) => ({
            key: (0,render_values/* parseSetKey */.FV)(at.join('.')),
            value,
            valuePath: at,
            entryPath: at,
        }));
    const current = assignments.reduce((values, { key, value }) => (0,render_values/* mergeValues */.D3)(values, (0,render_values/* withValueAt */.h7)({}, key, value)), {});
    const change = (key, value, existing) => {
        // Helm reads the word, where the tools would pass on nothing.
        const written = value ?? 'null';
        if (existing)
            return (0,edit_operation/* set */.hZ)(existing.valuePath, written);
        return form === 'set-list'
            ? (0,edit_operation/* append */.BC)([], { name: setKeyOf(key), value: written })
            : (0,edit_operation/* set */.hZ)([setKeyOf(key)], written);
    };
    return {
        file: part.file,
        value: current,
        async *edit(operations) {
            const overlaps = ({ key }) => operations.some(({ path }) => key[0] === path[0] && ((0,yaml_value/* startsWith */.w1)(key, path.slice(0, -1)) || (0,yaml_value/* startsWith */.w1)(path, key)));
            if (!assignments.some(overlaps))
                return;
            const wanted = (0,yaml_value/* objectAt */.lJ)((0,edit/* applyOperations */.n)(current, operations)) ?? {};
            const changes = leavesOf(wanted, [], true)
                .filter(([key, value]) => !(0,yaml_value/* sameValue */.eE)(value, (0,yaml_value/* valueAt */.fK)(current, key)))
                .map(([key, value]) => change(key, value, assignments.findLast((each) => (0,yaml_value/* sameValue */.eE)([...each.key], [...key]))));
            const gone = assignments.filter(({ key }) => (0,yaml_value/* valueAt */.fK)(wanted, key) === undefined);
            yield* part.edit([...changes, ...gone.toReversed().map(({ entryPath }) => (0,edit_operation/* set */.hZ)(entryPath, undefined))]);
        },
    };
}
function leavesOf(value, at = [], entersLists = false) {
    if ((0,yaml_value/* isObject */.Gv)(value))
        return Object.entries(value).flatMap(([key, item]) => leavesOf(item, [...at, key], entersLists));
    if (Array.isArray(value) && entersLists)
        return value.flatMap((item, index) => leavesOf(item, [...at, index], entersLists));
    return at.length > 0 ? [[at, value ?? null]] : [];
}
function setKeyOf(path) {
    return path
        .map((step, at) => typeof step === 'number' ? `[${step}]` : (at > 0 ? '.' : '') + step.replaceAll('.', '\\.'))
        .join('');
}

// EXTERNAL MODULE: external "node:vm"
var external_node_vm_ = __webpack_require__(30714);
;// CONCATENATED MODULE: ./src/patch/helm/values/schema.ts




/** A schema is untrusted, and its patterns or references can run for ever. Real ones take about 100 ms. */
const COMPILE_LIMIT_MS = 5000;
const VALIDATE_LIMIT_MS = 1000;
/**
 * The override in a form that the charts' `values.schema.json` accepts, if there is one. Our renders skip the
 * schema, because Helm follows its references to any file or URL; a real install does not.
 */
async function formThatSchemaAccepts(override, release, context) {
    let forms = formsOf(override);
    for (const { directory, prefix } of release.scopes) {
        if (!override.some(({ path }) => (0,yaml_value/* startsWith */.w1)(path, prefix)))
            continue;
        const schema = await schemaOf(directory, release, context.head);
        if (Object.keys(schema).length === 0)
            continue;
        const validate = await context.once(['schema', schema], () => validatorFor(schema));
        // Some of the release's values are unknown or only guessed here, so only new errors count.
        const known = new Set(validate((0,yaml_value/* valueAt */.fK)(release.values, prefix)));
        forms = forms.filter((form) => validate((0,yaml_value/* valueAt */.fK)((0,edit/* applyOperations */.n)(release.values, form), prefix)).every((error) => known.has(error)));
    }
    return forms[0];
}
/** A schema that was generated from a default of "25%" takes only strings. With one replica, 100% is 1. */
function formsOf([operation, ...rest]) {
    if (!operation)
        return [[]];
    const value = operation.type === 'set' ? operation.value : undefined;
    const percent = value === 0 || value === 1 ? [(0,edit_operation/* set */.hZ)(operation.path, `${value * 100}%`)] : [];
    return [operation, ...percent].flatMap((first) => formsOf(rest).map((form) => [first, ...form]));
}
/** A local chart is loaded without the files that no render reads, so its schema comes from the repository. */
function schemaOf(directory, { chart, recipe }, head) {
    const file = (0,paths/* childOf */.GG)(directory, 'values.schema.json');
    const isLocal = 'directory' in recipe.chart && !chart.has(file);
    return isLocal ? (0,helm_release/* valuesIn */.aC)(head, (0,paths/* childOf */.GG)(recipe.chart.directory, file)) : (0,helm_release/* valuesIn */.aC)(chart, file);
}
/** An invalid, circular or slow schema gives no errors. ajv has no loader, so it reads no file or URL. */
async function validatorFor(schema) {
    // In the bundle, a CommonJS package has only its default export.
    const { default: Ajv } = await __webpack_require__.e(/* import() */ 463).then(__webpack_require__.t.bind(__webpack_require__, 42463, 23));
    const ajv = new Ajv({
        allErrors: true,
        verbose: true,
        ownProperties: true,
        strict: false,
        meta: false,
        validateSchema: false,
        validateFormats: false,
        inlineRefs: false,
        logger: false,
        code: { optimize: false, regExp: Object.assign(compilePattern, { code: 'compilePattern' }) },
    });
    let validate = withinLimit(COMPILE_LIMIT_MS, () => ajv.compile(supportedPart(schema)));
    return (values) => {
        const errors = withinLimit(VALIDATE_LIMIT_MS, () => (validate?.(values) === false ? (validate.errors ?? []) : []).map(({ instancePath, schemaPath, params, data }) => JSON.stringify([instancePath, schemaPath, params, typeof data === 'object' ? null : data])));
        if (!errors)
            validate = undefined;
        return errors ?? [];
    };
}
/** The schema without references that lead outside it, and without keywords that mean something else to ajv. */
function supportedPart(schema) {
    const isSupported = (key, value) => {
        if (key === '$ref') {
            return (typeof value === 'string' &&
                /^#(\/|$)/.test(value) &&
                (0,yaml_value/* valueAt */.fK)(schema, (0,yaml_value/* parsePointer */.vp)(value)) !== undefined);
        }
        // A dropped reference matches everything, which these keywords would turn into an error.
        if (/^(oneOf|not|if)$/.test(key))
            return !/"\$ref":"[^#]/.test(JSON.stringify(value));
        // Forms of older drafts and of OpenAPI. With a schema as its value, such a key is a property's name.
        if (/^(id|nullable|required|exclusiveM(in|ax)imum)$/.test(key)) {
            return typeof value === 'object' || typeof value === 'number';
        }
        return !key.startsWith('$') || key === '$defs';
    };
    return JSON.parse(JSON.stringify(schema, (key, value) => (isSupported(key, value) ? value : undefined)));
}
/** Helm's patterns are Go's. One that JavaScript cannot read matches everything. */
function compilePattern(pattern) {
    try {
        return new RegExp(pattern, pattern.includes('\\p{') ? 'u' : '');
    }
    catch {
        return /^/;
    }
}
/** Undefined if the work throws or takes too long. Only `vm` can stop synchronous code. */
function withinLimit(timeout, work) {
    try {
        return (0,external_node_vm_.runInNewContext)('work()', { work }, { timeout });
    }
    catch {
        return undefined;
    }
}

;// CONCATENATED MODULE: ./src/patch/helm/values/index.ts
// Writes a choice of values keys into a release's values, wherever they can be written.










/** A patch that touches more files than this is no longer quick to trust. */
const MAX_OTHER_FILES = 4;
/** Wrong keys may use up only this many of a search's renders, so that some are left for the other ways. */
const MAX_FAILED_RENDERS = 6;
const REFUSED_BY_SCHEMA = (0,patch_proof/* unwritable */.mP)("the chart's `values.schema.json` refuses the values that are needed");
/** Tries each choice of keys in the release's values. `given` are the values in objects, best first. */
async function* searchValues(choices, release, trial, given) {
    const inline = given ?? (await inlineValues(trial));
    const failures = [];
    for (const choice of choices) {
        const decided = (0,render_target/* deploymentOf */.PE)(trial.target) ? undefined : decidedBySet(choice, release);
        if (decided) {
            yield decided;
            return 'unwritable';
        }
        for (const variant of choice) {
            if (failures.filter(({ impact }) => impact).length >= MAX_FAILED_RENDERS)
                return failures;
            const override = await formThatSchemaAccepts(variant, release, trial);
            if (!override) {
                failures.push(REFUSED_BY_SCHEMA);
                yield REFUSED_BY_SCHEMA;
                continue;
            }
            const parameters = editParameters(override, trial);
            const searches = parameters ? [parameters] : await writeOverride(override, inline, release, trial);
            const own = yield* trySources(searches, override, trial);
            if (!Array.isArray(own))
                return own;
            failures.push(...own);
            const hasEffect = own.some(({ status }) => status === 'wrong-effect' || status === 'side-effect');
            // A template may take 0 for unset, so such a key may still work in the next variant.
            if (!hasEffect && !override.some((each) => each.type === 'set' && each.value === 0))
                break;
        }
    }
    return failures;
}
async function inlineValues(trial) {
    const fields = (0,render_target/* deploymentOf */.PE)(trial.target)?.valuesFields ?? [];
    const editables = fields.map((field) => {
        const editable = (0,search_editable/* editableField */.NV)(field, trial);
        return field.path.at(-1) === 'valuesObject' ? withoutNulls(editable) : editable;
    });
    return [...(await editablePlaces(trial)), ...editables];
}
/** Client-side apply reads a null in an Application as "remove this field", so Helm would never get it. */
function withoutNulls(values) {
    return {
        ...values,
        async *edit(operations) {
            const nulled = operations.find((each) => each.type === 'set' && each.value === null);
            if (!nulled)
                yield* values.edit(operations);
            else
                yield (0,patch_proof/* unwritable */.mP)(`\`${(0,yaml_value/* formatPath */.jV)(nulled.path)}\` needs a null, which \`valuesObject\` can lose on its way to Argo CD`);
        },
    };
}
/** The values that the release is given, without the chart's own. */
async function givenValues(release, trial) {
    return [...(await inlineValues(trial)), ...(await valuesFiles(release, trial)).toReversed()];
}
function valuesFiles({ recipe }, trial) {
    // They are among its places, in their order.
    if ((0,render_target/* deploymentOf */.PE)(trial.target)?.valuesPlaces)
        return Promise.resolve([]);
    return Promise.all(recipe.values.flatMap((layer) => ('file' in layer ? valuesFile(layer.file, trial) : [])));
}
/** Goes on to the next source only if this one cannot be written, or serves other targets that are safe. */
async function* trySources(searches, override, trial) {
    const failures = [];
    let proof;
    for (const outcomes of searches) {
        for await (const outcome of outcomes) {
            yield outcome;
            if (outcome.status !== 'proven')
                failures.push(outcome);
            else if ((0,patch_proof/* safeWorkloadsChanged */.Cd)(outcome).every(({ target }) => target === trial.target.id))
                return (0,patch_proof/* safeWorkloadsChanged */.Cd)(outcome).length > 0 ? 'shared' : 'proven';
            else
                proof ??= outcome;
        }
        if (!proof && failures.some(({ status }) => status !== 'unwritable'))
            return failures;
    }
    if (!proof)
        return 'unwritable';
    const others = await keepOldValues(proof, override, trial);
    if (others.length > 0)
        yield await (0,search_trial/* attempt */.CD)({ ...trial, goal: proof.goal }, [...proof.edits, ...others]);
    return 'proven';
}
/** One search for each source of values, from the most specific to the chart's defaults. */
async function writeOverride(override, inline, release, trial) {
    const valuesOf = ({ value }) => (0,yaml_value/* objectAt */.lJ)(value) ?? {};
    const isUsed = (source) => Object.keys(valuesOf(source)).length > 0;
    const files = await valuesFiles(release, trial);
    const { chart } = release.recipe;
    const chartFile = 'directory' in chart ? [await valuesFile((0,paths/* childOf */.GG)(chart.directory, 'values.yaml'), trial)] : [];
    const all = [
        ...inline.filter(isUsed),
        ...files.toReversed(),
        ...inline.filter((each) => !isUsed(each)),
        ...chartFile,
    ];
    // The first that sets the key beats the rest. Anywhere else, a list would have to be copied whole.
    const last = all.findIndex(({ value }) => override.some(({ path }) => (0,yaml_value/* valueAt */.fK)(value, (0,search_trial/* upToList */.T7)(path)) !== undefined));
    const sources = last < 0 ? all : all.slice(0, last + 1);
    if (last >= 0 && isInsideList(override))
        sources.reverse();
    // An empty place, such as a new layer, may beat a file that other releases share.
    if ((0,render_target/* deploymentOf */.PE)(trial.target)?.valuesPlaces)
        sources.push(...inline.filter((each) => !isUsed(each) && !sources.includes(each)));
    const defaults = release.scopes.map((scope) => scope.defaults);
    return sources.map((source) => {
        const others = [...files, ...inline.toReversed()].filter((other) => other !== source).map(valuesOf);
        const rest = (0,helm_release/* merged */.Zu)(source === chartFile[0] ? defaults.slice(0, -1) : [...defaults, ...others]);
        const isInRest = (path) => (0,yaml_value/* valueAt */.fK)(rest, path) != null;
        return source.edit((0,kustomize_patches/* mergePatchOperations */.tG)(valuesOf(source), release.values, override, isInRest));
    });
}
/** All of a file's documents merged. The last one is edited, or the file is created. */
async function valuesFile(file, trial) {
    const last = (await (0,search_editable/* editableDocuments */.tO)(file, trial)).findLastIndex(({ value }) => (0,yaml_value/* isObject */.Gv)(value));
    return (0,search_editable/* editableDocument */.Cs)(file, Math.max(0, last), await (0,helm_release/* valuesIn */.aC)(trial.head, file), trial);
}
/** A key that `--set` or the config decides cannot be changed in a values file. */
function decidedBySet([override = []], { recipe }) {
    const decided = override.find(({ path }) => recipe.values.some((layer) => 'set' in layer && (0,yaml_value/* valueAt */.fK)((0,helm_release/* valuesOfSet */.kS)(layer.set), path) !== undefined));
    if (decided?.type !== 'set')
        return undefined;
    return (0,patch_proof/* unwritable */.mP)(`\`${(0,yaml_value/* formatPath */.jV)(decided.path)}\` is given with \`set\`, which beats every values file`, `Set it to \`${JSON.stringify(decided.value ?? null)}\` there.`);
}
/**
 * Where shared values have to change, edits that write the old ones into the values files of the safe
 * environments, so that those keep rolling. Test values are left alone.
 */
async function keepOldValues(proof, override, trial) {
    if (isInsideList(override))
        return [];
    const edits = [];
    for (const id of new Set((0,patch_proof/* safeWorkloadsChanged */.Cd)(proof).map(({ target }) => target))) {
        const target = proof.impact.targets.get(id)?.target;
        const recipe = target && (0,render_target/* releaseOf */.l7)(target);
        if (!recipe || id === trial.target.id || target.lenient !== undefined)
            continue;
        const file = recipe.values.findLast((layer) => 'file' in layer)?.file;
        if (file === undefined || proof.edits.some((edit) => edit.file === file))
            continue;
        const { values } = await (0,helm_release/* loadRelease */.U)(recipe, trial);
        const operations = override.map(({ path }) => (0,edit_operation/* set */.hZ)(path, (0,yaml_value/* valueAt */.fK)(values, path) ?? null));
        edits.push({ file, document: 0, operations });
    }
    return edits.length > MAX_OTHER_FILES ? [] : edits;
}
function isInsideList(override) {
    return override.some(({ path }) => (0,search_trial/* upToList */.T7)(path).length < path.length);
}
/** An Argo CD parameter beats all values, so a key that one sets is changed there. */
function editParameters(override, trial) {
    const [values] = (0,render_target/* deploymentOf */.PE)(trial.target)?.valuesFields ?? [];
    if (!values)
        return undefined;
    const path = [...values.path.slice(0, -1), 'parameters'];
    const parameters = (0,search_editable/* editableField */.NV)({ ...values, path, embedded: false }, trial);
    const names = (0,yaml_value/* listAt */.gT)(parameters.value).map((parameter) => (0,yaml_value/* stringAt */.bX)(parameter, 'name'));
    if (!override.some((operation) => names.includes((0,yaml_value/* formatPath */.jV)(operation.path))))
        return undefined;
    const operations = override.flatMap((operation) => {
        if (operation.type !== 'set')
            return [];
        const name = (0,yaml_value/* formatPath */.jV)(operation.path);
        const value = typeof operation.value === 'string' ? operation.value : JSON.stringify(operation.value ?? null);
        return names.includes(name)
            ? (0,edit_operation/* set */.hZ)([names.lastIndexOf(name), 'value'], value)
            : (0,edit_operation/* append */.BC)([], { name, value });
    });
    return parameters.edit(operations);
}

;// CONCATENATED MODULE: ./src/patch/helm/values/defaults.ts
// Removes a setting from a release's values, for a chart that does the right thing without it.







const MAX_TRIED = 2;
/** Tries without the settings that decide the field. True once that is proven. */
async function* searchDefaults(release, trial) {
    const defaults = (0,helm_release/* merged */.Zu)(release.scopes.map((scope) => scope.defaults));
    const sources = await givenValues(release, trial);
    const candidates = (await decidingKeys(release, trial)).flatMap((keys) => {
        const differing = keys.filter((key) => !(0,yaml_value/* sameValue */.eE)((0,yaml_value/* valueAt */.fK)(release.values, key), (0,yaml_value/* valueAt */.fK)(defaults, key)));
        const index = sources.findIndex(({ value }) => differing.some((key) => (0,yaml_value/* valueAt */.fK)(value, key) !== undefined));
        const own = differing.filter((key) => (0,yaml_value/* valueAt */.fK)(sources[index]?.value, key) !== undefined);
        return own.length > 0 ? [{ index, keys: own }] : [];
    });
    for (const { index, keys } of (0,yaml_value/* uniqueValues */.CS)(candidates).slice(0, MAX_TRIED)) {
        const restored = keys.map((key) => (0,edit_operation/* set */.hZ)(key, (0,yaml_value/* valueAt */.fK)(defaults, key)));
        if (!(await formThatSchemaAccepts(restored, release, trial)))
            continue;
        const names = keys.map((key) => `\`${(0,yaml_value/* formatPath */.jV)(key)}\``).join(' and ');
        const goal = { ...trial.goal, note: `Without ${names}, the chart does this by default.` };
        const source = (await givenValues(release, { ...trial, goal }))[index];
        let isProven = false;
        for await (const outcome of source?.edit(removalsOf(keys, source.value)) ?? []) {
            isProven ||= outcome.status === 'proven';
            yield outcome;
        }
        if (isProven)
            return true;
    }
    return false;
}
/** Groups of keys, the likeliest first: those of a condition around the field, and those that are printed in it. */
async function decidingKeys(release, trial) {
    const { object, operations } = trial;
    const field = (0,search_trial/* fieldOf */._F)(operations[0]?.path ?? []);
    const words = operations.flatMap((operation) => [
        ...operation.path
            .slice(field.length - 1)
            .filter((step) => step !== 'type')
            .map((step) => `${step}:`),
        ...(operation.type === 'set' && typeof operation.value === 'string' ? [operation.value] : []),
    ]);
    const groups = (await (0,keys/* usagesFor */.K0)(release, trial)).flatMap(({ switches, printedKeys }) => [
        ...switches
            .filter(({ text }) => words.some((word) => text.includes(word)))
            .flatMap(({ keys }) => keys.map((key) => [key])),
        (0,yaml_value/* uniqueValues */.CS)(printedKeys.filter((printed) => (0,yaml_value/* startsWith */.w1)(printed.field, field)).map(({ key }) => key)),
    ]);
    const score = ([key = []]) => (0,name_match_score/* keyMatchScore */.D)(object, key, release.values);
    return groups.filter((keys) => keys.every((key) => key.length > 0)).sort((a, b) => score(b) - score(a));
}
/** A mapping that would be left empty goes too. */
function removalsOf(keys, values) {
    const rest = keys.reduce((value, key) => (0,edit_operation/* withValue */.cO)(value, key, undefined), values);
    const isEmpty = (value) => value === undefined ||
        ((0,yaml_value/* objectAt */.lJ)(value) !== undefined && Object.values((0,yaml_value/* objectAt */.lJ)(value) ?? {}).every(isEmpty));
    const paths = keys.map((key) => (0,yaml_value/* shortestPrefix */.Lk)(key, (prefix) => isEmpty((0,yaml_value/* valueAt */.fK)(rest, prefix))));
    return (0,yaml_value/* uniqueValues */.CS)(paths).map((path) => (0,edit_operation/* set */.hZ)(path, undefined));
}

;// CONCATENATED MODULE: ./src/patch/helm/index.ts
// Finds the edit for an object that Helm renders: in the values, in a post-renderer, or in the template.















/**
 * Tries the chart's values keys; failing those, the removal of a setting, a post-renderer of the Flux object,
 * or the chart's template. A post-renderer also spares the safe workloads that share a key.
 */
async function* searchHelm(trial, recipe) {
    const { target, object, operations } = trial;
    const release = await (0,helm_release/* loadRelease */.U)(recipe, trial);
    const choices = await (0,keys/* keyChoicesFor */.F3)(release, trial);
    const failures = yield* searchValues(choices, release, trial);
    if (failures === 'proven')
        return;
    // Without its own setting an image is the chart's default, and not the old one.
    if (Array.isArray(failures) && !(0,image_settings/* imageEditOf */.D)(trial) && (yield* searchDefaults(release, trial)))
        return;
    // Flux does not deploy an edited template until the chart's version changes, so its own patches come first.
    const patchesField = (0,render_target/* deploymentOf */.PE)(target)?.patchesField;
    const patches = patchesField && (0,search_editable/* editableField */.NV)(patchesField, trial);
    if (patches)
        yield* (0,search_trial/* untilProven */.He)((0,kustomize_patches/* newPatches */.Dv)([object.name], trial), (entry) => patches.edit([(0,edit_operation/* append */.BC)([], entry)]));
    // A template edit would leave a key that works without effect.
    if (!Array.isArray(failures))
        return;
    if (!object.origin) {
        if (!patches)
            yield await postRenderAdvice(recipe, failures, trial);
        return;
    }
    const limitsEdit = await conditionalLimitsEdit(trial);
    if (limitsEdit && operations.length === 1)
        yield await (0,search_trial/* attempt */.CD)(trial, limitsEdit);
    else if (limitsEdit) {
        const earlier = [...trial.earlier, ...limitsEdit];
        if (!Array.isArray(yield* searchValues(likeliestOf(choices), release, { ...trial, earlier })))
            return;
    }
    const rest = await afterSettingType(release, trial);
    if (rest)
        yield* searchTemplates(release, rest);
    yield* searchTemplates(release, trial);
}
/**
 * The trial that is left once a values key has set the strategy's type. Many charts have a key only for that,
 * and a template edit for the limits must not override it.
 */
async function afterSettingType(release, trial) {
    const { goal, object, operations, target } = trial;
    const isType = ({ path }) => path.at(-1) === 'type';
    const [type] = operations.filter(isType);
    if (!type || target.id !== goal.target || operations.every((each) => each === type || (0,edit_operation/* isRemoval */.f)(each)))
        return undefined;
    // The template may print other limits under the new type.
    const strategy = { kind: object.kind, path: (0,search_trial/* fieldOf */._F)(type.path) };
    const remedy = { ...goal.remedy, changes: goal.remedy.changes.filter(isType) };
    const indirectFields = [...(goal.indirectFields ?? []), strategy];
    const first = { ...trial, operations: [type], goal: { ...goal, remedy, indirectFields, isPartial: true } };
    for await (const outcome of searchValues(likeliestOf(await (0,keys/* keyChoicesFor */.F3)(release, first)), release, first)) {
        if (outcome.status !== 'proven')
            continue;
        const edited = (0,lookup/* findObject */.Z)(outcome.impact.targets.get(target.id)?.objects ?? [], object) ?? object;
        const others = outcome.goal.indirectFields?.filter((field) => field !== strategy);
        return { ...trial, object: edited, earlier: outcome.edits, goal: { ...goal, indirectFields: others } };
    }
    return undefined;
}
/** For an object from kustomize's `helmCharts`, tries the values of the entry whose name matches it best. */
async function* searchHelmCharts(trial, recipe) {
    const { object } = trial;
    const score = ({ fields, recipe: { releaseName } }) => (0,name_match_score/* nameMatchScore */.J)(object, [releaseName, (0,yaml_value/* stringAt */.bX)(fields, 'name') ?? '']);
    const [entry] = (await (0,graph/* kustomizeGraph */.s)(trial.head, recipe)).charts
        .filter(({ from }) => from.file === object.origin?.file)
        .sort((a, b) => score(b) - score(a));
    if (!entry)
        return;
    const release = await (0,helm_release/* loadRelease */.U)(entry.recipe, trial);
    const choices = likeliestOf(await (0,keys/* keyChoicesFor */.F3)(release, trial));
    // kustomize merges the values itself and drops nulls, so Helm would bring the chart's default back.
    const removesNothing = (override) => override.every((each) => each.type !== 'set' || each.value != null);
    const usable = choices.map((variants) => variants.filter(removesNothing));
    const kustomization = (0,search_editable/* editableDocument */.Cs)(entry.from.file, 0, entry.from.content, trial);
    const inline = (0,search_editable/* editablePart */.mA)(kustomization, ['helmCharts', entry.index, 'valuesInline']);
    yield* searchValues(usable, release, trial, [inline]);
}
/** Only the first variant of the first choice. */
function likeliestOf(choices) {
    return choices.slice(0, 1).map((variants) => variants.slice(0, 1));
}
/** For someone else's chart in which no key works: a kustomize patch for its output, if kustomize confirms it. */
async function postRenderAdvice({ chart }, failures, trial) {
    const { object, operations } = trial;
    const field = String((0,search_trial/* fieldOf */._F)(operations[0]?.path ?? []).at(-1));
    const owner = 'name' in chart ? `the chart \`${chart.name}\`` : 'a dependency of this chart';
    const useful = failures.find(({ status }) => status === 'side-effect') ??
        failures.find(({ status }) => status !== 'no-effect');
    const keys = useful
        ? `has values for this ${field}, but ${useful.reason}`
        : failures.length > 0
            ? `renders the same ${field} with each values key that was tried`
            : `has no values key that is seen to set this ${field}`;
    const reason = `${owner} ${keys}, and its templates are not in this repository`;
    const [patch] = (0,kustomize_patches/* newPatches */.Dv)([object.name], { ...trial, siblings: [] });
    const instead = patch && (await works(patch, trial))
        ? `Ask its maintainers for a key that works, and meanwhile pass Helm's output through kustomize as a post-renderer, with:\n\n\`\`\`yaml\n${(0,style/* blockText */.dK)({ patches: [patch] }, 0)}\`\`\``
        : 'Ask its maintainers for a key that works.';
    return (0,patch_proof/* unwritable */.mP)(reason, instead);
}
async function works(patch, { object, operations, target }) {
    try {
        const patched = (0,lookup/* findObject */.Z)(await (0,helm/* postRender */.tv)([object], { patches: [patch] }, target.namespace), object);
        return (0,differences/* differingLeaves */.L)(patched?.body, (0,edit/* applyOperations */.n)(object.body, operations)).length === 0;
    }
    catch (error) {
        if (error instanceof failure/* RenderError */.vH)
            return false;
        throw error;
    }
}


/***/ })

};
