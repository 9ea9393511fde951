import {
  isObject,
  listAt,
  objectsAt,
  stringAt,
  stringsAt,
  valueAt,
  type Json,
  type JsonObject,
} from '../yaml/index.js';
import { sharedMounts, type Mount } from './mounts.js';
import { HOSTNAME, nodesForPod, REQUIRED, type NodeSet } from './nodes.js';
import { containersOf, type PodTemplate } from './pod-template.js';
import { parseCount } from './quantity.js';
import { labelsAt, matches, readSelector, type Labels, type Requirement } from './selector.js';
import { holdsUnknown, isUnknown } from './unknown.js';

/** Controllers put these on their pods, with a value that differs for each revision. */
const REVISION_LABELS = ['pod-template-hash', 'rollouts-pod-template-hash', 'controller-revision-hash'];

/** A required term that selects other pods. */
export interface PodTerm {
  readonly selector: readonly Requirement[];
  /** Absent if the term reaches into every namespace. */
  readonly namespaces?: readonly string[];
  readonly topologyKey: string;
}

export interface HostPort {
  readonly port: number;
  readonly protocol: string;
  /** Absent for all of the node's addresses. */
  readonly address?: string;
}

/** What decides where the pods of one revision land, and what they hold. */
export interface Pod {
  /** The id of its workload. */
  readonly owner: string;
  /** Set for one particular pod of a StatefulSet. */
  readonly ordinal?: number;
  readonly namespace: string;
  readonly labels: Labels;
  readonly mounts: readonly Mount[];
  readonly nodes: NodeSet;
  readonly affinity: readonly PodTerm[];
  readonly antiAffinity: readonly PodTerm[];
  /** Hard spread constraints that allow no second pod on a node while another node has none. */
  readonly spread: readonly PodTerm[];
  readonly hostPorts: readonly HostPort[];
  /** Part of its placement is a value that cannot be known. */
  readonly vague: boolean;
}

/** `revision` stands for the template's hash: pods of different revisions must be given different ones. */
export function readPod(owner: string, template: PodTemplate, revision: string): Pod {
  const { namespace } = template.source;
  const { spec } = template.body;
  const labels = labelsAt(template.body, 'metadata', 'labels');
  for (const key of REVISION_LABELS) labels.set(key, revision);
  // The scheduler never sees a pod that names its node.
  const scheduled = stringAt(spec, 'nodeName') ? undefined : spec;
  const read = (terms: JsonObject[]): PodTerm[] => terms.flatMap((term) => readTerm(term, namespace, labels));
  return {
    owner,
    namespace,
    labels,
    mounts: sharedMounts(template),
    nodes: nodesForPod(spec),
    affinity: read(objectsAt(scheduled, 'affinity', 'podAffinity', REQUIRED)),
    antiAffinity: read(objectsAt(scheduled, 'affinity', 'podAntiAffinity', REQUIRED)),
    spread: read(objectsAt(scheduled, 'topologySpreadConstraints').filter(forbidsSecondPod)),
    hostPorts: hostPortsOf(spec),
    vague: isVague(spec),
  };
}

export function selects({ selector, namespaces }: PodTerm, pod: Pod): boolean {
  return (namespaces?.includes(pod.namespace) ?? true) && matches(selector, pod.labels);
}

function readTerm(term: JsonObject, namespace: string, own: Labels): PodTerm[] {
  if (!isObject(term.labelSelector)) return [];
  const likeOwn = (field: string, operator: string): Requirement[] =>
    stringsAt(term, field).flatMap((key) => {
      const value = own.get(key);
      return value === undefined ? [] : [{ key, operator, values: [value] }];
    });
  const listed = stringsAt(term, 'namespaces');
  return [
    {
      selector: [
        ...readSelector(term.labelSelector),
        ...likeOwn('matchLabelKeys', 'In'),
        ...likeOwn('mismatchLabelKeys', 'NotIn'),
      ],
      namespaces: isObject(term.namespaceSelector) ? undefined : listed.length > 0 ? listed : [namespace],
      topologyKey: stringAt(term, 'topologyKey') ?? '',
    },
  ];
}

function forbidsSecondPod({ maxSkew, topologyKey, whenUnsatisfiable }: JsonObject): boolean {
  return maxSkew === 1 && topologyKey === HOSTNAME && whenUnsatisfiable === 'DoNotSchedule';
}

function hostPortsOf(spec: Json | undefined): HostPort[] {
  const hostNetwork = valueAt(spec, ['hostNetwork']) === true;
  const sidecars = containersOf(spec).filter(({ restartPolicy }) => restartPolicy === 'Always');
  return [...objectsAt(spec, 'containers'), ...sidecars]
    .flatMap((container) => objectsAt(container, 'ports'))
    .flatMap((entry) => {
      const port = parseCount(hostNetwork ? entry.containerPort : entry.hostPort);
      const address = stringAt(entry, 'hostIP')?.replace('0.0.0.0', '') || undefined;
      return port ? [{ port, address, protocol: stringAt(entry, 'protocol') || 'TCP' }] : [];
    });
}

function isVague(spec: Json | undefined): boolean {
  const wholes = [['nodeSelector'], ['affinity'], ['affinity', 'nodeAffinity'], ['affinity', 'podAffinity']];
  return (
    wholes.some((path) => isUnknown(valueAt(spec, path))) ||
    holdsUnknown(listAt(spec, 'affinity', 'podAffinity', REQUIRED))
  );
}
