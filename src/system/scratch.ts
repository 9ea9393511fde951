import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, sep } from 'node:path';
import { onInterrupt } from './interrupt.js';

export type Files = ReadonlyMap<string, Buffer | string>;

/** Runs `work` in a new folder that holds only `files`, and removes the folder afterwards. */
export async function inScratch<T>(files: Files, work: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(realpathSync(tmpdir()), 'rwo-guard-'));
  const remove = (): void => {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  };
  const forget = onInterrupt(remove);
  try {
    writeFiles(folder, files);
    return await work(folder);
  } finally {
    remove();
    forget();
  }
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
