import type { Applier } from '../../kubernetes/index.js';
import { broken } from '../../render/index.js';
import type { Path } from '../../yaml/index.js';
import { opaque, type Deployment, type Scope } from '../deployer.js';
import type { Named } from '../schema.js';
import { Application, SKIP_RECONCILE, type ApplicationSpec } from './schemas.js';
import { renderedSources } from './source-context.js';
import { sourceDeployments } from './source.js';

export function resolveApplication(scope: Scope): Promise<Deployment[]> {
  return applicationDeployments(scope, scope.object, ['spec']);
}

/** What an Application deploys. `at` is where its spec is written in the object in scope. */
export async function applicationDeployments(
  scope: Scope,
  application: Named,
  at: Path,
): Promise<Deployment[]> {
  const { metadata, spec, refusal } = Application.read(application);
  const appName = application.name;
  const common = {
    namespace: spec.destination.namespace || undefined,
    applier: applierOf(spec),
    ignoreRules: hasOption(spec, 'RespectIgnoreDifferences') ? spec.ignoreDifferences : [],
    cluster: destinationCluster(spec.destination),
    suspended: metadata.annotations[SKIP_RECONCILE] === 'true',
  };
  const rendered = renderedSources(spec);
  const fault = refusal ?? (spec.sources.length === 0 ? broken('it has no source. Add one.') : undefined);
  if (fault && rendered.length === 0) return [{ ...common, recipe: opaque(fault, [application.body]) }];
  const labels = rendered.map(({ source }) => source.chart ?? source.path ?? '.');
  const deployments: Deployment[] = [];
  for (const [index, { source, path }] of rendered.entries()) {
    const repeats = labels.slice(0, index).filter((label) => label === labels[index]).length;
    const label = rendered.length > 1 ? [labels[index], repeats && repeats + 1] : [];
    const context = { scope, appName, spec, source, at: [...at, ...path], refusal };
    for (const deployment of await sourceDeployments(context)) {
      const part = [...label, deployment.part].filter(Boolean).join(' ') || undefined;
      const place =
        rendered.length > 1 ? { application: `${scope.object.namespace}/${appName}`, index } : undefined;
      deployments.push({ ...common, ...deployment, part, applicationSource: place });
    }
  }
  return deployments;
}

/** Argo CD reads `Force` only from an object's own annotation. */
function applierOf(spec: ApplicationSpec): Applier {
  return {
    mode: hasOption(spec, 'ServerSideApply') ? 'server-side' : 'client-side',
    tool: 'argocd',
    replace: hasOption(spec, 'Replace'),
  };
}

function hasOption(spec: ApplicationSpec, option: string): boolean {
  return spec.syncPolicy.syncOptions.includes(`${option}=true`);
}

const IN_CLUSTER = /^(in-cluster|https:\/\/kubernetes\.default\.svc(\.cluster\.local)?(:443)?\/?)$/;

function destinationCluster({ name, server }: ApplicationSpec['destination']): string | undefined {
  const cluster = name || server;
  if (!cluster || IN_CLUSTER.test(cluster)) return undefined;
  return cluster.replace(/^https:\/\/|(?<=:\/\/)[^/]*@|\?.*/g, '').replace(/\/$/, '');
}
