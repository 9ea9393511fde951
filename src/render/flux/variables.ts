import { unknownValue } from '../../kubernetes/unknown.js';
import { objectAt, objectsAt, stringAt } from '../../yaml/value.js';
import type { Scope } from '../gitops/deployment.js';
import { entriesOf } from './data-source.js';
import { UNREADABLE_SOURCE } from './substitute.js';

/** A Kustomization's `postBuild` variables. Undefined where Flux leaves the text alone. */
export function variablesOf(scope: Scope): Record<string, string> | undefined {
  const { namespace, body } = scope.object;
  const postBuild = objectAt(body, 'spec', 'postBuild');
  const variables = new Map<string, string>();
  for (const reference of objectsAt(postBuild, 'substituteFrom')) {
    const [kind = '', name = ''] = [stringAt(reference, 'kind'), stringAt(reference, 'name')];
    const source = scope.find({ kind, namespace, name });
    const entries = source && entriesOf(source.object);
    if (!entries) variables.set(UNREADABLE_SOURCE, '');
    for (const [key, value] of entries ?? []) variables.set(key, value ?? unknownValue(key));
  }
  for (const [key, value] of Object.entries(objectAt(postBuild, 'substitute') ?? {})) {
    variables.set(key, typeof value === 'string' ? value : JSON.stringify(value ?? ''));
  }
  if (variables.size === 0 && postBuild?.substituteStrategy !== 'Always') return undefined;
  return Object.fromEntries([...variables].map(([key, value]) => [key, value.replaceAll('\n', '')]));
}
