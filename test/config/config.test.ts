import { expect, test } from '@jest/globals';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseOptions } from '../../src/config/options.js';
import { configJsonSchema } from '../../src/config/schema.js';
import { parseConfig } from '../../src/config/validate.js';
import { projectRoot } from '../support/bundle.js';

test.each([
  ['exlude: []', 1, '"exlude" is not a key of the file. Did you mean "exclude"?'],
  ['targets:\n  - chart: a\n  - kustomise: b', 3, 'Did you mean "kustomize"?'],
  ['storage:\n  defaultclass: x', 2, 'Did you mean "defaultClass"?'],
  ['\napply: serverside', 2, 'Did you mean "server-side"?'],
  ['ignore:\n  - rule: rollout-overlap', 2, '"ignore[0].reason" must say why this is safe'],
  ['ignore:\n  - reason: Fine.', 2, 'would suppress everything'],
  ['ignore:\n  - { rule: claim-unknown, reason: x,\n      until: 15.1.2027 }', 3, 'must be a date'],
  ['targets:\n  - chart: a\n    kustomize: b', 2, 'exactly one of'],
  ['targets:\n  - chart: a\n    values: [../../outside.yaml]', 3, 'inside the repository'],
  ['targets:\n  - chart: a\n    set:\n      image: { tag: x }', 4, 'nested keys with dots'],
  ['targets:\n  - chart: a\n    rollsWhen:\n      - paths: [src]', 4, '"paths" and "workload"'],
  ['targets:\n  - chart: a\n    rollsWhen:\n      - { paths: a, workload: b, kind: c }', 4, 'is not a key'],
  ['exclude: examples', 1, 'must be a list'],
  ['claims:\n  data: ReadWriteMany', 2, 'namespace/name'],
  ['a: 1\n  b: 2', 2, 'not valid YAML'],
  ['apply: server-side\n---\nsingleNode: true', 3, 'second YAML document'],
  ['ignore: []\nprune: true\nignore: []', 3, 'written twice'],
  ['targets:\n  - chart: a\n    chart: b', 3, 'written twice'],
  ['offline: false', 1, 'is not a key'],
])('%j is refused at line %i', (text, line, message) => {
  expect(() => parseConfig(text, 'config.yaml')).toThrow(
    expect.objectContaining({
      place: { file: 'config.yaml', line },
      message: expect.stringContaining(message),
    }),
  );
});

test('an empty file, and keys with nothing under them, are fine', () => {
  expect(parseConfig('# nothing yet\n', 'config.yaml')).toEqual({});
  expect(parseConfig('ignore:\n  # - rule: x\nsingleNode: yes\n', 'config.yaml')).toEqual({
    singleNode: true,
  });
});

test('a key may override one that an anchor gives', () => {
  const text = 'targets:\n  - &a { chart: a, namespace: dev }\n  - { <<: *a, namespace: prod }\n';
  expect(parseConfig(text, 'config.yaml').targets.map(({ namespace }) => namespace)).toEqual(['dev', 'prod']);
});

test('an unset option stays unset, and a bad one names its choices', () => {
  expect(parseOptions({ apply: '', values: [], offline: 'True' })).toEqual({ offline: true });
  expect(() => parseOptions({ failOn: 'errors' })).toThrow(
    '"errors" is not a value of fail-on. Use one of: error, warning, never.',
  );
});

test('the published JSON Schema is current (UPDATE_SCHEMA=1 rewrites it)', () => {
  const file = join(projectRoot, 'docs/config.schema.json');
  const generated = `${JSON.stringify(configJsonSchema(), null, 2)}\n`;
  if (process.env.UPDATE_SCHEMA) writeFileSync(file, generated);
  expect(readFileSync(file, 'utf8')).toBe(generated);
});
