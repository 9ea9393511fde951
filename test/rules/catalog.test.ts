import { expect, test } from '@jest/globals';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { explain, RULES } from '../../src/rules/catalog.js';
import { RULE_IDS } from '../../src/rules/finding.js';
import { driversMarkdown, rulesMarkdown } from './support/pages.js';

const pathTo = (file) => fileURLToPath(new URL(`../../${file}`, import.meta.url));
const GENERATED = /(?<=<!-- Generated from .*-->\n)[^]*(?=<!-- End of the generated part\. -->)/;

test.each([
  ['docs/rules.md', rulesMarkdown],
  ['docs/storage.md', driversMarkdown],
])('%s matches its source (UPDATE_DOCS=1 rewrites it)', async (file, generate) => {
  const filepath = pathTo(file);
  const text = readFileSync(filepath, 'utf8');
  expect(text).toMatch(GENERATED);
  const wanted = await format(
    text.replace(GENERATED, () => `\n${generate()}\n\n`),
    { ...(await resolveConfig(filepath)), filepath },
  );
  if (process.env.UPDATE_DOCS) writeFileSync(filepath, wanted);
  expect(readFileSync(filepath, 'utf8')).toBe(wanted);
});

test.each(RULE_IDS)('%s has tests, a heading and an explanation', (id) => {
  expect(existsSync(pathTo(`test/rules/${id}.test.ts`))).toBe(true);
  expect(readFileSync(pathTo('docs/rules.md'), 'utf8')).toContain(`\n## ${id}\n`);
  expect(explain(id).replace(/\s+/g, ' ')).toContain(RULES[id].summary);
  expect(explain()).toContain(id);
});

test('an explanation holds the trade-offs and the runbook, and fits a terminal', () => {
  const text = explain('rollout-deadlock');
  for (const phrase of [
    'Recreate',
    'StatefulSet',
    'kube-score',
    'Multi-Attach',
    'VolumeInUse',
    '--replicas=0',
    'Retain',
  ]) {
    expect(text).toContain(phrase);
  }
  expect(text.split('\n').filter((line) => line.length > 80 && !line.includes('kubectl'))).toEqual([]);
});
