import { listAt, objectAt, objectsAt, stringAt, type Json, type Path } from '../yaml/index.js';

export type Labels = ReadonlyMap<string, string>;

export interface Requirement {
  readonly key: string;
  readonly operator: string;
  readonly values: readonly string[];
}

export function labelsAt(root: Json | undefined, ...path: Path): Map<string, string> {
  return new Map(
    Object.entries(objectAt(root, ...path) ?? {}).flatMap(([key, value]) =>
      scalarText(value).map((text) => [key, text] as const),
    ),
  );
}

export function equalities(labels: Labels): Requirement[] {
  return [...labels].map(([key, value]) => ({ key, operator: 'In', values: [value] }));
}

export function expressionsAt(root: Json | undefined, ...path: Path): Requirement[] {
  return objectsAt(root, ...path).map((expression) => ({
    key: stringAt(expression, 'key') ?? '',
    operator: stringAt(expression, 'operator') ?? '',
    values: listAt(expression, 'values').flatMap(scalarText),
  }));
}

export function readSelector(selector: Json | undefined): Requirement[] {
  return [...equalities(labelsAt(selector, 'matchLabels')), ...expressionsAt(selector, 'matchExpressions')];
}

export function matches(selector: readonly Requirement[], labels: Labels): boolean {
  return selector.every((requirement) => admits(requirement, labels.get(requirement.key)));
}

/** Whether a label with this value, or its absence, meets the requirement. */
export function admits({ operator, values }: Requirement, value: string | undefined): boolean {
  switch (operator) {
    case 'In':
      return value !== undefined && values.includes(value);
    case 'NotIn':
      return value === undefined || !values.includes(value);
    case 'DoesNotExist':
      return value === undefined;
    default:
      return value !== undefined;
  }
}

function scalarText(value: Json | undefined): string[] {
  return value === undefined || typeof value === 'object' ? [] : [String(value)];
}
