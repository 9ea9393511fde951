import type { Finding } from '../check/index.js';
import type { Suggestion } from '../patch/index.js';
import {
  affectedList,
  alternativeFix,
  andMore,
  code,
  count,
  fenced,
  fitBlocks,
  fixesAndAdvice,
  fixHeading,
  folded,
  groupByFix,
  hasSeveralPatches,
  htmlProse,
  paragraphs,
  placeLink,
  prose,
  ruleLink,
  SEVERITY_ICONS,
  subjectOf,
  workloadInTarget,
  type Links,
} from '../report/index.js';
import type { Group } from '../system/index.js';
import { fixOnBaseAdvice, type CommentOptions } from './comments.js';

/** Leaves room for the marker, the message, the list of workloads and a suggestion. */
const MAX_FIXES_BYTES = 20_000;

/** An inline comment on findings that share a cause. It must be attached to the lines of its suggestion. */
export function openThreadBody(
  findings: Group<Finding>,
  suggestion: Suggestion | undefined,
  options: CommentOptions,
): string {
  const [first] = findings;
  const { file, line } = first.location;
  const { links, fixCommand } = options;
  const fixed = findings.filter(
    (each) => suggestion && each.suggestion && suggestionKey(each.suggestion) === suggestionKey(suggestion),
  );
  const others = findings.filter((finding) => !fixed.includes(finding));
  const hasPatch = others.some(({ fixes }) => fixes.length > 0);
  const isElsewhere =
    suggestion && (suggestion.file !== file || line < suggestion.start || suggestion.end < line);
  return paragraphs(
    fixOnBaseAdvice(findings, options),
    `${SEVERITY_ICONS[first.severity]} ${ruleLink(first.rule, links)} · ${workloadInTarget(first)}${andMore(findings.length - 1)}`,
    prose(first.message),
    isElsewhere && `Set off by ${placeLink(first.location, links)}.`,
    findings.length > 1 && affectedList(findings, `The change sets off ${count(findings.length, 'finding')}`),
    suggestion && suggestionBlock(suggestion, fixed, others.length > 0, options),
    fixBlocks(others, findings.length, links),
    hasPatch &&
      hasSeveralPatches(findings) &&
      'Each of these edits assumes that the others are not made. The command below makes them together.',
    `<sub>${hasPatch ? `To apply, run ${code(fixCommand)}. ` : ''}${code(`rwo-guard explain ${first.rule}`)} tells more.</sub>`,
  );
}

/** Keeps the line that names the finding, and drops a suggestion that nobody should apply any more. */
export function closedThreadBody(openBody: string, outcome: string): string {
  // The posted text is all that is left of a finding that is gone.
  const subject = /^(?:❌|⚠️) (.+)$/mu.exec(openBody)?.[1];
  return paragraphs(outcome, subject && `<sub>${subject}</sub>`);
}

/** Equal for suggestions that make the same edit. */
export function suggestionKey({ file, start, end, lines }: Suggestion): string {
  return JSON.stringify([file, start, end, lines]);
}

function suggestionBlock(
  suggestion: Suggestion,
  fixed: readonly Finding[],
  isPartial: boolean,
  options: CommentOptions,
): string {
  const otherFix = fixed[0]?.fixes.find(({ title }) => title !== suggestion.title);
  const needsBotWarning = options.botBase !== undefined && fixOnBaseAdvice(fixed, options) === undefined;
  return paragraphs(
    fixHeading(suggestion),
    isPartial && affectedList(fixed, 'The suggestion fixes'),
    // These lines become the file's, so they are the one thing that is not escaped.
    fenced(suggestion.lines, 'suggestion'),
    needsBotWarning && 'Committing it stops the bot from updating this branch.',
    otherFix && alternativeFix(otherFix, options.links),
  );
}

function fixBlocks(findings: readonly Finding[], total: number, links: Links): string {
  const blocks = groupByFix(findings).map((group) => {
    const text = fixesAndAdvice(group[0], links);
    return group.length === total || text === '' ? text : folded(htmlProse(`For ${subjectOf(group)}`), text);
  });
  const { shown, omitted } = fitBlocks(blocks, MAX_FIXES_BYTES);
  return paragraphs(...shown, omitted > 0 && `The job summary has ${count(omitted, 'more explanation')}.`);
}
