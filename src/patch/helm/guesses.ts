import {
  isObject,
  set,
  startsWith,
  valueAt,
  type Json,
  type JsonObject,
  type Operation,
  type Path,
} from '../../yaml/index.js';
import { fieldOf } from '../fields.js';
import type { Wish } from '../trial.js';
import { distinct, type KeyChoice, type Override } from './keys.js';
import { keyLikeness } from './likeness.js';
import type { Draft } from './survey.js';

const MAX_DEPTH = 8;

/**
 * Keys that are named after the field or the value that is wanted, for a chart that reaches them in a way
 * that the survey cannot follow, or only tests them. Keys that the template is seen to read come first.
 */
export function guessedChoices(
  { object, operations }: Wish,
  drafts: readonly Draft[],
  values: JsonObject,
  tried: readonly KeyChoice[],
): KeyChoice[] {
  const field = fieldOf(operations[0]?.path ?? []);
  if (!operations.every(({ path }) => startsWith(path, field))) return [];
  const relative = operations.map((operation) => ({
    ...operation,
    path: operation.path.slice(field.length),
  }));
  const word = relative.flatMap((each) =>
    each.type === 'set' && typeof each.value === 'string' ? each.value : [],
  );
  const single =
    relative.filter((each) => each.type !== 'set' || each.value !== undefined).length === 1
      ? word[0]
      : undefined;
  const isNamed = (key: Path, name = ''): boolean =>
    name !== '' && String(key.at(-1)).toLowerCase().includes(name.toLowerCase());
  const isTried = (key: Path): boolean => tried.flat(2).some(({ path }) => startsWith(path, key));
  const isCandidate = (key: Path): boolean =>
    (isNamed(key, String(field.at(-1))) || isNamed(key, single)) && !isTried(key);

  const read = drafts.flatMap((draft) => draft.read);
  // Where the field is printed from something unknown, a key that is not seen to be read may be it.
  const isObscure =
    drafts.length === 0 || drafts.some(({ obscure }) => obscure.some((path) => startsWith(path, field)));
  const byLikeness = (keys: Path[]): Path[] =>
    keys.filter(isCandidate).sort((a, b) => keyLikeness(object, b, values) - keyLikeness(object, a, values));
  return distinct([...byLikeness(read), ...(isObscure ? byLikeness(keysOf(values, [])) : [])]).flatMap(
    (key) => {
      const value = valueAt(values, key);
      const hasChildren =
        isObject(value) || read.some((other) => other.length > key.length && startsWith(other, key));
      const asMapping: Override = relative.map((each): Operation => ({
        ...each,
        path: [...key, ...each.path],
      }));
      if (hasChildren) return [[asMapping]];
      if (single === undefined) return [];
      if (typeof value === 'boolean' || isNamed(key, single)) return [[[set(key, value !== true)]]];
      const isLowerCase = typeof value === 'string' && /^[a-z]/.test(value);
      return [[[set(key, isLowerCase ? single.toLowerCase() : single)]]];
    },
  );
}

function keysOf(value: Json | undefined, at: Path): Path[] {
  if (!isObject(value) || at.length > MAX_DEPTH) return [];
  return Object.keys(value).flatMap((name) => [[...at, name], ...keysOf(value[name], [...at, name])]);
}
