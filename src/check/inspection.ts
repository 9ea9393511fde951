import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import { cached } from '../kubernetes/lookup.js';
import { unresolvedClaims } from '../kubernetes/references.js';
import type { Effect, Workbench } from '../patch/evaluation.js';
import type { Renderers } from '../render/rendering.js';
import type { Target } from '../render/target.js';
import type { Tree } from '../repo/tree.js';
import { keepHeapSmall } from '../system/memory.js';
import { followersOf } from './associates.js';
import { baselines, NO_BASELINE, type Baseline } from './baseline.js';
import { changedStorage, dependantsOf } from './dependants.js';
import { changedTargets, reconfiguredPaths, rolledBy, scopeOf } from './selection.js';
import type { Setup } from './setup.js';
import { Snapshot } from './snapshot.js';
import { verdictOf, type Verdict } from './verdict.js';

const MANY_TARGETS = 100;
const ABOUT_STORAGE = /accessMode|storageClass|PersistentVolume\b|CSIDriver/i;

/** The head's targets, judged on demand against the base. It is also the patcher's workbench. */
export class Inspection implements Workbench {
  readonly head: Tree;
  readonly renderers: Renderers;
  private readonly verdicts = new Map<string, Promise<Verdict>>();

  private constructor(
    readonly setup: Setup,
    readonly snapshot: Snapshot,
    readonly changedFiles: readonly string[],
    /** The targets that the change reaches; in an audit, all. */
    private readonly reached: readonly Target[],
    private readonly baselineOf: (target: Target) => Promise<Baseline>,
    private readonly isInScope: (target: Target) => boolean,
  ) {
    this.head = snapshot.tree;
    this.renderers = snapshot.renderers;
  }

  static async open(
    setup: Setup,
    changedFiles: readonly string[],
    renderers: Renderers,
  ): Promise<Inspection> {
    const head = await Snapshot.of(setup, setup.head, renderers);
    const base = setup.base && (await head.counterpart(setup, setup.base, changedFiles));
    const isInScope = await scopeOf(setup, head);
    if (!base)
      return new Inspection(
        setup,
        head,
        [],
        [...head.targets.values()],
        () => Promise.resolve(NO_BASELINE),
        isInScope,
      );
    const changed = await changedTargets(base, head, changedFiles);
    const reconfigured = reconfiguredPaths(setup);
    const rolled = [...head.targets.values()].filter(
      (target) => rolledBy(target, changedFiles) !== undefined || reconfigured.has(target.path),
    );
    return new Inspection(
      setup,
      head,
      changedFiles,
      [...new Set([...changed, ...rolled])],
      baselines(setup, base, head, changed),
      isInScope,
    );
  }

  /** Whether the reached targets supply their own claims, and change none that others may use. */
  async isSelfContained(): Promise<boolean> {
    const verdicts = await this.judgeAll(await this.watched());
    return verdicts.every(({ baseline: { objects: before }, objects }) =>
      [unresolvedClaims(before), unresolvedClaims(objects), changedStorage(before, objects)].every(
        ({ length }) => length === 0,
      ),
    );
  }

  /** The verdicts to report, and how many targets lie under the user's paths. */
  async run(): Promise<{ verdicts: Verdict[]; found: number }> {
    const { isInScope } = this;
    const found = [...this.snapshot.targets.values()].filter(isInScope).length;
    const verdicts = await this.judgeAll(this.reached.filter(isInScope));
    if (!this.setup.base) return { verdicts, found };

    const reached = new Set(this.reached);
    const widened = await Promise.all(
      (await Promise.all((await this.watched()).map((target) => this.verdict(target))))
        .filter(({ rendered }) => rendered)
        .map(async ({ target, baseline, objects }) => [
          ...(await dependantsOf(this.snapshot, baseline.objects, objects)),
          ...(await followersOf(this.snapshot, target, baseline.objects, objects)),
        ]),
    );
    const bystanders = await this.judgeAll(
      [...new Set(widened.flat())].filter((target) => isInScope(target) && !reached.has(target)),
    );
    // What was already wrong with a target that the change does not touch is no news.
    const news = bystanders.map((verdict) => ({
      ...verdict,
      failures: [],
      suppressed: verdict.suppressed.filter(({ finding }) => !finding.existing),
      findings: verdict.findings.filter(({ existing }) => !existing),
    }));
    return { verdicts: [...verdicts, ...news], found };
  }

  async judged(id: string): Promise<Verdict | undefined> {
    const target = this.snapshot.targets.get(id);
    return target && this.verdict(target);
  }

  readers(file: string): Promise<readonly Target[]> {
    return this.snapshot.readers([file]);
  }

  async evaluate(tree: Tree): Promise<readonly Effect[]> {
    const edited = await this.snapshot.edited(tree);
    const changed = await changedTargets(this.snapshot, edited, tree.changedFrom(this.head));
    const vanished =
      edited.targets === this.snapshot.targets
        ? []
        : [...this.snapshot.targets.keys()].filter((id) => !edited.targets.has(id));
    const effects = [...changed.map(({ id }) => id), ...vanished].map(async (id): Promise<Effect[]> => {
      const [original, target] = [this.snapshot.targets.get(id), edited.targets.get(id)];
      if (!original) return [];
      const pending = this.verdict(original);
      const after =
        target &&
        verdictOf(
          this.setup,
          edited,
          target,
          pending.then(({ baseline }) => baseline),
          rolledBy(target, this.changedFiles),
        );
      const [head, verdict] = await Promise.all([pending, after]);
      return [
        {
          head,
          edited: verdict && {
            ...verdict,
            rendered: verdict.rendered && verdict.failures.length <= head.failures.length,
          },
        },
      ];
    });
    return (await Promise.all(effects)).flat();
  }

  /** The reached targets under the user's paths, and the others too if the change may alter a claim that those use. */
  private async watched(): Promise<readonly Target[]> {
    const asked = this.reached.filter(this.isInScope);
    if (asked.length === this.reached.length) return asked;
    const texts = await Promise.all(
      this.changedFiles.map((file) => this.head.readText(file).catch(() => '')),
    );
    return texts.some((text) => ABOUT_STORAGE.test(text)) ? this.reached : asked;
  }

  private verdict(target: Target): Promise<Verdict> {
    return cached(this.verdicts, target.id, () =>
      verdictOf(
        this.setup,
        this.snapshot,
        target,
        this.baselineOf(target),
        rolledBy(target, this.changedFiles),
      ),
    );
  }

  // A few targets wait for each core, so that no core idles and memory stays flat.
  private judgeAll(targets: readonly Target[]): Promise<Verdict[]> {
    if (targets.length > MANY_TARGETS) keepHeapSmall();
    let done = 0;
    return pLimit(availableParallelism() * 3).map(targets, async (target) => {
      const verdict = await this.verdict(target);
      this.setup.onProgress?.(++done, targets.length);
      return verdict;
    });
  }
}
