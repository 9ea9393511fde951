import { execa } from 'execa';
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { bundled, projectRoot } from './bundle.js';
import { PULL_NUMBER, REPOSITORY, startGitHub } from './github-server.js';
import { filesIn, repository, scratchFolder } from './repository.js';

const FIXTURES = join(projectRoot, 'fixtures/pull-requests');
const declaredInputs = parse(readFileSync(join(projectRoot, 'action.yml'), 'utf8')).inputs;

/** The files that a fixture's history starts with. */
export function fixtureFiles(name) {
  return filesIn(join(FIXTURES, name, 'base'));
}

/** A repository on a fake GitHub, from a fixture's name or from files, with the branch `change` checked out. */
export async function hosted(source, serverOptions) {
  const origin = repository(typeof source === 'string' ? fixtureFiles(source) : source);
  appendFileSync(origin.path('.git/config'), '[uploadpack]\nallowAnySHA1InWant\nallowFilter\n');
  const github = await startGitHub(origin, serverOptions);
  const project = {
    ...origin,
    github,
    /** Commits one of the fixture's patches. */
    push(patch) {
      origin.git('apply', join(FIXTURES, source, `${patch}.patch`));
      return origin.commit({}, patch);
    },
    /** Someone else's work lands on `main`. */
    onMain(work) {
      origin.git('checkout', '-q', 'main');
      work();
      const commit = origin.commit({}, 'Other work');
      origin.git('checkout', '-q', 'change');
      return commit;
    },
    /** Makes GitHub's test merge commit, and gives the event that goes with it. */
    pullRequestEvent({ user = { type: 'User' }, from = REPOSITORY } = {}) {
      const tree = origin.git('merge-tree', '--write-tree', 'main', 'change');
      const sha = origin.git('commit-tree', '-p', 'main', '-p', 'change', '-m', 'Merge', tree);
      origin.git('update-ref', `refs/pull/${PULL_NUMBER}/merge`, sha);
      const head = { sha: github.head(), ref: 'change', repo: { full_name: from } };
      // GitHub recorded this when the branch was pushed, so it can be older than the merge's first parent.
      const base = {
        sha: origin.git('merge-base', 'main', 'change'),
        ref: 'main',
        repo: { full_name: REPOSITORY },
      };
      return {
        name: 'pull_request',
        sha,
        payload: { pull_request: { number: PULL_NUMBER, head, base, user } },
      };
    },
    /** Checks out an event's commit and runs the bundled action. */
    run({ event = project.pullRequestEvent(), checkout = {}, ...options } = {}) {
      return runAction(github, checkOut(project, { ref: event.sha, ...checkout }), event, options);
    },
  };
  return project;
}

/** What actions/checkout leaves behind. Depth 0 is all history, and a filter makes it sparse too. */
export function checkOut(
  { root, github },
  { ref, depth = 1, path = '.', persistCredentials = true, filter },
) {
  const workspace = scratchFolder();
  const git = (...args) => workspace.git('-C', path, ...args);
  workspace.git('init', '-q', path);
  const wanted = depth === 0 ? ['+refs/heads/*:refs/remotes/origin/*'] : [`--depth=${depth}`];
  if (filter) wanted.unshift(`--filter=${filter}`);
  // The fake server is in this process, and cannot answer while we wait for git.
  git('remote', 'add', 'origin', `file://${root}`);
  git('fetch', '-q', '--no-tags', 'origin', ...wanted, `+${ref}:refs/remotes/checked-out`);
  if (filter) git('sparse-checkout', 'set', 'docs');
  git('checkout', '-q', '--detach', 'refs/remotes/checked-out');
  git('remote', 'set-url', 'origin', `${github.url}/${REPOSITORY}`);
  if (persistCredentials) {
    git(
      'config',
      `http.${github.url}/.extraheader`,
      `AUTHORIZATION: basic ${btoa('x-access-token:workflow-token')}`,
    );
  }
  return workspace;
}

export async function runAction(github, workspace, event, { inputs = {}, env = {} } = {}) {
  const temp = scratchFolder({ 'event.json': JSON.stringify(event.payload ?? {}), output: '', summary: '' });
  const defaults = Object.entries(declaredInputs).map(([name, input]) => [name, input.default ?? '']);
  const given = Object.entries({ ...Object.fromEntries(defaults), token: 'workflow-token', ...inputs });
  const { exitCode, all: log } = await execa(process.execPath, [bundled('action')], {
    cwd: workspace.root,
    all: true,
    reject: false,
    extendEnv: false,
    env: {
      PATH: process.env.PATH,
      HOME: temp.root,
      NO_COLOR: '1',
      RUNNER_TEMP: temp.root,
      // No test may reach the projects' real releases.
      RWO_GUARD_HELM_MIRROR: `${github.url}/no-releases`,
      RWO_GUARD_KUSTOMIZE_MIRROR: `${github.url}/no-releases`,
      GITHUB_API_URL: github.apiUrl,
      GITHUB_SERVER_URL: github.url,
      GITHUB_REPOSITORY: REPOSITORY,
      GITHUB_RUN_ID: '1',
      GITHUB_WORKSPACE: workspace.root,
      GITHUB_SHA: event.sha,
      GITHUB_EVENT_NAME: event.name,
      GITHUB_EVENT_PATH: temp.path('event.json'),
      GITHUB_OUTPUT: temp.path('output'),
      GITHUB_STEP_SUMMARY: temp.path('summary'),
      ...Object.fromEntries(given.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, String(value)])),
      ...env,
    },
  });
  const assignments = [...temp.read('output').matchAll(/^(.+)<<(.+)\n([^]*?)\n\2$/gm)];
  const outputs = Object.fromEntries(assignments.map(([, name, , value]) => [name, value]));
  const reportFile = outputs['report-file'] ?? '';
  return {
    exitCode,
    log,
    commands: commandsIn(log),
    outputs,
    report: existsSync(reportFile) ? JSON.parse(readFileSync(reportFile, 'utf8')) : undefined,
    summary: temp.read('summary'),
    workspace,
  };
}

/** Every line of a log that a runner would obey. */
export function commandsIn(log) {
  return log.split(/\r\n?|\n/).flatMap((line) => {
    const match = /^\s*::([\w-]+) ?(.*?)::(.*)/.exec(line) ?? /##\[([\w-]+) ?(.*?)\](.*)/.exec(line);
    if (!match) return [];
    const unescape = (text) => text.replace(/%(25|0D|0A|3A|2C)/g, decodeURIComponent);
    const properties = [...match[2].matchAll(/(\w+)=([^,]*)/g)].map(([, key, value]) => [
      key,
      unescape(value),
    ]);
    return [{ command: match[1], ...Object.fromEntries(properties), message: unescape(match[3]) }];
  });
}
