// Evaluates HCL as far as its text tells: literals, local values and files. Any other expression is an unknown value.
import { createHash } from 'node:crypto';
import { cached } from '../../collections/index.js';
import { unknownValue } from '../../kubernetes/index.js';
import { unsupported } from '../../render/index.js';
import { isObject, valueAt, type Json, type JsonObject } from '../../yaml/index.js';
import type { Definition } from './definitions.js';
import { Syntax } from './syntax.js';

/** What the module gives its expressions. */
interface Module {
  lookup(name: string): readonly Definition[];
  /** The text of a file, by the path that the module gives. */
  read(path: string): Promise<string>;
}

/** Locals that use each other twice could otherwise grow without bound. */
const MAX_LENGTH = 1_000_000;
const MAX_DEPTH = 20;
const NAMESPACE_NAME = /^(kubernetes_namespace(?:_v1)?\.[\w-]+)\.(?:id|metadata(?:\[0\]|\.0)\.name)$/;

export class HclEvaluator {
  /** The expressions that stand as unknown values. */
  readonly unknowns = new Set<string>();
  /** The files of the local values that were used. */
  readonly files = new Set<string>();
  private readonly locals = new Map<string, Promise<Json>>();
  private readonly pending = new Set<string>();

  constructor(private readonly module: Module) {}

  /** `variables` are those of a template file, which sees nothing else. */
  async evaluate(expression: Syntax, variables?: JsonObject): Promise<Json> {
    const value = await this.known(expression, variables);
    if (value === undefined) return this.unknown(expression.text, variables);
    if (JSON.stringify(value).length > MAX_LENGTH)
      throw unsupported('one of its values is over a megabyte long');
    return value;
  }

  private unknown(text: string, variables: JsonObject | undefined): string {
    // In a template, what it stands for lies in the variables.
    const behind = variables ? `${text} ${JSON.stringify(variables)}` : text.replace(/\s+/g, ' ');
    this.unknowns.add(behind);
    // A longer expression may hold a secret, and would be too long for a name.
    const isPlain = /^[\w.]{1,24}$/.test(behind);
    return unknownValue(isPlain ? behind : createHash('sha1').update(behind).digest('hex').slice(0, 8));
  }

  private async known(expression: Syntax, variables: JsonObject | undefined): Promise<Json | undefined> {
    const [first, ...rest] = expression.children;
    if (first?.type === 'variable_expr') return this.reference(expression.text, variables);
    // In parentheses.
    if (first?.type === 'expression' && rest.length === 0) return this.evaluate(first, variables);
    if (first?.type === 'function_call' && rest.length === 0) return this.call(first, variables);
    const inner = rest.length === 0 ? first?.children[0] : undefined;
    switch (inner?.type) {
      case 'numeric_lit':
      case 'unary_operation':
        return /^-?\d/.test(inner.text) ? Number(inner.text) : undefined;
      case 'bool_lit':
        return inner.text === 'true';
      case 'null_lit':
        return null;
      case 'string_lit':
      case 'quoted_template':
      case 'heredoc_template':
        return this.template(inner, variables);
      case 'tuple':
        return this.each(inner.all('expression'), variables);
      case 'object':
        return this.object(inner, variables);
      default:
        return undefined;
    }
  }

  private async each(expressions: readonly Syntax[], variables: JsonObject | undefined): Promise<Json[]> {
    const values: Json[] = [];
    for (const expression of expressions) values.push(await this.evaluate(expression, variables));
    return values;
  }

  private async object(object: Syntax, variables: JsonObject | undefined): Promise<JsonObject> {
    const entries: [string, Json][] = [];
    for (const element of object.all('object_elem')) {
      const [key, value] = element.children;
      if (!key || !value) continue;
      const name = /^[\w-]+$/.test(key.text) ? key.text : hclText(await this.evaluate(key, variables));
      entries.push([name, await this.evaluate(value, variables)]);
    }
    return Object.fromEntries(entries);
  }

  /** A variable of the module is never known: the command line or the environment may set it. */
  private async reference(text: string, variables: JsonObject | undefined): Promise<Json | undefined> {
    const namespace = NAMESPACE_NAME.exec(text)?.[1];
    if (namespace)
      return this.named(namespace, (block) => block.blocks('metadata')[0]?.attributes().get('name'));
    if (!/^[\w.-]+$/.test(text)) return undefined;
    const steps = text.split('.');
    if (variables) return valueAt(variables, steps);
    if (text === 'path.module' || text === 'path.root') return '.';
    if (steps[0] !== 'local') return undefined;
    const local = await this.named(
      steps.slice(0, 2).join('.'),
      (attribute) => attribute.all('expression')[0],
    );
    return valueAt(local, steps.slice(2));
  }

  private async named(
    name: string,
    expressionIn: (syntax: Syntax) => Syntax | undefined,
  ): Promise<Json | undefined> {
    const [definition, overriding] = this.module.lookup(name);
    const expression =
      definition?.source && !overriding ? expressionIn(Syntax.first(definition.source)) : undefined;
    if (!definition || !expression || this.pending.has(name) || this.pending.size > MAX_DEPTH)
      return undefined;
    this.files.add(definition.file);
    this.pending.add(name);
    const value = await cached(this.locals, name, () => this.evaluate(expression));
    this.pending.delete(name);
    return value;
  }

  private async call(call: Syntax, variables: JsonObject | undefined): Promise<Json | undefined> {
    const name = call.children[0]?.text ?? '';
    const args = call.all('function_arguments')[0]?.all('expression') ?? [];
    if (!['file', 'templatefile', 'yamlencode', 'jsonencode'].includes(name)) return undefined;
    const [first = null, second] = await this.each(args, variables);
    // JSON is YAML too.
    if (name.endsWith('encode')) return JSON.stringify(first);
    const text = await this.module.read(hclText(first));
    if (name === 'file') return text;
    if (variables || !isObject(second)) return undefined;
    const [heredoc] = Syntax.first(`a = <<END_OF_FILE\n${text.replace(/\n?$/, '\n')}END_OF_FILE\n`).all(
      'expression',
    );
    return heredoc && this.known(heredoc, second);
  }

  /** Undefined if it has a condition or a loop. */
  private async template(template: Syntax, variables: JsonObject | undefined): Promise<Json | undefined> {
    if (template.all('template_directive').length > 0) return undefined;
    const isQuoted = template.type !== 'heredoc_template';
    const marks = template.children.filter(
      ({ type }) => type !== 'template_literal' && type !== 'heredoc_start',
    );
    const literals = marks.slice(1).map((mark, at) => template.between(marks[at] ?? mark, mark));
    const values = await this.each(
      marks.flatMap((mark) => mark.all('expression')),
      variables,
    );
    if (isQuoted && values.length === 1 && literals.join('') === '') return values[0];
    const parts = isQuoted
      ? literals.map(unescaped)
      : heredocParts(literals, template.text.startsWith('<<-'));
    return parts.map((part, at) => part.replace(/([$%])\1\{/g, '$1{') + hclText(values[at] ?? '')).join('');
  }
}

function unescaped(literal: string): string {
  const named: Record<string, string> = { n: '\n', r: '\r', t: '\t' };
  return literal.replace(
    /\\(?:u([\da-fA-F]{4})|U(000[\da-fA-F]{5})|(.))/g,
    (_, short?: string, long?: string, other?: string) =>
      other ? (named[other] ?? other) : String.fromCodePoint(parseInt(short ?? long ?? '', 16)),
  );
}

/** Without the line breaks next to the markers, and for `<<-` without the indentation that all lines share. */
function heredocParts(literals: readonly string[], isIndented: boolean): string[] {
  const lines = literals.join('\0').split(/\r?\n/).slice(1, -1);
  const indents = lines
    .filter((line) => line.trim() !== '')
    .map((line) => line.length - line.trimStart().length);
  const shared = isIndented ? indents.reduce((least, each) => Math.min(least, each), Infinity) : 0;
  return lines
    .map((line) => `${line.slice(shared)}\n`)
    .join('')
    .split('\0');
}

export function hclText(value: Json): string {
  if (typeof value !== 'object') return String(value);
  throw unsupported('it has a list, an object or null where text belongs');
}
