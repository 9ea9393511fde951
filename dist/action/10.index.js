export const id = 10;
export const ids = [10,216];
export const modules = {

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
// EXTERNAL MODULE: ./src/deployers/deployer.ts
var deployer = __webpack_require__(19173);
// EXTERNAL MODULE: ./src/deployers/argocd/schemas.ts
var schemas = __webpack_require__(77992);
// EXTERNAL MODULE: ./src/deployers/argocd/source-context.ts
var source_context = __webpack_require__(66533);
// EXTERNAL MODULE: ./src/kubernetes/objects/unknown.ts
var unknown = __webpack_require__(83669);
// EXTERNAL MODULE: ./src/render/download/address.ts
var address = __webpack_require__(55089);
// EXTERNAL MODULE: ./src/render/documents.ts
var render_documents = __webpack_require__(88958);
// EXTERNAL MODULE: ./src/render/values.ts
var render_values = __webpack_require__(46472);
// EXTERNAL MODULE: ./src/render/kustomize/kustomization.ts
var kustomize_kustomization = __webpack_require__(74405);
// EXTERNAL MODULE: ./src/render/helm/layout.ts
var layout = __webpack_require__(77583);
// EXTERNAL MODULE: ./src/render/renderers.ts + 7 modules
var renderers = __webpack_require__(62758);
// EXTERNAL MODULE: ./src/repo/paths.ts
var paths = __webpack_require__(2711);
// EXTERNAL MODULE: ./src/secrets/urls.ts
var urls = __webpack_require__(84243);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/deployers/globs.ts
var globs = __webpack_require__(5422);
// EXTERNAL MODULE: ./src/deployers/kustomization-edits.ts
var kustomization_edits = __webpack_require__(80532);
// EXTERNAL MODULE: ./src/deployers/paths.ts
var deployers_paths = __webpack_require__(78281);
// EXTERNAL MODULE: ./src/deployers/reads.ts
var reads = __webpack_require__(31216);
// EXTERNAL MODULE: ./src/deployers/argocd/cluster-generator.ts
var cluster_generator = __webpack_require__(59514);
// EXTERNAL MODULE: ./src/deployers/secrets.ts
var secrets = __webpack_require__(32288);
;// CONCATENATED MODULE: ./src/deployers/argocd/helm-source.ts







async function helmDeployment(context, chart) {
    const { helm } = context.source;
    const { valueFiles, fileParameters, parameters, values, valuesObject, namespace } = helm;
    const references = valueFiles.map((reference) => (0,source_context/* expandEnvironment */.uL)(context, reference));
    const packed = references.filter((reference) => isPacked(chart, reference));
    if (packed.some((reference, index) => reference !== references[index])) {
        throw (0,failure/* unsupported */.qO)('a values file inside the chart follows one from Git. List those of the chart first.');
    }
    const listed = references.slice(packed.length);
    const { layers, ciphertexts } = await valuesFiles(context, chart, listed);
    const defaults = {
        files: ['values.yaml', ...packed.map((file) => (0,deployers_paths/* confinedPath */.OR)('.', file))],
        ignoreMissing: helm.ignoreMissingValueFiles === true,
    };
    const embedded = !valuesObject && values !== undefined;
    const inline = embedded ? (0,render_values/* parseValues */.Qc)(values, 'helm.values') : valuesObject;
    return {
        ...(namespace ? { namespace } : {}),
        ciphertexts,
        recipe: {
            type: 'helm',
            chart: packed.length > 0 ? { ...chart, defaults } : chart,
            releaseName: helm.releaseName || context.appName,
            values: [
                ...layers,
                ...(inline ? [{ values: inline }] : []),
                ...(await Promise.all(fileParameters.map((entry) => fileParameter(context, chart, entry)))),
                ...parameters.map((entry) => parameter(context, entry)),
            ],
            incomplete: listed.some((reference) => source_context/* HELM_SECRETS */.bC.test(reference))
                ? 'some of its values are encrypted'
                : undefined,
            kubeVersion: helm.kubeVersion || undefined,
            apiVersions: helm.apiVersions,
        },
        // A valuesObject would replace the whole of `values`, so a patch must go where the values are.
        valuesFields: [{ ...(0,source_context/* fieldAt */.UK)(context, 'helm', embedded ? 'values' : 'valuesObject'), embedded }],
    };
}
/** Whether a reference names a file inside a downloaded chart. */
function isPacked(chart, reference) {
    return 'repository' in chart && !reference.startsWith('$') && !reference.includes('://');
}
/** Each file counts once, where it comes first. One that is named keeps its place, although a glob finds it too. */
async function valuesFiles(context, chart, references) {
    const { scope, source } = context;
    const entries = references.flatMap((written) => {
        const reference = written.replace(source_context/* HELM_SECRETS */.bC, '');
        const files = filesAt(context, chart, reference, source.helm.ignoreMissingValueFiles === true);
        return files.map((file) => ({ file, isEncrypted: reference !== written, isNamed: !isGlob(reference) }));
    });
    const named = new Set(entries.filter(({ isNamed }) => isNamed).map(({ file }) => file));
    const placed = entries.filter(({ file, isNamed }) => isNamed || !named.has(file));
    const layers = [];
    const ciphertexts = {};
    for (const { file, isEncrypted } of new Map(placed.map((entry) => [entry.file, entry])).values()) {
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
        throw (0,failure/* unsupported */.qO)(`its values come from ${(0,urls/* displayUrl */.Q)(reference)}, and URLs are not fetched. Commit that file.`);
    }
    const [, ref, rest = ''] = /^\$([^/]+)\/(.*)$/s.exec(reference) ?? [];
    const source = ref === undefined ? context.source : spec.sources.find((other) => other.ref === ref);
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
    const written = typeof value === 'string' ? value : JSON.stringify(value ?? undefined) || '';
    const text = (0,source_context/* expandEnvironment */.uL)(context, written);
    // Argo CD escapes commas, unless the value is a list in braces.
    const set = `${name}=${/^\{.*\}$/s.test(text) ? text : text.replace(/(?<!\\),/g, '\\,')}`;
    return forceString ? { set, as: 'string' } : { set };
}
async function fileParameter(context, chart, entry) {
    const reference = (0,source_context/* expandEnvironment */.uL)(context, entry.path ?? '');
    if (isPacked(chart, reference)) {
        throw (0,failure/* unsupported */.qO)(`its file parameter ${reference} is inside a downloaded chart. Put the value in valuesObject.`);
    }
    const [file = ''] = filesAt(context, chart, reference, false);
    context.scope.use(file);
    const path = (0,render_values/* parseSetKey */.FV)(entry.name ?? '');
    return { values: (0,render_values/* withValueAt */.h7)({}, path, await context.scope.tree.readText(file)) };
}

// EXTERNAL MODULE: ./src/kubernetes/objects/image.ts
var objects_image = __webpack_require__(36330);
// EXTERNAL MODULE: ./src/yaml/value.ts
var yaml_value = __webpack_require__(46202);
;// CONCATENATED MODULE: ./src/deployers/argocd/kustomize-source.ts





/** Makes the edits that Argo CD makes with `kustomize edit`. */
async function kustomizeDeployment(context, directory, file) {
    const { scope, source } = context;
    scope.use(file);
    const written = await (0,render_documents/* mappingOf */.GS)(scope.tree, file);
    const settings = withEnvironment(context, source.kustomize);
    const images = settings.images.map((image) => imageEntry((0,source_context/* expandEnvironment */.uL)(context, image)));
    const replicas = settings.replicas.map(({ name, count }) => ({ name, count: Number(count) }));
    const edits = (0,kustomization_edits/* withoutEmpty */.C2)({
        namePrefix: settings.namePrefix,
        nameSuffix: settings.nameSuffix,
        namespace: settings.namespace,
        images: (0,kustomization_edits/* overridden */.Je)(written, 'images', images, setImage),
        replicas: (0,kustomization_edits/* overridden */.Je)(written, 'replicas', replicas, (_, override) => override),
        ...labelEdits(written, settings),
        commonAnnotations: mergedMap(written.commonAnnotations, settings.commonAnnotations),
        patches: (0,kustomization_edits/* appended */.YP)(written, 'patches', settings.patches),
        components: (0,kustomization_edits/* appended */.YP)(written, 'components', (0,kustomization_edits/* componentsOf */.ct)(scope.tree, directory, settings)),
    });
    const edited = Object.keys(edits).length > 0;
    return {
        recipe: { type: 'kustomize', directory, ...(edited ? { kustomization: { ...written, ...edits } } : {}) },
        patchesField: (0,source_context/* fieldAt */.UK)(context, 'kustomize', 'patches'),
    };
}
function withEnvironment(context, settings) {
    const expanded = (map) => map && (0,yaml_value/* objectAt */.lJ)((0,render_values/* mapStrings */.to)(map, (text) => (0,source_context/* expandEnvironment */.uL)(context, text)));
    const { commonLabels, commonAnnotations, commonAnnotationsEnvsubst } = settings;
    return {
        ...settings,
        commonLabels: expanded(commonLabels),
        commonAnnotations: commonAnnotationsEnvsubst ? expanded(commonAnnotations) : commonAnnotations,
    };
}
/** Reads `[OLD=]NAME[:TAG][@DIGEST]`. */
function imageEntry(text) {
    const [reference = '', old] = text.split('=').reverse();
    const { repository: name, tag: newTag, digest } = (0,objects_image/* parseImage */.z)(reference);
    return { name: old ?? name, newName: old === undefined ? undefined : name, newTag, digest };
}
/** The override replaces the entry, except for the parts that it gives as `*`. */
function setImage(entry, override) {
    const fields = Object.entries(override).map(([key, value]) => [key, value === '*' ? entry[key] : value]);
    return (0,kustomization_edits/* withoutEmpty */.C2)(Object.fromEntries(fields));
}
function labelEdits(written, settings) {
    const pairs = settings.commonLabels;
    if (!pairs || !settings.labelWithoutSelector)
        return { commonLabels: mergedMap(written.commonLabels, pairs) };
    return {
        labels: (0,kustomization_edits/* appended */.YP)(written, 'labels', [
            { pairs, includeTemplates: settings.labelIncludeTemplates === true },
        ]),
    };
}
function mergedMap(written, added) {
    return added && { ...(0,yaml_value/* objectAt */.lJ)(written), ...added };
}

// EXTERNAL MODULE: ./src/kubernetes/objects/index.ts + 1 modules
var objects = __webpack_require__(35132);
// EXTERNAL MODULE: ./src/render/helm/chart-files.ts
var chart_files = __webpack_require__(9119);
// EXTERNAL MODULE: ./src/collections/index.ts
var collections = __webpack_require__(68401);
// EXTERNAL MODULE: ./src/yaml/read.ts
var read = __webpack_require__(42523);
;// CONCATENATED MODULE: ./src/deployers/argocd/plugin-definitions.ts
// Finds what a plugin runs, where the repository also holds Argo CD's own settings.




const SHELL = /^(?:\/\w+\/)?(?:ba)?sh -c /;
const PLAIN_BUILD = /^(?:kustomize build|kubectl kustomize)(?: (?:\.\/?|--enable-helm|--load-restrictor[ =]\w+))*$/;
const MAX_DEPTH = 12;
const foundIn = (0,collections/* memoized */.x)(() => new Map());
/** The files that define this plugin as nothing but `kustomize build`. None if any defines it otherwise. */
async function definedAsKustomize(tree, name) {
    const definitions = await (0,collections/* cached */.PO)(foundIn(tree), name, () => definitionsOf(tree, name));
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
    const name = source.plugin?.name;
    const plugin = name ? `the plugin ${name}` : 'a plugin';
    return (0,failure/* unsupported */.qO)(`it is rendered by ${plugin}${because ? `, ${because}` : ''}, and plugins are never run. Render it yourself and pass the output to "rwo-guard diff".`);
}
/** Throws unless the plugin, for all that can be seen, gives what `recipe` makes of its folder. */
async function requireHarmlessPlugin(scope, source, folder, recipe) {
    const { tree } = scope;
    const name = source.plugin?.name;
    const definitions = name && recipe.type === 'kustomize' ? await definedAsKustomize(tree, name) : [];
    for (const file of definitions)
        scope.use(file);
    if (definitions.length > 0)
        return;
    if (source.plugin?.env.length || source.plugin?.parameters.length)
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
    (0,render_values/* mapStrings */.to)(document, (text, path) => {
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
    const { scope, source, refusal } = context;
    let folder;
    try {
        if (refusal)
            throw refusal;
        const chart = remoteChartOf(source);
        if (chart && !source.plugin)
            return await chartDeployments(context, chart);
        if (chart)
            throw pluginError(source);
        const ownership = (0,source_context/* requireOwnRepository */.g7)(scope, source);
        (0,cluster_generator/* requireSameEverywhere */.gz)('path', source.path);
        const path = (0,deployers_paths/* confinedPath */.OR)('.', source.path ?? '.');
        if (!scope.tree.hasFolder(path))
            throw (0,deployers_paths/* missingPath */.IT)(scope.tree, path, ownership);
        folder = path;
        const overridden = { ...context, source: await withOverrideFiles(context, path) };
        const deployments = await folderDeployments(overridden, path, ownership);
        return deployments.map((deployment) => ({ ...deployment, path }));
    }
    catch (error) {
        return [{ path: folder, recipe: await opaqueSource(context, error) }];
    }
}
async function opaqueSource(context, error) {
    const { scope, spec, source, refusal } = context;
    const lenders = spec.sources.filter(({ ref }) => ref);
    const recipe = (0,deployer/* opaque */.O)(error, [source, lenders, spec.destination, refusal && scope.object.body]);
    return (0,reads.reading)(recipe, scope.tree, await (0,source_reads/* pathsNamedBy */.Z6)(scope, spec, source));
}
function remoteChartOf({ repoURL: url = '', chart: name, targetRevision }) {
    const version = targetRevision || '*';
    if (url.startsWith('oci://') && (!name || url.endsWith(`/${name}`)))
        return (0,address/* chartInRegistry */.Ti)(url, version);
    // A Helm registry is written without a scheme.
    return name ? { repository: url.includes('://') ? url : `oci://${url}`, name, version } : undefined;
}
/** Argo CD Image Updater commits new tags to these two files. */
async function withOverrideFiles({ scope, source, appName }, folder) {
    let merged = source;
    for (const name of ['.argocd-source.yaml', `.argocd-source-${appName}.yaml`]) {
        const file = (0,paths/* childOf */.GG)(folder, name);
        if (!scope.tree.has(file))
            continue;
        scope.use(file);
        const overrides = await (0,render_documents/* mappingOf */.GS)(scope.tree, file);
        const tools = TOOLS.filter((tool) => tool in overrides).map((tool) => [tool, overrides[tool]]);
        merged = schemas/* Source */.kL.parse({ kind: 'file', name: file, body: (0,render_values/* mergeValues */.D3)(merged, Object.fromEntries(tools)) });
    }
    return merged;
}
async function folderDeployments(context, folder, ownership) {
    const { tree } = context.scope;
    const kustomization = (0,kustomize_kustomization/* kustomizationFile */.Oi)(tree, folder);
    const chartFile = (0,paths/* childOf */.GG)(folder, layout/* CHART_FILE */.G1);
    // Argo CD drops an empty block before it looks, so only a plugin's counts.
    const stated = TOOLS.find((tool) => {
        const block = context.source[tool];
        return block && (tool === 'plugin' || Object.keys((0,kustomization_edits/* withoutEmpty */.C2)(block)).length > 0);
    });
    switch (stated ?? detectedTool(tree, folder)) {
        case 'plugin':
            return [await pluginDeployment(context, folder, ownership)];
        case 'helm':
            if (!tree.has(chartFile))
                throw (0,deployers_paths/* missingPath */.IT)(tree, chartFile, ownership);
            return chartDeployments(context, { directory: folder });
        case 'kustomize':
            if (kustomization === undefined)
                throw (0,deployers_paths/* missingPath */.IT)(tree, (0,paths/* childOf */.GG)(folder, 'kustomization.yaml'), ownership);
            return [await kustomizeDeployment(context, folder, kustomization)];
        case 'directory':
            return directoryDeployments(context, folder);
    }
}
/** A values file that each cluster has for itself, such as `envs/{{name}}.yaml`, is left out and listed. */
async function chartDeployments(context, chart) {
    const { scope, spec, source } = context;
    const perCluster = source.helm.valueFiles.filter(cluster_generator/* differsByCluster */.hV);
    if (perCluster.length === 0)
        return [await helmDeployment(context, chart)];
    const valueFiles = source.helm.valueFiles.filter((file) => !(0,cluster_generator/* differsByCluster */.hV)(file));
    const shared = await helmDeployment({ ...context, source: { ...source, helm: { ...source.helm, valueFiles } } }, chart);
    const reason = `each cluster has its own ${(0,urls/* withDisplayUrls */.L)((0,unknown/* spellUnknowns */.el)(perCluster.at(-1) ?? ''))}`;
    const error = (0,failure/* unsupported */.qO)(`${reason}, so it was checked with the shared values only. Name the clusters in a list or git generator to have each checked.`);
    const paths = perCluster.map((file) => (0,source_reads/* valuesPath */._W)(scope, spec, source, file));
    const gap = await (0,reads.reading)((0,deployer/* opaque */.O)(error, [perCluster]), scope.tree, paths);
    const mayExist = paths.includes(undefined) || (await (0,renderers/* rendererOf */.Dq)(gap).inputs(scope.tree, gap)).length > 0;
    // While no cluster has such a file, the shared values are all there is.
    if (!mayExist && source.helm.ignoreMissingValueFiles)
        return [shared, { part: 'valueFiles', recipe: gap }];
    const recipe = { ...shared.recipe, incomplete: reason };
    return [
        { ...shared, recipe, lenient: reason },
        { part: 'valueFiles', recipe: await opaqueSource(context, error) },
    ];
}
/** The folder as it stands, where the plugin cannot change the verdict. */
async function pluginDeployment(context, folder, ownership) {
    const { source, scope } = context;
    const body = { directory: { recurse: detectedTool(scope.tree, folder) === 'directory' } };
    const bare = { ...context, source: schemas/* Source */.kL.parse({ ...scope.object, body }) };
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
function detectedTool(tree, folder) {
    if ((0,kustomize_kustomization/* kustomizationFile */.Oi)(tree, folder) !== undefined)
        return 'kustomize';
    return tree.has((0,paths/* childOf */.GG)(folder, layout/* CHART_FILE */.G1)) ? 'helm' : 'directory';
}
const SKIP_MARK = '+argocd:skip-file-rendering';
const skippedByHash = new Map();
/** A folder of manifests. Jsonnet is a program, so its files become a part of their own that is not run. */
async function directoryDeployments(context, folder) {
    const { tree } = context.scope;
    const { recurse, include, exclude = '' } = context.source.directory;
    const included = include ? (0,globs/* globTest */.FX)(include, globs/* GOBWAS */.E1) : () => true;
    const excluded = (0,globs/* globTest */.FX)(exclude, globs/* GOBWAS */.E1);
    const chosen = tree.list(folder).filter((file) => {
        const relative = (0,paths/* relativeTo */.Mf)(folder, file);
        return (recurse === true || !relative.includes('/')) && included(relative) && !excluded(relative);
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
    return applicationDeployments(scope, scope.object, ['spec']);
}
/** What an Application deploys. `at` is where its spec is written in the object in scope. */
async function applicationDeployments(scope, application, at) {
    const { metadata, spec, refusal } = schemas/* Application */.lg.read(application);
    const appName = application.name;
    const common = {
        namespace: spec.destination.namespace || undefined,
        applier: applierOf(spec),
        ignoreRules: hasOption(spec, 'RespectIgnoreDifferences') ? spec.ignoreDifferences : [],
        cluster: destinationCluster(spec.destination),
        suspended: metadata.annotations[schemas/* SKIP_RECONCILE */.Xh] === 'true',
    };
    const rendered = (0,source_context/* renderedSources */.E2)(spec);
    const fault = refusal ?? (spec.sources.length === 0 ? (0,failure/* broken */.mw)('it has no source. Add one.') : undefined);
    if (fault && rendered.length === 0)
        return [{ ...common, recipe: (0,deployer/* opaque */.O)(fault, [application.body]) }];
    const labels = rendered.map(({ source }) => source.chart ?? source.path ?? '.');
    const deployments = [];
    for (const [index, { source, path }] of rendered.entries()) {
        const repeats = labels.slice(0, index).filter((label) => label === labels[index]).length;
        const label = rendered.length > 1 ? [labels[index], repeats && repeats + 1] : [];
        const context = { scope, appName, spec, source, at: [...at, ...path], refusal };
        for (const deployment of await sourceDeployments(context)) {
            const part = [...label, deployment.part].filter(Boolean).join(' ') || undefined;
            const place = rendered.length > 1 ? { application: `${scope.object.namespace}/${appName}`, index } : undefined;
            deployments.push({ ...common, ...deployment, part, applicationSource: place });
        }
    }
    return deployments;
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
    return spec.syncPolicy.syncOptions.includes(`${option}=true`);
}
const IN_CLUSTER = /^(in-cluster|https:\/\/kubernetes\.default\.svc(\.cluster\.local)?(:443)?\/?)$/;
function destinationCluster({ name, server }) {
    const cluster = name || server;
    if (!cluster || IN_CLUSTER.test(cluster))
        return undefined;
    return cluster.replace(/^https:\/\/|(?<=:\/\/)[^/]*@|\?.*/g, '').replace(/\/$/, '');
}


/***/ }),

/***/ 59514:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tj: () => (/* binding */ clusterParameters),
/* harmony export */   U0: () => (/* binding */ standInCluster),
/* harmony export */   Wm: () => (/* binding */ selectionOf),
/* harmony export */   bj: () => (/* binding */ mergedStandIns),
/* harmony export */   fQ: () => (/* binding */ narrowed),
/* harmony export */   gz: () => (/* binding */ requireSameEverywhere),
/* harmony export */   hV: () => (/* binding */ differsByCluster)
/* harmony export */ });
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34498);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83669);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27010);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(46472);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46202);
/* harmony import */ var _template_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13564);
// Which clusters Argo CD has is not in the repository. One stand-in, with an unknown name, server and labels,
// takes the place of all that a generator selects, so that what they share is judged.




/** A parameter of our own, which no template can name. It says which clusters a stand-in is for. */
const SELECTION = '{{selection}}';
/** `outer` are the parameters of the first generator of a matrix, if this one is the second. */
function clusterParameters(spec, clusters, outer) {
    if (clusters.flatList)
        throw (0,_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .unsupported */ .qO)('its clusters generator has flatList, so it needs the clusters registered in Argo CD. The folders that it deploys are checked on their own.');
    const goTemplate = spec.goTemplate === true;
    const selector = (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .readSelector */ .Id)(clusters.selector);
    const keys = keysNamedIn(spec);
    const metadata = {
        labels: { ...unknownEntries('labels', keys), ...labelsSetBy(selector) },
        annotations: unknownEntries('annotations', keys),
    };
    const name = (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_2__/* .unknownValue */ .Uo)('CLUSTER');
    const cluster = {
        name,
        nameNormalized: name,
        server: (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_2__/* .unknownValue */ .Uo)('CLUSTER_SERVER'),
        project: (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_2__/* .unknownValue */ .Uo)('CLUSTER_PROJECT'),
        metadata,
    };
    const values = (0,_template_js__WEBPACK_IMPORTED_MODULE_3__/* .fillObject */ .pL)(clusters.values ?? {}, { ...outer, ...(goTemplate ? cluster : (0,_template_js__WEBPACK_IMPORTED_MODULE_3__/* .flatten */ .Bq)(cluster)) }, goTemplate);
    const parameters = { ...cluster, values, [SELECTION]: '' };
    return narrowed(goTemplate ? parameters : (0,_template_js__WEBPACK_IMPORTED_MODULE_3__/* .flatten */ .Bq)(parameters), selector);
}
/** Every word that the set may use as the key of a label or annotation. */
function keysNamedIn(spec) {
    const text = JSON.stringify(spec);
    const dotted = text.matchAll(/metadata\.(?:labels|annotations)\.([\w./-]+)/g);
    const actions = spec.goTemplate ? (text.match(/\{\{[^{}]*\}\}/g) ?? []) : [];
    const inActions = actions.join('').matchAll(/\.(\w+)|["`]([\w./-]+)/g);
    return [...dotted, ...inActions].map(([, field, quoted]) => field ?? quoted ?? '');
}
function unknownEntries(map, keys) {
    const entries = keys.map((key) => [key, (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_2__/* .unknownValue */ .Uo)(`CLUSTER.${map}.${key}`)]);
    return { ...Object.fromEntries(entries), [_template_js__WEBPACK_IMPORTED_MODULE_3__/* .ANY_KEY */ .Vu]: (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_2__/* .unknownValue */ .Uo)(`CLUSTER.${map}`) };
}
function labelsSetBy(selector) {
    const fixed = selector.filter(({ operator, values }) => operator === 'In' && values.length === 1);
    return Object.fromEntries(fixed.map(({ key, values }) => [key, values[0]]));
}
/** Which clusters these parameters stand for, as in `tier=prod`. Empty for all, and undefined without a stand-in. */
function selectionOf(parameters) {
    return (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_4__/* .stringAt */ .bX)(parameters, SELECTION);
}
/** A stand-in for only those of its clusters that also meet these requirements, or are also in another selection. */
function narrowed(parameters, more) {
    const written = more.map((each) => (typeof each === 'string' ? each : requirementText(each)));
    const terms = [selectionOf(parameters) ?? '', ...written]
        .flatMap((each) => each.split(','))
        .filter(Boolean);
    return { ...parameters, [SELECTION]: [...new Set(terms)].sort().join(',') };
}
function requirementText({ key, operator, values }) {
    if (operator === 'Exists')
        return key;
    if (operator === 'DoesNotExist')
        return `!${key}`;
    return `${key}${operator === 'In' ? '=' : '!='}${values.toSorted().join('|')}`;
}
/** An override that may match only some of a stand-in's clusters gives one more stand-in, for those. */
function mergedStandIns(standIn, overrides) {
    const variants = new Map([[selectionOf(standIn), standIn]]);
    for (const { parameters, identity } of overrides) {
        const term = selectionOf(parameters) ?? identity.replace(/[[\]"]/g, '');
        const selection = selectionOf(narrowed(standIn, [term]));
        const below = variants.get(selection) ?? variants.get(selectionOf(standIn)) ?? standIn;
        variants.set(selection, narrowed((0,_render_index_js__WEBPACK_IMPORTED_MODULE_5__/* .mergeValues */ .D3)(below, withoutUnknown(parameters, below)), [selection ?? '']));
    }
    return [...variants.values()];
}
/** An override's own stand-in must not undo a label that the first generator's selector sets. */
function withoutUnknown(upper, lower) {
    const isHidden = (path, text) => path.join('.').startsWith('metadata.labels.') && (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnknown */ .t8)(text);
    return ((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_4__/* .objectAt */ .lJ)((0,_render_index_js__WEBPACK_IMPORTED_MODULE_5__/* .mapStrings */ .to)(upper, (text, path) => (isHidden(path, text) ? ((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(lower, path) ?? text) : text))) ?? {});
}
/** Two selections are two clusters, so that staging's claim does not stand in for prod's. */
function standInCluster(selection) {
    return (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_2__/* .unknownValue */ .Uo)(selection ? `CLUSTER ${selection}` : 'CLUSTER');
}
const STAND_IN_START = (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_2__/* .unknownValue */ .Uo)('CLUSTER').replace(/-0x$/, '');
function differsByCluster(text) {
    return text !== undefined && (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnknown */ .t8)(text) && text.includes(STAND_IN_START);
}
/** Throws for a field that says which files are read, if each cluster has its own value. */
function requireSameEverywhere(field, text = '') {
    if (!differsByCluster(text))
        return;
    throw (0,_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .unsupported */ .qO)(`its ${field} differs from cluster to cluster. The folders that it deploys are checked on their own.`);
}


/***/ }),

/***/ 77992:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nd: () => (/* binding */ ApplicationSet),
/* harmony export */   Wj: () => (/* binding */ Generator),
/* harmony export */   Xh: () => (/* binding */ SKIP_RECONCILE),
/* harmony export */   kL: () => (/* binding */ Source),
/* harmony export */   lg: () => (/* binding */ Application),
/* harmony export */   ui: () => (/* binding */ applicationFields)
/* harmony export */ });
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49166);
// The fields of Argo CD's objects that are read.

const { /* anything */ "D8": anything, /* flag */ "Jt": flag, /* list */ "p_": list, /* listOf */ "c3": listOf, /* mapping */ "pq": mapping, /* object */ "Ik": object, /* required */ "mw": required, /* section */ "uW": section, /* text */ "Qq": text, /* version */ "rE": version } = _schema_js__WEBPACK_IMPORTED_MODULE_0__;
const tools = {
    helm: section({
        releaseName: text,
        namespace: text,
        valueFiles: list(text),
        ignoreMissingValueFiles: flag,
        skipCrds: flag,
        values: text,
        valuesObject: mapping,
        parameters: listOf({ name: required, value: anything, forceString: flag }),
        fileParameters: listOf({ name: text, path: text }),
        kubeVersion: version,
        apiVersions: list(text),
    }),
    kustomize: section({
        namePrefix: text,
        nameSuffix: text,
        namespace: text,
        images: list(text),
        replicas: listOf({ name: text, count: anything }),
        commonLabels: mapping,
        labelWithoutSelector: flag,
        labelIncludeTemplates: flag,
        commonAnnotations: mapping,
        commonAnnotationsEnvsubst: flag,
        patches: list(mapping),
        components: list(text),
        ignoreMissingComponents: flag,
    }),
    directory: section({ recurse: flag, include: text, exclude: text, jsonnet: object({ libs: list(text) }) }),
    plugin: object({ name: text, env: list(mapping), parameters: list(mapping) }),
};
const sourceFields = { ...tools, repoURL: text, targetRevision: version, path: text, chart: text, ref: text };
const Source = _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .schema */ .wQ(sourceFields);
const source = object(sourceFields);
const SKIP_RECONCILE = 'argocd.argoproj.io/skip-reconcile';
const metadata = section({
    finalizers: list(text),
    annotations: section({
        [SKIP_RECONCILE]: text,
        'argocd.argoproj.io/manifest-generate-paths': text,
    }),
});
const applicationFields = {
    source,
    sources: list(source),
    sourceHydrator: object({ drySource: source }),
    project: text,
    destination: section({ name: text, server: text, namespace: text }),
    ignoreDifferences: list(mapping),
    syncPolicy: section({
        automated: object({ enabled: flag, prune: flag, allowEmpty: flag }),
        syncOptions: list(text),
    }),
};
const Application = _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .schema */ .wQ({ metadata, spec: section(applicationFields) });
const pathEntries = listOf({ path: text, exclude: flag });
const git = object({
    repoURL: text,
    revision: version,
    directories: pathEntries,
    files: pathEntries,
    pathParamPrefix: text,
    values: mapping,
});
const clusters = object({ selector: mapping, values: mapping, flatList: flag });
const leaves = {
    selector: mapping,
    git,
    clusters,
    list: object({ elements: list(mapping), elementsYaml: text }),
};
const generators = list(_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .lazy */ .RZ(() => object(generatorFields)));
const combined = object({ generators, mergeKeys: list(text) });
const generatorFields = { ...leaves, matrix: combined, merge: combined };
const Generator = _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .schema */ .wQ(generatorFields);
const ApplicationSet = _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .schema */ .wQ({
    metadata,
    spec: section({
        generators,
        goTemplate: flag,
        // It is read as an Application once it is filled.
        template: mapping,
        templatePatch: text,
        syncPolicy: section({ preserveResourcesOnDeletion: flag, applicationsSync: text }),
    }),
});


/***/ }),

/***/ 66533:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E2: () => (/* binding */ renderedSources),
/* harmony export */   T4: () => (/* binding */ isPinned),
/* harmony export */   UK: () => (/* binding */ fieldAt),
/* harmony export */   bC: () => (/* binding */ HELM_SECRETS),
/* harmony export */   g7: () => (/* binding */ requireOwnRepository),
/* harmony export */   uL: () => (/* binding */ expandEnvironment)
/* harmony export */ });
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83669);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27010);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78281);
/* harmony import */ var _cluster_generator_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59514);




/** The sources that deploy something, each with its place in the spec. One with only a `ref` lends its files. */
function renderedSources(spec) {
    const several = spec.sources.map((source, index) => ({ source, path: ['sources', index] }));
    const source = spec.source ?? spec.sourceHydrator?.drySource;
    const single = source ? [{ source, path: spec.source ? ['source'] : ['sourceHydrator', 'drySource'] }] : [];
    const all = several.length > 0 ? several : single;
    return all.filter(({ source: { ref, path, chart } }) => !ref || Boolean(path || chart));
}
/** What the helm-secrets plugin puts before the path of a SOPS file: its scheme, and perhaps a key. */
const HELM_SECRETS = /^secrets(\+[\w-]+)?:\/\/([^?]*\?)?/;
function fieldAt({ scope: { target, object }, at }, ...path) {
    return { target, object, path: [...at, ...path] };
}
/** Expands Argo CD's build environment, such as `$ARGOCD_APP_NAME`. */
function expandEnvironment({ appName, spec, source }, text) {
    const known = new Map([
        ['ARGOCD_APP_NAME', appName],
        ['ARGOCD_APP_NAMESPACE', spec.destination.namespace],
        ['ARGOCD_APP_PROJECT_NAME', spec.project],
        ['ARGOCD_APP_SOURCE_PATH', source.path],
        ['ARGOCD_APP_SOURCE_REPO_URL', source.repoURL],
        ['ARGOCD_APP_SOURCE_TARGET_REVISION', source.targetRevision],
    ]);
    // The revision of a source that is a chart is its version, which does not follow the commits.
    if (source.chart || source.repoURL?.startsWith('oci://')) {
        const version = revisionOf(source);
        known.set('ARGOCD_APP_REVISION', version);
        known.set('ARGOCD_APP_REVISION_SHORT', version.slice(0, 7));
        known.set('ARGOCD_APP_REVISION_SHORT_8', version.slice(0, 8));
    }
    return text.replace(/\$(?:\$|\{(ARGOCD_\w+)\}|(ARGOCD_\w+))/g, (_, braced, bare) => {
        const name = braced ?? bare;
        return name === undefined ? '$' : (known.get(name) ?? (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__/* .unknownValue */ .Uo)(name));
    });
}
/** A commit, or a version or range of tags. Any other name is taken for the branch that is checked. */
const PINNED = /^([0-9a-f]{7,40}$|refs\/tags\/|[\^~<>=\s]*v?\d+\.[\dx*]|\*$)/;
function isPinned(source) {
    return PINNED.test(revisionOf(source));
}
function revisionOf(source) {
    return (source.targetRevision ?? source.revision) || 'HEAD';
}
/** Makes sure that a Git source, or a git generator, reads the files that we have. */
function requireOwnRepository(scope, source) {
    const url = source.repoURL;
    if (!url)
        throw (0,_render_index_js__WEBPACK_IMPORTED_MODULE_1__/* .broken */ .mw)('a source has no repoURL. Add one.');
    (0,_cluster_generator_js__WEBPACK_IMPORTED_MODULE_2__/* .requireSameEverywhere */ .gz)('repoURL', url);
    const ownership = scope.ownership(url);
    if (ownership === 'other')
        throw (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .otherRepository */ .j5)(url);
    if (isPinned(source))
        throw (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .pinnedRevision */ .aV)(revisionOf(source));
    return ownership;
}


/***/ }),

/***/ 30067:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UN: () => (/* binding */ mayBeOurs),
/* harmony export */   Z6: () => (/* binding */ pathsNamedBy),
/* harmony export */   _W: () => (/* binding */ valuesPath)
/* harmony export */ });
/* harmony import */ var _reads_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31216);
/* harmony import */ var _cluster_generator_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59514);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77992);
/* harmony import */ var _source_context_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66533);




/** The paths of this repository that a source names, as globs where it is a template. */
async function pathsNamedBy(scope, spec, source) {
    const folder = folderOf(scope, source);
    const { valueFiles, fileParameters } = source.helm;
    const references = [...valueFiles, ...fileParameters.map(({ path = '' }) => path)];
    const valuesFiles = references.map((reference) => valuesPath(scope, spec, source, reference));
    if (!folder)
        return valuesFiles.filter((path) => path !== undefined);
    const paths = [
        folder,
        ...valuesFiles,
        ...source.kustomize.components.map((component) => (0,_reads_js__WEBPACK_IMPORTED_MODULE_0__/* .pathPattern */ .s)(folder, component)),
        ...(source.directory.jsonnet?.libs ?? []).map((library) => (0,_reads_js__WEBPACK_IMPORTED_MODULE_0__/* .pathPattern */ .s)('.', library)),
        ...(await pathsOfPrograms(scope, source, folder)),
    ];
    return paths.filter((path) => path !== undefined);
}
function folderOf(scope, source) {
    return source.chart || !mayBeOurs(scope, source) ? undefined : (0,_reads_js__WEBPACK_IMPORTED_MODULE_0__/* .pathPattern */ .s)('.', source.path ?? '.');
}
/** Undefined for a values file that is not in this repository. */
function valuesPath(scope, spec, source, written) {
    const reference = written.replace(_source_context_js__WEBPACK_IMPORTED_MODULE_1__/* .HELM_SECRETS */ .bC, '');
    const lender = spec.sources.find(({ ref }) => ref !== undefined && reference.startsWith(`$${ref}/`));
    if (lender)
        return mayBeOurs(scope, lender) ? (0,_reads_js__WEBPACK_IMPORTED_MODULE_0__/* .pathPattern */ .s)('.', reference.slice(reference.indexOf('/'))) : undefined;
    const folder = reference.includes('://') ? undefined : folderOf(scope, source);
    return folder && (0,_reads_js__WEBPACK_IMPORTED_MODULE_0__/* .pathPattern */ .s)(folder, reference);
}
/** A plugin or Jsonnet can open any file. These are the ones that its settings and its files point at. */
async function pathsOfPrograms({ tree, object }, source, folder) {
    const files = tree.list(folder);
    const programs = source.plugin ? files : files.filter((file) => /\.(jsonnet|libsonnet)$/.test(file));
    if (!source.plugin && programs.length === 0)
        return [];
    const hinted = _schemas_js__WEBPACK_IMPORTED_MODULE_2__/* .Application */ .lg.read(object).metadata.annotations['argocd.argoproj.io/manifest-generate-paths'];
    const words = JSON.stringify(source.plugin ?? '').match(/[\w./-]+/g) ?? [];
    const passed = words
        .filter((word) => /\w[./]|[./]\w/.test(word))
        .flatMap((word) => [(0,_reads_js__WEBPACK_IMPORTED_MODULE_0__/* .pathPattern */ .s)(folder, word), (0,_reads_js__WEBPACK_IMPORTED_MODULE_0__/* .pathPattern */ .s)('.', word)])
        .filter((path) => path !== undefined && (tree.has(path) || tree.hasFolder(path)));
    return [
        ...(hinted?.split(';').filter(Boolean) ?? []).map((path) => (0,_reads_js__WEBPACK_IMPORTED_MODULE_0__/* .pathPattern */ .s)(folder, path.trim())),
        ...passed,
        ...(await (0,_reads_js__WEBPACK_IMPORTED_MODULE_0__/* .pathsMentioned */ .k)(tree, programs)),
    ];
}
function mayBeOurs(scope, source) {
    const url = source.repoURL ?? '';
    return (url !== '' &&
        !(0,_source_context_js__WEBPACK_IMPORTED_MODULE_1__/* .isPinned */ .T4)(source) &&
        (url.includes('{{') || (0,_cluster_generator_js__WEBPACK_IMPORTED_MODULE_3__/* .differsByCluster */ .hV)(url) || scope.ownership(url) !== 'other'));
}


/***/ }),

/***/ 13564:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BB: () => (/* binding */ fillText),
/* harmony export */   Bq: () => (/* binding */ flatten),
/* harmony export */   S8: () => (/* binding */ normalize),
/* harmony export */   Vu: () => (/* binding */ ANY_KEY),
/* harmony export */   pL: () => (/* binding */ fillObject)
/* harmony export */ });
/* unused harmony export renderGoTemplate */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _gotemplate_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90508);
/* harmony import */ var _gotemplate_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82752);
/* harmony import */ var _gotemplate_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(94645);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(83669);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27010);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46202);





/** Fills the `{{…}}` in one string. */
function fillText(text, parameters, goTemplate) {
    if (!text.includes('{{'))
        return text;
    if (goTemplate)
        return renderGoTemplate(text, parameters);
    // The older syntax has only flat names, and leaves those that it does not know.
    return text.replace(/\{\{([^{}]*)\}\}/g, (tag, name) => {
        const value = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(parameters, [name.trim()]);
        return value === undefined ? tag : typeof value === 'object' ? JSON.stringify(value) : (0,_gotemplate_index_js__WEBPACK_IMPORTED_MODULE_2__/* .toText */ .fE)(value);
    });
}
/** Fills its keys too. */
function fillObject(template, parameters, goTemplate) {
    const filled = (value) => {
        if (typeof value === 'string')
            return fillText(value, parameters, goTemplate);
        if (Array.isArray(value))
            return value.map(filled);
        return (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value) ? fillObject(value, parameters, goTemplate) : value;
    };
    return Object.fromEntries(Object.entries(template).map(([key, value]) => [
        fillText(key, parameters, goTemplate),
        filled(value ?? null),
    ]));
}
/** Nested parameters under dotted names, as the older syntax and selectors see them. */
function flatten(parameters) {
    const entries = (value, name) => typeof value === 'object' && value !== null
        ? Object.entries(value).flatMap(([key, child]) => entries(child, name ? `${name}.${key}` : key))
        : [[name, (0,_gotemplate_index_js__WEBPACK_IMPORTED_MODULE_2__/* .print */ .yy)(value)]];
    return Object.fromEntries(entries(parameters, ''));
}
function renderGoTemplate(template, parameters) {
    try {
        return (0,_gotemplate_index_js__WEBPACK_IMPORTED_MODULE_3__/* .renderTemplate */ .X)(template, parameters, {
            functions: argoFunction,
            requireKnown,
        });
    }
    catch (error) {
        if (!(error instanceof _gotemplate_index_js__WEBPACK_IMPORTED_MODULE_2__/* .TemplateError */ .$w))
            throw error;
        // A stand-in cluster has fewer parameters than a real one, so a failure proves no fault.
        const cause = error.kind === 'unsupported'
            ? `uses ${error.message}, which rwo-guard cannot evaluate`
            : `fails: ${error.kind === 'syntax' ? 'it has ' : ''}${error.message}`;
        throw (0,_render_index_js__WEBPACK_IMPORTED_MODULE_4__/* .unsupported */ .qO)(`its template ${cause}. The folders that it deploys are checked on their own.`);
    }
}
/** A map with this key may have any other, as a stand-in cluster's labels may. */
const ANY_KEY = '{{any}}';
/** These give a stand-in back as it is. */
const KEEP_STAND_INS = new Set('append cat concat dict indent join list lower nindent normalize prepend print printf quote required squote toJson toString toYaml trim'.split(' '));
function argoFunction(name) {
    const call = name === 'normalize' ? (text) => normalize((0,_gotemplate_index_js__WEBPACK_IMPORTED_MODULE_2__/* .print */ .yy)(text)) : (0,_gotemplate_index_js__WEBPACK_IMPORTED_MODULE_5__/* .standardFunction */ .k)(name);
    if (!call || KEEP_STAND_INS.has(name))
        return call;
    // What `eq` or `trunc` makes of an unknown value is unknown too.
    return (...values) => {
        const unknown = values.find(isOpen);
        const result = unknown === undefined || ['index', 'get'].includes(name) ? call(...values) : undefined;
        if (unknown === undefined || !(0,_gotemplate_index_js__WEBPACK_IMPORTED_MODULE_2__/* .isEmpty */ .Im)(result))
            return result;
        const digest = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha1')
            .update(JSON.stringify([name, values.map(standInOf)]))
            .digest('hex');
        return (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_6__/* .unknownValue */ .Uo)(`${nameIn(standInOf(unknown))}_${digest.slice(0, 4).toUpperCase()}`);
    };
}
function isOpen(value) {
    return (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_6__/* .isUnknown */ .t8)(standInOf(value));
}
function standInOf(value) {
    return (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(value, [ANY_KEY]) ?? value;
}
/** The name of the first stand-in in a text. */
function nameIn(text) {
    return /\$\{([^}]*)\}/.exec((0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_6__/* .spellUnknowns */ .el)((0,_gotemplate_index_js__WEBPACK_IMPORTED_MODULE_2__/* .print */ .yy)(text)))?.[1] ?? '';
}
function requireKnown(value) {
    if (!isOpen(value))
        return;
    throw (0,_render_index_js__WEBPACK_IMPORTED_MODULE_4__/* .unsupported */ .qO)(`its template branches on \${${nameIn(standInOf(value))}}, whose value is not known here. The folders that it deploys are checked on their own.`);
}
/** Argo CD's way of making a DNS name out of any text. */
function normalize(text) {
    const name = text
        .toLowerCase()
        .replace(/[^-a-z0-9.]/g, '-')
        .slice(0, 253);
    const kept = [...name.matchAll(/[a-z0-9]/g)];
    return name.slice(kept[0]?.index, (kept.at(-1)?.index ?? -1) + 1);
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
    return settings.components.filter((component) => !settings.ignoreMissingComponents || tree.hasFolder((0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .confinedPath */ .OR)(directory, component)));
}


/***/ }),

/***/ 31216:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ pathsMentioned),
/* harmony export */   reading: () => (/* binding */ reading),
/* harmony export */   s: () => (/* binding */ pathPattern)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _glob_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32442);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83669);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62758);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(74405);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(77583);
/* harmony import */ var _repo_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2711);
/* harmony import */ var _repo_index_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(13279);
/* harmony import */ var _globs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5422);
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
    // Only the folders that the patterns name are searched, since each of a thousand Applications may ask.
    const nearby = new Set(patterns.flatMap((pattern) => filesUnder(tree, (0,_glob_index_js__WEBPACK_IMPORTED_MODULE_3__/* .globBase */ .EI)(pattern))));
    const markers = [...nearby]
        .filter((file) => /^(Chart\.yaml|[kK]ustomization)/.test((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(file)) && isCovered(file))
        .sort();
    const inputs = await Promise.all(markers.map(_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .parentOf */ .gN).map(async (folder) => {
        const own = folderRecipe(tree, folder);
        return own ? (0,_render_index_js__WEBPACK_IMPORTED_MODULE_4__/* .rendererOf */ .Dq)(own).inputs(tree, own) : [];
    }));
    const named = patterns.map((pattern) => (pattern === ANY_STEPS ? ANY_MANIFEST : pattern));
    return { ...recipe, reads: [...new Set([...named, ...inputs.flat().filter((file) => !isCovered(file))])] };
}
function filesUnder(tree, path) {
    return tree.has(path) ? [path] : tree.list(path || '.');
}
function coverageOf(pattern) {
    if (pattern === '.')
        return () => true;
    if (pattern.length > MAX_PATTERN * 2)
        return () => false;
    const [itself, below] = [(0,_globs_js__WEBPACK_IMPORTED_MODULE_5__/* .globTest */ .FX)(pattern, _globs_js__WEBPACK_IMPORTED_MODULE_5__/* .DOUBLESTAR */ .YH), (0,_globs_js__WEBPACK_IMPORTED_MODULE_5__/* .globTest */ .FX)(`${pattern}/**`, _globs_js__WEBPACK_IMPORTED_MODULE_5__/* .DOUBLESTAR */ .YH)];
    return (file) => itself(file) || below(file);
}
function folderRecipe(tree, directory) {
    if ((0,_render_index_js__WEBPACK_IMPORTED_MODULE_6__/* .kustomizationFile */ .Oi)(tree, directory) !== undefined)
        return { type: 'kustomize', directory };
    if (!tree.has((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .childOf */ .GG)(directory, _render_index_js__WEBPACK_IMPORTED_MODULE_7__/* .CHART_FILE */ .G1)))
        return undefined;
    return { type: 'helm', chart: { directory }, releaseName: 'release', values: [] };
}
/** A word is cut at the longest path, since one of many megabytes would overflow the stack. */
const pathLikeWords = (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_8__/* .byContent */ .V)((text) => {
    const words = [...new Set(text.match(/[\w./-]{1,4096}/g))];
    // `..` alone would take in the neighbours of every app.
    return words.filter((word) => /\w/.test(word) && (word.includes('/') || /\.\w+$/.test(word)));
}, []);
/** The existing paths that a program's files name, such as imports, and those that these name in turn. */
async function pathsMentioned(tree, files) {
    const found = new Set();
    const scanned = new Set(files);
    for (const file of scanned) {
        if (/\.md$/i.test(file) || scanned.size > MAX_SCANNED)
            continue;
        for (const word of await pathLikeWords(tree, file)) {
            const path = (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveWithin */ .s5)((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .parentOf */ .gN)(file), word);
            if (path === undefined || found.has(path) || !(tree.has(path) || tree.hasFolder(path)))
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

/***/ 49166:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D8: () => (/* binding */ anything),
/* harmony export */   Ik: () => (/* binding */ object),
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   RZ: () => (/* binding */ lazy),
/* harmony export */   Yk: () => (/* binding */ withSpec),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   mw: () => (/* binding */ required),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   pq: () => (/* binding */ mapping),
/* harmony export */   rE: () => (/* binding */ version),
/* harmony export */   uW: () => (/* binding */ section),
/* harmony export */   wQ: () => (/* binding */ schema),
/* harmony export */   yL: () => (/* binding */ oneOf)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94343);
/* harmony import */ var _collections_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68401);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83669);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55089);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(46472);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(27010);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46202);
// The parts of the schemas through which Flux's and Argo CD's objects are read. A field may be left out, be
// null, or hold a variable that cannot be read here. Only a value that the API server would refuse is a fault.
// Import this lazily: most changes meet no such object, and need not load zod.





function isVariable(value) {
    return typeof value === 'string' && (/\$\{?\w|\{\{/.test(value) || (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnknown */ .t8)(value) || (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__/* .isCiphertext */ .zh)(value));
}
function optional(schema) {
    const unlessUnset = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .transform */ .pdi((value) => value === null || isVariable(value) ? undefined : value);
    return zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(unlessUnset, zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(schema)));
}
/** Unlike other fields, text keeps its variables. */
function optionalText(schema) {
    const asText = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .transform */ .pdi((value) => (typeof value === 'string' ? value : (0,_render_index_js__WEBPACK_IMPORTED_MODULE_2__/* .versionText */ .KA)(value)));
    return zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .mee(schema), asText));
}
/** Only for an `object` or a `listOf`, which can be left out if this is missing. */
const required = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP('must be text');
const text = optionalText(required);
/** YAML reads an unquoted `1.2` as a number. */
const version = optionalText(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig()], 'must be text'));
const flag = optional(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY('must be true or false'));
/** A mapping that is passed on as it is, such as a chart's values. */
const mapping = optional(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .custom */ .IeY(_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv, 'must be a mapping'));
const anything = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .custom */ .IeY());
function oneOf(...choices) {
    const isChoice = (value) => isVariable(value) || choices.some((each) => each === value);
    return optionalText(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .custom */ .IeY(isChoice, `must be one of ${choices.join(', ')}`));
}
/** A list, which is empty if it is not set. */
function list(entry) {
    const entries = optional(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(entry, 'must be a list'));
    return zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .prefault */ .SdS(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(entries, zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .transform */ .pdi((found) => (found ?? []).filter((each) => each !== undefined))), []);
}
/** A list of mappings. */
function listOf(shape) {
    return list(object(shape));
}
/** Other fields are kept, since a change to one is still a change. The type hides them, so none is read. */
function fields(shape) {
    return zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3(shape, 'must be a mapping');
}
/** A mapping that is undefined if it is not set. */
function object(shape) {
    return optional(fields(shape));
}
/** A mapping that is empty if it is not set. */
function section(shape) {
    const orEmpty = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .transform */ .pdi((value) => (value === null || isVariable(value) ? {} : value));
    return zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .prefault */ .SdS(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(orEmpty, fields(shape)), {});
}
const lazy = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .lazy */ .RZV;
function schema(shape) {
    return schemaOf(fields(shape));
}
function schemaOf(body) {
    // Both sides of a change, and each walk of a cluster, read the same objects.
    const read = (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_4__/* .memoized */ .x)((object) => {
        const result = body.safeParse(object.body, { jitless: true });
        if (result.success)
            return result.data;
        const faults = result.error.issues.map(({ path, message }) => ({ path: path, message }));
        const rest = faults.reduce((left, { path }) => without(left, path), object.body);
        return { ...read({ ...object, body: rest }), refusal: faults[0] && refusalOf(object, faults[0]) };
    });
    return {
        read,
        parse: (object) => {
            const parsed = read(object);
            if (parsed.refusal)
                throw parsed.refusal;
            return parsed;
        },
    };
}
/** The schema of a kind of which only the spec is read. */
function withSpec(shape) {
    return schemaOf(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ spec: section(shape) }));
}
/** Unsets a field. If a required one is not set, what holds it goes. */
function without(body, path) {
    return (0,_render_index_js__WEBPACK_IMPORTED_MODULE_5__/* .withValueAt */ .h7)(body, ((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(body, path) ?? null) === null ? path.slice(0, -1) : path, null);
}
/** It quotes no value, as one may be secret. */
function refusalOf(object, { path, message }) {
    const named = (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__/* .spellUnknowns */ .el)(`${object.kind} ${object.namespace ? `${object.namespace}/` : ''}${object.name}`);
    const cause = ((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(object.body, path) ?? null) === null ? 'is required' : message;
    return (0,_render_index_js__WEBPACK_IMPORTED_MODULE_6__/* .broken */ .mw)(`${named} is not valid: ${(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_3__/* .formatPath */ .jV)(path)} ${cause}. Correct that field.`);
}


/***/ }),

/***/ 32288:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FI: () => (/* binding */ ciphertextsIn),
/* harmony export */   GB: () => (/* binding */ dataEntriesOf),
/* harmony export */   JZ: () => (/* binding */ WHOLE_FILE),
/* harmony export */   O5: () => (/* binding */ inheritedCiphertexts),
/* harmony export */   OE: () => (/* binding */ ciphertextOf),
/* harmony export */   hj: () => (/* binding */ withoutCiphertext)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _collections_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68401);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83669);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46472);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46202);





function isEncrypted(text) {
    return text.startsWith('ENC[');
}
const mayHoldCiphertext = (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_1__/* .memoized */ .x)((values) => JSON.stringify(values).includes('"ENC['));
/** SOPS keeps a file's keys readable. Ciphertext can change when the value does not, so it is never rendered. */
function withoutCiphertext(values) {
    const encrypted = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .stringAt */ .bX)(values, 'sops', 'mac') !== undefined;
    const content = Object.fromEntries(Object.entries(values).filter(([key]) => !encrypted || key !== 'sops'));
    if (!mayHoldCiphertext(values))
        return content;
    const plain = (0,_render_index_js__WEBPACK_IMPORTED_MODULE_3__/* .mapStrings */ .to)(content, (text, path) => isEncrypted(text) ? (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__/* .unknownValue */ .Uo)((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .formatPath */ .jV)(path)) : text);
    return (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(plain) ? plain : {};
}
/** The key in `Ciphertexts` for values files that are encrypted whole, and so have no stand-ins. */
const WHOLE_FILE = '*';
/** The ciphertexts behind the stand-ins that `withoutCiphertext` makes. */
function ciphertextsIn(values) {
    const found = {};
    if (!mayHoldCiphertext(values))
        return found;
    (0,_render_index_js__WEBPACK_IMPORTED_MODULE_3__/* .mapStrings */ .to)(values, (text, path) => {
        if (isEncrypted(text) && path[0] !== 'sops')
            found[(0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__/* .unknownValue */ .Uo)((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .formatPath */ .jV)(path))] = digestOf(text);
        return text;
    });
    return found;
}
/** The ciphertext of an entry that cannot be read, under `standIn`. None for a value that is kept elsewhere. */
function ciphertextOf(source, key, standIn) {
    const [text] = [['stringData'], ['data'], ['spec', 'encryptedData']].flatMap((path) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .stringAt */ .bX)(source?.body, ...path, key) ?? []);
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
function dataEntriesOf({ kind, body }) {
    if (kind === 'SealedSecret')
        return hidden(Object.keys((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .objectAt */ .lJ)(body, 'spec', 'encryptedData') ?? {}));
    if (kind === 'ExternalSecret')
        return externalEntries((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .objectAt */ .lJ)(body, 'spec'));
    const read = (field, base64) => Object.entries((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .objectAt */ .lJ)(body, field) ?? {}).map(([key, value]) => {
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
    const template = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .objectAt */ .lJ)(spec, 'target', 'template');
    const templated = Object.keys((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .objectAt */ .lJ)(template, 'data') ?? {});
    if ((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .listAt */ .gT)(template, 'templateFrom').length > 0)
        return undefined;
    if (templated.length > 0 && template?.mergePolicy !== 'Merge')
        return hidden(templated);
    if ((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .listAt */ .gT)(spec, 'dataFrom').length > 0)
        return undefined;
    return hidden([
        ...templated,
        ...(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .objectsAt */ .yR)(spec, 'data').map((entry) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .stringAt */ .bX)(entry, 'secretKey') ?? ''),
    ]);
}
function hidden(keys) {
    return new Map(keys.map((key) => [key, undefined]));
}


/***/ }),

/***/ 82752:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  X: () => (/* binding */ renderTemplate)
});

// EXTERNAL MODULE: ./src/yaml/text.ts + 14 modules
var yaml_text = __webpack_require__(79039);
// EXTERNAL MODULE: ./src/yaml/value.ts
var yaml_value = __webpack_require__(46202);
// EXTERNAL MODULE: ./src/gotemplate/names.ts
var names = __webpack_require__(64500);
;// CONCATENATED MODULE: ./src/gotemplate/changes.ts
// A template may change the maps of its data, which other templates share. Copying the data for each would
// cost its whole size every time, so the maps that do change are put back afterwards.


class Changes {
    originals = new Map();
    /** To be called before each function. It knows those of Sprig and helmfile that change an argument. */
    expect(name, values) {
        if (name === 'set' || name === 'unset')
            this.save(values[0]);
        else if (/^merge(?:Overwrite)?$/.test((0,names/* withoutMust */.UG)(name)))
            this.saveAll(values[0]);
        else if (name === 'setValueAtPath')
            this.saveAll(values.at(-1));
    }
    undo() {
        for (const [map, properties] of this.originals) {
            for (const key of Object.keys(map))
                Reflect.deleteProperty(map, key);
            Object.defineProperties(map, properties);
        }
    }
    save(map) {
        if ((0,yaml_value/* isObject */.Gv)(map) && !this.originals.has(map))
            this.originals.set(map, Object.getOwnPropertyDescriptors(map));
    }
    saveAll(map) {
        if (!(0,yaml_value/* isObject */.Gv)(map))
            return;
        this.save(map);
        for (const value of Object.values(map))
            this.saveAll(value);
    }
}

// EXTERNAL MODULE: ./src/gotemplate/parse.ts
var parse = __webpack_require__(78139);
// EXTERNAL MODULE: ./src/gotemplate/values.ts
var gotemplate_values = __webpack_require__(90508);
;// CONCATENATED MODULE: ./src/gotemplate/evaluate.ts
// Runs a Go template. It can do nothing but call the functions that it is given, and its work is bounded.





/** In steps. A character counts as a small part of one. */
const MAX_WORK = 2_000_000;
const CHARACTERS_PER_STEP = 20;
const PATTERN_WORK = 5000;
const MAX_DEPTH = 200;
/** They look at most one key of a map up, so it may be of any size. */
const LOOKUPS = new Set('dict dig get getOrNil hasKey index kindIs list required set sprigGet'.split(' '));
/** They ask whether an argument is empty, which reads no more than its top. */
const TESTS = new Set('coalesce default empty not ternary'.split(' '));
/** Throws a `TemplateError`, or what a function throws. `data` is left as it is. */
function renderTemplate(text, data, dialect) {
    if (!text.includes('{{'))
        return text;
    const run = new TemplateRun(dialect);
    for (const helper of dialect.helpers ?? [])
        run.parse(helper);
    const template = run.parse(text);
    try {
        return run.render(template.body, data);
    }
    catch (error) {
        if (error instanceof gotemplate_values/* TemplateError */.$w)
            error.line = lineOfStatement(text, template, run.outermost);
        throw error;
    }
    finally {
        run.changes.undo();
    }
}
function lineOfStatement(text, { actions }, statement) {
    const action = statement && actions.find(({ code }) => code.endsWith(statement.source));
    return action && (0,yaml_text/* lineAtOffset */.dk)(text, action.start);
}
class TemplateRun {
    dialect;
    /** The latest statement of the template itself, as opposed to one that it includes. */
    outermost;
    changes = new Changes();
    defines = new Map();
    work = 0;
    depth = 0;
    calls = 0;
    constructor(dialect) {
        this.dialect = dialect;
    }
    parse(text) {
        try {
            const template = (0,parse/* parseTemplate */.QC)(text);
            this.spend(template.actions.length * 5 + text.length / CHARACTERS_PER_STEP);
            (0,names/* checkNames */.LN)(template, this.dialect.isDefined);
            for (const [name, body] of template.defines)
                this.defines.set(name, body);
            return template;
        }
        catch (error) {
            throw error instanceof parse/* TemplateSyntaxError */.Cb ? new gotemplate_values/* TemplateError */.$w('syntax', error.message) : error;
        }
    }
    render(body, data) {
        const output = { text: '' };
        this.calls++;
        this.nodes(body, { dot: data, variables: new Map([['$', data]]), output });
        this.calls--;
        return output.text;
    }
    nodes(nodes, frame) {
        return this.nested(() => {
            for (const node of nodes) {
                const jump = this.node(node, frame);
                if (jump)
                    return jump;
            }
            return undefined;
        });
    }
    node(node, frame) {
        if (typeof node !== 'string' && 'branches' in node)
            return this.block(node, frame);
        if (typeof node !== 'string' && (node.source === 'break' || node.source === 'continue'))
            return node.source;
        const value = typeof node === 'string' ? node : this.statement(node, frame);
        if (typeof node !== 'string' && node.variables.length > 0) {
            evaluate_assign(frame, node, [value]);
            return undefined;
        }
        this.measure(value);
        frame.output.text += (0,gotemplate_values/* print */.yy)(value);
        (0,gotemplate_values/* limitSize */.xi)(frame.output.text.length);
        return undefined;
    }
    block({ branches }, outer) {
        const frame = inner(outer);
        for (const branch of branches) {
            if (branch.keyword === 'else')
                return this.nodes(branch.body, frame);
            const value = this.statement(branch, frame);
            const isTaken = this.isTrue(value);
            if (branch.keyword === 'range') {
                if (!isTaken)
                    continue;
                this.range(branch, value, frame);
                return undefined;
            }
            evaluate_assign(frame, branch, [value]);
            if (isTaken)
                return this.nodes(branch.body, branch.keyword === 'with' ? inner(frame, { dot: value }) : frame);
        }
        return undefined;
    }
    range(branch, over, outer) {
        for (const [key, item] of this.itemsOf(over)) {
            const frame = inner(outer, { dot: item });
            evaluate_assign(frame, branch, branch.variables.length === 2 ? [key, item] : [item]);
            if (this.nodes(branch.body, frame) === 'break')
                return;
        }
    }
    itemsOf(over) {
        if (typeof over === 'number' && Number.isInteger(over)) {
            this.spend(Math.max(0, over));
            return Array.from({ length: over }, (_, index) => [index, index]);
        }
        if (!(0,yaml_value/* isObject */.Gv)(over) && !Array.isArray(over))
            throw new gotemplate_values/* TemplateError */.$w('failed', 'it ranges over something that is neither a list nor a map');
        const items = Array.isArray(over) ? [...over.entries()] : (0,gotemplate_values/* sortedEntries */.CA)(over);
        this.spend(items.length);
        return items;
    }
    statement(statement, frame) {
        if (this.calls === 1)
            this.outermost = statement;
        if (statement.pipeline.length === 0)
            throw new gotemplate_values/* TemplateError */.$w('failed', 'it has an action without a value');
        return this.pipeline(statement.pipeline, frame);
    }
    pipeline(pipeline, frame) {
        return this.nested(() => {
            let piped = [];
            for (const [first, ...operands] of pipeline) {
                if (first?.type === 'function')
                    piped = [this.call(first.name, operands, piped, frame)];
                else if (first && operands.length + piped.length === 0)
                    piped = [this.operand(first, frame)];
                else
                    throw new gotemplate_values/* TemplateError */.$w('unsupported', 'a method, or a value in the place of a function');
            }
            return piped[0];
        });
    }
    operand(operand, frame) {
        this.spend(1);
        if (operand.type === 'literal')
            return operand.isFloat ? (0,gotemplate_values/* asFloat */.Pf)(Number(operand.value)) : operand.value;
        if (operand.type === 'function')
            return this.call(operand.name, [], [], frame);
        const { base, fields } = operand;
        let value = typeof base !== 'string'
            ? this.pipeline(base, frame)
            : base === '.'
                ? frame.dot
                : holderOf(frame, base).get(base);
        for (const field of fields) {
            this.spend(1);
            if (!(0,yaml_value/* isObject */.Gv)(value))
                this.dialect.requireKnown?.(value);
            value = (0,yaml_value/* valueAt */.fK)(value, [field]);
            if (value === undefined && this.dialect.isStrict)
                throw new gotemplate_values/* TemplateError */.$w('failed', `it uses .${fields.join('.')}, which is not set`);
        }
        return value;
    }
    call(name, operands, piped, frame) {
        this.spend(1);
        if (name === 'and' || name === 'or') {
            // They stop at the first operand that decides, so a later one may be unset.
            for (const [index, operand] of operands.entries()) {
                const value = this.operand(operand, frame);
                const isLast = index === operands.length - 1 && piped.length === 0;
                if (isLast || this.isTrue(value) === (name === 'or'))
                    return value;
            }
            return piped[0];
        }
        if (operands.length > 1000)
            throw new gotemplate_values/* TemplateError */.$w('unsupported', 'a very long action');
        const values = [...operands.map((operand) => this.operand(operand, frame)), ...piped];
        if (name === 'template' || name === 'include' || name === 'tpl') {
            const source = (0,gotemplate_values/* scalarText */.ws)(values[0]);
            const body = name === 'tpl' ? this.parse(source).body : this.defines.get(source);
            if (!body)
                throw new gotemplate_values/* TemplateError */.$w('failed', 'it includes a template that is not defined');
            return this.render(body, values[1]);
        }
        const call = this.dialect.functions(name);
        if (!call)
            throw new gotemplate_values/* TemplateError */.$w('unsupported', `"${(0,names/* shownName */.HD)(name)}"`);
        // The error quotes their message, and one that is worked out may hold any value.
        const isWorkedOut = operands[0]?.type !== 'literal' && typeof values[0] !== 'object';
        if (isWorkedOut && (name === 'fail' || name === 'required'))
            values[0] = '…';
        if (LOOKUPS.has(name) || TESTS.has(name)) {
            for (const value of values.filter((each) => TESTS.has(name) || typeof each === 'string'))
                this.spend(sizeAtTop(value));
            this.changes.expect(name, values);
            return call(...values);
        }
        this.measure(values.map((value) => value ?? null));
        if (/regex|semver/i.test(name))
            this.spend(PATTERN_WORK);
        this.changes.expect(name, values);
        const result = call(...values);
        this.measure(result);
        return result;
    }
    isTrue(value) {
        this.spend(sizeAtTop(value));
        this.dialect.requireKnown?.(value);
        return !(0,gotemplate_values/* isEmpty */.Im)(value);
    }
    /** Counts the work of reading all of a value. `set` can make one that holds itself. */
    measure(value) {
        this.spend(1 + (typeof value === 'string' ? value.length / CHARACTERS_PER_STEP : 0));
        if (typeof value !== 'object' || value === null)
            return;
        this.nested(() => {
            for (const [key, item] of Object.entries(value)) {
                this.spend(key.length / CHARACTERS_PER_STEP);
                this.measure(item);
            }
        });
    }
    nested(work) {
        this.spend(1);
        if (++this.depth > MAX_DEPTH)
            throw new gotemplate_values/* TemplateError */.$w('unsupported', 'very deep nesting');
        const result = work();
        this.depth--;
        return result;
    }
    spend(steps) {
        if ((this.work += steps) > MAX_WORK)
            throw new gotemplate_values/* TemplateError */.$w('unsupported', 'a very large value or loop');
    }
}
function sizeAtTop(value) {
    if (typeof value === 'string')
        return value.length / CHARACTERS_PER_STEP;
    return typeof value === 'object' && value !== null ? Object.keys(value).length / 4 : 0;
}
function inner(outer, { dot } = outer) {
    return { dot, variables: new Map(), outer, output: outer.output };
}
function holderOf(frame, variable) {
    for (let at = frame; at; at = at.outer)
        if (at.variables.has(variable))
            return at.variables;
    throw new gotemplate_values/* TemplateError */.$w('failed', `it uses ${(0,names/* shownName */.HD)(variable)}, which is not defined`);
}
function evaluate_assign(frame, { variables, declares }, values) {
    for (const [index, variable] of variables.entries())
        (declares ? frame.variables : holderOf(frame, variable)).set(variable, values[index]);
}


/***/ })

};
