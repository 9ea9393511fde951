import { execa } from 'execa';
import { constants } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { cached } from '../kubernetes/index.js';
import { mayAccess, statsOf } from './disk-paths.js';
import { onInterrupt } from './interrupt.js';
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
  /** The limit that stopped the child. */
  readonly exceeded?: 'time' | 'output';
}

/** A child process that keeps running for as long as its input stays open. */
export interface RunningProcess {
  readonly input: Writable;
  readonly output: Readable;
}

/** `onInterrupt` stops children, in place of execa's own clean-up. */
const CHILD_OPTIONS = { extendEnv: false, cleanup: false, reject: false } as const;

const found = new Map<string, string | undefined>();

/** A program's path. Relative PATH entries are passed over, since they may point into the checkout. */
export function findProgram(name: string): string | undefined {
  const searchPath = process.env.PATH ?? '';
  return cached(found, `${name}\0${searchPath}`, () => {
    const file = process.platform === 'win32' ? `${name}.exe` : name;
    const folders = searchPath.split(delimiter).filter((folder) => isAbsolute(folder));
    return folders.map((folder) => join(folder, file)).find(isExecutable);
  });
}

/** The variables of this process whose names match. */
export function inheritEnvironment(names: RegExp): Environment {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => names.test(name)));
}

/** Runs a program to its end, without a shell. A failure is a result, not an exception. */
export async function run(program: string, args: readonly string[], options: RunOptions): Promise<RunResult> {
  trace([program, ...args.map(withoutSetValue)].join(' '));
  const { cwd, env, input, timeoutSeconds = LIMITS.renderSeconds, maxOutputBytes } = options;
  const child = execa(program, args, {
    ...CHILD_OPTIONS,
    cwd,
    env,
    ...(input === undefined ? { stdin: 'ignore' } : { input }),
    timeout: timeoutSeconds * 1000,
    maxBuffer: maxOutputBytes ?? LIMITS.renderedBytes,
    killSignal: 'SIGKILL',
    encoding: 'buffer',
    stripFinalNewline: false,
  });
  const result = await child.finally(onInterrupt(() => child.kill('SIGKILL')));
  const neverStarted = result.failed && result.exitCode === undefined && result.signal === undefined;
  if (neverStarted) return { ok: false, stdout: Buffer.alloc(0), stderr: result.originalMessage ?? '' };
  return {
    ok: !result.failed,
    stdout: Buffer.from(result.stdout.buffer, result.stdout.byteOffset, result.stdout.byteLength),
    stderr: Buffer.from(result.stderr).toString(),
    exceeded: result.timedOut ? 'time' : result.isMaxBuffer ? 'output' : undefined,
  };
}

/** Starts a program that is then written to and read from, such as `git cat-file --batch`. */
export function startProcess(program: string, args: string[], cwd: string, env: Environment): RunningProcess {
  trace([program, ...args].join(' '));
  const child = execa(program, args, { ...CHILD_OPTIONS, cwd, env, buffer: false, stderr: 'ignore' });
  void child.finally(onInterrupt(() => child.kill('SIGKILL')));
  return { input: child.stdin, output: child.stdout };
}

function isExecutable(path: string): boolean {
  return statsOf(path)?.isFile() === true && mayAccess(path, constants.X_OK);
}

/** The value of Helm's `--set` may be a secret. */
function withoutSetValue(argument: string): string {
  return argument.replace(/^(--set[\w-]*=[^=]*=).*/s, '$1…');
}
