import { describe, expect, test } from '@jest/globals';
import { audit, bump, diff, summaries } from './support/judging.js';
import { awayFrom, claim, daemonSet, deployment, limits, pinned, RECREATE } from './support/objects.js';

const local = claim({ storageClassName: 'local-path' });
const readOnly = { volumeMounts: [{ name: 'data', mountPath: '/data', readOnly: true }] };

test.each([
  ['the old pod runs on', {}, local, ['warning rollout-overlap web']],
  ['the old pod is terminating', { strategy: limits(0, 1) }, claim(), ['notice rollout-overlap web']],
  ['the pods only read', { container: readOnly }, local, ['notice rollout-overlap web']],
  ['the old pod is gone', { strategy: RECREATE }, local, []],
  ['the pods keep apart', { strategy: limits(0, 1), pod: awayFrom({ app: 'web' }) }, claim(), []],
  ['the claim is meant to be shared', { pod: pinned('a') }, claim({ mode: 'ReadWriteMany' }), []],
  ['the claim admits one pod', { strategy: limits(0, 1) }, claim({ mode: 'ReadWriteOncePod' }), []],
])('on a rollout where %s', (_, spec, data, expected) => {
  expect(summaries(bump(deployment, spec, [data]))).toEqual(expected);
});

test('with no rollout it is a notice, and in an audit a warning', () => {
  const state = [local, deployment()];
  expect(summaries(diff([], state))).toEqual(['notice rollout-overlap web']);
  expect(summaries(diff(state, state))).toEqual(['existing rollout-overlap web']);
  expect(summaries(audit(state))).toEqual(['warning rollout-overlap web']);
});

describe('a hostPath', () => {
  const onHost = ({ path = '/srv/app', type, mount, pod = pinned('a'), container, ...spec } = {}) => ({
    claims: [],
    pod: { ...pod, volumes: [{ name: 'host', hostPath: { path, type } }] },
    container: { volumeMounts: [{ name: 'host', mountPath: '/data', ...mount }], ...container },
    ...spec,
  });
  const WRITERS = ['warning rollout-overlap web'];

  test.each([
    ['a folder', {}, WRITERS],
    ['a folder under /var/lib', { path: '/var/lib/grafana/', type: 'DirectoryOrCreate' }, WRITERS],
    ['a name that only begins like a system folder', { path: '/development' }, WRITERS],
    ['no pin', { pod: {} }, []],
    ['Recreate', { strategy: RECREATE }, []],
    ['zero surge', { strategy: limits(0, 1) }, []],
    ['a read-only mount', { mount: { readOnly: true } }, []],
    ['a folder for each pod', { mount: { subPathExpr: '$(POD)' } }, []],
    ['a socket', { path: '/srv/agent.sock' }, []],
    ['a device', { path: '/srv/zigbee', type: 'CharDevice' }, []],
    ['a system folder', { path: '/var/log/pods' }, []],
    ['the root', { path: '/' }, []],
    [
      'a host port, so that the new pod never starts',
      { container: { ports: [{ hostPort: 80 }] } },
      ['error rollout-blocked web'],
    ],
  ])('with %s', (_, options, expected) => {
    expect(summaries(bump(deployment, onHost(options), []))).toEqual(expected);
  });

  test('is shared on the only node, and by a DaemonSet that surges', () => {
    const anywhere = onHost({ pod: {}, name: 'web' });
    expect(summaries(bump(deployment, anywhere, [], { settings: { singleNode: true } }))).toEqual(WRITERS);
    expect(summaries(bump(daemonSet, { ...anywhere, updateStrategy: limits(1, 0) }, []))).toEqual(WRITERS);
    expect(bump(daemonSet, anywhere, [])).toEqual([]);
  });

  test('that moves is shared only from the next rollout on', () => {
    const moved = diff([deployment(onHost())], [deployment(onHost({ path: '/srv/new' }))]);
    expect(summaries(moved)).toEqual(['existing rollout-overlap web']);
  });
});
