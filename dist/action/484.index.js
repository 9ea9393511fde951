export const id = 484;
export const ids = [484];
export const modules = {

/***/ 67816:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AW: () => (/* binding */ withChanges),
/* harmony export */   W$: () => (/* binding */ replaceLines),
/* harmony export */   _l: () => (/* binding */ placementBeside),
/* harmony export */   bc: () => (/* binding */ ignoreEditError),
/* harmony export */   fs: () => (/* binding */ changesOf)
/* harmony export */ });
/* harmony import */ var _collections_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68401);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(66797);
/* harmony import */ var _secrets_index_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(84374);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64731);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79039);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46202);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13225);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(420);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(65202);
// Applies edits to the files of a tree, and shows the result as a diff that is safe to publish.




const SOPS_METADATA = /^[ \t]*"?mac"?:\s*"?ENC\[/m;
const NO_FILE = new _yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .TextFile */ .ug(Buffer.alloc(0));
const isEncrypted = (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_1__/* .memoized */ .x)(({ text }) => SOPS_METADATA.test(text));
/** An edit is made again for each tree that it is part of. */
const naturalSplices = (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_1__/* .memoized */ .x)(() => new Map());
function withChanges(head, changes) {
    return head.with(changes.map(({ file, before: { lines, mark }, splices }) => {
        const kept = (from = 0, to) => lines.slice(from, to).join('');
        const parts = splices.map(({ start, text }, index) => kept(splices[index - 1]?.end, start) + text);
        return [file, (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .encode */ .lF)(parts.join('') + kept(splices.at(-1)?.end), mark)];
    }));
}
/** Makes these edits, each once, in the order of their files' names. Throws an `EditError` that names the file. */
async function changesOf(head, edits, placement) {
    const real = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .uniqueValues */ .CS)(edits.map((edit) => ({ ...edit, file: head.realPath(edit.file) })));
    const byFile = (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_1__/* .sortedBy */ .VW)((0,_collections_index_js__WEBPACK_IMPORTED_MODULE_1__/* .groupPairs */ .vP)(real.map((edit) => [edit.file, edit])), ([file]) => file);
    const changes = byFile.map(async ([file, own]) => {
        const isNew = !head.has(file);
        const before = isNew ? NO_FILE : await head.textFile(file);
        try {
            const isChange = ({ start, end, text }) => text !== before.lines.slice(start, end).join('');
            return { file, before, isNew, splices: splicesOf(before, own, placement).filter(isChange) };
        }
        catch (error) {
            if (!(error instanceof _yaml_index_js__WEBPACK_IMPORTED_MODULE_4__/* .EditError */ .F || error instanceof _yaml_index_js__WEBPACK_IMPORTED_MODULE_5__/* .YamlError */ .Iz))
                throw error;
            const reason = error instanceof _yaml_index_js__WEBPACK_IMPORTED_MODULE_5__/* .YamlError */ .Iz ? `it is not valid YAML: ${error.message}` : error.message;
            throw new _yaml_index_js__WEBPACK_IMPORTED_MODULE_4__/* .EditError */ .F(`\`${file}\` cannot be edited: ${reason}`);
        }
    });
    return (await Promise.all(changes)).filter(({ splices }) => splices.length > 0);
}
/** For `catch`, where edits that cannot be made together are no fault. */
function ignoreEditError(error) {
    if (!(error instanceof _yaml_index_js__WEBPACK_IMPORTED_MODULE_4__/* .EditError */ .F))
        throw error;
}
function splicesOf(file, edits, placement) {
    if ((0,_render_index_js__WEBPACK_IMPORTED_MODULE_6__/* .whyFiltered */ .e)(file.text))
        throw new _yaml_index_js__WEBPACK_IMPORTED_MODULE_4__/* .EditError */ .F('a git filter such as git-crypt keeps it');
    if (isEncrypted(file))
        throw new _yaml_index_js__WEBPACK_IMPORTED_MODULE_4__/* .EditError */ .F('it is encrypted with SOPS');
    if (!file.isWritable) {
        const line = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .lineAtOffset */ .dk)(file.text, file.text.indexOf('\uFFFD'));
        throw new _yaml_index_js__WEBPACK_IMPORTED_MODULE_4__/* .EditError */ .F(`line ${line} has a byte that is not UTF-8, which would be lost. Save the file as UTF-8`);
    }
    const inLines = edits.filter((edit) => 'lines' in edit);
    const inDocuments = edits.filter((edit) => 'document' in edit);
    if (inLines.length > 0) {
        const text = inDocuments.reduce((edited, edit) => editText(edited, edit, 0, placement), replaceLines(file.text, inLines));
        return [{ start: 0, end: file.lines.length, text }];
    }
    const byDocument = [...(0,_collections_index_js__WEBPACK_IMPORTED_MODULE_1__/* .groupPairs */ .vP)(inDocuments.map((edit) => [edit.document, edit]))];
    return byDocument
        .sort(([one], [other]) => one - other)
        .flatMap(([document, own]) => {
        const parts = byItem(file, document, own) ?? [{ part: file.document(document), edits: own }];
        return parts.map(({ part, edits: some }) => {
            const make = () => spliceOf(part, some, placement);
            return placement || file === NO_FILE
                ? make()
                : (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_1__/* .cached */ .PO)(naturalSplices(file), JSON.stringify([part?.start, some]), make);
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
            (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_1__/* .cached */ .PO)(items, item.start, () => ({ part: item, edits: [] })).edits.push({ ...edit, operations });
        }
    }
    return [...items.values()].sort((a, b) => a.part.start - b.part.start);
}
function spliceOf(part, edits, placement) {
    if (!part)
        throw new _yaml_index_js__WEBPACK_IMPORTED_MODULE_4__/* .EditError */ .F('the document is not there');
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
            throw new _yaml_index_js__WEBPACK_IMPORTED_MODULE_4__/* .EditError */ .F('two fixes change the same lines');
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
/** Puts a key where people would, unless the diff could then show no context. */
function naturalPlacement({ key = '', previousKey = '', nextKey = '', lineText }) {
    const usual = Object.hasOwn(USUAL_NEIGHBOURS, key) ? USUAL_NEIGHBOURS[key] : undefined;
    const distance = usual?.after.includes(previousKey) ? 0 : usual?.before.includes(nextKey) ? 1 : 2;
    // The diff shows the next line, and must rewrite it if it is the last and has no line end.
    const isAwkward = /[^\0-\x7F]|[^\n]$/.test(lineText);
    const hasContext = lineText === '' || (0,_secrets_index_js__WEBPACK_IMPORTED_MODULE_8__/* .canPublishChange */ .u6)([lineText], 0);
    // Before the first entry, the line above is the parent's key, which can be shown.
    const lackOfContext = hasContext ? 0 : previousKey === '' ? 50 : 100;
    return distance + lackOfContext + (isAwkward ? 3 : 0);
}
/** Prefers the insertion points that touch one of these 1-based lines. */
function placementBeside(isWanted) {
    return (point) => (isWanted(point.line) || isWanted(point.line - 1) ? 0 : 1000) + naturalPlacement(point);
}


/***/ }),

/***/ 41097:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ imageEditOf),
/* harmony export */   I: () => (/* binding */ imageSettingsIn)
/* harmony export */ });
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36330);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46202);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13225);
// Finds the settings that make up a container's image, in values, a kustomization or a patch.


const MAX_DEPTH = 10;
const REPOSITORY_KEYS = ['newName', 'repository', 'repo', 'image', 'imageName', 'name'];
const TAG_KEYS = ['newTag', 'tag', 'imageTag', 'version'];
/** Undefined for a trial that changes no container's image. */
function imageEditOf({ object, operations }) {
    for (const operation of operations) {
        const { path } = operation;
        const from = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(object.body, ...path);
        const isImage = path.at(-1) === 'image' && /^(initC|c)ontainers$/.test(String(path.at(-3)));
        if (isImage && from !== undefined && operation.type === 'set' && typeof operation.value === 'string')
            return { from, to: operation.value, others: operations.filter((each) => each !== operation) };
    }
    return undefined;
}
function imageSettingsIn(value, edit, path = []) {
    if (value == null || typeof value === 'boolean' || path.length > MAX_DEPTH)
        return [];
    if (typeof value !== 'object') {
        const text = withOldImage(String(value), edit) ?? withOldVersion(String(value), edit, path);
        return text === undefined ? [] : [{ path, operations: [(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .set */ .hZ)(path, text)], isWritten: true }];
    }
    const own = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value) ? settingInParts(value, edit, path) : undefined;
    if (own)
        return [own];
    return Object.entries(value).flatMap(([key, child]) => imageSettingsIn(child, edit, [...path, Array.isArray(value) ? Number(key) : key]));
}
/** For the whole image, the image without its registry, and Argo CD's `NAME=IMAGE`. */
function withOldImage(text, { from, to }) {
    if (text === from || text.endsWith(`=${from}`))
        return text.slice(0, -from.length) + to;
    const registry = from.slice(0, -text.length);
    const isRest = text.includes(':') && from.endsWith(`/${text}`) && to.startsWith(registry);
    return isRest ? to.slice(registry.length) : undefined;
}
/** For a key such as `postgresVersion`, around which a template may print the rest of the tag. */
function withOldVersion(text, { from, to }, path) {
    if (!/tag|version/i.test(String(path.at(-1))) || !/\d/.test(text))
        return undefined;
    const present = tagAndDigest((0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_2__/* .parseImage */ .z)(from));
    const wanted = tagAndDigest((0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_2__/* .parseImage */ .z)(to));
    const start = present.indexOf(text);
    if (start < 0)
        return undefined;
    const before = present.slice(0, start);
    const after = present.slice(start + text.length);
    if (/[\d.]$/.test(before) || /^[\d.]/.test(after))
        return undefined;
    return wanted.startsWith(before) && wanted.endsWith(after)
        ? wanted.slice(before.length, wanted.length - after.length)
        : undefined;
}
/** For a mapping such as `{ registry, repository, tag, digest }`, or an entry of kustomize's `images`. */
function settingInParts(mapping, edit, path) {
    const from = (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_2__/* .parseImage */ .z)(edit.from);
    const to = (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_2__/* .parseImage */ .z)(edit.to);
    const repositoryKey = REPOSITORY_KEYS.find((key) => typeof mapping[key] === 'string' && `/${from.repository}`.endsWith(`/${mapping[key]}`));
    const isKustomize = path.at(-2) === 'images' && typeof path.at(-1) === 'number';
    const tagKey = isKustomize ? 'newTag' : TAG_KEYS.find((key) => Object.hasOwn(mapping, key));
    // A container or a port may be named `postgres` too.
    const isAboutImage = tagKey !== undefined || /image/i.test(String(path.at(-1)));
    if (!repositoryKey || !isAboutImage)
        return undefined;
    const written = textOf(mapping[tagKey ?? 'tag']);
    const hasDigestKey = isKustomize
        ? !written.includes('@')
        : Object.hasOwn(mapping, 'digest') && !written.includes('@');
    const wanted = hasDigestKey ? (to.tag ?? '') : tagAndDigest(to);
    const isWhole = written === '' || written === from.tag || written === tagAndDigest(from);
    const tag = isWhole ? wanted : withOldVersion(written, edit, ['tag']);
    if (tag === undefined)
        return undefined;
    const operations = [(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .set */ .hZ)([...path, tagKey ?? 'tag'], tag)];
    if (hasDigestKey && from.digest !== to.digest)
        operations.push((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .set */ .hZ)([...path, 'digest'], to.digest ?? (isKustomize ? undefined : '')));
    if (from.repository !== to.repository) {
        const registry = from.repository.slice(0, -textOf(mapping[repositoryKey]).length);
        const [host = '', ...rest] = to.repository.split('/');
        const key = [...path, isKustomize ? 'newName' : repositoryKey];
        if (to.repository.startsWith(registry))
            operations.push((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .set */ .hZ)(key, to.repository.slice(registry.length)));
        else
            operations.push((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .set */ .hZ)([...path, 'registry'], host), (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .set */ .hZ)(key, rest.join('/')));
    }
    return { path, operations, isWritten: written !== '' || textOf(mapping.digest) !== '' };
}
function tagAndDigest({ tag = '', digest }) {
    return digest === undefined ? tag : `${tag}@${digest}`;
}
function textOf(value) {
    return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}


/***/ }),

/***/ 63484:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  findFixes: () => (/* reexport */ findFixes),
  patchBetween: () => (/* reexport */ patchBetween),
  patchOfEdits: () => (/* reexport */ patchOfEdits)
});

// UNUSED EXPORTS: diffTrees

// EXTERNAL MODULE: ./src/collections/index.ts
var collections = __webpack_require__(68401);
// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/array.js + 2 modules
var array = __webpack_require__(77551);
// EXTERNAL MODULE: ./src/secrets/lines.ts
var secrets_lines = __webpack_require__(84374);
// EXTERNAL MODULE: ./src/yaml/text-file.ts
var text_file = __webpack_require__(64731);
// EXTERNAL MODULE: ./src/yaml/text.ts + 14 modules
var yaml_text = __webpack_require__(79039);
// EXTERNAL MODULE: ./src/yaml/outline.ts
var outline = __webpack_require__(32117);
;// CONCATENATED MODULE: ./src/patch/edits/diff.ts




const CONTEXT_LINES = 3;
const MARK = '\uFEFF';
/**
 * `git apply` takes a hunk with no context after it only at the end of the file. This is a line of context with
 * no text and no line end, which matches anywhere. git reads any note after a backslash as "no line end".
 */
const EMPTY_CONTEXT = '\n\\ The next line is not shown\n';
/** How each real file of `edited` differs from `head`. */
async function diffTrees(head, edited) {
    const files = edited.changedFrom(head).filter((file) => edited.realPath(file) === file);
    const changes = files.map(async (file) => {
        const isNew = !head.has(file);
        const before = isNew ? new text_file/* TextFile */.ug(Buffer.alloc(0)) : await head.textFile(file);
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
    const { mark } = before;
    const lines = linesOf(before);
    const replacements = splices.flatMap(({ start, end, text }) => replacementsBetween(lines.slice(start, end), (0,yaml_text/* splitLines */.uz)(start === 0 && mark ? MARK + text : text), start));
    const isUtf8 = mark === null || mark === 'utf-8';
    const diff = { file, isUtf8, lines, replacements, text: '' };
    if (!isUtf8)
        return { ...diff, obstacle: 'it is UTF-16, which git treats as binary' };
    const hunks = withContext(lines, replacements);
    // With only a line number to go by, git would put new lines anywhere in a file that has changed since.
    const isAdrift = ({ from, to }) => from === to && from > 0 && to < lines.length;
    if (!replacements.every(({ isPublishable }) => isPublishable) || hunks.some(isAdrift))
        return { ...diff, obstacle: 'the diff would show a line that may hold a secret' };
    return { ...diff, text: header(file, isNew) + formatHunks(lines, hunks) };
}
/** As git has them: the first with the byte order mark. */
const linesOf = (0,collections/* memoized */.x)(({ text, lines, mark }) => (mark ? (0,yaml_text/* splitLines */.uz)(MARK + text) : lines));
function replacementsBetween(before, after, start) {
    const replacements = [];
    let oldIndex = 0;
    let newIndex = 0;
    for (const { added, removed, value, count } of (0,array/* diffArrays */.E)(before, after)) {
        const from = start + oldIndex;
        const [side, first] = added ? [after, newIndex] : [before, oldIndex];
        if (!added)
            oldIndex += count;
        if (!removed)
            newIndex += count;
        if (!added && !removed)
            continue;
        const open = replacements.at(-1)?.to === from ? replacements.pop() : undefined;
        const isPublishable = value.every((_, offset) => (0,secrets_lines/* canPublishChange */.u6)(side, first + offset));
        replacements.push({
            from: open?.from ?? from,
            to: start + oldIndex,
            added: [...(open?.added ?? []), ...(added ? value : [])],
            isPublishable: isPublishable && open?.isPublishable !== false,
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
function withContext(lines, replacements) {
    const hunks = [];
    for (const replacement of replacements) {
        const from = replacement.from - contextLength(lines, replacement.from - 1, -1);
        const to = replacement.to + contextLength(lines, replacement.to, 1);
        const last = hunks.at(-1);
        if (last && from <= last.to) {
            last.to = to;
            last.parts.push(replacement);
        }
        else
            hunks.push({ from, to, parts: [replacement] });
    }
    return hunks;
}
function formatHunks(lines, hunks) {
    let text = '';
    let growth = 0;
    for (const { from, to, parts } of hunks) {
        const body = parts.flatMap((part, index) => [
            ...marked('-', lines.slice(part.from, part.to)),
            ...marked('+', part.added),
            ...marked(' ', lines.slice(part.to, parts[index + 1]?.from ?? to)),
        ]);
        // git also takes a bare insertion after line 1 for one at the top of the file.
        const lacksContext = to === parts.at(-1)?.to && (to < lines.length || (from === 1 && to === 1));
        const length = to - from + Number(lacksContext);
        const grown = parts.reduce((sum, part) => sum + part.added.length - (part.to - part.from), 0);
        text += `@@ -${extent(from, length)} +${extent(from + growth, length + grown)} @@\n`;
        text += [...marked(' ', lines.slice(from, parts[0]?.from)), ...body].join('');
        if (lacksContext)
            text += EMPTY_CONTEXT;
        growth += grown;
    }
    return text;
}
/** Context ends at the edge of the document, or before a line that cannot be shown. */
function contextLength(lines, first, step) {
    for (let length = 0; length < CONTEXT_LINES; length++) {
        const index = first + length * step;
        if (lines[index] === undefined || !(0,secrets_lines/* isHarmlessLine */.WC)(lines, index))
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
    const entriesOf = (some) => (0,outline/* outlineOf */.W)(some).filter(({ index }) => !some[index]?.trimStart().startsWith('{{'));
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

// EXTERNAL MODULE: ./src/patch/edits/index.ts
var patch_edits = __webpack_require__(67816);
// EXTERNAL MODULE: ./src/kubernetes/objects/lookup.ts
var lookup = __webpack_require__(37921);
// EXTERNAL MODULE: ./src/kubernetes/workloads/kinds/index.ts + 7 modules
var kinds = __webpack_require__(7980);
// EXTERNAL MODULE: ./src/render/target.ts
var render_target = __webpack_require__(12695);
// EXTERNAL MODULE: ./src/yaml/value.ts
var yaml_value = __webpack_require__(46202);
;// CONCATENATED MODULE: ./src/patch/misplaced-keys.ts
// Finds a key that was meant as the strategy. Its author believes that the hazard is dealt with.



const STRATEGY_KEY = /^((update|deployment|rollout|rollingUpdate)?_?strategy_?(type)?|rollingUpdate|maxSurge|maxUnavailable)$/i;
const STRATEGY_REMEDIES = ['recreate', 'zero-surge'];
/** A sentence about such a key, in the workload or in its release's values. */
async function misplacedKeyOf({ target, finding, remedy }, context) {
    if (!STRATEGY_REMEDIES.includes(remedy.kind))
        return undefined;
    const judged = await context.evaluator.judged(target);
    const object = judged && (0,lookup/* findObject */.Z)(judged.objects, finding.workload);
    if (!object)
        return undefined;
    const field = misplacedField(object);
    if (field) {
        const right = (0,yaml_value/* formatPath */.jV)((0,kinds/* kindOf */.I)(object).strategy.path);
        return `\`${(0,yaml_value/* formatPath */.jV)(field)}\` has no effect on a ${object.kind}, whose strategy is \`${right}\`.`;
    }
    const recipe = (0,render_target/* releaseOf */.l7)(judged.target);
    const key = recipe && (await (await Promise.all(/* import() */[__webpack_require__.e(645), __webpack_require__.e(521)]).then(__webpack_require__.bind(__webpack_require__, 26521))).unreadStrategyKey(recipe, object, context));
    return key && `The values set \`${(0,yaml_value/* formatPath */.jV)(key)}\`, which the chart does not seem to read.`;
}
function misplacedField(object) {
    const kind = (0,kinds/* kindOf */.I)(object);
    const { path, limitsPath } = kind.strategy;
    const template = kind.templatePath(object) ?? [];
    const known = [limitsPath, [...limitsPath, 'maxSurge'], [...limitsPath, 'maxUnavailable']];
    const isMeant = (key, value) => STRATEGY_KEY.test(key) ? value != null && JSON.stringify(value) !== '{}' : value === 'Recreate';
    return [[], ['spec'], path, template, [...template, 'spec']]
        .flatMap((parent) => Object.keys((0,yaml_value/* objectAt */.lJ)(object.body, ...parent) ?? {}).map((key) => [...parent, key]))
        .filter((field) => ![...known, [...path, 'type']].some((each) => (0,yaml_value/* startsWith */.w1)(each, field)))
        .find((field) => isMeant(String(field.at(-1)), (0,yaml_value/* valueAt */.fK)(object.body, field)));
}

// EXTERNAL MODULE: ./src/patch/proof/impact.ts
var impact = __webpack_require__(62937);
// EXTERNAL MODULE: ./src/patch/proof/index.ts + 1 modules
var patch_proof = __webpack_require__(60362);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/render/shortcuts.ts
var shortcuts = __webpack_require__(7431);
// EXTERNAL MODULE: ./src/kubernetes/objects/selector.ts
var selector = __webpack_require__(34498);
// EXTERNAL MODULE: ./src/render/kustomize/graph.ts + 3 modules
var graph = __webpack_require__(20265);
// EXTERNAL MODULE: ./src/render/origin.ts
var origin = __webpack_require__(74284);
;// CONCATENATED MODULE: ./src/patch/proof/attribution.ts
// Each fix is offered as a patch of its own, so each needs its own proof. This tells from one render of many
// edits what each of them does alone, where that is certain.





/** What lets kustomize carry a field from one object to another. */
const COPYING_STEPS = ['replacements', 'vars', 'transformers'];
/**
 * The members that cannot affect each other. Each changes the strategy or the image of one workload, or protects
 * one object, in a document of its own. `objects` are their target's.
 */
function independentAmong(members, objects) {
    const simple = members.filter((member) => member.goals.every(affectsOnlyItsObject) && editedDocument(member) !== undefined);
    const byDocument = (0,collections/* groupPairs */.vP)(simple.map((member) => [editedDocument(member), member]));
    const byClaim = (0,collections/* groupPairs */.vP)(simple.flatMap((member) => claimsOf(member).map((claim) => [claim, member])));
    const sharesDocument = (member) => byDocument.get(editedDocument(member))?.length !== 1;
    const sharesClaim = (member) => claimsOf(member).some((claim) => byClaim.get(claim)?.length !== 1);
    // Where a pod with affinity lands depends on which of the claim's other pods stop first. A pin can undo a rollout.
    const affectsSharers = ({ goals }) => goals.some(({ finding, remedy }) => remedy.kind === 'pin-image' || requiresPods((0,lookup/* findObject */.Z)(objects, finding.workload)));
    return simple.filter((member) => !sharesDocument(member) && !(sharesClaim(member) && affectsSharers(member)));
}
/** Whether it has required pod affinity, or may have: an operator's resource shows no pod template. */
function requiresPods(workload) {
    const template = workload && (0,kinds/* templateOf */.kW)(workload);
    return !template || (0,yaml_value/* listAt */.gT)(template.body, 'spec', 'affinity', 'podAffinity', selector/* REQUIRED */.mw).length > 0;
}
function affectsOnlyItsObject({ remedy, finding, indirectFields }) {
    const isStrategy = remedy.kind === 'recreate' || remedy.kind === 'zero-surge';
    return ((remedy.kind === 'protect' || remedy.kind === 'pin-image' || (isStrategy && finding.claims.length > 0)) &&
        !indirectFields);
}
function claimsOf({ goals }) {
    const claims = new Set();
    for (const { finding } of goals) {
        for (const claim of finding.claims)
            claims.add(`${finding.workload.namespace}/${claim}`);
    }
    return [...claims];
}
/** The YAML document, or object of a List, that a member edits. Undefined unless it makes exactly one edit, to one. */
function editedDocument({ edits, files }) {
    const [edit] = edits;
    const [change] = files;
    if (edits.length !== 1 || !edit || !change || !('document' in edit))
        return undefined;
    const keys = edit.operations.map(({ path }) => documentKey(change.file, change.before, edit.document, path));
    return new Set(keys).size === 1 ? keys[0] : undefined;
}
/** An object of a List counts as a document of its own, unless an anchor may tie it to the others. */
function documentKey(file, text, document, field) {
    return JSON.stringify([file, document, text.item(document, field)?.start]);
}
/**
 * Splits the impact of independent members among them: a changed object belongs to the member that edited
 * the document in which it is written. Undefined if that does not explain all that happened.
 */
async function impactsByDocument(members, joint, head) {
    for (const { target } of joint.targets.values()) {
        if (await mayCopyFields(target, head))
            return undefined;
    }
    const causes = await causeOfEachChange(members, joint, head);
    if (!causes)
        return undefined;
    // A finding that went although its workload did not change may have needed several of the edits.
    if ([...joint.improved.keys()].some((workload) => !causes.has(workload)))
        return undefined;
    for (const member of members) {
        for (const { target, finding } of member.goals) {
            const cause = causes.get((0,impact/* workloadKey */.f6)(target, finding.workload));
            if (cause && cause !== member)
                return undefined;
        }
    }
    const changesByMember = (0,collections/* groupPairs */.vP)(joint.changes.map((change) => [causes.get((0,impact/* workloadKey */.f6)(change.target, change.object)), change]));
    return new Map(members.map((member) => [member, partOf(joint, changesByMember.get(member) ?? [])]));
}
async function mayCopyFields(target, head) {
    const { recipe } = target;
    if (recipe.type !== 'kustomize')
        return (0,render_target/* looseFiles */.kx)(target) === undefined;
    const { kustomizations } = await (0,graph/* kustomizeGraph */.s)(head, recipe);
    const contents = [recipe.kustomization, ...kustomizations.map(({ content }) => content)];
    return contents.some((content) => COPYING_STEPS.some((step) => (0,yaml_value/* listAt */.gT)(content, step).length > 0));
}
/** By `workloadKey`, the member that changed each object. Undefined if an object is not one that was edited. */
async function causeOfEachChange(members, joint, head) {
    const byDocument = new Map(members.map((member) => [editedDocument(member), member]));
    const causes = new Map();
    for (const { target, object } of joint.changes) {
        const source = await (0,origin/* findSource */.T)(head, object);
        if (!source)
            return undefined;
        const file = head.realPath(source.file);
        const text = await head.textFile(file);
        const member = byDocument.get(documentKey(file, text, source.document, [...source.path, 'spec']));
        if (member?.goals[0]?.finding.workload.kind !== object.kind)
            return undefined;
        causes.set((0,impact/* workloadKey */.f6)(target, object), member);
    }
    return causes;
}
/** The part of an impact that is about these changes. */
function partOf(joint, changes) {
    const targets = changes.map(({ target }) => target);
    const workloads = changes.map(({ target, object }) => (0,impact/* workloadKey */.f6)(target, object));
    return { targets: pick(joint.targets, targets), changes, improved: pick(joint.improved, workloads) };
}
function pick(all, keys) {
    const picked = new Map();
    for (const key of keys) {
        const value = all.get(key);
        if (value !== undefined)
            picked.set(key, value);
    }
    return picked;
}

// EXTERNAL MODULE: ./src/patch/search/trial.ts
var search_trial = __webpack_require__(5615);
;// CONCATENATED MODULE: ./src/patch/search/batch.ts
// Runs the searches of one target in step, so that their candidates are rendered together. A render and a
// judgement cost as much as the whole target, so one for each finding would be quadratic.






/** Enough to keep the renderers busy, and few enough to bound the trees in memory. */
const BATCHES_AT_ONCE = 16;
const RENDERS_AT_ONCE = 4;
/** The results of the work for each task, in their order. The work must not measure inside `once`. */
async function inBatches(tasks, context, work) {
    const numbered = tasks.map((task, index) => ({ task, index }));
    const batches = (0,collections/* groupBy */.$z)(numbered, ({ task }) => JSON.stringify([task.goal.target, task.rank]));
    const results = new Array(tasks.length);
    await (0,p_limit/* default */.A)(BATCHES_AT_ONCE).map(batches, async (batch) => {
        let running = batch.length;
        const waiting = [];
        const flush = () => {
            if (waiting.length > 0 && waiting.length >= running)
                answer(waiting.splice(0), context);
        };
        const measure = (candidate) => new Promise((resolve) => {
            waiting.push({ candidate, resolve });
            flush();
        });
        const runs = batch.map(async ({ task, index }) => {
            try {
                results[index] = await work(task, { ...context, measure });
            }
            finally {
                running--;
                flush();
            }
        });
        await Promise.all(runs);
    });
    return results;
}
/** Gives each waiting candidate its impact: from a joint render where that tells, and else from its own. */
function answer(waiting, context) {
    const askers = new Map();
    for (const group of (0,collections/* groupBy */.$z)(waiting, ({ candidate }) => (0,search_trial/* contentOf */.$E)(candidate.files))) {
        const { edits, files } = group[0].candidate;
        askers.set({ edits, files, goals: group.map(({ candidate }) => candidate.goal) }, group);
    }
    const limit = (0,p_limit/* default */.A)(RENDERS_AT_ONCE);
    const known = batchable([...askers.keys()], context).then((members) => jointImpacts(members, context));
    for (const [member, group] of askers) {
        const impact = known.then((impacts) => impacts.get(member) ?? limit(() => (0,search_trial/* impactOf */.ux)(member.files, context)));
        for (const { resolve } of group)
            resolve(impact);
    }
}
async function batchable(members, { evaluator }) {
    const goal = members[0]?.goals[0];
    const judged = goal && (0,shortcuts/* takesShortcuts */.M)() ? await evaluator.judged(goal.target) : undefined;
    return judged ? independentAmong(members, judged.objects) : [];
}
/** What each member does alone, as far as joint renders tell. If an edit breaks one, the halves are tried. */
async function jointImpacts(members, context) {
    if (members.length < 2)
        return new Map();
    const edits = members.flatMap((member) => member.edits);
    const files = await (0,patch_edits/* changesOf */.fs)(context.head, edits).catch(patch_edits/* ignoreEditError */.bc);
    const joint = files && (await (0,search_trial/* impactOf */.ux)(files, context));
    if (joint && joint.regression === undefined) {
        return (await impactsByDocument(members, joint, context.head)) ?? new Map();
    }
    const half = Math.floor(members.length / 2);
    const first = await jointImpacts(members.slice(0, half), context);
    const second = await jointImpacts(members.slice(half), context);
    return new Map([...first, ...second]);
}

// EXTERNAL MODULE: ./src/kubernetes/objects/index.ts + 1 modules
var objects = __webpack_require__(35132);
// EXTERNAL MODULE: ./src/kubernetes/objects/unknown.ts
var unknown = __webpack_require__(83669);
// EXTERNAL MODULE: ./src/rules/shared/wording.ts
var wording = __webpack_require__(86653);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/yaml/edit/operation.ts
var operation = __webpack_require__(13225);
// EXTERNAL MODULE: ./src/repo/paths.ts
var paths = __webpack_require__(2711);
// EXTERNAL MODULE: ./src/patch/image-settings.ts
var image_settings = __webpack_require__(41097);
// EXTERNAL MODULE: ./src/patch/search/editable.ts
var editable = __webpack_require__(28827);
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
    return mayMatch((0,yaml_value/* stringAt */.bX)(target, 'kind'), [kind]) && mayMatch((0,yaml_value/* stringAt */.bX)(target, 'name'), names);
}
/** Whether a patch names one object, as opposed to a pattern or a whole kind. */
function isForOneObject({ target }) {
    return !target || /^[\w.${}-]+$/.test((0,yaml_value/* stringAt */.bX)(target, 'name') ?? '');
}
/** A pattern is never run, since one from a pull request could take for ever; its fixed start must match. */
function mayMatch(pattern, values) {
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

// EXTERNAL MODULE: ./src/kubernetes/objects/image.ts
var objects_image = __webpack_require__(36330);
;// CONCATENATED MODULE: ./src/patch/kustomize/images.ts
// Gives a container another image, in a kustomization.





/** Edits the `images` entry or the patch that writes the image now. `images` is applied last, so it comes first. */
async function* searchWrittenImages(edit, kustomizations, patches, trial) {
    const deployer = deployerImages(trial);
    const lists = [
        ...(deployer ? [deployer] : []),
        ...kustomizations.map((each) => (0,editable/* editablePart */.mA)(each, ['images'])),
    ];
    for (const list of lists) {
        for (const { operations } of (0,image_settings/* imageSettingsIn */.I)(list.value, edit, ['images']).filter(({ isWritten }) => isWritten))
            yield* list.edit(operations.map((each) => ({ ...each, path: each.path.slice(1) })));
    }
    for (const patch of patches) {
        for (const { operations } of (0,image_settings/* imageSettingsIn */.I)(patch.value, edit))
            yield* patch.edit(operations);
    }
}
/** For an image that a remote base or a shared one writes. */
async function* addImagesEntry({ from, to }, own) {
    const { repository: name } = (0,objects_image/* parseImage */.z)(from);
    const { repository, tag, digest } = (0,objects_image/* parseImage */.z)(to);
    const entry = {
        name,
        ...(repository !== name && { newName: repository }),
        ...(tag !== undefined && { newTag: tag }),
        ...(digest !== undefined && { digest }),
    };
    yield* own.edit((0,operation/* under */.hG)(['images'], [(0,operation/* append */.BC)([], entry)]));
}
/** Flux and Argo CD both have `images` beside their `patches`. */
function deployerImages(trial) {
    const field = (0,render_target/* deploymentOf */.PE)(trial.target)?.patchesField;
    return field && (0,editable/* editableField */.NV)({ ...field, path: [...field.path.slice(0, -1), 'images'] }, trial);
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
    const patches = (0,render_target/* deploymentOf */.PE)(trial.target)?.patchesField;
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
    const patchesField = (0,render_target/* deploymentOf */.PE)(target)?.patchesField;
    const deployerPatches = patchesField && (0,editable/* editableField */.NV)(patchesField, trial);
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
    const image = (0,image_settings/* imageEditOf */.D)(trial);
    if (image)
        yield* searchWrittenImages(image, kustomizations, patches, trial);
    // Many patches set something in `containers`. One that sets the image has just been tried.
    const deciding = patches.filter(({ value }) => !image && operations.some(({ path }) => (0,kustomize_patches/* patchSets */.gr)(value, (0,search_trial/* fieldOf */._F)(path))));
    yield* editPatches(deciding);
    if (!deciding.some(({ value }) => operations.some(({ path }) => (0,kustomize_patches/* patchSets */.gr)(value, path)))) {
        if (!base)
            yield* (await Promise.all(/* import() */[__webpack_require__.e(26), __webpack_require__.e(645), __webpack_require__.e(872)]).then(__webpack_require__.bind(__webpack_require__, 1872))).searchHelmCharts(trial, recipe);
        else if (await mayEdit(base.file))
            yield* base.edit(operations);
    }
    if (image && own)
        yield* addImagesEntry(image, own);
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

;// CONCATENATED MODULE: ./src/patch/search/index.ts
// Looks for the file edits that make a remedy's field changes, in the way that suits each renderer.










const SEARCHES = {
    async *plain(trial) {
        yield* (await (0,editable/* editableSource */.Os)(trial))?.edit(trial.operations) ?? [];
    },
    kustomize: searchKustomize,
    // Loaded on demand, as it brings the code that downloads and unpacks charts.
    async *helm(trial, recipe) {
        yield* (await Promise.all(/* import() */[__webpack_require__.e(26), __webpack_require__.e(645), __webpack_require__.e(872)]).then(__webpack_require__.bind(__webpack_require__, 1872))).searchHelm(trial, recipe);
    },
    // It renders no objects.
    opaque: undefined,
};
/** The most candidates that are rendered for one object. */
const MAX_RENDERED = 12;
/** Charts differ more in how they name a claim than in how they set a field. */
const MORE_FOR_NAMES = 4;
function fixContextFor(evaluator) {
    const known = new Map();
    const once = (key, work) => (0,collections/* cached */.PO)(known, JSON.stringify(key), work);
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
async function prove({ target, finding, remedy, isFallback }, context, write = patch_edits/* changesOf */.fs, limit = MAX_RENDERED) {
    const judged = await context.evaluator.judged(target);
    if (!judged)
        return (0,patch_proof/* unwritable */.mP)('its target is not in the head');
    if (remedy.keeps) {
        const { searchClaimName } = await __webpack_require__.e(/* import() */ 220).then(__webpack_require__.bind(__webpack_require__, 44220));
        const trial = {
            ...context,
            target: judged.target,
            goal: { target, finding, remedy },
            earlier: [],
            write,
        };
        return best(searchClaimName(trial, remedy.keeps), limit + MORE_FOR_NAMES);
    }
    const steps = [];
    for (const [key, ref] of new Map(remedy.changes.map(({ object }) => [(0,objects/* keyOf */.TN)(object), object]))) {
        const object = (0,lookup/* findObject */.Z)(judged.objects, ref);
        if (!object)
            return (0,patch_proof/* unwritable */.mP)(`another target deploys ${(0,wording/* named */.KT)(ref)}, which must change too`);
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

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
;// CONCATENATED MODULE: ./src/patch/suggestion.ts






const suggestion_MAX_RENDERED = 3;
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
            throw new operation/* EditError */.F('the edit lies outside the changed lines');
        return fitted.changes;
    };
    const proof = await prove(fix.goal, context, write, suggestion_MAX_RENDERED);
    if (proof.status !== 'proven' || (0,patch_proof/* safeWorkloadsChanged */.Cd)(proof).length > (0,patch_proof/* safeWorkloadsChanged */.Cd)(fix).length)
        return undefined;
    const other = await fitWithin(head, proof.edits, ranges);
    return other && { ...other, proof };
}
async function fitWithin(head, edits, ranges) {
    const [natural, ...others] = await (0,patch_edits/* changesOf */.fs)(head, edits);
    const [splice] = natural?.splices ?? [];
    if (!natural || !splice || others.length > 0)
        return undefined;
    const near = ranges
        .get(natural.file)
        ?.filter(({ start, end }) => start <= splice.end + 1 && end >= splice.start);
    for (const range of near?.slice(0, MAX_RANGES) ?? []) {
        const canTakeIn = (line) => line >= range.start && line <= range.end && (0,secrets_lines/* isHarmlessLine */.WC)(natural.before.lines, line - 1);
        const changes = await (0,patch_edits/* changesOf */.fs)(head, edits, (0,patch_edits/* placementBeside */._l)(canTakeIn));
        const lines = linesWithin(changes, range);
        if (lines)
            return { changes, lines, range };
    }
    return undefined;
}
function linesWithin(changes, range) {
    const [diff] = changes.map(diffOf);
    const [first, last] = [diff?.replacements[0], diff?.replacements.at(-1)];
    if (!diff?.isUtf8 || !first || !last)
        return undefined;
    if (!diff.replacements.every(({ isPublishable }) => isPublishable))
        return undefined;
    const canShow = (index) => (0,secrets_lines/* isHarmlessLine */.WC)(diff.lines, index) ||
        diff.replacements.some(({ from, to }) => from <= index && index < to);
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
        const replaced = diff.lines.slice(from, to);
        if ([...replaced, ...added].some((line) => line.startsWith('\uFEFF')))
            continue;
        if (!replaced.every((_, offset) => canShow(from + offset)))
            continue;
        const lines = added.map((line) => line.replace(/\r?\n$/, ''));
        return { file: diff.file, start: from + 1, end: to, lines };
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/patch/wording.ts



const MAX_NAMED = 5;
const RELEASE_LABEL = /app\.kubernetes\.io\/instance"?: ?"?\w/;
const RELEASE_NOTE = 'Its labels name a release: make sure that this is the name you deploy under.';
const CLASH_ADVICE = 'This patch is proven alone but not together with the others, so it is left out of the combined patch. ' +
    'Apply those first, then check again.';
/** The remedy's title and cost, and the other workloads that this edit changes. */
function wordingOf(proof) {
    const { edits, rejectedBecause, otherWorkloads } = proof;
    const isInTemplate = rejectedBecause && edits.some((edit) => 'lines' in edit);
    const notes = isInTemplate ? [`It edits the template because otherwise ${rejectedBecause}.`] : [];
    return wording_wording([proof], notes, otherWorkloads, 'also fixes');
}
/** For the edits of several proofs made as one. It reads the same from each of their findings. */
function jointWording(proofs) {
    const reached = [
        ...proofs.flatMap(({ otherWorkloads }) => otherWorkloads),
        ...proofs.map(({ goal }) => ({ target: goal.target, workload: goal.finding.workload, isSafe: false })),
    ];
    const distinct = new Map(reached.map((each) => [(0,impact/* workloadKey */.f6)(each.target, each.workload), each]));
    return wording_wording(proofs, [], [...distinct.values()], 'fixes');
}
function wording_wording(proofs, notes, workloads, verb) {
    const distinct = (field) => (0,yaml_value/* uniqueValues */.CS)(proofs.map(({ goal }) => goal.remedy[field]));
    const list = (group) => {
        const names = group.slice(0, MAX_NAMED).map(({ target, workload }) => {
            const isHere = proofs.some(({ goal }) => goal.target === target);
            return isHere ? (0,wording/* named */.KT)(workload) : `${(0,wording/* named */.KT)(workload)} in \`${target}\``;
        });
        return names.join(', ') + (group.length > MAX_NAMED ? ` and ${group.length - MAX_NAMED} more` : '');
    };
    const [fixed, safe] = [workloads.filter((each) => !each.isSafe), workloads.filter((each) => each.isSafe)];
    const sentences = [
        ...distinct('cost'),
        ...new Set(proofs.flatMap(({ goal }) => goal.note ?? [])),
        ...notes,
    ];
    if (proofs.some(({ edits }) => RELEASE_LABEL.test(JSON.stringify(edits))))
        sentences.push(RELEASE_NOTE);
    if (fixed.length > 0)
        sentences.push(`The same edit ${verb} ${list(fixed)}.`);
    // A reader is shown only the first sentences, and must learn there who else pays.
    const others = safe.length > 0 ? ` It also changes ${list(safe)}, where there is no such hazard.` : '';
    const cost = sentences.join(' ').replace(/(?<=\.)(?= )|$/, () => others);
    return { title: distinct('title').join('; '), cost };
}
/** The finding's message recommends Recreate, so a fallback says why it is offered instead. */
function asFallback(remedy, { reason }) {
    return { ...remedy, cost: `${remedy.cost} No patch for Recreate is proven: ${reason}.` };
}
function failureAdvice({ reason, instead }) {
    return `No patch is proven: ${reason}.${instead === undefined ? '' : ` ${instead}`}`;
}
function unprintableAdvice({ file, obstacle = '' }) {
    return `An edit of \`${file}\` is proven, but no patch is shown: ${obstacle}. Only \`rwo-guard fix\`, with this run's options, makes it.`;
}

;// CONCATENATED MODULE: ./src/patch/shared-suggestions.ts







/** Edits that lie further apart are easier to read, and safe to commit, one by one. */
const MAX_REPLACED_LINES = 40;
/**
 * The suggestion for each candidate, in their order. GitHub applies only one to a line, and two may each add
 * the same key, so candidates for one document and range become a single suggestion where that is proven.
 */
async function suggestionsFor(candidates, context) {
    const suggestions = new Map();
    const byPlace = (0,collections/* groupPairs */.vP)(candidates.flatMap((each) => (each ? [[placeOf(each), each]] : [])));
    for (const group of byPlace.values()) {
        const joint = await jointSuggestion(group, context);
        for (const each of group)
            suggestions.set(each, joint ?? { ...each.lines, ...wordingOf(each.proof) });
    }
    const kept = await withoutCollisions([...suggestions.values()], context.head);
    return candidates
        .map((each) => suggestions.get(each))
        .map((each) => (each && kept.has(each) ? each : undefined));
}
/**
 * GitHub can commit suggestions as a batch, so none may share a line with another or add the same key, such
 * as `patches`. Of two that collide, the one that fixes more findings stays.
 */
async function withoutCollisions(suggestions, tree) {
    const kept = new Set();
    for (const [file, inFile] of (0,collections/* groupPairs */.vP)(suggestions.map((each) => [each.file, each]))) {
        const equals = (0,collections/* groupPairs */.vP)(inFile.map((each) => [JSON.stringify([each.start, each.end, each.lines]), each]));
        const lines = equals.size > 1 ? (await tree.textFile(file)).lines : [];
        const spans = (0,text_file/* documentSpans */.$l)(lines);
        const batch = [];
        for (const same of [...equals.values()].sort((left, right) => right.length - left.length)) {
            const [next] = same;
            if (!next || batch.some(({ start, end }) => start <= next.end && next.start <= end))
                continue;
            const span = spans.find(({ end }) => next.end <= end);
            const beside = batch.filter(({ start, end }) => span && end > span.start && start <= span.end);
            if (span && beside.length > 0 && addsDuplicateKeys(lines, span, [...beside, next]))
                continue;
            batch.push(next);
            for (const each of same)
                kept.add(each);
        }
    }
    return kept;
}
/** Only the document is parsed, with any lines beyond it that a suggestion covers. */
function addsDuplicateKeys(fileLines, document, batch) {
    const from = Math.min(document.start, ...batch.map(({ start }) => start - 1));
    const text = fileLines.slice(from, Math.max(document.end, ...batch.map(({ end }) => end))).join('');
    const edits = batch.map(({ start, end, lines }) => ({
        start: start - 1 - from,
        count: end - start + 1,
        lines,
    }));
    return duplicateKeys((0,patch_edits/* replaceLines */.W$)(text, edits)) > duplicateKeys(text);
}
function duplicateKeys(text) {
    return (0,dist/* parseAllDocuments */.hR)(text, { prettyErrors: false })
        .flatMap(({ errors }) => errors)
        .filter(({ code }) => code === 'DUPLICATE_KEY').length;
}
function placeOf({ lines, range, proof: { edits } }) {
    const documents = new Set(edits.flatMap((edit) => ('document' in edit ? edit.document : [])));
    return JSON.stringify([lines.file, range, [...documents]]);
}
async function jointSuggestion(group, context) {
    const [first] = group;
    if (!first || new Set(group.map(({ lines }) => JSON.stringify(lines))).size === 1)
        return undefined;
    const proofs = group.map(({ proof }) => proof);
    const edits = proofs.flatMap((proof) => proof.edits);
    const ranges = new Map([[first.lines.file, [first.range]]]);
    const joint = await fitWithin(context.head, edits, ranges).catch(patch_edits/* ignoreEditError */.bc);
    if (!joint || joint.lines.end - joint.lines.start >= MAX_REPLACED_LINES)
        return undefined;
    const isProven = await (0,search_trial/* areProvenTogether */.vk)(proofs, joint.changes, context);
    return isProven ? { ...joint.lines, ...jointWording(proofs) } : undefined;
}

;// CONCATENATED MODULE: ./src/patch/find-fixes.ts












/** Finds and proves file edits for the remedies of each finding, and one-click suggestions where they fit. */
async function findFixes(findings, evaluator, suggestWithin) {
    const context = fixContextFor(evaluator);
    const attempts = await attemptRemedies(findings, context);
    const proofs = widestProofs(attempts);
    const firstProofs = proofs.flatMap((own) => own.slice(0, 1));
    const { files, clashing } = await combine(firstProofs, context);
    const suggestions = suggestWithin && (await suggestionsOf(firstProofs, suggestWithin, context));
    const results = [];
    for (const [index, own] of proofs.entries()) {
        const { goal, outcome } = attempts[index]?.[0] ?? {};
        const misplacedKey = goal && (await misplacedKeyOf(goal, context));
        // That no setting keeps a claim's name goes without saying. That one would, but does harm, is worth knowing.
        const isWorthSaying = !goal?.remedy.keeps || outcome?.status === 'side-effect';
        const advice = outcome && outcome.status !== 'proven' && isWorthSaying ? failureAdvice(outcome) : undefined;
        const result = own[0]
            ? { ...resultOf(own, clashing), edits: own[0].edits, suggestion: suggestions?.get(own[0]) }
            : { fixes: [], advice };
        results.push({ ...result, misplacedKey });
    }
    const patch = await combinedPatch(firstProofs, files, context);
    return { results, patch, edited: (0,patch_edits/* withChanges */.AW)(context.head, files) };
}
/** A fix may edit several files, and a part of it would break the target. So a withheld one is left out whole. */
async function combinedPatch(proofs, files, context) {
    const whole = publishablePatch(files.map(diffOf));
    if (whole !== undefined)
        return whole;
    const shown = proofs.filter((proof) => publishablePatch(proof.files.map(diffOf)) !== undefined);
    const rest = await combine(shown, context);
    return publishablePatch(rest.files.map(diffOf)) ?? '';
}
function publishablePatch(diffs) {
    return diffs.some(({ obstacle }) => obstacle !== undefined) ? undefined : patchOf(diffs);
}
/** Searches for each of each finding's remedies, and for its fallback if the first is not proven. */
async function attemptRemedies(findings, context) {
    const attemptAll = async (goals) => {
        // A finding's remedies edit the same field, so they go into different batches.
        const tasks = goals.flatMap((own, request) => own.map((goal, rank) => ({ goal, rank, request })));
        const done = await inBatches(tasks, context, async ({ goal, request }, batched) => {
            return [request, { goal, outcome: await prove(goal, batched) }];
        });
        const byRequest = (0,collections/* groupPairs */.vP)(done);
        return goals.map((_, request) => byRequest.get(request) ?? []);
    };
    const targets = await Promise.all(findings.map(({ target }) => context.evaluator.judged(target)));
    const attempts = await attemptAll(findings.map((finding) => finding.remedies.map((remedy) => ({ target: remedy.target ?? finding.target, finding, remedy }))));
    const fallbacks = await attemptAll(attempts.map(([first], index) => {
        const judged = targets[index];
        if (!judged || !first || first.outcome.status === 'proven')
            return [];
        const fallback = (0,impact/* fallbackFor */.oA)(first.goal.finding, judged);
        return fallback
            ? [{ ...first.goal, remedy: asFallback(fallback, first.outcome), isFallback: true }]
            : [];
    }));
    return attempts.map((own, index) => [...own, ...(fallbacks[index] ?? [])]);
}
async function suggestionsOf(proofs, ranges, context) {
    const candidates = await inBatches(proofs, context, (proof, batched) => suggest(proof, ranges, batched));
    const suggestions = await suggestionsFor(candidates, context);
    return new Map(proofs.map((proof, index) => [proof, suggestions[index]]));
}
/**
 * Each finding's proofs, best first. A goal takes whichever finding's edit fixes the most workloads without
 * changing more safe ones. So findings that one edit fixes get the same patch.
 */
function widestProofs(attempts) {
    const all = attempts.flat().flatMap(({ outcome }) => (outcome.status === 'proven' ? outcome : []));
    const distinct = [...new Map(all.map((proof) => [proof.impact, proof])).values()];
    const byWorkload = (0,collections/* groupPairs */.vP)(distinct.flatMap((proof) => [...proof.impact.improved.keys()].map((key) => [key, proof])));
    const widest = ({ goal, outcome }) => {
        const own = outcome.status === 'proven' ? outcome : undefined;
        if (goal.remedy.keeps)
            return own;
        const candidates = byWorkload.get((0,impact/* workloadKey */.f6)(goal.target, goal.finding.workload)) ?? [];
        for (const { impact, edits, files, goal: theirs } of candidates.toSorted(widestFirst)) {
            if (impact === own?.impact)
                break;
            const other = (0,patch_proof/* judgeEdit */.qW)({ goal: { ...goal, indirectFields: theirs.indirectFields, note: theirs.note }, edits, files }, impact);
            if (other.status !== 'proven')
                continue;
            if (!own || (0,patch_proof/* safeWorkloadsChanged */.Cd)(other).length <= (0,patch_proof/* safeWorkloadsChanged */.Cd)(own).length)
                return other;
        }
        return own;
    };
    // The fallback is dropped if another finding's edit has made a remedy after all.
    return attempts.map((own) => own.flatMap((each) => widest(each) ?? []).filter(({ goal }, index) => index === 0 || !goal.isFallback));
}
/** Makes as many of the fixes as are proven together. `clashing` are the others. */
async function combine(proofs, context) {
    const clashing = new Set();
    let [files, accepted] = [[], []];
    // Clashes are rare, so all are tried at once, and halves only where that fails.
    const add = async (batch) => {
        const all = [...accepted, ...batch];
        const edits = all.flatMap((proof) => proof.edits);
        const joined = await (0,patch_edits/* changesOf */.fs)(context.head, edits).catch(patch_edits/* ignoreEditError */.bc);
        if (joined && (await (0,search_trial/* areProvenTogether */.vk)(all, joined, context)))
            [files, accepted] = [joined, all];
        else if (batch.length > 1) {
            await add(batch.slice(0, batch.length >> 1));
            await add(batch.slice(batch.length >> 1));
        }
        else
            for (const proof of batch)
                clashing.add(proof);
    };
    if (proofs.length > 0)
        await add(proofs.toSorted(widestFirst));
    return { files, clashing };
}
function widestFirst(a, b) {
    return b.impact.improved.size - a.impact.improved.size;
}
function resultOf(proofs, clashing) {
    const fixes = [];
    for (const proof of proofs) {
        const diffs = proof.files.map(diffOf);
        const unprintable = diffs.find(({ obstacle }) => obstacle !== undefined);
        // No other patch is shown either, as it would be taken for the one that `fix` applies.
        if (unprintable && proof === proofs[0])
            return { fixes, advice: unprintableAdvice(unprintable), patchWithheld: true };
        if (!unprintable)
            fixes.push({ ...wordingOf(proof), patch: patchOf(diffs), location: locationOf(diffs) });
    }
    return { fixes, advice: proofs.some((proof) => clashing.has(proof)) ? CLASH_ADVICE : undefined };
}
function patchOf(diffs) {
    return diffs.map(({ text }) => text).join('');
}
/** Empty unless all of it can be published. */
async function patchBetween(before, after) {
    return publishablePatch(await diffTrees(before, after)) ?? '';
}
async function patchOfEdits(tree, edits) {
    return publishablePatch((await (0,patch_edits/* changesOf */.fs)(tree, edits)).map(diffOf)) ?? '';
}

;// CONCATENATED MODULE: ./src/patch/index.ts
// Turns the remedies of findings into file edits, and proves them by rendering. Load it with `import()`, so that
// a run with nothing to fix does not pay for it.




/***/ }),

/***/ 10916:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dv: () => (/* binding */ newPatches),
/* harmony export */   bn: () => (/* binding */ editPatch),
/* harmony export */   gr: () => (/* binding */ patchSets),
/* harmony export */   tG: () => (/* binding */ mergePatchOperations)
/* harmony export */ });
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65202);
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

/***/ 16823:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ differingLeaves),
/* harmony export */   v: () => (/* binding */ changedObjects)
/* harmony export */ });
/* harmony import */ var _collections_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68401);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35132);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46202);
// Compares what a target renders with and without an edit, and leaves out what is only noise.



const CHECKSUM = /[0-9a-f]{32,}/g;
/** The hash that a kustomize generator, or a chart, puts at the end of a name. */
const NAME_HASH = /-[a-z0-9]{5,}$/;
/** Ways to recognise an object in another render, strictest first. Its name may be hashed or random. */
const IDENTITIES = [
    _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN,
    (object) => withoutHash((0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(object)),
    (object) => object.kind,
];
/** What an edit changed, without fields that differ on every render and hashes over the edited values. */
function changedObjects(before, after) {
    const { pairs, unpaired } = pairUp(before, after);
    const rehashed = pairs.filter((pair) => withoutHash(pair.before.name) === withoutHash(pair.after.name));
    const newNames = new Map(rehashed.map((pair) => [pair.before.name, pair.after.name]));
    const changes = [];
    for (const pair of pairs) {
        const differing = differingLeaves(pair.before.body, pair.after.body);
        const paths = differing.filter((path) => !isNoise(pair, path, newNames));
        if (paths.length > 0)
            changes.push({ object: pair.before, paths });
    }
    for (const object of unpaired)
        changes.push({ object, paths: [[]] });
    return changes;
}
function withoutHash(name) {
    return name.replace(NAME_HASH, '');
}
function pairUp(before, after) {
    const pairs = [];
    let unpairedBefore = before;
    let unpairedAfter = after;
    for (const identify of IDENTITIES) {
        const candidates = (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_1__/* .groupPairs */ .vP)(unpairedAfter.map((object) => [identify(object), object]));
        const withoutMatch = [];
        for (const object of unpairedBefore) {
            const match = candidates.get(identify(object))?.shift();
            if (match)
                pairs.push({ before: object, after: match });
            else
                withoutMatch.push(object);
        }
        unpairedBefore = withoutMatch;
        unpairedAfter = [...candidates.values()].flat();
    }
    return { pairs, unpaired: [...unpairedBefore, ...unpairedAfter] };
}
/** Whether a leaf differs only because it is random, or is a hash or hashed name that follows the edit. */
function isNoise({ before, after }, path, newNames) {
    const volatile = [...(before.volatile ?? []), ...(after.volatile ?? [])];
    if (volatile.some((field) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .startsWith */ .w1)(path, field.path)))
        return true;
    const oldValue = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(before.body, path);
    const newValue = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(after.body, path);
    if (typeof oldValue !== 'string' || typeof newValue !== 'string')
        return false;
    return newNames.get(oldValue) === newValue || isChecksumChange(path, oldValue, newValue);
}
function isChecksumChange(path, oldValue, newValue) {
    const key = String(path.at(-1));
    if (path.includes('metadata') && /checksum|hash|digest/i.test(key))
        return true;
    // An image's digest looks like a checksum, but another one is another image.
    if (key === 'image')
        return false;
    return oldValue.replace(CHECKSUM, '') === newValue.replace(CHECKSUM, '');
}
/** The leaves at which two values differ. */
function differingLeaves(left, right) {
    const leaves = [];
    for (const path of (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .differingPaths */ .Zk)(left, right)) {
        const leftValue = normalized((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(left, path));
        const rightValue = normalized((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(right, path));
        if (leftValue === rightValue)
            continue;
        // A mapping or list that only one side has differs in each of its own leaves.
        const isOneSided = leftValue === null || rightValue === null;
        const inner = isOneSided ? leavesOf(leftValue ?? rightValue) : [[]];
        for (const leaf of inner)
            leaves.push([...path, ...leaf]);
    }
    return leaves;
}
/** Null counts as absent. With one replica, 0% is 0 and 100% is 1. */
function normalized(value) {
    if (value === '0%')
        return 0;
    if (value === '100%')
        return 1;
    return value ?? null;
}
/** A scalar, or an empty mapping or list, is its own only leaf. */
function leavesOf(value) {
    if (typeof value !== 'object' || value === null || Object.keys(value).length === 0)
        return [[]];
    return differingLeaves(value, Array.isArray(value) ? [] : {});
}


/***/ }),

/***/ 62937:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HE: () => (/* binding */ hasChange),
/* harmony export */   Is: () => (/* binding */ findingsOn),
/* harmony export */   OC: () => (/* binding */ isSameFinding),
/* harmony export */   f6: () => (/* binding */ workloadKey),
/* harmony export */   oA: () => (/* binding */ fallbackFor),
/* harmony export */   qM: () => (/* binding */ impactOfEffects)
/* harmony export */ });
/* harmony import */ var _collections_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68401);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37921);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(35132);
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86653);
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10281);
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32221);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(46202);
/* harmony import */ var _differences_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16823);
// Sums up what an edit did to the targets that it reaches: which objects changed, and which findings came or went.





function impactOfEffects(effects) {
    const targets = new Map();
    const changes = [];
    const improved = new Map();
    let regression;
    for (const { head, edited } of effects) {
        regression ??= regressionIn(head, edited);
        if (!edited)
            continue;
        const target = head.target.id;
        targets.set(target, edited);
        // If only one side renders, its objects would all count as new or gone.
        if (head.rendered === edited.rendered) {
            for (const change of (0,_differences_js__WEBPACK_IMPORTED_MODULE_0__/* .changedObjects */ .v)(head.objects, edited.objects))
                changes.push({ ...change, target });
        }
        for (const finding of findingsOnlyIn(head, edited)) {
            const given = (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_1__/* .cached */ .PO)(improved, workloadKey(target, finding.workload), () => []);
            given.push(fixGivenTo(finding, head, edited));
        }
    }
    return { targets, changes, improved, regression };
}
function regressionIn(head, edited) {
    const { id } = head.target;
    if (!edited || (head.rendered && !edited.rendered))
        return `\`${id}\` would no longer render`;
    const added = findingsOnlyIn(edited, head).find(({ severity }) => severity !== 'notice');
    if (!added)
        return undefined;
    return `${(0,_rules_index_js__WEBPACK_IMPORTED_MODULE_2__/* .named */ .KT)(added.workload)} in \`${id}\` would get a \`${added.rule}\` ${added.severity}`;
}
/** The findings of one side that the other side lacks, or has only at a lesser severity. */
function findingsOnlyIn(side, otherSide) {
    return side.findings.filter((finding) => {
        const others = findingsOn(otherSide, finding.workload);
        return !others.some((other) => isSameFinding(finding, other) && (0,_rules_index_js__WEBPACK_IMPORTED_MODULE_3__/* .isAsSevere */ .J)(other.severity, finding.severity));
    });
}
function fixGivenTo(finding, head, edited) {
    const isMade = (remedy) => remedy.changes.every((change) => hasChange(edited.objects, change));
    if (finding.remedies.length === 0 || finding.remedies.some(isMade))
        return 'remedy';
    const fallback = fallbackFor(finding, head);
    return fallback && isMade(fallback) ? 'fallback' : 'other';
}
/** What to try if none of a finding's remedies is proven. */
function fallbackFor(finding, { objects }) {
    const workload = (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__/* .findObject */ .Z)(objects, finding.workload);
    return workload && (0,_rules_index_js__WEBPACK_IMPORTED_MODULE_5__/* .fallbackRemedy */ .Di)(finding.remedies, workload);
}
/** Whether rendered objects have a field as the change asks. */
function hasChange(objects, { object, path, value }) {
    const found = (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__/* .findObject */ .Z)(objects, object);
    return found !== undefined && (0,_differences_js__WEBPACK_IMPORTED_MODULE_0__/* .differingLeaves */ .L)((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_6__/* .valueAt */ .fK)(found.body, path), value).length === 0;
}
function isSameFinding(one, other) {
    const sharesClaim = one.claims.length === 0 || one.claims.some((claim) => other.claims.includes(claim));
    return one.rule === other.rule && (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_7__/* .keyOf */ .TN)(one.workload) === (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_7__/* .keyOf */ .TN)(other.workload) && sharesClaim;
}
const findingsByWorkload = (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_1__/* .memoized */ .x)((findings) => (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_1__/* .groupPairs */ .vP)(findings.map((finding) => [(0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_7__/* .keyOf */ .TN)(finding.workload), finding])));
function findingsOn({ findings }, workload) {
    return findingsByWorkload(findings).get((0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_7__/* .keyOf */ .TN)(workload)) ?? [];
}
/** Tells apart the objects of all targets. */
function workloadKey(target, workload) {
    return `${target}\0${(0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_7__/* .keyOf */ .TN)(workload)}`;
}


/***/ }),

/***/ 60362:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  qW: () => (/* binding */ judgeEdit),
  Cd: () => (/* binding */ safeWorkloadsChanged),
  gY: () => (/* binding */ sideEffectOf),
  mP: () => (/* binding */ unwritable)
});

// EXTERNAL MODULE: ./src/kubernetes/operators/operands.ts
var operands = __webpack_require__(10690);
// EXTERNAL MODULE: ./src/kubernetes/workloads/mounts.ts
var mounts = __webpack_require__(54983);
// EXTERNAL MODULE: ./src/kubernetes/workloads/kinds/index.ts + 7 modules
var kinds = __webpack_require__(7980);
// EXTERNAL MODULE: ./src/rules/shared/wording.ts
var wording = __webpack_require__(86653);
// EXTERNAL MODULE: ./src/yaml/value.ts
var value = __webpack_require__(46202);
// EXTERNAL MODULE: ./src/patch/proof/impact.ts
var proof_impact = __webpack_require__(62937);
// EXTERNAL MODULE: ./src/kubernetes/objects/lookup.ts
var lookup = __webpack_require__(37921);
// EXTERNAL MODULE: ./src/kubernetes/objects/image.ts
var objects_image = __webpack_require__(36330);
;// CONCATENATED MODULE: ./src/patch/proof/pinned-image.ts
// One values key or `images` entry sets an image for several containers, and charts copy its tag into labels.


/** Whether a field changes only because it follows the image that a remedy pins. */
function followsPinnedImage({ kind, changes: [pin] }, { target, object }, path, impact) {
    if (kind !== 'pin-image' || typeof pin?.value !== 'string')
        return false;
    const edited = (0,lookup/* findObject */.Z)(impact.targets.get(target)?.objects ?? [], object);
    const text = (0,value/* stringAt */.bX)(edited?.body, ...path);
    if (text === undefined || (0,value/* stringAt */.bX)(object.body, ...path) === undefined)
        return false;
    if (text.includes(pin.value))
        return true;
    const { tag = '' } = (0,objects_image/* parseImage */.z)(pin.value);
    const version = /\d+(\.\d+)*/.exec(text)?.[0];
    return path.includes('metadata') && version !== undefined && tag.includes(version);
}

;// CONCATENATED MODULE: ./src/patch/proof/index.ts
// Decides whether an edit is proven: it does what was asked, removes the finding and changes nothing else.





function unwritable(reason, instead) {
    return { status: 'unwritable', reason, instead };
}
/** The reasons of a `Failure`. */
const REASONS = {
    notSet: (path) => `none of the edits that were tried decides \`${(0,value/* formatPath */.jV)(path)}\``,
    notRemoved: (path) => `none of the edits that were tried removes \`${(0,value/* formatPath */.jV)(path)}\``,
    changesField: ({ object, target }, path) => `the edit would also change \`${(0,value/* formatPath */.jV)(path)}\` of ${(0,wording/* named */.KT)(object)} in \`${target}\``,
    changesExistence: ({ object, target }) => `the edit would also change whether ${(0,wording/* named */.KT)(object)} exists in \`${target}\``,
    needsAnotherFix: ({ object, target }) => `the edit would also change ${(0,wording/* named */.KT)(object)} in \`${target}\`, which needs another fix`,
    claimNotKept: 'none of the settings that were tried gives the workload its claim back',
    harmfulName: (title, harm) => `"${title}" would keep the claim, but ${harm}`,
    findingRemains: 'the finding would remain after the edit',
};
/** Compares what an edit did with its goal. */
function judgeEdit({ goal, edits, files }, impact) {
    const objects = impact.targets.get(goal.target)?.objects ?? [];
    if (goal.remedy.keeps)
        return judgeRename({ goal, edits, files }, goal.remedy.keeps.claim, impact);
    const missed = goal.remedy.changes.find((change) => !(0,proof_impact/* hasChange */.HE)(objects, change));
    if (missed)
        return failureToMake(missed, goal, impact);
    const sideEffect = sideEffectOf(impact, [goal]);
    if (sideEffect !== undefined)
        return { status: 'side-effect', reason: sideEffect, impact };
    const otherWorkloads = [];
    for (const change of changesBeyond(goal, impact)) {
        const given = impact.improved.get((0,proof_impact/* workloadKey */.f6)(change.target, change.object)) ?? [];
        const gotOwnRemedy = given.every((fix) => fix === 'remedy');
        const gotOwnFallback = goal.isFallback && given.includes('fallback');
        if (!gotOwnRemedy && !gotOwnFallback) {
            return { status: 'side-effect', reason: REASONS.needsAnotherFix(change), impact };
        }
        otherWorkloads.push({ target: change.target, workload: change.object, isSafe: given.length === 0 });
    }
    return { status: 'proven', goal, edits, files, impact, otherWorkloads };
}
/** A name reaches many fields, so such an edit is judged by its findings and not by what it changes. */
function judgeRename(candidate, { namespace, name }, impact) {
    const { goal } = candidate;
    const objects = impact.targets.get(goal.target)?.objects ?? [];
    // The finding also goes if the edit only makes the workload mount some other claim that exists.
    const isMounted = (0,operands/* withOperands */.n)(objects)
        .flatMap(mounts/* mountsOf */.cS)
        .some(({ key }) => key === `${namespace}/${name}`);
    if (!isMounted || findingRemains(goal, impact))
        return { status: 'no-effect', reason: REASONS.claimNotKept, impact };
    if (impact.regression === undefined)
        return { ...candidate, status: 'proven', impact, otherWorkloads: [] };
    return { status: 'side-effect', reason: REASONS.harmfulName(goal.remedy.title, impact.regression), impact };
}
/** Why an edit did not make one of the changes that were asked for. */
function failureToMake(missed, goal, impact) {
    const brokeRender = impact.targets.get(goal.target)?.rendered === false;
    if (brokeRender && !goal.isPartial && impact.regression !== undefined) {
        return { status: 'side-effect', reason: impact.regression, impact };
    }
    const key = (0,proof_impact/* workloadKey */.f6)(goal.target, missed.object);
    const isChanged = impact.changes.some(({ target, object }) => (0,proof_impact/* workloadKey */.f6)(target, object) === key);
    const reason = missed.value === undefined ? REASONS.notRemoved(missed.path) : REASONS.notSet(missed.path);
    return { status: isChanged ? 'wrong-effect' : 'no-effect', reason, impact };
}
/** The changes to objects that the remedy neither names nor is made through. */
function changesBeyond(goal, impact) {
    const asked = new Set(goal.remedy.changes.map(({ object }) => (0,proof_impact/* workloadKey */.f6)(goal.target, object)));
    const indirectKinds = new Set(goal.indirectFields?.map(({ kind }) => kind));
    // A backup Job that shares the server's image is meant to keep sharing it.
    const sharesImage = (change) => (change.target === goal.target || !(0,kinds/* holdsPods */.H$)(change.object)) &&
        change.paths.every((path) => followsPinnedImage(goal.remedy, change, path, impact));
    return impact.changes.filter((change) => !asked.has((0,proof_impact/* workloadKey */.f6)(change.target, change.object)) &&
        !indirectKinds.has(change.object.kind) &&
        !sharesImage(change));
}
/** What is wrong, if anything, with an edit that must remove these goals' findings and change only their fields. */
function sideEffectOf(impact, goals) {
    const complete = goals.filter(({ isPartial }) => !isPartial);
    if (complete.length > 0 && impact.regression !== undefined)
        return impact.regression;
    const allowed = (0,value/* uniqueValues */.CS)(goals.flatMap(allowedFields));
    const renames = goals.some(({ remedy }) => remedy.keeps);
    for (const change of renames ? [] : impact.changes) {
        const path = change.paths.find((each) => !isAllowed(change.object, each, allowed) &&
            !spellsOutDefault(change, each, impact) &&
            !goals.some(({ remedy }) => followsPinnedImage(remedy, change, each, impact)));
        if (path)
            return path.length > 0 ? REASONS.changesField(change, path) : REASONS.changesExistence(change);
    }
    return complete.some((goal) => findingRemains(goal, impact)) ? REASONS.findingRemains : undefined;
}
function allowedFields({ remedy, indirectFields = [] }) {
    const direct = remedy.changes.map(({ object, path }) => ({ kind: object.kind, path }));
    return [...direct, ...indirectFields];
}
function isAllowed(object, path, allowed) {
    return allowed.some((field) => field.kind === object.kind && (0,value/* startsWith */.w1)(path, field.path));
}
/** A chart that is given `maxSurge` may also print `type: RollingUpdate`, which was the default already. */
function spellsOutDefault({ target, object }, path, impact) {
    if ((0,value/* formatPath */.jV)(path) !== 'spec.strategy.type' || (0,value/* valueAt */.fK)(object.body, path) != null)
        return false;
    return (0,proof_impact/* hasChange */.HE)(impact.targets.get(target)?.objects ?? [], { object, path, value: 'RollingUpdate' });
}
function findingRemains({ finding }, impact) {
    const edited = impact.targets.get(finding.target);
    const remaining = edited ? (0,proof_impact/* findingsOn */.Is)(edited, finding.workload) : [finding];
    return remaining.some((other) => other.severity !== 'notice' && (0,proof_impact/* isSameFinding */.OC)(finding, other));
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
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(37921);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(35132);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88958);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74284);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46202);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(13225);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(42523);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(65202);
/* harmony import */ var _proof_impact_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(62937);
/* harmony import */ var _proof_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60362);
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
    const documents = await (0,_render_index_js__WEBPACK_IMPORTED_MODULE_2__/* .readableDocuments */ .lo)(trial.head, file);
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
            // A deployer may render its own object. A patch of that object's patches would be patched in turn, without end.
            const { editedDeployers = [] } = trial;
            const deployer = (0,_proof_impact_js__WEBPACK_IMPORTED_MODULE_7__/* .workloadKey */ .f6)(target, object);
            if (editedDeployers.includes(deployer))
                return;
            // Where a chart renders its own Application, its values files are the plainer place.
            if (trial.target.recipe.type === 'helm' && target === trial.target.id)
                return;
            const parent = await trial.evaluator.judged(target);
            // A diff of a Secret would publish it.
            if (!parent || object.kind === 'Secret')
                return;
            const operations = embedded
                ? [{ type: 'embedded', path, document: 0, operations: inner }]
                : (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_5__/* .under */ .hG)(path, inner);
            const fields = operations.map((operation) => ({ kind: object.kind, path: operation.path }));
            const goal = { ...trial.goal, indirectFields: [...(trial.goal.indirectFields ?? []), ...fields] };
            const outer = {
                ...trial,
                target: parent.target,
                siblings: parent.objects,
                object,
                operations,
                goal,
                editedDeployers: [...editedDeployers, deployer],
            };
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
    const edited = (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_8__/* .findObject */ .Z)(impact?.targets.get(target.id)?.objects ?? [], object);
    if (!impact || !edited || !(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_4__/* .sameValue */ .eE)(edited.body, (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_9__/* .applyOperations */ .n)(object.body, operations)))
        return false;
    return (status !== 'side-effect' ||
        impact.changes.every((change) => change.target === goal.target ||
            (change.target === target.id && (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_10__/* .keyOf */ .TN)(change.object) === (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_10__/* .keyOf */ .TN)(object))));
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
/* harmony import */ var _repo_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2711);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13225);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(46202);
/* harmony import */ var _edits_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67816);
/* harmony import */ var _proof_impact_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62937);
/* harmony import */ var _proof_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60362);





/** Makes a candidate's edits in memory, renders what they reach, and judges the result. */
async function attempt(trial, own) {
    const edits = [...trial.earlier, ...own];
    const { sample, path } = trial.target;
    if (sample && own.some(({ file }) => (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_0__/* .isWithin */ .UO)(file, (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(path, 'ci'))))
        return (0,_proof_index_js__WEBPACK_IMPORTED_MODULE_1__/* .unwritable */ .mP)("an edit of test values does not reach the chart's users");
    try {
        const candidate = { goal: trial.goal, edits, files: await trial.write(trial.head, edits) };
        return (0,_proof_index_js__WEBPACK_IMPORTED_MODULE_1__/* .judgeEdit */ .qW)(candidate, await trial.measure(candidate));
    }
    catch (error) {
        if (error instanceof _yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .EditError */ .F)
            return (0,_proof_index_js__WEBPACK_IMPORTED_MODULE_1__/* .unwritable */ .mP)(error.message);
        throw error;
    }
}
/** Whether the edits of all these proofs remove all their findings, and change nothing else. */
async function areProvenTogether(proofs, files, context) {
    const goals = proofs.map(({ goal }) => goal);
    return (0,_proof_index_js__WEBPACK_IMPORTED_MODULE_1__/* .sideEffectOf */ .gY)(await impactOf(files, context), goals) === undefined;
}
function impactOf(files, { evaluator, head, once }) {
    return once(['impact', contentOf(files)], async () => (0,_proof_impact_js__WEBPACK_IMPORTED_MODULE_3__/* .impactOfEffects */ .qM)(await evaluator.evaluate((0,_edits_index_js__WEBPACK_IMPORTED_MODULE_4__/* .withChanges */ .AW)(head, files))));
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
    return (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_5__/* .shortestPrefix */ .Lk)(path, (prefix) => !STRUCTURE.has(prefix.at(-1)));
}
/** The path as far as its first list, which patches and values files can only replace whole. */
function upToList(path) {
    const depth = path.findIndex((step) => typeof step === 'number');
    return depth < 0 ? path : path.slice(0, depth);
}


/***/ })

};
