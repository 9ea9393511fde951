// What all our comments share. Each opens with a hidden marker, by which a later run finds it again.
// docs/architecture.md gives the markers' formats.
import type { FailOn } from '../check/index.js';
import type { LineRange } from '../repo/index.js';
import type { FixOptions, Links } from '../report/index.js';

export interface Comment {
  readonly id: number;
  readonly body: string;
}

/** The lines that an inline comment is attached to. */
export interface Anchor extends LineRange {
  readonly file: string;
  /** The lines are those of the base, in a file that the change deletes. */
  readonly isDeleted?: boolean;
}

export interface ReviewComment extends Comment {
  /** Its lines at the pull request's head. Absent once it is outdated. */
  readonly anchor?: Anchor;
}

export interface NewReviewComment {
  readonly anchor: Anchor;
  readonly body: string;
}

/** What comments need besides the report. */
export interface CommentOptions extends FixOptions {
  /** Keeps the comments of several jobs apart. */
  readonly key: string;
  readonly title: string;
  readonly failOn: FailOn;
  readonly links: Links;
}

export interface ThreadMarker {
  readonly key: string;
  /** The fingerprint of every finding that the thread has ever reported. */
  readonly findings: readonly string[];
  readonly isClosed: boolean;
}

export function summaryMarker(key: string): string {
  return `<!-- rwo-guard:summary key=${encodeKey(key)} -->`;
}

export function threadMarker({ key, findings, isClosed }: ThreadMarker): string {
  const state = isClosed ? 'closed' : 'open';
  return `<!-- rwo-guard:thread key=${encodeKey(key)} state=${state} findings=${findings.join(',')} -->`;
}

/** Only the start of a body counts: further down, a marker may be a quotation from a manifest. */
export function readThreadMarker(body: string, key: string): ThreadMarker | undefined {
  const match = /^<!-- rwo-guard:thread key=(\S+) state=(open|closed) findings=([0-9a-f,]+) -->/.exec(body);
  if (match?.[1] !== encodeKey(key)) return undefined;
  return { key, findings: match[3]?.split(',') ?? [], isClosed: match[2] === 'closed' };
}

/** Some parsers end an HTML comment at two hyphens. */
function encodeKey(key: string): string {
  return encodeURIComponent(key).replace(/-(?=-)/g, '%2D');
}
