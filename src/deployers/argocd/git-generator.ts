import { memoized } from '../../collections/index.js';
import { documentsOf } from '../../render/index.js';
import { ancestorsOf, isWithin, nameOf, parentOf, resolveWithin, type Tree } from '../../repo/index.js';
import { isObject, type JsonObject } from '../../yaml/index.js';
import type { Scope } from '../deployer.js';
import { globTest, GO_PATH, PATHSPEC } from '../globs.js';
import { requireSameEverywhere } from './cluster-generator.js';
import type { GitGenerator } from './schemas.js';
import { requireOwnRepository } from './source-context.js';
import { fillObject, flatten, normalize } from './template.js';

/** Argo CD passes over hidden folders. */
const foldersIn = memoized((tree: Tree) =>
  [...new Set(tree.list().flatMap(ancestorsOf))].filter((folder) => !/(^|\/)\./.test(folder)).sort(),
);

/**
 * One set of parameters for each matching folder, or for each entry of each matching file.
 * `outer` are the parameters of the first generator of a matrix, if this one is the second.
 */
export async function gitParameters(
  scope: Scope,
  git: GitGenerator,
  goTemplate: boolean,
  outer: JsonObject,
): Promise<JsonObject[]> {
  requireOwnRepository(scope, git);
  for (const { path } of [...git.directories, ...git.files])
    requireSameEverywhere('git generator path', path);
  const { tree } = scope;
  const parametersAt = (folder: string, content: JsonObject, file?: string): JsonObject => {
    const path = pathParameters(folder, file, git.pathParamPrefix, goTemplate);
    const parameters = { ...(goTemplate ? content : flatten(content)), ...path };
    if (!git.values) return parameters;
    const values = { values: fillObject(git.values, { ...outer, ...parameters }, goTemplate) };
    return { ...parameters, ...(goTemplate ? values : flatten(values)) };
  };
  if (git.directories.length > 0) {
    const chosen = choose(git.directories, (pattern) => globTest(pattern, GO_PATH));
    return foldersIn(tree)
      .filter(chosen)
      .map((folder) => parametersAt(folder, {}));
  }
  const generated: JsonObject[] = [];
  const chosen = choose(git.files, pathspecTest);
  for (const file of tree.list().filter(chosen)) {
    scope.use(file);
    const [content] = await documentsOf(tree, file);
    for (const entry of Array.isArray(content) ? content : [content]) {
      generated.push(parametersAt(parentOf(file), isObject(entry) ? entry : {}, nameOf(file)));
    }
  }
  return generated;
}

/** As `git ls-files` matches: `*` crosses folders, and a folder stands for all the files below it. */
function pathspecTest(pattern: string): (file: string) => boolean {
  const path = resolveWithin('.', pattern);
  if (pattern === '' || path === undefined) return () => false;
  const matches = globTest(path, PATHSPEC);
  return (file) => isWithin(file, path) || matches(file);
}

function choose(
  entries: GitGenerator['files'],
  testFor: (pattern: string) => (path: string) => boolean,
): (path: string) => boolean {
  const rules = entries.map(({ exclude, path = '' }) => ({ exclude, matches: testFor(path) }));
  return (path) => {
    const matching = rules.filter(({ matches }) => matches(path));
    return matching.length > 0 && !matching.some(({ exclude }) => exclude);
  };
}

function pathParameters(
  folder: string,
  filename: string | undefined,
  prefix: string | undefined,
  goTemplate: boolean,
): JsonObject {
  const segments = folder.split('/');
  const names = {
    basename: nameOf(folder),
    basenameNormalized: normalize(nameOf(folder)),
    ...(filename === undefined ? {} : { filename, filenameNormalized: normalize(filename) }),
  };
  if (goTemplate) {
    const nested = { path: { path: folder, segments, ...names } };
    return prefix ? { [prefix]: nested } : nested;
  }
  const key = prefix ? `${prefix}.path` : 'path';
  const indexed = segments.map((segment, index) => [`${key}[${index}]`, segment] as const);
  return { [key]: folder, ...flatten({ [key]: names }), ...Object.fromEntries(indexed) };
}
