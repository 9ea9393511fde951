import { posix } from 'node:path';
import type { Report } from '../check/index.js';
import { formatText, plainJson, plainText } from '../report/index.js';
import { relativePath } from '../system/index.js';
import type { CliRequest, Flags } from './requests.js';

const QUIET_MILLISECONDS = { terminal: 1000, log: 15_000 };
const ERASE_LINE = '\r\x1b[K';

/** A reader such as `head` may close a pipe early, which must not change the exit status. */
export function guardOutput(): void {
  process.stdout.on('error', failUnlessClosed);
  process.stderr.on('error', () => undefined);
}

export function print(text: string): void {
  process.stdout.write(text);
}

/** Prints a diff as `git apply` needs it, except for what a terminal or a runner would obey. */
export function printDiff(diff: string): void {
  const shown = diff.split('\r\n').map(plainText).join('\r\n');
  print(shown);
  if (shown !== diff)
    log(
      'Control characters or workflow commands are escaped in this diff, so it may not apply. "--format json" has it exactly.',
    );
}

function failUnlessClosed(error: NodeJS.ErrnoException): void {
  if (error.code === 'EPIPE') return;
  log(`rwo-guard: the output could not be written (${error.message}).`);
  process.exit(2);
}

export function log(line: string): void {
  process.stderr.write(`${plainText(line)}\n`);
}

function wantsColor(): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== '0' : process.stdout.isTTY && TERM !== 'dumb';
}

/** Counts targets on stderr once a run has lasted a while: in place on a terminal, a line now and then in a log. */
export function progressReporter(): (done: number, total: number) => void {
  const inPlace = process.stderr.isTTY && process.env.TERM !== 'dumb';
  let due = Date.now() + QUIET_MILLISECONDS[inPlace ? 'terminal' : 'log'];
  return (done, total) => {
    if (Date.now() < due) return;
    const text = `Checked ${done} of ${total} targets`;
    if (inPlace) process.stderr.write(done < total ? `${ERASE_LINE}${text}` : ERASE_LINE);
    else {
      log(text);
      due = Date.now() + QUIET_MILLISECONDS.log;
    }
  };
}

export async function printReport(
  report: Report,
  { root, shownFrom = root }: CliRequest,
  { format, failOn = 'error' }: Flags,
): Promise<void> {
  const shown = shownFrom === root ? report : withPathPrefix(report, relativePath(shownFrom, root));
  if (format === 'text') print(formatText(shown, failOn, wantsColor()));
  else if (format === 'json') print(plainJson(shown));
  // The other formats are loaded on demand, since SARIF brings every rule with it.
  else print((await import('../report/format.js')).formatReport(shown, format, { failOn }));
}

/** The report with its paths starting from another folder. */
function withPathPrefix(report: Report, prefix: string): Report {
  const path = (file: string): string => posix.join(prefix, file);
  const prefixed = <T extends { file: string }>(place: T): T => ({ ...place, file: path(place.file) });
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
      location: prefixed(finding.location),
      fixes: finding.fixes.map((fix) => ({
        ...fix,
        patch: patch(fix.patch),
        location: prefixed(fix.location),
      })),
    })),
    unchecked: report.unchecked.map(({ location, reason, target, fatal }) => ({
      target: path(target),
      reason:
        location && reason.startsWith(location.file)
          ? path(location.file) + reason.slice(location.file.length)
          : reason,
      location: location && prefixed(location),
      fatal,
    })),
  };
}
