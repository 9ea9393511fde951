import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { bundled, projectRoot } from '../support/bundle.js';
import { repository, scratchFolder } from '../support/repository.js';
import { app } from '../support/samples.js';

function release() {
  const folder = repository({ 'package.json': readFileSync(join(projectRoot, 'package.json')) });
  cpSync(dirname(bundled('cli')), folder.path('dist/cli'), { recursive: true });
  folder.commit();
  return folder;
}

const npm = (folder, ...args) =>
  execa('npm', [...args, '--offline', '--no-audit', '--no-fund', '--cache', scratchFolder().root], {
    cwd: folder.root,
  });

test.each([
  ['npm pack', async (source) => source.path((await npm(source, 'pack', '--silent')).stdout)],
  ['a git URL', async (source) => `git+file://${source.root}`],
])('installed from %s, it does its job and brings no other package', async (_, specifier) => {
  const user = scratchFolder({ 'package.json': '{}' });
  await npm(user, 'install', await specifier(release()));
  expect(readdirSync(user.path('node_modules')).filter((name) => !name.startsWith('.'))).toEqual([
    'rwo-guard',
  ]);
  expect(user.read('node_modules/rwo-guard/dist/cli/THIRD-PARTY-NOTICES.txt')).toMatch(/^js-yaml .*^zod /ms);

  const folder = repository({ 'app.yaml': app(), '.rwo-guard.yaml': 'apply: client-side\n' });
  folder.replace('app.yaml', '1.0', '1.1');
  const result = await execa(user.path('node_modules/.bin/rwo-guard'), ['check'], {
    cwd: folder.root,
    reject: false,
  });
  expect(result).toMatchObject({ exitCode: 1, stdout: expect.stringContaining('+    type: Recreate') });
});
