import type { Manifest } from '../../kubernetes/manifest.js';
import { resolveApplicationSet } from '../argocd/application-set.js';
import { resolveApplication } from '../argocd/application.js';
import { resolveFluxInstance } from '../flux/instance.js';
import { resolveHelmRelease } from '../flux/helm-release.js';
import { resolveKustomization } from '../flux/kustomization.js';
import { unsupported } from '../rendering.js';
import { opaque, type Deployment, type Scope } from './deployment.js';
import { deployingKindOf, type DeployingKind } from './kinds.js';

/** Says what one object deploys. What it cannot render becomes an opaque recipe, never an exception. */
export type Resolver = (scope: Scope) => Promise<Deployment[]> | Deployment[];

const RESOLVERS: Readonly<Record<DeployingKind, Resolver>> = {
  'kustomize.toolkit.fluxcd.io/Kustomization': resolveKustomization,
  'helm.toolkit.fluxcd.io/HelmRelease': resolveHelmRelease,
  'fluxcd.controlplane.io/FluxInstance': resolveFluxInstance,
  'argoproj.io/Application': resolveApplication,
  'argoproj.io/ApplicationSet': resolveApplicationSet,
  'helm.fluxcd.io/HelmRelease': unexpanded('Flux 1 releases are not rendered'),
  'fluxcd.controlplane.io/ResourceSet': unexpanded('the templates of a ResourceSet are not expanded'),
};

export function resolverOf(object: Manifest): Resolver | undefined {
  const kind = deployingKindOf(object);
  return kind && RESOLVERS[kind];
}

function unexpanded(reason: string): Resolver {
  const error = unsupported(`${reason}. Render it yourself and pass the output to "rwo-guard diff".`);
  return ({ object }) => [{ recipe: opaque(error, [object.body.spec]) }];
}
