import { afterEach, jest } from '@jest/globals';
import { Commenter } from '../../src/action/commenter.js';
import { PullRequestApi } from '../../src/action/pull-request-api.js';
import { RetryBudget } from '../../src/action/retry.js';
import { COMMENT_OPTIONS } from '../report/samples.js';
import { hosted } from '../support/github-runner.js';
import { PULL_NUMBER } from '../support/github-server.js';

afterEach(() => void jest.restoreAllMocks());

/** Collects what this process would write to the runner's log. */
export function captureLog() {
  const written = [];
  jest.spyOn(process.stdout, 'write').mockImplementation((text) => written.push(text) > 0);
  return () => written.join('');
}

/** A pull request that changes line 17 of the sample's file, on which a test posts sample reports. */
export async function samplePullRequest(serverOptions) {
  const project = await hosted('plain', serverOptions);
  project.push('1-bump-image');
  const { github } = project;

  async function post(
    report,
    { token = 'workflow-token', head = github.head(), apiUrl = github.apiUrl, settings, ...options } = {},
  ) {
    const waits = [];
    const log = captureLog();
    const retries = new RetryBudget(async (seconds) => void waits.push(seconds));
    const workflow = { owner: 'acme', repo: 'deploy', apiUrl };
    const api = new PullRequestApi(workflow, token, { number: PULL_NUMBER, head }, retries);
    const commenter = new Commenter(api, { comment: true, review: true, isFork: false, ...settings });
    await commenter.readDiff();
    await commenter.post(report, { ...COMMENT_OPTIONS, ...options });
    return { waits, log: log() };
  }
  return { ...project, post };
}
