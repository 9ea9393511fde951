import manifest from '../../package.json' with { type: 'json' };
import { plainText } from '../report/index.js';

export const VERSION = manifest.version;
const QUIET_MILLISECONDS = { terminal: 1000, log: 15_000 };
const ERASE_LINE = '\r\x1b[K';

export function print(text: string): void {
  // A reader such as `head` may close the pipe early.
  if (process.stdout.listenerCount('error') === 0) process.stdout.on('error', failUnlessClosed);
  process.stdout.write(text);
}

function failUnlessClosed(error: NodeJS.ErrnoException): void {
  if (error.code === 'EPIPE') return;
  log(`rwo-guard: the output could not be written (${error.message}).`);
  process.exit(2);
}

export function log(line: string): void {
  process.stderr.write(`${plainText(line)}\n`);
}

export function wantsColor(): boolean {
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
