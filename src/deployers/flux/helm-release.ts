import { createHash } from 'node:crypto';
import { holdsUnknown, type Applier, type Manifest } from '../../kubernetes/index.js';
import { unsupported, type HelmRecipe } from '../../render/index.js';
import {
  listAt,
  objectAt,
  objectsAt,
  stringAt,
  valueAt,
  type Json,
  type JsonObject,
} from '../../yaml/index.js';
import { opaque, type Deployment, type Scope } from '../deployer.js';
import { withoutEmpty } from '../kustomization-edits.js';
import { reading } from '../reads.js';
import { commonMetadataOf, mergeImage, patchesOf, remoteClusterOf } from './common-fields.js';
import { pathsOfRelease } from './reads.js';
import { chartOf, versionStampOf } from './release-chart.js';
import { valuesOf } from './release-values.js';

const MAX_RELEASE_NAME = 53;

export async function resolveHelmRelease(scope: Scope): Promise<Deployment[]> {
  const spec = objectAt(scope.object.body, 'spec') ?? {};
  const common = {
    namespace: stringAt(spec, 'targetNamespace') || scope.object.namespace,
    applier: applierOf(spec),
    cluster: remoteClusterOf(spec),
    suspended: spec.suspend === true,
  };
  const consulted: (Json | undefined)[] = [spec];
  const find: Scope['find'] = (ref) => {
    const found = scope.find(ref);
    consulted.push(found?.object.body.spec);
    return found;
  };
  try {
    return deploymentsOf({ ...scope, find }, spec).map((deployment) => ({ ...common, ...deployment }));
  } catch (error) {
    const recipe = opaque(error, [...consulted, ...valuesSources(scope, spec)]);
    return [{ ...common, recipe: await reading(recipe, scope.tree, pathsOfRelease(scope, spec)) }];
  }
}

/** The content of the ConfigMaps and Secrets that a release takes values from. */
function valuesSources(scope: Scope, spec: JsonObject): (Json | undefined)[] {
  return objectsAt(spec, 'valuesFrom').flatMap((reference) => {
    const [kind = '', name = ''] = [stringAt(reference, 'kind'), stringAt(reference, 'name')];
    const body = scope.find({ kind, namespace: scope.object.namespace, name })?.object.body;
    return [body?.data, body?.stringData];
  });
}

function deploymentsOf(scope: Scope, spec: JsonObject): Deployment[] {
  const { object, target } = scope;
  const chart = chartOf(scope);
  const { values, slots, unread, ciphertexts } = valuesOf(scope);
  const recipe: HelmRecipe = {
    type: 'helm',
    chart,
    releaseName: releaseNameOf(object),
    values: [{ values }],
    postRenderers: postRenderersOf(spec),
    hooks: hooksOf(spec),
    versionStamp: versionStampOf(scope),
    incomplete: incompleteness(values, unread),
  };
  const last = Math.max(listAt(spec, 'postRenderers').length - 1, 0);
  const release: Deployment = {
    recipe,
    ciphertexts,
    path: 'directory' in chart ? chart.directory : undefined,
    valuesFields: slots,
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

function postRenderersOf(spec: JsonObject): JsonObject[] {
  const written = objectsAt(spec, 'postRenderers').map(({ kustomize }) => ({
    patches: patchesOf(kustomize),
    images: objectsAt(kustomize, 'images').map((image) => mergeImage({}, image)),
  }));
  // No label of a release's objects matters to a rule, so labels are not worth a run of kustomize.
  return [...written, { transformers: commonMetadataOf(spec, 'annotations') }]
    .map(withoutEmpty)
    .filter((kustomization) => Object.keys(kustomization).length > 0);
}

function hooksOf(spec: JsonObject): HelmRecipe['hooks'] {
  if (objectAt(spec, 'upgrade')?.disableHooks === true) return 'disabled';
  return spec.postRenderStrategy === 'nohooks' ? 'not-post-rendered' : undefined;
}

function incompleteness(values: JsonObject, unread: readonly string[]): string | undefined {
  if (unread.length > 0) return `the values in ${unread.join(' and ')} cannot be read`;
  return holdsUnknown(values) ? 'some of its values are encrypted or known only to the cluster' : undefined;
}

function releaseNameOf({ name, body }: Manifest): string {
  const prefix = stringAt(body, 'spec', 'targetNamespace');
  const full = stringAt(body, 'spec', 'releaseName') || (prefix ? `${prefix}-${name}` : name);
  if (full.length <= MAX_RELEASE_NAME) return full;
  return `${full.slice(0, 40)}-${createHash('sha256').update(full).digest('hex').slice(0, 12)}`;
}

function applierOf(spec: JsonObject): Applier {
  const { serverSideApply = 'auto', force } = objectAt(spec, 'upgrade') ?? {};
  if (serverSideApply === 'enabled') return { mode: 'server-side' };
  const clientSide =
    serverSideApply === 'disabled' || valueAt(spec, ['install', 'serverSideApply']) === false;
  // Helm's force is a replace, which server-side apply does not use. So it counts only where that is off.
  return clientSide ? { mode: 'client-side', replace: force === true } : { mode: 'helm-release' };
}
