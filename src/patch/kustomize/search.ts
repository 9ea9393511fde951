import { keyOf, type Manifest } from '../../kubernetes/index.js';
import { documentsOf, findSource, type EditableField, type KustomizeRecipe } from '../../render/index.js';
import { startsWith, stringAt, valueAt, type Json, type Operation, type Path } from '../../yaml/index.js';
import type { JudgedTarget } from '../evaluation.js';
import { fieldOf } from '../fields.js';
import { searchSlot } from '../slot.js';
import { searchSource } from '../source.js';
import { untilProven, type Outcomes, type Trial, type Wish } from '../trial.js';
import { additionsTo } from './additions.js';
import { isAimedAt, patchesIn, patchesOf, type ExistingPatch } from './existing-patches.js';
import { searchGenerators } from './generator.js';
import { jsonPatchOperations, pathOfStep } from './json-patch.js';
import { earlierNames, writtenKustomizations } from './kustomizations.js';
import { mergePatchOperations } from './merge-patch.js';
import { newPatches } from './new-patch.js';

/** How many of the patches that are there get a try, for each reason to try one. */
const MAX_EXISTING = 2;
const READERS_AT_ONCE = 2;

/**
 * Tries the patch that sets the field, or else the base; then another patch of the object; then a new one in
 * the overlay. A file that a safe workload shares is passed over, so that it keeps its rolling update.
 */
export async function* searchKustomize(wish: Wish, recipe: KustomizeRecipe, trial: Trial): Outcomes {
  const { object, operations, target } = wish;
  const kustomizations = await writtenKustomizations(trial.head, recipe);
  yield* searchGenerators(wish, kustomizations, trial);

  const source = await findSource(trial.head, object);
  const base = source && valueAt((await documentsOf(trial.head, source.file))[source.document], source.path);
  const baseName = stringAt(base, 'metadata', 'name') ?? object.name;
  const own = kustomizations.find(({ directory }) => directory === recipe.directory);
  const outermost = { content: recipe.kustomization ?? own?.content ?? {} };
  const stages = earlierNames(object.name, [outermost, ...kustomizations.filter((other) => other !== own)]);
  const slot = target.deployedBy?.patchesField;
  const patches = [
    ...(slot ? patchesIn(slot, trial) : []),
    ...(await Promise.all(kustomizations.map((each) => patchesOf(each, trial)))).flat(),
  ].filter((patch) => isAimedAt(patch, object.kind, [object.name, baseName, ...stages]));

  const deciding = patches.filter(({ body }) => operations.some(({ path }) => sets(body, fieldOf(path))));
  const isFit = async (file?: string): Promise<boolean> =>
    file === undefined || !(await servesSafeWorkload(file, wish, baseName, trial));
  for (const patch of deciding.slice(0, MAX_EXISTING)) {
    if (await isFit(patch.file)) yield* editPatch(patch, wish, base);
  }
  const isOverridden = deciding.some(({ body }) => operations.some(({ path }) => sets(body, path)));
  if (source && !isOverridden && (await isFit(source.file))) yield* searchSource(wish, trial);
  if (!source && !isOverridden) yield* (await import('./charts.js')).searchCharts(wish, recipe, trial);
  for (const patch of patches
    .filter((other) => !deciding.includes(other) && isForOne(other))
    .slice(0, MAX_EXISTING)) {
    if (await isFit(patch.file)) yield* editPatch(patch, wish, base);
  }

  const names = [stages[0] ?? object.name, baseName];
  const siblings = await trial.objectsOf(target);
  if (own) {
    const additions = additionsTo(own, newPatches(object, operations, names, siblings), trial.head);
    yield* untilProven(additions, async function* (edits) {
      yield await trial.attempt(...edits);
    });
  }
  if (slot) yield* addPatchToSlot(slot, wish, names, trial);
}

/** Adds a patch to the list in a Flux or Argo CD object. */
export async function* addPatchToSlot(
  slot: EditableField,
  { target, object, operations }: Wish,
  names: readonly string[],
  trial: Trial,
): Outcomes {
  const siblings = await trial.objectsOf(target);
  yield* untilProven(newPatches(object, operations, names, siblings), (item) =>
    searchSlot(slot, [{ type: 'append', path: [], item }], trial),
  );
}

function editPatch(patch: ExistingPatch, { object, operations }: Wish, base: Json | undefined): Outcomes {
  const { body } = patch;
  const variant = (comesFromBelow: (path: Path) => boolean): Operation[] =>
    Array.isArray(body)
      ? jsonPatchOperations(body, object.body, operations, comesFromBelow)
      : mergePatchOperations(body, object.body, operations, comesFromBelow);
  const isInBase = (path: Path): boolean => valueAt(base, path) != null;
  // Another patch may set or remove what the base does not show.
  const [likely, otherwise] = [variant(isInBase), variant((path) => !isInBase(path))];
  const isOne = JSON.stringify(likely) === JSON.stringify(otherwise);
  return untilProven(isOne ? [likely] : [likely, otherwise], (each) => patch.edit(each));
}

function sets(patch: Json, path: Path): boolean {
  if (!Array.isArray(patch)) return valueAt(patch, path) !== undefined;
  return patch.some((step) => {
    const own = pathOfStep(step);
    return (
      startsWith(own, path) ||
      (startsWith(path, own) && valueAt(step, ['value', ...path.slice(own.length)]) !== undefined)
    );
  });
}

function isForOne({ target }: ExistingPatch): boolean {
  return !target || /^[\w.${}-]+$/.test(stringAt(target, 'name') ?? '');
}

/** Whether a target that reads the file has this workload without a hazard. It spares rendering the edit for all. */
async function servesSafeWorkload(
  file: string,
  { target, object }: Wish,
  baseName: string,
  { lab }: Trial,
): Promise<boolean> {
  const { workbench } = lab;
  const isSafe = (workload: Manifest, judged?: JudgedTarget): boolean =>
    !judged?.findings.some((finding) => keyOf(finding.workload) === keyOf(workload));
  if (isSafe(object, await workbench.judged(target.id))) return false;
  const isTwin = ({ kind, name, origin }: Manifest): boolean =>
    kind === object.kind && name.includes(baseName) && origin?.file === object.origin?.file;
  return lab.once(['safe twin', file, object.kind, baseName, object.origin?.file], async () => {
    const readers = await workbench.readers(file);
    for (let next = 0; next < readers.length; next += READERS_AT_ONCE) {
      const batch = await Promise.all(
        readers.slice(next, next + READERS_AT_ONCE).map(({ id }) => workbench.judged(id)),
      );
      // A file may hold both `web` and `web-cache`, so only a target whose every twin is safe counts.
      const hasSafeTwin = batch.some((judged) => {
        const twins = judged?.objects.filter(isTwin) ?? [];
        return twins.length > 0 && twins.every((twin) => isSafe(twin, judged));
      });
      if (hasSafeTwin) return true;
    }
    return false;
  });
}
