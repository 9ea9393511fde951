import { childOf } from '../../repo/paths.js';
import type { Tree } from '../../repo/tree.js';
import { lineOf } from '../../yaml/positions.js';
import { objectsAt, stringAt } from '../../yaml/value.js';
import { mappingOf } from '../documents.js';
import { downloadChart } from '../remote/chart.js';
import { chooseVersion, isExactVersion } from '../remote/versions.js';
import { RenderError, type RenderOptions } from '../rendering.js';
import { CHART_FILE, type Dependency } from './layout.js';

/** The files of a dependency that is neither in `charts/` nor elsewhere in the tree. */
export async function downloadDependency(
  tree: Tree,
  directory: string,
  dependency: Dependency,
  options: RenderOptions,
): Promise<ReadonlyMap<string, Buffer>> {
  const { name, repository } = dependency;
  try {
    if (!repository) {
      throw new RenderError(
        'broken',
        `the dependency ${name} is not in charts/ and has no repository. Add one or the other.`,
      );
    }
    if (repository.startsWith('file:')) {
      throw new RenderError(
        'unsupported',
        `the dependency ${name} is outside the repository, so it is not read. Move it inside.`,
      );
    }
    const version = (await lockedVersion(tree, directory, dependency)) ?? dependency.version ?? '*';
    return await downloadChart({ repository, name, version }, options);
  } catch (error) {
    if (!(error instanceof RenderError) || error.place) throw error;
    const requirements = childOf(directory, 'requirements.yaml');
    const file = tree.has(requirements) ? requirements : childOf(directory, CHART_FILE);
    const index = objectsAt(await mappingOf(tree, file), 'dependencies').findIndex(
      (entry) => entry.name === name && stringAt(entry, 'alias') === dependency.alias,
    );
    throw new RenderError(
      error.kind,
      error.message,
      {
        file,
        line: lineOf(await tree.readText(file), 0, ['dependencies', index]),
      },
      error.transient,
    );
  }
}

/** What the lock file says, unless the chart has moved on from it. */
async function lockedVersion(
  tree: Tree,
  directory: string,
  { name, version = '*' }: Dependency,
): Promise<string | undefined> {
  const file = ['Chart.lock', 'requirements.lock']
    .map((lock) => childOf(directory, lock))
    .find((path) => tree.has(path));
  if (file === undefined || isExactVersion(version)) return undefined;
  const locked = objectsAt(await mappingOf(tree, file), 'dependencies').filter(
    (entry) => entry.name === name,
  );
  return chooseVersion(
    locked.flatMap((entry) => stringAt(entry, 'version') ?? []),
    version,
  );
}
