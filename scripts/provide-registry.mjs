// The download tests push charts to a real OCI registry, which is Debian's docker-registry.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import addToolsToPath, { toolsFolder } from './tool-path.mjs';

const PROGRAM = 'docker-registry';

function runs(program) {
  return spawnSync(program, ['--version'], { stdio: 'ignore' }).status === 0;
}

/** Unpacks the package instead of installing it, which needs no root and starts no service. */
export default async function provideRegistry() {
  addToolsToPath();
  if (runs(PROGRAM)) return;
  if (!runs('apt-get')) {
    console.error(
      `${PROGRAM} is not on PATH and there is no apt-get, so the tests of OCI registries are skipped.`,
    );
    return;
  }
  console.error(`Installing ${PROGRAM} in .tools/current`);
  const bin = join(toolsFolder, 'current/bin');
  mkdirSync(bin, { recursive: true });
  const work = mkdtempSync(join(toolsFolder, 'apt-'));
  const apt = (...args) => execFileSync('apt-get', ['-qq', ...args], { cwd: work, stdio: 'pipe' });
  try {
    try {
      apt('download', PROGRAM);
    } catch {
      // The machine's package lists are missing or old, and only root may update them. Keep our own.
      const own = ['-o', `Dir::State::Lists=${work}/lists`, '-o', `Dir::Cache=${work}/cache`];
      for (const folder of ['lists/partial', 'cache']) mkdirSync(join(work, folder), { recursive: true });
      apt(...own, 'update');
      apt(...own, 'download', PROGRAM);
    }
    const file = readdirSync(work).find((name) => name.endsWith('.deb'));
    execFileSync('dpkg-deb', ['--extract', file, 'unpacked'], { cwd: work });
    renameSync(join(work, 'unpacked/usr/bin', PROGRAM), join(bin, PROGRAM));
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
}
