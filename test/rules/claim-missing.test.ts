import { describe, expect, test } from '@jest/globals';
import { compare, FLUX, inNamespace, kustomization, underFlux, verdicts, web, yaml } from './support/apps.js';
import { diff, summaries } from './support/judging.js';
import { claim, job, object } from './support/objects.js';

const [base, head] = ['data', 'dta'].map((name) => underFlux([claim(), web(name)]));
const withState = (...names) => ({
  'state.txt': yaml(names.map((name) => inNamespace('shop', claim({ name })))),
});
const elsewhere = {
  'cluster/storage.yaml': yaml(kustomization('storage', './storage', { targetNamespace: 'shop' })),
  'storage/claim.yaml': yaml(claim({ name: 'dta' })),
};

test.each([
  ['nothing declares it', {}, ['warning claim-missing']],
  ['the cluster lacks it too', withState('data'), ['error claim-missing']],
  [
    'the state was saved from another namespace',
    { 'state.txt': yaml(inNamespace('wiki', claim())) },
    ['warning claim-missing'],
  ],
  ['the cluster has it', withState('data', 'dta'), ['warning claim-replaced']],
  ['the config lists it', { '.rwo-guard.yaml': 'claims:\n  shop/dta: ReadWriteOnce\n' }, []],
  ['another Kustomization declares it', elsewhere, ['warning claim-replaced']],
])('a new claim name, where %s', async (_, files, expected) => {
  const options = { offline: true, clusterState: files['state.txt'] && 'state.txt' };
  expect(await verdicts({ ...base, ...files }, { ...head, ...files }, { options })).toEqual(expected);
});

test('the fix puts the old name back', async () => {
  const { findings } = await compare(base, head);
  expect(findings[0].fixes[0].patch).toMatch(/^- +claimName: dta\n\+ +claimName: data$/m);
});

test('a new name is no mistake if the old claim is still in use', async () => {
  const worker = web('data', { name: 'worker', image: 'worker' });
  const [before, after] = ['data', 'dta'].map((name) => underFlux([claim(), worker, web(name)]));
  expect(await verdicts(before, after)).not.toContain('warning claim-missing');
});

describe('the first claim of an app', () => {
  const stateless = underFlux([web({ emptyDir: {} })]);

  test.each([
    ['has a typo in its name', [claim(), web('dtaa')], ['warning claim-missing']],
    ['is spelled right', [claim(), web('data')], []],
    ['is made by hand', [web('data')], []],
    [
      'is made by an operator',
      [claim(), web('share'), object('example.com/v1', 'Share', 'share', { spec: { storage: '1Gi' } })],
      [],
    ],
  ])('%s', async (_, objects, expected) => {
    const { findings } = await compare(stateless, underFlux(objects));
    expect(findings.map(({ severity, rule }) => `${severity} ${rule}`)).toEqual(expected);
  });

  test('gets the near miss as its patch, in a new app too', async () => {
    const { findings } = await compare(FLUX, underFlux([claim(), claim({ name: 'cache' }), web('dat')]));
    expect(findings[0].fixes[0].patch).toMatch(/^- +claimName: dat\n\+ +claimName: data$/m);
  });

  test.each([
    ['a similar claim that was there and is unused', [claim()], ['warning claim-missing web']],
    ['a similar claim that another app mounts', [claim(), web('data', { name: 'wiki' })], []],
    ['a similar claim in another namespace', [inNamespace('other', claim())], []],
    ['an unused claim of another name', [claim({ name: 'photos' })], []],
  ])('is not declared, beside %s', (_, live, expected) => {
    expect(summaries(diff(live, [...live, web('dta')]))).toEqual(expected);
  });

  test('is taken to mean an unused claim that comes with it', () => {
    expect(summaries(diff([], [claim({ name: 'photos' }), web('dta')]))).toEqual([
      'warning claim-missing web',
    ]);
  });

  test.each([
    [['default'], ['error claim-missing web']],
    [['wiki', 'blog'], ['error claim-missing web']],
    [['wiki'], []],
  ])('is not in a state that was saved from %j', (namespaces, expected) => {
    const clusterState = namespaces.map((each) => inNamespace(each, claim({ name: 'photos' })));
    expect(summaries(diff([], [web('data')], { clusterState }))).toEqual(expected);
  });

  test('may be in the wrong namespace', () => {
    expect(diff([], [inNamespace('other', claim()), web('data')])).toMatchObject([
      { rule: 'claim-missing', remedies: [], message: expect.stringContaining('is declared in `other`') },
    ]);
  });
});

describe('under Argo CD, a Job', () => {
  const applier = { mode: 'client-side', tool: 'argocd' };
  const hook = (name) => ({ 'argocd.argoproj.io/hook': name });
  const wave = (number) => ({ 'argocd.argoproj.io/sync-wave': number });
  const STUCK = ['error claim-missing migrate'];

  test.each([
    [hook('PreSync'), undefined, STUCK],
    [hook('PostSync'), undefined, []],
    [hook('Sync'), undefined, []],
    [wave('-1'), undefined, STUCK],
    [wave('2'), wave('10'), STUCK],
    [wave('1'), wave('1'), []],
    [hook('PreSync'), hook('PreSync'), []],
  ])('with %j and a new claim with %j', (own, annotations, expected) => {
    const found = diff([], [job({ annotations: own }), claim({ annotations })], { applier });
    expect(summaries(found.filter(({ rule }) => rule === 'claim-missing'))).toEqual(expected);
  });

  test('may run first if it mounted the claim before that was declared', () => {
    const early = job({ annotations: hook('PreSync') });
    const found = diff([early], [early, claim()], { applier });
    expect(found.filter(({ rule }) => rule === 'claim-missing')).toEqual([]);
  });

  test('may run first if the claim is already there', () => {
    expect(diff([claim()], [job({ annotations: hook('PreSync') }), claim()], { applier })).toEqual([]);
  });
});
