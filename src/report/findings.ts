import { createHash } from 'node:crypto';
import type { Finding } from '../check/index.js';
import { groupBy, type Group } from '../collections/index.js';
import { keyOf } from '../kubernetes/index.js';
import type { Instruction } from '../rules/index.js';

// Which findings are the same, and which belong together.

type Identity = Pick<Finding, 'rule' | 'target' | 'workload' | 'claims'>;

/** Identifies a finding across pushes. It holds no line, so that an edit above it changes nothing. */
export function fingerprint({ rule, target, workload, claims }: Identity): string {
  return (
    targetPrefix(target) + digest(JSON.stringify([rule, target, keyOf(workload), claims.toSorted()]), 10)
  );
}

/** How every fingerprint in a target starts. It tells whether an earlier finding is in an unchecked target. */
export function targetPrefix(target: string): string {
  return digest(target, 6);
}

/** Equal for findings that one source line sets off, in whichever overlay, or one new version in whichever cluster. */
export function causeKey({ rule, severity, location, upgrade, claims, fixes }: Finding): string {
  // A patch is suggested at its own line.
  if (upgrade !== undefined && fixes.length === 0) return JSON.stringify([rule, severity, upgrade, claims]);
  return JSON.stringify([rule, severity, location.file, location.line]);
}

function digest(text: string, length: number): string {
  return createHash('sha256').update(text).digest('hex').slice(0, length);
}

/** Findings that have the same patches; without a patch, those that share a cause and advice. */
export function groupByFix(findings: readonly Finding[]): Group<Finding>[] {
  return groupBy(findings, (finding) =>
    JSON.stringify(
      finding.fixes.length > 0
        ? finding.fixes.map(({ patch }) => patch)
        : [causeKey(finding), shownAdvice(finding)],
    ),
  );
}

/** The entries of a report: findings that read alike, and are about one workload's name or have one patch. */
export function groupAlike(findings: readonly Finding[]): Group<Finding>[] {
  const sameEdit = groupBy(findings, (each) => wordingKey(each) + (each.fixes[0]?.patch ?? causeKey(each)));
  const sameName = groupBy(
    sameEdit,
    ([first]) => wordingKey(first) + JSON.stringify([first.workload.name, first.claims]),
  );
  return sameName.map(([first, ...others]) => [...first, ...others.flat()]);
}

/** What a finding says, without the names and storage classes that differ between environments. */
function wordingKey(finding: Finding): string {
  const { rule, severity, existing, parts, fixes, upgrade } = finding;
  const advice = shownAdvice(finding);
  const general = (text: string): string => text.replace(/`[^`\n]+`|\([^()\n]*\)/g, '');
  const texts = [parts.headline, ...parts.cause, fixes[0]?.title ?? parts.remedy ?? ''].map(general);
  return JSON.stringify([
    rule,
    severity,
    existing,
    upgrade,
    texts,
    advice.includes('```') ? advice : general(advice),
  ]);
}

/** Steps that begin with the protection say all that the advice does, and show its patch. */
export function shownAdvice({ advice = '', steps }: Finding): string {
  return steps?.some(({ patch }) => patch) ? 'To keep the data:' : advice;
}

/** The findings that have steps, by those steps. Environments with the same names share them. */
export function groupBySteps(findings: readonly Finding[]): Group<Finding>[] {
  const guided = findings.filter(({ steps = [] }) => steps.length > 0);
  return groupBy(guided, ({ steps }) => JSON.stringify(steps?.map(({ text, command }) => [text, command])));
}

/** The steps of such a group. One pull request holds the patches of all its findings. */
export function combinedSteps(findings: Group<Finding>): Instruction[] {
  return (findings[0].steps ?? []).map((step, index) => {
    const patches = new Set(findings.map(({ steps }) => steps?.[index]?.patch ?? ''));
    return { ...step, patch: [...patches].join('') };
  });
}

/** Errors and warnings. Notices get no comment. */
export function needsAttention({ severity }: Finding): boolean {
  return severity !== 'notice';
}

/** Whether the `fix` command edits a file for it. */
export function hasEdit({ fixes, patchWithheld }: Finding): boolean {
  return fixes.length > 0 || patchWithheld === true;
}
