import type { Manifest } from '../../kubernetes/manifest.js';
import { objectAt, stringAt } from '../../yaml/value.js';
import type { Deployment, Scope } from '../gitops/deployment.js';
import { resolveKustomization } from './kustomization.js';

/** The Flux Operator turns a FluxInstance's `sync` into a cluster's first source and Kustomization. */
export async function resolveFluxInstance(scope: Scope): Promise<Deployment[]> {
  const { object, target } = scope;
  const sync = objectAt(object.body, 'spec', 'sync');
  if (!sync) return [];
  const name = stringAt(sync, 'name') ?? object.namespace;
  const kind = stringAt(sync, 'kind') ?? 'GitRepository';
  const source: Manifest = {
    ...object,
    kind,
    name,
    body: { spec: { url: sync.url, ref: { name: sync.ref } } },
  };
  const kustomization: Manifest = {
    ...object,
    body: { spec: { path: sync.path, sourceRef: { kind, name } } },
  };
  const deployments = await resolveKustomization({
    ...scope,
    object: kustomization,
    find: () => ({ object: source, target }),
  });
  // A FluxInstance's own patches go to Flux's components.
  return deployments.map((deployment) => ({ ...deployment, patchesSlot: undefined }));
}
