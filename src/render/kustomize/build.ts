import { manifestsIn, type Manifest } from '../../kubernetes/index.js';
import { isWithin, nameOf, type Tree } from '../../repo/index.js';
import { shellCommand } from '../../rules/index.js';
import { withSortedKeys } from '../../yaml/index.js';
import { documentsOf } from '../documents.js';
import { asFailure, broken, type RenderError } from '../failure.js';
import type { RendererResult } from '../program.js';
import type { Rendering } from '../renderer.js';
import { buildInBatch } from './batch.js';
import { readBuilt, runKustomize, withOrigins, type Built } from './command.js';
import type { KustomizeGraph } from './graph.js';
import { failureAt, isKustomizationName } from './kustomization.js';
import { withEmptySchema } from './schema.js';
import { directoryOf, filesOf, type Stage, type StandIn } from './stage.js';

/** Runs kustomize on a stage. */
export async function build(tree: Tree, stage: Stage, namespace?: string): Promise<Rendering> {
  const built = (await buildInBatch(stage)) ?? (await buildAlone(tree, stage));
  return { objects: manifestsOf(tree, built, namespace, stage.standIns), failures: stage.omissions };
}

export function manifestsOf(
  tree: Tree,
  built: readonly Built[],
  namespace: string | undefined,
  standIns: readonly StandIn[] = [],
): Manifest[] {
  return built.flatMap(({ body, path }) => {
    const standIn = standIns.find((candidate) => path !== undefined && isWithin(path, candidate.path));
    const file = standIn?.origin ?? path;
    const origin = file !== undefined && tree.has(file) ? { file } : undefined;
    // An app may be predicted on one side and built on the other. Its values must then give the same cache keys.
    const objects = manifestsIn(withSortedKeys(body), namespace, origin);
    return objects.map((object) => withVolatility(object, standIn));
  });
}

async function buildAlone(tree: Tree, stage: Stage): Promise<Built[]> {
  const directory = directoryOf(stage);
  const files = withEmptySchema(filesOf(stage, withOrigins), stage.graph.kustomizations[0]?.file ?? '', [
    stage,
  ]);
  const result = await runKustomize(files, directory, stage.leavesFolder);
  if (!result.ok) throw await explainFailure(tree, stage.graph, result);
  return readBuilt(result.stdout, directory);
}

/** What was random in a chart's object still is, whatever prefix or suffix its name has gained. */
function withVolatility(object: Manifest, standIn: StandIn | undefined): Manifest {
  const [source] = (standIn?.objects ?? [])
    .filter(({ kind, name }) => kind === object.kind && object.name.includes(name))
    .sort((left, right) => right.name.length - left.name.length);
  return source?.volatile ? { ...object, volatile: source.volatile } : object;
}

/** Turns what kustomize printed into a failure that names the file. */
async function explainFailure(
  tree: Tree,
  graph: KustomizeGraph,
  { stderr, publishable }: RendererResult,
): Promise<RenderError> {
  const parsed = [...graph.files]
    .filter(([path, role]) => role !== 'data' && tree.has(path))
    .map(([path]) => path);
  try {
    // For a syntax error, our own parser gives the file and the true line.
    for (const file of parsed) await documentsOf(tree, file);
  } catch (error) {
    return asFailure(error);
  }
  const complaint = stderr
    .replace(/^# Warning.*\n/gm, '')
    .replace(/^error: /i, '')
    .replace(/:\n\s*/g, ': ')
    .trim();
  // Each enclosing base adds a clause in front of the cause.
  const cause = complaint.replace(
    /^.*(?:(?:recursed accumulation of|make target for) path '[^']*': |accumulating (?:resources|components): )/s,
    '',
  );
  const command = shellCommand('kustomize', 'build', graph.kustomizations[0]?.directory ?? '.');
  const message = `kustomize failed: ${publishable(cause)}. Correct it, and try "${command}".`;

  const unknownField = /unknown field "([^"]+)"/.exec(cause)?.[1];
  const holder = graph.kustomizations.find(
    ({ content }) => unknownField !== undefined && unknownField in content,
  );
  if (holder && unknownField) return failureAt(tree, holder, [unknownField], broken(message));
  const named =
    parsed.find((file) => cause.includes(file)) ??
    parsed.find((file) => !isKustomizationName(file) && cause.includes(nameOf(file)));
  const innermost = graph.kustomizations.findLast(({ directory }) =>
    complaint.includes(`path '${directory}'`),
  );
  const file = named ?? (innermost ?? graph.kustomizations[0])?.file;
  return broken(message, file !== undefined && tree.has(file) ? { file } : undefined);
}
