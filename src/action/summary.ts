import type { Report } from '../check/index.js';
import { formatMarkdown, needsAttention } from '../report/index.js';
import { summaryMarker } from './markers.js';
import { botLead, type Presentation } from './presentation.js';
import type { PullRequestApi } from './pull-request-api.js';

// GitHub refuses a comment over 65,536 characters, and drops a job summary over 1 MiB.
const COMMENT_BYTES = 60_000;
const JOB_SUMMARY_BYTES = 1_000_000;

export function jobSummary(report: Report, presentation: Presentation): string {
  return summary(report, presentation, JOB_SUMMARY_BYTES);
}

export function summaryComment(report: Report, presentation: Presentation): string {
  const marker = summaryMarker(presentation.key);
  const findings = report.findings.filter(needsAttention);
  return `${marker}\n${summary({ ...report, findings }, presentation, COMMENT_BYTES - marker.length)}`.trimEnd();
}

/** Keeps one comment up to date. A pull request that has always been clean gets none. */
export async function postSummary(
  api: PullRequestApi,
  report: Report,
  presentation: Presentation,
): Promise<void> {
  const body = summaryComment(report, presentation);
  // Two runs at once can each have made one, and a stale red one must not be left standing.
  const earlier = (await api.comments()).filter((comment) =>
    comment.body.startsWith(summaryMarker(presentation.key)),
  );
  for (const comment of earlier) if (comment.body !== body) await api.updateComment(comment.id, body);
  if (earlier.length === 0 && hasNews(report)) await api.createComment(body);
}

function hasNews({ findings, unchecked, suppressionNotes }: Report): boolean {
  return (
    findings.some(needsAttention) ||
    unchecked.length > 0 ||
    suppressionNotes.some(({ status }) => status === 'added')
  );
}

function summary(report: Report, presentation: Presentation, maxBytes: number): string {
  return formatMarkdown(report, { ...presentation, lead: botLead(report.findings, presentation), maxBytes });
}
