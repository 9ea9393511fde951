import { isUnknown, unknownValue } from '../../kubernetes/index.js';
import { formatBytes, UserError } from '../../system/index.js';

interface Variables {
  get(name: string): string | undefined;
  /** Whether a default may stand for a variable that `get` does not know. */
  trusts(fallback: string): boolean;
  /** Is told of the steps that an expression takes, and may throw. */
  spend(steps: number): void;
}

const EXPRESSION = /^(#?)([A-Za-z_]\w*)(:?[=+?-]|:|\/[/#%]?|##?|%%?|\^\^?|,,?|$)(.*)$/s;
const MAX_NESTING = 20;
const MAX_PATTERN = 256;
/** Variables can be made of variables, level by level. No object of this size could be applied. */
const MAX_GROWTH = 4 * 1024 * 1024;

/** Expands `${name}` and its shell-like forms as Flux does. `$name` stays, and `$$` outside braces is one dollar. */
export function envsubst(text: string, variables: Variables, nesting = 0): string {
  let result = '';
  for (let at = 0; at < text.length;) {
    const dollar = text.indexOf('$', at);
    if (dollar < 0) return result + text.slice(at);
    result += text.slice(at, dollar);
    const next = text[dollar + 1];
    if (next !== '{') {
      result += '$';
      at = dollar + (next === '$' && nesting === 0 ? 2 : 1);
      continue;
    }
    const end = closingBrace(text, dollar);
    if (end < 0 || nesting > MAX_NESTING) return result + text.slice(dollar);
    result += evaluate(text.slice(dollar + 2, end), variables, nesting) ?? text.slice(dollar, end + 1);
    requireModest(result.length - text.length);
    at = end + 1;
  }
  return result;
}

export function requireModest(growth: number): void {
  if (growth > MAX_GROWTH)
    throw new UserError(
      `its variables add more than ${formatBytes(MAX_GROWTH)} to one object. Shorten them.`,
    );
}

function closingBrace(text: string, start: number): number {
  let open = 0;
  for (let at = start; at < text.length; at++) {
    if (text.startsWith('${', at)) open++;
    else if (text[at] === '}' && --open === 0) return at;
  }
  return -1;
}

function evaluate(expression: string, variables: Variables, nesting: number): string | undefined {
  const [, length, name, operator = '', rest = ''] = EXPRESSION.exec(expression) ?? [];
  if (name === undefined) return undefined;
  const value = variables.get(name);
  const argument = envsubst(rest, variables, nesting + 1);
  // Flux gives all of these the meaning of a default.
  if (/[=+?-]$/.test(operator)) {
    if (value === undefined && !variables.trusts(argument)) return unknownValue(name);
    return value === undefined || value === '' ? argument : value;
  }
  if (value === undefined || (isUnknown(value) && expression !== name)) return unknownValue(expression);
  const isPattern = /^[#%]/.test(operator);
  variables.spend(operator || length ? value.length * (isPattern ? argument.length + 1 : 1) : 0);
  return length ? String(Buffer.byteLength(value)) : transform(value, operator, argument);
}

function transform(value: string, operator: string, argument: string): string {
  switch (operator.charAt(0)) {
    case ':':
      return substring(value, argument);
    case '/':
      return replace(value, operator, argument);
    case '#':
    case '%':
      return argument.length > MAX_PATTERN ? value : trim(value, operator, argument);
    case '^':
    case ',': {
      const count = operator.length === 2 ? value.length : 1;
      const head = value.slice(0, count);
      return (operator.startsWith('^') ? head.toUpperCase() : head.toLowerCase()) + value.slice(count);
    }
    default:
      return value;
  }
}

function substring(value: string, argument: string): string {
  const [offset = 0, length = value.length] = argument.split(':').map(Number);
  return Number.isInteger(offset + length) ? value.slice(offset).slice(0, length) : value;
}

function replace(value: string, operator: string, argument: string): string {
  const [from = '', ...rest] = argument.split(/(?<!\\)\//).map((part) => part.replaceAll('\\/', '/'));
  const to = rest.join('/');
  // Flux does not remove a prefix or suffix this way.
  if (to === '' && /[#%]/.test(operator)) return value;
  requireModest(operator === '//' ? value.split(from).length * to.length : 0);
  if (operator === '/#') return value.startsWith(from) ? to + value.slice(from.length) : value;
  if (operator === '/%')
    return value.endsWith(from) ? value.slice(0, value.length - from.length) + to : value;
  return operator === '//' ? value.replaceAll(from, () => to) : value.replace(from, () => to);
}

/** Removes the shortest (`#`, `%`) or longest (`##`, `%%`) prefix or suffix that a pattern matches. */
function trim(value: string, operator: string, pattern: string): string {
  const fromStart = operator.startsWith('#');
  const directed = (text: string): string[] => (fromStart ? text.split('') : text.split('').reverse());
  const characters = directed(value);
  // The lengths that the pattern read so far can match, rising.
  let lengths = [0];
  for (const symbol of directed(pattern)) {
    const shortest = lengths[0] ?? value.length + 1;
    lengths =
      symbol === '*'
        ? Array.from({ length: value.length + 1 - shortest }, (_, index) => shortest + index)
        : lengths
            .filter((at) => at < value.length && (symbol === '?' || symbol === characters[at]))
            .map((at) => at + 1);
  }
  const length = (operator.length === 2 ? lengths.at(-1) : lengths.find(Boolean)) ?? 0;
  return fromStart ? value.slice(length) : value.slice(0, value.length - length);
}
