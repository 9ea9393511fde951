export const id = 499;
export const ids = [499];
export const modules = {

/***/ 3499:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  findCures: () => (/* binding */ findCures)
});

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(370);
// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/array.js + 2 modules
var array = __webpack_require__(7551);
// EXTERNAL MODULE: ./src/yaml/text.ts
var yaml_text = __webpack_require__(296);
// EXTERNAL MODULE: ./src/patch/privacy.ts
var privacy = __webpack_require__(9854);
;// CONCATENATED MODULE: ./src/patch/diff.ts



const CONTEXT_LINES = 3;
/** How each real file of `edited` differs from `head`. */
async function diffTrees(head, edited) {
    const files = edited.changedFrom(head).filter((file) => edited.realPath(file) === file);
    return Promise.all(files.map(async (file) => diffFile(file, head.has(file) ? await head.read(file) : undefined, await edited.read(file))));
}
function diffFile(file, before, after) {
    const { charset } = (0,yaml_text/* decode */.D4)(before ?? after).encoding;
    const lines = linesOf(before ?? Buffer.alloc(0));
    const replacements = replacementsBetween(lines, linesOf(after));
    const diff = { file, isUtf8: charset === 'utf8', lines, replacements, text: '' };
    if (charset.startsWith('utf16'))
        return { ...diff, obstacle: 'it is UTF-16, which git treats as binary' };
    // A patch travels as UTF-8, so it cannot quote other bytes.
    const isForeign = (line) => charset === 'latin1' && /[^\0-\x7F]/.test(line);
    // Without a line of context after it, `git apply` takes a hunk only at the end of the file.
    const needed = replacements.flatMap(({ from, to, added }) => [...lines.slice(from, to + 1), ...added]);
    if (needed.some(isForeign))
        return { ...diff, obstacle: 'the lines to change are not UTF-8' };
    if (needed.some(privacy/* isPrivate */.n))
        return { ...diff, obstacle: 'the diff would show a line that may hold a secret' };
    const canShow = (index) => !isForeign(lines[index] ?? '') && !(0,privacy/* isDoubtful */.G)(lines, index);
    return { ...diff, text: header(file, before === undefined) + hunks(lines, replacements, canShow) };
}
function linesOf(bytes) {
    const { text, encoding } = (0,yaml_text/* decode */.D4)(bytes);
    return (0,yaml_text/* splitLines */.uz)(encoding.byteOrderMark ? `\uFEFF${text}` : text);
}
function replacementsBetween(before, after) {
    const replacements = [];
    let at = 0;
    for (const { added, removed, value, count } of (0,array/* diffArrays */.E)(before, after)) {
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
    const [old, next] = ['a', 'b'].map((side) => needsQuotes ? JSON.stringify(`${side}/${file}`) : `${side}/${file}`);
    // The tab tells where a name with spaces ends.
    const end = file.includes(' ') ? '\t' : '';
    const origin = isNew ? 'new file mode 100644\n--- /dev/null' : `--- ${old ?? ''}${end}`;
    return `diff --git ${old ?? ''} ${next ?? ''}\n${origin}\n+++ ${next ?? ''}${end}\n`;
}
function hunks(lines, replacements, canShow) {
    const spans = [];
    for (const replacement of replacements) {
        const from = replacement.from - contextLength(lines, replacement.from - 1, -1, canShow);
        const to = Math.min(lines.length, replacement.to + Math.max(1, contextLength(lines, replacement.to, 1, canShow)));
        const last = spans.at(-1);
        if (last && from <= last.to)
            Object.assign(last, { to, parts: [...last.parts, replacement] });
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
    let length = 0;
    for (let index = first; length < CONTEXT_LINES && lines[index] !== undefined && canShow(index); index += step) {
        length++;
        if (lines[index]?.startsWith('---'))
            break;
    }
    return length;
}
function marked(mark, lines) {
    return lines.map((line) => mark + (line.endsWith('\n') ? line : `${line}\n\\ No newline at end of file\n`));
}
function extent(from, length) {
    return `${length === 0 ? from : from + 1},${length}`;
}

// EXTERNAL MODULE: ./src/patch/impact.ts
var impact = __webpack_require__(750);
;// CONCATENATED MODULE: ./src/patch/location.ts
/** Blank lines, comments and a template's actions say nothing about nesting. */
const NO_ENTRY = /^\s*($|#|\{\{)/;
/** The first line that a diff changes; where it only adds, the key under which the new lines go. */
function locationOf([diff]) {
    const [first] = diff?.replacements ?? [];
    if (!diff || !first)
        return { file: diff?.file ?? '', line: 1 };
    const added = insertedBy(first, diff.lines);
    const index = added ? parentOf(added, diff.lines, first.to) : first.from;
    return { file: diff.file, line: Math.max(1, Math.min(index + 1, diff.lines.length)) };
}
/** The line before new ones may have to gain a comma or a line end. */
function insertedBy({ from, to, added }, lines) {
    if (from === to)
        return added;
    const bare = (line = '') => line.trimEnd().replace(/,$/, '');
    return to === from + 1 && added.length > 1 && bare(lines[from]) === bare(added[0])
        ? added.slice(1)
        : undefined;
}
/** A top-level key has none, so the start of its document stands in. */
function parentOf(added, lines, at) {
    const depth = Math.min(...added.filter((line) => !NO_ENTRY.test(line)).map(depthOf));
    let start = at;
    for (let index = at - 1; index >= 0; index--) {
        const line = lines[index] ?? '';
        if (line.startsWith('---'))
            break;
        if (NO_ENTRY.test(line))
            continue;
        if (depthOf(line) < depth)
            return index;
        start = index;
    }
    return start;
}
/** A list's dashes may stand in the column of its key. */
function depthOf(line) {
    return line.search(/\S/) + (/^\s*-\s/.test(line) ? 0.5 : 0);
}

// EXTERNAL MODULE: ./src/kubernetes/manifest.ts + 1 modules
var manifest = __webpack_require__(9512);
// EXTERNAL MODULE: ./src/kubernetes/unknown.ts
var unknown = __webpack_require__(2566);
// EXTERNAL MODULE: ./src/yaml/edit/operation.ts
var operation = __webpack_require__(3225);
// EXTERNAL MODULE: ./src/yaml/value.ts
var yaml_value = __webpack_require__(6202);
// EXTERNAL MODULE: ./src/patch/proof.ts
var patch_proof = __webpack_require__(5520);
// EXTERNAL MODULE: ./src/patch/trial.ts
var patch_trial = __webpack_require__(2586);
;// CONCATENATED MODULE: ./src/patch/remedy.ts







/** The most candidates that are rendered for one object. */
const MAX_RENDERED = 12;
/** Finds the remedy's objects in the patient's target. */
function treatmentOf(patient, remedy, { target, objects }) {
    const wishes = [];
    const changes = [];
    for (const ref of new Map(remedy.changes.map(({ object }) => [(0,manifest/* keyOf */.TN)(object), object])).values()) {
        const object = (0,manifest/* findObject */.Z)(objects, ref);
        if (!object)
            return {
                verdict: 'unwritable',
                reason: `another target deploys ${(0,impact/* describe */.q0)(ref)}, which must change too`,
            };
        const own = remedy.changes.filter((change) => (0,manifest/* keyOf */.TN)(change.object) === (0,manifest/* keyOf */.TN)(ref));
        wishes.push({
            target,
            object,
            operations: own.flatMap((change) => operationsFor(object, change)),
        });
        changes.push(...own.map((change) => ({ ...change, target: target.id })));
    }
    return { remedy, wishes, goal: { patients: [patient], changes, carriers: [] } };
}
/** Finds and proves the edits of a treatment, one object after another. */
async function prove({ goal, wishes }, lab, write, limit = MAX_RENDERED) {
    let outcome = { verdict: 'missed', reason: 'the remedy changes no field' };
    let earlier;
    for (const [index, wish] of wishes.entries()) {
        const reached = wishes.slice(0, index + 1).map(({ object }) => (0,manifest/* keyOf */.TN)(object));
        const changes = goal.changes.filter(({ object }) => reached.includes((0,manifest/* keyOf */.TN)(object)));
        const step = { ...goal, changes, carriers: earlier?.goal.carriers ?? [] };
        const trial = new patch_trial/* Trial */.zq(lab, step, {
            earlier: earlier?.edits,
            partial: index < wishes.length - 1,
            write,
        });
        // One edit, such as a values key that both read, may already have served this object too.
        const served = earlier && (await trial.attempt());
        outcome = served?.verdict === 'proven' ? served : await best(lab.search(wish, trial), limit);
        if (outcome.verdict !== 'proven')
            break;
        earlier = outcome;
    }
    return outcome;
}
/** The first clean proof; else the proof that touches the fewest safe workloads; else the most telling failure. */
async function best(outcomes, limit) {
    const proofs = [];
    const failures = [];
    let rendered = 0;
    for await (const outcome of outcomes) {
        if (outcome.verdict !== 'proven')
            failures.push(outcome);
        else {
            const proof = { ...outcome, passedOver: failures.find(({ verdict }) => verdict === 'harmful')?.reason };
            if ((0,patch_proof/* isClean */.AG)(proof))
                return proof;
            proofs.push(proof);
        }
        if (outcome.verdict !== 'unwritable' && ++rendered >= limit)
            break;
    }
    return (proofs.sort((a, b) => (0,patch_proof/* safeCompanions */.nE)(a).length - (0,patch_proof/* safeCompanions */.nE)(b).length)[0] ??
        failures.find(({ instead }) => instead !== undefined) ??
        failures.find(({ verdict }) => verdict === 'harmful') ??
        failures.find(({ verdict }) => verdict === 'unwritable') ??
        failures[0] ?? { verdict: 'missed', reason: 'no file of this repository holds the object' });
}
/** A list that only grows is appended to, so that its items stay as they are written. */
function operationsFor({ body }, { path, value }) {
    const written = value === undefined ? value : JSON.parse((0,unknown/* spellUnknowns */.el)(JSON.stringify(value)));
    const items = (0,yaml_value/* listAt */.gT)(body, ...path);
    if (Array.isArray(value) && Array.isArray(written) && (0,yaml_value/* sameValue */.eE)(items, value.slice(0, items.length))) {
        return written.slice(items.length).map((item) => ({ type: 'append', path, item }));
    }
    if (typeof path.at(-1) === 'number' && written !== undefined && (0,yaml_value/* valueAt */.fK)(body, path) === undefined) {
        return [{ type: 'append', path: path.slice(0, -1), item: written }];
    }
    return [(0,operation/* set */.hZ)(path, written)];
}

// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(6578);
// EXTERNAL MODULE: ./src/patch/kustomize/search.ts + 4 modules
var search = __webpack_require__(9320);
// EXTERNAL MODULE: ./src/patch/source.ts
var source = __webpack_require__(1625);
;// CONCATENATED MODULE: ./src/patch/search.ts



/** The candidate edits for a wish, by the way its target is rendered. */
async function* search_search(wish, trial) {
    const { recipe } = wish.target;
    try {
        if (recipe.type === 'kustomize')
            yield* (0,search/* searchKustomize */.G)(wish, recipe, trial);
        // Loaded on demand, as it brings the code that downloads and unpacks charts.
        else if (recipe.type === 'helm')
            yield* (await Promise.all(/* import() */[__webpack_require__.e(838), __webpack_require__.e(908)]).then(__webpack_require__.bind(__webpack_require__, 7908))).searchHelm(wish, recipe, trial);
        else
            yield* (0,source/* searchSource */.A)(wish, trial);
    }
    catch (error) {
        if (!(error instanceof errors/* UserError */.yo))
            throw error;
        yield { verdict: 'unwritable', reason: (0,errors/* messageOf */.bD)(error).replace(/\.$/, '') };
    }
}

// EXTERNAL MODULE: ./src/system/group.ts
var system_group = __webpack_require__(2902);
// EXTERNAL MODULE: ./src/patch/edits.ts
var patch_edits = __webpack_require__(3007);
// EXTERNAL MODULE: ./src/patch/placement.ts
var placement = __webpack_require__(7041);
;// CONCATENATED MODULE: ./src/patch/suggestion.ts







const suggestion_MAX_RENDERED = 3;
const MAX_RANGES = 20;
/** The fix, or another as good, as one replacement of lines within the given ranges. */
async function suggest(treatment, fix, lab, ranges) {
    const { remedy } = treatment;
    const { head } = lab.workbench;
    // The same keys in another order are the same document, so the proof holds wherever they are placed.
    const own = await fit(head, fix.edits, ranges);
    if (own)
        return { ...own, remedy, proof: fix };
    const write = async (edits) => {
        const fitted = await fit(head, edits, ranges);
        if (!fitted)
            throw new operation/* EditError */.F('the edit lies outside the changed lines');
        return fitted.tree;
    };
    const proof = await prove(treatment, lab, write, suggestion_MAX_RENDERED);
    if (proof.verdict !== 'proven' || (0,patch_proof/* safeCompanions */.nE)(proof).length > (0,patch_proof/* safeCompanions */.nE)(fix).length)
        return undefined;
    const other = await fit(head, proof.edits, ranges);
    return other && { ...other, remedy, proof };
}
async function fit(head, edits, ranges) {
    const [file, ...others] = new Set(edits.map((edit) => head.realPath(edit.file)));
    if (file === undefined || others.length > 0)
        return undefined;
    for (const range of ranges.get(file)?.slice(0, MAX_RANGES) ?? []) {
        const tree = await (0,patch_edits/* applyEdits */.c)(head, edits, (0,placement/* placementWithin */.j)(range));
        const lines = await linesWithin(head, tree, range);
        if (lines)
            return { tree, lines, range };
    }
    return undefined;
}
async function linesWithin(head, edited, range) {
    const [diff] = await diffTrees(head, edited);
    const [first, last] = [diff?.replacements[0], diff?.replacements.at(-1)];
    if (!diff?.isUtf8 || !first || !last)
        return undefined;
    const body = diff.replacements.flatMap(({ to, added }, index) => [
        ...added,
        ...diff.lines.slice(to, diff.replacements[index + 1]?.from ?? to),
    ]);
    // A suggestion replaces at least one line, so an insertion takes in the line above or below it.
    const spans = [
        { from: first.from, to: last.to },
        { from: first.from - 1, to: last.to },
        { from: first.from, to: last.to + 1 },
    ];
    for (const { from, to } of spans) {
        if (from === to || from + 1 < range.start || to > Math.min(range.end, diff.lines.length))
            continue;
        const lines = [...diff.lines.slice(from, first.from), ...body, ...diff.lines.slice(last.to, to)];
        if ([...diff.lines.slice(from, to), ...lines].some((line) => (0,privacy/* isPrivate */.n)(line) || line.startsWith('\uFEFF')))
            continue;
        return {
            file: diff.file,
            start: from + 1,
            end: to,
            lines: lines.map((line) => line.replace(/\r?\n$/, '')),
        };
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/patch/together.ts





/**
 * Gives the function that picks a goal's proof: the one that cures the most workloads without touching
 * more safe ones. So findings that one edit cures get the same patch.
 */
function widestAmong(proofs) {
    const distinct = [...new Map(proofs.map((each) => [each.impact, each])).values()];
    const byWorkload = (0,system_group/* groupPairs */.v)(distinct.flatMap((proof) => [...proof.impact.relieved].map((workload) => [workload, proof])));
    return (goal, own) => {
        const offers = goal.patients.flatMap(({ target, finding }) => byWorkload.get((0,impact/* workloadKey */.f6)(target, finding.workload)) ?? []);
        for (const { impact, edits, tree, goal: theirs } of offers.sort(widestFirst)) {
            if (impact === own?.impact)
                break;
            const outcome = (0,patch_proof/* judge */.S4)({ ...goal, carriers: theirs.carriers }, edits, tree, impact);
            if (outcome.verdict !== 'proven')
                continue;
            if (!own || (0,patch_proof/* safeCompanions */.nE)(outcome).length <= (0,patch_proof/* safeCompanions */.nE)(own).length)
                return outcome;
        }
        return own;
    };
}
/** Makes as many of the fixes as are proven together. `clashing` are the others. */
async function combine(proofs, lab) {
    const clashing = new Set();
    let [tree, accepted] = [lab.workbench.head, []];
    // Clashes are rare, so all are tried at once, and halves only where that fails.
    const add = async (batch) => {
        const joined = await treeIfProven([...accepted, ...batch], lab);
        if (joined)
            [tree, accepted] = [joined, [...accepted, ...batch]];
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
    return { tree, clashing };
}
/** Whether a tree that has the edits of all these proofs cures all their patients, and does no harm. */
async function holdTogether(proofs, tree, lab) {
    const patients = proofs.flatMap(({ goal }) => goal.patients);
    const allowances = new Map(proofs.flatMap(({ goal }) => (0,patch_proof/* allowancesOf */.bK)(goal)).map((each) => [JSON.stringify(each), each]));
    return (0,patch_proof/* harmOf */.sY)(await lab.impactOf(tree), patients, [...allowances.values()]) === undefined;
}
async function treeIfProven(proofs, lab) {
    try {
        const tree = await (0,patch_edits/* applyEdits */.c)(lab.workbench.head, proofs.flatMap(({ edits }) => edits));
        return (await holdTogether(proofs, tree, lab)) ? tree : undefined;
    }
    catch (error) {
        if (error instanceof operation/* EditError */.F)
            return undefined;
        throw error;
    }
}
function widestFirst(a, b) {
    return b.impact.relieved.size - a.impact.relieved.size;
}

;// CONCATENATED MODULE: ./src/patch/wording.ts

const MAX_NAMED = 5;
const RELEASE_LABEL = /app\.kubernetes\.io\/instance"?: ?"?\w/;
const RELEASE_NOTE = 'Its labels name a release: make sure that this is the name you deploy under.';
const CLASH_ADVICE = 'This patch is proven alone but not together with the others, so it is left out of the combined patch. ' +
    'Apply those first, then check again.';
/** The remedy's cost, and the other workloads that this edit changes. */
function costOf({ cost }, { companions, goal, edits, passedOver }, cures = 'also changes and cures') {
    const list = (group) => {
        const names = group.slice(0, MAX_NAMED).map(({ target, workload }) => {
            const isHere = goal.patients.some((patient) => patient.target === target);
            return isHere ? (0,impact/* describe */.q0)(workload) : `${(0,impact/* describe */.q0)(workload)} in \`${target}\``;
        });
        return names.join(', ') + (group.length > MAX_NAMED ? ` and ${group.length - MAX_NAMED} more` : '');
    };
    const [cured, safe] = [companions.filter((each) => !each.safe), companions.filter((each) => each.safe)];
    return [
        cost,
        ...(passedOver && edits.some((edit) => 'lines' in edit)
            ? [`It edits the template because otherwise ${passedOver}.`]
            : []),
        ...(RELEASE_LABEL.test(JSON.stringify(edits)) ? [RELEASE_NOTE] : []),
        ...(cured.length > 0 ? [`The same edit ${cures} ${list(cured)}.`] : []),
        ...(safe.length > 0 ? [`It also changes ${list(safe)}, where there is no such hazard.`] : []),
    ].join(' ');
}
/** For the edits of several proofs made as one. It reads the same from each of their findings. */
function jointWording(parts) {
    const distinct = (field) => [
        ...new Set(parts.map(({ remedy }) => remedy[field])),
    ];
    const patients = parts.flatMap(({ proof }) => proof.goal.patients);
    const reached = [
        ...parts.flatMap(({ proof }) => proof.companions),
        ...patients.map(({ target, finding }) => ({ target, workload: finding.workload, safe: false })),
    ];
    const whole = {
        companions: [...new Map(reached.map((each) => [(0,impact/* workloadKey */.f6)(each.target, each.workload), each])).values()],
        goal: { patients, changes: [], carriers: [] },
        edits: parts.flatMap(({ proof }) => proof.edits),
    };
    return {
        title: distinct('title').join('; '),
        cost: costOf({ cost: distinct('cost').join(' ') }, whole, 'cures'),
    };
}
/** The finding's message recommends Recreate, so a fallback says why it stands in. */
function asFallback(remedy, { reason }) {
    return { ...remedy, cost: `${remedy.cost} No patch for Recreate is proven: ${reason}.` };
}
function failureAdvice({ reason, instead }) {
    return `No patch is proven: ${reason}.${instead === undefined ? '' : ` ${instead}`}`;
}
function unprintableAdvice({ file, obstacle = '' }) {
    return `An edit of \`${file}\` is proven, but no patch is shown: ${obstacle}. Run \`rwo-guard fix\` to make it.`;
}

;// CONCATENATED MODULE: ./src/patch/shared-suggestions.ts





/** Edits that lie further apart are easier to read, and safe to commit, one by one. */
const MAX_REPLACED_LINES = 40;
/**
 * The suggestion for each offer. GitHub applies only one to a line, and two may each add the same key, so
 * offers for one document and range become a single suggestion where that is proven.
 */
async function suggestionsFor(offers, lab) {
    const suggestions = new Map();
    for (const group of (0,system_group/* groupPairs */.v)(offers.map((offer) => [placeOf(offer), offer])).values()) {
        const joint = await jointLines(group, lab);
        const shared = joint && { ...joint, ...jointWording(group) };
        for (const offer of group) {
            const { lines, remedy, proof } = offer;
            suggestions.set(offer, shared ?? { ...lines, title: remedy.title, cost: costOf(remedy, proof) });
        }
    }
    return suggestions;
}
function placeOf({ lines, range, proof: { edits } }) {
    const documents = new Set(edits.flatMap((edit) => ('document' in edit ? edit.document : [])));
    return JSON.stringify([lines.file, range, [...documents]]);
}
async function jointLines(group, lab) {
    const [first] = group;
    if (!first || new Set(group.map(({ lines }) => JSON.stringify(lines))).size === 1)
        return undefined;
    const proofs = group.map(({ proof }) => proof);
    try {
        const edits = proofs.flatMap((proof) => proof.edits);
        const joint = await fit(lab.workbench.head, edits, new Map([[first.lines.file, [first.range]]]));
        if (!joint || joint.lines.end - joint.lines.start >= MAX_REPLACED_LINES)
            return undefined;
        return (await holdTogether(proofs, joint.tree, lab)) ? joint.lines : undefined;
    }
    catch (error) {
        if (error instanceof operation/* EditError */.F)
            return undefined;
        throw error;
    }
}

;// CONCATENATED MODULE: ./src/patch/cure.ts











/** Enough to keep the renderers busy, and few enough to bound the trees in memory. */
const PATIENTS_AT_ONCE = 16;
/** Finds and proves file edits for the remedies of each finding, and one-click suggestions where they fit. */
async function findCures(patients, workbench, suggestWithin) {
    const lab = new patch_trial/* Lab */.Ef(workbench, search_search);
    const limit = (0,p_limit/* default */.A)(PATIENTS_AT_ONCE);
    const attempts = await limit.map(patients, (patient) => attemptRemedies(patient, lab));
    const widest = widestAmong(attempts.flat().flatMap(({ outcome }) => (outcome.verdict === 'proven' ? [outcome] : [])));
    const cases = attempts.map((own) => ({
        proven: own
            .flatMap(({ treatment, outcome }) => {
            const proof = treatment && widest(treatment.goal, outcome.verdict === 'proven' ? outcome : undefined);
            return proof ? [{ treatment, proof }] : [];
        })
            // Another finding's edit may have supplied the remedy after all.
            .filter(({ treatment }, index) => index === 0 || !treatment.goal.isFallback),
        failure: own.map(({ outcome }) => outcome).find((outcome) => outcome.verdict !== 'proven'),
    }));
    const { tree, clashing } = await combine(cases.flatMap(({ proven }) => proven[0]?.proof ?? []), lab);
    const offers = await limit.map(cases, ({ proven: [first] }) => first && suggestWithin && suggest(first.treatment, first.proof, lab, suggestWithin));
    const suggestions = await suggestionsFor(offers.filter((offer) => offer !== undefined), lab);
    const cures = await limit.map(cases, async (each, index) => {
        const offer = offers[index];
        return { ...(await cureOf(each, clashing, lab)), suggestion: offer && suggestions.get(offer) };
    });
    return { cures, patch: patchOf(await diffTrees(workbench.head, tree)), edited: tree };
}
async function attemptRemedies(patient, lab) {
    const own = await lab.workbench.judged(patient.target);
    if (!own)
        return [];
    const attempts = patient.finding.remedies.map(async (remedy) => {
        const treatment = treatmentOf(patient, remedy, own);
        return 'verdict' in treatment
            ? { outcome: treatment }
            : { treatment, outcome: await prove(treatment, lab) };
    });
    const made = await Promise.all(attempts);
    const [first] = made;
    const fallback = (0,impact/* fallbackFor */.oA)(patient.finding, own);
    if (!fallback || !first || first.outcome.verdict === 'proven')
        return made;
    const treatment = treatmentOf(patient, asFallback(fallback, first.outcome), own);
    if ('verdict' in treatment)
        return made;
    const lastResort = { ...treatment, goal: { ...treatment.goal, isFallback: true } };
    return [...made, { treatment: lastResort, outcome: await prove(lastResort, lab) }];
}
async function cureOf({ proven, failure }, clashing, lab) {
    const [first] = proven;
    if (!first)
        return { fixes: [], advice: failure && failureAdvice(failure) };
    const fixes = [];
    let advice = clashing.has(first.proof) ? CLASH_ADVICE : undefined;
    for (const { treatment, proof } of proven) {
        const diffs = await diffTrees(lab.workbench.head, proof.tree);
        const unprintable = diffs.find(({ obstacle }) => obstacle !== undefined);
        if (unprintable) {
            if (proof !== first.proof)
                continue;
            // No other patch is shown either, as it would pass for the one that `fix` applies.
            advice = unprintableAdvice(unprintable);
            break;
        }
        const { remedy } = treatment;
        fixes.push({
            title: remedy.title,
            cost: costOf(remedy, proof),
            patch: patchOf(diffs),
            location: locationOf(diffs),
        });
    }
    return { fixes, advice };
}
function patchOf(diffs) {
    return diffs.map(({ text }) => text).join('');
}


/***/ }),

/***/ 4090:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Le: () => (/* binding */ differingLeaves),
/* harmony export */   v9: () => (/* binding */ holds),
/* harmony export */   vb: () => (/* binding */ changedObjects)
/* harmony export */ });
/* harmony import */ var _kubernetes_manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9512);
/* harmony import */ var _system_group_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2902);
/* harmony import */ var _yaml_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6202);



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
            if (volatile.some((field) => (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_0__/* .startsWith */ .w1)(path, field.path)))
                return false;
            const [was, is] = [(0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(old.body, path), (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(next.body, path)];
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
function holds(objects, { object, path, value }) {
    const found = (0,_kubernetes_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .findObject */ .Z)(objects, object);
    return found !== undefined && differingLeaves((0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(found.body, path), value).length === 0;
}
/** The leaves at which two values differ to Kubernetes, for which null is no value and, of one replica, 0% is 0 and 100% is 1. */
function differingLeaves(left, right, at = []) {
    if (normal(left) === normal(right))
        return [];
    const steps = [...new Set([...stepsOf(left), ...stepsOf(right)])];
    const areAlike = Array.isArray(left) ? Array.isArray(right) : (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(left) && (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(right);
    if (!areAlike && (steps.length === 0 || (left != null && right != null)))
        return [at];
    return steps.flatMap((step) => differingLeaves((0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(left, [step]), (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(right, [step]), [...at, step]));
}
function normal(value) {
    return value === '0%' ? 0 : value === '100%' ? 1 : (value ?? null);
}
function stepsOf(value) {
    return Array.isArray(value) ? [...value.keys()] : (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value) ? Object.keys(value) : [];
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
        _kubernetes_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN,
        (object) => (0,_kubernetes_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(object).replace(NAME_HASH, ''),
        ({ kind }) => kind,
    ];
    for (const identify of identities) {
        const waiting = (0,_system_group_js__WEBPACK_IMPORTED_MODULE_2__/* .groupPairs */ .v)(nexts.map((next) => [identify(next), next]));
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

/***/ 3007:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ applyEdits)
/* harmony export */ });
/* harmony import */ var _yaml_edit_edit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2247);
/* harmony import */ var _yaml_edit_operation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3225);
/* harmony import */ var _yaml_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(296);
/* harmony import */ var _placement_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7041);




const SOPS_METADATA = /^\s*"?mac"?:\s*"?ENC\[/m;
/** The head with these edits made, each once. Throws an `EditError` that names the file. */
async function applyEdits(head, edits, placement = _placement_js__WEBPACK_IMPORTED_MODULE_2__/* .naturalPlacement */ .L) {
    const byFile = new Map();
    for (const edit of edits) {
        const file = head.realPath(edit.file);
        const distinct = byFile.get(file) ?? new Map();
        byFile.set(file, distinct.set(JSON.stringify({ ...edit, file }), edit));
    }
    const files = [...byFile].map(async ([file, distinct]) => {
        const { text, encoding } = (0,_yaml_text_js__WEBPACK_IMPORTED_MODULE_1__/* .decode */ .D4)(head.has(file) ? await head.read(file) : Buffer.alloc(0));
        try {
            return [file, (0,_yaml_text_js__WEBPACK_IMPORTED_MODULE_1__/* .encode */ .lF)(editText(text, [...distinct.values()], placement), encoding)];
        }
        catch (error) {
            throw error instanceof _yaml_edit_operation_js__WEBPACK_IMPORTED_MODULE_3__/* .EditError */ .F
                ? new _yaml_edit_operation_js__WEBPACK_IMPORTED_MODULE_3__/* .EditError */ .F(`\`${file}\` cannot be edited: ${error.message}`)
                : error;
        }
    });
    return head.with(await Promise.all(files));
}
function editText(text, edits, placement) {
    if (SOPS_METADATA.test(text))
        throw new _yaml_edit_operation_js__WEBPACK_IMPORTED_MODULE_3__/* .EditError */ .F('it is encrypted with SOPS');
    let edited = replaceLines(text, edits.filter((edit) => 'lines' in edit));
    for (const edit of edits) {
        if ('lines' in edit)
            continue;
        edited = (0,_yaml_edit_edit_js__WEBPACK_IMPORTED_MODULE_0__/* .editYaml */ .a)(edited, edit.document, edit.operations, {
            placement,
            sparingAliases: edit.sparingAliases,
        });
    }
    return edited;
}
function replaceLines(text, edits) {
    const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
    const isEnded = text.endsWith('\n');
    const lines = (0,_yaml_text_js__WEBPACK_IMPORTED_MODULE_1__/* .splitLines */ .uz)(isEnded ? text : text + lineEnd);
    let limit = lines.length;
    // From the bottom up, so that the line numbers of the head stay true.
    for (const edit of edits.toSorted((a, b) => b.start - a.start || b.count - a.count)) {
        if (edit.start + edit.count > limit)
            throw new _yaml_edit_operation_js__WEBPACK_IMPORTED_MODULE_3__/* .EditError */ .F('two fixes change the same lines');
        lines.splice(edit.start, edit.count, ...edit.lines.map((line) => line + lineEnd));
        limit = edit.start;
    }
    return isEnded ? lines.join('') : lines.join('').slice(0, -lineEnd.length);
}


/***/ }),

/***/ 4333:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ upToList),
/* harmony export */   _: () => (/* binding */ fieldOf)
/* harmony export */ });
const STRUCTURE = new Set(['spec', 'template', 'jobTemplate', 'metadata']);
/** The field that a leaf belongs to, as people think of it: the strategy, the affinity, the labels. */
function fieldOf(path) {
    const depth = path.findIndex((step) => !STRUCTURE.has(step));
    return depth < 0 ? path : path.slice(0, depth + 1);
}
/** The path as far as its first list, which patches and values files can only replace whole. */
function upToList(path) {
    const depth = path.findIndex((step) => typeof step === 'number');
    return depth < 0 ? path : path.slice(0, depth);
}


/***/ }),

/***/ 750:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OC: () => (/* binding */ isSameFinding),
/* harmony export */   f6: () => (/* binding */ workloadKey),
/* harmony export */   fS: () => (/* binding */ summarise),
/* harmony export */   oA: () => (/* binding */ fallbackFor),
/* harmony export */   q0: () => (/* binding */ describe)
/* harmony export */ });
/* harmony import */ var _kubernetes_manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9512);
/* harmony import */ var _rules_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6270);
/* harmony import */ var _rules_strategy_remedies_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9175);
/* harmony import */ var _system_group_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2902);
/* harmony import */ var _differences_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4090);





function workloadKey(target, workload) {
    return `${target}\0${(0,_kubernetes_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(workload)}`;
}
function describe({ kind, namespace, name }) {
    return `${kind} \`${namespace}/${name}\``;
}
function isSameFinding(one, other) {
    const sharesClaim = one.claims.length === 0 || one.claims.some((claim) => other.claims.includes(claim));
    return one.rule === other.rule && (0,_kubernetes_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(one.workload) === (0,_kubernetes_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(other.workload) && sharesClaim;
}
/** What to try if none of a finding's remedies is proven. */
function fallbackFor({ workload, remedies }, { objects }) {
    const manifest = (0,_kubernetes_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .findObject */ .Z)(objects, workload);
    return manifest && (0,_rules_strategy_remedies_js__WEBPACK_IMPORTED_MODULE_0__/* .fallbackRemedy */ .Di)(remedies, manifest);
}
function summarise(effects) {
    const compared = effects.flatMap(({ head, edited }) => edited ? [{ id: head.target.id, head, edited }] : []);
    const eased = compared.flatMap(({ id, head, edited }) => unmatched(head.findings, edited.findings).map((finding) => {
        const { workload, remedies } = finding;
        const isMade = (remedy) => remedy?.changes.every((change) => (0,_differences_js__WEBPACK_IMPORTED_MODULE_2__/* .holds */ .v9)(edited.objects, change)) ?? false;
        const isAsAdvised = remedies.length === 0 || remedies.some(isMade);
        const isFallback = !isAsAdvised && isMade(fallbackFor(finding, head));
        return { key: workloadKey(id, workload), isAsAdvised, isFallback };
    }));
    return {
        targets: new Map(compared.map(({ id, edited }) => [id, edited])),
        changes: compared
            .filter(({ head, edited }) => head.rendered === edited.rendered)
            .flatMap(({ id, head, edited }) => (0,_differences_js__WEBPACK_IMPORTED_MODULE_2__/* .changedObjects */ .vb)(head.objects, edited.objects).map((change) => ({ ...change, target: id }))),
        relieved: new Set(eased.map(({ key }) => key)),
        misfits: new Set(eased.filter(({ isAsAdvised }) => !isAsAdvised).map(({ key }) => key)),
        fallenBack: new Set(eased.filter(({ isFallback }) => isFallback).map(({ key }) => key)),
        damage: effects.map(damageIn).find((damage) => damage !== undefined),
    };
}
function damageIn({ head, edited }) {
    const target = `\`${head.target.id}\``;
    if (!edited || (head.rendered && !edited.rendered))
        return `${target} would no longer render`;
    const fresh = unmatched(edited.findings, head.findings).find(({ severity }) => severity !== 'notice');
    return fresh && `${describe(fresh.workload)} in ${target} would get a \`${fresh.rule}\` ${fresh.severity}`;
}
/** The findings that the other side lacks, or has only at a lesser severity. */
function unmatched(findings, others) {
    const rank = ({ severity }) => _rules_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .SEVERITIES */ .o.indexOf(severity);
    const byWorkload = (0,_system_group_js__WEBPACK_IMPORTED_MODULE_4__/* .groupPairs */ .v)(others.map((other) => [(0,_kubernetes_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(other.workload), other]));
    return findings.filter((finding) => !byWorkload
        .get((0,_kubernetes_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(finding.workload))
        ?.some((other) => isSameFinding(finding, other) && rank(other) <= rank(finding)));
}


/***/ }),

/***/ 5305:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fq: () => (/* binding */ jsonPatchOperations),
/* harmony export */   fx: () => (/* binding */ pathOfStep),
/* harmony export */   uZ: () => (/* binding */ jsonPatchSteps)
/* harmony export */ });
/* harmony import */ var _yaml_edit_edit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2247);
/* harmony import */ var _yaml_edit_operation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3225);
/* harmony import */ var _yaml_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6202);



/** The field that a step of a JSON 6902 patch is about. */
function pathOfStep(step) {
    const keys = ((0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(step, 'path') ?? '').split('/').slice(1);
    return keys.map((key) => /^\d+$/.test(key) ? Number(key) : key.replaceAll('~1', '/').replaceAll('~0', '~'));
}
/** The steps of a JSON 6902 patch that does these operations to the rendered object. */
function jsonPatchSteps(rendered, operations) {
    const wanted = (0,_yaml_edit_edit_js__WEBPACK_IMPORTED_MODULE_0__/* .applyOperations */ .n)(rendered, operations);
    const steps = operations.flatMap((operation) => {
        const { path } = operation;
        const exists = (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(rendered, path) != null;
        if ((0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(wanted, path) === undefined)
            return exists ? [{ op: 'remove', path: pointer(path) }] : [];
        if (operation.type === 'append' && exists)
            return [{ op: 'add', path: pointer([...path, '-']), value: operation.item }];
        // "add" needs the parent to exist.
        const missing = path.findIndex((_, index) => (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(rendered, path.slice(0, index + 1)) == null);
        const added = missing < 0 ? path : path.slice(0, missing + 1);
        return [{ op: exists ? 'replace' : 'add', path: pointer(added), value: (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(wanted, added) }];
    });
    return [...new Map(steps.map((step) => [JSON.stringify(step), step])).values()];
}
/** What to do to a JSON 6902 patch so that it does these operations too. Steps that set the field are changed. */
function jsonPatchOperations(steps, rendered, operations, comesFromBelow) {
    const setting = steps.flatMap((step, index) => (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(step, ['value']) === undefined || (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(step, 'op') === 'test'
        ? []
        : [{ index, path: pathOfStep(step) }]);
    const inPlace = [];
    const needless = [];
    const rest = [];
    for (const operation of operations) {
        const { path } = operation;
        const isRemoval = operation.type === 'set' && operation.value === undefined;
        const holder = setting.findLast((step) => (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_1__/* .startsWith */ .w1)(path, step.path) && !(isRemoval && step.path.length === path.length));
        const within = isRemoval ? setting.filter((step) => (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_1__/* .startsWith */ .w1)(step.path, path)) : [];
        needless.push(...within.map(({ index }) => index));
        if (holder)
            inPlace.push({ ...operation, path: [holder.index, 'value', ...path.slice(holder.path.length)] });
        else if (within.length === 0 || comesFromBelow(path))
            rest.push(operation);
    }
    return [
        ...inPlace,
        ...jsonPatchSteps(rendered, rest).map((item) => ({ type: 'append', path: [], item })),
        ...needless.sort((a, b) => b - a).map((index) => (0,_yaml_edit_operation_js__WEBPACK_IMPORTED_MODULE_2__/* .set */ .hZ)([index], undefined)),
    ];
}
function pointer(path) {
    return path.map((step) => `/${String(step).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');
}


/***/ }),

/***/ 5901:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ mergePatchOperations)
/* harmony export */ });
/* harmony import */ var _yaml_edit_edit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2247);
/* harmony import */ var _yaml_edit_operation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3225);
/* harmony import */ var _yaml_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6202);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4333);




/**
 * What to do to a strategic-merge patch so that it does these operations to the rendered object.
 * A field to remove is nulled if it comes from below the patch, and else only taken out of it.
 */
function mergePatchOperations(patch, rendered, operations, comesFromBelow) {
    const wanted = (0,_yaml_edit_edit_js__WEBPACK_IMPORTED_MODULE_0__/* .applyOperations */ .n)(rendered, operations);
    return operations.flatMap((operation) => {
        const { path } = operation;
        if (operation.type === 'set' && operation.value === undefined) {
            if ((0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(rendered, path) == null && (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(patch, path) === undefined)
                return [];
            const replaces = (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(patch, [...path.slice(0, -1), '$patch']) === 'replace';
            const isOnlyHere = (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(patch, path) !== undefined && (replaces || !comesFromBelow(path));
            return (0,_yaml_edit_operation_js__WEBPACK_IMPORTED_MODULE_3__/* .set */ .hZ)(path, isOnlyHere ? undefined : null);
        }
        const whole = (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .upToList */ .T)(path);
        const isPlainSet = operation.type === 'set' && whole.length === path.length;
        return isPlainSet || (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(patch, whole) !== undefined ? operation : (0,_yaml_edit_operation_js__WEBPACK_IMPORTED_MODULE_3__/* .set */ .hZ)(whole, (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(wanted, whole));
    });
}


/***/ }),

/***/ 5763:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ newPatches)
/* harmony export */ });
/* harmony import */ var _yaml_edit_edit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2247);
/* harmony import */ var _yaml_edit_style_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6989);
/* harmony import */ var _yaml_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6202);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4333);
/* harmony import */ var _json_patch_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5305);
/* harmony import */ var _merge_patch_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5901);






/**
 * Entries for a `patches` list that do these operations to the object, best first.
 * `names` are what it may be called when the list is applied.
 */
function newPatches(object, operations, names, siblings) {
    const { apiVersion, kind, namespace, body } = object;
    const hasNamesake = siblings.some((other) => other.kind === kind && other.name === object.name && other.namespace !== namespace);
    return [...new Set(names)].flatMap((name) => {
        // A target's name is a regular expression.
        const target = {
            kind,
            name: name.replace(/[$^*+?()[\]{}|\\]/g, '[$&]'),
            ...(hasNamesake && { namespace }),
        };
        const start = { apiVersion, kind, metadata: { name } };
        const merge = (0,_yaml_edit_edit_js__WEBPACK_IMPORTED_MODULE_0__/* .applyOperations */ .n)(start, (0,_merge_patch_js__WEBPACK_IMPORTED_MODULE_4__/* .mergePatchOperations */ .t)(start, body, operations, () => true));
        const forms = [merge, (0,_json_patch_js__WEBPACK_IMPORTED_MODULE_3__/* .jsonPatchSteps */ .uZ)(body, operations)];
        return (operations.every((operation) => suitsMerge(body, operation)) ? forms : forms.reverse()).map((patch) => ({
            target,
            patch: (0,_yaml_edit_style_js__WEBPACK_IMPORTED_MODULE_1__/* .blockText */ .dK)(patch, 0),
        }));
    });
}
/** A merge patch reads best, but cannot write a null, and would have to repeat a list that it adds to. */
function suitsMerge(body, operation) {
    if (operation.type === 'set' && operation.value === null)
        return false;
    return !Array.isArray((0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_5__/* .valueAt */ .fK)(body, (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .upToList */ .T)(operation.path)));
}


/***/ }),

/***/ 9320:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: () => (/* binding */ addPatchToSlot),
  G: () => (/* binding */ searchKustomize)
});

// EXTERNAL MODULE: ./src/kubernetes/manifest.ts + 1 modules
var manifest = __webpack_require__(9512);
// EXTERNAL MODULE: ./src/render/documents.ts
var render_documents = __webpack_require__(8958);
// EXTERNAL MODULE: ./src/render/origin.ts
var origin = __webpack_require__(4284);
// EXTERNAL MODULE: ./src/yaml/value.ts
var value = __webpack_require__(6202);
// EXTERNAL MODULE: ./src/patch/fields.ts
var fields = __webpack_require__(4333);
// EXTERNAL MODULE: ./src/patch/slot.ts
var patch_slot = __webpack_require__(8088);
// EXTERNAL MODULE: ./src/patch/source.ts
var patch_source = __webpack_require__(1625);
// EXTERNAL MODULE: ./src/patch/trial.ts
var patch_trial = __webpack_require__(2586);
// EXTERNAL MODULE: ./src/repo/paths.ts
var paths = __webpack_require__(5092);
// EXTERNAL MODULE: ./src/yaml/edit/operation.ts
var operation = __webpack_require__(3225);
;// CONCATENATED MODULE: ./src/patch/kustomize/additions.ts



const AFTER_PATCHES = ['patchesJson6902', 'replacements', 'transformers'];
/**
 * The ways to add one of these `patches` entries to a kustomization. Where a later step may undo the entry,
 * it can be a transformer instead. That gets a file, since kustomize runs inline ones before the others.
 */
function additionsTo({ directory, file, document, content }, entries, head) {
    const append = (list, item) => ({
        file,
        document,
        operations: [{ type: 'append', path: [list], item }],
    });
    const hasLaterSteps = AFTER_PATCHES.some((list) => (0,value/* listAt */.gT)(content, list).length > 0);
    return entries.flatMap((entry) => {
        const asPatch = [append('patches', entry)];
        const name = nameFor(entry);
        const ownFile = (0,paths/* childOf */.GG)(directory, `${name}.yaml`);
        if (!hasLaterSteps || head.has(ownFile))
            return [asPatch];
        const transformer = { apiVersion: 'builtin', kind: 'PatchTransformer', metadata: { name }, ...entry };
        const creation = { file: ownFile, document: 0, operations: [(0,operation/* set */.hZ)([], transformer)] };
        return [asPatch, [append('transformers', `${name}.yaml`), creation]];
    });
}
function nameFor(entry) {
    const parts = ['namespace', 'name', 'kind'].flatMap((key) => (0,value/* stringAt */.bX)(entry, 'target', key) ?? []);
    return [...parts, 'transformer']
        .join('-')
        .toLowerCase()
        .replace(/[^a-z0-9]+/g, '-');
}

// EXTERNAL MODULE: ./src/render/kustomize/references.ts
var references = __webpack_require__(2732);
;// CONCATENATED MODULE: ./src/patch/kustomize/existing-patches.ts






/** In the order in which kustomize applies them; `transformers` come after. */
const PATCH_LISTS = ['patchesStrategicMerge', 'patches', 'patchesJson6902'];
/** Where an entry, or the configuration of a built-in patch transformer, has a patch or its file name. */
const PATCH_KEYS = ['path', 'patch', 'jsonOp', 'patches'];
/** A kustomization's patches, the last applied first. */
async function patchesOf(kustomization, trial) {
    const { directory, content, file, document } = kustomization;
    const own = {
        body: content,
        file,
        edit: (operations) => (0,patch_source/* editDocument */.y)({ file, document, operations }, trial),
    };
    const documentsAt = async (holder, path) => {
        const text = (0,value/* stringAt */.bX)(holder.body, ...path);
        if (text === undefined)
            return [];
        const named = (0,references/* isInline */.mO)(text) ? undefined : (0,paths/* resolveWithin */.s5)(directory, text);
        return named !== undefined && trial.head.has(named) ? documentsIn(named, trial) : inline(holder, path);
    };
    const patchesAt = async (holder, at) => {
        const paths = [at, ...PATCH_KEYS.map((key) => [...at, key]), ...itemPaths(holder, [...at, 'paths'])];
        const target = (0,value/* objectAt */.lJ)(holder.body, ...at, 'target');
        const found = await Promise.all(paths.map((path) => documentsAt(holder, path)));
        return found.flat().map((patch) => ({ ...patch, target }));
    };
    const plugins = await Promise.all(itemPaths(own, ['transformers']).map((path) => documentsAt(own, path)));
    const patches = await Promise.all([
        ...PATCH_LISTS.flatMap((list) => itemPaths(own, [list])).map((path) => patchesAt(own, path)),
        ...plugins
            .flat()
            .filter(({ body }) => /^Patch\w*Transformer$/.test((0,value/* stringAt */.bX)(body, 'kind') ?? ''))
            .map((plugin) => patchesAt(plugin, [])),
    ]);
    return patches.flat().reverse();
}
/** The patches in a Flux or Argo CD object, the last applied first. */
function patchesIn(slot, trial) {
    const list = {
        body: (0,patch_slot/* slotValue */.Wh)(slot) ?? null,
        edit: (operations) => (0,patch_slot/* searchSlot */.FS)(slot, operations, trial),
    };
    return itemPaths(list, [])
        .flatMap((at) => inline(list, [...at, 'patch']).map((patch) => ({
        ...patch,
        target: (0,value/* objectAt */.lJ)(list.body, ...at, 'target'),
    })))
        .reverse();
}
/** Whether a patch seems to be aimed at an object of this kind with one of these names. Rendering decides. */
function isAimedAt({ body, target }, kind, names) {
    if (!target)
        return (0,value/* stringAt */.bX)(body, 'kind') === kind && names.includes((0,value/* stringAt */.bX)(body, 'metadata', 'name') ?? '');
    return selects((0,value/* stringAt */.bX)(target, 'kind'), [kind]) && selects((0,value/* stringAt */.bX)(target, 'name'), names);
}
/** A pattern is never run, since one from a pull request could take for ever; its fixed start must match. */
function selects(pattern, values) {
    if (pattern === undefined || values.includes(pattern))
        return true;
    const [, start = '', rest = ''] = /^\^?([\w-]*)(.*)$/.exec(pattern) ?? [];
    return rest !== '' && (rest.includes('|') || values.some((value) => value.startsWith(start)));
}
function itemPaths({ body }, list) {
    return (0,value/* listAt */.gT)(body, ...list).map((_, index) => [...list, index]);
}
async function documentsIn(file, trial) {
    return (await (0,render_documents/* documentsOf */.u)(trial.head, file)).map((body, document) => ({
        body,
        file,
        edit: (operations) => (0,patch_source/* editDocument */.y)({ file, document, operations }, trial),
    }));
}
function inline(holder, path) {
    return (0,patch_slot/* embeddedDocuments */.XW)((0,value/* stringAt */.bX)(holder.body, ...path) ?? '')
        .map((body, document) => ({
        body,
        file: holder.file,
        edit: (operations) => holder.edit([{ type: 'embedded', path, document, operations }]),
    }))
        .filter(({ body }) => typeof body === 'object');
}

;// CONCATENATED MODULE: ./src/patch/kustomize/generator.ts



/** Edits the file from which a `configMapGenerator` takes the YAML that the wish is about. */
async function* searchGenerators({ object, operations: [operation] }, kustomizations, trial) {
    if (object.kind !== 'ConfigMap' || operation?.type !== 'embedded')
        return;
    for (const { directory, content } of kustomizations) {
        const entries = (0,value/* objectsAt */.yR)(content, 'configMapGenerator')
            .filter((generator) => mayGenerate((0,value/* stringAt */.bX)(generator, 'name') ?? '', object.name))
            .flatMap((generator) => (0,value/* stringsAt */.kp)(generator, 'files'));
        for (const entry of entries) {
            const [, key, reference = ''] = /^(?:([^=]*)=)?(.*)$/.exec(entry) ?? [];
            const file = (0,paths/* resolveWithin */.s5)(directory, reference);
            if (file === undefined || !trial.head.has(file) || (key ?? (0,paths/* nameOf */.Vb)(file)) !== operation.path[1])
                continue;
            yield* (0,patch_source/* editDocument */.y)({ file, document: operation.document, operations: operation.operations }, trial);
        }
    }
}
function mayGenerate(written, rendered) {
    return written.includes('${') || rendered.includes(written);
}

// EXTERNAL MODULE: ./src/patch/kustomize/json-patch.ts
var json_patch = __webpack_require__(5305);
// EXTERNAL MODULE: ./src/render/kustomize/graph.ts + 2 modules
var graph = __webpack_require__(413);
;// CONCATENATED MODULE: ./src/patch/kustomize/kustomizations.ts



/** The kustomization files behind a recipe, about in the order of their say: its own, components, bases. */
async function writtenKustomizations(tree, recipe) {
    const written = [];
    for (const { directory, file } of (await (0,graph/* kustomizeGraph */.s)(tree, recipe)).kustomizations) {
        const documents = tree.has(file) ? await (0,render_documents/* documentsOf */.u)(tree, file) : [];
        const content = documents.find(value/* isObject */.Gv);
        if (content)
            written.push({ directory, file, content, document: documents.indexOf(content) });
    }
    const rank = ({ directory, content }) => directory === recipe.directory ? 0 : content.kind === 'Component' ? 1 : 2;
    return written.sort((a, b) => rank(a) - rank(b));
}
/** An object's name as each kustomization in turn sees it: its patches come before its own prefix and suffix. */
function earlierNames(name, kustomizations) {
    let current = name;
    return kustomizations.map(({ content }) => {
        const [prefix = '', suffix = ''] = [(0,value/* stringAt */.bX)(content, 'namePrefix'), (0,value/* stringAt */.bX)(content, 'nameSuffix')];
        if (current.startsWith(prefix) && current.endsWith(suffix)) {
            current = current.slice(prefix.length, current.length - suffix.length);
        }
        return current;
    });
}

// EXTERNAL MODULE: ./src/patch/kustomize/merge-patch.ts
var merge_patch = __webpack_require__(5901);
// EXTERNAL MODULE: ./src/patch/kustomize/new-patch.ts
var new_patch = __webpack_require__(5763);
;// CONCATENATED MODULE: ./src/patch/kustomize/search.ts















/** How many of the patches that are there get a try, for each reason to try one. */
const MAX_EXISTING = 2;
const READERS_AT_ONCE = 2;
/**
 * Tries the patch that sets the field, or else the base; then another patch of the object; then a new one in
 * the overlay. A file that a safe workload shares is passed over, so that it keeps its rolling update.
 */
async function* searchKustomize(wish, recipe, trial) {
    const { object, operations, target } = wish;
    const kustomizations = await writtenKustomizations(trial.head, recipe);
    yield* searchGenerators(wish, kustomizations, trial);
    const source = await (0,origin/* findSource */.T)(trial.head, object);
    const base = source && (0,value/* valueAt */.fK)((await (0,render_documents/* documentsOf */.u)(trial.head, source.file))[source.document], source.path);
    const baseName = (0,value/* stringAt */.bX)(base, 'metadata', 'name') ?? object.name;
    const own = kustomizations.find(({ directory }) => directory === recipe.directory);
    const outermost = { content: recipe.kustomization ?? own?.content ?? {} };
    const stages = earlierNames(object.name, [outermost, ...kustomizations.filter((other) => other !== own)]);
    const slot = target.deployer?.patchesSlot;
    const patches = [
        ...(slot ? patchesIn(slot, trial) : []),
        ...(await Promise.all(kustomizations.map((each) => patchesOf(each, trial)))).flat(),
    ].filter((patch) => isAimedAt(patch, object.kind, [object.name, baseName, ...stages]));
    const deciding = patches.filter(({ body }) => operations.some(({ path }) => sets(body, (0,fields/* fieldOf */._)(path))));
    const isFit = async (file) => file === undefined || !(await servesSafeWorkload(file, wish, baseName, trial));
    for (const patch of deciding.slice(0, MAX_EXISTING)) {
        if (await isFit(patch.file))
            yield* editPatch(patch, wish, base);
    }
    const isOverridden = deciding.some(({ body }) => operations.some(({ path }) => sets(body, path)));
    if (source && !isOverridden && (await isFit(source.file)))
        yield* (0,patch_source/* searchSource */.A)(wish, trial);
    if (!source && !isOverridden)
        yield* (await Promise.all(/* import() */[__webpack_require__.e(838), __webpack_require__.e(297)]).then(__webpack_require__.bind(__webpack_require__, 5297))).searchCharts(wish, recipe, trial);
    for (const patch of patches
        .filter((other) => !deciding.includes(other) && isForOne(other))
        .slice(0, MAX_EXISTING)) {
        if (await isFit(patch.file))
            yield* editPatch(patch, wish, base);
    }
    const names = [stages[0] ?? object.name, baseName];
    const siblings = await trial.objectsOf(target);
    if (own) {
        const additions = additionsTo(own, (0,new_patch/* newPatches */.D)(object, operations, names, siblings), trial.head);
        yield* (0,patch_trial/* untilProven */.He)(additions, async function* (edits) {
            yield await trial.attempt(...edits);
        });
    }
    if (slot)
        yield* addPatchToSlot(slot, wish, names, trial);
}
/** Adds a patch to the list in a Flux or Argo CD object. */
async function* addPatchToSlot(slot, { target, object, operations }, names, trial) {
    const siblings = await trial.objectsOf(target);
    yield* (0,patch_trial/* untilProven */.He)((0,new_patch/* newPatches */.D)(object, operations, names, siblings), (item) => (0,patch_slot/* searchSlot */.FS)(slot, [{ type: 'append', path: [], item }], trial));
}
function editPatch(patch, { object, operations }, base) {
    const { body } = patch;
    const variant = (comesFromBelow) => Array.isArray(body)
        ? (0,json_patch/* jsonPatchOperations */.Fq)(body, object.body, operations, comesFromBelow)
        : (0,merge_patch/* mergePatchOperations */.t)(body, object.body, operations, comesFromBelow);
    const isInBase = (path) => (0,value/* valueAt */.fK)(base, path) != null;
    // Another patch may set or remove what the base does not show.
    const [likely, otherwise] = [variant(isInBase), variant((path) => !isInBase(path))];
    const isOne = JSON.stringify(likely) === JSON.stringify(otherwise);
    return (0,patch_trial/* untilProven */.He)(isOne ? [likely] : [likely, otherwise], (each) => patch.edit(each));
}
function sets(patch, path) {
    if (!Array.isArray(patch))
        return (0,value/* valueAt */.fK)(patch, path) !== undefined;
    return patch.some((step) => {
        const own = (0,json_patch/* pathOfStep */.fx)(step);
        return ((0,value/* startsWith */.w1)(own, path) ||
            ((0,value/* startsWith */.w1)(path, own) && (0,value/* valueAt */.fK)(step, ['value', ...path.slice(own.length)]) !== undefined));
    });
}
function isForOne({ target }) {
    return !target || /^[\w.${}-]+$/.test((0,value/* stringAt */.bX)(target, 'name') ?? '');
}
/** Whether a target that reads the file has this workload without a hazard. It spares rendering the edit for all. */
async function servesSafeWorkload(file, { target, object }, baseName, { lab }) {
    const { workbench } = lab;
    const isSafe = (workload, judged) => !judged?.findings.some((finding) => (0,manifest/* keyOf */.TN)(finding.workload) === (0,manifest/* keyOf */.TN)(workload));
    if (isSafe(object, await workbench.judged(target.id)))
        return false;
    const isTwin = ({ kind, name, origin }) => kind === object.kind && name.includes(baseName) && origin?.file === object.origin?.file;
    return lab.once(['safe twin', file, object.kind, baseName, object.origin?.file], async () => {
        const readers = await workbench.readers(file);
        for (let next = 0; next < readers.length; next += READERS_AT_ONCE) {
            const batch = await Promise.all(readers.slice(next, next + READERS_AT_ONCE).map(({ id }) => workbench.judged(id)));
            // A file may hold both `web` and `web-cache`, so only a target whose every twin is safe counts.
            const hasSafeTwin = batch.some((judged) => {
                const twins = judged?.objects.filter(isTwin) ?? [];
                return twins.length > 0 && twins.every((twin) => isSafe(twin, judged));
            });
            if (hasSafeTwin)
                return true;
        }
        return false;
    });
}


/***/ }),

/***/ 7041:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ naturalPlacement),
/* harmony export */   j: () => (/* binding */ placementWithin)
/* harmony export */ });
/* harmony import */ var _privacy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9854);

/** Where people write these keys: after, or else before, one of the others. */
const CUSTOM = {
    strategy: { after: ['replicas', 'replicaCount'], before: ['selector', 'template', 'containers'] },
    type: { after: [], before: ['rollingUpdate', 'rollingParams'] },
    maxSurge: { after: [], before: ['maxUnavailable', 'steps'] },
    maxUnavailable: { after: ['maxSurge'], before: [] },
    affinity: { after: [], before: ['initContainers', 'containers'] },
};
/** Follows custom, but first of all keeps a line that the diff would have to show from being a private one. */
function naturalPlacement({ key = '', previousKey = '', nextKey = '', lineText }) {
    const custom = Object.hasOwn(CUSTOM, key) ? CUSTOM[key] : undefined;
    const distance = custom?.after.includes(previousKey) ? 0 : custom?.before.includes(nextKey) ? 1 : 2;
    // The diff must show that line, and rewrite it if it is the last and has no line end.
    const isAwkward = /[^\0-\x7F]|[^\n]$/.test(lineText);
    return distance + ((0,_privacy_js__WEBPACK_IMPORTED_MODULE_0__/* .isPrivate */ .n)(lineText) ? 100 : 0) + (isAwkward ? 3 : 0);
}
/** Prefers the gaps that touch a line of the range. */
function placementWithin({ start, end }) {
    return (gap) => (gap.line >= start && gap.line <= end + 1 ? 0 : 1000) + naturalPlacement(gap);
}


/***/ }),

/***/ 9854:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ isDoubtful),
/* harmony export */   n: () => (/* binding */ isPrivate)
/* harmony export */ });
/* harmony import */ var _yaml_secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6802);

/** Fields of an affinity term, which only sound like keys to something. */
const SCHEDULING_KEY = /^[\s-]*["']?(topologyKey["']?:|key["']?:\s*["']?(app|[\w.-]+\/[\w.-]+)["']?\s*$)/;
/** The name of a Secret, and the values of strategies. */
const HARMLESS = /^[\s-]*["']?(\w*[sS]ecretName|existingSecret)["']?:|:\s*["']?(\d{1,3}%?|Recreate|Rolling(Update)?)["']?[\s\]}]*$/;
/** Whether a line must never be published. It looks into comments and flow collections too. */
function isPrivate(line) {
    const parts = line
        .split(/[#,]|[{[](?![}\]])/)
        .filter((part) => !SCHEDULING_KEY.test(part) && !HARMLESS.test(part));
    // A password in a URL may hold any of the separators.
    return !isTemplated(line) && (parts.some(_yaml_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .mayHoldSecret */ .d) || (line.includes('://') && (0,_yaml_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .mayHoldSecret */ .d)(line)));
}
/** Whether a line is better left out where a diff can do without it: it is private, or under a key that is. */
function isDoubtful(lines, index) {
    const line = lines[index] ?? '';
    if (isPrivate(line))
        return true;
    if (/^\s*(#.*|[\w./-]+:)?\s*$/.test(line))
        return false;
    let indent = line.search(/\S/);
    for (let above = index - 1; above >= 0 && indent > 0; above--) {
        const parent = lines[above] ?? '';
        const parentIndent = parent.search(/[^\s#]/);
        if (parentIndent < 0 || parentIndent >= indent || parent.trimStart().startsWith('#'))
            continue;
        if (/^\s*(env|data|stringData):/.test(parent) || (0,_yaml_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .mayHoldSecret */ .d)(`${parent.trimEnd()} x`))
            return true;
        indent = parentIndent;
    }
    return false;
}
/** A template's `password: {{ .Values.password }}` names a secret without holding one. */
function isTemplated(line) {
    return /^[\s-]*([\w./-]+:\s*)?["']?\{\{[^"`]*\}\}["']?\s*$/.test(line);
}


/***/ }),

/***/ 5520:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AG: () => (/* binding */ isClean),
/* harmony export */   S4: () => (/* binding */ judge),
/* harmony export */   bK: () => (/* binding */ allowancesOf),
/* harmony export */   nE: () => (/* binding */ safeCompanions),
/* harmony export */   sY: () => (/* binding */ harmOf)
/* harmony export */ });
/* harmony import */ var _yaml_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6202);
/* harmony import */ var _differences_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4090);
/* harmony import */ var _impact_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(750);



/** Holds a rendered edit against its goal. */
function judge(goal, edits, tree, impact) {
    const missed = goal.changes.find((change) => !(0,_differences_js__WEBPACK_IMPORTED_MODULE_1__/* .holds */ .v9)(impact.targets.get(change.target)?.objects ?? [], change));
    if (missed) {
        if (impact.targets.get(missed.target)?.rendered === false && impact.damage !== undefined) {
            return { verdict: 'harmful', reason: impact.damage };
        }
        const key = (0,_impact_js__WEBPACK_IMPORTED_MODULE_0__/* .workloadKey */ .f6)(missed.target, missed.object);
        const isChanged = impact.changes.some(({ target, object }) => (0,_impact_js__WEBPACK_IMPORTED_MODULE_0__/* .workloadKey */ .f6)(target, object) === key);
        const reason = `none of the edits that were tried ${missed.value === undefined ? 'removes' : 'decides'} \`${(0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .formatPath */ .jV)(missed.path)}\``;
        return { verdict: isChanged ? 'missed' : 'inert', reason };
    }
    const harm = harmOf(impact, goal.patients, allowancesOf(goal));
    if (harm !== undefined)
        return { verdict: 'harmful', reason: harm };
    const named = new Set(goal.changes.map(({ target, object }) => (0,_impact_js__WEBPACK_IMPORTED_MODULE_0__/* .workloadKey */ .f6)(target, object)));
    const companions = impact.changes
        .filter(({ target, object }) => !named.has((0,_impact_js__WEBPACK_IMPORTED_MODULE_0__/* .workloadKey */ .f6)(target, object)))
        .filter(({ object }) => !goal.carriers.some(({ kind }) => kind === object.kind))
        .map(({ target, object }) => ({
        target,
        workload: object,
        safe: !impact.relieved.has((0,_impact_js__WEBPACK_IMPORTED_MODULE_0__/* .workloadKey */ .f6)(target, object)),
    }));
    const misfit = companions.find(({ target, workload }) => {
        const key = (0,_impact_js__WEBPACK_IMPORTED_MODULE_0__/* .workloadKey */ .f6)(target, workload);
        return impact.misfits.has(key) && !(goal.isFallback && impact.fallenBack.has(key));
    });
    if (misfit) {
        const reason = `the edit would also change ${(0,_impact_js__WEBPACK_IMPORTED_MODULE_0__/* .describe */ .q0)(misfit.workload)} in \`${misfit.target}\`, which needs another fix`;
        return { verdict: 'harmful', reason };
    }
    return { verdict: 'proven', goal, edits, tree, impact, companions };
}
/** Why an edit that is meant to cure these patients, and to change only these fields, will not do. */
function harmOf(impact, patients, allowances) {
    if (impact.damage !== undefined)
        return impact.damage;
    for (const { target, object, paths } of impact.changes) {
        const stray = paths.find((path) => !allowances.some((allowed) => allowed.kind === object.kind && (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .startsWith */ .w1)(path, allowed.path)) &&
            !spellsOutDefault(impact, target, object, path));
        if (!stray)
            continue;
        const what = stray.length > 0
            ? `\`${(0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .formatPath */ .jV)(stray)}\` of ${(0,_impact_js__WEBPACK_IMPORTED_MODULE_0__/* .describe */ .q0)(object)}`
            : `whether ${(0,_impact_js__WEBPACK_IMPORTED_MODULE_0__/* .describe */ .q0)(object)} exists`;
        return `the edit would also change ${what} in \`${target}\``;
    }
    const uncured = patients.find(({ target, finding }) => {
        const remaining = impact.targets.get(target)?.findings ?? [finding];
        return remaining.some((other) => other.severity !== 'notice' && (0,_impact_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameFinding */ .OC)(finding, other));
    });
    return uncured && 'the finding would remain after the edit';
}
function allowancesOf({ changes, carriers }) {
    return [...changes.map(({ object, path }) => ({ kind: object.kind, path })), ...carriers];
}
/** A chart may print the default type along with the limits. */
function spellsOutDefault(impact, target, object, path) {
    if ((0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .formatPath */ .jV)(path) !== 'spec.strategy.type' || (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(object.body, path) != null)
        return false;
    return (0,_differences_js__WEBPACK_IMPORTED_MODULE_1__/* .holds */ .v9)(impact.targets.get(target)?.objects ?? [], { object, path, value: 'RollingUpdate' });
}
/** Whether an edit is proven and leaves every safe workload alone. */
function isClean(outcome) {
    return outcome.verdict === 'proven' && safeCompanions(outcome).length === 0;
}
function safeCompanions({ companions }) {
    return companions.filter(({ safe }) => safe);
}


/***/ }),

/***/ 8088:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FS: () => (/* binding */ searchSlot),
/* harmony export */   Wh: () => (/* binding */ slotValue),
/* harmony export */   XW: () => (/* binding */ embeddedDocuments)
/* harmony export */ });
/* harmony import */ var _yaml_edit_operation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3225);
/* harmony import */ var _yaml_read_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5335);
/* harmony import */ var _yaml_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6202);



/** What a slot holds. */
function slotValue({ object, path, embedded }) {
    const value = (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(object.body, path);
    return embedded && typeof value === 'string' ? embeddedDocuments(value)[0] : value;
}
/** The documents in a string; none if it is not YAML. */
function embeddedDocuments(text) {
    try {
        return (0,_yaml_read_js__WEBPACK_IMPORTED_MODULE_0__/* .readDocuments */ .r9)(text);
    }
    catch (error) {
        if (error instanceof _yaml_read_js__WEBPACK_IMPORTED_MODULE_0__/* .YamlError */ .Iz)
            return [];
        throw error;
    }
}
/** Changes what a slot holds, by the same search in the target that renders the slot's object. */
async function* searchSlot(slot, operations, trial) {
    const { object, path, embedded } = slot;
    const parent = await trial.lab.workbench.judged(slot.target);
    // A diff of a Secret would publish it.
    if (!parent || object.kind === 'Secret')
        return;
    const nested = embedded
        ? [{ type: 'embedded', path, document: 0, operations }]
        : (0,_yaml_edit_operation_js__WEBPACK_IMPORTED_MODULE_2__/* .under */ .hG)(path, operations);
    yield* trial.lab.search({ target: parent.target, object, operations: nested }, trial.carrying(...nested.map((operation) => ({ kind: object.kind, path: operation.path }))));
}


/***/ }),

/***/ 1625:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ searchSource),
/* harmony export */   y: () => (/* binding */ editDocument)
/* harmony export */ });
/* harmony import */ var _render_origin_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4284);
/* harmony import */ var _yaml_edit_operation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3225);
/* harmony import */ var _proof_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5520);



const ALIAS = /[\s[{,]\*[\w-]/;
/** Edits the document in which the object is written. */
async function* searchSource({ object, operations }, trial) {
    const source = await (0,_render_origin_js__WEBPACK_IMPORTED_MODULE_0__/* .findSource */ .T)(trial.head, object);
    if (!source)
        return;
    const { file, document, path } = source;
    yield* editDocument({ file, document, operations: (0,_yaml_edit_operation_js__WEBPACK_IMPORTED_MODULE_2__/* .under */ .hG)(path, operations) }, trial);
}
/** One edit of anchored text may cure every alias of it, or may spoil them. So it is tried both ways. */
async function* editDocument(edit, trial) {
    const outcome = await trial.attempt(edit);
    yield outcome;
    if ((0,_proof_js__WEBPACK_IMPORTED_MODULE_1__/* .isClean */ .AG)(outcome) || !trial.head.has(edit.file))
        return;
    if (!ALIAS.test(await trial.head.readText(edit.file)))
        return;
    yield await trial.attempt({ ...edit, sparingAliases: true });
}


/***/ }),

/***/ 2586:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ef: () => (/* binding */ Lab),
/* harmony export */   He: () => (/* binding */ untilProven),
/* harmony export */   zq: () => (/* binding */ Trial)
/* harmony export */ });
/* harmony import */ var _kubernetes_lookup_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4200);
/* harmony import */ var _yaml_edit_operation_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3225);
/* harmony import */ var _edits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3007);
/* harmony import */ var _impact_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(750);
/* harmony import */ var _proof_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5520);





/** What all searches of one run share. */
class Lab {
    workbench;
    search;
    known = new Map();
    constructor(workbench, search) {
        this.workbench = workbench;
        this.search = search;
    }
    /** Does the work for a key only the first time. */
    once(key, work) {
        return (0,_kubernetes_lookup_js__WEBPACK_IMPORTED_MODULE_0__/* .cached */ .PO)(this.known, JSON.stringify(key), work);
    }
    impactOf(tree) {
        const files = tree.changedFrom(this.workbench.head).map((file) => [file, tree.hash(file)]);
        return this.once(['impact', files], async () => (0,_impact_js__WEBPACK_IMPORTED_MODULE_2__/* .summarise */ .fS)(await this.workbench.evaluate(tree)));
    }
}
/** Tries candidate edits against one goal. */
class Trial {
    lab;
    goal;
    options;
    constructor(lab, goal, options = {}) {
        this.lab = lab;
        this.goal = goal;
        this.options = options;
    }
    get head() {
        return this.lab.workbench.head;
    }
    /** What a target renders in the head. */
    async objectsOf({ id }) {
        return (await this.lab.workbench.judged(id))?.objects ?? [];
    }
    async attempt(...candidate) {
        const { earlier = [], partial, write } = this.options;
        const edits = [...earlier, ...candidate];
        try {
            const tree = await (write ? write(edits) : (0,_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .applyEdits */ .c)(this.head, edits));
            const impact = await this.lab.impactOf(tree);
            return partial
                ? (0,_proof_js__WEBPACK_IMPORTED_MODULE_3__/* .judge */ .S4)({ ...this.goal, patients: [] }, edits, tree, { ...impact, damage: undefined })
                : (0,_proof_js__WEBPACK_IMPORTED_MODULE_3__/* .judge */ .S4)(this.goal, edits, tree, impact);
        }
        catch (error) {
            if (error instanceof _yaml_edit_operation_js__WEBPACK_IMPORTED_MODULE_4__/* .EditError */ .F)
                return { verdict: 'unwritable', reason: error.message };
            throw error;
        }
    }
    /** The same trial, in which every candidate comes with these edits. */
    joining(edits) {
        return new Trial(this.lab, this.goal, {
            ...this.options,
            earlier: [...(this.options.earlier ?? []), ...edits],
        });
    }
    /** The same trial, in which these fields may change too. */
    carrying(...carriers) {
        return new Trial(this.lab, { ...this.goal, carriers: [...this.goal.carriers, ...carriers] }, this.options);
    }
}
/** Tries variants of one idea, and stops at the first that is proven. */
async function* untilProven(variants, attempt) {
    for (const variant of variants) {
        let isProven = false;
        for await (const outcome of attempt(variant)) {
            isProven ||= outcome.verdict === 'proven';
            yield outcome;
        }
        if (isProven)
            return;
    }
}


/***/ }),

/***/ 2247:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  n: () => (/* binding */ applyOperations),
  a: () => (/* binding */ editYaml)
});

// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/array.js + 2 modules
var array = __webpack_require__(7551);
// EXTERNAL MODULE: ./src/yaml/parse.ts
var parse = __webpack_require__(420);
// EXTERNAL MODULE: ./src/yaml/positions.ts
var positions = __webpack_require__(5035);
// EXTERNAL MODULE: ./src/yaml/text.ts
var yaml_text = __webpack_require__(296);
// EXTERNAL MODULE: ./src/yaml/value.ts
var yaml_value = __webpack_require__(6202);
// EXTERNAL MODULE: ./src/yaml/edit/operation.ts
var edit_operation = __webpack_require__(3225);
;// CONCATENATED MODULE: ./src/yaml/edit/excerpt.ts


const START = /^---(\s|$)/;
const END = /^\.\.\.(\s|$)/;
const NO_CONTENT = /^\s*([#%]|$)/;
/** One document's text, and the lines around it. A file may hold thousands, so only this one is worked on. */
function excerptOf(text, document) {
    const lines = (0,yaml_text/* splitLines */.uz)(text);
    const { start, end } = extentOf(lines, document);
    return { above: lines.slice(0, start), own: lines.slice(start, end).join(''), below: lines.slice(end) };
}
/** YAML allows a marker at the start of a line nowhere but between documents, so this needs no parser. */
function extentOf(lines, document) {
    let [current, start, isOpen] = [-1, 0, false];
    for (const [index, line] of lines.entries()) {
        const [starts, ends] = [START.test(line), END.test(line)];
        if ((starts || ends) && current === document)
            return { start, end: index };
        if (starts || ends)
            [start, isOpen] = [starts ? index : index + 1, false];
        if (isOpen || ends || NO_CONTENT.test(line))
            continue;
        current++;
        isOpen = true;
    }
    // A file without content has room for its first document.
    if (document > Math.max(0, current))
        throw new edit_operation/* EditError */.F('the document is not there');
    return { start, end: lines.length };
}

// EXTERNAL MODULE: ./src/yaml/read.ts + 1 modules
var read = __webpack_require__(5335);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./src/yaml/edit/style.ts
var style = __webpack_require__(6989);
;// CONCATENATED MODULE: ./src/yaml/edit/source.ts


/** The text of one document, which ends with a line end, and its syntax tree. */
class Source {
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
    /** The 1-based line that holds an offset. */
    lineAt(offset) {
        return this.text.slice(0, offset).split('\n').length;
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
    /** The pairs of a mapping that have this key. The last one counts. */
    pairsNamed(node, key) {
        return (0,dist/* isMap */.jh)(node) ? node.items.filter((pair) => keyOf(pair) === key) : [];
    }
}
function keyOf(item) {
    return (0,dist/* isPair */.tO)(item) ? String(item.key) : undefined;
}

;// CONCATENATED MODULE: ./src/yaml/edit/placement.ts

/** The gap before an entry, at an offset. */
function gapAt(source, entries, index, offset, key) {
    const [previousKey, nextKey] = [keyOf(entries[index - 1]), keyOf(entries[index])];
    return { key, previousKey, nextKey, line: source.lineAt(offset), lineText: source.lineText(offset) };
}
function cheapestFirst(options, cost) {
    return options.toReversed().sort((a, b) => cost(a.gap) - cost(b.gap));
}

;// CONCATENATED MODULE: ./src/yaml/edit/block.ts



/** The ways to add a key to a block mapping, or an item to the end of a block list, best first. */
function blockInsertions(source, node, step, value, placement) {
    const column = source.column(source.startOf((0,dist/* isSeq */.oP)(node) ? node : node.items[0]));
    const key = typeof step === 'string' ? step : undefined;
    const entry = (0,style/* blockText */.dK)(key === undefined ? [value] : { [key]: value }, column, source.style);
    const { items } = node;
    const indexes = (0,dist/* isMap */.jh)(node) ? [...items.keys(), items.length] : [items.length];
    const options = indexes.flatMap((index) => offsetsBefore(source, items, index, column).map((offset) => ({
        offset,
        gap: gapAt(source, items, index, offset, key),
    })));
    const spacing = key !== undefined && column === 0 && isAiry(source, items) ? '\n' : '';
    return cheapestFirst(options, placement).map(({ offset, gap }) => {
        const followsBlank = offset === 0 || source.lineText(offset - 1).trim() === '';
        const text = (followsBlank ? '' : spacing) + entry + (gap.lineText.trim() === '' ? '' : spacing);
        return [{ start: offset, end: offset, text }];
    });
}
/** Takes a pair out of a block mapping that has others. Comments above it stay. */
function blockRemoval(source, map, pair) {
    const start = source.startOf(pair);
    if (source.startsLine(start)) {
        return [{ start: source.lineStart(start), end: source.nextLine(source.endOf(pair) - 1), text: '' }];
    }
    // It shares its line with a list item's dash, which the next pair takes over.
    return [{ start, end: source.startOf(map.items[map.items.indexOf(pair) + 1]), text: '' }];
}
/** Takes the lines of an item out of a block list. */
function itemRemoval(source, list, item) {
    const dashes = list.srcToken?.type === 'block-seq' ? list.srcToken.items : [];
    const dash = dashes[list.items.indexOf(item)]?.start.find(({ type }) => type === 'seq-item-ind');
    const start = source.lineStart(dash?.offset ?? source.startOf(item));
    return { start, end: source.nextLine(source.endOf(item) - 1), text: '' };
}
/** Line starts between two entries, best last. They part no comment from the entry that it is about. */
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
    let below = source.nextLine(source.endOf(entry) - 1);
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
function isAiry(source, items) {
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
/** The ways to add a key to a flow mapping, or an item to the end of a flow list, best first. */
function flowInsertions(source, node, step, value, json, placement) {
    const key = typeof step === 'string' ? step : undefined;
    const entry = (key === undefined ? '' : `${(0,style/* flowText */.KH)(key, json)}: `) + flowValue(source, node, value, json);
    const { items } = node;
    const option = (index, offset, splices) => ({
        splices,
        gap: gapAt(source, items, index, offset, key),
    });
    const inner = ((0,dist/* isMap */.jh)(node) ? node.items : []).map((item, index) => {
        const start = source.startOf(item);
        const separator = source.startsLine(start) ? `\n${marginAt(source, start)}` : ' ';
        return option(index, start, [insertion(start, `${entry},${separator}`)]);
    });
    const last = option(items.length, source.endOf(items.at(-1)), appended(source, node, entry));
    return cheapestFirst([...inner, last], placement).map(({ splices }) => splices);
}
/** Takes an entry and one comma out of a flow collection that has other entries. */
function flowRemoval(source, node, entry) {
    const items = node.items;
    const [start, end] = [source.startOf(entry), source.endOf(entry)];
    const comma = /^\s*,[ \t]*/.exec(source.text.slice(end))?.[0] ?? '';
    const rest = source.text.slice(end + comma.length, source.nextLine(end + comma.length));
    const ownsLines = source.startsLine(start) && /^\s*(#.*)?\s*$/.test(rest);
    const index = items.indexOf(entry);
    const previousEnd = source.endOf(items[index - 1]);
    if (!ownsLines) {
        const isLast = index === items.length - 1;
        return [isLast ? removal(previousEnd, end) : removal(start, end + comma.length)];
    }
    const lines = removal(source.lineStart(start), source.nextLine(end + comma.length));
    if (comma)
        return [lines];
    const previousComma = source.text.indexOf(',', previousEnd);
    return [removal(previousComma, previousComma + 1), lines];
}
function appended(source, node, entry) {
    const [start, end] = [source.startOf(node.items.at(-1)), source.endOf(node.items.at(-1))];
    if (!source.startsLine(start))
        return [insertion(end, `, ${entry}`)];
    const line = `\n${marginAt(source, start)}${entry}`;
    const rest = source.text.slice(end, source.lineEnd(end));
    if (!/^\s*(,|,?\s*#.*)\s*$/.test(rest))
        return [insertion(end, `,${line}`)];
    // A trailing comma or comment stays on its line.
    return rest.trimStart().startsWith(',')
        ? [insertion(source.lineEnd(end), `${line},`)]
        : [insertion(end, ','), insertion(source.lineEnd(end), line)];
}
function marginAt(source, offset) {
    return /^[ \t]*/.exec(source.lineText(offset))?.[0] ?? '';
}
function insertion(at, text) {
    return { start: at, end: at, text };
}
function removal(start, end) {
    return { start, end, text: '' };
}

;// CONCATENATED MODULE: ./src/yaml/edit/replace.ts



function nodeAt({ entry }) {
    return (0,dist/* isPair */.tO)(entry) ? entry.value : entry;
}
/** The ways to put another value in a spot, best first. Its anchor and its comment stay. */
function* replacements(source, spot, value) {
    const node = nodeAt(spot);
    const parent = spot.parents.at(-1);
    const json = isJson(spot.parents);
    if ((0,dist/* isScalar */.jn)(node) && typeof value === 'string') {
        if (node.type === 'BLOCK_LITERAL')
            yield [literalLines(source, node, value)];
        const quoted = (0,style/* quotedLike */.A_)(node, value);
        if (quoted !== undefined)
            yield inline(source, spot, quoted);
    }
    if (parent?.flow) {
        yield inline(source, spot, flowValue(source, parent, value, json));
        return;
    }
    if ((0,dist/* isCollection */.P3)(node) && node.flow && node.items.length > 0) {
        yield inline(source, spot, (0,style/* flowText */.KH)(value, isJson([node])));
    }
    if ((0,dist/* isPair */.tO)(spot.entry))
        yield inBlock(source, spot.entry, value);
    else {
        const column = source.column(source.startOf(node));
        yield inline(source, spot, (0,style/* blockText */.dK)(value, column, source.style).trim());
    }
    yield inline(source, spot, (0,style/* flowText */.KH)(value, true));
}
/** Turns an alias of a mapping into a merge of it, with one key overridden. */
function aliasOverride(source, spot, key, value) {
    const { entry, parents } = spot;
    const node = nodeAt(spot);
    const merge = `<<: *${(0,dist/* isAlias */.Vj)(node) ? node.source : ''}`;
    if (parents.at(-1)?.flow || !(0,dist/* isPair */.tO)(entry)) {
        return inline(source, spot, `{${merge}, ${(0,style/* flowText */.KH)({ [key]: value }, false).slice(1)}`);
    }
    const column = source.column(source.startOf(entry)) + source.style.indent;
    const body = `${' '.repeat(column)}${merge}\n${(0,style/* blockText */.dK)({ [key]: value }, column, source.style)}`;
    return belowKey(source, entry, '', body);
}
function inline(source, spot, text) {
    const node = nodeAt(spot);
    const { entry } = spot;
    if ((0,dist/* isPair */.tO)(entry) && (isEmpty(node) || ((0,dist/* isCollection */.P3)(node) && !node.flow))) {
        return [{ start: source.afterColon(entry), end: source.endOf(entry), text: `${anchorOf(node)} ${text}` }];
    }
    if (isEmpty(node))
        return [{ start: source.endOf(node), end: source.endOf(node), text: ` ${text}` }];
    return [{ start: source.startOf(node), end: source.endOf(node), text }];
}
function inBlock(source, pair, value) {
    const column = source.column(source.startOf(pair));
    const [, head = '', body = ''] = /^ *k:(.*)\n([^]*)$/.exec((0,style/* blockText */.dK)({ k: value }, column, source.style)) ?? [];
    const node = pair.value;
    const isOneLine = source.lineAt(source.endOf(pair)) === source.lineAt(source.afterColon(pair));
    if (body !== '' || !isOneLine || isEmpty(node))
        return belowKey(source, pair, head, body);
    return [{ start: source.startOf(node), end: source.endOf(node), text: head.trim() }];
}
/** Rewrites what follows a key: `head` on its line, before any comment, and `body` on the lines below. */
function belowKey(source, pair, head, body) {
    const [start, end] = [source.afterColon(pair), source.endOf(pair)];
    const lineEnd = source.lineEnd(start);
    const rest = source.text.slice(end <= lineEnd ? end : start, lineEnd);
    const comment = (end <= lineEnd ? /\s+#.*/ : /\s+#[^'"]*$/).exec(rest)?.[0] ?? '';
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
function anchorOf(node) {
    return ((0,dist/* isScalar */.jn)(node) || (0,dist/* isCollection */.P3)(node)) && node.anchor ? ` &${node.anchor}` : '';
}

;// CONCATENATED MODULE: ./src/yaml/edit/plan.ts





/**
 * The ways to make one field read as it does in `wanted`, the whole document. The smallest edit comes
 * first and a rewrite of the enclosing collection last. The caller checks each.
 */
function* plans(source, path, wanted, placement) {
    const spots = spotsAlong(source, path);
    const wantedAt = (depth) => (0,yaml_value/* valueAt */.fK)(wanted, path.slice(0, depth));
    const depth = spots.length - 1;
    const spot = spots[depth];
    if (!spot)
        return;
    const step = path[depth];
    const value = wantedAt(depth + 1);
    if (step !== undefined && value !== undefined) {
        yield* additions(source, spot, step, value, wantedAt(depth), placement);
    }
    const own = wantedAt(depth);
    const list = spot.parents.at(-1);
    if ((0,dist/* isSeq */.oP)(list) && (0,yaml_value/* listAt */.gT)(wanted, ...path.slice(0, depth - 1)).length < list.items.length) {
        if (list.items.length > 1)
            yield list.flow ? flowRemoval(source, list, spot.entry) : [itemRemoval(source, list, spot.entry)];
    }
    else
        yield* own === undefined ? removals(source, spot) : replacements(source, spot, own);
    const outer = spots[depth - 1];
    if (outer)
        yield* replacements(source, outer, wantedAt(depth - 1) ?? null);
}
/** Writes out the first alias that would dangle if the field's text went. Undefined if there is none. */
function aliasExpansions(source, path) {
    const spot = spotsAlong(source, path)[path.length];
    if (!spot)
        return undefined;
    const [start, end] = [source.startOf(spot.entry), source.endOf(spot.entry)];
    let found;
    (0,dist/* visit */.YR)(source.document, {
        Alias(_, alias, ancestors) {
            const anchored = alias.resolve(source.document);
            const at = source.startOf(anchored);
            if (!anchored || at < start || at >= end || source.startOf(alias) < end)
                return undefined;
            const holder = ancestors.at(-1);
            const parents = ancestors.filter((node) => (0,dist/* isMap */.jh)(node) || (0,dist/* isSeq */.oP)(node));
            const value = anchored.toJS(source.document, { maxAliasCount: -1 });
            found = replacements(source, { parents, entry: (0,dist/* isPair */.tO)(holder) ? holder : alias }, value);
            return dist/* visit */.YR.BREAK;
        },
    });
    return found;
}
/** Whether the field, or a collection around it, has an anchor. */
function isAnchored(source, path) {
    return spotsAlong(source, path)
        .map(nodeAt)
        .some((node) => ((0,dist/* isScalar */.jn)(node) || (0,dist/* isCollection */.P3)(node)) && node.anchor !== undefined);
}
/** The root and each value on the way to a field, as far as they are written out in place. */
function spotsAlong(source, path) {
    let spot = { parents: [], entry: source.document.contents };
    const spots = [spot];
    for (const step of path) {
        const node = nodeAt(spot);
        if (!(0,dist/* isMap */.jh)(node) && !(0,dist/* isSeq */.oP)(node))
            break;
        const entry = (0,dist/* isSeq */.oP)(node) && typeof step === 'number' ? node.items[step] : source.pairsNamed(node, step).at(-1);
        if (entry === undefined)
            break;
        spot = { parents: [...spot.parents, node], entry };
        spots.push(spot);
    }
    return spots;
}
function additions(source, spot, step, value, whole, placement) {
    const node = nodeAt(spot);
    if ((0,dist/* isAlias */.Vj)(node) && typeof step === 'string' && (0,yaml_value/* isObject */.Gv)(whole) && Object.keys(whole).length > 1) {
        return [aliasOverride(source, spot, step, value)];
    }
    if (!(0,dist/* isCollection */.P3)(node) || node.items.length === 0 || (0,dist/* isSeq */.oP)(node) !== (typeof step === 'number'))
        return [];
    return node.flow
        ? flowInsertions(source, node, step, value, isJson([...spot.parents, node]), placement)
        : blockInsertions(source, node, step, value, placement);
}
function removals(source, { parents, entry }) {
    const map = parents.at(-1);
    if (!(0,dist/* isMap */.jh)(map) || !(0,dist/* isPair */.tO)(entry) || !(0,dist/* isNode */.Ll)(entry.key))
        return [];
    const duplicates = source.pairsNamed(map, String(entry.key));
    if (duplicates.length === map.items.length)
        return [];
    return [duplicates.flatMap((pair) => (map.flow ? flowRemoval : blockRemoval)(source, map, pair))];
}

;// CONCATENATED MODULE: ./src/yaml/edit/set-field.ts







/** The value of one document's text. */
function set_field_read(text) {
    return (0,read/* readDocuments */.r9)(text)[0] ?? null;
}
/** Sets or removes one field in one document's text, by the first plan whose result reads back as asked. */
function setField(text, path, value, placement = () => 0) {
    const present = set_field_read(text);
    const wanted = (0,edit_operation/* withValue */.cO)(present, path, value) ?? null;
    if ((0,yaml_value/* sameValue */.eE)(present, wanted))
        return text;
    const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
    const unended = text.slice(text.lastIndexOf('\n') + 1);
    const ended = unended ? text + lineEnd : text;
    if (present === null && !/^\s*(null|~)/im.test(text))
        return ended + (0,style/* blockText */.dK)(wanted, 0).replaceAll('\n', lineEnd);
    const source = new Source(ended);
    const firstThat = (attempts, isRight) => {
        for (const splices of attempts) {
            const draft = unended ? source.spliced(splices).replace(/\r?\n$/, '') : source.spliced(splices);
            if (readsAs(draft, isRight))
                return draft;
        }
        return undefined;
    };
    // Where the text is anchored, its aliases change with it.
    const isEcho = (other) => isAnchored(source, path) && !(0,yaml_value/* startsWith */.w1)(other, path);
    const lastLine = (0,yaml_text/* splitLines */.uz)(text).length;
    const edited = firstThat(plans(source, path, wanted, (gap) => placement(gap.line > lastLine ? { ...gap, lineText: unended } : gap)), (after) => (0,yaml_value/* sameValue */.eE)((0,yaml_value/* valueAt */.fK)(after, path), (0,yaml_value/* valueAt */.fK)(wanted, path)) && (0,yaml_value/* differingPaths */.Zk)(after, wanted).every(isEcho));
    if (edited !== undefined)
        return edited;
    const expanded = firstThat(aliasExpansions(source, path) ?? [], (after) => (0,yaml_value/* sameValue */.eE)(after, present));
    if (expanded !== undefined)
        return setField(expanded, path, value, placement);
    throw new edit_operation/* EditError */.F(`\`${(0,yaml_value/* formatPath */.jV)(path)}\` is written in a way that cannot be edited safely`);
}
function readsAs(text, isRight) {
    const [document, ...more] = (0,read/* documentsIfValid */.iq)(text) ?? [];
    return document !== undefined && more.length === 0 && isRight(document);
}

;// CONCATENATED MODULE: ./src/yaml/edit/edit.ts








/** Each repair of an alias can call for another, but real files need only a few. */
const MAX_ALIAS_REPAIRS = 200;
/** One large file is often edited many times over, in a different document each time. */
let latest;
/** Edits one document of a YAML or JSON file and keeps every other byte. The result is read back and checked. */
function editYaml(text, document, operations, options = {}) {
    try {
        // The `yaml` package misreads the loose forms that Kubernetes accepts, so it sees them repaired.
        if (latest?.text !== text)
            latest = { text, repaired: (0,parse/* parse */.qg)(text).source };
        const { repaired } = latest;
        const { above, own, below } = excerptOf(repaired, document);
        const settings = shifted(options, above.length);
        const draft = operations.reduce((sofar, operation) => apply(sofar, operation, settings), own);
        const edited = [...above, draft, ...below].join('');
        return repaired === text ? edited : withOriginalLines(text, repaired, edited);
    }
    catch (error) {
        throw error instanceof parse/* YamlError */.Iz ? new edit_operation/* EditError */.F(`it is not valid YAML: ${error.message}`) : error;
    }
}
/** What a document reads as after these operations. */
function applyOperations(root, operations) {
    return operations.reduce((value, operation) => outcome(value, operation, {}), root ?? null);
}
function outcome(root, operation, options) {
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
function apply(text, operation, options) {
    const { path } = operation;
    const present = set_field_read(text);
    const wanted = outcome(present, operation, operation.type === 'embedded' ? shifted(options, (0,positions/* lineOf */.c)(text, 0, path)) : options);
    const removesItem = operation.type === 'set' && isItemRemoval(path, operation.value);
    let draft = removesItem ? setField(text, path, undefined, options.placement) : text;
    for (const field of removesItem ? [] : fieldsToEdit(present, wanted)) {
        draft = setField(draft, field, (0,yaml_value/* valueAt */.fK)(wanted, field), options.placement);
    }
    for (let repairs = 0; options.sparingAliases; repairs++) {
        const [echo] = fieldsToEdit(set_field_read(draft), wanted);
        if (!echo)
            break;
        if (repairs === MAX_ALIAS_REPAIRS)
            throw new edit_operation/* EditError */.F('its aliases are too entangled to edit');
        draft = setField(draft, echo, (0,yaml_value/* valueAt */.fK)(wanted, echo), options.placement);
    }
    return draft;
}
/** The options for text that starts this many lines further down. */
function shifted({ placement, sparingAliases }, lines) {
    return { sparingAliases, placement: placement && ((gap) => placement({ ...gap, line: gap.line + lines })) };
}
/** Additions come before removals, so that no mapping is emptied on the way. A list that shrinks is rewritten. */
function fieldsToEdit(present, wanted) {
    const isRemoval = (path) => (0,yaml_value/* valueAt */.fK)(wanted, path) === undefined;
    return (0,yaml_value/* differingPaths */.Zk)(present, wanted)
        .map((path) => (isItemRemoval(path, (0,yaml_value/* valueAt */.fK)(wanted, path)) ? path.slice(0, -1) : path))
        .sort((a, b) => Number(isRemoval(a)) - Number(isRemoval(b)));
}
function isItemRemoval(path, value) {
    return value === undefined && typeof path.at(-1) === 'number';
}
/** Takes the repairs back out of the lines that the edit left alone. A repair moves no line. */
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

/***/ 3225:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ EditError),
/* harmony export */   cO: () => (/* binding */ withValue),
/* harmony export */   hG: () => (/* binding */ under),
/* harmony export */   hZ: () => (/* binding */ set)
/* harmony export */ });
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6202);

class EditError extends Error {
}
function set(path, value) {
    return { type: 'set', path, value };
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

/***/ 6989:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A_: () => (/* binding */ quotedLike),
/* harmony export */   KH: () => (/* binding */ flowText),
/* harmony export */   Vj: () => (/* binding */ styleOf),
/* harmony export */   dK: () => (/* binding */ blockText)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6202);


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


/***/ })

};
