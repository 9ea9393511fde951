import type { Tree } from '../../repo/tree.js';
import type { HelmRecipe } from '../target.js';
import { chartInputs } from './layout.js';

export async function helmInputs(tree: Tree, { chart, values }: HelmRecipe): Promise<string[]> {
  const chartFiles =
    'directory' in chart
      ? [...(await chartInputs(tree, chart.directory)), ...(chart.defaults?.files ?? [])]
      : [];
  return [...chartFiles, ...values.flatMap((layer) => ('file' in layer ? [layer.file] : []))];
}
