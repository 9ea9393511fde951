import type { Tree } from '../../repo/tree.js';
import type { JsonObject } from '../../yaml/value.js';
import { mappingOf } from '../documents.js';
import { RenderError } from '../rendering.js';
import type { ChartDefaults } from '../target.js';
import { mergeValues } from '../values.js';

/** A chart whose values.yaml is replaced by other files, which are read from `home`. */
export async function withDefaults(
  chart: Tree,
  home: Tree,
  defaults: ChartDefaults | undefined,
): Promise<Tree> {
  if (!defaults) return chart;
  let values: JsonObject | undefined;
  for (const file of defaults.files) {
    if (home.has(file)) values = mergeValues(values ?? {}, await mappingOf(home, file));
    else if (!defaults.ignoreMissing) {
      const where = home === chart ? 'the chart' : 'this repository';
      throw new RenderError('broken', `the values file ${file} is not in ${where}. Correct the path.`);
    }
  }
  return values ? chart.with([['values.yaml', JSON.stringify(values)]]) : chart;
}
