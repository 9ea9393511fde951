import { kustomizationFile } from '../../render/index.js';
import { ancestorsOf, isWithin, type Tree } from '../../repo/index.js';

/** A folder's kustomization file, among the files that reach the source's artifact. */
export function kustomizationIn(
  tree: Tree,
  folder: string,
  isIgnored: (file: string) => boolean,
): string | undefined {
  const file = kustomizationFile(tree, folder);
  return file === undefined || isIgnored(file) ? undefined : file;
}

/** What Flux takes from a folder with no kustomization: YAML files, and whole any folder that has one. */
export function generatedResources(
  tree: Tree,
  folder: string,
  isIgnored: (file: string) => boolean,
): { files: string[]; folders: string[] } {
  const files: string[] = [];
  const folders = new Set<string>();
  for (const file of tree.list(folder)) {
    if (!/\.ya?ml$|\/Kustomization$/.test(file) || isIgnored(file)) continue;
    const outermost = ancestorsOf(file).findLast(
      (parent) => isWithin(parent, folder) && kustomizationIn(tree, parent, isIgnored) !== undefined,
    );
    if (outermost === undefined) files.push(file);
    else folders.add(outermost);
  }
  return { files, folders: [...folders] };
}
