import { isInline, kustomizeGraph, type KustomizeRecipe } from '../../render/index.js';
import { childOf, resolveWithin, type Tree } from '../../repo/index.js';
import {
  append,
  isObject,
  listAt,
  objectAt,
  set,
  stringAt,
  type Json,
  type JsonObject,
  type Path,
} from '../../yaml/index.js';
import type { FileEdit } from '../edits/index.js';
import { editableDocuments, editablesInString, type Editable } from '../search/editable.js';
import type { Trial } from '../search/trial.js';

/** A kustomization as its file has it, before Flux or Argo CD edits it. */
export interface WrittenKustomization extends Editable {
  readonly directory: string;
  readonly file: string;
  readonly document: number;
}

/** The kustomization files behind a recipe, roughly the last applied first: its own, components, bases. */
export async function writtenKustomizations(
  recipe: KustomizeRecipe,
  trial: Trial,
): Promise<WrittenKustomization[]> {
  const written: WrittenKustomization[] = [];
  for (const { directory, file } of (await kustomizeGraph(trial.head, recipe)).kustomizations) {
    const documents = await editableDocuments(file, trial);
    const own = documents.find(({ value }) => isObject(value));
    if (own) written.push({ ...own, directory, file, document: documents.indexOf(own) });
  }
  const rank = ({ directory, value }: WrittenKustomization): number =>
    directory === recipe.directory ? 0 : stringAt(value, 'kind') === 'Component' ? 1 : 2;
  return written.sort((a, b) => rank(a) - rank(b));
}

/** An object's name as each kustomization in turn sees it: its patches come before its own prefix and suffix. */
export function earlierNames(name: string, kustomizations: readonly Json[]): string[] {
  let current = name;
  return kustomizations.map((content) => {
    const [prefix = '', suffix = ''] = [stringAt(content, 'namePrefix'), stringAt(content, 'nameSuffix')];
    if (current.startsWith(prefix) && current.endsWith(suffix)) {
      current = current.slice(prefix.length, current.length - suffix.length);
    }
    return current;
  });
}

/** A strategic-merge or JSON 6902 patch that is already there. */
export interface ExistingPatch extends Editable {
  readonly target?: JsonObject;
}

/** In the order in which kustomize applies them; `transformers` come after. */
const PATCH_LISTS = ['patchesStrategicMerge', 'patches', 'patchesJson6902'];
/** Where an entry, or the configuration of a built-in patch transformer, has a patch or its file name. */
const PATCH_KEYS = ['path', 'patch', 'jsonOp', 'patches'];

/** A kustomization's patches, the last applied first. */
export async function patchesOf(own: WrittenKustomization, trial: Trial): Promise<ExistingPatch[]> {
  const documentsAt = async (holder: Editable, path: Path): Promise<Editable[]> => {
    const text = stringAt(holder.value, ...path);
    if (text === undefined) return [];
    const named = isInline(text) ? undefined : resolveWithin(own.directory, text);
    if (named === undefined || !trial.head.has(named)) return editablesInString(holder, path);
    return editableDocuments(named, trial);
  };
  const patchesAt = async (holder: Editable, at: Path): Promise<ExistingPatch[]> => {
    const paths = [at, ...PATCH_KEYS.map((key) => [...at, key]), ...itemPaths(holder, [...at, 'paths'])];
    const found = await Promise.all(paths.map((path) => documentsAt(holder, path)));
    return withTarget(found.flat(), holder, at);
  };
  const plugins = await Promise.all(itemPaths(own, ['transformers']).map((path) => documentsAt(own, path)));
  const patches = await Promise.all([
    ...PATCH_LISTS.flatMap((list) => itemPaths(own, [list])).map((path) => patchesAt(own, path)),
    ...plugins
      .flat()
      .filter(({ value }) => /^Patch\w*Transformer$/.test(stringAt(value, 'kind') ?? ''))
      .map((plugin) => patchesAt(plugin, [])),
  ]);
  return patches.flat().reverse();
}

/** The patches in the list of a Flux or Argo CD object, the last applied first. */
export function patchesIn(list: Editable): ExistingPatch[] {
  return itemPaths(list, [])
    .flatMap((at) => withTarget(editablesInString(list, [...at, 'patch']), list, at))
    .reverse();
}

function withTarget(patches: readonly Editable[], holder: Editable, at: Path): ExistingPatch[] {
  return patches.map((patch) => ({ ...patch, target: objectAt(holder.value, ...at, 'target') }));
}

/** Whether a patch seems to be aimed at an object of this kind with one of these names. Rendering decides. */
export function isAimedAt({ value, target }: ExistingPatch, kind: string, names: readonly string[]): boolean {
  if (!target)
    return stringAt(value, 'kind') === kind && names.includes(stringAt(value, 'metadata', 'name') ?? '');
  return mayMatch(stringAt(target, 'kind'), [kind]) && mayMatch(stringAt(target, 'name'), names);
}

/** Whether a patch names one object, as opposed to a pattern or a whole kind. */
export function isForOneObject({ target }: ExistingPatch): boolean {
  return !target || /^[\w.${}-]+$/.test(stringAt(target, 'name') ?? '');
}

/** A pattern is never run, since one from a pull request could take for ever; its fixed start must match. */
function mayMatch(pattern: string | undefined, values: readonly string[]): boolean {
  if (pattern === undefined || values.includes(pattern)) return true;
  const [, start = '', rest = ''] = /^\^?([\w-]*)(.*)/s.exec(pattern) ?? [];
  return rest !== '' && (rest.includes('|') || values.some((value) => value.startsWith(start)));
}

function itemPaths({ value }: Editable, list: Path): Path[] {
  return listAt(value, ...list).map((_, index) => [...list, index]);
}

/** The steps that kustomize runs after `patches`. */
const AFTER_PATCHES = ['patchesJson6902', 'replacements', 'transformers'];

/**
 * The ways to add one of these `patches` entries to a kustomization. Where a later step may undo the entry,
 * it can be a transformer instead. That gets a file, since kustomize runs inline ones before the others.
 */
export function additionsTo(
  { directory, file, document, value }: WrittenKustomization,
  entries: readonly JsonObject[],
  head: Tree,
): FileEdit[][] {
  const add = (list: string, item: Json): FileEdit => ({
    file,
    document,
    operations: [append([list], item)],
  });
  const hasLaterSteps = AFTER_PATCHES.some((list) => listAt(value, list).length > 0);
  return entries.flatMap((entry) => {
    const asPatch = [add('patches', entry)];
    const name = nameFor(entry);
    const ownFile = childOf(directory, `${name}.yaml`);
    if (!hasLaterSteps || head.has(ownFile)) return [asPatch];
    const transformer = { apiVersion: 'builtin', kind: 'PatchTransformer', metadata: { name }, ...entry };
    const creation = { file: ownFile, document: 0, operations: [set([], transformer)] };
    return [asPatch, [add('transformers', `${name}.yaml`), creation]];
  });
}

function nameFor(entry: JsonObject): string {
  const parts = ['namespace', 'name', 'kind'].flatMap((key) => stringAt(entry, 'target', key) ?? []);
  return [...parts, 'transformer']
    .join('-')
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-');
}
