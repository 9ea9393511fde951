// The files of this repository that a Flux object may read although we cannot render it.
import { unsupported } from '../../render/index.js';
import {
  listAt,
  objectAt,
  objectsAt,
  stringAt,
  stringsAt,
  type Json,
  type JsonObject,
} from '../../yaml/index.js';
import { opaque, type Deployment, type Scope } from '../deployer.js';
import { pathPattern, reading } from '../reads.js';
import { pinOf } from './git-source.js';

export function listFlux1Release(scope: Scope): Promise<Deployment[]> {
  return listed(scope, 'Flux 1 releases are not rendered', pathsOfFlux1Release);
}

export function listResourceSet(scope: Scope): Promise<Deployment[]> {
  return listed(scope, 'the templates of a ResourceSet are not expanded', pathsOfResourceSet);
}

async function listed(
  scope: Scope,
  reason: string,
  pathsOf: (scope: Scope, spec: JsonObject) => (string | undefined)[],
): Promise<Deployment[]> {
  const error = unsupported(`${reason}. Render it yourself and pass the output to "rwo-guard diff".`);
  const spec = objectAt(scope.object.body, 'spec') ?? {};
  return [{ recipe: await reading(opaque(error, [spec]), scope.tree, pathsOf(scope, spec)) }];
}

type Paths = (string | undefined)[];

/** The fields by which a Kustomization makes more of a folder than the folder's own check sees. */
const EDITS = ['patches', 'patchesStrategicMerge', 'patchesJson6902', 'images', 'components', 'postBuild'];

export function pathsOfKustomization(scope: Scope, spec: JsonObject): Paths {
  const folder = pathPattern('.', stringAt(spec, 'path') ?? '.');
  const components = stringsAt(spec, 'components').map((path) => folder && pathPattern(folder, path));
  // CI often pushes a folder of this repository as an artifact.
  const isPushed =
    ['OCIRepository', 'Bucket'].includes(stringAt(spec, 'sourceRef', 'kind') ?? '') &&
    EDITS.some((field) => field in spec) &&
    folder !== undefined &&
    folder !== '.' &&
    scope.tree.hasFolder(folder);
  return isPushed ? [folder, ...components] : inSource(scope, spec.sourceRef, [folder, ...components]);
}

export function pathsOfRelease(scope: Scope, spec: JsonObject): Paths {
  const template =
    objectAt(spec, 'chart', 'spec') ?? objectAt(sourceOf(scope, spec.chartRef, 'HelmChart'), 'spec');
  if (!template) return inSource(scope, spec.chartRef, []);
  const files = [
    stringAt(template, 'chart'),
    stringAt(template, 'valuesFile'),
    ...stringsAt(template, 'valuesFiles'),
  ];
  return inSource(
    scope,
    template.sourceRef,
    files.map((file) => file && pathPattern('.', file)),
  );
}

function pathsOfFlux1Release(scope: Scope, spec: JsonObject): Paths {
  const [url, path] = [stringAt(spec, 'chart', 'git'), stringAt(spec, 'chart', 'path')];
  return url && path && scope.ownership(url) !== 'other' ? [pathPattern('.', path)] : [];
}

/** What the Kustomizations and HelmReleases among a ResourceSet's templates may read. */
function pathsOfResourceSet(scope: Scope, spec: JsonObject): Paths {
  const resources = objectsAt(spec, 'resources');
  const find: Scope['find'] = (ref) => {
    const body = resources.find(
      (each) => each.kind === ref.kind && stringAt(each, 'metadata', 'name') === ref.name,
    );
    return body ? { ...scope, object: { ...scope.object, body } } : scope.find(ref);
  };
  const written = resources.flatMap(({ kind, spec: own }) => {
    const paths = { Kustomization: pathsOfKustomization, HelmRelease: pathsOfRelease };
    return kind === 'Kustomization' || kind === 'HelmRelease'
      ? paths[kind]({ ...scope, find }, objectAt(own) ?? {})
      : [];
  });
  // This one is not YAML until it is filled.
  const lines = (stringAt(spec, 'resourcesTemplate') ?? '').split('\n');
  const named = lines.flatMap((line) => /^(?:path|chart): ["']?(\.\/[^"']+)/.exec(line.trim())?.[1] ?? []);
  return [...written, ...named.map((path) => pathPattern('.', path))];
}

/** These paths if the source gives this commit of this repository, or else what an artifact copies from it. */
function inSource(scope: Scope, reference: Json | undefined, paths: Paths): Paths {
  const generator = objectAt(sourceOf(scope, reference, 'ExternalArtifact'), 'spec');
  if (!generator) return isOurs(scope, reference) ? paths : [];
  const artifact = objectsAt(generator, 'artifacts').find(({ name }) => name === stringAt(reference, 'name'));
  return listAt(artifact, 'copy').map((copy) => {
    const [alias, ...steps] = (stringAt(copy, 'from') ?? '').slice(1).split('/');
    const origin = objectsAt(generator, 'sources').find((source) => source.alias === alias);
    return isOurs(scope, origin) ? pathPattern('.', steps.join('/')) : undefined;
  });
}

function isOurs(scope: Scope, reference: Json | undefined): boolean {
  if (stringAt(reference, 'kind') !== 'GitRepository') return false;
  const spec = objectAt(sourceOf(scope, reference, 'GitRepository'), 'spec');
  if (!spec) return stringAt(reference, 'name') === 'flux-system';
  return (
    scope.ownership(stringAt(spec, 'url') ?? '') !== 'other' && pinOf(objectAt(spec, 'ref')) === undefined
  );
}

function sourceOf(scope: Scope, reference: Json | undefined, wanted: string): JsonObject | undefined {
  const [kind = '', name = ''] = [stringAt(reference, 'kind'), stringAt(reference, 'name')];
  const namespace = stringAt(reference, 'namespace') || scope.object.namespace;
  return kind === wanted ? scope.find({ kind, namespace, name })?.object.body : undefined;
}
