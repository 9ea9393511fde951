export const id = 415;
export const ids = [415];
export const modules = {

/***/ 415:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runPipeline: () => (/* binding */ runPipeline)
});

// EXTERNAL MODULE: ./src/kubernetes/manifest.ts + 1 modules
var manifest = __webpack_require__(9512);
// EXTERNAL MODULE: ./src/kubernetes/unknown.ts
var unknown = __webpack_require__(2566);
// EXTERNAL MODULE: ./src/rules/finding.ts
var finding = __webpack_require__(6270);
// EXTERNAL MODULE: ./src/yaml/secrets.ts
var secrets = __webpack_require__(6802);
// EXTERNAL MODULE: ./src/yaml/text.ts
var yaml_text = __webpack_require__(296);
// EXTERNAL MODULE: ./src/yaml/value.ts
var value = __webpack_require__(6202);
// EXTERNAL MODULE: ./src/repo/changes.ts
var changes = __webpack_require__(2757);
;// CONCATENATED MODULE: ./src/blame/candidates.ts


const NO_CONTENT = /^\s*(#.*|---)?\s*$/;
async function changedLines(base, head) {
    const kept = new Set(head.files);
    const gone = base.files.filter((file) => base.tree.has(file) && !kept.has(file));
    const changed = head.files.filter((file) => head.tree.has(file) && head.tree.hash(file) !== base.tree.hash(file));
    const candidates = changed.map(async (file) => {
        const earlier = base.tree.has(file) ? file : (0,changes/* formerName */.j)(file, head.tree, base.tree, gone);
        const [before, after] = await Promise.all([
            earlier === undefined ? '' : base.tree.readText(earlier),
            head.tree.readText(file),
        ]).catch(() => ['', '']);
        const lastLine = Math.max(1, (0,yaml_text/* splitLines */.uz)(after).length);
        return (0,changes/* diffLines */.P)(before, after).flatMap((hunk) => linesOf(file, hunk, lastLine));
    });
    const all = (await Promise.all(candidates)).flat();
    const meaningful = all.filter(({ text, previous }) => !NO_CONTENT.test(text) || !NO_CONTENT.test(previous));
    return meaningful.length > 0 ? meaningful : all;
}
/** The head with one hunk of a file taken back. */
async function reverted(head, file, { afterStart, added, removed }) {
    const { text, encoding } = (0,yaml_text/* decode */.D4)(await head.read(file));
    const lines = (0,yaml_text/* splitLines */.uz)(text).map(withLineEnd);
    const kept = [
        ...lines.slice(0, afterStart - 1),
        ...removed.map(withLineEnd),
        ...lines.slice(afterStart - 1 + added.length),
    ];
    return head.with([[file, (0,yaml_text/* encode */.lF)(kept.join(''), encoding)]]);
}
function withLineEnd(line) {
    return line.endsWith('\n') ? line : `${line}\n`;
}
function linesOf(file, hunk, lastLine) {
    const { added, removed, afterStart } = hunk;
    // Blame for a removal goes to the line before it, which is still in the same block.
    if (added.length === 0)
        return [
            {
                file,
                line: Math.min(Math.max(1, afterStart - 1), lastLine),
                text: '',
                previous: removed.join(''),
                hunk,
                own: hunk,
            },
        ];
    const keyOf = (line) => line.split(/[:=]/, 1).join();
    const byKey = new Map(removed.map((line) => [keyOf(line), line]));
    return added.map((text, index) => {
        const previous = added.length === removed.length ? removed[index] : byKey.get(keyOf(text));
        const own = {
            ...hunk,
            afterStart: afterStart + index,
            added: [text],
            removed: previous === undefined ? [] : [previous],
        };
        return {
            file,
            line: afterStart + index,
            text,
            previous: previous ?? '',
            hunk,
            own: added.length === 1 ? hunk : own,
        };
    });
}

;// CONCATENATED MODULE: ./src/blame/rank.ts
/** The likeliest first: lines that bring the new value's text, or took the old one's away. */
function rank(candidates, { path, before, after, source }) {
    const [old, next] = [tokensOf(JSON.stringify(before ?? '')), tokensOf(JSON.stringify(after ?? ''))];
    const gained = new Set([...next].filter((token) => !old.has(token)));
    const lost = new Set([...old].filter((token) => !next.has(token)));
    const key = String(path.findLast((step) => typeof step === 'string')).toLowerCase();
    const score = ({ file, line, text, previous }) => Number(file === source?.file && line === source.line) * 8 +
        Number([...tokensOf(text)].some((token) => gained.has(token))) * 4 +
        Number([...tokensOf(previous)].some((token) => lost.has(token))) * 2 +
        Number(`${text}${previous}`.toLowerCase().includes(key)) +
        Number(file === source?.file) / 2;
    const scored = candidates.map((candidate) => ({ candidate, score: score(candidate) }));
    return scored.sort((a, b) => b.score - a.score).map(({ candidate }) => candidate);
}
function tokensOf(text) {
    return new Set(text.match(/\w[\w.+-]*/g));
}

;// CONCATENATED MODULE: ./src/blame/blame.ts



const MAX_RENDERS = 8;
/**
 * The changed line that sets a finding off: the first whose revert restores the trigger field.
 * Without a probe, as for a field that differs on every render, it is the best ranked.
 */
async function blame(base, head, evidence, probe) {
    const candidates = rank(await changedLines(base, head), evidence);
    if (candidates.length <= 1 || !probe)
        return candidates[0];
    let renders = 0;
    const firstRestoring = async (among, part) => {
        const distinct = [
            ...new Map(among.toReversed().map((candidate) => [part(candidate), candidate])).values(),
        ];
        if (distinct.length === 1)
            return among[0];
        // Where two lines make the value together, reverting one only moves it.
        let moving;
        for (const candidate of among.filter((each) => distinct.includes(each))) {
            if (++renders > MAX_RENDERS)
                break;
            const result = await probe(await reverted(head.tree, candidate.file, part(candidate)));
            if (!result)
                continue;
            if ((0,value/* sameValue */.eE)(result.value, evidence.before))
                return candidate;
            if (result.value !== undefined && !(0,value/* sameValue */.eE)(result.value, evidence.after))
                moving ??= candidate;
        }
        return moving;
    };
    const hunk = (await firstRestoring(candidates, (candidate) => candidate.hunk))?.hunk;
    if (!hunk)
        return candidates[0];
    const lines = candidates.filter((candidate) => candidate.hunk === hunk);
    // Taking one line out of a new block says nothing about the block.
    const replaced = lines.filter(({ own }) => own.removed.length > 0 || typeof evidence.after !== 'object');
    return ((replaced.length > 1 ? await firstRestoring(replaced, (candidate) => candidate.own) : undefined) ??
        lines[0]);
}

// EXTERNAL MODULE: ./src/render/origin.ts
var origin = __webpack_require__(4284);
// EXTERNAL MODULE: ./src/check/surroundings.ts + 1 modules
var surroundings = __webpack_require__(219);
;// CONCATENATED MODULE: ./src/check/location.ts






/** The changed source line that sets a finding off, if the change has one. */
async function triggerLocation(inspection, verdict, { trigger, subject, existing }) {
    const { setup, snapshot, head } = inspection;
    const { target, change, baseline, others } = verdict;
    if (!setup.base || existing)
        return undefined;
    const field = trigger ?? subject;
    const [before, after] = [objectIn(change.before, field.object), objectIn(change.after, field.object)];
    const values = { before: (0,value/* valueAt */.fK)(before?.body, field.path), after: (0,value/* valueAt */.fK)(after?.body, field.path) };
    const isUnchanged = (0,value/* sameValue */.eE)(values.before, values.after);
    if (change.rolledBy !== undefined && isUnchanged && head.has(change.rolledBy))
        return firstChangedLine(setup.base, head, change.rolledBy);
    const sources = (await Promise.all([target, ...others].map((each) => snapshot.sources(each)))).flat();
    // Where nothing of the target changed, the cause is a storage object elsewhere.
    const isTouched = sources.some((file) => head.hash(file) !== setup.base?.hash(file));
    const files = [
        ...new Set(isTouched ? sources : change.after.elsewhere.flatMap(({ origin }) => origin?.file ?? [])),
    ];
    const isVolatile = after?.volatile?.some(({ path }) => (0,value/* startsWith */.w1)(path, field.path) || (0,value/* startsWith */.w1)(field.path, path));
    const probe = async (tree) => {
        const edited = await snapshot.edited(tree);
        const same = edited.targets.get(target.id);
        const rendering = same && (await edited.render(same));
        if (!rendering || rendering.failures.length > verdict.failures.length)
            return undefined;
        const { state } = await (0,surroundings/* surround */.D)(edited, same, rendering.objects);
        return { value: (0,value/* valueAt */.fK)(objectIn(state, field.object)?.body, field.path) };
    };
    const evidence = baseline.resumed
        ? { path: ['suspend'], before: 'suspend', after: undefined }
        : { path: field.path, ...values, source: after && (await (0,origin/* locate */.x)(head, after, field.path)) };
    const canProbe = !isVolatile && !isUnchanged && !baseline.resumed;
    const line = await blame({ tree: setup.base, files: baseline.files }, { tree: head, files }, evidence, canProbe ? probe : undefined);
    return line && { file: head.realPath(line.file), line: line.line };
}
/** Where a field is written; for an object from someone else's chart, the nearest file of the user's. */
async function sourceLocation({ head, snapshot }, { target, change }, field) {
    const object = objectIn(change.after, field.object);
    const written = (object && (await (0,origin/* locate */.x)(head, object, field.path))) ??
        (target.deployer && (await (0,origin/* locate */.x)(head, target.deployer.object, ['metadata', 'name'])));
    if (written)
        return written;
    const inputs = (await snapshot.sources(target)).filter((file) => head.has(file));
    return { file: inputs[0] ?? target.path, line: 1 };
}
function objectIn(state, ref) {
    if (typeof state === 'string')
        return undefined;
    return ((0,manifest/* findObject */.Z)(state.objects, ref) ?? (0,manifest/* findObject */.Z)(state.neighbours, ref) ?? (0,manifest/* findObject */.Z)(state.elsewhere, ref));
}
async function firstChangedLine(base, head, file) {
    const [before = '', after = ''] = await Promise.all([base, head].map((tree) => tree.readText(file).catch(() => '')));
    const [hunk] = (0,changes/* diffLines */.P)(before, after);
    return { file, line: Math.max(1, hunk ? hunk.afterStart - Number(hunk.added.length === 0) : 1) };
}

;// CONCATENATED MODULE: ./src/check/findings.ts






/** A rule's finding as it is reported: with its source line and its proven fixes. */
async function reportedFinding(inspection, verdict, finding, pendingCure) {
    const [triggered, cure] = await Promise.all([triggerLocation(inspection, verdict, finding), pendingCure]);
    const location = triggered ??
        lineToFix(inspection.head, cure) ??
        (await sourceLocation(inspection, verdict, finding.subject));
    const { rule, severity, existing, inherited, message, trigger } = finding;
    const isSecret = trigger?.object.kind === 'Secret' || /\.env$/.test(location.file);
    return {
        rule,
        severity,
        existing,
        inherited,
        ...identity(verdict, finding),
        message,
        trigger: trigger?.summary,
        location,
        excerpt: await excerptAt(inspection.head, location, isSecret || trigger?.summary.includes('Secret') === true),
        fixes: cure?.fixes ?? [],
        suggestion: cure?.suggestion,
        advice: [finding.advice, cure?.advice].filter(Boolean).join('\n\n') || undefined,
    };
}
function reportedSuppressions(verdict) {
    return verdict.suppressed.map(({ finding, by: { source, reason, until } }) => ({
        rule: finding.rule,
        severity: finding.severity,
        ...identity(verdict, finding),
        source,
        reason,
        until,
    }));
}
/** A named file stands for its own objects, not for the rest of its folder. */
function isAskedAbout(paths, head, { target, objects }, { workload }) {
    if (paths.length === 0 || target.recipe.type !== 'plain' || !paths.every((path) => head.has(path)))
        return true;
    return (target.deployer !== undefined ||
        paths.includes((0,manifest/* findObject */.Z)(objects, workload)?.origin?.file ?? paths[0] ?? ''));
}
function bySeverity(a, b) {
    const name = ({ target, workload, rule }) => [target, workload.namespace, workload.name, rule].join('\0');
    return (finding/* SEVERITIES */.o.indexOf(a.severity) - finding/* SEVERITIES */.o.indexOf(b.severity) ||
        Number(name(a) > name(b)) - Number(name(a) < name(b)));
}
function identity({ target }, { workload, claims }) {
    return {
        target: (0,unknown/* spellUnknowns */.el)(target.id),
        workload: {
            ...(0,manifest/* refOf */.H8)(workload),
            namespace: (0,unknown/* spellUnknowns */.el)(workload.namespace),
            name: (0,unknown/* spellUnknowns */.el)(workload.name),
        },
        claims: claims.map(unknown/* spellUnknowns */.el),
    };
}
function lineToFix(head, cure) {
    const location = cure?.fixes[0]?.location;
    return location && head.has(location.file) ? location : undefined;
}
async function excerptAt(head, { file, line }, isSecret) {
    const text = (0,yaml_text/* splitLines */.uz)(await head.readText(file).catch(() => ''))[line - 1];
    return text === undefined ? undefined : (0,secrets/* maskLine */.Z)(text, isSecret);
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(370);
// EXTERNAL MODULE: ./src/kubernetes/lookup.ts
var lookup = __webpack_require__(4200);
// EXTERNAL MODULE: ./src/kubernetes/references.ts
var references = __webpack_require__(5068);
// EXTERNAL MODULE: external "node:v8"
var external_node_v8_ = __webpack_require__(8877);
;// CONCATENATED MODULE: ./src/system/memory.ts

/**
 * Left alone, V8 lets the heap grow to several times what is in use.
 * Starting a child copies our page tables, so a small heap makes each render quicker too.
 */
function keepHeapSmall() {
    (0,external_node_v8_.setFlagsFromString)('--heap-growing-percent=25');
}

// EXTERNAL MODULE: ./src/check/associates.ts
var associates = __webpack_require__(2081);
// EXTERNAL MODULE: ./src/render/rendering.ts
var rendering = __webpack_require__(2192);
// EXTERNAL MODULE: ./src/render/target.ts
var render_target = __webpack_require__(2695);
// EXTERNAL MODULE: ./src/system/group.ts
var group = __webpack_require__(2902);
// EXTERNAL MODULE: ./src/kubernetes/claim.ts
var claim = __webpack_require__(2816);
;// CONCATENATED MODULE: ./src/check/resemblance.ts

/**
 * Names count most, since promoting a release makes prod look just as dev did.
 * Equal files and objects then tell a renamed environment from a new one.
 */
function resemblance(before, after, keys) {
    const [old, next] = [wordsOf(before.id), wordsOf(after.id)];
    const related = old.filter((word) => next.some((other) => isFormOf(word, other))).length;
    const unrelated = old.length + next.length - 2 * related;
    const sameFiles = before.contents.size === after.contents.size &&
        [...before.contents].every((hash) => after.contents.has(hash));
    const sameObjects = keys.filter((key) => (0,value/* sameValue */.eE)(before.objects.get(key)?.body, after.objects.get(key)?.body));
    return 3 * related - unrelated / 20 + Number(sameFiles) + sameObjects.length / keys.length;
}
function wordsOf(id) {
    return [...new Set(id.toLowerCase().match(/[\p{L}\d]+/gu))];
}
/** "prod" and "production" */
function isFormOf(one, other) {
    return (one === other ||
        (/^\D{3,}$/.test(one) && /^\D{3,}$/.test(other) && (one.startsWith(other) || other.startsWith(one))));
}

;// CONCATENATED MODULE: ./src/check/moves.ts






const TIE = 0.01;
function isTracked(object) {
    return (0,references/* holdsPods */.H$)(object) || object.kind === claim/* CLAIM_KIND */.kQ;
}
/** The objects of a target that the target of the same id lacks on the other side. */
async function partyOf(own, other, target) {
    const twin = other.targets.get(target.id);
    const [here, there, inputs] = await Promise.all([
        own.render(target),
        twin && other.render(twin),
        own.inputs(target),
    ]);
    const kept = new Set(there?.objects.map(manifest/* keyOf */.TN));
    // Nothing is known of what a target that does not render holds.
    const isUnknown = there !== undefined && (0,rendering/* hasFailed */.WN)(there);
    const objects = isUnknown ? [] : here.objects.filter((object) => !kept.has((0,manifest/* keyOf */.TN)(object)));
    return {
        target,
        id: target.id,
        contents: new Set(inputs.flatMap((file) => own.tree.hash(file) ?? [])),
        objects: new Map(objects.map((object) => [(0,manifest/* keyOf */.TN)(object), object])),
    };
}
/**
 * Gives each object that left to at most one target that gained it, the likest first.
 * Environments often hold objects of the same name.
 */
function assignMoves(givers, takers, mayMove) {
    const trackedKeys = ({ objects }) => [...objects].flatMap(([key, object]) => (isTracked(object) ? [key] : []));
    const giversByKey = (0,group/* groupPairs */.v)(givers.flatMap((giver) => trackedKeys(giver).map((key) => [key, giver])));
    const offers = takers.flatMap((to) => {
        const keysByGiver = (0,group/* groupPairs */.v)(trackedKeys(to).flatMap((key) => (giversByKey.get(key) ?? []).map((from) => [from, key])));
        return [...keysByGiver]
            .filter(([from]) => mayMove(from.target, to.target))
            .map(([from, keys]) => ({ from, to, keys, score: resemblance(from, to, keys) }));
    });
    offers.sort((a, b) => b.score - a.score);
    const offersByParty = (0,group/* groupPairs */.v)(offers.flatMap((offer) => [[offer.from, offer], [offer.to, offer]]));
    const settled = new Map([...givers, ...takers].map((party) => [party, new Set()]));
    const openKeys = ({ from, to, keys }) => keys.filter((key) => !settled.get(from)?.has(key) && !settled.get(to)?.has(key));
    const unsure = new Set();
    return offers.flatMap((offer) => {
        const { from, to, score } = offer;
        const keys = openKeys(offer);
        if (keys.length === 0)
            return [];
        const rivals = [from, to]
            .flatMap((party) => offersByParty.get(party) ?? [])
            .filter((rival) => rival !== offer && score - rival.score < TIE && openKeys(rival).some((key) => keys.includes(key)));
        for (const rival of rivals)
            unsure.add(rival.from).add(rival.to);
        for (const key of keys)
            for (const party of [from, to])
                settled.get(party)?.add(key);
        return [{ from, to, keys, isAmbiguous: unsure.has(from) || unsure.has(to) }];
    });
}

;// CONCATENATED MODULE: ./src/check/pairing.ts




/** Pairs objects within a target first, then across targets, so that a move makes no new workload. */
class Pairing {
    base;
    head;
    changed;
    moves;
    constructor(base, head, 
    /** The head's targets that the change reaches. */
    changed) {
        this.base = base;
        this.head = head;
        this.changed = changed;
    }
    async counterpart(target) {
        const same = this.base.targets.get(target.id);
        if (same && (0,render_target/* clusterOf */.e)(same) !== (0,render_target/* clusterOf */.e)(target))
            return { targets: [], objects: [], failures: [] };
        // It is a target only because what deployed it is gone, and that rolls nothing out.
        if (!same && (await this.isUntouched(this.head, target)))
            return this.asItWas(target);
        const [own, current] = await Promise.all([this.asItWas(same), this.head.render(target)]);
        const known = new Set(own.objects.map(manifest/* keyOf */.TN));
        const hasGained = current.objects.some((object) => isTracked(object) && !known.has((0,manifest/* keyOf */.TN)(object)));
        if (!hasGained && (same ?? current.failures.length === 0))
            return own;
        const { givers, byTaker, byGiver } = await (this.moves ??= this.findMoves());
        const moves = await this.withoutFirstUses(same, byTaker.get(target.id) ?? []);
        if (moves.length === 0)
            return same ? own : ((await this.renamedFailure(target, givers)) ?? own);
        const moved = moves.flatMap((move) => {
            const takenByOthers = new Set(byGiver.get(move.from)?.flatMap((other) => (other === move ? [] : other.keys)));
            const isPairedOtherwise = (key) => moves.some((other) => other !== move && other.keys.includes(key));
            return [...move.from.objects].flatMap(([key, object]) => known.has(key) || takenByOthers.has(key) || isPairedOtherwise(key) ? [] : [object]);
        });
        return {
            targets: [...own.targets, ...moves.map(({ from }) => from.target)],
            objects: [...own.objects, ...moved],
            failures: own.failures,
            doubt: await this.doubtAbout(moves),
        };
    }
    async asItWas(target) {
        return target
            ? { targets: [target], ...(await this.base.render(target)) }
            : { targets: [], objects: [], failures: [] };
    }
    async findMoves() {
        const { base, head } = this;
        const changed = new Set(this.changed.map(({ id }) => id));
        const left = [...base.targets.values()].filter(({ id }) => changed.has(id) || !head.targets.has(id));
        const [givers, takers] = await Promise.all([
            Promise.all(left.map((target) => partyOf(base, head, target))),
            Promise.all(this.changed.map((target) => partyOf(head, base, target))),
        ]);
        const [oldRoots, newRoots] = [base, head].map(({ targets }) => new Set([...targets.values()].map(({ deployer }) => deployer?.root)));
        const moves = assignMoves(givers, takers, (from, to) => {
            if (from.applier?.tool !== to.applier?.tool || !from.deployer || !to.deployer)
                return true;
            const [one, other] = [from.deployer.root, to.deployer.root];
            // Each Flux root is a cluster, so two that both outlive the change are two clusters.
            const isOtherCluster = to.applier?.tool === 'flux' && one !== other && newRoots?.has(one) && oldRoots?.has(other);
            return (0,render_target/* clusterOf */.e)(from) === (0,render_target/* clusterOf */.e)(to) && !isOtherCluster;
        });
        return {
            givers,
            byTaker: (0,group/* groupPairs */.v)(moves.map((move) => [move.to.id, move])),
            byGiver: (0,group/* groupPairs */.v)(moves.map((move) => [move.from, move])),
        };
    }
    /** An environment that starts to include a folder runs it for the first time. */
    async withoutFirstUses(same, moves) {
        if (!same)
            return moves;
        const absorbed = await Promise.all(moves.map((move) => this.isAbsorbed(move)));
        return moves.filter((_, at) => !absorbed[at]);
    }
    async doubtAbout(moves) {
        for (const move of moves) {
            if (move.isAmbiguous)
                return `it is compared with \`${move.from.id}\`, which is only one of the targets that it may have been`;
            if (await this.isAbsorbed(move))
                return `it is compared with \`${move.from.id}\`, which may never have been deployed by itself`;
        }
        return undefined;
    }
    /** The giver is still there as it was, and is no target only because something now includes it. */
    async isAbsorbed({ from: { target } }) {
        return !this.head.targets.has(target.id) && this.isUntouched(this.base, target);
    }
    async isUntouched(side, target) {
        const files = await side.sources(target);
        return files.length > 0 && files.every((file) => this.base.tree.hash(file) === this.head.tree.hash(file));
    }
    /** A target that does not render on one side can be recognised only by its files. */
    async renamedFailure(target, givers) {
        const [{ contents }, { failures }] = await Promise.all([
            partyOf(this.head, this.base, target),
            this.head.render(target),
        ]);
        for (const giver of givers) {
            if (this.head.targets.has(giver.id) || (failures.length === 0 && giver.objects.size > 0))
                continue;
            const isKin = [...giver.contents].some((hash) => contents.has(hash));
            const earlier = isKin ? await this.asItWas(giver.target) : undefined;
            if (earlier && earlier.failures.length + failures.length > 0)
                return earlier;
        }
        return undefined;
    }
}

// EXTERNAL MODULE: ./src/check/snapshot.ts + 7 modules
var check_snapshot = __webpack_require__(6246);
;// CONCATENATED MODULE: ./src/check/resume.ts


const MAX_COMMITS = 30;
/** Releases are often resumed together. */
const pastsOf = (0,lookup/* remembered */.HK)(() => new Map());
/** The last state in which a suspended target was still deployed. Undefined where the history is missing. */
async function lastDeployed(setup, base, suspended) {
    const { repository, baseCommit } = setup;
    if (!repository || baseCommit === undefined || !suspended.deployer)
        return undefined;
    const files = suspended.deployer.files.map((file) => `:(literal)${file}`);
    const commits = await repository.lines([
        'log',
        '--first-parent',
        '--format=%H',
        `-n${MAX_COMMITS}`,
        '-Gsuspend',
        '--no-patch',
        baseCommit,
        '--',
        ...files,
    ]);
    for (const commit of commits) {
        // The suspending commit's own edits were never applied, so its parent is what runs.
        const parent = await repository.resolve(`${commit}^`);
        if (parent === undefined)
            return undefined;
        const snapshot = await (0,lookup/* cached */.PO)(pastsOf(base), parent, async () => check_snapshot/* Snapshot */.F.of(setup, await repository.commitTree(parent), base.renderers));
        if (!snapshot.targets.get(suspended.id)?.deployer?.suspended)
            return snapshot;
    }
    return undefined;
}

// EXTERNAL MODULE: ./src/check/selection.ts
var selection = __webpack_require__(7082);
;// CONCATENATED MODULE: ./src/check/baseline.ts





const NO_BASELINE = {
    before: 'audit',
    deployed: true,
    targets: [],
    objects: [],
    failures: [],
    files: [],
};
/** Gives the baseline of each target of the head. */
function baselines(setup, base, head, changed) {
    const pairing = new Pairing(base, head, changed);
    return async (target) => {
        const own = await baselineIn(base, head, target, await pairing.counterpart(target));
        const [earlier] = own.targets;
        if (!earlier?.deployer?.suspended || target.deployer?.suspended)
            return { ...own, doubt: own.doubt ?? (await whyHeldBack(base, head, target)) };
        const running = await lastDeployed(setup, base, earlier);
        const then = running &&
            (await baselineIn(running, head, target, await new Pairing(running, head, [target]).counterpart(target)));
        return { ...own, before: then?.before ?? 'audit', deployed: true, resumed: true };
    };
}
async function baselineIn(base, head, target, counterpart) {
    const { targets, objects } = counterpart;
    const [earlier] = targets;
    const { state, others } = await (0,surroundings/* surround */.D)(base, earlier ?? target, objects);
    const files = (await Promise.all([...targets, ...others].map((each) => base.sources(each)))).flat();
    const deployed = !earlier ||
        (earlier.id === target.id && !(0,selection/* isDeployedAlike */.po)(earlier, target)) ||
        (await contentOf(base, earlier)) !== (await contentOf(head, target));
    return {
        ...counterpart,
        files,
        deployed,
        before: (0,rendering/* hasFailed */.WN)(counterpart) ? 'unknown' : state,
    };
}
async function whyHeldBack(base, head, target) {
    const held = target.deployer?.heldBack;
    if (!held)
        return undefined;
    const changed = (await head.sources(target)).filter((file) => head.tree.hash(file) !== base.tree.hash(file));
    return changed.every((file) => held.files.includes(file)) ? held.reason : undefined;
}
async function contentOf(snapshot, target) {
    const { recipe } = target;
    const hashes = (await snapshot.inputs(target)).map((file) => snapshot.tree.hash(file) ?? '');
    const inline = recipe.type === 'helm'
        ? [
            recipe.values.filter((layer) => !('file' in layer)),
            'version' in recipe.chart && recipe.chart.version,
        ]
        : [];
    return JSON.stringify([hashes.sort(), inline]);
}

// EXTERNAL MODULE: ./src/check/mentions.ts
var mentions = __webpack_require__(5989);
;// CONCATENATED MODULE: ./src/check/dependants.ts





/** The targets that may use a claim or storage object that the change adds, alters or removes. */
async function dependantsOf(head, before, after) {
    const found = await Promise.all(changedStorage(before, after).map((object) => usersOf(head, object)));
    return [...new Set(found.flat())];
}
function changedStorage(before, after) {
    const isStorage = (object) => object.kind === claim/* CLAIM_KIND */.kQ || (0,references/* isStorageObject */.VO)(object);
    const [old, current] = [before.filter(isStorage), after.filter(isStorage)];
    return [
        ...current.filter((object) => !(0,value/* sameValue */.eE)(object.body, (0,manifest/* findObject */.Z)(old, object)?.body)),
        ...old.filter((object) => !(0,manifest/* findObject */.Z)(current, object)),
    ];
}
async function usersOf(head, { kind, name, body }) {
    const isDefault = (0,value/* stringAt */.bX)(body, 'metadata', 'annotations', 'storageclass.kubernetes.io/is-default-class') === 'true';
    if (kind === 'CSIDriver' || isDefault)
        return (0,mentions/* targetsThatMay */.l)(head, 'mounting', '');
    const claim = (0,value/* stringAt */.bX)(body, 'spec', 'claimRef', 'name');
    const names = claim === undefined ? [name] : [name, claim];
    return (await Promise.all(names.map((each) => (0,mentions/* targetsThatMay */.l)(head, 'mounting', each)))).flat();
}

// EXTERNAL MODULE: ./src/check/verdict.ts + 1 modules
var check_verdict = __webpack_require__(180);
;// CONCATENATED MODULE: ./src/check/inspection.ts











const MANY_TARGETS = 100;
const ABOUT_STORAGE = /accessMode|storageClass|PersistentVolume\b|CSIDriver/i;
/** The head's targets, judged on demand against the base. It is also the patcher's workbench. */
class Inspection {
    setup;
    snapshot;
    changedFiles;
    reached;
    baselineOf;
    isInScope;
    head;
    renderers;
    verdicts = new Map();
    constructor(setup, snapshot, changedFiles, 
    /** The targets that the change reaches; in an audit, all. */
    reached, baselineOf, isInScope) {
        this.setup = setup;
        this.snapshot = snapshot;
        this.changedFiles = changedFiles;
        this.reached = reached;
        this.baselineOf = baselineOf;
        this.isInScope = isInScope;
        this.head = snapshot.tree;
        this.renderers = snapshot.renderers;
    }
    static async open(setup, changedFiles, renderers) {
        const head = await check_snapshot/* Snapshot */.F.of(setup, setup.head, renderers);
        const base = setup.base && (await head.counterpart(setup, setup.base, changedFiles));
        const isInScope = await (0,selection/* scopeOf */.Od)(setup, head);
        if (!base)
            return new Inspection(setup, head, [], [...head.targets.values()], () => Promise.resolve(NO_BASELINE), isInScope);
        const changed = await (0,selection/* changedTargets */.XU)(base, head, changedFiles);
        const reconfigured = (0,selection/* reconfiguredPaths */.Il)(setup);
        const rolled = [...head.targets.values()].filter((target) => (0,selection/* rolledBy */.Aw)(target, changedFiles) !== undefined || reconfigured.has(target.path));
        return new Inspection(setup, head, changedFiles, [...new Set([...changed, ...rolled])], baselines(setup, base, head, changed), isInScope);
    }
    /** Whether the reached targets supply their own claims, and change none that others may use. */
    async isSelfContained() {
        const verdicts = await this.judgeAll(await this.watched());
        return verdicts.every(({ baseline: { objects: before }, objects }) => [(0,references/* unresolvedClaims */.HQ)(before), (0,references/* unresolvedClaims */.HQ)(objects), changedStorage(before, objects)].every(({ length }) => length === 0));
    }
    /** The verdicts to report, and how many targets lie under the user's paths. */
    async run() {
        const { isInScope } = this;
        const found = [...this.snapshot.targets.values()].filter(isInScope).length;
        const verdicts = await this.judgeAll(this.reached.filter(isInScope));
        if (!this.setup.base)
            return { verdicts, found };
        const reached = new Set(this.reached);
        const widened = await Promise.all((await Promise.all((await this.watched()).map((target) => this.verdict(target))))
            .filter(({ rendered }) => rendered)
            .map(async ({ target, baseline, objects }) => [
            ...(await dependantsOf(this.snapshot, baseline.objects, objects)),
            ...(await (0,associates/* followersOf */.n$)(this.snapshot, target, baseline.objects, objects)),
        ]));
        const bystanders = await this.judgeAll([...new Set(widened.flat())].filter((target) => isInScope(target) && !reached.has(target)));
        // What was already wrong with a target that the change does not touch is no news.
        const news = bystanders.map((verdict) => ({
            ...verdict,
            failures: [],
            suppressed: verdict.suppressed.filter(({ finding }) => !finding.existing),
            findings: verdict.findings.filter(({ existing }) => !existing),
        }));
        return { verdicts: [...verdicts, ...news], found };
    }
    async judged(id) {
        const target = this.snapshot.targets.get(id);
        return target && this.verdict(target);
    }
    readers(file) {
        return this.snapshot.readers([file]);
    }
    async evaluate(tree) {
        const edited = await this.snapshot.edited(tree);
        const changed = await (0,selection/* changedTargets */.XU)(this.snapshot, edited, tree.changedFrom(this.head));
        const vanished = edited.targets === this.snapshot.targets
            ? []
            : [...this.snapshot.targets.keys()].filter((id) => !edited.targets.has(id));
        const effects = [...changed.map(({ id }) => id), ...vanished].map(async (id) => {
            const [original, target] = [this.snapshot.targets.get(id), edited.targets.get(id)];
            if (!original)
                return [];
            const pending = this.verdict(original);
            const after = target &&
                (0,check_verdict/* verdictOf */.V)(this.setup, edited, target, pending.then(({ baseline }) => baseline), (0,selection/* rolledBy */.Aw)(target, this.changedFiles));
            const [head, verdict] = await Promise.all([pending, after]);
            return [
                {
                    head,
                    edited: verdict && {
                        ...verdict,
                        rendered: verdict.rendered && verdict.failures.length <= head.failures.length,
                    },
                },
            ];
        });
        return (await Promise.all(effects)).flat();
    }
    /** The reached targets under the user's paths, and the others too if the change may alter a claim that those use. */
    async watched() {
        const asked = this.reached.filter(this.isInScope);
        if (asked.length === this.reached.length)
            return asked;
        const texts = await Promise.all(this.changedFiles.map((file) => this.head.readText(file).catch(() => '')));
        return texts.some((text) => ABOUT_STORAGE.test(text)) ? this.reached : asked;
    }
    verdict(target) {
        return (0,lookup/* cached */.PO)(this.verdicts, target.id, () => (0,check_verdict/* verdictOf */.V)(this.setup, this.snapshot, target, this.baselineOf(target), (0,selection/* rolledBy */.Aw)(target, this.changedFiles)));
    }
    // A few targets wait for each core, so that no core idles and memory stays flat.
    judgeAll(targets) {
        if (targets.length > MANY_TARGETS)
            keepHeapSmall();
        let done = 0;
        return (0,p_limit/* default */.A)((0,external_node_os_.availableParallelism)() * 3).map(targets, async (target) => {
            const verdict = await this.verdict(target);
            this.setup.onProgress?.(++done, targets.length);
            return verdict;
        });
    }
}

// EXTERNAL MODULE: ./src/config/entries.ts
var config_entries = __webpack_require__(9350);
// EXTERNAL MODULE: ./src/repo/paths.ts
var repo_paths = __webpack_require__(5092);
// EXTERNAL MODULE: ./src/render/helm/layout.ts + 1 modules
var layout = __webpack_require__(3647);
// EXTERNAL MODULE: ./src/render/kustomize/kustomization.ts
var kustomization = __webpack_require__(4405);
// EXTERNAL MODULE: ./src/render/discovery/markers.ts
var markers = __webpack_require__(382);
// EXTERNAL MODULE: ./src/render/discovery/sniff.ts + 1 modules
var sniff = __webpack_require__(3843);
;// CONCATENATED MODULE: ./src/render/discovery/neighbourhood.ts





/** Below this many kustomizations and charts, discovering them all takes no time worth saving. */
const MIN_REFERRERS = 100;
const MAX_SEEDS = 100;
/** Escapes, plugin configurations and charts can name a folder without spelling it here. */
const NAMES_INDIRECTLY = /\\[xuU\r\n]|generators|transformers|validators|helmChart/i;
/**
 * The paths that hold every target that reads one of the seeds, all that those targets read, and the
 * repository's storage objects. Undefined where that may be much of the tree.
 *
 * A folder is closed when nothing in it refers outside, and nothing outside spells its name, as any
 * path into it must. So a change to one service of a monorepo parses no other service.
 */
async function neighbourhoodOf(head, base, seeds) {
    const referrers = head.list().filter(isReferrer);
    if (referrers.length < MIN_REFERRERS || seeds.length > MAX_SEEDS || head.hasLinks || base.hasLinks)
        return undefined;
    const dataFiles = head.list().filter(sniff/* isDataFile */.v);
    const [sniffs, texts] = await Promise.all([
        Promise.all(dataFiles.map((file) => (0,sniff/* sniff */.Z)(head, file))),
        Promise.all(referrers.map((file) => head.readText(file).catch(() => ''))),
    ]);
    if (sniffs.some(({ deployments }) => deployments) || texts.some((text) => NAMES_INDIRECTLY.test(text)))
        return undefined;
    const isNamedOutside = (path) => {
        const name = `${(0,repo_paths/* nameOf */.Vb)(path).replace(/\W/g, '\\$&')}(?![\\w.-])`;
        // Only a folder above can reach it without going up first.
        const [fromAbove, fromBeside] = [new RegExp(`(?<![\\w.-])${name}`), new RegExp(`\\.\\.(/.*)?/${name}`)];
        const names = (file, text = '') => ((0,repo_paths/* isWithin */.UO)(path, (0,repo_paths/* parentOf */.gN)(file)) ? fromAbove : fromBeside).test(text);
        return referrers.some((file, at) => !(0,repo_paths/* isWithin */.UO)(file, path) && names(file, texts[at]));
    };
    const isTooLarge = (path) => path === '.' || head.list(path).filter(isReferrer).length > referrers.length / 4;
    const closed = [];
    for (const seed of seeds) {
        if (closed.some((folder) => (0,repo_paths/* isWithin */.UO)(seed, folder)))
            continue;
        let path = startOf(seed, [head, base]);
        while (!isTooLarge(path) &&
            (isNamedOutside(path) || (await refersOutside(head, path)) || (await refersOutside(base, path)))) {
            path = (0,repo_paths/* parentOf */.gN)(path);
        }
        if (isTooLarge(path))
            return undefined;
        closed.push(path);
    }
    const storage = dataFiles.filter((_, at) => sniffs[at]?.storage);
    // A chart's marker keeps its templates from being read as manifests.
    return [
        ...closed,
        ...storage,
        ...storage.flatMap(repo_paths/* ancestorsOf */.Gw).map((folder) => (0,repo_paths/* childOf */.GG)(folder, layout/* CHART_FILE */.G1)),
    ];
}
function isReferrer(file) {
    return (0,kustomization/* isKustomizationName */.ZE)(file) || /(^|\/)(Chart|requirements)\.yaml$/.test(file);
}
function startOf(seed, trees) {
    const chart = (0,repo_paths/* ancestorsOf */.Gw)(seed).findLast((folder) => trees.some((tree) => tree.has((0,repo_paths/* childOf */.GG)(folder, layout/* CHART_FILE */.G1))));
    return chart ?? ((0,sniff/* isDataFile */.v)(seed) || (0,kustomization/* isKustomizationName */.ZE)(seed) ? (0,repo_paths/* parentOf */.gN)(seed) : seed);
}
async function refersOutside(tree, folder) {
    for (const file of tree.list(folder).filter(isReferrer)) {
        const inputs = await (0,markers/* filesNamedBy */.S)(tree, file);
        if (inputs.some((input) => !(0,repo_paths/* isWithin */.UO)(input, folder)))
            return true;
    }
    return false;
}

// EXTERNAL MODULE: ./src/repo/globs.ts
var globs = __webpack_require__(4699);
;// CONCATENATED MODULE: ./src/check/narrowing.ts




/** The same run on only the part of a large repository that the change can reach, if that can be told. */
async function narrowed(setup, changed) {
    const { head, base, basePaths, options, configFile, baseConfigFile } = setup;
    const hasHelmFlags = (options.values ?? options.set ?? options.releaseName ?? options.namespace) !== undefined;
    if (!base || basePaths || hasHelmFlags || configFile !== baseConfigFile)
        return undefined;
    const entries = configFile.config.targets ?? [];
    const rolled = entries.filter(({ rollsWhen }) => changed.some((0,globs/* pathMatcher */.k)(rollsWhen)));
    // The config refers to files too, so an entry that reaches into the part must lie in it whole.
    for (let inside = rolled;;) {
        const paths = await neighbourhoodOf(head, base, [...changed, ...inside.flatMap(config_entries/* configuredPaths */.XU)]);
        if (!paths)
            return undefined;
        const overlaps = (path) => paths.some((part) => (0,repo_paths/* isWithin */.UO)(path, part) || (0,repo_paths/* isWithin */.UO)(part, path));
        const more = entries.filter((entry) => !inside.includes(entry) && (0,config_entries/* configuredPaths */.XU)(entry).some(overlaps));
        if (more.length === 0)
            return { ...setup, head: head.only(paths), base: base.only(paths) };
        inside = [...inside, ...more];
    }
}

// EXTERNAL MODULE: ./src/check/renderers.ts
var check_renderers = __webpack_require__(1976);
// EXTERNAL MODULE: ./src/check/suppression-notes.ts
var suppression_notes = __webpack_require__(7895);
// EXTERNAL MODULE: ./src/render/documents.ts
var documents = __webpack_require__(8958);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(6578);
;// CONCATENATED MODULE: ./src/check/unchecked.ts





async function uncheckedOf(setup, verdict) {
    const { target, failures } = verdict;
    const gaps = [
        ...failures.map((failure) => ({
            message: failure.message,
            place: failure.place,
            fatal: isFatal(setup, verdict, failure),
        })),
        ...(await unreadFiles(setup, verdict)),
        ...missingBase(setup, verdict),
    ];
    const entries = gaps.map(async ({ message, place, fatal }) => {
        const location = place ?? (target.deployer && (await (0,origin/* locate */.x)(setup.head, target.deployer.object, ['metadata', 'name'])));
        const reason = (0,unknown/* spellUnknowns */.el)(location ? `${(0,errors/* formatPlace */.dE)(location)}: ${message}` : message);
        return {
            target: (0,unknown/* spellUnknowns */.el)(target.id),
            reason,
            location,
            fatal: fatal || setup.options.failOnUnchecked === true,
        };
    });
    return Promise.all(entries);
}
/** Templates and empty files are passed over, unless the user pointed at them or they held objects before. */
async function unreadFiles({ paths, head }, { target, objects, failures, baseline }) {
    if (target.recipe.type !== 'plain')
        return [];
    const read = new Set([
        ...objects.map(({ origin }) => origin?.file),
        ...failures.map(({ place }) => place?.file),
    ]);
    const gaps = target.recipe.files
        .filter((file) => !read.has(file))
        .map(async (file) => {
        const failure = await (0,documents/* documentsOf */.u)(head, file).then(() => undefined, rendering/* asFailure */.h_);
        const place = failure?.place ?? { file };
        if (failure && baseline.objects.some(({ origin }) => origin?.file === file))
            return [{ message: failure.message, place, fatal: true }];
        // Piping in the output of a renderer that failed must not read as clean.
        if (paths.includes(file) && objects.length === 0)
            return [
                {
                    message: 'this holds no Kubernetes objects. If it is a template, render it first.',
                    place,
                    fatal: true,
                },
            ];
        const message = 'this is a template. Quote its placeholders, or render it and pass the output to "rwo-guard diff".';
        return failure && (target.named ?? target.deployer) ? [{ message, place, fatal: false }] : [];
    });
    return (await Promise.all(gaps)).flat();
}
/** Without its base, a rollout that hangs gives only a warning. A repair is no gap, but an outage is. */
function missingBase({ basePaths }, { baseline, rendered }) {
    const [failure] = baseline.failures;
    if (!rendered || !failure || baseline.before !== 'unknown')
        return [];
    if (!basePaths && (failure.kind === 'broken' || failure.kind === 'incomplete'))
        return [];
    return [
        {
            message: `the base could not be rendered, so a rollout gives only a warning: ${(0,errors/* messageOf */.bD)(failure)}`,
            fatal: baseline.failures.some(({ transient }) => transient),
        },
    ];
}
function isFatal({ paths, base, isOfflineImposed }, { target, baseline, rendered }, { kind, place, message }) {
    const isNamed = (paths.includes(target.path) && !target.lenient && (!rendered || kind === 'broken')) ||
        paths.includes(place?.file ?? '');
    if (kind === 'unsupported')
        return isNamed && !isOfflineImposed;
    if (kind === 'program' || isNamed || (target.named && !target.lenient))
        return true;
    if (!base)
        return false;
    // The same download failing in the base means that this change did not ask for it.
    if (kind === 'download')
        return !baseline.failures.some((earlier) => earlier.message === message);
    if (target.lenient)
        return false;
    if (kind === 'incomplete')
        return baseline.targets.length > 0 && baseline.failures.length === 0;
    const isSameFile = (earlier) => target.recipe.type !== 'plain' || earlier.place?.file === place?.file;
    return !baseline.failures.some((earlier) => earlier.kind === 'broken' && isSameFile(earlier));
}

;// CONCATENATED MODULE: ./src/check/pipeline.ts






/** Discover, select, render, judge, blame, prove. */
async function runPipeline(whole, changedFiles) {
    const inspection = await inspect(whole, changedFiles);
    const { setup } = inspection;
    const { head, paths } = setup;
    const { verdicts, found } = await inspection.run();
    const cases = verdicts.flatMap((verdict) => verdict.findings
        .filter((finding) => isAskedAbout(paths, head, verdict, finding))
        .map((finding) => ({ verdict, finding, target: verdict.target.id })));
    const treatment = treat(inspection, cases);
    const [{ patch, edited }, findings] = await Promise.all([
        treatment,
        Promise.all(cases.map(({ verdict, finding }) => reportedFinding(inspection, verdict, finding, treatment.then(({ cures }) => cures.get(finding))))),
    ]);
    const results = {
        findings: findings.sort(bySeverity),
        unchecked: (await Promise.all(verdicts.map((verdict) => uncheckedOf(setup, verdict)))).flat(),
        suppressed: verdicts.flatMap(reportedSuppressions),
        suppressionNotes: await (0,suppression_notes.suppressionNotes)(setup, verdicts),
        targets: {
            found: setup === whole ? found : undefined,
            checked: verdicts.filter(({ rendered }) => rendered).length,
        },
        patch,
    };
    const edits = edited.changedFrom(head).map(async (file) => [file, await edited.read(file)]);
    return { results, fixed: whole.head.with(await Promise.all(edits)) };
}
async function inspect(setup, changedFiles) {
    const [renderers, part] = await Promise.all([(0,check_renderers/* renderersFor */.a)(setup), narrowed(setup, changedFiles)]);
    const narrow = part && (await Inspection.open(part, changedFiles, renderers));
    return narrow && (await narrow.isSelfContained())
        ? narrow
        : Inspection.open(setup, changedFiles, renderers);
}
async function treat(inspection, cases) {
    const patients = cases.filter(({ finding }) => finding.severity !== 'notice' && finding.remedies.length > 0);
    if (patients.length === 0)
        return { cures: new Map(), patch: '', edited: inspection.head };
    const { findCures } = await Promise.all(/* import() */[__webpack_require__.e(815), __webpack_require__.e(499)]).then(__webpack_require__.bind(__webpack_require__, 3499));
    const { cures, patch, edited } = await findCures(patients, inspection, inspection.setup.suggestWithin);
    return { cures: new Map(patients.map(({ finding }, index) => [finding, cures[index]])), patch, edited };
}


/***/ }),

/***/ 2695:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ clusterOf)
/* harmony export */ });
/** Empty for the cluster that the root runs in, and for a target that no object deploys. */
function clusterOf({ deployer }) {
    return deployer?.cluster ?? '';
}


/***/ }),

/***/ 6802:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ maskLine),
/* harmony export */   d: () => (/* binding */ mayHoldSecret)
/* harmony export */ });
const SECRET_NAME = /pass(word|wd|phrase)?\b|password|secret|token|credential|api.?key|private|_key|[a-z]Key\b|\bkey\b|auth|dsn|salt|cert/i;
const URL_WITH_PASSWORD = /:\/\/[^/\s]*:[^/\s]*@/;
const ASSIGNMENT = /^(\s*(?:-\s+)?["']?[\w./-]+["']?\s*(?::\s|=)\s*)(\S.*)$/;
const PUBLIC_NAME = new RegExp('^[\\s-]*["\']?(' +
    '[\\w.]*(image|tag|version|replicas|replicaCount|strategy|strategyType|storageClass|storageClassName)|' +
    'newName|digest|repository|registry|chart|ref|semver|targetRevision|apiVersion|kind|name|namespace|claimName|' +
    'existingClaim|accessModes?|type|maxSurge|maxUnavailable|paused|suspend|enabled|schedule|path|mountPath|cpu|memory|' +
    '[\\w./]*restartedAt' +
    ')["\']?\\s*[:=]', 'i');
/** Whether a line of a manifest, values file or env file looks as if it holds a secret value. */
function mayHoldSecret(line) {
    if (URL_WITH_PASSWORD.test(line))
        return true;
    const [, name, value] = ASSIGNMENT.exec(line.trimEnd()) ?? [];
    if (name === undefined || value === undefined)
        return /^\s*[\w+/=-]{40,}\s*$/.test(line);
    if (/^(true|false|null|""|''|\{\}|\[\]|#.*)$/.test(value) || PUBLIC_NAME.test(name))
        return false;
    return (SECRET_NAME.test(name) || /\bvalue["']?\s*:|=\s*$/.test(name) || /^["']?[\w+/=-]{32,}["']?$/.test(value));
}
/** A line fit to print. Unlike `mayHoldSecret`, it hides every value that is not known to be public. */
function maskLine(line, isSecret = false) {
    const text = line.replace(/\s#.*/s, '').trimEnd();
    if (/^\s*(-\s+)?["']?[\w./-]+["']?:$/.test(text))
        return text;
    const [, name, value] = ASSIGNMENT.exec(text) ?? [];
    // Padded base64 looks like an assignment whose name is the secret.
    if (name === undefined || value === undefined || value.startsWith('='))
        return undefined;
    const isPublic = !isSecret && PUBLIC_NAME.test(name) && !URL_WITH_PASSWORD.test(value) && !/^[{[].*[:=]/.test(value);
    return isPublic ? text : `${name}…`;
}


/***/ })

};
