// Which sentences about a finding a reader sees at once, and which are folded away.
import type { Finding } from '../check/index.js';
import type { Group } from '../collections/index.js';
import type { Fix } from '../patch/index.js';
import { acceptanceText } from './acceptance.js';
import { shownAdvice } from './findings.js';
import { splitAtFences } from './markup.js';

export interface Explanation {
  readonly cause: string;
  /** Like `details`, it may hold several paragraphs and fenced blocks. */
  readonly fix: string;
  readonly details: string;
  /** How to accept the errors among them. */
  readonly acceptance: string;
}

/** From `MOST_DETAIL` down to 0, each level folds one more sentence. */
export const MOST_DETAIL = 5;
/** The title, the cost, and who must not use it. */
const SENTENCES_BESIDE_PATCH = 3;
const MAX_DETAILS = 8;

/** Explains findings that read alike. `fix` is the patch or suggestion that is shown with them. */
export function explanationOf(
  findings: Group<Finding>,
  fix: Pick<Fix, 'title' | 'cost'> | undefined,
  level = MOST_DETAIL,
): Explanation {
  const [{ parts }] = findings;
  const advice = shownAdvice(findings[0]);
  const remedy = sentencesOf(fix ? `${fix.title.replace(/\.?$/, '.')} ${fix.cost}` : (parts.remedy ?? ''));
  // Without a patch, why there is none matters more than the rest of the remedy's cost.
  const leading = fix ? remedy : remedy.slice(0, 2);
  const steps = [...leading, ...sentencesOf(advice), ...remedy.slice(leading.length)];
  // A patch speaks for itself, so the cause is completed first. Advice needs its second sentence sooner.
  const causes = level >= (fix ? 1 : 2) ? 2 : 1;
  const wanted = 1 + level - (causes - 1);
  // Beside a patch, advice is an alternative.
  let shown = fix ? Math.min(wanted, SENTENCES_BESIDE_PATCH, remedy.length) : wanted;
  // A block of code goes with the sentence that leads to it.
  while (steps[shown]?.startsWith('\n```')) shown++;
  const details = [...new Set(findings.flatMap((each) => each.parts.details))].slice(0, MAX_DETAILS);
  return {
    cause: parts.cause.slice(0, causes).join(' '),
    fix: joined(steps.slice(0, shown)),
    details: [[...parts.cause.slice(causes), ...details].join(' '), joined(steps.slice(shown))]
      .filter(Boolean)
      .join('\n\n'),
    acceptance: acceptanceText(findings),
  };
}

/** What sets a finding off, unless its headline says so already. */
export function shownTrigger({ trigger, existing, parts }: Finding): string | undefined {
  if (existing) return 'already so before this change';
  return trigger === undefined || parts.headline.includes(trigger) ? undefined : trigger;
}

/** Sentences and fenced blocks. A sentence keeps the line break before it. */
function sentencesOf(text: string): string[] {
  return splitAtFences(text).flatMap(({ text: part, isCode, language = '' }) =>
    isCode
      ? [`\n\`\`\`${language}${part}\`\`\`\n`]
      : (part.trim().match(/(?<!\n)\n*\S(?:`[^`\n]*`|(?!\.(?= +(?:[A-Z`]|max[A-Z])))[^\n])*\.?/g) ?? []),
  );
}

function joined(sentences: readonly string[]): string {
  return sentences
    .reduce((all, next) => (/\n$/.test(all) || next.startsWith('\n') ? all + next : `${all} ${next}`), '')
    .trim();
}
