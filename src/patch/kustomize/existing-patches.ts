import { documentsOf } from '../../render/documents.js';
import { isInline } from '../../render/kustomize/references.js';
import type { Slot } from '../../render/target.js';
import { resolveWithin } from '../../repo/paths.js';
import type { Operation } from '../../yaml/edit/operation.js';
import { listAt, objectAt, stringAt, type Json, type JsonObject, type Path } from '../../yaml/value.js';
import { embeddedDocuments, searchSlot, slotValue } from '../slot.js';
import { editDocument } from '../source.js';
import type { Outcomes, Trial } from '../trial.js';
import type { WrittenKustomization } from './kustomizations.js';

/** A strategic-merge or JSON 6902 patch that is already there. */
export interface ExistingPatch {
  readonly body: Json;
  readonly target?: JsonObject;
  /** The file that holds it, unless a slot does. */
  readonly file?: string;
  edit(operations: readonly Operation[]): Outcomes;
}

/** In the order in which kustomize applies them. */
const PATCH_LISTS = ['patchesStrategicMerge', 'patches', 'patchesJson6902'];

/** A kustomization's patches, the last applied first. */
export async function patchesOf(kustomization: WrittenKustomization, trial: Trial): Promise<ExistingPatch[]> {
  const { directory, content, document } = kustomization;
  const entries = PATCH_LISTS.flatMap((list) =>
    listAt(content, list).map((entry, index) => ({ entry, path: [list, index] })),
  );
  const patches = entries.map(async ({ entry, path }): Promise<ExistingPatch[]> => {
    const reference = typeof entry === 'string' ? entry : stringAt(entry, 'path');
    if (reference === undefined || isInline(reference)) {
      const { file } = kustomization;
      const edit = (operation: Operation): Outcomes =>
        editDocument({ file, document, operations: [operation] }, trial);
      return inlinePatches(entry, path, edit).map((patch) => ({ ...patch, file }));
    }
    const file = resolveWithin(directory, reference);
    if (file === undefined || !trial.head.has(file)) return [];
    return (await documentsOf(trial.head, file)).map((body, index) => ({
      body,
      file,
      target: objectAt(entry, 'target'),
      edit: (operations) => editDocument({ file, document: index, operations }, trial),
    }));
  });
  return (await Promise.all(patches)).flat().reverse();
}

/** The patches in a Flux or Argo CD object, the last applied first. */
export function patchesIn(slot: Slot, trial: Trial): ExistingPatch[] {
  return listAt(slotValue(slot))
    .flatMap((entry, index) =>
      inlinePatches(entry, [index], (operation) => searchSlot(slot, [operation], trial)),
    )
    .reverse();
}

/** Whether a patch seems to be aimed at an object of this kind with one of these names. Rendering decides. */
export function isAimedAt({ body, target }: ExistingPatch, kind: string, names: readonly string[]): boolean {
  if (!target)
    return stringAt(body, 'kind') === kind && names.includes(stringAt(body, 'metadata', 'name') ?? '');
  return selects(stringAt(target, 'kind'), [kind]) && selects(stringAt(target, 'name'), names);
}

/** A pattern is never run, since one from a pull request could take for ever; its fixed start must match. */
function selects(pattern: string | undefined, values: readonly string[]): boolean {
  if (pattern === undefined || values.includes(pattern)) return true;
  const [, start = '', rest = ''] = /^\^?([\w-]*)(.*)$/.exec(pattern) ?? [];
  return rest !== '' && (rest.includes('|') || values.some((value) => value.startsWith(start)));
}

function inlinePatches(entry: Json, at: Path, edit: (operation: Operation) => Outcomes): ExistingPatch[] {
  const [text, path] =
    typeof entry === 'string' ? [entry, at] : [stringAt(entry, 'patch') ?? '', [...at, 'patch']];
  return embeddedDocuments(text).map((body, document) => ({
    body,
    target: objectAt(entry, 'target'),
    edit: (operations) => edit({ type: 'embedded', path, document, operations }),
  }));
}
