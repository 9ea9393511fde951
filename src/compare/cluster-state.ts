// Which saved state speaks for a target. Staging's retained volume says nothing about production's.

import { cached, filterAsync, memoized } from '../collections/index.js';
import { loadConfiguredState, type Setup } from '../config/index.js';
import type { Snapshot } from '../discover/index.js';
import {
  CLAIM_KIND,
  claimTemplateMounts,
  mountsOf,
  type ClaimRef,
  type Manifest,
} from '../kubernetes/index.js';
import { deploymentOf, type Target } from '../render/index.js';
import { matchesGlob } from '../rules/index.js';
import { areOnTwoClusters, findTargets } from '../select/index.js';
import type { Sides } from './sides.js';

interface SavedState {
  readonly objects: readonly Manifest[];
  /** Why the target is judged without the state that may be meant for it. */
  readonly gap?: string;
}

const MESSAGES = {
  missing: (file: string) =>
    `it is judged without its cluster's state, because there is no file \`${file}\`. Save the state there, or correct \`clusterState\` in the config.`,
  ambiguous: (other: string) =>
    `it is judged without the saved state, which can be of only one cluster, while \`${other}\` goes to another. Give each cluster its file under \`clusterState\` in the config, or check one cluster's folder at a time.`,
};

const statesByTarget = memoized<Setup, Map<string, Promise<SavedState>>>(() => new Map());
const statesByFile = memoized<Setup, Map<string, Promise<Manifest[] | undefined>>>(() => new Map());

/** The answer holds for both sides, and for each edit that is tried on them. */
export function savedStateOf(sides: Sides, target: Target): Promise<SavedState> {
  // In `diff OLD NEW`, the config describes the new side.
  const pair = sides.setup.basePaths && sides.pairs.find(({ before }) => before === target);
  const described = pair?.after ?? target;
  return cached(statesByTarget(sides.setup), described.id, () => findState(sides, described));
}

async function findState(sides: Sides, target: Target): Promise<SavedState> {
  const { setup } = sides;
  const file = configuredStateFile(setup, target);
  if (file !== undefined) {
    const objects = await cached(statesByFile(setup), file, () => loadConfiguredState(setup, file));
    return objects ? { objects } : { objects: [], gap: MESSAGES.missing(file) };
  }
  if (setup.unscopedState.length === 0) return { objects: [] };
  for (const side of [sides.head, sides.base]) {
    const own = side?.targets.get(target.id);
    const other = side && own && (await targetOnOtherCluster(sides, side, own));
    if (other) return { objects: [], gap: MESSAGES.ambiguous(other.id) };
  }
  return { objects: setup.unscopedState };
}

function configuredStateFile({ configFile }: Setup, target: Target): string | undefined {
  const names = [target.id, deploymentOf(target)?.root ?? target.path];
  const isNamedBy = (glob: string): boolean =>
    glob.startsWith('!')
      ? names.every((name) => matchesGlob(glob, name))
      : names.some((name) => matchesGlob(glob, name));
  return configFile.config.clusterState?.find((entry) => [entry.target].flat().some(isNamedBy))?.file;
}

/** Another target that the flag's state may as well be meant for, and that cannot share this one's cluster. */
async function targetOnOtherCluster(
  sides: Sides,
  side: Snapshot,
  target: Target,
): Promise<Target | undefined> {
  const isCandidate = (other: Target): boolean =>
    sides.isInScope(other) && !other.lenient && configuredStateFile(sides.setup, other) === undefined;
  if (!isCandidate(target)) return undefined;
  const candidates = [...side.targets.values()].filter(isCandidate);
  const apart = candidates.find((other) => areOnTwoClusters(target, other));
  if (apart) return apart;

  // One cluster has only one claim of a name, so two roots or overlays that declare it go to two.
  const { objects } = await side.render(target);
  const mounted = objects.flatMap(mountsOf).filter(({ disk }) => !disk);
  const claims = [...declaredClaims(objects), ...mounted];
  for (const { namespace, name } of claims) {
    const found = await findTargets(side, 'all', [{ role: 'declares', namespace, name }]);
    const near = candidates.filter((other) => other.path === target.path || found.targets.includes(other));
    const declarers = await filterAsync(near, async (other) =>
      declaredClaims((await side.render(other)).objects).some(
        (claim) => claim.namespace === namespace && claim.name === name,
      ),
    );
    if (new Set(declarers.map(rootOf)).size > 1)
      return declarers.find((other) => rootOf(other) !== rootOf(target));
  }
  return undefined;
}

function rootOf(target: Target): string {
  return deploymentOf(target)?.root ?? target.id;
}

function declaredClaims(objects: readonly Manifest[]): ClaimRef[] {
  return [...objects.filter(({ kind }) => kind === CLAIM_KIND), ...objects.flatMap(claimTemplateMounts)];
}
