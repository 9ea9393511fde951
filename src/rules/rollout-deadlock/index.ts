import type { Workload } from '../../kubernetes/index.js';
import type { RuleContext } from '../context.js';
import { EXISTING_ROW, severityTable } from '../manual.js';
import type { Problem, Rule } from '../rule.js';
import { blocking, keepsOldPod, rolloutHazard, sharesVolume } from '../shared/conflicts.js';
import { volatileUnder } from '../shared/differences.js';
import { hangProblem } from '../shared/hang.js';
import { strategyAdvice, strategyRemedies } from '../shared/strategy-remedies.js';
import { strandedPod } from './stranded-pod.js';

export const rolloutDeadlock: Rule = {
  summary: 'The new pod waits for a claim that the old pod holds, and the old pod waits for the new one.',
  manual: [
    'A ReadWriteOnce volume attaches to one node at a time. A rolling update keeps the old pod until the new one is ready whenever `maxUnavailable` comes to fewer than the replicas, and the default 25% of one replica is 0. If the scheduler picks another node, neither pod can move. If it picks the same node the rollout goes through, which is how this passes in staging and strikes later.',
    {
      diagram: [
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
    severityTable(
      ['error', 'The change starts a rollout that can hang.'],
      [
        'warning',
        'The change applies, but the next rollout can hang. Also when the verdict rests on something unknown, such as a variable or the strategy of an unfamiliar kind.',
      ],
      EXISTING_ROW,
    ),
    'Fix it with Recreate or zero surge. An Argo Rollout has no Recreate: a plain canary takes zero surge, while blue-green and traffic routing need storage that can be shared.',
  ],
  yieldsTo: [
    { rule: 'strategy-rejected', variant: 'invalid', except: 'stranded-pod' },
    { rule: 'claim-contention', variant: 'between-replicas', except: 'stranded-pod' },
  ],
  checkWorkload(workload, context) {
    const problem = strandedPod(workload, context) ?? waitsForOldPod(workload, context);
    return problem ? [problem] : [];
  },
};

function waitsForOldPod(workload: Workload, context: RuleContext): Problem | undefined {
  if (!keepsOldPod(workload)) return undefined;
  const hazard = rolloutHazard(workload, context, (all, of) => (keepsOldPod(of) ? blocking(all) : undefined));
  if (!hazard) return undefined;
  const { manifest, kind, strategy, template } = workload;
  const { conflicts, inBase, setOffBy } = hazard;
  const known = strategy.order !== 'unknown';
  const remedies = known ? strategyRemedies(workload, context) : [];
  const random = !setOffBy && volatileUnder(template.source, template.path)?.cause === 'random';
  return hangProblem(context, {
    ...hazard,
    workload,
    inherited: sharesVolume(inBase, conflicts),
    doubt: known ? undefined : `this ${manifest.kind} may well stop its old pod first`,
    headline: setOffBy ? 'hang on this rollout' : 'hang on its next rollout',
    reason: strategy.reason,
    holder: 'the old pod',
    waiter: 'the new pod',
    note: random && 'its pod template differs on every render, so it rolls on every deploy',
    subject: { object: manifest, path: kind.strategy.path },
    remedies,
    advice: remedies.length > 0 ? undefined : strategyAdvice(workload, conflicts[0].volume),
  });
}
