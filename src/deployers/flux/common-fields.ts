import { unsupported } from '../../render/index.js';
import type { JsonObject } from '../../yaml/index.js';
import { withoutEmpty } from '../kustomization-edits.js';
import type { KustomizationSpec, ReleaseSpec } from './schemas.js';

/** The patches of a Kustomization or post-renderer. */
export function inlinePatches(edits: ReleaseSpec['postRenderers'][number]['kustomize']): JsonObject[] {
  const beta = (['patchesStrategicMerge', 'patchesJson6902'] as const).find((key) => edits[key].length > 0);
  if (beta) throw unsupported(`it uses ${beta}, which only Flux's beta APIs have. Move those to patches.`);
  // Only these two fields: a `path` would make kustomize read a file, and Flux has no such field.
  return edits.patches.map(({ patch, target }) => withoutEmpty({ patch, target }));
}

type Spec = KustomizationSpec | ReleaseSpec;

const TRANSFORMERS = { labels: 'LabelTransformer', annotations: 'AnnotationsTransformer' };

/** A transformer for the labels or annotations of `commonMetadata`, which reach no pod template. */
export function commonMetadataOf(spec: Spec, map: keyof typeof TRANSFORMERS): string[] {
  const entries = spec.commonMetadata[map];
  if (!entries || Object.keys(entries).length === 0) return [];
  return [
    JSON.stringify({
      apiVersion: 'builtin',
      kind: TRANSFORMERS[map],
      metadata: { name: 'common-metadata' },
      [map]: entries,
      fieldSpecs: [{ path: `metadata/${map}`, create: true }],
    }),
  ];
}

/** Merges field by field, except that a tag or digest replaces both. */
export function mergeImage(entry: JsonObject, { name, newName, newTag, digest }: JsonObject): JsonObject {
  const version = newTag || digest ? { newTag, digest } : {};
  return withoutEmpty({ ...entry, name, ...withoutEmpty({ newName }), ...version });
}

/** The other cluster that an object deploys to, named after where its kubeconfig is kept. */
export function remoteClusterOf({ kubeConfig }: Spec): string | undefined {
  return kubeConfig.secretRef?.name ?? kubeConfig.configMapRef?.name;
}
