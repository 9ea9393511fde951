import { afterEach, jest } from '@jest/globals';
import { Conversation } from '../../src/action/conversation.js';
import { Patience } from '../../src/action/patience.js';
import { PullRequestApi } from '../../src/action/pull-request-api.js';
import { PULL_NUMBER } from '../support/github-server.js';
import { hosted } from '../support/github-runner.js';

afterEach(() => void jest.restoreAllMocks());

/** Collects what this process would write to the runner's log. */
export function captureLog() {
  const written = [];
  jest.spyOn(process.stdout, 'write').mockImplementation((text) => written.push(text) > 0);
  return () => written.join('');
}

/** A pull request that changes line 17 of the sample's file, on which a test posts reports of its own making. */
export async function posting(serverOptions) {
  const project = await hosted('plain', serverOptions);
  project.push('1-bump-image');
  const { github } = project;

  async function post(
    report,
    { token = 'workflow-token', head = github.head(), settings, ...presentation } = {},
  ) {
    const waits = [];
    const log = captureLog();
    const patience = new Patience(async (seconds) => void waits.push(seconds));
    const place = { owner: 'acme', repo: 'deploy', apiUrl: github.apiUrl };
    const api = new PullRequestApi(place, token, PULL_NUMBER, head, patience);
    const conversation = new Conversation(api, { comment: true, review: true, isFork: false, ...settings });
    await conversation.readDiff();
    const defaults = {
      key: 'default',
      title: 'rwo-guard',
      failOn: 'error',
      links: {},
      fixCommand: 'rwo-guard fix',
    };
    await conversation.post(report, { ...defaults, ...presentation });
    return { waits, log: log() };
  }
  return { ...project, post };
}
