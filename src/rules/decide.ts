// From problems to findings: severity, then precedence, then the user's config. Nothing else changes a severity.

import { groupBy, groupPairs, sortedBy } from '../collections/index.js';
import { keyOf } from '../kubernetes/index.js';
import { uniqueValues } from '../yaml/index.js';
import { RULES, type RuleId } from './catalog.js';
import type { JudgedProblem } from './judge.js';
import { isAsSevere, SEVERITIES, type Precedence, type Remedy, type Severity } from './rule.js';
import { claimIdOf } from './shared/claim-loss.js';
import { suppressionFor, type Suppression } from './suppress.js';

export interface RuleFinding extends JudgedProblem {
  readonly severity: Severity;
  /** Why it is less severe than the problem alone would be. */
  readonly lowerings: readonly { readonly to: Severity; readonly reason: string }[];
}

export interface SuppressionUse {
  readonly finding: RuleFinding;
  readonly by: Suppression;
}

export interface Decision {
  /** Most severe first. */
  readonly findings: readonly RuleFinding[];
  /** What was already wrong with targets that the change does not reach. */
  readonly unreported: readonly RuleFinding[];
  readonly suppressed: readonly SuppressionUse[];
  /** The findings that an entry with `severity` matches. */
  readonly capped: readonly SuppressionUse[];
}

/** `entries` are the config's suppressions that are in force. */
export function decide(problems: readonly JudgedProblem[], entries: readonly Suppression[]): Decision {
  const rated = problems.map((problem): RuleFinding => ({
    ...problem,
    severity: severityOf(problem),
    lowerings: [],
  }));
  const prevailing = withoutCoveredWarnings(withoutYielding(mostSevereFirst(rated)));
  const rootCauses = merged(withoutRepeats(prevailing));

  const findings: RuleFinding[] = [];
  const unreported: RuleFinding[] = [];
  const suppressed: SuppressionUse[] = [];
  const capped: SuppressionUse[] = [];
  // A doubt about a target lowers its problems last, so precedence goes by their own severities.
  for (const finding of withoutRepeatedSamples(rootCauses.map(withTargetDoubt))) {
    const by = suppressionFor(finding, entries);
    if (finding.isDependant && finding.status === 'existing') unreported.push(finding);
    else if (!by) findings.push(finding);
    else if (!by.severity) suppressed.push({ finding, by });
    else {
      capped.push({ finding, by });
      findings.push(lowered(finding, by.severity, `the config lowers it ("${by.reason}")`));
    }
  }
  return { findings, unreported, suppressed, capped };
}

function severityOf({ status, doubt, atMost = 'error' }: JudgedProblem): Severity {
  if (status === 'existing') return 'notice';
  const isCertain = status === 'set-off' && doubt === undefined;
  return isCertain || atMost !== 'error' ? atMost : 'warning';
}

/** A refused upgrade and lost data hit every user of a chart. Whether a rollout hangs depends on their storage. */
const BREAKS_UPGRADE: readonly RuleId[] = [
  'strategy-rejected',
  'claim-rejected',
  'update-rejected',
  'claim-deleted',
  'claim-replaced',
  'data-incompatible',
  'data-unmounted',
  'secret-regenerated',
];

function withTargetDoubt(finding: RuleFinding): RuleFinding {
  const breaksUpgrade = BREAKS_UPGRADE.includes(finding.rule) && !finding.inherited;
  const doubt = finding.targetDoubt ?? (breaksUpgrade ? undefined : finding.sample?.doubt);
  return doubt === undefined ? finding : lowered(finding, 'warning', doubt);
}

/**
 * One edit of a chart is one error, however many of its test values show it. A switch, or a command that only
 * installs the chart, adds only what is new.
 */
function withoutRepeatedSamples(findings: readonly RuleFinding[]): RuleFinding[] {
  const keyFor = ({ chart, target, rule, workload, claims }: RuleFinding): string =>
    JSON.stringify([chart ?? target, rule, workload, claims]);
  const repeats = new Set<RuleFinding>();
  for (const alike of groupBy(sortedBy(findings, rankAmongAlike), keyFor)) {
    for (const [index, finding] of alike.entries()) {
      if (alike.slice(0, index).some((other) => isRepeatOf(finding, other))) repeats.add(finding);
    }
  }
  return findings.filter((finding) => !repeats.has(finding));
}

function isRepeatOf({ sample, isInstallOnly, severity, trigger }: RuleFinding, other: RuleFinding): boolean {
  if (!isAsSevere(other.severity, severity)) return false;
  if (isInstallOnly) return true;
  if (!sample || trigger?.summary !== other.trigger?.summary) return false;
  return sample.isSwitch === true || severity === 'error';
}

/** The values that someone most likely has come first. */
function rankAmongAlike({ sample, isInstallOnly }: RuleFinding): string {
  if (isInstallOnly) return '3';
  if (sample?.isSwitch) return '2';
  return sample ? '1' : '0';
}

function lowered(finding: RuleFinding, to: Severity, reason: string): RuleFinding {
  if (isAsSevere(to, finding.severity)) return finding;
  return { ...finding, severity: to, lowerings: [...finding.lowerings, { to, reason }] };
}

/** Claims keep the order of the plan, so a claim with several workloads is reported for the first. */
function mostSevereFirst(findings: readonly RuleFinding[]): RuleFinding[] {
  return sortedBy(findings, ({ severity, workload, rule, claims, data }) => {
    const rank = SEVERITIES.indexOf(severity);
    return data ? `${rank}` : `${rank} ${keyOf(workload)} ${rule} ${claims.join()}`;
  });
}

function withoutYielding(findings: readonly RuleFinding[]): RuleFinding[] {
  const byScope = groupPairs(findings.map((finding) => [finding.scope, finding]));
  return findings.filter((finding) => {
    const others = byScope.get(finding.scope) ?? [];
    return !RULES[finding.rule].yieldsTo?.some((precedence) =>
      others.some((other) => other !== finding && yields(finding, other, precedence)),
    );
  });
}

function yields(finding: RuleFinding, other: RuleFinding, precedence: Precedence): boolean {
  const { rule = other.rule, variant = other.variant, from } = precedence;
  if (rule !== other.rule || variant !== other.variant) return false;
  if (from && !from.includes(finding.variant ?? '')) return false;
  if (precedence.if === undefined) return true;
  return isAsSevere(other.severity, precedence.if === 'error' ? 'error' : finding.severity);
}

/** If `web` is stuck on a claim or a quota, do not also warn that `worker` could be. */
function withoutCoveredWarnings(findings: readonly RuleFinding[]): RuleFinding[] {
  const keysOf = ({ target, rule, contends = [] }: RuleFinding): string[] =>
    contends.map((key) => `${target} ${rule} ${key}`);
  const failing = new Set(findings.filter(({ severity }) => severity === 'error').flatMap(keysOf));
  return findings.filter(
    (finding) => finding.severity !== 'warning' || !keysOf(finding).some((key) => failing.has(key)),
  );
}

function withoutRepeats(findings: readonly RuleFinding[]): RuleFinding[] {
  return groupBy(findings, ({ rootCause }) => rootCause).map(([first]) => first);
}

/** Joins the claims of one workload that share a fate, and the like problems of one operator's workloads. */
function merged(findings: readonly RuleFinding[]): RuleFinding[] {
  return groupBy(findings, mergeKey).map(([first, ...others]) => {
    if (others.length === 0) return first;
    if (!first.data)
      return { ...first, remedies: first.remedies.map((remedy) => withChangesOf(remedy, others)) };
    const data: RuleFinding['data'] = [...first.data, ...others.flatMap((other) => other.data ?? [])];
    const claims = [...new Set(data.map(({ claim }) => claim.name))].sort();
    return { ...first, data, claims, claimSpellings: [claims] };
  });
}

function mergeKey(finding: RuleFinding): string {
  const { target, rule, severity, workload, claims, rootCause, headline, trigger, cause, data } = finding;
  if (!data) return finding.isOperand ? JSON.stringify([target, rule, workload, claims]) : rootCause;
  const words = [headline, trigger?.summary, typeof cause === 'function' ? cause([]) : cause];
  return JSON.stringify([data[0].set.target, rule, workload, severity, words]);
}

function withChangesOf(remedy: Remedy, others: readonly RuleFinding[]): Remedy {
  const alike = others.flatMap(({ remedies }) => remedies.filter(({ kind }) => kind === remedy.kind));
  return { ...remedy, changes: uniqueValues([remedy, ...alike].flatMap(({ changes }) => changes)) };
}

/** The claims whose fate a finding is about. Equal for one claim under whichever rule and workload. */
export function claimIdsOf({ data }: RuleFinding): string[] {
  return data?.map(claimIdOf) ?? [];
}
