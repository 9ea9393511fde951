import {
  isObject,
  listAt,
  sameValue,
  set,
  startsWith,
  stringAt,
  valueAt,
  type Json,
  type Path,
} from '../../yaml/index.js';
import type { Override } from './keys.js';
import type { Release } from './release.js';

/** How many schemas one question may visit, since references can form a cycle. */
const MAX_VISITS = 2000;

/**
 * The override in a form that the charts' `values.schema.json` admits, if there is one. Our renders skip the
 * schema, because Helm follows its references to any file or URL; a real install does not.
 */
export function admissibleForm(override: Override, { scopes }: Release): Override | undefined {
  const isAdmitted = (path: Path, value: Json | undefined): boolean =>
    scopes.every(
      ({ prefix, schema }) =>
        !startsWith(path, prefix) || new Check(schema).admits(schema, path.slice(prefix.length), value),
    );
  // A schema that was generated from a default of "25%" takes only strings. With one replica, 100% is 1.
  const forms = override.map((operation) => {
    if (operation.type !== 'set' || isAdmitted(operation.path, operation.value)) return operation;
    const percent = operation.value === 0 ? '0%' : operation.value === 1 ? '100%' : undefined;
    return percent !== undefined && isAdmitted(operation.path, percent)
      ? set(operation.path, percent)
      : undefined;
  });
  return forms.every((form) => form !== undefined) ? forms : undefined;
}

/** Checks one changed value for type, enumeration, and unknown or required keys. What it cannot follow, it admits. */
class Check {
  private visits = 0;

  constructor(private readonly root: Json) {}

  admits(schema: Json | undefined, path: Path, value: Json | undefined): boolean {
    if (schema === false) return value === undefined;
    if (!isObject(schema) || ++this.visits > MAX_VISITS) return true;
    const reference = stringAt(schema, '$ref');
    const referred = reference?.startsWith('#/') ? [valueAt(this.root, reference.split('/').slice(1))] : [];
    const fits = (other: Json | undefined): boolean => this.admits(other, path, value);
    const choices = [listAt(schema, 'anyOf'), listAt(schema, 'oneOf')].filter((choice) => choice.length > 0);
    if (
      ![...referred, ...listAt(schema, 'allOf')].every(fits) ||
      !choices.every((choice) => choice.some(fits))
    )
      return false;

    const [step, ...rest] = path;
    if (step === undefined) {
      if (value === undefined) return true;
      const isListed = !Array.isArray(schema.enum) || schema.enum.some((option) => sameValue(option, value));
      const keys = isObject(value) ? Object.keys(value) : [];
      return (
        isListed &&
        hasType(schema, value) &&
        keys.every((key) => this.admits(schema, [key], valueAt(value, [key])))
      );
    }
    if (typeof step === 'number') return this.admits(schema.items, rest, value);
    if (value === undefined && rest.length === 0) return !listAt(schema, 'required').includes(step);
    const unlisted = schema.patternProperties ? true : schema.additionalProperties;
    return hasType(schema, {}) && this.admits(valueAt(schema, ['properties', step]) ?? unlisted, rest, value);
  }
}

function hasType(schema: Json, value: Json): boolean {
  const types = [valueAt(schema, ['type']) ?? []].flat();
  const own = value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value;
  return types.length === 0 || types.includes(own) || (Number.isInteger(value) && types.includes('integer'));
}
