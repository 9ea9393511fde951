import { documentsIfValid, readDocuments } from '../read.js';
import { splitLines } from '../text.js';
import {
  differingPaths,
  formatPath,
  sameValue,
  startsWith,
  valueAt,
  type Json,
  type Path,
} from '../value.js';
import { EditError, withValue } from './operation.js';
import type { Placement } from './placement.js';
import { aliasExpansions, isAnchored, plans } from './plan.js';
import { Source, type Splice } from './source.js';
import { blockText } from './style.js';

/** The value of one document's text. */
export function read(text: string): Json {
  return readDocuments(text)[0] ?? null;
}

/** Sets or removes one field in one document's text, by the first plan whose result reads back as asked. */
export function setField(
  text: string,
  path: Path,
  value: Json | undefined,
  placement: Placement = () => 0,
): string {
  const present = read(text);
  const wanted = withValue(present, path, value) ?? null;
  if (sameValue(present, wanted)) return text;

  const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
  const unended = text.slice(text.lastIndexOf('\n') + 1);
  const ended = unended ? text + lineEnd : text;
  if (present === null && !/^\s*(null|~)/im.test(text))
    return ended + blockText(wanted, 0).replaceAll('\n', lineEnd);

  const source = new Source(ended);
  const firstThat = (attempts: Iterable<Splice[]>, isRight: (value: Json) => boolean): string | undefined => {
    for (const splices of attempts) {
      const draft = unended ? source.spliced(splices).replace(/\r?\n$/, '') : source.spliced(splices);
      if (readsAs(draft, isRight)) return draft;
    }
    return undefined;
  };
  // Where the text is anchored, its aliases change with it.
  const isEcho = (other: Path): boolean => isAnchored(source, path) && !startsWith(other, path);
  const lastLine = splitLines(text).length;
  const edited = firstThat(
    plans(source, path, wanted, (gap) =>
      placement(gap.line > lastLine ? { ...gap, lineText: unended } : gap),
    ),
    (after) =>
      sameValue(valueAt(after, path), valueAt(wanted, path)) && differingPaths(after, wanted).every(isEcho),
  );
  if (edited !== undefined) return edited;

  const expanded = firstThat(aliasExpansions(source, path) ?? [], (after) => sameValue(after, present));
  if (expanded !== undefined) return setField(expanded, path, value, placement);
  throw new EditError(`\`${formatPath(path)}\` is written in a way that cannot be edited safely`);
}

function readsAs(text: string, isRight: (value: Json) => boolean): boolean {
  const [document, ...more] = documentsIfValid(text) ?? [];
  return document !== undefined && more.length === 0 && isRight(document);
}
