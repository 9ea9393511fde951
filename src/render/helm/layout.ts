import { childOf, relativeTo, resolveWithin, type Tree } from '../../repo/index.js';
import { objectsAt, stringAt, type JsonObject } from '../../yaml/index.js';
import { mappingOf } from '../documents.js';

export const CHART_FILE = 'Chart.yaml';

export interface Dependency {
  readonly name: string;
  readonly alias?: string;
  readonly version?: string;
  readonly repository?: string;
  /** For a `file://` repository inside the tree. */
  readonly directory?: string;
}

export function chartMetadata(tree: Tree, directory: string): Promise<JsonObject> {
  return mappingOf(tree, childOf(directory, CHART_FILE));
}

export async function dependenciesOf(tree: Tree, directory: string): Promise<Dependency[]> {
  const requirements = childOf(directory, 'requirements.yaml');
  const listing = await (tree.has(requirements)
    ? mappingOf(tree, requirements)
    : chartMetadata(tree, directory));
  return objectsAt(listing, 'dependencies').map((dependency) => {
    const repository = stringAt(dependency, 'repository');
    const { version } = dependency;
    return {
      name: stringAt(dependency, 'name') ?? '',
      alias: stringAt(dependency, 'alias'),
      version: typeof version === 'string' || typeof version === 'number' ? String(version) : undefined,
      repository,
      directory: repository?.startsWith('file://')
        ? resolveWithin(directory, repository.slice('file://'.length))
        : undefined,
    };
  });
}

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
