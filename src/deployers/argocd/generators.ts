import { groupPairs } from '../../collections/index.js';
import { admits, isUnknown, labelsAt, readSelector, type Requirement } from '../../kubernetes/index.js';
import { broken, mergeValues, unsupported } from '../../render/index.js';
import { objectAt, objectsAt, readDocuments, valueAt, YamlError, type JsonObject } from '../../yaml/index.js';
import type { Scope } from '../deployer.js';
import {
  clusterParameters,
  differsByCluster,
  mergedStandIns,
  narrowed,
  requireSameEverywhere,
  selectionOf,
} from './cluster-generator.js';
import { gitParameters } from './git-generator.js';
import { Generator, type Combination, type SetSpec } from './schemas.js';
import { fillObject, flatten } from './template.js';

const MAX_APPLICATIONS = 5000;

const OUTSIDE_STATE = new Map([
  ['clusterDecisionResource', 'an object in the cluster'],
  ['scmProvider', "the Git host's list of repositories"],
  ['pullRequest', "the Git host's list of pull requests"],
  ['plugin', 'a running plugin'],
]);

/** The field that says which generator this is. */
function generatorType(generator: Generator): string {
  return Object.keys(generator).find((key) => key !== 'selector') ?? 'empty';
}

export function ownTemplate(generator: Generator): JsonObject {
  return objectAt(generator, generatorType(generator), 'template') ?? {};
}

/** An ApplicationSet, and what it can see. */
export interface SetContext {
  readonly scope: Scope;
  readonly spec: SetSpec;
}

/** One set of parameters for each Application that a generator makes. `outer` is for the second of a matrix. */
export async function generate(
  set: SetContext,
  generator: Generator,
  outer: JsonObject = {},
): Promise<JsonObject[]> {
  const generated = await parametersOf(set, generator, outer);
  return bounded(generator.selector ? selected(generated, readSelector(generator.selector)) : generated);
}

function selected(generated: readonly JsonObject[], selector: readonly Requirement[]): JsonObject[] {
  const kept: JsonObject[] = [];
  for (const parameters of generated) {
    const labels = labelsAt(flatten(parameters));
    // Some clusters may meet a requirement on a stand-in's label, so the stand-in is now for those.
    const isStandIn = selectionOf(parameters) !== undefined;
    const open = selector.filter(({ key }) => isStandIn && isUnknown(labels.get(key)));
    if (selector.every((each) => open.includes(each) || admits(each, labels.get(each.key))))
      kept.push(isStandIn ? narrowed(parameters, open) : parameters);
  }
  return kept;
}

async function parametersOf(set: SetContext, generator: Generator, outer: JsonObject): Promise<JsonObject[]> {
  const goTemplate = set.spec.goTemplate === true;
  if ('list' in generator)
    return listElements(generator.list).map((each) => (goTemplate ? each : flatten(each)));
  if ('clusters' in generator) return [clusterParameters(set.spec, generator.clusters ?? {}, outer)];
  if (generator.git) return gitParameters(set.scope, generator.git, goTemplate, outer);
  if (generator.matrix) return matrixParameters(set, generator.matrix);
  if (generator.merge) return mergedParameters(set, generator.merge);
  const type = generatorType(generator);
  throw unsupported(
    `its ${type} generator needs ${OUTSIDE_STATE.get(type) ?? 'support that rwo-guard lacks'}. The folders that it deploys are checked on their own.`,
  );
}

function listElements(list: Generator['list']): JsonObject[] {
  const { elements = [], elementsYaml = '' } = list ?? {};
  if (!elementsYaml.includes(':')) requireSameEverywhere('elementsYaml', elementsYaml);
  try {
    return [...elements, ...objectsAt(readDocuments(elementsYaml)[0])];
  } catch (error) {
    throw error instanceof YamlError
      ? broken(`elementsYaml is not valid YAML: ${error.message}. Correct it.`)
      : error;
  }
}

async function matrixParameters(set: SetContext, { generators }: Combination): Promise<JsonObject[]> {
  const [first, second] = generators;
  if (!first || !second || generators.length > 2)
    throw broken('a matrix takes two generators. Nest another matrix for more.');
  const combined: JsonObject[] = [];
  for (const outer of await generate(set, first)) {
    // The second generator may use the parameters of the first. Its `values` wait for its own.
    const type = generatorType(second);
    const { values, ...settings } = objectAt(second, type) ?? {};
    const filled = {
      ...second,
      [type]: { ...fillObject(settings, outer, set.spec.goTemplate === true), values },
    };
    for (const inner of await generate(set, Generator.parse({ ...set.scope.object, body: filled }), outer))
      combined.push(mergeValues(inner, outer));
    bounded(combined);
  }
  return combined;
}

async function mergedParameters(
  set: SetContext,
  { generators, mergeKeys }: Combination,
): Promise<JsonObject[]> {
  const identityOf = (parameters: JsonObject): string => {
    const flat = flatten(parameters);
    return JSON.stringify(mergeKeys.map((key) => valueAt(flat, [key])));
  };
  const [base = [], ...others] = await Promise.all(generators.map((generator) => generate(set, generator)));
  const overrides = others.flat().map((parameters) => ({ parameters, identity: identityOf(parameters) }));
  const byIdentity = groupPairs(overrides.map((override) => [override.identity, override]));
  const hasStandIns = overrides.some(({ identity }) => differsByCluster(identity));
  const merged: JsonObject[] = [];
  for (const [identity, parameters] of new Map(base.map((each) => [identityOf(each), each]))) {
    if (isUnknown(identity) && selectionOf(parameters) !== undefined) {
      merged.push(...mergedStandIns(parameters, overrides));
      bounded(merged);
      continue;
    }
    if (hasStandIns)
      throw unsupported(
        'its merge generator needs the clusters registered in Argo CD. The folders that it deploys are checked on their own.',
      );
    const matching = (byIdentity.get(identity) ?? []).map((override) => override.parameters);
    merged.push(matching.reduce((lower, upper) => mergeValues(lower, upper), parameters));
  }
  return merged;
}

function bounded(generated: JsonObject[]): JsonObject[] {
  if (generated.length <= MAX_APPLICATIONS) return generated;
  throw unsupported(
    `a generator makes more than ${MAX_APPLICATIONS} Applications. Split the ApplicationSet.`,
  );
}
