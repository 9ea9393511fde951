import { expect, test } from '@jest/globals';
import { parseAllDocuments } from 'yaml';
import { cli, report } from '../support/cli.js';
import { repository } from '../support/repository.js';
import { app, chart, claim, overlays } from '../support/samples.js';

const objectsIn = (text) => parseAllDocuments(text, { version: '1.1' }).map((document) => document.toJS());

test("prints each target's objects under its name, as the renderer made them", async () => {
  const folder = repository({ ...overlays('shop'), ...chart('charts/wiki') });
  const { stdout, stderr, exitCode } = await cli(folder, ['render']);
  expect({ stderr, exitCode }).toEqual({ stderr: '', exitCode: 0 });
  expect(stdout.match(/^# Target: .*/gm)).toEqual([
    '# Target: charts/wiki',
    '# Target: shop/overlays/dev',
    '# Target: shop/overlays/prod',
  ]);
  expect(objectsIn(stdout)).toHaveLength(6);
  const { targets } = await report(folder, ['render', 'charts/wiki', '--set', 'image.tag=7', '-n', 'docs']);
  expect(targets).toMatchObject([{ namespace: 'docs' }]);
  expect(targets[0].objects[1].spec.template.spec.containers[0].image).toBe('shop:7');
});

test('masks the values of Secrets, wherever they lie, and keeps their keys', async () => {
  const secret = {
    apiVersion: 'v1',
    kind: 'Secret',
    metadata: { name: 'db', annotations: { 'kubectl.kubernetes.io/last-applied-configuration': 'hunter2' } },
    data: { password: 'hunter2' },
    stringData: { nested: { a: 'hunter2' } },
  };
  const holder = { apiVersion: 'x/v1', kind: 'Bundle', metadata: { name: 'b' }, spec: { extra: [secret] } };
  const folder = repository({ 'k8s/a.json': JSON.stringify(secret), 'k8s/b.json': JSON.stringify(holder) });
  for (const format of ['yaml', 'json']) {
    const { stdout } = await cli(folder, ['render', '--format', format]);
    expect(stdout).not.toContain('hunter2');
    expect(stdout.match(/password"?: "\*\*\*"/g)).toHaveLength(2);
  }
});

test('keeps every value, and prints nothing that a terminal or a runner obeys', async () => {
  const data = {
    hosts: 'a\n::1 localhost\n',
    log: '##[error]x',
    color: '\x1b[31m\u202e',
    on: 'no',
    mode: '0644',
  };
  const map = { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'c' }, data };
  const folder = repository({ 'k8s/map.json': JSON.stringify(map), 'k8s/claim.yaml': claim() });
  const { stdout } = await cli(folder, ['render', 'k8s/map.json']);
  expect(objectsIn(stdout)).toEqual([map]);
  expect(stdout).not.toMatch(/^\s*::|##\[|[^\P{Cc}\n]|\u202e/mu);
});

test('names on stderr what it could not render, and still prints the rest', async () => {
  const folder = repository({
    'good/app.yaml': app(),
    'bad/kustomization.yaml': 'resources: [absent.yaml]\n',
  });
  const all = await cli(folder, ['render']);
  expect(all).toMatchObject({
    exitCode: 0,
    stderr: expect.stringMatching(/not checked bad\n.*absent\.yaml/s),
  });
  expect(all.stdout.match(/^# Target: .*/gm)).toEqual(['# Target: good']);
  expect((await cli(folder, ['render', '--fail-on-unchecked'])).exitCode).toBe(2);
  expect(await cli(folder, ['render', 'bad'])).toMatchObject({ exitCode: 2, stdout: '' });
});
