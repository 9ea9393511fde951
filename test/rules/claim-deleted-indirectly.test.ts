// Claims that go with something else: an operator's resource, its definition, or a release that is reinstalled.
import { describe, expect, test } from '@jest/globals';
import { checkFiles } from '../support/in-process.js';
import {
  app,
  application,
  compare,
  FLUX,
  helmRelease,
  KEEP,
  kustomization,
  NO_PRUNE,
  released,
  underFlux,
  web,
  yaml,
} from './support/apps.js';
import { claim, deployment, object, RECREATE, storageClass } from './support/objects.js';

const settings = object('v1', 'ConfigMap', 'settings');
const resource = (type, spec, name = 'db', annotations) => {
  const [group, kind] = type.split('/');
  return { apiVersion: `${group}/v1`, kind, metadata: { name, annotations }, spec };
};
const postgres = (spec, ...rest) =>
  resource(
    'postgresql.cnpg.io/Cluster',
    { storage: { size: '10Gi', storageClass: 'gp3' }, ...spec },
    ...rest,
  );

async function brief(before, after) {
  const { findings, unchecked } = await compare(before, after);
  return [
    ...findings.map(({ severity, rule, workload, claims }) =>
      `${severity} ${rule} ${workload.kind} ${claims}`.trim(),
    ),
    ...unchecked.map(({ reason }) => reason),
  ];
}
const change = (before, after, spec) =>
  brief(underFlux([settings, ...before], spec), underFlux([settings, ...after], spec));

describe('a pruned resource', () => {
  const template = { volumeClaimTemplate: { spec: { storageClassName: 'gp3' } } };
  const deleting = { persistentVolumeClaimRetentionPolicy: { whenDeleted: 'Delete' } };
  const volume = { type: 'persistent-claim', size: '5Gi' };
  const nodeSets = [{ name: 'all' }];

  test.each([
    ['postgresql.cnpg.io/Cluster', { storage: { size: '1Gi' } }, 'db-*'],
    ['postgresql.cnpg.io/Pooler', { instances: 1 }],
    ['acid.zalan.do/postgresql', { volume: { size: '1Gi' } }, 'pgdata-db-*'],
    [
      'postgres-operator.crunchydata.com/PostgresCluster',
      { instances: [{ dataVolumeClaimSpec: {} }] },
      'db-*-pgdata',
    ],
    ['rabbitmq.com/RabbitmqCluster', {}, 'persistence-db-server-*'],
    ['rabbitmq.com/RabbitmqCluster', { persistence: { storage: '0' } }],
    ['elasticsearch.k8s.elastic.co/Elasticsearch', { nodeSets }, 'elasticsearch-data-db-es-*'],
    [
      'elasticsearch.k8s.elastic.co/Elasticsearch',
      { nodeSets, volumeClaimDeletePolicy: 'DeleteOnScaledownOnly' },
    ],
    ['kafka.strimzi.io/Kafka', { kafka: { storage: volume } }],
    ['kafka.strimzi.io/Kafka', { kafka: { storage: { ...volume, deleteClaim: true } } }, 'data-*db-kafka-*'],
    [
      'kafka.strimzi.io/KafkaNodePool',
      { storage: { volumes: [volume, { ...volume, deleteClaim: true }] } },
      'data-*-db-*',
    ],
    ['k8s.mariadb.com/MariaDB', { storage: { size: '1Gi' } }],
    [
      'k8s.mariadb.com/MariaDB',
      { storage: { size: '1Gi', pvcRetentionPolicy: { whenDeleted: 'Delete' } } },
      'storage-db-*',
    ],
    ['monitoring.coreos.com/Prometheus', { storage: template }],
    [
      'monitoring.coreos.com/Prometheus',
      { storage: template, ...deleting },
      'prometheus-db-db-prometheus-db-*',
    ],
    ['monitoring.coreos.com/Prometheus', deleting],
    ['grafana.integreatly.org/Grafana', { persistentVolumeClaim: { spec: {} } }, 'db-pvc'],
    ['operator.victoriametrics.com/VMSingle', { storage: {} }],
    ['operator.victoriametrics.com/VMSingle', { storage: {}, removePvcAfterDelete: true }, 'vmsingle-db'],
  ])('%s with %j', async (type, spec, name = undefined) => {
    const expected = name ? [`error claim-deleted ${type.split('/')[1]} ${name}`] : [];
    expect(await change([resource(type, spec)], [])).toEqual(expected);
  });

  test("of a kind that the user's config describes", async () => {
    const claims = [{ name: 'data-{name}-*', size: 'spec.size' }];
    const config = {
      '.rwo-guard.yaml': yaml({
        kinds: [{ group: 'example.com', kind: 'Store', claims, deletesClaims: true }],
      }),
    };
    const before = underFlux([settings, resource('example.com/Store', { size: '1Gi' })]);
    expect(await brief({ ...before, ...config }, { ...underFlux([settings]), ...config })).toEqual([
      'error claim-deleted Store data-db-*',
    ]);
  });

  test('is protected itself, in a first pull request', async () => {
    const [{ basePatch }] = (await compare(underFlux([settings, postgres()]), underFlux([settings])))
      .findings;
    expect(basePatch).toMatch(/^\+.*prune: disabled$/m);
  });
});

describe('a database', () => {
  const retained = storageClass('gp3', 'ebs.csi.aws.com', { reclaimPolicy: 'Retain' });
  const restored = { bootstrap: { recovery: { source: 'db' } } };
  const smaller = { storage: { size: '5Gi', storageClass: 'gp3' } };
  const [ERROR, WARNING] = ['error', 'warning'].map((severity) => `${severity} claim-deleted Cluster db-*`);

  test.each([
    ['that is renamed', [postgres()], [postgres({}, 'main')], {}, [ERROR]],
    ['that is restored under a new name', [postgres()], [postgres(restored, 'main')], {}, [WARNING]],
    [
      'that is renamed on retained volumes',
      [retained, postgres()],
      [retained, postgres({}, 'main')],
      {},
      [WARNING],
    ],
    ['that is retired on retained volumes', [retained, postgres()], [retained], {}, []],
    [
      'that is protected and renamed',
      [postgres({}, 'db', NO_PRUNE)],
      [postgres({}, 'main')],
      {},
      ['error claim-replaced Cluster db-*'],
    ],
    ['that gets more instances', [postgres()], [postgres({ instances: 3 })], {}, []],
    ['that shrinks', [postgres()], [postgres(smaller)], {}, ['error update-rejected Cluster']],
    ['that shrinks under force', [postgres()], [postgres(smaller)], { force: true }, [ERROR]],
    ['that grows under force', [postgres(smaller)], [postgres()], { force: true }, []],
    [
      'that loses its WAL volume under force',
      [postgres({ walStorage: { size: '1Gi' } })],
      [postgres()],
      { force: true },
      [ERROR],
    ],
  ])('%s', async (_, before, after, spec, expected) => {
    expect(await change(before, after, spec)).toEqual(expected);
  });
});

describe('a definition that leaves the templates', () => {
  const definition = (group, kind) =>
    yaml(
      object('apiextensions.k8s.io/v1', 'CustomResourceDefinition', `${kind.toLowerCase()}s.${group}`, {
        spec: { group, names: { kind } },
      }),
    );
  const clusters = definition('postgresql.cnpg.io', 'Cluster');
  const operator = (folder, text) => ({
    'charts/shop/Chart.yaml': 'apiVersion: v2\nname: shop\nversion: 1.0.0\n',
    'charts/shop/templates/settings.yaml': yaml(settings),
    [`charts/shop/${folder}/definition.yaml`]: text,
  });
  const flux = {
    ...FLUX,
    'cluster/apps.yaml': yaml(
      helmRelease('operator'),
      kustomization('db', './db', { targetNamespace: 'data' }),
    ),
    'db/db.yaml': yaml(postgres()),
  };
  const argo = (source) => ({
    'argo/apps.yaml': yaml(application('operator', 'charts/shop', { source }), application('db', 'db')),
    'db/db.yaml': yaml(postgres()),
  });
  const moved = (deployer, text) =>
    brief({ ...deployer, ...operator('templates', text) }, { ...deployer, ...operator('crds', text) });

  test.each([
    ['takes the databases of other targets under Helm', flux, clusters, ['error claim-deleted Cluster db-*']],
    [
      'stays if Helm is told to keep it',
      flux,
      clusters.replace(/^metadata:\n/m, `$&  annotations: ${JSON.stringify(KEEP)}\n`),
      [],
    ],
    ['stays under Argo CD, which applies crds/ too', argo(), clusters, []],
    [
      'goes under Argo CD with skipCrds',
      argo({ helm: { skipCrds: true } }),
      clusters,
      ['error claim-deleted Cluster db-*'],
    ],
    ['is no loss for a kind without data', flux, definition('example.com', 'Route'), []],
    [
      'takes the snapshots that no manifest lists',
      flux,
      definition('snapshot.storage.k8s.io', 'VolumeSnapshot'),
      ['error claim-deleted CustomResourceDefinition volumesnapshots.snapshot.storage.k8s.io'],
    ],
  ])('%s', async (_, deployer, text, expected) => {
    expect(await moved(deployer, text)).toEqual(expected);
  });
});

describe('a release whose failed upgrade is remediated by uninstalling', () => {
  const uninstalling = { upgrade: { remediation: { strategy: 'uninstall', retries: 1 } } };
  const at = (objects, spec = uninstalling) => ({
    ...released(helmRelease('shop', spec)),
    'charts/shop/templates/app.yaml': yaml(objects),
  });
  const onLocalPath = (storage, annotations) =>
    app('data', { storageClassName: 'local-path', resources: { requests: { storage } }, annotations });
  const relabelled = web();
  relabelled.spec.selector.matchLabels.tier = relabelled.spec.template.metadata.labels.tier = 'front';

  test.each([
    [
      'loses its claim to a refused selector',
      at(app()),
      at([app()[0], relabelled]),
      ['error claim-deleted Deployment data'],
    ],
    [
      'loses its claim to a refused class',
      at(app()),
      at(app('data', { storageClassName: 'io2' })),
      ['error claim-deleted Deployment data'],
    ],
    [
      'may lose its claim to a size that its class may refuse',
      at(onLocalPath('1Gi')),
      at(onLocalPath('2Gi')),
      ['warning claim-deleted Deployment data'],
    ],
    [
      'may be refused a larger size for a claim that is kept',
      at(onLocalPath('1Gi', KEEP)),
      at(onLocalPath('2Gi', KEEP)),
      ['warning claim-rejected Deployment data'],
    ],
    [
      'comes back on a claim that is kept',
      at(app('data', { annotations: KEEP })),
      at([app('data', { annotations: KEEP })[0], relabelled]),
      [],
    ],
    [
      'is only refused under the default remediation',
      at(app(), {}),
      at([app()[0], relabelled], {}),
      ['error update-rejected Deployment data'],
    ],
    [
      'may lose its claim to a switch to Recreate',
      at([claim(), deployment()]),
      at([claim(), deployment({ strategy: RECREATE })]),
      ['warning claim-deleted Deployment data', 'warning strategy-rejected Deployment data'],
    ],
  ])('%s', async (_, before, after, expected) => {
    expect(await brief(before, after)).toEqual(expected);
  });

  test('gets no patch that could be refused', async () => {
    const [{ fixes }] = (await checkFiles(at([claim(), deployment()]))).findings;
    expect(fixes.map(({ title }) => title)).toEqual(['Set maxSurge: 0 and maxUnavailable: 1']);
  });
});
