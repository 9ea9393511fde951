import type { Json } from '../yaml/index.js';
import { parseCount } from './quantity.js';

/** A `maxSurge` or `maxUnavailable`. */
export interface Limit {
  readonly amount: number;
  readonly percent: boolean;
}

export const QUARTER: Limit = { amount: 25, percent: true };
export const NONE: Limit = { amount: 0, percent: false };

/** Undefined for a value that is no limit. `quoted` says how to read a number in quotes. */
export function parseLimit(
  value: Json | undefined,
  fallback: Limit,
  quoted: 'count' | 'percent' = 'count',
): Limit | undefined {
  if (value === undefined || value === null) return fallback;
  const isText = typeof value === 'string';
  const amount = parseCount(isText ? value.replace(/%$/, '') : value);
  const percent = isText && (value.endsWith('%') || quoted === 'percent');
  return amount === undefined ? undefined : { amount, percent };
}

/** Surge rounds up and unavailable rounds down. If both come to 0, one pod may be unavailable. */
export function resolveLimits(
  surge: Limit,
  unavailable: Limit,
  replicas: number,
): { surge: number; unavailable: number } {
  const scaled = ({ amount, percent }: Limit): number => (percent ? (amount * replicas) / 100 : amount);
  const [extra, fewer] = [Math.ceil(scaled(surge)), Math.floor(scaled(unavailable))];
  return { surge: extra, unavailable: extra === 0 && fewer === 0 ? 1 : fewer };
}
