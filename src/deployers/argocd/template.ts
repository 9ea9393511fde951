import {
  parseTemplate,
  TemplateSyntaxError,
  type Branch,
  type Operand,
  type Pipeline,
  type Statement,
  type TemplateNode,
} from '../../gotemplate/index.js';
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

const MAX_OPERANDS = 200;
const MAX_TEXT = 1_000_000;

/** Renders the part of Go's templates that fields use: pipelines, and `if` with `else`. */
export function renderGoTemplate(template: string, parameters: JsonObject): string {
  try {
    return renderNodes(parseTemplate(template).body, parameters);
  } catch (error) {
    throw error instanceof TemplateSyntaxError ? cannotEvaluate(error.message) : error;
  }
}

function renderNodes(nodes: readonly TemplateNode[], parameters: JsonObject): string {
  const valueOf = ({ variables: [variable], pipeline }: Statement): Value => {
    if (variable !== undefined) throw cannotEvaluate(`"${variable}"`);
    return evaluate(pipeline, parameters);
  };
  const isTaken = (branch: Branch): boolean => {
    if (branch.keyword !== 'if' && branch.keyword !== 'else') throw cannotEvaluate(`"${branch.keyword}"`);
    return branch.keyword === 'else' || !isEmpty(valueOf(branch));
  };
  let output = '';
  for (const node of nodes) {
    if (typeof node === 'string') output += node;
    else if ('branches' in node) output += renderNodes(node.branches.find(isTaken)?.body ?? [], parameters);
    else output += print(valueOf(node));
    if (typeof node !== 'string' && output.length > MAX_TEXT) throw cannotEvaluate('a very large value');
  }
  return output;
}

function evaluate(pipeline: Pipeline, parameters: JsonObject): Value {
  if (pipeline.flat().length > MAX_OPERANDS) throw cannotEvaluate('a very long action');
  let piped: Value[] = [];
  for (const command of pipeline) {
    const call = command[0]?.type === 'function' ? FUNCTIONS.get(command[0].name) : undefined;
    const operands = command.slice(call ? 1 : 0).map((operand) => operandValue(operand, parameters));
    if (!call && operands.length !== 1) throw cannotEvaluate('an expression');
    // `replace` and `printf` can multiply their arguments' lengths.
    const [longest = 1, second = 1] = [...operands, ...piped]
      .map((value) => (typeof value === 'string' ? value.length + 1 : 1))
      .sort((a, b) => b - a);
    if (longest * second > MAX_TEXT * 10) throw cannotEvaluate('a very large value');
    piped = [call ? call(...operands, ...piped) : operands[0]];
  }
  return piped[0];
}

function operandValue(operand: Operand, parameters: JsonObject): Value {
  if (operand.type === 'literal') return operand.value;
  if (operand.type === 'function') throw cannotEvaluate(`"${operand.name}"`);
  const { base, fields } = operand;
  if (typeof base !== 'string') return valueAt(evaluate(base, parameters), fields);
  if (base !== '.' && base !== '$') throw cannotEvaluate(`"${[base, ...fields].join('.')}"`);
  return valueAt(parameters, fields);
}

function cannotEvaluate(what: string): Error {
  return unsupported(
    `its template uses ${what}, which rwo-guard cannot evaluate. The folders that it deploys are checked on their own.`,
  );
}
