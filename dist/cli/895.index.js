export const id = 895;
export const ids = [895];
export const modules = {

/***/ 2081:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pq: () => (/* binding */ associatesOf),
/* harmony export */   n$: () => (/* binding */ followersOf),
/* harmony export */   nd: () => (/* binding */ areDeployedTogether)
/* harmony export */ });
/* harmony import */ var _kubernetes_manifest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9512);
/* harmony import */ var _kubernetes_references_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5068);
/* harmony import */ var _kubernetes_reloader_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5920);
/* harmony import */ var _kubernetes_scaling_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1905);
/* harmony import */ var _yaml_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6202);
/* harmony import */ var _mentions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5989);






function areDeployedTogether({ deployer: one }, { deployer: other }) {
    return one !== undefined && one.root === other?.root && one.cluster === other.cluster;
}
/** The targets that may hold what steers or restarts this target's workloads, or the template of its Rollout. */
function associatesOf(snapshot, target, objects) {
    if (!target.deployer)
        return Promise.resolve([]);
    const own = new Set(objects.map(_kubernetes_manifest_js__WEBPACK_IMPORTED_MODULE_4__/* .keyOf */ .TN));
    const queries = objects.flatMap((object) => {
        const { kind, name, namespace } = object;
        if (kind === 'Rollout' && !own.has((0,_kubernetes_scaling_js__WEBPACK_IMPORTED_MODULE_2__/* .steeredKey */ .il)(object) ?? (0,_kubernetes_manifest_js__WEBPACK_IMPORTED_MODULE_4__/* .keyOf */ .TN)(object)))
            return steered(object);
        if ((0,_kubernetes_references_js__WEBPACK_IMPORTED_MODULE_0__/* .mountsOf */ .cS)(object).length === 0)
            return [];
        return [
            { role: 'steering', name, namespace },
            ...(0,_kubernetes_reloader_js__WEBPACK_IMPORTED_MODULE_1__/* .namesWatchedBy */ .M)(object).map((watched) => ({ role: 'configuring', name: watched, namespace })),
        ];
    });
    return answer(snapshot, target, queries);
}
/** The targets whose workloads may be steered or restarted by an object that the change adds or alters. */
function followersOf(snapshot, target, before, after) {
    if (!target.deployer)
        return Promise.resolve([]);
    const queries = after.flatMap((object) => {
        const { kind, name, namespace } = object;
        const isConfig = kind === 'ConfigMap' || kind === 'Secret';
        const roles = isConfig ? ['reloading'] : (0,_kubernetes_references_js__WEBPACK_IMPORTED_MODULE_0__/* .mountsOf */ .cS)(object).length > 0 ? ['steering'] : [];
        const all = [...steered(object), ...roles.map((role) => ({ role, name, namespace }))];
        return all.length > 0 && !(0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_5__/* .sameValue */ .eE)(object.body, (0,_kubernetes_manifest_js__WEBPACK_IMPORTED_MODULE_4__/* .findObject */ .Z)(before, object)?.body) ? all : [];
    });
    return answer(snapshot, target, queries);
}
function steered(object) {
    const name = (0,_kubernetes_scaling_js__WEBPACK_IMPORTED_MODULE_2__/* .steeredKey */ .il)(object)?.split('/').at(-1);
    return name === undefined ? [] : [{ role: 'mounting', name, namespace: object.namespace }];
}
async function answer(snapshot, target, queries) {
    const found = queries.map(async ({ role, name, namespace }) => (await (0,_mentions_js__WEBPACK_IMPORTED_MODULE_3__/* .targetsThatMay */ .l)(snapshot, role, name)).filter((other) => other.id !== target.id &&
        areDeployedTogether(target, other) &&
        (other.namespace ?? namespace) === namespace));
    return [...new Set((await Promise.all(found)).flat())];
}


/***/ }),

/***/ 5989:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ targetsNamingClaim),
/* harmony export */   l: () => (/* binding */ targetsThatMay)
/* harmony export */ });
/* harmony import */ var _kubernetes_lookup_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4200);
/* harmony import */ var _render_kustomize_graph_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(413);


const ROLES = {
    declaring: /kind["']?\s*:\s*["']?PersistentVolumeClaim|volumeClaimTemplates/,
    mounting: /claimName/,
    steering: /scaleTargetRef|workloadRef|flagger\.app/,
    configuring: /kind["']?\s*:\s*["']?(ConfigMap|Secret)\b|(configMap|secret)Generator/,
    reloading: /reloader\.stakater\.com/,
};
const CLAIM_ROLES = ['declaring', 'mounting'];
const CLAIM_NAME = /(?:claimName|existingClaim\w*)["']?\s*:\s*["']?([a-z0-9][-a-z0-9.]*)/g;
const builtIndex = (0,_kubernetes_lookup_js__WEBPACK_IMPORTED_MODULE_0__/* .remembered */ .HK)(buildIndex);
/**
 * The targets that might play a role for an object of this name, told from their text.
 * Prefixes, variables and templates compose names, so it is enough that each word of the name occurs.
 */
async function targetsThatMay(snapshot, role, name) {
    const index = await indexOf(snapshot);
    const sets = wordsOf(name)
        .filter((word) => !/^\d+$/.test(word))
        .map((word) => index.byWord.get(word) ?? new Set());
    const playing = index.byRole.get(role) ?? new Set();
    // Unseen templates may hold any claim. Their other objects are not worth a download.
    const unseen = CLAIM_ROLES.includes(role) ? index.remote : new Set();
    const [fewest = playing] = sets.toSorted((a, b) => a.size - b.size);
    const worded = [...fewest].filter((target) => (playing.has(target) || unseen.has(target)) && sets.every((set) => set.has(target)));
    const released = [...unseen].filter(({ recipe }) => recipe.type === 'helm' && name.includes(recipe.releaseName));
    return current(snapshot, [...worded, ...released]);
}
/** The targets that mount a claim by exactly this name. */
async function targetsNamingClaim(snapshot, name) {
    return current(snapshot, [...((await indexOf(snapshot)).byClaimName.get(name) ?? [])]);
}
function current(snapshot, targets) {
    return [...new Set(targets)].flatMap(({ id }) => snapshot.targets.get(id) ?? []);
}
function indexOf(edited) {
    return builtIndex(edited.unedited ?? edited);
}
async function buildIndex(snapshot) {
    const index = {
        byWord: new Map(),
        byClaimName: new Map(),
        byRole: new Map(),
        remote: new Set(),
    };
    const add = (map, key, target) => map.set(key, (map.get(key) ?? new Set()).add(target));
    for (const target of snapshot.targets.values()) {
        const { recipe, substitutions } = target;
        const inputs = await snapshot.inputs(target);
        const texts = await Promise.all(inputs.map((file) => snapshot.tree.readText(file).catch(() => '')));
        const text = [JSON.stringify([recipe, substitutions]), ...texts].join('\n');
        const isRemote = await drawsFromElsewhere(snapshot, target, text);
        if (isRemote)
            index.remote.add(target);
        const roles = Object.keys(ROLES).filter((role) => mayPlay(target, role) && ROLES[role].test(text));
        for (const role of roles)
            add(index.byRole, role, target);
        if (!isRemote && roles.length === 0)
            continue;
        for (const word of new Set(wordsOf(text)))
            add(index.byWord, word, target);
        for (const [, name = ''] of text.matchAll(CLAIM_NAME))
            add(index.byClaimName, name, target);
    }
    return index;
}
/** Nearly every chart can make an autoscaler and a ConfigMap, but only for its own workloads. */
function mayPlay({ deployer, recipe }, role) {
    return (CLAIM_ROLES.includes(role) || (deployer !== undefined && (role === 'reloading' || recipe.type !== 'helm')));
}
async function drawsFromElsewhere({ tree }, { recipe }, text) {
    if (recipe.type === 'helm')
        return !('directory' in recipe.chart) || /repository["']?: *["']?(https?:|oci:|@)/.test(text);
    return (recipe.type === 'kustomize' &&
        (/helmCharts/.test(text) || (await (0,_render_kustomize_graph_js__WEBPACK_IMPORTED_MODULE_1__/* .kustomizeGraph */ .s)(tree, recipe)).remotes.length > 0));
}
function wordsOf(text) {
    return text.toLowerCase().match(/[a-z0-9]+/g) ?? [];
}


/***/ }),

/***/ 7895:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   suppressionNotes: () => (/* binding */ suppressionNotes)
/* harmony export */ });
/* harmony import */ var _kubernetes_manifest_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9512);
/* harmony import */ var _render_origin_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4284);
/* harmony import */ var _rules_judge_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7968);
/* harmony import */ var _rules_suppress_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6616);
/* harmony import */ var _yaml_positions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5035);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(180);






const ANNOTATION_PATH = ['metadata', 'annotations', _rules_suppress_js__WEBPACK_IMPORTED_MODULE_2__/* .IGNORE_ANNOTATION */ .Z];
/** Suppressions that the change adds, that have expired, or that match nothing. */
async function suppressionNotes(setup, verdicts) {
    const concerned = verdicts.filter(({ objects }) => setup.suppressions.length > 0 || (0,_rules_suppress_js__WEBPACK_IMPORTED_MODULE_2__/* .annotatedSuppressions */ .HY)(objects).length > 0);
    // A suppression also earns its keep if the next rollout would need it.
    const uses = concerned.flatMap(({ target, change, suppressed }) => [
        ...suppressed,
        ...(change.before === 'audit'
            ? []
            : (0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .applySuppressions */ .p)(setup, target, change, (0,_rules_judge_js__WEBPACK_IMPORTED_MODULE_1__/* .judge */ .S)({ ...change, before: 'audit' })).suppressed),
    ]);
    const used = new Set(uses.flatMap(({ finding, by }) => [by, `${(0,_kubernetes_manifest_js__WEBPACK_IMPORTED_MODULE_5__/* .keyOf */ .TN)(finding.workload)} ${describe(by)}`]));
    return [
        ...configNotes(setup, verdicts, used),
        ...settingNotes(setup),
        ...(await annotationNotes(setup, concerned, used)),
    ];
}
function configNotes(setup, verdicts, used) {
    const { suppressions, configFile, baseConfigFile, base, paths, today } = setup;
    const earlier = new Set(baseConfigFile.config.ignore?.map((entry) => JSON.stringify(entry)));
    const sawEverything = !base && paths.every((path) => path === '.') && verdicts.every(({ failures }) => failures.length === 0);
    return suppressions.flatMap((suppression, index) => {
        const note = (status, text) => [
            {
                status,
                message: `${describe(suppression)} ${text}`,
                location: { file: configFile.file, line: (0,_yaml_positions_js__WEBPACK_IMPORTED_MODULE_3__/* .lineOf */ .c)(configFile.text, 0, ['ignore', index]) },
            },
        ];
        if ((0,_rules_suppress_js__WEBPACK_IMPORTED_MODULE_2__/* .isExpired */ ._d)(suppression, today))
            return note('expired', `ended on ${suppression.until ?? ''}. Remove it, or set a later date.`);
        if (!earlier.has(JSON.stringify(configFile.config.ignore?.[index])))
            return note('added', 'is added by this change.');
        const isSpecific = (suppression.workload ?? suppression.claim ?? suppression.target) !== undefined;
        const wasTried = sawEverything ||
            (isSpecific && verdicts.some(({ target, objects }) => (0,_rules_suppress_js__WEBPACK_IMPORTED_MODULE_2__/* .addresses */ .Nt)(suppression, target.id, objects)));
        return wasTried && !used.has(suppression)
            ? note('unused', 'matches no finding in the targets checked. Remove it if no other target needs it.')
            : [];
    });
}
/** Other settings can hide a finding as well, so a reviewer should see them come. */
function settingNotes({ configFile: { config, file, text }, baseConfigFile }) {
    return ['exclude', 'singleNode', 'storage', 'claims', 'targets']
        .filter((key) => config[key] !== undefined &&
        JSON.stringify(config[key]) !== JSON.stringify(baseConfigFile.config[key]))
        .map((key) => ({
        status: 'added',
        message: `This change sets \`${key}\`, which can hide findings.`,
        location: { file, line: (0,_yaml_positions_js__WEBPACK_IMPORTED_MODULE_3__/* .lineOf */ .c)(text, 0, [key]) },
    }));
}
async function annotationNotes(setup, verdicts, used) {
    const notes = new Map();
    const usedSources = new Set();
    for (const { objects, baseline } of verdicts) {
        const earlier = new Set((0,_rules_suppress_js__WEBPACK_IMPORTED_MODULE_2__/* .annotatedSuppressions */ .HY)(baseline.objects).map(({ object, suppression }) => suppression && `${(0,_kubernetes_manifest_js__WEBPACK_IMPORTED_MODULE_5__/* .keyOf */ .TN)(object)} ${describe(suppression)}`));
        for (const { object, suppression, problem } of (0,_rules_suppress_js__WEBPACK_IMPORTED_MODULE_2__/* .annotatedSuppressions */ .HY)(objects)) {
            const on = `on ${object.kind} \`${object.namespace}/${object.name}\``;
            // Overlays share their base's annotation, so one use of it is enough.
            const source = `${object.origin?.file ?? (0,_kubernetes_manifest_js__WEBPACK_IMPORTED_MODULE_5__/* .keyOf */ .TN)(object)} ${suppression ? describe(suppression) : on}`;
            const note = (status, message) => notes.set(source, { status, message, object });
            if (!suppression)
                note('invalid', `The annotation ${on} is not valid: ${problem ?? ''}`);
            else if ((0,_rules_suppress_js__WEBPACK_IMPORTED_MODULE_2__/* .isExpired */ ._d)(suppression, setup.today))
                note('expired', `${describe(suppression)} ${on} has ended. Remove it.`);
            else if (setup.base && !earlier.has(`${(0,_kubernetes_manifest_js__WEBPACK_IMPORTED_MODULE_5__/* .keyOf */ .TN)(object)} ${describe(suppression)}`))
                note('added', `${describe(suppression)} ${on} is added by this change.`);
            else if (used.has(`${(0,_kubernetes_manifest_js__WEBPACK_IMPORTED_MODULE_5__/* .keyOf */ .TN)(object)} ${describe(suppression)}`))
                usedSources.add(source);
            else if (!notes.has(source))
                note('unused', `${describe(suppression)} ${on} matches no finding. Remove it.`);
        }
    }
    const kept = [...notes].filter(([source, { status }]) => status !== 'unused' || !usedSources.has(source));
    return Promise.all(kept.map(async ([, { object, ...note }]) => ({
        ...note,
        location: await (0,_render_origin_js__WEBPACK_IMPORTED_MODULE_0__/* .locate */ .x)(setup.head, object, ANNOTATION_PATH),
    })));
}
function describe({ rule, workload, claim, target, reason, source }) {
    const subjects = source === 'config'
        ? [workload, claim, target].flatMap((subject) => (subject === undefined ? [] : [`\`${subject}\``]))
        : [];
    return `The suppression of ${rule ?? 'every rule'}${subjects.length > 0 ? ` for ${subjects.join(', ')}` : ''} ("${reason}")`;
}


/***/ }),

/***/ 219:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  D: () => (/* binding */ surround)
});

// EXTERNAL MODULE: ./src/kubernetes/lookup.ts
var lookup = __webpack_require__(4200);
// EXTERNAL MODULE: ./src/kubernetes/references.ts
var references = __webpack_require__(5068);
// EXTERNAL MODULE: ./src/render/plain/render.ts
var render = __webpack_require__(1379);
// EXTERNAL MODULE: ./src/system/group.ts
var group = __webpack_require__(2902);
// EXTERNAL MODULE: ./src/check/associates.ts
var check_associates = __webpack_require__(2081);
// EXTERNAL MODULE: ./src/check/mentions.ts
var mentions = __webpack_require__(5989);
;// CONCATENATED MODULE: ./src/check/suppliers.ts




const knownIn = (0,lookup/* remembered */.HK)(() => new Map());
/** The targets that may declare a claim. Many targets can ask for one name, so each name is sought once. */
async function suppliersOf(edited, { namespace, name }) {
    const snapshot = edited.unedited ?? edited;
    const suppliers = await (0,lookup/* cached */.PO)(knownIn(snapshot), name, () => findSuppliers(snapshot, name));
    return [...(suppliers.get(namespace) ?? []), ...(suppliers.get(undefined) ?? [])].flatMap(({ id }) => edited.targets.get(id) ?? []);
}
async function findSuppliers(snapshot, name) {
    const pairs = (await (0,mentions/* targetsThatMay */.l)(snapshot, 'declaring', name)).map(async (target) => {
        // A Flux or Argo CD object says where it goes, which saves downloading charts in vain.
        if (target.deployer)
            return [[target.namespace, target]];
        const claims = (0,references/* suppliedClaims */.AS)((await snapshot.render(target)).objects);
        return [...new Set(claims.map(({ namespace }) => namespace))].map((namespace) => [namespace, target]);
    });
    return (0,group/* groupPairs */.v)((await Promise.all(pairs)).flat());
}

;// CONCATENATED MODULE: ./src/check/surroundings.ts







const storageOf = (0,lookup/* remembered */.HK)(loadStorage);
/** A target's objects, with the claims and storage that the rest of the repository gives it. */
async function surround(snapshot, target, objects) {
    const [wanted, supplied] = [(0,references/* unresolvedClaims */.HQ)(objects), (0,references/* suppliedClaims */.AS)(objects)];
    const associates = await (0,check_associates/* associatesOf */.Pq)(snapshot, target, objects);
    if (wanted.length + supplied.length + associates.length === 0)
        return { state: { objects, neighbours: [], elsewhere: [] }, others: [] };
    const suppliers = await Promise.all(wanted.map((claim) => suppliersOf(snapshot, claim)));
    const sharers = target.deployer
        ? await Promise.all([...wanted, ...supplied].map(({ name }) => (0,mentions/* targetsNamingClaim */.H)(snapshot, name)))
        : [];
    const namespaces = new Set([...wanted, ...supplied].map(({ namespace }) => namespace));
    // A release or Kustomization sent to another namespace has no part in these claims.
    const isNear = (other) => other.id !== target.id &&
        (!other.deployer || other.namespace === undefined || namespaces.has(other.namespace));
    const related = [...suppliers, ...sharers]
        .flat()
        .filter((other) => isNear(other) && (0,check_associates/* areDeployedTogether */.nd)(target, other));
    const together = [...new Set([...related, ...associates])];
    const neighbours = await snapshot.objectsOf(together);
    const stillWanted = (0,references/* unresolvedClaims */.HQ)([...objects, ...neighbours]).length > 0;
    const apart = stillWanted
        ? [...new Set(suppliers.flat())].filter((other) => isNear(other) && !together.includes(other) && !other.lenient)
        : [];
    const claims = (await snapshot.objectsOf(apart)).filter((object) => (0,references/* suppliedClaims */.AS)([object]).length > 0 || (0,references/* isStorageObject */.VO)(object));
    const storage = await storageFor(snapshot, target);
    const elsewhere = claims.length > 0 ? [...claims, ...storage] : storage;
    return { state: { objects, neighbours, elsewhere }, others: [...together, ...apart] };
}
/** Storage objects as they are written, except those of an alternative, such as the dev overlay's local volume. */
async function storageFor(edited, target) {
    const { objects, companions } = await storageOf(edited.unedited ?? edited);
    if (objects.length === 0)
        return objects;
    const hidden = new Set((await edited.inputs(target)).flatMap((file) => companions.get(file) ?? []));
    return hidden.size === 0 ? objects : objects.filter(({ origin }) => !hidden.has(origin?.file ?? ''));
}
async function loadStorage(snapshot) {
    const files = snapshot.discovery.storageFiles;
    const { objects } = await (0,render/* renderPlain */.l)(snapshot.tree, { type: 'plain', files });
    const pairs = [];
    for (const file of files) {
        // Under Flux and Argo CD, sharing a component does not make two targets alternatives.
        for (const reader of (await snapshot.readers([file])).filter(({ deployer }) => !deployer)) {
            for (const input of await snapshot.inputs(reader))
                pairs.push([input, file]);
        }
    }
    return { objects: objects.filter(references/* isStorageObject */.VO), companions: (0,group/* groupPairs */.v)(pairs) };
}


/***/ }),

/***/ 180:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  p: () => (/* binding */ applySuppressions),
  V: () => (/* binding */ verdictOf)
});

// EXTERNAL MODULE: ./src/kubernetes/manifest.ts + 1 modules
var manifest = __webpack_require__(9512);
// EXTERNAL MODULE: ./src/render/rendering.ts
var render_rendering = __webpack_require__(2192);
// EXTERNAL MODULE: ./src/render/gitops/kinds.ts
var kinds = __webpack_require__(218);
;// CONCATENATED MODULE: ./src/render/gitops/unfollowed.ts


/** Following the objects of a downloaded chart would mean downloading every chart for every change. */
function unfollowed({ recipe }, objects) {
    if (recipe.type !== 'helm' || 'directory' in recipe.chart)
        return [];
    const [first, ...others] = objects.filter(kinds/* deployingKindOf */.P);
    if (!first)
        return [];
    const named = `${first.kind} ${first.name}${others.length > 0 ? ` and ${others.length} more such objects` : ''}`;
    return [
        new render_rendering/* RenderError */.vH('unsupported', `the chart holds ${named}, and objects in a downloaded chart are not followed. Copy the chart into the repository to have what they deploy checked.`),
    ];
}

// EXTERNAL MODULE: ./src/rules/judge.ts + 22 modules
var judge = __webpack_require__(7968);
// EXTERNAL MODULE: ./src/rules/suppress.ts
var suppress = __webpack_require__(6616);
// EXTERNAL MODULE: ./src/check/setup.ts + 2 modules
var check_setup = __webpack_require__(8564);
// EXTERNAL MODULE: ./src/check/surroundings.ts + 1 modules
var surroundings = __webpack_require__(219);
;// CONCATENATED MODULE: ./src/check/verdict.ts







/** Renders one target and judges it against its baseline. */
async function verdictOf(setup, snapshot, target, pendingBaseline, rolledBy) {
    const [rendering, baseline] = await Promise.all([snapshot.render(target), pendingBaseline]);
    const { objects } = rendering;
    const failures = [...rendering.failures, ...unfollowed(target, objects)];
    const { state: after, others } = await (0,surroundings/* surround */.D)(snapshot, target, objects);
    const change = {
        before: baseline.before,
        after,
        clusterState: setup.clusterState,
        settings: (0,check_setup/* settingsOf */.f5)(setup, target),
        deployed: baseline.deployed || rolledBy !== undefined,
        rolledBy,
    };
    const findings = judgeRepaired(change, baseline.failures).map((finding) => softened(finding, target.lenient ?? baseline.doubt));
    const { kept, suppressed } = applySuppressions(setup, target, change, findings);
    const rendered = !(0,render_rendering/* hasFailed */.WN)({ objects, failures });
    return { target, objects, rendered, failures, findings: kept, suppressed, baseline, change, others };
}
function applySuppressions({ suppressions, today }, target, { after }, findings) {
    return (0,suppress/* suppress */.Mc)(findings, { target: target.id, objects: after.objects, configured: suppressions, today });
}
/** The workloads of a file that did not parse in the base have an unknown past. The others keep theirs. */
function judgeRepaired(change, baseFailures) {
    const findings = (0,judge/* judge */.S)(change);
    if (typeof change.before === 'string' || baseFailures.length === 0)
        return findings;
    const brokenFiles = new Set(baseFailures.map(({ place }) => place?.file));
    const isRepaired = ({ workload }) => brokenFiles.has((0,manifest/* findObject */.Z)(change.after.objects, workload)?.origin?.file ?? '');
    return [
        ...findings.filter((finding) => !isRepaired(finding)),
        ...(0,judge/* judge */.S)({ ...change, before: 'unknown' }).filter(isRepaired),
    ];
}
function softened(finding, lenient) {
    if (lenient === undefined || finding.severity !== 'error')
        return finding;
    return {
        ...finding,
        severity: 'warning',
        message: `${finding.message} This is only a warning: ${lenient.replace(/\.$/, '')}.`,
    };
}


/***/ }),

/***/ 7371:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $W: () => (/* binding */ isLeftAlone),
/* harmony export */   Te: () => (/* binding */ applierFor),
/* harmony export */   hU: () => (/* binding */ phaseOf)
/* harmony export */ });
/* harmony import */ var _yaml_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6202);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9512);


/** The applier as it treats one object, after that object's own Flux or Argo CD annotations. */
function applierFor(manifest, applier) {
    const options = heeds(applier, 'argocd') ? (0,_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .annotationList */ .G)(manifest, 'argocd.argoproj.io/sync-options') : [];
    const option = (name) => options.includes(`${name}=true`) || (options.includes(`${name}=false`) ? false : undefined);
    const serverSide = option('ServerSideApply');
    const fluxForces = fluxPolicy(manifest, applier, 'force') === 'enabled';
    return {
        ...applier,
        mode: serverSide === undefined ? applier.mode : serverSide ? 'server-side' : 'client-side',
        force: fluxForces || (option('Force') ?? applier.force),
        replace: option('Replace') ?? applier.replace,
    };
}
/** Whether Flux is told to leave the live object as it is. */
function isLeftAlone(manifest, applier) {
    return (['ignore', 'ifnotpresent'].includes(fluxPolicy(manifest, applier, 'ssa')) ||
        fluxPolicy(manifest, applier, 'reconcile') === 'disabled');
}
function phaseOf(manifest, applier) {
    const argo = (0,_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .annotationList */ .G)(manifest, 'argocd.argoproj.io/hook');
    const helm = (0,_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .annotationList */ .G)(manifest, 'helm.sh/hook');
    if (argo.length > 0 && (applier.tool === 'argocd' || (helm.length === 0 && applier.tool !== 'flux'))) {
        if (argo.includes('Skip'))
            return 'never';
        if (argo.includes('PostSync') || argo.includes('Sync'))
            return 'after';
        return argo.includes('PreSync') ? 'before' : 'never';
    }
    if (helm.length === 0)
        return 'main';
    // Argo CD cannot tell an install from an upgrade, so it runs install hooks on every sync.
    const events = applier.tool === 'argocd' ? ['upgrade', 'install'] : ['upgrade'];
    if (events.some((event) => helm.includes(`post-${event}`)))
        return 'after';
    return events.some((event) => helm.includes(`pre-${event}`)) ? 'before' : 'never';
}
/** With no applier known, a tool's annotation is the best evidence that the tool is in use. */
function heeds({ mode, tool }, wanted) {
    return tool === undefined ? mode === 'unknown' : tool === wanted && mode !== 'helm-release';
}
function fluxPolicy(manifest, applier, name) {
    if (!heeds(applier, 'flux'))
        return '';
    const key = `kustomize.toolkit.fluxcd.io/${name}`;
    return ((0,_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .annotationOf */ .lW)(manifest, key) ??
        (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(manifest.body, 'metadata', 'labels', key) ??
        '').toLowerCase();
}


/***/ }),

/***/ 2816:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $d: () => (/* binding */ sizeOf),
/* harmony export */   Cs: () => (/* binding */ accessModesOf),
/* harmony export */   Kl: () => (/* binding */ classOf),
/* harmony export */   Lz: () => (/* binding */ volumeModeOf),
/* harmony export */   RK: () => (/* binding */ declarationsOf),
/* harmony export */   ar: () => (/* binding */ SIZE_PATH),
/* harmony export */   kQ: () => (/* binding */ CLAIM_KIND),
/* harmony export */   mn: () => (/* binding */ declaring),
/* harmony export */   sD: () => (/* binding */ declarationIn)
/* harmony export */ });
/* harmony import */ var _yaml_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6202);
/* harmony import */ var _lookup_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4200);
/* harmony import */ var _mounts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4256);
/* harmony import */ var _pod_template_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(694);
/* harmony import */ var _quantity_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1231);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3411);






const CLAIM_KIND = 'PersistentVolumeClaim';
function declarationsOf(source) {
    if (source.kind === CLAIM_KIND)
        return [{ source, name: source.name, path: [], body: source.body }];
    const template = (0,_pod_template_js__WEBPACK_IMPORTED_MODULE_2__/* .templateOf */ .kW)(source);
    const ephemerals = (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_3__/* .listAt */ .gT)(template?.body, 'spec', 'volumes').flatMap((volume, index) => {
        const body = (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_3__/* .objectAt */ .lJ)(volume, 'ephemeral', 'volumeClaimTemplate');
        const path = [...(template?.path ?? []), 'spec', 'volumes', index, 'ephemeral', 'volumeClaimTemplate'];
        return body ? [{ source, name: (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_3__/* .stringAt */ .bX)(volume, 'name') ?? '', path, body, ephemeral: true }] : [];
    });
    return [...(0,_mounts_js__WEBPACK_IMPORTED_MODULE_1__/* .claimTemplatesOf */ .xF)(source).map((claim) => ({ source, ...claim })), ...ephemerals];
}
/** By `namespace/name`. A StatefulSet is listed under the stem that its claims share, ending in a dash. */
const declaring = (0,_lookup_js__WEBPACK_IMPORTED_MODULE_0__/* .lookupBy */ .gY)((manifest) => manifest.kind === CLAIM_KIND
    ? [`${manifest.namespace}/${manifest.name}`]
    : (0,_mounts_js__WEBPACK_IMPORTED_MODULE_1__/* .claimTemplatesOf */ .xF)(manifest).map(({ name }) => `${manifest.namespace}/${name}-${manifest.name}-`));
function declarationIn(source, claim) {
    const stem = claim.replace(/\d+$/, '');
    const template = (0,_mounts_js__WEBPACK_IMPORTED_MODULE_1__/* .claimTemplatesOf */ .xF)(source).find(({ name }) => `${name}-${source.name}-` === stem);
    return { source, ...(template ?? { name: claim, path: [], body: source.body }) };
}
/** The modes of a claim or a volume; undefined unless all of them are known. */
function accessModesOf(body) {
    const written = (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_3__/* .listAt */ .gT)(body, 'spec', 'accessModes');
    const modes = _settings_js__WEBPACK_IMPORTED_MODULE_4__/* .ACCESS_MODES */ .C.filter((mode) => written.includes(mode));
    return modes.length > 0 && modes.length === new Set(written).size ? modes : undefined;
}
/** Undefined asks for the default class; empty asks for none. */
function classOf(body) {
    return ((0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_3__/* .stringAt */ .bX)(body, 'metadata', 'annotations', 'volume.beta.kubernetes.io/storage-class') ??
        (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_3__/* .stringAt */ .bX)(body, 'spec', 'storageClassName'));
}
function volumeModeOf(body) {
    return (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_3__/* .stringAt */ .bX)(body, 'spec', 'volumeMode') ?? 'Filesystem';
}
const SIZE_PATH = ['spec', 'resources', 'requests', 'storage'];
function sizeOf(body) {
    return (0,_quantity_js__WEBPACK_IMPORTED_MODULE_5__/* .parseQuantity */ .L)((0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(body, SIZE_PATH));
}


/***/ }),

/***/ 7546:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fv: () => (/* binding */ parseLimit),
/* harmony export */   fW: () => (/* binding */ resolveLimits),
/* harmony export */   pz: () => (/* binding */ QUARTER),
/* harmony export */   x3: () => (/* binding */ NONE)
/* harmony export */ });
/* harmony import */ var _quantity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1231);

const QUARTER = { amount: 25, percent: true };
const NONE = { amount: 0, percent: false };
/** Undefined for a value that is no limit. `quoted` says how to read a number in quotes. */
function parseLimit(value, fallback, quoted = 'count') {
    if (value === undefined || value === null)
        return fallback;
    const isText = typeof value === 'string';
    const amount = (0,_quantity_js__WEBPACK_IMPORTED_MODULE_0__/* .parseCount */ .z)(isText ? value.replace(/%$/, '') : value);
    const percent = isText && (value.endsWith('%') || quoted === 'percent');
    return amount === undefined ? undefined : { amount, percent };
}
/** Surge rounds up and unavailable rounds down. If both come to 0, one pod may be unavailable. */
function resolveLimits(surge, unavailable, replicas) {
    const scaled = ({ amount, percent }) => (percent ? (amount * replicas) / 100 : amount);
    const [extra, fewer] = [Math.ceil(scaled(surge)), Math.floor(scaled(unavailable))];
    return { surge: extra, unavailable: extra === 0 && fewer === 0 ? 1 : fewer };
}


/***/ }),

/***/ 4200:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HK: () => (/* binding */ remembered),
/* harmony export */   PO: () => (/* binding */ cached),
/* harmony export */   VW: () => (/* binding */ sortedBy),
/* harmony export */   gY: () => (/* binding */ lookupBy),
/* harmony export */   iC: () => (/* binding */ withKey)
/* harmony export */ });
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9512);

/** Remembers a result for as long as its argument lives. Manifests and their lists never change. */
function remembered(compute) {
    const results = new WeakMap();
    return (key) => {
        if (!results.has(key))
            results.set(key, compute(key));
        return results.get(key);
    };
}
function cached(cache, key, compute) {
    if (!cache.has(key))
        cache.set(key, compute());
    return cache.get(key);
}
/** Finds objects by any of their keys. Each list is indexed once, on first use. */
function lookupBy(keysOf) {
    const indexOf = remembered((objects) => {
        const index = new Map();
        for (const manifest of objects) {
            for (const key of new Set(keysOf(manifest)))
                cached(index, key, () => []).push(manifest);
        }
        return index;
    });
    return (objects, key) => indexOf(objects).get(key) ?? [];
}
const withKey = lookupBy((manifest) => [(0,_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(manifest)]);
/** Orders by key, so that no verdict or message depends on the order of documents. */
function sortedBy(items, key) {
    return [...items].sort((left, right) => Number(key(left) > key(right)) - Number(key(left) < key(right)));
}


/***/ }),

/***/ 8369:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ meet)
/* harmony export */ });
/* harmony import */ var _nodes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1517);
/* harmony import */ var _pod_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4279);
/* harmony import */ var _unknown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2566);



/** A claim whose mode is unknown is treated as ReadWriteOnce; the caller says so. */
function meet(starter, holder, placement, { alone, daemons, volumes = placement.scene.volumes } = {}) {
    const { settings } = placement.scene;
    const held = new Map(holder.pod.mounts.map((mount) => [mount.key, mount]));
    const common = [...new Map(starter.mounts.map((mount) => [mount.key, mount])).values()].filter(({ key }) => held.has(key));
    if (common.length === 0)
        return [];
    const together = daemons === 'same-node' || placement.mustJoin(starter, holder, alone);
    const apart = daemons === 'different-nodes'
        ? 'the DaemonSet'
        : separator(starter, holder.pod, settings.singleNode ?? false);
    const vague = !together && isVague(starter, holder.pod);
    return common.flatMap((mount) => {
        const volume = volumes.of(mount);
        const bothMount = mount.use !== 'none' && held.get(mount.key)?.use !== 'none';
        const outcome = outcomeOf(volume, mount, { together, apart: apart !== undefined, bothMount });
        return outcome ? [{ outcome, mount, volume, apart, together, vague }] : [];
    });
}
function outcomeOf({ mode = 'ReadWriteOnce', storage }, { use }, { together, apart, bothMount }) {
    if (mode === 'ReadWriteOncePod')
        return 'one-pod';
    if (together && apart)
        return 'no-node';
    if (mode !== 'ReadWriteOnce' || use === 'none')
        return undefined;
    if (storage.behaviour === 'attached' && !together)
        return 'multi-attach';
    if (!bothMount)
        return undefined;
    return storage.mountsOnce ? 'one-mount' : 'side-by-side';
}
function isVague(starter, holder) {
    const wanted = starter.affinity.flatMap(({ selector }) => selector.map(({ key }) => holder.labels.get(key)));
    return (starter.vague ||
        holder.vague ||
        [(0,_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .onlyNode */ .xL)(starter.nodes), (0,_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .onlyNode */ .xL)(holder.nodes), ...wanted].some(_unknown_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnknown */ .t8));
}
function separator(starter, holder, singleNode) {
    const repels = (terms, pod) => terms.some((term) => (0,_pod_js__WEBPACK_IMPORTED_MODULE_0__/* .selects */ .k)(term, pod));
    // The scheduler honours a running pod's anti-affinity as well as the newcomer's.
    if (repels(starter.antiAffinity, holder) || repels(holder.antiAffinity, starter))
        return 'required anti-affinity';
    const taken = starter.hostPorts.find(({ port, protocol, address }) => holder.hostPorts.some((other) => other.port === port &&
        other.protocol === protocol &&
        (!address || !other.address || other.address === address)));
    if (taken)
        return `host port ${taken.port}`;
    if (singleNode)
        return undefined;
    if ((0,_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .areDisjoint */ .hQ)(starter.nodes, holder.nodes))
        return 'node selection';
    // Skew is counted only over the nodes that the pod may use.
    const spreads = starter.spread.some((term) => (0,_pod_js__WEBPACK_IMPORTED_MODULE_0__/* .selects */ .k)(term, holder) && (0,_pod_js__WEBPACK_IMPORTED_MODULE_0__/* .selects */ .k)(term, starter));
    return spreads && (0,_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .onlyNode */ .xL)(starter.nodes) === undefined ? 'a topology spread constraint' : undefined;
}


/***/ }),

/***/ 4256:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SX: () => (/* binding */ sharedMounts),
/* harmony export */   ku: () => (/* binding */ ordinalsOf),
/* harmony export */   mw: () => (/* binding */ ordinalMounts),
/* harmony export */   xF: () => (/* binding */ claimTemplatesOf)
/* harmony export */ });
/* harmony import */ var _yaml_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6202);
/* harmony import */ var _pod_template_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(694);
/* harmony import */ var _quantity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1231);



/** The field that identifies each kind of inline disk. */
const DISK_IDS = {
    awsElasticBlockStore: 'volumeID',
    gcePersistentDisk: 'pdName',
    azureDisk: 'diskName',
    cinder: 'volumeID',
    vsphereVolume: 'volumePath',
    portworxVolume: 'volumeID',
};
/** More pods of one StatefulSet than this teach us nothing new. */
const MOST_ORDINALS = 100;
/** The volumes that all pods of a template share. */
function sharedMounts({ source, path, body }) {
    const { namespace } = source;
    // A StatefulSet's claim template replaces the volume of the same name.
    const replaced = new Set(claimTemplatesOf(source).map(({ name }) => name));
    return (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_1__/* .listAt */ .gT)(body, 'spec', 'volumes').flatMap((volume, index) => {
        const alias = (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(volume, 'name') ?? '';
        if (replaced.has(alias))
            return [];
        for (const [type, field] of [
            ['persistentVolumeClaim', 'claimName'],
            ...Object.entries(DISK_IDS),
        ]) {
            const name = (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(volume, type, field);
            if (!name)
                continue;
            const readOnly = (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(volume, [type, 'readOnly']) === true;
            // Any number of nodes may attach a GCE disk for reading.
            if (readOnly && type === 'gcePersistentDisk')
                return [];
            const disk = type in DISK_IDS ? type : undefined;
            const key = disk ? `${disk}:${name}` : `${namespace}/${name}`;
            const use = useOf(body.spec, alias, readOnly);
            return [
                { key, namespace, name, alias, disk, use, path: [...path, 'spec', 'volumes', index, type, field] },
            ];
        }
        return [];
    });
}
/** The claims that one pod of a StatefulSet has to itself. */
function ordinalMounts({ source, body }, ordinal) {
    const { namespace } = source;
    return claimTemplatesOf(source).map(({ name: alias, path }) => {
        const name = `${alias}-${source.name}-${ordinal}`;
        const use = useOf(body.spec, alias, false);
        return { key: `${namespace}/${name}`, namespace, name, alias, use, path: [...path, 'metadata', 'name'] };
    });
}
function claimTemplatesOf(manifest) {
    if (manifest.kind !== 'StatefulSet')
        return [];
    return (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_1__/* .listAt */ .gT)(manifest.body, 'spec', 'volumeClaimTemplates').flatMap((body, index) => {
        const name = (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(body, 'metadata', 'name');
        return name ? [{ name, body, path: ['spec', 'volumeClaimTemplates', index] }] : [];
    });
}
/** A StatefulSet's ordinals. The first always counts, since its claims outlive a scale to 0. */
function ordinalsOf(manifest) {
    if ((0,_pod_template_js__WEBPACK_IMPORTED_MODULE_0__/* .controllerOf */ .Oo)(manifest) !== 'StatefulSet')
        return [];
    const start = (0,_quantity_js__WEBPACK_IMPORTED_MODULE_2__/* .parseCount */ .z)((0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(manifest.body, ['spec', 'ordinals', 'start'])) ?? 0;
    const replicas = (0,_quantity_js__WEBPACK_IMPORTED_MODULE_2__/* .parseCount */ .z)((0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(manifest.body, ['spec', 'replicas'])) || 1;
    return Array.from({ length: Math.min(replicas, MOST_ORDINALS) }, (_, index) => start + index);
}
function useOf(spec, alias, readOnly) {
    const uses = (0,_pod_template_js__WEBPACK_IMPORTED_MODULE_0__/* .containersOf */ .Mz)(spec)
        .flatMap((container) => [
        ...(0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_1__/* .objectsAt */ .yR)(container, 'volumeMounts'),
        ...(0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_1__/* .objectsAt */ .yR)(container, 'volumeDevices'),
    ])
        .filter(({ name }) => name === alias);
    if (uses.length === 0)
        return 'none';
    return readOnly || uses.every((use) => use.readOnly === true) ? 'read' : 'write';
}


/***/ }),

/***/ 1517:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ML: () => (/* binding */ nodesInTerms),
/* harmony export */   UN: () => (/* binding */ nodesForPod),
/* harmony export */   Um: () => (/* binding */ ANY_NODE),
/* harmony export */   hQ: () => (/* binding */ areDisjoint),
/* harmony export */   mw: () => (/* binding */ REQUIRED),
/* harmony export */   xL: () => (/* binding */ onlyNode),
/* harmony export */   yA: () => (/* binding */ HOSTNAME)
/* harmony export */ });
/* harmony import */ var _yaml_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6202);
/* harmony import */ var _selector_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8407);
/* harmony import */ var _unknown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2566);



const HOSTNAME = 'kubernetes.io/hostname';
const REQUIRED = 'requiredDuringSchedulingIgnoredDuringExecution';
const ANY_NODE = [[]];
/** The nodes that a pod's name, selector and required node affinity leave it. */
function nodesForPod(spec) {
    const nodeName = (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(spec, 'nodeName');
    const always = [
        ...(0,_selector_js__WEBPACK_IMPORTED_MODULE_1__/* .equalities */ .jn)((0,_selector_js__WEBPACK_IMPORTED_MODULE_1__/* .labelsAt */ .dx)(spec, 'nodeSelector')),
        ...(nodeName ? [{ key: HOSTNAME, operator: 'In', values: [nodeName] }] : []),
    ];
    const terms = nodesInTerms((0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_0__/* .objectsAt */ .yR)(spec, 'affinity', 'nodeAffinity', REQUIRED, 'nodeSelectorTerms'));
    return terms.map((term) => [...always, ...term]);
}
function nodesInTerms(terms) {
    if (terms.length === 0)
        return ANY_NODE;
    return terms.map((term) => [
        ...(0,_selector_js__WEBPACK_IMPORTED_MODULE_1__/* .expressionsAt */ .Ve)(term, 'matchExpressions'),
        // The only field is metadata.name, which is the hostname on all but a few clusters.
        ...(0,_selector_js__WEBPACK_IMPORTED_MODULE_1__/* .expressionsAt */ .Ve)(term, 'matchFields').map((field) => ({ ...field, key: HOSTNAME })),
    ]);
}
/** The one node in the set, if it names exactly one. */
function onlyNode(nodes) {
    const names = new Set();
    for (const term of nodes) {
        const allowed = allowedValues(term, HOSTNAME);
        if (!allowed)
            return undefined;
        for (const name of allowed)
            names.add(name);
    }
    return names.size === 1 ? [...names][0] : undefined;
}
/** Whether no node can be in both sets. */
function areDisjoint(left, right) {
    return left.every((one) => right.every((other) => contradicts([...one, ...other])));
}
function contradicts(term) {
    const known = term.filter(({ values }) => !values.some(_unknown_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnknown */ .t8));
    return known.some(({ key }) => allowedValues(known, key)?.length === 0);
}
function allowedValues(term, key) {
    const onKey = term.filter((requirement) => requirement.key === key);
    return onKey
        .find(({ operator }) => operator === 'In')
        ?.values.filter((value) => onKey.every((requirement) => (0,_selector_js__WEBPACK_IMPORTED_MODULE_1__/* .admits */ .t5)(requirement, value)));
}


/***/ }),

/***/ 694:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mz: () => (/* binding */ containersOf),
/* harmony export */   Oo: () => (/* binding */ controllerOf),
/* harmony export */   kW: () => (/* binding */ templateOf)
/* harmony export */ });
/* harmony import */ var _yaml_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6202);
/* harmony import */ var _lookup_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4200);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9512);



const GROUPS = {
    Deployment: ['apps', 'extensions'],
    StatefulSet: ['apps'],
    DaemonSet: ['apps', 'extensions'],
    ReplicaSet: ['apps', 'extensions'],
    ReplicationController: [''],
    Pod: [''],
    Job: ['batch'],
    CronJob: ['batch'],
    DeploymentConfig: ['', 'apps.openshift.io'],
    Rollout: ['argoproj.io'],
};
const SEARCH_DEPTH = 6;
/** Helm values may look like a pod template, but the pods come from the chart. */
const CHART_INPUTS = new Set(['values', 'valuesObject']);
function controllerOf(manifest) {
    const kind = manifest.kind;
    const groups = Object.hasOwn(GROUPS, kind) ? GROUPS[kind] : [];
    return groups.includes((0,_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .groupOf */ .F8)(manifest)) ? kind : 'other';
}
const templateOf = (0,_lookup_js__WEBPACK_IMPORTED_MODULE_0__/* .remembered */ .HK)((source) => {
    const path = templatePath(source);
    const body = path && (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .objectAt */ .lJ)(source.body, ...path);
    return path && body && { source, path, body };
});
function containersOf(spec) {
    return [...(0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .objectsAt */ .yR)(spec, 'containers'), ...(0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .objectsAt */ .yR)(spec, 'initContainers')];
}
function templatePath(manifest) {
    switch (controllerOf(manifest)) {
        case 'Pod':
            return [];
        case 'CronJob':
            return ['spec', 'jobTemplate', 'spec', 'template'];
        case 'other':
            return manifest.kind === 'PodTemplate' ? ['template'] : search(manifest.body.spec, ['spec']);
        default:
            return ['spec', 'template'];
    }
}
function search(value, path) {
    if (!(0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(value) || path.length > SEARCH_DEPTH)
        return undefined;
    if (Array.isArray((0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(value, ['spec', 'containers'])))
        return path;
    for (const key of Object.keys(value).sort()) {
        const found = CHART_INPUTS.has(key) ? undefined : search(value[key], [...path, key]);
        if (found)
            return found;
    }
    return undefined;
}


/***/ }),

/***/ 4279:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ readPod),
/* harmony export */   k: () => (/* binding */ selects)
/* harmony export */ });
/* harmony import */ var _yaml_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6202);
/* harmony import */ var _mounts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4256);
/* harmony import */ var _nodes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1517);
/* harmony import */ var _pod_template_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(694);
/* harmony import */ var _quantity_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1231);
/* harmony import */ var _selector_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8407);
/* harmony import */ var _unknown_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2566);







/** Controllers put these on their pods, with a value that differs for each revision. */
const REVISION_LABELS = ['pod-template-hash', 'rollouts-pod-template-hash', 'controller-revision-hash'];
/** `revision` stands for the template's hash: pods of different revisions must be given different ones. */
function readPod(owner, template, revision) {
    const { namespace } = template.source;
    const { spec } = template.body;
    const labels = (0,_selector_js__WEBPACK_IMPORTED_MODULE_2__/* .labelsAt */ .dx)(template.body, 'metadata', 'labels');
    for (const key of REVISION_LABELS)
        labels.set(key, revision);
    // The scheduler never sees a pod that names its node.
    const scheduled = (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_3__/* .stringAt */ .bX)(spec, 'nodeName') ? undefined : spec;
    const read = (terms) => terms.flatMap((term) => readTerm(term, namespace, labels));
    return {
        owner,
        namespace,
        labels,
        mounts: (0,_mounts_js__WEBPACK_IMPORTED_MODULE_0__/* .sharedMounts */ .SX)(template),
        nodes: (0,_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .nodesForPod */ .UN)(spec),
        affinity: read((0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_3__/* .objectsAt */ .yR)(scheduled, 'affinity', 'podAffinity', _nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .REQUIRED */ .mw)),
        antiAffinity: read((0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_3__/* .objectsAt */ .yR)(scheduled, 'affinity', 'podAntiAffinity', _nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .REQUIRED */ .mw)),
        spread: read((0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_3__/* .objectsAt */ .yR)(scheduled, 'topologySpreadConstraints').filter(forbidsSecondPod)),
        hostPorts: hostPortsOf(spec),
        vague: isVague(spec),
    };
}
function selects({ selector, namespaces }, pod) {
    return (namespaces?.includes(pod.namespace) ?? true) && (0,_selector_js__WEBPACK_IMPORTED_MODULE_2__/* .matches */ .cK)(selector, pod.labels);
}
function readTerm(term, namespace, own) {
    if (!(0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(term.labelSelector))
        return [];
    const likeOwn = (field, operator) => (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_3__/* .stringsAt */ .kp)(term, field).flatMap((key) => {
        const value = own.get(key);
        return value === undefined ? [] : [{ key, operator, values: [value] }];
    });
    const listed = (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_3__/* .stringsAt */ .kp)(term, 'namespaces');
    return [
        {
            selector: [
                ...(0,_selector_js__WEBPACK_IMPORTED_MODULE_2__/* .readSelector */ .Id)(term.labelSelector),
                ...likeOwn('matchLabelKeys', 'In'),
                ...likeOwn('mismatchLabelKeys', 'NotIn'),
            ],
            namespaces: (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(term.namespaceSelector) ? undefined : listed.length > 0 ? listed : [namespace],
            topologyKey: (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_3__/* .stringAt */ .bX)(term, 'topologyKey') ?? '',
        },
    ];
}
function forbidsSecondPod({ maxSkew, topologyKey, whenUnsatisfiable }) {
    return maxSkew === 1 && topologyKey === _nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .HOSTNAME */ .yA && whenUnsatisfiable === 'DoNotSchedule';
}
function hostPortsOf(spec) {
    const hostNetwork = (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(spec, ['hostNetwork']) === true;
    const sidecars = (0,_pod_template_js__WEBPACK_IMPORTED_MODULE_1__/* .containersOf */ .Mz)(spec).filter(({ restartPolicy }) => restartPolicy === 'Always');
    return [...(0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_3__/* .objectsAt */ .yR)(spec, 'containers'), ...sidecars]
        .flatMap((container) => (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_3__/* .objectsAt */ .yR)(container, 'ports'))
        .flatMap((entry) => {
        const port = (0,_quantity_js__WEBPACK_IMPORTED_MODULE_5__/* .parseCount */ .z)(hostNetwork ? entry.containerPort : entry.hostPort);
        const address = (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_3__/* .stringAt */ .bX)(entry, 'hostIP')?.replace('0.0.0.0', '') || undefined;
        return port ? [{ port, address, protocol: (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_3__/* .stringAt */ .bX)(entry, 'protocol') || 'TCP' }] : [];
    });
}
function isVague(spec) {
    const wholes = [['nodeSelector'], ['affinity'], ['affinity', 'nodeAffinity'], ['affinity', 'podAffinity']];
    return (wholes.some((path) => (0,_unknown_js__WEBPACK_IMPORTED_MODULE_6__/* .isUnknown */ .t8)((0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(spec, path))) ||
        (0,_unknown_js__WEBPACK_IMPORTED_MODULE_6__/* .holdsUnknown */ .D$)((0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_3__/* .listAt */ .gT)(spec, 'affinity', 'podAffinity', _nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .REQUIRED */ .mw)));
}


/***/ }),

/***/ 1231:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ parseQuantity),
/* harmony export */   z: () => (/* binding */ parseCount)
/* harmony export */ });
const QUANTITY = /^([+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?)([KMGTPE]i|[numkMGTPE])?$/;
const DECIMAL_SUFFIXES = 'num kMGTPE';
const BINARY_SUFFIXES = ' KMGTPE';
/** The amount that a resource quantity stands for, so that `0.5` equals `500m`. */
function parseQuantity(value) {
    if (typeof value === 'number')
        return value;
    const [, digits, suffix = ' '] = (typeof value === 'string' && QUANTITY.exec(value.trim())) || [];
    if (digits === undefined)
        return undefined;
    const scale = suffix.endsWith('i')
        ? 1024 ** BINARY_SUFFIXES.indexOf(suffix.charAt(0))
        : 1000 ** (DECIMAL_SUFFIXES.indexOf(suffix) - DECIMAL_SUFFIXES.indexOf(' '));
    return Number((Number(digits) * scale).toPrecision(15));
}
/** A count, also when a template has left it quoted. */
function parseCount(value) {
    const count = typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value;
    return typeof count === 'number' && Number.isInteger(count) && count >= 0 ? count : undefined;
}


/***/ }),

/***/ 5068:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AS: () => (/* binding */ suppliedClaims),
/* harmony export */   H$: () => (/* binding */ holdsPods),
/* harmony export */   HQ: () => (/* binding */ unresolvedClaims),
/* harmony export */   VO: () => (/* reexport safe */ _sources_js__WEBPACK_IMPORTED_MODULE_3__.VO),
/* harmony export */   cS: () => (/* binding */ mountsOf)
/* harmony export */ });
/* harmony import */ var _claim_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2816);
/* harmony import */ var _mounts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4256);
/* harmony import */ var _pod_template_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(694);
/* harmony import */ var _sources_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2058);




function holdsPods(manifest) {
    // An Argo Rollout may keep its template in another object.
    return (0,_pod_template_js__WEBPACK_IMPORTED_MODULE_2__/* .controllerOf */ .Oo)(manifest) !== 'other' || (0,_pod_template_js__WEBPACK_IMPORTED_MODULE_2__/* .templateOf */ .kW)(manifest) !== undefined;
}
/** Every claim and inline disk that an object's pods use. */
function mountsOf(manifest) {
    const template = (0,_pod_template_js__WEBPACK_IMPORTED_MODULE_2__/* .templateOf */ .kW)(manifest);
    return template ? [...(0,_mounts_js__WEBPACK_IMPORTED_MODULE_1__/* .sharedMounts */ .SX)(template), ...templatedMounts(manifest)] : [];
}
/** The claims that these objects mount but do not supply. */
function unresolvedClaims(objects) {
    const supplied = (key) => (0,_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .declaring */ .mn)(objects, key).length > 0;
    return distinct(objects
        .flatMap(mountsOf)
        .filter(({ key, disk }) => !disk && !supplied(key) && !supplied(key.replace(/-\d+$/, '-'))));
}
/** The claims that these objects declare, those from a StatefulSet's claim templates included. */
function suppliedClaims(objects) {
    return distinct(objects.flatMap((manifest) => manifest.kind === _claim_js__WEBPACK_IMPORTED_MODULE_0__/* .CLAIM_KIND */ .kQ ? [manifest] : templatedMounts(manifest)));
}
function templatedMounts(manifest) {
    const template = (0,_pod_template_js__WEBPACK_IMPORTED_MODULE_2__/* .templateOf */ .kW)(manifest);
    return template ? (0,_mounts_js__WEBPACK_IMPORTED_MODULE_1__/* .ordinalsOf */ .ku)(manifest).flatMap((ordinal) => (0,_mounts_js__WEBPACK_IMPORTED_MODULE_1__/* .ordinalMounts */ .mw)(template, ordinal)) : [];
}
function distinct(claims) {
    return [
        ...new Map(claims.map(({ namespace, name }) => [`${namespace}/${name}`, { namespace, name }])).values(),
    ];
}


/***/ }),

/***/ 5920:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ namesWatchedBy),
/* harmony export */   l: () => (/* binding */ reloadedFrom)
/* harmony export */ });
/* harmony import */ var _yaml_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6202);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9512);
/* harmony import */ var _pod_template_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(694);



const RELOADER = 'reloader.stakater.com';
const KINDS = [
    { kind: 'ConfigMap', prefix: 'configmap', field: 'configMap', volumeName: 'name' },
    { kind: 'Secret', prefix: 'secret', field: 'secret', volumeName: 'secretName' },
];
/** The ConfigMaps and Secrets whose change makes Stakater's Reloader restart a workload. */
function reloadedFrom({ manifest, template }, scene) {
    const annotation = (name) => (0,_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .annotationOf */ .lW)(manifest, name) ?? (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .stringAt */ .bX)(template.body, 'metadata', 'annotations', name);
    const names = (name) => (annotation(name) ?? '').split(',').map((item) => item.trim());
    const searches = annotation(`${RELOADER}/search`) === 'true';
    return KINDS.flatMap((type) => {
        const { kind, prefix } = type;
        const automatic = [RELOADER, `${prefix}.${RELOADER}`].some((domain) => annotation(`${domain}/auto`) === 'true');
        const listed = names(`${prefix}.${RELOADER}/reload`).filter(Boolean);
        const excluded = names(`${prefix}s.exclude.${RELOADER}/reload`);
        const used = automatic || searches ? namesUsed(template.body.spec, type) : [];
        return [...new Set([...listed, ...used])].flatMap((name) => {
            const config = scene.find((0,_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)({ kind, namespace: manifest.namespace, name }));
            if (!config || excluded.includes(name) || (0,_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .annotationOf */ .lW)(config, `${RELOADER}/ignore`) === 'true')
                return [];
            return automatic || listed.includes(name) || (0,_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .annotationOf */ .lW)(config, `${RELOADER}/match`) === 'true'
                ? [config]
                : [];
        });
    });
}
/** The names of all that Reloader might watch for an object, for finding them in other targets. */
function namesWatchedBy(manifest) {
    const template = (0,_pod_template_js__WEBPACK_IMPORTED_MODULE_0__/* .templateOf */ .kW)(manifest)?.body;
    const annotations = Object.entries({
        ...(0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .objectAt */ .lJ)(template, 'metadata', 'annotations'),
        ...(0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .objectAt */ .lJ)(manifest.body, 'metadata', 'annotations'),
    }).filter(([name]) => name.includes(RELOADER));
    const listed = annotations.flatMap(([name, value]) => name.endsWith('/reload') && typeof value === 'string' ? value.split(',') : []);
    return annotations.length === 0
        ? []
        : [...listed, ...KINDS.flatMap((type) => namesUsed(template?.spec, type))]
            .map((name) => name.trim())
            .filter(Boolean);
}
function namesUsed(spec, { field, volumeName }) {
    return [
        ...(0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .objectsAt */ .yR)(spec, 'volumes').flatMap((volume) => [
            (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .stringAt */ .bX)(volume, field, volumeName),
            ...(0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .objectsAt */ .yR)(volume, 'projected', 'sources').map((source) => (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .stringAt */ .bX)(source, field, 'name')),
        ]),
        ...(0,_pod_template_js__WEBPACK_IMPORTED_MODULE_0__/* .containersOf */ .Mz)(spec).flatMap((container) => [
            ...(0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .objectsAt */ .yR)(container, 'envFrom').map((source) => (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .stringAt */ .bX)(source, `${field}Ref`, 'name')),
            ...(0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .objectsAt */ .yR)(container, 'env').map((variable) => (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .stringAt */ .bX)(variable, 'valueFrom', `${field}KeyRef`, 'name')),
        ]),
    ].filter((name) => name !== undefined);
}


/***/ }),

/***/ 1905:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Em: () => (/* binding */ readAutoscaler),
/* harmony export */   Ij: () => (/* binding */ restingReplicas),
/* harmony export */   il: () => (/* binding */ steeredKey),
/* harmony export */   o4: () => (/* binding */ steering)
/* harmony export */ });
/* harmony import */ var _yaml_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6202);
/* harmony import */ var _lookup_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4200);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9512);
/* harmony import */ var _quantity_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1231);




/** The field in which each kind names the workload that it steers, by `group/kind`. */
const TARGET_FIELDS = new Map([
    ['autoscaling/HorizontalPodAutoscaler', 'scaleTargetRef'],
    ['keda.sh/ScaledObject', 'scaleTargetRef'],
    ['flagger.app/Canary', 'targetRef'],
    ['argoproj.io/Rollout', 'workloadRef'],
]);
/** The key of the workload that an autoscaler, a Flagger Canary or an Argo Rollout refers to. */
function steeredKey(manifest) {
    const field = TARGET_FIELDS.get(`${(0,_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .groupOf */ .F8)(manifest)}/${manifest.kind}`);
    const target = field === undefined ? undefined : (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .objectAt */ .lJ)(manifest.body, 'spec', field);
    const name = (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .stringAt */ .bX)(target, 'name');
    return (name && (0,_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)({ kind: (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .stringAt */ .bX)(target, 'kind') ?? 'Deployment', namespace: manifest.namespace, name }));
}
const steering = (0,_lookup_js__WEBPACK_IMPORTED_MODULE_0__/* .lookupBy */ .gY)((manifest) => {
    const key = steeredKey(manifest);
    return key ? [key] : [];
});
function readAutoscaler(manifest) {
    const wakes = manifest.kind === 'ScaledObject';
    if (!wakes && manifest.kind !== 'HorizontalPodAutoscaler')
        return undefined;
    const maxPath = ['spec', wakes ? 'maxReplicaCount' : 'maxReplicas'];
    const paused = (0,_quantity_js__WEBPACK_IMPORTED_MODULE_3__/* .parseCount */ .z)((0,_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .annotationOf */ .lW)(manifest, 'autoscaling.keda.sh/paused-replicas'));
    const min = paused ?? (0,_quantity_js__WEBPACK_IMPORTED_MODULE_3__/* .parseCount */ .z)((0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(manifest.body, ['spec', wakes ? 'minReplicaCount' : 'minReplicas'])) ?? 1;
    // A maximum that cannot be known counts as the minimum, so that no finding rests on it.
    const max = paused ?? (0,_quantity_js__WEBPACK_IMPORTED_MODULE_3__/* .parseCount */ .z)((0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(manifest.body, maxPath) ?? (wakes ? 100 : min)) ?? Math.max(min, 1);
    return { manifest, min, max, maxPath, wakes };
}
/** How many pods run when nothing has scaled them up yet. */
function restingReplicas(written, autoscaler) {
    if (!autoscaler || (written === 0 && !autoscaler.wakes))
        return written;
    return Math.min(Math.max(written, autoscaler.min, 1), autoscaler.max);
}


/***/ }),

/***/ 9260:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ isRunning),
/* harmony export */   Z: () => (/* binding */ Scene)
/* harmony export */ });
/* harmony import */ var _lookup_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4200);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9512);
/* harmony import */ var _pod_template_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(694);
/* harmony import */ var _pod_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4279);
/* harmony import */ var _references_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5068);
/* harmony import */ var _scaling_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1905);
/* harmony import */ var _selector_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8407);
/* harmony import */ var _workload_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4339);








const ANY_LABEL = '';
const mounting = (0,_lookup_js__WEBPACK_IMPORTED_MODULE_0__/* .lookupBy */ .gY)((manifest) => (0,_references_js__WEBPACK_IMPORTED_MODULE_3__/* .mountsOf */ .cS)(manifest).map(({ key }) => key));
const labelled = (0,_lookup_js__WEBPACK_IMPORTED_MODULE_0__/* .lookupBy */ .gY)((manifest) => {
    const template = (0,_pod_template_js__WEBPACK_IMPORTED_MODULE_1__/* .templateOf */ .kW)(manifest);
    const labels = [...(0,_selector_js__WEBPACK_IMPORTED_MODULE_6__/* .labelsAt */ .dx)(template?.body, 'metadata', 'labels')];
    return template ? [ANY_LABEL, ...labels.map(([key, value]) => `${key}=${value}`)] : [];
});
/** One state of a target, among what is deployed with it. Neighbours are read only when they matter. */
class Scene {
    objects;
    neighbours;
    volumes;
    settings;
    revision;
    read = new Map();
    usersByVolume = new Map();
    holders = new Map();
    constructor(objects, neighbours, volumes, settings, revision) {
        this.objects = objects;
        this.neighbours = neighbours;
        this.volumes = volumes;
        this.settings = settings;
        this.revision = revision;
    }
    /** The target's own workloads. Of two objects with one key, the last is applied. */
    workloads() {
        const own = this.objects.filter((manifest) => this.owns(manifest));
        return (0,_lookup_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedBy */ .VW)(own.flatMap((manifest) => this.workloadsIn(manifest)), ({ id }) => id);
    }
    workload(id) {
        const manifest = this.find(id.replace(/#\w+$/, ''));
        return manifest && this.workloadsIn(manifest).find((workload) => workload.id === id);
    }
    find(key) {
        return (0,_lookup_js__WEBPACK_IMPORTED_MODULE_0__/* .withKey */ .iC)(this.objects, key).at(-1) ?? (0,_lookup_js__WEBPACK_IMPORTED_MODULE_0__/* .withKey */ .iC)(this.neighbours, key).at(-1);
    }
    owns(manifest) {
        return (0,_lookup_js__WEBPACK_IMPORTED_MODULE_0__/* .withKey */ .iC)(this.objects, (0,_manifest_js__WEBPACK_IMPORTED_MODULE_7__/* .keyOf */ .TN)(manifest)).at(-1) === manifest;
    }
    /** The workloads, running or not, that use a volume. */
    users(volumeKey) {
        return (0,_lookup_js__WEBPACK_IMPORTED_MODULE_0__/* .cached */ .PO)(this.usersByVolume, volumeKey, () => this.workloadsAmong(this.search(mounting, volumeKey)));
    }
    /** The CronJobs that use a volume and are not suspended. */
    schedules(volumeKey) {
        return this.users(volumeKey).filter(({ runs, replicas }) => runs === 'on-schedule' && replicas > 0);
    }
    /** The long-running pods that hold a volume. */
    holding(volumeKey) {
        return (0,_lookup_js__WEBPACK_IMPORTED_MODULE_0__/* .cached */ .PO)(this.holders, volumeKey, () => residentsOf(this.users(volumeKey)).filter(({ pod }) => pod.mounts.some(({ key }) => key === volumeKey)));
    }
    /** The long-running pods that all the terms select. */
    selectedBy(terms) {
        // Any one wanted label narrows the search, unless only a controller sets it.
        const narrowed = terms
            .flatMap(({ selector }) => selector.filter(({ operator }) => operator === 'In'))
            .map(({ key, values }) => values.flatMap((value) => this.search(labelled, `${key}=${value}`)))
            .filter((found) => found.length > 0)
            .sort((left, right) => left.length - right.length);
        return residentsOf(this.workloadsAmong(narrowed[0] ?? this.search(labelled, ANY_LABEL))).filter(({ pod }) => terms.every((term) => (0,_pod_js__WEBPACK_IMPORTED_MODULE_2__/* .selects */ .k)(term, pod)));
    }
    /** An object of the target hides its namesake among the neighbours, which may be the very same. */
    search(lookup, key) {
        const found = new Set([...lookup(this.objects, key), ...lookup(this.neighbours, key)]);
        return [...found].filter((manifest) => this.find((0,_manifest_js__WEBPACK_IMPORTED_MODULE_7__/* .keyOf */ .TN)(manifest)) === manifest);
    }
    /** The workloads whose pod templates are written in these objects. */
    workloadsAmong(sources) {
        const manifests = new Set(sources.flatMap((source) => [source, ...this.search(_scaling_js__WEBPACK_IMPORTED_MODULE_4__/* .steering */ .o4, (0,_manifest_js__WEBPACK_IMPORTED_MODULE_7__/* .keyOf */ .TN)(source))]));
        return (0,_lookup_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedBy */ .VW)(manifests, _manifest_js__WEBPACK_IMPORTED_MODULE_7__/* .keyOf */ .TN).flatMap((manifest) => this.workloadsIn(manifest));
    }
    workloadsIn(manifest) {
        return (0,_lookup_js__WEBPACK_IMPORTED_MODULE_0__/* .cached */ .PO)(this.read, manifest, () => (0,_workload_js__WEBPACK_IMPORTED_MODULE_5__/* .readWorkloads */ .F0)(manifest, {
            applier: this.settings.applier,
            revision: this.revision,
            find: (key) => this.find(key),
            steering: (key) => (0,_lookup_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedBy */ .VW)(this.search(_scaling_js__WEBPACK_IMPORTED_MODULE_4__/* .steering */ .o4, key), _manifest_js__WEBPACK_IMPORTED_MODULE_7__/* .keyOf */ .TN),
        }));
    }
}
function isRunning(workload) {
    return workload?.runs === 'service' && workload.replicas > 0;
}
function residentsOf(workloads) {
    return workloads
        .filter(isRunning)
        .flatMap((workload) => workload.members.map((pod) => ({ workload, pod })));
}


/***/ }),

/***/ 8407:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Id: () => (/* binding */ readSelector),
/* harmony export */   Ve: () => (/* binding */ expressionsAt),
/* harmony export */   cK: () => (/* binding */ matches),
/* harmony export */   dx: () => (/* binding */ labelsAt),
/* harmony export */   jn: () => (/* binding */ equalities),
/* harmony export */   t5: () => (/* binding */ admits)
/* harmony export */ });
/* harmony import */ var _yaml_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6202);

function labelsAt(root, ...path) {
    return new Map(Object.entries((0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_0__/* .objectAt */ .lJ)(root, ...path) ?? {}).flatMap(([key, value]) => scalarText(value).map((text) => [key, text])));
}
function equalities(labels) {
    return [...labels].map(([key, value]) => ({ key, operator: 'In', values: [value] }));
}
function expressionsAt(root, ...path) {
    return (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_0__/* .objectsAt */ .yR)(root, ...path).map((expression) => ({
        key: (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(expression, 'key') ?? '',
        operator: (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(expression, 'operator') ?? '',
        values: (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_0__/* .listAt */ .gT)(expression, 'values').flatMap(scalarText),
    }));
}
function readSelector(selector) {
    return [...equalities(labelsAt(selector, 'matchLabels')), ...expressionsAt(selector, 'matchExpressions')];
}
function matches(selector, labels) {
    return selector.every((requirement) => admits(requirement, labels.get(requirement.key)));
}
/** Whether a label with this value, or its absence, meets the requirement. */
function admits({ operator, values }, value) {
    switch (operator) {
        case 'In':
            return value !== undefined && values.includes(value);
        case 'NotIn':
            return value === undefined || !values.includes(value);
        case 'DoesNotExist':
            return value === undefined;
        default:
            return value !== undefined;
    }
}
function scalarText(value) {
    return value === undefined || typeof value === 'object' ? [] : [String(value)];
}


/***/ }),

/***/ 3411:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ ACCESS_MODES),
/* harmony export */   X: () => (/* binding */ STORAGE_BEHAVIOURS)
/* harmony export */ });
const ACCESS_MODES = ['ReadWriteOnce', 'ReadWriteOncePod', 'ReadOnlyMany', 'ReadWriteMany'];
const STORAGE_BEHAVIOURS = ['attached', 'node-local', 'shared'];


/***/ }),

/***/ 2058:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bt: () => (/* binding */ consult),
/* harmony export */   VO: () => (/* binding */ isStorageObject),
/* harmony export */   dX: () => (/* binding */ storageNamed)
/* harmony export */ });
/* harmony import */ var _lookup_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4200);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9512);


const STORAGE_KINDS = ['PersistentVolume', 'StorageClass', 'CSIDriver'];
function isStorageObject({ kind }) {
    return STORAGE_KINDS.includes(kind);
}
/** Storage objects by `kind/name`: they have no namespace. */
const storageNamed = (0,_lookup_js__WEBPACK_IMPORTED_MODULE_0__/* .lookupBy */ .gY)((manifest) => isStorageObject(manifest) ? [`${manifest.kind}/${manifest.name}`] : []);
/** Reads the matching objects of the first source that has some and whose objects agree. */
function consult(sources, [lookup, key], read, gist = (answer) => answer) {
    for (const objects of sources) {
        const answers = (0,_lookup_js__WEBPACK_IMPORTED_MODULE_0__/* .sortedBy */ .VW)(lookup(objects, key), _manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)
            .map(read)
            .filter((answer) => answer !== undefined);
        if (new Set(answers.map((answer) => JSON.stringify(gist(answer)))).size === 1)
            return answers[0];
    }
    return undefined;
}


/***/ }),

/***/ 7987:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ strategyFault),
/* harmony export */   K: () => (/* binding */ limitsPath)
/* harmony export */ });
/* harmony import */ var _yaml_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6202);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7546);
/* harmony import */ var _pod_template_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(694);
/* harmony import */ var _strategy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1315);
/* harmony import */ var _unknown_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2566);





const TYPES = new Map([
    ['Deployment', ['RollingUpdate', 'Recreate']],
    ['DeploymentConfig', ['Rolling', 'Recreate', 'Custom']],
    ['StatefulSet', ['RollingUpdate', 'OnDelete']],
    ['DaemonSet', ['RollingUpdate', 'OnDelete']],
]);
/** Where a workload's `maxSurge` and `maxUnavailable` are written. */
function limitsPath(manifest) {
    const { kind } = manifest;
    const block = kind === 'Rollout' ? 'canary' : kind === 'DeploymentConfig' ? 'rollingParams' : 'rollingUpdate';
    return [...(0,_strategy_js__WEBPACK_IMPORTED_MODULE_2__/* .strategyPath */ .rC)(manifest), block];
}
function strategyFault(manifest) {
    const controller = (0,_pod_template_js__WEBPACK_IMPORTED_MODULE_1__/* .controllerOf */ .Oo)(manifest);
    const typePath = [...(0,_strategy_js__WEBPACK_IMPORTED_MODULE_2__/* .strategyPath */ .rC)(manifest), 'type'];
    const types = TYPES.get(controller) ?? [];
    const type = (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(manifest.body, typePath) || types[0];
    if ((0,_unknown_js__WEBPACK_IMPORTED_MODULE_4__/* .isUnknown */ .t8)(type) || (types.length === 0 && controller !== 'Rollout'))
        return undefined;
    if (types.length > 0 && typeof type === 'string' && !types.includes(type)) {
        return { kind: 'type', path: typePath, reason: `its type must be one of ${types.join(', ')}` };
    }
    const path = limitsPath(manifest);
    const block = (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_3__/* .objectAt */ .lJ)(manifest.body, ...path);
    if (!(0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(block))
        return undefined;
    if (types.length === 0 || type === types[0]) {
        const quoted = [block.maxSurge, block.maxUnavailable].some((limit) => typeof limit === 'string' && /^\d+$/.test(limit));
        if (quoted && ['Deployment', 'DaemonSet'].includes(controller)) {
            return { kind: 'quoted', path, reason: 'a limit in quotes must be a percentage' };
        }
        const fault = controller === 'StatefulSet' ? undefined : limitsFault(block, controller === 'DaemonSet');
        return fault && { kind: 'limits', path, ...fault };
    }
    // A DeploymentConfig and a DaemonSet ignore the block that their type does not use.
    if (typeof type !== 'string' || !['Deployment', 'StatefulSet'].includes(controller))
        return undefined;
    return { kind: 'leftover-block', path, reason: `\`rollingUpdate\` may not be set beside type ${type}` };
}
function limitsFault(block, perNode) {
    const surge = (0,_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .parseLimit */ .Fv)(block.maxSurge, perNode ? _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .NONE */ .x3 : _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .QUARTER */ .pz);
    const unavailable = (0,_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .parseLimit */ .Fv)(block.maxUnavailable, perNode ? { amount: 1, percent: false } : _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .QUARTER */ .pz);
    if (!surge || !unavailable)
        return undefined;
    if (surge.amount === 0 && unavailable.amount === 0) {
        return { reason: 'maxSurge and maxUnavailable may not both be 0', maxUnavailable: 1 };
    }
    if (unavailable.percent && unavailable.amount > 100) {
        return { reason: 'maxUnavailable may not be above 100%', maxUnavailable: '100%' };
    }
    return perNode && surge.amount > 0 && unavailable.amount > 0
        ? { reason: 'a DaemonSet with maxSurge needs maxUnavailable: 0', maxUnavailable: 0 }
        : undefined;
}


/***/ }),

/***/ 1315:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ readStrategy),
/* harmony export */   kY: () => (/* binding */ asApplied),
/* harmony export */   qY: () => (/* binding */ isRecreate),
/* harmony export */   rC: () => (/* binding */ strategyPath)
/* harmony export */ });
/* harmony import */ var _yaml_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6202);
/* harmony import */ var _applier_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7371);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7546);
/* harmony import */ var _pod_template_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(694);
/* harmony import */ var _quantity_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1231);





const UNKNOWN = { handover: 'unknown', reason: 'its strategy is not known' };
const KEEPS = 'keeps the old pod until the new one is ready';
function strategyPath(manifest) {
    return ['spec', ['StatefulSet', 'DaemonSet'].includes(manifest.kind) ? 'updateStrategy' : 'strategy'];
}
function readStrategy(manifest, replicas) {
    const strategy = (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(manifest.body, strategyPath(manifest)) ?? {};
    if (!(0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(strategy))
        return UNKNOWN;
    const type = strategy.type || undefined;
    switch ((0,_pod_template_js__WEBPACK_IMPORTED_MODULE_1__/* .controllerOf */ .Oo)(manifest)) {
        case 'Deployment':
            if (type === 'Recreate')
                return { handover: 'stop-first' };
            return (type ?? 'RollingUpdate') === 'RollingUpdate'
                ? deployment(strategy.rollingUpdate, replicas)
                : UNKNOWN;
        case 'DeploymentConfig':
            if (type === 'Recreate')
                return { handover: 'stop-first' };
            return (type ?? 'Rolling') === 'Rolling' ? deploymentConfig(strategy.rollingParams, replicas) : UNKNOWN;
        case 'StatefulSet':
            return type === 'OnDelete' ? { handover: 'manual' } : statefulSet(strategy.rollingUpdate, replicas);
        case 'DaemonSet':
            return type === 'OnDelete' ? { handover: 'manual' } : daemonSet(strategy.rollingUpdate);
        case 'Rollout':
            return argoRollout(strategy, replicas);
        case 'other':
            return UNKNOWN;
        default:
            return { handover: 'manual' };
    }
}
function isRecreate({ body }) {
    return (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .stringAt */ .bX)(body, 'spec', 'strategy', 'type') === 'Recreate';
}
/** With Force and Replace together, Argo CD deletes the object and its pods on every sync. */
function asApplied(strategy, manifest, applier) {
    const { force, replace } = (0,_applier_js__WEBPACK_IMPORTED_MODULE_3__/* .applierFor */ .Te)(manifest, applier);
    if (!force || !replace || strategy.handover !== 'hold' || applier.tool === 'flux')
        return strategy;
    return { handover: 'brief', reason: 'Force and Replace delete the old pod as the new one starts' };
}
function deployment(block, replicas) {
    if (typeof block === 'string')
        return UNKNOWN;
    const limit = (name) => (0,_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .parseLimit */ .Fv)((0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(block, [name]), _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .QUARTER */ .pz);
    return rolling('RollingUpdate', limit('maxSurge'), limit('maxUnavailable'), replicas);
}
function deploymentConfig(block, replicas) {
    // Unlike in a Deployment, setting one limit above 0 makes the other default to 0.
    const limit = (name, other) => (0,_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .parseLimit */ .Fv)((0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(block, [name]), (0,_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .parseLimit */ .Fv)((0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(block, [other]), _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .NONE */ .x3)?.amount ? _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .NONE */ .x3 : _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .QUARTER */ .pz);
    return rolling('Rolling', limit('maxSurge', 'maxUnavailable'), limit('maxUnavailable', 'maxSurge'), replicas);
}
function statefulSet(block, replicas) {
    const partition = (0,_quantity_js__WEBPACK_IMPORTED_MODULE_4__/* .parseCount */ .z)((0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(block, ['partition'])) ?? 0;
    if (partition > 0 && partition >= replicas)
        return { handover: 'manual' };
    return replicas > 1
        ? { handover: 'one-by-one', reason: 'a StatefulSet replaces one pod at a time while the others run on' }
        : { handover: 'stop-first' };
}
function daemonSet(block) {
    const surge = (0,_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .parseLimit */ .Fv)((0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(block, ['maxSurge']), _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .NONE */ .x3);
    if (!surge)
        return UNKNOWN;
    return surge.amount > 0 ? { handover: 'hold', reason: `maxSurge ${KEEPS}` } : { handover: 'stop-first' };
}
function argoRollout(strategy, replicas) {
    const sideBySide = (what) => ({
        handover: 'hold',
        reason: `${what} ${KEEPS}`,
        sideBySide: true,
    });
    if ((0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .objectAt */ .lJ)(strategy, 'blueGreen'))
        return sideBySide('blue-green');
    const canary = (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .objectAt */ .lJ)(strategy, 'canary');
    if (!canary)
        return UNKNOWN;
    if ((0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(canary.trafficRouting))
        return sideBySide('a canary with traffic routing');
    const steps = (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .objectsAt */ .yR)(canary, 'steps');
    if (steps.some(({ experiment }) => (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(experiment)))
        return sideBySide('a canary with an experiment');
    const surge = (0,_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .parseLimit */ .Fv)(canary.maxSurge, _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .QUARTER */ .pz, 'percent');
    const splits = steps.some(({ setWeight }) => typeof setWeight === 'number' && setWeight > 0 && setWeight < 100);
    if (splits && replicas > 1)
        return sideBySide('a canary step with a partial weight');
    if (splits && surge?.amount)
        return { handover: 'hold', reason: `a canary step with a partial weight ${KEEPS}` };
    return rolling('the canary', surge, (0,_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .parseLimit */ .Fv)(canary.maxUnavailable, _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .QUARTER */ .pz, 'percent'), replicas);
}
function rolling(name, surge, unavailable, replicas) {
    if (!surge || !unavailable)
        return UNKNOWN;
    const resolved = (0,_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .resolveLimits */ .fW)(surge, unavailable, replicas).unavailable;
    if (resolved >= replicas)
        return { handover: 'brief' };
    const count = `${replicas} ${replicas === 1 ? 'replica' : 'replicas'}`;
    const sum = unavailable.percent
        ? `${unavailable.amount}% of ${count} is ${resolved}`
        : `is ${resolved} of ${count}`;
    return { handover: 'hold', reason: `${name} ${KEEPS} (maxUnavailable ${sum})` };
}


/***/ }),

/***/ 4339:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DF: () => (/* binding */ scalesItsSourceDown),
/* harmony export */   F0: () => (/* binding */ readWorkloads),
/* harmony export */   lP: () => (/* binding */ isPaused)
/* harmony export */ });
/* harmony import */ var _yaml_value_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6202);
/* harmony import */ var _applier_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7371);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9512);
/* harmony import */ var _mounts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4256);
/* harmony import */ var _pod_template_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(694);
/* harmony import */ var _pod_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4279);
/* harmony import */ var _quantity_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(1231);
/* harmony import */ var _scaling_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1905);
/* harmony import */ var _strategy_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1315);
/* harmony import */ var _unknown_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2566);










function readWorkloads(manifest, around) {
    const controller = (0,_pod_template_js__WEBPACK_IMPORTED_MODULE_1__/* .controllerOf */ .Oo)(manifest);
    const source = (controller === 'Rollout' && around.find((0,_scaling_js__WEBPACK_IMPORTED_MODULE_3__/* .steeredKey */ .il)(manifest) ?? '')) || manifest;
    const template = (0,_pod_template_js__WEBPACK_IMPORTED_MODULE_1__/* .templateOf */ .kW)(source);
    if (!template || manifest.kind === 'PodTemplate' || isControlled(manifest))
        return [];
    const phase = (0,_applier_js__WEBPACK_IMPORTED_MODULE_5__/* .phaseOf */ .hU)(manifest, around.applier);
    if (phase === 'never')
        return [];
    const id = (0,_manifest_js__WEBPACK_IMPORTED_MODULE_6__/* .keyOf */ .TN)(manifest);
    const steerers = around.steering(id);
    const autoscaler = steerers.map(_scaling_js__WEBPACK_IMPORTED_MODULE_3__/* .readAutoscaler */ .Em).find(Boolean);
    const written = steerers.some(scalesItsSourceDown) ? 0 : writtenReplicas(manifest, controller);
    const replicas = (0,_scaling_js__WEBPACK_IMPORTED_MODULE_3__/* .restingReplicas */ .Ij)(written ?? 1, autoscaler);
    const pod = (0,_pod_js__WEBPACK_IMPORTED_MODULE_2__/* .readPod */ .A)(id, template, around.revision);
    const workload = {
        id,
        manifest,
        controller,
        template,
        pod,
        members: controller === 'StatefulSet' ? ordinalPods(pod, template) : [pod],
        runs: runsOf(controller, template, phase),
        phase,
        replicas,
        replicasUnknown: written === undefined || (0,_unknown_js__WEBPACK_IMPORTED_MODULE_7__/* .isUnknown */ .t8)((0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_8__/* .valueAt */ .fK)(manifest.body, ['spec', 'paused'])),
        strategy: (0,_strategy_js__WEBPACK_IMPORTED_MODULE_4__/* .asApplied */ .kY)((0,_strategy_js__WEBPACK_IMPORTED_MODULE_4__/* .readStrategy */ .C)(manifest, replicas), manifest, around.applier),
        waits: isPaused(manifest) || lacksConfigTrigger(manifest),
        autoscaler,
        canary: steerers.find(({ kind }) => kind === 'Canary'),
    };
    return controller === 'DeploymentConfig' ? [workload, ...lifecycleHooks(workload)] : [workload];
}
function isPaused({ body }) {
    return (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_8__/* .valueAt */ .fK)(body, ['spec', 'paused']) === true;
}
/** Whether an Argo Rollout takes the pods of the Deployment in its `workloadRef` away. */
function scalesItsSourceDown({ body }) {
    return ['onsuccess', 'progressively'].includes((0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_8__/* .stringAt */ .bX)(body, 'spec', 'workloadRef', 'scaleDown') ?? '');
}
/** Saved cluster output lists the ReplicaSets, Jobs and Pods that a listed workload made. */
function isControlled({ kind, body }) {
    const owners = (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_8__/* .objectsAt */ .yR)(body, 'metadata', 'ownerReferences');
    return /^(Pod|Job|Replica.*)$/.test(kind) && owners.some(({ controller }) => controller === true);
}
function writtenReplicas({ body }, controller) {
    if (controller === 'Pod' || controller === 'DaemonSet')
        return 1;
    if (controller === 'Job' || controller === 'CronJob') {
        const suspend = (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_8__/* .valueAt */ .fK)(body, ['spec', 'suspend']) ?? false;
        return typeof suspend === 'boolean' ? Number(!suspend) : undefined;
    }
    return (0,_quantity_js__WEBPACK_IMPORTED_MODULE_9__/* .parseCount */ .z)((0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_8__/* .valueAt */ .fK)(body, ['spec', 'replicas']) ?? (controller === 'DeploymentConfig' ? 0 : 1));
}
function runsOf(controller, template, phase) {
    if (controller === 'CronJob')
        return 'on-schedule';
    const restartPolicy = (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_8__/* .stringAt */ .bX)(template.body, 'spec', 'restartPolicy') ?? '';
    const finishes = ['Pod', 'other'].includes(controller) && ['Never', 'OnFailure'].includes(restartPolicy);
    if (controller !== 'Job' && !finishes)
        return 'service';
    return phase === 'main' ? 'once' : 'on-deploy';
}
function lacksConfigTrigger({ kind, body }) {
    return (kind === 'DeploymentConfig' &&
        Array.isArray((0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_8__/* .valueAt */ .fK)(body, ['spec', 'triggers'])) &&
        !(0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_8__/* .objectsAt */ .yR)(body, 'spec', 'triggers').some(({ type }) => type === 'ConfigChange'));
}
function ordinalPods(pod, template) {
    return (0,_mounts_js__WEBPACK_IMPORTED_MODULE_0__/* .ordinalsOf */ .ku)(template.source).map((ordinal) => ({
        ...pod,
        ordinal,
        labels: new Map(pod.labels)
            .set('statefulset.kubernetes.io/pod-name', `${template.source.name}-${ordinal}`)
            .set('apps.kubernetes.io/pod-index', String(ordinal)),
        mounts: [...pod.mounts, ...(0,_mounts_js__WEBPACK_IMPORTED_MODULE_0__/* .ordinalMounts */ .mw)(template, ordinal)],
    }));
}
/** `pre` runs beside the old pods and `post` beside the new. `mid` runs while there are none. */
function lifecycleHooks(parent) {
    const { body } = parent.manifest;
    const params = (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_8__/* .stringAt */ .bX)(body, 'spec', 'strategy', 'type') === 'Recreate' ? 'recreateParams' : 'rollingParams';
    return ['pre', 'post'].flatMap((name) => {
        const hookPath = ['spec', 'strategy', params, name];
        const aliases = (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_8__/* .stringsAt */ .kp)(body, ...hookPath, 'execNewPod', 'volumes');
        if (aliases.length === 0)
            return [];
        const id = `${parent.id}#${name}`;
        // A hook's pod inherits the node selector, and no other placement.
        const spec = { nodeSelector: (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_8__/* .objectAt */ .lJ)(parent.template.body, 'spec', 'nodeSelector') };
        const pod = {
            ...(0,_pod_js__WEBPACK_IMPORTED_MODULE_2__/* .readPod */ .A)(id, { ...parent.template, body: { spec } }, name),
            mounts: parent.pod.mounts.filter(({ alias }) => aliases.includes(alias)),
        };
        const phase = name === 'pre' ? 'before' : 'after';
        return [{ ...parent, id, pod, members: [pod], runs: 'on-rollout', phase, hookPath }];
    });
}


/***/ }),

/***/ 218:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ deployingKindOf)
/* harmony export */ });
/* harmony import */ var _kubernetes_manifest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9512);

const DEPLOYING_KINDS = [
    'kustomize.toolkit.fluxcd.io/Kustomization',
    'helm.toolkit.fluxcd.io/HelmRelease',
    'fluxcd.controlplane.io/FluxInstance',
    'argoproj.io/Application',
    'argoproj.io/ApplicationSet',
    'helm.fluxcd.io/HelmRelease',
    'fluxcd.controlplane.io/ResourceSet',
];
/** Undefined for an object that deploys nothing. It is apart from the resolvers, which load only when needed. */
function deployingKindOf(object) {
    const kind = `${(0,_kubernetes_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .groupOf */ .F8)(object)}/${object.kind}`;
    return DEPLOYING_KINDS.find((candidate) => candidate === kind);
}


/***/ }),

/***/ 4284:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ findSource),
/* harmony export */   x: () => (/* binding */ locate)
/* harmony export */ });
/* harmony import */ var _kubernetes_manifest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9512);
/* harmony import */ var _yaml_positions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5035);
/* harmony import */ var _yaml_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(296);
/* harmony import */ var _yaml_value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6202);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8958);





/** The document behind a rendered object, through name prefixes and suffixes. None for a Helm template. */
async function findSource(tree, object) {
    const { origin } = object;
    if (!origin)
        return undefined;
    const { file } = origin;
    if (origin.document !== undefined)
        return { file, document: origin.document, path: origin.path ?? [] };
    const documents = await (0,_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .documentsOf */ .u)(tree, file).catch(() => []);
    const written = documents.flatMap((body, document) => (0,_kubernetes_manifest_js__WEBPACK_IMPORTED_MODULE_3__/* .manifestsIn */ .IK)(body, object.namespace, { file, document }));
    const ofKind = written.filter(({ kind }) => kind === object.kind);
    const likeness = ({ name, namespace }) => name.length * 2 + Number(namespace === object.namespace);
    const named = ofKind
        .filter(({ name }) => object.name.includes(name))
        .sort((a, b) => likeness(b) - likeness(a));
    const best = named[0] ?? (ofKind.length === 1 ? ofKind[0] : undefined);
    return best?.origin?.document === undefined
        ? undefined
        : { file, document: best.origin.document, path: best.origin.path ?? [] };
}
/** The source line nearest to a field of a rendered object. */
async function locate(tree, object, path) {
    const file = object.origin?.file;
    if (file === undefined || !tree.has(file))
        return undefined;
    const text = await tree.readText(file);
    const source = await findSource(tree, object);
    const line = source
        ? (0,_yaml_positions_js__WEBPACK_IMPORTED_MODULE_0__/* .lineOf */ .c)(text, source.document, [...source.path, ...path])
        : ((await generatorLine(tree, file, object)) ?? templateLine(text, object.kind, path));
    return { file: tree.realPath(file), line };
}
async function generatorLine(tree, file, { kind, name }) {
    const list = kind === 'Secret' ? 'secretGenerator' : 'configMapGenerator';
    const [content] = await (0,_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .documentsOf */ .u)(tree, file).catch(() => []);
    const index = (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_4__/* .objectsAt */ .yR)(content, list).findIndex((generator) => name.includes((0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_4__/* .stringAt */ .bX)(generator, 'name') ?? '\0'));
    return index < 0 ? undefined : (0,_yaml_positions_js__WEBPACK_IMPORTED_MODULE_0__/* .lineOf */ .c)(await tree.readText(file), 0, [list, index]);
}
/** A template is not YAML, so this follows the keys by their indentation, as far as they are written out. */
function templateLine(template, kind, path) {
    const lines = (0,_yaml_text_js__WEBPACK_IMPORTED_MODULE_1__/* .splitLines */ .uz)(template);
    let at = Math.max(0, lines.findIndex((line) => line.trimEnd() === `kind: ${kind}`));
    let indent = -1;
    for (const key of path.filter((step) => typeof step === 'string')) {
        const depthOf = (line) => line.search(/[^\s-]/);
        const end = lines.findIndex((line, index) => index > at && /^[\s-]*[\w"]/.test(line) && depthOf(line) <= indent);
        const inside = lines.slice(at + 1, end < 0 ? undefined : end);
        const level = depthOf(inside.find((line) => /^[\s-]*[\w"]/.test(line)) ?? '');
        const found = inside.findIndex((line) => depthOf(line) === level && line.startsWith(`${key}:`, level));
        if (found < 0)
            break;
        [at, indent] = [at + 1 + found, level];
    }
    return at + 1;
}


/***/ }),

/***/ 1379:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ renderPlain)
/* harmony export */ });
/* harmony import */ var _kubernetes_manifest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9512);
/* harmony import */ var _yaml_read_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5335);
/* harmony import */ var _yaml_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(296);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8958);
/* harmony import */ var _rendering_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2192);





const TEMPLATE_ACTION = /\{\{.*?\}\}|\{%.*?%\}|<%.*?%>|%\{.*?\}/g;
/** One bad file does not hide the objects of the others. */
async function renderPlain(tree, { files }, namespace) {
    const failures = [];
    const read = async (file) => {
        try {
            const documents = await (0,_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .documentsOf */ .u)(tree, file);
            return documents.flatMap((body, document) => (0,_kubernetes_manifest_js__WEBPACK_IMPORTED_MODULE_4__/* .manifestsIn */ .IK)(body, namespace, { file, document }));
        }
        catch (error) {
            const failure = (0,_rendering_js__WEBPACK_IMPORTED_MODULE_3__/* .asFailure */ .h_)(error);
            if (!isTemplate(await tree.readText(file).catch(() => ''), failure.place?.line))
                failures.push(failure);
            return [];
        }
    };
    const objects = (await Promise.all(files.map(read))).flat();
    return { objects, failures };
}
/** Whether text fails to parse because it is some other tool's template, and not because of a slip. */
function isTemplate(text, failingLine) {
    if (text.search(TEMPLATE_ACTION) < 0)
        return false;
    const lines = (0,_yaml_text_js__WEBPACK_IMPORTED_MODULE_1__/* .splitLines */ .uz)(text);
    if (failingLine !== undefined && /^\s*(\{[{%]|<%|%\{)/.test(lines[failingLine - 1] ?? ''))
        return true;
    const filled = lines.map((line) => line.replace(TEMPLATE_ACTION, '').trim() ? line.replace(TEMPLATE_ACTION, 'x') : '\n');
    try {
        (0,_yaml_read_js__WEBPACK_IMPORTED_MODULE_0__/* .readDocuments */ .r9)(filled.join(''));
        return true;
    }
    catch {
        return /^(\{[{%]|<%|%\{)/m.test(text);
    }
}


/***/ }),

/***/ 5443:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Re: () => (/* binding */ sharedProvider),
/* harmony export */   VT: () => (/* binding */ rivalAdvice),
/* harmony export */   W0: () => (/* binding */ sideBySideAdvice),
/* harmony export */   aK: () => (/* binding */ replicasAdvice),
/* harmony export */   jg: () => (/* binding */ unknownClaimAdvice),
/* harmony export */   lA: () => (/* binding */ sharedStorage)
/* harmony export */ });
/** Where users of this volume's storage get one that many pods can share. */
function sharedProvider({ storage }) {
    return storage.driver?.sharedAlternative ?? 'shared file storage such as NFS';
}
/** A bound claim cannot become ReadWriteMany, so it takes a new one. */
function sharedStorage(volume) {
    return `copy the data to a new ReadWriteMany claim on ${sharedProvider(volume)}`;
}
function replicasAdvice({ volume }, limit) {
    return (`${limit}; or, if the pods must share these files, ${sharedStorage(volume)}; ` +
        'or, if each can have its own, use a StatefulSet with volumeClaimTemplates. ' +
        'No strategy helps, Recreate included, because the pods need the claim at the same time.');
}
function sideBySideAdvice({ volume }) {
    return (`Use a strategy that stops the old pod first, or ${sharedStorage(volume)}. ` +
        'Blue-green and canary releases need both versions running at once, which a single-node volume does not allow.');
}
function rivalAdvice({ volume, outcome }) {
    const colocate = outcome === 'multi-attach' ? 'Keep the pods on one node with required pod affinity, give' : 'Give';
    return `${colocate} each workload a claim of its own, or ${sharedStorage(volume)}.`;
}
function unknownClaimAdvice({ key }) {
    return (`Say what it is under \`claims\` in .rwo-guard.yaml (\`${key}: ReadWriteOnce\`, or ReadWriteMany), ` +
        'or pass `cluster-state`.');
}


/***/ }),

/***/ 3884:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K8: () => (/* binding */ nextStart),
/* harmony export */   g2: () => (/* binding */ needsOldPod),
/* harmony export */   rS: () => (/* binding */ thisStart)
/* harmony export */ });
/* harmony import */ var _kubernetes_meeting_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8369);
/* harmony import */ var _kubernetes_scene_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9260);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3398);



/** Bounds the work on a claim with very many users. Each of the others is still judged in its own right. */
const MOST_RIVALS = 32;
/** What a pod would meet if it were started in a state that is otherwise at rest. */
function nextStart(workload, scene, review) {
    const placement = review.steady(scene);
    // Pods that are never replaced meet their rivals only once, when all of them start.
    const staysPut = (0,_kubernetes_scene_js__WEBPACK_IMPORTED_MODULE_1__/* .isRunning */ .W)(workload) && workload.strategy.handover === 'manual';
    return firstConflict(workload, scene, (pod, rival) => encounter({ workload, pod }, rival, placement, staysPut || workload.strategy.handover === 'stop-first', staysPut));
}
/** What a pod would meet if this change started it. */
function thisStart(workload, before, review) {
    if (workload.phase === 'before' && !(0,_kubernetes_scene_js__WEBPACK_IMPORTED_MODULE_1__/* .isRunning */ .W)(workload)) {
        const { volumes } = review.after;
        return firstConflict(workload, before, (pod, rival) => (0,_kubernetes_meeting_js__WEBPACK_IMPORTED_MODULE_0__/* .meet */ .A)(pod, rival, review.steady(before), { volumes }));
    }
    return withSuccessors(workload, review) ?? withOldPods(workload, before, review);
}
/** The rivals as the change leaves them. */
function withSuccessors(workload, review) {
    const fresh = !(0,_kubernetes_scene_js__WEBPACK_IMPORTED_MODULE_1__/* .isRunning */ .W)(review.previous(workload));
    return firstConflict(workload, review.after, (pod, rival) => {
        const replaced = review.rollout(rival.workload) !== undefined;
        const restarts = replaced || !(0,_kubernetes_scene_js__WEBPACK_IMPORTED_MODULE_1__/* .isRunning */ .W)(review.previous(rival.workload));
        const alone = fresh || (workload.strategy.handover === 'stop-first' && review.rollout(workload) !== undefined);
        const placement = review.during(review.after, !restarts);
        // An old pod of ours, even one that is shutting down, draws a follower to the old node, unless
        // the follower waits for its own old pod to stop.
        const comesLater = fresh ? restarts : replaced && rival.workload.strategy.handover === 'stop-first';
        return encounter({ workload, pod }, rival, placement, alone, (0,_kubernetes_scene_js__WEBPACK_IMPORTED_MODULE_1__/* .isRunning */ .W)(workload) && comesLater);
    });
}
/** The rivals' pods that the change leaves running, where the base put them. */
function withOldPods(workload, before, review) {
    const previous = review.previous(workload);
    const meetOld = (pod, old) => (0,_kubernetes_meeting_js__WEBPACK_IMPORTED_MODULE_0__/* .meet */ .A)(pod, old, review.steady(before), { volumes: review.after.volumes });
    // Two workloads that trade claims each keep the old pod that the other's new pod waits for.
    const waitsForOurs = (successor) => (0,_kubernetes_scene_js__WEBPACK_IMPORTED_MODULE_1__/* .isRunning */ .W)(previous) &&
        [workload, successor].every(({ strategy }) => strategy.handover === 'hold') &&
        (0,_verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .gravest */ .Zk)(meetOld(successor.pod, { workload: previous, pod: previous.pod })) !== undefined;
    return firstConflict(workload, before, (pod, rival) => {
        const successor = review.after.workload(rival.workload.id);
        const heir = successor?.members.find(({ ordinal }) => ordinal === rival.pod.ordinal);
        if (!(0,_kubernetes_scene_js__WEBPACK_IMPORTED_MODULE_1__/* .isRunning */ .W)(successor) || !heir)
            return [];
        const givenUp = ({ mount }) => !heir.mounts.some(({ key }) => key === mount.key);
        const meetings = meetOld(pod, rival);
        if (review.rollout(successor))
            return meetings.some(givenUp) && waitsForOurs(successor) ? meetings.filter(givenUp) : [];
        // A pod with affinity may follow a pod that is new, of which the base knows nothing.
        return pod.affinity.length === 0 ? meetings : meetings.filter(givenUp);
    });
}
/** Whether only its affinity to its own old pod keeps a workload with its rivals, which Recreate would undo. */
function needsOldPod(workload, review) {
    const { after } = review;
    const conflict = (alone) => firstConflict(workload, after, (pod, rival) => (0,_kubernetes_meeting_js__WEBPACK_IMPORTED_MODULE_0__/* .meet */ .A)(pod, rival, review.steady(after), { alone }));
    return workload.pod.affinity.length > 0 && conflict(true) !== undefined && conflict(false) === undefined;
}
/** `leads`: the rival starts no sooner, so it is enough that the rival follows. */
function encounter(starter, rival, placement, alone, leads) {
    const meetings = (0,_kubernetes_meeting_js__WEBPACK_IMPORTED_MODULE_0__/* .meet */ .A)(starter.pod, rival, placement, { alone });
    const followed = leads && placement.mustJoin(rival.pod, starter, true);
    return followed ? meetings.filter(({ outcome }) => outcome !== 'multi-attach') : meetings;
}
function firstConflict(workload, scene, meetingsOf) {
    let unknown;
    for (const pod of workload.members) {
        for (const mount of pod.mounts) {
            const { mode } = scene.volumes.of(mount);
            if (mode === 'ReadWriteMany' || mode === 'ReadOnlyMany')
                continue;
            for (const rival of scene.holding(mount.key).slice(0, MOST_RIVALS)) {
                if (rival.workload.id === workload.id)
                    continue;
                // A rival that only lists a volume has no lasting hold on its attachment.
                const listsOnly = mode !== 'ReadWriteOncePod' &&
                    rival.pod.mounts.some(({ key, use }) => key === mount.key && use === 'none');
                const meetings = listsOnly ? undefined : (0,_verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .gravest */ .Zk)(meetingsOf(pod, rival));
                if (meetings?.[0].volume.mode)
                    return { rival, meetings };
                unknown ??= meetings && { rival, meetings };
            }
        }
    }
    return unknown;
}


/***/ }),

/***/ 7968:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S: () => (/* binding */ judge)
});

// EXTERNAL MODULE: ./src/kubernetes/lookup.ts
var lookup = __webpack_require__(4200);
// EXTERNAL MODULE: ./src/kubernetes/manifest.ts + 1 modules
var kubernetes_manifest = __webpack_require__(9512);
// EXTERNAL MODULE: ./src/kubernetes/unknown.ts
var unknown = __webpack_require__(2566);
// EXTERNAL MODULE: ./src/rules/advice.ts
var rules_advice = __webpack_require__(5443);
// EXTERNAL MODULE: ./src/kubernetes/meeting.ts
var meeting = __webpack_require__(8369);
// EXTERNAL MODULE: ./src/kubernetes/nodes.ts
var kubernetes_nodes = __webpack_require__(1517);
// EXTERNAL MODULE: ./src/kubernetes/pod.ts
var kubernetes_pod = __webpack_require__(4279);
// EXTERNAL MODULE: ./src/kubernetes/scene.ts
var kubernetes_scene = __webpack_require__(9260);
;// CONCATENATED MODULE: ./src/rules/handover.ts




/** How the new pod meets the old one in the rollout that this change starts. */
function thisRollout(workload, review) {
    const previous = review.previous(workload);
    if (!review.before || !previous || !mayOverlap(workload) || !review.rollout(workload))
        return [];
    const placement = review.during(review.before, true);
    return succession(workload.pod, previous, placement, review);
}
/** How they meet in the rollout after this change. */
function nextRollout(workload, review) {
    if (!mayOverlap(workload))
        return [];
    // Pods that this change leaves running stay where they are, while a leader that it replaces moves on.
    const stays = review.before !== undefined && !review.rollout(workload);
    const placement = stays ? review.during(review.after, true) : review.steady(review.after);
    return succession(successorOf(workload), workload, placement);
}
/** How they would have met in the base's next rollout. */
function formerRollout(workload, review) {
    const previous = review.previous(workload);
    if (!review.before || !previous || !mayOverlap(previous))
        return [];
    return succession(successorOf(previous), previous, review.steady(review.before));
}
/** How two pods of one revision meet. */
function siblings(workload, placement) {
    const { pod, controller } = workload;
    if (!(0,kubernetes_scene/* isRunning */.W)(workload))
        return [];
    if (controller !== 'DaemonSet')
        return (0,meeting/* meet */.A)(pod, { workload, pod }, placement);
    const oneNode = placement.scene.settings.singleNode === true || (0,kubernetes_nodes/* onlyNode */.xL)(pod.nodes) !== undefined;
    return oneNode ? [] : (0,meeting/* meet */.A)(pod, { workload, pod }, placement, { daemons: 'different-nodes' });
}
/** Whether it runs several pods even with no rollout and no autoscaling. */
function isReplicated({ replicas, controller }) {
    return replicas > 1 || controller === 'DaemonSet';
}
/** Whether an old pod may still be wanted when a new one starts. */
function keepsOldPod({ strategy, canary }) {
    return canary !== undefined || ['hold', 'one-by-one', 'unknown'].includes(strategy.handover);
}
function mayOverlap(workload) {
    return (0,kubernetes_scene/* isRunning */.W)(workload) && (keepsOldPod(workload) || workload.strategy.handover === 'brief');
}
function successorOf({ id, template }) {
    return (0,kubernetes_pod/* readPod */.A)(id, template, 'next');
}
function succession(pod, old, placement, review) {
    const holder = { workload: old, pod: old.pod };
    const volumes = review?.after.volumes;
    if (old.controller !== 'DaemonSet')
        return (0,meeting/* meet */.A)(pod, holder, placement, { volumes });
    // A DaemonSet replaces each pod on its own node, and at once removes those on nodes that it leaves.
    return (0,kubernetes_nodes/* areDisjoint */.hQ)(pod.nodes, old.pod.nodes)
        ? []
        : (0,meeting/* meet */.A)(pod, holder, placement, { volumes, daemons: 'same-node' });
}

// EXTERNAL MODULE: ./src/kubernetes/strategy.ts
var kubernetes_strategy = __webpack_require__(1315);
;// CONCATENATED MODULE: ./src/rules/cause.ts

function cause(object, path, summary, clause = summary, doubt) {
    return { trigger: { object: (0,kubernetes_manifest/* refOf */.H8)(object), path, summary }, clause, doubt };
}

// EXTERNAL MODULE: ./src/kubernetes/applier.ts
var kubernetes_applier = __webpack_require__(7371);
// EXTERNAL MODULE: ./src/kubernetes/reloader.ts
var reloader = __webpack_require__(5920);
// EXTERNAL MODULE: ./src/kubernetes/workload.ts
var kubernetes_workload = __webpack_require__(4339);
// EXTERNAL MODULE: ./src/yaml/value.ts
var yaml_value = __webpack_require__(6202);
// EXTERNAL MODULE: ./src/kubernetes/quantity.ts
var quantity = __webpack_require__(1231);
;// CONCATENATED MODULE: ./src/kubernetes/pod-defaults.ts


const PROBE = {
    initialDelaySeconds: 0,
    timeoutSeconds: 1,
    periodSeconds: 10,
    successThreshold: 1,
    failureThreshold: 3,
};
const CONTAINER = {
    terminationMessagePath: '/dev/termination-log',
    terminationMessagePolicy: 'File',
    stdin: false,
    stdinOnce: false,
    tty: false,
};
const FILES = { defaultMode: 0o644 };
/** What the API server stores for an omitted field of a pod template, by the key of its parent. */
const DEFAULTS = new Map(Object.entries({
    spec: {
        restartPolicy: 'Always',
        dnsPolicy: 'ClusterFirst',
        schedulerName: 'default-scheduler',
        terminationGracePeriodSeconds: 30,
        hostNetwork: false,
        hostPID: false,
        hostIPC: false,
        volumeMode: 'Filesystem',
    },
    containers: CONTAINER,
    initContainers: CONTAINER,
    ports: { protocol: 'TCP', hostPort: 0 },
    livenessProbe: PROBE,
    readinessProbe: PROBE,
    startupProbe: PROBE,
    httpGet: { path: '/', scheme: 'HTTP' },
    fieldRef: { apiVersion: 'v1' },
    resourceFieldRef: { divisor: 0 },
    configMap: FILES,
    secret: FILES,
    projected: FILES,
    downwardAPI: FILES,
    serviceAccountToken: { expirationSeconds: 3600 },
    volumeMounts: { readOnly: false },
    persistentVolumeClaim: { readOnly: false },
    nfs: { readOnly: false },
    awsElasticBlockStore: { readOnly: false, partition: 0 },
    gcePersistentDisk: { readOnly: false, partition: 0 },
}));
/** Optional structures that are stored even when empty, so that adding `{}` starts a rollout. */
const KEPT_WHEN_EMPTY = new Set([
    'spec.affinity',
    'spec.dnsConfig',
    'affinity.nodeAffinity',
    'affinity.podAffinity',
    'affinity.podAntiAffinity',
    'containers.securityContext',
    'containers.lifecycle',
    'initContainers.securityContext',
    'securityContext.capabilities',
    'securityContext.seLinuxOptions',
]);
const FREE_FORM_MAPS = new Set(['labels', 'annotations', 'nodeSelector', 'matchLabels']);
const QUANTITY_MAPS = new Set(['limits', 'requests', 'overhead']);
const QUANTITY_FIELDS = new Set(['sizeLimit', 'divisor']);
/**
 * A pod template without its defaults and empty fields, and with quantities as numbers. Two templates
 * are equal in this form when the API server stores them alike. What remains keeps its path.
 */
function canonicalTemplate(template) {
    return canonicalObject(template, 'template');
}
function canonicalObject(object, parent) {
    const defaults = defaultsOf(object, parent);
    const entries = [];
    for (const key of Object.keys(object).sort()) {
        const written = object[key];
        if (written === null || written === undefined)
            continue;
        const isQuantity = QUANTITY_MAPS.has(parent) || QUANTITY_FIELDS.has(key);
        const value = (isQuantity ? (0,quantity/* parseQuantity */.L)(written) : undefined) ?? canonical(written, key);
        const significant = FREE_FORM_MAPS.has(parent) || KEPT_WHEN_EMPTY.has(`${parent}.${key}`);
        if (significant || !(isEmpty(value) || value === defaults[key]))
            entries.push([key, value]);
    }
    const result = Object.fromEntries(entries);
    if (parent !== 'spec')
        return result;
    const { serviceAccount, ...spec } = result;
    return serviceAccount === undefined ? spec : { serviceAccountName: serviceAccount, ...spec };
}
function canonical(value, key) {
    if (Array.isArray(value))
        return value.map((item) => canonical(item, key));
    return (0,yaml_value/* isObject */.Gv)(value) ? canonicalObject(value, key) : value;
}
function defaultsOf(object, parent) {
    const defaults = DEFAULTS.get(parent) ?? {};
    if (defaults !== CONTAINER)
        return defaults;
    const [name = '', digest] = ((0,yaml_value/* stringAt */.bX)(object, 'image') ?? '').split('@');
    const tag = /:([^:/]+)$/.exec(name)?.[1] ?? (digest === undefined ? 'latest' : '');
    return { ...defaults, imagePullPolicy: tag === 'latest' ? 'Always' : 'IfNotPresent' };
}
function isEmpty(value) {
    return value === '' || (typeof value === 'object' && Object.keys(value ?? {}).length === 0);
}

;// CONCATENATED MODULE: ./src/rules/template-change.ts




const MAY_BE_EQUAL = 'the value that changes cannot be known here, so it may come out the same';
const LOOKUP = 'the value is random only because `lookup` finds nothing offline, so on a live cluster it may hold steady';
/** The most telling difference between two pod templates as the API server stores them. */
function templateChange(before, after) {
    const [old, fresh] = [stored(before), stored(after)];
    const paths = steadyDifferences(old, fresh, after.source, after.path);
    if (paths.length === 0)
        return undefined;
    // A label or a checksum usually only mirrors a change in the spec.
    const ranked = [...paths.filter(([part]) => part === 'spec'), ...paths.filter(([part]) => part !== 'spec')];
    const causes = [
        ...imageChanges(old, after),
        ...ranked.map((path) => {
            const field = describeField(fresh, path);
            const doubt = (0,unknown/* mayBeEqual */.rd)((0,yaml_value/* valueAt */.fK)(old, path), (0,yaml_value/* valueAt */.fK)(fresh, path)) ? MAY_BE_EQUAL : undefined;
            return cause(after.source, [...after.path, ...path], `${field} changes`, `the pod template changes (${field})`, doubt);
        }),
    ];
    return causes.find(({ doubt }) => !doubt) ?? causes[0];
}
/** The leaves at which two parts of an object differ, without those that differ on every render anyway. */
function steadyDifferences(old, fresh, source, at) {
    return (0,yaml_value/* differingPaths */.Zk)(old, fresh)
        .map((path) => firstLeaf((0,yaml_value/* valueAt */.fK)(fresh, path) ?? (0,yaml_value/* valueAt */.fK)(old, path), path))
        .filter((path) => (0,yaml_value/* valueAt */.fK)(old, path) === undefined || !isVolatile(source, [...at, ...path]));
}
/** A field under `path` that differs on every render; a truly random one first. */
function volatileUnder({ volatile = [] }, path) {
    const inside = volatile.filter((field) => (0,yaml_value/* startsWith */.w1)(field.path, path));
    return inside.find((field) => field.cause === 'random') ?? inside[0];
}
function volatileChange(source, path, what) {
    const field = volatileUnder(source, path);
    if (!field)
        return undefined;
    const name = describeField((0,yaml_value/* valueAt */.fK)(source.body, path), field.path.slice(path.length));
    const clause = `${what} differs on every render (${name}), so it rolls on every deploy`;
    return cause(source, field.path, `${name} differs on every render`, clause, field.cause === 'lookup' ? LOOKUP : undefined);
}
function isVolatile({ volatile = [] }, path) {
    return volatile.some((field) => (0,yaml_value/* startsWith */.w1)(path, field.path));
}
/** A bare Pod is its own template, so its name and status are left out. */
function stored({ body }) {
    const [labels, annotations] = ['labels', 'annotations'].map((key) => (0,yaml_value/* valueAt */.fK)(body, ['metadata', key]));
    return canonicalTemplate({ metadata: { labels, annotations }, spec: body.spec });
}
function firstLeaf(value, path) {
    if (Array.isArray(value) && value.length > 0)
        return firstLeaf(value[0], [...path, 0]);
    const key = (0,yaml_value/* isObject */.Gv)(value) ? Object.keys(value).sort()[0] : undefined;
    return key === undefined ? path : firstLeaf((0,yaml_value/* valueAt */.fK)(value, [key]), [...path, key]);
}
function imageChanges(old, after) {
    return ['containers', 'initContainers'].flatMap((list) => (0,yaml_value/* listAt */.gT)(after.body, 'spec', list).flatMap((container, index) => {
        const namesake = (0,yaml_value/* objectsAt */.yR)(old, 'spec', list).find(({ name }) => name === (0,yaml_value/* valueAt */.fK)(container, ['name']));
        const [from, to] = [(0,yaml_value/* stringAt */.bX)(namesake, 'image'), (0,yaml_value/* stringAt */.bX)(container, 'image')];
        const path = [...after.path, 'spec', list, index, 'image'];
        if (!from || !to || from === to || isVolatile(after.source, path))
            return [];
        const move = describeImages(from, to);
        const doubt = (0,unknown/* mayBeEqual */.rd)(from, to) ? MAY_BE_EQUAL : undefined;
        return [cause(after.source, path, `image ${move}`, `the image changes (${move})`, doubt)];
    }));
}
function describeImages(from, to) {
    const repository = (image) => image.replace(/@.*$/, '').replace(/:[^:/]*$/, '');
    const common = repository(from) === repository(to) ? repository(from).length + 1 : 0;
    const short = (image) => (image.slice(common) || 'latest').replace(/(sha256:\w{12})\w+/, '$1…');
    return `${short(from)} → ${short(to)}`;
}
/** Names a field, never its value. */
function describeField(template, path) {
    const [part, group, key] = path;
    if (part === 'metadata' && key !== undefined)
        return `${group === 'labels' ? 'label' : 'annotation'} \`${key}\``;
    const variable = path[3] === 'env' ? (0,yaml_value/* stringAt */.bX)(template, ...path.slice(0, 5), 'name') : undefined;
    const scheduling = path.findIndex((step) => String(step).endsWith('DuringExecution'));
    const shown = path.slice(part === 'spec' && group ? 1 : 0, scheduling < 0 ? undefined : scheduling);
    return variable ? `env \`${variable}\`` : `\`${(0,yaml_value/* formatPath */.jV)(shown)}\``;
}

// EXTERNAL MODULE: ./src/rules/wording.ts
var wording = __webpack_require__(6767);
;// CONCATENATED MODULE: ./src/rules/starts.ts










const CONFIG_FIELDS = ['data', 'binaryData', 'stringData'];
/** What makes the change replace a long-running workload's pods. */
function rolloutCause(workload, review) {
    const { manifest, strategy } = workload;
    const previous = review.previous(workload);
    if (!(0,kubernetes_scene/* isRunning */.W)(workload) || !(0,kubernetes_scene/* isRunning */.W)(previous) || strategy.handover === 'manual')
        return undefined;
    if ((0,kubernetes_workload/* isPaused */.lP)(manifest) || (0,kubernetes_applier/* isLeftAlone */.$W)(manifest, review.change.settings.applier))
        return undefined;
    if (workload.waits)
        return imageTriggerChange(previous, workload) ?? rolledByFile(workload, review);
    return surest([
        templateChange(previous.template, workload.template),
        previous.id === workload.id
            ? undefined
            : cause(manifest, ['spec', 'workloadRef'], `it takes over from ${(0,wording/* named */.KT)(previous.manifest)}`),
        (0,kubernetes_workload/* isPaused */.lP)(previous.manifest)
            ? cause(manifest, ['spec', 'paused'], 'unpaused', 'it is unpaused')
            : undefined,
        imageTriggerChange(previous, workload),
        reload(workload, review),
        rolledByFile(workload, review),
        volatileTemplate(workload, review),
    ]);
}
/** What makes the change start a pod of this workload, now or on a schedule that it alters. */
function startCause(workload, review) {
    const { manifest, runs } = workload;
    if (!review.before || workload.replicas === 0)
        return undefined;
    const previous = review.previous(workload);
    if (runs === 'on-rollout') {
        const parent = review.after.workload((0,kubernetes_manifest/* keyOf */.TN)(manifest));
        return parent && (review.previous(parent) ? review.rollout(parent) : addition(manifest));
    }
    if (!previous)
        return (0,kubernetes_workload/* isPaused */.lP)(manifest) ? undefined : addition(manifest);
    if (runs === 'service')
        return review.rollout(workload) ?? scaleUp(previous, workload);
    return surest([
        scaleUp(previous, workload),
        templateChange(previous.template, workload.template),
        runs === 'on-schedule' ? fieldChange(previous.manifest, manifest, ['spec', 'schedule']) : undefined,
        rolledByFile(workload, review),
        runs === 'on-deploy' ? deployment(workload, review) : undefined,
    ]);
}
/** The workload that a finding is about is new. */
function addition(manifest) {
    return { ...arrival(manifest), clause: 'it is new' };
}
/** Some other object is new. */
function arrival(manifest) {
    const object = `${manifest.kind} \`${manifest.name}\``;
    return cause(manifest, [], `${object} is new`, `the change adds ${object}`);
}
function scaleUp(previous, workload) {
    const { manifest, autoscaler, replicas } = workload;
    if (replicas <= previous.replicas)
        return undefined;
    if (workload.runs !== 'service')
        return cause(manifest, ['spec', 'suspend'], 'resumed', 'it is no longer suspended');
    const move = `${previous.replicas} → ${replicas}`;
    const path = ['spec', 'replicas'];
    const [object, field] = autoscaler && (0,yaml_value/* sameValue */.eE)((0,yaml_value/* valueAt */.fK)(previous.manifest.body, path), (0,yaml_value/* valueAt */.fK)(manifest.body, path))
        ? [autoscaler.manifest, ['spec', autoscaler.wakes ? 'minReplicaCount' : 'minReplicas']]
        : [manifest, path];
    const doubt = previous.replicasUnknown ? 'how many replicas ran before cannot be known here' : undefined;
    return cause(object, field, `replicas ${move}`, `it is scaled up (${move})`, doubt);
}
/** The object's addition, or its first changed field under `path`. */
function fieldChange(before, after, path) {
    if (!before)
        return arrival(after);
    if (before === after)
        return undefined;
    const differences = steadyDifferences((0,yaml_value/* valueAt */.fK)(before.body, path), (0,yaml_value/* valueAt */.fK)(after.body, path), after, path);
    const [first] = (0,lookup/* sortedBy */.VW)(differences, (difference) => difference.join('.'));
    return first && cause(after, [...path, ...first], `${after.kind} \`${after.name}\` changes`);
}
function surest(causes) {
    return causes.find((found) => found && !found.doubt) ?? causes.find(Boolean);
}
function rolledByFile({ manifest, template }, { after, change: { rolledBy } }) {
    if (rolledBy === undefined || !after.owns(manifest))
        return undefined;
    const path = [...template.path, 'spec', 'containers', 0, 'image'];
    return cause(template.source, path, `\`${rolledBy}\` changes`, `a file under \`rollsWhen\` changes (\`${rolledBy}\`)`);
}
function volatileTemplate({ template }, { change }) {
    return change.deployed ? volatileChange(template.source, template.path, 'the pod template') : undefined;
}
function imageTriggerChange(previous, { manifest, controller }) {
    if (controller !== 'DeploymentConfig')
        return undefined;
    const tagPath = ['imageChangeParams', 'from', 'name'];
    const oldTags = (0,yaml_value/* listAt */.gT)(previous.manifest.body, 'spec', 'triggers').map((trigger) => (0,yaml_value/* valueAt */.fK)(trigger, tagPath));
    const index = (0,yaml_value/* listAt */.gT)(manifest.body, 'spec', 'triggers').findIndex((trigger) => (0,yaml_value/* valueAt */.fK)(trigger, ['imageChangeParams', 'automatic']) === true &&
        !oldTags.some((tag) => (0,yaml_value/* sameValue */.eE)(tag, (0,yaml_value/* valueAt */.fK)(trigger, tagPath))));
    if (index < 0)
        return undefined;
    return cause(manifest, ['spec', 'triggers', index, ...tagPath], 'its image trigger follows another tag');
}
function reload(workload, review) {
    return surest((0,reloader/* reloadedFrom */.l)(workload, review.after).flatMap((config) => {
        const before = review.before?.find((0,kubernetes_manifest/* keyOf */.TN)(config));
        const watched = `${config.kind} \`${config.name}\`, which Reloader watches,`;
        return CONFIG_FIELDS.flatMap((field) => {
            const changed = before && fieldChange(before, config, [field]);
            return [
                changed && { ...changed, clause: `${watched} changes` },
                review.change.deployed && review.after.owns(config)
                    ? volatileChange(config, [field], watched)
                    : undefined,
            ];
        });
    }));
}
/** A hook runs whenever anything in its release is deployed anew. */
function deployment({ manifest }, review) {
    const { before, after, change } = review;
    if (!before || !change.deployed)
        return undefined;
    const found = releaseChange(review) ??
        (before.objects.some((object) => !after.find((0,kubernetes_manifest/* keyOf */.TN)(object)))
            ? cause(manifest, [], 'an object leaves the release')
            : undefined);
    return found && { ...found, clause: `the hook runs on every deploy, and ${found.clause}` };
}
const releaseChange = (0,lookup/* remembered */.HK)((review) => {
    const { before, after } = review;
    const objects = (0,lookup/* sortedBy */.VW)(after.objects, kubernetes_manifest/* keyOf */.TN).filter((object) => after.owns(object));
    return (surest(after.workloads().map((workload) => review.rollout(workload))) ??
        surest(objects.map((object) => fieldChange(before?.find((0,kubernetes_manifest/* keyOf */.TN)(object)), object, []))));
});

;// CONCATENATED MODULE: ./src/rules/introduction.ts





/** What the change does to a workload, or to the claim it mounts, that could bring a hazard. */
function introduction(workload, mount, review) {
    const { manifest, template } = workload;
    const previous = review.previous(workload);
    if (!review.before)
        return undefined;
    if (!previous)
        return workload.hookPath ? cause(manifest, workload.hookPath, 'the hook is new') : addition(manifest);
    if (!previous.members.some(({ mounts }) => mounts.some(({ key }) => key === mount.key))) {
        return cause(template.source, mount.path, `\`${mount.name}\` is mounted`, `it now mounts \`${mount.name}\``);
    }
    const strategy = fieldChange(previous.manifest, manifest, (0,kubernetes_strategy/* strategyPath */.rC)(manifest));
    return (scaleUp(previous, workload) ??
        (strategy && cause(manifest, strategy.trigger.path, 'the strategy changes')) ??
        claimChange(mount, review) ??
        templateChange(previous.template, template) ??
        leaderRollout(workload, review));
}
function leaderRollout({ pod }, review) {
    const leaders = pod.affinity.length > 0 ? review.after.selectedBy(pod.affinity) : [];
    return leaders.flatMap(({ workload: leader }) => {
        const rollout = review.rollout(leader);
        return rollout
            ? [{ ...rollout, clause: `\`${leader.manifest.name}\`, whose node it requires, may move` }]
            : [];
    })[0];
}
function claimChange(mount, { before, after }) {
    const fresh = after.volumes.of(mount).declaration;
    const old = before?.volumes.of(mount).declaration;
    if (!fresh || (old && (0,kubernetes_manifest/* keyOf */.TN)(old.source) !== (0,kubernetes_manifest/* keyOf */.TN)(fresh.source)))
        return undefined;
    return fieldChange(old?.source, fresh.source, [...fresh.path, 'spec']);
}

// EXTERNAL MODULE: ./src/rules/verdict.ts
var rules_verdict = __webpack_require__(3398);
;// CONCATENATED MODULE: ./src/rules/crowding.ts







/** Pods of one workload that need one claim at the same time. */
function crowding(workload, review) {
    const crowd = crowdOf(workload, review);
    const meetings = crowd && (0,rules_verdict/* gravest */.Zk)(siblings(workload, review.steady(review.after)));
    if (!crowd || !meetings)
        return undefined;
    const { before } = review;
    const previous = review.previous(workload);
    const inherited = !!before &&
        !!previous &&
        crowdOf(previous, review) !== undefined &&
        (0,rules_verdict/* sharesVolume */.R5)((0,rules_verdict/* gravest */.Zk)(siblings(previous, review.steady(before))), meetings);
    const brought = inherited ? undefined : introduction(workload, meetings[0].mount, review);
    return (0,rules_verdict/* reportHang */.Rt)({
        rule: 'claim-contention',
        workload,
        meetings,
        setOff: crowd.setOff(brought),
        brought,
        inherited,
        headline: 'have pods that never start',
        explanation: [
            crowd.reason,
            `the first pod holds ${(0,wording/* describeVolumes */.J1)(meetings)}, so ${(0,wording/* describeWait */.Ng)(meetings[0], 'a second pod')}`,
        ],
        subject: crowd.subject,
        remedies: [],
        advice: crowd.advice(meetings[0]),
    }, review);
}
function crowdOf(workload, review) {
    const { manifest, autoscaler, canary, replicas } = workload;
    const previous = review.previous(workload);
    const start = () => (previous && scaleUp(previous, workload)) ?? startCause(workload, review);
    if (workload.controller === 'DaemonSet') {
        return {
            reason: 'it runs a pod on each of its nodes',
            subject: { object: (0,kubernetes_manifest/* refOf */.H8)(manifest), path: workload.pod.mounts[0]?.path ?? [] },
            setOff: start,
            advice: ({ volume }) => `Give each node its own storage with a hostPath or ephemeral volume, or ${(0,rules_advice/* sharedStorage */.lA)(volume)}.`,
        };
    }
    if (isReplicated(workload)) {
        return {
            reason: `its ${replicas} replicas mount the same volume`,
            subject: { object: (0,kubernetes_manifest/* refOf */.H8)(manifest), path: ['spec', 'replicas'] },
            setOff: start,
            advice: (meeting) => (0,rules_advice/* replicasAdvice */.aK)(meeting, 'Run one replica'),
        };
    }
    if (canary) {
        return {
            reason: `Flagger runs it beside a copy, \`${manifest.name}-primary\`, that mounts the same volume`,
            subject: { object: (0,kubernetes_manifest/* refOf */.H8)(canary), path: ['spec', 'targetRef'] },
            setOff: () => start() ?? (previous?.canary ? undefined : arrival(canary)),
            advice: rules_advice/* sideBySideAdvice */.W0,
        };
    }
    if (!autoscaler || autoscaler.max <= 1)
        return undefined;
    const altered = (path) => fieldChange(previous?.autoscaler?.manifest, autoscaler.manifest, path);
    return {
        reason: `its ${autoscaler.manifest.kind} may scale it to ${autoscaler.max} replicas`,
        subject: { object: (0,kubernetes_manifest/* refOf */.H8)(autoscaler.manifest), path: autoscaler.maxPath },
        setOff: (brought) => altered(autoscaler.maxPath) ?? altered(['spec']) ?? brought,
        advice: (meeting) => (0,rules_advice/* replicasAdvice */.aK)(meeting, 'Cap the autoscaler at one replica'),
    };
}

;// CONCATENATED MODULE: ./src/rules/displaced-schedule.ts







/** A new holder that locks out a CronJob of another target, which the change does not otherwise touch. */
function displacedSchedule(workload, review) {
    const { before, after } = review;
    if (!before || !(0,kubernetes_scene/* isRunning */.W)(workload))
        return undefined;
    for (const pod of workload.members) {
        for (const mount of pod.mounts.filter((candidate) => !review.held(workload, candidate))) {
            for (const cronJob of after.schedules(mount.key).filter(({ manifest }) => !after.owns(manifest))) {
                const meetings = (0,rules_verdict/* gravest */.Zk)((0,meeting/* meet */.A)(cronJob.pod, { workload, pod }, review.steady(after)));
                if (!meetings)
                    continue;
                const wait = (0,wording/* describeWait */.Ng)(meetings[0], "the CronJob's pod");
                return (0,rules_verdict/* reportHang */.Rt)({
                    rule: 'claim-contention',
                    workload,
                    meetings,
                    setOff: introduction(workload, mount, review),
                    inherited: false,
                    headline: `lock out ${(0,wording/* named */.KT)(cronJob.manifest)}`,
                    explanation: [`it holds ${(0,wording/* describeVolumes */.J1)(meetings)}, so ${wait}`],
                    subject: { object: (0,kubernetes_manifest/* refOf */.H8)(workload.template.source), path: mount.path },
                    remedies: [],
                    advice: (0,rules_advice/* rivalAdvice */.VT)(meetings[0]),
                }, review);
            }
        }
    }
    return undefined;
}

// EXTERNAL MODULE: ./src/kubernetes/selector.ts
var selector = __webpack_require__(8407);
// EXTERNAL MODULE: ./src/rules/strategy-remedies.ts
var strategy_remedies = __webpack_require__(9175);
;// CONCATENATED MODULE: ./src/rules/colocation.ts






const GROUP_LABEL = 'rwo-guard/shares-claim';
/** Packing more workloads than this onto one node is no fix. */
const LARGEST_GROUP = 8;
const POD_NAME = 'statefulset.kubernetes.io/pod-name';
const AFFINITY = ['spec', 'affinity', 'podAffinity', kubernetes_nodes/* REQUIRED */.mw];
/** Affinity that keeps a workload on the node where its rival has the volume. */
function colocation(workload, rival, meetings, review) {
    const curable = meetings.every(({ outcome, apart }) => outcome === 'multi-attach' && apart === undefined);
    if (!curable || !takesAffinity(workload))
        return [];
    return workload.runs === 'service'
        ? group(meetings[0], review)
        : follow(workload, rival, meetings[0], review);
}
function takesAffinity({ controller, template, hookPath }) {
    return controller !== 'other' && !hookPath && !(0,yaml_value/* stringAt */.bX)(template.body, 'spec', 'nodeName');
}
function follow(task, rival, { mount }, review) {
    const selectsOnlyHolders = (labels) => labels.size > 0 &&
        review.after
            .selectedBy([{ selector: (0,selector/* equalities */.jn)(labels), namespaces: [task.pod.namespace], topologyKey: kubernetes_nodes/* HOSTNAME */.yA }])
            .every(({ pod }) => pod.mounts.some(({ key }) => key === mount.key));
    const { manifest, template } = rival.workload;
    const podName = rival.pod.labels.get(POD_NAME);
    const labels = [
        (0,selector/* labelsAt */.dx)(manifest.body, 'spec', 'selector', 'matchLabels'),
        new Map(podName === undefined ? [] : [[POD_NAME, podName]]),
        (0,selector/* labelsAt */.dx)(template.body, 'metadata', 'labels'),
    ].find(selectsOnlyHolders);
    if (!labels || !task.pod.affinity.every((term) => (0,kubernetes_pod/* selects */.k)(term, rival.pod)))
        return [];
    const firstInstall = task.phase === 'before' ? ' That includes a first install, if the hook runs then.' : '';
    return [
        {
            kind: 'co-locate',
            title: `Require the node of \`${manifest.name}\``,
            cost: `The pod then runs beside \`${manifest.name}\` on the same files, and stays Pending while that has no pod.${firstInstall}`,
            changes: requireCompany(task, Object.fromEntries(labels)),
        },
    ];
}
/** Affinity places only the pod that has it, so every long-running holder carries the label and requires it. */
function group({ mount }, review) {
    const holders = review.after.holding(mount.key);
    if (holders.length < 2 || holders.length > LARGEST_GROUP)
        return [];
    const members = holders.map(({ workload }) => workload);
    // One pod has to meet all required terms, so ours replaces those that the group has for itself.
    const isInternal = (term) => holders.some(({ pod }) => (0,kubernetes_pod/* selects */.k)(term, pod));
    if (!members.every(({ pod }) => pod.affinity.every(isInternal)))
        return [];
    const value = (0,unknown/* isUnknown */.t8)(mount.name)
        ? 'yes'
        : mount.name
            .replace(/[^\w.-]/g, '-')
            .slice(0, 63)
            .replace(/[\W_]+$/, '');
    const changes = [];
    const costs = new Set();
    for (const member of members) {
        const { template, strategy, manifest } = member;
        // The old pods lack the label, so they have to let go before the new ones start.
        const [release] = strategy.handover === 'hold' ? (0,strategy_remedies/* strategyRemedies */.Cy)(member, review) : [];
        const letsGo = release !== undefined || ['stop-first', 'brief'].includes(strategy.handover);
        const editable = review.after.owns(manifest) && takesAffinity(member) && !member.waits;
        if (!letsGo || !editable || member.controller === 'DaemonSet' || member.members.length > 1)
            return [];
        if (release)
            costs.add(`For \`${manifest.name}\` it also changes the strategy. ${release.cost}`);
        changes.push(...(0,strategy_remedies/* changesTo */.zE)(template.source, [[[...template.path, 'metadata', 'labels', GROUP_LABEL], value]]), ...requireCompany(member, { [GROUP_LABEL]: value }), ...(release?.changes ?? []));
    }
    const title = 'Keep them on one node with a label that each carries and requires';
    const cost = ['They restart once, and from then on must all fit on that node.', ...costs].join(' ');
    return [{ kind: 'co-locate', title, cost, changes }];
}
function requireCompany({ template }, matchLabels) {
    const terms = [{ labelSelector: { matchLabels }, topologyKey: kubernetes_nodes/* HOSTNAME */.yA }];
    return (0,strategy_remedies/* changesTo */.zE)(template.source, [[[...template.path, ...AFFINITY], terms]]);
}

// EXTERNAL MODULE: ./src/rules/conflicts.ts
var conflicts = __webpack_require__(3884);
;// CONCATENATED MODULE: ./src/rules/rivalry.ts









/** A pod that needs a claim which another workload holds for good. A Job lets go, so it is no rival. */
function rivalry(workload, review) {
    if (workload.replicas === 0)
        return undefined;
    const { before, after } = review;
    const next = (0,conflicts/* nextStart */.K8)(workload, after, review);
    const during = before && (0,conflicts/* thisStart */.rS)(workload, before, review);
    const start = during && startCause(workload, review);
    const conflict = start ? during : (next ?? (workload.runs === 'on-schedule' ? during : undefined));
    if (!conflict)
        return undefined;
    const { rival, meetings } = conflict;
    const [{ mount }] = meetings;
    const previous = review.previous(workload);
    const former = before && previous && previous.replicas > 0 ? (0,conflicts/* nextStart */.K8)(previous, before, review) : undefined;
    const inherited = (0,rules_verdict/* sharesVolume */.R5)(former?.meetings, meetings);
    // A Job that the change leaves alone has run already, and never will again.
    if (workload.runs === 'once' && before && !start && !inherited)
        return undefined;
    const brought = inherited
        ? undefined
        : (introduction(workload, mount, review) ?? byRival(conflict, review));
    // A schedule fires with no further change. A new holder in another target is blamed there.
    const fires = workload.runs === 'on-schedule' && after.owns(rival.workload.manifest);
    const remedies = colocation(workload, rival, meetings, review);
    const { hookPath, manifest, template } = workload;
    const waiter = hookPath
        ? `the pod of its \`${String(hookPath.at(-1))}\` hook`
        : `a new pod of \`${manifest.name}\``;
    return (0,rules_verdict/* reportHang */.Rt)({
        rule: 'claim-contention',
        workload,
        meetings,
        setOff: start ?? (fires ? brought : undefined),
        brought,
        inherited,
        doubt: doubtAbout(rival.workload),
        headline: headline(workload, start !== undefined),
        explanation: [
            `${(0,wording/* named */.KT)(rival.workload.manifest)} holds ${(0,wording/* describeVolumes */.J1)(meetings)}, so ${(0,wording/* describeWait */.Ng)(meetings[0], waiter)}`,
            follows(rival, workload, review)
                ? `the affinity of \`${rival.workload.manifest.name}\` places only its own pods`
                : undefined,
        ],
        subject: hookPath
            ? { object: (0,kubernetes_manifest/* refOf */.H8)(manifest), path: hookPath }
            : { object: (0,kubernetes_manifest/* refOf */.H8)(template.source), path: mount.path },
        remedies,
        advice: remedies.length > 0 ? undefined : advise(workload, meetings[0]),
    }, review);
}
function byRival({ rival, meetings }, review) {
    const found = introduction(rival.workload, meetings[0].mount, review);
    if (!found)
        return undefined;
    if (found.trigger.path.length === 0)
        return arrival(rival.workload.manifest);
    return {
        ...found,
        clause: `${rival.workload.manifest.kind} \`${rival.workload.manifest.name}\` changes (${found.trigger.summary})`,
    };
}
function follows(rival, workload, review) {
    return ((0,kubernetes_scene/* isRunning */.W)(workload) &&
        review.steady(review.after).mustJoin(rival.pod, { workload, pod: workload.pod }, true) &&
        rival.pod.affinity.length > 0);
}
function doubtAbout({ controller, manifest, replicasUnknown }) {
    return controller === 'other' || replicasUnknown
        ? `whether ${(0,wording/* named */.KT)(manifest)} keeps a pod running is not known`
        : undefined;
}
function headline({ runs }, starts) {
    if (runs === 'on-schedule')
        return 'hang each time it runs';
    if (starts)
        return 'hang on this change';
    return runs === 'service' || runs === 'on-rollout' ? 'hang on its next rollout' : 'hang when it runs';
}
function advise({ hookPath }, meeting) {
    return hookPath
        ? 'Use Recreate and make it a `mid` hook, which runs while no pod holds the volume.'
        : (0,rules_advice/* rivalAdvice */.VT)(meeting);
}

;// CONCATENATED MODULE: ./src/rules/claim-contention.ts



function claimContention(workload, review) {
    return [
        crowding(workload, review),
        rivalry(workload, review) ?? displacedSchedule(workload, review),
    ].filter((finding) => finding !== undefined);
}

// EXTERNAL MODULE: ./src/kubernetes/claim.ts
var kubernetes_claim = __webpack_require__(2816);
// EXTERNAL MODULE: ./src/kubernetes/pod-template.ts
var pod_template = __webpack_require__(694);
;// CONCATENATED MODULE: ./src/rules/claim-edits.ts



const DEFAULT = 'the default';
const MODES = ['spec', 'accessModes'];
function forbiddenEdit(old, fresh, { liveClass, template }) {
    const volumeName = (body) => (0,yaml_value/* stringAt */.bX)(body, 'spec', 'volumeName') || undefined;
    const [oldSize, newSize] = [(0,kubernetes_claim/* sizeOf */.$d)(old), (0,kubernetes_claim/* sizeOf */.$d)(fresh)];
    const resized = oldSize !== undefined && newSize !== undefined && (template ? newSize !== oldSize : newSize < oldSize);
    const size = (body) => (0,yaml_value/* stringAt */.bX)(body, ...kubernetes_claim/* SIZE_PATH */.ar) ?? String((0,kubernetes_claim/* sizeOf */.$d)(body));
    // A claim that is bound by name has its volume's class or none, and may still say which.
    const namesItsClass = !template && (0,kubernetes_claim/* classOf */.Kl)(old) === undefined && volumeName(old) !== undefined;
    const [modePath = MODES] = (0,yaml_value/* differingPaths */.Zk)((0,yaml_value/* valueAt */.fK)(old, MODES), (0,yaml_value/* valueAt */.fK)(fresh, MODES), MODES);
    return (edit(modePath, 'access modes', (0,kubernetes_claim/* accessModesOf */.Cs)(old)?.join(', '), (0,kubernetes_claim/* accessModesOf */.Cs)(fresh)?.join(', ')) ??
        (namesItsClass ? undefined : classEdit((0,kubernetes_claim/* classOf */.Kl)(old), (0,kubernetes_claim/* classOf */.Kl)(fresh), template ? DEFAULT : liveClass)) ??
        edit(['spec', 'volumeMode'], 'volume mode', (0,kubernetes_claim/* volumeModeOf */.Lz)(old), (0,kubernetes_claim/* volumeModeOf */.Lz)(fresh)) ??
        edit(['spec', 'volumeName'], 'volume', volumeName(old), volumeName(fresh)) ??
        (resized ? edit(kubernetes_claim/* SIZE_PATH */.ar, 'size', size(old), size(fresh)) : undefined));
}
function classEdit(old, fresh, liveClass) {
    if (old === fresh)
        return undefined;
    const spell = (name) => (name === '' ? 'none' : (name ?? DEFAULT));
    const found = edit(['spec', 'storageClassName'], 'class', spell(old ?? liveClass), spell(fresh));
    if (!found || old !== undefined || liveClass !== undefined)
        return found;
    const note = 'it is assumed that the default class was another one; if not, set `storage.defaultClass` in .rwo-guard.yaml';
    return { ...found, note };
}
function edit(path, field, from, to) {
    if (from === undefined || to === undefined || from === to || (0,unknown/* isUnknown */.t8)(from) || (0,unknown/* isUnknown */.t8)(to))
        return undefined;
    return { path, summary: `${field} ${from} → ${to}` };
}

;// CONCATENATED MODULE: ./src/rules/claim-rejected.ts











const NEW_CLAIM = 'Leave this claim as it is, add one with another name, and copy the data over.';
const NEW_TEMPLATE = 'Leave the template as it is, or replace the StatefulSet by hand with `kubectl delete --cascade=orphan`, which keeps its pods and claims.';
/** Judges the claims that one object declares. */
function claimRejected(manifest, review) {
    if (!review.after.owns(manifest))
        return [];
    const previous = review.before?.find((0,kubernetes_manifest/* keyOf */.TN)(manifest));
    const [olds, news] = [previous ? (0,kubernetes_claim/* declarationsOf */.RK)(previous) : [], (0,kubernetes_claim/* declarationsOf */.RK)(manifest)];
    const { applier } = review.change.settings;
    // A hook is made anew each time.
    const updated = previous && (0,kubernetes_applier/* phaseOf */.hU)(manifest, applier) === 'main' && !(0,kubernetes_applier/* isLeftAlone */.$W)(manifest, applier);
    const namesake = (among, { name }) => among.find((other) => other.name === name);
    const edited = news.flatMap((fresh) => {
        const old = namesake(olds, fresh);
        const edit = updated && !fresh.ephemeral ? editOf(old, fresh, review) : undefined;
        return edit ? editedInPlace(fresh, edit, review) : (unobtainable(old, fresh, review) ?? []);
    });
    const removed = olds.find((old) => !old.ephemeral && !namesake(news, old) && !(0,unknown/* isUnknown */.t8)(old.name));
    if (!updated || !removed || edited.length > 0)
        return edited;
    return [editedInPlace({ ...removed, source: manifest }, { path: [], summary: 'it is removed' }, review)];
}
function editOf(old, { source, name, body }, review) {
    if (!old)
        return (0,unknown/* isUnknown */.t8)(name) ? undefined : { path: [], summary: 'it is added' };
    const liveClass = review.before?.volumes.classFor(source.namespace, name, old.body);
    const context = { liveClass, template: source.kind !== kubernetes_claim/* CLAIM_KIND */.kQ };
    // The manifest may only be catching up with a claim that was migrated by hand.
    const [live] = (0,lookup/* withKey */.iC)(review.change.clusterState, (0,kubernetes_manifest/* keyOf */.TN)(source));
    if (live && !context.template && !forbiddenEdit(live.body, body, context))
        return undefined;
    return forbiddenEdit(old.body, body, context);
}
function editedInPlace(declaration, edit, review) {
    const { source, name, path } = declaration;
    const template = source.kind !== kubernetes_claim/* CLAIM_KIND */.kQ;
    const { force = false } = (0,kubernetes_applier/* applierFor */.Te)(source, review.change.settings.applier);
    const { trigger } = cause(source, [...path, ...edit.path], template ? `claim template \`${name}\`: ${edit.summary}` : edit.summary);
    const advice = template ? NEW_TEMPLATE : NEW_CLAIM;
    const forced = template
        ? 'this applier forces the change by replacing the StatefulSet, but the claims that exist stay as they are'
        : 'this applier forces the change: it deletes the claim and makes it anew, which deletes the volume and its data unless the reclaim policy is Retain';
    // Other operators have a StatefulSet kind of their own, with rules of their own.
    const sure = !template || (!force && (0,pod_template/* controllerOf */.Oo)(source) === 'StatefulSet');
    return {
        rule: 'claim-rejected',
        severity: sure ? 'error' : 'warning',
        existing: false,
        inherited: false,
        workload: (0,kubernetes_manifest/* refOf */.H8)(userOf(declaration, review.after) ?? source),
        claims: [name],
        message: (0,wording/* sentences */.hC)(`${(0,wording/* named */.KT)(source)} cannot be changed in place (${trigger.summary})`, force ? forced : `the API server ${sure ? 'will' : 'may'} reject the apply`, edit.note, advice),
        trigger,
        subject: { object: trigger.object, path: trigger.path },
        remedies: [],
        advice,
    };
}
function unobtainable(old, fresh, review) {
    const { source, name } = fresh;
    const volume = review.after.volumes.declared(name, fresh);
    if (!volume.unobtainable)
        return undefined;
    const user = userOf(fresh, review.after);
    const path = [...fresh.path, 'spec', 'accessModes'];
    const brought = cause(source, path, `\`${name}\` asks for ReadWriteMany`);
    // A claim that is not edited keeps the volume that it got, even if the default class changes.
    const inherited = old !== undefined &&
        (!fresh.ephemeral || review.before?.volumes.declared(name, old).unobtainable === true);
    const firstUse = !!review.before && !!user && (!old || !userOf(old, review.before));
    const { severity, existing, trigger, caveat } = (0,rules_verdict/* weigh */.vi)({
        setOff: user && (!inherited || firstUse) ? brought : undefined,
        brought,
        inherited,
        doubt: user ? undefined : 'nothing here mounts it yet',
    }, review);
    const isNew = review.before !== undefined && !old;
    const advice = `${isNew ? 'Ask' : 'Use a claim with another name, and ask'} for ReadWriteOnce, or for a class on ${(0,rules_advice/* sharedProvider */.Re)(volume)}.`;
    return {
        rule: 'claim-rejected',
        severity,
        existing,
        inherited,
        workload: (0,kubernetes_manifest/* refOf */.H8)(user ?? source),
        claims: [name],
        message: (0,wording/* sentences */.hC)(`claim \`${source.namespace}/${name}\` will never be bound, so a pod that mounts it stays Pending every time`, `it asks for a ReadWriteMany file system, which class \`${volume.className ?? ''}\` cannot provide: ${volume.storage.driver?.name ?? 'it'} is block storage`, caveat, advice),
        trigger,
        subject: { object: (0,kubernetes_manifest/* refOf */.H8)(source), path },
        remedies: [],
        advice,
    };
}
/** The workload that a finding about a claim is filed under. */
function userOf({ source, name }, scene) {
    if (source.kind !== kubernetes_claim/* CLAIM_KIND */.kQ)
        return source;
    const users = scene.users(`${source.namespace}/${name}`).filter(({ replicas }) => replicas > 0);
    return (users.find(({ manifest }) => scene.owns(manifest)) ?? users[0])?.manifest;
}

// EXTERNAL MODULE: ./src/rules/finding.ts
var finding = __webpack_require__(6270);
;// CONCATENATED MODULE: ./src/kubernetes/placement.ts



const STEADY = { attached: () => true, moves: () => false };
/** Works out which pods must share a node: those that have a name for their node in common. */
class Placement {
    scene;
    history;
    groups = new Map();
    groupMarks = new Map();
    whereabouts = new Map();
    constructor(scene, history = STEADY) {
        this.scene = scene;
        this.history = history;
    }
    /** Whether a starting pod can only go to the holder's node. `alone`: no pod of its own workload is up. */
    mustJoin(starter, holder, alone = false) {
        const there = this.locate(holder);
        const meets = (marks) => [...marks].some((mark) => there.has(mark));
        return meets(this.pins(starter)) || (!this.leadsGroup(starter, alone) && meets(this.followed(starter)));
    }
    /** The scheduler lets the first pod of a group that selects itself go anywhere. */
    leadsGroup(pod, alone) {
        return (groupKey(pod) !== undefined &&
            pod.affinity.every((term) => (0,kubernetes_pod/* selects */.k)(term, pod)) &&
            this.selected(pod).every(({ workload }) => alone && workload.id === pod.owner));
    }
    locate(resident) {
        return (0,lookup/* cached */.PO)(this.whereabouts, resident.pod, () => new Set([...this.own(resident), ...this.followed(resident.pod)]));
    }
    /** What ties a pod to one node whatever else runs. */
    pins(pod) {
        if (this.scene.settings.singleNode)
            return ['the only node'];
        const local = pod.mounts.flatMap((mount) => {
            const { storage, mode } = this.scene.volumes.of(mount);
            const node = (0,kubernetes_nodes/* onlyNode */.xL)(storage.nodes);
            if (node !== undefined)
                return [`node ${node}`];
            return storage.behaviour === 'node-local' && mode !== 'ReadWriteMany' ? [`volume ${mount.key}`] : [];
        });
        const node = (0,kubernetes_nodes/* onlyNode */.xL)(pod.nodes);
        return node === undefined ? local : [`node ${node}`, ...local];
    }
    own({ workload, pod }) {
        const attached = pod.mounts.filter((mount) => {
            const { storage, mode = 'ReadWriteOnce' } = this.scene.volumes.of(mount);
            return (storage.behaviour === 'attached' && mode === 'ReadWriteOnce' && this.history.attached(workload, mount));
        });
        const single = pod.ordinal !== undefined ||
            (workload.controller !== 'DaemonSet' &&
                Math.max(workload.replicas, workload.autoscaler?.max ?? 0) <= 1);
        return [
            ...this.pins(pod),
            ...attached.map(({ key }) => `volume ${key}`),
            ...(single && !this.history.moves(workload) ? [`pod ${pod.owner} ${pod.ordinal ?? ''}`] : []),
        ];
    }
    /** Where required hostname affinity takes a pod, provided that all the pods it selects are on one node. */
    followed(pod) {
        const key = groupKey(pod);
        if (key === undefined)
            return new Set();
        const known = this.groupMarks.get(key);
        if (known)
            return known;
        // Two groups may follow each other; this entry ends the recursion.
        this.groupMarks.set(key, new Set([key]));
        const selected = this.selected(pod);
        const followers = selected.filter((resident) => groupKey(resident.pod) === key);
        const [first, ...others] = selected
            .filter((resident) => groupKey(resident.pod) !== key)
            .map((leader) => new Set([...this.own(leader), ...this.followed(leader.pod)]));
        const common = [...(first ?? [])].filter((mark) => others.every((marks) => marks.has(mark)));
        const scattered = first !== undefined && common.length === 0;
        const marks = new Set(scattered ? [] : [key, ...common, ...followers.flatMap((follower) => this.own(follower))]);
        this.groupMarks.set(key, marks);
        return marks;
    }
    selected(pod) {
        return (0,lookup/* cached */.PO)(this.groups, groupKey(pod) ?? '', () => this.scene.selectedBy(pod.affinity));
    }
}
/** Equal for pods that require the company of the same pods on their node. */
function groupKey({ affinity }) {
    if (!affinity.some(({ topologyKey }) => topologyKey === kubernetes_nodes/* HOSTNAME */.yA))
        return undefined;
    const terms = affinity.map(({ selector, namespaces }) => [
        (0,lookup/* sortedBy */.VW)(selector, ({ key }) => key),
        namespaces,
    ]);
    return `group ${JSON.stringify(terms)}`;
}

// EXTERNAL MODULE: ./src/kubernetes/sources.ts
var kubernetes_sources = __webpack_require__(2058);
;// CONCATENATED MODULE: ./src/kubernetes/drivers.ts
const disk = { behaviour: 'attached', block: true };
/** Well-known storage. The names `standard`, `default` and `local-storage` mean too many things to be listed. */
const DRIVERS = [
    {
        name: 'AWS EBS',
        ...disk,
        provisioners: ['ebs.csi.aws.com', 'ebs.csi.eks.amazonaws.com', 'kubernetes.io/aws-ebs'],
        classes: ['gp2', 'gp3', 'gp2-csi', 'gp3-csi', 'ebs-sc', 'ebs-csi-default-sc', 'kops-csi-1-21'],
        sharedAlternative: 'Amazon EFS (often class `efs-sc`)',
    },
    {
        name: 'GCE Persistent Disk',
        ...disk,
        provisioners: ['pd.csi.storage.gke.io', 'kubernetes.io/gce-pd'],
        classes: ['standard-rwo', 'premium-rwo', 'ssd-csi', 'balanced-csi', 'hyperdisk-balanced'],
        sharedAlternative: 'Filestore (class `standard-rwx`)',
    },
    {
        name: 'Azure Disk',
        ...disk,
        provisioners: ['disk.csi.azure.com', 'kubernetes.io/azure-disk'],
        classes: ['managed', 'managed-csi', 'managed-premium', 'managed-csi-premium'],
        sharedAlternative: 'Azure Files (class `azurefile-csi`)',
    },
    {
        name: 'Cinder',
        ...disk,
        provisioners: ['cinder.csi.openstack.org', 'kubernetes.io/cinder'],
        classes: ['csi-cinder-sc-delete'],
        sharedAlternative: 'OpenStack Manila',
    },
    { name: 'Cinder or GCE Persistent Disk', ...disk, provisioners: [], classes: ['standard-csi'] },
    {
        name: 'DigitalOcean Volumes',
        ...disk,
        provisioners: ['dobs.csi.digitalocean.com'],
        classes: [
            'do-block-storage',
            'do-block-storage-retain',
            'do-block-storage-xfs',
            'do-block-storage-xfs-retain',
        ],
    },
    { name: 'Hetzner Volumes', ...disk, provisioners: ['csi.hetzner.cloud'], classes: ['hcloud-volumes'] },
    {
        name: 'Linode Block Storage',
        ...disk,
        provisioners: ['linodebs.csi.linode.com'],
        classes: ['linode-block-storage', 'linode-block-storage-retain'],
    },
    {
        name: 'Scaleway Block Storage',
        ...disk,
        provisioners: ['csi.scaleway.com'],
        classes: ['scw-bssd', 'sbs-default', 'sbs-5k', 'sbs-15k'],
    },
    {
        name: 'OCI Block Volume',
        ...disk,
        provisioners: ['blockvolume.csi.oraclecloud.com'],
        classes: ['oci-bv', 'oci-bv-encrypted'],
        sharedAlternative: 'OCI File Storage',
    },
    {
        name: 'Ceph RBD',
        ...disk,
        provisioners: ['*rbd.csi.ceph.com'],
        classes: ['rook-ceph-block', 'ceph-block', 'ocs-storagecluster-ceph-rbd'],
        sharedAlternative: 'CephFS (often class `ceph-filesystem` or `rook-cephfs`)',
    },
    {
        name: 'Mayastor',
        ...disk,
        provisioners: ['io.openebs.csi-mayastor'],
        classes: ['mayastor', 'mayastor-2', 'mayastor-3'],
    },
    {
        name: 'CephFS',
        behaviour: 'attached',
        provisioners: ['*cephfs.csi.ceph.com'],
        classes: ['rook-cephfs', 'ceph-filesystem', 'ocs-storagecluster-cephfs'],
        sharedAlternative: 'the same CephFS class',
    },
    {
        name: 'Longhorn',
        behaviour: 'attached',
        provisioners: ['driver.longhorn.io'],
        classes: ['longhorn'],
        sharedAlternative: 'the same Longhorn class',
    },
    {
        name: 'vSphere',
        behaviour: 'attached',
        provisioners: ['csi.vsphere.vmware.com', 'kubernetes.io/vsphere-volume'],
        classes: ['thin', 'thin-csi'],
        sharedAlternative: 'vSAN file volumes',
    },
    {
        name: 'Portworx',
        behaviour: 'attached',
        fences: true,
        provisioners: ['pxd.portworx.com', 'kubernetes.io/portworx-volume'],
        classes: ['px-csi-db', 'px-csi-replicated'],
        sharedAlternative: 'a Portworx sharedv4 class',
    },
    { name: 'LINSTOR', behaviour: 'attached', provisioners: ['linstor.csi.linbit.com'], classes: [] },
    { name: 'democratic-csi', behaviour: 'attached', provisioners: ['org.democratic-csi.*'], classes: [] },
    {
        name: 'local-path',
        behaviour: 'node-local',
        provisioners: ['rancher.io/local-path', '*local-path-provisioner'],
        classes: ['local-path'],
    },
    {
        name: 'Local volumes',
        behaviour: 'node-local',
        provisioners: ['kubernetes.io/no-provisioner'],
        classes: [],
    },
    {
        name: 'MicroK8s hostpath',
        behaviour: 'node-local',
        provisioners: ['microk8s.io/hostpath'],
        classes: ['microk8s-hostpath'],
    },
    {
        name: 'OpenEBS hostpath',
        behaviour: 'node-local',
        provisioners: ['openebs.io/local'],
        classes: ['openebs-hostpath'],
    },
    {
        name: 'OpenEBS LVM',
        behaviour: 'node-local',
        block: true,
        mountsOnce: true,
        provisioners: ['local.csi.openebs.io'],
        classes: ['openebs-lvmsc', 'openebs-lvmpv'],
    },
    {
        name: 'OpenEBS ZFS',
        behaviour: 'node-local',
        mountsOnce: true,
        provisioners: ['zfs.csi.openebs.io'],
        classes: ['openebs-zfspv'],
    },
    {
        name: 'TopoLVM',
        behaviour: 'node-local',
        block: true,
        provisioners: ['topolvm.io'],
        classes: ['topolvm-provisioner', 'lvms-vg1'],
    },
    { name: 'minikube hostpath', behaviour: 'shared', provisioners: ['k8s.io/minikube-hostpath'], classes: [] },
    { name: 'Amazon EFS', behaviour: 'shared', provisioners: ['efs.csi.aws.com'], classes: ['efs-sc'] },
    {
        name: 'Filestore',
        behaviour: 'shared',
        provisioners: ['filestore.csi.storage.gke.io'],
        classes: ['csi-filestore', 'standard-rwx', 'premium-rwx', 'enterprise-rwx'],
    },
    {
        name: 'Azure Files',
        behaviour: 'shared',
        provisioners: ['file.csi.azure.com', 'kubernetes.io/azure-file'],
        classes: ['azurefile', 'azurefile-csi', 'azurefile-premium', 'azurefile-csi-premium'],
    },
    { name: 'OCI File Storage', behaviour: 'shared', provisioners: ['fss.csi.oraclecloud.com'], classes: [] },
    {
        name: 'NFS',
        behaviour: 'shared',
        provisioners: ['nfs.csi.k8s.io', '*nfs-subdir-external-provisioner', '*nfs-client-provisioner'],
        classes: ['nfs-csi', 'nfs-client'],
    },
    { name: 'SMB', behaviour: 'shared', provisioners: ['smb.csi.k8s.io'], classes: ['smb'] },
];
/** The provisioner that goes with each volume type written into a pod or a PersistentVolume. */
const IN_TREE_PROVISIONERS = {
    awsElasticBlockStore: 'kubernetes.io/aws-ebs',
    gcePersistentDisk: 'kubernetes.io/gce-pd',
    azureDisk: 'kubernetes.io/azure-disk',
    azureFile: 'kubernetes.io/azure-file',
    cinder: 'kubernetes.io/cinder',
    vsphereVolume: 'kubernetes.io/vsphere-volume',
    portworxVolume: 'kubernetes.io/portworx-volume',
};
function driverOfProvisioner(name) {
    const fits = (pattern) => pattern === name ||
        (pattern.startsWith('*') && name.endsWith(pattern.slice(1))) ||
        (pattern.endsWith('*') && name.startsWith(pattern.slice(0, -1)));
    return DRIVERS.find(({ provisioners }) => provisioners.some(fits));
}
function driverOfClass(name) {
    return DRIVERS.find(({ classes }) => classes.includes(name));
}

;// CONCATENATED MODULE: ./src/kubernetes/storage.ts






const ASSUMED_STORAGE = { behaviour: 'attached', assumed: true, nodes: kubernetes_nodes/* ANY_NODE */.Um };
/** Volume types that are mounted without being attached. */
const UNATTACHED_TYPES = ['nfs', 'cephfs', 'glusterfs', 'hostPath'];
const DEFAULT_CLASS = ['storageclass.kubernetes.io', 'storageclass.beta.kubernetes.io'];
const defaultClasses = (0,lookup/* lookupBy */.gY)((manifest) => manifest.kind === 'StorageClass' &&
    DEFAULT_CLASS.some((prefix) => (0,kubernetes_manifest/* annotationOf */.lW)(manifest, `${prefix}/is-default-class`) === 'true')
    ? ['']
    : []);
function defaultClass(sources, settings) {
    return (0,kubernetes_sources/* consult */.Bt)(sources, [defaultClasses, ''], ({ name }) => name) ?? settings.defaultClass;
}
function storageGist({ behaviour, mountsOnce, nodes }) {
    return [behaviour, mountsOnce ?? false, (0,kubernetes_nodes/* onlyNode */.xL)(nodes)];
}
/** From the StorageClass object, then the config, then the name. */
function storageOfClass(name, sources, settings) {
    const read = ({ body }) => storageOfProvisioner((0,yaml_value/* stringAt */.bX)(body, 'provisioner') ?? '', body.parameters, sources);
    const described = (0,kubernetes_sources/* consult */.Bt)(sources, [kubernetes_sources/* storageNamed */.dX, `StorageClass/${name}`], read, storageGist);
    if (described)
        return described;
    const driver = driverOfClass(name);
    const configured = settings.classes && Object.hasOwn(settings.classes, name) ? settings.classes[name] : undefined;
    if (configured) {
        return {
            behaviour: configured,
            driver: driver?.behaviour === configured ? driver : undefined,
            nodes: kubernetes_nodes/* ANY_NODE */.Um,
        };
    }
    return driver ? storageOfDriver(driver) : ASSUMED_STORAGE;
}
function storageOfVolume({ body: { spec } }, sources, ofClass) {
    const nodes = (0,kubernetes_nodes/* nodesInTerms */.ML)((0,yaml_value/* objectsAt */.yR)(spec, 'nodeAffinity', 'required', 'nodeSelectorTerms'));
    const has = (type) => (0,yaml_value/* objectAt */.lJ)(spec, type) !== undefined;
    const inTree = Object.keys(IN_TREE_PROVISIONERS).find(has);
    const provisioner = (0,yaml_value/* stringAt */.bX)(spec, 'csi', 'driver') ?? IN_TREE_PROVISIONERS[inTree ?? ''] ?? '';
    const unattached = UNATTACHED_TYPES.some(has)
        ? { behaviour: 'shared', nodes }
        : undefined;
    // A volume with no node affinity is not local, whatever its class suggests.
    const fallback = ofClass.behaviour === 'node-local' && nodes === kubernetes_nodes/* ANY_NODE */.Um ? ASSUMED_STORAGE : ofClass;
    const storage = storageOfProvisioner(provisioner, undefined, sources) ?? unattached ?? fallback;
    const local = has('local') || (0,kubernetes_nodes/* onlyNode */.xL)(nodes) !== undefined || (has('hostPath') && nodes !== kubernetes_nodes/* ANY_NODE */.Um);
    // Whether the volume may be mounted twice is a parameter of its class.
    const mountsOnce = storage.mountsOnce && ofClass.mountsOnce;
    return local
        ? { behaviour: 'node-local', driver: storage.driver, mountsOnce, nodes }
        : { ...storage, mountsOnce, nodes };
}
function storageOfDisk(type) {
    const driver = driverOfProvisioner(IN_TREE_PROVISIONERS[type] ?? '');
    return driver ? storageOfDriver(driver) : ASSUMED_STORAGE;
}
function storageOfDriver(driver) {
    return { behaviour: driver.behaviour, driver, mountsOnce: driver.mountsOnce, nodes: kubernetes_nodes/* ANY_NODE */.Um };
}
function storageOfProvisioner(name, parameters, sources) {
    const driver = driverOfProvisioner(name);
    if (driver?.behaviour === 'node-local' || driver?.fences) {
        return {
            ...storageOfDriver(driver),
            mountsOnce: driver.mountsOnce && (0,yaml_value/* stringAt */.bX)(parameters, 'shared') !== 'yes',
        };
    }
    const attaches = (0,kubernetes_sources/* consult */.Bt)(sources, [kubernetes_sources/* storageNamed */.dX, `CSIDriver/${name}`], ({ body }) => (0,yaml_value/* valueAt */.fK)(body, ['spec', 'attachRequired']) !== false);
    if (attaches === undefined)
        return driver && storageOfDriver(driver);
    return { behaviour: attaches ? 'attached' : 'shared', driver, nodes: kubernetes_nodes/* ANY_NODE */.Um };
}

;// CONCATENATED MODULE: ./src/kubernetes/volumes.ts







/** PersistentVolumes by the claim that they are reserved for, else by their class. */
const offered = (0,lookup/* lookupBy */.gY)(({ kind, body }) => {
    if (kind !== 'PersistentVolume' || (0,yaml_value/* stringAt */.bX)(body, 'status', 'phase') === 'Released')
        return [];
    const claim = (0,yaml_value/* stringAt */.bX)(body, 'spec', 'claimRef', 'name');
    const namespace = (0,yaml_value/* stringAt */.bX)(body, 'spec', 'claimRef', 'namespace') ?? 'default';
    return [claim ? `claim ${namespace}/${claim}` : `class ${(0,kubernetes_claim/* classOf */.Kl)(body) ?? ''}`];
});
const gist = ({ mode, storage }) => [mode, mode === 'ReadWriteOnce' && storageGist(storage)];
/** Follows claims to their volumes and storage. */
class Volumes {
    sources;
    clusterState;
    settings;
    resolved = new Map();
    constructor(sources, clusterState, settings) {
        this.sources = sources;
        this.clusterState = clusterState;
        this.settings = settings;
    }
    of(mount) {
        return (0,lookup/* cached */.PO)(this.resolved, mount.key, () => this.resolve(mount));
    }
    /** The class that a claim has or will get. */
    classFor(namespace, name, body) {
        return (0,kubernetes_claim/* classOf */.Kl)(body) ?? (0,kubernetes_claim/* classOf */.Kl)(this.live(namespace, name)) ?? defaultClass(this.sources, this.settings);
    }
    declared(name, declaration) {
        const { source, body } = declaration;
        const className = this.classFor(source.namespace, name, body);
        const ofClass = className ? storageOfClass(className, this.sources, this.settings) : ASSUMED_STORAGE;
        const asked = (0,kubernetes_claim/* accessModesOf */.Cs)(body);
        const bound = (volume) => ({
            name,
            className,
            declaration,
            // The scheduler goes by the claim for ReadWriteOncePod; the attach controller goes by the volume.
            mode: governingMode(asked?.includes('ReadWriteOncePod') ? asked : ((0,kubernetes_claim/* accessModesOf */.Cs)(volume.body) ?? asked)),
            storage: storageOfVolume(volume, this.sources, ofClass),
        });
        // A volume of another class is reserved for this claim's namesake in another environment.
        const reserved = (volume) => {
            const classes = new Set([(0,kubernetes_claim/* classOf */.Kl)(body), (0,kubernetes_claim/* classOf */.Kl)(volume.body)].filter(Boolean));
            return classes.size > 1 ? undefined : bound(volume);
        };
        const volumeName = (0,yaml_value/* stringAt */.bX)(body, 'spec', 'volumeName') ||
            (0,yaml_value/* stringAt */.bX)(this.live(source.namespace, name), 'spec', 'volumeName');
        const found = volumeName
            ? (0,kubernetes_sources/* consult */.Bt)(this.sources, [kubernetes_sources/* storageNamed */.dX, `PersistentVolume/${volumeName}`], bound, gist)
            : ((0,kubernetes_sources/* consult */.Bt)(this.sources, [offered, `claim ${source.namespace}/${name}`], reserved, gist) ??
                this.firstFit(className, (volume) => (satisfies(volume.body, body) ? bound(volume) : undefined)));
        if (found)
            return found;
        const mode = governingMode(asked);
        const unobtainable = mode === 'ReadWriteMany' && !volumeName && ofClass.driver?.block && (0,kubernetes_claim/* volumeModeOf */.Lz)(body) === 'Filesystem';
        return { name, mode, className, declaration, storage: ofClass, unobtainable };
    }
    resolve({ key, name, disk }) {
        if (disk)
            return { name, mode: 'ReadWriteOnce', storage: storageOfDisk(disk) };
        const read = (source) => this.declared(name, (0,kubernetes_claim/* declarationIn */.sD)(source, name));
        const stem = /^(.*-)\d+$/.exec(key)?.[1];
        for (const objects of this.sources) {
            const volume = (0,kubernetes_sources/* consult */.Bt)([objects], [kubernetes_claim/* declaring */.mn, key], read, gist) ??
                (stem === undefined ? undefined : (0,kubernetes_sources/* consult */.Bt)([objects], [kubernetes_claim/* declaring */.mn, stem], read, gist));
            if (volume)
                return { ...volume, mode: volume.mode ?? this.settings.claims?.[key] };
        }
        return { name, mode: this.settings.claims?.[key], storage: ASSUMED_STORAGE };
    }
    firstFit(className, read) {
        if (className === undefined)
            return undefined;
        // Any of several local volumes may be chosen, so the claim has no node of its own.
        return ((0,kubernetes_sources/* consult */.Bt)(this.sources, [offered, `class ${className}`], read, gist) ??
            (0,kubernetes_sources/* consult */.Bt)(this.sources, [offered, `class ${className}`], (volume) => anywhere(read(volume)), gist));
    }
    live(namespace, name) {
        return (0,kubernetes_claim/* declaring */.mn)(this.clusterState, `${namespace}/${name}`)[0]?.body ?? null;
    }
}
function anywhere(volume) {
    return volume && { ...volume, storage: { ...volume.storage, nodes: ASSUMED_STORAGE.nodes } };
}
function governingMode(modes) {
    const precedence = ['ReadWriteOncePod', 'ReadWriteMany', 'ReadOnlyMany', 'ReadWriteOnce'];
    return precedence.find((mode) => modes?.includes(mode));
}
function satisfies(volume, claim) {
    const capacity = (0,quantity/* parseQuantity */.L)((0,yaml_value/* valueAt */.fK)(volume, ['spec', 'capacity', 'storage'])) ?? Infinity;
    return (((0,kubernetes_claim/* accessModesOf */.Cs)(claim) ?? []).every((mode) => (0,kubernetes_claim/* accessModesOf */.Cs)(volume)?.includes(mode)) &&
        (0,kubernetes_claim/* volumeModeOf */.Lz)(volume) === (0,kubernetes_claim/* volumeModeOf */.Lz)(claim) &&
        capacity >= ((0,kubernetes_claim/* sizeOf */.$d)(claim) ?? 0) &&
        (0,selector/* matches */.cK)((0,selector/* readSelector */.Id)((0,yaml_value/* valueAt */.fK)(claim, ['spec', 'selector'])), (0,selector/* labelsAt */.dx)(volume, 'metadata', 'labels')));
}

;// CONCATENATED MODULE: ./src/rules/review.ts







/** A change as the rules see it: both states, and what is worked out once for all of them. */
class Review {
    change;
    after;
    /** Absent in an audit, and when the base does not render. */
    before;
    rollouts = new Map();
    placements = new Map();
    constructor(change) {
        this.change = change;
        const { before, after, clusterState, settings } = change;
        const scene = (state, revision, left) => {
            const sources = [state.objects, state.neighbours, state.elsewhere, clusterState, left];
            const volumes = new Volumes(sources, clusterState, settings);
            return new kubernetes_scene/* Scene */.Z(state.objects, state.neighbours, volumes, settings, revision);
        };
        if (typeof before === 'object')
            this.before = scene(before, 'old', []);
        // A claim that the change stops declaring, but still mounts, is still what the base made it.
        this.after = scene(after, 'new', this.before?.objects ?? []);
    }
    /** The workload whose pods this one replaces. */
    previous(workload) {
        const { id, manifest, template } = workload;
        const takenOver = (0,kubernetes_workload/* scalesItsSourceDown */.DF)(manifest) ? (0,kubernetes_manifest/* keyOf */.TN)(template.source) : id;
        return this.before?.workload(id) ?? this.before?.workload(takenOver);
    }
    /** What makes this change replace the workload's running pods. */
    rollout(workload) {
        return (0,lookup/* cached */.PO)(this.rollouts, workload, () => rolloutCause(workload, this));
    }
    /** Whether the workload's pods already ran on this volume. */
    held(workload, { key }) {
        const previous = this.previous(workload);
        return ((0,kubernetes_scene/* isRunning */.W)(previous) && previous.members.some(({ mounts }) => mounts.some((mount) => mount.key === key)));
    }
    /** Where pods are while nothing is under way. */
    steady(scene) {
        return (0,lookup/* cached */.PO)(this.placements, scene === this.after ? 'after' : 'before', () => new Placement(scene));
    }
    /** Where pods are during this change. With `leadersMove`, a replaced pod leaves its followers behind. */
    during(scene, leadersMove) {
        const moves = ({ id }) => {
            const successor = this.after.workload(id);
            return leadersMove && successor !== undefined && this.rollout(successor) !== undefined;
        };
        return (0,lookup/* cached */.PO)(this.placements, `during ${scene === this.after ? 'after' : 'before'} ${String(leadersMove)}`, () => new Placement(scene, { attached: (workload, mount) => this.held(workload, mount), moves }));
    }
}

// EXTERNAL MODULE: ./src/kubernetes/strategy-validation.ts
var strategy_validation = __webpack_require__(7987);
;// CONCATENATED MODULE: ./src/rules/stranded-pod.ts









const ADVICE = 'Let the pod run on the node that has the volume, or copy the data to a new claim on the other node.';
const PLACEMENT_FIELDS = [['nodeName'], ['nodeSelector'], ['affinity', 'nodeAffinity']];
/** A pod that is sent away from a volume that cannot follow it. No strategy helps. */
function strandedPod(workload, review) {
    if (workload.replicas === 0 || review.change.settings.singleNode)
        return undefined;
    const mounts = workload.members.flatMap((pod) => pod.mounts);
    const sure = mounts.find((mount) => isOutOfReach(workload, mount, review.after) || isLeftBehind(workload, mount, review));
    const mount = sure ?? mounts.find((candidate) => isNewlyPinned(workload, candidate, review));
    if (!mount)
        return undefined;
    const previous = review.previous(workload);
    const moved = previous && placementChange(previous, workload);
    const start = startCause(workload, review);
    const { lead, caveat, ...verdict } = (0,rules_verdict/* weigh */.vi)({
        setOff: start && (moved ?? start),
        brought: moved ?? introduction(workload, mount, review),
        inherited: !!previous && !!review.before && isOutOfReach(previous, mount, review.before),
        doubt: sure && workload.controller !== 'other' ? undefined : 'which node has the volume cannot be seen here',
    }, review);
    const volume = (0,wording/* describeVolume */.yH)(review.after.volumes.of(mount));
    const { source, path } = workload.template;
    return {
        ...verdict,
        rule: 'rollout-deadlock',
        workload: (0,kubernetes_manifest/* refOf */.H8)(workload.manifest),
        claims: [mount.name],
        message: (0,wording/* sentences */.hC)(`${(0,wording/* named */.KT)(workload.manifest)} ${sure ? 'will' : 'can'} have a pod that is never scheduled`, lead, `the volume behind ${volume} cannot leave its node, ${sure ? 'and' : 'so it hangs if'} the pod may not run there`, sure && 'this hangs every time, whatever the strategy', caveat, ADVICE),
        subject: { object: (0,kubernetes_manifest/* refOf */.H8)(source), path: [...path, 'spec', 'nodeSelector'] },
        remedies: [],
        advice: ADVICE,
    };
}
function isOutOfReach({ pod }, mount, scene) {
    const { nodes } = scene.volumes.of(mount).storage;
    return nodes.some((term) => term.length > 0) && (0,kubernetes_nodes/* areDisjoint */.hQ)(pod.nodes, nodes);
}
/** A node-local volume is where the pods of the base ran. */
function isLeftBehind({ pod }, mount, review) {
    const holder = isLocal(mount, review) ? review.before?.holding(mount.key)[0] : undefined;
    return holder !== undefined && (0,kubernetes_nodes/* areDisjoint */.hQ)(pod.nodes, holder.pod.nodes);
}
function isNewlyPinned(workload, mount, review) {
    const node = (0,kubernetes_nodes/* onlyNode */.xL)(workload.pod.nodes);
    if (node === undefined || (0,unknown/* isUnknown */.t8)(node) || !isLocal(mount, review))
        return false;
    const holders = review.before?.holding(mount.key) ?? [];
    const previous = review.previous(workload);
    return (holders.length > 0 &&
        (0,kubernetes_nodes/* onlyNode */.xL)(review.after.volumes.of(mount).storage.nodes) === undefined &&
        [...holders, ...(previous ? [previous] : [])].every(({ pod }) => (0,kubernetes_nodes/* onlyNode */.xL)(pod.nodes) === undefined));
}
function isLocal(mount, { after }) {
    const { storage, mode } = after.volumes.of(mount);
    return storage.behaviour === 'node-local' && mode !== 'ReadWriteMany';
}
function placementChange(previous, { template }) {
    const [path] = PLACEMENT_FIELDS.flatMap((field) => {
        const at = ['spec', ...field];
        return (0,yaml_value/* differingPaths */.Zk)((0,yaml_value/* valueAt */.fK)(previous.template.body, at), (0,yaml_value/* valueAt */.fK)(template.body, at), at);
    });
    const node = (0,kubernetes_nodes/* onlyNode */.xL)(previous.pod.nodes);
    const summary = node ? `it moves off node \`${node}\`` : 'its node selection changes';
    return path && cause(template.source, [...template.path, ...path], summary);
}

;// CONCATENATED MODULE: ./src/rules/rollout-deadlock.ts











function rolloutDeadlock(workload, review) {
    const stranded = strandedPod(workload, review);
    if (stranded)
        return [stranded];
    if (!keepsOldPod(workload) || isBeyondStrategy(workload, review))
        return [];
    const now = (0,rules_verdict/* gravest */.Zk)(thisRollout(workload, review));
    const meetings = now ?? (0,rules_verdict/* gravest */.Zk)(nextRollout(workload, review));
    if (!meetings)
        return [];
    const { manifest, strategy, template } = workload;
    const previous = review.previous(workload);
    const remedies = (0,strategy_remedies/* strategyRemedies */.Cy)(workload, review);
    const random = !now && volatileUnder(template.source, template.path)?.cause === 'random';
    return [
        (0,rules_verdict/* reportHang */.Rt)({
            rule: 'rollout-deadlock',
            workload,
            meetings,
            setOff: now && review.rollout(workload),
            brought: introduction(workload, meetings[0].mount, review),
            inherited: previous !== undefined &&
                keepsOldPod(previous) &&
                (0,rules_verdict/* sharesVolume */.R5)((0,rules_verdict/* gravest */.Zk)(formerRollout(workload, review)), meetings),
            doubt: strategy.handover === 'unknown'
                ? `this ${manifest.kind} may well stop its old pod first`
                : undefined,
            headline: now ? 'hang on this rollout' : 'hang on its next rollout',
            explanation: [
                strategy.reason,
                `the old pod holds ${(0,wording/* describeVolumes */.J1)(meetings)}, so ${(0,wording/* describeWait */.Ng)(meetings[0], 'the new pod')}`,
                random ? 'its pod template differs on every render, so it rolls on every deploy' : undefined,
            ],
            subject: { object: (0,kubernetes_manifest/* refOf */.H8)(manifest), path: (0,kubernetes_strategy/* strategyPath */.rC)(manifest) },
            remedies: strategy.handover === 'unknown' ? [] : remedies,
            advice: remedies.length > 0 && strategy.handover !== 'unknown' ? undefined : rollout_deadlock_advise(workload, meetings[0]),
        }, review),
    ];
}
/** Another rule names the root cause: the strategy is refused, or no strategy would help. */
function isBeyondStrategy(workload, review) {
    if ((0,strategy_validation/* strategyFault */.I)(workload.manifest))
        return true;
    const several = isReplicated(workload) || workload.canary !== undefined;
    return several && (0,rules_verdict/* gravest */.Zk)(siblings(workload, review.steady(review.after))) !== undefined;
}
function rollout_deadlock_advise({ manifest, strategy }, meeting) {
    if (strategy.sideBySide)
        return (0,rules_advice/* sideBySideAdvice */.W0)(meeting);
    if (strategy.handover === 'one-by-one')
        return 'Scale it to 0 for this change, and back up afterwards.';
    if ((0,strategy_remedies/* hasRollingHooks */.oF)(manifest)) {
        return 'Use Recreate, and move the hooks from `rollingParams` to `recreateParams`. Left where they are, they silently stop running.';
    }
    return `Make sure that it stops the old pod first, or ${(0,rules_advice/* sharedStorage */.lA)(meeting.volume)}.`;
}

;// CONCATENATED MODULE: ./src/rules/rollout-overlap.ts








function rolloutOverlap(workload, review) {
    const { manifest, strategy, canary } = workload;
    if (strategy.handover === 'unknown' || isBeyondStrategy(workload, review))
        return [];
    const rollout = review.rollout(workload);
    const now = overlaps(workload, thisRollout(workload, review));
    const meetings = now.length > 0 ? now : overlaps(workload, nextRollout(workload, review));
    const [meeting] = meetings;
    const lasting = strategy.handover === 'hold' || canary !== undefined;
    const strikes = now.length > 0 || !review.before;
    // A passing overlap is worth a word only when it is about to happen.
    if (!meeting || (!lasting && !strikes))
        return [];
    const previous = review.previous(workload);
    const { lead, caveat, ...verdict } = (0,rules_verdict/* weigh */.vi)({
        setOff: now.length > 0 ? rollout : undefined,
        brought: introduction(workload, meeting.mount, review),
        inherited: previous !== undefined && overlaps(previous, formerRollout(workload, review)).length > 0,
    }, review);
    const writes = meetings.some(({ mount }) => mount.use === 'write');
    const remedies = canary
        ? []
        : (0,strategy_remedies/* strategyRemedies */.Cy)(workload, review).filter(({ kind }) => lasting || kind === 'recreate');
    const advice = lasting && remedies.length === 0 ? rollout_deadlock_advise(workload, meeting) : undefined;
    const why = canary ? 'Flagger runs the new version beside the old' : strategy.reason;
    return [
        {
            ...verdict,
            severity: lasting && strikes && writes ? 'warning' : 'notice',
            rule: 'rollout-overlap',
            workload: (0,kubernetes_manifest/* refOf */.H8)(manifest),
            claims: (0,rules_verdict/* claimsOf */.ds)(meetings),
            message: (0,wording/* sentences */.hC)(`${(0,wording/* named */.KT)(manifest)} ${lasting ? 'runs' : 'can briefly run'} its old and new pod on ${(0,wording/* describeVolumes */.J1)(meetings)} at once, on ${now.length > 0 ? 'this' : 'its next'} rollout`, [lead, why ?? 'the new pod starts while the old one is still shutting down']
                .filter(Boolean)
                .join(', and '), writes
                ? 'the volume does not make the new pod wait, and two writers can fail on a lock or corrupt a database'
                : 'they only read it, so this is harmless', caveat, writes && (0,rules_verdict/* wayOut */.YX)(remedies, advice)),
            subject: { object: (0,kubernetes_manifest/* refOf */.H8)(manifest), path: (0,kubernetes_strategy/* strategyPath */.rC)(manifest) },
            remedies,
            advice,
        },
    ];
}
function overlaps(workload, meetings) {
    if (keepsOldPod(workload) && (0,rules_verdict/* gravest */.Zk)(meetings))
        return [];
    // A pod that does not wait for the old one may still land beside it.
    return meetings.filter(({ outcome, apart, together, volume }) => volume.mode !== undefined &&
        ((outcome === 'multi-attach' && apart === undefined) ||
            (outcome === 'side-by-side' && (together || volume.storage.behaviour === 'shared'))));
}

;// CONCATENATED MODULE: ./src/rules/strategy-rejected.ts










const TYPE = ['spec', 'strategy', 'type'];
const CANNOT_REMOVE = 'server-side apply cannot remove the `rollingUpdate` block that the API server filled in, with or without `rollingUpdate: null`, and fails with "spec.strategy.rollingUpdate: Forbidden"';
const REFUSALS = {
    'server-side': ['error', 'will be rejected'],
    'helm-release': ['warning', 'is rejected if Flux installed this release with server-side apply'],
    unknown: ['notice', 'is rejected if it is applied server-side, as by Flux or Helm 4'],
};
/** Slips whose correction we leave to the author, since it may turn out to be a strategy that hangs. */
const CORRECTIONS = {
    type: 'Correct the type.',
    quoted: 'Remove the quotes.',
};
const THEN_RECREATE = 'Once that is deployed, a later pull request can switch to Recreate.';
function strategyRejected(workload, review) {
    if (workload.hookPath)
        return [];
    const fault = (0,strategy_validation/* strategyFault */.I)(workload.manifest);
    const finding = fault ? invalid(workload, fault, review) : refusedSwitch(workload, review);
    return finding ? [finding] : [];
}
function invalid(workload, fault, review) {
    const { manifest } = workload;
    const previous = review.previous(workload)?.manifest;
    const edit = previous && fieldChange(previous, manifest, (0,kubernetes_strategy/* strategyPath */.rC)(manifest));
    const setOff = edit
        ? cause(manifest, edit.trigger.path, 'the strategy changes')
        : (review.rollout(workload) ?? fieldChange(previous, manifest, ['spec']));
    const inherited = previous !== undefined && (0,strategy_validation/* strategyFault */.I)(previous) !== undefined;
    // The API server refuses it whatever the base was.
    const { lead, caveat, ...verdict } = review.before
        ? (0,rules_verdict/* weigh */.vi)({ setOff, inherited }, review)
        : { severity: 'error', existing: false, inherited: false };
    const remedies = acceptedForms(workload, fault, review);
    const advice = CORRECTIONS[fault.kind];
    const reason = [lead, `the API server refuses its strategy: ${fault.reason}`]
        .filter(Boolean)
        .join(', and ');
    const message = (0,wording/* sentences */.hC)(`${(0,wording/* named */.KT)(manifest)} will be rejected`, reason, caveat, (0,rules_verdict/* wayOut */.YX)(remedies, advice));
    return { ...about(workload, fault.path), ...verdict, message, remedies, advice };
}
function acceptedForms(workload, { kind, path, maxUnavailable }, review) {
    if (CORRECTIONS[kind])
        return [];
    if (maxUnavailable !== undefined) {
        const shared = ['ReadWriteMany', 'ReadOnlyMany'];
        if (workload.pod.mounts.some((mount) => !shared.includes(review.after.volumes.of(mount).mode ?? '')))
            return [accepted((0,strategy_remedies/* zeroSurge */.LS)(workload))];
        const changes = (0,strategy_remedies/* changesTo */.zE)(workload.manifest, [[[...path, 'maxUnavailable'], maxUnavailable]]);
        const cost = 'That many pods may be down during a rollout.';
        return [{ kind: 'accepted-strategy', title: `Set maxUnavailable: ${maxUnavailable}`, cost, changes }];
    }
    const removal = {
        kind: 'accepted-strategy',
        title: 'Remove `rollingUpdate`',
        cost: 'The type that is set does not use it.',
        changes: (0,strategy_remedies/* changesTo */.zE)(workload.manifest, [[path, undefined]]),
    };
    if (workload.controller !== 'Deployment')
        return [removal];
    return (0,strategy_remedies/* strategyRemedies */.Cy)(workload, review).map((remedy) => remedy.kind === 'recreate'
        ? { ...removal, cost: `That leaves Recreate. ${remedy.cost}` }
        : accepted(remedy));
}
function refusedSwitch(workload, review) {
    const { manifest, controller, pod } = workload;
    const live = review.previous(workload)?.manifest;
    const { applier } = review.change.settings;
    if (controller !== 'Deployment' || !live || !(0,kubernetes_strategy/* isRecreate */.qY)(manifest) || (0,kubernetes_applier/* isLeftAlone */.$W)(manifest, applier))
        return undefined;
    const { mode, force, replace } = (0,kubernetes_applier/* applierFor */.Te)(manifest, applier);
    if (mode === 'client-side' || force || replace)
        return undefined;
    const nulled = hasNullBlock(manifest);
    if ((0,kubernetes_strategy/* isRecreate */.qY)(live))
        return nulled && !hasNullBlock(live) && mode === 'server-side' ? idleNull(workload) : undefined;
    // A null takes the block over, and then keeps the limit that the applier never wrote.
    const nullInTheWay = nulled && (0,strategy_remedies/* writtenLimits */.mo)(live) === 1;
    if (!nullInTheWay && !(0,strategy_remedies/* recreateRefusal */.q)(workload, review))
        return undefined;
    if (mode === 'unknown' && pod.mounts.length === 0)
        return undefined;
    const [severity, outcome] = REFUSALS[mode];
    const remedy = accepted(nullInTheWay ? withoutNull(manifest) : (0,strategy_remedies/* zeroSurge */.LS)(workload, THEN_RECREATE));
    const { trigger, clause } = cause(manifest, TYPE, 'strategy RollingUpdate → Recreate', 'it switches to Recreate');
    const message = (0,wording/* sentences */.hC)(`${(0,wording/* named */.KT)(manifest)} ${outcome}`, `${clause}, but ${CANNOT_REMOVE}`, (0,rules_verdict/* wayOut */.YX)([remedy], undefined));
    return {
        ...about(workload, TYPE),
        severity,
        existing: false,
        inherited: false,
        trigger,
        message,
        remedies: [remedy],
    };
}
/** The usual first attempt at getting a refused switch through. */
function idleNull(workload) {
    const { manifest } = workload;
    const path = (0,strategy_validation/* limitsPath */.K)(manifest);
    const remedy = accepted((0,strategy_remedies/* zeroSurge */.LS)(workload, THEN_RECREATE));
    return {
        ...about(workload, path),
        severity: 'warning',
        existing: false,
        inherited: false,
        trigger: cause(manifest, path, '`rollingUpdate: null` is added').trigger,
        message: (0,wording/* sentences */.hC)(`${(0,wording/* named */.KT)(manifest)} gains \`rollingUpdate: null\`, which does not lift a refusal of Recreate`, `if the live Deployment is still on RollingUpdate, ${CANNOT_REMOVE}`, (0,rules_verdict/* wayOut */.YX)([remedy], undefined)),
        remedies: [remedy],
    };
}
function withoutNull(manifest) {
    const cost = 'With the block left out, server-side apply removes it.';
    return {
        kind: 'accepted-strategy',
        title: 'Remove `rollingUpdate: null`',
        cost,
        changes: (0,strategy_remedies/* changesTo */.zE)(manifest, [[(0,strategy_validation/* limitsPath */.K)(manifest), undefined]]),
    };
}
function about({ manifest, pod }, path) {
    const workload = (0,kubernetes_manifest/* refOf */.H8)(manifest);
    const claims = [...new Set(pod.mounts.map(({ name }) => name))].sort();
    return { rule: 'strategy-rejected', workload, claims, subject: { object: workload, path } };
}
function accepted(remedy) {
    return { ...remedy, kind: 'accepted-strategy' };
}
function hasNullBlock(manifest) {
    return (0,yaml_value/* valueAt */.fK)(manifest.body, (0,strategy_validation/* limitsPath */.K)(manifest)) === null;
}

;// CONCATENATED MODULE: ./src/rules/judge.ts










/** The findings about one target, most severe first. */
function judge(change) {
    const review = new Review(change);
    const findings = [
        ...review.after.workloads().flatMap((workload) => judgeWorkload(workload, review)),
        ...change.after.objects.flatMap((manifest) => claimRejected(manifest, review)),
    ];
    const ordered = (0,lookup/* sortedBy */.VW)(findings, ({ severity, workload, rule, claims }) => `${finding/* SEVERITIES */.o.indexOf(severity)} ${(0,kubernetes_manifest/* keyOf */.TN)(workload)} ${rule} ${claims.join()}`);
    return withoutEchoes(ordered).map(spelled);
}
function judgeWorkload(workload, review) {
    const rejected = strategyRejected(workload, review);
    if (workload.members.every(({ mounts }) => mounts.length === 0))
        return rejected;
    const deadlock = rolloutDeadlock(workload, review);
    const overlap = deadlock.some(({ severity }) => severity === 'error')
        ? []
        : rolloutOverlap(workload, review);
    return [...rejected, ...deadlock, ...claimContention(workload, review), ...overlap];
}
/** Drops findings whose root cause a graver one already names. The findings come most severe first. */
function withoutEchoes(findings) {
    const contended = (finding) => finding.rule === 'claim-contention'
        ? finding.claims.map((claim) => `${finding.workload.namespace}/${claim}`)
        : [];
    const failing = new Set(findings.filter(({ severity }) => severity === 'error').flatMap(contended));
    const byRoot = new Map();
    for (const finding of findings) {
        const { rule, severity, workload, claims, subject } = finding;
        // The pod that cannot start has the error; that its rival could be next is the same fault.
        if (severity === 'warning' && contended(finding).some((claim) => failing.has(claim)))
            continue;
        const cause = rule === 'claim-unknown' ? [] : [claims, subject.path.slice(0, 2)];
        (0,lookup/* cached */.PO)(byRoot, JSON.stringify([rule, workload, cause]), () => finding);
    }
    return [...byRoot.values()];
}
function spelled(finding) {
    const { message, trigger, advice, remedies } = finding;
    return {
        ...finding,
        message: (0,unknown/* spellUnknowns */.el)(message),
        trigger: trigger && { ...trigger, summary: (0,unknown/* spellUnknowns */.el)(trigger.summary) },
        advice: advice && (0,unknown/* spellUnknowns */.el)(advice),
        remedies: remedies.map((remedy) => ({
            ...remedy,
            title: (0,unknown/* spellUnknowns */.el)(remedy.title),
            cost: (0,unknown/* spellUnknowns */.el)(remedy.cost),
        })),
    };
}


/***/ }),

/***/ 9175:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cy: () => (/* binding */ strategyRemedies),
/* harmony export */   Di: () => (/* binding */ fallbackRemedy),
/* harmony export */   LS: () => (/* binding */ zeroSurge),
/* harmony export */   mo: () => (/* binding */ writtenLimits),
/* harmony export */   oF: () => (/* binding */ hasRollingHooks),
/* harmony export */   q: () => (/* binding */ recreateRefusal),
/* harmony export */   zE: () => (/* binding */ changesTo)
/* harmony export */ });
/* harmony import */ var _kubernetes_applier_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7371);
/* harmony import */ var _kubernetes_manifest_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9512);
/* harmony import */ var _kubernetes_strategy_validation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7987);
/* harmony import */ var _kubernetes_strategy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1315);
/* harmony import */ var _yaml_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6202);
/* harmony import */ var _conflicts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3884);






const STOPS_FIRST = 'It stops the old pod first, at the cost of a short outage.';
const NOT_SERVER_SIDE = 'Server-side apply (Flux, Helm 4, Argo CD with ServerSideApply) refuses this switch on a live Deployment: use zero surge there.';
const ZERO_SURGE = "It releases the old pod at once, at the cost of a short outage and a moment's overlap if both land on one node.";
const RECREATE_LATER = 'Server-side apply refuses a switch to Recreate today, and accepts it in a later pull request once this is deployed.';
/** The changes of strategy that release the old pod and that the applier accepts, best first. */
function strategyRemedies(workload, review) {
    const { controller, manifest, strategy } = workload;
    if (strategy.sideBySide)
        return [];
    switch (controller) {
        case 'Deployment':
            return deploymentRemedies(workload, review);
        case 'DeploymentConfig':
            return hasRollingHooks(manifest) || (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_3__/* .stringAt */ .bX)(manifest.body, 'spec', 'strategy', 'type') === 'Custom'
                ? []
                : [recreate(manifest)];
        case 'DaemonSet':
        case 'Rollout':
            return [zeroSurge(workload)];
        default:
            return [];
    }
}
/** Hooks under `rollingParams` stop running, with no error, once the type is Recreate. */
function hasRollingHooks(manifest) {
    return ['pre', 'post'].some((hook) => (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_3__/* .objectAt */ .lJ)(manifest.body, 'spec', 'strategy', 'rollingParams', hook));
}
/** Who refuses a switch to Recreate: the applier for sure, perhaps, or nobody. */
function recreateRefusal(workload, review) {
    const { mode, force, replace } = (0,_kubernetes_applier_js__WEBPACK_IMPORTED_MODULE_4__/* .applierFor */ .Te)(workload.manifest, review.change.settings.applier);
    if (mode === 'client-side' || force || replace)
        return undefined;
    // With no base, the workload is taken to be live as it stands.
    const live = review.before ? review.previous(workload)?.manifest : workload.manifest;
    if (!live || (0,_kubernetes_strategy_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecreate */ .qY)(live))
        return undefined;
    // An applier can remove the block only if it wrote some of it; the API server defaulted the rest.
    return writtenLimits(live) > 0 ? undefined : mode;
}
function writtenLimits(manifest) {
    const block = (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(manifest.body, (0,_kubernetes_strategy_validation_js__WEBPACK_IMPORTED_MODULE_0__/* .limitsPath */ .K)(manifest));
    return ['maxSurge', 'maxUnavailable'].filter((limit) => ((0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(block, [limit]) ?? null) !== null).length;
}
function deploymentRemedies(workload, review) {
    if ((0,_conflicts_js__WEBPACK_IMPORTED_MODULE_2__/* .needsOldPod */ .g2)(workload, review))
        return [zeroSurge(workload)];
    switch (recreateRefusal(workload, review)) {
        case undefined:
            return [recreate(workload.manifest)];
        case 'unknown':
            return [recreate(workload.manifest, NOT_SERVER_SIDE), zeroSurge(workload)];
        default:
            return [zeroSurge(workload, RECREATE_LATER)];
    }
}
function recreate(manifest, note = '') {
    const changes = changesTo(manifest, [
        [['spec', 'strategy', 'type'], 'Recreate'],
        [['spec', 'strategy', 'rollingUpdate'], undefined],
    ]);
    return { kind: 'recreate', title: 'Use Recreate', cost: `${STOPS_FIRST} ${note}`.trim(), changes };
}
/**
 * Zero surge, for a Deployment whose only remedy leaves it on Recreate, in case that cannot be written.
 * Every applier accepts it. There is no reverse: a hang has Recreate among its remedies wherever that is safe.
 */
function fallbackRemedy([only, ...others], manifest) {
    if (!only || others.length > 0 || manifest.kind !== 'Deployment')
        return undefined;
    const staysRecreate = only.kind === 'accepted-strategy' &&
        (0,_kubernetes_strategy_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecreate */ .qY)(manifest) &&
        only.changes.every(({ value }) => value === undefined);
    if (only.kind !== 'recreate' && !staysRecreate)
        return undefined;
    const replicas = Number((0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(manifest.body, ['spec', 'replicas']) ?? 1);
    return zeroSurge({ manifest, controller: 'Deployment', replicas });
}
function zeroSurge({ manifest, controller, replicas }, note = '') {
    // Every old pod has to go, since any one of them keeps the volume.
    const maxUnavailable = replicas > 1 ? '100%' : 1;
    const typePath = [...(0,_kubernetes_strategy_js__WEBPACK_IMPORTED_MODULE_1__/* .strategyPath */ .rC)(manifest), 'type'];
    const retyped = controller === 'Deployment' && (0,_kubernetes_strategy_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecreate */ .qY)(manifest);
    const changes = changesTo(manifest, [
        ...(retyped ? [[typePath, 'RollingUpdate']] : []),
        [[...(0,_kubernetes_strategy_validation_js__WEBPACK_IMPORTED_MODULE_0__/* .limitsPath */ .K)(manifest), 'maxSurge'], 0],
        [[...(0,_kubernetes_strategy_validation_js__WEBPACK_IMPORTED_MODULE_0__/* .limitsPath */ .K)(manifest), 'maxUnavailable'], maxUnavailable],
    ]);
    const cost = controller === 'DaemonSet' ? STOPS_FIRST : `${ZERO_SURGE} ${note}`.trim();
    return {
        kind: 'zero-surge',
        title: `Set maxSurge: 0 and maxUnavailable: ${maxUnavailable}`,
        cost,
        changes,
    };
}
/** Leaves out the fields that already have the wanted value. */
function changesTo(manifest, wanted) {
    return wanted
        .filter(([path, value]) => !(0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_3__/* .sameValue */ .eE)((0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(manifest.body, path), value))
        .map(([path, value]) => ({ object: (0,_kubernetes_manifest_js__WEBPACK_IMPORTED_MODULE_5__/* .refOf */ .H8)(manifest), path, value }));
}


/***/ }),

/***/ 6616:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HY: () => (/* binding */ annotatedSuppressions),
/* harmony export */   Mc: () => (/* binding */ suppress),
/* harmony export */   Nt: () => (/* binding */ addresses),
/* harmony export */   Z: () => (/* binding */ IGNORE_ANNOTATION),
/* harmony export */   _d: () => (/* binding */ isExpired)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_7___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_7__);
/* harmony import */ var _kubernetes_claim_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2816);
/* harmony import */ var _kubernetes_lookup_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4200);
/* harmony import */ var _kubernetes_manifest_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9512);
/* harmony import */ var _kubernetes_references_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5068);
/* harmony import */ var _kubernetes_unknown_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2566);
/* harmony import */ var _yaml_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6202);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6270);








const IGNORE_ANNOTATION = 'rwo-guard/ignore';
function suppress(findings, { target, objects, configured, today }) {
    const inForce = configured.filter((entry) => !isExpired(entry, today) && fits(entry.target, target));
    const kept = [];
    const suppressed = [];
    for (const finding of findings) {
        const by = annotationFor(finding, objects) ?? entryFor(finding, inForce);
        if (by)
            suppressed.push({ finding, by });
        else
            kept.push(finding);
    }
    return { kept, suppressed };
}
/** One entry for each line of each `rwo-guard/ignore` annotation. */
function annotatedSuppressions(objects) {
    return objects.flatMap((object) => {
        const value = (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(object.body, ['metadata', 'annotations', IGNORE_ANNOTATION]);
        if (value === undefined)
            return [];
        const lines = typeof value === 'string' ? value.trim().split(/\s*\n\s*/) : [''];
        return lines.map((line) => readLine(object, line));
    });
}
function isExpired({ until }, today) {
    return until !== undefined && until < today;
}
/** Whether a config entry names this target, and a workload and a claim that are in it. */
function addresses(suppression, target, objects) {
    const { workload, claim } = suppression;
    if (!fits(suppression.target, target))
        return false;
    if (workload === undefined && claim === undefined)
        return true;
    return objects.some((object) => {
        const { namespace, name, kind } = object;
        if (!(0,_kubernetes_references_js__WEBPACK_IMPORTED_MODULE_2__/* .holdsPods */ .H$)(object) && kind !== _kubernetes_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .CLAIM_KIND */ .kQ)
            return false;
        const claims = [...(0,_kubernetes_references_js__WEBPACK_IMPORTED_MODULE_2__/* .mountsOf */ .cS)(object), ...(0,_kubernetes_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .declarationsOf */ .RK)(object)];
        return (fitsName(workload, namespace, name) &&
            (claim === undefined || claims.some((used) => fitsName(claim, namespace, used.name))));
    });
}
function readLine(object, line) {
    const colon = line.includes(':') ? line.indexOf(':') : line.length;
    const rule = _finding_js__WEBPACK_IMPORTED_MODULE_4__/* .RULE_IDS */ .I.find((id) => id === line.slice(0, colon).trim());
    const reason = line.slice(colon + 1).trim();
    if (rule && reason) {
        return {
            object,
            suppression: { source: 'annotation', rule, reason, workload: `${object.namespace}/${object.name}` },
        };
    }
    const wayOut = rule
        ? `gives no reason, so it is not in force. Write it as "${rule}: why this is safe".`
        : `names no rule, so it is not in force. Write it as "RULE: reason", where RULE is one of ${_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .RULE_IDS */ .I.join(', ')}.`;
    const problem = `The \`${IGNORE_ANNOTATION}\` annotation of ${object.kind} \`${object.namespace}/${object.name}\` ${wayOut}`;
    return { object, problem: (0,_kubernetes_unknown_js__WEBPACK_IMPORTED_MODULE_5__/* .spellUnknowns */ .el)(problem) };
}
/** On the workload, or on the object to be fixed: a claim or an autoscaler. */
function annotationFor({ rule, workload, subject }, objects) {
    const annotated = [workload, subject.object].flatMap((ref) => (0,_kubernetes_lookup_js__WEBPACK_IMPORTED_MODULE_1__/* .withKey */ .iC)(objects, (0,_kubernetes_manifest_js__WEBPACK_IMPORTED_MODULE_6__/* .keyOf */ .TN)(ref)));
    return annotatedSuppressions(annotated).find(({ suppression }) => suppression?.rule === rule)?.suppression;
}
/** A finding about several claims stands until each of them is covered. */
function entryFor({ rule, workload, claims }, entries) {
    const { namespace, name } = workload;
    const relevant = entries.filter((entry) => (entry.rule ?? rule) === rule && fitsName(entry.workload, namespace, name));
    const covering = claims.map((claim) => relevant.find((entry) => fitsName(entry.claim, namespace, claim)));
    return (relevant.find(({ claim }) => claim === undefined) ?? (covering.every(Boolean) ? covering[0] : undefined));
}
/** A pattern without a namespace matches in any. */
function fitsName(pattern, namespace, name) {
    return fits(pattern, (0,_kubernetes_unknown_js__WEBPACK_IMPORTED_MODULE_5__/* .spellUnknowns */ .el)(pattern?.includes('/') ? `${namespace}/${name}` : name));
}
/** Target ids hold brackets, which a glob would read as a character class. */
function fits(pattern, text) {
    if (pattern === undefined || pattern === text)
        return true;
    return pattern !== '' && picomatch__WEBPACK_IMPORTED_MODULE_7___default().isMatch(text, pattern.replace(/\\?([[\]])/g, '\\$1'), { dot: true });
}


/***/ }),

/***/ 3398:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R5: () => (/* binding */ sharesVolume),
/* harmony export */   Rt: () => (/* binding */ reportHang),
/* harmony export */   YX: () => (/* binding */ wayOut),
/* harmony export */   Zk: () => (/* binding */ gravest),
/* harmony export */   ds: () => (/* binding */ claimsOf),
/* harmony export */   vi: () => (/* binding */ weigh)
/* harmony export */ });
/* harmony import */ var _kubernetes_manifest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9512);
/* harmony import */ var _advice_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5443);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6767);



const NO_BASE = 'the base does not render, so what this change sets off is not known';
const EXISTING = 'that was so before this change, which does not set it off';
function weigh({ setOff, brought, inherited, doubt }, { change }) {
    const grave = (caveat) => ({
        severity: caveat === undefined ? 'error' : 'warning',
        caveat,
    });
    if (typeof change.before === 'string') {
        return { ...grave(change.before === 'unknown' ? NO_BASE : doubt), existing: false, inherited: false };
    }
    if (setOff) {
        return {
            ...grave(doubt ?? setOff.doubt),
            existing: false,
            inherited,
            trigger: setOff.trigger,
            lead: setOff.clause,
        };
    }
    if (inherited)
        return { severity: 'notice', existing: true, inherited, caveat: EXISTING };
    return {
        severity: 'warning',
        existing: false,
        inherited,
        trigger: brought?.trigger,
        lead: brought?.clause,
        caveat: doubt,
    };
}
/** The meetings that block a pod, the surest first. Claims of unknown mode count only if no other does. */
function gravest(meetings) {
    const blocking = meetings.filter(({ outcome }) => outcome !== 'side-by-side');
    const known = blocking.filter(isKnown);
    const chosen = known.length > 0 ? known : blocking;
    const [first, ...rest] = [...chosen.filter(_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .isCertain */ .te), ...chosen.filter((meeting) => !(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .isCertain */ .te)(meeting))];
    return first && [first, ...rest];
}
function sharesVolume(left, right) {
    return left?.some(({ mount }) => right.some((other) => other.mount.key === mount.key)) ?? false;
}
function reportHang(hang, review) {
    const { workload, meetings, subject } = hang;
    const [meeting] = meetings;
    const known = isKnown(meeting);
    const doubt = known
        ? (hang.doubt ?? doubtAbout(workload, meeting))
        : 'nothing in the repository settles its access mode';
    const { lead, caveat, ...verdict } = weigh({ ...hang, doubt }, review);
    const remedies = known ? hang.remedies : [];
    const advice = known ? hang.advice : (0,_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .unknownClaimAdvice */ .jg)(meeting.mount);
    const [first, ...rest] = hang.explanation.filter(Boolean);
    const certain = (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .isCertain */ .te)(meeting) && doubt === undefined;
    const message = (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .sentences */ .hC)(`${(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .named */ .KT)(workload.manifest)} ${certain ? 'will' : 'can'} ${hang.headline}`, [lead, first].filter(Boolean).join(', and '), ...rest, doubt === undefined && (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .describeOdds */ .GP)(meeting), (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .describeAssumption */ .H8)(meeting), caveat, wayOut(remedies, advice));
    return {
        ...verdict,
        rule: known ? hang.rule : 'claim-unknown',
        workload: (0,_kubernetes_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .refOf */ .H8)(workload.manifest),
        claims: claimsOf(meetings),
        message,
        subject,
        remedies,
        advice,
    };
}
function claimsOf(meetings) {
    return [...new Set(meetings.map(({ mount }) => mount.name))].sort();
}
/** The first remedy with the first sentence of its cost, else the first sentence of the advice. */
function wayOut([remedy], advice) {
    const opening = (text) => text.replace(/(?<=\.) [A-Z].*$/s, '');
    if (!remedy)
        return advice && opening(advice);
    return `${remedy.title}: ${opening(remedy.cost).replace(/^./, (first) => first.toLowerCase())}`;
}
function isKnown({ volume, outcome }) {
    return volume.mode !== undefined || outcome === 'no-node';
}
function doubtAbout({ controller, manifest, replicasUnknown }, { vague }) {
    if (controller === 'other')
        return `how a ${manifest.kind} starts and replaces its pods is not known`;
    if (replicasUnknown)
        return 'how many pods it starts depends on a value that cannot be known here';
    return vague ? 'where its pods may run depends on a value that cannot be known here' : undefined;
}


/***/ })

};
