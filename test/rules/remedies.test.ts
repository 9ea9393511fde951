import { describe, expect, test } from '@jest/globals';
import { cases } from './support/cases.js';
import { aboveNotice, audit, bump, diff, withRemedy } from './support/judging.js';
import {
  claim,
  cronJob,
  daemonSet,
  deployment,
  deploymentConfig,
  limits,
  pinned,
  RECREATE,
  rollout,
  statefulSet,
} from './support/objects.js';

const MODES = ['client-side', 'server-side', 'helm-release', 'unknown'];
const edits = ({ changes }) => changes.map(({ path, value }) => [path.join('.'), value]);
const kinds = ([{ remedies }]) => remedies.map(({ kind }) => kind);

describe('the first fix suits the applier', () => {
  test.each([
    ['client-side', ['recreate']],
    ['server-side', ['zero-surge']],
    ['helm-release', ['zero-surge']],
    ['unknown', ['recreate', 'zero-surge']],
  ])('%s', (mode, expected) => {
    const options = { applier: { mode } };
    expect(kinds(bump(deployment, {}, [claim()], options))).toEqual(expected);
    expect(kinds(audit([claim(), deployment()], options))).toEqual(expected);
    expect(kinds(diff([], [claim(), deployment()], options))).toEqual(['recreate']);
    expect(kinds(bump(deployment, { strategy: limits(1) }, [claim()], options))).toEqual(['recreate']);
  });

  test('a chart whose applier is unknown', () => {
    const options = { applier: { mode: 'unknown', chart: true } };
    expect(kinds(bump(deployment, {}, [claim()], options))).toEqual(['zero-surge']);
    expect(kinds(audit([claim(), deployment()], options))).toEqual(['zero-surge', 'recreate']);
    expect(kinds(diff([], [claim(), deployment()], options))).toEqual(['recreate']);
    expect(kinds(bump(deployment, { strategy: limits(1) }, [claim()], options))).toEqual(['recreate']);
  });

  test('with no applier known, Recreate says who must not use it', () => {
    expect(bump(deployment, {}, [claim()])[0].remedies[0].cost).toContain('server-side apply');
  });
});

test('a remedy states only the leaves that change', () => {
  const first = (strategy, mode) =>
    edits(bump(deployment, { strategy }, [claim()], { applier: { mode } })[0].remedies[0]);
  expect(first(undefined, 'client-side')).toEqual([['spec.strategy.type', 'Recreate']]);
  expect(first(limits(1, 0), 'client-side')).toEqual([
    ['spec.strategy.type', 'Recreate'],
    ['spec.strategy.rollingUpdate', undefined],
  ]);
  expect(first(undefined, 'server-side')).toEqual([
    ['spec.strategy.rollingUpdate.maxSurge', 0],
    ['spec.strategy.rollingUpdate.maxUnavailable', 1],
  ]);
});

const bumped = (name, build, spec, data = claim()) => ({
  name,
  base: [data, build(spec)],
  head: [data, build({ ...spec, tag: '2' })],
});
const added = (name, base, addition) => ({ name, base, head: [...base, addition] });
const restrategied = (name, from, to) => ({
  name,
  base: [claim(), deployment({ strategy: from })],
  head: [claim(), deployment({ strategy: to })],
});
const more = [
  bumped('a canary', rollout, { strategy: { canary: { steps: [{ setWeight: 20 }] } } }),
  bumped('a DeploymentConfig', deploymentConfig, {
    strategy: { type: 'Rolling', rollingParams: { maxSurge: 1 } },
  }),
  bumped('a surging DaemonSet', daemonSet, { updateStrategy: limits(1, 0), pod: pinned('a') }),
  added('a second rolling Deployment', [claim(), deployment()], deployment({ name: 'worker' })),
  added(
    'a backup of one StatefulSet pod',
    [statefulSet({ replicas: 2, volumeClaimTemplates: [claim()] })],
    cronJob({ claims: ['data-db-1'] }),
  ),
  restrategied('a leftover block', undefined, { ...RECREATE, ...limits(1, 0) }),
  restrategied('a null beside one limit', limits(1), { ...RECREATE, rollingUpdate: null }),
  restrategied('a null added', RECREATE, { ...RECREATE, rollingUpdate: null }),
];

describe('a remedy removes its finding and brings no error or warning', () => {
  const trials = [...cases, ...more].flatMap(({ name, base, head }) =>
    MODES.flatMap((mode) =>
      [base, 'audit'].flatMap((before) => {
        const judged = (documents) => diff(before, documents, { applier: { mode } });
        return judged(head).flatMap((finding) =>
          finding.remedies.map((remedy) => ({ name, mode, head, judged, finding, remedy })),
        );
      }),
    ),
  );

  test.each([...new Set(trials.map(({ name }) => name))])('%s', (name) => {
    for (const { mode, head, judged, finding, remedy } of trials.filter((trial) => trial.name === name)) {
      const allowed = aboveNotice(judged(head)).filter((other) => !aboveNotice([finding]).includes(other));
      const left = aboveNotice(judged(withRemedy(head, remedy))).filter((other) => !allowed.includes(other));
      expect({ mode, remedy: remedy.title, left }).toEqual({ mode, remedy: remedy.title, left: [] });
    }
  });

  test('each further case has a remedy', () => {
    expect(trials.map(({ name }) => name)).toEqual(expect.arrayContaining(more.map(({ name }) => name)));
  });
});
