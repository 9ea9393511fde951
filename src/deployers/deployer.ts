import { createHash } from 'node:crypto';
import type { Deploying, Manifest, ObjectRef, Owner } from '../kubernetes/index.js';
import { RenderError, type DeployedBy, type OpaqueRecipe, type Target } from '../render/index.js';
import type { Tree } from '../repo/index.js';
import { messageOf, UserError, type Place } from '../system/index.js';
import type { Json, JsonObject, Path } from '../yaml/index.js';
import type { Ownership, PathRequest } from './paths.js';

/** A controller that acts on objects in a cluster, such as Flux. `deployers.ts` lists them. */
export interface ObjectDeployer {
  readonly name: string;
  /** Whether this text may hold one of its objects, sources included. */
  mayOwn(text: string): boolean;
  /** The kinds that deploy something, by `group/Kind`. */
  readonly kinds: Readonly<Record<string, DeployingKind>>;
}

export interface DeployingKind {
  /** What one object deploys. What cannot be rendered becomes an opaque recipe, never an exception. */
  resolve(scope: Scope): Promise<Deployment[]> | Deployment[];
  /** Absent for a kind whose deployments are only listed as unchecked. */
  readonly describe?: Describe;
  /** A rough reading of the paths in a spec, rendered or not. It only guides guesses and the order of work. */
  paths?(spec: JsonObject): PathRequest[];
  /** The one field that says what it deploys, if the rest of the object has another job. */
  readonly deployingField?: Path;
  /** It goes on deploying while whatever deploys its own object is suspended. */
  readonly ignoresSuspendedParent?: boolean;
}

/** The other side of a change, for a tool whose deploy depends on what it replaces. */
export interface OtherSide {
  readonly is: 'base' | 'head';
  readonly tree: Tree;
}

/** A tool that reads files of its own, such as helmfile. */
export interface FileDeployer {
  readonly name: string;
  /** Told from the path alone, since it runs on every file. */
  mayDeclare(path: string): boolean;
  /** For a tool that takes a file of any name: whether this text is of its kind. */
  isOwnText?(text: string): boolean;
  /** What all such files of a tree deploy. What cannot be resolved becomes an opaque recipe, never an exception. */
  resolve(tree: Tree, files: readonly string[], other?: OtherSide): Promise<FileDeployment[]>;
  readonly describe: Describe;
}

/** What a deployer says of one of its targets. Undefined where it has nothing to add to the recipe. */
type Describe = (
  deployedBy: DeployedBy,
  target: Target,
  tree: Tree,
) => Promise<Deploying> | Deploying | undefined;

/** Helm itself installs the release, so `lookup` works and a refused update fails the upgrade. */
export function installedByHelm(owner: Owner): Deploying {
  return { owner, answersLookup: true, onRefusal: 'fail' };
}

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
  /** The objects of this name in any folder of plain manifests, whether or not they are deployed with this one. */
  loose?(ref: ObjectRef): Located[];
  ownership(url: string): Ownership;
  /** Notes a file that shapes the recipe. */
  use(file: string): void;
}

/** One thing that an object or a file deploys. Discovery makes a target of it. */
export interface Deployment
  extends
    Pick<
      Target,
      | 'recipe'
      | 'namespace'
      | 'forcesNamespace'
      | 'substitutions'
      | 'ciphertexts'
      | 'ignoreRules'
      | 'applicationSource'
      | 'applier'
      | 'lenient'
    >,
    Pick<DeployedBy, 'valuesFields' | 'valuesPlaces' | 'patchesField' | 'suspended'> {
  /** The generated object that it is named after, if that is not the object in scope. */
  readonly as?: ObjectRef;
  /** Tells apart generated objects of one name, which are for different clusters. */
  readonly variant?: string;
  /** Tells apart several deployments of one object or entry. */
  readonly part?: string;
  /** The folder deployed, if it is in this repository. */
  readonly path?: string;
  /** Absent for the cluster that the object is in. */
  readonly cluster?: string;
}

/** A deployment, with what a `Scope` would tell of an object: where it is declared, and which files shape it. */
export interface FileDeployment extends Deployment, Pick<DeployedBy, 'root' | 'files'> {
  /** The entry that declares it. Absent if the whole file could not be resolved. */
  readonly entry?: { readonly kind: string; readonly name: string; readonly body?: JsonObject };
  /** Its name in the target's id, if the tool has its own way to name an entry. */
  readonly name?: string;
  readonly place: Place;
  /** The tool removes it, so its recipe renders nothing. */
  readonly isUninstalled?: boolean;
  /** The tool passes over it, so it is no target. Only its `files` count. */
  readonly isSwitchedOff?: boolean;
}

/** The recipe for what failed with `error`. `deployed` is whatever decides what reaches the cluster. */
export function opaque(error: unknown, deployed: readonly (Json | undefined)[]): OpaqueRecipe {
  if (!(error instanceof UserError)) throw error;
  return {
    type: 'opaque',
    reason: messageOf(error),
    broken: !(error instanceof RenderError) || error.fault.kind === 'broken',
    fingerprint: createHash('sha1').update(JSON.stringify(deployed)).digest('hex'),
  };
}
