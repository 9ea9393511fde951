import { UserError } from '../system/index.js';
import { inform } from './log.js';
import type { OriginRemote } from './origin.js';
import type { Event, PullRequest, Push } from './workflow.js';

/** Commits that the clone has. Without a base, the head is audited. */
export interface ComparedCommits {
  readonly head: string;
  readonly base?: string;
}

/** The commits that an event asks us to compare, whichever commit was checked out. */
export async function chooseComparison(
  event: Event,
  baseInput: string | undefined,
  origin: OriginRemote,
): Promise<ComparedCommits> {
  if (baseInput !== undefined) {
    const [head, base] = [await headOf(event, origin), await origin.commitOf(baseInput)];
    if (event.kind !== 'pull-request' && event.kind !== 'merge-group') return { head, base };
    // A re-run keeps its head while the branch moves on. Others' later commits would read as reverted.
    return { head, base: (await origin.mergeBase(head, base)) ?? base };
  }
  switch (event.kind) {
    case 'pull-request':
      return comparePullRequest(event, origin);
    case 'merge-group':
      await origin.require(event.base, event.head);
      return { head: event.head, base: event.base };
    case 'push':
      return comparePush(event, await headOf(event, origin), origin);
    case 'audit':
      return { head: await headOf(event, origin) };
    case 'other':
      throw new UserError(
        `A ${event.name} event does not say what to compare. Set the input "base", or run on ` +
          'pull_request, merge_group, push, schedule or workflow_dispatch.',
      );
  }
}

async function headOf(event: Event, origin: OriginRemote): Promise<string> {
  if (event.kind === 'pull-request')
    return origin.commitOf((await findMerge(event, origin))?.head ?? event.head);
  if (event.kind === 'merge-group') return origin.commitOf(event.head);
  if (event.kind === 'push' && event.after !== undefined) return origin.commitOf(event.after);
  const checkedOut = await origin.repository.resolve('HEAD');
  if (!checkedOut)
    throw new UserError('No commit is checked out. Add an actions/checkout step before this one.');
  return checkedOut;
}

async function comparePullRequest(pull: PullRequest, origin: OriginRemote): Promise<ComparedCommits> {
  const merge = await findMerge(pull, origin);
  if (merge) {
    // One fetch for both parents. The verdict needs only the first; the second gives comments their lines.
    if (!(await origin.provide(merge.base, pull.head))) await origin.require(merge.base);
    return merge;
  }
  const base = await origin.mergeBase(pull.head, pull.base);
  if (!base)
    throw new UserError('The pull request shares no history with its base branch. Set the input "base".');
  return { head: pull.head, base };
}

/** GitHub's test merge commit and its first parent. Unlike the event's base, that leaves out others' changes. */
async function findMerge(
  pull: PullRequest,
  origin: OriginRemote,
): Promise<Required<ComparedCommits> | undefined> {
  for (const candidate of new Set([await origin.repository.resolve('HEAD'), pull.merge])) {
    if (candidate === undefined || !(await origin.provide(candidate))) continue;
    const [base, merged] = await origin.repository.parents(candidate);
    // The merge commit can lag behind the pull request, and would then be a verdict on older code.
    if (base !== undefined && merged === pull.head) return { head: candidate, base };
  }
  return undefined;
}

async function comparePush(push: Push, head: string, origin: OriginRemote): Promise<ComparedCommits> {
  if (push.before !== undefined && (await origin.provide(push.before))) return { head, base: push.before };
  const why =
    push.before === undefined ? 'The branch or tag is new' : 'The commit before this push cannot be fetched';
  if (!push.isToDefaultBranch && push.defaultBranch !== undefined) {
    const base = await origin.mergeBase(head, await origin.commitOf(`origin/${push.defaultBranch}`));
    if (base) {
      inform(`${why}, so the base is the commit where it left ${push.defaultBranch}.`);
      return { head, base };
    }
  }
  inform(`${why}, and there is nothing else to compare with, so this run is an audit.`);
  return { head };
}
