import { expect, test } from '@jest/globals';
import { gzipSync } from 'node:zlib';
import { unpack, unpackChart } from '../../src/render/download/archive.js';
import { archiveOf } from '../support/chart-servers.js';
import { scratchFolder } from '../support/repository.js';

test('subcharts become folders, however deep', async () => {
  const inner = archiveOf({ 'common/Chart.yaml': 'name: common' });
  const middle = archiveOf({ 'db/Chart.yaml': 'name: db', 'db/charts/common-2.0.0.tgz': inner });
  const files = await unpackChart(
    archiveOf({ 'app/Chart.yaml': 'name: app', 'app/charts/db-1.0.0.tgz': middle }),
  );
  expect([...files.keys()]).toEqual([
    'Chart.yaml',
    'charts/db/Chart.yaml',
    'charts/db/charts/common/Chart.yaml',
  ]);
});

test('a link counts only if it stays in the archive', async () => {
  const outside = scratchFolder({ secret: 'outside' }).path('secret');
  const links = {
    'top/inner': { link: 'file' },
    'top/absolute': { link: outside },
    'top/up': { link: `../../..${outside}` },
  };
  const files = await unpack(archiveOf({ 'top/file': 'inside', ...links }));
  expect([...files].map(([path, content]) => `${path} ${content}`)).toEqual(['file inside', 'inner inside']);
});

test.each([
  ['climbs out', archiveOf({ 'top/../../escaped': '' }), /path that leaves it/],
  ['has an absolute path', archiveOf({ '/top/escaped': '' }), /path that leaves it/],
  ['has a file where a folder is', archiveOf({ 'top/a': '', 'top/a/b': '' }), /a file and a folder/],
  ['is compressed twice', gzipSync(archiveOf({ 'top/Chart.yaml': '' })), /compressed twice/],
  ['is not an archive', Buffer.from('<html>'), /not a gzipped archive/],
  ['is gzipped noise', gzipSync(Buffer.alloc(2048, 'noise')), /damaged/],
  ['holds no chart', archiveOf({ 'top/README.md': '' }), /no Chart.yaml/],
])('an archive that %s is refused', async (_, archive, message) => {
  await expect(unpackChart(archive)).rejects.toThrow(message);
});

test('nested archives share one allowance', async () => {
  const big = archiveOf({ 'sub/Chart.yaml': Buffer.alloc(600_000) });
  const chart = archiveOf({
    'app/Chart.yaml': '',
    'app/charts/a-1.0.0.tgz': big,
    'app/charts/b-1.0.0.tgz': big,
  });
  await expect(unpackChart(chart, { bytes: 1_000_000, files: 100 })).rejects.toThrow(/unpacks to more than/);
  await expect(unpackChart(chart, { bytes: 2_000_000, files: 4 })).rejects.toThrow(/more than \d+ files/);
});
