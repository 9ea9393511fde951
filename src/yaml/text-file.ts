import { parse, printable, YamlError } from './parse.js';
import { lineOf } from './positions.js';
import { decode, splitLines, type Encoding } from './text.js';
import type { Path } from './value.js';

/** Lines of a file, 0-based and without `end`. */
export interface LineSpan {
  readonly start: number;
  readonly end: number;
}

/**
 * A file that is decoded and split once. One file may hold thousands of documents, so work on one of them
 * must not read all the others again.
 */
export class TextFile {
  readonly text: string;
  readonly encoding: Encoding;
  /** With their line ends. */
  readonly lines: readonly string[];
  private spans?: readonly LineSpan[];

  constructor(bytes: Buffer) {
    ({ text: this.text, encoding: this.encoding } = decode(bytes));
    this.lines = splitLines(this.text);
  }

  /** The lines of one YAML document, which parse by themselves. Throws a `YamlError`. */
  document(index: number): (LineSpan & { readonly text: string }) | undefined {
    this.spans ??= documentSpans(
      splitLines(NEEDS_MARKERS.test(this.text) ? parse(this.text).source : printable(this.text)),
    );
    const span = this.spans[index];
    return span && { ...span, text: this.lines.slice(span.start, span.end).join('') };
  }

  /** The 1-based line of a field, as `lineOf` finds it. */
  lineOf(document: number, path: Path): number {
    try {
      const own = this.document(document);
      return own ? own.start + lineOf(own.text, 0, path) : 1;
    } catch (error) {
      if (error instanceof YamlError) return 1;
      throw error;
    }
  }
}

/** The parser mends a marker that touches a comment, and puts one between JSON objects that follow one another. */
const NEEDS_MARKERS = /^\uFEFF?(\{|---#)/m;
const DOCUMENT_START = /^---(\s|$)/;
const DOCUMENT_END = /^\.\.\.(\s|$)/;
const NO_CONTENT = /^\s*([#%]|$)/;

/** The lines of each document. A marker can start a line only between documents, so this needs no parser. */
export function documentSpans(lines: readonly string[]): LineSpan[] {
  const spans: LineSpan[] = [];
  let [start, isOpen] = [0, false];
  for (const [index, line] of lines.entries()) {
    const [starts, ends] = [DOCUMENT_START.test(line), DOCUMENT_END.test(line)];
    if ((starts || ends) && isOpen) spans.push({ start, end: index });
    if (starts || ends) [start, isOpen] = [starts ? index : index + 1, false];
    isOpen ||= !ends && !NO_CONTENT.test(line);
  }
  // A file without content has room for its first document.
  return isOpen || spans.length === 0 ? [...spans, { start, end: lines.length }] : spans;
}
