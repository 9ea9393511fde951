// Loaded on demand, since it brings every rule with it.
import { didYouMean } from '../config/index.js';
import { explain, RULE_IDS } from '../rules/index.js';
import { UserError } from '../system/index.js';
import { print } from './output.js';

export function explainCommand(name: string | undefined): void {
  const rule = RULE_IDS.find((id) => id === name);
  if (name !== undefined && !rule)
    throw new UserError(`there is no rule "${name}". ${didYouMean(name, RULE_IDS)}`);
  print(`${explain(rule).trimEnd()}\n`);
}
