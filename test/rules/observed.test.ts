import { describe, expect, test } from '@jest/globals';
import { cases } from './support/cases.js';
import { audit, brief, diff } from './support/judging.js';

const runs = ({ observed }) => [observed.apart, observed.together];
const fails = (example) => runs(example).some(({ outcome }) => outcome === 'stuck' || outcome === 'rejected');
const next = (outcome) => cases.filter(({ observed }) => observed.apart.nextRollout === outcome);
const at = (severity, findings) => findings.filter((finding) => finding.severity === severity);
const hangs = (findings) => findings.filter(({ rule }) => rule !== 'rollout-overlap');

describe('agreement with a real control plane', () => {
  test.each(cases.filter(fails))('$name is an error', ({ base, head }) => {
    expect(at('error', diff(base, head))).not.toEqual([]);
  });

  test.each(cases.filter((example) => !fails(example)))('$name is no error', (example) => {
    expect(runs(example).map(({ outcome }) => outcome)).toEqual(['completes', 'completes']);
    expect(brief(at('error', diff(example.base, example.head)))).toEqual([]);
  });

  test.each(next('completes'))('$name passes an audit', ({ head }) => {
    expect(brief(at('error', audit(head)))).toEqual([]);
  });

  test.each(next('stuck'))('$name sets up or keeps a hang, and fails an audit', ({ base, head }) => {
    const hazards = (state) =>
      at('error', audit(state)).map(({ workload, claims }) => `${workload.name} ${claims}`);
    const wasThere = hazards(head).every((hazard) => hazards(base).includes(hazard));
    expect(hangs(diff(base, head))).toContainEqual(
      expect.objectContaining(wasThere ? { severity: 'notice', existing: true } : { severity: 'warning' }),
    );
    expect(at('error', audit(head))).not.toEqual([]);
  });

  const harmless = cases.filter(
    (example) => !fails(example) && example.observed.apart.nextRollout !== 'stuck',
  );
  test.each(harmless)('$name warns only of two writers that were seen', (example) => {
    const findings = diff(example.base, example.head);
    const seen = runs(example).some(({ twoPodsAtOnce }) => twoPodsAtOnce);
    expect(brief(at('warning', seen ? hangs(findings) : findings))).toEqual([]);
  });

  test.each(harmless.filter(overlapsInOneRollout))('$name is an overlap', ({ base, head }) => {
    expect(diff(base, head).map(({ rule }) => rule)).toContain('rollout-overlap');
  });
});

/** With one workload of one pod on both sides, two pods at once can only be the old and the new. */
function overlapsInOneRollout(example) {
  const { base, head } = example;
  const workloads = [...base, ...head].filter(
    ({ spec }) => spec.template ?? spec.jobTemplate ?? spec.containers,
  );
  const singleNode = head.every(({ spec }) => !spec.accessModes?.some((mode) => mode.endsWith('Many')));
  return (
    singleNode &&
    runs(example).some(({ twoPodsAtOnce }) => twoPodsAtOnce) &&
    workloads.length === 2 &&
    workloads.every(
      ({ kind, metadata, spec }) =>
        kind === workloads[0].kind &&
        metadata.name === workloads[0].metadata.name &&
        (spec.replicas ?? 1) === 1,
    ) &&
    !head.some(({ kind }) => kind === 'HorizontalPodAutoscaler')
  );
}
