import { exitStatus, type FailOn, type Report } from '../check/index.js';
import { count, tally } from './wording.js';

export interface Conclusion {
  /** `cautioned` passes, but with warnings or with something unchecked. Only `clean` is green. */
  readonly outcome: 'broken' | 'failed' | 'cautioned' | 'clean';
  readonly headline: string;
  /** What it covers, as a sentence. */
  readonly scope: string;
}

export function conclusionOf(report: Report, failOn: FailOn): Conclusion {
  const status = exitStatus(report, failOn);
  const found = tally(report.findings);
  const gaps = new Set(report.unchecked.map(({ target }) => target)).size;
  const details = [found, gaps > 0 ? `${count(gaps, 'target')} not checked` : ''].filter(Boolean).join(', ');
  const scope = describeCoverage(report);

  if (status === 2) {
    const headline = `Could not check ${count(gaps, 'target')}${found && `; found ${found}`}`;
    return { outcome: 'broken', headline, scope };
  }
  if (status === 1) return { outcome: 'failed', headline: `Failed: ${details}`, scope };
  if (gaps > 0 || report.findings.some(({ severity }) => severity !== 'notice')) {
    return { outcome: 'cautioned', headline: `Passed with ${details}`, scope };
  }
  if (report.targets.found === 0) return { outcome: 'cautioned', headline: 'Nothing to check', scope };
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
