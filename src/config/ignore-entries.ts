// Which of the config's `ignore` entries count in a change.

import type { Suppression } from '../rules/index.js';
import type { ConfigFile } from './load.js';

/** An entry with `once` is spent if the base has it, wherever and however it is written there. */
export function suppressionsOf({ config }: ConfigFile, base: ConfigFile): Suppression[] {
  const earlier = new Set(base.config.ignore?.map(meaningOf));
  return (config.ignore ?? []).map((entry) => ({
    ...entry,
    source: 'config',
    isNew: !earlier.has(meaningOf(entry)),
  }));
}

export function meaningOf(entry: Omit<Suppression, 'source'>): string {
  const { rule, severity, target, workload, claim, until, once, reason } = entry;
  const words = reason.trim().split(/\s+/);
  return JSON.stringify([rule, severity, target, workload, claim, until, once === true, words]);
}
