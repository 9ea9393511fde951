// The ways in which helmfile lays one state, or one set of state values, over another.
import { isObject, listAt, objectAt, valueAt, type Json, type JsonObject } from '../../yaml/index.js';

/** As helmfile merges its structures: what is empty overrides nothing, and an entry of a mapping is replaced whole. */
export function mergeSpecs(lower: JsonObject, upper: JsonObject, lists: 'append' | 'replace'): JsonObject {
  const merged = Object.entries(upper).flatMap(([key, value]): [string, Json][] => {
    const below = valueAt(lower, [key]);
    if (value === undefined || value === null || value === '') return [];
    if (Array.isArray(value) && Array.isArray(below))
      return [[key, lists === 'append' || value.length === 0 ? [...below, ...value] : value]];
    return [[key, isObject(value) && isObject(below) ? { ...below, ...value } : value]];
  });
  return { ...lower, ...Object.fromEntries(merged) };
}

export function withBase(base: JsonObject, spec: JsonObject): JsonObject {
  const environments = Object.entries(objectAt(spec, 'environments') ?? {}).map(
    ([name, own]): [string, JsonObject] => {
      const [lower, upper] = [objectAt(base, 'environments', name) ?? {}, objectAt(own) ?? {}];
      const merged = mergeSpecs(lower, upper, 'append');
      const isFallback = merged.mergeStrategy === 'fallback';
      return [
        name,
        isFallback ? { ...merged, values: [...listAt(upper, 'values'), ...listAt(lower, 'values')] } : merged,
      ];
    },
  );
  return mergeSpecs(base, { ...spec, environments: Object.fromEntries(environments) }, 'append');
}

/** As helmfile lays one set of state values over another: a null overrides nothing, in a mapping or in a list. */
export function overlay(lower: JsonObject, upper: JsonObject): JsonObject {
  const over = (below: Json | undefined, value: Json | undefined): Json => {
    if (isObject(below) && isObject(value)) return overlay(below, value);
    if (!Array.isArray(below) || !Array.isArray(value) || !value.includes(null))
      return value ?? below ?? null;
    return Array.from({ length: Math.max(below.length, value.length) }, (_, at) =>
      over(below[at], value[at]),
    );
  };
  return {
    ...lower,
    ...Object.fromEntries(
      Object.entries(upper).map(([key, value]) => [key, over(valueAt(lower, [key]), value)]),
    ),
  };
}
