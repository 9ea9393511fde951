import { childOf, type Tree } from '../../repo/index.js';
import { listAt, set, stringAt, type Json, type JsonObject } from '../../yaml/index.js';
import type { Edit } from '../edits.js';
import type { WrittenKustomization } from './kustomizations.js';

const AFTER_PATCHES = ['patchesJson6902', 'replacements', 'transformers'];

/**
 * The ways to add one of these `patches` entries to a kustomization. Where a later step may undo the entry,
 * it can be a transformer instead. That gets a file, since kustomize runs inline ones before the others.
 */
export function additionsTo(
  { directory, file, document, content }: WrittenKustomization,
  entries: readonly JsonObject[],
  head: Tree,
): Edit[][] {
  const append = (list: string, item: Json): Edit => ({
    file,
    document,
    operations: [{ type: 'append', path: [list], item }],
  });
  const hasLaterSteps = AFTER_PATCHES.some((list) => listAt(content, list).length > 0);
  return entries.flatMap((entry) => {
    const asPatch = [append('patches', entry)];
    const name = nameFor(entry);
    const ownFile = childOf(directory, `${name}.yaml`);
    if (!hasLaterSteps || head.has(ownFile)) return [asPatch];
    const transformer = { apiVersion: 'builtin', kind: 'PatchTransformer', metadata: { name }, ...entry };
    const creation = { file: ownFile, document: 0, operations: [set([], transformer)] };
    return [asPatch, [append('transformers', `${name}.yaml`), creation]];
  });
}

function nameFor(entry: JsonObject): string {
  const parts = ['namespace', 'name', 'kind'].flatMap((key) => stringAt(entry, 'target', key) ?? []);
  return [...parts, 'transformer']
    .join('-')
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-');
}
