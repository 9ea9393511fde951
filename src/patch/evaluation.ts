import type { Manifest } from '../kubernetes/index.js';
import type { RenderCache, Target } from '../render/index.js';
import type { Tree } from '../repo/index.js';
import type { RuleFinding } from '../rules/index.js';

/** A target, rendered and judged against the base. */
export interface JudgedTarget {
  readonly target: Target;
  readonly objects: readonly Manifest[];
  /** False if some or all of it does not render. */
  readonly rendered: boolean;
  /** Without those that are suppressed. */
  readonly findings: readonly RuleFinding[];
}

/** What an edit does to one target. */
export interface EditEffect {
  readonly head: JudgedTarget;
  /** Absent if the edit makes the target disappear. */
  readonly edited?: JudgedTarget;
}

/** What the pipeline hands to the patcher. */
export interface Evaluator {
  readonly head: Tree;
  readonly renderCache: RenderCache;
  /** A target of the head, by id. */
  judged(target: string): Promise<JudgedTarget | undefined>;
  /** The head's targets that read a file. */
  readers(file: string): Promise<readonly Target[]>;
  /** Renders and judges every target that differs in `edited`, a tree made with `head.with`. */
  evaluate(edited: Tree): Promise<readonly EditEffect[]>;
}
