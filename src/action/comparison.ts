import type { Repository } from '../repo/index.js';
import { UserError } from '../system/index.js';
import type { Event, PullRequest, Push } from './event.js';
import { inform } from './log.js';
import type { Origin } from './origin.js';
import type { Workflow } from './workflow.js';

/** Commits that the clone has. Without a base, the head is audited. */
export interface Comparison {
  readonly head: string;
  readonly base?: string;
}

interface Sources {
  readonly repository: Repository;
  readonly origin: Origin;
  readonly workflow: Workflow;
}

/** What an event asks us to compare. It follows the event, whichever commit was checked out. */
export async function chooseComparison(
  event: Event,
  baseInput: string | undefined,
  sources: Sources,
): Promise<Comparison> {
  const { origin, workflow } = sources;
  if (baseInput !== undefined) {
    const [head, base] = [await headOf(event, sources), await origin.commitOf(baseInput)];
    if (event.kind !== 'pull-request' && event.kind !== 'merge-group') return { head, base };
    // A re-run keeps its head while the branch moves on. Others' later commits would read as reverted.
    return { head, base: (await origin.mergeBase(head, base)) ?? base };
  }
  switch (event.kind) {
    case 'pull-request':
      return comparePullRequest(event, sources);
    case 'merge-group':
      await origin.require(event.base, event.head);
      return { head: event.head, base: event.base };
    case 'push':
      return comparePush(event, await headOf(event, sources), origin);
    case 'audit':
      return { head: await headOf(event, sources) };
    case 'other':
      throw new UserError(
        `A ${workflow.eventName} event does not say what to compare. Set the input "base", or run on ` +
          'pull_request, merge_group, push, schedule or workflow_dispatch.',
      );
  }
}

async function headOf(event: Event, sources: Sources): Promise<string> {
  const { origin } = sources;
  if (event.kind === 'pull-request')
    return origin.commitOf((await findMerge(event, sources))?.head ?? event.head);
  if (event.kind === 'merge-group') return origin.commitOf(event.head);
  if (event.kind === 'push' && event.after !== undefined) return origin.commitOf(event.after);
  const checkedOut = await sources.repository.resolve('HEAD');
  if (!checkedOut)
    throw new UserError('No commit is checked out. Add an actions/checkout step before this one.');
  return checkedOut;
}

async function comparePullRequest(pull: PullRequest, sources: Sources): Promise<Comparison> {
  const merge = await findMerge(pull, sources);
  if (merge) {
    // One fetch for both parents. The verdict needs only the first; the second gives comments their lines.
    if (!(await sources.origin.provide(merge.base, pull.head))) await sources.origin.require(merge.base);
    return merge;
  }
  const base = await sources.origin.mergeBase(pull.head, pull.base);
  if (!base)
    throw new UserError('The pull request shares no history with its base branch. Set the input "base".');
  return { head: pull.head, base };
}

/** GitHub's trial merge and its first parent, which unlike the event's base leaves out other people's changes. */
async function findMerge(pull: PullRequest, sources: Sources): Promise<Required<Comparison> | undefined> {
  const { repository, origin, workflow } = sources;
  for (const candidate of new Set([await repository.resolve('HEAD'), workflow.sha])) {
    if (candidate === undefined || !(await origin.provide(candidate))) continue;
    const [base, merged] = await repository.parents(candidate);
    // A trial merge can lag behind the pull request, and would then be a verdict on older code.
    if (base !== undefined && merged === pull.head) return { head: candidate, base };
  }
  return undefined;
}

async function comparePush(push: Push, head: string, origin: Origin): Promise<Comparison> {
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
