import { ancestorsOf, childOf, isWithin, nameOf, parentOf } from '../../repo/paths.js';
import type { Tree } from '../../repo/tree.js';
import { CHART_FILE } from '../helm/layout.js';
import { isKustomizationName } from '../kustomize/kustomization.js';
import { filesNamedBy } from './markers.js';
import { isDataFile, sniff } from './sniff.js';

/** Below this many kustomizations and charts, discovering them all takes no time worth saving. */
const MIN_REFERRERS = 100;
const MAX_SEEDS = 100;
/** Escapes, plugin configurations and charts can name a folder without spelling it here. */
const NAMES_INDIRECTLY = /\\[xuU\r\n]|generators|transformers|validators|helmChart/i;

/**
 * The paths that hold every target that reads one of the seeds, all that those targets read, and the
 * repository's storage objects. Undefined where that may be much of the tree.
 *
 * A folder is closed when nothing in it refers outside, and nothing outside spells its name, as any
 * path into it must. So a change to one service of a monorepo parses no other service.
 */
export async function neighbourhoodOf(
  head: Tree,
  base: Tree,
  seeds: readonly string[],
): Promise<string[] | undefined> {
  const referrers = head.list().filter(isReferrer);
  if (referrers.length < MIN_REFERRERS || seeds.length > MAX_SEEDS || head.hasLinks || base.hasLinks)
    return undefined;
  const dataFiles = head.list().filter(isDataFile);
  const [sniffs, texts] = await Promise.all([
    Promise.all(dataFiles.map((file) => sniff(head, file))),
    Promise.all(referrers.map((file) => head.readText(file).catch(() => ''))),
  ]);
  if (sniffs.some(({ deployments }) => deployments) || texts.some((text) => NAMES_INDIRECTLY.test(text)))
    return undefined;

  const isNamedOutside = (path: string): boolean => {
    const name = `${nameOf(path).replace(/\W/g, '\\$&')}(?![\\w.-])`;
    // Only a folder above can reach it without going up first.
    const [fromAbove, fromBeside] = [new RegExp(`(?<![\\w.-])${name}`), new RegExp(`\\.\\.(/.*)?/${name}`)];
    const names = (file: string, text = ''): boolean =>
      (isWithin(path, parentOf(file)) ? fromAbove : fromBeside).test(text);
    return referrers.some((file, at) => !isWithin(file, path) && names(file, texts[at]));
  };
  const isTooLarge = (path: string): boolean =>
    path === '.' || head.list(path).filter(isReferrer).length > referrers.length / 4;
  const closed: string[] = [];
  for (const seed of seeds) {
    if (closed.some((folder) => isWithin(seed, folder))) continue;
    let path = startOf(seed, [head, base]);
    while (
      !isTooLarge(path) &&
      (isNamedOutside(path) || (await refersOutside(head, path)) || (await refersOutside(base, path)))
    ) {
      path = parentOf(path);
    }
    if (isTooLarge(path)) return undefined;
    closed.push(path);
  }
  const storage = dataFiles.filter((_, at) => sniffs[at]?.storage);
  // A chart's marker keeps its templates from being read as manifests.
  return [
    ...closed,
    ...storage,
    ...storage.flatMap(ancestorsOf).map((folder) => childOf(folder, CHART_FILE)),
  ];
}

function isReferrer(file: string): boolean {
  return isKustomizationName(file) || /(^|\/)(Chart|requirements)\.yaml$/.test(file);
}

function startOf(seed: string, trees: readonly Tree[]): string {
  const chart = ancestorsOf(seed).findLast((folder) =>
    trees.some((tree) => tree.has(childOf(folder, CHART_FILE))),
  );
  return chart ?? (isDataFile(seed) || isKustomizationName(seed) ? parentOf(seed) : seed);
}

async function refersOutside(tree: Tree, folder: string): Promise<boolean> {
  for (const file of tree.list(folder).filter(isReferrer)) {
    const inputs = await filesNamedBy(tree, file);
    if (inputs.some((input) => !isWithin(input, folder))) return true;
  }
  return false;
}
