export const id = 87;
export const ids = [87];
export const modules = {

/***/ 83087:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   predict: () => (/* binding */ predict)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94343);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43759);
/* harmony import */ var _collections_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68401);
/* harmony import */ var _repo_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2711);
/* harmony import */ var _system_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76578);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(46202);
/* harmony import */ var _yaml_index_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(72834);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(88958);
/* harmony import */ var _filtered_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(66797);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(46472);
// Tells what a simple kustomization builds, without running kustomize. Discovery asks this of the apps that a change
// leaves alone, since a cluster has hundreds and each must be read to find its HelmRelease.
//
// Simple means that it gathers files and gives them a namespace, labels and defaults. Anything else gives no
// prediction, and so does anything that kustomize may refuse. Import this lazily, since it loads zod.









const Name = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().check(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ._regex */ .Fk(/^[a-z$][\w.${}:=-]*$/i));
/** kustomize acts on some keys of its own, and drops an empty map. */
const Pairs = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().check(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ._regex */ .Fk(/^(?!.*config\.k(?:ubernetes|8s)\.io)\w[\w./-]*$/)), zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP())
    .check(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .refine */ .YPB((pairs) => Object.keys(pairs).length > 0));
const maps = { labels: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(Pairs), annotations: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(Pairs) };
const listOf = (entry) => zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .prefault */ .SdS(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(entry), []);
const GeneratorOptions = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ ...maps, disableNameSuffixHash: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY()) }));
const Generator = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    name: Name,
    files: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().check(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ._regex */ .Fk(/^(?:[\w.-]+=)?[\w./-]+$/))),
    options: GeneratorOptions,
});
const ReleaseTarget = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    kind: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz('HelmRelease'),
    group: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz('helm.toolkit.fluxcd.io')),
});
const SimpleKustomization = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    apiVersion: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    kind: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .prefault */ .SdS(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), 'Kustomization'),
    resources: listOf(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    components: listOf(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    configMapGenerator: listOf(Generator),
    generatorOptions: GeneratorOptions,
    patches: listOf(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ patch: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), target: ReleaseTarget })),
    namespace: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(Name),
    labels: listOf(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ pairs: Pairs, includeSelectors: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY()) })),
    commonLabels: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(Pairs),
    transformers: listOf(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
});
const API_VERSIONS = {
    Kustomization: 'kustomize.config.k8s.io/v1beta1',
    Component: 'kustomize.config.k8s.io/v1alpha1',
};
/** The transformer that Flux writes for `commonMetadata`. */
const metadataTransformer = (kind, map) => zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    apiVersion: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz('builtin'),
    kind: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(kind),
    metadata: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ name: Name }),
    [map]: Pairs,
    fieldSpecs: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .tuple */ .PVZ([zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ path: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(`metadata/${map}`), create: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(true) })]),
});
const MetadataTransformer = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([
    metadataTransformer('LabelTransformer', 'labels'),
    metadataTransformer('AnnotationsTransformer', 'annotations'),
]);
const Resource = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    apiVersion: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().check(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ._regex */ .Fk(/^(?:[a-z][\w.-]*\/)?v\w+$/)),
    kind: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().check(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ._regex */ .Fk(/^[A-Z]\w+$/)),
    metadata: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ name: Name, namespace: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(Name), ...maps }),
});
const ReleasePatch = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .extend */ .X$i(Resource, { metadata: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ name: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }) });
/** In any API group, kustomize edits more than the metadata of these, or prints them out of turn. */
const KNOWN_TO_KUSTOMIZE = [
    /^(?:Deployment|ReplicationController|(?:Cron)?Job|Pod|Namespace|Node|CustomResourceDefinition)$/,
    /(?:Set|Service|Binding|List|WebhookConfiguration)$/,
    /^(?:ResourceQuota|(?:Storage|Priority)Class|ClusterRole|Endpoints|LimitRange|PersistentVolume)$/,
    /^Pod(?:SecurityPolicy|DisruptionBudget)$/,
];
const BUILT_IN_GROUP = /^[^.]*$|(?<!gateway\.networking)\.k8s\.io\//;
/** kustomize prints these before the other kinds that are predicted. */
const FIRST_KINDS = ['ServiceAccount', 'Role', 'ConfigMap', 'Secret', 'PersistentVolumeClaim'];
const PLAIN_BUILT_INS = [...FIRST_KINDS, 'Ingress', 'HorizontalPodAutoscaler'];
class Unpredictable extends Error {
}
function assume(condition) {
    if (!condition)
        throw new Unpredictable();
}
/** The objects that kustomize would print, if the files alone tell them. */
async function predict(tree, graph) {
    const { kustomizations, failures, omissions, remotes } = graph;
    const [top] = kustomizations;
    if (!top || failures.length + omissions.length + remotes.length > 0)
        return undefined;
    try {
        const unvisited = new Map(kustomizations.map((each) => [each.directory, each]));
        const objects = await objectsOf(tree, unvisited, top.directory, 'Kustomization');
        return (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_3__/* .sortedBy */ .VW)(objects, ({ body }) => sortKey(body));
    }
    catch (error) {
        // The build reports a file that cannot be read.
        if (error instanceof Unpredictable || error instanceof _system_index_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo)
            return undefined;
        throw error;
    }
}
const simpleForm = (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_3__/* .memoized */ .x)((content) => SimpleKustomization.safeParse(content).data);
async function objectsOf(tree, unvisited, directory, kind, users = []) {
    // kustomize takes it for a cycle if a base's folder holds a kustomization that uses it.
    assume(!users.some((user) => (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_5__/* .isWithin */ .UO)(user, directory)));
    const kustomization = unvisited.get(directory);
    unvisited.delete(directory);
    const simple = kustomization && simpleForm(kustomization.content);
    assume(kustomization && simple?.kind === kind);
    assume([undefined, API_VERSIONS[kind]].includes(simple.apiVersion));
    const edits = editsOf(simple);
    // A component's edits would reach the objects of the kustomization that uses it.
    assume(kind === 'Kustomization' || edits.length === 0);
    const include = (path, expected) => objectsOf(tree, unvisited, path, expected, [...users, directory]);
    const objects = [];
    for (const path of simple.resources.map((name) => pathFrom(directory, name)))
        objects.push(...(await (tree.has(path) ? resourcesIn(tree, path) : include(path, 'Kustomization'))));
    for (const generator of simple.configMapGenerator)
        objects.push(await generated(tree, kustomization, simple, generator));
    for (const name of simple.components)
        objects.push(...(await include(pathFrom(directory, name), 'Component')));
    assume(objects.length > 0 && new Set(objects.map(({ body }) => kindAndName(body))).size === objects.length);
    return objects.map(({ body, path }) => ({
        body: edits.reduce((edited, edit) => edit(edited), body),
        path,
    }));
}
function pathFrom(directory, name) {
    const path = (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_5__/* .resolveWithin */ .s5)(directory, name);
    assume(path !== undefined);
    return path;
}
/** Without the namespace, since setting one can make two objects collide. */
function kindAndName(body) {
    return `${(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_6__/* .stringAt */ .bX)(body, 'kind') ?? ''} ${(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_6__/* .stringAt */ .bX)(body, 'metadata', 'name') ?? ''}`;
}
/** kustomize's order. It matters where two objects give one Secret, since the later one counts. */
function sortKey(body) {
    const kind = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_6__/* .stringAt */ .bX)(body, 'kind') ?? '';
    const rank = FIRST_KINDS.includes(kind) ? FIRST_KINDS.indexOf(kind) : FIRST_KINDS.length;
    const [version = '', group = '~'] = ((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_6__/* .stringAt */ .bX)(body, 'apiVersion') ?? '').split('/').reverse();
    const namespace = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_6__/* .stringAt */ .bX)(body, 'metadata', 'namespace') ?? '~';
    return `${rank}${group}_${version}_${kind} ${namespace}|${(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_6__/* .stringAt */ .bX)(body, 'metadata', 'name') ?? ''}`;
}
const plainResources = (0,_collections_index_js__WEBPACK_IMPORTED_MODULE_3__/* .memoized */ .x)((documents) => {
    const written = documents.filter((document) => document !== null);
    return written.every(isPlainResource) ? written : [];
});
/** Whether a namespace and labels alter nothing but its metadata. */
function isPlainResource(document) {
    const { data } = Resource.safeParse(document);
    if (!data || !(0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_6__/* .isObject */ .Gv)(document) || 'items' in document)
        return false;
    if (KNOWN_TO_KUSTOMIZE.some((kinds) => kinds.test(data.kind)))
        return false;
    return !BUILT_IN_GROUP.test(data.apiVersion) || PLAIN_BUILT_INS.includes(data.kind);
}
async function resourcesIn(tree, path) {
    const bodies = plainResources((await (0,_documents_js__WEBPACK_IMPORTED_MODULE_7__/* .unambiguousDocumentsOf */ .ZC)(tree, path)) ?? []);
    assume(bodies.length > 0);
    return bodies.map((body) => ({ body, path }));
}
async function generated(tree, { directory, file }, { generatorOptions }, { name, files, options }) {
    assume(generatorOptions?.disableNameSuffixHash === true || options?.disableNameSuffixHash === true);
    const data = new Map();
    for (const entry of files) {
        const [source = '', key = (0,_repo_index_js__WEBPACK_IMPORTED_MODULE_5__/* .nameOf */ .Vb)(source)] = entry.split('=').reverse();
        const path = pathFrom(directory, source);
        assume(tree.has(path) && !data.has(key) && !(await (0,_filtered_js__WEBPACK_IMPORTED_MODULE_8__/* .filteredFailure */ .m)(tree, path)));
        const content = await tree.read(path);
        // Go's YAML libraries do not pass every character through, and cannot read back a text that starts with a tab.
        assume((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(content) && !/[^\P{C}\t\r\n]|[\u2028\u2029]|^\s*\t/u.test(content.toString()));
        data.set(key, content.toString());
    }
    assume(data.size > 0);
    const body = { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name }, data: Object.fromEntries(data) };
    return { body: withMetadata(withMetadata(body, generatorOptions), options), path: file };
}
/** In the order in which kustomize makes them. */
function editsOf({ patches, namespace, labels, commonLabels, transformers }) {
    const edits = patches.map(({ patch, target }) => releaseEdit(patch, target.group));
    if (namespace !== undefined)
        edits.push((body) => (0,_values_js__WEBPACK_IMPORTED_MODULE_9__/* .mergeValues */ .D3)(body, { metadata: { namespace } }));
    for (const pairs of [...labels.map((entry) => entry.pairs), commonLabels])
        if (pairs)
            edits.push((body) => withMetadata(body, { labels: pairs }));
    for (const text of transformers) {
        const transformer = onlyDocument(text);
        assume(text.startsWith('{') && MetadataTransformer.safeParse(transformer).success);
        const added = {
            labels: (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_6__/* .objectAt */ .lJ)(transformer, 'labels'),
            annotations: (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_6__/* .objectAt */ .lJ)(transformer, 'annotations'),
        };
        edits.push((body) => withMetadata(body, added));
    }
    return edits;
}
function onlyDocument(text) {
    const [document, ...others] = (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_10__/* .unambiguousDocuments */ .G)(text) ?? [];
    assume((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_6__/* .isObject */ .Gv)(document) && others.length === 0);
    return document;
}
function withMetadata(body, added) {
    const { labels, annotations } = added ?? {};
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_9__/* .mergeValues */ .D3)(body, { metadata: { ...(labels && { labels }), ...(annotations && { annotations }) } });
}
/** Many clusters give all their releases the same defaults with one patch. */
function releaseEdit(text, group) {
    const patch = onlyDocument(text);
    const { spec } = patch;
    assume(ReleasePatch.safeParse(patch).success && Object.keys(patch).length === 4 && (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_6__/* .isObject */ .Gv)(spec));
    assume(!/"\$\w+(?:\/[^"]*)?":/.test(JSON.stringify(spec)) && !hasEmptyPart(spec));
    return (body) => {
        if (body.kind !== 'HelmRelease')
            return body;
        assume(group === undefined || (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_6__/* .stringAt */ .bX)(body, 'apiVersion')?.startsWith(`${group}/`));
        assume(onlyAdds(spec, body.spec) && !hasNull(body));
        return (0,_values_js__WEBPACK_IMPORTED_MODULE_9__/* .mergeValues */ .D3)(body, { spec });
    };
}
/** A merge that overwrites a value keeps its quotes, and so can change the type of the new one. */
function onlyAdds(patch, value) {
    if (value === undefined || value === patch)
        return true;
    return ((0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_6__/* .isObject */ .Gv)(patch) && (0,_yaml_index_js__WEBPACK_IMPORTED_MODULE_6__/* .isObject */ .Gv)(value) && Object.keys(patch).every((key) => onlyAdds(patch[key], value[key])));
}
/** Versions of kustomize differ in which of these a merge keeps. */
function hasNull(value) {
    return typeof value === 'object' && (value === null || Object.values(value).some(hasNull));
}
function hasEmptyPart(value) {
    if (typeof value !== 'object')
        return false;
    return value === null || Object.keys(value).length === 0 || Object.values(value).some(hasEmptyPart);
}


/***/ })

};
