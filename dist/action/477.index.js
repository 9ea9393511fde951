export const id = 477;
export const ids = [477];
export const modules = {

/***/ 477:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  expandDeployments: () => (/* binding */ expandDeployments)
});

// EXTERNAL MODULE: ./src/repo/paths.ts
var repo_paths = __webpack_require__(2711);
// EXTERNAL MODULE: ./src/render/helm/layout.ts + 1 modules
var layout = __webpack_require__(3647);
// EXTERNAL MODULE: ./src/render/kustomize/kustomization.ts
var kustomize_kustomization = __webpack_require__(4405);
;// CONCATENATED MODULE: ./src/render/gitops/coverage.ts



/** The files that these targets deploy, with the file that stands for each chart or kustomization. */
async function filesDeployedBy(survey, targets) {
    const files = new Set();
    for (const target of targets) {
        const marker = markerOf(survey, target);
        if (marker !== undefined)
            files.add(marker);
        for (const file of await survey.inputs(target))
            files.add(file);
    }
    return files;
}
/** What is left of an ordinary target once the deployed files are taken away. */
function remainderOf(survey, target, isDeployed) {
    if (target.recipe.type !== 'plain') {
        const marker = markerOf(survey, target);
        return marker !== undefined && isDeployed(marker) ? undefined : target;
    }
    const files = target.recipe.files.filter((file) => !isDeployed(file));
    if (files.length === target.recipe.files.length)
        return target;
    return files.length === 0 ? undefined : { ...target, recipe: { type: 'plain', files } };
}
function markerOf({ tree }, { recipe }) {
    if (recipe.type === 'kustomize')
        return (0,kustomize_kustomization/* kustomizationFile */.Oi)(tree, recipe.directory);
    return recipe.type === 'helm' && 'directory' in recipe.chart
        ? (0,repo_paths/* childOf */.GG)(recipe.chart.directory, layout/* CHART_FILE */.G1)
        : undefined;
}

;// CONCATENATED MODULE: ./src/render/gitops/ordinary.ts
/**
 * The final list: the deployed targets, and what `remainder` leaves of the ordinary ones.
 * A target that gives way hands on what the user said about it.
 */
function withOrdinary(children, discovered, remainder) {
    const deployedPaths = new Set(children.filter(({ recipe }) => recipe.type !== 'opaque').map(({ path }) => path));
    const stays = (target) => target.statedBy !== undefined || (target.named === true && !deployedPaths.has(target.path));
    const replaced = new Map();
    const ordinary = discovered.flatMap((target) => {
        const left = stays(target) ? target : remainder(target);
        if (left !== target)
            replaced.set(target.path, target);
        return left ?? [];
    });
    // Helm's flags make the named chart exactly one target, whatever else deploys it.
    const flaggedCharts = new Set(discovered.filter(({ statedBy }) => statedBy === 'flags').map(({ path }) => path));
    const deployed = children
        .filter(({ path }) => !flaggedCharts.has(path))
        .map((child) => {
        const { named, rollsWhen, settings } = replaced.get(child.path) ?? {};
        return { ...child, named, rollsWhen, settings: settings ?? child.settings };
    });
    return [...ordinary, ...deployed];
}

// EXTERNAL MODULE: ./src/yaml/value.ts
var yaml_value = __webpack_require__(6202);
;// CONCATENATED MODULE: ./src/render/gitops/path-requests.ts

/** A rough reading, good for unrendered objects too. It only guides guesses and the order of work. */
function pathRequests({ kind, body }) {
    const spec = (0,yaml_value/* objectAt */.lJ)(body, 'spec');
    switch (kind) {
        case 'Kustomization':
            return fluxRequests(spec, 'path');
        case 'HelmRelease':
            return fluxRequests((0,yaml_value/* objectAt */.lJ)(spec, 'chart', 'spec'), 'chart');
        case 'Application':
            return applicationRequests(spec);
        case 'ApplicationSet':
            return [...applicationRequests((0,yaml_value/* objectAt */.lJ)(spec, 'template', 'spec')), ...generatorRequests(spec)];
        default:
            return [];
    }
}
function fluxRequests(spec, field) {
    if ((0,yaml_value/* stringAt */.bX)(spec, 'sourceRef', 'kind') !== 'GitRepository')
        return [];
    return [{ source: (0,yaml_value/* stringAt */.bX)(spec, 'sourceRef', 'name'), path: fixedPart((0,yaml_value/* stringAt */.bX)(spec, field)) }];
}
function applicationRequests(spec) {
    const sources = [(0,yaml_value/* objectAt */.lJ)(spec, 'source'), ...(0,yaml_value/* objectsAt */.yR)(spec, 'sources')].filter(yaml_value/* isObject */.Gv);
    const valueFiles = sources.flatMap((source) => (0,yaml_value/* stringsAt */.kp)(source, 'helm', 'valueFiles'));
    return sources.flatMap((source) => {
        const prefix = `$${(0,yaml_value/* stringAt */.bX)(source, 'ref') ?? ''}/`;
        const referred = valueFiles.filter((file) => file.startsWith(prefix));
        return [(0,yaml_value/* stringAt */.bX)(source, 'path'), ...referred.map((file) => file.slice(prefix.length))]
            .filter((path) => path !== undefined)
            .map((path) => ({ url: (0,yaml_value/* stringAt */.bX)(source, 'repoURL') ?? '', path: fixedPart(path) }));
    });
}
function generatorRequests(holder) {
    return (0,yaml_value/* objectsAt */.yR)(holder, 'generators').flatMap(({ git, matrix, merge }) => [
        ...[...(0,yaml_value/* objectsAt */.yR)(git, 'directories'), ...(0,yaml_value/* objectsAt */.yR)(git, 'files')]
            .filter(({ exclude }) => exclude !== true)
            .map((entry) => ({ url: (0,yaml_value/* stringAt */.bX)(git, 'repoURL') ?? '', path: fixedPart((0,yaml_value/* stringAt */.bX)(entry, 'path')) })),
        ...generatorRequests(matrix ?? merge),
    ]);
}
/** The folders of a path before its first wildcard or variable. */
function fixedPart(path = '.') {
    const steps = path.split('/').filter(Boolean);
    const variable = steps.findIndex((step) => /[*?[{$]/.test(step));
    return (variable < 0 ? steps : steps.slice(0, variable)).join('/') || '.';
}

;// CONCATENATED MODULE: ./src/render/gitops/roots.ts


/** The ordinary targets that hold Flux or Argo CD objects. Each is a root, unless another deploys it. */
async function candidateRoots(survey) {
    const requested = new Map();
    for (const object of survey.written) {
        const paths = requested.get(object.origin?.file ?? '') ?? [];
        paths.push(...pathRequests(object).flatMap(({ path }) => (0,repo_paths/* resolveWithin */.s5)('.', path) ?? []));
        requested.set(object.origin?.file ?? '', paths);
    }
    const candidates = new Map();
    for (const target of survey.discovered) {
        const holders = await survey.holdersOf(target);
        if (holders.length === 0)
            continue;
        const name = rootName(survey, target);
        const { starts = [], pointsAt = [] } = candidates.get(name) ?? {};
        const paths = holders.flatMap((file) => requested.get(file) ?? []);
        candidates.set(name, { name, starts: [...starts, target], pointsAt: new Set([...pointsAt, ...paths]) });
    }
    return [...candidates.values()];
}
/** Those that no other appears to deploy. Taking them first saves rendering the others in vain. */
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

// EXTERNAL MODULE: ./src/kubernetes/lookup.ts
var lookup = __webpack_require__(4200);
// EXTERNAL MODULE: ./src/kubernetes/manifest.ts + 1 modules
var manifest = __webpack_require__(9512);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(6578);
// EXTERNAL MODULE: ./src/render/documents.ts
var documents = __webpack_require__(8958);
// EXTERNAL MODULE: ./src/render/target.ts
var target = __webpack_require__(2695);
;// CONCATENATED MODULE: ./src/render/gitops/catalog.ts



/** The objects of one root, by cluster and name. The last one added wins. */
class Catalog {
    sightings = new Map();
    add(sighting) {
        for (const ref of refsProvidedBy(sighting.object)) {
            this.sightings.set(`${(0,target/* clusterOf */.e)(sighting.holder)} ${(0,manifest/* keyOf */.TN)(ref)}`, sighting);
        }
    }
    get(cluster, ref) {
        return this.sightings.get(`${cluster} ${(0,manifest/* keyOf */.TN)(ref)}`);
    }
    all() {
        return [...this.sightings.values()];
    }
}
function sameSighting(left, right) {
    if (left?.holder.id !== right?.holder.id)
        return false;
    return left?.object === right?.object || (0,yaml_value/* sameValue */.eE)(left?.object.body, right?.object.body);
}
/** The names that an object answers to: its own, or those of what a controller makes from it. */
function refsProvidedBy(object) {
    const { kind, namespace, name, body } = object;
    switch (kind) {
        case 'SealedSecret':
            return [{ kind: 'Secret', namespace, name }];
        case 'ExternalSecret':
            return [{ kind: 'Secret', namespace, name: (0,yaml_value/* stringAt */.bX)(body, 'spec', 'target', 'name') ?? name }];
        case 'ArtifactGenerator':
            return (0,yaml_value/* objectsAt */.yR)(body, 'spec', 'artifacts').map((artifact) => ({
                kind: 'ExternalArtifact',
                namespace,
                name: (0,yaml_value/* stringAt */.bX)(artifact, 'name') ?? '',
            }));
        default:
            return [object];
    }
}

;// CONCATENATED MODULE: ./src/render/gitops/survey.ts






/** What is known of a tree before anything is rendered. */
class Survey {
    tree;
    renderers;
    discovered;
    holders;
    written;
    sources = new Map();
    inputsByRecipe = new Map();
    constructor(tree, renderers, discovered, holders, 
    /** The objects of the holders as they are written, before any patch or variable. */
    written) {
        this.tree = tree;
        this.renderers = renderers;
        this.discovered = discovered;
        this.holders = holders;
        this.written = written;
        for (const object of written.filter((candidate) => (0,manifest/* groupOf */.F8)(candidate).startsWith('source.'))) {
            for (const { kind, name } of refsProvidedBy(object)) {
                this.sources.set(`${kind}/${name}`, [...(this.sources.get(`${kind}/${name}`) ?? []), object]);
            }
        }
    }
    static async of(tree, discovered, holders, renderers) {
        const written = await Promise.all([...holders].sort().map((file) => objectsWrittenIn(tree, file)));
        return new Survey(tree, renderers, discovered, holders, written.flat());
    }
    inputs(target) {
        const { recipe } = target;
        if (recipe.type === 'plain')
            return Promise.resolve(recipe.files);
        if (recipe.type === 'opaque')
            return Promise.resolve([]);
        return (0,lookup/* cached */.PO)(this.inputsByRecipe, JSON.stringify(recipe), () => this.renderers.inputs(this.tree, target));
    }
    /** The inputs of a target that may hold Flux or Argo CD objects. A downloaded chart is always a leaf. */
    async holdersOf(target) {
        if (target.recipe.type === 'helm' && 'repository' in target.recipe.chart)
            return [];
        return (await this.inputs(target)).filter((file) => this.holders.has(file));
    }
    /** A Flux source that no target of a root renders, if the files that define it agree. */
    writtenSource({ kind, namespace, name }) {
        const matches = (this.sources.get(`${kind}/${name}`) ?? []).filter(({ body }) => ((0,yaml_value/* stringAt */.bX)(body, 'metadata', 'namespace') ?? namespace) === namespace);
        const [object] = matches;
        const agree = ['url', 'ref', 'chart', 'version', 'artifacts'].every((field) => matches.every(({ body }) => (0,yaml_value/* sameValue */.eE)((0,yaml_value/* valueAt */.fK)(body, ['spec', field]), (0,yaml_value/* valueAt */.fK)(object?.body, ['spec', field]))));
        if (!object?.origin || !agree)
            return undefined;
        const files = [object.origin.file];
        const path = object.origin.file;
        const holder = { id: path, path, reason: 'a Flux source', recipe: { type: 'plain', files } };
        return { object: { ...object, namespace }, holder, files };
    }
}
async function objectsWrittenIn(tree, file) {
    try {
        return (await (0,documents/* documentsOf */.u)(tree, file)).flatMap((document) => (0,manifest/* manifestsIn */.IK)(document, 'default', { file }));
    }
    catch (error) {
        // A chart's template, or a fault that the render of its target reports.
        if (error instanceof errors/* UserError */.yo)
            return [];
        throw error;
    }
}

// EXTERNAL MODULE: ./src/render/rendering.ts
var rendering = __webpack_require__(2192);
// EXTERNAL MODULE: ./src/kubernetes/unknown.ts
var unknown = __webpack_require__(2566);
;// CONCATENATED MODULE: ./src/render/gitops/child-target.ts



/** The target for one deployment of an object. `read` are the other files that shaped it. */
function childTarget(root, { object, holder, files }, deployment, read) {
    const { as = object, part, path, cluster, suspended, valuesSlots, patchesSlot, lenient, ...rest } = deployment;
    const home = (0,target/* clusterOf */.e)(holder);
    const named = `${object.kind} ${object.namespace}/${object.name}`;
    // A Kustomization below a suspended one goes on applying its own folder. Only its object is held back.
    const isHeld = holder.deployer?.suspended === true;
    const carriesOn = isHeld && object.kind === 'Kustomization';
    return {
        ...rest,
        id: (0,unknown/* spellUnknowns */.el)(`${root}${home && `@${home}`}:${(0,manifest/* keyOf */.TN)(as)}${part === undefined ? '' : `[${part}]`}`),
        path: path ?? object.origin?.file ?? holder.path,
        reason: (0,unknown/* spellUnknowns */.el)(`deployed by ${named}`),
        settings: holder.settings,
        lenient: lenient ?? (suspended ? `${named} is suspended` : carriesOn ? undefined : holder.lenient),
        deployer: {
            parent: holder.id,
            object,
            root,
            cluster: cluster ?? home,
            files: read.size === 0 ? files : [...new Set([...files, ...read])],
            suspended: suspended === true || (isHeld && !carriesOn),
            heldBack: carriesOn ? { files, reason: holder.lenient ?? '' } : holder.deployer?.heldBack,
            valuesSlots,
            patchesSlot,
        },
    };
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
;// CONCATENATED MODULE: ./src/render/gitops/deployment.ts



/** The recipe for what failed with `error`. `deployed` is whatever decides what reaches the cluster. */
function opaque(error, deployed) {
    if (!(error instanceof errors/* UserError */.yo))
        throw error;
    return {
        type: 'opaque',
        reason: (0,errors/* messageOf */.bD)(error),
        broken: !(error instanceof rendering/* RenderError */.vH) || error.kind === 'broken',
        fingerprint: (0,external_node_crypto_.createHash)('sha1').update(JSON.stringify(deployed)).digest('hex'),
    };
}
/** The names and hashes of a folder's files, for the fingerprint of a folder that we cannot render. */
function contentsOf(tree, folder) {
    return tree.list(folder).map((file) => `${file} ${tree.hash(file) ?? ''}`);
}

// EXTERNAL MODULE: ./src/render/repository-url.ts
var repository_url = __webpack_require__(1262);
;// CONCATENATED MODULE: ./src/render/gitops/own-repository.ts





const PLACEHOLDER = /example|your|my-?(org|user|repo)|change-?me|[<{]|unknown-0-|\borg\//;
/** Shared by all roots of a tree, of which there can be thousands. */
const writtenMentions = (0,lookup/* remembered */.HK)(mentionsIn);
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
        this.remotes = remoteUrls.map(repository_url/* addressOf */.c);
    }
    /** Adds rendered objects to the evidence: a chart's templates do not show their URLs. */
    learn(objects) {
        for (const object of objects)
            this.learnt.push(object);
        if (objects.length > 0)
            this.guesses = undefined;
    }
    ownership(url) {
        const address = (0,repository_url/* addressOf */.c)(url);
        if (this.isRemote(address))
            return 'ours';
        this.guesses ??= this.guess(this.mentions());
        return this.guesses.some(({ path }) => path === address.path) ? 'guessed' : 'other';
    }
    mentions() {
        if (this.learnt.length > 0)
            return mentionsIn([...this.written, ...this.learnt]);
        return writtenMentions(this.written);
    }
    // Mirrors and ssh aliases change the host, and keep the owner and the name.
    isRemote({ host, path }) {
        return this.remotes.some((remote) => remote.path === path && (remote.host === host || path.includes('/')));
    }
    guess(mentions) {
        const bootstrapped = mentions.filter(({ bootstrap }) => bootstrap);
        if (mentions.some((mention) => this.isRemote(mention))) {
            // In a fork, one cluster may follow the fork and another the original.
            return bootstrapped.filter((mention) => this.sharesName(mention));
        }
        if (bootstrapped.length > 0)
            return bootstrapped;
        const [best, next] = mentions
            .map((mention) => ({ mention, score: this.score(mention) }))
            .sort((left, right) => right.score - left.score);
        return best && best.score > (next?.score ?? 0) ? [best.mention] : [];
    }
    sharesName({ path }) {
        return this.remotes.some((remote) => (0,repo_paths/* nameOf */.Vb)(remote.path) === (0,repo_paths/* nameOf */.Vb)(path));
    }
    /** How strongly the paths asked of a repository suggest that it is this one. Deep paths say more. */
    score(mention) {
        const asked = [...mention.paths].filter((path) => path !== '.');
        const here = asked.filter((path) => this.tree.has(path) || this.tree.hasFolder(path));
        if (here.length * 2 < asked.length)
            return 0;
        const depth = here.reduce((sum, path) => sum + path.split('/').length, 0);
        if (this.sharesName(mention))
            return 1 + depth * 2;
        // A real neighbour of our remote is not ours merely because both have a folder named "deploy".
        const neighbour = this.remotes.some(({ host }) => host === mention.host);
        return neighbour && here.length < 2 && !PLACEHOLDER.test(mention.path) ? 0 : depth;
    }
}
function mentionsIn(objects) {
    const byPath = new Map();
    const bySourceName = new Map();
    const mentionOf = (url) => {
        const address = (0,repository_url/* addressOf */.c)(url);
        const mention = byPath.get(address.path) ?? { ...address, paths: new Set(), bootstrap: false };
        byPath.set(address.path, mention);
        return mention;
    };
    for (const { kind, name, body } of objects) {
        const isInstance = kind === 'FluxInstance' && (0,yaml_value/* stringAt */.bX)(body, 'spec', 'sync', 'kind') === 'GitRepository';
        const spec = isInstance
            ? (0,yaml_value/* objectAt */.lJ)(body, 'spec', 'sync')
            : kind === 'GitRepository' && (0,yaml_value/* objectAt */.lJ)(body, 'spec');
        const url = (0,yaml_value/* stringAt */.bX)(spec, 'url');
        if (url === undefined)
            continue;
        const mention = mentionOf(url);
        mention.bootstrap ||= isInstance || name === 'flux-system';
        bySourceName.set(name, mention);
    }
    for (const { url, source, path } of objects.flatMap(pathRequests)) {
        const mention = url === undefined ? bySourceName.get(source ?? '') : mentionOf(url);
        mention?.paths.add((0,repo_paths/* resolveWithin */.s5)('.', path) ?? '.');
    }
    return [...byPath.values()];
}

// EXTERNAL MODULE: ./src/render/unresolved.ts
var unresolved = __webpack_require__(2421);
;// CONCATENATED MODULE: ./src/render/gitops/source-folder.ts




/** A path from a manifest, as a path of the tree. A leading slash stands for the repository's root. */
function confinedPath(folder, reference) {
    (0,unresolved/* requireResolved */.C)('the path', reference);
    const path = reference.startsWith('/')
        ? (0,repo_paths/* resolveWithin */.s5)('.', `.${reference}`)
        : (0,repo_paths/* resolveWithin */.s5)(folder, reference);
    if (path === undefined)
        throw (0,rendering/* broken */.mw)(`the path ${reference} leaves the repository. Use a path inside it.`);
    return path;
}
/** Why a path that an object needs cannot be read. It is the object's fault only if the source is surely ours. */
function missingPath(tree, path, ownership) {
    const gap = (0,rendering/* gapFailure */.DS)(tree, path);
    if (gap)
        return ownership === 'ours' ? gap : (0,rendering/* unsupported */.qO)(gap.message);
    return ownership === 'ours'
        ? (0,rendering/* broken */.mw)(`${path} does not exist in this repository. Correct the path, or remove the object.`)
        : (0,rendering/* unsupported */.qO)(`${path} does not exist here. Correct the path, or run the check in the repository that has it.`);
}
function otherRepository(url) {
    return (0,rendering/* unsupported */.qO)(`it reads from ${(0,repository_url/* displayUrl */.Q)(url)}, which is not a remote of this repository. Run the check there, or add that remote if it is this one.`);
}
function pinnedRevision(revision) {
    return (0,rendering/* unsupported */.qO)(`it deploys revision ${revision} of this repository, not the files of this commit. To check a new revision, pass the old one as --base and the new one as --head.`);
}

;// CONCATENATED MODULE: ./src/render/gitops/kustomization-edits.ts


/** The fields that say something: not empty, null or an empty list. */
function withoutEmpty(fields) {
    return Object.fromEntries(Object.entries(fields).filter(([, value]) => (Array.isArray(value) ? value.length > 0 : Boolean(value))));
}
function appended(kustomization, field, items) {
    return items.length === 0 ? [] : [...(0,yaml_value/* listAt */.gT)(kustomization, field), ...items];
}
/** A kustomization's `images` or `replicas`, with each override merged into the entry of its name. */
function overridden(kustomization, field, overrides, merge) {
    if (overrides.length === 0)
        return [];
    const entries = (0,yaml_value/* objectsAt */.yR)(kustomization, field);
    for (const override of overrides) {
        const index = entries.findIndex(({ name }) => name === override.name);
        entries[index < 0 ? entries.length : index] = merge(entries[index] ?? {}, override);
    }
    return entries;
}
/** The components that an object adds. Flux and Argo CD use the same two fields. */
function componentsOf(tree, directory, settings) {
    return (0,yaml_value/* stringsAt */.kp)(settings, 'components').filter((component) => settings.ignoreMissingComponents !== true || tree.hasFolder(confinedPath(directory, component)));
}

// EXTERNAL MODULE: ./src/render/values.ts
var render_values = __webpack_require__(6472);
// EXTERNAL MODULE: ./src/render/remote-chart.ts
var remote_chart = __webpack_require__(1645);
// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(4006);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
;// CONCATENATED MODULE: ./src/render/argocd/glob.ts


/** A glob becomes a regular expression, whose time grows steeply with each wildcard. */
const MAX_WILDCARDS = 6;
const MAX_LENGTH = 4096;
function hasWildcard(pattern) {
    return /[*?[{]/.test(pattern);
}
/** Tests paths against a glob. With `greedy`, as in several of Argo CD's fields, `*` crosses folders. */
function globTest(pattern, { greedy = false } = {}) {
    const wildcards = pattern.split(',').map((choice) => choice.match(/\*+/g)?.length ?? 0);
    if (pattern.length > MAX_LENGTH || Math.max(...wildcards) > MAX_WILDCARDS) {
        throw (0,rendering/* broken */.mw)(`a pattern is too long or has more than ${MAX_WILDCARDS} wildcards. Simplify it.`);
    }
    if (pattern === '')
        return () => false;
    const literal = pattern.replace(/[()|+]/g, '\\$&');
    const matches = picomatch_default()(literal, { dot: true, bash: greedy, noextglob: true, nonegate: true });
    return (path) => matches(path);
}

;// CONCATENATED MODULE: ./src/render/argocd/directory-source.ts





const SKIP_MARK = '+argocd:skip-file-rendering';
const skippedByHash = new Map();
/** A folder of manifests. Jsonnet is a program, so its files become a part of their own that is not run. */
async function directoryDeployments(context, folder) {
    const { tree } = context.scope;
    const settings = (0,yaml_value/* objectAt */.lJ)(context.source, 'directory');
    const [include, exclude] = [(0,yaml_value/* stringAt */.bX)(settings, 'include'), (0,yaml_value/* stringAt */.bX)(settings, 'exclude') ?? ''];
    const included = include ? globTest(include, { greedy: true }) : () => true;
    const excluded = globTest(exclude, { greedy: true });
    const chosen = tree.list(folder).filter((file) => {
        const relative = (0,repo_paths/* relativeTo */.Mf)(folder, file);
        return ((settings?.recurse === true || !relative.includes('/')) && included(relative) && !excluded(relative));
    });
    const files = [];
    for (const file of chosen.filter((path) => /\.(ya?ml|json)$/.test(path))) {
        const hash = tree.hash(file) ?? '';
        if (!skippedByHash.has(hash))
            skippedByHash.set(hash, (await tree.read(file)).includes(SKIP_MARK));
        if (!skippedByHash.get(hash))
            files.push(file);
    }
    const plain = { recipe: { type: 'plain', files } };
    const jsonnet = chosen.find((file) => file.endsWith('.jsonnet'));
    if (jsonnet === undefined)
        return [plain];
    const reason = `${jsonnet} is Jsonnet, which is never run. Render it yourself and pass the output to "rwo-guard diff".`;
    const recipe = opaque((0,rendering/* unsupported */.qO)(reason), [context.source, contentsOf(tree, folder)]);
    return files.length === 0 ? [{ recipe }] : [plain, { recipe, part: 'jsonnet' }];
}

;// CONCATENATED MODULE: ./src/render/gitops/sops.ts



function isEncrypted(text) {
    return text.startsWith('ENC[');
}
/** SOPS keeps a file's keys readable. Its ciphertext changes when the value does not, so it must not be compared. */
function withoutCiphertext(values) {
    const encrypted = (0,yaml_value/* stringAt */.bX)(values, 'sops', 'mac') !== undefined;
    const content = Object.fromEntries(Object.entries(values).filter(([key]) => !encrypted || key !== 'sops'));
    const plain = (0,render_values/* mapStrings */.to)(content, (text, path) => isEncrypted(text) ? (0,unknown/* unknownValue */.Uo)((0,yaml_value/* formatPath */.jV)(path)) : text);
    return (0,yaml_value/* isObject */.Gv)(plain) ? plain : {};
}

;// CONCATENATED MODULE: ./src/render/argocd/context.ts


function slotAt({ scope: { target, object }, at }, ...path) {
    return { target, object, path: [...at, ...path] };
}
/** Expands Argo CD's build environment, such as `$ARGOCD_APP_NAME`. */
function expandEnvironment({ appName, spec, source }, text) {
    const known = new Map([
        ['ARGOCD_APP_NAME', appName],
        ['ARGOCD_APP_NAMESPACE', (0,yaml_value/* stringAt */.bX)(spec, 'destination', 'namespace')],
        ['ARGOCD_APP_PROJECT_NAME', (0,yaml_value/* stringAt */.bX)(spec, 'project')],
        ['ARGOCD_APP_SOURCE_PATH', (0,yaml_value/* stringAt */.bX)(source, 'path')],
        ['ARGOCD_APP_SOURCE_REPO_URL', (0,yaml_value/* stringAt */.bX)(source, 'repoURL')],
        ['ARGOCD_APP_SOURCE_TARGET_REVISION', (0,yaml_value/* stringAt */.bX)(source, 'targetRevision')],
    ]);
    return text.replace(/\$(?:\$|\{(ARGOCD_\w+)\}|(ARGOCD_\w+))/g, (_, braced, bare) => {
        const name = braced ?? bare;
        return name === undefined ? '$' : (known.get(name) ?? (0,unknown/* unknownValue */.Uo)(name));
    });
}

;// CONCATENATED MODULE: ./src/render/argocd/source-location.ts




/** A commit, or a version or range of tags. Any other name is taken for the branch that is checked. */
const PINNED = /^([0-9a-f]{7,40}$|refs\/tags\/|[\^~<>=\s]*v?\d+\.[\dx*]|\*$)/;
/** Makes sure that a Git source, or a git generator, reads the files that we have. */
function requireOwnRepository(scope, source) {
    const url = (0,yaml_value/* stringAt */.bX)(source, 'repoURL');
    if (!url)
        throw (0,rendering/* broken */.mw)('a source has no repoURL. Add one.');
    const ownership = scope.ownership(url);
    if (ownership === 'other')
        throw otherRepository(url);
    const revision = (0,remote_chart/* versionText */.K)(source.targetRevision ?? source.revision) ?? 'HEAD';
    if (PINNED.test(revision))
        throw pinnedRevision(revision);
    return ownership;
}

;// CONCATENATED MODULE: ./src/render/argocd/helm-source.ts











/** What the helm-secrets plugin puts before the path of a SOPS file: its scheme, and perhaps a key. */
const HELM_SECRETS = /^secrets(\+[\w-]+)?:\/\/([^?]*\?)?/;
async function helmDeployment(context, chart) {
    const helm = (0,yaml_value/* objectAt */.lJ)(context.source, 'helm') ?? {};
    const ignoreMissing = helm.ignoreMissingValueFiles === true;
    const references = (0,yaml_value/* stringsAt */.kp)(helm, 'valueFiles').map((reference) => expandEnvironment(context, reference));
    const packed = references.filter((reference) => isPacked(chart, reference));
    if (packed.some((reference, index) => reference !== references[index])) {
        throw (0,rendering/* unsupported */.qO)('a values file inside the chart follows one from Git. List those of the chart first.');
    }
    const listed = references.slice(packed.length);
    const layers = await Promise.all(listed.map((reference) => layersAt(context, chart, reference, ignoreMissing)));
    const defaults = {
        files: ['values.yaml', ...packed.map((file) => confinedPath('.', file))],
        ignoreMissing,
    };
    const embedded = !helm.valuesObject && typeof helm.values === 'string';
    const inline = embedded
        ? (0,render_values/* parseValues */.Qc)((0,yaml_value/* stringAt */.bX)(helm, 'values') ?? '', 'helm.values')
        : (0,yaml_value/* objectAt */.lJ)(helm, 'valuesObject');
    const namespace = (0,yaml_value/* stringAt */.bX)(helm, 'namespace');
    return {
        ...(namespace ? { namespace } : {}),
        recipe: {
            type: 'helm',
            chart: packed.length > 0 ? { ...chart, defaults } : chart,
            releaseName: (0,yaml_value/* stringAt */.bX)(helm, 'releaseName') || context.appName,
            values: [
                ...layers.flat(),
                ...(inline ? [{ values: inline }] : []),
                ...(await Promise.all((0,yaml_value/* objectsAt */.yR)(helm, 'fileParameters').map((entry) => fileParameter(context, chart, entry)))),
                ...(0,yaml_value/* objectsAt */.yR)(helm, 'parameters').map((entry) => parameter(context, entry)),
            ],
            incomplete: listed.some((reference) => HELM_SECRETS.test(reference))
                ? 'some of its values are encrypted'
                : undefined,
            kubeVersion: (0,remote_chart/* versionText */.K)(helm.kubeVersion),
            apiVersions: (0,yaml_value/* stringsAt */.kp)(helm, 'apiVersions'),
        },
        // A valuesObject would replace the whole of `values`, so a patch must go where the values are.
        valuesSlots: [
            embedded ? { ...slotAt(context, 'helm', 'values'), embedded } : slotAt(context, 'helm', 'valuesObject'),
        ],
    };
}
/** Whether a reference names a file inside a downloaded chart. */
function isPacked(chart, reference) {
    return 'repository' in chart && !reference.startsWith('$') && !reference.includes('://');
}
async function layersAt(context, chart, reference, optional) {
    const { scope } = context;
    const files = filesAt(context, chart, reference.replace(HELM_SECRETS, ''), optional);
    if (!HELM_SECRETS.test(reference))
        return files.map((file) => ({ file }));
    for (const file of files)
        scope.use(file);
    return Promise.all(files.map(async (file) => ({ values: withoutCiphertext(await (0,documents/* mappingOf */.G)(scope.tree, file)) })));
}
function filesAt(context, chart, reference, optional) {
    const { scope, spec } = context;
    if (reference.includes('://')) {
        throw (0,rendering/* unsupported */.qO)(`its values come from ${(0,repository_url/* displayUrl */.Q)(reference)}, and URLs are not fetched. Commit that file.`);
    }
    const [, ref, rest = ''] = /^\$([^/]+)\/(.*)$/s.exec(reference) ?? [];
    const source = ref === undefined ? context.source : (0,yaml_value/* objectsAt */.yR)(spec, 'sources').find((other) => other.ref === ref);
    if (!source)
        throw (0,rendering/* broken */.mw)(`${reference} refers to a source that it does not have. Add one with "ref: ${ref ?? ''}".`);
    const ownership = requireOwnRepository(scope, source);
    const path = ref === undefined && 'directory' in chart
        ? confinedPath(chart.directory, reference)
        : confinedPath('.', rest);
    if (scope.tree.has(path))
        return [path];
    const matches = hasWildcard(path) ? scope.tree.list().filter(globTest(path)) : [];
    if (matches.length === 0 && !optional)
        throw missingPath(scope.tree, path, ownership);
    return matches;
}
function parameter(context, { name, value, forceString }) {
    if (typeof name !== 'string')
        throw (0,rendering/* broken */.mw)('a Helm parameter has no name. Add one.');
    const text = expandEnvironment(context, typeof value === 'string' ? value : JSON.stringify(value ?? undefined) || '');
    // Argo CD escapes commas, unless the value is a list in braces.
    const set = `${name}=${/^\{.*\}$/s.test(text) ? text : text.replace(/(?<!\\),/g, '\\,')}`;
    return forceString === true ? { set, as: 'string' } : { set };
}
async function fileParameter(context, chart, entry) {
    const reference = expandEnvironment(context, (0,yaml_value/* stringAt */.bX)(entry, 'path') ?? '');
    if (isPacked(chart, reference)) {
        throw (0,rendering/* unsupported */.qO)(`its file parameter ${reference} is inside a downloaded chart. Put the value in valuesObject.`);
    }
    const [file = ''] = filesAt(context, chart, reference, false);
    context.scope.use(file);
    const path = (0,render_values/* parseSetKey */.FV)((0,yaml_value/* stringAt */.bX)(entry, 'name') ?? '');
    return { values: (0,render_values/* withValueAt */.h7)({}, path, await context.scope.tree.readText(file)) };
}

;// CONCATENATED MODULE: ./src/render/argocd/kustomize-source.ts




/** Makes the edits that Argo CD makes with `kustomize edit`. */
async function kustomizeDeployment(context, directory, file) {
    const { scope } = context;
    const settings = (0,yaml_value/* objectAt */.lJ)(context.source, 'kustomize') ?? {};
    scope.use(file);
    const written = await (0,documents/* mappingOf */.G)(scope.tree, file);
    const images = (0,yaml_value/* stringsAt */.kp)(settings, 'images').map((image) => parseImage(expandEnvironment(context, image)));
    const replicas = (0,yaml_value/* objectsAt */.yR)(settings, 'replicas').map(({ name, count }) => ({ name, count: Number(count) }));
    const edits = withoutEmpty({
        namePrefix: settings.namePrefix,
        nameSuffix: settings.nameSuffix,
        namespace: settings.namespace,
        images: overridden(written, 'images', images, setImage),
        replicas: overridden(written, 'replicas', replicas, (_, override) => override),
        ...labelEdits(written, settings),
        commonAnnotations: mergedMap(written, settings, 'commonAnnotations'),
        patches: appended(written, 'patches', (0,yaml_value/* objectsAt */.yR)(settings, 'patches')),
        components: appended(written, 'components', componentsOf(scope.tree, directory, settings)),
    });
    const edited = Object.keys(edits).length > 0;
    return {
        recipe: { type: 'kustomize', directory, ...(edited ? { kustomization: { ...written, ...edits } } : {}) },
        patchesSlot: slotAt(context, 'kustomize', 'patches'),
    };
}
/** Reads `[OLD=]NAME[:TAG][@DIGEST]`. */
function parseImage(text) {
    const [reference = '', old] = text.split('=').reverse();
    const [tagged = '', digest] = reference.split('@');
    const newTag = /:([^:/]+)$/.exec(tagged)?.[1];
    const name = newTag === undefined ? tagged : tagged.slice(0, -newTag.length - 1);
    return { name: old ?? name, newName: old === undefined ? undefined : name, newTag, digest };
}
/** The override replaces the entry, except for the parts that it gives as `*`. */
function setImage(entry, override) {
    const fields = Object.entries(override).map(([key, value]) => [key, value === '*' ? entry[key] : value]);
    return withoutEmpty(Object.fromEntries(fields));
}
function labelEdits(written, settings) {
    const pairs = (0,yaml_value/* objectAt */.lJ)(settings, 'commonLabels');
    if (!pairs || settings.labelWithoutSelector !== true)
        return { commonLabels: mergedMap(written, settings, 'commonLabels') };
    return {
        labels: appended(written, 'labels', [
            { pairs, includeTemplates: settings.labelIncludeTemplates === true },
        ]),
    };
}
function mergedMap(written, settings, field) {
    const added = (0,yaml_value/* objectAt */.lJ)(settings, field);
    return added && { ...(0,yaml_value/* objectAt */.lJ)(written, field), ...added };
}

;// CONCATENATED MODULE: ./src/render/argocd/source.ts














const TOOLS = ['helm', 'kustomize', 'directory', 'plugin'];
/** What one source of an Application deploys. */
async function sourceDeployments(context) {
    const { scope, source, spec } = context;
    let folder;
    try {
        const chart = remoteChartOf(source);
        if (chart && !source.plugin)
            return [await helmDeployment(context, chart)];
        if (chart)
            throw pluginError(source);
        const ownership = requireOwnRepository(scope, source);
        const path = confinedPath('.', (0,yaml_value/* stringAt */.bX)(source, 'path') ?? '.');
        if (!scope.tree.hasFolder(path))
            throw missingPath(scope.tree, path, ownership);
        folder = path;
        const overridden = { ...context, source: await withOverrideFiles(context, path) };
        return (await folderDeployments(overridden, path, ownership)).map((deployment) => ({
            ...deployment,
            path,
        }));
    }
    catch (error) {
        const contents = folder === undefined ? [] : contentsOf(scope.tree, folder);
        return [{ path: folder, recipe: opaque(error, [source, spec.sources, spec.destination, contents]) }];
    }
}
function remoteChartOf(source) {
    const [url = '', name] = [(0,yaml_value/* stringAt */.bX)(source, 'repoURL'), (0,yaml_value/* stringAt */.bX)(source, 'chart')];
    const version = (0,remote_chart/* versionText */.K)(source.targetRevision) ?? '*';
    if (url.startsWith('oci://') && (!name || url.endsWith(`/${name}`)))
        return (0,remote_chart/* chartInRegistry */.T)(url, version);
    // A Helm registry is written without a scheme.
    return name ? { repository: url.includes('://') ? url : `oci://${url}`, name, version } : undefined;
}
/** Argo CD Image Updater commits new tags to these two files. */
async function withOverrideFiles({ scope, source, appName }, folder) {
    let merged = source;
    for (const file of ['.argocd-source.yaml', `.argocd-source-${appName}.yaml`].map((name) => (0,repo_paths/* childOf */.GG)(folder, name))) {
        if (!scope.tree.has(file))
            continue;
        scope.use(file);
        const overrides = await (0,documents/* mappingOf */.G)(scope.tree, file);
        const tools = TOOLS.filter((tool) => tool in overrides).map((tool) => [tool, overrides[tool]]);
        merged = (0,render_values/* mergeValues */.D3)(merged, Object.fromEntries(tools));
    }
    return merged;
}
async function folderDeployments(context, folder, ownership) {
    const { tree } = context.scope;
    const kustomization = (0,kustomize_kustomization/* kustomizationFile */.Oi)(tree, folder);
    const chartFile = (0,repo_paths/* childOf */.GG)(folder, layout/* CHART_FILE */.G1);
    const detected = kustomization === undefined ? (tree.has(chartFile) ? 'helm' : 'directory') : 'kustomize';
    // Argo CD drops an empty block before it looks, so only a plugin's counts.
    const stated = TOOLS.find((tool) => {
        const block = (0,yaml_value/* objectAt */.lJ)(context.source, tool);
        return block && (tool === 'plugin' || Object.values(block).some(Boolean));
    });
    switch (stated ?? detected) {
        case 'plugin':
            throw pluginError(context.source);
        case 'helm':
            if (!tree.has(chartFile))
                throw missingPath(tree, chartFile, ownership);
            return [await helmDeployment(context, { directory: folder })];
        case 'kustomize':
            if (kustomization === undefined)
                throw missingPath(tree, (0,repo_paths/* childOf */.GG)(folder, 'kustomization.yaml'), ownership);
            return [await kustomizeDeployment(context, folder, kustomization)];
        case 'directory':
            return directoryDeployments(context, folder);
    }
}
function pluginError(source) {
    const name = (0,yaml_value/* stringAt */.bX)(source, 'plugin', 'name');
    return (0,rendering/* unsupported */.qO)(`it is rendered by ${name ? `the plugin ${name}` : 'a plugin'}, and plugins are never run. Render it yourself and pass the output to "rwo-guard diff".`);
}

;// CONCATENATED MODULE: ./src/render/argocd/application.ts




function resolveApplication(scope) {
    return applicationDeployments(scope, scope.object.body, ['spec']);
}
/** What an Application deploys. `at` is where its spec is written in the object in scope. */
async function applicationDeployments(scope, application, at) {
    const spec = (0,yaml_value/* objectAt */.lJ)(application, 'spec') ?? {};
    const appName = (0,yaml_value/* stringAt */.bX)(application, 'metadata', 'name') ?? scope.object.name;
    const common = {
        namespace: (0,yaml_value/* stringAt */.bX)(spec, 'destination', 'namespace') || undefined,
        applier: applierOf(spec),
        cluster: clusterOf((0,yaml_value/* objectAt */.lJ)(spec, 'destination')),
        suspended: (0,yaml_value/* stringAt */.bX)(application, 'metadata', 'annotations', 'argocd.argoproj.io/skip-reconcile') === 'true',
    };
    const sources = sourcesOf(spec);
    if (sources.length === 0)
        return [{ ...common, recipe: opaque((0,rendering/* broken */.mw)('it has no source. Add one.'), [spec]) }];
    // A source with only a `ref` lends its files to the others.
    const rendered = sources.filter(({ source }) => !source.ref || Boolean(source.path ?? source.chart));
    const labels = rendered.map(({ source }) => (0,yaml_value/* stringAt */.bX)(source, 'chart') ?? (0,yaml_value/* stringAt */.bX)(source, 'path') ?? '.');
    const deployments = [];
    for (const [index, { source, path }] of rendered.entries()) {
        const repeats = labels.slice(0, index).filter((label) => label === labels[index]).length;
        const label = rendered.length > 1 ? [labels[index], repeats && repeats + 1] : [];
        for (const deployment of await sourceDeployments({
            scope,
            appName,
            spec,
            source,
            at: [...at, ...path],
        })) {
            const part = [...label, deployment.part].filter(Boolean).join(' ') || undefined;
            deployments.push({ ...common, ...deployment, part });
        }
    }
    return deployments;
}
function sourcesOf(spec) {
    const several = (0,yaml_value/* listAt */.gT)(spec, 'sources').flatMap((source, index) => (0,yaml_value/* isObject */.Gv)(source) ? [{ source, path: ['sources', index] }] : []);
    if (several.length > 0)
        return several;
    if ((0,yaml_value/* isObject */.Gv)(spec.source))
        return [{ source: spec.source, path: ['source'] }];
    const dry = (0,yaml_value/* objectAt */.lJ)(spec, 'sourceHydrator', 'drySource');
    return dry ? [{ source: dry, path: ['sourceHydrator', 'drySource'] }] : [];
}
function applierOf(spec) {
    const has = (option) => (0,yaml_value/* stringsAt */.kp)(spec, 'syncPolicy', 'syncOptions').includes(`${option}=true`);
    return {
        mode: has('ServerSideApply') ? 'server-side' : 'client-side',
        tool: 'argocd',
        replace: has('Replace'),
        force: has('Force'),
    };
}
function clusterOf(destination) {
    const cluster = (0,yaml_value/* stringAt */.bX)(destination, 'name') || (0,yaml_value/* stringAt */.bX)(destination, 'server');
    if (!cluster ||
        /^(in-cluster|https:\/\/kubernetes\.default\.svc(\.cluster\.local)?(:443)?\/?)$/.test(cluster)) {
        return undefined;
    }
    return cluster.replace(/^https:\/\/([^/]*@)?/, '').replace(/\/$/, '');
}

// EXTERNAL MODULE: ./src/kubernetes/selector.ts
var kubernetes_selector = __webpack_require__(8407);
// EXTERNAL MODULE: ./src/yaml/read.ts + 1 modules
var read = __webpack_require__(5335);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./src/render/argocd/template-functions.ts


/** A value as Go prints it. */
function print(value) {
    if (value === undefined || value === null)
        return '<no value>';
    return typeof value === 'object' ? JSON.stringify(value) : String(value);
}
/** Argo CD's way of making a DNS name out of any text. */
function normalize(text) {
    const name = text
        .toLowerCase()
        .replace(/[^-a-z0-9.]/g, '-')
        .slice(0, 253);
    return name.replace(/^[-.]+|[-.]+$/g, '');
}
function isEmpty(value) {
    return typeof value === 'object' && value !== null ? Object.keys(value).length === 0 : !value;
}
function onText(change) {
    return (...values) => change(...values.map(print));
}
function printf(format, ...values) {
    let next = 0;
    return print(format).replace(/%[sdv%]/g, (verb) => (verb === '%%' ? '%' : print(values[next++])));
}
function dig(...values) {
    return (0,yaml_value/* valueAt */.fK)(values.at(-1), values.slice(0, -2).map(print)) ?? values.at(-2);
}
/** The Go and Sprig functions that Applications commonly use. A piped value comes last. */
const FUNCTIONS = new Map(Object.entries({
    and: (...values) => values.at(values.findIndex(isEmpty)),
    or: (...values) => values.at(values.findIndex((value) => !isEmpty(value))),
    not: isEmpty,
    eq: (left, ...others) => others.includes(left),
    ne: (left, right) => left !== right,
    default: (fallback, value) => (isEmpty(value) ? fallback : value),
    ternary: (yes, no, test) => (isEmpty(test) ? no : yes),
    index: (root, ...steps) => (0,yaml_value/* valueAt */.fK)(root, steps.map((step) => (typeof step === 'number' ? step : print(step)))),
    hasKey: (map, key) => (0,yaml_value/* isObject */.Gv)(map) && Object.hasOwn(map, print(key)),
    dig,
    printf,
    trunc: (length, text) => Number(length) < 0 ? print(text).slice(Number(length)) : print(text).slice(0, Number(length)),
    toString: (value) => print(value),
    toJson: (value) => JSON.stringify(value ?? null),
    base: onText((path = '') => external_node_path_.posix.basename(path)),
    dir: onText((path = '') => external_node_path_.posix.dirname(path)),
    lower: onText((text = '') => text.toLowerCase()),
    upper: onText((text = '') => text.toUpperCase()),
    normalize: onText((text = '') => normalize(text)),
    quote: onText((text) => JSON.stringify(text)),
    replace: onText((from = '', to = '', text = '') => text.replaceAll(from, () => to)),
    trim: onText((text = '') => text.trim()),
    trimPrefix: onText((prefix = '', text = '') => text.startsWith(prefix) ? text.slice(prefix.length) : text),
    trimSuffix: onText((suffix = '', text = '') => text.endsWith(suffix) ? text.slice(0, text.length - suffix.length) : text),
}));

;// CONCATENATED MODULE: ./src/render/argocd/go-template.ts



const TOKEN = /"(?:\\.|[^"\\])*"|`[^`]*`|[|()]|[^\s|()"`]+/g;
const MAX_TOKENS = 200;
const MAX_TEXT = 1_000_000;
/** Renders the part of Go's templates that fields use: pipelines, and `if` with `else`. */
function renderGoTemplate(template, parameters) {
    let output = '';
    // For each open `if`: whether its current branch prints, and whether any branch has.
    const open = [];
    const printing = () => open.every((branch) => branch.printing);
    for (const piece of piecesOf(template)) {
        if (typeof piece === 'string') {
            if (printing())
                output += piece;
            continue;
        }
        const [keyword, ...rest] = piece;
        if (keyword === 'if' || keyword === 'else') {
            const before = keyword === 'else' ? open.pop() : undefined;
            const condition = keyword === 'else' ? rest.slice(1) : rest;
            const holds = printing() && !before?.done && (condition.length === 0 || !isEmpty(pipeline(condition, parameters)));
            open.push({ printing: holds, done: holds || before?.done === true });
        }
        else if (keyword === 'end')
            open.pop();
        else if (keyword === 'range' || keyword === 'with')
            throw lacking(`"${keyword}"`);
        else if (printing())
            output += print(pipeline(piece, parameters));
        if (output.length > MAX_TEXT)
            throw lacking('a very large value');
    }
    return output;
}
/** Text, and the tokens of each action. */
function piecesOf(template) {
    const parts = template.split(/\{\{((?:(?!\{\{).)*?)\}\}/s);
    return parts.map((part, index) => {
        if (index % 2 === 0) {
            const text = /\s-$/.test(parts[index - 1] ?? '') ? part.trimStart() : part;
            return /^-\s/.test(parts[index + 1] ?? '') ? text.trimEnd() : text;
        }
        const action = part.replace(/^-\s|\s-$/g, '').trim();
        const tokens = action.match(TOKEN) ?? [];
        if (tokens.length > MAX_TOKENS)
            throw lacking('a very long action');
        return action.startsWith('/*') ? '' : tokens;
    });
}
/** Evaluates tokens up to the end or a closing parenthesis, and consumes them. */
function pipeline(tokens, parameters) {
    let piped = [];
    for (let token = '|'; token === '|';) {
        const call = FUNCTIONS.get(tokens[0] ?? '');
        if (call)
            tokens.shift();
        const operands = [];
        for (token = tokens.shift(); token !== undefined && token !== '|' && token !== ')'; token = tokens.shift()) {
            operands.push(token === '(' ? pipeline(tokens, parameters) : operand(token, parameters));
        }
        if (!call && operands.length !== 1)
            throw lacking('an expression');
        const size = [...operands, ...piped].map((value) => (typeof value === 'string' ? value.length + 1 : 1));
        // `replace` and `printf` can multiply their arguments' lengths.
        if (size
            .sort((a, b) => b - a)
            .slice(0, 2)
            .reduce((a, b) => a * b, 1) >
            MAX_TEXT * 10)
            throw lacking('a very large value');
        piped = [call ? call(...operands, ...piped) : operands[0]];
    }
    return piped[0];
}
function operand(token, parameters) {
    if (/^\$?\./.test(token))
        return (0,yaml_value/* valueAt */.fK)(parameters, token.split('.').slice(1).filter(Boolean));
    if (token.startsWith('`'))
        return token.slice(1, -1);
    if (token.startsWith('"'))
        return token.slice(1, -1).replace(/\\(.)/g, (_, escaped) => (escaped === 'n' ? '\n' : escaped));
    if (/^-?\d+$/.test(token))
        return Number(token);
    if (token === 'true' || token === 'false')
        return token === 'true';
    throw lacking(`"${token}"`);
}
function lacking(what) {
    return (0,rendering/* unsupported */.qO)(`its template uses ${what}, which rwo-guard cannot evaluate. The folders that it deploys are checked on their own.`);
}

;// CONCATENATED MODULE: ./src/render/argocd/template.ts




/** Fills the `{{…}}` in one string. */
function fill(text, parameters, goTemplate) {
    if (!text.includes('{{'))
        return text;
    if (goTemplate)
        return renderGoTemplate(text, parameters);
    // The older syntax has only flat names, and leaves those that it does not know.
    return text.replace(/\{\{([^{}]*)\}\}/g, (tag, name) => {
        const value = (0,yaml_value/* valueAt */.fK)(parameters, [name.trim()]);
        return value === undefined ? tag : print(value);
    });
}
function fillObject(template, parameters, goTemplate) {
    const filled = (0,render_values/* mapStrings */.to)(template, (text) => fill(text, parameters, goTemplate));
    return (0,yaml_value/* isObject */.Gv)(filled) ? filled : {};
}
/** Nested parameters under dotted names, as the older syntax and selectors see them. */
function flatten(parameters) {
    const entries = (value, name) => typeof value === 'object' && value !== null
        ? Object.entries(value).flatMap(([key, child]) => entries(child, name ? `${name}.${key}` : key))
        : [[name, print(value)]];
    return Object.fromEntries(entries(parameters, ''));
}

;// CONCATENATED MODULE: ./src/render/argocd/git-generator.ts







/** One set of parameters for each matching folder, or for each entry of each matching file. */
async function gitParameters(scope, git, goTemplate) {
    requireOwnRepository(scope, git);
    const { tree } = scope;
    const parametersAt = (folder, content, file) => {
        const path = pathParameters(folder, file, (0,yaml_value/* stringAt */.bX)(git, 'pathParamPrefix'), goTemplate);
        const parameters = { ...(goTemplate ? content : flatten(content)), ...path };
        if (!git.values)
            return parameters;
        const values = { values: fillObject((0,yaml_value/* objectAt */.lJ)(git, 'values') ?? {}, parameters, goTemplate) };
        return { ...parameters, ...(goTemplate ? values : flatten(values)) };
    };
    if (git.directories) {
        const folders = [...new Set(tree.list().flatMap(repo_paths/* ancestorsOf */.Gw))].filter((folder) => !/(^|\/)\./.test(folder));
        // Go's path.Match gives `**` no meaning of its own.
        const chosen = choose((0,yaml_value/* objectsAt */.yR)(git, 'directories'), (pattern) => globTest(pattern.replace(/\*+/g, '*')));
        return folders
            .filter(chosen)
            .sort()
            .map((folder) => parametersAt(folder, {}));
    }
    const generated = [];
    const chosen = choose((0,yaml_value/* objectsAt */.yR)(git, 'files'), (pattern) => globTest(pattern, { greedy: true }));
    for (const file of tree.list().filter(chosen)) {
        scope.use(file);
        const [content] = await (0,documents/* documentsOf */.u)(tree, file);
        for (const entry of Array.isArray(content) ? content : [content]) {
            generated.push(parametersAt((0,repo_paths/* parentOf */.gN)(file), (0,yaml_value/* isObject */.Gv)(entry) ? entry : {}, (0,repo_paths/* nameOf */.Vb)(file)));
        }
    }
    return generated;
}
function choose(entries, testFor) {
    const rules = entries.map((entry) => ({
        exclude: entry.exclude === true,
        matches: testFor((0,yaml_value/* stringAt */.bX)(entry, 'path') ?? ''),
    }));
    return (path) => {
        const matching = rules.filter(({ matches }) => matches(path));
        return matching.length > 0 && !matching.some(({ exclude }) => exclude);
    };
}
function pathParameters(folder, filename, prefix, goTemplate) {
    const segments = folder.split('/');
    const names = {
        basename: (0,repo_paths/* nameOf */.Vb)(folder),
        basenameNormalized: normalize((0,repo_paths/* nameOf */.Vb)(folder)),
        ...(filename === undefined ? {} : { filename, filenameNormalized: normalize(filename) }),
    };
    if (goTemplate) {
        const nested = { path: { path: folder, segments, ...names } };
        return prefix ? { [prefix]: nested } : nested;
    }
    const key = prefix ? `${prefix}.path` : 'path';
    const indexed = segments.map((segment, index) => [`${key}[${index}]`, segment]);
    return { [key]: folder, ...flatten({ [key]: names }), ...Object.fromEntries(indexed) };
}

;// CONCATENATED MODULE: ./src/render/argocd/generators.ts







const MAX_APPLICATIONS = 5000;
const OUTSIDE_STATE = new Map([
    ['clusters', 'the clusters registered in Argo CD'],
    ['clusterDecisionResource', 'an object in the cluster'],
    ['scmProvider', "the Git host's list of repositories"],
    ['pullRequest', "the Git host's list of pull requests"],
    ['plugin', 'a running plugin'],
]);
/** The field that says which generator this is. */
function generatorType(generator) {
    return Object.keys(generator).find((key) => key !== 'selector') ?? 'empty';
}
/** One set of parameters for each Application that a generator makes. */
async function generate(scope, generator, goTemplate) {
    const generated = await parametersOf(scope, generator, goTemplate);
    const selector = (0,yaml_value/* objectAt */.lJ)(generator, 'selector');
    return bounded(selector
        ? generated.filter((parameters) => (0,kubernetes_selector/* matches */.cK)((0,kubernetes_selector/* readSelector */.Id)(selector), (0,kubernetes_selector/* labelsAt */.dx)(flatten(parameters))))
        : generated);
}
async function parametersOf(scope, generator, goTemplate) {
    const type = generatorType(generator);
    const settings = (0,yaml_value/* objectAt */.lJ)(generator, type) ?? {};
    switch (type) {
        case 'list':
            return listed(settings).map((element) => (goTemplate ? element : flatten(element)));
        case 'git':
            return gitParameters(scope, settings, goTemplate);
        case 'matrix':
            return matrix(scope, (0,yaml_value/* objectsAt */.yR)(settings, 'generators'), goTemplate);
        case 'merge':
            return merge(scope, settings, goTemplate);
        default:
            throw (0,rendering/* unsupported */.qO)(`its ${type} generator needs ${OUTSIDE_STATE.get(type) ?? 'support that rwo-guard lacks'}. The folders that it deploys are checked on their own.`);
    }
}
function listed(list) {
    try {
        return [
            ...(0,yaml_value/* objectsAt */.yR)(list, 'elements'),
            ...(0,yaml_value/* objectsAt */.yR)((0,read/* readDocuments */.r9)((0,yaml_value/* stringAt */.bX)(list, 'elementsYaml') ?? '')[0]),
        ];
    }
    catch (error) {
        throw error instanceof read/* YamlError */.Iz
            ? (0,rendering/* broken */.mw)(`elementsYaml is not valid YAML: ${error.message}. Correct it.`)
            : error;
    }
}
async function matrix(scope, generators, goTemplate) {
    const [first, second] = generators;
    if (!first || !second || generators.length > 2)
        throw (0,rendering/* broken */.mw)('a matrix takes two generators. Nest another matrix for more.');
    let combined = [];
    for (const outer of await generate(scope, first, goTemplate)) {
        // The second generator may use the parameters of the first. Its `values` wait for its own.
        const type = generatorType(second);
        const { values, ...settings } = (0,yaml_value/* objectAt */.lJ)(second, type) ?? {};
        const filled = { ...second, [type]: { ...fillObject(settings, outer, goTemplate), values } };
        const inner = await generate(scope, filled, goTemplate);
        combined = bounded([...combined, ...inner.map((parameters) => (0,render_values/* mergeValues */.D3)(parameters, outer))]);
    }
    return combined;
}
async function merge(scope, settings, goTemplate) {
    const identity = (parameters) => JSON.stringify((0,yaml_value/* stringsAt */.kp)(settings, 'mergeKeys').map((key) => (0,yaml_value/* valueAt */.fK)(flatten(parameters), [key])));
    const [base = [], ...overrides] = await Promise.all((0,yaml_value/* objectsAt */.yR)(settings, 'generators').map((generator) => generate(scope, generator, goTemplate)));
    const merged = new Map(base.map((parameters) => [identity(parameters), parameters]));
    for (const override of overrides.flat()) {
        const below = merged.get(identity(override));
        if (below)
            merged.set(identity(override), (0,render_values/* mergeValues */.D3)(below, override));
    }
    return [...merged.values()];
}
function bounded(generated) {
    if (generated.length <= MAX_APPLICATIONS)
        return generated;
    throw (0,rendering/* unsupported */.qO)(`a generator makes more than ${MAX_APPLICATIONS} Applications. Split the ApplicationSet.`);
}

;// CONCATENATED MODULE: ./src/render/argocd/application-set.ts










async function resolveApplicationSet(scope) {
    const spec = (0,yaml_value/* objectAt */.lJ)(scope.object.body, 'spec') ?? {};
    const generators = (0,yaml_value/* objectsAt */.yR)(spec, 'generators');
    const deployments = [];
    for (const [index, generator] of generators.entries()) {
        let generated = [];
        try {
            generated = await generate(scope, generator, spec.goTemplate === true);
            for (const application of generated.map((parameters) => applicationFor(spec, generator, parameters))) {
                const name = (0,yaml_value/* stringAt */.bX)(application, 'metadata', 'name') ?? '';
                const as = { kind: 'Application', namespace: scope.object.namespace, name };
                const made = await applicationDeployments(scope, application, ['spec', 'template', 'spec']);
                deployments.push(...made.map((deployment) => ({ ...deployment, as })));
            }
        }
        catch (error) {
            const part = generators.length > 1 ? `generator ${index + 1}` : undefined;
            deployments.push({
                part,
                recipe: opaque(error, [
                    generator,
                    spec.template,
                    spec.templatePatch,
                    generated,
                    contentsPointedAt(scope),
                ]),
            });
        }
    }
    return deployments;
}
/** So that a change to a folder that the set deploys lists the set as unchecked. */
function contentsPointedAt({ object, tree }) {
    const files = pathRequests(object)
        .flatMap(({ path }) => (0,repo_paths/* resolveWithin */.s5)('.', path) ?? [])
        .flatMap((folder) => tree.list(folder));
    return files.map((file) => tree.hash(file) ?? '');
}
function applicationFor(spec, generator, parameters) {
    const goTemplate = spec.goTemplate === true;
    const own = (0,yaml_value/* objectAt */.lJ)(generator, generatorType(generator), 'template') ?? {};
    const template = (0,render_values/* mergeValues */.D3)((0,yaml_value/* objectAt */.lJ)(spec, 'template') ?? {}, withoutBlanks(own));
    // Only what decides the render is filled, so that a function in a label or a link does no harm.
    const { source, sources, sourceHydrator, destination, syncPolicy, project } = (0,yaml_value/* objectAt */.lJ)(template, 'spec') ?? {};
    const relevant = {
        metadata: { name: (0,yaml_value/* stringAt */.bX)(template, 'metadata', 'name') },
        spec: withoutEmpty({ source, sources, sourceHydrator, destination, syncPolicy, project }),
    };
    const patch = fill((0,yaml_value/* stringAt */.bX)(spec, 'templatePatch') ?? '', parameters, goTemplate);
    const application = (0,render_values/* mergeValues */.D3)(fillObject(relevant, parameters, goTemplate), (0,render_values/* parseValues */.Qc)(patch, 'templatePatch'));
    const name = (0,yaml_value/* stringAt */.bX)(application, 'metadata', 'name');
    if (!name || /\{\{|<no value>/.test(name)) {
        throw (0,rendering/* broken */.mw)(`its template gives an Application the name "${name ?? ''}". Use parameters that the generator sets.`);
    }
    return application;
}
/** A generator's template must spell out required fields, and leaves blank those that it does not override. */
function withoutBlanks(template) {
    const entries = Object.entries(withoutEmpty(template));
    return Object.fromEntries(entries.map(([key, value]) => [key, (0,yaml_value/* isObject */.Gv)(value) ? withoutBlanks(value) : value]));
}

;// CONCATENATED MODULE: ./src/render/flux/destination.ts

/** The other cluster that an object deploys to, named after where its kubeconfig is kept. */
function remoteClusterOf(spec) {
    return ((0,yaml_value/* stringAt */.bX)(spec, 'kubeConfig', 'secretRef', 'name') ?? (0,yaml_value/* stringAt */.bX)(spec, 'kubeConfig', 'configMapRef', 'name'));
}

// EXTERNAL MODULE: ./node_modules/ignore/index.js
var ignore = __webpack_require__(298);
var ignore_default = /*#__PURE__*/__webpack_require__.n(ignore);
;// CONCATENATED MODULE: ./src/render/flux/generated-resources.ts



/** The YAML files that Flux leaves out of a source unless the source has rules of its own. */
const LEFT_OUT = [
    '.github/',
    '.circleci/',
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
/** What Flux takes from a folder with no kustomization: YAML files, and whole any folder that has one. */
async function generatedResources(scope, folder, sourceRules) {
    const isIgnored = await ignoreTest(scope, folder, sourceRules);
    const files = [];
    const folders = new Set();
    for (const file of scope.tree.list(folder)) {
        if (!/\.ya?ml$|\/Kustomization$/.test(file) || isIgnored(file))
            continue;
        const outermost = (0,repo_paths/* ancestorsOf */.Gw)(file).findLast((parent) => (0,repo_paths/* isWithin */.UO)(parent, folder) && (0,kustomize_kustomization/* kustomizationFile */.Oi)(scope.tree, parent) !== undefined);
        if (outermost === undefined)
            files.push(file);
        else
            folders.add(outermost);
    }
    return { files, folders: [...folders] };
}
async function ignoreTest(scope, folder, sourceRules) {
    const { tree } = scope;
    const ruleFiles = [
        ...(0,repo_paths/* ancestorsOf */.Gw)(folder)
            .reverse()
            .map((parent) => (0,repo_paths/* childOf */.GG)(parent, '.sourceignore')),
        ...tree.list(folder).filter((file) => /(^|\/)\.sourceignore$/.test(file)),
    ].filter((file) => tree.has(file));
    const layers = [
        ['.', sourceRules === undefined ? LEFT_OUT : []],
    ];
    for (const file of ruleFiles) {
        scope.use(file);
        layers.push([(0,repo_paths/* ancestorsOf */.Gw)(file)[0] ?? '.', await tree.readText(file)]);
    }
    layers.push(['.', sourceRules ?? '']);
    const matchers = layers.map(([home, rules]) => ({
        home,
        matcher: ignore_default()({ ignorecase: false, allowRelativePaths: true }).add(rules),
    }));
    // As in git, the last rule that speaks of a file decides.
    return (file) => matchers
        .filter(({ home }) => (0,repo_paths/* isWithin */.UO)(file, home))
        .map(({ home, matcher }) => matcher.test((0,repo_paths/* relativeTo */.Mf)(home, file)))
        .findLast(({ ignored, unignored }) => ignored || unignored)?.ignored ?? false;
}

;// CONCATENATED MODULE: ./src/render/flux/git-source.ts





function sourceRefOf(reference, namespace) {
    const [kind, name] = [(0,yaml_value/* stringAt */.bX)(reference, 'kind'), (0,yaml_value/* stringAt */.bX)(reference, 'name')];
    if (!kind || !name)
        throw (0,rendering/* broken */.mw)('it names no source. Give its reference a kind and a name.');
    return { kind, name, namespace: (0,yaml_value/* stringAt */.bX)(reference, 'namespace') || namespace };
}
function undefinedSource({ kind, namespace, name }) {
    return (0,rendering/* unsupported */.qO)(`its source, ${kind} ${namespace}/${name}, is not defined in this repository. Commit that object.`);
}
/** The folder of the tree that `path` names in a source. */
function locateFolder(scope, ref, path) {
    const inSource = confinedPath('.', path);
    const source = ref.kind === 'ExternalArtifact' ? generatedSource(scope, ref, inSource) : gitSource(scope, ref);
    const folder = confinedPath(source.base, inSource);
    const undeclared = ref.kind === 'GitRepository' && ref.name !== 'flux-system' && !scope.find(ref);
    const exists = scope.tree.hasFolder(folder);
    // Of a source that nothing defines, a path that exists here is the only sign. Every source has a root.
    if (undeclared && (!exists || folder === '.'))
        throw undefinedSource(ref);
    if (!exists)
        throw missingPath(scope.tree, folder, source.ownership);
    return { ...source, folder };
}
function gitSource(scope, ref) {
    const found = scope.find(ref);
    const spec = (0,yaml_value/* objectAt */.lJ)(found?.object.body, 'spec');
    const url = (0,yaml_value/* stringAt */.bX)(spec, 'url') ?? '';
    if (ref.kind !== 'GitRepository') {
        throw (0,rendering/* unsupported */.qO)(`its files come from ${ref.kind} ${ref.namespace}/${ref.name}${url && ` (${(0,repository_url/* displayUrl */.Q)(url)})`}, an artifact that is built elsewhere. Run the check on the files that it is built from.`);
    }
    // The Flux Operator and Terraform create the first source in the cluster only.
    if (!found)
        return { base: '.', ownership: 'guessed', suspended: false };
    const ownership = scope.ownership(url);
    if (ownership === 'other')
        throw otherRepository(url);
    const pinned = pinOf((0,yaml_value/* objectAt */.lJ)(spec, 'ref'));
    if (pinned !== undefined)
        throw pinnedRevision(pinned);
    return {
        base: '.',
        // A path that is missing here may come from an included repository.
        ownership: (0,yaml_value/* listAt */.gT)(spec, 'include').length > 0 ? 'guessed' : ownership,
        ignore: (0,yaml_value/* stringAt */.bX)(spec, 'ignore'),
        suspended: spec?.suspend === true,
    };
}
function pinOf(ref) {
    const name = (0,yaml_value/* stringAt */.bX)(ref, 'name');
    if (ref?.commit === undefined && name?.startsWith('refs/heads/'))
        return undefined;
    return (0,yaml_value/* stringAt */.bX)(ref, 'commit') ?? name ?? (0,yaml_value/* stringAt */.bX)(ref, 'semver') ?? (0,yaml_value/* stringAt */.bX)(ref, 'tag');
}
/** An ArtifactGenerator's artifact is a view of this repository if its copies keep the folders' layout. */
function generatedSource(scope, ref, path) {
    const generator = scope.find(ref)?.object;
    if (!generator)
        throw undefinedSource(ref);
    const artifact = (0,yaml_value/* objectsAt */.yR)(generator.body, 'spec', 'artifacts').find(({ name }) => name === ref.name);
    const copies = (0,yaml_value/* objectsAt */.yR)(artifact, 'copy').map(readCopy);
    const [first] = copies;
    const alike = copies.every((copy) => copy && copy.alias === first?.alias && copy.base === first.base);
    const covered = copies.some((copy) => copy && (0,repo_paths/* isWithin */.UO)(path, copy.to));
    if (!first || !alike || !covered) {
        throw (0,rendering/* unsupported */.qO)(`ArtifactGenerator ${generator.namespace}/${generator.name} rearranges or merges its files, and only whole folders that keep their layout are followed. Check the folders that it copies instead.`);
    }
    const origin = (0,yaml_value/* objectsAt */.yR)(generator.body, 'spec', 'sources').find(({ alias }) => alias === first.alias);
    return { ...gitSource(scope, sourceRefOf(origin, generator.namespace)), base: first.base };
}
function readCopy(copy) {
    const [, alias, folder] = /^@([^/]+)\/((?:[^*?[{]*\/)?)\*\*$/.exec((0,yaml_value/* stringAt */.bX)(copy, 'from') ?? '') ?? [];
    const destination = /^@artifact\/(.*)$/.exec((0,yaml_value/* stringAt */.bX)(copy, 'to') ?? '')?.[1];
    if (alias === undefined || folder === undefined || destination === undefined)
        return undefined;
    const [from, to] = [confinedPath('.', folder), confinedPath('.', destination)];
    const steps = to === '.' ? 0 : to.split('/').length;
    const base = from
        .split('/')
        .slice(0, -steps || undefined)
        .join('/') || '.';
    const plain = (0,yaml_value/* listAt */.gT)(copy, 'exclude').length === 0 && (copy.strategy ?? 'Overwrite') === 'Overwrite';
    return plain && (0,repo_paths/* relativeTo */.Mf)(base, from) === to ? { alias, base, to } : undefined;
}

;// CONCATENATED MODULE: ./src/render/flux/overrides.ts


/** The patches of a Kustomization or post-renderer, with the two fields of older API versions. */
function patchesOf(settings) {
    return [
        ...(0,yaml_value/* objectsAt */.yR)(settings, 'patchesStrategicMerge').map((patch) => ({ patch: JSON.stringify(patch) })),
        // Only these two fields: a `path` would make kustomize read a file, and Flux has no such field.
        ...(0,yaml_value/* objectsAt */.yR)(settings, 'patches').map(({ patch, target }) => withoutEmpty({ patch, target })),
        ...(0,yaml_value/* objectsAt */.yR)(settings, 'patchesJson6902').map(({ patch, target }) => ({
            patch: JSON.stringify(patch),
            target,
        })),
    ];
}
/** A transformer for `commonMetadata`, which reaches no pod template. Only annotations can matter to a rule. */
function commonAnnotationsOf(spec) {
    const annotations = (0,yaml_value/* objectAt */.lJ)(spec, 'commonMetadata', 'annotations');
    if (!annotations)
        return [];
    const fieldSpecs = [{ path: 'metadata/annotations', create: true }];
    const metadata = { name: 'common-metadata' };
    return [
        JSON.stringify({
            apiVersion: 'builtin',
            kind: 'AnnotationsTransformer',
            metadata,
            annotations,
            fieldSpecs,
        }),
    ];
}
/** Merges field by field, except that a tag or digest replaces both. */
function mergeImage(entry, { name, newName, newTag, digest }) {
    const version = newTag || digest ? { newTag, digest } : {};
    return withoutEmpty({ ...entry, name, ...withoutEmpty({ newName }), ...version });
}

;// CONCATENATED MODULE: ./src/render/flux/data-source.ts


/** The entries that an object gives its ConfigMap or Secret, if at least their keys are known. */
function entriesOf({ kind, body }) {
    if (kind === 'SealedSecret')
        return data_source_hidden(Object.keys((0,yaml_value/* objectAt */.lJ)(body, 'spec', 'encryptedData') ?? {}));
    if (kind === 'ExternalSecret')
        return externalEntries((0,yaml_value/* objectAt */.lJ)(body, 'spec'));
    const read = (field, base64) => Object.entries((0,yaml_value/* objectAt */.lJ)(body, field) ?? {}).map(([key, value]) => {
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
    const template = (0,yaml_value/* objectAt */.lJ)(spec, 'target', 'template');
    const templated = Object.keys((0,yaml_value/* objectAt */.lJ)(template, 'data') ?? {});
    if ((0,yaml_value/* listAt */.gT)(template, 'templateFrom').length > 0)
        return undefined;
    if (templated.length > 0 && template?.mergePolicy !== 'Merge')
        return data_source_hidden(templated);
    if ((0,yaml_value/* listAt */.gT)(spec, 'dataFrom').length > 0)
        return undefined;
    return data_source_hidden([
        ...templated,
        ...(0,yaml_value/* objectsAt */.yR)(spec, 'data').map((entry) => (0,yaml_value/* stringAt */.bX)(entry, 'secretKey') ?? ''),
    ]);
}
function data_source_hidden(keys) {
    return new Map(keys.map((key) => [key, undefined]));
}

// EXTERNAL MODULE: ./src/render/flux/substitute.ts + 1 modules
var substitute = __webpack_require__(8793);
;// CONCATENATED MODULE: ./src/render/flux/variables.ts




/** A Kustomization's `postBuild` variables. Undefined where Flux leaves the text alone. */
function variablesOf(scope) {
    const { namespace, body } = scope.object;
    const postBuild = (0,yaml_value/* objectAt */.lJ)(body, 'spec', 'postBuild');
    const variables = new Map();
    for (const reference of (0,yaml_value/* objectsAt */.yR)(postBuild, 'substituteFrom')) {
        const [kind = '', name = ''] = [(0,yaml_value/* stringAt */.bX)(reference, 'kind'), (0,yaml_value/* stringAt */.bX)(reference, 'name')];
        const source = scope.find({ kind, namespace, name });
        const entries = source && entriesOf(source.object);
        if (!entries)
            variables.set(substitute/* UNREADABLE_SOURCE */.Q, '');
        for (const [key, value] of entries ?? [])
            variables.set(key, value ?? (0,unknown/* unknownValue */.Uo)(key));
    }
    for (const [key, value] of Object.entries((0,yaml_value/* objectAt */.lJ)(postBuild, 'substitute') ?? {})) {
        variables.set(key, typeof value === 'string' ? value : JSON.stringify(value ?? ''));
    }
    if (variables.size === 0 && postBuild?.substituteStrategy !== 'Always')
        return undefined;
    return Object.fromEntries([...variables].map(([key, value]) => [key, value.replaceAll('\n', '')]));
}

;// CONCATENATED MODULE: ./src/render/flux/kustomization.ts











async function resolveKustomization(scope) {
    const { object, target } = scope;
    const spec = (0,yaml_value/* objectAt */.lJ)(object.body, 'spec') ?? {};
    const common = {
        namespace: (0,yaml_value/* stringAt */.bX)(spec, 'targetNamespace') || undefined,
        applier: { mode: 'server-side', tool: 'flux', force: spec.force === true },
        cluster: remoteClusterOf(spec),
        suspended: spec.suspend === true,
    };
    let source;
    try {
        const ref = sourceRefOf(spec.sourceRef, object.namespace);
        source = scope.find(ref)?.object.body;
        const { folder, ignore, suspended } = locateFolder(scope, ref, (0,yaml_value/* stringAt */.bX)(spec, 'path') ?? '.');
        const deployment = {
            ...common,
            path: folder,
            recipe: await recipeFor(scope, spec, folder, ignore),
            substitutions: variablesOf(scope),
            suspended: common.suspended || suspended,
            lenient: suspended ? `its source, ${ref.name}, is suspended` : undefined,
            patchesSlot: { target, object, path: ['spec', 'patches'] },
        };
        return [deployment];
    }
    catch (error) {
        return [{ ...common, recipe: opaque(error, [spec, source?.spec]) }];
    }
}
async function recipeFor(scope, spec, directory, ignore) {
    const file = (0,kustomize_kustomization/* kustomizationFile */.Oi)(scope.tree, directory);
    if (file !== undefined)
        scope.use(file);
    const written = file === undefined ? {} : await (0,documents/* mappingOf */.G)(scope.tree, file);
    // Flux edits the folder's kustomization instead of wrapping it, so its patches see the names as written.
    const edits = withoutEmpty({
        namespace: spec.targetNamespace,
        namePrefix: spec.namePrefix,
        nameSuffix: spec.nameSuffix,
        patches: appended(written, 'patches', patchesOf(spec)),
        components: appended(written, 'components', componentsOf(scope.tree, directory, spec)),
        images: overridden(written, 'images', (0,yaml_value/* objectsAt */.yR)(spec, 'images'), mergeImage),
        transformers: appended(written, 'transformers', commonAnnotationsOf(spec)),
    });
    const unedited = Object.keys(edits).length === 0;
    if (file !== undefined) {
        return { type: 'kustomize', directory, ...(unedited ? {} : { kustomization: { ...written, ...edits } }) };
    }
    const { files, folders } = await generatedResources(scope, directory, ignore);
    if (folders.length === 0 && (unedited || (files.length === 0 && !edits.components)))
        return { type: 'plain', files };
    const resources = [...files, ...folders].sort().map((path) => `./${(0,repo_paths/* relativeTo */.Mf)(directory, path)}`);
    return { type: 'kustomize', directory, kustomization: { resources, ...edits } };
}

;// CONCATENATED MODULE: ./src/render/flux/instance.ts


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
    return deployments.map((deployment) => ({ ...deployment, patchesSlot: undefined }));
}

;// CONCATENATED MODULE: ./src/render/flux/release-chart.ts







/** The chart of a HelmRelease, through `chart` or `chartRef`. */
function chartOf(scope) {
    const { namespace, body } = scope.object;
    const spec = (0,yaml_value/* objectAt */.lJ)(body, 'spec') ?? {};
    const template = (0,yaml_value/* objectAt */.lJ)(spec, 'chart', 'spec');
    if (Boolean(template) === Boolean(spec.chartRef))
        throw (0,rendering/* broken */.mw)('it needs exactly one of chart and chartRef. Set one.');
    if (template)
        return fromTemplate(scope, template, namespace);
    const ref = sourceRefOf(spec.chartRef, namespace);
    if (ref.kind === 'ExternalArtifact')
        return fromTemplate(scope, { chart: '.', sourceRef: { ...ref } }, namespace);
    const source = scope.find(ref)?.object;
    if (!source)
        throw undefinedSource(ref);
    return ref.kind === 'HelmChart'
        ? fromTemplate(scope, (0,yaml_value/* objectAt */.lJ)(source.body, 'spec') ?? {}, ref.namespace)
        : fromOciRepository(source);
}
function fromTemplate(scope, template, namespace) {
    const name = (0,yaml_value/* stringAt */.bX)(template, 'chart');
    if (!name)
        throw (0,rendering/* broken */.mw)('it names no chart. Set chart.spec.chart.');
    const ref = sourceRefOf(template.sourceRef, namespace);
    if (ref.kind === 'HelmRepository') {
        const source = scope.find(ref)?.object;
        if (!source)
            throw undefinedSource(ref);
        const version = (0,remote_chart/* versionText */.K)(template.version) ?? '*';
        return { repository: urlOf(source), name, version, ...defaultsOf(template, '.') };
    }
    if (name.endsWith('.tgz'))
        throw (0,rendering/* unsupported */.qO)(`its chart, ${name}, is an archive in Git. Commit it unpacked.`);
    const { folder, base, ownership } = locateFolder(scope, ref, name);
    const marker = (0,repo_paths/* childOf */.GG)(folder, layout/* CHART_FILE */.G1);
    if (!scope.tree.has(marker))
        throw missingPath(scope.tree, marker, ownership);
    return { directory: folder, ...defaultsOf(template, base) };
}
function fromOciRepository(source) {
    const { digest, semver, semverFilter, tag } = (0,yaml_value/* objectAt */.lJ)(source.body, 'spec', 'ref') ?? {};
    if (semver && semverFilter && !digest) {
        throw (0,rendering/* unsupported */.qO)(`its source, ${source.name}, picks a version by semverFilter, which is not applied. Pin a tag to have it checked.`);
    }
    return (0,remote_chart/* chartInRegistry */.T)(urlOf(source), (0,remote_chart/* versionText */.K)(digest ?? semver ?? tag) ?? 'latest');
}
function urlOf({ kind, namespace, name, body }) {
    const url = (0,yaml_value/* stringAt */.bX)(body, 'spec', 'url');
    if (!url)
        throw (0,rendering/* broken */.mw)(`its source, ${kind} ${namespace}/${name}, has no url. Add one.`);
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
    return { defaults: { files: files.map((file) => confinedPath(base, file)), ignoreMissing } };
}

;// CONCATENATED MODULE: ./src/render/flux/release-values.ts






/** A HelmRelease's values: those of `valuesFrom` in order, then its own. */
function valuesOf(scope) {
    const { object, target } = scope;
    const inline = (0,yaml_value/* objectAt */.lJ)(object.body, 'spec', 'values');
    const slots = [];
    const unread = [];
    let values = {};
    let targeted = inline ?? {};
    for (const reference of (0,yaml_value/* objectsAt */.yR)(object.body, 'spec', 'valuesFrom')) {
        const [kind = '', name = ''] = [(0,yaml_value/* stringAt */.bX)(reference, 'kind'), (0,yaml_value/* stringAt */.bX)(reference, 'name')];
        const key = (0,yaml_value/* stringAt */.bX)(reference, 'valuesKey') || 'values.yaml';
        const label = `${kind} ${object.namespace}/${name}`;
        const source = scope.find({ kind, namespace: object.namespace, name });
        const entries = source && entriesOf(source.object);
        if (!entries?.has(key) && reference.optional === true)
            continue;
        if (source?.object.kind === 'ConfigMap' && !entries?.has(key)) {
            throw (0,rendering/* broken */.mw)(`${label} has no key ${key}. Add it, or set valuesKey.`);
        }
        const text = entries?.get(key);
        const targetPath = (0,yaml_value/* stringAt */.bX)(reference, 'targetPath');
        if (targetPath) {
            const path = (0,render_values/* parseSetKey */.FV)(targetPath);
            const value = text === undefined ? (0,unknown/* unknownValue */.Uo)(`${name}-${key}`) : setValue(text, reference.literal === true);
            // It beats the release's own values, except for a key at the top.
            if (path.length > 1 && typeof path[0] === 'string' && path[0] in targeted)
                targeted = (0,render_values/* withValueAt */.h7)(targeted, path, value);
            else
                values = (0,render_values/* withValueAt */.h7)(values, path, value);
        }
        else if (text === undefined || ((0,unknown/* isUnknown */.t8)(text) && !text.includes(':'))) {
            unread.push(label);
        }
        else {
            values = (0,render_values/* mergeValues */.D3)(values, withoutCiphertext((0,render_values/* parseValues */.Qc)(text, `${key} in ${label}`)));
            if (source && kind === 'ConfigMap')
                slots.unshift({ ...source, path: ['data', key], embedded: true });
        }
    }
    const own = { target, object, path: ['spec', 'values'] };
    return {
        values: (0,render_values/* mergeValues */.D3)(values, withoutCiphertext(targeted)),
        slots: inline ? [own, ...slots] : [...slots, own],
        unread,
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

;// CONCATENATED MODULE: ./src/render/flux/helm-release.ts










const MAX_RELEASE_NAME = 53;
function resolveHelmRelease(scope) {
    const spec = (0,yaml_value/* objectAt */.lJ)(scope.object.body, 'spec') ?? {};
    const common = {
        namespace: (0,yaml_value/* stringAt */.bX)(spec, 'targetNamespace') || scope.object.namespace,
        applier: helm_release_applierOf(spec),
        cluster: remoteClusterOf(spec),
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
        return [{ ...common, recipe: opaque(error, consulted) }];
    }
}
function deploymentsOf(scope, spec) {
    const { object, target } = scope;
    const chart = chartOf(scope);
    const { values, slots, unread } = valuesOf(scope);
    const recipe = {
        type: 'helm',
        chart,
        releaseName: releaseNameOf(object),
        values: [{ values }],
        postRenderers: postRenderersOf(spec),
        hooks: hooksOf(spec),
        incomplete: incompleteness(values, unread),
    };
    const last = Math.max((0,yaml_value/* listAt */.gT)(spec, 'postRenderers').length - 1, 0);
    const release = {
        recipe,
        path: 'directory' in chart ? chart.directory : undefined,
        valuesSlots: slots,
        patchesSlot: { target, object, path: ['spec', 'postRenderers', last, 'kustomize', 'patches'] },
    };
    // A Secret is taken to hold credentials. A ConfigMap may well hold the strategy or the claim.
    const settings = unread.filter((source) => source.startsWith('ConfigMap')).join(' and ');
    if (!settings)
        return [release];
    const reason = `its values from ${settings} are not in this repository`;
    const gap = opaque((0,rendering/* unsupported */.qO)(`${reason}, so it was checked without them. Commit them.`), [
        JSON.stringify(recipe),
    ]);
    return [
        { ...release, lenient: reason },
        { part: 'valuesFrom', recipe: gap },
    ];
}
function postRenderersOf(spec) {
    const written = (0,yaml_value/* objectsAt */.yR)(spec, 'postRenderers').map(({ kustomize }) => ({
        patches: patchesOf(kustomize),
        images: (0,yaml_value/* objectsAt */.yR)(kustomize, 'images').map((image) => mergeImage({}, image)),
    }));
    return [...written, { transformers: commonAnnotationsOf(spec) }]
        .map(withoutEmpty)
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
function helm_release_applierOf(spec) {
    const { serverSideApply = 'auto', force } = (0,yaml_value/* objectAt */.lJ)(spec, 'upgrade') ?? {};
    // Helm's force is a replace, and server-side apply does not use it.
    if (serverSideApply === 'enabled')
        return { mode: 'server-side' };
    const clientSide = serverSideApply === 'disabled' || (0,yaml_value/* valueAt */.fK)(spec, ['install', 'serverSideApply']) === false;
    return { mode: clientSide ? 'client-side' : 'helm-release', replace: force === true };
}

// EXTERNAL MODULE: ./src/render/gitops/kinds.ts
var kinds = __webpack_require__(4980);
;// CONCATENATED MODULE: ./src/render/gitops/resolvers.ts








const RESOLVERS = {
    'kustomize.toolkit.fluxcd.io/Kustomization': resolveKustomization,
    'helm.toolkit.fluxcd.io/HelmRelease': resolveHelmRelease,
    'fluxcd.controlplane.io/FluxInstance': resolveFluxInstance,
    'argoproj.io/Application': resolveApplication,
    'argoproj.io/ApplicationSet': resolveApplicationSet,
    'helm.fluxcd.io/HelmRelease': unexpanded('Flux 1 releases are not rendered'),
    'fluxcd.controlplane.io/ResourceSet': unexpanded('the templates of a ResourceSet are not expanded'),
};
function resolverOf(object) {
    const kind = (0,kinds/* deployingKindOf */.P)(object);
    return kind && RESOLVERS[kind];
}
function unexpanded(reason) {
    const error = (0,rendering/* unsupported */.qO)(`${reason}. Render it yourself and pass the output to "rwo-guard diff".`);
    return ({ object }) => [{ recipe: opaque(error, [object.body.spec]) }];
}

;// CONCATENATED MODULE: ./src/render/gitops/suppliers.ts

const DEFINES_DATA = /kind["']?\s*:\s*["']?(?:ConfigMap|\w*Secret)\b|(?:configMap|secret)Generator/;
const NAME = /\bname["']?\s*:\s*["']?([\w.-]+)/g;
const namesByHash = new Map();
/** The targets that may render a ConfigMap or Secret with one of these names. Charts are left out. */
async function likelySuppliers(survey, targets, names) {
    const suppliers = [];
    for (const target of targets.filter(({ recipe }) => recipe.type !== 'helm')) {
        const files = (await survey.inputs(target)).filter((file) => /\.(ya?ml|json)$|Kustomization$/.test(file));
        const defined = (await Promise.all(files.map((file) => dataNamesIn(survey.tree, file)))).flat();
        const { namePrefix, nameSuffix } = (target.recipe.type === 'kustomize' && target.recipe.kustomization) || {};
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

;// CONCATENATED MODULE: ./src/render/gitops/walk.ts










const MAX_WALKS = 5;
const MAX_TARGETS = 20_000;
const MAX_DEPTH = 16;
/** How often one folder may deploy itself under new names. A generic app-of-apps chart does, a few times. */
const MAX_REPEATS = 4;
/**
 * Every target that a root deploys, directly or not. An object may need a source or variables that
 * only a later target renders, so the walk is repeated, knowing the last, until it learns nothing new.
 */
async function targetsUnder(survey, root) {
    const own = new OwnRepository(survey.tree, survey.renderers.options.repositoryUrls, survey.written);
    let earlier = new Catalog();
    for (let count = 1;; count++) {
        const walk = new Walk(survey, root, own, earlier);
        const targets = await walk.run();
        if (count === MAX_WALKS || walk.settled())
            return targets;
        earlier = walk.catalog;
    }
}
class Walk {
    survey;
    root;
    own;
    earlier;
    catalog = new Catalog();
    children = new Map();
    rendered = new Set();
    lookups = [];
    seeds = new Map();
    constructor(survey, root, own, earlier) {
        this.survey = survey;
        this.root = root;
        this.own = own;
        this.earlier = earlier;
    }
    async run() {
        for (const seed of await this.render(this.root.starts)) {
            if (resolverOf(seed.object))
                this.seeds.set(seed, asDeployed(seed, this.earlier));
        }
        let steps = [...this.seeds.values()].map((sighting) => ({ sighting, trail: [] }));
        while (steps.length > 0)
            steps = await this.advance(steps);
        await this.renderSuppliers();
        return [...this.children.values()];
    }
    /** Whether every answer that this walk relied on is still the best one. */
    settled() {
        return (this.lookups.every(({ cluster, ref, answer }) => sameSighting(answer, this.catalog.get(cluster, ref))) && [...this.seeds].every(([seed, used]) => sameSighting(used, asDeployed(seed, this.catalog))));
    }
    /** Makes targets of one generation of objects, and gives the objects that those hold. */
    async advance(steps) {
        const trails = new Map();
        for (const { sighting, trail } of steps) {
            for (const resolved of await this.resolve(sighting)) {
                const child = this.admit(resolved, trail);
                if (child && (await this.survey.holdersOf(child)).length > 0)
                    trails.set(child, [...trail, child.path]);
            }
        }
        return (await this.render([...trails.keys()]))
            .filter(({ object }) => resolverOf(object))
            .map((sighting) => ({ sighting, trail: trails.get(sighting.holder) ?? [] }));
    }
    async resolve(sighting) {
        const { object, holder } = sighting;
        const cluster = (0,target/* clusterOf */.e)(holder);
        const read = new Set();
        const deployments = await resolverOf(object)?.({
            object,
            target: holder.id,
            tree: this.survey.tree,
            ownership: (url) => this.own.ownership(url),
            use: (file) => void read.add(file),
            find: (ref) => {
                const answer = this.earlier.get(cluster, ref) ?? this.catalog.get(cluster, ref);
                this.lookups.push({ cluster, ref, answer });
                const found = answer ?? this.survey.writtenSource(ref);
                if (found?.files !== sighting.files)
                    found?.files.forEach((file) => read.add(file));
                return found && { object: found.object, target: found.holder.id };
            },
        });
        return (deployments ?? []).map((deployment) => childTarget(this.root.name, sighting, deployment, read));
    }
    /** Records a target under an id of its own. Gives nothing if the same object was met before. */
    admit(target, trail) {
        const { object, parent } = target.deployer ?? {};
        const twin = this.children.get(target.id)?.deployer?.object;
        if (twin && (0,yaml_value/* sameValue */.eE)(twin.body.spec, object?.body.spec))
            return undefined;
        // Two objects of one name are meant for two clusters, or one of them is a mistake. Check both.
        const place = object?.origin?.file === twin?.origin?.file ? parent : object?.origin?.file;
        const id = twin ? `${target.id}[${place ?? ''}]` : target.id;
        if (this.children.has(id))
            return undefined;
        const endless = this.children.size >= MAX_TARGETS ||
            trail.length >= MAX_DEPTH ||
            trail.filter((path) => path === target.path).length >= MAX_REPEATS;
        const reason = `its objects deploy one another without end, or beyond ${MAX_DEPTH} levels or ${MAX_TARGETS} targets. Break the cycle.`;
        const recipe = endless ? opaque((0,rendering/* unsupported */.qO)(reason), [object?.body.spec]) : target.recipe;
        const admitted = { ...target, id, recipe };
        this.children.set(id, admitted);
        return admitted;
    }
    async render(targets) {
        const sightings = (await Promise.all(targets.map((target) => this.sightingsIn(target)))).flat();
        for (const { id } of targets)
            this.rendered.add(id);
        for (const sighting of sightings)
            this.catalog.add(sighting);
        const unlikeTheirFiles = sightings.filter(({ holder }) => holder.recipe.type !== 'plain' || holder.substitutions);
        this.own.learn(unlikeTheirFiles.map(({ object }) => object));
        return sightings;
    }
    async sightingsIn(holder) {
        const { objects } = await this.survey.renderers.render(this.survey.tree, holder);
        const inherited = holder.deployer?.files ?? [];
        const shared = [...new Set([...(await this.survey.inputs(holder)), ...inherited])];
        return objects.map((object) => {
            // In a plain folder, no file shapes the objects of another.
            const alone = holder.recipe.type === 'plain' ? object.origin?.file : undefined;
            return { object, holder, files: alone === undefined ? shared : [...new Set([alone, ...inherited])] };
        });
    }
    /** Renders the targets that seem to hold a ConfigMap or Secret that was asked for in vain. */
    async renderSuppliers() {
        const wanted = this.lookups.filter(({ cluster, ref }) => ['ConfigMap', 'Secret'].includes(ref.kind) && !this.catalog.get(cluster, ref));
        if (wanted.length === 0)
            return;
        const beside = this.survey.discovered.filter(({ path }) => (0,repo_paths/* isWithin */.UO)(path, this.root.name));
        const candidates = [...beside, ...this.children.values()].filter(({ id }) => !this.rendered.has(id));
        const suppliers = await likelySuppliers(this.survey, candidates, new Set(wanted.map(({ ref }) => ref.name)));
        const sightings = (await Promise.all(suppliers.map((target) => this.sightingsIn(target)))).flat();
        // What an object deploys beats a folder that merely lies beside the root.
        for (const sighting of sightings) {
            if (sighting.holder.deployer ?? !this.catalog.get('', sighting.object))
                this.catalog.add(sighting);
        }
    }
}
/** A root often deploys its own objects, and what counts is the form in which they reach the cluster. */
function asDeployed(seed, catalog) {
    const { kind, name, body } = seed.object;
    const deployed = (0,yaml_value/* stringAt */.bX)(body, 'metadata', 'namespace') === undefined
        ? catalog
            .all()
            .find(({ object, holder }) => object.name === name &&
            object.kind === kind &&
            holder.deployer?.cluster === '' &&
            object.origin?.file === seed.object.origin?.file)
        : catalog.get('', seed.object);
    return deployed?.holder.deployer && deployed.object.origin?.file === seed.object.origin?.file
        ? deployed
        : seed;
}

;// CONCATENATED MODULE: ./src/render/gitops/expand.ts





/** The targets of a tree: all that Flux and Argo CD objects deploy, and the ordinary ones that none does. */
async function expandDeployments(tree, discovered, holders, renderers) {
    if (holders.size === 0)
        return [...discovered];
    const survey = await Survey.of(tree, discovered, holders, renderers);
    const expansions = new Expansions(survey);
    const expanded = [];
    for (let waiting = await candidateRoots(survey); waiting.length > 0;) {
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
    return withOrdinary(expanded.flatMap(({ name }) => expansions.childrenOf(name)), discovered, (target) => remainderOf(survey, target, (file) => expansions.deploys(file)));
}
/** What each root deploys. */
class Expansions {
    survey;
    byRoot = new Map();
    rootCounts = new Map();
    constructor(survey) {
        this.survey = survey;
    }
    async expand(root) {
        const children = await targetsUnder(this.survey, root);
        const files = await filesDeployedBy(this.survey, children);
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
        return starts.flatMap((start) => remainderOf(this.survey, start, (file) => this.deploys(file, name)) ?? []);
    }
    count(file, change) {
        this.rootCounts.set(file, (this.rootCounts.get(file) ?? 0) + change);
    }
}


/***/ })

};
