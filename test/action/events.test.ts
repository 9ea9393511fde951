import { expect, test } from '@jest/globals';
import { hosted } from '../support/github-runner.js';

const NONE = '0'.repeat(40);
const GONE = 'e'.repeat(40);

async function bumped() {
  const project = await hosted('plain');
  const base = project.git('rev-parse', 'main');
  project.push('1-bump-image');
  return { ...project, base, head: project.commit({ 'notes.txt': 'A second commit.\n' }) };
}

function push(branch, before, after) {
  const payload = { ref: `refs/heads/${branch}`, before, after, repository: { default_branch: 'main' } };
  return { name: 'push', sha: after, payload };
}

test.each([
  [
    'merge_group',
    'compare',
    ({ base, head }) => ({
      name: 'merge_group',
      sha: head,
      payload: { merge_group: { base_sha: base, head_sha: head } },
    }),
  ],
  ['a push of two commits', 'compare', ({ base, head }) => push('main', base, head)],
  ['a push of a new branch', 'compare', ({ head }) => push('change', NONE, head)],
  ['a force push whose old commit is gone', 'compare', ({ head }) => push('change', GONE, head)],
  ['the same on the default branch', 'audit', ({ head }) => push('main', GONE, head)],
  ['schedule', 'audit', ({ head }) => ({ name: 'schedule', sha: head })],
  ['workflow_dispatch', 'audit', ({ head }) => ({ name: 'workflow_dispatch', sha: head })],
])('%s fails in mode %s, without the API', async (_, mode, eventOf) => {
  const project = await bumped();
  expect(await project.run({ event: eventOf(project) })).toMatchObject({
    exitCode: 1,
    report: { mode },
    commands: [{ command: 'error', file: 'k8s/deployment.yaml' }],
    summary: expect.stringContaining('Failed: 1 error'),
  });
  expect(project.github.requests.filter((id) => id !== 'git')).toEqual([]);
});

test('a force push that rewrites history but no manifest passes', async () => {
  const project = await bumped();
  project.git('commit', '-q', '--amend', '--allow-empty', '-m', 'Reworded');
  const event = push('change', project.head, project.github.head());
  expect(await project.run({ event })).toMatchObject({ exitCode: 0, commands: [] });
});

test('a push that deletes a branch passes', async () => {
  const project = await bumped();
  const event = { ...push('old', project.head, NONE), sha: project.base };
  expect(await project.run({ event })).toMatchObject({ exitCode: 0, outputs: { errors: '0' } });
});

test.each([
  ['pull_request_target', /write token.*Use "on: pull_request"/],
  ['issue_comment', /Set the input "base"/],
  ['merge_group', /GITHUB_EVENT_PATH must name the payload/],
])("%s with a pull request's payload is refused", async (name, reason) => {
  const project = await bumped();
  const { exitCode, commands } = await project.run({ event: { ...project.pullRequestEvent(), name } });
  expect(exitCode).toBe(2);
  expect(commands).toMatchObject([{ command: 'error', message: expect.stringMatching(reason) }]);
  expect(project.github.requests).toEqual([]);
});

test.each(['main', 'origin/main', 'v1'])('base: %s is fetched and compared with', async (base) => {
  const project = await bumped();
  project.git('tag', '-a', '-m', 'Release', 'v1', 'main');
  const result = await project.run({ event: { name: 'release', sha: project.head }, inputs: { base } });
  expect(result).toMatchObject({ exitCode: 1, report: { mode: 'compare' } });
});

test('with base, a re-run does not blame a pull request for what others have pushed since', async () => {
  const project = await hosted('plain');
  project.commit({ 'notes.txt': 'Only prose.\n' });
  const event = project.pullRequestEvent();
  project.git('checkout', '-q', 'main');
  project.push('1-bump-image');
  project.git('checkout', '-q', 'change');
  expect(await project.run({ event, inputs: { base: 'main' } })).toMatchObject({ exitCode: 0, commands: [] });
});

test("a fork's pull request gets its verdict, annotation and job summary without comments", async () => {
  const project = await bumped();
  const event = project.pullRequestEvent({ from: 'fork/deploy' });
  expect(await project.run({ event, inputs: { token: 'read-only-token' } })).toMatchObject({
    exitCode: 1,
    commands: [{ command: 'error' }],
    summary: expect.stringContaining('Recreate'),
    log: expect.stringContaining('pull-requests: write'),
  });
});

test("a bot's pull request is sent to the base branch", async () => {
  const project = await bumped();
  await project.run({ event: project.pullRequestEvent({ user: { type: 'Bot' } }) });
  expect(project.github.threads[0].body).toContain('**Fix this on `main`, then rebase:**');
});

test('a clean pull request passes while the API refuses everything', async () => {
  const project = await bumped();
  project.push('2-use-recreate');
  for (const id of Object.keys(project.github.operations)) {
    project.github.fail(id, 503, { times: Infinity, headers: { 'retry-after': '0' } });
  }
  expect(await project.run()).toMatchObject({ exitCode: 0, outputs: { errors: '0' } });
});
