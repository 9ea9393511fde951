import { groupOf, isRelease, keyOf, type Deploying, type Manifest } from '../kubernetes/index.js';
import { deploymentOf, hasUserValues, releaseOf, type Target } from '../render/index.js';
import type { Tree } from '../repo/index.js';
import { objectAt } from '../yaml/index.js';
import { argoCd } from './argocd/index.js';
import { installedByHelm, type DeployingKind, type FileDeployer, type ObjectDeployer } from './deployer.js';
import { fleet } from './fleet/index.js';
import { flux } from './flux/index.js';
import { helmfile } from './helmfile/index.js';
import { k3s } from './k3s/index.js';
import { otherControllers } from './other-controllers.js';
import type { PathRequest } from './paths.js';
import { skaffold } from './skaffold/index.js';
import { terraform } from './terraform/index.js';

// Every run loads these lists, so each deployer loads the code that resolves its input only when it meets some.
export const OBJECT_DEPLOYERS: readonly ObjectDeployer[] = [flux, argoCd, k3s];
export const FILE_DEPLOYERS: readonly FileDeployer[] = [helmfile, fleet, skaffold, terraform];

/** With the controllers whose objects are only listed as unchecked. */
const KNOWN = [...OBJECT_DEPLOYERS, otherControllers];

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
  return FILE_DEPLOYERS.some((deployer) => deployer.mayDeclare(path));
}

/** The same for a file that is told by its text. */
export function declaresByText(text: string): boolean {
  return FILE_DEPLOYERS.some((deployer) => deployer.isOwnText?.(text));
}

export function pathRequests(object: Manifest): PathRequest[] {
  return deployingKindOf(object)?.paths?.(objectAt(object.body, 'spec') ?? {}) ?? [];
}

/** Asks a target's deployer how it deploys. Without one, a chart is taken for Helm's and the rest for kubectl's. */
export async function deployingOf(tree: Tree, target: Target): Promise<Deploying> {
  const deployedBy = deploymentOf(target);
  const described = deployedBy && (await deployerOf(target)?.describe?.(deployedBy, target, tree));
  const release = releaseOf(target);
  if (described && release && isRelease(described.owner))
    return { ...described, release: { name: release.releaseName, namespace: target.namespace ?? 'default' } };
  if (described) return described;
  if (release && deployedBy)
    return installedByHelm({ type: 'helm', id: `${target.namespace ?? ''}/${release.releaseName}` });
  const id = deployedBy ? keyOf(deployedBy.object) : 'applier';
  const owner = { type: 'unknown', id, prune: target.settings?.prune } as const;
  if (!release) return { owner, answersLookup: false, onRefusal: 'fail' };
  const isInstalled = target.source.type === 'script' || hasUserValues(target);
  return installedByHelm({ type: 'helm', id: 'release', otherwise: isInstalled ? undefined : owner });
}

function deployerOf({ source }: Target): DeployingKind | FileDeployer | undefined {
  if (source.type === 'object') return deployingKindOf(source.object);
  return source.type === 'file' ? FILE_DEPLOYERS.find(({ name }) => name === source.tool) : undefined;
}
