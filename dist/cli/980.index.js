export const id = 980;
export const ids = [980];
export const modules = {

/***/ 1358:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ parseQuantity),
/* harmony export */   z: () => (/* binding */ parseCount)
/* harmony export */ });
const QUANTITY = /^([+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?)([KMGTPE]i|[numkMGTPE])?$/;
const DECIMAL_SUFFIXES = 'num kMGTPE';
const BINARY_SUFFIXES = ' KMGTPE';
/** The amount that a resource quantity stands for, so that `0.5` equals `500m`. */
function parseQuantity(value) {
    if (typeof value === 'number')
        return value;
    const [, digits, suffix = ' '] = (typeof value === 'string' && QUANTITY.exec(value.trim())) || [];
    if (digits === undefined)
        return undefined;
    const scale = suffix.endsWith('i')
        ? 1024 ** BINARY_SUFFIXES.indexOf(suffix.charAt(0))
        : 1000 ** (DECIMAL_SUFFIXES.indexOf(suffix) - DECIMAL_SUFFIXES.indexOf(' '));
    return Number((Number(digits) * scale).toPrecision(15));
}
/** A count, also when a template has left it quoted. */
function parseCount(value) {
    const count = typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value;
    return typeof count === 'number' && Number.isInteger(count) && count >= 0 ? count : undefined;
}


/***/ }),

/***/ 7980:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Mz: () => (/* binding */ containersOf),
  H$: () => (/* binding */ holdsPods),
  I: () => (/* binding */ kindOf),
  vx: () => (/* binding */ runsOwnPods),
  kW: () => (/* binding */ templateOf)
});

// UNUSED EXPORTS: WORKLOAD_KINDS

// EXTERNAL MODULE: ./src/yaml/value.ts
var yaml_value = __webpack_require__(46202);
// EXTERNAL MODULE: ./src/kubernetes/objects/index.ts + 1 modules
var objects = __webpack_require__(35132);
// EXTERNAL MODULE: ./src/kubernetes/objects/lookup.ts
var lookup = __webpack_require__(37921);
// EXTERNAL MODULE: ./src/kubernetes/operators/operator.ts
var operator = __webpack_require__(82072);
// EXTERNAL MODULE: ./src/kubernetes/operators/table.ts
var table = __webpack_require__(32650);
// EXTERNAL MODULE: ./src/kubernetes/workloads/strategy.ts
var strategy = __webpack_require__(2824);
// EXTERNAL MODULE: ./src/kubernetes/objects/quantity.ts
var quantity = __webpack_require__(1358);
;// CONCATENATED MODULE: ./src/kubernetes/workloads/kinds/adapter.ts

/** What most kinds have in common. An adapter spreads this, and states where it differs. */
const KIND_DEFAULTS = {
    templatePath: () => ['spec', 'template'],
    replicasPath: ['spec', 'replicas'],
    replicas: (value) => (0,quantity/* parseCount */.z)(value ?? 1),
    runs: () => 'service',
    strategy: {
        path: ['spec', 'strategy'],
        limitsPath: ['spec', 'strategy', 'rollingUpdate'],
        types: [],
        read: () => ({ order: 'manual' }),
        fixes: () => [],
    },
};

// EXTERNAL MODULE: ./src/kubernetes/workloads/scaling.ts
var scaling = __webpack_require__(19624);
;// CONCATENATED MODULE: ./src/kubernetes/workloads/kinds/argo-rollout.ts




const argoRollout = {
    ...KIND_DEFAULTS,
    name: 'Rollout',
    groups: ['argoproj.io'],
    templateRef: scaling/* targetKeyOf */.IY,
    strategy: {
        path: ['spec', 'strategy'],
        limitsPath: ['spec', 'strategy', 'canary'],
        types: [],
        read({ blueGreen, canary }, replicas) {
            if ((0,yaml_value/* isObject */.Gv)(blueGreen))
                return { ...bothVersions('blue-green'), keepsAll: true };
            return (0,yaml_value/* isObject */.Gv)(canary) ? readCanary(canary, replicas) : strategy/* UNKNOWN_UPDATE */.hN;
        },
        checkLimits: (limits) => (0,strategy/* checkBounds */.Mi)((0,strategy/* parseLimits */.kd)(limits)),
        fixes: () => ['zero-surge'],
    },
};
function readCanary(canary, replicas) {
    if ((0,yaml_value/* isObject */.Gv)(canary.trafficRouting)) {
        return { ...bothVersions('a canary with traffic routing'), keepsAll: canary.dynamicStableScale !== true };
    }
    const steps = (0,yaml_value/* objectsAt */.yR)(canary, 'steps');
    if (steps.some(({ experiment }) => (0,yaml_value/* isObject */.Gv)(experiment)))
        return bothVersions('a canary with an experiment');
    const limits = (0,strategy/* parseLimits */.kd)(canary, ['25%', '25%'], 'percent');
    if (steps.some(({ setWeight }) => typeof setWeight === 'number' && setWeight > 0 && setWeight < 100)) {
        const step = 'a canary step with a partial weight';
        const { unavailable = replicas } = (0,strategy/* rollingUpdate */.$c)(step, limits, replicas);
        if (replicas > 1)
            return { ...bothVersions(step), unavailable };
        if (limits.surge?.amount)
            return (0,strategy/* startFirst */.JL)(step);
    }
    return (0,strategy/* rollingUpdate */.$c)('the canary', limits, replicas);
}
function bothVersions(setting) {
    return { ...(0,strategy/* startFirst */.JL)(setting), runsBothVersions: true };
}

;// CONCATENATED MODULE: ./src/kubernetes/workloads/kinds/daemon-set.ts


const DEFAULT_LIMITS = [0, 1];
const daemonSet = {
    ...KIND_DEFAULTS,
    name: 'DaemonSet',
    groups: ['apps', 'extensions'],
    perNode: true,
    replicas: () => 1,
    strategy: {
        path: ['spec', 'updateStrategy'],
        limitsPath: ['spec', 'updateStrategy', 'rollingUpdate'],
        types: ['RollingUpdate', 'OnDelete'],
        read({ type, rollingUpdate: limits }) {
            if (type === 'OnDelete')
                return { order: 'manual' };
            const { surge } = (0,strategy/* parseLimits */.kd)(limits, DEFAULT_LIMITS);
            if (!surge)
                return strategy/* UNKNOWN_UPDATE */.hN;
            return surge.amount > 0 ? (0,strategy/* startFirst */.JL)('maxSurge') : { order: 'stop-first' };
        },
        checkLimits(block) {
            const limits = (0,strategy/* parseLimits */.kd)(block, DEFAULT_LIMITS);
            const fault = (0,strategy/* checkQuotes */.Y4)(block) ?? (0,strategy/* checkBounds */.Mi)(limits);
            if (fault || !limits.surge?.amount || !limits.unavailable?.amount)
                return fault;
            const reason = 'a DaemonSet with maxSurge needs maxUnavailable: 0';
            return { type: 'invalid-limits', reason, maxUnavailable: 0 };
        },
        fixes: () => ['zero-surge'],
    },
};

;// CONCATENATED MODULE: ./src/kubernetes/workloads/kinds/deployment-config.ts




const TYPE = ['spec', 'strategy', 'type'];
const ROLLING_PARAMS = ['spec', 'strategy', 'rollingParams'];
const TRIGGERS = ['spec', 'triggers'];
/** A `mid` hook is left out, since it runs while there are no pods. */
const HOOKS = ['pre', 'post'];
/** OpenShift's DeploymentConfig. */
const deploymentConfig = {
    ...KIND_DEFAULTS,
    name: 'DeploymentConfig',
    groups: ['', 'apps.openshift.io'],
    replicas: (value) => (0,quantity/* parseCount */.z)(value ?? 0),
    strategy: {
        path: ['spec', 'strategy'],
        limitsPath: ROLLING_PARAMS,
        types: ['Rolling', 'Recreate', 'Custom'],
        read({ type, rollingParams }, replicas) {
            if (type === 'Recreate')
                return { order: 'stop-first' };
            if (type !== 'Rolling')
                return strategy/* UNKNOWN_UPDATE */.hN;
            // Unlike in a Deployment, setting one limit above 0 makes the other default to 0.
            const { surge, unavailable } = (0,strategy/* parseLimits */.kd)(rollingParams, [0, 0]);
            const defaults = [unavailable?.amount ? 0 : '25%', surge?.amount ? 0 : '25%'];
            return (0,strategy/* rollingUpdate */.$c)(type, (0,strategy/* parseLimits */.kd)(rollingParams, defaults), replicas);
        },
        checkLimits: (limits) => (0,strategy/* checkBounds */.Mi)((0,strategy/* parseLimits */.kd)(limits)),
        fixes: ({ body }) => (hasRollingHooks(body) || (0,yaml_value/* stringAt */.bX)(body, ...TYPE) === 'Custom' ? [] : ['recreate']),
        advice: ({ body }) => hasRollingHooks(body)
            ? 'Use Recreate, and move the hooks from `rollingParams` to `recreateParams`. Left where they are, they silently stop running.'
            : undefined,
    },
    defersRollout: ({ body }) => Array.isArray((0,yaml_value/* valueAt */.fK)(body, TRIGGERS)) &&
        !(0,yaml_value/* listAt */.gT)(body, ...TRIGGERS).some((trigger) => (0,yaml_value/* stringAt */.bX)(trigger, 'type') === 'ConfigChange'),
    changedImageTrigger(before, after) {
        const tagPath = ['imageChangeParams', 'from', 'name'];
        const oldTags = (0,yaml_value/* listAt */.gT)(before.body, ...TRIGGERS).map((trigger) => (0,yaml_value/* valueAt */.fK)(trigger, tagPath));
        const index = (0,yaml_value/* listAt */.gT)(after.body, ...TRIGGERS).findIndex((trigger) => (0,yaml_value/* valueAt */.fK)(trigger, ['imageChangeParams', 'automatic']) === true &&
            !oldTags.some((tag) => (0,yaml_value/* sameValue */.eE)(tag, (0,yaml_value/* valueAt */.fK)(trigger, tagPath))));
        return index < 0 ? undefined : [...TRIGGERS, index, ...tagPath];
    },
    hooks({ body }) {
        const params = (0,yaml_value/* stringAt */.bX)(body, ...TYPE) === 'Recreate' ? 'recreateParams' : 'rollingParams';
        return HOOKS.map((name) => {
            const path = ['spec', 'strategy', params, name];
            const volumes = (0,yaml_value/* stringsAt */.kp)(body, ...path, 'execNewPod', 'volumes');
            return { name, path, volumes, phase: name === 'pre' ? 'before' : 'after' };
        });
    },
};
function hasRollingHooks(body) {
    return HOOKS.some((hook) => (0,yaml_value/* objectAt */.lJ)(body, ...ROLLING_PARAMS, hook));
}

;// CONCATENATED MODULE: ./src/kubernetes/workloads/kinds/deployment.ts


const deployment = {
    ...KIND_DEFAULTS,
    name: 'Deployment',
    groups: ['apps', 'extensions'],
    strategy: {
        ...KIND_DEFAULTS.strategy,
        types: ['RollingUpdate', 'Recreate'],
        read({ type, rollingUpdate: limits }, replicas) {
            if (type === 'Recreate')
                return { order: 'stop-first' };
            if (type !== 'RollingUpdate' || typeof limits === 'string')
                return strategy/* UNKNOWN_UPDATE */.hN;
            return (0,strategy/* rollingUpdate */.$c)(type, (0,strategy/* parseLimits */.kd)(limits), replicas);
        },
        checkLimits: (limits) => (0,strategy/* checkQuotes */.Y4)(limits) ?? (0,strategy/* checkBounds */.Mi)((0,strategy/* parseLimits */.kd)(limits)),
        refusesUnusedLimits: true,
        fixes: () => ['recreate', 'zero-surge'],
    },
};

;// CONCATENATED MODULE: ./src/kubernetes/workloads/kinds/stateful-set.ts



/** Bounds the work on a large StatefulSet. Further pods are like these. */
const MAX_ORDINALS = 100;
const statefulSet = {
    ...KIND_DEFAULTS,
    name: 'StatefulSet',
    groups: ['apps'],
    claimTemplatesPath: ['spec', 'volumeClaimTemplates'],
    ordinals({ body }) {
        const start = (0,quantity/* parseCount */.z)((0,yaml_value/* valueAt */.fK)(body, ['spec', 'ordinals', 'start'])) ?? 0;
        // The first pod always counts, since its claims outlive a scale to 0.
        const replicas = (0,quantity/* parseCount */.z)((0,yaml_value/* valueAt */.fK)(body, ['spec', 'replicas'])) || 1;
        return Array.from({ length: Math.min(replicas, MAX_ORDINALS) }, (_, index) => start + index);
    },
    strategy: {
        path: ['spec', 'updateStrategy'],
        limitsPath: ['spec', 'updateStrategy', 'rollingUpdate'],
        types: ['RollingUpdate', 'OnDelete'],
        read({ type, rollingUpdate: limits }, replicas) {
            const partition = (0,quantity/* parseCount */.z)((0,yaml_value/* valueAt */.fK)(limits, ['partition'])) ?? 0;
            if (type === 'OnDelete' || (partition > 0 && partition >= replicas))
                return { order: 'manual' };
            return replicas > 1
                ? { order: 'one-by-one', reason: 'a StatefulSet replaces one pod at a time while the others run on' }
                : { order: 'stop-first' };
        },
        refusesUnusedLimits: true,
        fixes: () => [],
    },
};

;// CONCATENATED MODULE: ./src/kubernetes/workloads/kinds/without-rollout.ts
// The kinds that have no strategy: a changed template replaces none of their pods.


const replicaSet = {
    ...KIND_DEFAULTS,
    name: 'ReplicaSet',
    groups: ['apps', 'extensions'],
};
const replicationController = {
    ...replicaSet,
    name: 'ReplicationController',
    groups: [''],
};
const barePod = {
    ...KIND_DEFAULTS,
    name: 'Pod',
    groups: [''],
    templatePath: () => [],
    replicas: () => 1,
    runs: (template) => ['Never', 'OnFailure'].includes((0,yaml_value/* stringAt */.bX)(template, 'spec', 'restartPolicy') ?? '') ? 'once' : 'service',
};
const job = {
    ...KIND_DEFAULTS,
    name: 'Job',
    groups: ['batch'],
    replicasPath: ['spec', 'suspend'],
    replicas: (suspend) => (typeof (suspend ?? false) === 'boolean' ? Number(!suspend) : undefined),
    runs: () => 'once',
};
const cronJob = {
    ...job,
    name: 'CronJob',
    templatePath: () => ['spec', 'jobTemplate', 'spec', 'template'],
    runs: () => 'on-schedule',
};

;// CONCATENATED MODULE: ./src/kubernetes/workloads/kinds/index.ts
// The kinds of workload, with one adapter for each.













const WORKLOAD_KINDS = [
    deployment,
    statefulSet,
    daemonSet,
    deploymentConfig,
    argoRollout,
    replicaSet,
    replicationController,
    barePod,
    job,
    cronJob,
];
const SEARCH_DEPTH = 6;
/** Helm values may look like a pod template, but the pods come from the chart. */
const CHART_INPUTS = new Set(['values', 'valuesObject']);
/** Any other object. It is a workload if it holds a pod template. */
const UNKNOWN_KIND = {
    ...KIND_DEFAULTS,
    name: '',
    groups: [],
    unknown: true,
    templatePath: ({ kind, body }) => kind === 'PodTemplate' ? ['template'] : searchTemplate(body.spec, ['spec']),
    runs: barePod.runs,
    strategy: { ...KIND_DEFAULTS.strategy, read: () => strategy/* UNKNOWN_UPDATE */.hN },
};
function kindOf(manifest) {
    const sameName = WORKLOAD_KINDS.filter(({ name }) => name === manifest.kind);
    const known = sameName.find(({ groups }) => groups.includes((0,objects/* groupOf */.F8)(manifest)));
    if (known || !sameName[0])
        return known ?? UNKNOWN_KIND;
    // An operator that reuses a kind's name, as OpenKruise does, keeps its fields but has its own controller.
    const { claimTemplatesPath, defersRollout } = sameName[0];
    const { path, advice } = sameName[0].strategy;
    const strategy = { ...UNKNOWN_KIND.strategy, path, advice };
    return { ...UNKNOWN_KIND, claimTemplatesPath, defersRollout, strategy };
}
const templateOf = (0,lookup/* memoized */.x)((source) => {
    const path = source.operated ? undefined : kindOf(source).templatePath(source);
    const body = path && (0,yaml_value/* objectAt */.lJ)(source.body, ...path);
    return path && body && { source, path, body };
});
function containersOf(spec) {
    return [...(0,yaml_value/* objectsAt */.yR)(spec, 'containers'), ...(0,yaml_value/* objectsAt */.yR)(spec, 'initContainers')];
}
function holdsPods(manifest) {
    // A known kind may keep its template in another object.
    if (!kindOf(manifest).unknown || templateOf(manifest))
        return true;
    return (0,operator/* entryFor */.cy)(manifest, table/* OPERATORS */.w)?.workloads !== undefined;
}
/** A PodTemplate runs nothing, and saved cluster output lists what a listed workload has made. */
function runsOwnPods({ kind, body }) {
    const controlled = (0,yaml_value/* objectsAt */.yR)(body, 'metadata', 'ownerReferences').some(({ controller }) => controller === true);
    return kind !== 'PodTemplate' && !(controlled && /^(Pod|Job|Replica.*)$/.test(kind));
}
function searchTemplate(value, path) {
    if (!(0,yaml_value/* isObject */.Gv)(value) || path.length > SEARCH_DEPTH)
        return undefined;
    if (Array.isArray((0,yaml_value/* objectAt */.lJ)(value, 'spec')?.containers))
        return path;
    for (const key of Object.keys(value).sort()) {
        const found = CHART_INPUTS.has(key) ? undefined : searchTemplate(value[key], [...path, key]);
        if (found)
            return found;
    }
    return undefined;
}


/***/ }),

/***/ 19624:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DF: () => (/* binding */ scalesItsSourceDown),
/* harmony export */   Em: () => (/* binding */ readAutoscaler),
/* harmony export */   IY: () => (/* binding */ targetKeyOf),
/* harmony export */   aH: () => (/* binding */ referrersOf),
/* harmony export */   yt: () => (/* binding */ idleReplicas)
/* harmony export */ });
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46202);
/* harmony import */ var _objects_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35132);
/* harmony import */ var _objects_lookup_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37921);
/* harmony import */ var _objects_quantity_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1358);
// Objects that act on a workload from outside: autoscalers, Flagger Canaries and Argo Rollouts.




/** The field in which each kind names its workload, by `group/kind`. */
const TARGET_FIELDS = new Map([
    ['autoscaling/HorizontalPodAutoscaler', 'scaleTargetRef'],
    ['keda.sh/ScaledObject', 'scaleTargetRef'],
    ['flagger.app/Canary', 'targetRef'],
    ['argoproj.io/Rollout', 'workloadRef'],
]);
/** The key of the workload that an autoscaler, a Flagger Canary or an Argo Rollout refers to. */
function targetKeyOf(manifest) {
    const field = TARGET_FIELDS.get(`${(0,_objects_index_js__WEBPACK_IMPORTED_MODULE_0__/* .groupOf */ .F8)(manifest)}/${manifest.kind}`);
    const target = field === undefined ? undefined : (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .objectAt */ .lJ)(manifest.body, 'spec', field);
    const name = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(target, 'name');
    return (name && (0,_objects_index_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)({ kind: (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(target, 'kind') ?? 'Deployment', namespace: manifest.namespace, name }));
}
/** Finds the objects that refer to a workload, by its key. */
const referrersOf = (0,_objects_lookup_js__WEBPACK_IMPORTED_MODULE_2__/* .lookupBy */ .gY)((manifest) => {
    const key = targetKeyOf(manifest);
    return key ? [key] : [];
});
function readAutoscaler(manifest) {
    const isKeda = manifest.kind === 'ScaledObject';
    if (!isKeda && manifest.kind !== 'HorizontalPodAutoscaler')
        return undefined;
    const minPath = ['spec', isKeda ? 'minReplicaCount' : 'minReplicas'];
    const maxPath = ['spec', isKeda ? 'maxReplicaCount' : 'maxReplicas'];
    const paused = (0,_objects_quantity_js__WEBPACK_IMPORTED_MODULE_3__/* .parseCount */ .z)((0,_objects_index_js__WEBPACK_IMPORTED_MODULE_0__/* .annotationOf */ .lW)(manifest, 'autoscaling.keda.sh/paused-replicas'));
    const min = paused ?? (0,_objects_quantity_js__WEBPACK_IMPORTED_MODULE_3__/* .parseCount */ .z)((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(manifest.body, minPath)) ?? 1;
    // A maximum that cannot be known counts as the minimum, so that no finding rests on it.
    const max = paused ?? (0,_objects_quantity_js__WEBPACK_IMPORTED_MODULE_3__/* .parseCount */ .z)((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(manifest.body, maxPath) ?? (isKeda ? 100 : min)) ?? Math.max(min, 1);
    return { manifest, min, max, minPath, maxPath, scalesFromZero: isKeda };
}
/** How many pods run when nothing has scaled them up yet. */
function idleReplicas(written, autoscaler) {
    if (!autoscaler || (written === 0 && !autoscaler.scalesFromZero))
        return written;
    return Math.min(Math.max(written, autoscaler.min, 1), autoscaler.max);
}
/** Whether an Argo Rollout scales down the Deployment in its `workloadRef`, and so takes over its pods. */
function scalesItsSourceDown({ body }) {
    return ['onsuccess', 'progressively'].includes((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(body, 'spec', 'workloadRef', 'scaleDown') ?? '');
}


/***/ }),

/***/ 2824:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $c: () => (/* binding */ rollingUpdate),
/* harmony export */   C: () => (/* binding */ readStrategy),
/* harmony export */   JL: () => (/* binding */ startFirst),
/* harmony export */   Mi: () => (/* binding */ checkBounds),
/* harmony export */   Y4: () => (/* binding */ checkQuotes),
/* harmony export */   hN: () => (/* binding */ UNKNOWN_UPDATE),
/* harmony export */   kd: () => (/* binding */ parseLimits)
/* harmony export */ });
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46202);
/* harmony import */ var _objects_quantity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1358);
/* harmony import */ var _objects_unknown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83669);
// Update strategies: when old pods make way for new ones, and which strategies the API server refuses.



const UNKNOWN_UPDATE = { order: 'unknown', reason: 'its strategy is not known' };
const KEEPS_OLD_POD = 'keeps the old pod until the new one is ready';
function readStrategy({ body }, adapter, replicas) {
    const written = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(body, adapter.path) ?? {};
    if (!(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(written))
        return UNKNOWN_UPDATE;
    const type = written.type || adapter.types[0];
    const limits = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(body, adapter.limitsPath);
    return {
        ...adapter.read({ ...written, type }, replicas),
        type,
        limits,
        fault: faultOf(type, limits, adapter),
    };
}
function faultOf(type, limits, adapter) {
    const { types } = adapter;
    if ((0,_objects_unknown_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(type))
        return undefined;
    if (types.length > 0 && typeof type === 'string' && !types.includes(type)) {
        return { type: 'no-such-type', reason: `its type must be one of ${types.join(', ')}` };
    }
    if (!(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(limits))
        return undefined;
    if (types.length === 0 || type === types[0])
        return adapter.checkLimits?.(limits);
    if (typeof type !== 'string' || !adapter.refusesUnusedLimits)
        return undefined;
    return { type: 'unused-limits', reason: `\`rollingUpdate\` may not be set beside type ${type}` };
}
/** `quoted` says how the kind reads a number in quotes. */
function parseLimits(block, [surge, unavailable] = ['25%', '25%'], quoted = 'count') {
    const parse = (key, fallback) => {
        const value = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(block, [key]) ?? fallback;
        const isText = typeof value === 'string';
        const amount = (0,_objects_quantity_js__WEBPACK_IMPORTED_MODULE_2__/* .parseCount */ .z)(isText ? value.replace(/%$/, '') : value);
        const percent = isText && (value.endsWith('%') || quoted === 'percent');
        return amount === undefined ? undefined : { amount, percent };
    };
    return { surge: parse('maxSurge', surge), unavailable: parse('maxUnavailable', unavailable) };
}
function startFirst(setting) {
    return { order: 'start-first', reason: `${setting} ${KEEPS_OLD_POD}` };
}
/** A rolling update keeps an old pod unless all replicas may be unavailable at once. */
function rollingUpdate(name, { surge, unavailable }, replicas) {
    if (!surge || !unavailable)
        return UNKNOWN_UPDATE;
    const { amount, percent } = unavailable;
    // A percentage rounds down. If both limits come to 0, one pod may be unavailable.
    const down = (percent ? Math.floor((amount * replicas) / 100) : amount) || (surge.amount === 0 ? 1 : 0);
    if (down >= replicas)
        return { order: 'simultaneous' };
    const count = `${replicas} ${replicas === 1 ? 'replica' : 'replicas'}`;
    const sum = percent ? `${amount}% of ${count}, which comes to ${down}` : `${down} of ${count}`;
    const calculation = `the old pod stays because maxUnavailable is ${sum}`;
    return { ...startFirst(name), calculation, unavailable: down };
}
function checkQuotes({ maxSurge, maxUnavailable }) {
    const quoted = [maxSurge, maxUnavailable].some((limit) => typeof limit === 'string' && /^\d+$/.test(limit));
    return quoted ? { type: 'quoted-limit', reason: 'a limit in quotes must be a percentage' } : undefined;
}
/** The bounds that hold for every kind with both limits. */
function checkBounds({ surge, unavailable }) {
    if (!surge || !unavailable)
        return undefined;
    if (surge.amount === 0 && unavailable.amount === 0) {
        return {
            type: 'invalid-limits',
            reason: 'maxSurge and maxUnavailable may not both be 0',
            maxUnavailable: 1,
        };
    }
    if (!unavailable.percent || unavailable.amount <= 100)
        return undefined;
    return { type: 'invalid-limits', reason: 'maxUnavailable may not be above 100%', maxUnavailable: '100%' };
}


/***/ })

};
