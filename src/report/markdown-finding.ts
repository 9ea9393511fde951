import type { Finding, Report } from '../check/index.js';
import type { Fix } from '../patch/index.js';
import { named, type RuleId } from '../rules/index.js';
import { formatPlace, type Place } from '../system/index.js';
import { code, fenced, fitBlocks, folded, htmlProse, link, paragraphs, prose, richText } from './markup.js';
import { furtherAdvice, pasteWarning, patchLines } from './wording.js';

// The parts of a finding that a summary and a review comment both show.

export interface Links {
  readonly source?: (place: Place) => string | undefined;
  readonly rule?: (id: RuleId) => string | undefined;
  /** Where to find what does not fit. */
  readonly fullReport?: string;
}

export const SEVERITY_ICONS = { error: '❌', warning: '⚠️', notice: 'ℹ️' } as const;

const MAX_PATCH_BYTES = 12_000;
const MAX_LIST_BYTES = 6000;
const MAX_UNFOLDED_ITEMS = 8;

export function placeLink(place: Place, links: Links): string {
  return link(code(formatPlace(place)), links.source?.(place));
}

export function ruleLink(id: RuleId, links: Links): string {
  return link(code(id), links.rule?.(id));
}

export function workloadInTarget({ workload, target }: Finding): string {
  return `${prose(named(workload))} in ${code(target)}`;
}

/** The workloads and targets of several findings, folded if they are many. */
export function affectedList(findings: readonly Finding[], introduction: string): string {
  const items = findings.map((finding) => `- ${workloadInTarget(finding)}`);
  const { shown, omitted } = fitBlocks(items, MAX_LIST_BYTES);
  const list = [...shown, ...(omitted > 0 ? [`- and ${omitted} more`] : [])].join('\n');
  return items.length > MAX_UNFOLDED_ITEMS
    ? folded(introduction, list)
    : paragraphs(`${introduction}:`, list);
}

export function fixHeading({ title, cost }: Pick<Fix, 'title' | 'cost'>): string {
  return `**Fix:** ${prose(title.replace(/\.?$/, '.'))} ${prose(cost)}`.trimEnd();
}

/** A finding's first patch, its other patches folded, and its advice. */
export function fixesAndAdvice(finding: Finding, links: Links): string {
  const [first, ...others] = finding.fixes;
  const advice = furtherAdvice(finding);
  return paragraphs(
    first && paragraphs(fixHeading(first), patchBlock(first, links)),
    ...others.map((fix) => alternativeFix(fix, links)),
    advice && richText(advice),
  );
}

export function alternativeFix(fix: Fix, links: Links): string {
  return folded(htmlProse(`Or: ${fix.title}`), paragraphs(prose(fix.cost), patchBlock(fix, links)));
}

/** Patches that are each right alone can clash in one file. The report's `patch` is proven as a whole. */
export function combinedPatch({ findings, patch }: Report): string {
  if (patch === '' || Buffer.byteLength(patch) > MAX_PATCH_BYTES || !hasSeveralPatches(findings)) return '';
  return folded('All fixes as one patch', diffBlock(patch));
}

export function hasSeveralPatches(findings: readonly Finding[]): boolean {
  return new Set(findings.flatMap(({ fixes }) => fixes[0]?.patch ?? [])).size > 1;
}

function patchBlock({ patch, location }: Fix, links: Links): string {
  const place = placeLink(location, links);
  // Half a patch would not apply, so a long one is left out whole.
  if (Buffer.byteLength(patch) > MAX_PATCH_BYTES)
    return `The patch starts at ${place} and is too long to show.`;
  return paragraphs(`Edit ${place}:`, diffBlock(patch));
}

function diffBlock(patch: string): string {
  return paragraphs(fenced(patchLines(patch), 'diff'), pasteWarning(patch));
}
