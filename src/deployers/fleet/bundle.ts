// A bundle's options for each of its target customizations, and the chart that they name.
import type { Applier } from '../../kubernetes/index.js';
import {
  CHART_FILE,
  chartInRegistry,
  displayUrl,
  mappingOf,
  unsupported,
  versionText,
  type ChartSource,
} from '../../render/index.js';
import { childOf, parentOf, type Tree } from '../../repo/index.js';
import {
  lineOf,
  listAt,
  objectAt,
  objectsAt,
  stringAt,
  valueAt,
  type Json,
  type JsonObject,
  type Path,
} from '../../yaml/index.js';
import { FileScope, markIncomplete, pathFrom } from '../declared/file-scope.js';
import type { FileDeployment } from '../deployer.js';
import { manifestsOf, postRenderersOf } from './manifests.js';
import { bundleValues, valuesFilesOf } from './values.js';

/** The top of a fleet.yaml, or one of its target customizations. */
export interface Options {
  readonly fields: JsonObject;
  readonly path: Path;
}

/** A bundle as the clusters of one customization get it. */
export interface Bundle {
  readonly scope: FileScope;
  readonly file: string;
  readonly folder: string;
  /** Weakest first. */
  readonly options: readonly Options[];
}

/** Other tools have a fleet.yaml too. One without any of these keys leaves its folder to ordinary discovery. */
const OWN_KEYS = ['helm', 'kustomize', 'yaml', 'namespace', 'defaultNamespace', 'targetCustomizations'];
const MAX_RELEASE_NAME = 53;

export async function resolveBundles(tree: Tree, files: readonly string[]): Promise<FileDeployment[]> {
  const read = files.filter((file) => file.endsWith('.yaml') || !tree.has(file.replace(/yml$/, 'yaml')));
  return (await Promise.all(read.map((file) => resolveBundle(new FileScope(tree), file)))).flat();
}

async function resolveBundle(outer: FileScope, file: string): Promise<FileDeployment[]> {
  const folder = parentOf(file);
  let text = '';
  let fields: JsonObject;
  try {
    text = await outer.text(file);
    fields = await mappingOf(outer.tree, file);
  } catch (error) {
    if (text && !OWN_KEYS.some((key) => `\n${text}`.includes(`\n${key}:`))) return [];
    outer.mayRead(folder);
    return [outer.unresolved(error, { root: file, cluster: '', place: { file } }, [])];
  }
  if (fields.kind !== undefined || !OWN_KEYS.some((key) => key in fields)) return [];

  const customizations = ['targets', 'targetCustomizations'].flatMap((key) =>
    objectsAt(fields, key).map((own, index): Options => ({ fields: own, path: [key, index] })),
  );
  // A cluster gets the first that matches, and an empty selector matches all.
  const last = customizations.findIndex(({ fields: own }) => matchesAll(own));
  const variants = last < 0 ? [...customizations, undefined] : customizations.slice(0, last + 1);
  const deployments = variants.map(async (variant, index) => {
    if (variant?.fields.doNotDeploy === true) return [];
    const scope = outer.inner();
    const bundle = { scope, file, folder, options: [{ fields, path: [] }, ...(variant ? [variant] : [])] };
    const isUncertain = !variant && customizations.some(({ fields: own }) => own.doNotDeploy !== true);
    const identity = {
      entry: {
        kind: 'Bundle',
        name: releaseNameOf(bundle),
        body: { keepResources: isSet(bundle, 'keepResources') },
      },
      place: { file, line: lineOf(text, 0, variant?.path ?? ['helm']) },
      root: file,
      cluster: variant ? stringAt(variant.fields, 'name') || `target${String(index).padStart(3, '0')}` : '',
      namespace: settingOf(bundle, 'namespace') ?? settingOf(bundle, 'defaultNamespace'),
      applier: applierOf(bundle),
      lenient: isUncertain
        ? 'only a cluster that matches none of the targetCustomizations gets this'
        : undefined,
    };
    try {
      return scope.resolved({ ...identity, ...(await contentOf(bundle)) });
    } catch (error) {
      scope.mayRead(folder);
      return [scope.unresolved(error, identity, [])];
    }
  });
  return (await Promise.all(deployments)).flat();
}

function matchesAll({
  clusterName,
  clusterGroup,
  clusterGroupSelector,
  clusterSelector,
}: JsonObject): boolean {
  const isEmpty = (value: Json | undefined): boolean => Object.keys(value ?? {}).length === 0;
  const selector = objectAt(clusterSelector);
  return (
    selector !== undefined &&
    Object.values(selector).every(isEmpty) &&
    !clusterName &&
    !clusterGroup &&
    !clusterGroupSelector
  );
}

/** The strongest text that is not empty. */
function settingOf({ options }: Bundle, ...path: Path): string | undefined {
  return options.map(({ fields }) => versionText(valueAt(fields, path))).findLast(Boolean);
}

function isSet({ options }: Bundle, ...path: Path): boolean {
  return options.some(({ fields }) => valueAt(fields, path) === true);
}

async function contentOf(bundle: Bundle): Promise<Pick<FileDeployment, 'recipe' | 'valuesPlaces'>> {
  const { scope, folder, options } = bundle;
  for (const file of options.flatMap((each) => valuesFilesOf(bundle, each))) scope.use(file);
  const directory = pathFrom(folder, settingOf(bundle, 'kustomize', 'dir') ?? '.');
  const isKustomized = scope.use(childOf(directory, 'kustomization.yaml'));
  scope.mayRead(directory);
  const chart = chartOf(bundle);
  if (!chart) {
    const overlays = options.flatMap(({ fields }) => listAt(fields, 'yaml', 'overlays'));
    return { recipe: isKustomized ? { type: 'kustomize', directory } : await manifestsOf(bundle, overlays) };
  }
  const { layers, places, incomplete } = await bundleValues(
    bundle,
    !isSet(bundle, 'helm', 'disablePreProcess'),
  );
  const postRenderers = isKustomized ? await postRenderersOf(scope, directory) : [];
  const recipe = markIncomplete({
    type: 'helm',
    chart,
    releaseName: releaseNameOf(bundle),
    values: layers,
    postRenderers,
    incomplete,
  });
  return { recipe, valuesPlaces: places };
}

function chartOf(bundle: Bundle): ChartSource | undefined {
  const { scope, folder } = bundle;
  const [chart, repository] = [settingOf(bundle, 'helm', 'chart'), settingOf(bundle, 'helm', 'repo')];
  const version = settingOf(bundle, 'helm', 'version') ?? '*';
  if (chart?.startsWith('oci://')) return chartInRegistry(chart, version);
  if (repository?.startsWith('oci://') && !chart) return chartInRegistry(repository, version);
  if (repository) return { repository, name: chart ?? '', version };
  if (chart === undefined) return scope.use(childOf(folder, CHART_FILE)) ? { directory: folder } : undefined;
  if (!/:|\.tgz$|^(?:github|gitlab|bitbucket)\.\w+\//.test(chart))
    return scope.localChart(pathFrom(folder, chart));
  throw unsupported(
    `its chart, ${displayUrl(chart.replace(/^\w+::/, ''))}, is an archive or lies in another repository. Publish it in a chart repository, or commit it unpacked.`,
  );
}

/** Fleet's default also starts with the name of the GitRepo, which is kept in Rancher. */
function releaseNameOf(bundle: Bundle): string {
  const given = settingOf(bundle, 'helm', 'releaseName');
  const name = stringAt(bundle.options[0]?.fields, 'name') ?? bundle.folder;
  const words = name
    .toLowerCase()
    .slice(-MAX_RELEASE_NAME)
    .match(/[a-z0-9]+/g) ?? ['bundle'];
  return given ?? words.join('-');
}

/** Fleet with Helm 4 applies server-side unless one of these is set, and older ones never do. */
function applierOf(bundle: Bundle): Applier {
  const replace = isSet(bundle, 'helm', 'force');
  return replace || isSet(bundle, 'helm', 'takeOwnership')
    ? { mode: 'client-side', replace }
    : { mode: 'unknown', chart: true };
}
