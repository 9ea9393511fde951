import type { HelmRecipe } from '../../render/target.js';
import { formatPath, valueAt } from '../../yaml/value.js';
import { addPatchToSlot } from '../kustomize/search.js';
import { safeCompanions, type Outcome } from '../proof.js';
import type { Outcomes, Trial, Wish } from '../trial.js';
import { guessedChoices } from './guesses.js';
import { distinct, keyChoices, type KeyChoice, type Override } from './keys.js';
import { editParameters, placesOf, writeOverride } from './places.js';
import { postRenderAdvice } from './post-render-advice.js';
import { loadRelease, type Release } from './release.js';
import { draftsOf } from './survey.js';
import { searchTemplates } from './template-search.js';

const MAX_KEYS = 4;
const MAX_GUESSES = 2;

type Progress = 'key works' | 'key has an effect' | 'key is dead';

/** Tries the chart's values keys; failing those, a post-renderer of the Flux object, or the chart's template. */
export async function* searchHelm(wish: Wish, recipe: HelmRecipe, trial: Trial): Outcomes {
  const { target, object } = wish;
  const release = await loadRelease(recipe, trial.lab);
  const hash = object.origin && trial.head.hash(object.origin.file);
  const drafts = await trial.lab.once(['drafts', recipe, object.kind, hash], () =>
    draftsOf(release, object.kind, hash, trial.lab),
  );
  const choices = distinct([
    ...keyChoices(wish, drafts, release.values).slice(0, MAX_KEYS),
    ...guessedChoices(wish, drafts, release.values).slice(0, MAX_GUESSES),
  ]);
  const places = await placesOf(target, recipe, release, trial);
  const write = (override: Override): Iterable<Outcomes> => {
    const parameters = editParameters(target, override, trial);
    return parameters ? [parameters] : writeOverride(override, places, release);
  };

  for (const choice of choices) {
    const stated = target.deployer ? undefined : statedOutside(choice, release);
    if (stated) {
      yield stated;
      return;
    }
    for (const override of choice) {
      const progress = yield* tryPlaces(write(override), target.id);
      if (progress === 'key works') return;
      // A template may pass over a 0, so that a live key seems dead.
      if (progress === 'key is dead' && !override.some((each) => each.type === 'set' && each.value === 0))
        break;
    }
  }
  // Flux does not deploy an edited template until the chart's version changes, so its own patches come first.
  const slot = target.deployer?.patchesSlot;
  if (slot) yield* addPatchToSlot(slot, wish, [object.name], trial);
  if (object.origin) yield* searchTemplates(wish, release, trial);
  else if (!slot) yield await postRenderAdvice(wish, recipe);
}

/** Goes on to the next place only if this one cannot be written, or serves other targets that are safe. */
async function* tryPlaces(places: Iterable<Outcomes>, target: string): AsyncGenerator<Outcome, Progress> {
  let progress: Progress | undefined;
  for (const outcomes of places) {
    let isWrong = false;
    for await (const outcome of outcomes) {
      yield outcome;
      if (outcome.verdict === 'proven') {
        if (safeCompanions(outcome).every((companion) => companion.target === target)) return 'key works';
        progress = 'key works';
      } else if (outcome.verdict === 'inert') isWrong = true;
      else if (outcome.verdict !== 'unwritable') {
        progress ??= 'key has an effect';
        isWrong ||= outcome.verdict === 'missed';
      }
    }
    if (isWrong || progress === 'key has an effect') return progress ?? 'key is dead';
  }
  // A key that could be written nowhere is still the key, and no reason to edit the template.
  return progress ?? 'key works';
}

/** A key that `--set` or the config decides cannot be changed in a values file. */
function statedOutside([override = []]: KeyChoice, { layers }: Release): Outcome | undefined {
  const stated = override.find(({ path }) =>
    layers.some(({ layer, values }) => 'set' in layer && valueAt(values, path) !== undefined),
  );
  if (stated?.type !== 'set') return undefined;
  const key = formatPath(stated.path);
  return {
    verdict: 'unwritable',
    reason: `\`${key}\` is given with \`set\`, which beats every values file`,
    instead: `Set it to \`${JSON.stringify(stated.value ?? null)}\` there.`,
  };
}
