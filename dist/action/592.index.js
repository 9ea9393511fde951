export const id = 592;
export const ids = [592];
export const modules = {

/***/ 13855:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $c: () => (/* binding */ locateFolder),
/* harmony export */   EV: () => (/* binding */ sourceRefOf),
/* harmony export */   WJ: () => (/* binding */ undefinedSource),
/* harmony export */   nZ: () => (/* binding */ pinOf)
/* harmony export */ });
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27010);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55089);
/* harmony import */ var _repo_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2711);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46202);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78281);




function sourceRefOf(reference, namespace) {
    const [kind, name] = [(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(reference, 'kind'), (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(reference, 'name')];
    if (!kind || !name)
        throw (0,_render_index_js__WEBPACK_IMPORTED_MODULE_1__/* .broken */ .mw)('it names no source. Give its reference a kind and a name.');
    return { kind, name, namespace: (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(reference, 'namespace') || namespace };
}
function undefinedSource({ kind, namespace, name }) {
    return (0,_render_index_js__WEBPACK_IMPORTED_MODULE_1__/* .unsupported */ .qO)(`its source, ${kind} ${namespace}/${name}, is not defined in this repository. Commit that object.`);
}
/** The folder of the tree that `path` names in a source. */
function locateFolder(scope, ref, path) {
    const inSource = (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .confinedPath */ .OR)('.', path);
    const source = ref.kind === 'ExternalArtifact' ? generatedSource(scope, ref, inSource) : gitSource(scope, ref);
    const folder = (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .confinedPath */ .OR)(source.base, inSource);
    const undeclared = ref.kind === 'GitRepository' && ref.name !== 'flux-system' && !scope.find(ref);
    const exists = scope.tree.hasFolder(folder);
    // Of a source that nothing defines, a path that exists here is the only sign. Every source has a root.
    if (undeclared && (!exists || folder === '.'))
        throw undefinedSource(ref);
    if (!exists)
        throw (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .missingPath */ .IT)(scope.tree, folder, source.ownership);
    return { ...source, folder };
}
function gitSource(scope, ref) {
    const found = scope.find(ref);
    const spec = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .objectAt */ .lJ)(found?.object.body, 'spec');
    const url = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(spec, 'url') ?? '';
    if (ref.kind !== 'GitRepository') {
        throw (0,_render_index_js__WEBPACK_IMPORTED_MODULE_1__/* .unsupported */ .qO)(`its files come from ${ref.kind} ${ref.namespace}/${ref.name}${url && ` (${(0,_render_index_js__WEBPACK_IMPORTED_MODULE_3__/* .displayUrl */ .Qy)(url)})`}, an artifact that is built elsewhere. Run the check on the files that it is built from.`);
    }
    // The Flux Operator and Terraform create the first source in the cluster only.
    if (!found)
        return { base: '.', ownership: 'guessed', suspended: false };
    const ownership = scope.ownership(url);
    if (ownership === 'other')
        throw (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .otherRepository */ .j5)(url);
    const pinned = pinOf((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .objectAt */ .lJ)(spec, 'ref'));
    if (pinned !== undefined)
        throw (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .pinnedRevision */ .aV)(pinned);
    return {
        base: '.',
        // A path that is missing here may come from an included repository.
        ownership: (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .listAt */ .gT)(spec, 'include').length > 0 ? 'guessed' : ownership,
        ignore: (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(spec, 'ignore'),
        suspended: spec?.suspend === true,
    };
}
function pinOf(ref) {
    const name = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(ref, 'name');
    if (ref?.commit === undefined && name?.startsWith('refs/heads/'))
        return undefined;
    return (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(ref, 'commit') ?? name ?? (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(ref, 'semver') ?? (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(ref, 'tag');
}
/** An ArtifactGenerator's artifact is a view of this repository if its copies keep the folders' layout. */
function generatedSource(scope, ref, path) {
    const generator = scope.find(ref)?.object;
    if (!generator)
        throw undefinedSource(ref);
    const artifact = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .objectsAt */ .yR)(generator.body, 'spec', 'artifacts').find(({ name }) => name === ref.name);
    const copies = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .objectsAt */ .yR)(artifact, 'copy').map(readCopy);
    const [first] = copies;
    const alike = copies.every((copy) => copy && copy.alias === first?.alias && copy.base === first.base);
    const covered = copies.some((copy) => copy && (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_4__/* .isWithin */ .UO)(path, copy.to));
    if (!first || !alike || !covered) {
        throw (0,_render_index_js__WEBPACK_IMPORTED_MODULE_1__/* .unsupported */ .qO)(`ArtifactGenerator ${generator.namespace}/${generator.name} rearranges or merges its files, and only whole folders that keep their layout are followed. Check the folders that it copies instead.`);
    }
    const origin = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .objectsAt */ .yR)(generator.body, 'spec', 'sources').find(({ alias }) => alias === first.alias);
    return { ...gitSource(scope, sourceRefOf(origin, generator.namespace)), base: first.base };
}
function readCopy(copy) {
    const [, alias, folder] = /^@([^/]+)\/((?:[^*?[{]*\/)?)\*\*$/.exec((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(copy, 'from') ?? '') ?? [];
    const destination = /^@artifact\/(.*)$/.exec((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(copy, 'to') ?? '')?.[1];
    if (alias === undefined || folder === undefined || destination === undefined)
        return undefined;
    const [from, to] = [(0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .confinedPath */ .OR)('.', folder), (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .confinedPath */ .OR)('.', destination)];
    const steps = to === '.' ? 0 : to.split('/').length;
    const base = from
        .split('/')
        .slice(0, -steps || undefined)
        .join('/') || '.';
    const plain = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .listAt */ .gT)(copy, 'exclude').length === 0 && (copy.strategy ?? 'Overwrite') === 'Overwrite';
    return plain && (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_4__/* .relativeTo */ .Mf)(base, from) === to ? { alias, base, to } : undefined;
}


/***/ }),

/***/ 1592:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   listFlux1Release: () => (/* binding */ listFlux1Release),
/* harmony export */   listResourceSet: () => (/* binding */ listResourceSet),
/* harmony export */   pathsOfKustomization: () => (/* binding */ pathsOfKustomization),
/* harmony export */   pathsOfRelease: () => (/* binding */ pathsOfRelease)
/* harmony export */ });
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27010);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46202);
/* harmony import */ var _deployer_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19173);
/* harmony import */ var _reads_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31216);
/* harmony import */ var _git_source_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13855);
// The files of this repository that a Flux object may read although we cannot render it.





function listFlux1Release(scope) {
    return listed(scope, 'Flux 1 releases are not rendered', pathsOfFlux1Release);
}
function listResourceSet(scope) {
    return listed(scope, 'the templates of a ResourceSet are not expanded', pathsOfResourceSet);
}
async function listed(scope, reason, pathsOf) {
    const error = (0,_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .unsupported */ .qO)(`${reason}. Render it yourself and pass the output to "rwo-guard diff".`);
    const spec = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .objectAt */ .lJ)(scope.object.body, 'spec') ?? {};
    return [{ recipe: await (0,_reads_js__WEBPACK_IMPORTED_MODULE_2__/* .reading */ .hF)((0,_deployer_js__WEBPACK_IMPORTED_MODULE_3__/* .opaque */ .O)(error, [spec]), scope.tree, pathsOf(scope, spec)) }];
}
/** The fields by which a Kustomization makes more of a folder than the folder's own check sees. */
const EDITS = ['patches', 'patchesStrategicMerge', 'patchesJson6902', 'images', 'components', 'postBuild'];
function pathsOfKustomization(scope, spec) {
    const folder = (0,_reads_js__WEBPACK_IMPORTED_MODULE_2__/* .pathPattern */ .s$)('.', (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(spec, 'path') ?? '.');
    const components = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringsAt */ .kp)(spec, 'components').map((path) => folder && (0,_reads_js__WEBPACK_IMPORTED_MODULE_2__/* .pathPattern */ .s$)(folder, path));
    // CI often pushes a folder of this repository as an artifact.
    const isPushed = ['OCIRepository', 'Bucket'].includes((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(spec, 'sourceRef', 'kind') ?? '') &&
        EDITS.some((field) => field in spec) &&
        folder !== undefined &&
        folder !== '.' &&
        scope.tree.hasFolder(folder);
    return isPushed ? [folder, ...components] : inSource(scope, spec.sourceRef, [folder, ...components]);
}
function pathsOfRelease(scope, spec) {
    const template = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .objectAt */ .lJ)(spec, 'chart', 'spec') ?? (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .objectAt */ .lJ)(sourceOf(scope, spec.chartRef, 'HelmChart'), 'spec');
    if (!template)
        return inSource(scope, spec.chartRef, []);
    const files = [
        (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(template, 'chart'),
        (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(template, 'valuesFile'),
        ...(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringsAt */ .kp)(template, 'valuesFiles'),
    ];
    return inSource(scope, template.sourceRef, files.map((file) => file && (0,_reads_js__WEBPACK_IMPORTED_MODULE_2__/* .pathPattern */ .s$)('.', file)));
}
function pathsOfFlux1Release(scope, spec) {
    const [url, path] = [(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(spec, 'chart', 'git'), (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(spec, 'chart', 'path')];
    return url && path && scope.ownership(url) !== 'other' ? [(0,_reads_js__WEBPACK_IMPORTED_MODULE_2__/* .pathPattern */ .s$)('.', path)] : [];
}
/** What the Kustomizations and HelmReleases among a ResourceSet's templates may read. */
function pathsOfResourceSet(scope, spec) {
    const resources = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .objectsAt */ .yR)(spec, 'resources');
    const find = (ref) => {
        const body = resources.find((each) => each.kind === ref.kind && (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(each, 'metadata', 'name') === ref.name);
        return body ? { ...scope, object: { ...scope.object, body } } : scope.find(ref);
    };
    const written = resources.flatMap(({ kind, spec: own }) => {
        const paths = { Kustomization: pathsOfKustomization, HelmRelease: pathsOfRelease };
        return kind === 'Kustomization' || kind === 'HelmRelease'
            ? paths[kind]({ ...scope, find }, (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .objectAt */ .lJ)(own) ?? {})
            : [];
    });
    // This one is not YAML until it is filled.
    const lines = ((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(spec, 'resourcesTemplate') ?? '').split('\n');
    const named = lines.flatMap((line) => /^(?:path|chart): ["']?(\.\/[^"']+)/.exec(line.trim())?.[1] ?? []);
    return [...written, ...named.map((path) => (0,_reads_js__WEBPACK_IMPORTED_MODULE_2__/* .pathPattern */ .s$)('.', path))];
}
/** These paths if the source gives this commit of this repository, or else what an artifact copies from it. */
function inSource(scope, reference, paths) {
    const generator = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .objectAt */ .lJ)(sourceOf(scope, reference, 'ExternalArtifact'), 'spec');
    if (!generator)
        return isOurs(scope, reference) ? paths : [];
    const artifact = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .objectsAt */ .yR)(generator, 'artifacts').find(({ name }) => name === (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(reference, 'name'));
    return (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .listAt */ .gT)(artifact, 'copy').map((copy) => {
        const [alias, ...steps] = ((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(copy, 'from') ?? '').slice(1).split('/');
        const origin = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .objectsAt */ .yR)(generator, 'sources').find((source) => source.alias === alias);
        return isOurs(scope, origin) ? (0,_reads_js__WEBPACK_IMPORTED_MODULE_2__/* .pathPattern */ .s$)('.', steps.join('/')) : undefined;
    });
}
function isOurs(scope, reference) {
    if ((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(reference, 'kind') !== 'GitRepository')
        return false;
    const spec = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .objectAt */ .lJ)(sourceOf(scope, reference, 'GitRepository'), 'spec');
    if (!spec)
        return (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(reference, 'name') === 'flux-system';
    return (scope.ownership((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(spec, 'url') ?? '') !== 'other' && (0,_git_source_js__WEBPACK_IMPORTED_MODULE_4__/* .pinOf */ .nZ)((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .objectAt */ .lJ)(spec, 'ref')) === undefined);
}
function sourceOf(scope, reference, wanted) {
    const [kind = '', name = ''] = [(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(reference, 'kind'), (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(reference, 'name')];
    const namespace = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(reference, 'namespace') || scope.object.namespace;
    return kind === wanted ? scope.find({ kind, namespace, name })?.object.body : undefined;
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


/***/ })

};
