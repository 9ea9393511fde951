export const id = 685;
export const ids = [685];
export const modules = {

/***/ 1685:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PATTERN_FUNCTIONS: () => (/* binding */ PATTERN_FUNCTIONS)
/* harmony export */ });
/* harmony import */ var re2js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2856);
/* harmony import */ var semver__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62088);
/* harmony import */ var semver__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(semver__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90508);
// Sprig's functions on regular expressions and version ranges. RE2 has Go's syntax, and takes linear time.



const MAX_PATTERN = 500;
function matcherOf(pattern, text) {
    const [source, input] = [(0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .toText */ .fE)(pattern), (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .toText */ .fE)(text ?? '')];
    if (source.length > MAX_PATTERN)
        throw new _values_js__WEBPACK_IMPORTED_MODULE_1__/* .TemplateError */ .$w('unsupported', 'a very long regular expression');
    try {
        const compiled = re2js__WEBPACK_IMPORTED_MODULE_2__.RE2JS.compile(source);
        (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .limitSize */ .xi)(compiled.programSize() * (input.length + 100));
        return compiled.matcher(input);
    }
    catch (error) {
        if (error instanceof re2js__WEBPACK_IMPORTED_MODULE_2__/* .RE2JSException */ .o_)
            throw new _values_js__WEBPACK_IMPORTED_MODULE_1__/* .TemplateError */ .$w('failed', 'it has an invalid regular expression');
        throw error;
    }
}
function replaceAll(pattern, text, replacement) {
    const [matcher, input] = [matcherOf(pattern, text), (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .toText */ .fE)(text ?? '')];
    let [output, from, count] = ['', 0, 0];
    while (matcher.find()) {
        // Each search may read to the end of the text.
        (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .limitSize */ .xi)(Math.max(output.length, ++count * input.length));
        // Go passes over an empty match that touches the previous one.
        if (count > 1 && matcher.end() === from)
            continue;
        output += input.slice(from, matcher.start()) + replacement(matcher);
        from = matcher.end();
    }
    return output + input.slice(from);
}
function expand(template, matcher) {
    return template.replace(/\$(?:\$|\{(\w+)\}|(\w+))/g, (_, braced, bare) => {
        const name = braced ?? bare;
        if (name === undefined)
            return '$';
        const group = /^\d+$/.test(name) ? Number(name) : matcher.pattern().namedGroups()[name];
        const text = (typeof group === 'number' && group <= matcher.groupCount() && matcher.group(group)) || '';
        (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .limitSize */ .xi)(text.length * template.length);
        return text;
    });
}
function semverCompare(range, version) {
    const [wanted, parsed] = [(0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .toText */ .fE)(range), semver__WEBPACK_IMPORTED_MODULE_0___default().coerce((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .toText */ .fE)(version), { includePrerelease: true })];
    if (!parsed)
        throw new _values_js__WEBPACK_IMPORTED_MODULE_1__/* .TemplateError */ .$w('failed', 'it compares something that is not a version');
    const valid = wanted.length > MAX_PATTERN ? null : semver__WEBPACK_IMPORTED_MODULE_0___default().validRange(wanted.replaceAll(',', ' '));
    if (valid === null)
        throw new _values_js__WEBPACK_IMPORTED_MODULE_1__/* .TemplateError */ .$w('unsupported', 'a rare form of version range');
    return semver__WEBPACK_IMPORTED_MODULE_0___default().satisfies(parsed, valid, { includePrerelease: /\d-/.test(wanted) });
}
const PATTERN_FUNCTIONS = {
    regexMatch: (pattern, text) => matcherOf(pattern, text).find(),
    regexFind(pattern, text) {
        const matcher = matcherOf(pattern, text);
        return matcher.find() ? matcher.group() : '';
    },
    regexReplaceAll: (pattern, text, to) => replaceAll(pattern, text, (matcher) => expand((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .toText */ .fE)(to), matcher)),
    regexReplaceAllLiteral: (pattern, text, to) => replaceAll(pattern, text, () => (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .toText */ .fE)(to)),
    semverCompare,
};


/***/ })

};
