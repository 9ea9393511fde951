import {
  exitStatus,
  type FailOn,
  type Finding,
  type Report,
  type Suppressed,
  type SuppressionNote,
  type Unchecked,
} from '../check/index.js';
import { named, SEVERITIES } from '../rules/index.js';
import { formatPlace, type Group } from '../system/index.js';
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

export function describeSuppressed(finding: Suppressed): string {
  const { rule, severity, source, until, reason } = finding;
  const by = source === 'config' ? 'the config file' : 'its annotation';
  const term = until === undefined ? '' : ` until ${until}`;
  return `\`${rule}\` (${severity}) on ${subjectOf([finding])}, by ${by}${term}: ${reason}`;
}

/** "Deployment `shop/web` in `k8s` and 2 more". */
export function subjectOf([{ workload, target }, ...others]: Group<
  Pick<Finding, 'workload' | 'target'>
>): string {
  return `${named(workload)} in \`${target}\`${andMore(others.length)}`;
}

export function andMore(amount: number): string {
  return amount > 0 ? ` and ${amount} more` : '';
}

/** A reason starts with its place, for readers of JSON. Formats that show the place themselves want it once. */
export function reasonWithoutPlace({ reason, location }: Unchecked): string {
  const place = location ? `${formatPlace(location)}: ` : '';
  return reason.startsWith(place) ? reason.slice(place.length) : reason;
}

export function patchLines(patch: string): string[] {
  return plainText(patch).replace(/\n$/, '').split('\n');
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

/** The advice that the finding's message does not already give. */
export function furtherAdvice({ advice = '', message }: Finding): string {
  return advice
    .split('\n\n')
    .filter((paragraph) => paragraph.trim() !== '' && !message.includes(paragraph))
    .join('\n\n');
}

export interface Conclusion {
  /** `unchecked` is exit status 2. `warned` passes, but with warnings or unchecked targets. Only `clean` is green. */
  readonly outcome: 'unchecked' | 'failed' | 'warned' | 'clean';
  readonly headline: string;
  /** What it covers, as a sentence. */
  readonly scope: string;
}

export function conclusionOf(report: Report, failOn: FailOn): Conclusion {
  const status = exitStatus(report, failOn);
  const found = tally(report.findings);
  const uncheckedTargets = new Set(report.unchecked.map(({ target }) => target)).size;
  const details = [found, uncheckedTargets > 0 ? `${count(uncheckedTargets, 'target')} not checked` : '']
    .filter(Boolean)
    .join(', ');
  const scope = describeCoverage(report);

  if (status === 2) {
    const headline = `Could not check ${count(uncheckedTargets, 'target')}${found && `; found ${found}`}`;
    return { outcome: 'unchecked', headline, scope };
  }
  if (status === 1) return { outcome: 'failed', headline: `Failed: ${details}`, scope };
  if (uncheckedTargets > 0 || report.findings.some(({ severity }) => severity !== 'notice')) {
    return { outcome: 'warned', headline: `Passed with ${details}`, scope };
  }
  if (report.targets.found === 0) return { outcome: 'warned', headline: 'Nothing to check', scope };
  return { outcome: 'clean', headline: `Passed: no errors or warnings${found && `, ${found}`}`, scope };
}

function describeCoverage({ mode, targets, unchecked, suppressed }: Report): string {
  const hidden = suppressed.length > 0 ? ` ${count(suppressed.length, 'finding')} suppressed.` : '';
  if (targets.checked === 0) {
    if (unchecked.length > 0) return 'No target was checked.';
    if (targets.found === 0) return 'Found no manifests, kustomizations or charts.';
    if (mode === 'compare') return 'The change reaches nothing that gets deployed.';
  }
  const checked = count(targets.checked, 'target');
  return `${mode === 'audit' ? `Audited ${checked}` : `Checked ${checked} that the change reaches`}.${hidden}`;
}
