import { expect, test } from '@jest/globals';
import { symlinkSync } from 'node:fs';
import { diffLines } from '../../src/repo/changes.js';
import { folderTree } from '../../src/repo/disk.js';
import { Repository } from '../../src/repo/repository.js';
import { Tree } from '../../src/repo/tree.js';
import { repository, scratchFolder } from '../support/repository.js';

async function withRepository(folder, work) {
  const git = await Repository.open(folder.root);
  try {
    await work(git);
  } finally {
    git.close();
  }
}

test('an edit makes a new tree and leaves the old one', async () => {
  const tree = Tree.of([
    ['a/one', '1'],
    ['a-b/two', '2'],
    ['a/three', '3'],
  ]);
  const edited = tree.with([
    ['a/one', undefined],
    ['a/four', '4'],
  ]);
  expect([tree.list('a'), edited.list('a')]).toEqual([
    ['a/one', 'a/three'],
    ['a/four', 'a/three'],
  ]);
  expect(edited.changedFrom(tree)).toEqual(['a/four', 'a/one']);
  await expect(edited.read('a/one')).rejects.toThrow(/no such file/);
});

test('a commit holds export-ignored, empty and large files, whatever their names', async () => {
  const large = 'x'.repeat(700_000);
  const folder = repository({
    '.gitattributes': 'k8s export-ignore\n',
    'k8s/é ü.yaml': 'a',
    'k8s/empty': '',
    'k8s/large': large,
  });
  await withRepository(folder, async (git) => {
    const tree = await git.commitTree('HEAD');
    expect(await Promise.all(tree.list('k8s').map((file) => tree.readText(file)))).toEqual(['', large, 'a']);
  });
});

test('the working tree has staged, unstaged, new and deleted files, but no ignored ones', async () => {
  const folder = repository({ '.gitignore': 'out\n', staged: '1', edited: '1', deleted: '1', same: '1' });
  folder.write({ staged: '2' });
  folder.git('add', 'staged');
  folder.write({ edited: '2', deleted: null, added: '1', out: '1' });
  await withRepository(folder, async (git) => {
    expect((await git.workingTree()).changedFrom(await git.commitTree('HEAD'))).toEqual([
      'added',
      'deleted',
      'edited',
      'staged',
    ]);
  });
});

test('a checkout with converted line ends differs from its commit in nothing', async () => {
  const folder = repository({ 'app.conf': 'a\nb\n' });
  folder.git('config', 'core.autocrlf', 'true');
  folder.write({ 'app.conf': null });
  folder.git('checkout', '.');
  expect(folder.read('app.conf')).toBe('a\r\nb\r\n');
  await withRepository(folder, async (git) => {
    expect((await git.workingTree()).changedFrom(await git.commitTree('HEAD'))).toEqual([]);
  });
});

test('links inside the tree are followed, and the others are not read', async () => {
  const outside = scratchFolder({ secret: 'x' });
  const folder = repository({ 'real/file': '1' });
  for (const [link, to] of Object.entries({
    file: 'real/file',
    folder: 'real',
    out: outside.path('secret'),
    up: '../x',
    'real/loop': '..',
    self: 'self',
  })) {
    symlinkSync(to, folder.path(link));
  }
  folder.commit();
  await withRepository(folder, async (git) => {
    const tree = await git.commitTree('HEAD');
    expect(tree.list()).toEqual(['file', 'folder/file', 'real/file']);
    expect([...tree.unreadPaths.keys()].sort()).toEqual(['folder/loop', 'out', 'real/loop', 'self', 'up']);
    expect([await tree.readText('file'), await tree.readText('folder/file')]).toEqual(['1', '1']);
    expect(await tree.with([['file', '2']]).readText('folder/file')).toBe('2');
  });
});

test('changed lines ignore line ends', () => {
  expect(diffLines('a\nb\nc\nd', 'a\r\nB\r\nc\r\n')).toEqual([
    { beforeStart: 2, afterStart: 2, removed: ['b\n'], added: ['B\r\n'] },
    { beforeStart: 4, afterStart: 4, removed: ['d'], added: [] },
  ]);
});

test('a path on disk that is gone is left out, and one that cannot be read says why', () => {
  const folder = scratchFolder({ file: '1' });
  const tooLong = 'x'.repeat(300);
  const tree = folderTree(folder.root, ['file', 'gone', 'file/below', tooLong]);
  expect(tree.list()).toEqual(['file']);
  expect([...tree.unreadPaths]).toMatchObject([[tooLong, { kind: 'unreadable' }]]);
});

test('a submodule that moves to another commit is a change', async () => {
  const folder = repository({ file: '1' });
  for (const digit of '12') {
    folder.git('update-index', '--add', '--cacheinfo', `160000,${digit.repeat(40)},vendor`);
    folder.git('commit', '-q', '-m', 'Submodule');
  }
  await withRepository(folder, async (git) => {
    const tree = await git.commitTree('HEAD');
    expect([tree.isSubmodule('vendor/base'), tree.isSubmodule('file')]).toEqual([true, false]);
    expect(tree.changedFrom(await git.commitTree('HEAD~1'))).toEqual(['vendor']);
  });
});
