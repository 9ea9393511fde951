import type { Report } from '../check/index.js';
import type { RangesByFile } from '../repo/index.js';
import { count } from '../report/index.js';
import { planReview, planSummary, type CommentOptions } from '../review/index.js';
import { messageOf } from '../system/index.js';
import { annotate, inform } from './log.js';
import type { PullRequestApi } from './pull-request-api.js';
import { failureKind } from './retry.js';

/** Posts what review/ plans. No method throws: a failed request may lose comments, but never the verdict. */
export class Commenter {
  /** After a denial, or a rate limit that is too long to wait for, no more requests are sent. */
  private isStopped = false;
  private commentable?: RangesByFile;

  constructor(
    private readonly api: PullRequestApi,
    private readonly settings: { comment: boolean; review: boolean; isFork: boolean },
  ) {}

  /** The head's lines that take inline comments. Without them, no review is posted. */
  async readDiff(): Promise<RangesByFile | undefined> {
    if (!this.settings.review) return undefined;
    this.commentable = await this.attempt("read the pull request's diff", () => this.api.commentableLines());
    return this.commentable;
  }

  async post(report: Report, options: CommentOptions): Promise<void> {
    const { api, commentable, settings } = this;
    if (!settings.comment && !commentable) return;
    if (await this.attempt('read the pull request', () => api.isSuperseded())) {
      inform('The pull request has a newer commit, so this run leaves the comments to the run for that one.');
      return;
    }
    if (settings.comment)
      await this.attempt('post the summary comment', () => this.postSummary(report, options));
    if (commentable)
      await this.attempt('post the review', () => this.postReview(report, commentable, options));
  }

  private async postSummary(report: Report, options: CommentOptions): Promise<void> {
    const { create, update } = planSummary(report, await this.api.comments(), options);
    for (const comment of update) await this.api.updateComment(comment);
    if (create !== undefined) await this.api.createComment(create);
  }

  private async postReview(
    report: Report,
    commentable: RangesByFile,
    options: CommentOptions,
  ): Promise<void> {
    const { api } = this;
    const state = { head: api.head, commentable, comments: await api.reviewComments() };
    const { body, create, update, unplaced } = planReview(report, state, options);
    if (unplaced > 0) inform(`No inline comment for ${count(unplaced, 'finding')}: see the summary.`);
    if (create.length > 0 && !(await isAccepted(api.createReview(body, create), 'the review'))) {
      // GitHub rejects a whole review for one bad comment, and does not say which.
      for (const comment of create) {
        const { file, end } = comment.anchor;
        await isAccepted(api.createReviewComment(comment), `the comment at ${file}:${end}`);
      }
    }
    for (const edit of update)
      await isAccepted(api.updateReviewComment(edit), `the edit of comment ${edit.id}`);
  }

  private async attempt<T>(what: string, work: () => Promise<T>): Promise<T | undefined> {
    if (this.isStopped) return undefined;
    try {
      return await work();
    } catch (error) {
      const kind = failureKind(error);
      this.isStopped = kind === 'permission' || kind === 'rate-limit';
      const failure = `Could not ${what}: ${messageOf(error)}\nThe verdict stands, and the job summary has every finding.`;
      const hint =
        kind === 'permission' ? ' For comments, give the job the permission "pull-requests: write".' : '';
      // No setting changes this for a fork, so it is not a warning.
      if (hint && this.settings.isFork) inform(`${failure} A fork's token never has "pull-requests: write".`);
      else annotate('warning', failure + hint, 'rwo-guard');
      return undefined;
    }
  }
}

/** False if GitHub rejects this one request. A failure that would stop the next one too is thrown. */
async function isAccepted(request: Promise<unknown>, what: string): Promise<boolean> {
  try {
    await request;
    return true;
  } catch (error) {
    if (failureKind(error) !== 'invalid') throw error;
    inform(`GitHub refused ${what}: ${messageOf(error)}`);
    return false;
  }
}
