import { expect, test } from '@jest/globals';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { explain, RULE_IDS, RULES } from '../../src/rules/catalog.js';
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

test('the list has one rule for each folder', () => {
  const entries = readdirSync(pathTo('src/rules'), { withFileTypes: true });
  const folders = entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
  expect(folders.sort()).toEqual([...RULE_IDS, 'shared'].sort());
});

test.each(RULE_IDS)('%s has tests, a manual with its severities, and a section in the docs', (id) => {
  expect(RULES[id].manual.some(({ table }) => table?.[0][0] === 'Severity')).toBe(true);
  expect(existsSync(pathTo(`test/rules/${id}.test.ts`))).toBe(true);
  expect(readFileSync(pathTo('docs/rules.md'), 'utf8')).toContain(`\n## ${id}\n`);
  expect(explain(id).replace(/\s+/g, ' ')).toContain(RULES[id].summary);
  expect(explain()).toContain(id);
});

test('a rule yields only to other rules that exist', () => {
  const named = RULE_IDS.flatMap((id) => (RULES[id].yieldsTo ?? []).map(({ rule }) => ({ id, rule })));
  expect(named.filter(({ id, rule }) => rule === id || !RULE_IDS.includes(rule))).toEqual([]);
});

/** The files of a folder, each with the files that it imports. */
function importsIn(folder) {
  const files = readdirSync(pathTo(folder), { recursive: true }).filter((file) => file.endsWith('.ts'));
  return files.map((file) => {
    const path = `${folder}/${file.replaceAll('\\', '/')}`;
    const specifiers = [...readFileSync(pathTo(path), 'utf8').matchAll(/from '(\..*)\.js';/g)];
    return [path, specifiers.map(([, specifier]) => posix.join(posix.dirname(path), `${specifier}.ts`))];
  });
}

test("only the list imports from a rule's folder", () => {
  const ruleOf = (path) => RULE_IDS.find((id) => path.startsWith(`src/rules/${id}/`));
  const importers = importsIn('src/rules').filter(([file, imports]) =>
    imports.some((other) => ruleOf(other) && ruleOf(other) !== ruleOf(file)),
  );
  expect(importers.map(([file]) => file)).toEqual(['src/rules/catalog.ts']);
});

test.each(['src/rules', 'src/kubernetes'])('%s has no import circle, even of types', (folder) => {
  // Files whose imports are all gone are taken away until none is left, or only circles and their users are.
  const left = new Map(importsIn(folder));
  for (let size; size !== left.size;) {
    size = left.size;
    for (const [file, imports] of left) if (!imports.some((other) => left.has(other))) left.delete(file);
  }
  expect([...left.keys()]).toEqual([]);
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
