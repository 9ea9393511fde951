import { resolveWithin } from '../repo/paths.js';
import type { ConfiguredTarget } from './schema.js';

/** The folder or file of an entry under `targets`, as a tree spells it. */
export function configuredPath({ chart, kustomize, manifests }: ConfiguredTarget): string {
  return normalised(chart ?? kustomize ?? manifests ?? '.');
}

export function configuredValues({ values = [] }: ConfiguredTarget): string[] {
  return values.map(normalised);
}

export function configuredPaths(entry: ConfiguredTarget): string[] {
  return [configuredPath(entry), ...configuredValues(entry)];
}

function normalised(path: string): string {
  return resolveWithin('.', path) ?? path;
}
