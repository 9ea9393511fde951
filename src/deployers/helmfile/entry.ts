// Finds a release where it is written, which a template may have changed beyond recognition.
import { cached, groupPairs } from '../../collections/index.js';
import { holdsMask, maskActions } from '../../gotemplate/index.js';
import type { ValuesPlace } from '../../render/index.js';
import type { Place } from '../../system/index.js';
import { documentsIfValid, lineFinder, listAt, objectAt, type JsonObject } from '../../yaml/index.js';
import { textOf, type FileScope } from '../declared/index.js';
import { isTemplateFile } from './older-templates.js';

export interface ReleaseEntry {
  readonly place: Place;
  /** Absent if it cannot be told. In a template, the actions are masked. */
  readonly written?: { readonly at: ValuesPlace; readonly spec: JsonObject };
}

/** A file's entries by their name as it is written. Those whose name a template prints are under the empty one. */
const entriesByFile = new Map<string, ReadonlyMap<string, readonly ReleaseEntry[]>>();

export async function entryOf(
  scope: FileScope,
  file: string,
  name: string,
  namespace: string,
): Promise<ReleaseEntry> {
  const text = await scope.text(file);
  const byName = cached(entriesByFile, `${file} ${scope.tree.hash(file) ?? ''}`, () =>
    groupPairs(
      entriesIn(file, text).map((entry) => [holdsMask(writtenName(entry)) ? '' : writtenName(entry), entry]),
    ),
  );
  const candidates =
    byName.get(name) ?? byName.get('')?.filter((entry) => mayPrint(writtenName(entry), name)) ?? [];
  const inNamespace = candidates.find(({ written }) => textOf(written?.spec.namespace) === namespace);
  return inNamespace ?? candidates[0] ?? { place: { file } };
}

function writtenName({ written }: ReleaseEntry): string {
  return textOf(written?.spec.name);
}

function entriesIn(file: string, source: string): ReleaseEntry[] {
  const isTemplate = isTemplateFile(file, source);
  const text = isTemplate ? maskActions(source).text : source;
  const lineAt = lineFinder(text);
  return (documentsIfValid(text) ?? []).flatMap((content, document) =>
    listAt(content, 'releases').map((release, index) => {
      const path = ['releases', index];
      const written = { at: { file, document, path, isTemplate }, spec: objectAt(release) ?? {} };
      return { place: { file, line: lineAt(document, path) }, written };
    }),
  );
}

function mayPrint(masked: string, name: string): boolean {
  return holdsMask(masked) && masked.split(/action-0-\d+-0x/).every((piece) => name.includes(piece));
}
