import { expect, test } from '@jest/globals';
import { parseQuantity } from '../../src/kubernetes/objects/quantity.js';
import { canonicalTemplate } from '../../src/kubernetes/workloads/pod-defaults.js';

const container = (fields) => canonicalTemplate({ spec: { containers: [{ name: 'a', ...fields }] } });

test.each([
  ['app', 'Always'],
  ['app:latest', 'Always'],
  ['registry.example:5000/app', 'Always'],
  ['app:1', 'IfNotPresent'],
  ['app@sha256:abc', 'IfNotPresent'],
])('the default pull policy of %s is %s', (image, imagePullPolicy) => {
  expect(container({ image, imagePullPolicy })).toEqual(container({ image }));
  expect(container({ image, imagePullPolicy: 'Never' })).not.toEqual(container({ image }));
});

test('an empty value counts in a label, and not in a variable', () => {
  expect(canonicalTemplate({ metadata: { labels: { a: '' } } })).not.toEqual(canonicalTemplate({}));
  expect(container({ env: [{ name: 'A', value: '' }] })).toEqual(container({ env: [{ name: 'A' }] }));
});

test('only quantities are compared as amounts', () => {
  expect(container({ resources: { limits: { cpu: 1 } } })).toEqual(
    container({ resources: { limits: { cpu: '1000m' } } }),
  );
  expect(container({ args: ['1'] })).not.toEqual(container({ args: ['1000m'] }));
});

test.each([
  ['100m', 0.1],
  ['1.5Gi', 1610612736],
  ['1e3', 1000],
  ['2E', 2e18],
  ['1k', 1000],
  ['1GB', undefined],
  [null, undefined],
])('the quantity %s is %s', (text, amount) => {
  expect(parseQuantity(text)).toBe(amount);
});
