import { expect, test } from '@jest/globals';
import { checkFiles } from '../support/in-process.js';
import { app, database, underFlux, verdicts, web } from './support/apps.js';
import { env, files, findingsOn, mount, PG, server, verdictsOn } from './support/engines.js';
import { claim, cronJob, deployment, job, object, RECREATE } from './support/objects.js';

const ERROR = ['error data-unmounted'];
const WARNING = ['warning data-unmounted'];
const shared = claim({ mode: 'ReadWriteMany' });

/** An app that is no known engine, on a claim that the repository does not declare. */
const shop = (volumeMounts, { container, pod, ...spec } = {}) =>
  deployment({ strategy: RECREATE, container: { volumeMounts, ...container }, pod, ...spec });
const bare = (options) => deployment({ strategy: RECREATE, claims: [], ...options });
const atData = shop([mount('/data')]);
const volumes = (...more) => [{ name: 'data', persistentVolumeClaim: { claimName: 'data' } }, ...more];
const scratch = { name: 'scratch', emptyDir: {} };
const init = (command) => ({
  initContainers: [{ name: 'first', image: 'busybox', command, volumeMounts: [mount('/all')] }],
});

test.each([
  ['the mount and the volume go', atData, bare(), ERROR],
  ['only the mount goes', atData, shop([]), ERROR],
  ['the volume becomes an emptyDir', web(), web({ emptyDir: {} }), ERROR],
  ['the volume becomes a share', web(), web({ nfs: { server: 'nas', path: '/shop' } }), WARNING],
  ['a subPath comes', atData, shop([mount('/data', 'shop')]), ERROR],
  ['a subPath goes', shop([mount('/data', 'shop')]), atData, ERROR],
  ['a subPath and the path change', shop([mount('/data', 'a')]), shop([mount('/srv', 'b')]), ERROR],
  ['one of two folders goes', shop([mount('/a', 'a'), mount('/b', 'b')]), shop([mount('/a', 'a')]), ERROR],
  [
    'an emptyDir takes its path',
    atData,
    shop([mount('/old'), mount('/data', undefined, 'scratch')], { pod: { volumes: volumes(scratch) } }),
    ERROR,
  ],
  [
    'an init container moves files',
    atData,
    shop([mount('/data', 'a')], { pod: init(['sh', '-c', 'mv /all/* /all/a']) }),
    WARNING,
  ],
  [
    'an init container sets the owner',
    atData,
    shop([mount('/data', 'a')], { pod: init(['chown', '1', '/all']) }),
    ERROR,
  ],
  ['only the path moves', atData, shop([mount('/srv')]), []],
  ['the subPath is spelled otherwise', shop([mount('/data', 'a')]), shop([mount('/data/', './a/')]), []],
  [
    'two folders become their parent',
    shop([mount('/d/a', 'a'), mount('/d/b', 'b')]),
    shop([mount('/d')]),
    [],
  ],
  ['the parent becomes its folders', shop([mount('/d')]), shop([mount('/d/a', 'a'), mount('/d/b', 'b')]), []],
  ['another folder comes', atData, shop([mount('/data'), mount('/logs', 'logs')]), []],
  [
    'a variable follows the subPath',
    shop([mount('/data', 'a')]),
    shop([mount('/data')], { container: { env: env({ HOME: '/data/a' }) } }),
    [],
  ],
  ['a mount that only reads goes', shop([{ ...mount('/data'), readOnly: true }]), bare(), []],
  ['the app goes too', atData, object('v1', 'ConfigMap', 'left'), []],
  ['a StatefulSet shrinks', database({ replicas: 3 }), database({ replicas: 1 }), []],
  ['a StatefulSet becomes a Deployment', database({ name: 'web', image: 'web' }), bare(), ERROR],
  ['a CronJob lets go', cronJob(), cronJob({ claims: [] }), []],
])('%s', async (_, before, after, expected) => {
  expect(await verdictsOn(before, after)).toEqual(expected);
});

test.each([
  ['another app takes it over', [bare({ name: 'files' })], [web('data', { name: 'files' })], []],
  ['another app keeps writing', [web('data', { name: 'files' })], [web('data', { name: 'files' })], WARNING],
  ['a backup keeps it', [cronJob()], [cronJob()], ERROR],
  ['a new Job mounts it', [], [job()], ERROR],
])('an app drops its claim, and %s', async (_, before, after, expected) => {
  expect(await verdictsOn([shared, atData, ...before], [shared, bare(), ...after])).toEqual(expected);
});

test('a sidecar may let go of the claim, and the app may not', async () => {
  const containers = (own, sidecar) => ({
    containers: [
      { name: 'web', image: 'web:1', volumeMounts: own },
      ...(sidecar ? [{ name: 'backup', image: 'backup:1', volumeMounts: sidecar }] : []),
    ],
  });
  const pod = (own, sidecar) => shop([], { pod: containers(own, sidecar) });
  const data = [mount('/data')];
  expect(await verdictsOn(pod(data, data), pod(data, []))).toEqual([]);
  expect(await verdictsOn(pod([], data), pod([]))).toEqual([]);
  expect(await verdictsOn(pod(data, data), pod([], data))).toEqual(ERROR);
});

const postgres = (path, options) => server('postgres:16.4', path, options);
const pgdata = (folder) => ({ variables: { PGDATA: folder } });
const fromConfig = (folder) => [
  object('v1', 'ConfigMap', 'db', { data: { PGDATA: folder } }),
  postgres(PG, { envFrom: [{ configMapRef: { name: 'db' } }] }),
];
const bitnami = server('bitnami/postgresql:16.4.0', '/bitnami/postgresql');

test.each([
  ['PGDATA comes', postgres(PG), postgres(PG, pgdata(`${PG}/pgdata`)), ERROR],
  ['PGDATA changes in a ConfigMap', fromConfig(`${PG}/a`), fromConfig(`${PG}/b`), ERROR],
  ['the mount moves away', postgres(PG), postgres('/data'), ERROR],
  [
    "the image's volume hides the folder",
    postgres(PG, { subPath: 'data' }),
    postgres('/var/lib/postgresql'),
    ERROR,
  ],
  ['another image has another folder', bitnami, postgres('/bitnami/postgresql'), ERROR],
  [
    'a flag moves it',
    server('mysql:8.4', '/var/lib/mysql'),
    server('mysql:8.4', '/var/lib/mysql', { args: ['--datadir=/var/lib/mysql/db'] }),
    ERROR,
  ],
  ['a new version gets a new folder', postgres(PG), server('postgres:17', PG, pgdata(`${PG}/17`)), ERROR],
  [
    'a Secret made elsewhere may follow the mount',
    postgres(PG),
    postgres('/data', { envFrom: [{ secretRef: { name: 'db' } }] }),
    WARNING,
  ],
  [
    'PGDATA takes the place of a subPath',
    postgres(PG, { subPath: 'pg' }),
    postgres(PG, pgdata(`${PG}/pg/`)),
    [],
  ],
  ['PGDATA moves into a ConfigMap', postgres(PG, pgdata(`${PG}/a`)), fromConfig(`${PG}/a`), []],
  [
    'PGDATA is made of another variable',
    postgres(PG),
    postgres('/pg', { variables: { ROOT: '/pg', PGDATA: '$(ROOT)' } }),
    [],
  ],
  ['another image is pointed at the folder', bitnami, postgres(PG, { subPath: 'data' }), []],
  [
    'a flag follows the mount',
    server('redis:7', '/data'),
    server('redis:7', '/r', { command: ['sh', '-c', 'redis-server --dir "/r"'] }),
    [],
  ],
])('a known engine: %s', async (_, before, after, expected) => {
  expect(await verdictsOn(before, after)).toEqual(expected);
});

test.each([
  ['deleted', app(), [bare()], ['error claim-deleted']],
  [
    'a claim template that cannot be removed',
    database(),
    database({ volumeClaimTemplates: [], container: {} }),
    ['error claim-rejected'],
  ],
])('a claim that is %s is reported once', async (_, before, after, expected) => {
  expect(await verdicts(underFlux(before), underFlux(after))).toEqual(expected);
});

test.each([
  ['beside the data folder', postgres('/data'), WARNING],
  ["above the image's volume", server('mongo:7', '/data'), WARNING],
  ['where Postgres 17 had it', server('postgres:18', PG), WARNING],
  ['where Postgres 18 has it', server('postgres:18', '/var/lib/postgresql'), []],
  ['where a tag without a version may have it', server('postgres', '/var/lib/postgresql'), []],
  ['where a script may point it', postgres('/data', { command: ['/start.sh'] }), []],
  ['by a build with its own folders', server('linuxserver/mariadb:11.4.5', '/config'), []],
  ['where a config server has it', server('mongo:7', '/data/configdb', { args: ['--configsvr'] }), []],
  ['where a file made elsewhere may point it', server('redis:7', '/srv', { args: ['/etc/redis.conf'] }), []],
  ['by a client', postgres('/backups', { command: ['sleep', 'infinity'] }), []],
])('an audit of a claim that is mounted %s', async (_, workload, expected) => {
  const { findings } = await checkFiles(files(workload));
  expect(findings.map(({ severity, rule }) => `${severity} ${rule}`)).toEqual(expected);
});

test('a missed claim is a warning when it is new, and then a notice', async () => {
  expect(await verdictsOn(bare(), [bare(), postgres('/data')])).toEqual(WARNING);
  expect(await verdictsOn(postgres('/data'), server('postgres:16.6', '/data'))).toEqual([
    'notice data-unmounted',
  ]);
});

test.each([
  { envFrom: [{ secretRef: { name: 'db' } }] },
  { env: [{ name: 'PGDATA', valueFrom: { secretKeyRef: { name: 'db', key: 'PGDATA' } } }] },
  { envFrom: [{ secretRef: { name: 'db' }, prefix: 'DB_' }], variables: { PGDATA: '$(DB_PGDATA)/pg' } },
  { envFrom: [{ secretRef: { name: 'db' }, prefix: 'DB_' }], args: ['-D', '$(DB_PGDATA)'] },
])('a folder that a Secret names is compared, and not printed: %j', async (reference) => {
  const named = (folder) => [
    object('v1', 'Secret', 'db', { stringData: { PGDATA: `${PG}/${folder}` } }),
    postgres(PG, reference),
  ];
  const findings = await findingsOn(named('hunter2'), named('swordfish'));
  expect(findings).toMatchObject([{ rule: 'data-unmounted', severity: 'error' }]);
  expect(JSON.stringify(findings)).not.toMatch(/hunter2|swordfish/);
});

const twoVolumes = (volumeMounts, image = 'shop:1') =>
  shop(volumeMounts, {
    container: { image },
    pod: { volumes: volumes({ name: 'again', persistentVolumeClaim: { claimName: 'data' } }) },
  });
const again = (path, subPath) => mount(path, subPath, 'again');
const byPodName = (name) => ({
  env: [{ name, valueFrom: { fieldRef: { fieldPath: 'metadata.name' } } }],
  volumeMounts: [{ ...mount('/data'), subPathExpr: `$(${name})` }],
});
const ofMajor = (major) => ({
  name: `pg${major}`,
  image: `postgres:${major}`,
  volumeMounts: [mount(PG, `${major}`)],
});
const ELASTIC = 'elasticsearch:8.15.0';

test.each([
  [
    'a second volume names the claim',
    shop([mount('/a', 'a'), mount('/b', 'b')]),
    twoVolumes([mount('/a', 'a'), again('/b', 'b')]),
    [],
  ],
  ['only the second volume is mounted', atData, twoVolumes([again('/data')]), []],
  [
    'the second volume gets a subPath',
    twoVolumes([mount('/a', 'a'), again('/b', 'b')]),
    twoVolumes([mount('/a', 'a'), again('/b', 'c')]),
    ERROR,
  ],
  [
    'an engine on the second volume gets a patch release',
    twoVolumes([mount('/a', 'a'), again(PG, 'pg')], 'postgres:16.1'),
    twoVolumes([mount('/a', 'a'), again(PG, 'pg')], 'postgres:16.2'),
    [],
  ],
  [
    'an engine on the second volume gets a major release',
    twoVolumes([mount('/a', 'a'), again(PG, 'pg')], 'postgres:16'),
    twoVolumes([mount('/a', 'a'), again(PG, 'pg')], 'postgres:17'),
    ['error data-incompatible'],
  ],
  [
    'two folders swap places',
    shop([mount('/a', 'a'), mount('/b', 'b')]),
    shop([mount('/a', 'b'), mount('/b', 'a')]),
    ERROR,
  ],
  [
    'a subPath comes, and the root is mounted aside',
    atData,
    shop([mount('/data', 'a'), mount('/all')]),
    ERROR,
  ],
  [
    "the variable with the pod's name is renamed",
    server('shop:1', '/data', byPodName('POD')),
    server('shop:1', '/data', byPodName('POD_NAME')),
    [],
  ],
  [
    'one of two servers leaves',
    database({ pod: { containers: [ofMajor(17), ofMajor(16)] } }),
    database({ pod: { containers: [ofMajor(17)] } }),
    [],
  ],
  [
    'Redis follows its working directory',
    server('redis:7', '/data'),
    server('redis:7', '/srv', { workingDir: '/srv' }),
    [],
  ],
  [
    'Redis gets a working directory off the claim',
    server('redis:7', '/data'),
    server('redis:7', '/data', { workingDir: '/srv' }),
    ERROR,
  ],
  [
    '-D has no space',
    server('postgres:16', PG, { variables: { PGDATA: `${PG}/a` } }),
    server('postgres:16', PG, { args: [`-D${PG}/a`] }),
    [],
  ],
  [
    '-E names the folder',
    server(ELASTIC, '/usr/share/elasticsearch/data'),
    server(ELASTIC, '/srv', { args: ['elasticsearch', '-Epath.data=/srv'] }),
    [],
  ],
])('another spelling: %s', async (_, before, after, expected) => {
  expect(await verdictsOn(before, after)).toEqual(expected);
});

const withFiles = (image, path, data, args) => [
  object('v1', 'ConfigMap', 'files', { data }),
  server(image, path, {
    args,
    volumeMounts: [mount(path), mount('/etc/app', undefined, 'files')],
    pod: { volumes: [{ name: 'files', configMap: { name: 'files' } }] },
  }),
];
const inShell = (script) => ({ command: ['sh', '-c', script] });
const elasticAtSrv = withFiles(ELASTIC, '/srv', { 'elasticsearch.yml': 'path.data: /srv' });

test.each([
  [
    'another program has a -D',
    server('postgres:16'),
    server('postgres:16', PG, inShell('install -D /tls/key /tmp/key && exec postgres')),
    [],
  ],
  [
    'a shell exports PGDATA',
    server('postgres:16', PG, { variables: { PGDATA: `${PG}/a` } }),
    server('postgres:16', PG, inShell(`export PGDATA=${PG}/a; exec postgres`)),
    [],
  ],
  [
    'a shell changes the directory',
    server('redis:7', '/data'),
    server('redis:7', '/srv', inShell('cd /srv && redis-server')),
    WARNING,
  ],
  [
    'the file is flow YAML',
    server('mongo:7', '/data/db'),
    withFiles('mongo:7', '/srv', { 'mongod.conf': 'storage: {dbPath: /srv}' }),
    [],
  ],
  [
    'the key is nested',
    elasticAtSrv,
    withFiles(ELASTIC, '/srv', { 'elasticsearch.yml': 'path:\n  data: /srv' }),
    [],
  ],
  [
    'the key is a variable',
    elasticAtSrv,
    server(ELASTIC, '/srv', { variables: { ES_SETTING_PATH_DATA: '/srv' } }),
    [],
  ],
  [
    "a sidecar's file has the key",
    server('redis:7', '/data'),
    withFiles('redis:7', '/data', { 'redis.conf': '', 'vector.yaml': 'dir: /var/log' }, [
      '/etc/app/redis.conf',
    ]),
    [],
  ],
])('the folder stays, and %s', async (_, before, after, expected) => {
  expect(await verdictsOn(before, after)).toEqual(expected);
});

test("Meilisearch's upgrade may be switched on in its file", async () => {
  const at = (version) =>
    withFiles(`getmeili/meilisearch:v${version}`, '/meili_data', {
      'config.toml': 'experimental_dumpless_upgrade = true',
    });
  expect(await verdictsOn(at('1.14.0'), at('1.15.0'))).toEqual([]);
});

test('a new password in a Secret moves no folder', async () => {
  const using = (password) => [
    object('v1', 'Secret', 'db', { stringData: { PGDATA: `${PG}/a`, POSTGRES_PASSWORD: password } }),
    postgres(PG, { envFrom: [{ secretRef: { name: 'db' } }] }),
  ];
  expect(await verdictsOn(using('one'), using('other'))).toEqual([]);
});

test('a part of the folder that is encrypted anew is not taken for another', async () => {
  const using = (data) => [
    object('v1', 'Secret', 'db', {
      stringData: { TENANT: `ENC[AES256_GCM,data:${data},iv:a,tag:b,type:str]` },
    }),
    postgres(PG, { envFrom: [{ secretRef: { name: 'db' } }], ...pgdata(`${PG}/$(TENANT)`) }),
  ];
  expect(await verdictsOn(using('one'), using('other'))).toEqual([]);
});

const SAVE_NOTHING = ['--save', ''];

test.each([
  ['a flag turns snapshots off', { args: SAVE_NOTHING }, '', []],
  ['a shell turns both off', inShell("exec redis-server --save '' --appendonly no"), '', []],
  ['its file turns snapshots off', { args: ['/etc/app/redis.conf'] }, 'save ""\n# save 60 1', []],
  ['a script is given a file that turns both off', { command: ['/start.sh'] }, 'save ""\nappendonly no', []],
  ['a script may turn the log on', { command: ['/start.sh'] }, 'save ""', ERROR],
  ['nothing is set', {}, '', ERROR],
  ['a file that it is not given turns snapshots off', {}, 'save ""', ERROR],
  ['it keeps a log', inShell('redis-server --save "" --appendonly yes'), '', ERROR],
  ['its file keeps a log', { args: ['/etc/app/redis.conf', ...SAVE_NOTHING] }, 'appendonly yes', ERROR],
  ['its file includes another', { args: ['/etc/app/redis.conf'] }, 'save ""\ninclude /more.conf', ERROR],
  ['its file is made elsewhere', { args: ['/etc/redis.conf', ...SAVE_NOTHING] }, '', ERROR],
  ['snapshots are turned on again', { args: [...SAVE_NOTHING, '--save', '60', '1'] }, '', ERROR],
  ['it keeps the state of a cluster', inShell('redis-server --save "" --cluster-enabled yes'), '', ERROR],
])('Redis moves to an emptyDir, and %s', async (_, command, text, expected) => {
  const on = (volume) => [
    object('v1', 'ConfigMap', 'files', { data: { 'redis.conf': text } }),
    shop([mount('/data'), mount('/etc/app', undefined, 'files')], {
      container: { image: 'redis:7', ...command },
      pod: { volumes: [volume, { name: 'files', configMap: { name: 'files' } }] },
    }),
  ];
  expect(await verdictsOn(on(volumes()[0]), on({ name: 'data', emptyDir: {} }))).toEqual(expected);
});

test('a Redis that saves nothing may change its folder, or miss its claim', async () => {
  const cache = (path, subPath) => server('redis:7', path, { subPath, args: SAVE_NOTHING });
  expect(await verdictsOn(cache('/data'), cache('/data', 'a'))).toEqual([]);
  expect(await verdictsOn(bare(), [bare(), cache('/srv')])).toEqual([]);
});

test.each([
  ['the app was scaled to 0', { replicas: 0 }, {}, [], 'prepared by hand'],
  ['the app stays at 0', { replicas: 1 }, { replicas: 0 }, [], 'will start without its data'],
  ['a new Job mounts the claim', {}, {}, [job()], 'the new Job `default/migrate` may move the data'],
  ['its own command moves files', {}, { container: inShell('mv /a /data; web') }, [], 'may move the data'],
])('a new subPath is a warning if %s', async (_, before, after, others, words) => {
  const findings = await findingsOn(
    [shared, shop([mount('/data')], before)],
    [shared, shop([mount('/data', 'a')], after), ...others],
  );
  expect(findings).toMatchObject([{ rule: 'data-unmounted', severity: 'warning' }]);
  expect(findings[0].message.toLowerCase()).toContain(words.toLowerCase());
});

test("an engine that drops its claim loses its data, even if another app's files stay on it", async () => {
  const uploads = web('data', { name: 'files' });
  const db = (options) => shop([mount(PG)], { container: { image: 'postgres:16' }, ...options });
  const after = db({ pod: { volumes: [{ name: 'data', emptyDir: {} }] } });
  expect(await verdictsOn([shared, uploads, db()], [shared, uploads, after])).toEqual(ERROR);
});

test.each([
  ['as it was', [mount('/data')], []],
  ['with a subPath', [mount('/data', 'a')], ERROR],
])('a clone of the claim is mounted %s', async (_, volumeMounts, expected) => {
  const clone = claim({ name: 'files', dataSource: { kind: 'PersistentVolumeClaim', name: 'data' } });
  const pod = { volumes: [{ name: 'data', persistentVolumeClaim: { claimName: 'files' } }] };
  expect(await verdictsOn([claim(), atData], [claim(), clone, shop(volumeMounts, { pod })])).toEqual(
    expected,
  );
});
