// Each command takes a request and gives the exit status.
import { check, exitStatus, hasFatalEntry } from '../check/index.js';
import { formatUnchecked, plainJson, plainText } from '../report/index.js';
import { log, print } from './output.js';
import { printReport } from './print-report.js';
import type { CliRequest, Flags } from './requests.js';

const NOTHING_FOUND = 'Found no manifests, kustomizations or charts.';

/** `check`, `diff` and `audit`, which differ only in their requests. */
export async function reportCommand(request: CliRequest, flags: Flags): Promise<number> {
  const report = await check(request);
  await printReport(report, request, flags);
  return exitStatus(report, flags.failOn ?? 'error');
}

export async function targetsCommand(request: CliRequest, flags: Flags): Promise<number> {
  const { listTargets } = await import('../check/listing.js');
  const targets = await listTargets(request);
  const entries = targets.map(({ target, renderer, reason }) => `${target}\n  ${renderer}: ${reason}\n`);
  if (flags.format === 'json') print(plainJson({ schemaVersion: 1, targets }));
  else if (targets.length === 0) log(NOTHING_FOUND);
  else print(plainText(entries.join('')));
  return 0;
}

export async function renderCommand(request: CliRequest, flags: Flags): Promise<number> {
  const { renderTargets } = await import('../check/rendered.js');
  const { targets, unchecked } = await renderTargets(request);
  if (flags.format === 'json') print(plainJson({ schemaVersion: 1, targets, unchecked }));
  else print(targets.map((await import('../report/objects.js')).formatObjects).join(''));
  for (const entry of unchecked) log(formatUnchecked(entry));
  if (targets.length + unchecked.length === 0) log(NOTHING_FOUND);
  return hasFatalEntry({ unchecked }) ? 2 : 0;
}
