import { createHash } from 'node:crypto';
import { UserError } from '../system/index.js';
import { decode } from '../yaml/index.js';
import { ancestorsOf } from './paths.js';

export interface Entry {
  /** Equal hashes mean equal content. */
  readonly hash: string;
  read(path: string): Promise<Buffer>;
  /** For a file reached through a symbolic link, the file that it really is. */
  readonly realPath?: string;
  /** The link is one of its folders, not the file itself. */
  readonly inLinkedFolder?: boolean;
}

/** How the reason of a submodule's gap begins. */
export const SUBMODULE = 'a git submodule';

/** What a tree is made from. Links are already followed. */
export interface Listing {
  readonly entries: ReadonlyMap<string, Entry>;
  /** Paths that exist but are never read (submodules, links that leave the tree), and why. */
  readonly unreadPaths: ReadonlyMap<string, string>;
}

interface Foundation extends Listing {
  readonly sortedPaths: readonly string[];
  readonly linksByRealPath: ReadonlyMap<string, readonly string[]>;
}

/** An immutable set of files. */
export class Tree {
  private constructor(
    private readonly foundation: Foundation,
    private readonly overlay: ReadonlyMap<string, Entry | undefined>,
  ) {}

  static from(listing: Listing): Tree {
    const linksByRealPath = new Map<string, string[]>();
    for (const [path, { realPath }] of listing.entries) {
      if (realPath !== undefined)
        linksByRealPath.set(realPath, [...(linksByRealPath.get(realPath) ?? []), path]);
    }
    return new Tree(
      { ...listing, linksByRealPath, sortedPaths: [...listing.entries.keys()].sort() },
      new Map(),
    );
  }

  static of(files: Iterable<readonly [string, Buffer | string]>): Tree {
    const entries = new Map([...files].map(([path, content]) => [path, entryHolding(content)]));
    return Tree.from({ entries, unreadPaths: new Map() });
  }

  get unreadPaths(): ReadonlyMap<string, string> {
    return this.foundation.unreadPaths;
  }

  get hasLinks(): boolean {
    return this.foundation.linksByRealPath.size > 0;
  }

  /** Every file under a folder, sorted. */
  list(folder = '.'): readonly string[] {
    const prefix = folder === '.' ? '' : `${folder}/`;
    const { sortedPaths } = this.foundation;
    // "0" is the character after "/".
    const paths = prefix
      ? sortedPaths.slice(lowerBound(sortedPaths, prefix), lowerBound(sortedPaths, `${folder}0`))
      : sortedPaths;
    const edited = [...this.overlay.keys()].filter((path) => path.startsWith(prefix));
    if (edited.length === 0) return paths;
    return [...new Set([...paths, ...edited])].filter((path) => this.has(path)).sort();
  }

  has(path: string): boolean {
    return this.entry(path) !== undefined;
  }

  hasFolder(path: string): boolean {
    return this.list(path).length > 0;
  }

  /** Whether there is anything at this path: a file, a folder or a gap. */
  holds(path: string): boolean {
    return this.has(path) || this.hasFolder(path) || this.unreadPathOver(path) !== undefined;
  }

  hash(path: string): string | undefined {
    return this.entry(path)?.hash;
  }

  /** The file to edit in order to change `path`: another one if `path` is a symbolic link. */
  realPath(path: string): string {
    return this.entry(path)?.realPath ?? path;
  }

  isInLinkedFolder(path: string): boolean {
    return this.entry(path)?.inLinkedFolder === true;
  }

  /** Whether the gap over this path is a git submodule. */
  isSubmodule(path: string): boolean {
    return this.unreadPaths.get(this.unreadPathOver(path) ?? '')?.startsWith(SUBMODULE) === true;
  }

  /** The gap that hides this path, if one does. */
  unreadPathOver(path: string): string | undefined {
    return this.unreadPaths.size === 0
      ? undefined
      : [path, ...ancestorsOf(path)].find((at) => this.unreadPaths.has(at));
  }

  /** Why nothing at or under this path can be read, if that is so. */
  whyUnread(path: string): string | undefined {
    const gap = this.unreadPathOver(path);
    return gap === undefined ? undefined : `${gap} is ${this.unreadPaths.get(gap) ?? ''}`;
  }

  async read(path: string): Promise<Buffer> {
    const entry = this.entry(path);
    if (!entry)
      throw new UserError(this.whyUnread(path) ?? 'there is no such file. Check the path.', { file: path });
    return entry.read(path);
  }

  async readText(path: string): Promise<string> {
    return decode(await this.read(path)).text;
  }

  /** A tree with these files written, or removed where the content is undefined. Links follow. */
  with(files: Iterable<readonly [string, Buffer | string | undefined]>): Tree {
    const overlay = new Map(this.overlay);
    for (const [path, content] of files) {
      const realPath = this.realPath(path);
      const entry = content === undefined ? undefined : entryHolding(content);
      overlay.set(realPath, entry);
      for (const link of this.foundation.linksByRealPath.get(realPath) ?? [])
        overlay.set(link, entry && linkTo(entry, realPath, this.isInLinkedFolder(link)));
    }
    return new Tree(this.foundation, overlay);
  }

  /** A tree of only these files and folders. */
  only(paths: readonly string[]): Tree {
    const entries = paths
      .flatMap((path) => [path, ...this.list(path)])
      .flatMap((file) => {
        const entry = this.entry(file);
        return entry ? [[file, entry] as const] : [];
      });
    return Tree.from({ entries: new Map(entries), unreadPaths: this.unreadPaths });
  }

  /** The files that differ from another tree. Between a tree and its edits, this costs only the edits. */
  changedFrom(other: Tree): string[] {
    const candidates =
      this.foundation === other.foundation
        ? [...this.overlay.keys(), ...other.overlay.keys()]
        : [...this.list(), ...other.list().filter((path) => !this.has(path))];
    const unreadPaths =
      this.foundation === other.foundation ? [] : [...this.unreadPaths.keys(), ...other.unreadPaths.keys()];
    const changed = [
      ...candidates.filter((path) => this.hash(path) !== other.hash(path)),
      ...unreadPaths.filter((path) => this.unreadPaths.get(path) !== other.unreadPaths.get(path)),
    ];
    return [...new Set(changed)].sort();
  }

  private entry(path: string): Entry | undefined {
    return this.overlay.has(path) ? this.overlay.get(path) : this.foundation.entries.get(path);
  }
}

/** Git's id for this content, so that a file on disk and the same file in a commit hash alike. */
export function hashContent(content: Buffer): string {
  return createHash('sha1').update(`blob ${content.length}\0`).update(content).digest('hex');
}

export function linkTo(entry: Entry, realPath: string, inLinkedFolder: boolean): Entry {
  return { hash: entry.hash, read: (path) => entry.read(path), realPath, inLinkedFolder };
}

function entryHolding(content: Buffer | string): Entry {
  const bytes = typeof content === 'string' ? Buffer.from(content) : content;
  return { hash: hashContent(bytes), read: () => Promise.resolve(bytes) };
}

function lowerBound(sorted: readonly string[], value: string): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] ?? '') < value) low = middle + 1;
    else high = middle;
  }
  return low;
}
