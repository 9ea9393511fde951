import type { HelmRecipe } from '../../render/target.js';
import type { Trial, Wish } from '../trial.js';
import { guessedChoices } from './guesses.js';
import { distinct, keyChoices, type KeyChoice } from './keys.js';
import { loadRelease, type Release } from './release.js';
import { draftsOf } from './survey.js';

const MAX_PRINTED = 4;
const MAX_GUESSED = 2;

/** The values keys that are worth a render, the likeliest first. */
export async function choicesOf(
  wish: Wish,
  recipe: HelmRecipe,
  { lab, head }: Trial,
): Promise<{ release: Release; choices: KeyChoice[] }> {
  const { kind, origin } = wish.object;
  const release = await loadRelease(recipe, lab);
  const hash = origin && head.hash(origin.file);
  const drafts = await lab.once(['drafts', recipe, kind, hash], () => draftsOf(release, kind, hash, lab));
  const printed = keyChoices(wish, drafts, release.values).slice(0, MAX_PRINTED);
  const guessed = guessedChoices(wish, drafts, release.values, printed).slice(0, MAX_GUESSED);
  return { release, choices: distinct([...printed, ...guessed]) };
}
