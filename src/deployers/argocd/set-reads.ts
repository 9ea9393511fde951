// What an ApplicationSet may read when its generator cannot be run or its template cannot be filled.
import { spellUnknowns } from '../../kubernetes/index.js';
import { mapStrings } from '../../render/index.js';
import { UserError } from '../../system/index.js';
import { stringAt, type JsonObject } from '../../yaml/index.js';
import type { Scope } from '../deployer.js';
import { pathPattern } from '../reads.js';
import { generate, ownTemplate, type SetContext } from './generators.js';
import { Application, type ApplicationSpec, type Generator } from './schemas.js';
import { renderedSources } from './source-context.js';
import { mayBeOurs, pathsNamedBy } from './source-reads.js';
import { flatten } from './template.js';

const PARAMETER = /\{\{-? ?\.?([\w.[\]-]+) ?-?\}\}/g;
/** It gives another repository's URL to each Application. */
const OTHER_REPOSITORIES = 'scmProvider';

export async function pathsOfGenerator(set: SetContext, generator: Generator): Promise<string[]> {
  const { scope, spec } = set;
  const leaves = leavesOf(generator);
  const paths = leaves.flatMap(({ git }) =>
    git && mayBeOurs(scope, git) ? git.files.flatMap(({ path = '' }) => gitFilePattern(path) ?? []) : [],
  );
  const known = await knownParameters(set, leaves);
  const isFromGitHost = leaves.some((leaf) => OTHER_REPOSITORIES in leaf);
  const seen = new Set<string>();
  for (const template of [spec.template ?? {}, ownTemplate(generator)]) {
    for (const filled of variantsOf(scope, template, known)) {
      for (const { source } of renderedSources(filled)) {
        const key = JSON.stringify(source);
        if ((isFromGitHost && source.repoURL?.includes('{{')) || seen.has(key)) continue;
        seen.add(key);
        paths.push(...(await pathsNamedBy(scope, filled, source)));
      }
    }
  }
  return [...paths, ...pathsInPatch(spec.templatePatch ?? '', paths)];
}

function leavesOf(generator: Generator): Generator[] {
  const children = (generator.matrix ?? generator.merge)?.generators ?? [];
  return children.length === 0 ? [generator] : children.flatMap(leavesOf);
}

/** In a pathspec, `*` crosses folders. */
function gitFilePattern(path: string): string | undefined {
  const [head = '', ...rest] = path.split('*');
  if (rest.length === 0) return pathPattern('.', path);
  const name = path.slice(path.lastIndexOf('/') + 1);
  const file = name.includes('*') ? `*${rest.at(-1) ?? ''}` : name;
  return pathPattern('.', `${head.slice(0, head.lastIndexOf('/') + 1)}**/${file}`);
}

/** The parameters of each generator that does run. Each is taken by itself, which needs no product of them all. */
async function knownParameters(set: SetContext, leaves: Generator[]): Promise<JsonObject[][]> {
  const outputs: JsonObject[][] = [];
  for (const leaf of leaves) {
    try {
      outputs.push((await generate(set, leaf)).map(flatten));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
    }
  }
  return outputs.filter((sets) => sets.length > 0);
}

/** The template as it is filled by the generator that settles most of its paths. */
function variantsOf(scope: Scope, template: JsonObject, known: JsonObject[][]): ApplicationSpec[] {
  const filled = (parameters: JsonObject = {}): ApplicationSpec => {
    const spec = mapStrings(template.spec ?? null, (text) =>
      text.replace(PARAMETER, (action, name: string) => stringAt(parameters, name) ?? action),
    );
    return Application.read({ ...scope.object, body: { spec } }).spec;
  };
  const placeholdersLeft = ([first]: JsonObject[]): number => {
    const paths = renderedSources(filled(first)).map(({ source }) => source.path);
    return spellUnknowns(paths.join()).match(/[{$]\{/g)?.length ?? 0;
  };
  const [best = [{}]] = known.toSorted((left, right) => placeholdersLeft(left) - placeholdersLeft(right));
  return best.map(filled);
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
