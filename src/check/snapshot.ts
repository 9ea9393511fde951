import type { Manifest } from '../kubernetes/manifest.js';
import { discoversAlike } from '../render/discovery/alike.js';
import { discover, type Discovery } from '../render/discovery/discover.js';
import { isKustomizationName } from '../render/kustomize/kustomization.js';
import type { Renderers, Rendering } from '../render/rendering.js';
import type { Target } from '../render/target.js';
import type { Tree } from '../repo/tree.js';
import { groupPairs } from '../system/group.js';
import type { Setup } from './setup.js';
import { statementFor } from './statement.js';

/** One tree with its targets. */
export class Snapshot {
  private readerIndex?: Promise<ReadonlyMap<string, readonly Target[]>>;
  private shapingFiles?: ReadonlySet<string>;

  private constructor(
    readonly tree: Tree,
    readonly discovery: Discovery,
    readonly targets: ReadonlyMap<string, Target>,
    readonly renderers: Renderers,
    /** The snapshot that this one is an edit of. */
    readonly unedited?: Snapshot,
  ) {}

  static async of(setup: Setup, tree: Tree, renderers: Renderers): Promise<Snapshot> {
    const discovery = await discover(tree, await statementFor(setup, tree), renderers);
    return new Snapshot(tree, discovery, await deployedTargets(tree, discovery, renderers), renderers);
  }

  /** The other side of a change. Most changes leave what discovery finds as it is, which halves the work. */
  async counterpart(setup: Setup, tree: Tree, changed: readonly string[]): Promise<Snapshot> {
    const { discovery, renderers } = this;
    const isAlike =
      !setup.basePaths &&
      setup.baseConfigFile === setup.configFile &&
      (await discoversAlike(tree, this.tree, changed));
    if (!isAlike) return Snapshot.of(setup, tree, renderers);
    if (discovery.holders.size > 0)
      return new Snapshot(tree, discovery, await deployedTargets(tree, discovery, renderers), renderers);
    const snapshot = new Snapshot(tree, discovery, this.targets, renderers);
    snapshot.readerIndex = this.readerIndex ??= this.indexReaders();
    return snapshot;
  }

  /** This snapshot after a few edits. Only Flux and Argo CD objects can turn an edit into other targets. */
  async edited(tree: Tree): Promise<Snapshot> {
    const { discovery, renderers } = this;
    const shaping = (this.shapingFiles ??= filesBehindDeployments(this));
    const mayRedeploy = (file: string): boolean =>
      shaping.has(file) || isKustomizationName(file) || !this.tree.has(file);
    const isAlike = discovery.holders.size === 0 || !tree.changedFrom(this.tree).some(mayRedeploy);
    const targets = isAlike ? this.targets : await deployedTargets(tree, discovery, renderers);
    return new Snapshot(tree, discovery, targets, renderers, this.unedited ?? this);
  }

  inputs(target: Target): Promise<readonly string[]> {
    return this.renderers.inputs(this.tree, target);
  }

  /** The inputs, and the files that shape the recipe. */
  async sources(target: Target): Promise<string[]> {
    return [...new Set([...(await this.inputs(target)), ...(target.deployer?.files ?? [])])];
  }

  render(target: Target): Promise<Rendering> {
    return this.renderers.render(this.tree, target);
  }

  async objectsOf(targets: readonly Target[]): Promise<Manifest[]> {
    return (await Promise.all(targets.map((target) => this.render(target)))).flatMap(
      ({ objects }) => objects,
    );
  }

  async readers(files: readonly string[]): Promise<Target[]> {
    const index = await (this.readerIndex ??= this.indexReaders());
    return [...new Set(files.flatMap((file) => index.get(file) ?? []))];
  }

  private async indexReaders(): Promise<Map<string, Target[]>> {
    const targets = [...this.targets.values()];
    const inputs = await Promise.all(targets.map((target) => this.inputs(target)));
    return groupPairs(
      targets.flatMap((target, at) => (inputs[at] ?? []).map((file) => [file, target] as const)),
    );
  }
}

function filesBehindDeployments({ discovery, targets }: Snapshot): Set<string> {
  // Siblings share one list of files.
  const lists = new Set([...targets.values()].map(({ deployer }) => deployer?.files ?? []));
  return new Set([...discovery.holders, ...[...lists].flat()]);
}

async function deployedTargets(
  tree: Tree,
  { targets, holders }: Discovery,
  renderers: Renderers,
): Promise<Map<string, Target>> {
  const gitOps = holders.size > 0 ? await import('../render/gitops/expand.js') : undefined;
  const deployed = (await gitOps?.expandDeployments(tree, targets, holders, renderers)) ?? targets;
  return new Map(deployed.map((target) => [target.id, target]));
}
