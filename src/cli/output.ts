import { posix } from 'node:path';
import type { Report } from '../check/index.js';
import { formatReport } from '../report/index.js';
import type { Flags } from './flags.js';
import { relativePath } from './places.js';
import type { CliRequest } from './requests.js';
import { print, VERSION, wantsColor } from './terminal.js';

export function printReport(
  report: Report,
  { root, shownFrom = root }: CliRequest,
  { format, failOn }: Flags,
): void {
  const shown = shownFrom === root ? report : rebased(report, relativePath(shownFrom, root));
  print(formatReport(shown, format, { color: wantsColor(), version: VERSION, failOn }));
}

/** The report with its paths starting from another folder. */
function rebased(report: Report, prefix: string): Report {
  const path = (file: string): string => posix.join(prefix, file);
  const placed = <T extends { file: string }>(place: T): T => ({ ...place, file: path(place.file) });
  // git refuses paths that lead upwards, so such a patch stays relative to the folder that holds its files.
  const patch = (diff: string): string =>
    prefix.startsWith('..')
      ? diff
      : diff.replace(/^(diff --git|---|\+\+\+) "?[ab]\/.*/gm, (header) =>
          header.replace(/(?<= "?[ab]\/)/g, `${prefix}/`),
        );
  return {
    ...report,
    patch: patch(report.patch),
    findings: report.findings.map((finding) => ({
      ...finding,
      target: path(finding.target),
      location: placed(finding.location),
      fixes: finding.fixes.map((fix) => ({
        ...fix,
        patch: patch(fix.patch),
        location: placed(fix.location),
      })),
    })),
    unchecked: report.unchecked.map(({ location, reason, target, fatal }) => ({
      target: path(target),
      reason:
        location && reason.startsWith(location.file)
          ? path(location.file) + reason.slice(location.file.length)
          : reason,
      location: location && placed(location),
      fatal,
    })),
  };
}
