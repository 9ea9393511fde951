import { manifestsIn, type Manifest, type Origin } from '../../kubernetes/manifest.js';
import { resolveWithin } from '../../repo/paths.js';
import type { Tree } from '../../repo/tree.js';
import { findProgram } from '../../system/process.js';
import type { Files } from '../../system/scratch.js';
import { decode } from '../../yaml/text.js';
import { isObject, objectAt, stringAt, stringsAt, type Json, type JsonObject } from '../../yaml/value.js';
import { documentsOf } from '../documents.js';
import { readOutput, splitOutput } from '../output.js';
import { asUtf8, runRenderer } from '../program.js';
import { RenderError, type Rendering } from '../rendering.js';
import type { KustomizeRecipe } from '../target.js';
import { explainFailure } from './failure.js';
import { kustomizeGraph, type KustomizeGraph } from './graph.js';
import { failureAt, type Kustomization } from './kustomization.js';

const ORIGIN = 'config.kubernetes.io/origin';

export async function kustomizeInputs(tree: Tree, recipe: KustomizeRecipe): Promise<string[]> {
  return [...(await kustomizeGraph(tree, recipe)).files.keys()];
}

export async function renderKustomize(
  tree: Tree,
  recipe: KustomizeRecipe,
  namespace?: string,
): Promise<Rendering> {
  const graph = await kustomizeGraph(tree, recipe);
  const [failure] = graph.failures;
  if (failure) throw failure;
  const [remote] = graph.remotes;
  if (remote) {
    const message = `the remote base ${remote.value} is not downloaded. Copy it into the repository to have it checked.`;
    throw await failureAt(tree, remote.from, remote.path, 'unsupported', message);
  }
  const [program, verb] = kustomizeProgram();
  // Every path has been confined to the scratch copy by now.
  const flags = graph.leavesFolder ? ['--load-restrictor=LoadRestrictionsNone'] : [];
  const result = await runRenderer(
    program,
    [verb, `./${recipe.directory}`, ...flags],
    await scratchFiles(tree, graph),
  );
  if (!result.ok) throw await explainFailure(tree, graph, result.stderr);
  const objects = splitOutput(result.stdout)
    .flatMap(readOutput)
    .flatMap((body): Manifest[] => manifestsIn(body, namespace, takeOrigin(tree, recipe.directory, body)));
  return { objects, failures: graph.omissions };
}

function kustomizeProgram(): [program: string, verb: string] {
  const kustomize = findProgram('kustomize');
  if (kustomize) return [kustomize, 'build'];
  const kubectl = findProgram('kubectl');
  if (kubectl) return [kubectl, 'kustomize'];
  throw new RenderError('program', 'neither kustomize nor kubectl is on PATH. Install one of them.');
}

async function scratchFiles(tree: Tree, graph: KustomizeGraph): Promise<Files> {
  const copied = [...graph.files].filter(([path, role]) => role !== 'kustomization' && tree.has(path));
  const files = new Map(
    await Promise.all(
      copied.map(async ([path, role]) => {
        const content = await tree.read(path);
        // Reading a file with aliases refuses a bomb before kustomize expands it.
        if (role !== 'data' && /[\s[,]\*\w/.test(decode(content).text) && content.includes('&'))
          await documentsOf(tree, path);
        return [path, asUtf8(path, content)] as const;
      }),
    ),
  );
  for (const kustomization of graph.kustomizations)
    files.set(kustomization.file, JSON.stringify(asBuilt(kustomization, graph)));
  return files;
}

/** Kustomizations and plugin configurations are written from what we parsed, so kustomize loads only what we checked. */
function asBuilt(kustomization: Kustomization, graph: KustomizeGraph): JsonObject {
  const content = { ...kustomization.content };
  const plugins = graph.plugins.filter(({ from }) => from === kustomization);
  for (const key of new Set(plugins.map(({ path }) => String(path[0])))) {
    const configurations = plugins
      .filter(({ path }) => path[0] === key)
      .flatMap((plugin) => plugin.configurations);
    content[key] = configurations.map((configuration) => JSON.stringify(configuration));
  }
  if (kustomization === graph.kustomizations[0]) {
    content.buildMetadata = [...new Set([...stringsAt(content, 'buildMetadata'), 'originAnnotations'])];
  }
  return content;
}

/** Removes the annotation that we asked for, and gives the file that it names. */
function takeOrigin(tree: Tree, directory: string, body: Json): Origin | undefined {
  const [metadata, annotations] = [objectAt(body, 'metadata'), objectAt(body, 'metadata', 'annotations')];
  const text = stringAt(annotations, ORIGIN);
  if (!metadata || !annotations || text === undefined) return undefined;
  const others = Object.entries(annotations).filter(([name]) => name !== ORIGIN);
  if (others.length > 0) metadata.annotations = Object.fromEntries(others);
  else delete metadata.annotations;
  const origin = readOutput(text).find(isObject);
  const file = resolveWithin(directory, stringAt(origin, 'path') ?? stringAt(origin, 'configuredIn') ?? '');
  return file !== undefined && tree.has(file) ? { file } : undefined;
}
