import { RULE_IDS, type RuleId } from './finding.js';
import { RUNBOOK, SUPPRESSING, TRADE_OFFS } from './guides.js';
import { terminalText, type Block, type Section } from './manual.js';

export interface Rule {
  readonly id: RuleId;
  /** One sentence of plain text. */
  readonly summary: string;
  /** The cause, the severities and the way out. */
  readonly blocks: readonly Block[];
}

const severities = (...rows: [string, string][]): Block => ({ table: [['Severity', 'When'], ...rows] });
const EXISTING: [string, string] = [
  'notice',
  'The hazard was there before, and the change does not set it off.',
];

export const RULES: Record<RuleId, Rule> = {
  'rollout-deadlock': {
    id: 'rollout-deadlock',
    summary: 'The new pod waits for a claim that the old pod holds, and the old pod waits for the new one.',
    blocks: [
      'A ReadWriteOnce volume attaches to one node at a time. A rolling update keeps the old pod until the new one is ready whenever `maxUnavailable` comes to fewer than the replicas, and the default 25% of one replica is 0. If the scheduler picks another node, neither pod can move. If it picks the same node the rollout goes through, which is how this passes in staging and strikes later.',
      {
        waits: [
          ['new pod', 'waits for', 'volume'],
          ['volume', 'is held by', 'old pod'],
          ['old pod', 'stays until ready', 'new pod'],
        ],
      },
      'It hangs every time when:',
      {
        list: [
          'the claim is ReadWriteOncePod, or the driver refuses a second mount;',
          'anti-affinity, a host port or a changed node pin keeps the new pod off the old node;',
          'the pod is sent away from a node-local volume. Here even Recreate does not help.',
        ],
      },
      'A rollout starts when the pod template changes after defaulting, when it differs on every render, when the workload is unpaused, when a ConfigMap or Secret that Reloader watches changes, or when a file under `rollsWhen` changes.',
      severities(
        ['error', 'The change starts a rollout that can hang.'],
        [
          'warning',
          'The change applies, but the next rollout can hang. Also when the verdict rests on something unknown, such as a variable or the strategy of an unfamiliar kind.',
        ],
        EXISTING,
      ),
      'Fix it with Recreate or zero surge. An Argo Rollout has no Recreate: a plain canary takes zero surge, while blue-green and traffic routing need storage that can be shared.',
    ],
  },
  'claim-contention': {
    id: 'claim-contention',
    summary: 'Several pods need one single-node claim at the same time, whatever the strategy.',
    blocks: [
      'The first pod takes the volume to its node, and a pod on any other node waits for as long as the first one runs. The second pod may come from more replicas, an autoscaler, a DaemonSet, Flagger, another workload, a Job, a CronJob or a hook. Recreate is no cure.',
      {
        waits: [
          ['second pod', 'waits for', 'volume'],
          ['volume', 'is held by', 'first pod, which never stops'],
        ],
      },
      severities(
        ['error', 'The change starts such a pod, or adds or alters the schedule or autoscaler that will.'],
        ['warning', 'The change applies, but a later rollout can hang beside another workload.'],
        EXISTING,
      ),
      {
        table: [
          ['Second pod', 'Fix'],
          [
            'A Job, CronJob or hook',
            'Require the node of the long-running pod, with pod affinity on `kubernetes.io/hostname`.',
          ],
          [
            'Another long-running workload',
            'Give both a label, and have both require it. Affinity in one direction places only the follower, so the leader can still hang when it is replaced.',
          ],
          ['A replica', 'Run one, use a StatefulSet with claim templates, or move to ReadWriteMany storage.'],
          [
            'A DeploymentConfig hook',
            'Make it a `mid` hook under Recreate. `pre` and `post` run beside a pod that holds the volume.',
          ],
        ],
      },
      'Pods that finish do not block each other, and hooks that never run on an upgrade, such as Helm tests, are left out.',
    ],
  },
  'rollout-overlap': {
    id: 'rollout-overlap',
    summary: 'The old and the new pod write to a single-node claim together.',
    blocks: [
      'ReadWriteOnce limits a volume to one node, not to one pod. When both pods are on that node, or the storage is a file share that never attaches, nothing makes the new pod wait. An application that locks its files then fails to start, and one that does not may corrupt them.',
      {
        waits: [
          ['old pod', 'writes to', 'volume'],
          ['new pod', 'writes to', 'volume'],
        ],
      },
      severities(
        ['warning', 'The change starts a rollout in which the old pod runs on until the new one is ready.'],
        ['notice', 'The old pod is already shutting down, the pods only read, or no rollout starts yet.'],
      ),
      'Recreate removes the overlap. Zero surge shortens it to the time that the old pod takes to stop. If the application is safe with two writers, suppress the finding.',
    ],
  },
  'strategy-rejected': {
    id: 'strategy-rejected',
    summary: 'The API server will refuse the update strategy.',
    blocks: [
      'Any applier is refused `Recreate` beside a `rollingUpdate` block, both limits at 0, a limit in quotes that is no percentage, and a type that does not exist.',
      'Server-side apply is also refused a switch to Recreate on a live Deployment that never wrote a `rollingUpdate` limit. The API server filled that block in, so the applier does not own it and cannot remove it. `rollingUpdate: null` does not help. Flux Kustomizations, Helm 4 and Argo CD with `ServerSideApply=true` apply this way.',
      severities(
        [
          'error',
          'The strategy is invalid, or the switch goes through a server-side applier that neither forces nor replaces.',
        ],
        [
          'warning',
          'The switch goes through a Flux HelmRelease, where it depends on how the release was installed; or the change only adds `rollingUpdate: null`.',
        ],
        ['notice', 'The switch goes through an unknown applier. Set `apply` to settle it.'],
      ),
      'Get there in two steps: deploy `maxSurge: 0` and `maxUnavailable: 1`, which already ends the hang, then switch to Recreate and remove the block in a later pull request.',
    ],
  },
  'claim-rejected': {
    id: 'claim-rejected',
    summary: 'The claim cannot be changed in place, or its storage cannot provide it.',
    blocks: [
      "A bound claim's access modes, class, volume mode and volume are fixed, and it cannot shrink. A StatefulSet's claim templates cannot be changed, added or removed. An applier that forces such an edit (`force` in Flux, `Force=true` in Argo CD) deletes the claim and makes a new one, and the data is lost unless the reclaim policy is Retain.",
      'Block storage such as EBS or Azure Disk cannot provide a ReadWriteMany file system. Such a claim is never bound, and its pods stay Pending.',
      severities(
        ['error', 'The change makes such an edit, or mounts a claim that cannot be provided.'],
        [
          'warning',
          'Nothing mounts the claim yet, or a forced edit of a claim template leaves the existing claims as they are.',
        ],
        EXISTING,
      ),
      'Add a claim with another name and copy the data over. For a migration that you carry out by hand, suppress the finding with an end date.',
    ],
  },
  'claim-unknown': {
    id: 'claim-unknown',
    summary: 'A pod would hang if this claim is ReadWriteOnce, and nothing says what it is.',
    blocks: [
      'The claim is declared nowhere in the repository, its access mode is a variable, or targets that declare it disagree.',
      severities(['warning', 'The change starts or sets up a pod that would hang.'], EXISTING),
      'Name its mode in `.rwo-guard.yaml`:',
      { code: 'claims:\n  shop/uploads: ReadWriteMany' },
      "Or save the cluster's own answer and pass the file as `cluster-state`:",
      { code: 'kubectl get pvc,pv,storageclass,csidriver -A -o yaml > cluster-state.yaml' },
    ],
  },
};

export const GUIDES: readonly Section[] = [TRADE_OFFS, RUNBOOK, SUPPRESSING];

export function sectionOf({ id, summary, blocks }: Rule): Section {
  return { title: id, blocks: [summary, ...blocks] };
}

/** The text of `rwo-guard explain`: one rule in full, or an overview of all. */
export function explain(rule?: RuleId): string {
  const overview: Section = {
    title: 'Rules',
    blocks: [
      { table: [['Rule', 'Finds'], ...RULE_IDS.map((id) => [id, RULES[id].summary])] },
      'Run `rwo-guard explain RULE` for the cause and the fixes.',
    ],
  };
  return terminalText([rule ? sectionOf(RULES[rule]) : overview, ...GUIDES]);
}
