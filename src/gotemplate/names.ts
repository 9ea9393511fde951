// Which functions and variables exist, and what each function takes. Go refuses a template that gets one wrong.
import { isObject } from '../yaml/index.js';
import {
  TemplateSyntaxError,
  type Pipeline,
  type Statement,
  type Template,
  type TemplateNode,
} from './parse.js';
import { TemplateError, type Value } from './values.js';

/**
 * The functions that we evaluate, by their parameters: `s` is a string, `i` an integer, `b` a boolean,
 * `m` a map and `.` anything. The one before a `*` may repeat, or be left out.
 */
const SIGNATURES: Readonly<Record<string, string>> = {
  '.': `not empty kindOf typeOf int int64 float64 add1 floor ceil toString toJson toRawJson toPrettyJson toYaml len
    first last rest initial reverse compact uniq sortAlpha toStrings deepCopy`,
  '..': 'ne lt le gt ge deepEqual sub div mod append prepend has',
  '.*': 'coalesce all any add print println cat quote squote list tuple concat dict',
  '..*': 'default mul max min index slice without',
  '...*': 'eq',
  '....*': 'dig',
  '..b': 'ternary',
  s: 'fail atoi lower upper title nospace trim base dir ext b64enc b64dec sha1sum sha256sum fromJson fromYaml fromYamlArray',
  's.': 'kindIs typeIs required join',
  's.*': 'printf',
  ss: 'trimAll trimPrefix trimSuffix contains hasPrefix hasSuffix split splitList regexMatch regexFind semverCompare',
  sss: 'replace regexReplaceAll regexReplaceAllLiteral',
  'sm*': 'pluck',
  i: 'until',
  iii: 'untilStep',
  is: 'indent nindent repeat trunc',
  iis: 'substr',
  m: 'values',
  'm*': 'keys',
  'mm*': 'merge mergeOverwrite',
  ms: 'get unset hasKey',
  'ms*': 'pick omit',
  'ms.': 'set',
};

/** The other functions of Go and Sprig, and the words that read as functions. */
const OTHERS = `and or call html js urlquery template include tpl break continue
  abbrev abbrevboth add1f addf adler32sum ago b32dec b32enc bcrypt biggest buildCustomCert camelcase chunk clean
  date dateInZone dateModify date_in_zone date_modify must_date_modify decryptAES derivePassword divf duration
  durationRound encryptAES env expandenv genCA genCAWithKey genPrivateKey genSelfSignedCert
  genSelfSignedCertWithKey genSignedCert genSignedCertWithKey getHostByName hello htmlDate htmlDateInZone
  htpasswd initials isAbs kebabcase maxf minf mulf now osBase osClean osDir osExt osIsAbs plural push randAlpha
  randAlphaNum randAscii randBytes randInt randNumeric regexFindAll regexQuoteMeta regexSplit round semver seq
  sha512sum shuffle snakecase splitn subf swapcase toDate toDecimal trimall typeIsLike unixEpoch untitle urlJoin
  urlParse uuidv4 wrap wrapWith`;

const PARAMETERS = new Map(
  Object.entries(SIGNATURES).flatMap(([types, names]) =>
    names.split(/\s+/).map((name) => [name, types] as const),
  ),
);
const NAMES = new Set([...PARAMETERS.keys(), ...OTHERS.split(/\s+/)]);

const TYPES: Readonly<Record<string, { readonly name: string; readonly fits: (value: Value) => boolean }>> = {
  s: { name: 'a string', fits: (value) => typeof value === 'string' },
  i: { name: 'an integer', fits: Number.isInteger },
  b: { name: 'true or false', fits: (value) => typeof value === 'boolean' },
  m: { name: 'a map', fits: (value) => value == null || isObject(value) },
};

/** Sprig's `mustX` differs from `x` only in how it fails. */
export function withoutMust(name: string): string {
  return name.replace(/^must([A-Z])/, (_, initial: string) => initial.toLowerCase());
}

export function isSprigFunction(name: string): boolean {
  return NAMES.has(withoutMust(name));
}

/** A name for an error, if it is Sprig's or reads like `readFile` or `$db`. Any other may be a password in braces. */
export function shownName(name: string): string {
  return isSprigFunction(name) || /^\$?[a-z]+(?:[A-Z_][a-z]*)*$/.test(name) ? name : '…';
}

export function checkArguments(name: string, values: readonly Value[]): void {
  const signature = PARAMETERS.get(withoutMust(name)) ?? '.*';
  const types = signature.replace('*', '');
  const isCountRight = signature.endsWith('*')
    ? values.length >= types.length - 1
    : values.length === types.length;
  if (!isCountRight) throw new TemplateError('failed', `it calls ${name} with the wrong number of arguments`);
  for (const [index, value] of values.entries()) {
    const type = TYPES[types.charAt(Math.min(index, types.length - 1))];
    if (type && !type.fits(value))
      throw new TemplateError('failed', `it passes something else to ${name} where ${type.name} belongs`);
  }
}

/** Go looks names up as it parses, so also in a branch that is never taken. */
export function checkNames({ body, defines }: Template, isDefined?: (name: string) => boolean): void {
  const declared = new Set(['$']);

  const checkPipeline = (pipeline: Pipeline): void => {
    for (const operand of pipeline.flat()) {
      if (operand.type === 'function' && isDefined?.(operand.name) === false)
        throw new TemplateError('failed', `it calls "${shownName(operand.name)}", which is not a function`);
      if (operand.type !== 'chain' || operand.base === '.') continue;
      if (typeof operand.base !== 'string') checkPipeline(operand.base);
      else if (!declared.has(operand.base))
        throw new TemplateSyntaxError(`the undefined variable ${shownName(operand.base)}`);
    }
  };
  /** Adds the variables that it brings into scope to `own`. */
  const checkStatement = ({ variables, pipeline }: Statement, own: string[]): void => {
    for (const variable of variables.filter((name) => !declared.has(name))) {
      declared.add(variable);
      own.push(variable);
    }
    checkPipeline(pipeline);
  };
  const inScope = (check: (own: string[]) => void): void => {
    const own: string[] = [];
    check(own);
    for (const variable of own) declared.delete(variable);
  };
  const checkNodes = (nodes: readonly TemplateNode[], own: string[]): void => {
    for (const node of nodes.filter((each) => typeof each !== 'string')) {
      if (!('branches' in node)) checkStatement(node, own);
      else
        inScope((inner) => {
          for (const branch of node.branches) {
            if (branch.keyword !== 'else' && branch.pipeline.length === 0)
              throw new TemplateSyntaxError(`"${branch.keyword}" without a value`);
            checkStatement(branch, inner);
            checkNodes(branch.body, inner);
          }
        });
    }
  };
  for (const nodes of [body, ...defines.values()])
    inScope((own) => {
      checkNodes(nodes, own);
    });
}
