import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { readdirSync, symlinkSync } from 'node:fs';
import { Tree } from '../../src/repo/tree.js';
import { writeChanges } from '../../src/repo/write.js';
import { bundled } from '../support/bundle.js';
import { cli } from '../support/cli.js';
import { filesIn, repository, scratchFolder } from '../support/repository.js';
import { app } from '../support/samples.js';

test('on a full disk, fix changes nothing and leaves nothing behind', async () => {
  const folder = repository({ 'a/app.yaml': app(), 'b/app.yaml': `${app()}# ${'x'.repeat(5000)}\n` });
  // As on a full disk, the second file is made and then cannot be written.
  const script = 'trap "" XFSZ; ulimit -f 4; exec "$@"';
  const { exitCode, stderr } = await execa(
    'bash',
    ['-c', script, '-', process.execPath, bundled('cli'), 'fix'],
    {
      cwd: folder.root,
      reject: false,
    },
  );
  expect([exitCode, folder.git('status', '--short')]).toEqual([2, '']);
  expect(stderr).toContain('b/app.yaml: this file cannot be written');
});

test('a failed write takes back the folders that it made', async () => {
  const folder = scratchFolder({ file: '' });
  const before = Tree.of([]);
  const after = before.with([
    ['a/new/patch.yaml', '1'],
    ['file/patch.yaml', '2'],
  ]);
  await expect(writeChanges(folder.root, before, after)).rejects.toThrow('nothing was changed');
  expect(readdirSync(folder.root)).toEqual(['file']);
});

test.each(['k/app.yaml', 'k/new/patch.yaml'])('%s is not written through a linked folder', async (file) => {
  const [folder, outside] = [scratchFolder(), scratchFolder({ 'app.yaml': '1' })];
  symlinkSync(outside.root, folder.path('k'));
  const before = Tree.of([['k/app.yaml', '1']]);
  await expect(writeChanges(folder.root, before, before.with([[file, '2']]))).rejects.toThrow(
    'symbolic link',
  );
  expect(filesIn(outside.root)).toEqual({ 'app.yaml': '1' });
});

test('a tracked folder that a link has replaced is neither read nor fixed', async () => {
  const [folder, outside] = [
    repository({ 'k/app.yaml': app() }),
    scratchFolder({ 'app.yaml': app({ name: 'outside' }) }),
  ];
  folder.write({ k: null });
  symlinkSync(outside.root, folder.path('k'));
  const { stdout } = await cli(folder, ['fix', '--dry-run']);
  await cli(folder, ['fix']);
  expect([stdout, outside.read('app.yaml')]).toEqual(['', app({ name: 'outside' })]);
});
