import { rmSync } from 'node:fs';
import { constants } from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';

// Node runs a signal's handler only between turns of the event loop, and one turn can take seconds.
// So signals are caught only while there is something to clean up. Otherwise the system ends us at once.

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const QUIET_TURN_MS = 1;
const MAX_TURNS = 20;

const cleanUps = new Set<() => unknown>();
let ownsSignals = false;
let isCatching = false;
/** How many of the clean-ups a signal has to wait for. */
let pending = 0;

/** Makes signals and exits stop our children and remove our scratch folders. An entry calls it once. */
export function cleanUpOnExit(): void {
  process.once('exit', () => {
    // Newest first, so that a child is gone before its folder is.
    for (const cleanUp of [...cleanUps].reverse()) cleanUp();
  });
  // A container's first process gets only the signals that it catches.
  if (process.pid === 1) catchSignals(true);
  else ownsSignals = true;
}

/** Registers work to do when the process exits. Returns a function that cancels it. */
export function onExit(cleanUp: () => unknown): () => void {
  cleanUps.add(cleanUp);
  return () => void cleanUps.delete(cleanUp);
}

/** Runs `work`. If a signal or an exit cuts it short, `cleanUp` runs before the process ends. */
export async function cleaningUpIfInterrupted<T>(cleanUp: () => unknown, work: () => Promise<T>): Promise<T> {
  const cancel = onExit(cleanUp);
  pending++;
  if (ownsSignals) catchSignals(true);
  try {
    return await work();
  } finally {
    cancel();
    pending--;
    if (ownsSignals) await releaseSignals();
  }
}

/** Runs `work`, and removes a file or folder afterwards, even if the process ends early. */
export function removingAfter<T>(path: string, work: () => Promise<T>): Promise<T> {
  const remove = (): void => {
    rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  };
  return cleaningUpIfInterrupted(remove, async () => {
    try {
      return await work();
    } finally {
      remove();
    }
  });
}

/** A signal that was caught but not yet handled is lost with its handler, so wait for an idle turn. */
async function releaseSignals(): Promise<void> {
  const isNeeded = (): boolean => pending > 0;
  for (let turn = 0; turn < MAX_TURNS && isCatching && !isNeeded(); turn++) {
    const start = performance.now();
    await nextTurn();
    // The first wait may end before the loop has looked for signals.
    if (turn > 0 && performance.now() - start < QUIET_TURN_MS) catchSignals(isNeeded());
  }
}

function catchSignals(wanted: boolean): void {
  if (wanted === isCatching) return;
  isCatching = wanted;
  for (const signal of SIGNALS) process[wanted ? 'on' : 'off'](signal, exitFor);
}

function exitFor(signal: (typeof SIGNALS)[number]): void {
  process.exit(128 + constants.signals[signal]);
}
