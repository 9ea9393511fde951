export const id = 71;
export const ids = [71];
export const modules = {

/***/ 24720:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   listTargets: () => (/* binding */ listTargets)
/* harmony export */ });
/* harmony import */ var _config_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49395);
/* harmony import */ var _discover_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45647);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83669);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13468);
/* harmony import */ var _select_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98194);





/** The targets that an audit would check. */
async function listTargets(request) {
    const setup = await (0,_config_index_js__WEBPACK_IMPORTED_MODULE_0__/* .setUp */ .s)(request);
    const snapshot = await _discover_index_js__WEBPACK_IMPORTED_MODULE_1__/* .Snapshot */ .F.of(setup, setup.head, await (0,_render_index_js__WEBPACK_IMPORTED_MODULE_2__/* .renderCacheFor */ .op)(setup));
    const targets = [...snapshot.targets.values()].filter(await (0,_select_index_js__WEBPACK_IMPORTED_MODULE_3__/* .scopeOf */ .Od)(setup, snapshot));
    const listed = targets.map(async (target) => {
        const { id, recipe, reason } = target;
        const obstacle = (0,_render_index_js__WEBPACK_IMPORTED_MODULE_2__/* .whyOpaque */ .QE)(target);
        return {
            target: (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__/* .spellUnknowns */ .el)(id),
            renderer: obstacle === undefined ? recipe.type : 'unchecked',
            reason: (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__/* .spellUnknowns */ .el)(obstacle ?? reason),
            inputs: await snapshot.sources(target),
        };
    });
    return (await Promise.all(listed)).sort((a, b) => a.target.localeCompare(b.target, 'en'));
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


/***/ })

};
