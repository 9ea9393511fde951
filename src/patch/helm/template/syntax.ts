import { actionsOf } from './actions.js';

export type Operand =
  | { readonly type: 'literal'; readonly text: string }
  | { readonly type: 'function'; readonly name: string }
  /** `base` is ".", a variable, or a pipeline in parentheses. */
  | { readonly type: 'chain'; readonly base: string | Pipeline; readonly fields: readonly string[] };

/** Commands, each of which passes its result to the next. */
export type Pipeline = readonly (readonly Operand[])[];

export interface Statement {
  readonly variables: readonly string[];
  /** With `:=`, as opposed to `=`. */
  readonly declares: boolean;
  readonly pipeline: Pipeline;
}

export interface Branch extends Statement {
  readonly keyword: 'if' | 'with' | 'range' | 'else';
  readonly body: Node[];
}

export type Node = string | Statement | { readonly branches: Branch[] };

export interface Template {
  readonly body: readonly Node[];
  readonly defines: ReadonlyMap<string, readonly Node[]>;
}

const TOKEN = /"(?:[^"\\]|\\.)*"|`[^`]*`|:=|[=|(,]|\)(?:\.\w+)*|[^\s=|(),:"`]+/g;
const MAX_NESTING = 100;

/** Parses a Go template that Helm has already accepted, so nothing here is an error. */
export function parseTemplate(text: string): Template {
  const defines = new Map<string, Node[]>();
  const root: Node[] = [];
  const open: { body: Node[]; branches?: Branch[] }[] = [];
  let [offset, trims] = [0, false];
  for (const { start, end, code, trimsBefore, trimsAfter } of actionsOf(text)) {
    const top = open.at(-1);
    const body = top?.body ?? root;
    const between = trims ? text.slice(offset, start).trimStart() : text.slice(offset, start);
    body.push(trimsBefore ? between.trimEnd() : between);
    [offset, trims] = [end, trimsAfter];

    const tokens: string[] = code.match(TOKEN) ?? [];
    const [keyword] = tokens;
    if (keyword === 'end') open.pop();
    else if (keyword === 'define' || keyword === 'block') {
      const defined: Node[] = [];
      defines.set(unquote(tokens[1] ?? ''), defined);
      open.push({ body: defined });
    } else if (keyword === 'else' && top) {
      const branch = branchOf(tokens.length > 1 ? tokens.slice(1) : tokens);
      top.branches?.push(branch);
      top.body = branch.body;
    } else if (keyword === 'if' || keyword === 'with' || keyword === 'range') {
      const branch = branchOf(tokens);
      const branches = [branch];
      if (open.length < MAX_NESTING) body.push({ branches });
      open.push({ body: branch.body, branches });
    } else if (keyword !== undefined) body.push(statementOf(tokens));
  }
  root.push(trims ? text.slice(offset).trimStart() : text.slice(offset));
  return { body: root, defines };
}

function branchOf([keyword, ...tokens]: string[]): Branch {
  return { ...statementOf(tokens), keyword: keyword as Branch['keyword'], body: [] };
}

function statementOf(tokens: string[]): Statement {
  const assignment = tokens.slice(0, 4).findIndex((token) => token === ':=' || token === '=');
  const left = tokens.splice(0, assignment + 1);
  return {
    variables: left.filter((token) => token.startsWith('$')),
    declares: left.at(-1) === ':=',
    pipeline: takePipeline(tokens, 0),
  };
}

/** Consumes tokens up to a closing parenthesis, which it leaves. */
function takePipeline(tokens: string[], depth: number): Pipeline {
  const commands: Operand[][] = [[]];
  while (tokens[0] !== undefined && !tokens[0].startsWith(')') && depth < MAX_NESTING) {
    const token = tokens.shift() ?? '';
    if (token === '|') commands.push([]);
    else if (token !== '(') commands.at(-1)?.push(operandOf(token));
    else {
      const base = takePipeline(tokens, depth + 1);
      commands.at(-1)?.push({ type: 'chain', base, fields: (tokens.shift() ?? '').split('.').slice(1) });
    }
  }
  return commands;
}

function operandOf(token: string): Operand {
  if (/^[.$]/.test(token)) {
    const [base, ...fields] = token.split('.');
    return { type: 'chain', base: base || '.', fields: fields.filter(Boolean) };
  }
  const isLiteral = /^["`\d-]|^(true|false)$/.test(token);
  return isLiteral ? { type: 'literal', text: unquote(token) } : { type: 'function', name: token };
}

function unquote(token: string): string {
  if (token.startsWith('`')) return token.slice(1, -1);
  if (!token.startsWith('"')) return token;
  return token.slice(1, -1).replace(/\\(.)/g, (_, escaped: string) => (escaped === 'n' ? '\n' : escaped));
}
