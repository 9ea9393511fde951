// Usage: run.mjs [--large] [--cli FILE] [--keep]. Measures the bundled CLI against floors taken in the same run.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { addToolsToPath } from '../tool-path.mjs';
import { ENVIRONMENTS, generateRepository, hasHazard, serviceName } from './repository.mjs';

const SERVICES = 200;
const REPEATS = 15;
const { values: flags } = parseArgs({
  options: {
    large: { type: 'boolean' },
    keep: { type: 'boolean' },
    cli: { type: 'string', default: fileURLToPath(new URL('../../dist/cli/index.js', import.meta.url)) },
  },
});
addToolsToPath();
const scratch = mkdtempSync(join(tmpdir(), 'rwo-guard-bench-'));
const [peakScript, peakFile] = [join(scratch, 'peak.cjs'), join(scratch, 'peak')];
writeFileSync(
  peakScript,
  `process.on('exit', () => require('fs').writeFileSync(${JSON.stringify(peakFile)}, String(process.resourceUsage().maxRSS)));`,
);

function timed(cwd, program, args, input) {
  const start = performance.now();
  const result = spawnSync(program, args, { cwd, input, encoding: 'utf8', maxBuffer: Infinity });
  return { ...result, seconds: (performance.now() - start) / 1000 };
}

function guard(root, args, errors) {
  const result = timed(root, process.execPath, [
    '-r',
    peakScript,
    resolve(flags.cli),
    ...args,
    '--format',
    'json',
  ]);
  const { findings, unchecked } = JSON.parse(result.stdout);
  const patched = findings.filter(({ severity, fixes }) => severity === 'error' && fixes.length > 0).length;
  if (patched !== errors || unchecked.length > 0)
    throw new Error(`Expected ${errors} errors with patches, got ${patched}: ${result.stderr}`);
  return { ...result, megabytes: Number(readFileSync(peakFile, 'utf8')) / 1024 };
}

/** Start Node and render one overlay twice. */
function floor(root) {
  const build = `require('child_process').execFileSync('kustomize', ['build', 'services/${serviceName(0)}/overlays/prod']);`;
  return timed(root, process.execPath, ['-e', build.repeat(2)]);
}

function bareRenderers(root, services) {
  const commands = Array.from({ length: services }, (_, index) => `services/${serviceName(index)}`).flatMap(
    (folder) => [
      ...ENVIRONMENTS.map((environment) => `kustomize build ${folder}/overlays/${environment}`),
      `helm template release ${folder}/chart`,
    ],
  );
  return timed(root, 'xargs', ['-P', String(availableParallelism()), '-L', '1', 'env'], commands.join('\n'));
}

/** The two take turns, so that a slow moment of the machine slows both. */
function compare(name, repeats, measure, reference) {
  const runs = Array.from({ length: repeats }, () => [measure(), reference()]);
  const median = (side) => runs.map((run) => run[side].seconds).sort((a, b) => a - b)[repeats >> 1];
  const peak = Math.max(...runs.map(([run]) => run.megabytes));
  console.log(
    `| ${name} | ${median(0).toFixed(2)} s | ${median(1).toFixed(2)} s | ${(median(0) / median(1)).toFixed(2)}× | ${peak.toFixed(0)} MB |`,
  );
}

function measureRepository(services, repeats) {
  const root = mkdtempSync(join(scratch, 'repository-'));
  const git = generateRepository(root, services);
  const size = `${(services * 5).toLocaleString('en')} targets`;
  compare(
    `Docs only, ${size}`,
    REPEATS,
    () => guard(root, ['check'], 0),
    () => floor(root),
  );
  git('checkout', '-q', 'bump');
  compare(
    `One tag, ${size}`,
    REPEATS,
    () => guard(root, ['check'], 1),
    () => floor(root),
  );
  const hazards = Array.from({ length: services }, (_, index) => index).filter(hasHazard).length * 5;
  compare(
    `Audit, ${size}`,
    repeats,
    () => guard(root, ['audit'], hazards),
    () => bareRenderers(root, services),
  );
}

try {
  console.log(`${availableParallelism()} cores, ${cpus()[0].model}, Node ${process.versions.node}\n`);
  console.log('| Work | rwo-guard | Floor | Ratio | Peak memory |\n| --- | --- | --- | --- | --- |');
  measureRepository(SERVICES, 3);
  if (flags.large) measureRepository(SERVICES * 10, 1);
} finally {
  if (flags.keep) console.log(`\nThe repositories are in ${scratch}`);
  else rmSync(scratch, { recursive: true, force: true });
}
