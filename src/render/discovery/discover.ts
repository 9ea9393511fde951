import { childOf, isWithin, parentOf } from '../../repo/paths.js';
import type { Tree } from '../../repo/tree.js';
import { groupPairs } from '../../system/group.js';
import { CHART_FILE } from '../helm/layout.js';
import { isKustomizationName } from '../kustomize/kustomization.js';
import type { Renderers } from '../rendering.js';
import type { Target } from '../target.js';
import { chartTargets, readChart, type Chart } from './charts.js';
import { takeInventory } from './inventory.js';
import { plainTargets } from './plain.js';
import { kustomizeTarget, statedTargets, type Stated } from './stated.js';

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
  const inventory = await takeInventory(tree, stated.isExcluded);
  const { kustomizations, holders, storageFiles } = inventory;
  const charts = await Promise.all(inventory.charts.map((directory) => readChart(tree, directory)));
  const buildable = [...kustomizations.keys()].map((directory) =>
    kustomizeTarget(directory, 'a kustomization that no other includes'),
  );
  const told = await statedTargets(tree, stated);
  const used = await filesUsed(
    tree,
    [...buildable, ...told.filter(({ recipe }) => recipe.type !== 'helm')],
    renderers,
  );
  // A file that the user names is read as manifests, whatever it is called.
  const named = stated.paths.filter((path) => tree.has(path) && !inventory.belongsToChart(path));

  // What a kustomization leaves unlisted in a subfolder that it draws on is not deployed.
  const listedFolders = new Set(
    [...used].flatMap(([file, readers]) =>
      readers.some((reader) => kustomizations.has(reader) && isWithin(file, reader)) ? [parentOf(file)] : [],
    ),
  );

  const found = [
    ...withoutIncluded(
      buildable.filter(({ path }) => kustomizations.get(path) !== 'Component'),
      used,
    ),
    ...deployedCharts(tree, charts, used, stated),
    ...(await plainTargets(
      tree,
      [
        ...new Set([...inventory.manifests.filter((file) => !listedFolders.has(parentOf(file))), ...named]),
      ].filter((file) => !used.has(file)),
    )),
  ];
  const toldPaths = new Set(told.map(({ path, recipe }) => `${recipe.type} ${path}`));
  const targets = [
    ...told,
    ...found.filter(({ path, recipe }) => !toldPaths.has(`${recipe.type} ${path}`)),
  ].map((target) => (stated.paths.includes(target.path) ? { ...target, named: true } : target));
  return { targets: withUniqueIds(targets), holders, storageFiles };
}

/** For each file, the folders of the targets that read it. */
async function filesUsed(
  tree: Tree,
  targets: readonly Target[],
  renderers: Renderers,
): Promise<Map<string, string[]>> {
  const pairs: (readonly [string, string])[] = [];
  for (const target of targets)
    for (const file of await renderers.inputs(tree, target)) pairs.push([file, target.path]);
  return groupPairs(pairs);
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
