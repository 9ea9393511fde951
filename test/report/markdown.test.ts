import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { formatMarkdown } from '../../src/report/markdown.js';
import { prose, visibleWords } from '../../src/report/markup.js';
import { finding, fix, manyFindings, reportWithText, reportOf, toHtml } from './samples.js';

const markdown = (report, options = {}) => formatMarkdown(report, { failOn: 'error', ...options });
const skipped = { target: 'charts/db', reason: 'The chart is remote.', fatal: false };

test('has the verdict, the headline, the folded patch, the unchecked and the suppressed, in that order', () => {
  const suppressed = [{ ...finding({ name: 'old' }), source: 'annotation', reason: 'Retired soon.' }];
  const text = markdown(reportOf([finding()], { unchecked: [skipped], suppressed }));
  const places = [
    '### ❌ rwo-guard · Failed: 1 error, 1 target not checked',
    '**Deployment `default/wiki` can hang on this rollout** (image 1.0 → 1.1)',
    '**Fix:** Use the Recreate strategy. Each rollout has a short outage.',
    '<details><summary>Patch for',
    `\`\`\`diff\n${fix().patch}\`\`\``,
    '- ⚠️ `charts/db`: The chart is remote.',
    'by its annotation: Retired soon.',
  ].map((part) => text.indexOf(part));
  expect(Math.min(...places)).toBe(0);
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

test.each([300, 5000])('%d findings fit a limit with whole patches, and hide nothing unchecked', (amount) => {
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
  const named = text.match(/can hang/g).length;
  expect(Math.min(patches.length, named - patches.length)).toBeGreaterThan(30);
  expect(text).toContain(
    `${amount - named} more findings did not fit: see [the full report](https://github.example/run)`,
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

test('folds each of several explanations under its headline', () => {
  expect(markdown(reportOf(manyFindings(2)))).toContain(
    '<summary>❌ Deployment <code>default/app-1</code> can hang on this rollout (image 1.0 → 1.1) · <code>apps/app-1</code></summary>',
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
      // A stray pipe would push the verdict out of the last cell, and an unescaped one would empty it.
      expect(html.match(/<td>[^\n]*x(<\/code>)?<\/td>\n<\/tr>/g)).toHaveLength(1);
    }),
    { seed: 5, numRuns: 200 },
  );
});

test('the same finding in several targets is one entry, though each has its own namespace, line and patch', () => {
  const inOverlay = (target, trigger) => {
    const one = finding({ target, trigger, file: `${target}/kustomization.yaml` });
    const parts = { ...one.parts, headline: one.parts.headline.replace('default', target) };
    return { ...one, parts, workload: { ...one.workload, namespace: target } };
  };
  const text = markdown(reportOf([inOverlay('dev', 'image 1 → 3'), inOverlay('prod', 'image 2 → 3')]));
  expect([text.match(/can hang/g).length, text.match(/short outage/g).length]).toEqual([1, 1]);
  expect(text).toContain('- Deployment `prod/wiki` in `prod`, at `prod/kustomization.yaml:17` (image 2 → 3)');
  expect(text.match(/Patch for/g)).toHaveLength(2);
  // Another cure is another entry.
  const other = finding({ target: 'flux', fixes: [fix({ title: 'Set maxSurge: 0' })] });
  expect(markdown(reportOf([finding(), other])).match(/can hang/g)).toHaveLength(2);
});

test('folds what does not fit in 80 words, and drops none of it', () => {
  const sentence = (name) => `${name} ${'word '.repeat(18)}ends.`;
  const [cause, advice] = [
    ['One', 'Two', 'Three'],
    ['Four', 'Five', 'Six'],
  ].map((names) => names.map(sentence));
  const parts = { headline: 'It is deleted', cause, details: [sentence('Seven')] };
  const text = markdown(reportOf([finding({ parts, fixes: [], advice: advice.join(' ') })]));
  expect(visibleWords(text)).toBeLessThanOrEqual(80);
  expect(text.split('<details>')[0].match(/[A-Z]\w+(?= word)/g)).toEqual(['One', 'Four', 'Five']);
  expect(text.match(/ends\./g)).toHaveLength(7);
});

test.each([
  ['one `a b` two\n\n```diff\n+ c d\n```\n', 2],
  [
    '<details><summary>one <code>a</code></summary>b <details><summary>c</summary>d</details> e</details> two',
    2,
  ],
])('%j has %i words outside code and folds', (text, words) => {
  expect(visibleWords(text)).toBe(words);
});

test.each([
  ['(image 1@sha256:ab… → 2@sha256:cd…).', '(image `1@sha256:ab…` → `2@sha256:cd…`).'],
  ['changes (1@sha256:ab…), so', 'changes (`1@sha256:ab…`), so'],
])('punctuation stays outside the code span in %j', (text, expected) => {
  expect(prose(text)).toBe(expected);
});

test('a deleted line has its old number, and says that it is gone', () => {
  const location = { file: 'k8s/claim.yaml', line: 3, deleted: { line: 9, wholeFile: false } };
  expect(markdown(reportOf([finding({ location })]))).toContain('`k8s/claim.yaml:9` (deleted)');
});

test('an unchecked file is named once, with the way to accept it until that is done', () => {
  const entry = { ...skipped, target: 'main.jsonnet', location: { file: 'main.jsonnet' } };
  const text = (more) => markdown(reportOf([], { unchecked: [{ ...entry, ...more }] }));
  expect(text()).toMatch(/- ⚠️ `main.jsonnet`: The chart is remote\.\n\n.*rule: unchecked/);
  expect(text({ accepted: { reason: 'Known.' } })).not.toContain('rule: unchecked');
});
