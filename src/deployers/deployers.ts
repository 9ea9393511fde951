import { groupOf, type Manifest } from '../kubernetes/index.js';
import { objectAt } from '../yaml/index.js';
import { argoCd } from './argocd/index.js';
import type { Deployer, DeployingKind } from './deployer.js';
import { fleet } from './fleet/index.js';
import { flux } from './flux/index.js';
import { helmfile } from './helmfile/index.js';
import { k3s } from './k3s/index.js';
import { otherControllers } from './other-controllers.js';
import type { PathRequest } from './paths.js';
import { skaffold } from './skaffold/index.js';

/** Every run loads this list, so each deployer loads the code that resolves its objects only when it meets one. */
export const DEPLOYERS: readonly Deployer[] = [flux, argoCd, helmfile, k3s, fleet, skaffold];

/** Those, and the tools whose objects are only listed as unchecked. */
const KNOWN = [...DEPLOYERS, otherControllers];

const KINDS = new Map(KNOWN.flatMap(({ kinds }) => Object.entries(kinds)));

/** Undefined for an object that deploys nothing. */
export function deployingKindOf(object: Manifest): DeployingKind | undefined {
  return KINDS.get(`${groupOf(object)}/${object.kind}`);
}

/** Whether a file may hold an object that a deployer reads. It runs on every YAML file, so it does not parse. */
export function mayDeploy(text: string): boolean {
  return KNOWN.some((deployer) => deployer.mayOwn(text));
}

/** Whether a file may declare a deployment, as a helmfile does. Any other file may then shape that deployment. */
export function mayDeclare(path: string): boolean {
  return DEPLOYERS.some(({ files }) => files?.mayDeclare(path));
}

/** The same for a file that is told by its text. */
export function declaresByText(text: string): boolean {
  return DEPLOYERS.some(({ files }) => files?.isOwnText?.(text));
}

export function pathRequests(object: Manifest): PathRequest[] {
  return deployingKindOf(object)?.paths?.(objectAt(object.body, 'spec') ?? {}) ?? [];
}
