import { expect, test } from '@jest/globals';
import { execFileSync } from 'node:child_process';
import { cli, report } from '../support/cli.js';
import { checkFiles, replacing } from '../support/in-process.js';
import { scratchFolder } from '../support/repository.js';
import { app, brief } from '../support/samples.js';

const TEMPLATE = 'shop/templates/app.yaml';
const template = app({
  claim: { storageClass: '{{ .Values.class }}' },
  spec: '  strategy: { type: Recreate }\n',
});
const files = {
  'shop/Chart.yaml': 'apiVersion: v2\nname: shop\nversion: 1.0.0\n',
  'shop/values.yaml': 'persist: false\nclass: gp3\nannotations: {}\n',
  [TEMPLATE]: `{{ if .Values.persist }}\n${template.replace('  name: data\n', '$&  annotations: {{ toJson .Values.annotations }}\n')}{{ end }}\n`,
};
const tested = { ...files, 'shop/ci/io2-values.yaml': 'persist: true\nclass: io2\n' };
const renamingKey = (from, to, names) =>
  Object.fromEntries(names.map((name) => [name, tested[name].replace(from, to)]));

test('a refused upgrade behind a switch is an error that names the switch', async () => {
  const result = await checkFiles(files, replacing(files, TEMPLATE, '1Gi', '500Mi'));
  expect(brief(result)).toEqual(['error claim-rejected shop[persist=true]']);
  expect(result.findings[0].message).toContain('`persist=true`');
});

test('a hang behind a switch is a warning', async () => {
  const rolling = { ...files, ...replacing(files, TEMPLATE, '  strategy: { type: Recreate }\n', '') };
  const result = await checkFiles(rolling, replacing(rolling, TEMPLATE, 'shop:1.0', 'shop:1.1'));
  expect(brief(result)).toEqual(['warning rollout-deadlock shop[persist=true]']);
});

test('a renamed switch loses the claim', async () => {
  const edits = renamingKey('persist', 'keep', [TEMPLATE, 'shop/values.yaml']);
  expect(brief(await checkFiles(files, edits))).toEqual(['error claim-deleted shop[persist=true]']);
});

test('a key that is renamed in the test values too is seen', async () => {
  const edits = renamingKey(/\bclass\b/, 'tier', [TEMPLATE, 'shop/values.yaml', 'shop/ci/io2-values.yaml']);
  expect(brief(await checkFiles(tested, edits))).toEqual(['error claim-rejected shop[ci/io2-values.yaml]']);
});

test('a renamed claim is one error, and no patch goes to the test values', async () => {
  const result = await checkFiles(tested, { [TEMPLATE]: files[TEMPLATE].replaceAll(': data', ': files') });
  expect(brief(result)).toEqual(['error claim-deleted shop[ci/io2-values.yaml]']);
  expect(result.findings[0].basePatch).toContain('+++ b/shop/');
  expect(JSON.stringify(result)).not.toContain('+++ b/shop/ci/');
});

test.each([
  ['a new image', replacing(tested, TEMPLATE, 'shop:1.0', 'shop:1.1')],
  ['edited test values', { 'shop/ci/io2-values.yaml': 'persist: true\nclass: gp2\n' }],
  ['deleted test values', { 'shop/ci/io2-values.yaml': null }],
  ['a README', { 'shop/README.md': 'A shop.\n' }],
])('%s breaks nobody', async (_, edits) => {
  expect(await checkFiles(tested, edits)).toMatchObject({ findings: [], unchecked: [] });
});

test("a test's install adds only what the chart's other values do not show", async () => {
  const script = {
    'e2e.sh': 'kind create cluster\nhelm install shop ./shop --set persist=true --set class=io1\n',
  };
  const shrunk = replacing(files, TEMPLATE, '1Gi', '500Mi');
  expect(brief(await checkFiles({ ...files, ...script }, shrunk))).toEqual([
    'error claim-rejected shop[persist=true]',
  ]);
  const shrunkOtherwise = replacing(
    files,
    TEMPLATE,
    '1Gi',
    '{{ eq .Values.class "io1" | ternary "100Mi" "500Mi" }}',
  );
  expect(brief(await checkFiles({ ...files, ...script }, shrunkOtherwise))).toEqual([
    'error claim-rejected shop[persist=true]',
  ]);
  const onlyThere = replacing(files, TEMPLATE, '1Gi', '{{ eq .Values.class "io1" | ternary "500Mi" "1Gi" }}');
  expect(brief(await checkFiles({ ...files, ...script }, onlyThere))).toEqual([
    'warning claim-rejected shop@e2e.sh',
  ]);
});

test('a packed chart is a side of diff', async () => {
  const folder = scratchFolder({ ...tested, 'junk.tgz': 'Not found' });
  execFileSync('tar', ['czf', 'shop-1.0.0.tgz', 'shop'], { cwd: folder.root });
  const diff = async () => brief(await report(folder, ['diff', 'shop-1.0.0.tgz', 'shop', '--offline']));
  expect(await diff()).toEqual([]);
  folder.write(renamingKey(/\bclass\b/, 'tier', [TEMPLATE, 'shop/values.yaml', 'shop/ci/io2-values.yaml']));
  expect(await diff()).toEqual(['error claim-rejected shop[ci/io2-values.yaml]']);
  expect(await cli(folder, ['diff', 'junk.tgz', 'shop'])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('junk.tgz: it is not a gzipped archive'),
  });
});
