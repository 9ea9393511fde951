import { manifestsIn, type Manifest } from '../../kubernetes/manifest.js';
import { isWithin, resolveWithin } from '../../repo/paths.js';
import type { Tree } from '../../repo/tree.js';
import { findProgram } from '../../system/process.js';
import { isObject, objectAt, stringAt, stringsAt, type Json } from '../../yaml/value.js';
import { readOutput, splitOutput } from '../output.js';
import { runRenderer } from '../program.js';
import { RenderError, type Rendering } from '../rendering.js';
import { explainFailure } from './failure.js';
import type { Stage, StandIn } from './stage.js';

const ORIGIN = 'config.kubernetes.io/origin';

/** Runs kustomize on a stage. */
export async function build(tree: Tree, stage: Stage, namespace?: string): Promise<Rendering> {
  const { directory = '.', file: top } = stage.graph.kustomizations[0] ?? {};
  const [program, verb] = kustomizeProgram();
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

function kustomizeProgram(): [program: string, verb: string] {
  const kustomize = findProgram('kustomize');
  if (kustomize) return [kustomize, 'build'];
  const kubectl = findProgram('kubectl');
  if (kubectl) return [kubectl, 'kustomize'];
  throw new RenderError('program', 'neither kustomize nor kubectl is on PATH. Install one of them.');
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
