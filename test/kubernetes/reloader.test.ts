import { expect, test } from '@jest/globals';
import { diff, aboveNotice } from '../rules/support/judging.js';
import { claim, deployment, object } from '../rules/support/objects.js';

const HANGS = ['error rollout-deadlock web'];
const configMap = (name, level) => object('v1', 'ConfigMap', name, { data: { level } });

function editing(config, annotations, container) {
  const state = (level) => [claim(), deployment({ annotations, container }), config(level)];
  return aboveNotice(diff(state('info'), state('debug')));
}

test.each([
  ['app-.*', 'app-settings', HANGS],
  ['other, app-[a-z]+', 'app-settings', HANGS],
  ['app-(settings|flags)', 'app-flags', HANGS],
  ['app-.*', 'my-app-settings', []],
  ['app', 'app-settings', []],
  ['app-[', 'app-settings', []],
  ['(a+)+b', `${'a'.repeat(60)}b`, HANGS],
  ['x(a+)+b', 'a'.repeat(60), []],
])('the pattern %s against %s', (pattern, name, expected) => {
  const annotations = { 'configmap.reloader.stakater.com/reload': pattern };
  expect(editing((level) => configMap(name, level), annotations)).toEqual(expected);
});

test('a pattern for Secrets does not match a ConfigMap, or one of another namespace', () => {
  const elsewhere = (level) => ({ ...configMap('a', level), metadata: { name: 'a', namespace: 'other' } });
  expect(editing((level) => configMap('a', level), { 'secret.reloader.stakater.com/reload': '.*' })).toEqual(
    [],
  );
  expect(editing(elsewhere, { 'configmap.reloader.stakater.com/reload': '.*' })).toEqual([]);
});

test.each([
  ['True', HANGS],
  ['false', []],
])('auto: %s', (auto, expected) => {
  const container = { envFrom: [{ configMapRef: { name: 'a' } }] };
  expect(
    editing((level) => configMap('a', level), { 'reloader.stakater.com/auto': auto }, container),
  ).toEqual(expected);
});

test('a SealedSecret that is sealed anew may restart the pods', () => {
  const sealed = (password) =>
    object('bitnami.com/v1alpha1', 'SealedSecret', 'login', { spec: { encryptedData: { password } } });
  expect(editing(sealed, { 'secret.reloader.stakater.com/reload': 'login' })).toEqual([
    'warning rollout-deadlock web',
  ]);
});
