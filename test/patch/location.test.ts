import { expect, test } from '@jest/globals';
import { diffTrees, locationOf } from '../../src/patch/edits/diff.js';
import { folderTree } from '../../src/repo/disk.js';
import { scratchFolder } from '../support/repository.js';

/** In each text, `+` marks an added line and `-` a removed one. */
test.each([
  ['a changed line is its own location', ' spec:\n   a: 1\n-  b: 1\n+  b: 2\n', 3],
  ['a new key points at its parent', ' a: 1\n spec:\n   b:\n     c: 1\n # d\n+  new: 1\n   e: 1\n', 2],
  ['a new item points at its list', ' a: 1\n patches:\n - b: 1\n+- c: 1\n+  d: 1\n', 2],
  ['a top-level key points at the start of its document', ' a: 1\n ---\n # b\n c: 1\n d: 1\n+new: 1\n', 4],
  ['JSON that gains a comma', ' {\n   "spec": {\n-    "a": 1\n+    "a": 1,\n+    "new": 1\n   }\n }\n', 2],
  [
    'a template',
    ' a: 1\n spec:\n {{- if .a }}\n   b: 1\n {{- end }}\n+{{- if .b }}\n+  new: 1\n+{{- end }}\n',
    2,
  ],
])('%s', async (_, marked, line) => {
  const side = (without) => marked.replace(without, '').replace(/^./gm, '');
  const head = folderTree(scratchFolder({ 'a.yaml': side(/^\+.*\n/gm) }).root);
  const edited = head.with([['a.yaml', Buffer.from(side(/^-.*\n/gm))]]);
  expect(locationOf(await diffTrees(head, edited))).toEqual({ file: 'a.yaml', line });
});
