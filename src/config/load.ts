import type { Tree } from '../repo/tree.js';
import { readNamedFile } from '../repo/named-file.js';
import { CONFIG_FILES } from './choices.js';
import type { Config } from './schema.js';

export interface ConfigFile {
  readonly file: string;
  readonly text: string;
  readonly config: Config;
}

export const NO_CONFIG: ConfigFile = { file: '.rwo-guard.yaml', text: '', config: {} };

/** The file that the user names, else the one at the tree's root, else none. */
export async function loadConfig(tree: Tree, root: string, named?: string): Promise<ConfigFile> {
  const file = named ?? CONFIG_FILES.find((name) => tree.has(name) || tree.gaps.has(name));
  if (file === undefined) return NO_CONFIG;
  const text = await readNamedFile(tree, root, file);
  const { parseConfig } = await import('./validate.js');
  return { file, text, config: parseConfig(text, file) };
}
