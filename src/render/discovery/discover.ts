import { ancestorsOf, childOf, nameOf, parentOf } from '../../repo/paths.js';
import type { Tree } from '../../repo/tree.js';
import { stringAt, type JsonObject } from '../../yaml/value.js';
import { mappingOf } from '../documents.js';
import { CHART_FILE } from '../helm/layout.js';
import { isKustomizationName } from '../kustomize/kustomization.js';
import type { Renderers } from '../rendering.js';
import type { Target } from '../target.js';
import { chartTargets, readChart, type Chart } from './charts.js';
import { isDataFile, sniff } from './sniff.js';
import { kustomizeTarget, plainTarget, statedTargets, type Stated } from './stated.js';

const CHART_FOLDERS = ['templates', 'charts', 'crds', 'files', 'ci', 'tests'];
const NEVER_DEPLOYED = /(^|\/)(node_modules|\.github\/workflows)\//;

export interface Discovery {
  /** Before Flux and Argo CD objects are followed. */
  readonly targets: readonly Target[];
  /** Files that may hold Flux or Argo CD objects. */
  readonly holders: ReadonlySet<string>;
  /** Files that may hold a StorageClass, PersistentVolume or CSIDriver. */
  readonly storageFiles: readonly string[];
}

/** Finds what a tree deploys, without starting a renderer. */
export async function discover(tree: Tree, stated: Stated, renderers: Renderers): Promise<Discovery> {
  const visible = tree
    .list()
    .filter(
      (path) =>
        (isDataFile(path) || isKustomizationName(path)) &&
        !NEVER_DEPLOYED.test(path) &&
        !stated.isExcluded(path),
    );
  const chartFolders = new Set(visible.filter((path) => nameOf(path) === CHART_FILE).map(parentOf));
  const chartParts = new Set(
    [...chartFolders].flatMap((folder) => CHART_FOLDERS.map((name) => childOf(folder, name))),
  );
  const isChartPart = (path: string): boolean =>
    chartParts.size > 0 && ancestorsOf(path).some((folder) => chartParts.has(folder));
  const files = visible.filter((path) => !isChartPart(path) && !isInLinkedFolder(tree, path));

  const [sniffs, charts] = await Promise.all([
    Promise.all(files.map((file) => sniff(tree, file))),
    Promise.all(
      files.filter((file) => nameOf(file) === CHART_FILE).map((file) => readChart(tree, parentOf(file))),
    ),
  ]);
  const kustomizations = await findKustomizations(tree, files);
  const buildable = [...kustomizations.keys()].map((directory) =>
    kustomizeTarget(directory, 'a kustomization that no other includes'),
  );
  const candidates = buildable.filter(({ path }) => kustomizations.get(path) !== 'Component');
  const told = await statedTargets(tree, stated);
  const used = await filesUsed(
    tree,
    [...buildable, ...told.filter(({ recipe }) => recipe.type !== 'helm')],
    renderers,
  );

  const manifests = files.filter(
    (file, index) => sniffs[index]?.manifests && !kustomizations.has(parentOf(file)),
  );
  // A file that the user names is read as manifests whatever it is called, unless it belongs to a chart.
  const named = stated.paths.filter(
    (path) => tree.has(path) && !chartFolders.has(parentOf(path)) && !isChartPart(path),
  );
  const found = [
    ...withoutIncluded(candidates, used),
    ...deployedCharts(tree, charts, used, stated),
    ...plainTargets([...new Set([...manifests, ...named])].filter((file) => !used.has(file))),
  ];
  const toldPaths = new Set(told.map(({ path, recipe }) => `${recipe.type} ${path}`));
  const targets = [...told, ...found.filter(({ path, recipe }) => !toldPaths.has(`${recipe.type} ${path}`))];
  const templates = visible.filter((path) => /(^|\/)templates\//.test(path) && isChartPart(path));
  const templateSniffs = await Promise.all(templates.map((file) => sniff(tree, file)));
  return {
    targets: withUniqueIds(
      targets.map((target) => (stated.paths.includes(target.path) ? { ...target, named: true } : target)),
    ),
    holders: new Set([
      ...files.filter((_, index) => sniffs[index]?.deployments),
      ...templates.filter((_, index) => templateSniffs[index]?.deployments),
    ]),
    storageFiles: files.filter((_, index) => sniffs[index]?.storage),
  };
}

/** The files behind a link to a folder are found where they really are. */
function isInLinkedFolder(tree: Tree, path: string): boolean {
  const realPath = tree.realPath(path);
  if (realPath === path) return false;
  const [here, there] = [tree.list(parentOf(path)), tree.list(parentOf(realPath))];
  return here.length === there.length && here.every((file) => tree.realPath(file) !== file);
}

/** Each folder with a kustomization, and its kind. */
async function findKustomizations(
  tree: Tree,
  files: readonly string[],
): Promise<Map<string, string | undefined>> {
  const found = new Map<string, string | undefined>();
  for (const file of files.filter(isKustomizationName)) {
    const content = await mappingOf(tree, file).catch((): JsonObject => ({}));
    // Flux's own Kustomization objects are often saved under this name.
    if (!stringAt(content, 'apiVersion')?.includes('fluxcd.io'))
      found.set(parentOf(file), stringAt(content, 'kind'));
  }
  return found;
}

/** For each file, the folders of the targets that read it. */
async function filesUsed(
  tree: Tree,
  targets: readonly Target[],
  renderers: Renderers,
): Promise<Map<string, string[]>> {
  const used = new Map<string, string[]>();
  for (const target of targets) {
    for (const file of await renderers.inputs(tree, target)) {
      const readers = used.get(file);
      if (readers) readers.push(target.path);
      else used.set(file, [target.path]);
    }
  }
  return used;
}

function withoutIncluded(
  candidates: readonly Target[],
  used: ReadonlyMap<string, readonly string[]>,
): Target[] {
  const includers = new Map(
    [...used]
      .filter(([file]) => isKustomizationName(file))
      .map(([file, readers]) => [parentOf(file), readers]),
  );
  // Kustomizations that include each other stay, so that the cycle is reported.
  const isIncluded = (path: string): boolean =>
    (includers.get(path) ?? []).some((reader) => !includers.get(reader)?.includes(path));
  return candidates.filter(({ path }) => !isIncluded(path));
}

function deployedCharts(
  tree: Tree,
  charts: readonly Chart[],
  used: ReadonlyMap<string, unknown>,
  stated: Stated,
): Target[] {
  const subcharts = new Set(charts.flatMap(({ localDependencies }) => localDependencies));
  return charts.flatMap((chart) => {
    const isNamed = stated.paths.includes(chart.directory);
    if (chart.isLibrary || (used.has(childOf(chart.directory, CHART_FILE)) && !isNamed)) return [];
    // A chart that another depends on is deployed with that one's values.
    const targets = chartTargets(tree, chart, isNamed || !subcharts.has(chart.directory));
    return targets.filter(
      ({ recipe }) =>
        recipe.type !== 'helm' ||
        !recipe.values.some((layer) => 'file' in layer && stated.isExcluded(layer.file)),
    );
  });
}

function plainTargets(files: readonly string[]): Target[] {
  const byFolder = new Map<string, string[]>();
  for (const file of files) {
    const siblings = byFolder.get(parentOf(file));
    if (siblings) siblings.push(file);
    else byFolder.set(parentOf(file), [file]);
  }
  return [...byFolder].map(([folder, inside]) =>
    plainTarget(folder, inside, 'a folder of manifests that nothing else uses'),
  );
}

function withUniqueIds(targets: readonly Target[]): Target[] {
  const taken = new Set<string>();
  return targets.map((target) => {
    const { recipe, namespace = 'default' } = target;
    const detail =
      recipe.type === 'helm' ? `${namespace}/${recipe.releaseName}` : (target.namespace ?? recipe.type);
    let id = taken.has(target.id) ? `${target.id}@${detail}` : target.id;
    for (let count = 2; taken.has(id); count++) id = `${target.id}@${detail}#${count}`;
    taken.add(id);
    return id === target.id ? target : { ...target, id };
  });
}
