// The cluster's nodes, and which of them can take a pod.
import { cached, memoized } from '../../collections/index.js';
import { objectAt, objectsAt, stringAt, valueAt, type Json, type JsonObject } from '../../yaml/index.js';
import { groupOf, type Manifest } from '../objects/index.js';
import { lookupBy } from '../objects/lookup.js';
import {
  admits,
  HOSTNAME,
  labelsAt,
  labelValues,
  type Labels,
  type NodeSet,
  type Requirement,
} from '../objects/selector.js';
import { holdsUnknown, isUnknown } from '../objects/unknown.js';
import type { PodTemplate } from '../workloads/kinds/index.js';
import { amountsAt, devicesOf, type Amounts } from './resources.js';

export interface ClusterNode {
  readonly name: string;
  /** Always with a hostname. */
  readonly labels: Labels;
  /** Those that keep pods away. A cordon is one of them. */
  readonly taints: readonly JsonObject[];
  /** Absent if the node was saved without its status. */
  readonly allocatable?: Amounts;
  /** It belongs to a pool that may grow. */
  readonly autoscaled: boolean;
}

/** The nodes for one pod. Each list is a part of the one before it. */
export interface NodeChoice {
  /** Those that its selectors and its volumes allow. */
  readonly selected: readonly ClusterNode[];
  /** Those on which it may be running. They may have been cordoned since. */
  readonly tolerated: readonly ClusterNode[];
  /** Those on which it can start, if no other pod is in the way. */
  readonly schedulable: readonly ClusterNode[];
  /** Some node suits it in all but its devices. A DaemonSet makes a pod for that one too. */
  readonly someLackDevice: boolean;
  /** An autoscaler may add more. */
  readonly mayGrow: boolean;
}

/** How the labels and annotations of Karpenter, cluster-autoscaler and the managed pools begin. */
const POOL_MARKS = [
  'karpenter.',
  'cluster-autoscaler.kubernetes.io/',
  'k8s.io/cluster-autoscaler',
  'eks.amazonaws.com/nodegroup',
  'eks.amazonaws.com/compute-type',
  'alpha.eksctl.io/nodegroup-name',
  'kops.k8s.io/instancegroup',
  'cloud.google.com/gke-nodepool',
  'kubernetes.azure.com/agentpool',
  'agentpool',
  'doks.digitalocean.com/node-pool',
  'lke.linode.com/pool-id',
  'k8s.scaleway.com/pool',
  'vke.vultr.com/node-pool',
  'hcloud/node-group',
  'oci.oraclecloud.com/node-pool-id',
  'ibm-cloud.kubernetes.io/worker-pool-id',
  'alibabacloud.com/nodepool-id',
  'worker.gardener.cloud/pool',
];
const CORDON = { key: 'node.kubernetes.io/unschedulable', effect: 'NoSchedule' };
/** Taints that come and go while pods run on the node. DaemonSets tolerate most of them without saying so. */
const PASSING_TAINT = /^node\.kubernetes\.io\/|ClusterAutoscaler$|^karpenter\.sh\/disrupt/;

export const nodeObjects = lookupBy((manifest) =>
  manifest.kind === 'Node' && groupOf(manifest) === '' ? [''] : [],
);

export class Nodes {
  private readonly choices = new Map<string, NodeChoice>();
  private readonly labelled = new Map<string, boolean>();
  private readonly most = new Map<string, number>();

  /** Empty if the nodes are not known. */
  constructor(readonly all: readonly ClusterNode[]) {}

  /** Whether every node has the label. It is taken to be so if the nodes are not known. */
  allHave(key: string): boolean {
    return cached(this.labelled, key, () => this.all.every(({ labels }) => labels.has(key)));
  }

  /** The most of a device that one node has. */
  mostOf(device: string): number {
    return cached(this.most, device, () => Math.max(...this.all.map((node) => capacityOf(node, device))));
  }

  /** `sets` holds the nodes that the pod allows, and those that each of its volumes does. */
  choiceFor(template: PodTemplate, sets: readonly NodeSet[]): NodeChoice | undefined {
    if (this.all.length === 0) return undefined;
    const { spec } = template.body;
    const devices = [...devicesOf(template)];
    const fields = ['tolerations', 'nodeName', 'runtimeClassName'].map((field) => valueAt(spec, [field]));
    return cached(this.choices, JSON.stringify([sets, devices, fields]), () => {
      const selected = this.all.filter((node) => sets.every((set) => isIn(node, set)));
      const allows = (taint: JsonObject): boolean => tolerates(template, taint);
      const open = selected.filter(({ taints }) =>
        taints.every((taint) => PASSING_TAINT.test(stringAt(taint, 'key') ?? '') || allows(taint)),
      );
      const tolerated = open.filter((node) =>
        devices.every(([name, amount]) => capacityOf(node, name) >= amount),
      );
      // A pool that has no node for the pod may be scaled up from nothing.
      const pool = tolerated.length > 0 ? tolerated : this.all;
      return {
        selected,
        tolerated,
        schedulable: tolerated.filter(({ taints }) => taints.every(allows)),
        someLackDevice: tolerated.length < open.length,
        mayGrow:
          sets.every((set) => !labelValues(set, HOSTNAME)) && pool.some(({ autoscaled }) => autoscaled),
      };
    });
  }
}

const savedNodes = memoized(
  (clusterState: readonly Manifest[]) =>
    new Nodes(nodeObjects(clusterState, '').map((node) => readNode(node))),
);

/** Only the cluster can list its nodes. A Node among the manifests adds labels and taints to the one of its name. */
export function nodesIn(clusterState: readonly Manifest[], declared: readonly Manifest[]): Nodes {
  if (declared.length === 0) return savedNodes(clusterState);
  const edits = new Map(declared.map(({ name, body }) => [name, body]));
  return new Nodes(nodeObjects(clusterState, '').map((node) => readNode(node, edits.get(node.name))));
}

export function capacityOf({ allocatable }: ClusterNode, device: string): number {
  return allocatable ? (allocatable.get(device) ?? 0) : Infinity;
}

/** The values that these nodes have for a label. Undefined if one of them has none. */
export function domainsAmong(nodes: readonly ClusterNode[], key: string): string[] | undefined {
  const values = nodes.flatMap(({ labels }) => labels.get(key) ?? []);
  return values.length === nodes.length ? [...new Set(values)] : undefined;
}

/** Whether every node of the first set is in the second, whatever nodes there are. */
export function isSubsetOf(inner: NodeSet, outer: NodeSet): boolean {
  const implies = (term: readonly Requirement[], wanted: Requirement): boolean =>
    labelValues([term], wanted.key)?.every((value) => admits(wanted, value)) ??
    term.some((own) => JSON.stringify(own) === JSON.stringify(wanted));
  return inner.every((term) => outer.some((other) => other.every((wanted) => implies(term, wanted))));
}

/** The scheduler never sees a pod that names its node. */
export function bypassesScheduler({ body }: PodTemplate): boolean {
  return !!stringAt(body, 'spec', 'nodeName');
}

function readNode({ name, body }: Manifest, edit?: Json): ClusterNode {
  const written = [body, edit].flatMap((source) => [...labelsAt(source, 'metadata', 'labels')]);
  const labels = new Map([[HOSTNAME, name], ...written]);
  const spec = { ...objectAt(body, 'spec'), ...objectAt(edit, 'spec') };
  const taints = objectsAt(spec, 'taints').filter(({ effect }) => effect !== 'PreferNoSchedule');
  const status = ['allocatable', 'capacity'].find((field) => objectAt(body, 'status', field));
  const marks = [...labels.keys(), ...labelsAt(body, 'metadata', 'annotations').keys()];
  return {
    name,
    labels,
    taints: spec.unschedulable === true ? [...taints, CORDON] : taints,
    allocatable: status === undefined ? undefined : amountsAt(body, 'status', status),
    autoscaled: marks.some((key) => POOL_MARKS.some((mark) => key.startsWith(mark))),
  };
}

function isIn(node: ClusterNode, set: NodeSet): boolean {
  return set.some((term) => term.every((requirement) => meets(node, requirement)));
}

/** A value that cannot be known may match. */
function meets({ name, labels }: ClusterNode, requirement: Requirement): boolean {
  const { key, operator, values } = requirement;
  const value = labels.get(key);
  if ([key, ...values].some(isUnknown)) return true;
  if (operator === 'Gt') return Number(value) > Number(values[0]);
  if (operator === 'Lt') return Number(value) < Number(values[0]);
  // `nodeName` is read as a hostname, from which a node's name may differ.
  return admits(requirement, value) || (key === HOSTNAME && operator === 'In' && values.includes(name));
}

function tolerates(template: PodTemplate, taint: JsonObject): boolean {
  const { spec } = template.body;
  if (bypassesScheduler(template) && taint.effect !== 'NoExecute') return true;
  if (holdsUnknown(valueAt(spec, ['tolerations']))) return true;
  // Admission adds the tolerations of a RuntimeClass, and on many clusters one for each device.
  const key = stringAt(taint, 'key') ?? '';
  if (devicesOf(template).has(key)) return true;
  if (stringAt(spec, 'runtimeClassName') && !PASSING_TAINT.test(key)) return true;
  return objectsAt(spec, 'tolerations').some(
    (toleration) =>
      (!toleration.effect || toleration.effect === taint.effect) &&
      (!toleration.key || toleration.key === key) &&
      (toleration.operator === 'Exists' || (toleration.value ?? '') === (taint.value ?? '')),
  );
}
