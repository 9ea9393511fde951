import { loadFunctionsUsedIn } from '../../gotemplate/index.js';
import { broken, mergeValues, parseValues } from '../../render/index.js';
import { isObject, objectAt, objectsAt, stringAt, type JsonObject } from '../../yaml/index.js';
import { opaque, type Deployment, type Scope } from '../deployer.js';
import { withoutEmpty } from '../kustomization-edits.js';
import { reading } from '../reads.js';
import { applicationDeployments } from './application.js';
import { generate, generatorType } from './generators.js';
import { pathsOfGenerator } from './set-reads.js';
import { fill, fillObject } from './template.js';

export async function resolveApplicationSet(scope: Scope): Promise<Deployment[]> {
  const spec = objectAt(scope.object.body, 'spec') ?? {};
  const generators = objectsAt(spec, 'generators');
  await loadFunctionsUsedIn(JSON.stringify(spec));
  const deployments: Deployment[] = [];
  for (const [index, generator] of generators.entries()) {
    let generated: JsonObject[] = [];
    try {
      generated = await generate(scope, generator, spec.goTemplate === true);
      for (const application of generated.map((parameters) => applicationFor(spec, generator, parameters))) {
        const name = stringAt(application, 'metadata', 'name') ?? '';
        const as = { kind: 'Application', namespace: scope.object.namespace, name, body: application };
        const made = await applicationDeployments(scope, application, ['spec', 'template', 'spec']);
        deployments.push(...made.map((deployment) => ({ ...deployment, as })));
      }
    } catch (error) {
      const part = generators.length > 1 ? `generator ${index + 1}` : undefined;
      const recipe = opaque(error, [generator, spec.template, spec.templatePatch, generated]);
      const paths = await pathsOfGenerator(scope, spec, generator);
      deployments.push({ part, recipe: await reading(recipe, scope.tree, paths) });
    }
  }
  return deployments;
}

function applicationFor(spec: JsonObject, generator: JsonObject, parameters: JsonObject): JsonObject {
  const goTemplate = spec.goTemplate === true;
  const own = objectAt(generator, generatorType(generator), 'template') ?? {};
  const template = mergeValues(objectAt(spec, 'template') ?? {}, withoutBlanks(own));
  // Only what decides the render is filled, so that a function in a label or a link does no harm.
  const { source, sources, sourceHydrator, destination, syncPolicy, project, ignoreDifferences } =
    objectAt(template, 'spec') ?? {};
  const relevant = {
    metadata: { name: stringAt(template, 'metadata', 'name') },
    spec: withoutEmpty({
      source,
      sources,
      sourceHydrator,
      destination,
      syncPolicy,
      project,
      ignoreDifferences,
    }),
  };
  const patch = fill(stringAt(spec, 'templatePatch') ?? '', parameters, goTemplate);
  const application = mergeValues(
    fillObject(relevant, parameters, goTemplate),
    parseValues(patch, 'templatePatch'),
  );
  const name = stringAt(application, 'metadata', 'name');
  if (!name || /\{\{|<no value>/.test(name)) {
    throw broken(
      `its template gives an Application the name "${name ?? ''}". Use parameters that the generator sets.`,
    );
  }
  return application;
}

/** A generator's template must spell out required fields, and leaves blank those that it does not override. */
function withoutBlanks(template: JsonObject): JsonObject {
  const entries = Object.entries(withoutEmpty(template));
  return Object.fromEntries(
    entries.map(([key, value]) => [key, isObject(value) ? withoutBlanks(value) : value]),
  );
}
