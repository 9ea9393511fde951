import { createHash } from 'node:crypto';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { cached, memoized } from '../collections/index.js';
import type { CheckRequest } from '../config/index.js';
import { manifestsIn } from '../kubernetes/index.js';
import type { Tree } from '../repo/index.js';
import { asFailure } from './failure.js';
import { wrongTypeFailures } from './field-types.js';
import { withForcedNamespace } from './forced-namespace.js';
import { extraChartFiles } from './helm/chart-files.js';
import { helmRenderer } from './helm/index.js';
import { kustomizeRenderer } from './kustomize/index.js';
import { opaqueRenderer } from './opaque.js';
import { plainRenderer } from './plain.js';
import type { Renderer, Rendering, RenderOptions } from './renderer.js';
import { holdsCommit, markCommit } from './revision.js';
import { takesShortcuts } from './shortcuts.js';
import { substitute } from './substitution/index.js';
import { releaseOf, type Recipe, type Target } from './target.js';

export const RENDERERS: { readonly [R in Recipe as R['type']]: Renderer<R> } = {
  plain: plainRenderer,
  kustomize: kustomizeRenderer,
  helm: helmRenderer,
  opaque: opaqueRenderer,
};

export function rendererOf({ type }: Recipe): Renderer<Recipe> {
  return RENDERERS[type];
}

export function isDownloadedChart(target: Target): boolean {
  return 'repository' in (releaseOf(target)?.chart ?? {});
}

/** Renders targets, and each identical input only once. */
export interface RenderCache {
  readonly options: RenderOptions;
  inputs(tree: Tree, target: Target): Promise<readonly string[]>;
  /** Never rejects for bad input. */
  render(tree: Tree, target: Target): Promise<Rendering>;
  /** The same, but it starts no program where the files alone tell the result. For finding what a target deploys. */
  predict(tree: Tree, target: Target): Promise<Rendering>;
}

/** Everything about a target, besides its files, that decides what it renders. */
export function renderKey({ recipe, namespace, forcesNamespace, substitutions, applier }: Target): string {
  return JSON.stringify([recipe, namespace, forcesNamespace, substitutions, applier?.tool]);
}

export function createRenderCache(options: RenderOptions): RenderCache {
  const inputsIn = memoized((tree: Tree) =>
    memoized((recipe: Recipe) => rendererOf(recipe).inputs(tree, recipe)),
  );
  const builds = new Map<string, Promise<Rendering>>();
  const predictions = new Map<string, Promise<Rendering | undefined>>();
  const substitutedFrom = memoized<Rendering, Map<string, Rendering>>(() => new Map());

  const inputs = (tree: Tree, { recipe }: Target): Promise<readonly string[]> => inputsIn(tree)(recipe);

  const keyOf = async (tree: Tree, target: Target): Promise<string> => {
    const files = await inputs(tree, target);
    const contents = [...files, ...extraChartFiles(tree, files)].map((file) => [
      file,
      tree.hash(file) ?? tree.unreadPaths.get(file),
    ]);
    // Variables are substituted after the build, so one build serves every set of them.
    return createHash('sha256')
      .update(renderKey({ ...target, substitutions: undefined }))
      .update(JSON.stringify(contents))
      .digest('base64');
  };

  const withVariables = (build: Rendering, { substitutions, namespace }: Target): Rendering => {
    if (!substitutions) return build;
    return cached(substitutedFrom(build), JSON.stringify(substitutions), () =>
      substituted(build, substitutions, namespace),
    );
  };

  const render = async (tree: Tree, target: Target): Promise<Rendering> => {
    const build = cached(builds, await keyOf(tree, target), () => renderAnew(tree, target, options));
    return withVariables(await build, target);
  };

  const predict = async (tree: Tree, target: Target): Promise<Rendering> => {
    if (!takesShortcuts()) return render(tree, target);
    const prediction = await cached(predictions, await keyOf(tree, target), async () => {
      const predicted = await rendererOf(target.recipe).predict?.(tree, target.recipe, target);
      return predicted && asDeployed(tree, target, predicted);
    });
    return prediction ? withVariables(prediction, target) : render(tree, target);
  };

  return { options, inputs, render, predict };
}

async function renderAnew(tree: Tree, target: Target, options: RenderOptions): Promise<Rendering> {
  try {
    const rendering = await rendererOf(target.recipe).render(tree, target.recipe, target, options);
    return await asDeployed(tree, target, rendering);
  } catch (error) {
    return { objects: [], failures: [asFailure(error)] };
  }
}

/** Adds what the deployer and the API server make of a renderer's output. */
async function asDeployed(
  tree: Tree,
  target: Target,
  { objects, failures, doubt }: Rendering,
): Promise<Rendering> {
  const marked =
    target.applier?.tool === 'argocd' && holdsCommit(target.recipe) ? objects.map(markCommit) : objects;
  // Types are checked before substitution, since the quotes around a variable are not known by then.
  const refusals = await wrongTypeFailures(tree, marked);
  const rendering = { objects: marked, failures: [...failures, ...refusals], doubt };
  return target.forcesNamespace && target.namespace
    ? { ...withForcedNamespace(rendering, target.namespace), doubt }
    : rendering;
}

function substituted(
  build: Rendering,
  variables: Readonly<Record<string, string>>,
  namespace: string | undefined,
): Rendering {
  try {
    return {
      ...build,
      objects: build.objects.flatMap(({ body, origin }) =>
        manifestsIn(substitute(body, variables), namespace, origin),
      ),
    };
  } catch (error) {
    return { objects: [], failures: [asFailure(error)] };
  }
}

export async function renderCacheFor({
  options,
  repositoryUrls,
  repository,
}: CheckRequest): Promise<RenderCache> {
  const cacheHome = process.env.XDG_CACHE_HOME || join(homedir(), '.cache');
  return createRenderCache({
    offline: options.offline ?? false,
    cacheDirectory: process.env.RWO_GUARD_CACHE || join(cacheHome, 'rwo-guard'),
    repositoryUrls: repositoryUrls ?? (await repository?.remoteUrls()) ?? [],
  });
}
