import type { ObjectRef } from '../../kubernetes/manifest.js';
import { isWithin } from '../../repo/paths.js';
import { sameValue, stringAt } from '../../yaml/value.js';
import { unsupported } from '../rendering.js';
import { clusterOf, type Target } from '../target.js';
import { Catalog, sameSighting, type Sighting } from './catalog.js';
import { childTarget } from './child-target.js';
import { opaque } from './deployment.js';
import { OwnRepository } from './own-repository.js';
import { resolverOf } from './resolvers.js';
import { likelySuppliers } from './suppliers.js';
import type { Survey } from './survey.js';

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
 * only a later target renders, so the walk is repeated, knowing the last, until it learns nothing new.
 */
export async function targetsUnder(survey: Survey, root: Root): Promise<Target[]> {
  const own = new OwnRepository(survey.tree, survey.renderers.options.repositoryUrls, survey.written);
  let earlier = new Catalog();
  for (let count = 1; ; count++) {
    const walk = new Walk(survey, root, own, earlier);
    const targets = await walk.run();
    if (count === MAX_WALKS || walk.settled()) return targets;
    earlier = walk.catalog;
  }
}

interface Step {
  readonly sighting: Sighting;
  /** The folders deployed on the way here. */
  readonly trail: readonly string[];
}

interface Lookup {
  readonly cluster: string;
  readonly ref: ObjectRef;
  readonly answer: Sighting | undefined;
}

class Walk {
  readonly catalog = new Catalog();
  private readonly children = new Map<string, Target>();
  private readonly rendered = new Set<string>();
  private readonly lookups: Lookup[] = [];
  private readonly seeds = new Map<Sighting, Sighting>();

  constructor(
    private readonly survey: Survey,
    private readonly root: Root,
    private readonly own: OwnRepository,
    private readonly earlier: Catalog,
  ) {}

  async run(): Promise<Target[]> {
    for (const seed of await this.render(this.root.starts)) {
      if (resolverOf(seed.object)) this.seeds.set(seed, asDeployed(seed, this.earlier));
    }
    let steps: Step[] = [...this.seeds.values()].map((sighting) => ({ sighting, trail: [] }));
    while (steps.length > 0) steps = await this.advance(steps);
    await this.renderSuppliers();
    return [...this.children.values()];
  }

  /** Whether every answer that this walk relied on is still the best one. */
  settled(): boolean {
    return (
      this.lookups.every(({ cluster, ref, answer }) =>
        sameSighting(answer, this.catalog.get(cluster, ref)),
      ) && [...this.seeds].every(([seed, used]) => sameSighting(used, asDeployed(seed, this.catalog)))
    );
  }

  /** Makes targets of one generation of objects, and gives the objects that those hold. */
  private async advance(steps: readonly Step[]): Promise<Step[]> {
    const trails = new Map<Target, readonly string[]>();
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

  private async resolve(sighting: Sighting): Promise<Target[]> {
    const { object, holder } = sighting;
    const cluster = clusterOf(holder);
    const read = new Set<string>();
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
        if (found?.files !== sighting.files) found?.files.forEach((file) => read.add(file));
        return found && { object: found.object, target: found.holder.id };
      },
    });
    return (deployments ?? []).map((deployment) => childTarget(this.root.name, sighting, deployment, read));
  }

  /** Records a target under an id of its own. Gives nothing if the same object was met before. */
  private admit(target: Target, trail: readonly string[]): Target | undefined {
    const { object, parent } = target.deployer ?? {};
    const twin = this.children.get(target.id)?.deployer?.object;
    if (twin && sameValue(twin.body.spec, object?.body.spec)) return undefined;
    // Two objects of one name are meant for two clusters, or one of them is a mistake. Check both.
    const place = object?.origin?.file === twin?.origin?.file ? parent : object?.origin?.file;
    const id = twin ? `${target.id}[${place ?? ''}]` : target.id;
    if (this.children.has(id)) return undefined;
    const endless =
      this.children.size >= MAX_TARGETS ||
      trail.length >= MAX_DEPTH ||
      trail.filter((path) => path === target.path).length >= MAX_REPEATS;
    const reason = `its objects deploy one another without end, or beyond ${MAX_DEPTH} levels or ${MAX_TARGETS} targets. Break the cycle.`;
    const recipe = endless ? opaque(unsupported(reason), [object?.body.spec]) : target.recipe;
    const admitted = { ...target, id, recipe };
    this.children.set(id, admitted);
    return admitted;
  }

  private async render(targets: readonly Target[]): Promise<Sighting[]> {
    const sightings = (await Promise.all(targets.map((target) => this.sightingsIn(target)))).flat();
    for (const { id } of targets) this.rendered.add(id);
    for (const sighting of sightings) this.catalog.add(sighting);
    const unlikeTheirFiles = sightings.filter(
      ({ holder }) => holder.recipe.type !== 'plain' || holder.substitutions,
    );
    this.own.learn(unlikeTheirFiles.map(({ object }) => object));
    return sightings;
  }

  private async sightingsIn(holder: Target): Promise<Sighting[]> {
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
  private async renderSuppliers(): Promise<void> {
    const wanted = this.lookups.filter(
      ({ cluster, ref }) => ['ConfigMap', 'Secret'].includes(ref.kind) && !this.catalog.get(cluster, ref),
    );
    if (wanted.length === 0) return;
    const beside = this.survey.discovered.filter(({ path }) => isWithin(path, this.root.name));
    const candidates = [...beside, ...this.children.values()].filter(({ id }) => !this.rendered.has(id));
    const suppliers = await likelySuppliers(
      this.survey,
      candidates,
      new Set(wanted.map(({ ref }) => ref.name)),
    );
    const sightings = (await Promise.all(suppliers.map((target) => this.sightingsIn(target)))).flat();
    // What an object deploys beats a folder that merely lies beside the root.
    for (const sighting of sightings) {
      if (sighting.holder.deployer ?? !this.catalog.get('', sighting.object)) this.catalog.add(sighting);
    }
  }
}

/** A root often deploys its own objects, and what counts is the form in which they reach the cluster. */
function asDeployed(seed: Sighting, catalog: Catalog): Sighting {
  const { kind, name, body } = seed.object;
  const deployed =
    stringAt(body, 'metadata', 'namespace') === undefined
      ? catalog
          .all()
          .find(
            ({ object, holder }) =>
              object.name === name &&
              object.kind === kind &&
              holder.deployer?.cluster === '' &&
              object.origin?.file === seed.object.origin?.file,
          )
      : catalog.get('', seed.object);
  return deployed?.holder.deployer && deployed.object.origin?.file === seed.object.origin?.file
    ? deployed
    : seed;
}
