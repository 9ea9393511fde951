import type { Finding, Report } from '../check/index.js';
import type { Suggestion } from '../patch/index.js';
import type { RangesByFile } from '../repo/index.js';
import { sizeOf, type Group } from '../report/index.js';
import { covers } from './hunks.js';
import { threadMarker } from './markers.js';
import type { Presentation } from './presentation.js';
import type { Anchor, Comment, NewReviewComment, ReviewComment } from './pull-request-api.js';
import { byPopularity, suggestionKey } from './suggestions.js';
import { closedThreadBody, openThreadBody } from './thread-body.js';
import { assignThreads, openMarker, outcomeOf, type Thread } from './threads.js';

/** More would bury the diff, and near the number of comments that GitHub takes in a minute. */
const MOST_OPEN_THREADS = 50;
const LARGEST_SUGGESTION = 4000;

export interface ReviewPlan {
  readonly create: readonly NewReviewComment[];
  readonly update: readonly Comment[];
  /** Findings that get no inline comment: their line is outside the diff, or there are too many. */
  readonly unplaced: number;
}

export interface ReviewState {
  readonly head: string;
  readonly commentable: RangesByFile;
  readonly comments: readonly ReviewComment[];
}

/** What to post and edit so that the review says what the report says. Lines are those of the head. */
export function planReview(report: Report, state: ReviewState, presentation: Presentation): ReviewPlan {
  const { threads, unspoken } = assignThreads(report, state.comments, presentation.key);
  const offered = new Set<string>();
  /** The suggestion that cures most of the findings, among those that may stand here. */
  const offer = (
    findings: readonly Finding[],
    mayStand: (suggestion: Suggestion) => boolean,
  ): Suggestion | undefined => {
    const best = byPopularity(findings).find(
      (suggestion) =>
        mayStand(suggestion) &&
        sizeOf(suggestion.lines.join('\n')) <= LARGEST_SUGGESTION &&
        !offered.has(suggestionKey(suggestion)),
    );
    if (best) offered.add(suggestionKey(best));
    return best;
  };

  const update = threads.flatMap((thread) => {
    const { comment, marker, findings } = thread;
    const [first, ...rest] = findings;
    if (!first) return closing(thread, report, state.head);
    // A comment cannot move, and a suggestion replaces whichever lines its comment stands on.
    const suggestion = offer(findings, (candidate) => isAt(candidate, comment.anchor));
    const text = openThreadBody([first, ...rest], suggestion, presentation);
    const body = `${threadMarker(openMarker(marker.key, findings, marker.findings))}\n${text}`;
    return body === comment.body ? [] : [{ id: comment.id, body }];
  });

  const room = MOST_OPEN_THREADS - threads.filter(({ findings }) => findings.length > 0).length;
  const isInDiff = (anchor: Anchor): boolean => covers(state.commentable.get(anchor.file), anchor);
  const create: NewReviewComment[] = [];
  let unplaced = 0;
  for (const findings of unspoken) {
    const suggestion = offer(findings, isInDiff);
    const anchor = suggestion ?? lineOf(findings);
    if (create.length >= room || !isInDiff(anchor)) unplaced += findings.length;
    else {
      const marker = threadMarker(openMarker(presentation.key, findings));
      create.push({ anchor, body: `${marker}\n${openThreadBody(findings, suggestion, presentation)}` });
    }
  }
  return { create, update, unplaced };
}

function closing({ comment, marker }: Thread, report: Report, head: string): Comment[] {
  const outcome = marker.isClosed ? undefined : outcomeOf(marker, report, head);
  if (outcome === undefined) return [];
  const body = `${threadMarker({ ...marker, isClosed: true })}\n${closedThreadBody(comment.body, outcome)}`;
  return [{ id: comment.id, body }];
}

function lineOf([{ location }]: Group<Finding>): Anchor {
  return { file: location.file, start: location.line, end: location.line };
}

function isAt(one: Anchor, other: Anchor | undefined): boolean {
  return one.file === other?.file && one.start === other.start && one.end === other.end;
}
