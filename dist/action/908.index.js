export const id = 908;
export const ids = [908];
export const modules = {

/***/ 7908:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  searchHelm: () => (/* binding */ searchHelm)
});

// EXTERNAL MODULE: ./src/patch/kustomize/search.ts + 4 modules
var search = __webpack_require__(9320);
// EXTERNAL MODULE: ./src/patch/helm/choices.ts + 6 modules
var helm_choices = __webpack_require__(6806);
// EXTERNAL MODULE: ./src/kubernetes/manifest.ts + 1 modules
var manifest = __webpack_require__(9512);
// EXTERNAL MODULE: ./src/render/helm/post-render.ts
var post_render = __webpack_require__(9140);
// EXTERNAL MODULE: ./src/render/rendering.ts
var rendering = __webpack_require__(2192);
// EXTERNAL MODULE: ./src/yaml/edit/edit.ts + 8 modules
var edit = __webpack_require__(2247);
// EXTERNAL MODULE: ./src/yaml/edit/style.ts
var style = __webpack_require__(6989);
// EXTERNAL MODULE: ./src/patch/differences.ts
var differences = __webpack_require__(4090);
// EXTERNAL MODULE: ./src/patch/fields.ts
var fields = __webpack_require__(4333);
// EXTERNAL MODULE: ./src/patch/kustomize/new-patch.ts
var new_patch = __webpack_require__(5763);
;// CONCATENATED MODULE: ./src/patch/helm/post-render-advice.ts








/** For someone else's chart in which no key works: a kustomize patch for its output, if kustomize confirms it. */
async function postRenderAdvice(wish, { chart }, tried) {
    const { object, operations } = wish;
    const field = String((0,fields/* fieldOf */._)(operations[0]?.path ?? []).at(-1));
    const owner = 'name' in chart ? `the chart \`${chart.name}\`` : 'a dependency of this chart';
    const failures = tried.filter((outcome) => outcome.verdict !== 'proven');
    const telling = failures.find(({ verdict }) => verdict === 'harmful') ??
        failures.find(({ verdict }) => verdict !== 'inert');
    const keys = telling
        ? `has values for this ${field}, but ${telling.reason}`
        : failures.length > 0
            ? `renders the same ${field} with each values key that was tried`
            : `has no values key that is seen to set this ${field}`;
    const reason = `${owner} ${keys}, and its templates are not in this repository`;
    const [patch] = (0,new_patch/* newPatches */.D)(object, operations, [object.name], []);
    const instead = patch && (await works(patch, wish))
        ? `Ask its maintainers for a key that works, and meanwhile pass Helm's output through kustomize as a post-renderer, with:\n\n\`\`\`yaml\n${(0,style/* blockText */.dK)({ patches: [patch] }, 0)}\`\`\``
        : 'Ask its maintainers for a key that works.';
    return { verdict: 'unwritable', reason, instead };
}
async function works(patch, { object, operations, target }) {
    try {
        const patched = (0,manifest/* findObject */.Z)(await (0,post_render/* postRender */.t)([object], { patches: [patch] }, target.namespace), object);
        return (0,differences/* differingLeaves */.Le)(patched?.body, (0,edit/* applyOperations */.n)(object.body, operations)).length === 0;
    }
    catch (error) {
        if (error instanceof rendering/* RenderError */.vH)
            return false;
        throw error;
    }
}

// EXTERNAL MODULE: ./src/repo/paths.ts
var paths = __webpack_require__(2711);
// EXTERNAL MODULE: ./src/yaml/edit/operation.ts
var edit_operation = __webpack_require__(3225);
// EXTERNAL MODULE: ./src/yaml/value.ts
var yaml_value = __webpack_require__(6202);
// EXTERNAL MODULE: ./src/patch/slot.ts
var slot = __webpack_require__(8088);
// EXTERNAL MODULE: ./src/patch/trial.ts
var patch_trial = __webpack_require__(2586);
// EXTERNAL MODULE: ./src/patch/helm/keys.ts
var keys = __webpack_require__(4423);
// EXTERNAL MODULE: ./src/patch/helm/likeness.ts
var likeness = __webpack_require__(4679);
// EXTERNAL MODULE: ./src/yaml/text.ts
var yaml_text = __webpack_require__(296);
// EXTERNAL MODULE: ./src/patch/helm/template/actions.ts
var template_actions = __webpack_require__(6369);
// EXTERNAL MODULE: ./src/patch/helm/template/outline.ts
var outline = __webpack_require__(7368);
;// CONCATENATED MODULE: ./src/patch/helm/template/layout.ts




/** The lines of one object in a template's source, and the template's blocks around them. */
class Layout {
    lines;
    offsets;
    actions;
    outline;
    constructor(lines, offsets, actions, 
    /** The object's lines, without those that hold only actions. */
    outline) {
        this.lines = lines;
        this.offsets = offsets;
        this.actions = actions;
        this.outline = outline;
    }
    /** One for each object that is of this kind, or whose kind is an action. */
    static of(text, kind) {
        const lines = (0,yaml_text/* splitLines */.uz)(text);
        let offset = 0;
        const offsets = [0, ...lines.map((line) => (offset += line.length))];
        const actions = (0,template_actions/* actionsOf */.R)(text);
        const masked = masks(text, actions).split('\n');
        const documents = [[]];
        for (const line of (0,outline/* outlineOf */.W)(masked.map((each) => (/^[\s\0]*$/.test(each) ? '' : each)))) {
            const startsAnother = line.trail.join() === 'apiVersion' && documents.at(-1)?.some(({ key }) => key === 'spec');
            if (line.rest.startsWith('---') || startsAnother)
                documents.push([]);
            documents.at(-1)?.push(line);
        }
        const isOfKind = ({ trail, rest }) => trail.join() === 'kind' && (rest.includes(kind) || rest.includes('\0'));
        const bare = lines.map((line) => line.replace(/\r?\n$/, ''));
        return documents
            .filter((outline) => outline.some(isOfKind))
            .map((outline) => new Layout(bare, offsets, actions, outline));
    }
    /** The line of a field's key. */
    find(path) {
        return this.outline.find(({ key, trail }) => key !== undefined && trail.length === path.length && (0,yaml_value/* startsWith */.w1)(trail, path));
    }
    /** The lines below a key that belong to it. */
    under(parent) {
        const after = this.outline.filter(({ index }) => index > parent.index);
        const end = after.findIndex(({ indent, trail }) => indent <= parent.indent && trail[parent.trail.length] !== '-');
        return end < 0 ? after : after.slice(0, end);
    }
    /** The template's blocks that are open where a line starts. */
    blocksAt(index) {
        return (0,template_actions/* blocksAt */.S)(this.actions, this.offsets[index] ?? Infinity);
    }
    /** The line after a field, with the actions that print into it and those that close its own blocks. */
    endOf(line) {
        const depth = this.blocksAt(line.index).length;
        let end = (this.under(line).at(-1) ?? line).index + 1;
        for (; end < this.lines.length; end++) {
            const text = this.lines[end] ?? '';
            const margin = Number(/\bn?indent\s+(\d+)/.exec(text)?.[1] ?? text.search(/\S/));
            const printsInto = /^\s*\{\{/.test(text) && margin > line.indent && this.blocksAt(end + 1).length >= depth;
            if (this.blocksAt(end).length <= depth && !printsInto)
                break;
        }
        return end;
    }
}
/** The text with every character of an action, line ends apart, as a NUL. */
function masks(text, actions) {
    const pieces = actions.map(({ start, end }, index) => text.slice(actions[index - 1]?.end ?? 0, start) + text.slice(start, end).replace(/[^\n]/g, '\0'));
    return pieces.join('') + text.slice(actions.at(-1)?.end ?? 0);
}

;// CONCATENATED MODULE: ./src/patch/helm/selector-source.ts


const SELECTOR = ['spec', 'selector', 'matchLabels'];
/**
 * An affinity term selects another workload by its labels, which often hold the release's name. So this gives
 * the function that puts that workload's own template lines in their place, to suit every release.
 */
async function borrowSelector({ operations }, siblings, head) {
    const [labels] = operations.flatMap((operation) => {
        const wanted = operation.type === 'append' && (0,yaml_value/* valueAt */.fK)(operation.item, ['labelSelector', 'matchLabels']);
        return (0,yaml_value/* isObject */.Gv)(wanted) ? [wanted] : [];
    });
    const owner = labels && siblings.find(({ body }) => (0,yaml_value/* sameValue */.eE)((0,yaml_value/* valueAt */.fK)(body, SELECTOR), labels));
    if (!labels || !owner?.origin)
        return undefined;
    const [layout] = Layout.of(await head.readText(owner.origin.file), owner.kind);
    const line = layout?.find(SELECTOR);
    if (!layout || !line)
        return undefined;
    const borrowed = layout.lines.slice(line.index, layout.endOf(line));
    return (rewrite) => {
        const at = rewrite.lines.findLastIndex((text) => text.trim() === 'matchLabels:');
        if (at < 0)
            return rewrite;
        const shift = (rewrite.lines[at] ?? '').search(/\S/) - line.indent;
        const moved = borrowed.map((text) => text
            .replace(/^ +/, (margin) => ' '.repeat(Math.max(0, margin.length + shift)))
            .replace(/(?<=\bn?indent\s+)\d+/, (width) => String(Number(width) + shift)));
        return { ...rewrite, lines: rewrite.lines.toSpliced(at, 1 + Object.keys(labels).length, ...moved) };
    };
}

;// CONCATENATED MODULE: ./src/patch/helm/template/guards.ts

const BLOCK = /^(?:else\s+)?(if|with|range)\s+(?:(\$\w+)\s*(?:,\s*(\$\w+)\s*)?:=)?(.*)$/s;
const MAX_DEPTH = 5;
/**
 * The condition under which the template mounts a claim, in terms that hold at `line`.
 * Under it, a change reaches neither other environments nor other turns of a loop.
 */
function claimGuard(layout, line) {
    const mount = layout.outline.find(({ key }) => key === 'persistentVolumeClaim') ??
        layout.outline.find(({ key }) => key === 'volumes');
    const shared = layout.blocksAt(line).length;
    const conditions = [];
    for (const block of mount ? layout.blocksAt(mount.index).slice(shared) : []) {
        const isElse = block.at(-1)?.code === 'else';
        const [, keyword, , , pipeline = ''] = BLOCK.exec(block.at(isElse ? -2 : -1)?.code ?? '') ?? [];
        const condition = pipeline.trim().replace(/\s*\n\s*/g, ' ');
        conditions.push(isElse ? `not ${grouped(condition)}` : condition);
        // From here on, the dot means something else.
        if (keyword !== 'if' && !isElse)
            break;
    }
    const distinct = [...new Set(conditions)];
    return distinct.length > 1 ? `and ${distinct.map(grouped).join(' ')}` : distinct[0];
}
/** The condition that singles out, of the loop around `line`, the turn that renders the object of this name. */
function turnGuard(layout, line, name, values) {
    const loop = layout.blocksAt(line).findLast(([opener]) => opener?.code.startsWith('range'));
    const [, keyword, first, second] = BLOCK.exec(loop?.[0]?.code ?? '') ?? [];
    if (keyword === undefined)
        return undefined;
    const fit = (turn) => turn.name.length + (name.endsWith(turn.name) ? 100 : 0);
    const [turn] = turnsIn(values, 0)
        .filter((each) => name.includes(each.name))
        .sort((a, b) => fit(b) - fit(a));
    if (!turn)
        return undefined;
    const item = second ?? first;
    const subject = turn.by === 'key' ? second && first : turn.by === 'item' ? (item ?? '.') : `${item ?? ''}.name`;
    return subject && `eq ${subject} ${JSON.stringify(turn.name)}`;
}
function turnsIn(value, depth) {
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
        ...turnsIn(child, depth + 1),
    ]);
}
function grouped(pipeline) {
    return /\s/.test(pipeline) ? `(${pipeline})` : pipeline;
}

;// CONCATENATED MODULE: ./src/patch/helm/template/rewrite.ts




/**
 * The lines to change so that the template prints a field as wanted, under a condition if one is given.
 * Undefined if the field comes from somewhere that these lines do not show.
 */
function rewrite(layout, difference, guard) {
    const { path, rendered, wanted } = difference;
    if ((0,yaml_value/* sameValue */.eE)(rendered, wanted))
        return [];
    const line = layout.find(path);
    if (!line)
        return rendered === undefined ? insertion(layout, difference, guard) : undefined;
    const [start, end] = [line.index, layout.endOf(line)];
    const lines = wanted === undefined ? [] : entryLines(layout, line.indent, path, wanted);
    const margin = ' '.repeat(line.indent);
    if (rendered === undefined) {
        // The key is there, in a block that is switched off. So the new one goes in that block's `else`.
        const isSoleBranch = layout.blocksAt(start).at(-1)?.length === 1 && /^\s*\{\{-?\s*end\b/.test(layout.lines[end] ?? '');
        const branch = `${margin}{{- else${guard === undefined ? '' : ` if ${guard}`} }}`;
        return isSoleBranch ? [{ start: end, count: 0, lines: [branch, ...lines] }] : undefined;
    }
    const isMapping = (0,yaml_value/* isObject */.Gv)(rendered) && (0,yaml_value/* isObject */.Gv)(wanted) && /^(#|\||$)/.test(line.rest);
    const onlyGrows = isMapping && Object.keys(rendered).every((key) => (0,yaml_value/* sameValue */.eE)(rendered[key], wanted[key]));
    if (isMapping && (guard === undefined || onlyGrows)) {
        const parts = Object.keys({ ...rendered, ...wanted }).map((key) => rewrite(layout, { path: [...path, key], rendered: rendered[key], wanted: wanted[key] }, guard));
        if (parts.every((part) => part !== undefined))
            return parts.flat();
    }
    if (guard === undefined)
        return [{ start, count: end - start, lines }];
    return [
        { start, count: 0, lines: [`${margin}{{- if ${guard} }}`, ...lines, `${margin}{{- else }}`] },
        { start: end, count: 0, lines: [`${margin}{{- end }}`] },
    ];
}
/** Puts limits that are always printed under the condition that the type, which a key decides, allows them. */
function conditionalLimits(layout, path) {
    const [line, type] = [layout.find(path), typeBeside(layout, path)];
    if (!line || type === undefined)
        return undefined;
    const conditions = layout.blocksAt(line.index).flat();
    if (conditions.some(({ code }) => /RollingUpdate|Recreate/.test(code)))
        return undefined;
    const margin = ' '.repeat(line.indent);
    return [
        { start: line.index, count: 0, lines: [`${margin}{{- if ne ${type} "Recreate" }}`] },
        { start: layout.endOf(line), count: 0, lines: [`${margin}{{- end }}`] },
    ];
}
/** The expression that prints the `type` next to a strategy's limits. */
function typeBeside(layout, path) {
    const line = path.at(-1) === 'rollingUpdate' ? layout.find([...path.slice(0, -1), 'type']) : undefined;
    const code = line && (0,template_actions/* actionsOf */.R)(layout.lines[line.index] ?? '').map((action) => action.code);
    return code?.length === 1 ? grouped(code.join('').replace(/\s*\|\s*s?quote$/, '')) : undefined;
}
function insertion(layout, { path, wanted }, guard) {
    const parent = layout.find(path.slice(0, -1));
    if (!parent || wanted === undefined)
        return undefined;
    const children = layout.under(parent).filter(({ trail }) => trail.length === path.length);
    const indent = children[0]?.indent ?? printedIndent(layout, parent);
    const depth = layout.blocksAt(parent.index).length;
    const sibling = children.find(({ key, index }) => (key === 'replicas' || key === 'type') && layout.blocksAt(index).length === depth);
    const start = sibling ? layout.endOf(sibling) : parent.index + 1;
    // Limits are refused beside any other type, which a user of the chart may choose.
    const type = typeBeside(layout, path);
    const isRolling = type && `eq ${type} "RollingUpdate"`;
    const condition = isRolling && guard ? `and (${isRolling}) ${grouped(guard)}` : isRolling || guard;
    const lines = entryLines(layout, indent, path, wanted);
    const margin = ' '.repeat(indent);
    return [
        {
            start,
            count: 0,
            lines: condition ? [`${margin}{{- if ${condition} }}`, ...lines, `${margin}{{- end }}`] : lines,
        },
    ];
}
/** How far in an action prints the children of a key that has no others. */
function printedIndent(layout, parent) {
    const text = layout.lines.slice(parent.index, layout.endOf(parent)).join('\n');
    return Number(/\bn?indent\s+(\d+)/.exec(text)?.[1] ?? parent.indent + stepOf(layout));
}
function entryLines(layout, indent, path, value) {
    const entry = { [String(path.at(-1))]: value };
    return (0,style/* blockText */.dK)(entry, indent, { indent: stepOf(layout), indentLists: true })
        .trimEnd()
        .split('\n');
}
function stepOf({ outline }) {
    return outline.find(({ trail }) => trail.length === 2)?.indent || 2;
}

;// CONCATENATED MODULE: ./src/patch/helm/template-search.ts













const MAX_LAYOUTS = 3;
/** Edits the template that prints the object, or the named template that it leaves that to. */
async function* searchTemplates(wish, release, trial) {
    const { object } = wish;
    const differences = differencesOf(wish);
    const borrow = await borrowSelector(wish, await trial.objectsOf(wish.target), trial.head);
    let isTried = false;
    for (const { file, layout } of await layoutsOf(wish, trial)) {
        const line = layout.find(['spec'])?.index ?? 0;
        const guards = [claimGuard(layout, line), turnGuard(layout, line, object.name, release.values)];
        for (const guard of [...guards.filter((each) => each !== undefined), undefined]) {
            const parts = differences.map((difference) => rewrite(layout, difference, guard));
            if (!parts.every((part) => part !== undefined))
                continue;
            isTried = true;
            const written = parts.flat();
            yield* (0,patch_trial/* untilProven */.He)(borrow ? [written.map(borrow), written] : [written], async function* (variant) {
                yield await trial.attempt(...variant.map((part) => ({ ...part, file })));
            });
        }
    }
    if (isTried)
        return;
    yield {
        verdict: 'unwritable',
        reason: `no values key decides this field, and \`${object.origin?.file ?? ''}\` does not write it out`,
        instead: 'Change the named template that prints it.',
    };
}
/** The edit that lets a key's Recreate through, in a template that prints the limits whatever the type. */
async function limitsRepair(wish, trial) {
    const removal = wish.operations.find((operation) => operation.type === 'set' && operation.value === undefined);
    const [first] = removal ? await layoutsOf(wish, trial) : [];
    return (first &&
        conditionalLimits(first.layout, removal?.path ?? [])?.map((part) => ({ ...part, file: first.file })));
}
async function layoutsOf({ target, object }, { head, lab }) {
    const layoutsIn = async (file) => Layout.of(await head.readText(file), object.kind).map((layout) => ({ file, layout }));
    let found = object.origin ? await layoutsIn(object.origin.file) : [];
    if (found.length === 0) {
        const inputs = await lab.workbench.renderers.inputs(head, target);
        const partials = inputs.filter((file) => (0,paths/* nameOf */.Vb)(file).startsWith('_') && head.has(file));
        found = (await Promise.all(partials.map(layoutsIn))).flat();
    }
    const score = ({ layout }) => (0,likeness/* likeness */.$)(object, layout.find(['metadata', 'name'])?.rest.split('\0') ?? []) +
        Number(layout.outline.some(({ key }) => key === 'persistentVolumeClaim'));
    return found.sort((a, b) => score(b) - score(a)).slice(0, MAX_LAYOUTS);
}
/** One for each field. In a template, YAML in a string is lines like any others. */
function differencesOf({ object, operations }) {
    let rendered = object.body;
    const unfolded = operations.flatMap((operation) => {
        if (operation.type !== 'embedded')
            return [operation];
        const inner = (0,slot/* embeddedDocuments */.XW)((0,yaml_value/* stringAt */.bX)(object.body, ...operation.path) ?? '')[operation.document];
        rendered = (0,edit_operation/* withValue */.cO)(rendered, operation.path, inner) ?? null;
        return (0,edit_operation/* under */.hG)(operation.path, operation.operations);
    });
    const wanted = (0,edit/* applyOperations */.n)(rendered, unfolded);
    // A field whose parents are missing too is added with them.
    const added = (path) => {
        const missing = path.findIndex((_, index) => (0,yaml_value/* valueAt */.fK)(rendered, path.slice(0, index + 1)) === undefined);
        return missing < 0 ? path : path.slice(0, missing + 1);
    };
    return (0,keys/* distinct */.d)(unfolded.map(({ path }) => added((0,fields/* fieldOf */._)(path)))).map((path) => ({
        path,
        rendered: (0,yaml_value/* valueAt */.fK)(rendered, path),
        wanted: (0,yaml_value/* valueAt */.fK)(wanted, path),
    }));
}

// EXTERNAL MODULE: ./src/patch/helm/values-search.ts + 3 modules
var values_search = __webpack_require__(7833);
;// CONCATENATED MODULE: ./src/patch/helm/search.ts





/** Tries the chart's values keys; failing those, a post-renderer of the Flux object, or the chart's template. */
async function* searchHelm(wish, recipe, trial) {
    const { target, object } = wish;
    const { release, choices } = await (0,helm_choices/* choicesOf */.c)(wish, recipe, trial);
    const tried = [];
    if (yield* noting((0,values_search/* searchValues */.T)(choices, target, release, trial), tried))
        return;
    // Flux does not deploy an edited template until the chart's version changes, so its own patches come first.
    const slot = target.deployer?.patchesSlot;
    if (slot)
        yield* (0,search/* addPatchToSlot */.b)(slot, wish, [object.name], trial);
    if (!object.origin) {
        if (!slot)
            yield await postRenderAdvice(wish, recipe, tried);
        return;
    }
    const repair = await limitsRepair(wish, trial);
    if (repair && wish.operations.length === 1)
        yield await trial.attempt(...repair);
    else if (repair) {
        const likeliest = choices.slice(0, 1).map((variants) => variants.slice(0, 1));
        if (yield* (0,values_search/* searchValues */.T)(likeliest, target, release, trial.joining(repair)))
            return;
    }
    yield* searchTemplates(wish, release, trial);
}
async function* noting(outcomes, notes) {
    for (;;) {
        const next = await outcomes.next();
        if (next.done)
            return next.value;
        notes.push(next.value);
        yield next.value;
    }
}


/***/ })

};
