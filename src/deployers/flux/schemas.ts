// The fields of Flux's objects that are read.
import * as is from '../schema.js';

const { flag, list, listOf, mapping, object, required, section, text, version } = is;

const reference = { kind: required, name: required, namespace: text };

const edits = {
  patches: listOf({ patch: text, target: mapping }),
  images: listOf({ name: text, newName: text, newTag: is.anything, digest: text }),
  patchesStrategicMerge: list(is.anything),
  patchesJson6902: list(is.anything),
};

const common = {
  suspend: flag,
  targetNamespace: text,
  commonMetadata: section({ labels: mapping, annotations: mapping }),
  kubeConfig: section({ secretRef: object({ name: text }), configMapRef: object({ name: text }) }),
};

export const Kustomization = is.withSpec({
  ...common,
  ...edits,
  sourceRef: object(reference),
  path: text,
  force: flag,
  prune: flag,
  deletionPolicy: is.oneOf('MirrorPrune', 'Delete', 'WaitForTermination', 'Orphan'),
  namePrefix: text,
  nameSuffix: text,
  components: list(text),
  ignoreMissingComponents: flag,
  ignore: list(mapping),
  postBuild: section({ substitute: mapping, substituteFrom: listOf(reference), substituteStrategy: text }),
});

const chart = {
  chart: text,
  version,
  sourceRef: object(reference),
  reconcileStrategy: is.oneOf('ChartVersion', 'Revision'),
  interval: is.anything,
  verify: object({ provider: text, secretRef: mapping }),
  valuesFiles: list(text),
  valuesFile: text,
  ignoreMissingValuesFiles: flag,
};

export const HelmChart = is.withSpec(chart);

export const HelmRelease = is.withSpec({
  ...common,
  chart: section({ spec: object(chart) }),
  chartRef: object(reference),
  interval: is.anything,
  releaseName: text,
  storageNamespace: text,
  // The API server takes anything here, and Flux passes over what is no mapping.
  values: is.anything,
  valuesFrom: listOf({ ...reference, valuesKey: text, targetPath: text, optional: flag, literal: flag }),
  postRenderers: listOf({ kustomize: section(edits) }),
  postRenderStrategy: text,
  install: section({ serverSideApply: flag }),
  upgrade: section({
    serverSideApply: is.oneOf('auto', 'enabled', 'disabled'),
    force: flag,
    disableHooks: flag,
    chartNameChangeStrategy: text,
    strategy: section({ name: text }),
    remediation: section({ strategy: text, retries: is.anything, remediateLastFailure: flag }),
  }),
});

/** A GitRepository, OCIRepository, HelmRepository or Bucket. */
export const Source = is.withSpec({
  url: text,
  ref: section({
    name: text,
    commit: version,
    tag: version,
    semver: version,
    semverFilter: text,
    digest: text,
  }),
  include: list(mapping),
  ignore: text,
  suspend: flag,
});

const copy = object({ from: required, to: required, exclude: list(text), strategy: text });

export const ArtifactGenerator = is.withSpec({
  sources: listOf({ ...reference, alias: text }),
  artifacts: listOf({ name: text, copy: list(copy) }),
});

export const FluxInstance = is.withSpec({
  sync: object({ name: text, kind: text, url: text, ref: text, path: text }),
});

export const ResourceSet = is.withSpec({ resources: list(mapping), resourcesTemplate: text });

export type KustomizationSpec = is.Parsed<typeof Kustomization>['spec'];
export type ReleaseSpec = is.Parsed<typeof HelmRelease>['spec'];
export type ChartSpec = is.Parsed<typeof HelmChart>['spec'];
export type SourceSpec = is.Parsed<typeof Source>['spec'];
export type SourceReference = KustomizationSpec['sourceRef'];
export type Copy = is.Parsed<typeof copy>;
