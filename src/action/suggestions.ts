import type { Finding } from '../check/index.js';
import type { Suggestion } from '../patch/index.js';
import { groupBy } from '../report/index.js';

/** Equal for suggestions that make the same edit. */
export function suggestionKey({ file, start, end, lines }: Suggestion): string {
  return JSON.stringify([file, start, end, lines]);
}

/** The distinct suggestions of some findings, starting with the one that cures the most. */
export function byPopularity(findings: readonly Finding[]): Suggestion[] {
  const suggestions = findings.flatMap(({ suggestion }) => suggestion ?? []);
  return groupBy(suggestions, suggestionKey)
    .sort((left, right) => right.length - left.length)
    .map(([first]) => first);
}
