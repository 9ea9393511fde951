// A finding's steps, as a numbered list.
import type { Finding } from '../check/index.js';
import type { Group } from '../collections/index.js';
import { MOST_DETAIL } from './explanation.js';
import { groupBySteps, combinedSteps } from './findings.js';
import { diffBlock } from './markdown-finding.js';
import { fenced, fitBlocks, folded, htmlProse, paragraphs, richText, visibleWords } from './markup.js';
import { plainText } from './plain-text.js';
import { count, subjectOf } from './wording.js';

/** Half of what a comment may show. A longer list is folded. */
const MAX_UNFOLDED_WORDS = 40;
const MAX_STEPS_BYTES = 24_000;

/** Each different list of steps once. Beside a patch they are an alternative, and folded. */
export function stepsSection(findings: readonly Finding[], level = MOST_DETAIL): string {
  const groups = groupBySteps(findings);
  const lists = groups.map((group) => {
    const [{ steps = [], fixes }] = group;
    const list = numbered(group);
    const isShort = level > 0 && visibleWords(list) <= MAX_UNFOLDED_WORDS;
    if (groups.length === 1 && fixes.length === 0 && isShort) return list;
    const subject = groups.length > 1 ? `for ${subjectOf(group)}` : 'to make this change safely';
    return folded(htmlProse(`${count(steps.length, 'step')} ${subject}`), list);
  });
  // Half a migration is worse than none, so a list is shown whole or not at all.
  const { shown, omitted } = fitBlocks(lists, MAX_STEPS_BYTES);
  return paragraphs(...shown, omitted > 0 && 'More steps did not fit. `rwo-guard check` prints them all.');
}

function numbered(findings: Group<Finding>): string {
  const items = combinedSteps(findings).map(({ text, command, patch }, index) => {
    const marker = `${index + 1}. `;
    const body = paragraphs(
      richText(text),
      patch && diffBlock(patch),
      command && fenced(plainText(command).split('\n'), 'sh'),
    );
    return marker + body.replace(/(?<=\n)(?=.)/g, ' '.repeat(marker.length));
  });
  return paragraphs(...items);
}
