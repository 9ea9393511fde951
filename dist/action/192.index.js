export const id = 192;
export const ids = [192];
export const modules = {

/***/ 40192:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  findFixes: () => (/* binding */ findFixes)
});

// EXTERNAL MODULE: ./src/system/group.ts
var group = __webpack_require__(52902);
// EXTERNAL MODULE: ./src/patch/edits/diff.ts
var diff = __webpack_require__(56649);
// EXTERNAL MODULE: ./src/patch/edits/index.ts
var patch_edits = __webpack_require__(67816);
// EXTERNAL MODULE: ./src/kubernetes/workloads/kinds/index.ts + 7 modules
var kinds = __webpack_require__(7980);
// EXTERNAL MODULE: ./src/render/renderers.ts + 6 modules
var renderers = __webpack_require__(13468);
// EXTERNAL MODULE: ./src/yaml/value.ts
var value = __webpack_require__(46202);
// EXTERNAL MODULE: ./src/patch/proof/impact.ts
var impact = __webpack_require__(62937);
;// CONCATENATED MODULE: ./src/patch/misplaced-keys.ts
// Finds a key that was meant as the strategy. Its author believes that the hazard is dealt with.




const STRATEGY_KEY = /^((update|deployment|rollout|rollingUpdate)?_?strategy_?(type)?|rollingUpdate|maxSurge|maxUnavailable)$/i;
const STRATEGY_REMEDIES = ['recreate', 'zero-surge'];
/** A sentence about such a key, in the workload or in its release's values. */
async function misplacedKeyOf({ target, finding, remedy }, context) {
    if (!STRATEGY_REMEDIES.includes(remedy.kind))
        return undefined;
    const judged = await context.evaluator.judged(target);
    const object = judged && (0,impact/* objectIn */.D7)(judged.objects, finding.workload);
    if (!object)
        return undefined;
    const field = misplacedField(object);
    if (field) {
        const right = (0,value/* formatPath */.jV)((0,kinds/* kindOf */.I)(object).strategy.path);
        return `\`${(0,value/* formatPath */.jV)(field)}\` has no effect on a ${object.kind}, whose strategy is \`${right}\`.`;
    }
    const recipe = (0,renderers/* releaseOf */.l7)(judged.target);
    const key = recipe && (await (await Promise.all(/* import() */[__webpack_require__.e(645), __webpack_require__.e(521)]).then(__webpack_require__.bind(__webpack_require__, 26521))).unreadStrategyKey(recipe, object, context));
    return key && `The values set \`${(0,value/* formatPath */.jV)(key)}\`, which the chart does not seem to read.`;
}
function misplacedField(object) {
    const kind = (0,kinds/* kindOf */.I)(object);
    const { path, limitsPath } = kind.strategy;
    const template = kind.templatePath(object) ?? [];
    const known = [limitsPath, [...limitsPath, 'maxSurge'], [...limitsPath, 'maxUnavailable']];
    const isMeant = (key, value) => STRATEGY_KEY.test(key) ? value != null && JSON.stringify(value) !== '{}' : value === 'Recreate';
    return [[], ['spec'], path, template, [...template, 'spec']]
        .flatMap((parent) => Object.keys((0,value/* objectAt */.lJ)(object.body, ...parent) ?? {}).map((key) => [...parent, key]))
        .filter((field) => ![...known, [...path, 'type']].some((each) => (0,value/* startsWith */.w1)(each, field)))
        .find((field) => isMeant(String(field.at(-1)), (0,value/* valueAt */.fK)(object.body, field)));
}

// EXTERNAL MODULE: ./src/patch/proof/index.ts
var proof = __webpack_require__(42847);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/kubernetes/objects/lookup.ts
var lookup = __webpack_require__(37921);
// EXTERNAL MODULE: ./src/render/origin.ts
var origin = __webpack_require__(74284);
// EXTERNAL MODULE: ./src/render/kustomize/graph.ts + 3 modules
var graph = __webpack_require__(20265);
;// CONCATENATED MODULE: ./src/patch/proof/attribution.ts
// Tells from renders of many edits together what each does alone, since each is offered as a patch of its own.





/** What lets kustomize carry a field from one object to another. */
const COPYING_STEPS = ['replacements', 'vars', 'transformers'];
/** Whether each changes the strategy of one workload in a document of its own, and no two share a claim. */
function areIndependent(members) {
    const keys = members.flatMap((member) => {
        const claims = member.goals.flatMap(({ finding: { workload, claims: names } }) => names.map((name) => `${workload.namespace}/${name}`));
        return [documentOf(member), ...new Set(claims)];
    });
    const isStrategy = ({ remedy, finding, indirectFields }) => (remedy.kind === 'recreate' || remedy.kind === 'zero-surge') &&
        finding.claims.length > 0 &&
        !indirectFields;
    return (!keys.includes(undefined) &&
        new Set(keys).size === keys.length &&
        members.every(({ goals }) => goals.every(isStrategy)));
}
function documentOf({ edits: [edit, ...more], files: [change] }) {
    return edit && change && 'document' in edit && more.length === 0
        ? `${change.file}\0${edit.document}`
        : undefined;
}
/**
 * For independent members, one render is enough if each object that changed is written in a document that one
 * of them edited, and nothing copies fields between objects.
 */
async function impactsByDocument(members, all, head) {
    for (const { target } of all.targets.values())
        if (await mayCopyFields(target, head))
            return undefined;
    const byDocument = new Map(members.map((member) => [documentOf(member), member]));
    const owners = new Map();
    for (const { target, object } of all.changes) {
        const source = await (0,origin/* findSource */.T)(head, object);
        const owner = source && byDocument.get(`${head.realPath(source.file)}\0${source.document}`);
        if (owner?.goals[0]?.finding.workload.kind !== object.kind)
            return undefined;
        owners.set((0,impact/* workloadKey */.f6)(target, object), owner);
    }
    const isOwn = (member) => member.goals.every(({ target, finding }) => (owners.get((0,impact/* workloadKey */.f6)(target, finding.workload)) ?? member) === member);
    if (![...all.improved.keys()].every((key) => owners.has(key)) || !members.every(isOwn))
        return undefined;
    const changes = (0,group/* groupPairs */.v)(all.changes.map((change) => [owners.get((0,impact/* workloadKey */.f6)(change.target, change.object)), change]));
    return new Map(members.map((member) => [member, partOf(all, changes.get(member) ?? [])]));
}
async function mayCopyFields(target, head) {
    const { recipe } = target;
    if (recipe.type !== 'kustomize')
        return (0,renderers/* looseFiles */.kx)(target) === undefined;
    const { kustomizations } = await (0,graph/* kustomizeGraph */.s)(head, recipe);
    return [recipe.kustomization, ...kustomizations.map(({ content }) => content)].some((content) => COPYING_STEPS.some((step) => (0,value/* listAt */.gT)(content, step).length > 0));
}
/**
 * Groups to render, such that each member is in a different half of them. Whatever one member causes then shows
 * in exactly its groups, and whatever two cause shows in more. Ten groups tell 252 members apart.
 * Undefined if a render for each member is no more work.
 */
function testsFor(members) {
    const bitsIn = (mask) => mask.toString(2).replaceAll('0', '').length;
    for (let count = 2; count + 1 < members.length; count++) {
        const masks = Array.from({ length: 2 ** count }, (_, mask) => mask).filter((mask) => bitsIn(mask) === count >> 1);
        if (masks.length < members.length)
            continue;
        return Array.from({ length: count }, (_, test) => members.filter((_member, index) => ((masks[index] ?? 0) >> test) & 1));
    }
    return undefined;
}
/**
 * The impacts of the members that are seen to act alone, from those of `testsFor`. Undefined if something
 * happens that no member explains, as where two edits only work together.
 */
function impactsByTests(members, tests, impacts) {
    const masks = maskOfEach(tests);
    const byMask = new Map([...masks].map(([member, mask]) => [mask, member]));
    const shown = impacts.map(factsOf);
    const seen = maskOfEach(shown.map((own) => own.map(({ fact }) => fact)));
    // A list or a text that the members write to, such as a release's values in a ConfigMap, differs in each test.
    const written = (0,value/* uniqueValues */.CS)(members.flatMap(({ goals }) => goals.flatMap(({ indirectFields = [] }) => indirectFields)));
    const isWritten = ({ object, paths: [leaf = []] }) => written.some(({ kind, path }) => kind === object.kind && (0,value/* startsWith */.w1)(leaf, path));
    const facts = shown.map((own) => own.filter(({ fact, change }) => byMask.has(seen.get(fact) ?? 0) || !change || !isWritten(change)));
    const masksOn = new Map();
    for (const { subject, fact } of facts.flat())
        (0,lookup/* cached */.PO)(masksOn, subject, () => new Set()).add(seen.get(fact) ?? 0);
    const entangled = new Set();
    for (const mask of new Set([...masksOn.values()].flatMap((own) => [...own]))) {
        if (byMask.has(mask))
            continue;
        const causes = [...masks].filter(([, own]) => (own & mask) === own);
        if (causes.reduce((union, [, own]) => union | own, 0) !== mask)
            return undefined;
        for (const [member] of causes)
            entangled.add(member);
    }
    // Each member's changes, as the first test that it is in shows them.
    const firstTest = (mask) => Math.log2(mask & -mask);
    const parts = (0,group/* groupPairs */.v)(facts.flatMap((own, test) => own.flatMap((each) => {
        const mask = seen.get(each.fact) ?? 0;
        return firstTest(mask) === test ? [[byMask.get(mask), each]] : [];
    })));
    const result = new Map();
    for (const member of members) {
        const [mask = 0, own = []] = [masks.get(member), parts.get(member)];
        const test = impacts[firstTest(mask)];
        // Only an object through which the edits are made, such as a HelmRelease, may have those of others too.
        const holders = member.goals.flatMap(({ indirectFields = [] }) => indirectFields.map(({ kind }) => kind));
        const subjects = [
            ...own.flatMap(({ subject, change }) => change && holders.includes(change.object.kind) ? [] : subject),
            ...member.goals.flatMap(({ target, finding, remedy }) => [finding.workload, ...remedy.changes.map(({ object }) => object)].map((object) => (0,impact/* workloadKey */.f6)(target, object))),
        ];
        const isAlone = subjects.every((subject) => [...(masksOn.get(subject) ?? [])].every((each) => each === mask));
        if (!test || !isAlone || entangled.has(member))
            continue;
        const byObject = (0,group/* groupPairs */.v)(own.flatMap(({ subject, change }) => (change ? [[subject, change]] : [])));
        const changes = [...byObject.values()].flatMap(([first, ...rest]) => first ? { ...first, paths: [first, ...rest].flatMap(({ paths }) => paths) } : []);
        result.set(member, partOf(test, changes, own.map(({ subject }) => subject)));
    }
    return result;
}
function factsOf({ targets, changes, improved }) {
    return [
        ...changes.flatMap(({ target, object, paths }) => {
            const subject = (0,impact/* workloadKey */.f6)(target, object);
            const body = (0,impact/* objectIn */.D7)(targets.get(target)?.objects ?? [], object)?.body;
            return paths.map((path) => ({
                subject,
                fact: JSON.stringify([subject, path, path.length > 0 && (0,value/* valueAt */.fK)(body, path)]),
                change: { target, object, paths: [path] },
            }));
        }),
        ...[...improved].map(([subject, given]) => ({ subject, fact: JSON.stringify([subject, given]) })),
    ];
}
/** For each item, a bit for each group that has it. */
function maskOfEach(groups) {
    const masks = new Map();
    for (const [index, group] of groups.entries()) {
        for (const item of group)
            masks.set(item, (masks.get(item) ?? 0) | (1 << index));
    }
    return masks;
}
/** The part of an impact that is about these changes, and about the findings of these workloads. */
function partOf({ targets, improved }, changes, subjects = changes.map(({ target, object }) => (0,impact/* workloadKey */.f6)(target, object))) {
    const pick = (all, keys) => new Map(keys.flatMap((key) => (all.has(key) ? [[key, all.get(key)]] : [])));
    return {
        targets: pick(targets, changes.map(({ target }) => target)),
        changes,
        improved: pick(improved, subjects),
    };
}

// EXTERNAL MODULE: ./src/patch/search/trial.ts
var trial = __webpack_require__(5615);
;// CONCATENATED MODULE: ./src/patch/search/batch.ts
// Runs the searches of one target in step, so that their candidates are rendered together. A render and a
// judgement cost as much as the whole target, so one for each finding would be quadratic.





/** Enough to keep the renderers busy, and few enough to bound the trees in memory. */
const BATCHES_AT_ONCE = 16;
const RENDERS_AT_ONCE = 4;
/** The results of the work for each task, in their order. The work must not measure inside `once`. */
async function inBatches(tasks, context, work) {
    const keyed = tasks.map(async (task, index) => {
        const { target } = task.goal;
        // The values of several releases are edited in the one target that renders their objects.
        const holder = (await context.evaluator.judged(target))?.target.deployedBy?.valuesFields?.[0]?.target;
        return [JSON.stringify([holder ?? target, task.rank]), { task, index }];
    });
    const results = new Array(tasks.length);
    await (0,p_limit/* default */.A)(BATCHES_AT_ONCE).map((0,group/* groupPairs */.v)(await Promise.all(keyed)).values(), async (batch) => {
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
function answer(waiting, context) {
    const groups = [...(0,group/* groupPairs */.v)(waiting.map((each) => [(0,trial/* contentOf */.$E)(each.candidate.files), each])).values()];
    const members = groups.map((group) => {
        const candidates = group.map(({ candidate }) => candidate);
        return {
            edits: candidates[0]?.edits ?? [],
            files: candidates[0]?.files ?? [],
            goals: candidates.map(({ goal }) => goal),
        };
    });
    const limit = (0,p_limit/* default */.A)(RENDERS_AT_ONCE);
    const known = attributedImpacts(members, context);
    for (const [index, member] of members.entries()) {
        const impact = known.then((impacts) => impacts.get(member) ?? limit(() => (0,trial/* impactOf */.ux)(member.files, context)));
        for (const { resolve } of groups[index] ?? [])
            resolve(impact);
    }
}
/** What each member does alone, as far as joint renders tell. Where those fail, the halves are tried. */
async function attributedImpacts(members, context) {
    const together = async (some) => {
        const files = await (0,patch_edits/* changesOf */.fs)(context.head, some.flatMap(({ edits }) => edits)).catch(patch_edits/* ignoreEditError */.bc);
        const impact = files && (await (0,trial/* impactOf */.ux)(files, context));
        return impact?.regression === undefined ? impact : undefined;
    };
    const [tests, isIndependent] = [testsFor(members), areIndependent(members)];
    if (members.length < 2 || (!tests && !isIndependent))
        return new Map();
    const attribute = async () => {
        const all = await together(members);
        if (!all)
            return undefined;
        const byDocument = isIndependent ? await impactsByDocument(members, all, context.head) : undefined;
        if (byDocument || !tests)
            return byDocument ?? new Map();
        const impacts = await (0,p_limit/* default */.A)(RENDERS_AT_ONCE).map(tests, together);
        return impacts.every((impact) => impact !== undefined)
            ? impactsByTests(members, tests, impacts)
            : undefined;
    };
    const whole = await attribute();
    if (whole)
        return whole;
    const half = members.length >> 1;
    const first = await attributedImpacts(members.slice(0, half), context);
    return new Map([...first, ...(await attributedImpacts(members.slice(half), context))]);
}

// EXTERNAL MODULE: ./src/patch/search/index.ts + 3 modules
var search = __webpack_require__(49164);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/yaml/text-file.ts
var text_file = __webpack_require__(64731);
// EXTERNAL MODULE: ./src/patch/suggestion.ts
var suggestion = __webpack_require__(46996);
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
    return wording([proof], notes, otherWorkloads, 'also fixes');
}
/** For the edits of several proofs made as one. It reads the same from each of their findings. */
function jointWording(proofs) {
    const reached = [
        ...proofs.flatMap(({ otherWorkloads }) => otherWorkloads),
        ...proofs.map(({ goal }) => ({ target: goal.target, workload: goal.finding.workload, isSafe: false })),
    ];
    const distinct = new Map(reached.map((each) => [(0,impact/* workloadKey */.f6)(each.target, each.workload), each]));
    return wording(proofs, [], [...distinct.values()], 'fixes');
}
function wording(proofs, notes, workloads, verb) {
    const distinct = (field) => (0,value/* uniqueValues */.CS)(proofs.map(({ goal }) => goal.remedy[field]));
    const list = (group) => {
        const names = group.slice(0, MAX_NAMED).map(({ target, workload }) => {
            const isHere = proofs.some(({ goal }) => goal.target === target);
            return isHere ? (0,impact/* describeObject */.v8)(workload) : `${(0,impact/* describeObject */.v8)(workload)} in \`${target}\``;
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
    const byPlace = (0,group/* groupPairs */.v)(candidates.flatMap((each) => (each ? [[placeOf(each), each]] : [])));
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
    for (const [file, inFile] of (0,group/* groupPairs */.v)(suggestions.map((each) => [each.file, each]))) {
        const equals = (0,group/* groupPairs */.v)(inFile.map((each) => [JSON.stringify([each.start, each.end, each.lines]), each]));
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
    const joint = await (0,suggestion/* fitWithin */.H)(context.head, edits, ranges).catch(patch_edits/* ignoreEditError */.bc);
    if (!joint || joint.lines.end - joint.lines.start >= MAX_REPLACED_LINES)
        return undefined;
    const isProven = await (0,trial/* areProvenTogether */.vk)(proofs, joint.changes, context);
    return isProven ? { ...joint.lines, ...jointWording(proofs) } : undefined;
}

;// CONCATENATED MODULE: ./src/patch/find-fixes.ts












/** Finds and proves file edits for the remedies of each finding, and one-click suggestions where they fit. */
async function findFixes(requests, evaluator, suggestWithin) {
    const context = (0,search/* fixContextFor */.u)(evaluator);
    const attempts = await attemptRemedies(requests, context);
    const proofs = widestProofs(attempts);
    const firstProofs = proofs.flatMap((own) => own.slice(0, 1));
    const { files, clashing } = await combine(firstProofs, context);
    const suggestions = suggestWithin && (await suggestionsOf(firstProofs, suggestWithin, context));
    const results = [];
    for (const [index, own] of proofs.entries()) {
        const { goal, outcome } = attempts[index]?.[0] ?? {};
        const misplacedKey = goal && (await misplacedKeyOf(goal, context));
        const advice = outcome && outcome.status !== 'proven' ? failureAdvice(outcome) : undefined;
        const result = own[0]
            ? { ...resultOf(own, clashing), suggestion: suggestions?.get(own[0]) }
            : { fixes: [], advice };
        results.push({ ...result, misplacedKey });
    }
    return { results, patch: patchOf(files.map(diff/* diffOf */.n_)), edited: (0,patch_edits/* withChanges */.AW)(context.head, files) };
}
/** Searches for each of each finding's remedies, and for its fallback if the first is not proven. */
async function attemptRemedies(requests, context) {
    const attemptAll = async (goals) => {
        // A finding's remedies edit the same field, so they go into different batches.
        const tasks = goals.flatMap((own, request) => own.map((goal, rank) => ({ goal, rank, request })));
        const done = await inBatches(tasks, context, async ({ goal, request }, batched) => {
            return [request, { goal, outcome: await (0,search/* prove */.z)(goal, batched) }];
        });
        const byRequest = (0,group/* groupPairs */.v)(done);
        return goals.map((_, request) => byRequest.get(request) ?? []);
    };
    const targets = await Promise.all(requests.map(({ target }) => context.evaluator.judged(target)));
    const attempts = await attemptAll(requests.map(({ target, finding }, index) => targets[index] ? finding.remedies.map((remedy) => ({ target, finding, remedy })) : []));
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
    const candidates = await inBatches(proofs, context, (proof, batched) => (0,suggestion/* suggest */.Z)(proof, ranges, batched));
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
    const byWorkload = (0,group/* groupPairs */.v)(distinct.flatMap((proof) => [...proof.impact.improved.keys()].map((key) => [key, proof])));
    const widest = ({ goal, outcome }) => {
        const own = outcome.status === 'proven' ? outcome : undefined;
        const candidates = byWorkload.get((0,impact/* workloadKey */.f6)(goal.target, goal.finding.workload)) ?? [];
        for (const { impact, edits, files, goal: theirs } of candidates.toSorted(widestFirst)) {
            if (impact === own?.impact)
                break;
            const other = (0,proof/* judgeEdit */.qW)({ goal: { ...goal, indirectFields: theirs.indirectFields, note: theirs.note }, edits, files }, impact);
            if (other.status !== 'proven')
                continue;
            if (!own || (0,proof/* safeWorkloadsChanged */.Cd)(other).length <= (0,proof/* safeWorkloadsChanged */.Cd)(own).length)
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
        if (joined && (await (0,trial/* areProvenTogether */.vk)(all, joined, context)))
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
        const diffs = proof.files.map(diff/* diffOf */.n_);
        const unprintable = diffs.find(({ obstacle }) => obstacle !== undefined);
        // No other patch is shown either, as it would be taken for the one that `fix` applies.
        if (unprintable && proof === proofs[0])
            return { fixes, advice: unprintableAdvice(unprintable), patchWithheld: true };
        if (!unprintable)
            fixes.push({ ...wordingOf(proof), patch: patchOf(diffs), location: (0,diff/* locationOf */.hD)(diffs) });
    }
    return { fixes, advice: proofs.some((proof) => clashing.has(proof)) ? CLASH_ADVICE : undefined };
}
function patchOf(diffs) {
    return diffs.map(({ text }) => text).join('');
}


/***/ })

};
