import type { HelmRecipe } from '../../render/index.js';
import { stringAt } from '../../yaml/index.js';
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
  const { kind, origin, body } = wish.object;
  const release = await loadRelease(recipe, lab);
  const hash = origin && head.hash(origin.file);
  const all = await lab.once(['drafts', recipe, kind, hash], () => draftsOf(release, kind, hash, lab));
  // Where the template is not known, the customary label still tells which subchart it is in.
  const label = ['helm.sh/chart', 'chart'].map((key) => stringAt(body, 'metadata', 'labels', key)).join(' ');
  const chart = /^ ?(\S+?)-v?\d+\./.exec(label)?.[1];
  const ofChart = all.filter(({ scope }) => chart === (scope.prefix.at(-1) ?? scope.name));
  const drafts = ofChart.length > 0 ? ofChart : all;
  const printed = keyChoices(wish, drafts, release.values).slice(0, MAX_PRINTED);
  const guessed = guessedChoices(wish, drafts, release.values, printed).slice(0, MAX_GUESSED);
  return { release, choices: distinct([...printed, ...guessed]) };
}
