import { describe, expect, test } from '@jest/globals';
import { aboveNotice, diff, summaries, withRemedy } from './support/judging.js';
import { beside, claim, deployment, pinned, RECREATE } from './support/objects.js';

const member = (name, pod, spec) =>
  deployment({
    name,
    strategy: RECREATE,
    podMetadata: { labels: { app: name, group: 'data' } },
    pod: { ...beside({ group: 'data' }), ...pod },
    ...spec,
  });
const pool = { nodeSelector: { pool: 'blue' } };

describe('workloads that require each other', () => {
  test.each([
    ['one is pinned', pinned('a'), {}, ['error claim-contention peer']],
    ['one is held to a pool', pool, {}, ['error claim-contention peer']],
    ['both are pinned', pinned('a'), pinned('a'), []],
    ['both are in the pool', pool, pool, []],
    ['one names the usual system', { nodeSelector: { 'kubernetes.io/os': 'linux' } }, {}, []],
  ])('start together, and %s', (_, first, second, expected) => {
    expect(aboveNotice(diff([], [claim(), member('app', first), member('peer', second)]))).toEqual(expected);
  });

  test('are safe while the pinned one runs', () => {
    const base = [claim(), member('app', pinned('a'))];
    expect(diff(base, [...base, member('peer')])).toEqual([]);
  });

  test('hang without a claim too, and a pin cures that', () => {
    const head = [member('app', pinned('a'), { claims: [] }), member('peer', {}, { claims: [] })];
    const findings = diff([], head);
    expect(summaries(findings)).toEqual(['error rollout-blocked peer']);
    expect(diff([], withRemedy(head, findings[0].remedies[0]))).toEqual([]);
  });
});

test.each([
  ['a node', pinned('a'), ['peer']],
  ['a pool', pool, ['app', 'peer']],
])('the remedy for a new peer of a workload in %s keeps the peer there', (_, pod, edited) => {
  const base = [claim(), deployment({ name: 'app', strategy: RECREATE, pod })];
  const head = [...base, deployment({ name: 'peer', strategy: RECREATE })];
  const [remedy] = diff(base, head)[0].remedies;
  const fixed = withRemedy(head, remedy);
  expect([...new Set(remedy.changes.map(({ object }) => object.name))]).toEqual(edited);
  expect(fixed[2].spec.template.spec.nodeSelector).toEqual(pod.nodeSelector);
  expect(aboveNotice(diff(base, fixed))).toEqual([]);
});
