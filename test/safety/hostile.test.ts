import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { chmodSync, existsSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter } from 'node:path';
import { cli, report } from '../support/cli.js';
import { repository, scratchFolder } from '../support/repository.js';
import { app, chart, programFolder, realProgram } from '../support/samples.js';

// Each route leads to a scratch folder or to this test's own server, and must reach neither.
const MARK = 'outside-the-checkout';
const requests = [];
const server = createServer((request, response) => {
  requests.push(request.url);
  response.end(app({ name: MARK }));
});
let url;
beforeAll(async () => {
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  url = `http://127.0.0.1:${server.address().port}`;
});
afterAll(() => new Promise((resolve) => server.close(resolve)));

const outside = scratchFolder({
  'app.yaml': app({ name: MARK }),
  'kustomization.yaml': 'resources: [app.yaml]\n',
  'patch.yaml': `- { op: replace, path: /metadata/name, value: ${MARK} }\n`,
  'values.yaml': `name: ${MARK}\n`,
});
const upward = `${'../'.repeat(12)}${outside.root.slice(1)}`;
const patcher = (path) =>
  `apiVersion: builtin\nkind: PatchTransformer\nmetadata: { name: p }\ntarget: { kind: Deployment }\n${path}\n`;

async function audit(folder, ...flags) {
  const result = await report(folder, ['audit', '--offline', ...flags]);
  expect(result.findings.map(({ workload }) => workload.name)).not.toContain(MARK);
  expect(requests).toEqual([]);
  return result;
}

test.each([
  ['a base above the checkout', () => ({ 'kustomization.yaml': `resources: [${upward}]` })],
  ['an absolute resource', () => ({ 'kustomization.yaml': `resources: [${outside.path('app.yaml')}]` })],
  ['a key in another case', () => ({ 'kustomization.yaml': `Reſources: [${upward}]` })],
  [
    'a generator file',
    () => ({ 'kustomization.yaml': `configMapGenerator: [{ name: a, files: ["k=${upward}/app.yaml"] }]` }),
  ],
  ['a remote file', () => ({ 'kustomization.yaml': `resources: ["${url}/app.yaml"]` })],
  ['a remote base', () => ({ 'kustomization.yaml': `resources: ["${url}/team/repo.git//base?ref=main"]` })],
  [
    'a local git repository as a base',
    () => ({ 'kustomization.yaml': `resources: ["file://${outside.root}"]` }),
  ],
  ['a remote patch', () => ({ 'kustomization.yaml': `patches: [{ path: "${url}/patch.yaml" }]` })],
  ['a remote schema', () => ({ 'kustomization.yaml': `openapi: { path: "${url}/schema.json" }` })],
  [
    'a chart home',
    () => ({
      'kustomization.yaml': `helmGlobals: { chartHome: ${outside.root} }\nhelmCharts: [{ name: a }]`,
    }),
  ],
  [
    'a built-in plugin that reads a URL',
    () => ({ 'kustomization.yaml': 'transformers: [p.yaml]', 'p.yaml': patcher(`path: ${url}/p`) }),
  ],
  [
    'a built-in plugin that reads a file',
    () => ({
      'kustomization.yaml': 'transformers: [p.yaml]',
      'p.yaml': patcher(`Path: ${upward}/patch.yaml`),
    }),
  ],
  [
    'a plugin configuration that is patched first',
    () => ({
      'kustomization.yaml': 'transformers: [p]',
      'p/p.yaml': patcher('path: app.yaml'),
      'p/kustomization.yaml': `resources: [p.yaml]\npatches: [{ target: { name: p }, patch: '[{op: replace, path: /path, value: "${url}/p"}]' }]`,
    }),
  ],
])('%s is not followed, and is listed as unchecked', async (_, files) => {
  const { unchecked } = await audit(repository({ 'app.yaml': app(), ...files() }));
  expect(unchecked.map(({ target }) => target)).toEqual(['.']);
});

test('a built-in plugin inside the repository works', async () => {
  const files = {
    'app.yaml': app(),
    'p.yaml': patcher('path: patch.yaml'),
    'patch.yaml': '- { op: replace, path: /metadata/name, value: renamed }\n',
  };
  const result = await audit(
    repository({ ...files, 'kustomization.yaml': 'resources: [app.yaml]\ntransformers: [p.yaml]\n' }),
  );
  expect([result.unchecked, result.findings[0].workload.name]).toEqual([[], 'renamed']);
});

test.each([
  ['generators', 1],
  ['transformers', 0],
])('a program under %s is never run', async (key, findings) => {
  const folder = repository({
    'app.yaml': app(),
    'kustomization.yaml': `resources: [app.yaml]\n${key}: [plugin.yaml]\n`,
    'plugin.yaml':
      'apiVersion: example/v1\nkind: Runner\nmetadata:\n  name: a\n  annotations:\n    config.kubernetes.io/function: "exec: { path: ./run.sh }"\n',
    'run.sh': `#!/bin/sh\ntouch ${outside.path('ran')}\n`,
  });
  chmodSync(folder.path('run.sh'), 0o755);
  const result = await audit(folder);
  expect([existsSync(outside.path('ran')), result.findings.length]).toEqual([false, findings]);
  expect(result.unchecked[0].reason).toContain('never run');
});

test('links that leave the checkout are not read', async () => {
  const folder = repository({
    ...chart('chart'),
    'base/kustomization.yaml': 'resources: [linked.yaml]\n',
    'k8s/app.yaml': app(),
  });
  for (const link of ['chart/templates/linked.yaml', 'base/linked.yaml', 'k8s/linked.yaml'])
    symlinkSync(outside.path('app.yaml'), folder.path(link));
  const { unchecked } = await audit(folder);
  expect(unchecked.map(({ target, reason }) => [target, reason.includes('symbolic link')]).sort()).toEqual([
    ['base', true],
    ['chart', true],
    ['k8s', true],
  ]);
  symlinkSync(outside.path('values.yaml'), folder.path('.rwo-guard.yaml'));
  expect(await cli(folder, ['audit'])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('symbolic link'),
  });
});

test("a chart's schema and dependencies reach nothing", async () => {
  const schema = JSON.stringify({ $ref: `${url}/schema.json` });
  const folder = repository({
    ...chart('one', { image: '{{ .Files.Get "x" }}a' }),
    'one/values.schema.json': schema,
    ...chart('two'),
    ...chart('three'),
  });
  folder.replace(
    'two/Chart.yaml',
    /$/,
    `dependencies: [{ name: a, version: 1.0.0, repository: "file://${upward}" }]\n`,
  );
  folder.replace(
    'three/Chart.yaml',
    /$/,
    `dependencies: [{ name: a, version: 1.0.0, repository: "${url}" }]\n`,
  );
  const { findings, unchecked } = await audit(folder);
  expect([findings.map(({ target }) => target), unchecked.map(({ target }) => target).sort()]).toEqual([
    ['one'],
    ['three', 'two'],
  ]);
});

test.each(
  [
    () => `values: ["${url}/values.yaml"]`,
    () => `values: [${outside.path('values.yaml')}]`,
    () => `values: [${upward}/values.yaml]`,
    () => `releaseName: "--values=${outside.path('values.yaml')}"`,
  ].map((entry, index) => [index, entry]),
)('the config cannot point Helm outside (%i)', async (_, entry) => {
  const folder = repository({
    ...chart('chart', { name: '{{ .Values.name | default "web" }}' }),
    '.rwo-guard.yaml': `targets:\n  - chart: chart\n    ${entry()}\n`,
  });
  const { exitCode, stdout } = await cli(folder, ['audit']);
  expect([exitCode, stdout.includes(`/${MARK}`), requests]).toEqual([2, false, []]);
});

test('names that begin with a dash are names', async () => {
  const folder = repository({
    '--help/kustomization.yaml': 'resources: [-o.yaml]\n',
    '--help/-o.yaml': app(),
    ...chart('-f'),
    '-f/values-a b.yaml': 'a: 1\n',
  });
  const { findings, unchecked } = await audit(folder);
  expect([findings.map(({ target }) => target), unchecked]).toEqual([
    ['--help', '-f', '-f[values-a b.yaml]'],
    [],
  ]);
});

test('renderers see no token, and programs in the checkout are not on their way', async () => {
  const seen = scratchFolder();
  const spy = (name) => `env >> ${seen.path('env')}\nexec ${realProgram(name)} "$@"`;
  const spies = programFolder({ helm: spy('helm'), kustomize: spy('kustomize') });
  const folder = repository({
    ...chart('chart'),
    'base/kustomization.yaml': 'resources: [app.yaml]\n',
    'base/app.yaml': app(),
    helm: `#!/bin/sh\ntouch ${seen.path('ran')}\n`,
  });
  chmodSync(folder.path('helm'), 0o755);
  const env = {
    PATH: ['.', spies.root, process.env.PATH].join(delimiter),
    GITHUB_TOKEN: 'hunter2',
    INPUT_TOKEN: 'hunter2',
    KUBECONFIG: 'hunter2',
  };
  expect((await report(folder, ['audit'], { env })).findings).toHaveLength(2);
  expect([seen.read('env').includes('hunter2'), existsSync(seen.path('ran'))]).toEqual([false, false]);
});

test("a renderer's complaint does not quote a Secret", async () => {
  const secret = 'apiVersion: v1\nkind: Secret\nstringData:\n  password: hunter2\n';
  const folder = repository({
    'one/kustomization.yaml': 'resources: [secret.yaml]\n',
    'one/secret.yaml': secret,
    'two/kustomization.yaml': `resources: [app.yaml]\npatches:\n  - patch: ${JSON.stringify(secret)}\n`,
    'two/app.yaml': app(),
    'three/kustomization.yaml': 'secretGenerator: [{ name: a, literals: [hunter2] }]\n',
  });
  const { stdout, stderr } = await cli(folder, ['audit', '--format', 'json', '--verbose']);
  expect(JSON.parse(stdout).unchecked).toHaveLength(3);
  expect(stdout + stderr).not.toContain('hunter2');
});
