// The versions of what a target downloads. A new one can change objects that nobody edited.

import { dependenciesOf, kustomizeGraph, type ChartSource, type Target } from '../render/index.js';
import { childOf, Tree } from '../repo/index.js';
import { displayUrl } from '../secrets/index.js';

/** The versions of the charts and bases that a target downloads, by name. */
export async function downloadedVersions(
  tree: Tree,
  target: Target | undefined,
): Promise<Map<string, string>> {
  const recipe = target?.recipe;
  if (recipe?.type === 'helm') return new Map(await chartVersions(tree, recipe.chart));
  if (recipe?.type !== 'kustomize') return new Map();
  const { charts, remotes } = await kustomizeGraph(tree, recipe);
  const ofCharts = await Promise.all(charts.map((chart) => chartVersions(tree, chart.recipe.chart)));
  return new Map([...remotes.map(({ value }) => baseVersion(value)), ...ofCharts.flat()]);
}

/** Differs if the values that a target gives its charts do. */
export async function valuesKeyOf(tree: Tree, target: Target | undefined): Promise<string> {
  const recipe = target?.recipe;
  const inflated = recipe?.type === 'kustomize' ? (await kustomizeGraph(tree, recipe)).charts : [];
  const releases = recipe?.type === 'helm' ? [recipe] : inflated.map((chart) => chart.recipe);
  const contents = releases.map(({ chart, values }) => [
    'directory' in chart && tree.hash(childOf(chart.directory, 'values.yaml')),
    values.map((layer) => ('file' in layer ? tree.hash(layer.file) : layer)),
  ]);
  return JSON.stringify(contents);
}

async function chartVersions(tree: Tree, chart: ChartSource): Promise<[name: string, version: string][]> {
  if ('name' in chart) return [[chart.name, chart.version]];
  const dependencies = await dependenciesOf(tree, chart.directory).catch(() => []);
  return dependencies.filter(({ directory }) => !directory).map(({ name, version }) => [name, version ?? '']);
}

function baseVersion(address: string): [name: string, version: string] {
  const version = /(?<=[?&](?:ref|version)=)[^&]+|(?<=\/)v?\d+\.\d[^/]*(?=\/)/.exec(address)?.[0] ?? '';
  const steps = displayUrl(address.replace(version, '')).split('/').filter(Boolean);
  return [steps.slice(-2).join('/').replace(/^.*@/, ''), version];
}
