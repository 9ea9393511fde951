export const id = 411;
export const ids = [411];
export const modules = {

/***/ 56225:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ Checker)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/discover/snapshot.ts + 3 modules
var discover_snapshot = __webpack_require__(45647);
// EXTERNAL MODULE: ./src/discover/shortcuts.ts
var shortcuts = __webpack_require__(76584);
// EXTERNAL MODULE: ./src/kubernetes/storage/claims.ts
var claims = __webpack_require__(74281);
// EXTERNAL MODULE: ./src/kubernetes/objects/lookup.ts
var lookup = __webpack_require__(37921);
// EXTERNAL MODULE: ./src/render/failure.ts
var failure = __webpack_require__(27010);
// EXTERNAL MODULE: ./src/render/shortcuts.ts
var render_shortcuts = __webpack_require__(7431);
// EXTERNAL MODULE: ./src/select/selection.ts
var selection = __webpack_require__(98194);
// EXTERNAL MODULE: ./src/render/renderer.ts
var renderer = __webpack_require__(84469);
// EXTERNAL MODULE: ./src/render/renderers.ts + 6 modules
var renderers = __webpack_require__(13468);
// EXTERNAL MODULE: ./src/kubernetes/objects/index.ts + 1 modules
var kubernetes_objects = __webpack_require__(35132);
// EXTERNAL MODULE: ./src/render/target.ts
var render_target = __webpack_require__(12695);
// EXTERNAL MODULE: ./src/system/group.ts
var group = __webpack_require__(52902);
// EXTERNAL MODULE: ./src/kubernetes/workloads/kinds/index.ts + 7 modules
var kinds = __webpack_require__(7980);
// EXTERNAL MODULE: ./src/yaml/value.ts
var value = __webpack_require__(46202);
;// CONCATENATED MODULE: ./src/select/moves.ts




const TIE = 0.01;
function isTracked(object) {
    return (0,kinds/* holdsPods */.H$)(object) || object.kind === claims/* CLAIM_KIND */.kQ;
}
/** The objects of a target that the target of the same id lacks on the other side. */
async function moveEndOf(own, other, target) {
    const twin = other.targets.get(target.id);
    const [here, there, inputs] = await Promise.all([
        own.render(target),
        twin && other.render(twin),
        own.inputs(target),
    ]);
    const kept = new Set(there?.objects.map(kubernetes_objects/* keyOf */.TN));
    // Nothing is known of what a target that does not render holds.
    const isUnknown = there !== undefined && (0,renderer/* hasFailed */.W)(there);
    const objects = isUnknown ? [] : here.objects.filter((object) => !kept.has((0,kubernetes_objects/* keyOf */.TN)(object)));
    return {
        target,
        id: target.id,
        contents: new Set(inputs.flatMap((file) => own.tree.hash(file) ?? [])),
        objects: new Map(objects.map((object) => [(0,kubernetes_objects/* keyOf */.TN)(object), object])),
    };
}
/**
 * Gives each object that left to at most one target that gained it, the most similar first.
 * Environments often hold objects of the same name.
 */
function assignMoves(sources, destinations, mayMove) {
    const trackedKeys = ({ objects }) => [...objects].flatMap(([key, object]) => (isTracked(object) ? [key] : []));
    const sourcesByKey = (0,group/* groupPairs */.v)(sources.flatMap((source) => trackedKeys(source).map((key) => [key, source])));
    const candidates = destinations.flatMap((to) => {
        const keysBySource = (0,group/* groupPairs */.v)(trackedKeys(to).flatMap((key) => (sourcesByKey.get(key) ?? []).map((from) => [from, key])));
        return [...keysBySource]
            .filter(([from]) => mayMove(from.target, to.target))
            .map(([from, keys]) => ({ from, to, keys, score: moveScore(from, to, keys) }));
    });
    candidates.sort((a, b) => b.score - a.score);
    const candidatesByEnd = (0,group/* groupPairs */.v)(candidates.flatMap((candidate) => [
        [candidate.from, candidate],
        [candidate.to, candidate],
    ]));
    const settled = new Map([...sources, ...destinations].map((end) => [end, new Set()]));
    const openKeys = ({ from, to, keys }) => keys.filter((key) => !settled.get(from)?.has(key) && !settled.get(to)?.has(key));
    const unsure = new Set();
    return candidates.flatMap((candidate) => {
        const { from, to, score } = candidate;
        const keys = openKeys(candidate);
        if (keys.length === 0)
            return [];
        const ties = [from, to]
            .flatMap((end) => candidatesByEnd.get(end) ?? [])
            .filter((tie) => tie !== candidate && score - tie.score < TIE && openKeys(tie).some((key) => keys.includes(key)));
        for (const tie of ties)
            unsure.add(tie.from).add(tie.to);
        for (const key of keys)
            for (const end of [from, to])
                settled.get(end)?.add(key);
        return [{ from, to, keys, isAmbiguous: unsure.has(from) || unsure.has(to) }];
    });
}
/**
 * Names count most, since promoting a release makes prod look just as dev did.
 * Equal files and objects then tell a renamed environment from a new one.
 */
function moveScore(before, after, keys) {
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

;// CONCATENATED MODULE: ./src/select/pairing.ts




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
    /** The targets that the change reaches, then those that it removes. A target that moved is one pair. */
    async pairs() {
        const { base, head } = this;
        const removed = new Set([...base.targets.values()].filter(({ id }) => !head.targets.has(id)));
        const pairs = [];
        for (const after of this.changed) {
            const same = base.targets.get(after.id);
            const origins = same || removed.size === 0 ? [] : (await this.counterpart(after)).targets;
            const before = same ?? origins.find((origin) => removed.delete(origin));
            pairs.push({ before, after });
        }
        return [...pairs, ...[...removed].map((before) => ({ before }))];
    }
    async counterpart(target) {
        const same = this.base.targets.get(target.id);
        if (same && (0,render_target/* clusterOf */.e)(same) !== (0,render_target/* clusterOf */.e)(target))
            return { targets: [], objects: [], failures: [] };
        // It is a target only because what deployed it is gone, and that rolls nothing out.
        if (!same && (await this.isUntouched(this.head, target)))
            return this.asItWas(target);
        const [own, current] = await Promise.all([this.asItWas(same), this.head.render(target)]);
        const known = new Set(own.objects.map(kubernetes_objects/* keyOf */.TN));
        const hasGained = current.objects.some((object) => isTracked(object) && !known.has((0,kubernetes_objects/* keyOf */.TN)(object)));
        if (!hasGained && (same ?? current.failures.length === 0))
            return own;
        const { sources, byDestination, bySource } = await (this.moves ??= this.findMoves());
        const moves = await this.withoutFirstUses(same, byDestination.get(target.id) ?? []);
        if (moves.length === 0)
            return same ? own : ((await this.renamedFailure(target, sources)) ?? own);
        const moved = moves.flatMap((move) => {
            const takenByOthers = new Set(bySource.get(move.from)?.flatMap((other) => (other === move ? [] : other.keys)));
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
        const [sources, destinations] = await Promise.all([
            Promise.all(left.map((target) => moveEndOf(base, head, target))),
            Promise.all(this.changed.map((target) => moveEndOf(head, base, target))),
        ]);
        const [oldRoots, newRoots] = [base, head].map(({ targets }) => new Set([...targets.values()].map(({ deployedBy }) => deployedBy?.root)));
        const moves = assignMoves(sources, destinations, (from, to) => {
            if (from.applier?.tool !== to.applier?.tool || !from.deployedBy || !to.deployedBy)
                return true;
            const [one, other] = [from.deployedBy.root, to.deployedBy.root];
            // Each Flux root is a cluster, so two that both outlive the change are two clusters.
            const isOtherCluster = to.applier?.tool === 'flux' && one !== other && newRoots?.has(one) && oldRoots?.has(other);
            return (0,render_target/* clusterOf */.e)(from) === (0,render_target/* clusterOf */.e)(to) && !isOtherCluster;
        });
        return {
            sources,
            byDestination: (0,group/* groupPairs */.v)(moves.map((move) => [move.to.id, move])),
            bySource: (0,group/* groupPairs */.v)(moves.map((move) => [move.from, move])),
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
    /** The old target is still there as it was, and is no target only because something now includes it. */
    async isAbsorbed({ from: { target } }) {
        return !this.head.targets.has(target.id) && this.isUntouched(this.base, target);
    }
    async isUntouched(side, target) {
        const files = await side.sources(target);
        return files.length > 0 && files.every((file) => this.base.tree.hash(file) === this.head.tree.hash(file));
    }
    /** A target that does not render on one side can be recognised only by its files. */
    async renamedFailure(target, sources) {
        const [{ contents }, { failures }] = await Promise.all([
            moveEndOf(this.head, this.base, target),
            this.head.render(target),
        ]);
        for (const source of sources) {
            if (this.head.targets.has(source.id) || (failures.length === 0 && source.objects.size > 0))
                continue;
            const sharesFiles = [...source.contents].some((hash) => contents.has(hash));
            const earlier = sharesFiles ? await this.asItWas(source.target) : undefined;
            if (earlier && earlier.failures.length + failures.length > 0)
                return earlier;
        }
        return undefined;
    }
}

// EXTERNAL MODULE: ./src/select/related-targets.ts
var related_targets = __webpack_require__(3928);
;// CONCATENATED MODULE: ./src/select/baseline.ts






const NO_BASELINE = {
    before: { type: 'audit' },
    deployed: true,
    targets: [],
    objects: [],
    failures: [],
    files: [],
};
/** Gives the baseline of each target of the head. */
function baselines(setup, base, head, pairing) {
    return async (target) => {
        const own = await baselineIn(base, head, target, await pairing.counterpart(target));
        const [earlier] = own.targets;
        if (!earlier?.deployedBy?.suspended || target.deployedBy?.suspended)
            return { ...own, doubt: own.doubt ?? (await whyHeldBack(base, head, target)) };
        const running = await lastDeployed(setup, base, earlier);
        const then = running &&
            (await baselineIn(running, head, target, await new Pairing(running, head, [target]).counterpart(target)));
        return { ...own, before: then?.before ?? { type: 'audit' }, deployed: true, resumed: true };
    };
}
async function baselineIn(base, head, target, counterpart) {
    const { targets, objects } = counterpart;
    const [earlier] = targets;
    const { state, others } = await (0,related_targets/* withRelatedTargets */.m)(base, earlier ?? target, objects);
    const files = (await Promise.all([...targets, ...others].map((each) => base.sources(each)))).flat();
    const deployed = !earlier ||
        (earlier.id === target.id && !(0,selection/* isDeployedAlike */.po)(earlier, target)) ||
        (await contentOf(base, earlier)) !== (await contentOf(head, target));
    return {
        ...counterpart,
        files,
        deployed,
        before: (0,renderer/* hasFailed */.W)(counterpart) ? { type: 'unknown' } : { type: 'rendered', state },
    };
}
async function whyHeldBack(base, head, target) {
    const held = target.deployedBy?.heldBack;
    if (!held)
        return undefined;
    const changed = (await head.sources(target)).filter((file) => head.tree.hash(file) !== base.tree.hash(file));
    return changed.every((file) => held.files.includes(file)) ? held.reason : undefined;
}
async function contentOf(snapshot, target) {
    const recipe = (0,renderers/* releaseOf */.l7)(target);
    const hashes = (await snapshot.inputs(target)).map((file) => snapshot.tree.hash(file) ?? '');
    const inline = recipe
        ? [recipe.values.filter((layer) => !('file' in layer)), 'version' in recipe.chart && recipe.chart.version]
        : [];
    return JSON.stringify([hashes.sort(), inline]);
}
const MAX_COMMITS = 30;
/** Releases are often resumed together. */
const pastsOf = (0,lookup/* memoized */.x)(() => new Map());
/** The last state in which a suspended target was still deployed. Undefined where the history is missing. */
async function lastDeployed(setup, base, suspended) {
    const { repository, baseCommit } = setup;
    if (!repository || baseCommit === undefined || !suspended.deployedBy)
        return undefined;
    const files = suspended.deployedBy.files.map((file) => `:(literal)${file}`);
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
        const snapshot = await (0,lookup/* cached */.PO)(pastsOf(base), parent, async () => discover_snapshot/* Snapshot */.F.of(setup, await repository.commitTree(parent), base.renderCache));
        if (!snapshot.targets.get(suspended.id)?.deployedBy?.suspended)
            return snapshot;
    }
    return undefined;
}

// EXTERNAL MODULE: ./src/render/helm/layout.ts
var layout = __webpack_require__(77583);
// EXTERNAL MODULE: ./src/render/opaque.ts
var opaque = __webpack_require__(2329);
// EXTERNAL MODULE: ./src/repo/paths.ts
var paths = __webpack_require__(25092);
// EXTERNAL MODULE: ./src/select/source-text.ts
var source_text = __webpack_require__(2215);
;// CONCATENATED MODULE: ./src/select/reach.ts







async function reachOf(setup, base, head, changedFiles) {
    const readers = await (0,selection/* changedTargets */.XU)(base, head, changedFiles);
    const changed = [...readers, ...(await readersOfExtras(base, head, changedFiles, new Set(readers)))];
    const reconfigured = (0,selection/* reconfiguredPaths */.Il)(setup);
    const rolled = [...head.targets.values()].filter((target) => (0,selection/* rolledBy */.Aw)(target, changedFiles) !== undefined || reconfigured.has(target.path));
    const reached = [...new Set([...changed, ...rolled, ...(await unfollowedParents(head, changedFiles))])];
    for (const { id } of reached)
        for (const side of [base, head])
            side.reached.add(id);
    return { changed, reached };
}
/** `.Files` can read any file of a chart by a computed name, so only two renders tell whether it does. */
async function readersOfExtras(base, head, changedFiles, known) {
    const extras = new Map();
    for (const file of changedFiles) {
        const markers = (0,paths/* ancestorsOf */.Gw)(file).map((folder) => (0,paths/* childOf */.GG)(folder, layout/* CHART_FILE */.G1));
        for (const target of await head.readers(markers)) {
            if (!known.has(target))
                (0,lookup/* cached */.PO)(extras, target, () => []).push(file);
        }
    }
    return (0,shortcuts/* filterAsync */.d)([...extras.keys()], async (target) => {
        const [earlier, files = []] = [base.targets.get(target.id), extras.get(target)];
        if (!earlier || ((0,render_shortcuts/* takesShortcuts */.M)() && !(await (0,source_text/* mayReadExtras */.Lp)(head, target))))
            return false;
        const [before, after] = await Promise.all([base.render(earlier), head.render(target)]);
        const isRead = (0,renderer/* hasFailed */.W)(before) && (0,renderer/* hasFailed */.W)(after)
            ? (await (0,source_text/* mayReadExtras */.Lp)(head, target)) && (await isOtherwiseUnread(head, files))
            : !rendersAlike(before, after);
        if (isRead)
            for (const side of [base, head])
                side.provenInputs.set(target.id, files);
        return isRead;
    });
}
/** Where a chart does not render, a file counts unless it is for people, for tests or for another target. */
async function isOtherwiseUnread(head, files) {
    const candidates = files.filter((file) => head.tree.has(file) &&
        !(0,opaque/* isProse */.y)(file) &&
        !/(^|\/)(tests?\/|docs\/|\.)|\.(gotmpl|schema\.json)$/.test(file));
    return ((await (0,shortcuts/* filterAsync */.d)(candidates, async (file) => (await head.readers([file])).length === 0)).length > 0);
}
function rendersAlike(before, after) {
    const isAlike = (one, other) => other !== undefined &&
        (0,kubernetes_objects/* keyOf */.TN)(one) === (0,kubernetes_objects/* keyOf */.TN)(other) &&
        (0,value/* differingPaths */.Zk)(one.body, other.body).every((path) => [...(one.volatile ?? []), ...(other.volatile ?? [])].some((field) => (0,value/* startsWith */.w1)(path, field.path)));
    return (before.failures.length === after.failures.length &&
        before.objects.length === after.objects.length &&
        before.objects.every((object, at) => isAlike(object, after.objects[at])));
}
/** The text after a key such as `path`, and anything else that looks like a path, without its variable part. */
const pathsIn = (0,shortcuts/* byContent */.V)((text) => {
    const written = [
        ...[...text.matchAll(/\b(?:path|chart)["']?: {0,8}["']?([^\s"',]+)/g)].map(([, path = '']) => path),
        ...text.split(/[\s"',[\]]+/).filter((word) => /\.ya?ml$/.test(word)),
    ];
    return written.map((path) => {
        const steps = path
            .replace(/^\$\w+\//, '')
            .split('/')
            .filter((step) => !/^\.{0,2}$/.test(step));
        const variable = steps.findIndex((step) => /[*?{}$]/.test(step));
        return (variable < 0 ? steps : steps.slice(0, variable)).join('/');
    });
}, ['']);
/** The targets whose Flux or Argo CD objects could not be read, where those may deploy a changed file. */
async function unfollowedParents(head, changedFiles) {
    const { deployerFiles } = head.discovery;
    const files = changedFiles.filter((file) => !(0,opaque/* isProse */.y)(file) && !file.startsWith('.github/'));
    if (files.length === 0)
        return [];
    // Discovery has rendered these already.
    const parents = (await head.readers([...deployerFiles])).filter((target) => (0,renderers/* whyOpaque */.QE)(target) === undefined);
    return (0,shortcuts/* filterAsync */.d)(parents, async (target) => {
        const rendering = await head.render(target);
        const faulty = new Set(rendering.failures.map(({ place }) => place?.file));
        const lost = (await head.inputs(target)).filter((file) => deployerFiles.has(file) && ((0,renderer/* hasFailed */.W)(rendering) || faulty.has(file)));
        if (lost.length > 0 && rendering.failures.some(failure/* isMachineFault */.O1))
            return true;
        const paths = (await Promise.all(lost.map((file) => pathsIn(head.tree, file)))).flat();
        return paths.some((path) => path !== '' && files.some((file) => `/${file}/`.includes(`/${path}/`)));
    });
}

// EXTERNAL MODULE: ./src/select/dependants.ts
var select_dependants = __webpack_require__(83002);
// EXTERNAL MODULE: ./src/system/limits.ts
var limits = __webpack_require__(11381);
// EXTERNAL MODULE: ./src/check/target-result.ts + 5 modules
var target_result = __webpack_require__(82312);
;// CONCATENATED MODULE: ./src/check/checker.ts








const MANY_TARGETS = 100;
/** The head's targets, judged on demand against the base. It also judges the edits that `patch/` tries. */
class Checker {
    setup;
    snapshot;
    base;
    pairs;
    changedFiles;
    reached;
    baselineOf;
    isInScope;
    head;
    renderCache;
    results = new Map();
    constructor(setup, snapshot, 
    /** Absent in an audit. */
    base, pairs, changedFiles, 
    /** The targets that the change reaches; in an audit, all. */
    reached, baselineOf, isInScope) {
        this.setup = setup;
        this.snapshot = snapshot;
        this.base = base;
        this.pairs = pairs;
        this.changedFiles = changedFiles;
        this.reached = reached;
        this.baselineOf = baselineOf;
        this.isInScope = isInScope;
        this.head = snapshot.tree;
        this.renderCache = snapshot.renderCache;
    }
    static async open(setup, changedFiles, renderCache) {
        const head = await discover_snapshot/* Snapshot */.F.of(setup, setup.head, renderCache);
        const base = setup.base && (await head.counterpart(setup, setup.base, changedFiles));
        const isInScope = await (0,selection/* scopeOf */.Od)(setup, head);
        if (!base)
            return new Checker(setup, head, undefined, [], [], [...head.targets.values()], () => Promise.resolve(NO_BASELINE), isInScope);
        const { changed, reached } = await reachOf(setup, base, head, changedFiles);
        const pairing = new Pairing(base, head, changed);
        return new Checker(setup, head, base, await pairing.pairs(), changedFiles, reached, baselines(setup, base, head, pairing), isInScope);
    }
    /** Whether the reached targets supply their own claims, and change nothing that others may use or scale. */
    async isSelfContained() {
        const results = await this.judgeAll(await this.watched());
        return results.every(({ baseline, objects }) => {
            const [before, after] = [
                this.snapshot.withOperands(baseline.objects),
                this.snapshot.withOperands(objects),
            ];
            const isWhole = (side) => (0,claims/* unresolvedClaims */.HQ)(side).length + (0,select_dependants/* outsideReferences */.kW)(side, side).length === 0;
            const hasNewHolder = (0,related_targets/* newHolders */.q)(baseline.objects, objects).length > 0;
            return isWhole(before) && isWhole(after) && !(0,select_dependants/* affectsOthers */.Eg)(before, after) && !hasNewHolder;
        });
    }
    /** The results to report, and how many targets lie under the user's paths. */
    async run() {
        const { isInScope } = this;
        const found = [...this.snapshot.targets.values()].filter(isInScope).length;
        const results = await this.judgeAll(this.reached.filter(isInScope));
        if (!this.setup.base)
            return { results, found };
        const reached = new Set(this.reached);
        const widened = await Promise.all((await Promise.all((await this.watched()).map((target) => this.result(target))))
            .filter(({ rendered }) => rendered)
            .map(({ target, baseline, objects }) => (0,select_dependants/* dependantsOf */.ew)(this.snapshot, target, baseline.objects, objects)));
        const dependants = await this.judgeAll([...new Set(widened.flat())].filter((target) => isInScope(target) && !reached.has(target)));
        // What was already wrong with a target that the change does not touch is left out.
        const news = dependants.map((result) => ({
            ...result,
            failures: result.failures.filter(failure/* isMachineFault */.O1),
            suppressed: result.suppressed.filter(({ finding }) => !finding.existing),
            findings: result.findings.filter(({ existing }) => !existing),
        }));
        return { results: [...results, ...news], found };
    }
    async judged(id) {
        const target = this.snapshot.targets.get(id);
        return target && this.result(target);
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
            const pending = this.result(original);
            const after = target &&
                (0,target_result/* judgeTarget */.d)(this.setup, edited, target, pending.then(({ baseline }) => baseline), (0,selection/* rolledBy */.Aw)(target, this.changedFiles), pending);
            const [head, result] = await Promise.all([pending, after]);
            return [
                {
                    head,
                    edited: result && {
                        ...result,
                        rendered: result.rendered && result.failures.length <= head.failures.length,
                    },
                },
            ];
        });
        return (await Promise.all(effects)).flat();
    }
    /** The reached targets under the user's paths, and the others that may act on those. */
    watched() {
        const { base, snapshot } = this;
        return (0,shortcuts/* filterAsync */.d)(this.reached, async (target) => {
            if (this.isInScope(target) || !(0,render_shortcuts/* takesShortcuts */.M)())
                return true;
            const earlier = base?.targets.get(target.id);
            return ((await (0,select_dependants/* mayAffectOthers */.yy)(snapshot, target)) || (!!base && !!earlier && (0,select_dependants/* mayAffectOthers */.yy)(base, earlier)));
        });
    }
    result(target) {
        return (0,lookup/* cached */.PO)(this.results, target.id, () => (0,target_result/* judgeTarget */.d)(this.setup, this.snapshot, target, this.baselineOf(target), (0,selection/* rolledBy */.Aw)(target, this.changedFiles)));
    }
    // A few targets wait for each core, so that no core idles and memory stays flat.
    judgeAll(targets) {
        if (targets.length > MANY_TARGETS)
            (0,limits/* keepHeapSmall */.p8)();
        let done = 0;
        return (0,p_limit/* default */.A)((0,external_node_os_.availableParallelism)() * 3).map(targets, async (target) => {
            const result = await this.result(target);
            this.setup.onProgress?.(++done, targets.length);
            return result;
        });
    }
}


/***/ }),

/***/ 17096:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ uncheckedOf)
/* harmony export */ });
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83669);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74284);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13468);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88958);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(27010);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(74405);
/* harmony import */ var _system_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76578);
/* harmony import */ var _fail_closed_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40015);




async function uncheckedOf(setup, result) {
    const { target, failures } = result;
    for (const { fault } of [...failures, ...result.baseline.failures])
        if (fault.kind === 'machine')
            (0,_fail_closed_js__WEBPACK_IMPORTED_MODULE_0__/* .markListed */ .f)(fault.error);
    const omissions = [
        ...failures.map((failure) => ({
            message: failure.message,
            place: failure.place,
            fatal: isFatal(setup, result, failure),
        })),
        ...(await unreadFiles(setup, result)),
        ...missingBase(setup, result),
    ];
    const entries = omissions.map(async ({ message, place, fatal }) => {
        const location = place ??
            (target.deployedBy && (await (0,_render_index_js__WEBPACK_IMPORTED_MODULE_1__/* .locate */ .x)(setup.head, target.deployedBy.object, ['metadata', 'name'])));
        const reason = (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_2__/* .spellUnknowns */ .el)(location ? `${(0,_system_index_js__WEBPACK_IMPORTED_MODULE_3__/* .formatPlace */ .dE)(location)}: ${message}` : message);
        return {
            target: (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_2__/* .spellUnknowns */ .el)(target.id),
            reason,
            location,
            fatal: fatal || setup.options.failOnUnchecked === true,
        };
    });
    return Promise.all(entries);
}
/** Templates and empty files are passed over, unless the user pointed at them or they held objects before. */
async function unreadFiles({ paths, head }, { target, objects, failures, baseline }) {
    const read = new Set([
        ...objects.map(({ origin }) => origin?.file),
        ...failures.map(({ place }) => place?.file),
    ]);
    const omissions = ((0,_render_index_js__WEBPACK_IMPORTED_MODULE_4__/* .looseFiles */ .kx)(target) ?? [])
        .filter((file) => !read.has(file))
        .map(async (file) => {
        const failure = await (0,_render_index_js__WEBPACK_IMPORTED_MODULE_5__/* .documentsOf */ .uo)(head, file).then(() => undefined, _render_index_js__WEBPACK_IMPORTED_MODULE_6__/* .asFailure */ .h_);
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
        return failure && (target.named ?? target.deployedBy) ? [{ message, place, fatal: false }] : [];
    });
    return (await Promise.all(omissions)).flat();
}
/** Without its base, a rollout that hangs gives only a warning. That is let pass only for a repair. */
function missingBase({ basePaths }, { baseline, rendered, failures }) {
    const fault = baseline.failures.find(_render_index_js__WEBPACK_IMPORTED_MODULE_6__/* .isMachineFault */ .O1);
    if (fault) {
        const message = `the base could not be rendered: ${(0,_system_index_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(fault)}`;
        return failures.some(_render_index_js__WEBPACK_IMPORTED_MODULE_6__/* .isMachineFault */ .O1) ? [] : [{ message, fatal: true }];
    }
    const [failure] = baseline.failures;
    if (!rendered || !failure || baseline.before.type !== 'unknown')
        return [];
    if (!basePaths && ['broken', 'incomplete'].includes(failure.fault.kind))
        return [];
    const message = `the base could not be rendered, so a rollout gives only a warning: ${(0,_system_index_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(failure)}`;
    return [{ message, fatal: false }];
}
function isFatal({ paths, base, head, isOfflineImposed }, { target, baseline, rendered }, { fault, place }) {
    const { kind } = fault;
    if (kind === 'machine' || kind === 'download')
        return true;
    const isNamed = (paths.includes(target.path) && !target.lenient && (!rendered || kind === 'broken')) ||
        paths.includes(place?.file ?? '');
    if (kind === 'unsupported')
        return isNamed && !isOfflineImposed;
    if (isNamed || (target.named && !target.lenient))
        return true;
    if (!base)
        return false;
    if (target.lenient || isLeftOver(target, baseline, base, head))
        return false;
    if (kind === 'incomplete')
        return baseline.targets.length > 0 && baseline.failures.length === 0;
    const isSameFile = (earlier) => (0,_render_index_js__WEBPACK_IMPORTED_MODULE_4__/* .looseFiles */ .kx)(target) === undefined || earlier.place?.file === place?.file;
    return !baseline.failures.some((earlier) => earlier.fault.kind === 'broken' && isSameFile(earlier));
}
/** A base that the change stops using becomes a target, but nothing deploys it. */
function isLeftOver(target, { targets }, base, head) {
    if (target.deployedBy || target.recipe.type !== 'kustomize')
        return false;
    const file = (0,_render_index_js__WEBPACK_IMPORTED_MODULE_7__/* .kustomizationFile */ .Oi)(head, target.path) ?? '';
    return base.has(file) && base.hash(file) === head.hash(file) && targets.every(({ id }) => id !== target.id);
}


/***/ }),

/***/ 12546:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ judgedWorkloads),
/* harmony export */   c: () => (/* binding */ objectsAskedFor)
/* harmony export */ });
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(54983);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35132);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83669);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(87590);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(13468);
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52812);
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(91726);
/* harmony import */ var _system_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52902);




/** `lost` are the findings about lost data, which belong to the whole change. */
function judgedWorkloads(setup, result, lost = []) {
    const { target, change, objects } = result;
    if (!objects.some((object) => (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__/* .mountsOf */ .cS)(object).length > 0))
        return [];
    const cluster = new _rules_index_js__WEBPACK_IMPORTED_MODULE_1__/* .RuleContext */ .m(change).after;
    const asked = new Set(objectsAskedFor(setup, result));
    const verdicts = [...verdictsIn(result), ...lost];
    const byWorkload = (0,_system_index_js__WEBPACK_IMPORTED_MODULE_2__/* .groupPairs */ .v)(verdicts.map((verdict) => [(0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__/* .keyOf */ .TN)(verdict.finding.workload), verdict]));
    const byClaim = (0,_system_index_js__WEBPACK_IMPORTED_MODULE_2__/* .groupPairs */ .v)(verdicts.flatMap((verdict) => verdict.finding.claims.map((name) => [`${verdict.finding.workload.namespace}/${name}`, verdict])));
    return cluster.workloads().flatMap((workload) => {
        const { manifest, strategy, pods, hook } = workload;
        const mounts = [
            ...new Map(pods.flatMap((pod) => pod.mounts).map((mount) => [mount.key, mount])).values(),
        ];
        if (hook || mounts.length === 0 || !asked.has(manifest))
            return [];
        const volumes = mounts.map((mount) => cluster.volumes.of(mount));
        const own = byWorkload.get((0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__/* .keyOf */ .TN)(manifest)) ?? [];
        // A rule reports a claim once, under one of the workloads that use it.
        const concerning = own.length > 0
            ? own
            : [...new Set(mounts.flatMap(({ namespace, name }) => byClaim.get(`${namespace}/${name}`) ?? []))];
        const entry = {
            target: (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__/* .spellUnknowns */ .el)(target.id),
            workload: {
                kind: manifest.kind,
                namespace: (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__/* .spellUnknowns */ .el)(manifest.namespace),
                name: (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__/* .spellUnknowns */ .el)(manifest.name),
            },
            claims: mounts.map(({ name }) => (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__/* .spellUnknowns */ .el)(name)),
            storage: volumes.map(storageOf),
            strategy: typeof strategy.type === 'string' ? (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__/* .spellUnknowns */ .el)(strategy.type) : undefined,
            findings: concerning.map(({ finding: { rule, severity, workload: about }, suppressed }) => ({
                rule,
                severity,
                suppressed,
                reportedOn: own.length > 0 ? undefined : (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__/* .spellUnknowns */ .el)(`${about.kind}/${about.name}`),
            })),
            safeBecause: concerning.length > 0 ? undefined : whySafe(workload, volumes),
        };
        return [entry];
    });
}
function verdictsIn({ findings, suppressed, change }) {
    // The report leaves out what was already wrong with a target that the change leaves alone. That is not safe.
    const earlier = change.deployed || change.before.type !== 'rendered' ? [] : (0,_rules_index_js__WEBPACK_IMPORTED_MODULE_5__/* .judge */ .S)(change);
    const reported = new Set(findings.map(({ rule, workload }) => `${rule} ${(0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__/* .keyOf */ .TN)(workload)}`));
    const leftOut = earlier.filter(({ existing, rule, workload }) => existing && !reported.has(`${rule} ${(0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__/* .keyOf */ .TN)(workload)}`));
    return [
        ...[...findings, ...leftOut].map((finding) => ({ finding, suppressed: false })),
        ...suppressed.map(({ finding }) => ({ finding, suppressed: true })),
    ];
}
function storageOf({ name, mode, className, storage }) {
    return {
        claim: (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__/* .spellUnknowns */ .el)(name),
        accessMode: mode,
        class: className ? (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__/* .spellUnknowns */ .el)(className) : undefined,
        driver: storage.driver?.name,
        behaviour: storage.behaviour,
        assumed: storage.assumed === true,
    };
}
/** For a workload that no rule reports. */
function whySafe({ replicas, runs, pod, pods, strategy }, volumes) {
    if (replicas === 0)
        return 'It runs no pods.';
    if (volumes.every(_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_6__/* .isMultiNode */ .S9))
        return 'Pods on any number of nodes can mount its volumes.';
    if (runs !== 'service')
        return 'Its pods finish, and no running pod keeps them from its volumes.';
    if (pod.mounts.length === 0)
        return 'Each pod has claims of its own.';
    if (strategy.order === 'stop-first')
        return 'The old pod is gone before the new one starts.';
    if (strategy.order === 'simultaneous')
        return 'The old pod is stopped without waiting for the new one.';
    if (strategy.order === 'manual')
        return 'A changed template replaces no pod.';
    if (pods.every(({ mounts }) => mounts.every(({ use }) => use === 'none')))
        return 'No container mounts its volumes.';
    return 'Its pods share no single-node volume that one would have to wait for.';
}
/** A named file stands for its own objects, not for the rest of its folder. */
function objectsAskedFor({ paths, head }, { target, objects }) {
    const namesFiles = paths.length > 0 && paths.every((path) => head.has(path));
    if (!namesFiles || !(0,_render_index_js__WEBPACK_IMPORTED_MODULE_7__/* .looseFiles */ .kx)(target) || target.deployedBy)
        return objects;
    return objects.filter(({ origin }) => !origin || paths.includes(origin.file));
}


/***/ }),

/***/ 12695:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ isFileEntry),
/* harmony export */   e: () => (/* binding */ clusterOf)
/* harmony export */ });
/** Empty for the cluster that the root runs in, and for a target that no object deploys. */
function clusterOf({ deployedBy }) {
    return deployedBy?.cluster ?? '';
}
/** Whether a file such as a helmfile declares the target. Its entry stands in for an object, and has no API. */
function isFileEntry({ deployedBy }) {
    return deployedBy?.object.apiVersion === '';
}


/***/ })

};
