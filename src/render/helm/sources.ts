import { childOf, relativeTo } from '../../repo/paths.js';
import type { Tree } from '../../repo/tree.js';
import { stringAt } from '../../yaml/value.js';
import { CHART_FILE, chartMetadata, dependenciesOf } from './layout.js';

/**
 * The file behind a name in Helm's output, such as `shop/charts/db/templates/claim.yaml`.
 * Helm writes charts' names and aliases there, not their folders.
 */
export async function fileBehind(tree: Tree, directory: string, source: string): Promise<string | undefined> {
  const [, ...steps] = source.split('/');
  const [first, subchart] = steps;
  if (first !== 'charts' || subchart === undefined) {
    const file = childOf(directory, steps.join('/'));
    return tree.has(file) ? file : undefined;
  }
  const dependency = (await dependenciesOf(tree, directory)).find(
    ({ name, alias }) => (alias ?? name) === subchart,
  );
  const folder =
    (await vendoredFolder(tree, directory, dependency?.name ?? subchart)) ?? dependency?.directory;
  if (folder === undefined || !tree.has(childOf(folder, CHART_FILE))) return undefined;
  return fileBehind(tree, folder, steps.slice(1).join('/'));
}

async function vendoredFolder(tree: Tree, directory: string, name: string): Promise<string | undefined> {
  const charts = childOf(directory, 'charts');
  for (const path of tree.list(charts)) {
    const folder = /^([^/]+)\/Chart\.yaml$/.exec(relativeTo(charts, path))?.[1];
    if (folder && stringAt(await chartMetadata(tree, `${charts}/${folder}`), 'name') === name)
      return `${charts}/${folder}`;
  }
  return undefined;
}
