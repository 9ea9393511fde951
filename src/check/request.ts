import type { Options } from '../config/options.js';
import type { RangesByFile } from '../patch/fix.js';
import type { Repository } from '../repo/repository.js';
import type { Tree } from '../repo/tree.js';

export interface CheckRequest {
  readonly head: Tree;
  /** Without one, the head is audited. */
  readonly base?: Tree;
  /** The folder on disk that the head's paths are relative to. */
  readonly root: string;
  /** Only targets under these are reported. None means all. */
  readonly paths: readonly string[];
  /** What stands for each of `paths` in the base, where the two sides lie in different places. */
  readonly basePaths?: readonly string[];
  readonly options: Options;
  /** With `baseCommit`, finds the commit that suspended a Flux object. */
  readonly repository?: Repository;
  readonly baseCommit?: string;
  readonly repositoryUrls?: readonly string[];
  /** The lines, by file, on which a suggestion may be made. */
  readonly suggestWithin?: RangesByFile;
  /** The user did not choose `offline`, as on a fork's pull request, so what it skips fails nothing. */
  readonly isOfflineImposed?: boolean;
  readonly onProgress?: (done: number, total: number) => void;
}
