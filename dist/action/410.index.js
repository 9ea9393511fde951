export const id = 410;
export const ids = [410];
export const modules = {

/***/ 99410:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  parseConfig: () => (/* binding */ parseConfig)
});

// EXTERNAL MODULE: ./node_modules/js-yaml/dist/js-yaml.mjs
var js_yaml = __webpack_require__(33243);
// EXTERNAL MODULE: ./src/repo/disk.ts
var disk = __webpack_require__(21323);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/yaml/positions.ts
var positions = __webpack_require__(75035);
// EXTERNAL MODULE: ./src/yaml/value.ts
var yaml_value = __webpack_require__(46202);
// EXTERNAL MODULE: ./src/config/options.ts
var options = __webpack_require__(6856);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 3 modules
var schemas = __webpack_require__(28942);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/api.js
var api = __webpack_require__(43759);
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
var json_schema_processors = __webpack_require__(98439);
// EXTERNAL MODULE: ./src/glob/index.ts
var glob = __webpack_require__(32442);
// EXTERNAL MODULE: ./src/kubernetes/storage/drivers.ts
var drivers = __webpack_require__(43993);
// EXTERNAL MODULE: ./src/kubernetes/storage/claims.ts
var claims = __webpack_require__(74281);
// EXTERNAL MODULE: ./src/repo/paths.ts
var paths = __webpack_require__(2711);
// EXTERNAL MODULE: ./src/rules/catalog.ts + 52 modules
var catalog = __webpack_require__(99536);
// EXTERNAL MODULE: ./src/kubernetes/objects/image.ts
var objects_image = __webpack_require__(36330);
// EXTERNAL MODULE: ./src/kubernetes/engines/table.ts
var table = __webpack_require__(89020);
// EXTERNAL MODULE: ./src/kubernetes/engines/versions.ts
var versions = __webpack_require__(46064);
;// CONCATENATED MODULE: ./src/config/images.ts
// The config key `images`: a user's own images, in the format of the built-in table.


const images_text = schemas/* string */.YjP().min(1);
const folder = schemas/* string */.YjP().startsWith('/', { error: 'must be a path from the root, such as /var/lib/app' });
const imageName = images_text.refine((name) => (0,objects_image/* parseImage */.z)(name).repository === name && !name.includes('*'), {
    error: "must be an image's name without a tag, digest or wildcard, such as acme/database",
});
const row = schemas/* strictObject */.rej({
    names: schemas/* array */.YOg(imageName).min(1).describe("Each matches the end of an image's name, under any registry."),
    like: schemas/* enum */.k5n(table/* IMAGES */.n.flatMap(({ names }) => names))
        .optional()
        .describe('The built-in image that supplies the fields which this entry leaves out.'),
    engine: schemas/* enum */.k5n(versions/* ENGINE_NAMES */.Gw).optional().describe('Decides which versions open which data.'),
    versionAfter: images_text.optional().describe("What comes before the engine's version in a tag, such as pg."),
    programs: schemas/* array */.YOg(images_text).optional().describe('The programs that serve the data. Others are clients.'),
    dataFolder: folder.optional().describe('Where it keeps its data by default.'),
    folderVariables: schemas/* array */.YOg(images_text).optional().describe('Variables that move the data folder.'),
    folderOptions: schemas/* array */.YOg(images_text).optional().describe('Flags and configuration keys that move it.'),
    volume: folder.optional().describe("The image's VOLUME."),
    passwords: schemas/* array */.YOg(images_text).optional().describe('Variables that are read only at the first start.'),
    updatesPasswordWith: images_text
        .optional()
        .describe('A variable that makes it set the password at every start.'),
    converts: schemas/* boolean */.zMY().optional().describe('True if it converts older data to its own version.'),
})
    .refine((entry) => (entry.like ?? entry.dataFolder ?? entry.folderVariables ?? entry.folderOptions) !== undefined, {
    error: 'needs "like" or "dataFolder", or nothing tells where its data is',
});
const imagesSchema = schemas/* array */.YOg(row)
    .optional()
    .describe('Images that keep data: mirrors, custom builds and other engines.');

;// CONCATENATED MODULE: ./src/config/kinds.ts
// The config key `kinds`: a user's own operators, in the format of the built-in table.


const field = schemas/* string */.YjP().regex(/^(?:spec|metadata)[.[]./, {
    error: 'must be a field of the resource, such as spec.image',
});
const fields = schemas/* union */.KCZ([field, schemas/* array */.YOg(field)], {
    error: 'must be a field of the resource, such as spec.image, or a list of them',
});
const kinds_name = schemas/* string */.YjP().min(1);
const condition = schemas/* record */.g1P(field, schemas/* array */.YOg(schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig(), schemas/* boolean */.zMY(), schemas/* null */.chJ()])));
const when = condition
    .optional()
    .describe('The values that each field must have. null stands for unset, and * for any value.');
const claim = schemas/* strictObject */.rej({
    existing: fields
        .optional()
        .describe('The field that names an existing claim. [*] stands for each item of a list.'),
    name: kinds_name.optional().describe('The claim that the operator makes if none is named.'),
    when,
    spec: field.optional().describe("The field that holds that claim's spec."),
    size: field.optional().describe('The field that holds its size.'),
    storageClass: field.optional().describe('The field that holds its class.'),
    accessMode: field.optional().describe('The field that holds its access mode.'),
    defaultAccessMode: schemas/* enum */.k5n(claims/* ACCESS_MODES */.C).optional().describe('Defaults to ReadWriteOnce.'),
    mergesEdits: schemas/* boolean */.zMY()
        .optional()
        .describe('Whether the operator applies edits of those fields to the live claim.'),
    mount: schemas/* enum */.k5n(['write', 'read', 'none'])
        .optional()
        .describe('How the operator mounts it. Defaults to write.'),
})
    .refine((entry) => (entry.existing ?? entry.name) !== undefined, { error: 'needs "existing" or "name"' });
const workload = schemas/* strictObject */.rej({
    name: kinds_name.describe("The workload's name, in which {name} stands for the resource's."),
    kind: schemas/* enum */.k5n(['Deployment', 'StatefulSet', 'DaemonSet']).optional().describe('Defaults to Deployment.'),
    when,
    pausedWhen: when.describe('The values under which the operator stops updating it, in the form of "when".'),
    image: fields.optional().describe('The fields that make up the image.'),
    replicas: fields.optional().describe('The field that holds the replica count.'),
    minReplicas: fields.optional().describe("The field that holds an autoscaler's minimum."),
    maxReplicas: fields.optional().describe("The field that holds an autoscaler's maximum."),
    strategy: field.optional().describe("The field that holds the workload's strategy. Patches edit it."),
    strategyType: field.optional().describe("The field that holds only the strategy's type."),
    rollingUpdate: field.optional().describe('The field that holds only its maxSurge and maxUnavailable.'),
    defaultStrategy: schemas/* enum */.k5n(['RollingUpdate', 'Recreate']).optional().describe('Defaults to RollingUpdate.'),
    template: field.optional().describe('The field that holds a pod template.'),
    volumes: fields.optional().describe("The field that holds the pod's volumes."),
    nodeSelector: fields.optional().describe("The field that holds the pod's node selector."),
    affinity: fields.optional().describe("The field that holds the pod's affinity."),
    rolls: fields.optional().describe('Further fields whose change replaces the pods.'),
    claims: schemas/* array */.YOg(claim).optional().describe('The claims that the resource names or the operator makes.'),
});
const kindsSchema = schemas/* array */.YOg(schemas/* strictObject */.rej({
    group: schemas/* string */.YjP()
        .regex(/^[^./]+\.[^/]+$/, {
        error: 'must be an API group without a version, such as apps.example.com',
    })
        .describe('The API group of the custom resource.'),
    kind: kinds_name.optional().describe('Its kind. Defaults to every kind of the group.'),
    workloads: schemas/* array */.YOg(workload)
        .optional()
        .describe('What the operator makes of it. Leave this out if it cannot hang on a claim.'),
    claims: schemas/* array */.YOg(claim)
        .optional()
        .describe('The claims that it makes for pods that are not among "workloads".'),
    deletesClaims: schemas/* union */.KCZ([schemas/* boolean */.zMY(), schemas/* array */.YOg(condition)], { error: 'must be true, false, or a list of conditions' })
        .optional()
        .describe('Whether the claims that it makes are deleted with the resource: always, or under one of these conditions.'),
    restoresWhen: schemas/* array */.YOg(condition)
        .optional()
        .describe('The conditions under which a new resource is filled from a backup.'),
    noShrinking: fields.optional().describe('The sizes that the operator refuses to lower.'),
    noChanging: fields.optional().describe('The fields that the operator refuses to change.'),
    noRemoving: fields.optional().describe('The fields that the operator refuses to unset.'),
}))
    .optional()
    .describe('What operators make of their custom resources.');

;// CONCATENATED MODULE: ./src/config/schema.ts








const schema_text = schemas/* string */.YjP().min(1);
const schema_glob = schema_text.superRefine((pattern, context) => {
    const message = (0,glob/* globFault */.Hf)(pattern);
    if (message !== undefined)
        context.addIssue({ code: 'custom', message });
});
const path = schema_text.refine((value) => (0,paths/* resolveWithin */.s5)('.', value) !== undefined && !value.includes('://'), {
    error: 'must be a path inside the repository, relative to its root',
});
const cluster = {
    apply: schemas/* enum */.k5n(options/* APPLY_MODES */.wb)
        .optional()
        .describe('How the manifests reach the API server. It decides which patch is accepted.'),
    prune: schemas/* boolean */.zMY()
        .optional()
        .describe('Whether objects that leave the manifests are deleted, where no object says so.'),
    singleNode: schemas/* boolean */.zMY().optional().describe('True if no pod can land on another node.'),
    storage: schemas/* strictObject */.rej({
        defaultClass: schema_text.optional().describe('The class of a claim that names none.'),
        classes: schemas/* record */.g1P(schema_text, schemas/* enum */.k5n(drivers/* STORAGE_BEHAVIOURS */.Xw))
            .optional()
            .describe('How the volumes of each class behave.'),
    })
        .optional()
        .describe('What the repository does not say about storage classes.'),
};
const globs = schemas/* union */.KCZ([schema_glob, schemas/* array */.YOg(schema_glob).min(1)]);
const workloadSources = schemas/* strictObject */.rej({
    paths: globs.describe('Globs of the files that an image is built from.'),
    workload: globs.describe('Globs of namespace/name: the workloads that run that image.'),
});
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
    rollsWhen: schemas/* array */.YOg(schemas/* union */.KCZ([schema_glob, workloadSources]))
        .optional()
        .describe('Globs of files whose change makes CI roll out this target, or some of its workloads.'),
    ...cluster,
})
    .refine(({ chart, kustomize, manifests }) => [chart, kustomize, manifests].filter(Boolean).length === 1, {
    error: 'needs exactly one of "chart", "kustomize" and "manifests"',
})
    .refine(({ chart, values, set, releaseName }) => chart !== undefined || (values ?? set ?? releaseName) === undefined, {
    error: 'can have "values", "set" and "releaseName" only beside "chart"',
});
const suppression = schemas/* strictObject */.rej({
    rule: schemas/* enum */.k5n([...catalog/* RULE_IDS */.Iu, 'unchecked'])
        .optional()
        .describe('The rule to suppress. Defaults to every rule. "unchecked" accepts that a target cannot be checked.'),
    severity: schemas/* enum */.k5n(['warning', 'notice'])
        .optional()
        .describe('Lowers the findings to this, in place of hiding them.'),
    workload: schema_glob.optional().describe('A glob of namespace/name.'),
    claim: schema_glob.optional().describe('A glob of namespace/name.'),
    target: schema_glob.optional().describe("A glob of a target's id."),
    until: date({ error: 'must be a date such as 2027-01-15' })
        .optional()
        .describe('The last day on which it holds.'),
    once: schemas/* boolean */.zMY().optional().describe('True if it counts only in the change that adds or edits it.'),
    reason: schemas/* string */.YjP({ error: 'must say why this is safe' }).min(1).describe('Why this is safe.'),
})
    .refine(({ once, reason }) => !once || !(0,options/* isPlaceholderReason */.qx)(reason), {
    error: 'is a placeholder. Say why this change is meant',
    path: ['reason'],
})
    .refine(({ rule, workload, claim, target: id }) => (rule ?? workload ?? claim ?? id) !== undefined, {
    error: 'needs a "rule", "workload", "claim" or "target", or it would suppress everything',
})
    .refine(({ rule, workload, claim, severity }) => rule !== 'unchecked' || (workload ?? claim ?? severity) === undefined, {
    error: 'can have no "workload", "claim" or "severity" beside "rule: unchecked". Name a "target"',
});
const savedState = schemas/* strictObject */.rej({
    file: path.describe('The saved output of "kubectl get ... -o yaml". It is committed, or an earlier step writes it.'),
    target: globs.describe('Globs of the ids or roots of the targets that go to this cluster.'),
});
/** The one definition of `.rwo-guard.yaml`. The JSON Schema for editors is generated from it. */
const configSchema = schemas/* strictObject */.rej({
    targets: schemas/* array */.YOg(target)
        .optional()
        .describe('How things are really deployed, where discovery cannot tell.'),
    exclude: schemas/* array */.YOg(schema_glob).optional().describe('Globs of files and folders that are never targets.'),
    ...cluster,
    claims: schemas/* record */.g1P(schemas/* string */.YjP().regex(/^[^/]+\/[^/]+$/), schemas/* enum */.k5n(claims/* ACCESS_MODES */.C), {
        error: 'must map namespace/name to an access mode',
    })
        .optional()
        .describe('Access modes of claims that are created elsewhere, by namespace/name.'),
    clusterState: schemas/* array */.YOg(savedState)
        .optional()
        .describe('The saved state of each cluster. A target takes the first entry that matches it.'),
    kinds: kindsSchema,
    images: imagesSchema,
    ignore: schemas/* array */.YOg(suppression).optional().describe('Findings to suppress.'),
});
function configJsonSchema() {
    return { title: 'rwo-guard configuration', ...json_schema_processors/* toJSONSchema */.bl(configSchema, { target: 'draft-7' }) };
}

;// CONCATENATED MODULE: ./src/config/validate.ts






/** Reads a config file. The error for a bad one gives the line, and the nearest valid key or value. */
function parseConfig(text, file) {
    const documents = (0,disk/* parseNamedFile */.d3)(text, file);
    requireUniqueKeys(text, file);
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
/** kubectl keeps the last of two. Here a pasted `ignore:` would then drop the entries of the first without a word. */
function requireUniqueKeys(text, file) {
    try {
        (0,js_yaml/* loadAll */.gh)(text);
    }
    catch (error) {
        if (!(error instanceof js_yaml/* YAMLException */.tB) || error.reason !== 'duplicated mapping key')
            return;
        const line = error.mark && error.mark.line + 1;
        throw new errors/* UserError */.yo('this key is written twice. Move what it holds under the first one.', { file, line });
    }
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
        return [[...path, key], `"${key}" is not a key of ${subject}. ${(0,options/* didYouMean */.au)(key, keysAt(path))}`];
    }
    if (issue.code === 'invalid_value') {
        const [choices, given] = [issue.values.map(String), (0,yaml_value/* valueAt */.fK)(content, path)];
        return [
            path,
            `${subject} must be one of: ${choices.join(', ')}. ${typeof given === 'string' ? (0,options/* didYouMean */.au)(given, choices) : ''}`.trim(),
        ];
    }
    if (issue.code === 'invalid_union' && path.includes('rollsWhen'))
        return [path, `${subject} must be a glob, or a mapping of "paths" and "workload" to globs.`];
    if (issue.code === 'invalid_union' && path[0] === 'clusterState')
        return [path, `${subject} must be a glob of targets, or a list of such globs.`];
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
    let schema = configJsonSchema();
    for (const step of path) {
        const inner = typeof step === 'number' ? (0,yaml_value/* objectAt */.lJ)(schema, 'items') : (0,yaml_value/* objectAt */.lJ)(schema, 'properties', step);
        schema = (0,yaml_value/* objectsAt */.yR)(inner, 'anyOf').find(({ type }) => type === 'object') ?? inner;
    }
    return Object.keys((0,yaml_value/* objectAt */.lJ)(schema, 'properties') ?? {});
}


/***/ })

};
