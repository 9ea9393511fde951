import { unknownValue } from '../kubernetes/index.js';
import { documentsIfValid, isObject, valueAt, type Json, type JsonObject, type Path } from '../yaml/index.js';
import { broken } from './failure.js';

/** Stands for a value that a deployer makes anew for each deploy, such as the time in a helmfile's template. */
export const RANDOM_VALUE = unknownValue('RANDOM_VALUE');

/** Helm's own bound on a list index. */
const MAX_INDEX = 65_536;
const MAX_STEPS = 30;

/** Merges as Helm merges values files: maps deeply, and anything else by replacing it. */
export function mergeValues(lower: JsonObject, upper: JsonObject): JsonObject {
  const merged = Object.entries(upper).map(([key, value]): [string, Json | undefined] => {
    const below = valueAt(lower, [key]);
    return [key, isObject(below) && isObject(value) ? mergeValues(below, value) : value];
  });
  return { ...lower, ...Object.fromEntries(merged) };
}

/** Reads values that a field holds as text. The error quotes none of it, as it may be secret. */
export function parseValues(text: string, what: string): JsonObject {
  const documents = documentsIfValid(text);
  const values = documents && (documents.find((document) => document !== null) ?? {});
  if (isObject(values)) return values;
  throw broken(`${what} is not a valid YAML mapping. Correct it.`);
}

/** The steps of a key in Helm's `--set` syntax, such as `pod.labels.app\.io/name` or `env[0].value`. */
export function parseSetKey(key: string): Path {
  const path = [...key.matchAll(/\[(\d+)\]|((?:\\.|[^.[\\])+)/g)].map(([, index, name = '']) =>
    index === undefined ? name.replace(/\\(.)/g, '$1') : Number(index),
  );
  const tooLarge =
    path.length > MAX_STEPS || path.some((step) => typeof step === 'number' && step > MAX_INDEX);
  if (typeof path[0] !== 'string' || tooLarge)
    throw broken(`"${key}" is not a key that Helm can set. Correct it.`);
  return path;
}

export function withValueAt(root: JsonObject, path: Path, value: Json): JsonObject {
  const place = (holder: Json | undefined, [step, ...rest]: Path): Json => {
    if (step === undefined) return value;
    const child = place(valueAt(holder, [step]), rest);
    if (typeof step === 'string') return { ...(isObject(holder) ? holder : {}), [step]: child };
    const items = Array.isArray(holder) ? holder : [];
    const length = Math.max(items.length, step + 1);
    return Array.from({ length }, (_, index) => (index === step ? child : (items[index] ?? null)));
  };
  const placed = place(root, path);
  return isObject(placed) ? placed : root;
}

/** A copy with every string, keys apart, replaced. */
export function mapStrings(value: Json, change: (text: string, path: Path) => Json, path: Path = []): Json {
  if (typeof value === 'string') return change(value, path);
  if (Array.isArray(value)) return value.map((item, index) => mapStrings(item, change, [...path, index]));
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, child]) => [key, mapStrings(child ?? null, change, [...path, key])]),
  );
}
