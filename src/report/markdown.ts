import type { FailOn, Finding, Hint, JudgedWorkload, Report } from '../check/index.js';
import { groupBy, type Group } from '../collections/index.js';
import type { Unchecked } from '../compare/index.js';
import { named } from '../rules/index.js';
import type { Place } from '../system/index.js';
import { explanationOf, MOST_DETAIL, shownTrigger } from './explanation.js';
import { groupAlike } from './findings.js';
import {
  affectedList,
  clustersOf,
  combinedPatchFold,
  countAffected,
  detailsFold,
  fixOnBaseAdvice,
  fixParagraph,
  boldHeadline,
  howToApply,
  patchFold,
  placeLink,
  ruleAndTarget,
  ruleLink,
  SEVERITY_ICONS,
  withinWords,
  type FixOptions,
  type Links,
} from './markdown-finding.js';
import { stepsSection } from './markdown-steps.js';
import {
  code,
  fitBlocks,
  folded,
  htmlProse,
  indented,
  link,
  paragraphs,
  prose,
  quotation,
  tableRow,
} from './markup.js';
import {
  conclusionOf,
  count,
  describeAcceptance,
  describePlace,
  describeStorage,
  describeSuppressed,
  describeVerdict,
  NOTE_LABELS,
  reasonWithoutPlace,
} from './wording.js';

interface MarkdownOptions extends FixOptions {
  readonly failOn: FailOn;
  /** Shown in the heading. */
  readonly title?: string;
  readonly links?: Links;
  /** What does not fit is counted and linked to, never cut. */
  readonly maxBytes?: number;
}

const OUTCOME_ICONS = { unchecked: '❌', failed: '❌', warned: '⚠️', clean: '✅' } as const;
const WORKLOAD_TABLE_HEAD = '| Workload | Target | Storage | Strategy | Verdict |\n|---|---|---|---|---|';
const HOW_TO_ACCEPT =
  '<sub>To accept one, add `{ rule: unchecked, target: NAME, reason: WHY }` under `ignore` in `.rwo-guard.yaml`.</sub>';
const UNFOLDED_ROWS = 10;
/** Room for headings, folds and the notes on what was left out. */
const FRAME_BYTES = 3000;
/** For the patches of one entry. */
const MAX_PATCHES_BYTES = 13_000;

export function formatMarkdown(report: Report, options: MarkdownOptions): string {
  const { failOn, title = 'rwo-guard', links = {}, maxBytes = Infinity } = options;
  const { findings } = report;
  const { outcome, headline, scope } = conclusionOf(report, failOn);
  // With findings to read, what was covered moves to the small print.
  const head = paragraphs(
    `### ${OUTCOME_ICONS[outcome]} ${prose(title)} · ${headline}`,
    findings.length === 0 && scope,
    fixOnBaseAdvice(findings, options),
  );
  const smallPrint = (covered: string): string => {
    const run = links.fullReport && link('Workflow run', links.fullReport);
    const notes = [howToApply(findings, options), covered, run].filter(Boolean).join(' ');
    return findings.length > 0 && notes ? `<sub>${notes}</sub>` : '';
  };
  const foot = smallPrint(scope);

  // Each section has a share of its own, so that many findings cannot push out what was not checked.
  const room = maxBytes - Buffer.byteLength(head + foot) - FRAME_BYTES;
  const sections = paragraphs(
    combinedPatchFold(report),
    uncheckedSection(report.unchecked, room * 0.2, links),
    suppressionSection(report, room * 0.1, links),
    hintSection(report.hints, room * 0.05, links),
    workloadSection(report, room * 0.2, links),
  );
  const rest = room - Buffer.byteLength(sections);
  const groups = groupAlike(findings);
  const [only] = groups;
  // The only finding is what the reader came for, so it is not folded.
  const open = (group: Group<Finding>, level: number): string =>
    paragraphs(boldHeadline(group), entryBody(group, level, links));
  if (only && groups.length === 1 && Buffer.byteLength(open(only, 0)) < rest) {
    // What was covered is the first thing to go where words run short.
    const write = (level: number): string =>
      paragraphs(head, open(only, level), sections, level === MOST_DETAIL ? foot : smallPrint(''));
    // Another section is no reason to explain less.
    const isAlone = report.unchecked.length + report.suppressionNotes.length + report.suppressed.length === 0;
    return `${isAlone ? withinWords(write) : write(MOST_DETAIL)}\n`;
  }
  return `${paragraphs(head, entryList(groups, rest, links), sections, foot)}\n`;
}

/** Each entry folded under its headline. Once room runs short, only headlines. */
function entryList(groups: readonly Group<Finding>[], room: number, links: Links): string {
  let left = room * 0.7;
  const entries = groups.map((group) => {
    const [first] = group;
    const trigger = shownTrigger(first);
    const text = `${first.parts.headline}${trigger === undefined ? '' : ` (${trigger})`}`;
    const where =
      group.length > 1
        ? countAffected(group)
        : `\`${first.target === '.' ? first.location.file : first.target}\``;
    const summary = `${SEVERITY_ICONS[first.severity]} ${htmlProse(text)} · ${htmlProse(where)}`;
    const entry = left > 0 ? folded(summary, indented(entryBody(group, MOST_DETAIL, links))) : '';
    left -= Buffer.byteLength(entry);
    return entry && left > 0 ? entry : `${SEVERITY_ICONS[first.severity]} ${prose(text)} · ${prose(where)}`;
  });
  return longList(entries, 'finding', (some) => paragraphs(...some), room, links);
}

function entryBody(group: Group<Finding>, level: number, links: Links): string {
  const [first] = group;
  const [fix, ...alternatives] = first.fixes;
  const explanation = explanationOf(group, fix, level);
  const patches = groupBy(
    group.flatMap(({ fixes }) => fixes[0] ?? []),
    ({ patch }) => patch,
  );
  const { shown, omitted } = fitBlocks(
    patches.map(([each]) => patchFold(each, links)),
    MAX_PATCHES_BYTES,
  );
  const rule = group.length === 1 ? ruleAndTarget(first, links) : ruleLink(first.rule, links);
  const hasOnePlace = new Set(group.map(({ location }) => describePlace(location))).size === 1;
  const folds = paragraphs(...shown, omitted > 0 && `${omitted} more did not fit.`);
  return paragraphs(
    hasOnePlace ? `${rule} at ${placeLink(first.location, links)}` : rule,
    prose(explanation.cause),
    fixParagraph(explanation),
    stepsSection(group, level),
    group.length > 1 &&
      affectedList(
        group,
        `In ${countAffected(group)}`,
        clustersOf(group) ? 0 : level,
        hasOnePlace ? undefined : links,
      ),
    patches.length > 3 ? folded(`${patches.length} patches`, folds) : folds,
    detailsFold(explanation, alternatives, links),
  );
}

function uncheckedSection(unchecked: readonly Unchecked[], room: number, links: Links): string {
  const rank = ({ fatal, accepted }: Unchecked): number => (fatal ? 0 : accepted ? 2 : 1);
  const items = unchecked
    .toSorted((left, right) => rank(left) - rank(right))
    .map((entry) => {
      const { target, location, fatal, accepted } = entry;
      const [sentence = '', ...output] = reasonWithoutPlace(entry).trim().split('\n');
      const icon = SEVERITY_ICONS[fatal ? 'error' : accepted ? 'notice' : 'warning'];
      const agreed = accepted ? ` ${prose(describeAcceptance(accepted))}` : '';
      const item = `- ${icon} ${targetAt(target, location, links)}: ${prose(sentence)}${agreed}`;
      return output.length > 0 ? `${item}\n${quotation(output.join('\n')).replace(/^/gm, '  ')}` : item;
    });
  const mayAccept = unchecked.some(({ fatal, accepted }) => !fatal && !accepted);
  return paragraphs(listSection('Not checked', items, room, links), mayAccept && HOW_TO_ACCEPT);
}

function targetAt(target: string, place: Place | undefined, links: Links): string {
  if (!place) return code(target);
  return place.file === target ? placeLink(place, links) : `${code(target)} at ${placeLink(place, links)}`;
}

function suppressionSection({ suppressed, suppressionNotes }: Report, room: number, links: Links): string {
  const items = [
    ...suppressionNotes.map(({ status, message, location }) => {
      const where = location ? ` (${placeLink(location, links)})` : '';
      return `- **${NOTE_LABELS[status]}**${where}: ${prose(message)}`;
    }),
    ...suppressed.map((finding) => `- ${prose(describeSuppressed(finding))}`),
  ];
  return listSection('Suppressions', items, room, links);
}

function hintSection(hints: readonly Hint[], room: number, links: Links): string {
  const items = hints.map(
    ({ target, location, message }) => `- ${targetAt(target, location, links)}: ${prose(message)}`,
  );
  return listSection('Hints', items, room, links);
}

/** It is what an audit is for. In a comparison it is background, and folded. */
function workloadSection({ mode, workloads }: Report, room: number, links: Links): string {
  if (workloads.length === 0) return '';
  const row = (each: JudgedWorkload): string =>
    tableRow([
      prose(named(each.workload)),
      code(each.target),
      prose(describeStorage(each)),
      prose(each.strategy ?? ''),
      prose(describeVerdict(each)),
    ]);
  const table = longList(
    workloads.map(row),
    'workload',
    (rows) => [WORKLOAD_TABLE_HEAD, ...rows].join('\n'),
    room,
    links,
  );
  return mode === 'audit'
    ? paragraphs('#### Workloads with claims', table)
    : folded('Workloads judged', table);
}

function listSection(heading: string, items: readonly string[], room: number, links: Links): string {
  if (items.length === 0) return '';
  const list = longList(items, 'item', (some) => some.join('\n'), room, links);
  return paragraphs(`#### ${heading}`, list);
}

/** Shows the first items, folds the next, and counts those that do not fit in `room` bytes. */
function longList(
  items: readonly string[],
  noun: 'finding' | 'workload' | 'item',
  join: (items: readonly string[]) => string,
  room: number,
  links: Links,
): string {
  const { shown, omitted } = fitBlocks(items, room);
  const rest = shown.splice(UNFOLDED_ROWS);
  const label = noun === 'item' ? `${rest.length} more` : count(rest.length, `more ${noun}`);
  return paragraphs(
    join(shown),
    rest.length > 0 && folded(label, join(rest)),
    omitted > 0 &&
      `${count(omitted, `more ${noun}`)} did not fit: see ${link('the full report', links.fullReport)}.`,
  );
}
