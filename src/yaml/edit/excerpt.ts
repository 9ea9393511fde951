import { lineOf } from '../positions.js';
import { splitLines } from '../text.js';
import { EditError } from './operation.js';

const START = /^---(\s|$)/;
const END = /^\.\.\.(\s|$)/;

/** One document's text, and the lines around it. A file may hold thousands, so only this one is worked on. */
export function excerptOf(text: string, document: number): { above: string[]; own: string; below: string[] } {
  const lines = splitLines(text);
  // An empty document has no line of its own.
  const root =
    document === 0 ? lines.findIndex((line) => !/^\s*([#%]|$)/.test(line)) : lineOf(text, document, []) - 1;
  if (document > 0 && root === 0) throw new EditError('the document is empty');
  const first = lines.findLastIndex(
    (line, index) => index <= root && (START.test(line) || END.test(lines[index - 1] ?? '')),
  );
  const next = lines.findIndex((line, index) => index > root && (START.test(line) || END.test(line)));
  const [start, end] = [Math.max(0, first), next < 0 ? lines.length : next];
  return { above: lines.slice(0, start), own: lines.slice(start, end).join(''), below: lines.slice(end) };
}
