import { objectsAt, stringAt, type Json } from '../yaml/index.js';
import { admits, equalities, expressionsAt, labelsAt, type Requirement } from './selector.js';
import { isUnknown } from './unknown.js';

export const HOSTNAME = 'kubernetes.io/hostname';
export const REQUIRED = 'requiredDuringSchedulingIgnoredDuringExecution';

/** The nodes that meet every requirement of at least one term. */
export type NodeSet = readonly (readonly Requirement[])[];

export const ANY_NODE: NodeSet = [[]];

/** The nodes that a pod's name, selector and required node affinity leave it. */
export function nodesForPod(spec: Json | undefined): NodeSet {
  const nodeName = stringAt(spec, 'nodeName');
  const always = [
    ...equalities(labelsAt(spec, 'nodeSelector')),
    ...(nodeName ? [{ key: HOSTNAME, operator: 'In', values: [nodeName] }] : []),
  ];
  const terms = nodesInTerms(objectsAt(spec, 'affinity', 'nodeAffinity', REQUIRED, 'nodeSelectorTerms'));
  return terms.map((term) => [...always, ...term]);
}

export function nodesInTerms(terms: readonly Json[]): NodeSet {
  if (terms.length === 0) return ANY_NODE;
  return terms.map((term) => [
    ...expressionsAt(term, 'matchExpressions'),
    // The only field is metadata.name, which is the hostname on all but a few clusters.
    ...expressionsAt(term, 'matchFields').map((field) => ({ ...field, key: HOSTNAME })),
  ]);
}

/** The one node in the set, if it names exactly one. */
export function onlyNode(nodes: NodeSet): string | undefined {
  const names = new Set<string>();
  for (const term of nodes) {
    const allowed = allowedValues(term, HOSTNAME);
    if (!allowed) return undefined;
    for (const name of allowed) names.add(name);
  }
  return names.size === 1 ? [...names][0] : undefined;
}

/** Whether no node can be in both sets. */
export function areDisjoint(left: NodeSet, right: NodeSet): boolean {
  return left.every((one) => right.every((other) => contradicts([...one, ...other])));
}

function contradicts(term: readonly Requirement[]): boolean {
  const known = term.filter(({ values }) => !values.some(isUnknown));
  return known.some(({ key }) => allowedValues(known, key)?.length === 0);
}

function allowedValues(term: readonly Requirement[], key: string): string[] | undefined {
  const onKey = term.filter((requirement) => requirement.key === key);
  return onKey
    .find(({ operator }) => operator === 'In')
    ?.values.filter((value) => onKey.every((requirement) => admits(requirement, value)));
}
