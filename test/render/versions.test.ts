import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { spawnSync } from 'node:child_process';
import { chooseVersion, versionsInRange } from '../../src/render/download/versions.js';
import { scratchFolder } from '../support/repository.js';
import { propertyRuns } from '../support/property.js';

const VERSIONS = [
  ...['0.0.0', '0.0.1', '0.0.2-rc.1', '0.1.0', '0.1.2', '0.2.0', '1.0.0-0', '1.0.0-alpha', '1.0.0', '1.0.1'],
  ...['1.1', '1.2.0-rc.2', '1.2.0-rc.10', '1.2.0-rc.a', '1.2.0', 'v1.2.1', '1.2.2+build.5', '1.10.0'],
  ...['1.11.0-beta', '2.0.0-rc.1', '2.0.0', '2.1.0', '2.2.1-0', '3', '4.0.0-alpha.1'],
];

// `helm search repo` reads a repository's cached index, and so needs no server.
const home = scratchFolder();
home.write({
  'repositories.yaml': JSON.stringify({ repositories: [{ name: 'local', url: 'http://127.0.0.1:1' }] }),
  'local-index.yaml': JSON.stringify({
    apiVersion: 'v1',
    entries: {
      app: VERSIONS.map((version) => ({ apiVersion: 'v2', name: 'app', version, urls: ['app.tgz'] })),
    },
  }),
});

function helmsVersions(range) {
  const places = [`--repository-config=${home.root}/repositories.yaml`, `--repository-cache=${home.root}`];
  const args = ['search', 'repo', 'app', '--versions', `--version=${range}`, '--output=json', ...places];
  const { status, stdout, stderr } = spawnSync('helm', args, { encoding: 'utf8' });
  if (status === 0) return JSON.parse(stdout).map(({ version }) => version);
  expect(stderr).toMatch(/invalid version\/constraint/);
  return [];
}

const part = fc.constantFrom('0', '0', '1', '1', '2', 'x', '*');
const bound = fc
  .tuple(fc.array(part, { minLength: 1, maxLength: 3 }), fc.constantFrom('', '', '-0', '-rc.2', '+b'))
  .map(([parts, suffix]) => parts.join('.') + suffix);
const operator = fc.constantFrom(
  '',
  '=',
  '!=',
  '>',
  '<',
  '>=',
  '<=',
  '=>',
  '=<',
  '~',
  '~>',
  '^',
  '>= ',
  '^v',
);
const comparison = fc.tuple(operator, bound).map((pieces) => pieces.join(''));
const range = fc.oneof(
  comparison,
  fc.tuple(comparison, fc.constantFrom(' ', ', ', ' || ', '||'), comparison).map((pieces) => pieces.join('')),
  fc.tuple(bound, bound).map((ends) => ends.join(' - ')),
);

test.each([
  ...[
    '1.x-0',
    '2.x.x-0',
    '*-0',
    '>=2.0-0 <3.0-0',
    '^0.0',
    '~0.0.0',
    '!=1.2.x-0',
    '>1',
    'latest',
    '1.2,',
    '>=1 ||',
  ],
  ...fc.sample(range, propertyRuns(25, 1)),
])('the range %s holds the versions that it holds for Helm', (text) => {
  expect(versionsInRange(VERSIONS, text)).toEqual(helmsVersions(text));
});

test('the very version asked for is chosen, and else the highest', async () => {
  expect(chooseVersion(['latest', '1.0.0+a', '1.0.0+b'], '1.0.0+b')).toBe('1.0.0+b');
  expect(chooseVersion([...VERSIONS, 'latest', '9.x'], '*')).toBe('3');
  expect(chooseVersion(VERSIONS, '5.x')).toBeUndefined();
});

test('any text is a range or holds nothing, however long', () => {
  const junk = fc.string({ unit: fc.constantFrom(...'01x*.-+ ,|<>=!~^va'), maxLength: 24 });
  fc.assert(
    fc.property(junk, junk, fc.constantFrom(1, 40, 5000), (text, version, times) => {
      const available = [...VERSIONS, version.repeat(times)];
      expect(available).toEqual(expect.arrayContaining(versionsInRange(available, text.repeat(times))));
    }),
    { seed: 1, numRuns: 500 },
  );
});
