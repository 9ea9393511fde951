// The part of jq that `jqPathExpressions` are written in: fields, indexes, `[]`, and `select` on one field.
import type { Json, Path } from '../yaml/index.js';

interface Filter {
  readonly path: Path;
  readonly equals: Json;
  readonly negated: boolean;
}

/** A key, an index, or every item of a list that passes a filter. */
export type JqStep = Path[number] | { readonly where?: Filter };

const TOKEN = /"(?:[^"\\]|\\["\\/])*"|[A-Za-z_]\w*|\d+|[=!]=|\S/g;
const MAX_LENGTH = 1024;

/** The paths that an expression names. None if it uses more of jq than this, so that no field is passed over. */
export function parseJqPaths(expression: string): JqStep[][] {
  if (expression.length > MAX_LENGTH) return [];
  const tokens = (expression.match(TOKEN) ?? []).filter((token) => token !== '?');
  const isPiped = tokens.includes('|');
  const paths: JqStep[][] = [];
  do {
    const steps = readSteps(tokens);
    if (!steps?.length) return [];
    paths.push(steps);
    // A comma binds more tightly than a pipe, which is not followed here.
  } while (!isPiped && take(tokens, ','));
  return tokens.length === 0 ? paths : [];
}

function readSteps(tokens: string[]): JqStep[] | undefined {
  const steps: JqStep[] = [];
  for (;;) {
    if (take(tokens, '.')) {
      const key = /^[A-Za-z_]/.test(tokens[0] ?? '') ? tokens.shift() : readString(tokens);
      if (key !== undefined) steps.push(key);
    } else if (take(tokens, '[')) {
      steps.push(readString(tokens) ?? (/^\d/.test(tokens[0] ?? '') ? Number(tokens.shift()) : {}));
      if (!take(tokens, ']')) return undefined;
    } else if (take(tokens, 'select')) {
      const [last, where] = [steps.pop(), readFilter(tokens)];
      if (typeof last !== 'object' || last.where || !where) return undefined;
      steps.push({ where });
    } else if (!take(tokens, '|')) {
      return steps;
    }
  }
}

function readFilter(tokens: string[]): Filter | undefined {
  const path = take(tokens, '(') ? readSteps(tokens) : undefined;
  const operator = tokens.shift();
  const equals = readString(tokens) ?? (/^\d/.test(tokens[0] ?? '') ? Number(tokens.shift()) : undefined);
  if (!path?.every((step) => typeof step !== 'object') || equals === undefined) return undefined;
  return /^[=!]=$/.test(operator ?? '') && take(tokens, ')')
    ? { path, equals, negated: operator === '!=' }
    : undefined;
}

function readString(tokens: string[]): string | undefined {
  return /^".*"$/s.test(tokens[0] ?? '') ? tokens.shift()?.slice(1, -1).replace(/\\(.)/g, '$1') : undefined;
}

function take(tokens: string[], expected: string): boolean {
  return tokens[0] === expected && tokens.shift() !== undefined;
}
