import { describe, expect, test } from '@jest/globals';
import { cli, report } from '../support/cli.js';
import { checkFiles, replacing } from '../support/in-process.js';
import { repository } from '../support/repository.js';
import {
  app,
  brief,
  chart,
  lineWith,
  overlay,
  overlays,
  programFolder,
  realProgram,
} from '../support/samples.js';

const PROD = 'shop/overlays/prod/kustomization.yaml';

test.each([
  ['a missing resource', PROD, '../../base', '../../bse', 3, '"../../bse" does not exist'],
  ['a misspelt field', PROD, 'images:', 'imges:', 4, 'unknown field "imges"'],
  ['a kustomization that is not YAML', PROD, '    newTag', '   newTag', 6, 'not valid YAML'],
  ['a resource that is not YAML', 'shop/base/app.yaml', '  resources:', '   resources:', 7, 'not valid YAML'],
  [
    'an unknown function',
    'chart/templates/web.yaml',
    '.Values.image.tag',
    'nosuch',
    16,
    'function "nosuch" not defined',
  ],
  [
    'a template that gives bad YAML',
    'chart/templates/web.yaml',
    '  volumeMounts',
    '   volumeMounts',
    17,
    'renders to invalid YAML',
  ],
  [
    'a required value',
    'chart/templates/web.yaml',
    '.Values.image.tag',
    'required "give a tag" .Values.tag',
    16,
    'give a tag',
  ],
  ['values that are not YAML', 'chart/values.yaml', '  tag', '   tag', 3, 'not valid YAML'],
  ['a manifest that is not YAML', 'k8s/app.yaml', '  resources:', '   resources:', 7, 'not valid YAML'],
])('%s gives exit status 2, with the file and line', async (_, file, from, to, line, cause) => {
  const folder = repository({ ...overlays('shop'), ...chart('chart'), 'k8s/app.yaml': app() });
  folder.replace(file, from, to);
  const { exitCode, unchecked, stderr } = await report(folder, ['check']);
  expect([exitCode, stderr]).toEqual([2, '']);
  expect(unchecked[0]).toMatchObject({
    fatal: true,
    location: { file, line },
    reason: expect.stringContaining(cause),
  });
});

test('one bad file or target hides no other finding', async () => {
  const folder = repository({ ...overlays('shop'), 'k8s/app.yaml': app() });
  folder.write({ [PROD]: 'resources: [gone]\n', 'k8s/bad.yaml': 'apiVersion: v1\nkind: Pod\n a: [\n' });
  folder.replace('k8s/app.yaml', '1.0', '1.1');
  const result = await report(folder, ['check']);
  expect([brief(result), result.unchecked.length, result.exitCode]).toEqual([
    ['error rollout-deadlock k8s'],
    2,
    2,
  ]);
});

test('what was broken before is a warning, unless it is named or fail-on-unchecked is set', async () => {
  const folder = repository({
    ...overlays('shop'),
    [PROD]: overlay('prod', 'patches: [{ path: gone.yaml }]\n'),
  });
  folder.replace(PROD, '1.0', '1.1');
  expect(await report(folder, ['check'])).toMatchObject({
    exitCode: 0,
    unchecked: [{ target: 'shop/overlays/prod', fatal: false }],
  });
  expect((await cli(folder, ['check'])).stdout).not.toContain('no errors or warnings');
  expect((await cli(folder, ['check', '--fail-on-unchecked'])).exitCode).toBe(2);
  expect((await cli(folder, ['check', 'shop/overlays/prod'])).exitCode).toBe(2);
});

test('a base that does not render does not block its repair', async () => {
  const folder = repository({
    ...overlays('shop'),
    [PROD]: 'resources: [gone]\n',
    'k8s/app.yaml': `${app()} oops: [\n`,
  });
  folder.commit({ [PROD]: overlay('prod'), 'k8s/app.yaml': app() });
  expect(await report(folder, ['check'])).toMatchObject({ exitCode: 0, unchecked: [] });
});

test('a new chart that needs values is listed, and fails nothing', async () => {
  const folder = repository({ 'README.md': '' });
  folder.commit(chart('chart', { image: '{{ required "give an image" .Values.picture }}' }));
  expect(await report(folder, ['check'])).toMatchObject({
    exitCode: 0,
    unchecked: [{ target: 'chart', reason: expect.stringContaining('--values') }],
  });
});

test.each([
  ['git ignores', { 'shop/.gitignore': 'all.yaml\n' }, false],
  ['git ignores from above', { '.gitignore': '/shop/all.*\n' }, false],
  ['a nearer pattern lets in', { '.gitignore': 'all.yaml\n', 'shop/.gitignore': '!all.yaml\n' }, true],
  ['git does not ignore', { '.gitignore': '*.env\n' }, true],
])('a new kustomization that names a missing file which %s', async (_, files, fatal) => {
  const added = { 'shop/kustomization.yaml': 'resources: [all.yaml]\n' };
  const { unchecked } = await checkFiles({ 'README.md': '', ...files }, added);
  expect(unchecked).toMatchObject([{ target: 'shop', fatal, quiet: undefined }]);
});

describe('a chart whose defaults lack a value', () => {
  const needy = chart('chart', {
    image: '{{ .Values.registry.host }}/{{ .Values.app.name }}:{{ .Values.image.tag }}',
    spec: '  strategy: { type: Recreate }\n',
  });
  const [REGISTRY, APP] = ['registry: { host: a }\n', 'app: { name: b }\n'];
  const entries = ({ unchecked }) =>
    unchecked.map(
      ({ target, fatal, quiet }) => `${target} ${fatal ? 'fails' : quiet ? 'is quiet' : 'comments'}`,
    );
  const bump = async (files) =>
    entries(await checkFiles(files, replacing(files, 'chart/values.yaml', '1.0', '1.1')));

  test('causes a comment only while no values render it', async () => {
    expect(await bump(needy)).toEqual(['chart comments']);
    expect(await bump({ ...needy, 'chart/values-prod.yaml': REGISTRY + APP })).toEqual(['chart is quiet']);
    expect(await bump({ ...needy, 'chart/values-prod.yaml': APP })).toContain('chart comments');
  });

  test('fails the change that makes it so', async () => {
    const before = { ...chart('chart'), 'chart/values-prod.yaml': REGISTRY + APP };
    expect(entries(await checkFiles(before, needy))).toEqual(['chart fails']);
  });

  test('may take two new values files together, but each must be YAML', async () => {
    const added = { ...needy, 'chart/values-global.yaml': REGISTRY, 'chart/values-prod.yaml': 'a: [\n' };
    expect(entries(await checkFiles({ 'README.md': '' }, added))).toEqual([
      'chart comments',
      'chart[values-global.yaml] comments',
      'chart[values-prod.yaml] fails',
    ]);
  });
});

test('a missing renderer is fatal, and kubectl stands in for kustomize', async () => {
  const folder = repository({ ...overlays('shop'), ...chart('chart') });
  folder.replace(PROD, '1.0', '1.1');
  const git = `exec ${realProgram('git')} "$@"`;
  const bare = await report(folder, ['audit'], { env: { PATH: programFolder({ git }).root } });
  expect(bare.exitCode).toBe(2);
  expect(bare.unchecked.map(({ reason }) => reason).join()).toMatch(/helm is not on PATH.*Install/);
  const kubectl = `[ "$1" = kustomize ] && shift && exec ${realProgram('kustomize')} build "$@"`;
  const result = await report(folder, ['check'], { env: { PATH: programFolder({ git, kubectl }).root } });
  expect(result.findings).toMatchObject([{ severity: 'error', location: lineWith(folder, PROD, 'newTag') }]);
});

test('a manifest that a placeholder breaks is fatal, and a configured template is listed', async () => {
  const folder = repository({ 'k8s/app.yaml': app() });
  folder.replace('k8s/app.yaml', 'shop:1.0', '{{IMAGE}}');
  expect(await report(folder, ['check'])).toMatchObject({
    exitCode: 2,
    unchecked: [{ location: { file: 'k8s/app.yaml' } }],
  });
  folder.write({ '.rwo-guard.yaml': 'targets: [{ manifests: k8s }]\n' });
  expect(await report(folder, ['audit'])).toMatchObject({
    exitCode: 0,
    unchecked: [{ reason: expect.stringContaining('is a template') }],
  });
});

test('a config entry that breaks its target is fatal at once', async () => {
  const folder = repository(chart('chart'));
  folder.write({ '.rwo-guard.yaml': 'targets: [{ chart: chart, set: { image: 1 } }]\n' });
  expect(await report(folder, ['check'])).toMatchObject({ exitCode: 2, unchecked: [{ target: 'chart' }] });
});

test('diff says so when the old side does not parse', async () => {
  const folder = repository({ 'old.yaml': `${app()} oops: [\n`, 'new.yaml': app() });
  expect((await report(folder, ['diff', 'old.yaml', 'new.yaml'])).unchecked).toMatchObject([
    { fatal: false, reason: expect.stringContaining('the base could not') },
  ]);
});

test('a value of --set that Helm cannot read is not printed', async () => {
  const { stdout } = await cli(repository(chart('chart')), ['audit', 'chart', '--set', 'password=a,hunter2']);
  expect([stdout.includes('KEY=VALUE'), stdout.includes('hunter2')]).toEqual([true, false]);
});
