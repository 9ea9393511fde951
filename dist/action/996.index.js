export const id = 996;
export const ids = [996];
export const modules = {

/***/ 56649:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hD: () => (/* binding */ locationOf),
/* harmony export */   j_: () => (/* binding */ diffTrees),
/* harmony export */   n_: () => (/* binding */ diffOf)
/* harmony export */ });
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77551);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37921);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64731);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40296);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39293);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16802);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32117);



const CONTEXT_LINES = 3;
const MARK = '\uFEFF';
/** How each real file of `edited` differs from `head`. */
async function diffTrees(head, edited) {
    const files = edited.changedFrom(head).filter((file) => edited.realPath(file) === file);
    const changes = files.map(async (file) => {
        const isNew = !head.has(file);
        const before = isNew ? new _yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .TextFile */ .ug(Buffer.alloc(0)) : await head.textFile(file);
        return {
            file,
            before,
            isNew,
            splices: [{ start: 0, end: before.lines.length, text: await edited.readText(file) }],
        };
    });
    return (await Promise.all(changes)).map(diffOf);
}
/** It reads only the lines that the splices cover, and their context. */
function diffOf({ file, before, isNew, splices }) {
    const { charset, byteOrderMark } = before.encoding;
    const lines = linesOf(before);
    const replacements = splices.flatMap(({ start, end, text }) => replacementsBetween(lines.slice(start, end), (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .splitLines */ .uz)(start === 0 && byteOrderMark ? MARK + text : text), start));
    const diff = { file, isUtf8: charset === 'utf8', lines, replacements, text: '' };
    if (charset.startsWith('utf16'))
        return { ...diff, obstacle: 'it is UTF-16, which git treats as binary' };
    // A patch travels as UTF-8, so it cannot quote other bytes.
    const isNotUtf8 = (line) => charset === 'latin1' && /[^\0-\x7F]/.test(line);
    // Without a line of context after it, `git apply` takes a hunk only at the end of the file.
    const needed = replacements.flatMap(({ from, to, added }) => [...lines.slice(from, to + 1), ...added]);
    if (needed.some(isNotUtf8))
        return { ...diff, obstacle: 'the lines to change are not UTF-8' };
    const showsSecret = ({ from, to }) => lines.slice(from, to + 1).some((_, offset) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .isSecretAt */ .a)(lines, from + offset));
    if (needed.some(_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .isSecretLine */ .J1) || replacements.some(showsSecret))
        return { ...diff, obstacle: 'the diff would show a line that may hold a secret' };
    const canShow = (index) => !isNotUtf8(lines[index] ?? '') && !(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .isNearSecret */ .l)(lines, index);
    return { ...diff, text: header(file, isNew) + hunks(lines, replacements, canShow) };
}
/** As git has them: the first with the byte order mark. */
const linesOf = (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__/* .memoized */ .x)(({ text, lines, encoding }) => encoding.byteOrderMark ? (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .splitLines */ .uz)(MARK + text) : lines);
function replacementsBetween(before, after, start) {
    const replacements = [];
    let at = start;
    for (const { added, removed, value, count } of (0,diff__WEBPACK_IMPORTED_MODULE_5__/* .diffArrays */ .E)(before, after)) {
        const from = at;
        if (!added)
            at += count;
        if (!added && !removed)
            continue;
        const open = replacements.at(-1)?.to === from ? replacements.pop() : undefined;
        replacements.push({
            from: open?.from ?? from,
            to: at,
            added: [...(open?.added ?? []), ...(added ? value : [])],
        });
    }
    return replacements;
}
function header(file, isNew) {
    const needsQuotes = /["\\\t\n\r]/.test(file);
    const [old = '', next = ''] = ['a', 'b'].map((side) => needsQuotes ? JSON.stringify(`${side}/${file}`) : `${side}/${file}`);
    // The tab tells where a name with spaces ends.
    const end = file.includes(' ') ? '\t' : '';
    const origin = isNew ? 'new file mode 100644\n--- /dev/null' : `--- ${old}${end}`;
    return `diff --git ${old} ${next}\n${origin}\n+++ ${next}${end}\n`;
}
function hunks(lines, replacements, canShow) {
    const spans = [];
    for (const replacement of replacements) {
        const from = replacement.from - contextLength(lines, replacement.from - 1, -1, canShow);
        const below = Math.max(1, contextLength(lines, replacement.to, 1, canShow));
        const to = Math.min(lines.length, replacement.to + below);
        const last = spans.at(-1);
        if (last && from <= last.to) {
            last.to = to;
            last.parts.push(replacement);
        }
        else
            spans.push({ from, to, parts: [replacement] });
    }
    let growth = 0;
    return spans
        .map(({ from, to, parts }) => {
        const body = parts.flatMap((part, index) => [
            ...marked('-', lines.slice(part.from, part.to)),
            ...marked('+', part.added),
            ...marked(' ', lines.slice(part.to, parts[index + 1]?.from ?? to)),
        ]);
        const grown = parts.reduce((sum, part) => sum + part.added.length - (part.to - part.from), 0);
        const title = `@@ -${extent(from, to - from)} +${extent(from + growth, to - from + grown)} @@\n`;
        growth += grown;
        return [title, ...marked(' ', lines.slice(from, parts[0]?.from)), ...body].join('');
    })
        .join('');
}
/** Context ends at the edge of the document, since the next one may be a Secret. */
function contextLength(lines, first, step, canShow) {
    for (let length = 0; length < CONTEXT_LINES; length++) {
        const index = first + length * step;
        if (lines[index] === undefined || !canShow(index))
            return length;
        if (lines[index].startsWith('---'))
            return length + 1;
    }
    return CONTEXT_LINES;
}
function marked(mark, lines) {
    return lines.map((line) => mark + (line.endsWith('\n') ? line : `${line}\n\\ No newline at end of file\n`));
}
function extent(from, length) {
    return `${length === 0 ? from : from + 1},${length}`;
}
/** The first line that a diff changes; where it only adds, the key under which the new lines go. */
function locationOf([diff]) {
    const [first] = diff?.replacements ?? [];
    if (!diff || !first)
        return { file: diff?.file ?? '', line: 1 };
    const added = insertedBy(first, diff.lines);
    const index = added ? parentLineOf(added, diff.lines, first.to) : first.from;
    return { file: diff.file, line: Math.max(1, Math.min(index + 1, diff.lines.length)) };
}
/** The new lines, if it only adds. The line before them may gain a comma or a line end. */
function insertedBy({ from, to, added }, lines) {
    if (from === to)
        return added;
    const bare = (line = '') => line.trimEnd().replace(/,$/, '');
    return to === from + 1 && added.length > 1 && bare(lines[from]) === bare(added[0])
        ? added.slice(1)
        : undefined;
}
/** The index of the key above lines that are added at `at`. For a top-level key, the start of its document. */
function parentLineOf(added, lines, at) {
    // A template's actions say nothing about nesting.
    const entriesOf = (some) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_6__/* .outlineOf */ .W)(some).filter(({ index }) => !some[index]?.trimStart().startsWith('{{'));
    const depth = Math.min(...entriesOf(added).map((line) => line.depth));
    // Upwards line by line, since one document may be a List of thousands of objects.
    let top = at;
    for (let index = at - 1; index >= 0 && !lines[index]?.startsWith('---'); index--) {
        const [entry] = entriesOf(lines.slice(index, index + 1));
        if (entry && entry.depth < depth)
            return index;
        if (entry)
            top = index;
    }
    return top;
}


/***/ }),

/***/ 67816:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AW: () => (/* binding */ withChanges),
/* harmony export */   W$: () => (/* binding */ replaceLines),
/* harmony export */   bc: () => (/* binding */ ignoreEditError),
/* harmony export */   ct: () => (/* binding */ applyEdits),
/* harmony export */   fs: () => (/* binding */ changesOf),
/* harmony export */   jA: () => (/* binding */ placementWithin)
/* harmony export */ });
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37921);
/* harmony import */ var _system_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52902);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64731);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40296);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46202);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(13225);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(420);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(58980);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(16802);
// Applies edits to the files of a tree, and shows the result as a diff that is safe to publish.



const SOPS_METADATA = /^[ \t]*"?mac"?:\s*"?ENC\[/m;
const NO_FILE = new _yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .TextFile */ .ug(Buffer.alloc(0));
const isEncrypted = (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .memoized */ .x)(({ text }) => SOPS_METADATA.test(text));
/** An edit is made again for each tree that it is part of. */
const naturalSplices = (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .memoized */ .x)(() => new Map());
/** The head with these edits made, each once. Throws an `EditError` that names the file. */
async function applyEdits(head, edits) {
    return withChanges(head, await changesOf(head, edits));
}
function withChanges(head, changes) {
    return head.with(changes.map(({ file, before: { lines, encoding }, splices }) => {
        const kept = (from = 0, to) => lines.slice(from, to).join('');
        const parts = splices.map(({ start, text }, index) => kept(splices[index - 1]?.end, start) + text);
        return [file, (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .encode */ .lF)(parts.join('') + kept(splices.at(-1)?.end), encoding)];
    }));
}
/** Makes these edits, each once, in the order of their files' names. Throws an `EditError` that names the file. */
async function changesOf(head, edits, placement) {
    const real = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .uniqueValues */ .CS)(edits.map((edit) => ({ ...edit, file: head.realPath(edit.file) })));
    const byFile = (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .sortedBy */ .VW)((0,_system_index_js__WEBPACK_IMPORTED_MODULE_4__/* .groupPairs */ .v)(real.map((edit) => [edit.file, edit])), ([file]) => file);
    const changes = byFile.map(async ([file, own]) => {
        const isNew = !head.has(file);
        const before = isNew ? NO_FILE : await head.textFile(file);
        try {
            const isChange = ({ start, end, text }) => text !== before.lines.slice(start, end).join('');
            return { file, before, isNew, splices: splicesOf(before, own, placement).filter(isChange) };
        }
        catch (error) {
            if (!(error instanceof _yaml_index_js__WEBPACK_IMPORTED_MODULE_5__/* .EditError */ .F || error instanceof _yaml_index_js__WEBPACK_IMPORTED_MODULE_6__/* .YamlError */ .Iz))
                throw error;
            const reason = error instanceof _yaml_index_js__WEBPACK_IMPORTED_MODULE_6__/* .YamlError */ .Iz ? `it is not valid YAML: ${error.message}` : error.message;
            throw new _yaml_index_js__WEBPACK_IMPORTED_MODULE_5__/* .EditError */ .F(`\`${file}\` cannot be edited: ${reason}`);
        }
    });
    return (await Promise.all(changes)).filter(({ splices }) => splices.length > 0);
}
/** For `catch`, where edits that cannot be made together are no fault. */
function ignoreEditError(error) {
    if (!(error instanceof _yaml_index_js__WEBPACK_IMPORTED_MODULE_5__/* .EditError */ .F))
        throw error;
}
function splicesOf(file, edits, placement) {
    if (isEncrypted(file))
        throw new _yaml_index_js__WEBPACK_IMPORTED_MODULE_5__/* .EditError */ .F('it is encrypted with SOPS');
    const inLines = edits.filter((edit) => 'lines' in edit);
    const inDocuments = edits.filter((edit) => 'document' in edit);
    if (inLines.length > 0) {
        const text = inDocuments.reduce((edited, edit) => editText(edited, edit, 0, placement), replaceLines(file.text, inLines));
        return [{ start: 0, end: file.lines.length, text }];
    }
    const byDocument = [...(0,_system_index_js__WEBPACK_IMPORTED_MODULE_4__/* .groupPairs */ .v)(inDocuments.map((edit) => [edit.document, edit]))];
    return byDocument
        .sort(([one], [other]) => one - other)
        .flatMap(([document, own]) => {
        const parts = byItem(file, document, own) ?? [{ part: file.document(document), edits: own }];
        return parts.map(({ part, edits: some }) => {
            const make = () => spliceOf(part, some, placement);
            return placement || file === NO_FILE
                ? make()
                : (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .cached */ .PO)(naturalSplices(file), JSON.stringify([part?.start, some]), make);
        });
    });
}
/** The edits of each object of a List, unless one lies outside them. Editing the whole List for each is quadratic. */
function byItem(file, document, edits) {
    const items = new Map();
    for (const edit of edits) {
        for (const operation of edit.operations) {
            const item = file.item(document, operation.path);
            if (!item)
                return undefined;
            const operations = [{ ...operation, path: (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .pathInItem */ .w4)(operation.path) }];
            (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .cached */ .PO)(items, item.start, () => ({ part: item, edits: [] })).edits.push({ ...edit, operations });
        }
    }
    return [...items.values()].sort((a, b) => a.part.start - b.part.start);
}
function spliceOf(part, edits, placement) {
    if (!part)
        throw new _yaml_index_js__WEBPACK_IMPORTED_MODULE_5__/* .EditError */ .F('the document is not there');
    const item = { opening: '', closing: '', ...part };
    const edit = (text, each) => editText(text, { ...each, document: 0 }, (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .linesAbove */ .zz)(item), placement);
    const text = edits.reduce(edit, part.text);
    return {
        start: part.start,
        end: part.end,
        text: text.slice(item.opening.length, text.length - item.closing.length),
    };
}
/** `text` starts this many lines down in its file. */
function editText(text, { document, operations, keepAliasValues }, offset, placement = naturalPlacement) {
    return (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_7__/* .editYaml */ .a)(text, document, operations, {
        placement: (point) => placement({ ...point, line: point.line + offset }),
        keepAliasValues,
    });
}
function replaceLines(text, edits) {
    const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
    const isEnded = text.endsWith('\n');
    const lines = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .splitLines */ .uz)(isEnded ? text : text + lineEnd);
    let limit = lines.length;
    // From the bottom up, so that the line numbers of the head stay true.
    for (const edit of edits.toSorted((a, b) => b.start - a.start || b.count - a.count)) {
        if (edit.start + edit.count > limit)
            throw new _yaml_index_js__WEBPACK_IMPORTED_MODULE_5__/* .EditError */ .F('two fixes change the same lines');
        lines.splice(edit.start, edit.count, ...edit.lines.map((line) => line + lineEnd));
        limit = edit.start;
    }
    return isEnded ? lines.join('') : lines.join('').slice(0, -lineEnd.length);
}
/** Where people write these keys: after, or else before, one of the others. */
const USUAL_NEIGHBOURS = {
    strategy: { after: ['replicas', 'replicaCount'], before: ['selector', 'template', 'containers'] },
    type: { after: [], before: ['rollingUpdate', 'rollingParams'] },
    maxSurge: { after: [], before: ['maxUnavailable', 'steps'] },
    maxUnavailable: { after: ['maxSurge'], before: [] },
    affinity: { after: [], before: ['initContainers', 'containers'] },
};
/** Puts a key where people would, unless the diff would then have to show a secret. */
function naturalPlacement({ key = '', previousKey = '', nextKey = '', lineText }) {
    const usual = Object.hasOwn(USUAL_NEIGHBOURS, key) ? USUAL_NEIGHBOURS[key] : undefined;
    const distance = usual?.after.includes(previousKey) ? 0 : usual?.before.includes(nextKey) ? 1 : 2;
    // The diff must show the next line, and rewrite it if it is the last and has no line end.
    const isAwkward = /[^\0-\x7F]|[^\n]$/.test(lineText);
    return distance + ((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_8__/* .isSecretLine */ .J1)(lineText) ? 100 : 0) + (isAwkward ? 3 : 0);
}
/** Prefers the insertion points that touch a line of the range. */
function placementWithin({ start, end }) {
    return (point) => (point.line >= start && point.line <= end + 1 ? 0 : 1000) + naturalPlacement(point);
}


/***/ }),

/***/ 10916:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dv: () => (/* binding */ newPatches),
/* harmony export */   bn: () => (/* binding */ editPatch),
/* harmony export */   gr: () => (/* binding */ patchSets),
/* harmony export */   tG: () => (/* binding */ mergePatchOperations)
/* harmony export */ });
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58980);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76989);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46202);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13225);
/* harmony import */ var _search_trial_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5615);


/**
 * Entries for a `patches` list that do these operations to the object, best first.
 * `names` are what it may be called when the list is applied.
 */
function newPatches(names, { object, operations, siblings }) {
    const { apiVersion, kind, namespace, body } = object;
    const isNameShared = siblings.some((other) => other.kind === kind && other.name === object.name && other.namespace !== namespace);
    return [...new Set(names)].flatMap((name) => {
        // A target's name is a regular expression.
        const target = {
            kind,
            name: name.replace(/[$^*+?()[\]{}|\\]/g, '[$&]'),
            ...(isNameShared && { namespace }),
        };
        const start = { apiVersion, kind, metadata: { name } };
        const merge = mergePatchOperations(start, body, operations, () => true);
        const forms = [(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .applyOperations */ .n)(start, merge), jsonPatchSteps(body, operations)];
        if (!operations.every((operation) => suitsMerge(body, operation)))
            forms.reverse();
        return forms.map((patch) => ({ target, patch: (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .blockText */ .dK)(patch, 0) }));
    });
}
/** A merge patch reads best, but cannot write a null, and would have to repeat a list that it adds to. */
function suitsMerge(body, operation) {
    if (operation.type === 'set' && operation.value === null)
        return false;
    return !Array.isArray((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(body, (0,_search_trial_js__WEBPACK_IMPORTED_MODULE_3__/* .upToList */ .T7)(operation.path)));
}
/** Whether a strategic-merge or JSON 6902 patch writes this field or a part of it. */
function patchSets(patch, path) {
    if (!Array.isArray(patch))
        return (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(patch, path) !== undefined;
    return patch.some((step) => {
        const own = pathOfStep(step);
        return ((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .startsWith */ .w1)(own, path) ||
            ((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .startsWith */ .w1)(path, own) && (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(step, ['value', ...path.slice(own.length)]) !== undefined));
    });
}
/** Changes an existing patch of either format, so that it makes the wanted edit too. */
function editPatch({ value, edit }, base, { object, operations }) {
    const variant = (isInInput) => Array.isArray(value)
        ? jsonPatchOperations(value, object.body, operations, isInInput)
        : mergePatchOperations(value, object.body, operations, isInInput);
    const isInBase = (path) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(base, path) != null;
    // Another patch may set or remove what the base does not show.
    return (0,_search_trial_js__WEBPACK_IMPORTED_MODULE_3__/* .untilProven */ .He)((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .uniqueValues */ .CS)([variant(isInBase), variant((path) => !isInBase(path))]), edit);
}
/**
 * What to do to a strategic-merge patch so that it does these operations to the rendered object.
 * A field to remove is set to null if the patch's input has it, and is otherwise only taken out of the patch.
 */
function mergePatchOperations(patch, rendered, operations, isInInput) {
    const wanted = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .applyOperations */ .n)(rendered, operations);
    return operations.flatMap((operation) => {
        const { path } = operation;
        if ((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_4__/* .isRemoval */ .f)(operation)) {
            if ((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(rendered, path) == null && (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(patch, path) === undefined)
                return [];
            const replaces = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(patch, [...path.slice(0, -1), '$patch']) === 'replace';
            const isOnlyHere = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(patch, path) !== undefined && (replaces || !isInInput(path));
            return (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_4__/* .set */ .hZ)(path, isOnlyHere ? undefined : null);
        }
        const whole = (0,_search_trial_js__WEBPACK_IMPORTED_MODULE_3__/* .upToList */ .T7)(path);
        const isPlainSet = operation.type === 'set' && whole.length === path.length;
        return isPlainSet || (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(patch, whole) !== undefined ? operation : (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_4__/* .set */ .hZ)(whole, (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(wanted, whole));
    });
}
/** The steps of a JSON 6902 patch that does these operations to the rendered object. */
function jsonPatchSteps(rendered, operations) {
    const wanted = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .applyOperations */ .n)(rendered, operations);
    const steps = operations.flatMap((operation) => {
        const { path } = operation;
        const exists = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(rendered, path) != null;
        if ((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(wanted, path) === undefined)
            return exists ? [{ op: 'remove', path: (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .formatPointer */ .$2)(path) }] : [];
        if (operation.type === 'append' && exists)
            return [{ op: 'add', path: (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .formatPointer */ .$2)([...path, '-']), value: operation.item }];
        // "add" needs the parent to exist.
        const added = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .shortestPrefix */ .Lk)(path, (prefix) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(rendered, prefix) == null);
        return [{ op: exists ? 'replace' : 'add', path: (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .formatPointer */ .$2)(added), value: (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(wanted, added) }];
    });
    return (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .uniqueValues */ .CS)(steps);
}
/** What to do to a JSON 6902 patch so that it does these operations too. Steps that set the field are changed. */
function jsonPatchOperations(steps, rendered, operations, isInInput) {
    const setting = steps.flatMap((step, index) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(step, ['value']) === undefined || (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .stringAt */ .bX)(step, 'op') === 'test'
        ? []
        : [{ index, path: pathOfStep(step) }]);
    const inPlace = [];
    const needless = [];
    const rest = [];
    for (const operation of operations) {
        const { path } = operation;
        const removes = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_4__/* .isRemoval */ .f)(operation);
        const holder = setting.findLast((step) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .startsWith */ .w1)(path, step.path) && !(removes && step.path.length === path.length));
        const within = removes ? setting.filter((step) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .startsWith */ .w1)(step.path, path)) : [];
        needless.push(...within.map(({ index }) => index));
        if (holder)
            inPlace.push({ ...operation, path: [holder.index, 'value', ...path.slice(holder.path.length)] });
        else if (within.length === 0 || isInInput(path))
            rest.push(operation);
    }
    return [
        ...inPlace,
        ...jsonPatchSteps(rendered, rest).map((item) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_4__/* .append */ .BC)([], item)),
        ...needless.sort((a, b) => b - a).map((index) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_4__/* .set */ .hZ)([index], undefined)),
    ];
}
function pathOfStep(step) {
    return (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .parsePointer */ .vp)((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .stringAt */ .bX)(step, 'path') ?? '');
}


/***/ }),

/***/ 62937:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D7: () => (/* binding */ objectIn),
/* harmony export */   HE: () => (/* binding */ hasChange),
/* harmony export */   Is: () => (/* binding */ findingsOn),
/* harmony export */   Le: () => (/* binding */ differingLeaves),
/* harmony export */   OC: () => (/* binding */ isSameFinding),
/* harmony export */   f6: () => (/* binding */ workloadKey),
/* harmony export */   oA: () => (/* binding */ fallbackFor),
/* harmony export */   qM: () => (/* binding */ impactOfEffects),
/* harmony export */   v8: () => (/* binding */ describeObject)
/* harmony export */ });
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35132);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37921);
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32221);
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10281);
/* harmony import */ var _system_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52902);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(46202);




function workloadKey(target, workload) {
    return `${target}\0${(0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(workload)}`;
}
const findingsByWorkload = (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .memoized */ .x)((findings) => (0,_system_index_js__WEBPACK_IMPORTED_MODULE_2__/* .groupPairs */ .v)(findings.map((finding) => [(0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(finding.workload), finding])));
function findingsOn({ findings }, workload) {
    return findingsByWorkload(findings).get((0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(workload)) ?? [];
}
/** As `findObject`, through an index, since each finding asks. */
function objectIn(objects, ref) {
    return (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .withKey */ .iC)(objects, (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(ref)).at(-1);
}
function describeObject({ kind, namespace, name }) {
    return `${kind} \`${namespace}/${name}\``;
}
function isSameFinding(one, other) {
    const sharesClaim = one.claims.length === 0 || one.claims.some((claim) => other.claims.includes(claim));
    return one.rule === other.rule && (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(one.workload) === (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(other.workload) && sharesClaim;
}
/** What to try if none of a finding's remedies is proven. */
function fallbackFor({ workload, remedies }, { objects }) {
    const manifest = objectIn(objects, workload);
    return manifest && (0,_rules_index_js__WEBPACK_IMPORTED_MODULE_3__/* .fallbackRemedy */ .Di)(remedies, manifest);
}
function impactOfEffects(effects) {
    const compared = effects.flatMap(({ head, edited }) => edited ? { id: head.target.id, head, edited } : []);
    const improvements = compared.flatMap(({ id, head, edited }) => unmatched(head, edited).map((finding) => {
        const { workload, remedies } = finding;
        const isMade = (remedy) => remedy?.changes.every((change) => hasChange(edited.objects, change)) ?? false;
        const key = workloadKey(id, workload);
        if (remedies.length === 0 || remedies.some(isMade))
            return [key, 'remedy'];
        return [key, isMade(fallbackFor(finding, head)) ? 'fallback' : 'other'];
    }));
    return {
        targets: new Map(compared.map(({ id, edited }) => [id, edited])),
        changes: compared
            .filter(({ head, edited }) => head.rendered === edited.rendered)
            .flatMap(({ id, head, edited }) => changedObjects(head.objects, edited.objects).map((change) => ({ ...change, target: id }))),
        improved: (0,_system_index_js__WEBPACK_IMPORTED_MODULE_2__/* .groupPairs */ .v)(improvements),
        regression: effects.map(regressionIn).find((regression) => regression !== undefined),
    };
}
function regressionIn({ head, edited }) {
    const target = `\`${head.target.id}\``;
    if (!edited || (head.rendered && !edited.rendered))
        return `${target} would no longer render`;
    const fresh = unmatched(edited, head).find(({ severity }) => severity !== 'notice');
    return (fresh && `${describeObject(fresh.workload)} in ${target} would get a \`${fresh.rule}\` ${fresh.severity}`);
}
/** The findings that the other side lacks, or has only at a lesser severity. */
function unmatched({ findings }, others) {
    const rank = ({ severity }) => _rules_index_js__WEBPACK_IMPORTED_MODULE_4__/* .SEVERITIES */ .o.indexOf(severity);
    return findings.filter((finding) => !findingsOn(others, finding.workload).some((other) => isSameFinding(finding, other) && rank(other) <= rank(finding)));
}
const CHECKSUM = /[0-9a-f]{32,}/g;
/** The hash that a kustomize generator, or a chart, puts at the end of a name. */
const NAME_HASH = /-[a-z0-9]{5,}$/;
/** What an edit changed, without fields that differ on every render and hashes over the edited values. */
function changedObjects(before, after) {
    const { pairs, unpaired } = pairUp(before, after);
    const renames = new Map(pairs
        .filter(([old, next]) => old.name.replace(NAME_HASH, '') === next.name.replace(NAME_HASH, ''))
        .map(([old, next]) => [old.name, next.name]));
    const changes = pairs.map(([old, next]) => {
        const volatile = [...(old.volatile ?? []), ...(next.volatile ?? [])];
        const paths = differingLeaves(old.body, next.body).filter((path) => {
            if (volatile.some((field) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_5__/* .startsWith */ .w1)(path, field.path)))
                return false;
            const [was, is] = [(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_5__/* .valueAt */ .fK)(old.body, path), (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_5__/* .valueAt */ .fK)(next.body, path)];
            if (typeof was !== 'string' || typeof is !== 'string')
                return true;
            return renames.get(was) !== is && !isChecksumChange(path, was, is);
        });
        return { object: old, paths };
    });
    return [
        ...changes.filter(({ paths }) => paths.length > 0),
        ...unpaired.map((object) => ({ object, paths: [[]] })),
    ];
}
/** Whether rendered objects have a field as the change asks. */
function hasChange(objects, { object, path, value }) {
    const found = objectIn(objects, object);
    return found !== undefined && differingLeaves((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_5__/* .valueAt */ .fK)(found.body, path), value).length === 0;
}
/** The leaves at which two values differ. Null counts as absent; with one replica, 0% is 0 and 100% is 1. */
function differingLeaves(left, right) {
    const normal = (value) => value === '0%' ? 0 : value === '100%' ? 1 : (value ?? null);
    return (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_5__/* .differingPaths */ .Zk)(left, right).flatMap((path) => {
        const [one, other] = [normal((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_5__/* .valueAt */ .fK)(left, path)), normal((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_5__/* .valueAt */ .fK)(right, path))];
        if (one === other)
            return [];
        // A mapping or list that only one side has differs in each of its own leaves.
        const whole = one === null ? other : other === null ? one : undefined;
        if (typeof whole !== 'object' || Object.keys(whole ?? {}).length === 0)
            return [path];
        return differingLeaves(whole, Array.isArray(whole) ? [] : {}).map((leaf) => [...path, ...leaf]);
    });
}
function isChecksumChange(path, was, is) {
    const key = String(path.at(-1));
    if (path.includes('metadata') && /checksum|hash|digest/i.test(key))
        return true;
    return key !== 'image' && was.replace(CHECKSUM, '') === is.replace(CHECKSUM, '');
}
/** Pairs objects by identity, and those left over by kind, in order: their names may be hashed or random. */
function pairUp(before, after) {
    const pairs = [];
    let [olds, nexts] = [before, after];
    const identities = [
        _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN,
        (object) => (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(object).replace(NAME_HASH, ''),
        ({ kind }) => kind,
    ];
    for (const identify of identities) {
        const waiting = (0,_system_index_js__WEBPACK_IMPORTED_MODULE_2__/* .groupPairs */ .v)(nexts.map((next) => [identify(next), next]));
        olds = olds.filter((old) => {
            const next = waiting.get(identify(old))?.shift();
            if (next)
                pairs.push([old, next]);
            return !next;
        });
        nexts = [...waiting.values()].flat();
    }
    return { pairs, unpaired: [...olds, ...nexts] };
}


/***/ }),

/***/ 42847:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cd: () => (/* binding */ safeWorkloadsChanged),
/* harmony export */   gY: () => (/* binding */ sideEffectOf),
/* harmony export */   mP: () => (/* binding */ unwritable),
/* harmony export */   qW: () => (/* binding */ judgeEdit)
/* harmony export */ });
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46202);
/* harmony import */ var _impact_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62937);


function unwritable(reason, instead) {
    return { status: 'unwritable', reason, instead };
}
/** Compares what an edit did with its goal. */
function judgeEdit({ goal, edits, files }, impact) {
    const { changes } = goal.remedy;
    const after = impact.targets.get(goal.target);
    const missed = changes.find((change) => !(0,_impact_js__WEBPACK_IMPORTED_MODULE_0__/* .hasChange */ .HE)(after?.objects ?? [], change));
    if (missed) {
        if (after?.rendered === false && !goal.isPartial && impact.regression !== undefined) {
            return { status: 'side-effect', reason: impact.regression, impact };
        }
        const key = (0,_impact_js__WEBPACK_IMPORTED_MODULE_0__/* .workloadKey */ .f6)(goal.target, missed.object);
        const isChanged = impact.changes.some(({ target, object }) => (0,_impact_js__WEBPACK_IMPORTED_MODULE_0__/* .workloadKey */ .f6)(target, object) === key);
        const reason = `none of the edits that were tried ${missed.value === undefined ? 'removes' : 'decides'} \`${(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .formatPath */ .jV)(missed.path)}\``;
        return { status: isChanged ? 'wrong-effect' : 'no-effect', reason, impact };
    }
    const sideEffect = sideEffectOf(impact, [goal]);
    if (sideEffect !== undefined)
        return { status: 'side-effect', reason: sideEffect, impact };
    const named = new Set(changes.map(({ object }) => (0,_impact_js__WEBPACK_IMPORTED_MODULE_0__/* .workloadKey */ .f6)(goal.target, object)));
    const otherWorkloads = [];
    for (const { target, object } of impact.changes) {
        const key = (0,_impact_js__WEBPACK_IMPORTED_MODULE_0__/* .workloadKey */ .f6)(target, object);
        if (named.has(key) || goal.indirectFields?.some(({ kind }) => kind === object.kind))
            continue;
        const given = impact.improved.get(key) ?? [];
        if (given.some((fix) => fix !== 'remedy') && !(goal.isFallback && given.includes('fallback'))) {
            const reason = `the edit would also change ${(0,_impact_js__WEBPACK_IMPORTED_MODULE_0__/* .describeObject */ .v8)(object)} in \`${target}\`, which needs another fix`;
            return { status: 'side-effect', reason, impact };
        }
        otherWorkloads.push({ target, workload: object, isSafe: given.length === 0 });
    }
    return { status: 'proven', goal, edits, files, impact, otherWorkloads };
}
/** What is wrong, if anything, with an edit that must remove these goals' findings and change only their fields. */
function sideEffectOf(impact, goals) {
    const complete = goals.filter(({ isPartial }) => !isPartial);
    if (complete.length > 0 && impact.regression !== undefined)
        return impact.regression;
    const allowedFields = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .uniqueValues */ .CS)(goals.flatMap(({ remedy, indirectFields = [] }) => [
        ...remedy.changes.map(({ object, path }) => ({ kind: object.kind, path })),
        ...indirectFields,
    ]));
    for (const { target, object, paths } of impact.changes) {
        const unexpected = paths.find((path) => !allowedFields.some((allowed) => allowed.kind === object.kind && (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .startsWith */ .w1)(path, allowed.path)) &&
            !spellsOutDefault(impact, target, object, path));
        if (!unexpected)
            continue;
        const what = unexpected.length > 0
            ? `\`${(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .formatPath */ .jV)(unexpected)}\` of ${(0,_impact_js__WEBPACK_IMPORTED_MODULE_0__/* .describeObject */ .v8)(object)}`
            : `whether ${(0,_impact_js__WEBPACK_IMPORTED_MODULE_0__/* .describeObject */ .v8)(object)} exists`;
        return `the edit would also change ${what} in \`${target}\``;
    }
    const unfixed = complete.find(({ target, finding }) => {
        const after = impact.targets.get(target);
        const remaining = after ? (0,_impact_js__WEBPACK_IMPORTED_MODULE_0__/* .findingsOn */ .Is)(after, finding.workload) : [finding];
        return remaining.some((other) => other.severity !== 'notice' && (0,_impact_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameFinding */ .OC)(finding, other));
    });
    return unfixed && 'the finding would remain after the edit';
}
/** A chart may print the default type along with the limits. */
function spellsOutDefault(impact, target, object, path) {
    if ((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .formatPath */ .jV)(path) !== 'spec.strategy.type' || (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(object.body, path) != null)
        return false;
    return (0,_impact_js__WEBPACK_IMPORTED_MODULE_0__/* .hasChange */ .HE)(impact.targets.get(target)?.objects ?? [], { object, path, value: 'RollingUpdate' });
}
function safeWorkloadsChanged({ otherWorkloads }) {
    return otherWorkloads.filter(({ isSafe }) => isSafe);
}


/***/ }),

/***/ 28827:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   At: () => (/* binding */ editablesInString),
/* harmony export */   Cs: () => (/* binding */ editableDocument),
/* harmony export */   NV: () => (/* binding */ editableField),
/* harmony export */   Os: () => (/* binding */ editableSource),
/* harmony export */   mA: () => (/* binding */ editablePart),
/* harmony export */   tO: () => (/* binding */ editableDocuments)
/* harmony export */ });
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(35132);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88958);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74284);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46202);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(13225);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(42523);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(58980);
/* harmony import */ var _proof_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42847);
/* harmony import */ var _trial_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5615);





const ALIAS = /[\s[{,]\*[\w-]/;
function editableDocument(file, document, value, trial) {
    return {
        value,
        file,
        // An edit of anchored text changes its aliases too, which may be right or wrong. So it is tried both ways.
        async *edit(operations) {
            const outcome = await (0,_trial_js__WEBPACK_IMPORTED_MODULE_0__/* .attempt */ .CD)(trial, [{ file, document, operations }]);
            yield outcome;
            if (outcome.status === 'proven' && (0,_proof_index_js__WEBPACK_IMPORTED_MODULE_1__/* .safeWorkloadsChanged */ .Cd)(outcome).length === 0)
                return;
            if (!trial.head.has(file) || !ALIAS.test((await trial.head.textFile(file)).text))
                return;
            yield await (0,_trial_js__WEBPACK_IMPORTED_MODULE_0__/* .attempt */ .CD)(trial, [{ file, document, operations, keepAliasValues: true }]);
        },
    };
}
/** None if there is no such file. */
async function editableDocuments(file, trial) {
    const documents = trial.head.has(file) ? await (0,_render_index_js__WEBPACK_IMPORTED_MODULE_2__/* .documentsOf */ .uo)(trial.head, file) : [];
    return documents.map((value, document) => editableDocument(file, document, value, trial));
}
/** The trial's object as it is written, before any patch. */
async function editableSource(trial) {
    const source = await (0,_render_index_js__WEBPACK_IMPORTED_MODULE_3__/* .findSource */ .T)(trial.head, trial.object);
    if (!source || !trial.head.has(source.file))
        return undefined;
    const { file, document, path } = source;
    const value = (await (0,_render_index_js__WEBPACK_IMPORTED_MODULE_2__/* .documentsOf */ .uo)(trial.head, file))[document];
    return value === undefined ? undefined : editablePart(editableDocument(file, document, value, trial), path);
}
function editablePart({ value, file, edit }, path) {
    return { value: (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(value, path) ?? null, file, edit: (operations) => edit((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_5__/* .under */ .hG)(path, operations)) };
}
/** A field of a Flux or Argo CD object. It is edited by a search in the target that renders that object. */
function editableField({ target, object, path, embedded }, trial) {
    const value = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(object.body, path);
    return {
        value: (embedded && typeof value === 'string' ? (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_6__/* .documentsIfValid */ .iq)(value)?.[0] : value) ?? null,
        async *edit(inner) {
            const parent = await trial.evaluator.judged(target);
            // A diff of a Secret would publish it.
            if (!parent || object.kind === 'Secret')
                return;
            const operations = embedded
                ? [{ type: 'embedded', path, document: 0, operations: inner }]
                : (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_5__/* .under */ .hG)(path, inner);
            const fields = operations.map((operation) => ({ kind: object.kind, path: operation.path }));
            const goal = { ...trial.goal, indirectFields: [...(trial.goal.indirectFields ?? []), ...fields] };
            const outer = { ...trial, target: parent.target, siblings: parent.objects, object, operations, goal };
            for await (const outcome of trial.search(outer)) {
                yield outcome;
                if (outcome.status !== 'proven' && failsWhereverWritten(outcome, outer))
                    return;
            }
        },
    };
}
/** If the object got just what was asked, then the value is at fault, and another file would do no better. */
function failsWhereverWritten({ status, impact }, { target, object, operations, goal }) {
    const edited = (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_7__/* .findObject */ .Z)(impact?.targets.get(target.id)?.objects ?? [], object);
    if (!impact || !edited || !(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_4__/* .sameValue */ .eE)(edited.body, (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_8__/* .applyOperations */ .n)(object.body, operations)))
        return false;
    return (status !== 'side-effect' ||
        impact.changes.every((change) => change.target === goal.target ||
            (change.target === target.id && (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_7__/* .keyOf */ .TN)(change.object) === (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_7__/* .keyOf */ .TN)(object))));
}
/** The mappings and lists that a string inside `holder` has as YAML. */
function editablesInString(holder, path) {
    return ((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_6__/* .documentsIfValid */ .iq)((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_4__/* .stringAt */ .bX)(holder.value, ...path) ?? '') ?? [])
        .map((value, document) => ({
        value,
        file: holder.file,
        edit: (operations) => holder.edit([{ type: 'embedded', path, document, operations }]),
    }))
        .filter(({ value }) => typeof value === 'object');
}


/***/ }),

/***/ 49164:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  u: () => (/* binding */ fixContextFor),
  z: () => (/* binding */ prove)
});

// EXTERNAL MODULE: ./src/kubernetes/objects/lookup.ts
var lookup = __webpack_require__(37921);
// EXTERNAL MODULE: ./src/kubernetes/objects/index.ts + 1 modules
var objects = __webpack_require__(35132);
// EXTERNAL MODULE: ./src/kubernetes/objects/unknown.ts
var unknown = __webpack_require__(83669);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/yaml/value.ts
var yaml_value = __webpack_require__(46202);
// EXTERNAL MODULE: ./src/yaml/edit/operation.ts
var operation = __webpack_require__(13225);
// EXTERNAL MODULE: ./src/patch/edits/index.ts
var edits = __webpack_require__(67816);
// EXTERNAL MODULE: ./src/repo/paths.ts
var paths = __webpack_require__(2711);
// EXTERNAL MODULE: ./src/patch/proof/impact.ts
var impact = __webpack_require__(62937);
// EXTERNAL MODULE: ./src/patch/search/editable.ts
var editable = __webpack_require__(28827);
// EXTERNAL MODULE: ./src/patch/search/trial.ts
var search_trial = __webpack_require__(5615);
// EXTERNAL MODULE: ./src/render/kustomize/graph.ts + 3 modules
var graph = __webpack_require__(20265);
// EXTERNAL MODULE: ./src/render/kustomize/kustomization.ts
var kustomization = __webpack_require__(74405);
;// CONCATENATED MODULE: ./src/patch/kustomize/kustomizations.ts




/** The kustomization files behind a recipe, roughly the last applied first: its own, components, bases. */
async function writtenKustomizations(recipe, trial) {
    const written = [];
    for (const { directory, file } of (await (0,graph/* kustomizeGraph */.s)(trial.head, recipe)).kustomizations) {
        const documents = await (0,editable/* editableDocuments */.tO)(file, trial);
        const own = documents.find(({ value }) => (0,yaml_value/* isObject */.Gv)(value));
        if (own)
            written.push({ ...own, directory, file, document: documents.indexOf(own) });
    }
    const rank = ({ directory, value }) => directory === recipe.directory ? 0 : (0,yaml_value/* stringAt */.bX)(value, 'kind') === 'Component' ? 1 : 2;
    return written.sort((a, b) => rank(a) - rank(b));
}
/** An object's name as each kustomization in turn sees it: its patches come before its own prefix and suffix. */
function earlierNames(name, kustomizations) {
    let current = name;
    return kustomizations.map((content) => {
        const [prefix = '', suffix = ''] = [(0,yaml_value/* stringAt */.bX)(content, 'namePrefix'), (0,yaml_value/* stringAt */.bX)(content, 'nameSuffix')];
        if (current.startsWith(prefix) && current.endsWith(suffix)) {
            current = current.slice(prefix.length, current.length - suffix.length);
        }
        return current;
    });
}
/** In the order in which kustomize applies them; `transformers` come after. */
const PATCH_LISTS = ['patchesStrategicMerge', 'patches', 'patchesJson6902'];
/** Where an entry, or the configuration of a built-in patch transformer, has a patch or its file name. */
const PATCH_KEYS = ['path', 'patch', 'jsonOp', 'patches'];
/** A kustomization's patches, the last applied first. */
async function patchesOf(own, trial) {
    const documentsAt = async (holder, path) => {
        const text = (0,yaml_value/* stringAt */.bX)(holder.value, ...path);
        if (text === undefined)
            return [];
        const named = (0,kustomization/* isInline */.mO)(text) ? undefined : (0,paths/* resolveWithin */.s5)(own.directory, text);
        if (named === undefined || !trial.head.has(named))
            return (0,editable/* editablesInString */.At)(holder, path);
        return (0,editable/* editableDocuments */.tO)(named, trial);
    };
    const patchesAt = async (holder, at) => {
        const paths = [at, ...PATCH_KEYS.map((key) => [...at, key]), ...itemPaths(holder, [...at, 'paths'])];
        const found = await Promise.all(paths.map((path) => documentsAt(holder, path)));
        return withTarget(found.flat(), holder, at);
    };
    const plugins = await Promise.all(itemPaths(own, ['transformers']).map((path) => documentsAt(own, path)));
    const patches = await Promise.all([
        ...PATCH_LISTS.flatMap((list) => itemPaths(own, [list])).map((path) => patchesAt(own, path)),
        ...plugins
            .flat()
            .filter(({ value }) => /^Patch\w*Transformer$/.test((0,yaml_value/* stringAt */.bX)(value, 'kind') ?? ''))
            .map((plugin) => patchesAt(plugin, [])),
    ]);
    return patches.flat().reverse();
}
/** The patches in the list of a Flux or Argo CD object, the last applied first. */
function patchesIn(list) {
    return itemPaths(list, [])
        .flatMap((at) => withTarget((0,editable/* editablesInString */.At)(list, [...at, 'patch']), list, at))
        .reverse();
}
function withTarget(patches, holder, at) {
    return patches.map((patch) => ({ ...patch, target: (0,yaml_value/* objectAt */.lJ)(holder.value, ...at, 'target') }));
}
/** Whether a patch seems to be aimed at an object of this kind with one of these names. Rendering decides. */
function isAimedAt({ value, target }, kind, names) {
    if (!target)
        return (0,yaml_value/* stringAt */.bX)(value, 'kind') === kind && names.includes((0,yaml_value/* stringAt */.bX)(value, 'metadata', 'name') ?? '');
    return selects((0,yaml_value/* stringAt */.bX)(target, 'kind'), [kind]) && selects((0,yaml_value/* stringAt */.bX)(target, 'name'), names);
}
/** Whether a patch names one object, as opposed to a pattern or a whole kind. */
function isForOneObject({ target }) {
    return !target || /^[\w.${}-]+$/.test((0,yaml_value/* stringAt */.bX)(target, 'name') ?? '');
}
/** A pattern is never run, since one from a pull request could take for ever; its fixed start must match. */
function selects(pattern, values) {
    if (pattern === undefined || values.includes(pattern))
        return true;
    const [, start = '', rest = ''] = /^\^?([\w-]*)(.*)/s.exec(pattern) ?? [];
    return rest !== '' && (rest.includes('|') || values.some((value) => value.startsWith(start)));
}
function itemPaths({ value }, list) {
    return (0,yaml_value/* listAt */.gT)(value, ...list).map((_, index) => [...list, index]);
}
/** The steps that kustomize runs after `patches`. */
const AFTER_PATCHES = ['patchesJson6902', 'replacements', 'transformers'];
/**
 * The ways to add one of these `patches` entries to a kustomization. Where a later step may undo the entry,
 * it can be a transformer instead. That gets a file, since kustomize runs inline ones before the others.
 */
function additionsTo({ directory, file, document, value }, entries, head) {
    const add = (list, item) => ({
        file,
        document,
        operations: [(0,operation/* append */.BC)([list], item)],
    });
    const hasLaterSteps = AFTER_PATCHES.some((list) => (0,yaml_value/* listAt */.gT)(value, list).length > 0);
    return entries.flatMap((entry) => {
        const asPatch = [add('patches', entry)];
        const name = nameFor(entry);
        const ownFile = (0,paths/* childOf */.GG)(directory, `${name}.yaml`);
        if (!hasLaterSteps || head.has(ownFile))
            return [asPatch];
        const transformer = { apiVersion: 'builtin', kind: 'PatchTransformer', metadata: { name }, ...entry };
        const creation = { file: ownFile, document: 0, operations: [(0,operation/* set */.hZ)([], transformer)] };
        return [asPatch, [add('transformers', `${name}.yaml`), creation]];
    });
}
function nameFor(entry) {
    const parts = ['namespace', 'name', 'kind'].flatMap((key) => (0,yaml_value/* stringAt */.bX)(entry, 'target', key) ?? []);
    return [...parts, 'transformer']
        .join('-')
        .toLowerCase()
        .replace(/[^a-z0-9]+/g, '-');
}

;// CONCATENATED MODULE: ./src/patch/kustomize/labels.ts
// Keeps the labels that kustomize adds out of immutable selectors, or in them, by editing the setting that adds them.


async function* searchLabels(kustomizations, trial) {
    const { kind, changes } = trial.goal.remedy;
    if (kind !== 'keep-labels')
        return;
    const keys = (0,yaml_value/* uniqueValues */.CS)(changes.map(({ path }) => String(path.at(-1))));
    const restores = changes.some(({ value }) => value !== undefined);
    for (const { file, document, value } of kustomizations) {
        const operations = restores ? intoSelectors(value, keys) : outOfSelectors(value, keys);
        if (operations.length === 0)
            continue;
        yield* onEveryObject(keys, trial, (own) => (0,editable/* editableDocument */.Cs)(file, document, value, own).edit(operations));
    }
    // An Argo CD Application has its `commonLabels` beside its `patches`.
    const patches = trial.target.deployedBy?.patchesField;
    const settings = patches && { ...patches, path: patches.path.slice(0, -1) };
    const labels = settings && (0,yaml_value/* objectAt */.lJ)(settings.object.body, ...settings.path, 'commonLabels');
    if (!settings || restores || !keys.some((key) => labels?.[key] !== undefined))
        return;
    const operations = [(0,operation/* set */.hZ)(['labelWithoutSelector'], true)];
    yield* onEveryObject(keys, trial, (own) => (0,editable/* editableField */.NV)(settings, own).edit(operations));
}
/** The setting labels every object, so the same labels may change wherever the edit is seen to reach them. */
async function* onEveryObject(keys, trial, edit) {
    for await (const outcome of edit(trial)) {
        const reached = (outcome.impact?.changes ?? []).flatMap(({ object: { kind }, paths }) => paths.filter((path) => keys.includes(String(path.at(-1)))).map((path) => ({ kind, path })));
        if (outcome.status === 'side-effect' && outcome.impact?.regression === undefined) {
            yield* edit({ ...trial, goal: { ...trial.goal, indirectFields: (0,yaml_value/* uniqueValues */.CS)(reached) } });
            return;
        }
        yield outcome;
    }
}
/** Out of the templates too: that restarts no pod, and the templates of Jobs and claims are immutable as well. */
function outOfSelectors(kustomization, keys) {
    const options = { includeSelectors: undefined, includeTemplates: undefined };
    const entries = entriesOf(kustomization).filter((entry) => Object.keys(options).some((option) => (0,yaml_value/* valueAt */.fK)(kustomization, [...entry, option]) === true));
    return [
        ...moved(kustomization, ['commonLabels'], keys, options),
        ...entries.flatMap((entry) => withOptions(kustomization, entry, keys, options)),
    ];
}
function intoSelectors(kustomization, keys) {
    return entriesOf(kustomization)
        .filter((entry) => (0,yaml_value/* valueAt */.fK)(kustomization, [...entry, 'includeSelectors']) !== true)
        .flatMap((entry) => withOptions(kustomization, entry, keys, { includeSelectors: true }));
}
function entriesOf(kustomization) {
    return (0,yaml_value/* listAt */.gT)(kustomization, 'labels').map((_, index) => ['labels', index]);
}
/** An entry of `labels` is split if it has other labels too, since those must stay where they are. */
function withOptions(kustomization, entry, keys, options) {
    const names = Object.keys((0,yaml_value/* objectAt */.lJ)(kustomization, ...entry, 'pairs') ?? {});
    return names.length > 0 && names.every((name) => keys.includes(name))
        ? Object.entries(options).map(([option, value]) => (0,operation/* set */.hZ)([...entry, option], value))
        : moved(kustomization, [...entry, 'pairs'], keys, options);
}
/** Moves these labels from a mapping to a new entry of `labels`. */
function moved(kustomization, from, keys, options) {
    const all = Object.entries((0,yaml_value/* objectAt */.lJ)(kustomization, ...from) ?? {});
    const pairs = all.filter(([key]) => keys.includes(key));
    if (pairs.length === 0)
        return [];
    const given = Object.fromEntries(Object.entries(options).filter(([, value]) => value));
    const removed = pairs.length === all.length ? [from] : pairs.map(([key]) => [...from, key]);
    return [
        (0,operation/* append */.BC)(['labels'], { pairs: Object.fromEntries(pairs), ...given }),
        ...removed.map((path) => (0,operation/* set */.hZ)(path, undefined)),
    ];
}

// EXTERNAL MODULE: ./src/patch/kustomize/patches.ts
var kustomize_patches = __webpack_require__(10916);
;// CONCATENATED MODULE: ./src/patch/kustomize/index.ts








/** How many existing patches are tried, of those that set the field and of those that do not. */
const MAX_EXISTING = 2;
const READERS_AT_ONCE = 4;
/**
 * Tries the patch that sets the field, or else the base; then another patch of the object; then a new one in
 * the overlay. A file that a safe workload shares is passed over, so that it keeps its rolling update.
 */
async function* searchKustomize(trial, recipe) {
    const { object, operations, target } = trial;
    const kustomizations = await writtenKustomizations(recipe, trial);
    yield* searchGenerators(kustomizations, trial);
    yield* searchLabels(kustomizations, trial);
    const base = await (0,editable/* editableSource */.Os)(trial);
    const baseName = (0,yaml_value/* stringAt */.bX)(base?.value, 'metadata', 'name') ?? object.name;
    const own = kustomizations.find(({ directory }) => directory === recipe.directory);
    const inner = kustomizations.filter((other) => other !== own).map(({ value }) => value);
    const earlier = earlierNames(object.name, [recipe.kustomization ?? own?.value ?? {}, ...inner]);
    const deployerPatches = target.deployedBy?.patchesField && (0,editable/* editableField */.NV)(target.deployedBy.patchesField, trial);
    const patches = [
        ...(deployerPatches ? patchesIn(deployerPatches) : []),
        ...(await Promise.all(kustomizations.map((each) => patchesOf(each, trial)))).flat(),
    ].filter((patch) => isAimedAt(patch, object.kind, [object.name, baseName, ...earlier]));
    const mayEdit = async (file) => file === undefined || !(await servesSafeWorkload(file, baseName, trial));
    async function* editPatches(some) {
        for (const patch of some.slice(0, MAX_EXISTING)) {
            if (await mayEdit(patch.file))
                yield* (0,kustomize_patches/* editPatch */.bn)(patch, base?.value, trial);
        }
    }
    const deciding = patches.filter(({ value }) => operations.some(({ path }) => (0,kustomize_patches/* patchSets */.gr)(value, (0,search_trial/* fieldOf */._F)(path))));
    yield* editPatches(deciding);
    if (!deciding.some(({ value }) => operations.some(({ path }) => (0,kustomize_patches/* patchSets */.gr)(value, path)))) {
        if (!base)
            yield* (await Promise.all(/* import() */[__webpack_require__.e(77), __webpack_require__.e(645), __webpack_require__.e(872)]).then(__webpack_require__.bind(__webpack_require__, 1872))).searchHelmCharts(trial, recipe);
        else if (await mayEdit(base.file))
            yield* base.edit(operations);
    }
    yield* editPatches(patches.filter((other) => !deciding.includes(other) && isForOneObject(other)));
    const entries = (0,kustomize_patches/* newPatches */.Dv)([earlier[0] ?? object.name, baseName], trial);
    if (own)
        yield* (0,search_trial/* untilProven */.He)(additionsTo(own, entries, trial.head), (edits) => [(0,search_trial/* attempt */.CD)(trial, edits)]);
    if (deployerPatches)
        yield* (0,search_trial/* untilProven */.He)(entries, (entry) => deployerPatches.edit([(0,operation/* append */.BC)([], entry)]));
}
/** Whether a target that reads the file has this workload without a hazard. Asking saves a render of each. */
async function servesSafeWorkload(file, baseName, trial) {
    const { target, object, evaluator, once } = trial;
    const isSafe = (workload, judged) => !judged || (0,impact/* findingsOn */.Is)(judged, workload).length === 0;
    if (isSafe(object, await evaluator.judged(target.id)))
        return false;
    const isSameWorkload = ({ kind, name, origin }) => kind === object.kind && name.includes(baseName) && origin?.file === object.origin?.file;
    return once(['safe copy', file, object.kind, baseName, object.origin?.file], async () => {
        const readers = await evaluator.readers(file);
        for (let next = 0; next < readers.length; next += READERS_AT_ONCE) {
            const batch = await Promise.all(readers.slice(next, next + READERS_AT_ONCE).map(({ id }) => evaluator.judged(id)));
            // A file may hold both `web` and `web-cache`, so only a target in which every match is safe counts.
            const hasSafeCopy = batch.some((judged) => {
                const matches = judged?.objects.filter(isSameWorkload) ?? [];
                return matches.length > 0 && matches.every((match) => isSafe(match, judged));
            });
            if (hasSafeCopy)
                return true;
        }
        return false;
    });
}
/** Edits the file from which a `configMapGenerator` takes the YAML that must change. */
async function* searchGenerators(kustomizations, trial) {
    const { object, operations } = trial;
    const [operation] = operations;
    if (object.kind !== 'ConfigMap' || operation?.type !== 'embedded')
        return;
    const mayGenerate = (generator) => {
        const name = (0,yaml_value/* stringAt */.bX)(generator, 'name') ?? '';
        return name.includes('${') || object.name.includes(name);
    };
    for (const { directory, value } of kustomizations) {
        const entries = (0,yaml_value/* objectsAt */.yR)(value, 'configMapGenerator')
            .filter(mayGenerate)
            .flatMap((generator) => (0,yaml_value/* stringsAt */.kp)(generator, 'files'));
        for (const entry of entries) {
            const [, key, reference = ''] = /^(?:([^=]*)=)?(.*)$/.exec(entry) ?? [];
            const file = (0,paths/* resolveWithin */.s5)(directory, reference);
            if (file === undefined || !trial.head.has(file) || (key ?? (0,paths/* nameOf */.Vb)(file)) !== operation.path[1])
                continue;
            yield* (0,editable/* editableDocument */.Cs)(file, operation.document, null, trial).edit(operation.operations);
        }
    }
}

// EXTERNAL MODULE: ./src/patch/proof/index.ts
var patch_proof = __webpack_require__(42847);
;// CONCATENATED MODULE: ./src/patch/search/index.ts
// Looks for the file edits that make a remedy's field changes, in the way that suits each renderer.









const SEARCHES = {
    async *plain(trial) {
        yield* (await (0,editable/* editableSource */.Os)(trial))?.edit(trial.operations) ?? [];
    },
    kustomize: searchKustomize,
    // Loaded on demand, as it brings the code that downloads and unpacks charts.
    async *helm(trial, recipe) {
        yield* (await Promise.all(/* import() */[__webpack_require__.e(77), __webpack_require__.e(645), __webpack_require__.e(872)]).then(__webpack_require__.bind(__webpack_require__, 1872))).searchHelm(trial, recipe);
    },
    // It renders no objects.
    opaque: undefined,
};
/** The most candidates that are rendered for one object. */
const MAX_RENDERED = 12;
function fixContextFor(evaluator) {
    const known = new Map();
    const once = (key, work) => (0,lookup/* cached */.PO)(known, JSON.stringify(key), work);
    const shared = { evaluator, head: evaluator.head, once };
    return { ...shared, search, measure: ({ files }) => (0,search_trial/* impactOf */.ux)(files, shared) };
}
/** The candidate edits for one object, by the way its target is rendered. */
async function* search(trial) {
    const { recipe } = trial.target;
    const own = SEARCHES[recipe.type];
    try {
        if (own)
            yield* own(trial, recipe);
    }
    catch (error) {
        if (!(error instanceof errors/* UserError */.yo))
            throw error;
        yield (0,patch_proof/* unwritable */.mP)((0,errors/* messageOf */.bD)(error).replace(/\.$/, ''));
    }
}
/** Finds and proves the edits for a goal, for one of its remedy's objects after another. */
async function prove({ target, finding, remedy, isFallback }, context, write = edits/* changesOf */.fs, limit = MAX_RENDERED) {
    const judged = await context.evaluator.judged(target);
    if (!judged)
        return (0,patch_proof/* unwritable */.mP)('its target is not in the head');
    const steps = [];
    for (const [key, ref] of new Map(remedy.changes.map(({ object }) => [(0,objects/* keyOf */.TN)(object), object]))) {
        const object = (0,impact/* objectIn */.D7)(judged.objects, ref);
        if (!object)
            return (0,patch_proof/* unwritable */.mP)(`another target deploys ${(0,impact/* describeObject */.v8)(ref)}, which must change too`);
        steps.push({ object, own: remedy.changes.filter((change) => (0,objects/* keyOf */.TN)(change.object) === key) });
    }
    const inTarget = { target: judged.target, siblings: judged.objects };
    let proof;
    for (const [index, { object, own }] of steps.entries()) {
        const changes = [...(proof?.goal.remedy.changes ?? []), ...own];
        const isPartial = index < steps.length - 1;
        const goal = { ...proof?.goal, target, finding, remedy: { ...remedy, changes }, isFallback, isPartial };
        const operations = own.flatMap((change) => operationsFor(object, change));
        const trial = { ...context, ...inTarget, object, operations, goal, earlier: proof?.edits ?? [], write };
        // One edit, such as a values key that both read, may already have changed this object too.
        const already = proof && (await (0,search_trial/* attempt */.CD)(trial, []));
        const outcome = already?.status === 'proven' ? already : await best(search(trial), limit);
        if (outcome.status !== 'proven')
            return outcome;
        proof = outcome;
    }
    return proof ?? { status: 'wrong-effect', reason: 'the remedy changes no field' };
}
/** The first proof that changes no safe workload; else the one that changes fewest; else the most useful failure. */
async function best(outcomes, limit) {
    const proofs = [];
    const failures = [];
    const failureOf = (status) => failures.find((each) => each.status === status);
    let rendered = 0;
    for await (const outcome of outcomes) {
        if (outcome.status !== 'proven')
            failures.push(outcome);
        else {
            const proof = { ...outcome, rejectedBecause: failureOf('side-effect')?.reason };
            if ((0,patch_proof/* safeWorkloadsChanged */.Cd)(proof).length === 0)
                return proof;
            proofs.push(proof);
        }
        if (outcome.status !== 'unwritable' && ++rendered >= limit)
            break;
    }
    return (proofs.sort((a, b) => (0,patch_proof/* safeWorkloadsChanged */.Cd)(a).length - (0,patch_proof/* safeWorkloadsChanged */.Cd)(b).length)[0] ??
        failures.find(({ instead }) => instead !== undefined) ??
        failureOf('side-effect') ??
        failureOf('unwritable') ??
        failures[0] ?? { status: 'wrong-effect', reason: 'no file of this repository holds the object' });
}
/** A list that only grows is appended to, so that its items stay as they are written. */
function operationsFor({ body }, { path, value }) {
    const written = value === undefined ? value : JSON.parse((0,unknown/* spellUnknowns */.el)(JSON.stringify(value)));
    const items = (0,yaml_value/* listAt */.gT)(body, ...path);
    if (Array.isArray(value) && Array.isArray(written) && (0,yaml_value/* sameValue */.eE)(items, value.slice(0, items.length))) {
        return written.slice(items.length).map((item) => (0,operation/* append */.BC)(path, item));
    }
    if (typeof path.at(-1) === 'number' && written !== undefined && (0,yaml_value/* valueAt */.fK)(body, path) === undefined) {
        return [(0,operation/* append */.BC)(path.slice(0, -1), written)];
    }
    return [(0,operation/* set */.hZ)(path, written)];
}


/***/ }),

/***/ 5615:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $E: () => (/* binding */ contentOf),
/* harmony export */   CD: () => (/* binding */ attempt),
/* harmony export */   He: () => (/* binding */ untilProven),
/* harmony export */   T7: () => (/* binding */ upToList),
/* harmony export */   _F: () => (/* binding */ fieldOf),
/* harmony export */   ux: () => (/* binding */ impactOf),
/* harmony export */   vk: () => (/* binding */ areProvenTogether)
/* harmony export */ });
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13225);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46202);
/* harmony import */ var _edits_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67816);
/* harmony import */ var _proof_impact_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62937);
/* harmony import */ var _proof_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42847);




/** Makes a candidate's edits in memory, renders what they reach, and judges the result. */
async function attempt(trial, own) {
    const edits = [...trial.earlier, ...own];
    try {
        const candidate = { goal: trial.goal, edits, files: await trial.write(trial.head, edits) };
        return (0,_proof_index_js__WEBPACK_IMPORTED_MODULE_0__/* .judgeEdit */ .qW)(candidate, await trial.measure(candidate));
    }
    catch (error) {
        if (error instanceof _yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .EditError */ .F)
            return (0,_proof_index_js__WEBPACK_IMPORTED_MODULE_0__/* .unwritable */ .mP)(error.message);
        throw error;
    }
}
/** Whether the edits of all these proofs remove all their findings, and change nothing else. */
async function areProvenTogether(proofs, files, context) {
    const goals = proofs.map(({ goal }) => goal);
    return (0,_proof_index_js__WEBPACK_IMPORTED_MODULE_0__/* .sideEffectOf */ .gY)(await impactOf(files, context), goals) === undefined;
}
function impactOf(files, { evaluator, head, once }) {
    return once(['impact', contentOf(files)], async () => (0,_proof_impact_js__WEBPACK_IMPORTED_MODULE_2__/* .impactOfEffects */ .qM)(await evaluator.evaluate((0,_edits_index_js__WEBPACK_IMPORTED_MODULE_3__/* .withChanges */ .AW)(head, files))));
}
/** Equal for changes that give the same files. */
function contentOf(files) {
    return JSON.stringify(files.map(({ file, splices }) => [file, splices]));
}
/** Tries variants of one idea, and stops at the first that is proven. */
async function* untilProven(variants, tryOne) {
    for (const variant of variants) {
        let isProven = false;
        for await (const outcome of tryOne(variant)) {
            isProven ||= outcome.status === 'proven';
            yield outcome;
        }
        if (isProven)
            return;
    }
}
const STRUCTURE = new Set(['spec', 'template', 'jobTemplate', 'metadata']);
/** The field that a leaf belongs to, as people think of it: the strategy, the affinity, the labels. */
function fieldOf(path) {
    return (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_4__/* .shortestPrefix */ .Lk)(path, (prefix) => !STRUCTURE.has(prefix.at(-1)));
}
/** The path as far as its first list, which patches and values files can only replace whole. */
function upToList(path) {
    const depth = path.findIndex((step) => typeof step === 'number');
    return depth < 0 ? path : path.slice(0, depth);
}


/***/ }),

/***/ 46996:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ fitWithin),
/* harmony export */   Z: () => (/* binding */ suggest)
/* harmony export */ });
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13225);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(16802);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(39293);
/* harmony import */ var _edits_diff_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56649);
/* harmony import */ var _edits_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67816);
/* harmony import */ var _proof_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42847);
/* harmony import */ var _search_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49164);





const MAX_RENDERED = 3;
const MAX_RANGES = 20;
/** The fix, or another as good, as one replacement of lines within the given ranges. */
async function suggest(fix, ranges, context) {
    const { head } = context;
    // The same keys in another order are the same document, so the proof holds wherever they are placed.
    const own = await fitWithin(head, fix.edits, ranges);
    if (own)
        return { ...own, proof: fix };
    const write = async (tree, edits) => {
        const fitted = await fitWithin(tree, edits, ranges);
        if (!fitted)
            throw new _yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .EditError */ .F('the edit lies outside the changed lines');
        return fitted.changes;
    };
    const proof = await (0,_search_index_js__WEBPACK_IMPORTED_MODULE_1__/* .prove */ .z)(fix.goal, context, write, MAX_RENDERED);
    if (proof.status !== 'proven' || (0,_proof_index_js__WEBPACK_IMPORTED_MODULE_2__/* .safeWorkloadsChanged */ .Cd)(proof).length > (0,_proof_index_js__WEBPACK_IMPORTED_MODULE_2__/* .safeWorkloadsChanged */ .Cd)(fix).length)
        return undefined;
    const other = await fitWithin(head, proof.edits, ranges);
    return other && { ...other, proof };
}
async function fitWithin(head, edits, ranges) {
    const [natural, ...others] = await (0,_edits_index_js__WEBPACK_IMPORTED_MODULE_3__/* .changesOf */ .fs)(head, edits);
    const [splice] = natural?.splices ?? [];
    if (!natural || !splice || others.length > 0)
        return undefined;
    const near = ranges
        .get(natural.file)
        ?.filter(({ start, end }) => start <= splice.end + 1 && end >= splice.start);
    for (const range of near?.slice(0, MAX_RANGES) ?? []) {
        const changes = await (0,_edits_index_js__WEBPACK_IMPORTED_MODULE_3__/* .changesOf */ .fs)(head, edits, (0,_edits_index_js__WEBPACK_IMPORTED_MODULE_3__/* .placementWithin */ .jA)(range));
        const lines = linesWithin(changes, range);
        if (lines)
            return { changes, lines, range };
    }
    return undefined;
}
function linesWithin(changes, range) {
    const [diff] = changes.map(_edits_diff_js__WEBPACK_IMPORTED_MODULE_4__/* .diffOf */ .n_);
    const [first, last] = [diff?.replacements[0], diff?.replacements.at(-1)];
    if (!diff?.isUtf8 || !first || !last)
        return undefined;
    // A suggestion replaces at least one line, so an insertion takes in the line above or below it.
    const spans = [
        { from: first.from, to: last.to },
        { from: first.from - 1, to: last.to },
        { from: first.from, to: last.to + 1 },
    ];
    for (const { from, to } of spans) {
        if (from === to || from + 1 < range.start || to > Math.min(range.end, diff.lines.length))
            continue;
        const added = [
            ...diff.lines.slice(from, first.from),
            ...diff.replacements.flatMap((part, index) => [
                ...part.added,
                ...diff.lines.slice(part.to, diff.replacements[index + 1]?.from ?? to),
            ]),
        ];
        const shown = [...diff.lines.slice(from, to), ...added];
        if (shown.some((line) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_5__/* .isSecretLine */ .J1)(line) || line.startsWith('\uFEFF')))
            continue;
        if (diff.lines.slice(from, to).some((_, offset) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_6__/* .isSecretAt */ .a)(diff.lines, from + offset)))
            continue;
        const lines = added.map((line) => line.replace(/\r?\n$/, ''));
        return { file: diff.file, start: from + 1, end: to, lines };
    }
    return undefined;
}


/***/ }),

/***/ 58980:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  n: () => (/* binding */ applyOperations),
  a: () => (/* binding */ editYaml)
});

// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/array.js + 2 modules
var array = __webpack_require__(77551);
// EXTERNAL MODULE: ./src/yaml/parse.ts
var parse = __webpack_require__(420);
// EXTERNAL MODULE: ./src/yaml/positions.ts
var positions = __webpack_require__(75035);
// EXTERNAL MODULE: ./src/yaml/text-file.ts
var text_file = __webpack_require__(64731);
// EXTERNAL MODULE: ./src/yaml/text.ts
var yaml_text = __webpack_require__(40296);
// EXTERNAL MODULE: ./src/yaml/value.ts
var yaml_value = __webpack_require__(46202);
// EXTERNAL MODULE: ./src/yaml/edit/operation.ts
var edit_operation = __webpack_require__(13225);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/yaml/read.ts
var read = __webpack_require__(42523);
// EXTERNAL MODULE: ./src/yaml/edit/style.ts
var style = __webpack_require__(76989);
;// CONCATENATED MODULE: ./src/yaml/edit/source.ts



function insertAt(offset, text) {
    return { start: offset, end: offset, text };
}
function removeBetween(start, end) {
    return { start, end, text: '' };
}
/** The text of one document, which ends with a line end, and its syntax tree. */
class SourceDocument {
    text;
    document;
    style;
    constructor(text) {
        this.text = text;
        this.document = (0,dist/* parseDocument */.Tp)(this.text, { uniqueKeys: false, keepSourceTokens: true });
        this.style = (0,style/* styleOf */.Vj)(this.document, this.text);
    }
    /** The text after these splices. New lines end as the line before them does. */
    spliced(splices) {
        let edited = this.text;
        for (const { start, end, text } of splices.toSorted((a, b) => b.start - a.start || b.end - a.end)) {
            const newline = this.text.indexOf('\n', Math.max(0, start - 1));
            const lineEnd = this.text[newline - 1] === '\r' ? '\r\n' : '\n';
            edited = edited.slice(0, start) + text.replaceAll('\n', lineEnd) + edited.slice(end);
        }
        return edited;
    }
    /** The point before `entries[index]`, where new text would start at `offset`. */
    pointAt(entries, index, offset, key) {
        const [previousKey, nextKey] = [keyOfPair(entries[index - 1]), keyOfPair(entries[index])];
        return {
            key,
            previousKey,
            nextKey,
            line: (0,yaml_text/* lineAtOffset */.dk)(this.text, offset),
            lineText: this.lineText(offset),
        };
    }
    lineStart(offset) {
        return offset === 0 ? 0 : this.text.lastIndexOf('\n', offset - 1) + 1;
    }
    /** The start of the line after the one that holds an offset. */
    nextLine(offset) {
        return this.text.indexOf('\n', offset) + 1 || this.text.length;
    }
    /** Where the line end after an offset begins. */
    lineEnd(offset) {
        const newline = this.nextLine(offset) - 1;
        return this.text[newline - 1] === '\r' ? newline - 1 : newline;
    }
    lineText(offset) {
        return this.text.slice(this.lineStart(offset), this.nextLine(offset));
    }
    column(offset) {
        return offset - this.lineStart(offset);
    }
    startsLine(offset) {
        return this.text.slice(this.lineStart(offset), offset).trim() === '';
    }
    /** The offset after the colon of a pair. */
    afterColon(pair) {
        const colon = pair.srcToken?.sep?.find(({ type }) => type === 'map-value-ind');
        return colon ? colon.offset + 1 : this.endOf(pair.key);
    }
    startOf(item) {
        if (!(0,dist/* isPair */.tO)(item))
            return (0,dist/* isNode */.Ll)(item) ? (item.range?.[0] ?? 0) : 0;
        const property = item.srcToken?.start.find(({ type }) => type === 'anchor' || type === 'tag');
        return property?.offset ?? this.startOf(item.key);
    }
    /** The offset after the last character of a node or pair, without the comments and blank lines below it. */
    endOf(item) {
        if ((0,dist/* isPair */.tO)(item))
            return Math.max((0,dist/* isNode */.Ll)(item.value) ? this.endOf(item.value) : 0, this.afterColon(item));
        if (!(0,dist/* isNode */.Ll)(item))
            return 0;
        if ((0,dist/* isCollection */.P3)(item) && !item.flow)
            return this.endOf(item.items.at(-1));
        return this.text.slice(0, item.range?.[1]).trimEnd().length;
    }
    /** The start of the line after a node or pair. */
    lineAfter(item) {
        return this.nextLine(this.endOf(item) - 1);
    }
    /** The pairs of a mapping that have this key. The last one counts. */
    pairsNamed(node, key) {
        return (0,dist/* isMap */.jh)(node) ? node.items.filter((pair) => keyOfPair(pair) === key) : [];
    }
}
function keyOfPair(item) {
    return (0,dist/* isPair */.tO)(item) ? String(item.key) : undefined;
}

;// CONCATENATED MODULE: ./src/yaml/edit/block.ts



/** The ways to add a key to a block mapping or, without a key, an item to the end of a block list. */
function blockInsertions(source, node, key, value) {
    const column = source.column(source.startOf((0,dist/* isSeq */.oP)(node) ? node : node.items[0]));
    const entry = (0,style/* blockText */.dK)(key === undefined ? [value] : { [key]: value }, column, source.style);
    const { items } = node;
    const indexes = (0,dist/* isMap */.jh)(node) ? [...items.keys(), items.length] : [items.length];
    const spacing = key !== undefined && column === 0 && hasBlankLinesBetween(source, items) ? '\n' : '';
    return indexes.flatMap((index) => offsetsBefore(source, items, index, column).map((offset) => {
        const point = source.pointAt(items, index, offset, key);
        const followsBlank = offset === 0 || source.lineText(offset - 1).trim() === '';
        const text = (followsBlank ? '' : spacing) + entry + (point.lineText.trim() === '' ? '' : spacing);
        return { point, splices: [insertAt(offset, text)] };
    }));
}
/** Takes an entry out of a block collection that has others. Comments above it stay. */
function blockRemoval(source, node, entry) {
    const items = node.items;
    const index = items.indexOf(entry);
    const dashes = node.srcToken?.type === 'block-seq' ? node.srcToken.items : [];
    const start = dashes[index]?.start.find(({ type }) => type === 'seq-item-ind')?.offset ?? source.startOf(entry);
    // A pair may share its line with a list item's dash, which the next pair then takes over.
    if ((0,dist/* isMap */.jh)(node) && !source.startsLine(start))
        return [removeBetween(start, source.startOf(items[index + 1]))];
    return [removeBetween(source.lineStart(start), source.lineAfter(entry))];
}
/** Line starts between two entries, best last. None comes between an entry and its comment. */
function offsetsBefore(source, items, index, column) {
    const offsets = new Set();
    if (index < items.length && source.startsLine(source.startOf(items[index]))) {
        const own = source.lineStart(source.startOf(items[index]));
        let offset = own;
        while (offset > 0 && commentColumn(source.lineText(offset - 1)) === column) {
            offset = source.lineStart(offset - 1);
        }
        // A comment at the top of a document is its header.
        if (offset === own || index > 0 || column > 0)
            offsets.add(offset);
    }
    if (index > 0)
        offsets.add(belowEntry(source, items[index - 1], column));
    return [...offsets];
}
/** Comments that stand further in than an entry belong to it: often they are its keys, commented out. */
function belowEntry(source, entry, column) {
    let below = source.lineAfter(entry);
    for (let offset = below; offset < source.text.length; offset = source.nextLine(offset)) {
        const line = source.lineText(offset);
        if (commentColumn(line) > column)
            below = source.nextLine(offset);
        else if (line.trim() !== '')
            break;
    }
    return below;
}
function commentColumn(line) {
    return line.trimStart().startsWith('#') ? line.indexOf('#') : -1;
}
/** Whether blank lines set most entries apart. */
function hasBlankLinesBetween(source, items) {
    const apart = items
        .slice(1)
        .filter((item, index) => /\n\s*\n/.test(source.text.slice(source.endOf(items[index]), source.startOf(item))));
    return apart.length * 2 >= items.length;
}

;// CONCATENATED MODULE: ./src/yaml/edit/flow.ts



/** Whether the innermost of these flow collections that has keys, itself or in an item, writes them as JSON does. */
function isJson(collections) {
    const map = collections
        .flatMap((node) => ((0,dist/* isSeq */.oP)(node) && node.flow ? node.items : [node]))
        .findLast((node) => (0,dist/* isMap */.jh)(node) && node.flow === true && node.items.length > 0);
    const key = (0,dist/* isMap */.jh)(map) ? map.items[0]?.key : undefined;
    return (0,dist/* isScalar */.jn)(key) && key.type === 'QUOTE_DOUBLE';
}
/** A value for a flow collection. JSON that is spread over lines stays so. */
function flowValue(source, node, value, json) {
    const first = source.startOf(node.items[0]);
    const hasItemPerLine = (0,dist/* isSeq */.oP)(node) && source.endOf(node.items[0]) <= source.lineEnd(first);
    if (!json || !source.startsLine(first) || hasItemPerLine)
        return (0,style/* flowText */.KH)(value, json);
    const margin = marginAt(source, first);
    const step = margin.slice(marginAt(source, source.startOf(node)).length) || '  ';
    return JSON.stringify(value, null, step).replaceAll('\n', `\n${margin}`);
}
/** The ways to add a key to a flow mapping or, without a key, an item to the end of a flow list. */
function flowInsertions(source, node, key, value, json) {
    const entry = (key === undefined ? '' : `${(0,style/* flowText */.KH)(key, json)}: `) + flowValue(source, node, value, json);
    const { items } = node;
    const inner = ((0,dist/* isMap */.jh)(node) ? node.items : []).map((item, index) => {
        const start = source.startOf(item);
        const separator = source.startsLine(start) ? `\n${marginAt(source, start)}` : ' ';
        return {
            point: source.pointAt(items, index, start, key),
            splices: [insertAt(start, `${entry},${separator}`)],
        };
    });
    const point = source.pointAt(items, items.length, source.endOf(items.at(-1)), key);
    return [...inner, { point, splices: appended(source, node, entry) }];
}
/** Takes an entry and one comma out of a flow collection that has other entries. */
function flowRemoval(source, node, entry) {
    const items = node.items;
    const [start, end] = [source.startOf(entry), source.endOf(entry)];
    const comma = /^\s*,[ \t]*/.exec(source.text.slice(end))?.[0] ?? '';
    const rest = source.text.slice(end + comma.length, source.nextLine(end + comma.length));
    const ownsLines = source.startsLine(start) && /^\s*(#|$)/.test(rest);
    const index = items.indexOf(entry);
    const previousEnd = source.endOf(items[index - 1]);
    if (!ownsLines) {
        const isLast = index === items.length - 1;
        return [isLast ? removeBetween(previousEnd, end) : removeBetween(start, end + comma.length)];
    }
    const lines = removeBetween(source.lineStart(start), source.nextLine(end + comma.length));
    if (comma)
        return [lines];
    const previousComma = source.text.indexOf(',', previousEnd);
    return [removeBetween(previousComma, previousComma + 1), lines];
}
function appended(source, node, entry) {
    const [start, end] = [source.startOf(node.items.at(-1)), source.endOf(node.items.at(-1))];
    if (!source.startsLine(start))
        return [insertAt(end, `, ${entry}`)];
    const line = `\n${marginAt(source, start)}${entry}`;
    const rest = source.text.slice(end, source.lineEnd(end));
    if (!/^\s*(#|,\s*(#|$))/.test(rest))
        return [insertAt(end, `,${line}`)];
    // A trailing comma or comment stays on its line.
    return rest.trimStart().startsWith(',')
        ? [insertAt(source.lineEnd(end), `${line},`)]
        : [insertAt(end, ','), insertAt(source.lineEnd(end), line)];
}
function marginAt(source, offset) {
    return /^[ \t]*/.exec(source.lineText(offset))?.[0] ?? '';
}

;// CONCATENATED MODULE: ./src/yaml/edit/replace.ts




/** The ways to replace a value, best first. Its anchor and its comment stay. */
function* replacements(position, value) {
    const { source, parents, entry, node } = position;
    const parent = parents.at(-1);
    if ((0,dist/* isScalar */.jn)(node) && typeof value === 'string') {
        if (node.type === 'BLOCK_LITERAL')
            yield [literalLines(source, node, value)];
        const quoted = (0,style/* quotedLike */.A_)(node, value);
        if (quoted !== undefined)
            yield inline(position, quoted);
    }
    if (parent?.flow) {
        yield inline(position, flowValue(source, parent, value, isJson(parents)));
        return;
    }
    if ((0,dist/* isCollection */.P3)(node) && node.flow && node.items.length > 0) {
        yield inline(position, (0,style/* flowText */.KH)(value, isJson([node])));
    }
    if ((0,dist/* isPair */.tO)(entry))
        yield inBlock(source, entry, value);
    else {
        const column = source.column(source.startOf(node));
        yield inline(position, (0,style/* blockText */.dK)(value, column, source.style).trim());
    }
    yield inline(position, (0,style/* flowText */.KH)(value, true));
}
/** Turns an alias of a mapping into a merge of it, with one key overridden. */
function aliasOverride(position, key, value) {
    const { source, parents, entry, node } = position;
    const merge = `<<: *${(0,dist/* isAlias */.Vj)(node) ? node.source : ''}`;
    if (parents.at(-1)?.flow || !(0,dist/* isPair */.tO)(entry)) {
        return inline(position, `{${merge}, ${(0,style/* flowText */.KH)({ [key]: value }, false).slice(1)}`);
    }
    const column = source.column(source.startOf(entry)) + source.style.indent;
    const body = `${' '.repeat(column)}${merge}\n${(0,style/* blockText */.dK)({ [key]: value }, column, source.style)}`;
    return belowKey(source, entry, '', body);
}
function inline({ source, entry, node }, text) {
    if ((0,dist/* isPair */.tO)(entry) && (isEmpty(node) || ((0,dist/* isCollection */.P3)(node) && !node.flow))) {
        return [{ start: source.afterColon(entry), end: source.endOf(entry), text: `${anchorOf(node)} ${text}` }];
    }
    if (isEmpty(node))
        return [insertAt(source.endOf(node), ` ${text}`)];
    return [{ start: source.startOf(node), end: source.endOf(node), text }];
}
function inBlock(source, pair, value) {
    const column = source.column(source.startOf(pair));
    const [, head = '', body = ''] = /^ *k:(.*)\n([^]*)$/.exec((0,style/* blockText */.dK)({ k: value }, column, source.style)) ?? [];
    const node = pair.value;
    const isOneLine = source.endOf(pair) < source.nextLine(source.afterColon(pair));
    if (body !== '' || !isOneLine || isEmpty(node))
        return belowKey(source, pair, head, body);
    return [{ start: source.startOf(node), end: source.endOf(node), text: head.trim() }];
}
/** Rewrites what follows a key: `head` on its line, before any comment, and `body` on the lines below. */
function belowKey(source, pair, head, body) {
    const [start, end] = [source.afterColon(pair), source.endOf(pair)];
    const lineEnd = source.lineEnd(start);
    const rest = source.text.slice(end <= lineEnd ? end : start, lineEnd);
    const comment = (end <= lineEnd ? /(?<!\s)\s+#.*/ : /(?<!\s)\s+#[^'"]*$/).exec(rest)?.[0] ?? '';
    return [
        { start, end: source.nextLine(end - 1), text: `${anchorOf(pair.value)}${head}${comment}\n${body}` },
    ];
}
/** Rewrites only the lines of a literal block that differ. */
function literalLines(source, node, value) {
    const [old, next] = [String(node.value).split('\n'), value.split('\n')];
    let [head, tail] = [0, 0];
    const shortest = Math.min(old.length, next.length);
    while (head < shortest && old[head] === next[head])
        head++;
    while (head + tail < shortest && old.at(-1 - tail) === next.at(-1 - tail))
        tail++;
    const startOfLine = (index) => old.slice(0, index).reduce((offset) => source.nextLine(offset), source.nextLine(source.startOf(node)));
    const written = old.findIndex((line) => line.trim() !== '');
    const margin = source.lineText(startOfLine(written)).search(/\S/) - (old[written] ?? '').search(/\S/);
    const lines = next.slice(head, next.length - tail);
    return {
        start: startOfLine(head),
        end: startOfLine(old.length - tail),
        text: lines.map((line) => `${line && ' '.repeat(Math.max(0, margin))}${line}\n`).join(''),
    };
}
function isEmpty(node) {
    return !(0,dist/* isNode */.Ll)(node) || node.range?.[0] === node.range?.[1];
}
/** As it is written after a colon; empty if there is none. */
function anchorOf(node) {
    return ((0,dist/* isScalar */.jn)(node) || (0,dist/* isCollection */.P3)(node)) && node.anchor ? ` &${node.anchor}` : '';
}

;// CONCATENATED MODULE: ./src/yaml/edit/set-field.ts










/** The fixes of a finding start from the same text, and its syntax tree is most of an edit's cost. */
let latest;
/** The value of one document's text. */
function readDocument(text) {
    return (0,read/* readDocuments */.r9)(text)[0] ?? null;
}
/** Sets or removes one field in one document's text, by the first edit whose result reads back as asked. */
function setField(text, path, value, placement = () => 0) {
    const present = readDocument(text);
    const wanted = (0,edit_operation/* withValue */.cO)(present, path, value) ?? null;
    if ((0,yaml_value/* sameValue */.eE)(present, wanted))
        return text;
    const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
    const unendedLine = text.slice(text.lastIndexOf('\n') + 1);
    const ended = unendedLine ? text + lineEnd : text;
    if (present === null && !/^[ \t]*(null|~)/im.test(text))
        return ended + (0,style/* blockText */.dK)(wanted, 0).replaceAll('\n', lineEnd);
    const source = (latest = latest?.text === ended ? latest : new SourceDocument(ended));
    const positions = positionsAlong(source, path);
    const firstThat = (attempts, isRight) => {
        for (const splices of attempts) {
            const candidate = unendedLine ? source.spliced(splices).replace(/\r?\n$/, '') : source.spliced(splices);
            const [document, ...more] = (0,read/* documentsIfValid */.iq)(candidate) ?? [];
            if (document !== undefined && more.length === 0 && isRight(document))
                return candidate;
        }
        return undefined;
    };
    // Where the text is anchored, its aliases change with it.
    const isAnchored = positions.some(({ node }) => anchorOf(node) !== '');
    const isThroughAlias = (other) => isAnchored && !(0,yaml_value/* startsWith */.w1)(other, path);
    const lastLine = (0,yaml_text/* splitLines */.uz)(text).length;
    const edited = firstThat(candidateSplices(positions, path, wanted, (point) => placement(point.line > lastLine ? { ...point, lineText: unendedLine } : point)), (after) => (0,yaml_value/* sameValue */.eE)((0,yaml_value/* valueAt */.fK)(after, path), (0,yaml_value/* valueAt */.fK)(wanted, path)) &&
        (0,yaml_value/* differingPaths */.Zk)(after, wanted).every(isThroughAlias));
    if (edited !== undefined)
        return edited;
    const own = positions[path.length];
    const expanded = own && firstThat(aliasExpansions(own), (after) => (0,yaml_value/* sameValue */.eE)(after, present));
    if (expanded !== undefined)
        return setField(expanded, path, value, placement);
    throw new edit_operation/* EditError */.F(`\`${(0,yaml_value/* formatPath */.jV)(path)}\` is written in a way that cannot be edited safely`);
}
/**
 * The ways to make one field read as it does in `wanted`, the whole document. The smallest edit comes
 * first and a rewrite of the enclosing collection last.
 */
function* candidateSplices(positions, path, wanted, placement) {
    const depth = positions.length - 1;
    const [position, outer] = positions.toReversed();
    if (!position)
        return;
    const [step, own] = [path[depth], (0,yaml_value/* valueAt */.fK)(wanted, path.slice(0, depth))];
    const around = (0,yaml_value/* valueAt */.fK)(wanted, path.slice(0, depth - 1));
    if (step !== undefined)
        yield* additions(position, step, own, placement);
    const isItemGone = (0,dist/* isSeq */.oP)(outer?.node) && (0,yaml_value/* listAt */.gT)(around).length < outer.node.items.length;
    yield* isItemGone || own === undefined ? removals(position) : replacements(position, own);
    if (outer)
        yield* replacements(outer, around ?? null);
}
/** Takes an entry out of its collection, with every duplicate of its key, unless nothing would be left. */
function removals({ source, parents, entry }) {
    const parent = parents.at(-1);
    const entries = parent && (0,dist/* isPair */.tO)(entry) ? source.pairsNamed(parent, String(entry.key)) : [entry];
    if (!parent || entries.length === parent.items.length)
        return [];
    return [entries.flatMap((each) => (parent.flow ? flowRemoval : blockRemoval)(source, parent, each))];
}
/** Writes out the first alias that would lose its anchor if the field's text were removed.  */
function aliasExpansions({ source, entry }) {
    const [start, end] = [source.startOf(entry), source.endOf(entry)];
    let found = [];
    (0,dist/* visit */.YR)(source.document, {
        Alias(_, alias, ancestors) {
            const anchored = alias.resolve(source.document);
            const at = source.startOf(anchored);
            if (!anchored || at < start || at >= end || source.startOf(alias) < end)
                return undefined;
            const holder = ancestors.at(-1);
            const parents = ancestors.filter((node) => (0,dist/* isMap */.jh)(node) || (0,dist/* isSeq */.oP)(node));
            const value = anchored.toJS(source.document, { maxAliasCount: -1 });
            found = replacements({ source, parents, entry: (0,dist/* isPair */.tO)(holder) ? holder : alias, node: alias }, value);
            return dist/* visit */.YR.BREAK;
        },
    });
    return found;
}
/** The root and each value on the way to a field, as far as they are written out in place. */
function positionsAlong(source, path) {
    const root = source.document.contents;
    let position = { source, parents: [], entry: root, node: root };
    const positions = [position];
    for (const step of path) {
        const { parents, node } = position;
        if (!(0,dist/* isMap */.jh)(node) && !(0,dist/* isSeq */.oP)(node))
            break;
        const entry = (0,dist/* isSeq */.oP)(node) && typeof step === 'number' ? node.items[step] : source.pairsNamed(node, step).at(-1);
        if (entry === undefined)
            break;
        position = { source, parents: [...parents, node], entry, node: (0,dist/* isPair */.tO)(entry) ? entry.value : entry };
        positions.push(position);
    }
    return positions;
}
function additions(position, step, whole, placement) {
    const { source, parents, node } = position;
    const value = (0,yaml_value/* valueAt */.fK)(whole, [step]);
    if (value === undefined)
        return [];
    const key = typeof step === 'string' ? step : undefined;
    if ((0,dist/* isAlias */.Vj)(node) && key !== undefined && (0,yaml_value/* isObject */.Gv)(whole) && Object.keys(whole).length > 1) {
        return [aliasOverride(position, key, value)];
    }
    if (!(0,dist/* isCollection */.P3)(node) || node.items.length === 0 || (0,dist/* isSeq */.oP)(node) !== (key === undefined))
        return [];
    const insertions = node.flow
        ? flowInsertions(source, node, key, value, isJson([...parents, node]))
        : blockInsertions(source, node, key, value);
    return insertions
        .reverse()
        .sort((a, b) => placement(a.point) - placement(b.point))
        .map(({ splices }) => splices);
}

;// CONCATENATED MODULE: ./src/yaml/edit/index.ts
// Edits YAML or JSON text in place, so that a diff shows only what was meant to change.








/** Restoring one alias's value can change another's, but real files need only a few rounds. */
const MAX_ALIAS_REPAIRS = 200;
/** Edits one document of a YAML or JSON file and keeps every other byte. The result is read back and checked. */
function editYaml(text, document, operations, options = {}) {
    try {
        // The `yaml` package misreads the loose forms that Kubernetes accepts, so it sees them repaired.
        const repaired = (0,parse/* parse */.qg)(text).source;
        // A file may hold thousands of documents, so only this one is worked on.
        const lines = (0,yaml_text/* splitLines */.uz)(repaired);
        const span = (0,text_file/* documentSpans */.$l)(lines)[document];
        if (!span)
            throw new edit_operation/* EditError */.F('the document is not there');
        const { start, end } = span;
        let own = lines.slice(start, end).join('');
        for (const operation of operations)
            own = applyToText(own, operation, shifted(options, start));
        const edited = lines.toSpliced(start, end - start, own).join('');
        return repaired === text ? edited : withOriginalLines(text, repaired, edited);
    }
    catch (error) {
        throw error instanceof parse/* YamlError */.Iz ? new edit_operation/* EditError */.F(`it is not valid YAML: ${error.message}`) : error;
    }
}
/** What a document reads as after these operations. */
function applyOperations(root, operations) {
    return operations.reduce((value, operation) => applyToValue(value, operation, {}), root ?? null);
}
function applyToValue(root, operation, options) {
    const { path } = operation;
    if (operation.type === 'set')
        return (0,edit_operation/* withValue */.cO)(root, path, operation.value) ?? null;
    if (operation.type === 'embedded') {
        const inner = editYaml((0,yaml_value/* stringAt */.bX)(root, ...path) ?? '', operation.document, operation.operations, options);
        return (0,edit_operation/* withValue */.cO)(root, path, inner) ?? null;
    }
    const items = (0,yaml_value/* listAt */.gT)(root, ...path);
    if (items.some((item) => (0,yaml_value/* sameValue */.eE)(item, operation.item)))
        return root;
    return (0,edit_operation/* withValue */.cO)(root, path, [...items, operation.item]) ?? null;
}
function applyToText(text, operation, options) {
    const { path } = operation;
    const present = readDocument(text);
    const linesAbove = operation.type === 'embedded' ? (0,positions/* lineOf */.c)(text, 0, path) : 0;
    const wanted = applyToValue(present, operation, shifted(options, linesAbove));
    const removesItem = operation.type === 'set' && isItemRemoval(path, operation.value);
    let edited = removesItem ? setField(text, path, undefined, options.placement) : text;
    for (const field of removesItem ? [] : fieldsToEdit(present, wanted)) {
        edited = setField(edited, field, (0,yaml_value/* valueAt */.fK)(wanted, field), options.placement);
    }
    for (let repairs = 0; options.keepAliasValues; repairs++) {
        const [alias] = fieldsToEdit(readDocument(edited), wanted);
        if (!alias)
            break;
        if (repairs === MAX_ALIAS_REPAIRS)
            throw new edit_operation/* EditError */.F('its aliases are too entangled to edit');
        edited = setField(edited, alias, (0,yaml_value/* valueAt */.fK)(wanted, alias), options.placement);
    }
    return edited;
}
/** The options for text that starts this many lines further down. */
function shifted({ placement, keepAliasValues }, lines) {
    return {
        keepAliasValues,
        placement: placement && ((point) => placement({ ...point, line: point.line + lines })),
    };
}
/** Additions come before removals, so that no mapping is emptied on the way. A list that shrinks is rewritten. */
function fieldsToEdit(present, wanted) {
    const isGone = (path) => (0,yaml_value/* valueAt */.fK)(wanted, path) === undefined;
    return (0,yaml_value/* differingPaths */.Zk)(present, wanted)
        .map((path) => (isItemRemoval(path, (0,yaml_value/* valueAt */.fK)(wanted, path)) ? path.slice(0, -1) : path))
        .sort((a, b) => Number(isGone(a)) - Number(isGone(b)));
}
function isItemRemoval(path, value) {
    return value === undefined && typeof path.at(-1) === 'number';
}
/** Undoes what `parse` repaired, in the lines that the edit left alone. A repair moves no line. */
function withOriginalLines(original, repaired, edited) {
    const lines = (0,yaml_text/* splitLines */.uz)(original);
    // Markers that a repair put between JSON objects must go from edited lines too.
    const isJsonStream = !/^---/m.test(original);
    let next = 0;
    return (0,array/* diffArrays */.E)((0,yaml_text/* splitLines */.uz)(repaired), (0,yaml_text/* splitLines */.uz)(edited))
        .flatMap(({ added, removed, value, count }) => {
        if (added)
            return isJsonStream ? value.map((line) => line.replace(/^--- /, '')) : value;
        next += count;
        return removed ? [] : lines.slice(next - count, next);
    })
        .join('');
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

/***/ 76989:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A_: () => (/* binding */ quotedLike),
/* harmony export */   KH: () => (/* binding */ flowText),
/* harmony export */   Vj: () => (/* binding */ styleOf),
/* harmony export */   dK: () => (/* binding */ blockText)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46202);


const USUAL_STYLE = { indent: 2, indentLists: true };
function styleOf(document, text) {
    const column = (offset = 0) => offset - text.lastIndexOf('\n', offset) - 1;
    let indent;
    let indentLists;
    (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(document, {
        Pair(_, { key, value }) {
            if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(key) || !(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isCollection */ .P3)(value) || value.flow)
                return undefined;
            const step = column(value.range?.[0]) - column(key.range?.[0]);
            if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(value) && step > 0)
                indent ??= step;
            if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(value))
                indentLists ??= step > 0;
            return indent !== undefined && indentLists !== undefined ? yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR.BREAK : undefined;
        },
    });
    return { indent: indent ?? USUAL_STYLE.indent, indentLists: indentLists ?? USUAL_STYLE.indentLists };
}
/** A value as block YAML, each line ended and moved to a column. */
function blockText(value, column, style = USUAL_STYLE) {
    const text = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .stringify */ .As)(value, {
        indent: style.indent,
        indentSeq: style.indentLists,
        lineWidth: 0,
        aliasDuplicateObjects: false,
        // Kubernetes reads `on` and `0644` as YAML 1.1 does.
        compat: 'yaml-1.1',
    });
    return text.replace(/^(?=.)/gm, ' '.repeat(column));
}
/** A value on one line, fit for a flow collection. */
function flowText(value, json) {
    if (Array.isArray(value))
        return `[${value.map((item) => flowText(item, json)).join(', ')}]`;
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value)) {
        const pairs = Object.entries(value).flatMap(([key, item]) => item === undefined ? [] : [`${flowText(key, json)}: ${flowText(item, json)}`]);
        return `{${pairs.join(', ')}}`;
    }
    const plain = !json && typeof value === 'string' && /^\w[\w./%-]*$/.test(value) && isPlain(value);
    return plain ? value : JSON.stringify(value);
}
/** A string in the quotes of the scalar that it replaces, if that had any. */
function quotedLike({ type }, value) {
    if (value.includes('\n'))
        return undefined;
    if (type === 'QUOTE_SINGLE')
        return `'${value.replaceAll("'", "''")}'`;
    return type === 'QUOTE_DOUBLE' ? JSON.stringify(value) : undefined;
}
function isPlain(text) {
    return (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .stringify */ .As)(text, { compat: 'yaml-1.1' }) === `${text}\n`;
}


/***/ }),

/***/ 39293:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ isSecretAt),
/* harmony export */   l: () => (/* binding */ isNearSecret)
/* harmony export */ });
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(420);
/* harmony import */ var _positions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75035);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16802);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40296);




/** Keys whose every entry is a secret, whatever its name. */
const HOLDS_SECRETS = /^(\w*(secrets|credentials|passwords?|tokens)|literals|stringData|(extra|secret)?env(Vars)?)$/i;
const SEPARATOR = /^---(\s|$)/;
/**
 * Whether a line of a file must never be published. The parsed document decides, so its layout does not
 * matter. Comments, and templates that do not parse, are judged by the line alone.
 */
function isSecretAt(lines, index) {
    const line = lines[index];
    if (line === undefined)
        return false;
    if ((0,_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .isSecretLine */ .J1)(line))
        return true;
    if (latest?.lines !== lines || index < latest.start || index >= latest.end) {
        let [start, end] = [index, index + 1];
        while (start > 0 && !SEPARATOR.test(lines[start] ?? ''))
            start--;
        while (end < lines.length && !SEPARATOR.test(lines[end] ?? ''))
            end++;
        const text = lines.slice(start, end).join('');
        latest = { lines, start, end, text, secret: latest?.text === text ? latest.secret : secretLinesOf(text) };
    }
    return latest.secret.has(index - latest.start);
}
/** Callers ask about several lines of one document in a row. */
let latest;
/** Whether a line is better left out of a diff's context: it is a secret line, or stands under a key for secrets. */
function isNearSecret(lines, index) {
    const line = lines[index] ?? '';
    if (isSecretAt(lines, index))
        return true;
    if (/^(#|[\w./-]+:$|$)/.test(line.trim()))
        return false;
    const parents = parentsOf(lines);
    for (let above = parents[index]; above !== undefined; above = parents[above]) {
        const parent = lines[above] ?? '';
        if (/^\s*(env|data|stringData):/.test(parent) || (0,_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .mayHoldSecret */ .dV)(`${parent.trimEnd()} x`))
            return true;
    }
    return false;
}
const knownParents = new WeakMap();
/** For each line, the nearest above it that is indented less. In a long List, that may be far away. */
function parentsOf(lines) {
    const open = [];
    const parents = knownParents.get(lines) ??
        lines.map((line, index) => {
            const indent = line.search(/\S/);
            if (indent < 0 || line[indent] === '#')
                return undefined;
            while ((open.at(-1)?.indent ?? -1) >= indent)
                open.pop();
            open.push({ index, indent });
            return open.at(-2)?.index;
        });
    knownParents.set(lines, parents);
    return parents;
}
/** The 0-based lines that hold some of a secret value. */
function secretLinesOf(text) {
    const found = new Set();
    try {
        const parsed = (0,_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .parse */ .qg)(text);
        const spans = secretSpans((0,_positions_js__WEBPACK_IMPORTED_MODULE_2__/* .positionTrees */ .f)(parsed), parsed.source).sort(([one], [other]) => other - one);
        let [lineEnd, secretUntil] = [0, 0];
        for (const [index, { length }] of (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .splitLines */ .uz)(parsed.source).entries()) {
            const lineStart = lineEnd;
            lineEnd += length;
            while ((spans.at(-1)?.[0] ?? Infinity) < lineEnd)
                secretUntil = Math.max(secretUntil, spans.pop()?.[1] ?? 0);
            if (secretUntil > lineStart)
                found.add(index);
        }
    }
    catch (error) {
        if (!(error instanceof _parse_js__WEBPACK_IMPORTED_MODULE_1__/* .YamlError */ .Iz))
            throw error;
    }
    return found;
}
function secretSpans(documents, source) {
    const spans = [];
    // Aliases share their children, and could multiply the work.
    const visited = { open: new Set(), secret: new Set() };
    const visit = ({ children }, parentKey, allSecret) => {
        const seen = visited[allSecret ? 'secret' : 'open'];
        if (!children || seen.has(children))
            return;
        seen.add(children);
        const isSecretObject = children.get('kind')?.text === 'Secret';
        for (const [step, child] of children) {
            const key = typeof step === 'string' ? step : parentKey;
            if (child.children) {
                const holdsData = isSecretObject && key === 'data';
                visit(child, key, typeof step === 'string' && (holdsData || key === 'stringData'));
                if (typeof step === 'string' && HOLDS_SECRETS.test(key))
                    markEntries(child);
            }
            else if (child.span && child.text) {
                const flag = typeof step === 'number' ? children.get(step - 1)?.text : undefined;
                const name = flag?.startsWith('-') ? flag.replace(/^-+/, '') : key;
                if (allSecret || isSecretValue(name, child.text, source.slice(...child.span)))
                    spans.push(child.span);
            }
        }
    };
    const markEntries = ({ children }) => {
        for (const [step, { span, text }] of children ?? []) {
            if (span && text && isSecretValue(step === 'name' ? step : 'secret', text, ''))
                spans.push(span);
        }
    };
    for (const document of documents)
        visit(document, '', false);
    return spans;
}
function isSecretValue(name, text, written) {
    const lines = text.trim().split('\n');
    const key = name.replace(/[^\w./-]/g, '_');
    // Text over several lines is often YAML in a string, such as a patch. Its lines are judged one by one.
    if (written.trim().includes('\n'))
        return (0,_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .isSecretLine */ .J1)(`${key}: x`);
    return (0,_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .isSecretLine */ .J1)(`${key}: ${lines[0] ?? ''}`) || lines.some(_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .isSecretLine */ .J1);
}


/***/ })

};
