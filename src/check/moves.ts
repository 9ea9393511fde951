import { CLAIM_KIND } from '../kubernetes/claim.js';
import { keyOf, type Manifest } from '../kubernetes/manifest.js';
import { holdsPods } from '../kubernetes/references.js';
import { hasFailed } from '../render/rendering.js';
import type { Target } from '../render/target.js';
import { groupPairs } from '../system/group.js';
import { resemblance, type Traits } from './resemblance.js';
import type { Snapshot } from './snapshot.js';

const TIE = 0.01;

/** A target with the objects that it has on one side only. */
export interface Party extends Traits {
  readonly target: Target;
}

/** Workloads and claims that left one target and arrived in another. */
export interface Move {
  readonly from: Party;
  readonly to: Party;
  readonly keys: readonly string[];
  /** Another target could as well be meant. */
  readonly isAmbiguous: boolean;
}

export function isTracked(object: Manifest): boolean {
  return holdsPods(object) || object.kind === CLAIM_KIND;
}

/** The objects of a target that the target of the same id lacks on the other side. */
export async function partyOf(own: Snapshot, other: Snapshot, target: Target): Promise<Party> {
  const twin = other.targets.get(target.id);
  const [here, there, inputs] = await Promise.all([
    own.render(target),
    twin && other.render(twin),
    own.inputs(target),
  ]);
  const kept = new Set(there?.objects.map(keyOf));
  // Nothing is known of what a target that does not render holds.
  const isUnknown = there !== undefined && hasFailed(there);
  const objects = isUnknown ? [] : here.objects.filter((object) => !kept.has(keyOf(object)));
  return {
    target,
    id: target.id,
    contents: new Set(inputs.flatMap((file) => own.tree.hash(file) ?? [])),
    objects: new Map(objects.map((object) => [keyOf(object), object])),
  };
}

/**
 * Gives each object that left to at most one target that gained it, the likest first.
 * Environments often hold objects of the same name.
 */
export function assignMoves(
  givers: readonly Party[],
  takers: readonly Party[],
  mayMove: (from: Target, to: Target) => boolean,
): Move[] {
  const trackedKeys = ({ objects }: Party): string[] =>
    [...objects].flatMap(([key, object]) => (isTracked(object) ? [key] : []));
  const giversByKey = groupPairs(
    givers.flatMap((giver) => trackedKeys(giver).map((key) => [key, giver] as const)),
  );
  const offers = takers.flatMap((to) => {
    const keysByGiver = groupPairs(
      trackedKeys(to).flatMap((key) => (giversByKey.get(key) ?? []).map((from) => [from, key] as const)),
    );
    return [...keysByGiver]
      .filter(([from]) => mayMove(from.target, to.target))
      .map(([from, keys]) => ({ from, to, keys, score: resemblance(from, to, keys) }));
  });
  offers.sort((a, b) => b.score - a.score);
  const offersByParty = groupPairs(
    offers.flatMap((offer) => [[offer.from, offer] as const, [offer.to, offer] as const]),
  );

  const settled = new Map([...givers, ...takers].map((party) => [party, new Set<string>()]));
  const openKeys = ({ from, to, keys }: (typeof offers)[number]): string[] =>
    keys.filter((key) => !settled.get(from)?.has(key) && !settled.get(to)?.has(key));
  const unsure = new Set<Party>();
  return offers.flatMap((offer) => {
    const { from, to, score } = offer;
    const keys = openKeys(offer);
    if (keys.length === 0) return [];
    const rivals = [from, to]
      .flatMap((party) => offersByParty.get(party) ?? [])
      .filter(
        (rival) =>
          rival !== offer && score - rival.score < TIE && openKeys(rival).some((key) => keys.includes(key)),
      );
    for (const rival of rivals) unsure.add(rival.from).add(rival.to);
    for (const key of keys) for (const party of [from, to]) settled.get(party)?.add(key);
    return [{ from, to, keys, isAmbiguous: unsure.has(from) || unsure.has(to) }];
  });
}
