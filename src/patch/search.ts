import { messageOf, UserError } from '../system/index.js';
import { searchKustomize } from './kustomize/search.js';
import { searchSource } from './source.js';
import type { Outcomes, Trial, Wish } from './trial.js';

/** The candidate edits for a wish, by the way its target is rendered. */
export async function* search(wish: Wish, trial: Trial): Outcomes {
  const { recipe } = wish.target;
  try {
    if (recipe.type === 'kustomize') yield* searchKustomize(wish, recipe, trial);
    // Loaded on demand, as it brings the code that downloads and unpacks charts.
    else if (recipe.type === 'helm')
      yield* (await import('./helm/search.js')).searchHelm(wish, recipe, trial);
    else yield* searchSource(wish, trial);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    yield { verdict: 'unwritable', reason: messageOf(error).replace(/\.$/, '') };
  }
}
