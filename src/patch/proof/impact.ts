// Sums up what an edit did to the targets that it reaches: which objects changed, and which findings came or went.
import { cached, groupPairs, memoized } from '../../collections/index.js';
import { findObject, keyOf, type Manifest, type ObjectRef } from '../../kubernetes/index.js';
import {
  fallbackRemedy,
  isAsSevere,
  named,
  type FieldChange,
  type Remedy,
  type RuleFinding,
} from '../../rules/index.js';
import { valueAt } from '../../yaml/index.js';
import type { EditEffect, JudgedTarget } from '../types.js';
import { changedObjects, differingLeaves, type ObjectChange } from './differences.js';

/**
 * What made a finding go: one of its own remedies, their fallback, or something else. The last is not trusted,
 * because the deployer may refuse to apply it, which no rule sees in an audit.
 */
type GivenFix = 'remedy' | 'fallback' | 'other';

export interface TargetChange extends ObjectChange {
  /** The id of the target that renders the object. */
  readonly target: string;
}

/** What an edited tree does to all targets, whatever it was meant to do. */
export interface Impact {
  /** By id, the targets that it changes, as they are afterwards. */
  readonly targets: ReadonlyMap<string, JudgedTarget>;
  readonly changes: readonly TargetChange[];
  /** By `workloadKey`: what a workload was given, for each of its findings that is gone or less severe. */
  readonly improved: ReadonlyMap<string, readonly GivenFix[]>;
  /** Names the first target that it breaks, or error or warning that it brings. */
  readonly regression?: string;
}

export function impactOfEffects(effects: readonly EditEffect[]): Impact {
  const targets = new Map<string, JudgedTarget>();
  const changes: TargetChange[] = [];
  const improved = new Map<string, GivenFix[]>();
  let regression: string | undefined;
  for (const { head, edited } of effects) {
    regression ??= regressionIn(head, edited);
    if (!edited) continue;
    const target = head.target.id;
    targets.set(target, edited);
    // If only one side renders, its objects would all count as new or gone.
    if (head.rendered === edited.rendered) {
      for (const change of changedObjects(head.objects, edited.objects)) changes.push({ ...change, target });
    }
    for (const finding of findingsOnlyIn(head, edited)) {
      const given = cached(improved, workloadKey(target, finding.workload), () => []);
      given.push(fixGivenTo(finding, head, edited));
    }
  }
  return { targets, changes, improved, regression };
}

function regressionIn(head: JudgedTarget, edited: JudgedTarget | undefined): string | undefined {
  const { id } = head.target;
  if (!edited || (head.rendered && !edited.rendered)) return `\`${id}\` would no longer render`;
  const added = findingsOnlyIn(edited, head).find(({ severity }) => severity !== 'notice');
  if (!added) return undefined;
  return `${named(added.workload)} in \`${id}\` would get a \`${added.rule}\` ${added.severity}`;
}

/** The findings of one side that the other side lacks, or has only at a lesser severity. */
function findingsOnlyIn(side: JudgedTarget, otherSide: JudgedTarget): RuleFinding[] {
  return side.findings.filter((finding) => {
    const others = findingsOn(otherSide, finding.workload);
    return !others.some(
      (other) => isSameFinding(finding, other) && isAsSevere(other.severity, finding.severity),
    );
  });
}

function fixGivenTo(finding: RuleFinding, head: JudgedTarget, edited: JudgedTarget): GivenFix {
  const isMade = (remedy: Remedy): boolean =>
    remedy.changes.every((change) => hasChange(edited.objects, change));
  if (finding.remedies.length === 0 || finding.remedies.some(isMade)) return 'remedy';
  const fallback = fallbackFor(finding, head);
  return fallback && isMade(fallback) ? 'fallback' : 'other';
}

/** What to try if none of a finding's remedies is proven. */
export function fallbackFor(finding: RuleFinding, { objects }: JudgedTarget): Remedy | undefined {
  const workload = findObject(objects, finding.workload);
  return workload && fallbackRemedy(finding.remedies, workload);
}

/** Whether rendered objects have a field as the change asks. */
export function hasChange(objects: readonly Manifest[], { object, path, value }: FieldChange): boolean {
  const found = findObject(objects, object);
  return found !== undefined && differingLeaves(valueAt(found.body, path), value).length === 0;
}

export function isSameFinding(one: RuleFinding, other: RuleFinding): boolean {
  const sharesClaim = one.claims.length === 0 || one.claims.some((claim) => other.claims.includes(claim));
  return one.rule === other.rule && keyOf(one.workload) === keyOf(other.workload) && sharesClaim;
}

const findingsByWorkload = memoized((findings: readonly RuleFinding[]) =>
  groupPairs(findings.map((finding) => [keyOf(finding.workload), finding])),
);

export function findingsOn({ findings }: JudgedTarget, workload: ObjectRef): readonly RuleFinding[] {
  return findingsByWorkload(findings).get(keyOf(workload)) ?? [];
}

/** Tells apart the objects of all targets. */
export function workloadKey(target: string, workload: ObjectRef): string {
  return `${target}\0${keyOf(workload)}`;
}
