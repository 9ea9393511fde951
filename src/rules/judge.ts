// Runs every rule on a plan, and notes with each problem what the plan says about it.

import {
  CLAIM_KIND,
  keyOf,
  refOf,
  spellUnknowns,
  withKey,
  type Manifest,
  type ObjectRef,
  type Plan,
} from '../kubernetes/index.js';
import { RULE_IDS, RULES, type RuleId } from './catalog.js';
import type { Problem, Remedy } from './rule.js';
import { inResource } from './shared/operands.js';

/** A problem with all that `decide` needs to know. */
export interface JudgedProblem extends Problem, Pick<Plan['change'], 'sample' | 'chart' | 'isInstallOnly'> {
  readonly rule: RuleId;
  readonly target: string;
  readonly rootCause: string;
  readonly remedies: readonly Remedy[];
  /** `workload` is the resource of which an operator makes the workload at fault. */
  readonly isOperand: boolean;
  /** The workload after the change. It differs from `workload` for an app that is renamed or moved. */
  readonly successor: { readonly target: string; readonly workload: ObjectRef };
  /** Equal for the problems of one running workload, among which `yieldsTo` holds. */
  readonly scope: string;
  /** Why what it is about may not be deployed as it is rendered. */
  readonly targetDoubt?: string;
  /** Its target is judged only because something that it uses changes. */
  readonly isDependant: boolean;
  /** The objects whose `rwo-guard/ignore` annotation counts. */
  readonly annotated: readonly Manifest[];
  /** The ways in which a config entry may name all its claims. */
  readonly claimSpellings: readonly (readonly string[])[];
}

export function judge(plan: Plan): JudgedProblem[] {
  return RULE_IDS.flatMap((rule) => RULES[rule].check(plan).map((problem) => judged(rule, problem, plan)));
}

function judged(rule: RuleId, found: Problem, plan: Plan): JudgedProblem {
  const { target, sample, chart, isInstallOnly, isDependant = false } = plan.change;
  const problem = inResource(found, plan);
  const { trigger, subject, remedies = [], advice } = problem;
  const workload = refOf(problem.workload);
  const claims = [...new Set(problem.claims)].sort();
  const [pair] = problem.data ?? [];
  const next = pair && 'user' in pair.app ? pair.app.user : undefined;
  const successor = next ? { target: next.set.target, workload: refOf(next.object) } : { target, workload };
  return {
    ...problem,
    rule,
    target,
    workload,
    claims,
    trigger: trigger && { ...trigger, summary: spellUnknowns(trigger.summary) },
    subject: { object: refOf(subject.object), path: subject.path },
    remedies: remedies.map((remedy) => ({
      ...remedy,
      title: spellUnknowns(remedy.title),
      cost: spellUnknowns(remedy.cost),
    })),
    advice: advice && spellUnknowns(advice),
    steps: problem.steps?.map((step) => ({ ...step, text: spellUnknowns(step.text) })),
    rootCause:
      problem.rootCause ??
      JSON.stringify([target, rule, keyOf(found.workload), claims, subject.path.slice(0, 2)]),
    isOperand: problem.workload !== found.workload,
    successor,
    scope: `${successor.target} ${found.workloadId ?? keyOf(next?.object ?? found.workload)}`,
    targetDoubt: pair ? pair.doubt : (plan.change.doubt ?? neighbourDoubt(problem, plan)),
    sample,
    chart,
    isInstallOnly,
    isDependant,
    annotated: pair
      ? [(next ?? pair.user)?.object, pair.declaration?.source].filter((object) => object !== undefined)
      : [workload, subject.object].flatMap((ref) => withKey(plan.change.after.objects, keyOf(ref))),
    claimSpellings: claimSpellings(problem, plan),
  };
}

/** A doubt about the neighbours touches only the problems that rest on one. */
function neighbourDoubt(
  { trigger, subject, involves = [] }: Problem,
  { change, after }: Plan,
): string | undefined {
  if (change.neighbourDoubt === undefined) return undefined;
  const objects = [subject.object, trigger?.object, ...involves].map((ref) => ref && after.find(keyOf(ref)));
  return objects.some((object) => object && !after.owns(object)) ? change.neighbourDoubt : undefined;
}

/** A claim template goes by its pods' claims, and by its own name unless a real claim has that name. */
function claimSpellings({ workload, claims, podClaims }: Problem, { after }: Plan): (readonly string[])[] {
  if (!podClaims) return [claims];
  const { namespace } = workload;
  const hasNamesake = claims.some(
    (name) =>
      after.find(keyOf({ kind: CLAIM_KIND, namespace, name })) ??
      after.users(`${namespace}/${name}`).length > 0,
  );
  return hasNamesake ? [podClaims] : [podClaims, claims];
}
