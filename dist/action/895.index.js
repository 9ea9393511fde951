export const id = 895;
export const ids = [895];
export const modules = {

/***/ 30466:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ accepts),
/* harmony export */   t: () => (/* binding */ markAccepted)
/* harmony export */ });
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46616);
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21628);

/** Each entry stays listed, so that it never reads as clean. */
function markAccepted({ suppressions, today }, unchecked) {
    const inForce = suppressions.filter((suppression) => (0,_rules_index_js__WEBPACK_IMPORTED_MODULE_0__/* .isInForce */ .fx)(suppression, today));
    return unchecked.map((entry) => {
        const by = inForce.find((suppression) => accepts(suppression, entry));
        return by ? { ...entry, fatal: false, accepted: { reason: by.reason, until: by.until } } : entry;
    });
}
/** The glob may match the target's id, that id without its values files, or the file at fault. */
function accepts({ rule, target: glob }, { target, location }) {
    if (rule !== 'unchecked')
        return false;
    const names = [target, target.replace(/^([^[]*)\[.*\]$/, '$1'), ...(location ? [location.file] : [])];
    return names.some((name) => (0,_rules_index_js__WEBPACK_IMPORTED_MODULE_1__/* .matchesGlob */ .k)(glob, name));
}


/***/ }),

/***/ 94493:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  c4: () => (/* binding */ allFindings),
  g2: () => (/* binding */ decisionOn),
  _3: () => (/* binding */ evaluate),
  eY: () => (/* binding */ snapshotOf),
  AY: () => (/* binding */ tryEdit)
});

// EXTERNAL MODULE: ./src/collections/index.ts
var collections = __webpack_require__(68401);
// EXTERNAL MODULE: ./src/compare/sides.ts + 27 modules
var compare_sides = __webpack_require__(45300);
// EXTERNAL MODULE: ./src/compare/comparison.ts + 4 modules
var compare_comparison = __webpack_require__(33871);
// EXTERNAL MODULE: ./src/rules/suppress.ts
var suppress = __webpack_require__(46616);
// EXTERNAL MODULE: ./src/rules/decide.ts
var decide = __webpack_require__(43507);
// EXTERNAL MODULE: ./src/kubernetes/objects/index.ts + 1 modules
var kubernetes_objects = __webpack_require__(35132);
// EXTERNAL MODULE: ./src/kubernetes/objects/unknown.ts
var unknown = __webpack_require__(83669);
// EXTERNAL MODULE: ./src/kubernetes/objects/lookup.ts
var lookup = __webpack_require__(37921);
// EXTERNAL MODULE: ./src/kubernetes/storage/claims.ts
var storage_claims = __webpack_require__(74281);
// EXTERNAL MODULE: ./src/rules/catalog.ts + 52 modules
var catalog = __webpack_require__(99536);
// EXTERNAL MODULE: ./src/yaml/value.ts
var value = __webpack_require__(46202);
// EXTERNAL MODULE: ./src/rules/shared/wording.ts
var wording = __webpack_require__(86653);
;// CONCATENATED MODULE: ./src/rules/shared/operands.ts
// A problem of a workload that an operator makes is reported, and fixed, in the resource that it is made of.



/** The problem with each field of an operand replaced by the field of the resource that decides it. */
function inResource(problem, plan) {
    if (problem.data)
        return problem;
    const { workload, trigger, subject, remedies = [] } = problem;
    const atSource = (field) => ({ ...field, ...sourceField(field, plan) });
    const writable = remedies
        .filter(({ changes }) => changes.every((change) => isWritable(change, plan)))
        .map((remedy) => ({ ...remedy, changes: remedy.changes.map(atSource) }));
    const moved = { ...problem, trigger: trigger && atSource(trigger), subject: atSource(subject) };
    const operand = plan.after.find((0,kubernetes_objects/* keyOf */.TN)(workload));
    const resource = operand?.madeBy?.resource;
    if (!resource)
        return { ...moved, remedies: writable };
    const lacksField = remedies.length > 0 && writable.length === 0;
    return {
        ...moved,
        workload: resource,
        details: [`an operator makes this ${workload.kind} from ${(0,wording/* named */.KT)(resource)}`, ...(problem.details ?? [])],
        remedies: writable,
        advice: lacksField ? adviceWithoutField(problem, resource, plan) : problem.advice,
    };
}
function adviceWithoutField(problem, resource, { after }) {
    const { workload, claims, remedies = [] } = problem;
    const mount = after.workload((0,kubernetes_objects/* keyOf */.TN)(workload))?.pod.mounts.find(({ name }) => claims.includes(name));
    const wayOut = mount ? (0,wording/* moveToSharedStorage */.pO)(after.volumes.of(mount)) : 'change the operator';
    return remedies.some(({ kind }) => kind === 'co-locate')
        ? `Keep the pods on one node through the ${resource.kind}'s own fields, or ${wayOut}.`
        : `The kind ${resource.kind} (${(0,kubernetes_objects/* groupOf */.F8)(resource)}) has no field for this strategy, so ${wayOut}.`;
}
/** The closest source of a field, if the field is an operand's. */
function sourceOf({ object, path }, { after }) {
    const { resource, fields = [] } = after.find((0,kubernetes_objects/* keyOf */.TN)(object))?.madeBy ?? {};
    const around = fields.filter((source) => (0,value/* startsWith */.w1)(path, source.path));
    return resource && { resource, source: around.sort((a, b) => b.path.length - a.path.length)[0] };
}
function sourceField(field, plan) {
    const found = sourceOf(field, plan);
    if (!found)
        return field;
    const { resource, source } = found;
    const old = plan.before?.find((0,kubernetes_objects/* keyOf */.TN)(resource));
    const from = source?.from.find((path) => !(0,value/* sameValue */.eE)((0,value/* valueAt */.fK)(old?.body, path), (0,value/* valueAt */.fK)(resource.body, path))) ??
        source?.from[0];
    const rest = source?.verbatim ? field.path.slice(source.path.length) : [];
    return { object: (0,kubernetes_objects/* refOf */.H8)(resource), path: from ? [...from, ...rest] : [] };
}
/** The operator adds to the pod template, so only what lies outside it can be edited as it stands. */
function isWritable(change, plan) {
    const found = sourceOf(change, plan);
    return !found || (found.source?.verbatim === true && !(0,value/* startsWith */.w1)(change.path, ['spec', 'template']));
}

;// CONCATENATED MODULE: ./src/rules/judge.ts
// Runs every rule on a plan, and notes with each problem what the plan says about it.



function judge(plan) {
    return catalog/* RULE_IDS */.Iu.flatMap((rule) => catalog/* RULES */.y0[rule].check(plan).map((problem) => judged(rule, problem, plan)));
}
function judged(rule, found, plan) {
    const { target, sample, chart, isInstallOnly, isDependant = false } = plan.change;
    const problem = inResource(found, plan);
    const { trigger, subject, remedies = [], advice } = problem;
    const workload = (0,kubernetes_objects/* refOf */.H8)(problem.workload);
    const claims = [...new Set(problem.claims)].sort();
    const [pair] = problem.data ?? [];
    const next = pair && 'user' in pair.app ? pair.app.user : undefined;
    const successor = next ? { target: next.set.target, workload: (0,kubernetes_objects/* refOf */.H8)(next.object) } : { target, workload };
    return {
        ...problem,
        rule,
        target,
        workload,
        claims,
        trigger: trigger && { ...trigger, summary: (0,unknown/* spellUnknowns */.el)(trigger.summary) },
        subject: { object: (0,kubernetes_objects/* refOf */.H8)(subject.object), path: subject.path },
        remedies: remedies.map((remedy) => ({
            ...remedy,
            title: (0,unknown/* spellUnknowns */.el)(remedy.title),
            cost: (0,unknown/* spellUnknowns */.el)(remedy.cost),
        })),
        advice: advice && (0,unknown/* spellUnknowns */.el)(advice),
        steps: problem.steps?.map((step) => ({ ...step, text: (0,unknown/* spellUnknowns */.el)(step.text) })),
        rootCause: problem.rootCause ??
            JSON.stringify([target, rule, (0,kubernetes_objects/* keyOf */.TN)(found.workload), claims, subject.path.slice(0, 2)]),
        isOperand: problem.workload !== found.workload,
        successor,
        scope: `${successor.target} ${found.workloadId ?? (0,kubernetes_objects/* keyOf */.TN)(next?.object ?? found.workload)}`,
        targetDoubt: pair ? pair.doubt : (plan.change.doubt ?? neighbourDoubt(problem, plan)),
        sample,
        chart,
        isInstallOnly,
        isDependant,
        annotated: pair
            ? [(next ?? pair.user)?.object, pair.declaration?.source].filter((object) => object !== undefined)
            : [workload, subject.object].flatMap((ref) => (0,lookup/* withKey */.iC)(plan.change.after.objects, (0,kubernetes_objects/* keyOf */.TN)(ref))),
        claimSpellings: claimSpellings(problem, plan),
    };
}
/** A doubt about the neighbours touches only the problems that rest on one. */
function neighbourDoubt({ trigger, subject, involves = [] }, { change, after }) {
    if (change.neighbourDoubt === undefined)
        return undefined;
    const objects = [subject.object, trigger?.object, ...involves].map((ref) => ref && after.find((0,kubernetes_objects/* keyOf */.TN)(ref)));
    return objects.some((object) => object && !after.owns(object)) ? change.neighbourDoubt : undefined;
}
/** A claim template goes by its pods' claims, and by its own name unless a real claim has that name. */
function claimSpellings({ workload, claims, podClaims }, { after }) {
    if (!podClaims)
        return [claims];
    const { namespace } = workload;
    const hasNamesake = claims.some((name) => after.find((0,kubernetes_objects/* keyOf */.TN)({ kind: storage_claims/* CLAIM_KIND */.kQ, namespace, name })) ??
        after.users(`${namespace}/${name}`).length > 0);
    return hasNamesake ? [podClaims] : [podClaims, claims];
}

// EXTERNAL MODULE: ./src/select/reach.ts
var reach = __webpack_require__(81559);
;// CONCATENATED MODULE: ./src/check/evaluate.ts
// Judges and decides a comparison, and the edits that blame and proof try on it. No other file calls either stage.




function evaluate(comparison) {
    return { comparison, ...decisionOn(comparison.plans, comparison.sides.setup) };
}
function decisionOn(plans, { suppressions, today }) {
    const inForce = suppressions.filter((entry) => (0,suppress/* isInForce */.fx)(entry, today));
    return (0,decide/* decide */.L)(plans.flatMap(judge), inForce);
}
async function tryEdit({ comparison }, edit) {
    const sides = await (0,compare_sides/* withEdit */.LJ)(comparison.sides, edit);
    const unedited = snapshotOf(comparison.sides, edit.side);
    const edited = snapshotOf(sides, edit.side);
    const changed = await (0,reach/* changedTargets */.XU)(unedited, edited, edit.tree.changedFrom(unedited.tree));
    const vanished = edited.targets === unedited.targets
        ? []
        : [...unedited.targets.values()].filter(({ id }) => !edited.targets.has(id));
    const reached = new Set([...changed, ...vanished, ...(0,compare_comparison/* withEditedOwner */.nY)(unedited, edited)].map(({ id }) => id));
    const concerns = ({ target, data }) => reached.has(target) || (data ?? []).some((pair) => (0,compare_comparison/* targetsOfPair */.iW)(pair).some((id) => reached.has(id)));
    const rendersWorse = async (target) => {
        // A revert can bring back a target that only the base has.
        const side = unedited.targets.has(target.id) ? unedited : comparison.sides.base;
        const original = side?.targets.get(target.id);
        const known = original && (await side?.render(original));
        return (await edited.render(target)).failures.length > (known?.failures.length ?? 0);
    };
    return {
        sides,
        reached,
        concerns,
        findings: async () => allFindings(evaluate(await (0,compare_comparison/* comparePart */.ff)(comparison, sides, reached))).filter(concerns),
        breaksRender: async () => (await (0,collections/* filterAsync */.dS)(changed, rendersWorse)).length > 0,
    };
}
function snapshotOf({ base, head }, side) {
    return side === 'base' && base ? base : head;
}
/** With the hazards that a report leaves out, since an edit may fix those too. */
function allFindings({ findings, unreported }) {
    return [...findings, ...unreported];
}


/***/ }),

/***/ 77895:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   suppressionNotes: () => (/* binding */ suppressionNotes)
/* harmony export */ });
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41514);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(35327);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(35132);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(74284);
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46616);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(75035);
/* harmony import */ var _accepted_unchecked_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30466);
/* harmony import */ var _evaluate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94493);






const ANNOTATION_PATH = ['metadata', 'annotations', _rules_index_js__WEBPACK_IMPORTED_MODULE_0__/* .IGNORE_ANNOTATION */ .Z];
/** Suppressions that the change adds, that have expired, or that match nothing. */
async function suppressionNotes(setup, evaluation, unchecked = []) {
    const targets = evaluation?.comparison.targets ?? [];
    const concerned = targets.filter(({ objects }) => setup.suppressions.length > 0 || (0,_rules_index_js__WEBPACK_IMPORTED_MODULE_0__/* .annotatedSuppressions */ .HY)(objects).length > 0);
    // A suppression also counts as used if the next rollout would need it.
    const nextRollouts = setup.base ? concerned.map(({ update }) => auditOf(update.change)) : [];
    const decisions = [evaluation, (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .decisionOn */ .g2)(nextRollouts, setup)];
    const uses = decisions.flatMap((decision) => decision ? [...decision.suppressed, ...decision.capped] : []);
    const usedEntries = new Set([
        ...uses.map(({ by }) => by),
        ...setup.suppressions.filter((entry) => unchecked.some((each) => (0,_accepted_unchecked_js__WEBPACK_IMPORTED_MODULE_2__/* .accepts */ .G)(entry, each))),
    ]);
    const usedAnnotations = new Set(uses.map(({ finding, by }) => annotationKey(finding.workload, by)));
    return [
        ...configNotes(setup, targets, usedEntries),
        ...(await annotationNotes(setup, concerned, usedAnnotations)),
    ];
}
function auditOf(change) {
    return (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__/* .planOf */ .X)((0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__/* .updateOf */ .x)({ ...change, before: { type: 'audit' } }));
}
function annotationKey(object, suppression) {
    return `${(0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_5__/* .keyOf */ .TN)(object)} ${describe(suppression)}`;
}
function configNotes(setup, targets, used) {
    const { suppressions, configFile, base, paths, today } = setup;
    const sawEverything = !base && paths.every((path) => path === '.') && targets.every(({ failures }) => failures.length === 0);
    return suppressions.flatMap((suppression, index) => {
        const note = (status, text) => [
            {
                status,
                message: `${describe(suppression)} ${text}`,
                location: { file: configFile.file, line: (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_6__/* .lineOf */ .c)(configFile.text, 0, ['ignore', index]) },
            },
        ];
        if ((0,_rules_index_js__WEBPACK_IMPORTED_MODULE_0__/* .isSpent */ .Fh)(suppression))
            return [];
        if ((0,_rules_index_js__WEBPACK_IMPORTED_MODULE_0__/* .isExpired */ ._d)(suppression, today))
            return note('expired', `ended on ${suppression.until ?? ''}. Remove it, or set a later date.`);
        if (suppression.isNew)
            return note('added', 'is added by this change.');
        // What can be checked differs between runs, such as with and without downloads.
        if (suppression.rule === 'unchecked')
            return sawEverything && !used.has(suppression)
                ? note('unused', 'matches nothing that is unchecked. Remove it if no other run needs it.')
                : [];
        const isSpecific = (suppression.workload ?? suppression.claim ?? suppression.target) !== undefined;
        const wasTried = sawEverything ||
            (isSpecific && targets.some(({ target, objects }) => (0,_rules_index_js__WEBPACK_IMPORTED_MODULE_0__/* .addresses */ .Nt)(suppression, target.id, objects)));
        return wasTried && !used.has(suppression)
            ? note('unused', 'matches no finding in the targets checked. Remove it if no other target needs it.')
            : [];
    });
}
async function annotationNotes(setup, targets, used) {
    const notes = new Map();
    const usedSources = new Set();
    for (const { objects, baseline } of targets) {
        const earlier = new Set((0,_rules_index_js__WEBPACK_IMPORTED_MODULE_0__/* .annotatedSuppressions */ .HY)(baseline.objects).map(({ object, suppression }) => suppression && annotationKey(object, suppression)));
        for (const { object, suppression, problem } of (0,_rules_index_js__WEBPACK_IMPORTED_MODULE_0__/* .annotatedSuppressions */ .HY)(objects)) {
            const on = `on ${object.kind} \`${object.namespace}/${object.name}\``;
            // Overlays share their base's annotation, so one use of it is enough.
            const source = `${object.origin?.file ?? (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_5__/* .keyOf */ .TN)(object)} ${suppression ? describe(suppression) : on}`;
            const note = (status, message) => notes.set(source, { status, message, object });
            if (!suppression)
                note('invalid', `The annotation ${on} is not valid: ${problem ?? ''}`);
            else if ((0,_rules_index_js__WEBPACK_IMPORTED_MODULE_0__/* .isExpired */ ._d)(suppression, setup.today))
                note('expired', `${describe(suppression)} ${on} has ended. Remove it.`);
            else if (setup.base && !earlier.has(annotationKey(object, suppression)))
                note('added', `${describe(suppression)} ${on} is added by this change.`);
            else if (used.has(annotationKey(object, suppression)))
                usedSources.add(source);
            else if (!notes.has(source))
                note('unused', `${describe(suppression)} ${on} matches no finding. Remove it.`);
        }
    }
    const kept = [...notes].filter(([source, { status }]) => status !== 'unused' || !usedSources.has(source));
    return Promise.all(kept.map(async ([, { object, ...note }]) => ({
        ...note,
        location: await (0,_render_index_js__WEBPACK_IMPORTED_MODULE_7__/* .locate */ .x)(setup.head, object, ANNOTATION_PATH),
    })));
}
function describe({ rule, workload, claim, target, reason, source, severity, once }) {
    const subjects = source === 'config'
        ? [workload, claim, target].flatMap((subject) => (subject === undefined ? [] : [`\`${subject}\``]))
        : [];
    const what = rule === 'unchecked'
        ? 'acceptance of what is unchecked'
        : `${severity ? `lowering to ${severity}` : once ? 'one-time acceptance' : 'suppression'} of ${rule ?? 'every rule'}`;
    return `The ${what}${subjects.length > 0 ? ` for ${subjects.join(', ')}` : ''} ("${reason}")`;
}


/***/ }),

/***/ 14461:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ savedStateOf)
/* harmony export */ });
/* harmony import */ var _collections_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68401);
/* harmony import */ var _config_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49395);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(54983);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(74281);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12695);
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(21628);
/* harmony import */ var _select_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3928);
/* harmony import */ var _select_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(78798);
// Which saved state speaks for a target. Staging's retained volume says nothing about production's.






const MESSAGES = {
    missing: (file) => `it is judged without its cluster's state, because there is no file \`${file}\`. Save the state there, or correct \`clusterState\` in the config.`,
    ambiguous: (other) => `it is judged without the saved state, which can be of only one cluster, while \`${other}\` goes to another. Give each cluster its file under \`clusterState\` in the config, or check one cluster's folder at a time.`,
};
const statesByTarget = (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_0__/* .memoized */ .x)(() => new Map());
const statesByFile = (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_0__/* .memoized */ .x)(() => new Map());
/** The answer holds for both sides, and for each edit that is tried on them. */
function savedStateOf(sides, target) {
    // In `diff OLD NEW`, the config describes the new side.
    const pair = sides.setup.basePaths && sides.pairs.find(({ before }) => before === target);
    const described = pair?.after ?? target;
    return (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_0__/* .cached */ .PO)(statesByTarget(sides.setup), described.id, () => findState(sides, described));
}
async function findState(sides, target) {
    const { setup } = sides;
    const file = configuredStateFile(setup, target);
    if (file !== undefined) {
        const objects = await (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_0__/* .cached */ .PO)(statesByFile(setup), file, () => (0,_config_index_js__WEBPACK_IMPORTED_MODULE_1__/* .loadConfiguredState */ .C7)(setup, file));
        return objects ? { objects } : { objects: [], gap: MESSAGES.missing(file) };
    }
    if (setup.unscopedState.length === 0)
        return { objects: [] };
    for (const side of [sides.head, sides.base]) {
        const own = side?.targets.get(target.id);
        const other = side && own && (await targetOnOtherCluster(sides, side, own));
        if (other)
            return { objects: [], gap: MESSAGES.ambiguous(other.id) };
    }
    return { objects: setup.unscopedState };
}
function configuredStateFile({ configFile }, target) {
    const names = [target.id, (0,_render_index_js__WEBPACK_IMPORTED_MODULE_2__/* .deploymentOf */ .PE)(target)?.root ?? target.path];
    const isNamedBy = (glob) => glob.startsWith('!')
        ? names.every((name) => (0,_rules_index_js__WEBPACK_IMPORTED_MODULE_3__/* .matchesGlob */ .k)(glob, name))
        : names.some((name) => (0,_rules_index_js__WEBPACK_IMPORTED_MODULE_3__/* .matchesGlob */ .k)(glob, name));
    return configFile.config.clusterState?.find((entry) => [entry.target].flat().some(isNamedBy))?.file;
}
/** Another target that the flag's state may as well be meant for, and that cannot share this one's cluster. */
async function targetOnOtherCluster(sides, side, target) {
    const isCandidate = (other) => sides.isInScope(other) && !other.lenient && configuredStateFile(sides.setup, other) === undefined;
    if (!isCandidate(target))
        return undefined;
    const candidates = [...side.targets.values()].filter(isCandidate);
    const apart = candidates.find((other) => (0,_select_index_js__WEBPACK_IMPORTED_MODULE_4__/* .areOnTwoClusters */ .n)(target, other));
    if (apart)
        return apart;
    // One cluster has only one claim of a name, so two roots or overlays that declare it go to two.
    const { objects } = await side.render(target);
    const mounted = objects.flatMap(_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_5__/* .mountsOf */ .cS).filter(({ disk }) => !disk);
    const claims = [...declaredClaims(objects), ...mounted];
    for (const { namespace, name } of claims) {
        const found = await (0,_select_index_js__WEBPACK_IMPORTED_MODULE_6__/* .findTargets */ .q)(side, 'all', [{ role: 'declares', namespace, name }]);
        const near = candidates.filter((other) => other.path === target.path || found.targets.includes(other));
        const declarers = await (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_0__/* .filterAsync */ .dS)(near, async (other) => declaredClaims((await side.render(other)).objects).some((claim) => claim.namespace === namespace && claim.name === name));
        if (new Set(declarers.map(rootOf)).size > 1)
            return declarers.find((other) => rootOf(other) !== rootOf(target));
    }
    return undefined;
}
function rootOf(target) {
    return (0,_render_index_js__WEBPACK_IMPORTED_MODULE_2__/* .deploymentOf */ .PE)(target)?.root ?? target.id;
}
function declaredClaims(objects) {
    return [...objects.filter(({ kind }) => kind === _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_7__/* .CLAIM_KIND */ .kQ), ...objects.flatMap(_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_5__/* .claimTemplateMounts */ .jW)];
}


/***/ }),

/***/ 33871:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  UD: () => (/* binding */ compare),
  ff: () => (/* binding */ comparePart),
  iW: () => (/* binding */ targetsOfPair),
  nY: () => (/* binding */ withEditedOwner)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/collections/index.ts
var collections = __webpack_require__(68401);
// EXTERNAL MODULE: ./src/kubernetes/plan/index.ts
var plan = __webpack_require__(41514);
// EXTERNAL MODULE: ./src/kubernetes/pruning/apply-sets.ts
var apply_sets = __webpack_require__(31504);
// EXTERNAL MODULE: ./src/kubernetes/plan/update.ts + 1 modules
var update = __webpack_require__(35327);
// EXTERNAL MODULE: ./src/render/shortcuts.ts
var shortcuts = __webpack_require__(7431);
// EXTERNAL MODULE: ./src/render/target.ts
var render_target = __webpack_require__(12695);
// EXTERNAL MODULE: ./src/select/dependants.ts
var select_dependants = __webpack_require__(83002);
// EXTERNAL MODULE: ./src/yaml/value.ts
var value = __webpack_require__(46202);
// EXTERNAL MODULE: ./src/kubernetes/pruning/claim-changes.ts
var claim_changes = __webpack_require__(6416);
// EXTERNAL MODULE: ./src/kubernetes/operators/table.ts + 1 modules
var table = __webpack_require__(17854);
// EXTERNAL MODULE: ./src/kubernetes/objects/lookup.ts
var objects_lookup = __webpack_require__(37921);
// EXTERNAL MODULE: ./src/kubernetes/storage/behaviour.ts
var behaviour = __webpack_require__(44241);
// EXTERNAL MODULE: ./src/kubernetes/storage/claims.ts
var claims = __webpack_require__(74281);
;// CONCATENATED MODULE: ./src/kubernetes/pruning/reclaim.ts
// What becomes of a volume once its claim is deleted.




const volumesFor = (0,objects_lookup/* lookupBy */.gY)(({ kind, body }) => {
    if (kind !== 'PersistentVolume')
        return [];
    const claim = (0,value/* stringAt */.bX)(body, 'spec', 'claimRef', 'name');
    const namespace = (0,value/* stringAt */.bX)(body, 'spec', 'claimRef', 'namespace') ?? 'default';
    return [claim ? `claim ${namespace}/${claim}` : `class ${(0,claims/* classOf */.Kl)(body) ?? ''}`];
});
/** `sources` hold the storage objects, the cluster's own first: a volume's policy can be edited there. */
function reclaimOf({ namespace, name }, body, sources, defaultClass) {
    const live = (0,claims/* declarersOf */.LU)(sources[0] ?? [], `${namespace}/${name}`)[0]?.body ?? null;
    const className = (0,claims/* classOf */.Kl)(body ?? null) ??
        (0,claims/* classOf */.Kl)(live) ??
        (0,objects_lookup/* findAgreed */.K5)(sources, behaviour/* defaultClasses */.QC, '', (found) => found.name) ??
        defaultClass;
    const written = (0,value/* stringAt */.bX)(body, 'spec', 'volumeName');
    const volumeName = written || (0,value/* stringAt */.bX)(live, 'spec', 'volumeName');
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
        ? ((0,value/* stringAt */.bX)(body, 'spec', 'persistentVolumeReclaimPolicy') ?? 'Retain')
        : (0,value/* stringAt */.bX)(body, 'reclaimPolicy');
    return policy === 'Retain' ? 'Retain' : 'Delete';
}

// EXTERNAL MODULE: ./src/render/kustomize/kustomization.ts
var kustomization = __webpack_require__(74405);
// EXTERNAL MODULE: ./src/select/find-targets.ts
var find_targets = __webpack_require__(78798);
// EXTERNAL MODULE: ./src/select/related-targets.ts
var related_targets = __webpack_require__(3928);
// EXTERNAL MODULE: ./src/deployers/deployers.ts + 12 modules
var deployers = __webpack_require__(47603);
// EXTERNAL MODULE: ./src/discover/script-references.ts
var script_references = __webpack_require__(73683);
// EXTERNAL MODULE: ./src/kubernetes/objects/index.ts + 1 modules
var kubernetes_objects = __webpack_require__(35132);
// EXTERNAL MODULE: ./src/compare/cluster-state.ts
var cluster_state = __webpack_require__(14461);
// EXTERNAL MODULE: ./src/compare/failures.ts
var failures = __webpack_require__(75552);
;// CONCATENATED MODULE: ./src/compare/apply-sets.ts
// Turns the targets of both sides into the apply sets that `kubernetes/pruning` compares.








const fluxRootsOf = (0,collections/* memoized */.x)(({ targets }) => new Set([...targets.values()].flatMap(({ source }) => source.type === 'object' && (0,kubernetes_objects/* groupOf */.F8)(source.object).includes('fluxcd.') ? source.root : [])));
/** The base's id of each target without a deployer, by its id in the head. It differs for one that moved. */
const formerIdsIn = (0,collections/* memoized */.x)((pairs) => {
    const ids = new Map();
    for (const { before, after } of pairs)
        if (before && after && !(0,render_target/* deploymentOf */.PE)(before) && !(0,render_target/* deploymentOf */.PE)(after))
            ids.set(after.id, before.id);
    return ids;
});
class ApplySets {
    sides;
    loaded = new Map();
    judged;
    constructor(sides, judged) {
        this.sides = sides;
        this.judged = new Map(judged.map((compared) => [compared.target.id, compared]));
    }
    /** These targets on both sides, with those that deploy them. */
    async load(ids) {
        const { base, head } = this.sides;
        // A set also visits what is added to it while it is walked, so this reaches every ancestor.
        const all = new Set(ids);
        for (const id of all)
            for (const { targets } of [base, head])
                all.add((0,render_target/* deploymentOf */.PE)(targets.get(id))?.parent ?? id);
        const [before, after] = await Promise.all([this.setsOf('base', all), this.setsOf('head', all)]);
        const old = withoutDeployer(before);
        const next = withoutDeployer(after);
        const undeployed = await this.undeployedSets(before, after);
        return {
            before: before.map((set) => inNamespaceOf(set, old, next)),
            after: after.map((set) => undeployed.has(set) ? { ...set, isUndeployed: true } : inNamespaceOf(set, next, old)),
        };
    }
    async setsOf(side, ids) {
        const sets = [...ids].map((id) => (0,collections/* cached */.PO)(this.loaded, `${side} ${id}`, () => this.setOf(side, id)));
        return (await Promise.all(sets)).filter((set) => set !== undefined);
    }
    /**
     * What the change puts where nothing refers to it, in a repository whose Flux or Argo CD would have to: a folder
     * that its parent does not list, or an archive. What is moved there does not live on.
     */
    async undeployedSets(before, after) {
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
        const nested = before.filter(({ parent }) => (0,render_target/* deploymentOf */.PE)(base.targets.get(parent ?? '')));
        const nestingTools = new Set(nested.map((set) => toolOf(set, base)));
        const needsParent = (root) => after.every((set) => set.root !== root ||
            set.parent === undefined ||
            (set.parent !== set.target && nestingTools.has(toolOf(set, head))));
        const gains = ({ target, objects }) => objects.length > (before.find((set) => set.target === target)?.objects.length ?? 0);
        const undeployed = new Set();
        for (const top of after.filter((set) => set.parent === undefined && gains(set))) {
            // Nothing refers to the first Application of an app of apps either, but it is where deploying starts.
            if (!needsParent(top.root) || nested.some(({ root }) => root === top.root))
                continue;
            if (!(await (0,script_references/* isUnreferenced */.lu)(head.tree, head.targets.get(top.target))))
                continue;
            undeployed.add(top);
            for (const set of after)
                if (set.root === top.root && !base.targets.has(set.target))
                    undeployed.add(set);
        }
        return undeployed;
    }
    /** A render leaves `crds/` out, as it is large. It matters only if a definition seems to leave the chart. */
    async withCrdFolder(target, objects) {
        const { base, head } = this.sides;
        const recipe = (0,render_target/* releaseOf */.l7)(target);
        const earlier = base.targets.get(target.id);
        if (!recipe || !earlier)
            return objects;
        const isGone = (object) => object.kind === apply_sets/* DEFINITION_KIND */.hp && (0,objects_lookup/* withKey */.iC)(objects, (0,kubernetes_objects/* keyOf */.TN)(object)).length === 0;
        if (!(await base.render(earlier)).objects.some(isGone))
            return objects;
        const withCrds = await head.render({ ...target, recipe: { ...recipe, includeCrds: true } });
        return [...objects, ...withCrds.objects.filter(isGone)];
    }
    async setOf(side, id) {
        const { base, head, pairs } = this.sides;
        const snapshot = this.sides[side];
        const target = snapshot.targets.get(id);
        if (!target || isValuesGap(target, snapshot))
            return undefined;
        // When an overlay starts to include `base/`, that stops being a target, but nothing is deleted.
        const other = side === 'base' ? head : base;
        const isRenamed = pairs.some(({ before, after }) => (side === 'base' ? before : after)?.id === id && after && isOtherRelease(before, after));
        if (!isRenamed && (await existsUndeployed(topOf(target, snapshot), snapshot, other)))
            return undefined;
        const deployment = (0,render_target/* deploymentOf */.PE)(target);
        const formerId = side === 'head' ? formerIdsIn(pairs).get(id) : undefined;
        const former = base.targets.get(formerId ?? '');
        const isNew = isOtherRelease(former, target);
        const { objects, failures } = await snapshot.render(isNew ? target : withReleaseNameOf(former, target));
        const deploying = await (0,deployers/* deployingOf */.vg)(snapshot.tree, target);
        const root = deployment?.root ?? formerId ?? id;
        const isFluxCluster = fluxRootsOf(base).has(root) && fluxRootsOf(head).has(root);
        const chartFamily = deploying.owner.type === 'helm' ? `chart ${target.path}` : undefined;
        const gaps = failures.map(({ place, message }) => `${place?.file ?? ''}: ${message}`);
        return {
            ...deploying,
            owner: isNew ? { ...deploying.owner, id: 'new release' } : deploying.owner,
            target: id,
            parent: deployment?.parent,
            root,
            destination: (0,render_target/* clusterOf */.es)(target),
            family: isFluxCluster ? 'flux' : chartFamily,
            namespace: target.namespace,
            objects: snapshot.withOperands(side === 'head' && deploying.appliesCrdFolder ? await this.withCrdFolder(target, objects) : objects),
            clusterState: (await (0,cluster_state/* savedStateOf */.M)(this.sides, target)).objects,
            refused: side === 'head' ? refusedIn(this.judged.get(id)) : undefined,
            gaps: [...gaps, ...(await templatesIn(snapshot, target, objects))],
        };
    }
}
/** An operator's own update fails long after the applier is done, so the applier does not answer it. */
function refusedIn(compared) {
    const refused = new Map();
    for (const update of compared?.update.objects ?? [])
        if (update.after && !update.after.madeBy && update.refusals.length > 0)
            refused.set((0,kubernetes_objects/* keyOf */.TN)(update.after), update);
    return refused;
}
/** By root. */
function withoutDeployer(sets) {
    return new Map(sets.filter(({ parent }) => parent === undefined).map((set) => [set.root, set]));
}
/** The entry that lists a release's missing values as unchecked. It deploys nothing of its own. */
function isValuesGap(target, { targets }) {
    const release = targets.get(target.id.replace(/\[[^[]*\]$/, ''));
    return ((0,render_target/* whyOpaque */.QE)(target) !== undefined &&
        release !== undefined &&
        release !== target &&
        (0,render_target/* releaseOf */.l7)(release) !== undefined);
}
function topOf(target, { targets }) {
    const seen = new Set([target]);
    for (const each of seen)
        seen.add(targets.get((0,render_target/* deploymentOf */.PE)(each)?.parent ?? '') ?? target);
    return [...seen].at(-1) ?? target;
}
/** Whether the other side has a target's files, but not the target. */
async function existsUndeployed(target, own, other) {
    if (target.source.type === 'file' || other.targets.has(target.id))
        return false;
    const files = (await own.sources(target)).filter((file) => own.tree.has(file));
    return files.length > 0 && files.every((file) => other.tree.has(file));
}
/** Whether a script's command now names another release or namespace. Helm then leaves the old release as it is. */
function isOtherRelease(earlier, target) {
    const isNamed = ({ source }) => source.type === 'script' && source.namesRelease === true;
    if (!earlier || !isNamed(earlier) || !isNamed(target))
        return false;
    const isMoved = earlier.namespace !== target.namespace && !!earlier.namespace && !!target.namespace;
    return isMoved || (0,render_target/* releaseOf */.l7)(earlier)?.releaseName !== (0,render_target/* releaseOf */.l7)(target)?.releaseName;
}
/** A discovered chart's release name is a guess from its name. The real one stays when the chart is renamed. */
function withReleaseNameOf(earlier, target) {
    const releaseName = earlier && (0,render_target/* releaseOf */.l7)(earlier)?.releaseName;
    const recipe = (0,render_target/* releaseOf */.l7)(target);
    return releaseName && recipe ? { ...target, recipe: { ...recipe, releaseName } } : target;
}
/** A folder passes over a file that has become a template, and its objects must not read as removed. */
async function templatesIn({ tree }, target, objects) {
    const read = new Set(objects.map(({ origin }) => origin?.file));
    const unread = ((0,render_target/* looseFiles */.kx)(target) ?? []).filter((file) => !read.has(file));
    return (0,collections/* filterAsync */.dS)(unread, async (file) => (await (0,failures/* parseFailure */.mH)(tree, file)) !== undefined);
}
/**
 * Objects that name no namespace go wherever the command line sends them. If the other side spells one out,
 * it is taken to be that one, and not a move.
 */
function inNamespaceOf(set, own, otherSide) {
    if (set.parent !== undefined || set.namespace !== undefined)
        return set;
    const same = otherSide.get(set.root);
    const others = same ? [same] : [...otherSide.values()].filter(({ root }) => !own.has(root));
    const isOpen = ({ namespace, body }) => namespace === 'default' && (set.owner.type === 'helm' || !(0,value/* stringAt */.bX)(body, 'metadata', 'namespace'));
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

// EXTERNAL MODULE: ./src/compare/sides.ts + 27 modules
var compare_sides = __webpack_require__(45300);
// EXTERNAL MODULE: ./src/compare/target.ts + 4 modules
var compare_target = __webpack_require__(84129);
// EXTERNAL MODULE: ./src/render/kustomize/graph.ts + 3 modules
var graph = __webpack_require__(20265);
// EXTERNAL MODULE: ./src/render/helm/layout.ts
var layout = __webpack_require__(77583);
// EXTERNAL MODULE: ./src/repo/paths.ts
var paths = __webpack_require__(2711);
// EXTERNAL MODULE: ./src/secrets/urls.ts
var urls = __webpack_require__(84243);
;// CONCATENATED MODULE: ./src/compare/versions.ts
// The versions of what a target downloads. A new one can change objects that nobody edited.



/** The versions of the charts and bases that a target downloads, by name. */
async function downloadedVersions(tree, target) {
    const recipe = target?.recipe;
    if (recipe?.type === 'helm')
        return new Map(await chartVersions(tree, recipe.chart));
    if (recipe?.type !== 'kustomize')
        return new Map();
    const { charts, remotes } = await (0,graph/* kustomizeGraph */.s)(tree, recipe);
    const ofCharts = await Promise.all(charts.map((chart) => chartVersions(tree, chart.recipe.chart)));
    return new Map([...remotes.map(({ value }) => baseVersion(value)), ...ofCharts.flat()]);
}
/** Differs if the values that a target gives its charts do. */
async function valuesKeyOf(tree, target) {
    const recipe = target?.recipe;
    const inflated = recipe?.type === 'kustomize' ? (await (0,graph/* kustomizeGraph */.s)(tree, recipe)).charts : [];
    const releases = recipe?.type === 'helm' ? [recipe] : inflated.map((chart) => chart.recipe);
    const contents = releases.map(({ chart, values }) => [
        'directory' in chart && tree.hash((0,paths/* childOf */.GG)(chart.directory, 'values.yaml')),
        values.map((layer) => ('file' in layer ? tree.hash(layer.file) : layer)),
    ]);
    return JSON.stringify(contents);
}
async function chartVersions(tree, chart) {
    if ('name' in chart)
        return [[chart.name, chart.version]];
    const dependencies = await (0,layout/* dependenciesOf */.hk)(tree, chart.directory).catch(() => []);
    return dependencies.filter(({ directory }) => !directory).map(({ name, version }) => [name, version ?? '']);
}
function baseVersion(address) {
    const version = /(?<=[?&](?:ref|version)=)[^&]+|(?<=\/)v?\d+\.\d[^/]*(?=\/)/.exec(address)?.[0] ?? '';
    const steps = (0,urls/* displayUrl */.Q)(address.replace(version, '')).split('/').filter(Boolean);
    return [steps.slice(-2).join('/').replace(/^.*@/, ''), version];
}

;// CONCATENATED MODULE: ./src/compare/claims.ts
// Follows claims through the whole change. It starts from the targets that change, and renders others as needed.









/** `judged` are the targets whose refusals are known. */
async function followClaims(sides, changed, judged) {
    const ids = new Set(changed);
    const sets = new ApplySets(sides, judged);
    for (;;) {
        const { before, after } = await sets.load(ids);
        const changes = new claim_changes/* ClaimChanges */.Ux(before, after);
        const fates = changes.fates();
        const atRisk = fates.filter(({ deletion, app }) => deletion !== undefined || app.type === 'other-claim' || app.type === 'no-claim');
        const related = await Promise.all(atRisk.map((fate) => relatedTo(fate, sides)));
        const needed = [...deletedBelow(changes, sides.base), ...related.flat()].filter(({ id }) => !ids.has(id));
        for (const { id } of needed)
            ids.add(id);
        if (needed.length > 0)
            continue;
        const { transition, deletions } = changes;
        const asked = fates.filter((fate) => isAskedAbout(fate, sides));
        return {
            transition,
            deletions,
            pairs: await Promise.all(asked.map((fate) => pairOf(fate, transition, sides))),
        };
    }
}
const childrenIn = (0,collections/* memoized */.x)(({ targets }) => (0,collections/* groupPairs */.vP)([...targets.values()].map((target) => [(0,render_target/* deploymentOf */.PE)(target)?.parent, target])));
/** The targets whose deployer is deleted, and those that may have objects in a deleted Namespace or of a deleted kind. */
function deletedBelow({ transition, deletions }, base) {
    const deleted = [];
    for (const set of transition.before.sets) {
        const isDeleted = (object) => !!object && !!deletions.of({ set, object });
        const children = childrenIn(base).get(set.target) ?? [];
        deleted.push(...children.filter((child) => isDeleted((0,render_target/* deploymentOf */.PE)(child)?.object)));
        for (const { name } of set.objects.filter((object) => object.kind === 'Namespace' && isDeleted(object)))
            deleted.push(...[...base.targets.values()].filter((target) => mayDeployIn(target, set, name)));
        const kinds = set.objects
            .filter((object) => object.kind === apply_sets/* DEFINITION_KIND */.hp && isDeleted(object))
            .map(apply_sets/* definedBy */.Vd);
        if (kinds.some(({ group, kind }) => (0,table/* makesClaims */.R)(group, kind, base.discovery.operators)))
            deleted.push(...[...base.targets.values()].filter((target) => mayDeployIn(target, set)));
    }
    return deleted;
}
function mayDeployIn(target, { root, destination }, namespace) {
    const deployment = (0,render_target/* deploymentOf */.PE)(target);
    if (deployment?.root !== root || deployment.cluster !== destination)
        return false;
    if (namespace === undefined)
        return true;
    return (target.namespace ?? namespace) === namespace || deployment.object.namespace === namespace;
}
/** The targets that may declare or mount the claim, or the one in its place. */
async function relatedTo({ claim, set, app, deletion }, { base, head }) {
    const target = base.targets.get(set.target);
    const cluster = (0,render_target/* deploymentOf */.PE)(target) && target;
    const next = app.type === 'other-claim' ? app.user : undefined;
    // A deleted claim that its workload gives up may be mounted from any folder.
    const isAbandoned = deletion !== undefined && app.type !== 'still-mounts' && !next;
    const found = await Promise.all([
        usersAndDeclarers(base, cluster, claim),
        usersAndDeclarers(head, isAbandoned ? 'all' : cluster, claim),
        next && !next.declaration ? usersAndDeclarers(head, 'all', next.mount) : [],
    ]);
    return found.flat();
}
async function usersAndDeclarers(snapshot, among, { namespace, name }) {
    if (!among)
        return [];
    const { targets, failed } = await (0,find_targets/* findTargets */.q)(snapshot, among, [
        { role: 'declares', namespace, name },
        { role: 'mounts', namespace, name },
    ]);
    return [...targets, ...failed];
}
function isAskedAbout({ set, user, app }, sides) {
    const sets = [set, user?.set, 'user' in app ? app.user.set : undefined];
    return sets.some((each) => {
        const target = each && (0,compare_sides/* targetNamed */.bH)(sides, each.target);
        return target !== undefined && sides.isInScope(target);
    });
}
async function pairOf(fate, transition, sides) {
    const { base, head, setup } = sides;
    const reclaim = await reclaimIn(base, fate.set, fate.claim, fate.declaration, setup);
    const upgrade = await upgradeBehind(fate, transition, sides);
    const pair = { ...fate, reclaim, upgrade, doubt: doubtAbout(fate, transition, sides) };
    if (fate.app.type !== 'other-claim')
        return pair;
    const next = fate.app.user;
    return {
        ...pair,
        doubt: pair.doubt ?? doubtAboutMove(fate.set, next),
        nextReclaim: await reclaimIn(head, next.set, next.mount, next.declaration, setup),
    };
}
/** A target that is suspended, or that was rendered without some values, proves no loss. */
function doubtAbout({ set, deletion }, transition, { base, head }) {
    for (const each of [...(deletion ?? []).map((step) => step.set), set]) {
        const [next] = transition.successors(each);
        const target = next ? head.targets.get(next.target) : base.targets.get(each.target);
        const isSampleUpgrade = next && target?.sample && base.targets.get(each.target)?.sample;
        if (target?.lenient && !isSampleUpgrade)
            return target.lenient;
    }
    return undefined;
}
/** A cluster has a name and a server, and only Argo CD knows which go together. */
function doubtAboutMove(from, { set, isOnOtherCluster }) {
    const names = [from, set].map(({ owner }) => owner.type === 'application' ? owner.clusterName : undefined);
    const [name, otherName] = names.filter((each) => each !== undefined);
    if (!isOnOtherCluster || name === undefined || otherName !== undefined)
        return undefined;
    return `\`${name}\` may be the name of that same cluster`;
}
const surroundings = (0,collections/* memoized */.x)(() => ({}));
async function reclaimIn(snapshot, set, claim, declaration, setup) {
    const target = snapshot.targets.get(set.target);
    if (!target)
        return reclaimOf(claim, declaration?.body, [set.clusterState, set.objects]);
    const known = surroundings(set);
    known.state ??= (0,related_targets/* withRelatedTargets */.m)(snapshot, target, set.objects).then(({ state }) => state);
    const { neighbours, elsewhere } = await known.state;
    const sources = [set.clusterState, set.objects, neighbours, elsewhere];
    return reclaimOf(claim, declaration?.body, sources, (0,compare_target/* settingsOf */.f)(setup, target).defaultClass);
}
/** The new version of a downloaded chart or base, if that is what drops the claim or changes its workload. */
async function upgradeBehind(fate, transition, { base, head }) {
    const { app, deletion, declaration, set } = fate;
    const next = 'user' in app ? app.user : undefined;
    const isDropped = deletion?.length === 1 && deletion[0].action === 'prune' && deletion[0].object === declaration?.source;
    if (deletion ? !isDropped : !next)
        return undefined;
    // The repository has the file of a claim that it writes itself.
    const isOwn = (file, { tree }) => file !== undefined && !(0,kustomization/* isKustomizationName */.ZE)(file) && tree.has(file);
    const changed = app.type === 'other-claim' ? app.user.declaration?.source : next?.object;
    const file = changed?.origin?.file;
    if (isOwn(file, head) && base.tree.hash(file) !== head.tree.hash(file))
        return undefined;
    if (isDropped && isOwn(declaration.source.origin?.file, base))
        return undefined;
    const former = isDropped ? set : (fate.user ?? fate).set;
    const earlier = base.targets.get(former.target);
    const later = head.targets.get(next && !isDropped ? next.set.target : transition.targetAfter(set));
    // Values that are edited along with the version may be the real cause.
    if ((await valuesKeyOf(base.tree, earlier)) !== (await valuesKeyOf(head.tree, later)))
        return undefined;
    const before = await downloadedVersions(base.tree, earlier);
    const after = await downloadedVersions(head.tree, later);
    const upgraded = [...after].filter(([name, version]) => (before.get(name) ?? version) !== version);
    // Of several subcharts, the workload's own is in its name or in its chart label.
    const { name: workload, body } = next?.object ?? declaration?.source ?? { name: '', body: {} };
    const names = `${workload} ${(0,value/* stringAt */.bX)(body, 'metadata', 'labels', 'helm.sh/chart') ?? ''}`;
    const own = upgraded.filter(([name]) => names.includes(name));
    const texts = (own.length > 0 ? own : upgraded).map(([name, version]) => `\`${name}\` ${before.get(name)} → ${version}`);
    return texts.join(', ') || undefined;
}

;// CONCATENATED MODULE: ./src/compare/comparison.ts
// Puts the plans together: each target's own updates, then the deletions and data pairs of the whole change.











async function compare(sides) {
    const selected = await compareAll(sides, [...sides.selected.values()].filter(sides.isInScope));
    if (!(0,compare_sides/* hasBase */.UY)(sides))
        return { sides, targets: selected, plans: selected.map(({ update }) => (0,plan/* planOf */.X)(update)) };
    const dependants = await compareAll(sides, await dependantTargets(sides));
    return withPlans(sides, [...selected, ...dependants], changedIds(sides));
}
/** Compares only some targets, on the sides of `whole` or on an edit of them. */
async function comparePart(whole, sides, ids) {
    const present = [...ids].map((id) => sides.head.targets.get(id)).filter((target) => target !== undefined);
    const targets = await Promise.all(present.map((target) => (0,compare_target/* compareTarget */.F)(sides, target)));
    if (!(0,compare_sides/* hasBase */.UY)(sides))
        return { sides, targets, plans: targets.map(({ update }) => (0,plan/* planOf */.X)(update)) };
    if (!(0,shortcuts/* takesShortcuts */.M)())
        return withPlans(sides, targets, [...ids, ...changedIds(sides)]);
    // Only the targets that these share an object or a claim's data with can alter their plans.
    const origins = targets.flatMap(({ baseline }) => baseline.targets.map(({ id }) => id));
    const partners = [...ids].flatMap((id) => pairsByTarget(whole).get(id) ?? []).flatMap(targetsOfPair);
    return withPlans(sides, targets, [...ids, ...origins, ...partners]);
}
const pairsByTarget = (0,collections/* memoized */.x)(({ claims }) => (0,collections/* groupPairs */.vP)((claims?.pairs ?? []).flatMap((pair) => targetsOfPair(pair).map((id) => [id, pair]))));
/** The ids of the targets that have a part in what becomes of a claim. */
function targetsOfPair({ set, user, app, deletion }) {
    const steps = (deletion ?? []).flatMap((step) => [step.set, step.otherOwner, step.undeployed]);
    const sets = [...steps, set, user?.set, 'user' in app ? app.user.set : undefined];
    return [...new Set(sets.map((each) => each?.target).filter((id) => id !== undefined))];
}
// A few targets wait for each core, so that no core idles and memory stays flat.
function compareAll(sides, targets) {
    let done = 0;
    return (0,p_limit/* default */.A)((0,external_node_os_.availableParallelism)() * 3).map(targets, async (target) => {
        const compared = await (0,compare_target/* compareTarget */.F)(sides, target);
        sides.setup.onProgress?.(++done, targets.length);
        return compared;
    });
}
/** The targets that the change does not reach, but that use something which it alters. */
async function dependantTargets(sides) {
    const { head, selected, isInScope } = sides;
    const causes = await (0,collections/* filterAsync */.dS)([...selected.values()], (target) => mayAffectScope(sides, target));
    const found = causes.map(async (target) => {
        const { rendered, baseline, objects } = await (0,compare_target/* compareTarget */.F)(sides, target);
        return rendered ? (0,select_dependants/* dependantsOf */.ew)(head, target, baseline.objects, objects) : [];
    });
    const dependants = new Set((await Promise.all(found)).flat());
    return [...dependants].filter((target) => isInScope(target) && !selected.has(target.id));
}
/** A target outside the user's paths is rendered only if it may act on those inside. */
async function mayAffectScope({ base, head, isInScope }, target) {
    if (isInScope(target) || !(0,shortcuts/* takesShortcuts */.M)() || (await (0,select_dependants/* mayAffectOthers */.yy)(head, target)))
        return true;
    const earlier = base.targets.get(target.id);
    return earlier !== undefined && (0,select_dependants/* mayAffectOthers */.yy)(base, earlier);
}
/** The targets of both sides that may gain or lose objects. */
function changedIds({ base, head, pairs, isInScope }) {
    // A Kustomization or a Namespace outside the user's paths can delete what lies under them.
    const hasDeployers = base.discovery.deployerFiles.size > 0;
    const paired = pairs
        .map(({ before, after }) => [before, after].filter((target) => target !== undefined))
        .filter((targets) => hasDeployers || targets.some(isInScope));
    return [...paired.flat(), ...withEditedOwner(base, head)].map(({ id }) => id);
}
/** The targets whose deployer is new, edited or changes hands, although they may render as before. */
function withEditedOwner(base, head) {
    if (base.targets === head.targets)
        return [];
    const edited = [...base.targets.values()].filter((target) => {
        const old = (0,render_target/* deploymentOf */.PE)(target);
        const next = (0,render_target/* deploymentOf */.PE)(head.targets.get(target.id));
        return old && (old.parent !== next?.parent || !(0,value/* sameValue */.eE)(old.object.body, next.object.body));
    });
    const added = [...head.targets.values()].filter((target) => (0,render_target/* deploymentOf */.PE)(target) && !base.targets.has(target.id));
    return [...edited, ...added];
}
async function withPlans(sides, targets, changed) {
    // A refused claim is migrated with its users stopped, so it matters who deploys those.
    const related = targets.filter(hasRefusedClaim).flatMap(({ others }) => others.map(({ id }) => id));
    const claims = await followClaims(sides, [...changed, ...related], targets);
    const { transition, deletions } = claims;
    const dataOf = (0,collections/* groupPairs */.vP)(claims.pairs.map((pair) => [transition.targetAfter(pair.set), pair]));
    const appliedNear = (near) => (object) => near && transition.before.find(near, object)[0]?.set;
    const plans = targets.map(({ target, baseline, update }) => {
        const sets = baseline.targets.map(({ id }) => transition.before.target(id));
        const deletionOf = (object) => {
            const set = sets.find((each) => each && (0,apply_sets/* holds */.v9)(each, object));
            return set && deletions.of({ set, object });
        };
        const data = dataOf.get(target.id);
        return (0,plan/* planOf */.X)(update, deletionOf, data, appliedNear(sets[0] ?? data?.[0]?.set));
    });
    const judged = new Set(targets.map(({ target }) => target.id));
    for (const [id, data] of dataOf) {
        const target = (0,compare_sides/* targetNamed */.bH)(sides, id);
        if (target && !judged.has(id))
            plans.push((0,plan/* planOf */.X)(await updateOfNothing(sides, target), undefined, data, appliedNear(data[0]?.set)));
    }
    return { sides, targets, plans, claims };
}
function hasRefusedClaim({ update }) {
    return update.objects.some(({ refusals }) => refusals.some(({ type }) => type === 'claim'));
}
/** For a target that is removed or applied as before, and whose claims are affected all the same. */
async function updateOfNothing(sides, target) {
    const state = { objects: [], neighbours: [], elsewhere: [] };
    return (0,update/* updateOf */.x)({
        target: target.id,
        before: { type: 'rendered', state },
        after: state,
        clusterState: (await (0,cluster_state/* savedStateOf */.M)(sides, target)).objects,
        settings: (0,compare_target/* settingsOf */.f)(sides.setup, target),
        deployed: false,
    });
}


/***/ }),

/***/ 75552:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ul: () => (/* binding */ needsValues),
/* harmony export */   XS: () => (/* binding */ deployerLine),
/* harmony export */   mH: () => (/* binding */ parseFailure),
/* harmony export */   xM: () => (/* binding */ failuresIn)
/* harmony export */ });
/* harmony import */ var _collections_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68401);
/* harmony import */ var _deployers_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(92863);
/* harmony import */ var _discover_index_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(73683);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27010);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12695);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(74284);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(88958);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(74405);
/* harmony import */ var _repo_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2711);
/* harmony import */ var _system_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30944);
/* harmony import */ var _system_index_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(76578);
// What did not render of one target, and whether that fails the run.






const MESSAGES = {
    noObjects: 'this holds no Kubernetes objects. If it is a template, render it first.',
    template: 'this is a template. Quote its placeholders, or render it and pass the output to "rwo-guard diff".',
    noBase: (cause) => `the base could not be rendered: ${cause}`,
    unknownBase: (cause) => `the base could not be rendered, so a rollout gives only a warning: ${cause}`,
};
/** `others` are all the targets that are judged. */
async function failuresIn(sides, whole, others) {
    const { setup } = sides;
    // What was already wrong with a target that the change does not reach is left out.
    const compared = whole.update.change.isDependant
        ? { ...whole, failures: whole.failures.filter(_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .isMachineFault */ .O1) }
        : whole;
    const { target, failures, baseline } = compared;
    for (const { fault } of [...failures, ...baseline.failures])
        if (fault.kind === 'machine')
            (0,_system_index_js__WEBPACK_IMPORTED_MODULE_1__/* .markListed */ .fH)(fault.error);
    const isExcused = failures.length > 0 &&
        ((await isNoLongerReferenced(sides, target)) || (await needsIgnoredFile(sides, target)));
    const all = [
        ...failures.map((failure) => ({
            message: failure.message,
            place: failure.place,
            fatal: isFatal(setup, compared, failure, isExcused || mayLackValues(compared, failure, others)),
        })),
        ...(await passedOverFiles(setup, compared)),
        ...missingBase(setup, compared),
    ];
    const fallback = all.some(({ place }) => !place) ? await deployerLine(setup.head, target) : undefined;
    return all.map((failure) => ({ ...failure, target: target.id, place: failure.place ?? fallback }));
}
/** Whether a target is a chart with its defaults alone, and those lack a value that the chart asks for. */
function needsValues({ target, failures }) {
    const hasDefaultsOnly = target.source.type === 'guess' && (0,_render_index_js__WEBPACK_IMPORTED_MODULE_2__/* .releaseOf */ .l7)(target)?.values.length === 0;
    return hasDefaultsOnly && failures.length > 0 && failures.every(({ fault }) => fault.kind === 'incomplete');
}
/**
 * Each values file is guessed to be a release, but a chart that needs values may take `values-global.yaml` and
 * `values-prod.yaml` together. A template that fails on a new one of them alone proves nothing.
 */
function mayLackValues({ target, baseline }, { place }, others) {
    const isNewGuess = target.source.type === 'guess' && baseline.targets.length === 0;
    const isInTemplate = (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(place?.file ?? '', (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_3__/* .childOf */ .GG)(target.path, 'templates'));
    return (isNewGuess &&
        isInTemplate &&
        others.some((other) => other.target.path === target.path && needsValues(other)));
}
/** Whether all that a kustomization lacks is ignored by git, as a file is that a script or a plugin writes first. */
async function needsIgnoredFile({ head }, target) {
    if (target.source.type !== 'guess' || target.recipe.type !== 'kustomize')
        return false;
    const { tree } = head;
    const missing = (await head.inputs(target)).filter((path) => !tree.holds(path));
    const ignored = await (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_4__/* .filterAsync */ .dS)(missing, async (path) => {
        const patterns = [];
        for (const folder of (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_3__/* .ancestorsOf */ .Gw)(path).toReversed()) {
            const file = (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_3__/* .childOf */ .GG)(folder, '.gitignore');
            patterns.push(...(0,_deployers_index_js__WEBPACK_IMPORTED_MODULE_5__/* .rulesIn */ .BZ)(await tree.readText(file).catch(() => ''), folder));
        }
        return patterns.findLast((pattern) => pattern.matches(path))?.includes === false;
    });
    return missing.length > 0 && ignored.length === missing.length;
}
/** Where the object or entry that deploys a target is written. */
async function deployerLine(tree, target) {
    const object = (0,_render_index_js__WEBPACK_IMPORTED_MODULE_2__/* .deploymentOf */ .PE)(target)?.object;
    return object && (0,_render_index_js__WEBPACK_IMPORTED_MODULE_6__/* .locate */ .x)(tree, object, ['metadata', 'name']);
}
/** Templates and empty files are passed over, unless the user pointed at them or they held objects before. */
async function passedOverFiles({ paths, head }, { target, objects, failures, baseline }) {
    const read = new Set([
        ...objects.map(({ origin }) => origin?.file),
        ...failures.map(({ place }) => place?.file),
    ]);
    const passedOver = [];
    for (const file of ((0,_render_index_js__WEBPACK_IMPORTED_MODULE_2__/* .looseFiles */ .kx)(target) ?? []).filter((each) => !read.has(each))) {
        const failure = await parseFailure(head, file);
        const place = failure?.place ?? { file };
        if (failure && baseline.objects.some(({ origin }) => origin?.file === file))
            passedOver.push({ message: failure.message, place, fatal: true });
        // Piping in the output of a renderer that failed must not read as clean.
        else if (paths.includes(file) && objects.length === 0)
            passedOver.push({ message: MESSAGES.noObjects, place, fatal: true });
        else if (failure && ((0,_render_index_js__WEBPACK_IMPORTED_MODULE_2__/* .isRequested */ .DQ)(target) || (0,_render_index_js__WEBPACK_IMPORTED_MODULE_2__/* .deploymentOf */ .PE)(target)))
            passedOver.push({ message: MESSAGES.template, place });
    }
    return passedOver;
}
/** Why a file is not YAML, if it is not. */
function parseFailure(tree, file) {
    return (0,_render_index_js__WEBPACK_IMPORTED_MODULE_7__/* .documentsOf */ .uo)(tree, file).then(() => undefined, _render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .asFailure */ .h_);
}
/** Without its base, a rollout that hangs gives only a warning. That is let pass only for a repair. */
function missingBase({ basePaths }, { baseline, rendered, failures }) {
    const fault = baseline.failures.find(_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .isMachineFault */ .O1);
    if (fault)
        return failures.some(_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .isMachineFault */ .O1) ? [] : [{ message: MESSAGES.noBase((0,_system_index_js__WEBPACK_IMPORTED_MODULE_8__/* .messageOf */ .bD)(fault)), fatal: true }];
    const [failure] = baseline.failures;
    if (!rendered || !failure || baseline.before.type !== 'unknown')
        return [];
    const isRepair = !basePaths && ['broken', 'incomplete'].includes(failure.fault.kind);
    return isRepair ? [] : [{ message: MESSAGES.unknownBase((0,_system_index_js__WEBPACK_IMPORTED_MODULE_8__/* .messageOf */ .bD)(failure)) }];
}
function isFatal({ paths, base, isOfflineImposed }, { target, baseline, rendered }, { fault, place }, isExcused) {
    const { kind } = fault;
    if (kind === 'machine' || kind === 'download')
        return true;
    const isNamed = (paths.includes(target.path) && !target.lenient && (!rendered || kind === 'broken')) ||
        paths.includes(place?.file ?? '');
    if (kind === 'unsupported')
        return isNamed && !isOfflineImposed;
    if (isNamed || ((0,_render_index_js__WEBPACK_IMPORTED_MODULE_2__/* .isRequested */ .DQ)(target) && !target.lenient))
        return true;
    if (!base)
        return false;
    if (target.lenient || isExcused)
        return false;
    if (kind === 'incomplete')
        return baseline.targets.length > 0 && baseline.failures.length === 0;
    const isSameFile = (earlier) => (0,_render_index_js__WEBPACK_IMPORTED_MODULE_2__/* .looseFiles */ .kx)(target) === undefined || earlier.place?.file === place?.file;
    return !baseline.failures.some((earlier) => earlier.fault.kind === 'broken' && isSameFile(earlier));
}
/**
 * Whether the change takes away all that referred to a target's file, and leaves its content as it was. Examples are
 * a base that its overlay stops including, and an Application that is moved out of its app of apps.
 */
async function isNoLongerReferenced({ base, head, changedFiles }, target) {
    const deployment = (0,_render_index_js__WEBPACK_IMPORTED_MODULE_2__/* .deploymentOf */ .PE)(target);
    const holder = deployment ? head.targets.get(deployment.parent) : target;
    const file = deployment ? deployment.object.origin?.file : (0,_render_index_js__WEBPACK_IMPORTED_MODULE_9__/* .kustomizationFile */ .Oi)(head.tree, target.path);
    if (!base ||
        file === undefined ||
        base.targets.has(target.id) ||
        !(await (0,_discover_index_js__WEBPACK_IMPORTED_MODULE_10__/* .isUnreferenced */ .lu)(head.tree, holder)))
        return false;
    const removed = changedFiles.filter((each) => !head.tree.has(each));
    const earlier = [file, ...removed].filter((each) => base.tree.hash(each) === head.tree.hash(file));
    const readers = await base.readers(earlier);
    // A folder that merely holds the file does not refer to it.
    return readers.some((reader) => (0,_render_index_js__WEBPACK_IMPORTED_MODULE_2__/* .deploymentOf */ .PE)(reader) ?? !earlier.map(_repo_index_js__WEBPACK_IMPORTED_MODULE_3__/* .parentOf */ .gN).includes(reader.path));
}


/***/ }),

/***/ 45300:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  UY: () => (/* binding */ hasBase),
  Mm: () => (/* binding */ sidesOf),
  bH: () => (/* binding */ targetNamed),
  LJ: () => (/* binding */ withEdit)
});

// EXTERNAL MODULE: ./src/collections/index.ts
var collections = __webpack_require__(68401);
// EXTERNAL MODULE: ./src/kubernetes/operators/operands.ts
var operands = __webpack_require__(10690);
// EXTERNAL MODULE: ./src/render/shortcuts.ts
var shortcuts = __webpack_require__(7431);
// EXTERNAL MODULE: ./src/render/kustomize/kustomization.ts
var kustomization = __webpack_require__(74405);
// EXTERNAL MODULE: ./src/render/target.ts
var render_target = __webpack_require__(12695);
// EXTERNAL MODULE: ./src/kubernetes/objects/unknown.ts
var unknown = __webpack_require__(83669);
// EXTERNAL MODULE: ./src/repo/paths.ts
var repo_paths = __webpack_require__(2711);
// EXTERNAL MODULE: ./src/discover/image-builds.ts
var image_builds = __webpack_require__(1146);
// EXTERNAL MODULE: ./src/discover/image-commands.ts
var image_commands = __webpack_require__(94505);
// EXTERNAL MODULE: ./src/discover/script-commands.ts
var script_commands = __webpack_require__(26247);
// EXTERNAL MODULE: ./src/discover/script-variables.ts
var script_variables = __webpack_require__(37904);
// EXTERNAL MODULE: ./src/glob/index.ts
var glob = __webpack_require__(32442);
// EXTERNAL MODULE: ./src/repo/by-content.ts
var by_content = __webpack_require__(13279);
// EXTERNAL MODULE: ./src/yaml/read.ts
var read = __webpack_require__(42523);
// EXTERNAL MODULE: ./src/yaml/value.ts
var yaml_value = __webpack_require__(46202);
// EXTERNAL MODULE: ./src/yaml/positions.ts
var positions = __webpack_require__(75035);
;// CONCATENATED MODULE: ./src/discover/workflows.ts
// Which merges run a line of a script: the triggers and conditions of the GitHub workflows that lead to it.





const WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/;
const OTHER_PIPELINE = /(^|\/)(Jenkinsfile|\.gitlab-ci\.yml|\.drone\.yml|(azure|bitbucket)-pipelines[^/]*\.ya?ml|cloudbuild[^/]*\.ya?ml)$|^\.(circleci|gitlab|buildkite|woodpecker)\//;
/** GitHub allows no longer chain of workflows. */
const MAX_CALLS = 4;
const MAX_CONDITION = 1000;
const workflowIn = (0,by_content/* byContent */.V)(readWorkflow, undefined);
function readWorkflow(text) {
    const [root] = (0,read/* documentsIfValid */.iq)(text) ?? [];
    const jobs = (0,yaml_value/* objectAt */.lJ)(root, 'jobs');
    if (!jobs)
        return undefined;
    const { variables } = (0,script_commands/* scriptText */.r7)(text);
    const filledAt = (holder, ...path) => {
        const value = (0,yaml_value/* stringAt */.bX)(holder, ...path);
        return value === undefined ? undefined : (0,script_variables/* asGlob */.Hy)((0,script_variables/* fill */.GS)(value, variables));
    };
    const lineAt = (0,positions/* lineFinder */.z)(text);
    const steps = [];
    for (const [id, job] of Object.entries(jobs)) {
        if (!(0,yaml_value/* isObject */.Gv)(job))
            continue;
        const conditions = conditionsOf(jobs, id);
        const home = [job, root].map((holder) => filledAt(holder, 'defaults', 'run', 'working-directory'));
        steps.push({ line: lineAt(0, ['jobs', id]), body: job, conditions });
        for (const [index, body] of (0,yaml_value/* objectsAt */.yR)(job, 'steps').entries()) {
            const line = lineAt(0, ['jobs', id, 'steps', index]);
            const folder = filledAt(body, 'working-directory') ?? home.find(Boolean);
            steps.push({ line, body, conditions: [...conditions, ...listed(body.if)], folder });
        }
    }
    const builds = steps
        .filter(({ body }) => (0,yaml_value/* stringAt */.bX)(body, 'uses')?.startsWith('docker/build-push-action'))
        .map(({ line, body }) => ({
        line,
        context: filledAt(body, 'with', 'context') ?? '.',
        dockerfile: filledAt(body, 'with', 'file'),
        images: filledAt(body, 'with', 'tags')?.match(/[^\s,]+/g) ?? [],
    }));
    // YAML 1.1 reads the key `on` as true.
    const on = (0,yaml_value/* valueAt */.fK)(root, ['on']) ?? (0,yaml_value/* valueAt */.fK)(root, ['true']);
    const events = (0,yaml_value/* isObject */.Gv)(on) ? on : Object.fromEntries(listed(on).map((event) => [event, null]));
    return { name: (0,yaml_value/* stringAt */.bX)(root, 'name'), events, steps, builds };
}
function conditionsOf(jobs, id) {
    const needed = new Set([id]);
    const conditions = [];
    for (const each of needed) {
        const own = listed((0,yaml_value/* valueAt */.fK)(jobs, [each, 'if']));
        conditions.push(...own);
        // These let a job run although one that it needs was skipped.
        if (own.some((condition) => /\b(always|cancelled|failure)\(/.test(condition)))
            continue;
        for (const next of listed((0,yaml_value/* valueAt */.fK)(jobs, [each, 'needs'])))
            needed.add(next);
    }
    return conditions;
}
/** A workflow may write a list of one as that item. */
function listed(value) {
    const items = Array.isArray(value) ? value : [value];
    return items.filter((item) => item !== undefined && typeof item !== 'object').map(String);
}
/** The images that a workflow builds with Docker's action. */
async function actionBuildsIn(tree, file) {
    return (WORKFLOW.test(file) ? await workflowIn(tree, file) : undefined)?.builds ?? [];
}
/** The `working-directory` of the step at this line. */
async function workingFolderOf(tree, file, line) {
    return WORKFLOW.test(file) ? stepAt(await workflowIn(tree, file), line)?.folder : undefined;
}
function stepAt(workflow, line) {
    return workflow?.steps.findLast((step) => step.line <= line);
}
/** The ways in which a merge into one of `branches` runs a command. There are none for a script that people run. */
async function runsOf(tree, file, { line, job }, branches, depth = 0) {
    if (OTHER_PIPELINE.test(file))
        return [{ files: [file], isStartedBy: () => true, doubt: `when \`${file}\` runs is not known here` }];
    const workflow = WORKFLOW.test(file) ? await workflowIn(tree, file) : undefined;
    const conditions = stepAt(workflow, line)?.conditions ?? [];
    const outcomes = conditions.map((condition) => holdsAfterMerge(condition, branches));
    if (outcomes.includes(false) || depth > MAX_CALLS)
        return [];
    const doubt = outcomes.includes(undefined) ? `an \`if\` in \`${file}\` may skip the deploy` : undefined;
    const runs = workflow ? ownRuns(workflow.events, branches) : [];
    const followed = listed((0,yaml_value/* valueAt */.fK)(workflow?.events, ['workflow_run', 'workflows']));
    const followedBranches = branchesLetIn((0,yaml_value/* valueAt */.fK)(workflow?.events, ['workflow_run']), branches);
    for (const other of tree.list('.github/workflows').filter((each) => each !== file && WORKFLOW.test(each))) {
        const { name = other, steps = [] } = (await workflowIn(tree, other)) ?? {};
        if (followed.includes(name))
            runs.push(...(await runsOf(tree, other, { line: 0 }, followedBranches, depth + 1)));
        for (const step of steps.filter(({ body }) => calls(body, file, job)))
            runs.push(...(await runsOf(tree, other, step, branches, depth + 1)));
    }
    return runs.map((run) => ({ ...run, files: [...run.files, file], doubt: run.doubt ?? doubt }));
}
/** Whether a step runs a script, a rule of a Makefile, a local action or another workflow. */
function calls(step, file, rule) {
    if ([`./${file}`, `./${(0,repo_paths/* parentOf */.gN)(file)}`].includes((0,yaml_value/* stringAt */.bX)(step, 'uses') ?? ''))
        return true;
    return ((0,yaml_value/* stringAt */.bX)(step, 'run') ?? '').split(/[\n;&|]/).some((command) => {
        const words = command.match(/[^\s"']+/g) ?? [];
        const [program = '', ...rest] = words.filter((word) => !/^(?:\w+=|(?:ba)?sh$|-)/.test(word));
        if (/makefile$/i.test((0,repo_paths/* nameOf */.Vb)(file)))
            return program === 'make' && rest.includes(rule ?? '');
        return `/${file}`.endsWith(`/${program.replace(/^(?:\.|\$\w+)\//, '')}`);
    });
}
function ownRuns(events, branches) {
    const { push, pull_request: pull } = events;
    const has = (...keys) => keys.some((key) => (0,yaml_value/* valueAt */.fK)(push, [key]) !== undefined);
    const isForTags = has('tags', 'tags-ignore') && !has('branches', 'branches-ignore');
    const triggers = [
        isForTags ? undefined : push,
        listed((0,yaml_value/* valueAt */.fK)(pull, ['types'])).join() === 'closed' ? pull : undefined,
    ];
    return triggers
        .filter((trigger) => trigger !== undefined && branchesLetIn(trigger, branches).length > 0)
        .map((trigger) => ({ files: [], isStartedBy: filterOf(trigger, 'paths') }));
}
function branchesLetIn(trigger, branches) {
    return branches.filter(filterOf(trigger, 'branches'));
}
/** Of a list of patterns, the last one that matches decides, and `!` negates it. */
function filterOf(trigger, key) {
    const wanted = listed((0,yaml_value/* valueAt */.fK)(trigger, [key]));
    const patterns = wanted.length > 0 ? wanted : listed((0,yaml_value/* valueAt */.fK)(trigger, [`${key}-ignore`]));
    const rules = patterns.map((pattern) => ({
        isNegated: pattern.startsWith('!'),
        // To GitHub, `**` crosses folders wherever it stands.
        matches: (0,glob/* globMatcher */.fU)(pattern.replace(/^!/, '').replace(/(?<=[^/])\*\*|\*\*(?=[^/])/g, '{*,*/**/*}')),
    }));
    return (name) => {
        const isListed = rules.findLast(({ matches }) => matches(name))?.isNegated === false;
        return wanted.length > 0 ? isListed : !isListed;
    };
}
/** The value of an `if` in the run that a merge starts. Undefined where it rests on more than the event and branch. */
function holdsAfterMerge(condition, branches) {
    const outcomes = branches.map((branch) => evaluate(condition.replace(/\$\{\{|\}\}|\s/g, ''), branch));
    return anyOf(outcomes);
}
function anyOf(outcomes) {
    if (outcomes.includes(true))
        return true;
    return outcomes.includes(undefined) ? undefined : false;
}
function evaluate(expression, branch) {
    if (expression.length > MAX_CONDITION)
        return undefined;
    const group = /(?<!\w)\(((?:[^()]|(?<=\w)\([^()]*\))+)\)/.exec(expression);
    if (group)
        return evaluate(expression.replace(group[0], String(evaluate(group[1] ?? '', branch))), branch);
    const alternatives = expression.split('||').map((alternative) => {
        const outcomes = alternative.split('&&').map((clause) => evaluateClause(clause, branch));
        return not(anyOf(outcomes.map(not)));
    });
    return anyOf(alternatives);
}
function not(outcome) {
    return outcome === undefined ? undefined : !outcome;
}
function evaluateClause(clause, branch) {
    if (clause.startsWith('!'))
        return not(evaluateClause(clause.slice(1), branch));
    if (/^(true|success\(\)|always\(\)|github\.event\.pull_request\.merged(==true)?)$/.test(clause))
        return true;
    if (/^(false|failure\(\)|cancelled\(\))$/.test(clause))
        return false;
    const context = new Map([
        ['github.ref', `refs/heads/${branch}`],
        ['github.ref_name', branch],
        ['github.ref_type', 'branch'],
        ['github.event_name', 'push'],
        ['github.event.workflow_run.conclusion', 'success'],
        ['github.event.workflow_run.head_branch', branch],
    ]);
    const [, test, name = '', operator, text = ''] = /^(?:(startsWith|contains)\()?([\w.]+)(==|!=|,)'([^']*)'\)?$/.exec(clause) ?? [];
    const value = /^needs\.\w+\.result$/.test(name) ? 'success' : context.get(name);
    if (value === undefined)
        return undefined;
    if (test !== undefined)
        return test === 'contains' ? value.includes(text) : value.startsWith(text);
    return (value === text) === (operator === '==');
}

;// CONCATENATED MODULE: ./src/discover/ci-deploys.ts
// The commands with which CI deploys a new image for each commit, and the changes that set each one off.









/** A variable that is likely this run's image or its tag, though the script does not say where it comes from. */
const LIKE_TAG = /^((image|docker|app|build|new|release)[_-]?)?(tags?|version|digest|image([_-]?(path|ref|uri))?)$/i;
/** `releases` are the targets of the scripts' Helm commands, and `branches` those that the change may be merged into. */
async function ciDeploysIn(tree, scripts, releases, branches) {
    const deploys = [];
    const builds = new Map();
    const add = async (file, command, value, deployedWith) => {
        if ((0,unknown/* unknownsIn */.Fw)(value).length === 0)
            return;
        for (const run of await runsOf(tree, file, command, branches)) {
            const { standIns, doubt } = await changingValues(tree, run, value);
            if (standIns.length === 0)
                continue;
            deploys.push({
                ...run,
                doubt: run.doubt ?? doubt ?? command.doubt,
                place: { file, line: command.line },
                deployed: deployedWith(standIns),
                builds: await (0,collections/* cached */.PO)(builds, run.files.join('\n'), () => buildsIn(tree, run.files)),
            });
        }
    };
    for (const target of releases) {
        const { source, lenient } = target;
        if (source.type !== 'script' || lenient)
            continue;
        const values = JSON.stringify((0,render_target/* releaseOf */.l7)(target)?.values ?? []);
        const doubt = source.lacksValues ? 'that command passes values that cannot be read here' : undefined;
        const command = { line: source.place.line ?? 1, job: source.job, doubt };
        await add(source.place.file, command, values, (standIns) => ({ type: 'release', target, standIns }));
    }
    for (const script of scripts) {
        for (const command of (await editsIn(tree, script)).filter(({ isTest }) => !isTest)) {
            const { edit, image } = command;
            const paths = await pathsEdited(tree, script, command);
            await add(script, command, image, () => ({ ...edit, paths, image }));
        }
    }
    return deploys;
}
/** To a file of manifests, `envsubst` does what `sed` would for each of its variables. */
async function editsIn(tree, script) {
    const { edits, templates, variables } = await (0,image_commands/* imageCommandsIn */.p5)(tree, script);
    const all = [...edits];
    for (const command of templates) {
        for (const file of (0,script_commands/* pathsMeant */.Mi)(script, command.template, tree.list())) {
            for (const name of await (0,image_commands/* variablesReadIn */.b9)(tree, file)) {
                const image = (0,script_variables/* fill */.GS)(`$${name}`, variables);
                for (const text of [`$${name}`, `\${${name}}`])
                    all.push({ ...command, image, edit: { type: 'text', files: [file], text } });
            }
        }
    }
    return all;
}
async function pathsEdited(tree, script, command) {
    const { edit } = command;
    if (edit.type === 'workload')
        return [];
    const folder = await folderOf(tree, script, command);
    if (edit.type === 'kustomization')
        return (0,script_commands/* pathsMeant */.Mi)(script, folder, tree.list().filter(kustomization/* isKustomizationName */.ZE).map(repo_paths/* parentOf */.gN));
    return edit.files.flatMap((file) => (0,script_commands/* pathsMeant */.Mi)(script, tree.has((0,repo_paths/* childOf */.GG)(folder, file)) ? (0,repo_paths/* childOf */.GG)(folder, file) : file, tree.list()));
}
/** Where a command runs, as far as its step and its `cd` tell. */
async function folderOf(tree, script, command) {
    const start = (await workingFolderOf(tree, script, command.line)) ?? '.';
    return (0,repo_paths/* resolveWithin */.s5)(start, command.folder ?? '.') ?? command.folder ?? '.';
}
/** The stand-ins in a text that are new for each commit, or else those that may be. A caller may define them. */
async function changingValues(tree, { files }, text) {
    const callers = await Promise.all(files.slice(0, -1).map((file) => (0,image_commands/* imageCommandsIn */.p5)(tree, file)));
    const variables = new Map(callers.flatMap((caller) => [...caller.variables]));
    const nameOf = (standIn) => (0,unknown/* spellUnknowns */.el)(standIn).slice('${'.length, -1);
    const valueOf = (standIn) => variables.has(nameOf(standIn)) ? (0,script_variables/* fill */.GS)((0,unknown/* spellUnknowns */.el)(standIn), variables) : standIn;
    const all = [...new Set((0,unknown/* unknownsIn */.Fw)(text))];
    const certain = all.filter((standIn) => valueOf(standIn).includes(script_variables/* COMMIT */.cJ));
    if (certain.length > 0)
        return { standIns: certain };
    const likely = all.filter((standIn) => (0,unknown/* unknownsIn */.Fw)(valueOf(standIn)).some((each) => LIKE_TAG.test(nameOf(each))));
    return {
        standIns: likely,
        doubt: `\`${(0,unknown/* spellUnknowns */.el)(likely[0] ?? '')}\` may be the same as at the last deploy`,
    };
}
async function buildsIn(tree, files) {
    const builds = [];
    for (const file of files) {
        for (const command of await actionBuildsIn(tree, file))
            builds.push(await (0,image_builds/* buildOf */.Y)(tree, '.', command));
        for (const command of (await (0,image_commands/* imageCommandsIn */.p5)(tree, file)).builds) {
            const folder = await folderOf(tree, file, command);
            // A script may run in its own folder or in any above.
            const homes = (0,repo_paths/* ancestorsOf */.Gw)(file).map((home) => (0,repo_paths/* resolveWithin */.s5)(home, folder) ?? folder);
            const dockerfile = command.dockerfile ?? `${command.context}/Dockerfile`;
            const home = homes.findLast((each) => tree.has((0,repo_paths/* resolveWithin */.s5)(each, dockerfile) ?? ''));
            builds.push(await (0,image_builds/* buildOf */.Y)(tree, home ?? folder, command));
        }
    }
    return builds;
}

// EXTERNAL MODULE: ./src/config/load.ts
var load = __webpack_require__(61036);
// EXTERNAL MODULE: ./src/config/setup.ts
var config_setup = __webpack_require__(49395);
// EXTERNAL MODULE: ./src/render/helm/layout.ts
var layout = __webpack_require__(77583);
// EXTERNAL MODULE: ./src/repo/changes.ts
var changes = __webpack_require__(72757);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/discover/charts.ts
var discover_charts = __webpack_require__(70122);
// EXTERNAL MODULE: ./src/discover/inventory.ts
var discover_inventory = __webpack_require__(96563);
;// CONCATENATED MODULE: ./src/discover/declared-targets.ts







/** What the user says about the targets of the head, or of the base. */
async function declaredFor(setup, tree) {
    const { head, configFile, baseConfigFile } = setup;
    const paths = tree === head ? setup.paths : (setup.basePaths ?? setup.paths);
    const isComplete = (within) => (entry) => (0,load/* configuredPaths */.XU)(entry).every((path) => within.holds(path));
    // The head's config describes both sides. The base's adds only what has since moved or gone.
    const moved = tree === head ? [] : (baseConfigFile.config.targets ?? []).filter((entry) => !isComplete(head)(entry));
    const excluded = (0,repo_paths/* pathMatcher */.kZ)(configFile.config.exclude);
    const namedExcluded = paths.filter((path) => excluded(path) || excluded((0,repo_paths/* childOf */.GG)(path, '_')));
    const states = stateFilesOf(setup);
    return {
        paths,
        configured: [...(configFile.config.targets ?? []), ...moved].filter(isComplete(tree)),
        operators: configFile.config.kinds,
        prune: configFile.config.prune,
        saved: setup.saved && { ...setup.saved, isThisSide: tree !== head },
        change: setup,
        releases: await releasesOf(setup, tree, paths),
        isExcluded: (path) => states.has(path) || (excluded(path) && !namedExcluded.some((named) => (0,repo_paths/* isWithin */.UO)(path, named))),
    };
}
/** A saved state is not deployed, and speaks only for its own cluster. */
function stateFilesOf({ configFile, baseConfigFile, options }) {
    const entries = [configFile, baseConfigFile].flatMap(({ config }) => config.clusterState ?? []);
    const files = [options.clusterState, ...entries.map(({ file }) => file)];
    return new Set(files.map((file) => file && (0,repo_paths/* resolveWithin */.s5)('.', file)));
}
async function releasesOf(setup, tree, paths) {
    const { values = [], set = [], releaseName, namespace } = setup.options;
    if (values.length + set.length === 0 && (releaseName ?? namespace) === undefined)
        return [];
    const directories = namedCharts(tree, paths);
    if (directories.length === 0 && tree === setup.head) {
        throw new errors/* UserError */.yo('values, set, namespace and release-name need a chart. Name its folder, as in "rwo-guard check charts/shop -f prod.yaml".');
    }
    const layers = await Promise.all(values.map((file) => valuesLayers(setup, tree, file)));
    return directories.map((directory) => ({
        directory,
        releaseName,
        namespace,
        values: [...layers.flat(), ...set.map((text) => ({ set: text }))],
    }));
}
/** The charts among the paths, else the only chart under them. */
function namedCharts(tree, paths) {
    const named = paths.filter((path) => tree.has((0,repo_paths/* childOf */.GG)(path, layout/* CHART_FILE */.G1)));
    if (named.length > 0)
        return named;
    const found = (paths.length > 0 ? paths : ['.'])
        .flatMap((path) => tree.list(path).filter((file) => (0,repo_paths/* nameOf */.Vb)(file) === layout/* CHART_FILE */.G1))
        .map(repo_paths/* parentOf */.gN);
    const outermost = found.filter((chart) => !found.some((other) => other !== chart && (0,repo_paths/* isWithin */.UO)(chart, other)));
    return outermost.length === 1 ? outermost : [];
}
async function valuesLayers(setup, tree, file) {
    const { head, paths, basePaths } = setup;
    const [from, to] = [paths[0], tree === head ? undefined : basePaths?.[0]];
    const twin = from !== undefined && to !== undefined && (0,repo_paths/* isWithin */.UO)(file, from)
        ? (0,repo_paths/* childOf */.GG)(to, file.slice((0,repo_paths/* childOf */.GG)(from, '').length))
        : file;
    if (tree.has(twin))
        return [{ file: twin }];
    if (head.has(file) && !basePaths) {
        // The change renames this file, or else the base is deployed without it.
        const gone = tree.list().filter((path) => (0,repo_paths/* isDataFile */.vM)(path) && !head.has(path));
        const isNear = (path) => tree.hash(path) === head.hash(file) ||
            (0,repo_paths/* parentOf */.gN)(path) === (0,repo_paths/* parentOf */.gN)(file) ||
            (0,repo_paths/* nameOf */.Vb)(path) === (0,repo_paths/* nameOf */.Vb)(file);
        const former = (0,changes/* formerName */.j)(file, head, tree, gone.filter(isNear));
        return former === undefined ? [] : [{ file: former }];
    }
    return (await (0,config_setup/* readNamedDocuments */.GK)(setup, file)).filter(yaml_value/* isObject */.Gv).map((values) => ({ values }));
}
function kustomizeTarget(directory, reason) {
    return {
        id: directory,
        path: directory,
        reason,
        source: { type: 'guess' },
        recipe: { type: 'kustomize', directory },
    };
}
function plainTarget(path, files, reason) {
    return { id: path, path, reason, source: { type: 'guess' }, recipe: { type: 'plain', files } };
}
async function declaredTargets(tree, { paths, configured, releases }) {
    const flagged = await Promise.all(releases.map(async (release) => ({
        ...(await releaseTarget(tree, release, 'named on the command line')),
        source: { type: 'flags', hasValues: true },
        // No flag can say these, so they still come from the entry that the flags replace.
        settings: { prune: configured.find((entry) => (0,load/* configuredPath */.IS)(entry) === release.directory)?.prune },
        rollsWhen: configured.find((entry) => (0,load/* configuredPath */.IS)(entry) === release.directory && entry.rollsWhen)
            ?.rollsWhen,
    })));
    const entries = configured.filter((entry) => !flagged.some(({ path }) => path === (0,load/* configuredPath */.IS)(entry)));
    const targets = [...flagged, ...(await Promise.all(entries.map((entry) => configuredTarget(tree, entry))))];
    // Discovery passes over a kustomization that another includes, and a chart inside another.
    for (const path of paths.filter((named) => !targets.some((target) => target.path === named))) {
        if ((0,kustomization/* kustomizationFile */.Oi)(tree, path) !== undefined && path !== '.')
            targets.push(kustomizeTarget(path, 'named on the command line'));
        else if (tree.has((0,repo_paths/* childOf */.GG)(path, layout/* CHART_FILE */.G1)) &&
            tree.has((0,repo_paths/* childOf */.GG)((0,repo_paths/* parentOf */.gN)((0,repo_paths/* parentOf */.gN)(path)), layout/* CHART_FILE */.G1)) &&
            /(^|\/)charts\/[^/]+$/.test(path)) {
            targets.push(await releaseTarget(tree, { directory: path, values: [] }, 'named on the command line'));
        }
    }
    return targets.map(asRequested);
}
/** The target as one side of a `diff` whose old side was saved from a cluster. */
function besideSaved(target, { saved }) {
    if (!saved)
        return target;
    const { isThisSide, release, namespace } = saved;
    const { recipe, settings } = target;
    if (!isThisSide)
        return { ...target, namespace: target.namespace ?? namespace };
    if (recipe.type !== 'plain')
        return target;
    // Helm deletes what leaves a release.
    const pruned = release === undefined ? settings : { ...settings, prune: true };
    return { ...target, recipe: { ...recipe, saved: { release } }, settings: pruned };
}
/** The target, once the user has named its path. */
function asRequested(target) {
    const { source } = target;
    if (source.type === 'guess')
        return { ...target, source: { type: 'flags', hasValues: false } };
    return 'hasValues' in source ? target : { ...target, source: { ...source, isRequested: true } };
}
async function releaseTarget(tree, { directory, values, releaseName, namespace }, reason) {
    const chart = await (0,discover_charts/* readChart */.VR)(tree, directory);
    return {
        ...(0,discover_charts/* chartTarget */.Gx)({ directory, releaseName: releaseName ?? chart.releaseName }, values, reason),
        namespace,
    };
}
async function configuredTarget(tree, entry) {
    const { namespace, releaseName, rollsWhen, apply, singleNode, storage, prune } = entry;
    const settings = { applier: apply && { mode: apply }, singleNode, prune, ...storage };
    const [path, reason] = [(0,load/* configuredPath */.IS)(entry), 'listed in the config'];
    let target = kustomizeTarget(path, reason);
    if (entry.manifests !== undefined)
        target = plainTarget(path, await manifestsUnder(tree, path), reason);
    if (entry.chart !== undefined) {
        const set = Object.entries(entry.set ?? {}).map(([key, value]) => typeof value === 'string'
            ? { set: `${key}=${value.replace(/^\{|[\\,]/g, '\\$&')}`, as: 'string' }
            : { set: `${key}=${String(value)}` });
        target = await releaseTarget(tree, {
            directory: path,
            releaseName,
            values: [...(0,load/* configuredValues */.HC)(entry).map((file) => ({ file })), ...set],
        }, reason);
    }
    const hasValues = (entry.values ?? entry.set) !== undefined;
    return { ...target, namespace, rollsWhen, settings, source: { type: 'config', hasValues } };
}
async function manifestsUnder(tree, path) {
    if (tree.has(path))
        return [path];
    const files = tree.list(path).filter((file) => (0,repo_paths/* isDataFile */.vM)(file) && !(0,kustomization/* isKustomizationName */.ZE)(file));
    const sniffs = await Promise.all(files.map((file) => (0,discover_inventory/* sniff */.Z)(tree, file)));
    return files.filter((_, index) => sniffs[index]?.manifests);
}

// EXTERNAL MODULE: ./src/discover/deployed-files.ts
var deployed_files = __webpack_require__(86027);
// EXTERNAL MODULE: ./src/deployers/deployers.ts + 12 modules
var deployers = __webpack_require__(47603);
// EXTERNAL MODULE: ./src/render/failure.ts
var failure = __webpack_require__(27010);
;// CONCATENATED MODULE: ./src/discover/gitops/nested.ts
// Which targets are rendered to look for Flux and Argo CD objects. To render them all would mean downloading every
// chart for every change, so it is only those whose files or values show such an object.


/** `deployerFiles` are those of the target's inputs that may hold such an object. */
function isFollowed(target, deployerFiles) {
    const values = (0,render_target/* releaseOf */.l7)(target)?.values;
    return deployerFiles.length > 0 || (values !== undefined && (0,deployers/* mayDeploy */.BU)(JSON.stringify(values)));
}
/** Lists the objects that a chart turns out to hold, although nothing in the repository showed them. */
function unfollowed(target, deployerFiles, objects) {
    if (!(0,render_target/* releaseOf */.l7)(target) || isFollowed(target, deployerFiles))
        return [];
    const [first, ...others] = objects.filter(deployers/* deployingKindOf */.PX);
    if (!first)
        return [];
    const named = `${first.kind} ${first.name}${others.length > 0 ? ` and ${others.length} more such objects` : ''}`;
    return [
        (0,failure/* unsupported */.qO)(`the chart holds ${named}, and objects that neither its values nor its templates here show are not followed. Copy their templates into the repository to have what they deploy checked.`),
    ];
}

// EXTERNAL MODULE: ./src/discover/overrides.ts
var overrides = __webpack_require__(92766);
// EXTERNAL MODULE: ./src/kubernetes/objects/index.ts + 1 modules
var kubernetes_objects = __webpack_require__(35132);
// EXTERNAL MODULE: ./src/render/documents.ts
var render_documents = __webpack_require__(88958);
// EXTERNAL MODULE: ./src/discover/helm-commands.ts
var helm_commands = __webpack_require__(99074);
// EXTERNAL MODULE: ./src/discover/other-tools.ts
var other_tools = __webpack_require__(32131);
// EXTERNAL MODULE: ./src/discover/values-files.ts
var values_files = __webpack_require__(87643);
;// CONCATENATED MODULE: ./src/discover/references.ts









/** What a kustomization or Chart.yaml draws in. Any other file names nothing. */
async function filesNamedBy(tree, file) {
    const directory = parentOf(file);
    if (isKustomizationName(file))
        return [...(await kustomizeGraph(tree, { type: 'kustomize', directory })).files.keys()];
    return nameOf(file) === CHART_FILE ? chartInputs(tree, directory) : [];
}
const NAMES_OTHER_FILES = /^(Chart|requirements)\.(yaml|lock)$/;
/** A built-in kustomize plugin. */
const MAY_NAME_OTHER_FILES = /\bbuiltin\b/;
/** Whether two trees that differ in these files surely have the same targets, reading the same files. */
async function discoversAlike(one, other, changed) {
    for (const file of changed) {
        if (!one.has(file) || !other.has(file) || NAMES_OTHER_FILES.test((0,repo_paths/* nameOf */.Vb)(file)))
            return false;
        const [before, after] = await Promise.all([one, other].map((tree) => outline(tree, file).catch(() => undefined)));
        if (before === undefined || before !== after)
            return false;
    }
    return true;
}
/** What decides the values that `envsubst` makes: a script's variables, or those that a template reads. */
async function templateInputs(tree, file) {
    if (!(0,helm_commands/* isScript */.Kh)(file))
        return /\.ya?ml|values/.test(file) ? (0,image_commands/* variablesReadIn */.b9)(tree, file) : undefined;
    const { templates, variables } = await (0,image_commands/* imageCommandsIn */.p5)(tree, file);
    return templates.length > 0 ? [...variables] : undefined;
}
/** All that discovery takes from a file; undefined where that is hard to tell. */
async function outline(tree, file) {
    if (MAY_NAME_OTHER_FILES.test(await tree.readText(file)) || (0,deployers/* mayDeclare */.ol)(file) || (0,other_tools/* isOtherToolFile */.d)(file))
        return undefined;
    if (/\.(ts|js|py|go|java|cs)$/.test(file) && tree.list().some(other_tools/* isOtherToolFile */.d))
        return undefined;
    const holds = (0,repo_paths/* isDataFile */.vM)(file) || file.endsWith('.gotmpl') ? await (0,discover_inventory/* sniff */.Z)(tree, file) : undefined;
    if (holds?.ytt)
        return undefined;
    const script = (0,helm_commands/* isScript */.Kh)(file) ? await (0,helm_commands/* scriptIn */.lU)(tree, file) : undefined;
    const keys = holds?.manifests ? [] : await (0,values_files/* topKeysIn */.HE)(tree, file);
    const sniffed = [
        tree.realPath(file),
        holds,
        script?.commands,
        keys,
        await templateInputs(tree, file),
        await (0,values_files/* keysReadIn */.W7)(tree, file),
    ];
    if (!(0,kustomization/* isKustomizationName */.ZE)(file)) {
        // Which workloads a file defines decides whether it is an alternative to another.
        const documents = holds?.pods ? await (0,render_documents/* documentsOf */.uo)(tree, file).catch(() => []) : [];
        return JSON.stringify([sniffed, documents.flatMap((document) => (0,kubernetes_objects/* manifestsIn */.IK)(document)).map(kubernetes_objects/* keyOf */.TN)]);
    }
    const content = await (0,render_documents/* mappingOf */.GS)(tree, file);
    const charts = Object.entries(content).filter(([key]) => /^helm/i.test(key));
    return JSON.stringify([
        sniffed,
        content.apiVersion,
        content.kind,
        (0,kustomization/* referencesOfKustomization */.dX)(content),
        charts,
    ]);
}

// EXTERNAL MODULE: ./src/kubernetes/workloads/kinds/index.ts + 7 modules
var kinds = __webpack_require__(7980);
// EXTERNAL MODULE: ./src/render/plain.ts
var plain = __webpack_require__(44404);
// EXTERNAL MODULE: ./src/render/values.ts
var render_values = __webpack_require__(46472);
// EXTERNAL MODULE: ./src/gotemplate/parse.ts
var parse = __webpack_require__(78139);
;// CONCATENATED MODULE: ./src/discover/persistence-switches.ts
// Finds the values that make a chart render a claim, from the conditions around each claim in its templates.




const CLAIM = /^[ \t]*(kind: *["']?PersistentVolumeClaim\b|volumeClaimTemplates:)/m;
const NAMED_LIKE_SWITCH = /^(enabled?|create|persist(ent|ence)?)$|Enabled$/;
/** Each costs two renders. */
const MAX_SWITCHES = 8;
const MAX_INCLUDES = 2000;
/** For each claim that the defaults leave out, the settings that bring it in. The simplest come first. */
async function persistenceSwitches(tree, chart) {
    const files = tree.list((0,repo_paths/* childOf */.GG)(chart, 'templates')).filter((file) => /\.(ya?ml|tpl)$/.test(file));
    // A file that cannot be read is reported when the chart is rendered.
    const texts = await Promise.all(files.map((file) => tree.readText(file).catch(() => '')));
    if (!texts.some((text) => CLAIM.test(text)))
        return [];
    const defaults = await (0,render_documents/* mappingOf */.GS)(tree, (0,repo_paths/* childOf */.GG)(chart, 'values.yaml')).catch(() => ({}));
    const templates = texts.map(parse/* parseOrText */.Gb);
    const search = new SwitchSearch(defaults, new Map(templates.flatMap(({ defines }) => [...defines])));
    for (const { body } of templates)
        search.walk(body, rootScope(), []);
    return [...search.found.values()].sort((a, b) => a.length - b.length).slice(0, MAX_SWITCHES);
}
/** In the syntax of Helm's `--set`. */
function formatSettings(settings) {
    return settings.map(({ path, value }) => `${path.join('.')}=${String(value)}`).join(',');
}
function rootScope(path = []) {
    return new Map([
        ['.', path],
        ['$', path],
    ]);
}
class SwitchSearch {
    defaults;
    defines;
    found = new Map();
    openIncludes = new Set();
    includesLeft = MAX_INCLUDES;
    constructor(defaults, defines) {
        this.defaults = defaults;
        this.defines = defines;
    }
    /** `settings` are what it takes to reach these nodes. */
    walk(nodes, scope, settings) {
        for (const node of nodes) {
            if (typeof node === 'string') {
                if (settings.length > 0 && CLAIM.test(node))
                    this.found.set(formatSettings(settings), settings);
            }
            else if ('branches' in node)
                this.walkBranches(node.branches, scope, settings);
            else if (node.variables[0] !== undefined)
                scope.set(node.variables[0], pathOf(node.pipeline, scope));
            else
                this.inInclude(node.pipeline[0] ?? [], scope, (body, inner) => {
                    this.walk(body, inner, settings);
                });
        }
    }
    walkBranches(branches, scope, settings) {
        let earlierFail = settings;
        for (const { keyword, pipeline, body } of branches) {
            if (keyword === 'define')
                return;
            const reached = joined([earlierFail, keyword === 'else' ? [] : this.needs(pipeline, true, scope)]);
            const inner = new Map(scope);
            if (keyword === 'with')
                inner.set('.', pathOf(pipeline, scope));
            if (keyword === 'range')
                inner.set('.', undefined);
            if (reached)
                this.walk(body, inner, reached);
            if (keyword !== 'else')
                earlierFail = joined([earlierFail, this.needs(pipeline, false, scope)]);
        }
    }
    /** A condition that is not understood is taken to hold. The render then tells. */
    needs(pipeline, wanted, scope) {
        const [command = [], ...piped] = pipeline;
        const [first, ...args] = command;
        if (!first || piped.length > 0)
            return [];
        if (first.type !== 'function')
            return this.operandNeeds(first, wanted, scope);
        const each = (value) => args.map((arg) => this.operandNeeds(arg, value, scope));
        if (first.name === 'not' || first.name === 'empty')
            return joined(each(!wanted));
        if (first.name === 'and')
            return wanted ? joined(each(true)) : simplest(each(false));
        if (first.name === 'or')
            return wanted ? simplest(each(true)) : joined(each(false));
        if (first.name === 'eq' || first.name === 'ne')
            return this.equalityNeeds(args, wanted === (first.name === 'eq'), scope);
        let included = [];
        this.inInclude(command, scope, (body, inner) => {
            included = this.helperNeeds(body, wanted, inner);
        });
        return included;
    }
    operandNeeds(operand, wanted, scope) {
        if (operand.type === 'chain' && typeof operand.base !== 'string' && operand.fields.length === 0)
            return this.needs(operand.base, wanted, scope);
        const path = valuesPathOf(operand, scope);
        if (!path)
            return [];
        const value = (0,yaml_value/* valueAt */.fK)(this.defaults, path);
        if (isTruthy(value) === wanted)
            return [];
        // Nobody can guess a value such as the name of an existing claim.
        const isSwitch = typeof value === 'boolean' || (wanted && NAMED_LIKE_SWITCH.test(path.at(-1) ?? ''));
        return isSwitch ? [{ path, value: wanted }] : undefined;
    }
    /** As in `eq .Values.storage.type "pvc"`. */
    equalityNeeds(args, isEqual, scope) {
        const path = args.map((arg) => valuesPathOf(arg, scope)).find((each) => each !== undefined);
        const literals = args.filter((arg) => arg.type === 'literal').map(({ value }) => value);
        const [value] = literals;
        if (!path || (typeof value !== 'string' && typeof value !== 'boolean'))
            return [];
        if (literals.some((literal) => literal === (0,yaml_value/* valueAt */.fK)(this.defaults, path)) === isEqual)
            return [];
        if (isEqual)
            return [{ path, value }];
        return typeof value === 'boolean' ? [{ path, value: !value }] : undefined;
    }
    /** A helper that serves as a condition prints something under one `if`, and otherwise nothing. */
    helperNeeds(body, wanted, scope) {
        const [only, ...more] = body.filter((node) => typeof node !== 'string' || node.trim() !== '');
        const [branch, other] = typeof only === 'object' && 'branches' in only ? only.branches : [];
        return branch && !other && more.length === 0 ? this.needs(branch.pipeline, wanted, scope) : [];
    }
    /** Visits the named template that a command includes, if it is one of the chart's. */
    inInclude([callee, name, context], scope, visit) {
        if (callee?.type !== 'function' || !['include', 'template'].includes(callee.name))
            return;
        const key = name?.type === 'literal' ? String(name.value) : '';
        const body = this.defines.get(key);
        if (!body || this.openIncludes.has(key) || this.includesLeft-- <= 0)
            return;
        const path = context && pathOf([[context]], scope);
        this.openIncludes.add(key);
        visit(body, path ? rootScope(path) : new Map());
        this.openIncludes.delete(key);
    }
}
function pathOf(pipeline, scope) {
    const [[operand, ...args] = []] = pipeline;
    if (operand?.type !== 'chain' || args.length > 0)
        return undefined;
    const base = typeof operand.base === 'string' ? scope.get(operand.base) : pathOf(operand.base, scope);
    return base && [...base, ...operand.fields];
}
function valuesPathOf(operand, scope) {
    const [root, ...path] = pathOf([[operand]], scope) ?? [];
    return root === 'Values' && path.length > 0 ? path : undefined;
}
function isTruthy(value) {
    return (0,yaml_value/* isObject */.Gv)(value) || Array.isArray(value) ? Object.keys(value).length > 0 : Boolean(value);
}
/** All of them together, unless two want different values for one key. */
function joined(parts) {
    const byKey = new Map();
    for (const part of parts) {
        if (!part)
            return undefined;
        for (const setting of part) {
            const key = setting.path.join('.');
            if ((byKey.get(key) ?? setting).value !== setting.value)
                return undefined;
            byKey.set(key, setting);
        }
    }
    return [...byKey.keys()].sort().flatMap((key) => byKey.get(key) ?? []);
}
function simplest(choices) {
    return choices.filter((choice) => choice !== undefined).sort((a, b) => a.length - b.length)[0];
}

;// CONCATENATED MODULE: ./src/discover/chart-users.ts
// The users of a published chart upgrade with the values that they have. These targets stand for them.




/** Gives both sides the base's test values, and adds a target for each switch that turns persistence on. */
async function withChartUsers(tree, targets, { change, isExcluded }) {
    if (!change?.base)
        return targets;
    const { head, base, paths, basePaths } = change;
    const guessed = new Set(targets.filter((each) => each.sample ?? hasDefaultsOnly(each)).map(({ path }) => path));
    if (guessed.size === 0)
        return targets;
    const changedFiles = head.changedFrom(base);
    const [oldRoot = '.', newRoot = '.'] = basePaths ? [basePaths[0], paths[0]] : [];
    const moved = (directory, from, to) => (0,repo_paths/* resolveWithin */.s5)(to, (0,repo_paths/* relativeTo */.Mf)(from, directory)) ?? directory;
    const byId = new Map(targets.map((target) => [target.id, target]));
    for (const directory of guessed) {
        const isHead = tree === head;
        const old = isHead ? { tree: base, directory: moved(directory, newRoot, oldRoot) } : { tree, directory };
        const next = { tree: head, directory: isHead ? directory : moved(directory, oldRoot, newRoot) };
        if (![old, next].every((side) => side.tree.has((0,repo_paths/* childOf */.GG)(side.directory, layout/* CHART_FILE */.G1))))
            continue;
        const chart = await (0,discover_charts/* readChart */.VR)(tree, directory);
        const folders = [directory, ...chart.localDependencies];
        if (!basePaths && !changedFiles.some((file) => folders.some((folder) => (0,repo_paths/* isWithin */.UO)(file, folder))))
            continue;
        const own = targets.filter(({ path }) => path === directory);
        for (const target of await withOldTestValues(chart, old, next, own, isExcluded))
            byId.set(target.id, target);
        // A script that deploys the chart says who its user is.
        const isDeployed = own.some(({ source, lenient }) => source.type === 'script' && !lenient);
        if (isDeployed || !own.some(hasDefaultsOnly))
            continue;
        for (const target of await switchedOn(chart, old))
            byId.set(target.id, target);
    }
    return [...byId.values()];
}
function hasDefaultsOnly(target) {
    const { source } = target;
    const isGuess = source.type === 'guess' || (source.type === 'flags' && !source.hasValues);
    return isGuess && (0,render_target/* releaseOf */.l7)(target)?.values.length === 0;
}
/** The test values that the change edits or deletes, as the base has them. A renamed key is then seen. */
async function withOldTestValues(chart, old, next, own, isExcluded) {
    const targets = [];
    for (const oldFile of (0,discover_charts/* testValuesOf */.mf)(old.tree, old.directory)) {
        const name = (0,repo_paths/* relativeTo */.Mf)(old.directory, oldFile);
        const file = (0,repo_paths/* childOf */.GG)(chart.directory, name);
        const isEdited = old.tree.hash(oldFile) !== next.tree.hash((0,repo_paths/* childOf */.GG)(next.directory, name));
        const isDeployed = own.some((target) => !target.sample && (0,discover_charts/* valuesFilesOf */.xJ)(target).includes(file));
        if (!isEdited || isDeployed || isExcluded(file))
            continue;
        // Nobody runs values that do not parse.
        const values = await (0,render_documents/* mappingOf */.GS)(old.tree, oldFile).catch(() => undefined);
        if (!values)
            continue;
        const { recipe } = (0,discover_charts/* chartTarget */.Gx)(chart, [{ values }], '');
        targets.push({ ...(0,discover_charts/* testTarget */.qe)(chart, file), recipe });
    }
    return targets;
}
async function switchedOn(chart, old) {
    const switches = await persistenceSwitches(old.tree, old.directory);
    return switches.map((settings) => {
        const values = settings.reduce((all, { path, value }) => (0,render_values/* withValueAt */.h7)(all, path, value), {});
        const name = formatSettings(settings);
        return {
            ...(0,discover_charts/* chartTarget */.Gx)(chart, [{ values }], 'a chart, with persistence switched on'),
            id: `${chart.directory}[${name}]`,
            lenient: `it takes \`${name}\`, which is not the default`,
            sample: { values: name, isSwitch: true },
        };
    });
}

// EXTERNAL MODULE: ./src/render/renderers.ts + 7 modules
var renderers = __webpack_require__(62758);
;// CONCATENATED MODULE: ./src/discover/deployed-target.ts

/** The target for one deployment, of an object or of a file alike. */
function deployedTarget(deployment, declaration) {
    const { as, variant, part, path, cluster, suspended, valuesFields, valuesPlaces, patchesField, ...rest } = deployment;
    const { object, root, files, heldBack, tool, home, name, count = 1 } = declaration;
    const id = (0,unknown/* spellUnknowns */.el)(`${root}${home && `@${home}`}:${name}${variant ? `(${variant})` : ''}${part ? `[${part}]` : ''}${count > 1 ? `#${count}` : ''}`);
    const deployedBy = {
        parent: declaration.parent ?? id,
        object,
        generated: as,
        root,
        cluster: cluster ?? home,
        files,
        suspended,
        heldBack,
        valuesFields,
        valuesPlaces,
        patchesField,
    };
    return {
        ...rest,
        id,
        path: path ?? declaration.path,
        reason: (0,unknown/* spellUnknowns */.el)(declaration.reason),
        source: tool === undefined ? { type: 'object', ...deployedBy } : { type: 'file', tool, ...deployedBy },
    };
}

;// CONCATENATED MODULE: ./src/discover/file-deployments.ts
// Makes targets of what files such as a helmfile declare.






async function fileTargets(tree, declaringFiles, other) {
    const targets = new Map();
    const switchedOff = new Set();
    for (const deployer of deployers/* FILE_DEPLOYERS */.Xr) {
        const own = await (0,collections/* filterAsync */.dS)(declaringFiles, async (file) => (0,deployers/* mayDeclare */.ol)(file) ? deployer.mayDeclare(file) : deployer.isOwnText?.(await tree.readText(file)) === true);
        for (const deployment of own.length > 0 ? await deployer.resolve(tree, own, other) : []) {
            if (deployment.isSwitchedOff) {
                for (const file of deployment.files)
                    switchedOff.add(file);
                continue;
            }
            // Two entries of one name are meant for two clusters, or one of them is a mistake. Check both.
            let target = entryTarget(deployer.name, deployment, 1);
            for (let count = 2; isTakenByAnother(targets, target); count++)
                target = entryTarget(deployer.name, deployment, count);
            targets.set(target.id, target);
        }
    }
    return { targets: [...targets.values()], switchedOff };
}
/** The command line may still switch a release on, so its values are checked, but give only warnings. */
function markSwitchedOff(target, switchedOff) {
    if ((0,render_target/* deploymentOf */.PE)(target) || (0,render_target/* hasUserValues */.Cz)(target) || target.source.type === 'script')
        return target;
    if (!(0,discover_charts/* valuesFilesOf */.xJ)(target).some((file) => switchedOff.has(file)))
        return target;
    return { ...target, lenient: 'the release that reads these values is switched off' };
}
function isTakenByAnother(targets, target) {
    const other = targets.get(target.id);
    if (!other)
        return false;
    const isSameFile = (0,render_target/* deploymentOf */.PE)(other)?.object.origin?.file === (0,render_target/* deploymentOf */.PE)(target)?.object.origin?.file;
    return !isSameFile || (0,renderers/* renderKey */.kB)(other) !== (0,renderers/* renderKey */.kB)(target);
}
function entryTarget(tool, { entry, name, place, root, files, isUninstalled, ...deployment }, count) {
    const { recipe, namespace = 'default', cluster = '' } = deployment;
    // An object that stands for the entry, so that it can be named and located like a HelmRelease.
    const object = {
        apiVersion: '',
        kind: entry?.kind ?? 'File',
        namespace,
        name: entry?.name ?? place.file,
        body: entry?.body ?? {},
        origin: { file: place.file, line: place.line ?? 1 },
    };
    const input = recipe.type === 'helm' ? recipe.chart : recipe;
    return deployedTarget(deployment, {
        tool,
        object,
        root,
        files,
        home: cluster,
        name: name ?? (entry ? (0,kubernetes_objects/* keyOf */.TN)(object) : place.file),
        count,
        path: 'directory' in input ? input.directory : place.file,
        reason: `${isUninstalled ? 'uninstalled' : 'deployed'} by ${tool}, from ${place.file}`,
    });
}

// EXTERNAL MODULE: ./src/deployers/secrets.ts
var secrets = __webpack_require__(32288);
;// CONCATENATED MODULE: ./src/discover/gitops/catalog.ts






/** The objects of one root, by cluster and name. The last one added wins. */
class Catalog {
    entries = new Map();
    add(entry) {
        for (const ref of refsProvidedBy(entry.object)) {
            this.entries.set(`${(0,render_target/* clusterOf */.es)(entry.renderedBy)} ${(0,kubernetes_objects/* keyOf */.TN)(ref)}`, entry);
        }
    }
    get(cluster, ref) {
        return this.entries.get(`${cluster} ${(0,kubernetes_objects/* keyOf */.TN)(ref)}`);
    }
    all() {
        return [...this.entries.values()];
    }
}
function sameEntry(left, right) {
    if (left?.renderedBy.id !== right?.renderedBy.id)
        return false;
    return left?.object === right?.object || (0,yaml_value/* sameValue */.eE)(left?.object.body, right?.object.body);
}
/** The names that an object answers to: its own, or those of what a controller makes from it. */
function refsProvidedBy(object) {
    const { kind, namespace, name, body } = object;
    switch (kind) {
        case 'SealedSecret':
            return [{ kind: 'Secret', namespace, name }];
        case 'ExternalSecret':
            return [{ kind: 'Secret', namespace, name: (0,yaml_value/* stringAt */.bX)(body, 'spec', 'target', 'name') ?? name }];
        case 'ArtifactGenerator':
            return (0,yaml_value/* objectsAt */.yR)(body, 'spec', 'artifacts').map((artifact) => ({
                kind: 'ExternalArtifact',
                namespace,
                name: (0,yaml_value/* stringAt */.bX)(artifact, 'name') ?? '',
            }));
        default:
            return [object];
    }
}
/** The target for one deployment of an object. `read` are the other files that shaped it. */
function childTarget(root, { object, renderedBy, files }, deployment, read) {
    const named = `${object.kind} ${object.namespace}/${object.name}`;
    // A Kustomization below a suspended one goes on applying its own folder. Only its object is held back.
    const isParentSuspended = (0,render_target/* deploymentOf */.PE)(renderedBy)?.suspended === true;
    const carriesOn = isParentSuspended && (0,deployers/* deployingKindOf */.PX)(object)?.ignoresSuspendedParent === true;
    const inheritedLeniency = carriesOn ? undefined : renderedBy.lenient;
    const inherited = {
        ...deployment,
        ciphertexts: (0,secrets/* inheritedCiphertexts */.O5)(renderedBy, deployment),
        lenient: deployment.lenient ?? (deployment.suspended ? `${named} is suspended` : inheritedLeniency),
        suspended: deployment.suspended === true || (isParentSuspended && !carriesOn),
    };
    const target = deployedTarget(inherited, {
        parent: renderedBy.id,
        object,
        root,
        files: withFiles(files, read),
        heldBack: carriesOn ? { files, reason: renderedBy.lenient ?? '' } : (0,render_target/* deploymentOf */.PE)(renderedBy)?.heldBack,
        home: (0,render_target/* clusterOf */.es)(renderedBy),
        name: (0,kubernetes_objects/* keyOf */.TN)(deployment.as ?? object),
        path: object.origin?.file ?? renderedBy.path,
        reason: `deployed by ${named}`,
    });
    return { ...target, settings: renderedBy.settings };
}
const setOf = (0,collections/* memoized */.x)((files) => new Set(files));
/** A list of files with some more. Siblings inherit one long list, which is searched once and shared if it can be. */
function withFiles(files, more) {
    const added = [...more].filter((file) => !setOf(files).has(file));
    return added.length === 0 ? files : files.concat(added);
}

;// CONCATENATED MODULE: ./src/discover/gitops/gitops-index.ts







/** What is known of a tree before anything is rendered. */
class GitOpsIndex {
    tree;
    renderCache;
    discovered;
    deployerFiles;
    written;
    otherTree;
    sources = new Map();
    constructor(tree, renderCache, discovered, deployerFiles, 
    /** The objects of those files as they are written, before any patch or variable. */
    written, otherTree) {
        this.tree = tree;
        this.renderCache = renderCache;
        this.discovered = discovered;
        this.deployerFiles = deployerFiles;
        this.written = written;
        this.otherTree = otherTree;
        for (const object of written.filter((candidate) => (0,kubernetes_objects/* groupOf */.F8)(candidate).startsWith('source.'))) {
            for (const { kind, name } of refsProvidedBy(object)) {
                this.sources.set(`${kind}/${name}`, [...(this.sources.get(`${kind}/${name}`) ?? []), object]);
            }
        }
    }
    static async of(tree, discovered, deployerFiles, renderCache, otherTree) {
        const written = await Promise.all([...deployerFiles].sort().map((file) => objectsWrittenIn(tree, file)));
        return new GitOpsIndex(tree, renderCache, discovered, deployerFiles, written.flat(), otherTree);
    }
    inputs(target) {
        return (0,deployed_files/* deployedInputs */.Me)(this.tree, target, this.renderCache);
    }
    /** A target whose files the change edits is always built, and so is every target of an audit. */
    async objectsOf(target) {
        const { tree, otherTree, renderCache } = this;
        const inputs = await this.inputs(target);
        const isUnedited = otherTree && inputs.every((file) => otherTree.hash(file) === tree.hash(file));
        return (await (isUnedited ? renderCache.predict(tree, target) : renderCache.render(tree, target)))
            .objects;
    }
    /** The inputs of a target that may hold Flux or Argo CD objects. */
    async deployerFilesOf(target) {
        return (await this.inputs(target)).filter((file) => this.deployerFiles.has(file));
    }
    /** A Flux source that no target of a root renders, if the files that define it agree. */
    writtenSource({ kind, namespace, name }) {
        const matches = (this.sources.get(`${kind}/${name}`) ?? []).filter(({ body }) => ((0,yaml_value/* stringAt */.bX)(body, 'metadata', 'namespace') ?? namespace) === namespace);
        const [object] = matches;
        const agree = ['url', 'ref', 'chart', 'version', 'artifacts'].every((field) => matches.every(({ body }) => (0,yaml_value/* sameValue */.eE)((0,yaml_value/* valueAt */.fK)(body, ['spec', field]), (0,yaml_value/* valueAt */.fK)(object?.body, ['spec', field]))));
        if (!object?.origin || !agree)
            return undefined;
        const files = [object.origin.file];
        const path = object.origin.file;
        const renderedBy = plainTarget(path, files, 'a Flux source');
        return { object: { ...object, namespace }, renderedBy, files };
    }
}
async function objectsWrittenIn(tree, file) {
    try {
        // A prediction reads the same files, and so need not parse them again.
        const documents = (await (0,render_documents/* unambiguousDocumentsOf */.ZC)(tree, file)) ?? (await (0,render_documents/* documentsOf */.uo)(tree, file));
        return documents.flatMap((document) => (0,kubernetes_objects/* manifestsIn */.IK)(document, 'default', { file }));
    }
    catch (error) {
        // A chart's template, or a fault that the render of its target reports.
        if (error instanceof errors/* UserError */.yo)
            return [];
        throw error;
    }
}

;// CONCATENATED MODULE: ./src/discover/gitops/roots.ts



/** The ordinary targets that hold Flux or Argo CD objects. Each is a root, unless another deploys it. */
async function candidateRoots(gitOps) {
    const requested = new Map();
    for (const object of gitOps.written) {
        const paths = requested.get(object.origin?.file ?? '') ?? [];
        paths.push(...(0,deployers/* pathRequests */.qC)(object).flatMap(({ path }) => (0,repo_paths/* resolveWithin */.s5)('.', path) ?? []));
        requested.set(object.origin?.file ?? '', paths);
    }
    const candidates = new Map();
    for (const target of gitOps.discovered) {
        const deployerFiles = await gitOps.deployerFilesOf(target);
        if (!isFollowed(target, deployerFiles))
            continue;
        const name = rootName(gitOps, target);
        const { starts = [], pointsAt = [] } = candidates.get(name) ?? {};
        const paths = deployerFiles.flatMap((file) => requested.get(file) ?? []);
        candidates.set(name, { name, starts: [...starts, target], pointsAt: new Set([...pointsAt, ...paths]) });
    }
    return [...candidates.values()];
}
/** Those that no other appears to deploy. Taking them first avoids needless renders of the others. */
function outermost(candidates) {
    const pointers = new Map();
    for (const candidate of candidates) {
        for (const path of candidate.pointsAt)
            pointers.set(path, [...(pointers.get(path) ?? []).slice(0, 1), candidate]);
    }
    const free = candidates.filter((candidate) => candidate.starts
        .flatMap(({ path }) => [path, ...(0,repo_paths/* ancestorsOf */.Gw)(path)])
        .every((folder) => (pointers.get(folder) ?? []).every((pointer) => pointer === candidate)));
    if (free.length > 0)
        return free;
    // They point at one another, so start with the one that reaches furthest.
    return candidates.toSorted((left, right) => right.pointsAt.size - left.pointsAt.size).slice(0, 1);
}
// `flux bootstrap` writes CLUSTER/flux-system, and that deploys all of CLUSTER.
function rootName({ tree }, { id, path }) {
    return (0,repo_paths/* nameOf */.Vb)(path) === 'flux-system' && tree.has((0,repo_paths/* childOf */.GG)(path, 'gotk-sync.yaml')) ? (0,repo_paths/* parentOf */.gN)(path) : id;
}

// EXTERNAL MODULE: ./src/deployers/deployer.ts
var deployer = __webpack_require__(19173);
// EXTERNAL MODULE: ./src/render/download/address.ts
var download_address = __webpack_require__(55089);
;// CONCATENATED MODULE: ./src/discover/gitops/own-repository.ts





const PLACEHOLDER = /example|your|my-?(org|user|repo)|change-?me|[<{]|unknown-0-|\borg\//;
/** Shared by all roots of a tree, of which there can be thousands. */
const writtenReferences = (0,collections/* memoized */.x)(referencesIn);
/** Tells the sources that are this repository from those that are another. */
class OwnRepository {
    tree;
    written;
    remotes;
    learnt = [];
    guesses;
    constructor(tree, remoteUrls, written) {
        this.tree = tree;
        this.written = written;
        this.remotes = remoteUrls.map(download_address/* addressOf */.ci);
    }
    /** Adds rendered objects to the evidence: a chart's templates do not show their URLs. */
    learn(objects) {
        for (const object of objects)
            this.learnt.push(object);
        if (objects.length > 0)
            this.guesses = undefined;
    }
    ownership(url) {
        const address = (0,download_address/* addressOf */.ci)(url);
        if (this.isRemote(address))
            return 'ours';
        this.guesses ??= this.guess(this.references());
        return this.guesses.some(({ path }) => path === address.path) ? 'guessed' : 'other';
    }
    references() {
        if (this.learnt.length > 0)
            return referencesIn([...this.written, ...this.learnt]);
        return writtenReferences(this.written);
    }
    // Mirrors and ssh aliases change the host, and keep the owner and the name.
    isRemote({ host, path }) {
        return this.remotes.some((remote) => remote.path === path && (remote.host === host || path.includes('/')));
    }
    guess(references) {
        const bootstrapped = references.filter(({ bootstrap }) => bootstrap);
        if (references.some((reference) => this.isRemote(reference))) {
            // In a fork, one cluster may follow the fork and another the original.
            return bootstrapped.filter((reference) => this.sharesName(reference));
        }
        if (bootstrapped.length > 0)
            return bootstrapped;
        const [best, next] = references
            .map((reference) => ({ reference, score: this.score(reference) }))
            .sort((left, right) => right.score - left.score);
        return best && best.score > (next?.score ?? 0) ? [best.reference] : [];
    }
    sharesName({ path }) {
        return this.remotes.some((remote) => (0,repo_paths/* nameOf */.Vb)(remote.path) === (0,repo_paths/* nameOf */.Vb)(path));
    }
    /** How strongly the paths asked of a repository suggest that it is this one. Deep paths say more. */
    score(reference) {
        const asked = [...reference.paths].filter((path) => path !== '.');
        const here = asked.filter((path) => this.tree.has(path) || this.tree.hasFolder(path));
        if (here.length * 2 < asked.length)
            return 0;
        const depth = here.reduce((sum, path) => sum + path.split('/').length, 0);
        if (this.sharesName(reference))
            return 1 + depth * 2;
        // A real neighbour of our remote is not ours merely because both have a folder named "deploy".
        const neighbour = this.remotes.some(({ host }) => host === reference.host);
        return neighbour && here.length < 2 && !PLACEHOLDER.test(reference.path) ? 0 : depth;
    }
}
function referencesIn(objects) {
    const byPath = new Map();
    const bySourceName = new Map();
    const referenceTo = (url) => {
        const address = (0,download_address/* addressOf */.ci)(url);
        const reference = byPath.get(address.path) ?? { ...address, paths: new Set(), bootstrap: false };
        byPath.set(address.path, reference);
        return reference;
    };
    for (const { kind, name, body } of objects) {
        const isInstance = kind === 'FluxInstance' && (0,yaml_value/* stringAt */.bX)(body, 'spec', 'sync', 'kind') === 'GitRepository';
        const spec = isInstance
            ? (0,yaml_value/* objectAt */.lJ)(body, 'spec', 'sync')
            : kind === 'GitRepository' && (0,yaml_value/* objectAt */.lJ)(body, 'spec');
        const url = (0,yaml_value/* stringAt */.bX)(spec, 'url');
        if (url === undefined)
            continue;
        const reference = referenceTo(url);
        reference.bootstrap ||= isInstance || name === 'flux-system';
        bySourceName.set(name, reference);
    }
    for (const { url, source, path } of objects.flatMap(deployers/* pathRequests */.qC)) {
        const reference = url === undefined ? bySourceName.get(source ?? '') : referenceTo(url);
        reference?.paths.add((0,repo_paths/* resolveWithin */.s5)('.', path) ?? '.');
    }
    return [...byPath.values()];
}

;// CONCATENATED MODULE: ./src/discover/gitops/suppliers.ts
// A Flux object may take values or variables from a ConfigMap or Secret that any other target renders.
// The text of a target's files tells whether it is worth rendering for one.




const DEFINES_DATA = /kind["']?\s*:\s*["']?(?:ConfigMap|\w*Secret)\b|(?:configMap|secret)Generator/;
const NAME = /\bname["']?\s*:\s*["']?([\w.-]+)/g;
const dataNamesIn = (0,by_content/* byContent */.V)((text) => (DEFINES_DATA.test(text) ? [...text.matchAll(NAME)].map(([, name = '']) => name) : []), []);
/** The targets that may render a ConfigMap or Secret with one of these names. Charts are left out. */
function likelySuppliers(gitOps, targets, names) {
    return (0,collections/* filterAsync */.dS)(targets, async (target) => {
        if ((0,render_target/* releaseOf */.l7)(target))
            return false;
        const files = (await gitOps.inputs(target)).filter((file) => /\.(ya?ml|json)$|Kustomization$/.test(file));
        const defined = await Promise.all(files.map((file) => dataNamesIn(gitOps.tree, file)));
        const kustomization = target.recipe.type === 'kustomize' ? target.recipe.kustomization : undefined;
        const prefix = (0,yaml_value/* stringAt */.bX)(kustomization, 'namePrefix') ?? '';
        const suffix = (0,yaml_value/* stringAt */.bX)(kustomization, 'nameSuffix') ?? '';
        return defined.flat().some((name) => names.has(name) || names.has(prefix + name + suffix));
    });
}

;// CONCATENATED MODULE: ./src/discover/gitops/walk.ts










const MAX_WALKS = 5;
const MAX_TARGETS = 20_000;
const MAX_DEPTH = 16;
/** How often one folder may deploy itself under new names. A generic app-of-apps chart does, a few times. */
const MAX_REPEATS = 4;
/**
 * Every target that a root deploys, directly or not. An object may need a source or variables that
 * only a later target renders, so the walk is repeated with the previous walk's objects until nothing changes.
 */
async function targetsUnder(gitOps, root) {
    const own = new OwnRepository(gitOps.tree, gitOps.renderCache.options.repositoryUrls, gitOps.written);
    let walk = new RootWalk(gitOps, root, own, new Catalog());
    let pending = await walk.start();
    // A bootstrapped cluster deploys its own first objects, which shows at once that this walk will not be the last.
    if (!walk.seedsSettled()) {
        walk = new RootWalk(gitOps, root, own, walk.catalog);
        pending = await walk.start();
    }
    for (let count = 1;; count++) {
        const targets = await walk.finish(pending);
        if (count === MAX_WALKS || walk.settled())
            return targets;
        walk = new RootWalk(gitOps, root, own, walk.catalog);
        pending = await walk.start();
    }
}
class RootWalk {
    gitOps;
    root;
    own;
    earlier;
    catalog = new Catalog();
    children = new Map();
    rendered = new Set();
    lookups = [];
    seeds = new Map();
    constructor(gitOps, root, own, earlier) {
        this.gitOps = gitOps;
        this.root = root;
        this.own = own;
        this.earlier = earlier;
    }
    /** Follows the root's own objects, and gives those of the next generation. */
    async start() {
        for (const seed of await this.render(this.root.starts)) {
            if ((0,deployers/* deployingKindOf */.PX)(seed.object))
                this.seeds.set(seed, deployedForm(seed, this.earlier));
        }
        return this.advance([...this.seeds.values()].map((entry) => ({ entry, ancestry: [] })));
    }
    async finish(next) {
        for (let pending = next; pending.length > 0;)
            pending = await this.advance(pending);
        await this.renderSuppliers();
        return [...this.children.values()];
    }
    /** Whether every answer that this walk relied on is still the best one. */
    settled() {
        return (this.lookups.every(({ cluster, ref, answer }) => sameEntry(answer, this.catalog.get(cluster, ref))) &&
            this.seedsSettled());
    }
    seedsSettled() {
        return [...this.seeds].every(([seed, used]) => sameEntry(used, deployedForm(seed, this.catalog)));
    }
    /** Makes targets of one generation of objects, and gives the objects that those hold. */
    async advance(pending) {
        const ancestries = new Map();
        for (const { entry, ancestry } of pending) {
            for (const resolved of await this.resolve(entry)) {
                const child = this.admit(resolved, ancestry);
                if (child && isFollowed(child, await this.gitOps.deployerFilesOf(child)))
                    ancestries.set(child, [...ancestry, child.path]);
            }
        }
        return (await this.render([...ancestries.keys()]))
            .filter(({ object }) => (0,deployers/* deployingKindOf */.PX)(object))
            .map((entry) => ({ entry, ancestry: ancestries.get(entry.renderedBy) ?? [] }));
    }
    async resolve(entry) {
        const { object, renderedBy } = entry;
        const cluster = (0,render_target/* clusterOf */.es)(renderedBy);
        const read = new Set();
        const deployments = await (0,deployers/* deployingKindOf */.PX)(object)?.resolve({
            object,
            target: renderedBy.id,
            tree: this.gitOps.tree,
            ownership: (url) => this.own.ownership(url),
            use: (file) => void read.add(file),
            loose: (ref) => this.gitOps.written.flatMap((other) => {
                const file = other.origin?.file ?? '';
                if (other.name !== ref.name || (0,kubernetes_objects/* keyOf */.TN)(other) !== (0,kubernetes_objects/* keyOf */.TN)(ref))
                    return [];
                const holder = this.gitOps.discovered.find((target) => (0,render_target/* looseFiles */.kx)(target)?.includes(file));
                if (holder)
                    read.add(file);
                return holder ? { object: other, target: holder.id } : [];
            }),
            find: (ref) => {
                const answer = this.earlier.get(cluster, ref) ?? this.catalog.get(cluster, ref);
                this.lookups.push({ cluster, ref, answer });
                const found = answer ?? this.gitOps.writtenSource(ref);
                if (found?.files !== entry.files)
                    found?.files.forEach((file) => read.add(file));
                return found && { object: found.object, target: found.renderedBy.id };
            },
        });
        return (deployments ?? []).map((deployment) => childTarget(this.root.name, entry, deployment, read));
    }
    /** Records a target under an id of its own. Gives nothing if the same object was met before. */
    admit(target, ancestry) {
        const { object, parent } = (0,render_target/* deploymentOf */.PE)(target) ?? {};
        const known = this.children.get(target.id);
        const twin = known && (0,render_target/* deploymentOf */.PE)(known)?.object;
        if (twin && (0,yaml_value/* sameValue */.eE)(twin.body.spec, object?.body.spec))
            return undefined;
        // Two objects of one name are meant for two clusters, or one of them is a mistake. Check both.
        const place = object?.origin?.file === twin?.origin?.file ? parent : object?.origin?.file;
        const id = twin ? `${target.id}[${place ?? ''}]` : target.id;
        if (this.children.has(id))
            return undefined;
        const endless = this.children.size >= MAX_TARGETS ||
            ancestry.length >= MAX_DEPTH ||
            ancestry.filter((path) => path === target.path).length >= MAX_REPEATS;
        const reason = `its objects deploy one another without end, or beyond ${MAX_DEPTH} levels or ${MAX_TARGETS} targets. Break the cycle.`;
        const recipe = endless ? (0,deployer/* opaque */.O)((0,failure/* unsupported */.qO)(reason), [object?.body.spec]) : target.recipe;
        const admitted = { ...target, id, recipe };
        this.children.set(id, admitted);
        return admitted;
    }
    async render(targets) {
        const entries = (await Promise.all(targets.map((target) => this.entriesIn(target)))).flat();
        for (const { id } of targets)
            this.rendered.add(id);
        for (const entry of entries)
            this.catalog.add(entry);
        const unlikeTheirFiles = entries.filter(({ renderedBy }) => !(0,render_target/* looseFiles */.kx)(renderedBy) || renderedBy.substitutions);
        this.own.learn(unlikeTheirFiles.map(({ object }) => object));
        return entries;
    }
    async entriesIn(renderedBy) {
        const objects = await this.gitOps.objectsOf(renderedBy);
        const inherited = (0,render_target/* deploymentOf */.PE)(renderedBy)?.files ?? [];
        const inputs = await this.gitOps.inputs(renderedBy);
        const apart = await unrelatedFiles(this.gitOps.tree, renderedBy, inputs, objects);
        const shared = [...new Set([...inputs.filter((file) => !apart.has(file)), ...inherited])];
        return objects.map((object) => {
            const own = object.origin?.file;
            if (own !== undefined && apart.has(own))
                return { object, renderedBy, files: [own].concat(shared.filter((file) => file !== own)) };
            return {
                object,
                renderedBy,
                files: own === undefined && apart.size > 0 ? [...inputs, ...inherited] : shared,
            };
        });
    }
    /** Renders the targets that seem to hold a ConfigMap or Secret that was looked up and not found. */
    async renderSuppliers() {
        const wanted = this.lookups.filter(({ cluster, ref }) => ['ConfigMap', 'Secret'].includes(ref.kind) && !this.catalog.get(cluster, ref));
        if (wanted.length === 0)
            return;
        const beside = this.gitOps.discovered.filter(({ path }) => (0,repo_paths/* isWithin */.UO)(path, this.root.name));
        const candidates = [...beside, ...this.children.values()].filter(({ id }) => !this.rendered.has(id));
        const suppliers = await likelySuppliers(this.gitOps, candidates, new Set(wanted.map(({ ref }) => ref.name)));
        const entries = (await Promise.all(suppliers.map((target) => this.entriesIn(target)))).flat();
        // What an object deploys beats a folder that merely lies beside the root.
        for (const entry of entries) {
            if ((0,render_target/* deploymentOf */.PE)(entry.renderedBy) ?? !this.catalog.get('', entry.object))
                this.catalog.add(entry);
        }
    }
}
/**
 * The inputs that shape only the objects written in them. Without this, each of a thousand apps would list
 * the files of all the others.
 */
async function unrelatedFiles(tree, target, inputs, objects) {
    if ((0,render_target/* looseFiles */.kx)(target))
        return new Set(inputs);
    if (target.recipe.type !== 'kustomize')
        return new Set();
    const written = new Set(objects.flatMap(({ origin }) => origin?.file ?? []).filter((file) => !(0,kustomization/* isKustomizationName */.ZE)(file)));
    const copying = await (0,collections/* filterAsync */.dS)(inputs.filter((file) => !written.has(file) && tree.has(file)), (file) => copiesFields(tree, file));
    return copying.length === 0 ? written : new Set();
}
const copiesFields = (0,by_content/* byContent */.V)((text) => /replacement|vars["']? ?:/i.test(text), true);
/** A root often deploys its own objects, and what counts is the form in which they reach the cluster. */
function deployedForm(seed, catalog) {
    const { kind, name, body, origin } = seed.object;
    const isSameObject = ({ object, renderedBy }) => object.name === name &&
        object.kind === kind &&
        object.origin?.file === origin?.file &&
        (0,render_target/* deploymentOf */.PE)(renderedBy)?.cluster === '';
    // One that names no namespace may be deployed to any.
    if ((0,yaml_value/* stringAt */.bX)(body, 'metadata', 'namespace') === undefined)
        return catalog.all().find(isSameObject) ?? seed;
    const deployed = catalog.get('', seed.object);
    return deployed && isSameObject(deployed) ? deployed : seed;
}

;// CONCATENATED MODULE: ./src/discover/gitops/index.ts
// Follows the objects of Flux and Argo CD from each root to the targets that they deploy.





/** The targets that the objects in the discovered ones deploy, directly or not. */
async function objectTargets(tree, discovered, deployerFiles, renderCache, otherTree) {
    const gitOps = await GitOpsIndex.of(tree, discovered, deployerFiles, renderCache, otherTree);
    const expansions = new Expansions(gitOps);
    const expanded = [];
    for (let waiting = await candidateRoots(gitOps); waiting.length > 0;) {
        const batch = new Set(outermost(waiting));
        await Promise.all([...batch].map((root) => expansions.expand(root)));
        expanded.push(...batch);
        waiting = waiting.filter((root) => !batch.has(root) && expansions.undeployed(root).length > 0);
    }
    // The order was a guess: a root may turn out to be deployed, whole or in part, by a later one.
    for (const root of expanded.toReversed()) {
        const starts = expansions.undeployed(root);
        if (root.starts.some((start, index) => start !== starts[index]))
            await expansions.expand({ ...root, starts });
    }
    for (const root of expanded.toReversed()) {
        if (await expansions.isRepeat(root))
            await expansions.expand({ ...root, starts: [] });
    }
    return expanded.flatMap(({ name }) => expansions.childrenOf(name));
}
/** What each root deploys. */
class Expansions {
    gitOps;
    byRoot = new Map();
    rootCounts = new Map();
    constructor(gitOps) {
        this.gitOps = gitOps;
    }
    async expand(root) {
        const children = await targetsUnder(this.gitOps, root);
        const files = await (0,deployed_files/* deployedFilesOf */.VH)(this.gitOps.tree, children, this.gitOps.renderCache);
        for (const file of this.byRoot.get(root.name)?.files ?? [])
            this.count(file, -1);
        for (const file of files)
            this.count(file, 1);
        this.byRoot.set(root.name, { children, files });
    }
    childrenOf(root) {
        return this.byRoot.get(root)?.children ?? [];
    }
    deploys(file, exceptRoot) {
        return (this.rootCounts.get(file) ?? 0) > (this.byRoot.get(exceptRoot)?.files.has(file) ? 1 : 0);
    }
    /** The part of a root that no other root deploys. */
    undeployed({ name, starts }) {
        return starts.flatMap((start) => (0,deployed_files/* undeployedPart */.Nm)(this.gitOps.tree, start, (file) => this.deploys(file, name)) ?? []);
    }
    /**
     * Whether a root only gathers files that another root deploys, to the same effect. A kustomization that lists the
     * Applications of an app of apps is no second cluster.
     */
    async isRepeat({ name, starts }) {
        const own = this.childrenOf(name);
        if (own.length === 0)
            return false;
        for (const start of starts) {
            const inputs = await this.gitOps.inputs(start);
            if (!inputs.every((file) => (0,kustomization/* isKustomizationName */.ZE)(file) || this.deploys(file, name)))
                return false;
        }
        const others = [...this.byRoot.keys()].filter((other) => other !== name);
        const signatures = new Set(others.flatMap((other) => this.childrenOf(other)).map(signatureOf));
        return own.every((child) => signatures.has(signatureOf(child)));
    }
    count(file, change) {
        this.rootCounts.set(file, (this.rootCounts.get(file) ?? 0) + change);
    }
}
/** All that tells two deployments apart, besides their root. */
function signatureOf(target) {
    const { root = '', cluster, object } = (0,render_target/* deploymentOf */.PE)(target) ?? {};
    return JSON.stringify([
        target.id.slice(root.length),
        cluster,
        object?.origin?.file,
        object?.body,
        (0,renderers/* renderKey */.kB)(target),
    ]);
}

// EXTERNAL MODULE: ./src/render/kustomize/graph.ts + 3 modules
var graph = __webpack_require__(20265);
;// CONCATENATED MODULE: ./src/discover/taken-over.ts
// A bootstrap script installs a release once. Flux or Argo CD then takes it over, and makes every upgrade.



/** The scripts' releases that an object deploys too: of the same chart and version, and from the same values files. */
async function takenOver(tree, candidates, renderCache) {
    const managed = candidates.filter(({ source, lenient }) => source.type === 'object' && !lenient);
    const taken = new Set();
    for (const scripted of candidates) {
        const { source, recipe } = scripted;
        const installs = source.type === 'script' ? source.installs : undefined;
        if (!installs || recipe.type !== 'opaque' || !recipe.reads?.length)
            continue;
        const readers = await (0,collections/* filterAsync */.dS)(managed, async (target) => {
            const inputs = await renderCache.inputs(tree, target);
            const shaping = target.source.type === 'object' ? target.source.files : [];
            return (recipe.reads ?? []).every((file) => inputs.includes(file) || shaping.includes(file));
        });
        const releases = await Promise.all(readers.map((target) => taken_over_releasesOf(tree, target)));
        const isSame = ({ chart, releaseName, namespace }) => 'name' in chart &&
            chart.name.split('/').at(-1) === installs.chart.split('/').at(-1) &&
            mayAgree(installs.version, chart.version) &&
            mayAgree(installs.release, releaseName) &&
            mayAgree(installs.namespace, namespace);
        if (releases.flat().some(isSame))
            taken.add(scripted);
    }
    return taken;
}
async function taken_over_releasesOf(tree, { recipe, namespace }) {
    if (recipe.type === 'helm')
        return [{ ...recipe, namespace }];
    if (recipe.type !== 'kustomize')
        return [];
    const { charts } = await (0,graph/* kustomizeGraph */.s)(tree, recipe);
    return charts.map(({ recipe, fields, from }) => ({
        ...recipe,
        namespace: (0,yaml_value/* stringAt */.bX)(from.content, 'namespace') ?? (0,yaml_value/* stringAt */.bX)(fields, 'namespace') ?? namespace,
    }));
}
/** In a script, `*` stands for a variable whose value is not known. */
function mayAgree(scripted, managed) {
    return scripted === undefined || managed === undefined || scripted.includes('*') || scripted === managed;
}

;// CONCATENATED MODULE: ./src/discover/precedence.ts
// Several sources can stand for the same files: a chart is found by its Chart.yaml, and a HelmRelease deploys it.
// This decides which target is kept. From the strongest: the user's own values, a deployer, a path that the user
// names, a script, a guess.







/** The charts that install Flux and Argo CD. */
const CONTROLLER_CHART = /^(flux2?(-operator|-instance|-sync)?|argo-?cd)$/;
/** The targets that no stronger source replaces. Applying it again changes nothing until more are added. */
async function chooseSources(tree, candidates, renderCache) {
    const deployed = candidates.filter(render_target/* deploymentOf */.PE);
    const isReplaced = replacementTest(candidates);
    const use = await deployerUse(tree, deployed, renderCache);
    const managed = await takenOver(tree, candidates, renderCache);
    const kept = [];
    const requested = new Map();
    for (const target of candidates.filter((each) => !(0,render_target/* deploymentOf */.PE)(each) && !isReplaced(each))) {
        const left = managed.has(target) ? undefined : partLeftBy(use, tree, target);
        if (left)
            kept.push(left);
        if (left !== target && (0,render_target/* isRequested */.DQ)(target))
            requested.set(target.path, target);
    }
    for (const target of deployed.filter((each) => !isReplaced(each)))
        kept.push(withSettingsOf(requested.get(target.path), target));
    return kept;
}
/** Tells the targets that another one replaces as a whole. */
function replacementTest(candidates) {
    const folderOf = ({ recipe, path }) => `${recipe.type} ${path}`;
    const named = new Set();
    const flaggedCharts = new Set();
    const scriptedValues = new Set();
    const overridden = new Set();
    const managedReleases = new Map();
    const controllerRoots = new Set();
    for (const target of candidates) {
        const { source, recipe, path } = target;
        if (source.type === 'flags' || source.type === 'config')
            named.add(folderOf(target));
        if (source.type === 'flags' && source.hasValues)
            flaggedCharts.add(path);
        if (source.type === 'object' && recipe.type === 'helm')
            managedReleases.set(releaseKeyOf(target), source);
        if (source.type === 'file' && installsController(target))
            controllerRoots.add(source.root);
        if (target.lenient)
            continue;
        if (source.type === 'script') {
            for (const file of (0,discover_charts/* valuesFilesOf */.xJ)(target))
                scriptedValues.add(`${path}\n${file}`);
            // It gives the chart only a name, or values that are not known.
            if ((0,render_target/* releaseOf */.l7)(target)?.values.every((layer) => 'set' in layer && (0,unknown/* isUnknown */.t8)(layer.set)))
                scriptedValues.add(`${path}\n`);
        }
        if (recipe.type === 'opaque' && recipe.overrides)
            for (const file of recipe.reads ?? [])
                overridden.add(file);
    }
    /** A script or a program deploys this chart or these values, with settings that a guess would lack. */
    const isScripted = (target) => {
        const [file] = (0,discover_charts/* valuesFilesOf */.xJ)(target);
        return overridden.has(file ?? target.path) || scriptedValues.has(`${target.path}\n${file ?? ''}`);
    };
    const guessedCharts = candidates.filter((target) => target.source.type === 'guess' && (0,render_target/* releaseOf */.l7)(target));
    const scripted = new Set(guessedCharts.filter(isScripted));
    const guessedIds = new Set(guessedCharts.filter((target) => !scripted.has(target)).map(({ id }) => id));
    /**
     * A file installs this release once, and Flux or Argo CD makes every upgrade. The same name alone may mean another
     * cluster, so the file must also install the controller, or read the object that takes over.
     */
    const isHandedOver = (target, { root, files }) => {
        const managed = managedReleases.get(releaseKeyOf(target));
        if (!managed)
            return false;
        return controllerRoots.has(root) || files.includes(managed.object.origin?.file ?? '');
    };
    return (target) => {
        const { source } = target;
        switch (source.type) {
            case 'flags':
            case 'config':
                return false;
            case 'guess':
                return named.has(folderOf(target)) || scripted.has(target);
            // A test that installs a chart with an environment's values does not make a test of that environment.
            case 'script':
                return !source.isRequested && (named.has(folderOf(target)) || guessedIds.has(target.id));
            case 'file':
                return flaggedCharts.has(target.path) || isHandedOver(target, source);
            // Helm's flags make the named chart exactly one target, whatever else deploys it.
            case 'object':
                return flaggedCharts.has(target.path);
        }
    };
}
function installsController(target) {
    const chart = (0,render_target/* releaseOf */.l7)(target)?.chart;
    const name = chart && 'name' in chart ? (0,repo_paths/* nameOf */.Vb)(chart.name) : (0,render_target/* deploymentOf */.PE)(target)?.object.name;
    return CONTROLLER_CHART.test(name ?? '');
}
function releaseKeyOf(target) {
    return `${target.namespace ?? ''}/${(0,render_target/* releaseOf */.l7)(target)?.releaseName ?? (0,render_target/* deploymentOf */.PE)(target)?.object.name ?? ''}`;
}
async function deployerUse(tree, deployed, renderCache) {
    const rendered = deployed.filter((target) => (0,render_target/* whyOpaque */.QE)(target) === undefined);
    const files = await (0,deployed_files/* deployedFilesOf */.VH)(tree, rendered, renderCache);
    const listed = new Set();
    for (const target of deployed) {
        const { source } = target;
        const isListed = (0,render_target/* whyOpaque */.QE)(target) !== undefined;
        if (isListed)
            for (const file of await renderCache.inputs(tree, target))
                listed.add(file);
        if (source.type !== 'file')
            continue;
        // A kustomization that Fleet lays over a chart's output does not build by itself, even if the chart is not found.
        const own = isListed ? source.files.filter(kustomization/* isKustomizationName */.ZE) : source.files;
        for (const file of [source.object.origin?.file ?? '', ...own])
            files.add(file);
    }
    const values = new Set([...rendered.flatMap(discover_charts/* valuesFilesOf */.xJ), ...(0,deployed_files/* filesShaping */.sK)(rendered)]);
    const parents = new Set(deployed.map((target) => (0,render_target/* deploymentOf */.PE)(target)?.parent));
    return { paths: new Set(rendered.map(({ path }) => path)), files, values, listed, parents };
}
/** What is left of a target once the deployers' files are taken away. */
function partLeftBy(use, tree, target) {
    if ((0,render_target/* hasUserValues */.Cz)(target) || ((0,render_target/* isRequested */.DQ)(target) && !use.paths.has(target.path)))
        return target;
    const { recipe } = target;
    if (recipe.type === 'opaque') {
        const isListed = [target.path, ...(recipe.reads ?? [])].every((file) => use.listed.has(file));
        return isListed ? undefined : target;
    }
    // These values are known to be for a deployer's release, so pairing them with this chart was a wrong guess.
    // The values of an app of apps shape its children too, but they are its own.
    const values = use.parents.has(target.id) ? [] : (0,discover_charts/* valuesFilesOf */.xJ)(target);
    if (!(0,render_target/* isRequested */.DQ)(target) && values.length > 0 && values.every((file) => use.values.has(file)))
        return undefined;
    return (0,deployed_files/* undeployedPart */.Nm)(tree, target, (file) => use.files.has(file));
}
/** A target that the user named hands on what the user said about it. */
function withSettingsOf(replaced, target) {
    if (!replaced)
        return target;
    return {
        ...asRequested(target),
        rollsWhen: replaced.rollsWhen,
        settings: replaced.settings ?? target.settings,
    };
}

// EXTERNAL MODULE: ./src/secrets/urls.ts
var urls = __webpack_require__(84243);
;// CONCATENATED MODULE: ./src/discover/scripted-releases.ts
// Makes targets of the Helm commands in a repository's scripts.











const MAX_ENVIRONMENTS = 50;
const scripted_releases_NAME = /^[a-z\d][a-z\d.-]{0,52}$/;
/** A key that Helm can surely set. */
const PLAIN_KEY = /^[\w-]+(?:\.(?:[\w/-]|\\\.)+|\[\d{1,3}\]){0,20}$/;
const ABOUT_ROLLOUT = /^[^=]*(persist|claim|pvc|replica|strategy)/i;
const ABOUT_STORAGE = /persist|claim|pvc|storageClass/i;
/** One target for each command and environment. Two commands may deploy the same release. */
async function scriptedReleases(tree, scripts, charts) {
    const releases = [];
    for (const script of scripts) {
        for (const command of (await (0,helm_commands/* scriptIn */.lU)(tree, script))?.commands ?? []) {
            const name = `${command.namespace ?? 'default'}/${command.release}`;
            for (const target of await scripted_releases_releasesOf(tree, script, command, charts))
                releases.push({ target, name });
        }
    }
    // Told apart by name and not by order, so that a new command does not take an old one's place.
    const names = (0,collections/* groupPairs */.vP)(releases.filter(({ target }) => !target.lenient).map(({ target, name }) => [target.id, name]));
    return releases.map(({ target, name }) => (0,render_target/* releaseOf */.l7)(target) && !target.lenient && new Set(names.get(target.id)).size > 1
        ? { ...target, id: `${target.id}:${name}` }
        : target);
}
/** Of the commands that deploy the same thing, one counts: no test, and the one that supplies the most values. */
function withoutRepeats(targets) {
    const weight = (target) => (target.lenient ? -1 : ((0,render_target/* releaseOf */.l7)(target)?.values.length ?? 0));
    const keyOf = (target) => {
        const settings = (0,render_target/* releaseOf */.l7)(target)?.values.filter((layer) => 'set' in layer && !(0,unknown/* isUnknown */.t8)(layer.set));
        return JSON.stringify([target.id, settings ?? target.recipe]);
    };
    const ordered = targets.toSorted((a, b) => weight(a) - weight(b));
    return [...new Map(ordered.map((target) => [keyOf(target), target])).values()];
}
async function scripted_releases_releasesOf(tree, script, command, charts) {
    const directories = command.chart.replaceAll(/[*/.]/g, '') === '' && command.chart.includes('*')
        ? []
        : (0,script_commands/* pathsMeant */.Mi)(script, command.chart, charts.map(({ directory }) => directory));
    const chart = directories.length === 1 ? charts.find(({ directory }) => directory === directories[0]) : undefined;
    const dataFiles = command.values.length > 0 ? tree.list().filter(repo_paths/* isDataFile */.vM) : [];
    // A name that is all variable says nothing about which file is meant.
    const layers = command.values.map((value) => /[a-z]/i.test(value.replace(/\.ya?ml$/, ''))
        ? (0,script_commands/* pathsMeant */.Mi)(script, value, command.templates.includes(value) ? tree.list() : dataFiles)
        : []);
    const { isTest } = command;
    if (!chart) {
        const name = (0,repo_paths/* nameOf */.Vb)(command.chart);
        // Behind a variable may be a chart of this repository, whose values are found by their content.
        const mayBeOurs = command.chart.includes('*') &&
            (name.includes('*') || charts.some(({ releaseName }) => releaseName === name));
        return isTest || mayBeOurs ? [] : unrendered(script, command, layers.flat());
    }
    const lenient = whyLenient(script, command);
    const templates = command.values.flatMap((value, at) => command.templates.includes(value) ? (layers[at] ?? []) : []);
    const supplied = await suppliedText(tree, chart, command);
    const namesRelease = !isTest && scripted_releases_NAME.test(command.release);
    const release = namesRelease ? { ...chart, releaseName: command.release } : chart;
    const namespace = !isTest && scripted_releases_NAME.test(command.namespace ?? '') ? command.namespace : undefined;
    const source = {
        type: 'script',
        place: { file: script, line: command.line },
        job: command.job,
        namesRelease,
        lacksValues: layers.some((files) => files.length === 0) ||
            command.supplied.some((layer) => !supplied.includes(layer) && ABOUT_ROLLOUT.test(layer.set)),
    };
    const targets = [];
    for (const files of environmentsOf(layers.filter((each) => each.length > 0))) {
        const saysMore = !isTest && (namesRelease || supplied.length > 0);
        if (files.length + command.set.length === 0 && !saysMore)
            continue;
        const fileLayers = await Promise.all(files.map(async (file) => (templates.includes(file) ? templateLayer(tree, script, file) : { file })));
        const target = (0,discover_charts/* chartTarget */.Gx)(release, [...fileLayers, ...command.set, ...supplied], `deployed by ${script}`);
        // With --set it is not the same thing as the chart with these files alone.
        const id = command.set.length > 0 ? `${target.id}@${script}` : target.id;
        targets.push({ ...target, id, namespace, lenient, source });
    }
    return targets;
}
/** A stand-in is text. As a switch it would read as true, and as a count as none, so those keep their defaults. */
async function suppliedText(tree, { directory }, { supplied }) {
    if (supplied.length === 0)
        return [];
    const defaults = await (0,render_documents/* mappingOf */.GS)(tree, (0,repo_paths/* childOf */.GG)(directory, 'values.yaml')).catch(() => ({}));
    return supplied.filter(({ set }) => {
        const key = set.slice(0, set.indexOf('='));
        if (!PLAIN_KEY.test(key) || /(enabled|create)$/i.test(key))
            return false;
        const usual = (0,yaml_value/* valueAt */.fK)(defaults, (0,render_values/* parseSetKey */.FV)(key)) ?? '';
        return typeof usual === 'string' || /(tag|version)$/i.test(key);
    });
}
async function templateLayer(tree, script, file) {
    const { variables } = await (0,image_commands/* imageCommandsIn */.p5)(tree, script);
    const names = await (0,image_commands/* variablesReadIn */.b9)(tree, file);
    return { file, variables: Object.fromEntries(names.map((name) => [name, (0,script_variables/* fill */.GS)(`$${name}`, variables)])) };
}
/** One list of values files for each value of the variable in their names. */
function environmentsOf(layers) {
    const widest = layers.reduce((most, files) => (files.length > most.length ? files : most), []);
    if (widest.length === 0)
        return [[]];
    const partsOf = (file) => file.split(/[^a-z\d]+/i);
    return widest.slice(0, MAX_ENVIRONMENTS).map((lead) => {
        const own = partsOf(lead).filter((part) => !widest.every((file) => partsOf(file).includes(part)));
        return layers.flatMap((files) => {
            if (files === widest)
                return [lead];
            return files.length === 1
                ? files
                : files.filter((file) => own.every((part) => partsOf(file).includes(part))).slice(0, 1);
        });
    });
}
/** A chart from elsewhere. It is listed only if the repository has values for it, or the command sets up storage. */
function unrendered(script, { release, chart, version, namespace, set, line }, reads) {
    const setsStorage = set.some((layer) => ABOUT_STORAGE.test(layer.set));
    if (reads.length === 0 && !setsStorage)
        return [];
    const shown = (0,urls/* displayUrl */.Q)(chart);
    const installs = setsStorage ? undefined : { release, chart: shown, version, namespace };
    const reason = `it passes values to the chart ${shown.replace(/^\*\//, '')}, which is not in this repository. Wrap it in a chart that depends on it, or accept this with "rule: unchecked".`;
    const fingerprint = JSON.stringify([version, set]);
    return [
        {
            id: `${script}:${release.includes('*') ? shown : release}`,
            path: script,
            reason: `deployed by ${script}`,
            source: { type: 'script', place: { file: script, line }, installs },
            recipe: { type: 'opaque', reason, reads, fingerprint, place: { file: script, line } },
        },
    ];
}
function whyLenient(script, { isTest, onlyInstalls }) {
    if (isTest)
        return `${script} installs it on a throwaway cluster`;
    return onlyInstalls ? `${script} only installs it, and makes no upgrade` : undefined;
}

;// CONCATENATED MODULE: ./src/discover/targets.ts















/** Finds what a tree deploys, without starting a renderer. */
async function discover(tree, declared, renderCache) {
    const inventory = await (0,discover_inventory/* takeInventory */.O)(tree, declared.isExcluded);
    const { kustomizations, deployerFiles, declaringFiles, storageFiles } = inventory;
    const charts = await Promise.all(inventory.charts.map((directory) => (0,discover_charts/* readChart */.VR)(tree, directory)));
    const buildable = [...kustomizations.keys()].map((directory) => kustomizeTarget(directory, 'a kustomization that no other includes'));
    const explicit = await declaredTargets(tree, declared);
    const used = await filesUsed(tree, [...buildable, ...explicit.filter((target) => !(0,render_target/* releaseOf */.l7)(target))], renderCache);
    // A file that the user names is read as manifests, whatever it is called.
    const named = declared.paths.filter((path) => tree.has(path) && !inventory.belongsToChart(path));
    // What a kustomization leaves unlisted in a subfolder that it draws on is not deployed.
    const listedFolders = new Set([...used].flatMap(([file, readers]) => readers.some((reader) => kustomizations.has(reader) && (0,repo_paths/* isWithin */.UO)(file, reader)) ? [(0,repo_paths/* parentOf */.gN)(file)] : []));
    const visible = tree.list().filter((file) => !declared.isExcluded(file) && !file.includes('node_modules/'));
    const scripts = visible.filter(helm_commands/* isScript */.Kh);
    const scripted = await scriptedReleases(tree, scripts, charts.filter(({ isLibrary }) => !isLibrary));
    const passed = new Set(scripted.flatMap(({ recipe }) => recipe.type === 'opaque' ? (recipe.reads ?? []) : (0,discover_charts/* valuesFilesOf */.xJ)({ recipe })));
    const valuesFiles = await (0,values_files/* valuesFilesByChart */.Vy)(tree, visible.filter((file) => !used.has(file) && !passed.has(file) && !declaringFiles.includes(file)), inventory.charts);
    // The old side of `diff` may be a folder of saved objects.
    const isState = (file) => !declared.change?.basePaths && inventory.stateFiles.has(file);
    const loose = inventory.manifests.filter((file) => !listedFolders.has((0,repo_paths/* parentOf */.gN)(file)) && !isState(file));
    const candidates = [
        ...explicit,
        ...withoutIncluded(buildable.filter(({ path }) => kustomizations.get(path) !== 'Component'), used),
        ...deployedCharts(tree, charts, used, declared, valuesFiles),
        ...withoutRepeats(scripted),
        ...(await (0,other_tools/* otherToolTargets */.t)(tree, visible, inventory.yttFiles)),
        ...(await plainTargets(tree, [...new Set([...loose, ...named])].filter((file) => !used.has(file)))),
    ];
    const chosen = await chooseSources(tree, candidates, renderCache);
    const withUsers = await withChartUsers(tree, withUniqueIds(chosen), declared);
    const targets = withUsers.map((target) => besideSaved(declared.paths.includes(target.path) ? asRequested(target) : target, declared));
    return {
        targets,
        deployerFiles,
        declaringFiles,
        storageFiles,
        scripts,
        scripted,
        operators: declared.operators,
        prune: declared.prune,
    };
}
/**
 * The targets of a tree, by id, once helmfiles and the like are read and Flux's and Argo CD's objects are followed.
 * Files come first, since a release in a helmfile can hold such objects.
 */
async function deployedTargets(tree, discovery, renderCache, other) {
    const { deployerFiles, declaringFiles, prune } = discovery;
    let { targets } = discovery;
    if (declaringFiles.length > 0) {
        const declared = await fileTargets(tree, declaringFiles, other);
        const chosen = await chooseSources(tree, [...targets, ...declared.targets], renderCache);
        targets = chosen.map((target) => markSwitchedOff(target, declared.switchedOff));
    }
    if (deployerFiles.size > 0) {
        const deployed = await objectTargets(tree, targets, deployerFiles, renderCache, other?.tree);
        targets = await chooseSources(tree, [...targets, ...deployed], renderCache);
    }
    return new Map(targets.map((target) => [target.id, withPrune(target, prune)]));
}
function withPrune(target, prune) {
    if (prune === undefined || target.settings?.prune !== undefined)
        return target;
    return { ...target, settings: { ...target.settings, prune } };
}
/** For each file, the folders of the targets that read it. */
async function filesUsed(tree, targets, renderCache) {
    const pairs = [];
    for (const target of targets)
        for (const file of await renderCache.inputs(tree, target))
            for (const path of new Set([file, tree.realPath(file)]))
                pairs.push([path, target.path]);
    return (0,collections/* groupPairs */.vP)(pairs);
}
function withoutIncluded(candidates, used) {
    const includers = new Map([...used]
        .filter(([file]) => (0,kustomization/* isKustomizationName */.ZE)(file))
        .map(([file, readers]) => [(0,repo_paths/* parentOf */.gN)(file), readers]));
    // Kustomizations that include each other stay, so that the cycle is reported.
    const isIncluded = (path) => (includers.get(path) ?? []).some((reader) => !includers.get(reader)?.includes(path));
    return candidates.filter(({ path }) => !isIncluded(path));
}
function deployedCharts(tree, charts, used, declared, valuesFiles) {
    const subcharts = new Set(charts.flatMap(({ localDependencies }) => localDependencies));
    return charts.flatMap((chart) => {
        const isNamed = declared.paths.includes(chart.directory);
        if (chart.isLibrary || (used.has((0,repo_paths/* childOf */.GG)(chart.directory, layout/* CHART_FILE */.G1)) && !isNamed))
            return [];
        // A chart that another depends on is deployed with that one's values.
        const targets = (0,discover_charts/* chartTargets */.jI)(tree, chart, isNamed || !subcharts.has(chart.directory), valuesFiles.get(chart.directory) ?? []);
        return targets.filter((target) => !(0,discover_charts/* valuesFilesOf */.xJ)(target).some(declared.isExcluded));
    });
}
function withUniqueIds(targets) {
    const taken = new Set();
    return targets.map((target) => {
        const { recipe, namespace = 'default' } = target;
        const release = (0,render_target/* releaseOf */.l7)(target);
        const detail = release ? `${namespace}/${release.releaseName}` : (target.namespace ?? recipe.type);
        let id = taken.has(target.id) ? `${target.id}@${detail}` : target.id;
        for (let count = 2; taken.has(id); count++)
            id = `${target.id}@${detail}#${count}`;
        taken.add(id);
        return id === target.id ? target : { ...target, id };
    });
}
/** One target a folder, except that files which define the same workload are alternatives. */
async function plainTargets(tree, files) {
    const targets = [...(0,collections/* groupPairs */.vP)(files.map((file) => [(0,repo_paths/* parentOf */.gN)(file), file]))].map(async ([folder, inside]) => {
        const alternatives = await alternativesAmong(tree, inside);
        const rest = inside.filter((file) => !alternatives.has(file));
        return [
            ...(rest.length > 0
                ? [plainTarget(folder, rest, 'a folder of manifests that nothing else uses')]
                : []),
            ...[...alternatives].map((file) => plainTarget(file, [file], 'one of several files that define the same workload')),
        ];
    });
    return (await Promise.all(targets)).flat();
}
async function alternativesAmong(tree, files) {
    const sniffs = await Promise.all(files.map((file) => (0,discover_inventory/* sniff */.Z)(tree, file)));
    const withPods = files.filter((_, at) => sniffs[at]?.pods);
    if (withPods.length < 2)
        return new Set();
    const { objects } = await (0,plain/* renderPlain */.l)(tree, { type: 'plain', files: withPods });
    const filesByWorkload = (0,collections/* groupPairs */.vP)(objects.filter(kinds/* holdsPods */.H$).map((object) => [(0,kubernetes_objects/* keyOf */.TN)(object), object.origin?.file ?? '']));
    return new Set([...filesByWorkload.values()].filter((defining) => new Set(defining).size > 1).flat());
}

;// CONCATENATED MODULE: ./src/discover/snapshot.ts










const USUAL_BRANCHES = ['main', 'master'];
/** One tree with its targets. It never changes, so answers about it can be cached. */
class Snapshot {
    parts;
    tree;
    discovery;
    targets;
    renderCache;
    /** In `diff OLD NEW`, the paths that name this side. */
    diffPaths;
    /** The ids of the targets that the change reaches. */
    reached;
    /** By target id, the changed files of a chart that a template turned out to read. */
    provenInputs;
    /** The snapshot that this one is an edit of. */
    unedited;
    readerIndex;
    deploys;
    shapingFiles;
    constructor(parts) {
        this.parts = parts;
        this.tree = parts.tree;
        this.discovery = parts.discovery;
        this.targets = parts.targets;
        this.renderCache = parts.renderCache;
        this.diffPaths = parts.diffPaths;
        this.reached = parts.reached ?? new Set();
        this.provenInputs = parts.provenInputs ?? new Map();
        this.unedited = parts.unedited;
    }
    static async of(setup, tree, renderCache) {
        const discovery = await discover(tree, await declaredFor(setup, tree), renderCache);
        const other = otherSideOf(setup, tree);
        const targets = await deployedTargets(tree, discovery, renderCache, other);
        const diffPaths = setup.basePaths && (tree === setup.head ? setup.paths : setup.basePaths);
        return new Snapshot({
            tree,
            discovery,
            targets,
            renderCache,
            diffPaths,
            other,
            baseBranch: setup.baseBranch,
        });
    }
    /** The other side of a change. Most changes leave what discovery finds as it is, which halves the work. */
    async counterpart(setup, tree, changed) {
        const { discovery, renderCache } = this;
        const isAlike = (0,shortcuts/* takesShortcuts */.M)() &&
            !setup.basePaths &&
            setup.baseConfigFile === setup.configFile &&
            (await discoversAlike(tree, this.tree, changed));
        if (!isAlike)
            return Snapshot.of(setup, tree, renderCache);
        if (!hasDeployers(discovery))
            return this.withSameReaders({ tree });
        const other = otherSideOf(setup, tree);
        const targets = await deployedTargets(tree, discovery, renderCache, other);
        return new Snapshot({ ...this.parts, tree, targets, other });
    }
    /** This snapshot, with what selection has found out about the change. */
    withReach(reached, provenInputs) {
        return this.withSameReaders({ reached, provenInputs });
    }
    /** This snapshot after a few edits. Only Flux and Argo CD objects can turn an edit into other targets. */
    async edited(tree) {
        const { discovery, renderCache } = this;
        const shaping = (this.shapingFiles ??= filesBehindDeployments(this));
        const mayRedeploy = (file) => shaping.has(file) || (0,kustomization/* isKustomizationName */.ZE)(file) || !this.tree.has(file);
        const isAlike = !hasDeployers(discovery) || !tree.changedFrom(this.tree).some(mayRedeploy);
        const targets = isAlike
            ? this.targets
            : await deployedTargets(tree, discovery, renderCache, this.parts.other);
        return new Snapshot({ ...this.parts, tree, targets, unedited: this.unedited ?? this });
    }
    /** The commands that deploy a new image once the change is merged. */
    ciDeploys() {
        const { tree, discovery, unedited, baseBranch } = this.parts;
        const branches = baseBranch === undefined ? USUAL_BRANCHES : [baseBranch];
        this.deploys ??=
            unedited?.ciDeploys() ?? ciDeploysIn(tree, discovery.scripts, discovery.scripted, branches);
        return this.deploys;
    }
    /** Those of these ids that it has, each once. */
    targetsWithIds(ids) {
        return [...new Set(ids)].map((id) => this.targets.get(id)).filter((target) => target !== undefined);
    }
    /** A target, the target that deploys it, and so on up to its root, which often deploys itself. */
    withParents(target) {
        const chain = new Set([target]);
        for (const each of chain)
            chain.add(this.targets.get((0,render_target/* deploymentOf */.PE)(each)?.parent ?? '') ?? each);
        return [...chain];
    }
    inputs(target) {
        const inputs = this.renderCache.inputs(this.tree, target);
        const proven = this.provenInputs.get(target.id);
        return proven ? inputs.then((files) => [...files, ...proven]) : inputs;
    }
    /** The inputs, and the files that shape the recipe. */
    async sources(target) {
        const { source } = target;
        const shaping = source.type === 'script' && (0,render_target/* releaseOf */.l7)(target)
            ? [source.place.file]
            : ((0,render_target/* deploymentOf */.PE)(target)?.files ?? []);
        return [...new Set([...(await this.inputs(target)), ...shaping])];
    }
    render(target) {
        return target.applicationSource ? (0,overrides/* withoutOverridden */.D)(this, target) : this.renderAlone(target);
    }
    /** With the objects that a later source of its Application overrides. */
    renderAlone(target) {
        return this.renderCache.render(this.tree, target);
    }
    /** Why some of a target's objects deploy what has no target. */
    async unfollowed(target, objects) {
        const inputs = await (0,deployed_files/* deployedInputs */.Me)(this.tree, target, this.renderCache);
        return unfollowed(target, inputs.filter((file) => this.discovery.deployerFiles.has(file)), objects);
    }
    /** The objects, with the workloads and claims that operators make of them. */
    withOperands(objects) {
        return (0,operands/* withOperands */.n)(objects, this.discovery.operators);
    }
    async objectsOf(targets) {
        return (await Promise.all(targets.map((target) => this.render(target)))).flatMap(({ objects }) => objects);
    }
    async readers(files) {
        const index = await (this.readerIndex ??= this.indexReaders());
        return [...new Set(files.flatMap((file) => index.get(file) ?? []))];
    }
    withSameReaders(changes) {
        const snapshot = new Snapshot({ ...this.parts, ...changes });
        snapshot.readerIndex = this.readerIndex ??= this.indexReaders();
        return snapshot;
    }
    async indexReaders() {
        const targets = [...this.targets.values()];
        const inputs = await Promise.all(targets.map((target) => this.inputs(target)));
        return (0,collections/* groupPairs */.vP)(targets.flatMap((target, at) => (inputs[at] ?? []).map((file) => [file, target])));
    }
}
function otherSideOf({ base, head }, tree) {
    if (tree === head)
        return base && { is: 'base', tree: base };
    return tree === base ? { is: 'head', tree: head } : undefined;
}
function hasDeployers({ deployerFiles, declaringFiles }) {
    return deployerFiles.size + declaringFiles.length > 0;
}
function filesBehindDeployments({ discovery, targets }) {
    return new Set([
        ...discovery.deployerFiles,
        ...discovery.declaringFiles,
        ...(0,deployed_files/* filesShaping */.sK)([...targets.values()]),
    ]);
}

;// CONCATENATED MODULE: ./src/select/scope.ts


/** Tells whether the user asked about a target: it lies under a PATH, or reads or is deployed by a file there. */
async function scopeOf({ paths, configFile }, head) {
    const isExcluded = (0,repo_paths/* pathMatcher */.kZ)(configFile.config.exclude);
    const isUnderPaths = (path) => path !== undefined && paths.some((named) => (0,repo_paths/* isWithin */.UO)(path, named));
    // A path that holds no target, such as `charts/shop/templates`, stands for the targets that read it.
    const targets = [...head.targets.values()];
    const parts = paths.filter((path) => !targets.some((target) => (0,repo_paths/* isWithin */.UO)(target.path, path)));
    const files = parts.flatMap((path) => [path, ...head.tree.list(path)]);
    const readers = new Set(files.length > 0 ? await head.readers(files) : []);
    return (target) => {
        const deployment = (0,render_target/* deploymentOf */.PE)(target);
        if (deployment && isExcluded(target.path) && !paths.includes(target.path))
            return false;
        if (paths.length === 0 || readers.has(target) || isUnderPaths(deployment?.object.origin?.file))
            return true;
        // Naming a cluster's folder names all that it deploys.
        return head.withParents(target).some(({ path }) => isUnderPaths(path));
    };
}

// EXTERNAL MODULE: ./src/render/renderer.ts
var renderer = __webpack_require__(84469);
// EXTERNAL MODULE: ./src/kubernetes/pruning/apply-sets.ts
var apply_sets = __webpack_require__(31504);
// EXTERNAL MODULE: ./src/kubernetes/storage/claims.ts
var claims = __webpack_require__(74281);
;// CONCATENATED MODULE: ./src/select/moves.ts
// Follows the workloads and claims that leave one target and arrive in another.




/** Two scores that are closer than this cannot be told apart. */
const TIE = 0.01;
function isWorkloadOrClaim(object) {
    return (0,kinds/* holdsPods */.H$)(object) || object.kind === claims/* CLAIM_KIND */.kQ;
}
/** `twin` is the same target on the `other` side, if it is there. */
async function moveEndOf(own, target, other, twin) {
    const [here, there] = await Promise.all([own.render(target), twin && other.render(twin)]);
    const kept = new Set(there?.objects.map(kubernetes_objects/* keyOf */.TN));
    // A twin that does not render may hold any object, so none is known to have moved.
    const objects = there && (0,renderer/* hasFailed */.W)(there) ? [] : here.objects.filter((object) => !kept.has((0,kubernetes_objects/* keyOf */.TN)(object)));
    const hashes = (await own.inputs(target)).map((file) => own.tree.hash(file));
    return {
        target,
        inputHashes: new Set(hashes.filter((hash) => hash !== undefined)),
        objects: new Map(objects.map((object) => [(0,kubernetes_objects/* keyOf */.TN)(object), object])),
    };
}
/**
 * Gives each object that left to at most one target that gained it, the most similar first. If `dev` and `prod`
 * become `development` and `production`, all four hold a Deployment `web`, and only two of the four moves are real.
 */
function assignMoves(origins, destinations, mayMove) {
    const candidates = candidatesBetween(origins, destinations, mayMove).sort((a, b) => b.score - a.score);
    const byOrigin = (0,collections/* groupPairs */.vP)(candidates.map((candidate) => [candidate.from, candidate]));
    const byDestination = (0,collections/* groupPairs */.vP)(candidates.map((candidate) => [candidate.to, candidate]));
    const assigned = new Map();
    const assignedAt = (end) => (0,collections/* cached */.PO)(assigned, end, () => new Set());
    const openKeys = ({ from, to, keys }) => keys.filter((key) => !assignedAt(from).has(key) && !assignedAt(to).has(key));
    const ambiguous = new Set();
    const moves = [];
    for (const candidate of candidates) {
        const { from, to, score } = candidate;
        const keys = openKeys(candidate);
        if (keys.length === 0)
            continue;
        for (const other of [...(byOrigin.get(from) ?? []), ...(byDestination.get(to) ?? [])]) {
            const isTie = other !== candidate && score - other.score < TIE;
            if (isTie && openKeys(other).some((key) => keys.includes(key)))
                ambiguous.add(other.from).add(other.to);
        }
        for (const key of keys) {
            assignedAt(from).add(key);
            assignedAt(to).add(key);
        }
        moves.push({ from, to, keys, isAmbiguous: ambiguous.has(from) || ambiguous.has(to) });
    }
    return moves;
}
/** One candidate for each two targets of which one loses a workload or claim that the other gains. */
function candidatesBetween(origins, destinations, mayMove) {
    const keysOf = ({ objects }) => [...objects.values()].filter(isWorkloadOrClaim).map(kubernetes_objects/* keyOf */.TN);
    const originsByKey = new Map();
    for (const from of origins)
        for (const key of keysOf(from))
            (0,collections/* cached */.PO)(originsByKey, key, () => []).push(from);
    const candidates = [];
    for (const to of destinations) {
        const keysByOrigin = new Map();
        for (const key of keysOf(to))
            for (const from of originsByKey.get(key) ?? [])
                (0,collections/* cached */.PO)(keysByOrigin, from, () => []).push(key);
        for (const [from, keys] of keysByOrigin)
            if (mayMove(from.target, to.target))
                candidates.push({ from, to, keys, score: similarity(from, to, keys) });
    }
    return candidates;
}
/**
 * The words of the two ids count most, since promoting a release makes prod look just as dev did.
 * Equal files and objects then tell a renamed environment from a new one.
 */
function similarity(from, to, keys) {
    const oldWords = wordsOfId(from.target);
    const newWords = wordsOfId(to.target);
    const sharedWords = oldWords.filter((word) => newWords.some((other) => isFormOf(word, other))).length;
    const otherWords = oldWords.length + newWords.length - 2 * sharedWords;
    const hasSameFiles = from.inputHashes.size === to.inputHashes.size &&
        [...from.inputHashes].every((hash) => to.inputHashes.has(hash));
    const unchanged = keys.filter((key) => (0,yaml_value/* sameValue */.eE)(from.objects.get(key)?.body, to.objects.get(key)?.body));
    return 3 * sharedWords - otherWords / 20 + Number(hasSameFiles) + unchanged.length / keys.length;
}
function wordsOfId({ id }) {
    return [...new Set(id.toLowerCase().match(/[\p{L}\d]+/gu))];
}
/** `prod` is a form of `production`, but `eu1` is none of `eu12`. */
function isFormOf(one, other) {
    const areWords = /^\D{3,}$/.test(one) && /^\D{3,}$/.test(other);
    return one === other || (areWords && (one.startsWith(other) || other.startsWith(one)));
}

// EXTERNAL MODULE: ./src/kubernetes/pruning/apps.ts
var apps = __webpack_require__(67358);
;// CONCATENATED MODULE: ./src/select/renamed-charts.ts





/** By the id of an added chart, the removed chart that it was. A chart with two matches has none. */
async function renamedCharts(base, head, removed, added) {
    const renamed = new Map();
    if (!removed.some(isDiscoveredChart) || !added.some(isDiscoveredChart))
        return renamed;
    const oldCharts = new Set(await traitsOf(base, removed));
    const newCharts = new Set(await traitsOf(head, added));
    for (const isMatch of [hasSameImages, differsOnlyByName]) {
        for (const next of newCharts) {
            const [old, ...others] = [...oldCharts].filter((each) => isMatch(each, next));
            if (!old || others.length > 0)
                continue;
            if ([...newCharts].some((each) => each !== next && isMatch(old, each)))
                continue;
            renamed.set(next.target.id, old.target);
            oldCharts.delete(old);
            newCharts.delete(next);
        }
    }
    return renamed;
}
/** Where a deployer or the user names the release, another release is another installation. */
function isDiscoveredChart(target) {
    return (0,render_target/* releaseOf */.l7)(target) !== undefined && !(0,render_target/* deploymentOf */.PE)(target) && !(0,render_target/* hasUserValues */.Cz)(target);
}
function hasSameImages(old, next) {
    return (0,yaml_value/* sameValue */.eE)(old.images, next.images) && areAlike(old, next, 'files');
}
/**
 * A project that gets a new name renames its image too. Two charts from `helm create` have the same templates as
 * well, so all else about the pods and claims must be the same: ports, arguments, mounts and sizes.
 */
function differsOnlyByName(old, next) {
    const imageName = (image) => (0,repo_paths/* nameOf */.Vb)(image).replace(/[:@].*/, '');
    const oldNames = old.images.map(imageName);
    const isExplained = (name) => oldNames.includes(name) || name.includes(next.name);
    const imagesFollow = next.images.map(imageName).every(isExplained);
    return imagesFollow && areAlike(old, next, 'files') && areAlike(old, next, 'specs');
}
/** Whether two charts agree in a trait, once both their names are taken out. */
function areAlike(old, next, trait) {
    const longestFirst = [old.name, next.name].sort((a, b) => b.length - a.length);
    const withoutNames = (text) => longestFirst.reduce((rest, name) => rest.replaceAll(name, '*'), text);
    return (0,yaml_value/* sameValue */.eE)(old[trait].map(withoutNames).sort(), next[trait].map(withoutNames).sort());
}
async function traitsOf(snapshot, targets) {
    const charts = targets.filter(isDiscoveredChart).map(async (target) => {
        const { objects } = await snapshot.render(target);
        const folder = (0,repo_paths/* childOf */.GG)(target.path, 'templates');
        const templates = (await snapshot.inputs(target)).filter((file) => (0,repo_paths/* isWithin */.UO)(file, folder));
        return {
            target,
            name: (0,render_target/* releaseOf */.l7)(target)?.releaseName ?? (0,repo_paths/* nameOf */.Vb)(target.path),
            files: [...templates.map((file) => (0,repo_paths/* relativeTo */.Mf)(folder, file)), target.id.replace(target.path, '')],
            images: [...new Set(objects.flatMap(apps/* imagesOf */.IC))].sort(),
            specs: objects.filter(isWorkloadOrClaim).map(specOf),
        };
    });
    return (await Promise.all(charts)).filter(({ images }) => images.length > 0);
}
function specOf(object) {
    const spec = (0,yaml_value/* valueAt */.fK)((0,kinds/* templateOf */.kW)(object)?.body ?? object.body, ['spec']);
    return JSON.stringify([object.kind, spec], (key, value) => key === 'image' && typeof value === 'string' ? (0,repo_paths/* parentOf */.gN)(value) : value);
}

;// CONCATENATED MODULE: ./src/select/unrendered-parents.ts
// A target that the base lacks is new, unless what would have declared it there did not render.



const opaqueIn = (0,collections/* memoized */.x)(({ targets }) => [...targets.values()].filter(render_target/* whyOpaque */.QE));
/** If `apps/kustomization.yaml` had a typo, the base has no target for the HelmReleases in `apps`, yet they run. */
async function failuresThatHide(base, head, added) {
    for (const child of head.withParents(added)) {
        const deployment = (0,render_target/* deploymentOf */.PE)(child);
        if (!deployment || base.targets.has(child.id))
            break;
        const file = deployment.object.origin?.file ?? '';
        // A root that does not render has not deployed itself, so it is an ordinary folder with another id.
        const folders = child.source.type === 'file' ? [] : await base.readers([file]);
        const gone = [...folders, ...opaqueIn(base).filter((each) => standsFor(each, child))];
        const ids = gone.map(({ id }) => id).filter((id) => !head.targets.has(id));
        for (const parent of base.targetsWithIds([deployment.parent, ...ids])) {
            const rendering = await base.render(parent);
            const failures = rendering.failures.filter(({ place }) => (0,renderer/* hasFailed */.W)(rendering) || place?.file === file);
            if (failures.length > 0)
                return failures;
        }
    }
    return [];
}
/** An ApplicationSet or a helmfile that cannot be expanded is one target, in place of all that it would give. */
function standsFor(unexpanded, child) {
    const whole = (0,render_target/* deploymentOf */.PE)(unexpanded);
    const part = (0,render_target/* deploymentOf */.PE)(child);
    if (!whole || !part)
        return false;
    if (whole.object.kind === 'File')
        return whole.object.origin?.file === part.object.origin?.file;
    return whole.root === part.root && (0,kubernetes_objects/* keyOf */.TN)(whole.object) === (0,kubernetes_objects/* keyOf */.TN)(part.object);
}

;// CONCATENATED MODULE: ./src/select/pairing.ts
// Which target of the base each target of the head was. This is decided here, once, for every rule.







const FIRST_INSTALL = { targets: [], objects: [], failures: [] };
class Pairing {
    base;
    head;
    changed;
    /** By the head's id, the base's target that is the same one by construction. */
    twins;
    /** The base's targets that have no twin. */
    removed;
    moves;
    constructor(base, head, 
    /** The head's targets that the change reaches. */
    changed) {
        this.base = base;
        this.head = head;
        this.changed = changed;
        this.twins = twinsOf(base, head);
        const kept = new Set(this.twins.values());
        this.removed = new Set([...base.targets.values()].filter((target) => !kept.has(target)));
    }
    /** The targets that the change reaches, then those that it removes. A target that moved is one pair. */
    async pairs() {
        const unpaired = new Set(this.removed);
        const pairs = [];
        for (const after of this.changed) {
            let before = this.twins.get(after.id);
            if (!before && unpaired.size > 0) {
                // If `prod` is split into `eu` and `us`, both are compared with it, but only one is its pair.
                before = (await this.counterpart(after)).targets.find((origin) => unpaired.has(origin));
                if (before)
                    unpaired.delete(before);
            }
            pairs.push({ before, after });
        }
        return [...pairs, ...[...unpaired].map((before) => ({ before }))];
    }
    async counterpart(target) {
        const twin = this.twins.get(target.id);
        return twin ? this.counterpartOfKept(target, twin) : this.counterpartOfAdded(target);
    }
    async counterpartOfKept(target, twin) {
        if (!(0,apply_sets/* mayBeOneDestination */.TI)((0,render_target/* clusterOf */.es)(twin), (0,render_target/* clusterOf */.es)(target)))
            return FIRST_INSTALL;
        const [own, current] = await Promise.all([this.renderInBase(twin), this.head.render(target)]);
        const known = new Set(own.objects.map(kubernetes_objects/* keyOf */.TN));
        if (current.objects.filter(isWorkloadOrClaim).every((object) => known.has((0,kubernetes_objects/* keyOf */.TN)(object))))
            return own;
        // If `prod` starts to include `apps/web`, which nothing included before, it runs `web` for the first time.
        const arrivals = (await this.allMoves()).byDestination.get(target.id) ?? [];
        const moves = await (0,collections/* filterAsync */.dS)(arrivals, async (move) => !(await this.isNowIncluded(move)));
        return this.withMoves(own, moves);
    }
    async counterpartOfAdded(target) {
        // A base becomes a target when its last overlay is deleted, and that rolls nothing out.
        if (await this.isUntouched(this.head, target))
            return this.renderInBase(target);
        const { objects, failures } = await this.head.render(target);
        if (failures.length === 0 && !objects.some(isWorkloadOrClaim))
            return FIRST_INSTALL;
        const { byDestination, renamedCharts } = await this.allMoves();
        const arrivals = byDestination.get(target.id) ?? [];
        // Under a parent that does not render, a folder is only a guess, without the parent's patches and variables.
        if (!arrivals.some(({ from }) => (0,render_target/* deploymentOf */.PE)(from.target))) {
            const hiding = await failuresThatHide(this.base, this.head, target);
            if (hiding.length > 0)
                return { targets: arrivals.map(({ from }) => from.target), objects: [], failures: hiding };
        }
        if (arrivals.length > 0)
            return this.withMoves(FIRST_INSTALL, arrivals);
        const former = renamedCharts.get(target.id) ?? (await this.formerIfUnrendered(target));
        return former ? this.renderInBase(former) : FIRST_INSTALL;
    }
    async renderInBase(target) {
        return { targets: [target], ...(await this.base.render(target)) };
    }
    /** Adds all that the origins of these moves lose, such as a ConfigMap, unless another move accounts for it. */
    async withMoves(own, moves) {
        const { byOrigin } = await this.allMoves();
        const ownKeys = own.objects.map(kubernetes_objects/* keyOf */.TN);
        const moved = moves.flatMap((move) => {
            const siblings = byOrigin.get(move.from.target.id) ?? [];
            const others = [...moves, ...siblings].filter((other) => other !== move);
            const taken = new Set([...ownKeys, ...others.flatMap(({ keys }) => keys)]);
            return [...move.from.objects.values()].filter((object) => !taken.has((0,kubernetes_objects/* keyOf */.TN)(object)));
        });
        return {
            targets: [...own.targets, ...moves.map(({ from }) => from.target)],
            objects: [...own.objects, ...moved],
            failures: own.failures,
            doubt: await this.doubtAbout(moves),
        };
    }
    allMoves() {
        return (this.moves ??= this.findMoves());
    }
    async findMoves() {
        const { base, head, changed, twins, removed } = this;
        const changedByTwin = new Map(changed.map((target) => [twins.get(target.id), target]));
        const losing = [...base.targets.values()].filter((old) => removed.has(old) || changedByTwin.has(old));
        const [origins, destinations] = await Promise.all([
            Promise.all(losing.map((target) => moveEndOf(base, target, head, changedByTwin.get(target)))),
            Promise.all(changed.map((target) => moveEndOf(head, target, base, twins.get(target.id)))),
        ]);
        const moves = assignMoves(origins, destinations, (from, to) => this.mayShareCluster(from, to));
        const byDestination = (0,collections/* groupPairs */.vP)(moves.map((move) => [move.to.target.id, move]));
        const byOrigin = (0,collections/* groupPairs */.vP)(moves.map((move) => [move.from.target.id, move]));
        const gone = [...removed].filter(({ id }) => !byOrigin.has(id));
        const added = changed.filter(({ id }) => !twins.has(id) && !byDestination.has(id));
        return { origins, byDestination, byOrigin, renamedCharts: await renamedCharts(base, head, gone, added) };
    }
    mayShareCluster(from, to) {
        const oldRoot = (0,render_target/* deploymentOf */.PE)(from)?.root;
        const newRoot = (0,render_target/* deploymentOf */.PE)(to)?.root;
        if (from.applier?.tool !== to.applier?.tool || oldRoot === undefined || newRoot === undefined)
            return true;
        // Each Flux root is a cluster. If both sides have `clusters/dev` and `clusters/prod`, neither was renamed.
        const bothRootsStay = oldRoot !== newRoot && rootsOf(this.head).has(oldRoot) && rootsOf(this.base).has(newRoot);
        return ((0,apply_sets/* mayBeOneDestination */.TI)((0,render_target/* clusterOf */.es)(from), (0,render_target/* clusterOf */.es)(to)) && !(to.applier?.tool === 'flux' && bothRootsStay));
    }
    async doubtAbout(moves) {
        for (const move of moves) {
            const { id } = move.from.target;
            if (move.isAmbiguous)
                return `it is compared with \`${id}\`, which is only one of the targets that it may have been`;
            if (await this.isNowIncluded(move))
                return `it is compared with \`${id}\`, which may never have been deployed by itself`;
        }
        return undefined;
    }
    /** The origin is still there as it was, and is no target only because something now includes it. */
    async isNowIncluded({ from: { target } }) {
        return this.removed.has(target) && this.isUntouched(this.base, target);
    }
    async isUntouched(side, target) {
        const files = await side.sources(target);
        return files.length > 0 && files.every((file) => this.base.tree.hash(file) === this.head.tree.hash(file));
    }
    /** If one side does not render, no object shows a move. A file in common does, or the same id under a new root. */
    async formerIfUnrendered(target) {
        const { inputHashes } = await moveEndOf(this.head, target, this.base);
        const failsNow = (await this.head.render(target)).failures.length > 0;
        for (const origin of (await this.allMoves()).origins) {
            const former = origin.target;
            if (!this.removed.has(former) || (!failsNow && origin.objects.size > 0))
                continue;
            const isRelated = [...origin.inputHashes].some((hash) => inputHashes.has(hash)) ||
                (idBelowRoot(former) === idBelowRoot(target) && this.mayShareCluster(former, target));
            if (isRelated && (failsNow || (await this.base.render(former)).failures.length > 0))
                return former;
        }
        return undefined;
    }
}
const rootsOf = (0,collections/* memoized */.x)(({ targets }) => new Set([...targets.values()].map((target) => (0,render_target/* deploymentOf */.PE)(target)?.root)));
function idBelowRoot(target) {
    return target.id.slice((0,render_target/* deploymentOf */.PE)(target)?.root.length);
}
/** Twins have the same id. In `diff old new`, `old/overlays/dev` and `new/overlays/dev` are twins too. */
function twinsOf(base, head) {
    const twins = new Map([...base.targets].filter(([id]) => head.targets.has(id)));
    const [oldPath] = base.diffPaths ?? [];
    const [newPath] = head.diffPaths ?? [];
    if (oldPath === undefined || newPath === undefined)
        return twins;
    const oldByPlace = byPlaceUnder(oldPath, base);
    for (const [place, { id }] of byPlaceUnder(newPath, head)) {
        const twin = oldByPlace.get(place);
        if (twin && !twins.has(id) && !twins.has(twin.id))
            twins.set(id, twin);
    }
    return twins;
}
/** By what follows the path in their id. A path that names one target stands for it, whatever its values files. */
function byPlaceUnder(path, { targets }) {
    const ordinary = [...targets.values()].filter((target) => !(0,render_target/* deploymentOf */.PE)(target));
    const inside = ordinary.filter((target) => (0,repo_paths/* isWithin */.UO)(target.path, path));
    // A named file is part of its folder's target.
    const [only, ...more] = inside.length > 0 ? inside : ordinary.filter((each) => (0,repo_paths/* isWithin */.UO)(path, each.path));
    if (only && more.length === 0 && (0,repo_paths/* isWithin */.UO)(path, only.path))
        return new Map([['', only]]);
    return new Map(inside.map((target) => [target.id.slice(path.length), target]));
}

// EXTERNAL MODULE: ./src/select/related-targets.ts
var related_targets = __webpack_require__(3928);
// EXTERNAL MODULE: ./src/select/reach.ts
var reach = __webpack_require__(81559);
;// CONCATENATED MODULE: ./src/select/baseline.ts
// What runs on the cluster when the change is applied to a target.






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
        const baseline = await baselineIn(base, head, target, pairing);
        const [earlier] = baseline.targets;
        const isResumed = earlier && (0,render_target/* deploymentOf */.PE)(earlier)?.suspended && !(0,render_target/* deploymentOf */.PE)(target)?.suspended;
        if (!isResumed)
            return { ...baseline, doubt: baseline.doubt ?? (await whyHeldBack(base, head, target)) };
        // Resuming applies all that was merged during the suspension, so the base is not what runs.
        const running = await lastDeployed(setup, base, earlier);
        const applied = running && (await baselineIn(running, head, target, new Pairing(running, head, [target])));
        return { ...baseline, before: applied?.before ?? { type: 'audit' }, deployed: true, resumed: true };
    };
}
async function baselineIn(base, head, target, pairing) {
    const [counterpart, current] = await Promise.all([pairing.counterpart(target), head.render(target)]);
    const { targets, objects } = counterpart;
    const [earlier] = targets;
    const { state, others } = await (0,related_targets/* withRelatedTargets */.m)(base, earlier ?? target, objects, objects, current.objects);
    const files = (await Promise.all([...targets, ...others].map((each) => base.sources(each)))).flat();
    const deployed = !earlier ||
        (earlier.id === target.id && !(0,reach/* isDeployedAlike */.po)(earlier, target)) ||
        (await contentOf(base, earlier)) !== (await contentOf(head, target));
    const before = (0,renderer/* hasFailed */.W)(counterpart) ? { type: 'unknown' } : { type: 'rendered', state };
    return { ...counterpart, files, deployed, before };
}
/** The reason, if all the target's changed files wait for a suspended object further up. */
async function whyHeldBack(base, head, target) {
    const held = (0,render_target/* deploymentOf */.PE)(target)?.heldBack;
    if (!held)
        return undefined;
    const changed = (await head.sources(target)).filter((file) => head.tree.hash(file) !== base.tree.hash(file));
    return changed.every((file) => held.files.includes(file)) ? held.reason : undefined;
}
/** What a target is made of, without any path, so that moving it deploys nothing. */
async function contentOf(snapshot, target) {
    const release = (0,render_target/* releaseOf */.l7)(target);
    const hashes = (await snapshot.inputs(target)).map((file) => snapshot.tree.hash(file) ?? '');
    const inlineValues = release?.values.filter((layer) => !('file' in layer));
    const version = release && 'version' in release.chart ? release.chart.version : undefined;
    return JSON.stringify([hashes.sort(), inlineValues, version]);
}
const MAX_COMMITS = 30;
/** By commit. Releases are often resumed together, and then share one. */
const earlierSnapshots = (0,collections/* memoized */.x)(() => new Map());
/** The last state in which a suspended target was still deployed. Undefined where the history is missing. */
async function lastDeployed(setup, base, suspended) {
    const { repository, baseCommit } = setup;
    const deployedBy = (0,render_target/* deploymentOf */.PE)(suspended);
    if (!repository || baseCommit === undefined || !deployedBy)
        return undefined;
    const files = deployedBy.files.map((file) => `:(literal)${file}`);
    const log = ['log', '--first-parent', '--format=%H', `-n${MAX_COMMITS}`, '-Gsuspend', '--no-patch'];
    const commits = await repository.lines([...log, baseCommit, '--', ...files]);
    for (const commit of commits) {
        // The suspending commit's own edits were never applied, so its parent is what runs.
        const parent = await repository.resolve(`${commit}^`);
        if (parent === undefined)
            return undefined;
        const snapshot = await (0,collections/* cached */.PO)(earlierSnapshots(base), parent, async () => Snapshot.of(setup, await repository.commitTree(parent), base.renderCache));
        if (!(0,render_target/* deploymentOf */.PE)(snapshot.targets.get(suspended.id))?.suspended)
            return snapshot;
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/compare/sides.ts
// The two sides of a change, with the targets that it reaches. Either side may be an edit that is being tried.



function hasBase(sides) {
    return sides.base !== undefined;
}
async function sidesOf(setup, changedFiles, renderCache) {
    const snapshot = await Snapshot.of(setup, setup.head, renderCache);
    const common = { setup, changedFiles, isInScope: await scopeOf(setup, snapshot) };
    if (!setup.base) {
        const baselineOf = () => Promise.resolve(NO_BASELINE);
        return { ...common, head: snapshot, selected: snapshot.targets, pairs: [], baselineOf };
    }
    const earlier = await snapshot.counterpart(setup, setup.base, changedFiles);
    const { base, head, changed, selected } = await (0,reach/* reachOf */.xw)(setup, earlier, snapshot, changedFiles);
    const pairing = new Pairing(base, head, changed);
    return {
        ...common,
        base,
        head,
        selected: new Map(selected.map((target) => [target.id, target])),
        pairs: await pairing.pairs(),
        baselineOf: baselinesById(setup, base, head, pairing),
    };
}
/** An edit of the head is compared with what the unedited head was compared with. */
async function withEdit(sides, { side, tree }) {
    const { setup, head, pairs } = sides;
    if (side === 'head' || !sides.base)
        return { ...sides, head: await head.edited(tree) };
    const base = await sides.base.edited(tree);
    const changed = pairs.map(({ after }) => after).filter((target) => target !== undefined);
    return { ...sides, base, baselineOf: baselinesById(setup, base, head, new Pairing(base, head, changed)) };
}
/** The target with this id: the head's, or the base's if the change removes it. */
function targetNamed({ head, base }, id) {
    return head.targets.get(id) ?? base?.targets.get(id);
}
function baselinesById(setup, base, head, pairing) {
    const baselineOf = baselines(setup, base, head, pairing);
    const known = new Map();
    return (target) => (0,collections/* cached */.PO)(known, target.id, () => baselineOf(head.targets.get(target.id) ?? target));
}


/***/ }),

/***/ 84129:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F: () => (/* binding */ compareTarget),
  f: () => (/* binding */ settingsOf)
});

// EXTERNAL MODULE: ./src/collections/index.ts
var collections = __webpack_require__(68401);
// EXTERNAL MODULE: ./src/kubernetes/workloads/kinds/index.ts + 7 modules
var kinds = __webpack_require__(7980);
// EXTERNAL MODULE: ./src/render/revision.ts
var revision = __webpack_require__(64051);
// EXTERNAL MODULE: ./src/yaml/value.ts
var yaml_value = __webpack_require__(46202);
// EXTERNAL MODULE: ./src/kubernetes/objects/index.ts + 1 modules
var kubernetes_objects = __webpack_require__(35132);
// EXTERNAL MODULE: ./src/kubernetes/objects/selector.ts
var selector = __webpack_require__(34498);
// EXTERNAL MODULE: ./src/render/values.ts
var values = __webpack_require__(46472);
// EXTERNAL MODULE: ./src/deployers/globs.ts
var globs = __webpack_require__(5422);
;// CONCATENATED MODULE: ./src/deployers/jq-path.ts
const TOKEN = /"(?:[^"\\]|\\["\\/])*"|[A-Za-z_]\w*|\d+|[=!]=|\S/g;
const MAX_LENGTH = 1024;
/** The paths that an expression names. None if it uses more of jq than this, so that no field is passed over. */
function parseJqPaths(expression) {
    if (expression.length > MAX_LENGTH)
        return [];
    const tokens = (expression.match(TOKEN) ?? []).filter((token) => token !== '?');
    const isPiped = tokens.includes('|');
    const paths = [];
    do {
        const steps = readSteps(tokens);
        if (!steps?.length)
            return [];
        paths.push(steps);
        // A comma binds more tightly than a pipe, which is not followed here.
    } while (!isPiped && take(tokens, ','));
    return tokens.length === 0 ? paths : [];
}
function readSteps(tokens) {
    const steps = [];
    for (;;) {
        if (take(tokens, '.')) {
            const key = /^[A-Za-z_]/.test(tokens[0] ?? '') ? tokens.shift() : readString(tokens);
            if (key !== undefined)
                steps.push(key);
        }
        else if (take(tokens, '[')) {
            steps.push(readString(tokens) ?? (/^\d/.test(tokens[0] ?? '') ? Number(tokens.shift()) : {}));
            if (!take(tokens, ']'))
                return undefined;
        }
        else if (take(tokens, 'select')) {
            const [last, where] = [steps.pop(), readFilter(tokens)];
            if (typeof last !== 'object' || last.where || !where)
                return undefined;
            steps.push({ where });
        }
        else if (!take(tokens, '|')) {
            return steps;
        }
    }
}
function readFilter(tokens) {
    const path = take(tokens, '(') ? readSteps(tokens) : undefined;
    const operator = tokens.shift();
    const equals = readString(tokens) ?? (/^\d/.test(tokens[0] ?? '') ? Number(tokens.shift()) : undefined);
    if (!path?.every((step) => typeof step !== 'object') || equals === undefined)
        return undefined;
    return /^[=!]=$/.test(operator ?? '') && take(tokens, ')')
        ? { path, equals, negated: operator === '!=' }
        : undefined;
}
function readString(tokens) {
    return /^".*"$/s.test(tokens[0] ?? '') ? tokens.shift()?.slice(1, -1).replace(/\\(.)/g, '$1') : undefined;
}
function take(tokens, expected) {
    return tokens[0] === expected && tokens.shift() !== undefined;
}

;// CONCATENATED MODULE: ./src/deployers/ignored-fields.ts
// Fields that an applier is told to keep as they are live. Editing one in Git changes nothing in the cluster.





const MAX_PATTERN = 1024;
/** Flux tries the whole object in a dry run first, so an edit to these is refused although it is ignored. */
const IMMUTABLE_KINDS = new Set(['PersistentVolumeClaim', 'PersistentVolume', 'StorageClass', 'Job', 'Pod']);
const IMMUTABLE_FIELDS = ['selector', 'volumeClaimTemplates', 'serviceName', 'podManagementPolicy'];
/** A target's objects with the ignored fields as they are in `live`. A new object is created as written, and keeps them from then on. */
async function withIgnoredFieldsKept({ ignoreRules = [], applier }, objects, live) {
    if (ignoreRules.length === 0)
        return objects;
    const isFlux = applier?.tool === 'flux';
    const rules = isFlux ? await Promise.all(ignoreRules.map(fluxRule)) : ignoreRules.map(argoRule);
    const liveBodies = new Map(live.map((object) => [(0,kubernetes_objects/* keyOf */.TN)(object), object.body]));
    return objects.map((object) => {
        if (isFlux && IMMUTABLE_KINDS.has(object.kind))
            return object;
        const old = liveBodies.get((0,kubernetes_objects/* keyOf */.TN)(object)) ?? object.body;
        const paths = rules.flatMap((rule) => (rule.selects(object) ? rule.paths : []));
        const keep = (value) => paths.reduce((result, steps) => kept(result, old, steps), value);
        const body = (0,yaml_value/* objectAt */.lJ)(keep(object.body)) ?? object.body;
        // A field that is kept no longer differs on every deploy.
        const volatile = object.volatile?.filter(({ path }) => (0,yaml_value/* valueAt */.fK)(keep((0,values/* withValueAt */.h7)(object.body, path, '\0')), path) === '\0');
        if ((0,yaml_value/* sameValue */.eE)(body, object.body) && volatile?.length === object.volatile?.length)
            return object;
        return { ...object, body: isFlux ? withRefusedEdits(body, object.body, old) : body, volatile };
    });
}
function withRefusedEdits(body, written, live) {
    const meetsDefaultLimits = (0,yaml_value/* stringAt */.bX)(written, 'spec', 'strategy', 'type') === 'Recreate' &&
        !(0,yaml_value/* objectAt */.lJ)(live, 'spec', 'strategy', 'rollingUpdate');
    return [...IMMUTABLE_FIELDS, ...(meetsDefaultLimits ? ['strategy'] : [])].reduce((result, field) => (0,yaml_value/* objectAt */.lJ)(kept(result, written, ['spec', field])) ?? result, body);
}
/** `next`, with what `steps` lead to taken from `live`. */
function kept(next, live, steps) {
    const [step, ...rest] = steps;
    if (step === undefined)
        return live;
    if (typeof step === 'object')
        return Array.isArray(next) ? keptItems(next, Array.isArray(live) ? live : [], step, rest) : next;
    const value = kept((0,yaml_value/* valueAt */.fK)(next, [step]), (0,yaml_value/* valueAt */.fK)(live, [step]), rest);
    if (value === (0,yaml_value/* valueAt */.fK)(next, [step]))
        return next;
    if (typeof step === 'number')
        return Array.isArray(next) ? next.toSpliced(step, 1, ...(value === undefined ? [] : [value])) : next;
    const others = Object.entries((0,yaml_value/* objectAt */.lJ)(next) ?? {}).filter(([key]) => key !== step);
    return Object.fromEntries(value === undefined ? others : [...others, [step, value]]);
}
/** Items are paired by name where they have one, as a strategic merge pairs them. */
function keptItems(next, live, { where }, rest) {
    const isChosen = (item) => !where || (0,yaml_value/* sameValue */.eE)((0,yaml_value/* valueAt */.fK)(item, where.path), where.equals) !== where.negated;
    const counterpart = (item, index, list) => {
        const name = (0,yaml_value/* stringAt */.bX)(item, 'name');
        return name === undefined ? list[index] : list.find((other) => (0,yaml_value/* stringAt */.bX)(other, 'name') === name);
    };
    const items = next.flatMap((item, index) => {
        const old = counterpart(item, index, live);
        if (!isChosen(item) || (old === undefined && rest.length > 0))
            return [item];
        const value = kept(item, old, rest);
        return value === undefined ? [] : [value];
    });
    if (rest.length > 0)
        return items;
    for (const [index, item] of live.entries())
        if (isChosen(item) && counterpart(item, index, next) === undefined)
            items.splice(index, 0, item);
    return items;
}
/** `managedFieldsManagers` is left out: which fields those own is known only to the cluster. */
function argoRule(rule) {
    const [group, kind] = ['group', 'kind'].map((field) => {
        const pattern = (0,yaml_value/* stringAt */.bX)(rule, field) ?? '';
        return pattern.length > MAX_PATTERN ? undefined : (0,globs/* globTest */.FX)(pattern, globs/* GOBWAS */.E1);
    });
    return {
        selects: (object) => Boolean(group?.((0,kubernetes_objects/* groupOf */.F8)(object)) && kind?.(object.kind)) &&
            ['name', 'namespace'].every((field) => !rule[field] || rule[field] === object[field]),
        paths: [
            ...pointersAt(rule, 'jsonPointers'),
            ...(0,yaml_value/* stringsAt */.kp)(rule, 'jqPathExpressions').flatMap(parseJqPaths),
        ],
    };
}
async function fluxRule(rule) {
    const target = (0,yaml_value/* objectAt */.lJ)(rule, 'target') ?? {};
    const { RE2JS } = await __webpack_require__.e(/* import() */ 856).then(__webpack_require__.bind(__webpack_require__, 2856));
    const fits = (field, value) => {
        const pattern = (0,yaml_value/* stringAt */.bX)(target, field);
        try {
            return !pattern || (pattern.length <= MAX_PATTERN && RE2JS.matches(pattern, value));
        }
        catch {
            return false;
        }
    };
    const has = (field, { body }, map) => (0,selector/* matches */.cK)(parseSelector((0,yaml_value/* stringAt */.bX)(target, field) ?? ''), (0,selector/* labelsAt */.dx)(body, 'metadata', map));
    return {
        selects: (object) => fits('group', (0,kubernetes_objects/* groupOf */.F8)(object)) &&
            fits('version', object.apiVersion.slice(object.apiVersion.indexOf('/') + 1)) &&
            ['kind', 'name', 'namespace'].every((field) => fits(field, object[field])) &&
            has('labelSelector', object, 'labels') &&
            has('annotationSelector', object, 'annotations'),
        paths: pointersAt(rule, 'paths'),
    };
}
function pointersAt(rule, field) {
    return (0,yaml_value/* stringsAt */.kp)(rule, field)
        .filter((pointer) => pointer.startsWith('/') && pointer.length <= MAX_PATTERN)
        .map(yaml_value/* parsePointer */.vp);
}
/** Reads `a=b,c!=d,e in (f,g),!h`. */
function parseSelector(text) {
    return (text.slice(0, MAX_PATTERN).match(/(?:[^,()]|\([^()]*\))+/g) ?? []).map((clause) => {
        const [key = '', ...words] = clause.match(/[\w./-]+/g) ?? [];
        if (clause.includes('='))
            return { key, operator: clause.includes('!=') ? 'NotIn' : 'In', values: [words[0] ?? ''] };
        if (clause.includes('('))
            return { key, operator: words[0] === 'notin' ? 'NotIn' : 'In', values: words.slice(1) };
        return { key, operator: clause.includes('!') ? 'DoesNotExist' : 'Exists', values: [] };
    });
}

// EXTERNAL MODULE: ./src/deployers/secrets.ts
var secrets = __webpack_require__(32288);
;// CONCATENATED MODULE: ./src/deployers/as-applied.ts
// What reaches the cluster can depend on what is there already, which a render cannot know.





/** A target's objects as they are applied over the earlier ones. */
async function asApplied(target, objects, earlier, render) {
    const [before] = earlier.targets;
    const rewritten = Object.entries(target.ciphertexts ?? {})
        .filter(([standIn, digest]) => before && before.ciphertexts?.[standIn] !== digest)
        .map(([standIn]) => standIn);
    const standIns = rewritten.filter((standIn) => standIn !== secrets/* WHOLE_FILE */.JZ);
    let marked = objects;
    if (standIns.length > 0) {
        // The fields that rest on a value, through a checksum or not, are those that move with its stand-in.
        const { recipe, substitutions } = target;
        const other = await render({ ...target, ...(0,revision/* withOtherValues */.xr)({ recipe, substitutions }, standIns) });
        if (other.objects.length === objects.length)
            marked = (0,revision/* markDifferences */.wx)(objects, other.objects, () => 'ciphertext');
    }
    if (rewritten.includes(secrets/* WHOLE_FILE */.JZ))
        marked = marked.map(withSecretsMarked);
    return withIgnoredFieldsKept(target, marked, earlier.objects);
}
/** Where not even the keys of the values are known, they are taken to reach each Secret and each checksum. */
function withSecretsMarked(object) {
    const template = (0,kinds/* templateOf */.kW)(object);
    const paths = object.kind === 'Secret'
        ? [['data'], ['stringData']].filter((path) => (0,yaml_value/* objectAt */.lJ)(object.body, ...path))
        : Object.keys((0,yaml_value/* objectAt */.lJ)(template?.body, 'metadata', 'annotations') ?? {})
            .filter((name) => /checksum|hash/i.test(name))
            .map((name) => [...(template?.path ?? []), 'metadata', 'annotations', name]);
    return (0,revision/* withVolatileFields */.eE)(object, paths.map((path) => ({ path, cause: 'ciphertext' })));
}

// EXTERNAL MODULE: ./src/deployers/deployers.ts + 12 modules
var deployers = __webpack_require__(47603);
// EXTERNAL MODULE: ./src/discover/script-references.ts
var script_references = __webpack_require__(73683);
// EXTERNAL MODULE: ./src/kubernetes/plan/update.ts + 1 modules
var plan_update = __webpack_require__(35327);
// EXTERNAL MODULE: ./src/kubernetes/objects/lookup.ts
var lookup = __webpack_require__(37921);
// EXTERNAL MODULE: ./src/render/target.ts
var render_target = __webpack_require__(12695);
// EXTERNAL MODULE: ./src/render/renderer.ts
var renderer = __webpack_require__(84469);
// EXTERNAL MODULE: ./src/select/related-targets.ts
var related_targets = __webpack_require__(3928);
// EXTERNAL MODULE: ./src/select/rolls-when.ts + 1 modules
var rolls_when = __webpack_require__(67330);
// EXTERNAL MODULE: ./src/compare/cluster-state.ts
var cluster_state = __webpack_require__(14461);
// EXTERNAL MODULE: ./src/kubernetes/workloads/mounts.ts
var mounts = __webpack_require__(54983);
// EXTERNAL MODULE: ./src/kubernetes/storage/claims.ts
var claims = __webpack_require__(74281);
// EXTERNAL MODULE: ./src/render/renderers.ts + 7 modules
var renderers = __webpack_require__(62758);
;// CONCATENATED MODULE: ./src/compare/unseen-claims.ts
// Tells a claim that is absent from one that is not known: a chart that was not rendered may make it.



/** Of the claims that a target starts to mount and that nothing rendered declares, those that may exist all the same. */
async function claimsThatMayBeDeclared(head, target, { objects, neighbours, elsewhere }, earlier) {
    const keyFor = ({ namespace, name }) => `${namespace}/${name}`;
    const mounted = new Set(earlier.flatMap(mounts/* mountsOf */.cS).map(({ key }) => key));
    const fresh = (0,claims/* unresolvedClaims */.HQ)(objects).filter((claim) => !mounted.has(keyFor(claim)));
    const supplied = new Set(fresh.length > 0 ? (0,claims/* suppliedClaims */.AS)([...neighbours, ...elsewhere]).map(keyFor) : []);
    const possible = await (0,collections/* filterAsync */.dS)(fresh, async (claim) => {
        if (supplied.has(keyFor(claim)))
            return false;
        for (const other of [target, ...unseenBeside(head, target, claim.namespace)]) {
            const rendering = await head.render(other);
            const declared = (0,claims/* suppliedClaims */.AS)(head.withOperands(rendering.objects)).map(keyFor);
            if (rendering.failures.length > 0 || declared.includes(keyFor(claim)))
                return true;
        }
        return false;
    });
    return new Set(possible.map(keyFor));
}
/** The search for related targets passes over what is downloaded or cannot be rendered. */
function unseenBeside(head, target, namespace) {
    const root = (0,render_target/* deploymentOf */.PE)(target)?.root;
    return unseenIn(head).filter((other) => (0,render_target/* deploymentOf */.PE)(other)?.root === root &&
        (0,render_target/* clusterOf */.es)(other) === (0,render_target/* clusterOf */.es)(target) &&
        (other.namespace ?? namespace) === namespace);
}
const unseenIn = (0,collections/* memoized */.x)(({ targets }) => [...targets.values()].filter((target) => (0,renderers/* isDownloadedChart */.Y5)(target) || (0,render_target/* whyOpaque */.QE)(target) !== undefined));

;// CONCATENATED MODULE: ./src/compare/target.ts
// Renders one target of the head, with its baseline and its surroundings, and works out its updates.









const DEPLOYING_FIELDS = [['spec'], ['metadata', 'annotations'], ['metadata', 'finalizers']];
const comparedIn = (0,collections/* memoized */.x)(() => new Map());
function compareTarget(sides, target) {
    return (0,collections/* cached */.PO)(comparedIn(sides), target.id, () => compareAnew(sides, target));
}
async function compareAnew(sides, target) {
    const { setup, head, changedFiles, selected } = sides;
    const [rendering, baseline] = await Promise.all([head.render(target), sides.baselineOf(target)]);
    const objects = await asApplied(target, rendering.objects, baseline, (other) => head.render(other));
    const related = await (0,related_targets/* withRelatedTargets */.m)(head, target, objects, setup.base && baseline.objects);
    const unfollowed = await head.unfollowed(target, alteredDeployers(objects, baseline));
    const failures = [...rendering.failures, ...unfollowed, ...related.failures];
    const { onRefusal } = await (0,deployers/* deployingOf */.vg)(head.tree, target);
    const settings = settingsOf(setup, target);
    const rolls = await (0,rolls_when/* rollsOf */.cc)(head, target, objects, changedFiles);
    const { sample, lenient } = target;
    const chart = (0,render_target/* releaseOf */.l7)(target)?.chart;
    const isSampleUpgrade = sample && lenient !== undefined && baseline.targets[0]?.sample !== undefined;
    const update = (0,plan_update/* updateOf */.x)({
        target: target.id,
        before: baseline.before,
        brokenInBase: brokenFiles(baseline),
        after: related.state,
        clusterState: (await (0,cluster_state/* savedStateOf */.M)(sides, target)).objects,
        settings: {
            ...settings,
            applier: { ...settings.applier, reinstalls: onRefusal === 'reinstall-release' },
        },
        deployed: baseline.deployed || (rolls?.size ?? 0) > 0,
        answersLookup: (await (0,deployers/* deployingOf */.vg)(head.tree, target)).answersLookup,
        isDependant: !selected.has(target.id),
        isAppliedByHand: head.discovery.deployerFiles.size > 0 && (await (0,script_references/* isUnreferenced */.lu)(head.tree, target)),
        rolls,
        sample: isSampleUpgrade ? { ...sample, doubt: lenient } : undefined,
        doubt: (isSampleUpgrade ? undefined : lenient) ?? rendering.doubt ?? baseline.doubt,
        chart: chart && 'directory' in chart ? chart.directory : undefined,
        isInstallOnly: target.source.type === 'script' && lenient !== undefined,
        neighbourDoubt: related.doubt,
        mayBeDeclared: await claimsThatMayBeDeclared(head, target, related.state, baseline.objects),
    });
    const rendered = !(0,renderer/* hasFailed */.W)({ objects, failures });
    return { target, objects, rendered, failures, baseline, others: related.others, update };
}
/** The Flux and Argo CD objects that deploy something else after the change. A new version label deploys nothing. */
function alteredDeployers(objects, baseline) {
    return objects.filter((object) => {
        const kind = (0,deployers/* deployingKindOf */.PX)(object);
        if (!kind)
            return false;
        const earlier = (0,lookup/* findObject */.Z)(baseline.objects, object);
        const fields = kind.deployingField ? [kind.deployingField] : DEPLOYING_FIELDS;
        return (!earlier || fields.some((path) => !(0,yaml_value/* sameValue */.eE)((0,yaml_value/* valueAt */.fK)(earlier.body, path), (0,yaml_value/* valueAt */.fK)(object.body, path))));
    });
}
function brokenFiles({ failures, objects }) {
    const files = new Set(failures.map(({ place }) => place?.file).filter((file) => file !== undefined));
    // A file with a field of the wrong type fails, but its objects are read.
    for (const { origin } of objects)
        if (origin)
            files.delete(origin.file);
    return files;
}
/** A flag beats the target's entry in the config, which beats the config's top level and the GitOps object. */
function settingsOf({ configFile: { config }, options }, target) {
    const own = target.settings;
    return {
        applier: {
            ...target.applier,
            mode: options.apply ?? own?.applier?.mode ?? config.apply ?? target.applier?.mode ?? 'unknown',
            chart: (0,render_target/* releaseOf */.l7)(target) !== undefined,
        },
        singleNode: own?.singleNode ?? config.singleNode,
        defaultClass: own?.defaultClass ?? config.storage?.defaultClass,
        classes: { ...config.storage?.classes, ...own?.classes },
        claims: config.claims,
        kinds: config.kinds,
        images: config.images,
    };
}


/***/ }),

/***/ 92863:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BZ: () => (/* binding */ rulesIn),
/* harmony export */   Rx: () => (/* binding */ ignoreTest)
/* harmony export */ });
/* unused harmony export ignoredBy */
/* harmony import */ var _collections_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68401);
/* harmony import */ var _repo_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2711);
/* harmony import */ var _globs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5422);
// Which files reach a GitRepository's artifact. The syntax is git's, but the matching is not: for each file
// the last pattern that matches it, or a folder above it, decides, even below a folder that is excluded.



/** Left out only if the source has no pattern of its own, in any folder. */
const LEFT_OUT_BY_DEFAULT = impliedRule('.github .circleci');
/** Flux treats these alike, but they are never manifests, so reading them could only fail a build. */
const ALWAYS_LEFT_OUT = impliedRule(`.travis.yml .gitlab-ci.yml appveyor.yml .drone.yml cloudbuild.yaml codeship-services.yml
  codeship-steps.yml .goreleaser.yml .sops.yaml .flux.yaml`);
/** A folder's own file comes before those of the folders in it. */
const ruleFilesIn = (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_0__/* .memoized */ .x)((tree) => tree
    .list()
    .filter((file) => (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(file) === '.sourceignore')
    .sort((left, right) => left.split('/').length - right.split('/').length));
/** Tells whether Flux leaves a file out. `own` is the source's `ignore`, which beats the files. */
async function ignoreTest(scope, own) {
    const written = [];
    for (const file of ruleFilesIn(scope.tree)) {
        scope.use(file);
        written.push(rulesIn(await scope.tree.readText(file), (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_1__/* .parentOf */ .gN)(file)));
    }
    return ignoredBy([...written.flat(), ...rulesIn(own ?? '', '.')]);
}
function ignoredBy(written) {
    const rules = [ALWAYS_LEFT_OUT, ...(written.length === 0 ? [LEFT_OUT_BY_DEFAULT] : written)];
    return (file) => rules.findLast((rule) => rule.matches(file))?.includes === false;
}
/** Leaves out the files and folders of these names. */
function impliedRule(list) {
    const names = new Set(list.split(/\s+/));
    return { includes: false, matches: (file) => file.split('/').some((name) => names.has(name)) };
}
function rulesIn(text, home) {
    const prefix = home === '.' ? '' : `${home}/`;
    return text
        .split(/\r?\n/)
        .filter((line) => !line.startsWith('#') && line.trim() !== '')
        .map((line) => {
        const includes = line.startsWith('!');
        const matches = patternTest(line.slice(Number(includes)));
        return {
            includes,
            matches: (file) => file.startsWith(prefix) && matches(file.slice(prefix.length).split('/')),
        };
    });
}
function patternTest(line) {
    const pattern = line.endsWith('\\ ') ? line : line.trimEnd();
    const foldersOnly = pattern.endsWith('/');
    const steps = (foldersOnly ? pattern.slice(0, -1) : pattern)
        .split('/')
        .map((text) => ({ text, matches: (0,_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .globTest */ .FX)(text, _globs_js__WEBPACK_IMPORTED_MODULE_2__/* .GO_PATH */ .Ls) }));
    const [only] = steps;
    if (only && steps.length === 1)
        return (path) => (foldersOnly ? path.slice(0, -1) : path).some(only.matches);
    return (path) => {
        let taken = 0;
        let skips = false;
        for (const { text, matches } of steps) {
            if (text === '' || text === '**') {
                skips = text === '**';
                continue;
            }
            // After `**`, Flux takes the first name that fits, and never tries a later one.
            const found = path.slice(taken, skips ? undefined : taken + 1).findIndex(matches);
            if (found < 0 || text.includes('**'))
                return false;
            taken += found + 1;
            skips = false;
        }
        return taken > 0 && !(foldersOnly && taken === path.length);
    };
}


/***/ }),

/***/ 32288:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FI: () => (/* binding */ ciphertextsIn),
/* harmony export */   GB: () => (/* binding */ dataEntriesOf),
/* harmony export */   JZ: () => (/* binding */ WHOLE_FILE),
/* harmony export */   O5: () => (/* binding */ inheritedCiphertexts),
/* harmony export */   OE: () => (/* binding */ ciphertextOf),
/* harmony export */   hj: () => (/* binding */ withoutCiphertext)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _collections_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68401);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83669);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46472);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46202);





function isEncrypted(text) {
    return text.startsWith('ENC[');
}
const mayHoldCiphertext = (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_1__/* .memoized */ .x)((values) => JSON.stringify(values).includes('"ENC['));
/** SOPS keeps a file's keys readable. Ciphertext can change when the value does not, so it is never rendered. */
function withoutCiphertext(values) {
    const encrypted = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .stringAt */ .bX)(values, 'sops', 'mac') !== undefined;
    const content = Object.fromEntries(Object.entries(values).filter(([key]) => !encrypted || key !== 'sops'));
    if (!mayHoldCiphertext(values))
        return content;
    const plain = (0,_render_index_js__WEBPACK_IMPORTED_MODULE_3__/* .mapStrings */ .to)(content, (text, path) => isEncrypted(text) ? (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__/* .unknownValue */ .Uo)((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .formatPath */ .jV)(path)) : text);
    return (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(plain) ? plain : {};
}
/** The key in `Ciphertexts` for values files that are encrypted whole, and so have no stand-ins. */
const WHOLE_FILE = '*';
/** The ciphertexts behind the stand-ins that `withoutCiphertext` makes. */
function ciphertextsIn(values) {
    const found = {};
    if (!mayHoldCiphertext(values))
        return found;
    (0,_render_index_js__WEBPACK_IMPORTED_MODULE_3__/* .mapStrings */ .to)(values, (text, path) => {
        if (isEncrypted(text) && path[0] !== 'sops')
            found[(0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__/* .unknownValue */ .Uo)((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .formatPath */ .jV)(path))] = digestOf(text);
        return text;
    });
    return found;
}
/** The ciphertext of an entry that cannot be read, under `standIn`. None for a value that is kept elsewhere. */
function ciphertextOf(source, key, standIn) {
    const [text] = [['stringData'], ['data'], ['spec', 'encryptedData']].flatMap((path) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .stringAt */ .bX)(source?.body, ...path, key) ?? []);
    return text === undefined ? {} : { [standIn]: digestOf(text) };
}
/** A target's own ciphertexts, and those of its parent whose stand-ins it was handed. */
function inheritedCiphertexts(parent, { recipe, substitutions, ciphertexts }) {
    const offered = Object.entries(parent.ciphertexts ?? {}).filter(([standIn]) => standIn !== WHOLE_FILE);
    const text = offered.length > 0 ? JSON.stringify([recipe, substitutions]) : '';
    const all = {
        ...Object.fromEntries(offered.filter(([standIn]) => text.includes(standIn))),
        ...ciphertexts,
    };
    return Object.keys(all).length > 0 ? all : undefined;
}
function digestOf(text) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha1').update(text).digest('hex');
}
/** The entries that an object gives its ConfigMap or Secret, if at least their keys are known. */
function dataEntriesOf({ kind, body }) {
    if (kind === 'SealedSecret')
        return hidden(Object.keys((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .objectAt */ .lJ)(body, 'spec', 'encryptedData') ?? {}));
    if (kind === 'ExternalSecret')
        return externalEntries((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .objectAt */ .lJ)(body, 'spec'));
    const read = (field, base64) => Object.entries((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .objectAt */ .lJ)(body, field) ?? {}).map(([key, value]) => {
        const written = typeof value === 'string' ? value : JSON.stringify(value ?? '');
        const text = base64 && !isEncrypted(written) ? Buffer.from(written, 'base64').toString() : written;
        return [key, isEncrypted(text) || isEncryptedFile(text) ? undefined : text];
    });
    return new Map([...read('data', kind === 'Secret'), ...read('stringData', false)]);
}
// SOPS wraps a file that it encrypts whole in JSON.
function isEncryptedFile(text) {
    return /^\{\s*"data":\s*"ENC\[/.test(text);
}
function externalEntries(spec) {
    const template = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .objectAt */ .lJ)(spec, 'target', 'template');
    const templated = Object.keys((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .objectAt */ .lJ)(template, 'data') ?? {});
    if ((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .listAt */ .gT)(template, 'templateFrom').length > 0)
        return undefined;
    if (templated.length > 0 && template?.mergePolicy !== 'Merge')
        return hidden(templated);
    if ((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .listAt */ .gT)(spec, 'dataFrom').length > 0)
        return undefined;
    return hidden([
        ...templated,
        ...(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .objectsAt */ .yR)(spec, 'data').map((entry) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .stringAt */ .bX)(entry, 'secretKey') ?? ''),
    ]);
}
function hidden(keys) {
    return new Map(keys.map((key) => [key, undefined]));
}


/***/ }),

/***/ 70122:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gx: () => (/* binding */ chartTarget),
/* harmony export */   VR: () => (/* binding */ readChart),
/* harmony export */   jI: () => (/* binding */ chartTargets),
/* harmony export */   mf: () => (/* binding */ testValuesOf),
/* harmony export */   qe: () => (/* binding */ testTarget),
/* harmony export */   xJ: () => (/* binding */ valuesFilesOf)
/* harmony export */ });
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77583);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9119);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12695);
/* harmony import */ var _repo_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2711);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46202);



const TEST_VALUES = /^ci\/[^/]+\.ya?ml$/;
async function readChart(tree, directory) {
    // A Chart.yaml that does not parse is reported when the chart is rendered.
    const metadata = await (0,_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .chartMetadata */ ._9)(tree, directory).catch(() => ({}));
    const dependencies = await (0,_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .dependenciesOf */ .hk)(tree, directory).catch(() => []);
    const name = ((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(metadata, 'name') ?? (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(directory)).toLowerCase().replace(/[^a-z0-9]+/g, '-');
    return {
        directory,
        releaseName: name.slice(0, 53).replace(/^-|-$/g, '') || 'release',
        isLibrary: metadata.type === 'library',
        localDependencies: dependencies.flatMap((dependency) => dependency.directory ?? []),
    };
}
function chartTarget({ directory, releaseName }, values, reason) {
    const names = values.flatMap((layer) => ('file' in layer ? [shortName(directory, layer.file)] : []));
    return {
        id: names.length > 0 ? `${directory}[${names.join(',')}]` : directory,
        path: directory,
        reason,
        source: { type: 'guess' },
        recipe: { type: 'helm', chart: { directory }, releaseName, values },
    };
}
/**
 * The chart with its defaults, with each environment's values and with each set of test values.
 * `valuesFiles` are those that were told by their content.
 */
function chartTargets(tree, chart, withDefaults, valuesFiles) {
    const files = tree.list(chart.directory);
    const matching = (pattern) => files.filter((file) => pattern.test((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .relativeTo */ .Mf)(chart.directory, file)));
    return [
        ...(withDefaults ? [chartTarget(chart, [], 'a chart, with its defaults')] : []),
        ...matching(_render_index_js__WEBPACK_IMPORTED_MODULE_3__/* .ENVIRONMENT_VALUES */ .BU).map((file) => chartTarget(chart, [{ file }], 'a chart, with a values file beside it')),
        ...valuesFiles
            .filter((file) => ![_render_index_js__WEBPACK_IMPORTED_MODULE_3__/* .ENVIRONMENT_VALUES */ .BU, TEST_VALUES].some((pattern) => pattern.test((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .relativeTo */ .Mf)(chart.directory, file))))
            .map((file) => chartTarget(chart, [{ file }], 'a chart, with a file that sets its values')),
        ...testValuesOf(tree, chart.directory).map((file) => testTarget(chart, file)),
    ];
}
/** The files that chart-testing installs a chart with. */
function testValuesOf(tree, directory) {
    return tree.list((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .childOf */ .GG)(directory, 'ci')).filter((file) => TEST_VALUES.test((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .relativeTo */ .Mf)(directory, file)));
}
function testTarget(chart, file) {
    return {
        ...chartTarget(chart, [{ file }], 'a chart, with test values'),
        lenient: 'these are test values',
        sample: { values: shortName(chart.directory, file) },
    };
}
function valuesFilesOf(target) {
    const layers = (0,_render_index_js__WEBPACK_IMPORTED_MODULE_4__/* .releaseOf */ .l7)(target)?.values ?? [];
    return layers.flatMap((layer) => ('file' in layer ? [layer.file] : []));
}
function shortName(directory, file) {
    const prefix = (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .childOf */ .GG)(directory, '');
    return file.startsWith(prefix) ? file.slice(prefix.length) : file;
}


/***/ }),

/***/ 86027:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Me: () => (/* binding */ deployedInputs),
/* harmony export */   Nm: () => (/* binding */ undeployedPart),
/* harmony export */   VH: () => (/* binding */ deployedFilesOf),
/* harmony export */   sK: () => (/* binding */ filesShaping)
/* harmony export */ });
/* harmony import */ var _collections_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68401);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9119);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(12695);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(62758);
/* harmony import */ var _repo_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13279);
/* harmony import */ var _repo_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2711);
/* harmony import */ var _charts_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(70122);
/* harmony import */ var _inventory_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96563);
// Which files a deployer's targets put on a cluster, and what that leaves of another target.





const readsFiles = (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_0__/* .byContent */ .V)((text) => text.includes('.Files'), false);
const inputsByRecipe = (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_1__/* .memoized */ .x)(() => new Map());
/** The files that a target is known to deploy. What an opaque one may read does not count. */
function deployedInputs(tree, target, renderCache) {
    const { recipe } = target;
    if (recipe.type === 'opaque')
        return Promise.resolve([]);
    if (recipe.type === 'plain')
        return Promise.resolve(recipe.files);
    return (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_1__/* .cached */ .PO)(inputsByRecipe(tree), JSON.stringify(recipe), async () => {
        const inputs = await renderCache.inputs(tree, target);
        const extras = (0,_render_index_js__WEBPACK_IMPORTED_MODULE_2__/* .extraChartFiles */ .yp)(tree, inputs).filter(_repo_index_js__WEBPACK_IMPORTED_MODULE_3__/* .isDataFile */ .vM);
        const manifests = await (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_1__/* .filterAsync */ .dS)(extras, async (file) => (await (0,_inventory_js__WEBPACK_IMPORTED_MODULE_4__/* .sniff */ .Z)(tree, file)).manifests);
        // A chart can print the manifests that lie in its folder.
        const readers = await (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_1__/* .filterAsync */ .dS)(manifests.length > 0 ? inputs : [], (file) => readsFiles(tree, file));
        return readers.length > 0 ? [...inputs, ...manifests] : inputs;
    });
}
/** The files that these targets deploy, with the file that stands for each chart or kustomization. */
async function deployedFilesOf(tree, targets, renderCache) {
    const files = new Set();
    for (const target of targets) {
        const entryFile = entryFileOf(tree, target);
        if (entryFile !== undefined)
            files.add(entryFile);
        for (const file of await deployedInputs(tree, target, renderCache))
            files.add(file);
    }
    return files;
}
/** What is left of a target once the deployed files are taken away. */
function undeployedPart(tree, target, isDeployed) {
    const all = (0,_render_index_js__WEBPACK_IMPORTED_MODULE_5__/* .looseFiles */ .kx)(target);
    if (!all) {
        const entryFile = entryFileOf(tree, target);
        // A release for one environment says nothing about the values of the others.
        const isOtherEnvironment = !target.lenient && !(0,_charts_js__WEBPACK_IMPORTED_MODULE_6__/* .valuesFilesOf */ .xJ)(target).every(isDeployed);
        return entryFile !== undefined && isDeployed(entryFile) && !isOtherEnvironment ? undefined : target;
    }
    const files = all.filter((file) => !isDeployed(file));
    if (files.length === all.length)
        return target;
    return files.length === 0 ? undefined : { ...target, recipe: { type: 'plain', files } };
}
/** The files that shape these targets' recipes. Each repeats its parent's, so the lists are too long to join. */
function filesShaping(targets) {
    const files = new Set();
    for (const list of new Set(targets.map((target) => (0,_render_index_js__WEBPACK_IMPORTED_MODULE_5__/* .deploymentOf */ .PE)(target)?.files ?? [])))
        for (const file of list)
            files.add(file);
    return files;
}
function entryFileOf(tree, { recipe }) {
    return (0,_render_index_js__WEBPACK_IMPORTED_MODULE_7__/* .rendererOf */ .Dq)(recipe).entryFile?.(tree, recipe);
}


/***/ }),

/***/ 1146:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ maybeSource),
/* harmony export */   Y: () => (/* binding */ buildOf)
/* harmony export */ });
/* harmony import */ var _glob_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32442);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36330);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2329);
/* harmony import */ var _repo_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13279);
/* harmony import */ var _repo_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2711);
// Which files of a repository go into an image.




/** What a repository keeps for people and for its own tools. `COPY . .` takes it along, but no app runs it. */
const NOT_SOURCE = /^(docs?\/|\.(git|rwo-guard|vscode\/|idea\/|editorconfig))/;
const MAX_PATH = 1000;
const COPIES = /^\s*(?:COPY|ADD)\s+(\S.*)/i;
/** Whether a file may go into an image whose build is not known. */
function maybeSource(file) {
    return !(0,_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .isProse */ .y)(file) && !NOT_SOURCE.test(file);
}
/** What a Dockerfile takes from its context. */
const sourcesIn = (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_1__/* .byContent */ .V)((text) => {
    const sources = [];
    for (const line of text.replace(/\\[ \t]*\r?\n/g, ' ').split(/\r?\n/)) {
        if (/--mount=\S*type=bind/.test(line))
            sources.push('.');
        const words = COPIES.exec(line)?.[1]?.match(/[^\s"',]+/g) ?? [];
        if (words.some((word) => word.startsWith('--from=')))
            continue;
        const paths = words.filter((word) => !/^(--|<<|https?:|[[\]]$)/.test(word));
        sources.push(...paths.slice(0, -1));
    }
    return sources.map((source) => (source.length > MAX_PATH ? '.' : source));
}, ['.']);
/** The patterns of a `.dockerignore`. The last one that matches a file, or a folder above it, decides. */
const ignoreRulesIn = (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_1__/* .byContent */ .V)((text) => {
    const lines = text.split('\n').map((line) => line.trim());
    return lines
        .filter((line) => line !== '' && !line.startsWith('#'))
        .map((line) => ({
        ignores: !line.startsWith('!'),
        matches: (0,_glob_index_js__WEBPACK_IMPORTED_MODULE_2__/* .globMatcher */ .fU)(line.replace(/^!?(?:\.?\/)?|\/$/g, '')),
    }));
}, []);
/** `folder` is where the command runs. */
async function buildOf(tree, folder, command) {
    const names = command.images.map(_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__/* .shortNameOf */ .P);
    const context = (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_4__/* .resolveWithin */ .s5)(folder, command.context);
    if (context === undefined || !tree.holds(context))
        return { names, reads: maybeSource };
    const dockerfile = command.dockerfile === undefined
        ? (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_4__/* .childOf */ .GG)(context, 'Dockerfile')
        : ((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_4__/* .resolveWithin */ .s5)(folder, command.dockerfile) ?? '');
    const written = tree.has(dockerfile) ? await sourcesIn(tree, dockerfile) : ['.'];
    const sources = written.map((source) => (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_4__/* .resolveWithin */ .s5)(context, source.replace(/^\/+/, '')) ?? context);
    const files = tree.list(context);
    const named = sources.filter((source) => source !== context && files.some((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_4__/* .pathMatcher */ .kZ)([source])));
    // What the repository lacks, such as `target/app.jar`, is made before the build, from files that it may ignore.
    const isPrebuilt = sources.some((source) => source !== context && !named.includes(source));
    const isNamed = (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_4__/* .pathMatcher */ .kZ)(named);
    const ownRules = `${dockerfile}.dockerignore`;
    const rules = await ignoreRulesIn(tree, tree.has(ownRules) ? ownRules : (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_4__/* .childOf */ .GG)(context, '.dockerignore'));
    const reads = (file) => {
        if (file === dockerfile)
            return true;
        if (!(0,_repo_index_js__WEBPACK_IMPORTED_MODULE_4__/* .isWithin */ .UO)(file, context) || (0,_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .isProse */ .y)(file))
            return false;
        const path = (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_4__/* .relativeTo */ .Mf)(context, file);
        const isSource = maybeSource(file) && maybeSource(path);
        if (isPrebuilt && isSource)
            return true;
        const rule = rules.findLast(({ matches }) => [path, ...(0,_repo_index_js__WEBPACK_IMPORTED_MODULE_4__/* .ancestorsOf */ .Gw)(path).slice(0, -1)].some(matches));
        return !rule?.ignores && (isNamed(file) || (isSource && sources.includes(context)));
    };
    return { names, reads };
}


/***/ }),

/***/ 96563:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ takeInventory),
/* harmony export */   Z: () => (/* binding */ sniff)
/* harmony export */ });
/* harmony import */ var _collections_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68401);
/* harmony import */ var _deployers_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47603);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74405);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77583);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88958);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(66797);
/* harmony import */ var _repo_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2711);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(46202);





/** What a chart keeps below its own folder, and its values files. */
const CHART_PART = /(?<=^|\/)(?:(?:templates|charts|crds|files|ci|tests|values)\/|values[^/]*$)/g;
const CHART_VALUES = /(^|\/)values([^/]*|\/.*)\.ya?ml$/;
const NEVER_DEPLOYED = /(^|\/)(node_modules|\.github\/workflows)\//;
async function takeInventory(tree, isExcluded) {
    const isVisible = (path) => ((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_0__/* .isDataFile */ .vM)(path) || (0,_render_index_js__WEBPACK_IMPORTED_MODULE_1__/* .isKustomizationName */ .ZE)(path)) && !NEVER_DEPLOYED.test(path) && !isExcluded(path);
    const visible = tree.list().filter(isVisible);
    const isChartPart = (path) => [...path.matchAll(CHART_PART)].some(({ index }) => tree.has(path.slice(0, index) + _render_index_js__WEBPACK_IMPORTED_MODULE_2__/* .CHART_FILE */ .G1));
    // The files behind a link to a folder are found where they really are.
    const own = new Set(visible.filter((path) => !isChartPart(path) && !tree.isInLinkedFolder(path)));
    // An app of apps may be a chart.
    const sniffed = visible.filter((path) => own.has(path) || /(^|\/)templates\//.test(path));
    const sniffs = await Promise.all(sniffed.map((file) => sniff(tree, file)));
    // A dependency such as argocd-apps makes Applications of the chart's values.
    const chartValues = visible.filter((path) => !own.has(path) && CHART_VALUES.test(path));
    const deployingValues = await (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_3__/* .filterAsync */ .dS)(chartValues, async (file) => (await sniff(tree, file)).deployments);
    const kustomizations = await findKustomizations(tree, [...own]);
    const manifests = sniffed.filter((file, at) => sniffs[at]?.manifests && own.has(file) && !kustomizations.has((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_0__/* .parentOf */ .gN)(file)));
    const manifestFolders = new Set(manifests.map(_repo_index_js__WEBPACK_IMPORTED_MODULE_0__/* .parentOf */ .gN));
    const filtered = sniffed.filter((_, at) => sniffs[at]?.filtered);
    const unreadable = [...tree.unreadPaths.keys(), ...filtered].filter((path) => isVisible(path) && manifestFolders.has((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_0__/* .parentOf */ .gN)(path)));
    const templates = tree.list().filter((path) => /\.ya?ml\.gotmpl$/.test(path));
    const declaring = new Set([
        ...sniffed.filter((_, at) => sniffs[at]?.declares),
        ...(await (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_3__/* .filterAsync */ .dS)(templates, async (file) => (await sniff(tree, file)).declares === true)),
    ].filter((file) => !(0,_repo_index_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(file).includes('values')));
    return {
        charts: [...own].filter((file) => (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(file) === _render_index_js__WEBPACK_IMPORTED_MODULE_2__/* .CHART_FILE */ .G1).map(_repo_index_js__WEBPACK_IMPORTED_MODULE_0__/* .parentOf */ .gN),
        kustomizations,
        manifests: [...manifests, ...unreadable],
        deployerFiles: new Set([...sniffed.filter((_, at) => sniffs[at]?.deployments), ...deployingValues]),
        declaringFiles: tree
            .list()
            .filter((path) => (declaring.has(path) || (0,_deployers_index_js__WEBPACK_IMPORTED_MODULE_4__/* .mayDeclare */ .ol)(path)) && !NEVER_DEPLOYED.test(path) && !isExcluded(path))
            .filter((path) => !isChartPart(path) && !tree.isInLinkedFolder(path)),
        yttFiles: sniffed.filter((file, at) => sniffs[at]?.ytt && own.has(file)),
        storageFiles: sniffed.filter((file, at) => sniffs[at]?.storage && !sniffs[at].state && own.has(file)),
        stateFiles: new Set(sniffed.filter((_, at) => sniffs[at]?.state)),
        belongsToChart: (path) => isChartPart(path) || (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path) === _render_index_js__WEBPACK_IMPORTED_MODULE_2__/* .CHART_FILE */ .G1,
    };
}
async function findKustomizations(tree, files) {
    const found = new Map();
    for (const file of files.filter(_render_index_js__WEBPACK_IMPORTED_MODULE_1__/* .isKustomizationName */ .ZE)) {
        const content = await (0,_render_index_js__WEBPACK_IMPORTED_MODULE_5__/* .mappingOf */ .GS)(tree, file).catch(() => ({}));
        // Flux's own Kustomization objects are often saved under this name.
        if (!(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_6__/* .stringAt */ .bX)(content, 'apiVersion')?.includes('fluxcd.io'))
            found.set((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_0__/* .parentOf */ .gN)(file), (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_6__/* .stringAt */ .bX)(content, 'kind'));
    }
    return found;
}
const API_VERSION = /(?:^|[{,])[ \t]*["']?apiVersion["']?[ \t]*:/m;
const KIND = /(?:^|[{,])[ \t]*["']?kind["']?[ \t]*:/m;
const ROOT_KEY = /^(?:--- +)?(?:["']?(?:apiVersion|kind)["']?[ \t]*:|\{)/m;
const FIRST_KEY = /^[ \t]*(?!#|---|%)["']?([^\s"':]+)/m;
const STORAGE = /\bkind["']?\s*:\s*["']?(?:StorageClass|PersistentVolume|CSIDriver)\b/;
const LIST = /^ {0,4}"?kind"?: "?List\b/m;
const UID = /[\s{"]uid"?: /;
const YTT = /^[ \t]*#@(?: load\(|data\/values|overlay\/)|: #@ \w/m;
const sniffed = new Map();
async function sniff(tree, file) {
    const hash = tree.hash(file) ?? '';
    let result = sniffed.get(hash);
    if (!result) {
        try {
            const text = await tree.readText(file);
            // Without its zero bytes, a manifest in UTF-32 is noticed, and then refused.
            result = { ...sniffText(text.replaceAll('\0', '')), filtered: (0,_render_index_js__WEBPACK_IMPORTED_MODULE_7__/* .whyFiltered */ .e)(text) !== undefined };
        }
        catch {
            // YAML that cannot be read is rendered, so that it is reported and not passed over.
            return { manifests: !file.endsWith('.json'), deployments: false, storage: false, pods: false };
        }
        sniffed.set(hash, result);
    }
    return result;
}
function sniffText(text) {
    // Values files and playbooks hold these keys too, but not at a document's root.
    const atRoot = () => ROOT_KEY.test(text) || /^(apiVersion$|kind$|\{)/.test(FIRST_KEY.exec(text)?.[1] ?? '');
    const manifests = text.includes('apiVersion') &&
        API_VERSION.test(text) &&
        KIND.test(text) &&
        atRoot() &&
        !isOtherJson(text);
    const storage = manifests && STORAGE.test(text);
    const pods = manifests && text.includes('containers');
    return {
        manifests,
        deployments: (0,_deployers_index_js__WEBPACK_IMPORTED_MODULE_4__/* .mayDeploy */ .BU)(text),
        storage,
        pods,
        state: storage && !pods && LIST.test(text) && UID.test(text),
        declares: !manifests && (0,_deployers_index_js__WEBPACK_IMPORTED_MODULE_4__/* .declaresByText */ .gL)(text),
        ytt: text.includes('#@') && YTT.test(text),
    };
}
/** Azure templates and the like have these keys too, but their versions are dates. */
function isOtherJson(text) {
    return /^\s*\{\s*["/]/.test(text) && !/"apiVersion"\s*:\s*"([\w.-]+\\?\/)?v\d/.test(text);
}


/***/ }),

/***/ 92766:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ withoutOverridden),
/* harmony export */   b: () => (/* binding */ earlierSources)
/* harmony export */ });
/* harmony import */ var _collections_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68401);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35132);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7980);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74281);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12695);
// Of several sources of one Argo CD Application that declare the same object, only the last is applied.



const byApplication = (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_0__/* .memoized */ .x)((targets) => (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_0__/* .groupPairs */ .vP)([...targets.values()]
    .filter(({ applicationSource }) => applicationSource)
    .map((target) => [applicationOf(target), target])));
function applicationOf(target) {
    const deployedBy = (0,_render_index_js__WEBPACK_IMPORTED_MODULE_1__/* .deploymentOf */ .PE)(target);
    return JSON.stringify([deployedBy?.root, deployedBy?.parent, target.applicationSource?.application]);
}
/** The other sources of a target's Application that come before it (-1) or after it (1). */
function siblingsOf({ targets }, target, side) {
    const index = target.applicationSource?.index;
    if (index === undefined)
        return [];
    const all = byApplication(targets).get(applicationOf(target)) ?? [];
    return all.filter(({ applicationSource }) => Math.sign((applicationSource?.index ?? index) - index) === side);
}
/** A target's objects, less those that a later source declares too. */
async function withoutOverridden(sources, target) {
    const rendering = await sources.renderAlone(target);
    const later = siblingsOf(sources, target, 1);
    // A few extra manifests beside a chart are no reason to download that chart.
    if (later.length === 0 || !rendering.objects.some(isJudged))
        return rendering;
    const others = await Promise.all(later.map((other) => sources.renderAlone(other)));
    const overridden = new Set(others.flatMap(({ objects }) => objects.map(_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)));
    return { ...rendering, objects: rendering.objects.filter((object) => !overridden.has((0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)(object))) };
}
/**
 * The earlier sources that a change reaches through a later one, which gains or loses a workload or claim.
 * That object may then pass from one source to the other, and is neither new nor removed.
 */
async function earlierSources(before, after, changed) {
    const removed = [...before.targets.values()].filter(({ id, applicationSource }) => applicationSource && !after.targets.has(id));
    const reached = new Set();
    for (const target of [...changed, ...removed]) {
        const earlier = siblingsOf(after, target, -1);
        if (earlier.length === 0)
            continue;
        const [old, next] = await Promise.all([before, after].map(async (side) => {
            const own = side.targets.get(target.id);
            return own ? (await side.renderAlone(own)).objects.filter(isJudged).map(_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN).sort().join() : '';
        }));
        if (old !== next)
            for (const other of earlier)
                reached.add(other);
    }
    return [...reached];
}
function isJudged(object) {
    return (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__/* .holdsPods */ .H$)(object) || object.kind === _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__/* .CLAIM_KIND */ .kQ;
}


/***/ }),

/***/ 87643:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E5: () => (/* binding */ chartsReading),
/* harmony export */   HE: () => (/* binding */ topKeysIn),
/* harmony export */   NJ: () => (/* binding */ isNamedLikeValues),
/* harmony export */   Vy: () => (/* binding */ valuesFilesByChart),
/* harmony export */   W7: () => (/* binding */ keysReadIn),
/* harmony export */   WB: () => (/* binding */ chartAround),
/* harmony export */   qc: () => (/* binding */ maySetValues)
/* harmony export */ });
/* harmony import */ var _collections_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68401);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77583);
/* harmony import */ var _repo_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13279);
/* harmony import */ var _repo_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2711);
/* harmony import */ var _helm_commands_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99074);
/* harmony import */ var _inventory_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96563);
// Tells a chart's values files by what they set, whatever they are called.





/** Values go stale, so a file need not consist of known keys alone. */
const MIN_KNOWN_SHARE = 0.6;
const MAX_NEARBY_CHARTS = 20;
const NOT_VALUES = /^(Chart\.yaml|requirements\.yaml|values\.yaml|(templates|charts|crds|files)\/.*)$/;
/** Most hidden files set up other tools, so one counts only if it is named like values. */
const HIDDEN = /(^|\/)\.(?!helm|deploy|k8s|kube)/;
const SAYS_VALUES = /^(values|helm|overrides?|envs?|environments?|deploy(ments?)?)$/;
const SAYS_ENVIRONMENT = /^(prod(uction)?|prd|stag(e|ing)|stg|dev(elop(ment)?)?|test(ing)?|qa|uat|pre(prod|view)?|live|sandbox|demo|local|eu|us|east|west|k8s|kubernetes|config|charts?|ya?ml|\d+)$/;
/** The keys at the top of a YAML mapping, told without parsing it. */
const topKeysIn = (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_0__/* .byContent */ .V)((text) => [...new Set([...text.matchAll(/^["']?([\w.-]+)["']? ?:(?=\s|$)/gm)].map(([, key = '']) => key))], []);
/** The top-level values that a template names. */
const keysReadIn = (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_0__/* .byContent */ .V)((text) => [...new Set([...text.matchAll(/\.Values(?:\.| ")([\w-]+)/g)].map(([, key = '']) => key))].sort(), []);
/** Whether a file is YAML that holds settings, as opposed to objects or steps. */
async function maySetValues(tree, file) {
    if (!/\.ya?ml$/.test(file) || (0,_helm_commands_js__WEBPACK_IMPORTED_MODULE_1__/* .isScript */ .Kh)(file) || !tree.has(file))
        return false;
    if (HIDDEN.test(file) && !isNamedLikeValues(file))
        return false;
    const chart = chartAround(tree, file);
    if (chart !== undefined && (NOT_VALUES.test((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .relativeTo */ .Mf)(chart, file)) || isForUnitTests(tree, chart, file)))
        return false;
    return (!/(^|\/)kustomization\.ya?ml$/.test(file) &&
        !(await (0,_inventory_js__WEBPACK_IMPORTED_MODULE_3__/* .sniff */ .Z)(tree, file)).manifests &&
        (await topKeysIn(tree, file)).length > 0);
}
/** helm-unittest keeps a chart's suites, and the values that they load, in its `tests` folder. */
function isForUnitTests(tree, chart, file) {
    const folder = (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .childOf */ .GG)(chart, 'tests');
    return (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .isWithin */ .UO)(file, folder) && tree.list(folder).some((each) => each.endsWith('_test.yaml'));
}
function chartAround(tree, file) {
    return (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .ancestorsOf */ .Gw)(file).find((folder) => tree.has((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .childOf */ .GG)(folder, _render_index_js__WEBPACK_IMPORTED_MODULE_4__/* .CHART_FILE */ .G1)));
}
function isNamedLikeValues(file) {
    return wordsInPath(file.split('/').slice(-2).join('/')).includes('values');
}
/** The charts that a file's place or name points at. */
class ChartsByPath {
    byName;
    byAncestor;
    constructor(charts) {
        this.byName = (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_5__/* .groupPairs */ .vP)(charts.map((chart) => [wordsInPath((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(chart)).join('-'), chart]));
        this.byAncestor = (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_5__/* .groupPairs */ .vP)(charts.flatMap((chart) => [chart, ...(0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .ancestorsOf */ .Gw)(chart)].map((folder) => [folder, chart])));
    }
    /** The charts under the nearest folder that has any. Those that the file points at are among them. */
    near(file) {
        return this.byAncestor.get(this.homeOf(file)) ?? [];
    }
    of(file) {
        const [home, near] = [this.homeOf(file), this.near(file)];
        // A chart at the root of a repository has all of an application's files around it.
        if (near.includes(home) && home !== '.')
            return [home];
        const words = wordsInPath((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .relativeTo */ .Mf)(home, file));
        // The longest run of words that names a chart.
        for (let length = Math.min(words.length, 5); length > 0; length--) {
            const named = words.flatMap((_, at) => this.byName.get(words.slice(at, at + length).join('-')) ?? []);
            if (named.length > 0)
                return [...new Set(named)].filter((chart) => (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .isWithin */ .UO)(chart, home));
        }
        // In `envs/north/values.yaml`, north is an environment, whatever it is called.
        const isGeneric = words.every((word, at) => SAYS_VALUES.test(word) ||
            SAYS_ENVIRONMENT.test(word) ||
            /^env(ironment)?s?$/.test(words[at - 1] ?? ''));
        return isGeneric && words.some((word) => SAYS_VALUES.test(word)) && near.length <= MAX_NEARBY_CHARTS
            ? near
            : [];
    }
    homeOf(file) {
        let folder = (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .parentOf */ .gN)(file);
        while (folder !== '.' && !this.byAncestor.has(folder))
            folder = (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .parentOf */ .gN)(folder);
        return folder;
    }
}
/** For each chart, the files that point at it and at no other, and that set what it reads. */
async function valuesFilesByChart(tree, files, charts) {
    const byPath = new ChartsByPath(charts);
    const candidates = await (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_5__/* .filterAsync */ .dS)(charts.length > 0 ? files.filter((file) => /\.ya?ml$/.test(file)) : [], (file) => maySetValues(tree, file));
    const found = candidates.map(async (file) => {
        const [chart, other] = await chartsReading(tree, file, byPath.of(file));
        return chart !== undefined && other === undefined ? [[chart, file]] : [];
    });
    return (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_5__/* .groupPairs */ .vP)((await Promise.all(found)).flat());
}
/** Those of the charts that read what a file sets. */
async function chartsReading(tree, file, charts) {
    const keys = (await topKeysIn(tree, file)).filter((key) => key !== 'global');
    return (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_5__/* .filterAsync */ .dS)(keys.length > 0 ? charts : [], async (chart) => {
        const known = await keysOf(tree, chart);
        return keys.filter((key) => known.has(key)).length >= keys.length * MIN_KNOWN_SHARE;
    });
}
async function keysOf(tree, chart) {
    const [defaults, dependencies, ...read] = await Promise.all([
        topKeysIn(tree, (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .childOf */ .GG)(chart, 'values.yaml')),
        (0,_render_index_js__WEBPACK_IMPORTED_MODULE_4__/* .dependenciesOf */ .hk)(tree, chart).catch(() => []),
        ...tree.list((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .childOf */ .GG)(chart, 'templates')).map((file) => keysReadIn(tree, file)),
    ]);
    return new Set([...defaults, ...dependencies.map(({ name, alias }) => alias ?? name), ...read.flat()]);
}
function wordsInPath(path) {
    return path.toLowerCase().match(/[a-z0-9]+/g) ?? [];
}


/***/ }),

/***/ 43507:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ decide),
/* harmony export */   e: () => (/* binding */ claimIdsOf)
/* harmony export */ });
/* harmony import */ var _collections_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68401);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35132);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(46202);
/* harmony import */ var _catalog_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99536);
/* harmony import */ var _rule_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10281);
/* harmony import */ var _shared_claim_loss_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(18529);
/* harmony import */ var _suppress_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46616);
// From problems to findings: severity, then precedence, then the user's config. Nothing else changes a severity.







/** `entries` are the config's suppressions that are in force. */
function decide(problems, entries) {
    const rated = problems.map((problem) => ({
        ...problem,
        severity: severityOf(problem),
        lowerings: [],
    }));
    const prevailing = withoutCoveredWarnings(withoutYielding(mostSevereFirst(rated)));
    const rootCauses = merged(withoutRepeats(prevailing));
    const findings = [];
    const unreported = [];
    const suppressed = [];
    const capped = [];
    // A doubt about a target lowers its problems last, so precedence goes by their own severities.
    for (const finding of withoutRepeatedSamples(rootCauses.map(withTargetDoubt))) {
        const by = (0,_suppress_js__WEBPACK_IMPORTED_MODULE_0__/* .suppressionFor */ .f4)(finding, entries);
        if (finding.isDependant && finding.status === 'existing')
            unreported.push(finding);
        else if (!by)
            findings.push(finding);
        else if (!by.severity)
            suppressed.push({ finding, by });
        else {
            capped.push({ finding, by });
            findings.push(lowered(finding, by.severity, `the config lowers it ("${by.reason}")`));
        }
    }
    return { findings, unreported, suppressed, capped };
}
function severityOf({ status, doubt, atMost = 'error' }) {
    if (status === 'existing')
        return 'notice';
    const isCertain = status === 'set-off' && doubt === undefined;
    return isCertain || atMost !== 'error' ? atMost : 'warning';
}
/** A refused upgrade and lost data hit every user of a chart. Whether a rollout hangs depends on their storage. */
const BREAKS_UPGRADE = [
    'strategy-rejected',
    'claim-rejected',
    'update-rejected',
    'claim-deleted',
    'claim-replaced',
    'data-incompatible',
    'data-unmounted',
    'secret-regenerated',
];
function withTargetDoubt(finding) {
    const breaksUpgrade = BREAKS_UPGRADE.includes(finding.rule) && !finding.inherited;
    const doubt = finding.targetDoubt ?? (breaksUpgrade ? undefined : finding.sample?.doubt);
    return doubt === undefined ? finding : lowered(finding, 'warning', doubt);
}
/**
 * One edit of a chart is one error, however many of its test values show it. A switch, or a command that only
 * installs the chart, adds only what is new.
 */
function withoutRepeatedSamples(findings) {
    const keyFor = ({ chart, target, rule, workload, claims }) => JSON.stringify([chart ?? target, rule, workload, claims]);
    const repeats = new Set();
    for (const alike of (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)((0,_collections_index_js__WEBPACK_IMPORTED_MODULE_1__/* .sortedBy */ .VW)(findings, rankAmongAlike), keyFor)) {
        for (const [index, finding] of alike.entries()) {
            if (alike.slice(0, index).some((other) => isRepeatOf(finding, other)))
                repeats.add(finding);
        }
    }
    return findings.filter((finding) => !repeats.has(finding));
}
function isRepeatOf({ sample, isInstallOnly, severity, trigger }, other) {
    if (!(0,_rule_js__WEBPACK_IMPORTED_MODULE_2__/* .isAsSevere */ .J)(other.severity, severity))
        return false;
    if (isInstallOnly)
        return true;
    if (!sample || trigger?.summary !== other.trigger?.summary)
        return false;
    return sample.isSwitch === true || severity === 'error';
}
/** The values that someone most likely has come first. */
function rankAmongAlike({ sample, isInstallOnly }) {
    if (isInstallOnly)
        return '3';
    if (sample?.isSwitch)
        return '2';
    return sample ? '1' : '0';
}
function lowered(finding, to, reason) {
    if ((0,_rule_js__WEBPACK_IMPORTED_MODULE_2__/* .isAsSevere */ .J)(to, finding.severity))
        return finding;
    return { ...finding, severity: to, lowerings: [...finding.lowerings, { to, reason }] };
}
/** Claims keep the order of the plan, so a claim with several workloads is reported for the first. */
function mostSevereFirst(findings) {
    return (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_1__/* .sortedBy */ .VW)(findings, ({ severity, workload, rule, claims, data }) => {
        const rank = _rule_js__WEBPACK_IMPORTED_MODULE_2__/* .SEVERITIES */ .o.indexOf(severity);
        return data ? `${rank}` : `${rank} ${(0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__/* .keyOf */ .TN)(workload)} ${rule} ${claims.join()}`;
    });
}
function withoutYielding(findings) {
    const byScope = (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_1__/* .groupPairs */ .vP)(findings.map((finding) => [finding.scope, finding]));
    return findings.filter((finding) => {
        const others = byScope.get(finding.scope) ?? [];
        return !_catalog_js__WEBPACK_IMPORTED_MODULE_4__/* .RULES */ .y0[finding.rule].yieldsTo?.some((precedence) => others.some((other) => other !== finding && yields(finding, other, precedence)));
    });
}
function yields(finding, other, precedence) {
    const { rule = other.rule, variant = other.variant, from } = precedence;
    if (rule !== other.rule || variant !== other.variant)
        return false;
    if (from && !from.includes(finding.variant ?? ''))
        return false;
    if (precedence.if === undefined)
        return true;
    return (0,_rule_js__WEBPACK_IMPORTED_MODULE_2__/* .isAsSevere */ .J)(other.severity, precedence.if === 'error' ? 'error' : finding.severity);
}
/** If `web` is stuck on a claim or a quota, do not also warn that `worker` could be. */
function withoutCoveredWarnings(findings) {
    const keysOf = ({ target, rule, contends = [] }) => contends.map((key) => `${target} ${rule} ${key}`);
    const failing = new Set(findings.filter(({ severity }) => severity === 'error').flatMap(keysOf));
    return findings.filter((finding) => finding.severity !== 'warning' || !keysOf(finding).some((key) => failing.has(key)));
}
function withoutRepeats(findings) {
    return (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(findings, ({ rootCause }) => rootCause).map(([first]) => first);
}
/** Joins the claims of one workload that share a fate, and the like problems of one operator's workloads. */
function merged(findings) {
    return (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(findings, mergeKey).map(([first, ...others]) => {
        if (others.length === 0)
            return first;
        if (!first.data)
            return { ...first, remedies: first.remedies.map((remedy) => withChangesOf(remedy, others)) };
        const data = [...first.data, ...others.flatMap((other) => other.data ?? [])];
        const claims = [...new Set(data.map(({ claim }) => claim.name))].sort();
        return { ...first, data, claims, claimSpellings: [claims] };
    });
}
function mergeKey(finding) {
    const { target, rule, severity, workload, claims, rootCause, headline, trigger, cause, data } = finding;
    if (!data)
        return finding.isOperand ? JSON.stringify([target, rule, workload, claims]) : rootCause;
    const words = [headline, trigger?.summary, typeof cause === 'function' ? cause([]) : cause];
    return JSON.stringify([data[0].set.target, rule, workload, severity, words]);
}
function withChangesOf(remedy, others) {
    const alike = others.flatMap(({ remedies }) => remedies.filter(({ kind }) => kind === remedy.kind));
    return { ...remedy, changes: (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_5__/* .uniqueValues */ .CS)([remedy, ...alike].flatMap(({ changes }) => changes)) };
}
/** The claims whose fate a finding is about. Equal for one claim under whichever rule and workload. */
function claimIdsOf({ data }) {
    return data?.map(_shared_claim_loss_js__WEBPACK_IMPORTED_MODULE_6__/* .claimIdOf */ .$_) ?? [];
}


/***/ }),

/***/ 21628:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ matchesName),
/* harmony export */   k: () => (/* binding */ matchesGlob)
/* harmony export */ });
/* harmony import */ var _glob_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32442);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83669);
// How the config's globs match workloads, claims and targets.


/** A pattern without a namespace matches in any. */
function matchesName(pattern, namespace, name) {
    return matchesGlob(pattern, (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__/* .spellUnknowns */ .el)(pattern?.includes('/') ? `${namespace}/${name}` : name));
}
/** Target ids hold brackets, which a glob would read as a character class. A leading `!` negates. */
function matchesGlob(pattern, text) {
    if (pattern === undefined || pattern === text)
        return true;
    if (pattern.startsWith('!'))
        return !matchesGlob(pattern.slice(1), text);
    return (0,_glob_index_js__WEBPACK_IMPORTED_MODULE_1__/* .globMatcher */ .fU)(pattern.replace(/^\.\//, '').replace(/\\?([[\]])/g, '\\$1'))(text);
}


/***/ }),

/***/ 46616:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fh: () => (/* binding */ isSpent),
/* harmony export */   HY: () => (/* binding */ annotatedSuppressions),
/* harmony export */   Nt: () => (/* binding */ addresses),
/* harmony export */   Z: () => (/* binding */ IGNORE_ANNOTATION),
/* harmony export */   _d: () => (/* binding */ isExpired),
/* harmony export */   f4: () => (/* binding */ suppressionFor),
/* harmony export */   fx: () => (/* binding */ isInForce)
/* harmony export */ });
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7980);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74281);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(54983);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(83669);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46202);
/* harmony import */ var _catalog_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(99536);
/* harmony import */ var _globs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21628);




const IGNORE_ANNOTATION = 'rwo-guard/ignore';
/** What hides or lowers a problem. Hiding beats lowering, and the lowest severity wins. */
function suppressionFor(problem, entries) {
    const annotations = annotatedSuppressions(problem.annotated).map(({ suppression }) => suppression);
    const entryWith = (severity) => entryFor(problem, entries.filter((entry) => entry.severity === severity));
    return (annotations.find((annotation) => annotation?.rule === problem.rule) ??
        entryWith() ??
        entryWith('notice') ??
        entryWith('warning'));
}
/** One entry for each line of each `rwo-guard/ignore` annotation. */
function annotatedSuppressions(objects) {
    return objects.flatMap((object) => {
        const value = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(object.body, ['metadata', 'annotations', IGNORE_ANNOTATION]);
        if (value === undefined)
            return [];
        const lines = typeof value === 'string' ? value.trim().split(/(?<!\s)[^\S\n]*\n\s*/) : [''];
        return lines.map((line) => readLine(object, line));
    });
}
function isInForce(suppression, today) {
    return !isExpired(suppression, today) && !isSpent(suppression);
}
function isSpent({ once, isNew }) {
    return once === true && !isNew;
}
function isExpired({ until }, today) {
    return until !== undefined && until < today;
}
/** Whether a config entry names this target, and a workload and a claim that are in it. */
function addresses(suppression, target, objects) {
    const { workload, claim } = suppression;
    if (!(0,_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .matchesGlob */ .k)(suppression.target, target))
        return false;
    if (workload === undefined && claim === undefined)
        return true;
    return objects.some((object) => {
        const { namespace, name, kind } = object;
        if (!(0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_2__/* .holdsPods */ .H$)(object) && kind !== _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__/* .CLAIM_KIND */ .kQ)
            return false;
        const claims = [...(0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__/* .mountsOf */ .cS)(object), ...(0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__/* .declarationsOf */ .RK)(object)];
        return ((0,_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .matchesName */ .H)(workload, namespace, name) &&
            (claim === undefined || claims.some((used) => (0,_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .matchesName */ .H)(claim, namespace, used.name))));
    });
}
function readLine(object, line) {
    const colon = line.includes(':') ? line.indexOf(':') : line.length;
    const rule = _catalog_js__WEBPACK_IMPORTED_MODULE_5__/* .RULE_IDS */ .Iu.find((id) => id === line.slice(0, colon).trim());
    const reason = line.slice(colon + 1).trim();
    if (rule && reason) {
        return {
            object,
            suppression: { source: 'annotation', rule, reason, workload: `${object.namespace}/${object.name}` },
        };
    }
    const correction = rule
        ? `gives no reason, so it is not in force. Write it as "${rule}: why this is safe".`
        : `names no rule, so it is not in force. Write it as "RULE: reason", where RULE is one of ${_catalog_js__WEBPACK_IMPORTED_MODULE_5__/* .RULE_IDS */ .Iu.join(', ')}.`;
    const problem = `The \`${IGNORE_ANNOTATION}\` annotation of ${object.kind} \`${object.namespace}/${object.name}\` ${correction}`;
    return { object, problem: (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_6__/* .spellUnknowns */ .el)(problem) };
}
/** A problem with several claims is kept until each of them is covered. */
function entryFor({ rule, target, workload: { namespace, name }, claimSpellings }, entries) {
    const relevant = entries.filter((entry) => (entry.rule ?? rule) === rule &&
        (0,_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .matchesGlob */ .k)(entry.target, (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_6__/* .spellUnknowns */ .el)(target)) &&
        (0,_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .matchesName */ .H)(entry.workload, namespace, name));
    const covering = claimSpellings
        .map((claims) => claims.map((claim) => relevant.find((entry) => (0,_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .matchesName */ .H)(entry.claim, namespace, claim))))
        .find((matches) => matches.length > 0 && matches.every(Boolean));
    return relevant.find(({ claim }) => claim === undefined) ?? covering?.[0];
}


/***/ }),

/***/ 83002:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ew: () => (/* binding */ dependantsOf),
/* harmony export */   hm: () => (/* binding */ referredTo),
/* harmony export */   kW: () => (/* binding */ outsideReferences),
/* harmony export */   yy: () => (/* binding */ mayAffectOthers)
/* harmony export */ });
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19624);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37921);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(35132);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(74281);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(44241);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(54983);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12695);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(46202);
/* harmony import */ var _find_targets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78798);
/* harmony import */ var _roles_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(33481);
/* harmony import */ var _source_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2215);






/** The targets that use what a change to one target adds, alters or removes. */
async function dependantsOf(head, target, before, after) {
    const changed = changedObjects(head.withOperands(before), head.withOperands(after));
    // Without a deployer, nothing says that two targets share a namespace's Secrets or quota.
    const inCluster = (0,_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .deploymentOf */ .PE)(target) ? changed.flatMap(dependantQueries) : [];
    const [users, scaled, others] = await Promise.all([
        usersOfStorage(head, changed.filter(isStorage)),
        referredTo(head, target, outsideReferences(changed, after)),
        (0,_find_targets_js__WEBPACK_IMPORTED_MODULE_1__/* .findTargets */ .q)(head, target, inCluster),
    ]);
    return [...users, ...scaled, ...others.targets];
}
const AFFECTING_ROLES = ['declares', 'provides', 'scales'];
/** Whether a change to this target can alter another's verdict, told from its source. In doubt it says yes. */
async function mayAffectOthers(snapshot, target) {
    if ((0,_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .deploymentOf */ .PE)(target))
        return true;
    const { roles, isDownloaded, isObscured } = await (0,_source_text_js__WEBPACK_IMPORTED_MODULE_2__/* .sourceTextOf */ .Io)(snapshot, target);
    return isDownloaded || isObscured || AFFECTING_ROLES.some((role) => roles.has(role));
}
/** Asks for the workloads that these objects refer to, as an autoscaler does, and that are not among `own`. */
function outsideReferences(objects, own) {
    const queries = [];
    for (const object of objects) {
        const key = (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__/* .targetKeyOf */ .IY)(object);
        if (key === undefined || (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__/* .withKey */ .iC)(own, key).length > 0)
            continue;
        queries.push({ role: 'runs', namespace: object.namespace, name: key.slice(key.lastIndexOf('/') + 1) });
    }
    return queries;
}
/** An edited object is listed in both its forms. */
function changedObjects(before, after) {
    const isIn = (others, object) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_5__/* .sameValue */ .eE)(object.body, (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__/* .withKey */ .iC)(others, (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_6__/* .keyOf */ .TN)(object)).at(-1)?.body);
    const written = after.filter((object) => !isIn(before, object));
    return [...written, ...before.filter((object) => !isIn(after, object))];
}
function isStorage(object) {
    return object.kind === _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_7__/* .CLAIM_KIND */ .kQ || (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_8__/* .isStorageObject */ .VO)(object);
}
/** From classes and volumes to their claims, and from claims to their pods. */
async function usersOfStorage(head, changed) {
    const declarers = (await (0,_find_targets_js__WEBPACK_IMPORTED_MODULE_1__/* .findTargets */ .q)(head, 'all', changed.flatMap(claimQueries))).targets;
    const claims = [
        ...changed.filter(({ kind }) => kind === _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_7__/* .CLAIM_KIND */ .kQ),
        ...(0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_7__/* .suppliedClaims */ .AS)(await head.objectsOf(declarers)),
        ...changed.flatMap(reservedFor),
    ];
    const mounts = claims.map(({ namespace, name }) => ({ role: 'mounts', namespace, name }));
    return [...declarers, ...(await (0,_find_targets_js__WEBPACK_IMPORTED_MODULE_1__/* .findTargets */ .q)(head, 'all', mounts)).targets];
}
/** Asks for the claims that may get their volume from this driver, volume or class. */
function claimQueries({ kind, name, body }) {
    if (kind === 'CSIDriver')
        return [{ role: 'requests' }];
    if (kind === 'PersistentVolume')
        return [
            { role: 'binds', name },
            { role: 'requests', name: (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_5__/* .stringAt */ .bX)(body, 'spec', 'storageClassName') ?? '' },
        ];
    if (kind !== 'StorageClass')
        return [];
    const annotations = Object.keys((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_5__/* .objectAt */ .lJ)(body, 'metadata', 'annotations') ?? {});
    const mayBeDefault = annotations.some((key) => key.endsWith('/is-default-class'));
    const names = mayBeDefault ? [name, ''] : [name];
    return names.map((each) => ({ role: 'requests', name: each }));
}
/** The claim that a volume names, if any. */
function reservedFor({ body }) {
    const name = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_5__/* .stringAt */ .bX)(body, 'spec', 'claimRef', 'name');
    const namespace = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_5__/* .stringAt */ .bX)(body, 'spec', 'claimRef', 'namespace') ?? 'default';
    return name === undefined ? [] : [{ name, namespace }];
}
/** The targets with these workloads. An autoscaler's workload must exist, so it is worth downloading charts for. */
async function referredTo(snapshot, target, references) {
    const found = references.map(async (query) => {
        const { targets } = await (0,_find_targets_js__WEBPACK_IMPORTED_MODULE_1__/* .findTargets */ .q)(snapshot, target, [query]);
        return targets.length > 0 || !(0,_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .deploymentOf */ .PE)(target) ? targets : (0,_find_targets_js__WEBPACK_IMPORTED_MODULE_1__/* .findInReleases */ .f)(snapshot, target, query);
    });
    return (await Promise.all(found)).flat();
}
/** A changed Secret restarts the pods that watch it, and a changed quota holds for every pod of its namespace. */
function dependantQueries(object) {
    const { namespace, name } = object;
    if (_roles_js__WEBPACK_IMPORTED_MODULE_9__/* .ROLES */ .gg.configures.names(object).length > 0)
        return [{ role: 'watches', namespace }];
    if (_roles_js__WEBPACK_IMPORTED_MODULE_9__/* .ROLES */ .gg.limits.names(object).length > 0)
        return [{ role: 'runs', namespace }];
    // A Rollout can take its pods from this workload.
    return (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_10__/* .mountsOf */ .cS)(object).length > 0 ? [{ role: 'scales', namespace, name }] : [];
}


/***/ }),

/***/ 78798:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ findInReleases),
/* harmony export */   q: () => (/* binding */ findTargets)
/* harmony export */ });
/* harmony import */ var _collections_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68401);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83669);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12695);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7431);
/* harmony import */ var _roles_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33481);
/* harmony import */ var _source_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2215);
// Answers a query such as "who mounts the claim shop/data?". Renders give the answer; text only says which to skip.





/** The targets that answer any of the queries: in the whole repository, or among those deployed with one target. */
async function findTargets(snapshot, among, queries) {
    // A patch that is tried asks the same again, so it shares the answers of the snapshot that it edits.
    const found = await Promise.all(queries.map((query) => answerOf(snapshot.unedited ?? snapshot, among, query)));
    const inSnapshot = (targets) => snapshot.targetsWithIds(targets.map(({ id }) => id).sort());
    return {
        targets: inSnapshot(found.flatMap(({ targets }) => targets)),
        failed: inSnapshot(found.flatMap(({ failed }) => failed)),
    };
}
/** For a name that must exist and was not found: asks every release of its namespace, whatever its text says. */
async function findInReleases(snapshot, beside, query) {
    const releases = [...snapshot.targets.values()].filter((target) => (0,_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .releaseOf */ .l7)(target) && target.namespace === query.namespace && clusterKey(target) === clusterKey(beside));
    return (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_1__/* .filterAsync */ .dS)(releases, async (target) => (0,_roles_js__WEBPACK_IMPORTED_MODULE_2__/* .answers */ .GA)((await renderedIn(snapshot)(target)).objects, query));
}
/** Equal for targets that are deployed together, and for all that no deployer deploys. */
function clusterKey(target) {
    const deployment = (0,_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .deploymentOf */ .PE)(target);
    return deployment ? JSON.stringify([deployment.root, deployment.cluster]) : '';
}
const searchesIn = (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_1__/* .memoized */ .x)(() => new Map());
const textsIn = (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_1__/* .memoized */ .x)((snapshot) => (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_1__/* .memoized */ .x)((target) => (0,_source_text_js__WEBPACK_IMPORTED_MODULE_3__/* .sourceTextOf */ .Io)(snapshot, target)));
async function answerOf(snapshot, among, query) {
    const cluster = among === 'all' ? among : clusterKey(among);
    const isAmong = (target) => among === 'all' || clusterKey(target) === cluster;
    const search = await (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_1__/* .cached */ .PO)(searchesIn(snapshot), `${cluster} ${query.role}`, async () => {
        const targets = [...snapshot.targets.values()].filter((each) => !(0,_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .whyOpaque */ .QE)(each) && isAmong(each));
        return new RoleSearch(snapshot, query.role, await Promise.all(targets.map(textsIn(snapshot))));
    });
    return search.find(query);
}
/**
 * Rendering a downloaded chart needs the network, and the names in a chart that nothing deploys are guesses.
 * So these count only where their own text points at the name. That is a limit, and not a shortcut.
 */
function needsEvidence({ target, isDownloaded, hasTemplates }) {
    return isDownloaded || (hasTemplates && !(0,_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .deploymentOf */ .PE)(target));
}
/** Its text rules out no role and no namespace. */
function mayHoldAnything(source) {
    return !needsEvidence(source) && (source.isObscured || !(0,_render_index_js__WEBPACK_IMPORTED_MODULE_4__/* .takesShortcuts */ .M)());
}
/** Its text rules out no name. */
function mayMakeAnyName(source) {
    return mayHoldAnything(source) || (!needsEvidence(source) && (source.hasTemplates || source.hasOperands));
}
const STORAGE_DRIVER = /csi|provisioner|storage/;
/** As in `existingClaim: data` and `name: fast`. */
const CLAIM_NAME = /(?:claim|pvc)\w{0,12}["']?\s?:\s{0,8}["']?([a-z0-9][-a-z0-9.]*)/gi;
const GIVEN_NAME = /\bname["']?\s?[:=]\s{0,8}["']?([a-z0-9][-a-z0-9.]*)/g;
/** Searches the targets that may have one role. An audit asks once for each target, so no query may visit them all. */
class RoleSearch {
    snapshot;
    role;
    sources;
    byOwnNamespace;
    inAnyNamespace;
    candidates = new Map();
    answered = new Map();
    wordIndex;
    constructor(snapshot, role, all) {
        this.snapshot = snapshot;
        this.role = role;
        // A downloaded chart makes workloads, claims and classes without its values saying so.
        const isUsualInCharts = _roles_js__WEBPACK_IMPORTED_MODULE_2__/* .WORKLOAD_ROLES */ .qP.includes(role) || role === 'provides';
        const mayHaveRole = (source) => source.roles.has(role) || mayHoldAnything(source) || (source.isDownloaded && isUsualInCharts);
        this.sources = all.filter(mayHaveRole);
        this.byOwnNamespace = (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_1__/* .groupPairs */ .vP)(this.sources.map((each) => [each.target.namespace ?? 'default', each]));
        this.inAnyNamespace = this.sources.filter(mayHoldAnything);
    }
    find(query) {
        return (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_1__/* .cached */ .PO)(this.answered, JSON.stringify([query.namespace, query.name]), () => this.search(query));
    }
    async search(query) {
        const { namespace, name } = query;
        const candidates = (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_1__/* .cached */ .PO)(this.candidates, namespace, () => this.candidatesIn(query));
        const likely = this.render(this.likelyToHave(name, candidates));
        const [{ byName, failed }, others] = await Promise.all([candidates.rendered, likely]);
        const known = name === undefined ? [...byName.values()].flat() : (byName.get(name) ?? []);
        const matching = others.filter(({ objects }) => (0,_roles_js__WEBPACK_IMPORTED_MODULE_2__/* .answers */ .GA)(objects, query)).map(({ target }) => target);
        return { targets: [...known, ...matching], failed: [...failed, ...failedAmong(others)] };
    }
    candidatesIn(query) {
        const { namespace } = query;
        // An object leaves the namespace of its target only for one that the source spells.
        const near = (name) => [
            ...(this.byOwnNamespace.get(name) ?? []),
            ...this.spelling(name),
        ];
        const all = new Set(namespace === undefined ? this.sources : [...near(namespace), ...this.inAnyNamespace]);
        const downloaded = [...all].filter(({ isDownloaded }) => isDownloaded);
        return { all, downloaded, rendered: this.renderByName([...all].filter(mayMakeAnyName), query) };
    }
    async renderByName(sources, query) {
        const rendered = await this.render(sources);
        const byName = new Map();
        for (const { target, objects } of rendered)
            for (const name of (0,_roles_js__WEBPACK_IMPORTED_MODULE_2__/* .namesIn */ .wX)(objects, query))
                (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_1__/* .cached */ .PO)(byName, name, () => []).push(target);
        return { byName, failed: failedAmong(rendered) };
    }
    /** The local targets whose text allows a name, and the downloaded ones whose text points at it. */
    likelyToHave(name, { all, downloaded }) {
        const { role } = this;
        // The source of a StatefulSet has `data-db`, but not the ordinal of its claim `data-db-0`.
        const written = role === 'declares' || role === 'mounts' ? name?.replace(/-\d+$/, '') : name;
        const spelling = new Set(written ? this.spelling(written).filter((source) => all.has(source)) : all);
        const local = [...spelling].filter(({ isDownloaded }) => !isDownloaded);
        return [...local, ...downloaded.filter((source) => pointsAt(source, role, name, spelling.has(source)))];
    }
    spelling(name) {
        const index = (this.wordIndex ??= new _source_text_js__WEBPACK_IMPORTED_MODULE_3__/* .WordIndex */ .d5(this.sources));
        // The source has either the stand-in for an unknown value, or the variable that it stands for.
        const forms = (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_5__/* .isUnknown */ .t8)(name) ? [name, (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_5__/* .spellUnknowns */ .el)(name)] : [name];
        return forms.flatMap((form) => index.spelling(form));
    }
    render(sources) {
        return Promise.all(sources.map(({ target }) => renderedIn(this.snapshot)(target)));
    }
}
/** Whether the text of a downloaded target makes it worth downloading. `isSpelled`: it has the words of the name. */
function pointsAt(source, role, name, isSpelled) {
    if (role === 'provides')
        return source.roles.has(role) || suggestsClass(source, name, isSpelled);
    if (!name)
        return source.roles.has(role);
    const release = (0,_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .releaseOf */ .l7)(source.target);
    // Charts name their objects after the release.
    if (release && _roles_js__WEBPACK_IMPORTED_MODULE_2__/* .WORKLOAD_ROLES */ .qP.includes(role) && name.includes(release.releaseName))
        return true;
    return release && role === 'mounts' ? source.captures(CLAIM_NAME).includes(name) : isSpelled;
}
/** Every app's values spell its class, as in `storageClass: fast`. The chart's name or `name: fast` tells who makes it. */
function suggestsClass(source, name, isSpelled) {
    const chart = (0,_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .releaseOf */ .l7)(source.target)?.chart;
    const chartName = chart === undefined ? '' : 'name' in chart ? chart.name : chart.directory;
    if (STORAGE_DRIVER.test(chartName))
        return true;
    if (!name)
        return false;
    const isNamedAlike = (0,_source_text_js__WEBPACK_IMPORTED_MODULE_3__/* .wordsIn */ .Hn)(chartName).some((word) => (0,_source_text_js__WEBPACK_IMPORTED_MODULE_3__/* .wordsIn */ .Hn)(name).includes(word));
    return isNamedAlike || (isSpelled && source.captures(GIVEN_NAME).includes(name));
}
const renderedIn = (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_1__/* .memoized */ .x)((snapshot) => (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_1__/* .memoized */ .x)(async (target) => {
    const { objects, failures } = await snapshot.render(target);
    return { target, objects: snapshot.withOperands(objects), hasFailures: failures.length > 0 };
}));
function failedAmong(rendered) {
    return rendered.filter(({ hasFailures }) => hasFailures).map(({ target }) => target);
}


/***/ }),

/***/ 81559:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XU: () => (/* binding */ changedTargets),
/* harmony export */   po: () => (/* binding */ isDeployedAlike),
/* harmony export */   xw: () => (/* binding */ reachOf)
/* harmony export */ });
/* harmony import */ var _collections_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68401);
/* harmony import */ var _config_index_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(61036);
/* harmony import */ var _discover_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92766);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(35132);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77583);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(12695);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(62758);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(7431);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(84469);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(2329);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(27010);
/* harmony import */ var _repo_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2711);
/* harmony import */ var _repo_index_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(13279);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(46202);
/* harmony import */ var _rolls_when_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67330);
/* harmony import */ var _source_text_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2215);
// The targets that a change reaches: those that read a changed file, and those that may.









async function reachOf(setup, base, head, changedFiles) {
    const readers = await changedTargets(base, head, changedFiles);
    const chartFiles = await chartFilesRead(base, head, changedFiles, new Set(readers));
    const changed = [...readers, ...chartFiles.keys()];
    const reconfigured = reconfiguredPaths(setup);
    const rolledOrReconfigured = await (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_0__/* .filterAsync */ .dS)([...head.targets.values()], async (target) => reconfigured.has(target.path) || (0,_rolls_when_js__WEBPACK_IMPORTED_MODULE_1__/* .isRolled */ .DO)(head, target, changedFiles));
    const parents = await unfollowedParents(head, changedFiles);
    const selected = [...new Set([...changed, ...rolledOrReconfigured, ...parents])];
    const ids = new Set(selected.map(({ id }) => id));
    const inputs = new Map([...chartFiles].map(([{ id }, files]) => [id, files]));
    return {
        base: base.withReach(ids, inputs),
        head: head.withReach(ids, inputs),
        changed,
        selected,
    };
}
/** The targets of `after` that are new, are deployed otherwise, or read a changed file on either side. */
async function changedTargets(before, after, changed) {
    // Indexing each tried patch would be slow. A file that it adds is named in an edited input, or joins a chart.
    const added = after.unedited ? changed.filter((file) => !before.tree.has(file)) : [];
    const joinedCharts = added.map((file) => (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .childOf */ .GG)((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .parentOf */ .gN)(file), _render_index_js__WEBPACK_IMPORTED_MODULE_3__/* .CHART_FILE */ .G1));
    const readers = await before.readers([...changed, ...joinedCharts]);
    if (!after.unedited)
        readers.push(...(await after.readers(changed)));
    const mayDiffer = before.targets === after.targets ? [] : [...after.targets.values()];
    const redeployed = mayDiffer.filter((target) => !isDeployedAlike(before.targets.get(target.id), target));
    const targets = after.targetsWithIds([...readers, ...redeployed].map(({ id }) => id));
    return [...new Set([...targets, ...(await (0,_discover_index_js__WEBPACK_IMPORTED_MODULE_4__/* .earlierSources */ .b)(before, after, targets))])];
}
function isDeployedAlike(before, after) {
    return before !== undefined && (before === after || deploymentKey(before) === deploymentKey(after));
}
function deploymentKey(target) {
    const { recipe, applier, ciphertexts } = target;
    // An edit further up a file moves a declaration, and deploys nothing.
    const withoutPlace = recipe.type === 'opaque' ? { ...recipe, place: undefined } : recipe;
    const isSuspended = (0,_render_index_js__WEBPACK_IMPORTED_MODULE_5__/* .deploymentOf */ .PE)(target)?.suspended === true;
    return (0,_render_index_js__WEBPACK_IMPORTED_MODULE_6__/* .renderKey */ .kB)({ ...target, recipe: withoutPlace }) + JSON.stringify([applier, ciphertexts, isSuspended]);
}
/** The paths whose entry in the config is new or altered. An entry can break its target. */
function reconfiguredPaths({ configFile, baseConfigFile }) {
    const earlier = new Set(baseConfigFile.config.targets?.map((entry) => JSON.stringify(entry)));
    const altered = configFile.config.targets?.filter((entry) => !earlier.has(JSON.stringify(entry)));
    return new Set(altered?.map(_config_index_js__WEBPACK_IMPORTED_MODULE_7__/* .configuredPath */ .IS));
}
/**
 * For each target that is not yet `known`, the changed files of its chart that it turns out to read.
 * `.Files.Get (printf "notes/%s.md" .Values.page)` can read any file, so only two renders tell whether it does.
 */
async function chartFilesRead(base, head, changedFiles, known) {
    const candidates = new Map();
    for (const file of changedFiles) {
        const chartsAbove = (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .ancestorsOf */ .Gw)(file).map((folder) => (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .childOf */ .GG)(folder, _render_index_js__WEBPACK_IMPORTED_MODULE_3__/* .CHART_FILE */ .G1));
        for (const target of await head.readers(chartsAbove)) {
            if (!known.has(target))
                (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_0__/* .cached */ .PO)(candidates, target, () => []).push(file);
        }
    }
    const read = await (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_0__/* .filterAsync */ .dS)([...candidates], async ([target, files]) => {
        const earlier = base.targets.get(target.id);
        if (!earlier)
            return false;
        const mayRead = await (0,_source_text_js__WEBPACK_IMPORTED_MODULE_8__/* .mayReadExtras */ .Lp)(head, target);
        if (!mayRead && (0,_render_index_js__WEBPACK_IMPORTED_MODULE_9__/* .takesShortcuts */ .M)())
            return false;
        const [before, after] = await Promise.all([base.render(earlier), head.render(target)]);
        if ((0,_render_index_js__WEBPACK_IMPORTED_MODULE_10__/* .hasFailed */ .W)(before) && (0,_render_index_js__WEBPACK_IMPORTED_MODULE_10__/* .hasFailed */ .W)(after))
            return mayRead && isOtherwiseUnread(head, files);
        return !rendersAlike(before, after);
    });
    return new Map(read);
}
/** The files of git, helm-docs, helm-unittest and Helm's own validation. */
const NOT_FOR_TEMPLATES = /(^|\/)\.[^/]*$|(\.gotmpl|\.schema\.json|_test\.yaml(\.snap)?)$/;
/** Where a chart does not render, a file counts unless it is for people, for tests or for another target. */
async function isOtherwiseUnread(head, files) {
    const candidates = files.filter((file) => head.tree.has(file) && !(0,_render_index_js__WEBPACK_IMPORTED_MODULE_11__/* .isProse */ .y)(file) && !NOT_FOR_TEMPLATES.test(file));
    const unread = await (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_0__/* .filterAsync */ .dS)(candidates, async (file) => (await head.readers([file])).length === 0);
    return unread.length > 0;
}
function rendersAlike(before, after) {
    const isAlike = (one, other) => other !== undefined &&
        (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_12__/* .keyOf */ .TN)(one) === (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_12__/* .keyOf */ .TN)(other) &&
        (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_13__/* .differingPaths */ .Zk)(one.body, other.body).every((path) => [...(one.volatile ?? []), ...(other.volatile ?? [])].some((field) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_13__/* .startsWith */ .w1)(path, field.path)));
    return (before.failures.length === after.failures.length &&
        before.objects.length === after.objects.length &&
        before.objects.every((object, at) => isAlike(object, after.objects[at])));
}
/** The text after a key such as `path`, and the names of YAML files. */
const pathsIn = (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_14__/* .byContent */ .V)((text) => {
    const values = [...text.matchAll(/\b(?:path|chart)["']?: {0,8}["']?([^\s"',]+)/g)].map(([, path = '']) => path);
    const yamlFiles = text.split(/[\s"',[\]]+/).filter((word) => /\.ya?ml$/.test(word));
    return [...values, ...yamlFiles].map(fixedPart).filter((path) => path !== '');
}, []);
/** `./apps/{{name}}/prod` gives `apps`, and Argo CD's `$values/env/prod.yaml` gives `env/prod.yaml`. */
function fixedPart(path) {
    const steps = path.replace(/^\$\w+\//, '').split('/');
    const names = steps.filter((step) => !['', '.', '..'].includes(step));
    const variable = names.findIndex((name) => /[*?{}$]/.test(name));
    return (variable < 0 ? names : names.slice(0, variable)).join('/');
}
/**
 * The targets whose Flux or Argo CD objects could not be read, where those may deploy a changed file.
 * If `cluster` does not build and its text has `path: ./apps`, a change in `apps` lists it as unchecked.
 */
async function unfollowedParents(head, changedFiles) {
    const { deployerFiles } = head.discovery;
    const files = changedFiles.filter((file) => !(0,_render_index_js__WEBPACK_IMPORTED_MODULE_11__/* .isProse */ .y)(file) && !file.startsWith('.github/'));
    if (files.length === 0)
        return [];
    // Discovery has read these already.
    const parents = (await head.readers([...deployerFiles])).filter((target) => (0,_render_index_js__WEBPACK_IMPORTED_MODULE_5__/* .whyOpaque */ .QE)(target) === undefined);
    return (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_0__/* .filterAsync */ .dS)(parents, async (target) => {
        const rendering = await head.renderCache.predict(head.tree, target);
        const faulty = new Set(rendering.failures.map(({ place }) => place?.file));
        const unread = (await head.inputs(target)).filter((file) => deployerFiles.has(file) && ((0,_render_index_js__WEBPACK_IMPORTED_MODULE_10__/* .hasFailed */ .W)(rendering) || faulty.has(file)));
        if (unread.length > 0 && rendering.failures.some(_render_index_js__WEBPACK_IMPORTED_MODULE_15__/* .isMachineFault */ .O1))
            return true;
        const paths = (await Promise.all(unread.map((file) => pathsIn(head.tree, file)))).flat();
        return paths.some((path) => files.some((file) => `/${file}/`.includes(`/${path}/`)));
    });
}


/***/ }),

/***/ 3928:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ withRelatedTargets),
/* harmony export */   n: () => (/* binding */ areOnTwoClusters)
/* harmony export */ });
/* harmony import */ var _collections_index_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(68401);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74281);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44241);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7980);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(54983);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(72307);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(35132);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12695);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(27010);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(44404);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(46202);
/* harmony import */ var _dependants_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(83002);
/* harmony import */ var _find_targets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78798);
/* harmony import */ var _roles_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(33481);
// The objects of other targets that one target's verdict needs.







/**
 * A target's objects, with what the rest of the repository gives them or takes from them.
 * For a target of the head, `earlier` are its objects in the base. For one of the base, `later` are those in the head.
 */
async function withRelatedTargets(snapshot, target, rendered, earlier = rendered, later = []) {
    const objects = snapshot.withOperands(rendered);
    const isOther = ({ id }) => id !== target.id;
    const near = (0,_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .deploymentOf */ .PE)(target)
        ? await neighboursInCluster(snapshot, target, objects)
        : await scalersWithoutDeployer(snapshot, target, objects, newHolders(earlier, rendered));
    const misplaced = (0,_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .deploymentOf */ .PE)(target)
        ? await declarersInOtherNamespaces(snapshot, target, objects, earlier)
        : [];
    const neighbourTargets = [...new Set([...near.targets, ...misplaced])].filter(isOther);
    const neighbours = await snapshot.objectsOf(neighbourTargets);
    // A claim that no neighbour declares may come from anywhere in the repository.
    const wanted = new Set((0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .unresolvedClaims */ .HQ)(objects).map(claimKey));
    const unresolved = (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .unresolvedClaims */ .HQ)([...objects, ...snapshot.withOperands(neighbours)]);
    const missing = unresolved.filter((claim) => wanted.has(claimKey(claim)));
    const far = await (0,_find_targets_js__WEBPACK_IMPORTED_MODULE_2__/* .findTargets */ .q)(snapshot, 'all', queries('declares', missing));
    const declarers = far.targets.filter((each) => isOther(each) && !near.targets.includes(each) && !each.lenient);
    const declared = snapshot
        .withOperands(await snapshot.objectsOf(declarers))
        .filter((object) => (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .suppliedClaims */ .AS)([object]).length > 0 || (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__/* .isStorageObject */ .VO)(object));
    const usesStorage = wanted.size + (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .suppliedClaims */ .AS)(objects).length + neighbours.length > 0;
    const written = usesStorage ? await writtenStorageFor(snapshot, target) : [];
    const claims = [...neighbours, ...declared].filter((object) => wanted.has(claimKey(object)));
    const classes = (0,_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .deploymentOf */ .PE)(target)
        ? unknownClasses([...objects, ...claims], [objects, written], later)
        : [];
    const providers = await (0,_find_targets_js__WEBPACK_IMPORTED_MODULE_2__/* .findTargets */ .q)(snapshot, target, queries('provides', classes));
    // Loose files are among the written objects already.
    const drivers = providers.targets.filter((other) => isOther(other) && !(0,_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .looseFiles */ .kx)(other));
    const added = [...declared, ...(await snapshot.objectsOf(drivers)).filter(_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__/* .isStorageObject */ .VO)];
    const scaler = (0,_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .deploymentOf */ .PE)(target) ? undefined : neighbourTargets[0];
    return {
        // Lookups are cached by array, so `written` is not copied without need.
        state: { objects: rendered, neighbours, elsewhere: added.length > 0 ? [...added, ...written] : written },
        others: [...neighbourTargets, ...declarers, ...drivers],
        failures: await transientFailures(snapshot, [...near.failed, ...far.failed].filter(isOther)),
        doubt: scaler && `nothing says that \`${scaler.id}\` is deployed with it`,
    };
}
function claimKey({ namespace, name }) {
    return `${namespace}/${name}`;
}
function queries(role, refs) {
    return refs.map(({ namespace, name }) => ({ role, namespace, name }));
}
/** Under one root: who shares its claims, scales or restarts its workloads, or has a part in its quota. */
async function neighboursInCluster(snapshot, target, objects) {
    const workloads = objects.filter(_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__/* .holdsPods */ .H$);
    const holders = workloads.filter(holdsSomething);
    const claims = objects.filter(({ kind }) => kind === _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .CLAIM_KIND */ .kQ);
    const namespaces = new Set([...workloads, ...claims].map(({ namespace }) => namespace));
    const limits = [...namespaces].map((namespace) => ({ role: 'limits', namespace }));
    const limiting = await (0,_find_targets_js__WEBPACK_IMPORTED_MODULE_2__/* .findTargets */ .q)(snapshot, target, limits);
    const quotas = (await snapshot.objectsOf(limiting.targets)).filter(({ kind }) => kind === 'ResourceQuota');
    const withQuota = quotas.map(({ namespace }) => namespace).filter((name) => namespaces.has(name));
    const { targets, failed } = await (0,_find_targets_js__WEBPACK_IMPORTED_MODULE_2__/* .findTargets */ .q)(snapshot, target, [
        ...queries('declares', (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .unresolvedClaims */ .HQ)(objects)),
        ...queries('mounts', [...(0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .unresolvedClaims */ .HQ)(objects), ...(0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .suppliedClaims */ .AS)(objects)]),
        ...queries('scales', holders),
        ...holders.flatMap(watchedBy),
        ...limits,
        ...withQuota.map((namespace) => ({ role: 'runs', namespace })),
        ...withQuota.map((namespace) => ({ role: 'declares', namespace })),
        ...claims
            .flatMap(({ body }) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_5__/* .stringAt */ .bX)(body, 'spec', 'volumeName') || [])
            .map((name) => ({ role: 'binds', name })),
    ]);
    // A Rollout can take its pods from a Deployment of another target.
    const rollouts = objects.filter(({ kind }) => kind === 'Rollout');
    const templates = await (0,_dependants_js__WEBPACK_IMPORTED_MODULE_6__/* .referredTo */ .hm)(snapshot, target, (0,_dependants_js__WEBPACK_IMPORTED_MODULE_6__/* .outsideReferences */ .kW)(rollouts, objects));
    return { targets: [...new Set([...targets, ...templates])], failed };
}
/** For each claim that is newly mounted and not declared in its namespace, who declares one of that name. */
async function declarersInOtherNamespaces(snapshot, target, objects, earlier) {
    const known = new Set(snapshot
        .withOperands(earlier)
        .flatMap(_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_7__/* .mountsOf */ .cS)
        .map(({ key }) => key));
    const fresh = (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .unresolvedClaims */ .HQ)(objects).filter((claim) => !known.has(claimKey(claim)));
    const undeclared = await (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_8__/* .filterAsync */ .dS)(fresh, async (claim) => (await (0,_find_targets_js__WEBPACK_IMPORTED_MODULE_2__/* .findTargets */ .q)(snapshot, target, queries('declares', [claim]))).targets.length === 0);
    return (await (0,_find_targets_js__WEBPACK_IMPORTED_MODULE_2__/* .findTargets */ .q)(snapshot, target, undeclared.map(({ name }) => ({ role: 'declares', name })))).targets;
}
/** What else pods contend for, besides claims. */
const CONTENDED = /"(?:hostPort|hostNetwork|hostPath|podAntiAffinity)"|"[\w.-]{1,64}\/gpu/;
function holdsSomething(workload) {
    return (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_7__/* .mountsOf */ .cS)(workload).length > 0 || CONTENDED.test(JSON.stringify((0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__/* .templateOf */ .kW)(workload)?.body ?? null));
}
function watchedBy(workload) {
    const { namespace } = workload;
    // Reloader also takes a pattern such as `app-.*`, which may match any name.
    return (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_9__/* .namesWatchedBy */ .M)(workload).map((name) => ({
        role: 'configures',
        namespace,
        name: /^[a-z0-9.-]+$/.test(name) ? name : undefined,
    }));
}
/** The workloads that are new, or that mount their first claim. */
function newHolders(before, after) {
    const isHolder = (object) => (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_7__/* .mountsOf */ .cS)(object).length > 0;
    const known = new Set(before.filter(isHolder).map(_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_10__/* .keyOf */ .TN));
    return after.filter((object) => isHolder(object) && !known.has((0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_10__/* .keyOf */ .TN)(object)));
}
/**
 * Without a deployer, an autoscaler is taken to mean the only workload of that name. That is a guess, so it is
 * made only if the change reaches the autoscaler, or if the workload is among `added`.
 */
async function scalersWithoutDeployer(snapshot, target, objects, added) {
    if (!objects.some((object) => (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_7__/* .mountsOf */ .cS)(object).length > 0))
        return { targets: [], failed: [] };
    const ofAdded = await (0,_find_targets_js__WEBPACK_IMPORTED_MODULE_2__/* .findTargets */ .q)(snapshot, target, queries('scales', added));
    const scalers = [
        ...(await reachedScalers(snapshot.unedited ?? snapshot)),
        ...(await outsideScalers(snapshot, ofAdded.targets)),
    ];
    const targets = new Set();
    for (const { scaler, workload } of scalers) {
        if (!(0,_roles_js__WEBPACK_IMPORTED_MODULE_11__/* .answers */ .GA)(objects, workload))
            continue;
        const namesakes = await (0,_find_targets_js__WEBPACK_IMPORTED_MODULE_2__/* .findTargets */ .q)(snapshot, target, [workload]);
        if (namesakes.targets.length === 1)
            targets.add(snapshot.targets.get(scaler.id) ?? scaler);
    }
    return { targets: [...targets], failed: [] };
}
const reachedScalers = (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_8__/* .memoized */ .x)((side) => outsideScalers(side, side.targetsWithIds(side.reached)));
/** The targets without a deployer that scale a workload which they do not hold. */
async function outsideScalers(snapshot, targets) {
    const found = targets
        .filter((target) => !(0,_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .deploymentOf */ .PE)(target))
        .map(async (scaler) => {
        const { objects } = await snapshot.render(scaler);
        return (0,_dependants_js__WEBPACK_IMPORTED_MODULE_6__/* .outsideReferences */ .kW)(objects, objects).map((workload) => ({ scaler, workload }));
    });
    return (await Promise.all(found)).flat();
}
/** The classes that these objects' claims ask for and that no known object describes. The default has no name. */
function unknownClasses(objects, known, later) {
    const classesOf = (all) => all.flatMap(_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .declarationsOf */ .RK).map(({ body }) => (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .classOf */ .Kl)(body));
    const isIn = (all, name) => name === undefined ? all.some(_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__/* .isDefaultClass */ ._P) : (0,_roles_js__WEBPACK_IMPORTED_MODULE_11__/* .answers */ .GA)(all, { role: 'provides', name });
    const isKnown = (name) => name === '' || known.some((all) => isIn(all, name));
    const unknown = [...new Set(classesOf(objects))].filter((name) => !isKnown(name));
    // If the change adds `storageClassName: fast` to a claim, `fast` may be the default class that it has already.
    if (unknown.includes(undefined))
        unknown.push(...classesOf(later).filter((name) => !isKnown(name)));
    return unknown.map((name) => ({ name }));
}
/** Only faults that a new run may cure. A chart that is refused for good would fail every change in its namespace. */
async function transientFailures(snapshot, failed) {
    const found = [];
    for (const other of new Set(failed)) {
        for (const failure of (await snapshot.render(other)).failures) {
            if (!(0,_render_index_js__WEBPACK_IMPORTED_MODULE_12__/* .isMachineFault */ .O1)(failure) || (failure.fault.kind === 'download' && !failure.fault.transient))
                continue;
            const message = `${other.id} may act on its workloads, and did not render: ${failure.message}`;
            found.push(failure.at(failure.place, message));
        }
    }
    return found;
}
/** Storage objects as they are written, except those of an alternative, such as the dev overlay's local volume. */
async function writtenStorageFor(snapshot, target) {
    const { objects, readWith, readers } = await writtenStorage(snapshot.unedited ?? snapshot);
    if (objects.length === 0)
        return objects;
    const hidden = new Set((await snapshot.inputs(target)).flatMap((file) => readWith.get(file) ?? []));
    const kept = objects.filter(({ kind, origin }) => {
        const file = origin?.file ?? '';
        // Clusters often have the same classes, but production's retained volume keeps none of staging's data.
        const owners = kind === 'PersistentVolume' ? (readers.get(file) ?? []) : [];
        const isOfOtherCluster = owners.length > 0 && owners.every((owner) => areOnTwoClusters(owner, target));
        return !hidden.has(file) && !isOfOtherCluster;
    });
    return kept.length === objects.length ? objects : kept;
}
/** Each Flux root is a cluster, and so is each destination. Several Argo CD roots may share one. */
function areOnTwoClusters(one, other) {
    const [root, otherRoot] = [(0,_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .deploymentOf */ .PE)(one)?.root, (0,_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .deploymentOf */ .PE)(other)?.root];
    if (root === undefined || otherRoot === undefined)
        return false;
    const areFlux = one.applier?.tool === 'flux' && other.applier?.tool === 'flux';
    return (0,_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .clusterOf */ .es)(one) !== (0,_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .clusterOf */ .es)(other) || (areFlux && root !== otherRoot);
}
/** `readWith` gives, for each file, the storage files that some target reads together with it. */
const writtenStorage = (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_8__/* .memoized */ .x)(async (snapshot) => {
    const files = snapshot.discovery.storageFiles;
    const { objects } = await (0,_render_index_js__WEBPACK_IMPORTED_MODULE_13__/* .renderPlain */ .l)(snapshot.tree, { type: 'plain', files });
    const readWith = new Map();
    const readers = new Map();
    for (const file of files) {
        const ofFile = await snapshot.readers([file]);
        readers.set(file, ofFile);
        // Under Flux and Argo CD, sharing a component does not make two targets alternatives.
        for (const reader of ofFile.filter((each) => !(0,_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .deploymentOf */ .PE)(each)))
            for (const input of await snapshot.inputs(reader))
                (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_8__/* .cached */ .PO)(readWith, input, () => []).push(file);
    }
    return { objects: objects.filter(_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__/* .isStorageObject */ .VO), readWith, readers };
});


/***/ }),

/***/ 33481:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GA: () => (/* binding */ answers),
/* harmony export */   gg: () => (/* binding */ ROLES),
/* harmony export */   qP: () => (/* binding */ WORKLOAD_ROLES),
/* harmony export */   wX: () => (/* binding */ namesIn)
/* harmony export */ });
/* harmony import */ var _collections_index_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(68401);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74281);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54983);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44241);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7980);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(19624);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72307);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46202);
// The roles that tie an object to those of other targets. A Deployment `mounts` the claim that another `declares`.



const CLAIM = /PersistentVolumeClaim|olumeClaimTemplate/;
const ROLES = {
    /** Makes a claim of this name. */
    declares: { names: (object) => (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__/* .suppliedClaims */ .AS)([object]).map(({ name }) => name), keyword: CLAIM },
    /** Mounts a claim of this name. */
    mounts: {
        names: (object) => (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .mountsOf */ .cS)(object).flatMap(({ disk, name }) => (disk ? [] : [name])),
        keyword: /claimName|volumeClaimTemplates/,
    },
    /** Makes a claim of this storage class. The empty name is the default class. */
    requests: {
        names: (object) => (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__/* .declarationsOf */ .RK)(object).map(({ body }) => (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__/* .classOf */ .Kl)(body) ?? ''),
        keyword: CLAIM,
    },
    /** Is a claim that names this volume. */
    binds: {
        names: ({ body }) => [(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .stringAt */ .bX)(body, 'spec', 'volumeName') ?? []].flat(),
        keyword: /volumeName/,
    },
    /** Is a storage class, volume or driver. */
    provides: {
        names: (object) => ((0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__/* .isStorageObject */ .VO)(object) ? [object.name] : []),
        keyword: /kind["']?\s*:\s*["']?(?:StorageClass|PersistentVolume\b|CSIDriver)/,
    },
    /** Is a workload. */
    runs: { names: (object) => ((0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__/* .holdsPods */ .H$)(object) ? [object.name] : []), keyword: /containers|workloadRef/ },
    /** Refers to a workload of this name, as an autoscaler, a Canary or a Rollout does. */
    scales: {
        names: (object) => (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_5__/* .targetKeyOf */ .IY)(object)?.split('/').slice(-1) ?? [],
        keyword: /scaleTargetRef|workloadRef|flagger\.app/,
    },
    /** Is a ConfigMap or Secret. */
    configures: {
        names: ({ kind, name }) => (kind === 'ConfigMap' || kind.endsWith('Secret') ? [name] : []),
        keyword: /ConfigMap|Secret|(?:configMap|secret)Generator/,
    },
    /** Restarts when a ConfigMap or Secret changes. */
    watches: {
        names: (object) => ((0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_6__/* .namesWatchedBy */ .M)(object).length > 0 ? [''] : []),
        keyword: /reloader\.stakater\.com/,
    },
    /** Limits what the pods of its namespace may use. */
    limits: {
        names: ({ kind }) => (kind === 'ResourceQuota' || kind === 'LimitRange' ? [''] : []),
        keyword: /ResourceQuota|LimitRange/,
    },
};
/** The roles of an ordinary stateful app, which any chart or operator may have. */
const WORKLOAD_ROLES = ['declares', 'mounts', 'requests', 'runs'];
const knownNames = (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_7__/* .memoized */ .x)(() => new Map());
/** The names for which these objects have a role, in one namespace or in any. */
function namesIn(objects, { role, namespace }) {
    const byNamespace = (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_7__/* .cached */ .PO)(knownNames(objects), role, () => {
        const names = new Map();
        for (const object of objects)
            for (const name of ROLES[role].names(object))
                for (const key of [object.namespace, undefined])
                    (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_7__/* .cached */ .PO)(names, key, () => new Set()).add(name);
        return names;
    });
    return byNamespace.get(namespace) ?? new Set();
}
function answers(objects, query) {
    const names = namesIn(objects, query);
    return query.name === undefined ? names.size > 0 : names.has(query.name);
}


/***/ }),

/***/ 67330:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  DO: () => (/* binding */ isRolled),
  cc: () => (/* binding */ rollsOf),
  O6: () => (/* binding */ unmatchedWorkloads)
});

// EXTERNAL MODULE: ./src/collections/index.ts
var collections = __webpack_require__(68401);
// EXTERNAL MODULE: ./src/kubernetes/objects/index.ts + 1 modules
var kubernetes_objects = __webpack_require__(35132);
// EXTERNAL MODULE: ./src/kubernetes/workloads/kinds/index.ts + 7 modules
var kinds = __webpack_require__(7980);
// EXTERNAL MODULE: ./src/repo/paths.ts
var paths = __webpack_require__(2711);
// EXTERNAL MODULE: ./src/rules/globs.ts
var rules_globs = __webpack_require__(21628);
// EXTERNAL MODULE: ./src/discover/image-builds.ts
var image_builds = __webpack_require__(1146);
// EXTERNAL MODULE: ./src/discover/charts.ts
var charts = __webpack_require__(70122);
// EXTERNAL MODULE: ./src/discover/script-references.ts
var script_references = __webpack_require__(73683);
// EXTERNAL MODULE: ./src/glob/index.ts
var glob = __webpack_require__(32442);
// EXTERNAL MODULE: ./src/kubernetes/objects/image.ts
var objects_image = __webpack_require__(36330);
// EXTERNAL MODULE: ./src/kubernetes/objects/unknown.ts
var unknown = __webpack_require__(83669);
// EXTERNAL MODULE: ./src/render/target.ts
var render_target = __webpack_require__(12695);
// EXTERNAL MODULE: ./src/render/renderer.ts
var renderer = __webpack_require__(84469);
// EXTERNAL MODULE: ./src/render/opaque.ts
var opaque = __webpack_require__(2329);
// EXTERNAL MODULE: ./src/render/kustomize/kustomization.ts
var kustomization = __webpack_require__(74405);
// EXTERNAL MODULE: ./src/render/documents.ts
var documents = __webpack_require__(88958);
// EXTERNAL MODULE: ./src/render/revision.ts
var revision = __webpack_require__(64051);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/yaml/value.ts
var value = __webpack_require__(46202);
;// CONCATENATED MODULE: ./src/select/ci-rollouts.ts
// Which workloads of a target get a new image from CI, and which changed file makes CI deploy it.







/** The commands that give this target a new image. `rollsWhen` replaces them all. */
async function ciDeploysOf(snapshot, target) {
    if (target.rollsWhen ?? (0,render_target/* whyOpaque */.QE)(target))
        return [];
    return (0,collections/* filterAsync */.dS)(await snapshot.ciDeploys(), (deploy) => appliesTo(snapshot, target, deploy));
}
/** Whether a change makes CI deploy this target. That is so even if the target does not render. */
async function isDeployedByCi(snapshot, target, changed) {
    const started = (await snapshot.ciDeploys()).filter((deploy) => sourceFile(deploy, changed, []) !== undefined);
    if (started.length === 0)
        return false;
    if (!(await ciDeploysOf(snapshot, target)).some((deploy) => started.includes(deploy)))
        return false;
    return (0,renderer/* hasFailed */.W)(await snapshot.render(target)) || (await ciRolls(snapshot, target, changed)).size > 0;
}
/** By the key of each workload that CI rolls. */
async function ciRolls(snapshot, target, changed) {
    const rolls = new Map();
    for (const deploy of await ciDeploysOf(snapshot, target)) {
        const inputs = await snapshot.inputs(target);
        // The tag is new even where only the manifests change.
        const ownFile = changed.find((file) => deploy.isStartedBy(file) && inputs.includes(file) && !(0,opaque/* isProse */.y)(file));
        if ((ownFile ?? sourceFile(deploy, changed, [])) === undefined)
            continue;
        const doubt = deploy.doubt ?? (await whyAmbiguous(snapshot, deploy));
        for (const [workload, images] of await workloadsTaking(snapshot, target, deploy.deployed)) {
            const file = sourceFile(deploy, changed, images) ?? ownFile;
            const earlier = rolls.get((0,kubernetes_objects/* keyOf */.TN)(workload));
            if (file !== undefined && (!earlier || earlier.doubt !== undefined))
                rolls.set((0,kubernetes_objects/* keyOf */.TN)(workload), { file, command: (0,errors/* formatPlace */.dE)(deploy.place), doubt });
        }
    }
    return rolls;
}
/** The first changed file that starts the pipeline and goes into one of these images, or into any if none is told. */
function sourceFile({ builds, isStartedBy }, changed, images) {
    const wanted = images.map(objects_image/* shortNameOf */.P).filter((name) => !(0,unknown/* isUnknown */.t8)(name));
    const named = builds.filter(({ names }) => names.some((name) => wanted.includes(name)));
    const possible = named.length > 0 ? named : builds;
    const isSource = (file) => possible.length > 0 ? possible.some(({ reads }) => reads(file)) : (0,image_builds/* maybeSource */.O)(file);
    return changed.find((file) => isStartedBy(file) && isSource(file));
}
async function appliesTo(snapshot, target, deploy) {
    const { deployed } = deploy;
    switch (deployed.type) {
        case 'release':
            return isSameRelease(target, deployed.target);
        case 'workload':
            return (await targetsWith(snapshot, deployed)).includes(target.id);
        case 'kustomization': {
            const inputs = await snapshot.inputs(target);
            return deployed.paths.some((folder) => inputs.includes((0,kustomization/* kustomizationFile */.Oi)(snapshot.tree, folder) ?? ''));
        }
        case 'text':
            return (await snapshot.inputs(target)).some((file) => deployed.paths.includes(file));
    }
}
/** An entry of the config takes the place of a script's target, unless it has another environment's values. */
function isSameRelease(target, scripted) {
    const [own, other] = [(0,render_target/* releaseOf */.l7)(target), (0,render_target/* releaseOf */.l7)(scripted)];
    if (!own || target.path !== scripted.path || (0,render_target/* deploymentOf */.PE)(target))
        return false;
    const [files, passed] = [(0,charts/* valuesFilesOf */.xJ)(target), (0,charts/* valuesFilesOf */.xJ)(scripted)];
    if (target.source.type === 'script')
        return (own.releaseName === other?.releaseName &&
            target.namespace === scripted.namespace &&
            (0,value/* sameValue */.eE)(files, passed));
    const isSameEnvironment = files.length === 0 || passed.length === 0 || passed.includes(files.at(-1) ?? '');
    return (0,render_target/* isRequested */.DQ)(target) && isSameEnvironment;
}
/** The ids of the targets that have the workload which `kubectl set image` names. Those that a script applies win. */
async function targetsWith(snapshot, deployed) {
    // Flux and Argo CD would undo the command.
    const candidates = [...snapshot.targets.values()].filter((target) => target.source.type !== 'object' && !target.lenient && !(0,render_target/* whyOpaque */.QE)(target));
    const holders = await (0,collections/* filterAsync */.dS)(candidates, async (target) => (await snapshot.render(target)).objects.some((object) => isNamedBy(deployed, object)));
    const applied = await (0,collections/* filterAsync */.dS)(holders, async ({ path }) => (await (0,script_references/* scriptDeploying */.L)(snapshot.tree, path)) !== undefined);
    return (applied.length > 0 ? applied : holders).map(({ id }) => id);
}
function isNamedBy({ kind, name, namespace = '*' }, object) {
    const written = (0,value/* stringAt */.bX)(object.body, 'metadata', 'namespace');
    return ((0,kinds/* holdsPods */.H$)(object) &&
        (0,glob/* globMatcher */.fU)(kind)(object.kind.toLowerCase()) &&
        (0,glob/* globMatcher */.fU)(name)(object.name) &&
        (written === undefined || (0,glob/* globMatcher */.fU)(namespace)(written)));
}
/** A variable in a name, or a name that several targets have, leaves open which workload is meant. */
async function whyAmbiguous(snapshot, { deployed }) {
    if (deployed.type === 'release')
        return undefined;
    const isOpen = deployed.type === 'workload'
        ? deployed.name.includes('*') || (await targetsWith(snapshot, deployed)).length > 1
        : deployed.type === 'kustomization' && (deployed.name === '*' || deployed.paths.length > 1);
    return isOpen ? 'that command may be meant for another workload' : undefined;
}
/** Each workload that a command gives a new pod template, with the images that it replaces. */
async function workloadsTaking(snapshot, target, deployed) {
    if (deployed.type === 'release')
        return workloadsReading(snapshot, target, deployed);
    const isReplaced = await imageTest(snapshot, deployed);
    const taking = new Map();
    for (const object of (await snapshot.render(target)).objects) {
        if (deployed.type === 'text' && !isWrittenIn(deployed, object, target))
            continue;
        const takes = deployed.type === 'workload' ? isNamedBy(deployed, object) : imagesIn(object).some(isReplaced);
        if (takes)
            taking.set(object, [deployed.image, ...imagesIn(object).filter(isReplaced)]);
    }
    return taking;
}
/** An overlay or a values file can give its placeholder to a workload of any file, but not a bare `image:`. */
function isWrittenIn({ paths, text }, { origin }, target) {
    return paths.includes(origin?.file ?? '') || (!(0,render_target/* looseFiles */.kx)(target) && text !== '');
}
async function imageTest({ tree }, deployed) {
    if (deployed.type === 'text')
        return (image) => image.includes(deployed.text);
    if (deployed.type !== 'kustomization')
        return () => false;
    // The command replaces the entry of this name, so it also reaches the images that the entry renames.
    const names = [deployed.name];
    for (const folder of deployed.paths) {
        const content = await (0,documents/* mappingOf */.GS)(tree, (0,kustomization/* kustomizationFile */.Oi)(tree, folder) ?? '').catch(() => ({}));
        const entry = (0,value/* objectsAt */.yR)(content, 'images').find(({ name }) => name === deployed.name);
        names.push((0,value/* stringAt */.bX)(entry, 'newName') ?? deployed.name);
    }
    return (image) => names.some((name) => (0,glob/* globMatcher */.fU)(name.replaceAll('*', '{*,*/**/*}'))((0,objects_image/* parseImage */.z)(image).repository));
}
/** A template can shorten or hash a value, so only a second render with other values tells who reads them. */
async function workloadsReading(snapshot, target, { target: scripted, standIns }) {
    const reading = new Map();
    const own = (0,render_target/* releaseOf */.l7)(target);
    if (!own)
        return reading;
    const supplied = ((0,render_target/* releaseOf */.l7)(scripted)?.values ?? []).filter((layer) => (0,unknown/* isUnknown */.t8)(JSON.stringify(layer)));
    const values = [...own.values, ...(0,revision/* withOtherValues */.xr)(supplied, [...standIns])];
    const now = await snapshot.render(target);
    const next = await snapshot.render({ ...target, recipe: { ...own, values } });
    for (const object of now.objects) {
        const later = next.objects.find((each) => (0,kubernetes_objects/* keyOf */.TN)(each) === (0,kubernetes_objects/* keyOf */.TN)(object));
        if (!later || (0,value/* sameValue */.eE)((0,kinds/* templateOf */.kW)(object)?.body, (0,kinds/* templateOf */.kW)(later)?.body))
            continue;
        reading.set(object, imagesIn(later).filter((image) => !imagesIn(object).includes(image)));
    }
    return reading;
}
function imagesIn(object) {
    return (0,kinds/* containersOf */.Mz)((0,kinds/* templateOf */.kW)(object)?.body.spec).map((container) => (0,value/* stringAt */.bX)(container, 'image') ?? '');
}

;// CONCATENATED MODULE: ./src/select/rolls-when.ts
// Images that CI sets: which workloads a changed source file rolls.





/** Whether a changed file makes CI deploy a target: as its `rollsWhen` says, or else as the pipelines do. */
async function isRolled(head, target, changedFiles) {
    const { rollsWhen } = target;
    if (!rollsWhen)
        return isDeployedByCi(head, target, changedFiles);
    return rollsWhen.some((entry) => changedFileUnder(entry, changedFiles) !== undefined);
}
/** Why each workload rolls, by its key. Undefined if nothing says that CI sets an image of this target. */
async function rollsOf(head, target, objects, changedFiles) {
    const { rollsWhen } = target;
    if (!rollsWhen)
        return (await ciDeploysOf(head, target)).length > 0 ? ciRolls(head, target, changedFiles) : undefined;
    const rolls = new Map();
    for (const entry of rollsWhen) {
        const file = changedFileUnder(entry, changedFiles);
        if (file === undefined)
            continue;
        const workloads = typeof entry === 'string' ? head.withOperands(objects) : workloadsNamed(entry.workload, objects);
        for (const workload of workloads)
            (0,collections/* cached */.PO)(rolls, (0,kubernetes_objects/* keyOf */.TN)(workload), () => ({ file }));
    }
    return rolls;
}
/** The globs of `rollsWhen` that should roll something and match no workload. An audit has no `changedFiles`. */
function unmatchedWorkloads({ rollsWhen = [] }, objects, changedFiles) {
    return rollsWhen
        .filter((entry) => typeof entry !== 'string')
        .filter((entry) => !changedFiles || changedFileUnder(entry, changedFiles) !== undefined)
        .flatMap(({ workload }) => workload)
        .filter((glob) => workloadsNamed(glob, objects).length === 0);
}
function changedFileUnder(entry, changedFiles) {
    return changedFiles.find((0,paths/* pathMatcher */.kZ)([typeof entry === 'string' ? entry : entry.paths].flat()));
}
function workloadsNamed(globs, objects) {
    return objects.filter((object) => (0,kinds/* holdsPods */.H$)(object) && [globs].flat().some((glob) => (0,rules_globs/* matchesName */.H)(glob, object.namespace, object.name)));
}


/***/ }),

/***/ 2215:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hn: () => (/* binding */ wordsIn),
/* harmony export */   Io: () => (/* binding */ sourceTextOf),
/* harmony export */   Lp: () => (/* binding */ mayReadExtras),
/* harmony export */   d5: () => (/* binding */ WordIndex)
/* harmony export */ });
/* harmony import */ var _collections_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68401);
/* harmony import */ var _discover_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70122);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17854);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9119);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(62758);
/* harmony import */ var _repo_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13279);
/* harmony import */ var _repo_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2711);
/* harmony import */ var _roles_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33481);
// What the source of a target says about the objects that it can render.






/** An escaped letter or digit, as in `"\x64ata"`, or a variable that Flux cuts, as in `${NAME%-old}`. */
const OBSCURING = /\\(?:x|u00|U000000)(?:2d|3\d|[46][1-9a-f]|[57][\da])|\$\{\w+(?:[#%/]|: ?-?\d)/i;
class FileText {
    text;
    roles;
    isObscured;
    readsFiles;
    operators = new Map();
    wordSet;
    constructor(text) {
        this.text = text;
        this.roles = Object.keys(_roles_js__WEBPACK_IMPORTED_MODULE_0__/* .ROLES */ .gg).filter((role) => _roles_js__WEBPACK_IMPORTED_MODULE_0__/* .ROLES */ .gg[role].keyword.test(text));
        this.isObscured = OBSCURING.test(text);
        this.readsFiles = text.includes('Files');
    }
    mayHold({ group, kind = '' }) {
        const key = `${group}/${kind}`;
        return (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_1__/* .cached */ .PO)(this.operators, key, () => this.text.includes(`${group}/`) && this.text.includes(kind));
    }
    get words() {
        return (this.wordSet ??= new Set(wordsIn(this.text)));
    }
}
const textOf = (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .byContent */ .V)((text) => new FileText(text), undefined);
const readsFiles = (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .byContent */ .V)(_render_index_js__WEBPACK_IMPORTED_MODULE_3__/* .mayReadFiles */ .HR, true);
async function sourceTextOf(snapshot, target) {
    const { tree } = snapshot;
    const inputs = await snapshot.inputs(target);
    // An archive and a file that cannot be read have no text.
    const textsOf = (files) => Promise.all(files.map(async (file) => (file.endsWith('.tgz') ? undefined : textOf(tree, file))));
    const read = [new FileText(recipeText(target, inputs)), ...(await textsOf(inputs))];
    if (read.some((text) => text?.readsFiles))
        read.push(...(await textsOf((0,_render_index_js__WEBPACK_IMPORTED_MODULE_3__/* .extraChartFiles */ .yp)(tree, inputs))));
    const texts = read.filter((text) => text !== undefined);
    const operators = [...(snapshot.discovery.operators ?? []), ..._kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__/* .OPERATORS */ .w].filter(({ workloads }) => workloads?.length);
    const hasOperands = operators.some((operator) => texts.some((text) => text.mayHold(operator)));
    return {
        target,
        roles: new Set([...texts.flatMap(({ roles }) => roles), ...(hasOperands ? _roles_js__WEBPACK_IMPORTED_MODULE_0__/* .WORKLOAD_ROLES */ .qP : [])]),
        hasOperands,
        words: () => texts.map(({ words }) => words),
        captures: (pattern) => texts.flatMap(({ text }) => [...text.matchAll(pattern)].map(([, found = '']) => found)),
        hasTemplates: (0,_render_index_js__WEBPACK_IMPORTED_MODULE_3__/* .chartsAmong */ .um)(inputs).length > 0,
        isObscured: read.some((text) => text?.isObscured ?? true),
        isDownloaded: await isDownloaded(snapshot, target),
    };
}
/**
 * The recipe and the names of the files, which a chart can print. It never learns the name of a values file
 * outside it, so `env/shop.yaml` does not make it spell `shop`.
 */
function recipeText(target, inputs) {
    const charts = (0,_render_index_js__WEBPACK_IMPORTED_MODULE_3__/* .chartsAmong */ .um)(inputs);
    const outside = new Set((0,_discover_index_js__WEBPACK_IMPORTED_MODULE_5__/* .valuesFilesOf */ .xJ)(target).filter((file) => !charts.some((chart) => (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_6__/* .isWithin */ .UO)(file, chart))));
    const parts = [target.recipe, target.substitutions, inputs.filter((file) => !outside.has(file))];
    return JSON.stringify(parts, (key, value) => key === 'file' && outside.has(value) ? undefined : value);
}
/** Whether a template of the target may read the files of its chart that are not among its inputs. */
async function mayReadExtras(snapshot, target) {
    const inputs = await snapshot.inputs(target);
    if (inputs.some((file) => file.endsWith('.tgz')) || JSON.stringify(target.recipe).includes('.Files'))
        return true;
    const reads = await Promise.all(inputs.map((file) => readsFiles(snapshot.tree, file)));
    // A library chart can read the files of the chart that includes it.
    return reads.includes(true) || isDownloaded(snapshot, target);
}
async function isDownloaded({ tree }, { recipe }) {
    return (await (0,_render_index_js__WEBPACK_IMPORTED_MODULE_7__/* .rendererOf */ .Dq)(recipe).downloads?.(tree, recipe)) ?? false;
}
function wordsIn(text) {
    return text.toLowerCase().match(/[a-z0-9]+/g) ?? [];
}
/**
 * Finds the sources that can spell a name. Prefixes, suffixes and variables join words, but make no new ones:
 * `namePrefix: site` and `name: uploads` spell `siteuploads`.
 */
class WordIndex {
    sources;
    byWord = new Map();
    constructor(sources) {
        this.sources = sources;
        for (const source of sources) {
            for (const word of new Set(source.words().flatMap((words) => [...words])))
                (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_1__/* .cached */ .PO)(this.byWord, word, () => []).push(source);
        }
    }
    spelling(name) {
        const words = wordsIn(name);
        // A source that spells a word has the start of it. Only those of the rarest word need the full test.
        const starters = words.map((word) => Array.from(word, (_, end) => this.byWord.get(word.slice(0, end + 1)) ?? []));
        const size = (lists) => lists.reduce((sum, { length }) => sum + length, 0);
        const [rarest = [this.sources]] = starters.sort((one, other) => size(one) - size(other));
        return [...new Set(rarest.flat())].filter((source) => {
            const known = source.words();
            return words.every((word) => canJoin(word, (part) => known.some((set) => set.has(part))));
        });
    }
}
/** Whether a word can be cut into parts that are all known. */
function canJoin(word, has) {
    if (has(word))
        return true;
    const starts = [0];
    for (let end = 1; end <= word.length; end++) {
        if (starts.some((start) => has(word.slice(start, end))))
            starts.push(end);
    }
    return starts.at(-1) === word.length;
}


/***/ })

};
