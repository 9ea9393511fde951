import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const projectRoot = fileURLToPath(new URL('../..', import.meta.url));
const bundles = new Map();

/**
 * The path of `cli` or `action`, bundled from today's source. Test files share one build.
 * With TEST_DIST set to the `dist` folder of a release, the tests run that instead.
 */
export function bundled(entry) {
  if (process.env.TEST_DIST) return resolve(process.env.TEST_DIST, entry, 'index.js');
  if (!bundles.has(entry)) bundles.set(entry, build(entry));
  return bundles.get(entry);
}

function build(entry) {
  const cache = join(projectRoot, '.cache/bundles');
  const folder = join(cache, `${entry}-${sourceHash()}`);
  if (!existsSync(folder)) {
    mkdirSync(cache, { recursive: true });
    const staging = mkdtempSync(join(cache, 'staging-'));
    try {
      execFileSync(process.execPath, ['scripts/bundle.mjs', '--out', staging, entry], { cwd: projectRoot });
      renameSync(join(staging, entry), folder);
    } catch (error) {
      // Another worker may have finished the same build first.
      if (!existsSync(folder)) throw error;
    } finally {
      rmSync(staging, { recursive: true, force: true });
    }
  }
  return join(folder, 'index.js');
}

function sourceHash() {
  const hash = createHash('sha1');
  for (const file of ['package.json', 'package-lock.json', 'scripts/bundle.mjs', 'scripts/notices.mjs'])
    hash.update(readFileSync(join(projectRoot, file)));
  const source = join(projectRoot, 'src');
  for (const file of readdirSync(source, { recursive: true }).sort()) {
    if (file.endsWith('.ts')) hash.update(file).update(readFileSync(join(source, file)));
  }
  return hash.digest('hex').slice(0, 12);
}
