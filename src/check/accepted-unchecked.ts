// `ignore` entries with `rule: unchecked`: what a team has agreed to leave unchecked.
import type { Unchecked } from '../compare/index.js';
import type { Setup } from '../config/index.js';
import { isInForce, matchesGlob, type Suppression } from '../rules/index.js';

/** Each entry stays listed, so that it never reads as clean. */
export function markAccepted({ suppressions, today }: Setup, unchecked: readonly Unchecked[]): Unchecked[] {
  const inForce = suppressions.filter((suppression) => isInForce(suppression, today));
  return unchecked.map((entry) => {
    const by = inForce.find((suppression) => accepts(suppression, entry));
    return by ? { ...entry, fatal: false, accepted: { reason: by.reason, until: by.until } } : entry;
  });
}

/** The glob may match the target's id, that id without its values files, or the file at fault. */
export function accepts({ rule, target: glob }: Suppression, { target, location }: Unchecked): boolean {
  if (rule !== 'unchecked') return false;
  const names = [target, target.replace(/^([^[]*)\[.*\]$/, '$1'), ...(location ? [location.file] : [])];
  return names.some((name) => matchesGlob(glob, name));
}
