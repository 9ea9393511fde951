import { realpathSync, statSync, type Stats } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';

/** With links resolved as far as the path exists, so that it compares with git's root. */
export function absolutePath(path: string): string {
  const absolute = resolve(path);
  try {
    // A pipe such as /dev/fd/63 has no real path.
    return statsOf(absolute)?.isFIFO() ? absolute : realpathSync(absolute);
  } catch {
    return absolute === dirname(absolute)
      ? absolute
      : join(absolutePath(dirname(absolute)), basename(absolute));
  }
}

export function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

export function relativePath(from: string, to: string): string {
  return relative(from, to).split(sep).join('/') || '.';
}

/** A path as a tree at `root` spells it; undefined if it lies outside. */
export function pathInside(root: string, absolute: string): string | undefined {
  const path = relativePath(root, absolute);
  return path === '..' || path.startsWith('../') || isAbsolute(path) ? undefined : path;
}

export function nearestFolder(absolute: string): string {
  return statsOf(absolute)?.isDirectory() || absolute === dirname(absolute)
    ? absolute
    : nearestFolder(dirname(absolute));
}

/** The deepest folder that holds all the paths and is none of them. */
export function commonParent(paths: readonly string[]): string {
  let folder = dirname(paths[0] ?? resolve('.'));
  while (folder !== dirname(folder) && paths.some((path) => pathInside(folder, path) === undefined))
    folder = dirname(folder);
  return folder;
}
