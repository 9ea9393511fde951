export interface Token {
  /** As written. Its first character tells a string, a number, a `.field`, a `$variable` and a name apart. */
  readonly text: string;
  readonly start: number;
  /** No white space stands before it, as in the `.b` of `.a.b`. */
  readonly isAttached: boolean;
}

/** One `{{ }}`. */
export interface Action {
  readonly start: number;
  readonly end: number;
  /** Without braces, trim markers and comment. */
  readonly code: string;
  readonly tokens: readonly Token[];
  readonly trimsBefore: boolean;
  readonly trimsAfter: boolean;
  /** Go could not read it. It then ends at the first `}}` after the fault, and its tokens end at the fault. */
  readonly isMalformed: boolean;
}

const SPACE = /[ \t\r\n]*/y;
const TOKEN = new RegExp(
  [
    /"[^"\\\n]*(?:\\.[^"\\\n]*)*"/,
    /`[^`]*`/,
    /'(?:[^'\\\n]|\\.[\da-fA-F]{0,8})'/u,
    /[-+]?\.?\d(?:[eEpP][-+]|[\w.])*/,
    /[$.\p{L}_][\p{L}\p{Nd}_]*/u,
    /:=|[=|(),]/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'uy',
);

/** Finds the actions as Go's lexer does: a `}}` in a string or a comment closes nothing. Takes any text. */
export function scanActions(text: string): Action[] {
  const actions: Action[] = [];
  for (let start = text.indexOf('{{'); start >= 0; start = text.indexOf('{{', actions.at(-1)?.end)) {
    actions.push(actionAt(text, start));
  }
  return actions;
}

function actionAt(text: string, start: number): Action {
  // Without the white space, the dash is a minus sign.
  const trimsBefore = /^-[ \t\r\n]/.test(text.slice(start + 2, start + 4));
  let at = start + (trimsBefore ? 4 : 2);
  if (text.startsWith('/*', at)) at = after(text, '*/', at + 2);
  const codeStart = at;
  const tokens: Token[] = [];
  for (;;) {
    const space = matchAt(SPACE, text, at);
    at += space.length;
    const token = matchAt(TOKEN, text, at);
    if (token === '') break;
    tokens.push({ text: token, start: at, isAttached: space === '' });
    at += token.length;
  }
  const trimsAfter = /^[ \t\r\n]-\}\}/.test(text.slice(at - 1, at + 3));
  const isMalformed = !trimsAfter && !text.startsWith('}}', at);
  const end = after(text, '}}', at);
  const code = text.slice(codeStart, isMalformed ? end : at).trim();
  return { start, end, code, tokens, trimsBefore, trimsAfter, isMalformed };
}

function matchAt(pattern: RegExp, text: string, at: number): string {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0] ?? '';
}

/** The offset after the next `closer`, or else the end of the text. */
function after(text: string, closer: string, from: number): number {
  const found = text.indexOf(closer, from);
  return found < 0 ? text.length : found + closer.length;
}
