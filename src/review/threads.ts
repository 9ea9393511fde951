import type { Finding, Report, Suppressed } from '../check/index.js';
import { groupBy, type Group } from '../collections/index.js';
import type { Suggestion } from '../patch/index.js';
import type { RangesByFile } from '../repo/index.js';
import { causeKey, fingerprint, needsAttention, prose, tally, targetPrefix } from '../report/index.js';
import {
  readThreadMarker,
  threadMarker,
  type Anchor,
  type Comment,
  type CommentOptions,
  type NewReviewComment,
  type ReviewComment,
  type ThreadMarker,
} from './comments.js';
import { closedThreadBody, openThreadBody, suggestionKey } from './thread-body.js';

/** More would bury the diff, and come close to the number of comments that a forge takes in a minute. */
const MAX_OPEN_THREADS = 50;
/** Keeps a marker under 10 kB. */
const MAX_FINDINGS_PER_THREAD = 500;
const MAX_SUGGESTION_BYTES = 4000;

interface ReviewState {
  readonly head: string;
  readonly commentable: RangesByFile;
  /** Our earlier inline comments. */
  readonly comments: readonly ReviewComment[];
}

interface ReviewPlan {
  /** The text of the review that holds the new comments. */
  readonly body: string;
  readonly create: readonly NewReviewComment[];
  readonly update: readonly Comment[];
  /** Findings that get no inline comment: their line is outside the diff, or there are too many. */
  readonly unplaced: number;
}

interface Thread {
  readonly comment: ReviewComment;
  readonly marker: ThreadMarker;
  /** The findings of this run that belong in it. */
  readonly findings: Finding[];
}

/** What to post and edit so that the inline comments say what the report says. Lines are those of the head. */
export function planReview(report: Report, state: ReviewState, options: CommentOptions): ReviewPlan {
  const findings = report.findings.filter(needsAttention);
  const { threads, newGroups } = assignToThreads(findings, state.comments, options.key);
  const pickSuggestion = suggestionPicker();
  const commit = state.head.slice(0, 7);

  const update = threads.flatMap(({ comment, marker, findings: [first, ...rest] }) => {
    // A comment cannot move, and a suggestion replaces whichever lines its comment is attached to.
    const suggestion =
      first && pickSuggestion([first, ...rest], (lines) => isSameAnchor(lines, comment.anchor));
    const body = first
      ? openComment([first, ...rest], suggestion, options, marker.findings)
      : closedComment(comment.body, marker, report, commit);
    return body === comment.body ? [] : [{ id: comment.id, body }];
  });

  const room = MAX_OPEN_THREADS - threads.filter((thread) => thread.findings.length > 0).length;
  const isInDiff = ({ file, start, end }: Anchor): boolean =>
    state.commentable.get(file)?.some((range) => range.start <= start && end <= range.end) === true;
  const create: NewReviewComment[] = [];
  let unplaced = 0;
  for (const group of newGroups) {
    const { file, line, deleted } = group[0].location;
    const suggestion = pickSuggestion(group, isInDiff);
    // A deleted or emptied file is in the diff without any line of the head.
    const gone = deleted && state.commentable.get(file)?.length === 0 ? deleted.line : undefined;
    const anchor: Anchor =
      suggestion ??
      (gone ? { file, start: gone, end: gone, isDeleted: true } : { file, start: line, end: line });
    if (create.length >= room || !(anchor.isDeleted ?? isInDiff(anchor))) unplaced += group.length;
    else create.push({ anchor, body: openComment(group, suggestion, options) });
  }
  // A review cannot be deleted, so its text names the commit and stays true.
  return { body: `${prose(options.title)} found ${tally(findings)} in ${commit}.`, create, update, unplaced };
}

/**
 * Gives each finding to the thread that has reported it before, or else to one that reports its cause.
 * Resolved and outdated threads count too, so nothing is ever posted a second time.
 */
function assignToThreads(
  findings: readonly Finding[],
  comments: readonly ReviewComment[],
  key: string,
): { threads: Thread[]; newGroups: Group<Finding>[] } {
  const threads = comments.flatMap((comment): Thread[] => {
    const marker = readThreadMarker(comment.body, key);
    return marker ? [{ comment, marker, findings: [] }] : [];
  });
  const byFingerprint = new Map(
    threads.flatMap((thread) => thread.marker.findings.map((id) => [id, thread] as const)),
  );
  const newGroups: Group<Finding>[] = [];
  for (const all of groupBy(findings, causeKey)) {
    const group: Group<Finding> = [all[0], ...all.slice(1, MAX_FINDINGS_PER_THREAD)];
    const known = group.map((finding) => byFingerprint.get(fingerprint(finding)));
    const ofCause = known.find(Boolean);
    if (ofCause) group.forEach((finding, index) => (known[index] ?? ofCause).findings.push(finding));
    else newGroups.push(group);
  }
  return { threads, newGroups };
}

/** Picks the suggestion that fixes most of a thread's findings. None is posted in two threads. */
function suggestionPicker(): (
  findings: Group<Finding>,
  isAllowed: (lines: Anchor) => boolean,
) => Suggestion | undefined {
  const picked = new Set<string>();
  return (findings, isAllowed) => {
    const candidates = findings
      .flatMap(({ suggestion }) => suggestion ?? [])
      .filter((each) => isAllowed(each) && !picked.has(suggestionKey(each)))
      .filter(({ lines }) => Buffer.byteLength(lines.join('\n')) <= MAX_SUGGESTION_BYTES);
    const best = groupBy(candidates, suggestionKey).sort((left, right) => right.length - left.length)[0]?.[0];
    if (best) picked.add(suggestionKey(best));
    return best;
  };
}

/** Its marker keeps the `earlier` fingerprints, in case those findings come back. */
function openComment(
  findings: Group<Finding>,
  suggestion: Suggestion | undefined,
  options: CommentOptions,
  earlier: readonly string[] = [],
): string {
  const ids = [...new Set([...findings.map(fingerprint), ...earlier])].slice(0, MAX_FINDINGS_PER_THREAD);
  const marker = threadMarker({ key: options.key, findings: ids.sort(), isClosed: false });
  return `${marker}\n${openThreadBody(findings, suggestion, options)}`;
}

/** Says what became of a thread's findings. It stays as it is if they were not looked for. */
function closedComment(body: string, marker: ThreadMarker, report: Report, commit: string): string {
  const wasUnchecked = report.unchecked.some(({ target, fatal }) => fatal || isAbout(marker, target));
  if (marker.isClosed || wasUnchecked) return body;
  const closed = closedThreadBody(body, outcomeOf(marker, report, commit));
  return `${threadMarker({ ...marker, isClosed: true })}\n${closed}`;
}

function outcomeOf(marker: ThreadMarker, report: Report, commit: string): string {
  const isInThread = (finding: Finding | Suppressed): boolean =>
    marker.findings.includes(fingerprint(finding));
  if (report.suppressed.some(isInThread)) return `🔕 **Suppressed** in ${commit}.`;
  if (report.findings.some(isInThread))
    return `✅ **No longer an error or warning** as of ${commit}. The job summary has a notice about it.`;
  // A helmfile that cannot be read is listed under its own name, and hides the releases in it.
  const wasJudged = report.workloads.some(({ target }) => isAbout(marker, target));
  return wasJudged || report.unchecked.length === 0
    ? `✅ **Fixed** in ${commit}.`
    : `❔ **No longer reported** as of ${commit}. It may be among what was not checked: see the job summary.`;
}

function isAbout({ findings }: ThreadMarker, target: string): boolean {
  return findings.some((id) => id.startsWith(targetPrefix(target)));
}

function isSameAnchor(one: Anchor, other: Anchor | undefined): boolean {
  return one.file === other?.file && one.start === other.start && one.end === other.end;
}
