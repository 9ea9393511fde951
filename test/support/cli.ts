import { execa } from 'execa';
import { bundled } from './bundle.js';
import { scratchFolder } from './repository.js';

let home;

/** Runs the bundled CLI in a folder, with an empty home. `options` go to execa. */
export function cli(folder, args, { env, ...options } = {}) {
  home ??= scratchFolder().root;
  return execa(process.execPath, [bundled('cli'), ...args], {
    cwd: folder.root,
    env: { PATH: process.env.PATH, HOME: home, ...env },
    extendEnv: false,
    reject: false,
    ...options,
  });
}

/** Runs the CLI with JSON output and gives the report, with `exitCode` and `stderr` added. */
export async function report(folder, args, { format = 'json', ...options } = {}) {
  const { stdout, stderr, exitCode } = await cli(folder, [...args, '--format', format], options);
  if (!stdout) throw new Error(`No report (exit status ${exitCode}): ${stderr}`);
  return { ...JSON.parse(stdout), exitCode, stderr };
}
