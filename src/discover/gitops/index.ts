// Follows the objects of Flux and Argo CD from each root to the targets that they deploy.
import {
  deploymentOf,
  isKustomizationName,
  renderKey,
  type RenderCache,
  type Target,
} from '../../render/index.js';
import type { Tree } from '../../repo/index.js';
import { deployedFilesOf, undeployedPart } from '../deployed-files.js';
import { GitOpsIndex } from './gitops-index.js';
import { candidateRoots, outermost } from './roots.js';
import { targetsUnder, type Root } from './walk.js';

/** The targets that the objects in the discovered ones deploy, directly or not. */
export async function objectTargets(
  tree: Tree,
  discovered: readonly Target[],
  deployerFiles: ReadonlySet<string>,
  renderCache: RenderCache,
  otherTree?: Tree,
): Promise<Target[]> {
  const gitOps = await GitOpsIndex.of(tree, discovered, deployerFiles, renderCache, otherTree);
  const expansions = new Expansions(gitOps);
  const expanded: Root[] = [];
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
  for (const root of expanded.toReversed()) {
    if (await expansions.isRepeat(root)) await expansions.expand({ ...root, starts: [] });
  }
  return expanded.flatMap(({ name }) => expansions.childrenOf(name));
}

/** What each root deploys. */
class Expansions {
  private readonly byRoot = new Map<string, { children: Target[]; files: ReadonlySet<string> }>();
  private readonly rootCounts = new Map<string, number>();

  constructor(private readonly gitOps: GitOpsIndex) {}

  async expand(root: Root): Promise<void> {
    const children = await targetsUnder(this.gitOps, root);
    const files = await deployedFilesOf(this.gitOps.tree, children, this.gitOps.renderCache);
    for (const file of this.byRoot.get(root.name)?.files ?? []) this.count(file, -1);
    for (const file of files) this.count(file, 1);
    this.byRoot.set(root.name, { children, files });
  }

  childrenOf(root: string): Target[] {
    return this.byRoot.get(root)?.children ?? [];
  }

  private deploys(file: string, exceptRoot: string): boolean {
    return (this.rootCounts.get(file) ?? 0) > (this.byRoot.get(exceptRoot)?.files.has(file) ? 1 : 0);
  }

  /** The part of a root that no other root deploys. */
  undeployed({ name, starts }: Root): Target[] {
    return starts.flatMap(
      (start) => undeployedPart(this.gitOps.tree, start, (file) => this.deploys(file, name)) ?? [],
    );
  }

  /**
   * Whether a root only gathers files that another root deploys, to the same effect. A kustomization that lists the
   * Applications of an app of apps is no second cluster.
   */
  async isRepeat({ name, starts }: Root): Promise<boolean> {
    const own = this.childrenOf(name);
    if (own.length === 0) return false;
    for (const start of starts) {
      const inputs = await this.gitOps.inputs(start);
      if (!inputs.every((file) => isKustomizationName(file) || this.deploys(file, name))) return false;
    }
    const others = [...this.byRoot.keys()].filter((other) => other !== name);
    const signatures = new Set(others.flatMap((other) => this.childrenOf(other)).map(signatureOf));
    return own.every((child) => signatures.has(signatureOf(child)));
  }

  private count(file: string, change: number): void {
    this.rootCounts.set(file, (this.rootCounts.get(file) ?? 0) + change);
  }
}

/** All that tells two deployments apart, besides their root. */
function signatureOf(target: Target): string {
  const { root = '', cluster, object } = deploymentOf(target) ?? {};
  return JSON.stringify([
    target.id.slice(root.length),
    cluster,
    object?.origin?.file,
    object?.body,
    renderKey(target),
  ]);
}
