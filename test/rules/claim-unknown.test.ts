import { expect, test } from '@jest/globals';
import { unknownValue } from '../../src/kubernetes/objects/unknown.js';
import { bump, diff, summaries } from './support/judging.js';
import { claim, deployment, limits, pinned, RECREATE } from './support/objects.js';

const UNKNOWN = ['warning claim-unknown web'];
const HANGS = ['error rollout-deadlock web'];
const many = claim({ mode: 'ReadWriteMany' });

test.each([
  ['nowhere', {}, UNKNOWN],
  ['in another target', { elsewhere: [claim()] }, HANGS],
  ['in two targets that agree', { elsewhere: [claim({ storageClassName: 'gp3' }), claim()] }, HANGS],
  ['in two targets that disagree', { elsewhere: [claim(), many] }, UNKNOWN],
  ['in a neighbour, whatever others say', { neighbours: [many], elsewhere: [claim()] }, []],
  ['in the cluster state', { elsewhere: [claim(), many], clusterState: [claim()] }, HANGS],
  ['in the config', { settings: { claims: { 'default/data': 'ReadWriteMany' } } }, []],
  [
    'in another namespace',
    { elsewhere: [{ ...claim(), metadata: { name: 'data', namespace: 'shop' } }] },
    UNKNOWN,
  ],
])('a claim declared %s', (_, options, expected) => {
  expect(summaries(bump(deployment, {}, [], options))).toEqual(expected);
});

test.each([[{ strategy: RECREATE }], [{ pod: pinned('a') }]])('with %j it could not hang anyway', (spec) => {
  expect(bump(deployment, spec, [])).toEqual([]);
});

test('a claim that only the base declares is still known', () => {
  expect(summaries(diff([claim(), deployment()], [deployment({ tag: '2' })]))).toEqual(HANGS);
});

test('declaring a claim that was unknown brings no new hazard', () => {
  expect(summaries(diff([deployment()], [claim(), deployment()]))).toEqual(['existing rollout-deadlock web']);
});

const standIn = unknownValue('X');
test.each([
  ['access mode', {}, claim({ mode: standIn })],
  ['replica count', { replicas: standIn }, claim()],
  ['strategy type', { strategy: { type: standIn } }, claim()],
  ['limit', { strategy: limits(1, standIn) }, claim()],
  ['pause', { paused: standIn }, claim()],
  ['node selector', { pod: { nodeSelector: standIn } }, claim()],
])('an unknown %s gives a warning, not an error', (_, spec, data) => {
  expect(bump(deployment, spec, [data]).map(({ severity }) => severity)).toEqual(['warning']);
});
