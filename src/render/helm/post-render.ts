import { findObject, type Manifest } from '../../kubernetes/manifest.js';
import { Tree } from '../../repo/tree.js';
import type { JsonObject } from '../../yaml/value.js';
import { build } from '../kustomize/build.js';
import { kustomizeGraph } from '../kustomize/graph.js';
import { localStage } from '../kustomize/stage.js';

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
  const graph = await kustomizeGraph(tree, { type: 'kustomize', directory: '.', kustomization });
  const rendering = await build(tree, await localStage(tree, graph), namespace);
  return rendering.objects.map((object) => {
    const earlier = findObject(objects, object);
    return { ...object, origin: earlier?.origin, volatile: earlier?.volatile };
  });
}
