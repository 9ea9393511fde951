import {
  CHART_FILE,
  chartInRegistry,
  kustomizationFile,
  mappingOf,
  mergeValues,
  unsupported,
  versionText,
  type RemoteChart,
} from '../../render/index.js';
import { childOf, relativeTo } from '../../repo/index.js';
import { objectAt, stringAt, type JsonObject } from '../../yaml/index.js';
import { contentsOf, opaque, type Deployment, type Ownership } from '../deployer.js';
import { confinedPath, missingPath } from '../paths.js';
import { helmDeployment } from './helm-source.js';
import { kustomizeDeployment } from './kustomize-source.js';
import { globTest, requireOwnRepository, type SourceContext } from './source-context.js';

const TOOLS = ['helm', 'kustomize', 'directory', 'plugin'] as const;

/** What one source of an Application deploys. */
export async function sourceDeployments(context: SourceContext): Promise<Deployment[]> {
  const { scope, source, spec } = context;
  let folder: string | undefined;
  try {
    const chart = remoteChartOf(source);
    if (chart && !source.plugin) return [await helmDeployment(context, chart)];
    if (chart) throw pluginError(source);
    const ownership = requireOwnRepository(scope, source);
    const path = confinedPath('.', stringAt(source, 'path') ?? '.');
    if (!scope.tree.hasFolder(path)) throw missingPath(scope.tree, path, ownership);
    folder = path;
    const overridden = { ...context, source: await withOverrideFiles(context, path) };
    return (await folderDeployments(overridden, path, ownership)).map((deployment) => ({
      ...deployment,
      path,
    }));
  } catch (error) {
    const contents = folder === undefined ? [] : contentsOf(scope.tree, folder);
    return [{ path: folder, recipe: opaque(error, [source, spec.sources, spec.destination, contents]) }];
  }
}

function remoteChartOf(source: JsonObject): RemoteChart | undefined {
  const [url = '', name] = [stringAt(source, 'repoURL'), stringAt(source, 'chart')];
  const version = versionText(source.targetRevision) ?? '*';
  if (url.startsWith('oci://') && (!name || url.endsWith(`/${name}`))) return chartInRegistry(url, version);
  // A Helm registry is written without a scheme.
  return name ? { repository: url.includes('://') ? url : `oci://${url}`, name, version } : undefined;
}

/** Argo CD Image Updater commits new tags to these two files. */
async function withOverrideFiles(
  { scope, source, appName }: SourceContext,
  folder: string,
): Promise<JsonObject> {
  let merged = source;
  for (const file of ['.argocd-source.yaml', `.argocd-source-${appName}.yaml`].map((name) =>
    childOf(folder, name),
  )) {
    if (!scope.tree.has(file)) continue;
    scope.use(file);
    const overrides = await mappingOf(scope.tree, file);
    const tools = TOOLS.filter((tool) => tool in overrides).map((tool) => [tool, overrides[tool]] as const);
    merged = mergeValues(merged, Object.fromEntries(tools));
  }
  return merged;
}

async function folderDeployments(
  context: SourceContext,
  folder: string,
  ownership: Ownership,
): Promise<Deployment[]> {
  const { tree } = context.scope;
  const kustomization = kustomizationFile(tree, folder);
  const chartFile = childOf(folder, CHART_FILE);
  const detected = kustomization === undefined ? (tree.has(chartFile) ? 'helm' : 'directory') : 'kustomize';
  // Argo CD drops an empty block before it looks, so only a plugin's counts.
  const stated = TOOLS.find((tool) => {
    const block = objectAt(context.source, tool);
    return block && (tool === 'plugin' || Object.values(block).some(Boolean));
  });
  switch (stated ?? detected) {
    case 'plugin':
      throw pluginError(context.source);
    case 'helm':
      if (!tree.has(chartFile)) throw missingPath(tree, chartFile, ownership);
      return [await helmDeployment(context, { directory: folder })];
    case 'kustomize':
      if (kustomization === undefined)
        throw missingPath(tree, childOf(folder, 'kustomization.yaml'), ownership);
      return [await kustomizeDeployment(context, folder, kustomization)];
    case 'directory':
      return directoryDeployments(context, folder);
  }
}

function pluginError(source: JsonObject): Error {
  const name = stringAt(source, 'plugin', 'name');
  return unsupported(
    `it is rendered by ${name ? `the plugin ${name}` : 'a plugin'}, and plugins are never run. Render it yourself and pass the output to "rwo-guard diff".`,
  );
}

const SKIP_MARK = '+argocd:skip-file-rendering';
const skippedByHash = new Map<string, boolean>();

/** A folder of manifests. Jsonnet is a program, so its files become a part of their own that is not run. */
export async function directoryDeployments(context: SourceContext, folder: string): Promise<Deployment[]> {
  const { tree } = context.scope;
  const settings = objectAt(context.source, 'directory');
  const [include, exclude] = [stringAt(settings, 'include'), stringAt(settings, 'exclude') ?? ''];
  const included = include ? globTest(include, { greedy: true }) : () => true;
  const excluded = globTest(exclude, { greedy: true });
  const chosen = tree.list(folder).filter((file) => {
    const relative = relativeTo(folder, file);
    return (
      (settings?.recurse === true || !relative.includes('/')) && included(relative) && !excluded(relative)
    );
  });
  const files: string[] = [];
  for (const file of chosen.filter((path) => /\.(ya?ml|json)$/.test(path))) {
    const hash = tree.hash(file) ?? '';
    if (!skippedByHash.has(hash)) skippedByHash.set(hash, (await tree.read(file)).includes(SKIP_MARK));
    if (!skippedByHash.get(hash)) files.push(file);
  }
  const plain: Deployment = { recipe: { type: 'plain', files } };
  const jsonnet = chosen.find((file) => file.endsWith('.jsonnet'));
  if (jsonnet === undefined) return [plain];
  const reason = `${jsonnet} is Jsonnet, which is never run. Render it yourself and pass the output to "rwo-guard diff".`;
  const recipe = opaque(unsupported(reason), [context.source, contentsOf(tree, folder)]);
  return files.length === 0 ? [{ recipe }] : [plain, { recipe, part: 'jsonnet' }];
}
