export const id = 808;
export const ids = [808];
export const modules = {

/***/ 60808:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runPipeline: () => (/* binding */ runPipeline)
});

// EXTERNAL MODULE: ./src/render/renderers.ts + 6 modules
var renderers = __webpack_require__(13468);
// EXTERNAL MODULE: ./src/config/load.ts
var load = __webpack_require__(61036);
// EXTERNAL MODULE: ./src/deployers/deployers.ts + 7 modules
var deployers = __webpack_require__(22221);
// EXTERNAL MODULE: ./src/discover/values-files.ts
var values_files = __webpack_require__(87643);
// EXTERNAL MODULE: ./src/discover/helm-commands.ts + 1 modules
var helm_commands = __webpack_require__(58171);
// EXTERNAL MODULE: ./src/discover/shortcuts.ts
var shortcuts = __webpack_require__(76584);
// EXTERNAL MODULE: ./src/discover/other-tools.ts + 1 modules
var other_tools = __webpack_require__(16986);
// EXTERNAL MODULE: ./src/discover/inventory.ts
var inventory = __webpack_require__(96563);
// EXTERNAL MODULE: ./src/discover/references.ts
var references = __webpack_require__(87017);
// EXTERNAL MODULE: ./src/kubernetes/objects/lookup.ts
var objects_lookup = __webpack_require__(37921);
// EXTERNAL MODULE: ./src/render/shortcuts.ts
var render_shortcuts = __webpack_require__(7431);
// EXTERNAL MODULE: ./src/render/helm/layout.ts
var layout = __webpack_require__(77583);
// EXTERNAL MODULE: ./src/render/kustomize/kustomization.ts
var kustomization = __webpack_require__(74405);
// EXTERNAL MODULE: ./src/repo/paths.ts
var repo_paths = __webpack_require__(25092);
;// CONCATENATED MODULE: ./src/select/narrowing.ts






/** The same run on only the part of a large repository that the change can reach, if that can be told. */
async function narrowed(setup, changed) {
    const { head, base, basePaths, options, configFile, baseConfigFile } = setup;
    const hasHelmFlags = (options.values ?? options.set ?? options.releaseName ?? options.namespace) !== undefined;
    if (!(0,render_shortcuts/* takesShortcuts */.M)())
        return undefined;
    if (!base || basePaths || hasHelmFlags || configFile !== baseConfigFile)
        return undefined;
    const entries = configFile.config.targets ?? [];
    const rolled = entries.filter(({ rollsWhen }) => changed.some((0,repo_paths/* pathMatcher */.kZ)((0,load/* rollsWhenPaths */.VS)(rollsWhen))));
    // The config refers to files too, so an entry that reaches into the part must lie in it whole.
    for (let inside = rolled;;) {
        const paths = await closedPathsAround(head, base, [...changed, ...inside.flatMap(load/* configuredPaths */.XU)]);
        if (!paths)
            return undefined;
        const overlaps = (path) => paths.some((part) => (0,repo_paths/* isWithin */.UO)(path, part) || (0,repo_paths/* isWithin */.UO)(part, path));
        const more = entries.filter((entry) => !inside.includes(entry) && (0,load/* configuredPaths */.XU)(entry).some(overlaps));
        if (more.length === 0) {
            const configured = new Set(inside.flatMap(load/* configuredPaths */.XU));
            const guessedAt = changed.filter((file) => !configured.has(file));
            for (const tree of [head, base])
                if (await cutsValuesOff(tree, paths, guessedAt))
                    return undefined;
            return { ...setup, head: head.only(paths), base: base.only(paths) };
        }
        inside = [...inside, ...more];
    }
}
/** Values files and scripts name no chart in the way that a kustomization names its base. */
async function cutsValuesOff(tree, paths, changed) {
    const isInside = (file) => paths.some((path) => (0,repo_paths/* isWithin */.UO)(file, path));
    const isLoose = async (file) => (0,values_files/* chartAround */.WB)(tree, file) === undefined && (await (0,values_files/* maySetValues */.qc)(tree, file));
    if (changed.some(helm_commands/* isScript */.Kh) || (await (0,shortcuts/* filterAsync */.d)(changed, isLoose)).length > 0)
        return true;
    const charts = tree
        .list()
        .filter((file) => (0,repo_paths/* nameOf */.Vb)(file) === layout/* CHART_FILE */.G1)
        .map(repo_paths/* parentOf */.gN);
    if (!charts.some(isInside))
        return false;
    const scripts = await Promise.all(tree
        .list()
        .filter(helm_commands/* isScript */.Kh)
        .map((file) => (0,helm_commands/* scriptIn */.lU)(tree, file)));
    if (scripts.some((script) => script?.commands.length))
        return true;
    const byPath = new values_files/* ChartsByPath */.IO(charts);
    const hasInside = (0,objects_lookup/* memoized */.x)((near) => near.some(isInside));
    const nearby = tree
        .list()
        .filter((file) => (0,repo_paths/* isDataFile */.vM)(file) && (isInside(file) || hasInside(byPath.near(file))));
    const loose = await (0,shortcuts/* filterAsync */.d)(nearby, (file) => (0,values_files/* maySetValues */.qc)(tree, file));
    return loose.some((file) => new Set([file, ...byPath.of(file)].map(isInside)).size > 1);
}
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
async function closedPathsAround(head, base, seeds) {
    const referrers = head.list().filter(isReferrer);
    if (referrers.length < MIN_REFERRERS || seeds.length > MAX_SEEDS || head.hasLinks || base.hasLinks)
        return undefined;
    // A program can read any file.
    const isProgram = (file) => (0,deployers/* mayDeclare */.ol)(file) || (0,other_tools/* isOtherToolFile */.d)(file) || file.endsWith('.gotmpl');
    if (head.list().some(isProgram) || seeds.some(isProgram))
        return undefined;
    const dataFiles = head.list().filter(repo_paths/* isDataFile */.vM);
    const [sniffs, texts] = await Promise.all([
        Promise.all(dataFiles.map((file) => (0,inventory/* sniff */.Z)(head, file))),
        Promise.all(referrers.map((file) => head.readText(file).catch(() => ''))),
    ]);
    if (sniffs.some(({ deployments, declares, ytt }) => deployments || declares || ytt) ||
        texts.some((text) => NAMES_INDIRECTLY.test(text)))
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
    return chart ?? ((0,repo_paths/* isDataFile */.vM)(seed) || (0,kustomization/* isKustomizationName */.ZE)(seed) ? (0,repo_paths/* parentOf */.gN)(seed) : seed);
}
async function refersOutside(tree, folder) {
    for (const file of tree.list(folder).filter(isReferrer)) {
        const inputs = await (0,references/* filesNamedBy */.S)(tree, file);
        if (inputs.some((input) => !(0,repo_paths/* isWithin */.UO)(input, folder)))
            return true;
    }
    return false;
}

// EXTERNAL MODULE: ./src/check/accepted.ts
var accepted = __webpack_require__(72211);
// EXTERNAL MODULE: ./src/check/checker.ts + 4 modules
var checker = __webpack_require__(56225);
// EXTERNAL MODULE: ./src/kubernetes/objects/index.ts + 1 modules
var kubernetes_objects = __webpack_require__(35132);
// EXTERNAL MODULE: ./src/kubernetes/pruning/deletion.ts
var pruning_deletion = __webpack_require__(82956);
// EXTERNAL MODULE: ./src/kubernetes/objects/unknown.ts
var unknown = __webpack_require__(83669);
// EXTERNAL MODULE: ./src/render/failure.ts
var render_failure = __webpack_require__(27010);
// EXTERNAL MODULE: ./src/render/origin.ts
var origin = __webpack_require__(74284);
// EXTERNAL MODULE: ./src/rules/suppress.ts
var suppress = __webpack_require__(46616);
// EXTERNAL MODULE: ./src/rules/judge.ts + 1 modules
var judge = __webpack_require__(91726);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/rules/rule.ts
var rule = __webpack_require__(10281);
// EXTERNAL MODULE: ./src/yaml/secrets.ts
var secrets = __webpack_require__(16802);
// EXTERNAL MODULE: ./src/system/group.ts
var group = __webpack_require__(52902);
// EXTERNAL MODULE: ./src/yaml/value.ts
var yaml_value = __webpack_require__(46202);
// EXTERNAL MODULE: ./src/repo/changes.ts
var changes = __webpack_require__(72757);
// EXTERNAL MODULE: ./src/yaml/text.ts
var yaml_text = __webpack_require__(40296);
;// CONCATENATED MODULE: ./src/blame/changed-lines.ts



const NO_CONTENT = /^\s*(#|$|---\s*$)/;
const known = (0,objects_lookup/* memoized */.x)(() => (0,objects_lookup/* memoized */.x)(() => new Map()));
/** Every finding of a target asks for the same lines, so they are found once. */
function changedLines(base, head) {
    return (0,objects_lookup/* cached */.PO)(known(base.tree)(head.tree), JSON.stringify([base.files, head.files]), () => diffFiles(base, head));
}
async function diffFiles(base, head) {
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
/** The head with one hunk of a file undone. */
async function reverted(head, file, { afterStart, added, removed }) {
    const { text, encoding } = (0,yaml_text/* decode */.D4)(await head.read(file));
    const lines = (0,yaml_text/* splitLines */.uz)(text).map(withLineEnd);
    const kept = lines.toSpliced(afterStart - 1, added.length, removed.map(withLineEnd).join(''));
    return head.with([[file, (0,yaml_text/* encode */.lF)(kept.join(''), encoding)]]);
}
function withLineEnd(line) {
    return line.endsWith('\n') ? line : `${line}\n`;
}
function linesOf(file, hunk, lastLine) {
    const { added, removed, afterStart } = hunk;
    // Blame for a removal goes to the line before it, which is still in the same block.
    if (added.length === 0) {
        const line = Math.min(Math.max(1, afterStart - 1), lastLine);
        return [{ file, line, text: '', previous: removed.join(''), hunk, ownHunk: hunk }];
    }
    const keyOf = (line) => line.split(/[:=]/, 1).join();
    const byKey = new Map(removed.map((line) => [keyOf(line), line]));
    return added.map((text, index) => {
        const previous = added.length === removed.length ? removed[index] : byKey.get(keyOf(text));
        const line = afterStart + index;
        const ownHunk = {
            ...hunk,
            afterStart: line,
            added: [text],
            removed: previous === undefined ? [] : [previous],
        };
        return { file, line, text, previous: previous ?? '', hunk, ownHunk: added.length === 1 ? hunk : ownHunk };
    });
}

;// CONCATENATED MODULE: ./src/blame/index.ts
// Finds the changed line that sets a finding off.



const MAX_RENDERS = 8;
/**
 * The changed line that sets a finding off: the first whose revert restores the trigger field.
 * Without a probe, as for a field that differs on every render, it is the best ranked.
 */
async function blame(base, head, trigger, probe) {
    const changed = await changedLines(base, head);
    const own = changed.find(({ file, line }) => line === trigger.source?.line && file === trigger.source.file);
    if (own && spellsOut(own, trigger))
        return own;
    const candidates = rank(changed, trigger);
    if (candidates.length <= 1 || !probe)
        return candidates[0];
    let renders = 0;
    const firstRestoring = async (among, part) => {
        const byPart = (0,group/* groupPairs */.v)(among.map((candidate) => [part(candidate), candidate]));
        if (byPart.size === 1)
            return among[0];
        // Where two lines make the value together, reverting one changes it without restoring it.
        let partial;
        for (const [hunk, [candidate]] of byPart) {
            if (!candidate || ++renders > MAX_RENDERS)
                break;
            const result = await probe(await reverted(head.tree, candidate.file, hunk));
            if (!result)
                continue;
            if ((0,yaml_value/* sameValue */.eE)(result.value, trigger.before))
                return candidate;
            if (result.value !== undefined && !(0,yaml_value/* sameValue */.eE)(result.value, trigger.after))
                partial ??= candidate;
        }
        return partial;
    };
    const hunk = (await firstRestoring(candidates, (candidate) => candidate.hunk))?.hunk;
    if (!hunk)
        return candidates[0];
    const lines = candidates.filter((candidate) => candidate.hunk === hunk);
    // Taking one line out of a new block says nothing about the block.
    const replaced = lines.filter(({ ownHunk }) => ownHunk.removed.length > 0 || typeof trigger.after !== 'object');
    return ((replaced.length > 1 ? await firstRestoring(replaced, (candidate) => candidate.ownHunk) : undefined) ??
        lines[0]);
}
/** Whether the field's own line shows the whole change. A render for each finding would then tell nothing new. */
function spellsOut({ text, previous }, { path, before, after }) {
    if (path.length === 0)
        return before === undefined && previous === '' && text !== '';
    const holds = (line, value) => value === undefined
        ? line === ''
        : typeof value !== 'object' && line.split(/[\s"']+/).includes(String(value));
    return after !== undefined && before !== after && holds(text, after) && holds(previous, before);
}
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

// EXTERNAL MODULE: ./src/rules/context.ts + 1 modules
var context = __webpack_require__(52812);
// EXTERNAL MODULE: ./src/select/related-targets.ts
var related_targets = __webpack_require__(3928);
;// CONCATENATED MODULE: ./src/check/location.ts







/** The changed source line that sets a finding off, if the change has one. */
async function triggerLocation(checker, result, { trigger, subject, existing, workload }) {
    const { setup, snapshot, head } = checker;
    const { target, change, baseline, others } = result;
    if (!setup.base || existing)
        return undefined;
    const field = trigger ?? subject;
    const [before, after] = [
        change.before.type === 'rendered' ? objectIn(change.before.state, field.object) : undefined,
        objectIn(change.after, field.object),
    ];
    const values = { before: (0,yaml_value/* valueAt */.fK)(before?.body, field.path), after: (0,yaml_value/* valueAt */.fK)(after?.body, field.path) };
    const isUnchanged = (0,yaml_value/* sameValue */.eE)(values.before, values.after);
    const rolledBy = (0,context/* fileThatRolls */.U)(change, workload) ?? change.rolledBy;
    if (rolledBy !== undefined && isUnchanged && head.has(rolledBy))
        return firstChangedLine(setup.base, head, rolledBy);
    const script = await changedCommand(setup.base, head, target, baseline.targets[0]);
    if (script)
        return script;
    const sources = (await Promise.all([target, ...others].map((each) => snapshot.sources(each)))).flat();
    // Where nothing of the target changed, the cause is a storage object elsewhere.
    const isTouched = sources.some((file) => head.hash(file) !== setup.base?.hash(file));
    const files = [
        ...new Set(isTouched ? sources : change.after.elsewhere.flatMap(({ origin }) => origin?.file ?? [])),
    ];
    const isVolatile = after?.volatile?.some(({ path }) => (0,yaml_value/* startsWith */.w1)(path, field.path) || (0,yaml_value/* startsWith */.w1)(field.path, path));
    const probe = async (tree) => {
        const edited = await snapshot.edited(tree);
        const same = edited.targets.get(target.id);
        const rendering = same && (await edited.render(same));
        if (!rendering || rendering.failures.length > result.failures.length)
            return undefined;
        const { state } = await (0,related_targets/* withRelatedTargets */.m)(edited, same, rendering.objects);
        return { value: (0,yaml_value/* valueAt */.fK)(objectIn(state, field.object)?.body, field.path) };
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
        (target.deployedBy && (await (0,origin/* locate */.x)(head, target.deployedBy.object, ['metadata', 'name'])));
    if (written)
        return written;
    const inputs = (await snapshot.sources(target)).filter((file) => head.has(file));
    return { file: inputs[0] ?? target.path, line: 1 };
}
function objectIn(state, ref) {
    return ((0,kubernetes_objects/* findObject */.Z)(state.objects, ref) ?? (0,kubernetes_objects/* findObject */.Z)(state.neighbours, ref) ?? (0,kubernetes_objects/* findObject */.Z)(state.elsewhere, ref));
}
/** The line of a script that gives a chart other `--set` values than before. */
async function changedCommand(base, head, target, earlier) {
    const { file, line = 1 } = target.command ?? {};
    const setOf = (each) => (each && (0,renderers/* releaseOf */.l7)(each))?.values.flatMap((layer) => ('set' in layer ? layer.set.split(',') : [])) ?? [];
    const gained = setOf(target).filter((pair) => !setOf(earlier).includes(pair));
    if (file === undefined || gained.length === 0)
        return undefined;
    const values = gained.map((pair) => pair.slice(pair.indexOf('=') + 1));
    const [before = '', after = ''] = await Promise.all([base, head].map((tree) => tree.readText(file).catch(() => '')));
    const [written] = (0,changes/* diffLines */.P)(before, after).flatMap(({ afterStart, added }) => added.flatMap((text, at) => (values.some((value) => text.includes(value)) ? [afterStart + at] : [])));
    return { file, line: written ?? line };
}
async function firstChangedLine(base, head, file) {
    const [before = '', after = ''] = await Promise.all([base, head].map((tree) => tree.readText(file).catch(() => '')));
    const [hunk] = (0,changes/* diffLines */.P)(before, after);
    return { file, line: Math.max(1, hunk ? hunk.afterStart - Number(hunk.added.length === 0) : 1) };
}

;// CONCATENATED MODULE: ./src/check/findings.ts





const SECRET_KINDS = ['Secret', 'SealedSecret', 'ExternalSecret'];
/** A rule's finding as it is reported: with its source line and its proven fixes. */
async function reportedFinding(checker, result, finding, pendingFix) {
    const [triggered, fix] = await Promise.all([triggerLocation(checker, result, finding), pendingFix]);
    const location = triggered ?? lineToFix(checker.head, fix) ?? (await sourceLocation(checker, result, finding.subject));
    const { rule, severity, existing, inherited, trigger } = finding;
    const isSecret = SECRET_KINDS.includes(trigger?.object.kind ?? '') || /\.env$/.test(location.file);
    return {
        rule,
        severity,
        existing,
        inherited,
        ...identity(result.target.id, finding),
        path: pathOf(result, finding),
        ...withCause(finding, fix?.misplacedKey),
        trigger: trigger?.summary,
        location,
        excerpt: await excerptAt(checker.head, location, isSecret),
        fixes: fix?.fixes ?? [],
        patchWithheld: fix?.patchWithheld,
        suggestion: fix?.suggestion,
        advice: [finding.advice, fix?.advice].filter(Boolean).join('\n\n') || undefined,
    };
}
function reportedSuppressions(result) {
    return result.suppressed.map(({ finding, by: { source, reason, until } }) => ({
        rule: finding.rule,
        severity: finding.severity,
        ...identity(result.target.id, finding),
        source,
        reason,
        until,
    }));
}
/** A named file stands for its own objects, not for the rest of its folder. */
function isAskedAbout(paths, head, { target, objects }, { workload }) {
    if (paths.length === 0 || !(0,renderers/* looseFiles */.kx)(target) || !paths.every((path) => head.has(path)))
        return true;
    return (target.deployedBy !== undefined ||
        paths.includes((0,objects_lookup/* withKey */.iC)(objects, (0,kubernetes_objects/* keyOf */.TN)(workload)).at(-1)?.origin?.file ?? paths[0] ?? ''));
}
function bySeverity(a, b) {
    const name = ({ target, workload, rule }) => [target, workload.namespace, workload.name, rule].join('\0');
    return (rule/* SEVERITIES */.o.indexOf(a.severity) - rule/* SEVERITIES */.o.indexOf(b.severity) ||
        Number(name(a) > name(b)) - Number(name(a) < name(b)));
}
/** What a finding is about, with unknown values spelled out. */
function identity(target, { workload, claims }) {
    return {
        target: (0,unknown/* spellUnknowns */.el)(target),
        workload: {
            ...(0,kubernetes_objects/* refOf */.H8)(workload),
            namespace: (0,unknown/* spellUnknowns */.el)(workload.namespace),
            name: (0,unknown/* spellUnknowns */.el)(workload.name),
        },
        claims: claims.map(unknown/* spellUnknowns */.el),
    };
}
/** Of a folder of plain manifests, only the workload's own file. */
function pathOf({ target, objects }, { workload }) {
    const { deployedBy, path } = target;
    if (deployedBy)
        return deployedBy.object.origin?.file ?? path;
    return ((0,renderers/* looseFiles */.kx)(target) && (0,objects_lookup/* withKey */.iC)(objects, (0,kubernetes_objects/* keyOf */.TN)(workload)).at(-1)?.origin?.file) ?? path;
}
function withCause({ message, parts }, sentence) {
    if (sentence === undefined)
        return { message, parts };
    // Only the first two sentences of a cause are shown unfolded.
    return {
        message: `${message} ${sentence}`,
        parts: { ...parts, cause: parts.cause.toSpliced(1, 0, sentence) },
    };
}
function lineToFix(head, fix) {
    const location = fix?.fixes[0]?.location;
    return location && head.has(location.file) ? location : undefined;
}
async function excerptAt(head, { file, line }, isSecret) {
    const text = (await head.textFile(file).catch(() => undefined))?.lines[line - 1];
    return text === undefined ? undefined : (0,secrets/* maskLine */.Zj)(text, isSecret);
}

// EXTERNAL MODULE: ./src/kubernetes/storage/claims.ts
var claims = __webpack_require__(74281);
// EXTERNAL MODULE: ./src/kubernetes/workloads/kinds/index.ts + 7 modules
var workloads_kinds = __webpack_require__(7980);
// EXTERNAL MODULE: ./src/kubernetes/workloads/mounts.ts
var mounts = __webpack_require__(54983);
// EXTERNAL MODULE: ./src/kubernetes/pruning/apply-sets.ts
var apply_sets = __webpack_require__(31504);
// EXTERNAL MODULE: ./src/kubernetes/pruning/owners.ts
var owners = __webpack_require__(51998);
;// CONCATENATED MODULE: ./src/kubernetes/pruning/apps.ts
// Tells which workload of the head is the same app as one of the base, and which volume takes a claim's place in it.






function runsPods(object) {
    return (0,workloads_kinds/* templateOf */.kW)(object) !== undefined && (0,workloads_kinds/* runsOwnPods */.vx)(object);
}
const claimMountsOf = (0,objects_lookup/* memoized */.x)((object) => (0,workloads_kinds/* runsOwnPods */.vx)(object) ? (0,mounts/* mountsOf */.cS)(object).filter(({ disk }) => !disk) : []);
/** Pairs workloads through renames, prefixes, moves to another namespace and a change of kind. */
class AppPairing {
    change;
    renamed;
    constructor(change) {
        this.change = change;
    }
    /** Undefined if the app goes. */
    successor({ set, object }) {
        const same = this.change.declarers(set, object);
        const own = same.find((other) => other.set.owner.id === set.owner.id) ?? same[0];
        return own ?? (this.renamed ??= this.pairRenamed()).get(object);
    }
    /** Gives each workload that leaves at most one that arrives, the most similar first. */
    pairRenamed() {
        const { change } = this;
        const arrived = change.added.filter(({ object }) => runsPods(object));
        const left = change.before.sets
            .filter((set) => !change.unrenderedSuccessor(set))
            .flatMap((set) => set.objects.filter(runsPods).map((object) => ({ set, object })))
            .filter(({ set, object }) => change.declarers(set, object).length === 0);
        const candidates = left
            .filter(({ object }) => claimMountsOf(object).length > 0)
            .flatMap((old) => {
            // An environment that renames a workload does not hand it to another environment.
            const near = arrived.filter(({ set }) => (0,apply_sets/* onOneCluster */.Ym)(old.set, set));
            return (near.length > 0 ? near : arrived.filter(({ set }) => (0,apply_sets/* mayShareCluster */.VO)(old.set, set)))
                .map((next) => ({ old, next, score: similarity(old, next) }))
                .filter(({ next, score }) => score > 0 && !belongToOtherApps(old, next, left, arrived));
        });
        const pairs = new Map();
        const taken = new Set();
        for (const { old, next } of candidates.sort((a, b) => b.score - a.score)) {
            if (pairs.has(old.object) || taken.has(next))
                continue;
            pairs.set(old.object, next);
            taken.add(next);
        }
        return pairs;
    }
}
/** 0 for two different apps. */
function similarity(old, next) {
    const [one, other] = [old.object, next.object];
    const name = one.name === other.name;
    const relatedName = `-${one.name}-`.includes(`-${other.name}-`) || `-${other.name}-`.includes(`-${one.name}-`);
    const namespace = one.namespace === other.namespace;
    const image = intersect(imagesOf(one), imagesOf(other));
    const path = intersect(claimMountsOf(one).flatMap(({ alias }) => pathsOf(one, alias)), pathsOf(other));
    const owner = (0,apply_sets/* onOneCluster */.Ym)(old.set, next.set) && old.set.owner.id === next.set.owner.id;
    const file = one.origin !== undefined && one.origin.file === other.origin?.file;
    const isSameApp = (name && namespace) ||
        (image && (relatedName || (path && (owner || namespace || file)))) ||
        // A release is one app, whatever its new chart calls things.
        (owner && (0,owners/* isRelease */.MU)(old.set.owner) && (path || relatedName || image)) ||
        (relatedName && namespace && path);
    const weights = [
        [owner, 8],
        [image, 4],
        [path, 4],
        [name, 2],
        [relatedName, 2],
        [namespace, 1],
        [file, 1],
        [one.kind === other.kind, 1],
    ];
    const sharedWords = one.name.split('-').filter((word) => other.name.split('-').includes(word)).length;
    return isSameApp
        ? weights.reduce((sum, [holds, weight]) => sum + (holds ? weight : 0), sharedWords / 10)
        : 0;
}
/** Two apps can each have a database of the same image. They differ in the workloads that come and go with it. */
function belongToOtherApps(old, next, left, arrived) {
    if (old.set.owner.id === next.set.owner.id && old.object.namespace === next.object.namespace)
        return false;
    const companions = (own, all) => all
        .filter((each) => each !== own && each.set === own.set && each.object.namespace === own.object.namespace)
        .flatMap(({ object }) => imagesOf(object));
    const [before, after] = [companions(old, left), companions(next, arrived)];
    return before.length > 0 && after.length > 0 && !intersect(before, after);
}
/** The last part of each image's name, which survives a new tag and a move to another registry. */
const imagesOf = (0,objects_lookup/* memoized */.x)((object) => (0,yaml_value/* objectsAt */.yR)((0,workloads_kinds/* templateOf */.kW)(object)?.body, 'spec', 'containers').flatMap((container) => (0,yaml_value/* stringAt */.bX)(container, 'image')?.replace(/@.*/, '').split('/').at(-1)?.replace(/:.*/, '') || []));
/** What a workload has in the place of a claim: a claim, another type of volume, or nothing. */
function volumeInPlaceOf(old, mount, next) {
    const mounts = claimMountsOf(next);
    const same = mounts.find(({ key }) => key === mount.key);
    if (same)
        return same;
    const paths = pathsOf(old, mount.alias);
    const oldKeys = new Set(claimMountsOf(old).map(({ key }) => key));
    const oldAliases = new Set(volumeMountsOf(old).map(({ name }) => name));
    const gained = mounts.filter(({ key, alias }) => !oldKeys.has(key) && !oldAliases.has(alias));
    const lost = claimMountsOf(old).filter(({ key }) => !mounts.some((other) => other.key === key));
    const aliases = volumeMountsOf(next).flatMap(({ name }) => (typeof name === 'string' ? name : []));
    const atPath = aliases.filter((name) => intersect(pathsOf(next, name), paths));
    const alias = atPath.find((name) => name === mount.alias) ??
        atPath.find((name) => mounts.some((other) => other.alias === name)) ??
        atPath[0] ??
        [...aliases, ...mounts.map((other) => other.alias)].find((name) => name === mount.alias) ??
        // A new chart may move the data's folder as it renames the claim.
        (lost.every((each) => each.alias === mount.alias) && new Set(gained.map((each) => each.alias)).size === 1
            ? gained[0]?.alias
            : undefined);
    if (alias === undefined)
        return undefined;
    const claims = mounts.filter((other) => other.alias === alias);
    const position = claimMountsOf(old)
        .filter((other) => other.alias === mount.alias)
        .indexOf(mount);
    // A StatefulSet that only shrinks puts nothing in the place of its last claims.
    if (claims.length > 0)
        return claims[position] && !(claims.length > 1 && oldKeys.has(claims[position].key))
            ? claims[position]
            : undefined;
    const volume = (0,yaml_value/* objectsAt */.yR)((0,workloads_kinds/* templateOf */.kW)(next)?.body, 'spec', 'volumes').find(({ name }) => name === alias);
    return Object.keys(volume ?? {}).find((key) => key !== 'name') ?? 'emptyDir';
}
function volumeMountsOf(object) {
    return (0,workloads_kinds/* containersOf */.Mz)((0,workloads_kinds/* templateOf */.kW)(object)?.body.spec).flatMap((container) => [
        ...(0,yaml_value/* objectsAt */.yR)(container, 'volumeMounts'),
        ...(0,yaml_value/* objectsAt */.yR)(container, 'volumeDevices'),
    ]);
}
/** Where its containers mount one volume, or any. */
function pathsOf(object, alias) {
    return volumeMountsOf(object)
        .filter(({ name }) => alias === undefined || name === alias)
        .flatMap((use) => ((0,yaml_value/* stringAt */.bX)(use, 'mountPath') ?? (0,yaml_value/* stringAt */.bX)(use, 'devicePath'))?.replace(/(?<!\/)\/+$/, '') ?? []);
}
function intersect(left, right) {
    return left.some((item) => right.includes(item));
}

;// CONCATENATED MODULE: ./src/kubernetes/pruning/fates.ts
// What a change does to each claim of the base, and to the app that uses it.









const mounters = (0,objects_lookup/* lookupBy */.gY)((object) => claimMountsOf(object).map(({ key }) => key));
/** The claims of a change. */
class ClaimChanges {
    clusterState;
    transition;
    deletions;
    apps;
    userIndexes = new Map();
    constructor(before, after, clusterState) {
        this.clusterState = clusterState;
        this.transition = new apply_sets/* Transition */.eB(before, after);
        this.deletions = new pruning_deletion/* Deletions */.Ql(this.transition, clusterState);
        this.apps = new AppPairing(this.transition);
    }
    fates() {
        return this.transition.before.sets
            .flatMap((set) => this.claimsOf(set))
            .flatMap((claim) => this.fatesOf(claim));
    }
    /** Whether a workload on this set's cluster mounts the claim after the change. */
    isMounted(near, claim) {
        return this.usersOf(this.transition.after, near, claim).length > 0;
    }
    claimsOf(set) {
        const { deletions, transition } = this;
        const declared = set.objects.flatMap((object) => {
            const of = (claim, deletion) => ({
                claim: { namespace: claim.namespace, name: claim.name },
                set,
                declaration: (0,claims/* declarationIn */.sD)(object, claim.name),
                deletion,
            });
            if (object.kind === claims/* CLAIM_KIND */.kQ)
                return [of(object, deletions.of({ set, object }))];
            return (0,mounts/* claimTemplateMounts */.jW)(object).map((mount) => of(mount, deletions.ofTemplateClaim({ set, object }, Number(/(?<!\d)\d+$/.exec(mount.name)?.[0]))));
        });
        // A claim that was made elsewhere still goes with its namespace, and can be replaced.
        const namespaces = set.objects.filter(({ kind }) => kind === 'Namespace').map(({ name }) => name);
        const saved = this.clusterState.filter((claim) => claim.kind === claims/* CLAIM_KIND */.kQ &&
            namespaces.includes(claim.namespace) &&
            this.usersOf(transition.before, set, claim).length === 0);
        const others = new Map([...set.objects.flatMap(claimMountsOf), ...saved]
            .filter((claim) => !declarationOn(transition.before.around(set), claim, set))
            .map(({ namespace, name }) => [`${namespace}/${name}`, { namespace, name }]));
        return [
            ...declared,
            ...[...others.values()].map((claim) => ({
                claim,
                set,
                deletion: deletions.ofNamespace(set, claim.namespace),
            })),
        ];
    }
    fatesOf(base) {
        const { before, after } = this.transition;
        const { claim, set, deletion, declaration } = base;
        const users = this.usersOf(before, set, claim).filter((user) => declaration ?? user.set === set);
        const followed = users.map((user) => ({ user, app: this.follow(user) }));
        const isReplaced = !declaration?.source.madeBy && followed.some(({ app }) => app.type === 'other-claim');
        if (!deletion && !isReplaced)
            return [];
        const redeclared = declarationOn(after.around(set), claim, set) ??
            this.transition
                .declarers(set, { kind: claims/* CLAIM_KIND */.kQ, ...claim })
                .map(({ object }) => (0,claims/* declarationIn */.sD)(object, claim.name))[0];
        const current = this.usersOf(after, set, claim);
        const known = followed.flatMap(({ app }) => (app.type === 'still-mounts' ? [app.user.object] : []));
        const newcomers = (deletion ? [...current, ...this.usersElsewhere(set, claim)] : [])
            .filter(({ object }) => !known.includes(object))
            .map((user) => ({ user: undefined, app: this.stillMounts(user) }));
        const all = [...followed, ...newcomers];
        const unseen = all.every(({ app }) => app.type === 'gone')
            ? this.unseenUser(set, claim, users.length > 0)
            : undefined;
        const fates = unseen ? [{ user: users[0], app: unseen }] : all;
        const common = { ...base, redeclared, isInUse: current.length + known.length > 0 };
        return fates.length > 0
            ? fates.map((fate) => ({ ...common, ...fate }))
            : [{ ...common, app: { type: 'unused' } }];
    }
    follow(user) {
        const { transition } = this;
        const next = this.apps.successor(user);
        if (!next) {
            const unrendered = transition.unrenderedSuccessor(user.set);
            return unrendered ? { type: 'unseen', set: unrendered, names: false } : { type: 'gone' };
        }
        const mount = volumeInPlaceOf(user.object, user.mount, next.object);
        if (typeof mount !== 'object')
            return { type: 'no-claim', user: next, volume: mount };
        if ((0,apply_sets/* mayBeSame */.Lx)(mount, user.mount) || isRandom(next.object, mount))
            return this.stillMounts({ ...next, mount });
        const around = transition.after.around(next.set);
        // Whether folders without a deployer go to one cluster is not known, so any of them may declare it.
        const others = transition.after.sets.filter((set) => (0,apply_sets/* mayShareCluster */.VO)(next.set, set));
        const declaration = declarationOn(around, mount, next.set);
        const exists = declarationOn(transition.before.around(user.set), mount, user.set) !== undefined ||
            (0,claims/* declarersOf */.LU)(this.clusterState, mount.key).length > 0 ||
            this.usersOf(transition.before, user.set, mount).length > 0;
        const mayBeDeclared = others.some((set) => mayUse(set, mount) || declarationOn([set], mount, set));
        const isInPlace = (0,kubernetes_objects/* keyOf */.TN)(user.object) === (0,kubernetes_objects/* keyOf */.TN)(next.object) && !this.deletions.of(user);
        return { type: 'other-claim', user: { ...next, mount, declaration, exists, mayBeDeclared, isInPlace } };
    }
    stillMounts(user) {
        const old = this.transition.before.find(user.set, user.object)[0]?.object;
        return {
            type: 'still-mounts',
            user,
            restarts: !(0,yaml_value/* sameValue */.eE)(old && (0,workloads_kinds/* templateOf */.kW)(old)?.body, (0,workloads_kinds/* templateOf */.kW)(user.object)?.body),
        };
    }
    /** The workloads of other roots that mount a claim for which they have no other source. */
    usersElsewhere(set, claim) {
        const others = this.transition.after.sets.filter((other) => !other.isUndeployed && !(0,apply_sets/* onOneCluster */.Ym)(set, other) && (0,apply_sets/* mayShareCluster */.VO)(set, other));
        if (declarationOn(others, claim, set))
            return [];
        return others.flatMap((other) => usersIn(other, `${claim.namespace}/${claim.name}`));
    }
    unseenUser(near, claim, hadUser) {
        const { before, after } = this.transition;
        const distance = ({ target, parent }) => Number(![target, parent].includes(near.target));
        const nearestFirst = (sets) => sets.sort((a, b) => distance(a) - distance(b));
        const unrendered = (side) => nearestFirst(side.around(near).filter((set) => mayUse(set, claim)));
        const naming = unrendered(after).find(({ owner }) => 'object' in owner && namesClaim(owner.object.body, claim.name));
        const arrived = unrendered(after).find((set) => before.ownedLike(set).length === 0);
        const set = naming ??
            arrived ??
            (hadUser ? undefined : nearestFirst([...unrendered(after), ...unrendered(before)])[0]);
        return set && { type: 'unseen', set, names: naming !== undefined };
    }
    usersOf(side, near, { namespace, name }) {
        const keyIn = ({ root, destination }, key) => `${root}\0${destination}\0${key}`;
        const index = (0,objects_lookup/* cached */.PO)(this.userIndexes, side, () => {
            const users = new Map();
            for (const set of side.sets)
                for (const object of set.objects)
                    for (const mount of claimMountsOf(object))
                        (0,objects_lookup/* cached */.PO)(users, keyIn(set, mount.key), () => []).push({ set, object, mount });
            return users;
        });
        return index.get(keyIn(near, `${namespace}/${name}`)) ?? [];
    }
}
function usersIn(set, key) {
    return mounters(set.objects, key).flatMap((object) => claimMountsOf(object)
        .filter((mount) => mount.key === key)
        .map((mount) => ({ set, object, mount })));
}
/** Looks in `likeliest` first, which spares most searches of a large cluster. */
function declarationOn(sets, { namespace, name }, likeliest) {
    const keys = (0,claims/* declarationKeys */.fY)(`${namespace}/${name}`);
    for (const { objects } of sets.includes(likeliest) ? [likeliest, ...sets] : sets) {
        const [source] = keys.flatMap((key) => (0,claims/* declarersOf */.LU)(objects, key));
        if (source)
            return (0,claims/* declarationIn */.sD)(source, name);
    }
    return undefined;
}
/** Whether a set may hold an object that is not listed, in this claim's namespace. */
function mayUse({ gaps, namespace }, claim) {
    return gaps.length > 0 && (namespace === undefined || namespace === claim.namespace);
}
function namesClaim(value, name) {
    if (Array.isArray(value))
        return value.some((item) => namesClaim(item, name));
    return ((0,yaml_value/* isObject */.Gv)(value) &&
        Object.entries(value).some(([key, entry]) => entry === name ? /claim/i.test(key) : namesClaim(entry, name)));
}
function isRandom({ volatile = [] }, { path }) {
    return volatile.some((field) => field.path.join() === path.join());
}

// EXTERNAL MODULE: ./src/kubernetes/storage/behaviour.ts
var behaviour = __webpack_require__(44241);
;// CONCATENATED MODULE: ./src/kubernetes/pruning/reclaim.ts
// What becomes of a volume once its claim is deleted.




const volumesFor = (0,objects_lookup/* lookupBy */.gY)(({ kind, body }) => {
    if (kind !== 'PersistentVolume')
        return [];
    const claim = (0,yaml_value/* stringAt */.bX)(body, 'spec', 'claimRef', 'name');
    const namespace = (0,yaml_value/* stringAt */.bX)(body, 'spec', 'claimRef', 'namespace') ?? 'default';
    return [claim ? `claim ${namespace}/${claim}` : `class ${(0,claims/* classOf */.Kl)(body) ?? ''}`];
});
/** `sources` hold the storage objects, the cluster's own first: a volume's policy can be edited there. */
function reclaimOf({ namespace, name }, body, sources, defaultClass) {
    const live = (0,claims/* declarersOf */.LU)(sources[0] ?? [], `${namespace}/${name}`)[0]?.body ?? null;
    const className = (0,claims/* classOf */.Kl)(body ?? null) ??
        (0,claims/* classOf */.Kl)(live) ??
        (0,objects_lookup/* findAgreed */.K5)(sources, behaviour/* defaultClasses */.QC, '', (found) => found.name) ??
        defaultClass;
    const written = (0,yaml_value/* stringAt */.bX)(body, 'spec', 'volumeName');
    const volumeName = written || (0,yaml_value/* stringAt */.bX)(live, 'spec', 'volumeName');
    const agreed = (lookup, key) => (0,objects_lookup/* findAgreed */.K5)(sources, lookup, key, (found) => found, policyOf);
    const ofClass = className ? agreed(behaviour/* storageNamed */.dX, `StorageClass/${className}`) : undefined;
    const volume = volumeName
        ? agreed(behaviour/* storageNamed */.dX, `PersistentVolume/${volumeName}`)
        : (agreed(volumesFor, `claim ${namespace}/${name}`) ??
            (className === undefined ? undefined : agreed(volumesFor, `class ${className}`)));
    // Provisioners name their volumes after the claim's UID.
    const isStatic = written
        ? !written.startsWith('pvc-')
        : className === '' || (volume !== undefined && !volumeName);
    const source = volume ?? (isStatic ? undefined : ofClass);
    return { className, policy: source && policyOf(source), source, isStatic };
}
function policyOf({ kind, body }) {
    const policy = kind === 'PersistentVolume'
        ? ((0,yaml_value/* stringAt */.bX)(body, 'spec', 'persistentVolumeReclaimPolicy') ?? 'Retain')
        : (0,yaml_value/* stringAt */.bX)(body, 'reclaimPolicy');
    return policy === 'Retain' ? 'Retain' : 'Delete';
}

// EXTERNAL MODULE: ./src/render/target.ts
var render_target = __webpack_require__(12695);
// EXTERNAL MODULE: ./src/render/kustomize/graph.ts + 3 modules
var graph = __webpack_require__(20265);
// EXTERNAL MODULE: ./src/rules/catalog.ts + 36 modules
var catalog = __webpack_require__(89390);
// EXTERNAL MODULE: ./src/rules/shared/claim-loss.ts
var claim_loss = __webpack_require__(18529);
;// CONCATENATED MODULE: ./src/rules/judge-claims.ts
// Runs the rules that follow claims through a whole change.





/** Where two of them find a claim equally severe, the first is the root cause. */
const CLAIM_RULES = ['claim-deleted', 'claim-missing', 'claim-replaced'];
const MAX_NAMED = 3;
/** One finding for each root cause and workload. A claim is reported for the workload that it hurts most. */
function judgeClaims(all) {
    const rank = ({ problem }) => rule/* SEVERITIES */.o.indexOf(problem.severity);
    const judged = all.flatMap((facts) => CLAIM_RULES.flatMap((rule) => {
        const problem = catalog/* RULES */.y0[rule].checkClaim(facts);
        return problem ? [{ rule, problem, facts }] : [];
    }));
    const byClaim = new Map();
    for (const each of judged.sort((a, b) => rank(a) - rank(b))) {
        const { set, claim } = each.facts;
        (0,objects_lookup/* cached */.PO)(byClaim, JSON.stringify([set.root, set.destination, claim]), () => each);
    }
    const groups = new Map();
    for (const each of byClaim.values()) {
        const { rule, problem, facts } = each;
        const words = [problem.headline, problem.cause('', false), problem.trigger?.summary];
        const key = JSON.stringify([rule, problem.severity, facts.set.target, (0,kubernetes_objects/* keyOf */.TN)((0,claim_loss/* affected */.h2)(facts)), words]);
        if (groups.get(key)?.push(each) === undefined)
            groups.set(key, [each]);
    }
    return [...groups.values()].map(([{ rule, problem, facts: first }, ...others]) => {
        const facts = [first, ...others.map((other) => other.facts)];
        const cause = problem.cause(describeClaims(facts), facts.length > 1);
        const claims = facts.map(({ claim }) => claim.name);
        return { finding: (0,judge/* toFinding */.N)({ ...problem, rule, cause, claims, workload: (0,claim_loss/* affected */.h2)(first) }), facts };
    });
}
/** The config entry that accepts a finding. */
function ignoreEntryFor({ finding, facts }) {
    const entries = facts.map(({ claim }) => `  - rule: ${finding.rule}\n    claim: ${claim.namespace}/${claim.name}\n    reason: WHY THE DATA IS NOT NEEDED\n`);
    return `ignore:\n${entries.join('')}`;
}
function describeClaims(all) {
    const named = all.slice(0, MAX_NAMED).map((facts) => {
        const about = (0,claim_loss/* sizeAndClass */.PQ)(facts);
        return `\`${facts.claim.name}\`${about && ` (${about})`}`;
    });
    const parts = all.length > MAX_NAMED ? [...named, `${all.length - MAX_NAMED} more`] : named;
    return [parts.slice(0, -1).join(', '), ...parts.slice(-1)].filter(Boolean).join(' and ');
}

// EXTERNAL MODULE: ./src/rules/message.ts
var message = __webpack_require__(69556);
// EXTERNAL MODULE: ./src/select/relations.ts
var relations = __webpack_require__(98677);
;// CONCATENATED MODULE: ./src/deployers/owners.ts
// Reads from a target's deployer who owns its objects in the cluster, and when that owner deletes them.



const ARGO_FINALIZER = 'resources-finalizer.argocd.argoproj.io';
/** `prune` is the config's word on an applier that no object describes. */
async function ownerOf(tree, target, prune) {
    const { deployedBy } = target;
    const release = (0,renderers/* releaseOf */.l7)(target);
    if (!deployedBy)
        return release ? { type: 'helm', id: 'release' } : { type: 'unknown', id: 'applier', prune };
    const { object } = deployedBy;
    const id = (0,kubernetes_objects/* keyOf */.TN)(object);
    switch (`${(0,kubernetes_objects/* groupOf */.F8)(object)}/${object.kind}`) {
        case 'kustomize.toolkit.fluxcd.io/Kustomization':
            return kustomizationOwner(object);
        case 'fluxcd.controlplane.io/FluxInstance':
            // The operator's Kustomization prunes, and is left in place when the instance is deleted.
            return { type: 'kustomization', id, object, prune: true, cascades: false };
        case 'helm.toolkit.fluxcd.io/HelmRelease':
            return helmReleaseOwner(object, release?.releaseName, await chartNameOf(tree, target));
        case 'argoproj.io/Application':
        case 'argoproj.io/ApplicationSet':
            return applicationOwner(deployedBy);
        case 'helm.cattle.io/HelmChart':
            return { type: 'managed-release', id, object, controller: "k3s's Helm controller", identity: {} };
        // The entries of files, which stand in for an object. Fleet makes a release of every bundle.
        case '/Release':
            return { type: 'helm', id: `${target.namespace ?? ''}/${object.name}` };
        case '/Bundle':
            return { type: 'helm', id, uninstalledWhenRemoved: object.body.keepResources !== true };
        default:
            return release
                ? { type: 'helm', id: `${target.namespace ?? ''}/${release.releaseName}` }
                : { type: 'unknown', id, prune };
    }
}
function kustomizationOwner(object) {
    const { prune, suspend, deletionPolicy = 'MirrorPrune' } = (0,yaml_value/* objectAt */.lJ)(object.body, 'spec') ?? {};
    return {
        type: 'kustomization',
        id: (0,kubernetes_objects/* keyOf */.TN)(object),
        object,
        suspended: suspend === true,
        prune: prune === true,
        cascades: deletionPolicy === 'MirrorPrune' ? prune === true : deletionPolicy !== 'Orphan',
    };
}
function helmReleaseOwner(object, releaseName, chartName) {
    const spec = (0,yaml_value/* objectAt */.lJ)(object.body, 'spec') ?? {};
    const namespace = (field) => ({
        value: (0,yaml_value/* stringAt */.bX)(spec, field) || object.namespace,
        path: ['spec', field],
    });
    const isInPlace = (0,yaml_value/* stringAt */.bX)(spec, 'upgrade', 'chartNameChangeStrategy') === 'InPlaceUpdate';
    return {
        type: 'managed-release',
        id: (0,kubernetes_objects/* keyOf */.TN)(object),
        object,
        controller: 'Flux',
        suspended: spec.suspend === true,
        identity: {
            'target namespace': namespace('targetNamespace'),
            'release name': { value: releaseName, path: ['spec', 'releaseName'] },
            'storage namespace': namespace('storageNamespace'),
            'chart name': {
                value: chartName,
                path: spec.chartRef ? ['spec', 'chartRef', 'name'] : ['spec', 'chart', 'spec', 'chart'],
                changesInPlace: isInPlace,
            },
        },
    };
}
/** Flux compares the name in Chart.yaml, not the folder's. */
async function chartNameOf(tree, target) {
    const chart = (0,renderers/* releaseOf */.l7)(target)?.chart;
    if (!chart || 'name' in chart)
        return chart?.name.split('/').at(-1);
    return (0,yaml_value/* stringAt */.bX)(await (0,layout/* chartMetadata */._9)(tree, chart.directory).catch(() => undefined), 'name');
}
function applicationOwner({ object, generated }) {
    const application = generated?.body ?? object.body;
    const policy = (0,yaml_value/* objectAt */.lJ)(application, 'spec', 'syncPolicy');
    const automated = (0,yaml_value/* objectAt */.lJ)(policy, 'automated');
    const common = {
        type: 'application',
        id: (0,kubernetes_objects/* keyOf */.TN)(generated ?? object),
        object,
        automatedPrune: automated?.prune === true && automated.enabled !== false,
        allowEmpty: automated?.allowEmpty === true,
        syncOptions: (0,yaml_value/* stringsAt */.kp)(policy, 'syncOptions'),
    };
    if (!generated)
        return { ...common, cascades: hasFinalizer(application) };
    const template = (0,yaml_value/* valueAt */.fK)(object.body, ['spec', 'template']);
    const own = [application, template].find((each) => (0,yaml_value/* stringsAt */.kp)(each, 'metadata', 'finalizers').length > 0);
    const { preserveResourcesOnDeletion, applicationsSync } = (0,yaml_value/* objectAt */.lJ)(object.body, 'spec', 'syncPolicy') ?? {};
    const deletes = applicationsSync !== 'create-only' && applicationsSync !== 'create-update';
    return {
        ...common,
        cascades: own ? hasFinalizer(own) : preserveResourcesOnDeletion !== true,
        generated: {
            application: generated,
            deletedWhenDropped: deletes,
            deletedWithSet: deletes || !hasFinalizer(object.body),
        },
    };
}
function hasFinalizer(body) {
    return (0,yaml_value/* stringsAt */.kp)(body, 'metadata', 'finalizers').some((name) => name.split('/')[0] === ARGO_FINALIZER);
}

// EXTERNAL MODULE: ./src/render/documents.ts
var documents = __webpack_require__(88958);
;// CONCATENATED MODULE: ./src/check/data-loss/apply-sets.ts
// Turns the targets of both sides into the apply sets that `kubernetes/pruning` compares.






const fluxRootsOf = (0,objects_lookup/* memoized */.x)(({ targets }) => new Set([...targets.values()].flatMap(({ deployedBy }) => deployedBy && (0,kubernetes_objects/* groupOf */.F8)(deployedBy.object).includes('fluxcd.') ? deployedBy.root : [])));
class ApplySets {
    sides;
    loaded = {
        base: new Map(),
        head: new Map(),
    };
    /** The base's id of each ordinary target that moved, by its id in the head. */
    formerIds;
    constructor(sides) {
        this.sides = sides;
        this.formerIds = new Map(sides.pairs.flatMap(({ before, after }) => before && after && !before.deployedBy && !after.deployedBy ? [[after.id, before.id]] : []));
    }
    /** These targets on both sides, with those that deploy them. */
    async load(ids) {
        const { base, head } = this.sides;
        const all = new Set(ids);
        for (const id of all)
            for (const { targets } of [base, head])
                all.add(targets.get(id)?.deployedBy?.parent ?? id);
        const [before = [], after = []] = await Promise.all(['base', 'head'].map(async (side) => {
            const sets = [...all].map((id) => (0,objects_lookup/* cached */.PO)(this.loaded[side], id, () => this.setOf(side, id)));
            return (await Promise.all(sets)).flat();
        }));
        const ordinary = (sets) => new Map(sets.filter(({ parent }) => parent === undefined).map((set) => [set.root, set]));
        const [old, next] = [ordinary(before), ordinary(after)];
        const undeployed = this.undeployedRoots(before, after);
        return {
            before: before.map((set) => inNamespaceOf(counterparts(set, old, next), set)),
            after: after.map((set) => undeployed.has(set.root)
                ? { ...set, isUndeployed: true }
                : inNamespaceOf(counterparts(set, next, old), set)),
        };
    }
    /**
     * The new folders that nothing deploys, in a repository whose Flux or Argo CD would have to: one that its parent
     * does not list, or an archive. What is moved there does not live on.
     */
    undeployedRoots(before, after) {
        const { base, head } = this.sides;
        const loses = ({ target, objects }) => {
            const kept = new Set(after.find((set) => set.target === target)?.objects.map(kubernetes_objects/* keyOf */.TN));
            return objects.some((object) => !kept.has((0,kubernetes_objects/* keyOf */.TN)(object)));
        };
        if (!before.some(({ owner }) => 'object' in owner))
            return new Set();
        // Whoever applied a folder that loses objects may apply the new one too.
        if (before.some((set) => set.parent === undefined && loses(set)))
            return new Set();
        const toolOf = ({ target }, { targets }) => targets.get(target)?.applier?.tool;
        const nestingTools = new Set(before
            .filter(({ parent }) => base.targets.get(parent ?? '')?.deployedBy)
            .map((set) => toolOf(set, base)));
        const needsParent = (root) => after.every((set) => set.root !== root ||
            set.parent === undefined ||
            (set.parent !== set.target && nestingTools.has(toolOf(set, head))));
        const isUndeployed = ({ target, root }) => head.targets.get(target)?.declaredBy === undefined &&
            ((0,repo_paths/* isArchived */.F$)(root) || (!base.targets.has(target) && needsParent(root)));
        return new Set(after.filter((set) => set.parent === undefined && isUndeployed(set)).map(({ root }) => root));
    }
    async setOf(side, id) {
        const { base, head, setup } = this.sides;
        const [snapshot, other] = side === 'base' ? [base, head] : [head, base];
        const target = snapshot.targets.get(id);
        if (!target || isValuesGap(target, snapshot))
            return [];
        // What only stops or starts being included by something else is not deployed by itself.
        if (await existsUndeployed(topOf(target, snapshot), snapshot, other))
            return [];
        const { deployedBy } = target;
        const formerId = side === 'head' ? this.formerIds.get(id) : undefined;
        const { objects, failures } = await snapshot.render(withReleaseNameOf(base.targets.get(formerId ?? ''), target));
        const { config } = setup.configFile;
        const prune = config.targets?.find((entry) => (0,load/* configuredPath */.IS)(entry) === target.path)?.prune ?? config.prune;
        const owner = await ownerOf(snapshot.tree, target, prune);
        const root = deployedBy?.root ?? formerId ?? id;
        const isFluxCluster = fluxRootsOf(base).has(root) && fluxRootsOf(head).has(root);
        return [
            {
                target: id,
                owner,
                parent: deployedBy?.parent,
                root,
                destination: (0,render_target/* clusterOf */.e)(target),
                family: isFluxCluster ? 'flux' : owner.type === 'helm' ? `chart ${target.path}` : undefined,
                namespace: target.namespace,
                objects: snapshot.withOperands(objects),
                gaps: [
                    ...failures.map(({ place, message }) => `${place?.file ?? ''}: ${message}`),
                    ...(await unreadFiles(snapshot, target, objects)),
                ],
            },
        ];
    }
}
/** The entry that lists a release's missing values as unchecked. It deploys nothing of its own. */
function isValuesGap(target, { targets }) {
    const release = targets.get(target.id.replace(/\[[^[]*\]$/, ''));
    return ((0,renderers/* whyOpaque */.QE)(target) !== undefined &&
        release !== undefined &&
        release !== target &&
        (0,renderers/* releaseOf */.l7)(release) !== undefined);
}
function topOf(target, { targets }) {
    const seen = new Set([target]);
    for (const { deployedBy } of seen)
        seen.add(targets.get(deployedBy?.parent ?? '') ?? target);
    return [...seen].at(-1) ?? target;
}
/** Whether the other side has a target's files, but not the target. */
async function existsUndeployed(target, own, other) {
    if ((0,render_target/* isFileEntry */.H)(target) || other.targets.has(target.id))
        return false;
    const files = (await own.sources(target)).filter((file) => own.tree.has(file));
    return files.length > 0 && files.every((file) => other.tree.has(file));
}
/** A discovered chart's release name is a guess from its name. The real one stays when the chart is renamed. */
function withReleaseNameOf(earlier, target) {
    const releaseName = earlier && (0,renderers/* releaseOf */.l7)(earlier)?.releaseName;
    const recipe = (0,renderers/* releaseOf */.l7)(target);
    return releaseName && recipe ? { ...target, recipe: { ...recipe, releaseName } } : target;
}
/** A folder passes over a file that has become a template, and its objects must not read as removed. */
async function unreadFiles({ tree }, target, objects) {
    const read = new Set(objects.map(({ origin }) => origin?.file));
    const unread = ((0,renderers/* looseFiles */.kx)(target) ?? []).filter((file) => !read.has(file));
    const results = await Promise.allSettled(unread.map((file) => (0,documents/* documentsOf */.uo)(tree, file)));
    return unread.filter((_, index) => results[index]?.status === 'rejected');
}
/** The same ordinary target on the other side, or else those that only the other side has. */
function counterparts({ root }, own, other) {
    const same = other.get(root);
    return same ? [same] : [...other.values()].filter((set) => !own.has(set.root));
}
/**
 * Objects that name no namespace go wherever the command line sends them. If the other side spells one out,
 * it is taken to be that one, and not a move.
 */
function inNamespaceOf(others, set) {
    if (set.parent !== undefined || set.namespace !== undefined)
        return set;
    const isOpen = ({ namespace, body }) => namespace === 'default' && (set.owner.type === 'helm' || !(0,yaml_value/* stringAt */.bX)(body, 'metadata', 'namespace'));
    const named = new Map(others
        .flatMap(({ objects }) => objects)
        .map(({ kind, name, namespace }) => [`${kind}/${name}`, namespace]));
    const moved = set.objects.filter(isOpen).map(({ kind, name }) => named.get(`${kind}/${name}`));
    const namespace = moved.find((each) => each !== undefined && each !== 'default');
    if (namespace === undefined)
        return set;
    return {
        ...set,
        objects: set.objects.map((object) => (isOpen(object) ? { ...object, namespace } : object)),
    };
}

;// CONCATENATED MODULE: ./src/check/data-loss/compare.ts







const childrenIn = (0,objects_lookup/* memoized */.x)(({ targets }) => (0,group/* groupPairs */.v)([...targets.values()].map((target) => [target.deployedBy?.parent, target])));
/** `also` are targets that may differ besides the pairs, such as those that an edit reaches. */
async function compareClaims(sides, also = []) {
    const { base, head, pairs, setup } = sides;
    const paired = pairs.flatMap(({ before, after }) => [before ?? [], after ?? []].flat());
    const ids = new Set([...paired, ...also, ...reowned(base, head)].map(({ id }) => id));
    const sets = new ApplySets(sides);
    for (;;) {
        const { before, after } = await sets.load(ids);
        const changes = new ClaimChanges(before, after, setup.clusterState);
        const fates = changes.fates();
        const related = await Promise.all(fates.map((fate) => relatedTo(fate, sides)));
        const { size } = ids;
        for (const { id } of [...deletedBelow(changes, base), ...related.flat()])
            ids.add(id);
        if (ids.size > size)
            continue;
        const facts = await Promise.all(fates.map((fate) => factsOf(fate, sides)));
        return { changes, findings: judgeClaims(facts).map((found) => softened(found, changes, sides)) };
    }
}
/** The targets whose deployer is edited or changes hands, although they may render as before. */
function reowned(base, head) {
    if (base.targets === head.targets)
        return [];
    const differs = ({ id, deployedBy: own }, { targets }) => {
        const other = targets.get(id)?.deployedBy;
        return (own !== undefined && (own.parent !== other?.parent || !(0,yaml_value/* sameValue */.eE)(own.object.body, other.object.body)));
    };
    return [
        ...[...base.targets.values()].filter((target) => differs(target, head)),
        ...[...head.targets.values()].filter(({ id, deployedBy }) => deployedBy && !base.targets.has(id)),
    ];
}
/** The targets whose deployer is deleted, and those that may have objects in a Namespace that is. */
function deletedBelow({ transition, deletions }, base) {
    return transition.before.sets.flatMap((set) => {
        const namespaces = set.objects.filter((object) => object.kind === 'Namespace' && deletions.of({ set, object }));
        const isInside = ({ namespace, deployedBy }) => namespaces.some(({ name }) => [namespace ?? name, deployedBy?.object.namespace].includes(name));
        const children = childrenIn(base).get(set.target) ?? [];
        return [
            ...children.filter(({ deployedBy }) => deployedBy && deletions.of({ set, object: deployedBy.object })),
            ...(namespaces.length > 0
                ? [...base.targets.values()].filter((each) => isBeside(each, set) && isInside(each))
                : []),
        ];
    });
}
function isBeside(target, { root, destination }) {
    return target.deployedBy?.root === root && (0,render_target/* clusterOf */.e)(target) === destination;
}
/** The targets that may declare or mount the claim, or the one in its place. */
async function relatedTo({ claim, set, app, deletion }, { base, head }) {
    const target = base.targets.get(set.target);
    const around = async (snapshot, ref, anywhere) => {
        const among = anywhere ? 'all' : target?.deployedBy && target;
        const queries = ['declares', 'mounts'].map((role) => ({ role, ...ref }));
        const found = among && (await (0,relations/* findTargets */.q8)(snapshot, among, queries));
        return found ? [...found.targets, ...found.failed] : [];
    };
    const next = app.type === 'other-claim' ? app.user : undefined;
    const found = await Promise.all([
        around(base, claim, false),
        around(head, claim, deletion !== undefined && app.type !== 'still-mounts' && !next),
        next && !next.declaration
            ? around(head, { namespace: next.mount.namespace, name: next.mount.name }, true)
            : [],
    ]);
    return found.flat();
}
async function factsOf(fate, sides) {
    const { base, head, setup } = sides;
    const reclaim = await reclaimIn(base, fate.set, fate.claim, fate.declaration?.body, sides);
    if (fate.app.type !== 'other-claim')
        return { ...fate, reclaim };
    const next = fate.app.user;
    const isListed = setup.configFile.config.claims?.[next.mount.key] !== undefined;
    // A saved state without any claim was not asked for claims.
    const knowsClaims = setup.clusterState.some(({ kind }) => kind === claims/* CLAIM_KIND */.kQ);
    return {
        ...fate,
        reclaim,
        nextReclaim: await reclaimIn(head, next.set, next.mount, next.declaration?.body, sides),
        upgrade: await upgradeBehind(fate, next, sides),
        isMadeElsewhere: isListed || (knowsClaims ? false : undefined),
    };
}
async function reclaimIn(snapshot, set, claim, body, { setup }) {
    const target = snapshot.targets.get(set.target);
    const related = target && (await (0,related_targets/* withRelatedTargets */.m)(snapshot, target, set.objects)).state;
    const sources = [setup.clusterState, set.objects, related?.neighbours ?? [], related?.elsewhere ?? []];
    const defaultClass = target?.settings?.defaultClass ?? setup.configFile.config.storage?.defaultClass;
    return reclaimOf(claim, body, sources, defaultClass);
}
/** The new version of a downloaded chart or base, unless the change itself writes the new claim. */
async function upgradeBehind(fate, next, { base, head }) {
    const file = next.declaration?.source.origin?.file;
    if (file !== undefined && !(0,kustomization/* isKustomizationName */.ZE)(file) && base.tree.hash(file) !== head.tree.hash(file))
        return undefined;
    const [before, after] = await Promise.all([
        downloadsOf(base.tree, base.targets.get((fate.user ?? fate).set.target)),
        downloadsOf(head.tree, head.targets.get(next.set.target)),
    ]);
    const [name, version] = [...after].find(([each, now]) => (before.get(each) ?? now) !== now) ?? [];
    return name && `\`${name}\` ${before.get(name) ?? ''} → ${version ?? ''}`;
}
/** The versions of the charts and bases that a target downloads, by name. */
async function downloadsOf(tree, target) {
    const ofChart = async (chart) => {
        if ('name' in chart)
            return [[chart.name, chart.version]];
        const dependencies = await (0,layout/* dependenciesOf */.hk)(tree, chart.directory).catch(() => []);
        return dependencies
            .filter(({ directory }) => !directory)
            .map(({ name, version }) => [name, version ?? '']);
    };
    const release = target && (0,renderers/* releaseOf */.l7)(target);
    if (target?.recipe.type !== 'kustomize')
        return new Map(release && (await ofChart(release.chart)));
    const { charts, remotes } = await (0,graph/* kustomizeGraph */.s)(tree, target.recipe);
    const bases = remotes.map(({ value }) => {
        const version = /(?<=[?&](?:ref|version)=)[^&]+|(?<=\/)v?\d+\.\d[^/]*(?=\/)/.exec(value)?.[0] ?? '';
        // Only the last parts of the address, which hold no credentials.
        return [
            value
                .replace(version, '')
                .replace(/\?.*/, '')
                .split('/')
                .filter(Boolean)
                .slice(-2)
                .join('/')
                .replace(/^.*@/, ''),
            version,
        ];
    });
    return new Map([
        ...bases,
        ...(await Promise.all(charts.map(({ recipe }) => ofChart(recipe.chart)))).flat(),
    ]);
}
/** No error rests on a target that is suspended, or that was rendered with test values or without some. */
function softened(found, { transition }, { base, head }) {
    const [{ set, deletion = [] }] = found.facts;
    const reasons = [...deletion.map((step) => step.set), set].map((each) => {
        const [next] = transition.successors(each);
        return (next ? head.targets.get(next.target) : base.targets.get(each.target))?.lenient;
    });
    const reason = reasons.find(Boolean);
    return reason && found.finding.severity === 'error'
        ? { ...found, finding: (0,message/* lowered */.D)(found.finding, 'warning', reason) }
        : found;
}

// EXTERNAL MODULE: ./src/render/renderer.ts
var renderer = __webpack_require__(84469);
// EXTERNAL MODULE: ./src/select/selection.ts
var selection = __webpack_require__(98194);
;// CONCATENATED MODULE: ./src/check/data-loss/cures.ts




/** A claim can be deleted in several ways at once: by its owner, and with its Namespace. */
const MAX_PROTECTIONS = 3;
/** The comparison with an edit of the head. Undefined if the edit breaks a render. */
async function withHead(sides, tree) {
    const head = await sides.head.edited(tree);
    const changed = await (0,selection/* changedTargets */.XU)(sides.head, head, tree.changedFrom(sides.head.tree));
    const breaks = async (target) => {
        const original = sides.head.targets.get(target.id) ?? sides.base.targets.get(target.id);
        const side = sides.head.targets.has(target.id) ? sides.head : sides.base;
        const known = original ? (await side.render(original)).failures.length : 0;
        return (await head.render(target)).failures.length > known;
    };
    return (await Promise.all(changed.map(breaks))).includes(true)
        ? undefined
        : compareClaims({ ...sides, head }, changed);
}
/** The findings of a comparison about any of this finding's claims. */
function about(found, { findings }) {
    const keys = new Set(found.facts.map(claimKey));
    return findings.filter(({ facts }) => facts.some((each) => keys.has(claimKey(each))));
}
/** Whether these findings are gone from a comparison, and it has none that `original` lacks. */
function cures(cured, original, edited) {
    return (edited !== undefined &&
        cured.every((found) => about(found, edited).length === 0) &&
        edited.findings.every((found) => about(found, original).length > 0));
}
function claimKey({ set, claim }) {
    return JSON.stringify([set.root, set.destination, claim]);
}
async function keepName(found, original, sides, checker) {
    const [{ claim, app, user, deletion }] = found.facts;
    const next = app.type === 'other-claim' || app.type === 'still-mounts' ? app.user : undefined;
    const target = next && sides.head.targets.get(next.set.target);
    const edit = deletion?.[0].action === 'reinstall' ? deletion[0].edit : undefined;
    // No name reaches into another namespace.
    if (!target || next.mount.namespace !== claim.namespace || (app.type !== 'other-claim' && !edit))
        return undefined;
    const earlier = user && sides.base.targets.get(user.set.target);
    const { findNameFix } = await Promise.all(/* import() */[__webpack_require__.e(815), __webpack_require__.e(996), __webpack_require__.e(220)]).then(__webpack_require__.bind(__webpack_require__, 44220));
    const request = {
        target,
        claim: claim.name,
        workload: user?.object,
        release: earlier && (0,renderers/* releaseOf */.l7)(earlier),
        replacement: app.type === 'other-claim' ? app.user : undefined,
        isChartRenamed: edit?.what === 'chart name',
        isCured: async (tree) => {
            const edited = await withHead(sides, tree);
            // A finding also goes if the edit only makes the workload mount some other claim that exists.
            return cures([found], original, edited) && edited?.changes.isMounted(next.set, claim) === true;
        },
    };
    return findNameFix(request, checker, sides.setup.suggestWithin);
}
/** A diff against the base after which the change deletes none of this finding's claims. */
async function protectInBase(found, sides) {
    const { findFixes } = await Promise.all(/* import() */[__webpack_require__.e(815), __webpack_require__.e(996), __webpack_require__.e(192)]).then(__webpack_require__.bind(__webpack_require__, 40192));
    const { patchBetween } = await Promise.all(/* import() */[__webpack_require__.e(815), __webpack_require__.e(996), __webpack_require__.e(220)]).then(__webpack_require__.bind(__webpack_require__, 44220));
    let [base, remaining] = [sides.base, [found]];
    for (let round = 0; round < MAX_PROTECTIONS; round++) {
        const protections = remaining.flatMap(({ facts }) => facts.map(({ deletion }) => deletion && (0,pruning_deletion/* protectionFor */.Ry)(deletion)));
        if (protections.includes(undefined))
            return undefined;
        const distinct = new Map(protections.flatMap((each) => (each ? [[each.object, each]] : [])));
        const requests = [...distinct.values()].map((protection) => ({
            target: protection.set.target,
            finding: { ...found.finding, workload: (0,kubernetes_objects/* refOf */.H8)(protection.object), remedies: [remedyFor(protection)] },
        }));
        const { results, edited } = await findFixes(requests, evaluatorOf(base));
        if (results.some(({ fixes }) => fixes.length === 0))
            return undefined;
        base = await base.edited(edited);
        remaining = about(found, await compareClaims({ ...sides, base })).filter(({ finding }) => finding.rule === 'claim-deleted');
        if (remaining.length === 0)
            return patchBetween(sides.base.tree, base.tree);
    }
    return undefined;
}
function remedyFor({ object, path, value }) {
    return {
        kind: 'protect',
        title: 'Protect it',
        cost: '',
        changes: [{ object: (0,kubernetes_objects/* refOf */.H8)(object), path, value }],
    };
}
/** Lets the search for patches work on the base, where there is nothing to judge but the rendered objects. */
function evaluatorOf(snapshot) {
    const judge = async (side, id) => {
        const target = side.targets.get(id);
        const rendering = target && (await side.render(target));
        return (target &&
            rendering && { target, objects: rendering.objects, rendered: !(0,renderer/* hasFailed */.W)(rendering), findings: [] });
    };
    return {
        head: snapshot.tree,
        renderCache: snapshot.renderCache,
        judged: (id) => judge(snapshot, id),
        readers: (file) => snapshot.readers([file]),
        async evaluate(tree) {
            const edited = await snapshot.edited(tree);
            const changed = await (0,selection/* changedTargets */.XU)(snapshot, edited, tree.changedFrom(snapshot.tree));
            const vanished = [...snapshot.targets.values()].filter(({ id }) => !edited.targets.has(id));
            const effects = [...changed, ...vanished].map(async ({ id }) => {
                const [head, after] = await Promise.all([judge(snapshot, id), judge(edited, id)]);
                return head ? [{ head, edited: after }] : [];
            });
            return (await Promise.all(effects)).flat();
        },
    };
}

;// CONCATENATED MODULE: ./src/check/data-loss/finding.ts
// A finding about lost data as it is reported: with its line, its cure and the ways out.




async function reportedLoss(found, { base, head }, { target: id, location, fix, basePatch }) {
    const { rule, severity, message, parts, trigger, advice } = found.finding;
    const target = head.targets.get(id) ?? base.targets.get(id);
    const { tree } = location.deleted && base.tree.has(location.file) ? base : head;
    const isShown = !location.deleted || tree === base.tree;
    const text = (0,yaml_text/* splitLines */.uz)(await tree.readText(location.file).catch(() => ''))[(location.deleted ?? location).line - 1];
    const paragraphs = [
        fix?.fixes.length ? undefined : advice,
        basePatch && `The first pull request, as a patch against the base:\n\n\`\`\`diff\n${basePatch}\`\`\``,
        fix?.advice,
        rule === 'claim-deleted' &&
            `If the data is meant to go, add this to \`.rwo-guard.yaml\`:\n\n\`\`\`yaml\n${(0,unknown/* spellUnknowns */.el)(ignoreEntryFor(found))}\`\`\``,
    ];
    return {
        rule,
        severity,
        ...identity(id, found.finding),
        path: target?.deployedBy?.object.origin?.file ?? target?.path,
        existing: false,
        inherited: false,
        message,
        parts,
        trigger: trigger?.summary,
        location,
        excerpt: text === undefined || !isShown ? undefined : (0,secrets/* maskLine */.Zj)(text, /\.env$/.test(location.file)),
        fixes: fix?.fixes ?? [],
        suggestion: fix?.suggestion,
        advice: paragraphs.filter(Boolean).join('\n\n') || undefined,
        basePatch,
    };
}

;// CONCATENATED MODULE: ./src/check/data-loss/location.ts
// The line that costs a claim its data. It is often one that the change deletes, alone or with its file.




const NAME = ['metadata', 'name'];
const MAX_COMPARED = 50;
/** `persists` tells whether an edited head still has the finding; undefined if that does not render. */
async function lossLocation(found, { base, head }, persists) {
    const [{ claim, set, deletion, app, user, redeclared, declaration }] = found.facts;
    const root = found.finding.rule === 'claim-deleted' ? deletion?.[0] : undefined;
    const removed = root?.action === 'prune' ? await (0,origin/* locate */.x)(base.tree, root.object, NAME) : undefined;
    const direct = removed && (await ifChanged(removed, base.tree, head.tree));
    if (direct)
        return direct;
    const next = 'user' in app ? app.user : undefined;
    const sets = [
        ...(deletion ?? []).flatMap((step) => [step.set, step.rival ?? step.set]),
        set,
        user?.set,
        next?.set,
    ];
    const ids = sets.flatMap((each) => each?.target ?? []);
    const [baseFiles, read] = await Promise.all([sourcesOf(base, ids), sourcesOf(head, ids)]);
    // A target that is gone reads nothing, though the file that lost it, such as an ApplicationSet's, stays.
    const headFiles = [...new Set([...read, ...baseFiles.filter((file) => head.tree.has(file))])];
    const mount = app.type === 'other-claim' ? app.user.mount : undefined;
    const field = mount && mount.namespace !== claim.namespace ? 'namespace' : 'name';
    const evidence = root?.edit
        ? { path: root.edit.path, before: root.edit.from, after: root.edit.to }
        : {
            path: [field],
            before: mount ? claim[field] : (root?.object.name ?? claim.name),
            after: mount?.[field],
        };
    const probe = persists &&
        (async (tree) => {
            const stays = await persists(tree);
            return stays === undefined ? undefined : { value: stays ? evidence.after : evidence.before };
        });
    // A file that only moved has no changed line.
    const line = await blame({ tree: base.tree, files: baseFiles }, { tree: head.tree, files: headFiles }, evidence, probe);
    if (line) {
        const at = { file: head.tree.realPath(line.file), line: line.line };
        const { added, removed: lines, beforeStart } = line.hunk;
        const offset = [evidence.before, ':', '']
            .map((text) => lines.findIndex((each) => each.includes(text)))
            .find((index) => index >= 0);
        return added.length > 0
            ? at
            : { ...at, deleted: { line: beforeStart + (offset ?? 0), wholeFile: false } };
    }
    const now = await firstLocated(head.tree, [redeclared?.source, next?.object]);
    const then = await firstLocated(base.tree, [declaration?.source, root?.object, user?.object]);
    const last = now ?? then ?? { file: baseFiles[0] ?? set.target, line: 1 };
    // An object in a file that stays can go with the kustomization that included it.
    const isUntouched = head.tree.hash(last.file) === base.tree.hash(last.file);
    const gone = isUntouched
        ? baseFiles.find((file) => base.tree.has(file) && !head.tree.has(file))
        : undefined;
    const at = gone === undefined ? last : { file: gone, line: 1 };
    return head.tree.has(at.file) ? at : { ...at, deleted: { line: at.line, wholeFile: true } };
}
/** A line of the base as the change leaves it, if the change edits or deletes it. */
async function ifChanged({ file, line }, base, head) {
    const before = await base.readText(file);
    const now = head.has(file) ? file : await renamedTo(file, base, head);
    if (now === undefined)
        return { file, line, deleted: { line, wholeFile: true } };
    const after = await head.readText(now).catch(() => before);
    const hunk = (0,changes/* diffLines */.P)(before, after).find(({ beforeStart, removed }) => beforeStart <= line && line < beforeStart + removed.length);
    if (!hunk)
        return undefined;
    const edited = editedLine(hunk, line);
    const above = Math.min(Math.max(1, hunk.afterStart - 1), Math.max(1, (0,yaml_text/* splitLines */.uz)(after).length));
    return edited
        ? { file: now, line: edited }
        : { file: now, line: above, deleted: { line, wholeFile: false } };
}
/** The added line that has the same key as a removed one, where the hunk is an edit and no removal of a block. */
function editedLine({ added, removed, beforeStart, afterStart }, line) {
    const keyOf = (text = '') => text.split(':', 1).join();
    const index = added.findIndex((text) => keyOf(text) === keyOf(removed[line - beforeStart]));
    return index < 0 ? undefined : afterStart + index;
}
/** As git does, a new file counts as the old one if they share half of their lines, and no other is more like it. */
async function renamedTo(file, base, head) {
    const changed = head.changedFrom(base);
    const added = changed.filter((other) => head.has(other) && !base.has(other));
    const identical = added.find((other) => head.hash(other) === base.hash(file));
    if (identical !== undefined)
        return identical;
    const namesakes = (files) => files.filter((other) => (0,repo_paths/* nameOf */.Vb)(other) === (0,repo_paths/* nameOf */.Vb)(file)).slice(0, MAX_COMPARED);
    const removedShare = async (from, to) => {
        const [before, after] = await Promise.all([base.readText(from), head.readText(to)]).catch(() => [
            '-',
            '',
        ]);
        return (0,changes/* diffLines */.P)(before, after).flatMap(({ removed }) => removed).length / (0,yaml_text/* splitLines */.uz)(before).length;
    };
    const likest = async (files, share) => {
        const shares = await Promise.all(files.map(share));
        const least = Math.min(...shares);
        return least <= 0.5 ? files[shares.indexOf(least)] : undefined;
    };
    const next = await likest(namesakes(added), (other) => removedShare(file, other));
    const gone = namesakes(changed.filter((other) => base.has(other) && !head.has(other)));
    return next !== undefined && (await likest(gone, (other) => removedShare(other, next))) === file
        ? next
        : undefined;
}
async function sourcesOf(snapshot, ids) {
    const targets = [...new Set(ids)].flatMap((id) => snapshot.targets.get(id) ?? []);
    return [...new Set((await Promise.all(targets.map((target) => snapshot.sources(target)))).flat())];
}
async function firstLocated(tree, objects) {
    const places = await Promise.all(objects.map(async (object) => object && (0,origin/* locate */.x)(tree, object, NAME)));
    return places.find(Boolean);
}

;// CONCATENATED MODULE: ./src/check/data-loss/renamed-charts.ts



/** Joins a removed and a new chart that have the same template files, values file and images. */
async function withRenamedCharts({ base, head, pairs }) {
    const removed = pairs.filter(({ before, after }) => !after && isDiscoveredChart(before));
    const added = pairs.filter(({ before, after }) => !before && isDiscoveredChart(after));
    if (removed.length === 0 || added.length === 0)
        return pairs;
    const [old, next] = await Promise.all([
        Promise.all(removed.map(({ before }) => traitsOf(base, before))),
        Promise.all(added.map(({ after }) => traitsOf(head, after))),
    ]);
    const isOnce = (all, traits) => all.filter((each) => each === traits).length === 1;
    const joined = old.flatMap((traits, index) => traits !== undefined && isOnce(old, traits) && isOnce(next, traits)
        ? [{ before: removed[index]?.before, after: added[next.indexOf(traits)]?.after }]
        : []);
    const used = new Set(joined.flatMap(({ before, after }) => [before, after]));
    return [...pairs.filter(({ before, after }) => !used.has(before ?? after)), ...joined];
}
function isDiscoveredChart(target) {
    return target !== undefined && !target.deployedBy && !target.declaredBy && (0,renderers/* releaseOf */.l7)(target) !== undefined;
}
async function traitsOf(snapshot, target) {
    if (!target)
        return undefined;
    const { id, path } = target;
    const [{ objects }, files] = await Promise.all([snapshot.render(target), snapshot.sources(target)]);
    const images = [...new Set(objects.flatMap(imagesOf))].sort();
    const folder = (0,repo_paths/* childOf */.GG)(path, 'templates');
    const templates = files.filter((file) => (0,repo_paths/* isWithin */.UO)(file, folder)).map((file) => file.slice(folder.length));
    return images.length > 0 ? JSON.stringify([id.replace(path, ''), templates.sort(), images]) : undefined;
}

;// CONCATENATED MODULE: ./src/check/data-loss/index.ts
// The rules about lost data, from the pairs of targets to the report. They judge the change as a whole.










/** Each proof renders the change again. Further findings get their line by its text, and their cure in words. */
const MAX_PROVEN = 12;
async function findDataLoss(checker) {
    const { setup, base, snapshot: head, pairs } = checker;
    if (!base) {
        const nothing = { findings: [], suppressed: [], unchecked: [], uses: [] };
        return {
            revise: (result) => result,
            verdicts: () => [],
            report: (fixed) => Promise.resolve({ ...nothing, ...fixed }),
        };
    }
    const isAsked = ({ before, after }) => [before, after].some((target) => target && checker.isInScope(target));
    // A Kustomization or a Namespace outside the user's paths can delete what lies under them.
    const selected = {
        setup,
        base,
        head,
        pairs: base.discovery.deployerFiles.size > 0 ? pairs : pairs.filter(isAsked),
    };
    const sides = { ...selected, pairs: await withRenamedCharts(selected) };
    return new ComparedChange(checker, sides, await compareClaims(sides));
}
class ComparedChange {
    checker;
    sides;
    comparison;
    outcomes;
    constructor(checker, sides, comparison) {
        this.checker = checker;
        this.sides = sides;
        this.comparison = comparison;
        const { suppressions: configured, today } = sides.setup;
        this.outcomes = comparison.findings
            .filter((found) => this.isInScope(setsOf(found)))
            .map((found) => {
            const context = { target: this.targetOf(found), objects: annotated(found), configured, today };
            return { found, ...(0,suppress/* suppress */.Mc)([found.finding], context) };
        });
    }
    verdicts({ target }) {
        return this.outcomes.flatMap(({ found, kept: [kept] }) => {
            const [{ app }] = found.facts;
            if (!('user' in app) || app.user.set.target !== target.id)
                return [];
            return [
                { finding: { ...(kept ?? found.finding), workload: (0,kubernetes_objects/* refOf */.H8)(app.user.object) }, suppressed: !kept },
            ];
        });
    }
    revise(result) {
        const missing = this.comparison.findings.filter(({ finding }) => finding.rule === 'claim-missing');
        const isExplained = ({ rule, workload, claims }) => rule === 'claim-unknown' &&
            missing.some(({ facts: [{ app }] }) => app.type === 'other-claim' &&
                app.user.set.target === result.target.id &&
                (0,kubernetes_objects/* keyOf */.TN)(app.user.object) === (0,kubernetes_objects/* keyOf */.TN)(workload) &&
                claims.join() === app.user.mount.name);
        const findings = this.afterUninstall(result).filter((finding) => !isExplained(finding));
        return findings.length === result.findings.length &&
            findings.every((each, at) => each === result.findings[at])
            ? result
            : { ...result, findings };
    }
    async report(fixed) {
        const { outcomes } = this;
        const findings = [];
        const cured = new Map();
        const locations = new Map();
        for (const { found, kept } of outcomes) {
            const [finding] = kept;
            if (!finding)
                continue;
            const isProven = findings.length < MAX_PROVEN && finding.severity !== 'notice';
            // The claims below one removed Kustomization have one cause.
            const root = found.facts[0].deletion?.[0];
            const cause = root && finding.rule === 'claim-deleted' && root.action !== 'not-generated' ? root.object : found;
            const location = await (0,objects_lookup/* cached */.PO)(locations, cause, () => this.locate(found, isProven));
            const fix = isProven ? await keepName(found, this.comparison, this.sides, this.checker) : undefined;
            if (fix?.fixes.length)
                cured.set(found, fix);
            const needsProtection = isProven && finding.rule === 'claim-deleted' && !cured.has(found);
            const basePatch = needsProtection ? await protectInBase(found, this.sides) : undefined;
            const target = this.targetOf(found);
            findings.push(await reportedLoss({ ...found, finding }, this.sides, { target, location, fix, basePatch }));
        }
        return {
            ...(await this.withCures(fixed, cured)),
            findings,
            suppressed: outcomes.flatMap(({ found, suppressed }) => suppressed.map(({ by: { source, reason, until } }) => ({
                rule: found.finding.rule,
                severity: found.finding.severity,
                ...identity(this.targetOf(found), found.finding),
                source,
                reason,
                until,
            }))),
            unchecked: await this.unrenderedDeletions(),
            uses: outcomes.flatMap(({ suppressed, capped }) => [...suppressed, ...capped]),
        };
    }
    /** An owner's end takes its objects away, so what follows is a first install and no rollout. */
    afterUninstall({ findings, baseline, change }) {
        const { transition, deletions } = this.comparison.changes;
        const uninstalled = baseline.targets
            .flatMap(({ id }) => transition.before.target(id) ?? [])
            .filter((set) => deletions.ofOwner(set));
        if (uninstalled.length === 0 || change.before.type !== 'rendered')
            return findings;
        const gone = new Set(uninstalled
            .flatMap((set) => set.objects.filter((object) => {
            const deletion = deletions.of({ set, object });
            return deletion && (0,pruning_deletion/* certaintyOf */.hh)(deletion) === 'certain';
        }))
            .map(kubernetes_objects/* keyOf */.TN));
        if (gone.size === 0)
            return findings;
        const { state } = change.before;
        const objects = state.objects.filter((object) => !gone.has((0,kubernetes_objects/* keyOf */.TN)(object)));
        const again = (0,judge/* judge */.S)({ ...change, before: { type: 'rendered', state: { ...state, objects } } });
        return findings.flatMap((finding) => {
            const { rule, workload, severity, existing, inherited } = finding;
            const same = again.find((other) => other.rule === rule && (0,kubernetes_objects/* keyOf */.TN)(other.workload) === (0,kubernetes_objects/* keyOf */.TN)(workload));
            if (existing)
                return [finding];
            if (same?.severity === severity)
                return [same.parts.headline === finding.parts.headline ? finding : same];
            return same && !inherited && severity === 'error' ? [same] : [];
        });
    }
    locate(found, mayRender) {
        const persists = async (tree) => {
            const edited = await withHead(this.sides, tree);
            return edited && about(found, edited).some(({ finding }) => finding.rule === found.finding.rule);
        };
        return lossLocation(found, this.sides, mayRender ? persists : undefined);
    }
    /** Adds each cure that is still proven beside the fixes before it. */
    async withCures(fixed, cured) {
        if (cured.size === 0)
            return fixed;
        const { patchBetween, withEdits } = await Promise.all(/* import() */[__webpack_require__.e(815), __webpack_require__.e(996), __webpack_require__.e(220)]).then(__webpack_require__.bind(__webpack_require__, 44220));
        const accepted = [];
        let { edited } = fixed;
        for (const [found, { edits }] of cured) {
            const tree = await withEdits(edited, edits);
            if (!tree || !cures([...accepted, found], this.comparison, await withHead(this.sides, tree)))
                continue;
            accepted.push(found);
            edited = tree;
        }
        return { edited, patch: await patchBetween(this.sides.head.tree, edited) };
    }
    /** What the change deletes unseen may hold claims. */
    async unrenderedDeletions() {
        const { base, head, setup } = this.sides;
        const { transition, deletions } = this.comparison.changes;
        const entries = transition.before.sets.map(async (set) => {
            const target = base.targets.get(set.target);
            if (set.gaps.length === 0 || !target?.deployedBy || !this.isInScope([set]))
                return [];
            const { owner } = set;
            const isUninstalled = owner.type === 'helm' && owner.uninstalledWhenRemoved && transition.successors(set).length === 0;
            if (!isUninstalled && !deletions.ofOwner(set))
                return [];
            const { failures } = await base.render(target);
            const failure = failures.find(render_failure/* isMachineFault */.O1) ?? failures[0];
            if (!failure)
                return [];
            const current = head.targets.get(target.id)?.deployedBy?.object;
            return [
                {
                    target: (0,unknown/* spellUnknowns */.el)(target.id),
                    reason: (0,unknown/* spellUnknowns */.el)(`the change removes it, and the claims that go with it are not known: ${(0,errors/* messageOf */.bD)(failure)}`),
                    location: current && (await (0,origin/* locate */.x)(head.tree, current, ['metadata', 'name'])),
                    fatal: (0,render_failure/* isMachineFault */.O1)(failure) || setup.options.failOnUnchecked === true,
                },
            ];
        });
        return (await Promise.all(entries)).flat();
    }
    isInScope(sets) {
        const { base, head } = this.sides;
        return sets.some(({ target: id }) => {
            const target = head.targets.get(id) ?? base.targets.get(id);
            return target !== undefined && this.checker.isInScope(target);
        });
    }
    /** The claim's target, under its new id if it has moved. */
    targetOf({ facts: [{ set }] }) {
        const successors = this.comparison.changes.transition.successors(set);
        return (successors.find(({ target }) => target === set.target) ?? successors[0] ?? set).target;
    }
}
function setsOf({ facts: [{ set, user, app }] }) {
    return [set, user?.set ?? set, 'user' in app ? app.user.set : set];
}
/** The objects whose `rwo-guard/ignore` annotation counts: the workload, on either side, and a removed claim. */
function annotated({ facts: [{ user, app, declaration }] }) {
    return ['user' in app ? app.user.object : user?.object, declaration?.source].filter((object) => object !== undefined);
}

// EXTERNAL MODULE: ./src/check/rolls-when.ts
var rolls_when = __webpack_require__(88005);
// EXTERNAL MODULE: ./src/check/suppression-notes.ts
var suppression_notes = __webpack_require__(77895);
// EXTERNAL MODULE: ./src/discover/snapshot.ts + 3 modules
var discover_snapshot = __webpack_require__(45647);
// EXTERNAL MODULE: ./src/kubernetes/operators/operator.ts
var operator = __webpack_require__(82072);
// EXTERNAL MODULE: ./src/kubernetes/operators/table.ts
var operators_table = __webpack_require__(32650);
;// CONCATENATED MODULE: ./src/kubernetes/operators/unmodelled.ts
// Custom resources that use storage, where we do not know what their operator makes of them.







const BUILT_IN_GROUP = /^[^.]*$|\.k8s\.io$/;
const NAMES_A_CLAIM = /(?:existing(?:volume)?claim|volumeclaim|pvc)(?:name|ref)?$/;
/** These also name the claims of a token. */
const MAY_NAME_A_CLAIM = /claim(?:name|ref)?$/;
const ABOUT_STORAGE = /volume|storage|persist|pvc/;
const CLAIM_NAME = /^(?:pvc:\/\/([^/]+)(?:\/.*)?|([a-z0-9][a-z0-9.-]*))$/;
/**
 * The custom resources that the table does not know, each with the first single-node claim that it names or
 * asks for. A named claim is left out if `objects` declare it for many nodes.
 */
function unmodelledResources(objects, kinds = []) {
    const table = [...kinds, ...operators_table/* OPERATORS */.w];
    return objects.flatMap((resource) => {
        if (BUILT_IN_GROUP.test((0,kubernetes_objects/* groupOf */.F8)(resource)) || !(0,workloads_kinds/* kindOf */.I)(resource).unknown || (0,operator/* entryFor */.cy)(resource, table))
            return [];
        const declarations = (name) => (0,claims/* declarersOf */.LU)(objects, `${resource.namespace}/${name}`);
        // The rules judge the claims of a pod template themselves.
        const judged = new Set((0,mounts/* mountsOf */.cS)(resource).map(({ name }) => name));
        const isSettled = (name) => judged.has(name) || declarations(name).some(({ body }) => allowsManyNodes((0,claims/* accessModesOf */.Cs)(body)));
        const uses = usesOfStorage(resource.body.spec, ['spec'], (name) => declarations(name).length > 0);
        const use = uses.find(({ claim }) => claim === undefined || !isSettled(claim));
        return use ? [{ resource, ...use }] : [];
    });
}
function usesOfStorage(value, path, isDeclared) {
    if (typeof value === 'string') {
        const claim = claimNamedBy(value, path, isDeclared);
        return claim ? [{ path, claim }] : [];
    }
    if (Array.isArray(value))
        return value.flatMap((item, index) => usesOfStorage(item, [...path, index], isDeclared));
    if (!(0,yaml_value/* isObject */.Gv)(value) || value.enabled === false)
        return [];
    // Each pod gets a claim of its own from these.
    const entries = Object.entries(value).filter(([key]) => !/^(?:ephemeral|volumeClaimTemplates)$/.test(key));
    const inside = entries.flatMap(([key, item]) => usesOfStorage(item, [...path, key], isDeclared));
    if (inside.length > 0)
        return inside;
    const field = (ending) => entries.find(([key, item]) => ending.test(plain(key)) && item && [item].flat().every(isText));
    const modes = field(/accessmodes?$/);
    // An operator that takes only a class makes a ReadWriteOnce claim.
    const [key, written] = modes ?? field(/storageclass(?:name)?$/) ?? [];
    const asks = modes ? [written].flat().some((mode) => isText(mode) && /^ReadWriteOnce/.test(mode)) : true;
    return key && asks && !allowsManyNodes([written].flat()) ? [{ path: [...path, key] }] : [];
}
function claimNamedBy(text, path, isDeclared) {
    const [, inUri, name] = CLAIM_NAME.exec(text) ?? [];
    if (!name)
        return inUri;
    const keys = path.filter(isText).map(plain);
    const key = (keys.at(-1) === 'name' ? keys.at(-2) : keys.at(-1)) ?? '';
    // A claim template's own name is that of a claim to be made.
    if (key === 'metadata')
        return undefined;
    const aboutStorage = keys.some((step) => ABOUT_STORAGE.test(step));
    const names = MAY_NAME_A_CLAIM.test(key)
        ? aboutStorage || isDeclared(name)
        : /^existing/.test(key) && ABOUT_STORAGE.test(key) && isDeclared(name);
    return names || NAMES_A_CLAIM.test(key) ? name : undefined;
}
function allowsManyNodes(modes = []) {
    return modes.includes('ReadWriteMany') || modes.includes('ReadOnlyMany');
}
function plain(key) {
    return key.toLowerCase().replace(/[-_]/g, '');
}
function isText(value) {
    return typeof value === 'string';
}

// EXTERNAL MODULE: ./src/render/helm/chart-files.ts
var chart_files = __webpack_require__(9119);
// EXTERNAL MODULE: ./src/select/relevance.ts
var relevance = __webpack_require__(4263);
;// CONCATENATED MODULE: ./src/check/unaccounted.ts
// What a change touches, that may be deployed, and that no verdict covers.







const WORKLOAD_TEMPLATE = /^kind: *["']?(?:Deployment|StatefulSet|DaemonSet|PersistentVolumeClaim)\b/m;
/** Tools whose files are told by their content: a text that matches every pattern is theirs. */
const UNREAD_TOOLS = [
    {
        patterns: [
            /^[ \t-]+(?:(?:kubernetes\.core|community\.kubernetes)\.(?:helm|k8s)|k8s):/m,
            /persist|claim|pvc/i,
        ],
        message: 'Ansible is never run. Keep the manifests or the Helm values in files of their own to have them checked.',
    },
    {
        patterns: [/^apps:/m, /^namespaces:/m, /^[ \t]+chart: /m, /^[ \t]+(?:valuesFiles?:|["']?persist)/m],
        message: 'Helmsman is never run. Render both sides with "helm template" and pass them to "rwo-guard diff".',
    },
];
/** `listed` are the entries that the targets' own failures gave. */
async function unaccountedFor(checker, results, listed) {
    const omissions = await Promise.all([
        unaccounted_unreadFiles(checker, new Set(listed.map(({ location }) => location?.file))),
        ...results.map((result) => unknownOperators(checker, result)),
    ]);
    return [...omissions.flat(), ...unreadRemovals(checker)].map(({ target, message, place }) => ({
        target: (0,unknown/* spellUnknowns */.el)(target),
        reason: (0,unknown/* spellUnknowns */.el)(place ? `${(0,errors/* formatPlace */.dE)(place)}: ${message}` : message),
        location: place,
        fatal: checker.setup.options.failOnUnchecked === true,
    }));
}
/** The changed files that no target reads, though something suggests that they are deployed. */
async function unaccounted_unreadFiles(checker, listed) {
    const { snapshot, base, setup, head } = checker;
    const excluded = (0,repo_paths/* pathMatcher */.kZ)(setup.configFile.config.exclude);
    const isAsked = (file) => !excluded(file) && (setup.paths.length === 0 || setup.paths.some((path) => (0,repo_paths/* isWithin */.UO)(file, path)));
    const files = (base ? checker.changedFiles : [...head.unreadPaths.keys()]).filter((file) => isAsked(file) && !listed.has(file) && (head.isSubmodule(file) || (0,relevance/* mayBeTemplate */.L)(file)));
    if (files.length === 0)
        return [];
    const targets = [...snapshot.targets.values()];
    const shaping = (0,discover_snapshot/* filesShaping */.s)(targets);
    const proven = new Set([...snapshot.provenInputs.values()].flat());
    const found = files.map(async (file) => {
        const readers = await snapshot.readers([file]);
        // A folder of manifests passes over a template.
        const isRead = readers.length > 0
            ? readers.some((reader) => !(0,renderers/* looseFiles */.kx)(reader)) ||
                (await (0,documents/* documentsOf */.uo)(head, file).then(() => true, () => false))
            : shaping.has(file) || proven.has(file);
        const message = isRead ? undefined : await whySuspect(snapshot, targets, file);
        return message === undefined ? [] : [{ target: file, message, place: { file } }];
    });
    return (await Promise.all(found)).flat();
}
async function whySuspect(snapshot, targets, file) {
    const { tree } = snapshot;
    if (tree.isSubmodule(file)) {
        const isAround = (target) => !(0,renderers/* releaseOf */.l7)(target) &&
            (target.deployedBy
                ? (0,repo_paths/* isWithin */.UO)(file, target.path)
                : (0,renderers/* looseFiles */.kx)(target) !== undefined && target.path !== '.' && (0,repo_paths/* parentOf */.gN)(file) === target.path);
        return targets.some(isAround)
            ? 'this submodule lies in a deployed folder, and is not read. Run the check in its own repository.'
            : undefined;
    }
    if (!tree.has(file) ||
        (0,repo_paths/* isForTests */.ZI)(file) ||
        (/(^|\/)templates\//.test(file) && (0,values_files/* chartAround */.WB)(tree, file) !== undefined))
        return undefined;
    const text = await tree.readText(file).catch(() => '');
    if (WORKLOAD_TEMPLATE.test(text) && text.includes('apiVersion') && /\{[{%]|<%|[$%]\{/.test(text)) {
        const isYaml = /\.ya?ml$/.test(file) &&
            (await (0,documents/* documentsOf */.uo)(tree, file).then(() => true, () => false));
        return isYaml
            ? undefined
            : 'this is a template of manifests. Render it and pass the output to "rwo-guard diff".';
    }
    if (snapshot.discovery.declaringFiles.includes(file))
        return undefined;
    const tool = UNREAD_TOOLS.find(({ patterns }) => patterns.every((pattern) => pattern.test(text)));
    if (tool)
        return tool.message;
    if (/\.ya?ml\.(?!gotmpl)\w+$/.test(file) && (0,values_files/* isNamedLikeValues */.NJ)(file) && LIKE_VALUES.test(text))
        return 'this looks like a template of Helm values. Render the chart with it and pass the output to "rwo-guard diff".';
    if (!(await (0,values_files/* maySetValues */.qc)(tree, file)))
        return undefined;
    const scripts = await (0,shortcuts/* filterAsync */.d)(tree.list().filter(helm_commands/* isScript */.Kh), async (script) => ((await (0,helm_commands/* scriptIn */.lU)(tree, script))?.fileNames ?? []).includes((0,repo_paths/* nameOf */.Vb)(file)));
    const charts = await (0,values_files/* chartsReading */.E5)(tree, file, (0,chart_files/* chartsAmong */.um)(tree.list()));
    const isPassed = scripts.length > 0 && (charts.length > 0 || /helm|chart/i.test(file));
    const isValues = (0,values_files/* isNamedLikeValues */.NJ)(file)
        ? charts.length > 0 || scripts.length > 0 || LIKE_VALUES.test(text)
        : isPassed || (charts.length > 0 && LIKE_VALUES.test(text));
    return isValues
        ? 'this looks like Helm values, and nothing that is checked reads it. List it with its chart under "targets" in the config, or under "exclude".'
        : undefined;
}
/** Keys that most charts have, and few other settings do. */
const LIKE_VALUES = /^[ \t]*(?:image|tag|replicaCount|persistence|ingress|resources|fullnameOverride):/m;
/** What a program uninstalls may take claims with it. `data-loss/` does the same for deployers, whose pruning it knows. */
function unreadRemovals({ pairs, isInScope }) {
    return pairs.flatMap(({ before, after }) => {
        if (!before || after || before.deployedBy || !before.id.includes(':') || !isInScope(before))
            return [];
        const reason = (0,renderers/* whyOpaque */.QE)(before);
        const message = `the change removes it, and the claims that go with it are not known: ${reason ?? ''}`;
        return reason === undefined ? [] : [{ target: before.id, message }];
    });
}
/** Custom resources that the change touches, whose operator may run pods on a single-node claim. */
async function unknownOperators({ snapshot, setup, head }, { target, objects, baseline }) {
    const touched = unmodelledResources(objects, snapshot.discovery.operators).filter(({ resource }) => !(0,yaml_value/* sameValue */.eE)(resource.body.spec, (0,kubernetes_objects/* findObject */.Z)(baseline.objects, resource)?.body.spec));
    const found = touched.map(async ({ resource, path, claim }) => {
        const { kind, namespace, name } = resource;
        if (claim !== undefined) {
            const { targets } = await (0,relations/* findTargets */.q8)(snapshot, 'all', [{ role: 'declares', namespace, name: claim }]);
            const key = `${namespace}/${claim}`;
            const declared = (0,claims/* declarersOf */.LU)([...(await snapshot.objectsOf(targets)), ...setup.clusterState], key);
            const modes = [
                ...declared.map(({ body }) => (0,claims/* accessModesOf */.Cs)(body)),
                [setup.configFile.config.claims?.[key] ?? []].flat(),
            ].filter((each) => each?.length !== 0);
            if (modes.length > 0 && modes.every((each) => each?.some((mode) => mode.endsWith('Many'))))
                return [];
        }
        const use = claim === undefined ? 'asks for a single-node claim' : `names the claim \`${claim}\``;
        const message = `${kind} \`${namespace}/${name}\` ${use}, and what its operator makes of it is not known. Describe the kind under "kinds" in the config; its group and kind alone mark it as safe.`;
        const place = (await (0,origin/* locate */.x)(head, resource, path)) ??
            (target.deployedBy && (await (0,origin/* locate */.x)(head, target.deployedBy.object, ['metadata', 'name'])));
        return [{ target: target.id, message, place }];
    });
    return (await Promise.all(found)).flat();
}

// EXTERNAL MODULE: ./src/check/unchecked.ts
var check_unchecked = __webpack_require__(17096);
// EXTERNAL MODULE: ./src/check/workloads.ts
var workloads = __webpack_require__(12546);
;// CONCATENATED MODULE: ./src/check/pipeline.ts











/** Discover, select, render, judge, blame, prove. */
async function runPipeline(whole, changedFiles, earlier) {
    const checker = await openChecker(whole, changedFiles, earlier);
    const { setup, renderCache } = checker;
    const { head, paths } = setup;
    const [{ results: judged, found }, loss] = await Promise.all([checker.run(), findDataLoss(checker)]);
    const results = judged.map((result) => loss.revise(result));
    const cases = results.flatMap((result) => result.findings
        .filter((finding) => isAskedAbout(paths, head, result, finding))
        .map((finding) => ({ result, finding, target: result.target.id })));
    const fixing = fixesFor(checker, cases);
    const [{ patch, edited, ...lost }, findings] = await Promise.all([
        fixing.then((fixed) => loss.report(fixed)),
        Promise.all(cases.map(({ result, finding }) => reportedFinding(checker, result, finding, fixing.then(({ results }) => results.get(finding))))),
    ]);
    const failed = (await Promise.all(results.map((result) => (0,check_unchecked/* uncheckedOf */.E)(setup, result)))).flat();
    const unchecked = [
        ...failed,
        ...lost.unchecked,
        ...(await unaccountedFor(checker, results, failed)),
        ...results.flatMap((result) => (0,rolls_when.unmatchedWorkloads)(setup, result)),
    ];
    const summary = {
        findings: [...findings, ...lost.findings].sort(bySeverity),
        unchecked: (0,accepted/* withAcceptance */.s)(setup, unchecked),
        suppressed: [...results.flatMap(reportedSuppressions), ...lost.suppressed],
        suppressionNotes: await (0,suppression_notes.suppressionNotes)(setup, results, unchecked, lost.uses),
        workloads: results.flatMap((result) => (0,workloads/* judgedWorkloads */.Y)(setup, result, loss.verdicts(result))),
        hints: (0,rolls_when.rollsWhenHints)(setup, results),
        targets: {
            found: setup === whole ? found : undefined,
            checked: results.filter(({ rendered }) => rendered).length,
        },
        patch,
    };
    const edits = edited.changedFrom(head).map(async (file) => [file, await edited.read(file)]);
    return { results: summary, fixed: whole.head.with(await Promise.all(edits)), renderCache };
}
async function openChecker(setup, changedFiles, earlier) {
    const [renderCache, part] = await Promise.all([
        earlier ?? (0,renderers/* renderCacheFor */.op)(setup),
        narrowed(setup, changedFiles),
    ]);
    const narrow = part && (await checker/* Checker */.A.open(part, changedFiles, renderCache));
    return narrow && (await narrow.isSelfContained()) ? narrow : checker/* Checker */.A.open(setup, changedFiles, renderCache);
}
async function fixesFor(checker, cases) {
    const requests = cases.filter(({ finding }) => finding.severity !== 'notice' && finding.remedies.length > 0);
    if (requests.length === 0)
        return { results: new Map(), patch: '', edited: checker.head };
    const { findFixes } = await Promise.all(/* import() */[__webpack_require__.e(815), __webpack_require__.e(996), __webpack_require__.e(192)]).then(__webpack_require__.bind(__webpack_require__, 40192));
    const { results, patch, edited } = await findFixes(requests, checker, checker.setup.suggestWithin);
    return { results: new Map(requests.map(({ finding }, index) => [finding, results[index]])), patch, edited };
}


/***/ }),

/***/ 77895:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   suppressionNotes: () => (/* binding */ suppressionNotes)
/* harmony export */ });
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35132);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(74284);
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46616);
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91726);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(75035);
/* harmony import */ var _accepted_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72211);
/* harmony import */ var _target_result_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82312);






const ANNOTATION_PATH = ['metadata', 'annotations', _rules_index_js__WEBPACK_IMPORTED_MODULE_0__/* .IGNORE_ANNOTATION */ .Z];
/** Suppressions that the change adds, that have expired, or that match nothing. */
async function suppressionNotes(setup, results, unchecked = [], lossUses = []) {
    const concerned = results.filter(({ objects }) => setup.suppressions.length > 0 || (0,_rules_index_js__WEBPACK_IMPORTED_MODULE_0__/* .annotatedSuppressions */ .HY)(objects).length > 0);
    // A suppression also counts as used if the next rollout would need it.
    const uses = concerned.flatMap(({ target, change, suppressed }) => {
        const changes = change.before.type === 'audit' ? [] : [{ ...change, before: { type: 'audit' } }];
        if (setup.suppressions.some(({ severity }) => severity))
            changes.push(change);
        const again = changes.map((each) => (0,_target_result_js__WEBPACK_IMPORTED_MODULE_1__/* .applySuppressions */ .p)(setup, target, change, (0,_rules_index_js__WEBPACK_IMPORTED_MODULE_2__/* .judge */ .S)(each)));
        return [...suppressed, ...again.flatMap((each) => [...each.suppressed, ...each.capped])];
    });
    const used = new Set([...uses, ...lossUses].flatMap(({ finding, by }) => [by, `${(0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__/* .keyOf */ .TN)(finding.workload)} ${describe(by)}`]));
    for (const suppression of setup.suppressions)
        if (unchecked.some((entry) => (0,_accepted_js__WEBPACK_IMPORTED_MODULE_4__/* .accepts */ .G)(suppression, entry)))
            used.add(suppression);
    return [
        ...configNotes(setup, results, used),
        ...settingNotes(setup),
        ...(await annotationNotes(setup, concerned, used)),
    ];
}
function configNotes(setup, results, used) {
    const { suppressions, configFile, baseConfigFile, base, paths, today } = setup;
    const earlier = new Set(baseConfigFile.config.ignore?.map((entry) => JSON.stringify(entry)));
    const sawEverything = !base && paths.every((path) => path === '.') && results.every(({ failures }) => failures.length === 0);
    return suppressions.flatMap((suppression, index) => {
        const note = (status, text) => [
            {
                status,
                message: `${describe(suppression)} ${text}`,
                location: { file: configFile.file, line: (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_5__/* .lineOf */ .c)(configFile.text, 0, ['ignore', index]) },
            },
        ];
        if ((0,_rules_index_js__WEBPACK_IMPORTED_MODULE_0__/* .isExpired */ ._d)(suppression, today))
            return note('expired', `ended on ${suppression.until ?? ''}. Remove it, or set a later date.`);
        if (!earlier.has(JSON.stringify(configFile.config.ignore?.[index])))
            return note('added', 'is added by this change.');
        // What can be checked differs between runs, such as with and without downloads.
        if (suppression.rule === 'unchecked')
            return sawEverything && !used.has(suppression)
                ? note('unused', 'matches nothing that is unchecked. Remove it if no other run needs it.')
                : [];
        const isSpecific = (suppression.workload ?? suppression.claim ?? suppression.target) !== undefined;
        const wasTried = sawEverything ||
            (isSpecific && results.some(({ target, objects }) => (0,_rules_index_js__WEBPACK_IMPORTED_MODULE_0__/* .addresses */ .Nt)(suppression, target.id, objects)));
        return wasTried && !used.has(suppression)
            ? note('unused', 'matches no finding in the targets checked. Remove it if no other target needs it.')
            : [];
    });
}
/** Other settings can hide a finding as well, so a reviewer should see them come. */
function settingNotes({ configFile: { config, file, text }, baseConfigFile }) {
    return ['exclude', 'prune', 'singleNode', 'storage', 'claims', 'targets']
        .filter((key) => config[key] !== undefined &&
        JSON.stringify(config[key]) !== JSON.stringify(baseConfigFile.config[key]))
        .map((key) => ({
        status: 'added',
        message: `This change sets \`${key}\`, which can hide findings.`,
        location: { file, line: (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_5__/* .lineOf */ .c)(text, 0, [key]) },
    }));
}
async function annotationNotes(setup, results, used) {
    const notes = new Map();
    const usedSources = new Set();
    for (const { objects, baseline } of results) {
        const earlier = new Set((0,_rules_index_js__WEBPACK_IMPORTED_MODULE_0__/* .annotatedSuppressions */ .HY)(baseline.objects).map(({ object, suppression }) => suppression && `${(0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__/* .keyOf */ .TN)(object)} ${describe(suppression)}`));
        for (const { object, suppression, problem } of (0,_rules_index_js__WEBPACK_IMPORTED_MODULE_0__/* .annotatedSuppressions */ .HY)(objects)) {
            const on = `on ${object.kind} \`${object.namespace}/${object.name}\``;
            // Overlays share their base's annotation, so one use of it is enough.
            const source = `${object.origin?.file ?? (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__/* .keyOf */ .TN)(object)} ${suppression ? describe(suppression) : on}`;
            const note = (status, message) => notes.set(source, { status, message, object });
            if (!suppression)
                note('invalid', `The annotation ${on} is not valid: ${problem ?? ''}`);
            else if ((0,_rules_index_js__WEBPACK_IMPORTED_MODULE_0__/* .isExpired */ ._d)(suppression, setup.today))
                note('expired', `${describe(suppression)} ${on} has ended. Remove it.`);
            else if (setup.base && !earlier.has(`${(0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__/* .keyOf */ .TN)(object)} ${describe(suppression)}`))
                note('added', `${describe(suppression)} ${on} is added by this change.`);
            else if (used.has(`${(0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__/* .keyOf */ .TN)(object)} ${describe(suppression)}`))
                usedSources.add(source);
            else if (!notes.has(source))
                note('unused', `${describe(suppression)} ${on} matches no finding. Remove it.`);
        }
    }
    const kept = [...notes].filter(([source, { status }]) => status !== 'unused' || !usedSources.has(source));
    return Promise.all(kept.map(async ([, { object, ...note }]) => ({
        ...note,
        location: await (0,_render_index_js__WEBPACK_IMPORTED_MODULE_6__/* .locate */ .x)(setup.head, object, ANNOTATION_PATH),
    })));
}
function describe({ rule, workload, claim, target, reason, source, severity }) {
    const subjects = source === 'config'
        ? [workload, claim, target].flatMap((subject) => (subject === undefined ? [] : [`\`${subject}\``]))
        : [];
    const what = rule === 'unchecked'
        ? 'acceptance of what is unchecked'
        : `${severity ? `lowering to ${severity}` : 'suppression'} of ${rule ?? 'every rule'}`;
    return `The ${what}${subjects.length > 0 ? ` for ${subjects.join(', ')}` : ''} ("${reason}")`;
}


/***/ })

};
