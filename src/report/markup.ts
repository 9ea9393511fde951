import { plainLine, plainText } from './plain-text.js';

// Turns text from manifests and renderers into Markdown that GitHub shows as that text and nothing more.

interface Piece {
  readonly text: string;
  readonly isCode: boolean;
}

const LONGEST_TEXT = 3000;
// GitHub finds mentions, issue numbers, addresses and emoji after it has undone escapes. Only code is spared.
const LINKABLE = /@|#\d|gh-\d|:\/\/|www\.|:[\w+-]+:|mailto:|xmpp:/i;

/** One line of text in which names are in backticks. */
export function prose(text: string): string {
  return piecesOf(text)
    .map((piece) => (piece.isCode ? span(piece.text) : escapeMarkdown(piece.text)))
    .join('')
    .replace(/^[-+=#]|^\d+[.)]/, (start) => `${start.slice(0, -1)}\\${start.slice(-1)}`);
}

/** The same inside an HTML element, where Markdown is not read. */
export function htmlProse(text: string): string {
  return piecesOf(text)
    .map((piece) => (piece.isCode ? `<code>${escapeHtml(piece.text)}</code>` : escapeHtml(piece.text)))
    .join('');
}

export function code(text: string): string {
  return span(clip(plainLine(text)));
}

/** Text that may hold fenced blocks. They are fenced anew, so that none can become a suggestion. */
export function richText(text: string): string {
  return text
    .split(/^```.*$/m)
    .flatMap((part, index) =>
      index % 2 === 1 ? [quotation(part.replace(/^\r?\n/, ''), 'yaml')] : part.split('\n').map(prose),
    )
    .filter(Boolean)
    .join('\n\n');
}

/** A block of foreign text, shortened if it is very long. */
export function quotation(text: string, language = 'text'): string {
  return fenced(clip(plainText(text).trimEnd()).split('\n'), language);
}

/** A block that holds exactly these lines. */
export function fenced(lines: readonly string[], language: string): string {
  const fence = '`'.repeat(Math.max(3, longestBacktickRun(lines.join('\n')) + 1));
  return [fence + language, ...lines, fence].join('\n');
}

export function link(label: string, url: string | undefined): string {
  if (url === undefined) return label;
  return `[${label}](${url.replace(/[()|\s]/g, (character) => `%${character.charCodeAt(0).toString(16)}`)})`;
}

export function tableRow(cells: readonly string[]): string {
  // A pipe ends a cell even inside code, and parsers disagree about one that follows a backslash.
  return `| ${cells.map((cell) => cell.replaceAll('\\|', '\\ |').replaceAll('|', '\\|')).join(' | ')} |`;
}

export function folded(summaryHtml: string, body: string): string {
  return `<details><summary>${summaryHtml}</summary>\n\n${body}\n\n</details>`;
}

export function paragraphs(...blocks: readonly (string | undefined | false)[]): string {
  return blocks.filter(Boolean).join('\n\n');
}

function piecesOf(text: string): Piece[] {
  const pieces: Piece[] = [];
  for (const [token, name] of clip(plainLine(text)).matchAll(/`([^`]+)`|[^\s`]+|[\s`]/g)) {
    const isCode = name !== undefined || LINKABLE.test(token);
    const last = pieces.at(-1);
    // Two spans side by side would read as one longer run of backticks.
    if (last?.isCode === isCode) pieces[pieces.length - 1] = { isCode, text: last.text + (name ?? token) };
    else pieces.push({ isCode, text: name ?? token });
  }
  return pieces;
}

function span(text: string): string {
  if (text === '') return '';
  const ticks = '`'.repeat(longestBacktickRun(text) + 1);
  const padding = /^[` ]|[` ]$/.test(text) ? ' ' : '';
  return `${ticks}${padding}${text}${padding}${ticks}`;
}

function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*_~[\]<>&$]/g, entity);
}

function escapeHtml(text: string): string {
  return text.replace(/[<>&]/g, entity);
}

function entity(character: string): string {
  return `&#${character.charCodeAt(0)};`;
}

function longestBacktickRun(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}

function clip(text: string): string {
  return text.length > LONGEST_TEXT
    ? `${text.slice(0, LONGEST_TEXT).replace(/[\uD800-\uDBFF]$/, '')}…`
    : text;
}
