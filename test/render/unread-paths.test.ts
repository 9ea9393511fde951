import { expect, test } from '@jest/globals';
import { symlinkSync } from 'node:fs';
import { unreadFailure } from '../../src/render/failure.js';
import { Repository } from '../../src/repo/repository.js';
import { repository } from '../support/repository.js';

test('a submodule is unsupported and a bad link is broken, whatever they are called', async () => {
  const project = repository({ 'a.yaml': '' });
  symlinkSync('../outside', project.path('submodule'));
  project.git('add', 'submodule');
  project.git('update-index', '--add', '--cacheinfo', `160000,${'1'.repeat(40)},vendor`);
  project.git('commit', '-q', '-m', 'Gaps');
  const clone = await Repository.open(project.root);
  const tree = await clone.commitTree('HEAD').finally(() => clone.close());
  expect(
    ['vendor/base', 'submodule/base', 'a.yaml'].map((path) => unreadFailure(tree, path)?.fault.kind),
  ).toEqual(['unsupported', 'broken', undefined]);
});
