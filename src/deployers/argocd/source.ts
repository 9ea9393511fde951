import { spellUnknowns } from '../../kubernetes/index.js';
import {
  CHART_FILE,
  chartInRegistry,
  kustomizationFile,
  mappingOf,
  mergeValues,
  rendererOf,
  unsupported,
  type ChartSource,
  type OpaqueRecipe,
  type RemoteChart,
} from '../../render/index.js';
import { childOf, relativeTo, type Tree } from '../../repo/index.js';
import { withDisplayUrls } from '../../secrets/index.js';
import { UserError } from '../../system/index.js';
import { opaque, type Deployment } from '../deployer.js';
import { globTest, GOBWAS } from '../globs.js';
import { withoutEmpty } from '../kustomization-edits.js';
import { confinedPath, missingPath, type Ownership } from '../paths.js';
import { reading } from '../reads.js';
import { differsByCluster, requireSameEverywhere } from './cluster-generator.js';
import { helmDeployment } from './helm-source.js';
import { kustomizeDeployment } from './kustomize-source.js';
import { pluginError, requireHarmlessPlugin } from './plugin.js';
import { Source } from './schemas.js';
import { requireOwnRepository, type SourceContext } from './source-context.js';
import { pathsNamedBy, valuesPath } from './source-reads.js';

const TOOLS = ['helm', 'kustomize', 'directory', 'plugin'] as const;

/** What one source of an Application deploys. */
export async function sourceDeployments(context: SourceContext): Promise<Deployment[]> {
  const { scope, source, refusal } = context;
  let folder: string | undefined;
  try {
    if (refusal) throw refusal;
    const chart = remoteChartOf(source);
    if (chart && !source.plugin) return await chartDeployments(context, chart);
    if (chart) throw pluginError(source);
    const ownership = requireOwnRepository(scope, source);
    requireSameEverywhere('path', source.path);
    const path = confinedPath('.', source.path ?? '.');
    if (!scope.tree.hasFolder(path)) throw missingPath(scope.tree, path, ownership);
    folder = path;
    const overridden = { ...context, source: await withOverrideFiles(context, path) };
    const deployments = await folderDeployments(overridden, path, ownership);
    return deployments.map((deployment) => ({ ...deployment, path }));
  } catch (error) {
    return [{ path: folder, recipe: await opaqueSource(context, error) }];
  }
}

async function opaqueSource(context: SourceContext, error: unknown): Promise<OpaqueRecipe> {
  const { scope, spec, source, refusal } = context;
  const lenders = spec.sources.filter(({ ref }) => ref);
  const recipe = opaque(error, [source, lenders, spec.destination, refusal && scope.object.body]);
  return reading(recipe, scope.tree, await pathsNamedBy(scope, spec, source));
}

function remoteChartOf({ repoURL: url = '', chart: name, targetRevision }: Source): RemoteChart | undefined {
  const version = targetRevision || '*';
  if (url.startsWith('oci://') && (!name || url.endsWith(`/${name}`))) return chartInRegistry(url, version);
  // A Helm registry is written without a scheme.
  return name ? { repository: url.includes('://') ? url : `oci://${url}`, name, version } : undefined;
}

/** Argo CD Image Updater commits new tags to these two files. */
async function withOverrideFiles({ scope, source, appName }: SourceContext, folder: string): Promise<Source> {
  let merged = source;
  for (const name of ['.argocd-source.yaml', `.argocd-source-${appName}.yaml`]) {
    const file = childOf(folder, name);
    if (!scope.tree.has(file)) continue;
    scope.use(file);
    const overrides = await mappingOf(scope.tree, file);
    const tools = TOOLS.filter((tool) => tool in overrides).map((tool) => [tool, overrides[tool]] as const);
    merged = Source.parse({ kind: 'file', name: file, body: mergeValues(merged, Object.fromEntries(tools)) });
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
  // Argo CD drops an empty block before it looks, so only a plugin's counts.
  const stated = TOOLS.find((tool) => {
    const block = context.source[tool];
    return block && (tool === 'plugin' || Object.keys(withoutEmpty(block)).length > 0);
  });
  switch (stated ?? detectedTool(tree, folder)) {
    case 'plugin':
      return [await pluginDeployment(context, folder, ownership)];
    case 'helm':
      if (!tree.has(chartFile)) throw missingPath(tree, chartFile, ownership);
      return chartDeployments(context, { directory: folder });
    case 'kustomize':
      if (kustomization === undefined)
        throw missingPath(tree, childOf(folder, 'kustomization.yaml'), ownership);
      return [await kustomizeDeployment(context, folder, kustomization)];
    case 'directory':
      return directoryDeployments(context, folder);
  }
}

/** A values file that each cluster has for itself, such as `envs/{{name}}.yaml`, is left out and listed. */
async function chartDeployments(context: SourceContext, chart: ChartSource): Promise<Deployment[]> {
  const { scope, spec, source } = context;
  const perCluster = source.helm.valueFiles.filter(differsByCluster);
  if (perCluster.length === 0) return [await helmDeployment(context, chart)];
  const valueFiles = source.helm.valueFiles.filter((file) => !differsByCluster(file));
  const shared = await helmDeployment(
    { ...context, source: { ...source, helm: { ...source.helm, valueFiles } } },
    chart,
  );

  const reason = `each cluster has its own ${withDisplayUrls(spellUnknowns(perCluster.at(-1) ?? ''))}`;
  const error = unsupported(
    `${reason}, so it was checked with the shared values only. Name the clusters in a list or git generator to have each checked.`,
  );
  const paths = perCluster.map((file) => valuesPath(scope, spec, source, file));
  const gap = await reading(opaque(error, [perCluster]), scope.tree, paths);
  const mayExist = paths.includes(undefined) || (await rendererOf(gap).inputs(scope.tree, gap)).length > 0;
  // While no cluster has such a file, the shared values are all there is.
  if (!mayExist && source.helm.ignoreMissingValueFiles) return [shared, { part: 'valueFiles', recipe: gap }];
  const recipe = { ...shared.recipe, incomplete: reason };
  return [
    { ...shared, recipe, lenient: reason },
    { part: 'valueFiles', recipe: await opaqueSource(context, error) },
  ];
}

/** The folder as it stands, where the plugin cannot change the verdict. */
async function pluginDeployment(
  context: SourceContext,
  folder: string,
  ownership: Ownership,
): Promise<Deployment> {
  const { source, scope } = context;
  const body = { directory: { recurse: detectedTool(scope.tree, folder) === 'directory' } };
  const bare = { ...context, source: Source.parse({ ...scope.object, body }) };
  const [deployment] = await folderDeployments(bare, folder, ownership).catch((error: unknown) => {
    if (error instanceof UserError) return [];
    throw error;
  });
  if (!deployment || deployment.recipe.type === 'opaque') throw pluginError(source);
  await requireHarmlessPlugin(scope, source, folder, deployment.recipe);
  // A source cannot have Helm's or kustomize's settings beside a plugin, so a patch goes into the folder.
  return { recipe: deployment.recipe };
}

function detectedTool(tree: Tree, folder: string): (typeof TOOLS)[number] {
  if (kustomizationFile(tree, folder) !== undefined) return 'kustomize';
  return tree.has(childOf(folder, CHART_FILE)) ? 'helm' : 'directory';
}

const SKIP_MARK = '+argocd:skip-file-rendering';
const skippedByHash = new Map<string, boolean>();

/** A folder of manifests. Jsonnet is a program, so its files become a part of their own that is not run. */
async function directoryDeployments(context: SourceContext, folder: string): Promise<Deployment[]> {
  const { tree } = context.scope;
  const { recurse, include, exclude = '' } = context.source.directory;
  const included = include ? globTest(include, GOBWAS) : () => true;
  const excluded = globTest(exclude, GOBWAS);
  const chosen = tree.list(folder).filter((file) => {
    const relative = relativeTo(folder, file);
    return (recurse === true || !relative.includes('/')) && included(relative) && !excluded(relative);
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
  const recipe = await opaqueSource(context, unsupported(reason));
  return files.length === 0 ? [{ recipe }] : [plain, { recipe, part: 'jsonnet' }];
}
