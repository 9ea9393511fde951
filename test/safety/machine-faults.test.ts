import { describe, expect, test } from '@jest/globals';
import { rmSync } from 'node:fs';
import { delimiter } from 'node:path';
import { loopbackServer, repositoryFiles, serving, wikiVersions } from '../support/chart-servers.js';
import { cli, report } from '../support/cli.js';
import { repository, scratchFolder } from '../support/repository.js';
import { app, chart, programFolder, realProgram } from '../support/samples.js';

const KUSTOMIZATION = { 'k/kustomization.yaml': 'resources: [app.yaml]\n', 'k/app.yaml': app() };
const failsWith = (cause) => ({
  exitCode: 2,
  unchecked: expect.arrayContaining([
    expect.objectContaining({ fatal: true, reason: expect.stringContaining(cause) }),
  ]),
});

function bumped(files, file = 'k/app.yaml') {
  const folder = repository(files);
  folder.replace(file, '1.0', '1.1');
  folder.commit();
  return folder;
}

function checkWith(folder, programs, env = {}) {
  const PATH = programFolder(programs).root + delimiter + process.env.PATH;
  return report(folder, ['check', '--offline'], { env: { PATH, ...env } });
}

/** A renderer that runs `fault` on any input that holds `text`. */
const failingOn = (name, text, fault) => ({
  [name]: `if grep -rqF '${text}' .; then ${fault}; fi\nexec ${realProgram(name)} "$@"`,
});

describe('a renderer', () => {
  const folder = bumped(KUSTOMIZATION);

  test.each([
    ['is killed', 'kill -9 $$', 'killed by SIGKILL'],
    ['is killed behind a wrapper', 'exit 137', 'status 137'],
    ['runs out of memory', 'echo "fatal error: out of memory" >&2; exit 2', 'out of memory'],
  ])('that %s on the base side alone fails the check', async (_, fault, cause) => {
    expect(await checkWith(folder, failingOn('kustomize', 'shop:1.0', fault))).toMatchObject(
      failsWith(cause),
    );
  });

  test.each([
    ['a shim that finds no version', 'echo "No version is set" >&2; exit 126', 'No version is set'],
    [
      'a shim that exits as a refusal would',
      'echo "No version is set" >&2; exit 1',
      'does not run (No version is set)',
    ],
    ['a shim that prints advice and succeeds', 'echo "Choose a version"', 'does not run (Choose a version)'],
    ['an empty script', '', 'does not run'],
  ])('that is %s is not taken for input that was broken before', async (_, kustomize, cause) => {
    expect(await checkWith(folder, { kustomize })).toMatchObject(failsWith(cause));
  });

  test.each(['no space left on device', 'too many open files'])(
    'that meets "%s" on both sides fails the check',
    async (cause) => {
      const kustomize = failingOn('kustomize', 'shop:', `echo "Error: open app.yaml: ${cause}" >&2; exit 1`);
      expect(await checkWith(folder, kustomize)).toMatchObject(failsWith(cause));
    },
  );

  test('whose scratch copy cannot be written fails the check', async () => {
    expect(await checkWith(folder, {}, { TMPDIR: folder.path('missing') })).toMatchObject(
      failsWith('set TMPDIR'),
    );
  });

  test('that panics on both sides has met input that was broken before', async () => {
    const result = await checkWith(
      folder,
      failingOn('kustomize', 'shop:', 'echo "panic: nil map" >&2; exit 2'),
    );
    expect(result).toMatchObject({ exitCode: 0, unchecked: [{ fatal: false }] });
  });

  test('that is killed on both sides of a chart fails the check, unless the config accepts the target', async () => {
    const charts = bumped(chart('chart'), 'chart/values.yaml');
    const helm = 'kill -9 $$';
    expect(await checkWith(charts, { helm })).toMatchObject({
      exitCode: 2,
      unchecked: [{ target: 'chart' }],
    });
    charts.write({ '.rwo-guard.yaml': 'ignore: [{ rule: unchecked, target: chart, reason: Too large. }]\n' });
    expect((await checkWith(charts, { helm })).exitCode).toBe(0);
  });

  test('that is killed while targets are searched for fails the check', async () => {
    const flux = bumped({
      'k/app.yaml': app({ image: 'shop:1.0', spec: '  strategy: { type: Recreate }\n' }),
      'cluster/kustomization.yaml': 'resources: [apps.yaml]\n',
      'cluster/apps.yaml': `apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: { name: apps, namespace: flux-system }
spec: { path: ./k, sourceRef: { kind: GitRepository, name: flux-system } }
`,
    });
    expect(await checkWith(flux, failingOn('kustomize', 'fluxcd.io', 'kill -9 $$'))).toMatchObject(
      failsWith('SIGKILL'),
    );
  });
});

test.each([
  ["the base's only file", 'main:k/app.yaml', {}],
  ["one of the base's files", 'main:k/app.yaml', { 'k/other.yaml': app({ name: 'other' }) }],
  ['a file that the change leaves alone', 'main:k/other.yaml', { 'k/other.yaml': app({ name: 'other' }) }],
  ['a JSON file', 'main:k/other.json', { 'k/other.json': '{ "apiVersion": "v1", "kind": "List" }' }],
])('a blob that git cannot read fails the check: %s', async (_, blob, files) => {
  const folder = bumped({ 'k/app.yaml': app(), ...files });
  const hash = folder.git('rev-parse', blob);
  rmSync(folder.path(`.git/objects/${hash.slice(0, 2)}/${hash.slice(2)}`));
  expect(await report(folder, ['check', '--offline'])).toMatchObject(failsWith('git cannot read this file'));
});

test.each(['--show-toplevel', 'merge-base', '--get-regexp', 'ls-tree'])(
  'a git that is killed at %s gives exit status 2',
  async (argument) => {
    const git = `case "$*" in *${argument}*) kill -9 $$;; esac\nexec ${realProgram('git')} "$@"`;
    const env = { PATH: programFolder({ git }).root + delimiter + process.env.PATH };
    const { exitCode, stderr } = await cli(bumped({ 'k/app.yaml': app() }), ['check', '--offline'], { env });
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining('killed by SIGKILL')]);
  },
);

describe('a download', () => {
  const umbrella = (url, version) => ({
    ...chart('chart'),
    'chart/Chart.yaml': `apiVersion: v2\nname: chart\nversion: 1.0.0\ndependencies: [{ name: wiki, version: ${version}, repository: "${url}" }]\n`,
  });
  const check = (folder, ...args) => report(folder, args, { env: { RWO_GUARD_CACHE: scratchFolder().root } });

  test.each([401, 404, 503])(
    'that gets %i on both sides of an image bump fails the check',
    async (status) => {
      const { url } = await loopbackServer((_, response) => response.writeHead(status).end());
      const folder = bumped(umbrella(url, '1.0.0'), 'chart/values.yaml');
      expect(await check(folder, 'check')).toMatchObject(failsWith(`answered ${status}`));
      expect(await check(folder, 'check', '--offline')).toMatchObject({
        exitCode: 0,
        unchecked: [{ fatal: false }],
      });
    },
  );

  test.each([
    [403, 2],
    [404, 0],
  ])('that gets %i for the old version alone gives exit status %i', async (status, exitCode) => {
    const answer = serving(repositoryFiles(wikiVersions('1.0.0', '2.0.0')));
    const { url } = await loopbackServer((request, response) =>
      request.url.includes('1.0.0') ? response.writeHead(status).end() : answer(request, response),
    );
    const folder = repository(umbrella(url, '1.0.0'));
    folder.commit(umbrella(url, '2.0.0'));
    expect(await check(folder, 'check', '--fail-on', 'never')).toMatchObject({
      exitCode,
      unchecked: [{ reason: expect.stringContaining('the base could not be rendered') }],
    });
  });

  test('that fails in an audit gives exit status 2', async () => {
    const { url } = await loopbackServer((_, response) => response.writeHead(401).end());
    expect(await check(repository(umbrella(url, '1.0.0')), 'audit')).toMatchObject(failsWith('answered 401'));
  });
});
