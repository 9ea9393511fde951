import { createHash } from 'node:crypto';
import {
  download,
  DownloadError,
  UnpublishedError,
  type Answer,
  type DownloadOptions,
} from '../../system/index.js';
import { objectsAt, stringAt, stringsAt, type Json } from '../../yaml/index.js';
import { broken, unsupported } from '../failure.js';
import { basicHeader, IDENTITY_TOKEN, registryLogin, type Login } from './credentials.js';
import { bodyOf, type ChartRepository } from './obtain.js';
import { chooseVersion } from './versions.js';

const MANIFEST = 'application/vnd.oci.image.manifest.v1+json, application/vnd.oci.image.index.v1+json';
const CHART_LAYERS = ['application/vnd.cncf.helm.chart.content.v1.tar+gzip', 'application/tar+gzip'];
const NAME = /^[a-z0-9][\w.-]*(\/[a-z0-9][\w.-]*)*$/i;
const TAG = /^\w[\w.+-]{0,127}$/;
const DIGEST = /^sha256:[0-9a-f]{64}$/;
const MAX_PAGES = 100;
const MAX_INDEX_ENTRIES = 20;

export function isDigest(version: string): boolean {
  return DIGEST.test(version);
}

/** One chart in an OCI registry. A tag cannot hold "+", so Helm writes "_" for it. */
export function registryChart(url: URL): ChartRepository {
  const name = url.pathname.slice(1);
  if (!NAME.test(name) || !URL.canParse(`https://${url.host}`) || !url.host) {
    throw broken(`oci://${url.host}/${name} is not the address of a chart. Correct it.`);
  }
  const client = new RegistryClient(url.host, name);

  const tags = async (): Promise<string[]> => {
    const found: string[] = [];
    let page: string | undefined = 'tags/list?n=1000';
    for (let count = 0; page !== undefined && count < MAX_PAGES; count++) {
      const answer = await client.get(page);
      found.push(...stringsAt(jsonOf(answer), 'tags').map((tag) => tag.replaceAll('_', '+')));
      const query = /<[^?<>]*(\?[^<>]*)>;\s*rel="?next/.exec(answer.header('link') ?? '')?.[1];
      page = query && `tags/list${query}`;
    }
    return found;
  };

  const manifestOf = async (version: string): Promise<Json> => {
    const answer = await client.get(manifestPath(version), MANIFEST);
    if (answer.status === 404) throw new UnpublishedError('the registry has no such version');
    const manifest = jsonOf(answer);
    if (isDigest(version)) verified(answer.body, version);
    return manifest;
  };

  /** A tag may name an index, which lists the chart's manifest beside others such as an image's. */
  const chartDigest = async (version: string): Promise<string | undefined> => {
    const manifest = await manifestOf(version);
    const listed = objectsAt(manifest, 'manifests').map((entry) => stringAt(entry, 'digest') ?? '');
    let digest = chartLayerIn(manifest);
    for (const entry of listed.filter(isDigest).slice(0, MAX_INDEX_ENTRIES))
      digest ??= chartLayerIn(await manifestOf(entry));
    return digest;
  };

  return {
    async resolve(constraint) {
      // A moving tag such as "latest" is pinned to what it means now.
      const answer = TAG.test(constraint) ? await client.get(manifestPath(constraint), MANIFEST) : undefined;
      return answer?.status === 200 ? digestOf(answer.body) : chooseVersion(await tags(), constraint);
    },
    async fetch(version) {
      const digest = await chartDigest(version);
      if (digest === undefined || !isDigest(digest)) {
        throw unsupported(
          `oci://${url.host}/${name} is not a Helm chart. Run the check on the files that it is built from.`,
        );
      }
      return verified(bodyOf(await client.get(`blobs/${digest}`), REGISTRY_LOGIN), digest);
    },
  };
}

function chartLayerIn(manifest: Json): string | undefined {
  const layers = objectsAt(manifest, 'layers');
  return stringAt(
    layers.find((layer) => CHART_LAYERS.includes(stringAt(layer, 'mediaType') ?? '')),
    'digest',
  );
}

function manifestPath(version: string): string {
  return `manifests/${version.replaceAll('+', '_')}`;
}

function digestOf(content: Buffer): string {
  return `sha256:${createHash('sha256').update(content).digest('hex')}`;
}

function verified(content: Buffer, digest: string): Buffer {
  if (digestOf(content) !== digest)
    throw new DownloadError('what the registry sent does not match its digest');
  return content;
}

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
const REGISTRY_LOGIN = 'helm registry login';

/** Reads one repository of an OCI registry, and logs in when it is challenged. */
class RegistryClient {
  private base: URL;
  private credential: DownloadOptions['credential'];

  constructor(
    private readonly host: string,
    private readonly name: string,
  ) {
    this.base = new URL(`https://${host === 'docker.io' ? 'registry-1.docker.io' : host}/v2/${name}/`);
    // As in Docker, a registry on this machine may speak plain HTTP.
    if (LOOPBACK.test(this.base.hostname)) this.base.protocol = 'http:';
  }

  async get(path: string, accept?: string): Promise<Answer> {
    const send = (): Promise<Answer> =>
      download(new URL(path, this.base), { accept, credential: this.credential });
    let answer = await send();
    if (answer.status === 400 && this.base.protocol === 'http:' && answer.body.includes('HTTPS')) {
      this.base = new URL(this.base.href.replace(/^http/, 'https'));
      answer = await send();
    }
    // A challenge from wherever a redirect led is not the registry's.
    if (answer.status !== 401 || answer.url.origin !== this.base.origin) return answer;
    const header = await this.meet(answer.header('www-authenticate') ?? '');
    if (header === undefined) return answer;
    this.credential = { origin: this.base.origin, header };
    return send();
  }

  private async meet(challenge: string): Promise<string | undefined> {
    const login = await registryLogin(this.host);
    if (!/^bearer\s/i.test(challenge)) return login && basicHeader(login);
    const fields = new Map(
      [...challenge.matchAll(/\b(\w+)="([^"]*)"/g)].map(([, key, value]) => [key, value]),
    );
    const address = fields.get('realm') ?? '';
    if (!URL.canParse(address)) throw new DownloadError(`${this.host} names no valid token service`);
    const realm = new URL(address);
    // The registry that the login is for may name a token service of its own, but not one in the clear.
    const trusted = realm.origin === this.base.origin || realm.protocol === 'https:';
    const query = { service: fields.get('service') ?? this.host, scope: `repository:${this.name}:pull` };
    const grant = jsonOf(await requestToken(realm, query, trusted ? login : undefined));
    return `Bearer ${stringAt(grant, 'token') ?? stringAt(grant, 'access_token') ?? ''}`;
  }
}

function requestToken(realm: URL, query: Record<string, string>, login: Login | undefined): Promise<Answer> {
  if (login?.username === IDENTITY_TOKEN) {
    const grant = { grant_type: 'refresh_token', refresh_token: login.password, client_id: 'rwo-guard' };
    return download(realm, { form: new URLSearchParams({ ...query, ...grant }) });
  }
  for (const [key, value] of Object.entries(query)) realm.searchParams.set(key, value);
  return download(realm, { credential: login && { origin: realm.origin, header: basicHeader(login) } });
}

function jsonOf(answer: Answer): Json {
  const text = bodyOf(answer, REGISTRY_LOGIN).toString();
  try {
    return JSON.parse(text) as Json;
  } catch {
    throw new DownloadError(`${answer.url.host} does not answer as an OCI registry`);
  }
}
