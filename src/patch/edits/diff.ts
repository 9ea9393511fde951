import { diffArrays } from 'diff';
import { memoized } from '../../collections/index.js';
import type { Tree } from '../../repo/index.js';
import { canPublishChange, isHarmlessLine } from '../../secrets/index.js';
import { outlineOf, splitLines, TextFile, type OutlineLine } from '../../yaml/index.js';
import type { Fix } from '../types.js';
import type { FileChange } from './index.js';

const CONTEXT_LINES = 3;
const MARK = '\uFEFF';
/**
 * `git apply` takes a hunk with no context after it only at the end of the file. This is a line of context with
 * no text and no line end, which matches anywhere. git reads any note after a backslash as "no line end".
 */
const EMPTY_CONTEXT = '\n\\ The next line is not shown\n';

/** Lines `from` to `to` of the old text, 0-based and without `to`, are replaced by `added`. */
interface ChangedLines {
  readonly from: number;
  readonly to: number;
  readonly added: readonly string[];
  /** Nothing that it removes or adds may be a secret. */
  readonly isPublishable: boolean;
}

export interface FileDiff {
  readonly file: string;
  readonly isUtf8: boolean;
  /** The old lines, with their line ends. */
  readonly lines: readonly string[];
  readonly replacements: readonly ChangedLines[];
  /** For `git apply`. Empty if there is an obstacle. */
  readonly text: string;
  /** Why no diff of this file can be published. */
  readonly obstacle?: string;
}

/** How each real file of `edited` differs from `head`. */
export async function diffTrees(head: Tree, edited: Tree): Promise<FileDiff[]> {
  const files = edited.changedFrom(head).filter((file) => edited.realPath(file) === file);
  const changes = files.map(async (file): Promise<FileChange> => {
    const isNew = !head.has(file);
    const before = isNew ? new TextFile(Buffer.alloc(0)) : await head.textFile(file);
    return {
      file,
      before,
      isNew,
      splices: [{ start: 0, end: before.lines.length, text: await edited.readText(file) }],
    };
  });
  return (await Promise.all(changes)).map(diffOf);
}

/** It reads only the lines that the splices cover, and their context. */
export function diffOf({ file, before, isNew, splices }: FileChange): FileDiff {
  const { mark } = before;
  const lines = linesOf(before);
  const replacements = splices.flatMap(({ start, end, text }) =>
    replacementsBetween(lines.slice(start, end), splitLines(start === 0 && mark ? MARK + text : text), start),
  );
  const isUtf8 = mark === null || mark === 'utf-8';
  const diff = { file, isUtf8, lines, replacements, text: '' };
  if (!isUtf8) return { ...diff, obstacle: 'it is UTF-16, which git treats as binary' };

  const hunks = withContext(lines, replacements);
  // With only a line number to go by, git would put new lines anywhere in a file that has changed since.
  const isAdrift = ({ from, to }: PrintedHunk): boolean => from === to && from > 0 && to < lines.length;
  if (!replacements.every(({ isPublishable }) => isPublishable) || hunks.some(isAdrift))
    return { ...diff, obstacle: 'the diff would show a line that may hold a secret' };
  return { ...diff, text: header(file, isNew) + formatHunks(lines, hunks) };
}

/** As git has them: the first with the byte order mark. */
const linesOf = memoized(({ text, lines, mark }: TextFile) => (mark ? splitLines(MARK + text) : lines));

function replacementsBetween(before: string[], after: string[], start: number): ChangedLines[] {
  const replacements: ChangedLines[] = [];
  let oldIndex = 0;
  let newIndex = 0;
  for (const { added, removed, value, count } of diffArrays(before, after)) {
    const from = start + oldIndex;
    const [side, first] = added ? [after, newIndex] : [before, oldIndex];
    if (!added) oldIndex += count;
    if (!removed) newIndex += count;
    if (!added && !removed) continue;
    const open = replacements.at(-1)?.to === from ? replacements.pop() : undefined;
    const isPublishable = value.every((_, offset) => canPublishChange(side, first + offset));
    replacements.push({
      from: open?.from ?? from,
      to: start + oldIndex,
      added: [...(open?.added ?? []), ...(added ? value : [])],
      isPublishable: isPublishable && open?.isPublishable !== false,
    });
  }
  return replacements;
}

function header(file: string, isNew: boolean): string {
  const needsQuotes = /["\\\t\n\r]/.test(file);
  const [old = '', next = ''] = ['a', 'b'].map((side) =>
    needsQuotes ? JSON.stringify(`${side}/${file}`) : `${side}/${file}`,
  );
  // The tab tells where a name with spaces ends.
  const end = file.includes(' ') ? '\t' : '';
  const origin = isNew ? 'new file mode 100644\n--- /dev/null' : `--- ${old}${end}`;
  return `diff --git ${old} ${next}\n${origin}\n+++ ${next}${end}\n`;
}

/** Replacements with their context, which reaches from `from` to `to`. */
interface PrintedHunk {
  readonly from: number;
  to: number;
  readonly parts: ChangedLines[];
}

function withContext(lines: readonly string[], replacements: readonly ChangedLines[]): PrintedHunk[] {
  const hunks: PrintedHunk[] = [];
  for (const replacement of replacements) {
    const from = replacement.from - contextLength(lines, replacement.from - 1, -1);
    const to = replacement.to + contextLength(lines, replacement.to, 1);
    const last = hunks.at(-1);
    if (last && from <= last.to) {
      last.to = to;
      last.parts.push(replacement);
    } else hunks.push({ from, to, parts: [replacement] });
  }
  return hunks;
}

function formatHunks(lines: readonly string[], hunks: readonly PrintedHunk[]): string {
  let text = '';
  let growth = 0;
  for (const { from, to, parts } of hunks) {
    const body = parts.flatMap((part, index) => [
      ...marked('-', lines.slice(part.from, part.to)),
      ...marked('+', part.added),
      ...marked(' ', lines.slice(part.to, parts[index + 1]?.from ?? to)),
    ]);
    // git also takes a bare insertion after line 1 for one at the top of the file.
    const lacksContext = to === parts.at(-1)?.to && (to < lines.length || (from === 1 && to === 1));
    const length = to - from + Number(lacksContext);
    const grown = parts.reduce((sum, part) => sum + part.added.length - (part.to - part.from), 0);
    text += `@@ -${extent(from, length)} +${extent(from + growth, length + grown)} @@\n`;
    text += [...marked(' ', lines.slice(from, parts[0]?.from)), ...body].join('');
    if (lacksContext) text += EMPTY_CONTEXT;
    growth += grown;
  }
  return text;
}

/** Context ends at the edge of the document, or before a line that cannot be shown. */
function contextLength(lines: readonly string[], first: number, step: 1 | -1): number {
  for (let length = 0; length < CONTEXT_LINES; length++) {
    const index = first + length * step;
    if (lines[index] === undefined || !isHarmlessLine(lines, index)) return length;
    if (lines[index].startsWith('---')) return length + 1;
  }
  return CONTEXT_LINES;
}

function marked(mark: string, lines: readonly string[]): string[] {
  return lines.map((line) => mark + (line.endsWith('\n') ? line : `${line}\n\\ No newline at end of file\n`));
}

function extent(from: number, length: number): string {
  return `${length === 0 ? from : from + 1},${length}`;
}

/** The first line that a diff changes; where it only adds, the key under which the new lines go. */
export function locationOf([diff]: readonly FileDiff[]): Fix['location'] {
  const [first] = diff?.replacements ?? [];
  if (!diff || !first) return { file: diff?.file ?? '', line: 1 };
  const added = insertedBy(first, diff.lines);
  const index = added ? parentLineOf(added, diff.lines, first.to) : first.from;
  return { file: diff.file, line: Math.max(1, Math.min(index + 1, diff.lines.length)) };
}

/** The new lines, if it only adds. The line before them may gain a comma or a line end. */
function insertedBy(
  { from, to, added }: ChangedLines,
  lines: readonly string[],
): readonly string[] | undefined {
  if (from === to) return added;
  const bare = (line = ''): string => line.trimEnd().replace(/,$/, '');
  return to === from + 1 && added.length > 1 && bare(lines[from]) === bare(added[0])
    ? added.slice(1)
    : undefined;
}

/** The index of the key above lines that are added at `at`. For a top-level key, the start of its document. */
function parentLineOf(added: readonly string[], lines: readonly string[], at: number): number {
  // A template's actions say nothing about nesting.
  const entriesOf = (some: readonly string[]): OutlineLine[] =>
    outlineOf(some).filter(({ index }) => !some[index]?.trimStart().startsWith('{{'));
  const depth = Math.min(...entriesOf(added).map((line) => line.depth));
  // Upwards line by line, since one document may be a List of thousands of objects.
  let top = at;
  for (let index = at - 1; index >= 0 && !lines[index]?.startsWith('---'); index--) {
    const [entry] = entriesOf(lines.slice(index, index + 1));
    if (entry && entry.depth < depth) return index;
    if (entry) top = index;
  }
  return top;
}
