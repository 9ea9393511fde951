import { findObject, refOf } from '../kubernetes/manifest.js';
import { spellUnknowns } from '../kubernetes/unknown.js';
import type { Cure } from '../patch/fix.js';
import type { Tree } from '../repo/tree.js';
import { SEVERITIES, type RuleFinding } from '../rules/finding.js';
import { maskLine } from '../yaml/secrets.js';
import { splitLines } from '../yaml/text.js';
import type { Inspection } from './inspection.js';
import { sourceLocation, triggerLocation } from './location.js';
import type { Finding, Location, Suppressed } from './report.js';
import type { Verdict } from './verdict.js';

/** A rule's finding as it is reported: with its source line and its proven fixes. */
export async function reportedFinding(
  inspection: Inspection,
  verdict: Verdict,
  finding: RuleFinding,
  pendingCure: Promise<Cure | undefined>,
): Promise<Finding> {
  const [triggered, cure] = await Promise.all([triggerLocation(inspection, verdict, finding), pendingCure]);
  const location =
    triggered ??
    lineToFix(inspection.head, cure) ??
    (await sourceLocation(inspection, verdict, finding.subject));
  const { rule, severity, existing, inherited, message, trigger } = finding;
  const isSecret = trigger?.object.kind === 'Secret' || /\.env$/.test(location.file);
  return {
    rule,
    severity,
    existing,
    inherited,
    ...identity(verdict, finding),
    message,
    trigger: trigger?.summary,
    location,
    excerpt: await excerptAt(
      inspection.head,
      location,
      isSecret || trigger?.summary.includes('Secret') === true,
    ),
    fixes: cure?.fixes ?? [],
    suggestion: cure?.suggestion,
    advice: [finding.advice, cure?.advice].filter(Boolean).join('\n\n') || undefined,
  };
}

export function reportedSuppressions(verdict: Verdict): Suppressed[] {
  return verdict.suppressed.map(({ finding, by: { source, reason, until } }) => ({
    rule: finding.rule,
    severity: finding.severity,
    ...identity(verdict, finding),
    source,
    reason,
    until,
  }));
}

/** A named file stands for its own objects, not for the rest of its folder. */
export function isAskedAbout(
  paths: readonly string[],
  head: Tree,
  { target, objects }: Verdict,
  { workload }: RuleFinding,
): boolean {
  if (paths.length === 0 || target.recipe.type !== 'plain' || !paths.every((path) => head.has(path)))
    return true;
  return (
    target.deployer !== undefined ||
    paths.includes(findObject(objects, workload)?.origin?.file ?? paths[0] ?? '')
  );
}

export function bySeverity(a: Finding, b: Finding): number {
  const name = ({ target, workload, rule }: Finding): string =>
    [target, workload.namespace, workload.name, rule].join('\0');
  return (
    SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
    Number(name(a) > name(b)) - Number(name(a) < name(b))
  );
}

function identity(
  { target }: Verdict,
  { workload, claims }: RuleFinding,
): Pick<Finding, 'target' | 'workload' | 'claims'> {
  return {
    target: spellUnknowns(target.id),
    workload: {
      ...refOf(workload),
      namespace: spellUnknowns(workload.namespace),
      name: spellUnknowns(workload.name),
    },
    claims: claims.map(spellUnknowns),
  };
}

function lineToFix(head: Tree, cure: Cure | undefined): Location | undefined {
  const location = cure?.fixes[0]?.location;
  return location && head.has(location.file) ? location : undefined;
}

async function excerptAt(
  head: Tree,
  { file, line }: Location,
  isSecret: boolean,
): Promise<string | undefined> {
  const text = splitLines(await head.readText(file).catch(() => ''))[line - 1];
  return text === undefined ? undefined : maskLine(text, isSecret);
}
