import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { Repository, resolveWithin, type Tree } from '../repo/index.js';
import { UserError } from '../system/index.js';
import { gitSettings } from './git-settings.js';
import type { Workflow } from './workflow.js';

const SEARCH_DEPTH = 3;

/** The clone of the workflow's repository: the workspace, or the folder that actions/checkout was given. */
export async function findCheckout({ workspace, owner, repo, sha }: Workflow): Promise<Repository> {
  const clones: Repository[] = [];
  for (const folder of foldersWithGit(workspace)) {
    // In a container job another user owns the workspace, and actions/checkout vouches for it only to itself.
    Object.assign(process.env, gitSettings([['safe.directory', realpathSync(folder)]]));
    const clone = await Repository.open(folder);
    if (!clone) continue;
    const names = (await clone.remoteUrls()).map((url) => /[^/:]+\/[^/]+?(?=(\.git)?\/?$)/.exec(url)?.[0]);
    const isNamed = names.some((name) => name?.toLowerCase() === `${owner}/${repo}`.toLowerCase());
    if (sha !== undefined && (await clone.resolve('HEAD')) === sha) return clone;
    if (isNamed) clones.unshift(clone);
    else clones.push(clone);
  }
  if (clones[0]) return clones[0];
  throw new UserError(
    'The workspace holds no git clone. Add an actions/checkout step before this one. ' +
      'In a container, install git first: without it that step only unpacks an archive.',
  );
}

/** A path input as a path from the repository's root. It may also be written from the workspace. */
export function pathInCheckout(input: string, root: string, workspace: string): string {
  const isFromRoot = !isAbsolute(input) && existsSync(resolve(root, input));
  const fromWorkspace = relative(root, resolve(realpathSync(workspace), input)).replaceAll(sep, '/');
  const path = (isFromRoot ? undefined : resolveWithin('.', fromWorkspace)) ?? resolveWithin('.', input);
  if (path === undefined)
    throw new UserError(`"${input}" is outside the repository. Give a path from its root.`);
  return path;
}

/** A file input as `check` takes it: from the root if it is committed, absolute if an earlier step wrote it. */
export function fileOption(input: string, head: Tree, root: string, workspace: string): string {
  const candidates = placesOf(input, root, workspace);
  for (const { path } of candidates) {
    // A committed link that leaves the repository is a gap. Only the tree may answer for it.
    if (path !== undefined && (head.has(path) || head.whyUnread(path) !== undefined)) return path;
  }
  return candidates.find(({ file }) => existsSync(file))?.file ?? input;
}

/** The same for the cluster's state, where what a step saved beats what a pull request commits in its place. */
export async function stateFileOption(
  input: string,
  head: Tree,
  repository: Repository,
  workspace: string,
): Promise<string> {
  const commit = await repository.resolve('HEAD');
  const checkedOut = commit ? await repository.commitTree(commit) : head;
  for (const { file, path } of placesOf(input, repository.root, workspace)) {
    if (path !== undefined && checkedOut.whyUnread(path) !== undefined) continue;
    if (!existsSync(file) || !statSync(file).isFile()) continue;
    const isAsCommitted =
      path !== undefined && checkedOut.has(path) && (await checkedOut.read(path)).equals(readFileSync(file));
    if (!isAsCommitted) return file;
  }
  return fileOption(input, head, repository.root, workspace);
}

/** Where a file input may point: on disk, and from the repository's root if it is inside. */
function placesOf(input: string, root: string, workspace: string): { file: string; path?: string }[] {
  return [root, realpathSync(workspace)].map((folder) => {
    const file = resolve(folder, input);
    return { file, path: resolveWithin('.', relative(root, file).replaceAll(sep, '/')) };
  });
}

/** Nearest first, and lazily: the workspace itself is nearly always the one. */
function* foldersWithGit(workspace: string): Generator<string> {
  let level = [workspace];
  for (let depth = 0; depth <= SEARCH_DEPTH; depth++) {
    yield* level.filter((folder) => existsSync(join(folder, '.git')));
    if (depth < SEARCH_DEPTH) level = level.flatMap(subfolders);
  }
}

function subfolders(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isDirectory() && entry.name !== '.git' && entry.name !== 'node_modules')
      .map(({ name }) => join(folder, name));
  } catch {
    // A container step can leave folders that only root may list.
    return [];
  }
}
