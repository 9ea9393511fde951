export const id = 416;
export const ids = [416];
export const modules = {

/***/ 96563:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ takeInventory),
/* harmony export */   Z: () => (/* binding */ sniff)
/* harmony export */ });
/* harmony import */ var _deployers_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22221);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74405);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77583);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88958);
/* harmony import */ var _repo_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25092);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(46202);
/* harmony import */ var _shortcuts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76584);





/** What a chart keeps below its own folder, and its values files. */
const CHART_PART = /(?<=^|\/)(?:(?:templates|charts|crds|files|ci|tests|values)\/|values[^/]*$)/g;
const NEVER_DEPLOYED = /(^|\/)(node_modules|\.github\/workflows)\//;
async function takeInventory(tree, isExcluded) {
    const isVisible = (path) => ((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_0__/* .isDataFile */ .vM)(path) || (0,_render_index_js__WEBPACK_IMPORTED_MODULE_1__/* .isKustomizationName */ .ZE)(path)) && !NEVER_DEPLOYED.test(path) && !isExcluded(path);
    const visible = tree.list().filter(isVisible);
    const isChartPart = (path) => [...path.matchAll(CHART_PART)].some(({ index }) => tree.has(path.slice(0, index) + _render_index_js__WEBPACK_IMPORTED_MODULE_2__/* .CHART_FILE */ .G1));
    // The files behind a link to a folder are found where they really are.
    const own = new Set(visible.filter((path) => !isChartPart(path) && !tree.isInLinkedFolder(path)));
    // An app of apps may be a chart.
    const sniffed = visible.filter((path) => own.has(path) || /(^|\/)templates\//.test(path));
    const sniffs = await Promise.all(sniffed.map((file) => sniff(tree, file)));
    const kustomizations = await findKustomizations(tree, [...own]);
    const manifests = sniffed.filter((file, at) => sniffs[at]?.manifests && own.has(file) && !kustomizations.has((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_0__/* .parentOf */ .gN)(file)));
    const manifestFolders = new Set(manifests.map(_repo_index_js__WEBPACK_IMPORTED_MODULE_0__/* .parentOf */ .gN));
    const pointers = sniffed.filter((_, at) => sniffs[at]?.pointer);
    const unreadable = [...tree.unreadPaths.keys(), ...pointers].filter((path) => isVisible(path) && manifestFolders.has((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_0__/* .parentOf */ .gN)(path)));
    const templates = tree.list().filter((path) => /\.ya?ml\.gotmpl$/.test(path));
    const declaring = new Set([
        ...sniffed.filter((_, at) => sniffs[at]?.declares),
        ...(await (0,_shortcuts_js__WEBPACK_IMPORTED_MODULE_3__/* .filterAsync */ .d)(templates, async (file) => (await sniff(tree, file)).declares === true)),
    ].filter((file) => !(0,_repo_index_js__WEBPACK_IMPORTED_MODULE_0__/* .isForTests */ .ZI)(file) && !(0,_repo_index_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(file).includes('values')));
    return {
        charts: [...own].filter((file) => (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(file) === _render_index_js__WEBPACK_IMPORTED_MODULE_2__/* .CHART_FILE */ .G1).map(_repo_index_js__WEBPACK_IMPORTED_MODULE_0__/* .parentOf */ .gN),
        kustomizations,
        manifests: [...manifests, ...unreadable],
        deployerFiles: new Set(sniffed.filter((_, at) => sniffs[at]?.deployments)),
        declaringFiles: tree
            .list()
            .filter((path) => (declaring.has(path) || (0,_deployers_index_js__WEBPACK_IMPORTED_MODULE_4__/* .mayDeclare */ .ol)(path)) && !NEVER_DEPLOYED.test(path) && !isExcluded(path))
            .filter((path) => !isChartPart(path) && !tree.isInLinkedFolder(path)),
        yttFiles: sniffed.filter((file, at) => sniffs[at]?.ytt && own.has(file)),
        storageFiles: sniffed.filter((file, at) => sniffs[at]?.storage && own.has(file)),
        belongsToChart: (path) => isChartPart(path) || (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path) === _render_index_js__WEBPACK_IMPORTED_MODULE_2__/* .CHART_FILE */ .G1,
    };
}
async function findKustomizations(tree, files) {
    const found = new Map();
    for (const file of files.filter(_render_index_js__WEBPACK_IMPORTED_MODULE_1__/* .isKustomizationName */ .ZE)) {
        const content = await (0,_render_index_js__WEBPACK_IMPORTED_MODULE_5__/* .mappingOf */ .GS)(tree, file).catch(() => ({}));
        // Flux's own Kustomization objects are often saved under this name.
        if (!(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_6__/* .stringAt */ .bX)(content, 'apiVersion')?.includes('fluxcd.io'))
            found.set((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_0__/* .parentOf */ .gN)(file), (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_6__/* .stringAt */ .bX)(content, 'kind'));
    }
    return found;
}
const API_VERSION = /(?:^|[{,])[ \t]*["']?apiVersion["']?[ \t]*:/m;
const KIND = /(?:^|[{,])[ \t]*["']?kind["']?[ \t]*:/m;
const ROOT_KEY = /^(?:--- +)?(?:["']?(?:apiVersion|kind)["']?[ \t]*:|\{)/m;
const FIRST_KEY = /^[ \t]*(?!#|---|%)["']?([^\s"':]+)/m;
const STORAGE = /\bkind["']?\s*:\s*["']?(?:StorageClass|PersistentVolume|CSIDriver)\b/;
const YTT = /^[ \t]*#@(?: load\(|data\/values|overlay\/)|: #@ \w/m;
const sniffed = new Map();
async function sniff(tree, file) {
    const hash = tree.hash(file) ?? '';
    let result = sniffed.get(hash);
    if (!result) {
        try {
            result = sniffText(await tree.readText(file));
        }
        catch {
            // YAML that cannot be read is rendered, so that it is reported and not passed over.
            return { manifests: !file.endsWith('.json'), deployments: false, storage: false, pods: false };
        }
        sniffed.set(hash, result);
    }
    return result;
}
function sniffText(text) {
    // Values files and playbooks hold these keys too, but not at a document's root.
    const atRoot = () => ROOT_KEY.test(text) || /^(apiVersion$|kind$|\{)/.test(FIRST_KEY.exec(text)?.[1] ?? '');
    const manifests = text.includes('apiVersion') &&
        API_VERSION.test(text) &&
        KIND.test(text) &&
        atRoot() &&
        !isOtherJson(text);
    return {
        manifests,
        deployments: (0,_deployers_index_js__WEBPACK_IMPORTED_MODULE_4__/* .mayDeploy */ .BU)(text),
        storage: manifests && STORAGE.test(text),
        pods: manifests && text.includes('containers'),
        declares: !manifests && (0,_deployers_index_js__WEBPACK_IMPORTED_MODULE_4__/* .declaresByText */ .gL)(text),
        pointer: (0,_render_index_js__WEBPACK_IMPORTED_MODULE_5__/* .isLfsPointer */ .NS)(text),
        ytt: text.includes('#@') && YTT.test(text),
    };
}
/** Azure templates and the like have these keys too, but their versions are dates. */
function isOtherJson(text) {
    return /^\s*\{\s*["/]/.test(text) && !/"apiVersion"\s*:\s*"([\w.-]+\\?\/)?v\d/.test(text);
}


/***/ }),

/***/ 92766:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ withoutOverridden),
/* harmony export */   b: () => (/* binding */ earlierSources)
/* harmony export */ });
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37921);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35132);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7980);
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74281);
/* harmony import */ var _system_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52902);
// Of several sources of one Argo CD Application that declare the same object, only the last is applied.


const byApplication = (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_0__/* .memoized */ .x)((targets) => (0,_system_index_js__WEBPACK_IMPORTED_MODULE_1__/* .groupPairs */ .v)([...targets.values()]
    .filter(({ source }) => source)
    .map((target) => [applicationOf(target), target])));
function applicationOf({ source, deployedBy }) {
    return JSON.stringify([deployedBy?.root, deployedBy?.parent, source?.application]);
}
/** The other sources of a target's Application that come before it (-1) or after it (1). */
function siblingsOf({ targets }, target, side) {
    const index = target.source?.index;
    if (index === undefined)
        return [];
    const all = byApplication(targets).get(applicationOf(target)) ?? [];
    return all.filter(({ source }) => Math.sign((source?.index ?? index) - index) === side);
}
/** A target's objects, less those that a later source declares too. */
async function withoutOverridden(sources, target) {
    const rendering = await sources.renderAlone(target);
    const later = siblingsOf(sources, target, 1);
    // A few extra manifests beside a chart are no reason to download that chart.
    if (later.length === 0 || !rendering.objects.some(isJudged))
        return rendering;
    const others = await Promise.all(later.map((other) => sources.renderAlone(other)));
    const overridden = new Set(others.flatMap(({ objects }) => objects.map(_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)));
    return { ...rendering, objects: rendering.objects.filter((object) => !overridden.has((0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)(object))) };
}
/**
 * The earlier sources that a change reaches through a later one, which gains or loses a workload or claim.
 * That object may then pass from one source to the other, and is neither new nor removed.
 */
async function earlierSources(before, after, changed) {
    const removed = [...before.targets.values()].filter(({ id, source }) => source && !after.targets.has(id));
    const reached = new Set();
    for (const target of [...changed, ...removed]) {
        const earlier = siblingsOf(after, target, -1);
        if (earlier.length === 0)
            continue;
        const [old, next] = await Promise.all([before, after].map(async (side) => {
            const own = side.targets.get(target.id);
            return own ? (await side.renderAlone(own)).objects.filter(isJudged).map(_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN).sort().join() : '';
        }));
        if (old !== next)
            for (const other of earlier)
                reached.add(other);
    }
    return [...reached];
}
function isJudged(object) {
    return (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_3__/* .holdsPods */ .H$)(object) || object.kind === _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_4__/* .CLAIM_KIND */ .kQ;
}


/***/ }),

/***/ 87017:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ filesNamedBy),
/* harmony export */   v: () => (/* binding */ discoversAlike)
/* harmony export */ });
/* harmony import */ var _kubernetes_index_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(35132);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74405);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20265);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77583);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9119);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(88958);
/* harmony import */ var _repo_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25092);
/* harmony import */ var _helm_commands_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(58171);
/* harmony import */ var _inventory_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(96563);
/* harmony import */ var _other_tools_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(16986);
/* harmony import */ var _values_files_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(87643);







/** What a kustomization or Chart.yaml draws in. Any other file names nothing. */
async function filesNamedBy(tree, file) {
    const directory = (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_0__/* .parentOf */ .gN)(file);
    if ((0,_render_index_js__WEBPACK_IMPORTED_MODULE_1__/* .isKustomizationName */ .ZE)(file))
        return [...(await (0,_render_index_js__WEBPACK_IMPORTED_MODULE_2__/* .kustomizeGraph */ .s)(tree, { type: 'kustomize', directory })).files.keys()];
    return (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(file) === _render_index_js__WEBPACK_IMPORTED_MODULE_3__/* .CHART_FILE */ .G1 ? (0,_render_index_js__WEBPACK_IMPORTED_MODULE_4__/* .chartInputs */ .Mw)(tree, directory) : [];
}
const NAMES_OTHER_FILES = /^(Chart|requirements)\.(yaml|lock)$/;
/** A built-in kustomize plugin. */
const MAY_NAME_OTHER_FILES = /\bbuiltin\b/;
/** Whether two trees that differ in these files surely have the same targets, reading the same files. */
async function discoversAlike(one, other, changed) {
    for (const file of changed) {
        if (!one.has(file) || !other.has(file) || NAMES_OTHER_FILES.test((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(file)))
            return false;
        const [before, after] = await Promise.all([one, other].map((tree) => outline(tree, file).catch(() => undefined)));
        if (before === undefined || before !== after)
            return false;
    }
    return true;
}
/** All that discovery takes from a file; undefined where that is hard to tell. */
async function outline(tree, file) {
    if (MAY_NAME_OTHER_FILES.test(await tree.readText(file)) || (0,_other_tools_js__WEBPACK_IMPORTED_MODULE_5__/* .isOtherToolFile */ .d)(file))
        return undefined;
    if (/\.(ts|js|py|go|java|cs)$/.test(file) && tree.list().some(_other_tools_js__WEBPACK_IMPORTED_MODULE_5__/* .isOtherToolFile */ .d))
        return undefined;
    const holds = (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_0__/* .isDataFile */ .vM)(file) || file.endsWith('.gotmpl') ? await (0,_inventory_js__WEBPACK_IMPORTED_MODULE_6__/* .sniff */ .Z)(tree, file) : undefined;
    if (holds?.ytt)
        return undefined;
    const script = (0,_helm_commands_js__WEBPACK_IMPORTED_MODULE_7__/* .isScript */ .Kh)(file) ? await (0,_helm_commands_js__WEBPACK_IMPORTED_MODULE_7__/* .scriptIn */ .lU)(tree, file) : undefined;
    const keys = holds?.manifests ? [] : await (0,_values_files_js__WEBPACK_IMPORTED_MODULE_8__/* .topKeysIn */ .HE)(tree, file);
    const sniffed = [tree.realPath(file), holds, script?.commands, keys, await (0,_values_files_js__WEBPACK_IMPORTED_MODULE_8__/* .keysReadIn */ .W7)(tree, file)];
    if (!(0,_render_index_js__WEBPACK_IMPORTED_MODULE_1__/* .isKustomizationName */ .ZE)(file)) {
        // Which workloads a file defines decides whether it is an alternative to another.
        const documents = holds?.pods ? await (0,_render_index_js__WEBPACK_IMPORTED_MODULE_9__/* .documentsOf */ .uo)(tree, file).catch(() => []) : [];
        return JSON.stringify([sniffed, documents.flatMap((document) => (0,_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_10__/* .manifestsIn */ .IK)(document)).map(_kubernetes_index_js__WEBPACK_IMPORTED_MODULE_10__/* .keyOf */ .TN)]);
    }
    const content = await (0,_render_index_js__WEBPACK_IMPORTED_MODULE_9__/* .mappingOf */ .GS)(tree, file);
    const charts = Object.entries(content).filter(([key]) => /^helm/i.test(key));
    return JSON.stringify([
        sniffed,
        content.apiVersion,
        content.kind,
        (0,_render_index_js__WEBPACK_IMPORTED_MODULE_1__/* .referencesOfKustomization */ .dX)(content),
        charts,
    ]);
}


/***/ }),

/***/ 45647:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F: () => (/* binding */ Snapshot),
  s: () => (/* binding */ filesShaping)
});

// EXTERNAL MODULE: ./src/kubernetes/operators/operands.ts
var operands = __webpack_require__(10690);
// EXTERNAL MODULE: ./src/render/shortcuts.ts
var shortcuts = __webpack_require__(7431);
// EXTERNAL MODULE: ./src/render/kustomize/kustomization.ts
var kustomization = __webpack_require__(74405);
// EXTERNAL MODULE: ./src/render/renderers.ts + 6 modules
var renderers = __webpack_require__(13468);
// EXTERNAL MODULE: ./src/system/group.ts
var group = __webpack_require__(52902);
// EXTERNAL MODULE: ./src/discover/charts.ts
var discover_charts = __webpack_require__(70122);
// EXTERNAL MODULE: ./src/config/load.ts
var load = __webpack_require__(61036);
// EXTERNAL MODULE: ./src/config/setup.ts
var config_setup = __webpack_require__(49395);
// EXTERNAL MODULE: ./src/render/helm/layout.ts
var layout = __webpack_require__(77583);
// EXTERNAL MODULE: ./src/repo/paths.ts
var repo_paths = __webpack_require__(25092);
// EXTERNAL MODULE: ./src/repo/changes.ts
var changes = __webpack_require__(72757);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/yaml/value.ts
var value = __webpack_require__(46202);
// EXTERNAL MODULE: ./src/discover/inventory.ts
var discover_inventory = __webpack_require__(96563);
;// CONCATENATED MODULE: ./src/discover/declared-targets.ts







/** What the user says about the targets of the head, or of the base. */
async function declaredFor(setup, tree) {
    const { head, configFile, baseConfigFile } = setup;
    const paths = tree === head ? setup.paths : (setup.basePaths ?? setup.paths);
    const isComplete = (within) => (entry) => (0,load/* configuredPaths */.XU)(entry).every((path) => within.holds(path));
    // The head's config describes both sides. The base's adds only what has since moved or gone.
    const moved = tree === head ? [] : (baseConfigFile.config.targets ?? []).filter((entry) => !isComplete(head)(entry));
    const excluded = (0,repo_paths/* pathMatcher */.kZ)(configFile.config.exclude);
    const namedExcluded = paths.filter((path) => excluded(path) || excluded((0,repo_paths/* childOf */.GG)(path, '_')));
    return {
        paths,
        configured: [...(configFile.config.targets ?? []), ...moved].filter(isComplete(tree)),
        operators: configFile.config.kinds,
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
        const gone = tree.list().filter((path) => (0,repo_paths/* isDataFile */.vM)(path) && !head.has(path));
        const isNear = (path) => tree.hash(path) === head.hash(file) ||
            (0,repo_paths/* parentOf */.gN)(path) === (0,repo_paths/* parentOf */.gN)(file) ||
            (0,repo_paths/* nameOf */.Vb)(path) === (0,repo_paths/* nameOf */.Vb)(file);
        const former = (0,changes/* formerName */.j)(file, head, tree, gone.filter(isNear));
        return former === undefined ? [] : [{ file: former }];
    }
    return (await (0,config_setup/* readNamedDocuments */.GK)(setup, file)).filter(value/* isObject */.Gv).map((values) => ({ values }));
}
function kustomizeTarget(directory, reason) {
    return { id: directory, path: directory, reason, recipe: { type: 'kustomize', directory } };
}
function plainTarget(path, files, reason) {
    return { id: path, path, reason, recipe: { type: 'plain', files } };
}
async function declaredTargets(tree, { paths, configured, releases }) {
    const flagged = await Promise.all(releases.map(async (release) => ({
        ...(await releaseTarget(tree, release, 'named on the command line')),
        declaredBy: 'flags',
        // No flag can say this, so it still comes from the entry that the flags replace.
        rollsWhen: configured.find((entry) => (0,load/* configuredPath */.IS)(entry) === release.directory && entry.rollsWhen)
            ?.rollsWhen,
    })));
    const entries = configured.filter((entry) => !flagged.some(({ path }) => path === (0,load/* configuredPath */.IS)(entry)));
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
    const chart = await (0,discover_charts/* readChart */.VR)(tree, directory);
    return {
        ...(0,discover_charts/* chartTarget */.Gx)({ directory, releaseName: releaseName ?? chart.releaseName }, values, reason),
        namespace,
    };
}
async function configuredTarget(tree, entry) {
    const { namespace, releaseName, rollsWhen, apply, singleNode, storage } = entry;
    const settings = { applier: apply && { mode: apply }, singleNode, ...storage };
    const [path, reason] = [(0,load/* configuredPath */.IS)(entry), 'listed in the config'];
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
            values: [...(0,load/* configuredValues */.HC)(entry).map((file) => ({ file })), ...set],
        }, reason);
    }
    const declaredBy = (entry.values ?? entry.set) ? 'config' : undefined;
    return { ...target, namespace, rollsWhen, settings, declaredBy };
}
async function manifestsUnder(tree, path) {
    if (tree.has(path))
        return [path];
    const files = tree.list(path).filter((file) => (0,repo_paths/* isDataFile */.vM)(file) && !(0,kustomization/* isKustomizationName */.ZE)(file));
    const sniffs = await Promise.all(files.map((file) => (0,discover_inventory/* sniff */.Z)(tree, file)));
    return files.filter((_, index) => sniffs[index]?.manifests);
}

// EXTERNAL MODULE: ./src/discover/overrides.ts
var overrides = __webpack_require__(92766);
// EXTERNAL MODULE: ./src/discover/references.ts
var references = __webpack_require__(87017);
// EXTERNAL MODULE: ./src/kubernetes/workloads/kinds/index.ts + 7 modules
var kinds = __webpack_require__(7980);
// EXTERNAL MODULE: ./src/kubernetes/objects/index.ts + 1 modules
var kubernetes_objects = __webpack_require__(35132);
// EXTERNAL MODULE: ./src/render/plain.ts
var plain = __webpack_require__(44404);
// EXTERNAL MODULE: ./src/discover/helm-commands.ts + 1 modules
var helm_commands = __webpack_require__(58171);
// EXTERNAL MODULE: ./src/discover/other-tools.ts + 1 modules
var other_tools = __webpack_require__(16986);
// EXTERNAL MODULE: ./src/glob/index.ts
var glob = __webpack_require__(32442);
;// CONCATENATED MODULE: ./src/discover/scripted-releases.ts
// Makes targets of the Helm commands in a repository's scripts.





const MAX_ENVIRONMENTS = 50;
const ABOUT_STORAGE = /persist|claim|pvc|storageClass/i;
async function scriptedReleases(tree, scripts, charts) {
    const found = scripts.map(async (script) => {
        const releases = ((await (0,helm_commands/* scriptIn */.lU)(tree, script))?.commands ?? []).flatMap((command) => scripted_releases_releasesOf(tree, script, command, charts).map((target) => [target.id, { target, command }]));
        // Told apart by name and not by order, so that a new command does not take an old one's place.
        return [...(0,group/* groupPairs */.v)(releases).values()].flatMap((same) => same.map(({ target, command: { release, namespace = 'default', set } }) => same.length > 1 && set.length > 0
            ? { ...target, id: `${target.id}:${namespace}/${release}` }
            : target));
    });
    const targets = (await Promise.all(found)).flat();
    // Of two commands that deploy the same thing, the one that is no test counts.
    targets.sort((a, b) => Number(a.lenient === undefined) - Number(b.lenient === undefined));
    return [...new Map(targets.map((target) => [JSON.stringify([target.id, target.recipe]), target])).values()];
}
function scripted_releases_releasesOf(tree, script, command, charts) {
    const directories = command.chart.replaceAll(/[*/.]/g, '') === '' && command.chart.includes('*')
        ? []
        : resolve(script, command.chart, charts.map(({ directory }) => directory));
    const chart = directories.length === 1 ? charts.find(({ directory }) => directory === directories[0]) : undefined;
    const dataFiles = command.values.length > 0 ? tree.list().filter(repo_paths/* isDataFile */.vM) : [];
    // A name that is all variable says nothing about which file is meant.
    const layers = command.values.map((value) => /[a-z]/i.test(value.replace(/\.ya?ml$/, '')) ? resolve(script, value, dataFiles) : []);
    const isTest = (0,repo_paths/* isForTests */.ZI)(script) || command.isTest;
    if (!chart) {
        const name = (0,repo_paths/* nameOf */.Vb)(command.chart);
        // Behind a variable may be a chart of this repository, whose values are found by their content.
        const mayBeOurs = command.chart.includes('*') &&
            (name.includes('*') || charts.some(({ releaseName }) => releaseName === name));
        return isTest || mayBeOurs ? [] : unrendered(script, command, layers.flat());
    }
    const lenient = isTest ? `${script} looks like a test` : undefined;
    return environmentsOf(layers.filter((files) => files.length > 0)).flatMap((files) => {
        if (files.length + command.set.length === 0)
            return [];
        const target = (0,discover_charts/* chartTarget */.Gx)(chart, [...files.map((file) => ({ file })), ...command.set], `deployed by ${script}`);
        // With --set it is not the same thing as the chart with these files alone.
        const id = command.set.length > 0 ? `${target.id}@${script}` : target.id;
        return [{ ...target, id, lenient, command: { file: script, line: command.line } }];
    });
}
/** One list of values files for each value of the variable in their names. */
function environmentsOf(layers) {
    const widest = layers.reduce((most, files) => (files.length > most.length ? files : most), []);
    if (widest.length === 0)
        return [[]];
    const partsOf = (file) => file.split(/[^a-z\d]+/i);
    return widest.slice(0, MAX_ENVIRONMENTS).map((lead) => {
        const own = partsOf(lead).filter((part) => !widest.every((file) => partsOf(file).includes(part)));
        return layers.flatMap((files) => {
            if (files === widest)
                return [lead];
            return files.length === 1
                ? files
                : files.filter((file) => own.every((part) => partsOf(file).includes(part))).slice(0, 1);
        });
    });
}
/** A chart from elsewhere. It is listed only if the repository has values for it, or the command sets up storage. */
function unrendered(script, { release, chart, version, set, line }, reads) {
    if (reads.length === 0 && !set.some((layer) => ABOUT_STORAGE.test(layer.set)))
        return [];
    const reason = `it passes values to the chart ${chart.replace(/^\*\//, '')}, which is not in this repository. Wrap it in a chart that depends on it, or accept this with "rule: unchecked".`;
    const fingerprint = JSON.stringify([version, set]);
    return [
        {
            id: `${script}:${release.includes('*') ? chart : release}`,
            path: script,
            reason: `deployed by ${script}`,
            recipe: { type: 'opaque', reason, reads, fingerprint, place: { file: script, line } },
        },
    ];
}
/** The paths that a script may mean. It may run in its own folder or in any above, or change to another. */
function resolve(script, written, paths) {
    const reference = written.replace(/^(?:secrets:\/\/)?(?:\*\/)*/, '');
    if (/[^\w./*-]/.test(reference) || reference.split('*').length > 4)
        return [];
    for (const folder of (0,repo_paths/* ancestorsOf */.Gw)(script)) {
        const path = (0,repo_paths/* resolveWithin */.s5)(folder, reference);
        if (path === undefined)
            continue;
        const found = paths.filter(path.includes('*') ? (0,glob/* globMatcher */.fU)(path) : (each) => each === path);
        if (found.length > 0)
            return found;
    }
    const tail = `/${reference.replace(/^(?:\.{1,2}\/)+|\/$/g, '')}`;
    const found = paths.filter((path) => `/${path}`.endsWith(tail));
    return found.length === 1 ? found : [];
}

// EXTERNAL MODULE: ./src/discover/values-files.ts
var values_files = __webpack_require__(87643);
;// CONCATENATED MODULE: ./src/discover/targets.ts











/** Finds what a tree deploys, without starting a renderer. */
async function discover(tree, declared, renderCache) {
    const inventory = await (0,discover_inventory/* takeInventory */.O)(tree, declared.isExcluded);
    const { kustomizations, deployerFiles, declaringFiles, storageFiles } = inventory;
    const charts = await Promise.all(inventory.charts.map((directory) => (0,discover_charts/* readChart */.VR)(tree, directory)));
    const buildable = [...kustomizations.keys()].map((directory) => kustomizeTarget(directory, 'a kustomization that no other includes'));
    const explicit = await declaredTargets(tree, declared);
    const used = await filesUsed(tree, [...buildable, ...explicit.filter((target) => !(0,renderers/* releaseOf */.l7)(target))], renderCache);
    // A file that the user names is read as manifests, whatever it is called.
    const named = declared.paths.filter((path) => tree.has(path) && !inventory.belongsToChart(path));
    // What a kustomization leaves unlisted in a subfolder that it draws on is not deployed.
    const listedFolders = new Set([...used].flatMap(([file, readers]) => readers.some((reader) => kustomizations.has(reader) && (0,repo_paths/* isWithin */.UO)(file, reader)) ? [(0,repo_paths/* parentOf */.gN)(file)] : []));
    const visible = tree.list().filter((file) => !declared.isExcluded(file) && !file.includes('node_modules/'));
    const scripted = await scriptedReleases(tree, visible.filter(helm_commands/* isScript */.Kh), charts.filter(({ isLibrary }) => !isLibrary));
    const passed = new Set(scripted.flatMap(({ recipe }) => recipe.type === 'opaque' ? (recipe.reads ?? []) : (0,discover_charts/* valuesFilesOf */.xJ)({ recipe })));
    const valuesFiles = await (0,values_files/* valuesFilesByChart */.Vy)(tree, visible.filter((file) => !used.has(file) && !passed.has(file) && !declaringFiles.includes(file)), inventory.charts);
    const programs = await (0,other_tools/* otherToolTargets */.t)(tree, visible, inventory.yttFiles);
    const guessed = withoutSuperseded(deployedCharts(tree, charts, used, declared, valuesFiles), scripted, programs);
    const guessedIds = new Set(guessed.map(({ id }) => id));
    const found = [
        ...withoutIncluded(buildable.filter(({ path }) => kustomizations.get(path) !== 'Component'), used),
        ...guessed,
        ...scripted.filter(({ id }) => !guessedIds.has(id)),
        ...programs,
        ...(await plainTargets(tree, [
            ...new Set([...inventory.manifests.filter((file) => !listedFolders.has((0,repo_paths/* parentOf */.gN)(file))), ...named]),
        ].filter((file) => !used.has(file)))),
    ];
    const explicitPaths = new Set(explicit.map(({ path, recipe }) => `${recipe.type} ${path}`));
    const targets = [
        ...explicit,
        ...found.filter(({ path, recipe }) => !explicitPaths.has(`${recipe.type} ${path}`)),
    ].map((target) => (declared.paths.includes(target.path) ? { ...target, named: true } : target));
    return {
        targets: withUniqueIds(targets),
        deployerFiles,
        declaringFiles,
        storageFiles,
        operators: declared.operators,
    };
}
/** For each file, the folders of the targets that read it. */
async function filesUsed(tree, targets, renderCache) {
    const pairs = [];
    for (const target of targets)
        for (const file of await renderCache.inputs(tree, target))
            for (const path of new Set([file, tree.realPath(file)]))
                pairs.push([path, target.path]);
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
function deployedCharts(tree, charts, used, declared, valuesFiles) {
    const subcharts = new Set(charts.flatMap(({ localDependencies }) => localDependencies));
    return charts.flatMap((chart) => {
        const isNamed = declared.paths.includes(chart.directory);
        if (chart.isLibrary || (used.has((0,repo_paths/* childOf */.GG)(chart.directory, layout/* CHART_FILE */.G1)) && !isNamed))
            return [];
        // A chart that another depends on is deployed with that one's values.
        const targets = (0,discover_charts/* chartTargets */.jI)(tree, chart, isNamed || !subcharts.has(chart.directory), valuesFiles.get(chart.directory) ?? []);
        return targets.filter((target) => !(0,discover_charts/* valuesFilesOf */.xJ)(target).some(declared.isExcluded));
    });
}
/** Drops the guesses about charts and values files that a script or a program deploys with further settings. */
function withoutSuperseded(guessed, scripted, programs) {
    const real = scripted.filter(({ lenient }) => lenient === undefined);
    const passed = new Set(real.flatMap((target) => (0,discover_charts/* valuesFilesOf */.xJ)(target).map((file) => `${target.path}\n${file}`)));
    const overridden = new Set(programs.flatMap(({ recipe }) => recipe.type === 'opaque' && recipe.overrides ? (recipe.reads ?? []) : []));
    return guessed.filter((target) => {
        const [file] = (0,discover_charts/* valuesFilesOf */.xJ)(target);
        return !overridden.has(file ?? target.path) && !passed.has(`${target.path}\n${file ?? ''}`);
    });
}
function withUniqueIds(targets) {
    const taken = new Set();
    return targets.map((target) => {
        const { recipe, namespace = 'default' } = target;
        const release = (0,renderers/* releaseOf */.l7)(target);
        const detail = release ? `${namespace}/${release.releaseName}` : (target.namespace ?? recipe.type);
        let id = taken.has(target.id) ? `${target.id}@${detail}` : target.id;
        for (let count = 2; taken.has(id); count++)
            id = `${target.id}@${detail}#${count}`;
        taken.add(id);
        return id === target.id ? target : { ...target, id };
    });
}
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
    const sniffs = await Promise.all(files.map((file) => (0,discover_inventory/* sniff */.Z)(tree, file)));
    const withPods = files.filter((_, at) => sniffs[at]?.pods);
    if (withPods.length < 2)
        return new Set();
    const { objects } = await (0,plain/* renderPlain */.l)(tree, { type: 'plain', files: withPods });
    const filesByWorkload = (0,group/* groupPairs */.v)(objects.filter(kinds/* holdsPods */.H$).map((object) => [(0,kubernetes_objects/* keyOf */.TN)(object), object.origin?.file ?? '']));
    return new Set([...filesByWorkload.values()].filter((defining) => new Set(defining).size > 1).flat());
}

;// CONCATENATED MODULE: ./src/discover/snapshot.ts








/** One tree with its targets. */
class Snapshot {
    tree;
    discovery;
    targets;
    renderCache;
    unedited;
    readerIndex;
    shapingFiles;
    /** The ids of the targets that the change reaches. Selection fills it in. */
    reached = new Set();
    /** By target id, the changed files of a chart that a template turned out to read. Selection fills it in. */
    provenInputs = new Map();
    constructor(tree, discovery, targets, renderCache, 
    /** The snapshot that this one is an edit of. */
    unedited) {
        this.tree = tree;
        this.discovery = discovery;
        this.targets = targets;
        this.renderCache = renderCache;
        this.unedited = unedited;
    }
    static async of(setup, tree, renderCache) {
        const discovery = await discover(tree, await declaredFor(setup, tree), renderCache);
        return new Snapshot(tree, discovery, await deployedTargets(tree, discovery, renderCache), renderCache);
    }
    /** The other side of a change. Most changes leave what discovery finds as it is, which halves the work. */
    async counterpart(setup, tree, changed) {
        const { discovery, renderCache } = this;
        const isAlike = (0,shortcuts/* takesShortcuts */.M)() &&
            !setup.basePaths &&
            setup.baseConfigFile === setup.configFile &&
            (await (0,references/* discoversAlike */.v)(tree, this.tree, changed));
        if (!isAlike)
            return Snapshot.of(setup, tree, renderCache);
        if (hasDeployers(discovery))
            return new Snapshot(tree, discovery, await deployedTargets(tree, discovery, renderCache), renderCache);
        const snapshot = new Snapshot(tree, discovery, this.targets, renderCache);
        snapshot.readerIndex = this.readerIndex ??= this.indexReaders();
        return snapshot;
    }
    /** This snapshot after a few edits. Only Flux and Argo CD objects can turn an edit into other targets. */
    async edited(tree) {
        const { discovery, renderCache } = this;
        const shaping = (this.shapingFiles ??= filesBehindDeployments(this));
        const mayRedeploy = (file) => shaping.has(file) || (0,kustomization/* isKustomizationName */.ZE)(file) || !this.tree.has(file);
        const isAlike = !hasDeployers(discovery) || !tree.changedFrom(this.tree).some(mayRedeploy);
        const targets = isAlike ? this.targets : await deployedTargets(tree, discovery, renderCache);
        return new Snapshot(tree, discovery, targets, renderCache, this.unedited ?? this);
    }
    inputs(target) {
        const inputs = this.renderCache.inputs(this.tree, target);
        const proven = (this.unedited ?? this).provenInputs.get(target.id);
        return proven ? inputs.then((files) => [...files, ...proven]) : inputs;
    }
    /** The inputs, and the files that shape the recipe. */
    async sources(target) {
        const shaping = target.command ? [target.command.file] : (target.deployedBy?.files ?? []);
        return [...new Set([...(await this.inputs(target)), ...shaping])];
    }
    render(target) {
        return target.source ? (0,overrides/* withoutOverridden */.D)(this, target) : this.renderAlone(target);
    }
    /** With the objects that a later source of its Application overrides. */
    renderAlone(target) {
        return this.renderCache.render(this.tree, target);
    }
    /** The objects, with the workloads and claims that operators make of them. */
    withOperands(objects) {
        return (0,operands/* withOperands */.n)(objects, this.discovery.operators);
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
function hasDeployers({ deployerFiles, declaringFiles }) {
    return deployerFiles.size + declaringFiles.length > 0;
}
function filesBehindDeployments({ discovery, targets }) {
    return new Set([
        ...discovery.deployerFiles,
        ...discovery.declaringFiles,
        ...filesShaping([...targets.values()]),
    ]);
}
/** The files that shape these targets' recipes. Each repeats its parent's, so the lists are too long to join. */
function filesShaping(targets) {
    const files = new Set();
    for (const list of new Set(targets.map(({ deployedBy }) => deployedBy?.files ?? [])))
        for (const file of list)
            files.add(file);
    return files;
}
async function deployedTargets(tree, { targets: discovered, deployerFiles, declaringFiles }, renderCache) {
    const declaring = declaringFiles.length > 0 ? await __webpack_require__.e(/* import() */ 0).then(__webpack_require__.bind(__webpack_require__, 59000)) : undefined;
    const targets = (await declaring?.withFileDeployments(tree, discovered, declaringFiles)) ?? discovered;
    const gitOps = deployerFiles.size > 0 ? await __webpack_require__.e(/* import() */ 290).then(__webpack_require__.bind(__webpack_require__, 40290)) : undefined;
    const deployed = (await gitOps?.expandDeployments(tree, targets, deployerFiles, renderCache)) ?? targets;
    const likely = deployed === discovered ? deployed : await withoutOutguessed(tree, deployed, renderCache);
    const kept = (gitOps && declaring?.withoutHandedOver(likely)) ?? likely;
    return new Map(kept.map((target) => [target.id, target]));
}
/** Drops the guesses about files for which a deployer has another use: as values, or as a program of its own. */
async function withoutOutguessed(tree, targets, renderCache) {
    const filesOf = (target) => {
        if (target.deployedBy ?? target.named)
            return [];
        return (0,renderers/* whyOpaque */.QE)(target) === undefined ? (0,discover_charts/* valuesFilesOf */.xJ)(target) : [target.path];
    };
    if (!targets.some((target) => filesOf(target).length > 0))
        return targets;
    const [read, listed] = [new Set(), new Set()];
    for (const target of targets.filter(({ deployedBy }) => deployedBy)) {
        const files = (0,renderers/* whyOpaque */.QE)(target) === undefined ? [...(0,discover_charts/* valuesFilesOf */.xJ)(target), ...(target.deployedBy?.files ?? [])] : [];
        for (const file of files)
            read.add(file);
        if ((0,renderers/* whyOpaque */.QE)(target) !== undefined)
            for (const file of await renderCache.inputs(tree, target))
                listed.add(file);
    }
    return targets.filter((target) => {
        const files = filesOf(target);
        if (files.length === 0)
            return true;
        if ((0,renderers/* whyOpaque */.QE)(target) === undefined)
            return !files.every((file) => read.has(file));
        const reads = target.recipe.type === 'opaque' ? (target.recipe.reads ?? []) : [];
        return ![...files, ...reads].every((file) => listed.has(file));
    });
}


/***/ }),

/***/ 87643:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E5: () => (/* binding */ chartsReading),
/* harmony export */   HE: () => (/* binding */ topKeysIn),
/* harmony export */   IO: () => (/* binding */ ChartsByPath),
/* harmony export */   NJ: () => (/* binding */ isNamedLikeValues),
/* harmony export */   Vy: () => (/* binding */ valuesFilesByChart),
/* harmony export */   W7: () => (/* binding */ keysReadIn),
/* harmony export */   WB: () => (/* binding */ chartAround),
/* harmony export */   qc: () => (/* binding */ maySetValues)
/* harmony export */ });
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77583);
/* harmony import */ var _repo_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25092);
/* harmony import */ var _system_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52902);
/* harmony import */ var _helm_commands_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58171);
/* harmony import */ var _inventory_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96563);
/* harmony import */ var _shortcuts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76584);
// Tells a chart's values files by what they set, whatever they are called.






/** Values go stale, so a file need not consist of known keys alone. */
const MIN_KNOWN_SHARE = 0.6;
const MAX_NEARBY_CHARTS = 20;
const NOT_VALUES = /^(Chart\.yaml|requirements\.yaml|values\.yaml|(templates|charts|crds|files)\/.*)$/;
const HIDDEN = /(^|\/)\.(?!helm|deploy|k8s|kube)/;
const SAYS_VALUES = /^(values|helm|overrides?|envs?|environments?|deploy(ments?)?)$/;
const SAYS_ENVIRONMENT = /^(prod(uction)?|prd|stag(e|ing)|stg|dev(elop(ment)?)?|qa|uat|pre(prod|view)?|live|sandbox|demo|local|eu|us|east|west|k8s|kubernetes|config|charts?|ya?ml|\d+)$/;
/** The keys at the top of a YAML mapping, told without parsing it. */
const topKeysIn = (0,_shortcuts_js__WEBPACK_IMPORTED_MODULE_0__/* .byContent */ .V)((text) => [...new Set([...text.matchAll(/^["']?([\w.-]+)["']? ?:(?=\s|$)/gm)].map(([, key = '']) => key))], []);
/** The top-level values that a template names. */
const keysReadIn = (0,_shortcuts_js__WEBPACK_IMPORTED_MODULE_0__/* .byContent */ .V)((text) => [...new Set([...text.matchAll(/\.Values(?:\.| ")([\w-]+)/g)].map(([, key = '']) => key))].sort(), []);
/** Whether a file is YAML that holds settings, as opposed to objects or steps. */
async function maySetValues(tree, file) {
    if (!/\.ya?ml$/.test(file) || HIDDEN.test(file) || (0,_helm_commands_js__WEBPACK_IMPORTED_MODULE_1__/* .isScript */ .Kh)(file) || (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .isForTests */ .ZI)(file) || !tree.has(file))
        return false;
    const chart = chartAround(tree, file);
    if (chart !== undefined && NOT_VALUES.test((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .relativeTo */ .Mf)(chart, file)))
        return false;
    return (!/(^|\/)kustomization\.ya?ml$/.test(file) &&
        !(await (0,_inventory_js__WEBPACK_IMPORTED_MODULE_3__/* .sniff */ .Z)(tree, file)).manifests &&
        (await topKeysIn(tree, file)).length > 0);
}
function chartAround(tree, file) {
    return (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .ancestorsOf */ .Gw)(file).find((folder) => tree.has((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .childOf */ .GG)(folder, _render_index_js__WEBPACK_IMPORTED_MODULE_4__/* .CHART_FILE */ .G1)));
}
function isNamedLikeValues(file) {
    return wordsOf(file.split('/').slice(-2).join('/')).includes('values');
}
/** The charts that a file's place or name points at. */
class ChartsByPath {
    byName;
    byAncestor;
    constructor(charts) {
        this.byName = (0,_system_index_js__WEBPACK_IMPORTED_MODULE_5__/* .groupPairs */ .v)(charts.map((chart) => [wordsOf((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(chart)).join('-'), chart]));
        this.byAncestor = (0,_system_index_js__WEBPACK_IMPORTED_MODULE_5__/* .groupPairs */ .v)(charts.flatMap((chart) => [chart, ...(0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .ancestorsOf */ .Gw)(chart)].map((folder) => [folder, chart])));
    }
    /** The charts under the nearest folder that has any. Those that the file points at are among them. */
    near(file) {
        return this.byAncestor.get(this.homeOf(file)) ?? [];
    }
    of(file) {
        const [home, near] = [this.homeOf(file), this.near(file)];
        // A chart at the root of a repository has all of an application's files around it.
        if (near.includes(home) && home !== '.')
            return [home];
        const words = wordsOf((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .relativeTo */ .Mf)(home, file));
        // The longest run of words that names a chart.
        for (let length = Math.min(words.length, 5); length > 0; length--) {
            const named = words.flatMap((_, at) => this.byName.get(words.slice(at, at + length).join('-')) ?? []);
            if (named.length > 0)
                return [...new Set(named)].filter((chart) => (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .isWithin */ .UO)(chart, home));
        }
        const isGeneric = words.every((word) => SAYS_VALUES.test(word) || SAYS_ENVIRONMENT.test(word));
        return isGeneric && words.some((word) => SAYS_VALUES.test(word)) && near.length <= MAX_NEARBY_CHARTS
            ? near
            : [];
    }
    homeOf(file) {
        let folder = (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .parentOf */ .gN)(file);
        while (folder !== '.' && !this.byAncestor.has(folder))
            folder = (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .parentOf */ .gN)(folder);
        return folder;
    }
}
/** For each chart, the files that point at it and at no other, and that set what it reads. */
async function valuesFilesByChart(tree, files, charts) {
    const byPath = new ChartsByPath(charts);
    const candidates = await (0,_shortcuts_js__WEBPACK_IMPORTED_MODULE_0__/* .filterAsync */ .d)(charts.length > 0 ? files.filter((file) => /\.ya?ml$/.test(file)) : [], (file) => maySetValues(tree, file));
    const found = candidates.map(async (file) => {
        const [chart, other] = await chartsReading(tree, file, byPath.of(file));
        return chart !== undefined && other === undefined ? [[chart, file]] : [];
    });
    return (0,_system_index_js__WEBPACK_IMPORTED_MODULE_5__/* .groupPairs */ .v)((await Promise.all(found)).flat());
}
/** Those of the charts that read what a file sets. */
async function chartsReading(tree, file, charts) {
    const keys = (await topKeysIn(tree, file)).filter((key) => key !== 'global');
    return (0,_shortcuts_js__WEBPACK_IMPORTED_MODULE_0__/* .filterAsync */ .d)(keys.length > 0 ? charts : [], async (chart) => {
        const known = await keysOf(tree, chart);
        return keys.filter((key) => known.has(key)).length >= keys.length * MIN_KNOWN_SHARE;
    });
}
async function keysOf(tree, chart) {
    const [defaults, dependencies, ...read] = await Promise.all([
        topKeysIn(tree, (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .childOf */ .GG)(chart, 'values.yaml')),
        (0,_render_index_js__WEBPACK_IMPORTED_MODULE_4__/* .dependenciesOf */ .hk)(tree, chart).catch(() => []),
        ...tree.list((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_2__/* .childOf */ .GG)(chart, 'templates')).map((file) => keysReadIn(tree, file)),
    ]);
    return new Set([...defaults, ...dependencies.map(({ name, alias }) => alias ?? name), ...read.flat()]);
}
function wordsOf(path) {
    return path.toLowerCase().match(/[a-z0-9]+/g) ?? [];
}


/***/ }),

/***/ 72757:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ diffLines),
/* harmony export */   j: () => (/* binding */ formerName)
/* harmony export */ });
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77551);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40296);


/** Beyond this many differing lines, a file counts as one hunk: the search is quadratic. */
const MAX_EDITS = 2000;
/** The changed lines, without context. A change of line ends is no change. */
function diffLines(before, after) {
    const [old, next] = [(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .splitLines */ .uz)(before), (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .splitLines */ .uz)(after)];
    const bare = (lines) => lines.map((line) => line.replace(/\r?\n$/, ''));
    const parts = (0,diff__WEBPACK_IMPORTED_MODULE_1__/* .diffArrays */ .E)(bare(old), bare(next), { maxEditLength: MAX_EDITS });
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
    return identical ?? gone.toSorted((a, b) => pathSimilarity(b, file) - pathSimilarity(a, file))[0];
}
/** How alike two paths are: the number of last segments that they share, plus a fraction for other shared ones. */
function pathSimilarity(one, other) {
    const [left, right] = [one, other].map((path) => path
        .split(/[/[\]:]/)
        .filter(Boolean)
        .reverse());
    const firstDifference = left.findIndex((segment, index) => segment !== right[index]);
    const shared = left.filter((segment) => right.includes(segment)).length;
    return (firstDifference < 0 ? left.length : firstDifference) + shared / (left.length + right.length + 1);
}


/***/ }),

/***/ 98194:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Aw: () => (/* binding */ rolledBy),
/* harmony export */   Il: () => (/* binding */ reconfiguredPaths),
/* harmony export */   Od: () => (/* binding */ scopeOf),
/* harmony export */   XU: () => (/* binding */ changedTargets),
/* harmony export */   po: () => (/* binding */ isDeployedAlike)
/* harmony export */ });
/* harmony import */ var _config_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61036);
/* harmony import */ var _discover_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92766);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77583);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13468);
/* harmony import */ var _repo_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25092);




/** The targets of `after` that are new, are deployed otherwise, or read a changed file on either side. */
async function changedTargets(before, after, changed) {
    // An edited snapshot has no index of its own. A file that it adds is named in an old input, or joins a chart.
    const markers = after.unedited
        ? changed.filter((file) => !before.tree.has(file)).map((file) => (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_0__/* .parentOf */ .gN)(file), _render_index_js__WEBPACK_IMPORTED_MODULE_1__/* .CHART_FILE */ .G1))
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
    const reached = [...ids].flatMap((id) => after.targets.get(id) ?? []);
    return [...new Set([...reached, ...(await (0,_discover_index_js__WEBPACK_IMPORTED_MODULE_2__/* .earlierSources */ .b)(before, after, reached))])];
}
function isDeployedAlike(before, after) {
    const key = (target) => (0,_render_index_js__WEBPACK_IMPORTED_MODULE_3__/* .renderKey */ .kB)(withoutPlace(target)) +
        JSON.stringify([target.applier, target.ciphertexts, target.deployedBy?.suspended === true]);
    return before !== undefined && (before === after || key(before) === key(after));
}
/** An edit further up a file moves a declaration, and deploys nothing. */
function withoutPlace(target) {
    const { recipe } = target;
    return recipe.type === 'opaque' ? { ...target, recipe: { ...recipe, place: undefined } } : target;
}
/** The paths whose entry in the config is new or altered. An entry can break its target. */
function reconfiguredPaths({ configFile, baseConfigFile }) {
    const earlier = new Set(baseConfigFile.config.targets?.map((entry) => JSON.stringify(entry)));
    return new Set(configFile.config.targets?.filter((entry) => !earlier.has(JSON.stringify(entry))).map(_config_index_js__WEBPACK_IMPORTED_MODULE_4__/* .configuredPath */ .IS));
}
/** The first changed file under the target's `rollsWhen`. */
function rolledBy({ rollsWhen }, changed) {
    return rollsWhen && changed.find((0,_repo_index_js__WEBPACK_IMPORTED_MODULE_0__/* .pathMatcher */ .kZ)((0,_config_index_js__WEBPACK_IMPORTED_MODULE_4__/* .rollsWhenPaths */ .VS)(rollsWhen)));
}
/** Tells whether the user asked about a target: it lies under a PATH, or reads or is deployed by a file there. */
async function scopeOf({ paths, configFile }, head) {
    const excluded = (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_0__/* .pathMatcher */ .kZ)(configFile.config.exclude);
    const isUnderPaths = (path) => path !== undefined && paths.some((named) => (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_0__/* .isWithin */ .UO)(path, named));
    // A file, or a folder that holds no target, stands for the targets that read it.
    const targetPaths = [...head.targets.values()].map(({ path }) => path);
    const parts = paths.filter((path) => !targetPaths.some((other) => (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_0__/* .isWithin */ .UO)(other, path)));
    const readers = new Set(parts.length > 0 ? await head.readers(parts.flatMap((path) => [path, ...head.tree.list(path)])) : []);
    const isAsked = (target) => target !== undefined &&
        (readers.has(target) ||
            isUnderPaths(target.path) ||
            isUnderPaths(target.deployedBy?.object.origin?.file));
    return (target) => {
        if (target.deployedBy && excluded(target.path) && !paths.includes(target.path))
            return false;
        if (paths.length === 0)
            return true;
        // Naming a cluster's folder names all that it deploys.
        const seen = new Set();
        for (let at = target; at && !seen.has(at); at = at.deployedBy && head.targets.get(at.deployedBy.parent)) {
            if (at === target ? isAsked(at) : isUnderPaths(at.path))
                return true;
            seen.add(at);
        }
        return false;
    };
}


/***/ })

};
