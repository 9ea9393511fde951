export const id = 759;
export const ids = [759];
export const modules = {

/***/ 759:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  parseConfig: () => (/* binding */ parseConfig)
});

// EXTERNAL MODULE: ./src/repo/named-file.ts
var named_file = __webpack_require__(8404);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(6578);
// EXTERNAL MODULE: ./src/yaml/positions.ts
var positions = __webpack_require__(5035);
// EXTERNAL MODULE: ./src/yaml/value.ts
var yaml_value = __webpack_require__(6202);
// EXTERNAL MODULE: ./src/config/choices.ts
var config_choices = __webpack_require__(4402);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/api.js
var api = __webpack_require__(3759);
;// CONCATENATED MODULE: ./node_modules/zod/v4/classic/iso.js



function datetime(params) {
    return core._isoDateTime(ZodISODateTime, params);
}
function date(params) {
    return api/* _isoDate */.db(schemas/* ZodISODate */.Brp, params);
}
function time(params) {
    return core._isoTime(ZodISOTime, params);
}
function duration(params) {
    return core._isoDuration(ZodISODuration, params);
}

// EXTERNAL MODULE: ./node_modules/zod/v4/core/json-schema-processors.js
var json_schema_processors = __webpack_require__(8439);
// EXTERNAL MODULE: ./src/kubernetes/settings.ts
var settings = __webpack_require__(3411);
// EXTERNAL MODULE: ./src/repo/paths.ts
var paths = __webpack_require__(2711);
// EXTERNAL MODULE: ./src/rules/finding.ts
var finding = __webpack_require__(6270);
;// CONCATENATED MODULE: ./src/config/schema.ts





const schema_text = schemas/* string */.YjP().min(1);
const path = schema_text.refine((value) => (0,paths/* resolveWithin */.s5)('.', value) !== undefined && !value.includes('://'), {
    error: 'must be a path inside the repository, relative to its root',
});
const cluster = {
    apply: schemas/* enum */.k5n(config_choices/* APPLY_MODES */.wb)
        .optional()
        .describe('How the manifests reach the API server. It decides which patch is accepted.'),
    singleNode: schemas/* boolean */.zMY().optional().describe('True if no pod can land on another node.'),
    storage: schemas/* strictObject */.rej({
        defaultClass: schema_text.optional().describe('The class of a claim that names none.'),
        classes: schemas/* record */.g1P(schema_text, schemas/* enum */.k5n(settings/* STORAGE_BEHAVIOURS */.X))
            .optional()
            .describe('How the volumes of each class behave.'),
    })
        .optional()
        .describe('What the repository does not say about storage classes.'),
};
const target = schemas/* strictObject */.rej({
    chart: path.optional().describe('The folder of a Helm chart.'),
    kustomize: path.optional().describe('The folder of a kustomization.'),
    manifests: path.optional().describe('A file of plain manifests, or a folder with its subfolders.'),
    values: schemas/* array */.YOg(path).optional().describe("The chart's values files, lowest first."),
    set: schemas/* record */.g1P(schema_text, schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig(), schemas/* boolean */.zMY(), schemas/* null */.chJ()]))
        .optional()
        .describe("Values as Helm's --set takes them."),
    releaseName: schema_text.optional().describe("The release's name. Defaults to the chart's."),
    namespace: schema_text.optional().describe('The namespace of objects that name none.'),
    rollsWhen: schemas/* array */.YOg(schema_text)
        .optional()
        .describe('Globs of files whose change makes CI roll this target out.'),
    ...cluster,
})
    .refine(({ chart, kustomize, manifests }) => [chart, kustomize, manifests].filter(Boolean).length === 1, {
    error: 'needs exactly one of "chart", "kustomize" and "manifests"',
})
    .refine(({ chart, values, set, releaseName }) => chart !== undefined || (values ?? set ?? releaseName) === undefined, {
    error: 'can have "values", "set" and "releaseName" only beside "chart"',
});
const suppression = schemas/* strictObject */.rej({
    rule: schemas/* enum */.k5n(finding/* RULE_IDS */.I).optional().describe('The rule to suppress. Defaults to every rule.'),
    workload: schema_text.optional().describe('A glob of namespace/name.'),
    claim: schema_text.optional().describe('A glob of namespace/name.'),
    target: schema_text.optional().describe("A glob of a target's id."),
    until: date({ error: 'must be a date such as 2027-01-15' })
        .optional()
        .describe('The last day on which it holds.'),
    reason: schemas/* string */.YjP({ error: 'must say why this is safe' }).min(1).describe('Why this is safe.'),
})
    .refine(({ rule, workload, claim, target: id }) => (rule ?? workload ?? claim ?? id) !== undefined, {
    error: 'needs a "rule", "workload", "claim" or "target", or it would suppress everything',
});
/** The one definition of `.rwo-guard.yaml`. The JSON Schema for editors is generated from it. */
const configSchema = schemas/* strictObject */.rej({
    targets: schemas/* array */.YOg(target)
        .optional()
        .describe('How things are really deployed, where discovery cannot tell.'),
    exclude: schemas/* array */.YOg(schema_text).optional().describe('Globs of files and folders that are never targets.'),
    ...cluster,
    claims: schemas/* record */.g1P(schemas/* string */.YjP().regex(/^[^/]+\/[^/]+$/), schemas/* enum */.k5n(settings/* ACCESS_MODES */.C), {
        error: 'must map namespace/name to an access mode',
    })
        .optional()
        .describe('Access modes of claims that are created elsewhere, by namespace/name.'),
    ignore: schemas/* array */.YOg(suppression).optional().describe('Findings to suppress.'),
});
function configJsonSchema() {
    return { title: 'rwo-guard configuration', ...json_schema_processors/* toJSONSchema */.bl(configSchema, { target: 'draft-7' }) };
}

;// CONCATENATED MODULE: ./src/config/validate.ts






/** Reads a config file. The error for a bad one gives the line, and the nearest valid key or value. */
function parseConfig(text, file) {
    const documents = (0,named_file/* parseNamedFile */.d)(text, file);
    const index = Math.max(0, documents.findIndex((document) => document !== null));
    const second = documents.findIndex((document, at) => at > index && document !== null);
    if (second >= 0)
        throw new errors/* UserError */.yo('a second YAML document starts here. Merge it into the first.', {
            file,
            line: (0,positions/* lineOf */.c)(text, second, []),
        });
    const content = withoutEmptyKeys(documents[index] ?? {});
    const result = configSchema.safeParse(content);
    if (result.success)
        return result.data;
    // A misspelt key is usually the cause of any other complaint.
    const { issues } = result.error;
    const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
    const [path, message] = issue ? describe(issue, content) : [[], result.error.message];
    throw new errors/* UserError */.yo(message, { file, line: (0,positions/* lineOf */.c)(text, index, path) });
}
/** `ignore:` with every entry commented out is null. Under `set`, null is a value. */
function withoutEmptyKeys(value) {
    if (Array.isArray(value))
        return value.map(withoutEmptyKeys);
    if (!(0,yaml_value/* isObject */.Gv)(value))
        return value;
    const entries = Object.entries(value).flatMap(([key, inner]) => inner === null || inner === undefined
        ? []
        : [[key, key === 'set' ? inner : withoutEmptyKeys(inner)]]);
    return Object.fromEntries(entries);
}
function describe(issue, content) {
    const path = issue.path.filter((step) => typeof step !== 'symbol');
    const subject = path.length > 0 ? `"${(0,yaml_value/* formatPath */.jV)(path)}"` : 'the file';
    if (issue.code === 'unrecognized_keys') {
        const key = issue.keys[0] ?? '';
        return [[...path, key], `"${key}" is not a key of ${subject}. ${(0,config_choices/* didYouMean */.au)(key, keysAt(path))}`];
    }
    if (issue.code === 'invalid_value') {
        const [choices, given] = [issue.values.map(String), (0,yaml_value/* valueAt */.fK)(content, path)];
        return [
            path,
            `${subject} must be one of: ${choices.join(', ')}. ${typeof given === 'string' ? (0,config_choices/* didYouMean */.au)(given, choices) : ''}`.trim(),
        ];
    }
    if (issue.code === 'invalid_union')
        return [path, `${subject} must be a single value. Write nested keys with dots, as in "image.tag".`];
    if (issue.code === 'too_small')
        return [path, `${subject} must not be empty.`];
    if (issue.code === 'invalid_type' && issue.message.startsWith('Invalid input')) {
        const names = {
            array: 'a list',
            object: 'a mapping',
            boolean: 'true or false',
            string: 'text (quote it if need be)',
        };
        return [path, `${subject} must be ${names[issue.expected] ?? issue.expected}.`];
    }
    return [path, `${subject} ${issue.message}.`];
}
function keysAt(path) {
    const steps = path.flatMap((step) => (typeof step === 'number' ? ['items'] : ['properties', step]));
    return Object.keys((0,yaml_value/* objectAt */.lJ)(configJsonSchema(), ...steps, 'properties') ?? {});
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


/***/ })

};
