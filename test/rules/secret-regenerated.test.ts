import { expect, test } from '@jest/globals';
import { checkFiles } from '../support/in-process.js';
import { application, compare, FLUX, helmRelease, verdicts, yaml } from './support/apps.js';
import { mount, PG, server } from './support/engines.js';
import { deployment, object } from './support/objects.js';

const ERROR = ['error secret-regenerated'];
const RANDOM = '{{ randAlphaNum 24 | b64enc }}';
const LOOKUP = '{{ dig "data" "password" (randAlphaNum 24 | b64enc) (lookup "v1" "Secret" "shop" "db") }}';

const fromSecret = (name) => ({
  env: [{ name, valueFrom: { secretKeyRef: { name: 'db', key: 'password' } } }],
});
const postgres = (options = fromSecret('POSTGRES_PASSWORD')) => server('postgres:16.4', PG, options);

function chart({
  value = RANDOM,
  key = 'password',
  workloads = postgres(),
  annotations,
  version = '1.0.0',
} = {}) {
  const secret = object('v1', 'Secret', 'db', { data: { [key]: 'VALUE' } }, annotations);
  return {
    'charts/shop/Chart.yaml': `apiVersion: v2\nname: shop\nversion: ${version}\n`,
    'charts/shop/templates/secret.yaml': yaml(secret).replace('VALUE', () => value),
    'charts/shop/templates/app.yaml': yaml(workloads).replace('INLINE', () => RANDOM),
  };
}

const deploy = (options, others = {}) =>
  verdicts({ ...chart(options), ...others }, { ...chart({ ...options, version: '1.0.1' }), ...others });

const asFile = {
  variables: { POSTGRES_PASSWORD_FILE: '/secrets/pass' },
  volumeMounts: [mount(PG), mount('/secrets', undefined, 'secret')],
  pod: {
    volumes: [{ name: 'secret', secret: { secretName: 'db', items: [{ key: 'password', path: 'pass' }] } }],
  },
};
const client = deployment({ container: fromSecret('DB_PASSWORD'), strategy: { type: 'Recreate' } });

test.each([
  ['a variable', {}, ERROR],
  [
    'envFrom',
    { key: 'POSTGRES_PASSWORD', workloads: postgres({ envFrom: [{ secretRef: { name: 'db' } }] }) },
    ERROR,
  ],
  ['a file', { workloads: postgres(asFile) }, ERROR],
  ['the pod template', { workloads: postgres({ variables: { POSTGRES_PASSWORD: 'INLINE' } }) }, ERROR],
  ['the server and its client', { workloads: [postgres(), client] }, ERROR],
  [
    'an unknown app',
    { workloads: server('shop:1', '/data', fromSecret('ENCRYPTION_KEY')) },
    ['warning secret-regenerated'],
  ],
  ['Redis, at every start', { workloads: server('redis:7', '/data', fromSecret('REDIS_PASSWORD')) }, []],
  [
    'a server without a claim',
    {
      workloads: deployment({
        claims: [],
        container: { image: 'postgres:16', ...fromSecret('POSTGRES_PASSWORD') },
      }),
    },
    [],
  ],
  ['basic authentication', { workloads: server('shop:1', '/data', fromSecret('BASIC_AUTH_PASS')) }, []],
  [
    'another variable',
    {
      workloads: postgres({
        env: [...fromSecret('OWN').env, { name: 'POSTGRES_PASSWORD', value: '$(OWN)' }],
      }),
    },
    ERROR,
  ],
  [
    'a server that trusts its clients',
    {
      workloads: postgres({
        env: [...fromSecret('POSTGRES_PASSWORD').env, { name: 'POSTGRES_HOST_AUTH_METHOD', value: 'trust' }],
      }),
    },
    [],
  ],
  ['an install hook', { annotations: { 'helm.sh/hook': 'pre-install' } }, []],
  ['lookup', { value: LOOKUP }, []],
])('a random password through %s', async (_, options, expected) => {
  expect(await deploy(options)).toEqual(expected);
});

const underArgo = (spec = {}, options = {}) => {
  const app = application('shop', 'charts/shop', options);
  return { 'argo/shop.yaml': yaml({ ...app, spec: { ...app.spec, ...spec } }) };
};
const ignored = { ignoreDifferences: [{ kind: 'Secret', name: 'db', jsonPointers: ['/data/password'] }] };
const respected = underArgo(ignored, { syncOptions: ['RespectIgnoreDifferences=true'] });

test.each([
  ['Flux', { ...FLUX, 'cluster/apps.yaml': yaml(helmRelease('shop')) }, []],
  ['Argo CD', underArgo(), ERROR],
  ['Argo CD, which only hides the difference', underArgo(ignored), ERROR],
  ['Argo CD, which keeps the field', respected, []],
])('lookup under %s', async (_, deployer, expected) => {
  expect(await deploy({ value: LOOKUP }, deployer)).toEqual(expected);
});

test('an audit finds it, unless the field is kept', async () => {
  const rulesIn = async (deployer) =>
    (await checkFiles({ ...chart(), ...deployer })).findings.map(({ rule }) => rule);
  expect(await rulesIn(underArgo())).toEqual(['secret-regenerated']);
  expect(await rulesIn(respected)).toEqual([]);
});

test('a first install only sets it up', async () => {
  expect(await verdicts({ 'README.md': '' }, chart())).toEqual(['warning secret-regenerated']);
});

test('the report holds neither the old password nor a random one', async () => {
  const report = await compare(
    chart({ value: 'aHVudGVyMg==' }),
    chart({ value: '{{ printf "marker%s" (randAlpha 9) | b64enc }}' }),
  );
  expect(report.findings).toMatchObject([{ severity: 'error', inherited: false }]);
  expect(JSON.stringify(report.findings)).not.toMatch(/aHVudGVyMg|hunter2|bWFya2Vy|marker[a-z]{9}/i);
});

const withAdministrator = (options) =>
  server('mysql:8.4', '/var/lib/mysql', {
    env: [{ name: 'MYSQL_PASSWORD', value: 'fixed' }, ...fromSecret('MYSQL_ROOT_PASSWORD').env],
    ...options,
  });
const probe = { exec: { command: ['sh', '-c', 'mysqladmin status -p$MYSQL_ROOT_PASSWORD'] } };

test.each([
  ['nothing', [withAdministrator()], ['notice secret-regenerated']],
  ['a client', [withAdministrator(), client], ERROR],
  ['a probe', [withAdministrator({ readinessProbe: probe })], ERROR],
])('a second password that %s logs in with', async (_, workloads, expected) => {
  expect(await deploy({ workloads })).toEqual(expected);
});

test('an unused second password is a warning in the change that makes it random', async () => {
  const workloads = withAdministrator();
  expect(await verdicts(chart({ workloads, value: 'YQ==' }), chart({ workloads }))).toEqual([
    'warning secret-regenerated',
  ]);
});
