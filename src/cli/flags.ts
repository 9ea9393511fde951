import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { CONFIG_FILES, parseOptions, type Options } from '../config/index.js';
import type { Format } from '../report/index.js';
import { absolutePath, pathInside } from './places.js';

export interface Flags extends Options {
  readonly format: Format;
  readonly base?: string;
  readonly head?: string;
  readonly dryRun?: boolean;
  readonly verbose?: boolean;
}

/** Flags name files from the current folder; the core takes them from the root. */
export function optionsFrom(flags: Flags, root: string): Options {
  const fromRoot = (file: string): string => pathInside(root, absolutePath(file)) ?? absolutePath(file);
  const configIn = (folder: string): string | undefined =>
    CONFIG_FILES.map((name) => join(folder, name)).find(existsSync);
  // Files outside any repository are still judged by the config of the folder that the user is in.
  const config = flags.config ?? (configIn(root) ? undefined : configIn('.'));
  return parseOptions({
    ...flags,
    config: config && fromRoot(config),
    clusterState: flags.clusterState && fromRoot(flags.clusterState),
    values: flags.values?.map(fromRoot),
  });
}
