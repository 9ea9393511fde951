import { checkAndFix, exitStatus } from '../check/index.js';
import { writeChanges } from '../repo/index.js';
import { UserError } from '../system/index.js';
import type { Flags } from './flags.js';
import { printReport } from './output.js';
import { auditRequest, compareRequest, withRequest } from './requests.js';
import { log, print } from './terminal.js';
import { isStream } from './workspace.js';

/** Fixes that cannot be proven together wait for the next round. */
const MAX_ROUNDS = 4;

/** The exit status is that of what remains after the fixes. */
export function fixCommand(paths: readonly string[], flags: Flags): Promise<number> {
  if (paths.some(isStream))
    throw new UserError(
      'fix edits files, so it cannot read a pipe. Run "rwo-guard audit -" to see the patch.',
    );
  const open = flags.base === undefined ? auditRequest : compareRequest;
  return withRequest(
    flags,
    () => open(paths, flags),
    async (request) => {
      const first = await checkAndFix(request);
      let [fixed, last] = [request.head, first];
      for (let round = 0; round < MAX_ROUNDS && last.fixed.changedFrom(fixed).length > 0; round++) {
        fixed = last.fixed;
        last = await checkAndFix({ ...request, head: fixed });
      }
      const files = flags.dryRun
        ? fixed.changedFrom(request.head)
        : await writeChanges(request.root, request.head, fixed);

      if (flags.format !== 'text') printReport(flags.dryRun ? first.report : last.report, request, flags);
      else if (flags.dryRun) print(first.report.patch);
      else printReport(last.report, request, flags);
      const costs = new Set(
        first.report.findings.flatMap(({ fixes: [fix], advice }) =>
          fix && advice === undefined ? [`${fix.title}: ${fix.cost}`] : [],
        ),
      );
      for (const file of files) log(`${flags.dryRun ? 'Would fix' : 'Fixed'} ${file}`);
      for (const line of files.length > 0 ? costs : ['Changed nothing.']) log(line);
      const left = last.report.findings.filter(({ severity }) => severity !== 'notice').length;
      if (flags.dryRun && left > 0)
        log(`No proven fix for ${left} of the findings. Run "rwo-guard audit" for advice.`);
      return exitStatus(last.report, flags.failOn ?? 'error');
    },
  );
}
