import { expect, test } from '@jest/globals';
import { withoutCollisions } from '../../src/patch/shared-suggestions.js';
import { Tree } from '../../src/repo/tree.js';

const LINES = ['web:', '  tag: 2', 'worker:', '  tag: 2', '---', 'tag: 2'];
const after = (line, added) => ({
  file: 'values.yaml',
  start: line,
  end: line,
  lines: [LINES[line - 1], added],
});

test.each([
  [
    'the same key in different mappings',
    [after(2, '  strategy: a'), after(4, '  strategy: b')],
    [true, true],
  ],
  ['the same key in different documents', [after(2, 'patches: [a]'), after(6, 'patches: [b]')], [true, true]],
  ['the same key in one mapping', [after(2, 'patches: [a]'), after(4, 'patches: [b]')], [true, false]],
  ['one line', [after(2, 'a: 1'), after(2, 'b: 1'), after(2, 'b: 1')], [false, true, true]],
])('suggestions for %s', async (_, suggestions, kept) => {
  const left = await withoutCollisions(suggestions, Tree.of([['values.yaml', LINES.join('\n')]]));
  expect(suggestions.map((suggestion) => left.has(suggestion))).toEqual(kept);
});
