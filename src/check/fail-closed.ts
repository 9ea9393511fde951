import { spellUnknowns } from '../kubernetes/index.js';
import { messageOf, watchingFaults, type MachineError } from '../system/index.js';
import type { Report } from './report.js';

const listed = new WeakSet<MachineError>();

/** Notes that a fault has an entry under its own target, which the config may accept. */
export function markListed(fault: MachineError): void {
  listed.add(fault);
}

/**
 * Runs a check, and fails it if the machine failed in any step, such as the search for targets.
 * Nobody can tell what that step would have found.
 */
export async function failingClosed<T extends { report: Report }>(work: () => Promise<T>): Promise<T> {
  const [outcome, faults] = await watchingFaults(work);
  const { report } = outcome;
  const fault = faults.find((each) => !listed.has(each));
  if (!fault || report.unchecked.some(({ fatal }) => fatal)) return outcome;
  const entry = { target: '.', reason: spellUnknowns(messageOf(fault)), location: fault.place, fatal: true };
  return { ...outcome, report: { ...report, unchecked: [...report.unchecked, entry] } };
}
