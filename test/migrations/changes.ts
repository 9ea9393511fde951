// The changes that get steps, under each deployer. `shop` stands for a name that each test makes its own.
import {
  app,
  application,
  database,
  helmRelease,
  inNamespace,
  released,
  shop,
  underArgo,
  underFlux,
  web,
  yaml,
} from '../rules/support/apps.js';
import { claim, cronJob, object } from '../rules/support/objects.js';
import { byController, byHelm, byKubectl } from './deployers.js';

const inShop = (objects) => yaml([objects].flat().map((each) => inNamespace('shop', each)));

const KUBECTL = [byKubectl, (objects) => ({ 'apps/shop/app.yaml': inShop(objects) })];
const HELM = [
  byHelm,
  (objects) => ({
    'charts/shop/Chart.yaml': 'apiVersion: v2\nname: shop\nversion: 1.0.0\n',
    'charts/shop/templates/app.yaml': inShop(objects),
  }),
];
const FLUX = [byController, underFlux];
const ARGO = [byController, underArgo];

const sized = (storage) => ({ resources: { requests: { storage } } });
const DELETING = { persistentVolumeClaimRetentionPolicy: { whenDeleted: 'Delete', whenScaled: 'Delete' } };

function databaseOn(spec, options) {
  const { metadata, spec: template } = claim({ storageClassName: 'gp3', ...spec });
  return database({ replicas: 2, volumeClaimTemplates: [{ metadata, spec: template }], ...options });
}

function selecting(labels, workload) {
  const { template } = workload.spec;
  const spec = { selector: { matchLabels: labels }, template: { ...template, metadata: { labels } } };
  return { ...workload, spec: { ...workload.spec, ...spec } };
}

const withReplicas = (name, spec) => [
  claim({ name, storageClassName: 'gp3', ...spec }),
  web(name, { replicas: 1 }),
];
const scalerOf = (name) =>
  object('keda.sh/v1alpha1', 'ScaledObject', 'web', {
    spec: { scaleTargetRef: { name }, minReplicaCount: 1, maxReplicaCount: 1 },
  });
const backup = cronJob({ claims: ['data'], pod: { restartPolicy: 'Never' } });
const ON_ONE_NODE = { '.rwo-guard.yaml': 'singleNode: true\n' };
const NAMED = { values: { fullnameOverride: 'shop' } };

function change([deployer, filesOf], before, after, expected) {
  return { deployer, before: filesOf(before), after: filesOf(after), ...expected };
}

function ownerChange(before, edit, expected) {
  return { deployer: byController, before, after: { ...before, ...edit }, ...expected };
}

/** `claims` has each claim's name afterwards, by its name before. `copied` is what its new volume's spec holds. */
const data = { claims: { data: 'data' } };
const ordinals = (from, to = from) => ({
  claims: { [`data-${from}-0`]: `data-${to}-0`, [`data-${from}-1`]: `data-${to}-1` },
});
const PLACED = {
  nodeSelector: { pool: 'data' },
  tolerations: [{ key: 'dedicated', operator: 'Equal', value: 'data', effect: 'NoSchedule' }],
  affinity: {
    nodeAffinity: {
      preferredDuringSchedulingIgnoredDuringExecution: [
        { weight: 1, preference: { matchExpressions: [{ key: 'ssd', operator: 'Exists' }] } },
      ],
    },
  },
};
const IO2 = { storageClassName: 'io2' };

export const CHANGES = {
  'another class, with a CronJob and KEDA, by kubectl': change(
    [byKubectl, (objects) => ({ ...KUBECTL[1](objects), ...ON_ONE_NODE })],
    [...app(), backup, scalerOf('web')],
    [...app('data', IO2), backup, scalerOf('web')],
    { ...data, copied: IO2 },
  ),
  'another mode, by Helm': change(
    HELM,
    withReplicas('data'),
    withReplicas('data', { mode: 'ReadWriteOncePod' }),
    {
      ...data,
      copied: { accessModes: ['ReadWriteOncePod'] },
    },
  ),
  'a smaller size, under Flux': change(FLUX, withReplicas('data'), withReplicas('data', sized('500Mi')), {
    ...data,
    copied: { capacity: { storage: '500Mi' } },
  }),
  'another class for a StatefulSet that deletes its claims, under Argo CD': change(
    ARGO,
    databaseOn({}, { ...DELETING, pod: PLACED }),
    databaseOn(IO2, { ...DELETING, pod: PLACED }),
    { ...ordinals('db'), copied: IO2, labels: { app: 'db' }, placement: PLACED },
  ),

  'a larger template, by Helm': change(HELM, databaseOn(), databaseOn(sized('2Gi')), {
    ...ordinals('db'),
    size: '2Gi',
    keepsPods: true,
  }),
  'a larger template in a StatefulSet that deletes its claims, under Flux': change(
    FLUX,
    databaseOn({}, DELETING),
    databaseOn(sized('2Gi'), DELETING),
    { ...ordinals('db'), size: '2Gi', keepsPods: true },
  ),

  'a renamed claim, by Helm': change(HELM, withReplicas('data'), withReplicas('files'), {
    claims: { data: 'files' },
  }),
  'a renamed claim of another class, under Argo CD': change(ARGO, app(), app('files', IO2), {
    claims: { data: 'files' },
    copied: IO2,
  }),
  'a renamed StatefulSet, under Flux': change(
    FLUX,
    databaseOn({}, DELETING),
    databaseOn({}, { ...DELETING, name: 'postgres' }),
    ordinals('db', 'postgres'),
  ),
  'a Deployment with KEDA that is renamed with its claim, by Helm': change(
    HELM,
    [...app(), scalerOf('web')],
    [app('files')[0], web('files', { name: 'site' }), scalerOf('site')],
    { claims: { data: 'files' } },
  ),
  'another namespace, under Flux': ownerChange(
    underFlux(app()),
    { 'cluster/apps.yaml': yaml(shop({ targetNamespace: 'shop-new' })) },
    { ...data, namespace: 'shop-new' },
  ),
  'a renamed Kustomization': ownerChange(
    underFlux(app()),
    { 'cluster/apps.yaml': yaml(shop({}, 'shop-new')) },
    data,
  ),
  'a renamed Application': ownerChange(
    underArgo(app()),
    { 'argo/shop.yaml': yaml(application('shop-new', 'apps/shop')) },
    data,
  ),
  'a renamed HelmRelease whose claim keeps its name': ownerChange(
    released(helmRelease('shop', NAMED)),
    { 'cluster/apps.yaml': yaml(helmRelease('shop-new', NAMED)) },
    { claims: { 'shop-data': 'shop-data' } },
  ),
  'a renamed HelmRelease whose claim is named after it': ownerChange(
    released(helmRelease('shop')),
    { 'cluster/apps.yaml': yaml(helmRelease('shop-new')) },
    { claims: { 'shop-data': 'shop-data' } },
  ),
  'a Kustomization that is renamed with its claim': ownerChange(
    underFlux(app()),
    { 'cluster/apps.yaml': yaml(shop({}, 'shop-new')), 'apps/shop/app.yaml': yaml(app('files')) },
    { claims: { data: 'files' } },
  ),

  "a Deployment's selector, by kubectl": change(
    KUBECTL,
    app(),
    [app()[0], selecting({ part: 'web' }, web())],
    data,
  ),
  "a Deployment's selector, under Argo CD": change(
    ARGO,
    app(),
    [app()[0], selecting({ part: 'web' }, web())],
    data,
  ),
  "a StatefulSet's selector, under Flux": change(
    FLUX,
    databaseOn(),
    selecting({ part: 'db' }, databaseOn()),
    ordinals('db'),
  ),
};
