export const id = 909;
export const ids = [909];
export const modules = {

/***/ 72332:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q7: () => (/* binding */ commonMetadataOf),
/* harmony export */   YR: () => (/* binding */ mergeImage),
/* harmony export */   _X: () => (/* binding */ remoteClusterOf),
/* harmony export */   w4: () => (/* binding */ inlinePatches)
/* harmony export */ });
/* harmony import */ var _render_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27010);
/* harmony import */ var _kustomization_edits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80532);


/** The patches of a Kustomization or post-renderer. */
function inlinePatches(edits) {
    const beta = ['patchesStrategicMerge', 'patchesJson6902'].find((key) => edits[key].length > 0);
    if (beta)
        throw (0,_render_index_js__WEBPACK_IMPORTED_MODULE_0__/* .unsupported */ .qO)(`it uses ${beta}, which only Flux's beta APIs have. Move those to patches.`);
    // Only these two fields: a `path` would make kustomize read a file, and Flux has no such field.
    return edits.patches.map(({ patch, target }) => (0,_kustomization_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutEmpty */ .C2)({ patch, target }));
}
const TRANSFORMERS = { labels: 'LabelTransformer', annotations: 'AnnotationsTransformer' };
/** A transformer for the labels or annotations of `commonMetadata`, which reach no pod template. */
function commonMetadataOf(spec, map) {
    const entries = spec.commonMetadata[map];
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
function remoteClusterOf({ kubeConfig }) {
    return kubeConfig.secretRef?.name ?? kubeConfig.configMapRef?.name;
}


/***/ }),

/***/ 60909:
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
var paths = __webpack_require__(2711);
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
// EXTERNAL MODULE: ./src/deployers/flux/schemas.ts
var schemas = __webpack_require__(13253);
// EXTERNAL MODULE: ./src/deployers/flux/source-ignore.ts
var source_ignore = __webpack_require__(92863);
;// CONCATENATED MODULE: ./src/deployers/flux/kustomization.ts













async function resolveKustomization(scope) {
    const { object, target } = scope;
    const { spec, refusal } = schemas/* Kustomization */.mn.read(object);
    const common = {
        namespace: spec.targetNamespace || undefined,
        applier: { mode: 'server-side', tool: 'flux', force: spec.force === true },
        cluster: (0,common_fields/* remoteClusterOf */._X)(spec),
        suspended: spec.suspend === true,
    };
    let source;
    try {
        if (refusal)
            throw refusal;
        const ref = (0,git_source/* sourceRefOf */.EV)(spec.sourceRef, object.namespace);
        source = scope.find(ref)?.object.body;
        const { folder, ignore, suspended } = (0,git_source/* locateFolder */.$c)(scope, ref, spec.path ?? '.');
        const deployment = {
            ...common,
            path: folder,
            recipe: await recipeFor(scope, spec, folder, ignore),
            ...variablesOf(scope, spec),
            ignoreRules: spec.ignore,
            suspended: common.suspended || suspended,
            lenient: suspended ? `its source, ${ref.name}, is suspended` : undefined,
            patchesField: { target, object, path: ['spec', 'patches'] },
        };
        return [deployment];
    }
    catch (error) {
        const recipe = (0,deployer/* opaque */.O)(error, [object.body.spec, source?.spec, variablesOf(scope, spec).substitutions]);
        return [{ ...common, recipe: await (0,reads.reading)(recipe, scope.tree, (0,flux_reads.pathsOfKustomization)(scope)) }];
    }
}
async function recipeFor(scope, spec, directory, ignore) {
    const isIgnored = await (0,source_ignore/* ignoreTest */.Rx)(scope, ignore);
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
        patches: (0,kustomization_edits/* appended */.YP)(written, 'patches', (0,common_fields/* inlinePatches */.w4)(spec)),
        components: (0,kustomization_edits/* appended */.YP)(written, 'components', (0,kustomization_edits/* componentsOf */.ct)(scope.tree, directory, spec)),
        images: (0,kustomization_edits/* overridden */.Je)(written, 'images', spec.images, common_fields/* mergeImage */.YR),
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
function variablesOf(scope, { postBuild }) {
    const variables = new Map();
    const ciphertexts = {};
    for (const { kind, name } of postBuild.substituteFrom) {
        const source = scope.find({ kind, namespace: scope.object.namespace, name });
        const entries = source && (0,secrets/* dataEntriesOf */.GB)(source.object);
        if (!entries)
            variables.set(substitution/* UNREADABLE_SOURCE */.Q, '');
        for (const [key, value] of entries ?? []) {
            variables.set(key, value ?? (0,unknown/* unknownValue */.Uo)(key));
            if (value === undefined)
                Object.assign(ciphertexts, (0,secrets/* ciphertextOf */.OE)(source?.object, key, (0,unknown/* unknownValue */.Uo)(key)));
        }
    }
    for (const [key, value] of Object.entries(postBuild.substitute ?? {})) {
        variables.set(key, typeof value === 'string' ? value : JSON.stringify(value ?? ''));
    }
    if (variables.size === 0 && postBuild.substituteStrategy !== 'Always')
        return {};
    const oneLine = [...variables].map(([key, value]) => [key, value.replaceAll('\n', '')]);
    return { substitutions: Object.fromEntries(oneLine), ciphertexts };
}
/** The Flux Operator turns a FluxInstance's `sync` into a cluster's first source and Kustomization. */
async function resolveFluxInstance(scope) {
    const { object, target } = scope;
    const { spec, refusal } = schemas/* FluxInstance */.pm.read(object);
    if (refusal)
        return [{ recipe: (0,deployer/* opaque */.O)(refusal, [object.body.spec]) }];
    if (!spec.sync)
        return [];
    const { name = object.namespace, kind = 'GitRepository', url, ref, path } = spec.sync;
    const source = { ...object, kind, name, body: { spec: { url, ref: { name: ref } } } };
    const deployments = await resolveKustomization({
        ...scope,
        object: { ...object, body: { spec: { path, sourceRef: { kind, name } } } },
        find: () => ({ object: source, target }),
    });
    // A FluxInstance's own patches go to Flux's components.
    return deployments.map((deployment) => ({ ...deployment, patchesField: undefined }));
}


/***/ }),

/***/ 92863:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BZ: () => (/* binding */ rulesIn),
/* harmony export */   Rx: () => (/* binding */ ignoreTest)
/* harmony export */ });
/* unused harmony export ignoredBy */
/* harmony import */ var _collections_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68401);
/* harmony import */ var _repo_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2711);
/* harmony import */ var _globs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5422);
// Which files reach a GitRepository's artifact. The syntax is git's, but the matching is not: for each file
// the last pattern that matches it, or a folder above it, decides, even below a folder that is excluded.



/** Left out only if the source has no pattern of its own, in any folder. */
const LEFT_OUT_BY_DEFAULT = impliedRule('.github .circleci');
/** Flux treats these alike, but they are never manifests, so reading them could only fail a build. */
const ALWAYS_LEFT_OUT = impliedRule(`.travis.yml .gitlab-ci.yml appveyor.yml .drone.yml cloudbuild.yaml codeship-services.yml
  codeship-steps.yml .goreleaser.yml .sops.yaml .flux.yaml`);
/** A folder's own file comes before those of the folders in it. */
const ruleFilesIn = (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_0__/* .memoized */ .x)((tree) => tree
    .list()
    .filter((file) => (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(file) === '.sourceignore')
    .sort((left, right) => left.split('/').length - right.split('/').length));
/** Tells whether Flux leaves a file out. `own` is the source's `ignore`, which beats the files. */
async function ignoreTest(scope, own) {
    const written = [];
    for (const file of ruleFilesIn(scope.tree)) {
        scope.use(file);
        written.push(rulesIn(await scope.tree.readText(file), (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_1__/* .parentOf */ .gN)(file)));
    }
    return ignoredBy([...written.flat(), ...rulesIn(own ?? '', '.')]);
}
function ignoredBy(written) {
    const rules = [ALWAYS_LEFT_OUT, ...(written.length === 0 ? [LEFT_OUT_BY_DEFAULT] : written)];
    return (file) => rules.findLast((rule) => rule.matches(file))?.includes === false;
}
/** Leaves out the files and folders of these names. */
function impliedRule(list) {
    const names = new Set(list.split(/\s+/));
    return { includes: false, matches: (file) => file.split('/').some((name) => names.has(name)) };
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
        .map((text) => ({ text, matches: (0,_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .globTest */ .FX)(text, _globs_js__WEBPACK_IMPORTED_MODULE_2__/* .GO_PATH */ .Ls) }));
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


/***/ })

};
