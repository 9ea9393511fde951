import { configuredPath, configuredPaths } from '../config/entries.js';
import type { ConfigFile } from '../config/load.js';
import { isWithin } from '../repo/paths.js';
import { UserError } from '../system/errors.js';
import { lineOf } from '../yaml/positions.js';
import type { CheckRequest } from './request.js';

/** Fails on a path that exists on neither side: a typo must not read as clean. */
export function requireNamedPaths(
  { head, base, paths, basePaths }: CheckRequest,
  configFile: ConfigFile,
): void {
  const missing = paths.find((path) => !head.holds(path) && !base?.holds(path));
  if (missing !== undefined && missing !== '.') {
    throw new UserError(
      'there is no such file or folder, or it is empty or ignored by git. Check the path.',
      { file: missing },
    );
  }
  const hidden = paths.find((path) => head.gapOver(path) !== undefined);
  if (hidden !== undefined)
    throw new UserError(`${head.gapAt(hidden) ?? ''}. Run the check where these files are.`);
  if (basePaths) return;
  for (const [index, entry] of (configFile.config.targets ?? []).entries()) {
    const absent = configuredPaths(entry).find((path) => !head.holds(path));
    if (
      absent === undefined ||
      !(paths.length === 0 || paths.some((path) => isWithin(configuredPath(entry), path)))
    )
      continue;
    const line = lineOf(configFile.text, 0, ['targets', index]);
    throw new UserError(`"${absent}" is not in the repository. Correct the path, or remove the entry.`, {
      file: configFile.file,
      line,
    });
  }
}
