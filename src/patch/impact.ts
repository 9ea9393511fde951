import { findObject, keyOf, type ObjectRef } from '../kubernetes/index.js';
import { fallbackRemedy, SEVERITIES, type Remedy, type RuleFinding } from '../rules/index.js';
import { groupPairs } from '../system/index.js';
import { changedObjects, holds, type ObjectChange } from './differences.js';
import type { EditEffect, JudgedTarget } from './evaluation.js';

/** What an edited tree does to all targets, whatever it was meant to do. */
export interface Impact {
  /** The targets that it changes, as they are afterwards. */
  readonly targets: ReadonlyMap<string, JudgedTarget>;
  readonly changes: readonly (ObjectChange & { readonly target: string })[];
  /** The workloads, by `workloadKey`, that lose a finding or keep it at a lesser severity. */
  readonly relieved: ReadonlySet<string>;
  /** Those of them that get none of their own remedies. In an audit, no rule sees that their applier may refuse it. */
  readonly misfits: ReadonlySet<string>;
  /** Those misfits that get their fallback. */
  readonly fallenBack: ReadonlySet<string>;
  /** The first target that it breaks, or error or warning that it brings. */
  readonly damage?: string;
}

export function workloadKey(target: string, workload: ObjectRef): string {
  return `${target}\0${keyOf(workload)}`;
}

export function describe({ kind, namespace, name }: ObjectRef): string {
  return `${kind} \`${namespace}/${name}\``;
}

export function isSameFinding(one: RuleFinding, other: RuleFinding): boolean {
  const sharesClaim = one.claims.length === 0 || one.claims.some((claim) => other.claims.includes(claim));
  return one.rule === other.rule && keyOf(one.workload) === keyOf(other.workload) && sharesClaim;
}

/** What to try if none of a finding's remedies is proven. */
export function fallbackFor(
  { workload, remedies }: RuleFinding,
  { objects }: JudgedTarget,
): Remedy | undefined {
  const manifest = findObject(objects, workload);
  return manifest && fallbackRemedy(remedies, manifest);
}

export function summarise(effects: readonly EditEffect[]): Impact {
  const compared = effects.flatMap(({ head, edited }) =>
    edited ? [{ id: head.target.id, head, edited }] : [],
  );
  const eased = compared.flatMap(({ id, head, edited }) =>
    unmatched(head.findings, edited.findings).map((finding) => {
      const { workload, remedies } = finding;
      const isMade = (remedy?: Remedy): boolean =>
        remedy?.changes.every((change) => holds(edited.objects, change)) ?? false;
      const isAsAdvised = remedies.length === 0 || remedies.some(isMade);
      const isFallback = !isAsAdvised && isMade(fallbackFor(finding, head));
      return { key: workloadKey(id, workload), isAsAdvised, isFallback };
    }),
  );
  return {
    targets: new Map(compared.map(({ id, edited }) => [id, edited])),
    changes: compared
      .filter(({ head, edited }) => head.rendered === edited.rendered)
      .flatMap(({ id, head, edited }) =>
        changedObjects(head.objects, edited.objects).map((change) => ({ ...change, target: id })),
      ),
    relieved: new Set(eased.map(({ key }) => key)),
    misfits: new Set(eased.filter(({ isAsAdvised }) => !isAsAdvised).map(({ key }) => key)),
    fallenBack: new Set(eased.filter(({ isFallback }) => isFallback).map(({ key }) => key)),
    damage: effects.map(damageIn).find((damage) => damage !== undefined),
  };
}

function damageIn({ head, edited }: EditEffect): string | undefined {
  const target = `\`${head.target.id}\``;
  if (!edited || (head.rendered && !edited.rendered)) return `${target} would no longer render`;
  const fresh = unmatched(edited.findings, head.findings).find(({ severity }) => severity !== 'notice');
  return fresh && `${describe(fresh.workload)} in ${target} would get a \`${fresh.rule}\` ${fresh.severity}`;
}

/** The findings that the other side lacks, or has only at a lesser severity. */
function unmatched(findings: readonly RuleFinding[], others: readonly RuleFinding[]): RuleFinding[] {
  const rank = ({ severity }: RuleFinding): number => SEVERITIES.indexOf(severity);
  const byWorkload = groupPairs(others.map((other) => [keyOf(other.workload), other]));
  return findings.filter(
    (finding) =>
      !byWorkload
        .get(keyOf(finding.workload))
        ?.some((other) => isSameFinding(finding, other) && rank(other) <= rank(finding)),
  );
}
