import { loadConfig, NO_CONFIG, type ConfigFile } from '../config/load.js';
import { manifestsIn, type Manifest } from '../kubernetes/manifest.js';
import type { ClusterSettings } from '../kubernetes/settings.js';
import type { Target } from '../render/target.js';
import { parseNamedFile, readNamedFile } from '../repo/named-file.js';
import type { Suppression } from '../rules/suppression.js';
import { UserError } from '../system/errors.js';
import type { Json } from '../yaml/value.js';
import { requireNamedPaths } from './named-paths.js';
import type { CheckRequest } from './request.js';

/** What holds for a whole run. */
export interface Setup extends CheckRequest {
  readonly configFile: ConfigFile;
  readonly baseConfigFile: ConfigFile;
  readonly suppressions: readonly Suppression[];
  readonly clusterState: readonly Manifest[];
  readonly today: string;
}

export async function setUp(request: CheckRequest): Promise<Setup> {
  const { head, base, root, options } = request;
  const configFile = await loadConfig(head, root, options.config);
  requireNamedPaths(request, configFile);
  return {
    ...request,
    configFile,
    baseConfigFile: base ? await loadBaseConfig(request, configFile) : configFile,
    suppressions: (configFile.config.ignore ?? []).map((entry) => ({ ...entry, source: 'config' })),
    clusterState:
      options.clusterState === undefined ? [] : await loadClusterState(request, options.clusterState),
    today: new Date().toISOString().slice(0, 10),
  };
}

/** A flag beats the target's entry in the config, which beats the config's top level and the GitOps object. */
export function settingsOf({ configFile: { config }, options }: Setup, target: Target): ClusterSettings {
  const own = target.settings;
  return {
    applier: {
      ...target.applier,
      mode: options.apply ?? own?.applier?.mode ?? config.apply ?? target.applier?.mode ?? 'unknown',
    },
    singleNode: own?.singleNode ?? config.singleNode,
    defaultClass: own?.defaultClass ?? config.storage?.defaultClass,
    classes: { ...config.storage?.classes, ...own?.classes },
    claims: config.claims,
  };
}

/** The documents of a file that a flag or input names. */
export async function readNamedDocuments({ head, root }: CheckRequest, file: string): Promise<Json[]> {
  return parseNamedFile(await readNamedFile(head, root, file), file);
}

async function loadBaseConfig({ head, base, root }: CheckRequest, current: ConfigFile): Promise<ConfigFile> {
  if (!base || base.hash(current.file) === head.hash(current.file)) return current;
  if (!base.has(current.file)) return NO_CONFIG;
  // A broken config in the base must not block the change that repairs it.
  return loadConfig(base, root, current.file).catch(() => NO_CONFIG);
}

async function loadClusterState(request: CheckRequest, file: string): Promise<Manifest[]> {
  const documents = await readNamedDocuments(request, file);
  const objects = documents.flatMap((document) => manifestsIn(document));
  if (objects.length === 0 && !JSON.stringify(documents).includes('"items":[]')) {
    const command = 'kubectl get pvc,pv,storageclass,csidriver -A -o yaml';
    throw new UserError(`this holds no Kubernetes objects. Save the output of "${command}" in it.`, { file });
  }
  return objects;
}
