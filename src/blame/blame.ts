import type { Hunk, Tree } from '../repo/index.js';
import { sameValue, type Json } from '../yaml/index.js';
import { changedLines, reverted, type Candidate, type Side } from './candidates.js';
import { rank, type Evidence } from './rank.js';

const MAX_RENDERS = 8;

/** The trigger field as a tree renders it; undefined if the tree does not render. */
export type Probe = (tree: Tree) => Promise<{ value: Json | undefined } | undefined>;

/**
 * The changed line that sets a finding off: the first whose revert restores the trigger field.
 * Without a probe, as for a field that differs on every render, it is the best ranked.
 */
export async function blame(
  base: Side,
  head: Side,
  evidence: Evidence,
  probe?: Probe,
): Promise<Candidate | undefined> {
  const candidates = rank(await changedLines(base, head), evidence);
  if (candidates.length <= 1 || !probe) return candidates[0];

  let renders = 0;
  const firstRestoring = async (
    among: readonly Candidate[],
    part: (candidate: Candidate) => Hunk,
  ): Promise<Candidate | undefined> => {
    const distinct = [
      ...new Map(among.toReversed().map((candidate) => [part(candidate), candidate])).values(),
    ];
    if (distinct.length === 1) return among[0];
    // Where two lines make the value together, reverting one only moves it.
    let moving: Candidate | undefined;
    for (const candidate of among.filter((each) => distinct.includes(each))) {
      if (++renders > MAX_RENDERS) break;
      const result = await probe(await reverted(head.tree, candidate.file, part(candidate)));
      if (!result) continue;
      if (sameValue(result.value, evidence.before)) return candidate;
      if (result.value !== undefined && !sameValue(result.value, evidence.after)) moving ??= candidate;
    }
    return moving;
  };

  const hunk = (await firstRestoring(candidates, (candidate) => candidate.hunk))?.hunk;
  if (!hunk) return candidates[0];
  const lines = candidates.filter((candidate) => candidate.hunk === hunk);
  // Taking one line out of a new block says nothing about the block.
  const replaced = lines.filter(({ own }) => own.removed.length > 0 || typeof evidence.after !== 'object');
  return (
    (replaced.length > 1 ? await firstRestoring(replaced, (candidate) => candidate.own) : undefined) ??
    lines[0]
  );
}
