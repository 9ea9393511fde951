import { spellUnknowns } from '../kubernetes/unknown.js';
import type { Recipe } from '../render/target.js';
import { renderersFor } from './renderers.js';
import type { CheckRequest } from './request.js';
import { scopeOf } from './selection.js';
import { setUp } from './setup.js';
import { Snapshot } from './snapshot.js';

export interface ListedTarget {
  readonly target: string;
  readonly renderer: Exclude<Recipe['type'], 'opaque'> | 'unchecked';
  readonly reason: string;
  /** The files whose change selects it. */
  readonly inputs: readonly string[];
}

/** The targets that an audit would check. */
export async function listTargets(request: CheckRequest): Promise<ListedTarget[]> {
  const setup = await setUp(request);
  const snapshot = await Snapshot.of(setup, setup.head, await renderersFor(setup));
  const targets = [...snapshot.targets.values()].filter(await scopeOf(setup, snapshot));
  const listed = targets.map(async (target): Promise<ListedTarget> => {
    const { id, recipe, reason } = target;
    return {
      target: spellUnknowns(id),
      renderer: recipe.type === 'opaque' ? 'unchecked' : recipe.type,
      reason: spellUnknowns(recipe.type === 'opaque' ? recipe.reason : reason),
      inputs: await snapshot.sources(target),
    };
  });
  return (await Promise.all(listed)).sort((a, b) => a.target.localeCompare(b.target, 'en'));
}
