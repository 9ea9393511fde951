import type { Tree } from '../../repo/index.js';
import type { HelmRecipe, ValuesLayer } from '../target.js';
import { chartInputs } from './chart-files.js';

export async function helmInputs(tree: Tree, recipe: HelmRecipe): Promise<string[]> {
  const { chart } = recipe;
  const layers = layersOf(recipe);
  const chartFiles = 'directory' in chart ? await chartInputs(tree, chart.directory) : [];
  return [...chartFiles, ...layers.flatMap((layer) => ('file' in layer ? [layer.file] : []))];
}

/** The values that a recipe takes from the tree or holds itself, lowest first. */
export function layersOf({ chart, values }: HelmRecipe): ValuesLayer[] {
  const defaults = 'directory' in chart ? (chart.defaults?.files ?? []) : [];
  return [...defaults.map((file) => ({ file })), ...values];
}

/** Text in which to look for template code. A file that cannot be read is reported by the render. */
export function valuesTexts(tree: Tree, layers: readonly ValuesLayer[]): Promise<string[]> {
  return Promise.all(
    layers.map(async (layer) => {
      if ('file' in layer) return tree.has(layer.file) ? tree.readText(layer.file).catch(() => '') : '';
      if ('set' in layer) return layer.set;
      return JSON.stringify(layer.values, undefined, 1).replaceAll('\\n', '\n').replaceAll('\\"', '"');
    }),
  );
}
