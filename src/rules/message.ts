// Joins a problem's clauses into sentences: one whole message, and the same in parts for comments and the terminal.
import { spellUnknowns } from '../kubernetes/index.js';
import type { Clause, Problem, Severity } from './rule.js';

export interface MessageParts {
  /** What will happen, without a full stop. */
  readonly headline: string;
  /** Why, a sentence each. */
  readonly cause: readonly string[];
  /** The odds, what was assumed, and why it is no error. A reader can skip these. */
  readonly details: readonly string[];
  /** The best remedy and its cost, for when no patch is proven. */
  readonly remedy?: string;
}

export interface Worded {
  /** Plain text, with names in backticks: the trigger, the cause and the way out. */
  readonly message: string;
  readonly parts: MessageParts;
}

/** The words that only make a clause of a trigger. */
const FILLER = new Set('a the it is its now up change changes adds pod template scaled'.split(' '));

export function wordProblem(problem: Problem): Worded {
  const { headline, lead, cause, details = [], caveat, harmless, remedies: [remedy] = [] } = problem;
  const fix = !harmless && describeFix(problem);
  return {
    message: sentences([headline, lead, ...cause, ...details, caveat, fix]).join(' '),
    parts: {
      headline: sentences([headline]).join().replace(/\.$/, ''),
      cause: sentences(cause),
      details: sentences([addsToTrigger(problem) && lead, ...details, caveat]),
      remedy: remedy && !harmless ? sentences([remedy.title, remedy.cost]).join(' ') : undefined,
    },
  };
}

/** The finding at a lower severity, with the reason in its message. */
export function lowered<T extends Worded & { readonly severity: Severity }>(
  finding: T,
  severity: Severity,
  reason: string,
): T {
  const { message, parts } = finding;
  const note = `This is only a ${severity}: ${reason.replace(/\.$/, '')}.`;
  return {
    ...finding,
    severity,
    message: `${message} ${note}`,
    parts: { ...parts, details: [...parts.details, note] },
  };
}

function sentences(clauses: readonly Clause[]): string[] {
  return clauses
    .flatMap((clause) => (clause ? [clause.replace(/^(?!max[A-Z])./, (letter) => letter.toUpperCase())] : []))
    .map((sentence) => spellUnknowns(sentence.endsWith('.') ? sentence : `${sentence}.`));
}

/** The trigger stands beside the headline, so a lead that only repeats it is left out. */
function addsToTrigger({ lead = '', trigger }: Problem): boolean {
  const words = (text: string): string[] => text.toLowerCase().match(/\w+/g) ?? [];
  const said = new Set(words(trigger?.summary ?? ''));
  return words(lead).some((word) => !said.has(word) && !FILLER.has(word));
}

/** The first remedy with the first sentence of its cost, else the first sentence of the advice. */
function describeFix({ remedies: [remedy] = [], advice }: Problem): Clause {
  const firstSentence = (text: string): string => text.replace(/(?<=\.) [A-Z].*$/s, '');
  if (!remedy) return advice && firstSentence(advice);
  return `${remedy.title}: ${firstSentence(remedy.cost).replace(/^./, (letter) => letter.toLowerCase())}`;
}
