// A release's fields, once it has inherited from its templates and its own templates are evaluated.
import { toJson } from '../../gotemplate/index.js';
import { broken } from '../../render/index.js';
import type { Place } from '../../system/index.js';
import {
  isObject,
  listAt,
  objectAt,
  objectsAt,
  sameValue,
  stringAt,
  stringsAt,
  type Json,
  type JsonObject,
} from '../../yaml/index.js';
import { textOf, type FileScope } from '../declared/index.js';
import { templateData } from './environment.js';
import { mergeSpecs } from './merge.js';
import { renderHelmfileText, type TemplateContext } from './template.js';
import type { Helmfile } from './types.js';

const MAX_INHERITED = 100;
const MAX_PASSES = 6;
const TEMPLATED_FIELDS = [
  'name',
  'chart',
  'namespace',
  'version',
  'installedTemplate',
  'conditionTemplate',
  'labels',
  'needs',
  'valuesTemplate',
  'setTemplate',
];

export function withInherited(state: JsonObject, release: JsonObject): JsonObject {
  let count = 0;
  const inheritsOf = ({ inherit }: JsonObject): JsonObject[] =>
    isObject(inherit) ? [inherit] : objectsAt(inherit);
  const expand = (own: JsonObject, inherits = inheritsOf(own)): JsonObject => {
    const layers = inherits.map(({ template: name, except }) => {
      const template = objectAt(state, 'templates', textOf(name));
      if (!template)
        throw broken(
          `it inherits the template "${textOf(name)}", which is not defined. Add it under templates.`,
        );
      if (++count > MAX_INHERITED)
        throw broken('its templates inherit one another without end. Break the cycle.');
      return Object.fromEntries(
        Object.entries(expand(template)).filter(([key]) => !stringsAt(except).includes(key)),
      );
    });
    const merged = [...layers, own].reduce((lower, upper) => mergeSpecs(lower, upper, 'append'), {});
    // helmfile's merge takes false for empty, so it does not override an inherited true.
    return layers.some(({ installed }) => installed === true) ? { ...merged, installed: true } : merged;
  };
  const own = inheritsOf(release);
  const defaults = stringsAt([state.defaultInherit ?? null].flat()).filter(
    (name) => !own.some(({ template }) => template === name),
  );
  const spec = expand(release, [...defaults.map((template) => ({ template })), ...own]);
  return { ...spec, labels: { ...objectAt(spec, 'labels'), ...objectAt(state, 'commonLabels') } };
}

export function releaseContext(
  { folder, environment, spec: state, run }: Helmfile,
  scope: FileScope,
  spec: JsonObject,
): TemplateContext {
  const Release = {
    Name: textOf(spec.name),
    Namespace: textOf(state.namespace) || textOf(spec.namespace),
    Chart: textOf(spec.chart),
    ChartVersion: textOf(spec.version),
    KubeContext: textOf(spec.kubeContext) || (stringAt(state, 'helmDefaults', 'kubeContext') ?? ''),
    Labels: labelsOf(spec),
  };
  const data = {
    ...templateData(environment),
    Release,
    Namespace: textOf(state.namespace),
    KubeContext: textOf(state.kubeContext),
    Chart: textOf(state.chart),
  };
  return { scope, folder, data, onFailure: () => (run.lacksInput = true) };
}

/** A field may use another through `.Release`, so all are evaluated until they settle. */
export async function withTemplatesEvaluated(
  helmfile: Helmfile,
  scope: FileScope,
  spec: JsonObject,
  place: Place,
): Promise<JsonObject> {
  let previous = spec;
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const context = releaseContext(helmfile, scope, previous);
    const fill = async (value: Json | undefined): Promise<Json> => {
      if (typeof value === 'string') return renderHelmfileText(context, value, place);
      if (Array.isArray(value)) return Promise.all(value.map(fill));
      if (!isObject(value)) return value ?? null;
      const entries = Object.entries(value).map(
        async ([key, item]) => [await renderHelmfileText(context, key, place), await fill(item)] as const,
      );
      return Object.fromEntries(await Promise.all(entries));
    };
    const next = { ...spec };
    for (const field of TEMPLATED_FIELDS.filter((key) => toJson(spec[key]).includes('{{'))) {
      const filled = await fill(spec[field]);
      next[field] = typeof filled === 'string' ? filled.trim() : filled;
    }
    // Here only paths are templates.
    for (const field of ['values', 'secrets'].filter((key) => key in spec))
      next[field] = await Promise.all(
        listAt(spec, field).map(async (item) => (typeof item === 'string' ? fill(item) : item)),
      );
    if (sameValue(previous, next)) return next;
    previous = next;
  }
  throw broken('its fields refer to one another without end. Break the cycle.');
}

export function labelsOf(spec: JsonObject): JsonObject {
  return {
    ...objectAt(spec, 'labels'),
    name: textOf(spec.name),
    namespace: textOf(spec.namespace),
    chart: textOf(spec.chart).split('/').at(-1),
  };
}
