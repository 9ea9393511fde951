import { describe, expect, test } from '@jest/globals';
import { aboveNotice, audit, bump, diff, summaries } from './support/judging.js';
import {
  awayFrom,
  claim,
  deployment,
  deploymentConfig,
  limits,
  object,
  pinned,
  RECREATE,
  rollout,
  workloadOf,
} from './support/objects.js';

const HANGS = ['error rollout-deadlock web'];

describe('the message', () => {
  test('names the trigger, the cause, the odds and the way out', () => {
    const [finding] = bump(deployment, {}, [claim({ storageClassName: 'gp3' })]);
    expect(finding.parts).toMatchObject({
      headline: 'Deployment `default/web` can hang on this rollout',
      cause: [
        expect.stringMatching(/^RollingUpdate keeps the old pod .* holds `data` \(ReadWriteOnce, gp3\)\.$/),
        'On another node the new pod waits forever with "Multi-Attach error".',
      ],
    });
    expect(finding.message).toMatch(
      /^Deployment .* The image changes \(1\.0 → 1\.1\)\. RollingUpdate .* the scheduler picks\. Use Recreate: .* short outage\.$/,
    );
  });

  test('says when the hang is certain', () => {
    const [{ message }] = bump(deployment, { pod: awayFrom({ app: 'web' }) }, [claim()]);
    expect(message).toMatch(/will hang.*required anti-affinity.*hangs every time/);
  });

  test('says when the storage was assumed', () => {
    const [{ message }] = bump(deployment, {}, [claim({ storageClassName: 'fast' })]);
    expect(message).toContain('class `fast` behaves, so it is assumed to attach to one node');
  });
});

test('several claims of one workload make one finding', () => {
  const claims = [claim({ name: 'b' }), claim({ name: 'a' }), claim({ name: 'c', mode: 'ReadWriteMany' })];
  expect(bump(deployment, { claims: ['b', 'c', 'a'] }, claims)).toMatchObject([{ claims: ['a', 'b'] }]);
});

test.each(['extensions/v1beta1', 'apps/v1beta1', 'apps/v1beta2'])(
  'a Deployment under %s hangs too',
  (apiVersion) => {
    expect(aboveNotice(bump(workloadOf(apiVersion, 'Deployment', 'web'), {}, [claim()]))).toEqual(HANGS);
  },
);

test('an inline cloud disk hangs like a claim', () => {
  const volumes = [{ name: 'data', awsElasticBlockStore: { volumeID: 'vol-1' } }];
  expect(bump(deployment, { pod: { volumes } }, [])).toMatchObject([
    { severity: 'error', claims: ['vol-1'] },
  ]);
});

test('on a single node the hang becomes an overlap', () => {
  const options = { settings: { singleNode: true } };
  expect(aboveNotice(bump(deployment, {}, [claim()], options))).toEqual(['warning rollout-overlap web']);
  expect(aboveNotice(bump(deployment, {}, [claim({ mode: 'ReadWriteOncePod' })], options))).toEqual(HANGS);
});

test('a first pin on node-local storage may miss the volume', () => {
  const local = claim({ storageClassName: 'local-path' });
  const findings = diff(
    [local, deployment({ strategy: RECREATE })],
    [local, deployment({ strategy: RECREATE, pod: pinned('a') })],
  );
  expect(summaries(findings)).toEqual(['warning rollout-deadlock web']);
});

test('a pod that is sent away from its volume is reported beside a refused strategy, with no overlap', () => {
  const state = (node, strategy) => [
    claim({ storageClassName: 'local-path' }),
    deployment({ strategy, pod: pinned(node) }),
  ];
  expect(summaries(diff(state('a'), state('b')))).toEqual(HANGS);
  expect(summaries(diff(state('a'), state('b', limits(0, 0))))).toEqual([
    ...HANGS,
    'error strategy-rejected web',
  ]);
});

test('a base that does not render blocks nothing', () => {
  expect(summaries(diff('unknown', [claim(), deployment()]))).toEqual(['warning rollout-deadlock web']);
  expect(summaries(diff('unknown', [claim(), deployment({ replicas: 2 })]))).toEqual([
    'warning claim-contention web',
  ]);
});

describe('Argo Rollouts', () => {
  const steps = [{ setWeight: 50 }, { pause: {} }];
  test.each([
    ['blue-green', { blueGreen: {} }, HANGS, []],
    ['a canary with defaults', { canary: {} }, HANGS, ['zero-surge']],
    [
      'a canary whose quoted limit is a percentage',
      { canary: { maxUnavailable: '1' } },
      HANGS,
      ['zero-surge'],
    ],
    ['a canary that may be unavailable', { canary: { maxUnavailable: 1 } }, [], []],
    ['a partial weight', { canary: { maxUnavailable: 1, steps } }, HANGS, ['zero-surge']],
    ['a partial weight with no surge', { canary: { maxSurge: 0, steps } }, [], []],
    [
      'traffic routing',
      { canary: { maxSurge: 0, maxUnavailable: 1, trafficRouting: { nginx: {} } } },
      HANGS,
      [],
    ],
  ])('%s', (_, strategy, expected, remedies) => {
    const findings = bump(rollout, { strategy }, [claim()]);
    expect(aboveNotice(findings)).toEqual(expected);
    expect(findings.flatMap((finding) => finding.remedies.map(({ kind }) => kind))).toEqual(remedies);
  });

  const referring = (scaleDown) =>
    object('argoproj.io/v1alpha1', 'Rollout', 'web', {
      spec: { strategy: { canary: {} }, workloadRef: { kind: 'Deployment', name: 'web', scaleDown } },
    });

  test('an edit of the template behind workloadRef rolls the Rollout', () => {
    expect(bump(deployment, { replicas: 0 }, [claim(), referring()])).toMatchObject([
      { severity: 'error', workload: { kind: 'Rollout' }, trigger: { object: { kind: 'Deployment' } } },
    ]);
  });

  test('taking over from a running Deployment hangs', () => {
    const running = [claim(), deployment({ strategy: RECREATE })];
    expect(aboveNotice(diff(running, [...running, referring('onsuccess')]))).toEqual(HANGS);
    expect(aboveNotice(diff(running, [...running, referring('never')]))).toContain(
      'error claim-contention web',
    );
  });
});

describe('DeploymentConfig', () => {
  test.each([
    ['defaults', {}, HANGS],
    ['Recreate beside rollingParams', { strategy: { ...RECREATE, rollingParams: { maxSurge: 1 } } }, []],
    ['maxUnavailable alone', { strategy: { rollingParams: { maxUnavailable: '25%' } } }, []],
    ['maxSurge alone', { strategy: { rollingParams: { maxSurge: 1 } } }, HANGS],
    ['no replicas', { replicas: undefined }, []],
    ['no triggers', { triggers: [] }, []],
    ['an image trigger only', { triggers: [{ type: 'ImageChange' }] }, []],
    ['a custom strategy', { strategy: { type: 'Custom' } }, ['warning rollout-deadlock web']],
  ])('%s', (_, spec, expected) => {
    expect(aboveNotice(bump(deploymentConfig, spec, [claim()]))).toEqual(expected);
  });

  test('an image trigger that follows another tag starts a rollout', () => {
    const following = (name) => [
      claim(),
      deploymentConfig({
        triggers: [{ type: 'ImageChange', imageChangeParams: { automatic: true, from: { name } } }],
      }),
    ];
    expect(aboveNotice(diff(following('web:1'), following('web:2')))).toEqual(HANGS);
  });

  test('with rolling hooks it gets advice and no remedy', () => {
    const strategy = { rollingParams: { pre: { execNewPod: { command: ['true'] } } } };
    expect(bump(deploymentConfig, { strategy }, [claim()])).toMatchObject([
      { remedies: [], advice: expect.stringContaining('recreateParams') },
    ]);
  });

  test('is found inside a Template, under the old API version', () => {
    const legacy = { ...deploymentConfig({ name: '${NAME}', claims: ['${NAME}'] }), apiVersion: 'v1' };
    const template = object('v1', 'Template', 'app', {
      objects: [claim({ name: '${NAME}' }), legacy],
      parameters: [{ name: 'NAME' }],
    });
    expect(audit([template])).toMatchObject([
      { severity: 'error', message: expect.stringContaining('DeploymentConfig `default/${NAME}`') },
    ]);
  });
});

test.each([
  ['apps.example.com/v1', 'Service'],
  ['apps.kruise.io/v1beta1', 'StatefulSet'],
])('%s %s gives at most a warning', (apiVersion, kind) => {
  const build = workloadOf(apiVersion, kind, 'web');
  expect(summaries(bump(build, {}, [claim()]))).toEqual(['warning rollout-deadlock web']);
  expect(
    aboveNotice(
      diff([claim(), build()], [claim(), build(), deployment({ name: 'b', strategy: limits(0, 1) })]),
    ),
  ).not.toContainEqual(expect.stringMatching(/^error/));
});

test('a ReplicaSet replaces no pod when its template changes', () => {
  expect(bump(workloadOf('apps/v1', 'ReplicaSet', 'web'), {}, [claim()])).toEqual([]);
});
