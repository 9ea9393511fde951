import { parseAllDocuments } from 'yaml';
import type { Report } from '../check/report.js';
import type { Suggestion } from '../patch/fix.js';
import type { Tree } from '../repo/tree.js';
import { groupBy } from '../report/groups.js';
import { overlaps } from './hunks.js';
import { byPopularity, suggestionKey } from './suggestions.js';

/**
 * Suggestions are proven one at a time, but GitHub can commit them as a batch. This drops those that
 * would then collide: two on one line, or two that each add the same key, such as `patches`.
 */
export async function withoutCollisions(report: Report, tree: Tree): Promise<Report> {
  const kept = new Set<string>();
  for (const suggestions of groupBy(byPopularity(report.findings), ({ file }) => file)) {
    const [first, ...others] = suggestions;
    const batch = [first];
    const text = others.length > 0 ? await tree.readText(first.file) : '';
    for (const suggestion of others) {
      if (batch.some((other) => overlaps(suggestion, other))) continue;
      if (duplicateKeys(text, [...batch, suggestion]) <= duplicateKeys(text, [])) batch.push(suggestion);
    }
    for (const suggestion of batch) kept.add(suggestionKey(suggestion));
  }
  const findings = report.findings.map((finding) =>
    finding.suggestion && !kept.has(suggestionKey(finding.suggestion))
      ? { ...finding, suggestion: undefined }
      : finding,
  );
  return { ...report, findings };
}

function duplicateKeys(text: string, batch: readonly Suggestion[]): number {
  const lines = text.split(/\r?\n/);
  for (const suggestion of batch.toSorted((left, right) => right.start - left.start)) {
    lines.splice(suggestion.start - 1, suggestion.end - suggestion.start + 1, ...suggestion.lines);
  }
  const errors = parseAllDocuments(lines.join('\n'), { prettyErrors: false }).flatMap(
    (document) => document.errors,
  );
  return errors.filter(({ code }) => code === 'DUPLICATE_KEY').length;
}
