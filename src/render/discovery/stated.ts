import { configuredPath, configuredValues } from '../../config/entries.js';
import type { ConfiguredTarget } from '../../config/schema.js';
import { childOf, parentOf } from '../../repo/paths.js';
import type { Tree } from '../../repo/tree.js';
import { CHART_FILE } from '../helm/layout.js';
import { isKustomizationName, kustomizationFile } from '../kustomize/kustomization.js';
import type { Target, ValuesLayer } from '../target.js';
import { chartTarget, readChart } from './charts.js';
import { isDataFile, sniff } from './sniff.js';

/** A chart with Helm's own flags. */
export interface Release {
  readonly directory: string;
  readonly values: readonly ValuesLayer[];
  readonly releaseName?: string;
  readonly namespace?: string;
}

/** What the user says about targets, in the config and on the command line. */
export interface Stated {
  readonly paths: readonly string[];
  readonly configured: readonly ConfiguredTarget[];
  readonly releases: readonly Release[];
  readonly isExcluded: (path: string) => boolean;
}

export function kustomizeTarget(directory: string, reason: string): Target {
  return { id: directory, path: directory, reason, recipe: { type: 'kustomize', directory } };
}

export function plainTarget(path: string, files: readonly string[], reason: string): Target {
  return { id: path, path, reason, recipe: { type: 'plain', files } };
}

export async function statedTargets(tree: Tree, { paths, configured, releases }: Stated): Promise<Target[]> {
  const flagged = await Promise.all(
    releases.map(async (release): Promise<Target> => ({
      ...(await releaseTarget(tree, release, 'named on the command line')),
      statedBy: 'flags',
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
  return targets.map((target) => ({ ...target, named: true }));
}

async function releaseTarget(
  tree: Tree,
  { directory, values, releaseName, namespace }: Release,
  reason: string,
): Promise<Target> {
  const chart = await readChart(tree, directory);
  return {
    ...chartTarget({ directory, releaseName: releaseName ?? chart.releaseName }, values, reason),
    namespace,
  };
}

async function configuredTarget(tree: Tree, entry: ConfiguredTarget): Promise<Target> {
  const { namespace, releaseName, rollsWhen, apply, singleNode, storage } = entry;
  const settings = { applier: apply && { mode: apply }, singleNode, ...storage };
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
  const statedBy = (entry.values ?? entry.set) ? 'config' : undefined;
  return { ...target, namespace, rollsWhen, settings, statedBy };
}

async function manifestsUnder(tree: Tree, path: string): Promise<string[]> {
  if (tree.has(path)) return [path];
  const files = tree.list(path).filter((file) => isDataFile(file) && !isKustomizationName(file));
  const sniffs = await Promise.all(files.map((file) => sniff(tree, file)));
  return files.filter((_, index) => sniffs[index]?.manifests);
}
