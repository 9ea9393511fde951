export const id = 384;
export const ids = [384];
export const modules = {

/***/ 1976:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ renderersFor)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _render_renderers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(879);



async function renderersFor({ options, repositoryUrls, repository, }) {
    const cacheHome = process.env.XDG_CACHE_HOME || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_0__.homedir)(), '.cache');
    return (0,_render_renderers_js__WEBPACK_IMPORTED_MODULE_2__/* .createRenderers */ .V)({
        offline: options.offline ?? false,
        cacheDirectory: process.env.RWO_GUARD_CACHE || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(cacheHome, 'rwo-guard'),
        repositoryUrls: repositoryUrls ?? (await repository?.remoteUrls()) ?? [],
    });
}


/***/ }),

/***/ 7082:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Aw: () => (/* binding */ rolledBy),
/* harmony export */   Il: () => (/* binding */ reconfiguredPaths),
/* harmony export */   Od: () => (/* binding */ scopeOf),
/* harmony export */   XU: () => (/* binding */ changedTargets),
/* harmony export */   po: () => (/* binding */ isDeployedAlike)
/* harmony export */ });
/* harmony import */ var _config_entries_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9350);
/* harmony import */ var _render_helm_layout_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3647);
/* harmony import */ var _render_renderers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(879);
/* harmony import */ var _repo_globs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4699);
/* harmony import */ var _repo_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5092);





/** The targets of `after` that are new, are deployed otherwise, or read a changed file on either side. */
async function changedTargets(before, after, changed) {
    // An edited snapshot has no index of its own. A file that it adds is named in an old input, or joins a chart.
    const markers = after.unedited
        ? changed.filter((file) => !before.tree.has(file)).map((file) => (0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .childOf */ .GG)((0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .parentOf */ .gN)(file), _render_helm_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .CHART_FILE */ .G1))
        : [];
    const readers = [
        ...(await before.readers([...changed, ...markers])),
        ...(after.unedited ? [] : await after.readers(changed)),
    ];
    const ids = new Set(readers.map(({ id }) => id));
    if (before.targets !== after.targets) {
        for (const target of after.targets.values())
            if (!isDeployedAlike(before.targets.get(target.id), target))
                ids.add(target.id);
    }
    return [...ids].flatMap((id) => after.targets.get(id) ?? []);
}
function isDeployedAlike(before, after) {
    const key = (target) => (0,_render_renderers_js__WEBPACK_IMPORTED_MODULE_2__/* .renderKey */ .k)(target) + JSON.stringify([target.applier, target.deployer?.suspended === true]);
    return before !== undefined && (before === after || key(before) === key(after));
}
/** The paths whose entry in the config is new or altered. An entry can break its target. */
function reconfiguredPaths({ configFile, baseConfigFile }) {
    const earlier = new Set(baseConfigFile.config.targets?.map((entry) => JSON.stringify(entry)));
    return new Set(configFile.config.targets?.filter((entry) => !earlier.has(JSON.stringify(entry))).map(_config_entries_js__WEBPACK_IMPORTED_MODULE_0__/* .configuredPath */ .IS));
}
/** The first changed file under the target's `rollsWhen`. */
function rolledBy({ rollsWhen }, changed) {
    return rollsWhen && changed.find((0,_repo_globs_js__WEBPACK_IMPORTED_MODULE_3__/* .pathMatcher */ .k)(rollsWhen));
}
/** Tells whether the user asked about a target: it lies under a PATH, or reads or is deployed by a file there. */
async function scopeOf({ paths, configFile }, head) {
    const excluded = (0,_repo_globs_js__WEBPACK_IMPORTED_MODULE_3__/* .pathMatcher */ .k)(configFile.config.exclude);
    const isUnderPaths = (path) => path !== undefined && paths.some((named) => (0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isWithin */ .UO)(path, named));
    // A file, or a folder that holds no target, stands for the targets that read it.
    const targetPaths = [...head.targets.values()].map(({ path }) => path);
    const parts = paths.filter((path) => !targetPaths.some((other) => (0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isWithin */ .UO)(other, path)));
    const readers = new Set(parts.length > 0 ? await head.readers(parts.flatMap((path) => [path, ...head.tree.list(path)])) : []);
    const isAsked = (target) => target !== undefined &&
        (readers.has(target) || isUnderPaths(target.path) || isUnderPaths(target.deployer?.object.origin?.file));
    return (target) => {
        if (target.deployer && excluded(target.path) && !paths.includes(target.path))
            return false;
        if (paths.length === 0)
            return true;
        // Naming a cluster's folder names all that it deploys.
        const seen = new Set();
        for (let at = target; at && !seen.has(at); at = at.deployer && head.targets.get(at.deployer.parent)) {
            if (at === target ? isAsked(at) : isUnderPaths(at.path))
                return true;
            seen.add(at);
        }
        return false;
    };
}


/***/ }),

/***/ 6246:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F: () => (/* binding */ Snapshot)
});

// EXTERNAL MODULE: ./src/kubernetes/manifest.ts + 1 modules
var manifest = __webpack_require__(9512);
// EXTERNAL MODULE: ./src/repo/paths.ts
var repo_paths = __webpack_require__(5092);
// EXTERNAL MODULE: ./src/render/documents.ts
var render_documents = __webpack_require__(8958);
// EXTERNAL MODULE: ./src/render/kustomize/kustomization.ts
var kustomization = __webpack_require__(4405);
// EXTERNAL MODULE: ./src/render/kustomize/references.ts
var references = __webpack_require__(2732);
// EXTERNAL MODULE: ./src/render/discovery/sniff.ts + 1 modules
var sniff = __webpack_require__(3843);
;// CONCATENATED MODULE: ./src/render/discovery/alike.ts






const NAMES_OTHER_FILES = /^(Chart|requirements)\.(yaml|lock)$/;
/** A template that reads files, or a built-in kustomize plugin. */
const MAY_NAME_OTHER_FILES = /\.Files\b|\bbuiltin\b/;
/** Whether two trees that differ in these files surely have the same targets, reading the same files. */
async function discoversAlike(one, other, changed) {
    for (const file of changed) {
        if (!one.has(file) || !other.has(file) || NAMES_OTHER_FILES.test((0,repo_paths/* nameOf */.Vb)(file)))
            return false;
        const [before, after] = await Promise.all([one, other].map((tree) => outline(tree, file).catch(() => undefined)));
        if (before === undefined || before !== after)
            return false;
    }
    return true;
}
/** All that discovery takes from a file; undefined where that is hard to tell. */
async function outline(tree, file) {
    if (MAY_NAME_OTHER_FILES.test(await tree.readText(file)))
        return undefined;
    const holds = (0,sniff/* isDataFile */.v)(file) ? await (0,sniff/* sniff */.Z)(tree, file) : undefined;
    const sniffed = [tree.realPath(file), holds];
    if (!(0,kustomization/* isKustomizationName */.ZE)(file)) {
        // Which workloads a file defines decides whether it is an alternative to another.
        const documents = holds?.pods ? await (0,render_documents/* documentsOf */.u)(tree, file).catch(() => []) : [];
        return JSON.stringify([sniffed, documents.flatMap((document) => (0,manifest/* manifestsIn */.IK)(document)).map(manifest/* keyOf */.TN)]);
    }
    const content = await (0,render_documents/* mappingOf */.G)(tree, file);
    const charts = Object.entries(content).filter(([key]) => /^helm/i.test(key));
    return JSON.stringify([
        sniffed,
        content.apiVersion,
        content.kind,
        (0,references/* referencesOfKustomization */.dX)(content),
        charts,
    ]);
}

// EXTERNAL MODULE: ./src/system/group.ts
var group = __webpack_require__(2902);
// EXTERNAL MODULE: ./src/render/helm/layout.ts + 1 modules
var layout = __webpack_require__(3647);
// EXTERNAL MODULE: ./src/yaml/value.ts
var value = __webpack_require__(6202);
;// CONCATENATED MODULE: ./src/render/discovery/charts.ts



const TEST_VALUES = /^ci\/[^/]+\.ya?ml$/;
async function readChart(tree, directory) {
    // A Chart.yaml that does not parse is reported when the chart is rendered.
    const metadata = await (0,layout/* chartMetadata */._9)(tree, directory).catch(() => ({}));
    const dependencies = await (0,layout/* dependenciesOf */.hk)(tree, directory).catch(() => []);
    const name = ((0,value/* stringAt */.bX)(metadata, 'name') ?? (0,repo_paths/* nameOf */.Vb)(directory)).toLowerCase().replace(/[^a-z0-9]+/g, '-');
    return {
        directory,
        releaseName: name.slice(0, 53).replace(/^-|-$/g, '') || 'release',
        isLibrary: metadata.type === 'library',
        localDependencies: dependencies.flatMap((dependency) => dependency.directory ?? []),
    };
}
function chartTarget({ directory, releaseName }, values, reason) {
    const names = values.flatMap((layer) => ('file' in layer ? [shortName(directory, layer.file)] : []));
    return {
        id: names.length > 0 ? `${directory}[${names.join(',')}]` : directory,
        path: directory,
        reason,
        recipe: { type: 'helm', chart: { directory }, releaseName, values },
    };
}
/** The chart with its defaults, with each environment's values and with each set of test values. */
function chartTargets(tree, chart, withDefaults) {
    const files = tree.list(chart.directory);
    const matching = (pattern) => files.filter((file) => pattern.test((0,repo_paths/* relativeTo */.Mf)(chart.directory, file)));
    return [
        ...(withDefaults ? [chartTarget(chart, [], 'a chart, with its defaults')] : []),
        ...matching(layout/* ENVIRONMENT_VALUES */.BU).map((file) => chartTarget(chart, [{ file }], 'a chart, with a values file beside it')),
        ...matching(TEST_VALUES).map((file) => ({
            ...chartTarget(chart, [{ file }], 'a chart, with test values'),
            lenient: 'these are test values',
        })),
    ];
}
function shortName(directory, file) {
    const prefix = (0,repo_paths/* childOf */.GG)(directory, '');
    return file.startsWith(prefix) ? file.slice(prefix.length) : file;
}

;// CONCATENATED MODULE: ./src/render/discovery/inventory.ts






/** What a chart keeps below its own folder, and its values files. */
const CHART_PART = /(?<=^|\/)(?:(?:templates|charts|crds|files|ci|tests|values)\/|values[^/]*$)/g;
const NEVER_DEPLOYED = /(^|\/)(node_modules|\.github\/workflows)\//;
async function takeInventory(tree, isExcluded) {
    const isVisible = (path) => ((0,sniff/* isDataFile */.v)(path) || (0,kustomization/* isKustomizationName */.ZE)(path)) && !NEVER_DEPLOYED.test(path) && !isExcluded(path);
    const visible = tree.list().filter(isVisible);
    const isChartPart = (path) => [...path.matchAll(CHART_PART)].some(({ index }) => tree.has(path.slice(0, index) + layout/* CHART_FILE */.G1));
    // The files behind a link to a folder are found where they really are.
    const own = new Set(visible.filter((path) => !isChartPart(path) && !tree.isInLinkedFolder(path)));
    // An app of apps may be a chart.
    const sniffed = visible.filter((path) => own.has(path) || /(^|\/)templates\//.test(path));
    const sniffs = await Promise.all(sniffed.map((file) => (0,sniff/* sniff */.Z)(tree, file)));
    const kustomizations = await findKustomizations(tree, [...own]);
    const manifests = sniffed.filter((file, at) => sniffs[at]?.manifests && own.has(file) && !kustomizations.has((0,repo_paths/* parentOf */.gN)(file)));
    const manifestFolders = new Set(manifests.map(repo_paths/* parentOf */.gN));
    const unreadable = [...tree.gaps.keys()].filter((path) => isVisible(path) && manifestFolders.has((0,repo_paths/* parentOf */.gN)(path)));
    return {
        charts: [...own].filter((file) => (0,repo_paths/* nameOf */.Vb)(file) === layout/* CHART_FILE */.G1).map(repo_paths/* parentOf */.gN),
        kustomizations,
        manifests: [...manifests, ...unreadable],
        holders: new Set(sniffed.filter((_, at) => sniffs[at]?.deployments)),
        storageFiles: sniffed.filter((file, at) => sniffs[at]?.storage && own.has(file)),
        belongsToChart: (path) => isChartPart(path) || (0,repo_paths/* nameOf */.Vb)(path) === layout/* CHART_FILE */.G1,
    };
}
async function findKustomizations(tree, files) {
    const found = new Map();
    for (const file of files.filter(kustomization/* isKustomizationName */.ZE)) {
        const content = await (0,render_documents/* mappingOf */.G)(tree, file).catch(() => ({}));
        // Flux's own Kustomization objects are often saved under this name.
        if (!(0,value/* stringAt */.bX)(content, 'apiVersion')?.includes('fluxcd.io'))
            found.set((0,repo_paths/* parentOf */.gN)(file), (0,value/* stringAt */.bX)(content, 'kind'));
    }
    return found;
}

// EXTERNAL MODULE: ./src/kubernetes/references.ts
var kubernetes_references = __webpack_require__(5068);
// EXTERNAL MODULE: ./src/render/plain/render.ts
var render = __webpack_require__(1379);
// EXTERNAL MODULE: ./src/config/entries.ts
var config_entries = __webpack_require__(9350);
;// CONCATENATED MODULE: ./src/render/discovery/stated.ts






function kustomizeTarget(directory, reason) {
    return { id: directory, path: directory, reason, recipe: { type: 'kustomize', directory } };
}
function plainTarget(path, files, reason) {
    return { id: path, path, reason, recipe: { type: 'plain', files } };
}
async function statedTargets(tree, { paths, configured, releases }) {
    const flagged = await Promise.all(releases.map(async (release) => ({
        ...(await releaseTarget(tree, release, 'named on the command line')),
        statedBy: 'flags',
    })));
    const entries = configured.filter((entry) => !flagged.some(({ path }) => path === (0,config_entries/* configuredPath */.IS)(entry)));
    const targets = [...flagged, ...(await Promise.all(entries.map((entry) => configuredTarget(tree, entry))))];
    // Discovery passes over a kustomization that another includes, and a chart inside another.
    for (const path of paths.filter((named) => !targets.some((target) => target.path === named))) {
        if ((0,kustomization/* kustomizationFile */.Oi)(tree, path) !== undefined && path !== '.')
            targets.push(kustomizeTarget(path, 'named on the command line'));
        else if (tree.has((0,repo_paths/* childOf */.GG)(path, layout/* CHART_FILE */.G1)) &&
            tree.has((0,repo_paths/* childOf */.GG)((0,repo_paths/* parentOf */.gN)((0,repo_paths/* parentOf */.gN)(path)), layout/* CHART_FILE */.G1)) &&
            /(^|\/)charts\/[^/]+$/.test(path)) {
            targets.push(await releaseTarget(tree, { directory: path, values: [] }, 'named on the command line'));
        }
    }
    return targets.map((target) => ({ ...target, named: true }));
}
async function releaseTarget(tree, { directory, values, releaseName, namespace }, reason) {
    const chart = await readChart(tree, directory);
    return {
        ...chartTarget({ directory, releaseName: releaseName ?? chart.releaseName }, values, reason),
        namespace,
    };
}
async function configuredTarget(tree, entry) {
    const { namespace, releaseName, rollsWhen, apply, singleNode, storage } = entry;
    const settings = { applier: apply && { mode: apply }, singleNode, ...storage };
    const [path, reason] = [(0,config_entries/* configuredPath */.IS)(entry), 'listed in the config'];
    let target = kustomizeTarget(path, reason);
    if (entry.manifests !== undefined)
        target = plainTarget(path, await manifestsUnder(tree, path), reason);
    if (entry.chart !== undefined) {
        const set = Object.entries(entry.set ?? {}).map(([key, value]) => typeof value === 'string'
            ? { set: `${key}=${value.replace(/^\{|[\\,]/g, '\\$&')}`, as: 'string' }
            : { set: `${key}=${String(value)}` });
        target = await releaseTarget(tree, {
            directory: path,
            releaseName,
            values: [...(0,config_entries/* configuredValues */.HC)(entry).map((file) => ({ file })), ...set],
        }, reason);
    }
    const statedBy = (entry.values ?? entry.set) ? 'config' : undefined;
    return { ...target, namespace, rollsWhen, settings, statedBy };
}
async function manifestsUnder(tree, path) {
    if (tree.has(path))
        return [path];
    const files = tree.list(path).filter((file) => (0,sniff/* isDataFile */.v)(file) && !(0,kustomization/* isKustomizationName */.ZE)(file));
    const sniffs = await Promise.all(files.map((file) => (0,sniff/* sniff */.Z)(tree, file)));
    return files.filter((_, index) => sniffs[index]?.manifests);
}

;// CONCATENATED MODULE: ./src/render/discovery/plain.ts







/** One target a folder, except that files which define the same workload are alternatives. */
async function plainTargets(tree, files) {
    const targets = [...(0,group/* groupPairs */.v)(files.map((file) => [(0,repo_paths/* parentOf */.gN)(file), file]))].map(async ([folder, inside]) => {
        const alternatives = await alternativesAmong(tree, inside);
        const rest = inside.filter((file) => !alternatives.has(file));
        return [
            ...(rest.length > 0
                ? [plainTarget(folder, rest, 'a folder of manifests that nothing else uses')]
                : []),
            ...[...alternatives].map((file) => plainTarget(file, [file], 'one of several files that define the same workload')),
        ];
    });
    return (await Promise.all(targets)).flat();
}
async function alternativesAmong(tree, files) {
    const sniffs = await Promise.all(files.map((file) => (0,sniff/* sniff */.Z)(tree, file)));
    const withPods = files.filter((_, at) => sniffs[at]?.pods);
    if (withPods.length < 2)
        return new Set();
    const { objects } = await (0,render/* renderPlain */.l)(tree, { type: 'plain', files: withPods });
    const filesByWorkload = (0,group/* groupPairs */.v)(objects.filter(kubernetes_references/* holdsPods */.H$).map((object) => [(0,manifest/* keyOf */.TN)(object), object.origin?.file ?? '']));
    return new Set([...filesByWorkload.values()].filter((defining) => new Set(defining).size > 1).flat());
}

;// CONCATENATED MODULE: ./src/render/discovery/discover.ts








/** Finds what a tree deploys, without starting a renderer. */
async function discover(tree, stated, renderers) {
    const inventory = await takeInventory(tree, stated.isExcluded);
    const { kustomizations, holders, storageFiles } = inventory;
    const charts = await Promise.all(inventory.charts.map((directory) => readChart(tree, directory)));
    const buildable = [...kustomizations.keys()].map((directory) => kustomizeTarget(directory, 'a kustomization that no other includes'));
    const told = await statedTargets(tree, stated);
    const used = await filesUsed(tree, [...buildable, ...told.filter(({ recipe }) => recipe.type !== 'helm')], renderers);
    // A file that the user names is read as manifests, whatever it is called.
    const named = stated.paths.filter((path) => tree.has(path) && !inventory.belongsToChart(path));
    // What a kustomization leaves unlisted in a subfolder that it draws on is not deployed.
    const listedFolders = new Set([...used].flatMap(([file, readers]) => readers.some((reader) => kustomizations.has(reader) && (0,repo_paths/* isWithin */.UO)(file, reader)) ? [(0,repo_paths/* parentOf */.gN)(file)] : []));
    const found = [
        ...withoutIncluded(buildable.filter(({ path }) => kustomizations.get(path) !== 'Component'), used),
        ...deployedCharts(tree, charts, used, stated),
        ...(await plainTargets(tree, [
            ...new Set([...inventory.manifests.filter((file) => !listedFolders.has((0,repo_paths/* parentOf */.gN)(file))), ...named]),
        ].filter((file) => !used.has(file)))),
    ];
    const toldPaths = new Set(told.map(({ path, recipe }) => `${recipe.type} ${path}`));
    const targets = [
        ...told,
        ...found.filter(({ path, recipe }) => !toldPaths.has(`${recipe.type} ${path}`)),
    ].map((target) => (stated.paths.includes(target.path) ? { ...target, named: true } : target));
    return { targets: withUniqueIds(targets), holders, storageFiles };
}
/** For each file, the folders of the targets that read it. */
async function filesUsed(tree, targets, renderers) {
    const pairs = [];
    for (const target of targets)
        for (const file of await renderers.inputs(tree, target))
            pairs.push([file, target.path]);
    return (0,group/* groupPairs */.v)(pairs);
}
function withoutIncluded(candidates, used) {
    const includers = new Map([...used]
        .filter(([file]) => (0,kustomization/* isKustomizationName */.ZE)(file))
        .map(([file, readers]) => [(0,repo_paths/* parentOf */.gN)(file), readers]));
    // Kustomizations that include each other stay, so that the cycle is reported.
    const isIncluded = (path) => (includers.get(path) ?? []).some((reader) => !includers.get(reader)?.includes(path));
    return candidates.filter(({ path }) => !isIncluded(path));
}
function deployedCharts(tree, charts, used, stated) {
    const subcharts = new Set(charts.flatMap(({ localDependencies }) => localDependencies));
    return charts.flatMap((chart) => {
        const isNamed = stated.paths.includes(chart.directory);
        if (chart.isLibrary || (used.has((0,repo_paths/* childOf */.GG)(chart.directory, layout/* CHART_FILE */.G1)) && !isNamed))
            return [];
        // A chart that another depends on is deployed with that one's values.
        const targets = chartTargets(tree, chart, isNamed || !subcharts.has(chart.directory));
        return targets.filter(({ recipe }) => recipe.type !== 'helm' ||
            !recipe.values.some((layer) => 'file' in layer && stated.isExcluded(layer.file)));
    });
}
function withUniqueIds(targets) {
    const taken = new Set();
    return targets.map((target) => {
        const { recipe, namespace = 'default' } = target;
        const detail = recipe.type === 'helm' ? `${namespace}/${recipe.releaseName}` : (target.namespace ?? recipe.type);
        let id = taken.has(target.id) ? `${target.id}@${detail}` : target.id;
        for (let count = 2; taken.has(id); count++)
            id = `${target.id}@${detail}#${count}`;
        taken.add(id);
        return id === target.id ? target : { ...target, id };
    });
}

// EXTERNAL MODULE: ./src/repo/changes.ts
var changes = __webpack_require__(2757);
// EXTERNAL MODULE: ./src/repo/globs.ts
var globs = __webpack_require__(4699);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(6578);
// EXTERNAL MODULE: ./src/check/setup.ts + 2 modules
var check_setup = __webpack_require__(8564);
;// CONCATENATED MODULE: ./src/check/statement.ts









/** What the user says about the targets of the head, or of the base. */
async function statementFor(setup, tree) {
    const { head, configFile, baseConfigFile } = setup;
    const paths = tree === head ? setup.paths : (setup.basePaths ?? setup.paths);
    const isComplete = (within) => (entry) => (0,config_entries/* configuredPaths */.XU)(entry).every((path) => within.holds(path));
    // The head's config describes both sides. The base's adds only what has since moved or gone.
    const moved = tree === head ? [] : (baseConfigFile.config.targets ?? []).filter((entry) => !isComplete(head)(entry));
    const excluded = (0,globs/* pathMatcher */.k)(configFile.config.exclude);
    const namedExcluded = paths.filter((path) => excluded(path) || excluded((0,repo_paths/* childOf */.GG)(path, '_')));
    return {
        paths,
        configured: [...(configFile.config.targets ?? []), ...moved].filter(isComplete(tree)),
        releases: await releasesOf(setup, tree, paths),
        isExcluded: (path) => excluded(path) && !namedExcluded.some((named) => (0,repo_paths/* isWithin */.UO)(path, named)),
    };
}
async function releasesOf(setup, tree, paths) {
    const { values = [], set = [], releaseName, namespace } = setup.options;
    if (values.length + set.length === 0 && (releaseName ?? namespace) === undefined)
        return [];
    const directories = namedCharts(tree, paths);
    if (directories.length === 0 && tree === setup.head) {
        throw new errors/* UserError */.yo('values, set, namespace and release-name need a chart. Name its folder, as in "rwo-guard check charts/shop -f prod.yaml".');
    }
    const layers = await Promise.all(values.map((file) => valuesLayers(setup, tree, file)));
    return directories.map((directory) => ({
        directory,
        releaseName,
        namespace,
        values: [...layers.flat(), ...set.map((text) => ({ set: text }))],
    }));
}
/** The charts among the paths, else the only chart under them. */
function namedCharts(tree, paths) {
    const named = paths.filter((path) => tree.has((0,repo_paths/* childOf */.GG)(path, layout/* CHART_FILE */.G1)));
    if (named.length > 0)
        return named;
    const found = (paths.length > 0 ? paths : ['.'])
        .flatMap((path) => tree.list(path).filter((file) => (0,repo_paths/* nameOf */.Vb)(file) === layout/* CHART_FILE */.G1))
        .map(repo_paths/* parentOf */.gN);
    const outermost = found.filter((chart) => !found.some((other) => other !== chart && (0,repo_paths/* isWithin */.UO)(chart, other)));
    return outermost.length === 1 ? outermost : [];
}
async function valuesLayers(setup, tree, file) {
    const { head, paths, basePaths } = setup;
    const [from, to] = [paths[0], tree === head ? undefined : basePaths?.[0]];
    const twin = from !== undefined && to !== undefined && (0,repo_paths/* isWithin */.UO)(file, from)
        ? (0,repo_paths/* childOf */.GG)(to, file.slice((0,repo_paths/* childOf */.GG)(from, '').length))
        : file;
    if (tree.has(twin))
        return [{ file: twin }];
    if (head.has(file) && !basePaths) {
        // The change renames this file, or else the base is deployed without it.
        const gone = tree.list().filter((path) => (0,sniff/* isDataFile */.v)(path) && !head.has(path));
        const isNear = (path) => tree.hash(path) === head.hash(file) ||
            (0,repo_paths/* parentOf */.gN)(path) === (0,repo_paths/* parentOf */.gN)(file) ||
            (0,repo_paths/* nameOf */.Vb)(path) === (0,repo_paths/* nameOf */.Vb)(file);
        const former = (0,changes/* formerName */.j)(file, head, tree, gone.filter(isNear));
        return former === undefined ? [] : [{ file: former }];
    }
    return (await (0,check_setup/* readNamedDocuments */.GK)(setup, file)).filter(value/* isObject */.Gv).map((values) => ({ values }));
}

;// CONCATENATED MODULE: ./src/check/snapshot.ts





/** One tree with its targets. */
class Snapshot {
    tree;
    discovery;
    targets;
    renderers;
    unedited;
    readerIndex;
    shapingFiles;
    constructor(tree, discovery, targets, renderers, 
    /** The snapshot that this one is an edit of. */
    unedited) {
        this.tree = tree;
        this.discovery = discovery;
        this.targets = targets;
        this.renderers = renderers;
        this.unedited = unedited;
    }
    static async of(setup, tree, renderers) {
        const discovery = await discover(tree, await statementFor(setup, tree), renderers);
        return new Snapshot(tree, discovery, await deployedTargets(tree, discovery, renderers), renderers);
    }
    /** The other side of a change. Most changes leave what discovery finds as it is, which halves the work. */
    async counterpart(setup, tree, changed) {
        const { discovery, renderers } = this;
        const isAlike = !setup.basePaths &&
            setup.baseConfigFile === setup.configFile &&
            (await discoversAlike(tree, this.tree, changed));
        if (!isAlike)
            return Snapshot.of(setup, tree, renderers);
        if (discovery.holders.size > 0)
            return new Snapshot(tree, discovery, await deployedTargets(tree, discovery, renderers), renderers);
        const snapshot = new Snapshot(tree, discovery, this.targets, renderers);
        snapshot.readerIndex = this.readerIndex ??= this.indexReaders();
        return snapshot;
    }
    /** This snapshot after a few edits. Only Flux and Argo CD objects can turn an edit into other targets. */
    async edited(tree) {
        const { discovery, renderers } = this;
        const shaping = (this.shapingFiles ??= filesBehindDeployments(this));
        const mayRedeploy = (file) => shaping.has(file) || (0,kustomization/* isKustomizationName */.ZE)(file) || !this.tree.has(file);
        const isAlike = discovery.holders.size === 0 || !tree.changedFrom(this.tree).some(mayRedeploy);
        const targets = isAlike ? this.targets : await deployedTargets(tree, discovery, renderers);
        return new Snapshot(tree, discovery, targets, renderers, this.unedited ?? this);
    }
    inputs(target) {
        return this.renderers.inputs(this.tree, target);
    }
    /** The inputs, and the files that shape the recipe. */
    async sources(target) {
        return [...new Set([...(await this.inputs(target)), ...(target.deployer?.files ?? [])])];
    }
    render(target) {
        return this.renderers.render(this.tree, target);
    }
    async objectsOf(targets) {
        return (await Promise.all(targets.map((target) => this.render(target)))).flatMap(({ objects }) => objects);
    }
    async readers(files) {
        const index = await (this.readerIndex ??= this.indexReaders());
        return [...new Set(files.flatMap((file) => index.get(file) ?? []))];
    }
    async indexReaders() {
        const targets = [...this.targets.values()];
        const inputs = await Promise.all(targets.map((target) => this.inputs(target)));
        return (0,group/* groupPairs */.v)(targets.flatMap((target, at) => (inputs[at] ?? []).map((file) => [file, target])));
    }
}
function filesBehindDeployments({ discovery, targets }) {
    // Siblings share one list of files.
    const lists = new Set([...targets.values()].map(({ deployer }) => deployer?.files ?? []));
    return new Set([...discovery.holders, ...[...lists].flat()]);
}
async function deployedTargets(tree, { targets, holders }, renderers) {
    const gitOps = holders.size > 0 ? await Promise.all(/* import() */[__webpack_require__.e(298), __webpack_require__.e(477)]).then(__webpack_require__.bind(__webpack_require__, 477)) : undefined;
    const deployed = (await gitOps?.expandDeployments(tree, targets, holders, renderers)) ?? targets;
    return new Map(deployed.map((target) => [target.id, target]));
}


/***/ }),

/***/ 8648:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ll: () => (/* binding */ attemptAll),
/* harmony export */   MI: () => (/* binding */ throwIfAny),
/* harmony export */   Uf: () => (/* binding */ failedRendering),
/* harmony export */   dJ: () => (/* binding */ failuresOf)
/* harmony export */ });
/* harmony import */ var _rendering_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2192);

/** Stands for all the failures of one render. To a caller that wants only one, it is the first. */
class Failures extends _rendering_js__WEBPACK_IMPORTED_MODULE_0__/* .RenderError */ .vH {
    all;
    constructor(first, all) {
        super(first.kind, first.message, first.place, first.transient);
        this.all = all;
    }
}
function failuresOf(error) {
    return error instanceof Failures ? error.all : [(0,_rendering_js__WEBPACK_IMPORTED_MODULE_0__/* .asFailure */ .h_)(error)];
}
function throwIfAny(failures) {
    if (failures[0])
        throw new Failures(failures[0], failures);
}
/**
 * Runs steps in turn, and carries on after a failed download. Otherwise one that also fails in the base
 * would hide one that the change asks for.
 */
async function attemptAll(steps) {
    const failures = [];
    for (const step of steps) {
        await step().catch((error) => failures.push(...failuresOf(error)));
        if (failures.some(({ kind }) => kind !== 'download'))
            break;
    }
    throwIfAny(failures);
}
function failedRendering(error) {
    return { objects: [], failures: failuresOf(error) };
}


/***/ }),

/***/ 8793:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Q: () => (/* binding */ UNREADABLE_SOURCE),
  V: () => (/* binding */ substitute)
});

// EXTERNAL MODULE: ./src/yaml/read.ts + 1 modules
var read = __webpack_require__(5335);
// EXTERNAL MODULE: ./src/yaml/value.ts
var yaml_value = __webpack_require__(6202);
// EXTERNAL MODULE: ./src/kubernetes/unknown.ts
var unknown = __webpack_require__(2566);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(6578);
// EXTERNAL MODULE: ./src/system/limits.ts
var limits = __webpack_require__(1381);
;// CONCATENATED MODULE: ./src/render/flux/envsubst.ts



const EXPRESSION = /^(#?)([A-Za-z_]\w*)(:?[=+?-]|:|\/[/#%]?|##?|%%?|\^\^?|,,?|$)(.*)$/s;
const MAX_NESTING = 20;
const MAX_PATTERN = 256;
/** Variables can be made of variables, level by level. No object of this size could be applied. */
const MAX_GROWTH = 4 * 1024 * 1024;
/** Expands `${name}` and its shell-like forms as Flux does. `$name` stays, and `$$` is one dollar. */
function envsubst(text, environment, nesting = 0) {
    let result = '';
    for (let at = 0; at < text.length;) {
        const dollar = text.indexOf('$', at);
        if (dollar < 0)
            return result + text.slice(at);
        result += text.slice(at, dollar);
        const next = text[dollar + 1];
        if (next !== '{') {
            result += '$';
            at = dollar + (next === '$' ? 2 : 1);
            continue;
        }
        const end = closingBrace(text, dollar);
        if (end < 0 || nesting > MAX_NESTING)
            return result + text.slice(dollar);
        result += evaluate(text.slice(dollar + 2, end), environment, nesting) ?? text.slice(dollar, end + 1);
        requireModest(result.length - text.length);
        at = end + 1;
    }
    return result;
}
function requireModest(growth) {
    if (growth > MAX_GROWTH)
        throw new errors/* UserError */.yo(`its variables add more than ${(0,limits/* formatBytes */.z3)(MAX_GROWTH)} to one object. Shorten them.`);
}
function closingBrace(text, start) {
    let open = 0;
    for (let at = start; at < text.length; at++) {
        if (text.startsWith('${', at))
            open++;
        else if (text[at] === '}' && --open === 0)
            return at;
    }
    return -1;
}
function evaluate(expression, environment, nesting) {
    const [, length, name, operator = '', rest = ''] = EXPRESSION.exec(expression) ?? [];
    if (name === undefined)
        return undefined;
    const value = environment.get(name);
    const argument = envsubst(rest, environment, nesting + 1);
    // Flux gives all of these the meaning of a default.
    if (/[=+?-]$/.test(operator)) {
        if (value === undefined && !environment.trusts(argument))
            return (0,unknown/* unknownValue */.Uo)(name);
        return value === undefined || value === '' ? argument : value;
    }
    if (value === undefined || ((0,unknown/* isUnknown */.t8)(value) && expression !== name))
        return (0,unknown/* unknownValue */.Uo)(expression);
    return length ? String(value.length) : transform(value, operator, argument);
}
function transform(value, operator, argument) {
    switch (operator.charAt(0)) {
        case ':':
            return substring(value, argument);
        case '/':
            return replace(value, operator, argument);
        case '#':
        case '%':
            return argument.length > MAX_PATTERN ? value : trim(value, operator, argument);
        case '^':
        case ',': {
            const count = operator.length === 2 ? value.length : 1;
            const head = value.slice(0, count);
            return (operator.startsWith('^') ? head.toUpperCase() : head.toLowerCase()) + value.slice(count);
        }
        default:
            return value;
    }
}
function substring(value, argument) {
    const [offset = 0, length = value.length] = argument.split(':').map(Number);
    return value.slice(offset).slice(0, length);
}
function replace(value, operator, argument) {
    const [from = '', to = ''] = argument.split(/(?<!\\)\//).map((part) => part.replaceAll('\\/', '/'));
    requireModest(operator === '//' ? value.split(from).length * to.length : 0);
    if (operator === '/#')
        return value.startsWith(from) ? to + value.slice(from.length) : value;
    if (operator === '/%')
        return value.endsWith(from) ? value.slice(0, value.length - from.length) + to : value;
    return operator === '//' ? value.replaceAll(from, () => to) : value.replace(from, () => to);
}
/** Removes the shortest (`#`, `%`) or longest (`##`, `%%`) prefix or suffix that a pattern matches. */
function trim(value, operator, pattern) {
    const fromStart = operator.startsWith('#');
    const directed = (text) => (fromStart ? text.split('') : text.split('').reverse());
    const characters = directed(value);
    // The lengths that the pattern read so far can match, rising.
    let lengths = [0];
    for (const symbol of directed(pattern)) {
        const shortest = lengths[0] ?? value.length + 1;
        lengths =
            symbol === '*'
                ? Array.from({ length: value.length + 1 - shortest }, (_, index) => shortest + index)
                : lengths
                    .filter((at) => at < value.length && (symbol === '?' || symbol === characters[at]))
                    .map((at) => at + 1);
    }
    const length = lengths.at(operator.length === 2 ? -1 : 0) ?? 0;
    return fromStart ? value.slice(length) : value.slice(0, value.length - length);
}

;// CONCATENATED MODULE: ./src/render/flux/substitute.ts



/** Among the variables when a source of them cannot be read. No real variable has this name. */
const UNREADABLE_SOURCE = '*';
const OPT_OUT = 'kustomize.toolkit.fluxcd.io/substitute';
/** Defaults that would make a finding, by the fields that they stand in, Helm values included. */
const DECISIVE_DEFAULTS = [
    [/access_?modes?$/i, /ReadWriteOnce/],
    [/strategy(\.?type)?$/i, /RollingUpdate/],
    [/maxSurge$/i, /^[1-9]/],
    [/maxUnavailable$/i, /^(0|\d\d?%)$/],
    [/replica(s|Count)$/i, /^([2-9]|[1-9]\d+)$/],
];
/** Text that YAML would put in quotes or a block, where a value cannot change its type. */
const STAYS_TEXT = /^[\s!"#%&'*,>@[\]`{|}]|^[-?:] |: | #|\n|[\s:]$/;
/** Applies Flux's `postBuild` variables to one object. */
function substitute(object, variables) {
    if (['labels', 'annotations'].some((map) => (0,yaml_value/* stringAt */.bX)(object, 'metadata', map, OPT_OUT) === 'disabled')) {
        return object;
    }
    let growth = 0;
    const expand = (text, field) => {
        const expanded = envsubst(text, {
            get: (name) => (Object.hasOwn(variables, name) ? variables[name] : undefined),
            trusts: (fallback) => !(UNREADABLE_SOURCE in variables) ||
                !DECISIVE_DEFAULTS.some(([fields, value]) => fields.test(field) && value.test(fallback)),
        });
        requireModest((growth += expanded.length - text.length));
        return expanded;
    };
    const visitObject = (value, field) => Object.fromEntries(Object.entries(value).map(([key, child]) => [expand(key, ''), visit(child ?? null, `${field}.${key}`)]));
    const visit = (value, field) => {
        if (Array.isArray(value))
            return value.map((item) => visit(item, field));
        if ((0,yaml_value/* isObject */.Gv)(value))
            return visitObject(value, field);
        if (typeof value !== 'string' || !value.includes('$'))
            return value;
        const text = expand(value, field);
        return text === value || STAYS_TEXT.test(value) ? text : reread(text);
    };
    return visitObject(object, '');
}
// Flux substitutes in the YAML text and parses it again, so `replicas: ${COUNT}` becomes a number.
function reread(text) {
    try {
        return (0,yaml_value/* valueAt */.fK)((0,read/* readDocuments */.r9)(`value: ${text}`)[0], ['value']) ?? null;
    }
    catch (error) {
        if (error instanceof read/* YamlError */.Iz)
            return text;
        throw error;
    }
}


/***/ }),

/***/ 8938:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  T: () => (/* binding */ loadChart)
});

// EXTERNAL MODULE: ./src/repo/paths.ts
var repo_paths = __webpack_require__(5092);
// EXTERNAL MODULE: ./src/repo/tree.ts
var repo_tree = __webpack_require__(2990);
// EXTERNAL MODULE: ./src/system/download.ts
var download = __webpack_require__(2917);
// EXTERNAL MODULE: ./src/yaml/value.ts
var value = __webpack_require__(6202);
// EXTERNAL MODULE: ./src/render/attempts.ts
var attempts = __webpack_require__(8648);
// EXTERNAL MODULE: ./src/render/helm/layout.ts + 1 modules
var layout = __webpack_require__(3647);
// EXTERNAL MODULE: ./src/render/remote/archive.ts
var remote_archive = __webpack_require__(7441);
;// CONCATENATED MODULE: ./src/render/remote/chart-archive.ts



const PACKED_SUBCHART = /^(charts\/[^/]+\/)*charts\/[^/_.][^/]*\.tgz$/;
const MAX_NESTING = 10;
/** A packaged chart's files, with its packaged subcharts as folders. */
async function unpackChart(archive, allowance = (0,remote_archive/* newAllowance */.Z)(), nesting = 0) {
    if (nesting > MAX_NESTING)
        throw new download/* DownloadError */.nV(`its subcharts nest more than ${MAX_NESTING} deep`, true);
    const files = await (0,remote_archive/* unpack */.l)(archive, allowance);
    if (!files.has(layout/* CHART_FILE */.G1))
        throw new download/* DownloadError */.nV(`the archive holds no ${layout/* CHART_FILE */.G1}`, true);
    await unpackSubcharts(files, allowance, nesting + 1);
    return files;
}
/** Replaces each `charts/NAME-VERSION.tgz` with a folder, so that its templates and values can be read. */
async function unpackSubcharts(files, allowance = (0,remote_archive/* newAllowance */.Z)(), nesting = 0) {
    for (const [path, archive] of [...files].filter(([name]) => PACKED_SUBCHART.test(name))) {
        const inner = await unpackChart(archive, allowance, nesting);
        files.delete(path);
        addSubchart(files, path.replace(/(-v?\d+\.\d+[^/]*)?\.tgz$/, ''), inner);
    }
}
/** Adds a chart's files under `folder`, or under a numbered name if that is taken. */
function addSubchart(files, folder, subchart) {
    const isTaken = (name) => [...files.keys()].some((path) => path === name || path.startsWith(`${name}/`));
    let free = folder;
    for (let count = 2; isTaken(free); count++)
        free = `${folder}-${count}`;
    for (const [path, content] of subchart)
        files.set(`${free}/${path}`, content);
}

// EXTERNAL MODULE: ./src/render/rendering.ts
var rendering = __webpack_require__(2192);
// EXTERNAL MODULE: ./src/render/repository-url.ts
var repository_url = __webpack_require__(1262);
// EXTERNAL MODULE: ./src/render/unresolved.ts
var unresolved = __webpack_require__(2421);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(6578);
// EXTERNAL MODULE: ./src/system/process.ts + 134 modules
var system_process = __webpack_require__(4297);
// EXTERNAL MODULE: ./src/yaml/read.ts + 1 modules
var read = __webpack_require__(5335);
;// CONCATENATED MODULE: ./src/render/remote/credentials.ts







/** Docker's user name for a password that is really an OAuth refresh token. */
const IDENTITY_TOKEN = '<token>';
function basicHeader({ username, password }) {
    return `Basic ${Buffer.from(`${username}:${password}`).toString('base64')}`;
}
/** The URL that `helm repo add` stored under a name. */
async function addedRepositoryUrl(name) {
    return (0,value/* stringAt */.bX)((await addedRepositories()).find((entry) => entry.name === name), 'url');
}
/** The login that `helm repo add` stored for this very repository. */
async function repositoryLogin(repository) {
    const spell = ({ origin, pathname }) => origin + pathname.replace(/\/$/, '');
    const entry = (await addedRepositories()).find(({ url, username }) => username && typeof url === 'string' && URL.canParse(url) && spell(new URL(url)) === spell(repository));
    return (entry && { username: (0,value/* stringAt */.bX)(entry, 'username') ?? '', password: (0,value/* stringAt */.bX)(entry, 'password') ?? '' });
}
/** The login that `helm registry login`, or else `docker login`, stored for a host. */
async function registryLogin(host) {
    const names = /^(registry-1\.|index\.)?docker\.io$/.test(host)
        ? ['https://index.docker.io/v1/', 'registry-1.docker.io', 'docker.io']
        : [host, `https://${host}`];
    for (const file of [
        process.env.HELM_REGISTRY_CONFIG || (0,external_node_path_.join)(helmHome(), 'registry', 'config.json'),
        (0,external_node_path_.join)(process.env.DOCKER_CONFIG || (0,external_node_path_.join)((0,external_node_os_.homedir)(), '.docker'), 'config.json'),
    ]) {
        const settings = await readSettings(file);
        const name = names.find((candidate) => (0,value/* objectAt */.lJ)(settings, 'auths', candidate) ?? (0,value/* stringAt */.bX)(settings, 'credHelpers', candidate));
        if (name === undefined)
            continue;
        const helper = (0,value/* stringAt */.bX)(settings, 'credHelpers', name) ?? (0,value/* stringAt */.bX)(settings, 'credsStore');
        const login = storedLogin((0,value/* objectAt */.lJ)(settings, 'auths', name)) ?? (helper ? await askHelper(helper, name) : undefined);
        if (login)
            return login;
    }
    return undefined;
}
function storedLogin(entry) {
    const token = (0,value/* stringAt */.bX)(entry, 'identitytoken');
    if (token)
        return { username: IDENTITY_TOKEN, password: token };
    const [username, ...rest] = Buffer.from((0,value/* stringAt */.bX)(entry, 'auth') ?? '', 'base64')
        .toString()
        .split(':');
    return username ? { username, password: rest.join(':') } : undefined;
}
async function askHelper(helper, server) {
    const program = (0,system_process/* findProgram */.Kp)(`docker-credential-${helper}`);
    if (!program)
        return undefined;
    const env = (0,system_process/* inheritEnvironment */.hI)(/^(PATH|HOME|USERPROFILE|SYSTEMROOT|DBUS_\w+|XDG_\w+|AWS_\w+|AZURE_\w+|CLOUDSDK_\w+|GOOGLE_\w+)$/i);
    const { ok, stdout } = await (0,system_process/* run */.eF)(program, ['get'], {
        cwd: (0,external_node_os_.tmpdir)(),
        env,
        input: server,
        timeoutSeconds: 30,
    });
    const answer = ok ? parse(stdout.toString()) : undefined;
    const [username, password] = [(0,value/* stringAt */.bX)(answer, 'Username'), (0,value/* stringAt */.bX)(answer, 'Secret')];
    return username && password ? { username, password } : undefined;
}
async function addedRepositories() {
    const file = process.env.HELM_REPOSITORY_CONFIG || (0,external_node_path_.join)(helmHome(), 'repositories.yaml');
    return (0,value/* objectsAt */.yR)(await readSettings(file), 'repositories');
}
function helmHome() {
    const { HELM_CONFIG_HOME, XDG_CONFIG_HOME, APPDATA } = process.env;
    const platformHome = process.platform === 'darwin' ? (0,external_node_path_.join)((0,external_node_os_.homedir)(), 'Library', 'Preferences') : APPDATA;
    return HELM_CONFIG_HOME || (0,external_node_path_.join)(XDG_CONFIG_HOME || platformHome || (0,external_node_path_.join)((0,external_node_os_.homedir)(), '.config'), 'helm');
}
async function readSettings(file) {
    const settings = parse(await (0,promises_.readFile)(file, 'utf8').catch(() => ''));
    if (settings === undefined)
        throw new errors/* UserError */.yo(`the credentials in ${file} cannot be read. Log in again.`);
    return settings;
}
function parse(text) {
    const documents = (0,read/* documentsIfValid */.iq)(text);
    return documents && (documents[0] ?? null);
}

// EXTERNAL MODULE: ./src/render/remote/fetching.ts + 1 modules
var fetching = __webpack_require__(3665);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
;// CONCATENATED MODULE: ./src/render/remote/registry-client.ts




const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
const REGISTRY_LOGIN = 'helm registry login';
/** Reads one repository of an OCI registry, and logs in when it is challenged. */
class RegistryClient {
    host;
    name;
    base;
    credential;
    constructor(host, name) {
        this.host = host;
        this.name = name;
        this.base = new URL(`https://${host === 'docker.io' ? 'registry-1.docker.io' : host}/v2/${name}/`);
        // As in Docker, a registry on this machine may speak plain HTTP.
        if (LOOPBACK.test(this.base.hostname))
            this.base.protocol = 'http:';
    }
    async get(path, accept) {
        const send = () => (0,download/* download */.RG)(new URL(path, this.base), { accept, credential: this.credential });
        let answer = await send();
        if (answer.status === 400 && this.base.protocol === 'http:' && answer.body.includes('HTTPS')) {
            this.base = new URL(this.base.href.replace(/^http/, 'https'));
            answer = await send();
        }
        // A challenge from wherever a redirect led is not the registry's.
        if (answer.status !== 401 || answer.url.origin !== this.base.origin)
            return answer;
        const header = await this.meet(answer.header('www-authenticate') ?? '');
        if (header === undefined)
            return answer;
        this.credential = { origin: this.base.origin, header };
        return send();
    }
    async meet(challenge) {
        const login = await registryLogin(this.host);
        if (!/^bearer\s/i.test(challenge))
            return login && basicHeader(login);
        const fields = new Map([...challenge.matchAll(/(\w+)="([^"]*)"/g)].map(([, key, value]) => [key, value]));
        const address = fields.get('realm') ?? '';
        if (!URL.canParse(address))
            throw new download/* DownloadError */.nV(`${this.host} names no valid token service`, true);
        const realm = new URL(address);
        // The registry that the login is for may name a token service of its own, but not one in the clear.
        const trusted = realm.origin === this.base.origin || realm.protocol === 'https:';
        const query = { service: fields.get('service') ?? this.host, scope: `repository:${this.name}:pull` };
        const grant = jsonOf(await requestToken(realm, query, trusted ? login : undefined));
        return `Bearer ${(0,value/* stringAt */.bX)(grant, 'token') ?? (0,value/* stringAt */.bX)(grant, 'access_token') ?? ''}`;
    }
}
function requestToken(realm, query, login) {
    if (login?.username === IDENTITY_TOKEN) {
        const grant = { grant_type: 'refresh_token', refresh_token: login.password, client_id: 'rwo-guard' };
        return (0,download/* download */.RG)(realm, { form: new URLSearchParams({ ...query, ...grant }) });
    }
    for (const [key, value] of Object.entries(query))
        realm.searchParams.set(key, value);
    return (0,download/* download */.RG)(realm, { credential: login && { origin: realm.origin, header: basicHeader(login) } });
}
function jsonOf(answer) {
    const text = (0,fetching/* bodyOf */.EN)(answer, REGISTRY_LOGIN).toString();
    try {
        return JSON.parse(text);
    }
    catch {
        throw new download/* DownloadError */.nV(`${answer.url.host} does not answer as an OCI registry`, true);
    }
}

;// CONCATENATED MODULE: ./src/render/remote/versions.ts
const EXACT = /^v?\d+\.\d+\.\d+(-[\w.-]+)?(\+[\w.-]+)?$/;
/** A version that names one release for good, as opposed to a range or a moving tag. */
function isExactVersion(version) {
    return EXACT.test(version);
}
/** The version that Helm would choose: the very one asked for, else the highest in the range. */
async function chooseVersion(available, constraint) {
    if (available.includes(constraint))
        return constraint;
    const { default: semver } = await __webpack_require__.e(/* import() */ 88).then(__webpack_require__.t.bind(__webpack_require__, 2088, 23));
    const parse = (text) => semver.parse(text.replace(/^(v?\d+\.\d+)$/, '$1.0'), { loose: true });
    // Helm's ranges also have commas and `!=`, and one pre-release bound lets in every pre-release.
    const accepts = (alternative, version) => {
        const options = { loose: true, includePrerelease: /\d-\w/.test(alternative) };
        const excluded = [...alternative.matchAll(/!=\s*([^\s,]+)/g)].map(([, range = '']) => range);
        const range = alternative
            .replace(/!=\s*[^\s,]+|,/g, ' ')
            .replace('=>', '>=')
            .replace('=<', '<=');
        return (semver.satisfies(version, range, options) &&
            !excluded.some((other) => semver.satisfies(version, other, options)));
    };
    return available
        .flatMap((text) => {
        const parsed = parse(text);
        return parsed && constraint.split('||').some((alternative) => accepts(alternative, parsed.version))
            ? [{ text, parsed }]
            : [];
    })
        .sort((left, right) => semver.rcompare(left.parsed, right.parsed))[0]?.text;
}

;// CONCATENATED MODULE: ./src/render/remote/registry.ts







const MANIFEST = 'application/vnd.oci.image.manifest.v1+json';
const CHART_LAYERS = ['application/vnd.cncf.helm.chart.content.v1.tar+gzip', 'application/tar+gzip'];
const NAME = /^[a-z0-9][\w.-]*(\/[a-z0-9][\w.-]*)*$/i;
const TAG = /^\w[\w.+-]{0,127}$/;
const DIGEST = /^sha256:[0-9a-f]{64}$/;
const MAX_PAGES = 100;
function isDigest(version) {
    return DIGEST.test(version);
}
/** One chart in an OCI registry. A tag cannot hold "+", so Helm writes "_" for it. */
function registryChart(url) {
    const name = url.pathname.slice(1);
    if (!NAME.test(name) || !URL.canParse(`https://${url.host}`) || !url.host) {
        throw new rendering/* RenderError */.vH('broken', `oci://${url.host}/${name} is not the address of a chart. Correct it.`);
    }
    const client = new RegistryClient(url.host, name);
    const tags = async () => {
        const found = [];
        let page = 'tags/list?n=1000';
        for (let count = 0; page !== undefined && count < MAX_PAGES; count++) {
            const answer = await client.get(page);
            found.push(...(0,value/* stringsAt */.kp)(jsonOf(answer), 'tags').map((tag) => tag.replaceAll('_', '+')));
            const query = /<[^?>]*(\?[^>]*)>;\s*rel="?next/.exec(answer.header('link') ?? '')?.[1];
            page = query && `tags/list${query}`;
        }
        return found;
    };
    return {
        async resolve(constraint) {
            // A moving tag such as "latest" is pinned to what it means now.
            const answer = TAG.test(constraint) ? await client.get(manifestPath(constraint), MANIFEST) : undefined;
            return answer?.status === 200 ? digestOf(answer.body) : chooseVersion(await tags(), constraint);
        },
        async fetch(version) {
            const answer = await client.get(manifestPath(version), MANIFEST);
            if (answer.status === 404)
                throw new download/* DownloadError */.nV('the registry has no such version', true);
            const layers = (0,value/* objectsAt */.yR)(jsonOf(answer), 'layers');
            if (isDigest(version))
                verified(answer.body, version);
            const digest = (0,value/* stringAt */.bX)(layers.find((layer) => CHART_LAYERS.includes((0,value/* stringAt */.bX)(layer, 'mediaType') ?? '')), 'digest');
            if (digest === undefined || !isDigest(digest)) {
                throw new rendering/* RenderError */.vH('unsupported', `oci://${url.host}/${name} is not a Helm chart. Run the check on the files that it is built from.`);
            }
            return verified((0,fetching/* bodyOf */.EN)(await client.get(`blobs/${digest}`), REGISTRY_LOGIN), digest);
        },
    };
}
function manifestPath(version) {
    return `manifests/${version.replaceAll('+', '_')}`;
}
function digestOf(content) {
    return `sha256:${(0,external_node_crypto_.createHash)('sha256').update(content).digest('hex')}`;
}
function verified(content, digest) {
    if (digestOf(content) !== digest)
        throw new download/* DownloadError */.nV('what the registry sent does not match its digest', true);
    return content;
}

;// CONCATENATED MODULE: ./src/render/remote/indexed-repository.ts







const indexOnce = (0,fetching/* oncePerRun */.ao)();
/** One chart in a repository that has an index.yaml. */
function indexedChart(repository, name, options) {
    const folder = new URL(repository);
    folder.pathname = folder.pathname.replace(/\/?$/, '/');
    const get = async (url) => {
        const login = await repositoryLogin(repository);
        const credential = login && { origin: repository.origin, header: basicHeader(login) };
        if (url.origin === repository.origin)
            url.search ||= repository.search;
        return (0,fetching/* bodyOf */.EN)(await (0,download/* download */.RG)(url, { credential }), 'helm repo add');
    };
    const versions = async () => {
        const index = await indexOnce(options, folder.href, async () => readIndex(await get(new URL('index.yaml', folder))));
        const found = index.get(name);
        if (!found)
            throw new download/* DownloadError */.nV('the repository has no chart of that name', true);
        return found;
    };
    const resolve = async (constraint) => chooseVersion([...(await versions()).keys()], constraint);
    return {
        resolve,
        async fetch(version) {
            const address = (await versions()).get((await resolve(version)) ?? '');
            if (!address || !URL.canParse(address, folder.href))
                throw new download/* DownloadError */.nV('the repository has no such version', true);
            const url = new URL(address, folder);
            if (url.protocol !== 'oci:')
                return get(url);
            // Some repositories keep their index, and their charts in a registry.
            const [path = '', tag = version] = url.pathname.split(':');
            url.pathname = path;
            return registryChart(url).fetch(tag);
        },
    };
}
function readIndex(content) {
    const entries = (0,value/* objectAt */.lJ)((0,read/* documentsIfValid */.iq)(content.toString())?.[0], 'entries');
    if (!entries)
        throw new download/* DownloadError */.nV('its index.yaml is not the index of a chart repository', true);
    const addresses = (name) => (0,value/* objectsAt */.yR)(entries, name).map((entry) => [
        (0,value/* stringAt */.bX)(entry, 'version') ?? JSON.stringify(entry.version ?? ''),
        (0,value/* stringAt */.bX)(entry, 'urls', 0) ?? '',
    ]);
    return new Map(Object.keys(entries).map((name) => [name, new Map(addresses(name))]));
}

;// CONCATENATED MODULE: ./src/render/remote/chart.ts










const versionOnce = (0,fetching/* oncePerRun */.ao)();
const chartOnce = (0,fetching/* oncePerRun */.ao)();
/** The files of a published chart. Each version is downloaded once; a range is resolved once in each run. */
async function downloadChart(chart, options) {
    const { name } = chart;
    (0,unresolved/* requireResolved */.C)('the chart repository', chart.repository);
    (0,unresolved/* requireResolved */.C)('the chart', `${name} ${chart.version}`);
    const constraint = chart.version.trim().replace(/^=\s*(?=v?\d)|^.*@(?=sha256:)/, '') || '*';
    const what = `the chart ${name}${constraint === '*' ? '' : ` ${constraint}`} from ${(0,repository_url/* displayUrl */.Q)(chart.repository)}`;
    const url = await repositoryUrl(chart.repository, what);
    const address = `${url.protocol}//${url.host}${url.pathname.replace(/\/$/, '')}/${name}`;
    const repository = url.protocol === 'oci:' ? registryChart(new URL(address)) : indexedChart(url, name, options);
    const resolve = async () => {
        const version = await repository.resolve(constraint);
        if (version === undefined)
            throw new download/* DownloadError */.nV('no published version matches', true);
        return version;
    };
    const version = isExactVersion(constraint.replace('_', '+')) || isDigest(constraint)
        ? constraint
        : await versionOnce(options, `${address} ${constraint}`, () => (0,fetching/* online */.WD)(what, options, resolve));
    const key = `chart ${address} ${version}`;
    return chartOnce(options, key, () => (0,fetching/* obtain */.AH)({ what, key, fetch: () => repository.fetch(version), open: (bytes) => unpackChart(bytes) }, options));
}
async function repositoryUrl(repository, what) {
    const alias = /^(?:@|alias:)(.+)/.exec(repository)?.[1];
    const address = alias === undefined ? repository : await addedRepositoryUrl(alias);
    if (address === undefined) {
        throw new rendering/* RenderError */.vH('unsupported', `${what} names a repository that Helm does not know here. Run "helm repo add" first, or give its URL.`);
    }
    if (!/^(https?|oci):\/\//.test(address) || !URL.canParse(address)) {
        throw new rendering/* RenderError */.vH('unsupported', `${what} is not downloaded: only http, https and oci addresses are. Keep the chart in this repository to have it checked.`);
    }
    const url = new URL(address);
    (0,fetching/* requireReachable */.Zn)(what, url);
    return url;
}

// EXTERNAL MODULE: ./src/render/documents.ts
var documents = __webpack_require__(8958);
// EXTERNAL MODULE: ./src/render/values.ts
var render_values = __webpack_require__(6472);
;// CONCATENATED MODULE: ./src/render/helm/defaults.ts



/** A chart whose values.yaml is replaced by other files, which are read from `home`. */
async function withDefaults(chart, home, defaults) {
    if (!defaults)
        return chart;
    let values;
    for (const file of defaults.files) {
        if (home.has(file))
            values = (0,render_values/* mergeValues */.D3)(values ?? {}, await (0,documents/* mappingOf */.G)(home, file));
        else if (!defaults.ignoreMissing) {
            const where = home === chart ? 'the chart' : 'this repository';
            throw new rendering/* RenderError */.vH('broken', `the values file ${file} is not in ${where}. Correct the path.`);
        }
    }
    return values ? chart.with([['values.yaml', JSON.stringify(values)]]) : chart;
}

// EXTERNAL MODULE: ./src/yaml/positions.ts
var positions = __webpack_require__(5035);
;// CONCATENATED MODULE: ./src/render/helm/dependency.ts








/** The files of a dependency that is neither in `charts/` nor elsewhere in the tree. */
async function downloadDependency(tree, directory, dependency, options) {
    const { name, repository } = dependency;
    try {
        if (!repository) {
            throw new rendering/* RenderError */.vH('broken', `the dependency ${name} is not in charts/ and has no repository. Add one or the other.`);
        }
        if (repository.startsWith('file:')) {
            throw new rendering/* RenderError */.vH('unsupported', `the dependency ${name} is outside the repository, so it is not read. Move it inside.`);
        }
        const version = (await lockedVersion(tree, directory, dependency)) ?? dependency.version ?? '*';
        return await downloadChart({ repository, name, version }, options);
    }
    catch (error) {
        if (!(error instanceof rendering/* RenderError */.vH) || error.place)
            throw error;
        const requirements = (0,repo_paths/* childOf */.GG)(directory, 'requirements.yaml');
        const file = tree.has(requirements) ? requirements : (0,repo_paths/* childOf */.GG)(directory, layout/* CHART_FILE */.G1);
        const index = (0,value/* objectsAt */.yR)(await (0,documents/* mappingOf */.G)(tree, file), 'dependencies').findIndex((entry) => entry.name === name && (0,value/* stringAt */.bX)(entry, 'alias') === dependency.alias);
        throw new rendering/* RenderError */.vH(error.kind, error.message, {
            file,
            line: (0,positions/* lineOf */.c)(await tree.readText(file), 0, ['dependencies', index]),
        }, error.transient);
    }
}
/** What the lock file says, unless the chart has moved on from it. */
async function lockedVersion(tree, directory, { name, version = '*' }) {
    const file = ['Chart.lock', 'requirements.lock']
        .map((lock) => (0,repo_paths/* childOf */.GG)(directory, lock))
        .find((path) => tree.has(path));
    if (file === undefined || isExactVersion(version))
        return undefined;
    const locked = (0,value/* objectsAt */.yR)(await (0,documents/* mappingOf */.G)(tree, file), 'dependencies').filter((entry) => entry.name === name);
    return chooseVersion(locked.flatMap((entry) => (0,value/* stringAt */.bX)(entry, 'version') ?? []), version);
}

;// CONCATENATED MODULE: ./src/render/helm/chart.ts











/** A chart's files, rooted at the chart, with its dependencies as folders under `charts/`. `values` may ask for more files. */
async function loadChart(tree, source, options, values = []) {
    if ('directory' in source) {
        return withDefaults(repo_tree/* Tree */.PH.of(await localFiles(tree, source.directory, values, [], options)), tree, source.defaults);
    }
    const chart = repo_tree/* Tree */.PH.of(await downloadChart(source, options));
    return withDefaults(chart, chart, source.defaults);
}
async function localFiles(tree, directory, values, dependents, options) {
    const file = (0,repo_paths/* childOf */.GG)(directory, layout/* CHART_FILE */.G1);
    const gap = (0,rendering/* gapFailure */.DS)(tree, (0,layout/* gapsInChart */.pO)(tree, directory)[0] ?? directory);
    if (gap)
        throw gap;
    if (!tree.has(file))
        throw new rendering/* RenderError */.vH('broken', `${directory} holds no ${layout/* CHART_FILE */.G1}. Check the path.`);
    if (dependents.includes(directory))
        throw new rendering/* RenderError */.vH('broken', 'this chart depends on itself. Break the cycle.', { file });
    const paths = await (0,layout/* ownFiles */.aJ)(tree, directory, values);
    const files = new Map(await Promise.all(paths.map(async (path) => [(0,repo_paths/* relativeTo */.Mf)(directory, path), await tree.read(path)])));
    await unpackSubcharts(files).catch((error) => {
        if (!(error instanceof download/* DownloadError */.nV))
            throw error;
        const message = `an archive in charts/ cannot be used: ${error.message}. Run "helm dependency build" again, or delete it.`;
        throw new rendering/* RenderError */.vH('broken', message, { file });
    });
    const vendored = await vendoredNames(files, directory);
    const added = new Set();
    const steps = (await (0,layout/* dependenciesOf */.hk)(tree, directory)).map((dependency) => async () => {
        // Under aliases, a chart can be wanted twice, and in two versions.
        const identity = `${dependency.name} ${dependency.directory ?? dependency.version ?? ''}`;
        if (vendored.has(dependency.name) || added.has(identity))
            return;
        added.add(identity);
        const subchart = await (dependency.directory === undefined
            ? downloadDependency(tree, directory, dependency, options)
            : localFiles(tree, dependency.directory, values, [...dependents, directory], options));
        addSubchart(files, `charts/${dependency.name.replace(/^[._]|[^\w.-]/g, '-')}`, subchart);
    });
    await (0,attempts/* attemptAll */.Ll)(steps);
    return files;
}
async function vendoredNames(files, directory) {
    const markers = repo_tree/* Tree */.PH.of([...files]
        .filter(([path]) => /^charts\/[^/]+\/Chart\.yaml$/.test(path))
        .map(([path, content]) => [(0,repo_paths/* childOf */.GG)(directory, path), content]));
    const metadata = await Promise.all(markers.list().map((path) => (0,layout/* chartMetadata */._9)(markers, (0,repo_paths/* parentOf */.gN)(path))));
    return new Set(metadata.map((chart) => (0,value/* stringAt */.bX)(chart, 'name')));
}


/***/ }),

/***/ 9140:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ postRender)
/* harmony export */ });
/* harmony import */ var _kubernetes_manifest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9512);
/* harmony import */ var _repo_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2990);
/* harmony import */ var _kustomize_build_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4533);
/* harmony import */ var _kustomize_graph_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(413);
/* harmony import */ var _kustomize_stage_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4010);





const RELEASE_FILE = 'release.yaml';
/** Passes a release through a kustomization, as Flux's post-renderers do. */
async function postRender(objects, edits, namespace) {
    if (objects.length === 0)
        return [];
    const tree = _repo_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .Tree */ .PH.of([
        [RELEASE_FILE, objects.map(({ body }) => `---\n${JSON.stringify(body)}\n`).join('')],
    ]);
    const kustomization = { ...edits, resources: [RELEASE_FILE] };
    const graph = await (0,_kustomize_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .kustomizeGraph */ .s)(tree, { type: 'kustomize', directory: '.', kustomization });
    const rendering = await (0,_kustomize_build_js__WEBPACK_IMPORTED_MODULE_1__/* .build */ .j)(tree, await (0,_kustomize_stage_js__WEBPACK_IMPORTED_MODULE_3__/* .localStage */ .C)(tree, graph), namespace);
    return rendering.objects.map((object) => {
        const earlier = (0,_kubernetes_manifest_js__WEBPACK_IMPORTED_MODULE_4__/* .findObject */ .Z)(objects, object);
        return { ...object, origin: earlier?.origin, volatile: earlier?.volatile };
    });
}


/***/ }),

/***/ 4533:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  j: () => (/* binding */ build)
});

// EXTERNAL MODULE: ./src/kubernetes/manifest.ts + 1 modules
var manifest = __webpack_require__(9512);
// EXTERNAL MODULE: ./src/repo/paths.ts
var paths = __webpack_require__(5092);
// EXTERNAL MODULE: ./src/system/process.ts + 134 modules
var process = __webpack_require__(4297);
// EXTERNAL MODULE: ./src/yaml/value.ts
var value = __webpack_require__(6202);
// EXTERNAL MODULE: ./src/render/output.ts
var output = __webpack_require__(6607);
// EXTERNAL MODULE: ./src/render/program.ts
var render_program = __webpack_require__(6068);
// EXTERNAL MODULE: ./src/render/rendering.ts
var rendering = __webpack_require__(2192);
// EXTERNAL MODULE: ./src/render/documents.ts
var documents = __webpack_require__(8958);
// EXTERNAL MODULE: ./src/render/kustomize/kustomization.ts
var kustomization = __webpack_require__(4405);
;// CONCATENATED MODULE: ./src/render/kustomize/failure.ts





/** Turns what kustomize printed into a failure that names the file. */
async function explainFailure(tree, graph, stderr) {
    const parsed = [...graph.files]
        .filter(([path, role]) => role !== 'data' && tree.has(path))
        .map(([path]) => path);
    try {
        // For a syntax error, our own parser gives the file and the true line.
        for (const file of parsed)
            await (0,documents/* documentsOf */.u)(tree, file);
    }
    catch (error) {
        return (0,rendering/* asFailure */.h_)(error);
    }
    const complaint = stderr
        .replace(/^# Warning.*\n/gm, '')
        .replace(/^error: /i, '')
        .replace(/:\n\s*/g, ': ')
        .trim();
    // Each enclosing base adds a clause in front of the cause.
    const cause = complaint.replace(/^.*(?:recursed accumulation of path '[^']*': |accumulating (?:resources|components): )/s, '');
    const message = `kustomize failed: ${(0,render_program/* withoutQuotedData */.ze)(cause)}. Correct it, and try "kustomize build ${graph.kustomizations[0]?.directory ?? '.'}".`;
    const unknownField = /unknown field "([^"]+)"/.exec(cause)?.[1];
    const holder = graph.kustomizations.find(({ content }) => unknownField !== undefined && unknownField in content);
    if (holder && unknownField)
        return (0,kustomization/* failureAt */.iY)(tree, holder, [unknownField], 'broken', message);
    const named = parsed.find((file) => cause.includes(file)) ?? parsed.find((file) => cause.includes((0,paths/* nameOf */.Vb)(file)));
    const innermost = graph.kustomizations.findLast(({ directory }) => complaint.includes(`path '${directory}'`));
    const file = named ?? (innermost ?? graph.kustomizations[0])?.file;
    return new rendering/* RenderError */.vH('broken', message, file !== undefined && tree.has(file) ? { file } : undefined);
}

;// CONCATENATED MODULE: ./src/render/kustomize/build.ts








const ORIGIN = 'config.kubernetes.io/origin';
/** Runs kustomize on a stage. */
async function build(tree, stage, namespace) {
    const { directory = '.', file: top } = stage.graph.kustomizations[0] ?? {};
    const [program, verb] = kustomizeProgram();
    const files = new Map(stage.files);
    for (const [file, content] of stage.kustomizations) {
        const buildMetadata = [...new Set([...(0,value/* stringsAt */.kp)(content, 'buildMetadata'), 'originAnnotations'])];
        files.set(file, JSON.stringify(file === top ? { ...content, buildMetadata } : content));
    }
    // Every path has been confined to the scratch copy by now.
    const flags = stage.leavesFolder ? ['--load-restrictor=LoadRestrictionsNone'] : [];
    const result = await (0,render_program/* runRenderer */.rp)(program, [verb, `./${directory}`, ...flags], files);
    if (!result.ok)
        throw await explainFailure(tree, stage.graph, result.stderr);
    const objects = (0,output/* splitOutput */.c)(result.stdout)
        .flatMap(output/* readOutput */.o)
        .flatMap((body) => {
        const path = takeOrigin(directory, body);
        const standIn = stage.standIns.find((candidate) => path !== undefined && (0,paths/* isWithin */.UO)(path, candidate.path));
        const file = standIn?.origin ?? path;
        const origin = file !== undefined && tree.has(file) ? { file } : undefined;
        return (0,manifest/* manifestsIn */.IK)(body, namespace, origin).map((object) => withVolatility(object, standIn));
    });
    return { objects, failures: stage.omissions };
}
function kustomizeProgram() {
    const kustomize = (0,process/* findProgram */.Kp)('kustomize');
    if (kustomize)
        return [kustomize, 'build'];
    const kubectl = (0,process/* findProgram */.Kp)('kubectl');
    if (kubectl)
        return [kubectl, 'kustomize'];
    throw new rendering/* RenderError */.vH('program', 'neither kustomize nor kubectl is on PATH. Install one of them.');
}
/** Removes the annotation that we asked for, and gives the file that it names. */
function takeOrigin(directory, body) {
    const [metadata, annotations] = [(0,value/* objectAt */.lJ)(body, 'metadata'), (0,value/* objectAt */.lJ)(body, 'metadata', 'annotations')];
    const text = (0,value/* stringAt */.bX)(annotations, ORIGIN);
    if (!metadata || !annotations || text === undefined)
        return undefined;
    const others = Object.entries(annotations).filter(([name]) => name !== ORIGIN);
    if (others.length > 0)
        metadata.annotations = Object.fromEntries(others);
    else
        delete metadata.annotations;
    const origin = (0,output/* readOutput */.o)(text).find(value/* isObject */.Gv);
    return (0,paths/* resolveWithin */.s5)(directory, (0,value/* stringAt */.bX)(origin, 'path') ?? (0,value/* stringAt */.bX)(origin, 'configuredIn') ?? '');
}
/** What was random in a chart's object still is, whatever prefix or suffix its name has gained. */
function withVolatility(object, standIn) {
    const [source] = (standIn?.objects ?? [])
        .filter(({ kind, name }) => kind === object.kind && object.name.includes(name))
        .sort((left, right) => right.name.length - left.name.length);
    return source?.volatile ? { ...object, volatile: source.volatile } : object;
}


/***/ }),

/***/ 4010:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ localStage),
/* harmony export */   I: () => (/* binding */ freeName)
/* harmony export */ });
/* harmony import */ var _repo_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5092);
/* harmony import */ var _yaml_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(296);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8958);
/* harmony import */ var _program_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6068);
/* harmony import */ var _references_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2732);





/** The stage for the part of a graph that is in the tree. */
async function localStage(tree, graph) {
    const [failure] = graph.failures;
    if (failure)
        throw failure;
    const copied = [...graph.files].filter(([path, role]) => role !== 'kustomization' && tree.has(path));
    const files = new Map(await Promise.all(copied.map(async ([path, role]) => {
        const content = await tree.read(path);
        // Reading a file with aliases refuses a bomb before kustomize expands it.
        if (role !== 'data' && /[\s[,]\*\w/.test((0,_yaml_text_js__WEBPACK_IMPORTED_MODULE_1__/* .decode */ .D4)(content).text) && content.includes('&'))
            await (0,_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .documentsOf */ .u)(tree, path);
        return [path, (0,_program_js__WEBPACK_IMPORTED_MODULE_3__/* .asUtf8 */ .U)(path, content)];
    })));
    const kustomizations = new Map(graph.kustomizations.map((each) => [each.file, withInlinePlugins(each, graph)]));
    return {
        graph,
        files,
        kustomizations,
        standIns: [],
        omissions: [...graph.omissions],
        leavesFolder: graph.leavesFolder,
    };
}
function withInlinePlugins(kustomization, graph) {
    const content = { ...kustomization.content };
    const plugins = graph.plugins.filter(({ from }) => from === kustomization);
    for (const key of new Set(plugins.map(({ path }) => String(path[0])))) {
        const configurations = plugins
            .filter(({ path }) => path[0] === key)
            // kustomize runs the inline entries first.
            .sort((a, b) => Number((0,_references_js__WEBPACK_IMPORTED_MODULE_4__/* .isInline */ .mO)(b.value)) - Number((0,_references_js__WEBPACK_IMPORTED_MODULE_4__/* .isInline */ .mO)(a.value)))
            .flatMap((plugin) => plugin.configurations);
        content[key] = configurations.map((configuration) => JSON.stringify(configuration));
    }
    return content;
}
/** A name beside a kustomization that no file of the repository or the stage has. */
function freeName(tree, stage, { directory }) {
    for (let count = stage.standIns.length;; count++) {
        const name = `rwo-guard-${count}`;
        const path = (0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(directory, name);
        if (!tree.has(path) && !tree.hasFolder(path) && !stage.standIns.some((other) => other.path === path))
            return name;
    }
}


/***/ }),

/***/ 6607:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ splitOutput),
/* harmony export */   o: () => (/* binding */ readOutput)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _yaml_read_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5335);
/* harmony import */ var _rendering_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2192);



const DEFINITION = /^kind: CustomResourceDefinition\r?$/m;
/** Cuts a renderer's output before each document separator. */
function splitOutput(output) {
    return output.toString().split(/^(?=---(?:\s|$))/m);
}
/** Reads one piece of a renderer's output. */
function readOutput(text) {
    // Definitions are most of the text of many targets, and no rule reads them. A digest shows a change.
    if (DEFINITION.test(text)) {
        const name = /^ {2}name: (\S+)/m.exec(text)?.[1] ?? 'unnamed';
        const digest = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha1').update(text).digest('hex');
        return [
            { apiVersion: 'apiextensions.k8s.io/v1', kind: 'CustomResourceDefinition', metadata: { name }, digest },
        ];
    }
    try {
        return (0,_yaml_read_js__WEBPACK_IMPORTED_MODULE_1__/* .readDocuments */ .r9)(text);
    }
    catch (error) {
        if (!(error instanceof _yaml_read_js__WEBPACK_IMPORTED_MODULE_1__/* .YamlError */ .Iz))
            throw error;
        const source = /^# Source: (.+)/m.exec(text)?.[1];
        throw new _rendering_js__WEBPACK_IMPORTED_MODULE_2__/* .RenderError */ .vH('broken', `${source ?? 'it'} renders to YAML that cannot be read: ${error.message}. Correct its source.`);
    }
}


/***/ }),

/***/ 6068:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ asUtf8),
/* harmony export */   rp: () => (/* binding */ runRenderer),
/* harmony export */   ze: () => (/* binding */ withoutQuotedData)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(370);
/* harmony import */ var _system_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1381);
/* harmony import */ var _system_process_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4297);
/* harmony import */ var _system_scratch_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8655);
/* harmony import */ var _yaml_parse_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(420);
/* harmony import */ var _yaml_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(296);
/* harmony import */ var _rendering_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2192);








/** Where a renderer's input lies in its scratch folder. Its settings point beside it, out of the input's reach. */
const INPUT = 'input';
const MAX_MESSAGE = 400;
// One more than there are cores, so that none idles while we write and remove scratch copies.
const inTurn = (0,p_limit__WEBPACK_IMPORTED_MODULE_7__/* ["default"] */ .A)((0,node_os__WEBPACK_IMPORTED_MODULE_0__.availableParallelism)() + 1);
/**
 * Runs a renderer in a scratch copy of its input, with no token, no cluster and no plugins.
 */
function runRenderer(program, args, files) {
    const placed = new Map([...files].map(([path, content]) => [`${INPUT}/${path}`, content]));
    const work = async (folder) => {
        const cwd = `${folder}/${INPUT}`;
        const result = await (0,_system_process_js__WEBPACK_IMPORTED_MODULE_2__/* .run */ .eF)(program, args, { cwd, env: environment(`${folder}/nothing`) });
        if (result.exceeded)
            throw limitExceeded(result.exceeded);
        return { ...result, stderr: result.stderr.replaceAll(`${cwd}/`, '').replaceAll(cwd, '.') };
    };
    return inTurn(() => (0,_system_scratch_js__WEBPACK_IMPORTED_MODULE_3__/* .inScratch */ .Q)(placed, work, (0,_system_scratch_js__WEBPACK_IMPORTED_MODULE_3__/* .quickParent */ .c)(placed)));
}
/** Go's YAML parser reads only clean UTF-8. */
function asUtf8(path, content) {
    if (!/\.(ya?ml|json|tpl|env)$/.test(path))
        return content;
    const { text, encoding } = (0,_yaml_text_js__WEBPACK_IMPORTED_MODULE_5__/* .decode */ .D4)(content);
    return encoding.charset === 'utf8' && !encoding.byteOrderMark ? content : (0,_yaml_parse_js__WEBPACK_IMPORTED_MODULE_4__/* .printable */ .g$)(text);
}
/** A renderer's complaint without the objects and values that it quotes, which may be secret. */
function withoutQuotedData(message) {
    const bare = message
        .replace(/ with config: `.*?\n`/s, '')
        .replace(/(failed parsing --set\S* data).*/s, '$1 (write KEY=VALUE, with a backslash before each comma in a value)')
        .replace(/literal sources? .*/s, 'a literal is not written as KEY=VALUE')
        .replace(/ (in object \{\{|from \[patch: ).*/s, '')
        .replace(/(map\[|\[[A-Z_]+=|\{"|\[\]interface ?\{\}|\[patch: "|\\n|\n).*/s, '…')
        .replace(/(!!\w+) `[^`]*`/g, '$1')
        .replace(/(utf8 bytes[^:]*:).*/, '$1 …')
        .replace(/[\s.:]+$/, '');
    return bare.length > MAX_MESSAGE ? `${bare.slice(0, MAX_MESSAGE)}…` : bare;
}
function environment(nothing) {
    const emptied = [
        'KUBECONFIG',
        'KUSTOMIZE_PLUGIN_HOME',
        'HELM_CONFIG_HOME',
        'HELM_CACHE_HOME',
        'HELM_DATA_HOME',
    ];
    return {
        // Version managers' shims need these to find the real program.
        PATH: process.env.PATH,
        HOME: process.env.HOME,
        SYSTEMROOT: process.env.SYSTEMROOT,
        ...Object.fromEntries(emptied.map((name) => [name, nothing])),
        // kustomize runs git for whatever looks like a remote base.
        GIT_ALLOW_PROTOCOL: 'none',
        // A short render spends a fifth of its time collecting garbage that its exit would free.
        GOGC: '800',
        GOMEMLIMIT: '512MiB',
    };
}
function limitExceeded(limit) {
    return new _rendering_js__WEBPACK_IMPORTED_MODULE_6__/* .RenderError */ .vH('broken', limit === 'time'
        ? `rendering took more than ${_system_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.renderSeconds} s. Look for an endless loop, or raise RWO_GUARD_RENDER_TIMEOUT.`
        : `it renders to more than ${(0,_system_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .formatBytes */ .z3)(_system_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.renderedBytes)}. Split it, or list it under "exclude".`);
}


/***/ }),

/***/ 7441:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ newAllowance),
/* harmony export */   l: () => (/* binding */ unpack)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _repo_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5092);
/* harmony import */ var _system_download_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2917);
/* harmony import */ var _system_limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1381);





const MAX_BYTES = 256 * 1024 * 1024;
const MAX_FILES = 100_000;
function newAllowance() {
    return { bytes: MAX_BYTES, files: MAX_FILES };
}
/**
 * The files of a gzipped tar file, without its top folder. Nothing is written to disk, and a link
 * counts only if it leads to another file of the archive.
 */
async function unpack(archive, allowance = newAllowance()) {
    const tar = await inflate(archive, allowance);
    const { Parser } = await __webpack_require__.e(/* import() */ 697).then(__webpack_require__.bind(__webpack_require__, 8697));
    const files = new Map();
    const links = new Map();
    await new Promise((resolve, reject) => {
        const refuse = (cause) => {
            reject(new _system_download_js__WEBPACK_IMPORTED_MODULE_3__/* .DownloadError */ .nV(cause, true));
        };
        const parser = new Parser({
            strict: true,
            onReadEntry: (entry) => {
                const chunks = [];
                const steps = entry.path.replace(/^\.\//, '').split(/[/\\]/);
                const path = (0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveWithin */ .s5)('.', steps.slice(1).join('/'));
                if (path === undefined || steps[0] === '' || steps.includes('..'))
                    refuse('the archive has a path that leaves it');
                else if (--allowance.files < 0)
                    refuse(`the archive has more than ${MAX_FILES} files`);
                else if (entry.type === 'SymbolicLink')
                    links.set(path, (0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveWithin */ .s5)((0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .parentOf */ .gN)(path), entry.linkpath ?? '') ?? '');
                else if (/File$/.test(entry.type) && path !== '.') {
                    entry
                        .on('data', (chunk) => chunks.push(chunk))
                        .on('end', () => files.set(path, Buffer.concat(chunks)));
                }
                entry.resume();
            },
        });
        parser
            .on('error', () => {
            refuse('the archive is damaged');
        })
            .on('end', resolve);
        parser.end(tar);
    });
    for (const [path, destination] of links) {
        const content = files.get(destination);
        if (content && (allowance.bytes -= content.length) >= 0)
            files.set(path, content);
    }
    requireTreeShape(files);
    return files;
}
async function inflate(archive, allowance) {
    const tar = await (0,node_util__WEBPACK_IMPORTED_MODULE_0__.promisify)(node_zlib__WEBPACK_IMPORTED_MODULE_1__.gunzip)(archive, { maxOutputLength: Math.max(allowance.bytes, 1) }).catch((error) => {
        const tooLarge = error.code === 'ERR_BUFFER_TOO_LARGE';
        throw new _system_download_js__WEBPACK_IMPORTED_MODULE_3__/* .DownloadError */ .nV(tooLarge
            ? `the archive unpacks to more than ${(0,_system_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .formatBytes */ .z3)(MAX_BYTES)}`
            : 'it is not a gzipped archive', true);
    });
    // The parser would inflate a second layer of gzip or zstd by itself, without our limit.
    if (/^(1f8b|28b52ffd)/.test(tar.toString('hex', 0, 4)))
        throw new _system_download_js__WEBPACK_IMPORTED_MODULE_3__/* .DownloadError */ .nV('the archive is compressed twice', true);
    allowance.bytes -= tar.length;
    return tar;
}
function requireTreeShape(files) {
    for (const path of files.keys()) {
        if (path.length > 1024 || path.split('/').some((step) => Buffer.byteLength(step) > 255)) {
            throw new _system_download_js__WEBPACK_IMPORTED_MODULE_3__/* .DownloadError */ .nV('the archive has a path that is too long', true);
        }
        for (let folder = (0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .parentOf */ .gN)(path); folder !== '.'; folder = (0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .parentOf */ .gN)(folder)) {
            if (files.has(folder))
                throw new _system_download_js__WEBPACK_IMPORTED_MODULE_3__/* .DownloadError */ .nV('the archive has a file and a folder of one name', true);
        }
    }
}


/***/ }),

/***/ 3665:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  EN: () => (/* binding */ bodyOf),
  AH: () => (/* binding */ obtain),
  ao: () => (/* binding */ oncePerRun),
  WD: () => (/* binding */ online),
  Zn: () => (/* binding */ requireReachable)
});

// EXTERNAL MODULE: ./src/kubernetes/lookup.ts
var lookup = __webpack_require__(4200);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(6578);
// EXTERNAL MODULE: ./src/system/interrupt.ts
var interrupt = __webpack_require__(8550);
// EXTERNAL MODULE: ./src/system/log.ts
var log = __webpack_require__(7271);
;// CONCATENATED MODULE: ./src/system/download-cache.ts







// A file is named by the hash of its key, so no text from a manifest becomes a path.
function fileFor(directory, key) {
    return (0,external_node_path_.join)(directory, (0,external_node_crypto_.createHash)('sha256').update(key).digest('hex'));
}
function readCached(directory, key) {
    return (0,promises_.readFile)(fileFor(directory, key)).catch(() => undefined);
}
/** Other runs see the whole file or none. A cache that cannot be written only costs another download. */
async function writeCached(directory, key, content) {
    const partial = (0,external_node_path_.join)(directory, `partial-${(0,external_node_crypto_.randomUUID)()}`);
    const remove = () => {
        (0,external_node_fs_.rmSync)(partial, { force: true });
    };
    try {
        await (0,promises_.mkdir)(directory, { recursive: true });
        const forget = (0,interrupt/* onInterrupt */.n)(remove);
        await (0,promises_.writeFile)(partial, content)
            .then(() => (0,promises_.rename)(partial, fileFor(directory, key)))
            .finally(() => {
            remove();
            forget();
        });
    }
    catch (error) {
        (0,log/* trace */.u)(`the download cache was not written: ${(0,errors/* messageOf */.bD)(error)}`);
    }
}

// EXTERNAL MODULE: ./src/system/download.ts
var download = __webpack_require__(2917);
// EXTERNAL MODULE: ./src/render/rendering.ts
var rendering = __webpack_require__(2192);
;// CONCATENATED MODULE: ./src/render/remote/fetching.ts




/** Takes something from the cache, or else downloads it. Offline, nothing is contacted. */
async function obtain({ what, key, fetch, open }, options) {
    const kept = key === undefined ? undefined : await readCached(options.cacheDirectory, key);
    if (kept) {
        try {
            return await open(kept);
        }
        catch (error) {
            // A damaged entry is downloaded again.
            if (!(error instanceof download/* DownloadError */.nV))
                throw error;
        }
    }
    return online(what, options, async () => {
        const bytes = await fetch();
        const opened = await open(bytes);
        if (key !== undefined)
            await writeCached(options.cacheDirectory, key, bytes);
        return opened;
    });
}
/** Does work that needs the network, and words its failure. */
async function online(what, options, work) {
    if (options.offline) {
        throw new rendering/* RenderError */.vH('unsupported', `${what} is not downloaded, because downloads are off. Run without "offline" to have it checked.`);
    }
    try {
        return await work();
    }
    catch (error) {
        if (!(error instanceof download/* DownloadError */.nV))
            throw error;
        throw new rendering/* RenderError */.vH('download', `${what} could not be downloaded: ${error.message}. Check the address, the version and the credentials, and run again.`, undefined, error.isOutage);
    }
}
/** Shares one piece of work within a run, so that base and head see the same answer. */
function oncePerRun() {
    const started = (0,lookup/* remembered */.HK)(() => new Map());
    return (options, key, work) => (0,lookup/* cached */.PO)(started(options), key, work);
}
/** The body of a good answer. `login` is the command that gives us credentials for the host. */
function bodyOf({ status, url, body }, login) {
    if (status === 200)
        return body;
    const hint = login && [401, 403].includes(status) ? ` (if it is private, run "${login}" first)` : '';
    throw new download/* DownloadError */.nV(`${url.host} answered ${status}${hint}`, true);
}
/** Refuses the names that only a cluster's own DNS knows. That is no outage, so it must not be fatal. */
function requireReachable(what, { hostname }) {
    if (/\.svc(\.cluster\.local)?\.?$/.test(hostname)) {
        throw new rendering/* RenderError */.vH('unsupported', `${what} is served inside the cluster. Publish it where the check can reach it.`);
    }
}


/***/ }),

/***/ 879:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  V: () => (/* binding */ createRenderers),
  k: () => (/* binding */ renderKey)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/kubernetes/lookup.ts
var lookup = __webpack_require__(4200);
// EXTERNAL MODULE: ./src/kubernetes/manifest.ts + 1 modules
var manifest = __webpack_require__(9512);
// EXTERNAL MODULE: ./src/render/flux/substitute.ts + 1 modules
var substitute = __webpack_require__(8793);
// EXTERNAL MODULE: ./src/yaml/read.ts + 1 modules
var read = __webpack_require__(5335);
// EXTERNAL MODULE: ./src/render/attempts.ts
var attempts = __webpack_require__(8648);
// EXTERNAL MODULE: ./src/render/output.ts
var render_output = __webpack_require__(6607);
// EXTERNAL MODULE: ./src/render/program.ts
var render_program = __webpack_require__(6068);
// EXTERNAL MODULE: ./src/render/helm/chart.ts + 9 modules
var helm_chart = __webpack_require__(8938);
// EXTERNAL MODULE: ./src/system/process.ts + 134 modules
var process = __webpack_require__(4297);
// EXTERNAL MODULE: ./src/render/rendering.ts
var rendering = __webpack_require__(2192);
// EXTERNAL MODULE: ./src/render/unresolved.ts
var unresolved = __webpack_require__(2421);
;// CONCATENATED MODULE: ./src/render/helm/command.ts




// Helm's default follows its binary, which would make verdicts differ between machines.
const KUBERNETES_VERSION = '1.34.0';
// Offline, Helm knows neither kinds nor custom resources. Charts that ask for these often fail without them.
const API_VERSIONS = [
    'apps/v1/Deployment',
    'apps/v1/StatefulSet',
    'apps/v1/DaemonSet',
    'batch/v1/CronJob',
    'autoscaling/v2/HorizontalPodAutoscaler',
    'networking.k8s.io/v1/Ingress',
    'policy/v1/PodDisruptionBudget',
    'monitoring.coreos.com/v1',
];
const RELEASE_NAME = /^[a-z0-9]([-a-z0-9.]{0,51}[a-z0-9])?$/;
async function helmCommand(tree, recipe, namespace = 'default') {
    const program = (0,process/* findProgram */.Kp)('helm');
    if (!program)
        throw new rendering/* RenderError */.vH('program', 'helm is not on PATH. Install Helm 3 or 4.');
    if (!RELEASE_NAME.test(recipe.releaseName)) {
        (0,unresolved/* requireResolved */.C)('the release name', recipe.releaseName);
        throw new rendering/* RenderError */.vH('broken', `"${recipe.releaseName}" is not a valid release name. Use at most 53 lower-case letters, digits and inner dashes.`);
    }
    // A schema's $ref can make Helm read any file or URL.
    const args = [
        'template',
        recipe.releaseName,
        './chart',
        `--namespace=${namespace}`,
        '--skip-schema-validation',
    ];
    // A kustomization's patch fails if the object that it names is missing.
    if (recipe.inflated?.skipTests !== false)
        args.push('--skip-tests');
    if (recipe.inflated?.includeCrds)
        args.push('--include-crds');
    const { kubeVersion = KUBERNETES_VERSION, apiVersions = [] } = recipe;
    args.push(`--kube-version=${kubeVersion}`, `--api-versions=${[...API_VERSIONS, ...apiVersions].join(',')}`);
    // Helm takes URLs and any path for values, so it sees only names of our making.
    const values = new Map();
    for (const [index, layer] of recipe.values.entries()) {
        if ('set' in layer) {
            args.push(`--set${layer.as ? `-${layer.as}` : ''}=${layer.set}`);
            continue;
        }
        const name = `values-${index}.yaml`;
        values.set(name, 'file' in layer ? (0,render_program/* asUtf8 */.U)(name, await tree.read(layer.file)) : JSON.stringify(layer.values));
        args.push(`--values=${name}`);
    }
    if (args.some((argument) => argument.includes('\0'))) {
        throw new rendering/* RenderError */.vH('broken', 'a parameter or namespace holds a null character. Remove it.');
    }
    return (chart, flags) => {
        const files = [...chart].map(([path, content]) => [`chart/${path}`, content]);
        return (0,render_program/* runRenderer */.rp)(program, [...args, ...flags], new Map([...values, ...files]));
    };
}

// EXTERNAL MODULE: ./src/repo/paths.ts
var paths = __webpack_require__(5092);
// EXTERNAL MODULE: ./src/yaml/text.ts
var yaml_text = __webpack_require__(296);
// EXTERNAL MODULE: ./src/render/documents.ts
var documents = __webpack_require__(8958);
// EXTERNAL MODULE: ./src/render/helm/inputs.ts
var inputs = __webpack_require__(8636);
// EXTERNAL MODULE: ./src/yaml/value.ts
var yaml_value = __webpack_require__(6202);
// EXTERNAL MODULE: ./src/render/helm/layout.ts + 1 modules
var layout = __webpack_require__(3647);
;// CONCATENATED MODULE: ./src/render/helm/sources.ts



/**
 * The file behind a name in Helm's output, such as `shop/charts/db/templates/claim.yaml`.
 * Helm writes charts' names and aliases there, not their folders.
 */
async function fileBehind(tree, directory, source) {
    const [, ...steps] = source.split('/');
    const [first, subchart] = steps;
    if (first !== 'charts' || subchart === undefined) {
        const file = (0,paths/* childOf */.GG)(directory, steps.join('/'));
        return tree.has(file) ? file : undefined;
    }
    const dependency = (await (0,layout/* dependenciesOf */.hk)(tree, directory)).find(({ name, alias }) => (alias ?? name) === subchart);
    const folder = (await vendoredFolder(tree, directory, dependency?.name ?? subchart)) ?? dependency?.directory;
    if (folder === undefined || !tree.has((0,paths/* childOf */.GG)(folder, layout/* CHART_FILE */.G1)))
        return undefined;
    return fileBehind(tree, folder, steps.slice(1).join('/'));
}
async function vendoredFolder(tree, directory, name) {
    const charts = (0,paths/* childOf */.GG)(directory, 'charts');
    for (const path of tree.list(charts)) {
        const folder = /^([^/]+)\/Chart\.yaml$/.exec((0,paths/* relativeTo */.Mf)(charts, path))?.[1];
        if (folder && (0,yaml_value/* stringAt */.bX)(await (0,layout/* chartMetadata */._9)(tree, `${charts}/${folder}`), 'name') === name)
            return `${charts}/${folder}`;
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/render/helm/failure.ts









/** What Go's templates say when they use a value that nothing has set. */
const UNSET_VALUE = /nil pointer evaluating|(index|len|slice) of (untyped nil|nil pointer)|invalid value; expected|wrong type for value; expected .*; got interface \{\}/;
/** Turns what Helm printed into a failure that names the source file. `invalidOutput` renders with `--debug`. */
async function explainFailure(tree, recipe, stderr, invalidOutput, hasRealValues) {
    const directory = 'directory' in recipe.chart ? recipe.chart.directory : undefined;
    const defaults = directory === undefined ? [] : [(0,paths/* childOf */.GG)(directory, 'values.yaml')].filter((file) => tree.has(file));
    try {
        for (const file of [
            ...defaults,
            ...recipe.values.flatMap((layer) => ('file' in layer ? [layer.file] : [])),
        ])
            await (0,documents/* documentsOf */.u)(tree, file);
    }
    catch (error) {
        return (0,rendering/* asFailure */.h_)(error);
    }
    const complaint = stderr
        .replace(/^.*?^Error: /ms, '')
        .replace(/\s*Use --debug flag.*/s, '')
        .replace(/\s*\n\s*/g, ' ')
        .trim();
    if (complaint.includes('unknown flag'))
        return new rendering/* RenderError */.vH('program', `this Helm is too old (${complaint}). Install Helm 3.16 or later.`);
    const [, source = '', line] = /([^\s():"]+\/templates\/[^():"]+?)(?::(\d+))?[:)]/.exec(complaint) ?? [];
    const file = directory === undefined ? undefined : await fileBehind(tree, directory, source);
    const place = (at) => file === undefined ? undefined : { file, line: at };
    if (recipe.incomplete !== undefined) {
        const cause = (0,render_program/* withoutQuotedData */.ze)(complaint);
        const message = `${recipe.incomplete}, and the chart does not render without them (${cause}). Give it placeholders in values that these override.`;
        return new rendering/* RenderError */.vH('incomplete', message, place(line === undefined ? undefined : Number(line)));
    }
    if (complaint.startsWith('YAML parse error')) {
        const at = file === undefined ? undefined : templateLine(await tree.readText(file), source, await invalidOutput());
        const cause = (0,render_program/* withoutQuotedData */.ze)(complaint.replace(/^.*?: /, '').replace(/^error converting YAML to JSON: yaml: (line \d+: )?/, ''));
        const subject = file === undefined ? source : 'this template';
        return new rendering/* RenderError */.vH('broken', `${subject} renders to invalid YAML (${cause}). Check its indentation; "helm template --debug" shows the output.`, place(at));
    }
    const at = line === undefined ? undefined : Number(line);
    const way = hasRealValues
        ? 'Correct its values'
        : 'Give it the values that it is deployed with, under "targets" in .rwo-guard.yaml or with --values';
    // The chart stopped itself with `required` or `fail`, or it wants another version of Kubernetes.
    if (/^execution error|requires kubeVersion/.test(complaint)) {
        const cause = (0,render_program/* withoutQuotedData */.ze)(complaint.replace(/^execution error at \(.*?\): /, ''));
        return new rendering/* RenderError */.vH('incomplete', `the chart refuses these values: ${cause}. ${way}.`, place(at));
    }
    if ((0,inputs/* layersOf */.w)(recipe).length === 0 && UNSET_VALUE.test(complaint)) {
        const message = `the chart needs a value that its defaults lack (${(0,render_program/* withoutQuotedData */.ze)(complaint)}). ${way}.`;
        return new rendering/* RenderError */.vH('incomplete', message, place(at));
    }
    return new rendering/* RenderError */.vH('broken', `helm failed: ${(0,render_program/* withoutQuotedData */.ze)(complaint)}. Correct the template or its values; "helm template --debug" says more.`, place(at));
}
/** Helm counts lines of its output. This finds the template line that wrote the bad one. */
function templateLine(template, source, output) {
    for (const piece of (0,render_output/* splitOutput */.c)(output).filter((text) => text.includes(`# Source: ${source}`))) {
        try {
            (0,read/* readDocuments */.r9)(piece);
        }
        catch (error) {
            if (!(error instanceof read/* YamlError */.Iz) || error.line === undefined)
                continue;
            const start = /^\s*(- )?[^\s:]+:?/.exec((0,yaml_text/* splitLines */.uz)(piece)[error.line - 1] ?? '')?.[0];
            const matching = (0,yaml_text/* splitLines */.uz)(template).flatMap((text, index) => start && text.startsWith(start) ? [index + 1] : []);
            if (matching.length === 1)
                return matching[0];
        }
    }
    return undefined;
}

// EXTERNAL MODULE: ./src/render/helm/post-render.ts
var post_render = __webpack_require__(9140);
;// CONCATENATED MODULE: ./src/render/helm/volatility.ts

const ACTION = /\{\{.*?\}\}/gs;
const STRING_OR_COMMENT = /"(?:[^"\\]|\\.)*"|`[^`]*`|\/\*.*?\*\//gs;
const UNSTEADY = /(?<![\w.$])(rand[A-Z]\w*|uuidv4|shuffle|now|gen(CA|SelfSignedCert|SignedCert|PrivateKey)\w*|htpasswd|bcrypt|encryptAES)\b/;
const NOW = new RegExp(`${STRING_OR_COMMENT.source}|(?<![\\w.$])now\\b`, 'gs');
/** Whether a template calls a function that gives another result each time. */
function isUnsteady(text) {
    return UNSTEADY.test(text) && calls(text, UNSTEADY);
}
/** Moves a template's clock on by over a year, since two renders in one second agree on the time. */
function withLaterClock(text) {
    return text.replace(ACTION, (action) => action.replace(NOW, (match) => (match === 'now' ? '(dateModify `+9999h1m1s` now)' : match)));
}
/** Marks the fields in which two renders of one input differ. `template` gives an object's template text. */
function markVolatile(first, second, texts, template) {
    const looksUp = lookupTest(texts);
    return first.map((object, index) => {
        // Names can be random too, and Helm's order is fixed.
        const twin = first.length === second.length
            ? second[index]
            : second.find(({ kind, name }) => kind === object.kind && name === object.name);
        const volatile = (0,yaml_value/* differingPaths */.Zk)(object.body, twin?.body).map((path) => ({
            path,
            cause: looksUp(textBehind(path, template(index))) ? 'lookup' : 'random',
        }));
        return volatile.length > 0 ? { ...object, volatile } : object;
    });
}
function calls(text, functions) {
    return (text.match(ACTION) ?? []).some((action) => functions.test(action.replace(STRING_OR_COMMENT, '')));
}
/** The lines that write a field, if they stand on their own; else the whole template. */
function textBehind(path, template) {
    const key = String(path.at(-1));
    const lines = template
        .split('\n')
        .filter((line) => line.trimStart().replaceAll('"', '').startsWith(`${key}:`));
    const standsAlone = lines.length > 0 && lines.every((line) => line.includes('{{') && !/\$\w/.test(line));
    return standsAlone ? lines.join('\n') : template;
}
/** Tells whether text calls `lookup`, itself or through the files and named templates that it includes. */
function lookupTest(texts) {
    const callsLookup = (text) => text.includes('lookup') && calls(text, /(?<![\w.$])lookup\b/);
    if (![...texts.values()].some(callsLookup))
        return () => false;
    const parts = [...texts].flatMap(([path, text]) => [
        [path.slice(path.lastIndexOf('/')), text],
        ...text.split(/(?=\{\{-?\s*define\s)/).flatMap((part) => {
            const name = /^\{\{-?\s*define\s+("[^"]+")/.exec(part)?.[1];
            return name ? [[name, part]] : [];
        }),
    ]);
    const leadToLookup = new Set();
    const leads = (text) => callsLookup(text) || [...leadToLookup].some((name) => text.includes(name));
    for (let known = -1; known < leadToLookup.size;) {
        known = leadToLookup.size;
        for (const [name, text] of parts)
            if (!leadToLookup.has(name) && leads(text))
                leadToLookup.add(name);
    }
    return (text) => text === '' || leads(text);
}

;// CONCATENATED MODULE: ./src/render/helm/render.ts













const TEMPLATED = /(^|\/)(templates\/.*|values\.yaml)$/;
async function renderHelm(tree, recipe, target, options) {
    const { namespace } = target;
    const values = await (0,inputs/* valuesTexts */.to)(tree, (0,inputs/* layersOf */.w)(recipe));
    let chart;
    try {
        chart = await (0,helm_chart/* loadChart */.T)(tree, recipe.chart, options, values);
    }
    catch (error) {
        return (0,attempts/* failedRendering */.Uf)(error);
    }
    const helm = await helmCommand(tree, recipe, namespace);
    const files = new Map(await Promise.all(chart.list().map(async (path) => [path, (0,render_program/* asUtf8 */.U)(path, await chart.read(path))])));
    const texts = new Map([...files].filter(([path]) => TEMPLATED.test(path)).map(([path, content]) => [path, content.toString()]));
    // A change is an upgrade, except to Argo CD and kustomize. Some charts refuse to upgrade without a cluster to look in.
    let flags = target.applier?.tool !== 'argocd' && !recipe.inflated && tellsUpgrades(texts) ? ['--is-upgrade'] : [];
    let result = await helm(files, flags);
    if (!result.ok && flags.length > 0)
        result = await helm(files, (flags = []));
    if (!result.ok)
        throw await explainFailure(tree, recipe, result.stderr, async () => (await helm(files, ['--debug'])).stdout, target.deployer !== undefined || recipe.inflated !== undefined);
    const read = recipe.inflated || recipe.postRenderers?.length ? readWhole : render_output/* readOutput */.o;
    const printed = readPrinted(result.stdout, namespace, read);
    let objects = await Promise.all(printed.map((each) => withOrigin(tree, recipe, each)));
    // Values count as templates, because charts pass them to `tpl`.
    if ([...texts.values(), ...values].some(isUnsteady)) {
        const later = [...texts]
            .filter(([path]) => !path.endsWith('values.yaml'))
            .map(([path, text]) => [path, withLaterClock(text)]);
        let again = await helm(new Map([...files, ...later]), flags);
        if (!again.ok)
            again = await helm(files, flags);
        const templates = await Promise.all(printed.map(async ({ source }) => texts.get((await fileBehind(chart, '.', source)) ?? '') ?? ''));
        const second = readPrinted(again.stdout, namespace, read).map(({ object }) => object);
        objects = markVolatile(objects, second, texts, (index) => templates[index] ?? '');
    }
    const hooks = recipe.hooks
        ? objects.filter((object) => (0,manifest/* annotationOf */.lW)(object, 'helm.sh/hook') !== undefined)
        : [];
    objects = objects.filter((object) => !hooks.includes(object));
    for (const edits of recipe.postRenderers ?? [])
        objects = await (0,post_render/* postRender */.t)(objects, edits, namespace);
    return { objects: recipe.hooks === 'disabled' ? objects : [...objects, ...hooks], failures: [] };
}
function tellsUpgrades(texts) {
    return [...texts].some(([path, text]) => /\/[^_/][^/]*\.ya?ml$/.test(path) && /\.Release\.Is(Upgrade|Install)/.test(text));
}
/** kustomize may patch a CustomResourceDefinition, so it needs more than the digest that `readOutput` gives. */
function readWhole(piece) {
    try {
        return (0,read/* readDocuments */.r9)(piece);
    }
    catch {
        return (0,render_output/* readOutput */.o)(piece);
    }
}
function readPrinted(output, namespace, read) {
    let source = '';
    return (0,render_output/* splitOutput */.c)(output).flatMap((piece) => {
        source = /^# Source: (.+?)\r?$/m.exec(piece)?.[1] ?? source;
        return read(piece)
            .flatMap((body) => (0,manifest/* manifestsIn */.IK)(body, namespace))
            .map((object) => ({ object, source }));
    });
}
async function withOrigin(tree, { chart }, { object, source }) {
    const file = 'directory' in chart ? await fileBehind(tree, chart.directory, source) : undefined;
    return file === undefined ? object : { ...object, origin: { file } };
}

// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(6578);
// EXTERNAL MODULE: ./src/repo/tree.ts
var tree = __webpack_require__(2990);
// EXTERNAL MODULE: ./src/system/download.ts
var download = __webpack_require__(2917);
// EXTERNAL MODULE: ./src/system/limits.ts
var system_limits = __webpack_require__(1381);
// EXTERNAL MODULE: ./src/system/scratch.ts
var scratch = __webpack_require__(8655);
;// CONCATENATED MODULE: ./src/system/download-git.ts




/** What git needs to find the user's own settings, keys and proxy. The checkout's token is in none of them. */
const INHERITED = /^(PATH|HOME|USERPROFILE|SYSTEMROOT|XDG_CONFIG_HOME|SSH_AUTH_SOCK|GIT_SSH_COMMAND|GIT_SSL_CAINFO|(HTTPS?|NO)_PROXY)$/i;
const HOPELESS = /couldn't find remote ref|not found|authentication failed|could not read username|not our ref|not allowed|error: 40[13]/i;
/** One revision of a Git repository, as a gzipped tar file with a single top folder. */
function downloadRevision(url, revision) {
    const program = (0,process/* findProgram */.Kp)('git');
    if (!program)
        throw new download/* DownloadError */.nV('git is not on PATH', true);
    if (!/^\w[\w./+@-]*$/.test(revision))
        throw new download/* DownloadError */.nV('its ref is not the name of a branch, tag or commit', true);
    const env = {
        GIT_SSH_COMMAND: 'ssh -o BatchMode=yes',
        ...(0,process/* inheritEnvironment */.hI)(INHERITED),
        GIT_ALLOW_PROTOCOL: 'https:http:ssh',
        GIT_TERMINAL_PROMPT: '0',
        LC_ALL: 'C',
    };
    // These attributes outrank the repository's, so that the archive holds every file as it is.
    const attributes = new Map([['info/attributes', '* -export-ignore -export-subst -filter\n']]);
    return (0,download/* withRetries */.LH)(() => (0,scratch/* inScratch */.Q)(attributes, async (cwd) => {
        const git = async (...args) => {
            const limits = { timeoutSeconds: download/* DOWNLOAD_LIMITS */.AS.seconds, maxOutputBytes: download/* DOWNLOAD_LIMITS */.AS.bytes };
            const { ok, stdout, stderr, exceeded } = await (0,process/* run */.eF)(program, ['--git-dir=.', ...args], {
                cwd,
                env,
                ...limits,
            });
            if (ok)
                return stdout;
            if (exceeded === 'time')
                throw new download/* DownloadError */.nV(`git took more than ${download/* DOWNLOAD_LIMITS */.AS.seconds} s`, true, true);
            if (exceeded)
                throw new download/* DownloadError */.nV(`it is larger than ${(0,system_limits/* formatBytes */.z3)(download/* DOWNLOAD_LIMITS */.AS.bytes)}`, true);
            const complaint = (/^fatal: (.*)/m.exec(stderr)?.[1] ?? 'it failed').replace(/\/\/[^/\s]*@/g, '//');
            throw new download/* DownloadError */.nV(`git says: ${complaint}`, HOPELESS.test(complaint));
        };
        await git('init', '--quiet', '--bare', '--template=');
        await git('fetch', '--quiet', '--depth=1', '--no-tags', '--no-recurse-submodules', '--', url, revision);
        return git('archive', '--format=tar.gz', '-1', '--prefix=top/', 'FETCH_HEAD');
    }));
}

// EXTERNAL MODULE: ./src/render/repository-url.ts
var repository_url = __webpack_require__(1262);
// EXTERNAL MODULE: ./src/render/remote/archive.ts
var archive = __webpack_require__(7441);
;// CONCATENATED MODULE: ./src/render/remote/base-address.ts
const ADDRESS = /^((?:https?|ssh):\/\/(?:[^/@]+@)?\w[\w.-]*(?::\d+)?\/|\w[\w.-]*@\w[\w.-]*:)(\w[^?]*)(?:\?(.*))?$/s;
/** Reads a remote base as kustomize does. Undefined for any transport but HTTP, HTTPS and SSH. */
function parseBaseAddress(reference) {
    const spelt = reference
        .replace(/^git::/i, '')
        .replace(/^github\.com[/:]/i, 'https://github.com/')
        .replace(/^(\w[\w.-]*@[\w.-]+)\//, '$1:');
    const [, host, path, query] = ADDRESS.exec(spelt) ?? [];
    if (host === undefined || path === undefined || /\s|\0/.test(spelt) || /^ssh:\/\/-/.test(host))
        return undefined;
    // The repository's name ends at the first of these marks; without any, it is OWNER/NAME.
    const [, repository = path, folder = ''] = [/^(.*?_git\/[^/]+)(.*)$/, /^(.*?)\/\/(.*)$/, /^(.*?\.git)(\/.*|)$/, /^([^/]+\/[^/]+)(.*)$/]
        .map((pattern) => pattern.exec(path))
        .find((match) => match !== null) ?? [];
    const parameters = new URLSearchParams(query?.replaceAll('+', '%2B'));
    return {
        url: host + repository,
        folder: folder.replace(/^\/+/, '') || '.',
        revision: parameters.get('ref') || parameters.get('version') || 'HEAD',
    };
}

// EXTERNAL MODULE: ./src/render/remote/fetching.ts + 1 modules
var fetching = __webpack_require__(3665);
;// CONCATENATED MODULE: ./src/render/remote/base.ts









/** A commit or a release, which is taken not to change. */
const FIXED = /(^|[/_-])(v?\d+\.\d+\.\d+|[0-9a-f]{40})/;
const fileOnce = (0,fetching/* oncePerRun */.ao)();
const treeOnce = (0,fetching/* oncePerRun */.ao)();
/** `expected` is what the field takes: YAML or a folder, only YAML, or any file. */
async function downloadRemote(reference, expected, options) {
    const url = /^https?:\/\//.test(reference) && URL.canParse(reference) ? new URL(reference) : undefined;
    const address = expected === 'resource' ? parseBaseAddress(reference) : undefined;
    const path = url?.pathname ?? '';
    const isFolder = address &&
        (!url ||
            (!/\.(ya?ml|json)$/.test(path) &&
                /\/\/|\.git(\/|$)|_git\/|[?&](ref|version)=/.test(path + url.search)));
    const base = async (at) => ({
        tree: await downloadTree(at, options),
        folder: at.folder,
    });
    if (isFolder)
        return base(address);
    if (!url) {
        throw new rendering/* RenderError */.vH('unsupported', `the remote base ${(0,repository_url/* displayUrl */.Q)(reference)} is not downloaded: only http, https and ssh addresses are. Copy it into the repository to have it checked.`);
    }
    try {
        return { file: await downloadFile(url, expected, options) };
    }
    catch (error) {
        // Like kustomize, take an address that serves no manifests for a repository.
        const mayBeFolder = address && !/\.(ya?ml|json)$/.test(path) && error instanceof rendering/* RenderError */.vH && error.kind === 'download';
        if (mayBeFolder)
            return base(address);
        throw error;
    }
}
function downloadFile(url, expected, options) {
    // The query is not shown, but two revisions of a file must not fail with the same words.
    const revision = url.searchParams.get('ref') ?? url.searchParams.get('version');
    const what = `the remote file ${(0,repository_url/* displayUrl */.Q)(url.href)}${revision ? ` at ${revision}` : ''}`;
    (0,fetching/* requireReachable */.Zn)(what, url);
    const key = `${expected} ${url.href}`;
    const fetch = async () => (0,fetching/* bodyOf */.EN)(await (0,download/* download */.RG)(url));
    const open = (bytes) => (expected === 'data' ? bytes : requireYaml(bytes));
    return fileOnce(options, key, () => (0,fetching/* obtain */.AH)({ what, key: FIXED.test(url.pathname) ? key : undefined, fetch, open }, options));
}
// This also refuses an alias bomb before kustomize expands it.
function requireYaml(bytes) {
    const isPage = /^\s*</.test(bytes.toString('utf8', 0, 100));
    const documents = isPage ? undefined : (0,read/* documentsIfValid */.iq)(bytes.toString());
    if (documents?.every((document) => typeof document === 'object'))
        return bytes;
    throw new download/* DownloadError */.nV('it does not hold YAML objects', true);
}
function downloadTree({ url, revision }, options) {
    const what = `the remote base ${(0,repository_url/* displayUrl */.Q)(url)}${revision === 'HEAD' ? '' : ` at ${revision}`}`;
    if (URL.canParse(url))
        (0,fetching/* requireReachable */.Zn)(what, new URL(url));
    const key = `git ${url} ${revision}`;
    const fetch = () => downloadRevision(url, revision);
    const open = async (bytes) => tree/* Tree */.PH.of(await (0,archive/* unpack */.l)(bytes));
    return treeOnce(options, key, () => (0,fetching/* obtain */.AH)({ what, key: FIXED.test(revision) ? key : undefined, fetch, open }, options));
}

// EXTERNAL MODULE: ./src/render/values.ts
var values = __webpack_require__(6472);
// EXTERNAL MODULE: ./src/render/kustomize/build.ts + 1 modules
var build = __webpack_require__(4533);
// EXTERNAL MODULE: ./src/render/kustomize/graph.ts + 2 modules
var graph = __webpack_require__(413);
// EXTERNAL MODULE: ./src/render/kustomize/kustomization.ts
var kustomization = __webpack_require__(4405);
// EXTERNAL MODULE: ./src/render/kustomize/stage.ts
var kustomize_stage = __webpack_require__(4010);
;// CONCATENATED MODULE: ./src/render/kustomize/inflate.ts








/** Renders an entry of `helmCharts`, and lists the output among the kustomization's resources instead. */
async function inflateChart(tree, stage, entry, options) {
    const { from, fields } = entry;
    const namespace = [fields, from.content, stage.graph.kustomizations[0]?.content]
        .map((holder) => (0,yaml_value/* stringAt */.bX)(holder, 'namespace'))
        .find(Boolean);
    try {
        const rendering = await renderHelm(tree, await recipeOf(tree, entry, options), { namespace }, options);
        (0,attempts/* throwIfAny */.MI)(rendering.failures);
        const objects = rendering.objects.filter(({ body }) => !(fields.skipHooks === true && (0,yaml_value/* stringAt */.bX)(body, 'metadata', 'annotations', 'helm.sh/hook')));
        const name = (0,kustomize_stage/* freeName */.I)(tree, stage, from);
        const path = (0,paths/* childOf */.GG)(from.directory, name);
        stage.files.set(path, objects.map(({ body }) => `---\n${JSON.stringify(body)}\n`).join(''));
        stage.standIns.push({ path, origin: from.file, objects });
        const content = Object.entries(stage.kustomizations.get(from.file) ?? {}).filter(([key]) => !/^helm(Charts|Globals)$/.test(key));
        const rest = Object.fromEntries(content);
        stage.kustomizations.set(from.file, { ...rest, resources: [...(0,yaml_value/* listAt */.gT)(rest, 'resources'), name] });
    }
    catch (error) {
        const placed = (0,attempts/* failuresOf */.dJ)(error).map(async (failure) => {
            const { place, kind, message, transient } = failure;
            return place ? failure : (0,kustomization/* failureAt */.iY)(tree, from, ['helmCharts', entry.index], kind, message, transient);
        });
        (0,attempts/* throwIfAny */.MI)(await Promise.all(placed));
    }
}
/** With "merge" and no values file, it is the chart's own values that win over the inline ones. */
async function recipeOf(tree, { fields, recipe }, options) {
    if (fields.valuesMerge !== 'merge' || fields.valuesFile || !fields.valuesInline)
        return recipe;
    const chart = await (0,helm_chart/* loadChart */.T)(tree, recipe.chart, options);
    if (!chart.has('values.yaml'))
        return recipe;
    return {
        ...recipe,
        values: recipe.values.toSpliced(1, 0, { values: await (0,documents/* mappingOf */.G)(chart, 'values.yaml') }),
    };
}

;// CONCATENATED MODULE: ./src/render/kustomize/render.ts













const MAX_REMOTES = 100;
const MAX_REMOTE_DEPTH = 8;
async function kustomizeInputs(tree, recipe) {
    return [...(await (0,graph/* kustomizeGraph */.s)(tree, recipe)).files.keys()];
}
async function renderKustomize(tree, recipe, namespace, options) {
    return fullStage(tree, recipe, { options, depth: 0, followed: { count: 0 } }).then((stage) => (0,build/* build */.j)(tree, stage, namespace), attempts/* failedRendering */.Uf);
}
/** Charts are rendered and URLs are downloaded by us, so that kustomize meets only local files. */
async function fullStage(tree, recipe, progress) {
    const stage = await (0,kustomize_stage/* localStage */.C)(tree, await (0,graph/* kustomizeGraph */.s)(tree, recipe));
    const { remotes, charts } = stage.graph;
    await (0,attempts/* attemptAll */.Ll)([
        ...remotes.map((link) => () => graft(tree, stage, link, progress).catch((error) => failAtLink(tree, link, error))),
        ...charts.map((entry) => () => inflateChart(tree, stage, entry, progress.options)),
    ]);
    return stage;
}
async function failAtLink(tree, { from, path, value }, error) {
    const placed = (0,attempts/* failuresOf */.dJ)(error).map((failure) => {
        // A place would be one in the other repository.
        const message = failure.place ? `in ${(0,repository_url/* displayUrl */.Q)(value)}, ${(0,errors/* messageOf */.bD)(failure)}` : failure.message;
        return (0,kustomization/* failureAt */.iY)(tree, from, path, failure.kind, message, failure.transient);
    });
    (0,attempts/* throwIfAny */.MI)(await Promise.all(placed));
}
/** Puts what a URL stands for beside the kustomization that names it, and points that at the copy. */
async function graft(tree, stage, { from, role, path, value }, progress) {
    if (++progress.followed.count > MAX_REMOTES || progress.depth >= MAX_REMOTE_DEPTH) {
        throw new rendering/* RenderError */.vH('broken', `remote bases nest more than ${MAX_REMOTE_DEPTH} deep or number more than ${MAX_REMOTES}. Look for a cycle.`);
    }
    const remote = await downloadRemote(value, role === 'plugin' ? 'patch' : role, progress.options);
    const name = (0,kustomize_stage/* freeName */.I)(tree, stage, from);
    const home = (0,paths/* childOf */.GG)(from.directory, name);
    stage.standIns.push({ path: home, origin: from.file });
    let inner;
    if ('file' in remote) {
        // A generator takes a file's name for its key.
        inner = /^\w[\w.-]{0,200}$/.exec((0,paths/* nameOf */.Vb)(value))?.[0] ?? 'file';
        stage.files.set(`${home}/${inner}`, remote.file);
    }
    else {
        const directory = (0,paths/* resolveWithin */.s5)('.', remote.folder);
        if (directory === undefined)
            throw new rendering/* RenderError */.vH('broken', 'this path leaves its repository. Correct it.');
        inner = directory;
        // It is followed in a tree of its own, so that none of its paths can reach our files.
        const base = await fullStage(remote.tree, { type: 'kustomize', directory }, { ...progress, depth: progress.depth + 1 });
        for (const [file, content] of base.files)
            stage.files.set(`${home}/${file}`, content);
        for (const [file, content] of base.kustomizations)
            stage.kustomizations.set(`${home}/${file}`, content);
        for (const { kind, message } of base.omissions)
            stage.omissions.push(await (0,kustomization/* failureAt */.iY)(tree, from, path, kind, message));
        stage.standIns.unshift(...base.standIns.map((standIn) => ({ ...standIn, path: `${home}/${standIn.path}`, origin: from.file })));
        stage.leavesFolder ||= base.leavesFolder;
    }
    const content = stage.kustomizations.get(from.file) ?? {};
    const key = ((0,yaml_value/* stringAt */.bX)(content, ...path) ?? '').slice(0, -value.length);
    stage.kustomizations.set(from.file, (0,values/* withValueAt */.h7)(content, path, `${key}${name}/${inner}`));
}

// EXTERNAL MODULE: ./src/render/plain/render.ts
var render = __webpack_require__(1379);
;// CONCATENATED MODULE: ./src/render/renderers.ts








/** Everything about a target, besides its files, that decides what it renders. */
function renderKey({ recipe, namespace, substitutions, applier }) {
    return JSON.stringify([recipe, namespace, substitutions, applier?.tool]);
}
function createRenderers(options) {
    const inputsIn = (0,lookup/* remembered */.HK)((tree) => (0,lookup/* remembered */.HK)((recipe) => inputsOf(tree, recipe)));
    const renderings = new Map();
    const inputs = (tree, { recipe }) => inputsIn(tree)(recipe);
    const render = async (tree, target) => {
        const contents = (await inputs(tree, target)).map((file) => [
            file,
            tree.hash(file) ?? tree.gaps.get(file),
        ]);
        const key = (0,external_node_crypto_.createHash)('sha256')
            .update(renderKey(target))
            .update(JSON.stringify(contents))
            .digest('base64');
        return (0,lookup/* cached */.PO)(renderings, key, () => renderAnew(tree, target, options));
    };
    return { options, inputs, render };
}
async function inputsOf(tree, recipe) {
    switch (recipe.type) {
        case 'plain':
            return recipe.files;
        case 'kustomize':
            return kustomizeInputs(tree, recipe);
        case 'helm':
            return (0,inputs/* helmInputs */.MH)(tree, recipe);
        case 'opaque':
            return [];
    }
}
async function renderAnew(tree, target, options) {
    try {
        const { objects, failures } = await renderRecipe(tree, target, options);
        return { objects: substituted(objects, target), failures };
    }
    catch (error) {
        return { objects: [], failures: [(0,rendering/* asFailure */.h_)(error)] };
    }
}
function renderRecipe(tree, target, options) {
    const { recipe, namespace } = target;
    switch (recipe.type) {
        case 'plain':
            return (0,render/* renderPlain */.l)(tree, recipe, namespace);
        case 'kustomize':
            return renderKustomize(tree, recipe, namespace, options);
        case 'helm':
            return renderHelm(tree, recipe, target, options);
        case 'opaque':
            throw new rendering/* RenderError */.vH(recipe.broken ? 'broken' : 'unsupported', recipe.reason);
    }
}
function substituted(objects, { substitutions, namespace }) {
    if (!substitutions)
        return objects;
    return objects.flatMap(({ body, origin }) => (0,manifest/* manifestsIn */.IK)((0,substitute/* substitute */.V)(body, substitutions), namespace, origin));
}


/***/ }),

/***/ 2421:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ requireResolved)
/* harmony export */ });
/* harmony import */ var _kubernetes_unknown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2566);
/* harmony import */ var _rendering_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2192);
/* harmony import */ var _repository_url_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1262);



/** Refuses text in which a variable is left, be it one of Flux's or of some other tool. */
function requireResolved(what, text) {
    if (!(0,_kubernetes_unknown_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnknown */ .t8)(text) && !/\$\{|\{\{/.test(text))
        return;
    throw (0,_rendering_js__WEBPACK_IMPORTED_MODULE_0__/* .unsupported */ .qO)(`${what} ${(0,_kubernetes_unknown_js__WEBPACK_IMPORTED_MODULE_1__/* .spellUnknowns */ .el)((0,_repository_url_js__WEBPACK_IMPORTED_MODULE_2__/* .displayUrl */ .Q)(text))} has a variable whose value cannot be read here. Define it in this repository.`);
}


/***/ }),

/***/ 6472:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D3: () => (/* binding */ mergeValues),
/* harmony export */   FV: () => (/* binding */ parseSetKey),
/* harmony export */   Qc: () => (/* binding */ parseValues),
/* harmony export */   h7: () => (/* binding */ withValueAt),
/* harmony export */   to: () => (/* binding */ mapStrings)
/* harmony export */ });
/* harmony import */ var _yaml_read_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5335);
/* harmony import */ var _yaml_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6202);
/* harmony import */ var _rendering_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2192);



/** Helm's own bound on a list index. */
const MAX_INDEX = 65_536;
const MAX_STEPS = 30;
/** Merges as Helm merges values files: maps deeply, and anything else by replacing it. */
function mergeValues(lower, upper) {
    const merged = Object.entries(upper).map(([key, value]) => {
        const below = (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(lower, [key]);
        return [key, (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(below) && (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(value) ? mergeValues(below, value) : value];
    });
    return { ...lower, ...Object.fromEntries(merged) };
}
/** Reads values that a field holds as text. The error quotes none of it, as it may be secret. */
function parseValues(text, what) {
    const documents = (0,_yaml_read_js__WEBPACK_IMPORTED_MODULE_0__/* .documentsIfValid */ .iq)(text);
    const values = documents && (documents.find((document) => document !== null) ?? {});
    if ((0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(values))
        return values;
    throw (0,_rendering_js__WEBPACK_IMPORTED_MODULE_1__/* .broken */ .mw)(`${what} is not a valid YAML mapping. Correct it.`);
}
/** The steps of a key in Helm's `--set` syntax, such as `pod.labels.app\.io/name` or `env[0].value`. */
function parseSetKey(key) {
    const path = [...key.matchAll(/\[(\d+)\]|((?:\\.|[^.[\\])+)/g)].map(([, index, name = '']) => index === undefined ? name.replace(/\\(.)/g, '$1') : Number(index));
    const tooLarge = path.length > MAX_STEPS || path.some((step) => typeof step === 'number' && step > MAX_INDEX);
    if (typeof path[0] !== 'string' || tooLarge)
        throw (0,_rendering_js__WEBPACK_IMPORTED_MODULE_1__/* .broken */ .mw)(`"${key}" is not a key that Helm can set. Correct it.`);
    return path;
}
function withValueAt(root, path, value) {
    const place = (holder, [step, ...rest]) => {
        if (step === undefined)
            return value;
        const child = place((0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(holder, [step]), rest);
        if (typeof step === 'string')
            return { ...((0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(holder) ? holder : {}), [step]: child };
        const items = Array.isArray(holder) ? holder : [];
        const length = Math.max(items.length, step + 1);
        return Array.from({ length }, (_, index) => (index === step ? child : (items[index] ?? null)));
    };
    const placed = place(root, path);
    return (0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(placed) ? placed : root;
}
/** A copy with every string, keys apart, replaced. */
function mapStrings(value, change, path = []) {
    if (typeof value === 'string')
        return change(value, path);
    if (Array.isArray(value))
        return value.map((item, index) => mapStrings(item, change, [...path, index]));
    if (!(0,_yaml_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(value))
        return value;
    return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, mapStrings(child ?? null, change, [...path, key])]));
}


/***/ }),

/***/ 2757:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ diffLines),
/* harmony export */   j: () => (/* binding */ formerName)
/* harmony export */ });
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7551);
/* harmony import */ var _yaml_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(296);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5092);



/** Beyond this many differing lines, a file counts as one hunk: the search is quadratic. */
const MAX_EDITS = 2000;
/** The changed lines, without context. A change of line ends is no change. */
function diffLines(before, after) {
    const [old, next] = [(0,_yaml_text_js__WEBPACK_IMPORTED_MODULE_0__/* .splitLines */ .uz)(before), (0,_yaml_text_js__WEBPACK_IMPORTED_MODULE_0__/* .splitLines */ .uz)(after)];
    const bare = (lines) => lines.map((line) => line.replace(/\r?\n$/, ''));
    const parts = (0,diff__WEBPACK_IMPORTED_MODULE_2__/* .diffArrays */ .E)(bare(old), bare(next), { maxEditLength: MAX_EDITS });
    if (!parts)
        return [{ beforeStart: 1, afterStart: 1, removed: old, added: next }];
    const hunks = [];
    let [oldAt, nextAt, oldFrom, nextFrom] = [0, 0, 0, 0];
    for (const { added, removed, count } of [...parts, { added: false, removed: false, count: 0 }]) {
        if (!added && !removed && (oldAt > oldFrom || nextAt > nextFrom)) {
            hunks.push({
                beforeStart: oldFrom + 1,
                afterStart: nextFrom + 1,
                removed: old.slice(oldFrom, oldAt),
                added: next.slice(nextFrom, nextAt),
            });
        }
        if (!added)
            oldAt += count;
        if (!removed)
            nextAt += count;
        if (!added && !removed)
            [oldFrom, nextFrom] = [oldAt, nextAt];
    }
    return hunks;
}
/** Which of the files that are `gone` from the base became this file of the head. */
function formerName(file, head, base, gone) {
    const identical = gone.find((candidate) => base.hash(candidate) === head.hash(file));
    return identical ?? gone.toSorted((a, b) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .likeness */ .$R)(b, file) - (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .likeness */ .$R)(a, file))[0];
}


/***/ }),

/***/ 2917:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AS: () => (/* binding */ DOWNLOAD_LIMITS),
/* harmony export */   LH: () => (/* binding */ withRetries),
/* harmony export */   RG: () => (/* binding */ download),
/* harmony export */   nV: () => (/* binding */ DownloadError)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6578);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1381);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7271);




const DOWNLOAD_LIMITS = { bytes: 128 * 1024 * 1024, seconds: 120, attempts: 3, redirects: 10 };
const FIRST_PAUSE_MS = 400;
/** A download that gave no usable answer. The message holds no credential. */
class DownloadError extends Error {
    final;
    isOutage;
    constructor(message, 
    /** Another attempt would end the same way. */
    final = false, 
    /** A later run may well succeed. */
    isOutage = !final) {
        super(message);
        this.final = final;
        this.isOutage = isOutage;
    }
}
/** Fetches over HTTP or HTTPS, and tries again after an outage. Any other status is the caller's to read. */
function download(url, options = {}) {
    return withRetries(async () => {
        const answer = await follow(url, options, AbortSignal.timeout(DOWNLOAD_LIMITS.seconds * 1000));
        if (answer.status >= 500 || [408, 429].includes(answer.status)) {
            throw new DownloadError(`${answer.url.host} answered ${answer.status}`);
        }
        return answer;
    });
}
async function withRetries(attempt) {
    for (let count = 1;; count++) {
        try {
            return await attempt();
        }
        catch (error) {
            if (!(error instanceof DownloadError) || error.final)
                throw error;
            if (count === DOWNLOAD_LIMITS.attempts)
                throw new DownloadError(`${error.message} (${count} attempts)`, true, true);
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(FIRST_PAUSE_MS * count ** 2);
        }
    }
}
async function follow(start, options, signal) {
    let url = start;
    for (let count = 0; count <= DOWNLOAD_LIMITS.redirects; count++) {
        const answer = await send(url, options, signal);
        const location = answer.header('location');
        if (![301, 302, 303, 307, 308].includes(answer.status) || !location || options.form)
            return answer;
        if (!URL.canParse(location, url.href))
            throw new DownloadError(`${url.host} redirects to an invalid URL`, true);
        const next = new URL(location, url);
        if (url.protocol === 'https:' && next.protocol === 'http:') {
            throw new DownloadError(`${url.host} redirects from HTTPS to HTTP`, true);
        }
        url = next;
    }
    throw new DownloadError(`${start.host} redirects more than ${DOWNLOAD_LIMITS.redirects} times`, true);
}
async function send(url, options, signal) {
    const { accept, credential, form, maxBytes = DOWNLOAD_LIMITS.bytes } = options;
    if (!/^https?:$/.test(url.protocol))
        throw new DownloadError(`${url.protocol} URLs are not followed`, true);
    // The query is left out, since a signed URL is a credential.
    (0,_log_js__WEBPACK_IMPORTED_MODULE_3__/* .trace */ .u)(`download ${url.origin}${url.pathname}`);
    const { request } = await __webpack_require__.e(/* import() */ 752).then(__webpack_require__.t.bind(__webpack_require__, 6752, 19));
    try {
        const { statusCode, headers, body } = await request(url.origin + url.pathname + url.search, {
            method: form ? 'POST' : 'GET',
            body: form?.toString(),
            headers: {
                'user-agent': 'rwo-guard',
                accept,
                authorization: credential?.origin === url.origin ? credential.header : undefined,
                'content-type': form && 'application/x-www-form-urlencoded',
            },
            dispatcher: await (dispatcher ??= createDispatcher()),
            signal,
        });
        const chunks = [];
        let size = 0;
        for await (const chunk of body) {
            size += chunk.length;
            if (size > maxBytes)
                throw new DownloadError(`${url.host} sends more than ${(0,_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .formatBytes */ .z3)(maxBytes)}`, true);
            chunks.push(chunk);
        }
        return {
            url,
            status: statusCode,
            body: Buffer.concat(chunks),
            header: (name) => [headers[name]].flat()[0],
        };
    }
    catch (error) {
        if (error instanceof DownloadError)
            throw error;
        const cause = signal.aborted
            ? `no answer in ${DOWNLOAD_LIMITS.seconds} s`
            : (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error).split('\n')[0];
        throw new DownloadError(`${url.host} cannot be reached: ${cause || 'the connection failed'}`, signal.aborted, true);
    }
}
let dispatcher;
async function createDispatcher() {
    const { Agent, EnvHttpProxyAgent } = await __webpack_require__.e(/* import() */ 752).then(__webpack_require__.t.bind(__webpack_require__, 6752, 19));
    const proxied = Object.entries(process.env).some(([name, value]) => /^https?_proxy$/i.test(name) && value);
    const options = { connections: 6 };
    return proxied ? new EnvHttpProxyAgent(options) : new Agent(options);
}


/***/ }),

/***/ 8655:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ inScratch),
/* harmony export */   c: () => (/* binding */ quickParent)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _interrupt_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8550);




const MEMORY_FOLDER = '/dev/shm';
const MAX_BYTES_IN_MEMORY = 1024 * 1024;
const PAGE_BYTES = 4096;
/** Runs `work` in a new folder that holds only `files`, and removes the folder afterwards. */
async function inScratch(files, work, parent = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)())) {
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(parent, 'rwo-guard-'));
    const remove = () => {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder, { recursive: true, force: true, maxRetries: 3 });
    };
    const forget = (0,_interrupt_js__WEBPACK_IMPORTED_MODULE_3__/* .onInterrupt */ .n)(remove);
    try {
        writeFiles(folder, files);
        return await work(folder);
    }
    finally {
        remove();
        forget();
    }
}
/**
 * A parent in memory for a few files that will only be read, unless the user chose one.
 * Making and removing folders on a disk takes about as long as a small render.
 */
function quickParent(files) {
    const size = [...files.values()].reduce((sum, { length }) => sum + length + PAGE_BYTES, 0);
    const fits = size < MAX_BYTES_IN_MEMORY && !process.env.TMPDIR;
    return fits && hasRoomInMemory() ? MEMORY_FOLDER : undefined;
}
function hasRoomInMemory() {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(MEMORY_FOLDER, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.W_OK);
        const { bavail, bsize } = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statfsSync)(MEMORY_FOLDER);
        return bavail * bsize > 16 * MAX_BYTES_IN_MEMORY;
    }
    catch {
        return false;
    }
}
function writeFiles(folder, files) {
    const made = new Set([folder]);
    for (const [path, content] of files) {
        const destination = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, path);
        if (!destination.startsWith(folder + node_path__WEBPACK_IMPORTED_MODULE_2__.sep))
            throw new Error(`"${path}" leaves the scratch folder`);
        const parent = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(destination);
        if (!made.has(parent))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(parent, { recursive: true });
        made.add(parent);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(destination, content);
    }
}


/***/ })

};
