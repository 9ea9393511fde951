import type { Manifest } from '../../kubernetes/index.js';
import {
  applyOperations,
  isObject,
  sameValue,
  set,
  startsWith,
  under,
  valueAt,
  type JsonObject,
  type Operation,
  type Path,
} from '../../yaml/index.js';
import { fieldOf } from '../fields.js';
import type { Wish } from '../trial.js';
import { keyLikeness } from './likeness.js';
import type { Draft, Use } from './survey.js';

/** Operations on a release's values. */
export type Override = readonly Operation[];

/** One choice of keys, as variants: the later ones are for a key that works, but not quite as the first assumes. */
export type KeyChoice = readonly Override[];

interface Ranked {
  readonly score: number;
  readonly variants: KeyChoice;
}

const MAX_KEYS_PER_FIELD = 4;

/** The values keys that the templates print where the wish points, the likeliest first. */
export function keyChoices(
  { object, operations }: Wish,
  drafts: readonly Draft[],
  values: JsonObject,
): KeyChoice[] {
  const fields = new Map(operations.map(({ path }) => [fieldOf(path).join('\0'), fieldOf(path)]));
  const ranked = drafts.flatMap((draft) =>
    [...fields.values()]
      .map((field) =>
        choicesFor(
          object,
          operations.filter(({ path }) => startsWith(path, field)),
          draft,
          values,
        ),
      )
      .reduce((left, right) =>
        left.flatMap((one) => right.map((other) => joined(one, other))).slice(0, MAX_KEYS_PER_FIELD ** 2),
      ),
  );
  return distinct(ranked.sort((a, b) => b.score - a.score).map(({ variants }) => distinct(variants)));
}

export function distinct<T>(items: readonly T[]): T[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

function choicesFor(
  object: Manifest,
  operations: readonly Operation[],
  draft: Draft,
  values: JsonObject,
): Ranked[] {
  const needed = operations.filter(
    (operation) => !sameValue(applyOperations(object.body, [operation]), object.body),
  );
  if (needed.length === 0) return [{ score: 0, variants: [[]] }];
  const uses = distinct(
    draft.uses.filter((use) =>
      operations.some(({ path }) => startsWith(path, use.field) || startsWith(use.field, path)),
    ),
  );
  return uses
    .filter((use) => needed.some((operation) => carries(use, operation, values)))
    .flatMap((lead) => {
      const variants = variantsOf(object, operations, needed, { lead, uses, values });
      const [field, name] = [fieldOf(lead.field), lead.key.join('.').toLowerCase()];
      const score =
        keyLikeness(object, lead.key, values, [draft.file, ...draft.scope.prefix.map(String)]) +
        Number(name.includes(String(field.at(-1)).toLowerCase())) +
        Number(name.includes('podlabels')) +
        Number(valueAt(values, lead.key) !== undefined) / 2 -
        lead.key.length * 0.6;
      return variants.length > 0 ? [{ score, variants }] : [];
    })
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX_KEYS_PER_FIELD);
}

/** Whether the key is printed at or above the operation's field, and can be what it would have to be. */
function carries({ key, field }: Use, { path }: Operation, values: JsonObject): boolean {
  if (key.length === 0 || field.length === 0 || !startsWith(path, field)) return false;
  const value = valueAt(values, key);
  if (field.length === path.length) return true;
  // Much is printed straight under `spec`; only a mapping that is meant for it can add a field there.
  return isObject(value) || (field.length >= fieldOf(path).length && (value == null || value === ''));
}

function variantsOf(
  { body }: Manifest,
  operations: readonly Operation[],
  needed: readonly Operation[],
  { lead, uses, values }: { lead: Use; uses: readonly Use[]; values: JsonObject },
): Override[] {
  const nearest = uses.toSorted((a, b) => sharedSteps(b.key, lead.key) - sharedSteps(a.key, lead.key));
  const settings: Operation[] = [];
  const removals: Operation[] = [];
  for (const operation of operations) {
    const use = [lead, ...nearest].find((each) => carries(each, operation, values));
    const key = use && [...use.key, ...operation.path.slice(use.field.length)];
    if (operation.type === 'set' && operation.value === undefined) {
      const inside = nearest.filter(({ field }) => startsWith(field, operation.path)).map((each) => each.key);
      removals.push(...(key ? [key] : parentsOf(inside, lead.key)).map((each) => set(each, undefined)));
    } else if (key && (needed.includes(operation) || use === lead))
      settings.push(...moved(operation, key, values));
    else if (needed.includes(operation)) return [];
  }
  const isWhole = operations.every(({ path }) => path.length > lead.field.length);
  if (isWhole) {
    // Setting the key may also switch off what the chart prints without it.
    const whole = valueAt(applyOperations(body, operations), lead.field);
    return [
      [...settings, ...removals],
      ...(valueAt(body, lead.field) == null ? [] : [[set(lead.key, whole)]]),
    ];
  }
  // To a template, 0 is as good as unset.
  const percent = settings.map((each) =>
    each.type === 'set' && each.value === 0 ? set(each.path, '0%') : each,
  );
  return [settings, [...settings, ...removals], percent].filter((variant) => variant.length > 0);
}

/** A string of YAML in the object may be a mapping in the values. */
function moved(operation: Operation, key: Path, values: JsonObject): Operation[] {
  const isUnfolded = operation.type === 'embedded' && typeof valueAt(values, key) !== 'string';
  return isUnfolded ? under(key, operation.operations) : [{ ...operation, path: key }];
}

/** The mappings that hold these keys, or the keys themselves where that would take the lead's key too. */
function parentsOf(keys: readonly Path[], lead: Path): Path[] {
  return distinct(keys.map((key) => (startsWith(lead, key.slice(0, -1)) ? key : key.slice(0, -1))));
}

function sharedSteps(one: Path, other: Path): number {
  const first = one.findIndex((step, index) => step !== other[index]);
  return first < 0 ? one.length : first;
}

function joined(one: Ranked, other: Ranked): Ranked {
  const variants = one.variants.flatMap((left) => other.variants.map((right) => [...left, ...right]));
  return { score: one.score + other.score, variants };
}
