import { dictionary, union, type Algebra, type Terms } from './terms.js';

type Call = (args: readonly Terms[], algebra: Algebra) => Terms;

const MAX_INDENT = 40;
/** Their results tell something about their arguments, but hold no part of them. */
const OPAQUE =
  /^(eq|ne|lt|le|gt|ge|not|empty|has\w*|contains|kind(Is|Of)|type(Is\w*|Of)|len|semver\w*|regexMatch|sha\d+sum|b64\w+|fail|lookup)$/;

const first: Call = ([value = []]) => value;
const last: Call = (args) => args.at(-1) ?? [];
const parse: Call = ([text = []], algebra) => algebra.parse(text);
const list = (items: readonly Terms[]): Terms =>
  dictionary(items.map((item, index) => [String(index), item]));
const lookUp = (start: Terms, names: readonly Terms[], algebra: Algebra): Terms =>
  names.reduce(
    (terms, name) => union(...algebra.strings(name).map((each) => algebra.field(terms, each))),
    start,
  );
const indent: Call = ([width = [], text = []], algebra) => {
  const margin = ' '.repeat(Math.min(Math.abs(Number(algebra.strings(width)[0])) || 0, MAX_INDENT));
  return [{ text: margin + algebra.print(text).replaceAll('\n', `\n${margin}`) }];
};
const append: Call = ([items = [], item = []], algebra) =>
  list([...algebra.items(items).map(([, each]) => each), item]);
const index: Call = ([start = [], ...names], algebra) => lookUp(start, names, algebra);

const FUNCTIONS = new Map<string, Call>(
  Object.entries({
    index,
    get: index,
    dig: (args, algebra) => union(lookUp(args.at(-1) ?? [], args.slice(0, -2), algebra), args.at(-2) ?? []),
    pluck: ([name = [], ...dicts], algebra) => list([lookUp(union(...dicts), [name], algebra)]),
    first: ([items = []], algebra) => algebra.items(items)[0]?.[1] ?? [],
    keys: (dicts, algebra) => list(algebra.items(union(...dicts)).map(([text]) => [{ text }])),
    values: ([dict = []], algebra) => list(algebra.items(dict).map(([, item]) => item)),
    list,
    tuple: list,
    append,
    mustAppend: append,
    dict: (args, algebra) =>
      dictionary(
        args.flatMap((name, at) =>
          at % 2 === 0 ? [[algebra.strings(name)[0] ?? '', args[at + 1] ?? []] as const] : [],
        ),
      ),
    set: ([dict = [], name = [], value = []], algebra) => {
      const [key = ''] = algebra.strings(name);
      for (const term of dict)
        if ('entries' in term) term.entries.set(key, union(term.entries.get(key) ?? [], value));
      return dict;
    },
    // The value that wins comes first, as it is the likelier key.
    default: ([fallback = [], value = []]) => union(value, fallback),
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
    nindent: (args, algebra) => [{ text: `\n${algebra.print(indent(args, algebra))}` }],
    print: (args, algebra) => [{ text: args.map((arg) => algebra.print(arg)).join('') }],
    printf: ([format = [], ...args], algebra) => [
      { text: algebra.print(format).replace(/%[sdvq]/g, () => algebra.print(args.shift() ?? [])) },
    ],
  } satisfies Record<string, Call>),
);

/** What a function's result may hold. One that is not listed, such as `toYaml` or `merge`, passes its arguments on. */
export function call(name: string, args: readonly Terms[], algebra: Algebra): Terms {
  return OPAQUE.test(name) ? [] : (FUNCTIONS.get(name)?.(args, algebra) ?? union(...args));
}
