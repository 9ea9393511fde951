import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parseOrText } from '../../src/gotemplate/parse.js';
import { scanActions } from '../../src/gotemplate/scan.js';

const codes = (text) => scanActions(text).map(({ code }) => code);

test.each([
  ['a string', '{{ "}}" | f }} {{ .b }}', ['"}}" | f', '.b']],
  ['a string, after an escaped quote', '{{ "\\"}}" }}{{ .b }}', ['"\\"}}"', '.b']],
  ['a raw string of several lines', '{{ `{{ .a }}\n\\` }}{{ .b }}', ['`{{ .a }}\n\\`', '.b']],
  ['a comment', '{{/* {{ .a }} "\n */}}{{ .b }}', ['', '.b']],
  ['a trimmed comment', '{{- /* }} */ -}}{{ .b }}', ['', '.b']],
])('braces in %s close nothing', (_, text, expected) => {
  expect(codes(text)).toEqual(expected);
});

test.each([
  ['a quote in a character', `{{ f '"' }} {{ g "x" }}`, [`f '"'`, 'g "x"']],
  ['a comment mark in a string', '{{ f "/*" }} {{ g "*/" }}', ['f "/*"', 'g "*/"']],
  ['a quote in the text', 'a " {{ .a }} " }}', ['.a']],
])('%s opens nothing', (_, text, expected) => {
  expect(codes(text)).toEqual(expected);
});

test.each([
  ['{{- .a -}}', '.a', true, true],
  ['{{-\n.a\t-}}', '.a', true, true],
  ['{{-3}}', '-3', false, false],
  ['{{- -3 }}', '-3', true, false],
  ['{{ " -}}" }}', '" -}}"', false, false],
  ['{{- /* a */ -}}', '', true, true],
])('the trim markers of %j', (text, code, trimsBefore, trimsAfter) => {
  expect(scanActions(text)).toMatchObject([{ code, trimsBefore, trimsAfter, isMalformed: false }]);
});

test.each(['{{ include \\"a\\" . }}', '{{ "a }}', '{{ .a-}}', '{{ /* a */ }}', '{{ {{ .a }}'])(
  'the malformed action %s does not hide the next one',
  (text) => {
    expect(scanActions(`${text}\n{{ "b" }}`)).toMatchObject([
      { isMalformed: true },
      { isMalformed: false, code: '"b"' },
    ]);
  },
);

test('any text gives actions in order, and parses or is all text', () => {
  const piece = fc.constantFrom(
    ...['{{', '}}', '{{- ', ' -}}', '/*', '*/', '"', '`', "'", '\\', '(', ')', '|', ':=', ' ', '\n'],
    ...['.a', '$x', '1', 'f', '{{ if .a }}', '{{ else }}', '{{ end }}', '{{ define "a" }}'],
  );
  const property = fc.property(fc.array(piece, { maxLength: 30, size: 'max' }), (pieces) => {
    const text = pieces.join('');
    const offsets = scanActions(text).flatMap(({ start, end }) => [start, end]);
    expect([0, ...offsets, text.length]).toEqual([0, ...offsets, text.length].sort((a, b) => a - b));
    const { actions, body } = parseOrText(text);
    if (actions.length === 0) expect(body).toEqual([text]);
    else expect(actions).toEqual(scanActions(text));
  });
  fc.assert(property, { seed: 4, numRuns: 1000 });
});
