import { createHash } from 'node:crypto';
import { cached, remembered } from '../kubernetes/lookup.js';
import { manifestsIn, type Manifest } from '../kubernetes/manifest.js';
import type { Tree } from '../repo/tree.js';
import { substitute } from './flux/substitute.js';
import { helmInputs, renderHelm } from './helm/render.js';
import { kustomizeInputs, renderKustomize } from './kustomize/render.js';
import { renderPlain } from './plain/render.js';
import { asFailure, RenderError, type Renderers, type Rendering, type RenderOptions } from './rendering.js';
import type { Recipe, Target } from './target.js';

/** Everything about a target, besides its files, that decides what it renders. */
export function renderKey({ recipe, namespace, substitutions, applier }: Target): string {
  return JSON.stringify([recipe, namespace, substitutions, applier?.tool]);
}

export function createRenderers(options: RenderOptions): Renderers {
  const inputsIn = remembered((tree: Tree) => remembered((recipe: Recipe) => inputsOf(tree, recipe)));
  const renderings = new Map<string, Promise<Rendering>>();

  const inputs = (tree: Tree, { recipe }: Target): Promise<readonly string[]> => inputsIn(tree)(recipe);

  const render = async (tree: Tree, target: Target): Promise<Rendering> => {
    const contents = (await inputs(tree, target)).map((file) => [
      file,
      tree.hash(file) ?? tree.gaps.get(file),
    ]);
    const key = createHash('sha256')
      .update(renderKey(target))
      .update(JSON.stringify(contents))
      .digest('base64');
    return cached(renderings, key, () => renderAnew(tree, target, options));
  };

  return { options, inputs, render };
}

async function inputsOf(tree: Tree, recipe: Recipe): Promise<readonly string[]> {
  switch (recipe.type) {
    case 'plain':
      return recipe.files;
    case 'kustomize':
      return kustomizeInputs(tree, recipe);
    case 'helm':
      return helmInputs(tree, recipe);
    case 'opaque':
      return [];
  }
}

async function renderAnew(tree: Tree, target: Target, options: RenderOptions): Promise<Rendering> {
  try {
    const { objects, failures } = await renderRecipe(tree, target, options);
    return { objects: substituted(objects, target), failures };
  } catch (error) {
    return { objects: [], failures: [asFailure(error)] };
  }
}

function renderRecipe(tree: Tree, target: Target, options: RenderOptions): Promise<Rendering> {
  const { recipe, namespace } = target;
  switch (recipe.type) {
    case 'plain':
      return renderPlain(tree, recipe, namespace);
    case 'kustomize':
      return renderKustomize(tree, recipe, namespace, options);
    case 'helm':
      return renderHelm(tree, recipe, target, options);
    case 'opaque':
      throw new RenderError(recipe.broken ? 'broken' : 'unsupported', recipe.reason);
  }
}

function substituted(
  objects: readonly Manifest[],
  { substitutions, namespace }: Target,
): readonly Manifest[] {
  if (!substitutions) return objects;
  return objects.flatMap(({ body, origin }) =>
    manifestsIn(substitute(body, substitutions), namespace, origin),
  );
}
