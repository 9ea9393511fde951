import { execa } from 'execa';
import { delimiter } from 'node:path';
import { bundled } from './bundle.js';
import { programFolder } from './samples.js';

/** Runs a command as its reader would, with `rwo-guard` installed. */
export function shell(cwd, command) {
  const bin = programFolder({ 'rwo-guard': `exec "${process.execPath}" "${bundled('cli')}" "$@"` });
  const env = { PATH: `${bin.root}${delimiter}${process.env.PATH}`, HOME: bin.root };
  return execa('sh', ['-c', command], { cwd, env, extendEnv: false, reject: false });
}
