import { createHash } from 'node:crypto';
import { DownloadError } from '../../system/download.js';
import { objectsAt, stringAt, stringsAt } from '../../yaml/value.js';
import { RenderError } from '../rendering.js';
import type { ChartRepository } from './chart-repository.js';
import { bodyOf } from './fetching.js';
import { jsonOf, REGISTRY_LOGIN, RegistryClient } from './registry-client.js';
import { chooseVersion } from './versions.js';

const MANIFEST = 'application/vnd.oci.image.manifest.v1+json';
const CHART_LAYERS = ['application/vnd.cncf.helm.chart.content.v1.tar+gzip', 'application/tar+gzip'];
const NAME = /^[a-z0-9][\w.-]*(\/[a-z0-9][\w.-]*)*$/i;
const TAG = /^\w[\w.+-]{0,127}$/;
const DIGEST = /^sha256:[0-9a-f]{64}$/;
const MAX_PAGES = 100;

export function isDigest(version: string): boolean {
  return DIGEST.test(version);
}

/** One chart in an OCI registry. A tag cannot hold "+", so Helm writes "_" for it. */
export function registryChart(url: URL): ChartRepository {
  const name = url.pathname.slice(1);
  if (!NAME.test(name) || !URL.canParse(`https://${url.host}`) || !url.host) {
    throw new RenderError('broken', `oci://${url.host}/${name} is not the address of a chart. Correct it.`);
  }
  const client = new RegistryClient(url.host, name);

  const tags = async (): Promise<string[]> => {
    const found: string[] = [];
    let page: string | undefined = 'tags/list?n=1000';
    for (let count = 0; page !== undefined && count < MAX_PAGES; count++) {
      const answer = await client.get(page);
      found.push(...stringsAt(jsonOf(answer), 'tags').map((tag) => tag.replaceAll('_', '+')));
      const query = /<[^?>]*(\?[^>]*)>;\s*rel="?next/.exec(answer.header('link') ?? '')?.[1];
      page = query && `tags/list${query}`;
    }
    return found;
  };

  return {
    async resolve(constraint) {
      // A moving tag such as "latest" is pinned to what it means now.
      const answer = TAG.test(constraint) ? await client.get(manifestPath(constraint), MANIFEST) : undefined;
      return answer?.status === 200 ? digestOf(answer.body) : chooseVersion(await tags(), constraint);
    },
    async fetch(version) {
      const answer = await client.get(manifestPath(version), MANIFEST);
      if (answer.status === 404) throw new DownloadError('the registry has no such version', true);
      const layers = objectsAt(jsonOf(answer), 'layers');
      if (isDigest(version)) verified(answer.body, version);
      const digest = stringAt(
        layers.find((layer) => CHART_LAYERS.includes(stringAt(layer, 'mediaType') ?? '')),
        'digest',
      );
      if (digest === undefined || !isDigest(digest)) {
        throw new RenderError(
          'unsupported',
          `oci://${url.host}/${name} is not a Helm chart. Run the check on the files that it is built from.`,
        );
      }
      return verified(bodyOf(await client.get(`blobs/${digest}`), REGISTRY_LOGIN), digest);
    },
  };
}

function manifestPath(version: string): string {
  return `manifests/${version.replaceAll('+', '_')}`;
}

function digestOf(content: Buffer): string {
  return `sha256:${createHash('sha256').update(content).digest('hex')}`;
}

function verified(content: Buffer, digest: string): Buffer {
  if (digestOf(content) !== digest)
    throw new DownloadError('what the registry sent does not match its digest', true);
  return content;
}
