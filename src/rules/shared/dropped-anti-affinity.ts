// Under zero surge the new pod is first turned away while the old one shuts down. If only the old pod's
// anti-affinity did that, the scheduler (seen in 1.34) does not retry when the old pod goes, but minutes later.
import { exclusions, REQUIRED, type Workload } from '../../kubernetes/index.js';
import { valueAt } from '../../yaml/index.js';
import type { Remedy } from '../rule.js';
import { changeTo } from './strategy-remedies.js';

const TERMS = ['spec', 'affinity', 'podAntiAffinity', REQUIRED];

/** The remedies, with one that avoids that wait ahead of zero surge, and Recreate still first where it was. */
export function withPromptRetry(remedies: readonly Remedy[], workload: Workload): Remedy[] {
  const { pod, template, previous } = workload;
  const terms = valueAt(previous?.template.body, TERMS);
  if (!previous || !terms || exclusions(pod, previous.pod).length === 0) return [...remedies];
  if (exclusions(pod, { ...previous.pod, antiAffinity: [] }).length > 0) return [...remedies];
  return remedies.flatMap((remedy) => {
    if (remedy.kind !== 'zero-surge') return [remedy];
    const keeping = {
      ...remedy,
      title: `${remedy.title}, and keep the anti-affinity for now`,
      cost: `${remedy.cost} Drop it later, under Recreate.`,
      changes: [...remedy.changes, ...changeTo(template.source, [...template.path, ...TERMS], terms)],
    };
    const wait = 'This time the scheduler can take five minutes to notice that an old pod has gone.';
    return [keeping, { ...remedy, cost: `${wait} ${remedy.cost}` }];
  });
}
