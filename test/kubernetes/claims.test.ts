import { expect, test } from '@jest/globals';
import { isStorageObject } from '../../src/kubernetes/storage/behaviour.js';
import { suppliedClaims, unresolvedClaims } from '../../src/kubernetes/storage/claims.js';
import { holdsPods } from '../../src/kubernetes/workloads/kinds/index.js';
import { manifests } from '../rules/support/judging.js';
import {
  claim,
  cronJob,
  deployment,
  object,
  podTemplate,
  statefulSet,
  storageClass,
  volume,
} from '../rules/support/objects.js';

const objects = manifests([
  claim(),
  statefulSet({ replicas: 2, claims: ['wal'], volumeClaimTemplates: [claim({ name: 'wal' })] }),
  deployment({ claims: ['data', 'uploads', 'wal-db-0'] }),
  cronJob({ claims: ['uploads', 'backups'] }),
]);
const refs = (...names) => names.map((name) => ({ namespace: 'default', name }));

test('unresolved claims are those mounted and not declared', () => {
  expect(unresolvedClaims(objects)).toEqual(refs('uploads', 'backups'));
});

test('supplied claims include those of claim templates', () => {
  expect(suppliedClaims(objects)).toEqual(refs('data', 'wal-db-0', 'wal-db-1'));
});

test('storage objects are volumes, classes and drivers', () => {
  expect(manifests([volume('v'), storageClass('c', 'p'), claim()]).map(isStorageObject)).toEqual([
    true,
    true,
    false,
  ]);
});

test.each([
  ['a custom kind with a nested template', { spec: { worker: { template: podTemplate('a') } } }, true],
  ['Helm values that look like one', { spec: { values: { template: podTemplate('a') } } }, false],
  ['an object with none', { spec: { replicas: 1 } }, false],
])('%s', (_, fields, expected) => {
  expect(manifests([object('example.com/v1', 'Thing', 'a', fields)]).map(holdsPods)).toEqual([expected]);
});
