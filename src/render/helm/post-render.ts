import { findObject, type Manifest } from '../../kubernetes/manifest.js';
import { Tree } from '../../repo/tree.js';
import type { JsonObject } from '../../yaml/value.js';
import { renderKustomize } from '../kustomize/render.js';

const RELEASE_FILE = 'release.yaml';

/** Passes a release through a kustomization, as Flux's post-renderers do. */
export async function postRender(
  objects: readonly Manifest[],
  edits: JsonObject,
  namespace?: string,
): Promise<Manifest[]> {
  if (objects.length === 0) return [];
  const tree = Tree.of([
    [RELEASE_FILE, objects.map(({ body }) => `---\n${JSON.stringify(body)}\n`).join('')],
  ]);
  const kustomization = { ...edits, resources: [RELEASE_FILE] };
  const rendering = await renderKustomize(
    tree,
    { type: 'kustomize', directory: '.', kustomization },
    namespace,
  );
  return rendering.objects.map((object) => {
    const earlier = findObject(objects, object);
    return { ...object, origin: earlier?.origin, volatile: earlier?.volatile };
  });
}
