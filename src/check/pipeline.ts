// The one way through: compare, judge, decide, explain.

import { filterAsync, sortedBy } from '../collections/index.js';
import { compare, sidesOf, uncheckedIn, type Comparison, type Sides } from '../compare/index.js';
import type { Setup } from '../config/index.js';
import { renderCacheFor, type RenderCache } from '../render/index.js';
import type { Tree } from '../repo/index.js';
import { SEVERITIES, type RuleFinding, type SuppressionUse } from '../rules/index.js';
import { markAccepted } from './accepted-unchecked.js';
import { configEditNotes } from './config-edits.js';
import { evaluate } from './evaluate.js';
import { explain, identityOf, workloadFile } from './explain/index.js';
import { rollsWhenHints } from './hints.js';
import type { Finding, Report, Suppressed } from './report.js';
import { suppressionNotes } from './suppression-notes.js';
import { judgedWorkloads, namesOnlyFiles } from './workloads.js';

type Results = Omit<Report, 'schemaVersion' | 'mode'>;

export async function runPipeline(
  setup: Setup,
  changedFiles: readonly string[],
  earlierCache?: RenderCache,
): Promise<{ results: Results; fixed: Tree; protectedBase: Tree; renderCache: RenderCache }> {
  const renderCache = earlierCache ?? (await renderCacheFor(setup));
  const sides = await sidesOf(setup, changedFiles, renderCache);
  const comparison = await compare(sides);
  const evaluation = evaluate(comparison);
  const asked = await filterAsync(evaluation.findings, (finding) => isAskedAbout(sides, finding));
  const { findings, patch, fixed, protectedBase } = await explain(evaluation, asked);
  const unchecked = await uncheckedIn(comparison);

  const results: Results = {
    findings: sortedBy(findings, orderOf),
    unchecked: markAccepted(setup, unchecked),
    suppressed: evaluation.suppressed.map(reportedSuppression),
    suppressionNotes: [
      ...(await suppressionNotes(setup, evaluation, unchecked)),
      ...(await configEditNotes(evaluation, unchecked)),
    ],
    workloads: judgedWorkloads(evaluation),
    hints: rollsWhenHints(setup, evaluation),
    targets: targetCounts(comparison),
    patch,
  };
  return { results, fixed, protectedBase, renderCache };
}

/** A named file stands for its own objects, not for the rest of its folder. */
async function isAskedAbout(sides: Sides, finding: RuleFinding): Promise<boolean> {
  const file = namesOnlyFiles(sides.setup) ? await workloadFile(sides, finding) : undefined;
  return file === undefined || sides.setup.paths.includes(file);
}

function orderOf({ severity, target, workload, rule }: Finding): string {
  return [SEVERITIES.indexOf(severity), target, workload.namespace, workload.name, rule].join('\0');
}

function reportedSuppression({ finding, by: { source, reason, until, once } }: SuppressionUse): Suppressed {
  return {
    rule: finding.rule,
    severity: finding.severity,
    ...identityOf(finding),
    source,
    reason,
    until,
    once,
  };
}

function targetCounts({ sides: { head, pairs, isInScope }, targets }: Comparison): Report['targets'] {
  const removed = pairs.filter(({ before, after }) => before && !after && isInScope(before));
  return {
    found: [...head.targets.values()].filter(isInScope).length,
    checked: targets.filter(({ rendered }) => rendered).length,
    removed: removed.length || undefined,
  };
}
