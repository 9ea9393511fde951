import { annotationOf, groupOf, refOf, type Applier } from '../../kubernetes/index.js';
import {
  broken,
  chartInRegistry,
  findSource,
  parseValues,
  unsupported,
  type EditableField,
  type RemoteChart,
  type ValuesLayer,
} from '../../render/index.js';
import { displayUrl } from '../../secrets/index.js';
import { objectAt } from '../../yaml/index.js';
import { markIncomplete, textOf } from '../declared/index.js';
import { opaque, type Deployment, type Located, type Scope } from '../deployer.js';
import * as is from '../schema.js';
import { dataEntriesOf } from '../secrets.js';

/** A HelmChartConfig has some of the same fields. */
const HelmChart = is.withSpec({
  chart: is.text,
  repo: is.text,
  version: is.version,
  chartContent: is.text,
  targetNamespace: is.text,
  valuesContent: is.text,
  values: is.mapping,
  valuesSecrets: is.listOf({ name: is.text, keys: is.list(is.text) }),
  set: is.mapping,
  serverSide: is.anything,
  failurePolicy: is.text,
});
type HelmChartSpec = is.Parsed<typeof HelmChart>['spec'];

export async function resolveHelmChart(scope: Scope): Promise<Deployment[]> {
  if (annotationOf(scope.object, 'helmcharts.helm.cattle.io/unmanaged') !== undefined) return [];
  const configs = configsOf(scope);
  if (configs.length < 2) return [await helmChartDeployment(scope, configs)];
  // Each is meant for another cluster.
  return Promise.all(
    configs.map(async (config) => ({
      ...(await helmChartDeployment(scope, [config])),
      part: config.object.origin?.file,
    })),
  );
}

export function resolveConfig(scope: Scope): Deployment[] {
  const isLoose = looseObjects(scope, 'HelmChartConfig').some(({ target }) => target === scope.target);
  if (deployedWith(scope, 'HelmChart') ?? (isLoose && looseObjects(scope, 'HelmChart').length === 1))
    return [];
  const error = unsupported(
    `it configures the HelmChart ${scope.object.name}, which is not deployed with it from this repository. If that ships with k3s or RKE2, render its chart with these values and pass the output to "rwo-guard diff".`,
  );
  return [{ recipe: opaque(error, [scope.object.body.spec]) }];
}

/** k3s applies every folder that it is given, so a config may lie in another, unless that could be another chart's. */
function configsOf(scope: Scope): Located[] {
  const own = deployedWith(scope, 'HelmChartConfig');
  if (own) return [own];
  return looseObjects(scope, 'HelmChart').length > 1 ? [] : looseObjects(scope, 'HelmChartConfig');
}

function deployedWith(scope: Scope, kind: string): Located | undefined {
  const found = scope.find({ ...refOf(scope.object), kind });
  return found && isOwn(found) ? found : undefined;
}

function looseObjects(scope: Scope, kind: string): Located[] {
  return scope.loose?.({ ...refOf(scope.object), kind }).filter(isOwn) ?? [];
}

/** Flux has a HelmChart too. */
function isOwn({ object }: Located): boolean {
  return groupOf(object) === 'helm.cattle.io';
}

async function helmChartDeployment(scope: Scope, configs: readonly Located[]): Promise<Deployment> {
  const { object } = scope;
  const sources = [{ object, target: scope.target }, ...configs];
  const parsed = sources.map((source) => HelmChart.read(source.object));
  const specs = parsed.map((each) => each.spec);
  const { spec } = HelmChart.read(object);
  const common = {
    namespace: spec.targetNamespace || object.namespace,
    applier: helmChartApplier(specs),
  };
  try {
    for (const { refusal } of parsed) if (refusal) throw refusal;
    const unread: string[] = [];
    const values = [...specs.flatMap((each) => specLayers(scope, each, unread)), ...specSetLayers(spec)];
    const recipe = markIncomplete({
      type: 'helm',
      chart: helmChartSource(spec),
      releaseName: object.name,
      values,
    });
    const written = spec.set === undefined ? undefined : await findSource(scope.tree, object);
    return {
      ...common,
      recipe:
        unread.length > 0
          ? { ...recipe, incomplete: `the values in ${unread.join(' and ')} cannot be read` }
          : recipe,
      valuesFields: sources.toReversed().flatMap(valuesFieldsOf),
      valuesPlaces: written && [{ ...written, path: [...written.path, 'spec', 'set'], form: 'set-mapping' }],
    };
  } catch (error) {
    const deployed = sources.map((source) => source.object.body.spec);
    return { ...common, recipe: opaque(error, deployed) };
  }
}

function helmChartSource(spec: HelmChartSpec): RemoteChart {
  const { chart, repo: repository, chartContent: archive } = spec;
  const version = spec.version || '*';
  if (archive) return { repository: '', name: 'chartContent', version, archive };
  if (!chart) throw broken('it names no chart. Set spec.chart.');
  if (chart.startsWith('oci://')) return chartInRegistry(chart, version);
  if (repository && !chart.includes('://'))
    return { repository, name: chart.split('/').at(-1) ?? '', version };
  throw unsupported(
    `its chart, ${displayUrl(chart)}, is not in a chart repository that it names. Give "repo" and "chart" to have it checked.`,
  );
}

/** Adds the Secrets that it cannot read to `unread`. They are taken to hold credentials. */
function specLayers(scope: Scope, spec: HelmChartSpec, unread: string[]): ValuesLayer[] {
  const secrets = spec.valuesSecrets.flatMap(({ name = '', keys }) => {
    const ref = { kind: 'Secret', namespace: scope.object.namespace, name };
    const label = `Secret ${ref.namespace}/${ref.name}`;
    const source = scope.find(ref);
    const texts = keys.map((key) => source && dataEntriesOf(source.object)?.get(key));
    if (texts.includes(undefined)) unread.push(label);
    return texts.flatMap((text) => (text === undefined ? [] : [parseValues(text, label)]));
  });
  const own = [parseValues(spec.valuesContent ?? '', 'valuesContent'), spec.values ?? {}];
  return [...own, ...secrets]
    .filter((values) => Object.keys(values).length > 0)
    .map((values) => ({ values }));
}

/** Only numbers, booleans and null keep their type. */
function specSetLayers(spec: HelmChartSpec): ValuesLayer[] {
  return Object.entries(spec.set ?? {})
    .sort(([left], [right]) => (left < right ? -1 : 1))
    .map(([key, value]) =>
      typeof value !== 'string' || /^(?:true|false|null)$/i.test(value)
        ? { set: `${key}=${value === null ? 'null' : textOf(value)}` }
        : { set: `${key}=${value.replace(/(?<!\\),/g, '\\,')}`, as: 'string' },
    );
}

/** Older controllers know only `valuesContent`, so `values` is written only where it is in use. */
function valuesFieldsOf({ object, target }: Located): EditableField[] {
  const content = { target, object, path: ['spec', 'valuesContent'], embedded: true };
  return objectAt(object.body, 'spec', 'values')
    ? [{ target, object, path: ['spec', 'values'] }, content]
    : [content];
}

/** Left to itself, the mode depends on the controller's version of Helm, and on how the release was installed. */
function helmChartApplier(specs: readonly HelmChartSpec[]): Applier {
  const setting = specs.map(({ serverSide }) => textOf(serverSide)).findLast(Boolean);
  return {
    mode: setting === 'true' ? 'server-side' : setting === 'false' ? 'client-side' : 'unknown',
    chart: true,
    // The API server gives a HelmChartConfig the default policy too, and that beats the HelmChart's own.
    reinstalls: (specs.at(-1)?.failurePolicy ?? 'reinstall') === 'reinstall',
  };
}
