import spawn from 'cross-spawn';
import type { ChildProcess, SpawnOptions } from 'node:child_process';
import { PassThrough, type Readable, type Writable } from 'node:stream';
import { messageOf, unlessItThrows } from './errors.js';
import { cleaningUpIfInterrupted, onExit } from './interrupt.js';
import { LIMITS } from './limits.js';
import { trace } from './log.js';

export type Environment = Readonly<Record<string, string | undefined>>;

export interface RunOptions {
  readonly cwd: string;
  /** All that the child sees: nothing is inherited. */
  readonly env: Environment;
  readonly input?: string;
  readonly timeoutSeconds?: number;
  readonly maxOutputBytes?: number;
}

export interface RunResult {
  readonly ok: boolean;
  readonly stdout: Buffer;
  readonly stderr: string;
  /** Absent if the child never started, or was killed. */
  readonly exitCode?: number;
  /** The signal that killed it. */
  readonly signal?: string;
  /** The limit that stopped the child. */
  readonly exceeded?: 'time' | 'output';
}

/** A child process that keeps running for as long as its input stays open. */
export interface RunningProcess {
  readonly input: Writable;
  readonly output: Readable;
  stop(): void;
}

const HAS_GROUPS = process.platform !== 'win32';

/** Each child leads a process group, so that its own children can be ended with it. */
function start(program: string, args: readonly string[], options: SpawnOptions): ChildProcess {
  const child = spawn(program, args, { ...options, detached: HAS_GROUPS, windowsHide: true });
  // A child may end without reading its input.
  child.stdin?.on('error', () => undefined);
  return child;
}

/** The variables of this process whose names match. */
export function inheritEnvironment(names: RegExp): Environment {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => names.test(name)));
}

/** Runs a program to its end, without a shell. A failure is a result, not an exception. */
export async function run(program: string, args: readonly string[], options: RunOptions): Promise<RunResult> {
  trace([program, ...args.map(withoutSetValue)].join(' '));
  const { cwd, env, input, timeoutSeconds = LIMITS.renderSeconds, maxOutputBytes } = options;
  const notStarted = (error: unknown): RunResult => ({
    ok: false,
    stdout: Buffer.alloc(0),
    stderr: messageOf(error),
  });
  let child: ChildProcess;
  try {
    child = start(program, args, {
      cwd,
      env,
      stdio: [input === undefined ? 'ignore' : 'pipe', 'pipe', 'pipe'],
    });
  } catch (error) {
    return notStarted(error);
  }
  let exceeded: RunResult['exceeded'];
  const stop = (limit?: RunResult['exceeded']): void => {
    exceeded ??= limit;
    killGroup(child);
  };
  const [stdout = [], stderr = []] = [child.stdout, child.stderr].map((stream) =>
    collect(stream, maxOutputBytes ?? LIMITS.renderedBytes, () => {
      stop('output');
    }),
  );
  const timer = setTimeout(stop, timeoutSeconds * 1000, 'time');
  const ended = new Promise<RunResult>((resolve) => {
    child.on('error', (error) => {
      if (child.pid === undefined) resolve(notStarted(error));
    });
    child.on('close', (exitCode, signal) => {
      resolve({
        ok: exitCode === 0 && !exceeded,
        stdout: Buffer.concat(stdout),
        stderr: Buffer.concat(stderr).toString(),
        exitCode: exitCode ?? undefined,
        signal: signal ?? undefined,
        exceeded,
      });
    });
  });
  child.stdin?.end(input);
  return cleaningUpIfInterrupted(
    () => {
      stop();
    },
    () =>
      ended.finally(() => {
        clearTimeout(timer);
      }),
  );
}

/** The list fills as the stream is read. */
function collect(stream: Readable | null, maxBytes: number, onExcess: () => void): Buffer[] {
  const chunks: Buffer[] = [];
  let size = 0;
  stream?.on('data', (chunk: Buffer) => {
    size += chunk.length;
    if (size > maxBytes) onExcess();
    else chunks.push(chunk);
  });
  return chunks;
}

/** Starts a program that is then written to and read from, such as `git cat-file --batch`. */
export function startProcess(program: string, args: string[], cwd: string, env: Environment): RunningProcess {
  trace([program, ...args].join(' '));
  const child = start(program, args, { cwd, env, stdio: ['pipe', 'pipe', 'ignore'] });
  const stop = (): void => {
    killGroup(child);
  };
  // It need not hold signals up: if we are killed, its input closes and it ends.
  const forget = onExit(stop);
  child.on('close', forget).on('error', forget);
  // With no file descriptors left it has no pipes, and reads as one that ended at once.
  return { input: child.stdin ?? new PassThrough(), output: child.stdout ?? new PassThrough().end(), stop };
}

/** A wrapper script's children would outlive it, and keep its output open. */
function killGroup(child: ChildProcess): void {
  const { pid } = child;
  if (pid !== undefined && HAS_GROUPS) unlessItThrows(() => process.kill(-pid, 'SIGKILL'));
  child.kill('SIGKILL');
  // A process that left the group may still hold the pipes.
  for (const stream of [child.stdout, child.stderr]) stream?.destroy();
}

/** The value of Helm's `--set` may be a secret. */
function withoutSetValue(argument: string): string {
  return argument.replace(/^(--set[\w-]*=[^=]*=).*/s, '$1…');
}
