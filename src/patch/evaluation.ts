import type { Manifest } from '../kubernetes/manifest.js';
import type { Renderers } from '../render/rendering.js';
import type { Target } from '../render/target.js';
import type { Tree } from '../repo/tree.js';
import type { RuleFinding } from '../rules/finding.js';

/** A target, rendered and judged against the base. */
export interface Judged {
  readonly target: Target;
  readonly objects: readonly Manifest[];
  /** False if some or all of it does not render. */
  readonly rendered: boolean;
  /** Without those that are suppressed. */
  readonly findings: readonly RuleFinding[];
}

/** What an edit does to one target. */
export interface Effect {
  readonly head: Judged;
  /** Absent if the edit makes the target disappear. */
  readonly edited?: Judged;
}

/** What the pipeline hands to the patcher. */
export interface Workbench {
  readonly head: Tree;
  readonly renderers: Renderers;
  /** A target of the head, by id. */
  judged(target: string): Promise<Judged | undefined>;
  /** The head's targets that read a file. */
  readers(file: string): Promise<readonly Target[]>;
  /** Renders and judges every target that differs in `edited`, a tree made with `head.with`. */
  evaluate(edited: Tree): Promise<readonly Effect[]>;
}
