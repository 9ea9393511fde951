import type { Manifest } from '../kubernetes/manifest.js';
import type { Tree } from '../repo/tree.js';
import { UserError, type Place } from '../system/errors.js';
import type { Target } from './target.js';

/**
 * - `broken`: the input is at fault. Fatal if the change broke it.
 * - `incomplete`: a chart asks for values that it was not given. Fatal only if it rendered before.
 * - `unsupported`: offline, or a feature that we lack. Never fatal by itself.
 * - `download`: fatal if the change asks for it, so that an outage lets no automerge through.
 * - `program`: a renderer is missing. Always fatal.
 */
export type FailureKind = 'broken' | 'incomplete' | 'unsupported' | 'download' | 'program';

export class RenderError extends UserError {
  constructor(
    readonly kind: FailureKind,
    message: string,
    place?: Place,
    /** A download met an outage, so a later run may succeed. */
    readonly transient = false,
  ) {
    super(message, place);
  }
}

export function unsupported(reason: string): RenderError {
  return new RenderError('unsupported', reason);
}

export function broken(reason: string): RenderError {
  return new RenderError('broken', reason);
}

/** Why a path is hidden by a gap of the tree, if it is. We do not read submodules; any other gap is a fault. */
export function gapFailure(tree: Tree, path: string): RenderError | undefined {
  const gap = tree.gapAt(path);
  if (gap === undefined) return undefined;
  const message = `${gap}. Keep these files in the repository to have them checked.`;
  return tree.isSubmodule(path) ? unsupported(message) : broken(message);
}

export interface Rendering {
  readonly objects: readonly Manifest[];
  /** What was not checked. There are objects too where only a part failed, such as one file of a folder. */
  readonly failures: readonly RenderError[];
}

export interface RenderOptions {
  /** Download nothing. */
  readonly offline: boolean;
  /** Where downloads are kept between runs. */
  readonly cacheDirectory: string;
  /** The remotes of this repository, to tell its own sources from others'. */
  readonly repositoryUrls: readonly string[];
}

/** Renders targets, and each identical input only once. */
export interface Renderers {
  readonly options: RenderOptions;
  /** A static over-estimate of the files that a render reads. Starts no program. */
  inputs(tree: Tree, target: Target): Promise<readonly string[]>;
  /** Never rejects for bad input. */
  render(tree: Tree, target: Target): Promise<Rendering>;
}

/** Turns a fault in the input into a failure of its target. Any other error is ours, and is thrown on. */
export function asFailure(error: unknown): RenderError {
  if (error instanceof RenderError) return error;
  if (error instanceof UserError) return new RenderError('broken', error.message, error.place);
  throw error;
}

/** Nothing is known of what it holds, as opposed to a part having failed. */
export function hasFailed({ objects, failures }: Rendering): boolean {
  return objects.length === 0 && failures.length > 0;
}
