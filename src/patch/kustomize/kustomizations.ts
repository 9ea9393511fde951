import { documentsOf, kustomizeGraph, type Kustomization, type KustomizeRecipe } from '../../render/index.js';
import type { Tree } from '../../repo/index.js';
import { isObject, stringAt } from '../../yaml/index.js';

/** A kustomization as its file has it, before Flux or Argo CD edits it. */
export interface WrittenKustomization extends Kustomization {
  readonly document: number;
}

/** The kustomization files behind a recipe, about in the order of their say: its own, components, bases. */
export async function writtenKustomizations(
  tree: Tree,
  recipe: KustomizeRecipe,
): Promise<WrittenKustomization[]> {
  const written: WrittenKustomization[] = [];
  for (const { directory, file } of (await kustomizeGraph(tree, recipe)).kustomizations) {
    const documents = tree.has(file) ? await documentsOf(tree, file) : [];
    const content = documents.find(isObject);
    if (content) written.push({ directory, file, content, document: documents.indexOf(content) });
  }
  const rank = ({ directory, content }: Kustomization): number =>
    directory === recipe.directory ? 0 : content.kind === 'Component' ? 1 : 2;
  return written.sort((a, b) => rank(a) - rank(b));
}

/** An object's name as each kustomization in turn sees it: its patches come before its own prefix and suffix. */
export function earlierNames(
  name: string,
  kustomizations: readonly Pick<Kustomization, 'content'>[],
): string[] {
  let current = name;
  return kustomizations.map(({ content }) => {
    const [prefix = '', suffix = ''] = [stringAt(content, 'namePrefix'), stringAt(content, 'nameSuffix')];
    if (current.startsWith(prefix) && current.endsWith(suffix)) {
      current = current.slice(prefix.length, current.length - suffix.length);
    }
    return current;
  });
}
