import { kustomizeGraph, type ChartEntry, type KustomizeRecipe } from '../../render/index.js';
import { objectAt, stringAt, under } from '../../yaml/index.js';
import { choicesOf } from '../helm/choices.js';
import type { Override } from '../helm/keys.js';
import { likeness } from '../helm/likeness.js';
import { searchValues } from '../helm/values-search.js';
import { editDocument } from '../source.js';
import type { Outcomes, Trial, Wish } from '../trial.js';

/** For an object from `helmCharts`, tries the values of the entry that sounds most like it. */
export async function* searchCharts(wish: Wish, recipe: KustomizeRecipe, trial: Trial): Outcomes {
  const { object, target } = wish;
  const score = ({ fields, recipe: { releaseName } }: ChartEntry): number =>
    likeness(object, [releaseName, stringAt(fields, 'name') ?? '']);
  const [entry] = (await kustomizeGraph(trial.head, recipe)).charts
    .filter(({ from }) => from.file === object.origin?.file)
    .sort((a, b) => score(b) - score(a));
  if (!entry) return;
  const { release, choices } = await choicesOf(wish, entry.recipe, trial);
  // kustomize merges the values itself and drops nulls, so Helm would bring the chart's default back.
  const removesNothing = (override: Override): boolean =>
    override.every((each) => each.type !== 'set' || each.value != null);
  const usable = choices.slice(0, 1).map((variants) => variants.slice(0, 1).filter(removesNothing));
  const path = ['helmCharts', entry.index, 'valuesInline'];
  yield* searchValues(usable, target, release, trial, [
    {
      values: objectAt(entry.fields, 'valuesInline') ?? {},
      edit: (operations) =>
        editDocument({ file: entry.from.file, document: 0, operations: under(path, operations) }, trial),
    },
  ]);
}
