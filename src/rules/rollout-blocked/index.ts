import { keyOf, type Plan, type Workload } from '../../kubernetes/index.js';
import { EXISTING_ROW, SAVE_CLUSTER_STATE, severityTable } from '../manual.js';
import type { Field, Problem, Remedy, Rule } from '../rule.js';
import { withPromptRetry } from '../shared/dropped-anti-affinity.js';
import { eachWorkload } from '../shared/each.js';
import { leavesPeerBehind } from '../shared/first-of-group.js';
import { statusOf } from '../shared/status.js';
import { changeTo, strategyRemedies } from '../shared/strategy-remedies.js';
import { blockagesOf } from './blockage.js';
import { hazardOf, type Hazard } from './hazard.js';
import { adviceOf, causeOf, detailsOf, headlineOf } from './wording.js';

const WITHIN_QUOTA = ['old-pods', 'no-room', 'first-of-group'];

export const rolloutBlocked: Rule = {
  summary: 'A new pod has no room: a host port, anti-affinity, a device or a quota keeps it from starting.',
  manual: [
    'This pod is pinned to one node, where the old pod holds its host port. The image bump never finishes.',
    { diff: '-image: proxy:1.0\n+image: proxy:1.1\n ports:\n   - { containerPort: 80, hostPort: 80 }' },
    'Let an old pod go first:',
    { diff: ' spec:\n+  strategy:\n+    rollingUpdate: { maxSurge: 0, maxUnavailable: 1 }' },
    'The rule counts the places that a pod can take, less those of other workloads and of the old pods that the strategy keeps. It reports only a shortage that no placement avoids. If the replicas do not fit even without the old pods, no strategy helps.',
    {
      list: [
        'A host port, or any port under `hostNetwork`, allows one pod on each node.',
        'Required anti-affinity allows one in each node or zone.',
        'A device, such as `nvidia.com/gpu`, allows as many as the node has.',
        'A ResourceQuota counts the whole namespace, with init containers and LimitRange defaults.',
      ],
    },
    "Manifests do not say how many nodes there are. Without a saved state, a shortage is reported only if `singleNode` is set, or if the pod is tied to certain nodes: by listed hostnames or zones, a node-local volume, pod affinity or a DaemonSet. To have the nodes' labels, taints, cordons and devices read, pass this file as `cluster-state`:",
    { code: `${SAVE_CLUSTER_STATE} > cluster-state.yaml` },
    severityTable(
      ['error', 'The change starts a pod that has no room, or alters the schedule or autoscaler that will.'],
      [
        'warning',
        'The next rollout has no room, or Karpenter, cluster-autoscaler or a managed pool may add the missing node.',
      ],
      EXISTING_ROW,
    ),
  ],
  // The rules about claims name the same pods, and their fixes cure both.
  yieldsTo: [
    { variant: 'invalid-strategy' },
    { variant: 'old-pod', from: ['old-pods'], if: 'as-severe' },
    { variant: 'stranded-pod', from: WITHIN_QUOTA, if: 'as-severe' },
    { rule: 'claim-contention', from: WITHIN_QUOTA, if: 'as-severe' },
  ],
  check: eachWorkload((workload, plan) => {
    const { replicas, kind, hook } = workload;
    const hazard = replicas > 0 && !kind.unknown && !hook ? hazardOf(workload, plan) : undefined;
    const peer = leavesPeerBehind(workload, plan);
    // With a claim between them, it is `claim-contention`.
    return [hazard && problemOf(hazard, workload, plan), peer?.claims.length === 0 ? peer : undefined];
  }),
};

function problemOf(hazard: Hazard, workload: Workload, plan: Plan): Problem {
  const { variant, shortage } = hazard;
  const remedies =
    variant === 'old-pods' ? withPromptRetry(remediesFor(hazard, workload, plan), workload) : [];
  const isQuota = shortage.type === 'quota' || shortage.type === 'unset';
  const holders = shortage.type === 'taken' ? shortage.holders.map((holder) => holder.workload) : [];
  return {
    ...statusOf(plan, workload.manifest, hazard),
    variant: variant === 'no-room' && isQuota ? 'over-quota' : variant,
    workload: workload.manifest,
    claims: [],
    contends: isQuota ? [keyOf(shortage.quota)] : holders.map(({ id }) => [id, workload.id].sort().join()),
    involves: isQuota ? [shortage.quota] : holders.map(({ manifest }) => manifest),
    headline: headlineOf(hazard),
    cause: causeOf(hazard),
    details: detailsOf(hazard),
    subject: subjectOf(hazard, workload),
    remedies,
    advice: remedies.length > 0 ? undefined : adviceOf(hazard),
  };
}

function subjectOf({ variant, replicas }: Hazard, workload: Workload): Field {
  const { manifest, kind, autoscaler, template } = workload;
  if (variant === 'old-pods') return { object: manifest, path: kind.strategy.path };
  if (autoscaler && replicas > workload.replicas)
    return { object: autoscaler.manifest, path: autoscaler.maxPath };
  if (replicas > 1) return { object: manifest, path: kind.replicasPath };
  return { object: template.source, path: [...template.path, 'spec'] };
}

/** Unlike a volume, a place is freed by any one old pod, so several replicas need no outage. */
function remediesFor({ attempt }: Hazard, workload: Workload, plan: Plan): Remedy[] {
  const { manifest, kind, strategy } = workload;
  const allAtOnce = strategyRemedies(workload, plan, { canOverlap: false });
  if (attempt.replicas === 1 || !allAtOnce.length || !kind.strategy.fixes(manifest).includes('zero-surge'))
    return allAtOnce;
  const blockages = blockagesOf({ ...attempt, update: { order: strategy.order, unavailable: 1 } });
  if (blockages.length > 0) return allAtOnce;
  const oneAtATime: Remedy = {
    kind: 'zero-surge',
    title: 'Set maxSurge: 0 and maxUnavailable: 1',
    cost: 'Each rollout then runs one pod short.',
    changes: [
      ...changeTo(manifest, [...kind.strategy.limitsPath, 'maxSurge'], 0),
      ...changeTo(manifest, [...kind.strategy.limitsPath, 'maxUnavailable'], 1),
    ],
  };
  return [oneAtATime, ...allAtOnce.filter((remedy) => remedy.kind === 'recreate')];
}
