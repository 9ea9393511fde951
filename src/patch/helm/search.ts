import type { HelmRecipe } from '../../render/target.js';
import { addPatchToSlot } from '../kustomize/search.js';
import type { Outcomes, Trial, Wish } from '../trial.js';
import { guessedChoices } from './guesses.js';
import { distinct, keyChoices } from './keys.js';
import { postRenderAdvice } from './post-render-advice.js';
import { loadRelease } from './release.js';
import { draftsOf } from './survey.js';
import { limitsRepair, searchTemplates } from './template-search.js';
import { searchValues } from './values-search.js';

const MAX_KEYS = 4;
const MAX_GUESSES = 2;

/** Tries the chart's values keys; failing those, a post-renderer of the Flux object, or the chart's template. */
export async function* searchHelm(wish: Wish, recipe: HelmRecipe, trial: Trial): Outcomes {
  const { target, object } = wish;
  const { lab, head } = trial;
  const release = await loadRelease(recipe, lab);
  const hash = object.origin && head.hash(object.origin.file);
  const drafts = await lab.once(['drafts', recipe, object.kind, hash], () =>
    draftsOf(release, object.kind, hash, lab),
  );
  const printed = keyChoices(wish, drafts, release.values).slice(0, MAX_KEYS);
  const choices = distinct([
    ...printed,
    ...guessedChoices(wish, drafts, release.values, printed).slice(0, MAX_GUESSES),
  ]);
  if (yield* searchValues(choices, target, release, trial)) return;

  // Flux does not deploy an edited template until the chart's version changes, so its own patches come first.
  const slot = target.deployer?.patchesSlot;
  if (slot) yield* addPatchToSlot(slot, wish, [object.name], trial);
  if (!object.origin) {
    if (!slot) yield await postRenderAdvice(wish, recipe);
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
