// What a fleet.yaml deploys to each group of its clusters.
import type { Applier } from '../../kubernetes/index.js';
import { CHART_FILE, chartInRegistry, mappingOf, unsupported, type ChartSource } from '../../render/index.js';
import { childOf, parentOf, type Tree } from '../../repo/index.js';
import { displayUrl } from '../../secrets/index.js';
import { UserError } from '../../system/index.js';
import { lineFinder, listAt, objectAt, stringAt, type JsonObject } from '../../yaml/index.js';
import { FileScope, markIncomplete, pathInRepository } from '../declared/index.js';
import type { FileDeployment, OtherSide } from '../deployer.js';
import { clusterVariants, type ClusterVariant } from './customizations.js';
import { ignoreTestOf, requireNoneIgnored, type IgnoreTest } from './ignore.js';
import { kustomizationOverChart, manifestsOf } from './manifests.js';
import { FleetFile, isSet, settingOf, type Bundle } from './options.js';
import { bundleValues, bundleValuesFiles } from './values.js';

/** Other tools have a fleet.yaml too. One with any of these keys is Fleet's. */
const OWN_KEYS = ['helm', 'kustomize', 'yaml', 'namespace', 'defaultNamespace', 'targetCustomizations'];
/** So is one that has no keys but these, even an empty one. */
const OTHER_KEYS = new Set(
  `name labels annotations paused rolloutStrategy resources targetCustomizationMode targets targetRestrictions
  overrideTargets dependsOn imageScans serviceAccount createNamespace forceSyncGeneration diff keepResources
  deleteNamespace ignore correctDrift namespaceLabels namespaceAnnotations deleteCRDResources
  downstreamResources`.split(/\s+/),
);
const MAX_RELEASE_NAME = 53;

export async function resolveBundles(
  tree: Tree,
  files: readonly string[],
  other?: OtherSide,
): Promise<FileDeployment[]> {
  const read = files.filter((file) => file.endsWith('.yaml') || !tree.has(file.replace(/yml$/, 'yaml')));
  return (await Promise.all(read.map((file) => resolveBundle(new FileScope(tree), file, other)))).flat();
}

async function resolveBundle(outer: FileScope, file: string, other?: OtherSide): Promise<FileDeployment[]> {
  const folder = parentOf(file);
  const otherFields = other && (await bundleIn(other.tree, file));
  let text = '';
  let fields: JsonObject | undefined;
  try {
    text = await outer.text(file);
    fields = await readBundle(outer.tree, file);
  } catch (error) {
    const hasOwnKey = [...OWN_KEYS, 'dependsOn'].some((key) => `\n${text}`.includes(`\n${key}:`));
    if (text && !hasOwnKey && !otherFields) return [];
    outer.mayRead(folder);
    return [outer.unresolved(error, { root: file, cluster: '', place: { file } }, [])];
  }
  if (!fields) return [];

  // Fleet goes on with the old bundle while it cannot read the new one.
  const isKept = other?.is === 'head' && otherFields === null;
  const name = bundleName(outer, folder, fields, otherFields ?? undefined);
  const lineAt = lineFinder(text);
  const deployments: FileDeployment[] = [];
  for (const variant of clusterVariants(
    fields,
    otherFields ? { fields: otherFields, is: other.is } : undefined,
  )) {
    if (variant.applied.some((options) => options.fields.doNotDeploy === true)) continue;
    const options = [{ fields, path: [] }, ...variant.applied];
    const bundle = { scope: outer.inner(), file, folder, name, options };
    const line = lineAt(0, variant.applied.at(-1)?.path ?? ['helm']);
    deployments.push(...(await variantDeployments(bundle, variant, line, isKept)));
  }
  return deployments;
}

function isBundle(fields: JsonObject): boolean {
  const keys = Object.keys(fields);
  return (
    !keys.includes('kind') &&
    (keys.some((key) => OWN_KEYS.includes(key)) || keys.every((key) => OTHER_KEYS.has(key)))
  );
}

/** Undefined for another tool's file. Throws for one that Fleet refuses. */
async function readBundle(tree: Tree, file: string): Promise<JsonObject | undefined> {
  const fields = await mappingOf(tree, file);
  if (!isBundle(fields)) return undefined;
  FleetFile.parse({ kind: 'file', name: file, body: fields });
  return fields;
}

/** The other side's bundle, if it has one. Null if its file is broken, which that side reports itself. */
async function bundleIn(tree: Tree, file: string): Promise<JsonObject | null | undefined> {
  try {
    return tree.has(file) ? await readBundle(tree, file) : undefined;
  } catch (error) {
    if (error instanceof UserError) return null;
    throw error;
  }
}

/** A change that only spells the default out, as `name: REPO-apps-wiki` does in `apps/wiki`, renames nothing. */
function bundleName(scope: FileScope, folder: string, own: JsonObject, other = own): string | undefined {
  const [name, otherName] = [own, other].map((fields) => stringAt(fields, 'name') || undefined);
  const given = name ?? otherName;
  if ((name && otherName) || !given?.endsWith(`-${dnsName(folder)}`)) return name;
  scope.doWithout('the name of its GitRepo', name);
  return given;
}

async function variantDeployments(
  bundle: Bundle,
  variant: ClusterVariant,
  line: number,
  isKept: boolean,
): Promise<FileDeployment[]> {
  const { scope, file, folder, name } = bundle;
  const forcedNamespace = settingOf(bundle, 'namespace');
  const identity = {
    entry: {
      kind: 'Bundle',
      name: bundleReleaseName(bundle),
      body: { name, keepResources: isKept || isSet(bundle, 'keepResources') },
    },
    place: { file, line },
    root: file,
    cluster: variant.name,
    namespace: forcedNamespace ?? settingOf(bundle, 'defaultNamespace'),
    forcesNamespace: forcedNamespace !== undefined,
    applier: bundleApplier(bundle),
    lenient: variant.isUncertain
      ? 'only a cluster that matches none of the targetCustomizations gets this'
      : undefined,
  };
  if (variant.possible.length > 0) {
    const others = variant.possible.map((options) => options.fields);
    scope.doWithout('which other targetCustomizations its clusters match', others);
  }
  try {
    const isIgnored = await ignoreTestOf(bundle);
    const content = await bundleContent(bundle, isIgnored);
    if (isIgnored) await requireNoneIgnored(bundle, content.recipe, isIgnored);
    return scope.resolved({ ...identity, ...content });
  } catch (error) {
    scope.mayRead(folder);
    return [scope.unresolved(error, identity, [])];
  }
}

async function bundleContent(
  bundle: Bundle,
  isIgnored?: IgnoreTest,
): Promise<Pick<FileDeployment, 'recipe' | 'valuesPlaces'>> {
  const { scope, folder, options } = bundle;
  for (const file of options.flatMap((each) => bundleValuesFiles(bundle, each))) scope.use(file);
  const directory = pathInRepository(folder, settingOf(bundle, 'kustomize', 'dir') ?? '.');
  const isKustomized = scope.use(childOf(directory, 'kustomization.yaml'));
  scope.mayRead(directory);
  const chart = bundleChart(bundle);
  if (!chart) {
    const overlays = options.flatMap(({ fields }) => listAt(fields, 'yaml', 'overlays'));
    return {
      recipe: isKustomized
        ? { type: 'kustomize', directory }
        : await manifestsOf(bundle, overlays, isIgnored),
    };
  }
  const { layers, places, incomplete } = await bundleValues(
    bundle,
    !isSet(bundle, 'helm', 'disablePreProcess'),
  );
  const postRenderers = isKustomized ? await kustomizationOverChart(scope, directory) : [];
  const recipe = markIncomplete({
    type: 'helm',
    chart,
    releaseName: bundleReleaseName(bundle),
    values: layers,
    postRenderers,
    incomplete,
  });
  return { recipe, valuesPlaces: places };
}

function bundleChart(bundle: Bundle): ChartSource | undefined {
  const { scope, folder } = bundle;
  const [chart, repository] = [settingOf(bundle, 'helm', 'chart'), settingOf(bundle, 'helm', 'repo')];
  const version = settingOf(bundle, 'helm', 'version') ?? '*';
  if (chart?.startsWith('oci://')) return chartInRegistry(chart, version);
  if (repository?.startsWith('oci://') && !chart) return chartInRegistry(repository, version);
  if (repository) return { repository, name: chart ?? '', version };
  if (chart === undefined) return scope.use(childOf(folder, CHART_FILE)) ? { directory: folder } : undefined;
  if (!/:|\.tgz$|^(?:github|gitlab|bitbucket)\.\w+\//.test(chart))
    return scope.localChart(pathInRepository(folder, chart));
  throw unsupported(
    `its chart, ${displayUrl(chart.replace(/^\w+::/, ''))}, is an archive or lies in another repository. Publish it in a chart repository, or commit it unpacked.`,
  );
}

/** Fleet's default also starts with the name of the GitRepo, which is kept in Rancher. */
function bundleReleaseName(bundle: Bundle): string {
  const name = (bundle.name ?? bundle.folder).slice(-MAX_RELEASE_NAME);
  return settingOf(bundle, 'helm', 'releaseName') ?? (dnsName(name) || 'bundle');
}

function dnsName(text: string): string {
  return (text.toLowerCase().match(/[a-z0-9]+/g) ?? []).join('-');
}

/** An upgrade keeps the method of the install, which depends on Fleet's version and on the options of that time. */
function bundleApplier(bundle: Bundle): Applier {
  const correctDrift = bundle.options.map(({ fields }) => objectAt(fields, 'correctDrift')).findLast(Boolean);
  const replace = isSet(bundle, 'helm', 'force') || correctDrift?.force === true;
  return replace ? { mode: 'client-side', replace } : { mode: 'unknown', chart: true };
}
