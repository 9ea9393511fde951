import type { Location } from '../blame/index.js';
import type { Finding, Report } from '../check/index.js';
import type { Group } from '../collections/index.js';
import type { Fix } from '../patch/index.js';
import { listed, named, type RuleId } from '../rules/index.js';
import type { Place } from '../system/index.js';
import { commandLine, commandNeeds, type Invocation } from './commands.js';
import { MOST_DETAIL, shownTrigger, type Explanation } from './explanation.js';
import { hasEdit } from './findings.js';
import {
  code,
  fenced,
  fitBlocks,
  folded,
  htmlProse,
  link,
  paragraphs,
  prose,
  richText,
  visibleWords,
} from './markup.js';
import { count, deletionNote, describePlace, pasteWarning, patchLines } from './wording.js';

// The parts of a finding that a summary and a review comment both show.

export interface Links {
  readonly source?: (place: Place) => string | undefined;
  readonly rule?: (id: RuleId) => string | undefined;
  /** Where to find what does not fit. */
  readonly fullReport?: string;
}

/** Where the reader can make the patches. */
export interface FixOptions {
  /** Absent where `fix` cannot make them. */
  readonly invocation?: Invocation;
  /** Set for a bot's pull request: its base branch, as Markdown. */
  readonly botBase?: string;
}

export const SEVERITY_ICONS = { error: '❌', warning: '⚠️', notice: 'ℹ️' } as const;

/** What can be read in ten seconds. */
const MAX_WORDS = 80;
const MAX_PATCH_BYTES = 12_000;
const MAX_LIST_BYTES = 6000;
const MAX_UNFOLDED_ITEMS = 5;

/** The fullest form of a text about one finding that stays within the limit of words. */
export function withinWords(write: (level: number) => string): string {
  for (let level = MOST_DETAIL; ; level--) {
    const text = write(level);
    if (level === 0 || visibleWords(text) <= MAX_WORDS) return text;
  }
}

export function placeLink(place: Place | Location, links: Links): string {
  return link(code(describePlace(place)), links.source?.(place)) + deletionNote(place);
}

export function ruleLink(id: RuleId, links: Links): string {
  return link(code(id), links.rule?.(id));
}

/** The rule, and the target unless that is the whole repository. */
export function ruleAndTarget({ rule, target }: Finding, links: Links): string {
  return ruleLink(rule, links) + (target === '.' ? '' : ` in ${code(target)}`);
}

export function boldHeadline(findings: Group<Finding>): string {
  const trigger = shownTrigger(findings[0]);
  const clusters = clustersOf(findings);
  return `**${prose(findings[0].parts.headline + (clusters ? ` in ${clusters}` : ''))}**${trigger === undefined ? '' : ` ${prose(`(${trigger})`)}`}`;
}

/** "`prod` and `staging`", for a new version that does the same in a few targets: what differs in their ids. */
export function clustersOf(findings: Group<Finding>): string | undefined {
  const [{ upgrade, parts }] = findings;
  const isAlike = findings.every((each) => each.parts.headline === parts.headline);
  if (upgrade === undefined || !isAlike || findings.length < 2 || findings.length > MAX_UNFOLDED_ITEMS)
    return undefined;
  const ids = findings.map(({ target }) => target.split(/[/:[\]]/));
  const names = ids.map((id) => id.filter((part) => !ids.every((other) => other.includes(part))).join('/'));
  return names.includes('') || new Set(names).size < names.length
    ? undefined
    : listed(names.map((name) => `\`${name}\``));
}

/** The workloads and targets of several findings, folded if they are many or words run short. With `links`, their lines too. */
export function affectedList(
  findings: readonly Finding[],
  introduction: string,
  level = MOST_DETAIL,
  links?: Links,
): string {
  const triggers = new Set(findings.map(shownTrigger));
  const items = findings.map((finding) => {
    const trigger = triggers.size > 1 ? shownTrigger(finding) : undefined;
    const place = links ? `, at ${placeLink(finding.location, links)}` : '';
    return `- ${prose(named(finding.workload))} in ${code(finding.target)}${place}${trigger ? ` ${prose(`(${trigger})`)}` : ''}`;
  });
  const { shown, omitted } = fitBlocks(items, MAX_LIST_BYTES);
  const list = [...shown, ...(omitted > 0 ? [`- and ${omitted} more`] : [])].join('\n');
  return items.length > MAX_UNFOLDED_ITEMS || level < MOST_DETAIL
    ? folded(introduction, list)
    : paragraphs(`${introduction}:`, list);
}

/** "3 targets", or "3 workloads" if a target has several of them. */
export function countAffected(findings: Group<Finding>): string {
  const targets = new Set(findings.map(({ target }) => target)).size;
  return count(findings.length, targets === findings.length ? 'target' : 'workload');
}

export function fixParagraph({ fix }: Pick<Explanation, 'fix'>): string {
  return fix && `**Fix:**${fix.startsWith('```') ? '\n\n' : ' '}${richText(fix)}`;
}

/** The odds, assumptions and caveats, and the patches that are not the first choice. */
export function detailsFold(
  { details, acceptance }: Explanation,
  alternatives: readonly Fix[],
  links: Links,
): string {
  const others = alternatives.map((fix) =>
    paragraphs(`**Or:** ${prose(`${fix.title}. ${fix.cost}`)}`, patchBlock(fix, links)),
  );
  const body = paragraphs(richText(details), ...others);
  const hasOthers = others.length > 0 || details.includes('```');
  // A patch that must be deployed first is part of the advice, and a reader has to find it.
  const label = details.includes('```diff')
    ? 'Patch and details'
    : `Details${hasOthers ? ' and alternatives' : ''}`;
  return paragraphs(body && folded(label, body), acceptance && folded('Accept it', richText(acceptance)));
}

export function patchBlock({ patch, location }: Fix, links: Links): string {
  const place = placeLink(location, links);
  // Half a patch would not apply, so a long one is left out whole.
  if (Buffer.byteLength(patch) > MAX_PATCH_BYTES)
    return `The patch starts at ${place} and is too long to show.`;
  return paragraphs(`Edit ${place}:`, diffBlock(patch));
}

export function patchFold(fix: Fix, links: Links): string {
  return folded(`Patch for ${htmlProse(`\`${fix.location.file}\``)}`, patchBlock(fix, links));
}

/** Patches that are each right alone can clash in one file. The report's `patch` is proven as a whole. */
export function combinedPatchFold({ findings, patch }: Report): string {
  if (patch === '' || Buffer.byteLength(patch) > MAX_PATCH_BYTES || !hasSeveralPatches(findings)) return '';
  return folded('All fixes as one patch', diffBlock(patch));
}

export function hasSeveralPatches(findings: readonly Finding[]): boolean {
  return new Set(findings.flatMap(({ fixes }) => fixes[0]?.patch ?? [])).size > 1;
}

/** Renovate and Dependabot abandon a branch once someone else commits to it. */
export function fixOnBaseAdvice(findings: readonly Finding[], { botBase }: FixOptions): string {
  if (botBase === undefined || !findings.some(isFixedOnBase)) return '';
  return `**Fix this on ${botBase}, then rebase:** committing here stops the bot.`;
}

/** Which command makes the findings' patches, and on which branch. */
export function howToApply(findings: readonly Finding[], { invocation, botBase }: FixOptions): string {
  if (!invocation) return '';
  const patched = findings.filter(hasEdit);
  const onBase = botBase === undefined ? [] : patched.filter(isFixedOnBase);
  const run = (how: Invocation): string => `run ${code(commandLine('fix', how))}${prose(commandNeeds(how))}.`;
  // On the base branch there is no change to compare with, so the command names the targets.
  const paths = [...new Set(onBase.map(({ path, location }) => path ?? location.file))];
  const here = hasSeveralPatches(patched) ? 'To apply the patches' : 'To apply';
  const sentences = [
    onBase.length > 0 && `On ${botBase ?? ''}, ${run({ ...invocation, base: undefined, paths })}`,
    onBase.length < patched.length &&
      `${onBase.length > 0 ? 'For the rest, on this branch' : here}, ${run(invocation)}`,
  ];
  return sentences.filter(Boolean).join(' ');
}

function isFixedOnBase({ inherited, existing }: Finding): boolean {
  return inherited && !existing;
}

export function diffBlock(patch: string): string {
  return paragraphs(fenced(patchLines(patch), 'diff'), pasteWarning(patch));
}
