import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { ignoredBy, rulesIn } from '../../src/deployers/flux/source-ignore.js';
import { DOUBLESTAR, globTest, GO_PATH, GOBWAS, PATHSPEC } from '../../src/deployers/globs.js';
import { repository } from '../support/repository.js';
import { expand } from './expansion.js';
import { application, applicationSet, DESTINATION, HAZARD, OWN_URL, ownSource, yaml } from './objects.js';

const DIALECTS = { GOBWAS, GO_PATH, DOUBLESTAR, PATHSPEC };

test.each([
  ['GOBWAS', '[!_]*.yaml', ['app.yaml', 'sub/_a.yaml'], ['_app.yaml']],
  ['GOBWAS', '{*.yaml}', ['app.yaml', 'sub/app.yaml'], ['app.yml']],
  ['GOBWAS', '{a.yaml,{b,c}/*}', ['a.yaml', 'c/d/e'], ['d/e']],
  ['GOBWAS', '**/*.yaml', ['a/b.yaml'], ['b.yaml']],
  ['GOBWAS', '[^a]', ['a', '^'], ['b']],
  ['GOBWAS', '(a|b)+\\*?', ['(a|b)+*/'], ['a']],
  ['GOBWAS', '{a,b', [], ['a', '{a,b']],
  ['GO_PATH', 'apps/**', ['apps/a'], ['apps/a/b']],
  ['GO_PATH', '[^a-c]?{d}', ['xy{d}'], ['by{d}', 'x/{d}', 'xyd']],
  ['DOUBLESTAR', 'env/**/*.yaml', ['env/a.yaml', 'env/b/c/a.yaml'], ['envs/a.yaml']],
  ['DOUBLESTAR', 'env/*.{yaml,yml}', ['env/a.yml', 'env/.a.yaml'], ['env/b/a.yaml']],
  ['PATHSPEC', 'apps/**/config.json', ['apps/a/b/config.json'], ['apps/config.json']],
])('%s reads %s as Go does', (dialect, pattern, matching, others) => {
  expect([...matching, ...others].filter(globTest(pattern, DIALECTS[dialect]))).toEqual(matching);
});

const text = (units, maxLength) => fc.string({ unit: fc.constantFrom(...units), maxLength });

test('any pattern gives an answer', () => {
  const pattern = text([...'ab/*?[]{},!^-\\😀'], 30);
  fc.assert(
    fc.property(
      fc.constantFrom(...Object.values(DIALECTS)),
      pattern,
      text([...'ab/😀'], 30),
      (dialect, glob, path) => {
        expect(typeof globTest(glob, dialect)(path)).toBe('boolean');
        expect(typeof ignoredBy(rulesIn(glob, '.'))(path)).toBe('boolean');
      },
    ),
    { seed: 1, numRuns: 2000 },
  );
});

// With backtracking, or with braces written out, none of these would ever end.
test.each([
  `${'*a'.repeat(500)}b`,
  `${'{a,*}'.repeat(200)}b`,
  `${'{'.repeat(2000)}a${'}'.repeat(2000)}`,
  `${'**/'.repeat(300)}b`,
])('the work on pattern %# is bounded', (pattern) => {
  for (const dialect of Object.values(DIALECTS))
    expect(globTest(pattern, dialect)('a'.repeat(250))).toBe(false);
});

test('a pattern of absurd length is refused', () => {
  expect(() => globTest('*'.repeat(5000), GOBWAS)).toThrow(/more than 4096 characters/);
});

test('the git file generator finds what git ls-files does', async () => {
  const paths = [
    'apps/c.json',
    'apps/a/c.json',
    'apps/a/b/c.json',
    'apps/b/d.json',
    'apps-old/c.json',
    'c.json',
  ];
  const files = Object.fromEntries(paths.map((path) => [path, JSON.stringify({ id: path })]));
  const folder = repository(files);
  const patterns = [
    'apps/**/c.json',
    'apps',
    './apps/a/',
    'apps/*.json',
    '**/c.json',
    'apps/[!a]/*',
    'apps/{a,b}/*',
    'apps/?',
    'a*',
  ];
  for (const path of patterns) {
    const set = applicationSet('set', {
      generators: [{ git: { repoURL: OWN_URL, files: [{ path }] } }],
      template: {
        metadata: { name: '{{id}}' },
        spec: { source: ownSource('web'), destination: DESTINATION },
      },
    });
    const { ids } = await expand({ ...files, 'web/web.yaml': HAZARD, 'gitops/set.yaml': yaml(set) });
    const found = ids.flatMap((id) => id.split('Application/argocd/')[1] ?? []);
    expect([path, found]).toEqual([path, folder.git('ls-files', '--', path).split('\n').filter(Boolean)]);
  }
});

test.each([
  [['env/b.yaml', 'env/*.yaml'], 'b a c'],
  [['env/*.yaml', 'env/a.yaml'], 'b c a'],
  [['env/a.yaml', 'env/b.yaml', './env/a.yaml'], 'a b'],
  [['env/[bc].yaml', 'env/*.yaml'], 'b c a'],
  [['env/**/*.yaml'], 'a b c a/z'],
])('the values files %j come in the order %s', async (valueFiles, order) => {
  const { target } = await expand({
    'chart/Chart.yaml': yaml({ apiVersion: 'v2', name: 'wiki', version: '1.0.0' }),
    ...Object.fromEntries(['a', 'b', 'c', 'a/z'].map((name) => [`chart/env/${name}.yaml`, 'a: 1\n'])),
    'argo/app.yaml': yaml(application('wiki', { source: ownSource('chart', { helm: { valueFiles } }) })),
  });
  expect(target('argocd/wiki').recipe.values).toEqual(
    order.split(' ').map((name) => ({ file: `chart/env/${name}.yaml` })),
  );
});

describe("Flux's ignore rules", () => {
  test.each([
    ['/*\n!/apps/prod', ['apps/dev/a.yaml', 'a.yaml'], ['apps/prod/a.yaml']],
    ['apps/\n!keep.yaml', ['apps/a.yaml', 'x/apps/a.yaml'], ['apps/keep.yaml', 'x/apps']],
    ['!keep.yaml\napps', ['apps/keep.yaml'], ['keep.yaml']],
    ['**/a/b.yaml', ['a/b.yaml', 'x/a/b.yaml'], ['a/a/b.yaml']],
    ['apps/**\r\n# a.yaml\r\n', ['apps/a/b.yaml'], ['a.yaml']],
    ['apps/**.yaml', [], ['apps/a.yaml']],
    ['[!a].yaml', ['a.yaml'], ['b.yaml']],
    ['', ['.github/a.yaml', 'x/.sops.yaml'], ['a.yaml']],
    ['docs/', ['docs/a.yaml'], ['.github/a.yaml']],
  ])('%j', (rules, ignored, kept) => {
    expect([...ignored, ...kept].filter(ignoredBy(rulesIn(rules, '.')))).toEqual(ignored);
  });

  test('of a folder hold only there', () => {
    const files = ['apps/a.yaml', 'apps/x/a.yaml', 'a.yaml'];
    expect(files.filter(ignoredBy(rulesIn('/a.yaml', 'apps')))).toEqual(['apps/a.yaml']);
  });
});
