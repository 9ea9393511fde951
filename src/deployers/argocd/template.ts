import { mapStrings, unsupported } from '../../render/index.js';
import { isObject, valueAt, type Json, type JsonObject } from '../../yaml/index.js';
import { FUNCTIONS, isEmpty, print, type Value } from './template-functions.js';

/** Fills the `{{…}}` in one string. */
export function fill(text: string, parameters: JsonObject, goTemplate: boolean): string {
  if (!text.includes('{{')) return text;
  if (goTemplate) return renderGoTemplate(text, parameters);
  // The older syntax has only flat names, and leaves those that it does not know.
  return text.replace(/\{\{([^{}]*)\}\}/g, (tag, name: string) => {
    const value = valueAt(parameters, [name.trim()]);
    return value === undefined ? tag : print(value);
  });
}

export function fillObject(template: JsonObject, parameters: JsonObject, goTemplate: boolean): JsonObject {
  const filled = mapStrings(template, (text) => fill(text, parameters, goTemplate));
  return isObject(filled) ? filled : {};
}

/** Nested parameters under dotted names, as the older syntax and selectors see them. */
export function flatten(parameters: JsonObject): JsonObject {
  const entries = (value: Json | undefined, name: string): [string, string][] =>
    typeof value === 'object' && value !== null
      ? Object.entries(value).flatMap(([key, child]) => entries(child, name ? `${name}.${key}` : key))
      : [[name, print(value)]];
  return Object.fromEntries(entries(parameters, ''));
}

const TOKEN = /"(?:\\.|[^"\\])*"|`[^`]*`|[|()]|[^\s|()"`]+/g;
const MAX_TOKENS = 200;
const MAX_TEXT = 1_000_000;

/** Renders the part of Go's templates that fields use: pipelines, and `if` with `else`. */
export function renderGoTemplate(template: string, parameters: JsonObject): string {
  let output = '';
  // For each open `if`: whether its current branch prints, and whether any branch has.
  const open: { printing: boolean; done: boolean }[] = [];
  const printing = (): boolean => open.every((branch) => branch.printing);
  for (const piece of piecesOf(template)) {
    if (typeof piece === 'string') {
      if (printing()) output += piece;
      continue;
    }
    const [keyword, ...rest] = piece;
    if (keyword === 'if' || keyword === 'else') {
      const before = keyword === 'else' ? open.pop() : undefined;
      const condition = keyword === 'else' ? rest.slice(1) : rest;
      const holds =
        printing() && !before?.done && (condition.length === 0 || !isEmpty(pipeline(condition, parameters)));
      open.push({ printing: holds, done: holds || before?.done === true });
    } else if (keyword === 'end') open.pop();
    else if (keyword === 'range' || keyword === 'with') throw lacking(`"${keyword}"`);
    else if (printing()) output += print(pipeline(piece, parameters));
    if (output.length > MAX_TEXT) throw lacking('a very large value');
  }
  return output;
}

/** Text, and the tokens of each action. */
function piecesOf(template: string): (string | string[])[] {
  const parts = template.split(/\{\{((?:(?!\{\{).)*?)\}\}/s);
  return parts.map((part, index) => {
    if (index % 2 === 0) {
      const text = /\s-$/.test(parts[index - 1] ?? '') ? part.trimStart() : part;
      return /^-\s/.test(parts[index + 1] ?? '') ? text.trimEnd() : text;
    }
    const action = part.replace(/^-\s|\s-$/g, '').trim();
    const tokens = action.match(TOKEN) ?? [];
    if (tokens.length > MAX_TOKENS) throw lacking('a very long action');
    return action.startsWith('/*') ? '' : tokens;
  });
}

/** Evaluates tokens up to the end or a closing parenthesis, and consumes them. */
function pipeline(tokens: string[], parameters: JsonObject): Value {
  let piped: Value[] = [];
  for (let token: string | undefined = '|'; token === '|';) {
    const call = FUNCTIONS.get(tokens[0] ?? '');
    if (call) tokens.shift();
    const operands: Value[] = [];
    for (
      token = tokens.shift();
      token !== undefined && token !== '|' && token !== ')';
      token = tokens.shift()
    ) {
      operands.push(token === '(' ? pipeline(tokens, parameters) : operand(token, parameters));
    }
    if (!call && operands.length !== 1) throw lacking('an expression');
    const size = [...operands, ...piped].map((value) => (typeof value === 'string' ? value.length + 1 : 1));
    // `replace` and `printf` can multiply their arguments' lengths.
    if (
      size
        .sort((a, b) => b - a)
        .slice(0, 2)
        .reduce((a, b) => a * b, 1) >
      MAX_TEXT * 10
    )
      throw lacking('a very large value');
    piped = [call ? call(...operands, ...piped) : operands[0]];
  }
  return piped[0];
}

function operand(token: string, parameters: JsonObject): Value {
  if (/^\$?\./.test(token)) return valueAt(parameters, token.split('.').slice(1).filter(Boolean));
  if (token.startsWith('`')) return token.slice(1, -1);
  if (token.startsWith('"'))
    return token.slice(1, -1).replace(/\\(.)/g, (_, escaped: string) => (escaped === 'n' ? '\n' : escaped));
  if (/^-?\d+$/.test(token)) return Number(token);
  if (token === 'true' || token === 'false') return token === 'true';
  throw lacking(`"${token}"`);
}

function lacking(what: string): Error {
  return unsupported(
    `its template uses ${what}, which rwo-guard cannot evaluate. The folders that it deploys are checked on their own.`,
  );
}
