import {
  equalities,
  hasVolume,
  HOSTNAME,
  isRunning,
  isUnknown,
  labelsAt,
  POD_NAME_LABEL,
  REQUIRED,
  selects,
  type Labels,
  type Mount,
  type Plan,
  type PodTerm,
  type RunningPod,
  type Workload,
} from '../../kubernetes/index.js';
import { stringAt } from '../../yaml/index.js';
import type { FieldChange, Remedy } from '../rule.js';
import type { Blocker } from '../shared/conflicts.js';
import { pinOf, pinTo } from '../shared/first-of-group.js';
import { changeTo, strategyRemedies } from '../shared/strategy-remedies.js';

const GROUP_LABEL = 'rwo-guard/shares-claim';
/** Packing more workloads than this onto one node is no fix. */
const MAX_GROUP_SIZE = 8;
const AFFINITY = ['spec', 'affinity', 'podAffinity', REQUIRED];

/** Affinity that keeps a workload on the node where the holder has the volume. */
export function colocationRemedies(workload: Workload, { holder, conflicts }: Blocker, plan: Plan): Remedy[] {
  const fixable = conflicts.every(({ outcome, apart }) => outcome === 'multi-attach' && !apart);
  if (!fixable || !takesAffinity(workload)) return [];
  // A live Job's template cannot change, and this deployer would answer the refusal by reinstalling.
  const isLiveJob = workload.runs === 'once' && (!plan.before || workload.previous !== undefined);
  if (isLiveJob && plan.change.settings.applier.reinstalls) return [];
  const [{ mount }] = conflicts;
  if (!isRunning(holder.workload)) return [];
  return workload.runs === 'service'
    ? groupHolders(mount, plan)
    : followHolder(workload, holder, mount, plan);
}

function takesAffinity({ kind, template, hook }: Workload): boolean {
  return !kind.unknown && !hook && !stringAt(template.body, 'spec', 'nodeName');
}

/** A pod that finishes only has to start on the node of the holder. */
function followHolder(task: Workload, holder: RunningPod, mount: Mount, plan: Plan): Remedy[] {
  const selectsOnlyHolders = (labels: Labels): boolean =>
    labels.size > 0 &&
    plan.after
      .selectedBy([{ selector: equalities(labels), namespaces: [task.pod.namespace], topologyKey: HOSTNAME }])
      .every(({ pod }) => hasVolume(pod, mount.key));
  const { manifest, template } = holder.workload;
  const podName = holder.pod.labels.get(POD_NAME_LABEL);
  const labels = [
    labelsAt(manifest.body, 'spec', 'selector', 'matchLabels'),
    new Map(podName === undefined ? [] : [[POD_NAME_LABEL, podName]]),
    labelsAt(template.body, 'metadata', 'labels'),
  ].find(selectsOnlyHolders);
  if (!labels || !task.pod.affinity.every((term) => selects(term, holder.pod))) return [];
  const firstInstall =
    task.apply.phase === 'before' ? ' That includes a first install, if the hook runs then.' : '';
  const title = `Require the node of \`${manifest.name}\``;
  const cost = `The pod then runs beside \`${manifest.name}\` on the same files, and stays Pending while that has no pod.${firstInstall}`;
  return [{ kind: 'co-locate', title, cost, changes: requireSameNode(task, Object.fromEntries(labels)) }];
}

/** Affinity places only the pod that has it, so every long-running holder carries the label and requires it. */
function groupHolders(mount: Mount, plan: Plan): Remedy[] {
  const holders = plan.after.holders(mount.key);
  if (holders.length < 2 || holders.length > MAX_GROUP_SIZE) return [];
  const all = holders.map(({ workload }) => workload);
  // Affinity would let another pod start first, on a node that the pinned one cannot use.
  const node = all.map(pinOf).find(Boolean);
  const members = node ? all.filter((member) => pinOf(member) !== node) : all;
  const selectors = all.flatMap(({ template }) => [...labelsAt(template.body, 'spec', 'nodeSelector')]);
  // One pod has to meet all required terms, so ours replaces those that the group has for itself.
  const isInternal = (term: PodTerm): boolean => holders.some(({ pod }) => selects(term, pod));
  if (!members.every(({ pod }) => pod.affinity.every(isInternal))) return [];
  const legalName = mount.name.replace(/[^\w.-]/g, '-').slice(0, 63);
  const value = isUnknown(mount.name) ? 'yes' : legalName.replace(/(?<![\W_])[\W_]+$/, '');
  const changes: FieldChange[] = [];
  const costs = new Set<string>();
  for (const member of members) {
    const { template, strategy, manifest } = member;
    // The old pods lack the label, so they have to stop before the new ones start.
    const [release] = strategy.order === 'start-first' ? strategyRemedies(member, plan) : [];
    const releases = release !== undefined || ['stop-first', 'simultaneous'].includes(strategy.order);
    const editable = plan.after.owns(manifest) && takesAffinity(member) && !member.defersRollout;
    if (!releases || !editable || member.kind.perNode || member.pods.length > 1) return [];
    if (release) costs.add(`For \`${manifest.name}\` it also changes the strategy. ${release.cost}`);
    const set = (path: string[], text: string): FieldChange[] =>
      changeTo(template.source, [...template.path, ...path], text);
    const placement = node
      ? pinTo(member, node)
      : [
          ...set(['metadata', 'labels', GROUP_LABEL], value),
          ...requireSameNode(member, { [GROUP_LABEL]: value }),
          ...[...new Map(selectors)].flatMap(([key, text]) => set(['spec', 'nodeSelector', key], text)),
        ];
    changes.push(...placement, ...(release?.changes ?? []));
  }
  if (node) {
    const names = members.map(({ manifest }) => `\`${manifest.name}\``).join(', ');
    const cost = ['They must then all fit on that node.', ...costs].join(' ');
    return changes.length > 0
      ? [{ kind: 'co-locate', title: `Pin ${names} to \`${node}\` too`, cost, changes }]
      : [];
  }
  const title = 'Keep them on one node with a label that each carries and requires';
  const cost = ['They restart once, and from then on must all fit on that node.', ...costs].join(' ');
  return [{ kind: 'co-locate', title, cost, changes }];
}

function requireSameNode({ template }: Workload, matchLabels: Record<string, string>): FieldChange[] {
  const terms = [{ labelSelector: { matchLabels }, topologyKey: HOSTNAME }];
  return changeTo(template.source, [...template.path, ...AFFINITY], terms);
}
