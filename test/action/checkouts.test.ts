import { expect, test } from '@jest/globals';
import { delimiter } from 'node:path';
import { cli } from '../support/cli.js';
import { checkOut, hosted, runAction } from '../support/github-runner.js';
import { programFolder, realProgram } from '../support/samples.js';

const FILE = 'k8s/deployment.yaml';
const failure = { exitCode: 1, commands: [{ command: 'error', file: FILE, line: '17' }] };

/** An image bump, while the base branch has put three lines above it. */
async function bumped(serverOptions) {
  const project = await hosted('plain', serverOptions);
  project.push('1-bump-image');
  project.commit({ 'notes.txt': 'A second commit.\n' });
  project.onMain(() => project.write({ [FILE]: `# The wiki.\n# One replica.\n\n${project.read(FILE)}` }));
  return project;
}

test.each([
  ['the merge commit', {}],
  ['the merge commit and its parents', { depth: 2 }],
  ['all history', { depth: 0 }],
  ['the head', { ref: 'change' }],
  ['the head with all history', { ref: 'change', depth: 0 }],
  ['no files, without credentials', { filter: 'blob:none', persistCredentials: false }],
  ['no folders, without credentials', { filter: 'tree:0', persistCredentials: false }],
  ['the base branch', { ref: 'main' }],
  ['a subfolder, without credentials', { path: 'src/deploy', persistCredentials: false }],
])("a checkout of %s gives the head's line, and is left as it was", async (_, checkout) => {
  const project = await bumped();
  const event = project.pullRequestEvent();
  const workspace = checkOut(project, { ref: event.sha, ...checkout });
  const git = (...args) => workspace.git('-C', checkout.path ?? '.', ...args);
  const state = () => [
    ...['index', 'config', 'HEAD', 'FETCH_HEAD'].map((file) =>
      workspace.read(`${checkout.path ?? '.'}/.git/${file}`),
    ),
    git('for-each-ref'),
    git('--no-optional-locks', 'status', '--porcelain', '--ignored'),
    checkout.depth === 0 && git('rev-parse', '--is-shallow-repository'),
  ];
  const before = state();
  const result = await runAction(project.github, workspace, event);
  expect(result).toMatchObject(failure);
  expect(result.report.findings[0].location.line).toBe(20);
  expect(project.github.threads).toMatchObject([{ path: FILE, line: 17 }]);
  expect(state()).toEqual(before);
  expect(result.log).not.toMatch(new RegExp(`workflow-token|${btoa('x-access-token:workflow-token')}`));
});

test("someone else's bump on the base branch does not fail the pull request", async () => {
  const project = await hosted('plain');
  project.commit({ 'notes.txt': 'Harmless.\n' });
  project.onMain(() => project.push('1-bump-image'));
  expect(await project.run()).toMatchObject({ exitCode: 0, commands: [] });
});

test('a merge commit that lags behind the pull request is not what gets checked', async () => {
  const project = await hosted('plain');
  project.commit({ 'notes.txt': 'Harmless.\n' });
  const stale = project.pullRequestEvent().sha;
  project.git('branch', 'keeps-the-stale-merge', stale);
  project.push('1-bump-image');
  expect(await project.run({ event: { ...project.pullRequestEvent(), sha: stale } })).toMatchObject(failure);
});

test('without a merge commit, a shallow head is deepened to where it left the base branch', async () => {
  const project = await bumped();
  for (let commits = 0; commits < 40; commits++) project.git('commit', '-q', '--allow-empty', '-m', 'More');
  const event = { ...project.pullRequestEvent(), sha: 'f'.repeat(40) };
  event.payload.pull_request.base.sha = project.git('rev-parse', 'main');
  expect(await project.run({ event, checkout: { ref: 'change', persistCredentials: false } })).toMatchObject(
    failure,
  );
});

test('GitHub Enterprise Server gets one comment from an app, however often it runs', async () => {
  const project = await bumped({ enterprise: true });
  const options = { inputs: { token: 'app-token' }, checkout: { persistCredentials: false } };
  expect(await project.run(options)).toMatchObject(failure);
  expect(await project.run(options)).toMatchObject(failure);
  expect(project.github.writes()).toEqual(['issues/create-comment', 'pulls/create-review']);
});

test('a fetch that fails once is tried again', async () => {
  const project = await bumped();
  project.github.fail('git', 502);
  expect(await project.run({ inputs: { token: '' } })).toMatchObject(failure);
});

test('the token replaces stale credentials of the checkout', async () => {
  const project = await bumped();
  const event = project.pullRequestEvent();
  const workspace = checkOut(project, { ref: event.sha });
  workspace.git(
    'config',
    `http.${project.github.url}/.extraheader`,
    `AUTHORIZATION: basic ${btoa('x:revoked')}`,
  );
  expect(await runAction(project.github, workspace, event)).toMatchObject(failure);
});

test('the token does not follow a redirect', async () => {
  const [project, elsewhere] = [await bumped(), await bumped({ isPublic: true })];
  const location = `${elsewhere.github.url}/acme/deploy/info/refs?service=git-upload-pack`;
  project.github.fail('git', 302, { times: Infinity, headers: { location } });
  expect((await project.run({ checkout: { persistCredentials: false } })).exitCode).toBe(2);
  expect(elsewhere.github.requests).toEqual([]);
});

test('an origin on another server never gets the token, and the missing base is an error', async () => {
  const [project, elsewhere] = [await bumped(), await bumped()];
  const event = project.pullRequestEvent();
  const workspace = checkOut(project, { ref: event.sha });
  workspace.git('remote', 'set-url', 'origin', `${elsewhere.github.url}/acme/deploy`);
  const { exitCode, commands } = await runAction(project.github, workspace, event);
  expect(exitCode).toBe(2);
  expect(commands).toMatchObject([{ command: 'error', message: expect.stringContaining('fetch-depth: 0') }]);

  expect(elsewhere.github.requests).toEqual([]);
});

test('a workspace of another user, as in a container job', async () => {
  const project = await bumped();
  // Only root can give a folder away, so git is told to act as if it had been.
  const git = `GIT_TEST_ASSUME_DIFFERENT_OWNER=1 exec ${realProgram('git')} "$@"`;
  const env = { PATH: programFolder({ git }).root + delimiter + process.env.PATH };
  const result = await project.run({ env });
  expect(result).toMatchObject(failure);
  expect((await cli(result.workspace, ['audit'], { env })).stderr).toContain('git refuses this folder');
});

test('no checkout is a clear error', async () => {
  const project = await bumped();
  const event = project.pullRequestEvent();
  const workspace = checkOut(project, { ref: event.sha });
  workspace.write({ '.git': null });
  expect(await runAction(project.github, workspace, event)).toMatchObject({
    exitCode: 2,
    summary: expect.stringContaining('Add an actions/checkout step'),
  });
});
