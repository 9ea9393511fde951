import type { Finding, Suppressed, SuppressionNote, Unchecked } from '../check/index.js';
import { named, SEVERITIES } from '../rules/index.js';
import { formatPlace } from '../system/index.js';
import { plainText } from './plain-text.js';

// Phrases that every format shares. Names are in backticks, as in a finding's message.

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}

/** "2 errors, 1 warning"; empty without findings. */
export function tally(findings: readonly Pick<Finding, 'severity'>[]): string {
  return SEVERITIES.flatMap((severity) => {
    const amount = findings.filter((finding) => finding.severity === severity).length;
    return amount > 0 ? [count(amount, severity)] : [];
  }).join(', ');
}

export function describeSuppressed({
  rule,
  severity,
  workload,
  target,
  source,
  until,
  reason,
}: Suppressed): string {
  const by = source === 'config' ? 'the config file' : 'its annotation';
  const term = until === undefined ? '' : ` until ${until}`;
  return `\`${rule}\` (${severity}) on ${named(workload)} in \`${target}\`, by ${by}${term}: ${reason}`;
}

/** A reason starts with its place, for readers of JSON. Formats that show the place themselves want it once. */
export function reasonWithoutPlace({ reason, location }: Unchecked): string {
  const place = location ? `${formatPlace(location)}: ` : '';
  return reason.startsWith(place) ? reason.slice(place.length) : reason;
}

/** A patch loses its carriage returns and control characters on the way to a screen. */
export function pasteWarning(patch: string): string {
  if (plainText(patch) === patch) return '';
  return 'The file has line ends or characters that a pasted copy of this patch loses. Apply it with `rwo-guard fix`.';
}

export const NOTE_LABELS: Readonly<Record<SuppressionNote['status'], string>> = {
  added: 'Added',
  expired: 'Expired',
  unused: 'Unused',
  invalid: 'Invalid',
};
