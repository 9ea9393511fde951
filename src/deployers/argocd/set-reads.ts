// What an ApplicationSet may read when its generator cannot be run or its template cannot be filled.
import { mapStrings } from '../../render/index.js';
import { UserError } from '../../system/index.js';
import { isObject, objectAt, objectsAt, stringAt, type Json, type JsonObject } from '../../yaml/index.js';
import type { Scope } from '../deployer.js';
import { pathPattern } from '../reads.js';
import { generate, generatorType } from './generators.js';
import { mayBeOurs, pathsNamedBy } from './source-reads.js';
import { flatten } from './template.js';

const PARAMETER = /\{\{-? ?\.?([\w.[\]-]+) ?-?\}\}/g;
/** These give another repository's URL to each Application. */
const OTHER_REPOSITORIES = 'scmProvider';

export async function pathsOfGenerator(
  scope: Scope,
  spec: JsonObject,
  generator: JsonObject,
): Promise<string[]> {
  const leaves = leavesOf(generator);
  const paths = leaves.flatMap(({ git }) =>
    isObject(git) && mayBeOurs(scope, git)
      ? objectsAt(git, 'files').flatMap((entry) => gitFilePattern(stringAt(entry, 'path') ?? '') ?? [])
      : [],
  );
  const templates = [spec.template, objectAt(generator, generatorType(generator), 'template')];
  const variants = await knownParameters(scope, leaves, spec.goTemplate === true);
  const seen = new Set<string>();
  for (const written of templates.map((template) => objectAt(template, 'spec') ?? {})) {
    for (const filled of variants(written)) {
      for (const source of sourcesIn(filled)) {
        const isElsewhere =
          leaves.some((leaf) => OTHER_REPOSITORIES in leaf) && stringAt(source, 'repoURL')?.includes('{{');
        const key = JSON.stringify(source);
        if (isElsewhere || seen.has(key)) continue;
        seen.add(key);
        paths.push(...(await pathsNamedBy(scope, filled, source)));
      }
    }
  }
  return [...paths, ...pathsInPatch(stringAt(spec, 'templatePatch') ?? '', paths)];
}

function leavesOf(generator: JsonObject): JsonObject[] {
  const children = objectsAt(generator.matrix ?? generator.merge, 'generators');
  return children.length === 0 ? [generator] : children.flatMap(leavesOf);
}

/** In a pathspec, `*` crosses folders. */
function gitFilePattern(path: string): string | undefined {
  const [head = '', ...rest] = path.split('*');
  if (rest.length === 0) return pathPattern('.', path);
  const name = path.slice(path.lastIndexOf('/') + 1);
  return pathPattern(
    '.',
    `${head.slice(0, head.lastIndexOf('/') + 1)}**/${name.includes('*') ? `*${rest.at(-1) ?? ''}` : name}`,
  );
}

/**
 * Fills in the parameters of the generators that do run. Each generator is taken by itself, which needs no
 * product of them all; the one that settles most of the paths is used.
 */
async function knownParameters(
  scope: Scope,
  leaves: readonly JsonObject[],
  goTemplate: boolean,
): Promise<(spec: JsonObject) => JsonObject[]> {
  const outputs: JsonObject[][] = [];
  for (const leaf of leaves) {
    try {
      const generated = await generate(scope, leaf, goTemplate);
      if (generated.length > 0) outputs.push(generated.map((parameters) => flatten(parameters)));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
    }
  }
  return (spec) => {
    const openIn = ([first]: readonly JsonObject[]): number =>
      JSON.stringify(sourcesIn(first ?? {}).map(({ path }) => path)).split('{{').length;
    const filled = outputs.map((sets) => sets.map((parameters) => withParameters(spec, parameters)));
    return filled.sort((left, right) => openIn(left) - openIn(right))[0] ?? [spec];
  };
}

function withParameters({ source, sources }: JsonObject, parameters: JsonObject): JsonObject {
  const fill = (value: Json | undefined): Json =>
    mapStrings(value ?? null, (text) =>
      text.replace(PARAMETER, (action, name: string) => stringAt(parameters, name) ?? action),
    );
  return { source: fill(source), sources: fill(sources) };
}

function sourcesIn(spec: JsonObject): JsonObject[] {
  return [spec.source, ...objectsAt(spec, 'sources')]
    .filter(isObject)
    .filter((source) => !source.ref || Boolean(source.path ?? source.chart));
}

/** A `templatePatch` is not YAML until it is filled, so its paths and values files are read line by line. */
function pathsInPatch(patch: string, folders: readonly string[]): string[] {
  return patch.split('\n').flatMap((line) => {
    const text = line.trim().replace(/^- /, '').replace(/["']/g, '');
    if (text.startsWith('path: ')) return pathPattern('.', text.slice('path: '.length)) ?? [];
    if (!/\.ya?ml$/.test(text)) return [];
    if (/^\$[a-z]/.test(text)) return pathPattern('.', text.slice(text.indexOf('/'))) ?? [];
    return /^(\.\.)?\//.test(text) ? folders.flatMap((folder) => pathPattern(folder, text) ?? []) : [];
  });
}
