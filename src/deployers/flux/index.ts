// Flux: Kustomizations, HelmReleases and the Flux Operator's FluxInstance.
import { objectAt, stringAt, type Json } from '../../yaml/index.js';
import { unexpanded, type Deployer } from '../deployer.js';
import { fixedPart, type PathRequest } from '../paths.js';
import { resolveHelmRelease } from './helm-release.js';
import { resolveFluxInstance, resolveKustomization } from './kustomization.js';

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
    'helm.fluxcd.io/HelmRelease': unexpanded('Flux 1 releases are not rendered'),
    'fluxcd.controlplane.io/ResourceSet': unexpanded('the templates of a ResourceSet are not expanded'),
  },
};

function fluxRequests(spec: Json | undefined, field: string): PathRequest[] {
  if (stringAt(spec, 'sourceRef', 'kind') !== 'GitRepository') return [];
  return [{ source: stringAt(spec, 'sourceRef', 'name'), path: fixedPart(stringAt(spec, field)) }];
}
