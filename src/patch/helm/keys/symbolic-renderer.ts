import type { Branch, Operand, Pipeline, Statement, TemplateNode } from '../../../gotemplate/index.js';
import type { Path } from '../../../yaml/index.js';
import { call, keysIn, union, type SymbolicValues, type Terms } from './symbolic-values.js';

interface Scope {
  readonly dot: Terms;
  /** Innermost last. */
  readonly variables: readonly Map<string, Terms>[];
}

/** A short block, and the values keys that its conditions read. */
export interface Switch {
  readonly keys: readonly Path[];
  /** All of its branches. */
  readonly text: string;
}

/** Work, in nodes and hundreds of characters. Large library charts need a small part of this. */
const BUDGET = 2_000_000;
const MAX_DEPTH = 400;
/** A longer block decides more than one field. */
const MAX_SWITCH_LENGTH = 400;

/**
 * Runs templates without deciding any condition: every branch is printed, and in place of each value
 * a placeholder for the keys that it may come from. It only proposes keys, which a real render then confirms.
 */
export class SymbolicRenderer {
  readonly switches: Switch[] = [];
  /** Collects the keys that a condition reads, while one is evaluated. */
  private conditionKeys?: Path[];
  private work = 0;
  private depth = 0;
  private readonly running = new Set<string>();

  constructor(
    private readonly defines: ReadonlyMap<string, readonly TemplateNode[]>,
    private readonly symbols: SymbolicValues,
  ) {}

  render(body: readonly TemplateNode[], dot: Terms): string {
    return this.run(body, { dot, variables: [new Map([['$', dot]])] }, '');
  }

  /** `line` is the unfinished line before these nodes. */
  private run(nodes: readonly TemplateNode[], scope: Scope, line: string): string {
    let text = '';
    this.depth++;
    for (const node of nodes) {
      if (this.work > BUDGET || this.depth > MAX_DEPTH) break;
      let printed: string;
      if (typeof node === 'string') printed = node;
      else if ('branches' in node) printed = this.block(node.branches, scope, line);
      else printed = this.statement(node, scope);
      this.work += 1 + printed.length / 100;
      text += printed;
      line = printed.includes('\n') ? printed.slice(printed.lastIndexOf('\n') + 1) : line + printed;
    }
    this.depth--;
    return text;
  }

  private statement({ variables: [name], declares, pipeline }: Statement, scope: Scope): string {
    const value = this.evaluate(pipeline, scope);
    if (name === undefined) return this.symbols.print(value);
    const holder = declares ? scope.variables.at(-1) : scope.variables.findLast((each) => each.has(name));
    holder?.set(name, declares ? value : union(value, holder.get(name) ?? []));
    return '';
  }

  private block(branches: readonly Branch[], outer: Scope, line: string): string {
    const declared = new Map<string, Terms>();
    const variables = [...outer.variables, declared];
    const keys: Path[] = [];
    const printed = branches
      .flatMap(({ keyword, variables: names, pipeline, body }) => {
        const scope = { ...outer, variables };
        const value =
          keyword === 'range' ? this.evaluate(pipeline, scope) : this.condition(pipeline, scope, keys);
        const items = keyword === 'range' ? this.symbols.items(value) : [];
        const iterations: [string, Terms][] =
          items.length > 0 ? items : [['', keyword === 'range' ? [] : value]];
        return iterations.map(([text, item]) => {
          const [itemName, keyName] = names.toReversed();
          if (itemName !== undefined) declared.set(itemName, item);
          if (keyName !== undefined) declared.set(keyName, [{ text }]);
          const dot = keyword === 'with' || keyword === 'range' ? item : outer.dot;
          return this.run(body, { dot, variables }, line);
        });
      })
      .filter((text) => text !== '')
      .reduce((all, text) => all + separator(all, text, line) + text, '');
    if (keys.length > 0 && printed !== '' && printed.length <= MAX_SWITCH_LENGTH)
      this.switches.push({ keys, text: printed });
    return printed;
  }

  private condition(pipeline: Pipeline, scope: Scope, keys: Path[]): Terms {
    const outer = this.conditionKeys;
    this.conditionKeys = keys;
    const value = this.symbols.test(this.evaluate(pipeline, scope));
    this.conditionKeys = outer;
    return value;
  }

  private evaluate(pipeline: Pipeline, scope: Scope): Terms {
    let piped: Terms[] = [];
    for (const [head, ...operands] of pipeline) {
      if (!head || this.work > BUDGET) return [];
      const args = [...operands.map((operand) => this.operand(operand, scope)), ...piped];
      const result = head.type === 'function' ? this.call(head.name, args) : this.operand(head, scope);
      this.work += result.reduce((sum, term) => sum + ('text' in term ? term.text.length / 100 : 1), 1);
      piped = [result];
    }
    return piped[0] ?? [];
  }

  private operand(operand: Operand, scope: Scope): Terms {
    if (operand.type === 'literal') return operand.value === null ? [] : [{ text: String(operand.value) }];
    if (operand.type === 'function') return this.call(operand.name, []);
    const { base, fields } = operand;
    let start = scope.dot;
    if (typeof base !== 'string') start = this.evaluate(base, scope);
    else if (base !== '.') start = scope.variables.findLast((each) => each.has(base))?.get(base) ?? [];
    const value = fields.reduce((terms, name) => this.symbols.field(terms, name), start);
    this.conditionKeys?.push(...keysIn(value));
    return value;
  }

  private call(name: string, args: readonly Terms[]): Terms {
    if (name !== 'include' && name !== 'template') return call(name, args, this.symbols);
    const [names = [], dot = []] = args;
    return this.symbols.strings(names).flatMap((defined) => {
      const body = this.defines.get(defined);
      if (!body || this.running.has(defined)) return [];
      this.running.add(defined);
      const text = this.render(body, dot);
      this.running.delete(defined);
      return { text };
    });
  }
}

/** A branch shares the line of the one before, or starts that line again, to keep its key and indentation. */
function separator(before: string, branch: string, line: string): string {
  if (before === '' || branch.startsWith('\n')) return '';
  return /[\n:]/.test(before) ? `\n${line}` : ' ';
}
