import type { Finding } from '../check/index.js';
import type { Group } from '../collections/index.js';
import type { Suggestion } from '../patch/index.js';
import {
  acceptanceText,
  affectedList,
  clustersOf,
  count,
  countAffected,
  detailsFold,
  explanationOf,
  fenced,
  fitBlocks,
  fixOnBaseAdvice,
  fixParagraph,
  folded,
  groupByFix,
  hasSeveralPatches,
  boldHeadline,
  howToApply,
  htmlProse,
  MOST_DETAIL,
  paragraphs,
  patchBlock,
  placeLink,
  prose,
  ruleAndTarget,
  ruleLink,
  SEVERITY_ICONS,
  stepsSection,
  subjectOf,
  withinWords,
  type Links,
} from '../report/index.js';
import type { CommentOptions } from './comments.js';

/** Leaves room for the marker in a comment of 65,536 characters. */
const MAX_BODY_BYTES = 50_000;
const MAX_FIXES_BYTES = 20_000;

/** An inline comment on findings that share a cause. It must be attached to the lines of its suggestion. */
export function openThreadBody(
  findings: Group<Finding>,
  suggestion: Suggestion | undefined,
  options: CommentOptions,
): string {
  const { links } = options;
  const suggested = findings.filter(
    (each) => suggestion && each.suggestion && suggestionKey(each.suggestion) === suggestionKey(suggestion),
  );
  const unsuggested = findings.filter((finding) => !suggested.includes(finding));
  // The comment explains the findings that its suggestion or first patch fixes. Other fixes are folded.
  const groups = groupByFix(unsuggested);
  const [first = findings[0], ...alike] = suggested.length > 0 ? suggested : (groups.shift() ?? []);
  const fix = suggestion ?? first.fixes[0];
  const alternatives = suggestion
    ? first.fixes.filter(({ title }) => title !== suggestion.title)
    : first.fixes.slice(1);
  const { file, line } = first.location;
  const isElsewhere =
    suggestion && (suggestion.file !== file || line < suggestion.start || suggestion.end < line);
  const onBase = fixOnBaseAdvice(findings, options);
  const notes = [
    `${findings.length === 1 ? ruleAndTarget(first, links) : ruleLink(first.rule, links)}${isElsewhere ? `, set off by ${placeLink(first.location, links)}` : ''}.`,
    howToApply(onBase ? findings : unsuggested, options),
  ];
  const namesClusters = groups.length === 0 && clustersOf([first, ...alike]) !== undefined;
  const write = (level: number): string => {
    const explanation = explanationOf([first, ...alike], fix, level);
    return paragraphs(
      onBase,
      `${SEVERITY_ICONS[first.severity]} ${boldHeadline([first, ...alike])}`,
      prose(explanation.cause),
      findings.length > 1 && !namesClusters && affectedList(findings, `In ${countAffected(findings)}`, level),
      fixParagraph(explanation),
      suggestion && groups.length > 0 && affectedList(suggested, 'The suggestion fixes'),
      // These lines become the file's, so they are the one thing that is not escaped.
      suggestion
        ? fenced(suggestion.lines, 'suggestion')
        : first.fixes[0] && patchBlock(first.fixes[0], links),
      suggestion &&
        options.botBase !== undefined &&
        !onBase &&
        'Committing it stops the bot from updating this branch.',
      stepsSection([first, ...alike], level),
      otherFixes(groups, links),
      groups.length > 0 &&
        hasSeveralPatches(findings) &&
        'Each of these edits assumes that the others are not made. The command below makes them together.',
      detailsFold({ ...explanation, acceptance: acceptanceText(findings) }, alternatives, links),
      `<sub>${notes.filter(Boolean).join(' ')}</sub>`,
    );
  };
  const body = groups.length === 0 ? withinWords(write) : write(MOST_DETAIL);
  if (Buffer.byteLength(body) <= MAX_BODY_BYTES) return body;
  return `${SEVERITY_ICONS[first.severity]} ${boldHeadline([first])}\n\nThe rest is too long to show. See the job summary.`;
}

/** Keeps the line that names the finding, and drops a suggestion that nobody should apply any more. */
export function closedThreadBody(openBody: string, outcome: string): string {
  // The posted text is all that is left of a finding that is gone.
  const subject = /^(?:❌|⚠️) (.+)$/mu.exec(openBody)?.[1];
  return paragraphs(outcome, subject && `<sub>Was: ${subject.replace(/^\*\*(.*)\*\*/, '$1')}</sub>`);
}

/** Equal for suggestions that make the same edit. */
export function suggestionKey({ file, start, end, lines }: Suggestion): string {
  return JSON.stringify([file, start, end, lines]);
}

function otherFixes(groups: readonly Group<Finding>[], links: Links): string {
  const blocks = groups.flatMap((group) => {
    const [fix] = group[0].fixes;
    const body = paragraphs(
      fixParagraph(explanationOf(group, fix)),
      fix && patchBlock(fix, links),
      stepsSection(group),
    );
    return body ? [folded(htmlProse(`For ${subjectOf(group)}`), body)] : [];
  });
  const { shown, omitted } = fitBlocks(blocks, MAX_FIXES_BYTES);
  return paragraphs(...shown, omitted > 0 && `The job summary has ${count(omitted, 'more explanation')}.`);
}
