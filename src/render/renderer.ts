import type { Manifest } from '../kubernetes/index.js';
import type { Tree } from '../repo/index.js';
import { failuresOf, type RenderError } from './failure.js';
import type { Recipe, Target } from './target.js';

export interface Rendering {
  readonly objects: readonly Manifest[];
  /** What was not checked. There are objects too where only a part failed, such as one file of a folder. */
  readonly failures: readonly RenderError[];
  /** Why the objects may not be the real ones. */
  readonly doubt?: string;
}

export interface RenderOptions {
  /** Download nothing. */
  readonly offline: boolean;
  /** Where downloads are kept between runs. */
  readonly cacheDirectory: string;
  /** The remotes of this repository, to tell its own sources from others'. */
  readonly repositoryUrls: readonly string[];
}

/** One way to turn a recipe into objects. `renderers.ts` lists them. */
export interface Renderer<R extends Recipe> {
  /** The files that a render may read, and the missing paths that it names. Starts no program. */
  inputs(tree: Tree, recipe: R): Promise<readonly string[]>;
  /** Throws a `RenderError`, or returns failures, for what it cannot render. */
  render(tree: Tree, recipe: R, target: Target, options: RenderOptions): Promise<Rendering>;
  /** What `render` would give, if that can be told without starting a program. */
  predict?(tree: Tree, recipe: R, target: Target): Promise<Rendering | undefined>;
  /** The file that makes a folder of the tree a chart or a kustomization. */
  entryFile?(tree: Tree, recipe: R): string | undefined;
  /** Whether some of its input is downloaded. */
  downloads?(tree: Tree, recipe: R): Promise<boolean>;
}

/** Nothing is known of what it holds, as opposed to a part having failed. */
export function hasFailed({ objects, failures }: Rendering): boolean {
  return objects.length === 0 && failures.length > 0;
}

export function failedRendering(error: unknown): Rendering {
  return { objects: [], failures: failuresOf(error) };
}
