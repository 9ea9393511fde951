import { resolveWithin } from '../../repo/paths.js';
import type { Tree } from '../../repo/tree.js';
import { broken, gapFailure, RenderError, unsupported } from '../rendering.js';
import { displayUrl } from '../repository-url.js';
import { requireResolved } from '../unresolved.js';
import type { Ownership } from './own-repository.js';

/** A path from a manifest, as a path of the tree. A leading slash stands for the repository's root. */
export function confinedPath(folder: string, reference: string): string {
  requireResolved('the path', reference);
  const path = reference.startsWith('/')
    ? resolveWithin('.', `.${reference}`)
    : resolveWithin(folder, reference);
  if (path === undefined) throw broken(`the path ${reference} leaves the repository. Use a path inside it.`);
  return path;
}

/** Why a path that an object needs cannot be read. It is the object's fault only if the source is surely ours. */
export function missingPath(tree: Tree, path: string, ownership: Ownership): RenderError {
  const gap = gapFailure(tree, path);
  if (gap) return ownership === 'ours' ? gap : unsupported(gap.message);
  return ownership === 'ours'
    ? broken(`${path} does not exist in this repository. Correct the path, or remove the object.`)
    : unsupported(
        `${path} does not exist here. Correct the path, or run the check in the repository that has it.`,
      );
}

export function otherRepository(url: string): RenderError {
  return unsupported(
    `it reads from ${displayUrl(url)}, which is not a remote of this repository. Run the check there, or add that remote if it is this one.`,
  );
}

export function pinnedRevision(revision: string): RenderError {
  return unsupported(
    `it deploys revision ${revision} of this repository, not the files of this commit. To check a new revision, pass the old one as --base and the new one as --head.`,
  );
}
