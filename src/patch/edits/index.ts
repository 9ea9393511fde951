// Applies edits to the files of a tree, and shows the result as a diff that is safe to publish.
import type { LineRange, Tree } from '../../repo/index.js';
import { groupPairs } from '../../system/index.js';
import {
  decode,
  EditError,
  editYaml,
  encode,
  isSecretLine,
  splitLines,
  uniqueValues,
  type InsertionPoint,
  type Operation,
  type Placement,
} from '../../yaml/index.js';

interface DocumentEdit {
  readonly file: string;
  readonly document: number;
  readonly operations: readonly Operation[];
  readonly keepAliasValues?: boolean;
}

/** For a template, which is not YAML: `lines` take the place of `count` lines of the head, from `start`. */
export interface LineReplacement {
  /** 0-based. */
  readonly start: number;
  readonly count: number;
  readonly lines: readonly string[];
}

export type TemplateEdit = LineReplacement & { readonly file: string };
export type FileEdit = DocumentEdit | TemplateEdit;

const SOPS_METADATA = /^[ \t]*"?mac"?:\s*"?ENC\[/m;

/** The head with these edits made, each once. Throws an `EditError` that names the file. */
export async function applyEdits(
  head: Tree,
  edits: readonly FileEdit[],
  placement: Placement = naturalPlacement,
): Promise<Tree> {
  const real = uniqueValues(edits.map((edit) => ({ ...edit, file: head.realPath(edit.file) })));
  const files = [...groupPairs(real.map((edit) => [edit.file, edit]))].map(async ([file, own]) => {
    const { text, encoding } = decode(head.has(file) ? await head.read(file) : Buffer.alloc(0));
    try {
      return [file, encode(editText(text, own, placement), encoding)] as const;
    } catch (error) {
      throw error instanceof EditError
        ? new EditError(`\`${file}\` cannot be edited: ${error.message}`)
        : error;
    }
  });
  return head.with(await Promise.all(files));
}

/** For `catch`, where edits that cannot be made together are no fault. */
export function ignoreEditError(error: unknown): undefined {
  if (!(error instanceof EditError)) throw error;
}

function editText(text: string, edits: readonly FileEdit[], placement: Placement): string {
  if (SOPS_METADATA.test(text)) throw new EditError('it is encrypted with SOPS');
  let edited = replaceLines(
    text,
    edits.filter((edit) => 'lines' in edit),
  );
  for (const edit of edits) {
    if ('lines' in edit) continue;
    const { document, operations, keepAliasValues } = edit;
    edited = editYaml(edited, document, operations, { placement, keepAliasValues });
  }
  return edited;
}

export function replaceLines(text: string, edits: readonly LineReplacement[]): string {
  const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
  const isEnded = text.endsWith('\n');
  const lines = splitLines(isEnded ? text : text + lineEnd);
  let limit = lines.length;
  // From the bottom up, so that the line numbers of the head stay true.
  for (const edit of edits.toSorted((a, b) => b.start - a.start || b.count - a.count)) {
    if (edit.start + edit.count > limit) throw new EditError('two fixes change the same lines');
    lines.splice(edit.start, edit.count, ...edit.lines.map((line) => line + lineEnd));
    limit = edit.start;
  }
  return isEnded ? lines.join('') : lines.join('').slice(0, -lineEnd.length);
}

/** Where people write these keys: after, or else before, one of the others. */
const USUAL_NEIGHBOURS: Readonly<Record<string, { after: readonly string[]; before: readonly string[] }>> = {
  strategy: { after: ['replicas', 'replicaCount'], before: ['selector', 'template', 'containers'] },
  type: { after: [], before: ['rollingUpdate', 'rollingParams'] },
  maxSurge: { after: [], before: ['maxUnavailable', 'steps'] },
  maxUnavailable: { after: ['maxSurge'], before: [] },
  affinity: { after: [], before: ['initContainers', 'containers'] },
};

/** Puts a key where people would, unless the diff would then have to show a secret. */
function naturalPlacement({ key = '', previousKey = '', nextKey = '', lineText }: InsertionPoint): number {
  const usual = Object.hasOwn(USUAL_NEIGHBOURS, key) ? USUAL_NEIGHBOURS[key] : undefined;
  const distance = usual?.after.includes(previousKey) ? 0 : usual?.before.includes(nextKey) ? 1 : 2;
  // The diff must show the next line, and rewrite it if it is the last and has no line end.
  const isAwkward = /[^\0-\x7F]|[^\n]$/.test(lineText);
  return distance + (isSecretLine(lineText) ? 100 : 0) + (isAwkward ? 3 : 0);
}

/** Prefers the insertion points that touch a line of the range. */
export function placementWithin({ start, end }: LineRange): Placement {
  return (point) => (point.line >= start && point.line <= end + 1 ? 0 : 1000) + naturalPlacement(point);
}
