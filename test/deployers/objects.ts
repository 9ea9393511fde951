import { stringify } from 'yaml';

export const OWN_URL = 'https://git.example/team/fleet.git';

/** Objects as the documents of one file. */
export function yaml(...objects) {
  return objects.map((object) => stringify(object, { aliasDuplicateObjects: false })).join('---\n');
}

function maker(apiVersion, kind, namespace, defaults = {}) {
  return (name, spec = {}, metadata = {}) => ({
    apiVersion,
    kind,
    metadata: { name, namespace, ...metadata },
    spec: { ...defaults, ...spec },
  });
}

export const OWN_SOURCE = { kind: 'GitRepository', name: 'flux-system', namespace: 'flux-system' };
export const gitRepository = maker('source.toolkit.fluxcd.io/v1', 'GitRepository', 'flux-system', {
  url: OWN_URL,
});
export const helmRepository = maker('source.toolkit.fluxcd.io/v1', 'HelmRepository', 'shop');
export const ociRepository = maker('source.toolkit.fluxcd.io/v1', 'OCIRepository', 'shop');
export const helmRelease = maker('helm.toolkit.fluxcd.io/v2', 'HelmRelease', 'shop');
export const fluxKustomization = maker('kustomize.toolkit.fluxcd.io/v1', 'Kustomization', 'flux-system', {
  sourceRef: OWN_SOURCE,
});

export const DESTINATION = { server: 'https://kubernetes.default.svc', namespace: 'shop' };
export const application = maker('argoproj.io/v1alpha1', 'Application', 'argocd', {
  destination: DESTINATION,
});
export const applicationSet = maker('argoproj.io/v1alpha1', 'ApplicationSet', 'argocd');

/** A release of the chart in `charts/wiki`. */
export function localRelease(spec = {}, chart = {}) {
  return helmRelease('wiki', {
    chart: { spec: { chart: './charts/wiki', sourceRef: OWN_SOURCE, ...chart } },
    ...spec,
  });
}

/** A release from a chart repository, with that repository. */
export function remoteRelease(url, version, spec = {}) {
  const sourceRef = { kind: 'HelmRepository', name: 'charts' };
  return [
    helmRepository('charts', { url }),
    helmRelease('wiki', { chart: { spec: { chart: 'wiki', version, sourceRef } }, ...spec }),
  ];
}

export function ownSource(path, settings = {}) {
  return { repoURL: OWN_URL, targetRevision: 'HEAD', path, ...settings };
}

/** What `flux bootstrap` writes for a cluster. */
export function bootstrap(folder, spec = {}) {
  return {
    [`${folder}/flux-system/kustomization.yaml`]: yaml({ resources: ['gotk-sync.yaml'] }),
    [`${folder}/flux-system/gotk-sync.yaml`]: yaml(
      gitRepository('flux-system'),
      fluxKustomization('flux-system', { path: `./${folder}`, ...spec }),
    ),
  };
}

export function configMap(name, data, namespace = 'flux-system') {
  return { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name, namespace }, data };
}

export function ciphertext(data) {
  return `ENC[AES256_GCM,data:${data},iv:aXY=,tag:dGFn,type:str]`;
}

export function encryptedSecret(name, keys, namespace = 'flux-system') {
  const stringData = Object.fromEntries(keys.map((key) => [key, ciphertext('c2VjcmV0')]));
  return {
    apiVersion: 'v1',
    kind: 'Secret',
    metadata: { name, namespace },
    stringData,
    sops: { mac: ciphertext('bWFj') },
  };
}

export function claim(name = 'data', mode = 'ReadWriteOnce') {
  const spec = { accessModes: [mode], resources: { requests: { storage: '1Gi' } } };
  return { apiVersion: 'v1', kind: 'PersistentVolumeClaim', metadata: { name }, spec };
}

export function deployment({ name = 'web', image = 'web:1.0', claimName = 'data', ...spec } = {}) {
  const labels = { app: name };
  const pod = {
    containers: [{ name: 'web', image, volumeMounts: [{ name: 'data', mountPath: '/data' }] }],
    volumes: [{ name: 'data', persistentVolumeClaim: { claimName } }],
  };
  return {
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    metadata: { name },
    spec: {
      replicas: 1,
      ...spec,
      selector: { matchLabels: labels },
      template: { metadata: { labels }, spec: pod },
    },
  };
}

/** A Deployment whose next rollout hangs, with its claim. */
export const HAZARD = yaml(deployment(), claim());
