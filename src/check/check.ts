import { setUp, type CheckRequest } from '../config/index.js';
import { spellUnknowns } from '../kubernetes/index.js';
import type { RenderCache } from '../render/index.js';
import type { Tree } from '../repo/index.js';
import { mayMatter } from '../select/index.js';
import { messageOf, watchingFaults } from '../system/index.js';
import { rollsWhenHints } from './hints.js';
import { emptyReport, hasFatalEntry, type Report } from './report.js';

interface Round {
  readonly report: Report;
  /** The head with every first fix applied. */
  readonly fixed: Tree;
  /** The base with every `basePatch` applied. */
  readonly protectedBase?: Tree;
  readonly renderCache?: RenderCache;
}

export async function check(request: CheckRequest): Promise<Report> {
  return (await checkAndFix(request)).report;
}

/** What an earlier round with the same options rendered is not rendered again. */
export async function checkAndFix(request: CheckRequest, earlier?: Round): Promise<Round> {
  // A fault of the machine is noted only when it happens, so a cached one would pass unseen.
  const renderCache = earlier && !hasFatalEntry(earlier.report) ? earlier.renderCache : undefined;
  const [round, [fault]] = await watchingFaults(() => runCheck(request, renderCache));
  const { report } = round;
  if (!fault || hasFatalEntry(report)) return round;
  // The machine failed in a step such as the search for targets, and nobody can tell what that would have found.
  const entry = { target: '.', reason: spellUnknowns(messageOf(fault)), location: fault.place, fatal: true };
  return { ...round, report: { ...report, unchecked: [...report.unchecked, entry] } };
}

async function runCheck(request: CheckRequest, earlierCache?: RenderCache): Promise<Round> {
  const setup = await setUp(request);
  const { head, base, basePaths, suppressions } = setup;
  const opening = emptyReport(base ? 'compare' : 'audit');
  const changedFiles = base ? head.changedFrom(base) : [];
  // Most pull requests touch no manifest. They do not even pay for loading the pipeline.
  if (!base || basePaths || (await mayMatter(setup, base, changedFiles))) {
    const { runPipeline } = await import('./pipeline.js');
    const { results, ...round } = await runPipeline(setup, changedFiles, earlierCache);
    return { report: { ...opening, ...results }, ...round };
  }
  const suppressionNotes =
    suppressions.length > 0 ? await (await import('./suppression-notes.js')).suppressionNotes(setup) : [];
  const hints = rollsWhenHints(setup);
  return { report: { ...opening, suppressionNotes, hints }, fixed: head };
}
