import { UserError, type Place } from './errors.js';

/** A fault of this machine and not of the input, such as a killed renderer or a blob that git cannot read. */
export class MachineError extends UserError {}

const watchers = new Set<MachineError[]>();

/** Makes the error for such a fault, and tells whoever is watching. */
export function machineFault(message: string, place?: Place): MachineError {
  const fault = new MachineError(message, place);
  for (const faults of watchers) faults.push(fault);
  return fault;
}

/**
 * Runs `work`, and also gives the machine faults that happened meanwhile. Many steps rightly pass over a
 * file or target that they cannot read, so a fault is noted where it happens and not where it is caught.
 */
export async function watchingFaults<T>(work: () => Promise<T>): Promise<[T, readonly MachineError[]]> {
  const faults: MachineError[] = [];
  watchers.add(faults);
  try {
    return [await work(), faults];
  } finally {
    watchers.delete(faults);
  }
}
