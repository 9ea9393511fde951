import { labelsAt, matches, readSelector } from '../../kubernetes/index.js';
import { broken, mergeValues, unsupported } from '../../render/index.js';
import {
  objectAt,
  objectsAt,
  readDocuments,
  stringAt,
  stringsAt,
  valueAt,
  YamlError,
  type JsonObject,
} from '../../yaml/index.js';
import type { Scope } from '../deployer.js';
import { gitParameters } from './git-generator.js';
import { fillObject, flatten } from './template.js';

const MAX_APPLICATIONS = 5000;

const OUTSIDE_STATE = new Map([
  ['clusters', 'the clusters registered in Argo CD'],
  ['clusterDecisionResource', 'an object in the cluster'],
  ['scmProvider', "the Git host's list of repositories"],
  ['pullRequest', "the Git host's list of pull requests"],
  ['plugin', 'a running plugin'],
]);

/** The field that says which generator this is. */
export function generatorType(generator: JsonObject): string {
  return Object.keys(generator).find((key) => key !== 'selector') ?? 'empty';
}

/** One set of parameters for each Application that a generator makes. */
export async function generate(
  scope: Scope,
  generator: JsonObject,
  goTemplate: boolean,
): Promise<JsonObject[]> {
  const generated = await parametersOf(scope, generator, goTemplate);
  const selector = objectAt(generator, 'selector');
  return bounded(
    selector
      ? generated.filter((parameters) => matches(readSelector(selector), labelsAt(flatten(parameters))))
      : generated,
  );
}

async function parametersOf(scope: Scope, generator: JsonObject, goTemplate: boolean): Promise<JsonObject[]> {
  const type = generatorType(generator);
  const settings = objectAt(generator, type) ?? {};
  switch (type) {
    case 'list':
      return listed(settings).map((element) => (goTemplate ? element : flatten(element)));
    case 'git':
      return gitParameters(scope, settings, goTemplate);
    case 'matrix':
      return matrix(scope, objectsAt(settings, 'generators'), goTemplate);
    case 'merge':
      return merge(scope, settings, goTemplate);
    default:
      throw unsupported(
        `its ${type} generator needs ${OUTSIDE_STATE.get(type) ?? 'support that rwo-guard lacks'}. The folders that it deploys are checked on their own.`,
      );
  }
}

function listed(list: JsonObject): JsonObject[] {
  try {
    return [
      ...objectsAt(list, 'elements'),
      ...objectsAt(readDocuments(stringAt(list, 'elementsYaml') ?? '')[0]),
    ];
  } catch (error) {
    throw error instanceof YamlError
      ? broken(`elementsYaml is not valid YAML: ${error.message}. Correct it.`)
      : error;
  }
}

async function matrix(
  scope: Scope,
  generators: readonly JsonObject[],
  goTemplate: boolean,
): Promise<JsonObject[]> {
  const [first, second] = generators;
  if (!first || !second || generators.length > 2)
    throw broken('a matrix takes two generators. Nest another matrix for more.');
  let combined: JsonObject[] = [];
  for (const outer of await generate(scope, first, goTemplate)) {
    // The second generator may use the parameters of the first. Its `values` wait for its own.
    const type = generatorType(second);
    const { values, ...settings } = objectAt(second, type) ?? {};
    const filled = { ...second, [type]: { ...fillObject(settings, outer, goTemplate), values } };
    const inner = await generate(scope, filled, goTemplate);
    combined = bounded([...combined, ...inner.map((parameters) => mergeValues(parameters, outer))]);
  }
  return combined;
}

async function merge(scope: Scope, settings: JsonObject, goTemplate: boolean): Promise<JsonObject[]> {
  const identity = (parameters: JsonObject): string =>
    JSON.stringify(stringsAt(settings, 'mergeKeys').map((key) => valueAt(flatten(parameters), [key])));
  const [base = [], ...overrides] = await Promise.all(
    objectsAt(settings, 'generators').map((generator) => generate(scope, generator, goTemplate)),
  );
  const merged = new Map(base.map((parameters) => [identity(parameters), parameters]));
  for (const override of overrides.flat()) {
    const below = merged.get(identity(override));
    if (below) merged.set(identity(override), mergeValues(below, override));
  }
  return [...merged.values()];
}

function bounded(generated: JsonObject[]): JsonObject[] {
  if (generated.length <= MAX_APPLICATIONS) return generated;
  throw unsupported(
    `a generator makes more than ${MAX_APPLICATIONS} Applications. Split the ApplicationSet.`,
  );
}
