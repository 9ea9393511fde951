import type { Json } from '../../yaml/index.js';

const QUANTITY = /^([+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?)([KMGTPE]i|[numkMGTPE])?$/;
const DECIMAL_SUFFIXES = 'num kMGTPE';
const BINARY_SUFFIXES = ' KMGTPE';

/** The amount that a resource quantity stands for, so that `0.5` equals `500m`. */
export function parseQuantity(value: Json | undefined): number | undefined {
  if (typeof value === 'number') return value;
  const [, digits, suffix = ' '] = (typeof value === 'string' && QUANTITY.exec(value.trim())) || [];
  if (digits === undefined) return undefined;
  const scale = suffix.endsWith('i')
    ? 1024 ** BINARY_SUFFIXES.indexOf(suffix.charAt(0))
    : 1000 ** (DECIMAL_SUFFIXES.indexOf(suffix) - DECIMAL_SUFFIXES.indexOf(' '));
  return Number((Number(digits) * scale).toPrecision(15));
}

/** A count, also when a template has left it quoted. */
export function parseCount(value: Json | undefined): number | undefined {
  const count = typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value;
  return typeof count === 'number' && Number.isInteger(count) && count >= 0 ? count : undefined;
}
