export const id = 290;
export const ids = [290];
export const modules = {

/***/ 40290:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  expandDeployments: () => (/* binding */ expandDeployments),
  filesDeployedBy: () => (/* binding */ filesDeployedBy),
  remainderOf: () => (/* binding */ remainderOf),
  withOrdinary: () => (/* binding */ withOrdinary)
});

// EXTERNAL MODULE: ./src/render/renderers.ts + 6 modules
var renderers = __webpack_require__(13468);
// EXTERNAL MODULE: ./src/discover/charts.ts
var charts = __webpack_require__(70122);
// EXTERNAL MODULE: ./src/kubernetes/objects/index.ts + 1 modules
var objects = __webpack_require__(35132);
// EXTERNAL MODULE: ./src/kubernetes/objects/lookup.ts
var lookup = __webpack_require__(37921);
// EXTERNAL MODULE: ./src/render/helm/chart-files.ts
var chart_files = __webpack_require__(9119);
// EXTERNAL MODULE: ./src/render/documents.ts
var documents = __webpack_require__(88958);
// EXTERNAL MODULE: ./src/repo/paths.ts
var repo_paths = __webpack_require__(2711);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/yaml/value.ts
var value = __webpack_require__(46202);
// EXTERNAL MODULE: ./src/discover/inventory.ts
var inventory = __webpack_require__(96563);
// EXTERNAL MODULE: ./src/discover/shortcuts.ts
var shortcuts = __webpack_require__(76584);
// EXTERNAL MODULE: ./src/deployers/secrets.ts
var secrets = __webpack_require__(32288);
// EXTERNAL MODULE: ./src/kubernetes/objects/unknown.ts
var unknown = __webpack_require__(83669);
// EXTERNAL MODULE: ./src/render/target.ts
var target = __webpack_require__(12695);
;// CONCATENATED MODULE: ./src/discover/gitops/catalog.ts




/** The objects of one root, by cluster and name. The last one added wins. */
class Catalog {
    entries = new Map();
    add(entry) {
        for (const ref of refsProvidedBy(entry.object)) {
            this.entries.set(`${(0,target/* clusterOf */.e)(entry.renderedBy)} ${(0,objects/* keyOf */.TN)(ref)}`, entry);
        }
    }
    get(cluster, ref) {
        return this.entries.get(`${cluster} ${(0,objects/* keyOf */.TN)(ref)}`);
    }
    all() {
        return [...this.entries.values()];
    }
}
function sameEntry(left, right) {
    if (left?.renderedBy.id !== right?.renderedBy.id)
        return false;
    return left?.object === right?.object || (0,value/* sameValue */.eE)(left?.object.body, right?.object.body);
}
/** The names that an object answers to: its own, or those of what a controller makes from it. */
function refsProvidedBy(object) {
    const { kind, namespace, name, body } = object;
    switch (kind) {
        case 'SealedSecret':
            return [{ kind: 'Secret', namespace, name }];
        case 'ExternalSecret':
            return [{ kind: 'Secret', namespace, name: (0,value/* stringAt */.bX)(body, 'spec', 'target', 'name') ?? name }];
        case 'ArtifactGenerator':
            return (0,value/* objectsAt */.yR)(body, 'spec', 'artifacts').map((artifact) => ({
                kind: 'ExternalArtifact',
                namespace,
                name: (0,value/* stringAt */.bX)(artifact, 'name') ?? '',
            }));
        default:
            return [object];
    }
}
/** The target for one deployment of an object. `read` are the other files that shaped it. */
function childTarget(root, { object, renderedBy, files }, deployment, read) {
    const { as = object, part, path, cluster, suspended, valuesFields, patchesField, lenient, ...rest } = deployment;
    const home = (0,target/* clusterOf */.e)(renderedBy);
    const named = `${object.kind} ${object.namespace}/${object.name}`;
    // A Kustomization below a suspended one goes on applying its own folder. Only its object is held back.
    const isHeld = renderedBy.deployedBy?.suspended === true;
    const carriesOn = isHeld && object.kind === 'Kustomization';
    return {
        ...rest,
        ciphertexts: (0,secrets/* inheritedCiphertexts */.O5)(renderedBy, rest),
        id: (0,unknown/* spellUnknowns */.el)(`${root}${home && `@${home}`}:${(0,objects/* keyOf */.TN)(as)}${part === undefined ? '' : `[${part}]`}`),
        path: path ?? object.origin?.file ?? renderedBy.path,
        reason: (0,unknown/* spellUnknowns */.el)(`deployed by ${named}`),
        settings: renderedBy.settings,
        lenient: lenient ?? (suspended ? `${named} is suspended` : carriesOn ? undefined : renderedBy.lenient),
        deployedBy: {
            parent: renderedBy.id,
            object,
            generated: deployment.as,
            root,
            cluster: cluster ?? home,
            files: withFiles(files, read),
            suspended: suspended === true || (isHeld && !carriesOn),
            heldBack: carriesOn ? { files, reason: renderedBy.lenient ?? '' } : renderedBy.deployedBy?.heldBack,
            valuesFields,
            patchesField,
        },
    };
}
const setOf = (0,lookup/* memoized */.x)((files) => new Set(files));
/** A list of files with some more. Siblings inherit one long list, which is searched once and shared if it can be. */
function withFiles(files, more) {
    const added = [...more].filter((file) => !setOf(files).has(file));
    return added.length === 0 ? files : files.concat(added);
}

;// CONCATENATED MODULE: ./src/discover/gitops/gitops-index.ts








const readsFiles = (0,shortcuts/* byContent */.V)((text) => text.includes('.Files'), false);
/** What is known of a tree before anything is rendered. */
class GitOpsIndex {
    tree;
    renderCache;
    discovered;
    deployerFiles;
    written;
    sources = new Map();
    inputsByRecipe = new Map();
    constructor(tree, renderCache, discovered, deployerFiles, 
    /** The objects of those files as they are written, before any patch or variable. */
    written) {
        this.tree = tree;
        this.renderCache = renderCache;
        this.discovered = discovered;
        this.deployerFiles = deployerFiles;
        this.written = written;
        for (const object of written.filter((candidate) => (0,objects/* groupOf */.F8)(candidate).startsWith('source.'))) {
            for (const { kind, name } of refsProvidedBy(object)) {
                this.sources.set(`${kind}/${name}`, [...(this.sources.get(`${kind}/${name}`) ?? []), object]);
            }
        }
    }
    static async of(tree, discovered, deployerFiles, renderCache) {
        const written = await Promise.all([...deployerFiles].sort().map((file) => objectsWrittenIn(tree, file)));
        return new GitOpsIndex(tree, renderCache, discovered, deployerFiles, written.flat());
    }
    inputs(target) {
        const { recipe } = target;
        // What an opaque target may read is not known to be deployed, so it stays a target of its own.
        const files = (0,renderers/* whyOpaque */.QE)(target) === undefined ? (0,renderers/* looseFiles */.kx)(target) : [];
        if (files)
            return Promise.resolve(files);
        return (0,lookup/* cached */.PO)(this.inputsByRecipe, JSON.stringify(recipe), async () => {
            const inputs = await this.renderCache.inputs(this.tree, target);
            const extras = (0,chart_files/* extraChartFiles */.yp)(this.tree, inputs);
            const manifests = await (0,shortcuts/* filterAsync */.d)(extras.filter(repo_paths/* isDataFile */.vM), async (file) => (await (0,inventory/* sniff */.Z)(this.tree, file)).manifests);
            // A chart can print the manifests that lie in its folder.
            const readers = await (0,shortcuts/* filterAsync */.d)(manifests.length > 0 ? inputs : [], (file) => readsFiles(this.tree, file));
            return readers.length > 0 ? [...inputs, ...manifests] : inputs;
        });
    }
    /** The inputs of a target that may hold Flux or Argo CD objects. A downloaded chart is always a leaf. */
    async deployerFilesOf(target) {
        if ((0,renderers/* isDownloadedChart */.Y5)(target))
            return [];
        return (await this.inputs(target)).filter((file) => this.deployerFiles.has(file));
    }
    /** A Flux source that no target of a root renders, if the files that define it agree. */
    writtenSource({ kind, namespace, name }) {
        const matches = (this.sources.get(`${kind}/${name}`) ?? []).filter(({ body }) => ((0,value/* stringAt */.bX)(body, 'metadata', 'namespace') ?? namespace) === namespace);
        const [object] = matches;
        const agree = ['url', 'ref', 'chart', 'version', 'artifacts'].every((field) => matches.every(({ body }) => (0,value/* sameValue */.eE)((0,value/* valueAt */.fK)(body, ['spec', field]), (0,value/* valueAt */.fK)(object?.body, ['spec', field]))));
        if (!object?.origin || !agree)
            return undefined;
        const files = [object.origin.file];
        const path = object.origin.file;
        const renderedBy = { id: path, path, reason: 'a Flux source', recipe: { type: 'plain', files } };
        return { object: { ...object, namespace }, renderedBy, files };
    }
}
async function objectsWrittenIn(tree, file) {
    try {
        return (await (0,documents/* documentsOf */.uo)(tree, file)).flatMap((document) => (0,objects/* manifestsIn */.IK)(document, 'default', { file }));
    }
    catch (error) {
        // A chart's template, or a fault that the render of its target reports.
        if (error instanceof errors/* UserError */.yo)
            return [];
        throw error;
    }
}
const DEFINES_DATA = /kind["']?\s*:\s*["']?(?:ConfigMap|\w*Secret)\b|(?:configMap|secret)Generator/;
const NAME = /\bname["']?\s*:\s*["']?([\w.-]+)/g;
const namesByHash = new Map();
/** The targets that may render a ConfigMap or Secret with one of these names. Charts are left out. */
async function likelySuppliers(gitOps, targets, names) {
    const suppliers = [];
    for (const target of targets.filter((each) => !(0,renderers/* releaseOf */.l7)(each))) {
        const files = (await gitOps.inputs(target)).filter((file) => /\.(ya?ml|json)$|Kustomization$/.test(file));
        const defined = (await Promise.all(files.map((file) => dataNamesIn(gitOps.tree, file)))).flat();
        const { namePrefix, nameSuffix } = ('kustomization' in target.recipe && target.recipe.kustomization) || {};
        const affixed = (name) => [namePrefix, name, nameSuffix].filter((part) => typeof part === 'string').join('');
        if (defined.some((name) => names.has(name) || names.has(affixed(name))))
            suppliers.push(target);
    }
    return suppliers;
}
async function dataNamesIn(tree, file) {
    const hash = tree.hash(file) ?? '';
    let names = namesByHash.get(hash);
    if (!names) {
        const text = await tree.readText(file).catch((error) => {
            // The render of its own target reports a file that cannot be read.
            if (error instanceof errors/* UserError */.yo)
                return '';
            throw error;
        });
        names = DEFINES_DATA.test(text) ? [...text.matchAll(NAME)].map(([, name = '']) => name) : [];
        namesByHash.set(hash, names);
    }
    return names;
}

// EXTERNAL MODULE: ./src/deployers/deployers.ts + 7 modules
var deployers = __webpack_require__(22221);
;// CONCATENATED MODULE: ./src/discover/gitops/roots.ts


/** The ordinary targets that hold Flux or Argo CD objects. Each is a root, unless another deploys it. */
async function candidateRoots(gitOps) {
    const requested = new Map();
    for (const object of gitOps.written) {
        const paths = requested.get(object.origin?.file ?? '') ?? [];
        paths.push(...(0,deployers/* pathRequests */.qC)(object).flatMap(({ path }) => (0,repo_paths/* resolveWithin */.s5)('.', path) ?? []));
        requested.set(object.origin?.file ?? '', paths);
    }
    const candidates = new Map();
    for (const target of gitOps.discovered) {
        const deployerFiles = await gitOps.deployerFilesOf(target);
        if (deployerFiles.length === 0)
            continue;
        const name = rootName(gitOps, target);
        const { starts = [], pointsAt = [] } = candidates.get(name) ?? {};
        const paths = deployerFiles.flatMap((file) => requested.get(file) ?? []);
        candidates.set(name, { name, starts: [...starts, target], pointsAt: new Set([...pointsAt, ...paths]) });
    }
    const roots = [...candidates.values()];
    if (roots.every(({ name }) => (0,repo_paths/* isArchived */.F$)(name)))
        return roots;
    const lenient = 'it is in an archive folder that nothing deploys';
    return roots.map((root) => (0,repo_paths/* isArchived */.F$)(root.name)
        ? { ...root, starts: root.starts.map((start) => ({ ...start, lenient: start.lenient ?? lenient })) }
        : root);
}
/** Those that no other appears to deploy. Taking them first avoids needless renders of the others. */
function outermost(candidates) {
    const pointers = new Map();
    for (const candidate of candidates) {
        for (const path of candidate.pointsAt)
            pointers.set(path, [...(pointers.get(path) ?? []).slice(0, 1), candidate]);
    }
    const free = candidates.filter((candidate) => candidate.starts
        .flatMap(({ path }) => [path, ...(0,repo_paths/* ancestorsOf */.Gw)(path)])
        .every((folder) => (pointers.get(folder) ?? []).every((pointer) => pointer === candidate)));
    if (free.length > 0)
        return free;
    // They point at one another, so start with the one that reaches furthest.
    return candidates.toSorted((left, right) => right.pointsAt.size - left.pointsAt.size).slice(0, 1);
}
// `flux bootstrap` writes CLUSTER/flux-system, and that deploys all of CLUSTER.
function rootName({ tree }, { id, path }) {
    return (0,repo_paths/* nameOf */.Vb)(path) === 'flux-system' && tree.has((0,repo_paths/* childOf */.GG)(path, 'gotk-sync.yaml')) ? (0,repo_paths/* parentOf */.gN)(path) : id;
}

// EXTERNAL MODULE: ./src/deployers/deployer.ts
var deployer = __webpack_require__(19173);
// EXTERNAL MODULE: ./src/render/failure.ts
var failure = __webpack_require__(27010);
// EXTERNAL MODULE: ./src/render/kustomize/kustomization.ts
var kustomization = __webpack_require__(74405);
// EXTERNAL MODULE: ./src/render/download/address.ts
var download_address = __webpack_require__(55089);
;// CONCATENATED MODULE: ./src/discover/gitops/own-repository.ts





const PLACEHOLDER = /example|your|my-?(org|user|repo)|change-?me|[<{]|unknown-0-|\borg\//;
/** Shared by all roots of a tree, of which there can be thousands. */
const writtenReferences = (0,lookup/* memoized */.x)(referencesIn);
/** Tells the sources that are this repository from those that are another. */
class OwnRepository {
    tree;
    written;
    remotes;
    learnt = [];
    guesses;
    constructor(tree, remoteUrls, written) {
        this.tree = tree;
        this.written = written;
        this.remotes = remoteUrls.map(download_address/* addressOf */.ci);
    }
    /** Adds rendered objects to the evidence: a chart's templates do not show their URLs. */
    learn(objects) {
        for (const object of objects)
            this.learnt.push(object);
        if (objects.length > 0)
            this.guesses = undefined;
    }
    ownership(url) {
        const address = (0,download_address/* addressOf */.ci)(url);
        if (this.isRemote(address))
            return 'ours';
        this.guesses ??= this.guess(this.references());
        return this.guesses.some(({ path }) => path === address.path) ? 'guessed' : 'other';
    }
    references() {
        if (this.learnt.length > 0)
            return referencesIn([...this.written, ...this.learnt]);
        return writtenReferences(this.written);
    }
    // Mirrors and ssh aliases change the host, and keep the owner and the name.
    isRemote({ host, path }) {
        return this.remotes.some((remote) => remote.path === path && (remote.host === host || path.includes('/')));
    }
    guess(references) {
        const bootstrapped = references.filter(({ bootstrap }) => bootstrap);
        if (references.some((reference) => this.isRemote(reference))) {
            // In a fork, one cluster may follow the fork and another the original.
            return bootstrapped.filter((reference) => this.sharesName(reference));
        }
        if (bootstrapped.length > 0)
            return bootstrapped;
        const [best, next] = references
            .map((reference) => ({ reference, score: this.score(reference) }))
            .sort((left, right) => right.score - left.score);
        return best && best.score > (next?.score ?? 0) ? [best.reference] : [];
    }
    sharesName({ path }) {
        return this.remotes.some((remote) => (0,repo_paths/* nameOf */.Vb)(remote.path) === (0,repo_paths/* nameOf */.Vb)(path));
    }
    /** How strongly the paths asked of a repository suggest that it is this one. Deep paths say more. */
    score(reference) {
        const asked = [...reference.paths].filter((path) => path !== '.');
        const here = asked.filter((path) => this.tree.has(path) || this.tree.hasFolder(path));
        if (here.length * 2 < asked.length)
            return 0;
        const depth = here.reduce((sum, path) => sum + path.split('/').length, 0);
        if (this.sharesName(reference))
            return 1 + depth * 2;
        // A real neighbour of our remote is not ours merely because both have a folder named "deploy".
        const neighbour = this.remotes.some(({ host }) => host === reference.host);
        return neighbour && here.length < 2 && !PLACEHOLDER.test(reference.path) ? 0 : depth;
    }
}
function referencesIn(objects) {
    const byPath = new Map();
    const bySourceName = new Map();
    const referenceTo = (url) => {
        const address = (0,download_address/* addressOf */.ci)(url);
        const reference = byPath.get(address.path) ?? { ...address, paths: new Set(), bootstrap: false };
        byPath.set(address.path, reference);
        return reference;
    };
    for (const { kind, name, body } of objects) {
        const isInstance = kind === 'FluxInstance' && (0,value/* stringAt */.bX)(body, 'spec', 'sync', 'kind') === 'GitRepository';
        const spec = isInstance
            ? (0,value/* objectAt */.lJ)(body, 'spec', 'sync')
            : kind === 'GitRepository' && (0,value/* objectAt */.lJ)(body, 'spec');
        const url = (0,value/* stringAt */.bX)(spec, 'url');
        if (url === undefined)
            continue;
        const reference = referenceTo(url);
        reference.bootstrap ||= isInstance || name === 'flux-system';
        bySourceName.set(name, reference);
    }
    for (const { url, source, path } of objects.flatMap(deployers/* pathRequests */.qC)) {
        const reference = url === undefined ? bySourceName.get(source ?? '') : referenceTo(url);
        reference?.paths.add((0,repo_paths/* resolveWithin */.s5)('.', path) ?? '.');
    }
    return [...byPath.values()];
}

;// CONCATENATED MODULE: ./src/discover/gitops/walk.ts









const MAX_WALKS = 5;
const MAX_TARGETS = 20_000;
const MAX_DEPTH = 16;
/** How often one folder may deploy itself under new names. A generic app-of-apps chart does, a few times. */
const MAX_REPEATS = 4;
/**
 * Every target that a root deploys, directly or not. An object may need a source or variables that
 * only a later target renders, so the walk is repeated with the previous walk's objects until nothing changes.
 */
async function targetsUnder(gitOps, root) {
    const own = new OwnRepository(gitOps.tree, gitOps.renderCache.options.repositoryUrls, gitOps.written);
    let walk = new Walk(gitOps, root, own, new Catalog());
    let steps = await walk.start();
    // A bootstrapped cluster deploys its own first objects, which shows at once that this walk will not be the last.
    if (!walk.seedsSettled()) {
        walk = new Walk(gitOps, root, own, walk.catalog);
        steps = await walk.start();
    }
    for (let count = 1;; count++) {
        const targets = await walk.finish(steps);
        if (count === MAX_WALKS || walk.settled())
            return targets;
        walk = new Walk(gitOps, root, own, walk.catalog);
        steps = await walk.start();
    }
}
class Walk {
    gitOps;
    root;
    own;
    earlier;
    catalog = new Catalog();
    children = new Map();
    rendered = new Set();
    lookups = [];
    seeds = new Map();
    constructor(gitOps, root, own, earlier) {
        this.gitOps = gitOps;
        this.root = root;
        this.own = own;
        this.earlier = earlier;
    }
    /** Follows the root's own objects, and gives those of the next generation. */
    async start() {
        for (const seed of await this.render(this.root.starts)) {
            if ((0,deployers/* deployingKindOf */.PX)(seed.object))
                this.seeds.set(seed, asDeployed(seed, this.earlier));
        }
        return this.advance([...this.seeds.values()].map((entry) => ({ entry, ancestry: [] })));
    }
    async finish(next) {
        for (let steps = next; steps.length > 0;)
            steps = await this.advance(steps);
        await this.renderSuppliers();
        return [...this.children.values()];
    }
    /** Whether every answer that this walk relied on is still the best one. */
    settled() {
        return (this.lookups.every(({ cluster, ref, answer }) => sameEntry(answer, this.catalog.get(cluster, ref))) &&
            this.seedsSettled());
    }
    seedsSettled() {
        return [...this.seeds].every(([seed, used]) => sameEntry(used, asDeployed(seed, this.catalog)));
    }
    /** Makes targets of one generation of objects, and gives the objects that those hold. */
    async advance(steps) {
        const ancestries = new Map();
        for (const { entry, ancestry } of steps) {
            for (const resolved of await this.resolve(entry)) {
                const child = this.admit(resolved, ancestry);
                if (child && (await this.gitOps.deployerFilesOf(child)).length > 0)
                    ancestries.set(child, [...ancestry, child.path]);
            }
        }
        return (await this.render([...ancestries.keys()]))
            .filter(({ object }) => (0,deployers/* deployingKindOf */.PX)(object))
            .map((entry) => ({ entry, ancestry: ancestries.get(entry.renderedBy) ?? [] }));
    }
    async resolve(entry) {
        const { object, renderedBy } = entry;
        const cluster = (0,target/* clusterOf */.e)(renderedBy);
        const read = new Set();
        const deployments = await (0,deployers/* deployingKindOf */.PX)(object)?.resolve({
            object,
            target: renderedBy.id,
            tree: this.gitOps.tree,
            ownership: (url) => this.own.ownership(url),
            use: (file) => void read.add(file),
            loose: (ref) => this.gitOps.written.flatMap((other) => {
                const file = other.origin?.file ?? '';
                if (other.name !== ref.name || (0,objects/* keyOf */.TN)(other) !== (0,objects/* keyOf */.TN)(ref))
                    return [];
                const holder = this.gitOps.discovered.find((target) => (0,renderers/* looseFiles */.kx)(target)?.includes(file));
                if (holder)
                    read.add(file);
                return holder ? { object: other, target: holder.id } : [];
            }),
            find: (ref) => {
                const answer = this.earlier.get(cluster, ref) ?? this.catalog.get(cluster, ref);
                this.lookups.push({ cluster, ref, answer });
                const found = answer ?? this.gitOps.writtenSource(ref);
                if (found?.files !== entry.files)
                    found?.files.forEach((file) => read.add(file));
                return found && { object: found.object, target: found.renderedBy.id };
            },
        });
        return (deployments ?? []).map((deployment) => childTarget(this.root.name, entry, deployment, read));
    }
    /** Records a target under an id of its own. Gives nothing if the same object was met before. */
    admit(target, ancestry) {
        const { object, parent } = target.deployedBy ?? {};
        const twin = this.children.get(target.id)?.deployedBy?.object;
        if (twin && (0,value/* sameValue */.eE)(twin.body.spec, object?.body.spec))
            return undefined;
        // Two objects of one name are meant for two clusters, or one of them is a mistake. Check both.
        const place = object?.origin?.file === twin?.origin?.file ? parent : object?.origin?.file;
        const id = twin ? `${target.id}[${place ?? ''}]` : target.id;
        if (this.children.has(id))
            return undefined;
        const endless = this.children.size >= MAX_TARGETS ||
            ancestry.length >= MAX_DEPTH ||
            ancestry.filter((path) => path === target.path).length >= MAX_REPEATS;
        const reason = `its objects deploy one another without end, or beyond ${MAX_DEPTH} levels or ${MAX_TARGETS} targets. Break the cycle.`;
        const recipe = endless ? (0,deployer/* opaque */.O)((0,failure/* unsupported */.qO)(reason), [object?.body.spec]) : target.recipe;
        const admitted = { ...target, id, recipe };
        this.children.set(id, admitted);
        return admitted;
    }
    async render(targets) {
        const entries = (await Promise.all(targets.map((target) => this.entriesIn(target)))).flat();
        for (const { id } of targets)
            this.rendered.add(id);
        for (const entry of entries)
            this.catalog.add(entry);
        const unlikeTheirFiles = entries.filter(({ renderedBy }) => !(0,renderers/* looseFiles */.kx)(renderedBy) || renderedBy.substitutions);
        this.own.learn(unlikeTheirFiles.map(({ object }) => object));
        return entries;
    }
    async entriesIn(renderedBy) {
        const { objects } = await this.gitOps.renderCache.render(this.gitOps.tree, renderedBy);
        const inherited = renderedBy.deployedBy?.files ?? [];
        const inputs = await this.gitOps.inputs(renderedBy);
        const apart = await unrelatedFiles(this.gitOps.tree, renderedBy, inputs, objects);
        const shared = [...new Set([...inputs.filter((file) => !apart.has(file)), ...inherited])];
        return objects.map((object) => {
            const own = object.origin?.file;
            if (own !== undefined && apart.has(own))
                return { object, renderedBy, files: [own].concat(shared.filter((file) => file !== own)) };
            return {
                object,
                renderedBy,
                files: own === undefined && apart.size > 0 ? [...inputs, ...inherited] : shared,
            };
        });
    }
    /** Renders the targets that seem to hold a ConfigMap or Secret that was looked up and not found. */
    async renderSuppliers() {
        const wanted = this.lookups.filter(({ cluster, ref }) => ['ConfigMap', 'Secret'].includes(ref.kind) && !this.catalog.get(cluster, ref));
        if (wanted.length === 0)
            return;
        const beside = this.gitOps.discovered.filter(({ path }) => (0,repo_paths/* isWithin */.UO)(path, this.root.name));
        const candidates = [...beside, ...this.children.values()].filter(({ id }) => !this.rendered.has(id));
        const suppliers = await likelySuppliers(this.gitOps, candidates, new Set(wanted.map(({ ref }) => ref.name)));
        const entries = (await Promise.all(suppliers.map((target) => this.entriesIn(target)))).flat();
        // What an object deploys beats a folder that merely lies beside the root.
        for (const entry of entries) {
            if (entry.renderedBy.deployedBy ?? !this.catalog.get('', entry.object))
                this.catalog.add(entry);
        }
    }
}
/**
 * The inputs that shape only the objects written in them. Without this, each of a thousand apps would list
 * the files of all the others.
 */
async function unrelatedFiles(tree, target, inputs, objects) {
    if ((0,renderers/* looseFiles */.kx)(target))
        return new Set(inputs);
    if (target.recipe.type !== 'kustomize')
        return new Set();
    const written = new Set(objects.flatMap(({ origin }) => origin?.file ?? []).filter((file) => !(0,kustomization/* isKustomizationName */.ZE)(file)));
    const copying = await (0,shortcuts/* filterAsync */.d)(inputs.filter((file) => !written.has(file) && tree.has(file)), (file) => copiesFields(tree, file));
    return copying.length === 0 ? written : new Set();
}
const copiesFields = (0,shortcuts/* byContent */.V)((text) => /replacement|vars["']? ?:/i.test(text), true);
/** A root often deploys its own objects, and what counts is the form in which they reach the cluster. */
function asDeployed(seed, catalog) {
    const { kind, name, body } = seed.object;
    const deployed = (0,value/* stringAt */.bX)(body, 'metadata', 'namespace') === undefined
        ? catalog
            .all()
            .find(({ object, renderedBy }) => object.name === name &&
            object.kind === kind &&
            renderedBy.deployedBy?.cluster === '' &&
            object.origin?.file === seed.object.origin?.file)
        : catalog.get('', seed.object);
    return deployed?.renderedBy.deployedBy && deployed.object.origin?.file === seed.object.origin?.file
        ? deployed
        : seed;
}

;// CONCATENATED MODULE: ./src/discover/gitops/index.ts
// Follows the objects of Flux and Argo CD from each root to the targets that they deploy.





/** The targets of a tree: all that Flux and Argo CD objects deploy, and the ordinary ones that none does. */
async function expandDeployments(tree, discovered, deployerFiles, renderCache) {
    if (deployerFiles.size === 0)
        return [...discovered];
    const gitOps = await GitOpsIndex.of(tree, discovered, deployerFiles, renderCache);
    const expansions = new Expansions(gitOps);
    const expanded = [];
    for (let waiting = await candidateRoots(gitOps); waiting.length > 0;) {
        const batch = new Set(outermost(waiting));
        await Promise.all([...batch].map((root) => expansions.expand(root)));
        expanded.push(...batch);
        waiting = waiting.filter((root) => !batch.has(root) && expansions.undeployed(root).length > 0);
    }
    // The order was a guess: a root may turn out to be deployed, whole or in part, by a later one.
    for (const root of expanded.toReversed()) {
        const starts = expansions.undeployed(root);
        if (root.starts.some((start, index) => start !== starts[index]))
            await expansions.expand({ ...root, starts });
    }
    return withOrdinary(expanded.flatMap(({ name }) => expansions.childrenOf(name)), discovered, (target) => remainderOf(gitOps, target, (file) => expansions.deploys(file)));
}
/** What each root deploys. */
class Expansions {
    gitOps;
    byRoot = new Map();
    rootCounts = new Map();
    constructor(gitOps) {
        this.gitOps = gitOps;
    }
    async expand(root) {
        const children = await targetsUnder(this.gitOps, root);
        const files = await filesDeployedBy(this.gitOps, children);
        for (const file of this.byRoot.get(root.name)?.files ?? [])
            this.count(file, -1);
        for (const file of files)
            this.count(file, 1);
        this.byRoot.set(root.name, { children, files });
    }
    childrenOf(root) {
        return this.byRoot.get(root)?.children ?? [];
    }
    deploys(file, exceptRoot = '') {
        return (this.rootCounts.get(file) ?? 0) > (this.byRoot.get(exceptRoot)?.files.has(file) ? 1 : 0);
    }
    /** The part of a root that no other root deploys. */
    undeployed({ name, starts }) {
        return starts.flatMap((start) => remainderOf(this.gitOps, start, (file) => this.deploys(file, name)) ?? []);
    }
    count(file, change) {
        this.rootCounts.set(file, (this.rootCounts.get(file) ?? 0) + change);
    }
}
/**
 * The final list: the deployed targets, and what `remainder` leaves of the ordinary ones.
 * A target that gives way hands on what the user said about it.
 */
function withOrdinary(children, discovered, remainder) {
    const deployedPaths = new Set(children.filter((child) => (0,renderers/* whyOpaque */.QE)(child) === undefined).map(({ path }) => path));
    const stays = (target) => (target.declaredBy ?? target.deployedBy) !== undefined ||
        (target.named === true && !deployedPaths.has(target.path));
    const replaced = new Map();
    const ordinary = discovered.flatMap((target) => {
        const left = stays(target) ? target : remainder(target);
        if (left !== target)
            replaced.set(target.path, target);
        return left ?? [];
    });
    // Helm's flags make the named chart exactly one target, whatever else deploys it.
    const flaggedCharts = new Set(discovered.filter(({ declaredBy }) => declaredBy === 'flags').map(({ path }) => path));
    const deployed = children
        .filter(({ path }) => !flaggedCharts.has(path))
        .map((child) => {
        const { named, rollsWhen, settings } = replaced.get(child.path) ?? {};
        return { ...child, named, rollsWhen, settings: settings ?? child.settings };
    });
    return [...ordinary, ...deployed];
}
/** The files that these targets deploy, with the file that stands for each chart or kustomization. */
async function filesDeployedBy(gitOps, targets) {
    const files = new Set();
    for (const target of targets) {
        const marker = entryFileOf(gitOps, target);
        if (marker !== undefined)
            files.add(marker);
        for (const file of await gitOps.inputs(target))
            files.add(file);
    }
    return files;
}
/** What is left of an ordinary target once the deployed files are taken away. */
function remainderOf(gitOps, target, isDeployed) {
    const all = (0,renderers/* looseFiles */.kx)(target);
    if (!all) {
        const marker = entryFileOf(gitOps, target);
        // An object for one environment says nothing about the values of the others.
        const isOtherEnvironment = !target.lenient && !(0,charts/* valuesFilesOf */.xJ)(target).every(isDeployed);
        return marker !== undefined && isDeployed(marker) && !isOtherEnvironment ? undefined : target;
    }
    const files = all.filter((file) => !isDeployed(file));
    if (files.length === all.length)
        return target;
    return files.length === 0 ? undefined : { ...target, recipe: { type: 'plain', files } };
}
function entryFileOf({ tree }, { recipe }) {
    return (0,renderers/* rendererOf */.Dq)(recipe).entryFile?.(tree, recipe);
}


/***/ })

};
