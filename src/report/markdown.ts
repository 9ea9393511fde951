import type { FailOn, Finding, Report, Unchecked } from '../check/index.js';
import { named } from '../rules/index.js';
import { groupBy, type Group } from '../system/index.js';
import { groupByFix } from './findings.js';
import {
  affectedList,
  combinedPatch,
  fixesAndAdvice,
  placeLink,
  ruleLink,
  SEVERITY_ICONS,
  type Links,
} from './markdown-finding.js';
import {
  code,
  fitBlocks,
  folded,
  htmlProse,
  link,
  paragraphs,
  prose,
  quotation,
  tableRow,
} from './markup.js';
import {
  conclusionOf,
  count,
  describeSuppressed,
  NOTE_LABELS,
  reasonWithoutPlace,
  subjectOf,
} from './wording.js';

export interface MarkdownOptions {
  readonly failOn: FailOn;
  /** Shown in the heading. */
  readonly title?: string;
  /** Markdown to show straight after the verdict. */
  readonly lead?: string;
  readonly links?: Links;
  readonly fixCommand?: string;
  /** What does not fit is counted and linked to, never cut. */
  readonly maxBytes?: number;
}

const OUTCOME_ICONS = { unchecked: '❌', failed: '❌', warned: '⚠️', clean: '✅' } as const;
const TABLE_HEAD = '| | Workload | Target | Claim | Trigger |\n|---|---|---|---|---|';
const UNFOLDED_ROWS = 10;
/** Room for headings, folds and the notes on what was left out. */
const FRAME_BYTES = 3000;

export function formatMarkdown(report: Report, options: MarkdownOptions): string {
  const { failOn, title = 'rwo-guard', links = {}, maxBytes = Infinity } = options;
  const { outcome, headline, scope } = conclusionOf(report, failOn);
  const head = paragraphs(`### ${OUTCOME_ICONS[outcome]} ${prose(title)} · ${headline}`, scope, options.lead);
  const foot = footer(report, options.fixCommand ?? 'rwo-guard fix', links);

  // Each section has a share of its own, so that many findings cannot push out what was not checked.
  const room = maxBytes - Buffer.byteLength(head + foot) - FRAME_BYTES;
  const unchecked = uncheckedSection(report.unchecked, room * 0.2, links);
  const suppressions = suppressionSection(report, room * 0.1, links);
  const combined = combinedPatch(report);
  const rest = room - Buffer.byteLength(unchecked + suppressions + combined);
  const table = findingsTable(report.findings, rest * 0.6, links);
  const explanations = explanationSection(report.findings, rest - Buffer.byteLength(table), links);
  return `${paragraphs(head, table, explanations, combined, unchecked, suppressions, foot)}\n`;
}

function findingsTable(findings: readonly Finding[], room: number, links: Links): string {
  if (findings.length === 0) return '';
  const rows = findings.map(({ severity, workload, target, claims, trigger, existing, location }) =>
    tableRow([
      SEVERITY_ICONS[severity],
      prose(named(workload)),
      code(target),
      claims.map(code).join(', '),
      link(
        prose(trigger ?? (existing ? 'none: it was there before' : 'the next rollout')),
        links.source?.(location),
      ),
    ]),
  );
  return longList(rows, 'finding', (some) => [TABLE_HEAD, ...some].join('\n'), room, links);
}

function explanationSection(findings: readonly Finding[], room: number, links: Links): string {
  const blocks = groupByFix(findings).map((group, _, all) =>
    explanationBlock(group, all.length === 1, links),
  );
  return longList(blocks, 'explanation', (some) => paragraphs(...some), room, links);
}

function explanationBlock(group: Group<Finding>, isAlone: boolean, links: Links): string {
  const [finding, ...others] = group;
  const explanation = paragraphs(
    // One patch can fix findings of several rules, and each rule's message is shown.
    ...groupBy(group, ({ rule, severity }) => `${rule} ${severity}`).flatMap(
      ([{ message, rule, location }]) => [
        prose(message),
        `${ruleLink(rule, links)} at ${placeLink(location, links)}`,
      ],
    ),
    others.length > 0 && affectedList(group, `This goes for ${count(group.length, 'finding')}`),
  );
  const fixes = fixesAndAdvice(finding, links);
  const [fix] = finding.fixes;
  // The only finding's message is what the reader came for, so it is not folded.
  if (isAlone) return paragraphs(explanation, fix ? folded(htmlProse(`Patch: ${fix.title}`), fixes) : fixes);
  return folded(
    `${SEVERITY_ICONS[finding.severity]} ${htmlProse(`${subjectOf(group)}: ${fix?.title ?? 'no patch'}`)}`,
    paragraphs(explanation, fixes),
  );
}

function uncheckedSection(unchecked: readonly Unchecked[], room: number, links: Links): string {
  const fatalFirst = unchecked.toSorted((left, right) => Number(right.fatal) - Number(left.fatal));
  const items = fatalFirst.map((entry) => {
    const { target, location, fatal } = entry;
    const [sentence = '', ...output] = reasonWithoutPlace(entry).trim().split('\n');
    const where = location ? ` at ${placeLink(location, links)}` : '';
    const item = `- ${SEVERITY_ICONS[fatal ? 'error' : 'warning']} ${code(target)}${where}: ${prose(sentence)}`;
    return output.length > 0 ? `${item}\n${quotation(output.join('\n')).replace(/^/gm, '  ')}` : item;
  });
  return listSection('Not checked', items, room, links);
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

function listSection(heading: string, items: readonly string[], room: number, links: Links): string {
  if (items.length === 0) return '';
  const list = longList(items, 'item', (some) => some.join('\n'), room, links);
  return paragraphs(`#### ${heading}`, list);
}

/** Shows the first items, folds the next, and counts those that do not fit in `room` bytes. */
function longList(
  items: readonly string[],
  noun: 'finding' | 'explanation' | 'item',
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

function footer({ findings, patch }: Report, fixCommand: string, links: Links): string {
  const [first] = findings;
  if (!first) return '';
  const sentences = [
    findings.some(({ fixes }) => fixes.length > 0) && 'Each patch was proven by rendering it.',
    patch !== '' && `To apply them, run ${code(fixCommand)}.`,
    `${code(`rwo-guard explain ${first.rule}`)} tells more.`,
    links.fullReport !== undefined && link('Workflow run', links.fullReport),
  ];
  return `<sub>${sentences.filter(Boolean).join(' ')}</sub>`;
}
