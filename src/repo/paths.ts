import { posix } from 'node:path';

// Paths in a tree are relative to its root, with forward slashes. The root itself is ".".

/** Joins a reference to a folder. Undefined if it is absolute or leaves the tree. */
export function resolveWithin(folder: string, reference: string): string | undefined {
  if (/^([/\\]|[A-Za-z]:[/\\])/.test(reference) || reference.includes('\0')) return undefined;
  const path = posix.join(folder, reference).replace(/\/$/, '');
  return path === '..' || path.startsWith('../') ? undefined : path;
}

export function isWithin(path: string, folder: string): boolean {
  return folder === '.' || path === folder || (path.startsWith(folder) && path[folder.length] === '/');
}

export function parentOf(path: string): string {
  const slash = path.lastIndexOf('/');
  return slash < 0 ? '.' : path.slice(0, slash);
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

export function childOf(folder: string, name: string): string {
  return folder === '.' ? name : `${folder}/${name}`;
}

/** The path from a folder to a file or folder of the same tree. */
export function relativeTo(folder: string, path: string): string {
  if (path !== folder && isWithin(path, folder)) return path.slice(childOf(folder, '').length);
  return posix.relative(`/${folder}`, `/${path}`) || '.';
}

/** The folders that hold a path, nearest first, ending with the root. */
export function ancestorsOf(path: string): string[] {
  const folders: string[] = [];
  for (let folder = path; folder !== '.';) folders.push((folder = parentOf(folder)));
  return folders;
}

/** How alike two paths are: the number of last segments that they share, plus a fraction for other shared ones. */
export function likeness(one: string, other: string): number {
  const [left, right] = [one, other].map((path) =>
    path
      .split(/[/[\]:]/)
      .filter(Boolean)
      .reverse(),
  ) as [string[], string[]];
  const firstDifference = left.findIndex((segment, index) => segment !== right[index]);
  const shared = left.filter((segment) => right.includes(segment)).length;
  return (firstDifference < 0 ? left.length : firstDifference) + shared / (left.length + right.length + 1);
}
