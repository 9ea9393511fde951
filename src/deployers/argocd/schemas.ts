// The fields of Argo CD's objects that are read.
import * as is from '../schema.js';

const { anything, flag, list, listOf, mapping, object, required, section, text, version } = is;

const tools = {
  helm: section({
    releaseName: text,
    namespace: text,
    valueFiles: list(text),
    ignoreMissingValueFiles: flag,
    skipCrds: flag,
    values: text,
    valuesObject: mapping,
    parameters: listOf({ name: required, value: anything, forceString: flag }),
    fileParameters: listOf({ name: text, path: text }),
    kubeVersion: version,
    apiVersions: list(text),
  }),
  kustomize: section({
    namePrefix: text,
    nameSuffix: text,
    namespace: text,
    images: list(text),
    replicas: listOf({ name: text, count: anything }),
    commonLabels: mapping,
    labelWithoutSelector: flag,
    labelIncludeTemplates: flag,
    commonAnnotations: mapping,
    commonAnnotationsEnvsubst: flag,
    patches: list(mapping),
    components: list(text),
    ignoreMissingComponents: flag,
  }),
  directory: section({ recurse: flag, include: text, exclude: text, jsonnet: object({ libs: list(text) }) }),
  plugin: object({ name: text, env: list(mapping), parameters: list(mapping) }),
};

const sourceFields = { ...tools, repoURL: text, targetRevision: version, path: text, chart: text, ref: text };
export const Source = is.schema(sourceFields);
const source = object(sourceFields);

export const SKIP_RECONCILE = 'argocd.argoproj.io/skip-reconcile';

const metadata = section({
  finalizers: list(text),
  annotations: section({
    [SKIP_RECONCILE]: text,
    'argocd.argoproj.io/manifest-generate-paths': text,
  }),
});

export const applicationFields = {
  source,
  sources: list(source),
  sourceHydrator: object({ drySource: source }),
  project: text,
  destination: section({ name: text, server: text, namespace: text }),
  ignoreDifferences: list(mapping),
  syncPolicy: section({
    automated: object({ enabled: flag, prune: flag, allowEmpty: flag }),
    syncOptions: list(text),
  }),
};
export const Application = is.schema({ metadata, spec: section(applicationFields) });

const pathEntries = listOf({ path: text, exclude: flag });
const git = object({
  repoURL: text,
  revision: version,
  directories: pathEntries,
  files: pathEntries,
  pathParamPrefix: text,
  values: mapping,
});
const clusters = object({ selector: mapping, values: mapping, flatList: flag });
const leaves = {
  selector: mapping,
  git,
  clusters,
  list: object({ elements: list(mapping), elementsYaml: text }),
};
const generators: is.Field<Generator[]> = list(is.lazy(() => object(generatorFields)));
const combined = object({ generators, mergeKeys: list(text) });
const generatorFields = { ...leaves, matrix: combined, merge: combined };
export const Generator = is.schema(generatorFields);

export const ApplicationSet = is.schema({
  metadata,
  spec: section({
    generators,
    goTemplate: flag,
    // It is read as an Application once it is filled.
    template: mapping,
    templatePatch: text,
    syncPolicy: section({ preserveResourcesOnDeletion: flag, applicationsSync: text }),
  }),
});

export type ApplicationSpec = is.Parsed<typeof Application>['spec'];
export type SetSpec = is.Parsed<typeof ApplicationSet>['spec'];
export type Source = is.Parsed<typeof Source>;
export type GitGenerator = is.Parsed<typeof git>;
export type ClusterGenerator = is.Parsed<typeof clusters>;
export type Combination = { generators: Generator[]; mergeKeys: string[] };
export type Generator = is.Fields<typeof leaves> & { matrix?: Combination; merge?: Combination };
