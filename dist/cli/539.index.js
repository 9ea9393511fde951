export const id = 539;
export const ids = [539];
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
// EXTERNAL MODULE: ./src/yaml/value.ts
var yaml_value = __webpack_require__(46202);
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
// EXTERNAL MODULE: ./src/kubernetes/objects/lookup.ts
var lookup = __webpack_require__(37921);
// EXTERNAL MODULE: ./src/render/download/address.ts
var address = __webpack_require__(55089);
// EXTERNAL MODULE: ./src/render/helm/layout.ts
var layout = __webpack_require__(77583);
// EXTERNAL MODULE: ./src/repo/paths.ts
var paths = __webpack_require__(25092);
// EXTERNAL MODULE: ./src/deployers/paths.ts
var deployers_paths = __webpack_require__(78281);
// EXTERNAL MODULE: ./src/deployers/flux/git-source.ts
var git_source = __webpack_require__(13855);
;// CONCATENATED MODULE: ./src/deployers/flux/release-chart.ts






/** The chart of a HelmRelease, through `chart` or `chartRef`. */
function chartOf(scope) {
    const { namespace, body } = scope.object;
    const spec = (0,yaml_value/* objectAt */.lJ)(body, 'spec') ?? {};
    const template = (0,yaml_value/* objectAt */.lJ)(spec, 'chart', 'spec');
    if (Boolean(template) === Boolean(spec.chartRef))
        throw (0,failure/* broken */.mw)('it needs exactly one of chart and chartRef. Set one.');
    if (template)
        return fromTemplate(scope, template, namespace);
    const ref = (0,git_source/* sourceRefOf */.EV)(spec.chartRef, namespace);
    if (ref.kind === 'ExternalArtifact')
        return fromTemplate(scope, { chart: '.', sourceRef: { ...ref } }, namespace);
    const source = scope.find(ref)?.object;
    if (!source)
        throw (0,git_source/* undefinedSource */.WJ)(ref);
    return ref.kind === 'HelmChart'
        ? fromTemplate(scope, (0,yaml_value/* objectAt */.lJ)(source.body, 'spec') ?? {}, ref.namespace)
        : fromOciRepository(source);
}
/** What Flux appends to the chart's version. A chart often puts that version into its pods' labels. */
function versionStampOf(scope) {
    const { namespace, body } = scope.object;
    const spec = (0,yaml_value/* objectAt */.lJ)(body, 'spec') ?? {};
    const ref = spec.chartRef ? (0,git_source/* sourceRefOf */.EV)(spec.chartRef, namespace) : undefined;
    if (ref && ref.kind !== 'HelmChart')
        return 'digest';
    // The HelmChart that a release makes takes the release's interval, unless it has its own.
    const template = ref
        ? ((0,yaml_value/* objectAt */.lJ)(scope.find(ref)?.object.body, 'spec') ?? {})
        : { interval: spec.interval, ...(0,yaml_value/* objectAt */.lJ)(spec, 'chart', 'spec') };
    const origin = (0,yaml_value/* stringAt */.bX)(template, 'sourceRef', 'kind');
    if ((0,yaml_value/* valueAt */.fK)(template, ['reconcileStrategy']) === 'Revision' && origin === 'GitRepository')
        return 'commit';
    if (!defaultsOf(template, '.').defaults)
        return undefined;
    // Any edit to a HelmChart's spec is a new generation, but another order of its fields is not.
    const sorted = (_, value) => (0,yaml_value/* isObject */.Gv)(value) ? Object.fromEntries((0,lookup/* sortedBy */.VW)(Object.entries(value), ([key]) => key)) : value;
    return { generation: JSON.stringify(template, sorted) };
}
function fromTemplate(scope, template, namespace) {
    const name = (0,yaml_value/* stringAt */.bX)(template, 'chart');
    if (!name)
        throw (0,failure/* broken */.mw)('it names no chart. Set chart.spec.chart.');
    const ref = (0,git_source/* sourceRefOf */.EV)(template.sourceRef, namespace);
    if (ref.kind === 'HelmRepository') {
        const source = scope.find(ref)?.object;
        if (!source)
            throw (0,git_source/* undefinedSource */.WJ)(ref);
        const version = (0,address/* versionText */.KA)(template.version) ?? '*';
        return { repository: urlOf(source), name, version, ...defaultsOf(template, '.') };
    }
    if (name.endsWith('.tgz'))
        throw (0,failure/* unsupported */.qO)(`its chart, ${name}, is an archive in Git. Commit it unpacked.`);
    const { folder, base, ownership } = (0,git_source/* locateFolder */.$c)(scope, ref, name);
    const marker = (0,paths/* childOf */.GG)(folder, layout/* CHART_FILE */.G1);
    if (!scope.tree.has(marker))
        throw (0,deployers_paths/* missingPath */.IT)(scope.tree, marker, ownership);
    return { directory: folder, ...defaultsOf(template, base) };
}
function fromOciRepository(source) {
    const { digest, semver, semverFilter, tag } = (0,yaml_value/* objectAt */.lJ)(source.body, 'spec', 'ref') ?? {};
    if (semver && semverFilter && !digest) {
        throw (0,failure/* unsupported */.qO)(`its source, ${source.name}, picks a version by semverFilter, which is not applied. Pin a tag to have it checked.`);
    }
    return (0,address/* chartInRegistry */.Ti)(urlOf(source), (0,address/* versionText */.KA)(digest ?? semver ?? tag) ?? 'latest');
}
function urlOf({ kind, namespace, name, body }) {
    const url = (0,yaml_value/* stringAt */.bX)(body, 'spec', 'url');
    if (!url)
        throw (0,failure/* broken */.mw)(`its source, ${kind} ${namespace}/${name}, has no url. Add one.`);
    return url;
}
function defaultsOf(template, base) {
    const files = [
        ...(0,yaml_value/* stringsAt */.kp)([(0,yaml_value/* stringAt */.bX)(template, 'valuesFile') ?? null]),
        ...(0,yaml_value/* stringsAt */.kp)(template, 'valuesFiles'),
    ];
    if (files.length === 0)
        return {};
    const ignoreMissing = (0,yaml_value/* objectAt */.lJ)(template)?.ignoreMissingValuesFiles === true;
    return { defaults: { files: files.map((file) => (0,deployers_paths/* confinedPath */.OR)(base, file)), ignoreMissing } };
}

// EXTERNAL MODULE: ./src/render/values.ts
var render_values = __webpack_require__(46472);
// EXTERNAL MODULE: ./src/deployers/secrets.ts
var secrets = __webpack_require__(32288);
;// CONCATENATED MODULE: ./src/deployers/flux/release-values.ts




/** A HelmRelease's values: those of `valuesFrom` in order, then its own. */
function valuesOf(scope) {
    const { object, target } = scope;
    const inline = (0,yaml_value/* objectAt */.lJ)(object.body, 'spec', 'values');
    const slots = [];
    const unread = [];
    const ciphertexts = {};
    let values = {};
    let targeted = inline ?? {};
    for (const reference of (0,yaml_value/* objectsAt */.yR)(object.body, 'spec', 'valuesFrom')) {
        const [kind = '', name = ''] = [(0,yaml_value/* stringAt */.bX)(reference, 'kind'), (0,yaml_value/* stringAt */.bX)(reference, 'name')];
        const key = (0,yaml_value/* stringAt */.bX)(reference, 'valuesKey') || 'values.yaml';
        const label = `${kind} ${object.namespace}/${name}`;
        const source = scope.find({ kind, namespace: object.namespace, name });
        const entries = source && (0,secrets/* entriesOf */.Mc)(source.object);
        if (!entries?.has(key) && reference.optional === true)
            continue;
        if (source?.object.kind === 'ConfigMap' && !entries?.has(key)) {
            throw (0,failure/* broken */.mw)(`${label} has no key ${key}. Add it, or set valuesKey.`);
        }
        const text = entries?.get(key);
        const targetPath = (0,yaml_value/* stringAt */.bX)(reference, 'targetPath');
        if (targetPath) {
            const path = (0,render_values/* parseSetKey */.FV)(targetPath);
            const standIn = (0,unknown/* unknownValue */.Uo)(`${name}-${key}`);
            const value = text === undefined ? standIn : setValue(text, reference.literal === true);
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
                slots.unshift({ ...source, path: ['data', key], embedded: true });
        }
    }
    const own = { target, object, path: ['spec', 'values'] };
    return {
        values: (0,render_values/* mergeValues */.D3)(values, (0,secrets/* withoutCiphertext */.hj)(targeted)),
        slots: inline ? [own, ...slots] : [...slots, own],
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
    const spec = (0,yaml_value/* objectAt */.lJ)(scope.object.body, 'spec') ?? {};
    const common = {
        namespace: (0,yaml_value/* stringAt */.bX)(spec, 'targetNamespace') || scope.object.namespace,
        applier: applierOf(spec),
        cluster: (0,common_fields/* remoteClusterOf */._X)(spec),
        suspended: spec.suspend === true,
    };
    const consulted = [spec];
    const find = (ref) => {
        const found = scope.find(ref);
        consulted.push(found?.object.body.spec);
        return found;
    };
    try {
        return deploymentsOf({ ...scope, find }, spec).map((deployment) => ({ ...common, ...deployment }));
    }
    catch (error) {
        const recipe = (0,deployer/* opaque */.O)(error, [...consulted, ...valuesSources(scope, spec)]);
        return [{ ...common, recipe: await (0,reads/* reading */.hF)(recipe, scope.tree, (0,flux_reads.pathsOfRelease)(scope, spec)) }];
    }
}
/** The content of the ConfigMaps and Secrets that a release takes values from. */
function valuesSources(scope, spec) {
    return (0,yaml_value/* objectsAt */.yR)(spec, 'valuesFrom').flatMap((reference) => {
        const [kind = '', name = ''] = [(0,yaml_value/* stringAt */.bX)(reference, 'kind'), (0,yaml_value/* stringAt */.bX)(reference, 'name')];
        const body = scope.find({ kind, namespace: scope.object.namespace, name })?.object.body;
        return [body?.data, body?.stringData];
    });
}
function deploymentsOf(scope, spec) {
    const { object, target } = scope;
    const chart = chartOf(scope);
    const { values, slots, unread, ciphertexts } = valuesOf(scope);
    const recipe = {
        type: 'helm',
        chart,
        releaseName: releaseNameOf(object),
        values: [{ values }],
        postRenderers: postRenderersOf(spec),
        hooks: hooksOf(spec),
        versionStamp: versionStampOf(scope),
        incomplete: incompleteness(values, unread),
    };
    const last = Math.max((0,yaml_value/* listAt */.gT)(spec, 'postRenderers').length - 1, 0);
    const release = {
        recipe,
        ciphertexts,
        path: 'directory' in chart ? chart.directory : undefined,
        valuesFields: slots,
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
    const written = (0,yaml_value/* objectsAt */.yR)(spec, 'postRenderers').map(({ kustomize }) => ({
        patches: (0,common_fields/* patchesOf */.Up)(kustomize),
        images: (0,yaml_value/* objectsAt */.yR)(kustomize, 'images').map((image) => (0,common_fields/* mergeImage */.YR)({}, image)),
    }));
    // No label of a release's objects matters to a rule, so labels are not worth a run of kustomize.
    return [...written, { transformers: (0,common_fields/* commonMetadataOf */.Q7)(spec, 'annotations') }]
        .map(kustomization_edits/* withoutEmpty */.C2)
        .filter((kustomization) => Object.keys(kustomization).length > 0);
}
function hooksOf(spec) {
    if ((0,yaml_value/* objectAt */.lJ)(spec, 'upgrade')?.disableHooks === true)
        return 'disabled';
    return spec.postRenderStrategy === 'nohooks' ? 'not-post-rendered' : undefined;
}
function incompleteness(values, unread) {
    if (unread.length > 0)
        return `the values in ${unread.join(' and ')} cannot be read`;
    return (0,unknown/* holdsUnknown */.D$)(values) ? 'some of its values are encrypted or known only to the cluster' : undefined;
}
function releaseNameOf({ name, body }) {
    const prefix = (0,yaml_value/* stringAt */.bX)(body, 'spec', 'targetNamespace');
    const full = (0,yaml_value/* stringAt */.bX)(body, 'spec', 'releaseName') || (prefix ? `${prefix}-${name}` : name);
    if (full.length <= MAX_RELEASE_NAME)
        return full;
    return `${full.slice(0, 40)}-${(0,external_node_crypto_.createHash)('sha256').update(full).digest('hex').slice(0, 12)}`;
}
function applierOf(spec) {
    const { serverSideApply = 'auto', force } = (0,yaml_value/* objectAt */.lJ)(spec, 'upgrade') ?? {};
    if (serverSideApply === 'enabled')
        return { mode: 'server-side' };
    const clientSide = serverSideApply === 'disabled' || (0,yaml_value/* valueAt */.fK)(spec, ['install', 'serverSideApply']) === false;
    // Helm's force is a replace, which server-side apply does not use. So it counts only where that is off.
    return clientSide ? { mode: 'client-side', replace: force === true } : { mode: 'helm-release' };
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
