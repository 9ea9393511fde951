import { isObject, valueAt, type JsonObject, type Path } from '../../../yaml/index.js';
import { outlineOf } from './outline.js';

/** One thing that an expression may stand for. */
export type Term =
  /** Whatever the values hold at this path. */
  | { readonly key: Path }
  /** It may hold marks, which stand for other terms. */
  | { readonly text: string }
  /** A dict, or a list by its indexes. */
  | { readonly entries: Map<string, Terms> };

/** Everything that an expression may stand for, whichever way the conditions go. Empty if nothing is known. */
export type Terms = readonly Term[];

/** Printed for an expression of which nothing is known. */
export const UNKNOWN = '\uE002';

const MAX_TERMS = 24;
const MAX_TEXT = 1_000_000;
const MAX_ITEMS = 200;
const MARK = /\uE000(\d+)\uE001/g;

export function union(...groups: readonly Terms[]): Terms {
  const filled = groups.filter((group) => group.length > 0);
  if (filled.length <= 1) return filled[0] ?? [];
  const identity = (term: Term): unknown =>
    'key' in term ? term.key.join('\0') : 'text' in term ? `"${term.text}` : term;
  return [...new Map(filled.flat().map((term) => [identity(term), term])).values()].slice(0, MAX_TERMS);
}

export function dictionary(entries: Iterable<readonly [string, Terms]>): Terms {
  return [{ entries: new Map(entries) }];
}

/** Reads and prints terms, against the values of one release. */
export class Algebra {
  /** Every values key that was read, by its steps joined. */
  readonly read = new Map<string, Path>();
  private readonly marked: Terms[] = [];

  constructor(private readonly values: JsonObject) {}

  field(terms: Terms, name: string): Terms {
    return union(
      ...terms.map((term): Terms => {
        if (!('key' in term)) return 'entries' in term ? (term.entries.get(name) ?? []) : [];
        const isIndex = /^\d+$/.test(name) && Array.isArray(valueAt(this.values, term.key));
        const key = [...term.key, isIndex ? Number(name) : name];
        this.read.set(key.join('\0'), key);
        return [{ key }];
      }),
    );
  }

  /** What a `range` would visit. */
  items(terms: Terms): [string, Terms][] {
    const names = terms.flatMap((term) => {
      if (!('key' in term)) return 'entries' in term ? [...term.entries.keys()] : [];
      const value = valueAt(this.values, term.key);
      return isObject(value) || Array.isArray(value) ? Object.keys(value) : [];
    });
    return [...new Set(names)].slice(0, MAX_ITEMS).map((name) => [name, this.field(terms, name)]);
  }

  /** The strings that these terms are for this release, where a name is needed. */
  strings(terms: Terms): string[] {
    return terms.flatMap((term) => {
      if ('text' in term) return term.text.replace(MARK, (mark) => this.strings(this.marksIn(mark))[0] ?? '');
      const value = 'key' in term ? valueAt(this.values, term.key) : undefined;
      return typeof value === 'string' ? value : [];
    });
  }

  /** Text, in which all that is not text is one mark. */
  print(terms: Terms): string {
    if (terms.length === 0) return UNKNOWN;
    const others = terms.filter((term) => !('text' in term));
    const mark = others.length > 0 ? `\uE000${this.marked.push(others) - 1}\uE001` : '';
    const texts = terms.flatMap((term) => ('text' in term ? term.text : []));
    return (mark + texts.join(texts.some((text) => text.includes('\n')) ? '\n' : ' ')).slice(0, MAX_TEXT);
  }

  marksIn(text: string): Terms {
    return [...text.matchAll(MARK)].flatMap(([, index]) => this.marked[Number(index)] ?? []);
  }

  /** Undoes printing, as `fromYaml` does. */
  parse(terms: Terms): Terms {
    const root = new Map<string, Terms>();
    const whole: Terms[] = [];
    for (const { trail, rest } of outlineOf(this.print(terms).split('\n'))) {
      const marks = this.marksIn(rest);
      const name = trail.at(-1);
      if (name === undefined) whole.push(marks);
      else {
        const entries = trail.slice(0, -1).reduce(childEntries, root);
        entries.set(
          name,
          union(entries.get(name) ?? [], marks.length > 0 || rest === '' ? marks : [{ text: rest }]),
        );
      }
    }
    return union(...whole, root.size > 0 ? [{ entries: root }] : []);
  }
}

function childEntries(parent: Map<string, Terms>, name: string): Map<string, Terms> {
  const terms = parent.get(name) ?? [];
  const found = terms.find((term) => 'entries' in term);
  if (found) return found.entries;
  const entries = new Map<string, Terms>();
  parent.set(name, [...terms, { entries }]);
  return entries;
}
