// The sections of the manual that belong to no single rule.

import type { Section } from './manual.js';

const TRADE_OFFS: Section = {
  title: 'Choosing a fix',
  blocks: [
    {
      list: [
        'Recreate never runs two writers. Each rollout is an outage, which lasts until a bad release is rolled back. kube-score complains about it, as kube-linter and Kubescape can: exempt the workload there.',
        'Zero surge (`maxSurge: 0`, `maxUnavailable: 1`) suits every applier. With one replica it has the same outage, and the pods overlap while the old one shuts down.',
        'A StatefulSet stops a pod before replacing it. A pod that never becomes ready must be deleted by hand.',
        'ReadWriteMany storage needs no outage, but a copy of the data and an application that tolerates several writers. SQLite does not.',
        'Moving the data to a database or an object store removes the claim.',
      ],
    },
  ],
};

const RUNBOOK: Section = {
  title: 'Freeing a stuck rollout',
  blocks: [
    "Read the waiting pod's events with `kubectl describe pod`. `Multi-Attach error`, `VolumeInUse` or `ReadWriteOncePod access mode already in-use` means that another pod has the volume. If that pod is gone, the volume will follow. Otherwise suspend Flux or Argo CD, and stop every pod that uses the claim:",
    {
      code: [
        'kubectl -n NAMESPACE scale deployment/NAME --replicas=0',
        'kubectl -n NAMESPACE wait --for=delete pod -l SELECTOR --timeout=5m',
        'kubectl -n NAMESPACE scale deployment/NAME --replicas=1',
      ].join('\n'),
    },
    'Deleting only the old pod is unreliable, because its ReplicaSet makes another. Before you force a sync or a replace, set the volume to Retain, or the data goes with the claim:',
    { code: 'kubectl patch pv VOLUME -p \'{"spec":{"persistentVolumeReclaimPolicy":"Retain"}}\'' },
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
