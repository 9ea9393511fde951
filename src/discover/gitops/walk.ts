import { filterAsync } from '../../collections/index.js';
import { deployingKindOf, opaque } from '../../deployers/index.js';
import { keyOf, type Manifest, type ObjectRef } from '../../kubernetes/index.js';
import {
  clusterOf,
  deploymentOf,
  isKustomizationName,
  looseFiles,
  unsupported,
  type Target,
} from '../../render/index.js';
import { byContent, isWithin, type Tree } from '../../repo/index.js';
import { sameValue, stringAt } from '../../yaml/index.js';
import { Catalog, childTarget, sameEntry, type CatalogEntry } from './catalog.js';
import type { GitOpsIndex } from './gitops-index.js';
import { isFollowed } from './nested.js';
import { OwnRepository } from './own-repository.js';
import { likelySuppliers } from './suppliers.js';

/** Where a cluster's configuration starts: ordinary targets that hold Flux or Argo CD objects. */
export interface Root {
  readonly name: string;
  readonly starts: readonly Target[];
}

const MAX_WALKS = 5;
const MAX_TARGETS = 20_000;
const MAX_DEPTH = 16;
/** How often one folder may deploy itself under new names. A generic app-of-apps chart does, a few times. */
const MAX_REPEATS = 4;

/**
 * Every target that a root deploys, directly or not. An object may need a source or variables that
 * only a later target renders, so the walk is repeated with the previous walk's objects until nothing changes.
 */
export async function targetsUnder(gitOps: GitOpsIndex, root: Root): Promise<Target[]> {
  const own = new OwnRepository(gitOps.tree, gitOps.renderCache.options.repositoryUrls, gitOps.written);
  let walk = new RootWalk(gitOps, root, own, new Catalog());
  let pending = await walk.start();
  // A bootstrapped cluster deploys its own first objects, which shows at once that this walk will not be the last.
  if (!walk.seedsSettled()) {
    walk = new RootWalk(gitOps, root, own, walk.catalog);
    pending = await walk.start();
  }
  for (let count = 1; ; count++) {
    const targets = await walk.finish(pending);
    if (count === MAX_WALKS || walk.settled()) return targets;
    walk = new RootWalk(gitOps, root, own, walk.catalog);
    pending = await walk.start();
  }
}

/** An object that is yet to be turned into targets. */
interface Pending {
  readonly entry: CatalogEntry;
  /** The folders deployed on the way here. */
  readonly ancestry: readonly string[];
}

interface Lookup {
  readonly cluster: string;
  readonly ref: ObjectRef;
  readonly answer: CatalogEntry | undefined;
}

class RootWalk {
  readonly catalog = new Catalog();
  private readonly children = new Map<string, Target>();
  private readonly rendered = new Set<string>();
  private readonly lookups: Lookup[] = [];
  private readonly seeds = new Map<CatalogEntry, CatalogEntry>();

  constructor(
    private readonly gitOps: GitOpsIndex,
    private readonly root: Root,
    private readonly own: OwnRepository,
    private readonly earlier: Catalog,
  ) {}

  /** Follows the root's own objects, and gives those of the next generation. */
  async start(): Promise<Pending[]> {
    for (const seed of await this.render(this.root.starts)) {
      if (deployingKindOf(seed.object)) this.seeds.set(seed, deployedForm(seed, this.earlier));
    }
    return this.advance([...this.seeds.values()].map((entry) => ({ entry, ancestry: [] })));
  }

  async finish(next: readonly Pending[]): Promise<Target[]> {
    for (let pending = next; pending.length > 0;) pending = await this.advance(pending);
    await this.renderSuppliers();
    return [...this.children.values()];
  }

  /** Whether every answer that this walk relied on is still the best one. */
  settled(): boolean {
    return (
      this.lookups.every(({ cluster, ref, answer }) => sameEntry(answer, this.catalog.get(cluster, ref))) &&
      this.seedsSettled()
    );
  }

  seedsSettled(): boolean {
    return [...this.seeds].every(([seed, used]) => sameEntry(used, deployedForm(seed, this.catalog)));
  }

  /** Makes targets of one generation of objects, and gives the objects that those hold. */
  private async advance(pending: readonly Pending[]): Promise<Pending[]> {
    const ancestries = new Map<Target, readonly string[]>();
    for (const { entry, ancestry } of pending) {
      for (const resolved of await this.resolve(entry)) {
        const child = this.admit(resolved, ancestry);
        if (child && isFollowed(child, await this.gitOps.deployerFilesOf(child)))
          ancestries.set(child, [...ancestry, child.path]);
      }
    }
    return (await this.render([...ancestries.keys()]))
      .filter(({ object }) => deployingKindOf(object))
      .map((entry) => ({ entry, ancestry: ancestries.get(entry.renderedBy) ?? [] }));
  }

  private async resolve(entry: CatalogEntry): Promise<Target[]> {
    const { object, renderedBy } = entry;
    const cluster = clusterOf(renderedBy);
    const read = new Set<string>();
    const deployments = await deployingKindOf(object)?.resolve({
      object,
      target: renderedBy.id,
      tree: this.gitOps.tree,
      ownership: (url) => this.own.ownership(url),
      use: (file) => void read.add(file),
      loose: (ref) =>
        this.gitOps.written.flatMap((other) => {
          const file = other.origin?.file ?? '';
          if (other.name !== ref.name || keyOf(other) !== keyOf(ref)) return [];
          const holder = this.gitOps.discovered.find((target) => looseFiles(target)?.includes(file));
          if (holder) read.add(file);
          return holder ? { object: other, target: holder.id } : [];
        }),
      find: (ref) => {
        const answer = this.earlier.get(cluster, ref) ?? this.catalog.get(cluster, ref);
        this.lookups.push({ cluster, ref, answer });
        const found = answer ?? this.gitOps.writtenSource(ref);
        if (found?.files !== entry.files) found?.files.forEach((file) => read.add(file));
        return found && { object: found.object, target: found.renderedBy.id };
      },
    });
    return (deployments ?? []).map((deployment) => childTarget(this.root.name, entry, deployment, read));
  }

  /** Records a target under an id of its own. Gives nothing if the same object was met before. */
  private admit(target: Target, ancestry: readonly string[]): Target | undefined {
    const { object, parent } = deploymentOf(target) ?? {};
    const known = this.children.get(target.id);
    const twin = known && deploymentOf(known)?.object;
    if (twin && sameValue(twin.body.spec, object?.body.spec)) return undefined;
    // Two objects of one name are meant for two clusters, or one of them is a mistake. Check both.
    const place = object?.origin?.file === twin?.origin?.file ? parent : object?.origin?.file;
    const id = twin ? `${target.id}[${place ?? ''}]` : target.id;
    if (this.children.has(id)) return undefined;
    const endless =
      this.children.size >= MAX_TARGETS ||
      ancestry.length >= MAX_DEPTH ||
      ancestry.filter((path) => path === target.path).length >= MAX_REPEATS;
    const reason = `its objects deploy one another without end, or beyond ${MAX_DEPTH} levels or ${MAX_TARGETS} targets. Break the cycle.`;
    const recipe = endless ? opaque(unsupported(reason), [object?.body.spec]) : target.recipe;
    const admitted = { ...target, id, recipe };
    this.children.set(id, admitted);
    return admitted;
  }

  private async render(targets: readonly Target[]): Promise<CatalogEntry[]> {
    const entries = (await Promise.all(targets.map((target) => this.entriesIn(target)))).flat();
    for (const { id } of targets) this.rendered.add(id);
    for (const entry of entries) this.catalog.add(entry);
    const unlikeTheirFiles = entries.filter(
      ({ renderedBy }) => !looseFiles(renderedBy) || renderedBy.substitutions,
    );
    this.own.learn(unlikeTheirFiles.map(({ object }) => object));
    return entries;
  }

  private async entriesIn(renderedBy: Target): Promise<CatalogEntry[]> {
    const objects = await this.gitOps.objectsOf(renderedBy);
    const inherited = deploymentOf(renderedBy)?.files ?? [];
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
  private async renderSuppliers(): Promise<void> {
    const wanted = this.lookups.filter(
      ({ cluster, ref }) => ['ConfigMap', 'Secret'].includes(ref.kind) && !this.catalog.get(cluster, ref),
    );
    if (wanted.length === 0) return;
    const beside = this.gitOps.discovered.filter(({ path }) => isWithin(path, this.root.name));
    const candidates = [...beside, ...this.children.values()].filter(({ id }) => !this.rendered.has(id));
    const suppliers = await likelySuppliers(
      this.gitOps,
      candidates,
      new Set(wanted.map(({ ref }) => ref.name)),
    );
    const entries = (await Promise.all(suppliers.map((target) => this.entriesIn(target)))).flat();
    // What an object deploys beats a folder that merely lies beside the root.
    for (const entry of entries) {
      if (deploymentOf(entry.renderedBy) ?? !this.catalog.get('', entry.object)) this.catalog.add(entry);
    }
  }
}

/**
 * The inputs that shape only the objects written in them. Without this, each of a thousand apps would list
 * the files of all the others.
 */
async function unrelatedFiles(
  tree: Tree,
  target: Target,
  inputs: readonly string[],
  objects: readonly Manifest[],
): Promise<ReadonlySet<string>> {
  if (looseFiles(target)) return new Set(inputs);
  if (target.recipe.type !== 'kustomize') return new Set();
  const written = new Set(
    objects.flatMap(({ origin }) => origin?.file ?? []).filter((file) => !isKustomizationName(file)),
  );
  const copying = await filterAsync(
    inputs.filter((file) => !written.has(file) && tree.has(file)),
    (file) => copiesFields(tree, file),
  );
  return copying.length === 0 ? written : new Set();
}

const copiesFields = byContent((text) => /replacement|vars["']? ?:/i.test(text), true);

/** A root often deploys its own objects, and what counts is the form in which they reach the cluster. */
function deployedForm(seed: CatalogEntry, catalog: Catalog): CatalogEntry {
  const { kind, name, body, origin } = seed.object;
  const isSameObject = ({ object, renderedBy }: CatalogEntry): boolean =>
    object.name === name &&
    object.kind === kind &&
    object.origin?.file === origin?.file &&
    deploymentOf(renderedBy)?.cluster === '';
  // One that names no namespace may be deployed to any.
  if (stringAt(body, 'metadata', 'namespace') === undefined) return catalog.all().find(isSameObject) ?? seed;
  const deployed = catalog.get('', seed.object);
  return deployed && isSameObject(deployed) ? deployed : seed;
}
