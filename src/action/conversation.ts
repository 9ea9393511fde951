import type { Report } from '../check/index.js';
import type { RangesByFile } from '../repo/index.js';
import { messageOf } from '../system/index.js';
import { annotate, inform } from './log.js';
import { refusalOf } from './patience.js';
import type { Presentation } from './presentation.js';
import type { PullRequestApi } from './pull-request-api.js';
import { postReview } from './review.js';
import { postSummary } from './summary.js';

export interface ConversationSettings {
  readonly comment: boolean;
  readonly review: boolean;
  readonly isFork: boolean;
}

/** All that a run asks of GitHub's API. Nothing here rejects: a failure costs comments, never the verdict. */
export class Conversation {
  /** After a denial or a rate limit that we could not wait out, any further request would only offend. */
  private isStopped = false;
  private commentable?: RangesByFile;

  constructor(
    private readonly api: PullRequestApi,
    private readonly settings: ConversationSettings,
  ) {}

  /** The head's lines that take inline comments. Without them, no review is posted. */
  async readDiff(): Promise<RangesByFile | undefined> {
    if (!this.settings.review) return undefined;
    this.commentable = await this.attempt("read the pull request's diff", () => this.api.commentableLines());
    return this.commentable;
  }

  async post(report: Report, presentation: Presentation): Promise<void> {
    const { api, commentable, settings } = this;
    if (!settings.comment && !commentable) return;
    if (await this.attempt('read the pull request', () => api.isSuperseded())) {
      inform('The pull request has a newer commit, so this run leaves the comments to the run for that one.');
      return;
    }
    if (settings.comment)
      await this.attempt('post the summary comment', () => postSummary(api, report, presentation));
    if (commentable)
      await this.attempt('post the review', () => postReview(api, report, commentable, presentation));
  }

  private async attempt<T>(what: string, work: () => Promise<T>): Promise<T | undefined> {
    if (this.isStopped) return undefined;
    try {
      return await work();
    } catch (error) {
      const refusal = refusalOf(error);
      this.isStopped = refusal === 'permission' || refusal === 'rate-limit';
      const failure = `Could not ${what}: ${messageOf(error)}\nThe verdict stands, and the job summary has every finding.`;
      if (refusal !== 'permission') annotate('warning', failure);
      // Nobody can mend this for a fork, so it is no warning.
      else if (this.settings.isFork) inform(`${failure} A fork's token never has "pull-requests: write".`);
      else
        annotate('warning', `${failure} For comments, give the job the permission "pull-requests: write".`);
      return undefined;
    }
  }
}
