import { expect, test } from '@jest/globals';
import { once } from 'node:events';
import { existsSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { checkOut, fixtureFiles, hosted, runAction } from '../support/github-runner.js';
import { scratchFolder } from '../support/repository.js';

async function bumped() {
  const project = await hosted('plain');
  project.push('1-bump-image');
  return project;
}

test('fail-on, comment, review and sarif-file', async () => {
  const project = await bumped();
  const inputs = { 'fail-on': 'never', comment: false, review: false, 'sarif-file': 'out/rwo.sarif' };
  const { exitCode, outputs, workspace } = await project.run({ inputs });
  expect([exitCode, outputs.errors]).toEqual([0, '1']);
  expect(project.github.requests.filter((id) => id !== 'git')).toEqual([]);
  expect(JSON.parse(workspace.read('out/rwo.sarif')).runs[0].results).toMatchObject([
    { ruleId: 'rollout-deadlock' },
  ]);
});

test.each([
  ['paths from the root', 'apps/shop/overlays/dev\n', 0],
  ['paths from the workspace', 'repo/apps/shop/overlays/dev\n  ./repo/apps/shop/overlays/prod/', 1],
])('%s, with the checkout in a subfolder', async (_, paths, exitCode) => {
  const project = await hosted('overlays');
  project.push('2-bump-prod');
  expect(await project.run({ inputs: { paths }, checkout: { path: 'repo' } })).toMatchObject({ exitCode });
});

test('values, set, namespace and apply reach the chart, and no value of set reaches a comment', async () => {
  const project = await hosted({
    ...fixtureFiles('ranged-chart'),
    'live.yaml': 'indexers: [{name: a, size: 1Gi}]\n',
  });
  project.replace('charts/indexers/values.yaml', '2.3.0', '2.4.0');
  project.commit();
  const chart = {
    paths: 'charts/indexers',
    values: 'live.yaml',
    set: 'db.password=hunter2',
    namespace: 'search',
  };
  const { report, summary } = await project.run({ inputs: { ...chart, apply: 'server-side' } });
  expect(report.findings).toMatchObject([{ workload: { namespace: 'search', name: 'a-indexer' } }]);
  expect(report.patch).toContain('maxSurge: 0');
  expect(summary).toContain(
    'rwo-guard fix charts/indexers --base origin/main... --values live.yaml --set db.password=...',
  );
  expect(JSON.stringify([summary, project.github.comments, project.github.threads])).not.toContain('hunter2');
});

test('cluster-state may be written by an earlier step', async () => {
  const { 'k8s/claim.yaml': claim, ...files } = fixtureFiles('plain');
  const project = await hosted(files);
  project.replace('k8s/deployment.yaml', '1.0', '1.1');
  project.commit();
  const event = project.pullRequestEvent();
  const workspace = checkOut(project, { ref: event.sha });
  workspace.write({ 'state.yaml': claim });
  const { report } = await runAction(project.github, workspace, event, {
    inputs: { 'cluster-state': 'state.yaml' },
  });
  expect(report.findings).toMatchObject([{ rule: 'rollout-deadlock', severity: 'error' }]);
});

test.each([
  ['in its place', undefined, 'state.yaml'],
  ['in a checkout below it', 'repo', '../state.yaml'],
])(
  "a pull request's own cluster-state %s does not override the one that a step wrote",
  async (_, path, written) => {
    const { 'k8s/claim.yaml': claim, ...files } = fixtureFiles('plain');
    const project = await hosted({ ...files, '.rwo-guard.yaml': 'exclude: [state.yaml]\n' });
    project.replace('k8s/deployment.yaml', '1.0', '1.1');
    project.commit({ 'state.yaml': 'apiVersion: v1\nkind: List\nitems: []\n' });
    const event = project.pullRequestEvent();
    const workspace = checkOut(project, { ref: event.sha, path });
    workspace.write({ [join(path ?? '.', written)]: claim });
    const { report } = await runAction(project.github, workspace, event, {
      inputs: { 'cluster-state': 'state.yaml' },
    });
    expect(report.findings).toMatchObject([{ rule: 'rollout-deadlock', severity: 'error' }]);
  },
);

test('sarif-file makes no folder behind a committed link', async () => {
  const outside = scratchFolder();
  const project = await hosted('plain');
  symlinkSync(outside.root, project.path('link'));
  project.commit();
  const { exitCode } = await project.run({ inputs: { 'sarif-file': 'link/new/rwo.sarif' } });
  expect([exitCode, existsSync(outside.path('new'))]).toEqual([2, false]);
});

test.each(['values', 'config', 'sarif-file'])(
  '%s does not follow a committed link out of the checkout',
  async (input) => {
    const outside = scratchFolder({ 'private.yaml': 'outsideKey: 1\n' });
    const project = await hosted('ranged-chart');
    symlinkSync(outside.root, project.path('link'));
    project.push('1-bump-tag');
    const { exitCode, log } = await project.run({
      inputs: { paths: 'charts/indexers', [input]: 'link/private.yaml' },
    });
    expect(exitCode).toBe(2);
    expect(log).not.toContain('outsideKey');
    expect(outside.read('private.yaml')).toBe('outsideKey: 1\n');
  },
);

test('a fork downloads nothing unless the workflow says so', async () => {
  const project = await hosted('ranged-chart');
  let asked = 0;
  const charts = createServer((_, response) => {
    asked++;
    response.writeHead(404).end();
  });
  await once(charts.listen(0, '127.0.0.1').unref(), 'listening');
  const dependency = `dependencies: [{name: db, version: 1.0.0, repository: "http://127.0.0.1:${charts.address().port}"}]\n`;
  project.commit({ 'charts/indexers/Chart.yaml': project.read('charts/indexers/Chart.yaml') + dependency });
  const event = project.pullRequestEvent({ from: 'fork/deploy' });
  try {
    expect(await project.run({ event })).toMatchObject({ exitCode: 0, commands: [{ command: 'warning' }] });
    expect((await project.run({ event, inputs: { 'fail-on-unchecked': true } })).exitCode).toBe(2);
    expect((await project.run({ event, inputs: { paths: 'charts/indexers' } })).exitCode).toBe(0);
    expect(asked).toBe(0);
    await project.run({ event, inputs: { offline: false } });
    expect(asked).toBeGreaterThan(0);
  } finally {
    charts.close();
  }
});

test('a broken config file is annotated at its line and reaches the comment', async () => {
  const project = await bumped();
  project.commit({ '.rwo-guard.yaml': 'singleNode: false\nexclued: []\n' });
  const { exitCode, commands } = await project.run();
  expect(exitCode).toBe(2);
  expect(commands).toMatchObject([{ command: 'error', file: '.rwo-guard.yaml', line: '2' }]);
  expect(project.github.comments).toMatchObject([{ body: expect.stringContaining('Could not check') }]);
});

test.each([
  [{ review: 'maybe' }, /"maybe" is not a value of review/],
  [{ 'fail-on': 'always' }, /fail-on/],
  [{ paths: '../other' }, /outside the repository/],
  [{ base: 'no-such-branch' }, /lacks "no-such-branch"/],
])('%j is a clear error', async (inputs, message) => {
  const project = await bumped();
  expect(await project.run({ inputs })).toMatchObject({
    exitCode: 2,
    commands: [{ command: 'error', message: expect.stringMatching(message) }],
  });
});

test('rule names link to the manual of the version in use', async () => {
  const project = await bumped();
  const { summary } = await project.run({
    env: { GITHUB_ACTION_REPOSITORY: 'tools/rwo-guard', GITHUB_ACTION_REF: 'v0' },
  });
  expect(summary).toContain(`(${project.github.url}/tools/rwo-guard/blob/v0/docs/rules.md#rollout-deadlock)`);
});
