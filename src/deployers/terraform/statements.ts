// Cuts HCL into statements. Every Terraform file of a repository passes through here, so it does without the
// parser, which is slow to load and loses a whole file for one error.

/** A line of the file or of a top-level block, with the lines that its brackets or its heredoc span. */
interface Statement {
  /** It is outside every block. */
  readonly isTopLevel: boolean;
  readonly line: number;
  readonly start: number;
  end: number;
  /** Without comments and with even spacing, so that it changes only with its meaning. */
  text: string;
}

const HEREDOC = /<<-?(?<marker>[\w-]+)(?=\r?\n).*?(?:\n[ \t]*\k<marker>[ \t]*(?=\r?\n)|$)/s;
const COMMENT = /\/\*.*?(?:\*\/|$)|(?:#|\/\/)[^\n]*/s;
/** White space, a word, a string without escapes or interpolations, a comparison, or any one character. */
const OTHER = /[ \t\r]+|[\w.-]+|"[^"\\$%\n]*"|[=!<>]=|=>|./s;
const IN_CODE = new RegExp([HEREDOC, COMMENT, OTHER].map(({ source }) => source).join('|'), 'sy');
const IN_STRING = /\\.|\$\$\{|%%\{|[$%]\{|[^"\\$%\n]+|[\s\S]/y;
/** No other block holds one of these, so a bracket that is still open above it was never closed. */
const RESOURCE = /(?:resource "[\w-]+"|module) "[\w-]+" \{/y;

/** `isMalformed` if a bracket, a quote, a heredoc or a comment lacks its other end. Statements may then be missing. */
export function statementsIn(source: string): { statements: Statement[]; isMalformed: boolean } {
  const statements: Statement[] = [];
  let isMalformed = source.includes('\0');
  /** The brackets and quotes that are open. */
  let open: string[] = [];
  let current: Statement | undefined;
  /** What stands for the white space and the comments since the last token. */
  let gap = '';
  let line = 1;
  let at = 0;
  while (at < source.length) {
    const isInString = open.at(-1) === '"';
    const token = matchAt(isInString ? IN_STRING : IN_CODE, source, at);
    if (token === '\n') {
      const startsResource = matchAt(RESOURCE, source, at + 1) !== '';
      isMalformed ||= isInString || (startsResource && open.length > 0);
      if (isInString) open.pop();
      if (startsResource) open = [];
      if (open.length <= 1) current = undefined;
      gap = '\n';
    } else if (!isInString && /^(?:\s|#|\/[/*])/.test(token)) {
      gap ||= ' ';
      isMalformed ||= token.startsWith('/*') && !token.endsWith('*/');
    } else {
      // As in `locals { tag = "1.0" }`, a block's braces end a statement too.
      if (token === '}' && !isInString && open.length === 1) current = undefined;
      if (!current) statements.push((current = { isTopLevel: !open[0], line, start: at, end: at, text: '' }));
      const isAssignment = token === '=' && !isInString;
      if (current.text) current.text += isAssignment ? ' ' : gap;
      current.text += token.startsWith('<<') && !isInString ? heredocText(token) : token;
      gap = isAssignment ? ' ' : '';
      current.end = at + token.length;
      if (token === '{' && !open[0]) current = undefined;
      if (isInString ? token === '"' : ')]}'.includes(token)) isMalformed = !open.pop() || isMalformed;
      else if (isInString ? /^[$%]\{$/.test(token) : '"([{'.includes(token)) open.push(token);
    }
    at += token.length;
    if (token.includes('\n')) line += token.split('\n').length - 1;
  }
  return { statements, isMalformed: isMalformed || open.length > 0 };
}

function matchAt(pattern: RegExp, source: string, at: number): string {
  pattern.lastIndex = at;
  return pattern.exec(source)?.[0] ?? '';
}

/** A heredoc mostly holds YAML, whose comments mean nothing and whose indentation does. */
function heredocText(heredoc: string): string {
  const lines = heredoc.split('\n').filter((line) => !/^\s*(?:#|$)/.test(line));
  const margin = lines[1]?.search(/\S/) ?? 0;
  return lines.map((line) => line.slice(Math.min(margin, line.search(/\S/))).trimEnd()).join('\n');
}
