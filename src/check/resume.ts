import { remembered, cached } from '../kubernetes/lookup.js';
import type { Target } from '../render/target.js';
import type { Setup } from './setup.js';
import { Snapshot } from './snapshot.js';

const MAX_COMMITS = 30;
/** Releases are often resumed together. */
const pastsOf = remembered<Snapshot, Map<string, Promise<Snapshot>>>(() => new Map());

/** The last state in which a suspended target was still deployed. Undefined where the history is missing. */
export async function lastDeployed(
  setup: Setup,
  base: Snapshot,
  suspended: Target,
): Promise<Snapshot | undefined> {
  const { repository, baseCommit } = setup;
  if (!repository || baseCommit === undefined || !suspended.deployer) return undefined;
  const files = suspended.deployer.files.map((file) => `:(literal)${file}`);
  const commits = await repository.lines([
    'log',
    '--first-parent',
    '--format=%H',
    `-n${MAX_COMMITS}`,
    '-Gsuspend',
    '--no-patch',
    baseCommit,
    '--',
    ...files,
  ]);
  for (const commit of commits) {
    // The suspending commit's own edits were never applied, so its parent is what runs.
    const parent = await repository.resolve(`${commit}^`);
    if (parent === undefined) return undefined;
    const snapshot = await cached(pastsOf(base), parent, async () =>
      Snapshot.of(setup, await repository.commitTree(parent), base.renderers),
    );
    if (!snapshot.targets.get(suspended.id)?.deployer?.suspended) return snapshot;
  }
  return undefined;
}
