import { expect, test } from '@jest/globals';
import { cli, report } from '../support/cli.js';
import { repository, scratchFolder } from '../support/repository.js';
import { app, brief } from '../support/samples.js';

const origin = repository({ 'k/app.yaml': app() });
origin.commit({ 'k/app.yaml': app({ image: 'shop:1.1' }) });
origin.git('checkout', '-q', 'main');

function clone(...flags) {
  const folder = scratchFolder();
  folder.git('clone', '-q', '--branch=change', ...flags, `file://${origin.root}`, '.');
  return folder;
}

test.each([
  ['only the branch', [], [], '--base'],
  ['no parent commit', [], ['--base', 'HEAD~1'], 'git fetch --unshallow'],
  ['no common commit', ['--no-single-branch'], ['--base', 'origin/main...'], 'git fetch --unshallow'],
])('a shallow clone with %s gives exit status 2 and the way out', async (_, flags, args, advice) => {
  const { exitCode, stderr } = await cli(clone('--depth=1', ...flags), ['check', ...args]);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(advice)]);
});

test('a shallow clone that holds both commits is enough', async () => {
  const result = await report(clone('--depth=1', '--no-single-branch'), ['check', '--base', 'origin/main']);
  expect(brief(result)).toEqual(['error rollout-deadlock k']);
});
