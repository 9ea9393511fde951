// The values of a running template, and how Go tests and prints them.
import { isObject, type Json } from '../yaml/index.js';

/** Undefined is a missing key. */
export type Value = Json | undefined;

/** A piped value comes last. */
export type TemplateFunction = (...values: Value[]) => Value;

export class TemplateError extends Error {
  /** In the outermost template. */
  line?: number;

  /**
   * `syntax`: the message names what is wrong, such as `an unexpected "end"`.
   * `unsupported`: Go may well run it, and the message names what we cannot evaluate, such as `"genCA"`.
   * `failed`: Go stops too, and the message is a clause that says why.
   */
  constructor(
    readonly kind: 'syntax' | 'unsupported' | 'failed',
    message: string,
  ) {
    super(message);
  }
}

const MAX_SIZE = 2_000_000;

/** To be called before making a text or list whose size is a product. */
export function limitSize(size: number): void {
  if (!(size <= MAX_SIZE)) throw new TemplateError('unsupported', 'a very large value');
}

export function isEmpty(value: Value): boolean {
  return typeof value === 'object' && value !== null ? Object.keys(value).length === 0 : !value;
}

/** As an action prints a value. */
export function print(value: Value): string {
  return value === undefined || value === null ? '<no value>' : toText(value);
}

/** A key, a name or a message. Nothing has measured these, and a list may be vast or hold itself. */
export function scalarText(value: Value): string {
  if (typeof value !== 'object' || value === null) return String(value ?? '');
  throw new TemplateError('failed', 'it passes a list or map where a string belongs');
}

/** As Go's `%v` does. */
export function toText(value: Value): string {
  if (value === undefined || value === null) return '<nil>';
  if (Array.isArray(value)) return `[${value.map(toText).join(' ')}]`;
  if (typeof value === 'number') return numberText(value);
  if (!isObject(value)) return String(value);
  const entries = sortedEntries(value).map(([key, item]) => `${key}:${toText(item)}`);
  return `map[${entries.join(' ')}]`;
}

/** Whether Go prints a float of this value in a form such as `1e+06`. */
export function printsWithExponent(value: number): boolean {
  return value !== 0 && (Math.abs(value) >= 1e6 || Math.abs(value) < 1e-4);
}

/** A whole number counts as an integer, so this refuses a whole float that Go would print differently. */
export function asFloat(value: number): number {
  if (Number.isInteger(value) && printsWithExponent(value))
    throw new TemplateError('unsupported', 'a float of a million or more');
  return value;
}

function numberText(value: number): string {
  if (Number.isInteger(value) || !printsWithExponent(value)) return String(value);
  return value.toExponential().replace(/e([-+])(\d)$/, 'e$10$2');
}

/** Go ranges over a map, and prints one, in the order of its keys. */
export function sortedEntries(map: Readonly<Record<string, Value>>): [string, Value][] {
  return Object.entries(map).sort(([left], [right]) => (left < right ? -1 : 1));
}

export function toJson(value: Value, indent?: number): string {
  const sorted = (_: string, item: Value): Value =>
    isObject(item) ? Object.fromEntries(sortedEntries(item)) : item;
  return JSON.stringify(value ?? null, sorted, indent);
}

export function printf(format: Value, ...values: Value[]): string {
  let next = 0;
  const printed = toText(format).replace(
    /%([-0]?)([1-9]\d{0,2})?(?:\.(\d))?(.?)/gs,
    (whole, ...parts: (string | undefined)[]) => {
      const [flag, width = '0', precision, verb = ''] = parts;
      if (verb === '%') return '%';
      if (next >= values.length) return `%!${verb}(MISSING)`;
      const text = formatted(values[next++], verb, precision);
      if (text === undefined) throw new TemplateError('unsupported', `the format ${whole}`);
      return flag === '-' ? text.padEnd(Number(width)) : text.padStart(Number(width), flag || ' ');
    },
  );
  if (next < values.length) throw new TemplateError('unsupported', 'a format with too many arguments');
  return printed;
}

/** Undefined also where the verb does not fit the value, since Go then prints the value's type. */
function formatted(value: Value, verb: string, precision: string | undefined): string | undefined {
  if (verb === 'f' && typeof value === 'number' && !Number.isInteger(value))
    return value.toFixed(Number(precision ?? 6));
  if (precision !== undefined) return undefined;
  if (verb === 'q' && typeof value === 'string') return JSON.stringify(value);
  const fits =
    verb === 'v' ||
    (verb === 's' && typeof value === 'string') ||
    (verb === 'd' && Number.isInteger(value)) ||
    (verb === 't' && typeof value === 'boolean');
  return fits ? toText(value) : undefined;
}
