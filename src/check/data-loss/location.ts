// The line that costs a claim its data. It is often one that the change deletes, alone or with its file.
import { blame, type Probe } from '../../blame/index.js';
import type { Snapshot } from '../../discover/index.js';
import type { Manifest } from '../../kubernetes/index.js';
import { locate } from '../../render/index.js';
import { diffLines, nameOf, type Hunk, type Tree } from '../../repo/index.js';
import type { ClaimFinding } from '../../rules/index.js';
import { splitLines } from '../../yaml/index.js';
import type { Location } from '../report.js';
import type { Sides } from './apply-sets.js';

const NAME = ['metadata', 'name'];
const MAX_COMPARED = 50;

/** `persists` tells whether an edited head still has the finding; undefined if that does not render. */
export async function lossLocation(
  found: ClaimFinding,
  { base, head }: Sides,
  persists?: (tree: Tree) => Promise<boolean | undefined>,
): Promise<Location> {
  const [{ claim, set, deletion, app, user, redeclared, declaration }] = found.facts;
  const root = found.finding.rule === 'claim-deleted' ? deletion?.[0] : undefined;
  const removed = root?.action === 'prune' ? await locate(base.tree, root.object, NAME) : undefined;
  const direct = removed && (await ifChanged(removed, base.tree, head.tree));
  if (direct) return direct;

  const next = 'user' in app ? app.user : undefined;
  const sets = [
    ...(deletion ?? []).flatMap((step) => [step.set, step.rival ?? step.set]),
    set,
    user?.set,
    next?.set,
  ];
  const ids = sets.flatMap((each) => each?.target ?? []);
  const [baseFiles, read] = await Promise.all([sourcesOf(base, ids), sourcesOf(head, ids)]);
  // A target that is gone reads nothing, though the file that lost it, such as an ApplicationSet's, stays.
  const headFiles = [...new Set([...read, ...baseFiles.filter((file) => head.tree.has(file))])];
  const mount = app.type === 'other-claim' ? app.user.mount : undefined;
  const field = mount && mount.namespace !== claim.namespace ? 'namespace' : 'name';
  const evidence = root?.edit
    ? { path: root.edit.path, before: root.edit.from, after: root.edit.to }
    : {
        path: [field],
        before: mount ? claim[field] : (root?.object.name ?? claim.name),
        after: mount?.[field],
      };
  const probe: Probe | undefined =
    persists &&
    (async (tree) => {
      const stays = await persists(tree);
      return stays === undefined ? undefined : { value: stays ? evidence.after : evidence.before };
    });
  // A file that only moved has no changed line.
  const line = await blame(
    { tree: base.tree, files: baseFiles },
    { tree: head.tree, files: headFiles },
    evidence,
    probe,
  );
  if (line) {
    const at = { file: head.tree.realPath(line.file), line: line.line };
    const { added, removed: lines, beforeStart } = line.hunk;
    const offset = [evidence.before, ':', '']
      .map((text) => lines.findIndex((each) => each.includes(text)))
      .find((index) => index >= 0);
    return added.length > 0
      ? at
      : { ...at, deleted: { line: beforeStart + (offset ?? 0), wholeFile: false } };
  }

  const now = await firstLocated(head.tree, [redeclared?.source, next?.object]);
  const then = await firstLocated(base.tree, [declaration?.source, root?.object, user?.object]);
  const last = now ?? then ?? { file: baseFiles[0] ?? set.target, line: 1 };
  // An object in a file that stays can go with the kustomization that included it.
  const isUntouched = head.tree.hash(last.file) === base.tree.hash(last.file);
  const gone = isUntouched
    ? baseFiles.find((file) => base.tree.has(file) && !head.tree.has(file))
    : undefined;
  const at = gone === undefined ? last : { file: gone, line: 1 };
  return head.tree.has(at.file) ? at : { ...at, deleted: { line: at.line, wholeFile: true } };
}

/** A line of the base as the change leaves it, if the change edits or deletes it. */
async function ifChanged({ file, line }: Location, base: Tree, head: Tree): Promise<Location | undefined> {
  const before = await base.readText(file);
  const now = head.has(file) ? file : await renamedTo(file, base, head);
  if (now === undefined) return { file, line, deleted: { line, wholeFile: true } };
  const after = await head.readText(now).catch(() => before);
  const hunk = diffLines(before, after).find(
    ({ beforeStart, removed }) => beforeStart <= line && line < beforeStart + removed.length,
  );
  if (!hunk) return undefined;
  const edited = editedLine(hunk, line);
  const above = Math.min(Math.max(1, hunk.afterStart - 1), Math.max(1, splitLines(after).length));
  return edited
    ? { file: now, line: edited }
    : { file: now, line: above, deleted: { line, wholeFile: false } };
}

/** The added line that has the same key as a removed one, where the hunk is an edit and no removal of a block. */
function editedLine({ added, removed, beforeStart, afterStart }: Hunk, line: number): number | undefined {
  const keyOf = (text = ''): string => text.split(':', 1).join();
  const index = added.findIndex((text) => keyOf(text) === keyOf(removed[line - beforeStart]));
  return index < 0 ? undefined : afterStart + index;
}

/** As git does, a new file counts as the old one if they share half of their lines, and no other is more like it. */
async function renamedTo(file: string, base: Tree, head: Tree): Promise<string | undefined> {
  const changed = head.changedFrom(base);
  const added = changed.filter((other) => head.has(other) && !base.has(other));
  const identical = added.find((other) => head.hash(other) === base.hash(file));
  if (identical !== undefined) return identical;
  const namesakes = (files: string[]): string[] =>
    files.filter((other) => nameOf(other) === nameOf(file)).slice(0, MAX_COMPARED);
  const removedShare = async (from: string, to: string): Promise<number> => {
    const [before, after] = await Promise.all([base.readText(from), head.readText(to)]).catch(() => [
      '-',
      '',
    ]);
    return diffLines(before, after).flatMap(({ removed }) => removed).length / splitLines(before).length;
  };
  const likest = async (
    files: string[],
    share: (other: string) => Promise<number>,
  ): Promise<string | undefined> => {
    const shares = await Promise.all(files.map(share));
    const least = Math.min(...shares);
    return least <= 0.5 ? files[shares.indexOf(least)] : undefined;
  };
  const next = await likest(namesakes(added), (other) => removedShare(file, other));
  const gone = namesakes(changed.filter((other) => base.has(other) && !head.has(other)));
  return next !== undefined && (await likest(gone, (other) => removedShare(other, next))) === file
    ? next
    : undefined;
}

async function sourcesOf(snapshot: Snapshot, ids: readonly string[]): Promise<string[]> {
  const targets = [...new Set(ids)].flatMap((id) => snapshot.targets.get(id) ?? []);
  return [...new Set((await Promise.all(targets.map((target) => snapshot.sources(target)))).flat())];
}

async function firstLocated(
  tree: Tree,
  objects: readonly (Manifest | undefined)[],
): Promise<Location | undefined> {
  const places = await Promise.all(objects.map(async (object) => object && locate(tree, object, NAME)));
  return places.find(Boolean);
}
