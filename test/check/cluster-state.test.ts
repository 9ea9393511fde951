import { describe, expect, test } from '@jest/globals';
import { report } from '../support/cli.js';
import { checkFiles } from '../support/in-process.js';
import { scratchFolder } from '../support/repository.js';
import { app, brief, chart, claim, deployment } from '../support/samples.js';

const RECREATE = '  strategy: { type: Recreate }\n';
const documents = (...texts) => texts.join('---\n');

describe('saved states', () => {
  const shop = (name) => app({ claim: { name, storageClass: 'gp3' }, claimName: name, spec: RECREATE });
  const application = (environment) => `apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: { name: shop, namespace: argocd }
spec:
  destination: { server: https://kubernetes.default.svc, namespace: shop }
  source: { repoURL: https://git.example.invalid/acme/platform.git, path: apps/${environment} }
  syncPolicy: { automated: { prune: true } }
`;
  const state = (policy) => `apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data, namespace: shop }
spec: { accessModes: [ReadWriteOnce], storageClassName: gp3, volumeName: pvc-1 }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: pvc-1 }
spec: { accessModes: [ReadWriteOnce], storageClassName: gp3, persistentVolumeReclaimPolicy: ${policy} }
`;
  const files = {
    'apps/prod/app.yaml': shop('data'),
    'apps/staging/app.yaml': shop('data'),
    'clusters/prod/shop.yaml': application('prod'),
    'clusters/staging/shop.yaml': application('staging'),
    'state/prod.txt': state('Delete'),
    'state/staging.txt': state('Retain'),
  };
  const other = deployment({ name: 'other', claimName: 'other', spec: RECREATE }).replace(
    / +volumeMounts:[^]*/,
    '',
  );
  const retired = { 'apps/prod/app.yaml': other, 'apps/staging/app.yaml': other };
  const PROD = 'error claim-deleted clusters/prod:Application/argocd/shop';
  const STAGING = 'error claim-deleted clusters/staging:Application/argocd/shop';
  const configured = (...entries) => ({
    ...files,
    '.rwo-guard.yaml': `clusterState: [${entries.join(', ')}]\n`,
  });
  const options = { offline: true, clusterState: 'state/staging.txt' };

  test.each(['clusters/staging', '"clusters/staging:*/**"', '[lab, "*/stag*"]', '"!clusters/prod"'])(
    'the entry for %s speaks only for its own cluster',
    async (glob) => {
      const result = await checkFiles(configured(`{ file: state/staging.txt, target: ${glob} }`), retired);
      expect([brief(result), result.unchecked]).toEqual([[PROD], []]);
    },
  );

  describe("staging's retained volume keeps no data in production", () => {
    const volume = {
      apiVersion: 'v1',
      kind: 'PersistentVolume',
      metadata: { name: 'disk' },
      spec: { persistentVolumeReclaimPolicy: 'Retain', claimRef: { namespace: 'shop', name: 'data' } },
    };
    const live = { ...volume, metadata: { name: 'disk', uid: '1' } };
    const list = JSON.stringify({ apiVersion: 'v1', kind: 'List', items: [live] }, null, 4);

    test.each([
      [
        'in a state that the config names',
        {
          ...configured('{ file: ./state/staging.json, target: clusters/staging }'),
          'state/staging.json': JSON.stringify(volume),
        },
        [PROD],
      ],
      ['in a state that nothing names', { ...files, 'state/staging.json': list }, [PROD, STAGING]],
      [
        "in staging's own manifests",
        {
          ...files,
          'apps/staging/volume.json': JSON.stringify(volume),
          'clusters/staging/shop.yaml': application('staging').replace(
            'kubernetes.default.svc',
            'stage.test',
          ),
        },
        [PROD],
      ],
    ])('%s', async (_, base, expected) => {
      expect(brief(await checkFiles(base, retired))).toEqual(expected);
    });
  });

  test('the flag speaks for no cluster where there are two, and that is listed', async () => {
    const result = await checkFiles(files, retired, { options });
    expect(brief(result)).toEqual([PROD, STAGING]);
    expect(result.unchecked[0]).toMatchObject({
      reason: expect.stringContaining('`clusterState`'),
      fatal: false,
    });
  });

  test('the flag speaks for the one cluster that is named', async () => {
    const result = await checkFiles(files, retired, { options, paths: ['clusters/staging'] });
    expect([brief(result), result.unchecked]).toEqual([[], []]);
  });

  test('the flag speaks for the one cluster that the config leaves', async () => {
    const entry = '{ file: state/prod.txt, target: clusters/prod }';
    expect(brief(await checkFiles(configured(entry), retired, { options }))).toEqual([PROD]);
  });

  test('a file that is missing is listed, and excuses nothing', async () => {
    const result = await checkFiles(configured('{ file: state/none.yaml, target: "clusters/*" }'), retired);
    expect(brief(result)).toEqual([PROD, STAGING]);
    expect(result.unchecked).toMatchObject([{ reason: expect.stringContaining('`state/none.yaml`') }]);
  });
});

describe('saved objects as the old side of diff', () => {
  const saved = (text, release = '') =>
    text.replace(
      /^metadata:\n/m,
      `$&  namespace: shop\n  uid: "1"\n${release && `  annotations: { meta.helm.sh/release-name: ${release} }\n`}`,
    );
  const bound = (name = 'data') => `${claim({ name, storageClass: 'gp3' })}  volumeName: pvc-${name}\n`;
  const restarted = deployment().replace(
    '    metadata:\n',
    '$&      annotations: { kubectl.kubernetes.io/restartedAt: today }\n',
  );
  const pod = `apiVersion: v1
kind: Pod
metadata:
  name: web-abc
  ownerReferences: [{ kind: ReplicaSet, name: web-a, controller: true }]
spec:
  containers: [{ name: app, image: shop }]
  volumes: [{ name: data, persistentVolumeClaim: { claimName: data } }]
`;
  const live = documents(saved(bound()), saved(restarted), saved(pod));
  const diff = (files, ...args) => report(scratchFolder(files), ['diff', 'live.yaml', ...args, '--offline']);
  const failing = ({ findings }) =>
    findings
      .filter(({ severity }) => severity !== 'notice')
      .map(({ severity, rule, workload }) => `${severity} ${rule} ${workload.namespace}`);

  test.each([
    ['what the cluster added is no edit', app(), []],
    ['a shrink is refused', app().replace('1Gi', '500Mi'), ['error claim-rejected shop']],
    ['another class is refused', app({ claim: { storageClass: 'io2' } }), ['error claim-rejected shop']],
    ['a new image hangs', app({ image: 'shop:1.1' }), ['error rollout-deadlock shop']],
  ])('%s', async (_, next, expected) => {
    expect(failing(await diff({ 'live.yaml': live, 'new.yaml': next }, 'new.yaml'))).toEqual(expected);
  });

  test('a chart is compared with its own release, under that name', async () => {
    const releases = documents(
      saved(bound('blue'), 'blue'),
      saved(deployment({ claimName: 'blue', spec: RECREATE }), 'blue'),
      saved(bound('wiki'), 'wiki'),
    );
    const named = (name) => ({
      'live.yaml': releases,
      ...chart('shop', { claimName: name, spec: RECREATE }),
      'shop/templates/claim.yaml': claim({ name }),
    });
    const release = ['shop', '--release-name', 'blue'];
    expect(failing(await diff(named('{{ .Release.Name }}'), ...release))).toEqual([]);
    expect(failing(await diff(named('files'), ...release))).toEqual(['error claim-deleted shop']);
    await expect(diff(named('files'), 'shop')).rejects.toThrow('--release-name: blue, wiki');
  });
});
