import * as core from '@actions/core';
import { check, emptyReport, exitStatus, type Report } from '../check/index.js';
import type { RangesByFile, Repository, Tree } from '../repo/index.js';
import { formatReport } from '../report/index.js';
import { formatSummary, HeadLines } from '../review/index.js';
import { messageOf, UserError } from '../system/index.js';
import { resolveInputPaths } from './checkout.js';
import { commentOptions } from './comment-options.js';
import { Commenter } from './commenter.js';
import type { ComparedCommits } from './comparison.js';
import type { Inputs } from './inputs.js';
import { jobIdOf } from './job-mark.js';
import { inform, writeAnnotations } from './log.js';
import { MAX_JOB_SUMMARY_BYTES, writeJobSummary, writeOutputs, writeSarif } from './outputs.js';
import { PullRequestApi } from './pull-request-api.js';
import type { PullRequest, Workflow } from './workflow.js';

interface Job {
  readonly workflow: Workflow;
  readonly inputs: Inputs;
  readonly repository: Repository;
  readonly comparison: ComparedCommits;
  readonly baseBranch?: string;
  readonly pull?: PullRequest;
}

/** Runs the check that the CLI runs on the commits of this event, reports it, and gives the exit status. */
export async function runJob(job: Job): Promise<number> {
  const { workflow, inputs, repository, comparison, pull } = job;
  const commenter = pull && commenterFor(pull, job);
  const commentable = await commenter?.readDiff();
  const treeAt = async (commit: string | undefined): Promise<Tree | undefined> =>
    commit !== undefined && (await repository.resolve(commit)) ? repository.commitTree(commit) : undefined;
  // An audit also sees what earlier steps wrote. In a comparison, such files would all look new.
  const isAuditOfCheckout =
    comparison.base === undefined && comparison.head === (await repository.resolve('HEAD'));
  const [head, base, pullHead] = await Promise.all([
    isAuditOfCheckout ? repository.workingTree() : repository.commitTree(comparison.head),
    treeAt(comparison.base),
    treeAt(pull?.head),
  ]);
  const lines = pullHead && new HeadLines(head, pullHead);
  const suggestWithin = commentable && (await lines?.suggestWithin(commentable));
  const report = await checkTrees(job, head, base, suggestWithin);
  // People get the lines of the pull request's head. Files keep those of the commit that was checked.
  const shown = (await lines?.translate(report)) ?? report;
  // A printed command is run in a clone, so its paths start from the repository. The report names a bad one.
  const resolved = await resolveInputPaths(inputs, head, repository, workflow.workspace).catch(() => ({}));
  const options = commentOptions({ ...job, inputs: { ...inputs, ...resolved } }, (file) => {
    if (pullHead?.has(file)) return pull?.head;
    if (head.has(file)) return comparison.head;
    return base?.has(file) ? comparison.base : undefined;
  });
  const { failOn } = options;

  core.info(formatReport(shown, 'text', { color: !process.env.NO_COLOR, failOn }).trimEnd());
  writeAnnotations(shown);
  writeOutputs(report);
  if (inputs.sarifFile !== undefined) writeSarif(report, inputs.sarifFile, workflow.workspace);
  writeJobSummary(formatSummary(shown, options, MAX_JOB_SUMMARY_BYTES));
  await commenter?.post(shown, options);
  return exitStatus(report, failOn);
}

async function checkTrees(
  { workflow, inputs, repository, comparison, pull, baseBranch }: Job,
  head: Tree,
  base: Tree | undefined,
  suggestWithin: RangesByFile | undefined,
): Promise<Report> {
  const isOfflineFork = inputs.options.offline === undefined && pull?.isFork === true;
  if (isOfflineFork)
    inform('This pull request is from a fork, so nothing is downloaded ("offline: false" allows it).');
  try {
    const { paths, options, locateState } = await resolveInputPaths(
      inputs,
      head,
      repository,
      workflow.workspace,
    );
    return await check({
      head,
      base,
      root: repository.root,
      paths,
      options: { ...options, offline: isOfflineFork || options.offline },
      locateState,
      isOfflineImposed: isOfflineFork,
      repository,
      baseCommit: comparison.base,
      baseBranch,
      repositoryUrls: [workflow.repositoryUrl, ...(await repository.remoteUrls())],
      suggestWithin,
    });
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    // As a report, a broken config file also reaches the outputs and replaces a green comment.
    const unchecked = [
      { target: 'this repository', reason: messageOf(error), location: error.place, fatal: true },
    ];
    return { ...emptyReport(base ? 'compare' : 'audit'), unchecked };
  }
}

function commenterFor(pull: PullRequest, { workflow, inputs }: Job): Commenter | undefined {
  const { token, comment, review } = inputs;
  const settings = { comment, review, isFork: pull.isFork };
  if (token !== undefined)
    return new Commenter(
      new PullRequestApi({ ...workflow, jobId: jobIdOf(workflow, inputs) }, token, pull),
      settings,
    );
  if (comment || review) inform('The input "token" is empty, so no comments are posted.');
  return undefined;
}
