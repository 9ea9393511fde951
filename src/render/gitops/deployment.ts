import { createHash } from 'node:crypto';
import type { Manifest, ObjectRef } from '../../kubernetes/manifest.js';
import type { Tree } from '../../repo/tree.js';
import { messageOf, UserError } from '../../system/errors.js';
import type { Json } from '../../yaml/value.js';
import { RenderError } from '../rendering.js';
import type { Deployer, OpaqueRecipe, Target } from '../target.js';
import type { Ownership } from './own-repository.js';

/** An object, and the id of the target that renders it. */
export interface Located {
  readonly object: Manifest;
  readonly target: string;
}

/** What a Flux or Argo CD object can see. It notes what is read, so that blame knows where to look. */
export interface Scope extends Located {
  readonly tree: Tree;
  /** Another object in the same cluster. */
  find(ref: ObjectRef): Located | undefined;
  ownership(url: string): Ownership;
  /** Notes a file that shapes the recipe. */
  use(file: string): void;
}

/** One thing that an object deploys. The walk makes a target of it. */
export interface Deployment
  extends
    Pick<Target, 'recipe' | 'namespace' | 'substitutions' | 'applier' | 'lenient'>,
    Pick<Deployer, 'valuesSlots' | 'patchesSlot' | 'suspended'> {
  /** The generated object that it is named after, if that is not the object in scope. */
  readonly as?: ObjectRef;
  /** Tells apart several deployments of one object. */
  readonly part?: string;
  /** The folder deployed, if it is in this repository. */
  readonly path?: string;
  /** Absent for the cluster that the object is in. */
  readonly cluster?: string;
}

/** The recipe for what failed with `error`. `deployed` is whatever decides what reaches the cluster. */
export function opaque(error: unknown, deployed: readonly (Json | undefined)[]): OpaqueRecipe {
  if (!(error instanceof UserError)) throw error;
  return {
    type: 'opaque',
    reason: messageOf(error),
    broken: !(error instanceof RenderError) || error.kind === 'broken',
    fingerprint: createHash('sha1').update(JSON.stringify(deployed)).digest('hex'),
  };
}

/** The names and hashes of a folder's files, for the fingerprint of a folder that we cannot render. */
export function contentsOf(tree: Tree, folder: string): string[] {
  return tree.list(folder).map((file) => `${file} ${tree.hash(file) ?? ''}`);
}
