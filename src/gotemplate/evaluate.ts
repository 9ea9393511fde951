// Runs a Go template. It can do nothing but call the functions that it is given, and its work is bounded.
import { isObject, lineAtOffset, valueAt } from '../yaml/index.js';
import { Changes } from './changes.js';
import { checkNames, shownName } from './names.js';
import {
  parseTemplate,
  TemplateSyntaxError,
  type Branch,
  type Operand,
  type Pipeline,
  type Statement,
  type Template,
  type TemplateBlock,
  type TemplateNode,
} from './parse.js';
import {
  asFloat,
  isEmpty,
  limitSize,
  print,
  scalarText,
  sortedEntries,
  TemplateError,
  type TemplateFunction,
  type Value,
} from './values.js';

/** What differs between the tools that use Go templates. */
export interface TemplateDialect {
  /** `and`, `or`, `template`, `include` and `tpl` are built in. */
  readonly functions: (name: string) => TemplateFunction | undefined;
  /** Whether the tool has a function, even one that we lack. Go refuses a template that names any other. */
  readonly isDefined?: (name: string) => boolean;
  /** Go's option `missingkey=error`. */
  readonly isStrict?: boolean;
  /** The source of templates whose `define` blocks may be included. */
  readonly helpers?: readonly string[];
  /** Throws for a value that must not decide a branch. */
  readonly requireKnown?: (value: Value) => void;
}

/** In steps. A character counts as a small part of one. */
const MAX_WORK = 2_000_000;
const CHARACTERS_PER_STEP = 20;
const PATTERN_WORK = 5000;
const MAX_DEPTH = 200;
/** They look at most one key of a map up, so it may be of any size. */
const LOOKUPS = new Set('dict dig get getOrNil hasKey index kindIs list required set sprigGet'.split(' '));
/** They ask whether an argument is empty, which reads no more than its top. */
const TESTS = new Set('coalesce default empty not ternary'.split(' '));

/** Throws a `TemplateError`, or what a function throws. `data` is left as it is. */
export function renderTemplate(text: string, data: Value, dialect: TemplateDialect): string {
  if (!text.includes('{{')) return text;
  const run = new TemplateRun(dialect);
  for (const helper of dialect.helpers ?? []) run.parse(helper);
  const template = run.parse(text);
  try {
    return run.render(template.body, data);
  } catch (error) {
    if (error instanceof TemplateError) error.line = lineOfStatement(text, template, run.outermost);
    throw error;
  } finally {
    run.changes.undo();
  }
}

function lineOfStatement(text: string, { actions }: Template, statement?: Statement): number | undefined {
  const action = statement && actions.find(({ code }) => code.endsWith(statement.source));
  return action && lineAtOffset(text, action.start);
}

interface Frame {
  readonly dot: Value;
  readonly variables: Map<string, Value>;
  readonly outer?: Frame;
  readonly output: { text: string };
}

type Jump = 'break' | 'continue' | undefined;

class TemplateRun {
  /** The latest statement of the template itself, as opposed to one that it includes. */
  outermost?: Statement;
  readonly changes = new Changes();
  private readonly defines = new Map<string, readonly TemplateNode[]>();
  private work = 0;
  private depth = 0;
  private calls = 0;

  constructor(private readonly dialect: TemplateDialect) {}

  parse(text: string): Template {
    try {
      const template = parseTemplate(text);
      this.spend(template.actions.length * 5 + text.length / CHARACTERS_PER_STEP);
      checkNames(template, this.dialect.isDefined);
      for (const [name, body] of template.defines) this.defines.set(name, body);
      return template;
    } catch (error) {
      throw error instanceof TemplateSyntaxError ? new TemplateError('syntax', error.message) : error;
    }
  }

  render(body: readonly TemplateNode[], data: Value): string {
    const output = { text: '' };
    this.calls++;
    this.nodes(body, { dot: data, variables: new Map([['$', data]]), output });
    this.calls--;
    return output.text;
  }

  private nodes(nodes: readonly TemplateNode[], frame: Frame): Jump {
    return this.nested(() => {
      for (const node of nodes) {
        const jump = this.node(node, frame);
        if (jump) return jump;
      }
      return undefined;
    });
  }

  private node(node: TemplateNode, frame: Frame): Jump {
    if (typeof node !== 'string' && 'branches' in node) return this.block(node, frame);
    if (typeof node !== 'string' && (node.source === 'break' || node.source === 'continue'))
      return node.source;
    const value = typeof node === 'string' ? node : this.statement(node, frame);
    if (typeof node !== 'string' && node.variables.length > 0) {
      assign(frame, node, [value]);
      return undefined;
    }
    this.measure(value);
    frame.output.text += print(value);
    limitSize(frame.output.text.length);
    return undefined;
  }

  private block({ branches }: TemplateBlock, outer: Frame): Jump {
    const frame = inner(outer);
    for (const branch of branches) {
      if (branch.keyword === 'else') return this.nodes(branch.body, frame);
      const value = this.statement(branch, frame);
      const isTaken = this.isTrue(value);
      if (branch.keyword === 'range') {
        if (!isTaken) continue;
        this.range(branch, value, frame);
        return undefined;
      }
      assign(frame, branch, [value]);
      if (isTaken)
        return this.nodes(branch.body, branch.keyword === 'with' ? inner(frame, { dot: value }) : frame);
    }
    return undefined;
  }

  private range(branch: Branch, over: Value, outer: Frame): void {
    for (const [key, item] of this.itemsOf(over)) {
      const frame = inner(outer, { dot: item });
      assign(frame, branch, branch.variables.length === 2 ? [key, item] : [item]);
      if (this.nodes(branch.body, frame) === 'break') return;
    }
  }

  private itemsOf(over: Value): (readonly [string | number, Value])[] {
    if (typeof over === 'number' && Number.isInteger(over)) {
      this.spend(Math.max(0, over));
      return Array.from({ length: over }, (_, index) => [index, index]);
    }
    if (!isObject(over) && !Array.isArray(over))
      throw new TemplateError('failed', 'it ranges over something that is neither a list nor a map');
    const items = Array.isArray(over) ? [...over.entries()] : sortedEntries(over);
    this.spend(items.length);
    return items;
  }

  private statement(statement: Statement, frame: Frame): Value {
    if (this.calls === 1) this.outermost = statement;
    if (statement.pipeline.length === 0)
      throw new TemplateError('failed', 'it has an action without a value');
    return this.pipeline(statement.pipeline, frame);
  }

  private pipeline(pipeline: Pipeline, frame: Frame): Value {
    return this.nested(() => {
      let piped: Value[] = [];
      for (const [first, ...operands] of pipeline) {
        if (first?.type === 'function') piped = [this.call(first.name, operands, piped, frame)];
        else if (first && operands.length + piped.length === 0) piped = [this.operand(first, frame)];
        else throw new TemplateError('unsupported', 'a method, or a value in the place of a function');
      }
      return piped[0];
    });
  }

  private operand(operand: Operand, frame: Frame): Value {
    this.spend(1);
    if (operand.type === 'literal') return operand.isFloat ? asFloat(Number(operand.value)) : operand.value;
    if (operand.type === 'function') return this.call(operand.name, [], [], frame);
    const { base, fields } = operand;
    let value =
      typeof base !== 'string'
        ? this.pipeline(base, frame)
        : base === '.'
          ? frame.dot
          : holderOf(frame, base).get(base);
    for (const field of fields) {
      this.spend(1);
      if (!isObject(value)) this.dialect.requireKnown?.(value);
      value = valueAt(value, [field]);
      if (value === undefined && this.dialect.isStrict)
        throw new TemplateError('failed', `it uses .${fields.join('.')}, which is not set`);
    }
    return value;
  }

  private call(name: string, operands: readonly Operand[], piped: readonly Value[], frame: Frame): Value {
    this.spend(1);
    if (name === 'and' || name === 'or') {
      // They stop at the first operand that decides, so a later one may be unset.
      for (const [index, operand] of operands.entries()) {
        const value = this.operand(operand, frame);
        const isLast = index === operands.length - 1 && piped.length === 0;
        if (isLast || this.isTrue(value) === (name === 'or')) return value;
      }
      return piped[0];
    }
    if (operands.length > 1000) throw new TemplateError('unsupported', 'a very long action');
    const values = [...operands.map((operand) => this.operand(operand, frame)), ...piped];
    if (name === 'template' || name === 'include' || name === 'tpl') {
      const source = scalarText(values[0]);
      const body = name === 'tpl' ? this.parse(source).body : this.defines.get(source);
      if (!body) throw new TemplateError('failed', 'it includes a template that is not defined');
      return this.render(body, values[1]);
    }
    const call = this.dialect.functions(name);
    if (!call) throw new TemplateError('unsupported', `"${shownName(name)}"`);
    // The error quotes their message, and one that is worked out may hold any value.
    const isWorkedOut = operands[0]?.type !== 'literal' && typeof values[0] !== 'object';
    if (isWorkedOut && (name === 'fail' || name === 'required')) values[0] = '…';
    if (LOOKUPS.has(name) || TESTS.has(name)) {
      for (const value of values.filter((each) => TESTS.has(name) || typeof each === 'string'))
        this.spend(sizeAtTop(value));
      this.changes.expect(name, values);
      return call(...values);
    }
    this.measure(values.map((value) => value ?? null));
    if (/regex|semver/i.test(name)) this.spend(PATTERN_WORK);
    this.changes.expect(name, values);
    const result = call(...values);
    this.measure(result);
    return result;
  }

  private isTrue(value: Value): boolean {
    this.spend(sizeAtTop(value));
    this.dialect.requireKnown?.(value);
    return !isEmpty(value);
  }

  /** Counts the work of reading all of a value. `set` can make one that holds itself. */
  private measure(value: Value): void {
    this.spend(1 + (typeof value === 'string' ? value.length / CHARACTERS_PER_STEP : 0));
    if (typeof value !== 'object' || value === null) return;
    this.nested(() => {
      for (const [key, item] of Object.entries(value)) {
        this.spend(key.length / CHARACTERS_PER_STEP);
        this.measure(item);
      }
    });
  }

  private nested<T>(work: () => T): T {
    this.spend(1);
    if (++this.depth > MAX_DEPTH) throw new TemplateError('unsupported', 'very deep nesting');
    const result = work();
    this.depth--;
    return result;
  }

  private spend(steps: number): void {
    if ((this.work += steps) > MAX_WORK) throw new TemplateError('unsupported', 'a very large value or loop');
  }
}

function sizeAtTop(value: Value): number {
  if (typeof value === 'string') return value.length / CHARACTERS_PER_STEP;
  return typeof value === 'object' && value !== null ? Object.keys(value).length / 4 : 0;
}

function inner(outer: Frame, { dot }: Pick<Frame, 'dot'> = outer): Frame {
  return { dot, variables: new Map(), outer, output: outer.output };
}

function holderOf(frame: Frame, variable: string): Map<string, Value> {
  for (let at: Frame | undefined = frame; at; at = at.outer)
    if (at.variables.has(variable)) return at.variables;
  throw new TemplateError('failed', `it uses ${shownName(variable)}, which is not defined`);
}

function assign(frame: Frame, { variables, declares }: Statement, values: readonly Value[]): void {
  for (const [index, variable] of variables.entries())
    (declares ? frame.variables : holderOf(frame, variable)).set(variable, values[index]);
}
