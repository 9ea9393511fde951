// Usage: run.mjs [--only PATTERN] [--large] [--cpu] [--repeats N] [--cli FILE] [--keep]
// Measures the bundled CLI against floors taken in the same run, and exits 1 if a row is over its budget.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { addToolsToPath } from '../tool-path.mjs';
import {
  appFolder,
  applicationSetBranches,
  CHART,
  fluxBranches,
  helmfileBranches,
  terraformBranches,
} from './gitops.mjs';
import {
  claimsRemoved,
  claimsRenamed,
  existingHazards,
  hazardsInOneFile,
  hazardsInOneKustomization,
  hazardsInOneList,
  workloadsOnOneClaim,
} from './growth.mjs';
import { ENVIRONMENTS, generateRepository, hasHazard, serviceName, servicesBranches } from './repository.mjs';

const SERVICES = 200;
const GROWTH = 10;
const MAX_MEGABYTES = 500;
const { values: flags } = parseArgs({
  options: {
    only: { type: 'string', default: '' },
    large: { type: 'boolean' },
    cpu: { type: 'boolean' },
    repeats: { type: 'string' },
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

/** Wall time, or CPU time with that of all child processes, which only a shell can tell. */
function timed(cwd, command, { input, cpu = flags.cpu } = {}) {
  const [program, ...args] = cpu
    ? ['bash', '-c', 'TIMEFORMAT="%U %S"; time "$@"', 'bash', ...command]
    : command;
  const start = performance.now();
  const result = spawnSync(program, args, { cwd, input, encoding: 'utf8', maxBuffer: Infinity });
  if (!cpu) return { ...result, seconds: (performance.now() - start) / 1000 };
  const [user, system] = result.stderr.trimEnd().split('\n').at(-1).split(' ').map(Number);
  return { ...result, seconds: user + system };
}

/** Runs the CLI, and requires this many errors. Only one about lost data may lack a patch. */
function guard(root, command, errors, options) {
  const cli = [process.execPath, '-r', peakScript, resolve(flags.cli)];
  const result = timed(root, [...cli, command, '--offline', '--format', 'json'], options);
  const { findings, unchecked } = JSON.parse(result.stdout);
  const patched = findings.filter(
    ({ severity, rule, fixes }) => severity === 'error' && (fixes.length > 0 || rule === 'claim-deleted'),
  ).length;
  if (patched !== errors || unchecked.length > 0) {
    const got = `${patched}, and ${unchecked.length} unchecked`;
    throw new Error(`Expected ${errors} errors with patches in ${root}, got ${got}: ${result.stderr}`);
  }
  return { ...result, megabytes: Number(readFileSync(peakFile, 'utf8')) / 1024 };
}

/** Starts Node, and runs these commands twice: for the base and for the head. */
function floor(root, commands) {
  const calls = commands.map(
    ([program, ...args]) => `require('child_process').execFileSync('${program}', ${JSON.stringify(args)});`,
  );
  return timed(root, [process.execPath, '-e', calls.join('').repeat(2)]);
}

function bareRenderers(root, services) {
  const commands = Array.from({ length: services }, (_, index) => `services/${serviceName(index)}`).flatMap(
    (folder) => [
      ...ENVIRONMENTS.map((environment) => `kustomize build ${folder}/overlays/${environment}`),
      `helm template release ${folder}/chart`,
    ],
  );
  return timed(root, ['xargs', '-P', String(availableParallelism()), '-L', '1', 'env'], {
    input: commands.join('\n'),
  });
}

const repositories = new Map();

/** A repository is generated when its first row needs it. */
function checkedOut(name, branches, branch = 'bump') {
  const root = join(scratch, name);
  if (!repositories.has(name)) repositories.set(name, generateRepository(root, branches()));
  repositories.get(name)('checkout', '-q', branch);
  return root;
}

function serviceRows(services, budgets = []) {
  const size = `${(services * 5).toLocaleString('en')} targets`;
  const on = (branch) => checkedOut(`services-${services}`, () => servicesBranches(services), branch);
  const overlay = [['kustomize', 'build', `services/${serviceName(0)}/overlays/prod`]];
  const hazards = Array.from({ length: services }, (_, index) => index).filter(hasHazard).length * 5;
  const change = (branch, errors) => ({
    prepare: () => on(branch),
    measure: (root) => guard(root, 'check', errors),
    reference: (root) => floor(root, overlay),
  });
  return [
    { name: `Docs only, ${size}`, budget: budgets[0], ...change('docs', 0) },
    { name: `One tag, ${size}`, budget: budgets[1], ...change('bump', 1) },
    {
      name: `Audit, ${size}`,
      budget: budgets[2],
      repeats: services > SERVICES ? 1 : 3,
      prepare: () => on('bump'),
      measure: (root) => guard(root, 'audit', hazards),
      reference: (root) => bareRenderers(root, services),
    },
  ];
}

function gitopsRow(deployer, branches, budget) {
  const commands = [
    ['kustomize', 'build', `${appFolder(0)}/app`],
    ['helm', 'template', 'app-0', CHART],
  ];
  return {
    name: `One tag, 150 apps, ${deployer}`,
    budget,
    prepare: () => checkedOut(deployer.toLowerCase(), branches),
    measure: (root) => guard(root, 'check', 1),
    reference: (root) => floor(root, commands),
  };
}

/** Its floor is the same work at a tenth of the size, and both are CPU times. */
function growthRow(work, branches, size, errors = (count) => count) {
  const sizes = [size * GROWTH, size];
  const run = (side) => (roots) => guard(roots[side], 'check', errors(sizes[side]), { cpu: true });
  return {
    name: `Growth: ${work}, ${size} to ${sizes[0].toLocaleString('en')}`,
    budget: GROWTH,
    repeats: 3,
    prepare: () => sizes.map((each) => checkedOut(`${branches.name}-${each}`, () => branches(each))),
    measure: run(0),
    reference: run(1),
  };
}

const ROWS = [
  ...serviceRows(SERVICES, [3, 8, 1.5]),
  gitopsRow('Flux', fluxBranches, 18),
  gitopsRow('ApplicationSet', applicationSetBranches, 8),
  growthRow('hazards in one file', hazardsInOneFile, 20),
  growthRow('hazards in one kustomization', hazardsInOneKustomization, 5),
  growthRow('existing hazards and one bump', existingHazards, 200, () => 1),
  growthRow('workloads on one claim', workloadsOnOneClaim, 50),
  growthRow('hazards in one JSON List', hazardsInOneList, 80),
  growthRow('claims removed', claimsRemoved, 100),
  growthRow('claims renamed', claimsRenamed, 100),
  growthRow('helmfile releases', helmfileBranches, 100, () => 1),
  growthRow('Terraform stacks', terraformBranches, 100, () => 1),
  growthRow('generated Applications', applicationSetBranches, 150, () => 1),
  ...(flags.large ? serviceRows(SERVICES * 10) : []),
];

/** The two take turns, so that a slow moment of the machine slows both. */
function runRow({ name, budget, repeats = 15, prepare, measure, reference }) {
  const prepared = prepare();
  const runs = Array.from({ length: Number(flags.repeats ?? repeats) }, () => [
    measure(prepared),
    reference(prepared),
  ]);
  const median = (side) => runs.map((run) => run[side].seconds).sort((a, b) => a - b)[runs.length >> 1];
  const [ratio, peak] = [median(0) / median(1), Math.max(...runs.map(([run]) => run.megabytes))];
  const isOver = ratio > (budget ?? Infinity) || peak > MAX_MEGABYTES;
  console.error(`${name}: ${ratio.toFixed(2)}×, ${peak.toFixed(0)} MB${isOver ? ', over budget' : ''}`);
  if (isOver) process.exitCode = 1;
  const seconds = (side) => `${median(side).toFixed(median(side) < 10 ? 2 : 1)} s`;
  return [
    name,
    seconds(0),
    seconds(1),
    `${ratio.toFixed(1)}×`,
    budget ? `${budget}×` : '',
    `${peak.toFixed(0)} MB`,
  ];
}

function machine() {
  const version = (...command) => /\d+(\.\d+)+/.exec(timed(scratch, command, { cpu: false }).stdout)?.[0];
  const programs = `Node ${process.versions.node}, kustomize ${version('kustomize', 'version')} and Helm ${version('helm', 'version', '--short')}`;
  return `${flags.cpu ? 'CPU times on' : 'On'} ${availableParallelism()} cores (${cpus()[0].model.trim()}), with ${programs}:`;
}

/** Aligned as Prettier would, so that it can be pasted into docs/performance.md. */
function table([header, ...rows]) {
  const widths = header.map((_, column) => Math.max(...[header, ...rows].map((row) => row[column].length)));
  const line = (cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`;
  return [header, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('\n');
}

try {
  const rows = ROWS.filter(({ name }) => new RegExp(flags.only, 'i').test(name));
  if (rows.length === 0)
    throw new Error(`No row matches. They are:\n${ROWS.map(({ name }) => name).join('\n')}`);
  const results = table([['Work', 'Time', 'Floor', 'Ratio', 'Budget', 'Memory'], ...rows.map(runRow)]);
  console.log(`\n${machine()}\n\n${results}`);
} finally {
  if (flags.keep) console.error(`\nThe repositories are in ${scratch}`);
  else rmSync(scratch, { recursive: true, force: true });
}
