import { expect, test } from '@jest/globals';
import { readDocuments } from '../../src/yaml/read.js';
import { loopbackServer, repositoryFiles, serving } from '../support/chart-servers.js';
import { scratchFolder } from '../support/repository.js';
import {
  claim,
  applyFix,
  deployment,
  documents,
  kustomize,
  LIMITS,
  RECREATE,
  strategies,
  ZERO_SURGE,
} from './support.js';

process.env.RWO_GUARD_CACHE = scratchFolder().root;
const ONLINE = { offline: false, apply: undefined };

async function fixRelease(spec) {
  const chart = {
    'Chart.yaml': 'apiVersion: v2\nname: wiki\nversion: 1.0.0\n',
    'values.yaml': 'search: {}\nserver: {}\n',
    'templates/search.yaml': deployment({ name: 'wiki-search', claimName: '', spec: spec('search') }),
    'templates/server.yaml': documents(claim(), deployment({ name: 'wiki-server', spec: spec('server') })),
  };
  const { url } = await loopbackServer(serving(repositoryFiles({ '1.0.0': chart })));
  const release = `apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: wiki}
spec:
  chart:
    spec: {chart: wiki, version: 1.0.0, sourceRef: {kind: HelmRepository, name: charts}}
---
apiVersion: source.toolkit.fluxcd.io/v1
kind: HelmRepository
metadata: {name: charts}
spec:
  url: ${url}
`;
  const { folder, renders } = await applyFix({ 'apps/wiki.yaml': release }, ONLINE);
  return { renders, spec: readDocuments(folder.read('apps/wiki.yaml'))[0].spec };
}

test("a downloaded chart's key for the right workload is found at the first try", async () => {
  const { spec, renders } = await fixRelease((part) => `  strategy: {{ toJson .Values.${part}.rollout }}\n`);
  expect(spec.values).toEqual({ server: { rollout: { rollingUpdate: ZERO_SURGE } } });
  expect(renders).toBe(2);
});

test('a downloaded chart with no key gets a post-renderer', async () => {
  const { spec } = await fixRelease(() => '');
  expect(spec.postRenderers[0].kustomize.patches).toEqual([
    { target: { kind: 'Deployment', name: 'wiki-server' }, patch: expect.stringContaining('maxSurge: 0') },
  ]);
});

test('a remote base is patched in the overlay', async () => {
  const remote = documents(claim(), deployment({ spec: LIMITS }));
  const { url } = await loopbackServer(serving({ '/app.yaml': remote }));
  const { folder } = await applyFix(
    { 'prod/kustomization.yaml': `namePrefix: eu-\nresources:\n  - ${url}/app.yaml\n` },
    ONLINE,
  );

  // kustomize runs synchronously here, so this process could not serve it the file.
  folder.write({ 'prod/app.yaml': remote });
  folder.replace('prod/kustomization.yaml', `${url}/`, '');
  expect(strategies(kustomize(folder, 'prod'))).toEqual({ 'eu-web': RECREATE });
});
