import type { Manifest } from '../../kubernetes/manifest.js';
import { isObject, objectAt, objectsAt, stringAt, stringsAt, type Json } from '../../yaml/value.js';

/** A path that an object asks of a Git repository, given by URL or by the name of a Flux source. */
export interface PathRequest {
  readonly url?: string;
  readonly source?: string;
  readonly path: string;
}

/** A rough reading, good for unrendered objects too. It only guides guesses and the order of work. */
export function pathRequests({ kind, body }: Manifest): PathRequest[] {
  const spec = objectAt(body, 'spec');
  switch (kind) {
    case 'Kustomization':
      return fluxRequests(spec, 'path');
    case 'HelmRelease':
      return fluxRequests(objectAt(spec, 'chart', 'spec'), 'chart');
    case 'Application':
      return applicationRequests(spec);
    case 'ApplicationSet':
      return [...applicationRequests(objectAt(spec, 'template', 'spec')), ...generatorRequests(spec)];
    default:
      return [];
  }
}

function fluxRequests(spec: Json | undefined, field: string): PathRequest[] {
  if (stringAt(spec, 'sourceRef', 'kind') !== 'GitRepository') return [];
  return [{ source: stringAt(spec, 'sourceRef', 'name'), path: fixedPart(stringAt(spec, field)) }];
}

function applicationRequests(spec: Json | undefined): PathRequest[] {
  const sources = [objectAt(spec, 'source'), ...objectsAt(spec, 'sources')].filter(isObject);
  const valueFiles = sources.flatMap((source) => stringsAt(source, 'helm', 'valueFiles'));
  return sources.flatMap((source) => {
    const prefix = `$${stringAt(source, 'ref') ?? ''}/`;
    const referred = valueFiles.filter((file) => file.startsWith(prefix));
    return [stringAt(source, 'path'), ...referred.map((file) => file.slice(prefix.length))]
      .filter((path) => path !== undefined)
      .map((path) => ({ url: stringAt(source, 'repoURL') ?? '', path: fixedPart(path) }));
  });
}

function generatorRequests(holder: Json | undefined): PathRequest[] {
  return objectsAt(holder, 'generators').flatMap(({ git, matrix, merge }) => [
    ...[...objectsAt(git, 'directories'), ...objectsAt(git, 'files')]
      .filter(({ exclude }) => exclude !== true)
      .map((entry) => ({ url: stringAt(git, 'repoURL') ?? '', path: fixedPart(stringAt(entry, 'path')) })),
    ...generatorRequests(matrix ?? merge),
  ]);
}

/** The folders of a path before its first wildcard or variable. */
function fixedPart(path = '.'): string {
  const steps = path.split('/').filter(Boolean);
  const variable = steps.findIndex((step) => /[*?[{$]/.test(step));
  return (variable < 0 ? steps : steps.slice(0, variable)).join('/') || '.';
}
