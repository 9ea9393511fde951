import { childOf, isWithin, relativeTo, resolveWithin } from '../../repo/paths.js';
import type { Tree } from '../../repo/tree.js';
import { objectsAt, stringAt, type JsonObject } from '../../yaml/value.js';
import { mappingOf } from '../documents.js';

export const CHART_FILE = 'Chart.yaml';
const ALWAYS_READ =
  /^(Chart\.(yaml|lock)|requirements\.(yaml|lock)|values\.yaml|\.helmignore|(templates|charts|crds)\/.*)$/;
const FOR_PEOPLE_OR_OTHER_TARGETS =
  /^([^/]*\.md|docs\/.*\.md|LICENSE|values(?!\.yaml$)[.-][^/]*|values\/.*|ci\/.*|tests\/.*)$/i;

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
 * The files in a chart's folder that can change what it renders. The rest count only if a template
 * reads files, so that a change to the README or to another environment's values starts no render.
 */
export async function ownFiles(tree: Tree, directory: string): Promise<string[]> {
  const files = tree.list(directory).map((path) => ({ path, name: relativeTo(directory, path) }));
  const core = files.filter(({ name }) => ALWAYS_READ.test(name) && !/^charts\/[^/]+\/[^/]+\.md$/.test(name));
  if (core.length === files.length) return core.map(({ path }) => path);
  const texts = await Promise.all(
    core.filter(({ name }) => !name.endsWith('.tgz')).map(({ path }) => tree.readText(path)),
  );
  const readers = texts.filter((text) => /\.Files\b/.test(text));
  // A library chart can read the files of the chart that includes it.
  if (readers.length === 0 && (await dependenciesOf(tree, directory)).length === 0)
    return core.map(({ path }) => path);
  const lines = readers.flatMap((text) => text.match(/\.Files\b.*/g) ?? []).join('\n');
  const isAskedFor = (name: string): boolean =>
    lines.includes(name.replace(/^(values|[^/]+\/).*/, '$1')) ||
    (name.endsWith('.md') && lines.includes('.md'));
  return files
    .filter(({ name }) => !FOR_PEOPLE_OR_OTHER_TARGETS.test(name) || isAskedFor(name))
    .map(({ path }) => path);
}

/** The files of a chart and of the local charts that it depends on, and what should be there and is not. */
export async function chartInputs(
  tree: Tree,
  directory: string,
  seen = new Set<string>(),
): Promise<string[]> {
  if (seen.has(directory)) return [];
  seen.add(directory);
  if (!tree.has(childOf(directory, CHART_FILE))) return [tree.gapOver(directory) ?? directory];
  const gaps = [...tree.gaps.keys()].filter((gap) => isWithin(gap, directory));
  try {
    const files = [...(await ownFiles(tree, directory)), ...gaps];
    for (const dependency of await dependenciesOf(tree, directory)) {
      if (dependency.directory !== undefined)
        files.push(...(await chartInputs(tree, dependency.directory, seen)));
    }
    return files;
  } catch {
    // The render will report what is wrong.
    return [...tree.list(directory), ...gaps];
  }
}

/** The gaps that hide something Helm would read. */
export function gapsInChart(tree: Tree, directory: string): string[] {
  return [...tree.gaps.keys()].filter(
    (gap) => isWithin(gap, directory) && !FOR_PEOPLE_OR_OTHER_TARGETS.test(relativeTo(directory, gap)),
  );
}
