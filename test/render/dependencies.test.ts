import { expect, test } from '@jest/globals';
import { yaml } from '../deployers/objects.js';
import { archiveOf, chartRepository, loopbackServer, under, wikiChart } from '../support/chart-servers.js';
import { failure, imagesOf, newRun, render } from './run.js';

function umbrella(dependencies, files = {}, run = newRun()) {
  const chart = { 'app/Chart.yaml': yaml({ apiVersion: 'v2', name: 'app', version: '1.0.0', dependencies }) };
  return render(
    { ...chart, ...files },
    { type: 'helm', chart: { directory: 'app' }, releaseName: 'app', values: [] },
    run,
  );
}

test.each([
  ['the highest version in its range', '1.x', undefined, '1.1.0'],
  ['the locked version', '1.x', '1.0.0', '1.0.0'],
  ['the version that Chart.yaml has moved on to', '2.x', '1.0.0', '2.0.0'],
])('a missing dependency is downloaded in %s', async (_, version, locked, expected) => {
  const { url: repository } = await chartRepository('1.0.0', '1.1.0', '2.0.0');
  const lock = locked && {
    'app/Chart.lock': yaml({ dependencies: [{ name: 'wiki', repository, version: locked }] }),
  };
  expect(imagesOf(await umbrella([{ name: 'wiki', repository, version }], lock))).toEqual([
    `wiki:${expected}`,
  ]);
});

test('two aliases can ask for two versions', async () => {
  const { url: repository } = await chartRepository('1.0.0', '2.0.0');
  const dependencies = ['1.0.0', '2.0.0'].map((version) => ({
    name: 'wiki',
    alias: `v${version[0]}`,
    repository,
    version,
  }));
  expect(imagesOf(await umbrella(dependencies))).toEqual(['wiki:1.0.0', 'wiki:2.0.0']);
});

test("a local dependency's own dependency is downloaded", async () => {
  const { url: repository } = await chartRepository('1.0.0');
  const middle = yaml({
    apiVersion: 'v2',
    name: 'middle',
    version: '1.0.0',
    dependencies: [{ name: 'wiki', repository, version: '1.0.0' }],
  });
  const rendering = await umbrella([{ name: 'middle', repository: 'file://../middle', version: '1.0.0' }], {
    'middle/Chart.yaml': middle,
  });
  expect(imagesOf(rendering)).toEqual(['wiki:1.0.0']);
});

test('a committed archive is used, and nothing is downloaded', async () => {
  const server = await chartRepository('1.0.0');
  const files = { 'app/charts/wiki-1.0.0.tgz': archiveOf(under('wiki', wikiChart())) };
  expect(
    imagesOf(await umbrella([{ name: 'wiki', repository: server.url, version: '1.0.0' }], files)),
  ).toEqual(['wiki:1.0.0']);
  expect(server.requests).toEqual([]);
});

test('offline, a missing dependency is unchecked, at its line', async () => {
  const server = await chartRepository('1.0.0');
  const { failures } = await umbrella(
    [{ name: 'wiki', repository: server.url, version: '1.0.0' }],
    {},
    newRun({ offline: true }),
  );
  expect(failures).toMatchObject([
    {
      ...failure('unsupported', /wiki 1.0.0 .* downloads are off/),
      place: { file: 'app/Chart.yaml', line: 5 },
    },
  ]);
  expect(server.requests).toEqual([]);
});

test.each([
  ['file://../../outside', 'unsupported', /outside the repository/],
  ['s3://bucket/charts', 'unsupported', /only http, https and oci/],
  ['@unheard-of', 'unsupported', /helm repo add/],
  [undefined, 'broken', /has no repository/],
])('a dependency from %s is not fetched', async (repository, kind, message) => {
  expect((await umbrella([{ name: 'wiki', repository, version: '1.0.0' }])).failures).toMatchObject([
    failure(kind, message),
  ]);
});

test.each([
  [503, true],
  [429, true],
  [404, false],
  [401, false],
])('every dependency that is answered with %i is a failure of its own', async (status, transient) => {
  const { url: repository } = await loopbackServer((_, response) => response.writeHead(status).end());
  const { failures } = await umbrella([
    { name: 'common', repository, version: '1.0.0' },
    { name: 'wiki', repository, version: '2.0.0' },
  ]);
  expect(failures).toMatchObject([
    { ...failure('download', /common 1.0.0/, { transient }), place: { line: 5 } },
    { ...failure('download', /wiki 2.0.0/, { transient }), place: { line: 8 } },
  ]);
});

test('a missing version is no outage, but a server that is gone is one', async () => {
  const server = await chartRepository('1.0.0');
  const dependencies = [{ name: 'wiki', repository: server.url, version: '2.0.0' }];
  expect((await umbrella(dependencies)).failures).toMatchObject([
    { fault: { kind: 'download', transient: false } },
  ]);
  await server.stop();
  expect((await umbrella(dependencies)).failures).toMatchObject([
    { fault: { kind: 'download', transient: true } },
  ]);
});
