export const id = 539;
export const ids = [539];
export const modules = {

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
var paths = __webpack_require__(2711);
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


/***/ })

};
