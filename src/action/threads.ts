import type { Finding, Report } from '../check/index.js';
import { causeOf, fingerprint, groupBy, needsAttention, targetPrefix, type Group } from '../report/index.js';
import { readThreadMarker, type ThreadMarker } from './markers.js';
import type { ReviewComment } from './pull-request-api.js';

/** Keeps a marker under 10 kB. */
const MOST_FINDINGS_IN_A_THREAD = 500;

export interface Thread {
  readonly comment: ReviewComment;
  readonly marker: ThreadMarker;
  /** Those that it speaks of today. */
  readonly findings: Finding[];
}

/**
 * Gives each finding to the thread that has spoken of it, else to one that speaks of its cause. That a
 * thread is resolved or outdated makes no difference, so nothing is ever posted a second time.
 */
export function assignThreads(
  report: Report,
  comments: readonly ReviewComment[],
  key: string,
): { threads: Thread[]; unspoken: Group<Finding>[] } {
  const threads = comments.flatMap((comment): Thread[] => {
    const marker = readThreadMarker(comment.body, key);
    return marker ? [{ comment, marker, findings: [] }] : [];
  });
  const owners = new Map(
    threads.flatMap((thread) => thread.marker.findings.map((id) => [id, thread] as const)),
  );
  const unspoken: Group<Finding>[] = [];
  for (const group of groupBy(report.findings.filter(needsAttention), causeOf)) {
    const findings = group.slice(0, MOST_FINDINGS_IN_A_THREAD);
    const known = findings.map((finding) => owners.get(fingerprint(finding)));
    const sibling = known.find(Boolean);
    if (sibling) findings.forEach((finding, index) => (known[index] ?? sibling).findings.push(finding));
    else unspoken.push([group[0], ...findings.slice(1)]);
  }
  return { threads, unspoken };
}

/** The marker of an open thread. It remembers earlier findings, in case they come back. */
export function openMarker(
  key: string,
  findings: readonly Finding[],
  earlier: readonly string[] = [],
): ThreadMarker {
  const all = new Set([...findings.map(fingerprint), ...earlier]);
  return { key, findings: [...all].slice(0, MOST_FINDINGS_IN_A_THREAD).sort(), isClosed: false };
}

/** What became of a thread's findings, now that none needs attention. Undefined if we could not look. */
export function outcomeOf(
  { findings: ids }: ThreadMarker,
  report: Report,
  commit: string,
): string | undefined {
  const wasSkipped = report.unchecked.some(
    ({ target, fatal }) => fatal || ids.some((id) => id.startsWith(targetPrefix(target))),
  );
  if (wasSkipped) return undefined;
  const since = commit.slice(0, 7);
  if (report.suppressed.some((finding) => ids.includes(fingerprint(finding)))) {
    return `🔕 **Suppressed** in ${since}.`;
  }
  if (report.findings.some((finding) => ids.includes(fingerprint(finding)))) {
    return `✅ **No longer an error or warning** as of ${since}. The job summary has a notice about it.`;
  }
  return `✅ **Fixed** in ${since}.`;
}
