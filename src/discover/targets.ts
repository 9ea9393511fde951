import { groupPairs } from '../collections/index.js';
import type { OtherSide } from '../deployers/index.js';
import { holdsPods, keyOf, type OperatorKind } from '../kubernetes/index.js';
import {
  CHART_FILE,
  isKustomizationName,
  releaseOf,
  renderPlain,
  type RenderCache,
  type Target,
} from '../render/index.js';
import { childOf, isWithin, parentOf, type Tree } from '../repo/index.js';
import { withChartUsers } from './chart-users.js';
import { chartTargets, readChart, valuesFilesOf, type Chart } from './charts.js';
import {
  asRequested,
  besideSaved,
  declaredTargets,
  kustomizeTarget,
  plainTarget,
  type Declared,
} from './declared-targets.js';
import { fileTargets, markSwitchedOff } from './file-deployments.js';
import { objectTargets } from './gitops/index.js';
import { isScript } from './helm-commands.js';
import { sniff, takeInventory } from './inventory.js';
import { otherToolTargets } from './other-tools.js';
import { chooseSources } from './precedence.js';
import { scriptedReleases, withoutRepeats } from './scripted-releases.js';
import { valuesFilesByChart } from './values-files.js';

export interface Discovery {
  /** Before Flux and Argo CD objects are followed. */
  readonly targets: readonly Target[];
  /** Files that may hold Flux or Argo CD objects. */
  readonly deployerFiles: ReadonlySet<string>;
  /** Files that may declare deployments, such as helmfiles. */
  readonly declaringFiles: readonly string[];
  /** Files that may hold a StorageClass, PersistentVolume or CSIDriver. */
  readonly storageFiles: readonly string[];
  readonly scripts: readonly string[];
  /** What their Helm commands deploy, with the targets that a stronger source replaces. */
  readonly scripted: readonly Target[];
  /** The user's own operators. */
  readonly operators?: readonly OperatorKind[];
  /** The config's top-level `prune`. */
  readonly prune?: boolean;
}

/** Finds what a tree deploys, without starting a renderer. */
export async function discover(tree: Tree, declared: Declared, renderCache: RenderCache): Promise<Discovery> {
  const inventory = await takeInventory(tree, declared.isExcluded);
  const { kustomizations, deployerFiles, declaringFiles, storageFiles } = inventory;
  const charts = await Promise.all(inventory.charts.map((directory) => readChart(tree, directory)));
  const buildable = [...kustomizations.keys()].map((directory) =>
    kustomizeTarget(directory, 'a kustomization that no other includes'),
  );
  const explicit = await declaredTargets(tree, declared);
  const used = await filesUsed(
    tree,
    [...buildable, ...explicit.filter((target) => !releaseOf(target))],
    renderCache,
  );
  // A file that the user names is read as manifests, whatever it is called.
  const named = declared.paths.filter((path) => tree.has(path) && !inventory.belongsToChart(path));

  // What a kustomization leaves unlisted in a subfolder that it draws on is not deployed.
  const listedFolders = new Set(
    [...used].flatMap(([file, readers]) =>
      readers.some((reader) => kustomizations.has(reader) && isWithin(file, reader)) ? [parentOf(file)] : [],
    ),
  );

  const visible = tree.list().filter((file) => !declared.isExcluded(file) && !file.includes('node_modules/'));
  const scripts = visible.filter(isScript);
  const scripted = await scriptedReleases(
    tree,
    scripts,
    charts.filter(({ isLibrary }) => !isLibrary),
  );
  const passed = new Set(
    scripted.flatMap(({ recipe }) =>
      recipe.type === 'opaque' ? (recipe.reads ?? []) : valuesFilesOf({ recipe }),
    ),
  );
  const valuesFiles = await valuesFilesByChart(
    tree,
    visible.filter((file) => !used.has(file) && !passed.has(file) && !declaringFiles.includes(file)),
    inventory.charts,
  );
  // The old side of `diff` may be a folder of saved objects.
  const isState = (file: string): boolean => !declared.change?.basePaths && inventory.stateFiles.has(file);
  const loose = inventory.manifests.filter((file) => !listedFolders.has(parentOf(file)) && !isState(file));
  const candidates = [
    ...explicit,
    ...withoutIncluded(
      buildable.filter(({ path }) => kustomizations.get(path) !== 'Component'),
      used,
    ),
    ...deployedCharts(tree, charts, used, declared, valuesFiles),
    ...withoutRepeats(scripted),
    ...(await otherToolTargets(tree, visible, inventory.yttFiles)),
    ...(await plainTargets(
      tree,
      [...new Set([...loose, ...named])].filter((file) => !used.has(file)),
    )),
  ];
  const chosen = await chooseSources(tree, candidates, renderCache);
  const withUsers = await withChartUsers(tree, withUniqueIds(chosen), declared);
  const targets = withUsers.map((target) =>
    besideSaved(declared.paths.includes(target.path) ? asRequested(target) : target, declared),
  );
  return {
    targets,
    deployerFiles,
    declaringFiles,
    storageFiles,
    scripts,
    scripted,
    operators: declared.operators,
    prune: declared.prune,
  };
}

/**
 * The targets of a tree, by id, once helmfiles and the like are read and Flux's and Argo CD's objects are followed.
 * Files come first, since a release in a helmfile can hold such objects.
 */
export async function deployedTargets(
  tree: Tree,
  discovery: Discovery,
  renderCache: RenderCache,
  other?: OtherSide,
): Promise<Map<string, Target>> {
  const { deployerFiles, declaringFiles, prune } = discovery;
  let { targets } = discovery;
  if (declaringFiles.length > 0) {
    const declared = await fileTargets(tree, declaringFiles, other);
    const chosen = await chooseSources(tree, [...targets, ...declared.targets], renderCache);
    targets = chosen.map((target) => markSwitchedOff(target, declared.switchedOff));
  }
  if (deployerFiles.size > 0) {
    const deployed = await objectTargets(tree, targets, deployerFiles, renderCache, other?.tree);
    targets = await chooseSources(tree, [...targets, ...deployed], renderCache);
  }
  return new Map(targets.map((target) => [target.id, withPrune(target, prune)]));
}

function withPrune(target: Target, prune: boolean | undefined): Target {
  if (prune === undefined || target.settings?.prune !== undefined) return target;
  return { ...target, settings: { ...target.settings, prune } };
}

/** For each file, the folders of the targets that read it. */
async function filesUsed(
  tree: Tree,
  targets: readonly Target[],
  renderCache: RenderCache,
): Promise<Map<string, string[]>> {
  const pairs: (readonly [string, string])[] = [];
  for (const target of targets)
    for (const file of await renderCache.inputs(tree, target))
      for (const path of new Set([file, tree.realPath(file)])) pairs.push([path, target.path]);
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
  declared: Declared,
  valuesFiles: ReadonlyMap<string, readonly string[]>,
): Target[] {
  const subcharts = new Set(charts.flatMap(({ localDependencies }) => localDependencies));
  return charts.flatMap((chart) => {
    const isNamed = declared.paths.includes(chart.directory);
    if (chart.isLibrary || (used.has(childOf(chart.directory, CHART_FILE)) && !isNamed)) return [];
    // A chart that another depends on is deployed with that one's values.
    const targets = chartTargets(
      tree,
      chart,
      isNamed || !subcharts.has(chart.directory),
      valuesFiles.get(chart.directory) ?? [],
    );
    return targets.filter((target) => !valuesFilesOf(target).some(declared.isExcluded));
  });
}

function withUniqueIds(targets: readonly Target[]): Target[] {
  const taken = new Set<string>();
  return targets.map((target) => {
    const { recipe, namespace = 'default' } = target;
    const release = releaseOf(target);
    const detail = release ? `${namespace}/${release.releaseName}` : (target.namespace ?? recipe.type);
    let id = taken.has(target.id) ? `${target.id}@${detail}` : target.id;
    for (let count = 2; taken.has(id); count++) id = `${target.id}@${detail}#${count}`;
    taken.add(id);
    return id === target.id ? target : { ...target, id };
  });
}

/** One target a folder, except that files which define the same workload are alternatives. */
async function plainTargets(tree: Tree, files: readonly string[]): Promise<Target[]> {
  const targets = [...groupPairs(files.map((file) => [parentOf(file), file]))].map(
    async ([folder, inside]) => {
      const alternatives = await alternativesAmong(tree, inside);
      const rest = inside.filter((file) => !alternatives.has(file));
      return [
        ...(rest.length > 0
          ? [plainTarget(folder, rest, 'a folder of manifests that nothing else uses')]
          : []),
        ...[...alternatives].map((file) =>
          plainTarget(file, [file], 'one of several files that define the same workload'),
        ),
      ];
    },
  );
  return (await Promise.all(targets)).flat();
}

async function alternativesAmong(tree: Tree, files: readonly string[]): Promise<Set<string>> {
  const sniffs = await Promise.all(files.map((file) => sniff(tree, file)));
  const withPods = files.filter((_, at) => sniffs[at]?.pods);
  if (withPods.length < 2) return new Set();
  const { objects } = await renderPlain(tree, { type: 'plain', files: withPods });
  const filesByWorkload = groupPairs(
    objects.filter(holdsPods).map((object) => [keyOf(object), object.origin?.file ?? '']),
  );
  return new Set([...filesByWorkload.values()].filter((defining) => new Set(defining).size > 1).flat());
}
