import { splitLines } from '../text.js';
import { EditError } from './operation.js';

const START = /^---(\s|$)/;
const END = /^\.\.\.(\s|$)/;
const NO_CONTENT = /^\s*([#%]|$)/;

/** One document's text, and the lines around it. A file may hold thousands, so only this one is worked on. */
export function excerptOf(text: string, document: number): { above: string[]; own: string; below: string[] } {
  const lines = splitLines(text);
  const { start, end } = extentOf(lines, document);
  return { above: lines.slice(0, start), own: lines.slice(start, end).join(''), below: lines.slice(end) };
}

/** YAML allows a marker at the start of a line nowhere but between documents, so this needs no parser. */
function extentOf(lines: readonly string[], document: number): { start: number; end: number } {
  let [current, start, isOpen] = [-1, 0, false];
  for (const [index, line] of lines.entries()) {
    const [starts, ends] = [START.test(line), END.test(line)];
    if ((starts || ends) && current === document) return { start, end: index };
    if (starts || ends) [start, isOpen] = [starts ? index : index + 1, false];
    if (isOpen || ends || NO_CONTENT.test(line)) continue;
    current++;
    isOpen = true;
  }
  // A file without content has room for its first document.
  if (document > Math.max(0, current)) throw new EditError('the document is not there');
  return { start, end: lines.length };
}
