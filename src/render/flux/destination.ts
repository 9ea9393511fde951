import { stringAt, type Json } from '../../yaml/value.js';

/** The other cluster that an object deploys to, named after where its kubeconfig is kept. */
export function remoteClusterOf(spec: Json | undefined): string | undefined {
  return (
    stringAt(spec, 'kubeConfig', 'secretRef', 'name') ?? stringAt(spec, 'kubeConfig', 'configMapRef', 'name')
  );
}
