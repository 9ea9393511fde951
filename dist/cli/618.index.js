export const id = 618;
export const ids = [618];
export const modules = {

/***/ 73618:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   formatObjects: () => (/* binding */ formatObjects)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _plain_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6676);


/** A target's objects as YAML documents, under a comment that names it. */
function formatObjects({ target, namespace, objects }) {
    const comments = [
        `Target: ${target}`,
        ...(namespace ? [`Namespace, where an object names none: ${namespace}`] : []),
        ...(objects.length === 0 ? ['It has no objects.'] : []),
    ];
    const heading = comments.map((line) => `# ${(0,_plain_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plainLine */ .h0)(line)}\n`).join('');
    return `---\n${heading}${objects.map(yamlOf).join('---\n')}`;
}
/** As safe in a log as `plainText`, and Kubernetes still reads the same value from it. */
function yamlOf(object) {
    const document = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Document */ .yo(object, { aliasDuplicateObjects: false, compat: 'yaml-1.1' });
    (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(document, {
        Scalar(_, scalar) {
            if (typeof scalar.value === 'string' && (0,_plain_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plainText */ .wh)(scalar.value) !== scalar.value)
                scalar.type = 'QUOTE_DOUBLE';
        },
    });
    return (0,_plain_text_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeInQuotes */ .OS)(document.toString({ lineWidth: 0, doubleQuotedAsJSON: true }));
}


/***/ })

};
