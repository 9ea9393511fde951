import { expect, test } from '@jest/globals';
import { audit, bump, diff, summaries } from './support/judging.js';
import { awayFrom, claim, deployment, limits, pinned, RECREATE } from './support/objects.js';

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
