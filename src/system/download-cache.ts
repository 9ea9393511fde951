import { createHash, randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf } from './errors.js';
import { removingAfter } from './interrupt.js';
import { trace } from './log.js';

// A file is named by the hash of its key, so no text from a manifest becomes a path.
function fileFor(directory: string, key: string): string {
  return join(directory, createHash('sha256').update(key).digest('hex'));
}

export function readCached(directory: string, key: string): Promise<Buffer | undefined> {
  return readFile(fileFor(directory, key)).catch(() => undefined);
}

/** Other runs see the whole file or none. A cache that cannot be written only costs another download. */
export async function writeCached(directory: string, key: string, content: Buffer): Promise<void> {
  const partial = join(directory, `partial-${randomUUID()}`);
  try {
    await mkdir(directory, { recursive: true });
    await removingAfter(partial, () =>
      writeFile(partial, content).then(() => rename(partial, fileFor(directory, key))),
    );
  } catch (error) {
    trace(`the download cache was not written: ${messageOf(error)}`);
  }
}
