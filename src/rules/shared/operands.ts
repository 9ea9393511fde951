// A problem of a workload that an operator makes is reported, and fixed, in the resource that it is made of.
import { groupOf, keyOf, refOf, type FieldSource, type Manifest } from '../../kubernetes/index.js';
import { sameValue, startsWith, uniqueValues, valueAt } from '../../yaml/index.js';
import type { RuleContext } from '../context.js';
import type { Field, Problem } from '../rule.js';
import { moveToSharedStorage, named } from './wording.js';

/** The problems, with those of operands moved to their resources. Like ones of one resource share their remedies. */
export function inResources<P extends Problem & { readonly rule: string }>(
  problems: readonly P[],
  context: RuleContext,
): P[] {
  const joined = new Map<unknown, P>();
  for (const problem of problems) {
    const moved = inResource(problem, context);
    const { rule, severity, workload, claims } = moved;
    const key =
      workload === problem.workload ? moved : JSON.stringify([rule, severity, keyOf(workload), claims]);
    const first = joined.get(key);
    joined.set(key, first ? withChangesOf(first, moved) : moved);
  }
  return [...joined.values()];
}

function withChangesOf<P extends Problem>(problem: P, other: P): P {
  const remedies = problem.remedies?.map((remedy) => {
    const more = other.remedies?.find(({ kind }) => kind === remedy.kind)?.changes ?? [];
    return { ...remedy, changes: uniqueValues([...remedy.changes, ...more]) };
  });
  return { ...problem, remedies };
}

/** The problem with each field of an operand replaced by the field of the resource that decides it. */
function inResource<P extends Problem>(problem: P, context: RuleContext): P {
  const { workload, trigger, subject, remedies = [] } = problem;
  const atSource = <F extends Field>(field: F): F => ({ ...field, ...sourceField(field, context) });
  const writable = remedies
    .filter(({ changes }) => changes.every((change) => isWritable(change, context)))
    .map((remedy) => ({ ...remedy, changes: remedy.changes.map(atSource) }));
  const moved = { ...problem, trigger: trigger && atSource(trigger), subject: atSource(subject) };
  const operand = context.after.find(keyOf(workload));
  const resource = operand?.madeBy?.resource;
  if (!resource) return { ...moved, remedies: writable };
  const lacksField = remedies.length > 0 && writable.length === 0;
  return {
    ...moved,
    workload: resource,
    details: [`an operator makes this ${workload.kind} from ${named(resource)}`, ...(problem.details ?? [])],
    remedies: writable,
    advice: lacksField ? adviceWithoutField(problem, resource, context) : problem.advice,
  };
}

function adviceWithoutField(problem: Problem, resource: Manifest, { after }: RuleContext): string {
  const { workload, claims, remedies = [] } = problem;
  const mount = after.workload(keyOf(workload))?.pod.mounts.find(({ name }) => claims.includes(name));
  const wayOut = mount ? moveToSharedStorage(after.volumes.of(mount)) : 'change the operator';
  return remedies.some(({ kind }) => kind === 'co-locate')
    ? `Keep the pods on one node through the ${resource.kind}'s own fields, or ${wayOut}.`
    : `The kind ${resource.kind} (${groupOf(resource)}) has no field for this strategy, so ${wayOut}.`;
}

/** The closest source of a field, if the field is an operand's. */
function sourceOf(
  { object, path }: Field,
  { after }: RuleContext,
): { resource: Manifest; source?: FieldSource } | undefined {
  const { resource, fields = [] } = after.find(keyOf(object))?.madeBy ?? {};
  const around = fields.filter((source) => startsWith(path, source.path));
  return resource && { resource, source: around.sort((a, b) => b.path.length - a.path.length)[0] };
}

function sourceField(field: Field, context: RuleContext): Field {
  const found = sourceOf(field, context);
  if (!found) return field;
  const { resource, source } = found;
  const old = context.before?.find(keyOf(resource));
  const from =
    source?.from.find((path) => !sameValue(valueAt(old?.body, path), valueAt(resource.body, path))) ??
    source?.from[0];
  const rest = source?.verbatim ? field.path.slice(source.path.length) : [];
  return { object: refOf(resource), path: from ? [...from, ...rest] : [] };
}

/** The operator adds to the pod template, so only what lies outside it can be edited as it stands. */
function isWritable(change: Field, context: RuleContext): boolean {
  const found = sourceOf(change, context);
  return !found || (found.source?.verbatim === true && !startsWith(change.path, ['spec', 'template']));
}
