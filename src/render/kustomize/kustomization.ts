import { childOf, nameOf } from '../../repo/paths.js';
import type { Tree } from '../../repo/tree.js';
import { lineOf } from '../../yaml/positions.js';
import type { JsonObject, Path } from '../../yaml/value.js';
import { mappingOf } from '../documents.js';
import { RenderError, type FailureKind } from '../rendering.js';

const KUSTOMIZATION_NAMES = ['kustomization.yaml', 'kustomization.yml', 'Kustomization'];

export interface Kustomization {
  readonly directory: string;
  /** It does not exist where Flux writes the kustomization. */
  readonly file: string;
  readonly content: JsonObject;
}

export function isKustomizationName(path: string): boolean {
  return KUSTOMIZATION_NAMES.includes(nameOf(path));
}

export function kustomizationFile(tree: Tree, directory: string): string | undefined {
  return KUSTOMIZATION_NAMES.map((name) => childOf(directory, name)).find((file) => tree.has(file));
}

export async function loadKustomization(tree: Tree, directory: string): Promise<Kustomization | undefined> {
  const file = kustomizationFile(tree, directory);
  return file === undefined ? undefined : { directory, file, content: await mappingOf(tree, file) };
}

/** A failure that points at a field of a kustomization. */
export async function failureAt(
  tree: Tree,
  { file }: Kustomization,
  path: Path,
  kind: FailureKind,
  message: string,
  transient = false,
): Promise<RenderError> {
  const place = tree.has(file) ? { file, line: lineOf(await tree.readText(file), 0, path) } : undefined;
  return new RenderError(kind, message, place, transient);
}
