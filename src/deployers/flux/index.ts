// Flux: Kustomizations, HelmReleases and the Flux Operator's FluxInstance.
import { objectAt, stringAt, type Json } from '../../yaml/index.js';
import type { ObjectDeployer } from '../deployer.js';
import { unexpanded } from '../other-controllers.js';
import { fixedPart, type PathRequest } from '../paths.js';

const API_VERSION = /apiVersion["']?\s*:\s*["']?[\w.]*\bfluxcd\.(?:controlplane\.)?io\//;

export const flux: ObjectDeployer = {
  name: 'Flux',
  mayOwn: (text) => text.includes('fluxcd.') && API_VERSION.test(text),
  kinds: {
    'kustomize.toolkit.fluxcd.io/Kustomization': {
      resolve: async (scope) => (await import('./kustomization.js')).resolveKustomization(scope),
      describe: async (by, target) => (await import('./owner.js')).describeKustomization(by, target),
      ignoresSuspendedParent: true,
      paths: (spec) => fluxRequests(spec, 'path'),
    },
    'helm.toolkit.fluxcd.io/HelmRelease': {
      resolve: async (scope) => (await import('./helm-release.js')).resolveHelmRelease(scope),
      describe: async (...args) => (await import('./owner.js')).describeHelmRelease(...args),
      paths: (spec) => fluxRequests(objectAt(spec, 'chart', 'spec'), 'chart'),
    },
    'fluxcd.controlplane.io/FluxInstance': {
      resolve: async (scope) => (await import('./kustomization.js')).resolveFluxInstance(scope),
      describe: async (by) => (await import('./owner.js')).describeFluxInstance(by),
      deployingField: ['spec', 'sync'],
    },
    'fluxcd.controlplane.io/ResourceSet': unexpanded(
      'the templates of a ResourceSet are not expanded',
      async (scope) => (await import('./reads.js')).pathsOfResourceSet(scope),
    ),
  },
};

function fluxRequests(spec: Json | undefined, field: string): PathRequest[] {
  if (stringAt(spec, 'sourceRef', 'kind') !== 'GitRepository') return [];
  return [{ source: stringAt(spec, 'sourceRef', 'name'), path: fixedPart(stringAt(spec, field)) }];
}
