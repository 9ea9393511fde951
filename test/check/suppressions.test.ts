import { expect, test } from '@jest/globals';
import { report } from '../support/cli.js';
import { repository } from '../support/repository.js';
import { app, brief } from '../support/samples.js';

const entry = (extra = '') =>
  `ignore:\n  - { rule: rollout-deadlock, workload: default/web, reason: One node.${extra} }\n`;
const annotated = (text, options = {}) =>
  app(options).replace('  name: web\n', `  name: web\n  annotations:\n    rwo-guard/ignore: "${text}"\n`);
const statuses = ({ suppressionNotes }) =>
  suppressionNotes.map(({ status, location }) => `${status} ${location.file}:${location.line}`);
const RECREATE = { spec: '  strategy: { type: Recreate }\n' };

test('a suppression that the change adds holds, and is listed', async () => {
  for (const [files, note] of [
    [{ '.rwo-guard.yaml': entry() }, 'added .rwo-guard.yaml:2'],
    [{ 'k8s/app.yaml': annotated('rollout-deadlock: One node.') }, 'added k8s/app.yaml:16'],
  ]) {
    const folder = repository({ 'k8s/app.yaml': app() });
    folder.write(files);
    folder.replace('k8s/app.yaml', '1.0', '1.1');
    const result = await report(folder, ['check']);
    expect(result).toMatchObject({
      exitCode: 0,
      findings: [],
      suppressed: [{ rule: 'rollout-deadlock', reason: 'One node.' }],
    });
    expect(statuses(result)).toEqual([note]);
  }
});

test('one that has expired no longer holds, and is reported', async () => {
  const result = await report(
    repository({ 'k8s/app.yaml': app(), '.rwo-guard.yaml': entry(', until: 2020-01-01') }),
    ['audit'],
  );
  expect([brief(result), statuses(result)]).toEqual([
    ['error rollout-deadlock k8s'],
    ['expired .rwo-guard.yaml:2'],
  ]);
});

test('one that matches nothing, or gives no reason, is reported', async () => {
  const folder = repository({
    'k8s/app.yaml': annotated('rollout-overlap: Locks.', RECREATE),
    '.rwo-guard.yaml': entry(),
  });
  expect(statuses(await report(folder, ['audit']))).toEqual([
    'unused .rwo-guard.yaml:2',
    'unused k8s/app.yaml:16',
  ]);
  folder.write({ 'k8s/app.yaml': annotated('rollout-deadlock'), '.rwo-guard.yaml': null });
  const result = await report(folder, ['audit']);
  expect([result.exitCode, statuses(result)]).toEqual([1, ['invalid k8s/app.yaml:16']]);
});

test('one that this change does not need is not called unused', async () => {
  const folder = repository({
    'k8s/app.yaml': app(),
    'other/app.yaml': app({ name: 'other' }),
    '.rwo-guard.yaml': entry(),
  });
  folder.replace('other/app.yaml', '1Gi', '2Gi');
  expect(statuses(await report(folder, ['check']))).toEqual([]);
});

test('a change that excludes its own folder leaves a trace', async () => {
  const folder = repository({ 'k8s/app.yaml': app() });
  folder.commit({ 'k8s/app.yaml': app({ image: 'shop:1.1' }), '.rwo-guard.yaml': 'exclude: [k8s]\n' });
  expect(statuses(await report(folder, ['check']))).toEqual(['added .rwo-guard.yaml:1']);
});
