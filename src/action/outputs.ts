import * as core from '@actions/core';
import { appendFileSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve, sep } from 'node:path';
import type { Report } from '../check/index.js';
import { formatReport } from '../report/index.js';
import { absolutePath, messageOf, pathInside, UserError } from '../system/index.js';
import { inform } from './log.js';

/** GitHub drops a job summary over 1 MiB. */
export const MAX_JOB_SUMMARY_BYTES = 1_000_000;

export function writeOutputs(report: Report): void {
  // Outside the checkout, and new for each step, since a job may run the action twice.
  const folder = mkdtempSync(join(process.env.RUNNER_TEMP || tmpdir(), 'rwo-guard-report-'));
  const save = (name: string, content: string): string => {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
  core.setOutput('errors', report.findings.filter(({ severity }) => severity === 'error').length);
  core.setOutput('warnings', report.findings.filter(({ severity }) => severity === 'warning').length);
  core.setOutput('report-file', save('report.json', formatReport(report, 'json')));
  // `git apply` refuses an empty file, so a workflow needs to be able to test for it.
  core.setOutput('patch-file', report.patch && save('fix.patch', report.patch));
}

export function writeSarif(report: Report, input: string, workspace: string): void {
  const sarif = formatReport(report, 'sarif');
  const root = realpathSync(workspace);
  const file = resolve(root, input);
  try {
    // The pull request may have put a link where the file or one of its folders goes.
    if (file.startsWith(root + sep) && pathInside(root, absolutePath(dirname(file))) === undefined)
      throw new Error('a link leads out of the workspace');
    mkdirSync(dirname(file), { recursive: true });
    rmSync(file, { force: true });
    writeFileSync(file, sarif);
  } catch (error) {
    throw new UserError(`Could not write "${input}" (${messageOf(error)}). Give "sarif-file" another path.`);
  }
}

export function writeJobSummary(markdown: string): void {
  const file = process.env.GITHUB_STEP_SUMMARY;
  try {
    if (file) appendFileSync(file, markdown);
  } catch (error) {
    inform(`Could not write the job summary: ${messageOf(error)}`);
  }
}
