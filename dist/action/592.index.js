export const id = 592;
export const ids = [592,216];
export const modules = {

/***/ 13855:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $c: () => (/* binding */ locateFolder),
/* harmony export */   B8: () => (/* binding */ pinnedRefOf),
/* harmony export */   EV: () => (/* binding */ sourceRefOf),
/* harmony export */   fu: () => (/* binding */ definedSource)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27010);
/* harmony import */ var _repo_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2711);
/* harmony import */ var _secrets_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(84243);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78281);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13253);






function sourceRefOf(reference, namespace) {
    if (!reference)
        throw (0,_render_index_js__WEBPACK_IMPORTED_MODULE_1__/* .broken */ .mw)('it names no source. Give its reference a kind and a name.');
    return { kind: reference.kind, name: reference.name, namespace: reference.namespace || namespace };
}
function definedSource(scope, ref) {
    const found = scope.find(ref);
    if (!found)
        throw undefinedSource(ref);
    return found.object;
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
    const spec = found && _schemas_js__WEBPACK_IMPORTED_MODULE_3__/* .Source */ .kL.parse(found.object).spec;
    const url = spec?.url ?? '';
    if (ref.kind !== 'GitRepository') {
        throw (0,_render_index_js__WEBPACK_IMPORTED_MODULE_1__/* .unsupported */ .qO)(`its files come from ${ref.kind} ${ref.namespace}/${ref.name}${url && ` (${(0,_secrets_index_js__WEBPACK_IMPORTED_MODULE_4__/* .displayUrl */ .Q)(url)})`}, an artifact that is built elsewhere. Run the check on the files that it is built from.`);
    }
    // The Flux Operator and Terraform create the first source in the cluster only.
    if (!spec)
        return { base: '.', ownership: 'guessed', suspended: false };
    const ownership = scope.ownership(url);
    if (ownership === 'other')
        throw (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .otherRepository */ .j5)(url);
    const pinned = pinnedRefOf(spec.ref);
    if (pinned !== undefined)
        throw (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .pinnedRevision */ .aV)(pinned);
    return {
        base: '.',
        // A path that is missing here may come from an included repository.
        ownership: spec.include.length > 0 ? 'guessed' : ownership,
        ignore: spec.ignore,
        suspended: spec.suspend === true,
    };
}
function pinnedRefOf({ commit, name, semver, tag }) {
    return commit ?? (name?.startsWith('refs/heads/') ? undefined : (name ?? semver ?? tag));
}
/** An ArtifactGenerator's artifact is a view of this repository if its copies keep the folders' layout. */
function generatedSource(scope, ref, path) {
    const generator = definedSource(scope, ref);
    const { artifacts, sources } = _schemas_js__WEBPACK_IMPORTED_MODULE_3__/* .ArtifactGenerator */ .aC.parse(generator).spec;
    const copies = artifacts.find(({ name }) => name === ref.name)?.copy.map(readCopy) ?? [];
    const [first] = copies;
    const alike = copies.every((copy) => copy && copy.alias === first?.alias && copy.base === first.base);
    const covered = copies.some((copy) => copy && (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_5__/* .isWithin */ .UO)(path, copy.to));
    if (!first || !alike || !covered) {
        throw (0,_render_index_js__WEBPACK_IMPORTED_MODULE_1__/* .unsupported */ .qO)(`ArtifactGenerator ${generator.namespace}/${generator.name} rearranges or merges its files, and only whole folders that keep their layout are followed. Check the folders that it copies instead.`);
    }
    const origin = sources.find(({ alias }) => alias === first.alias);
    return { ...gitSource(scope, sourceRefOf(origin, generator.namespace)), base: first.base };
}
function readCopy(copy) {
    const [, alias, folder] = /^@([^/]+)\/((?:[^*?[{]*\/)?)\*\*$/.exec(copy.from) ?? [];
    const destination = /^@artifact\/(.*)$/.exec(copy.to)?.[1];
    if (alias === undefined || folder === undefined || destination === undefined)
        return undefined;
    const [from, to] = [(0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .confinedPath */ .OR)('.', folder), (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .confinedPath */ .OR)('.', destination)];
    const steps = to === '.' ? 0 : to.split('/').length;
    const base = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(from, '../'.repeat(steps), '.');
    const plain = copy.exclude.length === 0 && (copy.strategy ?? 'Overwrite') === 'Overwrite';
    return plain && !base.startsWith('..') && (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_5__/* .relativeTo */ .Mf)(base, from) === to ? { alias, base, to } : undefined;
}


/***/ }),

/***/ 1592:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   pathsOfKustomization: () => (/* binding */ pathsOfKustomization),
/* harmony export */   pathsOfRelease: () => (/* binding */ pathsOfRelease),
/* harmony export */   pathsOfResourceSet: () => (/* binding */ pathsOfResourceSet)
/* harmony export */ });
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46202);
/* harmony import */ var _reads_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31216);
/* harmony import */ var _git_source_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13855);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13253);




/** The fields by which a Kustomization makes more of a folder than the folder's own check sees. */
const EDITS = ['patches', 'patchesStrategicMerge', 'patchesJson6902', 'images', 'components', 'postBuild'];
function pathsOfKustomization(scope) {
    const { spec } = _schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .Kustomization */ .mn.read(scope.object);
    const folder = (0,_reads_js__WEBPACK_IMPORTED_MODULE_1__/* .pathPattern */ .s)('.', spec.path ?? '.');
    const components = spec.components.map((path) => folder && (0,_reads_js__WEBPACK_IMPORTED_MODULE_1__/* .pathPattern */ .s)(folder, path));
    // CI often pushes a folder of this repository as an artifact.
    const isPushed = ['OCIRepository', 'Bucket'].includes(spec.sourceRef?.kind ?? '') &&
        EDITS.some((field) => (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(scope.object.body, ['spec', field]) !== undefined) &&
        folder !== undefined &&
        folder !== '.' &&
        scope.tree.hasFolder(folder);
    return isPushed ? [folder, ...components] : inSource(scope, spec.sourceRef, [folder, ...components]);
}
function pathsOfRelease(scope) {
    const { spec } = _schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .HelmRelease */ .oi.read(scope.object);
    const chart = sourceOf(scope, spec.chartRef, 'HelmChart');
    const template = spec.chart.spec ?? (chart && _schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .HelmChart */ .B7.read(chart).spec);
    if (!template)
        return inSource(scope, spec.chartRef, []);
    const files = [template.chart, template.valuesFile, ...template.valuesFiles];
    const paths = files.map((file) => file && (0,_reads_js__WEBPACK_IMPORTED_MODULE_1__/* .pathPattern */ .s)('.', file));
    return inSource(scope, template.sourceRef, paths);
}
/** What the Kustomizations and HelmReleases among a ResourceSet's templates may read. */
function pathsOfResourceSet(scope) {
    const { resources, resourcesTemplate = '' } = _schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .ResourceSet */ .rm.read(scope.object).spec;
    const find = (ref) => {
        const body = resources.find((each) => each.kind === ref.kind && (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_2__/* .stringAt */ .bX)(each, 'metadata', 'name') === ref.name);
        return body ? { ...scope, object: { ...scope.object, body } } : scope.find(ref);
    };
    const written = resources.flatMap((body) => {
        const inner = { ...scope, find, object: { ...scope.object, body } };
        if (body.kind === 'Kustomization')
            return pathsOfKustomization(inner);
        return body.kind === 'HelmRelease' ? pathsOfRelease(inner) : [];
    });
    // This one is not YAML until it is filled.
    const lines = resourcesTemplate.split('\n');
    const named = lines.flatMap((line) => /^(?:path|chart): ["']?(\.\/[^"']+)/.exec(line.trim())?.[1] ?? []);
    return [...written, ...named.map((path) => (0,_reads_js__WEBPACK_IMPORTED_MODULE_1__/* .pathPattern */ .s)('.', path))];
}
/** These paths if the source gives this commit of this repository, or else what an artifact copies from it. */
function inSource(scope, reference, paths) {
    const generator = sourceOf(scope, reference, 'ExternalArtifact');
    if (!generator)
        return isOurs(scope, reference) ? paths : [];
    const { artifacts, sources } = _schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .ArtifactGenerator */ .aC.read(generator).spec;
    const copies = artifacts.find(({ name }) => name === reference?.name)?.copy ?? [];
    return copies.map(({ from }) => {
        const [alias, ...steps] = from.slice(1).split('/');
        const origin = sources.find((source) => source.alias === alias);
        return isOurs(scope, origin) ? (0,_reads_js__WEBPACK_IMPORTED_MODULE_1__/* .pathPattern */ .s)('.', steps.join('/')) : undefined;
    });
}
function isOurs(scope, reference) {
    if (reference?.kind !== 'GitRepository')
        return false;
    const source = sourceOf(scope, reference, 'GitRepository');
    if (!source)
        return reference.name === 'flux-system';
    const { url = '', ref } = _schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .Source */ .kL.read(source).spec;
    return scope.ownership(url) !== 'other' && (0,_git_source_js__WEBPACK_IMPORTED_MODULE_3__/* .pinnedRefOf */ .B8)(ref) === undefined;
}
function sourceOf(scope, reference, kind) {
    if (reference?.kind !== kind)
        return undefined;
    return scope.find((0,_git_source_js__WEBPACK_IMPORTED_MODULE_3__/* .sourceRefOf */ .EV)(reference, scope.object.namespace))?.object;
}


/***/ }),

/***/ 13253:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B7: () => (/* binding */ HelmChart),
/* harmony export */   aC: () => (/* binding */ ArtifactGenerator),
/* harmony export */   kL: () => (/* binding */ Source),
/* harmony export */   mn: () => (/* binding */ Kustomization),
/* harmony export */   oi: () => (/* binding */ HelmRelease),
/* harmony export */   pm: () => (/* binding */ FluxInstance),
/* harmony export */   rm: () => (/* binding */ ResourceSet)
/* harmony export */ });
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49166);
// The fields of Flux's objects that are read.

const { /* flag */ "Jt": flag, /* list */ "p_": list, /* listOf */ "c3": listOf, /* mapping */ "pq": mapping, /* object */ "Ik": object, /* required */ "mw": required, /* section */ "uW": section, /* text */ "Qq": text, /* version */ "rE": version } = _schema_js__WEBPACK_IMPORTED_MODULE_0__;
const reference = { kind: required, name: required, namespace: text };
const edits = {
    patches: listOf({ patch: text, target: mapping }),
    images: listOf({ name: text, newName: text, newTag: _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .anything */ .D8, digest: text }),
    patchesStrategicMerge: list(_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .anything */ .D8),
    patchesJson6902: list(_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .anything */ .D8),
};
const common = {
    suspend: flag,
    targetNamespace: text,
    commonMetadata: section({ labels: mapping, annotations: mapping }),
    kubeConfig: section({ secretRef: object({ name: text }), configMapRef: object({ name: text }) }),
};
const Kustomization = _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .withSpec */ .Yk({
    ...common,
    ...edits,
    sourceRef: object(reference),
    path: text,
    force: flag,
    prune: flag,
    deletionPolicy: _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL('MirrorPrune', 'Delete', 'WaitForTermination', 'Orphan'),
    namePrefix: text,
    nameSuffix: text,
    components: list(text),
    ignoreMissingComponents: flag,
    ignore: list(mapping),
    postBuild: section({ substitute: mapping, substituteFrom: listOf(reference), substituteStrategy: text }),
});
const chart = {
    chart: text,
    version,
    sourceRef: object(reference),
    reconcileStrategy: _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL('ChartVersion', 'Revision'),
    interval: _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .anything */ .D8,
    verify: object({ provider: text, secretRef: mapping }),
    valuesFiles: list(text),
    valuesFile: text,
    ignoreMissingValuesFiles: flag,
};
const HelmChart = _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .withSpec */ .Yk(chart);
const HelmRelease = _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .withSpec */ .Yk({
    ...common,
    chart: section({ spec: object(chart) }),
    chartRef: object(reference),
    interval: _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .anything */ .D8,
    releaseName: text,
    storageNamespace: text,
    // The API server takes anything here, and Flux passes over what is no mapping.
    values: _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .anything */ .D8,
    valuesFrom: listOf({ ...reference, valuesKey: text, targetPath: text, optional: flag, literal: flag }),
    postRenderers: listOf({ kustomize: section(edits) }),
    postRenderStrategy: text,
    install: section({ serverSideApply: flag }),
    upgrade: section({
        serverSideApply: _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL('auto', 'enabled', 'disabled'),
        force: flag,
        disableHooks: flag,
        chartNameChangeStrategy: text,
        strategy: section({ name: text }),
        remediation: section({ strategy: text, retries: _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .anything */ .D8, remediateLastFailure: flag }),
    }),
});
/** A GitRepository, OCIRepository, HelmRepository or Bucket. */
const Source = _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .withSpec */ .Yk({
    url: text,
    ref: section({
        name: text,
        commit: version,
        tag: version,
        semver: version,
        semverFilter: text,
        digest: text,
    }),
    include: list(mapping),
    ignore: text,
    suspend: flag,
});
const copy = object({ from: required, to: required, exclude: list(text), strategy: text });
const ArtifactGenerator = _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .withSpec */ .Yk({
    sources: listOf({ ...reference, alias: text }),
    artifacts: listOf({ name: text, copy: list(copy) }),
});
const FluxInstance = _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .withSpec */ .Yk({
    sync: object({ name: text, kind: text, url: text, ref: text, path: text }),
});
const ResourceSet = _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .withSpec */ .Yk({ resources: list(mapping), resourcesTemplate: text });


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


/***/ })

};
