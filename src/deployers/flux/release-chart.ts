import type { Manifest } from '../../kubernetes/index.js';
import {
  broken,
  CHART_FILE,
  chartInRegistry,
  unsupported,
  versionText,
  type ChartDefaults,
  type ChartSource,
} from '../../render/index.js';
import { childOf } from '../../repo/index.js';
import { objectAt, stringAt, stringsAt, type Json, type JsonObject } from '../../yaml/index.js';
import type { Scope } from '../deployer.js';
import { confinedPath, missingPath } from '../paths.js';
import { locateFolder, sourceRefOf, undefinedSource } from './git-source.js';

/** The chart of a HelmRelease, through `chart` or `chartRef`. */
export function chartOf(scope: Scope): ChartSource {
  const { namespace, body } = scope.object;
  const spec = objectAt(body, 'spec') ?? {};
  const template = objectAt(spec, 'chart', 'spec');
  if (Boolean(template) === Boolean(spec.chartRef))
    throw broken('it needs exactly one of chart and chartRef. Set one.');
  if (template) return fromTemplate(scope, template, namespace);
  const ref = sourceRefOf(spec.chartRef, namespace);
  if (ref.kind === 'ExternalArtifact')
    return fromTemplate(scope, { chart: '.', sourceRef: { ...ref } }, namespace);
  const source = scope.find(ref)?.object;
  if (!source) throw undefinedSource(ref);
  return ref.kind === 'HelmChart'
    ? fromTemplate(scope, objectAt(source.body, 'spec') ?? {}, ref.namespace)
    : fromOciRepository(source);
}

function fromTemplate(scope: Scope, template: JsonObject, namespace: string): ChartSource {
  const name = stringAt(template, 'chart');
  if (!name) throw broken('it names no chart. Set chart.spec.chart.');
  const ref = sourceRefOf(template.sourceRef, namespace);
  if (ref.kind === 'HelmRepository') {
    const source = scope.find(ref)?.object;
    if (!source) throw undefinedSource(ref);
    const version = versionText(template.version) ?? '*';
    return { repository: urlOf(source), name, version, ...defaultsOf(template, '.') };
  }
  if (name.endsWith('.tgz'))
    throw unsupported(`its chart, ${name}, is an archive in Git. Commit it unpacked.`);
  const { folder, base, ownership } = locateFolder(scope, ref, name);
  const marker = childOf(folder, CHART_FILE);
  if (!scope.tree.has(marker)) throw missingPath(scope.tree, marker, ownership);
  return { directory: folder, ...defaultsOf(template, base) };
}

function fromOciRepository(source: Manifest): ChartSource {
  const { digest, semver, semverFilter, tag } = objectAt(source.body, 'spec', 'ref') ?? {};
  if (semver && semverFilter && !digest) {
    throw unsupported(
      `its source, ${source.name}, picks a version by semverFilter, which is not applied. Pin a tag to have it checked.`,
    );
  }
  return chartInRegistry(urlOf(source), versionText(digest ?? semver ?? tag) ?? 'latest');
}

function urlOf({ kind, namespace, name, body }: Manifest): string {
  const url = stringAt(body, 'spec', 'url');
  if (!url) throw broken(`its source, ${kind} ${namespace}/${name}, has no url. Add one.`);
  return url;
}

function defaultsOf(template: Json, base: string): { defaults?: ChartDefaults } {
  const files = [
    ...stringsAt([stringAt(template, 'valuesFile') ?? null]),
    ...stringsAt(template, 'valuesFiles'),
  ];
  if (files.length === 0) return {};
  const ignoreMissing = objectAt(template)?.ignoreMissingValuesFiles === true;
  return { defaults: { files: files.map((file) => confinedPath(base, file)), ignoreMissing } };
}
