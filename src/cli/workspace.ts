import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { folderTree, Repository, type Tree } from '../repo/index.js';
import { LIMITS, tooLarge, UserError } from '../system/index.js';
import { holdsDeployments, partialTree } from './partial-tree.js';
import { absolutePath, commonParent, nearestFolder, pathInside, relativePath, statsOf } from './places.js';

const STANDARD_INPUT = '-';

/** Where the user's paths lie. */
export interface Workspace {
  readonly root: string;
  readonly paths: readonly string[];
  readonly repository?: Repository;
}

export interface Loaded extends Workspace {
  readonly tree: Tree;
  /** The folder that reported paths start from, where that is not the root. */
  readonly shownFrom?: string;
}

/** The root is the git repository's, else the current folder, else the folder above the paths. */
export async function openWorkspace(paths: readonly string[]): Promise<Workspace> {
  const [here, places] = [absolutePath('.'), paths.map(absolutePath)];
  const holdsAll = (folder: string): boolean =>
    places.every((place) => pathInside(folder, place) !== undefined);
  const found = await Repository.open(nearestFolder(places[0] ?? here));
  const repository = found && holdsAll(found.root) ? found : undefined;
  const root = repository?.root ?? (holdsAll(here) ? here : commonParent(places));
  return { root, repository, paths: places.map((place) => relativePath(root, place)) };
}

/** What is on disk at the paths, or in the current folder, with the rest of its repository. */
export async function loadState(
  paths: readonly string[],
  valuesFiles: readonly string[] = [],
): Promise<Loaded> {
  const [first = '.'] = paths;
  if (paths.some(isStream)) {
    if (paths.length > 1)
      throw new UserError(
        'standard input and pipes cannot be combined with other paths. Audit them one at a time.',
      );
    return loadStream(first);
  }
  paths.forEach(requireExisting);
  const workspace = await openWorkspace(paths.length > 0 ? paths : ['.']);
  const { root, repository } = workspace;
  const named = paths.length === 0 && workspace.paths[0] === '.' ? [] : workspace.paths;
  const tracked = await repository?.workingTree();
  // A folder of rendered output is often ignored by git.
  if (tracked && workspace.paths.every((path) => tracked.has(path) || tracked.hasFolder(path)))
    return { ...workspace, paths: named, tree: tracked };
  const shownFrom = repository ? undefined : absolutePath('.');
  const tree = await partialTree(root, [
    ...workspace.paths,
    ...valuesFiles.flatMap((file) => pathInside(root, absolutePath(file)) ?? []),
  ]);
  if (repository || !(await holdsDeployments(tree))) return { ...workspace, paths: named, tree, shownFrom };
  if (root === shownFrom) return { root, paths: named, tree: folderTree(root) };
  return paths.length === 1 && statsOf(first)?.isDirectory()
    ? asOwnRoot(first, shownFrom)
    : { ...workspace, tree, shownFrom };
}

/** One side of `diff`: the path, what it needs, and nothing else. */
export async function loadSide(path: string): Promise<Loaded> {
  if (isStream(path)) return loadStream(path);
  requireExisting(path);
  const { root, paths, repository } = await openWorkspace([path]);
  const shownFrom = repository?.root ?? absolutePath('.');
  const tree = await partialTree(root, paths);
  return statsOf(path)?.isDirectory() && (await holdsDeployments(tree))
    ? asOwnRoot(path, shownFrom)
    : { root, paths, tree, shownFrom };
}

function asOwnRoot(folder: string, shownFrom: string | undefined): Loaded {
  const root = absolutePath(folder);
  return { root, paths: [], tree: folderTree(root), shownFrom };
}

function requireExisting(path: string): void {
  if (!statsOf(path)) throw new UserError('there is no such file or folder. Check the path.', { file: path });
}

export function isStream(path: string): boolean {
  const stats = statsOf(path);
  return path === STANDARD_INPUT || (stats !== undefined && !stats.isFile() && !stats.isDirectory());
}

async function loadStream(path: string): Promise<Loaded> {
  const stream: Readable = path === STANDARD_INPUT ? process.stdin : createReadStream(path);
  const name = path === STANDARD_INPUT ? 'stdin' : 'pipe';
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > LIMITS.fileBytes) throw tooLarge(name);
    chunks.push(chunk);
  }
  const { root } = await openWorkspace([]);
  const configs = await partialTree(root, []);
  return { root, paths: [name], tree: configs.with([[name, Buffer.concat(chunks)]]) };
}
