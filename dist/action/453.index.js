export const id = 453;
export const ids = [453,10];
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
var paths = __webpack_require__(2711);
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

/***/ 45010:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  applicationDeployments: () => (/* binding */ applicationDeployments),
  resolveApplication: () => (/* binding */ resolveApplication)
});

// EXTERNAL MODULE: ./src/render/failure.ts
var failure = __webpack_require__(27010);
// EXTERNAL MODULE: ./src/yaml/value.ts
var yaml_value = __webpack_require__(46202);
// EXTERNAL MODULE: ./src/deployers/deployer.ts
var deployer = __webpack_require__(19173);
// EXTERNAL MODULE: ./src/render/download/address.ts
var address = __webpack_require__(55089);
// EXTERNAL MODULE: ./src/render/documents.ts
var render_documents = __webpack_require__(88958);
// EXTERNAL MODULE: ./src/render/values.ts
var values = __webpack_require__(46472);
// EXTERNAL MODULE: ./src/render/kustomize/kustomization.ts
var kustomize_kustomization = __webpack_require__(74405);
// EXTERNAL MODULE: ./src/render/helm/layout.ts
var layout = __webpack_require__(77583);
// EXTERNAL MODULE: ./src/repo/paths.ts
var paths = __webpack_require__(2711);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/deployers/globs.ts
var globs = __webpack_require__(5422);
// EXTERNAL MODULE: ./src/deployers/paths.ts
var deployers_paths = __webpack_require__(78281);
// EXTERNAL MODULE: ./src/deployers/reads.ts
var reads = __webpack_require__(31216);
// EXTERNAL MODULE: ./src/deployers/secrets.ts
var secrets = __webpack_require__(32288);
// EXTERNAL MODULE: ./src/deployers/argocd/source-context.ts
var source_context = __webpack_require__(66533);
;// CONCATENATED MODULE: ./src/deployers/argocd/helm-source.ts







async function helmDeployment(context, chart) {
    const helm = (0,yaml_value/* objectAt */.lJ)(context.source, 'helm') ?? {};
    const ignoreMissing = helm.ignoreMissingValueFiles === true;
    const references = (0,yaml_value/* stringsAt */.kp)(helm, 'valueFiles').map((reference) => (0,source_context/* expandEnvironment */.uL)(context, reference));
    const packed = references.filter((reference) => isPacked(chart, reference));
    if (packed.some((reference, index) => reference !== references[index])) {
        throw (0,failure/* unsupported */.qO)('a values file inside the chart follows one from Git. List those of the chart first.');
    }
    const listed = references.slice(packed.length);
    const { layers, ciphertexts } = await layersOf(context, valuesFiles(context, chart, listed, ignoreMissing));
    const defaults = {
        files: ['values.yaml', ...packed.map((file) => (0,deployers_paths/* confinedPath */.OR)('.', file))],
        ignoreMissing,
    };
    const embedded = !helm.valuesObject && typeof helm.values === 'string';
    const inline = embedded
        ? (0,values/* parseValues */.Qc)((0,yaml_value/* stringAt */.bX)(helm, 'values') ?? '', 'helm.values')
        : (0,yaml_value/* objectAt */.lJ)(helm, 'valuesObject');
    const namespace = (0,yaml_value/* stringAt */.bX)(helm, 'namespace');
    return {
        ...(namespace ? { namespace } : {}),
        ciphertexts,
        recipe: {
            type: 'helm',
            chart: packed.length > 0 ? { ...chart, defaults } : chart,
            releaseName: (0,yaml_value/* stringAt */.bX)(helm, 'releaseName') || context.appName,
            values: [
                ...layers,
                ...(inline ? [{ values: inline }] : []),
                ...(await Promise.all((0,yaml_value/* objectsAt */.yR)(helm, 'fileParameters').map((entry) => fileParameter(context, chart, entry)))),
                ...(0,yaml_value/* objectsAt */.yR)(helm, 'parameters').map((entry) => parameter(context, entry)),
            ],
            incomplete: listed.some((reference) => source_context/* HELM_SECRETS */.bC.test(reference))
                ? 'some of its values are encrypted'
                : undefined,
            kubeVersion: (0,address/* versionText */.KA)(helm.kubeVersion),
            apiVersions: (0,yaml_value/* stringsAt */.kp)(helm, 'apiVersions'),
        },
        // A valuesObject would replace the whole of `values`, so a patch must go where the values are.
        valuesFields: [
            embedded
                ? { ...(0,source_context/* fieldAt */.UK)(context, 'helm', 'values'), embedded }
                : (0,source_context/* fieldAt */.UK)(context, 'helm', 'valuesObject'),
        ],
    };
}
/** Whether a reference names a file inside a downloaded chart. */
function isPacked(chart, reference) {
    return 'repository' in chart && !reference.startsWith('$') && !reference.includes('://');
}
/** Each file counts once, where it comes first. One that is named keeps its place, although a glob finds it too. */
function valuesFiles(context, chart, references, optional) {
    const entries = references.flatMap((reference) => filesAt(context, chart, reference.replace(source_context/* HELM_SECRETS */.bC, ''), optional).map((file) => ({
        file,
        isEncrypted: source_context/* HELM_SECRETS */.bC.test(reference),
        isNamed: !isGlob(reference.replace(source_context/* HELM_SECRETS */.bC, '')),
    })));
    const named = new Set(entries.filter(({ isNamed }) => isNamed).map(({ file }) => file));
    const placed = entries.filter(({ file, isNamed }) => isNamed || !named.has(file));
    return [...new Map(placed.map((entry) => [entry.file, entry])).values()];
}
async function layersOf({ scope }, files) {
    const layers = [];
    const ciphertexts = {};
    for (const { file, isEncrypted } of files) {
        const encrypted = isEncrypted ? await (0,render_documents/* mappingOf */.GS)(scope.tree, file) : undefined;
        if (encrypted)
            scope.use(file);
        layers.push(encrypted ? { values: (0,secrets/* withoutCiphertext */.hj)(encrypted) } : { file });
        Object.assign(ciphertexts, encrypted && (0,secrets/* ciphertextsIn */.FI)(encrypted));
    }
    return { layers, ciphertexts };
}
function isGlob(reference) {
    return /[*?[]/.test(reference);
}
/** Names are sorted folder by folder, and under `**` a folder's own files come before those of its folders. */
function inWalkOrder(pattern) {
    const key = (file) => pattern.includes('**')
        ? `${(0,paths/* parentOf */.gN)(file).replaceAll('/', '\x01')}\0${(0,paths/* nameOf */.Vb)(file)}`
        : file.replaceAll('/', '\0');
    return (left, right) => (key(left) < key(right) ? -1 : 1);
}
function filesAt(context, chart, reference, optional) {
    const { scope, spec } = context;
    if (reference.includes('://')) {
        throw (0,failure/* unsupported */.qO)(`its values come from ${(0,address/* displayUrl */.Qy)(reference)}, and URLs are not fetched. Commit that file.`);
    }
    const [, ref, rest = ''] = /^\$([^/]+)\/(.*)$/s.exec(reference) ?? [];
    const source = ref === undefined ? context.source : (0,yaml_value/* objectsAt */.yR)(spec, 'sources').find((other) => other.ref === ref);
    if (!source)
        throw (0,failure/* broken */.mw)(`${reference} refers to a source that it does not have. Add one with "ref: ${ref ?? ''}".`);
    const ownership = (0,source_context/* requireOwnRepository */.g7)(scope, source);
    const path = ref === undefined && 'directory' in chart
        ? (0,deployers_paths/* confinedPath */.OR)(chart.directory, reference)
        : (0,deployers_paths/* confinedPath */.OR)('.', rest);
    if (scope.tree.has(path))
        return [path];
    const matches = isGlob(path)
        ? scope.tree.list().filter((0,globs/* globTest */.FX)(path, globs/* DOUBLESTAR */.YH)).sort(inWalkOrder(path))
        : [];
    if (matches.length === 0 && !optional)
        throw (0,deployers_paths/* missingPath */.IT)(scope.tree, path, ownership);
    return matches;
}
function parameter(context, { name, value, forceString }) {
    if (typeof name !== 'string')
        throw (0,failure/* broken */.mw)('a Helm parameter has no name. Add one.');
    const text = (0,source_context/* expandEnvironment */.uL)(context, typeof value === 'string' ? value : JSON.stringify(value ?? undefined) || '');
    // Argo CD escapes commas, unless the value is a list in braces.
    const set = `${name}=${/^\{.*\}$/s.test(text) ? text : text.replace(/(?<!\\),/g, '\\,')}`;
    return forceString === true ? { set, as: 'string' } : { set };
}
async function fileParameter(context, chart, entry) {
    const reference = (0,source_context/* expandEnvironment */.uL)(context, (0,yaml_value/* stringAt */.bX)(entry, 'path') ?? '');
    if (isPacked(chart, reference)) {
        throw (0,failure/* unsupported */.qO)(`its file parameter ${reference} is inside a downloaded chart. Put the value in valuesObject.`);
    }
    const [file = ''] = filesAt(context, chart, reference, false);
    context.scope.use(file);
    const path = (0,values/* parseSetKey */.FV)((0,yaml_value/* stringAt */.bX)(entry, 'name') ?? '');
    return { values: (0,values/* withValueAt */.h7)({}, path, await context.scope.tree.readText(file)) };
}

// EXTERNAL MODULE: ./src/deployers/kustomization-edits.ts
var kustomization_edits = __webpack_require__(80532);
;// CONCATENATED MODULE: ./src/deployers/argocd/kustomize-source.ts




/** Makes the edits that Argo CD makes with `kustomize edit`. */
async function kustomizeDeployment(context, directory, file) {
    const { scope } = context;
    const settings = withEnvironment(context, (0,yaml_value/* objectAt */.lJ)(context.source, 'kustomize') ?? {});
    scope.use(file);
    const written = await (0,render_documents/* mappingOf */.GS)(scope.tree, file);
    const images = (0,yaml_value/* stringsAt */.kp)(settings, 'images').map((image) => parseImage((0,source_context/* expandEnvironment */.uL)(context, image)));
    const replicas = (0,yaml_value/* objectsAt */.yR)(settings, 'replicas').map(({ name, count }) => ({ name, count: Number(count) }));
    const edits = (0,kustomization_edits/* withoutEmpty */.C2)({
        namePrefix: settings.namePrefix,
        nameSuffix: settings.nameSuffix,
        namespace: settings.namespace,
        images: (0,kustomization_edits/* overridden */.Je)(written, 'images', images, setImage),
        replicas: (0,kustomization_edits/* overridden */.Je)(written, 'replicas', replicas, (_, override) => override),
        ...labelEdits(written, settings),
        commonAnnotations: mergedMap(written, settings, 'commonAnnotations'),
        patches: (0,kustomization_edits/* appended */.YP)(written, 'patches', (0,yaml_value/* objectsAt */.yR)(settings, 'patches')),
        components: (0,kustomization_edits/* appended */.YP)(written, 'components', (0,kustomization_edits/* componentsOf */.ct)(scope.tree, directory, settings)),
    });
    const edited = Object.keys(edits).length > 0;
    return {
        recipe: { type: 'kustomize', directory, ...(edited ? { kustomization: { ...written, ...edits } } : {}) },
        patchesField: (0,source_context/* fieldAt */.UK)(context, 'kustomize', 'patches'),
    };
}
function withEnvironment(context, settings) {
    const expanded = (map) => map && (0,values/* mapStrings */.to)(map, (text) => (0,source_context/* expandEnvironment */.uL)(context, text));
    const { commonLabels, commonAnnotations, commonAnnotationsEnvsubst } = settings;
    return {
        ...settings,
        commonLabels: expanded(commonLabels),
        commonAnnotations: commonAnnotationsEnvsubst === true ? expanded(commonAnnotations) : commonAnnotations,
    };
}
/** Reads `[OLD=]NAME[:TAG][@DIGEST]`. */
function parseImage(text) {
    const [reference = '', old] = text.split('=').reverse();
    const [tagged = '', digest] = reference.split('@');
    const newTag = /:([^:/]+)$/.exec(tagged)?.[1];
    const name = newTag === undefined ? tagged : tagged.slice(0, -newTag.length - 1);
    return { name: old ?? name, newName: old === undefined ? undefined : name, newTag, digest };
}
/** The override replaces the entry, except for the parts that it gives as `*`. */
function setImage(entry, override) {
    const fields = Object.entries(override).map(([key, value]) => [key, value === '*' ? entry[key] : value]);
    return (0,kustomization_edits/* withoutEmpty */.C2)(Object.fromEntries(fields));
}
function labelEdits(written, settings) {
    const pairs = (0,yaml_value/* objectAt */.lJ)(settings, 'commonLabels');
    if (!pairs || settings.labelWithoutSelector !== true)
        return { commonLabels: mergedMap(written, settings, 'commonLabels') };
    return {
        labels: (0,kustomization_edits/* appended */.YP)(written, 'labels', [
            { pairs, includeTemplates: settings.labelIncludeTemplates === true },
        ]),
    };
}
function mergedMap(written, settings, field) {
    const added = (0,yaml_value/* objectAt */.lJ)(settings, field);
    return added && { ...(0,yaml_value/* objectAt */.lJ)(written, field), ...added };
}

// EXTERNAL MODULE: ./src/kubernetes/objects/index.ts + 1 modules
var objects = __webpack_require__(35132);
// EXTERNAL MODULE: ./src/render/renderers.ts + 6 modules
var renderers = __webpack_require__(13468);
// EXTERNAL MODULE: ./src/render/helm/chart-files.ts
var chart_files = __webpack_require__(9119);
// EXTERNAL MODULE: ./src/kubernetes/objects/lookup.ts
var lookup = __webpack_require__(37921);
// EXTERNAL MODULE: ./src/yaml/read.ts
var read = __webpack_require__(42523);
;// CONCATENATED MODULE: ./src/deployers/argocd/plugin-definitions.ts
// Finds what a plugin runs, where the repository also holds Argo CD's own settings.




const SHELL = /^(?:\/\w+\/)?(?:ba)?sh -c /;
const PLAIN_BUILD = /^(?:kustomize build|kubectl kustomize)(?: (?:\.\/?|--enable-helm|--load-restrictor[ =]\w+))*$/;
const MAX_DEPTH = 12;
const foundIn = (0,lookup/* memoized */.x)(() => new Map());
/** The files that define this plugin as nothing but `kustomize build`. None if any defines it otherwise. */
async function definedAsKustomize(tree, name) {
    const definitions = await (0,lookup/* cached */.PO)(foundIn(tree), name, () => definitionsOf(tree, name));
    const isPlainBuild = ({ spec }) => {
        const words = ['command', 'args'].flatMap((field) => (0,yaml_value/* stringsAt */.kp)(spec, 'generate', field));
        return spec.init === undefined && PLAIN_BUILD.test(words.join(' ').trim().replace(SHELL, ''));
    };
    return definitions.every(isPlainBuild) ? definitions.map(({ file }) => file) : [];
}
async function definitionsOf(tree, name) {
    const found = tree
        .list()
        .filter(paths/* isDataFile */.vM)
        .map(async (file) => {
        const text = await tree.readText(file).catch(() => '');
        if (!text.includes(name) || !text.includes('generate:'))
            return [];
        const documents = await (0,render_documents/* documentsOf */.uo)(tree, file).catch(() => []);
        return specsIn([...documents], name, 0).map((spec) => ({ file, spec }));
    });
    return (await Promise.all(found)).flat();
}
/** A ConfigManagementPlugin, an entry of the chart's `cmp.plugins` or of `argocd-cm`, also inside a string. */
function specsIn(value, name, depth) {
    const below = (items) => depth < MAX_DEPTH ? items.flatMap((item) => specsIn(item, name, depth + 1)) : [];
    if (typeof value === 'string')
        return value.includes('generate:') ? below((0,read/* documentsIfValid */.iq)(value) ?? []) : [];
    if (Array.isArray(value))
        return below(value);
    if (!(0,yaml_value/* isObject */.Gv)(value))
        return [];
    const spec = [
        (0,yaml_value/* objectAt */.lJ)(value, name),
        value.name === name ? value : undefined,
        (0,yaml_value/* stringAt */.bX)(value, 'metadata', 'name') === name ? (0,yaml_value/* objectAt */.lJ)(value, 'spec') : undefined,
    ].find((candidate) => candidate?.generate !== undefined);
    return spec ? [spec] : below(Object.values(value));
}

;// CONCATENATED MODULE: ./src/deployers/argocd/plugin.ts
// A plugin is never run. Many only wrap kustomize or Helm to fill in secrets, and their folder is then
// checked as it stands, unless something suggests that the plugin could change the verdict.






/** argocd-vault-plugin's `<path:…>` and `<key>`, a variable, a template's action, or a `ref+` of vals. */
const PLACEHOLDER = /<[\w#:/.| -]+>|\$\{?[A-Za-z]|\{\{|\bref\+\w/;
/** No rule reads a value of these. */
const HARMLESS_KINDS = new Set(['Secret', 'ConfigMap', 'Service', 'Ingress', 'HTTPRoute', 'PrometheusRule']);
const HARMLESS_FIELD = /^(env|extraEnv|extraEnvVars|command|args|literals|ingress)$|(password|token|secret|url)$/i;
/** Prose, pictures and an application's own settings, from which no plugin makes manifests. */
const NO_SOURCE = /\.(md|txt|png|jpg|svg|conf|ini|xml|html)$|^(README|LICENSE|OWNERS|CODEOWNERS|\.gitignore$|\.gitkeep$|\.helmignore$)/i;
function pluginError(source, because) {
    const name = (0,yaml_value/* stringAt */.bX)(source, 'plugin', 'name');
    const plugin = name ? `the plugin ${name}` : 'a plugin';
    return (0,failure/* unsupported */.qO)(`it is rendered by ${plugin}${because ? `, ${because}` : ''}, and plugins are never run. Render it yourself and pass the output to "rwo-guard diff".`);
}
/** Throws unless the plugin, for all that can be seen, gives what `recipe` makes of its folder. */
async function requireHarmlessPlugin(scope, source, folder, recipe) {
    const { tree } = scope;
    const name = (0,yaml_value/* stringAt */.bX)(source, 'plugin', 'name');
    const definitions = name && recipe.type === 'kustomize' ? await definedAsKustomize(tree, name) : [];
    for (const file of definitions)
        scope.use(file);
    if (definitions.length > 0)
        return;
    if (['env', 'parameters'].some((field) => (0,yaml_value/* listAt */.gT)(source, 'plugin', field).length > 0))
        throw pluginError(source, 'which is given settings');
    const inputs = new Set(await (0,renderers/* rendererOf */.Dq)(recipe).inputs(tree, recipe));
    const unread = tree
        .list(folder)
        .filter((file) => !NO_SOURCE.test((0,paths/* nameOf */.Vb)(file)))
        .find((file) => !inputs.has(file) || (recipe.type === 'helm' && !isChartPart((0,paths/* relativeTo */.Mf)(folder, file))));
    if (unread !== undefined)
        throw pluginError(source, `which may read ${unread}`);
    if (inputs.size === 0)
        throw pluginError(source);
    for (const file of [...inputs].filter((path) => tree.has(path) && (0,paths/* isDataFile */.vM)(path))) {
        if (await mayBeRewritten(tree, file, recipe.type === 'plain'))
            throw pluginError(source, `which may fill in or interpret ${file}`);
    }
}
function isChartPart(name) {
    return name.includes('/')
        ? /^(templates|charts|crds|files)\//.test(name)
        : !chart_files/* ENVIRONMENT_VALUES */.BU.test(name) && (name === layout/* CHART_FILE */.G1 || /^(Chart|values|requirements)\./.test(name));
}
async function mayBeRewritten(tree, file, mustBeManifests) {
    const text = await tree.readText(file);
    if (/(^|\/)templates\//.test(file) && !mustBeManifests)
        return text.includes('<path:');
    if (/^[ \t]*#@/m.test(text))
        return true;
    try {
        const documents = (await (0,render_documents/* documentsOf */.uo)(tree, file)).filter((document) => document !== null);
        return documents.some((document) => (mustBeManifests && (0,objects/* manifestsIn */.IK)(document).length === 0) || holdsPlaceholder(document));
    }
    catch (error) {
        if (error instanceof errors/* UserError */.yo)
            return true;
        throw error;
    }
}
function holdsPlaceholder(document) {
    if (HARMLESS_KINDS.has((0,yaml_value/* stringAt */.bX)(document, 'kind') ?? ''))
        return false;
    let found = false;
    (0,values/* mapStrings */.to)(document, (text, path) => {
        found ||= PLACEHOLDER.test(text) && !path.some((step) => HARMLESS_FIELD.test(String(step)));
        return text;
    });
    return found;
}

// EXTERNAL MODULE: ./src/deployers/argocd/source-reads.ts
var source_reads = __webpack_require__(30067);
;// CONCATENATED MODULE: ./src/deployers/argocd/source.ts













const TOOLS = ['helm', 'kustomize', 'directory', 'plugin'];
/** What one source of an Application deploys. */
async function sourceDeployments(context) {
    const { scope, source } = context;
    let folder;
    try {
        const chart = remoteChartOf(source);
        if (chart && !source.plugin)
            return [await helmDeployment(context, chart)];
        if (chart)
            throw pluginError(source);
        const ownership = (0,source_context/* requireOwnRepository */.g7)(scope, source);
        const path = (0,deployers_paths/* confinedPath */.OR)('.', (0,yaml_value/* stringAt */.bX)(source, 'path') ?? '.');
        if (!scope.tree.hasFolder(path))
            throw (0,deployers_paths/* missingPath */.IT)(scope.tree, path, ownership);
        folder = path;
        const overridden = { ...context, source: await withOverrideFiles(context, path) };
        return (await folderDeployments(overridden, path, ownership)).map((deployment) => ({
            ...deployment,
            path,
        }));
    }
    catch (error) {
        return [{ path: folder, recipe: await opaqueSource(context, error) }];
    }
}
async function opaqueSource({ scope, spec, source }, error) {
    const lenders = (0,yaml_value/* objectsAt */.yR)(spec, 'sources').filter(({ ref }) => ref);
    const recipe = (0,deployer/* opaque */.O)(error, [source, lenders, spec.destination]);
    return (0,reads/* reading */.hF)(recipe, scope.tree, await (0,source_reads/* pathsNamedBy */.Z)(scope, spec, source));
}
function remoteChartOf(source) {
    const [url = '', name] = [(0,yaml_value/* stringAt */.bX)(source, 'repoURL'), (0,yaml_value/* stringAt */.bX)(source, 'chart')];
    const version = (0,address/* versionText */.KA)(source.targetRevision) ?? '*';
    if (url.startsWith('oci://') && (!name || url.endsWith(`/${name}`)))
        return (0,address/* chartInRegistry */.Ti)(url, version);
    // A Helm registry is written without a scheme.
    return name ? { repository: url.includes('://') ? url : `oci://${url}`, name, version } : undefined;
}
/** Argo CD Image Updater commits new tags to these two files. */
async function withOverrideFiles({ scope, source, appName }, folder) {
    let merged = source;
    for (const file of ['.argocd-source.yaml', `.argocd-source-${appName}.yaml`].map((name) => (0,paths/* childOf */.GG)(folder, name))) {
        if (!scope.tree.has(file))
            continue;
        scope.use(file);
        const overrides = await (0,render_documents/* mappingOf */.GS)(scope.tree, file);
        const tools = TOOLS.filter((tool) => tool in overrides).map((tool) => [tool, overrides[tool]]);
        merged = (0,values/* mergeValues */.D3)(merged, Object.fromEntries(tools));
    }
    return merged;
}
async function folderDeployments(context, folder, ownership) {
    const { tree } = context.scope;
    const kustomization = (0,kustomize_kustomization/* kustomizationFile */.Oi)(tree, folder);
    const chartFile = (0,paths/* childOf */.GG)(folder, layout/* CHART_FILE */.G1);
    const detected = kustomization === undefined ? (tree.has(chartFile) ? 'helm' : 'directory') : 'kustomize';
    // Argo CD drops an empty block before it looks, so only a plugin's counts.
    const stated = TOOLS.find((tool) => {
        const block = (0,yaml_value/* objectAt */.lJ)(context.source, tool);
        return block && (tool === 'plugin' || Object.values(block).some(Boolean));
    });
    switch (stated ?? detected) {
        case 'plugin':
            return [await pluginDeployment(context, folder, ownership)];
        case 'helm':
            if (!tree.has(chartFile))
                throw (0,deployers_paths/* missingPath */.IT)(tree, chartFile, ownership);
            return [await helmDeployment(context, { directory: folder })];
        case 'kustomize':
            if (kustomization === undefined)
                throw (0,deployers_paths/* missingPath */.IT)(tree, (0,paths/* childOf */.GG)(folder, 'kustomization.yaml'), ownership);
            return [await kustomizeDeployment(context, folder, kustomization)];
        case 'directory':
            return directoryDeployments(context, folder);
    }
}
/** The folder as it stands, where the plugin cannot change the verdict. */
async function pluginDeployment(context, folder, ownership) {
    const { source, scope } = context;
    const bare = {
        ...context,
        source: { directory: isPlainFolder(scope.tree, folder) ? { recurse: true } : {} },
    };
    const [deployment] = await folderDeployments(bare, folder, ownership).catch((error) => {
        if (error instanceof errors/* UserError */.yo)
            return [];
        throw error;
    });
    if (!deployment || deployment.recipe.type === 'opaque')
        throw pluginError(source);
    await requireHarmlessPlugin(scope, source, folder, deployment.recipe);
    // A source cannot have Helm's or kustomize's settings beside a plugin, so a patch goes into the folder.
    return { recipe: deployment.recipe };
}
function isPlainFolder(tree, folder) {
    return (0,kustomize_kustomization/* kustomizationFile */.Oi)(tree, folder) === undefined && !tree.has((0,paths/* childOf */.GG)(folder, layout/* CHART_FILE */.G1));
}
const SKIP_MARK = '+argocd:skip-file-rendering';
const skippedByHash = new Map();
/** A folder of manifests. Jsonnet is a program, so its files become a part of their own that is not run. */
async function directoryDeployments(context, folder) {
    const { tree } = context.scope;
    const settings = (0,yaml_value/* objectAt */.lJ)(context.source, 'directory');
    const [include, exclude] = [(0,yaml_value/* stringAt */.bX)(settings, 'include'), (0,yaml_value/* stringAt */.bX)(settings, 'exclude') ?? ''];
    const included = include ? (0,globs/* globTest */.FX)(include, globs/* GOBWAS */.E1) : () => true;
    const excluded = (0,globs/* globTest */.FX)(exclude, globs/* GOBWAS */.E1);
    const chosen = tree.list(folder).filter((file) => {
        const relative = (0,paths/* relativeTo */.Mf)(folder, file);
        return ((settings?.recurse === true || !relative.includes('/')) && included(relative) && !excluded(relative));
    });
    const files = [];
    for (const file of chosen.filter((path) => /\.(ya?ml|json)$/.test(path))) {
        const hash = tree.hash(file) ?? '';
        if (!skippedByHash.has(hash))
            skippedByHash.set(hash, (await tree.read(file)).includes(SKIP_MARK));
        if (!skippedByHash.get(hash))
            files.push(file);
    }
    const plain = { recipe: { type: 'plain', files } };
    const jsonnet = chosen.find((file) => file.endsWith('.jsonnet'));
    if (jsonnet === undefined)
        return [plain];
    const reason = `${jsonnet} is Jsonnet, which is never run. Render it yourself and pass the output to "rwo-guard diff".`;
    const recipe = await opaqueSource(context, (0,failure/* unsupported */.qO)(reason));
    return files.length === 0 ? [{ recipe }] : [plain, { recipe, part: 'jsonnet' }];
}

;// CONCATENATED MODULE: ./src/deployers/argocd/application.ts




function resolveApplication(scope) {
    return applicationDeployments(scope, scope.object.body, ['spec']);
}
/** What an Application deploys. `at` is where its spec is written in the object in scope. */
async function applicationDeployments(scope, application, at) {
    const spec = (0,yaml_value/* objectAt */.lJ)(application, 'spec') ?? {};
    const appName = (0,yaml_value/* stringAt */.bX)(application, 'metadata', 'name') ?? scope.object.name;
    const common = {
        namespace: (0,yaml_value/* stringAt */.bX)(spec, 'destination', 'namespace') || undefined,
        applier: applierOf(spec),
        ignoreRules: hasOption(spec, 'RespectIgnoreDifferences') ? (0,yaml_value/* objectsAt */.yR)(spec, 'ignoreDifferences') : [],
        cluster: clusterOf((0,yaml_value/* objectAt */.lJ)(spec, 'destination')),
        suspended: (0,yaml_value/* stringAt */.bX)(application, 'metadata', 'annotations', 'argocd.argoproj.io/skip-reconcile') === 'true',
    };
    const sources = sourcesOf(spec);
    if (sources.length === 0)
        return [{ ...common, recipe: (0,deployer/* opaque */.O)((0,failure/* broken */.mw)('it has no source. Add one.'), [spec]) }];
    // A source with only a `ref` lends its files to the others.
    const rendered = sources.filter(({ source }) => !source.ref || Boolean(source.path ?? source.chart));
    const labels = rendered.map(({ source }) => (0,yaml_value/* stringAt */.bX)(source, 'chart') ?? (0,yaml_value/* stringAt */.bX)(source, 'path') ?? '.');
    const deployments = [];
    for (const [index, { source, path }] of rendered.entries()) {
        const repeats = labels.slice(0, index).filter((label) => label === labels[index]).length;
        const label = rendered.length > 1 ? [labels[index], repeats && repeats + 1] : [];
        for (const deployment of await sourceDeployments({
            scope,
            appName,
            spec,
            source,
            at: [...at, ...path],
        })) {
            const part = [...label, deployment.part].filter(Boolean).join(' ') || undefined;
            const place = rendered.length > 1 ? { application: `${scope.object.namespace}/${appName}`, index } : undefined;
            deployments.push({ ...common, ...deployment, part, source: place });
        }
    }
    return deployments;
}
function sourcesOf(spec) {
    const several = (0,yaml_value/* listAt */.gT)(spec, 'sources').flatMap((source, index) => (0,yaml_value/* isObject */.Gv)(source) ? [{ source, path: ['sources', index] }] : []);
    if (several.length > 0)
        return several;
    if ((0,yaml_value/* isObject */.Gv)(spec.source))
        return [{ source: spec.source, path: ['source'] }];
    const dry = (0,yaml_value/* objectAt */.lJ)(spec, 'sourceHydrator', 'drySource');
    return dry ? [{ source: dry, path: ['sourceHydrator', 'drySource'] }] : [];
}
/** Argo CD reads `Force` only from an object's own annotation. */
function applierOf(spec) {
    return {
        mode: hasOption(spec, 'ServerSideApply') ? 'server-side' : 'client-side',
        tool: 'argocd',
        replace: hasOption(spec, 'Replace'),
    };
}
function hasOption(spec, option) {
    return (0,yaml_value/* stringsAt */.kp)(spec, 'syncPolicy', 'syncOptions').includes(`${option}=true`);
}
function clusterOf(destination) {
    const cluster = (0,yaml_value/* stringAt */.bX)(destination, 'name') || (0,yaml_value/* stringAt */.bX)(destination, 'server');
    if (!cluster ||
        /^(in-cluster|https:\/\/kubernetes\.default\.svc(\.cluster\.local)?(:443)?\/?)$/.test(cluster)) {
        return undefined;
    }
    return cluster.replace(/^https:\/\/([^/]*@)?/, '').replace(/\/$/, '');
}


/***/ }),

/***/ 66533:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T4: () => (/* binding */ isPinned),
/* harmony export */   UK: () => (/* binding */ fieldAt),
/* harmony export */   bC: () => (/* binding */ HELM_SECRETS),
/* harmony export */   g7: () => (/* binding */ requireOwnRepository),
/* harmony export */   uL: () => (/* binding */ expandEnvironment)
/* harmony export */ });
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83669);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55089);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27010);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46202);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78281);




/** What the helm-secrets plugin puts before the path of a SOPS file: its scheme, and perhaps a key. */
const HELM_SECRETS = /^secrets(\+[\w-]+)?:\/\/([^?]*\?)?/;
function fieldAt({ scope: { target, object }, at }, ...path) {
    return { target, object, path: [...at, ...path] };
}
/** Expands Argo CD's build environment, such as `$ARGOCD_APP_NAME`. */
function expandEnvironment({ appName, spec, source }, text) {
    const known = new Map([
        ['ARGOCD_APP_NAME', appName],
        ['ARGOCD_APP_NAMESPACE', (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(spec, 'destination', 'namespace')],
        ['ARGOCD_APP_PROJECT_NAME', (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(spec, 'project')],
        ['ARGOCD_APP_SOURCE_PATH', (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(source, 'path')],
        ['ARGOCD_APP_SOURCE_REPO_URL', (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(source, 'repoURL')],
        ['ARGOCD_APP_SOURCE_TARGET_REVISION', (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(source, 'targetRevision')],
    ]);
    // The revision of a source that is a chart is its version, which does not follow the commits.
    if (source.chart || (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(source, 'repoURL')?.startsWith('oci://')) {
        const version = revisionOf(source);
        known.set('ARGOCD_APP_REVISION', version);
        known.set('ARGOCD_APP_REVISION_SHORT', version.slice(0, 7));
        known.set('ARGOCD_APP_REVISION_SHORT_8', version.slice(0, 8));
    }
    return text.replace(/\$(?:\$|\{(ARGOCD_\w+)\}|(ARGOCD_\w+))/g, (_, braced, bare) => {
        const name = braced ?? bare;
        return name === undefined ? '$' : (known.get(name) ?? (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .unknownValue */ .Uo)(name));
    });
}
/** A commit, or a version or range of tags. Any other name is taken for the branch that is checked. */
const PINNED = /^([0-9a-f]{7,40}$|refs\/tags\/|[\^~<>=\s]*v?\d+\.[\dx*]|\*$)/;
function isPinned(source) {
    return PINNED.test(revisionOf(source));
}
function revisionOf(source) {
    return (0,_render_index_js__WEBPACK_IMPORTED_MODULE_2__/* .versionText */ .KA)(source.targetRevision ?? source.revision) ?? 'HEAD';
}
/** Makes sure that a Git source, or a git generator, reads the files that we have. */
function requireOwnRepository(scope, source) {
    const url = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(source, 'repoURL');
    if (!url)
        throw (0,_render_index_js__WEBPACK_IMPORTED_MODULE_3__/* .broken */ .mw)('a source has no repoURL. Add one.');
    const ownership = scope.ownership(url);
    if (ownership === 'other')
        throw (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .otherRepository */ .j5)(url);
    if (isPinned(source))
        throw (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .pinnedRevision */ .aV)(revisionOf(source));
    return ownership;
}


/***/ }),

/***/ 30067:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ mayBeOurs),
/* harmony export */   Z: () => (/* binding */ pathsNamedBy)
/* harmony export */ });
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46202);
/* harmony import */ var _reads_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31216);
/* harmony import */ var _source_context_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66533);



/** The paths of this repository that a source names, as globs where it is a template. */
async function pathsNamedBy(scope, spec, source) {
    const folder = source.chart || !mayBeOurs(scope, source) ? undefined : (0,_reads_js__WEBPACK_IMPORTED_MODULE_0__/* .pathPattern */ .s$)('.', (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(source, 'path') ?? '.');
    const inFolder = (reference) => folder && (0,_reads_js__WEBPACK_IMPORTED_MODULE_0__/* .pathPattern */ .s$)(folder, reference);
    const valuesFiles = [
        ...(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringsAt */ .kp)(source, 'helm', 'valueFiles'),
        ...(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .objectsAt */ .yR)(source, 'helm', 'fileParameters').map((entry) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(entry, 'path') ?? ''),
    ].map((written) => {
        const reference = written.replace(_source_context_js__WEBPACK_IMPORTED_MODULE_2__/* .HELM_SECRETS */ .bC, '');
        const lender = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .objectsAt */ .yR)(spec, 'sources').find(({ ref }) => typeof ref === 'string' && reference.startsWith(`$${ref}/`));
        if (!lender)
            return reference.includes('://') ? undefined : inFolder(reference);
        return mayBeOurs(scope, lender) ? (0,_reads_js__WEBPACK_IMPORTED_MODULE_0__/* .pathPattern */ .s$)('.', reference.slice(reference.indexOf('/'))) : undefined;
    });
    const paths = [
        folder,
        ...valuesFiles,
        ...(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringsAt */ .kp)(source, 'kustomize', 'components').map(inFolder),
        ...(folder
            ? (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringsAt */ .kp)(source, 'directory', 'jsonnet', 'libs').map((library) => (0,_reads_js__WEBPACK_IMPORTED_MODULE_0__/* .pathPattern */ .s$)('.', library))
            : []),
        ...(folder ? await pathsOfPrograms(scope, source, folder) : []),
    ];
    return paths.filter((path) => path !== undefined);
}
/** A plugin or Jsonnet can open any file. These are the ones that its settings and its files point at. */
async function pathsOfPrograms({ tree, object }, source, folder) {
    const files = tree.list(folder);
    const programs = source.plugin ? files : files.filter((file) => /\.(jsonnet|libsonnet)$/.test(file));
    if (!source.plugin && programs.length === 0)
        return [];
    const hinted = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(object.body, 'metadata', 'annotations', 'argocd.argoproj.io/manifest-generate-paths');
    const words = JSON.stringify(source.plugin ?? '').match(/[\w./-]+/g) ?? [];
    const passed = words
        .filter((word) => /\w[./]|[./]\w/.test(word))
        .flatMap((word) => [(0,_reads_js__WEBPACK_IMPORTED_MODULE_0__/* .pathPattern */ .s$)(folder, word), (0,_reads_js__WEBPACK_IMPORTED_MODULE_0__/* .pathPattern */ .s$)('.', word)])
        .filter((path) => path !== undefined && (tree.has(path) || tree.hasFolder(path)));
    return [
        ...(hinted?.split(';').filter(Boolean) ?? []).map((path) => (0,_reads_js__WEBPACK_IMPORTED_MODULE_0__/* .pathPattern */ .s$)(folder, path.trim())),
        ...passed,
        ...(await (0,_reads_js__WEBPACK_IMPORTED_MODULE_0__/* .pathsMentioned */ .k8)(tree, programs)),
    ];
}
function mayBeOurs(scope, source) {
    const url = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(source, 'repoURL') ?? '';
    return url !== '' && !(0,_source_context_js__WEBPACK_IMPORTED_MODULE_2__/* .isPinned */ .T4)(source) && (url.includes('{{') || scope.ownership(url) !== 'other');
}


/***/ }),

/***/ 80532:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C2: () => (/* binding */ withoutEmpty),
/* harmony export */   Je: () => (/* binding */ overridden),
/* harmony export */   YP: () => (/* binding */ appended),
/* harmony export */   ct: () => (/* binding */ componentsOf)
/* harmony export */ });
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46202);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78281);


/** The fields that say something: not empty, null or an empty list. */
function withoutEmpty(fields) {
    return Object.fromEntries(Object.entries(fields).filter(([, value]) => (Array.isArray(value) ? value.length > 0 : Boolean(value))));
}
function appended(kustomization, field, items) {
    return items.length === 0 ? [] : [...(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .listAt */ .gT)(kustomization, field), ...items];
}
/** A kustomization's `images` or `replicas`, with each override merged into the entry of its name. */
function overridden(kustomization, field, overrides, merge) {
    if (overrides.length === 0)
        return [];
    const entries = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .objectsAt */ .yR)(kustomization, field);
    for (const override of overrides) {
        const index = entries.findIndex(({ name }) => name === override.name);
        entries[index < 0 ? entries.length : index] = merge(entries[index] ?? {}, override);
    }
    return entries;
}
/** The components that an object adds. Flux and Argo CD use the same two fields. */
function componentsOf(tree, directory, settings) {
    return (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .stringsAt */ .kp)(settings, 'components').filter((component) => settings.ignoreMissingComponents !== true || tree.hasFolder((0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .confinedPath */ .OR)(directory, component)));
}


/***/ }),

/***/ 31216:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hF: () => (/* binding */ reading),
/* harmony export */   k8: () => (/* binding */ pathsMentioned),
/* harmony export */   s$: () => (/* binding */ pathPattern)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83669);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13468);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(74405);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77583);
/* harmony import */ var _repo_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2711);
/* harmony import */ var _globs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5422);
// The files that an object may read although we cannot render it, so that a change to one lists the object.





/** An action of Go's or the Flux Operator's templates, or a variable. */
const PLACEHOLDER = /\{\{[^{}]*\}\}|<<[^<>]*>>|\$\{[^${}]*\}|\$[A-Z]\w*/g;
const ANY_STEPS = '**';
/** For a path of which nothing is known. */
const ANY_MANIFEST = '**/*.{yaml,yml,json,jsonnet,libsonnet,tpl}';
const MAX_PATTERN = 1024;
const MAX_SCANNED = 2000;
/** A glob for a path that may hold placeholders. Undefined if it leaves the repository. */
function pathPattern(folder, reference) {
    const steps = (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .spellUnknowns */ .el)(reference.slice(0, MAX_PATTERN))
        .replace(PLACEHOLDER, '\0')
        .split('/')
        // A placeholder that is a whole step may stand for several.
        .map((step) => (step === '\0' ? ANY_STEPS : step.replace(/\0+/g, '*')));
    const relative = steps.join('/');
    // Where `..` follows an unknown number of folders, any folder may be meant.
    if (relative.startsWith('..') && folder.includes(ANY_STEPS))
        return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(ANY_STEPS, ...steps.filter((step) => step !== '..'));
    const path = reference.startsWith('/')
        ? (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveWithin */ .s5)('.', `.${relative}`)
        : (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveWithin */ .s5)(folder, relative);
    return path?.replace(/\*\*\/(?=\*\*)/g, '');
}
/** The recipe with these paths, and with what the charts and kustomizations at them take from elsewhere. */
async function reading(recipe, tree, paths) {
    const patterns = [...new Set(paths)].filter((path) => path !== undefined);
    if (patterns.length === 0)
        return recipe;
    const tests = patterns.filter((pattern) => pattern !== ANY_STEPS).map(coverageOf);
    const isCovered = (file) => tests.some((covers) => covers(file));
    const markers = tree
        .list()
        .filter((file) => /^(Chart\.yaml|[kK]ustomization)/.test((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(file)) && isCovered(file));
    const inputs = await Promise.all(markers.map(_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .parentOf */ .gN).map(async (folder) => {
        const own = folderRecipe(tree, folder);
        return own ? (0,_render_index_js__WEBPACK_IMPORTED_MODULE_3__/* .rendererOf */ .Dq)(own).inputs(tree, own) : [];
    }));
    const named = patterns.map((pattern) => (pattern === ANY_STEPS ? ANY_MANIFEST : pattern));
    return { ...recipe, reads: [...new Set([...named, ...inputs.flat().filter((file) => !isCovered(file))])] };
}
function coverageOf(pattern) {
    if (pattern === '.')
        return () => true;
    if (pattern.length > MAX_PATTERN * 2)
        return () => false;
    const [itself, below] = [(0,_globs_js__WEBPACK_IMPORTED_MODULE_4__/* .globTest */ .FX)(pattern, _globs_js__WEBPACK_IMPORTED_MODULE_4__/* .DOUBLESTAR */ .YH), (0,_globs_js__WEBPACK_IMPORTED_MODULE_4__/* .globTest */ .FX)(`${pattern}/**`, _globs_js__WEBPACK_IMPORTED_MODULE_4__/* .DOUBLESTAR */ .YH)];
    return (file) => itself(file) || below(file);
}
function folderRecipe(tree, directory) {
    if ((0,_render_index_js__WEBPACK_IMPORTED_MODULE_5__/* .kustomizationFile */ .Oi)(tree, directory) !== undefined)
        return { type: 'kustomize', directory };
    if (!tree.has((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .childOf */ .GG)(directory, _render_index_js__WEBPACK_IMPORTED_MODULE_6__/* .CHART_FILE */ .G1)))
        return undefined;
    return { type: 'helm', chart: { directory }, releaseName: 'release', values: [] };
}
/** The existing paths that a program's files name, such as imports, and those that these name in turn. */
async function pathsMentioned(tree, files) {
    const found = new Set();
    const scanned = new Set(files);
    for (const file of scanned) {
        if (/\.md$/i.test(file) || scanned.size > MAX_SCANNED)
            continue;
        for (const [word] of (await tree.readText(file)).matchAll(/[\w./-]+/g)) {
            const path = word.includes('/') || /\.\w+$/.test(word) ? (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveWithin */ .s5)((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .parentOf */ .gN)(file), word) : undefined;
            // `..` alone would take in the neighbours of every app.
            if (path === undefined ||
                !/\w/.test(word) ||
                found.has(path) ||
                !(tree.has(path) || tree.hasFolder(path)))
                continue;
            if (!files.includes(path))
                found.add(path);
            if (tree.has(path))
                scanned.add(path);
        }
    }
    return [...found];
}


/***/ }),

/***/ 32288:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FI: () => (/* binding */ ciphertextsIn),
/* harmony export */   JZ: () => (/* binding */ WHOLE_FILE),
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   O5: () => (/* binding */ inheritedCiphertexts),
/* harmony export */   OE: () => (/* binding */ ciphertextOf),
/* harmony export */   hj: () => (/* binding */ withoutCiphertext)
/* harmony export */ });
/* unused harmony export isEncrypted */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83669);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46472);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46202);




function isEncrypted(text) {
    return text.startsWith('ENC[');
}
/** SOPS keeps a file's keys readable. Ciphertext can change when the value does not, so it is never rendered. */
function withoutCiphertext(values) {
    const encrypted = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(values, 'sops', 'mac') !== undefined;
    const content = Object.fromEntries(Object.entries(values).filter(([key]) => !encrypted || key !== 'sops'));
    const plain = (0,_render_index_js__WEBPACK_IMPORTED_MODULE_2__/* .mapStrings */ .to)(content, (text, path) => isEncrypted(text) ? (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__/* .unknownValue */ .Uo)((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .formatPath */ .jV)(path)) : text);
    return (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(plain) ? plain : {};
}
/** The key in `Ciphertexts` for values files that are encrypted whole, and so have no stand-ins. */
const WHOLE_FILE = '*';
/** The ciphertexts behind the stand-ins that `withoutCiphertext` makes. */
function ciphertextsIn(values) {
    const found = {};
    (0,_render_index_js__WEBPACK_IMPORTED_MODULE_2__/* .mapStrings */ .to)(values, (text, path) => {
        if (isEncrypted(text) && path[0] !== 'sops')
            found[(0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__/* .unknownValue */ .Uo)((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .formatPath */ .jV)(path))] = digestOf(text);
        return text;
    });
    return found;
}
/** The ciphertext of an entry that cannot be read, under `standIn`. None for a value that is kept elsewhere. */
function ciphertextOf(source, key, standIn) {
    const [text] = [['stringData'], ['data'], ['spec', 'encryptedData']].flatMap((path) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(source?.body, ...path, key) ?? []);
    return text === undefined ? {} : { [standIn]: digestOf(text) };
}
/** A target's own ciphertexts, and those of its parent whose stand-ins it was handed. */
function inheritedCiphertexts(parent, { recipe, substitutions, ciphertexts }) {
    const offered = Object.entries(parent.ciphertexts ?? {}).filter(([standIn]) => standIn !== WHOLE_FILE);
    const text = offered.length > 0 ? JSON.stringify([recipe, substitutions]) : '';
    const all = {
        ...Object.fromEntries(offered.filter(([standIn]) => text.includes(standIn))),
        ...ciphertexts,
    };
    return Object.keys(all).length > 0 ? all : undefined;
}
function digestOf(text) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha1').update(text).digest('hex');
}
/** The entries that an object gives its ConfigMap or Secret, if at least their keys are known. */
function entriesOf({ kind, body }) {
    if (kind === 'SealedSecret')
        return hidden(Object.keys((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .objectAt */ .lJ)(body, 'spec', 'encryptedData') ?? {}));
    if (kind === 'ExternalSecret')
        return externalEntries((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .objectAt */ .lJ)(body, 'spec'));
    const read = (field, base64) => Object.entries((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .objectAt */ .lJ)(body, field) ?? {}).map(([key, value]) => {
        const written = typeof value === 'string' ? value : JSON.stringify(value ?? '');
        const text = base64 && !isEncrypted(written) ? Buffer.from(written, 'base64').toString() : written;
        return [key, isEncrypted(text) || isEncryptedFile(text) ? undefined : text];
    });
    return new Map([...read('data', kind === 'Secret'), ...read('stringData', false)]);
}
// SOPS wraps a file that it encrypts whole in JSON.
function isEncryptedFile(text) {
    return /^\{\s*"data":\s*"ENC\[/.test(text);
}
function externalEntries(spec) {
    const template = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .objectAt */ .lJ)(spec, 'target', 'template');
    const templated = Object.keys((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .objectAt */ .lJ)(template, 'data') ?? {});
    if ((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .listAt */ .gT)(template, 'templateFrom').length > 0)
        return undefined;
    if (templated.length > 0 && template?.mergePolicy !== 'Merge')
        return hidden(templated);
    if ((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .listAt */ .gT)(spec, 'dataFrom').length > 0)
        return undefined;
    return hidden([
        ...templated,
        ...(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .objectsAt */ .yR)(spec, 'data').map((entry) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(entry, 'secretKey') ?? ''),
    ]);
}
function hidden(keys) {
    return new Map(keys.map((key) => [key, undefined]));
}


/***/ })

};
