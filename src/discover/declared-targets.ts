import {
  configuredPath,
  configuredPaths,
  configuredValues,
  readNamedDocuments,
  type ConfiguredTarget,
  type SavedSide,
  type Setup,
} from '../config/index.js';
import type { OperatorKind } from '../kubernetes/index.js';
import {
  CHART_FILE,
  isKustomizationName,
  kustomizationFile,
  type Target,
  type ValuesLayer,
} from '../render/index.js';
import {
  childOf,
  formerName,
  isDataFile,
  isWithin,
  nameOf,
  parentOf,
  pathMatcher,
  resolveWithin,
  type Tree,
} from '../repo/index.js';
import { UserError } from '../system/index.js';
import { isObject } from '../yaml/index.js';
import { chartTarget, readChart } from './charts.js';
import { sniff } from './inventory.js';

/** What the user says about the targets of the head, or of the base. */
export async function declaredFor(setup: Setup, tree: Tree): Promise<Declared> {
  const { head, configFile, baseConfigFile } = setup;
  const paths = tree === head ? setup.paths : (setup.basePaths ?? setup.paths);
  const isComplete = (within: Tree) => (entry: ConfiguredTarget) =>
    configuredPaths(entry).every((path) => within.holds(path));
  // The head's config describes both sides. The base's adds only what has since moved or gone.
  const moved =
    tree === head ? [] : (baseConfigFile.config.targets ?? []).filter((entry) => !isComplete(head)(entry));
  const excluded = pathMatcher(configFile.config.exclude);
  const namedExcluded = paths.filter((path) => excluded(path) || excluded(childOf(path, '_')));
  const states = stateFilesOf(setup);
  return {
    paths,
    configured: [...(configFile.config.targets ?? []), ...moved].filter(isComplete(tree)),
    operators: configFile.config.kinds,
    prune: configFile.config.prune,
    saved: setup.saved && { ...setup.saved, isThisSide: tree !== head },
    change: setup,
    releases: await releasesOf(setup, tree, paths),
    isExcluded: (path) =>
      states.has(path) || (excluded(path) && !namedExcluded.some((named) => isWithin(path, named))),
  };
}

/** A saved state is not deployed, and speaks only for its own cluster. */
function stateFilesOf({ configFile, baseConfigFile, options }: Setup): Set<string | undefined> {
  const entries = [configFile, baseConfigFile].flatMap(({ config }) => config.clusterState ?? []);
  const files = [options.clusterState, ...entries.map(({ file }) => file)];
  return new Set(files.map((file) => file && resolveWithin('.', file)));
}

async function releasesOf(setup: Setup, tree: Tree, paths: readonly string[]): Promise<DeclaredRelease[]> {
  const { values = [], set = [], releaseName, namespace } = setup.options;
  if (values.length + set.length === 0 && (releaseName ?? namespace) === undefined) return [];
  const directories = namedCharts(tree, paths);
  if (directories.length === 0 && tree === setup.head) {
    throw new UserError(
      'values, set, namespace and release-name need a chart. Name its folder, as in "rwo-guard check charts/shop -f prod.yaml".',
    );
  }
  const layers = await Promise.all(values.map((file) => valuesLayers(setup, tree, file)));
  return directories.map((directory) => ({
    directory,
    releaseName,
    namespace,
    values: [...layers.flat(), ...set.map((text) => ({ set: text }))],
  }));
}

/** The charts among the paths, else the only chart under them. */
function namedCharts(tree: Tree, paths: readonly string[]): string[] {
  const named = paths.filter((path) => tree.has(childOf(path, CHART_FILE)));
  if (named.length > 0) return named;
  const found = (paths.length > 0 ? paths : ['.'])
    .flatMap((path) => tree.list(path).filter((file) => nameOf(file) === CHART_FILE))
    .map(parentOf);
  const outermost = found.filter(
    (chart) => !found.some((other) => other !== chart && isWithin(chart, other)),
  );
  return outermost.length === 1 ? outermost : [];
}

async function valuesLayers(setup: Setup, tree: Tree, file: string): Promise<ValuesLayer[]> {
  const { head, paths, basePaths } = setup;
  const [from, to] = [paths[0], tree === head ? undefined : basePaths?.[0]];
  const twin =
    from !== undefined && to !== undefined && isWithin(file, from)
      ? childOf(to, file.slice(childOf(from, '').length))
      : file;
  if (tree.has(twin)) return [{ file: twin }];
  if (head.has(file) && !basePaths) {
    // The change renames this file, or else the base is deployed without it.
    const gone = tree.list().filter((path) => isDataFile(path) && !head.has(path));
    const isNear = (path: string): boolean =>
      tree.hash(path) === head.hash(file) ||
      parentOf(path) === parentOf(file) ||
      nameOf(path) === nameOf(file);
    const former = formerName(file, head, tree, gone.filter(isNear));
    return former === undefined ? [] : [{ file: former }];
  }
  return (await readNamedDocuments(setup, file)).filter(isObject).map((values) => ({ values }));
}

/** A chart with Helm's own flags. */
export interface DeclaredRelease {
  readonly directory: string;
  readonly values: readonly ValuesLayer[];
  readonly releaseName?: string;
  readonly namespace?: string;
}

/** What the user says about targets, in the config and on the command line. */
export interface Declared {
  readonly paths: readonly string[];
  readonly configured: readonly ConfiguredTarget[];
  readonly releases: readonly DeclaredRelease[];
  readonly change?: Pick<Setup, 'head' | 'base' | 'paths' | 'basePaths'>;
  readonly saved?: SavedSide & { readonly isThisSide: boolean };
  readonly isExcluded: (path: string) => boolean;
  readonly operators?: readonly OperatorKind[];
  readonly prune?: boolean;
}

export function kustomizeTarget(directory: string, reason: string): Target {
  return {
    id: directory,
    path: directory,
    reason,
    source: { type: 'guess' },
    recipe: { type: 'kustomize', directory },
  };
}

export function plainTarget(path: string, files: readonly string[], reason: string): Target {
  return { id: path, path, reason, source: { type: 'guess' }, recipe: { type: 'plain', files } };
}

export async function declaredTargets(
  tree: Tree,
  { paths, configured, releases }: Declared,
): Promise<Target[]> {
  const flagged = await Promise.all(
    releases.map(async (release): Promise<Target> => ({
      ...(await releaseTarget(tree, release, 'named on the command line')),
      source: { type: 'flags', hasValues: true },
      // No flag can say these, so they still come from the entry that the flags replace.
      settings: { prune: configured.find((entry) => configuredPath(entry) === release.directory)?.prune },
      rollsWhen: configured.find((entry) => configuredPath(entry) === release.directory && entry.rollsWhen)
        ?.rollsWhen,
    })),
  );
  const entries = configured.filter((entry) => !flagged.some(({ path }) => path === configuredPath(entry)));
  const targets = [...flagged, ...(await Promise.all(entries.map((entry) => configuredTarget(tree, entry))))];
  // Discovery passes over a kustomization that another includes, and a chart inside another.
  for (const path of paths.filter((named) => !targets.some((target) => target.path === named))) {
    if (kustomizationFile(tree, path) !== undefined && path !== '.')
      targets.push(kustomizeTarget(path, 'named on the command line'));
    else if (
      tree.has(childOf(path, CHART_FILE)) &&
      tree.has(childOf(parentOf(parentOf(path)), CHART_FILE)) &&
      /(^|\/)charts\/[^/]+$/.test(path)
    ) {
      targets.push(await releaseTarget(tree, { directory: path, values: [] }, 'named on the command line'));
    }
  }
  return targets.map(asRequested);
}

/** The target as one side of a `diff` whose old side was saved from a cluster. */
export function besideSaved(target: Target, { saved }: Declared): Target {
  if (!saved) return target;
  const { isThisSide, release, namespace } = saved;
  const { recipe, settings } = target;
  if (!isThisSide) return { ...target, namespace: target.namespace ?? namespace };
  if (recipe.type !== 'plain') return target;
  // Helm deletes what leaves a release.
  const pruned = release === undefined ? settings : { ...settings, prune: true };
  return { ...target, recipe: { ...recipe, saved: { release } }, settings: pruned };
}

/** The target, once the user has named its path. */
export function asRequested(target: Target): Target {
  const { source } = target;
  if (source.type === 'guess') return { ...target, source: { type: 'flags', hasValues: false } };
  return 'hasValues' in source ? target : { ...target, source: { ...source, isRequested: true } };
}

async function releaseTarget(
  tree: Tree,
  { directory, values, releaseName, namespace }: DeclaredRelease,
  reason: string,
): Promise<Target> {
  const chart = await readChart(tree, directory);
  return {
    ...chartTarget({ directory, releaseName: releaseName ?? chart.releaseName }, values, reason),
    namespace,
  };
}

async function configuredTarget(tree: Tree, entry: ConfiguredTarget): Promise<Target> {
  const { namespace, releaseName, rollsWhen, apply, singleNode, storage, prune } = entry;
  const settings = { applier: apply && { mode: apply }, singleNode, prune, ...storage };
  const [path, reason] = [configuredPath(entry), 'listed in the config'];
  let target = kustomizeTarget(path, reason);
  if (entry.manifests !== undefined) target = plainTarget(path, await manifestsUnder(tree, path), reason);
  if (entry.chart !== undefined) {
    const set = Object.entries(entry.set ?? {}).map(([key, value]): ValuesLayer =>
      typeof value === 'string'
        ? { set: `${key}=${value.replace(/^\{|[\\,]/g, '\\$&')}`, as: 'string' }
        : { set: `${key}=${String(value)}` },
    );
    target = await releaseTarget(
      tree,
      {
        directory: path,
        releaseName,
        values: [...configuredValues(entry).map((file) => ({ file })), ...set],
      },
      reason,
    );
  }
  const hasValues = (entry.values ?? entry.set) !== undefined;
  return { ...target, namespace, rollsWhen, settings, source: { type: 'config', hasValues } };
}

async function manifestsUnder(tree: Tree, path: string): Promise<string[]> {
  if (tree.has(path)) return [path];
  const files = tree.list(path).filter((file) => isDataFile(file) && !isKustomizationName(file));
  const sniffs = await Promise.all(files.map((file) => sniff(tree, file)));
  return files.filter((_, index) => sniffs[index]?.manifests);
}
