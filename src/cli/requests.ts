import type { CheckRequest } from '../config/index.js';
import { setTraceListener, UserError } from '../system/index.js';
import { optionsFrom, type Flags } from './flags.js';
import { baseCommitFor, requireCommit } from './revisions.js';
import { log, progressReporter } from './terminal.js';
import { loadSide, loadState, openWorkspace, type Loaded } from './workspace.js';

export interface CliRequest extends CheckRequest {
  readonly shownFrom?: string;
}

export async function compareRequest(paths: readonly string[], flags: Flags): Promise<CliRequest> {
  const workspace = await openWorkspace(paths);
  const { repository } = workspace;
  if (!repository)
    throw new UserError(
      'this is not inside one git repository. Use "rwo-guard diff OLD NEW" or "rwo-guard audit".',
    );
  try {
    const headCommit =
      flags.head === undefined ? undefined : await requireCommit(repository, flags.head, '--head');
    const pendingBase = baseCommitFor(repository, flags.base, headCommit);
    const [tree, base, baseCommit] = await Promise.all([
      headCommit === undefined ? repository.workingTree() : repository.commitTree(headCommit),
      pendingBase.then((commit) => repository.commitTree(commit)),
      pendingBase,
    ]);
    return { ...requestFor({ ...workspace, tree }, flags), base, baseCommit };
  } catch (error) {
    repository.close();
    throw error;
  }
}

export async function auditRequest(paths: readonly string[], flags: Flags): Promise<CliRequest> {
  return requestFor(await loadState(paths, flags.values), flags);
}

export async function diffRequest(old: string, next: string, flags: Flags): Promise<CliRequest> {
  if (old === '-' && next === '-')
    throw new UserError('only one side can come from standard input. Save the other to a file.');
  const [base, head] = await Promise.all([loadSide(old), loadSide(next)]);
  return { ...requestFor(head, flags), base: base.tree, basePaths: base.paths };
}

/** Runs `work` on a request, and ends the git process behind it. */
export async function withRequest(
  flags: Flags,
  open: () => Promise<CliRequest>,
  work: (request: CliRequest) => Promise<number>,
): Promise<number> {
  if (flags.verbose) {
    setTraceListener((line) => {
      log(`$ ${line}`);
    });
  }
  const request = await open();
  try {
    return await work(request);
  } finally {
    request.repository?.close();
  }
}

function requestFor({ tree, root, paths, repository, shownFrom }: Loaded, flags: Flags): CliRequest {
  return {
    head: tree,
    root,
    paths,
    repository,
    shownFrom,
    options: optionsFrom(flags, root),
    onProgress: progressReporter(),
  };
}
