import { check, emptyReport, type Report } from '../check/index.js';
import type { RangesByFile, Repository, Tree } from '../repo/index.js';
import { messageOf, UserError } from '../system/index.js';
import { fileOption, pathInCheckout, stateFileOption } from './checkout.js';
import type { Comparison } from './comparison.js';
import type { PullRequest } from './event.js';
import { HeadLines } from './head-lines.js';
import type { Inputs } from './inputs.js';
import { inform } from './log.js';
import type { Workflow } from './workflow.js';

export interface Job {
  readonly workflow: Workflow;
  readonly inputs: Inputs;
  readonly repository: Repository;
  readonly comparison: Comparison;
  readonly pull?: PullRequest;
  readonly commentable?: RangesByFile;
}

export interface JobResult {
  /** In the lines of the commit that was checked. */
  readonly report: Report;
  /** In the lines of the pull request's head, for people. */
  readonly shown: Report;
  /** The commit at which to link to a file. */
  readonly commitWith: (file: string) => string | undefined;
}

/** Runs the check that the CLI runs, on the commits of this event. */
export async function runJob(job: Job): Promise<JobResult> {
  const { repository, comparison, pull, commentable } = job;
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
  const trees = [
    [pullHead, pull?.head],
    [head, comparison.head],
    [base, comparison.base],
  ] as const;
  return {
    report,
    shown: (await lines?.translate(report)) ?? report,
    commitWith: (file) => trees.find(([tree]) => tree?.has(file))?.[1],
  };
}

async function checkTrees(
  { workflow, inputs, repository, comparison, pull }: Job,
  head: Tree,
  base: Tree | undefined,
  suggestWithin: RangesByFile | undefined,
): Promise<Report> {
  const { root } = repository;
  const { config, values, clusterState, offline } = inputs.options;
  const file = (input: string): string => fileOption(input, head, root, workflow.workspace);
  const isOfflineFork = offline === undefined && pull?.isFork === true;
  if (isOfflineFork)
    inform('This pull request is from a fork, so nothing is downloaded ("offline: false" allows it).');
  try {
    return await check({
      head,
      base,
      root,
      paths: inputs.paths.map((path) => pathInCheckout(path, root, workflow.workspace)),
      options: {
        ...inputs.options,
        config: config && file(config),
        values: values?.map(file),
        clusterState:
          clusterState && (await stateFileOption(clusterState, head, repository, workflow.workspace)),
        offline: isOfflineFork || offline,
      },
      isOfflineImposed: isOfflineFork,
      repository,
      baseCommit: comparison.base,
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
