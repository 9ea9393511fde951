/** One `{{ }}` of a Go template. */
export interface Action {
  readonly start: number;
  readonly end: number;
  /** Without braces and trim marks. Empty for a comment. */
  readonly code: string;
  readonly trimsBefore: boolean;
  readonly trimsAfter: boolean;
}

const OPENERS = /^(if|with|range|define|block)\b/;

export function actionsOf(text: string): Action[] {
  const actions: Action[] = [];
  const inner = /"(?:[^"\\\n]|\\.)*"|`[^`]*`|\/\*[^]*?\*\/|\}\}/g;
  for (let start = text.indexOf('{{'); start >= 0; start = text.indexOf('{{', inner.lastIndex)) {
    inner.lastIndex = start + 2;
    let match = inner.exec(text);
    while (match && match[0] !== '}}') match = inner.exec(text);
    if (!match) break;
    const body = text.slice(start + 2, match.index);
    const [trimsBefore, trimsAfter] = [/^-\s/.test(body), /\s-$/.test(body)];
    const code = body.slice(Number(trimsBefore), body.length - Number(trimsAfter)).trim();
    actions.push({
      start,
      end: inner.lastIndex,
      code: code.startsWith('/*') ? '' : code,
      trimsBefore,
      trimsAfter,
    });
  }
  return actions;
}

/** The blocks that are open at an offset, outermost first. Each is its opener and the `else`s so far. */
export function blocksAt(actions: readonly Action[], offset: number): Action[][] {
  const open: Action[][] = [];
  for (const action of actions) {
    if (action.start >= offset) break;
    if (OPENERS.test(action.code)) open.push([action]);
    else if (/^else\b/.test(action.code)) open.at(-1)?.push(action);
    else if (action.code === 'end') open.pop();
  }
  return open;
}
