import { posix } from 'node:path';
import { isObject, valueAt, type Json } from '../../yaml/index.js';

export type Value = Json | undefined;

/** A value as Go prints it. */
export function print(value: Value): string {
  if (value === undefined || value === null) return '<no value>';
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}

/** Argo CD's way of making a DNS name out of any text. */
export function normalize(text: string): string {
  const name = text
    .toLowerCase()
    .replace(/[^-a-z0-9.]/g, '-')
    .slice(0, 253);
  return name.replace(/^[-.]+|[-.]+$/g, '');
}

export function isEmpty(value: Value): boolean {
  return typeof value === 'object' && value !== null ? Object.keys(value).length === 0 : !value;
}

function onText(change: (...texts: string[]) => Value): (...values: Value[]) => Value {
  return (...values) => change(...values.map(print));
}

function printf(format: Value, ...values: Value[]): string {
  let next = 0;
  return print(format).replace(/%[sdv%]/g, (verb) => (verb === '%%' ? '%' : print(values[next++])));
}

function dig(...values: Value[]): Value {
  return valueAt(values.at(-1), values.slice(0, -2).map(print)) ?? values.at(-2);
}

/** The Go and Sprig functions that Applications commonly use. A piped value comes last. */
export const FUNCTIONS: ReadonlyMap<string, (...values: Value[]) => Value> = new Map(
  Object.entries<(...values: Value[]) => Value>({
    and: (...values) => values.at(values.findIndex(isEmpty)),
    or: (...values) => values.at(values.findIndex((value) => !isEmpty(value))),
    not: isEmpty,
    eq: (left, ...others) => others.includes(left),
    ne: (left, right) => left !== right,
    default: (fallback, value) => (isEmpty(value) ? fallback : value),
    ternary: (yes, no, test) => (isEmpty(test) ? no : yes),
    index: (root, ...steps) =>
      valueAt(
        root,
        steps.map((step) => (typeof step === 'number' ? step : print(step))),
      ),
    hasKey: (map, key) => isObject(map) && Object.hasOwn(map, print(key)),
    dig,
    printf,
    trunc: (length, text) =>
      Number(length) < 0 ? print(text).slice(Number(length)) : print(text).slice(0, Number(length)),
    toString: (value: Value) => print(value),
    toJson: (value) => JSON.stringify(value ?? null),
    base: onText((path = '') => posix.basename(path)),
    dir: onText((path = '') => posix.dirname(path)),
    lower: onText((text = '') => text.toLowerCase()),
    upper: onText((text = '') => text.toUpperCase()),
    normalize: onText((text = '') => normalize(text)),
    quote: onText((text) => JSON.stringify(text)),
    replace: onText((from = '', to = '', text = '') => text.replaceAll(from, () => to)),
    trim: onText((text = '') => text.trim()),
    trimPrefix: onText((prefix = '', text = '') =>
      text.startsWith(prefix) ? text.slice(prefix.length) : text,
    ),
    trimSuffix: onText((suffix = '', text = '') =>
      text.endsWith(suffix) ? text.slice(0, text.length - suffix.length) : text,
    ),
  }),
);
