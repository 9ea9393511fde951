import { lstatSync, readdirSync, readFileSync, readlinkSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { LIMITS, messageOf, tooLarge, UserError } from '../system/index.js';
import { followLinks } from './links.js';
import { childOf } from './paths.js';
import { hashContent, Tree, type Entry } from './tree.js';

const NEVER_ENTERED = new Set(['.git', 'node_modules']);

/** A listing under construction. */
export interface Draft {
  readonly entries: Map<string, Entry>;
  readonly unreadPaths: Map<string, string>;
  readonly links: Map<string, string>;
}

export function emptyDraft(): Draft {
  return { entries: new Map(), unreadPaths: new Map(), links: new Map() };
}

export function finishDraft(draft: Draft): Tree {
  return Tree.from(followLinks(draft, draft.links));
}

/** The files of a folder on disk, or only those at the given paths in it. */
export function folderTree(root: string, paths: readonly string[] = ['.']): Tree {
  const draft = emptyDraft();
  for (const path of paths) addFromDisk(draft, root, path, true);
  return finishDraft(draft);
}

/** Sets a path to what the disk holds now. */
export function addFromDisk(draft: Draft, root: string, path: string, enterFolders: boolean): void {
  const absolute = join(root, path);
  draft.entries.delete(path);
  draft.links.delete(path);
  try {
    const stats = lstatSync(path === '.' ? `${absolute}/` : absolute);
    if (stats.isSymbolicLink()) draft.links.set(path, readlinkSync(absolute));
    else if (stats.isFile()) draft.entries.set(path, diskEntry(absolute, stats));
    else if (stats.isDirectory() && enterFolders) {
      for (const name of readdirSync(absolute)) {
        if (!NEVER_ENTERED.has(name)) addFromDisk(draft, root, childOf(path, name), true);
      }
    }
  } catch (error) {
    if (!/^(ENOENT|ENOTDIR)/.test(messageOf(error)))
      draft.unreadPaths.set(path, `unreadable (${messageOf(error)})`);
  }
}

// Read on first use: most files of a folder are never needed.
function diskEntry(absolute: string, { size, mtimeMs }: Stats): Entry {
  let loaded: { hash: string; content?: Buffer; problem?: string } | undefined;
  const load = (): NonNullable<typeof loaded> => {
    if (size > LIMITS.fileBytes) return { hash: `large-${size}-${mtimeMs}` };
    try {
      const content = readFileSync(absolute);
      return { hash: hashContent(content), content };
    } catch (error) {
      return { hash: `unreadable-${absolute}`, problem: messageOf(error) };
    }
  };
  return {
    get hash() {
      return (loaded ??= load()).hash;
    },
    read(path) {
      const { content, problem } = (loaded ??= load());
      if (content) return Promise.resolve(content);
      return Promise.reject(
        problem
          ? new UserError(`cannot be read (${problem}). Check its permissions.`, { file: path })
          : tooLarge(path),
      );
    },
  };
}
