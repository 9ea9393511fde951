import { expect, test } from '@jest/globals';
import { cli, report } from '../support/cli.js';
import { repository, scratchFolder } from '../support/repository.js';
import { brief, claim, deployment, overlay, overlays } from '../support/samples.js';

async function bumped(files, ...args) {
  const folder = repository({ 'web/web.yaml': deployment(), ...files });
  folder.replace('web/web.yaml', '1.0', '1.1');
  return brief(await report(folder, ['check', ...args]));
}

test('a claim that nothing declares is unknown', async () => {
  expect(await bumped({})).toEqual(['warning claim-unknown web']);
});

test('other targets supply a claim, unless they disagree', async () => {
  expect(await bumped({ 'one/claim.yaml': claim() })).toEqual(['error rollout-deadlock web']);
  expect(
    await bumped({ 'one/claim.yaml': claim(), 'two/claim.yaml': claim({ mode: 'ReadWriteMany' }) }),
  ).toEqual(['warning claim-unknown web']);
});

test('the saved cluster state and the config supply a claim', async () => {
  const saved = scratchFolder({ 'state.yaml': claim(), 'junk.yaml': 'a: 1\n' });
  expect(await bumped({}, '--cluster-state', saved.path('state.yaml'))).toEqual([
    'error rollout-deadlock web',
  ]);
  expect(await bumped({ '.rwo-guard.yaml': 'claims: { default/data: ReadWriteMany }\n' })).toEqual([]);
  expect(await cli(saved, ['audit', 'state.yaml', '--cluster-state', 'junk.yaml'])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('kubectl get pvc'),
  });
});

test("one overlay's storage class says nothing about its sibling", async () => {
  const folder = repository({
    ...overlays('shop', { claim: { storageClass: 'main' } }),
    'shop/overlays/dev/kustomization.yaml': overlay('dev').replace(
      'resources:',
      'resources:\n  - class.yaml',
    ),
    'shop/overlays/dev/class.yaml':
      'apiVersion: storage.k8s.io/v1\nkind: StorageClass\nmetadata:\n  name: main\nprovisioner: rancher.io/local-path\n',
  });
  expect(brief(await report(folder, ['audit']))).toEqual([
    'error rollout-deadlock shop/overlays/prod',
    'warning rollout-overlap shop/overlays/dev',
  ]);
});

test("a target's own settings beat the config's top level", async () => {
  const config = 'singleNode: true\ntargets:\n  - { kustomize: shop/overlays/prod, singleNode: false }\n';
  const folder = repository({ ...overlays('shop'), '.rwo-guard.yaml': config });
  expect(brief(await report(folder, ['audit']))).toEqual([
    'error rollout-deadlock shop/overlays/prod',
    'warning rollout-overlap shop/overlays/dev',
  ]);
});
