import { check } from '../../src/check/check.js';
import { Tree } from '../../src/repo/tree.js';

export const treeOf = (files) => Tree.of(Object.entries(files).filter(([, text]) => text !== null));

/** Checks a change between two sets of files without git or a bundle. Without `edits` it is an audit. */
export function checkFiles(files, edits, request = {}) {
  return check({
    head: treeOf({ ...files, ...edits }),
    base: edits && treeOf(files),
    root: '/',
    paths: [],
    options: { offline: true },
    repositoryUrls: ['https://git.example.invalid/acme/platform.git'],
    ...request,
  });
}

/** The edit that replaces some text in one of the files. */
export function replacing(files, file, from, to) {
  if (!files[file].includes(from)) throw new Error(`${file} does not hold ${from}`);
  return { [file]: files[file].replace(from, to) };
}
