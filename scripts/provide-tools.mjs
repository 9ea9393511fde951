// Puts the programs that the tests need into .tools/, unless they are there or on PATH already.
import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { extract } from 'tar';
import provideRegistry from './provide-registry.mjs';
import addToolsToPath, { toolsFolder } from './tool-path.mjs';

const system = process.platform;
const processor = process.arch === 'x64' ? 'amd64' : process.arch;

function helm(version, environment) {
  const archive = `https://get.helm.sh/helm-v${version}-${system}-${processor}.tar.gz`;
  return {
    name: 'helm',
    environment,
    conda: `kubernetes-helm=${version}`,
    archive,
    checksums: `${archive}.sha256sum`,
    strip: 1,
  };
}

function kustomize(version, environment) {
  const release = `https://github.com/kubernetes-sigs/kustomize/releases/download/kustomize%2Fv${version}`;
  const archive = `${release}/kustomize_v${version}_${system}_${processor}.tar.gz`;
  return {
    name: 'kustomize',
    environment,
    conda: `kustomize=${version}`,
    archive,
    checksums: `${release}/checksums.txt`,
    strip: 0,
  };
}

function runs(program, argument) {
  return spawnSync(program, [argument], { stdio: 'ignore' }).status === 0;
}

async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return Buffer.from(await response.arrayBuffer());
}

async function installRelease({ name, archive, checksums, strip }, prefix) {
  const [content, sums] = await Promise.all([download(archive), download(checksums)]);
  const line = sums
    .toString()
    .split('\n')
    .find((candidate) => candidate.endsWith(archive.split('/').at(-1)));
  if (!line?.startsWith(createHash('sha256').update(content).digest('hex'))) {
    throw new Error(`${archive} does not match its published checksum`);
  }
  const file = join(prefix, `${name}.tar.gz`);
  mkdirSync(join(prefix, 'bin'), { recursive: true });
  writeFileSync(file, content);
  await extract({ file, cwd: join(prefix, 'bin'), strip, filter: (path) => path.split('/').at(-1) === name });
}

async function provide(tool) {
  const prefix = join(toolsFolder, tool.environment);
  if (existsSync(join(prefix, 'bin', tool.name))) return;
  if (tool.environment === 'current' && runs(tool.name, '--help')) return;
  console.error(`Installing ${tool.conda} in .tools/${tool.environment}`);
  if (!conda) return installRelease(tool, prefix);
  const verb = existsSync(join(prefix, 'conda-meta')) ? 'install' : 'create';
  execFileSync(
    conda,
    [verb, '-q', '-y', '-p', prefix, '--override-channels', '-c', 'conda-forge', tool.conda],
    { stdio: 'inherit' },
  );
}

addToolsToPath();
const conda = ['micromamba', 'mamba', 'conda'].find((program) => runs(program, '--version'));
for (const tool of [kustomize('5.8.1', 'current'), helm('4.2.0', 'current'), helm('3.19.0', 'helm3')])
  await provide(tool);
// Only one test of a documented recipe needs it, and is skipped without it.
if (conda) await provide({ name: 'helmfile', environment: 'current', conda: 'helmfile=1.5.2' });
await provideRegistry();
