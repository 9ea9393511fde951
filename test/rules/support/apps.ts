// Small repositories with a stateful app, for the rules that judge a whole change.
import { stringify } from 'yaml';
import { checkFiles } from '../../support/in-process.js';
import { claim, deployment, object, RECREATE, statefulSet } from './objects.js';

export const REPOSITORY = 'https://git.example.invalid/acme/platform.git';
export const KEEP = { 'helm.sh/resource-policy': 'keep' };
export const NO_PRUNE = { 'kustomize.toolkit.fluxcd.io/prune': 'disabled' };

export const yaml = (...objects) =>
  objects
    .flat()
    .map((each) => stringify(each, { aliasDuplicateObjects: false, lineWidth: 0 }))
    .join('---\n');

export const inNamespace = (namespace, each) => ({ ...each, metadata: { ...each.metadata, namespace } });

const containerOf = (image) => ({
  image: `example/${image}:1.0`,
  volumeMounts: [{ name: 'data', mountPath: '/data' }],
});

/** `volume` is a claim's name, or another volume source. */
export function web(volume = 'data', { image = 'web', ...options } = {}) {
  const source = typeof volume === 'string' ? { persistentVolumeClaim: { claimName: volume } } : volume;
  const pod = { volumes: [{ name: 'data', ...source }] };
  return deployment({ strategy: RECREATE, container: containerOf(image), pod, ...options });
}

export const app = (name = 'data', options = {}) => [
  claim({ name, storageClassName: 'gp3', ...options }),
  web(name),
];

export function database({ image = 'db', ...options } = {}) {
  const { metadata, spec } = claim();
  const volumeClaimTemplates = [{ metadata, spec }];
  return statefulSet({ claims: [], container: containerOf(image), volumeClaimTemplates, ...options });
}

const sourceRef = { kind: 'GitRepository', name: 'flux-system', namespace: 'flux-system' };

export const kustomization = (name, path, spec = {}) =>
  inNamespace(
    'flux-system',
    object('kustomize.toolkit.fluxcd.io/v1', 'Kustomization', name, {
      spec: { path, prune: true, sourceRef, ...spec },
    }),
  );

export const helmRelease = (name, spec = {}, chart = './charts/shop') =>
  inNamespace(
    'shop',
    object('helm.toolkit.fluxcd.io/v2', 'HelmRelease', name, {
      spec: { chart: { spec: { chart, sourceRef } }, ...spec },
    }),
  );

export const FLUX = {
  'cluster/sync.yaml': yaml(
    inNamespace(
      'flux-system',
      object('source.toolkit.fluxcd.io/v1', 'GitRepository', 'flux-system', {
        spec: { url: REPOSITORY, ref: { branch: 'main' } },
      }),
    ),
    kustomization('flux-system', './cluster'),
  ),
};

export const shop = (spec, name = 'shop') =>
  kustomization(name, './apps/shop', { targetNamespace: 'shop', ...spec });

/** A cluster whose Kustomization `shop` deploys these objects. */
export const underFlux = (objects, spec) => ({
  ...FLUX,
  'cluster/apps.yaml': yaml(shop(spec)),
  'apps/shop/app.yaml': yaml(objects),
});

export function application(
  name,
  path,
  { finalizer = true, prune = true, namespace = 'shop', source, ...syncPolicy } = {},
) {
  const { metadata, ...rest } = object('argoproj.io/v1alpha1', 'Application', name, {
    spec: {
      source: { repoURL: REPOSITORY, path, ...source },
      destination: { server: 'https://kubernetes.default.svc', namespace },
      syncPolicy: { automated: { prune }, ...syncPolicy },
    },
  });
  const finalizers = finalizer ? ['resources-finalizer.argocd.argoproj.io'] : [];
  return { ...rest, metadata: { ...metadata, namespace: 'argocd', finalizers } };
}

/** An app of apps whose child `shop` deploys these objects. */
export const underArgo = (objects, options) => ({
  'argo/root.yaml': yaml(application('root', 'argo', { namespace: 'argocd' })),
  'argo/shop.yaml': yaml(application('shop', 'apps/shop', options)),
  'apps/shop/app.yaml': yaml(objects),
});

/** A chart that follows the conventions: `fullnameOverride`, and `existingClaim` and `annotations` under `persistence`. */
export const chart = (name = 'shop') => ({
  [`charts/${name}/Chart.yaml`]: `apiVersion: v2\nname: ${name}\nversion: 1.0.0\n`,
  [`charts/${name}/values.yaml`]:
    'fullnameOverride: ""\npersistence:\n  existingClaim: ""\n  annotations: {}\n',
  [`charts/${name}/templates/app.yaml`]: `{{- $name := .Values.fullnameOverride | default .Release.Name }}
{{- if not .Values.persistence.existingClaim }}
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: {{ $name }}-data
  annotations: {{ toJson .Values.persistence.annotations }}
spec:
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 5Gi } }
{{- end }}
---
${yaml(web('CLAIM', { name: 'NAME' }))
  .replace('name: NAME', () => 'name: {{ $name }}')
  .replaceAll('NAME', 'web')
  .replace('CLAIM', () => '{{ .Values.persistence.existingClaim | default (print $name "-data") }}')}`,
});

export const released = (...releases) => ({ ...FLUX, ...chart(), 'cluster/apps.yaml': yaml(releases) });

/** Checks the change from one whole repository to another. */
export function compare(before, after, request) {
  const removed = Object.fromEntries(Object.keys(before).map((file) => [file, null]));
  return checkFiles(before, { ...removed, ...after }, request);
}

export async function verdicts(before, after, request) {
  const { findings, unchecked } = await compare(before, after, request);
  return [
    ...findings.map(({ severity, rule }) => `${severity} ${rule}`),
    ...unchecked.map(({ reason }) => reason),
  ];
}

export const without = (files, ...paths) =>
  Object.fromEntries(Object.entries(files).filter(([file]) => !paths.some((path) => file.startsWith(path))));
