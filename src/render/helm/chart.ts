import { childOf, relativeTo } from '../../repo/paths.js';
import { Tree } from '../../repo/tree.js';
import { stringAt } from '../../yaml/value.js';
import { RenderError, type RenderOptions } from '../rendering.js';
import type { ChartSource } from '../target.js';
import { CHART_FILE, chartMetadata, dependenciesOf, gapsInChart, ownFiles } from './layout.js';

/** A chart's files, rooted at the chart, with its dependencies under `charts/`. */
export async function loadChart(tree: Tree, source: ChartSource, options: RenderOptions): Promise<Tree> {
  if ('directory' in source) return Tree.of(await localFiles(tree, source.directory, []));
  const cause = options.offline ? 'downloads are off' : 'charts are not downloaded';
  throw new RenderError(
    'unsupported',
    `the chart ${source.name} comes from ${source.repository}, and ${cause}.`,
  );
}

async function localFiles(
  tree: Tree,
  directory: string,
  dependents: readonly string[],
): Promise<[string, Buffer][]> {
  const file = childOf(directory, CHART_FILE);
  const gap = gapsInChart(tree, directory)[0] ?? tree.gapOver(directory);
  if (gap !== undefined) {
    const cause = tree.gapAt(gap) ?? '';
    throw new RenderError(
      cause.includes('submodule') ? 'unsupported' : 'broken',
      `${cause}. Keep these files in the repository to have them checked.`,
    );
  }
  if (!tree.has(file))
    throw new RenderError('broken', `${directory} holds no ${CHART_FILE}. Check the path.`);
  if (dependents.includes(directory))
    throw new RenderError('broken', 'this chart depends on itself. Break the cycle.', { file });

  const paths = await ownFiles(tree, directory);
  const files = await Promise.all(
    paths.map(async (path): Promise<[string, Buffer]> => [
      relativeTo(directory, path),
      await tree.read(path),
    ]),
  );
  const present = await vendoredNames(tree, directory);
  for (const { name, repository, directory: local } of await dependenciesOf(tree, directory)) {
    if (present.has(name)) continue;
    present.add(name);
    if (local === undefined) {
      const message = `the dependency ${name} (${repository ?? 'no repository'}) is not in charts/. Run "helm dependency build" and commit it to have the chart checked.`;
      throw new RenderError('unsupported', message, { file });
    }
    const inner = await localFiles(tree, local, [...dependents, directory]);
    files.push(
      ...inner.map(([path, content]): [string, Buffer] => [
        `charts/${encodeURIComponent(name)}/${path}`,
        content,
      ]),
    );
  }
  return files;
}

async function vendoredNames(tree: Tree, directory: string): Promise<Set<string>> {
  const folder = childOf(directory, 'charts');
  const names = new Set<string>();
  for (const path of tree.list(folder)) {
    const [, packed, unpacked] =
      /^(?:([^/]+?)-v?\d+\.\d+[^/]*\.tgz|([^/]+)\/Chart\.yaml)$/.exec(relativeTo(folder, path)) ?? [];
    if (packed) names.add(packed);
    if (unpacked) names.add(stringAt(await chartMetadata(tree, `${folder}/${unpacked}`), 'name') ?? unpacked);
  }
  return names;
}
