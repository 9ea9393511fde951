// Checks each of a clone's last commits against its parent, offline, and prints what a team would have seen.
import { execa } from 'execa';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';

const USAGE = 'Usage: npm run replay -- CLONE [--commits 50] [--from HEAD] [--cli FILE] [--reports FOLDER]';

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    commits: { type: 'string', default: '50' },
    from: { type: 'string', default: 'HEAD' },
    cli: { type: 'string', default: 'dist/cli/index.js' },
    reports: { type: 'string' },
  },
});
if (positionals.length !== 1) {
  console.error(USAGE);
  process.exit(2);
}
const inClone = execa({ cwd: positionals[0] });

/** The report, or what the command printed instead of one. */
async function replay(commit) {
  const args = ['check', '--base', `${commit}~1`, '--head', commit, '--offline', '--format', 'json'];
  const { stdout, stderr, exitCode } = await inClone('node', [resolve(options.cli), ...args], {
    reject: false,
  });
  return stdout ? { exitCode, ...JSON.parse(stdout) } : { exitCode, failure: stderr };
}

/** One line for each thing that would cause a comment. */
function linesOf({ failure, findings, unchecked }) {
  if (failure !== undefined) return [`no report: ${failure}`];
  return [
    ...findings
      .filter(({ severity }) => severity !== 'notice')
      .map(({ severity, rule, target, message }) => `${severity} ${rule} ${target}: ${message}`),
    ...unchecked
      .filter(({ quiet, accepted }) => !quiet && !accepted)
      .map(({ target, reason }) => `unchecked ${target}: ${reason}`),
  ];
}

const { stdout: history } = await inClone({ lines: true })`git log --first-parent --min-parents=1
  --max-count=${options.commits} --format=${'%h %s'} ${options.from} --`;
if (options.reports) mkdirSync(options.reports, { recursive: true });

const totals = { commits: history.length, commented: 0, 'with a finding': 0, failed: 0, 'not completed': 0 };
for (const entry of history) {
  const [commit] = entry.split(' ');
  const report = await replay(commit);
  if (options.reports) writeFileSync(join(options.reports, `${commit}.json`), JSON.stringify(report));
  const lines = linesOf(report);
  if (report.exitCode === 1) totals.failed++;
  else if (report.exitCode !== 0) totals['not completed']++;
  if (lines.length === 0) continue;
  totals.commented++;
  if (report.findings?.some(({ severity }) => severity !== 'notice')) totals['with a finding']++;
  console.log([entry, ...lines].join('\n  '));
}
console.log(
  Object.entries(totals)
    .map(([name, count]) => `${count} ${name}`)
    .join(', '),
);
