/** A folder at one revision of a Git repository. */
export interface BaseAddress {
  readonly url: string;
  readonly folder: string;
  readonly revision: string;
}

const ADDRESS =
  /^((?:https?|ssh):\/\/(?:[^/@]+@)?\w[\w.-]*(?::\d+)?\/|\w[\w.-]*@\w[\w.-]*:)(\w[^?]*)(?:\?(.*))?$/s;

/** Reads a remote base as kustomize does. Undefined for any transport but HTTP, HTTPS and SSH. */
export function parseBaseAddress(reference: string): BaseAddress | undefined {
  const spelt = reference
    .replace(/^git::/i, '')
    .replace(/^github\.com[/:]/i, 'https://github.com/')
    .replace(/^(\w[\w.-]*@[\w.-]+)\//, '$1:');
  const [, host, path, query] = ADDRESS.exec(spelt) ?? [];
  if (host === undefined || path === undefined || /\s|\0/.test(spelt) || /^ssh:\/\/-/.test(host))
    return undefined;
  // The repository's name ends at the first of these marks; without any, it is OWNER/NAME.
  const [, repository = path, folder = ''] =
    [/^(.*?_git\/[^/]+)(.*)$/, /^(.*?)\/\/(.*)$/, /^(.*?\.git)(\/.*|)$/, /^([^/]+\/[^/]+)(.*)$/]
      .map((pattern) => pattern.exec(path))
      .find((match) => match !== null) ?? [];
  const parameters = new URLSearchParams(query?.replaceAll('+', '%2B'));
  return {
    url: host + repository,
    folder: folder.replace(/^\/+/, '') || '.',
    revision: parameters.get('ref') || parameters.get('version') || 'HEAD',
  };
}
