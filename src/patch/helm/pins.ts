import { set, valueAt } from '../../yaml/index.js';
import type { Edit } from '../edits.js';
import { upToList } from '../fields.js';
import { safeCompanions, type Proof } from '../proof.js';
import type { Lab } from '../trial.js';
import type { Override } from './keys.js';
import { loadRelease } from './release.js';

/** A patch that touches more files than this is no longer quick to trust. */
const MAX_PINNED = 4;

/**
 * Where shared values have to change, edits that write the old ones into the values files of the safe
 * environments, so that those keep rolling. Test values are left alone.
 */
export async function pinsFor(proof: Proof, override: Override, own: string, lab: Lab): Promise<Edit[]> {
  if (override.some(({ path }) => upToList(path).length < path.length)) return [];
  const pins: Edit[] = [];
  for (const id of new Set(safeCompanions(proof).map(({ target }) => target))) {
    const { recipe, lenient } = proof.impact.targets.get(id)?.target ?? {};
    if (id === own || lenient !== undefined || recipe?.type !== 'helm') continue;
    const file = recipe.values.findLast((layer) => 'file' in layer)?.file;
    if (file === undefined || proof.edits.some((edit) => edit.file === file)) continue;
    const { values } = await loadRelease(recipe, lab);
    pins.push({
      file,
      document: 0,
      operations: override.map(({ path }) => set(path, valueAt(values, path) ?? null)),
    });
  }
  return pins.length > MAX_PINNED ? [] : pins;
}
