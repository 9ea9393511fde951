// Builds a kustomization in a scratch copy that holds only the files it names.

import { childOf, nameOf, resolveWithin, type Tree } from '../../repo/index.js';
import { displayUrl } from '../../secrets/index.js';
import { messageOf } from '../../system/index.js';
import { stringAt } from '../../yaml/index.js';
import { downloadRemote } from '../download/base.js';
import { attemptAll, broken, failuresOf, throwIfAny } from '../failure.js';
import { failedRendering, type Renderer, type RenderOptions } from '../renderer.js';
import type { KustomizeRecipe } from '../target.js';
import { withValueAt } from '../values.js';
import { build, manifestsOf } from './build.js';
import { kustomizeGraph, type Link } from './graph.js';
import { inflateChart } from './inflate.js';
import { failureAt, kustomizationFile } from './kustomization.js';
import { freeName, localStage, type Stage } from './stage.js';

const MAX_REMOTES = 100;
const MAX_REMOTE_DEPTH = 8;

interface Progress {
  readonly options: RenderOptions;
  readonly depth: number;
  /** Shared by all levels. */
  readonly followed: { count: number };
}

export const kustomizeRenderer: Renderer<KustomizeRecipe> = {
  inputs: async (tree, recipe) => [...(await kustomizeGraph(tree, recipe)).files.keys()],
  render: (tree, recipe, { namespace }, options) =>
    fullStage(tree, recipe, { options, depth: 0, followed: { count: 0 } }).then(
      (stage) => build(tree, stage, namespace),
      failedRendering,
    ),
  async predict(tree, recipe, { namespace }) {
    const { predict } = await import('./prediction.js');
    const built = await predict(tree, await kustomizeGraph(tree, recipe));
    return built && { objects: manifestsOf(tree, built, namespace), failures: [] };
  },
  entryFile: (tree, { directory }) => kustomizationFile(tree, directory),
  async downloads(tree, recipe) {
    const { charts, remotes } = await kustomizeGraph(tree, recipe);
    return charts.length + remotes.length > 0;
  },
};

/** Charts are rendered and URLs are downloaded by us, so that kustomize meets only local files. */
async function fullStage(tree: Tree, recipe: KustomizeRecipe, progress: Progress): Promise<Stage> {
  const stage = await localStage(tree, await kustomizeGraph(tree, recipe));
  const { remotes, charts } = stage.graph;
  await attemptAll([
    ...remotes.map(
      (link) => () =>
        addRemote(tree, stage, link, progress).catch((error: unknown) => failAtLink(tree, link, error)),
    ),
    ...charts.map((entry) => () => inflateChart(tree, stage, entry, progress.options)),
  ]);
  return stage;
}

async function failAtLink(tree: Tree, { from, path, value }: Link, error: unknown): Promise<void> {
  const placed = failuresOf(error).map((failure) => {
    // A place would be one in the other repository.
    const message = failure.place ? `in ${displayUrl(value)}, ${messageOf(failure)}` : failure.message;
    return failureAt(tree, from, path, failure.at(undefined, message));
  });
  throwIfAny(await Promise.all(placed));
}

/** Puts what a URL stands for beside the kustomization that names it, and points that at the copy. */
async function addRemote(
  tree: Tree,
  stage: Stage,
  { from, role, path, value }: Link,
  progress: Progress,
): Promise<void> {
  if (++progress.followed.count > MAX_REMOTES || progress.depth >= MAX_REMOTE_DEPTH) {
    throw broken(
      `remote bases nest more than ${MAX_REMOTE_DEPTH} deep or number more than ${MAX_REMOTES}. Look for a cycle.`,
    );
  }
  const remote = await downloadRemote(value, role === 'plugin' ? 'patch' : role, progress.options);
  const name = freeName(tree, stage, from);
  const home = childOf(from.directory, name);
  stage.standIns.push({ path: home, origin: from.file });
  let inner: string;
  if ('file' in remote) {
    // A generator takes a file's name for its key.
    inner = /^\w[\w.-]{0,200}$/.exec(nameOf(value))?.[0] ?? 'file';
    stage.files.set(`${home}/${inner}`, remote.file);
  } else {
    const directory = resolveWithin('.', remote.folder);
    if (directory === undefined) throw broken('this path leaves its repository. Correct it.');
    inner = directory;
    // It is followed in a tree of its own, so that none of its paths can reach our files.
    const base = await fullStage(
      remote.tree,
      { type: 'kustomize', directory },
      { ...progress, depth: progress.depth + 1 },
    );
    for (const [file, content] of base.files) stage.files.set(`${home}/${file}`, content);
    for (const [file, content] of base.kustomizations) stage.kustomizations.set(`${home}/${file}`, content);
    for (const omission of base.omissions) stage.omissions.push(await failureAt(tree, from, path, omission));
    stage.standIns.unshift(
      ...base.standIns.map((standIn) => ({ ...standIn, path: `${home}/${standIn.path}`, origin: from.file })),
    );
    stage.leavesFolder ||= base.leavesFolder;
  }
  const content = stage.kustomizations.get(from.file) ?? {};
  const key = (stringAt(content, ...path) ?? '').slice(0, -value.length);
  stage.kustomizations.set(from.file, withValueAt(content, path, `${key}${name}/${inner}`));
}
