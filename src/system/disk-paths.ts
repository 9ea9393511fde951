import { accessSync, realpathSync, statSync, type Stats } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { unlessItThrows } from './errors.js';

// Paths on disk, as opposed to those in a tree.

/** Resolves links as far as the path exists, so that it can be compared with the root that git gives. */
export function absolutePath(path: string): string {
  const absolute = resolve(path);
  // A pipe such as /dev/fd/63 has no real path.
  if (absolute === dirname(absolute) || statsOf(absolute)?.isFIFO()) return absolute;
  return (
    unlessItThrows(() => realpathSync(absolute)) ?? join(absolutePath(dirname(absolute)), basename(absolute))
  );
}

export function statsOf(path: string): Stats | undefined {
  return unlessItThrows(() => statSync(path));
}

/** Whether this process may use a path in the way that `mode` says, such as `constants.W_OK`. */
export function mayAccess(path: string, mode: number): boolean {
  try {
    accessSync(path, mode);
    return true;
  } catch {
    return false;
  }
}

export function relativePath(from: string, to: string): string {
  return relative(from, to).split(sep).join('/') || '.';
}

/** The path from `root`, with forward slashes. Undefined if it lies outside. */
export function pathInside(root: string, absolute: string): string | undefined {
  const path = relativePath(root, absolute);
  return path === '..' || path.startsWith('../') || isAbsolute(path) ? undefined : path;
}
