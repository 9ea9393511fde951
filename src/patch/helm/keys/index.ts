// Proposes the values keys that may set a field, from a reading of the chart's templates.
import { groupPairs } from '../../../collections/index.js';
import type { Manifest } from '../../../kubernetes/index.js';
import {
  applyOperations,
  formatPath,
  isObject,
  isRemoval,
  sameValue,
  set,
  startsWith,
  stringAt,
  under,
  uniqueValues,
  valueAt,
  type Json,
  type JsonObject,
  type Operation,
  type Path,
} from '../../../yaml/index.js';
import { imageEditOf, imageSettingsIn, type ImageEdit, type ImageSetting } from '../../image-settings.js';
import { fieldOf, type Trial } from '../../search/trial.js';
import { keyMatchScore } from '../name-match-score.js';
import type { KeyChoice, LoadedRelease, ValuesOverride } from '../release.js';
import { usageOf, type PrintedKey, type ValuesUsage } from './values-usage.js';

interface Ranked {
  readonly score: number;
  readonly variants: KeyChoice;
}

const MAX_KEYS_PER_FIELD = 4;
const MAX_PRINTED = 4;
const MAX_GUESSED = 2;
const MAX_DEPTH = 8;

/** The values keys that are worth a render, the likeliest first. */
export async function keyChoicesFor(release: LoadedRelease, trial: Trial): Promise<KeyChoice[]> {
  const usages = await usagesFor(release, trial);
  const image = imageEditOf(trial);
  if (image) return imageChoices(image, trial, usages, release.values);
  const printed = printedChoices(trial, usages, release.values).slice(0, MAX_PRINTED);
  const guessed = guessedChoices(trial, usages, release.values, printed).slice(0, MAX_GUESSED);
  return uniqueValues([...printed, ...guessed]);
}

/** An image is printed from several keys, so they are found by their values. Those that the template reads come first. */
function imageChoices(edit: ImageEdit, trial: Trial, usages: ValuesUsage[], values: JsonObject): KeyChoice[] {
  const read = usages.flatMap((usage) => usage.read);
  const score = ({ path, isWritten }: ImageSetting): number =>
    Number(isWritten) * 10 +
    Number(read.some((key) => startsWith(key, path))) * 10 +
    keyMatchScore(trial.object, path, values);
  const settings = imageSettingsIn(values, edit).sort((a, b) => score(b) - score(a));
  const [[rest = []] = []] =
    edit.others.length > 0 ? printedChoices({ ...trial, operations: edit.others }, usages, values) : [];
  return settings.slice(0, MAX_PRINTED).map(({ operations }) => [[...operations, ...rest]]);
}

/** How the templates that may print the trial's object use the values. */
export async function usagesFor(release: LoadedRelease, trial: Trial): Promise<ValuesUsage[]> {
  const { kind, origin, body } = trial.object;
  const hash = origin && trial.head.hash(origin.file);
  const all = await usageOf(release, kind, hash, trial);
  // Where the template is not known, the usual label still tells which subchart it is in.
  const label = ['helm.sh/chart', 'chart'].map((key) => stringAt(body, 'metadata', 'labels', key)).join(' ');
  const chart = /^ ?(\S+?)-v?\d+\./.exec(label)?.[1];
  const ofChart = all.filter(({ scope }) => chart === scope.name);
  return ofChart.length > 0 ? ofChart : all;
}

/** The values keys that the templates print at the fields to change, the likeliest first. */
function printedChoices(
  { object, operations }: Trial,
  usages: ValuesUsage[],
  values: JsonObject,
): KeyChoice[] {
  const byField = [...groupPairs(operations.map((each) => [formatPath(fieldOf(each.path)), each])).values()];
  const ranked = usages.flatMap((usage) =>
    byField
      .map((own) => choicesFor(object, own, usage, values))
      .reduce((left, right) =>
        left.flatMap((one) => right.map((other) => joined(one, other))).slice(0, MAX_KEYS_PER_FIELD ** 2),
      ),
  );
  return uniqueValues(ranked.sort((a, b) => b.score - a.score).map(({ variants }) => uniqueValues(variants)));
}

function choicesFor(
  object: Manifest,
  operations: readonly Operation[],
  usage: ValuesUsage,
  values: JsonObject,
): Ranked[] {
  const needed = operations.filter(
    (operation) => !sameValue(applyOperations(object.body, [operation]), object.body),
  );
  if (needed.length === 0) return [{ score: 0, variants: [[]] }];
  const printedKeys = uniqueValues(
    usage.printedKeys.filter((printed) =>
      operations.some(({ path }) => startsWith(path, printed.field) || startsWith(printed.field, path)),
    ),
  );
  return printedKeys
    .filter((printed) => needed.some((operation) => canSet(printed, operation, values)))
    .flatMap((lead) => {
      const variants = variantsOf(object, operations, needed, {
        lead,
        printedKeys,
        values,
        tested: usage.tested,
      });
      const [field, name] = [fieldOf(lead.field), lead.key.join('.').toLowerCase()];
      const score =
        keyMatchScore(object, lead.key, values, [usage.file, ...usage.scope.prefix.map(String)]) +
        Number(name.includes(String(field.at(-1)).toLowerCase())) +
        Number(name.includes('podlabels')) +
        Number(valueAt(values, lead.key) !== undefined) / 2 -
        lead.key.length * 0.6;
      return variants.length > 0 ? [{ score, variants }] : [];
    })
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX_KEYS_PER_FIELD);
}

/** Whether the key is printed at or above the operation's field, and is of a type that can hold the change. */
function canSet({ key, field }: PrintedKey, { path }: Operation, values: JsonObject): boolean {
  if (key.length === 0 || field.length === 0 || !startsWith(path, field)) return false;
  const value = valueAt(values, key);
  if (field.length === path.length) return true;
  // Much is printed straight under `spec`; only a mapping that is meant for it can add a field there.
  return isObject(value) || (field.length >= fieldOf(path).length && (value == null || value === ''));
}

/** The overrides that make the operations through the `lead` key, and the keys nearest to it for the rest. */
function variantsOf(
  { body }: Manifest,
  operations: readonly Operation[],
  needed: readonly Operation[],
  {
    lead,
    printedKeys,
    tested,
    values,
  }: Pick<ValuesUsage, 'printedKeys' | 'tested'> & { lead: PrintedKey; values: JsonObject },
): ValuesOverride[] {
  const nearest = printedKeys.toSorted((a, b) => sharedSteps(b.key, lead.key) - sharedSteps(a.key, lead.key));
  const settings: Operation[] = [];
  const removals: Operation[] = [];
  for (const operation of operations) {
    const printed = [lead, ...nearest].find((each) => canSet(each, operation, values));
    const key = printed && [...printed.key, ...operation.path.slice(printed.field.length)];
    if (isRemoval(operation)) {
      const inside = nearest.filter(({ field }) => startsWith(field, operation.path)).map((each) => each.key);
      removals.push(...(key ? [key] : parentsOf(inside, lead.key)).map((each) => set(each, undefined)));
    } else if (key && (needed.includes(operation) || printed === lead))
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
  const isZero = (each: Operation): boolean => each.type === 'set' && each.value === 0;
  const percent = settings.map((each) => (isZero(each) ? set(each.path, '0%') : each));
  const dropsZero = settings.some(
    (each) =>
      isZero(each) && tested.some((key) => key.length === each.path.length && startsWith(key, each.path)),
  );
  const first = dropsZero ? percent : settings;
  return [first, [...first, ...removals], percent].filter((variant) => variant.length > 0);
}

/** A string of YAML in the object may be a mapping in the values. */
function moved(operation: Operation, key: Path, values: JsonObject): Operation[] {
  const isUnfolded = operation.type === 'embedded' && typeof valueAt(values, key) !== 'string';
  return isUnfolded ? under(key, operation.operations) : [{ ...operation, path: key }];
}

/** The mappings that hold these keys, or the keys themselves where that would take the lead's key too. */
function parentsOf(keys: readonly Path[], lead: Path): Path[] {
  return uniqueValues(keys.map((key) => (startsWith(lead, key.slice(0, -1)) ? key : key.slice(0, -1))));
}

function sharedSteps(one: Path, other: Path): number {
  const first = one.findIndex((step, index) => step !== other[index]);
  return first < 0 ? one.length : first;
}

/** Two choices for different fields, as one. */
function joined(one: Ranked, other: Ranked): Ranked {
  const variants = one.variants.flatMap((left) => other.variants.map((right) => [...left, ...right]));
  return { score: one.score + other.score, variants };
}

/**
 * Keys that are named after the field or the value that is wanted, for a chart that reaches them in a way
 * that the symbolic render cannot follow, or only tests them. Keys that the template is seen to read come first.
 */
function guessedChoices(
  { object, operations }: Trial,
  usages: readonly ValuesUsage[],
  values: JsonObject,
  tried: readonly KeyChoice[],
): KeyChoice[] {
  const field = fieldOf(operations[0]?.path ?? []);
  if (!operations.every(({ path }) => startsWith(path, field))) return [];
  const relative = operations.map((each) => ({ ...each, path: each.path.slice(field.length) }));
  // Where the whole change is one string, such as "Recreate", a key may hold just that or be named after it.
  const [only, ...more] = relative.filter((each) => !isRemoval(each));
  const word =
    more.length === 0 && only?.type === 'set' && typeof only.value === 'string' ? only.value : undefined;
  const isNamed = (key: Path, name = ''): boolean =>
    name !== '' && String(key.at(-1)).toLowerCase().includes(name.toLowerCase());
  const isTried = (key: Path): boolean => tried.flat(2).some(({ path }) => startsWith(path, key));
  const isCandidate = (key: Path): boolean =>
    (isNamed(key, String(field.at(-1))) || isNamed(key, word)) && !isTried(key);

  const read = usages.flatMap((usage) => usage.read);
  // Where the field is printed from something unknown, a key that is not seen to be read may be it.
  const isUnknown =
    usages.length === 0 ||
    usages.some(({ unknownFields }) => unknownFields.some((path) => startsWith(path, field)));
  const byScore = (keys: Path[]): Path[] =>
    keys
      .filter(isCandidate)
      .sort((a, b) => keyMatchScore(object, b, values) - keyMatchScore(object, a, values));
  const keys = uniqueValues([...byScore(read), ...(isUnknown ? byScore(keyPathsIn(values, [])) : [])]);
  return keys.flatMap((key) => {
    const value = valueAt(values, key);
    const hasChildren =
      isObject(value) || read.some((other) => other.length > key.length && startsWith(other, key));
    if (hasChildren) return [[under(key, relative)]];
    if (word === undefined) return [];
    if (typeof value === 'boolean' || isNamed(key, word)) return [[[set(key, value !== true)]]];
    const isLowerCase = typeof value === 'string' && /^[a-z]/.test(value);
    return [[[set(key, isLowerCase ? word.toLowerCase() : word)]]];
  });
}

export function keyPathsIn(value: Json | undefined, at: Path): Path[] {
  if (!isObject(value) || at.length > MAX_DEPTH) return [];
  return Object.keys(value).flatMap((name) => [[...at, name], ...keyPathsIn(value[name], [...at, name])]);
}
