import { resolve } from 'node:path';
import { manifestsIn, type Manifest } from '../kubernetes/index.js';
import {
  isWithin,
  parseNamedFile,
  readNamedFile,
  resolveWithin,
  type RangesByFile,
  type Repository,
  type Tree,
} from '../repo/index.js';
import type { Suppression } from '../rules/index.js';
import { statsOf, UserError } from '../system/index.js';
import { lineOf, type Json } from '../yaml/index.js';
import { suppressionsOf } from './ignore-entries.js';
import { configuredPath, configuredPaths, loadConfig, NO_CONFIG, type ConfigFile } from './load.js';
import { CONFIG_FILES, type Options } from './options.js';

/** The old side of `diff`, where it was saved from a cluster. */
export interface SavedSide {
  readonly objects: readonly Manifest[];
  /** The Helm release among them that the new side upgrades. */
  readonly release?: string;
  /** Where the new side's objects go if they name no namespace. */
  readonly namespace?: string;
}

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
  readonly saved?: SavedSide;
  readonly options: Options;
  /** Where a state that the config names is read from, if not at that path. */
  readonly locateState?: (file: string) => Promise<string>;
  /** With `baseCommit`, finds the commit that suspended a Flux object. */
  readonly repository?: Repository;
  readonly baseCommit?: string;
  /** The branch that the change is merged into, if that is known. It tells which workflows then run. */
  readonly baseBranch?: string;
  readonly repositoryUrls?: readonly string[];
  /** The lines, by file, on which a suggestion may be made. */
  readonly suggestWithin?: RangesByFile;
  /** The user did not choose `offline`, as on a fork's pull request, so what it skips fails nothing. */
  readonly isOfflineImposed?: boolean;
  readonly onProgress?: (done: number, total: number) => void;
}

/** What holds for a whole run. */
export interface Setup extends CheckRequest {
  readonly configFile: ConfigFile;
  readonly baseConfigFile: ConfigFile;
  readonly suppressions: readonly Suppression[];
  /** The state from the flag or from `saved`. Nothing says which cluster it is of. */
  readonly unscopedState: readonly Manifest[];
  readonly today: string;
}

export async function setUp(request: CheckRequest): Promise<Setup> {
  const { head, base, basePaths, root, options } = request;
  const configFile = await loadConfig(head, root, options.config);
  requireNamedPaths(request, configFile);
  // The old side of `diff` is no earlier state of the repository, so it says nothing of the config.
  const baseConfigFile = base && !basePaths ? await loadBaseConfig(request, configFile) : configFile;
  return {
    ...request,
    configFile,
    baseConfigFile,
    suppressions: suppressionsOf(configFile, baseConfigFile),
    unscopedState:
      options.clusterState === undefined
        ? (request.saved?.objects ?? [])
        : await loadClusterState(request, options.clusterState),
    today: new Date().toISOString().slice(0, 10),
  };
}

/** The documents of a file that a flag or input names. */
export async function readNamedDocuments({ head, root }: CheckRequest, file: string): Promise<Json[]> {
  return parseNamedFile(await readNamedFile(head, root, file), file);
}

async function loadBaseConfig(
  { head, base, root, options }: CheckRequest,
  current: ConfigFile,
): Promise<ConfigFile> {
  // The change may rename the file, or delete it.
  const names = options.config === undefined ? CONFIG_FILES : [current.file, ...CONFIG_FILES];
  const isOutside = current.text !== '' && !head.has(current.file);
  const file = names.find((name) => base?.has(name));
  if (!base || isOutside || base.hash(file ?? current.file) === head.hash(current.file)) return current;
  // A broken config in the base must not block the change that repairs it.
  return file === undefined ? NO_CONFIG : loadConfig(base, root, file).catch(() => NO_CONFIG);
}

/** Whether an entry with `once` can count: both sides are of one repository, and that holds the config. */
export function knowsConfigHistory({ base, basePaths, head, configFile }: Setup): boolean {
  return base !== undefined && !basePaths && (configFile === NO_CONFIG || head.has(configFile.file));
}

/** Undefined if there is no such file, as in a clone where the step that saves it has not run. */
export async function loadConfiguredState(
  request: CheckRequest,
  path: string,
): Promise<Manifest[] | undefined> {
  const { head, root, locateState } = request;
  const normalised = resolveWithin('.', path) ?? path;
  const file = (await locateState?.(normalised)) ?? normalised;
  const exists =
    head.has(file) || head.whyUnread(file) !== undefined || statsOf(resolve(root, file)) !== undefined;
  return exists ? loadClusterState(request, file) : undefined;
}

async function loadClusterState(request: CheckRequest, file: string): Promise<Manifest[]> {
  const documents = await readNamedDocuments(request, file);
  const objects = documents.flatMap((document) => manifestsIn(document));
  if (objects.length === 0 && !JSON.stringify(documents).includes('"items":[]')) {
    const command = 'kubectl get pvc,pv,storageclass,csidriver,node,resourcequota,limitrange -A -o yaml';
    throw new UserError(`this holds no Kubernetes objects. Save the output of "${command}" in it.`, { file });
  }
  return objects;
}

/** Fails on a path that exists on neither side: a typo must not read as clean. */
function requireNamedPaths({ head, base, paths, basePaths }: CheckRequest, configFile: ConfigFile): void {
  const missing = paths.find((path) => !head.holds(path) && !base?.holds(path));
  if (missing !== undefined && missing !== '.') {
    throw new UserError(
      'there is no such file or folder, or it is empty or ignored by git. Check the path.',
      { file: missing },
    );
  }
  const hidden = paths.find((path) => head.unreadPathOver(path) !== undefined);
  if (hidden !== undefined)
    throw new UserError(`${head.whyUnread(hidden) ?? ''}. Run the check where these files are.`);
  if (basePaths) return;
  for (const [index, entry] of (configFile.config.targets ?? []).entries()) {
    const absent = configuredPaths(entry).find((path) => !head.holds(path));
    if (
      absent === undefined ||
      !(paths.length === 0 || paths.some((path) => isWithin(configuredPath(entry), path)))
    )
      continue;
    const line = lineOf(configFile.text, 0, ['targets', index]);
    throw new UserError(`"${absent}" is not in the repository. Correct the path, or remove the entry.`, {
      file: configFile.file,
      line,
    });
  }
}
