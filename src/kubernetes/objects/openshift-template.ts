import { isObject, listAt, objectsAt, stringAt, type Json, type JsonObject } from '../../yaml/index.js';
import { unknownValue } from './unknown.js';

const API_VERSIONS = ['v1', 'template.openshift.io/v1'];
const TEXT_PARAMETER = /\$\{(\w+)\}/g;
const TYPED_PARAMETER = /^\$\{\{(\w+)\}\}$/;

export function isOpenShiftTemplate(document: JsonObject): boolean {
  return (
    document.kind === 'Template' &&
    API_VERSIONS.includes(stringAt(document, 'apiVersion') ?? '') &&
    Array.isArray(document.objects)
  );
}

/** What `oc process` makes of `objects`, in order. A generated or valueless parameter is unknown. */
export function processTemplate(template: JsonObject): Json[] {
  const parameters = new Map<string, string>();
  for (const { name, value } of objectsAt(template, 'parameters')) {
    if (typeof name !== 'string') continue;
    const given = value !== undefined && typeof value !== 'object' && value !== '';
    parameters.set(name, given ? String(value) : unknownValue(name));
  }
  return listAt(template, 'objects').map((object) => substitute(object, parameters));
}

function substitute(value: Json, parameters: ReadonlyMap<string, string>): Json {
  const inText = (text: string): string =>
    text.replace(TEXT_PARAMETER, (whole, name: string) => parameters.get(name) ?? whole);
  if (Array.isArray(value)) return value.map((item) => substitute(item, parameters));
  if (isObject(value)) {
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [inText(key), substitute(item ?? null, parameters)]),
    );
  }
  if (typeof value !== 'string') return value;
  const typed = parameters.get(TYPED_PARAMETER.exec(value)?.[1] ?? '');
  return typed === undefined ? inText(value) : jsonOrText(typed);
}

function jsonOrText(text: string): Json {
  try {
    return JSON.parse(text) as Json;
  } catch {
    return text;
  }
}
