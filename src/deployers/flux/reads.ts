// The files of this repository that a Flux object may read although we cannot render it.
import type { Manifest } from '../../kubernetes/index.js';
import { stringAt, valueAt } from '../../yaml/index.js';
import type { Scope } from '../deployer.js';
import { pathPattern } from '../reads.js';
import { pinnedRefOf, sourceRefOf } from './git-source.js';
import * as flux from './schemas.js';

type Paths = (string | undefined)[];

/** The fields by which a Kustomization makes more of a folder than the folder's own check sees. */
const EDITS = ['patches', 'patchesStrategicMerge', 'patchesJson6902', 'images', 'components', 'postBuild'];

export function pathsOfKustomization(scope: Scope): Paths {
  const { spec } = flux.Kustomization.read(scope.object);
  const folder = pathPattern('.', spec.path ?? '.');
  const components = spec.components.map((path) => folder && pathPattern(folder, path));
  // CI often pushes a folder of this repository as an artifact.
  const isPushed =
    ['OCIRepository', 'Bucket'].includes(spec.sourceRef?.kind ?? '') &&
    EDITS.some((field) => valueAt(scope.object.body, ['spec', field]) !== undefined) &&
    folder !== undefined &&
    folder !== '.' &&
    scope.tree.hasFolder(folder);
  return isPushed ? [folder, ...components] : inSource(scope, spec.sourceRef, [folder, ...components]);
}

export function pathsOfRelease(scope: Scope): Paths {
  const { spec } = flux.HelmRelease.read(scope.object);
  const chart = sourceOf(scope, spec.chartRef, 'HelmChart');
  const template = spec.chart.spec ?? (chart && flux.HelmChart.read(chart).spec);
  if (!template) return inSource(scope, spec.chartRef, []);
  const files = [template.chart, template.valuesFile, ...template.valuesFiles];
  const paths = files.map((file) => file && pathPattern('.', file));
  return inSource(scope, template.sourceRef, paths);
}

/** What the Kustomizations and HelmReleases among a ResourceSet's templates may read. */
export function pathsOfResourceSet(scope: Scope): Paths {
  const { resources, resourcesTemplate = '' } = flux.ResourceSet.read(scope.object).spec;
  const find: Scope['find'] = (ref) => {
    const body = resources.find(
      (each) => each.kind === ref.kind && stringAt(each, 'metadata', 'name') === ref.name,
    );
    return body ? { ...scope, object: { ...scope.object, body } } : scope.find(ref);
  };
  const written = resources.flatMap((body) => {
    const inner = { ...scope, find, object: { ...scope.object, body } };
    if (body.kind === 'Kustomization') return pathsOfKustomization(inner);
    return body.kind === 'HelmRelease' ? pathsOfRelease(inner) : [];
  });
  // This one is not YAML until it is filled.
  const lines = resourcesTemplate.split('\n');
  const named = lines.flatMap((line) => /^(?:path|chart): ["']?(\.\/[^"']+)/.exec(line.trim())?.[1] ?? []);
  return [...written, ...named.map((path) => pathPattern('.', path))];
}

/** These paths if the source gives this commit of this repository, or else what an artifact copies from it. */
function inSource(scope: Scope, reference: flux.SourceReference, paths: Paths): Paths {
  const generator = sourceOf(scope, reference, 'ExternalArtifact');
  if (!generator) return isOurs(scope, reference) ? paths : [];
  const { artifacts, sources } = flux.ArtifactGenerator.read(generator).spec;
  const copies = artifacts.find(({ name }) => name === reference?.name)?.copy ?? [];
  return copies.map(({ from }) => {
    const [alias, ...steps] = from.slice(1).split('/');
    const origin = sources.find((source) => source.alias === alias);
    return isOurs(scope, origin) ? pathPattern('.', steps.join('/')) : undefined;
  });
}

function isOurs(scope: Scope, reference: flux.SourceReference): boolean {
  if (reference?.kind !== 'GitRepository') return false;
  const source = sourceOf(scope, reference, 'GitRepository');
  if (!source) return reference.name === 'flux-system';
  const { url = '', ref } = flux.Source.read(source).spec;
  return scope.ownership(url) !== 'other' && pinnedRefOf(ref) === undefined;
}

function sourceOf(scope: Scope, reference: flux.SourceReference, kind: string): Manifest | undefined {
  if (reference?.kind !== kind) return undefined;
  return scope.find(sourceRefOf(reference, scope.object.namespace))?.object;
}
