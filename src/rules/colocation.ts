import {
  equalities,
  HOSTNAME,
  isUnknown,
  labelsAt,
  REQUIRED,
  selects,
  type Labels,
  type Meeting,
  type PodTerm,
  type Resident,
  type Workload,
} from '../kubernetes/index.js';
import { stringAt } from '../yaml/index.js';
import type { FieldChange, Remedy } from './finding.js';
import type { Review } from './review.js';
import { changesTo, strategyRemedies } from './strategy-remedies.js';
import type { Blocked } from './verdict.js';

const GROUP_LABEL = 'rwo-guard/shares-claim';
/** Packing more workloads than this onto one node is no fix. */
const LARGEST_GROUP = 8;
const POD_NAME = 'statefulset.kubernetes.io/pod-name';
const AFFINITY = ['spec', 'affinity', 'podAffinity', REQUIRED];

/** Affinity that keeps a workload on the node where its rival has the volume. */
export function colocation(workload: Workload, rival: Resident, meetings: Blocked, review: Review): Remedy[] {
  const curable = meetings.every(({ outcome, apart }) => outcome === 'multi-attach' && apart === undefined);
  if (!curable || !takesAffinity(workload)) return [];
  return workload.runs === 'service'
    ? group(meetings[0], review)
    : follow(workload, rival, meetings[0], review);
}

function takesAffinity({ controller, template, hookPath }: Workload): boolean {
  return controller !== 'other' && !hookPath && !stringAt(template.body, 'spec', 'nodeName');
}

function follow(task: Workload, rival: Resident, { mount }: Meeting, review: Review): Remedy[] {
  const selectsOnlyHolders = (labels: Labels): boolean =>
    labels.size > 0 &&
    review.after
      .selectedBy([{ selector: equalities(labels), namespaces: [task.pod.namespace], topologyKey: HOSTNAME }])
      .every(({ pod }) => pod.mounts.some(({ key }) => key === mount.key));
  const { manifest, template } = rival.workload;
  const podName = rival.pod.labels.get(POD_NAME);
  const labels = [
    labelsAt(manifest.body, 'spec', 'selector', 'matchLabels'),
    new Map(podName === undefined ? [] : [[POD_NAME, podName]]),
    labelsAt(template.body, 'metadata', 'labels'),
  ].find(selectsOnlyHolders);
  if (!labels || !task.pod.affinity.every((term) => selects(term, rival.pod))) return [];
  const firstInstall =
    task.phase === 'before' ? ' That includes a first install, if the hook runs then.' : '';
  return [
    {
      kind: 'co-locate',
      title: `Require the node of \`${manifest.name}\``,
      cost: `The pod then runs beside \`${manifest.name}\` on the same files, and stays Pending while that has no pod.${firstInstall}`,
      changes: requireCompany(task, Object.fromEntries(labels)),
    },
  ];
}

/** Affinity places only the pod that has it, so every long-running holder carries the label and requires it. */
function group({ mount }: Meeting, review: Review): Remedy[] {
  const holders = review.after.holding(mount.key);
  if (holders.length < 2 || holders.length > LARGEST_GROUP) return [];
  const members = holders.map(({ workload }) => workload);
  // One pod has to meet all required terms, so ours replaces those that the group has for itself.
  const isInternal = (term: PodTerm): boolean => holders.some(({ pod }) => selects(term, pod));
  if (!members.every(({ pod }) => pod.affinity.every(isInternal))) return [];
  const value = isUnknown(mount.name)
    ? 'yes'
    : mount.name
        .replace(/[^\w.-]/g, '-')
        .slice(0, 63)
        .replace(/[\W_]+$/, '');
  const changes: FieldChange[] = [];
  const costs = new Set<string>();
  for (const member of members) {
    const { template, strategy, manifest } = member;
    // The old pods lack the label, so they have to let go before the new ones start.
    const [release] = strategy.handover === 'hold' ? strategyRemedies(member, review) : [];
    const letsGo = release !== undefined || ['stop-first', 'brief'].includes(strategy.handover);
    const editable = review.after.owns(manifest) && takesAffinity(member) && !member.waits;
    if (!letsGo || !editable || member.controller === 'DaemonSet' || member.members.length > 1) return [];
    if (release) costs.add(`For \`${manifest.name}\` it also changes the strategy. ${release.cost}`);
    changes.push(
      ...changesTo(template.source, [[[...template.path, 'metadata', 'labels', GROUP_LABEL], value]]),
      ...requireCompany(member, { [GROUP_LABEL]: value }),
      ...(release?.changes ?? []),
    );
  }
  const title = 'Keep them on one node with a label that each carries and requires';
  const cost = ['They restart once, and from then on must all fit on that node.', ...costs].join(' ');
  return [{ kind: 'co-locate', title, cost, changes }];
}

function requireCompany({ template }: Workload, matchLabels: Record<string, string>): FieldChange[] {
  const terms = [{ labelSelector: { matchLabels }, topologyKey: HOSTNAME }];
  return changesTo(template.source, [[[...template.path, ...AFFINITY], terms]]);
}
