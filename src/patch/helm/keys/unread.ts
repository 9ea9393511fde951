import type { Manifest } from '../../../kubernetes/index.js';
import type { HelmRecipe } from '../../../render/index.js';
import { startsWith, valueAt, type Path } from '../../../yaml/index.js';
import type { FixContext } from '../../search/trial.js';
import { keyMatchScore } from '../name-match-score.js';
import { loadRelease } from '../release.js';
import { keyPathsIn } from './index.js';
import { usageOf } from './values-usage.js';

const STOPS_OLD_POD = /recreate|"(max)?surge":"?0/i;

/** A key of the release's values that asks for a safe strategy, and that no template of this kind reads. */
export async function unreadStrategyKey(
  recipe: HelmRecipe,
  object: Manifest,
  context: FixContext,
): Promise<Path | undefined> {
  const release = await loadRelease(recipe, context);
  const { values } = release;
  const candidates = keyPathsIn(values, []).filter(
    (key) =>
      /strategy/i.test(String(key.at(-1))) &&
      STOPS_OLD_POD.test(JSON.stringify(valueAt(values, key) ?? null)),
  );
  if (candidates.length === 0) return undefined;
  const usages = await usageOf(release, object.kind, undefined, context);
  // What is printed from something unknown may be any key.
  const isFollowed = usages.every(
    ({ unknownFields }) => !unknownFields.some((path) => path.includes('strategy')),
  );
  if (usages.length === 0 || !isFollowed) return undefined;
  const isRead = (key: Path): boolean =>
    usages.some(
      ({ read, printedKeys }) =>
        read.some((each) => startsWith(each, key)) ||
        printedKeys.some((printed) => printed.key.length > 0 && startsWith(key, printed.key)),
    );
  // A key that is named after another component is meant for that one.
  return candidates.find((key) => !isRead(key) && keyMatchScore(object, key, values) >= 0);
}
