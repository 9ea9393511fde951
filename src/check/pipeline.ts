import type { Cure } from '../patch/fix.js';
import type { Tree } from '../repo/tree.js';
import type { RuleFinding } from '../rules/finding.js';
import { bySeverity, isAskedAbout, reportedFinding, reportedSuppressions } from './findings.js';
import { Inspection } from './inspection.js';
import { narrowed } from './narrowing.js';
import { renderersFor } from './renderers.js';
import type { Report } from './report.js';
import type { Setup } from './setup.js';
import { suppressionNotes } from './suppression-notes.js';
import { uncheckedOf } from './unchecked.js';

type Results = Omit<Report, 'schemaVersion' | 'mode'>;

/** Discover, select, render, judge, blame, prove. */
export async function runPipeline(
  whole: Setup,
  changedFiles: readonly string[],
): Promise<{ results: Results; fixed: Tree }> {
  const inspection = await inspect(whole, changedFiles);
  const { setup } = inspection;
  const { head, paths } = setup;
  const { verdicts, found } = await inspection.run();
  const cases = verdicts.flatMap((verdict) =>
    verdict.findings
      .filter((finding) => isAskedAbout(paths, head, verdict, finding))
      .map((finding) => ({ verdict, finding, target: verdict.target.id })),
  );
  const treatment = treat(inspection, cases);
  const [{ patch, edited }, findings] = await Promise.all([
    treatment,
    Promise.all(
      cases.map(({ verdict, finding }) =>
        reportedFinding(
          inspection,
          verdict,
          finding,
          treatment.then(({ cures }) => cures.get(finding)),
        ),
      ),
    ),
  ]);
  const results: Results = {
    findings: findings.sort(bySeverity),
    unchecked: (await Promise.all(verdicts.map((verdict) => uncheckedOf(setup, verdict)))).flat(),
    suppressed: verdicts.flatMap(reportedSuppressions),
    suppressionNotes: await suppressionNotes(setup, verdicts),
    targets: {
      found: setup === whole ? found : undefined,
      checked: verdicts.filter(({ rendered }) => rendered).length,
    },
    patch,
  };
  const edits = edited.changedFrom(head).map(async (file) => [file, await edited.read(file)] as const);
  return { results, fixed: whole.head.with(await Promise.all(edits)) };
}

async function inspect(setup: Setup, changedFiles: readonly string[]): Promise<Inspection> {
  const [renderers, part] = await Promise.all([renderersFor(setup), narrowed(setup, changedFiles)]);
  const narrow = part && (await Inspection.open(part, changedFiles, renderers));
  return narrow && (await narrow.isSelfContained())
    ? narrow
    : Inspection.open(setup, changedFiles, renderers);
}

async function treat(
  inspection: Inspection,
  cases: readonly { target: string; finding: RuleFinding }[],
): Promise<{ cures: ReadonlyMap<RuleFinding, Cure | undefined>; patch: string; edited: Tree }> {
  const patients = cases.filter(
    ({ finding }) => finding.severity !== 'notice' && finding.remedies.length > 0,
  );
  if (patients.length === 0) return { cures: new Map(), patch: '', edited: inspection.head };
  const { findCures } = await import('../patch/cure.js');
  const { cures, patch, edited } = await findCures(patients, inspection, inspection.setup.suggestWithin);
  return { cures: new Map(patients.map(({ finding }, index) => [finding, cures[index]])), patch, edited };
}
