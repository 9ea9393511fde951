import type { FailOn, Finding } from '../check/index.js';
import { code, type Links } from '../report/index.js';
import type { Place } from '../system/index.js';
import type { PullRequest } from './event.js';
import { DEFAULT_COMMENT_KEY, type Inputs } from './inputs.js';
import type { Workflow } from './workflow.js';

/** What comments and the job summary need besides the report. */
export interface Presentation {
  readonly key: string;
  readonly title: string;
  readonly failOn: FailOn;
  readonly links: Links;
  readonly fixCommand: string;
  /** Set for a bot's pull request: the branch, as Markdown, on which older hazards are better fixed. */
  readonly botBase?: string;
}

export function presentationOf(
  workflow: Workflow,
  inputs: Inputs,
  pull: PullRequest | undefined,
  commitWith: (file: string) => string | undefined,
): Presentation {
  const { repositoryUrl, actionUrl, runUrl } = workflow;
  const source = ({ file, line }: Place): string | undefined => {
    const commit = commitWith(file);
    const path = file.split('/').map(encodeURIComponent).join('/');
    return commit && `${repositoryUrl}/blob/${commit}/${path}${line === undefined ? '' : `#L${line}`}`;
  };
  const baseBranch = pull?.baseBranch;
  const base = inputs.base ?? (baseBranch && `origin/${baseBranch}`);
  return {
    key: inputs.commentKey,
    title: inputs.commentKey === DEFAULT_COMMENT_KEY ? 'rwo-guard' : `rwo-guard (${inputs.commentKey})`,
    failOn: inputs.options.failOn ?? 'error',
    links: { source, rule: (id) => actionUrl && `${actionUrl}/docs/rules.md#${id}`, fullReport: runUrl },
    // With three dots, the base is where the branch left it, so that others' changes stay out.
    fixCommand: fixInvocation(inputs, base && pull ? `${base}...` : base),
    botBase: pull?.isByBot ? (baseBranch ? code(baseBranch) : 'the default branch') : undefined,
  };
}

/** Renovate and Dependabot abandon a branch once someone else commits to it. */
export function botLead(findings: readonly Finding[], { botBase }: Presentation): string | undefined {
  if (botBase === undefined || !findings.some(({ inherited, existing }) => inherited && !existing))
    return undefined;
  return (
    `**Fix this on ${botBase}, then rebase.** The hazard was there before this pull request, ` +
    'and a commit of yours on this branch stops the bot from updating it.'
  );
}

/** The command that makes the same patches in a clone. */
function fixInvocation({ paths, options }: Inputs, base: string | undefined): string {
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
