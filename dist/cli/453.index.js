export const id = 453;
export const ids = [453];
export const modules = {

/***/ 96453:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  resolveApplicationSet: () => (/* binding */ resolveApplicationSet)
});

// EXTERNAL MODULE: ./src/gotemplate/functions.ts
var functions = __webpack_require__(94645);
// EXTERNAL MODULE: ./src/render/values.ts
var render_values = __webpack_require__(46472);
// EXTERNAL MODULE: ./src/render/failure.ts
var failure = __webpack_require__(27010);
// EXTERNAL MODULE: ./src/yaml/value.ts
var yaml_value = __webpack_require__(46202);
// EXTERNAL MODULE: ./src/deployers/deployer.ts
var deployer = __webpack_require__(19173);
// EXTERNAL MODULE: ./src/deployers/kustomization-edits.ts
var kustomization_edits = __webpack_require__(80532);
// EXTERNAL MODULE: ./src/deployers/reads.ts
var reads = __webpack_require__(31216);
// EXTERNAL MODULE: ./src/deployers/argocd/application.ts + 5 modules
var argocd_application = __webpack_require__(45010);
// EXTERNAL MODULE: ./src/kubernetes/objects/selector.ts
var objects_selector = __webpack_require__(34498);
// EXTERNAL MODULE: ./src/yaml/read.ts
var read = __webpack_require__(42523);
// EXTERNAL MODULE: ./src/yaml/parse.ts
var parse = __webpack_require__(420);
// EXTERNAL MODULE: ./src/render/documents.ts
var documents = __webpack_require__(88958);
// EXTERNAL MODULE: ./src/repo/paths.ts
var paths = __webpack_require__(25092);
// EXTERNAL MODULE: ./src/deployers/globs.ts
var globs = __webpack_require__(5422);
// EXTERNAL MODULE: ./src/deployers/argocd/source-context.ts
var source_context = __webpack_require__(66533);
// EXTERNAL MODULE: ./src/gotemplate/values.ts
var values = __webpack_require__(90508);
;// CONCATENATED MODULE: ./src/deployers/argocd/template-functions.ts

/** Argo CD's way of making a DNS name out of any text. */
function normalize(text) {
    const name = text
        .toLowerCase()
        .replace(/[^-a-z0-9.]/g, '-')
        .slice(0, 253);
    const kept = [...name.matchAll(/[a-z0-9]/g)];
    return name.slice(kept[0]?.index, (kept.at(-1)?.index ?? -1) + 1);
}
function argoFunction(name) {
    return name === 'normalize' ? (text) => normalize((0,values/* print */.yy)(text)) : (0,functions/* standardFunction */.k)(name);
}

// EXTERNAL MODULE: ./src/gotemplate/evaluate.ts
var evaluate = __webpack_require__(51233);
;// CONCATENATED MODULE: ./src/deployers/argocd/template.ts




/** Fills the `{{…}}` in one string. */
function fill(text, parameters, goTemplate) {
    if (!text.includes('{{'))
        return text;
    if (goTemplate)
        return renderGoTemplate(text, parameters);
    // The older syntax has only flat names, and leaves those that it does not know.
    return text.replace(/\{\{([^{}]*)\}\}/g, (tag, name) => {
        const value = (0,yaml_value/* valueAt */.fK)(parameters, [name.trim()]);
        return value === undefined ? tag : typeof value === 'object' ? JSON.stringify(value) : (0,values/* toText */.fE)(value);
    });
}
function fillObject(template, parameters, goTemplate) {
    const filled = (0,render_values/* mapStrings */.to)(template, (text) => fill(text, parameters, goTemplate));
    return (0,yaml_value/* isObject */.Gv)(filled) ? filled : {};
}
/** Nested parameters under dotted names, as the older syntax and selectors see them. */
function flatten(parameters) {
    const entries = (value, name) => typeof value === 'object' && value !== null
        ? Object.entries(value).flatMap(([key, child]) => entries(child, name ? `${name}.${key}` : key))
        : [[name, (0,values/* print */.yy)(value)]];
    return Object.fromEntries(entries(parameters, ''));
}
function renderGoTemplate(template, parameters) {
    try {
        return (0,evaluate/* renderTemplate */.X)(template, parameters, { functions: argoFunction });
    }
    catch (error) {
        if (!(error instanceof values/* TemplateError */.$w))
            throw error;
        // A generator that needs a cluster gives us fewer parameters than Argo CD has, so a failure proves no fault.
        const cause = error.kind === 'unsupported'
            ? `uses ${error.message}, which rwo-guard cannot evaluate`
            : `fails: ${error.kind === 'syntax' ? 'it has ' : ''}${error.message}`;
        throw (0,failure/* unsupported */.qO)(`its template ${cause}. The folders that it deploys are checked on their own.`);
    }
}

;// CONCATENATED MODULE: ./src/deployers/argocd/git-generator.ts







/** One set of parameters for each matching folder, or for each entry of each matching file. */
async function gitParameters(scope, git, goTemplate) {
    (0,source_context/* requireOwnRepository */.g7)(scope, git);
    const { tree } = scope;
    const parametersAt = (folder, content, file) => {
        const path = pathParameters(folder, file, (0,yaml_value/* stringAt */.bX)(git, 'pathParamPrefix'), goTemplate);
        const parameters = { ...(goTemplate ? content : flatten(content)), ...path };
        if (!git.values)
            return parameters;
        const values = { values: fillObject((0,yaml_value/* objectAt */.lJ)(git, 'values') ?? {}, parameters, goTemplate) };
        return { ...parameters, ...(goTemplate ? values : flatten(values)) };
    };
    if (git.directories) {
        const folders = [...new Set(tree.list().flatMap(paths/* ancestorsOf */.Gw))].filter((folder) => !/(^|\/)\./.test(folder));
        const chosen = choose((0,yaml_value/* objectsAt */.yR)(git, 'directories'), (pattern) => (0,globs/* globTest */.FX)(pattern, globs/* GO_PATH */.Ls));
        return folders
            .filter(chosen)
            .sort()
            .map((folder) => parametersAt(folder, {}));
    }
    const generated = [];
    const chosen = choose((0,yaml_value/* objectsAt */.yR)(git, 'files'), pathspecTest);
    for (const file of tree.list().filter(chosen)) {
        scope.use(file);
        const [content] = await (0,documents/* documentsOf */.uo)(tree, file);
        for (const entry of Array.isArray(content) ? content : [content]) {
            generated.push(parametersAt((0,paths/* parentOf */.gN)(file), (0,yaml_value/* isObject */.Gv)(entry) ? entry : {}, (0,paths/* nameOf */.Vb)(file)));
        }
    }
    return generated;
}
/** As `git ls-files` matches: `*` crosses folders, and a folder stands for all the files below it. */
function pathspecTest(pattern) {
    const path = (0,paths/* resolveWithin */.s5)('.', pattern);
    if (pattern === '' || path === undefined)
        return () => false;
    const matches = (0,globs/* globTest */.FX)(path, globs/* PATHSPEC */.XJ);
    return (file) => (0,paths/* isWithin */.UO)(file, path) || matches(file);
}
function choose(entries, testFor) {
    const rules = entries.map((entry) => ({
        exclude: entry.exclude === true,
        matches: testFor((0,yaml_value/* stringAt */.bX)(entry, 'path') ?? ''),
    }));
    return (path) => {
        const matching = rules.filter(({ matches }) => matches(path));
        return matching.length > 0 && !matching.some(({ exclude }) => exclude);
    };
}
function pathParameters(folder, filename, prefix, goTemplate) {
    const segments = folder.split('/');
    const names = {
        basename: (0,paths/* nameOf */.Vb)(folder),
        basenameNormalized: normalize((0,paths/* nameOf */.Vb)(folder)),
        ...(filename === undefined ? {} : { filename, filenameNormalized: normalize(filename) }),
    };
    if (goTemplate) {
        const nested = { path: { path: folder, segments, ...names } };
        return prefix ? { [prefix]: nested } : nested;
    }
    const key = prefix ? `${prefix}.path` : 'path';
    const indexed = segments.map((segment, index) => [`${key}[${index}]`, segment]);
    return { [key]: folder, ...flatten({ [key]: names }), ...Object.fromEntries(indexed) };
}

;// CONCATENATED MODULE: ./src/deployers/argocd/generators.ts





const MAX_APPLICATIONS = 5000;
const OUTSIDE_STATE = new Map([
    ['clusters', 'the clusters registered in Argo CD'],
    ['clusterDecisionResource', 'an object in the cluster'],
    ['scmProvider', "the Git host's list of repositories"],
    ['pullRequest', "the Git host's list of pull requests"],
    ['plugin', 'a running plugin'],
]);
/** The field that says which generator this is. */
function generatorType(generator) {
    return Object.keys(generator).find((key) => key !== 'selector') ?? 'empty';
}
/** One set of parameters for each Application that a generator makes. */
async function generate(scope, generator, goTemplate) {
    const generated = await parametersOf(scope, generator, goTemplate);
    const selector = (0,yaml_value/* objectAt */.lJ)(generator, 'selector');
    return bounded(selector
        ? generated.filter((parameters) => (0,objects_selector/* matches */.cK)((0,objects_selector/* readSelector */.Id)(selector), (0,objects_selector/* labelsAt */.dx)(flatten(parameters))))
        : generated);
}
async function parametersOf(scope, generator, goTemplate) {
    const type = generatorType(generator);
    const settings = (0,yaml_value/* objectAt */.lJ)(generator, type) ?? {};
    switch (type) {
        case 'list':
            return listed(settings).map((element) => (goTemplate ? element : flatten(element)));
        case 'git':
            return gitParameters(scope, settings, goTemplate);
        case 'matrix':
            return matrix(scope, (0,yaml_value/* objectsAt */.yR)(settings, 'generators'), goTemplate);
        case 'merge':
            return merge(scope, settings, goTemplate);
        default:
            throw (0,failure/* unsupported */.qO)(`its ${type} generator needs ${OUTSIDE_STATE.get(type) ?? 'support that rwo-guard lacks'}. The folders that it deploys are checked on their own.`);
    }
}
function listed(list) {
    try {
        return [
            ...(0,yaml_value/* objectsAt */.yR)(list, 'elements'),
            ...(0,yaml_value/* objectsAt */.yR)((0,read/* readDocuments */.r9)((0,yaml_value/* stringAt */.bX)(list, 'elementsYaml') ?? '')[0]),
        ];
    }
    catch (error) {
        throw error instanceof parse/* YamlError */.Iz
            ? (0,failure/* broken */.mw)(`elementsYaml is not valid YAML: ${error.message}. Correct it.`)
            : error;
    }
}
async function matrix(scope, generators, goTemplate) {
    const [first, second] = generators;
    if (!first || !second || generators.length > 2)
        throw (0,failure/* broken */.mw)('a matrix takes two generators. Nest another matrix for more.');
    let combined = [];
    for (const outer of await generate(scope, first, goTemplate)) {
        // The second generator may use the parameters of the first. Its `values` wait for its own.
        const type = generatorType(second);
        const { values, ...settings } = (0,yaml_value/* objectAt */.lJ)(second, type) ?? {};
        const filled = { ...second, [type]: { ...fillObject(settings, outer, goTemplate), values } };
        const inner = await generate(scope, filled, goTemplate);
        combined = bounded([...combined, ...inner.map((parameters) => (0,render_values/* mergeValues */.D3)(parameters, outer))]);
    }
    return combined;
}
async function merge(scope, settings, goTemplate) {
    const identity = (parameters) => JSON.stringify((0,yaml_value/* stringsAt */.kp)(settings, 'mergeKeys').map((key) => (0,yaml_value/* valueAt */.fK)(flatten(parameters), [key])));
    const [base = [], ...overrides] = await Promise.all((0,yaml_value/* objectsAt */.yR)(settings, 'generators').map((generator) => generate(scope, generator, goTemplate)));
    const merged = new Map(base.map((parameters) => [identity(parameters), parameters]));
    for (const override of overrides.flat()) {
        const below = merged.get(identity(override));
        if (below)
            merged.set(identity(override), (0,render_values/* mergeValues */.D3)(below, override));
    }
    return [...merged.values()];
}
function bounded(generated) {
    if (generated.length <= MAX_APPLICATIONS)
        return generated;
    throw (0,failure/* unsupported */.qO)(`a generator makes more than ${MAX_APPLICATIONS} Applications. Split the ApplicationSet.`);
}

// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/deployers/argocd/source-reads.ts
var source_reads = __webpack_require__(30067);
;// CONCATENATED MODULE: ./src/deployers/argocd/set-reads.ts
// What an ApplicationSet may read when its generator cannot be run or its template cannot be filled.







const PARAMETER = /\{\{-? ?\.?([\w.[\]-]+) ?-?\}\}/g;
/** These give another repository's URL to each Application. */
const OTHER_REPOSITORIES = 'scmProvider';
async function pathsOfGenerator(scope, spec, generator) {
    const leaves = leavesOf(generator);
    const paths = leaves.flatMap(({ git }) => (0,yaml_value/* isObject */.Gv)(git) && (0,source_reads/* mayBeOurs */.U)(scope, git)
        ? (0,yaml_value/* objectsAt */.yR)(git, 'files').flatMap((entry) => gitFilePattern((0,yaml_value/* stringAt */.bX)(entry, 'path') ?? '') ?? [])
        : []);
    const templates = [spec.template, (0,yaml_value/* objectAt */.lJ)(generator, generatorType(generator), 'template')];
    const variants = await knownParameters(scope, leaves, spec.goTemplate === true);
    const seen = new Set();
    for (const written of templates.map((template) => (0,yaml_value/* objectAt */.lJ)(template, 'spec') ?? {})) {
        for (const filled of variants(written)) {
            for (const source of sourcesIn(filled)) {
                const isElsewhere = leaves.some((leaf) => OTHER_REPOSITORIES in leaf) && (0,yaml_value/* stringAt */.bX)(source, 'repoURL')?.includes('{{');
                const key = JSON.stringify(source);
                if (isElsewhere || seen.has(key))
                    continue;
                seen.add(key);
                paths.push(...(await (0,source_reads/* pathsNamedBy */.Z)(scope, filled, source)));
            }
        }
    }
    return [...paths, ...pathsInPatch((0,yaml_value/* stringAt */.bX)(spec, 'templatePatch') ?? '', paths)];
}
function leavesOf(generator) {
    const children = (0,yaml_value/* objectsAt */.yR)(generator.matrix ?? generator.merge, 'generators');
    return children.length === 0 ? [generator] : children.flatMap(leavesOf);
}
/** In a pathspec, `*` crosses folders. */
function gitFilePattern(path) {
    const [head = '', ...rest] = path.split('*');
    if (rest.length === 0)
        return (0,reads/* pathPattern */.s$)('.', path);
    const name = path.slice(path.lastIndexOf('/') + 1);
    return (0,reads/* pathPattern */.s$)('.', `${head.slice(0, head.lastIndexOf('/') + 1)}**/${name.includes('*') ? `*${rest.at(-1) ?? ''}` : name}`);
}
/**
 * Fills in the parameters of the generators that do run. Each generator is taken by itself, which needs no
 * product of them all; the one that settles most of the paths is used.
 */
async function knownParameters(scope, leaves, goTemplate) {
    const outputs = [];
    for (const leaf of leaves) {
        try {
            const generated = await generate(scope, leaf, goTemplate);
            if (generated.length > 0)
                outputs.push(generated.map((parameters) => flatten(parameters)));
        }
        catch (error) {
            if (!(error instanceof errors/* UserError */.yo))
                throw error;
        }
    }
    return (spec) => {
        const openIn = ([first]) => JSON.stringify(sourcesIn(first ?? {}).map(({ path }) => path)).split('{{').length;
        const filled = outputs.map((sets) => sets.map((parameters) => withParameters(spec, parameters)));
        return filled.sort((left, right) => openIn(left) - openIn(right))[0] ?? [spec];
    };
}
function withParameters({ source, sources }, parameters) {
    const fill = (value) => (0,render_values/* mapStrings */.to)(value ?? null, (text) => text.replace(PARAMETER, (action, name) => (0,yaml_value/* stringAt */.bX)(parameters, name) ?? action));
    return { source: fill(source), sources: fill(sources) };
}
function sourcesIn(spec) {
    return [spec.source, ...(0,yaml_value/* objectsAt */.yR)(spec, 'sources')]
        .filter(yaml_value/* isObject */.Gv)
        .filter((source) => !source.ref || Boolean(source.path ?? source.chart));
}
/** A `templatePatch` is not YAML until it is filled, so its paths and values files are read line by line. */
function pathsInPatch(patch, folders) {
    return patch.split('\n').flatMap((line) => {
        const text = line.trim().replace(/^- /, '').replace(/["']/g, '');
        if (text.startsWith('path: '))
            return (0,reads/* pathPattern */.s$)('.', text.slice('path: '.length)) ?? [];
        if (!/\.ya?ml$/.test(text))
            return [];
        if (/^\$[a-z]/.test(text))
            return (0,reads/* pathPattern */.s$)('.', text.slice(text.indexOf('/'))) ?? [];
        return /^(\.\.)?\//.test(text) ? folders.flatMap((folder) => (0,reads/* pathPattern */.s$)(folder, text) ?? []) : [];
    });
}

;// CONCATENATED MODULE: ./src/deployers/argocd/application-set.ts










async function resolveApplicationSet(scope) {
    const spec = (0,yaml_value/* objectAt */.lJ)(scope.object.body, 'spec') ?? {};
    const generators = (0,yaml_value/* objectsAt */.yR)(spec, 'generators');
    await (0,functions/* loadFunctionsUsedIn */.q)(JSON.stringify(spec));
    const deployments = [];
    for (const [index, generator] of generators.entries()) {
        let generated = [];
        try {
            generated = await generate(scope, generator, spec.goTemplate === true);
            for (const application of generated.map((parameters) => applicationFor(spec, generator, parameters))) {
                const name = (0,yaml_value/* stringAt */.bX)(application, 'metadata', 'name') ?? '';
                const as = { kind: 'Application', namespace: scope.object.namespace, name, body: application };
                const made = await (0,argocd_application.applicationDeployments)(scope, application, ['spec', 'template', 'spec']);
                deployments.push(...made.map((deployment) => ({ ...deployment, as })));
            }
        }
        catch (error) {
            const part = generators.length > 1 ? `generator ${index + 1}` : undefined;
            const recipe = (0,deployer/* opaque */.O)(error, [generator, spec.template, spec.templatePatch, generated]);
            const paths = await pathsOfGenerator(scope, spec, generator);
            deployments.push({ part, recipe: await (0,reads/* reading */.hF)(recipe, scope.tree, paths) });
        }
    }
    return deployments;
}
function applicationFor(spec, generator, parameters) {
    const goTemplate = spec.goTemplate === true;
    const own = (0,yaml_value/* objectAt */.lJ)(generator, generatorType(generator), 'template') ?? {};
    const template = (0,render_values/* mergeValues */.D3)((0,yaml_value/* objectAt */.lJ)(spec, 'template') ?? {}, withoutBlanks(own));
    // Only what decides the render is filled, so that a function in a label or a link does no harm.
    const { source, sources, sourceHydrator, destination, syncPolicy, project, ignoreDifferences } = (0,yaml_value/* objectAt */.lJ)(template, 'spec') ?? {};
    const relevant = {
        metadata: { name: (0,yaml_value/* stringAt */.bX)(template, 'metadata', 'name') },
        spec: (0,kustomization_edits/* withoutEmpty */.C2)({
            source,
            sources,
            sourceHydrator,
            destination,
            syncPolicy,
            project,
            ignoreDifferences,
        }),
    };
    const patch = fill((0,yaml_value/* stringAt */.bX)(spec, 'templatePatch') ?? '', parameters, goTemplate);
    const application = (0,render_values/* mergeValues */.D3)(fillObject(relevant, parameters, goTemplate), (0,render_values/* parseValues */.Qc)(patch, 'templatePatch'));
    const name = (0,yaml_value/* stringAt */.bX)(application, 'metadata', 'name');
    if (!name || /\{\{|<no value>/.test(name)) {
        throw (0,failure/* broken */.mw)(`its template gives an Application the name "${name ?? ''}". Use parameters that the generator sets.`);
    }
    return application;
}
/** A generator's template must spell out required fields, and leaves blank those that it does not override. */
function withoutBlanks(template) {
    const entries = Object.entries((0,kustomization_edits/* withoutEmpty */.C2)(template));
    return Object.fromEntries(entries.map(([key, value]) => [key, (0,yaml_value/* isObject */.Gv)(value) ? withoutBlanks(value) : value]));
}


/***/ }),

/***/ 34498:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Id: () => (/* binding */ readSelector),
/* harmony export */   ML: () => (/* binding */ nodesInTerms),
/* harmony export */   UN: () => (/* binding */ nodesForPod),
/* harmony export */   Um: () => (/* binding */ ANY_NODE),
/* harmony export */   Vx: () => (/* binding */ labelValues),
/* harmony export */   cK: () => (/* binding */ matches),
/* harmony export */   dx: () => (/* binding */ labelsAt),
/* harmony export */   gY: () => (/* binding */ readPodTerm),
/* harmony export */   hQ: () => (/* binding */ areDisjoint),
/* harmony export */   jn: () => (/* binding */ equalities),
/* harmony export */   mw: () => (/* binding */ REQUIRED),
/* harmony export */   t5: () => (/* binding */ admits),
/* harmony export */   xL: () => (/* binding */ onlyNode),
/* harmony export */   yA: () => (/* binding */ HOSTNAME)
/* harmony export */ });
/* unused harmony export expressionsAt */
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46202);
/* harmony import */ var _unknown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83669);
// Selectors: of labels, of pods and of nodes.


function labelsAt(root, ...path) {
    return new Map(Object.entries((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .objectAt */ .lJ)(root, ...path) ?? {}).flatMap(([key, value]) => scalarText(value).map((text) => [key, text])));
}
function equalities(labels) {
    return [...labels].map(([key, value]) => ({ key, operator: 'In', values: [value] }));
}
function expressionsAt(root, ...path) {
    return (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .objectsAt */ .yR)(root, ...path).map((expression) => ({
        key: (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(expression, 'key') ?? '',
        operator: (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(expression, 'operator') ?? '',
        values: (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .listAt */ .gT)(expression, 'values').flatMap(scalarText),
    }));
}
function readSelector(selector) {
    return [...equalities(labelsAt(selector, 'matchLabels')), ...expressionsAt(selector, 'matchExpressions')];
}
/** `own` holds the labels of the pod that has the term. */
function readPodTerm(term, namespace, own) {
    if (!(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(term.labelSelector))
        return [];
    const fromOwnLabels = (field, operator) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .stringsAt */ .kp)(term, field).flatMap((key) => {
        const value = own.get(key);
        return value === undefined ? [] : [{ key, operator, values: [value] }];
    });
    const selector = [
        ...readSelector(term.labelSelector),
        ...fromOwnLabels('matchLabelKeys', 'In'),
        ...fromOwnLabels('mismatchLabelKeys', 'NotIn'),
    ];
    const listed = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .stringsAt */ .kp)(term, 'namespaces');
    const namespaces = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(term.namespaceSelector) ? undefined : listed.length > 0 ? listed : [namespace];
    return [{ selector, namespaces, topologyKey: (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(term, 'topologyKey') ?? '' }];
}
function matches(selector, labels) {
    return selector.every((requirement) => admits(requirement, labels.get(requirement.key)));
}
/** Whether a label with this value, or its absence, meets the requirement. */
function admits({ operator, values }, value) {
    switch (operator) {
        case 'In':
            return value !== undefined && values.includes(value);
        case 'NotIn':
            return value === undefined || !values.includes(value);
        case 'DoesNotExist':
            return value === undefined;
        default:
            return value !== undefined;
    }
}
function scalarText(value) {
    return value === undefined || typeof value === 'object' ? [] : [String(value)];
}
const HOSTNAME = 'kubernetes.io/hostname';
const REQUIRED = 'requiredDuringSchedulingIgnoredDuringExecution';
const ANY_NODE = [[]];
/** The nodes that a pod's `nodeName`, `nodeSelector` and required node affinity allow. */
function nodesForPod(spec) {
    const nodeName = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(spec, 'nodeName');
    const always = [
        ...equalities(labelsAt(spec, 'nodeSelector')),
        ...(nodeName ? [{ key: HOSTNAME, operator: 'In', values: [nodeName] }] : []),
    ];
    const terms = nodesInTerms((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .objectsAt */ .yR)(spec, 'affinity', 'nodeAffinity', REQUIRED, 'nodeSelectorTerms'));
    return terms.map((term) => [...always, ...term]);
}
function nodesInTerms(terms) {
    if (terms.length === 0)
        return ANY_NODE;
    return terms.map((term) => [
        ...expressionsAt(term, 'matchExpressions'),
        // The only field is metadata.name, which is the hostname on all but a few clusters.
        ...expressionsAt(term, 'matchFields').map((field) => ({ ...field, key: HOSTNAME })),
    ]);
}
/** The one node in the set, if it names exactly one. */
function onlyNode(nodes) {
    const names = labelValues(nodes, HOSTNAME);
    return names?.length === 1 ? names[0] : undefined;
}
/** The values that the nodes in the set can have for a label, if it lists them. */
function labelValues(nodes, key) {
    const allowed = nodes.map((term) => allowedValues(term, key));
    return allowed.every((values) => values !== undefined) ? [...new Set(allowed.flat())] : undefined;
}
/** Whether no node can be in both sets. */
function areDisjoint(left, right) {
    return left.every((one) => right.every((other) => contradicts([...one, ...other])));
}
function contradicts(term) {
    const known = term.filter(({ values }) => !values.some(_unknown_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8));
    return known.some(({ key }) => allowedValues(known, key)?.length === 0);
}
function allowedValues(term, key) {
    const onKey = term.filter((requirement) => requirement.key === key);
    return onKey
        .find(({ operator }) => operator === 'In')
        ?.values.filter((value) => onKey.every((requirement) => admits(requirement, value)));
}


/***/ })

};
