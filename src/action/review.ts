import type { Report } from '../check/index.js';
import type { RangesByFile } from '../repo/index.js';
import { count, needsAttention, prose, tally } from '../report/index.js';
import { formatPlace, messageOf } from '../system/index.js';
import { inform } from './log.js';
import { refusalOf } from './patience.js';
import type { Presentation } from './presentation.js';
import type { NewReviewComment, PullRequestApi } from './pull-request-api.js';
import { planReview } from './review-plan.js';

/** Posts at most one review, of what has not been said yet, and brings earlier comments up to date. */
export async function postReview(
  api: PullRequestApi,
  report: Report,
  commentable: RangesByFile,
  presentation: Presentation,
): Promise<void> {
  const state = { head: api.head, commentable, comments: await api.reviewComments() };
  const { create, update, unplaced } = planReview(report, state, presentation);
  if (unplaced > 0) inform(`No inline comment for ${count(unplaced, 'finding')}: see the summary.`);
  if (create.length > 0) {
    // A review cannot be deleted, so its text names the commit and stays true.
    const found = tally(report.findings.filter(needsAttention));
    await submit(api, `${prose(presentation.title)} found ${found} in ${api.head.slice(0, 7)}.`, create);
  }
  for (const { id, body } of update)
    await unlessRefused(api.updateReviewComment(id, body), `the edit of comment ${id}`);
}

async function submit(
  api: PullRequestApi,
  body: string,
  comments: readonly NewReviewComment[],
): Promise<void> {
  if (await unlessRefused(api.createReview(body, comments), 'the review')) return;
  // One bad comment sinks a whole review, and GitHub does not say which.
  for (const comment of comments) {
    const place = formatPlace({ file: comment.anchor.file, line: comment.anchor.end });
    await unlessRefused(api.createReviewComment(comment), `the comment at ${place}`);
  }
}

/** Lets the run go on when GitHub objects to this one request. What would stop the next one too is thrown. */
async function unlessRefused(request: Promise<void>, what: string): Promise<boolean> {
  try {
    await request;
    return true;
  } catch (error) {
    if (refusalOf(error) !== 'invalid') throw error;
    inform(`GitHub refused ${what}: ${messageOf(error)}`);
    return false;
  }
}
