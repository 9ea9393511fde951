import { constants, mkdirSync, mkdtempSync, realpathSync, statfsSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, sep } from 'node:path';
import { mayAccess } from './disk-paths.js';
import { unlessItThrows } from './errors.js';
import { removingAfter } from './interrupt.js';

const MEMORY_FOLDER = '/dev/shm';
const MAX_BYTES_IN_MEMORY = 1024 * 1024;
const PAGE_BYTES = 4096;

export type Files = ReadonlyMap<string, Buffer | string>;

/** Runs `work` in a new folder that holds only `files`, and removes the folder afterwards. */
export async function inScratch<T>(
  files: Files,
  work: (folder: string) => Promise<T>,
  parent = realpathSync(tmpdir()),
): Promise<T> {
  const folder = mkdtempSync(join(parent, 'rwo-guard-'));
  return removingAfter(folder, () => {
    writeFiles(folder, files);
    return work(folder);
  });
}

/**
 * A folder in memory to hold the scratch folder for these files, if they are few and TMPDIR is not set.
 * Making and removing folders on a disk takes about as long as a small render.
 */
export function quickParent(files: Files): string | undefined {
  const size = [...files.values()].reduce((sum, { length }) => sum + length + PAGE_BYTES, 0);
  const fits = size < MAX_BYTES_IN_MEMORY && !process.env.TMPDIR;
  return fits && hasRoomInMemory() ? MEMORY_FOLDER : undefined;
}

function hasRoomInMemory(): boolean {
  const space = mayAccess(MEMORY_FOLDER, constants.W_OK) && unlessItThrows(() => statfsSync(MEMORY_FOLDER));
  return space ? space.bavail * space.bsize > 16 * MAX_BYTES_IN_MEMORY : false;
}

function writeFiles(folder: string, files: Files): void {
  const made = new Set([folder]);
  for (const [path, content] of files) {
    const destination = join(folder, path);
    if (!destination.startsWith(folder + sep)) throw new Error(`"${path}" leaves the scratch folder`);
    const parent = dirname(destination);
    if (!made.has(parent)) mkdirSync(parent, { recursive: true });
    made.add(parent);
    writeFileSync(destination, content);
  }
}
