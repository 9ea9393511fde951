import { childOf, parentOf, relativeTo } from '../../repo/paths.js';
import { Tree } from '../../repo/tree.js';
import { DownloadError } from '../../system/download.js';
import { stringAt } from '../../yaml/value.js';
import { attemptAll } from '../attempts.js';
import { addSubchart, unpackSubcharts } from '../remote/chart-archive.js';
import { downloadChart } from '../remote/chart.js';
import { gapFailure, RenderError, type RenderOptions } from '../rendering.js';
import type { ChartSource } from '../target.js';
import { withDefaults } from './defaults.js';
import { downloadDependency } from './dependency.js';
import { CHART_FILE, chartMetadata, dependenciesOf, gapsInChart, ownFiles } from './layout.js';

/** A chart's files, rooted at the chart, with its dependencies as folders under `charts/`. `values` may ask for more files. */
export async function loadChart(
  tree: Tree,
  source: ChartSource,
  options: RenderOptions,
  values: readonly string[] = [],
): Promise<Tree> {
  if ('directory' in source) {
    return withDefaults(
      Tree.of(await localFiles(tree, source.directory, values, [], options)),
      tree,
      source.defaults,
    );
  }
  const chart = Tree.of(await downloadChart(source, options));
  return withDefaults(chart, chart, source.defaults);
}

async function localFiles(
  tree: Tree,
  directory: string,
  values: readonly string[],
  dependents: readonly string[],
  options: RenderOptions,
): Promise<Map<string, Buffer>> {
  const file = childOf(directory, CHART_FILE);
  const gap = gapFailure(tree, gapsInChart(tree, directory)[0] ?? directory);
  if (gap) throw gap;
  if (!tree.has(file))
    throw new RenderError('broken', `${directory} holds no ${CHART_FILE}. Check the path.`);
  if (dependents.includes(directory))
    throw new RenderError('broken', 'this chart depends on itself. Break the cycle.', { file });

  const paths = await ownFiles(tree, directory, values);
  const files = new Map(
    await Promise.all(
      paths.map(async (path) => [relativeTo(directory, path), await tree.read(path)] as const),
    ),
  );
  await unpackSubcharts(files).catch((error: unknown) => {
    if (!(error instanceof DownloadError)) throw error;
    const message = `an archive in charts/ cannot be used: ${error.message}. Run "helm dependency build" again, or delete it.`;
    throw new RenderError('broken', message, { file });
  });
  const vendored = await vendoredNames(files, directory);
  const added = new Set<string>();
  const steps = (await dependenciesOf(tree, directory)).map((dependency) => async () => {
    // Under aliases, a chart can be wanted twice, and in two versions.
    const identity = `${dependency.name} ${dependency.directory ?? dependency.version ?? ''}`;
    if (vendored.has(dependency.name) || added.has(identity)) return;
    added.add(identity);
    const subchart = await (dependency.directory === undefined
      ? downloadDependency(tree, directory, dependency, options)
      : localFiles(tree, dependency.directory, values, [...dependents, directory], options));
    addSubchart(files, `charts/${dependency.name.replace(/^[._]|[^\w.-]/g, '-')}`, subchart);
  });
  await attemptAll(steps);
  return files;
}

async function vendoredNames(
  files: ReadonlyMap<string, Buffer>,
  directory: string,
): Promise<Set<string | undefined>> {
  const markers = Tree.of(
    [...files]
      .filter(([path]) => /^charts\/[^/]+\/Chart\.yaml$/.test(path))
      .map(([path, content]) => [childOf(directory, path), content]),
  );
  const metadata = await Promise.all(markers.list().map((path) => chartMetadata(markers, parentOf(path))));
  return new Set(metadata.map((chart) => stringAt(chart, 'name')));
}
