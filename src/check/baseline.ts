import { hasFailed } from '../render/rendering.js';
import type { Target } from '../render/target.js';
import type { Change } from '../rules/change.js';
import { Pairing, type Counterpart } from './pairing.js';
import { lastDeployed } from './resume.js';
import { isDeployedAlike } from './selection.js';
import type { Setup } from './setup.js';
import type { Snapshot } from './snapshot.js';
import { surround } from './surroundings.js';

/** What runs in place of one target of the head. */
export interface Baseline extends Counterpart {
  readonly before: Change['before'];
  /** The change deploys the target anew, as opposed to moving it or leaving it alone. */
  readonly deployed: boolean;
  /** The change resumes a suspended Flux object. */
  readonly resumed?: boolean;
  /** The base's files that made `before`. */
  readonly files: readonly string[];
}

export const NO_BASELINE: Baseline = {
  before: 'audit',
  deployed: true,
  targets: [],
  objects: [],
  failures: [],
  files: [],
};

/** Gives the baseline of each target of the head. */
export function baselines(
  setup: Setup,
  base: Snapshot,
  head: Snapshot,
  changed: readonly Target[],
): (target: Target) => Promise<Baseline> {
  const pairing = new Pairing(base, head, changed);
  return async (target) => {
    const own = await baselineIn(base, head, target, await pairing.counterpart(target));
    const [earlier] = own.targets;
    if (!earlier?.deployer?.suspended || target.deployer?.suspended)
      return { ...own, doubt: own.doubt ?? (await whyHeldBack(base, head, target)) };
    const running = await lastDeployed(setup, base, earlier);
    const then =
      running &&
      (await baselineIn(
        running,
        head,
        target,
        await new Pairing(running, head, [target]).counterpart(target),
      ));
    return { ...own, before: then?.before ?? 'audit', deployed: true, resumed: true };
  };
}

async function baselineIn(
  base: Snapshot,
  head: Snapshot,
  target: Target,
  counterpart: Counterpart,
): Promise<Baseline> {
  const { targets, objects } = counterpart;
  const [earlier] = targets;
  const { state, others } = await surround(base, earlier ?? target, objects);
  const files = (await Promise.all([...targets, ...others].map((each) => base.sources(each)))).flat();
  const deployed =
    !earlier ||
    (earlier.id === target.id && !isDeployedAlike(earlier, target)) ||
    (await contentOf(base, earlier)) !== (await contentOf(head, target));
  return {
    ...counterpart,
    files,
    deployed,
    before: hasFailed(counterpart) ? 'unknown' : state,
  };
}

async function whyHeldBack(base: Snapshot, head: Snapshot, target: Target): Promise<string | undefined> {
  const held = target.deployer?.heldBack;
  if (!held) return undefined;
  const changed = (await head.sources(target)).filter(
    (file) => head.tree.hash(file) !== base.tree.hash(file),
  );
  return changed.every((file) => held.files.includes(file)) ? held.reason : undefined;
}

async function contentOf(snapshot: Snapshot, target: Target): Promise<string> {
  const { recipe } = target;
  const hashes = (await snapshot.inputs(target)).map((file) => snapshot.tree.hash(file) ?? '');
  const inline =
    recipe.type === 'helm'
      ? [
          recipe.values.filter((layer) => !('file' in layer)),
          'version' in recipe.chart && recipe.chart.version,
        ]
      : [];
  return JSON.stringify([hashes.sort(), inline]);
}
