// The way past an error that is meant: the config entries that accept it, ready to paste.

import type { Finding } from '../check/index.js';
import { PLACEHOLDER_REASON, type Acceptance } from '../config/index.js';
import { fingerprint } from './findings.js';

const MAX_ENTRIES = 12;

/** A sentence and a fenced block. Empty unless one of the findings is an error. */
export function acceptanceText(findings: readonly Finding[]): string {
  const errors = findings.filter(({ severity }) => severity === 'error');
  const entries = errors.flatMap((finding) =>
    (finding.acceptance ?? []).map((entry) => ({ finding, entry })),
  );
  const [first] = entries;
  if (!first) return '';

  const ids = errors.length <= MAX_ENTRIES ? errors.map(fingerprint) : [];
  const lead = first.entry.once
    ? `If you mean it, run \`${['rwo-guard accept', ...ids].join(' ')} --reason "…"\`, or add this to \`.rwo-guard.yaml\`:`
    : 'If you mean it, add this to `.rwo-guard.yaml`. It holds until you remove it:';
  const lines = entries.slice(0, MAX_ENTRIES).flatMap(({ entry }) => linesOf(entry));
  if (entries.length > MAX_ENTRIES) lines.push(`  # and ${entries.length - MAX_ENTRIES} more`);
  const caution = first.finding.steps
    ? 'Accepting changes nothing in the cluster, so it does not replace the steps. '
    : '';
  return `${caution}${lead}\n\n\`\`\`yaml\nignore:\n${lines.join('\n')}\n\`\`\``;
}

function linesOf({ rule, target, workload, claim, once }: Acceptance): string[] {
  const lines = [`  - rule: ${rule}`, `    target: ${scalar(target)}`];
  if (workload !== undefined) lines.push(`    workload: ${scalar(workload)}`);
  if (claim !== undefined) lines.push(`    claim: ${scalar(claim)}`);
  if (once) lines.push('    once: true');
  return [...lines, `    reason: ${PLACEHOLDER_REASON}`];
}

/** A name with a slash can only be read as text. A folder called `on` or `1.0` needs its quotes. */
function scalar(text: string): string {
  return text.includes('/') && /^\w[\w./:@-]*$/.test(text) && !text.endsWith(':')
    ? text
    : JSON.stringify(text);
}
