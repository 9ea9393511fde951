import { code, encodePath } from '../report/index.js';
import type { CommentOptions } from '../review/index.js';
import type { Place } from '../system/index.js';
import { DEFAULT_COMMENT_KEY, type Inputs } from './inputs.js';
import type { PullRequest, Workflow } from './workflow.js';

/** The title, links and command that comments and the job summary show. */
export function commentOptions(
  { workflow, inputs, pull }: { workflow: Workflow; inputs: Inputs; pull?: PullRequest },
  commitWith: (file: string) => string | undefined,
): CommentOptions {
  const { repositoryUrl, actionUrl, runUrl } = workflow;
  const source = ({ file, line }: Place): string | undefined => {
    const commit = commitWith(file);
    const fragment = line === undefined ? '' : `#L${line}`;
    return commit && `${repositoryUrl}/blob/${commit}/${encodePath(file)}${fragment}`;
  };
  const baseBranch = pull?.baseBranch;
  const base = inputs.base ?? (baseBranch && `origin/${baseBranch}`);
  return {
    key: inputs.commentKey,
    title: inputs.commentKey === DEFAULT_COMMENT_KEY ? 'rwo-guard' : `rwo-guard (${inputs.commentKey})`,
    failOn: inputs.options.failOn ?? 'error',
    links: { source, rule: (id) => actionUrl && `${actionUrl}/docs/rules.md#${id}`, fullReport: runUrl },
    // With three dots, the base is where the branch left it, so that others' changes stay out.
    fixCommand: fixCommand(inputs, base && pull ? `${base}...` : base),
    botBase: pull?.isByBot ? (baseBranch ? code(baseBranch) : 'the default branch') : undefined,
  };
}

/** The command that makes the same patches in a clone. */
function fixCommand({ paths, options }: Inputs, base: string | undefined): string {
  const flags: (readonly [string, string | undefined])[] = [
    ['--base', base],
    ['--config', options.config],
    ...(options.values ?? []).map((file) => ['--values', file] as const),
    // A workflow may pass a secret as a value, and nothing masks it in a comment.
    ...(options.set ?? []).map((setting) => ['--set', setting.replace(/=.*/s, '=...')] as const),
    ['--namespace', options.namespace],
    ['--release-name', options.releaseName],
    ['--apply', options.apply],
    ['--cluster-state', options.clusterState],
  ];
  const words = [...paths, ...flags.flatMap(([flag, value]) => (value === undefined ? [] : [flag, value]))];
  return ['rwo-guard fix', ...words.map(shellWord)].join(' ');
}

function shellWord(word: string): string {
  return /^[\w./:=@+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
