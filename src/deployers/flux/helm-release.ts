import { createHash } from 'node:crypto';
import { holdsUnknown, type Applier } from '../../kubernetes/index.js';
import { unsupported, type HelmRecipe } from '../../render/index.js';
import type { Json, JsonObject } from '../../yaml/index.js';
import { opaque, type Deployment, type Scope } from '../deployer.js';
import { withoutEmpty } from '../kustomization-edits.js';
import { reading } from '../reads.js';
import { commonMetadataOf, mergeImage, inlinePatches, remoteClusterOf } from './common-fields.js';
import { pathsOfRelease } from './reads.js';
import { chartOf } from './release-chart.js';
import { valuesOf } from './release-values.js';
import { HelmRelease, type ReleaseSpec } from './schemas.js';

const MAX_RELEASE_NAME = 53;

export async function resolveHelmRelease(scope: Scope): Promise<Deployment[]> {
  const { spec, refusal } = HelmRelease.read(scope.object);
  const common = {
    namespace: spec.targetNamespace || scope.object.namespace,
    applier: applierOf(spec),
    cluster: remoteClusterOf(spec),
    suspended: spec.suspend === true,
  };
  // If the release cannot be rendered, a change to any of these lists it.
  const consulted: (Json | undefined)[] = [scope.object.body.spec];
  const find: Scope['find'] = (ref) => {
    const found = scope.find(ref);
    const body = found?.object.body;
    consulted.push(body?.spec, body?.data, body?.stringData);
    return found;
  };
  try {
    if (refusal) throw refusal;
    return deploymentsOf({ ...scope, find }, spec).map((deployment) => ({ ...common, ...deployment }));
  } catch (error) {
    for (const { kind, name } of spec.valuesFrom) find({ kind, namespace: scope.object.namespace, name });
    const recipe = opaque(error, consulted);
    return [{ ...common, recipe: await reading(recipe, scope.tree, pathsOfRelease(scope)) }];
  }
}

function deploymentsOf(scope: Scope, spec: ReleaseSpec): Deployment[] {
  const { object, target } = scope;
  const { chart, versionStamp } = chartOf(scope, spec);
  const { values, fields, unread, ciphertexts } = valuesOf(scope, spec);
  const recipe: HelmRecipe = {
    type: 'helm',
    chart,
    releaseName: releaseNameOf(object.name, spec),
    values: [{ values }],
    postRenderers: postRenderersOf(spec),
    hooks: hooksOf(spec),
    versionStamp,
    incomplete: incompleteness(values, unread),
  };
  const last = Math.max(spec.postRenderers.length - 1, 0);
  const release: Deployment = {
    recipe,
    ciphertexts,
    path: 'directory' in chart ? chart.directory : undefined,
    valuesFields: fields,
    patchesField: { target, object, path: ['spec', 'postRenderers', last, 'kustomize', 'patches'] },
  };
  // A Secret is taken to hold credentials. A ConfigMap may well hold the strategy or the claim.
  const settings = unread.filter((source) => source.startsWith('ConfigMap')).join(' and ');
  if (!settings) return [release];
  const reason = `its values from ${settings} are not in this repository`;
  const gap = opaque(unsupported(`${reason}, so it was checked without them. Commit them.`), [
    JSON.stringify(recipe),
  ]);
  return [
    { ...release, lenient: reason },
    { part: 'valuesFrom', recipe: gap },
  ];
}

function postRenderersOf(spec: ReleaseSpec): JsonObject[] {
  const written = spec.postRenderers.map(({ kustomize }) => ({
    patches: inlinePatches(kustomize),
    images: kustomize.images.map((image) => mergeImage({}, image)),
  }));
  // No label of a release's objects matters to a rule, so labels are not worth a run of kustomize.
  return [...written, { transformers: commonMetadataOf(spec, 'annotations') }]
    .map(withoutEmpty)
    .filter((kustomization) => Object.keys(kustomization).length > 0);
}

function hooksOf(spec: ReleaseSpec): HelmRecipe['hooks'] {
  if (spec.upgrade.disableHooks) return 'disabled';
  return spec.postRenderStrategy === 'nohooks' ? 'not-post-rendered' : undefined;
}

function incompleteness(values: JsonObject, unread: readonly string[]): string | undefined {
  if (unread.length > 0) return `the values in ${unread.join(' and ')} cannot be read`;
  return holdsUnknown(values) ? 'some of its values are encrypted or known only to the cluster' : undefined;
}

function releaseNameOf(name: string, { releaseName, targetNamespace }: ReleaseSpec): string {
  const full = releaseName || (targetNamespace ? `${targetNamespace}-${name}` : name);
  if (full.length <= MAX_RELEASE_NAME) return full;
  return `${full.slice(0, 40)}-${createHash('sha256').update(full).digest('hex').slice(0, 12)}`;
}

function applierOf(spec: ReleaseSpec): Applier {
  const { serverSideApply, force } = spec.upgrade;
  if (serverSideApply === 'enabled') return { mode: 'server-side' };
  const clientSide = serverSideApply === 'disabled' || spec.install.serverSideApply === false;
  // Helm's force is a replace, which server-side apply does not use. So it counts only where that is off.
  return clientSide ? { mode: 'client-side', replace: force === true } : { mode: 'helm-release' };
}
