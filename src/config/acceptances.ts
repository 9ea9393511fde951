// Writes the `ignore` entries of `accept`.

import { isSpent, type RuleId } from '../rules/index.js';
import { UserError } from '../system/index.js';
import { append, EditError, editYaml, readDocuments, set, type Json } from '../yaml/index.js';
import { meaningOf, suppressionsOf } from './ignore-entries.js';
import type { ConfigFile } from './load.js';

/** An entry that accepts one finding, without its reason. */
export interface Acceptance {
  readonly rule: RuleId;
  readonly target: string;
  readonly workload?: string;
  readonly claim?: string;
  readonly once?: true;
}

/** The config's text with these entries added and the spent ones removed. Its other bytes stay. */
export function withAcceptances(
  configFile: ConfigFile,
  baseConfigFile: ConfigFile,
  acceptances: readonly Acceptance[],
  reason: string,
): string {
  const { file, text } = configFile;
  const entries = acceptances.map((acceptance) => ({ ...acceptance, reason }));
  const earlier = new Set(baseConfigFile.config.ignore?.map(meaningOf));
  if (entries.some((entry) => earlier.has(meaningOf(entry))))
    throw new UserError(
      'an earlier change accepted the same finding with the same reason, so this would count as spent. Give another reason.',
      { file },
    );

  const spent = [...suppressionsOf(configFile, baseConfigFile).entries()]
    .filter(([, entry]) => isSpent(entry))
    .map(([index]) => index);
  const operations = [
    ...entries.map((entry) => append(['ignore'], JSON.parse(JSON.stringify(entry)) as Json)),
    ...spent.toReversed().map((index) => set(['ignore', index], undefined)),
  ];
  const document = readDocuments(text).findIndex((each) => each !== null);
  try {
    return editYaml(text, Math.max(0, document), operations);
  } catch (error) {
    if (!(error instanceof EditError)) throw error;
    throw new UserError(
      `it cannot be edited: ${error.message}. Add the entries that "rwo-guard check" shows by hand.`,
      { file },
    );
  }
}
