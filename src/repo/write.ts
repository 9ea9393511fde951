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
import { messageOf, UserError } from '../system/index.js';
import type { Tree } from './tree.js';

/**
 * Writes the files in which `after` differs from `before`, and gives their paths. Nothing is replaced
 * until every new file is on disk, since one fix may span several.
 */
export async function writeChanges(root: string, before: Tree, after: Tree): Promise<string[]> {
  const files = after.changedFrom(before).filter((file) => after.realPath(file) === file);
  const staged = new Map<string, string>();
  try {
    for (const file of files) {
      const content = await contentFor(root, file, before, after);
      writeTemporary(root, file, content, staged);
    }
    for (const [temporary, destination] of staged) renameSync(temporary, destination);
  } finally {
    for (const temporary of staged.keys()) rmSync(temporary, { force: true });
  }
  return files;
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

function writeTemporary(root: string, file: string, content: Buffer, staged: Map<string, string>): void {
  const destination = join(root, file);
  const temporary = `${destination}.rwo-guard-${process.pid}`;
  try {
    mkdirSync(dirname(destination), { recursive: true });
    writeFileSync(temporary, content, { flag: 'wx' });
    staged.set(temporary, destination);
    if (existsSync(destination)) chmodSync(temporary, statSync(destination).mode);
  } catch (error) {
    throw new UserError(
      `this file cannot be written (${messageOf(error)}), so nothing was changed. Check its permissions.`,
      { file },
    );
  }
}

function withCrlf(content: Buffer): Buffer {
  return Buffer.from(content.toString('latin1').replace(/\r?\n/g, '\r\n'), 'latin1');
}
