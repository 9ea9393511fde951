import { objectsAt, stringAt, stringsAt, type JsonObject } from '../../yaml/index.js';
import type { Scope } from '../deployer.js';
import { pathPattern, pathsMentioned } from '../reads.js';
import { HELM_SECRETS, isPinned } from './source-context.js';

/** The paths of this repository that a source names, as globs where it is a template. */
export async function pathsNamedBy(scope: Scope, spec: JsonObject, source: JsonObject): Promise<string[]> {
  const folder =
    source.chart || !mayBeOurs(scope, source) ? undefined : pathPattern('.', stringAt(source, 'path') ?? '.');
  const inFolder = (reference: string): string | undefined => folder && pathPattern(folder, reference);
  const valuesFiles = [
    ...stringsAt(source, 'helm', 'valueFiles'),
    ...objectsAt(source, 'helm', 'fileParameters').map((entry) => stringAt(entry, 'path') ?? ''),
  ].map((written) => {
    const reference = written.replace(HELM_SECRETS, '');
    const lender = objectsAt(spec, 'sources').find(
      ({ ref }) => typeof ref === 'string' && reference.startsWith(`$${ref}/`),
    );
    if (!lender) return reference.includes('://') ? undefined : inFolder(reference);
    return mayBeOurs(scope, lender) ? pathPattern('.', reference.slice(reference.indexOf('/'))) : undefined;
  });
  const paths = [
    folder,
    ...valuesFiles,
    ...stringsAt(source, 'kustomize', 'components').map(inFolder),
    ...(folder
      ? stringsAt(source, 'directory', 'jsonnet', 'libs').map((library) => pathPattern('.', library))
      : []),
    ...(folder ? await pathsOfPrograms(scope, source, folder) : []),
  ];
  return paths.filter((path) => path !== undefined);
}

/** A plugin or Jsonnet can open any file. These are the ones that its settings and its files point at. */
async function pathsOfPrograms(
  { tree, object }: Scope,
  source: JsonObject,
  folder: string,
): Promise<(string | undefined)[]> {
  const files = tree.list(folder);
  const programs = source.plugin ? files : files.filter((file) => /\.(jsonnet|libsonnet)$/.test(file));
  if (!source.plugin && programs.length === 0) return [];
  const hinted = stringAt(
    object.body,
    'metadata',
    'annotations',
    'argocd.argoproj.io/manifest-generate-paths',
  );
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

export function mayBeOurs(scope: Scope, source: JsonObject): boolean {
  const url = stringAt(source, 'repoURL') ?? '';
  return url !== '' && !isPinned(source) && (url.includes('{{') || scope.ownership(url) !== 'other');
}
