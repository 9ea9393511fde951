import { groupPairs } from '../../collections/index.js';
import { loadFunctionsUsedIn } from '../../gotemplate/index.js';
import { broken, mergeValues, parseValues } from '../../render/index.js';
import { isObject, listAt, objectAt, stringAt, type JsonObject } from '../../yaml/index.js';
import { opaque, type Deployment, type Scope } from '../deployer.js';
import { withoutEmpty } from '../kustomization-edits.js';
import { reading } from '../reads.js';
import type { Named } from '../schema.js';
import { applicationDeployments } from './application.js';
import { differsByCluster, selectionOf, standInCluster } from './cluster-generator.js';
import { generate, ownTemplate } from './generators.js';
import {
  applicationFields,
  ApplicationSet,
  SKIP_RECONCILE,
  type Generator,
  type SetSpec,
} from './schemas.js';
import { pathsOfGenerator } from './set-reads.js';
import { fillText, fillObject } from './template.js';

export async function resolveApplicationSet(scope: Scope): Promise<Deployment[]> {
  const { spec, refusal } = ApplicationSet.read(scope.object);
  const { generators } = spec;
  if (refusal) {
    const paths = await Promise.all(
      generators.map((generator) => pathsOfGenerator({ scope, spec }, generator)),
    );
    return [{ recipe: await reading(opaque(refusal, [scope.object.body]), scope.tree, paths.flat()) }];
  }
  await loadFunctionsUsedIn(JSON.stringify(spec));
  const deployments: Generated[] = [];
  for (const [index, generator] of generators.entries()) {
    let generated: JsonObject[] = [];
    try {
      generated = await generate({ scope, spec }, generator);
      const applications = generated.map((parameters) => applicationFor(spec, generator, parameters));
      for (const [at, application] of applications.entries()) {
        const as = { kind: 'Application', namespace: scope.object.namespace, ...application };
        const selection = selectionOf(generated[at] ?? {});
        for (const deployment of await applicationDeployments(scope, as, ['spec', 'template', 'spec']))
          deployments.push({
            ...(selection === undefined ? deployment : forClusters(deployment, selection)),
            as,
            selection,
          });
      }
    } catch (error) {
      const part = generators.length > 1 ? `generator ${index + 1}` : undefined;
      const recipe = opaque(error, [generator, spec.template, spec.templatePatch, generated]);
      const paths = await pathsOfGenerator({ scope, spec }, generator);
      deployments.push({ part, recipe: await reading(recipe, scope.tree, paths) });
    }
  }
  return toldApart(deployments);
}

/** `selection` says which clusters it is for, if a stand-in cluster gave it. */
type Generated = Deployment & { readonly selection?: string };

function forClusters(deployment: Deployment, selection: string): Deployment {
  const { recipe, cluster } = deployment;
  const lacksValues = recipe.type === 'helm' && differsByCluster(JSON.stringify(recipe));
  return {
    ...deployment,
    cluster: differsByCluster(cluster) ? standInCluster(selection) : cluster,
    recipe: lacksValues
      ? { ...recipe, incomplete: recipe.incomplete ?? 'some of its values differ from cluster to cluster' }
      : recipe,
  };
}

/** The stand-ins for `tier=dev` and for `tier=prod` both give `web-${CLUSTER}`, so their ids get what differs. */
function toldApart(deployments: readonly Generated[]): Deployment[] {
  const selections = groupPairs(
    deployments.map(({ as, selection = '' }) => [as?.name, selection.split(',')]),
  );
  const common = new Map<string | undefined, string[]>();
  for (const [name, [first = [], ...others]] of selections)
    common.set(
      name,
      first.filter((term) => others.every((other) => other.includes(term))),
    );
  return deployments.map(({ selection = '', ...deployment }) => {
    const own = selection.split(',').filter((term) => !common.get(deployment.as?.name)?.includes(term));
    return { ...deployment, variant: own.join(',') };
  });
}

function applicationFor(
  spec: SetSpec,
  generator: Generator,
  parameters: JsonObject,
): Pick<Named, 'name' | 'body'> {
  const goTemplate = spec.goTemplate === true;
  const template = mergeValues(spec.template ?? {}, withoutBlanks(ownTemplate(generator)));
  // Only what decides the verdict is filled, so that a function in a label or a link does no harm.
  const written = Object.entries(objectAt(template, 'spec') ?? {});
  const relevant = {
    metadata: {
      name: stringAt(template, 'metadata', 'name'),
      finalizers: listAt(template, 'metadata', 'finalizers'),
      annotations: { [SKIP_RECONCILE]: stringAt(template, 'metadata', 'annotations', SKIP_RECONCILE) },
    },
    spec: withoutEmpty(Object.fromEntries(written.filter(([field]) => field in applicationFields))),
  };
  const patch = parseValues(fillText(spec.templatePatch ?? '', parameters, goTemplate), 'templatePatch');
  const application = mergeValues(fillObject(relevant, parameters, goTemplate), patch);
  const name = stringAt(application, 'metadata', 'name');
  if (!name || /\{\{|<no value>/.test(name)) {
    throw broken(
      `its template gives an Application the name "${name ?? ''}". Use parameters that the generator sets.`,
    );
  }
  return { name, body: application };
}

/** A generator's template must spell out required fields, and leaves blank those that it does not override. */
function withoutBlanks(template: JsonObject): JsonObject {
  const entries = Object.entries(withoutEmpty(template));
  return Object.fromEntries(
    entries.map(([key, value]) => [key, isObject(value) ? withoutBlanks(value) : value]),
  );
}
