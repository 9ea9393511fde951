import type { Finding } from '../check/index.js';
import { groupPairs } from '../system/index.js';
import { causeOf } from './identity.js';

export type Group<T> = readonly [T, ...T[]];

/** Groups come in the order of their first members, so the most severe stay first. */
export function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): Group<T>[] {
  const groups = groupPairs(items.map((item) => [keyOf(item), item] as const));
  return [...groups.values()].filter((group): group is [T, ...T[]] => group.length > 0);
}

/** Findings that the same patches cure; without a patch, those that share a cause and advice. */
export function groupByCure(findings: readonly Finding[]): Group<Finding>[] {
  return groupBy(findings, (finding) =>
    JSON.stringify(
      finding.fixes.length > 0 ? finding.fixes.map(({ patch }) => patch) : [causeOf(finding), finding.advice],
    ),
  );
}

/** Errors and warnings. Notices stay out of a pull request's conversation. */
export function needsAttention({ severity }: Finding): boolean {
  return severity !== 'notice';
}
