export const id = 297;
export const ids = [297];
export const modules = {

/***/ 5297:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   searchCharts: () => (/* binding */ searchCharts)
/* harmony export */ });
/* harmony import */ var _render_kustomize_graph_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(413);
/* harmony import */ var _yaml_edit_operation_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3225);
/* harmony import */ var _yaml_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6202);
/* harmony import */ var _helm_choices_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6806);
/* harmony import */ var _helm_likeness_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4679);
/* harmony import */ var _helm_values_search_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7833);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1625);







/** For an object from `helmCharts`, tries the values of the entry that sounds most like it. */
async function* searchCharts(wish, recipe, trial) {
    const { object, target } = wish;
    const score = ({ fields, recipe: { releaseName } }) => (0,_helm_likeness_js__WEBPACK_IMPORTED_MODULE_4__/* .likeness */ .$)(object, [releaseName, (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_5__/* .stringAt */ .bX)(fields, 'name') ?? '']);
    const [entry] = (await (0,_render_kustomize_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .kustomizeGraph */ .s)(trial.head, recipe)).charts
        .filter(({ from }) => from.file === object.origin?.file)
        .sort((a, b) => score(b) - score(a));
    if (!entry)
        return;
    const { release, choices } = await (0,_helm_choices_js__WEBPACK_IMPORTED_MODULE_1__/* .choicesOf */ .c)(wish, entry.recipe, trial);
    // kustomize merges the values itself and drops nulls, so Helm would bring the chart's default back.
    const removesNothing = (override) => override.every((each) => each.type !== 'set' || each.value != null);
    const usable = choices.slice(0, 1).map((variants) => variants.slice(0, 1).filter(removesNothing));
    const path = ['helmCharts', entry.index, 'valuesInline'];
    yield* (0,_helm_values_search_js__WEBPACK_IMPORTED_MODULE_2__/* .searchValues */ .T)(usable, target, release, trial, [
        {
            values: (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_5__/* .objectAt */ .lJ)(entry.fields, 'valuesInline') ?? {},
            edit: (operations) => (0,_source_js__WEBPACK_IMPORTED_MODULE_3__/* .editDocument */ .y)({ file: entry.from.file, document: 0, operations: (0,_yaml_edit_operation_js__WEBPACK_IMPORTED_MODULE_6__/* .under */ .hG)(path, operations) }, trial),
        },
    ]);
}


/***/ })

};
