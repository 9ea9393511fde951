import { parseOrText, scanActions, type Token } from '../../gotemplate/index.js';
import type { Manifest } from '../../kubernetes/index.js';
import type { Path } from '../../yaml/index.js';
import { markDifferences } from '../revision.js';

/** The functions that give another result on each call. */
const VOLATILE_FUNCTION =
  /(?<![\w.$])(rand[A-Z]\w*|uuidv4|shuffle|now|gen(CA|SelfSignedCert|SignedCert|PrivateKey)\w*|htpasswd|bcrypt|encryptAES)\b/;
const LOOKUP = /(?<![\w.$])lookup\b/;

/** A chart's templates and values as text, by path. */
export type Texts = ReadonlyMap<string, string>;

/** Whether a template calls a function that gives another result each time. */
export function callsVolatileFunction(text: string): boolean {
  return calls(text, VOLATILE_FUNCTION);
}

/** Moves a template's clock on by over a year, since two renders in one second agree on the time. */
export function withLaterClock(text: string): string {
  if (!text.includes('now')) return text;
  const tokens = scanActions(text).flatMap((action) => action.tokens);
  const starts = new Set(tokens.filter((token) => token.text === 'now').map(({ start }) => start));
  return text.replace(/now/g, (now, at: number) => (starts.has(at) ? '(dateModify `+9999h1m1s` now)' : now));
}

/** Marks the fields in which two renders of one input differ. `template` gives an object's template text. */
export function markVolatile(
  first: readonly Manifest[],
  second: readonly Manifest[],
  texts: Texts,
  template: (index: number) => string,
): Manifest[] {
  const looksUp = lookupTest(texts);
  return markDifferences(first, second, (path, index) =>
    looksUp(textBehind(path, template(index))) ? 'lookup' : 'random',
  );
}

/** In a values file, YAML's own quoting can make an action malformed. Any mention in such a one counts. */
function calls(text: string, functions: RegExp): boolean {
  const isCall = (token: Token): boolean => /^\w/.test(token.text) && functions.test(token.text);
  return (
    functions.test(text) &&
    scanActions(text).some(({ tokens, code, isMalformed }) =>
      isMalformed ? functions.test(code) : tokens.some(isCall),
    )
  );
}

/** The lines that write a field, if they stand on their own; else the whole template. */
function textBehind(path: Path, template: string): string {
  const key = String(path.at(-1));
  const lines = template
    .split('\n')
    .filter((line) => line.trimStart().replaceAll('"', '').startsWith(`${key}:`));
  const standsAlone = lines.length > 0 && lines.every((line) => line.includes('{{') && !/\$\w/.test(line));
  return standsAlone ? lines.join('\n') : template;
}

/** Tells whether text calls `lookup`, itself or through the files and named templates that it includes. */
function lookupTest(texts: Texts): (text: string) => boolean {
  if (![...texts.values()].some((text) => calls(text, LOOKUP))) return () => false;
  const parts = [...texts]
    .flatMap(([path, text]) => [{ name: path.slice(path.lastIndexOf('/')), text }, ...namedTemplates(text)])
    .map((part) => ({ ...part, callsLookup: calls(part.text, LOOKUP) }));
  const leadToLookup = new Set<string>();
  const includesLookup = (text: string): boolean => [...leadToLookup].some((name) => text.includes(name));
  for (let known = -1; known < leadToLookup.size;) {
    known = leadToLookup.size;
    for (const { name, text, callsLookup } of parts) {
      if (!leadToLookup.has(name) && (callsLookup || includesLookup(text))) leadToLookup.add(name);
    }
  }
  return (text) => text === '' || calls(text, LOOKUP) || includesLookup(text);
}

/** Each `define`: its name in quotes, as an `include` writes it, and its source. */
function namedTemplates(text: string): { name: string; text: string }[] {
  if (!text.includes('define')) return [];
  return parseOrText(text).blocks.flatMap(({ branches: [first], end }) =>
    first?.keyword === 'define' ? { name: first.source, text: text.slice(first.start, end) } : [],
  );
}
