import { expect, test } from '@jest/globals';
import { readEncodedDocuments } from '../../src/yaml/read.js';
import { decode, encode } from '../../src/yaml/text.js';
import { report } from '../support/cli.js';
import { repository } from '../support/repository.js';
import { app, chart } from '../support/samples.js';

const UTF32 = ['utf32le', 'utf32be'].flatMap((charset) =>
  [true, false].map((byteOrderMark) => ({ charset, byteOrderMark })),
);

test.each(UTF32)('%j is recognised, and refused as kubectl refuses it', (encoding) => {
  const bytes = encode('a: é😀\n', encoding);
  expect([bytes.length, decode(bytes)]).toEqual([
    encoding.byteOrderMark ? 28 : 24,
    { text: 'a: é😀\n', encoding },
  ]);
  expect(() => readEncodedDocuments(bytes)).toThrow('UTF-32');
});

test('UTF-16 is read, unless a byte was added to it', () => {
  const bytes = encode('a: 1\n', { charset: 'utf16le', byteOrderMark: true });
  expect(readEncodedDocuments(bytes)).toEqual([{ a: 1 }]);
  expect(() => readEncodedDocuments(Buffer.concat([bytes, Buffer.from('\n')]))).toThrow('half a character');
});

test.each([
  ['a new manifest', 'k/app.yaml', app(), { 'README.md': '' }],
  [
    "a kustomization's resource",
    'k/app.yaml',
    app(),
    { 'k/app.yaml': app(), 'k/kustomization.yaml': 'resources: [app.yaml]\n' },
  ],
  ["a chart's values", 'k/values.yaml', chart('k')['k/values.yaml'], chart('k')],
])('%s in UTF-32 gives exit status 2, with the file and line', async (_, file, text, files) => {
  const folder = repository(files);
  folder.commit({ [file]: encode(text, UTF32[0]) });
  expect(await report(folder, ['check'])).toMatchObject({
    exitCode: 2,
    unchecked: [{ location: { file, line: 1 }, reason: expect.stringContaining('UTF-32') }],
  });
});
