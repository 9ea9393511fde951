import { diffLines, formerName, type Hunk, type Tree } from '../repo/index.js';
import { decode, encode, splitLines } from '../yaml/index.js';

/** One side of a change, narrowed to the files that a target reads. */
export interface Side {
  readonly tree: Tree;
  readonly files: readonly string[];
}

/** A changed line of the head, or the place of a removed one. */
export interface Candidate {
  readonly file: string;
  readonly line: number;
  readonly text: string;
  /** The line that stood here before. */
  readonly previous: string;
  /** The hunk that it is part of, and the line's own share of that. */
  readonly hunk: Hunk;
  readonly own: Hunk;
}

const NO_CONTENT = /^\s*(#.*|---)?\s*$/;

export async function changedLines(base: Side, head: Side): Promise<Candidate[]> {
  const kept = new Set(head.files);
  const gone = base.files.filter((file) => base.tree.has(file) && !kept.has(file));
  const changed = head.files.filter(
    (file) => head.tree.has(file) && head.tree.hash(file) !== base.tree.hash(file),
  );
  const candidates = changed.map(async (file) => {
    const earlier = base.tree.has(file) ? file : formerName(file, head.tree, base.tree, gone);
    const [before, after] = await Promise.all([
      earlier === undefined ? '' : base.tree.readText(earlier),
      head.tree.readText(file),
    ]).catch(() => ['', '']);
    const lastLine = Math.max(1, splitLines(after).length);
    return diffLines(before, after).flatMap((hunk) => linesOf(file, hunk, lastLine));
  });
  const all = (await Promise.all(candidates)).flat();
  const meaningful = all.filter(({ text, previous }) => !NO_CONTENT.test(text) || !NO_CONTENT.test(previous));
  return meaningful.length > 0 ? meaningful : all;
}

/** The head with one hunk of a file taken back. */
export async function reverted(
  head: Tree,
  file: string,
  { afterStart, added, removed }: Hunk,
): Promise<Tree> {
  const { text, encoding } = decode(await head.read(file));
  const lines = splitLines(text).map(withLineEnd);
  const kept = [
    ...lines.slice(0, afterStart - 1),
    ...removed.map(withLineEnd),
    ...lines.slice(afterStart - 1 + added.length),
  ];
  return head.with([[file, encode(kept.join(''), encoding)]]);
}

function withLineEnd(line: string): string {
  return line.endsWith('\n') ? line : `${line}\n`;
}

function linesOf(file: string, hunk: Hunk, lastLine: number): Candidate[] {
  const { added, removed, afterStart } = hunk;
  // Blame for a removal goes to the line before it, which is still in the same block.
  if (added.length === 0)
    return [
      {
        file,
        line: Math.min(Math.max(1, afterStart - 1), lastLine),
        text: '',
        previous: removed.join(''),
        hunk,
        own: hunk,
      },
    ];
  const keyOf = (line: string): string => line.split(/[:=]/, 1).join();
  const byKey = new Map(removed.map((line) => [keyOf(line), line]));
  return added.map((text, index) => {
    const previous = added.length === removed.length ? removed[index] : byKey.get(keyOf(text));
    const own = {
      ...hunk,
      afterStart: afterStart + index,
      added: [text],
      removed: previous === undefined ? [] : [previous],
    };
    return {
      file,
      line: afterStart + index,
      text,
      previous: previous ?? '',
      hunk,
      own: added.length === 1 ? hunk : own,
    };
  });
}
