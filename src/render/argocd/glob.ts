import picomatch from 'picomatch';
import { broken } from '../rendering.js';

/** A glob becomes a regular expression, whose time grows steeply with each wildcard. */
const MAX_WILDCARDS = 6;
const MAX_LENGTH = 4096;

export function hasWildcard(pattern: string): boolean {
  return /[*?[{]/.test(pattern);
}

/** Tests paths against a glob. With `greedy`, as in several of Argo CD's fields, `*` crosses folders. */
export function globTest(pattern: string, { greedy = false } = {}): (path: string) => boolean {
  const wildcards = pattern.split(',').map((choice) => choice.match(/\*+/g)?.length ?? 0);
  if (pattern.length > MAX_LENGTH || Math.max(...wildcards) > MAX_WILDCARDS) {
    throw broken(`a pattern is too long or has more than ${MAX_WILDCARDS} wildcards. Simplify it.`);
  }
  if (pattern === '') return () => false;
  const literal = pattern.replace(/[()|+]/g, '\\$&');
  const matches = picomatch(literal, { dot: true, bash: greedy, noextglob: true, nonegate: true });
  return (path) => matches(path);
}
