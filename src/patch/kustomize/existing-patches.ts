import { documentsOf, isInline, type EditableField } from '../../render/index.js';
import { resolveWithin } from '../../repo/index.js';
import {
  listAt,
  objectAt,
  stringAt,
  type Json,
  type JsonObject,
  type Operation,
  type Path,
} from '../../yaml/index.js';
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

/** A document, and how to edit it. */
type Written = Omit<ExistingPatch, 'target'>;

/** In the order in which kustomize applies them; `transformers` come after. */
const PATCH_LISTS = ['patchesStrategicMerge', 'patches', 'patchesJson6902'];
/** Where an entry, or the configuration of a built-in patch transformer, has a patch or its file name. */
const PATCH_KEYS = ['path', 'patch', 'jsonOp', 'patches'];

/** A kustomization's patches, the last applied first. */
export async function patchesOf(kustomization: WrittenKustomization, trial: Trial): Promise<ExistingPatch[]> {
  const { directory, content, file, document } = kustomization;
  const own: Written = {
    body: content,
    file,
    edit: (operations) => editDocument({ file, document, operations }, trial),
  };
  const documentsAt = async (holder: Written, path: Path): Promise<Written[]> => {
    const text = stringAt(holder.body, ...path);
    if (text === undefined) return [];
    const named = isInline(text) ? undefined : resolveWithin(directory, text);
    return named !== undefined && trial.head.has(named) ? documentsIn(named, trial) : inline(holder, path);
  };
  const patchesAt = async (holder: Written, at: Path): Promise<ExistingPatch[]> => {
    const paths = [at, ...PATCH_KEYS.map((key) => [...at, key]), ...itemPaths(holder, [...at, 'paths'])];
    const target = objectAt(holder.body, ...at, 'target');
    const found = await Promise.all(paths.map((path) => documentsAt(holder, path)));
    return found.flat().map((patch) => ({ ...patch, target }));
  };
  const plugins = await Promise.all(itemPaths(own, ['transformers']).map((path) => documentsAt(own, path)));
  const patches = await Promise.all([
    ...PATCH_LISTS.flatMap((list) => itemPaths(own, [list])).map((path) => patchesAt(own, path)),
    ...plugins
      .flat()
      .filter(({ body }) => /^Patch\w*Transformer$/.test(stringAt(body, 'kind') ?? ''))
      .map((plugin) => patchesAt(plugin, [])),
  ]);
  return patches.flat().reverse();
}

/** The patches in a Flux or Argo CD object, the last applied first. */
export function patchesIn(slot: EditableField, trial: Trial): ExistingPatch[] {
  const list: Written = {
    body: slotValue(slot) ?? null,
    edit: (operations) => searchSlot(slot, operations, trial),
  };
  return itemPaths(list, [])
    .flatMap((at) =>
      inline(list, [...at, 'patch']).map((patch) => ({
        ...patch,
        target: objectAt(list.body, ...at, 'target'),
      })),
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

function itemPaths({ body }: Written, list: Path): Path[] {
  return listAt(body, ...list).map((_, index) => [...list, index]);
}

async function documentsIn(file: string, trial: Trial): Promise<Written[]> {
  return (await documentsOf(trial.head, file)).map((body, document) => ({
    body,
    file,
    edit: (operations) => editDocument({ file, document, operations }, trial),
  }));
}

function inline(holder: Written, path: Path): Written[] {
  return embeddedDocuments(stringAt(holder.body, ...path) ?? '')
    .map((body, document): Written => ({
      body,
      file: holder.file,
      edit: (operations) => holder.edit([{ type: 'embedded', path, document, operations }]),
    }))
    .filter(({ body }) => typeof body === 'object');
}
