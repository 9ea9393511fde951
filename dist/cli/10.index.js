export const id = 10;
export const ids = [10];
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
var paths = __webpack_require__(25092);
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


/***/ })

};
