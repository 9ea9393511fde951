import { EXISTING_ROW, severityTable } from '../manual.js';
import type { Rule } from '../rule.js';
import { betweenReplicas } from './between-replicas.js';
import { betweenWorkloads, blockedCronJob } from './between-workloads.js';

export const claimContention: Rule = {
  summary: 'Several pods need one single-node claim at the same time, whatever the strategy.',
  manual: [
    'The first pod takes the volume to its node, and a pod on any other node waits for as long as the first one runs. The second pod may come from more replicas, an autoscaler, a DaemonSet, Flagger, another workload, a Job, a CronJob or a hook. Recreate is no cure.',
    {
      diagram: [
        ['second pod', 'waits for', 'volume'],
        ['volume', 'is held by', 'first pod, which never stops'],
      ],
    },
    severityTable(
      ['error', 'The change starts such a pod, or adds or alters the schedule or autoscaler that will.'],
      ['warning', 'The change applies, but a later rollout can hang beside another workload.'],
      EXISTING_ROW,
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
  // The pod that cannot start has the error. That the holder could be next is the same fault.
  errorHidesWarnings: true,
  checkWorkload(workload, context) {
    if (workload.pods.every(({ mounts }) => mounts.length === 0)) return [];
    return [
      betweenReplicas(workload, context),
      betweenWorkloads(workload, context) ?? blockedCronJob(workload, context),
    ].filter((problem) => problem !== undefined);
  },
};
