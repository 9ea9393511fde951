import type { Snapshot } from '../discover/index.js';
import { memoized } from '../kubernetes/index.js';
import { releaseOf, rendererOf, type Target } from '../render/index.js';

const ROLES = {
  declaring: /kind["']?\s*:\s*["']?PersistentVolumeClaim|volumeClaimTemplates/,
  mounting: /claimName/,
  steering: /scaleTargetRef|workloadRef|flagger\.app/,
  configuring: /kind["']?\s*:\s*["']?(ConfigMap|Secret)\b|(configMap|secret)Generator/,
  reloading: /reloader\.stakater\.com/,
};
export type Role = keyof typeof ROLES;
const CLAIM_ROLES: readonly Role[] = ['declaring', 'mounting'];
const CLAIM_NAME = /(?:claimName|existingClaim\w*)["']?\s*:\s*["']?([a-z0-9][-a-z0-9.]*)/g;

interface Index {
  readonly byWord: Map<string, Set<Target>>;
  readonly byClaimName: Map<string, Set<Target>>;
  readonly byRole: Map<string, Set<Target>>;
  /** Targets whose templates are not in the tree. */
  readonly remote: Set<Target>;
}

const builtIndex = memoized(buildIndex);

/**
 * The targets that might play a role for an object of this name, told from their text.
 * Prefixes, variables and templates compose names, so it is enough that each word of the name occurs.
 */
export async function targetsThatMay(snapshot: Snapshot, role: Role, name: string): Promise<Target[]> {
  const index = await indexOf(snapshot);
  const sets = wordsOf(name)
    .filter((word) => !/^\d+$/.test(word))
    .map((word) => index.byWord.get(word) ?? new Set<Target>());
  const playing = index.byRole.get(role) ?? new Set<Target>();
  // Unseen templates may hold any claim. Their other objects are not worth a download.
  const unseen = CLAIM_ROLES.includes(role) ? index.remote : new Set<Target>();
  const [fewest = playing] = sets.toSorted((a, b) => a.size - b.size);
  const worded = [...fewest].filter(
    (target) => (playing.has(target) || unseen.has(target)) && sets.every((set) => set.has(target)),
  );
  const released = [...unseen].filter((target) => name.includes(releaseOf(target)?.releaseName ?? '\0'));
  return current(snapshot, [...worded, ...released]);
}

/** The targets that mount a claim by exactly this name. */
export async function targetsNamingClaim(snapshot: Snapshot, name: string): Promise<Target[]> {
  return current(snapshot, [...((await indexOf(snapshot)).byClaimName.get(name) ?? [])]);
}

function current(snapshot: Snapshot, targets: readonly Target[]): Target[] {
  return [...new Set(targets)].flatMap(({ id }) => snapshot.targets.get(id) ?? []);
}

function indexOf(edited: Snapshot): Promise<Index> {
  return builtIndex(edited.unedited ?? edited);
}

async function buildIndex(snapshot: Snapshot): Promise<Index> {
  const index: Index = {
    byWord: new Map(),
    byClaimName: new Map(),
    byRole: new Map(),
    remote: new Set(),
  };
  const add = (map: Map<string, Set<Target>>, key: string, target: Target): unknown =>
    map.set(key, (map.get(key) ?? new Set<Target>()).add(target));
  for (const target of snapshot.targets.values()) {
    const { recipe, substitutions } = target;
    const inputs = await snapshot.inputs(target);
    const texts = await Promise.all(inputs.map((file) => snapshot.tree.readText(file).catch(() => '')));
    const text = [JSON.stringify([recipe, substitutions]), ...texts].join('\n');
    const isRemote = await rendererOf(recipe).downloads?.(snapshot.tree, recipe);
    if (isRemote) index.remote.add(target);
    const roles = (Object.keys(ROLES) as Role[]).filter(
      (role) => mayPlay(target, role) && ROLES[role].test(text),
    );
    for (const role of roles) add(index.byRole, role, target);
    if (!isRemote && roles.length === 0) continue;
    for (const word of new Set(wordsOf(text))) add(index.byWord, word, target);
    for (const [, name = ''] of text.matchAll(CLAIM_NAME)) add(index.byClaimName, name, target);
  }
  return index;
}

/** Nearly every chart can make an autoscaler and a ConfigMap, but only for its own workloads. */
function mayPlay(target: Target, role: Role): boolean {
  return (
    CLAIM_ROLES.includes(role) ||
    (target.deployedBy !== undefined && (role === 'reloading' || !releaseOf(target)))
  );
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[a-z0-9]+/g) ?? [];
}
