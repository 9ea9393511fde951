import { displayUrl } from '../../secrets/index.js';
import { UnpublishedError } from '../../system/index.js';
import { requireResolved, unsupported } from '../failure.js';
import type { RenderOptions } from '../renderer.js';
import type { RemoteChart } from '../target.js';
import { unpackChart } from './archive.js';
import { addedRepositoryUrl } from './credentials.js';
import { obtain, oncePerRun, online, requireReachable } from './obtain.js';
import { indexedChart } from './indexed-repository.js';
import { isDigest, registryChart } from './registry.js';
import { isExactVersion } from './versions.js';

type ChartFiles = ReadonlyMap<string, Buffer>;

const versionOnce = oncePerRun<string>();
const chartOnce = oncePerRun<ChartFiles>();

/** The files of a published chart. Each version is downloaded once; a range is resolved once in each run. */
export async function downloadChart(chart: RemoteChart, options: RenderOptions): Promise<ChartFiles> {
  const { name } = chart;
  requireResolved('the chart repository', chart.repository);
  requireResolved('the chart', `${name} ${chart.version}`);
  const constraint = chart.version.trim().replace(/^=\s*(?=v?\d)|^.*@(?=sha256:)/, '') || '*';
  const what = `the chart ${name}${constraint === '*' ? '' : ` ${constraint}`} from ${displayUrl(chart.repository)}`;
  const url = await repositoryUrl(chart.repository, what);
  const address = `${url.protocol}//${url.host}${url.pathname.replace(/\/$/, '')}/${name}`;
  const repository =
    url.protocol === 'oci:' ? registryChart(new URL(address)) : indexedChart(url, name, options);
  const resolve = async (): Promise<string> => {
    const version = await repository.resolve(constraint);
    if (version === undefined) throw new UnpublishedError('no published version matches');
    return version;
  };
  const version =
    isExactVersion(constraint.replace('_', '+')) || isDigest(constraint)
      ? constraint
      : await versionOnce(options, `${address} ${constraint}`, () => online(what, options, resolve));
  const key = `chart ${address} ${version}`;
  return chartOnce(options, key, () =>
    obtain(
      { what, key, fetch: () => repository.fetch(version), open: (bytes) => unpackChart(bytes) },
      options,
    ),
  );
}

async function repositoryUrl(repository: string, what: string): Promise<URL> {
  const alias = /^(?:@|alias:)(.+)/.exec(repository)?.[1];
  const address = alias === undefined ? repository : await addedRepositoryUrl(alias);
  if (address === undefined) {
    throw unsupported(
      `${what} names a repository that Helm does not know here. Run "helm repo add" first, or give its URL.`,
    );
  }
  if (!/^(https?|oci):\/\//.test(address) || !URL.canParse(address)) {
    throw unsupported(
      `${what} is not downloaded: only http, https and oci addresses are. Keep the chart in this repository to have it checked.`,
    );
  }
  const url = new URL(address);
  requireReachable(what, url);
  return url;
}
