import { childOf, isWithin, relativeTo, resolveWithin, type Tree } from '../../repo/index.js';
import { objectsAt, stringAt, type JsonObject } from '../../yaml/index.js';
import { mappingOf } from '../documents.js';
import { FileReaders } from './inputs.js';

export const CHART_FILE = 'Chart.yaml';
const ALWAYS_READ =
  /^(Chart\.(yaml|lock)|requirements\.(yaml|lock)|values\.yaml|\.helmignore|(templates|charts|crds)\/.*)$/;
/** One environment's values, by the path from the chart's folder. */
export const ENVIRONMENT_VALUES = /^(values[.\-_](?!schema\.)[^/]+|values\/[^/]+|[^/]+[.-]values)\.ya?ml$/;
const PROSE = /^([^/]*\.(md|gotmpl)|docs\/.*\.md|README[^/]*|LICENSE)$/i;
const FOR_OTHER_TARGETS = /^(values(?!\.yaml$)[.-][^/]*|(values|ci|tests)\/.*)$/i;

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
 * The files in a chart's folder that can change what it renders, given the text of its `values`. The rest
 * count only if something reads files, so that a change to the README or to another environment's values
 * starts no render.
 */
export async function ownFiles(tree: Tree, directory: string, values: readonly string[]): Promise<string[]> {
  const files = tree.list(directory).map((path) => ({ path, name: relativeTo(directory, path) }));
  const core = files.filter(({ name }) => ALWAYS_READ.test(name) && !/^charts\/[^/]+\/[^/]+\.md$/.test(name));
  if (core.length === files.length) return core.map(({ path }) => path);
  const textsOf = (pattern: RegExp): Promise<string[]> =>
    Promise.all(core.filter(({ name }) => pattern.test(name)).map(({ path }) => tree.readText(path)));
  const readers = new FileReaders(await textsOf(/^(templates|charts)\/.*(?<!\.tgz)$/), [
    ...(await textsOf(/^values\.yaml$/)),
    ...values,
  ]);
  // A library chart can read the files of the chart that includes it.
  if (!readers.exist && (await dependenciesOf(tree, directory)).length === 0)
    return core.map(({ path }) => path);
  return files.filter(({ name }) => !isUnreadByHelm(name) || readers.askFor(name)).map(({ path }) => path);
}

/** A file that is there for people or for another target. */
function isUnreadByHelm(name: string): boolean {
  return [PROSE, ENVIRONMENT_VALUES, FOR_OTHER_TARGETS].some((pattern) => pattern.test(name));
}

function valuesBeside(tree: Tree, directory: string): Promise<string[]> {
  const isValues = (name: string): boolean => isUnreadByHelm(name) && /\.ya?ml$/.test(name);
  const files = tree.list(directory).filter((path) => isValues(relativeTo(directory, path)));
  return Promise.all(files.map((path) => tree.readText(path)));
}

/**
 * The files of a chart and of the local charts that it depends on, and what should be there and is not.
 * Without the text of a target's `values`, it allows for all the values beside the chart.
 */
export async function chartInputs(
  tree: Tree,
  directory: string,
  values?: readonly string[],
  seen = new Set<string>(),
): Promise<string[]> {
  if (seen.has(directory)) return [];
  seen.add(directory);
  if (!tree.has(childOf(directory, CHART_FILE))) return [tree.unreadPathOver(directory) ?? directory];
  const unreadPaths = [...tree.unreadPaths.keys()].filter((unread) => isWithin(unread, directory));
  try {
    const texts = values ?? (await valuesBeside(tree, directory));
    const files = [...(await ownFiles(tree, directory, texts)), ...unreadPaths];
    for (const dependency of await dependenciesOf(tree, directory)) {
      if (dependency.directory !== undefined)
        files.push(...(await chartInputs(tree, dependency.directory, texts, seen)));
    }
    return files;
  } catch {
    // The render will report what is wrong.
    return [...tree.list(directory), ...unreadPaths];
  }
}

/** The submodules and bad links that hide something Helm would read. */
export function unreadInChart(tree: Tree, directory: string): string[] {
  return [...tree.unreadPaths.keys()].filter(
    (unread) => isWithin(unread, directory) && !isUnreadByHelm(relativeTo(directory, unread)),
  );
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
