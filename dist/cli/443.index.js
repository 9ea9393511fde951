export const id = 443;
export const ids = [443];
export const modules = {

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

/***/ 43299:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  formatReport: () => (/* binding */ formatReport)
});

// EXTERNAL MODULE: ./src/rules/shared/wording.ts
var wording = __webpack_require__(86653);
// EXTERNAL MODULE: ./src/system/group.ts
var system_group = __webpack_require__(52902);
// EXTERNAL MODULE: ./src/report/explanation.ts
var report_explanation = __webpack_require__(41121);
// EXTERNAL MODULE: ./src/report/findings.ts
var report_findings = __webpack_require__(19334);
// EXTERNAL MODULE: ./src/report/commands.ts
var commands = __webpack_require__(74506);
// EXTERNAL MODULE: ./src/report/markup.ts
var markup = __webpack_require__(68132);
// EXTERNAL MODULE: ./src/report/wording.ts
var report_wording = __webpack_require__(25594);
;// CONCATENATED MODULE: ./src/report/markdown-finding.ts






const SEVERITY_ICONS = { error: '❌', warning: '⚠️', notice: 'ℹ️' };
/** What can be read in ten seconds. */
const MAX_WORDS = 80;
const MAX_PATCH_BYTES = 12_000;
const MAX_LIST_BYTES = 6000;
const MAX_UNFOLDED_ITEMS = 5;
/** The fullest form of a text about one finding that stays within the limit of words. */
function withinWords(write) {
    for (let level = report_explanation/* MOST_DETAIL */.Op;; level--) {
        const text = write(level);
        if (level === 0 || (0,markup/* visibleWords */.iV)(text) <= MAX_WORDS)
            return text;
    }
}
function placeLink(place, links) {
    return (0,markup/* link */.nf)((0,markup/* code */.aY)((0,report_wording/* describePlace */.df)(place)), links.source?.(place)) + (0,report_wording/* deletionNote */.rA)(place);
}
function ruleLink(id, links) {
    return (0,markup/* link */.nf)((0,markup/* code */.aY)(id), links.rule?.(id));
}
/** The rule, and the target unless that is the whole repository. */
function ruleAndTarget({ rule, target }, links) {
    return ruleLink(rule, links) + (target === '.' ? '' : ` in ${(0,markup/* code */.aY)(target)}`);
}
function headlineOf(finding) {
    const trigger = (0,report_explanation/* triggerOf */.ix)(finding);
    return `**${(0,markup/* prose */.CS)(finding.parts.headline)}**${trigger === undefined ? '' : ` ${(0,markup/* prose */.CS)(`(${trigger})`)}`}`;
}
/** The workloads and targets of several findings, folded if they are many or words run short. With `links`, their lines too. */
function affectedList(findings, introduction, level = report_explanation/* MOST_DETAIL */.Op, links) {
    const triggers = new Set(findings.map(report_explanation/* triggerOf */.ix));
    const items = findings.map((finding) => {
        const trigger = triggers.size > 1 ? (0,report_explanation/* triggerOf */.ix)(finding) : undefined;
        const place = links ? `, at ${placeLink(finding.location, links)}` : '';
        return `- ${(0,markup/* prose */.CS)((0,wording/* named */.KT)(finding.workload))} in ${(0,markup/* code */.aY)(finding.target)}${place}${trigger ? ` ${(0,markup/* prose */.CS)(`(${trigger})`)}` : ''}`;
    });
    const { shown, omitted } = (0,markup/* fitBlocks */.U8)(items, MAX_LIST_BYTES);
    const list = [...shown, ...(omitted > 0 ? [`- and ${omitted} more`] : [])].join('\n');
    return items.length > MAX_UNFOLDED_ITEMS || level < report_explanation/* MOST_DETAIL */.Op
        ? (0,markup/* folded */.TM)(introduction, list)
        : (0,markup/* paragraphs */.qN)(`${introduction}:`, list);
}
/** "3 targets", or "3 workloads" if a target has several of them. */
function countAffected(findings) {
    const targets = new Set(findings.map(({ target }) => target)).size;
    return (0,report_wording/* count */.U9)(findings.length, targets === findings.length ? 'target' : 'workload');
}
function fixParagraph({ fix }) {
    return fix && `**Fix:**${fix.startsWith('```') ? '\n\n' : ' '}${(0,markup/* richText */.YD)(fix)}`;
}
/** The odds, assumptions and caveats, and the patches that are not the first choice. */
function detailsFold({ details }, alternatives, links) {
    const others = alternatives.map((fix) => (0,markup/* paragraphs */.qN)(`**Or:** ${(0,markup/* prose */.CS)(`${fix.title}. ${fix.cost}`)}`, patchBlock(fix, links)));
    const body = (0,markup/* paragraphs */.qN)((0,markup/* richText */.YD)(details), ...others);
    const hasOthers = others.length > 0 || details.includes('```');
    // A patch that must be deployed first is part of the advice, and a reader has to find it.
    const label = details.includes('```diff')
        ? 'Patch and details'
        : `Details${hasOthers ? ' and alternatives' : ''}`;
    return body && (0,markup/* folded */.TM)(label, body);
}
function patchBlock({ patch, location }, links) {
    const place = placeLink(location, links);
    // Half a patch would not apply, so a long one is left out whole.
    if (Buffer.byteLength(patch) > MAX_PATCH_BYTES)
        return `The patch starts at ${place} and is too long to show.`;
    return (0,markup/* paragraphs */.qN)(`Edit ${place}:`, diffBlock(patch));
}
function patchFold(fix, links) {
    return (0,markup/* folded */.TM)(`Patch for ${(0,markup/* htmlProse */.n8)(`\`${fix.location.file}\``)}`, patchBlock(fix, links));
}
/** Patches that are each right alone can clash in one file. The report's `patch` is proven as a whole. */
function combinedPatch({ findings, patch }) {
    if (patch === '' || Buffer.byteLength(patch) > MAX_PATCH_BYTES || !hasSeveralPatches(findings))
        return '';
    return (0,markup/* folded */.TM)('All fixes as one patch', diffBlock(patch));
}
function hasSeveralPatches(findings) {
    return new Set(findings.flatMap(({ fixes }) => fixes[0]?.patch ?? [])).size > 1;
}
/** Renovate and Dependabot abandon a branch once someone else commits to it. */
function fixOnBaseAdvice(findings, { botBase }) {
    if (botBase === undefined || !findings.some(isFixedOnBase))
        return '';
    return `**Fix this on ${botBase}, then rebase:** committing here stops the bot.`;
}
/** Which command makes the findings' patches, and on which branch. */
function howToApply(findings, { invocation, botBase }) {
    if (!invocation)
        return '';
    const patched = findings.filter(report_findings/* hasEdit */.ni);
    const onBase = botBase === undefined ? [] : patched.filter(isFixedOnBase);
    const run = (how) => `run ${(0,markup/* code */.aY)((0,commands/* commandLine */.ay)('fix', how))}${(0,markup/* prose */.CS)((0,commands/* commandNeeds */.jq)(how))}.`;
    // On the base branch there is no change to compare with, so the command names the targets.
    const paths = [...new Set(onBase.map(({ path, location }) => path ?? location.file))];
    const here = hasSeveralPatches(patched) ? 'To apply the patches' : 'To apply';
    const sentences = [
        onBase.length > 0 && `On ${botBase ?? ''}, ${run({ ...invocation, base: undefined, paths })}`,
        onBase.length < patched.length &&
            `${onBase.length > 0 ? 'For the rest, on this branch' : here}, ${run(invocation)}`,
    ];
    return sentences.filter(Boolean).join(' ');
}
function isFixedOnBase({ inherited, existing }) {
    return inherited && !existing;
}
function diffBlock(patch) {
    return (0,markup/* paragraphs */.qN)((0,markup/* fenced */.OF)((0,report_wording/* patchLines */.UZ)(patch), 'diff'), (0,report_wording/* pasteWarning */.qA)(patch));
}

;// CONCATENATED MODULE: ./src/report/markdown.ts







const OUTCOME_ICONS = { unchecked: '❌', failed: '❌', warned: '⚠️', clean: '✅' };
const WORKLOAD_TABLE_HEAD = '| Workload | Target | Storage | Strategy | Verdict |\n|---|---|---|---|---|';
const HOW_TO_ACCEPT = '<sub>To accept one, add `{ rule: unchecked, target: NAME, reason: WHY }` under `ignore` in `.rwo-guard.yaml`.</sub>';
const UNFOLDED_ROWS = 10;
/** Room for headings, folds and the notes on what was left out. */
const FRAME_BYTES = 3000;
/** For the patches of one entry. */
const MAX_PATCHES_BYTES = 13_000;
function formatMarkdown(report, options) {
    const { failOn, title = 'rwo-guard', links = {}, maxBytes = Infinity } = options;
    const { findings } = report;
    const { outcome, headline, scope } = (0,report_wording/* conclusionOf */.vu)(report, failOn);
    // With findings to read, what was covered moves to the small print.
    const head = (0,markup/* paragraphs */.qN)(`### ${OUTCOME_ICONS[outcome]} ${(0,markup/* prose */.CS)(title)} · ${headline}`, findings.length === 0 && scope, fixOnBaseAdvice(findings, options));
    const smallPrint = (covered) => {
        const run = links.fullReport && (0,markup/* link */.nf)('Workflow run', links.fullReport);
        const notes = [howToApply(findings, options), covered, run].filter(Boolean).join(' ');
        return findings.length > 0 && notes ? `<sub>${notes}</sub>` : '';
    };
    const foot = smallPrint(scope);
    // Each section has a share of its own, so that many findings cannot push out what was not checked.
    const room = maxBytes - Buffer.byteLength(head + foot) - FRAME_BYTES;
    const sections = (0,markup/* paragraphs */.qN)(combinedPatch(report), uncheckedSection(report.unchecked, room * 0.2, links), suppressionSection(report, room * 0.1, links), hintSection(report.hints, room * 0.05, links), workloadSection(report, room * 0.2, links));
    const rest = room - Buffer.byteLength(sections);
    const groups = (0,report_findings/* groupAlike */.Mr)(findings);
    const [only] = groups;
    // The only finding is what the reader came for, so it is not folded.
    const open = (group, level) => (0,markup/* paragraphs */.qN)(headlineOf(group[0]), entryBody(group, level, links));
    if (only && groups.length === 1 && Buffer.byteLength(open(only, 0)) < rest) {
        // What was covered is the first thing to go where words run short.
        const write = (level) => (0,markup/* paragraphs */.qN)(head, open(only, level), sections, level === report_explanation/* MOST_DETAIL */.Op ? foot : smallPrint(''));
        // Another section is no reason to explain less.
        const isAlone = report.unchecked.length + report.suppressionNotes.length + report.suppressed.length === 0;
        return `${isAlone ? withinWords(write) : write(report_explanation/* MOST_DETAIL */.Op)}\n`;
    }
    return `${(0,markup/* paragraphs */.qN)(head, entryList(groups, rest, links), sections, foot)}\n`;
}
/** Each entry folded under its headline. Once room runs short, only headlines. */
function entryList(groups, room, links) {
    let left = room * 0.7;
    const entries = groups.map((group) => {
        const [first] = group;
        const trigger = (0,report_explanation/* triggerOf */.ix)(first);
        const text = `${first.parts.headline}${trigger === undefined ? '' : ` (${trigger})`}`;
        const where = group.length > 1
            ? countAffected(group)
            : `\`${first.target === '.' ? first.location.file : first.target}\``;
        const summary = `${SEVERITY_ICONS[first.severity]} ${(0,markup/* htmlProse */.n8)(text)} · ${(0,markup/* htmlProse */.n8)(where)}`;
        const entry = left > 0 ? (0,markup/* folded */.TM)(summary, (0,markup/* indented */.gu)(entryBody(group, report_explanation/* MOST_DETAIL */.Op, links))) : '';
        left -= Buffer.byteLength(entry);
        return entry && left > 0 ? entry : `${SEVERITY_ICONS[first.severity]} ${(0,markup/* prose */.CS)(text)} · ${(0,markup/* prose */.CS)(where)}`;
    });
    return longList(entries, 'finding', (some) => (0,markup/* paragraphs */.qN)(...some), room, links);
}
function entryBody(group, level, links) {
    const [first] = group;
    const [fix, ...alternatives] = first.fixes;
    const explanation = (0,report_explanation/* explanationOf */.pg)(group, fix, level);
    const patches = (0,system_group/* groupBy */.$)(group.flatMap(({ fixes }) => fixes[0] ?? []), ({ patch }) => patch);
    const { shown, omitted } = (0,markup/* fitBlocks */.U8)(patches.map(([each]) => patchFold(each, links)), MAX_PATCHES_BYTES);
    const rule = group.length === 1 ? ruleAndTarget(first, links) : ruleLink(first.rule, links);
    const hasOnePlace = new Set(group.map(({ location }) => (0,report_wording/* describePlace */.df)(location))).size === 1;
    const folds = (0,markup/* paragraphs */.qN)(...shown, omitted > 0 && `${omitted} more did not fit.`);
    return (0,markup/* paragraphs */.qN)(hasOnePlace ? `${rule} at ${placeLink(first.location, links)}` : rule, (0,markup/* prose */.CS)(explanation.cause), fixParagraph(explanation), group.length > 1 &&
        affectedList(group, `In ${countAffected(group)}`, level, hasOnePlace ? undefined : links), patches.length > 3 ? (0,markup/* folded */.TM)(`${patches.length} patches`, folds) : folds, detailsFold(explanation, alternatives, links));
}
function uncheckedSection(unchecked, room, links) {
    const rank = ({ fatal, accepted }) => (fatal ? 0 : accepted ? 2 : 1);
    const items = unchecked
        .toSorted((left, right) => rank(left) - rank(right))
        .map((entry) => {
        const { target, location, fatal, accepted } = entry;
        const [sentence = '', ...output] = (0,report_wording/* reasonWithoutPlace */.aR)(entry).trim().split('\n');
        const icon = SEVERITY_ICONS[fatal ? 'error' : accepted ? 'notice' : 'warning'];
        const agreed = accepted ? ` ${(0,markup/* prose */.CS)((0,report_wording/* describeAcceptance */.ju)(accepted))}` : '';
        const item = `- ${icon} ${targetAt(target, location, links)}: ${(0,markup/* prose */.CS)(sentence)}${agreed}`;
        return output.length > 0 ? `${item}\n${(0,markup/* quotation */.fh)(output.join('\n')).replace(/^/gm, '  ')}` : item;
    });
    const mayAccept = unchecked.some(({ fatal, accepted }) => !fatal && !accepted);
    return (0,markup/* paragraphs */.qN)(listSection('Not checked', items, room, links), mayAccept && HOW_TO_ACCEPT);
}
function targetAt(target, place, links) {
    if (!place)
        return (0,markup/* code */.aY)(target);
    return place.file === target ? placeLink(place, links) : `${(0,markup/* code */.aY)(target)} at ${placeLink(place, links)}`;
}
function suppressionSection({ suppressed, suppressionNotes }, room, links) {
    const items = [
        ...suppressionNotes.map(({ status, message, location }) => {
            const where = location ? ` (${placeLink(location, links)})` : '';
            return `- **${report_wording/* NOTE_LABELS */.XH[status]}**${where}: ${(0,markup/* prose */.CS)(message)}`;
        }),
        ...suppressed.map((finding) => `- ${(0,markup/* prose */.CS)((0,report_wording/* describeSuppressed */.SR)(finding))}`),
    ];
    return listSection('Suppressions', items, room, links);
}
function hintSection(hints, room, links) {
    const items = hints.map(({ target, location, message }) => `- ${targetAt(target, location, links)}: ${(0,markup/* prose */.CS)(message)}`);
    return listSection('Hints', items, room, links);
}
/** It is what an audit is for. In a comparison it is background, and folded. */
function workloadSection({ mode, workloads }, room, links) {
    if (workloads.length === 0)
        return '';
    const row = (each) => (0,markup/* tableRow */.jD)([
        (0,markup/* prose */.CS)((0,wording/* named */.KT)(each.workload)),
        (0,markup/* code */.aY)(each.target),
        (0,markup/* prose */.CS)((0,report_wording/* describeStorage */.BG)(each)),
        (0,markup/* prose */.CS)(each.strategy ?? ''),
        (0,markup/* prose */.CS)((0,report_wording/* describeVerdict */.XZ)(each)),
    ]);
    const table = longList(workloads.map(row), 'workload', (rows) => [WORKLOAD_TABLE_HEAD, ...rows].join('\n'), room, links);
    return mode === 'audit'
        ? (0,markup/* paragraphs */.qN)('#### Workloads with claims', table)
        : (0,markup/* folded */.TM)('Workloads judged', table);
}
function listSection(heading, items, room, links) {
    if (items.length === 0)
        return '';
    const list = longList(items, 'item', (some) => some.join('\n'), room, links);
    return (0,markup/* paragraphs */.qN)(`#### ${heading}`, list);
}
/** Shows the first items, folds the next, and counts those that do not fit in `room` bytes. */
function longList(items, noun, join, room, links) {
    const { shown, omitted } = (0,markup/* fitBlocks */.U8)(items, room);
    const rest = shown.splice(UNFOLDED_ROWS);
    const label = noun === 'item' ? `${rest.length} more` : (0,report_wording/* count */.U9)(rest.length, `more ${noun}`);
    return (0,markup/* paragraphs */.qN)(join(shown), rest.length > 0 && (0,markup/* folded */.TM)(label, join(rest)), omitted > 0 &&
        `${(0,report_wording/* count */.U9)(omitted, `more ${noun}`)} did not fit: see ${(0,markup/* link */.nf)('the full report', links.fullReport)}.`);
}

// EXTERNAL MODULE: ./src/report/plain-text.ts
var plain_text = __webpack_require__(6676);
// EXTERNAL MODULE: ./package.json
var package_0 = __webpack_require__(8330);
// EXTERNAL MODULE: ./src/kubernetes/objects/index.ts + 1 modules
var objects = __webpack_require__(35132);
// EXTERNAL MODULE: ./src/rules/catalog.ts + 36 modules
var catalog = __webpack_require__(89390);
;// CONCATENATED MODULE: ./src/report/sarif.ts






const LEVELS = { error: 'error', warning: 'warning', notice: 'note' };
function sarifLog(report) {
    const rules = catalog/* RULE_IDS */.Iu.map((id) => ({
        id,
        shortDescription: { text: catalog/* RULES */.y0[id].summary },
        fullDescription: { text: catalog/* RULES */.y0[id].summary },
        help: { text: `Run "rwo-guard explain ${id}" for the cause and the fixes.` },
        properties: { tags: ['kubernetes', 'reliability'] },
    }));
    const invocation = {
        executionSuccessful: !report.unchecked.some(({ fatal }) => fatal),
        toolExecutionNotifications: report.unchecked.map(notification),
    };
    return {
        $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
        version: '2.1.0',
        runs: [
            {
                tool: { driver: { name: 'rwo-guard', version: package_0/* version */.rE, rules } },
                invocations: [invocation],
                results: (0,system_group/* groupBy */.$)(report.findings, report_findings/* fingerprint */.Rj).flatMap((group) => group.map(result)),
            },
        ],
    };
}
function result(finding, occurrence) {
    const { rule, severity, message, target, workload, claims, existing, fixes, advice } = finding;
    const logicalLocations = [{ name: workload.name, fullyQualifiedName: (0,objects/* keyOf */.TN)(workload), kind: 'resource' }];
    return {
        ruleId: rule,
        ruleIndex: catalog/* RULE_IDS */.Iu.indexOf(rule),
        level: LEVELS[severity],
        message: literal(`${message} (Target: ${target})`),
        locations: [{ ...sarif_location(finding.location), logicalLocations }],
        partialFingerprints: {
            'rwoGuard/v1': (0,report_findings/* fingerprint */.Rj)(finding),
            // GitHub reads only this one. Left to itself it hashes the line, and merges the overlays that share it.
            primaryLocationLineHash: `${(0,report_findings/* fingerprint */.Rj)(finding)}:${occurrence + 1}`,
        },
        properties: { target, claims, existing, fixes, advice },
    };
}
function notification({ target, reason, fatal, accepted, location: place }) {
    return {
        level: fatal ? 'error' : accepted ? 'note' : 'warning',
        message: literal(`${target} was not checked: ${reason}`),
        locations: place && [sarif_location(place)],
    };
}
function sarif_location({ file, line }) {
    const region = line === undefined ? undefined : { startLine: Math.max(line, 1) };
    return { physicalLocation: { artifactLocation: { uri: (0,markup/* encodePath */.O0)(file) }, region } };
}
/** SARIF reads `[text](address)` in a message as a link. */
function literal(text) {
    return { text: text.replaceAll('](', '] (') };
}

// EXTERNAL MODULE: ./src/report/text.ts
var report_text = __webpack_require__(65655);
;// CONCATENATED MODULE: ./src/report/format.ts




/** The whole report, ending in a line break, and safe to print in a terminal or a workflow. */
function formatReport(report, format, options = {}) {
    const { color = false, failOn = 'error', invocation } = options;
    switch (format) {
        case 'text':
            return (0,report_text/* formatText */.v)(report, failOn, color, options);
        case 'json':
            return (0,plain_text/* plainJson */.RU)(report);
        case 'sarif':
            return (0,plain_text/* plainJson */.RU)(sarifLog(report));
        case 'markdown':
            return (0,plain_text/* plainText */.wh)(formatMarkdown(report, { failOn, invocation }));
    }
}


/***/ })

};
