import { cached, keyOf, sortedBy, spellUnknowns, type Workload } from '../kubernetes/index.js';
import type { Change } from './change.js';
import { claimContention } from './claim-contention.js';
import { claimRejected } from './claim-rejected.js';
import { SEVERITIES, type RuleFinding } from './finding.js';
import { Review } from './review.js';
import { rolloutDeadlock } from './rollout-deadlock.js';
import { rolloutOverlap } from './rollout-overlap.js';
import { strategyRejected } from './strategy-rejected.js';

/** The findings about one target, most severe first. */
export function judge(change: Change): RuleFinding[] {
  const review = new Review(change);
  const findings = [
    ...review.after.workloads().flatMap((workload) => judgeWorkload(workload, review)),
    ...change.after.objects.flatMap((manifest) => claimRejected(manifest, review)),
  ];
  const ordered = sortedBy(
    findings,
    ({ severity, workload, rule, claims }) =>
      `${SEVERITIES.indexOf(severity)} ${keyOf(workload)} ${rule} ${claims.join()}`,
  );
  return withoutEchoes(ordered).map(spelled);
}

function judgeWorkload(workload: Workload, review: Review): RuleFinding[] {
  const rejected = strategyRejected(workload, review);
  if (workload.members.every(({ mounts }) => mounts.length === 0)) return rejected;
  const deadlock = rolloutDeadlock(workload, review);
  const overlap = deadlock.some(({ severity }) => severity === 'error')
    ? []
    : rolloutOverlap(workload, review);
  return [...rejected, ...deadlock, ...claimContention(workload, review), ...overlap];
}

/** Drops findings whose root cause a graver one already names. The findings come most severe first. */
function withoutEchoes(findings: readonly RuleFinding[]): RuleFinding[] {
  const contended = (finding: RuleFinding): string[] =>
    finding.rule === 'claim-contention'
      ? finding.claims.map((claim) => `${finding.workload.namespace}/${claim}`)
      : [];
  const failing = new Set(findings.filter(({ severity }) => severity === 'error').flatMap(contended));
  const byRoot = new Map<string, RuleFinding>();
  for (const finding of findings) {
    const { rule, severity, workload, claims, subject } = finding;
    // The pod that cannot start has the error; that its rival could be next is the same fault.
    if (severity === 'warning' && contended(finding).some((claim) => failing.has(claim))) continue;
    const cause = rule === 'claim-unknown' ? [] : [claims, subject.path.slice(0, 2)];
    cached(byRoot, JSON.stringify([rule, workload, cause]), () => finding);
  }
  return [...byRoot.values()];
}

function spelled(finding: RuleFinding): RuleFinding {
  const { message, trigger, advice, remedies } = finding;
  return {
    ...finding,
    message: spellUnknowns(message),
    trigger: trigger && { ...trigger, summary: spellUnknowns(trigger.summary) },
    advice: advice && spellUnknowns(advice),
    remedies: remedies.map((remedy) => ({
      ...remedy,
      title: spellUnknowns(remedy.title),
      cost: spellUnknowns(remedy.cost),
    })),
  };
}
