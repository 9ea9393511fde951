export const id = 8;
export const ids = [8];
export const modules = {

/***/ 72332:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q7: () => (/* binding */ commonMetadataOf),
/* harmony export */   Up: () => (/* binding */ patchesOf),
/* harmony export */   YR: () => (/* binding */ mergeImage),
/* harmony export */   _X: () => (/* binding */ remoteClusterOf)
/* harmony export */ });
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46202);
/* harmony import */ var _kustomization_edits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80532);


/** The patches of a Kustomization or post-renderer, with the two fields of older API versions. */
function patchesOf(settings) {
    return [
        ...(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .objectsAt */ .yR)(settings, 'patchesStrategicMerge').map((patch) => ({ patch: JSON.stringify(patch) })),
        // Only these two fields: a `path` would make kustomize read a file, and Flux has no such field.
        ...(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .objectsAt */ .yR)(settings, 'patches').map(({ patch, target }) => (0,_kustomization_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutEmpty */ .C2)({ patch, target })),
        ...(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .objectsAt */ .yR)(settings, 'patchesJson6902').map(({ patch, target }) => ({
            patch: JSON.stringify(patch),
            target,
        })),
    ];
}
const TRANSFORMERS = { labels: 'LabelTransformer', annotations: 'AnnotationsTransformer' };
/** A transformer for the labels or annotations of `commonMetadata`, which reach no pod template. */
function commonMetadataOf(spec, map) {
    const entries = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .objectAt */ .lJ)(spec, 'commonMetadata', map);
    if (!entries || Object.keys(entries).length === 0)
        return [];
    return [
        JSON.stringify({
            apiVersion: 'builtin',
            kind: TRANSFORMERS[map],
            metadata: { name: 'common-metadata' },
            [map]: entries,
            fieldSpecs: [{ path: `metadata/${map}`, create: true }],
        }),
    ];
}
/** Merges field by field, except that a tag or digest replaces both. */
function mergeImage(entry, { name, newName, newTag, digest }) {
    const version = newTag || digest ? { newTag, digest } : {};
    return (0,_kustomization_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutEmpty */ .C2)({ ...entry, name, ...(0,_kustomization_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutEmpty */ .C2)({ newName }), ...version });
}
/** The other cluster that an object deploys to, named after where its kubeconfig is kept. */
function remoteClusterOf(spec) {
    return ((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(spec, 'kubeConfig', 'secretRef', 'name') ?? (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(spec, 'kubeConfig', 'configMapRef', 'name'));
}


/***/ }),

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
/* harmony import */ var _repo_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25092);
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

/***/ 63008:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  resolveFluxInstance: () => (/* binding */ resolveFluxInstance),
  resolveKustomization: () => (/* binding */ resolveKustomization)
});

// EXTERNAL MODULE: ./src/kubernetes/objects/unknown.ts
var unknown = __webpack_require__(83669);
// EXTERNAL MODULE: ./src/render/failure.ts
var failure = __webpack_require__(27010);
// EXTERNAL MODULE: ./src/render/documents.ts
var documents = __webpack_require__(88958);
// EXTERNAL MODULE: ./src/render/substitution/index.ts + 1 modules
var substitution = __webpack_require__(33914);
// EXTERNAL MODULE: ./src/repo/paths.ts
var paths = __webpack_require__(25092);
// EXTERNAL MODULE: ./src/yaml/value.ts
var yaml_value = __webpack_require__(46202);
// EXTERNAL MODULE: ./src/deployers/deployer.ts
var deployer = __webpack_require__(19173);
// EXTERNAL MODULE: ./src/deployers/kustomization-edits.ts
var kustomization_edits = __webpack_require__(80532);
// EXTERNAL MODULE: ./src/deployers/reads.ts
var reads = __webpack_require__(31216);
// EXTERNAL MODULE: ./src/deployers/secrets.ts
var secrets = __webpack_require__(32288);
// EXTERNAL MODULE: ./src/deployers/flux/common-fields.ts
var common_fields = __webpack_require__(72332);
// EXTERNAL MODULE: ./src/render/kustomize/kustomization.ts
var kustomization = __webpack_require__(74405);
;// CONCATENATED MODULE: ./src/deployers/flux/generated-resources.ts


/** A folder's kustomization file, among the files that reach the source's artifact. */
function kustomizationIn(tree, folder, isIgnored) {
    const file = (0,kustomization/* kustomizationFile */.Oi)(tree, folder);
    return file === undefined || isIgnored(file) ? undefined : file;
}
/** What Flux takes from a folder with no kustomization: YAML files, and whole any folder that has one. */
function generatedResources(tree, folder, isIgnored) {
    const files = [];
    const folders = new Set();
    for (const file of tree.list(folder)) {
        if (!/\.ya?ml$|\/Kustomization$/.test(file) || isIgnored(file))
            continue;
        const outermost = (0,paths/* ancestorsOf */.Gw)(file).findLast((parent) => (0,paths/* isWithin */.UO)(parent, folder) && kustomizationIn(tree, parent, isIgnored) !== undefined);
        if (outermost === undefined)
            files.push(file);
        else
            folders.add(outermost);
    }
    return { files, folders: [...folders] };
}

// EXTERNAL MODULE: ./src/deployers/flux/git-source.ts
var git_source = __webpack_require__(13855);
// EXTERNAL MODULE: ./src/deployers/flux/reads.ts
var flux_reads = __webpack_require__(1592);
// EXTERNAL MODULE: ./src/kubernetes/objects/lookup.ts
var lookup = __webpack_require__(37921);
// EXTERNAL MODULE: ./src/deployers/globs.ts
var globs = __webpack_require__(5422);
;// CONCATENATED MODULE: ./src/deployers/flux/source-ignore.ts
// Which files reach a GitRepository's artifact. The syntax is git's, but the matching is not: for each file
// the last pattern that matches it, or a folder above it, decides, even below a folder that is excluded.



/** Left out only if the source has no pattern of its own, in any folder. */
const LEFT_OUT_BY_DEFAULT = ['.github/', '.circleci/'];
/** Flux treats these alike, but they are never manifests, so reading them could only fail a build. */
const ALWAYS_LEFT_OUT = [
    '.travis.yml',
    '.gitlab-ci.yml',
    'appveyor.yml',
    '.drone.yml',
    'cloudbuild.yaml',
    'codeship-services.yml',
    'codeship-steps.yml',
    '.goreleaser.yml',
    '.sops.yaml',
    '.flux.yaml',
];
/** A folder's own file comes before those of the folders in it. */
const ruleFilesIn = (0,lookup/* memoized */.x)((tree) => tree
    .list()
    .filter((file) => (0,paths/* nameOf */.Vb)(file) === '.sourceignore')
    .sort((left, right) => left.split('/').length - right.split('/').length));
/** Tells whether Flux leaves a file out. `own` is the source's `ignore`, which beats the files. */
async function ignoreTest(scope, own) {
    const written = [];
    for (const file of ruleFilesIn(scope.tree)) {
        scope.use(file);
        written.push(rulesIn(await scope.tree.readText(file), (0,paths/* parentOf */.gN)(file)));
    }
    return ignoredBy([...written.flat(), ...rulesIn(own ?? '', '.')]);
}
function ignoredBy(written) {
    const implied = [...ALWAYS_LEFT_OUT, ...(written.length === 0 ? LEFT_OUT_BY_DEFAULT : [])];
    const rules = [...rulesIn(implied.join('\n'), '.'), ...written];
    return (file) => rules.findLast((rule) => rule.matches(file))?.includes === false;
}
function rulesIn(text, home) {
    const prefix = home === '.' ? '' : `${home}/`;
    return text
        .split(/\r?\n/)
        .filter((line) => !line.startsWith('#') && line.trim() !== '')
        .map((line) => {
        const includes = line.startsWith('!');
        const matches = patternTest(line.slice(Number(includes)));
        return {
            includes,
            matches: (file) => file.startsWith(prefix) && matches(file.slice(prefix.length).split('/')),
        };
    });
}
function patternTest(line) {
    const pattern = line.endsWith('\\ ') ? line : line.trimEnd();
    const foldersOnly = pattern.endsWith('/');
    const steps = (foldersOnly ? pattern.slice(0, -1) : pattern)
        .split('/')
        .map((text) => ({ text, matches: (0,globs/* globTest */.FX)(text, globs/* GO_PATH */.Ls) }));
    const [only] = steps;
    if (only && steps.length === 1)
        return (path) => (foldersOnly ? path.slice(0, -1) : path).some(only.matches);
    return (path) => {
        let taken = 0;
        let skips = false;
        for (const { text, matches } of steps) {
            if (text === '' || text === '**') {
                skips = text === '**';
                continue;
            }
            // After `**`, Flux takes the first name that fits, and never tries a later one.
            const found = path.slice(taken, skips ? undefined : taken + 1).findIndex(matches);
            if (found < 0 || text.includes('**'))
                return false;
            taken += found + 1;
            skips = false;
        }
        return taken > 0 && !(foldersOnly && taken === path.length);
    };
}

;// CONCATENATED MODULE: ./src/deployers/flux/kustomization.ts













async function resolveKustomization(scope) {
    const { object, target } = scope;
    const spec = (0,yaml_value/* objectAt */.lJ)(object.body, 'spec') ?? {};
    const common = {
        namespace: (0,yaml_value/* stringAt */.bX)(spec, 'targetNamespace') || undefined,
        applier: { mode: 'server-side', tool: 'flux', force: spec.force === true },
        cluster: (0,common_fields/* remoteClusterOf */._X)(spec),
        suspended: spec.suspend === true,
    };
    let source;
    try {
        const ref = (0,git_source/* sourceRefOf */.EV)(spec.sourceRef, object.namespace);
        source = scope.find(ref)?.object.body;
        const { folder, ignore, suspended } = (0,git_source/* locateFolder */.$c)(scope, ref, (0,yaml_value/* stringAt */.bX)(spec, 'path') ?? '.');
        const deployment = {
            ...common,
            path: folder,
            recipe: await recipeFor(scope, spec, folder, ignore),
            ...variablesOf(scope),
            ignoreRules: (0,yaml_value/* objectsAt */.yR)(spec, 'ignore'),
            suspended: common.suspended || suspended,
            lenient: suspended ? `its source, ${ref.name}, is suspended` : undefined,
            patchesField: { target, object, path: ['spec', 'patches'] },
        };
        return [deployment];
    }
    catch (error) {
        const recipe = (0,deployer/* opaque */.O)(error, [spec, source?.spec, variablesOf(scope).substitutions]);
        return [{ ...common, recipe: await (0,reads/* reading */.hF)(recipe, scope.tree, (0,flux_reads.pathsOfKustomization)(scope, spec)) }];
    }
}
async function recipeFor(scope, spec, directory, ignore) {
    const isIgnored = await ignoreTest(scope, ignore);
    if (isIgnored((0,paths/* childOf */.GG)(directory, '*')) && scope.tree.list(directory).every(isIgnored)) {
        throw (0,failure/* unsupported */.qO)(`its source's ignore rules leave out ${directory}, so Flux cannot find it. Include it in .sourceignore, or in the source's ignore.`);
    }
    const file = kustomizationIn(scope.tree, directory, isIgnored);
    if (file !== undefined)
        scope.use(file);
    const written = file === undefined ? {} : await (0,documents/* mappingOf */.GS)(scope.tree, file);
    // Flux edits the folder's kustomization instead of wrapping it, so its patches see the names as written.
    const edits = (0,kustomization_edits/* withoutEmpty */.C2)({
        namespace: spec.targetNamespace,
        namePrefix: spec.namePrefix,
        nameSuffix: spec.nameSuffix,
        patches: (0,kustomization_edits/* appended */.YP)(written, 'patches', (0,common_fields/* patchesOf */.Up)(spec)),
        components: (0,kustomization_edits/* appended */.YP)(written, 'components', (0,kustomization_edits/* componentsOf */.ct)(scope.tree, directory, spec)),
        images: (0,kustomization_edits/* overridden */.Je)(written, 'images', (0,yaml_value/* objectsAt */.yR)(spec, 'images'), common_fields/* mergeImage */.YR),
        transformers: (0,kustomization_edits/* appended */.YP)(written, 'transformers', [
            ...(0,common_fields/* commonMetadataOf */.Q7)(spec, 'labels'),
            ...(0,common_fields/* commonMetadataOf */.Q7)(spec, 'annotations'),
        ]),
    });
    const unedited = Object.keys(edits).length === 0;
    if (file !== undefined) {
        return { type: 'kustomize', directory, ...(unedited ? {} : { kustomization: { ...written, ...edits } }) };
    }
    const { files, folders } = generatedResources(scope.tree, directory, isIgnored);
    if (folders.length === 0 && (unedited || (files.length === 0 && !edits.components)))
        return { type: 'plain', files };
    const resources = [...files, ...folders].sort().map((path) => `./${(0,paths/* relativeTo */.Mf)(directory, path)}`);
    return { type: 'kustomize', directory, kustomization: { resources, ...edits } };
}
/** A Kustomization's `postBuild` variables. None where Flux leaves the text alone. */
function variablesOf(scope) {
    const { namespace, body } = scope.object;
    const postBuild = (0,yaml_value/* objectAt */.lJ)(body, 'spec', 'postBuild');
    const variables = new Map();
    const ciphertexts = {};
    for (const reference of (0,yaml_value/* objectsAt */.yR)(postBuild, 'substituteFrom')) {
        const [kind = '', name = ''] = [(0,yaml_value/* stringAt */.bX)(reference, 'kind'), (0,yaml_value/* stringAt */.bX)(reference, 'name')];
        const source = scope.find({ kind, namespace, name });
        const entries = source && (0,secrets/* entriesOf */.Mc)(source.object);
        if (!entries)
            variables.set(substitution/* UNREADABLE_SOURCE */.Q, '');
        for (const [key, value] of entries ?? []) {
            variables.set(key, value ?? (0,unknown/* unknownValue */.Uo)(key));
            if (value === undefined)
                Object.assign(ciphertexts, (0,secrets/* ciphertextOf */.OE)(source?.object, key, (0,unknown/* unknownValue */.Uo)(key)));
        }
    }
    for (const [key, value] of Object.entries((0,yaml_value/* objectAt */.lJ)(postBuild, 'substitute') ?? {})) {
        variables.set(key, typeof value === 'string' ? value : JSON.stringify(value ?? ''));
    }
    if (variables.size === 0 && postBuild?.substituteStrategy !== 'Always')
        return {};
    const oneLine = [...variables].map(([key, value]) => [key, value.replaceAll('\n', '')]);
    return { substitutions: Object.fromEntries(oneLine), ciphertexts };
}
/** The Flux Operator turns a FluxInstance's `sync` into a cluster's first source and Kustomization. */
async function resolveFluxInstance(scope) {
    const { object, target } = scope;
    const sync = (0,yaml_value/* objectAt */.lJ)(object.body, 'spec', 'sync');
    if (!sync)
        return [];
    const name = (0,yaml_value/* stringAt */.bX)(sync, 'name') ?? object.namespace;
    const kind = (0,yaml_value/* stringAt */.bX)(sync, 'kind') ?? 'GitRepository';
    const source = {
        ...object,
        kind,
        name,
        body: { spec: { url: sync.url, ref: { name: sync.ref } } },
    };
    const kustomization = {
        ...object,
        body: { spec: { path: sync.path, sourceRef: { kind, name } } },
    };
    const deployments = await resolveKustomization({
        ...scope,
        object: kustomization,
        find: () => ({ object: source, target }),
    });
    // A FluxInstance's own patches go to Flux's components.
    return deployments.map((deployment) => ({ ...deployment, patchesField: undefined }));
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


/***/ })

};
