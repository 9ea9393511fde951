import { expect, test } from '@jest/globals';
import { callsVolatileFunction, withLaterClock } from '../../src/render/helm/volatility.js';

test.each([
  ['{{ randAlphaNum 5 }}', true],
  ['{{ printf "}}%s" (randAlphaNum 5) }}', true],
  ['a: "{{ include \\"x\\" . }} {{ uuidv4 }}"', true],
  ['a: "{{ printf \\"%s\\" uuidv4 }}"', true],
  ['{{/* {{ .a }} {{ now }} */}}', false],
  ['{{ `{{ .a }} {{ now }}` }}', false],
  ['now {{ .now }} {{ $now }} {{ "now" }}', false],
])('whether %s calls a function whose result varies: %s', (text, expected) => {
  expect(callsVolatileFunction(text)).toBe(expected);
});

test('only calls of `now` are moved on', () => {
  expect(withLaterClock('now {{ f "}} now" now.Unix .now }}')).toBe(
    'now {{ f "}} now" (dateModify `+9999h1m1s` now).Unix .now }}',
  );
});
