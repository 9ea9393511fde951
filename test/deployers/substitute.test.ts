import { describe, expect, test } from '@jest/globals';
import { mayDeploy } from '../../src/deployers/deployers.js';
import { unknownValue } from '../../src/kubernetes/objects/unknown.js';
import { substitute, UNREADABLE_SOURCE } from '../../src/render/substitution/index.js';
import { application, applicationSet, HAZARD, helmRelease, yaml } from './objects.js';

const variables = { APP: 'wiki', EMPTY: '', COUNT: '2', HOST: 'a.b.example', QUOTE: '"', FLAG: 'true' };

describe('postBuild substitution', () => {
  test.each([
    ['${APP}-data', 'wiki-data'],
    ['${MISSING:=fallback}', 'fallback'],
    ['${EMPTY:-fallback}', 'fallback'],
    ['${APP:=fallback}', 'wiki'],
    ['${CLAIM:=${APP}-data}', 'wiki-data'],
    ['$APP', '$APP'],
    ['$${APP}', '${APP}'],
    ['${APP:1:2}', 'ik'],
    ['${HOST/./-}', 'a-b.example'],
    ['${HOST//./-}', 'a-b-example'],
    ['${HOST#*.}', 'b.example'],
    ['${HOST##*.}', 'example'],
    ['${HOST%.*}', 'a.b'],
    ['${HOST%%.*}', 'a'],
    ['${APP^}', 'Wiki'],
    ['${APP^^}', 'WIKI'],
    ['${#APP}', 4],
    ['${COUNT}', 2],
    ['${FLAG}', true],
    ['${EMPTY}', null],
    ['${QUOTE}${COUNT}${QUOTE}', '2'],
    ['count: ${COUNT}\n', 'count: 2\n'],
    ['${not closed', '${not closed'],
    ['${MISSING}', unknownValue('MISSING')],
    ['${constructor}', unknownValue('constructor')],
  ])('%j becomes %j', (written, expected) => {
    expect(substitute({ value: written }, variables)).toEqual({ value: expected });
  });

  test.each(['${BIG//a/${BIG}}', '${BIG}'.repeat(100), Array(100).fill('${BIG}')].map((value) => [value]))(
    'growth is bounded, case %#',
    (value) => {
      expect(() => substitute({ value }, { BIG: 'a'.repeat(100_000) })).toThrow(/more than 4 MiB/);
    },
  );

  test('keys are substituted too', () => {
    expect(substitute({ '${APP}': 1 }, variables)).toEqual({ wiki: 1 });
  });

  test.each(['labels', 'annotations'])('an object can opt out in its %s', (map) => {
    const object = {
      metadata: { name: '${APP}', [map]: { 'kustomize.toolkit.fluxcd.io/substitute': 'disabled' } },
    };
    expect(substitute(object, variables)).toEqual(object);
  });

  test('beside an unreadable source, only the defaults that would make a finding are doubted', () => {
    const object = {
      name: '${CLAIM:=data}',
      accessModes: ['${MODE:=ReadWriteOnce}', '${OTHER:=ReadWriteMany}'],
      strategy: { type: '${STRATEGY:=RollingUpdate}' },
      one: { replicas: '${FEW:=1}' },
      several: { replicas: '${MANY:=3}' },
    };
    expect(substitute(object, { [UNREADABLE_SOURCE]: '' })).toEqual({
      name: 'data',
      accessModes: [unknownValue('MODE'), 'ReadWriteMany'],
      strategy: { type: unknownValue('STRATEGY') },
      one: { replicas: 1 },
      several: { replicas: unknownValue('MANY') },
    });
    expect(substitute(object, {}).accessModes[0]).toBe('ReadWriteOnce');
  });
});

test.each([
  [yaml(helmRelease('a')), true],
  [yaml(application('a')), true],
  [JSON.stringify(applicationSet('a')), true],
  [HAZARD, false],
  ['apiVersion: argoproj.io/v1alpha1\nkind: Rollout\n', false],
  [
    'apiVersion: v1\nkind: Service\nmetadata:\n  labels:\n    kustomize.toolkit.fluxcd.io/prune: disabled\n',
    false,
  ],
])('the sniff for deploying objects, case %#', (text, expected) => {
  expect(mayDeploy(text)).toBe(expected);
});
