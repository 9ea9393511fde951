import { rmSync } from 'node:fs';
import { constants } from 'node:os';

const cleanUps = new Set<() => unknown>();

/** Registers work to do if the process ends early. Returns a function that cancels it. */
export function onInterrupt(cleanUp: () => unknown): () => void {
  cleanUps.add(cleanUp);
  return () => void cleanUps.delete(cleanUp);
}

/** Runs `work`, and removes a file or folder afterwards, even if the process ends early. */
export async function removingAfter<T>(path: string, work: () => Promise<T>): Promise<T> {
  const remove = (): void => {
    rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  };
  const cancel = onInterrupt(remove);
  try {
    return await work();
  } finally {
    remove();
    cancel();
  }
}

/** Makes signals and exits stop our children and remove our scratch folders. An entry calls it once. */
export function cleanUpOnExit(): void {
  process.once('exit', () => {
    // Newest first, so that a child is gone before its folder is.
    for (const cleanUp of [...cleanUps].reverse()) cleanUp();
  });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  }
}
