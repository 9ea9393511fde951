// Finds the changed line that sets a finding off.

import { groupPairs } from '../collections/index.js';
import type { Hunk, Tree } from '../repo/index.js';
import { sameValue, type Json, type Path } from '../yaml/index.js';
import { changedLines, reverted, type ChangedLine, type TargetFiles } from './changed-lines.js';

export { hunksOf } from './changed-lines.js';
export * from './deleted-lines.js';

const MAX_RENDERS = 8;

/** The field that sets a finding off, on both sides. */
export interface TriggerField {
  readonly path: Path;
  readonly before: Json | undefined;
  readonly after: Json | undefined;
  /** Where the field is written, as far as the renderer tells. */
  readonly source?: { readonly file: string; readonly line: number };
}

/** The trigger field as a tree renders it; undefined if the tree does not render. */
export type Probe = (tree: Tree) => Promise<{ value: Json | undefined } | undefined>;

/**
 * The changed line that sets a finding off: the first whose revert restores the trigger field.
 * Without a probe, as for a field that differs on every render, it is the best ranked.
 */
export async function blame(
  base: TargetFiles,
  head: TargetFiles,
  trigger: TriggerField,
  probe?: Probe,
): Promise<ChangedLine | undefined> {
  const changed = await changedLines(base, head);
  const own = changed.find(({ file, line }) => line === trigger.source?.line && file === trigger.source.file);
  if (own && spellsOut(own, trigger)) return own;
  const candidates = rank(changed, trigger);
  if (candidates.length <= 1 || !probe) return candidates[0];

  let renders = 0;
  const firstRestoring = async (
    among: readonly ChangedLine[],
    part: (candidate: ChangedLine) => Hunk,
  ): Promise<ChangedLine | undefined> => {
    const byPart = groupPairs(among.map((candidate) => [part(candidate), candidate]));
    if (byPart.size === 1) return among[0];
    // Where two lines make the value together, reverting one changes it without restoring it.
    let partial: ChangedLine | undefined;
    for (const [hunk, [candidate]] of byPart) {
      if (!candidate || ++renders > MAX_RENDERS) break;
      const result = await probe(await reverted(head.tree, candidate.file, hunk));
      if (!result) continue;
      if (sameValue(result.value, trigger.before)) return candidate;
      if (result.value !== undefined && !sameValue(result.value, trigger.after)) partial ??= candidate;
    }
    return partial;
  };

  const hunk = (await firstRestoring(candidates, (candidate) => candidate.hunk))?.hunk;
  if (!hunk) return candidates[0];
  const lines = candidates.filter((candidate) => candidate.hunk === hunk);
  // Taking one line out of a new block says nothing about the block.
  const replaced = lines.filter(
    ({ ownHunk }) => ownHunk.removed.length > 0 || typeof trigger.after !== 'object',
  );
  return (
    (replaced.length > 1 ? await firstRestoring(replaced, (candidate) => candidate.ownHunk) : undefined) ??
    lines[0]
  );
}

/** Whether the field's own line shows the whole change. A render for each finding would then tell nothing new. */
function spellsOut({ text, previous }: ChangedLine, { path, before, after }: TriggerField): boolean {
  if (path.length === 0) return before === undefined && previous === '' && text !== '';
  const holds = (line: string, value: Json | undefined): boolean =>
    value === undefined
      ? line === ''
      : typeof value !== 'object' && line.split(/[\s"',[\]{}]+/).includes(String(value));
  return after !== undefined && before !== after && holds(text, after) && holds(previous, before);
}

/** The likeliest first: lines that bring the new value's text, or took the old one's away. */
function rank(
  candidates: readonly ChangedLine[],
  { path, before, after, source }: TriggerField,
): ChangedLine[] {
  const [old, next] = [tokensOf(JSON.stringify(before ?? '')), tokensOf(JSON.stringify(after ?? ''))];
  const gained = new Set([...next].filter((token) => !old.has(token)));
  const lost = new Set([...old].filter((token) => !next.has(token)));
  const key = String(path.findLast((step) => typeof step === 'string')).toLowerCase();
  const score = ({ file, line, text, previous }: ChangedLine): number =>
    Number(file === source?.file && line === source.line) * 8 +
    Number([...tokensOf(text)].some((token) => gained.has(token))) * 4 +
    Number([...tokensOf(previous)].some((token) => lost.has(token))) * 2 +
    Number(`${text}${previous}`.toLowerCase().includes(key)) +
    Number(file === source?.file) / 2;
  const scored = candidates.map((candidate) => ({ candidate, score: score(candidate) }));
  return scored.sort((a, b) => b.score - a.score).map(({ candidate }) => candidate);
}

function tokensOf(text: string): Set<string> {
  return new Set(text.match(/\w[\w.+-]*/g));
}
