import { expect } from '@jest/globals';
import { execFileSync } from 'node:child_process';
import { report } from '../support/cli.js';
import { repository, scratchFolder } from '../support/repository.js';
import { OWN_URL } from './objects.js';

/** A repository with a branch on which one piece of text in one file has changed. */
export function pullRequest(files, file, from, to) {
  const folder = repository(files);
  folder.git('remote', 'add', 'upstream', OWN_URL);
  if (file) folder.replace(file, from, to);
  folder.commit();
  const env = { RWO_GUARD_CACHE: scratchFolder().root };
  const run = (args, options) => report(folder, args, { env: { ...env, ...options?.env } });
  return Object.assign(folder, { run, check: (...args) => run(['check', '--base', 'main', ...args]) });
}

/** The findings above a notice, each with the text of the line that it points at. */
export function pointedLines(folder, { findings }) {
  return findings
    .filter(({ severity }) => severity !== 'notice')
    .map(
      ({ severity, rule, location: { file, line } }) =>
        `${severity} ${rule} ${file}: ${folder.read(file).split('\n')[line - 1].trim()}`,
    );
}

/** Applies the first fix, and makes sure that the check then passes. Gives the files that it edited. */
export async function applyFix(folder, { findings: [finding] }) {
  expect(finding.fixes[0] ?? finding.advice).toHaveProperty('patch');
  execFileSync('git', ['apply'], { cwd: folder.root, input: finding.fixes[0].patch });
  const edited = folder
    .git('status', '--porcelain')
    .split('\n')
    .map((line) => line.split(' ').at(-1));
  const after = await folder.check();
  expect([after.exitCode, pointedLines(folder, after), after.unchecked]).toEqual([0, [], []]);
  return edited;
}
