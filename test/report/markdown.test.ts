import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { formatMarkdown } from '../../src/report/markdown.js';
import { finding, fix, manyFindings, reportWithText, reportOf, toHtml } from './samples.js';

const markdown = (report, options = {}) => formatMarkdown(report, { failOn: 'error', ...options });
const skipped = { target: 'charts/db', reason: 'The chart is remote.', fatal: false };

test('has the verdict, the table, the folded patch, the unchecked and the suppressed, in that order', () => {
  const suppressed = [{ ...finding({ name: 'old' }), source: 'annotation', reason: 'Retired soon.' }];
  const text = markdown(reportOf([finding()], { unchecked: [skipped], suppressed }));
  const places = [
    '### ❌ rwo-guard · Failed: 1 error, 1 target not checked',
    '| ❌ | Deployment `default/wiki` | `k8s` | `data` | image 1.0 → 1.1 |',
    '<details><summary>Patch: Use the Recreate strategy</summary>',
    `\`\`\`diff\n${fix().patch}\`\`\``,
    '- ⚠️ `charts/db`: The chart is remote.',
    'by its annotation: Retired soon.',
  ].map((part) => text.indexOf(part));
  expect(places[0]).toBe(0);
  expect(places).toEqual(places.toSorted((left, right) => left - right));
});

test('is green only when everything was checked', () => {
  expect(markdown(reportOf())).toMatch(/^### ✅/);
  expect(markdown(reportOf([], { unchecked: [skipped] }))).toMatch(/^### ⚠️/);
});

test('shows a patch once for all the overlays that it fixes', () => {
  const text = markdown(reportOf(['dev', 'prod'].map((target) => finding({ target }))));
  expect(text.match(/type: Recreate/g)).toHaveLength(1);
  expect(text).toContain('- Deployment `default/wiki` in `prod`');
});

test.each([200, 5000])('%d findings fit a limit with whole patches, and hide nothing unchecked', (amount) => {
  const options = { maxBytes: 60_000, links: { fullReport: 'https://github.example/run' } };
  const text = markdown(
    reportOf(manyFindings(amount), { unchecked: [skipped], patch: '+all\n'.repeat(amount * 20) }),
    options,
  );
  expect(Buffer.byteLength(text)).toBeLessThanOrEqual(60_000);
  expect(text).toContain(`Failed: ${amount} errors`);
  expect(text).toContain('The chart is remote.');
  const patches = [...text.matchAll(/^```diff\n([^]*?)^```$/gm)].map(([, patch]) => patch);
  expect(patches).toEqual(manyFindings(patches.length).map(({ fixes }) => fixes[0].patch));
  expect(text).toContain(
    `${amount - patches.length} more explanations did not fit: see [the full report](https://github.example/run)`,
  );
  expect(text.match(/<details>/g)).toHaveLength(text.match(/<\/details>/g).length);
});

test('adds the patch that is proven as a whole only where there are several', () => {
  const patch = '+both\n';
  expect(markdown(reportOf(manyFindings(2), { patch }))).toContain(
    'All fixes as one patch</summary>\n\n```diff\n+both\n```',
  );
  expect(markdown(reportOf(manyFindings(1), { patch }))).not.toContain('+both');
});

test('folds each of several explanations under its workload and its patch', () => {
  expect(markdown(reportOf(manyFindings(2)))).toContain(
    '<summary>❌ Deployment <code>default/app-1</code> in <code>apps/app-1</code>: Use the Recreate strategy</summary>',
  );
});

test('leaves out a very long patch whole', () => {
  const text = markdown(reportOf([finding({ fixes: [fix({ patch: '+line\n'.repeat(9000) })] })]));
  expect(text).not.toContain('+line');
  expect(text).toContain('too long to show');
});

test('advice keeps its block, but never as a suggestion', () => {
  const advice = 'Add this:\n```suggestion\nstrategy:\n  type: Recreate\n```';
  expect(markdown(reportOf([finding({ fixes: [], advice })]))).toContain(
    '```yaml\nstrategy:\n  type: Recreate\n```',
  );
});

test('text from a manifest adds no element, link, mention or table cell', () => {
  const pieces = [
    ...'`|\\*_~[]()<>!#&$-+=: \n\r\t1.',
    '```',
    '@octo',
    '#12',
    'https://a.example',
    'www.a.example',
  ];
  pieces.push(
    '</details>',
    '<img src=x>',
    '<!--',
    ':tada:',
    '&#64;octo',
    '\n```\n',
    '    ',
    'a@b.example',
    '\\|',
  );
  const text = fc
    .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 10 })
    .map((parts) => parts.join(''));
  const structure = (html) => html.match(/<\/?(?!code|pre|p>)[a-z!][^\s>]*/g);
  const ordinary = structure(toHtml(markdown(reportWithText('name'))));
  fc.assert(
    fc.property(text, (untrusted) => {
      const html = toHtml(markdown(reportWithText(`${untrusted}x`)));
      expect(structure(html)).toEqual(ordinary);
      expect(html.replace(/<code[^]*?<\/code>/g, '')).not.toMatch(/@octo|#12|:tada:/);
      // A stray pipe would push the trigger out of the last cell, and an unescaped one would empty it.
      expect(html.match(/<td>[^\n]*x(<\/code>)?<\/td>\n<\/tr>/g)).toHaveLength(2);
    }),
    { seed: 5, numRuns: 200 },
  );
});
