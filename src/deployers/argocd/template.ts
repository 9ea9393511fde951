import { createHash } from 'node:crypto';
import {
  isEmpty,
  print,
  renderTemplate,
  standardFunction,
  TemplateError,
  toText,
  type TemplateFunction,
  type Value,
} from '../../gotemplate/index.js';
import { isUnknown, spellUnknowns, unknownValue } from '../../kubernetes/index.js';
import { unsupported } from '../../render/index.js';
import { isObject, valueAt, type Json, type JsonObject } from '../../yaml/index.js';

/** Fills the `{{…}}` in one string. */
export function fillText(text: string, parameters: JsonObject, goTemplate: boolean): string {
  if (!text.includes('{{')) return text;
  if (goTemplate) return renderGoTemplate(text, parameters);
  // The older syntax has only flat names, and leaves those that it does not know.
  return text.replace(/\{\{([^{}]*)\}\}/g, (tag, name: string) => {
    const value = valueAt(parameters, [name.trim()]);
    return value === undefined ? tag : typeof value === 'object' ? JSON.stringify(value) : toText(value);
  });
}

/** Fills its keys too. */
export function fillObject(template: JsonObject, parameters: JsonObject, goTemplate: boolean): JsonObject {
  const filled = (value: Json): Json => {
    if (typeof value === 'string') return fillText(value, parameters, goTemplate);
    if (Array.isArray(value)) return value.map(filled);
    return isObject(value) ? fillObject(value, parameters, goTemplate) : value;
  };
  return Object.fromEntries(
    Object.entries(template).map(([key, value]) => [
      fillText(key, parameters, goTemplate),
      filled(value ?? null),
    ]),
  );
}

/** Nested parameters under dotted names, as the older syntax and selectors see them. */
export function flatten(parameters: JsonObject): JsonObject {
  const entries = (value: Json | undefined, name: string): [string, string][] =>
    typeof value === 'object' && value !== null
      ? Object.entries(value).flatMap(([key, child]) => entries(child, name ? `${name}.${key}` : key))
      : [[name, print(value)]];
  return Object.fromEntries(entries(parameters, ''));
}

export function renderGoTemplate(template: string, parameters: JsonObject): string {
  try {
    return renderTemplate(template, parameters, {
      functions: argoFunction,
      requireKnown,
    });
  } catch (error) {
    if (!(error instanceof TemplateError)) throw error;
    // A stand-in cluster has fewer parameters than a real one, so a failure proves no fault.
    const cause =
      error.kind === 'unsupported'
        ? `uses ${error.message}, which rwo-guard cannot evaluate`
        : `fails: ${error.kind === 'syntax' ? 'it has ' : ''}${error.message}`;
    throw unsupported(`its template ${cause}. The folders that it deploys are checked on their own.`);
  }
}

/** A map with this key may have any other, as a stand-in cluster's labels may. */
export const ANY_KEY = '{{any}}';

/** These give a stand-in back as it is. */
const KEEP_STAND_INS = new Set(
  'append cat concat dict indent join list lower nindent normalize prepend print printf quote required squote toJson toString toYaml trim'.split(
    ' ',
  ),
);

function argoFunction(name: string): TemplateFunction | undefined {
  const call: TemplateFunction | undefined =
    name === 'normalize' ? (text) => normalize(print(text)) : standardFunction(name);
  if (!call || KEEP_STAND_INS.has(name)) return call;
  // What `eq` or `trunc` makes of an unknown value is unknown too.
  return (...values) => {
    const unknown = values.find(isOpen);
    const result = unknown === undefined || ['index', 'get'].includes(name) ? call(...values) : undefined;
    if (unknown === undefined || !isEmpty(result)) return result;
    const digest = createHash('sha1')
      .update(JSON.stringify([name, values.map(standInOf)]))
      .digest('hex');
    return unknownValue(`${nameIn(standInOf(unknown))}_${digest.slice(0, 4).toUpperCase()}`);
  };
}

function isOpen(value: Value): boolean {
  return isUnknown(standInOf(value));
}

function standInOf(value: Value): Value {
  return valueAt(value, [ANY_KEY]) ?? value;
}

/** The name of the first stand-in in a text. */
function nameIn(text: Value): string {
  return /\$\{([^}]*)\}/.exec(spellUnknowns(print(text)))?.[1] ?? '';
}

function requireKnown(value: Value): void {
  if (!isOpen(value)) return;
  throw unsupported(
    `its template branches on \${${nameIn(standInOf(value))}}, whose value is not known here. The folders that it deploys are checked on their own.`,
  );
}

/** Argo CD's way of making a DNS name out of any text. */
export function normalize(text: string): string {
  const name = text
    .toLowerCase()
    .replace(/[^-a-z0-9.]/g, '-')
    .slice(0, 253);
  const kept = [...name.matchAll(/[a-z0-9]/g)];
  return name.slice(kept[0]?.index, (kept.at(-1)?.index ?? -1) + 1);
}
