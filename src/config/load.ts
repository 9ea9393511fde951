import { readNamedFile, resolveWithin, type Tree } from '../repo/index.js';
import { CONFIG_FILES } from './options.js';
import type { Config, ConfiguredTarget } from './schema.js';

export interface ConfigFile {
  readonly file: string;
  readonly text: string;
  readonly config: Config;
}

export const NO_CONFIG: ConfigFile = { file: '.rwo-guard.yaml', text: '', config: {} };

/** The file that the user names, else the one at the tree's root, else none. */
export async function loadConfig(tree: Tree, root: string, named?: string): Promise<ConfigFile> {
  const file = named ?? CONFIG_FILES.find((name) => tree.has(name) || tree.unreadPaths.has(name));
  if (file === undefined) return NO_CONFIG;
  const text = await readNamedFile(tree, root, file);
  const { parseConfig } = await import('./validate.js');
  return { file, text, config: parseConfig(text, file) };
}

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

/** A glob of files that roll the whole target, or globs that roll only some workloads. */
export type RollsWhen =
  string | { readonly paths: string | readonly string[]; readonly workload: string | readonly string[] };

/** The globs of all the entries. */
export function rollsWhenPaths(entries: readonly RollsWhen[] = []): string[] {
  return entries.flatMap((entry) => (typeof entry === 'string' ? entry : entry.paths));
}

function normalised(path: string): string {
  return resolveWithin('.', path) ?? path;
}
