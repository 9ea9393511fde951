export const id = 521;
export const ids = [521];
export const modules = {

/***/ 26521:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   unreadStrategyKey: () => (/* binding */ unreadStrategyKey)
/* harmony export */ });
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46202);
/* harmony import */ var _name_match_score_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(94451);
/* harmony import */ var _release_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55114);
/* harmony import */ var _index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26880);
/* harmony import */ var _values_usage_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33708);





const STOPS_OLD_POD = /recreate|"(max)?surge":"?0/i;
/** A key of the release's values that asks for a safe strategy, and that no template of this kind reads. */
async function unreadStrategyKey(recipe, object, context) {
    const release = await (0,_release_js__WEBPACK_IMPORTED_MODULE_0__/* .loadRelease */ .U)(recipe, context);
    const { values } = release;
    const candidates = (0,_index_js__WEBPACK_IMPORTED_MODULE_1__/* .keyPathsIn */ .pz)(values, []).filter((key) => /strategy/i.test(String(key.at(-1))) &&
        STOPS_OLD_POD.test(JSON.stringify((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(values, key) ?? null)));
    if (candidates.length === 0)
        return undefined;
    const usages = await (0,_values_usage_js__WEBPACK_IMPORTED_MODULE_3__/* .usageOf */ .F)(release, object.kind, undefined, context);
    // What is printed from something unknown may be any key.
    const isFollowed = usages.every(({ unknownFields }) => !unknownFields.some((path) => path.includes('strategy')));
    if (usages.length === 0 || !isFollowed)
        return undefined;
    const isRead = (key) => usages.some(({ read, printedKeys }) => read.some((each) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .startsWith */ .w1)(each, key)) ||
        printedKeys.some((printed) => printed.key.length > 0 && (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .startsWith */ .w1)(key, printed.key)));
    // A key that is named after another component is meant for that one.
    return candidates.find((key) => !isRead(key) && (0,_name_match_score_js__WEBPACK_IMPORTED_MODULE_4__/* .keyMatchScore */ .D)(object, key, values) >= 0);
}


/***/ })

};
