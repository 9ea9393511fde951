// Flux: Kustomizations, HelmReleases and the Flux Operator's FluxInstance.
import { unsupported } from '../../render/index.js';
import { objectAt, stringAt, type Json, type JsonObject } from '../../yaml/index.js';
import { opaque, type Deployer, type DeployingKind, type Scope } from '../deployer.js';
import { fixedPart, type PathRequest } from '../paths.js';
import { reading } from '../reads.js';
import { resolveHelmRelease } from './helm-release.js';
import { resolveFluxInstance, resolveKustomization } from './kustomization.js';
import { pathsOfFlux1Release, pathsOfResourceSet } from './reads.js';

const API_VERSION = /apiVersion["']?\s*:\s*["']?[\w.]*\bfluxcd\.(?:controlplane\.)?io\//;

export const flux: Deployer = {
  name: 'Flux',
  mayOwn: (text) => text.includes('fluxcd.') && API_VERSION.test(text),
  kinds: {
    'kustomize.toolkit.fluxcd.io/Kustomization': {
      resolve: resolveKustomization,
      paths: (spec) => fluxRequests(spec, 'path'),
    },
    'helm.toolkit.fluxcd.io/HelmRelease': {
      resolve: resolveHelmRelease,
      paths: (spec) => fluxRequests(objectAt(spec, 'chart', 'spec'), 'chart'),
    },
    'fluxcd.controlplane.io/FluxInstance': { resolve: resolveFluxInstance },
    'helm.fluxcd.io/HelmRelease': unexpandedReading('Flux 1 releases are not rendered', pathsOfFlux1Release),
    'fluxcd.controlplane.io/ResourceSet': unexpandedReading(
      'the templates of a ResourceSet are not expanded',
      pathsOfResourceSet,
    ),
  },
};

function unexpandedReading(
  reason: string,
  pathsOf: (scope: Scope, spec: JsonObject) => (string | undefined)[],
): DeployingKind {
  const error = unsupported(`${reason}. Render it yourself and pass the output to "rwo-guard diff".`);
  return {
    async resolve(scope) {
      const spec = objectAt(scope.object.body, 'spec') ?? {};
      return [{ recipe: await reading(opaque(error, [spec]), scope.tree, pathsOf(scope, spec)) }];
    },
  };
}

function fluxRequests(spec: Json | undefined, field: string): PathRequest[] {
  if (stringAt(spec, 'sourceRef', 'kind') !== 'GitRepository') return [];
  return [{ source: stringAt(spec, 'sourceRef', 'name'), path: fixedPart(stringAt(spec, field)) }];
}
