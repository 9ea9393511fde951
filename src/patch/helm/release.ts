import {
  CHART_FILE,
  chartMetadata,
  dependenciesOf,
  documentsOf,
  loadChart,
  mergeValues,
  parseSetKey,
  withValueAt,
  type ChartSource,
  type HelmRecipe,
  type ValuesLayer,
} from '../../render/index.js';
import { childOf, parentOf, relativeTo, type Tree } from '../../repo/index.js';
import { isObject, stringAt, type JsonObject, type Path } from '../../yaml/index.js';
import type { Lab } from '../trial.js';

/** The chart itself or a subchart, under one of its names. */
export interface ChartScope {
  readonly directory: string;
  readonly name: string;
  /** Where its `.Values` lie in the release's values. */
  readonly prefix: Path;
  /** Its values.yaml, moved to that place. */
  readonly defaults: JsonObject;
  /** Its values.schema.json; empty if it has none. */
  readonly schema: JsonObject;
}

export interface Release {
  readonly source: ChartSource;
  /** Its files, rooted at the chart. */
  readonly chart: Tree;
  /** Subcharts before the chart that holds them. */
  readonly scopes: readonly ChartScope[];
  /** The recipe's layers, read. */
  readonly layers: readonly { readonly layer: ValuesLayer; readonly values: JsonObject }[];
  /** All of these merged. */
  readonly values: JsonObject;
}

const MAX_DEPTH = 6;

export function loadRelease(recipe: HelmRecipe, lab: Lab): Promise<Release> {
  const { head, renderCache } = lab.workbench;
  return lab.once(['release', recipe], async () => {
    const chart = await lab.once(['chart', recipe.chart], () =>
      loadChart(head, recipe.chart, renderCache.options),
    );
    const scopes = await Promise.all(
      (await scopesOf(chart, '.', [])).map(async (scope) => ({
        ...scope,
        schema: await schemaOf(scope.directory, chart, recipe.chart, head),
      })),
    );
    const layers = await Promise.all(
      recipe.values.map(async (layer) => ({ layer, values: await valuesOf(head, layer) })),
    );
    const values = merged([...scopes.map(({ defaults }) => defaults), ...layers.map((each) => each.values)]);
    return { source: recipe.chart, chart, scopes, layers, values };
  });
}

export function merged(layers: readonly JsonObject[]): JsonObject {
  return layers.reduce(mergeValues, {});
}

export async function valuesIn(tree: Tree, file: string): Promise<JsonObject> {
  return tree.has(file) ? merged((await documentsOf(tree, file)).filter(isObject)) : {};
}

/** A local chart is loaded without the files that no render reads, so its schema comes from the repository. */
function schemaOf(directory: string, chart: Tree, source: ChartSource, head: Tree): Promise<JsonObject> {
  const file = childOf(directory, 'values.schema.json');
  const isLocal = 'directory' in source && !chart.has(file);
  return isLocal ? valuesIn(head, childOf(source.directory, file)) : valuesIn(chart, file);
}

async function scopesOf(chart: Tree, directory: string, prefix: Path): Promise<Omit<ChartScope, 'schema'>[]> {
  const folder = childOf(directory, 'charts');
  const subcharts = chart
    .list(folder)
    .filter((file) => /^[^/]+\/[^/]+$/.test(relativeTo(folder, file)) && file.endsWith(`/${CHART_FILE}`));
  const dependencies = await dependenciesOf(chart, directory);
  const scopes: Omit<ChartScope, 'schema'>[] = [];
  for (const subchart of prefix.length < MAX_DEPTH ? subcharts.map(parentOf) : []) {
    const name = await nameOfChart(chart, subchart);
    const aliases = dependencies
      .filter((dependency) => dependency.name === name)
      .map(({ alias }) => alias ?? name);
    for (const key of aliases.length > 0 ? aliases : [name])
      scopes.push(...(await scopesOf(chart, subchart, [...prefix, key])));
  }
  const defaults = withValueAt({}, prefix, await valuesIn(chart, childOf(directory, 'values.yaml')));
  return [...scopes, { directory, prefix, defaults, name: await nameOfChart(chart, directory) }];
}

async function nameOfChart(chart: Tree, directory: string): Promise<string> {
  return stringAt(await chartMetadata(chart, directory), 'name') ?? '';
}

/** Of a `--set`, only the keys need be right: they tell what it overrides, and what a `range` visits. */
async function valuesOf(tree: Tree, layer: ValuesLayer): Promise<JsonObject> {
  if ('file' in layer) return valuesIn(tree, layer.file);
  if ('values' in layer) return layer.values;
  const assignments = [...layer.set.matchAll(/([A-Za-z_][^=,]*)=(\{[^}]*\}|(?:\\.|[^,])*)/g)];
  return assignments.reduce<JsonObject>((values, [, key = '', text = '']) => {
    const value = text === 'true' || text === 'false' ? text === 'true' : text;
    return withValueAt(values, parseSetKey(key), value);
  }, {});
}
