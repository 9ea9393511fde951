import { configuredPaths } from '../config/entries.js';
import { neighbourhoodOf } from '../render/discovery/neighbourhood.js';
import { pathMatcher } from '../repo/globs.js';
import { isWithin } from '../repo/paths.js';
import type { Setup } from './setup.js';

/** The same run on only the part of a large repository that the change can reach, if that can be told. */
export async function narrowed(setup: Setup, changed: readonly string[]): Promise<Setup | undefined> {
  const { head, base, basePaths, options, configFile, baseConfigFile } = setup;
  const hasHelmFlags =
    (options.values ?? options.set ?? options.releaseName ?? options.namespace) !== undefined;
  if (!base || basePaths || hasHelmFlags || configFile !== baseConfigFile) return undefined;
  const entries = configFile.config.targets ?? [];
  const rolled = entries.filter(({ rollsWhen }) => changed.some(pathMatcher(rollsWhen)));
  // The config refers to files too, so an entry that reaches into the part must lie in it whole.
  for (let inside = rolled; ;) {
    const paths = await neighbourhoodOf(head, base, [...changed, ...inside.flatMap(configuredPaths)]);
    if (!paths) return undefined;
    const overlaps = (path: string): boolean =>
      paths.some((part) => isWithin(path, part) || isWithin(part, path));
    const more = entries.filter((entry) => !inside.includes(entry) && configuredPaths(entry).some(overlaps));
    if (more.length === 0) return { ...setup, head: head.only(paths), base: base.only(paths) };
    inside = [...inside, ...more];
  }
}
