import { manifestsIn, type Manifest } from '../../kubernetes/index.js';
import { isWithin, nameOf, resolveWithin, type Tree } from '../../repo/index.js';
import { findProgram, findRenderer } from '../../system/index.js';
import { isObject, objectAt, stringAt, stringsAt, type Json } from '../../yaml/index.js';
import { documentsOf } from '../documents.js';
import { asFailure, broken, programFailure, type RenderError } from '../failure.js';
import { readOutput, runRenderer, splitOutput, withoutQuotedData } from '../program.js';
import type { Rendering } from '../renderer.js';
import type { KustomizeGraph } from './graph.js';
import { failureAt } from './kustomization.js';
import type { Stage, StandIn } from './stage.js';

const ORIGIN = 'config.kubernetes.io/origin';

/** Runs kustomize on a stage. */
export async function build(tree: Tree, stage: Stage, namespace?: string): Promise<Rendering> {
  const { directory = '.', file: top } = stage.graph.kustomizations[0] ?? {};
  const [program, verb] = await kustomizeProgram();
  const files = new Map(stage.files);
  for (const [file, content] of stage.kustomizations) {
    const buildMetadata = [...new Set([...stringsAt(content, 'buildMetadata'), 'originAnnotations'])];
    files.set(file, JSON.stringify(file === top ? { ...content, buildMetadata } : content));
  }
  // Every path has been confined to the scratch copy by now.
  const flags = stage.leavesFolder ? ['--load-restrictor=LoadRestrictionsNone'] : [];
  const result = await runRenderer(program, [verb, `./${directory}`, ...flags], files);
  if (!result.ok) throw await explainFailure(tree, stage.graph, result.stderr);
  const objects = splitOutput(result.stdout)
    .flatMap(readOutput)
    .flatMap((body): Manifest[] => {
      const path = takeOrigin(directory, body);
      const standIn = stage.standIns.find(
        (candidate) => path !== undefined && isWithin(path, candidate.path),
      );
      const file = standIn?.origin ?? path;
      const origin = file !== undefined && tree.has(file) ? { file } : undefined;
      return manifestsIn(body, namespace, origin).map((object) => withVolatility(object, standIn));
    });
  return { objects, failures: stage.omissions };
}

async function kustomizeProgram(): Promise<[program: string, verb: string]> {
  const kustomize = await findRenderer('kustomize');
  if (kustomize) return [kustomize, 'build'];
  const kubectl = findProgram('kubectl');
  if (kubectl) return [kubectl, 'kustomize'];
  throw programFailure('neither kustomize nor kubectl is on PATH. Install one of them.');
}

/** Removes the annotation that we asked for, and gives the file that it names. */
function takeOrigin(directory: string, body: Json): string | undefined {
  const [metadata, annotations] = [objectAt(body, 'metadata'), objectAt(body, 'metadata', 'annotations')];
  const text = stringAt(annotations, ORIGIN);
  if (!metadata || !annotations || text === undefined) return undefined;
  const others = Object.entries(annotations).filter(([name]) => name !== ORIGIN);
  if (others.length > 0) metadata.annotations = Object.fromEntries(others);
  else delete metadata.annotations;
  const origin = readOutput(text).find(isObject);
  return resolveWithin(directory, stringAt(origin, 'path') ?? stringAt(origin, 'configuredIn') ?? '');
}

/** What was random in a chart's object still is, whatever prefix or suffix its name has gained. */
function withVolatility(object: Manifest, standIn: StandIn | undefined): Manifest {
  const [source] = (standIn?.objects ?? [])
    .filter(({ kind, name }) => kind === object.kind && object.name.includes(name))
    .sort((left, right) => right.name.length - left.name.length);
  return source?.volatile ? { ...object, volatile: source.volatile } : object;
}

/** Turns what kustomize printed into a failure that names the file. */
export async function explainFailure(
  tree: Tree,
  graph: KustomizeGraph,
  stderr: string,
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
    /^.*(?:recursed accumulation of path '[^']*': |accumulating (?:resources|components): )/s,
    '',
  );
  const message = `kustomize failed: ${withoutQuotedData(cause)}. Correct it, and try "kustomize build ${graph.kustomizations[0]?.directory ?? '.'}".`;

  const unknownField = /unknown field "([^"]+)"/.exec(cause)?.[1];
  const holder = graph.kustomizations.find(
    ({ content }) => unknownField !== undefined && unknownField in content,
  );
  if (holder && unknownField) return failureAt(tree, holder, [unknownField], broken(message));
  const named =
    parsed.find((file) => cause.includes(file)) ?? parsed.find((file) => cause.includes(nameOf(file)));
  const innermost = graph.kustomizations.findLast(({ directory }) =>
    complaint.includes(`path '${directory}'`),
  );
  const file = named ?? (innermost ?? graph.kustomizations[0])?.file;
  return broken(message, file !== undefined && tree.has(file) ? { file } : undefined);
}
