import { setUp, type CheckRequest } from '../config/index.js';
import type { Tree } from '../repo/index.js';
import { mayMatter } from '../select/index.js';
import { failingClosed } from './fail-closed.js';
import { emptyReport, type Report } from './report.js';

export async function check(request: CheckRequest): Promise<Report> {
  return (await checkAndFix(request)).report;
}

/** The report, and the head with every first fix applied. */
export function checkAndFix(request: CheckRequest): Promise<{ report: Report; fixed: Tree }> {
  return failingClosed(() => runCheck(request));
}

async function runCheck(request: CheckRequest): Promise<{ report: Report; fixed: Tree }> {
  const setup = await setUp(request);
  const { head, base, basePaths, suppressions } = setup;
  const opening = emptyReport(base ? 'compare' : 'audit');
  const changedFiles = base ? head.changedFrom(base) : [];
  // Most pull requests touch no manifest. They do not even pay for loading the pipeline.
  if (!base || basePaths || (await mayMatter(setup, base, changedFiles))) {
    const { results, fixed } = await (await import('./pipeline.js')).runPipeline(setup, changedFiles);
    return { report: { ...opening, ...results }, fixed };
  }
  const suppressionNotes =
    suppressions.length > 0 ? await (await import('./suppression-notes.js')).suppressionNotes(setup, []) : [];
  const hasSet = setup.configFile.config.targets?.some(({ set }) => set) === true || setup.options.set;
  const hints = hasSet ? (await import('./rolls-when.js')).rollsWhenHints(setup, []) : [];
  return { report: { ...opening, suppressionNotes, hints }, fixed: head };
}
