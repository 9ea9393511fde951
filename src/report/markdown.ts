import type { FailOn, Finding, Report, Unchecked } from '../check/index.js';
import { named } from '../rules/index.js';
import { fit, sizeOf } from './budget.js';
import { conclusionOf } from './conclusion.js';
import { groupBy, groupByCure, type Group } from './groups.js';
import {
  affectedList,
  combinedPatch,
  cure,
  placeLink,
  ruleLink,
  SEVERITY_MARKS,
  type Links,
} from './markdown-finding.js';
import { code, folded, htmlProse, link, paragraphs, prose, quotation, tableRow } from './markup.js';
import { count, describeSuppressed, NOTE_LABELS, reasonWithoutPlace } from './wording.js';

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

const OUTCOME_MARKS = { broken: '❌', failed: '❌', cautioned: '⚠️', clean: '✅' } as const;
const TABLE_HEAD = '| | Workload | Target | Claim | Trigger |\n|---|---|---|---|---|';
const OPEN_ROWS = 10;
/** Room for headings, folds and the notes on what was left out. */
const FRAME_BYTES = 3000;

export function formatMarkdown(report: Report, options: MarkdownOptions): string {
  const { failOn, title = 'rwo-guard', links = {}, maxBytes = Infinity } = options;
  const { outcome, headline, scope } = conclusionOf(report, failOn);
  const head = paragraphs(`### ${OUTCOME_MARKS[outcome]} ${prose(title)} · ${headline}`, scope, options.lead);
  const foot = footer(report, options.fixCommand ?? 'rwo-guard fix', links);

  // Each section has a share of its own, so that no flood of findings hides what was not checked.
  const room = maxBytes - sizeOf(head + foot) - FRAME_BYTES;
  const unchecked = uncheckedSection(report.unchecked, room * 0.2, links);
  const suppressions = suppressionSection(report, room * 0.1, links);
  const combined = combinedPatch(report);
  const rest = room - sizeOf(unchecked + suppressions + combined);
  const table = findingsTable(report.findings, rest * 0.6, links);
  const cures = cureSection(report.findings, rest - sizeOf(table), links);
  return `${paragraphs(head, table, cures, combined, unchecked, suppressions, foot)}\n`;
}

function findingsTable(findings: readonly Finding[], room: number, links: Links): string {
  if (findings.length === 0) return '';
  const rows = findings.map(({ severity, workload, target, claims, trigger, existing, location }) =>
    tableRow([
      SEVERITY_MARKS[severity],
      prose(named(workload)),
      code(target),
      claims.map(code).join(', '),
      link(
        prose(trigger ?? (existing ? 'none: it was there before' : 'the next rollout')),
        links.source?.(location),
      ),
    ]),
  );
  const { shown, omitted } = fit(rows, room);
  const rest = shown.splice(OPEN_ROWS);
  return paragraphs(
    [TABLE_HEAD, ...shown].join('\n'),
    rest.length > 0 && folded(count(rest.length, 'more finding'), [TABLE_HEAD, ...rest].join('\n')),
    leftOut(omitted, 'finding', links),
  );
}

function cureSection(findings: readonly Finding[], room: number, links: Links): string {
  const groups = groupByCure(findings);
  const { shown, omitted } = fit(
    groups.map((group) => cureBlock(group, groups.length === 1, links)),
    room,
  );
  const rest = shown.splice(OPEN_ROWS);
  return paragraphs(
    ...shown,
    rest.length > 0 && folded(count(rest.length, 'more explanation'), paragraphs(...rest)),
    leftOut(omitted, 'explanation', links),
  );
}

function cureBlock(group: Group<Finding>, isAlone: boolean, links: Links): string {
  const [finding, ...others] = group;
  const explanation = paragraphs(
    // One patch can cure several kinds of trouble. Each gets its own words.
    ...groupBy(group, ({ rule, severity }) => `${rule} ${severity}`).flatMap(
      ([{ message, rule, location }]) => [
        prose(message),
        `${ruleLink(rule, links)} at ${placeLink(location, links)}`,
      ],
    ),
    others.length > 0 && affectedList(group, `This goes for ${count(group.length, 'finding')}`),
  );
  const remedy = cure(finding, links);
  const [fix] = finding.fixes;
  // The only finding's message is what the reader came for, so it stays in the open.
  if (isAlone)
    return paragraphs(explanation, fix ? folded(htmlProse(`Patch: ${fix.title}`), remedy) : remedy);
  const more = others.length > 0 ? ` and ${others.length} more` : '';
  const subject = `${named(finding.workload)} in \`${finding.target}\`${more}`;
  return folded(
    `${SEVERITY_MARKS[finding.severity]} ${htmlProse(`${subject}: ${fix?.title ?? 'no patch'}`)}`,
    paragraphs(explanation, remedy),
  );
}

function uncheckedSection(unchecked: readonly Unchecked[], room: number, links: Links): string {
  const fatalFirst = unchecked.toSorted((left, right) => Number(right.fatal) - Number(left.fatal));
  const items = fatalFirst.map((entry) => {
    const { target, location, fatal } = entry;
    const [sentence = '', ...output] = reasonWithoutPlace(entry).trim().split('\n');
    const where = location ? ` at ${placeLink(location, links)}` : '';
    const item = `- ${SEVERITY_MARKS[fatal ? 'error' : 'warning']} ${code(target)}${where}: ${prose(sentence)}`;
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
  const { shown, omitted } = fit(items, room);
  const rest = shown.splice(OPEN_ROWS);
  return paragraphs(
    `#### ${heading}`,
    shown.join('\n'),
    rest.length > 0 && folded(`${rest.length} more`, rest.join('\n')),
    leftOut(omitted, 'item', links),
  );
}

function leftOut(amount: number, noun: string, links: Links): string | false {
  return (
    amount > 0 &&
    `${count(amount, `more ${noun}`)} did not fit: see ${link('the full report', links.fullReport)}.`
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
