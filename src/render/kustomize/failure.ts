import { nameOf } from '../../repo/paths.js';
import type { Tree } from '../../repo/tree.js';
import { documentsOf } from '../documents.js';
import { withoutQuotedData } from '../program.js';
import { asFailure, RenderError } from '../rendering.js';
import type { KustomizeGraph } from './graph.js';
import { failureAt } from './kustomization.js';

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
  if (holder && unknownField) return failureAt(tree, holder, [unknownField], 'broken', message);
  const named =
    parsed.find((file) => cause.includes(file)) ?? parsed.find((file) => cause.includes(nameOf(file)));
  const innermost = graph.kustomizations.findLast(({ directory }) =>
    complaint.includes(`path '${directory}'`),
  );
  const file = named ?? (innermost ?? graph.kustomizations[0])?.file;
  return new RenderError('broken', message, file !== undefined && tree.has(file) ? { file } : undefined);
}
