// A tree holds a file as git stores it. On disk, git may have converted it or left it out.
import { diffArrays } from 'diff';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../system/index.js';
import { byteOrderMarkOf, decode, encode, splitLines } from '../yaml/index.js';
import { parentOf } from './paths.js';
import type { Repository } from './repository.js';

const OBSTACLES = {
  sparse: (folder: string) =>
    `this file is outside your sparse checkout, so nothing was changed. Add the folder ${folder} with "git sparse-checkout add", or name only paths that are checked out.`,
  overlooked: (flag: string) =>
    `git is told to overlook your changes to this file, so they were not checked and nothing was changed. Undo that with "git update-index --no-${flag}".`,
  converted: (attribute: string) =>
    `git converts this file on checkout (it has the attribute ${attribute}), so nothing was changed. Make the edit by hand. For "fix", --dry-run shows it.`,
  changed: 'this file is not what was checked, so nothing was changed. Run the command again.',
};

/** The attributes under which git changes more than line ends. */
const CONVERSIONS = ['working-tree-encoding', 'filter', 'ident'];

interface FileEdit {
  readonly file: string;
  /** Absent for a new file. */
  readonly before?: Buffer;
  readonly after: Buffer;
}

/** The bytes to write for an edit, with the line ends and the encoding that the file has on disk. */
export async function bytesOnDisk(edit: FileEdit, root: string, repository?: Repository): Promise<Buffer> {
  const { file, before, after } = edit;
  const path = join(root, file);
  const onDisk = existsSync(path) ? readFileSync(path) : undefined;
  if (!before && !onDisk) return after;
  if (before && onDisk) {
    if (onDisk.equals(before)) return after;
    const converted = convertedLike(onDisk, before, after);
    if (converted) return converted;
  }
  const obstacle = repository && (await obstacleIn(repository, file, onDisk !== undefined));
  throw new UserError(obstacle ?? OBSTACLES.changed, { file });
}

/** Undefined unless the file on disk is `before` with other line ends, or in UTF-16. */
function convertedLike(onDisk: Buffer, before: Buffer, after: Buffer): Buffer | undefined {
  const mark = byteOrderMarkOf(onDisk);
  const text = decode(onDisk);
  const isSameText = withLf(text) === withLf(decode(before));
  if (!isSameText || !encode(text, mark).equals(onDisk)) return undefined;

  // Line ends may be mixed, so each line that stays is taken from the disk.
  const diskLines = splitLines(text);
  const lineEnd = diskLines[0]?.endsWith('\r\n') ? '\r\n' : '\n';
  let edited = '';
  let next = 0;
  for (const part of diffArrays(splitLines(withLf(text)), splitLines(withLf(decode(after))))) {
    if (part.added) edited += part.value.join('').replaceAll('\n', lineEnd);
    else {
      if (!part.removed) edited += diskLines.slice(next, next + part.count).join('');
      next += part.count;
    }
  }
  return encode(edited, mark);
}

function withLf(text: string): string {
  return text.replaceAll('\r\n', '\n');
}

/** The setting of git's that makes a file on disk differ from the one that was checked, if there is one. */
async function obstacleIn(
  repository: Repository,
  file: string,
  isOnDisk: boolean,
): Promise<string | undefined> {
  // The first letter is S for skip-worktree, which a sparse checkout sets, and lower case for assume-unchanged.
  const [listed = ''] = await repository.lines(['ls-files', '-v', '--', `:(literal)${file}`]);
  if (/^S/i.test(listed)) {
    const [isSparse] = await repository.lines(['config', '--bool', 'core.sparseCheckout']);
    if (isSparse === 'true' && !isOnDisk) return OBSTACLES.sparse(parentOf(file));
    return OBSTACLES.overlooked('skip-worktree');
  }
  if (/^[a-z]/.test(listed)) return OBSTACLES.overlooked('assume-unchanged');
  const attributes = await repository.lines(['check-attr', ...CONVERSIONS, '--', file]);
  const conversion = CONVERSIONS.find(
    (_, index) => !/: (unspecified|unset)$/.test(attributes[index] ?? ': unset'),
  );
  return conversion && OBSTACLES.converted(conversion);
}
