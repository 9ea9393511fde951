import { expect, test } from '@jest/globals';
import { formatReport } from '../../src/report/format.js';
import { FORMATS } from '../../src/report/index.js';
import { plainJson, plainLine, plainText } from '../../src/report/plain-text.js';
import { finding, fix, reportOf, reportWithText } from './samples.js';

test.each([
  ['two\r\nlines\twith é and 日本', 'two\nlines\twith é and 日本'],
  ['::error::made up', ': :error::made up'],
  ['first\n \u00a0::stop-commands::x', 'first\n \u00a0: :stop-commands::x'],
  ['text ##[error]made up', 'text ## [error]made up'],
  ['back\r::warning::x', 'back\\u000d::warning::x'],
  ['\u001b[2Jcleared\u009b', '\\u001b[2Jcleared\\u009b'],
  ['name\u202egpj', 'name\\u202egpj'],
  ['fd00::1', 'fd00::1'],
])('plainText(%j)', (text, expected) => {
  expect(plainText(text)).toBe(expected);
  expect(plainText(expected)).toBe(expected);
});

test('plainLine joins lines', () => {
  expect(plainLine('  one\r\n  two\n')).toBe('one two');
});

test('plainJson parses back to the same value', () => {
  const value = { text: '\\##[error] ###[x \u009b \u202e \u2028' };
  expect(plainJson(value)).not.toMatch(/##\[|[\u009b\u202e\u2028]/);
  expect(JSON.parse(plainJson(value))).toEqual(value);
});

test.each(FORMATS)('%s lets no workflow command or control character through', (format) => {
  const texts = [
    '::error::a',
    'a\n::error::b\r::error::c ##[error]d \u001b[2J',
    `${'x'.repeat(97)} ::error::wrapped`,
  ];
  for (const text of texts) {
    expect(formatReport(reportWithText(text), format)).not.toMatch(/^\s*::|##\[|[^\P{Cc}\n]/mu);
  }
});

test.each(['text', 'markdown'])('%s says so when a patch cannot be pasted', (format) => {
  const printed = (patch) => formatReport(reportOf([finding({ fixes: [fix({ patch })] })]), format);
  expect(printed(fix().patch.replaceAll('\n', '\r\n'))).toMatch(/pasted\s+copy/);
  expect(printed(fix().patch)).not.toMatch(/pasted\s+copy/);
});
