import { basename, isAbsolute } from 'node:path';
import { code, encodePath, withoutSetValues, type Invocation } from '../report/index.js';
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
  // With three dots, the base is where the branch left it, so that others' changes stay out.
  const invocation = invocationOf(inputs, base && pull ? `${base}...` : base, (file) => !!commitWith(file));
  return {
    key: inputs.commentKey,
    title: inputs.commentKey === DEFAULT_COMMENT_KEY ? 'rwo-guard' : `rwo-guard (${inputs.commentKey})`,
    failOn: inputs.options.failOn ?? 'error',
    links: { source, rule: (id) => actionUrl && `${actionUrl}/docs/rules.md#${id}`, fullReport: runUrl },
    invocation,
    botBase: pull?.isByBot ? (baseBranch ? code(baseBranch) : 'the default branch') : undefined,
  };
}

/** How to repeat the run in a clone. */
function invocationOf(
  { paths, options }: Pick<Inputs, 'paths' | 'options'>,
  base: string | undefined,
  isCommitted: (file: string) => boolean,
): Invocation {
  const { config, values = [], clusterState } = options;
  // A file that a step wrote has a path on the runner.
  const inClone = (file: string): string => (isAbsolute(file) ? basename(file) : file);
  const generatedFiles = [config, ...values, clusterState].flatMap((file) =>
    file === undefined || isCommitted(file) ? [] : inClone(file),
  );
  const files = {
    config: config && inClone(config),
    values: values.map(inClone),
    clusterState: clusterState && inClone(clusterState),
  };
  return withoutSetValues({ paths, base, options: { ...options, ...files }, generatedFiles });
}
