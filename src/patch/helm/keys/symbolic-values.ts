import { isObject, outlineOf, valueAt, type JsonObject, type Path } from '../../../yaml/index.js';

/** One thing that an expression may stand for. */
type Term =
  /** Whatever the values hold at this path. */
  | { readonly key: Path }
  /** It may hold placeholders, which stand for other terms. */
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
const PLACEHOLDER = /\uE000(\d+)\uE001/g;

export function union(...groups: readonly Terms[]): Terms {
  const filled = groups.filter((group) => group.length > 0);
  if (filled.length <= 1) return filled[0] ?? [];
  const identity = (term: Term): unknown =>
    'key' in term ? term.key.join('\0') : 'text' in term ? `"${term.text}` : term;
  return [...new Map(filled.flat().map((term) => [identity(term), term])).values()].slice(0, MAX_TERMS);
}

export function keysIn(terms: Terms): Path[] {
  return terms.flatMap((term) => ('key' in term ? [term.key] : []));
}

export function dictionary(entries: Iterable<readonly [string, Terms]>): Terms {
  return [{ entries: new Map(entries) }];
}

/** Reads and prints terms, against the values of one release. */
export class SymbolicValues {
  /** Every values key that was read, by its steps joined. */
  readonly read = new Map<string, Path>();
  /** The keys that count as unset where they are 0, since a condition or a `default` tests them. */
  readonly tested = new Map<string, Path>();
  private readonly printed: Terms[] = [];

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

  test(terms: Terms): Terms {
    for (const key of keysIn(terms)) this.tested.set(key.join('\0'), key);
    return terms;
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
      if ('text' in term)
        return term.text.replace(PLACEHOLDER, (one) => this.strings(this.termsIn(one))[0] ?? '');
      const value = 'key' in term ? valueAt(this.values, term.key) : undefined;
      return typeof value === 'string' ? value : [];
    });
  }

  /** The terms as text, with one placeholder for all those that are not text. */
  print(terms: Terms): string {
    if (terms.length === 0) return UNKNOWN;
    const others = terms.filter((term) => !('text' in term));
    const placeholder = others.length > 0 ? `\uE000${this.printed.push(others) - 1}\uE001` : '';
    const texts = terms.flatMap((term) => ('text' in term ? term.text : []));
    const separator = texts.some((text) => text.includes('\n')) ? '\n' : ' ';
    return (placeholder + texts.join(separator)).slice(0, MAX_TEXT);
  }

  /** What the placeholders in a text stand for. */
  termsIn(text: string): Terms {
    return [...text.matchAll(PLACEHOLDER)].flatMap(([, index]) => this.printed[Number(index)] ?? []);
  }

  /** Undoes printing, as `fromYaml` does. */
  parse(terms: Terms): Terms {
    const root = new Map<string, Terms>();
    const whole: Terms[] = [];
    for (const { path, value } of outlineOf(this.print(terms).split('\n'))) {
      const held = this.termsIn(value);
      const name = path.at(-1);
      if (name === undefined) whole.push(held);
      else {
        const entries = path.slice(0, -1).reduce(childEntries, root);
        addEntry(entries, name, held.length > 0 || value === '' ? held : [{ text: value }]);
      }
    }
    return union(...whole, root.size > 0 ? [{ entries: root }] : []);
  }
}

/** Any branch may be the one that runs, so an entry keeps its earlier terms. */
function addEntry(entries: Map<string, Terms>, name: string, terms: Terms): void {
  entries.set(name, union(entries.get(name) ?? [], terms));
}

function childEntries(parent: Map<string, Terms>, name: string): Map<string, Terms> {
  const terms = parent.get(name) ?? [];
  const found = terms.find((term) => 'entries' in term);
  if (found) return found.entries;
  const entries = new Map<string, Terms>();
  parent.set(name, [...terms, { entries }]);
  return entries;
}

type Call = (args: readonly Terms[], symbols: SymbolicValues) => Terms;

const MAX_INDENT = 40;
/** Their results tell something about their arguments, but hold no part of them. */
const OPAQUE =
  /^(eq|ne|lt|le|gt|ge|not|empty|has\w*|contains|kind(Is|Of)|type(Is\w*|Of)|len|semver\w*|regexMatch|sha\d+sum|b64\w+|fail|lookup)$/;

const first: Call = ([value = []]) => value;
const last: Call = (args) => args.at(-1) ?? [];
const parse: Call = ([text = []], symbols) => symbols.parse(text);
const list = (items: readonly Terms[]): Terms =>
  dictionary(items.map((item, index) => [String(index), item]));
const lookUp = (start: Terms, names: readonly Terms[], symbols: SymbolicValues): Terms =>
  names.reduce(
    (terms, name) => union(...symbols.strings(name).map((each) => symbols.field(terms, each))),
    start,
  );
const indent: Call = ([width = [], text = []], symbols) => {
  const margin = ' '.repeat(Math.min(Math.abs(Number(symbols.strings(width)[0])) || 0, MAX_INDENT));
  return [{ text: margin + symbols.print(text).replaceAll('\n', `\n${margin}`) }];
};
const appendItem: Call = ([items = [], item = []], symbols) =>
  list([...symbols.items(items).map(([, each]) => each), item]);
const index: Call = ([start = [], ...names], symbols) => lookUp(start, names, symbols);

const FUNCTIONS = new Map<string, Call>(
  Object.entries({
    index,
    get: index,
    dig: (args, symbols) => union(lookUp(args.at(-1) ?? [], args.slice(0, -2), symbols), args.at(-2) ?? []),
    pluck: ([name = [], ...dicts], symbols) => list([lookUp(union(...dicts), [name], symbols)]),
    first: ([items = []], symbols) => symbols.items(items)[0]?.[1] ?? [],
    keys: (dicts, symbols) => list(symbols.items(union(...dicts)).map(([text]) => [{ text }])),
    values: ([dict = []], symbols) => list(symbols.items(dict).map(([, item]) => item)),
    list,
    tuple: list,
    append: appendItem,
    mustAppend: appendItem,
    dict: (args, symbols) =>
      dictionary(
        args.flatMap((name, at) =>
          at % 2 === 0 ? [[symbols.strings(name)[0] ?? '', args[at + 1] ?? []] as const] : [],
        ),
      ),
    set: ([dict = [], name = [], value = []], symbols) => {
      const [key = ''] = symbols.strings(name);
      for (const term of dict) if ('entries' in term) addEntry(term.entries, key, value);
      return dict;
    },
    // The value that wins comes first, as it is the likelier key.
    default: ([fallback = [], value = []], symbols) => union(symbols.test(value), fallback),
    mergeOverwrite: (args) => union(...args.toReversed()),
    mustMergeOverwrite: (args) => union(...args.toReversed()),
    ternary: (args) => union(...args.slice(0, 2)),
    tpl: first,
    omit: first,
    pick: first,
    unset: first,
    required: last,
    trunc: last,
    replace: last,
    trimPrefix: last,
    trimSuffix: last,
    trimAll: last,
    trim: ([value = []]) => value.map((term) => ('text' in term ? { text: term.text.trim() } : term)),
    fromYaml: parse,
    fromJson: parse,
    fromYamlArray: parse,
    indent,
    nindent: (args, symbols) => [{ text: `\n${symbols.print(indent(args, symbols))}` }],
    print: (args, symbols) => [{ text: args.map((arg) => symbols.print(arg)).join('') }],
    printf: ([format = [], ...args], symbols) => [
      { text: symbols.print(format).replace(/%[sdvq]/g, () => symbols.print(args.shift() ?? [])) },
    ],
  } satisfies Record<string, Call>),
);

/** What a function's result may hold. One that is not listed, such as `toYaml` or `merge`, passes its arguments on. */
export function call(name: string, args: readonly Terms[], symbols: SymbolicValues): Terms {
  return OPAQUE.test(name) ? [] : (FUNCTIONS.get(name)?.(args, symbols) ?? union(...args));
}
