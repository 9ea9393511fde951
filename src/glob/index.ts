// Matches globs that a pull request may have written, in bounded time.

import { setFlagsFromString } from 'node:v8';
import picomatch from 'picomatch';

export type GlobOptions = Pick<picomatch.PicomatchOptions, 'bash' | 'noextglob' | 'nonegate'>;
type Matcher = (text: string) => boolean;

const MAX_LENGTH = 4096;
/** How picomatch keeps a wildcard from matching "." or "..", which no path of a tree holds. */
const DOT_GUARDS = [String.raw`(?!(?:^|\/)\.{1,2}(?:\/|$))`, String.raw`(?!\.{1,2}(?:\/|$))`];

const matchers = new Map<string, Matcher | undefined>();

/** Why a glob is refused, if it is. */
export function globFault(glob: string, options: GlobOptions = {}): string | undefined {
  if (matcherFor(glob, options)) return undefined;
  return 'this glob is too long, or has too many wildcards beside a negation. Split it into simpler ones.';
}

/** Wildcards match dot files too. Check a user's glob with `globFault` first. */
export function globMatcher(glob: string, options: GlobOptions = {}): Matcher {
  const matcher = matcherFor(glob, options);
  if (!matcher) throw new Error(globFault(glob, options));
  return matcher;
}

/** The folder that holds all that a glob can match, and whether it has any wildcard. */
export function scanGlob(glob: string): { base: string; isGlob: boolean } {
  return picomatch.scan(glob);
}

function matcherFor(glob: string, options: GlobOptions): Matcher | undefined {
  const key = JSON.stringify([glob, options]);
  if (!matchers.has(key)) matchers.set(key, compile(glob, options));
  return matchers.get(key);
}

function compile(glob: string, options: GlobOptions): Matcher | undefined {
  if (glob === '') return () => false;
  if (glob.length > MAX_LENGTH) return undefined;
  const usual = picomatch.makeRe(glob, { ...options, dot: true });
  const pattern = backtracksLittle(glob) ? usual : inLinearTime(usual);
  return pattern && ((text) => text === glob || (text !== '' && text !== '.' && pattern.test(text)));
}

/** Each star multiplies the ways to match by the length of the text, and each group by its choices. */
function backtracksLittle(glob: string): boolean {
  const count = (pattern: RegExp): number => glob.match(pattern)?.length ?? 0;
  const repeatsGroup = /[*+]\(|[)}\]][+{]|\)\*|\([^()+{]*[+{]|\\[^[\]]/.test(glob);
  const negations = count(/!\(/g);
  // A negation can only be matched by backtracking, so it is allowed one more star.
  return !repeatsGroup && count(/\*+/g) <= (negations === 1 ? 3 : 2) && count(/[{(]/g) <= 2 && negations <= 1;
}

/** V8 has a second engine that never backtracks. It is slower on easy patterns, and has no lookahead. */
function inLinearTime({ source }: RegExp): RegExp | undefined {
  setFlagsFromString('--enable-experimental-regexp-engine');
  const plain = DOT_GUARDS.reduce((rest, guard) => rest.replaceAll(guard, ''), source)
    // `(?=.)` fails only at the end of the text, where a `**` before it may have led.
    .replaceAll('|$)(?=.)', ')')
    .replaceAll('(?=.)', '');
  try {
    // eslint-disable-next-line no-invalid-regexp -- "l" selects that engine
    return new RegExp(plain, 'l');
  } catch {
    return undefined;
  }
}
