import type { Target } from '../../render/index.js';
import { formatPath, valueAt } from '../../yaml/index.js';
import { safeCompanions, type Outcome, type Proof } from '../proof.js';
import type { Outcomes, Trial } from '../trial.js';
import type { KeyChoice, Override } from './keys.js';
import { pinsFor } from './pins.js';
import { editParameters, placesOf, slotsOf, writeOverride } from './places.js';
import type { Release } from './release.js';
import { admissibleForm } from './schema.js';

/** What writing an override has shown. A proof here changes safe workloads of other targets. */
type Lesson = 'works' | 'has an effect' | 'dead' | Proof;

/** Tries each choice of keys in the release's values. Returns whether one of them is the right one. */
export async function* searchValues(
  choices: readonly KeyChoice[],
  target: Target,
  release: Release,
  trial: Trial,
  inline = slotsOf(target, trial),
): AsyncGenerator<Outcome, boolean> {
  const places = await placesOf(inline, release, trial);
  for (const choice of choices) {
    const stated = target.deployedBy ? undefined : statedOutside(choice, release);
    if (stated) {
      yield stated;
      return true;
    }
    for (const variant of choice) {
      const override = admissibleForm(variant, release);
      if (!override) {
        yield {
          verdict: 'unwritable',
          reason: "the chart's `values.schema.json` refuses the values that are needed",
        };
        continue;
      }
      const parameters = editParameters(target, override, trial);
      const lesson = yield* tryPlaces(
        parameters ? [parameters] : writeOverride(override, places, release),
        target.id,
      );
      if (typeof lesson === 'object') {
        const pins = await pinsFor(lesson, override, target.id, trial.lab);
        if (pins.length > 0)
          yield await trial.carrying(...lesson.goal.carriers).attempt(...lesson.edits, ...pins);
      }
      if (lesson === 'works' || typeof lesson === 'object') return true;
      // A template may pass over a 0, so that a live key seems dead.
      if (lesson === 'dead' && !setsZero(override)) break;
    }
  }
  return false;
}

/** Goes on to the next place only if this one cannot be written, or serves other targets that are safe. */
async function* tryPlaces(places: Iterable<Outcomes>, target: string): AsyncGenerator<Outcome, Lesson> {
  let proof: Proof | undefined;
  for (const outcomes of places) {
    const verdicts = new Set<Outcome['verdict']>();
    for await (const outcome of outcomes) {
      yield outcome;
      verdicts.add(outcome.verdict);
      if (outcome.verdict !== 'proven') continue;
      if (safeCompanions(outcome).every((companion) => companion.target === target)) return 'works';
      proof ??= outcome;
    }
    if (proof) continue;
    if (verdicts.has('missed') || verdicts.has('harmful')) return 'has an effect';
    if (verdicts.has('inert')) return 'dead';
  }
  // A key that could be written nowhere is still the key, and no reason to edit the template.
  return proof ?? 'works';
}

function setsZero(override: Override): boolean {
  return override.some((operation) => operation.type === 'set' && operation.value === 0);
}

/** A key that `--set` or the config decides cannot be changed in a values file. */
function statedOutside([override = []]: KeyChoice, { layers }: Release): Outcome | undefined {
  const stated = override.find(({ path }) =>
    layers.some(({ layer, values }) => 'set' in layer && valueAt(values, path) !== undefined),
  );
  if (stated?.type !== 'set') return undefined;
  return {
    verdict: 'unwritable',
    reason: `\`${formatPath(stated.path)}\` is given with \`set\`, which beats every values file`,
    instead: `Set it to \`${JSON.stringify(stated.value ?? null)}\` there.`,
  };
}
