import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { mayDeploy } from '../../src/deployers/deployers.js';
import { spellUnknowns, unknownValue } from '../../src/kubernetes/objects/unknown.js';
import { substitute, UNREADABLE_SOURCE } from '../../src/render/substitution/index.js';
import { UserError } from '../../src/system/index.js';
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

  test('work is bounded although the result is short', () => {
    expect(() => substitute({ value: '${BIG##*a*a}'.repeat(10_000) }, { BIG: 'a'.repeat(100_000) })).toThrow(
      /Shorten them/,
    );
  });

  test('any text, however often it is repeated, gives a value or a clear error', () => {
    const pieces = ['${', '${APP', '${HOST', '${NONE', ...'}}$:=-/#%^,*?\\1a"'];
    const text = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 12 });
    fc.assert(
      fc.property(text, fc.constantFrom(1, 1, 30, 2000), (piece, times) => {
        try {
          expect(substitute({ value: piece.repeat(times) }, variables).value).toBeDefined();
        } catch (error) {
          expect(error).toBeInstanceOf(UserError);
        }
      }),
      { seed: 1, numRuns: 600 },
    );
  });

  test('an expression whose value is unknown is spelled again as it was written', () => {
    const name = fc.stringMatching(/^[A-Za-z_][qQxX0_a-cA-C1]{0,12}$/);
    fc.assert(
      fc.property(name, fc.constantFrom('', '^^', ':0:3', '//./-', '#é'), (variable, operator) => {
        const written = `x-\${${variable}${operator}}-0x`;
        const { value } = substitute({ value: written }, {});
        expect([/^[a-z0-9-]+$/.test(value), spellUnknowns(value)]).toEqual([true, written]);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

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
