import { download, DownloadError, UnpublishedError } from '../../system/index.js';
import { documentsIfValid, objectAt, objectsAt, stringAt } from '../../yaml/index.js';
import type { RenderOptions } from '../renderer.js';
import { basicHeader, repositoryLogin } from './credentials.js';
import { bodyOf, oncePerRun, type ChartRepository } from './obtain.js';
import { registryChart } from './registry.js';
import { chooseVersion } from './versions.js';

/** For each chart, the address of each version. */
type Index = ReadonlyMap<string, ReadonlyMap<string, string>>;

const indexOnce = oncePerRun<Index>();

/** One chart in a repository that has an index.yaml. */
export function indexedChart(repository: URL, name: string, options: RenderOptions): ChartRepository {
  const folder = new URL(repository);
  folder.pathname = folder.pathname.replace(/\/?$/, '/');

  const get = async (url: URL): Promise<Buffer> => {
    const login = await repositoryLogin(repository);
    // A login for HTTPS is never passed on in the clear.
    const isPassedOn = login?.isPassedOn && [repository.protocol, 'https:'].includes(url.protocol);
    const credential = login && {
      origin: (isPassedOn ? url : repository).origin,
      header: basicHeader(login),
    };
    if (url.origin === repository.origin) url.search ||= repository.search;
    return bodyOf(await download(url, { credential }), 'helm repo add');
  };
  const versions = async (): Promise<ReadonlyMap<string, string>> => {
    const index = await indexOnce(options, folder.href, async () =>
      readIndex(await get(new URL('index.yaml', folder))),
    );
    const found = index.get(name);
    if (!found) throw new UnpublishedError('the repository has no chart of that name');
    return found;
  };
  const resolve = async (constraint: string): Promise<string | undefined> =>
    chooseVersion([...(await versions()).keys()], constraint);

  return {
    resolve,
    async fetch(version) {
      const address = (await versions()).get((await resolve(version)) ?? '');
      if (!address || !URL.canParse(address, folder.href))
        throw new UnpublishedError('the repository has no such version');
      const url = new URL(address, folder);
      if (url.protocol !== 'oci:') return get(url);
      // Some repositories keep their index, and their charts in a registry.
      const [path = '', tag = version] = url.pathname.split(':');
      url.pathname = path;
      return registryChart(url).fetch(tag);
    },
  };
}

function readIndex(content: Buffer): Index {
  const entries = objectAt(documentsIfValid(content.toString())?.[0], 'entries');
  if (!entries) throw new DownloadError('its index.yaml is not the index of a chart repository');
  const addresses = (name: string): [string, string][] =>
    objectsAt(entries, name).map((entry) => [
      stringAt(entry, 'version') ?? JSON.stringify(entry.version ?? ''),
      stringAt(entry, 'urls', 0) ?? '',
    ]);
  return new Map(Object.keys(entries).map((name) => [name, new Map(addresses(name))]));
}
