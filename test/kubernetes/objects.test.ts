import { describe, expect, test } from '@jest/globals';
import { manifestsIn } from '../../src/kubernetes/objects/index.js';
import { unknownValue } from '../../src/kubernetes/objects/unknown.js';
import { claim, object } from '../rules/support/objects.js';

test('the items of a List keep their place in the document', () => {
  const list = { apiVersion: 'v1', kind: 'List', items: [null, claim()] };
  expect(manifestsIn(list, 'shop', { file: 'a.yaml' })).toMatchObject([
    { name: 'data', namespace: 'shop', origin: { file: 'a.yaml', path: ['items', 1] } },
  ]);
});

describe('an OpenShift Template', () => {
  const parameters = [
    { name: 'NAME', value: 'web' },
    { name: 'COUNT', value: '2' },
    { name: 'KEY', generate: 'expression' },
  ];
  const spec = { typed: '${{COUNT}}', text: 'x${COUNT}', word: '${{NAME}}', key: '${KEY}', shell: '${HOME}' };
  const objects = [object('v1', 'Thing', '${NAME}', { spec })];

  test('is processed', () => {
    const template = { apiVersion: 'template.openshift.io/v1', kind: 'Template', objects, parameters };
    expect(manifestsIn(template, 'shop', { file: 'a.yaml' })).toMatchObject([
      {
        name: 'web',
        origin: { path: ['objects', 0] },
        body: { spec: { typed: 2, text: 'x2', word: 'web', key: unknownValue('KEY'), shell: '${HOME}' } },
      },
    ]);
  });

  test("is not confused with another group's Template", () => {
    expect(manifestsIn(object('example.com/v1', 'Template', 'a', { objects }))).toMatchObject([
      { kind: 'Template' },
    ]);
  });
});
