import { cached, type Manifest } from '../kubernetes/index.js';
import type { Target } from '../render/index.js';
import type { Tree } from '../repo/index.js';
import { EditError, type Operation } from '../yaml/index.js';
import { applyEdits, type Edit } from './edits.js';
import type { Evaluator } from './evaluation.js';
import { summarise, type Impact } from './impact.js';
import { judge, type Allowance, type Goal, type Outcome } from './proof.js';

/** Operations that a rendered object should undergo. A search finds the file edits with that effect. */
export interface Wish {
  readonly target: Target;
  readonly object: Manifest;
  readonly operations: readonly Operation[];
}

/** Candidates, most fitting first. Each is rendered only when its outcome is asked for. */
export type Outcomes = AsyncIterable<Outcome>;

/** What all searches of one run share. */
export class Lab {
  private readonly known = new Map<string, Promise<unknown>>();

  constructor(
    readonly workbench: Evaluator,
    readonly search: (wish: Wish, trial: Trial) => Outcomes,
  ) {}

  /** Does the work for a key only the first time. */
  once<T>(key: readonly unknown[], work: () => Promise<T>): Promise<T> {
    return cached(this.known, JSON.stringify(key), work) as Promise<T>;
  }

  impactOf(tree: Tree): Promise<Impact> {
    const files = tree.changedFrom(this.workbench.head).map((file) => [file, tree.hash(file)]);
    return this.once(['impact', files], async () => summarise(await this.workbench.evaluate(tree)));
  }
}

export interface TrialOptions {
  /** Edits for the remedy's other objects, which every candidate joins. */
  readonly earlier?: readonly Edit[];
  /** More edits will follow, so findings do not count yet. */
  readonly partial?: boolean;
  /** Makes the edited tree, or throws an `EditError` to pass a candidate over unrendered. */
  readonly write?: (edits: readonly Edit[]) => Promise<Tree>;
}

/** Tries candidate edits against one goal. */
export class Trial {
  constructor(
    readonly lab: Lab,
    readonly goal: Goal,
    private readonly options: TrialOptions = {},
  ) {}

  get head(): Tree {
    return this.lab.workbench.head;
  }

  /** What a target renders in the head. */
  async objectsOf({ id }: Target): Promise<readonly Manifest[]> {
    return (await this.lab.workbench.judged(id))?.objects ?? [];
  }

  async attempt(...candidate: Edit[]): Promise<Outcome> {
    const { earlier = [], partial, write } = this.options;
    const edits = [...earlier, ...candidate];
    try {
      const tree = await (write ? write(edits) : applyEdits(this.head, edits));
      const impact = await this.lab.impactOf(tree);
      return partial
        ? judge({ ...this.goal, patients: [] }, edits, tree, { ...impact, damage: undefined })
        : judge(this.goal, edits, tree, impact);
    } catch (error) {
      if (error instanceof EditError) return { verdict: 'unwritable', reason: error.message };
      throw error;
    }
  }

  /** The same trial, in which every candidate comes with these edits. */
  joining(edits: readonly Edit[]): Trial {
    return new Trial(this.lab, this.goal, {
      ...this.options,
      earlier: [...(this.options.earlier ?? []), ...edits],
    });
  }

  /** The same trial, in which these fields may change too. */
  carrying(...carriers: Allowance[]): Trial {
    return new Trial(
      this.lab,
      { ...this.goal, carriers: [...this.goal.carriers, ...carriers] },
      this.options,
    );
  }
}

/** Tries variants of one idea, and stops at the first that is proven. */
export async function* untilProven<T>(variants: Iterable<T>, attempt: (variant: T) => Outcomes): Outcomes {
  for (const variant of variants) {
    let isProven = false;
    for await (const outcome of attempt(variant)) {
      isProven ||= outcome.verdict === 'proven';
      yield outcome;
    }
    if (isProven) return;
  }
}
