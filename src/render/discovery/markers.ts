import { nameOf, parentOf } from '../../repo/paths.js';
import type { Tree } from '../../repo/tree.js';
import { CHART_FILE, chartInputs } from '../helm/layout.js';
import { kustomizeGraph } from '../kustomize/graph.js';
import { isKustomizationName } from '../kustomize/kustomization.js';

/** What a kustomization or Chart.yaml draws in. Any other file names nothing. */
export async function filesNamedBy(tree: Tree, file: string): Promise<readonly string[]> {
  const directory = parentOf(file);
  if (isKustomizationName(file))
    return [...(await kustomizeGraph(tree, { type: 'kustomize', directory })).files.keys()];
  return nameOf(file) === CHART_FILE ? chartInputs(tree, directory) : [];
}
