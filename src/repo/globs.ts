import picomatch from 'picomatch';
import { ancestorsOf } from './paths.js';

/** Tells whether a path, or a folder that holds it, matches any of the globs. */
export function pathMatcher(globs: readonly string[] = []): (path: string) => boolean {
  const patterns = globs.map((glob) => glob.replace(/^\.?\/|\/$/g, '')).filter(Boolean);
  if (patterns.length === 0) return () => false;
  const matches = picomatch(patterns, { dot: true, nonegate: true });
  return (path) => [path, ...ancestorsOf(path)].some((candidate) => matches(candidate));
}
