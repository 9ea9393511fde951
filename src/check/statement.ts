import type { ConfiguredTarget } from '../config/schema.js';
import { configuredPaths } from '../config/entries.js';
import { isDataFile } from '../render/discovery/sniff.js';
import type { Release, Stated } from '../render/discovery/stated.js';
import { CHART_FILE } from '../render/helm/layout.js';
import type { ValuesLayer } from '../render/target.js';
import { formerName } from '../repo/changes.js';
import { pathMatcher } from '../repo/globs.js';
import { childOf, isWithin, nameOf, parentOf } from '../repo/paths.js';
import type { Tree } from '../repo/tree.js';
import { UserError } from '../system/errors.js';
import { isObject } from '../yaml/value.js';
import { readNamedDocuments, type Setup } from './setup.js';

/** What the user says about the targets of the head, or of the base. */
export async function statementFor(setup: Setup, tree: Tree): Promise<Stated> {
  const { head, configFile, baseConfigFile } = setup;
  const paths = tree === head ? setup.paths : (setup.basePaths ?? setup.paths);
  const isComplete = (within: Tree) => (entry: ConfiguredTarget) =>
    configuredPaths(entry).every((path) => within.holds(path));
  // The head's config describes both sides. The base's adds only what has since moved or gone.
  const moved =
    tree === head ? [] : (baseConfigFile.config.targets ?? []).filter((entry) => !isComplete(head)(entry));
  const excluded = pathMatcher(configFile.config.exclude);
  const namedExcluded = paths.filter((path) => excluded(path) || excluded(childOf(path, '_')));
  return {
    paths,
    configured: [...(configFile.config.targets ?? []), ...moved].filter(isComplete(tree)),
    releases: await releasesOf(setup, tree, paths),
    isExcluded: (path) => excluded(path) && !namedExcluded.some((named) => isWithin(path, named)),
  };
}

async function releasesOf(setup: Setup, tree: Tree, paths: readonly string[]): Promise<Release[]> {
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
