import {
  CLAIM_KIND,
  declarationsOf,
  holdsPods,
  keyOf,
  mountsOf,
  spellUnknowns,
  withKey,
  type Manifest,
} from '../kubernetes/index.js';
import { valueAt } from '../yaml/index.js';
import { RULE_IDS, type RuleId } from './catalog.js';
import { matchesGlob, matchesName } from './globs.js';
import type { RuleFinding } from './judge.js';
import { lowered } from './message.js';
import { SEVERITIES, type Severity } from './rule.js';

export const IGNORE_ANNOTATION = 'rwo-guard/ignore';

export interface Suppression {
  readonly source: 'annotation' | 'config';
  readonly reason: string;
  /** `unchecked` matches no finding, but what could not be checked. */
  readonly rule?: RuleId | 'unchecked';
  /** Lowers the findings to this, in place of hiding them. */
  readonly severity?: Exclude<Severity, 'error'>;
  /** Globs: `namespace/name` for a workload or claim, and a target's id. */
  readonly workload?: string;
  readonly claim?: string;
  readonly target?: string;
  /** The last day on which it holds, as YYYY-MM-DD. */
  readonly until?: string;
}

export interface SuppressionContext {
  readonly target: string;
  readonly objects: readonly Manifest[];
  readonly configured: readonly Suppression[];
  /** As YYYY-MM-DD. */
  readonly today: string;
}

export interface AnnotatedSuppression {
  readonly object: Manifest;
  readonly suppression?: Suppression;
  /** Why the annotation suppresses nothing, and how to write it. */
  readonly problem?: string;
}

export interface SuppressionUse {
  readonly finding: RuleFinding;
  readonly by: Suppression;
}

/** Hiding beats lowering, and the lowest severity wins. `capped` are the kept findings that a `severity` matches. */
export function suppress(
  findings: readonly RuleFinding[],
  { target, objects, configured, today }: SuppressionContext,
): { kept: RuleFinding[]; suppressed: SuppressionUse[]; capped: SuppressionUse[] } {
  const inForce = configured.filter((entry) => !isExpired(entry, today) && matchesGlob(entry.target, target));
  const [hiding = [], toNotice = [], toWarning = []] = [undefined, 'notice', 'warning'].map((severity) =>
    inForce.filter((entry) => entry.severity === severity),
  );
  const kept: RuleFinding[] = [];
  const suppressed: SuppressionUse[] = [];
  const capped: SuppressionUse[] = [];
  for (const finding of findings) {
    const by = annotationFor(finding, objects) ?? entryFor(finding, hiding);
    if (by) {
      suppressed.push({ finding, by });
      continue;
    }
    const cap = entryFor(finding, toNotice) ?? entryFor(finding, toWarning);
    if (cap) capped.push({ finding, by: cap });
    kept.push(cap ? atMost(finding, cap) : finding);
  }
  return { kept, suppressed, capped };
}

function atMost(finding: RuleFinding, { severity, reason }: Suppression): RuleFinding {
  if (!severity || SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(finding.severity)) return finding;
  return lowered(finding, severity, `the config lowers it ("${reason}")`);
}

/** One entry for each line of each `rwo-guard/ignore` annotation. */
export function annotatedSuppressions(objects: readonly Manifest[]): AnnotatedSuppression[] {
  return objects.flatMap((object) => {
    const value = valueAt(object.body, ['metadata', 'annotations', IGNORE_ANNOTATION]);
    if (value === undefined) return [];
    const lines = typeof value === 'string' ? value.trim().split(/(?<!\s)[^\S\n]*\n\s*/) : [''];
    return lines.map((line) => readLine(object, line));
  });
}

export function isExpired({ until }: Suppression, today: string): boolean {
  return until !== undefined && until < today;
}

/** Whether a config entry names this target, and a workload and a claim that are in it. */
export function addresses(suppression: Suppression, target: string, objects: readonly Manifest[]): boolean {
  const { workload, claim } = suppression;
  if (!matchesGlob(suppression.target, target)) return false;
  if (workload === undefined && claim === undefined) return true;
  return objects.some((object) => {
    const { namespace, name, kind } = object;
    if (!holdsPods(object) && kind !== CLAIM_KIND) return false;
    const claims = [...mountsOf(object), ...declarationsOf(object)];
    return (
      matchesName(workload, namespace, name) &&
      (claim === undefined || claims.some((used) => matchesName(claim, namespace, used.name)))
    );
  });
}

function readLine(object: Manifest, line: string): AnnotatedSuppression {
  const colon = line.includes(':') ? line.indexOf(':') : line.length;
  const rule = RULE_IDS.find((id) => id === line.slice(0, colon).trim());
  const reason = line.slice(colon + 1).trim();
  if (rule && reason) {
    return {
      object,
      suppression: { source: 'annotation', rule, reason, workload: `${object.namespace}/${object.name}` },
    };
  }
  const correction = rule
    ? `gives no reason, so it is not in force. Write it as "${rule}: why this is safe".`
    : `names no rule, so it is not in force. Write it as "RULE: reason", where RULE is one of ${RULE_IDS.join(', ')}.`;
  const problem = `The \`${IGNORE_ANNOTATION}\` annotation of ${object.kind} \`${object.namespace}/${object.name}\` ${correction}`;
  return { object, problem: spellUnknowns(problem) };
}

/** On the workload, or on the object to be fixed: a claim or an autoscaler. */
function annotationFor(
  { rule, workload, subject }: RuleFinding,
  objects: readonly Manifest[],
): Suppression | undefined {
  const annotated = [workload, subject.object].flatMap((ref) => withKey(objects, keyOf(ref)));
  return annotatedSuppressions(annotated).find(({ suppression }) => suppression?.rule === rule)?.suppression;
}

/** A finding about several claims is kept until each of them is covered. */
function entryFor(
  { rule, workload, claims }: RuleFinding,
  entries: readonly Suppression[],
): Suppression | undefined {
  const { namespace, name } = workload;
  const relevant = entries.filter(
    (entry) => (entry.rule ?? rule) === rule && matchesName(entry.workload, namespace, name),
  );
  const covering = claims.map((claim) =>
    relevant.find((entry) => matchesName(entry.claim, namespace, claim)),
  );
  return (
    relevant.find(({ claim }) => claim === undefined) ?? (covering.every(Boolean) ? covering[0] : undefined)
  );
}
