import { sortedBy } from '../../collections/index.js';
import type { Manifest } from '../../kubernetes/index.js';
import { broken, CHART_FILE, chartInRegistry, unsupported, type HelmRecipe } from '../../render/index.js';
import { childOf } from '../../repo/index.js';
import type { Scope } from '../deployer.js';
import { confinedPath, missingPath } from '../paths.js';
import { definedSource, locateFolder, sourceRefOf } from './git-source.js';
import { HelmChart, Source, type ChartSpec, type ReleaseSpec } from './schemas.js';

/** `versionStamp` is what Flux appends to the chart's version, which a chart often puts into its pods' labels. */
type ReleaseChart = Pick<HelmRecipe, 'chart' | 'versionStamp'>;

/** The chart of a HelmRelease, through `chart` or `chartRef`. */
export function chartOf(scope: Scope, { chart, chartRef, interval }: ReleaseSpec): ReleaseChart {
  const { namespace } = scope.object;
  if (Boolean(chart.spec) === Boolean(chartRef))
    throw broken('it needs exactly one of chart and chartRef. Set one.');
  // The HelmChart that a release makes takes the release's interval, unless it has its own.
  if (chart.spec) return fromTemplate(scope, { interval, ...chart.spec }, namespace);
  const ref = sourceRefOf(chartRef, namespace);
  if (ref.kind === 'ExternalArtifact') {
    const whole = { chart: '.', sourceRef: ref, valuesFiles: [] };
    return { ...fromTemplate(scope, whole, namespace), versionStamp: 'digest' };
  }
  const source = definedSource(scope, ref);
  if (ref.kind === 'HelmChart') return fromTemplate(scope, HelmChart.parse(source).spec, ref.namespace);
  return { chart: fromOciRepository(source), versionStamp: 'digest' };
}

function fromTemplate(scope: Scope, template: ChartSpec, namespace: string): ReleaseChart {
  const { chart: name, version, reconcileStrategy, valuesFiles } = template;
  if (!name) throw broken('it names no chart. Set chart.spec.chart.');
  const ref = sourceRefOf(template.sourceRef, namespace);
  // Any edit to a HelmChart's spec is a new generation, but another order of its fields is not.
  const fields = sortedBy(Object.entries(template), ([key]) => key);
  const generation = valuesFiles.length > 0 ? { generation: JSON.stringify(fields) } : undefined;
  const versionStamp =
    reconcileStrategy === 'Revision' && ref.kind === 'GitRepository' ? 'commit' : generation;
  if (ref.kind === 'HelmRepository') {
    const remote = { repository: urlOf(definedSource(scope, ref)), name, version: version || '*' };
    return { chart: { ...remote, ...defaultsOf(template, '.') }, versionStamp };
  }
  if (name.endsWith('.tgz'))
    throw unsupported(`its chart, ${name}, is an archive in Git. Commit it unpacked.`);
  const { folder, base, ownership } = locateFolder(scope, ref, name);
  const marker = childOf(folder, CHART_FILE);
  if (!scope.tree.has(marker)) throw missingPath(scope.tree, marker, ownership);
  return { chart: { directory: folder, ...defaultsOf(template, base) }, versionStamp };
}

function fromOciRepository(source: Manifest): HelmRecipe['chart'] {
  const { digest, semver, semverFilter, tag } = Source.parse(source).spec.ref;
  if (semver && semverFilter && !digest) {
    throw unsupported(
      `its source, ${source.name}, picks a version by semverFilter, which is not applied. Pin a tag to have it checked.`,
    );
  }
  return chartInRegistry(urlOf(source), (digest ?? semver ?? tag) || 'latest');
}

function urlOf(source: Manifest): string {
  const { url } = Source.parse(source).spec;
  if (!url)
    throw broken(`its source, ${source.kind} ${source.namespace}/${source.name}, has no url. Add one.`);
  return url;
}

function defaultsOf(template: ChartSpec, base: string): Pick<HelmRecipe['chart'], 'defaults'> {
  if (template.valuesFile)
    throw unsupported("it uses valuesFile, which only Flux's beta APIs have. List the file in valuesFiles.");
  const files = template.valuesFiles.map((file) => confinedPath(base, file));
  const ignoreMissing = template.ignoreMissingValuesFiles === true;
  return files.length === 0 ? {} : { defaults: { files, ignoreMissing } };
}
