export const id = 725;
export const ids = [725];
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
