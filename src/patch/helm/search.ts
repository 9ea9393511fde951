import type { HelmRecipe } from '../../render/index.js';
import { addPatchToSlot } from '../kustomize/search.js';
import type { Outcome } from '../proof.js';
import type { Outcomes, Trial, Wish } from '../trial.js';
import { choicesOf } from './choices.js';
import { postRenderAdvice } from './post-render-advice.js';
import { limitsRepair, searchTemplates } from './template-search.js';
import { searchValues } from './values-search.js';

/** Tries the chart's values keys; failing those, a post-renderer of the Flux object, or the chart's template. */
export async function* searchHelm(wish: Wish, recipe: HelmRecipe, trial: Trial): Outcomes {
  const { target, object } = wish;
  const { release, choices } = await choicesOf(wish, recipe, trial);
  const tried: Outcome[] = [];
  if (yield* noting(searchValues(choices, target, release, trial), tried)) return;

  // Flux does not deploy an edited template until the chart's version changes, so its own patches come first.
  const slot = target.deployedBy?.patchesField;
  if (slot) yield* addPatchToSlot(slot, wish, [object.name], trial);
  if (!object.origin) {
    if (!slot) yield await postRenderAdvice(wish, recipe, tried);
    return;
  }
  const repair = await limitsRepair(wish, trial);
  if (repair && wish.operations.length === 1) yield await trial.attempt(...repair);
  else if (repair) {
    const likeliest = choices.slice(0, 1).map((variants) => variants.slice(0, 1));
    if (yield* searchValues(likeliest, target, release, trial.joining(repair))) return;
  }
  yield* searchTemplates(wish, release, trial);
}

async function* noting<T>(
  outcomes: AsyncGenerator<Outcome, T>,
  notes: Outcome[],
): AsyncGenerator<Outcome, T> {
  for (;;) {
    const next = await outcomes.next();
    if (next.done) return next.value;
    notes.push(next.value);
    yield next.value;
  }
}
