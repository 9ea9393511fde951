import { resolve } from 'node:path';
import { UserError } from '../system/index.js';

/** What the runner tells a step about where it runs. */
export interface Workflow {
  readonly eventName: string;
  readonly eventPath?: string;
  readonly sha?: string;
  readonly workspace: string;
  readonly owner: string;
  readonly repo: string;
  readonly serverUrl: string;
  readonly apiUrl: string;
  readonly repositoryUrl: string;
  readonly runUrl?: string;
  /** The folder of this action's files, at the version in use. Unknown for a local action. */
  readonly actionUrl?: string;
}

export function readWorkflow(env: NodeJS.ProcessEnv = process.env): Workflow {
  const [owner, repo] = env.GITHUB_REPOSITORY?.split('/') ?? [];
  if (!env.GITHUB_EVENT_NAME || !owner || !repo) {
    throw new UserError(
      'GITHUB_EVENT_NAME or GITHUB_REPOSITORY is not set. Outside GitHub Actions, run "rwo-guard check".',
    );
  }
  const serverUrl = (env.GITHUB_SERVER_URL || 'https://github.com').replace(/\/$/, '');
  const repositoryUrl = `${serverUrl}/${owner}/${repo}`;
  const { GITHUB_RUN_ID: run, GITHUB_ACTION_REPOSITORY: action, GITHUB_ACTION_REF: actionRef } = env;
  return {
    eventName: env.GITHUB_EVENT_NAME,
    eventPath: env.GITHUB_EVENT_PATH || undefined,
    sha: env.GITHUB_SHA || undefined,
    workspace: resolve(env.GITHUB_WORKSPACE ?? '.'),
    owner,
    repo,
    serverUrl,
    apiUrl: (env.GITHUB_API_URL || 'https://api.github.com').replace(/\/$/, ''),
    repositoryUrl,
    runUrl: run ? `${repositoryUrl}/actions/runs/${run}` : undefined,
    actionUrl: action && actionRef ? `${serverUrl}/${action}/blob/${actionRef}` : undefined,
  };
}
