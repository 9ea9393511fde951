export const id = 606;
export const ids = [606];
export const modules = {

/***/ 72211:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ accepts),
/* harmony export */   s: () => (/* binding */ withAcceptance)
/* harmony export */ });
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46616);
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21628);

/** Each entry stays listed, so that it never reads as clean. */
function withAcceptance({ suppressions, today }, unchecked) {
    const inForce = suppressions.filter((suppression) => !(0,_rules_index_js__WEBPACK_IMPORTED_MODULE_0__/* .isExpired */ ._d)(suppression, today));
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

/***/ 88005:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   rolledWorkloads: () => (/* binding */ rolledWorkloads),
/* harmony export */   rollsWhenHints: () => (/* binding */ rollsWhenHints),
/* harmony export */   unmatchedWorkloads: () => (/* binding */ unmatchedWorkloads)
/* harmony export */ });
/* harmony import */ var _config_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61036);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37921);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35132);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83669);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7980);
/* harmony import */ var _repo_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25092);
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(86653);
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(21628);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(75035);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(46202);
// Images that CI sets: which workloads a changed source file rolls, and where `rollsWhen` seems to be missing.





/** A key of Helm's `--set` that holds an image or its version. */
const IMAGE_KEY = /(^|\.)(image|tag|digest|\w*[a-z_](Image|Tag|Digest)|image_?(tag|digest))$/;
/** A variable, a token in capitals, or a word that stands for a tag. `latest` is usually meant as it is. */
const PLACEHOLDER = /[$<{%]|__\w+__|(^|[:/])[A-Z][A-Z_-]{2,}(:|$)|(^|[:/])(placeholder|(replace|change)[-_]?me|(set|replaced|overridden)[-_]by[-_]\w+|tbd|dummy)(:|$)|:(tag|v?0\.0\.0)$/;
const changedFilesOf = (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__/* .memoized */ .x)(({ head, base }) => (base ? head.changedFrom(base) : []));
/** The changed file that rolls each workload, by its key. Undefined unless an entry names a workload. */
function rolledWorkloads(setup, rollsWhen = [], objects) {
    if (rollsWhen.every((entry) => typeof entry === 'string'))
        return undefined;
    const rolled = rollsWhen.flatMap((entry) => {
        const file = changedFileUnder(setup, entry);
        if (file === undefined)
            return [];
        const workloads = typeof entry === 'string' ? objects : workloadsNamed(entry.workload, objects);
        return workloads.map((workload) => [(0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(workload), file]);
    });
    return new Map(rolled.reverse());
}
/** A misspelt workload would otherwise roll nothing, and pass. */
function unmatchedWorkloads(setup, { target, objects, failures }) {
    if (failures.length > 0)
        return [];
    const { file } = setup.configFile;
    return (target.rollsWhen ?? [])
        .flatMap((entry) => typeof entry === 'string' || (setup.base && !changedFileUnder(setup, entry)) ? [] : entry.workload)
        .filter((glob) => workloadsNamed(glob, objects).length === 0)
        .map((glob) => ({
        target: (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_2__/* .spellUnknowns */ .el)(target.id),
        reason: `${file}: \`rollsWhen\` names the workload \`${glob}\`, which this target does not have. Correct the name.`,
        location: { file },
        fatal: setup.options.failOnUnchecked === true,
    }));
}
/** One hint for each target whose image seems to come from CI, unless it was judged and can roll safely. */
function rollsWhenHints(setup, results) {
    const isSafe = (path) => {
        const judged = results.filter(({ target }) => target.path === path);
        return judged.length > 0 && judged.every(({ findings }) => findings.length === 0);
    };
    const hints = [
        ...imageSettings(setup).filter(({ target }) => !isSafe(target)),
        ...results.flatMap(placeholderImage),
    ];
    const distinct = hints.filter((hint, at) => hints.findIndex(({ target }) => target === hint.target) === at);
    return distinct.map((hint) => ({
        ...hint,
        message: `${hint.message} If CI sets the image, a change to its source code starts a rollout that is not checked. List those files under \`rollsWhen\` in this target's entry in ${setup.configFile.file}, or write \`rollsWhen: []\`.`,
    }));
}
function imageSettings({ configFile: { config, file, text }, options, paths }) {
    const entries = config.targets ?? [];
    const configured = entries.flatMap((entry, index) => {
        const target = (0,_config_index_js__WEBPACK_IMPORTED_MODULE_3__/* .configuredPath */ .IS)(entry);
        const key = Object.keys(entry.set ?? {}).find((name) => IMAGE_KEY.test(name));
        const isAsked = paths.length === 0 || paths.some((path) => (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_4__/* .isWithin */ .UO)(target, path));
        if (key === undefined || entry.rollsWhen || !isAsked)
            return [];
        const location = { file, line: (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_5__/* .lineOf */ .c)(text, 0, ['targets', index, 'set', key]) };
        return [{ target, message: `\`set\` gives \`${key}\`.`, location }];
    });
    const flagged = (options.set ?? [])
        .flatMap((setting) => setting.match(/(?<=^|,)[\w.-]+(?==)/g) ?? [])
        .find((key) => IMAGE_KEY.test(key));
    const [target = '.'] = paths;
    const isCovered = entries.some((entry) => entry.rollsWhen && (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_4__/* .isWithin */ .UO)((0,_config_index_js__WEBPACK_IMPORTED_MODULE_3__/* .configuredPath */ .IS)(entry), target));
    if (flagged === undefined || isCovered)
        return configured;
    return [...configured, { target, message: `\`set\` gives \`${flagged}\`.` }];
}
/** Flux and Argo CD deploy what is committed, so their variables do not come from CI. */
function placeholderImage({ target, objects, findings }) {
    if (target.rollsWhen ?? target.deployedBy)
        return [];
    const atRisk = new Set(findings.map(({ workload }) => (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(workload)));
    const hasPlaceholder = (object) => (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_6__/* .containersOf */ .Mz)((0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_6__/* .templateOf */ .kW)(object)?.body.spec).some((container) => PLACEHOLDER.test((0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_2__/* .spellUnknowns */ .el)((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_7__/* .stringAt */ .bX)(container, 'image') ?? '')));
    const workload = objects.find((object) => atRisk.has((0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(object)) && hasPlaceholder(object));
    if (!workload)
        return [];
    const message = (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_2__/* .spellUnknowns */ .el)(`The image of ${(0,_rules_index_js__WEBPACK_IMPORTED_MODULE_8__/* .named */ .KT)(workload)} looks like a placeholder.`);
    return [{ target: target.path, message, location: workload.origin && { file: workload.origin.file } }];
}
function changedFileUnder(setup, entry) {
    return changedFilesOf(setup).find((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_4__/* .pathMatcher */ .kZ)([typeof entry === 'string' ? entry : entry.paths].flat()));
}
function workloadsNamed(globs, objects) {
    return objects.filter((object) => (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_6__/* .holdsPods */ .H$)(object) && [globs].flat().some((glob) => (0,_rules_index_js__WEBPACK_IMPORTED_MODULE_9__/* .matchesName */ .H)(glob, object.namespace, object.name)));
}


/***/ }),

/***/ 82312:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  p: () => (/* binding */ applySuppressions),
  d: () => (/* binding */ judgeTarget)
});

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
/** A target's objects with the ignored fields as they are in `live`. A new object is created as written. */
async function withIgnoredFieldsKept({ ignoreRules = [], applier }, objects, live) {
    if (ignoreRules.length === 0)
        return objects;
    const isFlux = applier?.tool === 'flux';
    const rules = isFlux ? await Promise.all(ignoreRules.map(fluxRule)) : ignoreRules.map(argoRule);
    const liveBodies = new Map(live.map((object) => [(0,kubernetes_objects/* keyOf */.TN)(object), object.body]));
    return objects.map((object) => {
        const old = liveBodies.get((0,kubernetes_objects/* keyOf */.TN)(object));
        if (!old || (isFlux && IMMUTABLE_KINDS.has(object.kind)))
            return object;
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

// EXTERNAL MODULE: ./src/render/renderers.ts + 6 modules
var renderers = __webpack_require__(13468);
// EXTERNAL MODULE: ./src/render/failure.ts
var failure = __webpack_require__(27010);
// EXTERNAL MODULE: ./src/deployers/deployers.ts + 7 modules
var deployers = __webpack_require__(22221);
;// CONCATENATED MODULE: ./src/deployers/unfollowed.ts


/** Following the objects of a downloaded chart would mean downloading every chart for every change. */
function unfollowed(target, objects) {
    if (!(0,renderers/* isDownloadedChart */.Y5)(target))
        return [];
    const [first, ...others] = objects.filter(deployers/* deployingKindOf */.PX);
    if (!first)
        return [];
    const named = `${first.kind} ${first.name}${others.length > 0 ? ` and ${others.length} more such objects` : ''}`;
    return [
        (0,failure/* unsupported */.qO)(`the chart holds ${named}, and objects in a downloaded chart are not followed. Copy the chart into the repository to have what they deploy checked.`),
    ];
}

// EXTERNAL MODULE: ./src/render/renderer.ts
var renderer = __webpack_require__(84469);
// EXTERNAL MODULE: ./src/rules/message.ts
var message = __webpack_require__(69556);
// EXTERNAL MODULE: ./src/rules/suppress.ts
var suppress = __webpack_require__(46616);
// EXTERNAL MODULE: ./src/rules/judge.ts + 1 modules
var judge = __webpack_require__(91726);
// EXTERNAL MODULE: ./src/select/related-targets.ts
var related_targets = __webpack_require__(3928);
// EXTERNAL MODULE: ./src/render/shortcuts.ts
var shortcuts = __webpack_require__(7431);
// EXTERNAL MODULE: ./src/kubernetes/objects/lookup.ts
var lookup = __webpack_require__(37921);
// EXTERNAL MODULE: ./src/kubernetes/workloads/mounts.ts
var mounts = __webpack_require__(54983);
// EXTERNAL MODULE: ./src/kubernetes/operators/operands.ts
var operands = __webpack_require__(10690);
// EXTERNAL MODULE: ./src/kubernetes/workloads/scaling.ts
var scaling = __webpack_require__(19624);
;// CONCATENATED MODULE: ./src/check/edit-scope.ts
// Narrows the judgement of a patch to the workloads that it edits, where no other verdict can rest on them.



/** What else ties workloads together, besides claims. Devices are the resources with a slash in their name. */
const TIES = /"(?:podAffinity|podAntiAffinity|hostPort|hostNetwork|hostPath|ResourceQuota)"|"(?:limits|requests)":\{[^{}]*\//;
const hasTies = (0,lookup/* memoized */.x)(({ body }) => TIES.test(JSON.stringify(body)));
const usersOf = (0,lookup/* lookupBy */.gY)((manifest) => (0,mounts/* mountsOf */.cS)(manifest).map(({ key }) => key));
/**
 * The keys of the edited Deployments, and the change without the other workloads. Undefined unless the edit
 * touches only strategies, and nothing else mounts their claims, refers to them or competes for their nodes.
 */
function editScope(unedited, change) {
    const { before, after, clusterState, settings } = change;
    const edited = (0,shortcuts/* takesShortcuts */.M)() ? editedStrategies(unedited.after, after) : undefined;
    if (!edited)
        return undefined;
    const keys = new Set(edited.map(kubernetes_objects/* keyOf */.TN));
    const states = [unedited.after, ...(before.type === 'rendered' ? [before.state] : [])];
    const lists = [clusterState, ...states.flatMap(({ objects, neighbours }) => [objects, neighbours])].map((objects) => (0,operands/* withOperands */.n)(objects, settings.kinds));
    const isAlone = (workload, objects) => (0,scaling/* referrersOf */.aH)(objects, (0,kubernetes_objects/* keyOf */.TN)(workload)).length === 0 &&
        (0,mounts/* mountsOf */.cS)(workload).every(({ key }) => usersOf(objects, key).every((user) => (0,kubernetes_objects/* keyOf */.TN)(user) === (0,kubernetes_objects/* keyOf */.TN)(workload)));
    const versions = lists.flat().filter((object) => keys.has((0,kubernetes_objects/* keyOf */.TN)(object)));
    if (lists.some((objects) => objects.some(hasTies) || !versions.every((each) => isAlone(each, objects))))
        return undefined;
    const narrow = (state) => ({
        ...state,
        objects: state.objects.filter((object) => keys.has((0,kubernetes_objects/* keyOf */.TN)(object)) || !(0,kinds/* templateOf */.kW)(object)),
    });
    const base = before.type === 'rendered' ? { ...before, state: narrow(before.state) } : before;
    return { edited: keys, change: { ...change, before: base, after: narrow(after) } };
}
/** The Deployments whose strategy differs, if nothing else does. */
function editedStrategies(was, is) {
    const areSame = (left, right) => left.length === right.length && left.every(({ body }, index) => (0,yaml_value/* sameValue */.eE)(body, right[index]?.body));
    if (!areSame(was.neighbours, is.neighbours) || !areSame(was.elsewhere, is.elsewhere))
        return undefined;
    if (was.objects.length !== is.objects.length)
        return undefined;
    const edited = [];
    for (const [index, object] of is.objects.entries()) {
        const paths = (0,yaml_value/* differingPaths */.Zk)(was.objects[index]?.body, object.body);
        if (paths.length === 0)
            continue;
        if (object.kind !== 'Deployment' || !paths.every((path) => (0,yaml_value/* startsWith */.w1)(path, ['spec', 'strategy'])))
            return undefined;
        edited.push(object);
    }
    return edited;
}

// EXTERNAL MODULE: ./src/check/rolls-when.ts
var rolls_when = __webpack_require__(88005);
;// CONCATENATED MODULE: ./src/check/target-result.ts







const BY_HAND = 'no deployer applies this Job, so it is taken to be run by hand';
/** Renders one target and judges it against its baseline. For a patch, `unedited` is its result without it. */
async function judgeTarget(setup, snapshot, target, pendingBaseline, rolledBy, unedited) {
    const [rendering, baseline] = await Promise.all([snapshot.render(target), pendingBaseline]);
    const objects = await asApplied(target, rendering.objects, baseline, (other) => snapshot.render(other));
    const { state: after, others, ...related } = await (0,related_targets/* withRelatedTargets */.m)(snapshot, target, objects, setup.base && baseline.objects);
    const failures = [...rendering.failures, ...unfollowed(target, objects), ...related.failures];
    const change = {
        before: baseline.before,
        after,
        clusterState: setup.clusterState,
        settings: settingsOf(setup, target),
        deployed: baseline.deployed || rolledBy !== undefined,
        rolledBy,
        rolledWorkloads: (0,rolls_when.rolledWorkloads)(setup, target.rollsWhen, objects),
    };
    const earlier = await unedited;
    const scope = earlier && editScope(earlier.change, change);
    const isJudged = ({ workload }) => scope?.edited.has((0,kubernetes_objects/* keyOf */.TN)(workload)) ?? true;
    const doubtAbout = doubts(scope?.change ?? change, related.doubt);
    const findings = judgeRepaired(scope?.change ?? change, baseline.failures)
        .filter(isJudged)
        .map((finding) => isRunByHand(snapshot, target, finding) ? (0,message/* lowered */.D)(finding, 'notice', BY_HAND) : finding)
        .map((finding) => softened(finding, target.lenient ?? baseline.doubt ?? doubtAbout(finding)));
    const { kept, suppressed } = applySuppressions(setup, target, change, findings);
    const rendered = !(0,renderer/* hasFailed */.W)({ objects, failures });
    return {
        target,
        objects,
        rendered,
        failures,
        findings: [...kept, ...(earlier?.findings.filter((finding) => !isJudged(finding)) ?? [])],
        suppressed,
        baseline,
        change,
        others,
    };
}
function applySuppressions({ suppressions, today }, target, { after }, findings) {
    return (0,suppress/* suppress */.Mc)(findings, { target: target.id, objects: after.objects, configured: suppressions, today });
}
/** The workloads of a file that did not parse in the base have an unknown past. The others keep theirs. */
function judgeRepaired(change, baseFailures) {
    const findings = (0,judge/* judge */.S)(change);
    if (change.before.type !== 'rendered' || baseFailures.length === 0)
        return findings;
    const brokenFiles = new Set(baseFailures.map(({ place }) => place?.file));
    // A file with a field of the wrong type fails, but its objects are read.
    for (const { origin } of change.before.state.objects)
        brokenFiles.delete(origin?.file);
    const isRepaired = ({ workload }) => brokenFiles.has((0,kubernetes_objects/* findObject */.Z)(change.after.objects, workload)?.origin?.file ?? '');
    return [
        ...findings.filter((finding) => !isRepaired(finding)),
        ...(0,judge/* judge */.S)({ ...change, before: { type: 'unknown' } }).filter(isRepaired),
    ];
}
/** A doubt about the neighbours touches only the errors that go without them. */
function doubts(change, doubt) {
    if (doubt === undefined)
        return () => undefined;
    const idOf = ({ rule, workload }) => `${rule} ${(0,kubernetes_objects/* keyOf */.TN)(workload)}`;
    const alone = (0,judge/* judge */.S)({ ...change, after: { ...change.after, neighbours: [] } });
    const certain = new Set(alone.filter(({ severity }) => severity === 'error').map(idOf));
    return (finding) => (certain.has(idOf(finding)) ? undefined : doubt);
}
/** Beside Flux or Argo CD, a Job that neither deploys is a one-off, such as a step of the bootstrap. */
function isRunByHand({ discovery }, target, finding) {
    const isLoose = !target.deployedBy && !target.named && discovery.deployerFiles.size > 0;
    const { rule, severity, workload } = finding;
    return isLoose && rule === 'update-rejected' && severity === 'warning' && workload.kind === 'Job';
}
function softened(finding, lenient) {
    if (lenient === undefined || finding.severity !== 'error')
        return finding;
    return (0,message/* lowered */.D)(finding, 'warning', lenient);
}
/** A flag beats the target's entry in the config, which beats the config's top level and the GitOps object. */
function settingsOf({ configFile: { config }, options }, target) {
    const own = target.settings;
    return {
        applier: {
            ...target.applier,
            mode: options.apply ?? own?.applier?.mode ?? config.apply ?? target.applier?.mode ?? 'unknown',
            chart: (0,renderers/* releaseOf */.l7)(target) !== undefined,
        },
        singleNode: own?.singleNode ?? config.singleNode,
        defaultClass: own?.defaultClass ?? config.storage?.defaultClass,
        classes: { ...config.storage?.classes, ...own?.classes },
        claims: config.claims,
        kinds: config.kinds,
    };
}


/***/ }),

/***/ 5422:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E1: () => (/* binding */ GOBWAS),
/* harmony export */   FX: () => (/* binding */ globTest),
/* harmony export */   Ls: () => (/* binding */ GO_PATH),
/* harmony export */   XJ: () => (/* binding */ PATHSPEC),
/* harmony export */   YH: () => (/* binding */ DOUBLESTAR)
/* harmony export */ });
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27010);
// The glob dialects of Flux and Argo CD. No JavaScript library reads them alike, and a match here takes
// at most the pattern's length times the path's, where a regular expression could take for ever.

/** gobwas/glob without separators: a directory source's `include` and `exclude`, and `ignoreDifferences`. */
const GOBWAS = { stopsAtSlash: false, doubleStar: false, braces: true, negation: '!' };
/** Go's `path.Match`: the git directory generator, and each step of a `.sourceignore` pattern. */
const GO_PATH = { stopsAtSlash: true, doubleStar: false, braces: false, negation: '^' };
/** bmatcuk/doublestar: values files. */
const DOUBLESTAR = { stopsAtSlash: true, doubleStar: true, braces: true, negation: '!^' };
/** A pathspec of `git ls-files`: the git file generator. */
const PATHSPEC = { stopsAtSlash: false, doubleStar: false, braces: false, negation: '!^' };
const MAX_LENGTH = 4096;
const MAX_NESTING = 32;
/** Tests whole paths against a glob. A malformed one matches nothing, as in Go. */
function globTest(pattern, dialect) {
    if (pattern.length > MAX_LENGTH)
        throw (0,_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .broken */ .mw)(`a pattern has more than ${MAX_LENGTH} characters. Shorten it.`);
    if (!/[*?[{\\]/.test(pattern))
        return (path) => path === pattern;
    const parts = new Parser(Array.from(pattern), dialect).sequence(0);
    const prefix = /^[^*?[{\\]*/.exec(pattern)?.[0].replace(/\/$/, '') ?? '';
    return (path) => {
        if (!parts || !path.startsWith(prefix))
            return false;
        const characters = Array.from(path);
        return advance(parts, characters, [0]).at(-1) === characters.length;
    };
}
/** The offsets, rising, at which `parts` can end if they begin at one of `starts`. */
function advance(parts, text, starts) {
    let offsets = starts;
    for (const part of parts) {
        if (offsets.length === 0)
            break;
        offsets = step(part, text, offsets);
    }
    return offsets;
}
function step(part, text, offsets) {
    if (part.type === 'one')
        return offsets.filter((at) => at < text.length && part.accepts(text[at] ?? '')).map((at) => at + 1);
    if (part.type === 'choice') {
        const ends = part.choices.flatMap((choice) => advance(choice, text, offsets));
        return [...new Set(ends)].sort((left, right) => left - right);
    }
    const ends = [];
    for (const start of offsets) {
        for (let at = start; at > (ends.at(-1) ?? -1) && at <= text.length; at++) {
            ends.push(at);
            if (part.stopsAtSlash && text[at] === '/')
                break;
        }
    }
    return ends;
}
function literal(expected) {
    return { type: 'one', accepts: (character) => character === expected };
}
/** Each method gives undefined for a malformed pattern. */
class Parser {
    pattern;
    dialect;
    at = 0;
    constructor(pattern, dialect) {
        this.pattern = pattern;
        this.dialect = dialect;
    }
    sequence(depth) {
        const parts = [];
        while (this.at < this.pattern.length && !(depth > 0 && ',}'.includes(this.pattern[this.at] ?? ''))) {
            const part = this.part(depth);
            if (!part)
                return undefined;
            parts.push(part);
        }
        return parts;
    }
    part(depth) {
        if (this.pattern[this.at] === '*')
            return this.stars();
        if (this.take('?'))
            return this.wildcard(() => true);
        if (this.take('['))
            return this.characterClass();
        if (this.dialect.braces && this.take('{'))
            return depth < MAX_NESTING ? this.choice(depth + 1) : undefined;
        const character = this.character();
        return character === undefined ? undefined : literal(character);
    }
    stars() {
        const start = this.at;
        while (this.pattern[this.at] === '*')
            this.at++;
        const isStep = [this.pattern[start - 1], this.pattern[this.at]].every((side = '/') => side === '/');
        if (!this.dialect.doubleStar || !isStep || this.at - start !== 2)
            return { type: 'run', stopsAtSlash: this.dialect.stopsAtSlash };
        const anything = { type: 'run', stopsAtSlash: false };
        return this.take('/') ? { type: 'choice', choices: [[], [anything, literal('/')]] } : anything;
    }
    choice(depth) {
        const choices = [];
        do {
            const parts = this.sequence(depth);
            if (!parts)
                return undefined;
            choices.push(parts);
        } while (this.take(','));
        return this.take('}') ? { type: 'choice', choices } : undefined;
    }
    characterClass() {
        const negated = Array.from(this.dialect.negation).some((mark) => this.take(mark));
        const ranges = [];
        while (ranges.length === 0 || !this.take(']')) {
            const low = this.character();
            const high = this.pattern[this.at + 1] !== ']' && this.take('-') ? this.character() : low;
            if (low === undefined || high === undefined)
                return undefined;
            ranges.push([low, high]);
        }
        return this.wildcard((found) => negated !== ranges.some(([low, high]) => low <= found && found <= high));
    }
    wildcard(accepts) {
        const { stopsAtSlash } = this.dialect;
        return { type: 'one', accepts: (found) => !(stopsAtSlash && found === '/') && accepts(found) };
    }
    character() {
        this.take('\\');
        return this.pattern[this.at++];
    }
    take(expected) {
        if (this.pattern[this.at] !== expected)
            return false;
        this.at++;
        return true;
    }
}


/***/ }),

/***/ 32288:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FI: () => (/* binding */ ciphertextsIn),
/* harmony export */   JZ: () => (/* binding */ WHOLE_FILE),
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   O5: () => (/* binding */ inheritedCiphertexts),
/* harmony export */   OE: () => (/* binding */ ciphertextOf),
/* harmony export */   hj: () => (/* binding */ withoutCiphertext)
/* harmony export */ });
/* unused harmony export isEncrypted */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83669);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46472);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46202);




function isEncrypted(text) {
    return text.startsWith('ENC[');
}
/** SOPS keeps a file's keys readable. Ciphertext can change when the value does not, so it is never rendered. */
function withoutCiphertext(values) {
    const encrypted = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(values, 'sops', 'mac') !== undefined;
    const content = Object.fromEntries(Object.entries(values).filter(([key]) => !encrypted || key !== 'sops'));
    const plain = (0,_render_index_js__WEBPACK_IMPORTED_MODULE_2__/* .mapStrings */ .to)(content, (text, path) => isEncrypted(text) ? (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__/* .unknownValue */ .Uo)((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .formatPath */ .jV)(path)) : text);
    return (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(plain) ? plain : {};
}
/** The key in `Ciphertexts` for values files that are encrypted whole, and so have no stand-ins. */
const WHOLE_FILE = '*';
/** The ciphertexts behind the stand-ins that `withoutCiphertext` makes. */
function ciphertextsIn(values) {
    const found = {};
    (0,_render_index_js__WEBPACK_IMPORTED_MODULE_2__/* .mapStrings */ .to)(values, (text, path) => {
        if (isEncrypted(text) && path[0] !== 'sops')
            found[(0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__/* .unknownValue */ .Uo)((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .formatPath */ .jV)(path))] = digestOf(text);
        return text;
    });
    return found;
}
/** The ciphertext of an entry that cannot be read, under `standIn`. None for a value that is kept elsewhere. */
function ciphertextOf(source, key, standIn) {
    const [text] = [['stringData'], ['data'], ['spec', 'encryptedData']].flatMap((path) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(source?.body, ...path, key) ?? []);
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
function entriesOf({ kind, body }) {
    if (kind === 'SealedSecret')
        return hidden(Object.keys((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .objectAt */ .lJ)(body, 'spec', 'encryptedData') ?? {}));
    if (kind === 'ExternalSecret')
        return externalEntries((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .objectAt */ .lJ)(body, 'spec'));
    const read = (field, base64) => Object.entries((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .objectAt */ .lJ)(body, field) ?? {}).map(([key, value]) => {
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
    const template = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .objectAt */ .lJ)(spec, 'target', 'template');
    const templated = Object.keys((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .objectAt */ .lJ)(template, 'data') ?? {});
    if ((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .listAt */ .gT)(template, 'templateFrom').length > 0)
        return undefined;
    if (templated.length > 0 && template?.mergePolicy !== 'Merge')
        return hidden(templated);
    if ((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .listAt */ .gT)(spec, 'dataFrom').length > 0)
        return undefined;
    return hidden([
        ...templated,
        ...(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .objectsAt */ .yR)(spec, 'data').map((entry) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(entry, 'secretKey') ?? ''),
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
/* harmony export */   xJ: () => (/* binding */ valuesFilesOf)
/* harmony export */ });
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77583);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9119);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13468);
/* harmony import */ var _repo_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25092);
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
        ...matching(TEST_VALUES).map((file) => ({
            ...chartTarget(chart, [{ file }], 'a chart, with test values'),
            lenient: 'these are test values',
        })),
    ];
}
function valuesFilesOf({ recipe }) {
    const layers = (0,_render_index_js__WEBPACK_IMPORTED_MODULE_4__/* .rendererOf */ .Dq)(recipe).release?.(recipe).values ?? [];
    return layers.flatMap((layer) => ('file' in layer ? [layer.file] : []));
}
function shortName(directory, file) {
    const prefix = (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .childOf */ .GG)(directory, '');
    return file.startsWith(prefix) ? file.slice(prefix.length) : file;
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
/** Target ids hold brackets, which a glob would read as a character class. */
function matchesGlob(pattern, text) {
    if (pattern === undefined || pattern === text)
        return true;
    return (0,_glob_index_js__WEBPACK_IMPORTED_MODULE_1__/* .globMatcher */ .fU)(pattern.replace(/\\?([[\]])/g, '\\$1'))(text);
}


/***/ }),

/***/ 91726:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S: () => (/* binding */ judge),
  N: () => (/* binding */ toFinding)
});

// EXTERNAL MODULE: ./src/kubernetes/objects/index.ts + 1 modules
var objects = __webpack_require__(35132);
// EXTERNAL MODULE: ./src/kubernetes/objects/lookup.ts
var lookup = __webpack_require__(37921);
// EXTERNAL MODULE: ./src/kubernetes/objects/unknown.ts
var unknown = __webpack_require__(83669);
// EXTERNAL MODULE: ./src/rules/catalog.ts + 36 modules
var catalog = __webpack_require__(89390);
// EXTERNAL MODULE: ./src/rules/context.ts + 1 modules
var rules_context = __webpack_require__(52812);
// EXTERNAL MODULE: ./src/rules/message.ts
var message = __webpack_require__(69556);
// EXTERNAL MODULE: ./src/rules/rule.ts
var rules_rule = __webpack_require__(10281);
// EXTERNAL MODULE: ./src/yaml/value.ts
var value = __webpack_require__(46202);
// EXTERNAL MODULE: ./src/rules/shared/wording.ts
var wording = __webpack_require__(86653);
;// CONCATENATED MODULE: ./src/rules/shared/operands.ts
// A problem of a workload that an operator makes is reported, and fixed, in the resource that it is made of.



/** The problems, with those of operands moved to their resources. Like ones of one resource share their remedies. */
function inResources(problems, context) {
    const joined = new Map();
    for (const problem of problems) {
        const moved = inResource(problem, context);
        const { rule, severity, workload, claims } = moved;
        const key = workload === problem.workload ? moved : JSON.stringify([rule, severity, (0,objects/* keyOf */.TN)(workload), claims]);
        const first = joined.get(key);
        joined.set(key, first ? withChangesOf(first, moved) : moved);
    }
    return [...joined.values()];
}
function withChangesOf(problem, other) {
    const remedies = problem.remedies?.map((remedy) => {
        const more = other.remedies?.find(({ kind }) => kind === remedy.kind)?.changes ?? [];
        return { ...remedy, changes: (0,value/* uniqueValues */.CS)([...remedy.changes, ...more]) };
    });
    return { ...problem, remedies };
}
/** The problem with each field of an operand replaced by the field of the resource that decides it. */
function inResource(problem, context) {
    const { workload, trigger, subject, remedies = [] } = problem;
    const atSource = (field) => ({ ...field, ...sourceField(field, context) });
    const writable = remedies
        .filter(({ changes }) => changes.every((change) => isWritable(change, context)))
        .map((remedy) => ({ ...remedy, changes: remedy.changes.map(atSource) }));
    const moved = { ...problem, trigger: trigger && atSource(trigger), subject: atSource(subject) };
    const operand = context.after.find((0,objects/* keyOf */.TN)(workload));
    const resource = operand?.madeBy?.resource;
    if (!resource)
        return { ...moved, remedies: writable };
    const lacksField = remedies.length > 0 && writable.length === 0;
    return {
        ...moved,
        workload: resource,
        details: [`an operator makes this ${workload.kind} from ${(0,wording/* named */.KT)(resource)}`, ...(problem.details ?? [])],
        remedies: writable,
        advice: lacksField ? adviceWithoutField(problem, resource, context) : problem.advice,
    };
}
function adviceWithoutField(problem, resource, { after }) {
    const { workload, claims, remedies = [] } = problem;
    const mount = after.workload((0,objects/* keyOf */.TN)(workload))?.pod.mounts.find(({ name }) => claims.includes(name));
    const wayOut = mount ? (0,wording/* moveToSharedStorage */.pO)(after.volumes.of(mount)) : 'change the operator';
    return remedies.some(({ kind }) => kind === 'co-locate')
        ? `Keep the pods on one node through the ${resource.kind}'s own fields, or ${wayOut}.`
        : `The kind ${resource.kind} (${(0,objects/* groupOf */.F8)(resource)}) has no field for this strategy, so ${wayOut}.`;
}
/** The closest source of a field, if the field is an operand's. */
function sourceOf({ object, path }, { after }) {
    const { resource, fields = [] } = after.find((0,objects/* keyOf */.TN)(object))?.madeBy ?? {};
    const around = fields.filter((source) => (0,value/* startsWith */.w1)(path, source.path));
    return resource && { resource, source: around.sort((a, b) => b.path.length - a.path.length)[0] };
}
function sourceField(field, context) {
    const found = sourceOf(field, context);
    if (!found)
        return field;
    const { resource, source } = found;
    const old = context.before?.find((0,objects/* keyOf */.TN)(resource));
    const from = source?.from.find((path) => !(0,value/* sameValue */.eE)((0,value/* valueAt */.fK)(old?.body, path), (0,value/* valueAt */.fK)(resource.body, path))) ??
        source?.from[0];
    const rest = source?.verbatim ? field.path.slice(source.path.length) : [];
    return { object: (0,objects/* refOf */.H8)(resource), path: from ? [...from, ...rest] : [] };
}
/** The operator adds to the pod template, so only what lies outside it can be edited as it stands. */
function isWritable(change, context) {
    const found = sourceOf(change, context);
    return !found || (found.source?.verbatim === true && !(0,value/* startsWith */.w1)(change.path, ['spec', 'template']));
}

;// CONCATENATED MODULE: ./src/rules/judge.ts






/** The findings about one target, most severe first. */
function judge(change) {
    const context = new rules_context/* RuleContext */.m(change);
    const roots = problemsByWorkload(context).flatMap((problems) => problems.filter((problem) => !yields(problem, problems)));
    const findings = inResources(withoutEchoes(roots).map(takenOver), context).map(toFinding);
    const order = ({ severity, workload, rule, claims }) => `${rules_rule/* SEVERITIES */.o.indexOf(severity)} ${(0,objects/* keyOf */.TN)(workload)} ${rule} ${claims.join()}`;
    return withoutRepeats((0,lookup/* sortedBy */.VW)(findings, order));
}
function problemsByWorkload(context) {
    const byWorkload = new Map();
    // A lifecycle hook is filed under its own `id`, although its problems name the object that has it.
    const run = (check, id) => {
        for (const rule of catalog/* RULE_IDS */.Iu) {
            for (const problem of check(catalog/* RULES */.y0[rule]) ?? []) {
                (0,lookup/* cached */.PO)(byWorkload, id ?? (0,objects/* keyOf */.TN)(problem.workload), () => []).push({ ...problem, rule });
            }
        }
    };
    for (const workload of context.after.workloads()) {
        run((rule) => rule.checkWorkload?.(workload, context), workload.id);
    }
    for (const pair of context.pairs)
        run((rule) => rule.checkObject?.(pair, context));
    return [...byWorkload.values()];
}
function yields(problem, others) {
    return (catalog/* RULES */.y0[problem.rule].yieldsTo ?? []).some(({ rule, variant, severity, except, only, ifAsSevere }) => (!only || problem.variant === only) &&
        (!except || problem.variant !== except) &&
        others.some((other) => other.rule === rule &&
            (!variant || other.variant === variant) &&
            (!severity || other.severity === severity) &&
            (!ifAsSevere || rules_rule/* SEVERITIES */.o.indexOf(other.severity) <= rules_rule/* SEVERITIES */.o.indexOf(problem.severity))));
}
/** The pod that cannot start has the error. That the others could be next is the same fault. */
function withoutEchoes(problems) {
    const keys = ({ rule, contends = [] }) => contends.map((key) => `${rule} ${key}`);
    const failing = new Set(problems.filter(({ severity }) => severity === 'error').flatMap(keys));
    return problems.filter((problem) => problem.severity !== 'warning' || !keys(problem).some((key) => failing.has(key)));
}
function takenOver(problem) {
    for (const rule of catalog/* RULE_IDS */.Iu) {
        const revised = catalog/* RULES */.y0[rule].takeOver?.(problem);
        if (revised)
            return { ...revised, rule };
    }
    return problem;
}
/** Keeps one finding for each root cause. The findings come most severe first. */
function withoutRepeats(findings) {
    const claimKeys = ({ rule, workload, claims }) => catalog/* RULES */.y0[rule].errorHidesWarnings ? claims.map((claim) => `${rule} ${workload.namespace}/${claim}`) : [];
    const failing = new Set(findings.filter(({ severity }) => severity === 'error').flatMap(claimKeys));
    const byRootCause = new Map();
    for (const finding of findings) {
        const { rule, severity, workload, claims, subject } = finding;
        if (severity === 'warning' && claimKeys(finding).some((key) => failing.has(key)))
            continue;
        const place = catalog/* RULES */.y0[rule].oncePerWorkload ? [] : [claims, subject.path.slice(0, 2)];
        (0,lookup/* cached */.PO)(byRootCause, JSON.stringify([rule, workload, place]), () => finding);
    }
    return [...byRootCause.values()];
}
function toFinding(problem) {
    const { rule, severity, trigger, subject, remedies = [], advice } = problem;
    return {
        rule,
        severity,
        existing: problem.existing ?? false,
        inherited: problem.inherited ?? false,
        workload: (0,objects/* refOf */.H8)(problem.workload),
        claims: [...new Set(problem.claims)].sort(),
        ...(0,message/* wordProblem */.w)(problem),
        trigger: trigger && { ...trigger, summary: (0,unknown/* spellUnknowns */.el)(trigger.summary) },
        subject: { object: (0,objects/* refOf */.H8)(subject.object), path: subject.path },
        remedies: remedies.map((remedy) => ({
            ...remedy,
            title: (0,unknown/* spellUnknowns */.el)(remedy.title),
            cost: (0,unknown/* spellUnknowns */.el)(remedy.cost),
        })),
        advice: advice && (0,unknown/* spellUnknowns */.el)(advice),
    };
}


/***/ }),

/***/ 69556:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ lowered),
/* harmony export */   w: () => (/* binding */ wordProblem)
/* harmony export */ });
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83669);
// Joins a problem's clauses into sentences: one whole message, and the same in parts for comments and the terminal.

/** The words that only make a clause of a trigger. */
const FILLER = new Set('a the it is its now up change changes adds pod template scaled'.split(' '));
function wordProblem(problem) {
    const { headline, lead, cause, details = [], caveat, harmless, remedies: [remedy] = [] } = problem;
    const fix = !harmless && describeFix(problem);
    return {
        message: sentences([headline, lead, ...cause, ...details, caveat, fix]).join(' '),
        parts: {
            headline: sentences([headline]).join().replace(/\.$/, ''),
            cause: sentences(cause),
            details: sentences([addsToTrigger(problem) && lead, ...details, caveat]),
            remedy: remedy && !harmless ? sentences([remedy.title, remedy.cost]).join(' ') : undefined,
        },
    };
}
/** The finding at a lower severity, with the reason in its message. */
function lowered(finding, severity, reason) {
    const { message, parts } = finding;
    const note = `This is only a ${severity}: ${reason.replace(/\.$/, '')}.`;
    return {
        ...finding,
        severity,
        message: `${message} ${note}`,
        parts: { ...parts, details: [...parts.details, note] },
    };
}
function sentences(clauses) {
    return clauses
        .flatMap((clause) => (clause ? [clause.replace(/^(?!max[A-Z])./, (letter) => letter.toUpperCase())] : []))
        .map((sentence) => (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__/* .spellUnknowns */ .el)(sentence.endsWith('.') ? sentence : `${sentence}.`));
}
/** The trigger stands beside the headline, so a lead that only repeats it is left out. */
function addsToTrigger({ lead = '', trigger }) {
    const words = (text) => text.toLowerCase().match(/\w+/g) ?? [];
    const said = new Set(words(trigger?.summary ?? ''));
    return words(lead).some((word) => !said.has(word) && !FILLER.has(word));
}
/** The first remedy with the first sentence of its cost, else the first sentence of the advice. */
function describeFix({ remedies: [remedy] = [], advice }) {
    const firstSentence = (text) => text.replace(/(?<=\.) [A-Z].*$/s, '');
    if (!remedy)
        return advice && firstSentence(advice);
    return `${remedy.title}: ${firstSentence(remedy.cost).replace(/^./, (letter) => letter.toLowerCase())}`;
}


/***/ }),

/***/ 46616:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HY: () => (/* binding */ annotatedSuppressions),
/* harmony export */   Mc: () => (/* binding */ suppress),
/* harmony export */   Nt: () => (/* binding */ addresses),
/* harmony export */   Z: () => (/* binding */ IGNORE_ANNOTATION),
/* harmony export */   _d: () => (/* binding */ isExpired)
/* harmony export */ });
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7980);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(74281);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(54983);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(83669);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(37921);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(35132);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46202);
/* harmony import */ var _catalog_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(89390);
/* harmony import */ var _globs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21628);
/* harmony import */ var _message_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69556);
/* harmony import */ var _rule_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10281);






const IGNORE_ANNOTATION = 'rwo-guard/ignore';
/** Hiding beats lowering, and the lowest severity wins. `capped` are the kept findings that a `severity` matches. */
function suppress(findings, { target, objects, configured, today }) {
    const inForce = configured.filter((entry) => !isExpired(entry, today) && (0,_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .matchesGlob */ .k)(entry.target, target));
    const [hiding = [], toNotice = [], toWarning = []] = [undefined, 'notice', 'warning'].map((severity) => inForce.filter((entry) => entry.severity === severity));
    const kept = [];
    const suppressed = [];
    const capped = [];
    for (const finding of findings) {
        const by = annotationFor(finding, objects) ?? entryFor(finding, hiding);
        if (by) {
            suppressed.push({ finding, by });
            continue;
        }
        const cap = entryFor(finding, toNotice) ?? entryFor(finding, toWarning);
        if (cap)
            capped.push({ finding, by: cap });
        kept.push(cap ? atMost(finding, cap) : finding);
    }
    return { kept, suppressed, capped };
}
function atMost(finding, { severity, reason }) {
    if (!severity || _rule_js__WEBPACK_IMPORTED_MODULE_1__/* .SEVERITIES */ .o.indexOf(severity) <= _rule_js__WEBPACK_IMPORTED_MODULE_1__/* .SEVERITIES */ .o.indexOf(finding.severity))
        return finding;
    return (0,_message_js__WEBPACK_IMPORTED_MODULE_2__/* .lowered */ .D)(finding, severity, `the config lowers it ("${reason}")`);
}
/** One entry for each line of each `rwo-guard/ignore` annotation. */
function annotatedSuppressions(objects) {
    return objects.flatMap((object) => {
        const value = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(object.body, ['metadata', 'annotations', IGNORE_ANNOTATION]);
        if (value === undefined)
            return [];
        const lines = typeof value === 'string' ? value.trim().split(/(?<!\s)[^\S\n]*\n\s*/) : [''];
        return lines.map((line) => readLine(object, line));
    });
}
function isExpired({ until }, today) {
    return until !== undefined && until < today;
}
/** Whether a config entry names this target, and a workload and a claim that are in it. */
function addresses(suppression, target, objects) {
    const { workload, claim } = suppression;
    if (!(0,_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .matchesGlob */ .k)(suppression.target, target))
        return false;
    if (workload === undefined && claim === undefined)
        return true;
    return objects.some((object) => {
        const { namespace, name, kind } = object;
        if (!(0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__/* .holdsPods */ .H$)(object) && kind !== _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_5__/* .CLAIM_KIND */ .kQ)
            return false;
        const claims = [...(0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_6__/* .mountsOf */ .cS)(object), ...(0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_5__/* .declarationsOf */ .RK)(object)];
        return ((0,_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .matchesName */ .H)(workload, namespace, name) &&
            (claim === undefined || claims.some((used) => (0,_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .matchesName */ .H)(claim, namespace, used.name))));
    });
}
function readLine(object, line) {
    const colon = line.includes(':') ? line.indexOf(':') : line.length;
    const rule = _catalog_js__WEBPACK_IMPORTED_MODULE_7__/* .RULE_IDS */ .Iu.find((id) => id === line.slice(0, colon).trim());
    const reason = line.slice(colon + 1).trim();
    if (rule && reason) {
        return {
            object,
            suppression: { source: 'annotation', rule, reason, workload: `${object.namespace}/${object.name}` },
        };
    }
    const correction = rule
        ? `gives no reason, so it is not in force. Write it as "${rule}: why this is safe".`
        : `names no rule, so it is not in force. Write it as "RULE: reason", where RULE is one of ${_catalog_js__WEBPACK_IMPORTED_MODULE_7__/* .RULE_IDS */ .Iu.join(', ')}.`;
    const problem = `The \`${IGNORE_ANNOTATION}\` annotation of ${object.kind} \`${object.namespace}/${object.name}\` ${correction}`;
    return { object, problem: (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_8__/* .spellUnknowns */ .el)(problem) };
}
/** On the workload, or on the object to be fixed: a claim or an autoscaler. */
function annotationFor({ rule, workload, subject }, objects) {
    const annotated = [workload, subject.object].flatMap((ref) => (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_9__/* .withKey */ .iC)(objects, (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_10__/* .keyOf */ .TN)(ref)));
    return annotatedSuppressions(annotated).find(({ suppression }) => suppression?.rule === rule)?.suppression;
}
/** A finding about several claims is kept until each of them is covered. */
function entryFor({ rule, workload, claims }, entries) {
    const { namespace, name } = workload;
    const relevant = entries.filter((entry) => (entry.rule ?? rule) === rule && (0,_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .matchesName */ .H)(entry.workload, namespace, name));
    const covering = claims.map((claim) => relevant.find((entry) => (0,_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .matchesName */ .H)(entry.claim, namespace, claim)));
    return (relevant.find(({ claim }) => claim === undefined) ?? (covering.every(Boolean) ? covering[0] : undefined));
}


/***/ }),

/***/ 83002:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C7: () => (/* binding */ scaledBy),
/* harmony export */   Eg: () => (/* binding */ affectsOthers),
/* harmony export */   ew: () => (/* binding */ dependantsOf),
/* harmony export */   kW: () => (/* binding */ outsideReferences),
/* harmony export */   yy: () => (/* binding */ mayAffectOthers)
/* harmony export */ });
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19624);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37921);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(35132);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(74281);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(44241);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(54983);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46202);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(22967);
/* harmony import */ var _relations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98677);
/* harmony import */ var _source_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2215);





/** The targets that use what a change to one target adds, alters or removes. */
async function dependantsOf(head, target, before, after) {
    const changed = changedObjects(head.withOperands(before), head.withOperands(after));
    const [users, scaled, followers] = await Promise.all([
        usersOfStorage(head, changed.filter(isStorage)),
        scaledBy(head, target, outsideReferences(changed, after)),
        target.deployedBy && (0,_relations_js__WEBPACK_IMPORTED_MODULE_0__/* .findTargets */ .q8)(head, target, changed.flatMap(followerQueries)),
    ]);
    return [...users, ...scaled, ...(followers?.targets ?? [])];
}
/** Whether a change to one target can alter another's verdict, where no deployer ties the two together. */
function affectsOthers(before, after) {
    const changed = changedObjects(before, after);
    return changed.some(isStorage) || outsideReferences(changed, after).length > 0;
}
const AFFECTING_ROLES = ['declares', 'provides', 'scales'];
/** The same, told from the source. In doubt it says yes. */
async function mayAffectOthers(snapshot, target) {
    const { roles, isDownloaded, isObscured } = await (0,_source_text_js__WEBPACK_IMPORTED_MODULE_1__/* .sourceTextOf */ .Io)(snapshot, target);
    return (target.deployedBy !== undefined ||
        isDownloaded ||
        isObscured ||
        AFFECTING_ROLES.some((role) => roles.has(role)));
}
/** The workloads that some objects refer to, and that are not among `own`. */
function outsideReferences(objects, own) {
    return objects.flatMap((object) => {
        const key = (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_2__/* .targetKeyOf */ .IY)(object);
        if (key === undefined || (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__/* .withKey */ .iC)(own, key).length > 0)
            return [];
        return [{ role: 'runs', namespace: object.namespace, name: key.slice(key.lastIndexOf('/') + 1) }];
    });
}
function changedObjects(before, after) {
    const lackedBy = (others) => (object) => !(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_4__/* .sameValue */ .eE)(object.body, (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__/* .withKey */ .iC)(others, (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_5__/* .keyOf */ .TN)(object)).at(-1)?.body);
    return [...after.filter(lackedBy(before)), ...before.filter(lackedBy(after))];
}
function isStorage(object) {
    return object.kind === _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_6__/* .CLAIM_KIND */ .kQ || (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_7__/* .isStorageObject */ .VO)(object);
}
/** From classes and volumes to their claims, and from claims to their pods. */
async function usersOfStorage(head, changed) {
    const declarers = (await (0,_relations_js__WEBPACK_IMPORTED_MODULE_0__/* .findTargets */ .q8)(head, 'all', changed.flatMap(claimQueries))).targets;
    const claims = [
        ...changed.filter(({ kind }) => kind === _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_6__/* .CLAIM_KIND */ .kQ),
        ...(0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_6__/* .suppliedClaims */ .AS)(await head.objectsOf(declarers)),
        ...changed.flatMap(reservedFor),
    ];
    const mounts = claims.map(({ namespace, name }) => ({ role: 'mounts', namespace, name }));
    return [...declarers, ...(await (0,_relations_js__WEBPACK_IMPORTED_MODULE_0__/* .findTargets */ .q8)(head, 'all', mounts)).targets];
}
function claimQueries({ kind, name, body }) {
    if (kind === 'CSIDriver')
        return [{ role: 'requests' }];
    if (kind === 'PersistentVolume')
        return [
            { role: 'binds', name },
            { role: 'requests', name: (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_4__/* .stringAt */ .bX)(body, 'spec', 'storageClassName') ?? '' },
        ];
    if (kind !== 'StorageClass')
        return [];
    const annotations = Object.keys((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_4__/* .objectAt */ .lJ)(body, 'metadata', 'annotations') ?? {});
    const mayBeDefault = annotations.some((key) => key.endsWith('/is-default-class'));
    return [name, ...(mayBeDefault ? [''] : [])].map((each) => ({ role: 'requests', name: each }));
}
function reservedFor({ body }) {
    const name = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_4__/* .stringAt */ .bX)(body, 'spec', 'claimRef', 'name');
    return name === undefined
        ? []
        : [{ name, namespace: (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_4__/* .stringAt */ .bX)(body, 'spec', 'claimRef', 'namespace') ?? 'default' }];
}
/** A reference must lead somewhere, so it is worth downloading charts to follow it. */
async function scaledBy(snapshot, target, references) {
    const found = references.map(async (query) => {
        const { targets } = await (0,_relations_js__WEBPACK_IMPORTED_MODULE_0__/* .findTargets */ .q8)(snapshot, target, [query]);
        return targets.length > 0 || !target.deployedBy ? targets : (0,_relations_js__WEBPACK_IMPORTED_MODULE_0__/* .findInDownloads */ .yl)(snapshot, target, query);
    });
    return (await Promise.all(found)).flat();
}
function followerQueries(object) {
    const { namespace, name } = object;
    if (_facts_js__WEBPACK_IMPORTED_MODULE_8__/* .ROLES */ .gg.configures.names(object).length > 0)
        return [{ role: 'watches', namespace }];
    if (_facts_js__WEBPACK_IMPORTED_MODULE_8__/* .ROLES */ .gg.limits.names(object).length > 0)
        return [{ role: 'runs', namespace }];
    // A Rollout can take its pods from this workload.
    return (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_9__/* .mountsOf */ .cS)(object).length > 0 ? [{ role: 'scales', namespace, name }] : [];
}


/***/ }),

/***/ 22967:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GA: () => (/* binding */ answers),
/* harmony export */   gg: () => (/* binding */ ROLES),
/* harmony export */   wX: () => (/* binding */ namesIn)
/* harmony export */ });
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74281);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54983);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44241);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7980);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(19624);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72307);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(37921);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46202);
// What ties a rendered object to the objects of other targets.


const CLAIM = /PersistentVolumeClaim|olumeClaimTemplate/;
const ROLES = {
    /** A claim. */
    declares: { names: (object) => (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__/* .suppliedClaims */ .AS)([object]).map(({ name }) => name), keyword: CLAIM },
    /** A claim. */
    mounts: {
        names: (object) => (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .mountsOf */ .cS)(object).flatMap(({ disk, name }) => (disk ? [] : [name])),
        keyword: /claimName|volumeClaimTemplates/,
    },
    /** A storage class, for a claim. */
    requests: {
        names: (object) => (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__/* .declarationsOf */ .RK)(object).map(({ body }) => (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__/* .classOf */ .Kl)(body) ?? ''),
        keyword: CLAIM,
    },
    /** A volume, for a claim. */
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
    /** A workload, as an autoscaler, a Canary or a Rollout does. */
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
/** The names for which these objects play a role, in one namespace or in any. */
function namesIn(objects, { role, namespace }) {
    const known = namesByRole(objects);
    let byNamespace = known.get(role);
    if (!byNamespace) {
        known.set(role, (byNamespace = new Map()));
        for (const object of objects) {
            for (const name of ROLES[role].names(object)) {
                for (const key of [object.namespace, undefined])
                    byNamespace.set(key, (byNamespace.get(key) ?? new Set()).add(name));
            }
        }
    }
    return byNamespace.get(namespace) ?? new Set();
}
function answers(objects, query) {
    const names = namesIn(objects, query);
    return query.name === undefined ? names.size > 0 : names.has(query.name);
}
const namesByRole = (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_7__/* .memoized */ .x)(() => new Map());


/***/ }),

/***/ 3928:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ withRelatedTargets),
/* harmony export */   q: () => (/* binding */ newHolders)
/* harmony export */ });
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37921);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74281);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44241);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7980);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(54983);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72307);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(35132);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(13468);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(27010);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(44404);
/* harmony import */ var _system_index_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(52902);
/* harmony import */ var _dependants_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83002);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(22967);
/* harmony import */ var _relations_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98677);






const storageOf = (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__/* .memoized */ .x)(loadStorage);
const NOTHING = { targets: [], failed: [] };
/** What else pods contend for, besides claims. */
const CONTENDED = /"(?:hostPort|hostNetwork|hostPath|podAntiAffinity)"|"[\w.-]{1,64}\/gpu/;
/** A target's objects, with what the rest of the repository gives them or takes from them. `earlier` are the base's. */
async function withRelatedTargets(snapshot, target, rendered, earlier = rendered) {
    const objects = snapshot.withOperands(rendered);
    const others = ({ targets }) => targets.filter(({ id }) => id !== target.id);
    const near = target.deployedBy
        ? await deployedWith(snapshot, target, objects)
        : await scalersOf(snapshot, target, objects, newHolders(earlier, rendered));
    const together = others(near);
    const neighbours = await snapshot.objectsOf(together);
    const wanted = (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .unresolvedClaims */ .HQ)(objects);
    const missing = new Set((0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .unresolvedClaims */ .HQ)([...objects, ...snapshot.withOperands(neighbours)]).map(claimKey));
    const far = await (0,_relations_js__WEBPACK_IMPORTED_MODULE_2__/* .findTargets */ .q8)(snapshot, 'all', wanted.filter((claim) => missing.has(claimKey(claim))).map(asking('declares')));
    const apart = others(far).filter((other) => !together.includes(other) && !other.lenient);
    const claims = snapshot
        .withOperands(await snapshot.objectsOf(apart))
        .filter((object) => (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .suppliedClaims */ .AS)([object]).length > 0 || (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__/* .isStorageObject */ .VO)(object));
    const usesStorage = wanted.length + (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .suppliedClaims */ .AS)(objects).length + neighbours.length > 0;
    const written = usesStorage ? await storageFor(snapshot, target) : [];
    const drivers = usesStorage
        ? await driversFor(snapshot, target, objects, [...neighbours, ...claims], written)
        : [];
    const added = [...claims, ...(await snapshot.objectsOf(drivers)).filter(_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__/* .isStorageObject */ .VO)];
    const [scaler] = target.deployedBy ? [] : together;
    return {
        state: { objects: rendered, neighbours, elsewhere: added.length > 0 ? [...added, ...written] : written },
        others: [...together, ...apart, ...drivers],
        failures: await outagesOf(snapshot, [...near.failed, ...far.failed].filter(({ id }) => id !== target.id)),
        doubt: scaler && `nothing says that \`${scaler.id}\` is deployed with it`,
    };
}
function claimKey({ namespace, name }) {
    return `${namespace}/${name}`;
}
function asking(role) {
    return ({ namespace, name }) => ({ role, namespace, name });
}
/** Under one root: who shares its claims, scales or restarts its workloads, or has a part in its quota. */
async function deployedWith(snapshot, target, objects) {
    const claims = [...(0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .unresolvedClaims */ .HQ)(objects), ...(0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .suppliedClaims */ .AS)(objects)];
    const workloads = objects.filter(_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__/* .holdsPods */ .H$);
    const holders = workloads.filter(holdsSomething);
    const namespaces = [...new Set(workloads.map(({ namespace }) => namespace))];
    const limits = namespaces.map((namespace) => ({ role: 'limits', namespace }));
    const limited = await snapshot.objectsOf((await (0,_relations_js__WEBPACK_IMPORTED_MODULE_2__/* .findTargets */ .q8)(snapshot, target, limits)).targets);
    const { targets, failed } = await (0,_relations_js__WEBPACK_IMPORTED_MODULE_2__/* .findTargets */ .q8)(snapshot, target, [
        ...(0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .unresolvedClaims */ .HQ)(objects).map(asking('declares')),
        ...claims.map(asking('mounts')),
        ...holders.map(asking('scales')),
        ...holders.flatMap(watchedBy),
        ...limits,
        ...namespaces
            .filter((namespace) => limited.some((object) => object.kind === 'ResourceQuota' && object.namespace === namespace))
            .map((namespace) => ({ role: 'runs', namespace })),
    ]);
    const rollouts = objects.filter(({ kind }) => kind === 'Rollout');
    const templates = await (0,_dependants_js__WEBPACK_IMPORTED_MODULE_5__/* .scaledBy */ .C7)(snapshot, target, (0,_dependants_js__WEBPACK_IMPORTED_MODULE_5__/* .outsideReferences */ .kW)(rollouts, objects));
    return { targets: [...new Set([...targets, ...templates])], failed };
}
function holdsSomething(workload) {
    return (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_6__/* .mountsOf */ .cS)(workload).length > 0 || CONTENDED.test(JSON.stringify((0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__/* .templateOf */ .kW)(workload)?.body ?? null));
}
function watchedBy(workload) {
    const { namespace } = workload;
    // Reloader also takes patterns.
    return (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_7__/* .namesWatchedBy */ .M)(workload).map((name) => ({
        role: 'configures',
        namespace,
        name: /^[a-z0-9.-]+$/.test(name) ? name : undefined,
    }));
}
/** The workloads that are new, or that mount their first claim. */
function newHolders(before, after) {
    const isHolder = (object) => (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_6__/* .mountsOf */ .cS)(object).length > 0;
    const known = new Set(before.filter(isHolder).map(_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_8__/* .keyOf */ .TN));
    return after.filter((object) => isHolder(object) && !known.has((0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_8__/* .keyOf */ .TN)(object)));
}
/**
 * Without a deployer, an autoscaler is taken to mean the only workload of that name. It is news only if the
 * change touches it, or if the workload is among `added`.
 */
async function scalersOf(edited, target, objects, added) {
    if (!objects.some((object) => (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_6__/* .mountsOf */ .cS)(object).length > 0))
        return NOTHING;
    const untouched = await (0,_relations_js__WEBPACK_IMPORTED_MODULE_2__/* .findTargets */ .q8)(edited, target, added.map(asking('scales')));
    const scalers = [
        ...(await reachedScalersIn(edited.unedited ?? edited)),
        ...(await looseScalers(edited, untouched.targets)),
    ];
    const targets = [];
    for (const { scaler, query } of scalers) {
        if (!(0,_facts_js__WEBPACK_IMPORTED_MODULE_9__/* .answers */ .GA)(objects, query))
            continue;
        const owners = await (0,_relations_js__WEBPACK_IMPORTED_MODULE_2__/* .findTargets */ .q8)(edited, target, [query]);
        if (owners.targets.length === 1)
            targets.push(edited.targets.get(scaler.id) ?? scaler);
    }
    return { targets: [...new Set(targets)], failed: [] };
}
const reachedScalersIn = (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__/* .memoized */ .x)((snapshot) => looseScalers(snapshot, [...snapshot.reached].flatMap((id) => snapshot.targets.get(id) ?? [])));
/** The autoscalers of these targets whose workload is elsewhere. */
async function looseScalers(snapshot, targets) {
    const found = targets
        .filter(({ deployedBy }) => !deployedBy)
        .map(async (scaler) => {
        const { objects } = await snapshot.render(scaler);
        return (0,_dependants_js__WEBPACK_IMPORTED_MODULE_5__/* .outsideReferences */ .kW)(objects, objects).map((query) => ({ scaler, query }));
    });
    return (await Promise.all(found)).flat();
}
/** The releases that render a storage class which the target's claims ask for, and which no file spells out. */
async function driversFor(snapshot, target, objects, suppliers, written) {
    if (!target.deployedBy)
        return [];
    const wanted = new Set((0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .unresolvedClaims */ .HQ)(objects).map(claimKey));
    const declarations = [...objects, ...suppliers.filter((object) => wanted.has(claimKey(object)))].flatMap(_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .declarationsOf */ .RK);
    const isKnown = (name) => name === '' ||
        [objects, written].some((known) => name === undefined ? known.some(_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__/* .isDefaultClass */ ._P) : (0,_facts_js__WEBPACK_IMPORTED_MODULE_9__/* .answers */ .GA)(known, { role: 'provides', name }));
    const names = [...new Set(declarations.map(({ body }) => (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .classOf */ .Kl)(body)))].filter((name) => !isKnown(name));
    const { targets } = await (0,_relations_js__WEBPACK_IMPORTED_MODULE_2__/* .findTargets */ .q8)(snapshot, target, names.map((name) => ({ role: 'provides', name })));
    // Loose files are among the written objects already.
    return targets.filter((other) => other.id !== target.id && !(0,_render_index_js__WEBPACK_IMPORTED_MODULE_10__/* .looseFiles */ .kx)(other));
}
/** A chart that is refused for good would otherwise fail every change in its namespace. */
async function outagesOf(snapshot, failed) {
    const found = [...new Set(failed)].map(async (other) => (await snapshot.render(other)).failures
        .filter((failure) => (0,_render_index_js__WEBPACK_IMPORTED_MODULE_11__/* .isMachineFault */ .O1)(failure) && (failure.fault.kind !== 'download' || failure.fault.transient))
        .map((failure) => failure.at(failure.place, `${other.id} may act on its workloads, and did not render: ${failure.message}`)));
    return (await Promise.all(found)).flat();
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
    const { objects } = await (0,_render_index_js__WEBPACK_IMPORTED_MODULE_12__/* .renderPlain */ .l)(snapshot.tree, { type: 'plain', files });
    const pairs = [];
    for (const file of files) {
        // Under Flux and Argo CD, sharing a component does not make two targets alternatives.
        for (const reader of (await snapshot.readers([file])).filter(({ deployedBy }) => !deployedBy)) {
            for (const input of await snapshot.inputs(reader))
                pairs.push([input, file]);
        }
    }
    return { objects: objects.filter(_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__/* .isStorageObject */ .VO), companions: (0,_system_index_js__WEBPACK_IMPORTED_MODULE_13__/* .groupPairs */ .v)(pairs) };
}


/***/ }),

/***/ 98677:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q8: () => (/* binding */ findTargets),
/* harmony export */   yl: () => (/* binding */ findInDownloads)
/* harmony export */ });
/* unused harmony export areDeployedTogether */
/* harmony import */ var _discover_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76584);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37921);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(83669);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13468);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7431);
/* harmony import */ var _system_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(52902);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22967);
/* harmony import */ var _source_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2215);
// Finds the targets that play a role. The answer is read from renders; text only says which need none.






function areDeployedTogether(one, other) {
    return one.deployedBy !== undefined && groupOf(one) === groupOf(other);
}
async function findTargets(edited, among, queries) {
    const search = searchOf(edited.unedited ?? edited);
    const found = await Promise.all(queries.map((query) => search.ask(among, query)));
    const current = (targets) => [...new Set(targets)].flatMap(({ id }) => edited.targets.get(id) ?? []).sort(byId);
    return {
        targets: current(found.flatMap(({ targets }) => targets)),
        failed: current(found.flatMap(({ failed }) => failed)),
    };
}
/** For a name that must exist and was not found: the downloaded charts of its namespace that were passed over. */
async function findInDownloads(snapshot, beside, query) {
    const targets = [...snapshot.targets.values()].filter((target) => areDeployedTogether(beside, target) && target.namespace === query.namespace && (0,_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .releaseOf */ .l7)(target));
    return (0,_discover_index_js__WEBPACK_IMPORTED_MODULE_1__/* .filterAsync */ .d)(targets, async (target) => (0,_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .answers */ .GA)((await renderedIn(snapshot)(target)).objects, query));
}
function groupOf({ deployedBy }) {
    return deployedBy ? JSON.stringify([deployedBy.root, deployedBy.cluster]) : '';
}
function byId(one, other) {
    return one.id < other.id ? -1 : 1;
}
const searchOf = (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__/* .memoized */ .x)((snapshot) => new Search(snapshot));
class Search {
    snapshot;
    sources = new Map();
    players = new Map();
    known = new Map();
    constructor(snapshot) {
        this.snapshot = snapshot;
    }
    ask(among, query) {
        const { role, namespace, name } = query;
        const scope = `${among === 'all' ? among : groupOf(among)} ${role}`;
        return (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__/* .cached */ .PO)(this.known, JSON.stringify([scope, namespace, name]), async () => {
            const players = await (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__/* .cached */ .PO)(this.players, scope, async () => {
                const targets = [...this.snapshot.targets.values()].filter((target) => (0,_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .whyOpaque */ .QE)(target) === undefined && (among === 'all' || groupOf(target) === groupOf(among)));
                const sources = targets.map((target) => (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__/* .cached */ .PO)(this.sources, target.id, () => (0,_source_text_js__WEBPACK_IMPORTED_MODULE_4__/* .sourceTextOf */ .Io)(this.snapshot, target)));
                return new Players(this.snapshot, role, await Promise.all(sources));
            });
            return players.answer(query);
        });
    }
}
/**
 * Rendering a downloaded chart needs the network, and the names in a chart that nothing deploys are guesses.
 * So these count only where their own text points at the name. That is a limit, and not a shortcut.
 */
function needsEvidence({ target, isDownloaded, hasTemplates }) {
    return isDownloaded || (hasTemplates && !target.deployedBy);
}
/** The roles that a chart plays without its values saying so. */
const USUAL_ROLES = ['declares', 'mounts', 'requests', 'runs', 'provides'];
const STORAGE_DRIVER = /csi|provisioner|storage/;
/** The targets that may play one role. */
class Players {
    snapshot;
    role;
    sources;
    byNamespace;
    anywhere;
    neighbourhoods = new Map();
    wordIndex;
    constructor(snapshot, role, all) {
        this.snapshot = snapshot;
        this.role = role;
        const isUnproven = (source) => !needsEvidence(source) && (source.isObscured || !(0,_render_index_js__WEBPACK_IMPORTED_MODULE_5__/* .takesShortcuts */ .M)());
        this.sources = all.filter((source) => source.roles.has(role) || isUnproven(source) || (source.isDownloaded && USUAL_ROLES.includes(role)));
        this.byNamespace = (0,_system_index_js__WEBPACK_IMPORTED_MODULE_6__/* .groupPairs */ .v)(this.sources.map((source) => [source.target.namespace ?? 'default', source]));
        this.anywhere = this.sources.filter(isUnproven);
    }
    async answer(query) {
        const { namespace, name } = query;
        const near = (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__/* .cached */ .PO)(this.neighbourhoods, namespace, () => this.neighbourhood(query));
        const [{ byName, failed }, renderings] = await Promise.all([
            near.rendered,
            this.render(this.likely(near, name)),
        ]);
        const found = name === undefined ? [...byName.values()].flat() : (byName.get(name) ?? []);
        return {
            targets: [
                ...found,
                ...renderings.flatMap(({ target, objects }) => ((0,_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .answers */ .GA)(objects, query) ? [target] : [])),
            ],
            failed: [...failed, ...renderings.flatMap(({ target, hasFailures }) => (hasFailures ? [target] : []))],
        };
    }
    neighbourhood(query) {
        const { namespace } = query;
        // An object leaves the namespace of its target only for one that the source spells.
        const sources = new Set(namespace === undefined
            ? this.sources
            : [...(this.byNamespace.get(namespace) ?? []), ...this.spelling(namespace), ...this.anywhere]);
        const unproven = new Set([
            ...this.anywhere,
            ...[...sources].filter((source) => (source.hasTemplates || source.hasOperands) && !needsEvidence(source)),
        ]);
        const rendered = this.render([...unproven]).then((renderings) => ({
            byName: (0,_system_index_js__WEBPACK_IMPORTED_MODULE_6__/* .groupPairs */ .v)(renderings.flatMap(({ target, objects }) => [...(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .namesIn */ .wX)(objects, query)].map((name) => [name, target]))),
            failed: renderings.flatMap(({ target, hasFailures }) => (hasFailures ? [target] : [])),
        }));
        return { sources, rendered, downloaded: [...sources].filter(({ isDownloaded }) => isDownloaded) };
    }
    /** The targets whose text allows a name, or points at it. */
    likely({ sources, downloaded }, name) {
        const { role } = this;
        const spelled = name
            ? // A StatefulSet adds an ordinal to the names of its claims.
                this.spelling(role === 'declares' || role === 'mounts' ? name.replace(/-\d+$/, '') : name)
            : [...sources].filter((source) => !source.isDownloaded || source.roles.has(role));
        const [unseen, seen] = [true, false].map((isDownloaded) => spelled.filter((source) => sources.has(source) && source.isDownloaded === isDownloaded));
        const isSpelled = new Set(unseen);
        return [
            ...(seen ?? []),
            ...downloaded.filter((source) => this.pointsAt(source, name, isSpelled.has(source))),
        ];
    }
    pointsAt(source, name, isSpelled) {
        const { role } = this;
        const release = (0,_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .releaseOf */ .l7)(source.target);
        if (role === 'provides') {
            // Every app's values spell the name of its storage class, so the chart's own name has to tell.
            const chart = release && ('name' in release.chart ? release.chart.name : release.chart.directory);
            const isNamedAlike = (0,_source_text_js__WEBPACK_IMPORTED_MODULE_4__/* .wordsOf */ .Z9)(chart ?? '').some((word) => (0,_source_text_js__WEBPACK_IMPORTED_MODULE_4__/* .wordsOf */ .Z9)(name ?? '').includes(word));
            return source.roles.has(role) || STORAGE_DRIVER.test(chart ?? '') || isNamedAlike;
        }
        if (!name)
            return isSpelled;
        if (release && USUAL_ROLES.includes(role) && name.includes(release.releaseName))
            return true;
        return role === 'mounts' && release ? source.claimNames().includes(name) : isSpelled;
    }
    spelling(name) {
        this.wordIndex ??= new _source_text_js__WEBPACK_IMPORTED_MODULE_4__/* .WordIndex */ .d5(this.sources);
        // The source has either the stand-in or the variable that it stands for.
        const forms = (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_7__/* .isUnknown */ .t8)(name) ? [name, (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_7__/* .spellUnknowns */ .el)(name)] : [name];
        return forms.flatMap((form) => this.wordIndex?.spelling(form) ?? []);
    }
    render(sources) {
        return Promise.all(sources.map(({ target }) => renderedIn(this.snapshot)(target)));
    }
}
const renderedIn = (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__/* .memoized */ .x)((snapshot) => (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__/* .memoized */ .x)(async (target) => {
    const { objects, failures } = await snapshot.render(target);
    return { target, objects: snapshot.withOperands(objects), hasFailures: failures.length > 0 };
}));


/***/ }),

/***/ 2215:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Io: () => (/* binding */ sourceTextOf),
/* harmony export */   Lp: () => (/* binding */ mayReadExtras),
/* harmony export */   Z9: () => (/* binding */ wordsOf),
/* harmony export */   d5: () => (/* binding */ WordIndex)
/* harmony export */ });
/* harmony import */ var _discover_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76584);
/* harmony import */ var _discover_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70122);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37921);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32650);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9119);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(13468);
/* harmony import */ var _repo_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(25092);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22967);
// What the source of a target says about the objects that it can render.





const OPERAND_ROLES = ['declares', 'mounts', 'requests', 'runs'];
const OBSCURING = /\\(?:x|u00|U000000)(?:2d|3\d|[46][1-9a-f]|[57][\da])|\$\{\w+(?:[#%/]|: ?-?\d)/i;
const CLAIM_NAME = /(?:claim|pvc)\w{0,12}["']?\s?:\s{0,8}["']?([a-z0-9][-a-z0-9.]*)/gi;
class Text {
    text;
    roles;
    isObscured;
    readsFiles;
    operators = new Map();
    wordSet;
    constructor(text) {
        this.text = text;
        this.roles = Object.keys(_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .ROLES */ .gg).filter((role) => _facts_js__WEBPACK_IMPORTED_MODULE_0__/* .ROLES */ .gg[role].keyword.test(text));
        this.isObscured = OBSCURING.test(text);
        this.readsFiles = text.includes('Files');
    }
    mayHold({ group, kind = '' }) {
        const key = `${group}/${kind}`;
        return (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .cached */ .PO)(this.operators, key, () => this.text.includes(`${group}/`) && this.text.includes(kind));
    }
    get words() {
        return (this.wordSet ??= new Set(wordsOf(this.text)));
    }
    get claimNames() {
        return [...this.text.matchAll(CLAIM_NAME)].map(([, name = '']) => name);
    }
}
const textOf = (0,_discover_index_js__WEBPACK_IMPORTED_MODULE_2__/* .byContent */ .V)((text) => new Text(text), undefined);
const readsFiles = (0,_discover_index_js__WEBPACK_IMPORTED_MODULE_2__/* .byContent */ .V)(_render_index_js__WEBPACK_IMPORTED_MODULE_3__/* .mayReadFiles */ .HR, true);
async function sourceTextOf(snapshot, target) {
    const { tree } = snapshot;
    const inputs = await snapshot.inputs(target);
    const textsOf = (files) => Promise.all(files.map(async (file) => (file.endsWith('.tgz') ? undefined : textOf(tree, file))));
    const read = [new Text(recipeText(target, inputs)), ...(await textsOf(inputs))];
    if (read.some((text) => text?.readsFiles))
        read.push(...(await textsOf((0,_render_index_js__WEBPACK_IMPORTED_MODULE_3__/* .extraChartFiles */ .yp)(tree, inputs))));
    const texts = read.filter((text) => text !== undefined);
    const operators = [...(snapshot.discovery.operators ?? []), ..._kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__/* .OPERATORS */ .w].filter(({ workloads }) => workloads?.length);
    const hasOperands = operators.some((operator) => texts.some((text) => text.mayHold(operator)));
    return {
        target,
        roles: new Set([...texts.flatMap(({ roles }) => roles), ...(hasOperands ? OPERAND_ROLES : [])]),
        hasOperands,
        words: () => texts.map(({ words }) => words),
        claimNames: () => texts.flatMap(({ claimNames }) => claimNames),
        hasTemplates: (0,_render_index_js__WEBPACK_IMPORTED_MODULE_3__/* .chartsAmong */ .um)(inputs).length > 0,
        isObscured: read.some((text) => text?.isObscured ?? true),
        isDownloaded: await isDownloaded(snapshot, target),
    };
}
/** A chart may print the names of its own files, but never learns that of a values file from elsewhere. */
function recipeText(target, inputs) {
    const charts = (0,_render_index_js__WEBPACK_IMPORTED_MODULE_3__/* .chartsAmong */ .um)(inputs);
    const unseen = (0,_discover_index_js__WEBPACK_IMPORTED_MODULE_5__/* .valuesFilesOf */ .xJ)(target).filter((file) => !charts.some((chart) => (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_6__/* .isWithin */ .UO)(file, chart)));
    const isSeen = (file) => !unseen.some((other) => other === file);
    return JSON.stringify([target.recipe, target.substitutions, inputs.filter(isSeen)], (key, value) => (key === 'file' && !isSeen(value) ? undefined : value));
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
function wordsOf(text) {
    return text.toLowerCase().match(/[a-z0-9]+/g) ?? [];
}
/** Finds the sources that can spell a name. Prefixes, suffixes and variables join words, but make no new ones. */
class WordIndex {
    sources;
    byWord = new Map();
    constructor(sources) {
        this.sources = sources;
        for (const source of sources) {
            for (const word of new Set(source.words().flatMap((words) => [...words])))
                (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .cached */ .PO)(this.byWord, word, () => []).push(source);
        }
    }
    spelling(name) {
        const words = wordsOf(name);
        const starters = words.map((word) => Array.from(word, (_, end) => this.byWord.get(word.slice(0, end + 1)) ?? []));
        const count = (lists) => lists.reduce((sum, { length }) => sum + length, 0);
        const [fewest = [this.sources]] = starters.toSorted((one, other) => count(one) - count(other));
        return [...new Set(fewest.flat())].filter((source) => {
            const known = source.words();
            return words.every((word) => canJoin(word, (part) => known.some((set) => set.has(part))));
        });
    }
}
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
