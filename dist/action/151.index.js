export const id = 151;
export const ids = [151];
export const modules = {

/***/ 71151:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runPipeline: () => (/* binding */ runPipeline)
});

// EXTERNAL MODULE: ./src/collections/index.ts
var collections = __webpack_require__(68401);
// EXTERNAL MODULE: ./src/compare/sides.ts + 27 modules
var compare_sides = __webpack_require__(45300);
// EXTERNAL MODULE: ./src/compare/comparison.ts + 4 modules
var compare_comparison = __webpack_require__(33871);
// EXTERNAL MODULE: ./src/discover/script-references.ts
var script_references = __webpack_require__(73683);
// EXTERNAL MODULE: ./src/kubernetes/objects/unknown.ts
var unknown = __webpack_require__(83669);
// EXTERNAL MODULE: ./src/kubernetes/storage/claims.ts
var storage_claims = __webpack_require__(74281);
// EXTERNAL MODULE: ./src/kubernetes/workloads/mounts.ts
var mounts = __webpack_require__(54983);
// EXTERNAL MODULE: ./src/yaml/value.ts
var yaml_value = __webpack_require__(46202);
// EXTERNAL MODULE: ./src/kubernetes/objects/index.ts + 1 modules
var kubernetes_objects = __webpack_require__(35132);
// EXTERNAL MODULE: ./src/kubernetes/workloads/kinds/index.ts + 7 modules
var workloads_kinds = __webpack_require__(7980);
// EXTERNAL MODULE: ./src/kubernetes/operators/operator.ts
var operator = __webpack_require__(82072);
// EXTERNAL MODULE: ./src/kubernetes/operators/table.ts + 1 modules
var operators_table = __webpack_require__(17854);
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
        if (BUILT_IN_GROUP.test((0,kubernetes_objects/* groupOf */.F8)(resource)) ||
            !(0,workloads_kinds/* kindOf */.I)(resource).unknown ||
            (0,operator/* operatorKindOf */.ok)(resource, table))
            return [];
        const declarations = (name) => (0,storage_claims/* declarersOf */.LU)(objects, `${resource.namespace}/${name}`);
        // The rules judge the claims of a pod template themselves.
        const judged = new Set((0,mounts/* mountsOf */.cS)(resource).map(({ name }) => name));
        const isSettled = (name) => judged.has(name) || declarations(name).some(({ body }) => allowsManyNodes((0,storage_claims/* accessModesOf */.Cs)(body)));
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

// EXTERNAL MODULE: ./src/kubernetes/objects/lookup.ts
var lookup = __webpack_require__(37921);
// EXTERNAL MODULE: ./src/render/target.ts
var render_target = __webpack_require__(12695);
// EXTERNAL MODULE: ./src/render/failure.ts
var render_failure = __webpack_require__(27010);
// EXTERNAL MODULE: ./src/render/origin.ts
var origin = __webpack_require__(74284);
// EXTERNAL MODULE: ./src/rules/shared/wording.ts
var wording = __webpack_require__(86653);
// EXTERNAL MODULE: ./src/select/find-targets.ts
var find_targets = __webpack_require__(78798);
// EXTERNAL MODULE: ./src/select/rolls-when.ts + 1 modules
var rolls_when = __webpack_require__(67330);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/compare/cluster-state.ts
var cluster_state = __webpack_require__(14461);
// EXTERNAL MODULE: ./src/compare/failures.ts
var compare_failures = __webpack_require__(75552);
// EXTERNAL MODULE: ./src/discover/helm-commands.ts
var helm_commands = __webpack_require__(99074);
// EXTERNAL MODULE: ./src/discover/deployed-files.ts
var deployed_files = __webpack_require__(86027);
// EXTERNAL MODULE: ./src/discover/values-files.ts
var values_files = __webpack_require__(87643);
// EXTERNAL MODULE: ./src/render/filtered.ts
var filtered = __webpack_require__(66797);
// EXTERNAL MODULE: ./src/render/helm/chart-files.ts
var chart_files = __webpack_require__(9119);
// EXTERNAL MODULE: ./src/repo/paths.ts
var paths = __webpack_require__(2711);
// EXTERNAL MODULE: ./src/select/early-exit.ts
var early_exit = __webpack_require__(10976);
;// CONCATENATED MODULE: ./src/compare/unread.ts
// The changed files that no target reads, though something suggests that they are deployed.






const DEPLOYED_KIND = /^[ \t-]*kind: *["']?(?:Deployment|StatefulSet|DaemonSet|PersistentVolumeClaim|Rollout|HelmRelease|HelmChart|Kustomization|Application(?:Set)?)\b/m;
/** Those of Go, Jinja, ERB, Terraform and envsubst, and the usual ones for sed. */
const PLACEHOLDER = /\{[{%]|<%|[$%]\{|\$[A-Z_]|(__|@|%)[A-Z][A-Z_]{0,60}\1/;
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
/** `listed` are the files that have an entry already. */
async function unreadFiles(sides, listed) {
    const { head, base, setup, changedFiles } = sides;
    const { tree } = head;
    const excluded = (0,paths/* pathMatcher */.kZ)(setup.configFile.config.exclude);
    const files = (base ? changedFiles : [...tree.unreadPaths.keys()])
        .filter((file) => !excluded(file) && !listed.has(file))
        .filter((file) => setup.paths.length === 0 || setup.paths.some((path) => (0,paths/* isWithin */.UO)(file, path)))
        .filter((file) => tree.isSubmodule(file) || (0,early_exit/* mayBeTemplate */.Lz)(file) || (0,helm_commands/* isScript */.Kh)(file));
    if (files.length === 0)
        return [];
    const targets = [...head.targets.values()];
    // Edited test values are judged as the base has them, since that is what users have.
    const testValues = targets.flatMap(({ path, sample }) => (sample ? (0,paths/* childOf */.GG)(path, sample.values) : []));
    const otherwiseRead = new Set([
        ...(0,deployed_files/* filesShaping */.sK)(targets),
        ...testValues,
        ...[...head.provenInputs.values()].flat(),
    ]);
    const isRead = async (file) => {
        const readers = await head.readers([file]);
        if (readers.length === 0)
            return otherwiseRead.has(file);
        // A folder of manifests passes over a template.
        return readers.some((reader) => !(0,render_target/* looseFiles */.kx)(reader)) || !(await (0,compare_failures/* parseFailure */.mH)(tree, file));
    };
    const omissions = files.map(async (file) => {
        if (await isRead(file))
            return undefined;
        const message = tree.isSubmodule(file)
            ? await whySubmoduleCounts(tree, targets, file)
            : ((await whyHidden(sides, file)) ?? (await whySuspect(head, file)));
        return message === undefined ? undefined : { target: file, message, place: { file } };
    });
    return (await Promise.all(omissions)).filter((omission) => omission !== undefined);
}
async function whySubmoduleCounts(tree, targets, path) {
    const isAround = (target) => !(0,render_target/* releaseOf */.l7)(target) &&
        ((0,render_target/* deploymentOf */.PE)(target)
            ? (0,paths/* isWithin */.UO)(path, target.path)
            : (0,render_target/* looseFiles */.kx)(target) !== undefined && target.path !== '.' && (0,paths/* parentOf */.gN)(path) === target.path);
    if (targets.some(isAround))
        return 'this submodule lies in a deployed folder, and is not read. Run the check in its own repository.';
    const script = await (0,script_references/* scriptDeploying */.L)(tree, path);
    return (script && `${script} deploys from this submodule, which is not read. Run the check in its own repository.`);
}
/** YAML that a git filter keeps may hold anything, so it counts even when the change removes it. */
async function whyHidden({ head, base }, file) {
    if (!/\.ya?ml$/.test(file))
        return undefined;
    const tree = head.tree.has(file) || !base ? head.tree : base.tree;
    const failure = await (0,filtered/* filteredFailure */.m)(tree, file).catch(render_failure/* asFailure */.h_);
    return failure?.message;
}
/** Whether a file holds manifests that some step fills in before they are applied. */
async function isTemplate(tree, file, text) {
    const holdsObjects = DEPLOYED_KIND.test(text) && text.includes('apiVersion');
    // Such as `kubectl apply -f - <<EOF`.
    if ((0,helm_commands/* isScript */.Kh)(file))
        return holdsObjects && (0,script_references/* hasDeployCommand */.le)(text);
    if (!holdsObjects && !/^kustomization\.ya?ml./.test((0,paths/* nameOf */.Vb)(file)))
        return false;
    if (/\.ya?ml$/.test(file))
        return PLACEHOLDER.test(text) && (await (0,compare_failures/* parseFailure */.mH)(tree, file)) !== undefined;
    return isFilledIn(tree, file, text);
}
/** Tells `app.yaml.tpl` from `app.yaml.bak`. */
async function isFilledIn(tree, file, text) {
    return ((0,early_exit/* hasTemplateExtension */.IS)(file) || PLACEHOLDER.test(text) || (await (0,script_references/* scriptDeploying */.L)(tree, file)) !== undefined);
}
async function whySuspect(snapshot, file) {
    const { tree } = snapshot;
    const chart = (0,values_files/* chartAround */.WB)(tree, file);
    if (!tree.has(file) || (chart !== undefined && /(^|\/)templates\//.test((0,paths/* relativeTo */.Mf)(chart, file))))
        return undefined;
    const text = await tree.readText(file).catch(() => '');
    if (await isTemplate(tree, file, text))
        return 'this is a template of manifests. Render it and pass the output to "rwo-guard diff".';
    if (snapshot.discovery.declaringFiles.includes(file))
        return undefined;
    const tool = UNREAD_TOOLS.find(({ patterns }) => patterns.every((pattern) => pattern.test(text)));
    if (tool)
        return tool.message;
    if (/\.ya?ml\.(?!gotmpl)\w+$/.test(file) &&
        (0,values_files/* isNamedLikeValues */.NJ)(file) &&
        LIKE_VALUES.test(text) &&
        (await isFilledIn(tree, file, text)))
        return 'this looks like a template of Helm values. Render the chart with it and pass the output to "rwo-guard diff".';
    if (!(await (0,values_files/* maySetValues */.qc)(tree, file)))
        return undefined;
    const scripts = await (0,collections/* filterAsync */.dS)(tree.list().filter(helm_commands/* isScript */.Kh), async (script) => ((await (0,helm_commands/* scriptIn */.lU)(tree, script))?.fileNames ?? []).includes((0,paths/* nameOf */.Vb)(file)));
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

;// CONCATENATED MODULE: ./src/compare/unchecked.ts
// Everything that a change touches and that no plan covers. It is listed, so that it never reads as clean.











/** What did not render comes first, then what no renderer was given. */
async function uncheckedIn(comparison) {
    const { sides, targets } = comparison;
    const failures = await Promise.all(targets.map((target) => (0,compare_failures/* failuresIn */.xM)(sides, target, targets)));
    const failed = withoutRepeatedFolders(sides, failures.flat());
    const listedFiles = new Set(failed.map(({ place }) => place?.file));
    const omissions = [
        ...withoutRepeatedSwitches(sides, failed),
        ...(await unrenderedRemovals(comparison)),
        ...(await reselectedClusters(comparison)),
        ...(await unreadFiles(sides, listedFiles)),
        ...(await Promise.all(targets.map((target) => unknownOperators(sides, target)))).flat(),
        ...targets.flatMap((target) => misspeltWorkloads(sides, target)),
        ...(await withoutSavedState(comparison)),
    ];
    const entries = omissions.map(async (omission) => {
        const { target, message, place } = omission;
        const fatal = omission.fatal === true || sides.setup.options.failOnUnchecked === true;
        const isUndeployed = isRefusedDefaults(comparison, omission) || (await isUnusedExample(sides, omission));
        return {
            target: (0,unknown/* spellUnknowns */.el)(target),
            reason: (0,unknown/* spellUnknowns */.el)(place ? `${(0,errors/* formatPlace */.dE)(place)}: ${message}` : message),
            location: place,
            fatal,
            quiet: !fatal && isUndeployed ? true : undefined,
        };
    });
    return Promise.all(entries);
}
/** A chart that lacks a dependency lacks it with persistence switched on too. */
function withoutRepeatedSwitches({ head }, failed) {
    return failed.filter(({ target: id, message }) => {
        const target = head.targets.get(id);
        return (!target?.sample?.isSwitch ||
            !failed.some((other) => other.target === target.path && other.message === message));
    });
}
/**
 * A folder that a plugin renders need not build by itself: the plugin may first write a file that its kustomization
 * names. The Application's entry already says that the folder is not checked.
 */
function withoutRepeatedFolders({ head }, omissions) {
    const listedFolders = new Set();
    for (const omission of omissions) {
        const target = head.targets.get(omission.target);
        if (target?.source.type === 'object' && (0,render_target/* whyOpaque */.QE)(target) !== undefined)
            listedFolders.add(target.path);
    }
    return omissions.filter(({ target: id, fatal }) => {
        const target = head.targets.get(id);
        const isGuessedKustomization = target?.source.type === 'guess' && target.recipe.type === 'kustomize';
        return fatal === true || !isGuessedKustomization || !listedFolders.has(target.path);
    });
}
/**
 * A chart that asks for a password cannot be installed with its defaults alone. If it is checked with a values file
 * of the repository, that its defaults still do not render is no news.
 */
function isRefusedDefaults({ targets }, { target: id }) {
    const own = targets.find(({ target }) => target.id === id);
    if (!own || !(0,compare_failures/* needsValues */.Ul)(own) || own.baseline.failures.length === 0)
        return false;
    return targets.some(({ target, failures }) => target.path === own.target.path && (0,render_target/* releaseOf */.l7)(target) && failures.length === 0);
}
/** This is all that a name may decide. An app can be called `docs` and an environment `test`, so those count only at the top. */
const LIKE_EXAMPLE = /^(tests?|docs?|hack)\/|(^|\/)(examples?|samples?|testdata|fixtures|unittests|e2e)\/|[._-](example|sample)(\.[^/]*)?$/;
async function isUnusedExample({ head }, { target: id, place }) {
    if (!place || !LIKE_EXAMPLE.test(place.file))
        return false;
    const target = head.targets.get(id);
    if (target && ((0,render_target/* isRequested */.DQ)(target) || target.source.type === 'object'))
        return false;
    // An overlay in `prod/` may fail on a file that it takes from `examples/`.
    const ownFile = (0,render_target/* deploymentOf */.PE)(target)?.object.origin?.file ?? target?.path ?? place.file;
    return ((ownFile === place.file || LIKE_EXAMPLE.test(`${ownFile}/`)) &&
        (await (0,script_references/* scriptDeploying */.L)(head.tree, place.file)) === undefined);
}
/** What the change uninstalls unseen may hold claims. */
async function unrenderedRemovals({ sides, claims }) {
    if (!claims || !(0,compare_sides/* hasBase */.UY)(sides))
        return [];
    const { base, head, pairs, isInScope } = sides;
    const { transition, deletions } = claims;
    const isUninstalled = (set) => deletions.ofOwner(set) !== undefined ||
        (set.owner.type === 'helm' &&
            !!set.owner.uninstalledWhenRemoved &&
            transition.successors(set).length === 0);
    const uninstalled = transition.before.sets.filter((set) => set.gaps.length > 0 && isUninstalled(set));
    const scripted = pairs.filter(({ before, after }) => before?.source.type === 'script' && !after && (0,render_target/* whyOpaque */.QE)(before));
    const omissions = [];
    for (const target of [
        ...uninstalled.map((set) => base.targets.get(set.target)),
        ...scripted.map(({ before }) => before),
    ]) {
        if (!target || !isInScope((0,compare_sides/* targetNamed */.bH)(sides, target.id) ?? target))
            continue;
        const { failures } = await base.render(target);
        const failure = failures.find(render_failure/* isMachineFault */.O1) ?? failures[0];
        if (!failure)
            continue;
        omissions.push({
            target: target.id,
            message: `the change removes it, and the claims that go with it are not known: ${(0,render_target/* whyOpaque */.QE)(target) ?? (0,errors/* messageOf */.bD)(failure)}`,
            place: await (0,compare_failures/* deployerLine */.XS)(head.tree, head.targets.get(target.id)),
            fatal: (0,render_failure/* isMachineFault */.O1)(failure),
        });
    }
    return omissions;
}
/** A cluster that an ApplicationSet no longer selects loses the Application, and its claims with it. */
async function reselectedClusters({ sides, claims }) {
    if (!claims || !(0,compare_sides/* hasBase */.UY)(sides))
        return [];
    const { transition, deletions } = claims;
    const omissions = [];
    for (const set of transition.before.sets) {
        const target = (0,compare_sides/* targetNamed */.bH)(sides, set.target);
        const mayHoldClaims = set.gaps.length > 0 || set.objects.some(declaresClaims);
        if (!target || !sides.isInScope(target) || !mayHoldClaims || !deletions.mayLoseClusters(set))
            continue;
        omissions.push({
            target: target.id,
            message: 'the change alters which clusters get it, and what those are is not known here. Make sure that each cluster that has it still does: on any other, Argo CD deletes it with its claims.',
            place: await (0,compare_failures/* deployerLine */.XS)(sides.head.tree, target),
        });
    }
    return omissions;
}
function declaresClaims(object) {
    return object.kind === storage_claims/* CLAIM_KIND */.kQ || (0,mounts/* claimTemplateMounts */.jW)(object).length > 0;
}
/** Custom resources that the change touches, whose operator may run pods on a single-node claim. */
async function unknownOperators(sides, { target, objects, baseline, update }) {
    const { tree, discovery } = sides.head;
    const omissions = [];
    for (const { resource, path, claim } of unmodelledResources(objects, discovery.operators)) {
        if ((0,yaml_value/* sameValue */.eE)(resource.body.spec, (0,lookup/* findObject */.Z)(baseline.objects, resource)?.body.spec))
            continue;
        if (claim !== undefined &&
            (await isShareable(sides, { namespace: resource.namespace, name: claim }, update.change.clusterState)))
            continue;
        const use = claim === undefined ? 'asks for a single-node claim' : `names the claim \`${claim}\``;
        omissions.push({
            target: target.id,
            message: `${(0,wording/* named */.KT)(resource)} ${use}, and what its operator makes of it is not known. Describe the kind under "kinds" in the config; its group and kind alone mark it as safe.`,
            place: (await (0,origin/* locate */.x)(tree, resource, path)) ?? (await (0,compare_failures/* deployerLine */.XS)(tree, target)),
        });
    }
    return omissions;
}
/** A state can turn a pass into an error, so going without one is no clean result. Each reason is listed once. */
async function withoutSavedState({ sides, plans }) {
    const omissions = new Map();
    for (const { change } of plans) {
        const target = (0,compare_sides/* targetNamed */.bH)(sides, change.target);
        const gap = target && (await (0,cluster_state/* savedStateOf */.M)(sides, target)).gap;
        if (gap !== undefined && !omissions.has(gap))
            omissions.set(gap, { target: change.target, message: gap });
    }
    return [...omissions.values()];
}
/** Whether everything that declares a claim lets several nodes mount it. */
async function isShareable({ head, setup }, claim, saved) {
    const key = `${claim.namespace}/${claim.name}`;
    const { targets } = await (0,find_targets/* findTargets */.q)(head, 'all', [{ role: 'declares', ...claim }]);
    const declared = (0,storage_claims/* declarersOf */.LU)([...(await head.objectsOf(targets)), ...saved], key);
    const configured = setup.configFile.config.claims?.[key];
    const modes = [
        ...declared.map(({ body }) => (0,storage_claims/* accessModesOf */.Cs)(body) ?? []),
        ...(configured ? [[configured]] : []),
    ];
    return modes.length > 0 && modes.every((each) => each.some((mode) => mode.endsWith('Many')));
}
/** A misspelt workload would otherwise roll nothing, and pass. */
function misspeltWorkloads(sides, { target, objects, failures }) {
    if (failures.length > 0)
        return [];
    return (0,rolls_when/* unmatchedWorkloads */.O6)(target, objects, sides.base && sides.changedFiles).map((glob) => ({
        target: target.id,
        message: `\`rollsWhen\` names the workload \`${glob}\`, which this target does not have. Correct the name.`,
        place: { file: sides.setup.configFile.file },
    }));
}

// EXTERNAL MODULE: ./src/render/renderers.ts + 7 modules
var renderers = __webpack_require__(62758);
// EXTERNAL MODULE: ./src/rules/rule.ts
var rules_rule = __webpack_require__(10281);
// EXTERNAL MODULE: ./src/check/accepted-unchecked.ts
var accepted_unchecked = __webpack_require__(30466);
// EXTERNAL MODULE: ./src/config/ignore-entries.ts
var ignore_entries = __webpack_require__(23495);
// EXTERNAL MODULE: ./src/yaml/positions.ts
var positions = __webpack_require__(75035);
// EXTERNAL MODULE: ./src/check/evaluate.ts + 2 modules
var evaluate = __webpack_require__(94493);
;// CONCATENATED MODULE: ./src/check/config-edits.ts
// A change can hide its own findings by editing the config. It is judged under the old config too, to tell.






/** One note for each error or warning that only the old config gives, and each target that only it lists. */
async function configEditNotes(current, unchecked) {
    const { setup } = current.comparison.sides;
    const { configFile, baseConfigFile } = setup;
    const [editedPath] = (0,yaml_value/* differingPaths */.Zk)(baseConfigFile.config, configFile.config);
    if (!editedPath)
        return [];
    const old = await underOldConfig(current.comparison);
    const file = configFile.text === '' ? baseConfigFile.file : configFile.file;
    const location = setup.head.has(file)
        ? { file, line: (0,positions/* lineOf */.c)(configFile.text, 0, editedPath.slice(0, 1)) }
        : undefined;
    const note = (effect) => ({
        status: 'added',
        message: (0,unknown/* spellUnknowns */.el)(`This change's edit of \`${file}\` ${effect}.`),
        location,
    });
    // What an entry hides is listed already, with the entry's reason.
    const shown = [...current.findings, ...current.suppressed.map(({ finding }) => finding)];
    const severities = new Map(shown.toReversed().map((finding) => [keyFor(finding), finding.severity]));
    const notes = [];
    for (const finding of (0,evaluate/* evaluate */._3)(old).findings.filter(({ severity }) => severity !== 'notice')) {
        const now = severities.get(keyFor(finding));
        const what = `the \`${finding.rule}\` ${finding.severity} of ${(0,wording/* named */.KT)(finding.workload)} in \`${finding.target}\``;
        if (now === undefined)
            notes.push(note(`removes ${what}`));
        else if (!(0,rules_rule/* isAsSevere */.J)(now, finding.severity))
            notes.push(note(`lowers ${what} to a ${now}`));
    }
    const listed = new Set(unchecked.map(({ target }) => target));
    const unlisted = new Set((await uncheckedIn(old)).map(({ target }) => target).filter((target) => !listed.has(target)));
    return [...notes, ...[...unlisted].map((target) => note(`stops listing \`${target}\` as unchecked`))];
}
/** Any key can alter what is rendered, so the whole comparison is made again. Equal renders are cached. */
async function underOldConfig({ sides }) {
    const { setup, changedFiles, head } = sides;
    const { baseConfigFile } = setup;
    const suppressions = (0,ignore_entries/* suppressionsOf */.m)(baseConfigFile, baseConfigFile);
    const old = { ...setup, configFile: baseConfigFile, suppressions, onProgress: undefined };
    return (0,compare_comparison/* compare */.UD)(await (0,compare_sides/* sidesOf */.Mm)(old, changedFiles, head.renderCache));
}
function keyFor({ rule, target, workload, claims }) {
    return JSON.stringify([rule, target, workload, claims]);
}

// EXTERNAL MODULE: ./src/compare/target.ts + 4 modules
var compare_target = __webpack_require__(84129);
// EXTERNAL MODULE: ./src/config/setup.ts
var config_setup = __webpack_require__(49395);
// EXTERNAL MODULE: ./src/rules/steps/protected.ts
var steps_protected = __webpack_require__(91125);
;// CONCATENATED MODULE: ./src/rules/message.ts
// Joins a finding's clauses into sentences: one whole message, and the same in parts for comments and the terminal.

/** The words that only make a clause of a trigger. */
const FILLER = new Set('a the it is its now up change changes adds pod template scaled'.split(' '));
const EXISTING = 'that was so before this change, which does not set it off';
function wordFinding(finding) {
    const { headline, lead, details = [], status, doubt, lowerings, harmless, advice } = finding;
    const ownCause = typeof finding.cause === 'function' ? finding.cause(finding.data ?? []) : finding.cause;
    const sample = finding.severity === 'error' ? finding.sample : undefined;
    const cause = [...ownCause, sample && `this affects releases with the values \`${sample.values}\``];
    const caveat = status === 'existing' ? EXISTING : doubt;
    const notes = lowerings.map(({ to, reason }) => `this is only a ${to}: ${reason}`);
    // A remedy that names no field has no words until its edit is found.
    const remedy = harmless ? undefined : finding.remedies.find(({ keeps }) => !keeps);
    const fix = !harmless && describeFix(remedy, advice);
    return {
        message: sentences([headline, lead, ...cause, ...details, caveat, fix, ...notes]).join(' '),
        parts: {
            headline: sentences([headline]).join().replace(/\.$/, ''),
            cause: sentences(cause),
            details: sentences([addsToTrigger(finding) && lead, ...details, caveat, ...notes]),
            remedy: remedy && sentences([remedy.title, remedy.cost]).join(' '),
        },
    };
}
function sentences(clauses) {
    return clauses
        .flatMap((clause) => (clause ? [clause.replace(/^(?!max[A-Z])./, (letter) => letter.toUpperCase())] : []))
        .map((sentence) => (0,unknown/* spellUnknowns */.el)(sentence.endsWith('.') ? sentence : `${sentence}.`));
}
/** The trigger stands beside the headline, so a lead that only repeats it is left out. */
function addsToTrigger({ lead = '', trigger }) {
    const words = (text) => text.toLowerCase().match(/\w+/g) ?? [];
    const said = new Set(words(trigger?.summary ?? ''));
    return words(lead).some((word) => !said.has(word) && !FILLER.has(word));
}
/** The first remedy with the first sentence of its cost, else the first sentence of the advice. */
function describeFix(remedy, advice) {
    const firstSentence = (text) => text.replace(/(?<=\.) [A-Z].*$/s, '');
    if (!remedy)
        return advice && firstSentence(advice);
    return `${remedy.title}: ${firstSentence(remedy.cost).replace(/^./, (letter) => letter.toLowerCase())}`;
}

// EXTERNAL MODULE: ./src/secrets/lines.ts
var lines = __webpack_require__(84374);
// EXTERNAL MODULE: ./src/render/renderer.ts
var renderer = __webpack_require__(84469);
;// CONCATENATED MODULE: ./src/check/explain/evaluator.ts
// Lets the patch search try its edits, on the head or on the base.




const findingsByTarget = (findings) => (0,collections/* groupPairs */.vP)(findings.map((finding) => [finding.target, finding]));
function headEvaluator(evaluation) {
    const { comparison } = evaluation;
    const { sides } = comparison;
    const compared = new Set(comparison.targets.map(({ target }) => target.id));
    const known = findingsByTarget((0,evaluate/* allFindings */.c4)(evaluation));
    const results = new Map();
    const judged = (id) => (0,collections/* cached */.PO)(results, id, async () => {
        const target = sides.head.targets.get(id);
        if (!target)
            return undefined;
        const { objects, rendered } = await (0,compare_target/* compareTarget */.F)(sides, target);
        // An edit may reach a target that the change does not.
        const all = compared.has(id)
            ? known
            : findingsByTarget((0,evaluate/* allFindings */.c4)((0,evaluate/* evaluate */._3)(await (0,compare_comparison/* comparePart */.ff)(comparison, sides, new Set([id])))));
        return { target, objects, rendered, findings: all.get(id) ?? [] };
    });
    /** A removed target has no objects to edit, but an edit elsewhere can save its claims. */
    const judgedOrRemoved = async (id) => {
        const target = (0,compare_sides/* targetNamed */.bH)(sides, id);
        return ((await judged(id)) ?? (target && { target, objects: [], rendered: true, findings: known.get(id) ?? [] }));
    };
    const effectOn = async (id, trial, fresh) => {
        const head = await judgedOrRemoved(id);
        if (!head)
            return undefined;
        const findings = [...head.findings.filter((finding) => !trial.concerns(finding)), ...fresh];
        if (!trial.reached.has(id) || !sides.head.targets.has(id))
            return { head, edited: { ...head, findings } };
        const target = trial.sides.head.targets.get(id);
        if (!target)
            return { head };
        const before = await (0,compare_target/* compareTarget */.F)(sides, head.target);
        const after = await (0,compare_target/* compareTarget */.F)(trial.sides, target);
        const rendered = after.rendered && after.failures.length <= before.failures.length;
        return { head, edited: { target, objects: after.objects, rendered, findings } };
    };
    const withData = evaluation.findings.filter(({ data }) => data);
    return {
        ...sourcesOf(sides, 'head'),
        judged,
        async evaluate(tree) {
            const trial = await (0,evaluate/* tryEdit */.AY)(evaluation, { side: 'head', tree });
            const fresh = findingsByTarget(await trial.findings());
            const concerned = withData.filter(trial.concerns).map(({ target }) => target);
            const ids = new Set([...trial.reached, ...concerned, ...fresh.keys()]);
            const effects = await Promise.all([...ids].map((id) => effectOn(id, trial, fresh.get(id) ?? [])));
            return effects.filter((effect) => effect !== undefined);
        },
    };
}
/** An edit of the base is proven by the objects that it gives. `protection.ts` then looks at the findings. */
function baseEvaluator(evaluation) {
    const { sides } = evaluation.comparison;
    const rendered = async (each, id) => {
        const base = (0,evaluate/* snapshotOf */.eY)(each, 'base');
        const target = base.targets.get(id);
        if (!target)
            return undefined;
        const rendering = await base.render(target);
        return { target, objects: rendering.objects, rendered: !(0,renderer/* hasFailed */.W)(rendering), findings: [] };
    };
    return {
        ...sourcesOf(sides, 'base'),
        judged: (id) => rendered(sides, id),
        async evaluate(tree) {
            const trial = await (0,evaluate/* tryEdit */.AY)(evaluation, { side: 'base', tree });
            const effects = [];
            for (const id of trial.reached) {
                const head = await rendered(sides, id);
                if (head)
                    effects.push({ head, edited: await rendered(trial.sides, id) });
            }
            return effects;
        },
    };
}
function sourcesOf(sides, side) {
    const snapshot = (0,evaluate/* snapshotOf */.eY)(sides, side);
    return {
        head: snapshot.tree,
        renderCache: snapshot.renderCache,
        readers: (file) => snapshot.readers([file]),
        formerTarget: (id) => sides.base?.targets.get(id),
    };
}

// EXTERNAL MODULE: ./src/repo/changes.ts
var changes = __webpack_require__(72757);
// EXTERNAL MODULE: ./src/yaml/text.ts + 14 modules
var yaml_text = __webpack_require__(79039);
;// CONCATENATED MODULE: ./src/blame/changed-lines.ts



const NO_CONTENT = /^\s*(#|$|---\s*$)/;
const known = (0,collections/* memoized */.x)(() => (0,collections/* memoized */.x)(() => new Map()));
/** Every finding of a target asks for the same lines, so they are found once. */
function changedLines(base, head) {
    return (0,collections/* cached */.PO)(known(base.tree)(head.tree), JSON.stringify([base.files, head.files]), () => diffFiles(base, head));
}
async function diffFiles(base, head) {
    const kept = new Set(head.files);
    const gone = base.files.filter((file) => base.tree.has(file) && !kept.has(file));
    const changed = head.files.filter((file) => head.tree.has(file) && head.tree.hash(file) !== base.tree.hash(file));
    const candidates = changed.map(async (file) => {
        const earlier = base.tree.has(file) ? file : (0,changes/* formerName */.j)(file, head.tree, base.tree, gone);
        const lastLine = Math.max(1, (0,yaml_text/* splitLines */.uz)(await head.tree.readText(file).catch(() => '')).length);
        const hunks = await hunksOf(base.tree, earlier ?? file, head.tree, file);
        return hunks.flatMap((hunk) => linesOf(file, hunk, lastLine));
    });
    const all = (await Promise.all(candidates)).flat();
    const meaningful = all.filter(({ text, previous }) => !NO_CONTENT.test(text) || !NO_CONTENT.test(previous));
    return meaningful.length > 0 ? meaningful : all;
}
const knownHunks = (0,collections/* memoized */.x)(() => new Map());
/** The difference between a file of the base and one of the head. A file that is absent or unreadable is empty. */
function hunksOf(base, from, head, to) {
    const read = async (tree, file) => tree.has(file) ? tree.readText(file).catch(() => '') : '';
    return (0,collections/* cached */.PO)(knownHunks(head), `${base.hash(from) ?? ''} ${to}`, async () => (0,changes/* diffLines */.P)(await read(base, from), await read(head, to)));
}
/** The head with one hunk of a file undone. */
async function reverted(head, file, { afterStart, added, removed }) {
    const { lines, mark } = await head.textFile(file);
    const kept = lines
        .map(withLineEnd)
        .toSpliced(afterStart - 1, added.length, removed.map(withLineEnd).join(''));
    return head.with([[file, (0,yaml_text/* encode */.lF)(kept.join(''), mark)]]);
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
        const byPart = (0,collections/* groupPairs */.vP)(among.map((candidate) => [part(candidate), candidate]));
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
        : typeof value !== 'object' && line.split(/[\s"',[\]{}]+/).includes(String(value));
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

;// CONCATENATED MODULE: ./src/blame/deleted-lines.ts
// Follows a line of the base into the head, through an edit, a deletion or a renamed file.



const MAX_COMPARED = 50;
/** A line of the base as the change leaves it. Undefined if the change does not touch it. */
async function lineAfterChange({ file, line }, base, head) {
    const current = head.has(file) ? file : await renamedTo(file, base, head);
    if (current === undefined)
        return { file, line, deleted: { line, wholeFile: true } };
    const hunks = await hunksOf(base, file, head, current);
    const hunk = hunks.find(({ beforeStart, removed }) => beforeStart <= line && line < beforeStart + removed.length);
    if (!hunk)
        return undefined;
    const keyOf = (text = '') => text.split(':', 1).join();
    const key = keyOf(hunk.removed[line - hunk.beforeStart]);
    const edited = hunk.added.findIndex((text) => keyOf(text) === key);
    if (edited >= 0)
        return { file: current, line: hunk.afterStart + edited };
    return { file: current, line: Math.max(1, hunk.afterStart - 1), deleted: { line, wholeFile: false } };
}
/** The base's number of the line that a removal is about: the one with this text, or else the first with a key. */
function deletedLineIn({ removed, beforeStart }, text) {
    const offsets = [text, ':'].map((part) => removed.findIndex((line) => line.includes(part)));
    return beforeStart + (offsets.find((offset) => offset >= 0) ?? 0);
}
/** As in git, a new file counts as the old one if they share half of their lines, and no other is more like it. */
async function renamedTo(file, base, head) {
    const changed = head.changedFrom(base);
    const added = changed.filter((other) => head.has(other) && !base.has(other));
    const identical = added.find((other) => head.hash(other) === base.hash(file));
    if (identical !== undefined)
        return identical;
    const deleted = changed.filter((other) => base.has(other) && !head.has(other));
    const successor = await mostAlike(file, added, (other) => removedShare(base, file, head, other));
    if (successor === undefined)
        return undefined;
    const predecessor = await mostAlike(file, deleted, (other) => removedShare(base, other, head, successor));
    return predecessor === file ? successor : undefined;
}
/** Among the files of the same name. */
async function mostAlike(file, files, removedShareOf) {
    const namesakes = files.filter((other) => (0,paths/* nameOf */.Vb)(other) === (0,paths/* nameOf */.Vb)(file)).slice(0, MAX_COMPARED);
    const shares = await Promise.all(namesakes.map(removedShareOf));
    const least = Math.min(...shares);
    return least <= 0.5 ? namesakes[shares.indexOf(least)] : undefined;
}
async function removedShare(base, from, head, to) {
    const hunks = await hunksOf(base, from, head, to);
    const { length } = (0,yaml_text/* splitLines */.uz)(await base.readText(from).catch(() => '-'));
    return hunks.flatMap(({ removed }) => removed).length / length;
}

// EXTERNAL MODULE: ./src/rules/decide.ts
var decide = __webpack_require__(43507);
// EXTERNAL MODULE: ./src/rules/shared/refused-edits.ts
var refused_edits = __webpack_require__(14949);
;// CONCATENATED MODULE: ./src/check/explain/location.ts
// The line that a finding points at: the changed line that sets it off, or else where its subject is written.







const NAME = ['metadata', 'name'];
/** The changed line that sets a finding off, if the change has one. `mayRender` allows reverts to be tried. */
async function changedLineOf(evaluation, finding, mayRender) {
    const { sides } = evaluation.comparison;
    if (!(0,compare_sides/* hasBase */.UY)(sides) || finding.status === 'existing')
        return undefined;
    const [pair] = finding.data ?? [];
    const evidence = pair ? await claimEvidence(sides, finding, pair) : await fieldEvidence(sides, finding);
    if (!evidence || 'line' in evidence)
        return evidence;
    const { baseFiles, headFiles, field, valueWith } = evidence;
    const probe = async (tree) => {
        const trial = await (0,evaluate/* tryEdit */.AY)(evaluation, { side: 'head', tree });
        return valueWith?.(trial);
    };
    const found = await blame({ tree: sides.base.tree, files: baseFiles }, { tree: sides.head.tree, files: headFiles }, field, mayRender && valueWith ? probe : undefined);
    if (!found)
        return undefined;
    const location = { file: sides.head.tree.realPath(found.file), line: found.line };
    // A claim is often lost to a line that is deleted, so a comment must go on the base's side.
    if (!pair || found.hunk.added.length > 0)
        return location;
    return {
        ...location,
        deleted: { line: deletedLineIn(found.hunk, (0,kubernetes_objects/* textAt */.$6)(field.before) ?? ''), wholeFile: false },
    };
}
/** For a finding that a field sets off. Gives the line itself where no search is needed. */
async function fieldEvidence(sides, finding) {
    const { base, head } = sides;
    const target = head.targets.get(finding.target);
    if (!target)
        return undefined;
    const { baseline, others, failures, update } = await (0,compare_target/* compareTarget */.F)(sides, target);
    const { change } = update;
    const { object: ref, path } = finding.trigger ?? finding.subject;
    const object = objectIn(change.after, ref);
    const after = (0,yaml_value/* valueAt */.fK)(object?.body, path);
    const before = change.before.type === 'rendered' ? (0,yaml_value/* valueAt */.fK)(objectIn(change.before.state, ref)?.body, path) : undefined;
    const isUnchanged = (0,yaml_value/* sameValue */.eE)(before, after);
    const rolledBy = (change.rolls?.get((0,kubernetes_objects/* keyOf */.TN)(finding.workload)) ?? [...(change.rolls?.values() ?? [])][0])
        ?.file;
    if (rolledBy !== undefined && isUnchanged && head.tree.has(rolledBy))
        return firstChangedLine(sides, rolledBy);
    const command = await changedCommand(sides, target, baseline.targets[0]);
    if (command)
        return command;
    const sources = await sourceFilesOf(head, [target, ...others].map(({ id }) => id));
    // Where nothing of the target changed, the cause is a storage object elsewhere.
    const isTouched = sources.some((file) => head.tree.hash(file) !== base.tree.hash(file));
    const storageFiles = new Set(change.after.elsewhere.flatMap(({ origin }) => origin?.file ?? []));
    const files = { baseFiles: baseline.files, headFiles: isTouched ? sources : [...storageFiles] };
    if (baseline.resumed)
        return { ...files, field: { path: ['suspend'], before: 'suspend', after: undefined } };
    const field = { path, before, after, source: object && (await (0,origin/* locate */.x)(head.tree, object, path)) };
    const isVolatile = object?.volatile?.some((each) => (0,yaml_value/* startsWith */.w1)(each.path, path) || (0,yaml_value/* startsWith */.w1)(path, each.path));
    if (isVolatile || isUnchanged)
        return { ...files, field };
    const valueWith = async (trial) => {
        const same = trial.sides.head.targets.get(target.id);
        const reverted = same && (await (0,compare_target/* compareTarget */.F)(trial.sides, same));
        if (!reverted || reverted.failures.length > failures.length)
            return undefined;
        return { value: (0,yaml_value/* valueAt */.fK)(objectIn(reverted.update.change.after, ref)?.body, path) };
    };
    return { ...files, field, valueWith };
}
/** For a finding about a claim's fate, which no one field decides: a revert must make the finding go. */
async function claimEvidence(sides, finding, pair) {
    const { base, head } = sides;
    const root = rootDeletion(finding);
    const removed = root?.action === 'prune' ? await (0,origin/* locate */.x)(base.tree, root.object, NAME) : undefined;
    const direct = removed && (await lineAfterChange(removed, base.tree, head.tree));
    if (direct)
        return direct;
    const baseFiles = await sourceFilesOf(base, (0,compare_comparison/* targetsOfPair */.iW)(pair));
    // A target that is gone reads nothing, though the file that lost it, such as an ApplicationSet's, stays.
    const keptFiles = baseFiles.filter((file) => head.tree.has(file));
    const headFiles = [...new Set([...(await sourceFilesOf(head, (0,compare_comparison/* targetsOfPair */.iW)(pair))), ...keptFiles])];
    const known = triggerField(finding, pair) ?? claimField(pair, root);
    const field = { ...known, source: await writtenAt(head.tree, finding, pair) };
    const valueWith = async (trial) => {
        if (await trial.breaksRender())
            return undefined;
        const isSame = (other) => other.rule === finding.rule && (0,decide/* claimIdsOf */.e)(other).some((id) => (0,decide/* claimIdsOf */.e)(finding).includes(id));
        const persists = !trial.concerns(finding) || (await trial.findings()).some(isSame);
        return { value: persists ? field.after : field.before };
    };
    return { baseFiles, headFiles, field, valueWith };
}
/** The app's own line for what changes. Ten databases that get one bump have ten lines that read alike. */
async function writtenAt(tree, { trigger }, { app, claim }) {
    if (!('user' in app))
        return undefined;
    const { object } = app.user;
    if (trigger?.values)
        return (0,origin/* locate */.x)(tree, object, trigger.path);
    return object.namespace === claim.namespace ? undefined : (0,origin/* locate */.x)(tree, object, ['metadata', 'namespace']);
}
/** The deletion's root cause, if the finding is about the deletion. */
function rootDeletion({ rule, data }) {
    return rule === 'claim-deleted' ? data?.[0].deletion?.[0] : undefined;
}
/** Where nobody typed the new value, the line that brought it holds a chart's version. */
function triggerField({ trigger }, { upgrade = '' }) {
    if (!trigger?.values)
        return undefined;
    return {
        path: trigger.path,
        before: trigger.values.before,
        after: `${trigger.values.after} ${upgrade}`.trim(),
    };
}
/** The old and the new text that the guilty line most likely holds. */
function claimField({ claim, set, app }, root) {
    if (root?.refusal) {
        const { after } = root.refusal;
        const { path } = (0,refused_edits/* refusalTrigger */.rB)(root.refusal, after);
        return { path, before: (0,yaml_value/* valueAt */.fK)(root.object.body, path), after: (0,yaml_value/* valueAt */.fK)(after.body, path) };
    }
    if (root?.edit)
        return { path: root.edit.path, before: root.edit.from, after: root.edit.to };
    if (app.type !== 'other-claim')
        return { path: ['name'], before: root?.object.name ?? claim.name, after: undefined };
    const { mount, isOnOtherCluster } = app.user;
    if (isOnOtherCluster)
        return { path: ['server'], before: set.destination, after: app.user.set.destination };
    const key = mount.namespace === claim.namespace ? 'name' : 'namespace';
    return { path: [key], before: claim[key], after: mount[key] };
}
/** Where a finding's subject is written. For an object from someone else's chart, the nearest file of the user's. */
async function writtenLineOf(sides, finding) {
    const { head } = sides;
    const [pair] = finding.data ?? [];
    if (pair && (0,compare_sides/* hasBase */.UY)(sides))
        return claimLine(sides, finding, pair);
    const target = head.targets.get(finding.target);
    if (!target)
        return { file: finding.target, line: 1 };
    const { update } = await (0,compare_target/* compareTarget */.F)(sides, target);
    const object = objectIn(update.change.after, finding.subject.object);
    const written = (object && (await (0,origin/* locate */.x)(head.tree, object, finding.subject.path))) ??
        (await (0,compare_failures/* deployerLine */.XS)(head.tree, target));
    return (written ?? {
        file: (await head.sources(target)).find((file) => head.tree.has(file)) ?? target.path,
        line: 1,
    });
}
/** No line changes where files only move or go, so this is the claim or its workload, in the head if it has them. */
async function claimLine({ base, head }, finding, pair) {
    const { app, user, redeclared, declaration } = pair;
    const baseFiles = await sourceFilesOf(base, (0,compare_comparison/* targetsOfPair */.iW)(pair));
    let location = (await firstLocated(head.tree, [
        redeclared?.source,
        'user' in app ? app.user.object : undefined,
    ])) ??
        (await firstLocated(base.tree, [declaration?.source, rootDeletion(finding)?.object, user?.object])) ?? {
        file: baseFiles[0] ?? pair.set.target,
        line: 1,
    };
    // An object in a file that stays can go with the kustomization that included it.
    const deletedFile = baseFiles.find((file) => base.tree.has(file) && !head.tree.has(file));
    const isUntouched = head.tree.hash(location.file) === base.tree.hash(location.file);
    if (isUntouched && deletedFile !== undefined)
        location = { file: deletedFile, line: 1 };
    return head.tree.has(location.file)
        ? location
        : { ...location, deleted: { line: location.line, wholeFile: true } };
}
async function firstLocated(tree, objects) {
    for (const object of objects) {
        const location = object && (await (0,origin/* locate */.x)(tree, object, NAME));
        if (location)
            return location;
    }
    return undefined;
}
async function sourceFilesOf(snapshot, ids) {
    const targets = ids.map((id) => snapshot.targets.get(id)).filter((target) => target !== undefined);
    const sources = await Promise.all(targets.map((target) => snapshot.sources(target)));
    return [...new Set(sources.flat())];
}
function objectIn({ objects, neighbours, elsewhere }, ref) {
    return [objects, neighbours, elsewhere].map((list) => (0,lookup/* withKey */.iC)(list, (0,kubernetes_objects/* keyOf */.TN)(ref)).at(-1)).find(Boolean);
}
/** The line of a script that gives a chart other `--set` values than before. */
async function changedCommand({ base, head }, target, earlier) {
    if (target.source.type !== 'script')
        return undefined;
    const oldSettings = earlier ? settingsIn(earlier) : [];
    const gained = settingsIn(target).filter((setting) => !oldSettings.includes(setting));
    if (gained.length === 0)
        return undefined;
    const values = gained.map((setting) => setting.slice(setting.indexOf('=') + 1));
    const { file, line = 1 } = target.source.place;
    for (const { afterStart, added } of await hunksOf(base.tree, file, head.tree, file)) {
        const offset = added.findIndex((text) => values.some((value) => text.includes(value)));
        if (offset >= 0)
            return { file, line: afterStart + offset };
    }
    return { file, line };
}
function settingsIn(target) {
    return ((0,render_target/* releaseOf */.l7)(target)?.values ?? []).flatMap((layer) => ('set' in layer ? layer.set.split(',') : []));
}
async function firstChangedLine({ base, head }, file) {
    const [hunk] = await hunksOf(base.tree, file, head.tree, file);
    if (!hunk)
        return { file, line: 1 };
    return { file, line: hunk.added.length > 0 ? hunk.afterStart : Math.max(1, hunk.afterStart - 1) };
}

// EXTERNAL MODULE: ./src/kubernetes/pruning/protection.ts
var pruning_protection = __webpack_require__(47277);
;// CONCATENATED MODULE: ./src/check/explain/protection.ts
// The pull request that must come first: protection against deletion counts only once the base has it.







/** A claim can be deleted in several ways at once: by its owner, and with its Namespace. */
const MAX_ROUNDS = 3;
/** Finds edits of the base after which the change deletes none of a finding's claims. */
async function protectionsFor(evaluation, findings) {
    const original = (0,evaluate/* snapshotOf */.eY)(evaluation.comparison.sides, 'base').tree;
    const patches = new Map();
    // For each finding, the findings that still report one of its claims.
    let open = new Map(findings.map((finding) => [finding, [finding]]));
    let current = evaluation;
    let base = original;
    for (let round = 0; round < MAX_ROUNDS && open.size > 0; round++) {
        const { findFixes, patchBetween, patchOfEdits } = await __webpack_require__.e(/* import() */ 484).then(__webpack_require__.bind(__webpack_require__, 63484));
        const wanted = new Map([...open].map(([finding, remaining]) => [finding, protectionsAgainst(remaining)]));
        const requests = distinctRequests([...wanted.values()].flat());
        const { results, edited } = await findFixes([...requests.values()], baseEvaluator(current));
        if (edited.changedFrom(base).length === 0)
            break;
        const fixes = new Map([...requests.keys()].map((key, index) => [key, results[index]]));
        const trial = await (0,evaluate/* tryEdit */.AY)(current, { side: 'base', tree: edited });
        const deletions = (await trial.findings()).filter((finding) => rootDeletion(finding));
        const byClaim = (0,collections/* groupPairs */.vP)(deletions.flatMap((finding) => (0,decide/* claimIdsOf */.e)(finding).map((id) => [id, finding])));
        open = new Map();
        for (const [finding, own] of wanted) {
            const ownFixes = own.map((request) => fixes.get(requestKey(request)));
            if (own.length === 0 || !trial.concerns(finding) || !ownFixes.every((fix) => fix?.fixes.length))
                continue;
            const remaining = [...new Set((0,decide/* claimIdsOf */.e)(finding).flatMap((id) => byClaim.get(id) ?? []))];
            if (remaining.length > 0)
                open.set(finding, remaining);
            // A later round's edits build on all earlier ones.
            else if (round > 0)
                patches.set(finding, await patchBetween(original, edited));
            else
                patches.set(finding, await patchOfEdits(original, ownFixes.flatMap((fix) => fix?.edits ?? [])));
        }
        base = edited;
        current = { ...current, comparison: { ...current.comparison, sides: trial.sides } };
    }
    return { patches, base: patches.size > 0 ? base : original };
}
/** For each protected finding whose app has let go of its claim: the edit of the head that mounts it again. */
async function settingsAfter(evaluation, { patches, base }) {
    const findings = [...patches.keys()].filter((finding) => (0,steps_protected/* mountAgain */.cI)(finding).length > 0);
    if (findings.length === 0)
        return new Map();
    const { findFixes } = await __webpack_require__.e(/* import() */ 484).then(__webpack_require__.bind(__webpack_require__, 63484));
    const { sides, reached } = await (0,evaluate/* tryEdit */.AY)(evaluation, { side: 'base', tree: base });
    const ids = new Set([...reached, ...findings.map(({ target }) => target)]);
    const onceProtected = (0,evaluate/* evaluate */._3)(await (0,compare_comparison/* comparePart */.ff)(evaluation.comparison, sides, ids));
    const requests = findings.map((finding) => ({ ...finding, remedies: (0,steps_protected/* mountAgain */.cI)(finding) }));
    const { results } = await findFixes(requests, headEvaluator(onceProtected));
    return new Map(findings.map((finding, index) => [finding, results[index]?.fixes[0]?.title]));
}
/** As findings about the objects to protect. None if one of the deletions cannot be stopped from the base. */
function protectionsAgainst(findings) {
    const requests = [];
    for (const finding of findings) {
        for (const { deletion } of finding.data ?? []) {
            const protection = deletion && (0,pruning_protection/* protectionFor */.R)(deletion);
            if (!protection)
                return [];
            const { set, object, path, value } = protection;
            const changes = [{ object: (0,kubernetes_objects/* refOf */.H8)(object), path, value }];
            const remedies = [{ kind: 'protect', title: 'Protect it', cost: '', changes }];
            requests.push({ ...finding, target: set.target, workload: (0,kubernetes_objects/* refOf */.H8)(object), claims: [], remedies });
        }
    }
    return requests;
}
function distinctRequests(requests) {
    return new Map(requests.map((request) => [requestKey(request), request]));
}
function requestKey({ target, workload }) {
    return `${target} ${(0,kubernetes_objects/* keyOf */.TN)(workload)}`;
}

;// CONCATENATED MODULE: ./src/check/explain/index.ts
// The last stage: gives each finding its line, its proven patches and its words.










/** Each revert renders several targets again. Further findings about data get their line by its text. */
const MAX_BLAMED_LOSSES = 12;
async function explain(evaluation, findings) {
    const { sides } = evaluation.comparison;
    const serious = findings.filter(({ severity }) => severity !== 'notice');
    const toFix = serious.filter(({ remedies }) => remedies.length > 0);
    const [{ results, patch, edited }, changedLines] = await Promise.all([
        fixesFor(evaluation, toFix),
        changedLinesOf(evaluation, findings),
    ]);
    const fixes = new Map(toFix.map((finding, index) => [finding, results[index]]));
    const unfixedDeletions = serious.filter((finding) => rootDeletion(finding) && !fixes.get(finding)?.fixes.length);
    const protections = await protectionsFor(evaluation, unfixedDeletions);
    const settings = await settingsAfter(evaluation, protections);
    const explained = findings.map((finding, index) => reported(sides, finding, {
        changedLine: changedLines[index],
        fix: fixes.get(finding),
        basePatch: protections.patches.get(finding),
        setting: settings.get(finding),
    }));
    return { findings: await Promise.all(explained), patch, fixed: edited, protectedBase: protections.base };
}
async function fixesFor(evaluation, findings) {
    const { head, setup } = evaluation.comparison.sides;
    if (findings.length === 0)
        return { results: [], patch: '', edited: head.tree };
    const { findFixes } = await __webpack_require__.e(/* import() */ 484).then(__webpack_require__.bind(__webpack_require__, 63484));
    return findFixes(findings, headEvaluator(evaluation), setup.suggestWithin);
}
function changedLinesOf(evaluation, findings) {
    const losses = findings.filter(({ data, severity }) => data && severity !== 'notice');
    const blamedLosses = new Set(losses.slice(0, MAX_BLAMED_LOSSES));
    const byCause = new Map();
    const lines = findings.map((finding) => {
        // The claims below one removed Kustomization have one line. Those of one ApplicationSet may each have their own.
        const root = rootDeletion(finding);
        const cause = root && root.action !== 'not-generated' ? `${root.set.target} ${(0,kubernetes_objects/* keyOf */.TN)(root.object)}` : finding;
        return (0,collections/* cached */.PO)(byCause, cause, () => changedLineOf(evaluation, finding, !finding.data || blamedLosses.has(finding)));
    });
    return Promise.all(lines);
}
async function reported(sides, finding, details) {
    const { changedLine, fix, basePatch, setting } = details;
    const { rule, severity, status, inherited = false, trigger } = finding;
    const fixLine = finding.data ? undefined : fix?.fixes[0]?.location;
    const location = changedLine ??
        (fixLine && sides.head.tree.has(fixLine.file) ? fixLine : await writtenLineOf(sides, finding));
    const target = (0,compare_sides/* targetNamed */.bH)(sides, finding.target);
    const steps = basePatch === undefined ? finding.steps : (0,steps_protected/* withProtection */.Mw)(finding, basePatch, setting);
    // Steps that move the data need no protection.
    const showsProtection = !steps || steps.some(({ patch }) => patch);
    return {
        rule,
        severity,
        existing: status === 'existing',
        inherited,
        ...identityOf(finding),
        path: (0,render_target/* deploymentOf */.PE)(target)?.object.origin?.file ?? (await workloadFile(sides, finding)) ?? target?.path,
        ...withCause(wordFinding(finding), fix?.misplacedKey),
        trigger: trigger?.summary,
        location,
        excerpt: await excerptAt(sides, location),
        fixes: fix?.fixes ?? [],
        patchWithheld: fix?.patchWithheld,
        suggestion: fix?.suggestion,
        advice: adviceFor(finding, showsProtection ? details : { fix }),
        steps,
        upgrade: finding.data?.[0].upgrade,
        basePatch,
        acceptance: severity === 'notice' ? undefined : acceptanceOf(finding, sides.setup),
    };
}
/** What a finding is about, with unknown values spelled out. Its fingerprint is made of this. */
function identityOf({ target, workload, claims, }) {
    return {
        target: (0,unknown/* spellUnknowns */.el)(target),
        workload: {
            kind: workload.kind,
            namespace: (0,unknown/* spellUnknowns */.el)(workload.namespace),
            name: (0,unknown/* spellUnknowns */.el)(workload.name),
        },
        claims: claims.map(unknown/* spellUnknowns */.el),
    };
}
/** In a folder of plain manifests, the one file that a finding is about. A claim's fate may span several. */
async function workloadFile(sides, { target: id, workload, data }) {
    const target = sides.head.targets.get(id);
    if (!target || data || !(0,render_target/* looseFiles */.kx)(target) || (0,render_target/* deploymentOf */.PE)(target))
        return undefined;
    const { objects } = await (0,compare_target/* compareTarget */.F)(sides, target);
    return (0,lookup/* withKey */.iC)(objects, (0,kubernetes_objects/* keyOf */.TN)(workload)).at(-1)?.origin?.file;
}
function acceptanceOf({ rule, target, workload, claimSpellings }, setup) {
    const inNamespace = (name) => (0,unknown/* spellUnknowns */.el)(`${workload.namespace}/${name}`);
    const claims = claimSpellings.at(-1) ?? [];
    return (claims.length > 0 ? claims.map(inNamespace) : [undefined]).map((claim) => ({
        rule,
        target: (0,unknown/* spellUnknowns */.el)(target),
        workload: claim === inNamespace(workload.name) && workload.kind === storage_claims/* CLAIM_KIND */.kQ
            ? undefined
            : inNamespace(workload.name),
        claim,
        once: (0,config_setup/* knowsConfigHistory */.$k)(setup) || undefined,
    }));
}
function adviceFor({ advice, data }, { fix, basePatch }) {
    const paragraphs = [
        // The advice about a claim says to keep its name, which the patch does.
        !(data && fix?.fixes.length) && advice,
        basePatch &&
            `This is the first pull request, as a patch against the base. On a new branch from there, \`rwo-guard fix --protect\` with this branch's name writes it:\n\n\`\`\`diff\n${basePatch}\`\`\``,
        fix?.advice,
    ];
    return paragraphs.filter(Boolean).join('\n\n') || undefined;
}
/** Only the first two sentences of a cause are shown unfolded, so this one goes second. */
function withCause({ message, parts }, sentence) {
    if (sentence === undefined)
        return { message, parts };
    return {
        message: `${message} ${sentence}`,
        parts: { ...parts, cause: parts.cause.toSpliced(1, 0, sentence) },
    };
}
async function excerptAt({ base, head }, { file, line, deleted }) {
    const side = deleted ? base : head;
    const textFile = await side?.tree.textFile(file).catch(() => undefined);
    return textFile && (0,lines/* excerptOf */.zU)(textFile.lines, (deleted?.line ?? line) - 1);
}

// EXTERNAL MODULE: ./src/check/hints.ts
var hints = __webpack_require__(86214);
// EXTERNAL MODULE: ./src/check/suppression-notes.ts
var suppression_notes = __webpack_require__(77895);
// EXTERNAL MODULE: ./src/kubernetes/storage/index.ts
var storage = __webpack_require__(87590);
;// CONCATENATED MODULE: ./src/check/workloads.ts
// What was judged: each workload that mounts a claim, with its storage, and its findings or why it has none.




function judgedWorkloads({ comparison, findings, unreported, suppressed, }) {
    // A hazard that the report leaves out does not make its workload safe.
    const verdicts = [
        ...[...findings, ...unreported].map((finding) => ({ finding, suppressed: false })),
        ...suppressed.map(({ finding }) => ({ finding, suppressed: true })),
    ];
    const byTarget = (0,collections/* groupPairs */.vP)(verdicts.map((verdict) => [verdict.finding.successor.target, verdict]));
    return comparison.targets.flatMap((compared) => workloadsIn(compared, byTarget.get(compared.target.id) ?? [], comparison.sides.setup));
}
function workloadsIn(compared, verdicts, setup) {
    const { after: cluster } = compared.update;
    const asked = new Set(objectsAskedFor(setup, compared));
    const byWorkload = (0,collections/* groupPairs */.vP)(verdicts.map((verdict) => [(0,kubernetes_objects/* keyOf */.TN)(verdict.finding.successor.workload), verdict]));
    const byClaim = (0,collections/* groupPairs */.vP)(verdicts.flatMap((verdict) => claimKeysOf(verdict.finding).map((key) => [key, verdict])));
    const judged = [];
    for (const workload of cluster.workloads()) {
        const { manifest, strategy, pods, hook } = workload;
        const mounts = (0,collections/* groupBy */.$z)(pods.flatMap((pod) => pod.mounts), ({ key }) => key).map(([mount]) => mount);
        if (hook || mounts.length === 0 || !asked.has(manifest))
            continue;
        const volumes = mounts.map((mount) => cluster.volumes.of(mount));
        const own = byWorkload.get((0,kubernetes_objects/* keyOf */.TN)(manifest));
        // A rule reports a claim once, under one of the workloads that use it.
        const concerning = own ?? [
            ...new Set(mounts.flatMap(({ namespace, name }) => byClaim.get(`${namespace}/${name}`) ?? [])),
        ];
        judged.push({
            ...identityOf({
                target: compared.target.id,
                workload: manifest,
                claims: mounts.map(({ name }) => name),
            }),
            storage: volumes.map(storageOf),
            strategy: typeof strategy.type === 'string' ? (0,unknown/* spellUnknowns */.el)(strategy.type) : undefined,
            findings: concerning.map(({ finding: { rule, severity, successor }, suppressed }) => ({
                rule,
                severity,
                suppressed,
                reportedOn: own ? undefined : (0,unknown/* spellUnknowns */.el)(`${successor.workload.kind}/${successor.workload.name}`),
            })),
            safeBecause: concerning.length > 0 ? undefined : whySafe(workload, volumes),
        });
    }
    return judged;
}
function claimKeysOf({ successor, claims, podClaims = claims }) {
    return podClaims.map((name) => `${successor.workload.namespace}/${name}`);
}
function storageOf({ name, mode, className, storage }) {
    return {
        claim: (0,unknown/* spellUnknowns */.el)(name),
        accessMode: mode,
        class: className ? (0,unknown/* spellUnknowns */.el)(className) : undefined,
        driver: storage.driver?.name,
        behaviour: storage.behaviour,
        assumed: storage.assumed === true,
    };
}
/** For a workload that no rule reports. */
function whySafe({ replicas, runs, pod, pods, strategy }, volumes) {
    if (replicas === 0)
        return 'It runs no pods.';
    if (volumes.every(storage/* isMultiNode */.S9))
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
function objectsAskedFor(request, { target, objects }) {
    if (!namesOnlyFiles(request) || !(0,render_target/* looseFiles */.kx)(target) || (0,render_target/* deploymentOf */.PE)(target))
        return objects;
    return objects.filter(({ origin }) => !origin || request.paths.includes(origin.file));
}
function namesOnlyFiles({ paths, head }) {
    return paths.length > 0 && paths.every((path) => head.has(path));
}

;// CONCATENATED MODULE: ./src/check/pipeline.ts
// The one way through: compare, judge, decide, explain.











async function runPipeline(setup, changedFiles, earlierCache) {
    const renderCache = earlierCache ?? (await (0,renderers/* renderCacheFor */.op)(setup));
    const sides = await (0,compare_sides/* sidesOf */.Mm)(setup, changedFiles, renderCache);
    const comparison = await (0,compare_comparison/* compare */.UD)(sides);
    const evaluation = (0,evaluate/* evaluate */._3)(comparison);
    const asked = await (0,collections/* filterAsync */.dS)(evaluation.findings, (finding) => isAskedAbout(sides, finding));
    const { findings, patch, fixed, protectedBase } = await explain(evaluation, asked);
    const unchecked = await uncheckedIn(comparison);
    const results = {
        findings: (0,collections/* sortedBy */.VW)(findings, orderOf),
        unchecked: (0,accepted_unchecked/* markAccepted */.t)(setup, unchecked),
        suppressed: evaluation.suppressed.map(reportedSuppression),
        suppressionNotes: [
            ...(await (0,suppression_notes.suppressionNotes)(setup, evaluation, unchecked)),
            ...(await configEditNotes(evaluation, unchecked)),
        ],
        workloads: judgedWorkloads(evaluation),
        hints: (0,hints/* rollsWhenHints */.B)(setup, evaluation),
        targets: targetCounts(comparison),
        patch,
    };
    return { results, fixed, protectedBase, renderCache };
}
/** A named file stands for its own objects, not for the rest of its folder. */
async function isAskedAbout(sides, finding) {
    const file = namesOnlyFiles(sides.setup) ? await workloadFile(sides, finding) : undefined;
    return file === undefined || sides.setup.paths.includes(file);
}
function orderOf({ severity, target, workload, rule }) {
    return [rules_rule/* SEVERITIES */.o.indexOf(severity), target, workload.namespace, workload.name, rule].join('\0');
}
function reportedSuppression({ finding, by: { source, reason, until, once } }) {
    return {
        rule: finding.rule,
        severity: finding.severity,
        ...identityOf(finding),
        source,
        reason,
        until,
        once,
    };
}
function targetCounts({ sides: { head, pairs, isInScope }, targets }) {
    const removed = pairs.filter(({ before, after }) => before && !after && isInScope(before));
    return {
        found: [...head.targets.values()].filter(isInScope).length,
        checked: targets.filter(({ rendered }) => rendered).length,
        removed: removed.length || undefined,
    };
}


/***/ }),

/***/ 84374:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WC: () => (/* binding */ isHarmlessLine),
/* harmony export */   u6: () => (/* binding */ canPublishChange),
/* harmony export */   zU: () => (/* binding */ excerptOf)
/* harmony export */ });
/* harmony import */ var _collections_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68401);
/* harmony import */ var _gotemplate_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(78703);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32117);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46202);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79039);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(42523);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83795);
// Judges the lines of YAML, JSON and templates of them. It goes by indentation, since a template does not parse.
// Whatever it does not understand is an unknown value, so an odd layout hides a line and never shows one.




/** Takes the place of a template's action or a variable. */
const COMPUTED = '\uE000';
/** The rest of a longer line counts as an unknown value, which bounds the work. */
const MAX_LINE = 2000;
const VARIABLE = /\$\{\w+(?::?[=-]([^${}]*))?\}/g;
const QUOTED = /"(?:[^"\\]|\\.)*"|'(?:[^']|'')*'/;
const PLAIN = /[^\s{}[\],:](?:[^\s{}[\],:]|:(?=[^\s"{[])| (?=[^\s#{}[\],:]))*/;
/** A scalar, a comment, an anchor or alias, or a mark of a flow collection. */
const TOKEN = new RegExp([QUOTED, /#.*/, /[&*][\w-]+/, PLAIN, /\S/].map(({ source }) => source).join('|'), 'gs');
const BLOCK_SCALAR = /^[|>][-+\d]{0,2}$/;
const KEY = /^[\w./<$[\]-]{1,100}$/;
const PROSE_WORD = /^[A-Za-z][a-z]{0,13}(?:[A-Z][a-z]{1,13})?$|^[A-Z]{2,4}$|^k8s$/;
/** The field that a step of a JSON patch or an entry of a `set` list gives its `value` to. */
const FIELD_NAME = /\b(?:path|name)"?: *["']?([^\s,"'}]+)/g;
/** Whether a line may be published as the context of a change. */
function isHarmlessLine(lines, index) {
    return sensitivityAt(lines, index) === 'harmless';
}
/** Whether a line may be published by a patch that removes or adds it. */
function canPublishChange(lines, index) {
    return sensitivityAt(lines, index) !== 'unknown';
}
/** A line without its comment, and without its value unless that is harmless. Undefined if it has no key either. */
function excerptOf(lines, index) {
    const text = lines[index]?.replace(/(?:^|\s)#.*/s, '').trimEnd();
    const line = structureOf(lines)[index];
    if (!text || !line || isInString(line))
        return undefined;
    if (readLine(line).sensitivity === 'harmless')
        return text;
    // Padded base64 looks like an assignment whose name is the secret.
    const name = /^\s*(?:- +)?["']?[\w./-]+["']?(?:: +| ?= ?)(?=[^\s=])/.exec(text)?.[0];
    return name && `${name}…`;
}
function sensitivityAt(lines, index) {
    const line = structureOf(lines)[index];
    if (!line || isInString(line))
        return 'unknown';
    const { sensitivity, comment } = readLine(line);
    return worst([sensitivity, commentSensitivity(comment)]);
}
/** A file may be very long, so this finds only where each line stands. Few of them are ever read. */
const structureOf = (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_0__/* .memoized */ .x)((written) => {
    const { lines, ofActions } = withoutActions(written);
    const outline = new Map((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .outlineOf */ .W)(lines).map((entry) => [entry.index, entry]));
    const open = [];
    let fieldName;
    return lines.map((text, index) => {
        const entry = outline.get(index);
        const own = { value: text.trim(), path: [], ofActions: ofActions.get(index) ?? 'harmless' };
        if (!entry || text.replaceAll(COMPUTED, '').trim() === '')
            return own;
        const names = [...text.matchAll(FIELD_NAME)];
        if (names.length > 0 || /^\s*[-{]/.test(text))
            fieldName = names.length === 1 ? names[0]?.[1] : undefined;
        while ((open.at(-1)?.column ?? -1) >= entry.indent)
            open.pop();
        const line = { ...own, ...entry, parent: open.at(-1)?.line, fieldName };
        open.push({ line, column: entry.key === undefined ? entry.indent : text.search(/[^\s-]/) });
        return line;
    });
});
/** Whether it may go on with a string that starts above, however much it looks like YAML. */
function isInString(line) {
    for (let above = line.parent; above; above = above.parent)
        if (readLine(above).mayGoOn)
            return true;
    return false;
}
const readLine = (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_0__/* .memoized */ .x)((line) => {
    const tokens = line.value.replace(/^(?:---|\.\.\.)(?!\S)/, '').match(TOKEN) ?? [];
    const comment = tokens.at(-1)?.startsWith('#') ? (tokens.pop() ?? '') : '';
    const last = tokens.at(-1) ?? '';
    if (BLOCK_SCALAR.test(last) && tokens.length === 1) {
        const mayGoOn = !(0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .holdsYaml */ .Ei)(line.path.filter((key) => key !== '-'));
        return { sensitivity: line.ofActions, comment, mayGoOn };
    }
    const ofTokens = tokensSensitivity(tokens, line);
    const mayGoOn = ofTokens === 'unknown' && !/^[{}[\],]$/.test(last);
    return { sensitivity: worst([line.ofActions, ofTokens]), comment, mayGoOn };
});
function tokensSensitivity(tokens, line) {
    const found = [];
    // For each flow collection that is open, the key that it is at.
    const flowKeys = [undefined];
    const mayHaveKeys = line.key === undefined || tokens.some((token) => /^[{[,]$/.test(token));
    for (const [at, token] of tokens.entries()) {
        const text = unquoted(token);
        if (token === '{' || token === '[')
            flowKeys.push(undefined);
        else if (token === '}' || token === ']')
            flowKeys.pop();
        else if (token === ',')
            flowKeys.splice(-1, 1, undefined);
        else if (/^[&*]/.test(token))
            found.push('name');
        else if (mayHaveKeys && tokens[at + 1] === ':' && KEY.test(filledIn(text)))
            flowKeys.splice(-1, 1, text);
        else if (token !== ':')
            found.push(scalarSensitivity(keysOf(line, flowKeys), text));
    }
    return worst(found);
}
/** The keys that lead to a value. Those of the field that it is for take the place of `value`. */
function keysOf({ path, fieldName = '' }, flowKeys) {
    const keys = [...path, ...flowKeys].filter((key) => key !== undefined).filter((key) => key !== '-');
    const at = keys.indexOf('value');
    if (at < 0)
        return keys;
    if (/^\/(?:spec|metadata)\//.test(fieldName))
        return keys.toSpliced(at, 1, ...(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .parsePointer */ .vp)(fieldName).map(String));
    const isSetting = ['set', 'setString', 'parameters'].includes(keys[at - 1] ?? '');
    return isSetting ? keys.toSpliced(at, 1, ...fieldName.split('.')) : keys;
}
function scalarSensitivity(keys, text) {
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isHarmlessValue */ .nk)(keys, text.replaceAll(COMPUTED, '').trim()))
        return 'harmless';
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .holdsYaml */ .Ei)(keys) && /: |":/.test(text))
        return worst((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_4__/* .splitLines */ .uz)(text).map((_, index, lines) => sensitivityAt(lines, index)));
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .sensitivityOf */ .Xr)(keys, filledIn(text));
}
function filledIn(text) {
    return text.replaceAll(COMPUTED, '0');
}
function unquoted(token) {
    if (!/^["']/.test(token))
        return token;
    const [text] = token.includes('\\') ? ((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_5__/* .documentsIfValid */ .iq)(token) ?? []) : [];
    return typeof text === 'string' ? text : token.replace(/^(["'])(.*)\1$/s, '$2');
}
/** A comment may hold a setting that was commented out, or a key. One in plain words holds neither. */
function commentSensitivity(comment) {
    const wordsOf = (text) => (text.match(/[^\s#.,:;=()/|?—"'`-]+/g) ?? []).filter((word) => !(0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isHarmlessValue */ .nk)([], word) && word !== 'or');
    const words = wordsOf(comment);
    if (words.length === 0)
        return 'harmless';
    const assigned = comment.split(/[:=]/).slice(1).map(wordsOf);
    const isSetting = assigned.some(({ length }) => length === 1 || length === 2);
    return !isSetting && words.every((word) => PROSE_WORD.test(word)) ? 'name' : 'unknown';
}
/** The lines with a mark for each action and variable, and how sensitive the actions on each line are. */
function withoutActions(written) {
    const cut = written.map((line) => (line.length > MAX_LINE ? `${line.slice(0, MAX_LINE)} …\n` : line));
    const text = cut.join('').replace(/^\uFEFF/, '');
    const ofActions = new Map();
    let masked = '';
    let end = 0;
    let line = 0;
    for (const action of (0,_gotemplate_index_js__WEBPACK_IMPORTED_MODULE_6__/* .scanActions */ .P)(text).filter(({ isMalformed }) => !isMalformed)) {
        const before = text.slice(end, action.start);
        const source = text.slice(action.start, action.end);
        const first = line + before.split('\n').length - 1;
        line = first + source.split('\n').length - 1;
        const sensitivity = actionSensitivity(action, source);
        for (let index = first; index <= line; index++)
            ofActions.set(index, worst([sensitivity, ofActions.get(index) ?? 'harmless']));
        masked += before + source.replace(/[^\r\n]+/g, COMPUTED);
        end = action.end;
    }
    const lines = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_4__/* .splitLines */ .uz)(masked + text.slice(end)).map((each) => each.replace(VARIABLE, `${COMPUTED}$1`));
    return { lines, ofActions };
}
/** Code names values without holding them. Its strings and numbers are values, as in `default "hunter2"`. */
function actionSensitivity({ tokens }, source) {
    const words = tokens.map(({ text }) => text);
    // Braces in a password make an action that reads nothing.
    const isCode = words.some((word) => /^(?:[.$]|(?:end|else|if)$)/.test(word));
    if (!isCode || source.includes('/*'))
        return 'unknown';
    const isCondition = ['if', 'else', 'with', 'range'].includes(words[0] ?? '');
    const takesKeys = words.some((word) => ['dict', 'dig', 'get', 'hasKey', 'index'].includes(word));
    const literals = words.map((word, at) => {
        if (!/^["'`\d+-]/.test(word))
            return 'harmless';
        const text = word.replace(/^["'`]|["'`]$/g, '');
        if ((0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isHarmlessValue */ .nk)([], text) || ['include', 'template', 'define'].includes(words[at - 1] ?? ''))
            return 'harmless';
        const isName = (isCondition || takesKeys) && words[at - 1] !== 'default' && /^[a-z][a-zA-Z.-]*\d?$/.test(text);
        return isName ? 'name' : 'unknown';
    });
    return worst(literals);
}
function worst(all) {
    if (all.includes('unknown'))
        return 'unknown';
    return all.includes('name') ? 'name' : 'harmless';
}


/***/ })

};
