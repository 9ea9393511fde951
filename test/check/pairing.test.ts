import { expect, test } from '@jest/globals';
import { report } from '../support/cli.js';
import { repository, scratchFolder } from '../support/repository.js';
import { app, brief, chart, lineWith, overlay, overlays } from '../support/samples.js';

const tagged = (tag) => overlay('shop').replace('1.0', tag);
const environments = (tags, folder = 'shop') => ({
  [`${folder}/base/kustomization.yaml`]: 'resources: [app.yaml]\n',
  [`${folder}/base/app.yaml`]: app({ image: 'shop' })
    .replace('  name: web\n', '  name: web\n  namespace: shop\n')
    .replace('  name: data\n', '  name: data\n  namespace: shop\n'),
  ...Object.fromEntries(
    Object.entries(tags).map(([name, tag]) => [`${folder}/overlays/${name}/kustomization.yaml`, tagged(tag)]),
  ),
});
const alarms = (result) =>
  brief(result)
    .filter((line) => !line.startsWith('notice'))
    .map((line) => line.replace(/ rollout-deadlock (.*\/)?/, ' '));

test.each([
  [
    'renamed environments stay themselves',
    { dev: '2.0', prod: '1.0' },
    { development: '2.0', production: '1.0' },
    [],
  ],
  ['so do those with wholly new names', { dev: '2.0', prod: '1.0' }, { red: '1.0', green: '2.0' }, []],
  [
    'a promotion during a rename is a rollout',
    { dev: '2.0', prod: '1.0' },
    { development: '2.0', production: '2.0' },
    ['error production'],
  ],
  ['of two successors, the other is new', { prod: '1.0' }, { eu: '1.0', us: '2.0' }, ['warning us']],
  [
    'a successor that cannot be told gives a warning',
    { prod: '1.0' },
    { eu: '2.0', us: '2.0' },
    ['warning eu', 'warning us'],
  ],
  [
    'deleting the last overlay rolls nothing out',
    { prod: '1.0' },
    {},
    ['warning claim-deleted shop/overlays/prod'],
  ],
  ['a first overlay may be the first deployment', {}, { prod: '1.0' }, ['warning prod']],
])('%s', async (_, before, after, expected) => {
  const folder = repository(environments(before));
  folder.write({ shop: null, ...environments(after) });
  expect(alarms(await report(folder, ['check']))).toEqual(expected);
});

test('between two folders, each environment is compared with its namesake', async () => {
  const folder = scratchFolder({
    ...environments({ dev: '2.0', prod: '1.0' }, 'old'),
    ...environments({ dev: '3.0', prod: '2.0' }, 'new'),
  });
  expect(alarms(await report(folder, ['diff', 'old', 'new']))).toEqual(['error dev', 'error prod']);
});

test('repairing an overlay does not compare it with its bare base', async () => {
  const folder = repository(environments({ prod: '1.0' }));
  folder.replace('shop/overlays/prod/kustomization.yaml', 'base', 'bsae');
  folder.commit();
  folder.write(environments({ prod: '1.0' }));
  expect(await report(folder, ['check', '--base', 'HEAD'])).toMatchObject({ exitCode: 0, unchecked: [] });
});

test('files that define the same workload are alternatives', async () => {
  const folder = repository({ 'k8s/prod.yaml': app() });
  folder.commit({ 'k8s/staging.yaml': app({ image: 'shop:2.0' }) });
  expect(alarms(await report(folder, ['check']))).toEqual(['warning staging.yaml']);
  folder.replace('k8s/prod.yaml', '1.0', '1.1');
  expect(alarms(await report(folder, ['check', '--base', 'HEAD']))).toEqual(['error prod.yaml']);
});

test('renaming the values file that is named rolls nothing out', async () => {
  const folder = repository({ ...chart('shop'), 'prod.yaml': 'image: { tag: "2.0" }\n' });
  folder.git('mv', 'prod.yaml', 'live.yaml');
  expect(brief(await report(folder, ['check', 'shop', '-f', 'live.yaml']))).toEqual([
    'notice rollout-deadlock shop[live.yaml]',
  ]);
});

test.each([
  ['plain manifests', { 'shop/app.yaml': app() }, 'app.yaml', 'image:', ['store']],
  ['overlays', overlays('shop'), 'overlays/prod/kustomization.yaml', 'newTag', ['store/overlays/prod']],
  ['a chart', chart('shop'), 'values.yaml', 'tag:', ['store']],
])('moving %s with a new tag is still a rollout', async (_, files, file, text, targets) => {
  const folder = repository(files);
  folder.git('mv', 'shop', 'store');
  expect((await report(folder, ['check'])).findings.every(({ existing }) => existing)).toBe(true);
  folder.replace(`store/${file}`, '1.0', '1.1');
  const errors = (await report(folder, ['check'])).findings.filter(({ existing }) => !existing);
  expect(errors).toMatchObject(
    targets.map((target) => ({
      severity: 'error',
      target,
      location: lineWith(folder, `store/${file}`, text),
    })),
  );
});

test('a workload keeps its past when it moves to another renderer, and a new overlay has none', async () => {
  const folder = repository({ 'k8s/app.yaml': app(), ...overlays('shop') });
  folder.commit({ k8s: null, ...chart('chart'), 'shop/overlays/edge/kustomization.yaml': overlay('edge') });
  folder.replace('chart/values.yaml', '1.0', '1.1');
  expect(brief(await report(folder, ['check']))).toEqual([
    'error rollout-deadlock chart',
    'warning rollout-deadlock shop/overlays/edge',
  ]);
});
