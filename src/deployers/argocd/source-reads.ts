import type { Scope } from '../deployer.js';
import { pathPattern, pathsMentioned } from '../reads.js';
import { differsByCluster } from './cluster-generator.js';
import { Application, type ApplicationSpec, type Source } from './schemas.js';
import { HELM_SECRETS, isPinned, type GitReference } from './source-context.js';

/** The paths of this repository that a source names, as globs where it is a template. */
export async function pathsNamedBy(scope: Scope, spec: ApplicationSpec, source: Source): Promise<string[]> {
  const folder = folderOf(scope, source);
  const { valueFiles, fileParameters } = source.helm;
  const references = [...valueFiles, ...fileParameters.map(({ path = '' }) => path)];
  const valuesFiles = references.map((reference) => valuesPath(scope, spec, source, reference));
  if (!folder) return valuesFiles.filter((path) => path !== undefined);
  const paths = [
    folder,
    ...valuesFiles,
    ...source.kustomize.components.map((component) => pathPattern(folder, component)),
    ...(source.directory.jsonnet?.libs ?? []).map((library) => pathPattern('.', library)),
    ...(await pathsOfPrograms(scope, source, folder)),
  ];
  return paths.filter((path) => path !== undefined);
}

function folderOf(scope: Scope, source: Source): string | undefined {
  return source.chart || !mayBeOurs(scope, source) ? undefined : pathPattern('.', source.path ?? '.');
}

/** Undefined for a values file that is not in this repository. */
export function valuesPath(
  scope: Scope,
  spec: ApplicationSpec,
  source: Source,
  written: string,
): string | undefined {
  const reference = written.replace(HELM_SECRETS, '');
  const lender = spec.sources.find(({ ref }) => ref !== undefined && reference.startsWith(`$${ref}/`));
  if (lender)
    return mayBeOurs(scope, lender) ? pathPattern('.', reference.slice(reference.indexOf('/'))) : undefined;
  const folder = reference.includes('://') ? undefined : folderOf(scope, source);
  return folder && pathPattern(folder, reference);
}

/** A plugin or Jsonnet can open any file. These are the ones that its settings and its files point at. */
async function pathsOfPrograms(
  { tree, object }: Scope,
  source: Source,
  folder: string,
): Promise<(string | undefined)[]> {
  const files = tree.list(folder);
  const programs = source.plugin ? files : files.filter((file) => /\.(jsonnet|libsonnet)$/.test(file));
  if (!source.plugin && programs.length === 0) return [];
  const hinted = Application.read(object).metadata.annotations['argocd.argoproj.io/manifest-generate-paths'];
  const words = JSON.stringify(source.plugin ?? '').match(/[\w./-]+/g) ?? [];
  const passed = words
    .filter((word) => /\w[./]|[./]\w/.test(word))
    .flatMap((word) => [pathPattern(folder, word), pathPattern('.', word)])
    .filter((path) => path !== undefined && (tree.has(path) || tree.hasFolder(path)));
  return [
    ...(hinted?.split(';').filter(Boolean) ?? []).map((path) => pathPattern(folder, path.trim())),
    ...passed,
    ...(await pathsMentioned(tree, programs)),
  ];
}

export function mayBeOurs(scope: Scope, source: GitReference): boolean {
  const url = source.repoURL ?? '';
  return (
    url !== '' &&
    !isPinned(source) &&
    (url.includes('{{') || differsByCluster(url) || scope.ownership(url) !== 'other')
  );
}
