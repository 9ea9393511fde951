// Loaded on demand, since it brings discovery with it and `check` does not need it.
import { join } from 'node:path';
import { CONFIG_FILES } from '../config/index.js';
import { filesNamedBy, sniff } from '../discover/index.js';
import { folderTree, isDataFile, type Tree } from '../repo/index.js';
import { absolutePath, pathInside } from '../system/index.js';

/** Some paths of a folder, with the bases, subcharts and linked files that they need from the rest of it. */
export async function partialTree(root: string, paths: readonly string[]): Promise<Tree> {
  const wanted = new Set([...paths, ...CONFIG_FILES]);
  for (;;) {
    const tree = folderTree(root, [...wanted]);
    const needed = [
      ...tree.unreadPaths.keys(),
      ...(await Promise.all(tree.list().map((file) => filesNamedBy(tree, file)))).flat(),
    ];
    const missing = needed
      .filter((path) => !tree.has(path))
      .flatMap((path) => pathInside(root, absolutePath(join(root, path))) ?? [])
      .filter((path) => !wanted.has(path));
    if (missing.length === 0) return tree;
    for (const path of missing) wanted.add(path);
  }
}

/** Flux and Argo CD objects name paths from a repository's root, so they need all of it. */
export async function hasGitOpsObjects(tree: Tree): Promise<boolean> {
  const sniffs = await Promise.all(
    tree
      .list()
      .filter(isDataFile)
      .map((file) => sniff(tree, file)),
  );
  return sniffs.some(({ deployments }) => deployments);
}
