import type { Finding, Location } from '../check/index.js';
import type { Suggestion } from '../patch/index.js';
import {
  affectedList,
  alternative,
  code,
  count,
  cure,
  fenced,
  fit,
  fixHeading,
  folded,
  groupByCure,
  hasSeveralPatches,
  htmlProse,
  paragraphs,
  placeLink,
  prose,
  ruleLink,
  SEVERITY_MARKS,
  type Group,
} from '../report/index.js';
import { named } from '../rules/index.js';
import { botLead, type Presentation } from './presentation.js';
import { suggestionKey } from './suggestions.js';

/** Leaves room for the marker, the message, the list of workloads and a suggestion. */
const CURE_BYTES = 20_000;

/** An inline comment on findings that share a cause. The suggestion must be for the lines that it stands on. */
export function openThreadBody(
  findings: Group<Finding>,
  suggestion: Suggestion | undefined,
  presentation: Presentation,
): string {
  const [first] = findings;
  const { links, fixCommand } = presentation;
  const suggested = suggestion ? findings.filter((finding) => isSame(finding.suggestion, suggestion)) : [];
  const others = findings.filter((finding) => !suggested.includes(finding));
  const subject = `${prose(named(first.workload))} in ${code(first.target)}`;
  const more = findings.length > 1 ? ` and ${findings.length - 1} more` : '';
  const hasPatch = others.some(({ fixes }) => fixes.length > 0);
  return paragraphs(
    botLead(findings, presentation),
    `${SEVERITY_MARKS[first.severity]} ${ruleLink(first.rule, links)} · ${subject}${more}`,
    prose(first.message),
    suggestion && !standsOn(suggestion, first.location) && `Set off by ${placeLink(first.location, links)}.`,
    findings.length > 1 && affectedList(findings, `The change sets off ${count(findings.length, 'finding')}`),
    suggestion && suggestionBlock(suggestion, suggested, others.length > 0, presentation),
    cureBlocks(others, findings.length, presentation),
    hasPatch &&
      hasSeveralPatches(findings) &&
      'Each of these edits assumes that the others are not made. The command below makes them together.',
    `<sub>${hasPatch ? `To apply, run ${code(fixCommand)}. ` : ''}${code(`rwo-guard explain ${first.rule}`)} tells more.</sub>`,
  );
}

/** Keeps the line that names the finding, and drops a suggestion that nobody should apply any more. */
export function closedThreadBody(openBody: string, outcome: string): string {
  const subject = /^(?:❌|⚠️) (.+)$/mu.exec(openBody)?.[1];
  return paragraphs(outcome, subject && `<sub>${subject}</sub>`);
}

function standsOn({ file, start, end }: Suggestion, location: Location): boolean {
  return file === location.file && start <= location.line && location.line <= end;
}

function isSame(one: Suggestion | undefined, other: Suggestion): boolean {
  return one !== undefined && suggestionKey(one) === suggestionKey(other);
}

function suggestionBlock(
  suggestion: Suggestion,
  cured: readonly Finding[],
  isPartial: boolean,
  presentation: Presentation,
): string {
  const alternatives = cured[0]?.fixes.filter(({ title }) => title !== suggestion.title).slice(0, 1) ?? [];
  const needsCaution = presentation.botBase !== undefined && botLead(cured, presentation) === undefined;
  return paragraphs(
    fixHeading('Fix', suggestion),
    isPartial && affectedList(cured, 'The suggestion fixes'),
    // These lines become the file's, so they are the one thing that is not escaped.
    fenced(suggestion.lines, 'suggestion'),
    needsCaution && 'Committing it stops the bot from updating this branch.',
    ...alternatives.map((fix) => alternative(fix, presentation.links)),
  );
}

function cureBlocks(findings: readonly Finding[], total: number, { links }: Presentation): string {
  const blocks = groupByCure(findings).map((group) => {
    const [first] = group;
    const text = cure(first, links);
    if (group.length === total || text === '') return text;
    const more = group.length > 1 ? ` and ${group.length - 1} more` : '';
    return folded(htmlProse(`For ${named(first.workload)} in \`${first.target}\`${more}`), text);
  });
  const { shown, omitted } = fit(blocks, CURE_BYTES);
  return paragraphs(...shown, omitted > 0 && `The job summary has ${count(omitted, 'more explanation')}.`);
}
