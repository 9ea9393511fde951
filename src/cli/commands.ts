import { check, exitStatus } from '../check/index.js';
import { didYouMean } from '../config/index.js';
import { plainJson, plainText } from '../report/index.js';
import { explain, RULE_IDS } from '../rules/index.js';
import { UserError } from '../system/index.js';
import type { Flags } from './flags.js';
import { printReport } from './output.js';
import { auditRequest, compareRequest, diffRequest, withRequest, type CliRequest } from './requests.js';
import { log, print } from './terminal.js';

export function checkCommand(paths: readonly string[], flags: Flags): Promise<number> {
  return report(flags, () => compareRequest(paths, flags));
}

export function diffCommand(old: string, next: string, flags: Flags): Promise<number> {
  return report(flags, () => diffRequest(old, next, flags));
}

export function auditCommand(paths: readonly string[], flags: Flags): Promise<number> {
  return report(flags, () => auditRequest(paths, flags));
}

export function targetsCommand(paths: readonly string[], flags: Flags): Promise<number> {
  return withRequest(
    flags,
    () => auditRequest(paths, flags),
    async (request) => {
      const { listTargets } = await import('../check/listing.js');
      const targets = await listTargets(request);
      if (flags.format === 'json') print(plainJson({ schemaVersion: 1, targets }));
      else if (targets.length === 0) log('Found no manifests, kustomizations or charts.');
      else
        print(
          plainText(
            targets.map(({ target, renderer, reason }) => `${target}\n  ${renderer}: ${reason}\n`).join(''),
          ),
        );
      return 0;
    },
  );
}

export function explainCommand(name: string | undefined): number {
  const rule = RULE_IDS.find((id) => id === name);
  if (name !== undefined && !rule)
    throw new UserError(`there is no rule "${name}". ${didYouMean(name, RULE_IDS)}`);
  print(`${explain(rule).trimEnd()}\n`);
  return 0;
}

function report(flags: Flags, open: () => Promise<CliRequest>): Promise<number> {
  return withRequest(flags, open, async (request) => {
    const result = await check(request);
    printReport(result, request, flags);
    return exitStatus(result, flags.failOn ?? 'error');
  });
}
