import { nameOf, parentOf } from '../../repo/paths.js';
import type { Tree } from '../../repo/tree.js';
import { stringAt, type JsonObject } from '../../yaml/value.js';
import { mappingOf } from '../documents.js';
import { CHART_FILE } from '../helm/layout.js';
import { isKustomizationName } from '../kustomize/kustomization.js';
import { isDataFile, sniff } from './sniff.js';

/** What a chart keeps below its own folder, and its values files. */
const CHART_PART = /(?<=^|\/)(?:(?:templates|charts|crds|files|ci|tests|values)\/|values[^/]*$)/g;
const NEVER_DEPLOYED = /(^|\/)(node_modules|\.github\/workflows)\//;

/** A tree's files, sorted by what they seem to be. */
export interface Inventory {
  /** Folders, without subcharts. */
  readonly charts: readonly string[];
  /** Each folder with a kustomization, and its kind. */
  readonly kustomizations: ReadonlyMap<string, string | undefined>;
  /** Without those beside a kustomization: it lists the ones that are deployed. */
  readonly manifests: readonly string[];
  readonly holders: ReadonlySet<string>;
  readonly storageFiles: readonly string[];
  belongsToChart(path: string): boolean;
}

export async function takeInventory(tree: Tree, isExcluded: (path: string) => boolean): Promise<Inventory> {
  const isVisible = (path: string): boolean =>
    (isDataFile(path) || isKustomizationName(path)) && !NEVER_DEPLOYED.test(path) && !isExcluded(path);
  const visible = tree.list().filter(isVisible);
  const isChartPart = (path: string): boolean =>
    [...path.matchAll(CHART_PART)].some(({ index }) => tree.has(path.slice(0, index) + CHART_FILE));
  // The files behind a link to a folder are found where they really are.
  const own = new Set(visible.filter((path) => !isChartPart(path) && !tree.isInLinkedFolder(path)));
  // An app of apps may be a chart.
  const sniffed = visible.filter((path) => own.has(path) || /(^|\/)templates\//.test(path));
  const sniffs = await Promise.all(sniffed.map((file) => sniff(tree, file)));
  const kustomizations = await findKustomizations(tree, [...own]);

  const manifests = sniffed.filter(
    (file, at) => sniffs[at]?.manifests && own.has(file) && !kustomizations.has(parentOf(file)),
  );
  const manifestFolders = new Set(manifests.map(parentOf));
  const unreadable = [...tree.gaps.keys()].filter(
    (path) => isVisible(path) && manifestFolders.has(parentOf(path)),
  );
  return {
    charts: [...own].filter((file) => nameOf(file) === CHART_FILE).map(parentOf),
    kustomizations,
    manifests: [...manifests, ...unreadable],
    holders: new Set(sniffed.filter((_, at) => sniffs[at]?.deployments)),
    storageFiles: sniffed.filter((file, at) => sniffs[at]?.storage && own.has(file)),
    belongsToChart: (path) => isChartPart(path) || nameOf(path) === CHART_FILE,
  };
}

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
