import type { Tree } from '../../repo/tree.js';
import type { Renderers } from '../rendering.js';
import type { Target } from '../target.js';
import { filesDeployedBy, remainderOf } from './coverage.js';
import { withOrdinary } from './ordinary.js';
import { candidateRoots, outermost } from './roots.js';
import { Survey } from './survey.js';
import { targetsUnder, type Root } from './walk.js';

/** The targets of a tree: all that Flux and Argo CD objects deploy, and the ordinary ones that none does. */
export async function expandDeployments(
  tree: Tree,
  discovered: readonly Target[],
  holders: ReadonlySet<string>,
  renderers: Renderers,
): Promise<Target[]> {
  if (holders.size === 0) return [...discovered];
  const survey = await Survey.of(tree, discovered, holders, renderers);
  const expansions = new Expansions(survey);
  const expanded: Root[] = [];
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
  return withOrdinary(
    expanded.flatMap(({ name }) => expansions.childrenOf(name)),
    discovered,
    (target) => remainderOf(survey, target, (file) => expansions.deploys(file)),
  );
}

/** What each root deploys. */
class Expansions {
  private readonly byRoot = new Map<string, { children: Target[]; files: ReadonlySet<string> }>();
  private readonly rootCounts = new Map<string, number>();

  constructor(private readonly survey: Survey) {}

  async expand(root: Root): Promise<void> {
    const children = await targetsUnder(this.survey, root);
    const files = await filesDeployedBy(this.survey, children);
    for (const file of this.byRoot.get(root.name)?.files ?? []) this.count(file, -1);
    for (const file of files) this.count(file, 1);
    this.byRoot.set(root.name, { children, files });
  }

  childrenOf(root: string): Target[] {
    return this.byRoot.get(root)?.children ?? [];
  }

  deploys(file: string, exceptRoot = ''): boolean {
    return (this.rootCounts.get(file) ?? 0) > (this.byRoot.get(exceptRoot)?.files.has(file) ? 1 : 0);
  }

  /** The part of a root that no other root deploys. */
  undeployed({ name, starts }: Root): Target[] {
    return starts.flatMap(
      (start) => remainderOf(this.survey, start, (file) => this.deploys(file, name)) ?? [],
    );
  }

  private count(file: string, change: number): void {
    this.rootCounts.set(file, (this.rootCounts.get(file) ?? 0) + change);
  }
}
