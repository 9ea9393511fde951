import { listAt, objectsAt, stringAt, valueAt, type Json, type JsonObject } from '../../yaml/index.js';
import { parseCount } from '../objects/quantity.js';
import {
  HOSTNAME,
  labelsAt,
  matches,
  nodesForPod,
  readPodTerm,
  REQUIRED,
  type Labels,
  type NodeSet,
  type PodTerm,
} from '../objects/selector.js';
import { holdsUnknown, isUnknown } from '../objects/unknown.js';
import { containersOf, type PodTemplate } from './kinds/index.js';
import { sharedMounts, type Mount } from './mounts.js';

/** Controllers put these on their pods, with a value that differs for each revision. */
const REVISION_LABELS = ['pod-template-hash', 'rollouts-pod-template-hash', 'controller-revision-hash'];

export const POD_NAME_LABEL = 'statefulset.kubernetes.io/pod-name';

export interface HostPort {
  readonly port: number;
  readonly protocol: string;
  /** Absent for all of the node's addresses. */
  readonly address?: string;
}

/** A pod of one revision, reduced to what decides its node and what it holds there. */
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
  readonly placementUnknown: boolean;
}

/** `revision` stands for the template's hash: pods of different revisions must be given different ones. */
export function readPod(owner: string, template: PodTemplate, revision: string): Pod {
  const { namespace } = template.source;
  const { spec } = template.body;
  const labels = labelsAt(template.body, 'metadata', 'labels');
  for (const key of REVISION_LABELS) labels.set(key, `${owner} ${revision}`);
  // The scheduler never sees a pod that names its node.
  const scheduled = stringAt(spec, 'nodeName') ? undefined : spec;
  const read = (terms: JsonObject[]): PodTerm[] =>
    terms.flatMap((term) => readPodTerm(term, namespace, labels));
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
    placementUnknown: hasUnknownPlacement(spec),
  };
}

export function hasVolume({ mounts }: Pod, key: string): boolean {
  return mounts.some((mount) => mount.key === key);
}

export function selects({ selector, namespaces }: PodTerm, pod: Pod): boolean {
  return (namespaces?.includes(pod.namespace) ?? true) && matches(selector, pod.labels);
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

function hasUnknownPlacement(spec: Json | undefined): boolean {
  const blocks = [['nodeSelector'], ['affinity'], ['affinity', 'nodeAffinity'], ['affinity', 'podAffinity']];
  return (
    blocks.some((path) => isUnknown(valueAt(spec, path))) ||
    holdsUnknown(listAt(spec, 'affinity', 'podAffinity', REQUIRED))
  );
}
