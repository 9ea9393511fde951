// The glob dialects of Flux and Argo CD. No JavaScript library reads them alike, and a match here takes
// at most the pattern's length times the path's, where a regular expression could take for ever.
import { broken } from '../render/index.js';

export interface Dialect {
  /** Whether `*`, `?` and a class stop at a slash. */
  readonly stopsAtSlash: boolean;
  /** Whether `**`, as a whole step, stands for any number of folders. */
  readonly doubleStar: boolean;
  readonly braces: boolean;
  /** The characters that negate a class. */
  readonly negation: string;
}

/** gobwas/glob without separators: a directory source's `include` and `exclude`, and `ignoreDifferences`. */
export const GOBWAS: Dialect = { stopsAtSlash: false, doubleStar: false, braces: true, negation: '!' };
/** Go's `path.Match`: the git directory generator, and each step of a `.sourceignore` pattern. */
export const GO_PATH: Dialect = { stopsAtSlash: true, doubleStar: false, braces: false, negation: '^' };
/** bmatcuk/doublestar: values files. */
export const DOUBLESTAR: Dialect = { stopsAtSlash: true, doubleStar: true, braces: true, negation: '!^' };
/** A pathspec of `git ls-files`: the git file generator. */
export const PATHSPEC: Dialect = { stopsAtSlash: false, doubleStar: false, braces: false, negation: '!^' };

const MAX_LENGTH = 4096;
const MAX_NESTING = 32;

type Part =
  | { readonly type: 'one'; readonly accepts: (character: string) => boolean }
  | { readonly type: 'run'; readonly stopsAtSlash: boolean }
  | { readonly type: 'choice'; readonly choices: readonly (readonly Part[])[] };

/** Tests whole paths against a glob. A malformed one matches nothing, as in Go. */
export function globTest(pattern: string, dialect: Dialect): (path: string) => boolean {
  if (pattern.length > MAX_LENGTH)
    throw broken(`a pattern has more than ${MAX_LENGTH} characters. Shorten it.`);
  if (!/[*?[{\\]/.test(pattern)) return (path) => path === pattern;
  const parts = new Parser(Array.from(pattern), dialect).sequence(0);
  const prefix = /^[^*?[{\\]*/.exec(pattern)?.[0].replace(/\/$/, '') ?? '';
  return (path) => {
    if (!parts || !path.startsWith(prefix)) return false;
    const characters = Array.from(path);
    return advance(parts, characters, [0]).at(-1) === characters.length;
  };
}

/** The offsets, rising, at which `parts` can end if they begin at one of `starts`. */
function advance(
  parts: readonly Part[],
  text: readonly string[],
  starts: readonly number[],
): readonly number[] {
  let offsets = starts;
  for (const part of parts) {
    if (offsets.length === 0) break;
    offsets = step(part, text, offsets);
  }
  return offsets;
}

function step(part: Part, text: readonly string[], offsets: readonly number[]): number[] {
  if (part.type === 'one')
    return offsets.filter((at) => at < text.length && part.accepts(text[at] ?? '')).map((at) => at + 1);
  if (part.type === 'choice') {
    const ends = part.choices.flatMap((choice) => advance(choice, text, offsets));
    return [...new Set(ends)].sort((left, right) => left - right);
  }
  const ends: number[] = [];
  for (const start of offsets) {
    for (let at = start; at > (ends.at(-1) ?? -1) && at <= text.length; at++) {
      ends.push(at);
      if (part.stopsAtSlash && text[at] === '/') break;
    }
  }
  return ends;
}

function literal(expected: string): Part {
  return { type: 'one', accepts: (character) => character === expected };
}

/** Each method gives undefined for a malformed pattern. */
class Parser {
  private at = 0;

  constructor(
    private readonly pattern: readonly string[],
    private readonly dialect: Dialect,
  ) {}

  sequence(depth: number): Part[] | undefined {
    const parts: Part[] = [];
    while (this.at < this.pattern.length && !(depth > 0 && ',}'.includes(this.pattern[this.at] ?? ''))) {
      const part = this.part(depth);
      if (!part) return undefined;
      parts.push(part);
    }
    return parts;
  }

  private part(depth: number): Part | undefined {
    if (this.pattern[this.at] === '*') return this.stars();
    if (this.take('?')) return this.wildcard(() => true);
    if (this.take('[')) return this.characterClass();
    if (this.dialect.braces && this.take('{'))
      return depth < MAX_NESTING ? this.choice(depth + 1) : undefined;
    const character = this.character();
    return character === undefined ? undefined : literal(character);
  }

  private stars(): Part {
    const start = this.at;
    while (this.pattern[this.at] === '*') this.at++;
    const isStep = [this.pattern[start - 1], this.pattern[this.at]].every((side = '/') => side === '/');
    if (!this.dialect.doubleStar || !isStep || this.at - start !== 2)
      return { type: 'run', stopsAtSlash: this.dialect.stopsAtSlash };
    const anything: Part = { type: 'run', stopsAtSlash: false };
    return this.take('/') ? { type: 'choice', choices: [[], [anything, literal('/')]] } : anything;
  }

  private choice(depth: number): Part | undefined {
    const choices: Part[][] = [];
    do {
      const parts = this.sequence(depth);
      if (!parts) return undefined;
      choices.push(parts);
    } while (this.take(','));
    return this.take('}') ? { type: 'choice', choices } : undefined;
  }

  private characterClass(): Part | undefined {
    const negated = Array.from(this.dialect.negation).some((mark) => this.take(mark));
    const ranges: [low: string, high: string][] = [];
    while (ranges.length === 0 || !this.take(']')) {
      const low = this.character();
      const high = this.pattern[this.at + 1] !== ']' && this.take('-') ? this.character() : low;
      if (low === undefined || high === undefined) return undefined;
      ranges.push([low, high]);
    }
    return this.wildcard((found) => negated !== ranges.some(([low, high]) => low <= found && found <= high));
  }

  private wildcard(accepts: (character: string) => boolean): Part {
    const { stopsAtSlash } = this.dialect;
    return { type: 'one', accepts: (found) => !(stopsAtSlash && found === '/') && accepts(found) };
  }

  private character(): string | undefined {
    this.take('\\');
    return this.pattern[this.at++];
  }

  private take(expected: string): boolean {
    if (this.pattern[this.at] !== expected) return false;
    this.at++;
    return true;
  }
}
