import {
  chmodSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import {
  absolutePath,
  cleaningUpIfInterrupted,
  messageOf,
  unlessItThrows,
  UserError,
} from '../system/index.js';
import type { Tree } from './tree.js';

/**
 * Writes the files in which `after` differs from `before`, and gives their paths. Nothing is replaced
 * until every new file is on disk, since one fix may span several.
 */
export async function writeChanges(root: string, before: Tree, after: Tree): Promise<string[]> {
  const files = after.changedFrom(before).filter((file) => after.realPath(file) === file);
  const contents = new Map<string, Buffer>();
  for (const file of files) {
    requireUnlinked(root, file);
    contents.set(file, await contentFor(root, file, before, after));
  }
  // This holds a signal back until the last file is in place, so there is never anything to clean up.
  await cleaningUpIfInterrupted(
    () => undefined,
    () => {
      replaceAll(root, contents);
      return Promise.resolve();
    },
  );
  return files;
}

/** The tree has followed the links that it knows. One that is still on the way could lead anywhere. */
function requireUnlinked(root: string, file: string): void {
  if (absolutePath(join(root, file)) === join(absolutePath(root), file)) return;
  throw new UserError(
    'this file lies behind a symbolic link that was not checked, so nothing was changed. Restore it, or commit the link.',
    { file },
  );
}

async function contentFor(root: string, file: string, before: Tree, after: Tree): Promise<Buffer> {
  const path = join(root, file);
  const [onDisk, expected] = [
    existsSync(path) ? readFileSync(path) : undefined,
    before.has(file) ? await before.read(file) : undefined,
  ];
  const content = await after.read(file);
  if (onDisk === expected || (expected && onDisk?.equals(expected))) return content;
  // Git may have converted the line ends on checkout.
  if (expected && onDisk?.equals(withCrlf(expected))) return withCrlf(content);
  throw new UserError('this file is not what was checked, so nothing was changed. Run the command again.', {
    file,
  });
}

function replaceAll(root: string, contents: ReadonlyMap<string, Buffer>): void {
  const temporaryOf = (file: string): string => `${join(root, file)}.rwo-guard-${process.pid}`;
  const newFolders: string[] = [];
  let current = '';
  try {
    for (const [file, content] of contents) {
      const destination = join(root, (current = file));
      const firstNew = mkdirSync(dirname(destination), { recursive: true });
      if (firstNew !== undefined) newFolders.push(firstNew);
      writeFileSync(temporaryOf(file), content, { flag: 'wx' });
      if (existsSync(destination)) chmodSync(temporaryOf(file), statSync(destination).mode);
    }
  } catch (error) {
    for (const path of [...[...contents.keys()].map(temporaryOf), ...newFolders])
      unlessItThrows(() => {
        rmSync(path, { force: true, recursive: true });
      });
    throw new UserError(
      `this file cannot be written (${messageOf(error)}), so nothing was changed. Check its permissions and the free space.`,
      { file: current },
    );
  }
  try {
    for (const file of contents.keys()) renameSync(temporaryOf((current = file)), join(root, file));
  } catch (error) {
    for (const file of contents.keys()) rmSync(temporaryOf(file), { force: true });
    throw new UserError(
      `this file cannot be replaced (${messageOf(error)}). Check its permissions, and see "git status" for the files that were.`,
      { file: current },
    );
  }
}

function withCrlf(content: Buffer): Buffer {
  return Buffer.from(content.toString('latin1').replace(/\r?\n/g, '\r\n'), 'latin1');
}
