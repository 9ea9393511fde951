export const id = 242;
export const ids = [242];
export const modules = {

/***/ 98242:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  resolveApplicationSet: () => (/* binding */ resolveApplicationSet)
});

// EXTERNAL MODULE: ./src/collections/index.ts
var collections = __webpack_require__(68401);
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
// EXTERNAL MODULE: ./src/deployers/argocd/cluster-generator.ts
var cluster_generator = __webpack_require__(59514);
// EXTERNAL MODULE: ./src/kubernetes/objects/selector.ts
var objects_selector = __webpack_require__(34498);
// EXTERNAL MODULE: ./src/kubernetes/objects/unknown.ts
var unknown = __webpack_require__(83669);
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
// EXTERNAL MODULE: ./src/deployers/argocd/template.ts
var argocd_template = __webpack_require__(13564);
;// CONCATENATED MODULE: ./src/deployers/argocd/git-generator.ts








/** Argo CD passes over hidden folders. */
const foldersIn = (0,collections/* memoized */.x)((tree) => [...new Set(tree.list().flatMap(paths/* ancestorsOf */.Gw))].filter((folder) => !/(^|\/)\./.test(folder)).sort());
/**
 * One set of parameters for each matching folder, or for each entry of each matching file.
 * `outer` are the parameters of the first generator of a matrix, if this one is the second.
 */
async function gitParameters(scope, git, goTemplate, outer) {
    (0,source_context/* requireOwnRepository */.g7)(scope, git);
    for (const { path } of [...git.directories, ...git.files])
        (0,cluster_generator/* requireSameEverywhere */.gz)('git generator path', path);
    const { tree } = scope;
    const parametersAt = (folder, content, file) => {
        const path = pathParameters(folder, file, git.pathParamPrefix, goTemplate);
        const parameters = { ...(goTemplate ? content : (0,argocd_template/* flatten */.Bq)(content)), ...path };
        if (!git.values)
            return parameters;
        const values = { values: (0,argocd_template/* fillObject */.pL)(git.values, { ...outer, ...parameters }, goTemplate) };
        return { ...parameters, ...(goTemplate ? values : (0,argocd_template/* flatten */.Bq)(values)) };
    };
    if (git.directories.length > 0) {
        const chosen = choose(git.directories, (pattern) => (0,globs/* globTest */.FX)(pattern, globs/* GO_PATH */.Ls));
        return foldersIn(tree)
            .filter(chosen)
            .map((folder) => parametersAt(folder, {}));
    }
    const generated = [];
    const chosen = choose(git.files, pathspecTest);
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
    const rules = entries.map(({ exclude, path = '' }) => ({ exclude, matches: testFor(path) }));
    return (path) => {
        const matching = rules.filter(({ matches }) => matches(path));
        return matching.length > 0 && !matching.some(({ exclude }) => exclude);
    };
}
function pathParameters(folder, filename, prefix, goTemplate) {
    const segments = folder.split('/');
    const names = {
        basename: (0,paths/* nameOf */.Vb)(folder),
        basenameNormalized: (0,argocd_template/* normalize */.S8)((0,paths/* nameOf */.Vb)(folder)),
        ...(filename === undefined ? {} : { filename, filenameNormalized: (0,argocd_template/* normalize */.S8)(filename) }),
    };
    if (goTemplate) {
        const nested = { path: { path: folder, segments, ...names } };
        return prefix ? { [prefix]: nested } : nested;
    }
    const key = prefix ? `${prefix}.path` : 'path';
    const indexed = segments.map((segment, index) => [`${key}[${index}]`, segment]);
    return { [key]: folder, ...(0,argocd_template/* flatten */.Bq)({ [key]: names }), ...Object.fromEntries(indexed) };
}

// EXTERNAL MODULE: ./src/deployers/argocd/schemas.ts
var schemas = __webpack_require__(77992);
;// CONCATENATED MODULE: ./src/deployers/argocd/generators.ts








const MAX_APPLICATIONS = 5000;
const OUTSIDE_STATE = new Map([
    ['clusterDecisionResource', 'an object in the cluster'],
    ['scmProvider', "the Git host's list of repositories"],
    ['pullRequest', "the Git host's list of pull requests"],
    ['plugin', 'a running plugin'],
]);
/** The field that says which generator this is. */
function generatorType(generator) {
    return Object.keys(generator).find((key) => key !== 'selector') ?? 'empty';
}
function ownTemplate(generator) {
    return (0,yaml_value/* objectAt */.lJ)(generator, generatorType(generator), 'template') ?? {};
}
/** One set of parameters for each Application that a generator makes. `outer` is for the second of a matrix. */
async function generate(set, generator, outer = {}) {
    const generated = await parametersOf(set, generator, outer);
    return bounded(generator.selector ? selected(generated, (0,objects_selector/* readSelector */.Id)(generator.selector)) : generated);
}
function selected(generated, selector) {
    const kept = [];
    for (const parameters of generated) {
        const labels = (0,objects_selector/* labelsAt */.dx)((0,argocd_template/* flatten */.Bq)(parameters));
        // Some clusters may meet a requirement on a stand-in's label, so the stand-in is now for those.
        const isStandIn = (0,cluster_generator/* selectionOf */.Wm)(parameters) !== undefined;
        const open = selector.filter(({ key }) => isStandIn && (0,unknown/* isUnknown */.t8)(labels.get(key)));
        if (selector.every((each) => open.includes(each) || (0,objects_selector/* admits */.t5)(each, labels.get(each.key))))
            kept.push(isStandIn ? (0,cluster_generator/* narrowed */.fQ)(parameters, open) : parameters);
    }
    return kept;
}
async function parametersOf(set, generator, outer) {
    const goTemplate = set.spec.goTemplate === true;
    if ('list' in generator)
        return listElements(generator.list).map((each) => (goTemplate ? each : (0,argocd_template/* flatten */.Bq)(each)));
    if ('clusters' in generator)
        return [(0,cluster_generator/* clusterParameters */.Tj)(set.spec, generator.clusters ?? {}, outer)];
    if (generator.git)
        return gitParameters(set.scope, generator.git, goTemplate, outer);
    if (generator.matrix)
        return matrixParameters(set, generator.matrix);
    if (generator.merge)
        return mergedParameters(set, generator.merge);
    const type = generatorType(generator);
    throw (0,failure/* unsupported */.qO)(`its ${type} generator needs ${OUTSIDE_STATE.get(type) ?? 'support that rwo-guard lacks'}. The folders that it deploys are checked on their own.`);
}
function listElements(list) {
    const { elements = [], elementsYaml = '' } = list ?? {};
    if (!elementsYaml.includes(':'))
        (0,cluster_generator/* requireSameEverywhere */.gz)('elementsYaml', elementsYaml);
    try {
        return [...elements, ...(0,yaml_value/* objectsAt */.yR)((0,read/* readDocuments */.r9)(elementsYaml)[0])];
    }
    catch (error) {
        throw error instanceof parse/* YamlError */.Iz
            ? (0,failure/* broken */.mw)(`elementsYaml is not valid YAML: ${error.message}. Correct it.`)
            : error;
    }
}
async function matrixParameters(set, { generators }) {
    const [first, second] = generators;
    if (!first || !second || generators.length > 2)
        throw (0,failure/* broken */.mw)('a matrix takes two generators. Nest another matrix for more.');
    const combined = [];
    for (const outer of await generate(set, first)) {
        // The second generator may use the parameters of the first. Its `values` wait for its own.
        const type = generatorType(second);
        const { values, ...settings } = (0,yaml_value/* objectAt */.lJ)(second, type) ?? {};
        const filled = {
            ...second,
            [type]: { ...(0,argocd_template/* fillObject */.pL)(settings, outer, set.spec.goTemplate === true), values },
        };
        for (const inner of await generate(set, schemas/* Generator */.Wj.parse({ ...set.scope.object, body: filled }), outer))
            combined.push((0,render_values/* mergeValues */.D3)(inner, outer));
        bounded(combined);
    }
    return combined;
}
async function mergedParameters(set, { generators, mergeKeys }) {
    const identityOf = (parameters) => {
        const flat = (0,argocd_template/* flatten */.Bq)(parameters);
        return JSON.stringify(mergeKeys.map((key) => (0,yaml_value/* valueAt */.fK)(flat, [key])));
    };
    const [base = [], ...others] = await Promise.all(generators.map((generator) => generate(set, generator)));
    const overrides = others.flat().map((parameters) => ({ parameters, identity: identityOf(parameters) }));
    const byIdentity = (0,collections/* groupPairs */.vP)(overrides.map((override) => [override.identity, override]));
    const hasStandIns = overrides.some(({ identity }) => (0,cluster_generator/* differsByCluster */.hV)(identity));
    const merged = [];
    for (const [identity, parameters] of new Map(base.map((each) => [identityOf(each), each]))) {
        if ((0,unknown/* isUnknown */.t8)(identity) && (0,cluster_generator/* selectionOf */.Wm)(parameters) !== undefined) {
            merged.push(...(0,cluster_generator/* mergedStandIns */.bj)(parameters, overrides));
            bounded(merged);
            continue;
        }
        if (hasStandIns)
            throw (0,failure/* unsupported */.qO)('its merge generator needs the clusters registered in Argo CD. The folders that it deploys are checked on their own.');
        const matching = (byIdentity.get(identity) ?? []).map((override) => override.parameters);
        merged.push(matching.reduce((lower, upper) => (0,render_values/* mergeValues */.D3)(lower, upper), parameters));
    }
    return merged;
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
/** It gives another repository's URL to each Application. */
const OTHER_REPOSITORIES = 'scmProvider';
async function pathsOfGenerator(set, generator) {
    const { scope, spec } = set;
    const leaves = leavesOf(generator);
    const paths = leaves.flatMap(({ git }) => git && (0,source_reads/* mayBeOurs */.UN)(scope, git) ? git.files.flatMap(({ path = '' }) => gitFilePattern(path) ?? []) : []);
    const known = await knownParameters(set, leaves);
    const isFromGitHost = leaves.some((leaf) => OTHER_REPOSITORIES in leaf);
    const seen = new Set();
    for (const template of [spec.template ?? {}, ownTemplate(generator)]) {
        for (const filled of variantsOf(scope, template, known)) {
            for (const { source } of (0,source_context/* renderedSources */.E2)(filled)) {
                const key = JSON.stringify(source);
                if ((isFromGitHost && source.repoURL?.includes('{{')) || seen.has(key))
                    continue;
                seen.add(key);
                paths.push(...(await (0,source_reads/* pathsNamedBy */.Z6)(scope, filled, source)));
            }
        }
    }
    return [...paths, ...pathsInPatch(spec.templatePatch ?? '', paths)];
}
function leavesOf(generator) {
    const children = (generator.matrix ?? generator.merge)?.generators ?? [];
    return children.length === 0 ? [generator] : children.flatMap(leavesOf);
}
/** In a pathspec, `*` crosses folders. */
function gitFilePattern(path) {
    const [head = '', ...rest] = path.split('*');
    if (rest.length === 0)
        return (0,reads/* pathPattern */.s)('.', path);
    const name = path.slice(path.lastIndexOf('/') + 1);
    const file = name.includes('*') ? `*${rest.at(-1) ?? ''}` : name;
    return (0,reads/* pathPattern */.s)('.', `${head.slice(0, head.lastIndexOf('/') + 1)}**/${file}`);
}
/** The parameters of each generator that does run. Each is taken by itself, which needs no product of them all. */
async function knownParameters(set, leaves) {
    const outputs = [];
    for (const leaf of leaves) {
        try {
            outputs.push((await generate(set, leaf)).map(argocd_template/* flatten */.Bq));
        }
        catch (error) {
            if (!(error instanceof errors/* UserError */.yo))
                throw error;
        }
    }
    return outputs.filter((sets) => sets.length > 0);
}
/** The template as it is filled by the generator that settles most of its paths. */
function variantsOf(scope, template, known) {
    const filled = (parameters = {}) => {
        const spec = (0,render_values/* mapStrings */.to)(template.spec ?? null, (text) => text.replace(PARAMETER, (action, name) => (0,yaml_value/* stringAt */.bX)(parameters, name) ?? action));
        return schemas/* Application */.lg.read({ ...scope.object, body: { spec } }).spec;
    };
    const placeholdersLeft = ([first]) => {
        const paths = (0,source_context/* renderedSources */.E2)(filled(first)).map(({ source }) => source.path);
        return (0,unknown/* spellUnknowns */.el)(paths.join()).match(/[{$]\{/g)?.length ?? 0;
    };
    const [best = [{}]] = known.toSorted((left, right) => placeholdersLeft(left) - placeholdersLeft(right));
    return best.map(filled);
}
/** A `templatePatch` is not YAML until it is filled, so its paths and values files are read line by line. */
function pathsInPatch(patch, folders) {
    return patch.split('\n').flatMap((line) => {
        const text = line.trim().replace(/^- /, '').replace(/["']/g, '');
        if (text.startsWith('path: '))
            return (0,reads/* pathPattern */.s)('.', text.slice('path: '.length)) ?? [];
        if (!/\.ya?ml$/.test(text))
            return [];
        if (/^\$[a-z]/.test(text))
            return (0,reads/* pathPattern */.s)('.', text.slice(text.indexOf('/'))) ?? [];
        return /^(\.\.)?\//.test(text) ? folders.flatMap((folder) => (0,reads/* pathPattern */.s)(folder, text) ?? []) : [];
    });
}

;// CONCATENATED MODULE: ./src/deployers/argocd/application-set.ts













async function resolveApplicationSet(scope) {
    const { spec, refusal } = schemas/* ApplicationSet */.Nd.read(scope.object);
    const { generators } = spec;
    if (refusal) {
        const paths = await Promise.all(generators.map((generator) => pathsOfGenerator({ scope, spec }, generator)));
        return [{ recipe: await (0,reads.reading)((0,deployer/* opaque */.O)(refusal, [scope.object.body]), scope.tree, paths.flat()) }];
    }
    await (0,functions/* loadFunctionsUsedIn */.q)(JSON.stringify(spec));
    const deployments = [];
    for (const [index, generator] of generators.entries()) {
        let generated = [];
        try {
            generated = await generate({ scope, spec }, generator);
            const applications = generated.map((parameters) => applicationFor(spec, generator, parameters));
            for (const [at, application] of applications.entries()) {
                const as = { kind: 'Application', namespace: scope.object.namespace, ...application };
                const selection = (0,cluster_generator/* selectionOf */.Wm)(generated[at] ?? {});
                for (const deployment of await (0,argocd_application.applicationDeployments)(scope, as, ['spec', 'template', 'spec']))
                    deployments.push({
                        ...(selection === undefined ? deployment : forClusters(deployment, selection)),
                        as,
                        selection,
                    });
            }
        }
        catch (error) {
            const part = generators.length > 1 ? `generator ${index + 1}` : undefined;
            const recipe = (0,deployer/* opaque */.O)(error, [generator, spec.template, spec.templatePatch, generated]);
            const paths = await pathsOfGenerator({ scope, spec }, generator);
            deployments.push({ part, recipe: await (0,reads.reading)(recipe, scope.tree, paths) });
        }
    }
    return toldApart(deployments);
}
function forClusters(deployment, selection) {
    const { recipe, cluster } = deployment;
    const lacksValues = recipe.type === 'helm' && (0,cluster_generator/* differsByCluster */.hV)(JSON.stringify(recipe));
    return {
        ...deployment,
        cluster: (0,cluster_generator/* differsByCluster */.hV)(cluster) ? (0,cluster_generator/* standInCluster */.U0)(selection) : cluster,
        recipe: lacksValues
            ? { ...recipe, incomplete: recipe.incomplete ?? 'some of its values differ from cluster to cluster' }
            : recipe,
    };
}
/** The stand-ins for `tier=dev` and for `tier=prod` both give `web-${CLUSTER}`, so their ids get what differs. */
function toldApart(deployments) {
    const selections = (0,collections/* groupPairs */.vP)(deployments.map(({ as, selection = '' }) => [as?.name, selection.split(',')]));
    const common = new Map();
    for (const [name, [first = [], ...others]] of selections)
        common.set(name, first.filter((term) => others.every((other) => other.includes(term))));
    return deployments.map(({ selection = '', ...deployment }) => {
        const own = selection.split(',').filter((term) => !common.get(deployment.as?.name)?.includes(term));
        return { ...deployment, variant: own.join(',') };
    });
}
function applicationFor(spec, generator, parameters) {
    const goTemplate = spec.goTemplate === true;
    const template = (0,render_values/* mergeValues */.D3)(spec.template ?? {}, withoutBlanks(ownTemplate(generator)));
    // Only what decides the verdict is filled, so that a function in a label or a link does no harm.
    const written = Object.entries((0,yaml_value/* objectAt */.lJ)(template, 'spec') ?? {});
    const relevant = {
        metadata: {
            name: (0,yaml_value/* stringAt */.bX)(template, 'metadata', 'name'),
            finalizers: (0,yaml_value/* listAt */.gT)(template, 'metadata', 'finalizers'),
            annotations: { [schemas/* SKIP_RECONCILE */.Xh]: (0,yaml_value/* stringAt */.bX)(template, 'metadata', 'annotations', schemas/* SKIP_RECONCILE */.Xh) },
        },
        spec: (0,kustomization_edits/* withoutEmpty */.C2)(Object.fromEntries(written.filter(([field]) => field in schemas/* applicationFields */.ui))),
    };
    const patch = (0,render_values/* parseValues */.Qc)((0,argocd_template/* fillText */.BB)(spec.templatePatch ?? '', parameters, goTemplate), 'templatePatch');
    const application = (0,render_values/* mergeValues */.D3)((0,argocd_template/* fillObject */.pL)(relevant, parameters, goTemplate), patch);
    const name = (0,yaml_value/* stringAt */.bX)(application, 'metadata', 'name');
    if (!name || /\{\{|<no value>/.test(name)) {
        throw (0,failure/* broken */.mw)(`its template gives an Application the name "${name ?? ''}". Use parameters that the generator sets.`);
    }
    return { name, body: application };
}
/** A generator's template must spell out required fields, and leaves blank those that it does not override. */
function withoutBlanks(template) {
    const entries = Object.entries((0,kustomization_edits/* withoutEmpty */.C2)(template));
    return Object.fromEntries(entries.map(([key, value]) => [key, (0,yaml_value/* isObject */.Gv)(value) ? withoutBlanks(value) : value]));
}


/***/ })

};
