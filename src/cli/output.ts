import { plainText } from '../report/index.js';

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
