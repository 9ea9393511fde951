import type { Manifest } from '../../kubernetes/index.js';
import { stringAt, valueAt, type JsonObject, type Path } from '../../yaml/index.js';

/** Words that say what a thing is, not which one. */
const GENERIC =
  /^(\w*strateg\w*|type|update|rolling|deploy(ments?)?|dpl|controllers?|workloads?|services|apps|components|templates|charts|ya?ml|tpl|spec|main|pod|labels|affinity|\d*)$/;

/** How well the words of a values key, or of a file's path, match this object's name. */
export function nameMatchScore(object: Manifest, names: readonly string[]): number {
  const name = normalized(object.name);
  const component = normalized(
    stringAt(object.body, 'metadata', 'labels', 'app.kubernetes.io/component') ?? '',
  );
  const words = new Set(
    names.flatMap((each) => each.split(/(?<=[a-z])(?=[A-Z])|[^A-Za-z0-9]+/)).map(normalized),
  );
  const wordScores = [...words].map((word) =>
    GENERIC.test(word) ? 0 : name.includes(word) || component.includes(word) ? 2 : -3,
  );
  // A name starts with the release and ends with the component, so its end counts most.
  const ending = Math.max(0, ...names.map(normalized).map((each) => (name.endsWith(each) ? each.length : 0)));
  return wordScores.reduce<number>((sum, score) => sum + score, ending > 0 ? 2 + ending / 100 : 0);
}

/** The score of a key. A list item counts by its `name`, and a key under `enabled: false` comes last. */
export function keyMatchScore(
  object: Manifest,
  key: Path,
  values: JsonObject,
  more: readonly string[] = [],
): number {
  const parents = key.map((_, index) => valueAt(values, key.slice(0, index + 1)));
  const names = key.map((step, index) =>
    typeof step === 'string' ? step : (stringAt(parents[index], 'name') ?? ''),
  );
  const isOff = parents.slice(0, -1).some((parent) => valueAt(parent, ['enabled']) === false);
  return nameMatchScore(object, [...names, ...more]) - (isOff ? 20 : 0) - (key.includes('global') ? 1 : 0);
}

function normalized(text: string): string {
  return text.toLowerCase().replace(/[^a-z0-9]/g, '');
}
