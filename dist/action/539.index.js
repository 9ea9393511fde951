export const id = 539;
export const ids = [539];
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

/***/ 9539:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  resolveHelmRelease: () => (/* binding */ resolveHelmRelease)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/kubernetes/objects/unknown.ts
var unknown = __webpack_require__(83669);
// EXTERNAL MODULE: ./src/render/failure.ts
var failure = __webpack_require__(27010);
// EXTERNAL MODULE: ./src/deployers/deployer.ts
var deployer = __webpack_require__(19173);
// EXTERNAL MODULE: ./src/deployers/kustomization-edits.ts
var kustomization_edits = __webpack_require__(80532);
// EXTERNAL MODULE: ./src/deployers/reads.ts
var reads = __webpack_require__(31216);
// EXTERNAL MODULE: ./src/deployers/flux/common-fields.ts
var common_fields = __webpack_require__(72332);
// EXTERNAL MODULE: ./src/deployers/flux/reads.ts
var flux_reads = __webpack_require__(1592);
// EXTERNAL MODULE: ./src/collections/index.ts
var collections = __webpack_require__(68401);
// EXTERNAL MODULE: ./src/render/helm/layout.ts
var layout = __webpack_require__(77583);
// EXTERNAL MODULE: ./src/render/download/address.ts
var address = __webpack_require__(55089);
// EXTERNAL MODULE: ./src/repo/paths.ts
var paths = __webpack_require__(2711);
// EXTERNAL MODULE: ./src/deployers/paths.ts
var deployers_paths = __webpack_require__(78281);
// EXTERNAL MODULE: ./src/deployers/flux/git-source.ts
var git_source = __webpack_require__(13855);
// EXTERNAL MODULE: ./src/deployers/flux/schemas.ts
var schemas = __webpack_require__(13253);
;// CONCATENATED MODULE: ./src/deployers/flux/release-chart.ts






/** The chart of a HelmRelease, through `chart` or `chartRef`. */
function chartOf(scope, { chart, chartRef, interval }) {
    const { namespace } = scope.object;
    if (Boolean(chart.spec) === Boolean(chartRef))
        throw (0,failure/* broken */.mw)('it needs exactly one of chart and chartRef. Set one.');
    // The HelmChart that a release makes takes the release's interval, unless it has its own.
    if (chart.spec)
        return fromTemplate(scope, { interval, ...chart.spec }, namespace);
    const ref = (0,git_source/* sourceRefOf */.EV)(chartRef, namespace);
    if (ref.kind === 'ExternalArtifact') {
        const whole = { chart: '.', sourceRef: ref, valuesFiles: [] };
        return { ...fromTemplate(scope, whole, namespace), versionStamp: 'digest' };
    }
    const source = (0,git_source/* definedSource */.fu)(scope, ref);
    if (ref.kind === 'HelmChart')
        return fromTemplate(scope, schemas/* HelmChart */.B7.parse(source).spec, ref.namespace);
    return { chart: fromOciRepository(source), versionStamp: 'digest' };
}
function fromTemplate(scope, template, namespace) {
    const { chart: name, version, reconcileStrategy, valuesFiles } = template;
    if (!name)
        throw (0,failure/* broken */.mw)('it names no chart. Set chart.spec.chart.');
    const ref = (0,git_source/* sourceRefOf */.EV)(template.sourceRef, namespace);
    // Any edit to a HelmChart's spec is a new generation, but another order of its fields is not.
    const fields = (0,collections/* sortedBy */.VW)(Object.entries(template), ([key]) => key);
    const generation = valuesFiles.length > 0 ? { generation: JSON.stringify(fields) } : undefined;
    const versionStamp = reconcileStrategy === 'Revision' && ref.kind === 'GitRepository' ? 'commit' : generation;
    if (ref.kind === 'HelmRepository') {
        const remote = { repository: urlOf((0,git_source/* definedSource */.fu)(scope, ref)), name, version: version || '*' };
        return { chart: { ...remote, ...defaultsOf(template, '.') }, versionStamp };
    }
    if (name.endsWith('.tgz'))
        throw (0,failure/* unsupported */.qO)(`its chart, ${name}, is an archive in Git. Commit it unpacked.`);
    const { folder, base, ownership } = (0,git_source/* locateFolder */.$c)(scope, ref, name);
    const marker = (0,paths/* childOf */.GG)(folder, layout/* CHART_FILE */.G1);
    if (!scope.tree.has(marker))
        throw (0,deployers_paths/* missingPath */.IT)(scope.tree, marker, ownership);
    return { chart: { directory: folder, ...defaultsOf(template, base) }, versionStamp };
}
function fromOciRepository(source) {
    const { digest, semver, semverFilter, tag } = schemas/* Source */.kL.parse(source).spec.ref;
    if (semver && semverFilter && !digest) {
        throw (0,failure/* unsupported */.qO)(`its source, ${source.name}, picks a version by semverFilter, which is not applied. Pin a tag to have it checked.`);
    }
    return (0,address/* chartInRegistry */.Ti)(urlOf(source), (digest ?? semver ?? tag) || 'latest');
}
function urlOf(source) {
    const { url } = schemas/* Source */.kL.parse(source).spec;
    if (!url)
        throw (0,failure/* broken */.mw)(`its source, ${source.kind} ${source.namespace}/${source.name}, has no url. Add one.`);
    return url;
}
function defaultsOf(template, base) {
    if (template.valuesFile)
        throw (0,failure/* unsupported */.qO)("it uses valuesFile, which only Flux's beta APIs have. List the file in valuesFiles.");
    const files = template.valuesFiles.map((file) => (0,deployers_paths/* confinedPath */.OR)(base, file));
    const ignoreMissing = template.ignoreMissingValuesFiles === true;
    return files.length === 0 ? {} : { defaults: { files, ignoreMissing } };
}

// EXTERNAL MODULE: ./src/render/values.ts
var render_values = __webpack_require__(46472);
// EXTERNAL MODULE: ./src/yaml/value.ts
var value = __webpack_require__(46202);
// EXTERNAL MODULE: ./src/deployers/secrets.ts
var secrets = __webpack_require__(32288);
;// CONCATENATED MODULE: ./src/deployers/flux/release-values.ts




/** A HelmRelease's values: those of `valuesFrom` in order, then its own. */
function valuesOf(scope, spec) {
    const { object, target } = scope;
    const inline = (0,value/* objectAt */.lJ)(spec.values);
    const fields = [];
    const unread = [];
    const ciphertexts = {};
    let values = {};
    let targeted = inline ?? {};
    for (const { kind, name, valuesKey, targetPath, optional, literal = false } of spec.valuesFrom) {
        const key = valuesKey || 'values.yaml';
        const label = `${kind} ${object.namespace}/${name}`;
        const source = scope.find({ kind, namespace: object.namespace, name });
        const entries = source && (0,secrets/* dataEntriesOf */.GB)(source.object);
        if (!entries?.has(key) && optional)
            continue;
        if (source?.object.kind === 'ConfigMap' && !entries?.has(key)) {
            throw (0,failure/* broken */.mw)(`${label} has no key ${key}. Add it, or set valuesKey.`);
        }
        const text = entries?.get(key);
        if (targetPath) {
            const path = (0,render_values/* parseSetKey */.FV)(targetPath);
            const standIn = (0,unknown/* unknownValue */.Uo)(`${name}-${key}`);
            const value = text === undefined ? standIn : setValue(text, literal);
            if (text === undefined)
                Object.assign(ciphertexts, (0,secrets/* ciphertextOf */.OE)(source?.object, key, standIn));
            // It beats the release's own values, except for a key at the top.
            if (path.length > 1 && typeof path[0] === 'string' && path[0] in targeted)
                targeted = (0,render_values/* withValueAt */.h7)(targeted, path, value);
            else
                values = (0,render_values/* withValueAt */.h7)(values, path, value);
        }
        else if (text === undefined || ((0,unknown/* isUnknown */.t8)(text) && !text.includes(':'))) {
            unread.push(label);
            const digest = (0,secrets/* ciphertextOf */.OE)(source?.object, key, secrets/* WHOLE_FILE */.JZ)[secrets/* WHOLE_FILE */.JZ];
            if (digest)
                ciphertexts[secrets/* WHOLE_FILE */.JZ] = (ciphertexts[secrets/* WHOLE_FILE */.JZ] ?? '') + digest;
        }
        else {
            const layer = (0,render_values/* parseValues */.Qc)(text, `${key} in ${label}`);
            values = (0,render_values/* mergeValues */.D3)(values, (0,secrets/* withoutCiphertext */.hj)(layer));
            Object.assign(ciphertexts, (0,secrets/* ciphertextsIn */.FI)(layer));
            if (source && kind === 'ConfigMap')
                fields.unshift({ ...source, path: ['data', key], embedded: true });
        }
    }
    const own = { target, object, path: ['spec', 'values'] };
    return {
        values: (0,render_values/* mergeValues */.D3)(values, (0,secrets/* withoutCiphertext */.hj)(targeted)),
        fields: inline ? [own, ...fields] : [...fields, own],
        unread,
        ciphertexts: { ...ciphertexts, ...(0,secrets/* ciphertextsIn */.FI)(targeted) },
    };
}
/** Types a value as Helm's `--set` does. Quotes keep it a string. */
function setValue(text, literal) {
    if (literal)
        return text;
    const quoted = /^(["'])(.*)\1$/s.exec(text);
    if (quoted)
        return quoted[2] ?? '';
    if (/^\{.*\}$/s.test(text))
        return text
            .slice(1, -1)
            .split(',')
            .map((item) => setValue(item, /^\{/.test(item)));
    if (/^(true|false)$/i.test(text))
        return text.toLowerCase() === 'true';
    if (/^null$/i.test(text))
        return null;
    return /^(0|-?[1-9]\d*)$/.test(text) ? Number(text) : text;
}

;// CONCATENATED MODULE: ./src/deployers/flux/helm-release.ts











const MAX_RELEASE_NAME = 53;
async function resolveHelmRelease(scope) {
    const { spec, refusal } = schemas/* HelmRelease */.oi.read(scope.object);
    const common = {
        namespace: spec.targetNamespace || scope.object.namespace,
        applier: applierOf(spec),
        cluster: (0,common_fields/* remoteClusterOf */._X)(spec),
        suspended: spec.suspend === true,
    };
    // If the release cannot be rendered, a change to any of these lists it.
    const consulted = [scope.object.body.spec];
    const find = (ref) => {
        const found = scope.find(ref);
        const body = found?.object.body;
        consulted.push(body?.spec, body?.data, body?.stringData);
        return found;
    };
    try {
        if (refusal)
            throw refusal;
        return deploymentsOf({ ...scope, find }, spec).map((deployment) => ({ ...common, ...deployment }));
    }
    catch (error) {
        for (const { kind, name } of spec.valuesFrom)
            find({ kind, namespace: scope.object.namespace, name });
        const recipe = (0,deployer/* opaque */.O)(error, consulted);
        return [{ ...common, recipe: await (0,reads.reading)(recipe, scope.tree, (0,flux_reads.pathsOfRelease)(scope)) }];
    }
}
function deploymentsOf(scope, spec) {
    const { object, target } = scope;
    const { chart, versionStamp } = chartOf(scope, spec);
    const { values, fields, unread, ciphertexts } = valuesOf(scope, spec);
    const recipe = {
        type: 'helm',
        chart,
        releaseName: releaseNameOf(object.name, spec),
        values: [{ values }],
        postRenderers: postRenderersOf(spec),
        hooks: hooksOf(spec),
        versionStamp,
        incomplete: incompleteness(values, unread),
    };
    const last = Math.max(spec.postRenderers.length - 1, 0);
    const release = {
        recipe,
        ciphertexts,
        path: 'directory' in chart ? chart.directory : undefined,
        valuesFields: fields,
        patchesField: { target, object, path: ['spec', 'postRenderers', last, 'kustomize', 'patches'] },
    };
    // A Secret is taken to hold credentials. A ConfigMap may well hold the strategy or the claim.
    const settings = unread.filter((source) => source.startsWith('ConfigMap')).join(' and ');
    if (!settings)
        return [release];
    const reason = `its values from ${settings} are not in this repository`;
    const gap = (0,deployer/* opaque */.O)((0,failure/* unsupported */.qO)(`${reason}, so it was checked without them. Commit them.`), [
        JSON.stringify(recipe),
    ]);
    return [
        { ...release, lenient: reason },
        { part: 'valuesFrom', recipe: gap },
    ];
}
function postRenderersOf(spec) {
    const written = spec.postRenderers.map(({ kustomize }) => ({
        patches: (0,common_fields/* inlinePatches */.w4)(kustomize),
        images: kustomize.images.map((image) => (0,common_fields/* mergeImage */.YR)({}, image)),
    }));
    // No label of a release's objects matters to a rule, so labels are not worth a run of kustomize.
    return [...written, { transformers: (0,common_fields/* commonMetadataOf */.Q7)(spec, 'annotations') }]
        .map(kustomization_edits/* withoutEmpty */.C2)
        .filter((kustomization) => Object.keys(kustomization).length > 0);
}
function hooksOf(spec) {
    if (spec.upgrade.disableHooks)
        return 'disabled';
    return spec.postRenderStrategy === 'nohooks' ? 'not-post-rendered' : undefined;
}
function incompleteness(values, unread) {
    if (unread.length > 0)
        return `the values in ${unread.join(' and ')} cannot be read`;
    return (0,unknown/* holdsUnknown */.D$)(values) ? 'some of its values are encrypted or known only to the cluster' : undefined;
}
function releaseNameOf(name, { releaseName, targetNamespace }) {
    const full = releaseName || (targetNamespace ? `${targetNamespace}-${name}` : name);
    if (full.length <= MAX_RELEASE_NAME)
        return full;
    return `${full.slice(0, 40)}-${(0,external_node_crypto_.createHash)('sha256').update(full).digest('hex').slice(0, 12)}`;
}
function applierOf(spec) {
    const { serverSideApply, force } = spec.upgrade;
    if (serverSideApply === 'enabled')
        return { mode: 'server-side' };
    const clientSide = serverSideApply === 'disabled' || spec.install.serverSideApply === false;
    // Helm's force is a replace, which server-side apply does not use. So it counts only where that is off.
    return clientSide ? { mode: 'client-side', replace: force === true } : { mode: 'helm-release' };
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
