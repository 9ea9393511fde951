import { execa } from 'execa';
import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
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

/** A child that answers requests for as long as its input stays open. */
export interface Conversation {
  readonly input: Writable;
  readonly output: Readable;
}

const found = new Map<string, string | undefined>();

/** A program's path. Relative PATH entries are passed over, since they may point into the checkout. */
export function findProgram(name: string): string | undefined {
  const searchPath = process.env.PATH ?? '';
  const key = `${name}\0${searchPath}`;
  if (!found.has(key)) {
    const file = process.platform === 'win32' ? `${name}.exe` : name;
    const folders = searchPath.split(delimiter).filter((folder) => isAbsolute(folder));
    found.set(key, folders.map((folder) => join(folder, file)).find(isExecutable));
  }
  return found.get(key);
}

/** The variables of this process whose names match. */
export function inheritEnvironment(names: RegExp): Environment {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => names.test(name)));
}

/** Runs a program to its end, without a shell. A failure is a result, not an exception. */
export async function run(program: string, args: readonly string[], options: RunOptions): Promise<RunResult> {
  trace([program, ...args.map(withoutSetValue)].join(' '));
  const maxOutputBytes = options.maxOutputBytes ?? LIMITS.renderedBytes;
  const child = execa(program, args, {
    cwd: options.cwd,
    env: options.env,
    extendEnv: false,
    ...(options.input === undefined ? { stdin: 'ignore' } : { input: options.input }),
    timeout: (options.timeoutSeconds ?? LIMITS.renderSeconds) * 1000,
    maxBuffer: maxOutputBytes,
    killSignal: 'SIGKILL',
    encoding: 'buffer',
    stripFinalNewline: false,
    cleanup: false,
    reject: false,
  });
  const forget = onInterrupt(() => child.kill('SIGKILL'));
  const result = await child.finally(forget);
  const neverStarted = result.failed && result.exitCode === undefined && result.signal === undefined;
  if (neverStarted) return { ok: false, stdout: Buffer.alloc(0), stderr: result.originalMessage ?? '' };
  return {
    ok: !result.failed,
    stdout: Buffer.from(result.stdout.buffer, result.stdout.byteOffset, result.stdout.byteLength),
    stderr: Buffer.from(result.stderr).toString(),
    exceeded: result.timedOut ? 'time' : result.isMaxBuffer ? 'output' : undefined,
  };
}

export function converse(
  program: string,
  args: readonly string[],
  cwd: string,
  env: Environment,
): Conversation {
  trace([program, ...args].join(' '));
  const child = execa(program, args, {
    cwd,
    env,
    extendEnv: false,
    buffer: false,
    stderr: 'ignore',
    cleanup: false,
    reject: false,
  });
  void child.finally(onInterrupt(() => child.kill('SIGKILL')));
  return { input: child.stdin, output: child.stdout };
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function withoutSetValue(argument: string): string {
  return argument.replace(/^(--set[\w-]*=[^=]*=).*/s, '$1…');
}
