// The sections of the manual that belong to no single rule.

import type { Section } from './manual.js';

const TRADE_OFFS: Section = {
  title: 'Choosing a fix',
  blocks: [
    {
      table: [
        ['Fix', 'Gain', 'Cost'],
        [
          'Recreate',
          'The old pod is gone before the new one starts, so there is never a second writer.',
          'An outage on each rollout, which lasts until a bad release is rolled back. Server-side apply refuses the switch on most live Deployments.',
        ],
        [
          'Zero surge (`maxSurge: 0`, `maxUnavailable: 1`)',
          'Every applier accepts it, and Recreate is accepted after it.',
          'The same outage. The new pod starts while the old one shuts down, so expect a passing Multi-Attach event, or a short overlap on one node.',
        ],
        [
          'A StatefulSet',
          'It stops a pod before it replaces it, and claim templates give each replica its own volume.',
          'A new object, and new claims unless it mounts the old one. A pod that never becomes ready must be deleted by hand.',
        ],
        [
          'ReadWriteMany storage',
          'Rollouts with no outage, and any number of replicas.',
          'A new claim and a copy of the data. The application must tolerate several writers, which SQLite and most embedded databases do not.',
        ],
        [
          'Moving state out',
          'With its data in a database or an object store, the workload needs no claim.',
          'A change to the application.',
        ],
      ],
    },
    'kube-score complains about Recreate, and so do optional checks of kube-linter and Kubescape. They assume a workload with no volume to hand over. Exempt the workload there, or use zero surge.',
  ],
};

const RUNBOOK: Section = {
  title: 'Freeing a stuck rollout',
  blocks: [
    'First read the events of the pod that is Pending or ContainerCreating:',
    { code: 'kubectl -n NAMESPACE describe pod POD' },
    {
      table: [
        ['Event', 'Meaning'],
        [
          '`Multi-Attach error for volume`',
          'Another node has the volume. If the event names a pod that is still running, waiting will not help. If that pod is gone, the volume is detaching and will follow.',
        ],
        ['`VolumeInUse`', 'The same, reported by the cloud provider.'],
        [
          '`ReadWriteOncePod access mode already in-use`',
          'Another pod has the claim, so no node will take this one.',
        ],
        [
          'A DeploymentConfig that fails after 600 s',
          'OpenShift gave up waiting for the new pod. Look for one of the events above.',
        ],
      ],
    },
    'Then stop every pod that uses the claim, and start again. This is a short outage, and it does not touch the data. Suspend Flux or Argo CD first if it would undo the scaling.',
    {
      code: [
        'kubectl -n NAMESPACE scale deployment/NAME --replicas=0',
        'kubectl -n NAMESPACE wait --for=delete pod -l SELECTOR --timeout=5m',
        'kubectl -n NAMESPACE scale deployment/NAME --replicas=1',
      ].join('\n'),
    },
    'Deleting only the old pod is unreliable, because its ReplicaSet makes another that may take the volume again.',
    "Before you force anything (a sync, a replace, a detach), check that the volume's reclaim policy is Retain. Under Delete, the data goes with the claim.",
    {
      code: [
        "kubectl get pv VOLUME -o jsonpath='{.spec.persistentVolumeReclaimPolicy}'",
        'kubectl patch pv VOLUME -p \'{"spec":{"persistentVolumeReclaimPolicy":"Retain"}}\'',
      ].join('\n'),
    },
    'The next rollout can hang the same way until the manifest is fixed.',
  ],
};

const SUPPRESSING: Section = {
  title: 'Suppressing a finding',
  blocks: [
    'Annotate the workload with the rule and a reason. Use one line for each rule.',
    { code: 'metadata:\n  annotations:\n    rwo-guard/ignore: "rollout-overlap: The app takes a lock."' },
    'Or add an entry under `ignore` in `.rwo-guard.yaml`. `workload`, `claim` and `target` are globs, and `until` is the last day on which the entry holds. An entry that has expired, or that matches nothing, is reported.',
    {
      code: [
        'ignore:',
        '  - rule: claim-rejected',
        '    claim: shop/data',
        '    until: 2027-01-15',
        '    reason: Recreated by hand.',
      ].join('\n'),
    },
  ],
};

export const GUIDES: readonly Section[] = [TRADE_OFFS, RUNBOOK, SUPPRESSING];
