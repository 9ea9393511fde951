export const id = 252;
export const ids = [252];
export const modules = {

/***/ 46038:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  parseConfig: () => (/* binding */ parseConfig)
});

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
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/iso.js
var iso = __webpack_require__(64377);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/json-schema-processors.js
var json_schema_processors = __webpack_require__(98439);
// EXTERNAL MODULE: ./src/glob/index.ts
var glob = __webpack_require__(32442);
// EXTERNAL MODULE: ./src/kubernetes/storage/drivers.ts
var drivers = __webpack_require__(43993);
// EXTERNAL MODULE: ./src/kubernetes/storage/claims.ts
var claims = __webpack_require__(74281);
// EXTERNAL MODULE: ./src/repo/paths.ts
var paths = __webpack_require__(25092);
// EXTERNAL MODULE: ./src/rules/catalog.ts + 36 modules
var catalog = __webpack_require__(89390);
;// CONCATENATED MODULE: ./src/config/kinds.ts
// The config key `kinds`: a user's own operators, in the format of the built-in table.


const field = schemas/* string */.YjP().regex(/^(?:spec|metadata)[.[]./, {
    error: 'must be a field of the resource, such as spec.image',
});
const fields = schemas/* union */.KCZ([field, schemas/* array */.YOg(field)], {
    error: 'must be a field of the resource, such as spec.image, or a list of them',
});
const kinds_name = schemas/* string */.YjP().min(1);
const when = schemas/* record */.g1P(field, schemas/* array */.YOg(schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig(), schemas/* boolean */.zMY(), schemas/* null */.chJ()])))
    .optional()
    .describe('The values that each field must have. null stands for unset, and * for any value.');
const claim = schemas/* strictObject */.rej({
    existing: fields.optional().describe('The field that names an existing claim.'),
    name: kinds_name.optional().describe('The claim that the operator makes if none is named.'),
    when,
    spec: field.optional().describe("The field that holds that claim's spec."),
    storageClass: field.optional().describe('The field that holds its class.'),
    accessMode: field.optional().describe('The field that holds its access mode.'),
    defaultAccessMode: schemas/* enum */.k5n(claims/* ACCESS_MODES */.C).optional().describe('Defaults to ReadWriteOnce.'),
    mount: schemas/* enum */.k5n(['write', 'read', 'none'])
        .optional()
        .describe('How the operator mounts it. Defaults to write.'),
})
    .refine((entry) => (entry.existing ?? entry.name) !== undefined, { error: 'needs "existing" or "name"' });
const workload = schemas/* strictObject */.rej({
    name: kinds_name.describe("The workload's name, in which {name} stands for the resource's."),
    kind: schemas/* enum */.k5n(['Deployment', 'StatefulSet']).optional().describe('Defaults to Deployment.'),
    when,
    image: fields.optional().describe('The fields that make up the image.'),
    replicas: fields.optional().describe('The field that holds the replica count.'),
    minReplicas: fields.optional().describe("The field that holds an autoscaler's minimum."),
    maxReplicas: fields.optional().describe("The field that holds an autoscaler's maximum."),
    strategy: field.optional().describe("The field that holds the workload's strategy. Patches edit it."),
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
    until: iso/* date */.p6({ error: 'must be a date such as 2027-01-15' })
        .optional()
        .describe('The last day on which it holds.'),
    reason: schemas/* string */.YjP({ error: 'must say why this is safe' }).min(1).describe('Why this is safe.'),
})
    .refine(({ rule, workload, claim, target: id }) => (rule ?? workload ?? claim ?? id) !== undefined, {
    error: 'needs a "rule", "workload", "claim" or "target", or it would suppress everything',
})
    .refine(({ rule, workload, claim, severity }) => rule !== 'unchecked' || (workload ?? claim ?? severity) === undefined, {
    error: 'can have no "workload", "claim" or "severity" beside "rule: unchecked". Name a "target"',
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
    kinds: kindsSchema,
    ignore: schemas/* array */.YOg(suppression).optional().describe('Findings to suppress.'),
});
function configJsonSchema() {
    return { title: 'rwo-guard configuration', ...json_schema_processors/* toJSONSchema */.bl(configSchema, { target: 'draft-7' }) };
}

;// CONCATENATED MODULE: ./src/config/validate.ts





/** Reads a config file. The error for a bad one gives the line, and the nearest valid key or value. */
function parseConfig(text, file) {
    const documents = (0,disk/* parseNamedFile */.d3)(text, file);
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


/***/ }),

/***/ 82072:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cy: () => (/* binding */ entryFor),
/* harmony export */   v: () => (/* binding */ firstSet),
/* harmony export */   v9: () => (/* binding */ holds),
/* harmony export */   wG: () => (/* binding */ pathsOf)
/* harmony export */ });
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46202);
/* harmony import */ var _objects_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35132);
// The format of the table of operators. Users write the same format under `kinds` in the config.


/** The first entry of the table that is about this object. */
function entryFor(manifest, table) {
    const own = (0,_objects_index_js__WEBPACK_IMPORTED_MODULE_0__/* .groupOf */ .F8)(manifest);
    return table.find(({ group, kind = manifest.kind }) => group === own && kind === manifest.kind);
}
function pathsOf(names) {
    return [names ?? []]
        .flat()
        .map((name) => [...name.matchAll(/\[([^[\]]*)\]|[^.[\]]+/g)].map(([step, quoted]) => quoted ?? step))
        .map((steps) => steps.map((step) => (/^\d+$/.test(step) ? Number(step) : step)));
}
/** The first of the fields that is set. */
function firstSet(body, names) {
    return pathsOf(names)
        .map((path) => ({ path, value: (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(body, path) ?? '' }))
        .find(({ value }) => value !== '');
}
function holds(condition, body) {
    return Object.entries(condition ?? {}).every(([field, allowed]) => {
        const value = firstSet(body, field)?.value ?? null;
        return allowed.some((one) => one === value || (one === '*' && value !== null));
    });
}


/***/ }),

/***/ 32650:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ OPERATORS)
/* harmony export */ });
const grafana = {
    name: '{name}-deployment',
    image: 'spec.version',
    replicas: 'spec.deployment.spec.replicas',
    strategy: 'spec.deployment.spec.strategy',
    template: 'spec.deployment.spec.template',
    rolls: 'spec.config',
    // `grafana-data` stays an emptyDir until the template overrides it.
    claims: [{ name: '{name}-pvc', spec: 'spec.persistentVolumeClaim.spec', mount: 'none' }],
};
const collector = {
    name: '{name}-collector',
    image: 'spec.image',
    replicas: 'spec.replicas',
    minReplicas: 'spec.autoscaler.minReplicas',
    maxReplicas: 'spec.autoscaler.maxReplicas',
    volumes: 'spec.volumes',
    nodeSelector: 'spec.nodeSelector',
    affinity: 'spec.affinity',
    rolls: ['spec.config', 'spec.args', 'spec.env', 'spec.envFrom', 'spec.resources', 'spec.volumeMounts'],
};
const vmSingle = (name) => ({
    name,
    image: ['spec.image.repository', 'spec.image.tag'],
    defaultStrategy: 'Recreate',
    volumes: 'spec.volumes',
    nodeSelector: 'spec.nodeSelector',
    affinity: 'spec.affinity',
    claims: [{ name, spec: 'spec.storage', defaultAccessMode: 'ReadWriteOnce' }],
});
const argoCd = (name, part) => ({
    name,
    image: [`spec.${part}.image`, `spec.${part}.version`, 'spec.image', 'spec.version'],
    replicas: `spec.${part}.replicas`,
    volumes: `spec.${part}.volumes`,
    nodeSelector: 'spec.nodePlacement.nodeSelector',
    rolls: ['env', 'resources', 'volumeMounts', 'logLevel'].map((key) => `spec.${part}.${key}`),
});
const DEPLOYMENT_MODE = 'metadata.annotations[serving.kserve.io/deploymentMode]';
const PREDICTOR_STRATEGY = 'spec.predictor.deploymentStrategy';
const MODEL_FORMATS = 'model sklearn xgboost tensorflow pytorch triton onnx huggingface pmml lightgbm paddle'.split(' ');
const predictor = {
    name: '{name}-predictor',
    image: ['spec.predictor.model.image', 'spec.predictor.model.runtimeVersion'],
    minReplicas: 'spec.predictor.minReplicas',
    maxReplicas: 'spec.predictor.maxReplicas',
    volumes: 'spec.predictor.volumes',
    nodeSelector: 'spec.predictor.nodeSelector',
    affinity: 'spec.predictor.affinity',
    rolls: [...MODEL_FORMATS, 'containers'].map((key) => `spec.predictor.${key}`),
    claims: [{ existing: MODEL_FORMATS.map((key) => `spec.predictor.${key}.storageUri`), mount: 'read' }],
};
const awx = (part) => ({
    name: `{name}-${part}`,
    image: ['spec.image', 'spec.image_version'],
    replicas: [`spec.${part}_replicas`, 'spec.replicas'],
    volumes: 'spec.extra_volumes',
    nodeSelector: [`spec.${part}_node_selector`, 'spec.node_selector'],
    affinity: [`spec.${part}_affinity`, 'spec.affinity'],
    rolls: [`spec.${part}_extra_env`, `spec.${part}_resource_requirements`, 'spec.extra_settings'],
    claims: [
        {
            when: { 'spec.projects_persistence': [true] },
            existing: 'spec.projects_existing_claim',
            name: '{name}-projects-claim',
            storageClass: 'spec.projects_storage_class',
            accessMode: 'spec.projects_storage_access_mode',
            defaultAccessMode: 'ReadWriteMany',
        },
    ],
});
const PULP_FILES = {
    existing: 'spec.pvc',
    name: '{name}-file-storage',
    storageClass: 'spec.file_storage_storage_class',
    accessMode: 'spec.file_storage_access_mode',
};
const pulp = (part) => ({
    name: `{name}-${part}`,
    image: ['spec.image', 'spec.image_version'],
    replicas: `spec.${part}.replicas`,
    strategy: `spec.${part}.strategy`,
    nodeSelector: `spec.${part}.node_selector`,
    affinity: `spec.${part}.affinity`,
    rolls: [`spec.${part}.env_vars`, `spec.${part}.resource_requirements`],
    claims: [PULP_FILES],
});
const pulpCache = {
    name: '{name}-redis',
    when: { 'spec.cache.enabled': [true] },
    image: 'spec.cache.redis_image',
    strategy: 'spec.cache.strategy',
    nodeSelector: 'spec.cache.node_selector',
    affinity: 'spec.cache.affinity',
    rolls: 'spec.cache.redis_resource_requirements',
    claims: [
        {
            existing: 'spec.cache.pvc',
            name: '{name}-redis-data',
            storageClass: 'spec.cache.redis_storage_class',
            defaultAccessMode: 'ReadWriteOnce',
        },
    ],
};
const MODELLED = [
    { group: 'grafana.integreatly.org', kind: 'Grafana', workloads: [grafana] },
    {
        group: 'opentelemetry.io',
        kind: 'OpenTelemetryCollector',
        workloads: [
            {
                ...collector,
                when: { 'spec.mode': [null, 'deployment'] },
                strategy: 'spec.deploymentUpdateStrategy',
            },
            { ...collector, when: { 'spec.mode': ['statefulset'] }, kind: 'StatefulSet' },
        ],
    },
    {
        group: 'operator.victoriametrics.com',
        kind: 'VMSingle',
        workloads: [
            { ...vmSingle('vmsingle-{name}'), when: { 'spec.useLegacyNaming': [null, false] } },
            { ...vmSingle('{name}'), when: { 'spec.useLegacyNaming': [true] } },
        ],
    },
    {
        group: 'argoproj.io',
        kind: 'ArgoCD',
        workloads: [
            argoCd('{name}-repo-server', 'repo'),
            argoCd('{name}-server', 'server'),
            argoCd('{name}-applicationset-controller', 'applicationSet'),
        ],
    },
    {
        group: 'serving.kserve.io',
        kind: 'InferenceService',
        workloads: [
            {
                ...predictor,
                when: { [DEPLOYMENT_MODE]: ['Standard', 'RawDeployment'] },
                strategy: PREDICTOR_STRATEGY,
            },
            // Only a plain Deployment takes a strategy, so that must be this cluster's default mode.
            { ...predictor, when: { [PREDICTOR_STRATEGY]: ['*'] }, strategy: PREDICTOR_STRATEGY },
            { ...predictor, when: { [DEPLOYMENT_MODE]: [null, 'Knative', 'Serverless'] } },
        ],
    },
    {
        group: 'serving.knative.dev',
        kind: 'Service',
        // Each revision has a Deployment of its own, and the old one serves until the new one is ready.
        workloads: [
            {
                name: '{name}-deployment',
                template: 'spec.template',
                minReplicas: ['min-scale', 'minScale'].map((key) => `spec.template.metadata.annotations[autoscaling.knative.dev/${key}]`),
            },
        ],
    },
    { group: 'awx.ansible.com', kind: 'AWX', workloads: [awx('web'), awx('task')] },
    {
        group: 'repo-manager.pulpproject.org',
        kind: 'Pulp',
        workloads: [pulp('api'), pulp('content'), pulp('worker'), pulpCache],
    },
];
/** Kinds that cannot hang on a claim, by group. An empty list stands for all of the group's kinds. */
const SAFE = {
    // They make StatefulSets, or replace their pods one at a time themselves.
    'monitoring.coreos.com': ['Prometheus', 'PrometheusAgent', 'Alertmanager', 'ThanosRuler'],
    'operator.victoriametrics.com': ['VMCluster', 'VMAlertmanager'],
    'postgresql.cnpg.io': [],
    'acid.zalan.do': ['postgresql'],
    'postgres-operator.crunchydata.com': ['PostgresCluster'],
    'k8s.mariadb.com': [],
    'mariadb.mmontes.io': [],
    'rabbitmq.com': ['RabbitmqCluster'],
    'dragonflydb.io': ['Dragonfly'],
    'elasticsearch.k8s.elastic.co': ['Elasticsearch'],
    'kafka.strimzi.io': ['Kafka', 'KafkaNodePool'],
    'minio.min.io': ['Tenant'],
    'loki.grafana.com': ['LokiStack'],
    // They back claims up, or provide them.
    'volsync.backube': [],
    'velero.io': [],
    'k8up.io': [],
    'ceph.rook.io': [],
    'longhorn.io': [],
    // They deploy or check other objects, whose fields they only quote.
    'helm.toolkit.fluxcd.io': [],
    'kustomize.toolkit.fluxcd.io': [],
    'argoproj.io': ['Application', 'ApplicationSet'],
    'helm.cattle.io': [],
    'kyverno.io': [],
};
const OPERATORS = [
    ...MODELLED,
    ...Object.entries(SAFE).flatMap(([group, kinds]) => kinds.length > 0 ? kinds.map((kind) => ({ group, kind })) : [{ group }]),
];


/***/ })

};
