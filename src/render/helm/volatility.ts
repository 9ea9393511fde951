import type { Manifest, VolatileField } from '../../kubernetes/index.js';
import { differingPaths, type Path } from '../../yaml/index.js';

const ACTION = /\{\{.*?\}\}/gs;
const STRING_OR_COMMENT = /"(?:[^"\\]|\\.)*"|`[^`]*`|\/\*.*?\*\//gs;
const UNSTEADY =
  /(?<![\w.$])(rand[A-Z]\w*|uuidv4|shuffle|now|gen(CA|SelfSignedCert|SignedCert|PrivateKey)\w*|htpasswd|bcrypt|encryptAES)\b/;
const NOW = new RegExp(`${STRING_OR_COMMENT.source}|(?<![\\w.$])now\\b`, 'gs');

/** A chart's templates and values as text, by path. */
export type Texts = ReadonlyMap<string, string>;

/** Whether a template calls a function that gives another result each time. */
export function isUnsteady(text: string): boolean {
  return UNSTEADY.test(text) && calls(text, UNSTEADY);
}

/** Moves a template's clock on by over a year, since two renders in one second agree on the time. */
export function withLaterClock(text: string): string {
  return text.replace(ACTION, (action) =>
    action.replace(NOW, (match) => (match === 'now' ? '(dateModify `+9999h1m1s` now)' : match)),
  );
}

/** Marks the fields in which two renders of one input differ. `template` gives an object's template text. */
export function markVolatile(
  first: readonly Manifest[],
  second: readonly Manifest[],
  texts: Texts,
  template: (index: number) => string,
): Manifest[] {
  const looksUp = lookupTest(texts);
  return first.map((object, index) => {
    // Names can be random too, and Helm's order is fixed.
    const twin =
      first.length === second.length
        ? second[index]
        : second.find(({ kind, name }) => kind === object.kind && name === object.name);
    const volatile = differingPaths(object.body, twin?.body).map((path): VolatileField => ({
      path,
      cause: looksUp(textBehind(path, template(index))) ? 'lookup' : 'random',
    }));
    return volatile.length > 0 ? { ...object, volatile } : object;
  });
}

function calls(text: string, functions: RegExp): boolean {
  return (text.match(ACTION) ?? []).some((action) => functions.test(action.replace(STRING_OR_COMMENT, '')));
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
  const callsLookup = (text: string): boolean =>
    text.includes('lookup') && calls(text, /(?<![\w.$])lookup\b/);
  if (![...texts.values()].some(callsLookup)) return () => false;
  const parts = [...texts].flatMap(([path, text]): [string, string][] => [
    [path.slice(path.lastIndexOf('/')), text],
    ...text.split(/(?=\{\{-?\s*define\s)/).flatMap((part): [string, string][] => {
      const name = /^\{\{-?\s*define\s+("[^"]+")/.exec(part)?.[1];
      return name ? [[name, part]] : [];
    }),
  ]);
  const leadToLookup = new Set<string>();
  const leads = (text: string): boolean =>
    callsLookup(text) || [...leadToLookup].some((name) => text.includes(name));
  for (let known = -1; known < leadToLookup.size;) {
    known = leadToLookup.size;
    for (const [name, text] of parts) if (!leadToLookup.has(name) && leads(text)) leadToLookup.add(name);
  }
  return (text) => text === '' || leads(text);
}
