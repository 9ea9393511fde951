export const id = 5;
export const ids = [5];
export const modules = {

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
/* harmony import */ var _repo_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2711);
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


/***/ })

};
